/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa rv64-zbc --lang c --prefix hqc5_rv64_zbc
 *   --plan 'unroll(19) > T4 > {232 228 226: lanes(K2), 230 229 223: lanes(T3P), 116L 114L 113L: T3P,
 *   78L 76L 39L 38L 37L 20L 19L 18L 10L 9L 8L 4L 2L: K2, 40L: M5, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(19) > T4 > {232 228 226: lanes(K2), 230 229 223: lanes(T3P), 116L 114L 113L: T3P, 78L 76L
 *           39L 38L 37L 20L 19L 18L 10L 9L 8L 4L 2L: K2, 40L: M5, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_rv64_zbc.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_RV64_ZBC_GF2FORGE_ID) || \
    HQC5_RV64_ZBC_BITS != 57637 || \
    HQC5_RV64_ZBC_WORDS != 901 || \
    HQC5_RV64_ZBC_OUT_WORDS != 901 || \
    HQC5_RV64_ZBC_CONSTANT_TIME != 1 || \
    HQC5_RV64_ZBC_SCRATCH_BYTES != 46784 || \
    HQC5_RV64_ZBC_PREPARED_BYTES != 20416 || \
    HQC5_RV64_ZBC_GF2FORGE_ID != 937952345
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

/* Karatsuba 2-way: 232 words to 3 rows of 116, padded with zeros.
 * The limbs of x have 116, 116 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc5_rv64_zbc_evaluate_k2_232(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 116, /* from one limb to the next: 116 words */
        row = 116, /* from one row to the next */
    };
    /* Words 0 to 115 of row0, row1, row2, in 29 turns. */
    for (size_t i = 0; i < 29; i++) {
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

/* Put each of 1 rows of 116 words in a lane. */
KERNEL void hqc5_rv64_zbc_to_lanes_116(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 116; i++) {
        target[i * square] = source[i];
    }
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

/* r = a * b, of 40 words in each of 1 lanes, by M5. r is 80 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_40(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 8 }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 8, 8, 8 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a34 = r + 8; /* a3 + a4: 8 words */
    uint64_t *const a04 = r + 16; /* a0 + a4: 8 words */
    uint64_t *const a0124 = r + 24; /* a0 + a1 + a3 + a4 + a2 + a3: 8 words */
    uint64_t *const a124 = r + 32; /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 8 words */
    uint64_t *const a0234 = r + 40; /* a0 + a1 + a3 + a4 + a2 + a1: 8 words */
    uint64_t *const a023 = r + 48; /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 8 words */
    uint64_t *const a0134 = r + 56; /* a0 + a1 + a3 + a4: 8 words */
    uint64_t *const a01234 = r + 64; /* a0 + a1 + a3 + a4 + a2: 8 words */
    uint64_t *const b01 = r + 72; /* b0 + b1: 8 words */
    uint64_t *const b34 = scratch + 32; /* b3 + b4: 8 words */
    uint64_t *const b04 = scratch + 48; /* b0 + b4: 8 words */
    uint64_t *const b0124 = scratch + 64; /* b0 + b1 + b3 + b4 + b2 + b3: 8 words */
    uint64_t *const b124 = scratch + 80; /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 8 words */
    uint64_t *const b0234 = scratch + 96; /* b0 + b1 + b3 + b4 + b2 + b1: 8 words */
    uint64_t *const b023 = scratch + 112; /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 8 words */
    uint64_t *const b0134 = scratch + 128; /* b0 + b1 + b3 + b4: 8 words */
    uint64_t *const b01234 = scratch + 144; /* b0 + b1 + b3 + b4 + b2: 8 words */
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
    /* Words 0 to 7 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v26 = b[2 * i], v27 = b[limb + 2 * i];
        const uint64_t t28 = v26 ^ v27;
        const uint64_t v29 = b[3 * limb + 2 * i], v30 = b[4 * limb + 2 * i];
        const uint64_t t31 = v29 ^ v30, t32 = v26 ^ v30;
        const uint64_t t33 = t28 ^ t31, t34 = t33 ^ b[2 * limb + 2 * i];
        const uint64_t t35 = v29 ^ t34, t36 = v26 ^ t35;
        const uint64_t t37 = v27 ^ t34, t38 = v30 ^ t37;
        b01[2 * i] = t28;
        b34[2 * i] = t31;
        b04[2 * i] = t32;
        b0124[2 * i] = t35;
        b124[2 * i] = t36;
        b0234[2 * i] = t37;
        b023[2 * i] = t38;
        b0134[2 * i] = t33;
        b01234[2 * i] = t34;
        const uint64_t v39 = b[2 * i + 1], v40 = b[limb + 2 * i + 1];
        const uint64_t t41 = v39 ^ v40;
        const uint64_t v42 = b[3 * limb + 2 * i + 1], v43 = b[4 * limb + 2 * i + 1];
        const uint64_t t44 = v42 ^ v43, t45 = v39 ^ v43;
        const uint64_t t46 = t41 ^ t44, t47 = t46 ^ b[2 * limb + 2 * i + 1];
        const uint64_t t48 = v42 ^ t47, t49 = v39 ^ t48;
        const uint64_t t50 = v40 ^ t47, t51 = v43 ^ t50;
        b01[2 * i + 1] = t41;
        b34[2 * i + 1] = t44;
        b04[2 * i + 1] = t45;
        b0124[2 * i + 1] = t48;
        b124[2 * i + 1] = t49;
        b0234[2 * i + 1] = t50;
        b023[2 * i + 1] = t51;
        b0134[2 * i + 1] = t46;
        b01234[2 * i + 1] = t47;
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p01, a01, b01);
    uint64_t *const p34 = scratch + 16; /* a34 * b34: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p34, a34, b34);
    uint64_t *const p04 = scratch + 32; /* a04 * b04: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p04, a04, b04);
    uint64_t *const p0124 = scratch + 48; /* a0124 * b0124: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + 64; /* a124 * b124: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p124, a124, b124);
    uint64_t *const p0234 = scratch + 80; /* a0234 * b0234: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + 96; /* a023 * b023: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p023, a023, b023);
    uint64_t *const p0134 = scratch + 112; /* a0134 * b0134: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + 128; /* a01234 * b01234: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + 16; /* a1 * b1: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p1, a + limb, b + limb);
    uint64_t *const p4 = r + 64; /* a4 * b4: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p3 = r + 48; /* a3 * b3: 16 words */
    hqc5_rv64_zbc_mul_lanes_8(p3, a + 3 * limb, b + 3 * limb);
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
        const uint64_t v52 = p0[limb + i], v53 = p0[i];
        const uint64_t t54 = v53 ^ p01[i], t55 = t54 ^ p1[i];
        const uint64_t t56 = v52 ^ t55, t57 = v52 ^ p01[limb + i];
        const uint64_t t58 = t57 ^ p1[limb + i];
        const uint64_t v59 = p04[i];
        const uint64_t t60 = t54 ^ v59, t61 = t60 ^ p0124[i];
        const uint64_t v62 = p4[i];
        const uint64_t t63 = t61 ^ v62;
        const uint64_t v64 = p124[i];
        const uint64_t t65 = t63 ^ v64, t66 = t58 ^ t65;
        const uint64_t v67 = p04[limb + i];
        const uint64_t t68 = t57 ^ v67, t69 = t68 ^ p0124[limb + i];
        /* On to u11. */
        const uint64_t v70 = p4[limb + i];
        const uint64_t t71 = t69 ^ v70;
        const uint64_t v72 = p124[limb + i];
        const uint64_t t73 = t71 ^ v72, t74 = v62 ^ p34[i];
        const uint64_t t75 = v59 ^ t74, t76 = t75 ^ p0234[i];
        const uint64_t v77 = p0134[i], v78 = p01234[i];
        const uint64_t t79 = v77 ^ v78, t80 = t76 ^ t79, t81 = t73 ^ t80;
        const uint64_t t82 = v70 ^ p34[limb + i], t83 = v67 ^ t82, t84 = t83 ^ p0234[limb + i];
        const uint64_t v85 = p0134[limb + i], v86 = p01234[limb + i];
        const uint64_t t87 = v85 ^ v86;
        /* On to the results. */
        const uint64_t t88 = t84 ^ t87, t89 = t74 ^ p3[i];
        const uint64_t t90 = t55 ^ t89, t91 = v64 ^ t90;
        const uint64_t v92 = p023[i];
        const uint64_t t93 = t91 ^ v92, t94 = v78 ^ t93, t95 = t88 ^ t94;
        const uint64_t t96 = t82 ^ p3[limb + i], t97 = t58 ^ t96, t98 = v72 ^ t97;
        const uint64_t v99 = p023[limb + i];
        const uint64_t t100 = t98 ^ v99, t101 = v86 ^ t100;
        const uint64_t t102 = t61 ^ t79, t103 = t101 ^ t102;
        const uint64_t t104 = t69 ^ t87, t105 = v53 ^ t76, t106 = v92 ^ t105, t107 = t104 ^ t106;
        const uint64_t t108 = v52 ^ t84, t109 = v99 ^ t108, t110 = t89 ^ t109;
        const uint64_t t111 = v62 ^ t96;
        r[limb + i] = t56;
        r[2 * limb + i] = t66;
        r[3 * limb + i] = t81;
        r[4 * limb + i] = t95;
        r[5 * limb + i] = t103;
        r[6 * limb + i] = t107;
        r[7 * limb + i] = t110;
        r[8 * limb + i] = t111;
    }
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

/* r = a * b, of 20 words in each of 1 lanes, by K2. r is 40 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_rv64_zbc_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + 20; /* a1 * b1: 20 words */
    hqc5_rv64_zbc_mul_lanes_10(p1, a + limb, b + limb);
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

