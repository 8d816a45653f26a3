/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa avx2 --lang c --prefix hqc5_avx2
 *   --plan 'unroll(7) > lanes(T4 T3P@128) > T3P > K2^3 > {4 2: K2, 3: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(7) > lanes(T4 T3P@128) > T3P > K2^3 > {4 2: K2, 3: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_AVX2_GF2FORGE_ID) || \
    HQC5_AVX2_BITS != 57637 || \
    HQC5_AVX2_WORDS != 901 || \
    HQC5_AVX2_OUT_WORDS != 901 || \
    HQC5_AVX2_CONSTANT_TIME != 1 || \
    HQC5_AVX2_SCRATCH_BYTES != 82112 || \
    HQC5_AVX2_PREPARED_BYTES != 23040 || \
    HQC5_AVX2_GF2FORGE_ID != 1603828050
#error "hqc5_avx2.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_AVX2_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_AVX2_STACK_BOUND(optimised, unoptimised) (unoptimised)
#endif

#if !defined(__x86_64__) && !defined(__i386__) && !defined(_M_X64) && !defined(_M_IX86)
#error "This code is for x86-64, and the compiler builds for another machine. Generate it with --isa all."
#elif defined(__x86_64__) && !defined(__SSE2__)
#error "This code needs the vector registers, which a flag such as -mgeneral-regs-only forbids. Generate it with --isa all."
#endif
#include <immintrin.h>
#if defined(__clang__) && defined(_MSC_VER) /* clang-cl leaves out what no /arch flag asks for */
#include <smmintrin.h>
#include <wmmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#endif

/* Dirty upper halves would slow the caller's SSE code, and GCC clears them only at -O2 and -O3. */
#define BEFORE_RETURN() _mm256_zeroupper()

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul")))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul"), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
#elif defined(_MSC_VER)
#define KERNEL static __declspec(noinline)
#else
#define KERNEL static
#endif

/* How to read the functions. A pointer counts 64-bit words, and VEC(n) is n vectors.
 * A value's name says where it comes from: v from memory, m from a multiplier, q from an earlier turn of a
 * loop, t from any other operation. In comments, + is XOR. */
#define VEC(n) (4 * (n))
#define ZERO_256() _mm256_setzero_si256()
#define LOAD_256(at) _mm256_loadu_si256((const __m256i *)(const void *)(at))
#define STORE_256(at, x) _mm256_storeu_si256((__m256i *)(void *)(at), x)
#define XOR_256(x, y) _mm256_xor_si256(x, y)
#define AND_256(x, y) _mm256_and_si256(x, y)
#define SHIFT_LEFT_256(x, i) _mm256_slli_epi64(x, i)
#define SHIFT_RIGHT_256(x, i) _mm256_srli_epi64(x, i)
#define UNPACK_LOW_256(x, y) _mm256_unpacklo_epi64(x, y)
#define UNPACK_HIGH_256(x, y) _mm256_unpackhi_epi64(x, y)
#define STRADDLE_256(x, y) _mm256_alignr_epi8(y, x, 8)
#define PICK_PAIRS_256(x, y, i) _mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)
#define JOIN_256(x, y) _mm256_inserti128_si256(_mm256_castsi128_si256(x), y, 1)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_avx2_last_bits[4] = {
    0x0000001fffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 4-way: 901 words to 7 rows of 232, padded with zeros.
 * The limbs of x have 226, 226, 226, 223 words.
 *   row0 = x0
 *   row1 = x3
 *   row2 = x0 + x1 + x2 + x3
 *   row3 = x0 + (x1 << 1) + (x2 << 2) + (x3 << 3)
 *   row4 = x3 + (x2 << 1) + (x1 << 2) + (x0 << 3)
 *   row5 = x0 + (x1 << 2) + (x2 << 4) + (x3 << 6)
 *   row6 = x3 + (x2 << 2) + (x1 << 4) + (x0 << 6)
 * Distances count words. */
KERNEL void hqc5_avx2_evaluate_t4_901(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(56) + 2, /* from one limb to the next: 226 words */
        row = VEC(58), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1, x2,
     * x3. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 3 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v0, v2);
    const __m256i v4 = LOAD_256(x + 2 * limb);
    const __m256i t5 = XOR_256(v1, XOR_256(t3, v4));
    const __m256i t6 = ZERO_256();
    const __m256i t7 = PICK_PAIRS_256(t6, v2, 0x01);
    const __m256i t8 = XOR_256(v0, STRADDLE_256(t7, v2));
    const __m256i t9 = PICK_PAIRS_256(t6, v4, 0x01);
    const __m256i t10 = XOR_256(t8, t9);
    const __m256i t11 = XOR_256(t10, STRADDLE_256(t6, PICK_PAIRS_256(t6, v1, 0x01)));
    const __m256i t12 = XOR_256(t7, XOR_256(v1, STRADDLE_256(t9, v4)));
    const __m256i t13 = XOR_256(t12, STRADDLE_256(t6, PICK_PAIRS_256(t6, v0, 0x01)));
    const __m256i t14 = XOR_256(v0, t7), t15 = XOR_256(v1, t9);
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t5);
    STORE_256(rows + 3 * row, t11);
    STORE_256(rows + 4 * row, t13);
    STORE_256(rows + 5 * row, t14);
    STORE_256(rows + 6 * row, t15);
    /* Vector 1 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x3. */
    const __m256i v16 = LOAD_256(x + VEC(1)), v17 = LOAD_256(x + 3 * limb + VEC(1));
    const __m256i t18 = XOR_256(XOR_256(v16, LOAD_256(x + limb + VEC(1))), LOAD_256(x + 2 * limb + VEC(1)));
    const __m256i t19 = XOR_256(v17, t18), t20 = XOR_256(v16, LOAD_256(x + limb + 3));
    const __m256i v21 = LOAD_256(x + 2 * limb + 2);
    const __m256i t22 = XOR_256(XOR_256(t20, v21), LOAD_256(x + 3 * limb + 1));
    const __m256i t23 = XOR_256(v17, LOAD_256(x + 2 * limb + 3));
    const __m256i v24 = LOAD_256(x + limb + 2);
    const __m256i t25 = XOR_256(XOR_256(t23, v24), LOAD_256(x + 1));
    const __m256i t26 = XOR_256(XOR_256(v16, v24), LOAD_256(x + 2 * limb));
    const __m256i v27 = LOAD_256(x + 3 * limb);
    const __m256i t28 = ZERO_256();
    const __m256i t29 = XOR_256(t26, PICK_PAIRS_256(t28, v27, 0x01));
    const __m256i t30 = XOR_256(XOR_256(v17, v21), LOAD_256(x + limb));
    const __m256i t31 = XOR_256(t30, PICK_PAIRS_256(t28, LOAD_256(x), 0x01));
    STORE_256(rows + VEC(1), v16);
    STORE_256(rows + row + VEC(1), v17);
    STORE_256(rows + 2 * row + VEC(1), t19);
    STORE_256(rows + 3 * row + VEC(1), t22);
    STORE_256(rows + 4 * row + VEC(1), t25);
    STORE_256(rows + 5 * row + VEC(1), t29);
    STORE_256(rows + 6 * row + VEC(1), t31);
    /* Vectors 2 to 53 of row0, row1, row2, row3, row4, row5, row6, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const __m256i v32 = LOAD_256(x + VEC(2 * i) + VEC(2));
        const __m256i v33 = LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i v34 = LOAD_256(x + limb + VEC(2 * i) + VEC(2));
        const __m256i t35 = XOR_256(v32, v34);
        const __m256i v36 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t37 = XOR_256(v33, XOR_256(t35, v36));
        const __m256i t38 = XOR_256(v32, LOAD_256(x + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v39 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t40 = XOR_256(XOR_256(t38, v39), LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t41 = XOR_256(v33, LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v42 = LOAD_256(x + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t43 = XOR_256(XOR_256(t41, v42), LOAD_256(x + VEC(2 * i) + VEC(1) + 1));
        const __m256i t44 = XOR_256(XOR_256(v32, v42), LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t45 = XOR_256(t44, LOAD_256(x + 3 * limb + VEC(2 * i) + 2));
        const __m256i t46 = XOR_256(XOR_256(v33, v39), LOAD_256(x + limb + VEC(2 * i) + VEC(1)));
        const __m256i t47 = XOR_256(t46, LOAD_256(x + VEC(2 * i) + 2));
        STORE_256(rows + VEC(2 * i) + VEC(2), v32);
        STORE_256(rows + row + VEC(2 * i) + VEC(2), v33);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(2), t37);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(2), t40);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(2), t43);
        STORE_256(rows + 5 * row + VEC(2 * i) + VEC(2), t45);
        STORE_256(rows + 6 * row + VEC(2 * i) + VEC(2), t47);
        const __m256i v48 = LOAD_256(x + VEC(2 * i) + VEC(3));
        const __m256i v49 = LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t50 = XOR_256(v48, LOAD_256(x + limb + VEC(2 * i) + VEC(3)));
        const __m256i t51 = XOR_256(v49, XOR_256(t50, LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(3))));
        const __m256i t52 = XOR_256(v48, LOAD_256(x + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v53 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t54 = XOR_256(XOR_256(t52, v53), LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t55 = XOR_256(v49, LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v56 = LOAD_256(x + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t57 = XOR_256(XOR_256(t55, v56), LOAD_256(x + VEC(2 * i) + VEC(2) + 1));
        const __m256i t58 = XOR_256(v36, XOR_256(v48, v56));
        const __m256i t59 = XOR_256(t58, LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t60 = XOR_256(XOR_256(v34, XOR_256(v49, v53)), LOAD_256(x + VEC(2 * i) + VEC(1) + 2));
        STORE_256(rows + VEC(2 * i) + VEC(3), v48);
        STORE_256(rows + row + VEC(2 * i) + VEC(3), v49);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(3), t51);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(3), t54);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(3), t57);
        STORE_256(rows + 5 * row + VEC(2 * i) + VEC(3), t59);
        STORE_256(rows + 6 * row + VEC(2 * i) + VEC(3), t60);
    }
    /* Vector 54 of row0, row1, row2, row3, row4, row5, row6. */
    const __m256i v61 = LOAD_256(x + VEC(54)), v62 = LOAD_256(x + 3 * limb + VEC(54));
    const __m256i t63 = XOR_256(v61, LOAD_256(x + limb + VEC(54)));
    const __m256i t64 = XOR_256(v62, XOR_256(t63, LOAD_256(x + 2 * limb + VEC(54))));
    const __m256i t65 = XOR_256(v61, LOAD_256(x + limb + VEC(53) + 3));
    const __m256i v66 = LOAD_256(x + 2 * limb + VEC(53) + 2);
    const __m256i t67 = XOR_256(XOR_256(t65, v66), LOAD_256(x + 3 * limb + VEC(53) + 1));
    const __m256i t68 = XOR_256(v62, LOAD_256(x + 2 * limb + VEC(53) + 3));
    const __m256i v69 = LOAD_256(x + limb + VEC(53) + 2);
    const __m256i t70 = XOR_256(XOR_256(t68, v69), LOAD_256(x + VEC(53) + 1));
    const __m256i t71 = XOR_256(XOR_256(v61, v69), LOAD_256(x + 2 * limb + VEC(53)));
    const __m256i t72 = XOR_256(t71, LOAD_256(x + 3 * limb + VEC(52) + 2));
    const __m256i t73 = XOR_256(XOR_256(v62, v66), LOAD_256(x + limb + VEC(53)));
    const __m256i t74 = XOR_256(t73, LOAD_256(x + VEC(52) + 2));
    STORE_256(rows + VEC(54), v61);
    STORE_256(rows + row + VEC(54), v62);
    STORE_256(rows + 2 * row + VEC(54), t64);
    STORE_256(rows + 3 * row + VEC(54), t67);
    STORE_256(rows + 4 * row + VEC(54), t70);
    STORE_256(rows + 5 * row + VEC(54), t72);
    STORE_256(rows + 6 * row + VEC(54), t74);
    /* Vector 55 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const __m256i v75 = LOAD_256(x + VEC(55));
    const __m256i t76 = JOIN_256(LOAD_128(x + 3 * limb + VEC(55)), LOAD_MASKED_128(x + 3 * limb + VEC(55) + 2, 2));
    const __m256i t77 = XOR_256(v75, LOAD_256(x + limb + VEC(55)));
    const __m256i t78 = XOR_256(t76, XOR_256(t77, LOAD_256(x + 2 * limb + VEC(55))));
    const __m256i t79 = XOR_256(v75, LOAD_256(x + limb + VEC(54) + 3));
    const __m256i v80 = LOAD_256(x + 2 * limb + VEC(54) + 2);
    const __m256i t81 = XOR_256(XOR_256(t79, v80), LOAD_256(x + 3 * limb + VEC(54) + 1));
    const __m256i t82 = XOR_256(t76, LOAD_256(x + 2 * limb + VEC(54) + 3));
    const __m256i v83 = LOAD_256(x + limb + VEC(54) + 2);
    const __m256i t84 = XOR_256(XOR_256(t82, v83), LOAD_256(x + VEC(54) + 1));
    const __m256i t85 = XOR_256(XOR_256(v75, v83), LOAD_256(x + 2 * limb + VEC(54)));
    const __m256i t86 = XOR_256(t85, LOAD_256(x + 3 * limb + VEC(53) + 2));
    const __m256i t87 = XOR_256(XOR_256(t76, v80), LOAD_256(x + limb + VEC(54)));
    const __m256i t88 = XOR_256(t87, LOAD_256(x + VEC(53) + 2));
    STORE_256(rows + VEC(55), v75);
    STORE_256(rows + row + VEC(55), t76);
    STORE_256(rows + 2 * row + VEC(55), t78);
    STORE_256(rows + 3 * row + VEC(55), t81);
    STORE_256(rows + 4 * row + VEC(55), t84);
    STORE_256(rows + 5 * row + VEC(55), t86);
    STORE_256(rows + 6 * row + VEC(55), t88);
    /* Vectors 56 to 57 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const __m256i t89 = WIDEN_256(LOAD_128(x + VEC(56)));
    const __m256i t90 = XOR_256(t89, WIDEN_256(LOAD_128(x + limb + VEC(56))));
    const __m256i t91 = XOR_256(t90, WIDEN_256(LOAD_128(x + 2 * limb + VEC(56))));
    const __m256i t92 = JOIN_256(LOAD_128(x + limb + VEC(55) + 3), LOAD_MASKED_128(x + limb + VEC(56) + 1, 2));
    const __m256i t93 = XOR_256(t89, t92);
    const __m256i v94 = LOAD_256(x + 2 * limb + VEC(55) + 2);
    const __m256i t95 = XOR_256(t93, v94);
    const __m256i t96 = XOR_256(t95, WIDEN_256(LOAD_128(x + 3 * limb + VEC(55) + 1)));
    const __m256i t97 = JOIN_256(LOAD_128(x + 2 * limb + VEC(55) + 3), LOAD_MASKED_128(x + 2 * limb + VEC(56) + 1, 2));
    const __m256i v98 = LOAD_256(x + limb + VEC(55) + 2);
    const __m256i t99 = XOR_256(XOR_256(t97, v98), LOAD_256(x + VEC(55) + 1));
    const __m256i t100 = XOR_256(XOR_256(t89, v98), LOAD_256(x + 2 * limb + VEC(55)));
    const __m256i t101 = XOR_256(t100, LOAD_256(x + 3 * limb + VEC(54) + 2));
    const __m256i t102 = XOR_256(XOR_256(v94, LOAD_256(x + limb + VEC(55))), LOAD_256(x + VEC(54) + 2));
    STORE_256(rows + VEC(56), t89);
    STORE_256(rows + row + VEC(56), ZERO_256());
    STORE_256(rows + 2 * row + VEC(56), t91);
    STORE_256(rows + 3 * row + VEC(56), t96);
    STORE_256(rows + 4 * row + VEC(56), t99);
    STORE_256(rows + 5 * row + VEC(56), t101);
    STORE_256(rows + 6 * row + VEC(56), t102);
    const __m256i t103 = WIDEN_256(LOAD_MASKED_128(x + VEC(56) + 1, 2));
    const __m256i t104 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(56)));
    const __m256i t105 = XOR_256(t104, WIDEN_256(LOAD_MASKED_128(x + 3 * limb + VEC(55) + 2, 2)));
    const __m256i t106 = XOR_256(WIDEN_256(LOAD_128(x + limb + VEC(56))), LOAD_256(x + VEC(55) + 2));
    const __m256i t107 = ZERO_256();
    STORE_256(rows + VEC(57), t107);
    STORE_256(rows + row + VEC(57), t107);
    STORE_256(rows + 2 * row + VEC(57), t107);
    STORE_256(rows + 3 * row + VEC(57), t107);
    STORE_256(rows + 4 * row + VEC(57), t103);
    STORE_256(rows + 5 * row + VEC(57), t105);
    STORE_256(rows + 6 * row + VEC(57), t106);
}

/* Toom-Cook 3-way at the papers' points: 232 words to 5 rows of 80, padded with zeros.
 * The limbs of x have 78, 78, 76 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 2) + (x2 << 4)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc5_avx2_evaluate_t3p_232_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(19) + 2, /* from one limb to the next: 78 words */
        row = VEC(20), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 2 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v1, XOR_256(v0, v2));
    const __m256i t4 = PICK_PAIRS_256(ZERO_256(), v2, 0x01);
    const __m256i t5 = XOR_256(v0, t4), t6 = XOR_256(t3, t4);
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t3);
    STORE_256(rows + 3 * row, t5);
    STORE_256(rows + 4 * row, t6);
    /* Vectors 1 to 16 of row0, row1, row2, row3, row4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v7 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i v8 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t9 = XOR_256(v8, XOR_256(v7, LOAD_256(x + limb + VEC(4 * i) + VEC(1))));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 2), LOAD_256(x + 2 * limb + VEC(4 * i)));
        const __m256i t11 = XOR_256(v7, t10), t12 = XOR_256(t9, t10);
        STORE_256(rows + VEC(4 * i) + VEC(1), v7);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v8);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), t12);
        const __m256i v13 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i v14 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t15 = XOR_256(v14, XOR_256(v13, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        const __m256i t16 = XOR_256(v8, LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t17 = XOR_256(v13, t16), t18 = XOR_256(t15, t16);
        STORE_256(rows + VEC(4 * i) + VEC(2), v13);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t15);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), t18);
        const __m256i v19 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t21 = XOR_256(v20, XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        const __m256i t22 = XOR_256(v14, LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t23 = XOR_256(v19, t22), t24 = XOR_256(t21, t22);
        STORE_256(rows + VEC(4 * i) + VEC(3), v19);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v20);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t21);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t23);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), t24);
        const __m256i v25 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i v26 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t27 = XOR_256(v26, XOR_256(v25, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        const __m256i t28 = XOR_256(v20, LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t29 = XOR_256(v25, t28), t30 = XOR_256(t27, t28);
        STORE_256(rows + VEC(4 * i) + VEC(4), v25);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), v26);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), t27);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t29);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), t30);
    }
    /* Vectors 17 to 19 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v31 = LOAD_256(x + VEC(17)), v32 = LOAD_256(x + 2 * limb + VEC(17));
    const __m256i t33 = XOR_256(v32, XOR_256(v31, LOAD_256(x + limb + VEC(17))));
    const __m256i t34 = XOR_256(LOAD_256(x + limb + VEC(16) + 2), LOAD_256(x + 2 * limb + VEC(16)));
    const __m256i t35 = XOR_256(v31, t34), t36 = XOR_256(t33, t34);
    STORE_256(rows + VEC(17), v31);
    STORE_256(rows + row + VEC(17), v32);
    STORE_256(rows + 2 * row + VEC(17), t33);
    STORE_256(rows + 3 * row + VEC(17), t35);
    STORE_256(rows + 4 * row + VEC(17), t36);
    const __m256i v37 = LOAD_256(x + VEC(18)), v38 = LOAD_256(x + 2 * limb + VEC(18));
    const __m256i t39 = XOR_256(v38, XOR_256(v37, LOAD_256(x + limb + VEC(18))));
    const __m256i t40 = XOR_256(LOAD_256(x + limb + VEC(17) + 2), LOAD_256(x + 2 * limb + VEC(17)));
    const __m256i t41 = XOR_256(v37, t40), t42 = XOR_256(t39, t40);
    STORE_256(rows + VEC(18), v37);
    STORE_256(rows + row + VEC(18), v38);
    STORE_256(rows + 2 * row + VEC(18), t39);
    STORE_256(rows + 3 * row + VEC(18), t41);
    STORE_256(rows + 4 * row + VEC(18), t42);
    const __m256i t43 = WIDEN_256(LOAD_128(x + VEC(19)));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_128(x + limb + VEC(19))));
    const __m256i t45 = XOR_256(LOAD_256(x + limb + VEC(18) + 2), LOAD_256(x + 2 * limb + VEC(18)));
    const __m256i t46 = XOR_256(t43, t45), t47 = XOR_256(t44, t45);
    STORE_256(rows + VEC(19), t43);
    STORE_256(rows + row + VEC(19), ZERO_256());
    STORE_256(rows + 2 * row + VEC(19), t44);
    STORE_256(rows + 3 * row + VEC(19), t46);
    STORE_256(rows + 4 * row + VEC(19), t47);
}

/* Zero 80 words: the rows of the idle lanes. */
KERNEL void hqc5_avx2_clear_80(uint64_t *rows) {
    /* Vectors 0 to 19 of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_256(rows + VEC(3), ZERO_256());
    STORE_256(rows + VEC(4), ZERO_256());
    STORE_256(rows + VEC(5), ZERO_256());
    STORE_256(rows + VEC(6), ZERO_256());
    STORE_256(rows + VEC(7), ZERO_256());
    STORE_256(rows + VEC(8), ZERO_256());
    STORE_256(rows + VEC(9), ZERO_256());
    STORE_256(rows + VEC(10), ZERO_256());
    STORE_256(rows + VEC(11), ZERO_256());
    STORE_256(rows + VEC(12), ZERO_256());
    STORE_256(rows + VEC(13), ZERO_256());
    STORE_256(rows + VEC(14), ZERO_256());
    STORE_256(rows + VEC(15), ZERO_256());
    STORE_256(rows + VEC(16), ZERO_256());
    STORE_256(rows + VEC(17), ZERO_256());
    STORE_256(rows + VEC(18), ZERO_256());
    STORE_256(rows + VEC(19), ZERO_256());
}

/* Put each of 4 rows of 80 words in a lane. */
KERNEL void hqc5_avx2_to_lanes_80(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(20), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 20; i++) {
        const __m256i t0 = JOIN_256(LOAD_128(source + VEC(i)), LOAD_128(source + 2 * row + VEC(i)));
        const __m256i t1 = JOIN_256(LOAD_128(source + row + VEC(i)), LOAD_128(source + 3 * row + VEC(i)));
        const __m256i t2 = UNPACK_LOW_256(t0, t1);
        const __m256i t3 = UNPACK_HIGH_256(t0, t1);
        const __m256i t4 = JOIN_256(LOAD_128(source + VEC(i) + 2), LOAD_128(source + 2 * row + VEC(i) + 2));
        const __m256i t5 = JOIN_256(LOAD_128(source + row + VEC(i) + 2), LOAD_128(source + 3 * row + VEC(i) + 2));
        const __m256i t6 = UNPACK_LOW_256(t4, t5);
        const __m256i t7 = UNPACK_HIGH_256(t4, t5);
        STORE_256(target + i * square, t2);
        STORE_256(target + i * square + VEC(1), t3);
        STORE_256(target + i * square + VEC(2), t6);
        STORE_256(target + i * square + VEC(3), t7);
    }
}

