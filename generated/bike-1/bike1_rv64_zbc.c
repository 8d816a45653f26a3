/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa rv64-zbc --lang c --prefix bike1_rv64_zbc
 *   --plan 'unroll(10) > lanes(K2) > K2 > M5 > K2 > {5: K5, 4 2: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(10) > lanes(K2) > K2 > M5 > K2 > {5: K5, 4 2: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike1_rv64_zbc.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE1_RV64_ZBC_GF2FORGE_ID) || \
    BIKE1_RV64_ZBC_BITS != 12323 || \
    BIKE1_RV64_ZBC_WORDS != 193 || \
    BIKE1_RV64_ZBC_OUT_WORDS != 193 || \
    BIKE1_RV64_ZBC_CONSTANT_TIME != 1 || \
    BIKE1_RV64_ZBC_SCRATCH_BYTES != 8960 || \
    BIKE1_RV64_ZBC_PREPARED_BYTES != 2368 || \
    BIKE1_RV64_ZBC_GF2FORGE_ID != 549465307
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

/* Karatsuba 2-way: 193 words to 3 rows of 97, padded with zeros.
 * The limbs of x have 97, 96 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike1_rv64_zbc_evaluate_k2_193(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 97, /* from one limb to the next: 97 words */
        row = 97, /* from one row to the next */
    };
    /* Words 0 to 95 of row0, row1, row2, in 24 turns. */
    for (size_t i = 0; i < 24; i++) {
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
    /* Word 96 of row0, row1, row2; zeros stand beyond the ends of x1. */
    const uint64_t v12 = x[96];
    rows[96] = v12;
    rows[row + 96] = 0;
    rows[2 * row + 96] = v12;
}