/* r = a * b, of 19 words in each of 1 lanes, by K2^2 > {5: K5, 4 2: K2}, in registers. r is 38 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc5_rv64_zbc_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 39 words in each of 1 lanes, by K2. r is 78 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_39(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 40 words */
    uint64_t *const rest = scratch + 40; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_20(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 40 words */
    hqc5_rv64_zbc_mul_lanes_20(p0, a, b, rest);
    uint64_t *const p1 = r + 40; /* a1 * b1: 38 words */
    hqc5_rv64_zbc_mul_lanes_19(p1, a + limb, b + limb);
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
    /* Words 16 to 19 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t35 = p0[limb + 16] ^ p1[16], t36 = t35 ^ p0[16], t37 = t36 ^ p01[16];
    const uint64_t t38 = t35 ^ p1[limb + 16], t39 = t38 ^ p01[limb + 16];
    r[limb + 16] = t37;
    r[2 * limb + 16] = t39;
    const uint64_t t40 = p0[limb + 17] ^ p1[17], t41 = t40 ^ p0[17], t42 = t41 ^ p01[17];
    const uint64_t t43 = t40 ^ p1[limb + 17], t44 = t43 ^ p01[limb + 17];
    r[limb + 17] = t42;
    r[2 * limb + 17] = t44;
    const uint64_t t45 = p0[limb + 18] ^ p1[18], t46 = t45 ^ p0[18], t47 = t46 ^ p01[18];
    const uint64_t t48 = t45 ^ p01[limb + 18];
    r[limb + 18] = t47;
    r[2 * limb + 18] = t48;
    const uint64_t t49 = p0[limb + 19] ^ p1[19], t50 = t49 ^ p0[19], t51 = t50 ^ p01[19];
    const uint64_t t52 = t49 ^ p01[limb + 19];
    r[limb + 19] = t51;
    r[2 * limb + 19] = t52;
}

/* r = a * b, of 38 words in each of 1 lanes, by K2. r is 76 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_38(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 38 words */
    hqc5_rv64_zbc_mul_lanes_19(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 38 words */
    hqc5_rv64_zbc_mul_lanes_19(p0, a, b);
    uint64_t *const p1 = r + 38; /* a1 * b1: 38 words */
    hqc5_rv64_zbc_mul_lanes_19(p1, a + limb, b + limb);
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
    /* Words 16 to 18 of r1, r2. */
    const uint64_t t34 = p0[limb + 16] ^ p1[16], t35 = t34 ^ p0[16], t36 = t35 ^ p01[16];
    const uint64_t t37 = t34 ^ p1[limb + 16], t38 = t37 ^ p01[limb + 16];
    r[limb + 16] = t36;
    r[2 * limb + 16] = t38;
    const uint64_t t39 = p0[limb + 17] ^ p1[17], t40 = t39 ^ p0[17], t41 = t40 ^ p01[17];
    const uint64_t t42 = t39 ^ p1[limb + 17], t43 = t42 ^ p01[limb + 17];
    r[limb + 17] = t41;
    r[2 * limb + 17] = t43;
    const uint64_t t44 = p0[limb + 18] ^ p1[18], t45 = t44 ^ p0[18], t46 = t45 ^ p01[18];
    const uint64_t t47 = t44 ^ p1[limb + 18], t48 = t47 ^ p01[limb + 18];
    r[limb + 18] = t46;
    r[2 * limb + 18] = t48;
}

/* r = a * b, of 116 words in each of 1 lanes, by T3P. r is 232 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_116(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 39 }; /* from one limb to the next: 39 words */
    /* Evaluate. The limbs have 39, 39, 38 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 39 words */
    uint64_t *const a_y1 = r + 39; /* a0 + (a1 << 1) + (a2 << 2): 40 words */
    uint64_t *const a_y2 = r + 79; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 40 words */
    uint64_t *const b012 = r + 119; /* b0 + b1 + b2: 39 words */
    uint64_t *const b_y1 = r + 158; /* b0 + (b1 << 1) + (b2 << 2): 40 words */
    uint64_t *const b_y2 = scratch + 160; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 40 words */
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
    /* Words 2 to 37 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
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
    /* Word 38 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[38];
    const uint64_t t45 = v44 ^ a[limb + 38], t46 = a[limb + 37] ^ a[2 * limb + 36];
    const uint64_t t47 = v44 ^ t46, t48 = t45 ^ t46;
    const uint64_t v49 = b[38];
    const uint64_t t50 = v49 ^ b[limb + 38], t51 = b[limb + 37] ^ b[2 * limb + 36];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    a012[38] = t45;
    a_y1[38] = t47;
    a_y2[38] = t48;
    b012[38] = t50;
    b_y1[38] = t52;
    b_y2[38] = t53;
    /* Word 39 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t54 = a[limb + 38] ^ a[2 * limb + 37], t55 = b[limb + 38] ^ b[2 * limb + 37];
    a_y1[39] = t54;
    a_y2[39] = t54;
    b_y1[39] = t55;
    b_y2[39] = t55;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 80; /* a_y1 * b_y1: 80 words */
    uint64_t *const rest = scratch + 200; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_40(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 80 words */
    hqc5_rv64_zbc_mul_lanes_40(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 240; /* a0 * b0: 78 words */
    uint64_t *const rest_2 = scratch + 160; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_39(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 160; /* a012 * b012: 78 words */
    uint64_t *const rest_3 = scratch + 320; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_39(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 156; /* a2 * b2: 76 words */
    hqc5_rv64_zbc_mul_lanes_38(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 39)
     *   c1 = u0 + u2 + (low(c2) << 39)
     *   c2 = u2 + u1 + (low(c3) << 39)
     *   c3 = u1 + (low(c4) << 39)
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
    /* Words 3 to 38 of c0, c1, c2, c3, in 18 turns. Terms that a later turn needs are carried. */
    uint64_t q98 = t90;
    uint64_t q99 = t96;
    for (size_t i = 0; i < 18; i++) {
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
    /* Words 39 to 74 of c0, c1, c2, c3, in 18 turns. Terms that a later turn needs are carried. */
    uint64_t q132 = q98;
    uint64_t q133 = q99;
    for (size_t i = 0; i < 18; i++) {
        const uint64_t v134 = p0[2 * i + 39];
        const uint64_t t135 = v134 ^ r[limb + 2 * i], t136 = v134 ^ p012[2 * i + 39];
        const uint64_t t137 = t136 ^ p2[2 * i + 39];
        const uint64_t v138 = p_y1[2 * i + 40], v139 = p0[2 * i + 40];
        const uint64_t t140 = v138 ^ v139, t141 = t140 ^ p2[2 * i + 36], t142 = t137 ^ t141;
        const uint64_t t143 = t142 ^ q132, t144 = t143 ^ q133;
        const uint64_t t145 = t137 ^ t144, t146 = t145 ^ r[2 * limb + 2 * i];
        const uint64_t t147 = v138 ^ p_y2[2 * i + 40];
        const uint64_t v148 = p012[2 * i + 40];
        const uint64_t t149 = t147 ^ v148, t150 = v139 ^ t149, t151 = q133 ^ t150;
        const uint64_t t152 = t144 ^ t151, t153 = t152 ^ r[3 * limb + 2 * i];
        const uint64_t t154 = t151 ^ r[4 * limb + 2 * i];
        r[2 * i + 39] = t135;
        r[limb + 2 * i + 39] = t146;
        r[2 * limb + 2 * i + 39] = t153;
        r[3 * limb + 2 * i + 39] = t154;
        const uint64_t t155 = v139 ^ r[limb + 2 * i + 1], t156 = v139 ^ v148, t157 = t156 ^ p2[2 * i + 40];
        const uint64_t v158 = p_y1[2 * i + 41], v159 = p0[2 * i + 41];
        const uint64_t t160 = v158 ^ v159, t161 = t160 ^ p2[2 * i + 37], t162 = t157 ^ t161;
        const uint64_t t163 = t143 ^ t162, t164 = t151 ^ t163;
        const uint64_t t165 = t157 ^ t164, t166 = t165 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t167 = v158 ^ p_y2[2 * i + 41], t168 = t167 ^ p012[2 * i + 41], t169 = v159 ^ t168;
        const uint64_t t170 = t151 ^ t169, t171 = t164 ^ t170, t172 = t171 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t173 = t170 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 40] = t155;
        r[limb + 2 * i + 40] = t166;
        r[2 * limb + 2 * i + 40] = t172;
        r[3 * limb + 2 * i + 40] = t173;
        q132 = t163;
        q133 = t170;
    }
    /* Words 75 to 76 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const uint64_t v174 = p0[75];
    const uint64_t t175 = v174 ^ r[limb + 36], t176 = v174 ^ p012[75], t177 = t176 ^ p2[75];
    const uint64_t v178 = p_y1[76], v179 = p0[76];
    const uint64_t t180 = v178 ^ v179, t181 = t180 ^ p2[72], t182 = t177 ^ t181, t183 = q132 ^ t182;
    const uint64_t t184 = q133 ^ t183, t185 = t177 ^ t184, t186 = t185 ^ r[2 * limb + 36];
    const uint64_t t187 = v178 ^ p_y2[76], t188 = t187 ^ p012[76], t189 = v179 ^ t188, t190 = q133 ^ t189;
    const uint64_t t191 = t184 ^ t190, t192 = t191 ^ r[3 * limb + 36];
    const uint64_t t193 = t190 ^ r[4 * limb + 36];
    r[75] = t175;
    r[limb + 75] = t186;
    r[2 * limb + 75] = t192;
    r[3 * limb + 75] = t193;
    const uint64_t v194 = p0[76];
    const uint64_t t195 = v194 ^ r[limb + 37], t196 = v194 ^ p012[76];
    const uint64_t v197 = p_y1[77], v198 = p0[77];
    const uint64_t t199 = v197 ^ v198, t200 = t199 ^ p2[73], t201 = t196 ^ t200, t202 = t183 ^ t201;
    const uint64_t t203 = t190 ^ t202, t204 = t196 ^ t203, t205 = t204 ^ r[2 * limb + 37];
    const uint64_t t206 = v197 ^ p_y2[77], t207 = t206 ^ p012[77], t208 = v198 ^ t207, t209 = t190 ^ t208;
    const uint64_t t210 = t203 ^ t209, t211 = t210 ^ r[3 * limb + 37];
    const uint64_t t212 = t209 ^ r[4 * limb + 37];
    r[76] = t195;
    r[limb + 76] = t205;
    r[2 * limb + 76] = t211;
    r[3 * limb + 76] = t212;
    /* Word 77 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v213 = p0[77];
    const uint64_t t214 = v213 ^ r[limb + 38], t215 = v213 ^ p012[77];
    const uint64_t v216 = p_y1[78];
    const uint64_t t217 = v216 ^ p2[74], t218 = t215 ^ t217, t219 = t202 ^ t218, t220 = t209 ^ t219;
    const uint64_t t221 = t215 ^ t220, t222 = t221 ^ r[2 * limb + 38];
    const uint64_t t223 = v216 ^ p_y2[78], t224 = t209 ^ t223;
    const uint64_t t225 = t220 ^ t224, t226 = t225 ^ r[3 * limb + 38];
    const uint64_t t227 = t224 ^ r[4 * limb + 38];
    r[77] = t214;
    r[limb + 77] = t222;
    r[2 * limb + 77] = t226;
    r[3 * limb + 77] = t227;
}

/* Take 1 rows of 232 words out of their lanes. */
KERNEL void hqc5_rv64_zbc_from_lanes_232(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 232; i++) {
        target[i] = source[i * square];
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 464 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc5_rv64_zbc_interpolate_k2_232(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 116, /* from one limb to the next: 116 words */
        row = 232, /* from one row to the next */
    };
    /* Words 0 to 115 of r0, r1, r2, r3, in 29 turns. */
    for (size_t i = 0; i < 29; i++) {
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

/* r = a * b, of 232 words, by lanes(K2). r is 464 words long. */
KERNEL void hqc5_rv64_zbc_mul_words_232(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 116, /* one operand of a batch of 1 rows */
        row1 = 116, /* from one row to the next */
    };
    /* Split into 3 rows of 116 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 696; /* a after split 1, by K2: 3 rows of 116 words */
    hqc5_rv64_zbc_evaluate_k2_232(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_116(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 696; /* b after split 1, by K2: 3 rows of 116 words */
    hqc5_rv64_zbc_evaluate_k2_232(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_116(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1080; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 696; /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_mul_lanes_116(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_rv64_zbc_from_lanes_232(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_k2_232(r, batches);
}

/* Toom-Cook 3-way at the papers' points: 230 words to 5 rows of 78, padded with zeros.
 * The limbs of x have 77, 77, 76 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 1) + (x2 << 2)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc5_rv64_zbc_evaluate_t3p_230(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 77, /* from one limb to the next: 77 words */
        row = 78, /* from one row to the next */
    };
    /* Words 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64_t v0 = x[0], v1 = x[2 * limb];
    const uint64_t t2 = v0 ^ x[limb], t3 = v1 ^ t2;
    rows[0] = v0;
    rows[row] = v1;
    rows[2 * row] = t3;
    rows[3 * row] = v0;
    rows[4 * row] = t3;
    const uint64_t v4 = x[1], v5 = x[2 * limb + 1];
    const uint64_t t6 = v4 ^ x[limb + 1], t7 = v5 ^ t6;
    const uint64_t v8 = x[limb];
    const uint64_t t9 = v4 ^ v8, t10 = t7 ^ v8;
    rows[1] = v4;
    rows[row + 1] = v5;
    rows[2 * row + 1] = t7;
    rows[3 * row + 1] = t9;
    rows[4 * row + 1] = t10;
    /* Words 2 to 73 of row0, row1, row2, row3, row4, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
        const uint64_t v11 = x[4 * i + 2], v12 = x[2 * limb + 4 * i + 2];
        const uint64_t v13 = x[limb + 4 * i + 2];
        const uint64_t t14 = v11 ^ v13, t15 = v12 ^ t14;
        const uint64_t t16 = x[limb + 4 * i + 1] ^ x[2 * limb + 4 * i], t17 = v11 ^ t16;
        const uint64_t t18 = t15 ^ t16;
        rows[4 * i + 2] = v11;
        rows[row + 4 * i + 2] = v12;
        rows[2 * row + 4 * i + 2] = t15;
        rows[3 * row + 4 * i + 2] = t17;
        rows[4 * row + 4 * i + 2] = t18;
        const uint64_t v19 = x[4 * i + 3], v20 = x[2 * limb + 4 * i + 3];
        const uint64_t v21 = x[limb + 4 * i + 3];
        const uint64_t t22 = v19 ^ v21, t23 = v20 ^ t22;
        const uint64_t t24 = v13 ^ x[2 * limb + 4 * i + 1], t25 = v19 ^ t24;
        const uint64_t t26 = t23 ^ t24;
        rows[4 * i + 3] = v19;
        rows[row + 4 * i + 3] = v20;
        rows[2 * row + 4 * i + 3] = t23;
        rows[3 * row + 4 * i + 3] = t25;
        rows[4 * row + 4 * i + 3] = t26;
        const uint64_t v27 = x[4 * i + 4], v28 = x[2 * limb + 4 * i + 4];
        const uint64_t v29 = x[limb + 4 * i + 4];
        const uint64_t t30 = v27 ^ v29, t31 = v28 ^ t30;
        const uint64_t t32 = v12 ^ v21, t33 = v27 ^ t32;
        const uint64_t t34 = t31 ^ t32;
        rows[4 * i + 4] = v27;
        rows[row + 4 * i + 4] = v28;
        rows[2 * row + 4 * i + 4] = t31;
        rows[3 * row + 4 * i + 4] = t33;
        rows[4 * row + 4 * i + 4] = t34;
        const uint64_t v35 = x[4 * i + 5], v36 = x[2 * limb + 4 * i + 5];
        const uint64_t t37 = v35 ^ x[limb + 4 * i + 5], t38 = v36 ^ t37;
        const uint64_t t39 = v20 ^ v29, t40 = v35 ^ t39;
        const uint64_t t41 = t38 ^ t39;
        rows[4 * i + 5] = v35;
        rows[row + 4 * i + 5] = v36;
        rows[2 * row + 4 * i + 5] = t38;
        rows[3 * row + 4 * i + 5] = t40;
        rows[4 * row + 4 * i + 5] = t41;
    }
    /* Words 74 to 77 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64_t v42 = x[74], v43 = x[2 * limb + 74];
    const uint64_t t44 = v42 ^ x[limb + 74], t45 = v43 ^ t44;
    const uint64_t t46 = x[limb + 73] ^ x[2 * limb + 72], t47 = v42 ^ t46;
    const uint64_t t48 = t45 ^ t46;
    rows[74] = v42;
    rows[row + 74] = v43;
    rows[2 * row + 74] = t45;
    rows[3 * row + 74] = t47;
    rows[4 * row + 74] = t48;
    const uint64_t v49 = x[75], v50 = x[2 * limb + 75];
    const uint64_t t51 = v49 ^ x[limb + 75], t52 = v50 ^ t51;
    const uint64_t t53 = x[limb + 74] ^ x[2 * limb + 73], t54 = v49 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    rows[75] = v49;
    rows[row + 75] = v50;
    rows[2 * row + 75] = t52;
    rows[3 * row + 75] = t54;
    rows[4 * row + 75] = t55;
    const uint64_t v56 = x[76];
    const uint64_t t57 = v56 ^ x[limb + 76], t58 = x[limb + 75] ^ x[2 * limb + 74];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    rows[76] = v56;
    rows[row + 76] = 0;
    rows[2 * row + 76] = t57;
    rows[3 * row + 76] = t59;
    rows[4 * row + 76] = t60;
    const uint64_t t61 = x[limb + 76] ^ x[2 * limb + 75];
    const uint64_t t62 = 0;
    rows[77] = t62;
    rows[row + 77] = t62;
    rows[2 * row + 77] = t62;
    rows[3 * row + 77] = t61;
    rows[4 * row + 77] = t61;
}

/* Put each of 1 rows of 78 words in a lane. */
KERNEL void hqc5_rv64_zbc_to_lanes_78(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 78; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 78 words in each of 1 lanes, by K2. r is 156 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_78(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 78 words */
    uint64_t *const rest = scratch + 80; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_39(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 78 words */
    hqc5_rv64_zbc_mul_lanes_39(p0, a, b, rest);
    uint64_t *const p1 = r + 78; /* a1 * b1: 78 words */
    hqc5_rv64_zbc_mul_lanes_39(p1, a + limb, b + limb, rest);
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
    /* Words 36 to 38 of r1, r2. */
    const uint64_t t34 = p0[limb + 36] ^ p1[36], t35 = t34 ^ p0[36], t36 = t35 ^ p01[36];
    const uint64_t t37 = t34 ^ p1[limb + 36], t38 = t37 ^ p01[limb + 36];
    r[limb + 36] = t36;
    r[2 * limb + 36] = t38;
    const uint64_t t39 = p0[limb + 37] ^ p1[37], t40 = t39 ^ p0[37], t41 = t40 ^ p01[37];
    const uint64_t t42 = t39 ^ p1[limb + 37], t43 = t42 ^ p01[limb + 37];
    r[limb + 37] = t41;
    r[2 * limb + 37] = t43;
    const uint64_t t44 = p0[limb + 38] ^ p1[38], t45 = t44 ^ p0[38], t46 = t45 ^ p01[38];
    const uint64_t t47 = t44 ^ p1[limb + 38], t48 = t47 ^ p01[limb + 38];
    r[limb + 38] = t46;
    r[2 * limb + 38] = t48;
}

/* Take 1 rows of 156 words out of their lanes. */
KERNEL void hqc5_rv64_zbc_from_lanes_156(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 156; i++) {
        target[i] = source[i * square];
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 460 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 1), 1)
 *   u2 = over(((row3 + row0 + (row1 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row0 + (low(c1) << 77)
 *   c1 = u0 + u2 + (low(c2) << 77)
 *   c2 = u2 + u1 + (low(c3) << 77)
 *   c3 = u1 + (low(c4) << 77)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_rv64_zbc_interpolate_t3p_230(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 77, /* from one limb to the next: 77 words */
        row = 156, /* from one row to the next */
    };
    /* Words 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row1. */
    const uint64_t v0 = rows[0];
    const uint64_t t1 = v0 ^ rows[2 * row];
    const uint64_t v2 = rows[row];
    const uint64_t t3 = t1 ^ v2;
    const uint64_t v4 = rows[3 * row + 1], v5 = rows[1];
    const uint64_t t6 = v4 ^ v5, t7 = t3 ^ t6;
    const uint64_t t8 = t3 ^ t7, t9 = v4 ^ rows[4 * row + 1], t10 = t9 ^ rows[2 * row + 1];
    const uint64_t t11 = v5 ^ t10, t12 = t7 ^ t11;
    r[0] = v0;
    r[limb] = t8;
    r[2 * limb] = t12;
    r[3 * limb] = t11;
    r[4 * limb] = v2;
    const uint64_t v13 = rows[1];
    const uint64_t t14 = v13 ^ rows[2 * row + 1];
    const uint64_t v15 = rows[row + 1];
    const uint64_t t16 = t14 ^ v15;
    const uint64_t v17 = rows[3 * row + 2], v18 = rows[2];
    const uint64_t t19 = v17 ^ v18, t20 = t16 ^ t19, t21 = t7 ^ t20;
    const uint64_t t22 = t11 ^ t21, t23 = t16 ^ t22;
    const uint64_t t24 = v17 ^ rows[4 * row + 2], t25 = t24 ^ rows[2 * row + 2], t26 = v18 ^ t25;
    const uint64_t t27 = t11 ^ t26, t28 = t22 ^ t27;
    r[1] = v13;
    r[limb + 1] = t23;
    r[2 * limb + 1] = t28;
    r[3 * limb + 1] = t27;
    r[4 * limb + 1] = v15;
    /* Word 2 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * row1. */
    const uint64_t v29 = rows[2];
    const uint64_t t30 = v29 ^ rows[2 * row + 2];
    const uint64_t v31 = rows[row + 2];
    const uint64_t t32 = t30 ^ v31;
    const uint64_t v33 = rows[3 * row + 3], v34 = rows[3];
    const uint64_t t35 = v33 ^ v34, t36 = t32 ^ t35, t37 = t21 ^ t36;
    const uint64_t t38 = t27 ^ t37, t39 = t32 ^ t38;
    const uint64_t t40 = v33 ^ rows[4 * row + 3], t41 = t40 ^ rows[2 * row + 3], t42 = v34 ^ t41;
    const uint64_t t43 = t27 ^ t42, t44 = t38 ^ t43;
    r[2] = v29;
    r[limb + 2] = t39;
    r[2 * limb + 2] = t44;
    r[3 * limb + 2] = t43;
    r[4 * limb + 2] = v31;
    /* Words 3 to 76 of c0, c1, c2, c3, c4, in 37 turns. Terms that a later turn needs are carried. */
    uint64_t q45 = t37;
    uint64_t q46 = t43;
    for (size_t i = 0; i < 37; i++) {
        const uint64_t v47 = rows[2 * i + 3];
        const uint64_t t48 = v47 ^ rows[2 * row + 2 * i + 3];
        const uint64_t v49 = rows[row + 2 * i + 3];
        const uint64_t t50 = t48 ^ v49;
        const uint64_t v51 = rows[3 * row + 2 * i + 4], v52 = rows[2 * i + 4];
        const uint64_t t53 = v51 ^ v52, t54 = t53 ^ rows[row + 2 * i], t55 = t50 ^ t54, t56 = t55 ^ q45;
        const uint64_t t57 = t56 ^ q46, t58 = t50 ^ t57;
        const uint64_t t59 = v51 ^ rows[4 * row + 2 * i + 4];
        const uint64_t v60 = rows[2 * row + 2 * i + 4];
        const uint64_t t61 = t59 ^ v60, t62 = v52 ^ t61, t63 = q46 ^ t62;
        const uint64_t t64 = t57 ^ t63;
        r[2 * i + 3] = v47;
        r[limb + 2 * i + 3] = t58;
        r[2 * limb + 2 * i + 3] = t64;
        r[3 * limb + 2 * i + 3] = t63;
        r[4 * limb + 2 * i + 3] = v49;
        const uint64_t t65 = v52 ^ v60;
        const uint64_t v66 = rows[row + 2 * i + 4];
        const uint64_t t67 = t65 ^ v66;
        const uint64_t v68 = rows[3 * row + 2 * i + 5], v69 = rows[2 * i + 5];
        const uint64_t t70 = v68 ^ v69, t71 = t70 ^ rows[row + 2 * i + 1], t72 = t67 ^ t71, t73 = t56 ^ t72;
        const uint64_t t74 = t63 ^ t73, t75 = t67 ^ t74;
        const uint64_t t76 = v68 ^ rows[4 * row + 2 * i + 5], t77 = t76 ^ rows[2 * row + 2 * i + 5];
        const uint64_t t78 = v69 ^ t77, t79 = t63 ^ t78;
        const uint64_t t80 = t74 ^ t79;
        r[2 * i + 4] = v52;
        r[limb + 2 * i + 4] = t75;
        r[2 * limb + 2 * i + 4] = t80;
        r[3 * limb + 2 * i + 4] = t79;
        r[4 * limb + 2 * i + 4] = v66;
        q45 = t73;
        q46 = t79;
    }
    /* Words 77 to 150 of c0, c1, c2, c3, c4, in 37 turns. Terms that a later turn needs are carried. */
    uint64_t q81 = q45;
    uint64_t q82 = q46;
    for (size_t i = 0; i < 37; i++) {
        const uint64_t v83 = rows[2 * i + 77];
        const uint64_t t84 = v83 ^ r[limb + 2 * i], t85 = v83 ^ rows[2 * row + 2 * i + 77];
        const uint64_t v86 = rows[row + 2 * i + 77];
        const uint64_t t87 = t85 ^ v86;
        const uint64_t v88 = rows[3 * row + 2 * i + 78], v89 = rows[2 * i + 78];
        const uint64_t t90 = v88 ^ v89, t91 = t90 ^ rows[row + 2 * i + 74], t92 = t87 ^ t91, t93 = t92 ^ q81;
        const uint64_t t94 = t93 ^ q82, t95 = t87 ^ t94, t96 = t95 ^ r[2 * limb + 2 * i];
        const uint64_t t97 = v88 ^ rows[4 * row + 2 * i + 78];
        const uint64_t v98 = rows[2 * row + 2 * i + 78];
        const uint64_t t99 = t97 ^ v98, t100 = v89 ^ t99, t101 = q82 ^ t100;
        const uint64_t t102 = t94 ^ t101, t103 = t102 ^ r[3 * limb + 2 * i];
        const uint64_t t104 = t101 ^ r[4 * limb + 2 * i];
        r[2 * i + 77] = t84;
        r[limb + 2 * i + 77] = t96;
        r[2 * limb + 2 * i + 77] = t103;
        r[3 * limb + 2 * i + 77] = t104;
        r[4 * limb + 2 * i + 77] = v86;
        const uint64_t t105 = v89 ^ r[limb + 2 * i + 1], t106 = v89 ^ v98;
        const uint64_t v107 = rows[row + 2 * i + 78];
        const uint64_t t108 = t106 ^ v107;
        const uint64_t v109 = rows[3 * row + 2 * i + 79], v110 = rows[2 * i + 79];
        const uint64_t t111 = v109 ^ v110, t112 = t111 ^ rows[row + 2 * i + 75], t113 = t108 ^ t112;
        const uint64_t t114 = t93 ^ t113, t115 = t101 ^ t114;
        const uint64_t t116 = t108 ^ t115, t117 = t116 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t118 = v109 ^ rows[4 * row + 2 * i + 79], t119 = t118 ^ rows[2 * row + 2 * i + 79];
        const uint64_t t120 = v110 ^ t119, t121 = t101 ^ t120;
        const uint64_t t122 = t115 ^ t121, t123 = t122 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t124 = t121 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 78] = t105;
        r[limb + 2 * i + 78] = t117;
        r[2 * limb + 2 * i + 78] = t123;
        r[3 * limb + 2 * i + 78] = t124;
        r[4 * limb + 2 * i + 78] = v107;
        q81 = t114;
        q82 = t121;
    }
    /* Word 151 of c0, c1, c2, c3, c4. */
    const uint64_t v125 = rows[151];
    const uint64_t t126 = v125 ^ r[limb + 74], t127 = v125 ^ rows[2 * row + 151];
    const uint64_t v128 = rows[row + 151];
    const uint64_t t129 = t127 ^ v128;
    const uint64_t v130 = rows[3 * row + 152], v131 = rows[152];
    const uint64_t t132 = v130 ^ v131, t133 = t132 ^ rows[row + 148], t134 = t129 ^ t133;
    const uint64_t t135 = q81 ^ t134, t136 = q82 ^ t135;
    const uint64_t t137 = t129 ^ t136, t138 = t137 ^ r[2 * limb + 74];
    const uint64_t t139 = v130 ^ rows[4 * row + 152], t140 = t139 ^ rows[2 * row + 152];
    const uint64_t t141 = v131 ^ t140, t142 = q82 ^ t141;
    const uint64_t t143 = t136 ^ t142, t144 = t143 ^ r[3 * limb + 74];
    const uint64_t t145 = t142 ^ r[4 * limb + 74];
    r[151] = t126;
    r[limb + 151] = t138;
    r[2 * limb + 151] = t144;
    r[3 * limb + 151] = t145;
    r[4 * limb + 151] = v128;
    /* Word 152 of c0, c1, c2, c3. */
    const uint64_t v146 = rows[152];
    const uint64_t t147 = v146 ^ r[limb + 75], t148 = v146 ^ rows[2 * row + 152];
    const uint64_t t149 = t148 ^ rows[row + 152];
    const uint64_t v150 = rows[3 * row + 153], v151 = rows[153];
    const uint64_t t152 = v150 ^ v151, t153 = t152 ^ rows[row + 149], t154 = t149 ^ t153;
    const uint64_t t155 = t135 ^ t154, t156 = t142 ^ t155;
    const uint64_t t157 = t149 ^ t156, t158 = t157 ^ r[2 * limb + 75];
    const uint64_t t159 = v150 ^ rows[4 * row + 153], t160 = t159 ^ rows[2 * row + 153];
    const uint64_t t161 = v151 ^ t160, t162 = t142 ^ t161;
    const uint64_t t163 = t156 ^ t162, t164 = t163 ^ r[3 * limb + 75];
    const uint64_t t165 = t162 ^ r[4 * limb + 75];
    r[152] = t147;
    r[limb + 152] = t158;
    r[2 * limb + 152] = t164;
    r[3 * limb + 152] = t165;
    /* Word 153 of c0, c1, c2, c3. */
    const uint64_t v166 = rows[153];
    const uint64_t t167 = v166 ^ r[limb + 76], t168 = v166 ^ rows[2 * row + 153];
    const uint64_t t169 = t168 ^ rows[row + 153];
    const uint64_t v170 = rows[3 * row + 154], v171 = rows[154];
    const uint64_t t172 = v170 ^ v171, t173 = t172 ^ rows[row + 150], t174 = t169 ^ t173;
    const uint64_t t175 = t155 ^ t174, t176 = t162 ^ t175;
    const uint64_t t177 = t169 ^ t176, t178 = t177 ^ r[2 * limb + 76];
    const uint64_t t179 = v170 ^ rows[4 * row + 154], t180 = t179 ^ rows[2 * row + 154];
    const uint64_t t181 = v171 ^ t180, t182 = t162 ^ t181;
    const uint64_t t183 = t176 ^ t182, t184 = t183 ^ r[3 * limb + 76];
    const uint64_t t185 = t182 ^ r[4 * limb + 76];
    r[153] = t167;
    r[limb + 153] = t178;
    r[2 * limb + 153] = t184;
    r[3 * limb + 153] = t185;
}

/* r = a * b, of 230 words, by lanes(T3P). r is 460 words long. */
KERNEL void hqc5_rv64_zbc_mul_words_230(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 78, /* one operand of a batch of 1 rows */
        row1 = 78, /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 784; /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_rv64_zbc_evaluate_t3p_230(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_78(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 784; /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_rv64_zbc_evaluate_t3p_230(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_78(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 784; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 944; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_mul_lanes_78(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_rv64_zbc_from_lanes_156(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_t3p_230(r, batches);
}

/* Toom-Cook 3-way at the papers' points: 229 words to 5 rows of 78, padded with zeros.
 * The limbs of x have 77, 77, 75 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 1) + (x2 << 2)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc5_rv64_zbc_evaluate_t3p_229(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 77, /* from one limb to the next: 77 words */
        row = 78, /* from one row to the next */
    };
    /* Words 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64_t v0 = x[0], v1 = x[2 * limb];
    const uint64_t t2 = v0 ^ x[limb], t3 = v1 ^ t2;
    rows[0] = v0;
    rows[row] = v1;
    rows[2 * row] = t3;
    rows[3 * row] = v0;
    rows[4 * row] = t3;
    const uint64_t v4 = x[1], v5 = x[2 * limb + 1];
    const uint64_t t6 = v4 ^ x[limb + 1], t7 = v5 ^ t6;
    const uint64_t v8 = x[limb];
    const uint64_t t9 = v4 ^ v8, t10 = t7 ^ v8;
    rows[1] = v4;
    rows[row + 1] = v5;
    rows[2 * row + 1] = t7;
    rows[3 * row + 1] = t9;
    rows[4 * row + 1] = t10;
    /* Words 2 to 73 of row0, row1, row2, row3, row4, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
        const uint64_t v11 = x[4 * i + 2], v12 = x[2 * limb + 4 * i + 2];
        const uint64_t v13 = x[limb + 4 * i + 2];
        const uint64_t t14 = v11 ^ v13, t15 = v12 ^ t14;
        const uint64_t t16 = x[limb + 4 * i + 1] ^ x[2 * limb + 4 * i], t17 = v11 ^ t16;
        const uint64_t t18 = t15 ^ t16;
        rows[4 * i + 2] = v11;
        rows[row + 4 * i + 2] = v12;
        rows[2 * row + 4 * i + 2] = t15;
        rows[3 * row + 4 * i + 2] = t17;
        rows[4 * row + 4 * i + 2] = t18;
        const uint64_t v19 = x[4 * i + 3], v20 = x[2 * limb + 4 * i + 3];
        const uint64_t v21 = x[limb + 4 * i + 3];
        const uint64_t t22 = v19 ^ v21, t23 = v20 ^ t22;
        const uint64_t t24 = v13 ^ x[2 * limb + 4 * i + 1], t25 = v19 ^ t24;
        const uint64_t t26 = t23 ^ t24;
        rows[4 * i + 3] = v19;
        rows[row + 4 * i + 3] = v20;
        rows[2 * row + 4 * i + 3] = t23;
        rows[3 * row + 4 * i + 3] = t25;
        rows[4 * row + 4 * i + 3] = t26;
        const uint64_t v27 = x[4 * i + 4], v28 = x[2 * limb + 4 * i + 4];
        const uint64_t v29 = x[limb + 4 * i + 4];
        const uint64_t t30 = v27 ^ v29, t31 = v28 ^ t30;
        const uint64_t t32 = v12 ^ v21, t33 = v27 ^ t32;
        const uint64_t t34 = t31 ^ t32;
        rows[4 * i + 4] = v27;
        rows[row + 4 * i + 4] = v28;
        rows[2 * row + 4 * i + 4] = t31;
        rows[3 * row + 4 * i + 4] = t33;
        rows[4 * row + 4 * i + 4] = t34;
        const uint64_t v35 = x[4 * i + 5], v36 = x[2 * limb + 4 * i + 5];
        const uint64_t t37 = v35 ^ x[limb + 4 * i + 5], t38 = v36 ^ t37;
        const uint64_t t39 = v20 ^ v29, t40 = v35 ^ t39;
        const uint64_t t41 = t38 ^ t39;
        rows[4 * i + 5] = v35;
        rows[row + 4 * i + 5] = v36;
        rows[2 * row + 4 * i + 5] = t38;
        rows[3 * row + 4 * i + 5] = t40;
        rows[4 * row + 4 * i + 5] = t41;
    }
    /* Words 74 to 77 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64_t v42 = x[74], v43 = x[2 * limb + 74];
    const uint64_t t44 = v42 ^ x[limb + 74], t45 = v43 ^ t44;
    const uint64_t t46 = x[limb + 73] ^ x[2 * limb + 72], t47 = v42 ^ t46;
    const uint64_t t48 = t45 ^ t46;
    rows[74] = v42;
    rows[row + 74] = v43;
    rows[2 * row + 74] = t45;
    rows[3 * row + 74] = t47;
    rows[4 * row + 74] = t48;
    const uint64_t v49 = x[75];
    const uint64_t t50 = v49 ^ x[limb + 75], t51 = x[limb + 74] ^ x[2 * limb + 73];
    const uint64_t t52 = v49 ^ t51, t53 = t50 ^ t51;
    rows[75] = v49;
    rows[row + 75] = 0;
    rows[2 * row + 75] = t50;
    rows[3 * row + 75] = t52;
    rows[4 * row + 75] = t53;
    const uint64_t v54 = x[76];
    const uint64_t t55 = v54 ^ x[limb + 76], t56 = x[limb + 75] ^ x[2 * limb + 74];
    const uint64_t t57 = v54 ^ t56, t58 = t55 ^ t56;
    rows[76] = v54;
    rows[row + 76] = 0;
    rows[2 * row + 76] = t55;
    rows[3 * row + 76] = t57;
    rows[4 * row + 76] = t58;
    const uint64_t v59 = x[limb + 76];
    const uint64_t t60 = 0;
    rows[77] = t60;
    rows[row + 77] = t60;
    rows[2 * row + 77] = t60;
    rows[3 * row + 77] = v59;
    rows[4 * row + 77] = v59;
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 458 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 1), 1)
 *   u2 = over(((row3 + row0 + (row1 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row0 + (low(c1) << 77)
 *   c1 = u0 + u2 + (low(c2) << 77)
 *   c2 = u2 + u1 + (low(c3) << 77)
 *   c3 = u1 + (low(c4) << 77)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_rv64_zbc_interpolate_t3p_229(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 77, /* from one limb to the next: 77 words */
        row = 156, /* from one row to the next */
    };
    /* Words 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row1. */
    const uint64_t v0 = rows[0];
    const uint64_t t1 = v0 ^ rows[2 * row];
    const uint64_t v2 = rows[row];
    const uint64_t t3 = t1 ^ v2;
    const uint64_t v4 = rows[3 * row + 1], v5 = rows[1];
    const uint64_t t6 = v4 ^ v5, t7 = t3 ^ t6;
    const uint64_t t8 = t3 ^ t7, t9 = v4 ^ rows[4 * row + 1], t10 = t9 ^ rows[2 * row + 1];
    const uint64_t t11 = v5 ^ t10, t12 = t7 ^ t11;
    r[0] = v0;
    r[limb] = t8;
    r[2 * limb] = t12;
    r[3 * limb] = t11;
    r[4 * limb] = v2;
    const uint64_t v13 = rows[1];
    const uint64_t t14 = v13 ^ rows[2 * row + 1];
    const uint64_t v15 = rows[row + 1];
    const uint64_t t16 = t14 ^ v15;
    const uint64_t v17 = rows[3 * row + 2], v18 = rows[2];
    const uint64_t t19 = v17 ^ v18, t20 = t16 ^ t19, t21 = t7 ^ t20;
    const uint64_t t22 = t11 ^ t21, t23 = t16 ^ t22;
    const uint64_t t24 = v17 ^ rows[4 * row + 2], t25 = t24 ^ rows[2 * row + 2], t26 = v18 ^ t25;
    const uint64_t t27 = t11 ^ t26, t28 = t22 ^ t27;
    r[1] = v13;
    r[limb + 1] = t23;
    r[2 * limb + 1] = t28;
    r[3 * limb + 1] = t27;
    r[4 * limb + 1] = v15;
    /* Word 2 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * row1. */
    const uint64_t v29 = rows[2];
    const uint64_t t30 = v29 ^ rows[2 * row + 2];
    const uint64_t v31 = rows[row + 2];
    const uint64_t t32 = t30 ^ v31;
    const uint64_t v33 = rows[3 * row + 3], v34 = rows[3];
    const uint64_t t35 = v33 ^ v34, t36 = t32 ^ t35, t37 = t21 ^ t36;
    const uint64_t t38 = t27 ^ t37, t39 = t32 ^ t38;
    const uint64_t t40 = v33 ^ rows[4 * row + 3], t41 = t40 ^ rows[2 * row + 3], t42 = v34 ^ t41;
    const uint64_t t43 = t27 ^ t42, t44 = t38 ^ t43;
    r[2] = v29;
    r[limb + 2] = t39;
    r[2 * limb + 2] = t44;
    r[3 * limb + 2] = t43;
    r[4 * limb + 2] = v31;
    /* Words 3 to 76 of c0, c1, c2, c3, c4, in 37 turns. Terms that a later turn needs are carried. */
    uint64_t q45 = t37;
    uint64_t q46 = t43;
    for (size_t i = 0; i < 37; i++) {
        const uint64_t v47 = rows[2 * i + 3];
        const uint64_t t48 = v47 ^ rows[2 * row + 2 * i + 3];
        const uint64_t v49 = rows[row + 2 * i + 3];
        const uint64_t t50 = t48 ^ v49;
        const uint64_t v51 = rows[3 * row + 2 * i + 4], v52 = rows[2 * i + 4];
        const uint64_t t53 = v51 ^ v52, t54 = t53 ^ rows[row + 2 * i], t55 = t50 ^ t54, t56 = t55 ^ q45;
        const uint64_t t57 = t56 ^ q46, t58 = t50 ^ t57;
        const uint64_t t59 = v51 ^ rows[4 * row + 2 * i + 4];
        const uint64_t v60 = rows[2 * row + 2 * i + 4];
        const uint64_t t61 = t59 ^ v60, t62 = v52 ^ t61, t63 = q46 ^ t62;
        const uint64_t t64 = t57 ^ t63;
        r[2 * i + 3] = v47;
        r[limb + 2 * i + 3] = t58;
        r[2 * limb + 2 * i + 3] = t64;
        r[3 * limb + 2 * i + 3] = t63;
        r[4 * limb + 2 * i + 3] = v49;
        const uint64_t t65 = v52 ^ v60;
        const uint64_t v66 = rows[row + 2 * i + 4];
        const uint64_t t67 = t65 ^ v66;
        const uint64_t v68 = rows[3 * row + 2 * i + 5], v69 = rows[2 * i + 5];
        const uint64_t t70 = v68 ^ v69, t71 = t70 ^ rows[row + 2 * i + 1], t72 = t67 ^ t71, t73 = t56 ^ t72;
        const uint64_t t74 = t63 ^ t73, t75 = t67 ^ t74;
        const uint64_t t76 = v68 ^ rows[4 * row + 2 * i + 5], t77 = t76 ^ rows[2 * row + 2 * i + 5];
        const uint64_t t78 = v69 ^ t77, t79 = t63 ^ t78;
        const uint64_t t80 = t74 ^ t79;
        r[2 * i + 4] = v52;
        r[limb + 2 * i + 4] = t75;
        r[2 * limb + 2 * i + 4] = t80;
        r[3 * limb + 2 * i + 4] = t79;
        r[4 * limb + 2 * i + 4] = v66;
        q45 = t73;
        q46 = t79;
    }
    /* Words 77 to 148 of c0, c1, c2, c3, c4, in 36 turns. Terms that a later turn needs are carried. */
    uint64_t q81 = q45;
    uint64_t q82 = q46;
    for (size_t i = 0; i < 36; i++) {
        const uint64_t v83 = rows[2 * i + 77];
        const uint64_t t84 = v83 ^ r[limb + 2 * i], t85 = v83 ^ rows[2 * row + 2 * i + 77];
        const uint64_t v86 = rows[row + 2 * i + 77];
        const uint64_t t87 = t85 ^ v86;
        const uint64_t v88 = rows[3 * row + 2 * i + 78], v89 = rows[2 * i + 78];
        const uint64_t t90 = v88 ^ v89, t91 = t90 ^ rows[row + 2 * i + 74], t92 = t87 ^ t91, t93 = t92 ^ q81;
        const uint64_t t94 = t93 ^ q82, t95 = t87 ^ t94, t96 = t95 ^ r[2 * limb + 2 * i];
        const uint64_t t97 = v88 ^ rows[4 * row + 2 * i + 78];
        const uint64_t v98 = rows[2 * row + 2 * i + 78];
        const uint64_t t99 = t97 ^ v98, t100 = v89 ^ t99, t101 = q82 ^ t100;
        const uint64_t t102 = t94 ^ t101, t103 = t102 ^ r[3 * limb + 2 * i];
        const uint64_t t104 = t101 ^ r[4 * limb + 2 * i];
        r[2 * i + 77] = t84;
        r[limb + 2 * i + 77] = t96;
        r[2 * limb + 2 * i + 77] = t103;
        r[3 * limb + 2 * i + 77] = t104;
        r[4 * limb + 2 * i + 77] = v86;
        const uint64_t t105 = v89 ^ r[limb + 2 * i + 1], t106 = v89 ^ v98;
        const uint64_t v107 = rows[row + 2 * i + 78];
        const uint64_t t108 = t106 ^ v107;
        const uint64_t v109 = rows[3 * row + 2 * i + 79], v110 = rows[2 * i + 79];
        const uint64_t t111 = v109 ^ v110, t112 = t111 ^ rows[row + 2 * i + 75], t113 = t108 ^ t112;
        const uint64_t t114 = t93 ^ t113, t115 = t101 ^ t114;
        const uint64_t t116 = t108 ^ t115, t117 = t116 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t118 = v109 ^ rows[4 * row + 2 * i + 79], t119 = t118 ^ rows[2 * row + 2 * i + 79];
        const uint64_t t120 = v110 ^ t119, t121 = t101 ^ t120;
        const uint64_t t122 = t115 ^ t121, t123 = t122 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t124 = t121 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 78] = t105;
        r[limb + 2 * i + 78] = t117;
        r[2 * limb + 2 * i + 78] = t123;
        r[3 * limb + 2 * i + 78] = t124;
        r[4 * limb + 2 * i + 78] = v107;
        q81 = t114;
        q82 = t121;
    }
    /* Word 149 of c0, c1, c2, c3, c4. */
    const uint64_t v125 = rows[149];
    const uint64_t t126 = v125 ^ r[limb + 72], t127 = v125 ^ rows[2 * row + 149];
    const uint64_t v128 = rows[row + 149];
    const uint64_t t129 = t127 ^ v128;
    const uint64_t v130 = rows[3 * row + 150], v131 = rows[150];
    const uint64_t t132 = v130 ^ v131, t133 = t132 ^ rows[row + 146], t134 = t129 ^ t133;
    const uint64_t t135 = q81 ^ t134, t136 = q82 ^ t135;
    const uint64_t t137 = t129 ^ t136, t138 = t137 ^ r[2 * limb + 72];
    const uint64_t t139 = v130 ^ rows[4 * row + 150], t140 = t139 ^ rows[2 * row + 150];
    const uint64_t t141 = v131 ^ t140, t142 = q82 ^ t141;
    const uint64_t t143 = t136 ^ t142, t144 = t143 ^ r[3 * limb + 72];
    const uint64_t t145 = t142 ^ r[4 * limb + 72];
    r[149] = t126;
    r[limb + 149] = t138;
    r[2 * limb + 149] = t144;
    r[3 * limb + 149] = t145;
    r[4 * limb + 149] = v128;
    /* Words 150 to 153 of c0, c1, c2, c3, in 4 turns. Terms that a later turn needs are carried. */
    uint64_t q146 = t135;
    uint64_t q147 = t142;
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v148 = rows[i + 150];
        const uint64_t t149 = v148 ^ r[limb + i + 73], t150 = v148 ^ rows[2 * row + i + 150];
        const uint64_t t151 = t150 ^ rows[row + i + 150];
        const uint64_t v152 = rows[3 * row + i + 151], v153 = rows[i + 151];
        const uint64_t t154 = v152 ^ v153, t155 = t154 ^ rows[row + i + 147], t156 = t151 ^ t155;
        const uint64_t t157 = t156 ^ q146, t158 = t157 ^ q147;
        const uint64_t t159 = t151 ^ t158, t160 = t159 ^ r[2 * limb + i + 73];
        const uint64_t t161 = v152 ^ rows[4 * row + i + 151], t162 = t161 ^ rows[2 * row + i + 151];
        const uint64_t t163 = v153 ^ t162, t164 = q147 ^ t163;
        const uint64_t t165 = t158 ^ t164, t166 = t165 ^ r[3 * limb + i + 73];
        const uint64_t t167 = t164 ^ r[4 * limb + i + 73];
        r[i + 150] = t149;
        r[limb + i + 150] = t160;
        r[2 * limb + i + 150] = t166;
        r[3 * limb + i + 150] = t167;
        q146 = t157;
        q147 = t164;
    }
}

/* r = a * b, of 229 words, by lanes(T3P). r is 458 words long. */
KERNEL void hqc5_rv64_zbc_mul_words_229(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 78, /* one operand of a batch of 1 rows */
        row1 = 78, /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 784; /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_rv64_zbc_evaluate_t3p_229(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_78(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 784; /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_rv64_zbc_evaluate_t3p_229(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_78(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 784; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 944; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_mul_lanes_78(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_rv64_zbc_from_lanes_156(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_t3p_229(r, batches);
}

/* Karatsuba 2-way: 228 words to 3 rows of 114, padded with zeros.
 * The limbs of x have 114, 114 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc5_rv64_zbc_evaluate_k2_228(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 114, /* from one limb to the next: 114 words */
        row = 114, /* from one row to the next */
    };
    /* Words 0 to 111 of row0, row1, row2, in 28 turns. */
    for (size_t i = 0; i < 28; i++) {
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
    /* Words 112 to 113 of row0, row1, row2. */
    const uint64_t v12 = x[112], v13 = x[limb + 112];
    const uint64_t t14 = v12 ^ v13;
    rows[112] = v12;
    rows[row + 112] = v13;
    rows[2 * row + 112] = t14;
    const uint64_t v15 = x[113], v16 = x[limb + 113];
    const uint64_t t17 = v15 ^ v16;
    rows[113] = v15;
    rows[row + 113] = v16;
    rows[2 * row + 113] = t17;
}

/* Put each of 1 rows of 114 words in a lane. */
KERNEL void hqc5_rv64_zbc_to_lanes_114(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 114; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 114 words in each of 1 lanes, by T3P. r is 228 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_114(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 38 }; /* from one limb to the next: 38 words */
    /* Evaluate. The limbs have 38, 38, 38 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 38 words */
    uint64_t *const a_y1 = r + 38; /* a0 + (a1 << 1) + (a2 << 2): 40 words */
    uint64_t *const a_y2 = r + 78; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 40 words */
    uint64_t *const b012 = r + 118; /* b0 + b1 + b2: 38 words */
    uint64_t *const b_y1 = r + 156; /* b0 + (b1 << 1) + (b2 << 2): 40 words */
    uint64_t *const b_y2 = scratch + 160; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 40 words */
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
    /* Words 2 to 37 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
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
    /* Words 38 to 39 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t44 = a[limb + 37] ^ a[2 * limb + 36], t45 = b[limb + 37] ^ b[2 * limb + 36];
    a_y1[38] = t44;
    a_y2[38] = t44;
    b_y1[38] = t45;
    b_y2[38] = t45;
    const uint64_t v46 = a[2 * limb + 37], v47 = b[2 * limb + 37];
    a_y1[39] = v46;
    a_y2[39] = v46;
    b_y1[39] = v47;
    b_y2[39] = v47;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + 80; /* a_y1 * b_y1: 80 words */
    uint64_t *const rest = scratch + 200; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_40(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 80 words */
    hqc5_rv64_zbc_mul_lanes_40(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + 240; /* a0 * b0: 76 words */
    uint64_t *const rest_2 = scratch + 160; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_38(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + 160; /* a012 * b012: 76 words */
    uint64_t *const rest_3 = scratch + 320; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_38(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + 152; /* a2 * b2: 76 words */
    hqc5_rv64_zbc_mul_lanes_38(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 38)
     *   c1 = u0 + u2 + (low(c2) << 38)
     *   c2 = u2 + u1 + (low(c3) << 38)
     *   c3 = u1 + (low(c4) << 38)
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
    /* Words 3 to 36 of c0, c1, c2, c3, in 17 turns. Terms that a later turn needs are carried. */
    uint64_t q90 = t82;
    uint64_t q91 = t88;
    for (size_t i = 0; i < 17; i++) {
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
    /* Word 37 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v124 = p0[37];
    const uint64_t t125 = v124 ^ p012[37], t126 = t125 ^ p2[37];
    const uint64_t v127 = p_y1[38], v128 = p0[38];
    const uint64_t t129 = v127 ^ v128, t130 = t129 ^ p2[34], t131 = t126 ^ t130, t132 = q90 ^ t131;
    const uint64_t t133 = q91 ^ t132, t134 = t126 ^ t133;
    const uint64_t t135 = v127 ^ p_y2[38], t136 = t135 ^ p012[38], t137 = v128 ^ t136, t138 = q91 ^ t137;
    const uint64_t t139 = t133 ^ t138;
    r[37] = v124;
    r[limb + 37] = t134;
    r[2 * limb + 37] = t139;
    r[3 * limb + 37] = t138;
    /* Words 38 to 73 of c0, c1, c2, c3, in 18 turns. Terms that a later turn needs are carried. */
    uint64_t q140 = t132;
    uint64_t q141 = t138;
    for (size_t i = 0; i < 18; i++) {
        const uint64_t v142 = p0[2 * i + 38];
        const uint64_t t143 = v142 ^ r[limb + 2 * i], t144 = v142 ^ p012[2 * i + 38];
        const uint64_t t145 = t144 ^ p2[2 * i + 38];
        const uint64_t v146 = p_y1[2 * i + 39], v147 = p0[2 * i + 39];
        const uint64_t t148 = v146 ^ v147, t149 = t148 ^ p2[2 * i + 35], t150 = t145 ^ t149;
        const uint64_t t151 = t150 ^ q140, t152 = t151 ^ q141;
        const uint64_t t153 = t145 ^ t152, t154 = t153 ^ r[2 * limb + 2 * i];
        const uint64_t t155 = v146 ^ p_y2[2 * i + 39];
        const uint64_t v156 = p012[2 * i + 39];
        const uint64_t t157 = t155 ^ v156, t158 = v147 ^ t157, t159 = q141 ^ t158;
        const uint64_t t160 = t152 ^ t159, t161 = t160 ^ r[3 * limb + 2 * i];
        const uint64_t t162 = t159 ^ r[4 * limb + 2 * i];
        r[2 * i + 38] = t143;
        r[limb + 2 * i + 38] = t154;
        r[2 * limb + 2 * i + 38] = t161;
        r[3 * limb + 2 * i + 38] = t162;
        const uint64_t t163 = v147 ^ r[limb + 2 * i + 1], t164 = v147 ^ v156, t165 = t164 ^ p2[2 * i + 39];
        const uint64_t v166 = p_y1[2 * i + 40], v167 = p0[2 * i + 40];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 36], t170 = t165 ^ t169;
        const uint64_t t171 = t151 ^ t170, t172 = t159 ^ t171;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 40], t176 = t175 ^ p012[2 * i + 40], t177 = v167 ^ t176;
        const uint64_t t178 = t159 ^ t177, t179 = t172 ^ t178, t180 = t179 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t181 = t178 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 39] = t163;
        r[limb + 2 * i + 39] = t174;
        r[2 * limb + 2 * i + 39] = t180;
        r[3 * limb + 2 * i + 39] = t181;
        q140 = t171;
        q141 = t178;
    }
    /* Words 74 to 75 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const uint64_t v182 = p0[74];
    const uint64_t t183 = v182 ^ r[limb + 36], t184 = v182 ^ p012[74], t185 = t184 ^ p2[74];
    const uint64_t v186 = p_y1[75], v187 = p0[75];
    const uint64_t t188 = v186 ^ v187, t189 = t188 ^ p2[71], t190 = t185 ^ t189, t191 = q140 ^ t190;
    const uint64_t t192 = q141 ^ t191, t193 = t185 ^ t192, t194 = t193 ^ r[2 * limb + 36];
    const uint64_t t195 = v186 ^ p_y2[75], t196 = t195 ^ p012[75], t197 = v187 ^ t196, t198 = q141 ^ t197;
    const uint64_t t199 = t192 ^ t198, t200 = t199 ^ r[3 * limb + 36];
    const uint64_t t201 = t198 ^ r[4 * limb + 36];
    r[74] = t183;
    r[limb + 74] = t194;
    r[2 * limb + 74] = t200;
    r[3 * limb + 74] = t201;
    const uint64_t v202 = p0[75];
    const uint64_t t203 = v202 ^ r[limb + 37], t204 = v202 ^ p012[75], t205 = t204 ^ p2[75];
    const uint64_t v206 = p_y1[76];
    const uint64_t t207 = v206 ^ p2[72], t208 = t205 ^ t207, t209 = t191 ^ t208, t210 = t198 ^ t209;
    const uint64_t t211 = t205 ^ t210, t212 = t211 ^ r[2 * limb + 37];
    const uint64_t t213 = v206 ^ p_y2[76], t214 = t198 ^ t213;
    const uint64_t t215 = t210 ^ t214, t216 = t215 ^ r[3 * limb + 37];
    const uint64_t t217 = t214 ^ r[4 * limb + 37];
    r[75] = t203;
    r[limb + 75] = t212;
    r[2 * limb + 75] = t216;
    r[3 * limb + 75] = t217;
}

/* Take 1 rows of 228 words out of their lanes. */
KERNEL void hqc5_rv64_zbc_from_lanes_228(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 228; i++) {
        target[i] = source[i * square];
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 456 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc5_rv64_zbc_interpolate_k2_228(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 114, /* from one limb to the next: 114 words */
        row = 228, /* from one row to the next */
    };
    /* Words 0 to 111 of r0, r1, r2, r3, in 28 turns. */
    for (size_t i = 0; i < 28; i++) {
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
    /* Words 112 to 113 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[112];
    const uint64_t t29 = rows[limb + 112] ^ rows[row + 112], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[2 * row + 112];
    const uint64_t v32 = rows[row + limb + 112];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[2 * row + limb + 112];
    r[112] = v28;
    r[limb + 112] = t31;
    r[2 * limb + 112] = t34;
    r[3 * limb + 112] = v32;
    const uint64_t v35 = rows[113];
    const uint64_t t36 = rows[limb + 113] ^ rows[row + 113], t37 = v35 ^ t36;
    const uint64_t t38 = t37 ^ rows[2 * row + 113];
    const uint64_t v39 = rows[row + limb + 113];
    const uint64_t t40 = t36 ^ v39, t41 = t40 ^ rows[2 * row + limb + 113];
    r[113] = v35;
    r[limb + 113] = t38;
    r[2 * limb + 113] = t41;
    r[3 * limb + 113] = v39;
}

/* r = a * b, of 228 words, by lanes(K2). r is 456 words long. */
KERNEL void hqc5_rv64_zbc_mul_words_228(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 114, /* one operand of a batch of 1 rows */
        row1 = 114, /* from one row to the next */
    };
    /* Split into 3 rows of 114 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 688; /* a after split 1, by K2: 3 rows of 114 words */
    hqc5_rv64_zbc_evaluate_k2_228(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_114(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 688; /* b after split 1, by K2: 3 rows of 114 words */
    hqc5_rv64_zbc_evaluate_k2_228(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_114(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1048; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 688; /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_mul_lanes_114(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_rv64_zbc_from_lanes_228(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_k2_228(r, batches);
}

/* Karatsuba 2-way: 226 words to 3 rows of 113, padded with zeros.
 * The limbs of x have 113, 113 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc5_rv64_zbc_evaluate_k2_226(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 113, /* from one limb to the next: 113 words */
        row = 113, /* from one row to the next */
    };
    /* Words 0 to 111 of row0, row1, row2, in 28 turns. */
    for (size_t i = 0; i < 28; i++) {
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
    /* Word 112 of row0, row1, row2. */
    const uint64_t v12 = x[112], v13 = x[limb + 112];
    const uint64_t t14 = v12 ^ v13;
    rows[112] = v12;
    rows[row + 112] = v13;
    rows[2 * row + 112] = t14;
}

/* Put each of 1 rows of 113 words in a lane. */
KERNEL void hqc5_rv64_zbc_to_lanes_113(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 113; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 18 words in each of 1 lanes, by K2^2 > {5: K5, 4 2: K2}, in registers. r is 36 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void hqc5_rv64_zbc_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 37 words in each of 1 lanes, by K2. r is 74 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_37(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 19 }; /* from one limb to the next: 19 words */
    /* Evaluate. The limbs have 19, 18 words. */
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
    /* Words 16 to 18 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const uint64_t t8 = a[16] ^ a[limb + 16], t9 = b[16] ^ b[limb + 16];
    a01[16] = t8;
    b01[16] = t9;
    const uint64_t t10 = a[17] ^ a[limb + 17], t11 = b[17] ^ b[limb + 17];
    a01[17] = t10;
    b01[17] = t11;
    const uint64_t v12 = b[18];
    a01[18] = a[18];
    b01[18] = v12;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 38 words */
    hqc5_rv64_zbc_mul_lanes_19(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 38 words */
    hqc5_rv64_zbc_mul_lanes_19(p0, a, b);
    uint64_t *const p1 = r + 38; /* a1 * b1: 36 words */
    hqc5_rv64_zbc_mul_lanes_18(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Words 16 to 18 of r1, r2; zeros stand beyond the ends of p1.1. */
    const uint64_t t33 = p0[limb + 16] ^ p1[16], t34 = t33 ^ p0[16], t35 = t34 ^ p01[16];
    const uint64_t t36 = t33 ^ p1[limb + 16], t37 = t36 ^ p01[limb + 16];
    r[limb + 16] = t35;
    r[2 * limb + 16] = t37;
    const uint64_t t38 = p0[limb + 17] ^ p1[17], t39 = t38 ^ p0[17], t40 = t39 ^ p01[17];
    const uint64_t t41 = t38 ^ p01[limb + 17];
    r[limb + 17] = t40;
    r[2 * limb + 17] = t41;
    const uint64_t t42 = p0[limb + 18] ^ p1[18], t43 = t42 ^ p0[18], t44 = t43 ^ p01[18];
    const uint64_t t45 = t42 ^ p01[limb + 18];
    r[limb + 18] = t44;
    r[2 * limb + 18] = t45;
}

/* r = a * b, of 113 words in each of 1 lanes, by T3P. r is 226 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_113(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 38 }; /* from one limb to the next: 38 words */
    /* Evaluate. The limbs have 38, 38, 37 words. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 38 words */
    uint64_t *const a_y1 = r + 38; /* a0 + (a1 << 1) + (a2 << 2): 39 words */
    uint64_t *const a_y2 = r + 77; /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 39 words */
    uint64_t *const b012 = r + 116; /* b0 + b1 + b2: 38 words */
    uint64_t *const b_y1 = r + 154; /* b0 + (b1 << 1) + (b2 << 2): 39 words */
    uint64_t *const b_y2 = scratch + 224; /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 39 words */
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
    /* Words 2 to 35 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 17 turns. */
    for (size_t i = 0; i < 17; i++) {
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
    /* Words 36 to 37 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const uint64_t v44 = a[36];
    const uint64_t t45 = v44 ^ a[limb + 36], t46 = t45 ^ a[2 * limb + 36];
    const uint64_t t47 = a[limb + 35] ^ a[2 * limb + 34], t48 = v44 ^ t47;
    const uint64_t t49 = t46 ^ t47;
    const uint64_t v50 = b[36];
    const uint64_t t51 = v50 ^ b[limb + 36], t52 = t51 ^ b[2 * limb + 36];
    const uint64_t t53 = b[limb + 35] ^ b[2 * limb + 34], t54 = v50 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    a012[36] = t46;
    a_y1[36] = t48;
    a_y2[36] = t49;
    b012[36] = t52;
    b_y1[36] = t54;
    b_y2[36] = t55;
    const uint64_t v56 = a[37];
    const uint64_t t57 = v56 ^ a[limb + 37], t58 = a[limb + 36] ^ a[2 * limb + 35];
    const uint64_t t59 = v56 ^ t58, t60 = t57 ^ t58;
    const uint64_t v61 = b[37];
    const uint64_t t62 = v61 ^ b[limb + 37], t63 = b[limb + 36] ^ b[2 * limb + 35];
    const uint64_t t64 = v61 ^ t63, t65 = t62 ^ t63;
    a012[37] = t57;
    a_y1[37] = t59;
    a_y2[37] = t60;
    b012[37] = t62;
    b_y1[37] = t64;
    b_y2[37] = t65;
    /* Word 38 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const uint64_t t66 = a[limb + 37] ^ a[2 * limb + 36], t67 = b[limb + 37] ^ b[2 * limb + 36];
    a_y1[38] = t66;
    a_y2[38] = t66;
    b_y1[38] = t67;
    b_y2[38] = t67;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 78 words */
    uint64_t *const rest = scratch + 80; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_39(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + 80; /* a_y2 * b_y2: 78 words */
    uint64_t *const rest_2 = scratch + 160; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_39(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + 160; /* a0 * b0: 76 words */
    uint64_t *const rest_3 = scratch + 240; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_38(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + 240; /* a012 * b012: 76 words */
    uint64_t *const rest_4 = scratch + 320; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_38(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + 152; /* a2 * b2: 74 words */
    hqc5_rv64_zbc_mul_lanes_37(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 38)
     *   c1 = u0 + u2 + (low(c2) << 38)
     *   c2 = u2 + u1 + (low(c3) << 38)
     *   c3 = u1 + (low(c4) << 38)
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
    /* Words 3 to 36 of c0, c1, c2, c3, in 17 turns. Terms that a later turn needs are carried. */
    uint64_t q110 = t102;
    uint64_t q111 = t108;
    for (size_t i = 0; i < 17; i++) {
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
    /* Word 37 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const uint64_t v144 = p0[37];
    const uint64_t t145 = v144 ^ p012[37], t146 = t145 ^ p2[37];
    const uint64_t v147 = p_y1[38], v148 = p0[38];
    const uint64_t t149 = v147 ^ v148, t150 = t149 ^ p2[34], t151 = t146 ^ t150, t152 = q110 ^ t151;
    const uint64_t t153 = q111 ^ t152, t154 = t146 ^ t153;
    const uint64_t t155 = v147 ^ p_y2[38], t156 = t155 ^ p012[38], t157 = v148 ^ t156, t158 = q111 ^ t157;
    const uint64_t t159 = t153 ^ t158;
    r[37] = v144;
    r[limb + 37] = t154;
    r[2 * limb + 37] = t159;
    r[3 * limb + 37] = t158;
    /* Words 38 to 73 of c0, c1, c2, c3, in 18 turns. Terms that a later turn needs are carried. */
    uint64_t q160 = t152;
    uint64_t q161 = t158;
    for (size_t i = 0; i < 18; i++) {
        const uint64_t v162 = p0[2 * i + 38];
        const uint64_t t163 = v162 ^ r[limb + 2 * i], t164 = v162 ^ p012[2 * i + 38];
        const uint64_t t165 = t164 ^ p2[2 * i + 38];
        const uint64_t v166 = p_y1[2 * i + 39], v167 = p0[2 * i + 39];
        const uint64_t t168 = v166 ^ v167, t169 = t168 ^ p2[2 * i + 35], t170 = t165 ^ t169;
        const uint64_t t171 = t170 ^ q160, t172 = t171 ^ q161;
        const uint64_t t173 = t165 ^ t172, t174 = t173 ^ r[2 * limb + 2 * i];
        const uint64_t t175 = v166 ^ p_y2[2 * i + 39];
        const uint64_t v176 = p012[2 * i + 39];
        const uint64_t t177 = t175 ^ v176, t178 = v167 ^ t177, t179 = q161 ^ t178;
        const uint64_t t180 = t172 ^ t179, t181 = t180 ^ r[3 * limb + 2 * i];
        const uint64_t t182 = t179 ^ r[4 * limb + 2 * i];
        r[2 * i + 38] = t163;
        r[limb + 2 * i + 38] = t174;
        r[2 * limb + 2 * i + 38] = t181;
        r[3 * limb + 2 * i + 38] = t182;
        const uint64_t t183 = v167 ^ r[limb + 2 * i + 1], t184 = v167 ^ v176, t185 = t184 ^ p2[2 * i + 39];
        const uint64_t v186 = p_y1[2 * i + 40], v187 = p0[2 * i + 40];
        const uint64_t t188 = v186 ^ v187, t189 = t188 ^ p2[2 * i + 36], t190 = t185 ^ t189;
        const uint64_t t191 = t171 ^ t190, t192 = t179 ^ t191;
        const uint64_t t193 = t185 ^ t192, t194 = t193 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t195 = v186 ^ p_y2[2 * i + 40], t196 = t195 ^ p012[2 * i + 40], t197 = v187 ^ t196;
        const uint64_t t198 = t179 ^ t197, t199 = t192 ^ t198, t200 = t199 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t201 = t198 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 39] = t183;
        r[limb + 2 * i + 39] = t194;
        r[2 * limb + 2 * i + 39] = t200;
        r[3 * limb + 2 * i + 39] = t201;
        q160 = t191;
        q161 = t198;
    }
    /* Words 74 to 75 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const uint64_t v202 = p0[74];
    const uint64_t t203 = v202 ^ r[limb + 36], t204 = v202 ^ p012[74];
    const uint64_t v205 = p_y1[75], v206 = p0[75];
    const uint64_t t207 = v205 ^ v206, t208 = t207 ^ p2[71], t209 = t204 ^ t208, t210 = q160 ^ t209;
    const uint64_t t211 = q161 ^ t210, t212 = t204 ^ t211, t213 = t212 ^ r[2 * limb + 36];
    const uint64_t t214 = v205 ^ p_y2[75], t215 = t214 ^ p012[75], t216 = v206 ^ t215, t217 = q161 ^ t216;
    const uint64_t t218 = t211 ^ t217, t219 = t218 ^ r[3 * limb + 36];
    const uint64_t t220 = t217 ^ r[4 * limb + 36];
    r[74] = t203;
    r[limb + 74] = t213;
    r[2 * limb + 74] = t219;
    r[3 * limb + 74] = t220;
    const uint64_t v221 = p0[75];
    const uint64_t t222 = v221 ^ r[limb + 37], t223 = v221 ^ p012[75];
    const uint64_t v224 = p_y1[76];
    const uint64_t t225 = v224 ^ p2[72], t226 = t223 ^ t225, t227 = t210 ^ t226, t228 = t217 ^ t227;
    const uint64_t t229 = t223 ^ t228, t230 = t229 ^ r[2 * limb + 37];
    const uint64_t t231 = v224 ^ p_y2[76], t232 = t217 ^ t231;
    const uint64_t t233 = t228 ^ t232, t234 = t233 ^ r[3 * limb + 37];
    const uint64_t t235 = t232 ^ r[4 * limb + 37];
    r[75] = t222;
    r[limb + 75] = t230;
    r[2 * limb + 75] = t234;
    r[3 * limb + 75] = t235;
}

/* Take 1 rows of 226 words out of their lanes. */
KERNEL void hqc5_rv64_zbc_from_lanes_226(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 226; i++) {
        target[i] = source[i * square];
    }
}

/* Karatsuba 2-way: the products of 3 rows to one of 452 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc5_rv64_zbc_interpolate_k2_226(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 113, /* from one limb to the next: 113 words */
        row = 226, /* from one row to the next */
    };
    /* Words 0 to 111 of r0, r1, r2, r3, in 28 turns. */
    for (size_t i = 0; i < 28; i++) {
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
    /* Word 112 of r0, r1, r2, r3. */
    const uint64_t v28 = rows[112];
    const uint64_t t29 = rows[limb + 112] ^ rows[row + 112], t30 = v28 ^ t29;
    const uint64_t t31 = t30 ^ rows[2 * row + 112];
    const uint64_t v32 = rows[row + limb + 112];
    const uint64_t t33 = t29 ^ v32, t34 = t33 ^ rows[2 * row + limb + 112];
    r[112] = v28;
    r[limb + 112] = t31;
    r[2 * limb + 112] = t34;
    r[3 * limb + 112] = v32;
}

/* r = a * b, of 226 words, by lanes(K2). r is 452 words long. */
KERNEL void hqc5_rv64_zbc_mul_words_226(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 113, /* one operand of a batch of 1 rows */
        row1 = 113, /* from one row to the next */
    };
    /* Split into 3 rows of 113 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 680; /* a after split 1, by K2: 3 rows of 113 words */
    hqc5_rv64_zbc_evaluate_k2_226(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_113(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 680; /* b after split 1, by K2: 3 rows of 113 words */
    hqc5_rv64_zbc_evaluate_k2_226(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_113(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1040; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 680; /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_mul_lanes_113(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_rv64_zbc_from_lanes_226(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_k2_226(r, batches);
}

/* Toom-Cook 3-way at the papers' points: 223 words to 5 rows of 76, padded with zeros.
 * The limbs of x have 75, 75, 73 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 1) + (x2 << 2)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc5_rv64_zbc_evaluate_t3p_223(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = 75, /* from one limb to the next: 75 words */
        row = 76, /* from one row to the next */
    };
    /* Words 0 to 1 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const uint64_t v0 = x[0], v1 = x[2 * limb];
    const uint64_t t2 = v0 ^ x[limb], t3 = v1 ^ t2;
    rows[0] = v0;
    rows[row] = v1;
    rows[2 * row] = t3;
    rows[3 * row] = v0;
    rows[4 * row] = t3;
    const uint64_t v4 = x[1], v5 = x[2 * limb + 1];
    const uint64_t t6 = v4 ^ x[limb + 1], t7 = v5 ^ t6;
    const uint64_t v8 = x[limb];
    const uint64_t t9 = v4 ^ v8, t10 = t7 ^ v8;
    rows[1] = v4;
    rows[row + 1] = v5;
    rows[2 * row + 1] = t7;
    rows[3 * row + 1] = t9;
    rows[4 * row + 1] = t10;
    /* Words 2 to 69 of row0, row1, row2, row3, row4, in 17 turns. */
    for (size_t i = 0; i < 17; i++) {
        const uint64_t v11 = x[4 * i + 2], v12 = x[2 * limb + 4 * i + 2];
        const uint64_t v13 = x[limb + 4 * i + 2];
        const uint64_t t14 = v11 ^ v13, t15 = v12 ^ t14;
        const uint64_t t16 = x[limb + 4 * i + 1] ^ x[2 * limb + 4 * i], t17 = v11 ^ t16;
        const uint64_t t18 = t15 ^ t16;
        rows[4 * i + 2] = v11;
        rows[row + 4 * i + 2] = v12;
        rows[2 * row + 4 * i + 2] = t15;
        rows[3 * row + 4 * i + 2] = t17;
        rows[4 * row + 4 * i + 2] = t18;
        const uint64_t v19 = x[4 * i + 3], v20 = x[2 * limb + 4 * i + 3];
        const uint64_t v21 = x[limb + 4 * i + 3];
        const uint64_t t22 = v19 ^ v21, t23 = v20 ^ t22;
        const uint64_t t24 = v13 ^ x[2 * limb + 4 * i + 1], t25 = v19 ^ t24;
        const uint64_t t26 = t23 ^ t24;
        rows[4 * i + 3] = v19;
        rows[row + 4 * i + 3] = v20;
        rows[2 * row + 4 * i + 3] = t23;
        rows[3 * row + 4 * i + 3] = t25;
        rows[4 * row + 4 * i + 3] = t26;
        const uint64_t v27 = x[4 * i + 4], v28 = x[2 * limb + 4 * i + 4];
        const uint64_t v29 = x[limb + 4 * i + 4];
        const uint64_t t30 = v27 ^ v29, t31 = v28 ^ t30;
        const uint64_t t32 = v12 ^ v21, t33 = v27 ^ t32;
        const uint64_t t34 = t31 ^ t32;
        rows[4 * i + 4] = v27;
        rows[row + 4 * i + 4] = v28;
        rows[2 * row + 4 * i + 4] = t31;
        rows[3 * row + 4 * i + 4] = t33;
        rows[4 * row + 4 * i + 4] = t34;
        const uint64_t v35 = x[4 * i + 5], v36 = x[2 * limb + 4 * i + 5];
        const uint64_t t37 = v35 ^ x[limb + 4 * i + 5], t38 = v36 ^ t37;
        const uint64_t t39 = v20 ^ v29, t40 = v35 ^ t39;
        const uint64_t t41 = t38 ^ t39;
        rows[4 * i + 5] = v35;
        rows[row + 4 * i + 5] = v36;
        rows[2 * row + 4 * i + 5] = t38;
        rows[3 * row + 4 * i + 5] = t40;
        rows[4 * row + 4 * i + 5] = t41;
    }
    /* Words 70 to 73 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const uint64_t v42 = x[70], v43 = x[2 * limb + 70];
    const uint64_t t44 = v42 ^ x[limb + 70], t45 = v43 ^ t44;
    const uint64_t t46 = x[limb + 69] ^ x[2 * limb + 68], t47 = v42 ^ t46;
    const uint64_t t48 = t45 ^ t46;
    rows[70] = v42;
    rows[row + 70] = v43;
    rows[2 * row + 70] = t45;
    rows[3 * row + 70] = t47;
    rows[4 * row + 70] = t48;
    const uint64_t v49 = x[71], v50 = x[2 * limb + 71];
    const uint64_t t51 = v49 ^ x[limb + 71], t52 = v50 ^ t51;
    const uint64_t t53 = x[limb + 70] ^ x[2 * limb + 69], t54 = v49 ^ t53;
    const uint64_t t55 = t52 ^ t53;
    rows[71] = v49;
    rows[row + 71] = v50;
    rows[2 * row + 71] = t52;
    rows[3 * row + 71] = t54;
    rows[4 * row + 71] = t55;
    const uint64_t v56 = x[72], v57 = x[2 * limb + 72];
    const uint64_t t58 = v56 ^ x[limb + 72], t59 = v57 ^ t58;
    const uint64_t t60 = x[limb + 71] ^ x[2 * limb + 70], t61 = v56 ^ t60;
    const uint64_t t62 = t59 ^ t60;
    rows[72] = v56;
    rows[row + 72] = v57;
    rows[2 * row + 72] = t59;
    rows[3 * row + 72] = t61;
    rows[4 * row + 72] = t62;
    const uint64_t v63 = x[73];
    const uint64_t t64 = v63 ^ x[limb + 73], t65 = x[limb + 72] ^ x[2 * limb + 71];
    const uint64_t t66 = v63 ^ t65, t67 = t64 ^ t65;
    rows[73] = v63;
    rows[row + 73] = 0;
    rows[2 * row + 73] = t64;
    rows[3 * row + 73] = t66;
    rows[4 * row + 73] = t67;
    /* Words 74 to 75 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const uint64_t v68 = x[74];
    const uint64_t t69 = v68 ^ x[limb + 74], t70 = x[limb + 73] ^ x[2 * limb + 72];
    const uint64_t t71 = v68 ^ t70, t72 = t69 ^ t70;
    rows[74] = v68;
    rows[row + 74] = 0;
    rows[2 * row + 74] = t69;
    rows[3 * row + 74] = t71;
    rows[4 * row + 74] = t72;
    const uint64_t v73 = x[limb + 74];
    const uint64_t t74 = 0;
    rows[75] = t74;
    rows[row + 75] = t74;
    rows[2 * row + 75] = t74;
    rows[3 * row + 75] = v73;
    rows[4 * row + 75] = v73;
}

/* Put each of 1 rows of 76 words in a lane. */
KERNEL void hqc5_rv64_zbc_to_lanes_76(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 76; i++) {
        target[i * square] = source[i];
    }
}

/* r = a * b, of 76 words in each of 1 lanes, by K2. r is 152 words long. */
KERNEL void hqc5_rv64_zbc_mul_lanes_76(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 38 }; /* from one limb to the next: 38 words */
    /* Evaluate. The limbs have 38, 38 words. */
    uint64_t *const a01 = r; /* a0 + a1: 38 words */
    uint64_t *const b01 = r + 38; /* b0 + b1: 38 words */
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
    /* Words 36 to 37 of a01, b01. */
    const uint64_t t8 = a[36] ^ a[limb + 36], t9 = b[36] ^ b[limb + 36];
    a01[36] = t8;
    b01[36] = t9;
    const uint64_t t10 = a[37] ^ a[limb + 37], t11 = b[37] ^ b[limb + 37];
    a01[37] = t10;
    b01[37] = t11;
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 76 words */
    uint64_t *const rest = scratch + 80; /* scratch for a callee */
    hqc5_rv64_zbc_mul_lanes_38(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 76 words */
    hqc5_rv64_zbc_mul_lanes_38(p0, a, b, rest);
    uint64_t *const p1 = r + 76; /* a1 * b1: 76 words */
    hqc5_rv64_zbc_mul_lanes_38(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Words 0 to 35 of r1, r2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Words 36 to 37 of r1, r2. */
    const uint64_t t32 = p0[limb + 36] ^ p1[36], t33 = t32 ^ p0[36], t34 = t33 ^ p01[36];
    const uint64_t t35 = t32 ^ p1[limb + 36], t36 = t35 ^ p01[limb + 36];
    r[limb + 36] = t34;
    r[2 * limb + 36] = t36;
    const uint64_t t37 = p0[limb + 37] ^ p1[37], t38 = t37 ^ p0[37], t39 = t38 ^ p01[37];
    const uint64_t t40 = t37 ^ p1[limb + 37], t41 = t40 ^ p01[limb + 37];
    r[limb + 37] = t39;
    r[2 * limb + 37] = t41;
}

/* Take 1 rows of 152 words out of their lanes. */
KERNEL void hqc5_rv64_zbc_from_lanes_152(uint64_t *target, const uint64_t *source) {
    enum { square = 1 }; /* one square, in lanes */
    /* Transpose squares of 1 by 1 words. */
    for (size_t i = 0; i < 152; i++) {
        target[i] = source[i * square];
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 446 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 1), 1)
 *   u2 = over(((row3 + row0 + (row1 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row0 + (low(c1) << 75)
 *   c1 = u0 + u2 + (low(c2) << 75)
 *   c2 = u2 + u1 + (low(c3) << 75)
 *   c3 = u1 + (low(c4) << 75)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_rv64_zbc_interpolate_t3p_223(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = 75, /* from one limb to the next: 75 words */
        row = 152, /* from one row to the next */
    };
    /* Words 0 to 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row1. */
    const uint64_t v0 = rows[0];
    const uint64_t t1 = v0 ^ rows[2 * row];
    const uint64_t v2 = rows[row];
    const uint64_t t3 = t1 ^ v2;
    const uint64_t v4 = rows[3 * row + 1], v5 = rows[1];
    const uint64_t t6 = v4 ^ v5, t7 = t3 ^ t6;
    const uint64_t t8 = t3 ^ t7, t9 = v4 ^ rows[4 * row + 1], t10 = t9 ^ rows[2 * row + 1];
    const uint64_t t11 = v5 ^ t10, t12 = t7 ^ t11;
    r[0] = v0;
    r[limb] = t8;
    r[2 * limb] = t12;
    r[3 * limb] = t11;
    r[4 * limb] = v2;
    const uint64_t v13 = rows[1];
    const uint64_t t14 = v13 ^ rows[2 * row + 1];
    const uint64_t v15 = rows[row + 1];
    const uint64_t t16 = t14 ^ v15;
    const uint64_t v17 = rows[3 * row + 2], v18 = rows[2];
    const uint64_t t19 = v17 ^ v18, t20 = t16 ^ t19, t21 = t7 ^ t20;
    const uint64_t t22 = t11 ^ t21, t23 = t16 ^ t22;
    const uint64_t t24 = v17 ^ rows[4 * row + 2], t25 = t24 ^ rows[2 * row + 2], t26 = v18 ^ t25;
    const uint64_t t27 = t11 ^ t26, t28 = t22 ^ t27;
    r[1] = v13;
    r[limb + 1] = t23;
    r[2 * limb + 1] = t28;
    r[3 * limb + 1] = t27;
    r[4 * limb + 1] = v15;
    /* Word 2 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * row1. */
    const uint64_t v29 = rows[2];
    const uint64_t t30 = v29 ^ rows[2 * row + 2];
    const uint64_t v31 = rows[row + 2];
    const uint64_t t32 = t30 ^ v31;
    const uint64_t v33 = rows[3 * row + 3], v34 = rows[3];
    const uint64_t t35 = v33 ^ v34, t36 = t32 ^ t35, t37 = t21 ^ t36;
    const uint64_t t38 = t27 ^ t37, t39 = t32 ^ t38;
    const uint64_t t40 = v33 ^ rows[4 * row + 3], t41 = t40 ^ rows[2 * row + 3], t42 = v34 ^ t41;
    const uint64_t t43 = t27 ^ t42, t44 = t38 ^ t43;
    r[2] = v29;
    r[limb + 2] = t39;
    r[2 * limb + 2] = t44;
    r[3 * limb + 2] = t43;
    r[4 * limb + 2] = v31;
    /* Words 3 to 74 of c0, c1, c2, c3, c4, in 36 turns. Terms that a later turn needs are carried. */
    uint64_t q45 = t37;
    uint64_t q46 = t43;
    for (size_t i = 0; i < 36; i++) {
        const uint64_t v47 = rows[2 * i + 3];
        const uint64_t t48 = v47 ^ rows[2 * row + 2 * i + 3];
        const uint64_t v49 = rows[row + 2 * i + 3];
        const uint64_t t50 = t48 ^ v49;
        const uint64_t v51 = rows[3 * row + 2 * i + 4], v52 = rows[2 * i + 4];
        const uint64_t t53 = v51 ^ v52, t54 = t53 ^ rows[row + 2 * i], t55 = t50 ^ t54, t56 = t55 ^ q45;
        const uint64_t t57 = t56 ^ q46, t58 = t50 ^ t57;
        const uint64_t t59 = v51 ^ rows[4 * row + 2 * i + 4];
        const uint64_t v60 = rows[2 * row + 2 * i + 4];
        const uint64_t t61 = t59 ^ v60, t62 = v52 ^ t61, t63 = q46 ^ t62;
        const uint64_t t64 = t57 ^ t63;
        r[2 * i + 3] = v47;
        r[limb + 2 * i + 3] = t58;
        r[2 * limb + 2 * i + 3] = t64;
        r[3 * limb + 2 * i + 3] = t63;
        r[4 * limb + 2 * i + 3] = v49;
        const uint64_t t65 = v52 ^ v60;
        const uint64_t v66 = rows[row + 2 * i + 4];
        const uint64_t t67 = t65 ^ v66;
        const uint64_t v68 = rows[3 * row + 2 * i + 5], v69 = rows[2 * i + 5];
        const uint64_t t70 = v68 ^ v69, t71 = t70 ^ rows[row + 2 * i + 1], t72 = t67 ^ t71, t73 = t56 ^ t72;
        const uint64_t t74 = t63 ^ t73, t75 = t67 ^ t74;
        const uint64_t t76 = v68 ^ rows[4 * row + 2 * i + 5], t77 = t76 ^ rows[2 * row + 2 * i + 5];
        const uint64_t t78 = v69 ^ t77, t79 = t63 ^ t78;
        const uint64_t t80 = t74 ^ t79;
        r[2 * i + 4] = v52;
        r[limb + 2 * i + 4] = t75;
        r[2 * limb + 2 * i + 4] = t80;
        r[3 * limb + 2 * i + 4] = t79;
        r[4 * limb + 2 * i + 4] = v66;
        q45 = t73;
        q46 = t79;
    }
    /* Words 75 to 144 of c0, c1, c2, c3, c4, in 35 turns. Terms that a later turn needs are carried. */
    uint64_t q81 = q45;
    uint64_t q82 = q46;
    for (size_t i = 0; i < 35; i++) {
        const uint64_t v83 = rows[2 * i + 75];
        const uint64_t t84 = v83 ^ r[limb + 2 * i], t85 = v83 ^ rows[2 * row + 2 * i + 75];
        const uint64_t v86 = rows[row + 2 * i + 75];
        const uint64_t t87 = t85 ^ v86;
        const uint64_t v88 = rows[3 * row + 2 * i + 76], v89 = rows[2 * i + 76];
        const uint64_t t90 = v88 ^ v89, t91 = t90 ^ rows[row + 2 * i + 72], t92 = t87 ^ t91, t93 = t92 ^ q81;
        const uint64_t t94 = t93 ^ q82, t95 = t87 ^ t94, t96 = t95 ^ r[2 * limb + 2 * i];
        const uint64_t t97 = v88 ^ rows[4 * row + 2 * i + 76];
        const uint64_t v98 = rows[2 * row + 2 * i + 76];
        const uint64_t t99 = t97 ^ v98, t100 = v89 ^ t99, t101 = q82 ^ t100;
        const uint64_t t102 = t94 ^ t101, t103 = t102 ^ r[3 * limb + 2 * i];
        const uint64_t t104 = t101 ^ r[4 * limb + 2 * i];
        r[2 * i + 75] = t84;
        r[limb + 2 * i + 75] = t96;
        r[2 * limb + 2 * i + 75] = t103;
        r[3 * limb + 2 * i + 75] = t104;
        r[4 * limb + 2 * i + 75] = v86;
        const uint64_t t105 = v89 ^ r[limb + 2 * i + 1], t106 = v89 ^ v98;
        const uint64_t v107 = rows[row + 2 * i + 76];
        const uint64_t t108 = t106 ^ v107;
        const uint64_t v109 = rows[3 * row + 2 * i + 77], v110 = rows[2 * i + 77];
        const uint64_t t111 = v109 ^ v110, t112 = t111 ^ rows[row + 2 * i + 73], t113 = t108 ^ t112;
        const uint64_t t114 = t93 ^ t113, t115 = t101 ^ t114;
        const uint64_t t116 = t108 ^ t115, t117 = t116 ^ r[2 * limb + 2 * i + 1];
        const uint64_t t118 = v109 ^ rows[4 * row + 2 * i + 77], t119 = t118 ^ rows[2 * row + 2 * i + 77];
        const uint64_t t120 = v110 ^ t119, t121 = t101 ^ t120;
        const uint64_t t122 = t115 ^ t121, t123 = t122 ^ r[3 * limb + 2 * i + 1];
        const uint64_t t124 = t121 ^ r[4 * limb + 2 * i + 1];
        r[2 * i + 76] = t105;
        r[limb + 2 * i + 76] = t117;
        r[2 * limb + 2 * i + 76] = t123;
        r[3 * limb + 2 * i + 76] = t124;
        r[4 * limb + 2 * i + 76] = v107;
        q81 = t114;
        q82 = t121;
    }
    /* Word 145 of c0, c1, c2, c3, c4. */
    const uint64_t v125 = rows[145];
    const uint64_t t126 = v125 ^ r[limb + 70], t127 = v125 ^ rows[2 * row + 145];
    const uint64_t v128 = rows[row + 145];
    const uint64_t t129 = t127 ^ v128;
    const uint64_t v130 = rows[3 * row + 146], v131 = rows[146];
    const uint64_t t132 = v130 ^ v131, t133 = t132 ^ rows[row + 142], t134 = t129 ^ t133;
    const uint64_t t135 = q81 ^ t134, t136 = q82 ^ t135;
    const uint64_t t137 = t129 ^ t136, t138 = t137 ^ r[2 * limb + 70];
    const uint64_t t139 = v130 ^ rows[4 * row + 146], t140 = t139 ^ rows[2 * row + 146];
    const uint64_t t141 = v131 ^ t140, t142 = q82 ^ t141;
    const uint64_t t143 = t136 ^ t142, t144 = t143 ^ r[3 * limb + 70];
    const uint64_t t145 = t142 ^ r[4 * limb + 70];
    r[145] = t126;
    r[limb + 145] = t138;
    r[2 * limb + 145] = t144;
    r[3 * limb + 145] = t145;
    r[4 * limb + 145] = v128;
    /* Words 146 to 149 of c0, c1, c2, c3, in 4 turns. Terms that a later turn needs are carried. */
    uint64_t q146 = t135;
    uint64_t q147 = t142;
    for (size_t i = 0; i < 4; i++) {
        const uint64_t v148 = rows[i + 146];
        const uint64_t t149 = v148 ^ r[limb + i + 71], t150 = v148 ^ rows[2 * row + i + 146];
        const uint64_t t151 = t150 ^ rows[row + i + 146];
        const uint64_t v152 = rows[3 * row + i + 147], v153 = rows[i + 147];
        const uint64_t t154 = v152 ^ v153, t155 = t154 ^ rows[row + i + 143], t156 = t151 ^ t155;
        const uint64_t t157 = t156 ^ q146, t158 = t157 ^ q147;
        const uint64_t t159 = t151 ^ t158, t160 = t159 ^ r[2 * limb + i + 71];
        const uint64_t t161 = v152 ^ rows[4 * row + i + 147], t162 = t161 ^ rows[2 * row + i + 147];
        const uint64_t t163 = v153 ^ t162, t164 = q147 ^ t163;
        const uint64_t t165 = t158 ^ t164, t166 = t165 ^ r[3 * limb + i + 71];
        const uint64_t t167 = t164 ^ r[4 * limb + i + 71];
        r[i + 146] = t149;
        r[limb + i + 146] = t160;
        r[2 * limb + i + 146] = t166;
        r[3 * limb + i + 146] = t167;
        q146 = t157;
        q147 = t164;
    }
}

/* r = a * b, of 223 words, by lanes(T3P). r is 446 words long. */
KERNEL void hqc5_rv64_zbc_mul_words_223(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 76, /* one operand of a batch of 1 rows */
        row1 = 76, /* from one row to the next */
    };
    /* Split into 5 rows of 76 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 760; /* a after split 1, by T3P: 5 rows of 76 words */
    hqc5_rv64_zbc_evaluate_t3p_223(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_76(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    uint64_t *const b_rows1 = scratch + 760; /* b after split 1, by T3P: 5 rows of 76 words */
    hqc5_rv64_zbc_evaluate_t3p_223(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_76(batches + (2 * i + 1) * operand, b_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 760; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 912; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_mul_lanes_76(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_rv64_zbc_from_lanes_152(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_t3p_223(r, batches);
}

/* r = a * b, of 901 words, by T4. r is 1802 words long. */
KERNEL void hqc5_rv64_zbc_mul_words_901(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 226 }; /* from one limb to the next: 226 words */
    /* Evaluate. The limbs have 226, 226, 226, 223 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 226 words */
    uint64_t *const a_y1 = r + 226; /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 228 words */
    uint64_t *const a_y2 = r + 454; /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 229 words */
    uint64_t *const a_y3 = r + 683; /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 230 words */
    uint64_t *const a_y4 = r + 913; /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 232 words */
    uint64_t *const b0123 = r + 1145; /* b0 + b1 + b2 + b3: 226 words */
    uint64_t *const b_y1 = r + 1371; /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 228 words */
    uint64_t *const b_y2 = scratch; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 229 words */
    uint64_t *const b_y3 = scratch + 920; /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 230 words */
    uint64_t *const b_y4 = scratch + 1152; /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 232 words */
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
    /* Words 6 to 221 of a0123, a_y1, a_y2, a_y3, a_y4, in 108 turns. */
    for (size_t i = 0; i < 108; i++) {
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
    /* Word 222 of a0123, a_y1, a_y2, a_y3, a_y4. */
    const uint64_t v113 = a[222];
    const uint64_t t114 = v113 ^ a[limb + 222], t115 = t114 ^ a[2 * limb + 222];
    const uint64_t v116 = a[3 * limb + 222];
    const uint64_t t117 = t115 ^ v116, t118 = v113 ^ a[limb + 221];
    const uint64_t v119 = a[2 * limb + 220];
    const uint64_t t120 = t118 ^ v119, t121 = t120 ^ a[3 * limb + 219];
    const uint64_t t122 = v116 ^ a[2 * limb + 221];
    const uint64_t v123 = a[limb + 220];
    const uint64_t t124 = t122 ^ v123, t125 = t124 ^ a[219];
    const uint64_t t126 = v113 ^ v123, t127 = t126 ^ a[2 * limb + 218], t128 = t127 ^ a[3 * limb + 216];
    const uint64_t t129 = v116 ^ v119, t130 = t129 ^ a[limb + 218], t131 = t130 ^ a[216];
    a0123[222] = t117;
    a_y1[222] = t121;
    a_y2[222] = t125;
    a_y3[222] = t128;
    a_y4[222] = t131;
    /* Words 223 to 225 of a0123, a_y1, a_y2, a_y3, a_y4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v132 = a[i + 223];
        const uint64_t t133 = v132 ^ a[limb + i + 223], t134 = t133 ^ a[2 * limb + i + 223];
        const uint64_t t135 = v132 ^ a[limb + i + 222];
        const uint64_t v136 = a[2 * limb + i + 221];
        const uint64_t t137 = t135 ^ v136, t138 = t137 ^ a[3 * limb + i + 220];
        const uint64_t v139 = a[2 * limb + i + 222], v140 = a[limb + i + 221];
        const uint64_t t141 = v139 ^ v140, t142 = t141 ^ a[i + 220];
        const uint64_t t143 = v132 ^ v140, t144 = t143 ^ a[2 * limb + i + 219];
        const uint64_t t145 = t144 ^ a[3 * limb + i + 217], t146 = v136 ^ a[limb + i + 219];
        const uint64_t t147 = t146 ^ a[i + 217];
        a0123[i + 223] = t134;
        a_y1[i + 223] = t138;
        a_y2[i + 223] = t142;
        a_y3[i + 223] = t145;
        a_y4[i + 223] = t147;
    }
    /* Words 226 to 227 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v148 = a[limb + 225], v149 = a[2 * limb + 224];
    const uint64_t t150 = v148 ^ v149;
    const uint64_t v151 = a[2 * limb + 225], v152 = a[limb + 224];
    const uint64_t t153 = v151 ^ v152, t154 = t153 ^ a[223];
    const uint64_t t155 = v152 ^ a[2 * limb + 222], t156 = t155 ^ a[3 * limb + 220];
    const uint64_t t157 = v149 ^ a[limb + 222], t158 = t157 ^ a[220];
    a_y1[226] = t150;
    a_y2[226] = t154;
    a_y3[226] = t156;
    a_y4[226] = t158;
    const uint64_t v159 = a[2 * limb + 225], v160 = a[limb + 225];
    const uint64_t t161 = v160 ^ a[224], t162 = v160 ^ a[2 * limb + 223], t163 = t162 ^ a[3 * limb + 221];
    const uint64_t t164 = v159 ^ a[limb + 223], t165 = t164 ^ a[221];
    a_y1[227] = v159;
    a_y2[227] = t161;
    a_y3[227] = t163;
    a_y4[227] = t165;
    /* Word 228 of a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v166 = a[225];
    const uint64_t t167 = a[2 * limb + 224] ^ a[3 * limb + 222], t168 = a[limb + 224] ^ a[222];
    a_y2[228] = v166;
    a_y3[228] = t167;
    a_y4[228] = t168;
    /* Word 229 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v169 = a[2 * limb + 225];
    const uint64_t t170 = a[limb + 225] ^ a[223];
    a_y3[229] = v169;
    a_y4[229] = t170;
    /* Words 230 to 231 of a_y4; zeros stand beyond the ends of a1, a2, a3. */
    a_y4[230] = a[224];
    a_y4[231] = a[225];
    /* Words 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v171 = b[0];
    const uint64_t t172 = v171 ^ b[limb], t173 = t172 ^ b[2 * limb];
    const uint64_t v174 = b[3 * limb];
    b0123[0] = t173 ^ v174;
    b_y1[0] = v171;
    b_y2[0] = v174;
    b_y3[0] = v171;
    b_y4[0] = v174;
    const uint64_t v175 = b[1];
    const uint64_t t176 = v175 ^ b[limb + 1], t177 = t176 ^ b[2 * limb + 1];
    const uint64_t v178 = b[3 * limb + 1];
    const uint64_t t179 = t177 ^ v178, t180 = v175 ^ b[limb];
    const uint64_t t181 = v178 ^ b[2 * limb];
    b0123[1] = t179;
    b_y1[1] = t180;
    b_y2[1] = t181;
    b_y3[1] = v175;
    b_y4[1] = v178;
    const uint64_t v182 = b[2];
    const uint64_t t183 = v182 ^ b[limb + 2], t184 = t183 ^ b[2 * limb + 2];
    const uint64_t v185 = b[3 * limb + 2];
    const uint64_t t186 = t184 ^ v185, t187 = v182 ^ b[limb + 1];
    const uint64_t v188 = b[2 * limb];
    const uint64_t t189 = t187 ^ v188, t190 = v185 ^ b[2 * limb + 1];
    const uint64_t v191 = b[limb];
    const uint64_t t192 = t190 ^ v191, t193 = v182 ^ v191;
    const uint64_t t194 = v185 ^ v188;
    b0123[2] = t186;
    b_y1[2] = t189;
    b_y2[2] = t192;
    b_y3[2] = t193;
    b_y4[2] = t194;
    /* Words 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v195 = b[3];
    const uint64_t t196 = v195 ^ b[limb + 3], t197 = t196 ^ b[2 * limb + 3];
    const uint64_t v198 = b[3 * limb + 3];
    const uint64_t t199 = t197 ^ v198, t200 = v195 ^ b[limb + 2];
    const uint64_t v201 = b[2 * limb + 1];
    const uint64_t t202 = t200 ^ v201, t203 = t202 ^ b[3 * limb];
    const uint64_t t204 = v198 ^ b[2 * limb + 2];
    const uint64_t v205 = b[limb + 1];
    const uint64_t t206 = t204 ^ v205, t207 = t206 ^ b[0];
    const uint64_t t208 = v195 ^ v205, t209 = v198 ^ v201;
    b0123[3] = t199;
    b_y1[3] = t203;
    b_y2[3] = t207;
    b_y3[3] = t208;
    b_y4[3] = t209;
    const uint64_t v210 = b[4];
    const uint64_t t211 = v210 ^ b[limb + 4], t212 = t211 ^ b[2 * limb + 4];
    const uint64_t v213 = b[3 * limb + 4];
    const uint64_t t214 = t212 ^ v213, t215 = v210 ^ b[limb + 3];
    const uint64_t v216 = b[2 * limb + 2];
    const uint64_t t217 = t215 ^ v216, t218 = t217 ^ b[3 * limb + 1];
    const uint64_t t219 = v213 ^ b[2 * limb + 3];
    const uint64_t v220 = b[limb + 2];
    const uint64_t t221 = t219 ^ v220, t222 = t221 ^ b[1];
    const uint64_t t223 = v210 ^ v220, t224 = t223 ^ b[2 * limb];
    const uint64_t t225 = v213 ^ v216, t226 = t225 ^ b[limb];
    b0123[4] = t214;
    b_y1[4] = t218;
    b_y2[4] = t222;
    b_y3[4] = t224;
    b_y4[4] = t226;
    /* Word 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const uint64_t v227 = b[5];
    const uint64_t t228 = v227 ^ b[limb + 5], t229 = t228 ^ b[2 * limb + 5];
    const uint64_t v230 = b[3 * limb + 5];
    const uint64_t t231 = t229 ^ v230, t232 = v227 ^ b[limb + 4];
    const uint64_t v233 = b[2 * limb + 3];
    const uint64_t t234 = t232 ^ v233, t235 = t234 ^ b[3 * limb + 2];
    const uint64_t t236 = v230 ^ b[2 * limb + 4];
    const uint64_t v237 = b[limb + 3];
    const uint64_t t238 = t236 ^ v237, t239 = t238 ^ b[2];
    const uint64_t t240 = v227 ^ v237, t241 = t240 ^ b[2 * limb + 1];
    const uint64_t t242 = v230 ^ v233, t243 = t242 ^ b[limb + 1];
    b0123[5] = t231;
    b_y1[5] = t235;
    b_y2[5] = t239;
    b_y3[5] = t241;
    b_y4[5] = t243;
    /* Words 6 to 221 of b0123, b_y1, b_y2, b_y3, b_y4, in 108 turns. */
    for (size_t i = 0; i < 108; i++) {
        const uint64_t v244 = b[2 * i + 6], v245 = b[limb + 2 * i + 6];
        const uint64_t t246 = v244 ^ v245;
        const uint64_t v247 = b[2 * limb + 2 * i + 6];
        const uint64_t t248 = t246 ^ v247;
        const uint64_t v249 = b[3 * limb + 2 * i + 6];
        const uint64_t t250 = t248 ^ v249;
        const uint64_t v251 = b[limb + 2 * i + 5];
        const uint64_t t252 = v244 ^ v251;
        const uint64_t v253 = b[2 * limb + 2 * i + 4];
        const uint64_t t254 = t252 ^ v253, t255 = t254 ^ b[3 * limb + 2 * i + 3];
        const uint64_t v256 = b[2 * limb + 2 * i + 5];
        const uint64_t t257 = v249 ^ v256;
        const uint64_t v258 = b[limb + 2 * i + 4];
        const uint64_t t259 = t257 ^ v258, t260 = t259 ^ b[2 * i + 3];
        const uint64_t t261 = v244 ^ v258, t262 = t261 ^ b[2 * limb + 2 * i + 2];
        const uint64_t t263 = t262 ^ b[3 * limb + 2 * i], t264 = v249 ^ v253;
        const uint64_t t265 = t264 ^ b[limb + 2 * i + 2], t266 = t265 ^ b[2 * i];
        b0123[2 * i + 6] = t250;
        b_y1[2 * i + 6] = t255;
        b_y2[2 * i + 6] = t260;
        b_y3[2 * i + 6] = t263;
        b_y4[2 * i + 6] = t266;
        const uint64_t v267 = b[2 * i + 7];
        const uint64_t t268 = v267 ^ b[limb + 2 * i + 7], t269 = t268 ^ b[2 * limb + 2 * i + 7];
        const uint64_t v270 = b[3 * limb + 2 * i + 7];
        const uint64_t t271 = t269 ^ v270, t272 = v245 ^ v267, t273 = v256 ^ t272;
        const uint64_t t274 = t273 ^ b[3 * limb + 2 * i + 4], t275 = v247 ^ v270, t276 = v251 ^ t275;
        const uint64_t t277 = t276 ^ b[2 * i + 4], t278 = v251 ^ v267, t279 = t278 ^ b[2 * limb + 2 * i + 3];
        const uint64_t t280 = t279 ^ b[3 * limb + 2 * i + 1], t281 = v256 ^ v270;
        const uint64_t t282 = t281 ^ b[limb + 2 * i + 3], t283 = t282 ^ b[2 * i + 1];
        b0123[2 * i + 7] = t271;
        b_y1[2 * i + 7] = t274;
        b_y2[2 * i + 7] = t277;
        b_y3[2 * i + 7] = t280;
        b_y4[2 * i + 7] = t283;
    }
    /* Word 222 of b0123, b_y1, b_y2, b_y3, b_y4. */
    const uint64_t v284 = b[222];
    const uint64_t t285 = v284 ^ b[limb + 222], t286 = t285 ^ b[2 * limb + 222];
    const uint64_t v287 = b[3 * limb + 222];
    const uint64_t t288 = t286 ^ v287, t289 = v284 ^ b[limb + 221];
    const uint64_t v290 = b[2 * limb + 220];
    const uint64_t t291 = t289 ^ v290, t292 = t291 ^ b[3 * limb + 219];
    const uint64_t t293 = v287 ^ b[2 * limb + 221];
    const uint64_t v294 = b[limb + 220];
    const uint64_t t295 = t293 ^ v294, t296 = t295 ^ b[219];
    const uint64_t t297 = v284 ^ v294, t298 = t297 ^ b[2 * limb + 218], t299 = t298 ^ b[3 * limb + 216];
    const uint64_t t300 = v287 ^ v290, t301 = t300 ^ b[limb + 218], t302 = t301 ^ b[216];
    b0123[222] = t288;
    b_y1[222] = t292;
    b_y2[222] = t296;
    b_y3[222] = t299;
    b_y4[222] = t302;
    /* Words 223 to 225 of b0123, b_y1, b_y2, b_y3, b_y4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v303 = b[i + 223];
        const uint64_t t304 = v303 ^ b[limb + i + 223], t305 = t304 ^ b[2 * limb + i + 223];
        const uint64_t t306 = v303 ^ b[limb + i + 222];
        const uint64_t v307 = b[2 * limb + i + 221];
        const uint64_t t308 = t306 ^ v307, t309 = t308 ^ b[3 * limb + i + 220];
        const uint64_t v310 = b[2 * limb + i + 222], v311 = b[limb + i + 221];
        const uint64_t t312 = v310 ^ v311, t313 = t312 ^ b[i + 220];
        const uint64_t t314 = v303 ^ v311, t315 = t314 ^ b[2 * limb + i + 219];
        const uint64_t t316 = t315 ^ b[3 * limb + i + 217], t317 = v307 ^ b[limb + i + 219];
        const uint64_t t318 = t317 ^ b[i + 217];
        b0123[i + 223] = t305;
        b_y1[i + 223] = t309;
        b_y2[i + 223] = t313;
        b_y3[i + 223] = t316;
        b_y4[i + 223] = t318;
    }
    /* Words 226 to 227 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v319 = b[limb + 225], v320 = b[2 * limb + 224];
    const uint64_t t321 = v319 ^ v320;
    const uint64_t v322 = b[2 * limb + 225], v323 = b[limb + 224];
    const uint64_t t324 = v322 ^ v323, t325 = t324 ^ b[223];
    const uint64_t t326 = v323 ^ b[2 * limb + 222], t327 = t326 ^ b[3 * limb + 220];
    const uint64_t t328 = v320 ^ b[limb + 222], t329 = t328 ^ b[220];
    b_y1[226] = t321;
    b_y2[226] = t325;
    b_y3[226] = t327;
    b_y4[226] = t329;
    const uint64_t v330 = b[2 * limb + 225], v331 = b[limb + 225];
    const uint64_t t332 = v331 ^ b[224], t333 = v331 ^ b[2 * limb + 223], t334 = t333 ^ b[3 * limb + 221];
    const uint64_t t335 = v330 ^ b[limb + 223], t336 = t335 ^ b[221];
    b_y1[227] = v330;
    b_y2[227] = t332;
    b_y3[227] = t334;
    b_y4[227] = t336;
    /* Word 228 of b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v337 = b[225];
    const uint64_t t338 = b[2 * limb + 224] ^ b[3 * limb + 222], t339 = b[limb + 224] ^ b[222];
    b_y2[228] = v337;
    b_y3[228] = t338;
    b_y4[228] = t339;
    /* Word 229 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v340 = b[2 * limb + 225];
    const uint64_t t341 = b[limb + 225] ^ b[223];
    b_y3[229] = v340;
    b_y4[229] = t341;
    /* Words 230 to 231 of b_y4; zeros stand beyond the ends of b1, b2, b3. */
    b_y4[230] = b[224];
    b_y4[231] = b[225];
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch + 456; /* a_y4 * b_y4: 464 words */
    uint64_t *const rest = scratch + 1384; /* scratch for a callee */
    hqc5_rv64_zbc_mul_words_232(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y3 = scratch + 1376; /* a_y3 * b_y3: 460 words */
    uint64_t *const rest_2 = scratch + 1840; /* scratch for a callee */
    hqc5_rv64_zbc_mul_words_230(p_y3, a_y3, b_y3, rest_2);
    uint64_t *const p_y2 = scratch + 1840; /* a_y2 * b_y2: 458 words */
    uint64_t *const rest_3 = scratch + 2304; /* scratch for a callee */
    hqc5_rv64_zbc_mul_words_229(p_y2, a_y2, b_y2, rest_3);
    uint64_t *const p_y1 = scratch + 2304; /* a_y1 * b_y1: 456 words */
    uint64_t *const rest_4 = scratch + 2760; /* scratch for a callee */
    hqc5_rv64_zbc_mul_words_228(p_y1, a_y1, b_y1, rest_4);
    uint64_t *const p0 = scratch + 920; /* a0 * b0: 452 words */
    hqc5_rv64_zbc_mul_words_226(p0, a, b, rest_4);
    uint64_t *const p0123 = scratch; /* a0123 * b0123: 452 words */
    hqc5_rv64_zbc_mul_words_226(p0123, a0123, b0123, rest_4);
    uint64_t *const p3 = r + 1356; /* a3 * b3: 446 words */
    hqc5_rv64_zbc_mul_words_223(p3, a + 3 * limb, b + 3 * limb, rest_4);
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
     *   c0 = p0 + (low(c1) << 226)
     *   c1 = u3 + u7 + (low(c2) << 226)
     *   c2 = u4 + u8 + (low(c3) << 226)
     *   c3 = u5 + (low(c4) << 226)
     *   c4 = u8 + (low(c5) << 226)
     *   c5 = u7 + (low(c6) << 226)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Word 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const uint64_t v342 = p0[0], v343 = p_y3[2];
    const uint64_t v344 = p0[2];
    const uint64_t t345 = v343 ^ v344;
    const uint64_t v346 = p_y4[2], v347 = p3[2];
    const uint64_t t348 = v346 ^ v347, t349 = t345 ^ t348;
    const uint64_t t350 = t345 ^ t349, t351 = t349 ^ t350;
    const uint64_t t352 = v344 ^ p_y1[2], t353 = v347 ^ p_y2[2], t354 = t352 ^ t353;
    const uint64_t t355 = p_y3[3] ^ p0[3], t356 = p_y4[3] ^ p3[3], t357 = t355 ^ t356;
    const uint64_t t358 = p_y1[1] ^ p0[1], t359 = p_y2[1] ^ p3[1], t360 = t358 ^ t359;
    const uint64_t t361 = t357 ^ t360, t362 = t349 ^ t361;
    const uint64_t t363 = t354 ^ t362, t364 = t352 ^ t362, t365 = t363 ^ t364;
    const uint64_t t366 = t355 ^ t362, t367 = t349 ^ t360;
    const uint64_t t368 = t366 ^ t367, t369 = t349 ^ t358, t370 = t367 ^ t369;
    const uint64_t t371 = t368 ^ t370, t372 = t350 ^ t371;
    const uint64_t t373 = t365 ^ t372, t374 = t363 ^ t373;
    const uint64_t t375 = v342 ^ p0123[0], t376 = t375 ^ p3[0], t377 = t349 ^ t376, t378 = t363 ^ t377;
    r[0] = v342;
    r[limb] = t351;
    r[2 * limb] = t374;
    r[3 * limb] = t378;
    r[4 * limb] = t373;
    r[5 * limb] = t350;
    /* Words 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const uint64_t t379 = 0;
    uint64_t q380 = t362;
    uint64_t q381 = t372;
    uint64_t q382 = t360;
    uint64_t q383 = t379;
    uint64_t q384 = t354;
    uint64_t q385 = t379;
    uint64_t q386 = t349;
    uint64_t q387 = t378;
    uint64_t q388 = t370;
    uint64_t q389 = t363;
    uint64_t q390 = t379;
    uint64_t q391 = t379;
    uint64_t q392 = t365;
    uint64_t q393 = t379;
    uint64_t q394 = t350;
    uint64_t q395 = t379;
    uint64_t q396 = t349;
    uint64_t q397 = t379;
    uint64_t q398 = t379;
    uint64_t q399 = t350;
    uint64_t q400 = t349;
    uint64_t q401 = t361;
    uint64_t q402 = t350;
    uint64_t q403 = t371;
    uint64_t q404 = t357;
    uint64_t q405 = t368;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v406 = p0[i + 1];
        const uint64_t t407 = q380 ^ q381, t408 = p_y1[i + 3] ^ p0[i + 3];
        const uint64_t t409 = p_y2[i + 3] ^ p3[i + 3], t410 = t408 ^ t409, t411 = t410 ^ q382;
        const uint64_t t412 = p_y3[i + 4] ^ p0[i + 4], t413 = p_y4[i + 4] ^ p3[i + 4], t414 = t412 ^ t413;
        const uint64_t t415 = t414 ^ q383, t416 = t415 ^ q384, t417 = t416 ^ q385;
        const uint64_t t418 = q380 ^ t417, t419 = t411 ^ t418, t420 = t419 ^ q386;
        const uint64_t t421 = t408 ^ t418, t422 = t420 ^ t421, t423 = t422 ^ q387, t424 = t423 ^ q388;
        const uint64_t t425 = t412 ^ t418, t426 = t425 ^ q389, t427 = t426 ^ q390, t428 = t427 ^ q391;
        const uint64_t t429 = t428 ^ q392, t430 = t429 ^ q393;
        const uint64_t t431 = q381 ^ t430, t432 = t424 ^ t431, t433 = t432 ^ q394;
        const uint64_t t434 = t420 ^ t433, t435 = v406 ^ p0123[i + 1], t436 = t435 ^ p3[i + 1];
        const uint64_t t437 = q380 ^ t436, t438 = t420 ^ t437;
        r[i + 1] = v406;
        r[limb + i + 1] = t407;
        r[2 * limb + i + 1] = t434;
        r[3 * limb + i + 1] = t438;
        r[4 * limb + i + 1] = t433;
        r[5 * limb + i + 1] = q381;
        q382 = q384;
        q383 = q395;
        q384 = t411;
        q385 = q396;
        q386 = q380;
        q380 = t418;
        q388 = q392;
        q389 = t420;
        q390 = q397;
        q391 = q398;
        q392 = t424;
        q393 = q399;
        q394 = q381;
        q381 = t431;
        q395 = q400;
        q396 = q401;
        q397 = q387;
        q387 = t438;
        q398 = q402;
        q399 = q403;
        q400 = q404;
        q401 = t417;
        q402 = q405;
        q403 = t430;
        q404 = t415;
        q405 = t428;
    }
    /* Words 4 to 8 of c0, c1, c2, c3, c4, c5, in 5 turns. Terms that a later turn needs are carried. */
    uint64_t q439 = q380;
    uint64_t q440 = q381;
    uint64_t q441 = q382;
    uint64_t q442 = q383;
    uint64_t q443 = q384;
    uint64_t q444 = q385;
    uint64_t q445 = q386;
    uint64_t q446 = q387;
    uint64_t q447 = q388;
    uint64_t q448 = q389;
    uint64_t q449 = q390;
    uint64_t q450 = q391;
    uint64_t q451 = q392;
    uint64_t q452 = q393;
    uint64_t q453 = q394;
    uint64_t q454 = q395;
    uint64_t q455 = q396;
    uint64_t q456 = q397;
    uint64_t q457 = q398;
    uint64_t q458 = q399;
    uint64_t q459 = q400;
    uint64_t q460 = q401;
    uint64_t q461 = q402;
    uint64_t q462 = q403;
    uint64_t q463 = q404;
    uint64_t q464 = q405;
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v465 = p0[i + 4];
        const uint64_t t466 = q439 ^ q440, t467 = p_y1[i + 6] ^ p0[i + 6], t468 = t467 ^ p3[i];
        const uint64_t t469 = p_y2[i + 6] ^ p3[i + 6], t470 = t469 ^ p0[i], t471 = t468 ^ t470;
        const uint64_t t472 = t471 ^ q441, t473 = p_y3[i + 7] ^ p0[i + 7];
        const uint64_t t474 = p_y4[i + 7] ^ p3[i + 7], t475 = t473 ^ t474, t476 = t475 ^ q442;
        const uint64_t t477 = t476 ^ q443, t478 = t477 ^ q444;
        const uint64_t t479 = q439 ^ t478, t480 = t472 ^ t479, t481 = t480 ^ q445;
        const uint64_t t482 = t468 ^ t479, t483 = t481 ^ t482, t484 = t483 ^ q446, t485 = t484 ^ q447;
        const uint64_t t486 = t473 ^ t479, t487 = t486 ^ q448, t488 = t487 ^ q449, t489 = t488 ^ q450;
        const uint64_t t490 = t489 ^ q451, t491 = t490 ^ q452;
        const uint64_t t492 = q440 ^ t491, t493 = t485 ^ t492, t494 = t493 ^ q453;
        const uint64_t t495 = t481 ^ t494, t496 = v465 ^ p0123[i + 4], t497 = t496 ^ p3[i + 4];
        const uint64_t t498 = q439 ^ t497, t499 = t481 ^ t498;
        r[i + 4] = v465;
        r[limb + i + 4] = t466;
        r[2 * limb + i + 4] = t495;
        r[3 * limb + i + 4] = t499;
        r[4 * limb + i + 4] = t494;
        r[5 * limb + i + 4] = q440;
        q441 = q443;
        q442 = q454;
        q443 = t472;
        q444 = q455;
        q445 = q439;
        q439 = t479;
        q447 = q451;
        q448 = t481;
        q449 = q456;
        q450 = q457;
        q451 = t485;
        q452 = q458;
        q453 = q440;
        q440 = t492;
        q454 = q459;
        q455 = q460;
        q456 = q446;
        q446 = t499;
        q457 = q461;
        q458 = q462;
        q459 = q463;
        q460 = t478;
        q461 = q464;
        q462 = t491;
        q463 = t476;
        q464 = t489;
    }
    /* Words 9 to 225 of c0, c1, c2, c3, c4, c5, in 217 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q500 = q439;
    uint64_t q501 = q440;
    uint64_t q502 = q441;
    uint64_t q503 = q442;
    uint64_t q504 = q443;
    uint64_t q505 = q444;
    uint64_t q506 = q445;
    uint64_t q507 = q446;
    uint64_t q508 = q447;
    uint64_t q509 = q448;
    uint64_t q510 = q449;
    uint64_t q511 = q450;
    uint64_t q512 = q451;
    uint64_t q513 = q452;
    uint64_t q514 = q453;
    uint64_t q515 = q454;
    uint64_t q516 = q455;
    uint64_t q517 = q456;
    uint64_t q518 = q457;
    uint64_t q519 = q458;
    uint64_t q520 = q459;
    uint64_t q521 = q460;
    uint64_t q522 = q461;
    uint64_t q523 = q462;
    uint64_t q524 = q463;
    uint64_t q525 = q464;
    for (size_t i = 0; i < 217; i++) {
        const uint64_t v526 = p0[i + 9];
        const uint64_t t527 = q500 ^ q501, t528 = p_y1[i + 11] ^ p0[i + 11], t529 = t528 ^ p3[i + 5];
        const uint64_t t530 = p_y2[i + 11] ^ p3[i + 11], t531 = t530 ^ p0[i + 5], t532 = t529 ^ t531;
        const uint64_t t533 = t532 ^ q502, t534 = p_y3[i + 12] ^ p0[i + 12], t535 = t534 ^ p3[i];
        const uint64_t t536 = p_y4[i + 12] ^ p3[i + 12], t537 = t536 ^ p0[i], t538 = t535 ^ t537;
        const uint64_t t539 = t538 ^ q503, t540 = t539 ^ q504, t541 = t540 ^ q505;
        const uint64_t t542 = q500 ^ t541, t543 = t533 ^ t542, t544 = t543 ^ q506;
        const uint64_t t545 = t529 ^ t542, t546 = t544 ^ t545, t547 = t546 ^ q507, t548 = t547 ^ q508;
        const uint64_t t549 = t535 ^ t542, t550 = t549 ^ q509, t551 = t550 ^ q510, t552 = t551 ^ q511;
        const uint64_t t553 = t552 ^ q512, t554 = t553 ^ q513;
        const uint64_t t555 = q501 ^ t554, t556 = t548 ^ t555, t557 = t556 ^ q514;
        const uint64_t t558 = t544 ^ t557, t559 = v526 ^ p0123[i + 9], t560 = t559 ^ p3[i + 9];
        const uint64_t t561 = q500 ^ t560, t562 = t544 ^ t561;
        r[i + 9] = v526;
        r[limb + i + 9] = t527;
        r[2 * limb + i + 9] = t558;
        r[3 * limb + i + 9] = t562;
        r[4 * limb + i + 9] = t557;
        r[5 * limb + i + 9] = q501;
        q502 = q504;
        q503 = q515;
        q504 = t533;
        q505 = q516;
        q506 = q500;
        q500 = t542;
        q508 = q512;
        q509 = t544;
        q510 = q517;
        q511 = q518;
        q512 = t548;
        q513 = q519;
        q514 = q501;
        q501 = t555;
        q515 = q520;
        q516 = q521;
        q517 = q507;
        q507 = t562;
        q518 = q522;
        q519 = q523;
        q520 = q524;
        q521 = t541;
        q522 = q525;
        q523 = t554;
        q524 = t539;
        q525 = t552;
    }
    /* Words 226 to 442 of c0, c1, c2, c3, c4, c5, in 217 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q563 = q500;
    uint64_t q564 = q501;
    uint64_t q565 = q502;
    uint64_t q566 = q503;
    uint64_t q567 = q504;
    uint64_t q568 = q505;
    uint64_t q569 = q506;
    uint64_t q570 = q507;
    uint64_t q571 = q508;
    uint64_t q572 = q509;
    uint64_t q573 = q510;
    uint64_t q574 = q511;
    uint64_t q575 = q512;
    uint64_t q576 = q513;
    uint64_t q577 = q514;
    uint64_t q578 = q515;
    uint64_t q579 = q516;
    uint64_t q580 = q517;
    uint64_t q581 = q518;
    uint64_t q582 = q519;
    uint64_t q583 = q520;
    uint64_t q584 = q521;
    uint64_t q585 = q522;
    uint64_t q586 = q523;
    uint64_t q587 = q524;
    uint64_t q588 = q525;
    for (size_t i = 0; i < 217; i++) {
        const uint64_t v589 = p0[i + 226];
        const uint64_t t590 = v589 ^ r[limb + i], t591 = q563 ^ q564, t592 = t591 ^ r[2 * limb + i];
        const uint64_t t593 = p_y1[i + 228] ^ p0[i + 228], t594 = t593 ^ p3[i + 222];
        const uint64_t t595 = p_y2[i + 228] ^ p3[i + 228], t596 = t595 ^ p0[i + 222], t597 = t594 ^ t596;
        const uint64_t t598 = t597 ^ q565, t599 = p_y3[i + 229] ^ p0[i + 229], t600 = t599 ^ p3[i + 217];
        const uint64_t t601 = p_y4[i + 229] ^ p3[i + 229], t602 = t601 ^ p0[i + 217], t603 = t600 ^ t602;
        const uint64_t t604 = t603 ^ q566;
        /* On to u5. */
        const uint64_t t605 = t604 ^ q567, t606 = t605 ^ q568;
        const uint64_t t607 = q563 ^ t606, t608 = t598 ^ t607, t609 = t608 ^ q569;
        const uint64_t t610 = t594 ^ t607, t611 = t609 ^ t610, t612 = t611 ^ q570, t613 = t612 ^ q571;
        const uint64_t t614 = t600 ^ t607, t615 = t614 ^ q572, t616 = t615 ^ q573, t617 = t616 ^ q574;
        const uint64_t t618 = t617 ^ q575, t619 = t618 ^ q576;
        const uint64_t t620 = q564 ^ t619, t621 = t613 ^ t620, t622 = t621 ^ q577;
        const uint64_t t623 = t609 ^ t622, t624 = t623 ^ r[3 * limb + i];
        const uint64_t t625 = v589 ^ p0123[i + 226], t626 = t625 ^ p3[i + 226], t627 = q563 ^ t626;
        const uint64_t t628 = t609 ^ t627;
        /* On to the results. */
        const uint64_t t629 = t628 ^ r[4 * limb + i], t630 = t622 ^ r[5 * limb + i];
        const uint64_t t631 = q564 ^ r[6 * limb + i];
        r[i + 226] = t590;
        r[limb + i + 226] = t592;
        r[2 * limb + i + 226] = t624;
        r[3 * limb + i + 226] = t629;
        r[4 * limb + i + 226] = t630;
        r[5 * limb + i + 226] = t631;
        q565 = q567;
        q566 = q578;
        q567 = t598;
        q568 = q579;
        q569 = q563;
        q563 = t607;
        q571 = q575;
        q572 = t609;
        q573 = q580;
        q574 = q581;
        q575 = t613;
        q576 = q582;
        q577 = q564;
        q564 = t620;
        q578 = q583;
        q579 = q584;
        q580 = q570;
        q570 = t628;
        q581 = q585;
        q582 = q586;
        q583 = q587;
        q584 = t606;
        q585 = q588;
        q586 = t619;
        q587 = t604;
        q588 = t617;
    }
    /* Word 443 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v632 = p0[443];
    const uint64_t t633 = v632 ^ r[limb + 217], t634 = q563 ^ q564, t635 = t634 ^ r[2 * limb + 217];
    const uint64_t t636 = p_y1[445] ^ p0[445], t637 = t636 ^ p3[439];
    const uint64_t t638 = p_y2[445] ^ p3[445], t639 = t638 ^ p0[439], t640 = t637 ^ t639;
    const uint64_t t641 = q565 ^ t640, t642 = p_y3[446] ^ p0[446], t643 = t642 ^ p3[434];
    const uint64_t t644 = p_y4[446] ^ p0[434], t645 = t643 ^ t644, t646 = q566 ^ t645;
    const uint64_t t647 = q567 ^ t646, t648 = q568 ^ t647;
    const uint64_t t649 = q563 ^ t648;
    /* On to u5. */
    const uint64_t t650 = t641 ^ t649, t651 = q569 ^ t650;
    const uint64_t t652 = t637 ^ t649, t653 = t651 ^ t652, t654 = q570 ^ t653, t655 = q571 ^ t654;
    const uint64_t t656 = t643 ^ t649, t657 = q572 ^ t656, t658 = q573 ^ t657, t659 = q574 ^ t658;
    const uint64_t t660 = q575 ^ t659, t661 = q576 ^ t660;
    const uint64_t t662 = q564 ^ t661, t663 = t655 ^ t662, t664 = q577 ^ t663;
    const uint64_t t665 = t651 ^ t664, t666 = t665 ^ r[3 * limb + 217];
    const uint64_t t667 = v632 ^ p0123[443], t668 = t667 ^ p3[443], t669 = q563 ^ t668;
    const uint64_t t670 = t651 ^ t669;
    /* On to the results. */
    const uint64_t t671 = t670 ^ r[4 * limb + 217], t672 = t664 ^ r[5 * limb + 217];
    const uint64_t t673 = q564 ^ r[6 * limb + 217];
    r[443] = t633;
    r[limb + 443] = t635;
    r[2 * limb + 443] = t666;
    r[3 * limb + 443] = t671;
    r[4 * limb + 443] = t672;
    r[5 * limb + 443] = t673;
    /* Word 444 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v674 = p0[444];
    const uint64_t t675 = v674 ^ r[limb + 218], t676 = t649 ^ t662, t677 = t676 ^ r[2 * limb + 218];
    const uint64_t t678 = p_y1[446] ^ p0[446], t679 = t678 ^ p3[440];
    const uint64_t t680 = p_y2[446] ^ p0[440], t681 = t679 ^ t680, t682 = q567 ^ t681;
    const uint64_t t683 = p_y3[447] ^ p0[447], t684 = t683 ^ p3[435];
    const uint64_t t685 = p_y4[447] ^ p0[435], t686 = t684 ^ t685, t687 = q578 ^ t686;
    const uint64_t t688 = t641 ^ t687, t689 = q579 ^ t688;
    const uint64_t t690 = t649 ^ t689;
    /* On to u5. */
    const uint64_t t691 = t682 ^ t690, t692 = q563 ^ t691;
    const uint64_t t693 = t679 ^ t690, t694 = t692 ^ t693, t695 = t670 ^ t694, t696 = q575 ^ t695;
    const uint64_t t697 = t684 ^ t690, t698 = t651 ^ t697, t699 = q580 ^ t698, t700 = q581 ^ t699;
    const uint64_t t701 = t655 ^ t700, t702 = q582 ^ t701;
    const uint64_t t703 = t662 ^ t702, t704 = t696 ^ t703, t705 = q564 ^ t704;
    const uint64_t t706 = t692 ^ t705, t707 = t706 ^ r[3 * limb + 218];
    const uint64_t t708 = v674 ^ p0123[444], t709 = t708 ^ p3[444], t710 = t649 ^ t709;
    const uint64_t t711 = t692 ^ t710;
    /* On to the results. */
    const uint64_t t712 = t711 ^ r[4 * limb + 218], t713 = t705 ^ r[5 * limb + 218];
    const uint64_t t714 = t662 ^ r[6 * limb + 218];
    r[444] = t675;
    r[limb + 444] = t677;
    r[2 * limb + 444] = t707;
    r[3 * limb + 444] = t712;
    r[4 * limb + 444] = t713;
    r[5 * limb + 444] = t714;
    /* Word 445 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v715 = p0[445];
    const uint64_t t716 = v715 ^ r[limb + 219], t717 = t690 ^ t703, t718 = t717 ^ r[2 * limb + 219];
    const uint64_t t719 = p_y1[447] ^ p0[447], t720 = t719 ^ p3[441];
    const uint64_t t721 = p_y2[447] ^ p0[441], t722 = t720 ^ t721, t723 = t641 ^ t722;
    const uint64_t t724 = p_y3[448] ^ p0[448], t725 = t724 ^ p3[436];
    const uint64_t t726 = p_y4[448] ^ p0[436], t727 = t725 ^ t726, t728 = q583 ^ t727;
    const uint64_t t729 = t682 ^ t728, t730 = q584 ^ t729;
    const uint64_t t731 = t690 ^ t730;
    /* On to u5. */
    const uint64_t t732 = t723 ^ t731, t733 = t649 ^ t732;
    const uint64_t t734 = t720 ^ t731, t735 = t733 ^ t734, t736 = t711 ^ t735, t737 = t655 ^ t736;
    const uint64_t t738 = t725 ^ t731, t739 = t692 ^ t738, t740 = q570 ^ t739, t741 = q585 ^ t740;
    const uint64_t t742 = t696 ^ t741, t743 = q586 ^ t742;
    const uint64_t t744 = t703 ^ t743, t745 = t737 ^ t744, t746 = t662 ^ t745;
    const uint64_t t747 = t733 ^ t746, t748 = t747 ^ r[3 * limb + 219];
    const uint64_t t749 = v715 ^ p0123[445], t750 = t749 ^ p3[445], t751 = t690 ^ t750;
    const uint64_t t752 = t733 ^ t751;
    /* On to the results. */
    const uint64_t t753 = t752 ^ r[4 * limb + 219], t754 = t746 ^ r[5 * limb + 219];
    const uint64_t t755 = t703 ^ r[6 * limb + 219];
    r[445] = t716;
    r[limb + 445] = t718;
    r[2 * limb + 445] = t748;
    r[3 * limb + 445] = t753;
    r[4 * limb + 445] = t754;
    r[5 * limb + 445] = t755;
    /* Words 446 to 448 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q756 = t731;
    uint64_t q757 = t744;
    uint64_t q758 = t682;
    uint64_t q759 = q587;
    uint64_t q760 = t723;
    uint64_t q761 = t648;
    uint64_t q762 = t690;
    uint64_t q763 = t752;
    uint64_t q764 = t696;
    uint64_t q765 = t733;
    uint64_t q766 = t670;
    uint64_t q767 = q588;
    uint64_t q768 = t737;
    uint64_t q769 = t661;
    uint64_t q770 = t703;
    uint64_t q771 = t646;
    uint64_t q772 = t689;
    uint64_t q773 = t711;
    uint64_t q774 = t659;
    uint64_t q775 = t702;
    uint64_t q776 = t687;
    uint64_t q777 = t730;
    uint64_t q778 = t700;
    uint64_t q779 = t743;
    uint64_t q780 = t728;
    uint64_t q781 = t741;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v782 = p0[i + 446];
        const uint64_t t783 = v782 ^ r[limb + i + 220], t784 = q756 ^ q757;
        const uint64_t t785 = t784 ^ r[2 * limb + i + 220], t786 = p_y1[i + 448] ^ p0[i + 448];
        const uint64_t t787 = t786 ^ p3[i + 442], t788 = p_y2[i + 448] ^ p0[i + 442], t789 = t787 ^ t788;
        const uint64_t t790 = t789 ^ q758, t791 = p_y3[i + 449] ^ p0[i + 449], t792 = t791 ^ p3[i + 437];
        const uint64_t t793 = p_y4[i + 449] ^ p0[i + 437], t794 = t792 ^ t793, t795 = t794 ^ q759;
        const uint64_t t796 = t795 ^ q760, t797 = t796 ^ q761;
        const uint64_t t798 = q756 ^ t797, t799 = t790 ^ t798, t800 = t799 ^ q762;
        const uint64_t t801 = t787 ^ t798, t802 = t800 ^ t801, t803 = t802 ^ q763, t804 = t803 ^ q764;
        const uint64_t t805 = t792 ^ t798, t806 = t805 ^ q765, t807 = t806 ^ q766, t808 = t807 ^ q767;
        const uint64_t t809 = t808 ^ q768, t810 = t809 ^ q769;
        const uint64_t t811 = q757 ^ t810, t812 = t804 ^ t811, t813 = t812 ^ q770;
        const uint64_t t814 = t800 ^ t813, t815 = t814 ^ r[3 * limb + i + 220];
        const uint64_t t816 = v782 ^ p0123[i + 446], t817 = q756 ^ t816, t818 = t800 ^ t817;
        const uint64_t t819 = t818 ^ r[4 * limb + i + 220], t820 = t813 ^ r[5 * limb + i + 220];
        const uint64_t t821 = q757 ^ r[6 * limb + i + 220];
        r[i + 446] = t783;
        r[limb + i + 446] = t785;
        r[2 * limb + i + 446] = t815;
        r[3 * limb + i + 446] = t819;
        r[4 * limb + i + 446] = t820;
        r[5 * limb + i + 446] = t821;
        q758 = q760;
        q759 = q771;
        q760 = t790;
        q761 = q772;
        q762 = q756;
        q756 = t798;
        q764 = q768;
        q765 = t800;
        q766 = q773;
        q767 = q774;
        q768 = t804;
        q769 = q775;
        q770 = q757;
        q757 = t811;
        q771 = q776;
        q772 = q777;
        q773 = q763;
        q763 = t818;
        q774 = q778;
        q775 = q779;
        q776 = q780;
        q777 = t797;
        q778 = q781;
        q779 = t810;
        q780 = t795;
        q781 = t808;
    }
    /* Word 449 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v822 = p0[449];
    const uint64_t t823 = v822 ^ r[limb + 223], t824 = q756 ^ q757, t825 = t824 ^ r[2 * limb + 223];
    const uint64_t t826 = p_y1[451] ^ p0[451], t827 = t826 ^ p3[445];
    const uint64_t t828 = p_y2[451] ^ p0[445], t829 = t827 ^ t828, t830 = q758 ^ t829;
    const uint64_t t831 = p_y3[452] ^ p3[440], t832 = p_y4[452] ^ p0[440], t833 = t831 ^ t832;
    const uint64_t t834 = q759 ^ t833, t835 = q760 ^ t834, t836 = q761 ^ t835, t837 = q756 ^ t836;
    const uint64_t t838 = t830 ^ t837, t839 = q762 ^ t838;
    const uint64_t t840 = t827 ^ t837, t841 = t839 ^ t840, t842 = q763 ^ t841, t843 = q764 ^ t842;
    const uint64_t t844 = t831 ^ t837, t845 = q765 ^ t844, t846 = q766 ^ t845, t847 = q767 ^ t846;
    const uint64_t t848 = q768 ^ t847, t849 = q769 ^ t848, t850 = q757 ^ t849;
    const uint64_t t851 = t843 ^ t850, t852 = q770 ^ t851;
    const uint64_t t853 = t839 ^ t852, t854 = t853 ^ r[3 * limb + 223];
    const uint64_t t855 = v822 ^ p0123[449], t856 = q756 ^ t855, t857 = t839 ^ t856;
    const uint64_t t858 = t857 ^ r[4 * limb + 223], t859 = t852 ^ r[5 * limb + 223];
    const uint64_t t860 = q757 ^ r[6 * limb + 223];
    r[449] = t823;
    r[limb + 449] = t825;
    r[2 * limb + 449] = t854;
    r[3 * limb + 449] = t858;
    r[4 * limb + 449] = t859;
    r[5 * limb + 449] = t860;
    /* Word 450 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v861 = p0[450];
    const uint64_t t862 = v861 ^ r[limb + 224], t863 = t837 ^ t850, t864 = t863 ^ r[2 * limb + 224];
    const uint64_t v865 = p_y1[452];
    const uint64_t t866 = p_y2[452] ^ p0[446], t867 = v865 ^ t866, t868 = q760 ^ t867;
    const uint64_t t869 = p_y3[453] ^ p3[441], t870 = p_y4[453] ^ p0[441], t871 = t869 ^ t870;
    const uint64_t t872 = q771 ^ t871, t873 = t830 ^ t872, t874 = q772 ^ t873, t875 = t837 ^ t874;
    const uint64_t t876 = t868 ^ t875, t877 = q756 ^ t876;
    const uint64_t t878 = v865 ^ t875, t879 = t877 ^ t878, t880 = t857 ^ t879, t881 = q768 ^ t880;
    const uint64_t t882 = t869 ^ t875, t883 = t839 ^ t882, t884 = q773 ^ t883, t885 = q774 ^ t884;
    const uint64_t t886 = t843 ^ t885, t887 = q775 ^ t886, t888 = t850 ^ t887;
    const uint64_t t889 = t881 ^ t888, t890 = q757 ^ t889;
    const uint64_t t891 = t877 ^ t890, t892 = t891 ^ r[3 * limb + 224];
    const uint64_t t893 = v861 ^ p0123[450], t894 = t837 ^ t893, t895 = t877 ^ t894;
    const uint64_t t896 = t895 ^ r[4 * limb + 224], t897 = t890 ^ r[5 * limb + 224];
    const uint64_t t898 = t850 ^ r[6 * limb + 224];
    r[450] = t862;
    r[limb + 450] = t864;
    r[2 * limb + 450] = t892;
    r[3 * limb + 450] = t896;
    r[4 * limb + 450] = t897;
    r[5 * limb + 450] = t898;
    /* Word 451 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v899 = p0[451];
    const uint64_t t900 = v899 ^ r[limb + 225], t901 = t875 ^ t888, t902 = t901 ^ r[2 * limb + 225];
    const uint64_t v903 = p_y1[453];
    const uint64_t t904 = p_y2[453] ^ p0[447], t905 = v903 ^ t904, t906 = t830 ^ t905;
    const uint64_t t907 = p_y3[454] ^ p3[442], t908 = p_y4[454] ^ p0[442], t909 = t907 ^ t908;
    const uint64_t t910 = q776 ^ t909, t911 = t868 ^ t910, t912 = q777 ^ t911, t913 = t875 ^ t912;
    const uint64_t t914 = t906 ^ t913, t915 = t837 ^ t914;
    const uint64_t t916 = v903 ^ t913, t917 = t915 ^ t916, t918 = t895 ^ t917, t919 = t843 ^ t918;
    const uint64_t t920 = t907 ^ t913, t921 = t877 ^ t920, t922 = q763 ^ t921, t923 = q778 ^ t922;
    const uint64_t t924 = t881 ^ t923, t925 = q779 ^ t924, t926 = t888 ^ t925, t927 = t919 ^ t926;
    const uint64_t t928 = t850 ^ t927, t929 = t915 ^ t928, t930 = t929 ^ r[3 * limb + 225];
    const uint64_t t931 = v899 ^ p0123[451], t932 = t875 ^ t931, t933 = t915 ^ t932;
    const uint64_t t934 = t933 ^ r[4 * limb + 225], t935 = t928 ^ r[5 * limb + 225];
    const uint64_t t936 = t888 ^ r[6 * limb + 225];
    r[451] = t900;
    r[limb + 451] = t902;
    r[2 * limb + 451] = t930;
    r[3 * limb + 451] = t934;
    r[4 * limb + 451] = t935;
    r[5 * limb + 451] = t936;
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
    uint64_t *const product = scratch + 4040; /* the plain product: 1802 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_rv64_zbc_mul_words_901(product, a, b, rest);
    /* Reduce modulo x^57637 - 1. */
    hqc5_rv64_zbc_fold(out, product);
}

/* Evaluate b, of 226 words, for lanes(K2). */
KERNEL void hqc5_rv64_zbc_prepare_words_226(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 113, /* one operand of a batch of 1 rows */
        row1 = 113, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K2: 3 rows of 113 words */
    hqc5_rv64_zbc_evaluate_k2_226(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_113(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* Evaluate b, of 223 words, for lanes(T3P). */
KERNEL void hqc5_rv64_zbc_prepare_words_223(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 76, /* one operand of a batch of 1 rows */
        row1 = 76, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 76 words */
    hqc5_rv64_zbc_evaluate_t3p_223(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_76(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* Evaluate b, of 228 words, for lanes(K2). */
KERNEL void hqc5_rv64_zbc_prepare_words_228(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 114, /* one operand of a batch of 1 rows */
        row1 = 114, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K2: 3 rows of 114 words */
    hqc5_rv64_zbc_evaluate_k2_228(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_114(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* Evaluate b, of 229 words, for lanes(T3P). */
KERNEL void hqc5_rv64_zbc_prepare_words_229(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 78, /* one operand of a batch of 1 rows */
        row1 = 78, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_rv64_zbc_evaluate_t3p_229(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_78(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* Evaluate b, of 230 words, for lanes(T3P). */
KERNEL void hqc5_rv64_zbc_prepare_words_230(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 78, /* one operand of a batch of 1 rows */
        row1 = 78, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_rv64_zbc_evaluate_t3p_230(b_rows1, b);
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_78(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* Evaluate b, of 232 words, for lanes(K2). */
KERNEL void hqc5_rv64_zbc_prepare_words_232(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = 116, /* one operand of a batch of 1 rows */
        row1 = 116, /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by K2: 3 rows of 116 words */
    hqc5_rv64_zbc_evaluate_k2_232(b_rows1, b);
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_116(prepared + i * operand, b_rows1 + i * row1);
    }
}

/* Evaluate b, of 901 words, for T4. */
KERNEL void hqc5_rv64_zbc_prepare_words_901(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = 226 }; /* from one limb to the next: 226 words */
    /* Evaluate. The limbs have 226, 226, 226, 223 words. */
    uint64_t *const b0123 = scratch + 384; /* b0 + b1 + b2 + b3: 226 words */
    uint64_t *const b_y1 = scratch + 616; /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 228 words */
    uint64_t *const b_y2 = scratch + 848; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 229 words */
    uint64_t *const b_y3 = scratch + 1080; /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 230 words */
    uint64_t *const b_y4 = scratch + 1312; /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 232 words */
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
    /* Words 6 to 221 of b0123, b_y1, b_y2, b_y3, b_y4, in 108 turns. */
    for (size_t i = 0; i < 108; i++) {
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
    /* Word 222 of b0123, b_y1, b_y2, b_y3, b_y4. */
    const uint64_t v113 = b[222];
    const uint64_t t114 = v113 ^ b[limb + 222], t115 = t114 ^ b[2 * limb + 222];
    const uint64_t v116 = b[3 * limb + 222];
    const uint64_t t117 = t115 ^ v116, t118 = v113 ^ b[limb + 221];
    const uint64_t v119 = b[2 * limb + 220];
    const uint64_t t120 = t118 ^ v119, t121 = t120 ^ b[3 * limb + 219];
    const uint64_t t122 = v116 ^ b[2 * limb + 221];
    const uint64_t v123 = b[limb + 220];
    const uint64_t t124 = t122 ^ v123, t125 = t124 ^ b[219];
    const uint64_t t126 = v113 ^ v123, t127 = t126 ^ b[2 * limb + 218], t128 = t127 ^ b[3 * limb + 216];
    const uint64_t t129 = v116 ^ v119, t130 = t129 ^ b[limb + 218], t131 = t130 ^ b[216];
    b0123[222] = t117;
    b_y1[222] = t121;
    b_y2[222] = t125;
    b_y3[222] = t128;
    b_y4[222] = t131;
    /* Words 223 to 225 of b0123, b_y1, b_y2, b_y3, b_y4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v132 = b[i + 223];
        const uint64_t t133 = v132 ^ b[limb + i + 223], t134 = t133 ^ b[2 * limb + i + 223];
        const uint64_t t135 = v132 ^ b[limb + i + 222];
        const uint64_t v136 = b[2 * limb + i + 221];
        const uint64_t t137 = t135 ^ v136, t138 = t137 ^ b[3 * limb + i + 220];
        const uint64_t v139 = b[2 * limb + i + 222], v140 = b[limb + i + 221];
        const uint64_t t141 = v139 ^ v140, t142 = t141 ^ b[i + 220];
        const uint64_t t143 = v132 ^ v140, t144 = t143 ^ b[2 * limb + i + 219];
        const uint64_t t145 = t144 ^ b[3 * limb + i + 217], t146 = v136 ^ b[limb + i + 219];
        const uint64_t t147 = t146 ^ b[i + 217];
        b0123[i + 223] = t134;
        b_y1[i + 223] = t138;
        b_y2[i + 223] = t142;
        b_y3[i + 223] = t145;
        b_y4[i + 223] = t147;
    }
    /* Words 226 to 227 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v148 = b[limb + 225], v149 = b[2 * limb + 224];
    const uint64_t t150 = v148 ^ v149;
    const uint64_t v151 = b[2 * limb + 225], v152 = b[limb + 224];
    const uint64_t t153 = v151 ^ v152, t154 = t153 ^ b[223];
    const uint64_t t155 = v152 ^ b[2 * limb + 222], t156 = t155 ^ b[3 * limb + 220];
    const uint64_t t157 = v149 ^ b[limb + 222], t158 = t157 ^ b[220];
    b_y1[226] = t150;
    b_y2[226] = t154;
    b_y3[226] = t156;
    b_y4[226] = t158;
    const uint64_t v159 = b[2 * limb + 225], v160 = b[limb + 225];
    const uint64_t t161 = v160 ^ b[224], t162 = v160 ^ b[2 * limb + 223], t163 = t162 ^ b[3 * limb + 221];
    const uint64_t t164 = v159 ^ b[limb + 223], t165 = t164 ^ b[221];
    b_y1[227] = v159;
    b_y2[227] = t161;
    b_y3[227] = t163;
    b_y4[227] = t165;
    /* Word 228 of b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v166 = b[225];
    const uint64_t t167 = b[2 * limb + 224] ^ b[3 * limb + 222], t168 = b[limb + 224] ^ b[222];
    b_y2[228] = v166;
    b_y3[228] = t167;
    b_y4[228] = t168;
    /* Word 229 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const uint64_t v169 = b[2 * limb + 225];
    const uint64_t t170 = b[limb + 225] ^ b[223];
    b_y3[229] = v169;
    b_y4[229] = t170;
    /* Words 230 to 231 of b_y4; zeros stand beyond the ends of b1, b2, b3. */
    b_y4[230] = b[224];
    b_y4[231] = b[225];
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_rv64_zbc_prepare_words_226(prepared0, b, rest);
    uint64_t *const prepared3 = prepared + 344; /* b3, prepared */
    hqc5_rv64_zbc_prepare_words_223(prepared3, b + 3 * limb, rest);
    uint64_t *const prepared0123 = prepared + 728; /* b0123, prepared */
    hqc5_rv64_zbc_prepare_words_226(prepared0123, b0123, rest);
    uint64_t *const prepared_y1 = prepared + 1072; /* b_y1, prepared */
    hqc5_rv64_zbc_prepare_words_228(prepared_y1, b_y1, rest);
    uint64_t *const prepared_y2 = prepared + 1416; /* b_y2, prepared */
    hqc5_rv64_zbc_prepare_words_229(prepared_y2, b_y2, rest);
    uint64_t *const prepared_y3 = prepared + 1808; /* b_y3, prepared */
    hqc5_rv64_zbc_prepare_words_230(prepared_y3, b_y3, rest);
    uint64_t *const prepared_y4 = prepared + 2200; /* b_y4, prepared */
    hqc5_rv64_zbc_prepare_words_232(prepared_y4, b_y4, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_rv64_zbc_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_rv64_zbc_prepare_words_901(prepared, b, rest);
}

/* r = a * the prepared operand, of 232 words, by lanes(K2). r is 464 words long. */
KERNEL void hqc5_rv64_zbc_mul_prepared_words_232(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 116, /* one operand of a batch of 1 rows */
        row1 = 116, /* from one row to the next */
    };
    /* Split into 3 rows of 116 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 696; /* a after split 1, by K2: 3 rows of 116 words */
    hqc5_rv64_zbc_evaluate_k2_232(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_116(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1080; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 696; /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_mul_lanes_116(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_rv64_zbc_from_lanes_232(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_k2_232(r, batches);
}

/* r = a * the prepared operand, of 230 words, by lanes(T3P). r is 460 words long. */
KERNEL void hqc5_rv64_zbc_mul_prepared_words_230(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 78, /* one operand of a batch of 1 rows */
        row1 = 78, /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 784; /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_rv64_zbc_evaluate_t3p_230(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_78(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 784; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 944; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_mul_lanes_78(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_rv64_zbc_from_lanes_156(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_t3p_230(r, batches);
}

/* r = a * the prepared operand, of 229 words, by lanes(T3P). r is 458 words long. */
KERNEL void hqc5_rv64_zbc_mul_prepared_words_229(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 78, /* one operand of a batch of 1 rows */
        row1 = 78, /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 784; /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_rv64_zbc_evaluate_t3p_229(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_78(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 784; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 944; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_mul_lanes_78(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_rv64_zbc_from_lanes_156(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_t3p_229(r, batches);
}

/* r = a * the prepared operand, of 228 words, by lanes(K2). r is 456 words long. */
KERNEL void hqc5_rv64_zbc_mul_prepared_words_228(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 114, /* one operand of a batch of 1 rows */
        row1 = 114, /* from one row to the next */
    };
    /* Split into 3 rows of 114 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 688; /* a after split 1, by K2: 3 rows of 114 words */
    hqc5_rv64_zbc_evaluate_k2_228(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_114(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1048; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 688; /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_mul_lanes_114(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_rv64_zbc_from_lanes_228(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_k2_228(r, batches);
}

/* r = a * the prepared operand, of 226 words, by lanes(K2). r is 452 words long. */
KERNEL void hqc5_rv64_zbc_mul_prepared_words_226(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 113, /* one operand of a batch of 1 rows */
        row1 = 113, /* from one row to the next */
    };
    /* Split into 3 rows of 113 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 680; /* a after split 1, by K2: 3 rows of 113 words */
    hqc5_rv64_zbc_evaluate_k2_226(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_to_lanes_113(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 1040; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 680; /* scratch for a callee */
    for (size_t i = 0; i < 3; i++) {
        hqc5_rv64_zbc_mul_lanes_113(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_rv64_zbc_from_lanes_226(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_k2_226(r, batches);
}

/* r = a * the prepared operand, of 223 words, by lanes(T3P). r is 446 words long. */
KERNEL void hqc5_rv64_zbc_mul_prepared_words_223(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = 76, /* one operand of a batch of 1 rows */
        row1 = 76, /* from one row to the next */
    };
    /* Split into 5 rows of 76 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + 760; /* a after split 1, by T3P: 5 rows of 76 words */
    hqc5_rv64_zbc_evaluate_t3p_223(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_to_lanes_76(batches + 2 * i * operand, a_rows1 + i * row1);
    }
    /* Multiply 1 rows at a time. */
    uint64_t *const in_lanes = scratch + 760; /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + 912; /* scratch for a callee */
    for (size_t i = 0; i < 5; i++) {
        hqc5_rv64_zbc_mul_lanes_76(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_rv64_zbc_from_lanes_152(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_rv64_zbc_interpolate_t3p_223(r, batches);
}

/* r = a * the prepared operand, of 901 words, by T4. r is 1802 words long. */
KERNEL void hqc5_rv64_zbc_mul_prepared_words_901(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = 226 }; /* from one limb to the next: 226 words */
    /* Evaluate. The limbs have 226, 226, 226, 223 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 226 words */
    uint64_t *const a_y1 = r + 226; /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 228 words */
    uint64_t *const a_y2 = r + 454; /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 229 words */
    uint64_t *const a_y3 = r + 683; /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 230 words */
    uint64_t *const a_y4 = r + 913; /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 232 words */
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
    /* Words 6 to 221 of a0123, a_y1, a_y2, a_y3, a_y4, in 108 turns. */
    for (size_t i = 0; i < 108; i++) {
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
    /* Word 222 of a0123, a_y1, a_y2, a_y3, a_y4. */
    const uint64_t v113 = a[222];
    const uint64_t t114 = v113 ^ a[limb + 222], t115 = t114 ^ a[2 * limb + 222];
    const uint64_t v116 = a[3 * limb + 222];
    const uint64_t t117 = t115 ^ v116, t118 = v113 ^ a[limb + 221];
    const uint64_t v119 = a[2 * limb + 220];
    const uint64_t t120 = t118 ^ v119, t121 = t120 ^ a[3 * limb + 219];
    const uint64_t t122 = v116 ^ a[2 * limb + 221];
    const uint64_t v123 = a[limb + 220];
    const uint64_t t124 = t122 ^ v123, t125 = t124 ^ a[219];
    const uint64_t t126 = v113 ^ v123, t127 = t126 ^ a[2 * limb + 218], t128 = t127 ^ a[3 * limb + 216];
    const uint64_t t129 = v116 ^ v119, t130 = t129 ^ a[limb + 218], t131 = t130 ^ a[216];
    a0123[222] = t117;
    a_y1[222] = t121;
    a_y2[222] = t125;
    a_y3[222] = t128;
    a_y4[222] = t131;
    /* Words 223 to 225 of a0123, a_y1, a_y2, a_y3, a_y4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v132 = a[i + 223];
        const uint64_t t133 = v132 ^ a[limb + i + 223], t134 = t133 ^ a[2 * limb + i + 223];
        const uint64_t t135 = v132 ^ a[limb + i + 222];
        const uint64_t v136 = a[2 * limb + i + 221];
        const uint64_t t137 = t135 ^ v136, t138 = t137 ^ a[3 * limb + i + 220];
        const uint64_t v139 = a[2 * limb + i + 222], v140 = a[limb + i + 221];
        const uint64_t t141 = v139 ^ v140, t142 = t141 ^ a[i + 220];
        const uint64_t t143 = v132 ^ v140, t144 = t143 ^ a[2 * limb + i + 219];
        const uint64_t t145 = t144 ^ a[3 * limb + i + 217], t146 = v136 ^ a[limb + i + 219];
        const uint64_t t147 = t146 ^ a[i + 217];
        a0123[i + 223] = t134;
        a_y1[i + 223] = t138;
        a_y2[i + 223] = t142;
        a_y3[i + 223] = t145;
        a_y4[i + 223] = t147;
    }
    /* Words 226 to 227 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v148 = a[limb + 225], v149 = a[2 * limb + 224];
    const uint64_t t150 = v148 ^ v149;
    const uint64_t v151 = a[2 * limb + 225], v152 = a[limb + 224];
    const uint64_t t153 = v151 ^ v152, t154 = t153 ^ a[223];
    const uint64_t t155 = v152 ^ a[2 * limb + 222], t156 = t155 ^ a[3 * limb + 220];
    const uint64_t t157 = v149 ^ a[limb + 222], t158 = t157 ^ a[220];
    a_y1[226] = t150;
    a_y2[226] = t154;
    a_y3[226] = t156;
    a_y4[226] = t158;
    const uint64_t v159 = a[2 * limb + 225], v160 = a[limb + 225];
    const uint64_t t161 = v160 ^ a[224], t162 = v160 ^ a[2 * limb + 223], t163 = t162 ^ a[3 * limb + 221];
    const uint64_t t164 = v159 ^ a[limb + 223], t165 = t164 ^ a[221];
    a_y1[227] = v159;
    a_y2[227] = t161;
    a_y3[227] = t163;
    a_y4[227] = t165;
    /* Word 228 of a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v166 = a[225];
    const uint64_t t167 = a[2 * limb + 224] ^ a[3 * limb + 222], t168 = a[limb + 224] ^ a[222];
    a_y2[228] = v166;
    a_y3[228] = t167;
    a_y4[228] = t168;
    /* Word 229 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const uint64_t v169 = a[2 * limb + 225];
    const uint64_t t170 = a[limb + 225] ^ a[223];
    a_y3[229] = v169;
    a_y4[229] = t170;
    /* Words 230 to 231 of a_y4; zeros stand beyond the ends of a1, a2, a3. */
    a_y4[230] = a[224];
    a_y4[231] = a[225];
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch + 456; /* a_y4 * b_y4: 464 words */
    const uint64_t *const prepared_y4 = prepared + 2200; /* b_y4, prepared */
    uint64_t *const rest = scratch + 920; /* scratch for a callee */
    hqc5_rv64_zbc_mul_prepared_words_232(p_y4, a_y4, prepared_y4, rest);
    uint64_t *const p_y3 = scratch + 1376; /* a_y3 * b_y3: 460 words */
    const uint64_t *const prepared_y3 = prepared + 1808; /* b_y3, prepared */
    uint64_t *const rest_2 = scratch + 1840; /* scratch for a callee */
    hqc5_rv64_zbc_mul_prepared_words_230(p_y3, a_y3, prepared_y3, rest_2);
    uint64_t *const p_y2 = scratch + 1840; /* a_y2 * b_y2: 458 words */
    const uint64_t *const prepared_y2 = prepared + 1416; /* b_y2, prepared */
    uint64_t *const rest_3 = scratch + 2304; /* scratch for a callee */
    hqc5_rv64_zbc_mul_prepared_words_229(p_y2, a_y2, prepared_y2, rest_3);
    uint64_t *const p_y1 = scratch + 2304; /* a_y1 * b_y1: 456 words */
    const uint64_t *const prepared_y1 = prepared + 1072; /* b_y1, prepared */
    uint64_t *const rest_4 = scratch + 2760; /* scratch for a callee */
    hqc5_rv64_zbc_mul_prepared_words_228(p_y1, a_y1, prepared_y1, rest_4);
    uint64_t *const p0 = scratch + 920; /* a0 * b0: 452 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    hqc5_rv64_zbc_mul_prepared_words_226(p0, a, prepared0, rest_4);
    uint64_t *const p0123 = scratch; /* a0123 * b0123: 452 words */
    const uint64_t *const prepared0123 = prepared + 728; /* b0123, prepared */
    hqc5_rv64_zbc_mul_prepared_words_226(p0123, a0123, prepared0123, rest_4);
    uint64_t *const p3 = r + 1356; /* a3 * b3: 446 words */
    const uint64_t *const prepared3 = prepared + 344; /* b3, prepared */
    hqc5_rv64_zbc_mul_prepared_words_223(p3, a + 3 * limb, prepared3, rest_4);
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
     *   c0 = p0 + (low(c1) << 226)
     *   c1 = u3 + u7 + (low(c2) << 226)
     *   c2 = u4 + u8 + (low(c3) << 226)
     *   c3 = u5 + (low(c4) << 226)
     *   c4 = u8 + (low(c5) << 226)
     *   c5 = u7 + (low(c6) << 226)
     * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
    /* Word 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const uint64_t v171 = p0[0], v172 = p_y3[2];
    const uint64_t v173 = p0[2];
    const uint64_t t174 = v172 ^ v173;
    const uint64_t v175 = p_y4[2], v176 = p3[2];
    const uint64_t t177 = v175 ^ v176, t178 = t174 ^ t177;
    const uint64_t t179 = t174 ^ t178, t180 = t178 ^ t179;
    const uint64_t t181 = v173 ^ p_y1[2], t182 = v176 ^ p_y2[2], t183 = t181 ^ t182;
    const uint64_t t184 = p_y3[3] ^ p0[3], t185 = p_y4[3] ^ p3[3], t186 = t184 ^ t185;
    const uint64_t t187 = p_y1[1] ^ p0[1], t188 = p_y2[1] ^ p3[1], t189 = t187 ^ t188;
    const uint64_t t190 = t186 ^ t189, t191 = t178 ^ t190;
    const uint64_t t192 = t183 ^ t191, t193 = t181 ^ t191, t194 = t192 ^ t193;
    const uint64_t t195 = t184 ^ t191, t196 = t178 ^ t189;
    const uint64_t t197 = t195 ^ t196, t198 = t178 ^ t187, t199 = t196 ^ t198;
    const uint64_t t200 = t197 ^ t199, t201 = t179 ^ t200;
    const uint64_t t202 = t194 ^ t201, t203 = t192 ^ t202;
    const uint64_t t204 = v171 ^ p0123[0], t205 = t204 ^ p3[0], t206 = t178 ^ t205, t207 = t192 ^ t206;
    r[0] = v171;
    r[limb] = t180;
    r[2 * limb] = t203;
    r[3 * limb] = t207;
    r[4 * limb] = t202;
    r[5 * limb] = t179;
    /* Words 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const uint64_t t208 = 0;
    uint64_t q209 = t191;
    uint64_t q210 = t201;
    uint64_t q211 = t189;
    uint64_t q212 = t208;
    uint64_t q213 = t183;
    uint64_t q214 = t208;
    uint64_t q215 = t178;
    uint64_t q216 = t207;
    uint64_t q217 = t199;
    uint64_t q218 = t192;
    uint64_t q219 = t208;
    uint64_t q220 = t208;
    uint64_t q221 = t194;
    uint64_t q222 = t208;
    uint64_t q223 = t179;
    uint64_t q224 = t208;
    uint64_t q225 = t178;
    uint64_t q226 = t208;
    uint64_t q227 = t208;
    uint64_t q228 = t179;
    uint64_t q229 = t178;
    uint64_t q230 = t190;
    uint64_t q231 = t179;
    uint64_t q232 = t200;
    uint64_t q233 = t186;
    uint64_t q234 = t197;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v235 = p0[i + 1];
        const uint64_t t236 = q209 ^ q210, t237 = p_y1[i + 3] ^ p0[i + 3];
        const uint64_t t238 = p_y2[i + 3] ^ p3[i + 3], t239 = t237 ^ t238, t240 = t239 ^ q211;
        const uint64_t t241 = p_y3[i + 4] ^ p0[i + 4], t242 = p_y4[i + 4] ^ p3[i + 4], t243 = t241 ^ t242;
        const uint64_t t244 = t243 ^ q212, t245 = t244 ^ q213, t246 = t245 ^ q214;
        const uint64_t t247 = q209 ^ t246, t248 = t240 ^ t247, t249 = t248 ^ q215;
        const uint64_t t250 = t237 ^ t247, t251 = t249 ^ t250, t252 = t251 ^ q216, t253 = t252 ^ q217;
        const uint64_t t254 = t241 ^ t247, t255 = t254 ^ q218, t256 = t255 ^ q219, t257 = t256 ^ q220;
        const uint64_t t258 = t257 ^ q221, t259 = t258 ^ q222;
        const uint64_t t260 = q210 ^ t259, t261 = t253 ^ t260, t262 = t261 ^ q223;
        const uint64_t t263 = t249 ^ t262, t264 = v235 ^ p0123[i + 1], t265 = t264 ^ p3[i + 1];
        const uint64_t t266 = q209 ^ t265, t267 = t249 ^ t266;
        r[i + 1] = v235;
        r[limb + i + 1] = t236;
        r[2 * limb + i + 1] = t263;
        r[3 * limb + i + 1] = t267;
        r[4 * limb + i + 1] = t262;
        r[5 * limb + i + 1] = q210;
        q211 = q213;
        q212 = q224;
        q213 = t240;
        q214 = q225;
        q215 = q209;
        q209 = t247;
        q217 = q221;
        q218 = t249;
        q219 = q226;
        q220 = q227;
        q221 = t253;
        q222 = q228;
        q223 = q210;
        q210 = t260;
        q224 = q229;
        q225 = q230;
        q226 = q216;
        q216 = t267;
        q227 = q231;
        q228 = q232;
        q229 = q233;
        q230 = t246;
        q231 = q234;
        q232 = t259;
        q233 = t244;
        q234 = t257;
    }
    /* Words 4 to 8 of c0, c1, c2, c3, c4, c5, in 5 turns. Terms that a later turn needs are carried. */
    uint64_t q268 = q209;
    uint64_t q269 = q210;
    uint64_t q270 = q211;
    uint64_t q271 = q212;
    uint64_t q272 = q213;
    uint64_t q273 = q214;
    uint64_t q274 = q215;
    uint64_t q275 = q216;
    uint64_t q276 = q217;
    uint64_t q277 = q218;
    uint64_t q278 = q219;
    uint64_t q279 = q220;
    uint64_t q280 = q221;
    uint64_t q281 = q222;
    uint64_t q282 = q223;
    uint64_t q283 = q224;
    uint64_t q284 = q225;
    uint64_t q285 = q226;
    uint64_t q286 = q227;
    uint64_t q287 = q228;
    uint64_t q288 = q229;
    uint64_t q289 = q230;
    uint64_t q290 = q231;
    uint64_t q291 = q232;
    uint64_t q292 = q233;
    uint64_t q293 = q234;
    for (size_t i = 0; i < 5; i++) {
        const uint64_t v294 = p0[i + 4];
        const uint64_t t295 = q268 ^ q269, t296 = p_y1[i + 6] ^ p0[i + 6], t297 = t296 ^ p3[i];
        const uint64_t t298 = p_y2[i + 6] ^ p3[i + 6], t299 = t298 ^ p0[i], t300 = t297 ^ t299;
        const uint64_t t301 = t300 ^ q270, t302 = p_y3[i + 7] ^ p0[i + 7];
        const uint64_t t303 = p_y4[i + 7] ^ p3[i + 7], t304 = t302 ^ t303, t305 = t304 ^ q271;
        const uint64_t t306 = t305 ^ q272, t307 = t306 ^ q273;
        const uint64_t t308 = q268 ^ t307, t309 = t301 ^ t308, t310 = t309 ^ q274;
        const uint64_t t311 = t297 ^ t308, t312 = t310 ^ t311, t313 = t312 ^ q275, t314 = t313 ^ q276;
        const uint64_t t315 = t302 ^ t308, t316 = t315 ^ q277, t317 = t316 ^ q278, t318 = t317 ^ q279;
        const uint64_t t319 = t318 ^ q280, t320 = t319 ^ q281;
        const uint64_t t321 = q269 ^ t320, t322 = t314 ^ t321, t323 = t322 ^ q282;
        const uint64_t t324 = t310 ^ t323, t325 = v294 ^ p0123[i + 4], t326 = t325 ^ p3[i + 4];
        const uint64_t t327 = q268 ^ t326, t328 = t310 ^ t327;
        r[i + 4] = v294;
        r[limb + i + 4] = t295;
        r[2 * limb + i + 4] = t324;
        r[3 * limb + i + 4] = t328;
        r[4 * limb + i + 4] = t323;
        r[5 * limb + i + 4] = q269;
        q270 = q272;
        q271 = q283;
        q272 = t301;
        q273 = q284;
        q274 = q268;
        q268 = t308;
        q276 = q280;
        q277 = t310;
        q278 = q285;
        q279 = q286;
        q280 = t314;
        q281 = q287;
        q282 = q269;
        q269 = t321;
        q283 = q288;
        q284 = q289;
        q285 = q275;
        q275 = t328;
        q286 = q290;
        q287 = q291;
        q288 = q292;
        q289 = t307;
        q290 = q293;
        q291 = t320;
        q292 = t305;
        q293 = t318;
    }
    /* Words 9 to 225 of c0, c1, c2, c3, c4, c5, in 217 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q329 = q268;
    uint64_t q330 = q269;
    uint64_t q331 = q270;
    uint64_t q332 = q271;
    uint64_t q333 = q272;
    uint64_t q334 = q273;
    uint64_t q335 = q274;
    uint64_t q336 = q275;
    uint64_t q337 = q276;
    uint64_t q338 = q277;
    uint64_t q339 = q278;
    uint64_t q340 = q279;
    uint64_t q341 = q280;
    uint64_t q342 = q281;
    uint64_t q343 = q282;
    uint64_t q344 = q283;
    uint64_t q345 = q284;
    uint64_t q346 = q285;
    uint64_t q347 = q286;
    uint64_t q348 = q287;
    uint64_t q349 = q288;
    uint64_t q350 = q289;
    uint64_t q351 = q290;
    uint64_t q352 = q291;
    uint64_t q353 = q292;
    uint64_t q354 = q293;
    for (size_t i = 0; i < 217; i++) {
        const uint64_t v355 = p0[i + 9];
        const uint64_t t356 = q329 ^ q330, t357 = p_y1[i + 11] ^ p0[i + 11], t358 = t357 ^ p3[i + 5];
        const uint64_t t359 = p_y2[i + 11] ^ p3[i + 11], t360 = t359 ^ p0[i + 5], t361 = t358 ^ t360;
        const uint64_t t362 = t361 ^ q331, t363 = p_y3[i + 12] ^ p0[i + 12], t364 = t363 ^ p3[i];
        const uint64_t t365 = p_y4[i + 12] ^ p3[i + 12], t366 = t365 ^ p0[i], t367 = t364 ^ t366;
        const uint64_t t368 = t367 ^ q332, t369 = t368 ^ q333, t370 = t369 ^ q334;
        const uint64_t t371 = q329 ^ t370, t372 = t362 ^ t371, t373 = t372 ^ q335;
        const uint64_t t374 = t358 ^ t371, t375 = t373 ^ t374, t376 = t375 ^ q336, t377 = t376 ^ q337;
        const uint64_t t378 = t364 ^ t371, t379 = t378 ^ q338, t380 = t379 ^ q339, t381 = t380 ^ q340;
        const uint64_t t382 = t381 ^ q341, t383 = t382 ^ q342;
        const uint64_t t384 = q330 ^ t383, t385 = t377 ^ t384, t386 = t385 ^ q343;
        const uint64_t t387 = t373 ^ t386, t388 = v355 ^ p0123[i + 9], t389 = t388 ^ p3[i + 9];
        const uint64_t t390 = q329 ^ t389, t391 = t373 ^ t390;
        r[i + 9] = v355;
        r[limb + i + 9] = t356;
        r[2 * limb + i + 9] = t387;
        r[3 * limb + i + 9] = t391;
        r[4 * limb + i + 9] = t386;
        r[5 * limb + i + 9] = q330;
        q331 = q333;
        q332 = q344;
        q333 = t362;
        q334 = q345;
        q335 = q329;
        q329 = t371;
        q337 = q341;
        q338 = t373;
        q339 = q346;
        q340 = q347;
        q341 = t377;
        q342 = q348;
        q343 = q330;
        q330 = t384;
        q344 = q349;
        q345 = q350;
        q346 = q336;
        q336 = t391;
        q347 = q351;
        q348 = q352;
        q349 = q353;
        q350 = t370;
        q351 = q354;
        q352 = t383;
        q353 = t368;
        q354 = t381;
    }
    /* Words 226 to 442 of c0, c1, c2, c3, c4, c5, in 217 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q392 = q329;
    uint64_t q393 = q330;
    uint64_t q394 = q331;
    uint64_t q395 = q332;
    uint64_t q396 = q333;
    uint64_t q397 = q334;
    uint64_t q398 = q335;
    uint64_t q399 = q336;
    uint64_t q400 = q337;
    uint64_t q401 = q338;
    uint64_t q402 = q339;
    uint64_t q403 = q340;
    uint64_t q404 = q341;
    uint64_t q405 = q342;
    uint64_t q406 = q343;
    uint64_t q407 = q344;
    uint64_t q408 = q345;
    uint64_t q409 = q346;
    uint64_t q410 = q347;
    uint64_t q411 = q348;
    uint64_t q412 = q349;
    uint64_t q413 = q350;
    uint64_t q414 = q351;
    uint64_t q415 = q352;
    uint64_t q416 = q353;
    uint64_t q417 = q354;
    for (size_t i = 0; i < 217; i++) {
        const uint64_t v418 = p0[i + 226];
        const uint64_t t419 = v418 ^ r[limb + i], t420 = q392 ^ q393, t421 = t420 ^ r[2 * limb + i];
        const uint64_t t422 = p_y1[i + 228] ^ p0[i + 228], t423 = t422 ^ p3[i + 222];
        const uint64_t t424 = p_y2[i + 228] ^ p3[i + 228], t425 = t424 ^ p0[i + 222], t426 = t423 ^ t425;
        const uint64_t t427 = t426 ^ q394, t428 = p_y3[i + 229] ^ p0[i + 229], t429 = t428 ^ p3[i + 217];
        const uint64_t t430 = p_y4[i + 229] ^ p3[i + 229], t431 = t430 ^ p0[i + 217], t432 = t429 ^ t431;
        const uint64_t t433 = t432 ^ q395;
        /* On to u5. */
        const uint64_t t434 = t433 ^ q396, t435 = t434 ^ q397;
        const uint64_t t436 = q392 ^ t435, t437 = t427 ^ t436, t438 = t437 ^ q398;
        const uint64_t t439 = t423 ^ t436, t440 = t438 ^ t439, t441 = t440 ^ q399, t442 = t441 ^ q400;
        const uint64_t t443 = t429 ^ t436, t444 = t443 ^ q401, t445 = t444 ^ q402, t446 = t445 ^ q403;
        const uint64_t t447 = t446 ^ q404, t448 = t447 ^ q405;
        const uint64_t t449 = q393 ^ t448, t450 = t442 ^ t449, t451 = t450 ^ q406;
        const uint64_t t452 = t438 ^ t451, t453 = t452 ^ r[3 * limb + i];
        const uint64_t t454 = v418 ^ p0123[i + 226], t455 = t454 ^ p3[i + 226], t456 = q392 ^ t455;
        const uint64_t t457 = t438 ^ t456;
        /* On to the results. */
        const uint64_t t458 = t457 ^ r[4 * limb + i], t459 = t451 ^ r[5 * limb + i];
        const uint64_t t460 = q393 ^ r[6 * limb + i];
        r[i + 226] = t419;
        r[limb + i + 226] = t421;
        r[2 * limb + i + 226] = t453;
        r[3 * limb + i + 226] = t458;
        r[4 * limb + i + 226] = t459;
        r[5 * limb + i + 226] = t460;
        q394 = q396;
        q395 = q407;
        q396 = t427;
        q397 = q408;
        q398 = q392;
        q392 = t436;
        q400 = q404;
        q401 = t438;
        q402 = q409;
        q403 = q410;
        q404 = t442;
        q405 = q411;
        q406 = q393;
        q393 = t449;
        q407 = q412;
        q408 = q413;
        q409 = q399;
        q399 = t457;
        q410 = q414;
        q411 = q415;
        q412 = q416;
        q413 = t435;
        q414 = q417;
        q415 = t448;
        q416 = t433;
        q417 = t446;
    }
    /* Word 443 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v461 = p0[443];
    const uint64_t t462 = v461 ^ r[limb + 217], t463 = q392 ^ q393, t464 = t463 ^ r[2 * limb + 217];
    const uint64_t t465 = p_y1[445] ^ p0[445], t466 = t465 ^ p3[439];
    const uint64_t t467 = p_y2[445] ^ p3[445], t468 = t467 ^ p0[439], t469 = t466 ^ t468;
    const uint64_t t470 = q394 ^ t469, t471 = p_y3[446] ^ p0[446], t472 = t471 ^ p3[434];
    const uint64_t t473 = p_y4[446] ^ p0[434], t474 = t472 ^ t473, t475 = q395 ^ t474;
    const uint64_t t476 = q396 ^ t475, t477 = q397 ^ t476;
    const uint64_t t478 = q392 ^ t477;
    /* On to u5. */
    const uint64_t t479 = t470 ^ t478, t480 = q398 ^ t479;
    const uint64_t t481 = t466 ^ t478, t482 = t480 ^ t481, t483 = q399 ^ t482, t484 = q400 ^ t483;
    const uint64_t t485 = t472 ^ t478, t486 = q401 ^ t485, t487 = q402 ^ t486, t488 = q403 ^ t487;
    const uint64_t t489 = q404 ^ t488, t490 = q405 ^ t489;
    const uint64_t t491 = q393 ^ t490, t492 = t484 ^ t491, t493 = q406 ^ t492;
    const uint64_t t494 = t480 ^ t493, t495 = t494 ^ r[3 * limb + 217];
    const uint64_t t496 = v461 ^ p0123[443], t497 = t496 ^ p3[443], t498 = q392 ^ t497;
    const uint64_t t499 = t480 ^ t498;
    /* On to the results. */
    const uint64_t t500 = t499 ^ r[4 * limb + 217], t501 = t493 ^ r[5 * limb + 217];
    const uint64_t t502 = q393 ^ r[6 * limb + 217];
    r[443] = t462;
    r[limb + 443] = t464;
    r[2 * limb + 443] = t495;
    r[3 * limb + 443] = t500;
    r[4 * limb + 443] = t501;
    r[5 * limb + 443] = t502;
    /* Word 444 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v503 = p0[444];
    const uint64_t t504 = v503 ^ r[limb + 218], t505 = t478 ^ t491, t506 = t505 ^ r[2 * limb + 218];
    const uint64_t t507 = p_y1[446] ^ p0[446], t508 = t507 ^ p3[440];
    const uint64_t t509 = p_y2[446] ^ p0[440], t510 = t508 ^ t509, t511 = q396 ^ t510;
    const uint64_t t512 = p_y3[447] ^ p0[447], t513 = t512 ^ p3[435];
    const uint64_t t514 = p_y4[447] ^ p0[435], t515 = t513 ^ t514, t516 = q407 ^ t515;
    const uint64_t t517 = t470 ^ t516, t518 = q408 ^ t517;
    const uint64_t t519 = t478 ^ t518;
    /* On to u5. */
    const uint64_t t520 = t511 ^ t519, t521 = q392 ^ t520;
    const uint64_t t522 = t508 ^ t519, t523 = t521 ^ t522, t524 = t499 ^ t523, t525 = q404 ^ t524;
    const uint64_t t526 = t513 ^ t519, t527 = t480 ^ t526, t528 = q409 ^ t527, t529 = q410 ^ t528;
    const uint64_t t530 = t484 ^ t529, t531 = q411 ^ t530;
    const uint64_t t532 = t491 ^ t531, t533 = t525 ^ t532, t534 = q393 ^ t533;
    const uint64_t t535 = t521 ^ t534, t536 = t535 ^ r[3 * limb + 218];
    const uint64_t t537 = v503 ^ p0123[444], t538 = t537 ^ p3[444], t539 = t478 ^ t538;
    const uint64_t t540 = t521 ^ t539;
    /* On to the results. */
    const uint64_t t541 = t540 ^ r[4 * limb + 218], t542 = t534 ^ r[5 * limb + 218];
    const uint64_t t543 = t491 ^ r[6 * limb + 218];
    r[444] = t504;
    r[limb + 444] = t506;
    r[2 * limb + 444] = t536;
    r[3 * limb + 444] = t541;
    r[4 * limb + 444] = t542;
    r[5 * limb + 444] = t543;
    /* Word 445 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const uint64_t v544 = p0[445];
    const uint64_t t545 = v544 ^ r[limb + 219], t546 = t519 ^ t532, t547 = t546 ^ r[2 * limb + 219];
    const uint64_t t548 = p_y1[447] ^ p0[447], t549 = t548 ^ p3[441];
    const uint64_t t550 = p_y2[447] ^ p0[441], t551 = t549 ^ t550, t552 = t470 ^ t551;
    const uint64_t t553 = p_y3[448] ^ p0[448], t554 = t553 ^ p3[436];
    const uint64_t t555 = p_y4[448] ^ p0[436], t556 = t554 ^ t555, t557 = q412 ^ t556;
    const uint64_t t558 = t511 ^ t557, t559 = q413 ^ t558;
    const uint64_t t560 = t519 ^ t559;
    /* On to u5. */
    const uint64_t t561 = t552 ^ t560, t562 = t478 ^ t561;
    const uint64_t t563 = t549 ^ t560, t564 = t562 ^ t563, t565 = t540 ^ t564, t566 = t484 ^ t565;
    const uint64_t t567 = t554 ^ t560, t568 = t521 ^ t567, t569 = q399 ^ t568, t570 = q414 ^ t569;
    const uint64_t t571 = t525 ^ t570, t572 = q415 ^ t571;
    const uint64_t t573 = t532 ^ t572, t574 = t566 ^ t573, t575 = t491 ^ t574;
    const uint64_t t576 = t562 ^ t575, t577 = t576 ^ r[3 * limb + 219];
    const uint64_t t578 = v544 ^ p0123[445], t579 = t578 ^ p3[445], t580 = t519 ^ t579;
    const uint64_t t581 = t562 ^ t580;
    /* On to the results. */
    const uint64_t t582 = t581 ^ r[4 * limb + 219], t583 = t575 ^ r[5 * limb + 219];
    const uint64_t t584 = t532 ^ r[6 * limb + 219];
    r[445] = t545;
    r[limb + 445] = t547;
    r[2 * limb + 445] = t577;
    r[3 * limb + 445] = t582;
    r[4 * limb + 445] = t583;
    r[5 * limb + 445] = t584;
    /* Words 446 to 448 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are
     * carried. */
    uint64_t q585 = t560;
    uint64_t q586 = t573;
    uint64_t q587 = t511;
    uint64_t q588 = q416;
    uint64_t q589 = t552;
    uint64_t q590 = t477;
    uint64_t q591 = t519;
    uint64_t q592 = t581;
    uint64_t q593 = t525;
    uint64_t q594 = t562;
    uint64_t q595 = t499;
    uint64_t q596 = q417;
    uint64_t q597 = t566;
    uint64_t q598 = t490;
    uint64_t q599 = t532;
    uint64_t q600 = t475;
    uint64_t q601 = t518;
    uint64_t q602 = t540;
    uint64_t q603 = t488;
    uint64_t q604 = t531;
    uint64_t q605 = t516;
    uint64_t q606 = t559;
    uint64_t q607 = t529;
    uint64_t q608 = t572;
    uint64_t q609 = t557;
    uint64_t q610 = t570;
    for (size_t i = 0; i < 3; i++) {
        const uint64_t v611 = p0[i + 446];
        const uint64_t t612 = v611 ^ r[limb + i + 220], t613 = q585 ^ q586;
        const uint64_t t614 = t613 ^ r[2 * limb + i + 220], t615 = p_y1[i + 448] ^ p0[i + 448];
        const uint64_t t616 = t615 ^ p3[i + 442], t617 = p_y2[i + 448] ^ p0[i + 442], t618 = t616 ^ t617;
        const uint64_t t619 = t618 ^ q587, t620 = p_y3[i + 449] ^ p0[i + 449], t621 = t620 ^ p3[i + 437];
        const uint64_t t622 = p_y4[i + 449] ^ p0[i + 437], t623 = t621 ^ t622, t624 = t623 ^ q588;
        const uint64_t t625 = t624 ^ q589, t626 = t625 ^ q590;
        const uint64_t t627 = q585 ^ t626, t628 = t619 ^ t627, t629 = t628 ^ q591;
        const uint64_t t630 = t616 ^ t627, t631 = t629 ^ t630, t632 = t631 ^ q592, t633 = t632 ^ q593;
        const uint64_t t634 = t621 ^ t627, t635 = t634 ^ q594, t636 = t635 ^ q595, t637 = t636 ^ q596;
        const uint64_t t638 = t637 ^ q597, t639 = t638 ^ q598;
        const uint64_t t640 = q586 ^ t639, t641 = t633 ^ t640, t642 = t641 ^ q599;
        const uint64_t t643 = t629 ^ t642, t644 = t643 ^ r[3 * limb + i + 220];
        const uint64_t t645 = v611 ^ p0123[i + 446], t646 = q585 ^ t645, t647 = t629 ^ t646;
        const uint64_t t648 = t647 ^ r[4 * limb + i + 220], t649 = t642 ^ r[5 * limb + i + 220];
        const uint64_t t650 = q586 ^ r[6 * limb + i + 220];
        r[i + 446] = t612;
        r[limb + i + 446] = t614;
        r[2 * limb + i + 446] = t644;
        r[3 * limb + i + 446] = t648;
        r[4 * limb + i + 446] = t649;
        r[5 * limb + i + 446] = t650;
        q587 = q589;
        q588 = q600;
        q589 = t619;
        q590 = q601;
        q591 = q585;
        q585 = t627;
        q593 = q597;
        q594 = t629;
        q595 = q602;
        q596 = q603;
        q597 = t633;
        q598 = q604;
        q599 = q586;
        q586 = t640;
        q600 = q605;
        q601 = q606;
        q602 = q592;
        q592 = t647;
        q603 = q607;
        q604 = q608;
        q605 = q609;
        q606 = t626;
        q607 = q610;
        q608 = t639;
        q609 = t624;
        q610 = t637;
    }
    /* Word 449 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v651 = p0[449];
    const uint64_t t652 = v651 ^ r[limb + 223], t653 = q585 ^ q586, t654 = t653 ^ r[2 * limb + 223];
    const uint64_t t655 = p_y1[451] ^ p0[451], t656 = t655 ^ p3[445];
    const uint64_t t657 = p_y2[451] ^ p0[445], t658 = t656 ^ t657, t659 = q587 ^ t658;
    const uint64_t t660 = p_y3[452] ^ p3[440], t661 = p_y4[452] ^ p0[440], t662 = t660 ^ t661;
    const uint64_t t663 = q588 ^ t662, t664 = q589 ^ t663, t665 = q590 ^ t664, t666 = q585 ^ t665;
    const uint64_t t667 = t659 ^ t666, t668 = q591 ^ t667;
    const uint64_t t669 = t656 ^ t666, t670 = t668 ^ t669, t671 = q592 ^ t670, t672 = q593 ^ t671;
    const uint64_t t673 = t660 ^ t666, t674 = q594 ^ t673, t675 = q595 ^ t674, t676 = q596 ^ t675;
    const uint64_t t677 = q597 ^ t676, t678 = q598 ^ t677, t679 = q586 ^ t678;
    const uint64_t t680 = t672 ^ t679, t681 = q599 ^ t680;
    const uint64_t t682 = t668 ^ t681, t683 = t682 ^ r[3 * limb + 223];
    const uint64_t t684 = v651 ^ p0123[449], t685 = q585 ^ t684, t686 = t668 ^ t685;
    const uint64_t t687 = t686 ^ r[4 * limb + 223], t688 = t681 ^ r[5 * limb + 223];
    const uint64_t t689 = q586 ^ r[6 * limb + 223];
    r[449] = t652;
    r[limb + 449] = t654;
    r[2 * limb + 449] = t683;
    r[3 * limb + 449] = t687;
    r[4 * limb + 449] = t688;
    r[5 * limb + 449] = t689;
    /* Word 450 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v690 = p0[450];
    const uint64_t t691 = v690 ^ r[limb + 224], t692 = t666 ^ t679, t693 = t692 ^ r[2 * limb + 224];
    const uint64_t v694 = p_y1[452];
    const uint64_t t695 = p_y2[452] ^ p0[446], t696 = v694 ^ t695, t697 = q589 ^ t696;
    const uint64_t t698 = p_y3[453] ^ p3[441], t699 = p_y4[453] ^ p0[441], t700 = t698 ^ t699;
    const uint64_t t701 = q600 ^ t700, t702 = t659 ^ t701, t703 = q601 ^ t702, t704 = t666 ^ t703;
    const uint64_t t705 = t697 ^ t704, t706 = q585 ^ t705;
    const uint64_t t707 = v694 ^ t704, t708 = t706 ^ t707, t709 = t686 ^ t708, t710 = q597 ^ t709;
    const uint64_t t711 = t698 ^ t704, t712 = t668 ^ t711, t713 = q602 ^ t712, t714 = q603 ^ t713;
    const uint64_t t715 = t672 ^ t714, t716 = q604 ^ t715, t717 = t679 ^ t716;
    const uint64_t t718 = t710 ^ t717, t719 = q586 ^ t718;
    const uint64_t t720 = t706 ^ t719, t721 = t720 ^ r[3 * limb + 224];
    const uint64_t t722 = v690 ^ p0123[450], t723 = t666 ^ t722, t724 = t706 ^ t723;
    const uint64_t t725 = t724 ^ r[4 * limb + 224], t726 = t719 ^ r[5 * limb + 224];
    const uint64_t t727 = t679 ^ r[6 * limb + 224];
    r[450] = t691;
    r[limb + 450] = t693;
    r[2 * limb + 450] = t721;
    r[3 * limb + 450] = t725;
    r[4 * limb + 450] = t726;
    r[5 * limb + 450] = t727;
    /* Word 451 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const uint64_t v728 = p0[451];
    const uint64_t t729 = v728 ^ r[limb + 225], t730 = t704 ^ t717, t731 = t730 ^ r[2 * limb + 225];
    const uint64_t v732 = p_y1[453];
    const uint64_t t733 = p_y2[453] ^ p0[447], t734 = v732 ^ t733, t735 = t659 ^ t734;
    const uint64_t t736 = p_y3[454] ^ p3[442], t737 = p_y4[454] ^ p0[442], t738 = t736 ^ t737;
    const uint64_t t739 = q605 ^ t738, t740 = t697 ^ t739, t741 = q606 ^ t740, t742 = t704 ^ t741;
    const uint64_t t743 = t735 ^ t742, t744 = t666 ^ t743;
    const uint64_t t745 = v732 ^ t742, t746 = t744 ^ t745, t747 = t724 ^ t746, t748 = t672 ^ t747;
    const uint64_t t749 = t736 ^ t742, t750 = t706 ^ t749, t751 = q592 ^ t750, t752 = q607 ^ t751;
    const uint64_t t753 = t710 ^ t752, t754 = q608 ^ t753, t755 = t717 ^ t754, t756 = t748 ^ t755;
    const uint64_t t757 = t679 ^ t756, t758 = t744 ^ t757, t759 = t758 ^ r[3 * limb + 225];
    const uint64_t t760 = v728 ^ p0123[451], t761 = t704 ^ t760, t762 = t744 ^ t761;
    const uint64_t t763 = t762 ^ r[4 * limb + 225], t764 = t757 ^ r[5 * limb + 225];
    const uint64_t t765 = t717 ^ r[6 * limb + 225];
    r[451] = t729;
    r[limb + 451] = t731;
    r[2 * limb + 451] = t759;
    r[3 * limb + 451] = t763;
    r[4 * limb + 451] = t764;
    r[5 * limb + 451] = t765;
}

/* out = a * the prepared operand. */
KERNEL void hqc5_rv64_zbc_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    uint64_t *const product = scratch + 4040; /* the plain product: 1802 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_rv64_zbc_mul_prepared_words_901(product, a, prepared, rest);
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
    uint64_t space[5848 + 7 + 32];
    hqc5_rv64_zbc_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_rv64_zbc_wipe_stack(void) {
    volatile uint64_t space[(HQC5_RV64_ZBC_STACK_BOUND(51840, 107456) - 384) / sizeof(uint64_t)];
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
    hqc5_rv64_zbc_touch_stack(HQC5_RV64_ZBC_STACK_BOUND(51840, 107456) - 384);
    hqc5_rv64_zbc_mul_on_stack(out, a, b);
    hqc5_rv64_zbc_wipe_stack();
}

void hqc5_rv64_zbc_mul_scratch(
    uint64_t out[HQC5_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC5_RV64_ZBC_WORDS], const uint64_t b[HQC5_RV64_ZBC_WORDS], void *scratch) {
    hqc5_rv64_zbc_touch_stack(HQC5_RV64_ZBC_STACK_BOUND(0, 59840));
    hqc5_rv64_zbc_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_rv64_zbc_prepare(void *prepared, const uint64_t b[HQC5_RV64_ZBC_WORDS], void *scratch) {
    hqc5_rv64_zbc_touch_stack(HQC5_RV64_ZBC_STACK_BOUND(0, 59840));
    hqc5_rv64_zbc_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_rv64_zbc_mul_prepared(
    uint64_t out[HQC5_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC5_RV64_ZBC_WORDS], const void *prepared, void *scratch) {
    hqc5_rv64_zbc_touch_stack(HQC5_RV64_ZBC_STACK_BOUND(0, 59840));
    hqc5_rv64_zbc_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_rv64_zbc_scratch_bytes(void) {
    return HQC5_RV64_ZBC_SCRATCH_BYTES;
}