/* r = a * b, of 7 words in each of 4 lanes, by K2 > {4 2: K2, 3: K3}, in registers. r is 14 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0, of 2 vectors, by K2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = XOR_256(t9, UNPACK_LOW_256(t16, t17)), t19 = XOR_256(t8, t18);
    const __m256i t20 = UNPACK_HIGH_256(t16, t17);
    const __m256i t21 = XOR_256(t20, t18), t22 = XOR_256(v0, v10);
    const __m256i t23 = XOR_256(v1, v11);
    STORE_256(parking, t22);
    const __m128i v24 = LOAD_128(parked + 2);
    STORE_256(parking, t23);
    const __m128i v25 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v24, v25, 0x00));
    const __m128i t26 = LOW_HALF_128(t22), t27 = LOW_HALF_128(t23);
    const __m256i t28 = JOIN_256(CLMUL_128(t26, t27, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v24, v25, 0x11));
    const __m256i t29 = JOIN_256(CLMUL_128(t26, t27, 0x11), LOAD_128(parked));
    const __m256i t30 = XOR_256(UNPACK_LOW_256(t28, t29), t19);
    STORE_256(r + VEC(1), t30);
    const __m256i t31 = XOR_256(UNPACK_HIGH_256(t28, t29), t21);
    /* Sub-product p0/p1, of 2 vectors, by K2. */
    const __m256i v32 = LOAD_256(a + VEC(2)), v33 = LOAD_256(b + VEC(2));
    const __m128i v34 = LOAD_128(a + VEC(2) + 2), v35 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v34, v35, 0x00));
    const __m128i t36 = LOW_HALF_128(v32), t37 = LOW_HALF_128(v33);
    const __m256i t38 = JOIN_256(CLMUL_128(t36, t37, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v34, v35, 0x11));
    const __m256i t39 = JOIN_256(CLMUL_128(t36, t37, 0x11), LOAD_128(parked));
    const __m256i t40 = UNPACK_LOW_256(t38, t39);
    const __m256i t41 = XOR_256(t31, t40), t42 = XOR_256(t8, t41);
    const __m256i t43 = UNPACK_HIGH_256(t38, t39);
    const __m256i v44 = LOAD_256(a + VEC(3)), v45 = LOAD_256(b + VEC(3));
    const __m128i v46 = LOAD_128(a + VEC(3) + 2), v47 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v46, v47, 0x00));
    const __m128i t48 = LOW_HALF_128(v44), t49 = LOW_HALF_128(v45);
    const __m256i t50 = JOIN_256(CLMUL_128(t48, t49, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v46, v47, 0x11));
    const __m256i t51 = JOIN_256(CLMUL_128(t48, t49, 0x11), LOAD_128(parked));
    const __m256i t52 = UNPACK_LOW_256(t50, t51);
    const __m256i t53 = XOR_256(t43, t52), t54 = XOR_256(t40, t53);
    const __m256i t55 = UNPACK_HIGH_256(t50, t51);
    const __m256i t56 = XOR_256(t55, t53), t57 = XOR_256(v32, v44);
    const __m256i t58 = XOR_256(v33, v45);
    STORE_256(parking, t57);
    const __m128i v59 = LOAD_128(parked + 2);
    STORE_256(parking, t58);
    const __m128i v60 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v59, v60, 0x00));
    const __m128i t61 = LOW_HALF_128(t57), t62 = LOW_HALF_128(t58);
    const __m256i t63 = JOIN_256(CLMUL_128(t61, t62, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v59, v60, 0x11));
    const __m256i t64 = JOIN_256(CLMUL_128(t61, t62, 0x11), LOAD_128(parked));
    const __m256i t65 = XOR_256(t20, XOR_256(UNPACK_LOW_256(t63, t64), t54)), t66 = XOR_256(t30, t65);
    const __m256i t67 = XOR_256(t55, t65), t68 = XOR_256(UNPACK_HIGH_256(t63, t64), t56);
    const __m256i t69 = XOR_256(t68, t41);
    /* Sub-product p0/p01, of 2 vectors, by K2. */
    const __m256i t70 = XOR_256(v0, v32), t71 = XOR_256(v1, v33);
    STORE_256(parking, t70);
    const __m128i v72 = LOAD_128(parked + 2);
    STORE_256(parking, t71);
    const __m128i v73 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v72, v73, 0x00));
    const __m128i t74 = LOW_HALF_128(t70), t75 = LOW_HALF_128(t71);
    const __m256i t76 = JOIN_256(CLMUL_128(t74, t75, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v72, v73, 0x11));
    const __m256i t77 = JOIN_256(CLMUL_128(t74, t75, 0x11), LOAD_128(parked));
    const __m256i t78 = UNPACK_LOW_256(t76, t77);
    const __m256i t79 = XOR_256(t78, t42);
    STORE_256(r + VEC(2), t79);
    const __m256i t80 = UNPACK_HIGH_256(t76, t77);
    const __m256i t81 = XOR_256(v10, v44), t82 = XOR_256(v11, v45);
    STORE_256(parking, t81);
    const __m128i v83 = LOAD_128(parked + 2);
    STORE_256(parking, t82);
    const __m128i v84 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v83, v84, 0x00));
    const __m128i t85 = LOW_HALF_128(t81), t86 = LOW_HALF_128(t82);
    const __m256i t87 = JOIN_256(CLMUL_128(t85, t86, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v83, v84, 0x11));
    const __m256i t88 = JOIN_256(CLMUL_128(t85, t86, 0x11), LOAD_128(parked));
    const __m256i t89 = XOR_256(t80, UNPACK_LOW_256(t87, t88)), t90 = XOR_256(t78, t89);
    const __m256i t91 = UNPACK_HIGH_256(t87, t88);
    const __m256i t92 = XOR_256(t91, t89), t93 = XOR_256(t91, t67);
    const __m256i t94 = XOR_256(t70, t81), t95 = XOR_256(t71, t82);
    STORE_256(parking, t94);
    const __m128i v96 = LOAD_128(parked + 2);
    STORE_256(parking, t95);
    const __m128i v97 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v96, v97, 0x00));
    const __m128i t98 = LOW_HALF_128(t94), t99 = LOW_HALF_128(t95);
    const __m256i t100 = JOIN_256(CLMUL_128(t98, t99, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v96, v97, 0x11));
    const __m256i t101 = JOIN_256(CLMUL_128(t98, t99, 0x11), LOAD_128(parked));
    const __m256i t102 = XOR_256(XOR_256(UNPACK_LOW_256(t100, t101), t90), t66);
    STORE_256(r + VEC(3), t102);
    const __m256i t103 = XOR_256(XOR_256(UNPACK_HIGH_256(t100, t101), t92), t69);
    /* Sub-product p1, of 3 vectors, by K3. */
    const __m256i v104 = LOAD_256(a + VEC(4)), v105 = LOAD_256(b + VEC(4));
    const __m128i v106 = LOAD_128(a + VEC(4) + 2), v107 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v106, v107, 0x00));
    const __m128i t108 = LOW_HALF_128(v104), t109 = LOW_HALF_128(v105);
    const __m256i t110 = JOIN_256(CLMUL_128(t108, t109, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v106, v107, 0x11));
    const __m256i t111 = JOIN_256(CLMUL_128(t108, t109, 0x11), LOAD_128(parked));
    const __m256i t112 = UNPACK_LOW_256(t110, t111);
    const __m256i t113 = XOR_256(t103, t112), t114 = XOR_256(t8, t113);
    const __m256i t115 = UNPACK_HIGH_256(t110, t111);
    const __m256i v116 = LOAD_256(a + VEC(5)), v117 = LOAD_256(b + VEC(5));
    const __m128i v118 = LOAD_128(a + VEC(5) + 2), v119 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v118, v119, 0x00));
    const __m128i t120 = LOW_HALF_128(v116), t121 = LOW_HALF_128(v117);
    const __m256i t122 = JOIN_256(CLMUL_128(t120, t121, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v118, v119, 0x11));
    const __m256i t123 = JOIN_256(CLMUL_128(t120, t121, 0x11), LOAD_128(parked));
    const __m256i t124 = XOR_256(t115, UNPACK_LOW_256(t122, t123)), t125 = XOR_256(t112, t124);
    const __m256i t126 = UNPACK_HIGH_256(t122, t123);
    const __m256i v127 = LOAD_256(a + VEC(6)), v128 = LOAD_256(b + VEC(6));
    const __m128i v129 = LOAD_128(a + VEC(6) + 2), v130 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v129, v130, 0x00));
    const __m128i t131 = LOW_HALF_128(v127), t132 = LOW_HALF_128(v128);
    const __m256i t133 = JOIN_256(CLMUL_128(t131, t132, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v129, v130, 0x11));
    const __m256i t134 = JOIN_256(CLMUL_128(t131, t132, 0x11), LOAD_128(parked));
    const __m256i t135 = XOR_256(t126, UNPACK_LOW_256(t133, t134));
    const __m256i t136 = XOR_256(t112, XOR_256(t124, t135));
    const __m256i t137 = UNPACK_HIGH_256(t133, t134);
    const __m256i t138 = XOR_256(t137, t135), t139 = XOR_256(t124, t138);
    STORE_256(r + VEC(13), t137);
    const __m256i t140 = XOR_256(v104, v116), t141 = XOR_256(v105, v117);
    STORE_256(parking, t140);
    const __m128i v142 = LOAD_128(parked + 2);
    STORE_256(parking, t141);
    const __m128i v143 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v142, v143, 0x00));
    const __m128i t144 = LOW_HALF_128(t140), t145 = LOW_HALF_128(t141);
    const __m256i t146 = JOIN_256(CLMUL_128(t144, t145, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v142, v143, 0x11));
    const __m256i t147 = JOIN_256(CLMUL_128(t144, t145, 0x11), LOAD_128(parked));
    const __m256i t148 = XOR_256(t93, XOR_256(UNPACK_LOW_256(t146, t147), t125));
    const __m256i t149 = XOR_256(t30, t148), t150 = XOR_256(t137, t148);
    const __m256i t151 = XOR_256(UNPACK_HIGH_256(t146, t147), t136), t152 = XOR_256(v104, v127);
    const __m256i t153 = XOR_256(v105, v128);
    STORE_256(parking, t152);
    const __m128i v154 = LOAD_128(parked + 2);
    STORE_256(parking, t153);
    const __m128i v155 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v154, v155, 0x00));
    const __m128i t156 = LOW_HALF_128(t152), t157 = LOW_HALF_128(t153);
    const __m256i t158 = JOIN_256(CLMUL_128(t156, t157, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v154, v155, 0x11));
    const __m256i t159 = JOIN_256(CLMUL_128(t156, t157, 0x11), LOAD_128(parked));
    const __m256i t160 = XOR_256(t68, XOR_256(UNPACK_LOW_256(t158, t159), t151));
    const __m256i t161 = XOR_256(t79, t160), t162 = XOR_256(UNPACK_HIGH_256(t158, t159), t139);
    const __m256i t163 = XOR_256(v116, v127), t164 = XOR_256(v117, v128);
    STORE_256(parking, t163);
    const __m128i v165 = LOAD_128(parked + 2);
    STORE_256(parking, t164);
    const __m128i v166 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v165, v166, 0x00));
    const __m128i t167 = LOW_HALF_128(t163), t168 = LOW_HALF_128(t164);
    const __m256i t169 = JOIN_256(CLMUL_128(t167, t168, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v165, v166, 0x11));
    const __m256i t170 = JOIN_256(CLMUL_128(t167, t168, 0x11), LOAD_128(parked));
    const __m256i t171 = XOR_256(t55, XOR_256(UNPACK_LOW_256(t169, t170), t162));
    const __m256i t172 = XOR_256(t102, t171);
    STORE_256(r + VEC(11), XOR_256(t55, t171));
    const __m256i t173 = XOR_256(UNPACK_HIGH_256(t169, t170), t138), t174 = XOR_256(t173, t113);
    STORE_256(r + VEC(12), t173);
    /* Sub-product p01/p0, of 2 vectors, by K2. */
    const __m256i t175 = XOR_256(v0, v104), t176 = XOR_256(v1, v105);
    STORE_256(parking, t175);
    const __m128i v177 = LOAD_128(parked + 2);
    STORE_256(parking, t176);
    const __m128i v178 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v177, v178, 0x00));
    const __m128i t179 = LOW_HALF_128(t175), t180 = LOW_HALF_128(t176);
    const __m256i t181 = JOIN_256(CLMUL_128(t179, t180, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v177, v178, 0x11));
    const __m256i t182 = JOIN_256(CLMUL_128(t179, t180, 0x11), LOAD_128(parked));
    const __m256i t183 = UNPACK_LOW_256(t181, t182);
    STORE_256(r + VEC(4), XOR_256(t183, t114));
    const __m256i t184 = UNPACK_HIGH_256(t181, t182);
    const __m256i t185 = XOR_256(v10, v116), t186 = XOR_256(v11, v117);
    STORE_256(parking, t185);
    const __m128i v187 = LOAD_128(parked + 2);
    STORE_256(parking, t186);
    const __m128i v188 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v187, v188, 0x00));
    const __m128i t189 = LOW_HALF_128(t185), t190 = LOW_HALF_128(t186);
    const __m256i t191 = JOIN_256(CLMUL_128(t189, t190, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v187, v188, 0x11));
    const __m256i t192 = JOIN_256(CLMUL_128(t189, t190, 0x11), LOAD_128(parked));
    const __m256i t193 = XOR_256(t184, UNPACK_LOW_256(t191, t192)), t194 = XOR_256(t183, t193);
    const __m256i t195 = UNPACK_HIGH_256(t191, t192);
    const __m256i t196 = XOR_256(t195, t193), t197 = XOR_256(t175, t185);
    const __m256i t198 = XOR_256(t176, t186);
    STORE_256(parking, t197);
    const __m128i v199 = LOAD_128(parked + 2);
    STORE_256(parking, t198);
    const __m128i v200 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v199, v200, 0x00));
    const __m128i t201 = LOW_HALF_128(t197), t202 = LOW_HALF_128(t198);
    const __m256i t203 = JOIN_256(CLMUL_128(t201, t202, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v199, v200, 0x11));
    const __m256i t204 = JOIN_256(CLMUL_128(t201, t202, 0x11), LOAD_128(parked));
    const __m256i t205 = XOR_256(UNPACK_LOW_256(t203, t204), t194);
    STORE_256(r + VEC(5), XOR_256(t205, t149));
    const __m256i t206 = XOR_256(UNPACK_HIGH_256(t203, t204), t196);
    /* Sub-product p01/p1, of 2 vectors, by K2. */
    const __m256i t207 = XOR_256(v32, v127), t208 = XOR_256(v33, v128);
    STORE_256(parking, t207);
    const __m128i v209 = LOAD_128(parked + 2);
    STORE_256(parking, t208);
    const __m128i v210 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v209, v210, 0x00));
    const __m128i t211 = LOW_HALF_128(t207), t212 = LOW_HALF_128(t208);
    const __m256i t213 = JOIN_256(CLMUL_128(t211, t212, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v209, v210, 0x11));
    const __m256i t214 = JOIN_256(CLMUL_128(t211, t212, 0x11), LOAD_128(parked));
    const __m256i t215 = UNPACK_LOW_256(t213, t214);
    const __m256i t216 = XOR_256(t206, t215), t217 = XOR_256(t183, t216);
    const __m256i t218 = XOR_256(t52, UNPACK_HIGH_256(t213, t214)), t219 = XOR_256(t215, t218);
    const __m256i t220 = XOR_256(t55, t218), t221 = XOR_256(v44, t207);
    const __m256i t222 = XOR_256(v45, t208);
    STORE_256(parking, t221);
    const __m128i v223 = LOAD_128(parked + 2);
    STORE_256(parking, t222);
    const __m128i v224 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v223, v224, 0x00));
    const __m128i t225 = LOW_HALF_128(t221), t226 = LOW_HALF_128(t222);
    const __m256i t227 = JOIN_256(CLMUL_128(t225, t226, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v223, v224, 0x11));
    const __m256i t228 = JOIN_256(CLMUL_128(t225, t226, 0x11), LOAD_128(parked));
    const __m256i t229 = XOR_256(t195, XOR_256(UNPACK_LOW_256(t227, t228), t219));
    const __m256i t230 = XOR_256(t205, t229), t231 = XOR_256(t55, t229);
    const __m256i t232 = XOR_256(UNPACK_HIGH_256(t227, t228), t220), t233 = XOR_256(t232, t216);
    STORE_256(r + VEC(10), XOR_256(t232, t160));
    /* Sub-product p01/p01, of 2 vectors, by K2. */
    const __m256i t234 = XOR_256(t175, t207), t235 = XOR_256(t176, t208);
    STORE_256(parking, t234);
    const __m128i v236 = LOAD_128(parked + 2);
    STORE_256(parking, t235);
    const __m128i v237 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v236, v237, 0x00));
    const __m128i t238 = LOW_HALF_128(t234), t239 = LOW_HALF_128(t235);
    const __m256i t240 = JOIN_256(CLMUL_128(t238, t239, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v236, v237, 0x11));
    const __m256i t241 = JOIN_256(CLMUL_128(t238, t239, 0x11), LOAD_128(parked));
    const __m256i t242 = UNPACK_LOW_256(t240, t241);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t242, t217), t161));
    const __m256i t243 = UNPACK_HIGH_256(t240, t241);
    const __m256i t244 = XOR_256(v44, t185), t245 = XOR_256(v45, t186);
    STORE_256(parking, t244);
    const __m128i v246 = LOAD_128(parked + 2);
    STORE_256(parking, t245);
    const __m128i v247 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v246, v247, 0x00));
    const __m128i t248 = LOW_HALF_128(t244), t249 = LOW_HALF_128(t245);
    const __m256i t250 = JOIN_256(CLMUL_128(t248, t249, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v246, v247, 0x11));
    const __m256i t251 = JOIN_256(CLMUL_128(t248, t249, 0x11), LOAD_128(parked));
    const __m256i t252 = XOR_256(t243, UNPACK_LOW_256(t250, t251)), t253 = XOR_256(t242, t252);
    const __m256i t254 = UNPACK_HIGH_256(t250, t251);
    const __m256i t255 = XOR_256(t254, t252);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t254, t231), t150));
    const __m256i t256 = XOR_256(t234, t244), t257 = XOR_256(t235, t245);
    STORE_256(parking, t256);
    const __m128i v258 = LOAD_128(parked + 2);
    STORE_256(parking, t257);
    const __m128i v259 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v258, v259, 0x00));
    const __m128i t260 = LOW_HALF_128(t256), t261 = LOW_HALF_128(t257);
    const __m256i t262 = JOIN_256(CLMUL_128(t260, t261, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v258, v259, 0x11));
    const __m256i t263 = JOIN_256(CLMUL_128(t260, t261, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(7), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t262, t263), t253), t230), t172));
    STORE_256(r + VEC(8), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t262, t263), t255), t233), t174));
}