/* Put each of 1 rows of 97 words in a lane. */
KERNEL void bike1_rv64_zbc_to_lanes_97(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 97; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 10 words in each of 1 lanes, by K2 > K5, in registers. r is 20 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike1_rv64_zbc_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 9 words in each of 1 lanes, by K2 > {5: K5, 4 2: K2}, in registers. r is 18 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike1_rv64_zbc_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 49 words in each of 1 lanes, by M5. r is 98 words long. */
KERNEL void bike1_rv64_zbc_mul_lanes_49(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 10 }; /* from one limb to the next: 10 words */
    /* Evaluate. The limbs have 10, 10, 10, 10, 9 words. */
    uint64_t *const a01 = r; /* a0 + a1: 10 words */
    uint64_t *const a34 = r + 10; /* a3 + a4: 10 words */
    uint64_t *const a04 = r + 20; /* a0 + a4: 10 words */
    uint64_t *const a0124 = r + 30; /* a0 + a1 + a3 + a4 + a2 + a3: 10 words */
    uint64_t *const a124 = r + 40; /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 10 words */
    uint64_t *const a0234 = r + 50; /* a0 + a1 + a3 + a4 + a2 + a1: 10 words */
    uint64_t *const a023 = r + 60; /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 10 words */
    uint64_t *const a0134 = r + 70; /* a0 + a1 + a3 + a4: 10 words */
    uint64_t *const a01234 = r + 80; /* a0 + a1 + a3 + a4 + a2: 10 words */
    uint64_t *const b01 = scratch + 24; /* b0 + b1: 10 words */
    uint64_t *const b34 = scratch + 48; /* b3 + b4: 10 words */
    uint64_t *const b04 = scratch + 72; /* b0 + b4: 10 words */
    uint64_t *const b0124 = scratch + 96; /* b0 + b1 + b3 + b4 + b2 + b3: 10 words */
    uint64_t *const b124 = scratch + 120; /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 10 words */
    uint64_t *const b0234 = scratch + 144; /* b0 + b1 + b3 + b4 + b2 + b1: 10 words */
    uint64_t *const b023 = scratch + 168; /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 10 words */
    uint64_t *const b0134 = scratch + 192; /* b0 + b1 + b3 + b4: 10 words */
    uint64_t *const b01234 = scratch + 216; /* b0 + b1 + b3 + b4 + b2: 10 words */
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
    /* Words 8 to 9 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234; zeros stand beyond the
     * ends of a4. */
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
    const uint64_t v39 = a[9], v40 = a[limb + 9];
    const uint64_t t41 = v39 ^ v40;
    const uint64_t v42 = a[3 * limb + 9];
    const uint64_t t43 = t41 ^ v42, t44 = t43 ^ a[2 * limb + 9];
    const uint64_t t45 = v42 ^ t44, t46 = v39 ^ t45;
    const uint64_t t47 = v40 ^ t44;
    a01[9] = t41;
    a34[9] = v42;
    a04[9] = v39;
    a0124[9] = t45;
    a124[9] = t46;
    a0234[9] = t47;
    a023[9] = t47;
    a0134[9] = t43;
    a01234[9] = t44;
    /* Words 0 to 7 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v48 = b[2 * i], v49 = b[limb + 2 * i];
        const uint64_t t50 = v48 ^ v49;
        const uint64_t v51 = b[3 * limb + 2 * i], v52 = b[4 * limb + 2 * i];
        const uint64_t t53 = v51 ^ v52, t54 = v48 ^ v52;
        const uint64_t t55 = t50 ^ t53, t56 = t55 ^ b[2 * limb + 2 * i];
        const uint64_t t57 = v51 ^ t56, t58 = v48 ^ t57;
        const uint64_t t59 = v49 ^ t56, t60 = v52 ^ t59;
        b01[2 * i] = t50;
        b34[2 * i] = t53;
        b04[2 * i] = t54;
        b0124[2 * i] = t57;
        b124[2 * i] = t58;
        b0234[2 * i] = t59;
        b023[2 * i] = t60;
        b0134[2 * i] = t55;
        b01234[2 * i] = t56;
        const uint64_t v61 = b[2 * i + 1], v62 = b[limb + 2 * i + 1];
        const uint64_t t63 = v61 ^ v62;
        const uint64_t v64 = b[3 * limb + 2 * i + 1], v65 = b[4 * limb + 2 * i + 1];
        const uint64_t t66 = v64 ^ v65, t67 = v61 ^ v65;
        const uint64_t t68 = t63 ^ t66, t69 = t68 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t70 = v64 ^ t69, t71 = v61 ^ t70;
        const uint64_t t72 = v62 ^ t69, t73 = v65 ^ t72;
        b01[2 * i + 1] = t63;
        b34[2 * i + 1] = t66;
        b04[2 * i + 1] = t67;
        b0124[2 * i + 1] = t70;
        b124[2 * i + 1] = t71;
        b0234[2 * i + 1] = t72;
        b023[2 * i + 1] = t73;
        b0134[2 * i + 1] = t68;
        b01234[2 * i + 1] = t69;
    }
    /* Words 8 to 9 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234; zeros stand beyond the
     * ends of b4. */
    const uint64_t v74 = b[8], v75 = b[limb + 8];
    const uint64_t t76 = v74 ^ v75;
    const uint64_t v77 = b[3 * limb + 8], v78 = b[4 * limb + 8];
    const uint64_t t79 = v77 ^ v78, t80 = v74 ^ v78;
    const uint64_t t81 = t76 ^ t79, t82 = t81 ^ b[2 * limb + 8];
    const uint64_t t83 = v77 ^ t82, t84 = v74 ^ t83;
    const uint64_t t85 = v75 ^ t82, t86 = v78 ^ t85;
    b01[8] = t76;
    b34[8] = t79;
    b04[8] = t80;
    b0124[8] = t83;
    b124[8] = t84;
    b0234[8] = t85;
    b023[8] = t86;
    b0134[8] = t81;
    b01234[8] = t82;
    const uint64_t v87 = b[9], v88 = b[limb + 9];
    const uint64_t t89 = v87 ^ v88;
    const uint64_t v90 = b[3 * limb + 9];
    const uint64_t t91 = t89 ^ v90, t92 = t91 ^ b[2 * limb + 9];
    const uint64_t t93 = v90 ^ t92, t94 = v87 ^ t93;
    const uint64_t t95 = v88 ^ t92;
    b01[9] = t89;
    b34[9] = v90;
    b04[9] = v87;
    b0124[9] = t93;
    b124[9] = t94;
    b0234[9] = t95;
    b023[9] = t95;
    b0134[9] = t91;
    b01234[9] = t92;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p01, a01, b01);
    uint64_t *const p34 = scratch + 24; /* a34 * b34: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p34, a34, b34);
    uint64_t *const p04 = scratch + 48; /* a04 * b04: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p04, a04, b04);
    uint64_t *const p0124 = scratch + 72; /* a0124 * b0124: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + 96; /* a124 * b124: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p124, a124, b124);
    uint64_t *const p0234 = scratch + 120; /* a0234 * b0234: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + 144; /* a023 * b023: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p023, a023, b023);
    uint64_t *const p0134 = scratch + 168; /* a0134 * b0134: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + 192; /* a01234 * b01234: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p1, a + limb, b + limb);
    uint64_t *const p3 = r + 60; /* a3 * b3: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + 80; /* a4 * b4: 18 words */
    bike1_rv64_zbc_mul_lanes_9(p4, a + 4 * limb, b + 4 * limb);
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
    /* Words 0 to 7 of r1, r2, r3, r4, r5, r6, r7, r8, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
        const uint64_t v96 = p0[limb + i], v97 = p0[i];
        const uint64_t t98 = v97 ^ p01[i], t99 = t98 ^ p1[i];
        const uint64_t t100 = v96 ^ t99, t101 = v96 ^ p01[limb + i];
        const uint64_t t102 = t101 ^ p1[limb + i];
        const uint64_t v103 = p04[i];
        const uint64_t t104 = t98 ^ v103, t105 = t104 ^ p0124[i];
        const uint64_t v106 = p4[i];
        const uint64_t t107 = t105 ^ v106;
        const uint64_t v108 = p124[i];
        const uint64_t t109 = t107 ^ v108, t110 = t102 ^ t109;
        const uint64_t v111 = p04[limb + i];
        const uint64_t t112 = t101 ^ v111, t113 = t112 ^ p0124[limb + i];
        /* On to u11. */
        const uint64_t v114 = p4[limb + i];
        const uint64_t t115 = t113 ^ v114;
        const uint64_t v116 = p124[limb + i];
        const uint64_t t117 = t115 ^ v116, t118 = v106 ^ p34[i];
        const uint64_t t119 = v103 ^ t118, t120 = t119 ^ p0234[i];
        const uint64_t v121 = p0134[i], v122 = p01234[i];
        const uint64_t t123 = v121 ^ v122, t124 = t120 ^ t123, t125 = t117 ^ t124;
        const uint64_t t126 = v114 ^ p34[limb + i], t127 = v111 ^ t126, t128 = t127 ^ p0234[limb + i];
        const uint64_t v129 = p0134[limb + i], v130 = p01234[limb + i];
        const uint64_t t131 = v129 ^ v130;
        /* On to the results. */
        const uint64_t t132 = t128 ^ t131, t133 = t118 ^ p3[i];
        const uint64_t t134 = t99 ^ t133, t135 = v108 ^ t134;
        const uint64_t v136 = p023[i];
        const uint64_t t137 = t135 ^ v136, t138 = v122 ^ t137, t139 = t132 ^ t138;
        const uint64_t t140 = t126 ^ p3[limb + i], t141 = t102 ^ t140, t142 = v116 ^ t141;
        const uint64_t v143 = p023[limb + i];
        const uint64_t t144 = t142 ^ v143, t145 = v130 ^ t144;
        const uint64_t t146 = t105 ^ t123, t147 = t145 ^ t146;
        const uint64_t t148 = t113 ^ t131, t149 = v97 ^ t120, t150 = v136 ^ t149, t151 = t148 ^ t150;
        const uint64_t t152 = v96 ^ t128, t153 = v143 ^ t152, t154 = t133 ^ t153;
        const uint64_t t155 = v106 ^ t140;
        r[limb + i] = t100;
        r[2 * limb + i] = t110;
        r[3 * limb + i] = t125;
        r[4 * limb + i] = t139;
        r[5 * limb + i] = t147;
        r[6 * limb + i] = t151;
        r[7 * limb + i] = t154;
        r[8 * limb + i] = t155;
    }
    /* Word 8 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const uint64_t v156 = p0[limb + 8], v157 = p0[8];
    const uint64_t t158 = v157 ^ p01[8], t159 = t158 ^ p1[8];
    const uint64_t t160 = v156 ^ t159, t161 = v156 ^ p01[limb + 8];
    const uint64_t t162 = t161 ^ p1[limb + 8];
    const uint64_t v163 = p04[8];
    const uint64_t t164 = t158 ^ v163, t165 = t164 ^ p0124[8];
    const uint64_t v166 = p4[8];
    const uint64_t t167 = t165 ^ v166;
    const uint64_t v168 = p124[8];
    const uint64_t t169 = t167 ^ v168, t170 = t162 ^ t169;
    const uint64_t v171 = p04[limb + 8];
    const uint64_t t172 = t161 ^ v171, t173 = t172 ^ p0124[limb + 8];
    /* On to u12. */
    const uint64_t v174 = p124[limb + 8];
    const uint64_t t175 = t173 ^ v174, t176 = v166 ^ p34[8];
    const uint64_t t177 = v163 ^ t176, t178 = t177 ^ p0234[8];
    const uint64_t v179 = p0134[8], v180 = p01234[8];
    const uint64_t t181 = v179 ^ v180, t182 = t178 ^ t181, t183 = t175 ^ t182;
    const uint64_t v184 = p34[limb + 8];
    const uint64_t t185 = v171 ^ v184, t186 = t185 ^ p0234[limb + 8];
    const uint64_t v187 = p0134[limb + 8], v188 = p01234[limb + 8];
    const uint64_t t189 = v187 ^ v188, t190 = t186 ^ t189;
    const uint64_t t191 = t176 ^ p3[8];
    /* On to the results. */
    const uint64_t t192 = t159 ^ t191, t193 = v168 ^ t192;
    const uint64_t v194 = p023[8];
    const uint64_t t195 = t193 ^ v194, t196 = v180 ^ t195, t197 = t190 ^ t196;
    const uint64_t t198 = v184 ^ p3[limb + 8], t199 = t162 ^ t198, t200 = v174 ^ t199;
    const uint64_t v201 = p023[limb + 8];
    const uint64_t t202 = t200 ^ v201, t203 = v188 ^ t202;
    const uint64_t t204 = t165 ^ t181, t205 = t203 ^ t204;
    const uint64_t t206 = t173 ^ t189, t207 = v157 ^ t178, t208 = v194 ^ t207, t209 = t206 ^ t208;
    const uint64_t t210 = v156 ^ t186, t211 = v201 ^ t210, t212 = t191 ^ t211;
    const uint64_t t213 = v166 ^ t198;
    r[limb + 8] = t160;
    r[2 * limb + 8] = t170;
    r[3 * limb + 8] = t183;
    r[4 * limb + 8] = t197;
    r[5 * limb + 8] = t205;
    r[6 * limb + 8] = t209;
    r[7 * limb + 8] = t212;
    r[8 * limb + 8] = t213;
    /* Word 9 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const uint64_t v214 = p0[limb + 9], v215 = p0[9];
    const uint64_t t216 = v215 ^ p01[9], t217 = t216 ^ p1[9];
    const uint64_t t218 = v214 ^ t217, t219 = v214 ^ p01[limb + 9];
    const uint64_t t220 = t219 ^ p1[limb + 9];
    const uint64_t v221 = p04[9];
    const uint64_t t222 = t216 ^ v221, t223 = t222 ^ p0124[9];
    const uint64_t v224 = p4[9];
    const uint64_t t225 = t223 ^ v224;
    const uint64_t v226 = p124[9];
    const uint64_t t227 = t225 ^ v226, t228 = t220 ^ t227;
    const uint64_t v229 = p04[limb + 9];
    const uint64_t t230 = t219 ^ v229, t231 = t230 ^ p0124[limb + 9];
    /* On to u12. */
    const uint64_t v232 = p124[limb + 9];
    const uint64_t t233 = t231 ^ v232, t234 = v224 ^ p34[9];
    const uint64_t t235 = v221 ^ t234, t236 = t235 ^ p0234[9];
    const uint64_t v237 = p0134[9], v238 = p01234[9];
    const uint64_t t239 = v237 ^ v238, t240 = t236 ^ t239, t241 = t233 ^ t240;
    const uint64_t v242 = p34[limb + 9];
    const uint64_t t243 = v229 ^ v242, t244 = t243 ^ p0234[limb + 9];
    const uint64_t v245 = p0134[limb + 9], v246 = p01234[limb + 9];
    const uint64_t t247 = v245 ^ v246, t248 = t244 ^ t247;
    const uint64_t t249 = t234 ^ p3[9];
    /* On to the results. */
    const uint64_t t250 = t217 ^ t249, t251 = v226 ^ t250;
    const uint64_t v252 = p023[9];
    const uint64_t t253 = t251 ^ v252, t254 = v238 ^ t253, t255 = t248 ^ t254;
    const uint64_t t256 = v242 ^ p3[limb + 9], t257 = t220 ^ t256, t258 = v232 ^ t257;
    const uint64_t v259 = p023[limb + 9];
    const uint64_t t260 = t258 ^ v259, t261 = v246 ^ t260;
    const uint64_t t262 = t223 ^ t239, t263 = t261 ^ t262;
    const uint64_t t264 = t231 ^ t247, t265 = v215 ^ t236, t266 = v252 ^ t265, t267 = t264 ^ t266;
    const uint64_t t268 = v214 ^ t244, t269 = v259 ^ t268, t270 = t249 ^ t269;
    const uint64_t t271 = v224 ^ t256;
    r[limb + 9] = t218;
    r[2 * limb + 9] = t228;
    r[3 * limb + 9] = t241;
    r[4 * limb + 9] = t255;
    r[5 * limb + 9] = t263;
    r[6 * limb + 9] = t267;
    r[7 * limb + 9] = t270;
    r[8 * limb + 9] = t271;
}