/* r = a * b, of 14 words in each of 4 lanes, by K2. r is 28 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(7) }; /* from one limb to the next: 7 vectors */
    /* Evaluate. The limbs have 7, 7 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 7 vectors */
    uint64_t *const b01 = r + VEC(7); /* b0 + b1: 7 vectors */
    /* Vectors 0 to 5 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Vector 6 of a01, b01. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(6)), LOAD_256(a + limb + VEC(6)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(6)), LOAD_256(b + limb + VEC(6)));
    STORE_256(a01 + VEC(6), t4);
    STORE_256(b01 + VEC(6), t5);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 14 vectors */
    uint64_t *const rest = scratch + VEC(14); /* scratch for a callee */
    hqc5_avx2_mul_lanes_7(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 14 vectors */
    hqc5_avx2_mul_lanes_7(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(14); /* a1 * b1: 14 vectors */
    hqc5_avx2_mul_lanes_7(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 5 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t6 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t7 = XOR_256(XOR_256(t6, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t8 = XOR_256(t6, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t9 = XOR_256(t8, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t7);
        STORE_256(r + 2 * limb + VEC(2 * i), t9);
        const __m256i t10 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t11 = XOR_256(t10, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t10, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t12);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t14);
    }
    /* Vector 6 of r1, r2. */
    const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i t16 = XOR_256(XOR_256(t15, LOAD_256(p0 + VEC(6))), LOAD_256(p01 + VEC(6)));
    const __m256i t17 = XOR_256(XOR_256(t15, LOAD_256(p1 + limb + VEC(6))), LOAD_256(p01 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t16);
    STORE_256(r + 2 * limb + VEC(6), t17);
}

/* r = a * b, of 28 words in each of 4 lanes, by K2. r is 56 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_28(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(14) }; /* from one limb to the next: 14 vectors */
    /* Evaluate. The limbs have 14, 14 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 14 vectors */
    uint64_t *const b01 = r + VEC(14); /* b0 + b1: 14 vectors */
    /* Vectors 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(4 * i)), LOAD_256(a + limb + VEC(4 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(4 * i)), LOAD_256(b + limb + VEC(4 * i)));
        STORE_256(a01 + VEC(4 * i), t0);
        STORE_256(b01 + VEC(4 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(1)), LOAD_256(a + limb + VEC(4 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(1)), LOAD_256(b + limb + VEC(4 * i) + VEC(1)));
        STORE_256(a01 + VEC(4 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(4 * i) + VEC(1), t3);
        const __m256i t4 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(2)), LOAD_256(a + limb + VEC(4 * i) + VEC(2)));
        const __m256i t5 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(2)), LOAD_256(b + limb + VEC(4 * i) + VEC(2)));
        STORE_256(a01 + VEC(4 * i) + VEC(2), t4);
        STORE_256(b01 + VEC(4 * i) + VEC(2), t5);
        const __m256i t6 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(3)), LOAD_256(a + limb + VEC(4 * i) + VEC(3)));
        const __m256i t7 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(3)), LOAD_256(b + limb + VEC(4 * i) + VEC(3)));
        STORE_256(a01 + VEC(4 * i) + VEC(3), t6);
        STORE_256(b01 + VEC(4 * i) + VEC(3), t7);
    }
    /* Vectors 12 to 13 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(13)), LOAD_256(a + limb + VEC(13)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(13)), LOAD_256(b + limb + VEC(13)));
    STORE_256(a01 + VEC(13), t10);
    STORE_256(b01 + VEC(13), t11);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 28 vectors */
    uint64_t *const rest = scratch + VEC(28); /* scratch for a callee */
    hqc5_avx2_mul_lanes_14(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 28 vectors */
    hqc5_avx2_mul_lanes_14(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(28); /* a1 * b1: 28 vectors */
    hqc5_avx2_mul_lanes_14(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t12 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t13 = XOR_256(XOR_256(t12, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t14 = XOR_256(t12, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t13);
        STORE_256(r + 2 * limb + VEC(4 * i), t15);
        const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t19 = XOR_256(t16, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t18);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t20);
        const __m256i t21 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t22 = XOR_256(t21, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t24 = XOR_256(t21, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t23);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t25);
        const __m256i t26 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t27 = XOR_256(t26, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t27, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t29 = XOR_256(t26, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t30 = XOR_256(t29, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t28);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t30);
    }
    /* Vectors 12 to 13 of r1, r2. */
    const __m256i t31 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t32 = XOR_256(XOR_256(t31, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t33 = XOR_256(t31, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t34 = XOR_256(t33, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t32);
    STORE_256(r + 2 * limb + VEC(12), t34);
    const __m256i t35 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t36 = XOR_256(XOR_256(t35, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t37 = XOR_256(t35, LOAD_256(p1 + limb + VEC(13)));
    const __m256i t38 = XOR_256(t37, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t36);
    STORE_256(r + 2 * limb + VEC(13), t38);
}

/* r = a * b, of 6 words in each of 4 lanes, by K2 > K3, in registers. r is 12 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_6(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0, of 3 vectors, by K3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m128i v2 = LOAD_128(a + 2), v3 = LOAD_128(b + 2);
    STORE_128(parking, CLMUL_128(v2, v3, 0x00));
    const __m128i t4 = LOW_HALF_128(v0), t5 = LOW_HALF_128(v1);
    const __m256i t6 = JOIN_256(CLMUL_128(t4, t5, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v2, v3, 0x11));
    const __m256i t7 = JOIN_256(CLMUL_128(t4, t5, 0x11), LOAD_128(parked));
    const __m256i t8 = UNPACK_LOW_256(t6, t7);
    STORE_256(r, t8);
    const __m256i t9 = UNPACK_HIGH_256(t6, t7);
    const __m256i v10 = LOAD_256(a + VEC(1)), v11 = LOAD_256(b + VEC(1));
    const __m128i v12 = LOAD_128(a + VEC(1) + 2), v13 = LOAD_128(b + VEC(1) + 2);
    STORE_128(parking, CLMUL_128(v12, v13, 0x00));
    const __m128i t14 = LOW_HALF_128(v10), t15 = LOW_HALF_128(v11);
    const __m256i t16 = JOIN_256(CLMUL_128(t14, t15, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v12, v13, 0x11));
    const __m256i t17 = JOIN_256(CLMUL_128(t14, t15, 0x11), LOAD_128(parked));
    const __m256i t18 = XOR_256(t9, UNPACK_LOW_256(t16, t17)), t19 = XOR_256(t8, t18);
    const __m256i t20 = UNPACK_HIGH_256(t16, t17);
    const __m256i v21 = LOAD_256(a + VEC(2)), v22 = LOAD_256(b + VEC(2));
    const __m128i v23 = LOAD_128(a + VEC(2) + 2), v24 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v23, v24, 0x00));
    const __m128i t25 = LOW_HALF_128(v21), t26 = LOW_HALF_128(v22);
    const __m256i t27 = JOIN_256(CLMUL_128(t25, t26, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v23, v24, 0x11));
    const __m256i t28 = JOIN_256(CLMUL_128(t25, t26, 0x11), LOAD_128(parked));
    const __m256i t29 = XOR_256(t20, UNPACK_LOW_256(t27, t28)), t30 = XOR_256(t8, XOR_256(t18, t29));
    const __m256i t31 = UNPACK_HIGH_256(t27, t28);
    const __m256i t32 = XOR_256(t31, t29), t33 = XOR_256(t18, t32);
    const __m256i t34 = XOR_256(v0, v10), t35 = XOR_256(v1, v11);
    STORE_256(parking, t34);
    const __m128i v36 = LOAD_128(parked + 2);
    STORE_256(parking, t35);
    const __m128i v37 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v36, v37, 0x00));
    const __m128i t38 = LOW_HALF_128(t34), t39 = LOW_HALF_128(t35);
    const __m256i t40 = JOIN_256(CLMUL_128(t38, t39, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v36, v37, 0x11));
    const __m256i t41 = JOIN_256(CLMUL_128(t38, t39, 0x11), LOAD_128(parked));
    const __m256i t42 = XOR_256(UNPACK_LOW_256(t40, t41), t19);
    STORE_256(r + VEC(1), t42);
    const __m256i t43 = XOR_256(UNPACK_HIGH_256(t40, t41), t30), t44 = XOR_256(v0, v21);
    const __m256i t45 = XOR_256(v1, v22);
    STORE_256(parking, t44);
    const __m128i v46 = LOAD_128(parked + 2);
    STORE_256(parking, t45);
    const __m128i v47 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v46, v47, 0x00));
    const __m128i t48 = LOW_HALF_128(t44), t49 = LOW_HALF_128(t45);
    const __m256i t50 = JOIN_256(CLMUL_128(t48, t49, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v46, v47, 0x11));
    const __m256i t51 = JOIN_256(CLMUL_128(t48, t49, 0x11), LOAD_128(parked));
    const __m256i t52 = XOR_256(UNPACK_LOW_256(t50, t51), t43);
    STORE_256(r + VEC(2), t52);
    const __m256i t53 = XOR_256(UNPACK_HIGH_256(t50, t51), t33), t54 = XOR_256(v10, v21);
    const __m256i t55 = XOR_256(v11, v22);
    STORE_256(parking, t54);
    const __m128i v56 = LOAD_128(parked + 2);
    STORE_256(parking, t55);
    const __m128i v57 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v56, v57, 0x00));
    const __m128i t58 = LOW_HALF_128(t54), t59 = LOW_HALF_128(t55);
    const __m256i t60 = JOIN_256(CLMUL_128(t58, t59, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v56, v57, 0x11));
    const __m256i t61 = JOIN_256(CLMUL_128(t58, t59, 0x11), LOAD_128(parked));
    const __m256i t62 = XOR_256(UNPACK_LOW_256(t60, t61), t53);
    const __m256i t63 = XOR_256(UNPACK_HIGH_256(t60, t61), t32);
    /* Sub-product p1, of 3 vectors, by K3. */
    const __m256i v64 = LOAD_256(a + VEC(3)), v65 = LOAD_256(b + VEC(3));
    const __m128i v66 = LOAD_128(a + VEC(3) + 2), v67 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v66, v67, 0x00));
    const __m128i t68 = LOW_HALF_128(v64), t69 = LOW_HALF_128(v65);
    const __m256i t70 = JOIN_256(CLMUL_128(t68, t69, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v66, v67, 0x11));
    const __m256i t71 = JOIN_256(CLMUL_128(t68, t69, 0x11), LOAD_128(parked));
    const __m256i t72 = UNPACK_LOW_256(t70, t71);
    const __m256i t73 = XOR_256(t62, t72), t74 = XOR_256(t8, t73);
    const __m256i t75 = UNPACK_HIGH_256(t70, t71);
    const __m256i v76 = LOAD_256(a + VEC(4)), v77 = LOAD_256(b + VEC(4));
    const __m128i v78 = LOAD_128(a + VEC(4) + 2), v79 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v78, v79, 0x00));
    const __m128i t80 = LOW_HALF_128(v76), t81 = LOW_HALF_128(v77);
    const __m256i t82 = JOIN_256(CLMUL_128(t80, t81, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v78, v79, 0x11));
    const __m256i t83 = JOIN_256(CLMUL_128(t80, t81, 0x11), LOAD_128(parked));
    const __m256i t84 = XOR_256(t75, UNPACK_LOW_256(t82, t83)), t85 = XOR_256(t72, t84);
    const __m256i t86 = UNPACK_HIGH_256(t82, t83);
    const __m256i v87 = LOAD_256(a + VEC(5)), v88 = LOAD_256(b + VEC(5));
    const __m128i v89 = LOAD_128(a + VEC(5) + 2), v90 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v89, v90, 0x00));
    const __m128i t91 = LOW_HALF_128(v87), t92 = LOW_HALF_128(v88);
    const __m256i t93 = JOIN_256(CLMUL_128(t91, t92, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v89, v90, 0x11));
    const __m256i t94 = JOIN_256(CLMUL_128(t91, t92, 0x11), LOAD_128(parked));
    const __m256i t95 = XOR_256(t86, UNPACK_LOW_256(t93, t94)), t96 = XOR_256(t72, XOR_256(t84, t95));
    const __m256i t97 = UNPACK_HIGH_256(t93, t94);
    const __m256i t98 = XOR_256(t97, t95), t99 = XOR_256(t84, t98);
    STORE_256(r + VEC(11), t97);
    const __m256i t100 = XOR_256(v64, v76), t101 = XOR_256(v65, v77);
    STORE_256(parking, t100);
    const __m128i v102 = LOAD_128(parked + 2);
    STORE_256(parking, t101);
    const __m128i v103 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v102, v103, 0x00));
    const __m128i t104 = LOW_HALF_128(t100), t105 = LOW_HALF_128(t101);
    const __m256i t106 = JOIN_256(CLMUL_128(t104, t105, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v102, v103, 0x11));
    const __m256i t107 = JOIN_256(CLMUL_128(t104, t105, 0x11), LOAD_128(parked));
    const __m256i t108 = XOR_256(t63, XOR_256(UNPACK_LOW_256(t106, t107), t85));
    const __m256i t109 = XOR_256(t42, t108), t110 = XOR_256(UNPACK_HIGH_256(t106, t107), t96);
    const __m256i t111 = XOR_256(v64, v87), t112 = XOR_256(v65, v88);
    STORE_256(parking, t111);
    const __m128i v113 = LOAD_128(parked + 2);
    STORE_256(parking, t112);
    const __m128i v114 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v113, v114, 0x00));
    const __m128i t115 = LOW_HALF_128(t111), t116 = LOW_HALF_128(t112);
    const __m256i t117 = JOIN_256(CLMUL_128(t115, t116, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v113, v114, 0x11));
    const __m256i t118 = JOIN_256(CLMUL_128(t115, t116, 0x11), LOAD_128(parked));
    const __m256i t119 = XOR_256(t31, XOR_256(UNPACK_LOW_256(t117, t118), t110));
    const __m256i t120 = XOR_256(t52, t119), t121 = XOR_256(t97, t119);
    const __m256i t122 = XOR_256(UNPACK_HIGH_256(t117, t118), t99), t123 = XOR_256(v76, v87);
    const __m256i t124 = XOR_256(v77, v88);
    STORE_256(parking, t123);
    const __m128i v125 = LOAD_128(parked + 2);
    STORE_256(parking, t124);
    const __m128i v126 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v125, v126, 0x00));
    const __m128i t127 = LOW_HALF_128(t123), t128 = LOW_HALF_128(t124);
    const __m256i t129 = JOIN_256(CLMUL_128(t127, t128, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v125, v126, 0x11));
    const __m256i t130 = JOIN_256(CLMUL_128(t127, t128, 0x11), LOAD_128(parked));
    const __m256i t131 = XOR_256(UNPACK_LOW_256(t129, t130), t122), t132 = XOR_256(t131, t73);
    STORE_256(r + VEC(9), t131);
    const __m256i t133 = XOR_256(UNPACK_HIGH_256(t129, t130), t98), t134 = XOR_256(t133, t108);
    STORE_256(r + VEC(10), t133);
    /* Sub-product p01, of 3 vectors, by K3. */
    const __m256i t135 = XOR_256(v0, v64), t136 = XOR_256(v1, v65);
    STORE_256(parking, t135);
    const __m128i v137 = LOAD_128(parked + 2);
    STORE_256(parking, t136);
    const __m128i v138 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v137, v138, 0x00));
    const __m128i t139 = LOW_HALF_128(t135), t140 = LOW_HALF_128(t136);
    const __m256i t141 = JOIN_256(CLMUL_128(t139, t140, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v137, v138, 0x11));
    const __m256i t142 = JOIN_256(CLMUL_128(t139, t140, 0x11), LOAD_128(parked));
    const __m256i t143 = UNPACK_LOW_256(t141, t142);
    STORE_256(r + VEC(3), XOR_256(t143, t74));
    const __m256i t144 = UNPACK_HIGH_256(t141, t142);
    const __m256i t145 = XOR_256(v10, v76), t146 = XOR_256(v11, v77);
    STORE_256(parking, t145);
    const __m128i v147 = LOAD_128(parked + 2);
    STORE_256(parking, t146);
    const __m128i v148 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v147, v148, 0x00));
    const __m128i t149 = LOW_HALF_128(t145), t150 = LOW_HALF_128(t146);
    const __m256i t151 = JOIN_256(CLMUL_128(t149, t150, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v147, v148, 0x11));
    const __m256i t152 = JOIN_256(CLMUL_128(t149, t150, 0x11), LOAD_128(parked));
    const __m256i t153 = XOR_256(t144, UNPACK_LOW_256(t151, t152)), t154 = XOR_256(t143, t153);
    const __m256i t155 = UNPACK_HIGH_256(t151, t152);
    const __m256i t156 = XOR_256(v21, v87), t157 = XOR_256(v22, v88);
    STORE_256(parking, t156);
    const __m128i v158 = LOAD_128(parked + 2);
    STORE_256(parking, t157);
    const __m128i v159 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v158, v159, 0x00));
    const __m128i t160 = LOW_HALF_128(t156), t161 = LOW_HALF_128(t157);
    const __m256i t162 = JOIN_256(CLMUL_128(t160, t161, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v158, v159, 0x11));
    const __m256i t163 = JOIN_256(CLMUL_128(t160, t161, 0x11), LOAD_128(parked));
    const __m256i t164 = XOR_256(t155, UNPACK_LOW_256(t162, t163));
    const __m256i t165 = XOR_256(t143, XOR_256(t153, t164));
    const __m256i t166 = UNPACK_HIGH_256(t162, t163);
    const __m256i t167 = XOR_256(t166, t164), t168 = XOR_256(t153, t167);
    STORE_256(r + VEC(8), XOR_256(t166, t121));
    const __m256i t169 = XOR_256(t135, t145), t170 = XOR_256(t136, t146);
    STORE_256(parking, t169);
    const __m128i v171 = LOAD_128(parked + 2);
    STORE_256(parking, t170);
    const __m128i v172 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v171, v172, 0x00));
    const __m128i t173 = LOW_HALF_128(t169), t174 = LOW_HALF_128(t170);
    const __m256i t175 = JOIN_256(CLMUL_128(t173, t174, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v171, v172, 0x11));
    const __m256i t176 = JOIN_256(CLMUL_128(t173, t174, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(4), XOR_256(XOR_256(UNPACK_LOW_256(t175, t176), t154), t109));
    const __m256i t177 = XOR_256(UNPACK_HIGH_256(t175, t176), t165), t178 = XOR_256(t135, t156);
    const __m256i t179 = XOR_256(t136, t157);
    STORE_256(parking, t178);
    const __m128i v180 = LOAD_128(parked + 2);
    STORE_256(parking, t179);
    const __m128i v181 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v180, v181, 0x00));
    const __m128i t182 = LOW_HALF_128(t178), t183 = LOW_HALF_128(t179);
    const __m256i t184 = JOIN_256(CLMUL_128(t182, t183, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v180, v181, 0x11));
    const __m256i t185 = JOIN_256(CLMUL_128(t182, t183, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(5), XOR_256(XOR_256(UNPACK_LOW_256(t184, t185), t177), t120));
    const __m256i t186 = XOR_256(UNPACK_HIGH_256(t184, t185), t168), t187 = XOR_256(t145, t156);
    const __m256i t188 = XOR_256(t146, t157);
    STORE_256(parking, t187);
    const __m128i v189 = LOAD_128(parked + 2);
    STORE_256(parking, t188);
    const __m128i v190 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v189, v190, 0x00));
    const __m128i t191 = LOW_HALF_128(t187), t192 = LOW_HALF_128(t188);
    const __m256i t193 = JOIN_256(CLMUL_128(t191, t192, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v189, v190, 0x11));
    const __m256i t194 = JOIN_256(CLMUL_128(t191, t192, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(6), XOR_256(XOR_256(UNPACK_LOW_256(t193, t194), t186), t132));
    STORE_256(r + VEC(7), XOR_256(XOR_256(UNPACK_HIGH_256(t193, t194), t167), t134));
}