/* r = a * b, of 8 words in each of 1 lanes, by K2^3, in registers. r is 16 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike1_rv64_zbc_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 48 words in each of 1 lanes, by M5. r is 96 words long. */
KERNEL void bike1_rv64_zbc_mul_lanes_48(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 10 }; /* from one limb to the next: 10 words */
    /* Evaluate. The limbs have 10, 10, 10, 10, 8 words. */
    uint64_t *const a01 = r; /* a0 + a1: 10 words */
    uint64_t *const a34 = r + 10; /* a3 + a4: 10 words */
    uint64_t *const a04 = r + 20; /* a0 + a4: 10 words */
    uint64_t *const a0124 = r + 30; /* a0 + a1 + a3 + a4 + a2 + a3: 10 words */
    uint64_t *const a124 = r + 40; /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 10 words */
    uint64_t *const a0234 = r + 50; /* a0 + a1 + a3 + a4 + a2 + a1: 10 words */
    uint64_t *const a023 = r + 60; /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 10 words */
    uint64_t *const a0134 = r + 70; /* a0 + a1 + a3 + a4: 10 words */
    uint64_t *const a01234 = r + 80; /* a0 + a1 + a3 + a4 + a2: 10 words */
    uint64_t *const b01 = scratch + 24; /* b0 + b1: 10 words */
    uint64_t *const b34 = scratch + 48; /* b3 + b4: 10 words */
    uint64_t *const b04 = scratch + 72; /* b0 + b4: 10 words */
    uint64_t *const b0124 = scratch + 96; /* b0 + b1 + b3 + b4 + b2 + b3: 10 words */
    uint64_t *const b124 = scratch + 120; /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 10 words */
    uint64_t *const b0234 = scratch + 144; /* b0 + b1 + b3 + b4 + b2 + b1: 10 words */
    uint64_t *const b023 = scratch + 168; /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 10 words */
    uint64_t *const b0134 = scratch + 192; /* b0 + b1 + b3 + b4: 10 words */
    uint64_t *const b01234 = scratch + 216; /* b0 + b1 + b3 + b4 + b2: 10 words */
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
    /* Words 8 to 9 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234; zeros stand beyond the
     * ends of a4. */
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
    const uint64_t v35 = a[9], v36 = a[limb + 9];
    const uint64_t t37 = v35 ^ v36;
    const uint64_t v38 = a[3 * limb + 9];
    const uint64_t t39 = t37 ^ v38, t40 = t39 ^ a[2 * limb + 9];
    const uint64_t t41 = v38 ^ t40, t42 = v35 ^ t41;
    const uint64_t t43 = v36 ^ t40;
    a01[9] = t37;
    a34[9] = v38;
    a04[9] = v35;
    a0124[9] = t41;
    a124[9] = t42;
    a0234[9] = t43;
    a023[9] = t43;
    a0134[9] = t39;
    a01234[9] = t40;
    /* Words 0 to 7 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v44 = b[2 * i], v45 = b[limb + 2 * i];
        const uint64_t t46 = v44 ^ v45;
        const uint64_t v47 = b[3 * limb + 2 * i], v48 = b[4 * limb + 2 * i];
        const uint64_t t49 = v47 ^ v48, t50 = v44 ^ v48;
        const uint64_t t51 = t46 ^ t49, t52 = t51 ^ b[2 * limb + 2 * i];
        const uint64_t t53 = v47 ^ t52, t54 = v44 ^ t53;
        const uint64_t t55 = v45 ^ t52, t56 = v48 ^ t55;
        b01[2 * i] = t46;
        b34[2 * i] = t49;
        b04[2 * i] = t50;
        b0124[2 * i] = t53;
        b124[2 * i] = t54;
        b0234[2 * i] = t55;
        b023[2 * i] = t56;
        b0134[2 * i] = t51;
        b01234[2 * i] = t52;
        const uint64_t v57 = b[2 * i + 1], v58 = b[limb + 2 * i + 1];
        const uint64_t t59 = v57 ^ v58;
        const uint64_t v60 = b[3 * limb + 2 * i + 1], v61 = b[4 * limb + 2 * i + 1];
        const uint64_t t62 = v60 ^ v61, t63 = v57 ^ v61;
        const uint64_t t64 = t59 ^ t62, t65 = t64 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t66 = v60 ^ t65, t67 = v57 ^ t66;
        const uint64_t t68 = v58 ^ t65, t69 = v61 ^ t68;
        b01[2 * i + 1] = t59;
        b34[2 * i + 1] = t62;
        b04[2 * i + 1] = t63;
        b0124[2 * i + 1] = t66;
        b124[2 * i + 1] = t67;
        b0234[2 * i + 1] = t68;
        b023[2 * i + 1] = t69;
        b0134[2 * i + 1] = t64;
        b01234[2 * i + 1] = t65;
    }
    /* Words 8 to 9 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234; zeros stand beyond the
     * ends of b4. */
    const uint64_t v70 = b[8], v71 = b[limb + 8];
    const uint64_t t72 = v70 ^ v71;
    const uint64_t v73 = b[3 * limb + 8];
    const uint64_t t74 = t72 ^ v73, t75 = t74 ^ b[2 * limb + 8];
    const uint64_t t76 = v73 ^ t75, t77 = v70 ^ t76;
    const uint64_t t78 = v71 ^ t75;
    b01[8] = t72;
    b34[8] = v73;
    b04[8] = v70;
    b0124[8] = t76;
    b124[8] = t77;
    b0234[8] = t78;
    b023[8] = t78;
    b0134[8] = t74;
    b01234[8] = t75;
    const uint64_t v79 = b[9], v80 = b[limb + 9];
    const uint64_t t81 = v79 ^ v80;
    const uint64_t v82 = b[3 * limb + 9];
    const uint64_t t83 = t81 ^ v82, t84 = t83 ^ b[2 * limb + 9];
    const uint64_t t85 = v82 ^ t84, t86 = v79 ^ t85;
    const uint64_t t87 = v80 ^ t84;
    b01[9] = t81;
    b34[9] = v82;
    b04[9] = v79;
    b0124[9] = t85;
    b124[9] = t86;
    b0234[9] = t87;
    b023[9] = t87;
    b0134[9] = t83;
    b01234[9] = t84;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p01, a01, b01);
    uint64_t *const p34 = scratch + 24; /* a34 * b34: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p34, a34, b34);
    uint64_t *const p04 = scratch + 48; /* a04 * b04: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p04, a04, b04);
    uint64_t *const p0124 = scratch + 72; /* a0124 * b0124: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + 96; /* a124 * b124: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p124, a124, b124);
    uint64_t *const p0234 = scratch + 120; /* a0234 * b0234: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + 144; /* a023 * b023: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p023, a023, b023);
    uint64_t *const p0134 = scratch + 168; /* a0134 * b0134: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + 192; /* a01234 * b01234: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p1, a + limb, b + limb);
    uint64_t *const p3 = r + 60; /* a3 * b3: 20 words */
    bike1_rv64_zbc_mul_lanes_10(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + 80; /* a4 * b4: 16 words */
    bike1_rv64_zbc_mul_lanes_8(p4, a + 4 * limb, b + 4 * limb);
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
    /* Words 0 to 5 of r1, r2, r3, r4, r5, r6, r7, r8, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const uint64_t v88 = p0[limb + i], v89 = p0[i];
        const uint64_t t90 = v89 ^ p01[i], t91 = t90 ^ p1[i];
        const uint64_t t92 = v88 ^ t91, t93 = v88 ^ p01[limb + i];
        const uint64_t t94 = t93 ^ p1[limb + i];
        const uint64_t v95 = p04[i];
        const uint64_t t96 = t90 ^ v95, t97 = t96 ^ p0124[i];
        const uint64_t v98 = p4[i];
        const uint64_t t99 = t97 ^ v98;
        const uint64_t v100 = p124[i];
        const uint64_t t101 = t99 ^ v100, t102 = t94 ^ t101;
        const uint64_t v103 = p04[limb + i];
        const uint64_t t104 = t93 ^ v103, t105 = t104 ^ p0124[limb + i];
        /* On to u11. */
        const uint64_t v106 = p4[limb + i];
        const uint64_t t107 = t105 ^ v106;
        const uint64_t v108 = p124[limb + i];
        const uint64_t t109 = t107 ^ v108, t110 = v98 ^ p34[i];
        const uint64_t t111 = v95 ^ t110, t112 = t111 ^ p0234[i];
        const uint64_t v113 = p0134[i], v114 = p01234[i];
        const uint64_t t115 = v113 ^ v114, t116 = t112 ^ t115, t117 = t109 ^ t116;
        const uint64_t t118 = v106 ^ p34[limb + i], t119 = v103 ^ t118, t120 = t119 ^ p0234[limb + i];
        const uint64_t v121 = p0134[limb + i], v122 = p01234[limb + i];
        const uint64_t t123 = v121 ^ v122;
        /* On to the results. */
        const uint64_t t124 = t120 ^ t123, t125 = t110 ^ p3[i];
        const uint64_t t126 = t91 ^ t125, t127 = v100 ^ t126;
        const uint64_t v128 = p023[i];
        const uint64_t t129 = t127 ^ v128, t130 = v114 ^ t129, t131 = t124 ^ t130;
        const uint64_t t132 = t118 ^ p3[limb + i], t133 = t94 ^ t132, t134 = v108 ^ t133;
        const uint64_t v135 = p023[limb + i];
        const uint64_t t136 = t134 ^ v135, t137 = v122 ^ t136;
        const uint64_t t138 = t97 ^ t115, t139 = t137 ^ t138;
        const uint64_t t140 = t105 ^ t123, t141 = v89 ^ t112, t142 = v128 ^ t141, t143 = t140 ^ t142;
        const uint64_t t144 = v88 ^ t120, t145 = v135 ^ t144, t146 = t125 ^ t145;
        const uint64_t t147 = v98 ^ t132;
        r[limb + i] = t92;
        r[2 * limb + i] = t102;
        r[3 * limb + i] = t117;
        r[4 * limb + i] = t131;
        r[5 * limb + i] = t139;
        r[6 * limb + i] = t143;
        r[7 * limb + i] = t146;
        r[8 * limb + i] = t147;
    }
    /* Words 6 to 9 of r1, r2, r3, r4, r5, r6, r7, r8, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v148 = p0[limb + i + 6], v149 = p0[i + 6];
        const uint64_t t150 = v149 ^ p01[i + 6], t151 = t150 ^ p1[i + 6];
        const uint64_t t152 = v148 ^ t151, t153 = v148 ^ p01[limb + i + 6];
        const uint64_t t154 = t153 ^ p1[limb + i + 6];
        const uint64_t v155 = p04[i + 6];
        const uint64_t t156 = t150 ^ v155, t157 = t156 ^ p0124[i + 6];
        const uint64_t v158 = p4[i + 6];
        const uint64_t t159 = t157 ^ v158;
        const uint64_t v160 = p124[i + 6];
        const uint64_t t161 = t159 ^ v160, t162 = t154 ^ t161;
        const uint64_t v163 = p04[limb + i + 6];
        const uint64_t t164 = t153 ^ v163, t165 = t164 ^ p0124[limb + i + 6];
        /* On to u12. */
        const uint64_t v166 = p124[limb + i + 6];
        const uint64_t t167 = t165 ^ v166, t168 = v158 ^ p34[i + 6];
        const uint64_t t169 = v155 ^ t168, t170 = t169 ^ p0234[i + 6];
        const uint64_t v171 = p0134[i + 6], v172 = p01234[i + 6];
        const uint64_t t173 = v171 ^ v172, t174 = t170 ^ t173, t175 = t167 ^ t174;
        const uint64_t v176 = p34[limb + i + 6];
        const uint64_t t177 = v163 ^ v176, t178 = t177 ^ p0234[limb + i + 6];
        const uint64_t v179 = p0134[limb + i + 6], v180 = p01234[limb + i + 6];
        const uint64_t t181 = v179 ^ v180, t182 = t178 ^ t181;
        const uint64_t t183 = t168 ^ p3[i + 6];
        /* On to the results. */
        const uint64_t t184 = t151 ^ t183, t185 = v160 ^ t184;
        const uint64_t v186 = p023[i + 6];
        const uint64_t t187 = t185 ^ v186, t188 = v172 ^ t187, t189 = t182 ^ t188;
        const uint64_t t190 = v176 ^ p3[limb + i + 6], t191 = t154 ^ t190, t192 = v166 ^ t191;
        const uint64_t v193 = p023[limb + i + 6];
        const uint64_t t194 = t192 ^ v193, t195 = v180 ^ t194;
        const uint64_t t196 = t157 ^ t173, t197 = t195 ^ t196;
        const uint64_t t198 = t165 ^ t181, t199 = v149 ^ t170, t200 = v186 ^ t199, t201 = t198 ^ t200;
        const uint64_t t202 = v148 ^ t178, t203 = v193 ^ t202, t204 = t183 ^ t203;
        const uint64_t t205 = v158 ^ t190;
        r[limb + i + 6] = t152;
        r[2 * limb + i + 6] = t162;
        r[3 * limb + i + 6] = t175;
        r[4 * limb + i + 6] = t189;
        r[5 * limb + i + 6] = t197;
        r[6 * limb + i + 6] = t201;
        r[7 * limb + i + 6] = t204;
        r[8 * limb + i + 6] = t205;
    }
}