/* r = a * b, of 13 words in each of 4 lanes, by K2. r is 26 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_13(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(7) }; /* from one limb to the next: 7 vectors */
    /* Evaluate. The limbs have 7, 6 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 7 vectors */
    uint64_t *const b01 = r + VEC(7); /* b0 + b1: 7 vectors */
    /* Vectors 0 to 6 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t0 = XOR_256(LOAD_256(a), LOAD_256(a + limb));
    const __m256i t1 = XOR_256(LOAD_256(b), LOAD_256(b + limb));
    STORE_256(a01, t0);
    STORE_256(b01, t1);
    const __m256i t2 = XOR_256(LOAD_256(a + VEC(1)), LOAD_256(a + limb + VEC(1)));
    const __m256i t3 = XOR_256(LOAD_256(b + VEC(1)), LOAD_256(b + limb + VEC(1)));
    STORE_256(a01 + VEC(1), t2);
    STORE_256(b01 + VEC(1), t3);
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(2)), LOAD_256(a + limb + VEC(2)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(2)), LOAD_256(b + limb + VEC(2)));
    STORE_256(a01 + VEC(2), t4);
    STORE_256(b01 + VEC(2), t5);
    const __m256i t6 = XOR_256(LOAD_256(a + VEC(3)), LOAD_256(a + limb + VEC(3)));
    const __m256i t7 = XOR_256(LOAD_256(b + VEC(3)), LOAD_256(b + limb + VEC(3)));
    STORE_256(a01 + VEC(3), t6);
    STORE_256(b01 + VEC(3), t7);
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(4)), LOAD_256(a + limb + VEC(4)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(4)), LOAD_256(b + limb + VEC(4)));
    STORE_256(a01 + VEC(4), t8);
    STORE_256(b01 + VEC(4), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(5)), LOAD_256(a + limb + VEC(5)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(5)), LOAD_256(b + limb + VEC(5)));
    STORE_256(a01 + VEC(5), t10);
    STORE_256(b01 + VEC(5), t11);
    const __m256i v12 = LOAD_256(b + VEC(6));
    STORE_256(a01 + VEC(6), LOAD_256(a + VEC(6)));
    STORE_256(b01 + VEC(6), v12);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 14 vectors */
    uint64_t *const rest = scratch + VEC(14); /* scratch for a callee */
    hqc5_avx2_mul_lanes_7(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 14 vectors */
    hqc5_avx2_mul_lanes_7(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(14); /* a1 * b1: 12 vectors */
    hqc5_avx2_mul_lanes_6(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 4 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(i)), LOAD_256(p1 + VEC(i)));
        const __m256i t14 = XOR_256(XOR_256(t13, LOAD_256(p0 + VEC(i))), LOAD_256(p01 + VEC(i)));
        const __m256i t15 = XOR_256(XOR_256(t13, LOAD_256(p1 + limb + VEC(i))), LOAD_256(p01 + limb + VEC(i)));
        STORE_256(r + limb + VEC(i), t14);
        STORE_256(r + 2 * limb + VEC(i), t15);
    }
    /* Vectors 5 to 6 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(5)), LOAD_256(p1 + VEC(5)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(5))), LOAD_256(p01 + VEC(5)));
    const __m256i t18 = XOR_256(t16, LOAD_256(p01 + limb + VEC(5)));
    STORE_256(r + limb + VEC(5), t17);
    STORE_256(r + 2 * limb + VEC(5), t18);
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(6))), LOAD_256(p01 + VEC(6)));
    const __m256i t21 = XOR_256(t19, LOAD_256(p01 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t20);
    STORE_256(r + 2 * limb + VEC(6), t21);
}

/* r = a * b, of 27 words in each of 4 lanes, by K2. r is 54 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_27(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(14) }; /* from one limb to the next: 14 vectors */
    /* Evaluate. The limbs have 14, 13 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 14 vectors */
    uint64_t *const b01 = r + VEC(14); /* b0 + b1: 14 vectors */
    /* Vectors 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(4 * i)), LOAD_256(a + limb + VEC(4 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(4 * i)), LOAD_256(b + limb + VEC(4 * i)));
        STORE_256(a01 + VEC(4 * i), t0);
        STORE_256(b01 + VEC(4 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(1)), LOAD_256(a + limb + VEC(4 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(1)), LOAD_256(b + limb + VEC(4 * i) + VEC(1)));
        STORE_256(a01 + VEC(4 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(4 * i) + VEC(1), t3);
        const __m256i t4 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(2)), LOAD_256(a + limb + VEC(4 * i) + VEC(2)));
        const __m256i t5 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(2)), LOAD_256(b + limb + VEC(4 * i) + VEC(2)));
        STORE_256(a01 + VEC(4 * i) + VEC(2), t4);
        STORE_256(b01 + VEC(4 * i) + VEC(2), t5);
        const __m256i t6 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(3)), LOAD_256(a + limb + VEC(4 * i) + VEC(3)));
        const __m256i t7 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(3)), LOAD_256(b + limb + VEC(4 * i) + VEC(3)));
        STORE_256(a01 + VEC(4 * i) + VEC(3), t6);
        STORE_256(b01 + VEC(4 * i) + VEC(3), t7);
    }
    /* Vectors 12 to 13 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i v10 = LOAD_256(b + VEC(13));
    STORE_256(a01 + VEC(13), LOAD_256(a + VEC(13)));
    STORE_256(b01 + VEC(13), v10);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 28 vectors */
    uint64_t *const rest = scratch + VEC(28); /* scratch for a callee */
    hqc5_avx2_mul_lanes_14(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 28 vectors */
    hqc5_avx2_mul_lanes_14(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(28); /* a1 * b1: 26 vectors */
    hqc5_avx2_mul_lanes_13(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t11 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t12 = XOR_256(XOR_256(t11, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t13 = XOR_256(t11, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t12);
        STORE_256(r + 2 * limb + VEC(4 * i), t14);
        const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t15, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t17);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t19);
        const __m256i t20 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t22 = XOR_256(t21, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t23 = XOR_256(t20, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t22);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t24);
        const __m256i t25 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t27 = XOR_256(t26, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t25, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t29 = XOR_256(t28, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t27);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t29);
    }
    /* Vectors 12 to 13 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t30 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t31 = XOR_256(XOR_256(t30, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t32 = XOR_256(t30, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t31);
    STORE_256(r + 2 * limb + VEC(12), t32);
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t34 = XOR_256(XOR_256(t33, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t35 = XOR_256(t33, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t34);
    STORE_256(r + 2 * limb + VEC(13), t35);
}

/* r = a * b, of 26 words in each of 4 lanes, by K2. r is 52 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_26(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(13) }; /* from one limb to the next: 13 vectors */
    /* Evaluate. The limbs have 13, 13 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 13 vectors */
    uint64_t *const b01 = r + VEC(13); /* b0 + b1: 13 vectors */
    /* Vectors 0 to 11 of a01, b01, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(4 * i)), LOAD_256(a + limb + VEC(4 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(4 * i)), LOAD_256(b + limb + VEC(4 * i)));
        STORE_256(a01 + VEC(4 * i), t0);
        STORE_256(b01 + VEC(4 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(1)), LOAD_256(a + limb + VEC(4 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(1)), LOAD_256(b + limb + VEC(4 * i) + VEC(1)));
        STORE_256(a01 + VEC(4 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(4 * i) + VEC(1), t3);
        const __m256i t4 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(2)), LOAD_256(a + limb + VEC(4 * i) + VEC(2)));
        const __m256i t5 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(2)), LOAD_256(b + limb + VEC(4 * i) + VEC(2)));
        STORE_256(a01 + VEC(4 * i) + VEC(2), t4);
        STORE_256(b01 + VEC(4 * i) + VEC(2), t5);
        const __m256i t6 = XOR_256(LOAD_256(a + VEC(4 * i) + VEC(3)), LOAD_256(a + limb + VEC(4 * i) + VEC(3)));
        const __m256i t7 = XOR_256(LOAD_256(b + VEC(4 * i) + VEC(3)), LOAD_256(b + limb + VEC(4 * i) + VEC(3)));
        STORE_256(a01 + VEC(4 * i) + VEC(3), t6);
        STORE_256(b01 + VEC(4 * i) + VEC(3), t7);
    }
    /* Vector 12 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 26 vectors */
    uint64_t *const rest = scratch + VEC(26); /* scratch for a callee */
    hqc5_avx2_mul_lanes_13(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 26 vectors */
    hqc5_avx2_mul_lanes_13(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(26); /* a1 * b1: 26 vectors */
    hqc5_avx2_mul_lanes_13(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t10 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t11 = XOR_256(XOR_256(t10, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t12 = XOR_256(t10, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t11);
        STORE_256(r + 2 * limb + VEC(4 * i), t13);
        const __m256i t14 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t14, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t16);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t18);
        const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t22 = XOR_256(t19, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t21);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t23);
        const __m256i t24 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t27 = XOR_256(t24, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t27, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t26);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t28);
    }
    /* Vector 12 of r1, r2. */
    const __m256i t29 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t30 = XOR_256(XOR_256(t29, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t31 = XOR_256(t29, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t32 = XOR_256(t31, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t30);
    STORE_256(r + 2 * limb + VEC(12), t32);
}

/* r = a * b, of 80 words in each of 4 lanes, by T3P. r is 160 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_80(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(27) }; /* from one limb to the next: 27 vectors */
    /* Evaluate. The limbs have 27, 27, 26 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 27 vectors */
    uint64_t *const a_y1 = r + VEC(27); /* a0 + (a1 << 1) + (a2 << 2): 28 vectors */
    uint64_t *const a_y2 = r + VEC(55); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 28 vectors */
    uint64_t *const b012 = r + VEC(83); /* b0 + b1 + b2: 27 vectors */
    uint64_t *const b_y1 = r + VEC(110); /* b0 + (b1 << 1) + (b2 << 2): 28 vectors */
    uint64_t *const b_y2 = scratch + VEC(156); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 28 vectors */
    /* Vectors 0 to 1 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a1, a2, b1,
     * b2. */
    const __m256i v0 = LOAD_256(a);
    const __m256i t1 = XOR_256(XOR_256(v0, LOAD_256(a + limb)), LOAD_256(a + 2 * limb));
    const __m256i v2 = LOAD_256(b);
    const __m256i t3 = XOR_256(XOR_256(v2, LOAD_256(b + limb)), LOAD_256(b + 2 * limb));
    STORE_256(a012, t1);
    STORE_256(a_y1, v0);
    STORE_256(a_y2, t1);
    STORE_256(b012, t3);
    STORE_256(b_y1, v2);
    STORE_256(b_y2, t3);
    const __m256i v4 = LOAD_256(a + VEC(1));
    const __m256i t5 = XOR_256(XOR_256(v4, LOAD_256(a + limb + VEC(1))), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v6 = LOAD_256(a + limb);
    const __m256i t7 = XOR_256(v4, v6), t8 = XOR_256(t5, v6);
    const __m256i v9 = LOAD_256(b + VEC(1));
    const __m256i t10 = XOR_256(XOR_256(v9, LOAD_256(b + limb + VEC(1))), LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v11 = LOAD_256(b + limb);
    const __m256i t12 = XOR_256(v9, v11), t13 = XOR_256(t10, v11);
    STORE_256(a012 + VEC(1), t5);
    STORE_256(a_y1 + VEC(1), t7);
    STORE_256(a_y2 + VEC(1), t8);
    STORE_256(b012 + VEC(1), t10);
    STORE_256(b_y1 + VEC(1), t12);
    STORE_256(b_y2 + VEC(1), t13);
    /* Vectors 2 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 12 turns. */
    for (size_t i = 0; i < 12; i++) {
        const __m256i v14 = LOAD_256(a + VEC(2 * i) + VEC(2)), v15 = LOAD_256(a + limb + VEC(2 * i) + VEC(2));
        const __m256i t16 = XOR_256(XOR_256(v14, v15), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t17 = XOR_256(LOAD_256(a + limb + VEC(2 * i) + VEC(1)), LOAD_256(a + 2 * limb + VEC(2 * i)));
        const __m256i t18 = XOR_256(v14, t17), t19 = XOR_256(t16, t17);
        const __m256i v20 = LOAD_256(b + VEC(2 * i) + VEC(2)), v21 = LOAD_256(b + limb + VEC(2 * i) + VEC(2));
        const __m256i t22 = XOR_256(XOR_256(v20, v21), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t23 = XOR_256(LOAD_256(b + limb + VEC(2 * i) + VEC(1)), LOAD_256(b + 2 * limb + VEC(2 * i)));
        const __m256i t24 = XOR_256(v20, t23), t25 = XOR_256(t22, t23);
        STORE_256(a012 + VEC(2 * i) + VEC(2), t16);
        STORE_256(a_y1 + VEC(2 * i) + VEC(2), t18);
        STORE_256(a_y2 + VEC(2 * i) + VEC(2), t19);
        STORE_256(b012 + VEC(2 * i) + VEC(2), t22);
        STORE_256(b_y1 + VEC(2 * i) + VEC(2), t24);
        STORE_256(b_y2 + VEC(2 * i) + VEC(2), t25);
        const __m256i v26 = LOAD_256(a + VEC(2 * i) + VEC(3));
        const __m256i t27 = XOR_256(v26, LOAD_256(a + limb + VEC(2 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t27, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t29 = XOR_256(v15, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t30 = XOR_256(v26, t29), t31 = XOR_256(t28, t29);
        const __m256i v32 = LOAD_256(b + VEC(2 * i) + VEC(3));
        const __m256i t33 = XOR_256(v32, LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t34 = XOR_256(t33, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t35 = XOR_256(v21, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t36 = XOR_256(v32, t35), t37 = XOR_256(t34, t35);
        STORE_256(a012 + VEC(2 * i) + VEC(3), t28);
        STORE_256(a_y1 + VEC(2 * i) + VEC(3), t30);
        STORE_256(a_y2 + VEC(2 * i) + VEC(3), t31);
        STORE_256(b012 + VEC(2 * i) + VEC(3), t34);
        STORE_256(b_y1 + VEC(2 * i) + VEC(3), t36);
        STORE_256(b_y2 + VEC(2 * i) + VEC(3), t37);
    }
    /* Vector 26 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(26));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(26)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(25)), LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(26));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(26)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(25)), LOAD_256(b + 2 * limb + VEC(24)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(26), t39);
    STORE_256(a_y1 + VEC(26), t41);
    STORE_256(a_y2 + VEC(26), t42);
    STORE_256(b012 + VEC(26), t44);
    STORE_256(b_y1 + VEC(26), t46);
    STORE_256(b_y2 + VEC(26), t47);
    /* Vector 27 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(26)), LOAD_256(a + 2 * limb + VEC(25)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(26)), LOAD_256(b + 2 * limb + VEC(25)));
    STORE_256(a_y1 + VEC(27), t48);
    STORE_256(a_y2 + VEC(27), t48);
    STORE_256(b_y1 + VEC(27), t49);
    STORE_256(b_y2 + VEC(27), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 56 vectors */
    uint64_t *const rest = scratch + VEC(56); /* scratch for a callee */
    hqc5_avx2_mul_lanes_28(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(56); /* a_y2 * b_y2: 56 vectors */
    uint64_t *const rest_2 = scratch + VEC(112); /* scratch for a callee */
    hqc5_avx2_mul_lanes_28(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(112); /* a0 * b0: 54 vectors */
    uint64_t *const rest_3 = scratch + VEC(166); /* scratch for a callee */
    hqc5_avx2_mul_lanes_27(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(166); /* a012 * b012: 54 vectors */
    uint64_t *const rest_4 = scratch + VEC(220); /* scratch for a callee */
    hqc5_avx2_mul_lanes_27(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(108); /* a2 * b2: 52 vectors */
    hqc5_avx2_mul_lanes_26(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 27)
     *   c1 = u0 + u2 + (low(c2) << 27)
     *   c2 = u2 + u1 + (low(c3) << 27)
     *   c3 = u1 + (low(c4) << 27)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v50 = LOAD_256(p0);
    const __m256i t51 = XOR_256(XOR_256(v50, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v52 = LOAD_256(p_y1 + VEC(1)), v53 = LOAD_256(p0 + VEC(1));
    const __m256i t54 = XOR_256(t51, XOR_256(v52, v53)), t55 = XOR_256(t51, t54);
    const __m256i t56 = XOR_256(v53, XOR_256(XOR_256(v52, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t57 = XOR_256(t54, t56);
    STORE_256(r, v50);
    STORE_256(r + limb, t55);
    STORE_256(r + 2 * limb, t57);
    STORE_256(r + 3 * limb, t56);
    const __m256i v58 = LOAD_256(p0 + VEC(1));
    const __m256i t59 = XOR_256(XOR_256(v58, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v60 = LOAD_256(p_y1 + VEC(2)), v61 = LOAD_256(p0 + VEC(2));
    const __m256i t62 = XOR_256(t54, XOR_256(t59, XOR_256(v60, v61))), t63 = XOR_256(t56, t62);
    const __m256i t64 = XOR_256(t59, t63);
    const __m256i t65 = XOR_256(v61, XOR_256(XOR_256(v60, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t66 = XOR_256(t56, t65), t67 = XOR_256(t63, t66);
    STORE_256(r + VEC(1), v58);
    STORE_256(r + limb + VEC(1), t64);
    STORE_256(r + 2 * limb + VEC(1), t67);
    STORE_256(r + 3 * limb + VEC(1), t66);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v68 = LOAD_256(p0 + VEC(2));
    const __m256i t69 = XOR_256(XOR_256(v68, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v70 = LOAD_256(p_y1 + VEC(3)), v71 = LOAD_256(p0 + VEC(3));
    const __m256i t72 = XOR_256(t62, XOR_256(t69, XOR_256(v70, v71))), t73 = XOR_256(t66, t72);
    const __m256i t74 = XOR_256(t69, t73);
    const __m256i t75 = XOR_256(v71, XOR_256(XOR_256(v70, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t76 = XOR_256(t66, t75), t77 = XOR_256(t73, t76);
    STORE_256(r + VEC(2), v68);
    STORE_256(r + limb + VEC(2), t74);
    STORE_256(r + 2 * limb + VEC(2), t77);
    STORE_256(r + 3 * limb + VEC(2), t76);
    /* Vectors 3 to 26 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v80 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t81 = XOR_256(v80, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t82 = XOR_256(t81, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v83 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v84 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t85 = XOR_256(XOR_256(t82, XOR_256(XOR_256(v83, v84), LOAD_256(p2 + VEC(2 * i)))), q78);
        const __m256i t86 = XOR_256(t85, q79), t87 = XOR_256(t82, t86);
        const __m256i t88 = XOR_256(v83, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v89 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t90 = XOR_256(q79, XOR_256(v84, XOR_256(t88, v89))), t91 = XOR_256(t86, t90);
        STORE_256(r + VEC(2 * i) + VEC(3), v80);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t87);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t91);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t90);
        const __m256i t92 = XOR_256(XOR_256(v84, v89), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v93 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v94 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t95 = XOR_256(t92, XOR_256(XOR_256(v93, v94), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t96 = XOR_256(t85, t95), t97 = XOR_256(t90, t96);
        const __m256i t98 = XOR_256(t92, t97), t99 = XOR_256(v93, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t100 = XOR_256(t90, XOR_256(v94, XOR_256(t99, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t101 = XOR_256(t97, t100);
        STORE_256(r + VEC(2 * i) + VEC(4), v84);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t98);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t101);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t100);
        q78 = t96;
        q79 = t100;
    }
    /* Vectors 27 to 50 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(27)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(27)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(28));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(24))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(28)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(28));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(27), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(27), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(27), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(27), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(28)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(29));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(29));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(25))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(29)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(29)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(28), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(28), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(28), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(28), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 51 to 52 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(51));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(24)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(51))), LOAD_256(p2 + VEC(51)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(52)), v135 = LOAD_256(p0 + VEC(52));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(48)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(24)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(52))), LOAD_256(p012 + VEC(52)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(24)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(24)));
    STORE_256(r + VEC(51), t132);
    STORE_256(r + limb + VEC(51), t138);
    STORE_256(r + 2 * limb + VEC(51), t141);
    STORE_256(r + 3 * limb + VEC(51), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(52));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(25)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(52)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(53)), v147 = LOAD_256(p0 + VEC(53));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(49)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(25)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(53))), LOAD_256(p012 + VEC(53)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(25)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(25)));
    STORE_256(r + VEC(52), t144);
    STORE_256(r + limb + VEC(52), t150);
    STORE_256(r + 2 * limb + VEC(52), t153);
    STORE_256(r + 3 * limb + VEC(52), t154);
    /* Vector 53 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(53));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(26)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(53)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(54));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(50))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(26)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(54))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(26)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(26)));
    STORE_256(r + VEC(53), t156);
    STORE_256(r + limb + VEC(53), t160);
    STORE_256(r + 2 * limb + VEC(53), t162);
    STORE_256(r + 3 * limb + VEC(53), t163);
}

/* Take 4 rows of 160 words out of their lanes. */
KERNEL void hqc5_avx2_from_lanes_160(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(40), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 40; i++) {
        const __m256i t0 = JOIN_256(LOAD_128(source + i * square), LOAD_128(source + i * square + VEC(2)));
        const __m256i t1 = JOIN_256(LOAD_128(source + i * square + VEC(1)), LOAD_128(source + i * square + VEC(3)));
        const __m256i t2 = UNPACK_LOW_256(t0, t1);
        const __m256i t3 = UNPACK_HIGH_256(t0, t1);
        const __m256i t4 = JOIN_256(LOAD_128(source + i * square + 2), LOAD_128(source + i * square + VEC(2) + 2));
        const __m256i t5 = JOIN_256(LOAD_128(source + i * square + VEC(1) + 2), LOAD_128(source + i * square + VEC(3) + 2));
        const __m256i t6 = UNPACK_LOW_256(t4, t5);
        const __m256i t7 = UNPACK_HIGH_256(t4, t5);
        STORE_256(target + VEC(i), t2);
        STORE_256(target + row + VEC(i), t3);
        STORE_256(target + 2 * row + VEC(i), t6);
        STORE_256(target + 3 * row + VEC(i), t7);
    }
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 464 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 2), 2)
 *   u2 = over(((row3 + row0 + (row1 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row0 + (low(c1) << 78)
 *   c1 = u0 + u2 + (low(c2) << 78)
 *   c2 = u2 + u1 + (low(c3) << 78)
 *   c3 = u1 + (low(c4) << 78)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_interpolate_t3p_232_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(19) + 2, /* from one limb to the next: 78 words */
        row = VEC(40), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row1. */
    const __m256i v0 = LOAD_256(rows), v1 = LOAD_256(rows + 2 * row);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(rows + row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(rows + 3 * row);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(rows + 3 * row + VEC(1)), v8 = LOAD_256(rows + VEC(1));
    const __m256i t9 = XOR_256(v7, v8), t10 = XOR_256(t4, PICK_PAIRS_256(t6, t9, 0x01));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, PICK_PAIRS_256(t11, t10, 0x01));
    const __m256i t13 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + 4 * row))));
    const __m256i t14 = XOR_256(v7, LOAD_256(rows + 4 * row + VEC(1)));
    const __m256i t15 = XOR_256(v8, XOR_256(t14, LOAD_256(rows + 2 * row + VEC(1))));
    const __m256i t16 = PICK_PAIRS_256(t13, t15, 0x01);
    const __m256i t17 = XOR_256(t16, PICK_PAIRS_256(PICK_PAIRS_256(t11, t13, 0x01), t16, 0x01));
    const __m256i t18 = XOR_256(t12, PICK_PAIRS_256(t11, t17, 0x01)), t19 = XOR_256(t4, t18);
    const __m256i t20 = XOR_256(t17, t18);
    STORE_256(r, v0);
    STORE_256(r + limb, t19);
    STORE_256(r + 2 * limb, t20);
    STORE_256(r + 3 * limb, t17);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 18 of c0, c1, c2, c3, c4, in 9 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 9; i++) {
        const __m256i v27 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i t28 = XOR_256(v27, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + row + VEC(2 * i) + VEC(1));
        const __m256i t30 = XOR_256(t28, v29);
        const __m256i v31 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i t33 = XOR_256(XOR_256(v31, v32), LOAD_256(rows + row + VEC(2 * i)));
        const __m256i t34 = XOR_256(t30, PICK_PAIRS_256(q21, t33, 0x01));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q22, t34, 0x01)), q23);
        const __m256i t36 = XOR_256(v31, LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2)));
        const __m256i v37 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2));
        const __m256i t38 = XOR_256(v32, XOR_256(t36, v37));
        const __m256i t39 = PICK_PAIRS_256(q25, t38, 0x01);
        const __m256i t40 = XOR_256(q24, XOR_256(t39, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t39, 0x01)));
        const __m256i t41 = XOR_256(t35, PICK_PAIRS_256(q24, t40, 0x01)), t42 = XOR_256(t30, t41);
        const __m256i t43 = XOR_256(t40, t41);
        STORE_256(r + VEC(2 * i) + VEC(1), v27);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t42);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t43);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t40);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v29);
        const __m256i t44 = XOR_256(v32, v37);
        const __m256i v45 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i t46 = XOR_256(t44, v45);
        const __m256i v47 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3));
        const __m256i v48 = LOAD_256(rows + VEC(2 * i) + VEC(3));
        const __m256i t49 = XOR_256(v29, XOR_256(v47, v48));
        const __m256i t50 = XOR_256(t46, PICK_PAIRS_256(t33, t49, 0x01));
        const __m256i t51 = XOR_256(t35, XOR_256(t50, PICK_PAIRS_256(t34, t50, 0x01)));
        const __m256i t52 = XOR_256(v47, LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)));
        const __m256i t53 = XOR_256(v48, XOR_256(t52, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(3))));
        const __m256i t54 = PICK_PAIRS_256(t38, t53, 0x01);
        const __m256i t55 = XOR_256(t40, XOR_256(t54, PICK_PAIRS_256(t39, t54, 0x01)));
        const __m256i t56 = XOR_256(t51, PICK_PAIRS_256(t40, t55, 0x01)), t57 = XOR_256(t46, t56);
        const __m256i t58 = XOR_256(t55, t56);
        STORE_256(r + VEC(2 * i) + VEC(2), v32);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t57);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t58);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t55);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v45);
        q21 = t49;
        q22 = t50;
        q23 = t51;
        q24 = t55;
        q25 = t53;
        q26 = t38;
    }
    /* Vector 19 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + VEC(19)), v60 = LOAD_256(r + limb);
    const __m256i t61 = ZERO_256();
    const __m256i t62 = XOR_256(v59, PICK_PAIRS_256(t61, v60, 0x01));
    const __m256i t63 = XOR_256(v59, LOAD_256(rows + 2 * row + VEC(19)));
    const __m256i v64 = LOAD_256(rows + row + VEC(19));
    const __m256i t65 = XOR_256(t63, v64);
    const __m256i v66 = LOAD_256(rows + 3 * row + VEC(20)), v67 = LOAD_256(rows + VEC(20));
    const __m256i t68 = XOR_256(XOR_256(v66, v67), LOAD_256(rows + row + VEC(18)));
    const __m256i t69 = XOR_256(t65, PICK_PAIRS_256(q21, t68, 0x01));
    const __m256i t70 = XOR_256(q23, XOR_256(t69, PICK_PAIRS_256(q22, t69, 0x01)));
    const __m256i t71 = XOR_256(v66, LOAD_256(rows + 4 * row + VEC(20)));
    const __m256i t72 = XOR_256(v67, XOR_256(t71, LOAD_256(rows + 2 * row + VEC(20))));
    const __m256i t73 = PICK_PAIRS_256(q25, t72, 0x01);
    const __m256i t74 = XOR_256(q24, XOR_256(t73, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t73, 0x01)));
    const __m256i t75 = XOR_256(t70, PICK_PAIRS_256(q24, t74, 0x01)), t76 = XOR_256(t65, t75);
    const __m256i t77 = XOR_256(t76, PICK_PAIRS_256(t61, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t78 = XOR_256(t74, t75);
    const __m256i t79 = XOR_256(t78, PICK_PAIRS_256(t61, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t80 = XOR_256(t74, PICK_PAIRS_256(t61, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(19), t62);
    STORE_256(r + limb + VEC(19), t77);
    STORE_256(r + 2 * limb + VEC(19), t79);
    STORE_256(r + 3 * limb + VEC(19), t80);
    STORE_256(r + 4 * limb + VEC(19), v64);
    /* Vectors 20 to 37 of c0, c1, c2, c3, c4, in 18 turns. Terms that a later turn needs are carried. */
    __m256i q81 = t68;
    __m256i q82 = t69;
    __m256i q83 = t70;
    __m256i q84 = t74;
    __m256i q85 = t72;
    __m256i q86 = q25;
    for (size_t i = 0; i < 18; i++) {
        const __m256i v87 = LOAD_256(rows + VEC(i) + VEC(20));
        const __m256i t88 = XOR_256(v87, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t89 = XOR_256(v87, LOAD_256(rows + 2 * row + VEC(i) + VEC(20)));
        const __m256i v90 = LOAD_256(rows + row + VEC(i) + VEC(20));
        const __m256i t91 = XOR_256(t89, v90);
        const __m256i v92 = LOAD_256(rows + 3 * row + VEC(i) + VEC(21));
        const __m256i v93 = LOAD_256(rows + VEC(i) + VEC(21));
        const __m256i t94 = XOR_256(XOR_256(v92, v93), LOAD_256(rows + row + VEC(i) + VEC(19)));
        const __m256i t95 = XOR_256(t91, PICK_PAIRS_256(q81, t94, 0x01));
        const __m256i t96 = XOR_256(XOR_256(t95, PICK_PAIRS_256(q82, t95, 0x01)), q83);
        const __m256i t97 = XOR_256(v92, LOAD_256(rows + 4 * row + VEC(i) + VEC(21)));
        const __m256i t98 = XOR_256(v93, XOR_256(t97, LOAD_256(rows + 2 * row + VEC(i) + VEC(21))));
        const __m256i t99 = PICK_PAIRS_256(q85, t98, 0x01);
        const __m256i t100 = XOR_256(q84, XOR_256(t99, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t99, 0x01)));
        const __m256i t101 = XOR_256(t96, PICK_PAIRS_256(q84, t100, 0x01));
        const __m256i t102 = XOR_256(XOR_256(t91, t101), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t103 = XOR_256(XOR_256(t100, t101), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t104 = XOR_256(t100, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(20), t88);
        STORE_256(r + limb + VEC(i) + VEC(20), t102);
        STORE_256(r + 2 * limb + VEC(i) + VEC(20), t103);
        STORE_256(r + 3 * limb + VEC(i) + VEC(20), t104);
        STORE_256(r + 4 * limb + VEC(i) + VEC(20), v90);
        q81 = t94;
        q82 = t95;
        q83 = t96;
        q84 = t100;
        q86 = q85;
        q85 = t98;
    }
    /* Vector 38 of c0, c1, c2, c3. */
    const __m256i v105 = LOAD_256(rows + VEC(38));
    const __m256i t106 = XOR_256(v105, LOAD_256(r + limb + VEC(18) + 2));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 2 * row + VEC(38)));
    const __m256i t108 = XOR_256(t107, LOAD_256(rows + row + VEC(38)));
    const __m256i v109 = LOAD_256(rows + 3 * row + VEC(39)), v110 = LOAD_256(rows + VEC(39));
    const __m256i t111 = PICK_PAIRS_256(q81, XOR_256(XOR_256(v109, v110), LOAD_256(rows + row + VEC(37))), 0x01);
    const __m256i t112 = XOR_256(t108, t111);
    const __m256i t113 = XOR_256(q83, XOR_256(t112, PICK_PAIRS_256(q82, t112, 0x01)));
    const __m256i t114 = XOR_256(v109, LOAD_256(rows + 4 * row + VEC(39)));
    const __m256i t115 = PICK_PAIRS_256(q85, XOR_256(v110, XOR_256(t114, LOAD_256(rows + 2 * row + VEC(39)))), 0x01);
    const __m256i t116 = XOR_256(t115, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t115, 0x01));
    const __m256i t117 = XOR_256(q84, t116), t118 = XOR_256(t113, PICK_PAIRS_256(q84, t117, 0x01));
    const __m256i t119 = XOR_256(XOR_256(t108, t118), LOAD_256(r + 2 * limb + VEC(18) + 2));
    const __m256i t120 = XOR_256(XOR_256(t117, t118), LOAD_256(r + 3 * limb + VEC(18) + 2));
    const __m256i t121 = XOR_256(t117, LOAD_256(r + 4 * limb + VEC(18) + 2));
    STORE_256(r + VEC(38), t106);
    STORE_256(r + limb + VEC(38), t119);
    STORE_256(r + 2 * limb + VEC(38), t120);
    STORE_256(r + 3 * limb + VEC(38), t121);
}

/* Toom-Cook 4-way: the products of 7 rows to one of 1802 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row5 + row0 + (row1 << 12)) >> 2)
 *   u1 = ((row3 + row0 + (row1 << 6)) >> 1)
 *   u2 = over(u1 + ((row4 + row1 + (row0 << 6)) >> 1), 2)
 *   u3 = over(over(over(u0 + ((row6 + row1 + (row0 << 12)) >> 2), 4) + (u2 << 1), 3), 1)
 *   u4 = ((u2 + u3 + (u3 << 2)) >> 1)
 *   u5 = row2 + row0 + row1 + u3 + u4
 *   u6 = over(u1 + u3 + (u4 << 1) + (u5 << 2), 2)
 *   u7 = over(over(over(u0 + u3 + (u4 << 2) + (u5 << 4), 4) + (u6 << 1), 3), 1)
 *   u8 = ((u6 + u7 + (u7 << 2)) >> 1)
 *   c0 = row0 + (low(c1) << 226)
 *   c1 = u3 + u7 + (low(c2) << 226)
 *   c2 = u4 + u8 + (low(c3) << 226)
 *   c3 = u5 + (low(c4) << 226)
 *   c4 = u8 + (low(c5) << 226)
 *   c5 = u7 + (low(c6) << 226)
 *   c6 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_interpolate_t4_901(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(56) + 2, /* from one limb to the next: 226 words */
        row = VEC(116), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6), row0, row1. */
    const __m256i v0 = LOAD_256(rows);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + 5 * row));
    const __m256i v2 = LOAD_256(rows + 5 * row + VEC(1)), v3 = LOAD_256(rows + VEC(1));
    const __m256i t4 = XOR_256(v2, v3);
    const __m256i t5 = PICK_PAIRS_256(t1, t4, 0x01);
    const __m256i v6 = LOAD_256(rows + 6 * row), v7 = LOAD_256(rows + row);
    const __m256i t8 = XOR_256(v6, v7);
    const __m256i v9 = LOAD_256(rows + 6 * row + VEC(1)), v10 = LOAD_256(rows + row + VEC(1));
    const __m256i t11 = XOR_256(v9, v10), t12 = XOR_256(t5, PICK_PAIRS_256(t8, t11, 0x01));
    const __m256i t13 = XOR_256(v0, LOAD_256(rows + 3 * row));
    const __m256i t14 = XOR_256(v3, LOAD_256(rows + 3 * row + VEC(1)));
    const __m256i t15 = ZERO_256();
    const __m256i t16 = XOR_256(t14, PICK_PAIRS_256(t15, v7, 0x01));
    const __m256i t17 = STRADDLE_256(t13, PICK_PAIRS_256(t13, t16, 0x01));
    const __m256i t18 = XOR_256(v7, LOAD_256(rows + 4 * row));
    const __m256i t19 = XOR_256(v10, LOAD_256(rows + 4 * row + VEC(1)));
    const __m256i t20 = XOR_256(t19, PICK_PAIRS_256(t15, v0, 0x01));
    const __m256i t21 = XOR_256(t17, STRADDLE_256(t18, PICK_PAIRS_256(t18, t20, 0x01)));
    const __m256i t22 = XOR_256(t21, PICK_PAIRS_256(t15, t21, 0x01));
    /* On to u2. */
    const __m256i t23 = XOR_256(t12, STRADDLE_256(PICK_PAIRS_256(t15, t22, 0x01), t22));
    const __m256i t24 = XOR_256(t23, STRADDLE_256(t15, PICK_PAIRS_256(t15, t23, 0x01)));
    const __m256i t25 = PICK_PAIRS_256(t15, t24, 0x01);
    const __m256i t26 = XOR_256(t24, STRADDLE_256(t25, t24));
    const __m256i t27 = XOR_256(t26, PICK_PAIRS_256(t15, t26, 0x01)), t28 = XOR_256(t5, t27);
    const __m256i t29 = XOR_256(t22, t27), t30 = XOR_256(t29, PICK_PAIRS_256(t15, t27, 0x01));
    const __m256i t31 = STRADDLE_256(t15, PICK_PAIRS_256(t15, t30, 0x01));
    const __m256i v32 = LOAD_256(rows + 3 * row + VEC(2)), v33 = LOAD_256(rows + VEC(2));
    const __m256i t34 = XOR_256(XOR_256(v32, v33), LOAD_256(rows + row + 2));
    const __m256i t35 = STRADDLE_256(t16, PICK_PAIRS_256(t16, t34, 0x01));
    const __m256i v36 = LOAD_256(rows + 4 * row + VEC(2)), v37 = LOAD_256(rows + row + VEC(2));
    const __m256i t38 = XOR_256(XOR_256(v36, v37), LOAD_256(rows + 2));
    const __m256i t39 = XOR_256(t35, STRADDLE_256(t20, PICK_PAIRS_256(t20, t38, 0x01)));
    const __m256i t40 = XOR_256(t22, XOR_256(t39, PICK_PAIRS_256(t21, t39, 0x01)));
    /* On to u3. */
    const __m256i t41 = XOR_256(v33, LOAD_256(rows + 5 * row + VEC(2)));
    const __m256i t42 = PICK_PAIRS_256(t4, t41, 0x01);
    const __m256i t43 = XOR_256(v37, LOAD_256(rows + 6 * row + VEC(2)));
    const __m256i t44 = XOR_256(t12, XOR_256(t42, PICK_PAIRS_256(t11, t43, 0x01)));
    const __m256i t45 = XOR_256(t44, STRADDLE_256(PICK_PAIRS_256(t22, t40, 0x01), t40));
    const __m256i t46 = XOR_256(t45, STRADDLE_256(t23, PICK_PAIRS_256(t23, t45, 0x01)));
    const __m256i t47 = XOR_256(t25, t46);
    const __m256i t48 = XOR_256(t47, STRADDLE_256(PICK_PAIRS_256(t24, t47, 0x01), t47));
    const __m256i t49 = XOR_256(t27, XOR_256(t48, PICK_PAIRS_256(t26, t48, 0x01)));
    /* On to u7. */
    const __m256i t50 = XOR_256(t40, t49), t51 = XOR_256(t50, PICK_PAIRS_256(t27, t49, 0x01));
    const __m256i t52 = STRADDLE_256(t30, PICK_PAIRS_256(t30, t51, 0x01));
    const __m256i t53 = PICK_PAIRS_256(t31, t52, 0x01);
    const __m256i t54 = XOR_256(t28, t53), t55 = XOR_256(t17, t27);
    const __m256i t56 = XOR_256(t55, STRADDLE_256(t53, t52));
    const __m256i t57 = XOR_256(t52, XOR_256(t27, XOR_256(v7, XOR_256(v0, LOAD_256(rows + 2 * row)))));
    const __m256i t58 = XOR_256(t56, PICK_PAIRS_256(t15, t57, 0x01));
    const __m256i t59 = XOR_256(t58, PICK_PAIRS_256(t15, t58, 0x01));
    const __m256i t60 = XOR_256(t54, STRADDLE_256(PICK_PAIRS_256(t15, t59, 0x01), t59));
    const __m256i t61 = XOR_256(t60, STRADDLE_256(t15, PICK_PAIRS_256(t15, t60, 0x01)));
    const __m256i t62 = PICK_PAIRS_256(t15, t61, 0x01);
    const __m256i t63 = XOR_256(t61, STRADDLE_256(t62, t61));
    const __m256i t64 = XOR_256(t63, PICK_PAIRS_256(t15, t63, 0x01));
    /* On to u2. */
    const __m256i t65 = XOR_256(t27, t64), t66 = XOR_256(t59, t64);
    const __m256i t67 = XOR_256(t66, PICK_PAIRS_256(t15, t64, 0x01)), t68 = XOR_256(t35, t49);
    const __m256i v69 = LOAD_256(rows + 3 * row + VEC(3)), v70 = LOAD_256(rows + VEC(3));
    const __m256i t71 = XOR_256(XOR_256(v69, v70), LOAD_256(rows + row + VEC(1) + 2));
    const __m256i t72 = STRADDLE_256(t34, PICK_PAIRS_256(t34, t71, 0x01));
    const __m256i v73 = LOAD_256(rows + 4 * row + VEC(3)), v74 = LOAD_256(rows + row + VEC(3));
    const __m256i t75 = XOR_256(XOR_256(v73, v74), LOAD_256(rows + VEC(1) + 2));
    const __m256i t76 = XOR_256(t72, STRADDLE_256(t38, PICK_PAIRS_256(t38, t75, 0x01)));
    const __m256i t77 = XOR_256(t40, XOR_256(t76, PICK_PAIRS_256(t39, t76, 0x01)));
    /* On to u3. */
    const __m256i t78 = XOR_256(v7, XOR_256(v70, LOAD_256(rows + 5 * row + VEC(3))));
    const __m256i t79 = PICK_PAIRS_256(t41, t78, 0x01);
    const __m256i t80 = XOR_256(v0, XOR_256(v74, LOAD_256(rows + 6 * row + VEC(3))));
    const __m256i t81 = XOR_256(t44, XOR_256(t79, PICK_PAIRS_256(t43, t80, 0x01)));
    const __m256i t82 = XOR_256(t81, STRADDLE_256(PICK_PAIRS_256(t40, t77, 0x01), t77));
    const __m256i t83 = XOR_256(t82, STRADDLE_256(t45, PICK_PAIRS_256(t45, t82, 0x01)));
    const __m256i t84 = XOR_256(t83, PICK_PAIRS_256(t24, t46, 0x01));
    const __m256i t85 = XOR_256(t84, STRADDLE_256(PICK_PAIRS_256(t47, t84, 0x01), t84));
    const __m256i t86 = XOR_256(t49, XOR_256(t85, PICK_PAIRS_256(t48, t85, 0x01)));
    /* On to u7. */
    const __m256i t87 = XOR_256(t77, t86), t88 = XOR_256(t87, PICK_PAIRS_256(t49, t86, 0x01));
    const __m256i t89 = STRADDLE_256(t51, PICK_PAIRS_256(t51, t88, 0x01));
    const __m256i t90 = PICK_PAIRS_256(t52, t89, 0x01);
    const __m256i t91 = XOR_256(t68, STRADDLE_256(t90, t89));
    const __m256i t92 = XOR_256(t49, XOR_256(v10, XOR_256(v3, LOAD_256(rows + 2 * row + VEC(1)))));
    const __m256i t93 = XOR_256(t89, t92), t94 = XOR_256(t91, PICK_PAIRS_256(t57, t93, 0x01));
    const __m256i t95 = XOR_256(t59, XOR_256(t94, PICK_PAIRS_256(t58, t94, 0x01)));
    const __m256i t96 = XOR_256(t54, XOR_256(t57, XOR_256(t90, XOR_256(t42, t49))));
    const __m256i t97 = XOR_256(t96, STRADDLE_256(PICK_PAIRS_256(t59, t95, 0x01), t95));
    const __m256i t98 = XOR_256(t97, STRADDLE_256(t60, PICK_PAIRS_256(t60, t97, 0x01)));
    const __m256i t99 = XOR_256(t62, t98);
    const __m256i t100 = XOR_256(t99, STRADDLE_256(PICK_PAIRS_256(t61, t99, 0x01), t99));
    const __m256i t101 = XOR_256(t64, XOR_256(t100, PICK_PAIRS_256(t63, t100, 0x01)));
    /* On to the results. */
    const __m256i t102 = XOR_256(t95, t101), t103 = XOR_256(t102, PICK_PAIRS_256(t64, t101, 0x01));
    const __m256i t104 = STRADDLE_256(t67, PICK_PAIRS_256(t67, t103, 0x01));
    const __m256i t105 = XOR_256(t52, t104);
    STORE_256(r, v0);
    STORE_256(r + limb, t65);
    STORE_256(r + 2 * limb, t105);
    STORE_256(r + 3 * limb, t57);
    STORE_256(r + 4 * limb, t104);
    STORE_256(r + 5 * limb, t64);
    STORE_256(r + 6 * limb, v7);
    /* Vectors 1 to 55 of c0, c1, c2, c3, c4, c5, c6, in 55 turns. Terms that a later turn needs are
     * carried. */
    const __m256i t106 = ZERO_256();
    __m256i q107 = t49;
    __m256i q108 = t101;
    __m256i q109 = t51;
    __m256i q110 = t88;
    __m256i q111 = t103;
    __m256i q112 = t34;
    __m256i q113 = t71;
    __m256i q114 = t86;
    __m256i q115 = t75;
    __m256i q116 = t76;
    __m256i q117 = t77;
    __m256i q118 = t78;
    __m256i q119 = t80;
    __m256i q120 = t81;
    __m256i q121 = t82;
    __m256i q122 = t46;
    __m256i q123 = t83;
    __m256i q124 = t24;
    __m256i q125 = t84;
    __m256i q126 = t85;
    __m256i q127 = t93;
    __m256i q128 = t94;
    __m256i q129 = t95;
    __m256i q130 = t41;
    __m256i q131 = t96;
    __m256i q132 = t97;
    __m256i q133 = t61;
    __m256i q134 = t98;
    __m256i q135 = t106;
    __m256i q136 = t99;
    __m256i q137 = t100;
    __m256i q138 = t47;
    __m256i q139 = t61;
    for (size_t i = 0; i < 55; i++) {
        const __m256i v140 = LOAD_256(rows + VEC(i) + VEC(1));
        const __m256i t141 = XOR_256(q107, q108);
        const __m256i t142 = STRADDLE_256(q109, PICK_PAIRS_256(q109, q110, 0x01));
        const __m256i t143 = XOR_256(STRADDLE_256(q112, PICK_PAIRS_256(q112, q113, 0x01)), q114);
        const __m256i v144 = LOAD_256(rows + 3 * row + VEC(i) + VEC(4));
        const __m256i v145 = LOAD_256(rows + VEC(i) + VEC(4));
        const __m256i t146 = XOR_256(XOR_256(v144, v145), LOAD_256(rows + row + VEC(i) + VEC(2) + 2));
        const __m256i t147 = STRADDLE_256(q113, PICK_PAIRS_256(q113, t146, 0x01));
        const __m256i v148 = LOAD_256(rows + 4 * row + VEC(i) + VEC(4));
        const __m256i v149 = LOAD_256(rows + row + VEC(i) + VEC(4));
        const __m256i t150 = XOR_256(XOR_256(v148, v149), LOAD_256(rows + VEC(i) + VEC(2) + 2));
        const __m256i t151 = XOR_256(t147, STRADDLE_256(q115, PICK_PAIRS_256(q115, t150, 0x01)));
        /* On to u3. */
        const __m256i t152 = XOR_256(XOR_256(t151, PICK_PAIRS_256(q116, t151, 0x01)), q117);
        const __m256i t153 = XOR_256(v145, LOAD_256(rows + 5 * row + VEC(i) + VEC(4)));
        const __m256i v154 = LOAD_256(rows + row + VEC(i) + VEC(1));
        const __m256i t155 = XOR_256(t153, v154);
        const __m256i t156 = PICK_PAIRS_256(q118, t155, 0x01);
        const __m256i t157 = XOR_256(v140, XOR_256(v149, LOAD_256(rows + 6 * row + VEC(i) + VEC(4))));
        const __m256i t158 = XOR_256(XOR_256(t156, PICK_PAIRS_256(q119, t157, 0x01)), q120);
        const __m256i t159 = XOR_256(t158, STRADDLE_256(PICK_PAIRS_256(q117, t152, 0x01), t152));
        const __m256i t160 = XOR_256(t159, STRADDLE_256(q121, PICK_PAIRS_256(q121, t159, 0x01)));
        const __m256i t161 = XOR_256(XOR_256(t160, PICK_PAIRS_256(q122, q123, 0x01)), q124);
        const __m256i t162 = XOR_256(t161, STRADDLE_256(PICK_PAIRS_256(q125, t161, 0x01), t161));
        const __m256i t163 = XOR_256(q114, XOR_256(t162, PICK_PAIRS_256(q126, t162, 0x01)));
        /* On to u7. */
        const __m256i t164 = XOR_256(t152, t163), t165 = XOR_256(t164, PICK_PAIRS_256(q114, t163, 0x01));
        const __m256i t166 = STRADDLE_256(q110, PICK_PAIRS_256(q110, t165, 0x01));
        const __m256i t167 = PICK_PAIRS_256(t142, t166, 0x01);
        const __m256i t168 = XOR_256(t143, STRADDLE_256(t167, t166));
        const __m256i t169 = XOR_256(LOAD_256(rows + 2 * row + VEC(i) + VEC(2)), LOAD_256(rows + VEC(i) + VEC(2)));
        const __m256i t170 = XOR_256(t166, XOR_256(q114, XOR_256(t169, LOAD_256(rows + row + VEC(i) + VEC(2)))));
        const __m256i t171 = XOR_256(t168, PICK_PAIRS_256(q127, t170, 0x01));
        const __m256i t172 = XOR_256(XOR_256(t171, PICK_PAIRS_256(q128, t171, 0x01)), q129);
        const __m256i t173 = XOR_256(q127, XOR_256(t167, XOR_256(q114, PICK_PAIRS_256(q130, q118, 0x01))));
        const __m256i t174 = XOR_256(t173, q131);
        const __m256i t175 = XOR_256(t174, STRADDLE_256(PICK_PAIRS_256(q129, t172, 0x01), t172));
        const __m256i t176 = XOR_256(t175, STRADDLE_256(q132, PICK_PAIRS_256(q132, t175, 0x01)));
        const __m256i t177 = XOR_256(XOR_256(t176, PICK_PAIRS_256(q133, q134, 0x01)), q135);
        const __m256i t178 = XOR_256(t177, STRADDLE_256(PICK_PAIRS_256(q136, t177, 0x01), t177));
        const __m256i t179 = XOR_256(q108, XOR_256(t178, PICK_PAIRS_256(q137, t178, 0x01)));
        /* On to the results. */
        const __m256i t180 = XOR_256(t172, t179), t181 = XOR_256(t180, PICK_PAIRS_256(q108, t179, 0x01));
        const __m256i t182 = STRADDLE_256(q111, PICK_PAIRS_256(q111, t181, 0x01));
        const __m256i t183 = XOR_256(t142, t182);
        STORE_256(r + VEC(i) + VEC(1), v140);
        STORE_256(r + limb + VEC(i) + VEC(1), t141);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t183);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), q127);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), t182);
        STORE_256(r + 5 * limb + VEC(i) + VEC(1), q108);
        STORE_256(r + 6 * limb + VEC(i) + VEC(1), v154);
        q107 = q114;
        q108 = t179;
        q109 = q110;
        q110 = t165;
        q111 = t181;
        q112 = q113;
        q113 = t146;
        q114 = t163;
        q115 = t150;
        q116 = t151;
        q117 = t152;
        q119 = t157;
        q120 = t158;
        q121 = t159;
        q122 = q123;
        q123 = t160;
        q124 = q138;
        q126 = t162;
        q127 = t170;
        q128 = t171;
        q129 = t172;
        q130 = q118;
        q118 = t155;
        q131 = t174;
        q132 = t175;
        q133 = q134;
        q134 = t176;
        q135 = q139;
        q137 = t178;
        q138 = q125;
        q125 = t161;
        q139 = q136;
        q136 = t177;
    }
    /* Vector 56 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6). */
    const __m256i v184 = LOAD_256(rows + VEC(56)), v185 = LOAD_256(r + limb);
    const __m256i t186 = ZERO_256();
    const __m256i t187 = XOR_256(v184, PICK_PAIRS_256(t186, v185, 0x01)), t188 = XOR_256(q107, q108);
    const __m256i t189 = XOR_256(t188, PICK_PAIRS_256(t186, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t190 = STRADDLE_256(q109, PICK_PAIRS_256(q109, q110, 0x01));
    const __m256i t191 = XOR_256(q114, STRADDLE_256(q112, PICK_PAIRS_256(q112, q113, 0x01)));
    const __m256i v192 = LOAD_256(rows + 3 * row + VEC(59)), v193 = LOAD_256(rows + VEC(59));
    const __m256i t194 = XOR_256(XOR_256(v192, v193), LOAD_256(rows + row + VEC(57) + 2));
    const __m256i t195 = STRADDLE_256(q113, PICK_PAIRS_256(q113, t194, 0x01));
    const __m256i v196 = LOAD_256(rows + 4 * row + VEC(59)), v197 = LOAD_256(rows + row + VEC(59));
    const __m256i t198 = XOR_256(XOR_256(v196, v197), LOAD_256(rows + VEC(57) + 2));
    const __m256i t199 = XOR_256(t195, STRADDLE_256(q115, PICK_PAIRS_256(q115, t198, 0x01)));
    const __m256i t200 = XOR_256(q117, XOR_256(t199, PICK_PAIRS_256(q116, t199, 0x01)));
    /* On to u3. */
    const __m256i t201 = XOR_256(v193, LOAD_256(rows + 5 * row + VEC(59)));
    const __m256i v202 = LOAD_256(rows + row + VEC(56));
    const __m256i t203 = XOR_256(t201, v202);
    const __m256i t204 = PICK_PAIRS_256(q118, t203, 0x01);
    const __m256i t205 = XOR_256(v184, XOR_256(v197, LOAD_256(rows + 6 * row + VEC(59))));
    const __m256i t206 = XOR_256(q120, XOR_256(t204, PICK_PAIRS_256(q119, t205, 0x01)));
    const __m256i t207 = XOR_256(t206, STRADDLE_256(PICK_PAIRS_256(q117, t200, 0x01), t200));
    const __m256i t208 = XOR_256(t207, STRADDLE_256(q121, PICK_PAIRS_256(q121, t207, 0x01)));
    const __m256i t209 = XOR_256(q124, XOR_256(t208, PICK_PAIRS_256(q122, q123, 0x01)));
    const __m256i t210 = XOR_256(t209, STRADDLE_256(PICK_PAIRS_256(q125, t209, 0x01), t209));
    const __m256i t211 = XOR_256(q114, XOR_256(t210, PICK_PAIRS_256(q126, t210, 0x01)));
    /* On to u7. */
    const __m256i t212 = XOR_256(t200, t211), t213 = XOR_256(t212, PICK_PAIRS_256(q114, t211, 0x01));
    const __m256i t214 = STRADDLE_256(q110, PICK_PAIRS_256(q110, t213, 0x01));
    const __m256i t215 = PICK_PAIRS_256(t190, t214, 0x01);
    const __m256i t216 = XOR_256(t191, STRADDLE_256(t215, t214));
    const __m256i t217 = XOR_256(LOAD_256(rows + 2 * row + VEC(57)), LOAD_256(rows + VEC(57)));
    const __m256i t218 = XOR_256(t214, XOR_256(q114, XOR_256(t217, LOAD_256(rows + row + VEC(57)))));
    const __m256i t219 = XOR_256(t216, PICK_PAIRS_256(q127, t218, 0x01));
    const __m256i t220 = XOR_256(q129, XOR_256(t219, PICK_PAIRS_256(q128, t219, 0x01)));
    const __m256i t221 = XOR_256(q127, XOR_256(t215, XOR_256(q114, PICK_PAIRS_256(q130, q118, 0x01))));
    const __m256i t222 = XOR_256(q131, t221);
    const __m256i t223 = XOR_256(t222, STRADDLE_256(PICK_PAIRS_256(q129, t220, 0x01), t220));
    const __m256i t224 = XOR_256(t223, STRADDLE_256(q132, PICK_PAIRS_256(q132, t223, 0x01)));
    const __m256i t225 = XOR_256(q135, XOR_256(t224, PICK_PAIRS_256(q133, q134, 0x01)));
    const __m256i t226 = XOR_256(t225, STRADDLE_256(PICK_PAIRS_256(q136, t225, 0x01), t225));
    const __m256i t227 = XOR_256(q108, XOR_256(t226, PICK_PAIRS_256(q137, t226, 0x01)));
    /* On to the results. */
    const __m256i t228 = XOR_256(t220, t227), t229 = XOR_256(t228, PICK_PAIRS_256(q108, t227, 0x01));
    const __m256i t230 = STRADDLE_256(q111, PICK_PAIRS_256(q111, t229, 0x01));
    const __m256i t231 = XOR_256(t190, t230);
    const __m256i t232 = XOR_256(t231, PICK_PAIRS_256(t186, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t233 = XOR_256(q127, PICK_PAIRS_256(t186, LOAD_256(r + 4 * limb), 0x01));
    const __m256i t234 = XOR_256(t230, PICK_PAIRS_256(t186, LOAD_256(r + 5 * limb), 0x01));
    const __m256i t235 = XOR_256(q108, PICK_PAIRS_256(t186, LOAD_256(r + 6 * limb), 0x01));
    STORE_256(r + VEC(56), t187);
    STORE_256(r + limb + VEC(56), t189);
    STORE_256(r + 2 * limb + VEC(56), t232);
    STORE_256(r + 3 * limb + VEC(56), t233);
    STORE_256(r + 4 * limb + VEC(56), t234);
    STORE_256(r + 5 * limb + VEC(56), t235);
    STORE_256(r + 6 * limb + VEC(56), v202);
    /* Vectors 57 to 110 of c0, c1, c2, c3, c4, c5, c6, in 54 turns. Terms that a later turn needs are
     * carried. */
    __m256i q236 = q114;
    __m256i q237 = t227;
    __m256i q238 = q110;
    __m256i q239 = t213;
    __m256i q240 = t229;
    __m256i q241 = q113;
    __m256i q242 = t194;
    __m256i q243 = t211;
    __m256i q244 = t198;
    __m256i q245 = t199;
    __m256i q246 = t200;
    __m256i q247 = t203;
    __m256i q248 = t205;
    __m256i q249 = t206;
    __m256i q250 = t207;
    __m256i q251 = q123;
    __m256i q252 = t208;
    __m256i q253 = q138;
    __m256i q254 = t209;
    __m256i q255 = t210;
    __m256i q256 = t218;
    __m256i q257 = t219;
    __m256i q258 = t220;
    __m256i q259 = q118;
    __m256i q260 = t222;
    __m256i q261 = t223;
    __m256i q262 = q134;
    __m256i q263 = t224;
    __m256i q264 = q139;
    __m256i q265 = t225;
    __m256i q266 = t226;
    __m256i q267 = q125;
    __m256i q268 = q136;
    for (size_t i = 0; i < 54; i++) {
        const __m256i v269 = LOAD_256(rows + VEC(i) + VEC(57));
        const __m256i t270 = XOR_256(v269, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t271 = XOR_256(XOR_256(q236, q237), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t272 = STRADDLE_256(q238, PICK_PAIRS_256(q238, q239, 0x01));
        const __m256i t273 = XOR_256(STRADDLE_256(q241, PICK_PAIRS_256(q241, q242, 0x01)), q243);
        const __m256i v274 = LOAD_256(rows + 3 * row + VEC(i) + VEC(60));
        const __m256i v275 = LOAD_256(rows + VEC(i) + VEC(60));
        const __m256i t276 = XOR_256(XOR_256(v274, v275), LOAD_256(rows + row + VEC(i) + VEC(58) + 2));
        const __m256i t277 = STRADDLE_256(q242, PICK_PAIRS_256(q242, t276, 0x01));
        const __m256i v278 = LOAD_256(rows + 4 * row + VEC(i) + VEC(60));
        const __m256i v279 = LOAD_256(rows + row + VEC(i) + VEC(60));
        const __m256i t280 = XOR_256(XOR_256(v278, v279), LOAD_256(rows + VEC(i) + VEC(58) + 2));
        const __m256i t281 = XOR_256(t277, STRADDLE_256(q244, PICK_PAIRS_256(q244, t280, 0x01)));
        /* On to u3. */
        const __m256i t282 = XOR_256(XOR_256(t281, PICK_PAIRS_256(q245, t281, 0x01)), q246);
        const __m256i t283 = XOR_256(v275, LOAD_256(rows + 5 * row + VEC(i) + VEC(60)));
        const __m256i v284 = LOAD_256(rows + row + VEC(i) + VEC(57));
        const __m256i t285 = XOR_256(t283, v284);
        const __m256i t286 = PICK_PAIRS_256(q247, t285, 0x01);
        const __m256i t287 = XOR_256(v269, XOR_256(v279, LOAD_256(rows + 6 * row + VEC(i) + VEC(60))));
        const __m256i t288 = XOR_256(XOR_256(t286, PICK_PAIRS_256(q248, t287, 0x01)), q249);
        const __m256i t289 = XOR_256(t288, STRADDLE_256(PICK_PAIRS_256(q246, t282, 0x01), t282));
        const __m256i t290 = XOR_256(t289, STRADDLE_256(q250, PICK_PAIRS_256(q250, t289, 0x01)));
        const __m256i t291 = XOR_256(XOR_256(t290, PICK_PAIRS_256(q251, q252, 0x01)), q253);
        const __m256i t292 = XOR_256(t291, STRADDLE_256(PICK_PAIRS_256(q254, t291, 0x01), t291));
        const __m256i t293 = XOR_256(q243, XOR_256(t292, PICK_PAIRS_256(q255, t292, 0x01)));
        /* On to u7. */
        const __m256i t294 = XOR_256(t282, t293), t295 = XOR_256(t294, PICK_PAIRS_256(q243, t293, 0x01));
        const __m256i t296 = STRADDLE_256(q239, PICK_PAIRS_256(q239, t295, 0x01));
        const __m256i t297 = PICK_PAIRS_256(t272, t296, 0x01);
        const __m256i t298 = XOR_256(t273, STRADDLE_256(t297, t296));
        const __m256i t299 = XOR_256(LOAD_256(rows + 2 * row + VEC(i) + VEC(58)), LOAD_256(rows + VEC(i) + VEC(58)));
        const __m256i t300 = XOR_256(t296, XOR_256(q243, XOR_256(t299, LOAD_256(rows + row + VEC(i) + VEC(58)))));
        const __m256i t301 = XOR_256(t298, PICK_PAIRS_256(q256, t300, 0x01));
        const __m256i t302 = XOR_256(XOR_256(t301, PICK_PAIRS_256(q257, t301, 0x01)), q258);
        const __m256i t303 = XOR_256(q256, XOR_256(t297, XOR_256(q243, PICK_PAIRS_256(q259, q247, 0x01))));
        const __m256i t304 = XOR_256(t303, q260);
        const __m256i t305 = XOR_256(t304, STRADDLE_256(PICK_PAIRS_256(q258, t302, 0x01), t302));
        const __m256i t306 = XOR_256(t305, STRADDLE_256(q261, PICK_PAIRS_256(q261, t305, 0x01)));
        const __m256i t307 = XOR_256(XOR_256(t306, PICK_PAIRS_256(q262, q263, 0x01)), q264);
        const __m256i t308 = XOR_256(t307, STRADDLE_256(PICK_PAIRS_256(q265, t307, 0x01), t307));
        const __m256i t309 = XOR_256(q237, XOR_256(t308, PICK_PAIRS_256(q266, t308, 0x01)));
        /* On to the results. */
        const __m256i t310 = XOR_256(t302, t309), t311 = XOR_256(t310, PICK_PAIRS_256(q237, t309, 0x01));
        const __m256i t312 = STRADDLE_256(q240, PICK_PAIRS_256(q240, t311, 0x01));
        const __m256i t313 = XOR_256(XOR_256(t272, t312), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t314 = XOR_256(q256, LOAD_256(r + 4 * limb + VEC(i) + 2));
        const __m256i t315 = XOR_256(t312, LOAD_256(r + 5 * limb + VEC(i) + 2));
        const __m256i t316 = XOR_256(q237, LOAD_256(r + 6 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(57), t270);
        STORE_256(r + limb + VEC(i) + VEC(57), t271);
        STORE_256(r + 2 * limb + VEC(i) + VEC(57), t313);
        STORE_256(r + 3 * limb + VEC(i) + VEC(57), t314);
        STORE_256(r + 4 * limb + VEC(i) + VEC(57), t315);
        STORE_256(r + 5 * limb + VEC(i) + VEC(57), t316);
        STORE_256(r + 6 * limb + VEC(i) + VEC(57), v284);
        q236 = q243;
        q237 = t309;
        q238 = q239;
        q239 = t295;
        q240 = t311;
        q241 = q242;
        q242 = t276;
        q243 = t293;
        q244 = t280;
        q245 = t281;
        q246 = t282;
        q248 = t287;
        q249 = t288;
        q250 = t289;
        q251 = q252;
        q252 = t290;
        q253 = q267;
        q255 = t292;
        q256 = t300;
        q257 = t301;
        q258 = t302;
        q259 = q247;
        q247 = t285;
        q260 = t304;
        q261 = t305;
        q262 = q263;
        q263 = t306;
        q264 = q268;
        q266 = t308;
        q267 = q254;
        q254 = t291;
        q268 = q265;
        q265 = t307;
    }
    /* Vector 111 of c0, c1, c2, c3, c4, c5, c6; only a part is left of c6. */
    const __m256i v317 = LOAD_256(rows + VEC(111));
    const __m256i t318 = XOR_256(v317, LOAD_256(r + limb + VEC(54) + 2));
    const __m256i t319 = XOR_256(XOR_256(q236, q237), LOAD_256(r + 2 * limb + VEC(54) + 2));
    const __m256i t320 = STRADDLE_256(q238, PICK_PAIRS_256(q238, q239, 0x01));
    const __m256i t321 = XOR_256(q243, STRADDLE_256(q241, PICK_PAIRS_256(q241, q242, 0x01)));
    const __m256i v322 = LOAD_256(rows + 3 * row + VEC(114)), v323 = LOAD_256(rows + VEC(114));
    const __m256i t324 = XOR_256(XOR_256(v322, v323), LOAD_256(rows + row + VEC(112) + 2));
    const __m256i t325 = STRADDLE_256(q242, PICK_PAIRS_256(q242, t324, 0x01));
    const __m256i v326 = LOAD_256(rows + 4 * row + VEC(114)), v327 = LOAD_256(rows + row + VEC(114));
    const __m256i t328 = XOR_256(XOR_256(v326, v327), LOAD_256(rows + VEC(112) + 2));
    const __m256i t329 = XOR_256(t325, STRADDLE_256(q244, PICK_PAIRS_256(q244, t328, 0x01)));
    const __m256i t330 = XOR_256(q246, XOR_256(t329, PICK_PAIRS_256(q245, t329, 0x01)));
    /* On to u3. */
    const __m256i t331 = XOR_256(v323, LOAD_256(rows + 5 * row + VEC(114)));
    const __m256i v332 = LOAD_256(rows + row + VEC(111));
    const __m256i t333 = XOR_256(t331, v332);
    const __m256i t334 = PICK_PAIRS_256(q247, t333, 0x01);
    const __m256i t335 = XOR_256(v317, XOR_256(v327, LOAD_256(rows + 6 * row + VEC(114))));
    const __m256i t336 = XOR_256(q249, XOR_256(t334, PICK_PAIRS_256(q248, t335, 0x01)));
    const __m256i t337 = XOR_256(t336, STRADDLE_256(PICK_PAIRS_256(q246, t330, 0x01), t330));
    const __m256i t338 = XOR_256(t337, STRADDLE_256(q250, PICK_PAIRS_256(q250, t337, 0x01)));
    const __m256i t339 = XOR_256(q253, XOR_256(t338, PICK_PAIRS_256(q251, q252, 0x01)));
    const __m256i t340 = XOR_256(t339, STRADDLE_256(PICK_PAIRS_256(q254, t339, 0x01), t339));
    const __m256i t341 = XOR_256(q243, XOR_256(t340, PICK_PAIRS_256(q255, t340, 0x01)));
    /* On to u7. */
    const __m256i t342 = XOR_256(t330, t341), t343 = XOR_256(t342, PICK_PAIRS_256(q243, t341, 0x01));
    const __m256i t344 = STRADDLE_256(q239, PICK_PAIRS_256(q239, t343, 0x01));
    const __m256i t345 = PICK_PAIRS_256(t320, t344, 0x01);
    const __m256i t346 = XOR_256(t321, STRADDLE_256(t345, t344));
    const __m256i t347 = XOR_256(LOAD_256(rows + 2 * row + VEC(112)), LOAD_256(rows + VEC(112)));
    const __m256i t348 = XOR_256(t344, XOR_256(q243, XOR_256(t347, LOAD_256(rows + row + VEC(112)))));
    const __m256i t349 = XOR_256(t346, PICK_PAIRS_256(q256, t348, 0x01));
    const __m256i t350 = XOR_256(q258, XOR_256(t349, PICK_PAIRS_256(q257, t349, 0x01)));
    const __m256i t351 = XOR_256(q256, XOR_256(t345, XOR_256(q243, PICK_PAIRS_256(q259, q247, 0x01))));
    const __m256i t352 = XOR_256(q260, t351);
    const __m256i t353 = XOR_256(t352, STRADDLE_256(PICK_PAIRS_256(q258, t350, 0x01), t350));
    const __m256i t354 = XOR_256(t353, STRADDLE_256(q261, PICK_PAIRS_256(q261, t353, 0x01)));
    const __m256i t355 = XOR_256(q264, XOR_256(t354, PICK_PAIRS_256(q262, q263, 0x01)));
    const __m256i t356 = XOR_256(t355, STRADDLE_256(PICK_PAIRS_256(q265, t355, 0x01), t355));
    const __m256i t357 = XOR_256(q237, XOR_256(t356, PICK_PAIRS_256(q266, t356, 0x01)));
    /* On to the results. */
    const __m256i t358 = XOR_256(t350, t357), t359 = XOR_256(t358, PICK_PAIRS_256(q237, t357, 0x01));
    const __m256i t360 = STRADDLE_256(q240, PICK_PAIRS_256(q240, t359, 0x01));
    const __m256i t361 = XOR_256(XOR_256(t320, t360), LOAD_256(r + 3 * limb + VEC(54) + 2));
    const __m256i t362 = XOR_256(q256, LOAD_256(r + 4 * limb + VEC(54) + 2));
    const __m256i t363 = XOR_256(t360, LOAD_256(r + 5 * limb + VEC(54) + 2));
    const __m256i t364 = XOR_256(q237, LOAD_256(r + 6 * limb + VEC(54) + 2));
    STORE_256(r + VEC(111), t318);
    STORE_256(r + limb + VEC(111), t319);
    STORE_256(r + 2 * limb + VEC(111), t361);
    STORE_256(r + 3 * limb + VEC(111), t362);
    STORE_256(r + 4 * limb + VEC(111), t363);
    STORE_256(r + 5 * limb + VEC(111), t364);
    STORE_128(r + 6 * limb + VEC(111), LOW_HALF_128(v332));
    /* Vector 112 of c0, c1, c2, c3, c4, c5. */
    const __m256i v365 = LOAD_256(rows + VEC(112));
    const __m256i t366 = XOR_256(v365, LOAD_256(r + limb + VEC(55) + 2));
    const __m256i t367 = XOR_256(XOR_256(q243, t357), LOAD_256(r + 2 * limb + VEC(55) + 2));
    const __m256i t368 = STRADDLE_256(q239, PICK_PAIRS_256(q239, t343, 0x01));
    const __m256i t369 = XOR_256(t341, STRADDLE_256(q242, PICK_PAIRS_256(q242, t324, 0x01)));
    const __m256i v370 = LOAD_256(rows + 3 * row + VEC(115)), v371 = LOAD_256(rows + VEC(115));
    const __m256i t372 = PICK_PAIRS_256(t324, XOR_256(XOR_256(v370, v371), LOAD_256(rows + row + VEC(113) + 2)), 0x01);
    const __m256i t373 = STRADDLE_256(t324, t372);
    const __m256i v374 = LOAD_256(rows + 4 * row + VEC(115)), v375 = LOAD_256(rows + row + VEC(115));
    const __m256i t376 = PICK_PAIRS_256(t328, XOR_256(XOR_256(v374, v375), LOAD_256(rows + VEC(113) + 2)), 0x01);
    const __m256i t377 = XOR_256(t373, STRADDLE_256(t328, t376));
    const __m256i t378 = XOR_256(t330, XOR_256(t377, PICK_PAIRS_256(t329, t377, 0x01)));
    /* On to u3. */
    const __m256i t379 = XOR_256(v371, LOAD_256(rows + 5 * row + VEC(115)));
    const __m256i t380 = PICK_PAIRS_256(t333, XOR_256(t379, LOAD_256(rows + row + VEC(112))), 0x01);
    const __m256i t381 = PICK_PAIRS_256(t335, XOR_256(v365, XOR_256(v375, LOAD_256(rows + 6 * row + VEC(115)))), 0x01);
    const __m256i t382 = XOR_256(t336, XOR_256(t380, t381));
    const __m256i t383 = XOR_256(t382, STRADDLE_256(PICK_PAIRS_256(t330, t378, 0x01), t378));
    const __m256i t384 = XOR_256(t383, STRADDLE_256(t337, PICK_PAIRS_256(t337, t383, 0x01)));
    const __m256i t385 = XOR_256(q267, XOR_256(t384, PICK_PAIRS_256(q252, t338, 0x01)));
    const __m256i t386 = XOR_256(t385, STRADDLE_256(PICK_PAIRS_256(t339, t385, 0x01), t385));
    const __m256i t387 = XOR_256(t341, XOR_256(t386, PICK_PAIRS_256(t340, t386, 0x01)));
    /* On to u7. */
    const __m256i t388 = XOR_256(t378, t387);
    const __m256i t389 = PICK_PAIRS_256(t343, XOR_256(t388, PICK_PAIRS_256(t341, t387, 0x01)), 0x01);
    const __m256i t390 = STRADDLE_256(t343, t389);
    const __m256i t391 = PICK_PAIRS_256(t368, t390, 0x01);
    const __m256i t392 = XOR_256(t369, STRADDLE_256(t391, t390));
    const __m256i t393 = XOR_256(LOAD_256(rows + 2 * row + VEC(113)), LOAD_256(rows + VEC(113)));
    const __m256i t394 = XOR_256(t390, XOR_256(t341, XOR_256(t393, LOAD_256(rows + row + VEC(113)))));
    const __m256i t395 = XOR_256(t392, PICK_PAIRS_256(t348, t394, 0x01));
    const __m256i t396 = XOR_256(t350, XOR_256(t395, PICK_PAIRS_256(t349, t395, 0x01)));
    const __m256i t397 = XOR_256(t348, XOR_256(t391, XOR_256(t341, PICK_PAIRS_256(q247, t333, 0x01))));
    const __m256i t398 = XOR_256(t352, t397);
    const __m256i t399 = XOR_256(t398, STRADDLE_256(PICK_PAIRS_256(t350, t396, 0x01), t396));
    const __m256i t400 = XOR_256(t399, STRADDLE_256(t353, PICK_PAIRS_256(t353, t399, 0x01)));
    const __m256i t401 = XOR_256(q268, XOR_256(t400, PICK_PAIRS_256(q263, t354, 0x01)));
    const __m256i t402 = XOR_256(t401, STRADDLE_256(PICK_PAIRS_256(t355, t401, 0x01), t401));
    const __m256i t403 = XOR_256(t357, XOR_256(t402, PICK_PAIRS_256(t356, t402, 0x01)));
    /* On to the results. */
    const __m256i t404 = XOR_256(t396, t403);
    const __m256i t405 = PICK_PAIRS_256(t359, XOR_256(t404, PICK_PAIRS_256(t357, t403, 0x01)), 0x01);
    const __m256i t406 = STRADDLE_256(t359, t405);
    const __m256i t407 = XOR_256(XOR_256(t368, t406), LOAD_256(r + 3 * limb + VEC(55) + 2));
    const __m256i t408 = XOR_256(t348, LOAD_256(r + 4 * limb + VEC(55) + 2));
    const __m256i t409 = XOR_256(t406, LOAD_256(r + 5 * limb + VEC(55) + 2));
    const __m256i t410 = XOR_256(t357, LOAD_256(r + 6 * limb + VEC(55) + 2));
    STORE_256(r + VEC(112), t366);
    STORE_256(r + limb + VEC(112), t367);
    STORE_256(r + 2 * limb + VEC(112), t407);
    STORE_256(r + 3 * limb + VEC(112), t408);
    STORE_256(r + 4 * limb + VEC(112), t409);
    STORE_256(r + 5 * limb + VEC(112), t410);
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_avx2_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(225); /* p from word 900 on, where x^57637 is bit 37 */
    /* The first 224 vectors of out, two in each turn. */
    for (size_t i = 0; i < 112; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 37);
        const __m256i t3 = SHIFT_LEFT_256(v1, 27);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 37);
        const __m256i t7 = SHIFT_LEFT_256(v5, 27);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last vector but one. */
    const __m256i v8 = LOAD_256(p + VEC(224)), v9 = LOAD_256(upper + VEC(224) + 1);
    const __m256i t10 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(224)), 37);
    const __m256i t11 = SHIFT_LEFT_256(v9, 27);
    STORE_256(out + VEC(224), XOR_256(t11, XOR_256(v8, t10)));
    /* The last 1 word, with no bit from x^57637 on. */
    const __m256i t12 = WIDEN_256(LOAD_MASKED_128(p + VEC(225), 2));
    const __m256i t13 = WIDEN_256(LOAD_MASKED_128(upper + VEC(225), 2));
    const __m256i t14 = WIDEN_256(LOAD_MASKED_128(upper + VEC(225) + 1, 2));
    const __m256i t15 = SHIFT_RIGHT_256(t13, 37);
    const __m256i t16 = SHIFT_LEFT_256(t14, 27);
    STORE_MASKED_128(out + VEC(225), LOW_HALF_128(AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc5_avx2_last_bits))), 2);
}

/* out = a * b. */
KERNEL void hqc5_avx2_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 4 rows */
        row1 = VEC(58), /* from one row to the next */
        row2 = VEC(20), /* from one row to the next */
    };
    /* Split into 35 rows of 80 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_avx2_evaluate_t4_901(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(1440); /* a after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_avx2_evaluate_t3p_232_by2(a_rows2 + 5 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_clear_80(a_rows2 + 35 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 9; i++) {
        hqc5_avx2_to_lanes_80(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(2160); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_avx2_evaluate_t4_901(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(1440); /* b after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_avx2_evaluate_t3p_232_by2(b_rows2 + 5 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_clear_80(b_rows2 + 35 * row2);
    for (size_t i = 0; i < 9; i++) {
        hqc5_avx2_to_lanes_80(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1704); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(1440); /* scratch for a callee */
    for (size_t i = 0; i < 9; i++) {
        hqc5_avx2_mul_lanes_80(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_avx2_from_lanes_160(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(1440); /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_avx2_interpolate_t3p_232_by2(products1 + 2 * i * row1, batches + 10 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_interpolate_t4_901(product, products1);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void hqc5_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 4 rows */
        row1 = VEC(58), /* from one row to the next */
        row2 = VEC(20), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(720); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_avx2_evaluate_t4_901(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_avx2_evaluate_t3p_232_by2(b_rows2 + 5 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_clear_80(b_rows2 + 35 * row2);
    for (size_t i = 0; i < 9; i++) {
        hqc5_avx2_to_lanes_80(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void hqc5_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 4 rows */
        row1 = VEC(58), /* from one row to the next */
        row2 = VEC(20), /* from one row to the next */
    };
    /* Split into 35 rows of 80 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_avx2_evaluate_t4_901(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(1440); /* a after split 2, by T3P: 35 rows of 80 words */
    for (size_t i = 0; i < 7; i++) {
        hqc5_avx2_evaluate_t3p_232_by2(a_rows2 + 5 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_clear_80(a_rows2 + 35 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 9; i++) {
        hqc5_avx2_to_lanes_80(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1704); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(1440); /* scratch for a callee */
    for (size_t i = 0; i < 9; i++) {
        hqc5_avx2_mul_lanes_80(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_avx2_from_lanes_160(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(1440); /* the products of the 7 rows of split 1 */
    for (size_t i = 0; i < 7; i++) {
        hqc5_avx2_interpolate_t3p_232_by2(products1 + 2 * i * row1, batches + 10 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_interpolate_t4_901(product, products1);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_avx2_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_avx2_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_avx2_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_avx2_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_avx2_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[10264 + 7 + 32];
    hqc5_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_avx2_wipe_stack(void) {
    volatile __m256i space[(HQC5_AVX2_STACK_BOUND(88448, 284480) - 384) / sizeof(__m256i)];
    const __m256i zero = _mm256_setzero_si256();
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
    BEFORE_RETURN();
}

#undef BEFORE_RETURN
#undef VEC
#undef ZERO_256
#undef LOAD_256
#undef STORE_256
#undef XOR_256
#undef AND_256
#undef SHIFT_LEFT_256
#undef SHIFT_RIGHT_256
#undef UNPACK_LOW_256
#undef UNPACK_HIGH_256
#undef STRADDLE_256
#undef PICK_PAIRS_256
#undef JOIN_256
#undef WIDEN_256
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef CLMUL_128
#undef LOW_HALF_128
#undef KERNEL

void hqc5_avx2_mul(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const uint64_t b[HQC5_AVX2_WORDS]) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(88448, 284480) - 384);
    hqc5_avx2_mul_on_stack(out, a, b);
    hqc5_avx2_wipe_stack();
}

void hqc5_avx2_mul_scratch(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const uint64_t b[HQC5_AVX2_WORDS], void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(5504, 201536));
    hqc5_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_avx2_prepare(void *prepared, const uint64_t b[HQC5_AVX2_WORDS], void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(5504, 201536));
    hqc5_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_avx2_mul_prepared(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const void *prepared, void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(5504, 201536));
    hqc5_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_avx2_scratch_bytes(void) {
    return HQC5_AVX2_SCRATCH_BYTES;
}