/* r = a * b, of 97 words in each of 1 lanes, by K2. r is 194 words long. */
KERNEL void bike1_rv64_zbc_mul_lanes_97(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 49 }; /* from one limb to the next: 49 words */
    /* Evaluate. The limbs have 49, 48 words. */
    uint64_t *const a01 = r; /* a0 + a1: 49 words */
    uint64_t *const b01 = r + 49; /* b0 + b1: 49 words */
    /* Words 0 to 47 of a01, b01, in 12 turns. */
    for (size_t i = 0; i < 12; i++) {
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
    /* Word 48 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t v8 = b[48];
    a01[48] = a[48];
    b01[48] = v8;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + 232; /* a01 * b01: 98 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike1_rv64_zbc_mul_lanes_49(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 98 words */
    bike1_rv64_zbc_mul_lanes_49(p0, a, b, rest);
    uint64_t *const p1 = r + 98; /* a1 * b1: 96 words */
    bike1_rv64_zbc_mul_lanes_48(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 43 of r1, r2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Words 44 to 48 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t29 = p0[limb + 44] ^ p1[44], t30 = t29 ^ p0[44], t31 = t30 ^ p01[44];
    const uint64_t t32 = t29 ^ p1[limb + 44], t33 = t32 ^ p01[limb + 44];
    r[limb + 44] = t31;
    r[2 * limb + 44] = t33;
    const uint64_t t34 = p0[limb + 45] ^ p1[45], t35 = t34 ^ p0[45], t36 = t35 ^ p01[45];
    const uint64_t t37 = t34 ^ p1[limb + 45], t38 = t37 ^ p01[limb + 45];
    r[limb + 45] = t36;
    r[2 * limb + 45] = t38;
    const uint64_t t39 = p0[limb + 46] ^ p1[46], t40 = t39 ^ p0[46], t41 = t40 ^ p01[46];
    const uint64_t t42 = t39 ^ p1[limb + 46], t43 = t42 ^ p01[limb + 46];
    r[limb + 46] = t41;
    r[2 * limb + 46] = t43;
    const uint64_t t44 = p0[limb + 47] ^ p1[47], t45 = t44 ^ p0[47], t46 = t45 ^ p01[47];
    const uint64_t t47 = t44 ^ p01[limb + 47];
    r[limb + 47] = t46;
    r[2 * limb + 47] = t47;
    const uint64_t t48 = p0[limb + 48] ^ p1[48], t49 = t48 ^ p0[48], t50 = t49 ^ p01[48];
    const uint64_t t51 = t48 ^ p01[limb + 48];
    r[limb + 48] = t50;
    r[2 * limb + 48] = t51;
}

/* Take 1 rows of 194 words out of their lanes. */
KERNEL void bike1_rv64_zbc_from_lanes_194(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 194; i++) {
        target[i] = source[i * square];
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 386 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike1_rv64_zbc_interpolate_k2_193(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 97, /* from one limb to the next: 97 words */
        row = 194, /* from one row to the next */
    };
    /* Words 0 to 91 of r0, r1, r2, r3, in 23 turns. */
    for (size_t i = 0; i < 23; i++) {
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
    /* Words 92 to 94 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[92];
    const uint64_t t29 = rows[limb + 92] ^ rows[row + 92], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[2 * row + 92];
    const uint64_t v32 = rows[row + limb + 92];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[2 * row + limb + 92];
    r[92] = v28;
    r[limb + 92] = t31;
    r[2 * limb + 92] = t34;
    r[3 * limb + 92] = v32;
    const uint64_t v35 = rows[93];
    const uint64_t t36 = rows[limb + 93] ^ rows[row + 93], t37 = v35 ^ t36;
    const uint64_t t38 = t37 ^ rows[2 * row + 93];
    const uint64_t v39 = rows[row + limb + 93];
    const uint64_t t40 = t36 ^ v39, t41 = t40 ^ rows[2 * row + limb + 93];
    r[93] = v35;
    r[limb + 93] = t38;
    r[2 * limb + 93] = t41;
    r[3 * limb + 93] = v39;
    const uint64_t v42 = rows[94];
    const uint64_t t43 = rows[limb + 94] ^ rows[row + 94], t44 = v42 ^ t43;
    const uint64_t t45 = t44 ^ rows[2 * row + 94];
    const uint64_t v46 = rows[row + limb + 94];
    const uint64_t t47 = t43 ^ v46, t48 = t47 ^ rows[2 * row + limb + 94];
    r[94] = v42;
    r[limb + 94] = t45;
    r[2 * limb + 94] = t48;
    r[3 * limb + 94] = v46;
    /* Words 95 to 96 of r0, r1, r2. */
    const uint64_t v49 = rows[95];
    const uint64_t t50 = rows[limb + 95] ^ rows[row + 95], t51 = v49 ^ t50;
    const uint64_t t52 = t51 ^ rows[2 * row + 95], t53 = t50 ^ rows[row + limb + 95];
    const uint64_t t54 = t53 ^ rows[2 * row + limb + 95];
    r[95] = v49;
    r[limb + 95] = t52;
    r[2 * limb + 95] = t54;
    const uint64_t v55 = rows[96];
    const uint64_t t56 = rows[limb + 96] ^ rows[row + 96], t57 = v55 ^ t56;
    const uint64_t t58 = t57 ^ rows[2 * row + 96], t59 = t56 ^ rows[row + limb + 96];
    const uint64_t t60 = t59 ^ rows[2 * row + limb + 96];
    r[96] = v55;
    r[limb + 96] = t58;
    r[2 * limb + 96] = t60;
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
        operand = 97, /* one operand of a batch of 1 rows */
        row1 = 97, /* from one row to the next */
    };
    /* Split into 3 rows of 97 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 584; /* a after split 1, by K2: 3 rows of 97 words */
    bike1_rv64_zbc_evaluate_k2_193(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        bike1_rv64_zbc_to_lanes_97(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 584; /* b after split 1, by K2: 3 rows of 97 words */
    bike1_rv64_zbc_evaluate_k2_193(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        bike1_rv64_zbc_to_lanes_97(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 920; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 584; /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        bike1_rv64_zbc_mul_lanes_97(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike1_rv64_zbc_from_lanes_194(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 584; /* the plain product: 386 words */
    bike1_rv64_zbc_interpolate_k2_193(product, batches);
    /* Reduce modulo x^12323 - 1. */
    bike1_rv64_zbc_fold(out, product);
}

/* Evaluate b once. */
KERNEL void bike1_rv64_zbc_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 97, /* one operand of a batch of 1 rows */
        row1 = 97, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K2: 3 rows of 97 words */
    bike1_rv64_zbc_evaluate_k2_193(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        bike1_rv64_zbc_to_lanes_97(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* out = a * the prepared operand. */
KERNEL void bike1_rv64_zbc_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 97, /* one operand of a batch of 1 rows */
        row1 = 97, /* from one row to the next */
    };
    /* Split into 3 rows of 97 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 584; /* a after split 1, by K2: 3 rows of 97 words */
    bike1_rv64_zbc_evaluate_k2_193(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        bike1_rv64_zbc_to_lanes_97(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 920; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 584; /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        bike1_rv64_zbc_mul_lanes_97(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike1_rv64_zbc_from_lanes_194(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + 584; /* the plain product: 386 words */
    bike1_rv64_zbc_interpolate_k2_193(product, batches);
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
    uint64_t space[1120 + 7 + 32];
    bike1_rv64_zbc_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike1_rv64_zbc_wipe_stack(void) {
    volatile uint64_t space[(BIKE1_RV64_ZBC_STACK_BOUND(12160, 29568) - 384) / sizeof(uint64_t)];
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
    bike1_rv64_zbc_touch_stack(BIKE1_RV64_ZBC_STACK_BOUND(12160, 29568) - 384);
    bike1_rv64_zbc_mul_on_stack(out, a, b);
    bike1_rv64_zbc_wipe_stack();
}

void bike1_rv64_zbc_mul_scratch(
    uint64_t out[BIKE1_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE1_RV64_ZBC_WORDS], const uint64_t b[BIKE1_RV64_ZBC_WORDS], void *scratch) {
    bike1_rv64_zbc_touch_stack(BIKE1_RV64_ZBC_STACK_BOUND(0, 19776));
    bike1_rv64_zbc_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike1_rv64_zbc_prepare(void *prepared, const uint64_t b[BIKE1_RV64_ZBC_WORDS], void *scratch) {
    bike1_rv64_zbc_touch_stack(BIKE1_RV64_ZBC_STACK_BOUND(0, 19776));
    bike1_rv64_zbc_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike1_rv64_zbc_mul_prepared(
    uint64_t out[BIKE1_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE1_RV64_ZBC_WORDS], const void *prepared, void *scratch) {
    bike1_rv64_zbc_touch_stack(BIKE1_RV64_ZBC_STACK_BOUND(0, 19776));
    bike1_rv64_zbc_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike1_rv64_zbc_scratch_bytes(void) {
    return BIKE1_RV64_ZBC_SCRATCH_BYTES;
}
