/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa avx2 --lang c --prefix hqc5_avx2
 *   --plan 'unroll(16) > lanes(T4 rest) > {226 223: lanes(T3P@128 rest), 74 71: lanes(T3P rest), 24
 *   23: K3@256, 8 7: K2@256, 4 3: K2@128, 2 64L 61L 32L 31L 30L 28L 21L 20L 18L 16L 15L 11L 8L 7L 6L
 *   4L 2L: K2, 232L: T4, 78L 58L 26L 25L: T3P, 14L: M7, 10L 5L: M5, 9L 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(16) > lanes(T4 rest) > {226 223: lanes(T3P@128 rest), 74 71: lanes(T3P rest), 24 23:
 *           K3@256, 8 7: K2@256, 4 3: K2@128, 2 64L 61L 32L 31L 30L 28L 21L 20L 18L 16L 15L 11L 8L 7L 6L 4L
 *           2L: K2, 232L: T4, 78L 58L 26L 25L: T3P, 14L: M7, 10L 5L: M5, 9L 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_avx2.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_AVX2_GF2FORGE_ID) || \
    HQC5_AVX2_BITS != 57637 || \
    HQC5_AVX2_WORDS != 901 || \
    HQC5_AVX2_OUT_WORDS != 901 || \
    HQC5_AVX2_CONSTANT_TIME != 1 || \
    HQC5_AVX2_SCRATCH_BYTES != 72896 || \
    HQC5_AVX2_PREPARED_BYTES != 18368 || \
    HQC5_AVX2_GF2FORGE_ID != 1074028748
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
#define ZERO_128() _mm_setzero_si128()
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define XOR_128(x, y) _mm_xor_si128(x, y)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define UNPACK_LOW_128(x, y) _mm_unpacklo_epi64(x, y)
#define UNPACK_HIGH_128(x, y) _mm_unpackhi_epi64(x, y)
#define STRADDLE_128(x, y) _mm_alignr_epi8(y, x, 8)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)
#define HIGH_HALF_128(x) _mm256_extracti128_si256(x, 1)

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_avx2_last_bits[4] = {
    0x0000001fffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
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
KERNEL void hqc5_avx2_evaluate_t4_901(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(56) + 2, /* from one limb to the next: 226 words */
        row = VEC(58), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x1, x2,
     * x3. */
    const __m256i v0 = LOAD_256(x + 3 * limb), v1 = LOAD_256(x + 2 * limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = PICK_PAIRS_256(t2, v1, 0x01);
    const __m256i t4 = XOR_256(v0, t3);
    const __m256i v5 = LOAD_256(x), v6 = LOAD_256(x + limb);
    const __m256i t7 = PICK_PAIRS_256(t2, v6, 0x01);
    const __m256i t8 = XOR_256(v5, t7), t9 = XOR_256(t7, XOR_256(v0, STRADDLE_256(t3, v1)));
    const __m256i t10 = XOR_256(t9, STRADDLE_256(t2, PICK_PAIRS_256(t2, v5, 0x01)));
    const __m256i t11 = XOR_256(t3, XOR_256(v5, STRADDLE_256(t7, v6)));
    const __m256i t12 = XOR_256(t11, STRADDLE_256(t2, PICK_PAIRS_256(t2, v0, 0x01)));
    const __m256i t13 = XOR_256(v0, XOR_256(v1, XOR_256(v5, v6)));
    STORE_256(rows, t4);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, t10);
    STORE_256(rows + 3 * row, t12);
    STORE_256(rows + 4 * row, v5);
    STORE_256(rows + 5 * row, t13);
    STORE_256(rows + 6 * row, v0);
    /* Vector 1 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0, x3. */
    const __m256i v14 = LOAD_256(x + 3 * limb + VEC(1)), v15 = LOAD_256(x + 2 * limb + 2);
    const __m256i t16 = XOR_256(XOR_256(v14, v15), LOAD_256(x + limb));
    const __m256i v17 = LOAD_256(x);
    const __m256i t18 = ZERO_256();
    const __m256i t19 = XOR_256(t16, PICK_PAIRS_256(t18, v17, 0x01));
    const __m256i v20 = LOAD_256(x + VEC(1)), v21 = LOAD_256(x + limb + 2);
    const __m256i t22 = XOR_256(XOR_256(v20, v21), LOAD_256(x + 2 * limb));
    const __m256i t23 = XOR_256(t22, PICK_PAIRS_256(t18, LOAD_256(x + 3 * limb), 0x01));
    const __m256i t24 = XOR_256(XOR_256(v21, XOR_256(v14, LOAD_256(x + 2 * limb + 3))), LOAD_256(x + 1));
    const __m256i t25 = XOR_256(v15, XOR_256(v20, LOAD_256(x + limb + 3)));
    const __m256i t26 = XOR_256(t25, LOAD_256(x + 3 * limb + 1));
    const __m256i t27 = XOR_256(XOR_256(v20, LOAD_256(x + limb + VEC(1))), LOAD_256(x + 2 * limb + VEC(1)));
    const __m256i t28 = XOR_256(v14, t27);
    STORE_256(rows + VEC(1), t19);
    STORE_256(rows + row + VEC(1), t23);
    STORE_256(rows + 2 * row + VEC(1), t24);
    STORE_256(rows + 3 * row + VEC(1), t26);
    STORE_256(rows + 4 * row + VEC(1), v20);
    STORE_256(rows + 5 * row + VEC(1), t28);
    STORE_256(rows + 6 * row + VEC(1), v14);
    /* Vectors 2 to 53 of row0, row1, row2, row3, row4, row5, row6, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const __m256i v29 = LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i v30 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t31 = XOR_256(XOR_256(v29, v30), LOAD_256(x + limb + VEC(2 * i) + VEC(1)));
        const __m256i t32 = XOR_256(t31, LOAD_256(x + VEC(2 * i) + 2));
        const __m256i v33 = LOAD_256(x + VEC(2 * i) + VEC(2));
        const __m256i v34 = LOAD_256(x + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t35 = XOR_256(XOR_256(v33, v34), LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t36 = XOR_256(t35, LOAD_256(x + 3 * limb + VEC(2 * i) + 2));
        const __m256i t37 = XOR_256(v34, XOR_256(v29, LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1) + 3)));
        const __m256i t38 = XOR_256(t37, LOAD_256(x + VEC(2 * i) + VEC(1) + 1));
        const __m256i t39 = XOR_256(v30, XOR_256(v33, LOAD_256(x + limb + VEC(2 * i) + VEC(1) + 3)));
        const __m256i t40 = XOR_256(t39, LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i v41 = LOAD_256(x + limb + VEC(2 * i) + VEC(2));
        const __m256i t42 = XOR_256(v33, v41);
        const __m256i v43 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t44 = XOR_256(v29, XOR_256(t42, v43));
        STORE_256(rows + VEC(2 * i) + VEC(2), t32);
        STORE_256(rows + row + VEC(2 * i) + VEC(2), t36);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(2), t38);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(2), t40);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(2), v33);
        STORE_256(rows + 5 * row + VEC(2 * i) + VEC(2), t44);
        STORE_256(rows + 6 * row + VEC(2 * i) + VEC(2), v29);
        const __m256i v45 = LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i v46 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t47 = XOR_256(XOR_256(v41, XOR_256(v45, v46)), LOAD_256(x + VEC(2 * i) + VEC(1) + 2));
        const __m256i v48 = LOAD_256(x + VEC(2 * i) + VEC(3));
        const __m256i v49 = LOAD_256(x + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t50 = XOR_256(v43, XOR_256(v48, v49));
        const __m256i t51 = XOR_256(t50, LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t52 = XOR_256(v49, XOR_256(v45, LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2) + 3)));
        const __m256i t53 = XOR_256(t52, LOAD_256(x + VEC(2 * i) + VEC(2) + 1));
        const __m256i t54 = XOR_256(v46, XOR_256(v48, LOAD_256(x + limb + VEC(2 * i) + VEC(2) + 3)));
        const __m256i t55 = XOR_256(t54, LOAD_256(x + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t56 = XOR_256(v48, LOAD_256(x + limb + VEC(2 * i) + VEC(3)));
        const __m256i t57 = XOR_256(v45, XOR_256(t56, LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(3))));
        STORE_256(rows + VEC(2 * i) + VEC(3), t47);
        STORE_256(rows + row + VEC(2 * i) + VEC(3), t51);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(3), t53);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(3), t55);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(3), v48);
        STORE_256(rows + 5 * row + VEC(2 * i) + VEC(3), t57);
        STORE_256(rows + 6 * row + VEC(2 * i) + VEC(3), v45);
    }
    /* Vector 54 of row0, row1, row2, row3, row4, row5, row6. */
    const __m256i v58 = LOAD_256(x + 3 * limb + VEC(54)), v59 = LOAD_256(x + 2 * limb + VEC(53) + 2);
    const __m256i t60 = XOR_256(XOR_256(v58, v59), LOAD_256(x + limb + VEC(53)));
    const __m256i t61 = XOR_256(t60, LOAD_256(x + VEC(52) + 2));
    const __m256i v62 = LOAD_256(x + VEC(54)), v63 = LOAD_256(x + limb + VEC(53) + 2);
    const __m256i t64 = XOR_256(XOR_256(v62, v63), LOAD_256(x + 2 * limb + VEC(53)));
    const __m256i t65 = XOR_256(t64, LOAD_256(x + 3 * limb + VEC(52) + 2));
    const __m256i t66 = XOR_256(v63, XOR_256(v58, LOAD_256(x + 2 * limb + VEC(53) + 3)));
    const __m256i t67 = XOR_256(t66, LOAD_256(x + VEC(53) + 1));
    const __m256i t68 = XOR_256(v59, XOR_256(v62, LOAD_256(x + limb + VEC(53) + 3)));
    const __m256i t69 = XOR_256(t68, LOAD_256(x + 3 * limb + VEC(53) + 1));
    const __m256i t70 = XOR_256(v62, LOAD_256(x + limb + VEC(54)));
    const __m256i t71 = XOR_256(v58, XOR_256(t70, LOAD_256(x + 2 * limb + VEC(54))));
    STORE_256(rows + VEC(54), t61);
    STORE_256(rows + row + VEC(54), t65);
    STORE_256(rows + 2 * row + VEC(54), t67);
    STORE_256(rows + 3 * row + VEC(54), t69);
    STORE_256(rows + 4 * row + VEC(54), v62);
    STORE_256(rows + 5 * row + VEC(54), t71);
    STORE_256(rows + 6 * row + VEC(54), v58);
    /* Vector 55 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x3. */
    const __m256i t72 = JOIN_256(LOAD_128(x + 3 * limb + VEC(55)), LOAD_MASKED_128(x + 3 * limb + VEC(55) + 2, 2));
    const __m256i v73 = LOAD_256(x + 2 * limb + VEC(54) + 2);
    const __m256i t74 = XOR_256(XOR_256(t72, v73), LOAD_256(x + limb + VEC(54)));
    const __m256i t75 = XOR_256(t74, LOAD_256(x + VEC(53) + 2));
    const __m256i v76 = LOAD_256(x + VEC(55)), v77 = LOAD_256(x + limb + VEC(54) + 2);
    const __m256i t78 = XOR_256(XOR_256(v76, v77), LOAD_256(x + 2 * limb + VEC(54)));
    const __m256i t79 = XOR_256(t78, LOAD_256(x + 3 * limb + VEC(53) + 2));
    const __m256i t80 = XOR_256(v77, XOR_256(t72, LOAD_256(x + 2 * limb + VEC(54) + 3)));
    const __m256i t81 = XOR_256(t80, LOAD_256(x + VEC(54) + 1));
    const __m256i t82 = XOR_256(v73, XOR_256(v76, LOAD_256(x + limb + VEC(54) + 3)));
    const __m256i t83 = XOR_256(t82, LOAD_256(x + 3 * limb + VEC(54) + 1));
    const __m256i t84 = XOR_256(v76, LOAD_256(x + limb + VEC(55)));
    const __m256i t85 = XOR_256(t72, XOR_256(t84, LOAD_256(x + 2 * limb + VEC(55))));
    STORE_256(rows + VEC(55), t75);
    STORE_256(rows + row + VEC(55), t79);
    STORE_256(rows + 2 * row + VEC(55), t81);
    STORE_256(rows + 3 * row + VEC(55), t83);
    STORE_256(rows + 4 * row + VEC(55), v76);
    STORE_256(rows + 5 * row + VEC(55), t85);
    STORE_256(rows + 6 * row + VEC(55), t72);
    /* Vectors 56 to 57 of row0, row1, row2, row3, row4, row5, row6; zeros stand beyond the ends of x0,
     * x1, x2, x3. */
    const __m256i v86 = LOAD_256(x + 2 * limb + VEC(55) + 2);
    const __m256i t87 = XOR_256(XOR_256(v86, LOAD_256(x + limb + VEC(55))), LOAD_256(x + VEC(54) + 2));
    const __m256i t88 = WIDEN_256(LOAD_128(x + VEC(56)));
    const __m256i v89 = LOAD_256(x + limb + VEC(55) + 2);
    const __m256i t90 = XOR_256(XOR_256(t88, v89), LOAD_256(x + 2 * limb + VEC(55)));
    const __m256i t91 = XOR_256(t90, LOAD_256(x + 3 * limb + VEC(54) + 2));
    const __m256i t92 = JOIN_256(LOAD_128(x + 2 * limb + VEC(55) + 3), LOAD_MASKED_128(x + 2 * limb + VEC(56) + 1, 2));
    const __m256i t93 = XOR_256(XOR_256(v89, t92), LOAD_256(x + VEC(55) + 1));
    const __m256i t94 = JOIN_256(LOAD_128(x + limb + VEC(55) + 3), LOAD_MASKED_128(x + limb + VEC(56) + 1, 2));
    const __m256i t95 = XOR_256(v86, XOR_256(t88, t94));
    const __m256i t96 = XOR_256(t95, WIDEN_256(LOAD_128(x + 3 * limb + VEC(55) + 1)));
    const __m256i t97 = XOR_256(t88, WIDEN_256(LOAD_128(x + limb + VEC(56))));
    const __m256i t98 = XOR_256(t97, WIDEN_256(LOAD_128(x + 2 * limb + VEC(56))));
    STORE_256(rows + VEC(56), t87);
    STORE_256(rows + row + VEC(56), t91);
    STORE_256(rows + 2 * row + VEC(56), t93);
    STORE_256(rows + 3 * row + VEC(56), t96);
    STORE_256(rows + 4 * row + VEC(56), t88);
    STORE_256(rows + 5 * row + VEC(56), t98);
    STORE_256(rows + 6 * row + VEC(56), ZERO_256());
    const __m256i t99 = XOR_256(WIDEN_256(LOAD_128(x + limb + VEC(56))), LOAD_256(x + VEC(55) + 2));
    const __m256i t100 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(56)));
    const __m256i t101 = XOR_256(t100, WIDEN_256(LOAD_MASKED_128(x + 3 * limb + VEC(55) + 2, 2)));
    const __m256i t102 = WIDEN_256(LOAD_MASKED_128(x + VEC(56) + 1, 2));
    STORE_256(rows + VEC(57), t99);
    STORE_256(rows + row + VEC(57), t101);
    STORE_256(rows + 2 * row + VEC(57), t102);
    const __m256i t103 = ZERO_256();
    STORE_256(rows + 3 * row + VEC(57), t103);
    STORE_256(rows + 4 * row + VEC(57), t103);
    STORE_256(rows + 5 * row + VEC(57), t103);
    STORE_256(rows + 6 * row + VEC(57), t103);
}

/* Put each of 4 rows of 232 words in a lane. */
KERNEL void hqc5_avx2_to_lanes_232(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(58), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 58; i++) {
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

/* Zero 12 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_clear_12(uint64_t *rows) {
    /* Vectors 0 to 2 of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
}

/* Toom-Cook 3-way at the papers' points: 226 words to 5 rows of 78, padded with zeros.
 * The limbs of x have 76, 76, 74 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_evaluate_t3p_226_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(20), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = PICK_PAIRS_256(ZERO_256(), v1, 0x01);
    const __m256i t3 = XOR_256(v0, t2), t4 = XOR_256(v0, v1);
    const __m256i v5 = LOAD_256(x + 2 * limb);
    const __m256i t6 = XOR_256(t4, v5), t7 = XOR_256(t2, t6);
    STORE_256(rows, t3);
    STORE_256(rows + row, t7);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, t6);
    STORE_256(rows + 4 * row, v5);
    /* Vectors 1 to 16 of row0, row1, row2, row3, row4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v8 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t9 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 2), LOAD_256(x + 2 * limb + VEC(4 * i)));
        const __m256i t10 = XOR_256(v8, t9), t11 = XOR_256(v8, LOAD_256(x + limb + VEC(4 * i) + VEC(1)));
        const __m256i v12 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t13 = XOR_256(t11, v12), t14 = XOR_256(t9, t13);
        STORE_256(rows + VEC(4 * i) + VEC(1), t10);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v8);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t13);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v12);
        const __m256i v15 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t16 = XOR_256(v12, LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t17 = XOR_256(v15, t16), t18 = XOR_256(v15, LOAD_256(x + limb + VEC(4 * i) + VEC(2)));
        const __m256i v19 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(t16, t20);
        STORE_256(rows + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v15);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t20);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v19);
        const __m256i v22 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t23 = XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t24 = XOR_256(v22, t23), t25 = XOR_256(v22, LOAD_256(x + limb + VEC(4 * i) + VEC(3)));
        const __m256i v26 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t27 = XOR_256(t25, v26), t28 = XOR_256(t23, t27);
        STORE_256(rows + VEC(4 * i) + VEC(3), t24);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t28);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v22);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t27);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v26);
        const __m256i v29 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t30 = XOR_256(v26, LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t31 = XOR_256(v29, t30), t32 = XOR_256(v29, LOAD_256(x + limb + VEC(4 * i) + VEC(4)));
        const __m256i v33 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t34 = XOR_256(t32, v33), t35 = XOR_256(t30, t34);
        STORE_256(rows + VEC(4 * i) + VEC(4), t31);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t35);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v29);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t34);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v33);
    }
    /* Vectors 17 to 19 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(17));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(16) + 2), LOAD_256(x + 2 * limb + VEC(16)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(17)));
    const __m256i v40 = LOAD_256(x + 2 * limb + VEC(17));
    const __m256i t41 = XOR_256(t39, v40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(17), t38);
    STORE_256(rows + row + VEC(17), t42);
    STORE_256(rows + 2 * row + VEC(17), v36);
    STORE_256(rows + 3 * row + VEC(17), t41);
    STORE_256(rows + 4 * row + VEC(17), v40);
    const __m256i v43 = LOAD_256(x + VEC(18));
    const __m256i t44 = XOR_256(LOAD_256(x + limb + VEC(17) + 2), LOAD_256(x + 2 * limb + VEC(17)));
    const __m256i t45 = XOR_256(v43, t44), t46 = XOR_256(v43, LOAD_256(x + limb + VEC(18)));
    const __m256i t47 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(18)));
    const __m256i t48 = XOR_256(t46, t47), t49 = XOR_256(t44, t48);
    STORE_256(rows + VEC(18), t45);
    STORE_256(rows + row + VEC(18), t49);
    STORE_256(rows + 2 * row + VEC(18), v43);
    STORE_256(rows + 3 * row + VEC(18), t48);
    STORE_256(rows + 4 * row + VEC(18), t47);
    const __m256i t50 = WIDEN_256(LOAD_128(x + limb + VEC(18) + 2));
    const __m256i t51 = XOR_256(t50, WIDEN_256(LOAD_128(x + 2 * limb + VEC(18))));
    STORE_256(rows + VEC(19), t51);
    STORE_256(rows + row + VEC(19), t51);
    const __m256i t52 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(19), t52);
    STORE_256(rows + 3 * row + VEC(19), t52);
    STORE_256(rows + 4 * row + VEC(19), t52);
}

/* Put each of 4 rows of 78 words in a lane. */
KERNEL void hqc5_avx2_to_lanes_78(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(20), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 19; i++) {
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
    /* The last square has only 2 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(19)), LOAD_128(source + 2 * row + VEC(19)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(19)), LOAD_128(source + 3 * row + VEC(19)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 19 * square, t10);
    STORE_256(target + 19 * square + VEC(1), t11);
}

/* Zero 8 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_clear_8(uint64_t *rows) {
    /* Vectors 0 to 1 of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
}

/* Toom-Cook 3-way at the papers' points: 74 words to 5 rows of 26, padded with zeros.
 * The limbs of x have 25, 25, 24 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_evaluate_t3p_74(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(6) + 1, /* from one limb to the next: 25 words */
        row = VEC(7), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = STRADDLE_256(PICK_PAIRS_256(t2, v1, 0x01), v1);
    const __m256i v4 = LOAD_256(x + 2 * limb);
    const __m256i t5 = XOR_256(t3, PICK_PAIRS_256(t2, v4, 0x01)), t6 = XOR_256(v0, t5);
    const __m256i t7 = XOR_256(v4, XOR_256(v0, v1)), t8 = XOR_256(t5, t7);
    STORE_256(rows, t6);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, t7);
    STORE_256(rows + 4 * row, v4);
    /* Vectors 1 to 5 of row0, row1, row2, row3, row4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v9 = LOAD_256(x + VEC(i) + VEC(1));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(i) + 3), LOAD_256(x + 2 * limb + VEC(i) + 2));
        const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(i) + VEC(1)));
        const __m256i v13 = LOAD_256(x + 2 * limb + VEC(i) + VEC(1));
        const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
        STORE_256(rows + VEC(i) + VEC(1), t11);
        STORE_256(rows + row + VEC(i) + VEC(1), t15);
        STORE_256(rows + 2 * row + VEC(i) + VEC(1), v9);
        STORE_256(rows + 3 * row + VEC(i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(i) + VEC(1), v13);
    }
    /* Vector 6 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t16 = WIDEN_256(LOAD_MASKED_128(x + VEC(6), 2));
    const __m256i t17 = WIDEN_256(LOAD_128(x + limb + VEC(5) + 3));
    const __m256i t18 = XOR_256(t17, WIDEN_256(LOAD_128(x + 2 * limb + VEC(5) + 2)));
    const __m256i t19 = XOR_256(t16, t18);
    const __m256i t20 = XOR_256(t16, WIDEN_256(LOAD_MASKED_128(x + limb + VEC(6), 2)));
    const __m256i t21 = XOR_256(t18, t20);
    STORE_256(rows + VEC(6), t19);
    STORE_256(rows + row + VEC(6), t21);
    STORE_256(rows + 2 * row + VEC(6), t16);
    STORE_256(rows + 3 * row + VEC(6), t20);
    STORE_256(rows + 4 * row + VEC(6), ZERO_256());
}

/* Put each of 4 rows of 26 words in a lane. */
KERNEL void hqc5_avx2_to_lanes_26(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(7), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 6; i++) {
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
    /* The last square has only 2 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(6)), LOAD_128(source + 2 * row + VEC(6)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(6)), LOAD_128(source + 3 * row + VEC(6)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 6 * square, t10);
    STORE_256(target + 6 * square + VEC(1), t11);
}

/* Zero 4 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_clear_4(uint64_t *rows) {
    /* Vector 0 of rows. */
    STORE_256(rows, ZERO_256());
}

/* r = a * b, of 8 words, by K2@256 > K2@128 > K2, in registers. r is 16 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_avx2_mul_words_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 4 words, by K2@128. */
    const __m128i v0 = LOAD_128(a), v1 = LOAD_128(b);
    const __m128i m2 = CLMUL_128(v0, v1, 0x00), m3 = CLMUL_128(v0, v1, 0x11);
    const __m128i t4 = UNPACK_LOW_128(v0, v1), t5 = XOR_128(t4, UNPACK_HIGH_128(v0, v1));
    const __m128i t6 = XOR_128(m3, XOR_128(m2, CLMUL_128(t5, t5, 0x10)));
    const __m128i t7 = ZERO_128();
    const __m128i t8 = XOR_128(m2, STRADDLE_128(t7, t6));
    STORE_128(r, t8);
    const __m128i t9 = XOR_128(m3, STRADDLE_128(t6, t7));
    const __m128i v10 = LOAD_128(a + 2), v11 = LOAD_128(b + 2);
    const __m128i m12 = CLMUL_128(v10, v11, 0x00), m13 = CLMUL_128(v10, v11, 0x11);
    const __m128i t14 = UNPACK_LOW_128(v10, v11), t15 = XOR_128(t14, UNPACK_HIGH_128(v10, v11));
    const __m128i t16 = XOR_128(m13, XOR_128(m12, CLMUL_128(t15, t15, 0x10)));
    const __m128i t17 = XOR_128(t9, XOR_128(m12, STRADDLE_128(t7, t16))), t18 = XOR_128(t8, t17);
    const __m128i t19 = XOR_128(m13, STRADDLE_128(t16, t7)), t20 = XOR_128(t19, t17);
    const __m128i t21 = XOR_128(v0, v10), t22 = XOR_128(v1, v11);
    const __m128i m23 = CLMUL_128(t21, t22, 0x00), m24 = CLMUL_128(t21, t22, 0x11);
    const __m128i t25 = UNPACK_LOW_128(t21, t22), t26 = XOR_128(t25, UNPACK_HIGH_128(t21, t22));
    const __m128i t27 = XOR_128(m24, XOR_128(m23, CLMUL_128(t26, t26, 0x10)));
    const __m128i t28 = XOR_128(XOR_128(m23, STRADDLE_128(t7, t27)), t18);
    STORE_128(r + 2, t28);
    const __m128i t29 = XOR_128(XOR_128(m24, STRADDLE_128(t27, t7)), t20);
    /* Sub-product p1, of 4 words, by K2@128. */
    const __m128i v30 = LOAD_128(a + VEC(1)), v31 = LOAD_128(b + VEC(1));
    const __m128i m32 = CLMUL_128(v30, v31, 0x00), m33 = CLMUL_128(v30, v31, 0x11);
    const __m128i t34 = UNPACK_LOW_128(v30, v31), t35 = XOR_128(t34, UNPACK_HIGH_128(v30, v31));
    const __m128i t36 = XOR_128(m33, XOR_128(m32, CLMUL_128(t35, t35, 0x10)));
    const __m128i t37 = XOR_128(m32, STRADDLE_128(t7, t36)), t38 = XOR_128(t29, t37);
    const __m128i t39 = XOR_128(t8, t38), t40 = XOR_128(m33, STRADDLE_128(t36, t7));
    const __m128i v41 = LOAD_128(a + VEC(1) + 2), v42 = LOAD_128(b + VEC(1) + 2);
    const __m128i m43 = CLMUL_128(v41, v42, 0x00), m44 = CLMUL_128(v41, v42, 0x11);
    const __m128i t45 = UNPACK_LOW_128(v41, v42), t46 = XOR_128(t45, UNPACK_HIGH_128(v41, v42));
    const __m128i t47 = XOR_128(m44, XOR_128(m43, CLMUL_128(t46, t46, 0x10)));
    const __m128i t48 = XOR_128(t40, XOR_128(m43, STRADDLE_128(t7, t47))), t49 = XOR_128(t37, t48);
    const __m128i t50 = XOR_128(m44, STRADDLE_128(t47, t7)), t51 = XOR_128(t50, t48);
    STORE_128(r + VEC(3) + 2, t50);
    const __m128i t52 = XOR_128(v30, v41), t53 = XOR_128(v31, v42);
    const __m128i m54 = CLMUL_128(t52, t53, 0x00), m55 = CLMUL_128(t52, t53, 0x11);
    const __m128i t56 = UNPACK_LOW_128(t52, t53), t57 = XOR_128(t56, UNPACK_HIGH_128(t52, t53));
    const __m128i t58 = XOR_128(m55, XOR_128(m54, CLMUL_128(t57, t57, 0x10)));
    const __m128i t59 = XOR_128(t19, XOR_128(XOR_128(m54, STRADDLE_128(t7, t58)), t49));
    const __m128i t60 = XOR_128(t28, t59), t61 = XOR_128(t50, t59);
    const __m128i t62 = XOR_128(XOR_128(m55, STRADDLE_128(t58, t7)), t51), t63 = XOR_128(t62, t38);
    STORE_128(r + VEC(3), t62);
    /* Sub-product p01, of 4 words, by K2@128. */
    const __m128i t64 = XOR_128(v0, v30), t65 = XOR_128(v1, v31);
    const __m128i m66 = CLMUL_128(t64, t65, 0x00), m67 = CLMUL_128(t64, t65, 0x11);
    const __m128i t68 = UNPACK_LOW_128(t64, t65), t69 = XOR_128(t68, UNPACK_HIGH_128(t64, t65));
    const __m128i t70 = XOR_128(m67, XOR_128(m66, CLMUL_128(t69, t69, 0x10)));
    const __m128i t71 = XOR_128(m66, STRADDLE_128(t7, t70));
    STORE_128(r + VEC(1), XOR_128(t71, t39));
    const __m128i t72 = XOR_128(m67, STRADDLE_128(t70, t7)), t73 = XOR_128(v10, v41);
    const __m128i t74 = XOR_128(v11, v42);
    const __m128i m75 = CLMUL_128(t73, t74, 0x00), m76 = CLMUL_128(t73, t74, 0x11);
    const __m128i t77 = UNPACK_LOW_128(t73, t74), t78 = XOR_128(t77, UNPACK_HIGH_128(t73, t74));
    const __m128i t79 = XOR_128(m76, XOR_128(m75, CLMUL_128(t78, t78, 0x10)));
    const __m128i t80 = XOR_128(t72, XOR_128(m75, STRADDLE_128(t7, t79))), t81 = XOR_128(t71, t80);
    const __m128i t82 = XOR_128(m76, STRADDLE_128(t79, t7)), t83 = XOR_128(t82, t80);
    STORE_128(r + VEC(2) + 2, XOR_128(t82, t61));
    const __m128i t84 = XOR_128(t64, t73), t85 = XOR_128(t65, t74);
    const __m128i m86 = CLMUL_128(t84, t85, 0x00), m87 = CLMUL_128(t84, t85, 0x11);
    const __m128i t88 = UNPACK_LOW_128(t84, t85), t89 = XOR_128(t88, UNPACK_HIGH_128(t84, t85));
    const __m128i t90 = XOR_128(m87, XOR_128(m86, CLMUL_128(t89, t89, 0x10)));
    STORE_128(r + VEC(1) + 2, XOR_128(XOR_128(XOR_128(m86, STRADDLE_128(t7, t90)), t81), t60));
    STORE_128(r + VEC(2), XOR_128(XOR_128(XOR_128(m87, STRADDLE_128(t90, t7)), t83), t63));
}

/* r = a * b, of 24 words, by K3@256. r is 48 words long. */
KERNEL void hqc5_avx2_mul_words_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 8 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + VEC(2); /* a0 + a2: 8 words */
    uint64_t *const a12 = r + VEC(4); /* a1 + a2: 8 words */
    uint64_t *const b01 = r + VEC(6); /* b0 + b1: 8 words */
    uint64_t *const b02 = r + VEC(8); /* b0 + b2: 8 words */
    uint64_t *const b12 = r + VEC(10); /* b1 + b2: 8 words */
    /* Vectors 0 to 1 of a01, a02, a12, b01, b02, b12. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(v0, v3), t5 = XOR_256(v1, v3);
    const __m256i v6 = LOAD_256(b), v7 = LOAD_256(b + limb);
    const __m256i t8 = XOR_256(v6, v7);
    const __m256i v9 = LOAD_256(b + 2 * limb);
    const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(v7, v9);
    STORE_256(a01, t2);
    STORE_256(a02, t4);
    STORE_256(a12, t5);
    STORE_256(b01, t8);
    STORE_256(b02, t10);
    STORE_256(b12, t11);
    const __m256i v12 = LOAD_256(a + VEC(1)), v13 = LOAD_256(a + limb + VEC(1));
    const __m256i t14 = XOR_256(v12, v13);
    const __m256i v15 = LOAD_256(a + 2 * limb + VEC(1));
    const __m256i t16 = XOR_256(v12, v15), t17 = XOR_256(v13, v15);
    const __m256i v18 = LOAD_256(b + VEC(1)), v19 = LOAD_256(b + limb + VEC(1));
    const __m256i t20 = XOR_256(v18, v19);
    const __m256i v21 = LOAD_256(b + 2 * limb + VEC(1));
    const __m256i t22 = XOR_256(v18, v21), t23 = XOR_256(v19, v21);
    STORE_256(a01 + VEC(1), t14);
    STORE_256(a02 + VEC(1), t16);
    STORE_256(a12 + VEC(1), t17);
    STORE_256(b01 + VEC(1), t20);
    STORE_256(b02 + VEC(1), t22);
    STORE_256(b12 + VEC(1), t23);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    hqc5_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(4); /* a02 * b02: 16 words */
    hqc5_avx2_mul_words_8(p02, a02, b02);
    uint64_t *const p12 = scratch + VEC(8); /* a12 * b12: 16 words */
    hqc5_avx2_mul_words_8(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    hqc5_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    hqc5_avx2_mul_words_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(8); /* a2 * b2: 16 words */
    hqc5_avx2_mul_words_8(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Vectors 0 to 1 of r1, r2, r3, r4. */
    const __m256i t24 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i v25 = LOAD_256(p0);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(p01));
    const __m256i t27 = XOR_256(LOAD_256(p1 + limb), LOAD_256(p2));
    const __m256i t28 = XOR_256(XOR_256(v25, XOR_256(t24, t27)), LOAD_256(p01 + limb));
    const __m256i t29 = XOR_256(t28, LOAD_256(p02)), t30 = XOR_256(t27, LOAD_256(p2 + limb));
    const __m256i t31 = XOR_256(XOR_256(XOR_256(t24, t30), LOAD_256(p02 + limb)), LOAD_256(p12));
    const __m256i t32 = XOR_256(t30, LOAD_256(p12 + limb));
    STORE_256(r + limb, t26);
    STORE_256(r + 2 * limb, t29);
    STORE_256(r + 3 * limb, t31);
    STORE_256(r + 4 * limb, t32);
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i v34 = LOAD_256(p0 + VEC(1));
    const __m256i t35 = XOR_256(XOR_256(t33, v34), LOAD_256(p01 + VEC(1)));
    const __m256i t36 = XOR_256(LOAD_256(p1 + limb + VEC(1)), LOAD_256(p2 + VEC(1)));
    const __m256i t37 = XOR_256(XOR_256(v34, XOR_256(t33, t36)), LOAD_256(p01 + limb + VEC(1)));
    const __m256i t38 = XOR_256(t37, LOAD_256(p02 + VEC(1)));
    const __m256i t39 = XOR_256(t36, LOAD_256(p2 + limb + VEC(1)));
    const __m256i t40 = XOR_256(XOR_256(t33, t39), LOAD_256(p02 + limb + VEC(1)));
    const __m256i t41 = XOR_256(t40, LOAD_256(p12 + VEC(1)));
    const __m256i t42 = XOR_256(t39, LOAD_256(p12 + limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t35);
    STORE_256(r + 2 * limb + VEC(1), t38);
    STORE_256(r + 3 * limb + VEC(1), t41);
    STORE_256(r + 4 * limb + VEC(1), t42);
}

/* r = a * b, of 10 words in each of 4 lanes, by M5 > K2, in registers. r is 20 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of M5 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1, p4: a4,
 * p3: a3, p34: a3 + a4, p04: a0 + a4, p0124: a0 + a1 + a3 + a4 + a2 + a3, p124: a0 + a1 + a3 + a4 + a2 +
 * a3 + a0, p0234: a0 + a1 + a3 + a4 + a2 + a1, p023: a0 + a1 + a3 + a4 + a2 + a1 + a4, p0134: a0 + a1 + a3
 * + a4, p01234: a0 + a1 + a3 + a4 + a2.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0, of 2 vectors, by K2. */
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
    /* Sub-product p1, of 2 vectors, by K2. */
    const __m256i v32 = LOAD_256(a + VEC(2)), v33 = LOAD_256(b + VEC(2));
    const __m128i v34 = LOAD_128(a + VEC(2) + 2), v35 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v34, v35, 0x00));
    const __m128i t36 = LOW_HALF_128(v32), t37 = LOW_HALF_128(v33);
    const __m256i t38 = JOIN_256(CLMUL_128(t36, t37, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v34, v35, 0x11));
    const __m256i t39 = JOIN_256(CLMUL_128(t36, t37, 0x11), LOAD_128(parked));
    const __m256i t40 = UNPACK_LOW_256(t38, t39);
    const __m256i t41 = UNPACK_HIGH_256(t38, t39);
    const __m256i v42 = LOAD_256(a + VEC(3)), v43 = LOAD_256(b + VEC(3));
    const __m128i v44 = LOAD_128(a + VEC(3) + 2), v45 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v44, v45, 0x00));
    const __m128i t46 = LOW_HALF_128(v42), t47 = LOW_HALF_128(v43);
    const __m256i t48 = JOIN_256(CLMUL_128(t46, t47, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v44, v45, 0x11));
    const __m256i t49 = JOIN_256(CLMUL_128(t46, t47, 0x11), LOAD_128(parked));
    const __m256i t50 = XOR_256(t41, UNPACK_LOW_256(t48, t49)), t51 = XOR_256(t40, t50);
    const __m256i t52 = UNPACK_HIGH_256(t48, t49);
    const __m256i t53 = XOR_256(t52, t50), t54 = XOR_256(v32, v42);
    const __m256i t55 = XOR_256(v33, v43);
    STORE_256(parking, t54);
    const __m128i v56 = LOAD_128(parked + 2);
    STORE_256(parking, t55);
    const __m128i v57 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v56, v57, 0x00));
    const __m128i t58 = LOW_HALF_128(t54), t59 = LOW_HALF_128(t55);
    const __m256i t60 = JOIN_256(CLMUL_128(t58, t59, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v56, v57, 0x11));
    const __m256i t61 = JOIN_256(CLMUL_128(t58, t59, 0x11), LOAD_128(parked));
    const __m256i t62 = XOR_256(UNPACK_LOW_256(t60, t61), t51);
    const __m256i t63 = XOR_256(UNPACK_HIGH_256(t60, t61), t53);
    /* Sub-product p01, of 2 vectors, by K2. */
    const __m256i t64 = XOR_256(v0, v32), t65 = XOR_256(v1, v33);
    STORE_256(parking, t64);
    const __m128i v66 = LOAD_128(parked + 2);
    STORE_256(parking, t65);
    const __m128i v67 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v66, v67, 0x00));
    const __m128i t68 = LOW_HALF_128(t64), t69 = LOW_HALF_128(t65);
    const __m256i t70 = JOIN_256(CLMUL_128(t68, t69, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v66, v67, 0x11));
    const __m256i t71 = JOIN_256(CLMUL_128(t68, t69, 0x11), LOAD_128(parked));
    const __m256i t72 = UNPACK_LOW_256(t70, t71);
    const __m256i t73 = XOR_256(t8, t72), t74 = XOR_256(t40, t73);
    STORE_256(r + VEC(2), XOR_256(t31, t74));
    const __m256i t75 = UNPACK_HIGH_256(t70, t71);
    const __m256i t76 = XOR_256(v10, v42), t77 = XOR_256(v11, v43);
    STORE_256(parking, t76);
    const __m128i v78 = LOAD_128(parked + 2);
    STORE_256(parking, t77);
    const __m128i v79 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v78, v79, 0x00));
    const __m128i t80 = LOW_HALF_128(t76), t81 = LOW_HALF_128(t77);
    const __m256i t82 = JOIN_256(CLMUL_128(t80, t81, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v78, v79, 0x11));
    const __m256i t83 = JOIN_256(CLMUL_128(t80, t81, 0x11), LOAD_128(parked));
    const __m256i t84 = XOR_256(t75, UNPACK_LOW_256(t82, t83)), t85 = XOR_256(t72, t84);
    const __m256i t86 = UNPACK_HIGH_256(t82, t83);
    const __m256i t87 = XOR_256(t86, t84), t88 = XOR_256(t20, t86);
    const __m256i t89 = XOR_256(t52, t88), t90 = XOR_256(t64, t76);
    const __m256i t91 = XOR_256(t65, t77);
    STORE_256(parking, t90);
    const __m128i v92 = LOAD_128(parked + 2);
    STORE_256(parking, t91);
    const __m128i v93 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v92, v93, 0x00));
    const __m128i t94 = LOW_HALF_128(t90), t95 = LOW_HALF_128(t91);
    const __m256i t96 = JOIN_256(CLMUL_128(t94, t95, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v92, v93, 0x11));
    const __m256i t97 = JOIN_256(CLMUL_128(t94, t95, 0x11), LOAD_128(parked));
    const __m256i t98 = XOR_256(t30, XOR_256(UNPACK_LOW_256(t96, t97), t85)), t99 = XOR_256(t62, t98);
    STORE_256(r + VEC(3), XOR_256(t20, t99));
    const __m256i t100 = XOR_256(t31, XOR_256(UNPACK_HIGH_256(t96, t97), t87)), t101 = XOR_256(t63, t100);
    /* Sub-product p4, of 2 vectors, by K2. */
    const __m256i v102 = LOAD_256(a + VEC(8)), v103 = LOAD_256(b + VEC(8));
    const __m128i v104 = LOAD_128(a + VEC(8) + 2), v105 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v104, v105, 0x00));
    const __m128i t106 = LOW_HALF_128(v102), t107 = LOW_HALF_128(v103);
    const __m256i t108 = JOIN_256(CLMUL_128(t106, t107, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v104, v105, 0x11));
    const __m256i t109 = JOIN_256(CLMUL_128(t106, t107, 0x11), LOAD_128(parked));
    const __m256i t110 = UNPACK_LOW_256(t108, t109);
    const __m256i t111 = UNPACK_HIGH_256(t108, t109);
    const __m256i v112 = LOAD_256(a + VEC(9)), v113 = LOAD_256(b + VEC(9));
    const __m128i v114 = LOAD_128(a + VEC(9) + 2), v115 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v114, v115, 0x00));
    const __m128i t116 = LOW_HALF_128(v112), t117 = LOW_HALF_128(v113);
    const __m256i t118 = JOIN_256(CLMUL_128(t116, t117, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v114, v115, 0x11));
    const __m256i t119 = JOIN_256(CLMUL_128(t116, t117, 0x11), LOAD_128(parked));
    const __m256i t120 = XOR_256(t111, UNPACK_LOW_256(t118, t119)), t121 = XOR_256(t110, t120);
    const __m256i t122 = UNPACK_HIGH_256(t118, t119);
    const __m256i t123 = XOR_256(t122, t120);
    STORE_256(r + VEC(19), t122);
    const __m256i t124 = XOR_256(v102, v112), t125 = XOR_256(v103, v113);
    STORE_256(parking, t124);
    const __m128i v126 = LOAD_128(parked + 2);
    STORE_256(parking, t125);
    const __m128i v127 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v126, v127, 0x00));
    const __m128i t128 = LOW_HALF_128(t124), t129 = LOW_HALF_128(t125);
    const __m256i t130 = JOIN_256(CLMUL_128(t128, t129, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v126, v127, 0x11));
    const __m256i t131 = JOIN_256(CLMUL_128(t128, t129, 0x11), LOAD_128(parked));
    const __m256i t132 = XOR_256(UNPACK_LOW_256(t130, t131), t121);
    const __m256i t133 = XOR_256(UNPACK_HIGH_256(t130, t131), t123);
    STORE_256(r + VEC(18), t133);
    /* Sub-product p3, of 2 vectors, by K2. */
    const __m256i v134 = LOAD_256(a + VEC(6)), v135 = LOAD_256(b + VEC(6));
    const __m128i v136 = LOAD_128(a + VEC(6) + 2), v137 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v136, v137, 0x00));
    const __m128i t138 = LOW_HALF_128(v134), t139 = LOW_HALF_128(v135);
    const __m256i t140 = JOIN_256(CLMUL_128(t138, t139, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v136, v137, 0x11));
    const __m256i t141 = JOIN_256(CLMUL_128(t138, t139, 0x11), LOAD_128(parked));
    const __m256i t142 = UNPACK_LOW_256(t140, t141);
    const __m256i t143 = UNPACK_HIGH_256(t140, t141);
    const __m256i v144 = LOAD_256(a + VEC(7)), v145 = LOAD_256(b + VEC(7));
    const __m128i v146 = LOAD_128(a + VEC(7) + 2), v147 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v146, v147, 0x00));
    const __m128i t148 = LOW_HALF_128(v144), t149 = LOW_HALF_128(v145);
    const __m256i t150 = JOIN_256(CLMUL_128(t148, t149, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v146, v147, 0x11));
    const __m256i t151 = JOIN_256(CLMUL_128(t148, t149, 0x11), LOAD_128(parked));
    const __m256i t152 = XOR_256(t143, UNPACK_LOW_256(t150, t151)), t153 = XOR_256(t142, t152);
    const __m256i t154 = UNPACK_HIGH_256(t150, t151);
    const __m256i t155 = XOR_256(t154, t152), t156 = XOR_256(v134, v144);
    const __m256i t157 = XOR_256(v135, v145);
    STORE_256(parking, t156);
    const __m128i v158 = LOAD_128(parked + 2);
    STORE_256(parking, t157);
    const __m128i v159 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v158, v159, 0x00));
    const __m128i t160 = LOW_HALF_128(t156), t161 = LOW_HALF_128(t157);
    const __m256i t162 = JOIN_256(CLMUL_128(t160, t161, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v158, v159, 0x11));
    const __m256i t163 = JOIN_256(CLMUL_128(t160, t161, 0x11), LOAD_128(parked));
    const __m256i t164 = XOR_256(UNPACK_LOW_256(t162, t163), t153);
    const __m256i t165 = XOR_256(UNPACK_HIGH_256(t162, t163), t155);
    /* Sub-product p34, of 2 vectors, by K2. */
    const __m256i t166 = XOR_256(v134, v102), t167 = XOR_256(v135, v103);
    STORE_256(parking, t166);
    const __m128i v168 = LOAD_128(parked + 2);
    STORE_256(parking, t167);
    const __m128i v169 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v168, v169, 0x00));
    const __m128i t170 = LOW_HALF_128(t166), t171 = LOW_HALF_128(t167);
    const __m256i t172 = JOIN_256(CLMUL_128(t170, t171, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v168, v169, 0x11));
    const __m256i t173 = JOIN_256(CLMUL_128(t170, t171, 0x11), LOAD_128(parked));
    const __m256i t174 = UNPACK_LOW_256(t172, t173);
    const __m256i t175 = XOR_256(t110, t174), t176 = XOR_256(t142, t175);
    const __m256i t177 = XOR_256(t74, t176);
    const __m256i t178 = UNPACK_HIGH_256(t172, t173);
    const __m256i t179 = XOR_256(v144, v112), t180 = XOR_256(v145, v113);
    STORE_256(parking, t179);
    const __m128i v181 = LOAD_128(parked + 2);
    STORE_256(parking, t180);
    const __m128i v182 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v181, v182, 0x00));
    const __m128i t183 = LOW_HALF_128(t179), t184 = LOW_HALF_128(t180);
    const __m256i t185 = JOIN_256(CLMUL_128(t183, t184, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v181, v182, 0x11));
    const __m256i t186 = JOIN_256(CLMUL_128(t183, t184, 0x11), LOAD_128(parked));
    const __m256i t187 = XOR_256(t178, UNPACK_LOW_256(t185, t186)), t188 = XOR_256(t174, t187);
    const __m256i t189 = UNPACK_HIGH_256(t185, t186);
    const __m256i t190 = XOR_256(t189, t187), t191 = XOR_256(t122, t189);
    const __m256i t192 = XOR_256(t154, t191), t193 = XOR_256(t89, t192);
    STORE_256(r + VEC(17), XOR_256(t132, t192));
    const __m256i t194 = XOR_256(t166, t179), t195 = XOR_256(t167, t180);
    STORE_256(parking, t194);
    const __m128i v196 = LOAD_128(parked + 2);
    STORE_256(parking, t195);
    const __m128i v197 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v196, v197, 0x00));
    const __m128i t198 = LOW_HALF_128(t194), t199 = LOW_HALF_128(t195);
    const __m256i t200 = JOIN_256(CLMUL_128(t198, t199, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v196, v197, 0x11));
    const __m256i t201 = JOIN_256(CLMUL_128(t198, t199, 0x11), LOAD_128(parked));
    const __m256i t202 = XOR_256(t132, XOR_256(UNPACK_LOW_256(t200, t201), t188));
    const __m256i t203 = XOR_256(t164, t202), t204 = XOR_256(t99, t203);
    const __m256i t205 = XOR_256(t133, XOR_256(UNPACK_HIGH_256(t200, t201), t190));
    const __m256i t206 = XOR_256(t165, t205), t207 = XOR_256(t101, t206);
    STORE_256(r + VEC(16), XOR_256(t110, t206));
    /* Sub-product p04, of 2 vectors, by K2. */
    const __m256i t208 = XOR_256(v0, v102), t209 = XOR_256(v1, v103);
    STORE_256(parking, t208);
    const __m128i v210 = LOAD_128(parked + 2);
    STORE_256(parking, t209);
    const __m128i v211 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v210, v211, 0x00));
    const __m128i t212 = LOW_HALF_128(t208), t213 = LOW_HALF_128(t209);
    const __m256i t214 = JOIN_256(CLMUL_128(t212, t213, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v210, v211, 0x11));
    const __m256i t215 = JOIN_256(CLMUL_128(t212, t213, 0x11), LOAD_128(parked));
    const __m256i t216 = UNPACK_LOW_256(t214, t215);
    const __m256i t217 = XOR_256(t216, t73), t218 = XOR_256(t216, t175);
    const __m256i t219 = UNPACK_HIGH_256(t214, t215);
    const __m256i t220 = XOR_256(v10, v112), t221 = XOR_256(v11, v113);
    STORE_256(parking, t220);
    const __m128i v222 = LOAD_128(parked + 2);
    STORE_256(parking, t221);
    const __m128i v223 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v222, v223, 0x00));
    const __m128i t224 = LOW_HALF_128(t220), t225 = LOW_HALF_128(t221);
    const __m256i t226 = JOIN_256(CLMUL_128(t224, t225, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v222, v223, 0x11));
    const __m256i t227 = JOIN_256(CLMUL_128(t224, t225, 0x11), LOAD_128(parked));
    const __m256i t228 = XOR_256(t219, UNPACK_LOW_256(t226, t227)), t229 = XOR_256(t216, t228);
    const __m256i t230 = UNPACK_HIGH_256(t226, t227);
    const __m256i t231 = XOR_256(t230, t228), t232 = XOR_256(t230, t88);
    const __m256i t233 = XOR_256(t230, t191), t234 = XOR_256(t208, t220);
    const __m256i t235 = XOR_256(t209, t221);
    STORE_256(parking, t234);
    const __m128i v236 = LOAD_128(parked + 2);
    STORE_256(parking, t235);
    const __m128i v237 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v236, v237, 0x00));
    const __m128i t238 = LOW_HALF_128(t234), t239 = LOW_HALF_128(t235);
    const __m256i t240 = JOIN_256(CLMUL_128(t238, t239, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v236, v237, 0x11));
    const __m256i t241 = JOIN_256(CLMUL_128(t238, t239, 0x11), LOAD_128(parked));
    const __m256i t242 = XOR_256(UNPACK_LOW_256(t240, t241), t229), t243 = XOR_256(t242, t98);
    const __m256i t244 = XOR_256(t242, t202), t245 = XOR_256(UNPACK_HIGH_256(t240, t241), t231);
    const __m256i t246 = XOR_256(t245, t100), t247 = XOR_256(t245, t205);
    /* Sub-product p0124, of 2 vectors, by K2. */
    const __m256i v248 = LOAD_256(a + VEC(4));
    const __m256i t249 = XOR_256(t64, t166), t250 = XOR_256(v248, t249);
    const __m256i t251 = XOR_256(v134, t250);
    const __m256i v252 = LOAD_256(b + VEC(4));
    const __m256i t253 = XOR_256(t65, t167), t254 = XOR_256(v252, t253);
    const __m256i t255 = XOR_256(v135, t254);
    STORE_256(parking, t251);
    const __m128i v256 = LOAD_128(parked + 2);
    STORE_256(parking, t255);
    const __m128i v257 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v256, v257, 0x00));
    const __m128i t258 = LOW_HALF_128(t251), t259 = LOW_HALF_128(t255);
    const __m256i t260 = JOIN_256(CLMUL_128(t258, t259, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v256, v257, 0x11));
    const __m256i t261 = JOIN_256(CLMUL_128(t258, t259, 0x11), LOAD_128(parked));
    const __m256i t262 = UNPACK_LOW_256(t260, t261);
    const __m256i t263 = XOR_256(t262, t217), t264 = XOR_256(t110, t263);
    const __m256i t265 = UNPACK_HIGH_256(t260, t261);
    const __m256i v266 = LOAD_256(a + VEC(5));
    const __m256i t267 = XOR_256(t76, t179), t268 = XOR_256(v266, t267);
    const __m256i t269 = XOR_256(v144, t268);
    const __m256i v270 = LOAD_256(b + VEC(5));
    const __m256i t271 = XOR_256(t77, t180), t272 = XOR_256(v270, t271);
    const __m256i t273 = XOR_256(v145, t272);
    STORE_256(parking, t269);
    const __m128i v274 = LOAD_128(parked + 2);
    STORE_256(parking, t273);
    const __m128i v275 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v274, v275, 0x00));
    const __m128i t276 = LOW_HALF_128(t269), t277 = LOW_HALF_128(t273);
    const __m256i t278 = JOIN_256(CLMUL_128(t276, t277, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v274, v275, 0x11));
    const __m256i t279 = JOIN_256(CLMUL_128(t276, t277, 0x11), LOAD_128(parked));
    const __m256i t280 = XOR_256(t265, UNPACK_LOW_256(t278, t279)), t281 = XOR_256(t262, t280);
    const __m256i t282 = UNPACK_HIGH_256(t278, t279);
    const __m256i t283 = XOR_256(t282, t280), t284 = XOR_256(t282, t232);
    const __m256i t285 = XOR_256(t122, t284), t286 = XOR_256(t251, t269);
    const __m256i t287 = XOR_256(t255, t273);
    STORE_256(parking, t286);
    const __m128i v288 = LOAD_128(parked + 2);
    STORE_256(parking, t287);
    const __m128i v289 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v288, v289, 0x00));
    const __m128i t290 = LOW_HALF_128(t286), t291 = LOW_HALF_128(t287);
    const __m256i t292 = JOIN_256(CLMUL_128(t290, t291, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v288, v289, 0x11));
    const __m256i t293 = JOIN_256(CLMUL_128(t290, t291, 0x11), LOAD_128(parked));
    const __m256i t294 = XOR_256(XOR_256(UNPACK_LOW_256(t292, t293), t281), t243);
    const __m256i t295 = XOR_256(t132, t294);
    const __m256i t296 = XOR_256(XOR_256(UNPACK_HIGH_256(t292, t293), t283), t246);
    const __m256i t297 = XOR_256(t133, t296);
    /* Sub-product p124, of 2 vectors, by K2. */
    const __m256i t298 = XOR_256(v0, t251), t299 = XOR_256(v1, t255);
    STORE_256(parking, t298);
    const __m128i v300 = LOAD_128(parked + 2);
    STORE_256(parking, t299);
    const __m128i v301 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v300, v301, 0x00));
    const __m128i t302 = LOW_HALF_128(t298), t303 = LOW_HALF_128(t299);
    const __m256i t304 = JOIN_256(CLMUL_128(t302, t303, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v300, v301, 0x11));
    const __m256i t305 = JOIN_256(CLMUL_128(t302, t303, 0x11), LOAD_128(parked));
    const __m256i t306 = UNPACK_LOW_256(t304, t305);
    STORE_256(r + VEC(4), XOR_256(t101, XOR_256(t306, t264)));
    const __m256i t307 = XOR_256(t306, t177);
    const __m256i t308 = UNPACK_HIGH_256(t304, t305);
    const __m256i t309 = XOR_256(v10, t269), t310 = XOR_256(v11, t273);
    STORE_256(parking, t309);
    const __m128i v311 = LOAD_128(parked + 2);
    STORE_256(parking, t310);
    const __m128i v312 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v311, v312, 0x00));
    const __m128i t313 = LOW_HALF_128(t309), t314 = LOW_HALF_128(t310);
    const __m256i t315 = JOIN_256(CLMUL_128(t313, t314, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v311, v312, 0x11));
    const __m256i t316 = JOIN_256(CLMUL_128(t313, t314, 0x11), LOAD_128(parked));
    const __m256i t317 = XOR_256(t308, UNPACK_LOW_256(t315, t316)), t318 = XOR_256(t306, t317);
    const __m256i t319 = UNPACK_HIGH_256(t315, t316);
    const __m256i t320 = XOR_256(t319, t317), t321 = XOR_256(t319, t285);
    const __m256i t322 = XOR_256(t319, t193), t323 = XOR_256(t298, t309);
    const __m256i t324 = XOR_256(t299, t310);
    STORE_256(parking, t323);
    const __m128i v325 = LOAD_128(parked + 2);
    STORE_256(parking, t324);
    const __m128i v326 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v325, v326, 0x00));
    const __m128i t327 = LOW_HALF_128(t323), t328 = LOW_HALF_128(t324);
    const __m256i t329 = JOIN_256(CLMUL_128(t327, t328, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v325, v326, 0x11));
    const __m256i t330 = JOIN_256(CLMUL_128(t327, t328, 0x11), LOAD_128(parked));
    const __m256i t331 = XOR_256(UNPACK_LOW_256(t329, t330), t318);
    STORE_256(r + VEC(5), XOR_256(t89, XOR_256(t331, t295)));
    const __m256i t332 = XOR_256(t331, t204), t333 = XOR_256(UNPACK_HIGH_256(t329, t330), t320);
    const __m256i t334 = XOR_256(t333, t297), t335 = XOR_256(t333, t207);
    /* Sub-product p0234, of 2 vectors, by K2. */
    const __m256i t336 = XOR_256(v32, t250), t337 = XOR_256(v33, t254);
    STORE_256(parking, t336);
    const __m128i v338 = LOAD_128(parked + 2);
    STORE_256(parking, t337);
    const __m128i v339 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v338, v339, 0x00));
    const __m128i t340 = LOW_HALF_128(t336), t341 = LOW_HALF_128(t337);
    const __m256i t342 = JOIN_256(CLMUL_128(t340, t341, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v338, v339, 0x11));
    const __m256i t343 = JOIN_256(CLMUL_128(t340, t341, 0x11), LOAD_128(parked));
    const __m256i t344 = UNPACK_LOW_256(t342, t343);
    const __m256i t345 = XOR_256(t344, t218), t346 = XOR_256(t8, t345);
    const __m256i t347 = UNPACK_HIGH_256(t342, t343);
    const __m256i t348 = XOR_256(v42, t268), t349 = XOR_256(v43, t272);
    STORE_256(parking, t348);
    const __m128i v350 = LOAD_128(parked + 2);
    STORE_256(parking, t349);
    const __m128i v351 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v350, v351, 0x00));
    const __m128i t352 = LOW_HALF_128(t348), t353 = LOW_HALF_128(t349);
    const __m256i t354 = JOIN_256(CLMUL_128(t352, t353, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v350, v351, 0x11));
    const __m256i t355 = JOIN_256(CLMUL_128(t352, t353, 0x11), LOAD_128(parked));
    const __m256i t356 = XOR_256(t347, UNPACK_LOW_256(t354, t355)), t357 = XOR_256(t344, t356);
    const __m256i t358 = UNPACK_HIGH_256(t354, t355);
    const __m256i t359 = XOR_256(t358, t356), t360 = XOR_256(t358, t233);
    const __m256i t361 = XOR_256(t20, t360), t362 = XOR_256(t336, t348);
    const __m256i t363 = XOR_256(t337, t349);
    STORE_256(parking, t362);
    const __m128i v364 = LOAD_128(parked + 2);
    STORE_256(parking, t363);
    const __m128i v365 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v364, v365, 0x00));
    const __m128i t366 = LOW_HALF_128(t362), t367 = LOW_HALF_128(t363);
    const __m256i t368 = JOIN_256(CLMUL_128(t366, t367, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v364, v365, 0x11));
    const __m256i t369 = JOIN_256(CLMUL_128(t366, t367, 0x11), LOAD_128(parked));
    const __m256i t370 = XOR_256(XOR_256(UNPACK_LOW_256(t368, t369), t357), t244);
    const __m256i t371 = XOR_256(t30, t370);
    const __m256i t372 = XOR_256(XOR_256(UNPACK_HIGH_256(t368, t369), t359), t247);
    const __m256i t373 = XOR_256(t31, t372);
    /* Sub-product p023, of 2 vectors, by K2. */
    const __m256i t374 = XOR_256(v102, t336), t375 = XOR_256(v103, t337);
    STORE_256(parking, t374);
    const __m128i v376 = LOAD_128(parked + 2);
    STORE_256(parking, t375);
    const __m128i v377 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v376, v377, 0x00));
    const __m128i t378 = LOW_HALF_128(t374), t379 = LOW_HALF_128(t375);
    const __m256i t380 = JOIN_256(CLMUL_128(t378, t379, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v376, v377, 0x11));
    const __m256i t381 = JOIN_256(CLMUL_128(t378, t379, 0x11), LOAD_128(parked));
    const __m256i t382 = UNPACK_LOW_256(t380, t381);
    const __m256i t383 = XOR_256(t382, t346), t384 = XOR_256(t382, t307);
    const __m256i t385 = UNPACK_HIGH_256(t380, t381);
    const __m256i t386 = XOR_256(v112, t348), t387 = XOR_256(v113, t349);
    STORE_256(parking, t386);
    const __m128i v388 = LOAD_128(parked + 2);
    STORE_256(parking, t387);
    const __m128i v389 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v388, v389, 0x00));
    const __m128i t390 = LOW_HALF_128(t386), t391 = LOW_HALF_128(t387);
    const __m256i t392 = JOIN_256(CLMUL_128(t390, t391, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v388, v389, 0x11));
    const __m256i t393 = JOIN_256(CLMUL_128(t390, t391, 0x11), LOAD_128(parked));
    const __m256i t394 = XOR_256(t385, UNPACK_LOW_256(t392, t393)), t395 = XOR_256(t382, t394);
    const __m256i t396 = UNPACK_HIGH_256(t392, t393);
    const __m256i t397 = XOR_256(t396, t394);
    STORE_256(r + VEC(15), XOR_256(t203, XOR_256(t396, t361)));
    const __m256i t398 = XOR_256(t396, t322), t399 = XOR_256(t374, t386);
    const __m256i t400 = XOR_256(t375, t387);
    STORE_256(parking, t399);
    const __m128i v401 = LOAD_128(parked + 2);
    STORE_256(parking, t400);
    const __m128i v402 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v401, v402, 0x00));
    const __m128i t403 = LOW_HALF_128(t399), t404 = LOW_HALF_128(t400);
    const __m256i t405 = JOIN_256(CLMUL_128(t403, t404, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v401, v402, 0x11));
    const __m256i t406 = JOIN_256(CLMUL_128(t403, t404, 0x11), LOAD_128(parked));
    const __m256i t407 = XOR_256(UNPACK_LOW_256(t405, t406), t395), t408 = XOR_256(t407, t371);
    const __m256i t409 = XOR_256(t407, t332), t410 = XOR_256(UNPACK_HIGH_256(t405, t406), t397);
    STORE_256(r + VEC(14), XOR_256(t176, XOR_256(t410, t373)));
    const __m256i t411 = XOR_256(t410, t335);
    /* Sub-product p0134, of 2 vectors, by K2. */
    STORE_256(parking, t249);
    const __m128i v412 = LOAD_128(parked + 2);
    STORE_256(parking, t253);
    const __m128i v413 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v412, v413, 0x00));
    const __m128i t414 = LOW_HALF_128(t249), t415 = LOW_HALF_128(t253);
    const __m256i t416 = JOIN_256(CLMUL_128(t414, t415, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v412, v413, 0x11));
    const __m256i t417 = JOIN_256(CLMUL_128(t414, t415, 0x11), LOAD_128(parked));
    const __m256i t418 = UNPACK_LOW_256(t416, t417);
    const __m256i t419 = UNPACK_HIGH_256(t416, t417);
    STORE_256(parking, t267);
    const __m128i v420 = LOAD_128(parked + 2);
    STORE_256(parking, t271);
    const __m128i v421 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v420, v421, 0x00));
    const __m128i t422 = LOW_HALF_128(t267), t423 = LOW_HALF_128(t271);
    const __m256i t424 = JOIN_256(CLMUL_128(t422, t423, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v420, v421, 0x11));
    const __m256i t425 = JOIN_256(CLMUL_128(t422, t423, 0x11), LOAD_128(parked));
    const __m256i t426 = XOR_256(t419, UNPACK_LOW_256(t424, t425)), t427 = XOR_256(t418, t426);
    const __m256i t428 = UNPACK_HIGH_256(t424, t425);
    const __m256i t429 = XOR_256(t428, t426), t430 = XOR_256(t249, t267);
    const __m256i t431 = XOR_256(t253, t271);
    STORE_256(parking, t430);
    const __m128i v432 = LOAD_128(parked + 2);
    STORE_256(parking, t431);
    const __m128i v433 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v432, v433, 0x00));
    const __m128i t434 = LOW_HALF_128(t430), t435 = LOW_HALF_128(t431);
    const __m256i t436 = JOIN_256(CLMUL_128(t434, t435, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v432, v433, 0x11));
    const __m256i t437 = JOIN_256(CLMUL_128(t434, t435, 0x11), LOAD_128(parked));
    const __m256i t438 = XOR_256(UNPACK_LOW_256(t436, t437), t427);
    const __m256i t439 = XOR_256(UNPACK_HIGH_256(t436, t437), t429);
    /* Sub-product p01234, of 2 vectors, by K2. */
    STORE_256(parking, t250);
    const __m128i v440 = LOAD_128(parked + 2);
    STORE_256(parking, t254);
    const __m128i v441 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v440, v441, 0x00));
    const __m128i t442 = LOW_HALF_128(t250), t443 = LOW_HALF_128(t254);
    const __m256i t444 = JOIN_256(CLMUL_128(t442, t443, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v440, v441, 0x11));
    const __m256i t445 = JOIN_256(CLMUL_128(t442, t443, 0x11), LOAD_128(parked));
    const __m256i t446 = UNPACK_LOW_256(t444, t445);
    const __m256i t447 = XOR_256(t418, t446);
    STORE_256(r + VEC(6), XOR_256(t334, XOR_256(t345, t447)));
    const __m256i t448 = XOR_256(t263, t447), t449 = XOR_256(t446, t384);
    const __m256i t450 = UNPACK_HIGH_256(t444, t445);
    STORE_256(parking, t268);
    const __m128i v451 = LOAD_128(parked + 2);
    STORE_256(parking, t272);
    const __m128i v452 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v451, v452, 0x00));
    const __m128i t453 = LOW_HALF_128(t268), t454 = LOW_HALF_128(t272);
    const __m256i t455 = JOIN_256(CLMUL_128(t453, t454, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v451, v452, 0x11));
    const __m256i t456 = JOIN_256(CLMUL_128(t453, t454, 0x11), LOAD_128(parked));
    const __m256i t457 = XOR_256(t450, UNPACK_LOW_256(t455, t456)), t458 = XOR_256(t446, t457);
    const __m256i t459 = UNPACK_HIGH_256(t455, t456);
    const __m256i t460 = XOR_256(t459, t457), t461 = XOR_256(t428, t459);
    const __m256i t462 = XOR_256(t360, t461);
    STORE_256(r + VEC(13), XOR_256(t408, XOR_256(t284, t461)));
    const __m256i t463 = XOR_256(t459, t398), t464 = XOR_256(t250, t268);
    const __m256i t465 = XOR_256(t254, t272);
    STORE_256(parking, t464);
    const __m128i v466 = LOAD_128(parked + 2);
    STORE_256(parking, t465);
    const __m128i v467 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v466, v467, 0x00));
    const __m128i t468 = LOW_HALF_128(t464), t469 = LOW_HALF_128(t465);
    const __m256i t470 = JOIN_256(CLMUL_128(t468, t469, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v466, v467, 0x11));
    const __m256i t471 = JOIN_256(CLMUL_128(t468, t469, 0x11), LOAD_128(parked));
    const __m256i t472 = XOR_256(UNPACK_LOW_256(t470, t471), t458), t473 = XOR_256(t438, t472);
    STORE_256(r + VEC(7), XOR_256(t321, XOR_256(t370, t473)));
    STORE_256(r + VEC(11), XOR_256(XOR_256(t294, t473), t463));
    STORE_256(r + VEC(9), XOR_256(t462, XOR_256(t472, t409)));
    const __m256i t474 = XOR_256(UNPACK_HIGH_256(t470, t471), t460), t475 = XOR_256(t439, t474);
    STORE_256(r + VEC(8), XOR_256(XOR_256(t372, t475), t449));
    STORE_256(r + VEC(12), XOR_256(t383, XOR_256(t296, t475)));
    STORE_256(r + VEC(10), XOR_256(t448, XOR_256(t474, t411)));
}

/* r = a * b, of 9 words in each of 4 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    const __m256i t120 = XOR_256(t52, t119), t121 = XOR_256(UNPACK_HIGH_256(t117, t118), t99);
    const __m256i t122 = XOR_256(v76, v87), t123 = XOR_256(v77, v88);
    STORE_256(parking, t122);
    const __m128i v124 = LOAD_128(parked + 2);
    STORE_256(parking, t123);
    const __m128i v125 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v124, v125, 0x00));
    const __m128i t126 = LOW_HALF_128(t122), t127 = LOW_HALF_128(t123);
    const __m256i t128 = JOIN_256(CLMUL_128(t126, t127, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v124, v125, 0x11));
    const __m256i t129 = JOIN_256(CLMUL_128(t126, t127, 0x11), LOAD_128(parked));
    const __m256i t130 = XOR_256(UNPACK_LOW_256(t128, t129), t121);
    const __m256i t131 = XOR_256(UNPACK_HIGH_256(t128, t129), t98);
    /* Sub-product p2, of 3 vectors, by K3. */
    const __m256i v132 = LOAD_256(a + VEC(6)), v133 = LOAD_256(b + VEC(6));
    const __m128i v134 = LOAD_128(a + VEC(6) + 2), v135 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v134, v135, 0x00));
    const __m128i t136 = LOW_HALF_128(v132), t137 = LOW_HALF_128(v133);
    const __m256i t138 = JOIN_256(CLMUL_128(t136, t137, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v134, v135, 0x11));
    const __m256i t139 = JOIN_256(CLMUL_128(t136, t137, 0x11), LOAD_128(parked));
    const __m256i t140 = UNPACK_LOW_256(t138, t139);
    const __m256i t141 = XOR_256(t130, t140), t142 = XOR_256(t8, XOR_256(t73, t141));
    const __m256i t143 = UNPACK_HIGH_256(t138, t139);
    const __m256i v144 = LOAD_256(a + VEC(7)), v145 = LOAD_256(b + VEC(7));
    const __m128i v146 = LOAD_128(a + VEC(7) + 2), v147 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v146, v147, 0x00));
    const __m128i t148 = LOW_HALF_128(v144), t149 = LOW_HALF_128(v145);
    const __m256i t150 = JOIN_256(CLMUL_128(t148, t149, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v146, v147, 0x11));
    const __m256i t151 = JOIN_256(CLMUL_128(t148, t149, 0x11), LOAD_128(parked));
    const __m256i t152 = XOR_256(t143, UNPACK_LOW_256(t150, t151)), t153 = XOR_256(t140, t152);
    const __m256i t154 = UNPACK_HIGH_256(t150, t151);
    const __m256i v155 = LOAD_256(a + VEC(8)), v156 = LOAD_256(b + VEC(8));
    const __m128i v157 = LOAD_128(a + VEC(8) + 2), v158 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v157, v158, 0x00));
    const __m128i t159 = LOW_HALF_128(v155), t160 = LOW_HALF_128(v156);
    const __m256i t161 = JOIN_256(CLMUL_128(t159, t160, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v157, v158, 0x11));
    const __m256i t162 = JOIN_256(CLMUL_128(t159, t160, 0x11), LOAD_128(parked));
    const __m256i t163 = XOR_256(t154, UNPACK_LOW_256(t161, t162));
    const __m256i t164 = XOR_256(t140, XOR_256(t152, t163));
    const __m256i t165 = UNPACK_HIGH_256(t161, t162);
    const __m256i t166 = XOR_256(t165, t163), t167 = XOR_256(t152, t166);
    STORE_256(r + VEC(17), t165);
    const __m256i t168 = XOR_256(v132, v144), t169 = XOR_256(v133, v145);
    STORE_256(parking, t168);
    const __m128i v170 = LOAD_128(parked + 2);
    STORE_256(parking, t169);
    const __m128i v171 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v170, v171, 0x00));
    const __m128i t172 = LOW_HALF_128(t168), t173 = LOW_HALF_128(t169);
    const __m256i t174 = JOIN_256(CLMUL_128(t172, t173, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v170, v171, 0x11));
    const __m256i t175 = JOIN_256(CLMUL_128(t172, t173, 0x11), LOAD_128(parked));
    const __m256i t176 = XOR_256(t131, XOR_256(UNPACK_LOW_256(t174, t175), t153));
    const __m256i t177 = XOR_256(t42, XOR_256(t108, t176));
    const __m256i t178 = XOR_256(UNPACK_HIGH_256(t174, t175), t164), t179 = XOR_256(v132, v155);
    const __m256i t180 = XOR_256(v133, v156);
    STORE_256(parking, t179);
    const __m128i v181 = LOAD_128(parked + 2);
    STORE_256(parking, t180);
    const __m128i v182 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v181, v182, 0x00));
    const __m128i t183 = LOW_HALF_128(t179), t184 = LOW_HALF_128(t180);
    const __m256i t185 = JOIN_256(CLMUL_128(t183, t184, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v181, v182, 0x11));
    const __m256i t186 = JOIN_256(CLMUL_128(t183, t184, 0x11), LOAD_128(parked));
    const __m256i t187 = XOR_256(t97, XOR_256(UNPACK_LOW_256(t185, t186), t178));
    const __m256i t188 = XOR_256(t52, XOR_256(t119, t187)), t189 = XOR_256(t165, t187);
    const __m256i t190 = XOR_256(t119, t189), t191 = XOR_256(UNPACK_HIGH_256(t185, t186), t167);
    const __m256i t192 = XOR_256(v144, v155), t193 = XOR_256(v145, v156);
    STORE_256(parking, t192);
    const __m128i v194 = LOAD_128(parked + 2);
    STORE_256(parking, t193);
    const __m128i v195 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v194, v195, 0x00));
    const __m128i t196 = LOW_HALF_128(t192), t197 = LOW_HALF_128(t193);
    const __m256i t198 = JOIN_256(CLMUL_128(t196, t197, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v194, v195, 0x11));
    const __m256i t199 = JOIN_256(CLMUL_128(t196, t197, 0x11), LOAD_128(parked));
    const __m256i t200 = XOR_256(UNPACK_LOW_256(t198, t199), t191), t201 = XOR_256(t200, t141);
    const __m256i t202 = XOR_256(t73, t201);
    STORE_256(r + VEC(15), t200);
    const __m256i t203 = XOR_256(UNPACK_HIGH_256(t198, t199), t166), t204 = XOR_256(t203, t176);
    const __m256i t205 = XOR_256(t108, t204);
    STORE_256(r + VEC(16), t203);
    /* Sub-product p01, of 3 vectors, by K3. */
    const __m256i t206 = XOR_256(v0, v64), t207 = XOR_256(v1, v65);
    STORE_256(parking, t206);
    const __m128i v208 = LOAD_128(parked + 2);
    STORE_256(parking, t207);
    const __m128i v209 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v208, v209, 0x00));
    const __m128i t210 = LOW_HALF_128(t206), t211 = LOW_HALF_128(t207);
    const __m256i t212 = JOIN_256(CLMUL_128(t210, t211, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v208, v209, 0x11));
    const __m256i t213 = JOIN_256(CLMUL_128(t210, t211, 0x11), LOAD_128(parked));
    const __m256i t214 = UNPACK_LOW_256(t212, t213);
    STORE_256(r + VEC(3), XOR_256(t214, t74));
    const __m256i t215 = UNPACK_HIGH_256(t212, t213);
    const __m256i t216 = XOR_256(v10, v76), t217 = XOR_256(v11, v77);
    STORE_256(parking, t216);
    const __m128i v218 = LOAD_128(parked + 2);
    STORE_256(parking, t217);
    const __m128i v219 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v218, v219, 0x00));
    const __m128i t220 = LOW_HALF_128(t216), t221 = LOW_HALF_128(t217);
    const __m256i t222 = JOIN_256(CLMUL_128(t220, t221, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v218, v219, 0x11));
    const __m256i t223 = JOIN_256(CLMUL_128(t220, t221, 0x11), LOAD_128(parked));
    const __m256i t224 = XOR_256(t215, UNPACK_LOW_256(t222, t223)), t225 = XOR_256(t214, t224);
    const __m256i t226 = UNPACK_HIGH_256(t222, t223);
    const __m256i t227 = XOR_256(v21, v87), t228 = XOR_256(v22, v88);
    STORE_256(parking, t227);
    const __m128i v229 = LOAD_128(parked + 2);
    STORE_256(parking, t228);
    const __m128i v230 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v229, v230, 0x00));
    const __m128i t231 = LOW_HALF_128(t227), t232 = LOW_HALF_128(t228);
    const __m256i t233 = JOIN_256(CLMUL_128(t231, t232, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v229, v230, 0x11));
    const __m256i t234 = JOIN_256(CLMUL_128(t231, t232, 0x11), LOAD_128(parked));
    const __m256i t235 = XOR_256(t226, UNPACK_LOW_256(t233, t234));
    const __m256i t236 = XOR_256(t214, XOR_256(t224, t235));
    const __m256i t237 = UNPACK_HIGH_256(t233, t234);
    const __m256i t238 = XOR_256(t237, t235), t239 = XOR_256(t224, t238);
    const __m256i t240 = XOR_256(t237, t188), t241 = XOR_256(t206, t216);
    const __m256i t242 = XOR_256(t207, t217);
    STORE_256(parking, t241);
    const __m128i v243 = LOAD_128(parked + 2);
    STORE_256(parking, t242);
    const __m128i v244 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v243, v244, 0x00));
    const __m128i t245 = LOW_HALF_128(t241), t246 = LOW_HALF_128(t242);
    const __m256i t247 = JOIN_256(CLMUL_128(t245, t246, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v243, v244, 0x11));
    const __m256i t248 = JOIN_256(CLMUL_128(t245, t246, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(4), XOR_256(XOR_256(UNPACK_LOW_256(t247, t248), t225), t109));
    const __m256i t249 = XOR_256(UNPACK_HIGH_256(t247, t248), t236), t250 = XOR_256(t206, t227);
    const __m256i t251 = XOR_256(t207, t228);
    STORE_256(parking, t250);
    const __m128i v252 = LOAD_128(parked + 2);
    STORE_256(parking, t251);
    const __m128i v253 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v252, v253, 0x00));
    const __m128i t254 = LOW_HALF_128(t250), t255 = LOW_HALF_128(t251);
    const __m256i t256 = JOIN_256(CLMUL_128(t254, t255, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v252, v253, 0x11));
    const __m256i t257 = JOIN_256(CLMUL_128(t254, t255, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(5), XOR_256(XOR_256(UNPACK_LOW_256(t256, t257), t249), t120));
    const __m256i t258 = XOR_256(UNPACK_HIGH_256(t256, t257), t239), t259 = XOR_256(t216, t227);
    const __m256i t260 = XOR_256(t217, t228);
    STORE_256(parking, t259);
    const __m128i v261 = LOAD_128(parked + 2);
    STORE_256(parking, t260);
    const __m128i v262 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v261, v262, 0x00));
    const __m128i t263 = LOW_HALF_128(t259), t264 = LOW_HALF_128(t260);
    const __m256i t265 = JOIN_256(CLMUL_128(t263, t264, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v261, v262, 0x11));
    const __m256i t266 = JOIN_256(CLMUL_128(t263, t264, 0x11), LOAD_128(parked));
    const __m256i t267 = XOR_256(XOR_256(UNPACK_LOW_256(t265, t266), t258), t142);
    const __m256i t268 = XOR_256(XOR_256(UNPACK_HIGH_256(t265, t266), t238), t177);
    /* Sub-product p02, of 3 vectors, by K3. */
    const __m256i t269 = XOR_256(v0, v132), t270 = XOR_256(v1, v133);
    STORE_256(parking, t269);
    const __m128i v271 = LOAD_128(parked + 2);
    STORE_256(parking, t270);
    const __m128i v272 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v271, v272, 0x00));
    const __m128i t273 = LOW_HALF_128(t269), t274 = LOW_HALF_128(t270);
    const __m256i t275 = JOIN_256(CLMUL_128(t273, t274, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v271, v272, 0x11));
    const __m256i t276 = JOIN_256(CLMUL_128(t273, t274, 0x11), LOAD_128(parked));
    const __m256i t277 = UNPACK_LOW_256(t275, t276);
    STORE_256(r + VEC(6), XOR_256(t277, t267));
    const __m256i t278 = UNPACK_HIGH_256(t275, t276);
    const __m256i t279 = XOR_256(v10, v144), t280 = XOR_256(v11, v145);
    STORE_256(parking, t279);
    const __m128i v281 = LOAD_128(parked + 2);
    STORE_256(parking, t280);
    const __m128i v282 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v281, v282, 0x00));
    const __m128i t283 = LOW_HALF_128(t279), t284 = LOW_HALF_128(t280);
    const __m256i t285 = JOIN_256(CLMUL_128(t283, t284, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v281, v282, 0x11));
    const __m256i t286 = JOIN_256(CLMUL_128(t283, t284, 0x11), LOAD_128(parked));
    const __m256i t287 = XOR_256(t278, UNPACK_LOW_256(t285, t286)), t288 = XOR_256(t277, t287);
    const __m256i t289 = UNPACK_HIGH_256(t285, t286);
    const __m256i t290 = XOR_256(v21, v155), t291 = XOR_256(v22, v156);
    STORE_256(parking, t290);
    const __m128i v292 = LOAD_128(parked + 2);
    STORE_256(parking, t291);
    const __m128i v293 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v292, v293, 0x00));
    const __m128i t294 = LOW_HALF_128(t290), t295 = LOW_HALF_128(t291);
    const __m256i t296 = JOIN_256(CLMUL_128(t294, t295, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v292, v293, 0x11));
    const __m256i t297 = JOIN_256(CLMUL_128(t294, t295, 0x11), LOAD_128(parked));
    const __m256i t298 = XOR_256(t289, UNPACK_LOW_256(t296, t297));
    const __m256i t299 = XOR_256(t277, XOR_256(t287, t298));
    const __m256i t300 = UNPACK_HIGH_256(t296, t297);
    const __m256i t301 = XOR_256(t300, t298), t302 = XOR_256(t287, t301);
    const __m256i t303 = XOR_256(t300, t190), t304 = XOR_256(t269, t279);
    const __m256i t305 = XOR_256(t270, t280);
    STORE_256(parking, t304);
    const __m128i v306 = LOAD_128(parked + 2);
    STORE_256(parking, t305);
    const __m128i v307 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v306, v307, 0x00));
    const __m128i t308 = LOW_HALF_128(t304), t309 = LOW_HALF_128(t305);
    const __m256i t310 = JOIN_256(CLMUL_128(t308, t309, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v306, v307, 0x11));
    const __m256i t311 = JOIN_256(CLMUL_128(t308, t309, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(7), XOR_256(XOR_256(UNPACK_LOW_256(t310, t311), t288), t268));
    const __m256i t312 = XOR_256(UNPACK_HIGH_256(t310, t311), t299), t313 = XOR_256(t269, t290);
    const __m256i t314 = XOR_256(t270, t291);
    STORE_256(parking, t313);
    const __m128i v315 = LOAD_128(parked + 2);
    STORE_256(parking, t314);
    const __m128i v316 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v315, v316, 0x00));
    const __m128i t317 = LOW_HALF_128(t313), t318 = LOW_HALF_128(t314);
    const __m256i t319 = JOIN_256(CLMUL_128(t317, t318, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v315, v316, 0x11));
    const __m256i t320 = JOIN_256(CLMUL_128(t317, t318, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(8), XOR_256(XOR_256(UNPACK_LOW_256(t319, t320), t312), t240));
    const __m256i t321 = XOR_256(UNPACK_HIGH_256(t319, t320), t302), t322 = XOR_256(t279, t290);
    const __m256i t323 = XOR_256(t280, t291);
    STORE_256(parking, t322);
    const __m128i v324 = LOAD_128(parked + 2);
    STORE_256(parking, t323);
    const __m128i v325 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v324, v325, 0x00));
    const __m128i t326 = LOW_HALF_128(t322), t327 = LOW_HALF_128(t323);
    const __m256i t328 = JOIN_256(CLMUL_128(t326, t327, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v324, v325, 0x11));
    const __m256i t329 = JOIN_256(CLMUL_128(t326, t327, 0x11), LOAD_128(parked));
    const __m256i t330 = XOR_256(XOR_256(UNPACK_LOW_256(t328, t329), t321), t202);
    const __m256i t331 = XOR_256(XOR_256(UNPACK_HIGH_256(t328, t329), t301), t205);
    /* Sub-product p12, of 3 vectors, by K3. */
    const __m256i t332 = XOR_256(v64, v132), t333 = XOR_256(v65, v133);
    STORE_256(parking, t332);
    const __m128i v334 = LOAD_128(parked + 2);
    STORE_256(parking, t333);
    const __m128i v335 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v334, v335, 0x00));
    const __m128i t336 = LOW_HALF_128(t332), t337 = LOW_HALF_128(t333);
    const __m256i t338 = JOIN_256(CLMUL_128(t336, t337, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v334, v335, 0x11));
    const __m256i t339 = JOIN_256(CLMUL_128(t336, t337, 0x11), LOAD_128(parked));
    const __m256i t340 = UNPACK_LOW_256(t338, t339);
    STORE_256(r + VEC(9), XOR_256(t340, t330));
    const __m256i t341 = UNPACK_HIGH_256(t338, t339);
    const __m256i t342 = XOR_256(v76, v144), t343 = XOR_256(v77, v145);
    STORE_256(parking, t342);
    const __m128i v344 = LOAD_128(parked + 2);
    STORE_256(parking, t343);
    const __m128i v345 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v344, v345, 0x00));
    const __m128i t346 = LOW_HALF_128(t342), t347 = LOW_HALF_128(t343);
    const __m256i t348 = JOIN_256(CLMUL_128(t346, t347, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v344, v345, 0x11));
    const __m256i t349 = JOIN_256(CLMUL_128(t346, t347, 0x11), LOAD_128(parked));
    const __m256i t350 = XOR_256(t341, UNPACK_LOW_256(t348, t349)), t351 = XOR_256(t340, t350);
    const __m256i t352 = UNPACK_HIGH_256(t348, t349);
    const __m256i t353 = XOR_256(v87, v155), t354 = XOR_256(v88, v156);
    STORE_256(parking, t353);
    const __m128i v355 = LOAD_128(parked + 2);
    STORE_256(parking, t354);
    const __m128i v356 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v355, v356, 0x00));
    const __m128i t357 = LOW_HALF_128(t353), t358 = LOW_HALF_128(t354);
    const __m256i t359 = JOIN_256(CLMUL_128(t357, t358, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v355, v356, 0x11));
    const __m256i t360 = JOIN_256(CLMUL_128(t357, t358, 0x11), LOAD_128(parked));
    const __m256i t361 = XOR_256(t352, UNPACK_LOW_256(t359, t360));
    const __m256i t362 = XOR_256(t340, XOR_256(t350, t361));
    const __m256i t363 = UNPACK_HIGH_256(t359, t360);
    const __m256i t364 = XOR_256(t363, t361), t365 = XOR_256(t350, t364);
    STORE_256(r + VEC(14), XOR_256(t363, t189));
    const __m256i t366 = XOR_256(t332, t342), t367 = XOR_256(t333, t343);
    STORE_256(parking, t366);
    const __m128i v368 = LOAD_128(parked + 2);
    STORE_256(parking, t367);
    const __m128i v369 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v368, v369, 0x00));
    const __m128i t370 = LOW_HALF_128(t366), t371 = LOW_HALF_128(t367);
    const __m256i t372 = JOIN_256(CLMUL_128(t370, t371, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v368, v369, 0x11));
    const __m256i t373 = JOIN_256(CLMUL_128(t370, t371, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(10), XOR_256(XOR_256(UNPACK_LOW_256(t372, t373), t351), t331));
    const __m256i t374 = XOR_256(UNPACK_HIGH_256(t372, t373), t362), t375 = XOR_256(t332, t353);
    const __m256i t376 = XOR_256(t333, t354);
    STORE_256(parking, t375);
    const __m128i v377 = LOAD_128(parked + 2);
    STORE_256(parking, t376);
    const __m128i v378 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v377, v378, 0x00));
    const __m128i t379 = LOW_HALF_128(t375), t380 = LOW_HALF_128(t376);
    const __m256i t381 = JOIN_256(CLMUL_128(t379, t380, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v377, v378, 0x11));
    const __m256i t382 = JOIN_256(CLMUL_128(t379, t380, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(11), XOR_256(XOR_256(UNPACK_LOW_256(t381, t382), t374), t303));
    const __m256i t383 = XOR_256(UNPACK_HIGH_256(t381, t382), t365), t384 = XOR_256(t342, t353);
    const __m256i t385 = XOR_256(t343, t354);
    STORE_256(parking, t384);
    const __m128i v386 = LOAD_128(parked + 2);
    STORE_256(parking, t385);
    const __m128i v387 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v386, v387, 0x00));
    const __m128i t388 = LOW_HALF_128(t384), t389 = LOW_HALF_128(t385);
    const __m256i t390 = JOIN_256(CLMUL_128(t388, t389, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v386, v387, 0x11));
    const __m256i t391 = JOIN_256(CLMUL_128(t388, t389, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(12), XOR_256(XOR_256(UNPACK_LOW_256(t390, t391), t383), t201));
    STORE_256(r + VEC(13), XOR_256(XOR_256(UNPACK_HIGH_256(t390, t391), t364), t204));
}

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    const __m256i t52 = XOR_256(t43, UNPACK_LOW_256(t50, t51)), t53 = XOR_256(t40, t52);
    const __m256i t54 = UNPACK_HIGH_256(t50, t51);
    const __m256i t55 = XOR_256(t54, t52), t56 = XOR_256(v32, v44);
    const __m256i t57 = XOR_256(v33, v45);
    STORE_256(parking, t56);
    const __m128i v58 = LOAD_128(parked + 2);
    STORE_256(parking, t57);
    const __m128i v59 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v58, v59, 0x00));
    const __m128i t60 = LOW_HALF_128(t56), t61 = LOW_HALF_128(t57);
    const __m256i t62 = JOIN_256(CLMUL_128(t60, t61, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v58, v59, 0x11));
    const __m256i t63 = JOIN_256(CLMUL_128(t60, t61, 0x11), LOAD_128(parked));
    const __m256i t64 = XOR_256(t20, XOR_256(UNPACK_LOW_256(t62, t63), t53)), t65 = XOR_256(t30, t64);
    const __m256i t66 = XOR_256(t54, t64), t67 = XOR_256(UNPACK_HIGH_256(t62, t63), t55);
    const __m256i t68 = XOR_256(t67, t41);
    /* Sub-product p0/p01, of 2 vectors, by K2. */
    const __m256i t69 = XOR_256(v0, v32), t70 = XOR_256(v1, v33);
    STORE_256(parking, t69);
    const __m128i v71 = LOAD_128(parked + 2);
    STORE_256(parking, t70);
    const __m128i v72 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v71, v72, 0x00));
    const __m128i t73 = LOW_HALF_128(t69), t74 = LOW_HALF_128(t70);
    const __m256i t75 = JOIN_256(CLMUL_128(t73, t74, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v71, v72, 0x11));
    const __m256i t76 = JOIN_256(CLMUL_128(t73, t74, 0x11), LOAD_128(parked));
    const __m256i t77 = UNPACK_LOW_256(t75, t76);
    const __m256i t78 = XOR_256(t77, t42);
    STORE_256(r + VEC(2), t78);
    const __m256i t79 = UNPACK_HIGH_256(t75, t76);
    const __m256i t80 = XOR_256(v10, v44), t81 = XOR_256(v11, v45);
    STORE_256(parking, t80);
    const __m128i v82 = LOAD_128(parked + 2);
    STORE_256(parking, t81);
    const __m128i v83 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v82, v83, 0x00));
    const __m128i t84 = LOW_HALF_128(t80), t85 = LOW_HALF_128(t81);
    const __m256i t86 = JOIN_256(CLMUL_128(t84, t85, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v82, v83, 0x11));
    const __m256i t87 = JOIN_256(CLMUL_128(t84, t85, 0x11), LOAD_128(parked));
    const __m256i t88 = XOR_256(t79, UNPACK_LOW_256(t86, t87)), t89 = XOR_256(t77, t88);
    const __m256i t90 = UNPACK_HIGH_256(t86, t87);
    const __m256i t91 = XOR_256(t90, t88), t92 = XOR_256(t90, t66);
    const __m256i t93 = XOR_256(t69, t80), t94 = XOR_256(t70, t81);
    STORE_256(parking, t93);
    const __m128i v95 = LOAD_128(parked + 2);
    STORE_256(parking, t94);
    const __m128i v96 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v95, v96, 0x00));
    const __m128i t97 = LOW_HALF_128(t93), t98 = LOW_HALF_128(t94);
    const __m256i t99 = JOIN_256(CLMUL_128(t97, t98, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v95, v96, 0x11));
    const __m256i t100 = JOIN_256(CLMUL_128(t97, t98, 0x11), LOAD_128(parked));
    const __m256i t101 = XOR_256(XOR_256(UNPACK_LOW_256(t99, t100), t89), t65);
    STORE_256(r + VEC(3), t101);
    const __m256i t102 = XOR_256(XOR_256(UNPACK_HIGH_256(t99, t100), t91), t68);
    /* Sub-product p1/p0, of 2 vectors, by K2. */
    const __m256i v103 = LOAD_256(a + VEC(4)), v104 = LOAD_256(b + VEC(4));
    const __m128i v105 = LOAD_128(a + VEC(4) + 2), v106 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v105, v106, 0x00));
    const __m128i t107 = LOW_HALF_128(v103), t108 = LOW_HALF_128(v104);
    const __m256i t109 = JOIN_256(CLMUL_128(t107, t108, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v105, v106, 0x11));
    const __m256i t110 = JOIN_256(CLMUL_128(t107, t108, 0x11), LOAD_128(parked));
    const __m256i t111 = UNPACK_LOW_256(t109, t110);
    const __m256i t112 = XOR_256(t102, t111), t113 = XOR_256(t8, t112);
    const __m256i t114 = UNPACK_HIGH_256(t109, t110);
    const __m256i v115 = LOAD_256(a + VEC(5)), v116 = LOAD_256(b + VEC(5));
    const __m128i v117 = LOAD_128(a + VEC(5) + 2), v118 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v117, v118, 0x00));
    const __m128i t119 = LOW_HALF_128(v115), t120 = LOW_HALF_128(v116);
    const __m256i t121 = JOIN_256(CLMUL_128(t119, t120, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v117, v118, 0x11));
    const __m256i t122 = JOIN_256(CLMUL_128(t119, t120, 0x11), LOAD_128(parked));
    const __m256i t123 = XOR_256(t114, UNPACK_LOW_256(t121, t122)), t124 = XOR_256(t111, t123);
    const __m256i t125 = UNPACK_HIGH_256(t121, t122);
    const __m256i t126 = XOR_256(t125, t123), t127 = XOR_256(v103, v115);
    const __m256i t128 = XOR_256(v104, v116);
    STORE_256(parking, t127);
    const __m128i v129 = LOAD_128(parked + 2);
    STORE_256(parking, t128);
    const __m128i v130 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v129, v130, 0x00));
    const __m128i t131 = LOW_HALF_128(t127), t132 = LOW_HALF_128(t128);
    const __m256i t133 = JOIN_256(CLMUL_128(t131, t132, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v129, v130, 0x11));
    const __m256i t134 = JOIN_256(CLMUL_128(t131, t132, 0x11), LOAD_128(parked));
    const __m256i t135 = XOR_256(UNPACK_LOW_256(t133, t134), t124), t136 = XOR_256(t92, t135);
    const __m256i t137 = XOR_256(t30, t136), t138 = XOR_256(UNPACK_HIGH_256(t133, t134), t126);
    /* Sub-product p1/p1, of 2 vectors, by K2. */
    const __m256i v139 = LOAD_256(a + VEC(6)), v140 = LOAD_256(b + VEC(6));
    const __m128i v141 = LOAD_128(a + VEC(6) + 2), v142 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v141, v142, 0x00));
    const __m128i t143 = LOW_HALF_128(v139), t144 = LOW_HALF_128(v140);
    const __m256i t145 = JOIN_256(CLMUL_128(t143, t144, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v141, v142, 0x11));
    const __m256i t146 = JOIN_256(CLMUL_128(t143, t144, 0x11), LOAD_128(parked));
    const __m256i t147 = UNPACK_LOW_256(t145, t146);
    const __m256i t148 = XOR_256(t138, t147), t149 = XOR_256(t111, t148);
    const __m256i t150 = UNPACK_HIGH_256(t145, t146);
    const __m256i v151 = LOAD_256(a + VEC(7)), v152 = LOAD_256(b + VEC(7));
    const __m128i v153 = LOAD_128(a + VEC(7) + 2), v154 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v153, v154, 0x00));
    const __m128i t155 = LOW_HALF_128(v151), t156 = LOW_HALF_128(v152);
    const __m256i t157 = JOIN_256(CLMUL_128(t155, t156, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v153, v154, 0x11));
    const __m256i t158 = JOIN_256(CLMUL_128(t155, t156, 0x11), LOAD_128(parked));
    const __m256i t159 = XOR_256(t150, UNPACK_LOW_256(t157, t158)), t160 = XOR_256(t147, t159);
    const __m256i t161 = UNPACK_HIGH_256(t157, t158);
    const __m256i t162 = XOR_256(t161, t159);
    STORE_256(r + VEC(15), t161);
    const __m256i t163 = XOR_256(v139, v151), t164 = XOR_256(v140, v152);
    STORE_256(parking, t163);
    const __m128i v165 = LOAD_128(parked + 2);
    STORE_256(parking, t164);
    const __m128i v166 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v165, v166, 0x00));
    const __m128i t167 = LOW_HALF_128(t163), t168 = LOW_HALF_128(t164);
    const __m256i t169 = JOIN_256(CLMUL_128(t167, t168, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v165, v166, 0x11));
    const __m256i t170 = JOIN_256(CLMUL_128(t167, t168, 0x11), LOAD_128(parked));
    const __m256i t171 = XOR_256(t125, XOR_256(UNPACK_LOW_256(t169, t170), t160));
    const __m256i t172 = XOR_256(t135, t171), t173 = XOR_256(t161, t171);
    const __m256i t174 = XOR_256(UNPACK_HIGH_256(t169, t170), t162), t175 = XOR_256(t174, t148);
    STORE_256(r + VEC(14), t174);
    /* Sub-product p1/p01, of 2 vectors, by K2. */
    const __m256i t176 = XOR_256(v103, v139), t177 = XOR_256(v104, v140);
    STORE_256(parking, t176);
    const __m128i v178 = LOAD_128(parked + 2);
    STORE_256(parking, t177);
    const __m128i v179 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v178, v179, 0x00));
    const __m128i t180 = LOW_HALF_128(t176), t181 = LOW_HALF_128(t177);
    const __m256i t182 = JOIN_256(CLMUL_128(t180, t181, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v178, v179, 0x11));
    const __m256i t183 = JOIN_256(CLMUL_128(t180, t181, 0x11), LOAD_128(parked));
    const __m256i t184 = UNPACK_LOW_256(t182, t183);
    const __m256i t185 = XOR_256(t67, XOR_256(t184, t149)), t186 = XOR_256(t78, t185);
    const __m256i t187 = XOR_256(t174, t185);
    const __m256i t188 = UNPACK_HIGH_256(t182, t183);
    const __m256i t189 = XOR_256(v115, v151), t190 = XOR_256(v116, v152);
    STORE_256(parking, t189);
    const __m128i v191 = LOAD_128(parked + 2);
    STORE_256(parking, t190);
    const __m128i v192 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v191, v192, 0x00));
    const __m128i t193 = LOW_HALF_128(t189), t194 = LOW_HALF_128(t190);
    const __m256i t195 = JOIN_256(CLMUL_128(t193, t194, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v191, v192, 0x11));
    const __m256i t196 = JOIN_256(CLMUL_128(t193, t194, 0x11), LOAD_128(parked));
    const __m256i t197 = XOR_256(t188, UNPACK_LOW_256(t195, t196)), t198 = XOR_256(t184, t197);
    const __m256i t199 = UNPACK_HIGH_256(t195, t196);
    const __m256i t200 = XOR_256(t199, t197), t201 = XOR_256(t199, t173);
    const __m256i t202 = XOR_256(t201, t136);
    STORE_256(r + VEC(13), t201);
    const __m256i t203 = XOR_256(t176, t189), t204 = XOR_256(t177, t190);
    STORE_256(parking, t203);
    const __m128i v205 = LOAD_128(parked + 2);
    STORE_256(parking, t204);
    const __m128i v206 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v205, v206, 0x00));
    const __m128i t207 = LOW_HALF_128(t203), t208 = LOW_HALF_128(t204);
    const __m256i t209 = JOIN_256(CLMUL_128(t207, t208, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v205, v206, 0x11));
    const __m256i t210 = JOIN_256(CLMUL_128(t207, t208, 0x11), LOAD_128(parked));
    const __m256i t211 = XOR_256(t54, XOR_256(XOR_256(UNPACK_LOW_256(t209, t210), t198), t172));
    const __m256i t212 = XOR_256(t101, t211), t213 = XOR_256(t161, t211);
    const __m256i t214 = XOR_256(XOR_256(UNPACK_HIGH_256(t209, t210), t200), t175);
    const __m256i t215 = XOR_256(t214, t112);
    STORE_256(r + VEC(12), t214);
    /* Sub-product p01/p0, of 2 vectors, by K2. */
    const __m256i t216 = XOR_256(v0, v103), t217 = XOR_256(v1, v104);
    STORE_256(parking, t216);
    const __m128i v218 = LOAD_128(parked + 2);
    STORE_256(parking, t217);
    const __m128i v219 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v218, v219, 0x00));
    const __m128i t220 = LOW_HALF_128(t216), t221 = LOW_HALF_128(t217);
    const __m256i t222 = JOIN_256(CLMUL_128(t220, t221, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v218, v219, 0x11));
    const __m256i t223 = JOIN_256(CLMUL_128(t220, t221, 0x11), LOAD_128(parked));
    const __m256i t224 = UNPACK_LOW_256(t222, t223);
    STORE_256(r + VEC(4), XOR_256(t224, t113));
    const __m256i t225 = UNPACK_HIGH_256(t222, t223);
    const __m256i t226 = XOR_256(v10, v115), t227 = XOR_256(v11, v116);
    STORE_256(parking, t226);
    const __m128i v228 = LOAD_128(parked + 2);
    STORE_256(parking, t227);
    const __m128i v229 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v228, v229, 0x00));
    const __m128i t230 = LOW_HALF_128(t226), t231 = LOW_HALF_128(t227);
    const __m256i t232 = JOIN_256(CLMUL_128(t230, t231, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v228, v229, 0x11));
    const __m256i t233 = JOIN_256(CLMUL_128(t230, t231, 0x11), LOAD_128(parked));
    const __m256i t234 = XOR_256(t225, UNPACK_LOW_256(t232, t233)), t235 = XOR_256(t224, t234);
    const __m256i t236 = UNPACK_HIGH_256(t232, t233);
    const __m256i t237 = XOR_256(t236, t234), t238 = XOR_256(t216, t226);
    const __m256i t239 = XOR_256(t217, t227);
    STORE_256(parking, t238);
    const __m128i v240 = LOAD_128(parked + 2);
    STORE_256(parking, t239);
    const __m128i v241 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v240, v241, 0x00));
    const __m128i t242 = LOW_HALF_128(t238), t243 = LOW_HALF_128(t239);
    const __m256i t244 = JOIN_256(CLMUL_128(t242, t243, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v240, v241, 0x11));
    const __m256i t245 = JOIN_256(CLMUL_128(t242, t243, 0x11), LOAD_128(parked));
    const __m256i t246 = XOR_256(UNPACK_LOW_256(t244, t245), t235);
    STORE_256(r + VEC(5), XOR_256(t246, t137));
    const __m256i t247 = XOR_256(UNPACK_HIGH_256(t244, t245), t237);
    /* Sub-product p01/p1, of 2 vectors, by K2. */
    const __m256i t248 = XOR_256(v32, v139), t249 = XOR_256(v33, v140);
    STORE_256(parking, t248);
    const __m128i v250 = LOAD_128(parked + 2);
    STORE_256(parking, t249);
    const __m128i v251 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v250, v251, 0x00));
    const __m128i t252 = LOW_HALF_128(t248), t253 = LOW_HALF_128(t249);
    const __m256i t254 = JOIN_256(CLMUL_128(t252, t253, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v250, v251, 0x11));
    const __m256i t255 = JOIN_256(CLMUL_128(t252, t253, 0x11), LOAD_128(parked));
    const __m256i t256 = UNPACK_LOW_256(t254, t255);
    const __m256i t257 = XOR_256(t247, t256), t258 = XOR_256(t224, t257);
    const __m256i t259 = UNPACK_HIGH_256(t254, t255);
    const __m256i t260 = XOR_256(v44, v151), t261 = XOR_256(v45, v152);
    STORE_256(parking, t260);
    const __m128i v262 = LOAD_128(parked + 2);
    STORE_256(parking, t261);
    const __m128i v263 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v262, v263, 0x00));
    const __m128i t264 = LOW_HALF_128(t260), t265 = LOW_HALF_128(t261);
    const __m256i t266 = JOIN_256(CLMUL_128(t264, t265, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v262, v263, 0x11));
    const __m256i t267 = JOIN_256(CLMUL_128(t264, t265, 0x11), LOAD_128(parked));
    const __m256i t268 = XOR_256(t259, UNPACK_LOW_256(t266, t267)), t269 = XOR_256(t256, t268);
    const __m256i t270 = UNPACK_HIGH_256(t266, t267);
    const __m256i t271 = XOR_256(t270, t268);
    STORE_256(r + VEC(11), XOR_256(t270, t213));
    const __m256i t272 = XOR_256(t248, t260), t273 = XOR_256(t249, t261);
    STORE_256(parking, t272);
    const __m128i v274 = LOAD_128(parked + 2);
    STORE_256(parking, t273);
    const __m128i v275 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v274, v275, 0x00));
    const __m128i t276 = LOW_HALF_128(t272), t277 = LOW_HALF_128(t273);
    const __m256i t278 = JOIN_256(CLMUL_128(t276, t277, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v274, v275, 0x11));
    const __m256i t279 = JOIN_256(CLMUL_128(t276, t277, 0x11), LOAD_128(parked));
    const __m256i t280 = XOR_256(t236, XOR_256(UNPACK_LOW_256(t278, t279), t269));
    const __m256i t281 = XOR_256(t246, t280), t282 = XOR_256(t270, t280);
    const __m256i t283 = XOR_256(UNPACK_HIGH_256(t278, t279), t271), t284 = XOR_256(t283, t257);
    STORE_256(r + VEC(10), XOR_256(t283, t187));
    /* Sub-product p01/p01, of 2 vectors, by K2. */
    const __m256i t285 = XOR_256(t216, t248), t286 = XOR_256(t217, t249);
    STORE_256(parking, t285);
    const __m128i v287 = LOAD_128(parked + 2);
    STORE_256(parking, t286);
    const __m128i v288 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v287, v288, 0x00));
    const __m128i t289 = LOW_HALF_128(t285), t290 = LOW_HALF_128(t286);
    const __m256i t291 = JOIN_256(CLMUL_128(t289, t290, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v287, v288, 0x11));
    const __m256i t292 = JOIN_256(CLMUL_128(t289, t290, 0x11), LOAD_128(parked));
    const __m256i t293 = UNPACK_LOW_256(t291, t292);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t293, t258), t186));
    const __m256i t294 = UNPACK_HIGH_256(t291, t292);
    const __m256i t295 = XOR_256(t226, t260), t296 = XOR_256(t227, t261);
    STORE_256(parking, t295);
    const __m128i v297 = LOAD_128(parked + 2);
    STORE_256(parking, t296);
    const __m128i v298 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v297, v298, 0x00));
    const __m128i t299 = LOW_HALF_128(t295), t300 = LOW_HALF_128(t296);
    const __m256i t301 = JOIN_256(CLMUL_128(t299, t300, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v297, v298, 0x11));
    const __m256i t302 = JOIN_256(CLMUL_128(t299, t300, 0x11), LOAD_128(parked));
    const __m256i t303 = XOR_256(t294, UNPACK_LOW_256(t301, t302)), t304 = XOR_256(t293, t303);
    const __m256i t305 = UNPACK_HIGH_256(t301, t302);
    const __m256i t306 = XOR_256(t305, t303);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t305, t282), t202));
    const __m256i t307 = XOR_256(t285, t295), t308 = XOR_256(t286, t296);
    STORE_256(parking, t307);
    const __m128i v309 = LOAD_128(parked + 2);
    STORE_256(parking, t308);
    const __m128i v310 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v309, v310, 0x00));
    const __m128i t311 = LOW_HALF_128(t307), t312 = LOW_HALF_128(t308);
    const __m256i t313 = JOIN_256(CLMUL_128(t311, t312, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v309, v310, 0x11));
    const __m256i t314 = JOIN_256(CLMUL_128(t311, t312, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(7), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t313, t314), t304), t281), t212));
    STORE_256(r + VEC(8), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t313, t314), t306), t284), t215));
}

/* r = a * b, of 26 words in each of 4 lanes, by T3P. r is 52 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_26(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 9, 8 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 9 vectors */
    uint64_t *const a_y1 = r + VEC(9); /* a0 + (a1 << 1) + (a2 << 2): 10 vectors */
    uint64_t *const a_y2 = r + VEC(19); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 10 vectors */
    uint64_t *const b012 = r + VEC(29); /* b0 + b1 + b2: 9 vectors */
    uint64_t *const b_y1 = r + VEC(38); /* b0 + (b1 << 1) + (b2 << 2): 10 vectors */
    uint64_t *const b_y2 = scratch + VEC(40); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 10 vectors */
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
    /* Vectors 2 to 7 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vector 8 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(8));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(8)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(7)), LOAD_256(a + 2 * limb + VEC(6)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(8));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(8)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(7)), LOAD_256(b + 2 * limb + VEC(6)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(8), t39);
    STORE_256(a_y1 + VEC(8), t41);
    STORE_256(a_y2 + VEC(8), t42);
    STORE_256(b012 + VEC(8), t44);
    STORE_256(b_y1 + VEC(8), t46);
    STORE_256(b_y2 + VEC(8), t47);
    /* Vector 9 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(8)), LOAD_256(a + 2 * limb + VEC(7)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(8)), LOAD_256(b + 2 * limb + VEC(7)));
    STORE_256(a_y1 + VEC(9), t48);
    STORE_256(a_y2 + VEC(9), t48);
    STORE_256(b_y1 + VEC(9), t49);
    STORE_256(b_y2 + VEC(9), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 20 vectors */
    uint64_t *const rest = scratch + VEC(20); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(20); /* a_y2 * b_y2: 20 vectors */
    uint64_t *const rest_2 = scratch + VEC(50); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(40); /* a0 * b0: 18 vectors */
    uint64_t *const rest_3 = scratch + VEC(58); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(58); /* a012 * b012: 18 vectors */
    uint64_t *const rest_4 = scratch + VEC(76); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(36); /* a2 * b2: 16 vectors */
    hqc5_avx2_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 9)
     *   c1 = u0 + u2 + (low(c2) << 9)
     *   c2 = u2 + u1 + (low(c3) << 9)
     *   c3 = u1 + (low(c4) << 9)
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
    /* Vectors 3 to 8 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 9 to 14 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(9));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(9)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(9)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(10));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(10));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(6))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(10)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(10));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(9), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(9), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(9), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(9), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(10)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(11));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(11));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(7))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(11)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(11)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(10), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(10), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(10), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(10), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 15 to 16 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(15));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(6)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(15))), LOAD_256(p2 + VEC(15)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(16)), v135 = LOAD_256(p0 + VEC(16));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(12)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(6)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(16))), LOAD_256(p012 + VEC(16)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(6)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(6)));
    STORE_256(r + VEC(15), t132);
    STORE_256(r + limb + VEC(15), t138);
    STORE_256(r + 2 * limb + VEC(15), t141);
    STORE_256(r + 3 * limb + VEC(15), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(16));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(7)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(16)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(17)), v147 = LOAD_256(p0 + VEC(17));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(13)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(7)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(17))), LOAD_256(p012 + VEC(17)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(7)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(7)));
    STORE_256(r + VEC(16), t144);
    STORE_256(r + limb + VEC(16), t150);
    STORE_256(r + 2 * limb + VEC(16), t153);
    STORE_256(r + 3 * limb + VEC(16), t154);
    /* Vector 17 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(17));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(8)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(17)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(18));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(14))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(8)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(18))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(8)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(8)));
    STORE_256(r + VEC(17), t156);
    STORE_256(r + limb + VEC(17), t160);
    STORE_256(r + 2 * limb + VEC(17), t162);
    STORE_256(r + 3 * limb + VEC(17), t163);
}

/* Take 4 rows of 52 words out of their lanes. */
KERNEL void hqc5_avx2_from_lanes_52(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(14), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 13; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 148 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 25)
 *   c1 = u0 + u2 + (low(c2) << 25)
 *   c2 = u2 + u1 + (low(c3) << 25)
 *   c3 = u1 + (low(c4) << 25)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_interpolate_t3p_74(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(6) + 1, /* from one limb to the next: 25 words */
        row = VEC(14), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const __m256i v0 = LOAD_256(rows + 2 * row), v1 = LOAD_256(rows + 3 * row);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(rows + 4 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(rows);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(rows + VEC(1)), v8 = LOAD_256(rows + 2 * row + VEC(1));
    const __m256i t9 = XOR_256(v3, XOR_256(v7, v8));
    const __m256i t10 = XOR_256(t4, STRADDLE_256(t6, PICK_PAIRS_256(t6, t9, 0x01)));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, STRADDLE_256(PICK_PAIRS_256(t11, t10, 0x01), t10));
    const __m256i t13 = XOR_256(t12, PICK_PAIRS_256(t11, t12, 0x01));
    const __m256i t14 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + row))));
    const __m256i t15 = XOR_256(v7, LOAD_256(rows + row + VEC(1)));
    const __m256i t16 = XOR_256(v8, XOR_256(t15, LOAD_256(rows + 3 * row + VEC(1))));
    const __m256i t17 = STRADDLE_256(t14, PICK_PAIRS_256(t14, t16, 0x01));
    const __m256i t18 = PICK_PAIRS_256(STRADDLE_256(t11, PICK_PAIRS_256(t11, t14, 0x01)), t17, 0x01);
    const __m256i t19 = XOR_256(t17, STRADDLE_256(t18, t17));
    const __m256i t20 = XOR_256(t19, PICK_PAIRS_256(t11, t19, 0x01));
    const __m256i t21 = XOR_256(t13, STRADDLE_256(PICK_PAIRS_256(t11, t20, 0x01), t20));
    const __m256i t22 = XOR_256(t4, t21), t23 = XOR_256(t20, t21);
    STORE_256(r, v0);
    STORE_256(r + limb, t22);
    STORE_256(r + 2 * limb, t23);
    STORE_256(r + 3 * limb, t20);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 5 of c0, c1, c2, c3, c4, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v32 = LOAD_256(rows + 2 * row + VEC(i) + VEC(1));
        const __m256i t33 = XOR_256(v32, LOAD_256(rows + 3 * row + VEC(i) + VEC(1)));
        const __m256i v34 = LOAD_256(rows + 4 * row + VEC(i) + VEC(1));
        const __m256i t35 = XOR_256(t33, v34);
        const __m256i v36 = LOAD_256(rows + VEC(i) + VEC(2));
        const __m256i v37 = LOAD_256(rows + 2 * row + VEC(i) + VEC(2));
        const __m256i t38 = XOR_256(v34, XOR_256(v36, v37));
        const __m256i t39 = XOR_256(t35, STRADDLE_256(q24, PICK_PAIRS_256(q24, t38, 0x01)));
        const __m256i t40 = XOR_256(t39, STRADDLE_256(PICK_PAIRS_256(q25, t39, 0x01), t39));
        const __m256i t41 = XOR_256(XOR_256(t40, PICK_PAIRS_256(q26, t40, 0x01)), q27);
        const __m256i t42 = XOR_256(v36, LOAD_256(rows + row + VEC(i) + VEC(2)));
        const __m256i t43 = XOR_256(v37, XOR_256(t42, LOAD_256(rows + 3 * row + VEC(i) + VEC(2))));
        const __m256i t44 = STRADDLE_256(q29, PICK_PAIRS_256(q29, t43, 0x01));
        const __m256i t45 = PICK_PAIRS_256(STRADDLE_256(q30, PICK_PAIRS_256(q30, q29, 0x01)), t44, 0x01);
        const __m256i t46 = XOR_256(t44, STRADDLE_256(t45, t44));
        const __m256i t47 = XOR_256(q28, XOR_256(t46, PICK_PAIRS_256(q31, t46, 0x01)));
        const __m256i t48 = XOR_256(t41, STRADDLE_256(PICK_PAIRS_256(q28, t47, 0x01), t47));
        const __m256i t49 = XOR_256(t35, t48), t50 = XOR_256(t47, t48);
        STORE_256(r + VEC(i) + VEC(1), v32);
        STORE_256(r + limb + VEC(i) + VEC(1), t49);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t50);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), t47);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), v34);
        q24 = t38;
        q25 = t39;
        q26 = t40;
        q27 = t41;
        q28 = t47;
        q30 = q29;
        q29 = t43;
        q31 = t46;
    }
    /* Vector 6 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v51 = LOAD_256(rows + 2 * row + VEC(6)), v52 = LOAD_256(r + limb);
    const __m256i t53 = ZERO_256();
    const __m256i t54 = XOR_256(v51, STRADDLE_256(PICK_PAIRS_256(t53, v52, 0x01), v52));
    const __m256i t55 = XOR_256(v51, LOAD_256(rows + 3 * row + VEC(6)));
    const __m256i v56 = LOAD_256(rows + 4 * row + VEC(6));
    const __m256i t57 = XOR_256(t55, v56);
    const __m256i v58 = LOAD_256(rows + VEC(7)), v59 = LOAD_256(rows + 2 * row + VEC(7));
    const __m256i t60 = XOR_256(v56, XOR_256(v58, v59));
    const __m256i t61 = XOR_256(t57, STRADDLE_256(q24, PICK_PAIRS_256(q24, t60, 0x01)));
    const __m256i t62 = XOR_256(t61, STRADDLE_256(PICK_PAIRS_256(q25, t61, 0x01), t61));
    const __m256i t63 = XOR_256(q27, XOR_256(t62, PICK_PAIRS_256(q26, t62, 0x01)));
    const __m256i t64 = XOR_256(v58, LOAD_256(rows + row + VEC(7)));
    const __m256i t65 = XOR_256(v59, XOR_256(t64, LOAD_256(rows + 3 * row + VEC(7))));
    const __m256i t66 = STRADDLE_256(q29, PICK_PAIRS_256(q29, t65, 0x01));
    const __m256i t67 = PICK_PAIRS_256(STRADDLE_256(q30, PICK_PAIRS_256(q30, q29, 0x01)), t66, 0x01);
    const __m256i t68 = XOR_256(t66, STRADDLE_256(t67, t66));
    const __m256i t69 = XOR_256(q28, XOR_256(t68, PICK_PAIRS_256(q31, t68, 0x01)));
    const __m256i t70 = XOR_256(t63, STRADDLE_256(PICK_PAIRS_256(q28, t69, 0x01), t69));
    const __m256i t71 = XOR_256(t57, t70);
    const __m256i v72 = LOAD_256(r + 2 * limb);
    const __m256i t73 = XOR_256(t71, STRADDLE_256(PICK_PAIRS_256(t53, v72, 0x01), v72));
    const __m256i t74 = XOR_256(t69, t70);
    const __m256i v75 = LOAD_256(r + 3 * limb);
    const __m256i t76 = XOR_256(t74, STRADDLE_256(PICK_PAIRS_256(t53, v75, 0x01), v75));
    const __m256i v77 = LOAD_256(r + 4 * limb);
    const __m256i t78 = XOR_256(t69, STRADDLE_256(PICK_PAIRS_256(t53, v77, 0x01), v77));
    STORE_256(r + VEC(6), t54);
    STORE_256(r + limb + VEC(6), t73);
    STORE_256(r + 2 * limb + VEC(6), t76);
    STORE_256(r + 3 * limb + VEC(6), t78);
    STORE_256(r + 4 * limb + VEC(6), v56);
    /* Vectors 7 to 11 of c0, c1, c2, c3, c4, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q79 = t60;
    __m256i q80 = t61;
    __m256i q81 = t62;
    __m256i q82 = t63;
    __m256i q83 = t69;
    __m256i q84 = t65;
    __m256i q85 = q29;
    __m256i q86 = t68;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v87 = LOAD_256(rows + 2 * row + VEC(i) + VEC(7));
        const __m256i t88 = XOR_256(v87, LOAD_256(r + limb + VEC(i) + 3));
        const __m256i t89 = XOR_256(v87, LOAD_256(rows + 3 * row + VEC(i) + VEC(7)));
        const __m256i v90 = LOAD_256(rows + 4 * row + VEC(i) + VEC(7));
        const __m256i t91 = XOR_256(t89, v90);
        const __m256i v92 = LOAD_256(rows + VEC(i) + VEC(8));
        const __m256i v93 = LOAD_256(rows + 2 * row + VEC(i) + VEC(8));
        const __m256i t94 = XOR_256(v90, XOR_256(v92, v93));
        const __m256i t95 = XOR_256(t91, STRADDLE_256(q79, PICK_PAIRS_256(q79, t94, 0x01)));
        const __m256i t96 = XOR_256(t95, STRADDLE_256(PICK_PAIRS_256(q80, t95, 0x01), t95));
        const __m256i t97 = XOR_256(XOR_256(t96, PICK_PAIRS_256(q81, t96, 0x01)), q82);
        const __m256i t98 = XOR_256(v92, LOAD_256(rows + row + VEC(i) + VEC(8)));
        const __m256i t99 = XOR_256(v93, XOR_256(t98, LOAD_256(rows + 3 * row + VEC(i) + VEC(8))));
        const __m256i t100 = STRADDLE_256(q84, PICK_PAIRS_256(q84, t99, 0x01));
        const __m256i t101 = PICK_PAIRS_256(STRADDLE_256(q85, PICK_PAIRS_256(q85, q84, 0x01)), t100, 0x01);
        const __m256i t102 = XOR_256(t100, STRADDLE_256(t101, t100));
        const __m256i t103 = XOR_256(q83, XOR_256(t102, PICK_PAIRS_256(q86, t102, 0x01)));
        const __m256i t104 = XOR_256(t97, STRADDLE_256(PICK_PAIRS_256(q83, t103, 0x01), t103));
        const __m256i t105 = XOR_256(XOR_256(t91, t104), LOAD_256(r + 2 * limb + VEC(i) + 3));
        const __m256i t106 = XOR_256(XOR_256(t103, t104), LOAD_256(r + 3 * limb + VEC(i) + 3));
        const __m256i t107 = XOR_256(t103, LOAD_256(r + 4 * limb + VEC(i) + 3));
        STORE_256(r + VEC(i) + VEC(7), t88);
        STORE_256(r + limb + VEC(i) + VEC(7), t105);
        STORE_256(r + 2 * limb + VEC(i) + VEC(7), t106);
        STORE_256(r + 3 * limb + VEC(i) + VEC(7), t107);
        STORE_256(r + 4 * limb + VEC(i) + VEC(7), v90);
        q79 = t94;
        q80 = t95;
        q81 = t96;
        q82 = t97;
        q83 = t103;
        q85 = q84;
        q84 = t99;
        q86 = t102;
    }
    /* Vector 12 of c0, c1, c2, c3; only a part is left of c0, c1, c2, c3; zeros stand beyond the ends
     * of low(c1), low(c2), low(c3), low(c4), row0, row1, row2, row3. */
    const __m256i v108 = LOAD_256(rows + 2 * row + VEC(12));
    const __m256i t109 = XOR_256(v108, WIDEN_256(LOAD_128(r + limb + VEC(5) + 3)));
    const __m256i t110 = XOR_256(v108, LOAD_256(rows + 3 * row + VEC(12)));
    const __m256i v111 = LOAD_256(rows + 4 * row + VEC(12));
    const __m256i t112 = XOR_256(t110, v111);
    const __m256i t113 = XOR_256(t112, STRADDLE_256(q79, PICK_PAIRS_256(q79, v111, 0x01)));
    const __m256i t114 = XOR_256(t113, STRADDLE_256(PICK_PAIRS_256(q80, t113, 0x01), t113));
    const __m256i t115 = XOR_256(q82, XOR_256(t114, PICK_PAIRS_256(q81, t114, 0x01)));
    const __m256i t116 = STRADDLE_256(q84, PICK_PAIRS_256(q84, ZERO_256(), 0x01));
    const __m256i t117 = PICK_PAIRS_256(STRADDLE_256(q85, PICK_PAIRS_256(q85, q84, 0x01)), t116, 0x01);
    const __m256i t118 = XOR_256(t116, STRADDLE_256(t117, t116));
    const __m256i t119 = XOR_256(q83, XOR_256(t118, PICK_PAIRS_256(q86, t118, 0x01)));
    const __m256i t120 = XOR_256(t115, STRADDLE_256(PICK_PAIRS_256(q83, t119, 0x01), t119));
    const __m256i t121 = XOR_256(t112, t120);
    const __m256i t122 = XOR_256(t121, WIDEN_256(LOAD_128(r + 2 * limb + VEC(5) + 3)));
    const __m256i t123 = XOR_256(t119, t120);
    const __m256i t124 = XOR_256(t123, WIDEN_256(LOAD_128(r + 3 * limb + VEC(5) + 3)));
    const __m256i t125 = XOR_256(t119, WIDEN_256(LOAD_128(r + 4 * limb + VEC(5) + 3)));
    STORE_128(r + VEC(12), LOW_HALF_128(t109));
    STORE_128(r + limb + VEC(12), LOW_HALF_128(t122));
    STORE_128(r + 2 * limb + VEC(12), LOW_HALF_128(t124));
    STORE_128(r + 3 * limb + VEC(12), LOW_HALF_128(t125));
}

/* r = a * b, of 74 words, by lanes(T3P rest). r is 148 words long. */
KERNEL void hqc5_avx2_mul_words_74(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(28), /* one operand of a batch of 4 rows */
        row1 = VEC(7), /* from one row to the next */
    };
    /* Split into 5 rows of 26 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 26 words */
    hqc5_avx2_evaluate_t3p_74(a_rows1, a);
    uint64_t *const batches = scratch + VEC(78); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_26(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(36); /* b after split 1, by T3P: 5 rows of 26 words */
    hqc5_avx2_evaluate_t3p_74(b_rows1, b);
    hqc5_avx2_to_lanes_26(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_4(batches + 8 * row1 + VEC(12));
    uint64_t *const rest = scratch + VEC(148); /* scratch for a callee */
    hqc5_avx2_mul_words_24(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(148); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_26(in_lanes, batches, batches + operand, rest_2);
    hqc5_avx2_from_lanes_52(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_74(r, batches);
}

/* r = a * b, of 14 words in each of 4 lanes, by M7 > K2, in registers. r is 28 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of M7 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p5: a5, p6: a6, p01: a0 + a1, p02: a0 + a2, p04: a0 + a4, p13: a1 + a3, p26: a2 + a6, p35: a3 + a5, p46:
 * a4 + a6, p56: a5 + a6, p1245: a0 + a4 + a1 + a3 + a6 + a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 +
 * a1, p01345: a0 + a4 + a1 + a3 + a5, p01346: a0 + a4 + a1 + a3 + a6, p02346: a3 + a0 + a4 + a2 + a6,
 * p02356: a0 + a4 + a1 + a3 + a5 + a2 + a6 + a0 + a4 + a0 + a1, p12356: a0 + a4 + a1 + a3 + a5 + a2 + a6 +
 * a0 + a4, p0123456: a0 + a4 + a1 + a3 + a5 + a2 + a6.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0, of 2 vectors, by K2. */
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
    /* Sub-product p1, of 2 vectors, by K2. */
    const __m256i v32 = LOAD_256(a + VEC(2)), v33 = LOAD_256(b + VEC(2));
    const __m128i v34 = LOAD_128(a + VEC(2) + 2), v35 = LOAD_128(b + VEC(2) + 2);
    STORE_128(parking, CLMUL_128(v34, v35, 0x00));
    const __m128i t36 = LOW_HALF_128(v32), t37 = LOW_HALF_128(v33);
    const __m256i t38 = JOIN_256(CLMUL_128(t36, t37, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v34, v35, 0x11));
    const __m256i t39 = JOIN_256(CLMUL_128(t36, t37, 0x11), LOAD_128(parked));
    const __m256i t40 = UNPACK_LOW_256(t38, t39);
    const __m256i t41 = XOR_256(t8, t40);
    const __m256i t42 = UNPACK_HIGH_256(t38, t39);
    const __m256i v43 = LOAD_256(a + VEC(3)), v44 = LOAD_256(b + VEC(3));
    const __m128i v45 = LOAD_128(a + VEC(3) + 2), v46 = LOAD_128(b + VEC(3) + 2);
    STORE_128(parking, CLMUL_128(v45, v46, 0x00));
    const __m128i t47 = LOW_HALF_128(v43), t48 = LOW_HALF_128(v44);
    const __m256i t49 = JOIN_256(CLMUL_128(t47, t48, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v45, v46, 0x11));
    const __m256i t50 = JOIN_256(CLMUL_128(t47, t48, 0x11), LOAD_128(parked));
    const __m256i t51 = XOR_256(t42, UNPACK_LOW_256(t49, t50)), t52 = XOR_256(t40, t51);
    const __m256i t53 = UNPACK_HIGH_256(t49, t50);
    const __m256i t54 = XOR_256(t53, t51), t55 = XOR_256(t20, t53);
    const __m256i t56 = XOR_256(v32, v43), t57 = XOR_256(v33, v44);
    STORE_256(parking, t56);
    const __m128i v58 = LOAD_128(parked + 2);
    STORE_256(parking, t57);
    const __m128i v59 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v58, v59, 0x00));
    const __m128i t60 = LOW_HALF_128(t56), t61 = LOW_HALF_128(t57);
    const __m256i t62 = JOIN_256(CLMUL_128(t60, t61, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v58, v59, 0x11));
    const __m256i t63 = JOIN_256(CLMUL_128(t60, t61, 0x11), LOAD_128(parked));
    const __m256i t64 = XOR_256(t30, XOR_256(UNPACK_LOW_256(t62, t63), t52));
    const __m256i t65 = XOR_256(t31, XOR_256(UNPACK_HIGH_256(t62, t63), t54));
    /* Sub-product p2, of 2 vectors, by K2. */
    const __m256i v66 = LOAD_256(a + VEC(4)), v67 = LOAD_256(b + VEC(4));
    const __m128i v68 = LOAD_128(a + VEC(4) + 2), v69 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v68, v69, 0x00));
    const __m128i t70 = LOW_HALF_128(v66), t71 = LOW_HALF_128(v67);
    const __m256i t72 = JOIN_256(CLMUL_128(t70, t71, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v68, v69, 0x11));
    const __m256i t73 = JOIN_256(CLMUL_128(t70, t71, 0x11), LOAD_128(parked));
    const __m256i t74 = UNPACK_LOW_256(t72, t73);
    const __m256i t75 = XOR_256(t74, t41);
    const __m256i t76 = UNPACK_HIGH_256(t72, t73);
    const __m256i v77 = LOAD_256(a + VEC(5)), v78 = LOAD_256(b + VEC(5));
    const __m128i v79 = LOAD_128(a + VEC(5) + 2), v80 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v79, v80, 0x00));
    const __m128i t81 = LOW_HALF_128(v77), t82 = LOW_HALF_128(v78);
    const __m256i t83 = JOIN_256(CLMUL_128(t81, t82, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v79, v80, 0x11));
    const __m256i t84 = JOIN_256(CLMUL_128(t81, t82, 0x11), LOAD_128(parked));
    const __m256i t85 = XOR_256(t76, UNPACK_LOW_256(t83, t84)), t86 = XOR_256(t74, t85);
    const __m256i t87 = UNPACK_HIGH_256(t83, t84);
    const __m256i t88 = XOR_256(t87, t85), t89 = XOR_256(t87, t55);
    const __m256i t90 = XOR_256(v66, v77), t91 = XOR_256(v67, v78);
    STORE_256(parking, t90);
    const __m128i v92 = LOAD_128(parked + 2);
    STORE_256(parking, t91);
    const __m128i v93 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v92, v93, 0x00));
    const __m128i t94 = LOW_HALF_128(t90), t95 = LOW_HALF_128(t91);
    const __m256i t96 = JOIN_256(CLMUL_128(t94, t95, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v92, v93, 0x11));
    const __m256i t97 = JOIN_256(CLMUL_128(t94, t95, 0x11), LOAD_128(parked));
    const __m256i t98 = XOR_256(UNPACK_LOW_256(t96, t97), t86), t99 = XOR_256(t98, t64);
    const __m256i t100 = XOR_256(UNPACK_HIGH_256(t96, t97), t88), t101 = XOR_256(t100, t65);
    /* Sub-product p3, of 2 vectors, by K2. */
    const __m256i v102 = LOAD_256(a + VEC(6)), v103 = LOAD_256(b + VEC(6));
    const __m128i v104 = LOAD_128(a + VEC(6) + 2), v105 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v104, v105, 0x00));
    const __m128i t106 = LOW_HALF_128(v102), t107 = LOW_HALF_128(v103);
    const __m256i t108 = JOIN_256(CLMUL_128(t106, t107, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v104, v105, 0x11));
    const __m256i t109 = JOIN_256(CLMUL_128(t106, t107, 0x11), LOAD_128(parked));
    const __m256i t110 = UNPACK_LOW_256(t108, t109);
    const __m256i t111 = UNPACK_HIGH_256(t108, t109);
    const __m256i v112 = LOAD_256(a + VEC(7)), v113 = LOAD_256(b + VEC(7));
    const __m128i v114 = LOAD_128(a + VEC(7) + 2), v115 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v114, v115, 0x00));
    const __m128i t116 = LOW_HALF_128(v112), t117 = LOW_HALF_128(v113);
    const __m256i t118 = JOIN_256(CLMUL_128(t116, t117, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v114, v115, 0x11));
    const __m256i t119 = JOIN_256(CLMUL_128(t116, t117, 0x11), LOAD_128(parked));
    const __m256i t120 = XOR_256(t111, UNPACK_LOW_256(t118, t119)), t121 = XOR_256(t110, t120);
    const __m256i t122 = UNPACK_HIGH_256(t118, t119);
    const __m256i t123 = XOR_256(t122, t120), t124 = XOR_256(v102, v112);
    const __m256i t125 = XOR_256(v103, v113);
    STORE_256(parking, t124);
    const __m128i v126 = LOAD_128(parked + 2);
    STORE_256(parking, t125);
    const __m128i v127 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v126, v127, 0x00));
    const __m128i t128 = LOW_HALF_128(t124), t129 = LOW_HALF_128(t125);
    const __m256i t130 = JOIN_256(CLMUL_128(t128, t129, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v126, v127, 0x11));
    const __m256i t131 = JOIN_256(CLMUL_128(t128, t129, 0x11), LOAD_128(parked));
    const __m256i t132 = XOR_256(UNPACK_LOW_256(t130, t131), t121);
    const __m256i t133 = XOR_256(UNPACK_HIGH_256(t130, t131), t123);
    /* Sub-product p4, of 2 vectors, by K2. */
    const __m256i v134 = LOAD_256(a + VEC(8)), v135 = LOAD_256(b + VEC(8));
    const __m128i v136 = LOAD_128(a + VEC(8) + 2), v137 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v136, v137, 0x00));
    const __m128i t138 = LOW_HALF_128(v134), t139 = LOW_HALF_128(v135);
    const __m256i t140 = JOIN_256(CLMUL_128(t138, t139, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v136, v137, 0x11));
    const __m256i t141 = JOIN_256(CLMUL_128(t138, t139, 0x11), LOAD_128(parked));
    const __m256i t142 = UNPACK_LOW_256(t140, t141);
    const __m256i t143 = XOR_256(t142, t41);
    const __m256i t144 = UNPACK_HIGH_256(t140, t141);
    const __m256i v145 = LOAD_256(a + VEC(9)), v146 = LOAD_256(b + VEC(9));
    const __m128i v147 = LOAD_128(a + VEC(9) + 2), v148 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v147, v148, 0x00));
    const __m128i t149 = LOW_HALF_128(v145), t150 = LOW_HALF_128(v146);
    const __m256i t151 = JOIN_256(CLMUL_128(t149, t150, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v147, v148, 0x11));
    const __m256i t152 = JOIN_256(CLMUL_128(t149, t150, 0x11), LOAD_128(parked));
    const __m256i t153 = XOR_256(t144, UNPACK_LOW_256(t151, t152)), t154 = XOR_256(t142, t153);
    const __m256i t155 = UNPACK_HIGH_256(t151, t152);
    const __m256i t156 = XOR_256(t155, t153), t157 = XOR_256(t155, t55);
    const __m256i t158 = XOR_256(v134, v145), t159 = XOR_256(v135, v146);
    STORE_256(parking, t158);
    const __m128i v160 = LOAD_128(parked + 2);
    STORE_256(parking, t159);
    const __m128i v161 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v160, v161, 0x00));
    const __m128i t162 = LOW_HALF_128(t158), t163 = LOW_HALF_128(t159);
    const __m256i t164 = JOIN_256(CLMUL_128(t162, t163, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v160, v161, 0x11));
    const __m256i t165 = JOIN_256(CLMUL_128(t162, t163, 0x11), LOAD_128(parked));
    const __m256i t166 = XOR_256(UNPACK_LOW_256(t164, t165), t154), t167 = XOR_256(t166, t64);
    const __m256i t168 = XOR_256(UNPACK_HIGH_256(t164, t165), t156), t169 = XOR_256(t168, t65);
    /* Sub-product p5, of 2 vectors, by K2. */
    const __m256i v170 = LOAD_256(a + VEC(10)), v171 = LOAD_256(b + VEC(10));
    const __m128i v172 = LOAD_128(a + VEC(10) + 2), v173 = LOAD_128(b + VEC(10) + 2);
    STORE_128(parking, CLMUL_128(v172, v173, 0x00));
    const __m128i t174 = LOW_HALF_128(v170), t175 = LOW_HALF_128(v171);
    const __m256i t176 = JOIN_256(CLMUL_128(t174, t175, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v172, v173, 0x11));
    const __m256i t177 = JOIN_256(CLMUL_128(t174, t175, 0x11), LOAD_128(parked));
    const __m256i t178 = UNPACK_LOW_256(t176, t177);
    const __m256i t179 = UNPACK_HIGH_256(t176, t177);
    const __m256i v180 = LOAD_256(a + VEC(11)), v181 = LOAD_256(b + VEC(11));
    const __m128i v182 = LOAD_128(a + VEC(11) + 2), v183 = LOAD_128(b + VEC(11) + 2);
    STORE_128(parking, CLMUL_128(v182, v183, 0x00));
    const __m128i t184 = LOW_HALF_128(v180), t185 = LOW_HALF_128(v181);
    const __m256i t186 = JOIN_256(CLMUL_128(t184, t185, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v182, v183, 0x11));
    const __m256i t187 = JOIN_256(CLMUL_128(t184, t185, 0x11), LOAD_128(parked));
    const __m256i t188 = XOR_256(t179, UNPACK_LOW_256(t186, t187)), t189 = XOR_256(t178, t188);
    const __m256i t190 = UNPACK_HIGH_256(t186, t187);
    const __m256i t191 = XOR_256(t190, t188), t192 = XOR_256(v170, v180);
    const __m256i t193 = XOR_256(v171, v181);
    STORE_256(parking, t192);
    const __m128i v194 = LOAD_128(parked + 2);
    STORE_256(parking, t193);
    const __m128i v195 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v194, v195, 0x00));
    const __m128i t196 = LOW_HALF_128(t192), t197 = LOW_HALF_128(t193);
    const __m256i t198 = JOIN_256(CLMUL_128(t196, t197, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v194, v195, 0x11));
    const __m256i t199 = JOIN_256(CLMUL_128(t196, t197, 0x11), LOAD_128(parked));
    const __m256i t200 = XOR_256(UNPACK_LOW_256(t198, t199), t189);
    const __m256i t201 = XOR_256(UNPACK_HIGH_256(t198, t199), t191);
    /* Sub-product p6, of 2 vectors, by K2. */
    const __m256i v202 = LOAD_256(a + VEC(12)), v203 = LOAD_256(b + VEC(12));
    const __m128i v204 = LOAD_128(a + VEC(12) + 2), v205 = LOAD_128(b + VEC(12) + 2);
    STORE_128(parking, CLMUL_128(v204, v205, 0x00));
    const __m128i t206 = LOW_HALF_128(v202), t207 = LOW_HALF_128(v203);
    const __m256i t208 = JOIN_256(CLMUL_128(t206, t207, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v204, v205, 0x11));
    const __m256i t209 = JOIN_256(CLMUL_128(t206, t207, 0x11), LOAD_128(parked));
    const __m256i t210 = UNPACK_LOW_256(t208, t209);
    const __m256i t211 = XOR_256(t178, t210), t212 = XOR_256(t142, t211);
    const __m256i t213 = XOR_256(t74, t211), t214 = XOR_256(t8, t210);
    const __m256i t215 = UNPACK_HIGH_256(t208, t209);
    const __m256i v216 = LOAD_256(a + VEC(13)), v217 = LOAD_256(b + VEC(13));
    const __m128i v218 = LOAD_128(a + VEC(13) + 2), v219 = LOAD_128(b + VEC(13) + 2);
    STORE_128(parking, CLMUL_128(v218, v219, 0x00));
    const __m128i t220 = LOW_HALF_128(v216), t221 = LOW_HALF_128(v217);
    const __m256i t222 = JOIN_256(CLMUL_128(t220, t221, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v218, v219, 0x11));
    const __m256i t223 = JOIN_256(CLMUL_128(t220, t221, 0x11), LOAD_128(parked));
    const __m256i t224 = XOR_256(t215, UNPACK_LOW_256(t222, t223)), t225 = XOR_256(t210, t224);
    const __m256i t226 = UNPACK_HIGH_256(t222, t223);
    const __m256i t227 = XOR_256(t226, t224), t228 = XOR_256(t190, t226);
    const __m256i t229 = XOR_256(t155, t228), t230 = XOR_256(t87, t228);
    const __m256i t231 = XOR_256(t20, t226);
    STORE_256(r + VEC(27), t226);
    const __m256i t232 = XOR_256(v202, v216), t233 = XOR_256(v203, v217);
    STORE_256(parking, t232);
    const __m128i v234 = LOAD_128(parked + 2);
    STORE_256(parking, t233);
    const __m128i v235 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v234, v235, 0x00));
    const __m128i t236 = LOW_HALF_128(t232), t237 = LOW_HALF_128(t233);
    const __m256i t238 = JOIN_256(CLMUL_128(t236, t237, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v234, v235, 0x11));
    const __m256i t239 = JOIN_256(CLMUL_128(t236, t237, 0x11), LOAD_128(parked));
    const __m256i t240 = XOR_256(UNPACK_LOW_256(t238, t239), t225), t241 = XOR_256(t200, t240);
    const __m256i t242 = XOR_256(t166, t241), t243 = XOR_256(t98, t241);
    const __m256i t244 = XOR_256(t30, t240), t245 = XOR_256(UNPACK_HIGH_256(t238, t239), t227);
    const __m256i t246 = XOR_256(t201, t245), t247 = XOR_256(t168, t246);
    const __m256i t248 = XOR_256(t100, t246), t249 = XOR_256(t31, t245);
    STORE_256(r + VEC(26), t245);
    /* Sub-product p01, of 2 vectors, by K2. */
    const __m256i t250 = XOR_256(v0, v32), t251 = XOR_256(v1, v33);
    STORE_256(parking, t250);
    const __m128i v252 = LOAD_128(parked + 2);
    STORE_256(parking, t251);
    const __m128i v253 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v252, v253, 0x00));
    const __m128i t254 = LOW_HALF_128(t250), t255 = LOW_HALF_128(t251);
    const __m256i t256 = JOIN_256(CLMUL_128(t254, t255, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v252, v253, 0x11));
    const __m256i t257 = JOIN_256(CLMUL_128(t254, t255, 0x11), LOAD_128(parked));
    const __m256i t258 = UNPACK_LOW_256(t256, t257);
    STORE_256(r + VEC(2), XOR_256(t31, XOR_256(t258, t41)));
    const __m256i t259 = UNPACK_HIGH_256(t256, t257);
    const __m256i t260 = XOR_256(v10, v43), t261 = XOR_256(v11, v44);
    STORE_256(parking, t260);
    const __m128i v262 = LOAD_128(parked + 2);
    STORE_256(parking, t261);
    const __m128i v263 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v262, v263, 0x00));
    const __m128i t264 = LOW_HALF_128(t260), t265 = LOW_HALF_128(t261);
    const __m256i t266 = JOIN_256(CLMUL_128(t264, t265, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v262, v263, 0x11));
    const __m256i t267 = JOIN_256(CLMUL_128(t264, t265, 0x11), LOAD_128(parked));
    const __m256i t268 = XOR_256(t259, UNPACK_LOW_256(t266, t267)), t269 = XOR_256(t258, t268);
    const __m256i t270 = UNPACK_HIGH_256(t266, t267);
    const __m256i t271 = XOR_256(t270, t268), t272 = XOR_256(t270, t55);
    const __m256i t273 = XOR_256(t250, t260), t274 = XOR_256(t251, t261);
    STORE_256(parking, t273);
    const __m128i v275 = LOAD_128(parked + 2);
    STORE_256(parking, t274);
    const __m128i v276 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v275, v276, 0x00));
    const __m128i t277 = LOW_HALF_128(t273), t278 = LOW_HALF_128(t274);
    const __m256i t279 = JOIN_256(CLMUL_128(t277, t278, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v275, v276, 0x11));
    const __m256i t280 = JOIN_256(CLMUL_128(t277, t278, 0x11), LOAD_128(parked));
    const __m256i t281 = XOR_256(UNPACK_LOW_256(t279, t280), t269);
    STORE_256(r + VEC(3), XOR_256(t20, XOR_256(t281, t64)));
    const __m256i t282 = XOR_256(UNPACK_HIGH_256(t279, t280), t271), t283 = XOR_256(t282, t65);
    /* Sub-product p02, of 2 vectors, by K2. */
    const __m256i t284 = XOR_256(v0, v66), t285 = XOR_256(v1, v67);
    STORE_256(parking, t284);
    const __m128i v286 = LOAD_128(parked + 2);
    STORE_256(parking, t285);
    const __m128i v287 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v286, v287, 0x00));
    const __m128i t288 = LOW_HALF_128(t284), t289 = LOW_HALF_128(t285);
    const __m256i t290 = JOIN_256(CLMUL_128(t288, t289, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v286, v287, 0x11));
    const __m256i t291 = JOIN_256(CLMUL_128(t288, t289, 0x11), LOAD_128(parked));
    const __m256i t292 = UNPACK_LOW_256(t290, t291);
    STORE_256(r + VEC(4), XOR_256(t283, XOR_256(t292, t75)));
    const __m256i t293 = UNPACK_HIGH_256(t290, t291);
    const __m256i t294 = XOR_256(v10, v77), t295 = XOR_256(v11, v78);
    STORE_256(parking, t294);
    const __m128i v296 = LOAD_128(parked + 2);
    STORE_256(parking, t295);
    const __m128i v297 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v296, v297, 0x00));
    const __m128i t298 = LOW_HALF_128(t294), t299 = LOW_HALF_128(t295);
    const __m256i t300 = JOIN_256(CLMUL_128(t298, t299, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v296, v297, 0x11));
    const __m256i t301 = JOIN_256(CLMUL_128(t298, t299, 0x11), LOAD_128(parked));
    const __m256i t302 = XOR_256(t293, UNPACK_LOW_256(t300, t301)), t303 = XOR_256(t292, t302);
    const __m256i t304 = UNPACK_HIGH_256(t300, t301);
    const __m256i t305 = XOR_256(t304, t302), t306 = XOR_256(t304, t89);
    const __m256i t307 = XOR_256(t284, t294), t308 = XOR_256(t285, t295);
    STORE_256(parking, t307);
    const __m128i v309 = LOAD_128(parked + 2);
    STORE_256(parking, t308);
    const __m128i v310 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v309, v310, 0x00));
    const __m128i t311 = LOW_HALF_128(t307), t312 = LOW_HALF_128(t308);
    const __m256i t313 = JOIN_256(CLMUL_128(t311, t312, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v309, v310, 0x11));
    const __m256i t314 = JOIN_256(CLMUL_128(t311, t312, 0x11), LOAD_128(parked));
    const __m256i t315 = XOR_256(UNPACK_LOW_256(t313, t314), t303);
    STORE_256(r + VEC(5), XOR_256(t272, XOR_256(t315, t99)));
    const __m256i t316 = XOR_256(UNPACK_HIGH_256(t313, t314), t305), t317 = XOR_256(t316, t101);
    /* Sub-product p04, of 2 vectors, by K2. */
    const __m256i t318 = XOR_256(v0, v134), t319 = XOR_256(v1, v135);
    STORE_256(parking, t318);
    const __m128i v320 = LOAD_128(parked + 2);
    STORE_256(parking, t319);
    const __m128i v321 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v320, v321, 0x00));
    const __m128i t322 = LOW_HALF_128(t318), t323 = LOW_HALF_128(t319);
    const __m256i t324 = JOIN_256(CLMUL_128(t322, t323, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v320, v321, 0x11));
    const __m256i t325 = JOIN_256(CLMUL_128(t322, t323, 0x11), LOAD_128(parked));
    const __m256i t326 = UNPACK_LOW_256(t324, t325);
    const __m256i t327 = XOR_256(t110, t326), t328 = XOR_256(t327, t143);
    const __m256i t329 = UNPACK_HIGH_256(t324, t325);
    const __m256i t330 = XOR_256(v10, v145), t331 = XOR_256(v11, v146);
    STORE_256(parking, t330);
    const __m128i v332 = LOAD_128(parked + 2);
    STORE_256(parking, t331);
    const __m128i v333 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v332, v333, 0x00));
    const __m128i t334 = LOW_HALF_128(t330), t335 = LOW_HALF_128(t331);
    const __m256i t336 = JOIN_256(CLMUL_128(t334, t335, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v332, v333, 0x11));
    const __m256i t337 = JOIN_256(CLMUL_128(t334, t335, 0x11), LOAD_128(parked));
    const __m256i t338 = XOR_256(t329, UNPACK_LOW_256(t336, t337)), t339 = XOR_256(t326, t338);
    const __m256i t340 = UNPACK_HIGH_256(t336, t337);
    const __m256i t341 = XOR_256(t340, t338), t342 = XOR_256(t122, t340);
    const __m256i t343 = XOR_256(t342, t157), t344 = XOR_256(t318, t330);
    const __m256i t345 = XOR_256(t319, t331);
    STORE_256(parking, t344);
    const __m128i v346 = LOAD_128(parked + 2);
    STORE_256(parking, t345);
    const __m128i v347 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v346, v347, 0x00));
    const __m128i t348 = LOW_HALF_128(t344), t349 = LOW_HALF_128(t345);
    const __m256i t350 = JOIN_256(CLMUL_128(t348, t349, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v346, v347, 0x11));
    const __m256i t351 = JOIN_256(CLMUL_128(t348, t349, 0x11), LOAD_128(parked));
    const __m256i t352 = XOR_256(t132, XOR_256(UNPACK_LOW_256(t350, t351), t339));
    const __m256i t353 = XOR_256(t352, t167);
    const __m256i t354 = XOR_256(t133, XOR_256(UNPACK_HIGH_256(t350, t351), t341));
    const __m256i t355 = XOR_256(t354, t169);
    /* Sub-product p13, of 2 vectors, by K2. */
    const __m256i t356 = XOR_256(v32, v102), t357 = XOR_256(v33, v103);
    STORE_256(parking, t356);
    const __m128i v358 = LOAD_128(parked + 2);
    STORE_256(parking, t357);
    const __m128i v359 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v358, v359, 0x00));
    const __m128i t360 = LOW_HALF_128(t356), t361 = LOW_HALF_128(t357);
    const __m256i t362 = JOIN_256(CLMUL_128(t360, t361, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v358, v359, 0x11));
    const __m256i t363 = JOIN_256(CLMUL_128(t360, t361, 0x11), LOAD_128(parked));
    const __m256i t364 = UNPACK_LOW_256(t362, t363);
    const __m256i t365 = XOR_256(t74, t364), t366 = XOR_256(t365, t328);
    const __m256i t367 = UNPACK_HIGH_256(t362, t363);
    const __m256i t368 = XOR_256(v43, v112), t369 = XOR_256(v44, v113);
    STORE_256(parking, t368);
    const __m128i v370 = LOAD_128(parked + 2);
    STORE_256(parking, t369);
    const __m128i v371 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v370, v371, 0x00));
    const __m128i t372 = LOW_HALF_128(t368), t373 = LOW_HALF_128(t369);
    const __m256i t374 = JOIN_256(CLMUL_128(t372, t373, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v370, v371, 0x11));
    const __m256i t375 = JOIN_256(CLMUL_128(t372, t373, 0x11), LOAD_128(parked));
    const __m256i t376 = XOR_256(t367, UNPACK_LOW_256(t374, t375)), t377 = XOR_256(t364, t376);
    const __m256i t378 = UNPACK_HIGH_256(t374, t375);
    const __m256i t379 = XOR_256(t378, t376), t380 = XOR_256(t87, t378);
    const __m256i t381 = XOR_256(t380, t343), t382 = XOR_256(t356, t368);
    const __m256i t383 = XOR_256(t357, t369);
    STORE_256(parking, t382);
    const __m128i v384 = LOAD_128(parked + 2);
    STORE_256(parking, t383);
    const __m128i v385 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v384, v385, 0x00));
    const __m128i t386 = LOW_HALF_128(t382), t387 = LOW_HALF_128(t383);
    const __m256i t388 = JOIN_256(CLMUL_128(t386, t387, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v384, v385, 0x11));
    const __m256i t389 = JOIN_256(CLMUL_128(t386, t387, 0x11), LOAD_128(parked));
    const __m256i t390 = XOR_256(t98, XOR_256(UNPACK_LOW_256(t388, t389), t377));
    const __m256i t391 = XOR_256(t390, t353);
    const __m256i t392 = XOR_256(t100, XOR_256(UNPACK_HIGH_256(t388, t389), t379));
    const __m256i t393 = XOR_256(t392, t355);
    /* Sub-product p26, of 2 vectors, by K2. */
    const __m256i t394 = XOR_256(v66, v202), t395 = XOR_256(v67, v203);
    STORE_256(parking, t394);
    const __m128i v396 = LOAD_128(parked + 2);
    STORE_256(parking, t395);
    const __m128i v397 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v396, v397, 0x00));
    const __m128i t398 = LOW_HALF_128(t394), t399 = LOW_HALF_128(t395);
    const __m256i t400 = JOIN_256(CLMUL_128(t398, t399, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v396, v397, 0x11));
    const __m256i t401 = JOIN_256(CLMUL_128(t398, t399, 0x11), LOAD_128(parked));
    const __m256i t402 = UNPACK_LOW_256(t400, t401);
    const __m256i t403 = XOR_256(t110, t402), t404 = XOR_256(t403, t213);
    const __m256i t405 = UNPACK_HIGH_256(t400, t401);
    const __m256i t406 = XOR_256(v77, v216), t407 = XOR_256(v78, v217);
    STORE_256(parking, t406);
    const __m128i v408 = LOAD_128(parked + 2);
    STORE_256(parking, t407);
    const __m128i v409 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v408, v409, 0x00));
    const __m128i t410 = LOW_HALF_128(t406), t411 = LOW_HALF_128(t407);
    const __m256i t412 = JOIN_256(CLMUL_128(t410, t411, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v408, v409, 0x11));
    const __m256i t413 = JOIN_256(CLMUL_128(t410, t411, 0x11), LOAD_128(parked));
    const __m256i t414 = XOR_256(t405, UNPACK_LOW_256(t412, t413)), t415 = XOR_256(t402, t414);
    const __m256i t416 = UNPACK_HIGH_256(t412, t413);
    const __m256i t417 = XOR_256(t416, t414), t418 = XOR_256(t122, t416);
    const __m256i t419 = XOR_256(t418, t230), t420 = XOR_256(t394, t406);
    const __m256i t421 = XOR_256(t395, t407);
    STORE_256(parking, t420);
    const __m128i v422 = LOAD_128(parked + 2);
    STORE_256(parking, t421);
    const __m128i v423 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v422, v423, 0x00));
    const __m128i t424 = LOW_HALF_128(t420), t425 = LOW_HALF_128(t421);
    const __m256i t426 = JOIN_256(CLMUL_128(t424, t425, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v422, v423, 0x11));
    const __m256i t427 = JOIN_256(CLMUL_128(t424, t425, 0x11), LOAD_128(parked));
    const __m256i t428 = XOR_256(t132, XOR_256(UNPACK_LOW_256(t426, t427), t415));
    const __m256i t429 = XOR_256(t428, t243);
    const __m256i t430 = XOR_256(t133, XOR_256(UNPACK_HIGH_256(t426, t427), t417));
    const __m256i t431 = XOR_256(t430, t248);
    /* Sub-product p35, of 2 vectors, by K2. */
    const __m256i t432 = XOR_256(v102, v170), t433 = XOR_256(v103, v171);
    STORE_256(parking, t432);
    const __m128i v434 = LOAD_128(parked + 2);
    STORE_256(parking, t433);
    const __m128i v435 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v434, v435, 0x00));
    const __m128i t436 = LOW_HALF_128(t432), t437 = LOW_HALF_128(t433);
    const __m256i t438 = JOIN_256(CLMUL_128(t436, t437, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v434, v435, 0x11));
    const __m256i t439 = JOIN_256(CLMUL_128(t436, t437, 0x11), LOAD_128(parked));
    const __m256i t440 = UNPACK_LOW_256(t438, t439);
    const __m256i t441 = XOR_256(t142, t440), t442 = XOR_256(t441, t404);
    const __m256i t443 = XOR_256(t292, t441), t444 = XOR_256(t41, t443);
    const __m256i t445 = UNPACK_HIGH_256(t438, t439);
    const __m256i t446 = XOR_256(v112, v180), t447 = XOR_256(v113, v181);
    STORE_256(parking, t446);
    const __m128i v448 = LOAD_128(parked + 2);
    STORE_256(parking, t447);
    const __m128i v449 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v448, v449, 0x00));
    const __m128i t450 = LOW_HALF_128(t446), t451 = LOW_HALF_128(t447);
    const __m256i t452 = JOIN_256(CLMUL_128(t450, t451, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v448, v449, 0x11));
    const __m256i t453 = JOIN_256(CLMUL_128(t450, t451, 0x11), LOAD_128(parked));
    const __m256i t454 = XOR_256(t445, UNPACK_LOW_256(t452, t453)), t455 = XOR_256(t440, t454);
    const __m256i t456 = UNPACK_HIGH_256(t452, t453);
    const __m256i t457 = XOR_256(t456, t454), t458 = XOR_256(t155, t456);
    const __m256i t459 = XOR_256(t458, t419), t460 = XOR_256(t304, t458);
    const __m256i t461 = XOR_256(t55, t460), t462 = XOR_256(t432, t446);
    const __m256i t463 = XOR_256(t433, t447);
    STORE_256(parking, t462);
    const __m128i v464 = LOAD_128(parked + 2);
    STORE_256(parking, t463);
    const __m128i v465 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v464, v465, 0x00));
    const __m128i t466 = LOW_HALF_128(t462), t467 = LOW_HALF_128(t463);
    const __m256i t468 = JOIN_256(CLMUL_128(t466, t467, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v464, v465, 0x11));
    const __m256i t469 = JOIN_256(CLMUL_128(t466, t467, 0x11), LOAD_128(parked));
    const __m256i t470 = XOR_256(t166, XOR_256(UNPACK_LOW_256(t468, t469), t455));
    const __m256i t471 = XOR_256(t470, t429), t472 = XOR_256(t315, t470);
    const __m256i t473 = XOR_256(t64, t472);
    const __m256i t474 = XOR_256(t168, XOR_256(UNPACK_HIGH_256(t468, t469), t457));
    const __m256i t475 = XOR_256(t474, t431), t476 = XOR_256(t316, t474);
    const __m256i t477 = XOR_256(t65, t476);
    /* Sub-product p46, of 2 vectors, by K2. */
    const __m256i t478 = XOR_256(v134, v202), t479 = XOR_256(v135, v203);
    STORE_256(parking, t478);
    const __m128i v480 = LOAD_128(parked + 2);
    STORE_256(parking, t479);
    const __m128i v481 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v480, v481, 0x00));
    const __m128i t482 = LOW_HALF_128(t478), t483 = LOW_HALF_128(t479);
    const __m256i t484 = JOIN_256(CLMUL_128(t482, t483, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v480, v481, 0x11));
    const __m256i t485 = JOIN_256(CLMUL_128(t482, t483, 0x11), LOAD_128(parked));
    const __m256i t486 = UNPACK_LOW_256(t484, t485);
    const __m256i t487 = XOR_256(t486, t212), t488 = XOR_256(t486, t365);
    const __m256i t489 = XOR_256(t488, t214);
    const __m256i t490 = UNPACK_HIGH_256(t484, t485);
    const __m256i t491 = XOR_256(v145, v216), t492 = XOR_256(v146, v217);
    STORE_256(parking, t491);
    const __m128i v493 = LOAD_128(parked + 2);
    STORE_256(parking, t492);
    const __m128i v494 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v493, v494, 0x00));
    const __m128i t495 = LOW_HALF_128(t491), t496 = LOW_HALF_128(t492);
    const __m256i t497 = JOIN_256(CLMUL_128(t495, t496, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v493, v494, 0x11));
    const __m256i t498 = JOIN_256(CLMUL_128(t495, t496, 0x11), LOAD_128(parked));
    const __m256i t499 = XOR_256(t490, UNPACK_LOW_256(t497, t498)), t500 = XOR_256(t486, t499);
    const __m256i t501 = UNPACK_HIGH_256(t497, t498);
    const __m256i t502 = XOR_256(t501, t499), t503 = XOR_256(t501, t229);
    const __m256i t504 = XOR_256(t501, t380), t505 = XOR_256(t504, t231);
    const __m256i t506 = XOR_256(t478, t491), t507 = XOR_256(t479, t492);
    STORE_256(parking, t506);
    const __m128i v508 = LOAD_128(parked + 2);
    STORE_256(parking, t507);
    const __m128i v509 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v508, v509, 0x00));
    const __m128i t510 = LOW_HALF_128(t506), t511 = LOW_HALF_128(t507);
    const __m256i t512 = JOIN_256(CLMUL_128(t510, t511, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v508, v509, 0x11));
    const __m256i t513 = JOIN_256(CLMUL_128(t510, t511, 0x11), LOAD_128(parked));
    const __m256i t514 = XOR_256(UNPACK_LOW_256(t512, t513), t500), t515 = XOR_256(t514, t242);
    const __m256i t516 = XOR_256(t514, t390), t517 = XOR_256(t516, t244);
    const __m256i t518 = XOR_256(UNPACK_HIGH_256(t512, t513), t502), t519 = XOR_256(t518, t247);
    const __m256i t520 = XOR_256(t518, t392), t521 = XOR_256(t520, t249);
    /* Sub-product p56, of 2 vectors, by K2. */
    const __m256i t522 = XOR_256(v170, v202), t523 = XOR_256(v171, v203);
    STORE_256(parking, t522);
    const __m128i v524 = LOAD_128(parked + 2);
    STORE_256(parking, t523);
    const __m128i v525 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v524, v525, 0x00));
    const __m128i t526 = LOW_HALF_128(t522), t527 = LOW_HALF_128(t523);
    const __m256i t528 = JOIN_256(CLMUL_128(t526, t527, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v524, v525, 0x11));
    const __m256i t529 = JOIN_256(CLMUL_128(t526, t527, 0x11), LOAD_128(parked));
    const __m256i t530 = UNPACK_LOW_256(t528, t529);
    const __m256i t531 = XOR_256(t530, t211);
    STORE_256(r + VEC(22), XOR_256(t531, t519));
    const __m256i t532 = UNPACK_HIGH_256(t528, t529);
    const __m256i t533 = XOR_256(v180, v216), t534 = XOR_256(v181, v217);
    STORE_256(parking, t533);
    const __m128i v535 = LOAD_128(parked + 2);
    STORE_256(parking, t534);
    const __m128i v536 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v535, v536, 0x00));
    const __m128i t537 = LOW_HALF_128(t533), t538 = LOW_HALF_128(t534);
    const __m256i t539 = JOIN_256(CLMUL_128(t537, t538, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v535, v536, 0x11));
    const __m256i t540 = JOIN_256(CLMUL_128(t537, t538, 0x11), LOAD_128(parked));
    const __m256i t541 = XOR_256(t532, UNPACK_LOW_256(t539, t540)), t542 = XOR_256(t530, t541);
    const __m256i t543 = UNPACK_HIGH_256(t539, t540);
    const __m256i t544 = XOR_256(t543, t541), t545 = XOR_256(t543, t228);
    STORE_256(r + VEC(25), XOR_256(t240, t545));
    const __m256i t546 = XOR_256(t522, t533), t547 = XOR_256(t523, t534);
    STORE_256(parking, t546);
    const __m128i v548 = LOAD_128(parked + 2);
    STORE_256(parking, t547);
    const __m128i v549 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v548, v549, 0x00));
    const __m128i t550 = LOW_HALF_128(t546), t551 = LOW_HALF_128(t547);
    const __m256i t552 = JOIN_256(CLMUL_128(t550, t551, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v548, v549, 0x11));
    const __m256i t553 = JOIN_256(CLMUL_128(t550, t551, 0x11), LOAD_128(parked));
    const __m256i t554 = XOR_256(UNPACK_LOW_256(t552, t553), t542), t555 = XOR_256(t554, t241);
    STORE_256(r + VEC(23), XOR_256(t555, t503));
    const __m256i t556 = XOR_256(UNPACK_HIGH_256(t552, t553), t544), t557 = XOR_256(t556, t246);
    STORE_256(r + VEC(24), XOR_256(t210, t557));
    /* Sub-product p1245, of 2 vectors, by K2. */
    const __m256i t558 = XOR_256(t318, t356), t559 = XOR_256(v202, t558);
    const __m256i t560 = XOR_256(v170, t558), t561 = XOR_256(t394, t560);
    const __m256i t562 = XOR_256(t318, t561), t563 = XOR_256(t250, t562);
    const __m256i t564 = XOR_256(t559, t563), t565 = XOR_256(t319, t357);
    const __m256i t566 = XOR_256(v203, t565), t567 = XOR_256(v171, t565);
    const __m256i t568 = XOR_256(t395, t567), t569 = XOR_256(t319, t568);
    const __m256i t570 = XOR_256(t251, t569), t571 = XOR_256(t566, t570);
    STORE_256(parking, t564);
    const __m128i v572 = LOAD_128(parked + 2);
    STORE_256(parking, t571);
    const __m128i v573 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v572, v573, 0x00));
    const __m128i t574 = LOW_HALF_128(t564), t575 = LOW_HALF_128(t571);
    const __m256i t576 = JOIN_256(CLMUL_128(t574, t575, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v572, v573, 0x11));
    const __m256i t577 = JOIN_256(CLMUL_128(t574, t575, 0x11), LOAD_128(parked));
    const __m256i t578 = UNPACK_LOW_256(t576, t577);
    const __m256i t579 = XOR_256(t530, t578), t580 = XOR_256(t258, t579);
    const __m256i t581 = XOR_256(t327, XOR_256(t531, t580)), t582 = XOR_256(t403, XOR_256(t579, t444));
    const __m256i t583 = UNPACK_HIGH_256(t576, t577);
    const __m256i t584 = XOR_256(t330, t368), t585 = XOR_256(v216, t584);
    const __m256i t586 = XOR_256(v180, t584), t587 = XOR_256(t406, t586);
    const __m256i t588 = XOR_256(t330, t587), t589 = XOR_256(t260, t588);
    const __m256i t590 = XOR_256(t585, t589), t591 = XOR_256(t331, t369);
    const __m256i t592 = XOR_256(v217, t591), t593 = XOR_256(v181, t591);
    const __m256i t594 = XOR_256(t407, t593), t595 = XOR_256(t331, t594);
    const __m256i t596 = XOR_256(t261, t595), t597 = XOR_256(t592, t596);
    STORE_256(parking, t590);
    const __m128i v598 = LOAD_128(parked + 2);
    STORE_256(parking, t597);
    const __m128i v599 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v598, v599, 0x00));
    const __m128i t600 = LOW_HALF_128(t590), t601 = LOW_HALF_128(t597);
    const __m256i t602 = JOIN_256(CLMUL_128(t600, t601, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v598, v599, 0x11));
    const __m256i t603 = JOIN_256(CLMUL_128(t600, t601, 0x11), LOAD_128(parked));
    const __m256i t604 = XOR_256(t583, UNPACK_LOW_256(t602, t603)), t605 = XOR_256(t578, t604);
    const __m256i t606 = UNPACK_HIGH_256(t602, t603);
    const __m256i t607 = XOR_256(t606, t604), t608 = XOR_256(t543, t606);
    const __m256i t609 = XOR_256(t270, t608), t610 = XOR_256(t342, XOR_256(t545, t609));
    const __m256i t611 = XOR_256(t418, XOR_256(t608, t461)), t612 = XOR_256(t564, t590);
    const __m256i t613 = XOR_256(t571, t597);
    STORE_256(parking, t612);
    const __m128i v614 = LOAD_128(parked + 2);
    STORE_256(parking, t613);
    const __m128i v615 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v614, v615, 0x00));
    const __m128i t616 = LOW_HALF_128(t612), t617 = LOW_HALF_128(t613);
    const __m256i t618 = JOIN_256(CLMUL_128(t616, t617, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v614, v615, 0x11));
    const __m256i t619 = JOIN_256(CLMUL_128(t616, t617, 0x11), LOAD_128(parked));
    const __m256i t620 = XOR_256(t554, XOR_256(UNPACK_LOW_256(t618, t619), t605));
    const __m256i t621 = XOR_256(t281, t620), t622 = XOR_256(t352, XOR_256(t555, t621));
    const __m256i t623 = XOR_256(t428, XOR_256(t620, t473));
    const __m256i t624 = XOR_256(t556, XOR_256(UNPACK_HIGH_256(t618, t619), t607));
    const __m256i t625 = XOR_256(t282, t624), t626 = XOR_256(t354, XOR_256(t557, t625));
    const __m256i t627 = XOR_256(t430, XOR_256(t624, t477));
    /* Sub-product p01345, of 2 vectors, by K2. */
    STORE_256(parking, t560);
    const __m128i v628 = LOAD_128(parked + 2);
    STORE_256(parking, t567);
    const __m128i v629 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v628, v629, 0x00));
    const __m128i t630 = LOW_HALF_128(t560), t631 = LOW_HALF_128(t567);
    const __m256i t632 = JOIN_256(CLMUL_128(t630, t631, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v628, v629, 0x11));
    const __m256i t633 = JOIN_256(CLMUL_128(t630, t631, 0x11), LOAD_128(parked));
    const __m256i t634 = UNPACK_LOW_256(t632, t633);
    const __m256i t635 = UNPACK_HIGH_256(t632, t633);
    STORE_256(parking, t586);
    const __m128i v636 = LOAD_128(parked + 2);
    STORE_256(parking, t593);
    const __m128i v637 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v636, v637, 0x00));
    const __m128i t638 = LOW_HALF_128(t586), t639 = LOW_HALF_128(t593);
    const __m256i t640 = JOIN_256(CLMUL_128(t638, t639, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v636, v637, 0x11));
    const __m256i t641 = JOIN_256(CLMUL_128(t638, t639, 0x11), LOAD_128(parked));
    const __m256i t642 = XOR_256(t635, UNPACK_LOW_256(t640, t641)), t643 = XOR_256(t634, t642);
    const __m256i t644 = UNPACK_HIGH_256(t640, t641);
    const __m256i t645 = XOR_256(t644, t642), t646 = XOR_256(t560, t586);
    const __m256i t647 = XOR_256(t567, t593);
    STORE_256(parking, t646);
    const __m128i v648 = LOAD_128(parked + 2);
    STORE_256(parking, t647);
    const __m128i v649 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v648, v649, 0x00));
    const __m128i t650 = LOW_HALF_128(t646), t651 = LOW_HALF_128(t647);
    const __m256i t652 = JOIN_256(CLMUL_128(t650, t651, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v648, v649, 0x11));
    const __m256i t653 = JOIN_256(CLMUL_128(t650, t651, 0x11), LOAD_128(parked));
    const __m256i t654 = XOR_256(UNPACK_LOW_256(t652, t653), t643);
    const __m256i t655 = XOR_256(UNPACK_HIGH_256(t652, t653), t645);
    /* Sub-product p01346, of 2 vectors, by K2. */
    STORE_256(parking, t559);
    const __m128i v656 = LOAD_128(parked + 2);
    STORE_256(parking, t566);
    const __m128i v657 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v656, v657, 0x00));
    const __m128i t658 = LOW_HALF_128(t559), t659 = LOW_HALF_128(t566);
    const __m256i t660 = JOIN_256(CLMUL_128(t658, t659, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v656, v657, 0x11));
    const __m256i t661 = JOIN_256(CLMUL_128(t658, t659, 0x11), LOAD_128(parked));
    const __m256i t662 = UNPACK_LOW_256(t660, t661);
    const __m256i t663 = XOR_256(t662, t582);
    const __m256i t664 = UNPACK_HIGH_256(t660, t661);
    STORE_256(parking, t585);
    const __m128i v665 = LOAD_128(parked + 2);
    STORE_256(parking, t592);
    const __m128i v666 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v665, v666, 0x00));
    const __m128i t667 = LOW_HALF_128(t585), t668 = LOW_HALF_128(t592);
    const __m256i t669 = JOIN_256(CLMUL_128(t667, t668, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v665, v666, 0x11));
    const __m256i t670 = JOIN_256(CLMUL_128(t667, t668, 0x11), LOAD_128(parked));
    const __m256i t671 = XOR_256(t664, UNPACK_LOW_256(t669, t670)), t672 = XOR_256(t662, t671);
    const __m256i t673 = UNPACK_HIGH_256(t669, t670);
    const __m256i t674 = XOR_256(t673, t671), t675 = XOR_256(t673, t611);
    const __m256i t676 = XOR_256(t559, t585), t677 = XOR_256(t566, t592);
    STORE_256(parking, t676);
    const __m128i v678 = LOAD_128(parked + 2);
    STORE_256(parking, t677);
    const __m128i v679 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v678, v679, 0x00));
    const __m128i t680 = LOW_HALF_128(t676), t681 = LOW_HALF_128(t677);
    const __m256i t682 = JOIN_256(CLMUL_128(t680, t681, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v678, v679, 0x11));
    const __m256i t683 = JOIN_256(CLMUL_128(t680, t681, 0x11), LOAD_128(parked));
    const __m256i t684 = XOR_256(UNPACK_LOW_256(t682, t683), t672), t685 = XOR_256(t684, t623);
    const __m256i t686 = XOR_256(UNPACK_HIGH_256(t682, t683), t674), t687 = XOR_256(t686, t627);
    /* Sub-product p02346, of 2 vectors, by K2. */
    const __m256i t688 = XOR_256(t394, XOR_256(v102, t318)), t689 = XOR_256(t395, XOR_256(v103, t319));
    STORE_256(parking, t688);
    const __m128i v690 = LOAD_128(parked + 2);
    STORE_256(parking, t689);
    const __m128i v691 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v690, v691, 0x00));
    const __m128i t692 = LOW_HALF_128(t688), t693 = LOW_HALF_128(t689);
    const __m256i t694 = JOIN_256(CLMUL_128(t692, t693, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v690, v691, 0x11));
    const __m256i t695 = JOIN_256(CLMUL_128(t692, t693, 0x11), LOAD_128(parked));
    const __m256i t696 = UNPACK_LOW_256(t694, t695);
    const __m256i t697 = XOR_256(t696, t580);
    const __m256i t698 = UNPACK_HIGH_256(t694, t695);
    const __m256i t699 = XOR_256(t406, XOR_256(v112, t330)), t700 = XOR_256(t407, XOR_256(v113, t331));
    STORE_256(parking, t699);
    const __m128i v701 = LOAD_128(parked + 2);
    STORE_256(parking, t700);
    const __m128i v702 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v701, v702, 0x00));
    const __m128i t703 = LOW_HALF_128(t699), t704 = LOW_HALF_128(t700);
    const __m256i t705 = JOIN_256(CLMUL_128(t703, t704, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v701, v702, 0x11));
    const __m256i t706 = JOIN_256(CLMUL_128(t703, t704, 0x11), LOAD_128(parked));
    const __m256i t707 = XOR_256(t698, UNPACK_LOW_256(t705, t706)), t708 = XOR_256(t696, t707);
    const __m256i t709 = UNPACK_HIGH_256(t705, t706);
    const __m256i t710 = XOR_256(t709, t707), t711 = XOR_256(t709, t609);
    const __m256i t712 = XOR_256(t688, t699), t713 = XOR_256(t689, t700);
    STORE_256(parking, t712);
    const __m128i v714 = LOAD_128(parked + 2);
    STORE_256(parking, t713);
    const __m128i v715 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v714, v715, 0x00));
    const __m128i t716 = LOW_HALF_128(t712), t717 = LOW_HALF_128(t713);
    const __m256i t718 = JOIN_256(CLMUL_128(t716, t717, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v714, v715, 0x11));
    const __m256i t719 = JOIN_256(CLMUL_128(t716, t717, 0x11), LOAD_128(parked));
    const __m256i t720 = XOR_256(XOR_256(UNPACK_LOW_256(t718, t719), t708), t621);
    const __m256i t721 = XOR_256(XOR_256(UNPACK_HIGH_256(t718, t719), t710), t625);
    /* Sub-product p02356, of 2 vectors, by K2. */
    STORE_256(parking, t563);
    const __m128i v722 = LOAD_128(parked + 2);
    STORE_256(parking, t570);
    const __m128i v723 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v722, v723, 0x00));
    const __m128i t724 = LOW_HALF_128(t563), t725 = LOW_HALF_128(t570);
    const __m256i t726 = JOIN_256(CLMUL_128(t724, t725, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v722, v723, 0x11));
    const __m256i t727 = JOIN_256(CLMUL_128(t724, t725, 0x11), LOAD_128(parked));
    const __m256i t728 = UNPACK_LOW_256(t726, t727);
    const __m256i t729 = XOR_256(t728, t488);
    STORE_256(r + VEC(6), XOR_256(t317, XOR_256(t634, XOR_256(t729, t697))));
    const __m256i t730 = XOR_256(t729, t581);
    const __m256i t731 = UNPACK_HIGH_256(t726, t727);
    STORE_256(parking, t589);
    const __m128i v732 = LOAD_128(parked + 2);
    STORE_256(parking, t596);
    const __m128i v733 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v732, v733, 0x00));
    const __m128i t734 = LOW_HALF_128(t589), t735 = LOW_HALF_128(t596);
    const __m256i t736 = JOIN_256(CLMUL_128(t734, t735, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v732, v733, 0x11));
    const __m256i t737 = JOIN_256(CLMUL_128(t734, t735, 0x11), LOAD_128(parked));
    const __m256i t738 = XOR_256(t731, UNPACK_LOW_256(t736, t737)), t739 = XOR_256(t728, t738);
    const __m256i t740 = UNPACK_HIGH_256(t736, t737);
    const __m256i t741 = XOR_256(t740, t738), t742 = XOR_256(t740, t504);
    STORE_256(r + VEC(9), XOR_256(t391, XOR_256(t644, XOR_256(t742, t711))));
    const __m256i t743 = XOR_256(t742, t610), t744 = XOR_256(t563, t589);
    const __m256i t745 = XOR_256(t570, t596);
    STORE_256(parking, t744);
    const __m128i v746 = LOAD_128(parked + 2);
    STORE_256(parking, t745);
    const __m128i v747 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v746, v747, 0x00));
    const __m128i t748 = LOW_HALF_128(t744), t749 = LOW_HALF_128(t745);
    const __m256i t750 = JOIN_256(CLMUL_128(t748, t749, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v746, v747, 0x11));
    const __m256i t751 = JOIN_256(CLMUL_128(t748, t749, 0x11), LOAD_128(parked));
    const __m256i t752 = XOR_256(XOR_256(UNPACK_LOW_256(t750, t751), t739), t516);
    STORE_256(r + VEC(7), XOR_256(t306, XOR_256(t654, XOR_256(t752, t720))));
    const __m256i t753 = XOR_256(t752, t622);
    const __m256i t754 = XOR_256(XOR_256(UNPACK_HIGH_256(t750, t751), t741), t520);
    STORE_256(r + VEC(8), XOR_256(t366, XOR_256(t655, XOR_256(t754, t721))));
    const __m256i t755 = XOR_256(t754, t626);
    /* Sub-product p12356, of 2 vectors, by K2. */
    STORE_256(parking, t562);
    const __m128i v756 = LOAD_128(parked + 2);
    STORE_256(parking, t569);
    const __m128i v757 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v756, v757, 0x00));
    const __m128i t758 = LOW_HALF_128(t562), t759 = LOW_HALF_128(t569);
    const __m256i t760 = JOIN_256(CLMUL_128(t758, t759, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v756, v757, 0x11));
    const __m256i t761 = JOIN_256(CLMUL_128(t758, t759, 0x11), LOAD_128(parked));
    const __m256i t762 = UNPACK_LOW_256(t760, t761);
    const __m256i t763 = XOR_256(t762, t443);
    STORE_256(r + VEC(18), XOR_256(t475, XOR_256(t662, XOR_256(t763, t697))));
    const __m256i t764 = XOR_256(t634, XOR_256(t763, t489));
    const __m256i t765 = UNPACK_HIGH_256(t760, t761);
    STORE_256(parking, t588);
    const __m128i v766 = LOAD_128(parked + 2);
    STORE_256(parking, t595);
    const __m128i v767 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v766, v767, 0x00));
    const __m128i t768 = LOW_HALF_128(t588), t769 = LOW_HALF_128(t595);
    const __m256i t770 = JOIN_256(CLMUL_128(t768, t769, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v766, v767, 0x11));
    const __m256i t771 = JOIN_256(CLMUL_128(t768, t769, 0x11), LOAD_128(parked));
    const __m256i t772 = XOR_256(t765, UNPACK_LOW_256(t770, t771)), t773 = XOR_256(t762, t772);
    const __m256i t774 = UNPACK_HIGH_256(t770, t771);
    const __m256i t775 = XOR_256(t774, t772), t776 = XOR_256(t774, t460);
    STORE_256(r + VEC(21), XOR_256(t515, XOR_256(t673, XOR_256(t776, t711))));
    const __m256i t777 = XOR_256(t644, XOR_256(t776, t505)), t778 = XOR_256(t562, t588);
    const __m256i t779 = XOR_256(t569, t595);
    STORE_256(parking, t778);
    const __m128i v780 = LOAD_128(parked + 2);
    STORE_256(parking, t779);
    const __m128i v781 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v780, v781, 0x00));
    const __m128i t782 = LOW_HALF_128(t778), t783 = LOW_HALF_128(t779);
    const __m256i t784 = JOIN_256(CLMUL_128(t782, t783, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v780, v781, 0x11));
    const __m256i t785 = JOIN_256(CLMUL_128(t782, t783, 0x11), LOAD_128(parked));
    const __m256i t786 = XOR_256(XOR_256(UNPACK_LOW_256(t784, t785), t773), t472);
    STORE_256(r + VEC(19), XOR_256(t459, XOR_256(t684, XOR_256(t786, t720))));
    const __m256i t787 = XOR_256(t654, XOR_256(t786, t517));
    const __m256i t788 = XOR_256(XOR_256(UNPACK_HIGH_256(t784, t785), t775), t476);
    STORE_256(r + VEC(20), XOR_256(t487, XOR_256(t686, XOR_256(t788, t721))));
    const __m256i t789 = XOR_256(t655, XOR_256(t788, t521));
    /* Sub-product p0123456, of 2 vectors, by K2. */
    STORE_256(parking, t561);
    const __m128i v790 = LOAD_128(parked + 2);
    STORE_256(parking, t568);
    const __m128i v791 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v790, v791, 0x00));
    const __m128i t792 = LOW_HALF_128(t561), t793 = LOW_HALF_128(t568);
    const __m256i t794 = JOIN_256(CLMUL_128(t792, t793, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v790, v791, 0x11));
    const __m256i t795 = JOIN_256(CLMUL_128(t792, t793, 0x11), LOAD_128(parked));
    const __m256i t796 = UNPACK_LOW_256(t794, t795);
    STORE_256(r + VEC(10), XOR_256(t393, XOR_256(t796, t663)));
    const __m256i t797 = XOR_256(t796, t764), t798 = XOR_256(t796, t730);
    const __m256i t799 = UNPACK_HIGH_256(t794, t795);
    STORE_256(parking, t587);
    const __m128i v800 = LOAD_128(parked + 2);
    STORE_256(parking, t594);
    const __m128i v801 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v800, v801, 0x00));
    const __m128i t802 = LOW_HALF_128(t587), t803 = LOW_HALF_128(t594);
    const __m256i t804 = JOIN_256(CLMUL_128(t802, t803, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v800, v801, 0x11));
    const __m256i t805 = JOIN_256(CLMUL_128(t802, t803, 0x11), LOAD_128(parked));
    const __m256i t806 = XOR_256(t799, UNPACK_LOW_256(t804, t805)), t807 = XOR_256(t796, t806);
    const __m256i t808 = UNPACK_HIGH_256(t804, t805);
    const __m256i t809 = XOR_256(t808, t806), t810 = XOR_256(t808, t675);
    const __m256i t811 = XOR_256(t808, t777);
    STORE_256(r + VEC(17), XOR_256(t471, XOR_256(t808, t743)));
    const __m256i t812 = XOR_256(t561, t587), t813 = XOR_256(t568, t594);
    STORE_256(parking, t812);
    const __m128i v814 = LOAD_128(parked + 2);
    STORE_256(parking, t813);
    const __m128i v815 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v814, v815, 0x00));
    const __m128i t816 = LOW_HALF_128(t812), t817 = LOW_HALF_128(t813);
    const __m256i t818 = JOIN_256(CLMUL_128(t816, t817, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v814, v815, 0x11));
    const __m256i t819 = JOIN_256(CLMUL_128(t816, t817, 0x11), LOAD_128(parked));
    const __m256i t820 = XOR_256(UNPACK_LOW_256(t818, t819), t807);
    STORE_256(r + VEC(11), XOR_256(t381, XOR_256(t820, t685)));
    STORE_256(r + VEC(13), XOR_256(t810, XOR_256(t820, t787)));
    STORE_256(r + VEC(15), XOR_256(t811, XOR_256(t820, t753)));
    const __m256i t821 = XOR_256(UNPACK_HIGH_256(t818, t819), t809);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t821, t687), t797));
    STORE_256(r + VEC(14), XOR_256(XOR_256(t821, t789), t798));
    STORE_256(r + VEC(16), XOR_256(t442, XOR_256(t821, t755)));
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

/* r = a * b, of 78 words in each of 4 lanes, by T3P. r is 156 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_78(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(26) }; /* from one limb to the next: 26 vectors */
    /* Evaluate. The limbs have 26, 26, 26 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 26 vectors */
    uint64_t *const a_y1 = r + VEC(26); /* a0 + (a1 << 1) + (a2 << 2): 28 vectors */
    uint64_t *const a_y2 = r + VEC(54); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 28 vectors */
    uint64_t *const b012 = r + VEC(82); /* b0 + b1 + b2: 26 vectors */
    uint64_t *const b_y1 = r + VEC(108); /* b0 + (b1 << 1) + (b2 << 2): 28 vectors */
    uint64_t *const b_y2 = scratch + VEC(30); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 28 vectors */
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
    /* Vectors 26 to 27 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(25)), LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(25)), LOAD_256(b + 2 * limb + VEC(24)));
    STORE_256(a_y1 + VEC(26), t38);
    STORE_256(a_y2 + VEC(26), t38);
    STORE_256(b_y1 + VEC(26), t39);
    STORE_256(b_y2 + VEC(26), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(25)), v41 = LOAD_256(b + 2 * limb + VEC(25));
    STORE_256(a_y1 + VEC(27), v40);
    STORE_256(a_y2 + VEC(27), v40);
    STORE_256(b_y1 + VEC(27), v41);
    STORE_256(b_y2 + VEC(27), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(78); /* a_y1 * b_y1: 56 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_28(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(134); /* a_y2 * b_y2: 56 vectors */
    hqc5_avx2_mul_lanes_28(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(190); /* a0 * b0: 52 vectors */
    hqc5_avx2_mul_lanes_26(p0, a, b, rest);
    uint64_t *const p012 = scratch + VEC(242); /* a012 * b012: 52 vectors */
    hqc5_avx2_mul_lanes_26(p012, a012, b012, rest);
    uint64_t *const p2 = r + VEC(104); /* a2 * b2: 52 vectors */
    hqc5_avx2_mul_lanes_26(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 26)
     *   c1 = u0 + u2 + (low(c2) << 26)
     *   c2 = u2 + u1 + (low(c3) << 26)
     *   c3 = u1 + (low(c4) << 26)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v42 = LOAD_256(p0);
    const __m256i t43 = XOR_256(XOR_256(v42, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v44 = LOAD_256(p_y1 + VEC(1)), v45 = LOAD_256(p0 + VEC(1));
    const __m256i t46 = XOR_256(t43, XOR_256(v44, v45)), t47 = XOR_256(t43, t46);
    const __m256i t48 = XOR_256(v45, XOR_256(XOR_256(v44, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t49 = XOR_256(t46, t48);
    STORE_256(r, v42);
    STORE_256(r + limb, t47);
    STORE_256(r + 2 * limb, t49);
    STORE_256(r + 3 * limb, t48);
    const __m256i v50 = LOAD_256(p0 + VEC(1));
    const __m256i t51 = XOR_256(XOR_256(v50, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v52 = LOAD_256(p_y1 + VEC(2)), v53 = LOAD_256(p0 + VEC(2));
    const __m256i t54 = XOR_256(t46, XOR_256(t51, XOR_256(v52, v53))), t55 = XOR_256(t48, t54);
    const __m256i t56 = XOR_256(t51, t55);
    const __m256i t57 = XOR_256(v53, XOR_256(XOR_256(v52, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t58 = XOR_256(t48, t57), t59 = XOR_256(t55, t58);
    STORE_256(r + VEC(1), v50);
    STORE_256(r + limb + VEC(1), t56);
    STORE_256(r + 2 * limb + VEC(1), t59);
    STORE_256(r + 3 * limb + VEC(1), t58);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v60 = LOAD_256(p0 + VEC(2));
    const __m256i t61 = XOR_256(XOR_256(v60, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v62 = LOAD_256(p_y1 + VEC(3)), v63 = LOAD_256(p0 + VEC(3));
    const __m256i t64 = XOR_256(t54, XOR_256(t61, XOR_256(v62, v63))), t65 = XOR_256(t58, t64);
    const __m256i t66 = XOR_256(t61, t65);
    const __m256i t67 = XOR_256(v63, XOR_256(XOR_256(v62, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t68 = XOR_256(t58, t67), t69 = XOR_256(t65, t68);
    STORE_256(r + VEC(2), v60);
    STORE_256(r + limb + VEC(2), t66);
    STORE_256(r + 2 * limb + VEC(2), t69);
    STORE_256(r + 3 * limb + VEC(2), t68);
    /* Vectors 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v72 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t73 = XOR_256(v72, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t74 = XOR_256(t73, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v75 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v76 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t77 = XOR_256(XOR_256(t74, XOR_256(XOR_256(v75, v76), LOAD_256(p2 + VEC(2 * i)))), q70);
        const __m256i t78 = XOR_256(t77, q71), t79 = XOR_256(t74, t78);
        const __m256i t80 = XOR_256(v75, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v81 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t82 = XOR_256(q71, XOR_256(v76, XOR_256(t80, v81))), t83 = XOR_256(t78, t82);
        STORE_256(r + VEC(2 * i) + VEC(3), v72);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t79);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t83);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t82);
        const __m256i t84 = XOR_256(XOR_256(v76, v81), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v85 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v86 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t87 = XOR_256(t84, XOR_256(XOR_256(v85, v86), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t88 = XOR_256(t77, t87), t89 = XOR_256(t82, t88);
        const __m256i t90 = XOR_256(t84, t89), t91 = XOR_256(v85, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t92 = XOR_256(t82, XOR_256(v86, XOR_256(t91, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t93 = XOR_256(t89, t92);
        STORE_256(r + VEC(2 * i) + VEC(4), v76);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t90);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t93);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t92);
        q70 = t88;
        q71 = t92;
    }
    /* Vector 25 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(25));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(25))), LOAD_256(p2 + VEC(25)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(26)), v97 = LOAD_256(p0 + VEC(26));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(22)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(26))), LOAD_256(p012 + VEC(26)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(25), v94);
    STORE_256(r + limb + VEC(25), t100);
    STORE_256(r + 2 * limb + VEC(25), t103);
    STORE_256(r + 3 * limb + VEC(25), t102);
    /* Vectors 26 to 49 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(26));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(26)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(26)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(27));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(23))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(27)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(27));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(26), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(26), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(26), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(26), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(27)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(28));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(24))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(28)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(28)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(27), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(27), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(27), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(27), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 50 to 51 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(50));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(24)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(50))), LOAD_256(p2 + VEC(50)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(51)), v137 = LOAD_256(p0 + VEC(51));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(47)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(24)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(51))), LOAD_256(p012 + VEC(51)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(24)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(24)));
    STORE_256(r + VEC(50), t134);
    STORE_256(r + limb + VEC(50), t140);
    STORE_256(r + 2 * limb + VEC(50), t143);
    STORE_256(r + 3 * limb + VEC(50), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(51));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(25)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(51))), LOAD_256(p2 + VEC(51)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(52));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(48))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(25)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(52))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(25)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(25)));
    STORE_256(r + VEC(51), t146);
    STORE_256(r + limb + VEC(51), t150);
    STORE_256(r + 2 * limb + VEC(51), t152);
    STORE_256(r + 3 * limb + VEC(51), t153);
}

/* Take 4 rows of 156 words out of their lanes. */
KERNEL void hqc5_avx2_from_lanes_156(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(40), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 39; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 452 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 76)
 *   c1 = u0 + u2 + (low(c2) << 76)
 *   c2 = u2 + u1 + (low(c3) << 76)
 *   c3 = u1 + (low(c4) << 76)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_interpolate_t3p_226_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(40), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const __m256i v0 = LOAD_256(rows + 2 * row), v1 = LOAD_256(rows + 3 * row);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(rows + 4 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(rows);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(rows + VEC(1)), v8 = LOAD_256(rows + 2 * row + VEC(1));
    const __m256i t9 = XOR_256(v7, v8), t10 = XOR_256(t4, PICK_PAIRS_256(t6, t9, 0x01));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, PICK_PAIRS_256(t11, t10, 0x01));
    const __m256i t13 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + row))));
    const __m256i t14 = XOR_256(v7, LOAD_256(rows + row + VEC(1)));
    const __m256i t15 = XOR_256(v8, XOR_256(t14, LOAD_256(rows + 3 * row + VEC(1))));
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
        const __m256i v27 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1));
        const __m256i t28 = XOR_256(v27, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(1));
        const __m256i t30 = XOR_256(t28, v29);
        const __m256i v31 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2));
        const __m256i t33 = XOR_256(XOR_256(v31, v32), LOAD_256(rows + 4 * row + VEC(2 * i)));
        const __m256i t34 = XOR_256(t30, PICK_PAIRS_256(q21, t33, 0x01));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q22, t34, 0x01)), q23);
        const __m256i t36 = XOR_256(v31, LOAD_256(rows + row + VEC(2 * i) + VEC(2)));
        const __m256i v37 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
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
        const __m256i v45 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i t46 = XOR_256(t44, v45);
        const __m256i v47 = LOAD_256(rows + VEC(2 * i) + VEC(3));
        const __m256i v48 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(3));
        const __m256i t49 = XOR_256(v29, XOR_256(v47, v48));
        const __m256i t50 = XOR_256(t46, PICK_PAIRS_256(t33, t49, 0x01));
        const __m256i t51 = XOR_256(t35, XOR_256(t50, PICK_PAIRS_256(t34, t50, 0x01)));
        const __m256i t52 = XOR_256(v47, LOAD_256(rows + row + VEC(2 * i) + VEC(3)));
        const __m256i t53 = XOR_256(v48, XOR_256(t52, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3))));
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
    /* Vectors 19 to 36 of c0, c1, c2, c3, c4, in 18 turns. Terms that a later turn needs are carried. */
    __m256i q59 = q21;
    __m256i q60 = q22;
    __m256i q61 = q23;
    __m256i q62 = q24;
    __m256i q63 = q25;
    __m256i q64 = q26;
    for (size_t i = 0; i < 18; i++) {
        const __m256i v65 = LOAD_256(rows + 2 * row + VEC(i) + VEC(19));
        const __m256i t66 = XOR_256(v65, LOAD_256(r + limb + VEC(i)));
        const __m256i t67 = XOR_256(v65, LOAD_256(rows + 3 * row + VEC(i) + VEC(19)));
        const __m256i v68 = LOAD_256(rows + 4 * row + VEC(i) + VEC(19));
        const __m256i t69 = XOR_256(t67, v68);
        const __m256i v70 = LOAD_256(rows + VEC(i) + VEC(20));
        const __m256i v71 = LOAD_256(rows + 2 * row + VEC(i) + VEC(20));
        const __m256i t72 = XOR_256(XOR_256(v70, v71), LOAD_256(rows + 4 * row + VEC(i) + VEC(18)));
        const __m256i t73 = XOR_256(t69, PICK_PAIRS_256(q59, t72, 0x01));
        const __m256i t74 = XOR_256(XOR_256(t73, PICK_PAIRS_256(q60, t73, 0x01)), q61);
        const __m256i t75 = XOR_256(v70, LOAD_256(rows + row + VEC(i) + VEC(20)));
        const __m256i t76 = XOR_256(v71, XOR_256(t75, LOAD_256(rows + 3 * row + VEC(i) + VEC(20))));
        const __m256i t77 = PICK_PAIRS_256(q63, t76, 0x01);
        const __m256i t78 = XOR_256(q62, XOR_256(t77, PICK_PAIRS_256(PICK_PAIRS_256(q64, q63, 0x01), t77, 0x01)));
        const __m256i t79 = XOR_256(t74, PICK_PAIRS_256(q62, t78, 0x01));
        const __m256i t80 = XOR_256(XOR_256(t69, t79), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t81 = XOR_256(XOR_256(t78, t79), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t82 = XOR_256(t78, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(19), t66);
        STORE_256(r + limb + VEC(i) + VEC(19), t80);
        STORE_256(r + 2 * limb + VEC(i) + VEC(19), t81);
        STORE_256(r + 3 * limb + VEC(i) + VEC(19), t82);
        STORE_256(r + 4 * limb + VEC(i) + VEC(19), v68);
        q59 = t72;
        q60 = t73;
        q61 = t74;
        q62 = t78;
        q64 = q63;
        q63 = t76;
    }
    /* Vector 37 of c0, c1, c2, c3. */
    const __m256i v83 = LOAD_256(rows + 2 * row + VEC(37));
    const __m256i t84 = XOR_256(v83, LOAD_256(r + limb + VEC(18)));
    const __m256i t85 = XOR_256(v83, LOAD_256(rows + 3 * row + VEC(37)));
    const __m256i t86 = XOR_256(t85, LOAD_256(rows + 4 * row + VEC(37)));
    const __m256i v87 = LOAD_256(rows + VEC(38)), v88 = LOAD_256(rows + 2 * row + VEC(38));
    const __m256i t89 = PICK_PAIRS_256(q59, XOR_256(XOR_256(v87, v88), LOAD_256(rows + 4 * row + VEC(36))), 0x01);
    const __m256i t90 = XOR_256(t86, t89);
    const __m256i t91 = XOR_256(q61, XOR_256(t90, PICK_PAIRS_256(q60, t90, 0x01)));
    const __m256i t92 = XOR_256(v87, LOAD_256(rows + row + VEC(38)));
    const __m256i t93 = PICK_PAIRS_256(q63, XOR_256(v88, XOR_256(t92, LOAD_256(rows + 3 * row + VEC(38)))), 0x01);
    const __m256i t94 = XOR_256(q62, XOR_256(t93, PICK_PAIRS_256(PICK_PAIRS_256(q64, q63, 0x01), t93, 0x01)));
    const __m256i t95 = XOR_256(t91, PICK_PAIRS_256(q62, t94, 0x01));
    const __m256i t96 = XOR_256(XOR_256(t86, t95), LOAD_256(r + 2 * limb + VEC(18)));
    const __m256i t97 = XOR_256(XOR_256(t94, t95), LOAD_256(r + 3 * limb + VEC(18)));
    const __m256i t98 = XOR_256(t94, LOAD_256(r + 4 * limb + VEC(18)));
    STORE_256(r + VEC(37), t84);
    STORE_256(r + limb + VEC(37), t96);
    STORE_256(r + 2 * limb + VEC(37), t97);
    STORE_256(r + 3 * limb + VEC(37), t98);
}

/* r = a * b, of 226 words, by lanes(T3P@128 rest). r is 452 words long. */
KERNEL void hqc5_avx2_mul_words_226(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(200); /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_avx2_evaluate_t3p_226_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_78(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(300); /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_avx2_evaluate_t3p_226_by2(b_rows1, b);
    hqc5_avx2_to_lanes_78(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_8(batches + 8 * row1 + VEC(37));
    uint64_t *const rest = scratch + VEC(400); /* scratch for a callee */
    hqc5_avx2_mul_words_74(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(200); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(360); /* scratch for a callee */
    hqc5_avx2_mul_lanes_78(in_lanes, batches, batches + operand, rest_2);
    hqc5_avx2_from_lanes_156(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_226_by2(r, batches);
}

/* Zero 18 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_clear_18(uint64_t *rows) {
    /* Vectors 0 to 4 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_256(rows + VEC(3), ZERO_256());
    STORE_128(rows + VEC(4), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way at the papers' points: 223 words to 5 rows of 78, padded with zeros.
 * The limbs of x have 76, 76, 71 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_evaluate_t3p_223_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(20), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = PICK_PAIRS_256(ZERO_256(), v1, 0x01);
    const __m256i t3 = XOR_256(v0, t2), t4 = XOR_256(v0, v1);
    const __m256i v5 = LOAD_256(x + 2 * limb);
    const __m256i t6 = XOR_256(t4, v5), t7 = XOR_256(t2, t6);
    STORE_256(rows, t3);
    STORE_256(rows + row, t7);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, t6);
    STORE_256(rows + 4 * row, v5);
    /* Vectors 1 to 16 of row0, row1, row2, row3, row4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v8 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t9 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 2), LOAD_256(x + 2 * limb + VEC(4 * i)));
        const __m256i t10 = XOR_256(v8, t9), t11 = XOR_256(v8, LOAD_256(x + limb + VEC(4 * i) + VEC(1)));
        const __m256i v12 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t13 = XOR_256(t11, v12), t14 = XOR_256(t9, t13);
        STORE_256(rows + VEC(4 * i) + VEC(1), t10);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v8);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t13);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v12);
        const __m256i v15 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t16 = XOR_256(v12, LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t17 = XOR_256(v15, t16), t18 = XOR_256(v15, LOAD_256(x + limb + VEC(4 * i) + VEC(2)));
        const __m256i v19 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(t16, t20);
        STORE_256(rows + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v15);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t20);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v19);
        const __m256i v22 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t23 = XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t24 = XOR_256(v22, t23), t25 = XOR_256(v22, LOAD_256(x + limb + VEC(4 * i) + VEC(3)));
        const __m256i v26 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t27 = XOR_256(t25, v26), t28 = XOR_256(t23, t27);
        STORE_256(rows + VEC(4 * i) + VEC(3), t24);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t28);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v22);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t27);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v26);
        const __m256i v29 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t30 = XOR_256(v26, LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t31 = XOR_256(v29, t30), t32 = XOR_256(v29, LOAD_256(x + limb + VEC(4 * i) + VEC(4)));
        const __m256i v33 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t34 = XOR_256(t32, v33), t35 = XOR_256(t30, t34);
        STORE_256(rows + VEC(4 * i) + VEC(4), t31);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t35);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v29);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t34);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v33);
    }
    /* Vectors 17 to 19 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(17));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(16) + 2), LOAD_256(x + 2 * limb + VEC(16)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(17)));
    const __m256i t40 = JOIN_256(LOAD_128(x + 2 * limb + VEC(17)), LOAD_MASKED_128(x + 2 * limb + VEC(17) + 2, 2));
    const __m256i t41 = XOR_256(t39, t40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(17), t38);
    STORE_256(rows + row + VEC(17), t42);
    STORE_256(rows + 2 * row + VEC(17), v36);
    STORE_256(rows + 3 * row + VEC(17), t41);
    STORE_256(rows + 4 * row + VEC(17), t40);
    const __m256i v43 = LOAD_256(x + VEC(18)), v44 = LOAD_256(x + limb + VEC(17) + 2);
    const __m256i t45 = JOIN_256(LOAD_128(x + 2 * limb + VEC(17)), LOAD_MASKED_128(x + 2 * limb + VEC(17) + 2, 2));
    const __m256i t46 = XOR_256(v44, t45), t47 = XOR_256(v43, t46);
    const __m256i t48 = XOR_256(v43, LOAD_256(x + limb + VEC(18))), t49 = XOR_256(t46, t48);
    STORE_256(rows + VEC(18), t47);
    STORE_256(rows + row + VEC(18), t49);
    STORE_256(rows + 2 * row + VEC(18), v43);
    STORE_256(rows + 3 * row + VEC(18), t48);
    STORE_256(rows + 4 * row + VEC(18), ZERO_256());
    const __m256i t50 = WIDEN_256(LOAD_128(x + limb + VEC(18) + 2));
    STORE_256(rows + VEC(19), t50);
    STORE_256(rows + row + VEC(19), t50);
    const __m256i t51 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(19), t51);
    STORE_256(rows + 3 * row + VEC(19), t51);
    STORE_256(rows + 4 * row + VEC(19), t51);
}

/* Zero 14 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_clear_14(uint64_t *rows) {
    /* Vectors 0 to 3 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
    STORE_128(rows + VEC(3), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way at the papers' points: 71 words to 5 rows of 25, padded with zeros.
 * The limbs of x have 24, 24, 23 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_evaluate_t3p_71(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(6), /* from one limb to the next: 24 words */
        row = VEC(7), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = STRADDLE_256(PICK_PAIRS_256(t2, v1, 0x01), v1);
    const __m256i v4 = LOAD_256(x + 2 * limb);
    const __m256i t5 = XOR_256(t3, PICK_PAIRS_256(t2, v4, 0x01)), t6 = XOR_256(v0, t5);
    const __m256i t7 = XOR_256(v4, XOR_256(v0, v1)), t8 = XOR_256(t5, t7);
    STORE_256(rows, t6);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, t7);
    STORE_256(rows + 4 * row, v4);
    /* Vectors 1 to 4 of row0, row1, row2, row3, row4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v9 = LOAD_256(x + VEC(i) + VEC(1));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(i) + 3), LOAD_256(x + 2 * limb + VEC(i) + 2));
        const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(i) + VEC(1)));
        const __m256i v13 = LOAD_256(x + 2 * limb + VEC(i) + VEC(1));
        const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
        STORE_256(rows + VEC(i) + VEC(1), t11);
        STORE_256(rows + row + VEC(i) + VEC(1), t15);
        STORE_256(rows + 2 * row + VEC(i) + VEC(1), v9);
        STORE_256(rows + 3 * row + VEC(i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(i) + VEC(1), v13);
    }
    /* Vectors 5 to 6 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v16 = LOAD_256(x + VEC(5));
    const __m256i t17 = XOR_256(LOAD_256(x + limb + VEC(4) + 3), LOAD_256(x + 2 * limb + VEC(4) + 2));
    const __m256i t18 = XOR_256(v16, t17), t19 = XOR_256(v16, LOAD_256(x + limb + VEC(5)));
    const __m256i t20 = JOIN_256(LOAD_128(x + 2 * limb + VEC(5)), LOAD_MASKED_128(x + 2 * limb + VEC(5) + 2, 2));
    const __m256i t21 = XOR_256(t19, t20), t22 = XOR_256(t17, t21);
    STORE_256(rows + VEC(5), t18);
    STORE_256(rows + row + VEC(5), t22);
    STORE_256(rows + 2 * row + VEC(5), v16);
    STORE_256(rows + 3 * row + VEC(5), t21);
    STORE_256(rows + 4 * row + VEC(5), t20);
    const __m256i t23 = WIDEN_256(LOAD_MASKED_128(x + limb + VEC(5) + 3, 2));
    const __m256i t24 = XOR_256(t23, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(5) + 2, 2)));
    STORE_256(rows + VEC(6), t24);
    STORE_256(rows + row + VEC(6), t24);
    const __m256i t25 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(6), t25);
    STORE_256(rows + 3 * row + VEC(6), t25);
    STORE_256(rows + 4 * row + VEC(6), t25);
}

/* Put each of 4 rows of 25 words in a lane. */
KERNEL void hqc5_avx2_to_lanes_25(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(7), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 6; i++) {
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
    /* The last square has only 1 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(6)), LOAD_128(source + 2 * row + VEC(6)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(6)), LOAD_128(source + 3 * row + VEC(6)));
    STORE_256(target + 6 * square, UNPACK_LOW_256(t8, t9));
}

/* r = a * b, of 7 words, by K2@256 > K2@128 > K2, in registers. r is 14 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_avx2_mul_words_7(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 4 words, by K2@128. */
    const __m128i v0 = LOAD_128(a), v1 = LOAD_128(b);
    const __m128i m2 = CLMUL_128(v0, v1, 0x00), m3 = CLMUL_128(v0, v1, 0x11);
    const __m128i t4 = UNPACK_LOW_128(v0, v1), t5 = XOR_128(t4, UNPACK_HIGH_128(v0, v1));
    const __m128i t6 = XOR_128(m3, XOR_128(m2, CLMUL_128(t5, t5, 0x10)));
    const __m128i t7 = ZERO_128();
    const __m128i t8 = XOR_128(m2, STRADDLE_128(t7, t6));
    STORE_128(r, t8);
    const __m128i t9 = XOR_128(m3, STRADDLE_128(t6, t7));
    const __m128i v10 = LOAD_128(a + 2), v11 = LOAD_128(b + 2);
    const __m128i m12 = CLMUL_128(v10, v11, 0x00), m13 = CLMUL_128(v10, v11, 0x11);
    const __m128i t14 = UNPACK_LOW_128(v10, v11), t15 = XOR_128(t14, UNPACK_HIGH_128(v10, v11));
    const __m128i t16 = XOR_128(m13, XOR_128(m12, CLMUL_128(t15, t15, 0x10)));
    const __m128i t17 = XOR_128(t9, XOR_128(m12, STRADDLE_128(t7, t16))), t18 = XOR_128(t8, t17);
    const __m128i t19 = XOR_128(m13, STRADDLE_128(t16, t7)), t20 = XOR_128(t19, t17);
    const __m128i t21 = XOR_128(v0, v10), t22 = XOR_128(v1, v11);
    const __m128i m23 = CLMUL_128(t21, t22, 0x00), m24 = CLMUL_128(t21, t22, 0x11);
    const __m128i t25 = UNPACK_LOW_128(t21, t22), t26 = XOR_128(t25, UNPACK_HIGH_128(t21, t22));
    const __m128i t27 = XOR_128(m24, XOR_128(m23, CLMUL_128(t26, t26, 0x10)));
    const __m128i t28 = XOR_128(XOR_128(m23, STRADDLE_128(t7, t27)), t18);
    STORE_128(r + 2, t28);
    const __m128i t29 = XOR_128(XOR_128(m24, STRADDLE_128(t27, t7)), t20);
    /* Sub-product p1, of 3 words, by K2@128. */
    const __m128i v30 = LOAD_128(a + VEC(1)), v31 = LOAD_128(b + VEC(1));
    const __m128i m32 = CLMUL_128(v30, v31, 0x00), m33 = CLMUL_128(v30, v31, 0x11);
    const __m128i t34 = UNPACK_LOW_128(v30, v31), t35 = XOR_128(t34, UNPACK_HIGH_128(v30, v31));
    const __m128i t36 = XOR_128(m33, XOR_128(m32, CLMUL_128(t35, t35, 0x10)));
    const __m128i t37 = XOR_128(m32, STRADDLE_128(t7, t36)), t38 = XOR_128(t29, t37);
    const __m128i t39 = XOR_128(t8, t38), t40 = XOR_128(m33, STRADDLE_128(t36, t7));
    const __m128i v41 = LOAD_MASKED_128(a + VEC(1) + 2, 2), v42 = LOAD_MASKED_128(b + VEC(1) + 2, 2);
    const __m128i t43 = XOR_128(t40, CLMUL_128(v41, v42, 0x00)), t44 = XOR_128(t37, t43);
    const __m128i t45 = XOR_128(v30, v41), t46 = XOR_128(v31, v42);
    const __m128i m47 = CLMUL_128(t45, t46, 0x00), m48 = CLMUL_128(t45, t46, 0x11);
    const __m128i t49 = UNPACK_LOW_128(t45, t46), t50 = XOR_128(t49, UNPACK_HIGH_128(t45, t46));
    const __m128i t51 = XOR_128(m48, XOR_128(m47, CLMUL_128(t50, t50, 0x10)));
    const __m128i t52 = XOR_128(t19, XOR_128(XOR_128(m47, STRADDLE_128(t7, t51)), t44));
    const __m128i t53 = XOR_128(t28, t52), t54 = XOR_128(XOR_128(m48, STRADDLE_128(t51, t7)), t43);
    const __m128i t55 = XOR_128(t54, t38);
    STORE_128(r + VEC(3), t54);
    /* Sub-product p01, of 4 words, by K2@128. */
    const __m128i t56 = XOR_128(v0, v30), t57 = XOR_128(v1, v31);
    const __m128i m58 = CLMUL_128(t56, t57, 0x00), m59 = CLMUL_128(t56, t57, 0x11);
    const __m128i t60 = UNPACK_LOW_128(t56, t57), t61 = XOR_128(t60, UNPACK_HIGH_128(t56, t57));
    const __m128i t62 = XOR_128(m59, XOR_128(m58, CLMUL_128(t61, t61, 0x10)));
    const __m128i t63 = XOR_128(m58, STRADDLE_128(t7, t62));
    STORE_128(r + VEC(1), XOR_128(t63, t39));
    const __m128i t64 = XOR_128(m59, STRADDLE_128(t62, t7)), t65 = XOR_128(v10, v41);
    const __m128i t66 = XOR_128(v11, v42);
    const __m128i m67 = CLMUL_128(t65, t66, 0x00), m68 = CLMUL_128(t65, t66, 0x11);
    const __m128i t69 = UNPACK_LOW_128(t65, t66), t70 = XOR_128(t69, UNPACK_HIGH_128(t65, t66));
    const __m128i t71 = XOR_128(m68, XOR_128(m67, CLMUL_128(t70, t70, 0x10)));
    const __m128i t72 = XOR_128(t64, XOR_128(m67, STRADDLE_128(t7, t71))), t73 = XOR_128(t63, t72);
    const __m128i t74 = XOR_128(m68, STRADDLE_128(t71, t7)), t75 = XOR_128(t74, t72);
    STORE_128(r + VEC(2) + 2, XOR_128(t74, t52));
    const __m128i t76 = XOR_128(t56, t65), t77 = XOR_128(t57, t66);
    const __m128i m78 = CLMUL_128(t76, t77, 0x00), m79 = CLMUL_128(t76, t77, 0x11);
    const __m128i t80 = UNPACK_LOW_128(t76, t77), t81 = XOR_128(t80, UNPACK_HIGH_128(t76, t77));
    const __m128i t82 = XOR_128(m79, XOR_128(m78, CLMUL_128(t81, t81, 0x10)));
    STORE_128(r + VEC(1) + 2, XOR_128(XOR_128(XOR_128(m78, STRADDLE_128(t7, t82)), t73), t53));
    STORE_128(r + VEC(2), XOR_128(XOR_128(XOR_128(m79, STRADDLE_128(t82, t7)), t75), t55));
}

/* r = a * b, of 23 words, by K3@256. r is 46 words long. */
KERNEL void hqc5_avx2_mul_words_23(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 8, 7 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const a02 = r + VEC(2); /* a0 + a2: 8 words */
    uint64_t *const a12 = r + VEC(4); /* a1 + a2: 8 words */
    uint64_t *const b01 = r + VEC(6); /* b0 + b1: 8 words */
    uint64_t *const b02 = r + VEC(8); /* b0 + b2: 8 words */
    uint64_t *const b12 = scratch + VEC(12); /* b1 + b2: 8 words */
    /* Vectors 0 to 1 of a01, a02, a12, b01, b02, b12; zeros stand beyond the ends of a2, b2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(v0, v3), t5 = XOR_256(v1, v3);
    const __m256i v6 = LOAD_256(b), v7 = LOAD_256(b + limb);
    const __m256i t8 = XOR_256(v6, v7);
    const __m256i v9 = LOAD_256(b + 2 * limb);
    const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(v7, v9);
    STORE_256(a01, t2);
    STORE_256(a02, t4);
    STORE_256(a12, t5);
    STORE_256(b01, t8);
    STORE_256(b02, t10);
    STORE_256(b12, t11);
    const __m256i v12 = LOAD_256(a + VEC(1)), v13 = LOAD_256(a + limb + VEC(1));
    const __m256i t14 = XOR_256(v12, v13);
    const __m256i t15 = JOIN_256(LOAD_128(a + 2 * limb + VEC(1)), LOAD_MASKED_128(a + 2 * limb + VEC(1) + 2, 2));
    const __m256i t16 = XOR_256(v12, t15), t17 = XOR_256(v13, t15);
    const __m256i v18 = LOAD_256(b + VEC(1)), v19 = LOAD_256(b + limb + VEC(1));
    const __m256i t20 = XOR_256(v18, v19);
    const __m256i t21 = JOIN_256(LOAD_128(b + 2 * limb + VEC(1)), LOAD_MASKED_128(b + 2 * limb + VEC(1) + 2, 2));
    const __m256i t22 = XOR_256(v18, t21), t23 = XOR_256(v19, t21);
    STORE_256(a01 + VEC(1), t14);
    STORE_256(a02 + VEC(1), t16);
    STORE_256(a12 + VEC(1), t17);
    STORE_256(b01 + VEC(1), t20);
    STORE_256(b02 + VEC(1), t22);
    STORE_256(b12 + VEC(1), t23);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    hqc5_avx2_mul_words_8(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(4); /* a02 * b02: 16 words */
    hqc5_avx2_mul_words_8(p02, a02, b02);
    uint64_t *const p12 = scratch + VEC(8); /* a12 * b12: 16 words */
    hqc5_avx2_mul_words_8(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    hqc5_avx2_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 16 words */
    hqc5_avx2_mul_words_8(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(8); /* a2 * b2: 14 words */
    hqc5_avx2_mul_words_7(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Vectors 0 to 1 of r1, r2, r3, r4; zeros stand beyond the ends of p2.1. */
    const __m256i t24 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i v25 = LOAD_256(p0);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(p01));
    const __m256i t27 = XOR_256(LOAD_256(p1 + limb), LOAD_256(p2));
    const __m256i t28 = XOR_256(XOR_256(v25, XOR_256(t24, t27)), LOAD_256(p01 + limb));
    const __m256i t29 = XOR_256(t28, LOAD_256(p02)), t30 = XOR_256(t27, LOAD_256(p2 + limb));
    const __m256i t31 = XOR_256(XOR_256(XOR_256(t24, t30), LOAD_256(p02 + limb)), LOAD_256(p12));
    const __m256i t32 = XOR_256(t30, LOAD_256(p12 + limb));
    STORE_256(r + limb, t26);
    STORE_256(r + 2 * limb, t29);
    STORE_256(r + 3 * limb, t31);
    STORE_256(r + 4 * limb, t32);
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i v34 = LOAD_256(p0 + VEC(1));
    const __m256i t35 = XOR_256(XOR_256(t33, v34), LOAD_256(p01 + VEC(1)));
    const __m256i t36 = XOR_256(LOAD_256(p1 + limb + VEC(1)), LOAD_256(p2 + VEC(1)));
    const __m256i t37 = XOR_256(XOR_256(v34, XOR_256(t33, t36)), LOAD_256(p01 + limb + VEC(1)));
    const __m256i t38 = XOR_256(t37, LOAD_256(p02 + VEC(1)));
    const __m256i t39 = XOR_256(t36, WIDEN_256(LOAD_128(p2 + limb + VEC(1))));
    const __m256i t40 = XOR_256(XOR_256(t33, t39), LOAD_256(p02 + limb + VEC(1)));
    const __m256i t41 = XOR_256(t40, LOAD_256(p12 + VEC(1)));
    const __m256i t42 = XOR_256(t39, LOAD_256(p12 + limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t35);
    STORE_256(r + 2 * limb + VEC(1), t38);
    STORE_256(r + 3 * limb + VEC(1), t41);
    STORE_256(r + 4 * limb + VEC(1), t42);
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

/* r = a * b, of 25 words in each of 4 lanes, by T3P. r is 50 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_25(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 9, 7 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 9 vectors */
    uint64_t *const a_y1 = r + VEC(9); /* a0 + (a1 << 1) + (a2 << 2): 10 vectors */
    uint64_t *const a_y2 = r + VEC(19); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 10 vectors */
    uint64_t *const b012 = r + VEC(29); /* b0 + b1 + b2: 9 vectors */
    uint64_t *const b_y1 = r + VEC(38); /* b0 + (b1 << 1) + (b2 << 2): 10 vectors */
    uint64_t *const b_y2 = scratch + VEC(40); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 10 vectors */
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
    /* Vectors 2 to 6 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v14 = LOAD_256(a + VEC(i) + VEC(2));
        const __m256i t15 = XOR_256(v14, LOAD_256(a + limb + VEC(i) + VEC(2)));
        const __m256i t16 = XOR_256(t15, LOAD_256(a + 2 * limb + VEC(i) + VEC(2)));
        const __m256i t17 = XOR_256(LOAD_256(a + limb + VEC(i) + VEC(1)), LOAD_256(a + 2 * limb + VEC(i)));
        const __m256i t18 = XOR_256(v14, t17), t19 = XOR_256(t16, t17);
        const __m256i v20 = LOAD_256(b + VEC(i) + VEC(2));
        const __m256i t21 = XOR_256(v20, LOAD_256(b + limb + VEC(i) + VEC(2)));
        const __m256i t22 = XOR_256(t21, LOAD_256(b + 2 * limb + VEC(i) + VEC(2)));
        const __m256i t23 = XOR_256(LOAD_256(b + limb + VEC(i) + VEC(1)), LOAD_256(b + 2 * limb + VEC(i)));
        const __m256i t24 = XOR_256(v20, t23), t25 = XOR_256(t22, t23);
        STORE_256(a012 + VEC(i) + VEC(2), t16);
        STORE_256(a_y1 + VEC(i) + VEC(2), t18);
        STORE_256(a_y2 + VEC(i) + VEC(2), t19);
        STORE_256(b012 + VEC(i) + VEC(2), t22);
        STORE_256(b_y1 + VEC(i) + VEC(2), t24);
        STORE_256(b_y2 + VEC(i) + VEC(2), t25);
    }
    /* Vectors 7 to 8 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v26 = LOAD_256(a + VEC(7));
    const __m256i t27 = XOR_256(v26, LOAD_256(a + limb + VEC(7)));
    const __m256i t28 = XOR_256(LOAD_256(a + limb + VEC(6)), LOAD_256(a + 2 * limb + VEC(5)));
    const __m256i t29 = XOR_256(v26, t28), t30 = XOR_256(t27, t28);
    const __m256i v31 = LOAD_256(b + VEC(7));
    const __m256i t32 = XOR_256(v31, LOAD_256(b + limb + VEC(7)));
    const __m256i t33 = XOR_256(LOAD_256(b + limb + VEC(6)), LOAD_256(b + 2 * limb + VEC(5)));
    const __m256i t34 = XOR_256(v31, t33), t35 = XOR_256(t32, t33);
    STORE_256(a012 + VEC(7), t27);
    STORE_256(a_y1 + VEC(7), t29);
    STORE_256(a_y2 + VEC(7), t30);
    STORE_256(b012 + VEC(7), t32);
    STORE_256(b_y1 + VEC(7), t34);
    STORE_256(b_y2 + VEC(7), t35);
    const __m256i v36 = LOAD_256(a + VEC(8));
    const __m256i t37 = XOR_256(v36, LOAD_256(a + limb + VEC(8)));
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(7)), LOAD_256(a + 2 * limb + VEC(6)));
    const __m256i t39 = XOR_256(v36, t38), t40 = XOR_256(t37, t38);
    const __m256i v41 = LOAD_256(b + VEC(8));
    const __m256i t42 = XOR_256(v41, LOAD_256(b + limb + VEC(8)));
    const __m256i t43 = XOR_256(LOAD_256(b + limb + VEC(7)), LOAD_256(b + 2 * limb + VEC(6)));
    const __m256i t44 = XOR_256(v41, t43), t45 = XOR_256(t42, t43);
    STORE_256(a012 + VEC(8), t37);
    STORE_256(a_y1 + VEC(8), t39);
    STORE_256(a_y2 + VEC(8), t40);
    STORE_256(b012 + VEC(8), t42);
    STORE_256(b_y1 + VEC(8), t44);
    STORE_256(b_y2 + VEC(8), t45);
    /* Vector 9 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v46 = LOAD_256(a + limb + VEC(8)), v47 = LOAD_256(b + limb + VEC(8));
    STORE_256(a_y1 + VEC(9), v46);
    STORE_256(a_y2 + VEC(9), v46);
    STORE_256(b_y1 + VEC(9), v47);
    STORE_256(b_y2 + VEC(9), v47);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 20 vectors */
    uint64_t *const rest = scratch + VEC(20); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(20); /* a_y2 * b_y2: 20 vectors */
    uint64_t *const rest_2 = scratch + VEC(50); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(40); /* a0 * b0: 18 vectors */
    uint64_t *const rest_3 = scratch + VEC(58); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(58); /* a012 * b012: 18 vectors */
    uint64_t *const rest_4 = scratch + VEC(76); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(36); /* a2 * b2: 14 vectors */
    hqc5_avx2_mul_lanes_7(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 9)
     *   c1 = u0 + u2 + (low(c2) << 9)
     *   c2 = u2 + u1 + (low(c3) << 9)
     *   c3 = u1 + (low(c4) << 9)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v48 = LOAD_256(p0);
    const __m256i t49 = XOR_256(XOR_256(v48, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v50 = LOAD_256(p_y1 + VEC(1)), v51 = LOAD_256(p0 + VEC(1));
    const __m256i t52 = XOR_256(t49, XOR_256(v50, v51)), t53 = XOR_256(t49, t52);
    const __m256i t54 = XOR_256(v51, XOR_256(XOR_256(v50, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t55 = XOR_256(t52, t54);
    STORE_256(r, v48);
    STORE_256(r + limb, t53);
    STORE_256(r + 2 * limb, t55);
    STORE_256(r + 3 * limb, t54);
    const __m256i v56 = LOAD_256(p0 + VEC(1));
    const __m256i t57 = XOR_256(XOR_256(v56, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v58 = LOAD_256(p_y1 + VEC(2)), v59 = LOAD_256(p0 + VEC(2));
    const __m256i t60 = XOR_256(t52, XOR_256(t57, XOR_256(v58, v59))), t61 = XOR_256(t54, t60);
    const __m256i t62 = XOR_256(t57, t61);
    const __m256i t63 = XOR_256(v59, XOR_256(XOR_256(v58, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t64 = XOR_256(t54, t63), t65 = XOR_256(t61, t64);
    STORE_256(r + VEC(1), v56);
    STORE_256(r + limb + VEC(1), t62);
    STORE_256(r + 2 * limb + VEC(1), t65);
    STORE_256(r + 3 * limb + VEC(1), t64);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v66 = LOAD_256(p0 + VEC(2));
    const __m256i t67 = XOR_256(XOR_256(v66, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v68 = LOAD_256(p_y1 + VEC(3)), v69 = LOAD_256(p0 + VEC(3));
    const __m256i t70 = XOR_256(t60, XOR_256(t67, XOR_256(v68, v69))), t71 = XOR_256(t64, t70);
    const __m256i t72 = XOR_256(t67, t71);
    const __m256i t73 = XOR_256(v69, XOR_256(XOR_256(v68, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t74 = XOR_256(t64, t73), t75 = XOR_256(t71, t74);
    STORE_256(r + VEC(2), v66);
    STORE_256(r + limb + VEC(2), t72);
    STORE_256(r + 2 * limb + VEC(2), t75);
    STORE_256(r + 3 * limb + VEC(2), t74);
    /* Vectors 3 to 8 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q76 = t70;
    __m256i q77 = t74;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v78 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t79 = XOR_256(v78, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t80 = XOR_256(t79, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v81 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v82 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t83 = XOR_256(XOR_256(t80, XOR_256(XOR_256(v81, v82), LOAD_256(p2 + VEC(2 * i)))), q76);
        const __m256i t84 = XOR_256(t83, q77), t85 = XOR_256(t80, t84);
        const __m256i t86 = XOR_256(v81, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v87 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t88 = XOR_256(q77, XOR_256(v82, XOR_256(t86, v87))), t89 = XOR_256(t84, t88);
        STORE_256(r + VEC(2 * i) + VEC(3), v78);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t85);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t89);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t88);
        const __m256i t90 = XOR_256(XOR_256(v82, v87), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v91 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v92 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t93 = XOR_256(t90, XOR_256(XOR_256(v91, v92), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t94 = XOR_256(t83, t93), t95 = XOR_256(t88, t94);
        const __m256i t96 = XOR_256(t90, t95), t97 = XOR_256(v91, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t98 = XOR_256(t88, XOR_256(v92, XOR_256(t97, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t99 = XOR_256(t95, t98);
        STORE_256(r + VEC(2 * i) + VEC(4), v82);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t96);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t99);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t98);
        q76 = t94;
        q77 = t98;
    }
    /* Vectors 9 to 13 of c0, c1, c2, c3, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q100 = q76;
    __m256i q101 = q77;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v102 = LOAD_256(p0 + VEC(i) + VEC(9));
        const __m256i t103 = XOR_256(v102, LOAD_256(r + limb + VEC(i)));
        const __m256i t104 = XOR_256(v102, LOAD_256(p012 + VEC(i) + VEC(9)));
        const __m256i t105 = XOR_256(t104, LOAD_256(p2 + VEC(i) + VEC(9)));
        const __m256i v106 = LOAD_256(p_y1 + VEC(i) + VEC(10)), v107 = LOAD_256(p0 + VEC(i) + VEC(10));
        const __m256i t108 = XOR_256(t105, XOR_256(XOR_256(v106, v107), LOAD_256(p2 + VEC(i) + VEC(6))));
        const __m256i t109 = XOR_256(t108, q100), t110 = XOR_256(t109, q101);
        const __m256i t111 = XOR_256(XOR_256(t105, t110), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t112 = XOR_256(v106, LOAD_256(p_y2 + VEC(i) + VEC(10)));
        const __m256i t113 = XOR_256(q101, XOR_256(v107, XOR_256(t112, LOAD_256(p012 + VEC(i) + VEC(10)))));
        const __m256i t114 = XOR_256(XOR_256(t110, t113), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t115 = XOR_256(t113, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(9), t103);
        STORE_256(r + limb + VEC(i) + VEC(9), t111);
        STORE_256(r + 2 * limb + VEC(i) + VEC(9), t114);
        STORE_256(r + 3 * limb + VEC(i) + VEC(9), t115);
        q100 = t109;
        q101 = t113;
    }
    /* Vectors 14 to 16 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q116 = q100;
    __m256i q117 = q101;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v118 = LOAD_256(p0 + VEC(i) + VEC(14));
        const __m256i t119 = XOR_256(v118, LOAD_256(r + limb + VEC(i) + VEC(5)));
        const __m256i t120 = XOR_256(v118, LOAD_256(p012 + VEC(i) + VEC(14)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(i) + VEC(15)), v122 = LOAD_256(p0 + VEC(i) + VEC(15));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(i) + VEC(11))));
        const __m256i t124 = XOR_256(t123, q116), t125 = XOR_256(t124, q117);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(i) + VEC(5)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(i) + VEC(15)));
        const __m256i t128 = XOR_256(q117, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(i) + VEC(15)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(i) + VEC(5)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(i) + VEC(5)));
        STORE_256(r + VEC(i) + VEC(14), t119);
        STORE_256(r + limb + VEC(i) + VEC(14), t126);
        STORE_256(r + 2 * limb + VEC(i) + VEC(14), t129);
        STORE_256(r + 3 * limb + VEC(i) + VEC(14), t130);
        q116 = t124;
        q117 = t128;
    }
    /* Vector 17 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(17));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(8)));
    const __m256i t133 = XOR_256(v131, LOAD_256(p012 + VEC(17)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(18));
    const __m256i t135 = XOR_256(q117, XOR_256(q116, XOR_256(t133, v134)));
    const __m256i t136 = XOR_256(XOR_256(t133, t135), LOAD_256(r + 2 * limb + VEC(8)));
    const __m256i t137 = XOR_256(q117, XOR_256(v134, LOAD_256(p_y2 + VEC(18))));
    const __m256i t138 = XOR_256(XOR_256(t135, t137), LOAD_256(r + 3 * limb + VEC(8)));
    const __m256i t139 = XOR_256(t137, LOAD_256(r + 4 * limb + VEC(8)));
    STORE_256(r + VEC(17), t132);
    STORE_256(r + limb + VEC(17), t136);
    STORE_256(r + 2 * limb + VEC(17), t138);
    STORE_256(r + 3 * limb + VEC(17), t139);
}

/* Take 4 rows of 50 words out of their lanes. */
KERNEL void hqc5_avx2_from_lanes_50(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(14), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 12; i++) {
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
    /* The last square has only 2 of its 4 columns. */
    const __m256i t8 = WIDEN_256(LOAD_128(source + 12 * square));
    const __m256i t9 = WIDEN_256(LOAD_128(source + 12 * square + VEC(1)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = WIDEN_256(LOAD_128(source + 12 * square + 2));
    const __m256i t13 = WIDEN_256(LOAD_128(source + 12 * square + VEC(1) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    const __m256i t15 = UNPACK_HIGH_256(t12, t13);
    STORE_256(target + VEC(12), t10);
    STORE_256(target + row + VEC(12), t11);
    STORE_256(target + 2 * row + VEC(12), t14);
    STORE_256(target + 3 * row + VEC(12), t15);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 142 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 24)
 *   c1 = u0 + u2 + (low(c2) << 24)
 *   c2 = u2 + u1 + (low(c3) << 24)
 *   c3 = u1 + (low(c4) << 24)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_interpolate_t3p_71(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(6), /* from one limb to the next: 24 words */
        row = VEC(14), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const __m256i v0 = LOAD_256(rows + 2 * row), v1 = LOAD_256(rows + 3 * row);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(rows + 4 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(rows);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(rows + VEC(1)), v8 = LOAD_256(rows + 2 * row + VEC(1));
    const __m256i t9 = XOR_256(v3, XOR_256(v7, v8));
    const __m256i t10 = XOR_256(t4, STRADDLE_256(t6, PICK_PAIRS_256(t6, t9, 0x01)));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, STRADDLE_256(PICK_PAIRS_256(t11, t10, 0x01), t10));
    const __m256i t13 = XOR_256(t12, PICK_PAIRS_256(t11, t12, 0x01));
    const __m256i t14 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + row))));
    const __m256i t15 = XOR_256(v7, LOAD_256(rows + row + VEC(1)));
    const __m256i t16 = XOR_256(v8, XOR_256(t15, LOAD_256(rows + 3 * row + VEC(1))));
    const __m256i t17 = STRADDLE_256(t14, PICK_PAIRS_256(t14, t16, 0x01));
    const __m256i t18 = PICK_PAIRS_256(STRADDLE_256(t11, PICK_PAIRS_256(t11, t14, 0x01)), t17, 0x01);
    const __m256i t19 = XOR_256(t17, STRADDLE_256(t18, t17));
    const __m256i t20 = XOR_256(t19, PICK_PAIRS_256(t11, t19, 0x01));
    const __m256i t21 = XOR_256(t13, STRADDLE_256(PICK_PAIRS_256(t11, t20, 0x01), t20));
    const __m256i t22 = XOR_256(t4, t21), t23 = XOR_256(t20, t21);
    STORE_256(r, v0);
    STORE_256(r + limb, t22);
    STORE_256(r + 2 * limb, t23);
    STORE_256(r + 3 * limb, t20);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 5 of c0, c1, c2, c3, c4, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v32 = LOAD_256(rows + 2 * row + VEC(i) + VEC(1));
        const __m256i t33 = XOR_256(v32, LOAD_256(rows + 3 * row + VEC(i) + VEC(1)));
        const __m256i v34 = LOAD_256(rows + 4 * row + VEC(i) + VEC(1));
        const __m256i t35 = XOR_256(t33, v34);
        const __m256i v36 = LOAD_256(rows + VEC(i) + VEC(2));
        const __m256i v37 = LOAD_256(rows + 2 * row + VEC(i) + VEC(2));
        const __m256i t38 = XOR_256(v34, XOR_256(v36, v37));
        const __m256i t39 = XOR_256(t35, STRADDLE_256(q24, PICK_PAIRS_256(q24, t38, 0x01)));
        const __m256i t40 = XOR_256(t39, STRADDLE_256(PICK_PAIRS_256(q25, t39, 0x01), t39));
        const __m256i t41 = XOR_256(XOR_256(t40, PICK_PAIRS_256(q26, t40, 0x01)), q27);
        const __m256i t42 = XOR_256(v36, LOAD_256(rows + row + VEC(i) + VEC(2)));
        const __m256i t43 = XOR_256(v37, XOR_256(t42, LOAD_256(rows + 3 * row + VEC(i) + VEC(2))));
        const __m256i t44 = STRADDLE_256(q29, PICK_PAIRS_256(q29, t43, 0x01));
        const __m256i t45 = PICK_PAIRS_256(STRADDLE_256(q30, PICK_PAIRS_256(q30, q29, 0x01)), t44, 0x01);
        const __m256i t46 = XOR_256(t44, STRADDLE_256(t45, t44));
        const __m256i t47 = XOR_256(q28, XOR_256(t46, PICK_PAIRS_256(q31, t46, 0x01)));
        const __m256i t48 = XOR_256(t41, STRADDLE_256(PICK_PAIRS_256(q28, t47, 0x01), t47));
        const __m256i t49 = XOR_256(t35, t48), t50 = XOR_256(t47, t48);
        STORE_256(r + VEC(i) + VEC(1), v32);
        STORE_256(r + limb + VEC(i) + VEC(1), t49);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t50);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), t47);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), v34);
        q24 = t38;
        q25 = t39;
        q26 = t40;
        q27 = t41;
        q28 = t47;
        q30 = q29;
        q29 = t43;
        q31 = t46;
    }
    /* Vectors 6 to 10 of c0, c1, c2, c3, c4, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q51 = q24;
    __m256i q52 = q25;
    __m256i q53 = q26;
    __m256i q54 = q27;
    __m256i q55 = q28;
    __m256i q56 = q29;
    __m256i q57 = q30;
    __m256i q58 = q31;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v59 = LOAD_256(rows + 2 * row + VEC(i) + VEC(6));
        const __m256i t60 = XOR_256(v59, LOAD_256(r + limb + VEC(i)));
        const __m256i t61 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(i) + VEC(6)));
        const __m256i v62 = LOAD_256(rows + 4 * row + VEC(i) + VEC(6));
        const __m256i t63 = XOR_256(t61, v62);
        const __m256i v64 = LOAD_256(rows + VEC(i) + VEC(7));
        const __m256i v65 = LOAD_256(rows + 2 * row + VEC(i) + VEC(7));
        const __m256i t66 = XOR_256(v62, XOR_256(v64, v65));
        const __m256i t67 = XOR_256(t63, STRADDLE_256(q51, PICK_PAIRS_256(q51, t66, 0x01)));
        const __m256i t68 = XOR_256(t67, STRADDLE_256(PICK_PAIRS_256(q52, t67, 0x01), t67));
        const __m256i t69 = XOR_256(XOR_256(t68, PICK_PAIRS_256(q53, t68, 0x01)), q54);
        const __m256i t70 = XOR_256(v64, LOAD_256(rows + row + VEC(i) + VEC(7)));
        const __m256i t71 = XOR_256(v65, XOR_256(t70, LOAD_256(rows + 3 * row + VEC(i) + VEC(7))));
        const __m256i t72 = STRADDLE_256(q56, PICK_PAIRS_256(q56, t71, 0x01));
        const __m256i t73 = PICK_PAIRS_256(STRADDLE_256(q57, PICK_PAIRS_256(q57, q56, 0x01)), t72, 0x01);
        const __m256i t74 = XOR_256(t72, STRADDLE_256(t73, t72));
        const __m256i t75 = XOR_256(q55, XOR_256(t74, PICK_PAIRS_256(q58, t74, 0x01)));
        const __m256i t76 = XOR_256(t69, STRADDLE_256(PICK_PAIRS_256(q55, t75, 0x01), t75));
        const __m256i t77 = XOR_256(XOR_256(t63, t76), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t78 = XOR_256(XOR_256(t75, t76), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t79 = XOR_256(t75, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(6), t60);
        STORE_256(r + limb + VEC(i) + VEC(6), t77);
        STORE_256(r + 2 * limb + VEC(i) + VEC(6), t78);
        STORE_256(r + 3 * limb + VEC(i) + VEC(6), t79);
        STORE_256(r + 4 * limb + VEC(i) + VEC(6), v62);
        q51 = t66;
        q52 = t67;
        q53 = t68;
        q54 = t69;
        q55 = t75;
        q57 = q56;
        q56 = t71;
        q58 = t74;
    }
    /* Vector 11 of c0, c1, c2, c3, c4; only a part is left of c4; zeros stand beyond the ends of row0,
     * row1, row2, row3. */
    const __m256i v80 = LOAD_256(rows + 2 * row + VEC(11));
    const __m256i t81 = XOR_256(v80, LOAD_256(r + limb + VEC(5)));
    const __m256i t82 = XOR_256(v80, LOAD_256(rows + 3 * row + VEC(11)));
    const __m256i v83 = LOAD_256(rows + 4 * row + VEC(11));
    const __m256i t84 = XOR_256(t82, v83);
    const __m256i t85 = WIDEN_256(LOAD_128(rows + VEC(12)));
    const __m256i t86 = WIDEN_256(LOAD_128(rows + 2 * row + VEC(12)));
    const __m256i t87 = STRADDLE_256(q51, PICK_PAIRS_256(q51, XOR_256(v83, XOR_256(t85, t86)), 0x01));
    const __m256i t88 = XOR_256(t84, t87);
    const __m256i t89 = XOR_256(t88, STRADDLE_256(PICK_PAIRS_256(q52, t88, 0x01), t88));
    const __m256i t90 = XOR_256(q54, XOR_256(t89, PICK_PAIRS_256(q53, t89, 0x01)));
    const __m256i t91 = XOR_256(t85, WIDEN_256(LOAD_128(rows + row + VEC(12))));
    const __m256i t92 = XOR_256(t86, XOR_256(t91, WIDEN_256(LOAD_128(rows + 3 * row + VEC(12)))));
    const __m256i t93 = STRADDLE_256(q56, PICK_PAIRS_256(q56, t92, 0x01));
    const __m256i t94 = PICK_PAIRS_256(STRADDLE_256(q57, PICK_PAIRS_256(q57, q56, 0x01)), t93, 0x01);
    const __m256i t95 = XOR_256(t93, STRADDLE_256(t94, t93));
    const __m256i t96 = XOR_256(q55, XOR_256(t95, PICK_PAIRS_256(q58, t95, 0x01)));
    const __m256i t97 = XOR_256(t90, STRADDLE_256(PICK_PAIRS_256(q55, t96, 0x01), t96));
    const __m256i t98 = XOR_256(XOR_256(t84, t97), LOAD_256(r + 2 * limb + VEC(5)));
    const __m256i t99 = XOR_256(XOR_256(t96, t97), LOAD_256(r + 3 * limb + VEC(5)));
    const __m256i t100 = XOR_256(t96, LOAD_256(r + 4 * limb + VEC(5)));
    STORE_256(r + VEC(11), t81);
    STORE_256(r + limb + VEC(11), t98);
    STORE_256(r + 2 * limb + VEC(11), t99);
    STORE_256(r + 3 * limb + VEC(11), t100);
    STORE_128(r + 4 * limb + VEC(11), LOW_HALF_128(v83));
}

/* r = a * b, of 71 words, by lanes(T3P rest). r is 142 words long. */
KERNEL void hqc5_avx2_mul_words_71(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(28), /* one operand of a batch of 4 rows */
        row1 = VEC(7), /* from one row to the next */
    };
    /* Split into 5 rows of 25 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 25 words */
    hqc5_avx2_evaluate_t3p_71(a_rows1, a);
    uint64_t *const batches = scratch + VEC(78); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_25(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(36); /* b after split 1, by T3P: 5 rows of 25 words */
    hqc5_avx2_evaluate_t3p_71(b_rows1, b);
    hqc5_avx2_to_lanes_25(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_4(batches + 8 * row1 + VEC(11) + 2);
    uint64_t *const rest = scratch + VEC(148); /* scratch for a callee */
    hqc5_avx2_mul_words_23(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(148); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_25(in_lanes, batches, batches + operand, rest_2);
    hqc5_avx2_from_lanes_50(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_71(r, batches);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 446 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 76)
 *   c1 = u0 + u2 + (low(c2) << 76)
 *   c2 = u2 + u1 + (low(c3) << 76)
 *   c3 = u1 + (low(c4) << 76)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_interpolate_t3p_223_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(40), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row4. */
    const __m256i v0 = LOAD_256(rows + 2 * row), v1 = LOAD_256(rows + 3 * row);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(rows + 4 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(rows);
    const __m256i t6 = XOR_256(v0, v5);
    const __m256i v7 = LOAD_256(rows + VEC(1)), v8 = LOAD_256(rows + 2 * row + VEC(1));
    const __m256i t9 = XOR_256(v7, v8), t10 = XOR_256(t4, PICK_PAIRS_256(t6, t9, 0x01));
    const __m256i t11 = ZERO_256();
    const __m256i t12 = XOR_256(t10, PICK_PAIRS_256(t11, t10, 0x01));
    const __m256i t13 = XOR_256(v0, XOR_256(v1, XOR_256(v5, LOAD_256(rows + row))));
    const __m256i t14 = XOR_256(v7, LOAD_256(rows + row + VEC(1)));
    const __m256i t15 = XOR_256(v8, XOR_256(t14, LOAD_256(rows + 3 * row + VEC(1))));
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
        const __m256i v27 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1));
        const __m256i t28 = XOR_256(v27, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(1));
        const __m256i t30 = XOR_256(t28, v29);
        const __m256i v31 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2));
        const __m256i t33 = XOR_256(XOR_256(v31, v32), LOAD_256(rows + 4 * row + VEC(2 * i)));
        const __m256i t34 = XOR_256(t30, PICK_PAIRS_256(q21, t33, 0x01));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q22, t34, 0x01)), q23);
        const __m256i t36 = XOR_256(v31, LOAD_256(rows + row + VEC(2 * i) + VEC(2)));
        const __m256i v37 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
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
        const __m256i v45 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i t46 = XOR_256(t44, v45);
        const __m256i v47 = LOAD_256(rows + VEC(2 * i) + VEC(3));
        const __m256i v48 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(3));
        const __m256i t49 = XOR_256(v29, XOR_256(v47, v48));
        const __m256i t50 = XOR_256(t46, PICK_PAIRS_256(t33, t49, 0x01));
        const __m256i t51 = XOR_256(t35, XOR_256(t50, PICK_PAIRS_256(t34, t50, 0x01)));
        const __m256i t52 = XOR_256(v47, LOAD_256(rows + row + VEC(2 * i) + VEC(3)));
        const __m256i t53 = XOR_256(v48, XOR_256(t52, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3))));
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
    /* Vectors 19 to 34 of c0, c1, c2, c3, c4, in 16 turns. Terms that a later turn needs are carried. */
    __m256i q59 = q21;
    __m256i q60 = q22;
    __m256i q61 = q23;
    __m256i q62 = q24;
    __m256i q63 = q25;
    __m256i q64 = q26;
    for (size_t i = 0; i < 16; i++) {
        const __m256i v65 = LOAD_256(rows + 2 * row + VEC(i) + VEC(19));
        const __m256i t66 = XOR_256(v65, LOAD_256(r + limb + VEC(i)));
        const __m256i t67 = XOR_256(v65, LOAD_256(rows + 3 * row + VEC(i) + VEC(19)));
        const __m256i v68 = LOAD_256(rows + 4 * row + VEC(i) + VEC(19));
        const __m256i t69 = XOR_256(t67, v68);
        const __m256i v70 = LOAD_256(rows + VEC(i) + VEC(20));
        const __m256i v71 = LOAD_256(rows + 2 * row + VEC(i) + VEC(20));
        const __m256i t72 = XOR_256(XOR_256(v70, v71), LOAD_256(rows + 4 * row + VEC(i) + VEC(18)));
        const __m256i t73 = XOR_256(t69, PICK_PAIRS_256(q59, t72, 0x01));
        const __m256i t74 = XOR_256(XOR_256(t73, PICK_PAIRS_256(q60, t73, 0x01)), q61);
        const __m256i t75 = XOR_256(v70, LOAD_256(rows + row + VEC(i) + VEC(20)));
        const __m256i t76 = XOR_256(v71, XOR_256(t75, LOAD_256(rows + 3 * row + VEC(i) + VEC(20))));
        const __m256i t77 = PICK_PAIRS_256(q63, t76, 0x01);
        const __m256i t78 = XOR_256(q62, XOR_256(t77, PICK_PAIRS_256(PICK_PAIRS_256(q64, q63, 0x01), t77, 0x01)));
        const __m256i t79 = XOR_256(t74, PICK_PAIRS_256(q62, t78, 0x01));
        const __m256i t80 = XOR_256(XOR_256(t69, t79), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t81 = XOR_256(XOR_256(t78, t79), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t82 = XOR_256(t78, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(19), t66);
        STORE_256(r + limb + VEC(i) + VEC(19), t80);
        STORE_256(r + 2 * limb + VEC(i) + VEC(19), t81);
        STORE_256(r + 3 * limb + VEC(i) + VEC(19), t82);
        STORE_256(r + 4 * limb + VEC(i) + VEC(19), v68);
        q59 = t72;
        q60 = t73;
        q61 = t74;
        q62 = t78;
        q64 = q63;
        q63 = t76;
    }
    /* Vector 35 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v83 = LOAD_256(rows + 2 * row + VEC(35));
    const __m256i t84 = XOR_256(v83, LOAD_256(r + limb + VEC(16)));
    const __m256i t85 = XOR_256(v83, LOAD_256(rows + 3 * row + VEC(35)));
    const __m256i v86 = LOAD_256(rows + 4 * row + VEC(35));
    const __m256i t87 = XOR_256(t85, v86);
    const __m256i v88 = LOAD_256(rows + VEC(36)), v89 = LOAD_256(rows + 2 * row + VEC(36));
    const __m256i t90 = XOR_256(XOR_256(v88, v89), LOAD_256(rows + 4 * row + VEC(34)));
    const __m256i t91 = XOR_256(t87, PICK_PAIRS_256(q59, t90, 0x01));
    const __m256i t92 = XOR_256(q61, XOR_256(t91, PICK_PAIRS_256(q60, t91, 0x01)));
    const __m256i t93 = XOR_256(v88, LOAD_256(rows + row + VEC(36)));
    const __m256i t94 = XOR_256(v89, XOR_256(t93, LOAD_256(rows + 3 * row + VEC(36))));
    const __m256i t95 = PICK_PAIRS_256(q63, t94, 0x01);
    const __m256i t96 = XOR_256(q62, XOR_256(t95, PICK_PAIRS_256(PICK_PAIRS_256(q64, q63, 0x01), t95, 0x01)));
    const __m256i t97 = XOR_256(t92, PICK_PAIRS_256(q62, t96, 0x01));
    const __m256i t98 = XOR_256(XOR_256(t87, t97), LOAD_256(r + 2 * limb + VEC(16)));
    const __m256i t99 = XOR_256(XOR_256(t96, t97), LOAD_256(r + 3 * limb + VEC(16)));
    const __m256i t100 = XOR_256(t96, LOAD_256(r + 4 * limb + VEC(16)));
    STORE_256(r + VEC(35), t84);
    STORE_256(r + limb + VEC(35), t98);
    STORE_256(r + 2 * limb + VEC(35), t99);
    STORE_256(r + 3 * limb + VEC(35), t100);
    STORE_128(r + 4 * limb + VEC(35), LOW_HALF_128(v86));
    /* Vector 36 of c0, c1, c2, c3. */
    const __m256i v101 = LOAD_256(rows + 2 * row + VEC(36));
    const __m256i t102 = XOR_256(v101, LOAD_256(r + limb + VEC(17)));
    const __m256i t103 = XOR_256(v101, LOAD_256(rows + 3 * row + VEC(36)));
    const __m256i t104 = XOR_256(t103, LOAD_256(rows + 4 * row + VEC(36)));
    const __m256i v105 = LOAD_256(rows + VEC(37)), v106 = LOAD_256(rows + 2 * row + VEC(37));
    const __m256i t107 = XOR_256(XOR_256(v105, v106), LOAD_256(rows + 4 * row + VEC(35)));
    const __m256i t108 = XOR_256(t104, PICK_PAIRS_256(t90, t107, 0x01));
    const __m256i t109 = XOR_256(t92, XOR_256(t108, PICK_PAIRS_256(t91, t108, 0x01)));
    const __m256i t110 = XOR_256(v105, LOAD_256(rows + row + VEC(37)));
    const __m256i t111 = XOR_256(v106, XOR_256(t110, LOAD_256(rows + 3 * row + VEC(37))));
    const __m256i t112 = PICK_PAIRS_256(t94, t111, 0x01);
    const __m256i t113 = XOR_256(t112, PICK_PAIRS_256(PICK_PAIRS_256(q63, t94, 0x01), t112, 0x01));
    const __m256i t114 = XOR_256(t96, t113), t115 = XOR_256(t109, PICK_PAIRS_256(t96, t114, 0x01));
    const __m256i t116 = XOR_256(XOR_256(t104, t115), LOAD_256(r + 2 * limb + VEC(17)));
    const __m256i t117 = XOR_256(XOR_256(t114, t115), LOAD_256(r + 3 * limb + VEC(17)));
    const __m256i t118 = XOR_256(t114, LOAD_256(r + 4 * limb + VEC(17)));
    STORE_256(r + VEC(36), t102);
    STORE_256(r + limb + VEC(36), t116);
    STORE_256(r + 2 * limb + VEC(36), t117);
    STORE_256(r + 3 * limb + VEC(36), t118);
    /* Vector 37 of c0, c1, c2, c3. */
    const __m256i v119 = LOAD_256(rows + 2 * row + VEC(37));
    const __m256i t120 = XOR_256(v119, LOAD_256(r + limb + VEC(18)));
    const __m256i t121 = XOR_256(v119, LOAD_256(rows + 3 * row + VEC(37)));
    const __m256i t122 = XOR_256(t121, LOAD_256(rows + 4 * row + VEC(37)));
    const __m256i v123 = LOAD_256(rows + VEC(38)), v124 = LOAD_256(rows + 2 * row + VEC(38));
    const __m256i t125 = PICK_PAIRS_256(t107, XOR_256(XOR_256(v123, v124), LOAD_256(rows + 4 * row + VEC(36))), 0x01);
    const __m256i t126 = XOR_256(t122, t125);
    const __m256i t127 = XOR_256(t109, XOR_256(t126, PICK_PAIRS_256(t108, t126, 0x01)));
    const __m256i t128 = XOR_256(v123, LOAD_256(rows + row + VEC(38)));
    const __m256i t129 = PICK_PAIRS_256(t111, XOR_256(v124, XOR_256(t128, LOAD_256(rows + 3 * row + VEC(38)))), 0x01);
    const __m256i t130 = XOR_256(t129, PICK_PAIRS_256(PICK_PAIRS_256(t94, t111, 0x01), t129, 0x01));
    const __m256i t131 = XOR_256(t114, t130), t132 = XOR_256(t127, PICK_PAIRS_256(t114, t131, 0x01));
    const __m256i t133 = XOR_256(XOR_256(t122, t132), LOAD_256(r + 2 * limb + VEC(18)));
    const __m256i t134 = XOR_256(XOR_256(t131, t132), LOAD_256(r + 3 * limb + VEC(18)));
    const __m256i t135 = XOR_256(t131, LOAD_256(r + 4 * limb + VEC(18)));
    STORE_256(r + VEC(37), t120);
    STORE_256(r + limb + VEC(37), t133);
    STORE_256(r + 2 * limb + VEC(37), t134);
    STORE_256(r + 3 * limb + VEC(37), t135);
}

/* r = a * b, of 223 words, by lanes(T3P@128 rest). r is 446 words long. */
KERNEL void hqc5_avx2_mul_words_223(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(80), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
    };
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(200); /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_avx2_evaluate_t3p_223_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_78(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(300); /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_avx2_evaluate_t3p_223_by2(b_rows1, b);
    hqc5_avx2_to_lanes_78(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_14(batches + 8 * row1 + VEC(35) + 2);
    uint64_t *const rest = scratch + VEC(400); /* scratch for a callee */
    hqc5_avx2_mul_words_71(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(200); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(360); /* scratch for a callee */
    hqc5_avx2_mul_lanes_78(in_lanes, batches, batches + operand, rest_2);
    hqc5_avx2_from_lanes_156(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_223_by2(r, batches);
}

/* r = a * b, of 16 words in each of 4 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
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
    const __m256i t52 = XOR_256(t43, UNPACK_LOW_256(t50, t51)), t53 = XOR_256(t40, t52);
    const __m256i t54 = UNPACK_HIGH_256(t50, t51);
    const __m256i t55 = XOR_256(t54, t52), t56 = XOR_256(v32, v44);
    const __m256i t57 = XOR_256(v33, v45);
    STORE_256(parking, t56);
    const __m128i v58 = LOAD_128(parked + 2);
    STORE_256(parking, t57);
    const __m128i v59 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v58, v59, 0x00));
    const __m128i t60 = LOW_HALF_128(t56), t61 = LOW_HALF_128(t57);
    const __m256i t62 = JOIN_256(CLMUL_128(t60, t61, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v58, v59, 0x11));
    const __m256i t63 = JOIN_256(CLMUL_128(t60, t61, 0x11), LOAD_128(parked));
    const __m256i t64 = XOR_256(t20, XOR_256(UNPACK_LOW_256(t62, t63), t53)), t65 = XOR_256(t30, t64);
    const __m256i t66 = XOR_256(t54, t64), t67 = XOR_256(UNPACK_HIGH_256(t62, t63), t55);
    const __m256i t68 = XOR_256(t67, t41);
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
    const __m256i t69 = XOR_256(v0, v32), t70 = XOR_256(v1, v33);
    STORE_256(parking, t69);
    const __m128i v71 = LOAD_128(parked + 2);
    STORE_256(parking, t70);
    const __m128i v72 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v71, v72, 0x00));
    const __m128i t73 = LOW_HALF_128(t69), t74 = LOW_HALF_128(t70);
    const __m256i t75 = JOIN_256(CLMUL_128(t73, t74, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v71, v72, 0x11));
    const __m256i t76 = JOIN_256(CLMUL_128(t73, t74, 0x11), LOAD_128(parked));
    const __m256i t77 = UNPACK_LOW_256(t75, t76);
    const __m256i t78 = XOR_256(t77, t42);
    STORE_256(r + VEC(2), t78);
    const __m256i t79 = UNPACK_HIGH_256(t75, t76);
    const __m256i t80 = XOR_256(v10, v44), t81 = XOR_256(v11, v45);
    STORE_256(parking, t80);
    const __m128i v82 = LOAD_128(parked + 2);
    STORE_256(parking, t81);
    const __m128i v83 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v82, v83, 0x00));
    const __m128i t84 = LOW_HALF_128(t80), t85 = LOW_HALF_128(t81);
    const __m256i t86 = JOIN_256(CLMUL_128(t84, t85, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v82, v83, 0x11));
    const __m256i t87 = JOIN_256(CLMUL_128(t84, t85, 0x11), LOAD_128(parked));
    const __m256i t88 = XOR_256(t79, UNPACK_LOW_256(t86, t87)), t89 = XOR_256(t77, t88);
    const __m256i t90 = UNPACK_HIGH_256(t86, t87);
    const __m256i t91 = XOR_256(t90, t88), t92 = XOR_256(t90, t66);
    const __m256i t93 = XOR_256(t69, t80), t94 = XOR_256(t70, t81);
    STORE_256(parking, t93);
    const __m128i v95 = LOAD_128(parked + 2);
    STORE_256(parking, t94);
    const __m128i v96 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v95, v96, 0x00));
    const __m128i t97 = LOW_HALF_128(t93), t98 = LOW_HALF_128(t94);
    const __m256i t99 = JOIN_256(CLMUL_128(t97, t98, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v95, v96, 0x11));
    const __m256i t100 = JOIN_256(CLMUL_128(t97, t98, 0x11), LOAD_128(parked));
    const __m256i t101 = XOR_256(XOR_256(UNPACK_LOW_256(t99, t100), t89), t65);
    STORE_256(r + VEC(3), t101);
    const __m256i t102 = XOR_256(XOR_256(UNPACK_HIGH_256(t99, t100), t91), t68);
    /* Sub-product p0/p1/p0, of 2 vectors, by K2. */
    const __m256i v103 = LOAD_256(a + VEC(4)), v104 = LOAD_256(b + VEC(4));
    const __m128i v105 = LOAD_128(a + VEC(4) + 2), v106 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v105, v106, 0x00));
    const __m128i t107 = LOW_HALF_128(v103), t108 = LOW_HALF_128(v104);
    const __m256i t109 = JOIN_256(CLMUL_128(t107, t108, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v105, v106, 0x11));
    const __m256i t110 = JOIN_256(CLMUL_128(t107, t108, 0x11), LOAD_128(parked));
    const __m256i t111 = UNPACK_LOW_256(t109, t110);
    const __m256i t112 = XOR_256(t102, t111), t113 = XOR_256(t8, t112);
    const __m256i t114 = UNPACK_HIGH_256(t109, t110);
    const __m256i v115 = LOAD_256(a + VEC(5)), v116 = LOAD_256(b + VEC(5));
    const __m128i v117 = LOAD_128(a + VEC(5) + 2), v118 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v117, v118, 0x00));
    const __m128i t119 = LOW_HALF_128(v115), t120 = LOW_HALF_128(v116);
    const __m256i t121 = JOIN_256(CLMUL_128(t119, t120, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v117, v118, 0x11));
    const __m256i t122 = JOIN_256(CLMUL_128(t119, t120, 0x11), LOAD_128(parked));
    const __m256i t123 = XOR_256(t114, UNPACK_LOW_256(t121, t122)), t124 = XOR_256(t111, t123);
    const __m256i t125 = UNPACK_HIGH_256(t121, t122);
    const __m256i t126 = XOR_256(t125, t123), t127 = XOR_256(v103, v115);
    const __m256i t128 = XOR_256(v104, v116);
    STORE_256(parking, t127);
    const __m128i v129 = LOAD_128(parked + 2);
    STORE_256(parking, t128);
    const __m128i v130 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v129, v130, 0x00));
    const __m128i t131 = LOW_HALF_128(t127), t132 = LOW_HALF_128(t128);
    const __m256i t133 = JOIN_256(CLMUL_128(t131, t132, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v129, v130, 0x11));
    const __m256i t134 = JOIN_256(CLMUL_128(t131, t132, 0x11), LOAD_128(parked));
    const __m256i t135 = XOR_256(UNPACK_LOW_256(t133, t134), t124), t136 = XOR_256(t92, t135);
    const __m256i t137 = XOR_256(t30, t136), t138 = XOR_256(UNPACK_HIGH_256(t133, t134), t126);
    /* Sub-product p0/p1/p1, of 2 vectors, by K2. */
    const __m256i v139 = LOAD_256(a + VEC(6)), v140 = LOAD_256(b + VEC(6));
    const __m128i v141 = LOAD_128(a + VEC(6) + 2), v142 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v141, v142, 0x00));
    const __m128i t143 = LOW_HALF_128(v139), t144 = LOW_HALF_128(v140);
    const __m256i t145 = JOIN_256(CLMUL_128(t143, t144, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v141, v142, 0x11));
    const __m256i t146 = JOIN_256(CLMUL_128(t143, t144, 0x11), LOAD_128(parked));
    const __m256i t147 = UNPACK_LOW_256(t145, t146);
    const __m256i t148 = XOR_256(t138, t147), t149 = XOR_256(t111, t148);
    const __m256i t150 = UNPACK_HIGH_256(t145, t146);
    const __m256i v151 = LOAD_256(a + VEC(7)), v152 = LOAD_256(b + VEC(7));
    const __m128i v153 = LOAD_128(a + VEC(7) + 2), v154 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v153, v154, 0x00));
    const __m128i t155 = LOW_HALF_128(v151), t156 = LOW_HALF_128(v152);
    const __m256i t157 = JOIN_256(CLMUL_128(t155, t156, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v153, v154, 0x11));
    const __m256i t158 = JOIN_256(CLMUL_128(t155, t156, 0x11), LOAD_128(parked));
    const __m256i t159 = XOR_256(t150, UNPACK_LOW_256(t157, t158)), t160 = XOR_256(t147, t159);
    const __m256i t161 = UNPACK_HIGH_256(t157, t158);
    const __m256i t162 = XOR_256(t161, t159), t163 = XOR_256(v139, v151);
    const __m256i t164 = XOR_256(v140, v152);
    STORE_256(parking, t163);
    const __m128i v165 = LOAD_128(parked + 2);
    STORE_256(parking, t164);
    const __m128i v166 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v165, v166, 0x00));
    const __m128i t167 = LOW_HALF_128(t163), t168 = LOW_HALF_128(t164);
    const __m256i t169 = JOIN_256(CLMUL_128(t167, t168, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v165, v166, 0x11));
    const __m256i t170 = JOIN_256(CLMUL_128(t167, t168, 0x11), LOAD_128(parked));
    const __m256i t171 = XOR_256(t125, XOR_256(UNPACK_LOW_256(t169, t170), t160));
    const __m256i t172 = XOR_256(t135, t171), t173 = XOR_256(t161, t171);
    const __m256i t174 = XOR_256(UNPACK_HIGH_256(t169, t170), t162), t175 = XOR_256(t174, t148);
    /* Sub-product p0/p1/p01, of 2 vectors, by K2. */
    const __m256i t176 = XOR_256(v103, v139), t177 = XOR_256(v104, v140);
    STORE_256(parking, t176);
    const __m128i v178 = LOAD_128(parked + 2);
    STORE_256(parking, t177);
    const __m128i v179 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v178, v179, 0x00));
    const __m128i t180 = LOW_HALF_128(t176), t181 = LOW_HALF_128(t177);
    const __m256i t182 = JOIN_256(CLMUL_128(t180, t181, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v178, v179, 0x11));
    const __m256i t183 = JOIN_256(CLMUL_128(t180, t181, 0x11), LOAD_128(parked));
    const __m256i t184 = UNPACK_LOW_256(t182, t183);
    const __m256i t185 = XOR_256(t67, XOR_256(t184, t149)), t186 = XOR_256(t78, t185);
    const __m256i t187 = XOR_256(t174, t185);
    const __m256i t188 = UNPACK_HIGH_256(t182, t183);
    const __m256i t189 = XOR_256(v115, v151), t190 = XOR_256(v116, v152);
    STORE_256(parking, t189);
    const __m128i v191 = LOAD_128(parked + 2);
    STORE_256(parking, t190);
    const __m128i v192 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v191, v192, 0x00));
    const __m128i t193 = LOW_HALF_128(t189), t194 = LOW_HALF_128(t190);
    const __m256i t195 = JOIN_256(CLMUL_128(t193, t194, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v191, v192, 0x11));
    const __m256i t196 = JOIN_256(CLMUL_128(t193, t194, 0x11), LOAD_128(parked));
    const __m256i t197 = XOR_256(t188, UNPACK_LOW_256(t195, t196)), t198 = XOR_256(t184, t197);
    const __m256i t199 = UNPACK_HIGH_256(t195, t196);
    const __m256i t200 = XOR_256(t199, t197), t201 = XOR_256(t199, t173);
    const __m256i t202 = XOR_256(t201, t136), t203 = XOR_256(t176, t189);
    const __m256i t204 = XOR_256(t177, t190);
    STORE_256(parking, t203);
    const __m128i v205 = LOAD_128(parked + 2);
    STORE_256(parking, t204);
    const __m128i v206 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v205, v206, 0x00));
    const __m128i t207 = LOW_HALF_128(t203), t208 = LOW_HALF_128(t204);
    const __m256i t209 = JOIN_256(CLMUL_128(t207, t208, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v205, v206, 0x11));
    const __m256i t210 = JOIN_256(CLMUL_128(t207, t208, 0x11), LOAD_128(parked));
    const __m256i t211 = XOR_256(t54, XOR_256(XOR_256(UNPACK_LOW_256(t209, t210), t198), t172));
    const __m256i t212 = XOR_256(t101, t211), t213 = XOR_256(t161, t211);
    const __m256i t214 = XOR_256(XOR_256(UNPACK_HIGH_256(t209, t210), t200), t175);
    const __m256i t215 = XOR_256(t214, t112);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t216 = XOR_256(v0, v103), t217 = XOR_256(v1, v104);
    STORE_256(parking, t216);
    const __m128i v218 = LOAD_128(parked + 2);
    STORE_256(parking, t217);
    const __m128i v219 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v218, v219, 0x00));
    const __m128i t220 = LOW_HALF_128(t216), t221 = LOW_HALF_128(t217);
    const __m256i t222 = JOIN_256(CLMUL_128(t220, t221, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v218, v219, 0x11));
    const __m256i t223 = JOIN_256(CLMUL_128(t220, t221, 0x11), LOAD_128(parked));
    const __m256i t224 = UNPACK_LOW_256(t222, t223);
    const __m256i t225 = XOR_256(t224, t113);
    STORE_256(r + VEC(4), t225);
    const __m256i t226 = UNPACK_HIGH_256(t222, t223);
    const __m256i t227 = XOR_256(v10, v115), t228 = XOR_256(v11, v116);
    STORE_256(parking, t227);
    const __m128i v229 = LOAD_128(parked + 2);
    STORE_256(parking, t228);
    const __m128i v230 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v229, v230, 0x00));
    const __m128i t231 = LOW_HALF_128(t227), t232 = LOW_HALF_128(t228);
    const __m256i t233 = JOIN_256(CLMUL_128(t231, t232, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v229, v230, 0x11));
    const __m256i t234 = JOIN_256(CLMUL_128(t231, t232, 0x11), LOAD_128(parked));
    const __m256i t235 = XOR_256(t226, UNPACK_LOW_256(t233, t234)), t236 = XOR_256(t224, t235);
    const __m256i t237 = UNPACK_HIGH_256(t233, t234);
    const __m256i t238 = XOR_256(t237, t235), t239 = XOR_256(t216, t227);
    const __m256i t240 = XOR_256(t217, t228);
    STORE_256(parking, t239);
    const __m128i v241 = LOAD_128(parked + 2);
    STORE_256(parking, t240);
    const __m128i v242 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v241, v242, 0x00));
    const __m128i t243 = LOW_HALF_128(t239), t244 = LOW_HALF_128(t240);
    const __m256i t245 = JOIN_256(CLMUL_128(t243, t244, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v241, v242, 0x11));
    const __m256i t246 = JOIN_256(CLMUL_128(t243, t244, 0x11), LOAD_128(parked));
    const __m256i t247 = XOR_256(UNPACK_LOW_256(t245, t246), t236), t248 = XOR_256(t247, t137);
    STORE_256(r + VEC(5), t248);
    const __m256i t249 = XOR_256(UNPACK_HIGH_256(t245, t246), t238);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t250 = XOR_256(v32, v139), t251 = XOR_256(v33, v140);
    STORE_256(parking, t250);
    const __m128i v252 = LOAD_128(parked + 2);
    STORE_256(parking, t251);
    const __m128i v253 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v252, v253, 0x00));
    const __m128i t254 = LOW_HALF_128(t250), t255 = LOW_HALF_128(t251);
    const __m256i t256 = JOIN_256(CLMUL_128(t254, t255, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v252, v253, 0x11));
    const __m256i t257 = JOIN_256(CLMUL_128(t254, t255, 0x11), LOAD_128(parked));
    const __m256i t258 = UNPACK_LOW_256(t256, t257);
    const __m256i t259 = XOR_256(t249, t258), t260 = XOR_256(t224, t259);
    const __m256i t261 = UNPACK_HIGH_256(t256, t257);
    const __m256i t262 = XOR_256(v44, v151), t263 = XOR_256(v45, v152);
    STORE_256(parking, t262);
    const __m128i v264 = LOAD_128(parked + 2);
    STORE_256(parking, t263);
    const __m128i v265 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v264, v265, 0x00));
    const __m128i t266 = LOW_HALF_128(t262), t267 = LOW_HALF_128(t263);
    const __m256i t268 = JOIN_256(CLMUL_128(t266, t267, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v264, v265, 0x11));
    const __m256i t269 = JOIN_256(CLMUL_128(t266, t267, 0x11), LOAD_128(parked));
    const __m256i t270 = XOR_256(t261, UNPACK_LOW_256(t268, t269)), t271 = XOR_256(t258, t270);
    const __m256i t272 = UNPACK_HIGH_256(t268, t269);
    const __m256i t273 = XOR_256(t272, t270), t274 = XOR_256(t272, t213);
    const __m256i t275 = XOR_256(t250, t262), t276 = XOR_256(t251, t263);
    STORE_256(parking, t275);
    const __m128i v277 = LOAD_128(parked + 2);
    STORE_256(parking, t276);
    const __m128i v278 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v277, v278, 0x00));
    const __m128i t279 = LOW_HALF_128(t275), t280 = LOW_HALF_128(t276);
    const __m256i t281 = JOIN_256(CLMUL_128(t279, t280, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v277, v278, 0x11));
    const __m256i t282 = JOIN_256(CLMUL_128(t279, t280, 0x11), LOAD_128(parked));
    const __m256i t283 = XOR_256(t237, XOR_256(UNPACK_LOW_256(t281, t282), t271));
    const __m256i t284 = XOR_256(t247, t283), t285 = XOR_256(t272, t283);
    const __m256i t286 = XOR_256(UNPACK_HIGH_256(t281, t282), t273), t287 = XOR_256(t286, t259);
    const __m256i t288 = XOR_256(t286, t187);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t289 = XOR_256(t216, t250), t290 = XOR_256(t217, t251);
    STORE_256(parking, t289);
    const __m128i v291 = LOAD_128(parked + 2);
    STORE_256(parking, t290);
    const __m128i v292 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v291, v292, 0x00));
    const __m128i t293 = LOW_HALF_128(t289), t294 = LOW_HALF_128(t290);
    const __m256i t295 = JOIN_256(CLMUL_128(t293, t294, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v291, v292, 0x11));
    const __m256i t296 = JOIN_256(CLMUL_128(t293, t294, 0x11), LOAD_128(parked));
    const __m256i t297 = UNPACK_LOW_256(t295, t296);
    const __m256i t298 = XOR_256(XOR_256(t297, t260), t186);
    STORE_256(r + VEC(6), t298);
    const __m256i t299 = UNPACK_HIGH_256(t295, t296);
    const __m256i t300 = XOR_256(t227, t262), t301 = XOR_256(t228, t263);
    STORE_256(parking, t300);
    const __m128i v302 = LOAD_128(parked + 2);
    STORE_256(parking, t301);
    const __m128i v303 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v302, v303, 0x00));
    const __m128i t304 = LOW_HALF_128(t300), t305 = LOW_HALF_128(t301);
    const __m256i t306 = JOIN_256(CLMUL_128(t304, t305, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v302, v303, 0x11));
    const __m256i t307 = JOIN_256(CLMUL_128(t304, t305, 0x11), LOAD_128(parked));
    const __m256i t308 = XOR_256(t299, UNPACK_LOW_256(t306, t307)), t309 = XOR_256(t297, t308);
    const __m256i t310 = UNPACK_HIGH_256(t306, t307);
    const __m256i t311 = XOR_256(t310, t308), t312 = XOR_256(XOR_256(t310, t285), t202);
    const __m256i t313 = XOR_256(t289, t300), t314 = XOR_256(t290, t301);
    STORE_256(parking, t313);
    const __m128i v315 = LOAD_128(parked + 2);
    STORE_256(parking, t314);
    const __m128i v316 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v315, v316, 0x00));
    const __m128i t317 = LOW_HALF_128(t313), t318 = LOW_HALF_128(t314);
    const __m256i t319 = JOIN_256(CLMUL_128(t317, t318, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v315, v316, 0x11));
    const __m256i t320 = JOIN_256(CLMUL_128(t317, t318, 0x11), LOAD_128(parked));
    const __m256i t321 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t319, t320), t309), t284), t212);
    STORE_256(r + VEC(7), t321);
    const __m256i t322 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t319, t320), t311), t287), t215);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v323 = LOAD_256(a + VEC(8)), v324 = LOAD_256(b + VEC(8));
    const __m128i v325 = LOAD_128(a + VEC(8) + 2), v326 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v325, v326, 0x00));
    const __m128i t327 = LOW_HALF_128(v323), t328 = LOW_HALF_128(v324);
    const __m256i t329 = JOIN_256(CLMUL_128(t327, t328, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v325, v326, 0x11));
    const __m256i t330 = JOIN_256(CLMUL_128(t327, t328, 0x11), LOAD_128(parked));
    const __m256i t331 = UNPACK_LOW_256(t329, t330);
    const __m256i t332 = XOR_256(t322, t331), t333 = XOR_256(t8, t332);
    const __m256i t334 = UNPACK_HIGH_256(t329, t330);
    const __m256i v335 = LOAD_256(a + VEC(9)), v336 = LOAD_256(b + VEC(9));
    const __m128i v337 = LOAD_128(a + VEC(9) + 2), v338 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v337, v338, 0x00));
    const __m128i t339 = LOW_HALF_128(v335), t340 = LOW_HALF_128(v336);
    const __m256i t341 = JOIN_256(CLMUL_128(t339, t340, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v337, v338, 0x11));
    const __m256i t342 = JOIN_256(CLMUL_128(t339, t340, 0x11), LOAD_128(parked));
    const __m256i t343 = XOR_256(t334, UNPACK_LOW_256(t341, t342)), t344 = XOR_256(t331, t343);
    const __m256i t345 = UNPACK_HIGH_256(t341, t342);
    const __m256i t346 = XOR_256(t345, t343), t347 = XOR_256(v323, v335);
    const __m256i t348 = XOR_256(v324, v336);
    STORE_256(parking, t347);
    const __m128i v349 = LOAD_128(parked + 2);
    STORE_256(parking, t348);
    const __m128i v350 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v349, v350, 0x00));
    const __m128i t351 = LOW_HALF_128(t347), t352 = LOW_HALF_128(t348);
    const __m256i t353 = JOIN_256(CLMUL_128(t351, t352, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v349, v350, 0x11));
    const __m256i t354 = JOIN_256(CLMUL_128(t351, t352, 0x11), LOAD_128(parked));
    const __m256i t355 = XOR_256(UNPACK_LOW_256(t353, t354), t344), t356 = XOR_256(t312, t355);
    const __m256i t357 = XOR_256(t30, t356), t358 = XOR_256(UNPACK_HIGH_256(t353, t354), t346);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v359 = LOAD_256(a + VEC(10)), v360 = LOAD_256(b + VEC(10));
    const __m128i v361 = LOAD_128(a + VEC(10) + 2), v362 = LOAD_128(b + VEC(10) + 2);
    STORE_128(parking, CLMUL_128(v361, v362, 0x00));
    const __m128i t363 = LOW_HALF_128(v359), t364 = LOW_HALF_128(v360);
    const __m256i t365 = JOIN_256(CLMUL_128(t363, t364, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v361, v362, 0x11));
    const __m256i t366 = JOIN_256(CLMUL_128(t363, t364, 0x11), LOAD_128(parked));
    const __m256i t367 = UNPACK_LOW_256(t365, t366);
    const __m256i t368 = XOR_256(t358, t367), t369 = XOR_256(t331, t368);
    const __m256i t370 = UNPACK_HIGH_256(t365, t366);
    const __m256i v371 = LOAD_256(a + VEC(11)), v372 = LOAD_256(b + VEC(11));
    const __m128i v373 = LOAD_128(a + VEC(11) + 2), v374 = LOAD_128(b + VEC(11) + 2);
    STORE_128(parking, CLMUL_128(v373, v374, 0x00));
    const __m128i t375 = LOW_HALF_128(v371), t376 = LOW_HALF_128(v372);
    const __m256i t377 = JOIN_256(CLMUL_128(t375, t376, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v373, v374, 0x11));
    const __m256i t378 = JOIN_256(CLMUL_128(t375, t376, 0x11), LOAD_128(parked));
    const __m256i t379 = XOR_256(t370, UNPACK_LOW_256(t377, t378)), t380 = XOR_256(t367, t379);
    const __m256i t381 = UNPACK_HIGH_256(t377, t378);
    const __m256i t382 = XOR_256(t381, t379), t383 = XOR_256(v359, v371);
    const __m256i t384 = XOR_256(v360, v372);
    STORE_256(parking, t383);
    const __m128i v385 = LOAD_128(parked + 2);
    STORE_256(parking, t384);
    const __m128i v386 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v385, v386, 0x00));
    const __m128i t387 = LOW_HALF_128(t383), t388 = LOW_HALF_128(t384);
    const __m256i t389 = JOIN_256(CLMUL_128(t387, t388, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v385, v386, 0x11));
    const __m256i t390 = JOIN_256(CLMUL_128(t387, t388, 0x11), LOAD_128(parked));
    const __m256i t391 = XOR_256(t345, XOR_256(UNPACK_LOW_256(t389, t390), t380));
    const __m256i t392 = XOR_256(t355, t391), t393 = XOR_256(t381, t391);
    const __m256i t394 = XOR_256(UNPACK_HIGH_256(t389, t390), t382), t395 = XOR_256(t394, t368);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t396 = XOR_256(v323, v359), t397 = XOR_256(v324, v360);
    STORE_256(parking, t396);
    const __m128i v398 = LOAD_128(parked + 2);
    STORE_256(parking, t397);
    const __m128i v399 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v398, v399, 0x00));
    const __m128i t400 = LOW_HALF_128(t396), t401 = LOW_HALF_128(t397);
    const __m256i t402 = JOIN_256(CLMUL_128(t400, t401, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v398, v399, 0x11));
    const __m256i t403 = JOIN_256(CLMUL_128(t400, t401, 0x11), LOAD_128(parked));
    const __m256i t404 = UNPACK_LOW_256(t402, t403);
    const __m256i t405 = XOR_256(t404, t369), t406 = XOR_256(t288, t405);
    const __m256i t407 = XOR_256(t78, t406);
    const __m256i t408 = UNPACK_HIGH_256(t402, t403);
    const __m256i t409 = XOR_256(v335, v371), t410 = XOR_256(v336, v372);
    STORE_256(parking, t409);
    const __m128i v411 = LOAD_128(parked + 2);
    STORE_256(parking, t410);
    const __m128i v412 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v411, v412, 0x00));
    const __m128i t413 = LOW_HALF_128(t409), t414 = LOW_HALF_128(t410);
    const __m256i t415 = JOIN_256(CLMUL_128(t413, t414, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v411, v412, 0x11));
    const __m256i t416 = JOIN_256(CLMUL_128(t413, t414, 0x11), LOAD_128(parked));
    const __m256i t417 = XOR_256(t408, UNPACK_LOW_256(t415, t416)), t418 = XOR_256(t404, t417);
    const __m256i t419 = UNPACK_HIGH_256(t415, t416);
    const __m256i t420 = XOR_256(t419, t417), t421 = XOR_256(t419, t393);
    const __m256i t422 = XOR_256(t396, t409), t423 = XOR_256(t397, t410);
    STORE_256(parking, t422);
    const __m128i v424 = LOAD_128(parked + 2);
    STORE_256(parking, t423);
    const __m128i v425 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v424, v425, 0x00));
    const __m128i t426 = LOW_HALF_128(t422), t427 = LOW_HALF_128(t423);
    const __m256i t428 = JOIN_256(CLMUL_128(t426, t427, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v424, v425, 0x11));
    const __m256i t429 = JOIN_256(CLMUL_128(t426, t427, 0x11), LOAD_128(parked));
    const __m256i t430 = XOR_256(XOR_256(UNPACK_LOW_256(t428, t429), t418), t392);
    const __m256i t431 = XOR_256(t274, t430), t432 = XOR_256(t101, t431);
    const __m256i t433 = XOR_256(XOR_256(UNPACK_HIGH_256(t428, t429), t420), t395);
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const __m256i v434 = LOAD_256(a + VEC(12)), v435 = LOAD_256(b + VEC(12));
    const __m128i v436 = LOAD_128(a + VEC(12) + 2), v437 = LOAD_128(b + VEC(12) + 2);
    STORE_128(parking, CLMUL_128(v436, v437, 0x00));
    const __m128i t438 = LOW_HALF_128(v434), t439 = LOW_HALF_128(v435);
    const __m256i t440 = JOIN_256(CLMUL_128(t438, t439, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v436, v437, 0x11));
    const __m256i t441 = JOIN_256(CLMUL_128(t438, t439, 0x11), LOAD_128(parked));
    const __m256i t442 = UNPACK_LOW_256(t440, t441);
    const __m256i t443 = XOR_256(t433, t442), t444 = XOR_256(t331, t443);
    const __m256i t445 = UNPACK_HIGH_256(t440, t441);
    const __m256i v446 = LOAD_256(a + VEC(13)), v447 = LOAD_256(b + VEC(13));
    const __m128i v448 = LOAD_128(a + VEC(13) + 2), v449 = LOAD_128(b + VEC(13) + 2);
    STORE_128(parking, CLMUL_128(v448, v449, 0x00));
    const __m128i t450 = LOW_HALF_128(v446), t451 = LOW_HALF_128(v447);
    const __m256i t452 = JOIN_256(CLMUL_128(t450, t451, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v448, v449, 0x11));
    const __m256i t453 = JOIN_256(CLMUL_128(t450, t451, 0x11), LOAD_128(parked));
    const __m256i t454 = XOR_256(t445, UNPACK_LOW_256(t452, t453)), t455 = XOR_256(t442, t454);
    const __m256i t456 = UNPACK_HIGH_256(t452, t453);
    const __m256i t457 = XOR_256(t456, t454), t458 = XOR_256(v434, v446);
    const __m256i t459 = XOR_256(v435, v447);
    STORE_256(parking, t458);
    const __m128i v460 = LOAD_128(parked + 2);
    STORE_256(parking, t459);
    const __m128i v461 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v460, v461, 0x00));
    const __m128i t462 = LOW_HALF_128(t458), t463 = LOW_HALF_128(t459);
    const __m256i t464 = JOIN_256(CLMUL_128(t462, t463, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v460, v461, 0x11));
    const __m256i t465 = JOIN_256(CLMUL_128(t462, t463, 0x11), LOAD_128(parked));
    const __m256i t466 = XOR_256(UNPACK_LOW_256(t464, t465), t455), t467 = XOR_256(t421, t466);
    const __m256i t468 = XOR_256(t355, t467), t469 = XOR_256(UNPACK_HIGH_256(t464, t465), t457);
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const __m256i v470 = LOAD_256(a + VEC(14)), v471 = LOAD_256(b + VEC(14));
    const __m128i v472 = LOAD_128(a + VEC(14) + 2), v473 = LOAD_128(b + VEC(14) + 2);
    STORE_128(parking, CLMUL_128(v472, v473, 0x00));
    const __m128i t474 = LOW_HALF_128(v470), t475 = LOW_HALF_128(v471);
    const __m256i t476 = JOIN_256(CLMUL_128(t474, t475, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v472, v473, 0x11));
    const __m256i t477 = JOIN_256(CLMUL_128(t474, t475, 0x11), LOAD_128(parked));
    const __m256i t478 = UNPACK_LOW_256(t476, t477);
    const __m256i t479 = XOR_256(t469, t478), t480 = XOR_256(t442, t479);
    const __m256i t481 = UNPACK_HIGH_256(t476, t477);
    const __m256i v482 = LOAD_256(a + VEC(15)), v483 = LOAD_256(b + VEC(15));
    const __m128i v484 = LOAD_128(a + VEC(15) + 2), v485 = LOAD_128(b + VEC(15) + 2);
    STORE_128(parking, CLMUL_128(v484, v485, 0x00));
    const __m128i t486 = LOW_HALF_128(v482), t487 = LOW_HALF_128(v483);
    const __m256i t488 = JOIN_256(CLMUL_128(t486, t487, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v484, v485, 0x11));
    const __m256i t489 = JOIN_256(CLMUL_128(t486, t487, 0x11), LOAD_128(parked));
    const __m256i t490 = XOR_256(t481, UNPACK_LOW_256(t488, t489)), t491 = XOR_256(t478, t490);
    const __m256i t492 = UNPACK_HIGH_256(t488, t489);
    const __m256i t493 = XOR_256(t492, t490);
    STORE_256(r + VEC(31), t492);
    const __m256i t494 = XOR_256(v470, v482), t495 = XOR_256(v471, v483);
    STORE_256(parking, t494);
    const __m128i v496 = LOAD_128(parked + 2);
    STORE_256(parking, t495);
    const __m128i v497 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v496, v497, 0x00));
    const __m128i t498 = LOW_HALF_128(t494), t499 = LOW_HALF_128(t495);
    const __m256i t500 = JOIN_256(CLMUL_128(t498, t499, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v496, v497, 0x11));
    const __m256i t501 = JOIN_256(CLMUL_128(t498, t499, 0x11), LOAD_128(parked));
    const __m256i t502 = XOR_256(t456, XOR_256(UNPACK_LOW_256(t500, t501), t491));
    const __m256i t503 = XOR_256(t466, t502), t504 = XOR_256(t492, t502);
    const __m256i t505 = XOR_256(UNPACK_HIGH_256(t500, t501), t493), t506 = XOR_256(t505, t479);
    STORE_256(r + VEC(30), t505);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const __m256i t507 = XOR_256(v434, v470), t508 = XOR_256(v435, v471);
    STORE_256(parking, t507);
    const __m128i v509 = LOAD_128(parked + 2);
    STORE_256(parking, t508);
    const __m128i v510 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v509, v510, 0x00));
    const __m128i t511 = LOW_HALF_128(t507), t512 = LOW_HALF_128(t508);
    const __m256i t513 = JOIN_256(CLMUL_128(t511, t512, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v509, v510, 0x11));
    const __m256i t514 = JOIN_256(CLMUL_128(t511, t512, 0x11), LOAD_128(parked));
    const __m256i t515 = UNPACK_LOW_256(t513, t514);
    const __m256i t516 = XOR_256(t394, XOR_256(t515, t480)), t517 = XOR_256(t405, t516);
    const __m256i t518 = XOR_256(t505, t516);
    const __m256i t519 = UNPACK_HIGH_256(t513, t514);
    const __m256i t520 = XOR_256(v446, v482), t521 = XOR_256(v447, v483);
    STORE_256(parking, t520);
    const __m128i v522 = LOAD_128(parked + 2);
    STORE_256(parking, t521);
    const __m128i v523 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v522, v523, 0x00));
    const __m128i t524 = LOW_HALF_128(t520), t525 = LOW_HALF_128(t521);
    const __m256i t526 = JOIN_256(CLMUL_128(t524, t525, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v522, v523, 0x11));
    const __m256i t527 = JOIN_256(CLMUL_128(t524, t525, 0x11), LOAD_128(parked));
    const __m256i t528 = XOR_256(t519, UNPACK_LOW_256(t526, t527)), t529 = XOR_256(t515, t528);
    const __m256i t530 = UNPACK_HIGH_256(t526, t527);
    const __m256i t531 = XOR_256(t530, t528), t532 = XOR_256(t530, t504);
    const __m256i t533 = XOR_256(t532, t467);
    STORE_256(r + VEC(29), t532);
    const __m256i t534 = XOR_256(t507, t520), t535 = XOR_256(t508, t521);
    STORE_256(parking, t534);
    const __m128i v536 = LOAD_128(parked + 2);
    STORE_256(parking, t535);
    const __m128i v537 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v536, v537, 0x00));
    const __m128i t538 = LOW_HALF_128(t534), t539 = LOW_HALF_128(t535);
    const __m256i t540 = JOIN_256(CLMUL_128(t538, t539, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v536, v537, 0x11));
    const __m256i t541 = JOIN_256(CLMUL_128(t538, t539, 0x11), LOAD_128(parked));
    const __m256i t542 = XOR_256(t381, XOR_256(XOR_256(UNPACK_LOW_256(t540, t541), t529), t503));
    const __m256i t543 = XOR_256(t430, t542), t544 = XOR_256(t492, t542);
    const __m256i t545 = XOR_256(XOR_256(UNPACK_HIGH_256(t540, t541), t531), t506);
    const __m256i t546 = XOR_256(t545, t443);
    STORE_256(r + VEC(28), t545);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t547 = XOR_256(v323, v434), t548 = XOR_256(v324, v435);
    STORE_256(parking, t547);
    const __m128i v549 = LOAD_128(parked + 2);
    STORE_256(parking, t548);
    const __m128i v550 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v549, v550, 0x00));
    const __m128i t551 = LOW_HALF_128(t547), t552 = LOW_HALF_128(t548);
    const __m256i t553 = JOIN_256(CLMUL_128(t551, t552, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v549, v550, 0x11));
    const __m256i t554 = JOIN_256(CLMUL_128(t551, t552, 0x11), LOAD_128(parked));
    const __m256i t555 = UNPACK_LOW_256(t553, t554);
    const __m256i t556 = XOR_256(t214, XOR_256(t555, t444)), t557 = XOR_256(t225, t556);
    const __m256i t558 = XOR_256(t545, t556);
    const __m256i t559 = UNPACK_HIGH_256(t553, t554);
    const __m256i t560 = XOR_256(v335, v446), t561 = XOR_256(v336, v447);
    STORE_256(parking, t560);
    const __m128i v562 = LOAD_128(parked + 2);
    STORE_256(parking, t561);
    const __m128i v563 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v562, v563, 0x00));
    const __m128i t564 = LOW_HALF_128(t560), t565 = LOW_HALF_128(t561);
    const __m256i t566 = JOIN_256(CLMUL_128(t564, t565, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v562, v563, 0x11));
    const __m256i t567 = JOIN_256(CLMUL_128(t564, t565, 0x11), LOAD_128(parked));
    const __m256i t568 = XOR_256(t559, UNPACK_LOW_256(t566, t567)), t569 = XOR_256(t555, t568);
    const __m256i t570 = UNPACK_HIGH_256(t566, t567);
    const __m256i t571 = XOR_256(t570, t568), t572 = XOR_256(t547, t560);
    const __m256i t573 = XOR_256(t548, t561);
    STORE_256(parking, t572);
    const __m128i v574 = LOAD_128(parked + 2);
    STORE_256(parking, t573);
    const __m128i v575 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v574, v575, 0x00));
    const __m128i t576 = LOW_HALF_128(t572), t577 = LOW_HALF_128(t573);
    const __m256i t578 = JOIN_256(CLMUL_128(t576, t577, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v574, v575, 0x11));
    const __m256i t579 = JOIN_256(CLMUL_128(t576, t577, 0x11), LOAD_128(parked));
    const __m256i t580 = XOR_256(UNPACK_LOW_256(t578, t579), t569);
    const __m256i t581 = XOR_256(t201, XOR_256(t580, t468)), t582 = XOR_256(t248, t581);
    const __m256i t583 = XOR_256(t532, t581), t584 = XOR_256(UNPACK_HIGH_256(t578, t579), t571);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t585 = XOR_256(v359, v470), t586 = XOR_256(v360, v471);
    STORE_256(parking, t585);
    const __m128i v587 = LOAD_128(parked + 2);
    STORE_256(parking, t586);
    const __m128i v588 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v587, v588, 0x00));
    const __m128i t589 = LOW_HALF_128(t585), t590 = LOW_HALF_128(t586);
    const __m256i t591 = JOIN_256(CLMUL_128(t589, t590, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v587, v588, 0x11));
    const __m256i t592 = JOIN_256(CLMUL_128(t589, t590, 0x11), LOAD_128(parked));
    const __m256i t593 = UNPACK_LOW_256(t591, t592);
    const __m256i t594 = XOR_256(t584, t593), t595 = XOR_256(t555, t594);
    const __m256i t596 = UNPACK_HIGH_256(t591, t592);
    const __m256i t597 = XOR_256(v371, v482), t598 = XOR_256(v372, v483);
    STORE_256(parking, t597);
    const __m128i v599 = LOAD_128(parked + 2);
    STORE_256(parking, t598);
    const __m128i v600 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v599, v600, 0x00));
    const __m128i t601 = LOW_HALF_128(t597), t602 = LOW_HALF_128(t598);
    const __m256i t603 = JOIN_256(CLMUL_128(t601, t602, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v599, v600, 0x11));
    const __m256i t604 = JOIN_256(CLMUL_128(t601, t602, 0x11), LOAD_128(parked));
    const __m256i t605 = XOR_256(t596, UNPACK_LOW_256(t603, t604)), t606 = XOR_256(t593, t605);
    const __m256i t607 = UNPACK_HIGH_256(t603, t604);
    const __m256i t608 = XOR_256(t607, t605), t609 = XOR_256(t607, t544);
    const __m256i t610 = XOR_256(t609, t431);
    STORE_256(r + VEC(27), t609);
    const __m256i t611 = XOR_256(t585, t597), t612 = XOR_256(t586, t598);
    STORE_256(parking, t611);
    const __m128i v613 = LOAD_128(parked + 2);
    STORE_256(parking, t612);
    const __m128i v614 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v613, v614, 0x00));
    const __m128i t615 = LOW_HALF_128(t611), t616 = LOW_HALF_128(t612);
    const __m256i t617 = JOIN_256(CLMUL_128(t615, t616, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v613, v614, 0x11));
    const __m256i t618 = JOIN_256(CLMUL_128(t615, t616, 0x11), LOAD_128(parked));
    const __m256i t619 = XOR_256(t570, XOR_256(UNPACK_LOW_256(t617, t618), t606));
    const __m256i t620 = XOR_256(t580, t619), t621 = XOR_256(t607, t619);
    const __m256i t622 = XOR_256(UNPACK_HIGH_256(t617, t618), t608), t623 = XOR_256(t622, t594);
    const __m256i t624 = XOR_256(t622, t518), t625 = XOR_256(t624, t406);
    STORE_256(r + VEC(26), t624);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t626 = XOR_256(t547, t585), t627 = XOR_256(t548, t586);
    STORE_256(parking, t626);
    const __m128i v628 = LOAD_128(parked + 2);
    STORE_256(parking, t627);
    const __m128i v629 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v628, v629, 0x00));
    const __m128i t630 = LOW_HALF_128(t626), t631 = LOW_HALF_128(t627);
    const __m256i t632 = JOIN_256(CLMUL_128(t630, t631, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v628, v629, 0x11));
    const __m256i t633 = JOIN_256(CLMUL_128(t630, t631, 0x11), LOAD_128(parked));
    const __m256i t634 = UNPACK_LOW_256(t632, t633);
    const __m256i t635 = XOR_256(t174, XOR_256(XOR_256(t634, t595), t517)), t636 = XOR_256(t298, t635);
    const __m256i t637 = XOR_256(t505, t635);
    const __m256i t638 = UNPACK_HIGH_256(t632, t633);
    const __m256i t639 = XOR_256(t560, t597), t640 = XOR_256(t561, t598);
    STORE_256(parking, t639);
    const __m128i v641 = LOAD_128(parked + 2);
    STORE_256(parking, t640);
    const __m128i v642 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v641, v642, 0x00));
    const __m128i t643 = LOW_HALF_128(t639), t644 = LOW_HALF_128(t640);
    const __m256i t645 = JOIN_256(CLMUL_128(t643, t644, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v641, v642, 0x11));
    const __m256i t646 = JOIN_256(CLMUL_128(t643, t644, 0x11), LOAD_128(parked));
    const __m256i t647 = XOR_256(t638, UNPACK_LOW_256(t645, t646)), t648 = XOR_256(t634, t647);
    const __m256i t649 = UNPACK_HIGH_256(t645, t646);
    const __m256i t650 = XOR_256(t649, t647), t651 = XOR_256(XOR_256(t649, t621), t533);
    const __m256i t652 = XOR_256(t651, t356);
    STORE_256(r + VEC(25), t651);
    const __m256i t653 = XOR_256(t626, t639), t654 = XOR_256(t627, t640);
    STORE_256(parking, t653);
    const __m128i v655 = LOAD_128(parked + 2);
    STORE_256(parking, t654);
    const __m128i v656 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v655, v656, 0x00));
    const __m128i t657 = LOW_HALF_128(t653), t658 = LOW_HALF_128(t654);
    const __m256i t659 = JOIN_256(CLMUL_128(t657, t658, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v655, v656, 0x11));
    const __m256i t660 = JOIN_256(CLMUL_128(t657, t658, 0x11), LOAD_128(parked));
    const __m256i t661 = XOR_256(t161, XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t659, t660), t648), t620), t543));
    const __m256i t662 = XOR_256(t321, t661), t663 = XOR_256(t492, t661);
    const __m256i t664 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t659, t660), t650), t623), t546);
    const __m256i t665 = XOR_256(t664, t332);
    STORE_256(r + VEC(24), t664);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t666 = XOR_256(v0, v323), t667 = XOR_256(v1, v324);
    STORE_256(parking, t666);
    const __m128i v668 = LOAD_128(parked + 2);
    STORE_256(parking, t667);
    const __m128i v669 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v668, v669, 0x00));
    const __m128i t670 = LOW_HALF_128(t666), t671 = LOW_HALF_128(t667);
    const __m256i t672 = JOIN_256(CLMUL_128(t670, t671, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v668, v669, 0x11));
    const __m256i t673 = JOIN_256(CLMUL_128(t670, t671, 0x11), LOAD_128(parked));
    const __m256i t674 = UNPACK_LOW_256(t672, t673);
    STORE_256(r + VEC(8), XOR_256(t674, t333));
    const __m256i t675 = UNPACK_HIGH_256(t672, t673);
    const __m256i t676 = XOR_256(v10, v335), t677 = XOR_256(v11, v336);
    STORE_256(parking, t676);
    const __m128i v678 = LOAD_128(parked + 2);
    STORE_256(parking, t677);
    const __m128i v679 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v678, v679, 0x00));
    const __m128i t680 = LOW_HALF_128(t676), t681 = LOW_HALF_128(t677);
    const __m256i t682 = JOIN_256(CLMUL_128(t680, t681, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v678, v679, 0x11));
    const __m256i t683 = JOIN_256(CLMUL_128(t680, t681, 0x11), LOAD_128(parked));
    const __m256i t684 = XOR_256(t675, UNPACK_LOW_256(t682, t683)), t685 = XOR_256(t674, t684);
    const __m256i t686 = UNPACK_HIGH_256(t682, t683);
    const __m256i t687 = XOR_256(t686, t684), t688 = XOR_256(t666, t676);
    const __m256i t689 = XOR_256(t667, t677);
    STORE_256(parking, t688);
    const __m128i v690 = LOAD_128(parked + 2);
    STORE_256(parking, t689);
    const __m128i v691 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v690, v691, 0x00));
    const __m128i t692 = LOW_HALF_128(t688), t693 = LOW_HALF_128(t689);
    const __m256i t694 = JOIN_256(CLMUL_128(t692, t693, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v690, v691, 0x11));
    const __m256i t695 = JOIN_256(CLMUL_128(t692, t693, 0x11), LOAD_128(parked));
    const __m256i t696 = XOR_256(UNPACK_LOW_256(t694, t695), t685);
    STORE_256(r + VEC(9), XOR_256(t696, t357));
    const __m256i t697 = XOR_256(UNPACK_HIGH_256(t694, t695), t687);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t698 = XOR_256(v32, v359), t699 = XOR_256(v33, v360);
    STORE_256(parking, t698);
    const __m128i v700 = LOAD_128(parked + 2);
    STORE_256(parking, t699);
    const __m128i v701 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v700, v701, 0x00));
    const __m128i t702 = LOW_HALF_128(t698), t703 = LOW_HALF_128(t699);
    const __m256i t704 = JOIN_256(CLMUL_128(t702, t703, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v700, v701, 0x11));
    const __m256i t705 = JOIN_256(CLMUL_128(t702, t703, 0x11), LOAD_128(parked));
    const __m256i t706 = UNPACK_LOW_256(t704, t705);
    const __m256i t707 = XOR_256(t697, t706), t708 = XOR_256(t674, t707);
    const __m256i t709 = UNPACK_HIGH_256(t704, t705);
    const __m256i t710 = XOR_256(v44, v371), t711 = XOR_256(v45, v372);
    STORE_256(parking, t710);
    const __m128i v712 = LOAD_128(parked + 2);
    STORE_256(parking, t711);
    const __m128i v713 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v712, v713, 0x00));
    const __m128i t714 = LOW_HALF_128(t710), t715 = LOW_HALF_128(t711);
    const __m256i t716 = JOIN_256(CLMUL_128(t714, t715, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v712, v713, 0x11));
    const __m256i t717 = JOIN_256(CLMUL_128(t714, t715, 0x11), LOAD_128(parked));
    const __m256i t718 = XOR_256(t709, UNPACK_LOW_256(t716, t717)), t719 = XOR_256(t706, t718);
    const __m256i t720 = UNPACK_HIGH_256(t716, t717);
    const __m256i t721 = XOR_256(t720, t718), t722 = XOR_256(t698, t710);
    const __m256i t723 = XOR_256(t699, t711);
    STORE_256(parking, t722);
    const __m128i v724 = LOAD_128(parked + 2);
    STORE_256(parking, t723);
    const __m128i v725 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v724, v725, 0x00));
    const __m128i t726 = LOW_HALF_128(t722), t727 = LOW_HALF_128(t723);
    const __m256i t728 = JOIN_256(CLMUL_128(t726, t727, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v724, v725, 0x11));
    const __m256i t729 = JOIN_256(CLMUL_128(t726, t727, 0x11), LOAD_128(parked));
    const __m256i t730 = XOR_256(t686, XOR_256(UNPACK_LOW_256(t728, t729), t719));
    const __m256i t731 = XOR_256(t696, t730), t732 = XOR_256(t720, t730);
    const __m256i t733 = XOR_256(UNPACK_HIGH_256(t728, t729), t721), t734 = XOR_256(t733, t707);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t735 = XOR_256(t666, t698), t736 = XOR_256(t667, t699);
    STORE_256(parking, t735);
    const __m128i v737 = LOAD_128(parked + 2);
    STORE_256(parking, t736);
    const __m128i v738 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v737, v738, 0x00));
    const __m128i t739 = LOW_HALF_128(t735), t740 = LOW_HALF_128(t736);
    const __m256i t741 = JOIN_256(CLMUL_128(t739, t740, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v737, v738, 0x11));
    const __m256i t742 = JOIN_256(CLMUL_128(t739, t740, 0x11), LOAD_128(parked));
    const __m256i t743 = UNPACK_LOW_256(t741, t742);
    const __m256i t744 = XOR_256(t743, t708);
    STORE_256(r + VEC(10), XOR_256(t744, t407));
    const __m256i t745 = UNPACK_HIGH_256(t741, t742);
    const __m256i t746 = XOR_256(t676, t710), t747 = XOR_256(t677, t711);
    STORE_256(parking, t746);
    const __m128i v748 = LOAD_128(parked + 2);
    STORE_256(parking, t747);
    const __m128i v749 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v748, v749, 0x00));
    const __m128i t750 = LOW_HALF_128(t746), t751 = LOW_HALF_128(t747);
    const __m256i t752 = JOIN_256(CLMUL_128(t750, t751, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v748, v749, 0x11));
    const __m256i t753 = JOIN_256(CLMUL_128(t750, t751, 0x11), LOAD_128(parked));
    const __m256i t754 = XOR_256(t745, UNPACK_LOW_256(t752, t753)), t755 = XOR_256(t743, t754);
    const __m256i t756 = UNPACK_HIGH_256(t752, t753);
    const __m256i t757 = XOR_256(t756, t754), t758 = XOR_256(t756, t732);
    const __m256i t759 = XOR_256(t735, t746), t760 = XOR_256(t736, t747);
    STORE_256(parking, t759);
    const __m128i v761 = LOAD_128(parked + 2);
    STORE_256(parking, t760);
    const __m128i v762 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v761, v762, 0x00));
    const __m128i t763 = LOW_HALF_128(t759), t764 = LOW_HALF_128(t760);
    const __m256i t765 = JOIN_256(CLMUL_128(t763, t764, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v761, v762, 0x11));
    const __m256i t766 = JOIN_256(CLMUL_128(t763, t764, 0x11), LOAD_128(parked));
    const __m256i t767 = XOR_256(XOR_256(UNPACK_LOW_256(t765, t766), t755), t731);
    STORE_256(r + VEC(11), XOR_256(t767, t432));
    const __m256i t768 = XOR_256(XOR_256(UNPACK_HIGH_256(t765, t766), t757), t734);
    /* Sub-product p01/p1/p0, of 2 vectors, by K2. */
    const __m256i t769 = XOR_256(v103, v434), t770 = XOR_256(v104, v435);
    STORE_256(parking, t769);
    const __m128i v771 = LOAD_128(parked + 2);
    STORE_256(parking, t770);
    const __m128i v772 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v771, v772, 0x00));
    const __m128i t773 = LOW_HALF_128(t769), t774 = LOW_HALF_128(t770);
    const __m256i t775 = JOIN_256(CLMUL_128(t773, t774, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v771, v772, 0x11));
    const __m256i t776 = JOIN_256(CLMUL_128(t773, t774, 0x11), LOAD_128(parked));
    const __m256i t777 = UNPACK_LOW_256(t775, t776);
    const __m256i t778 = XOR_256(t768, t777), t779 = XOR_256(t674, t778);
    const __m256i t780 = UNPACK_HIGH_256(t775, t776);
    const __m256i t781 = XOR_256(v115, v446), t782 = XOR_256(v116, v447);
    STORE_256(parking, t781);
    const __m128i v783 = LOAD_128(parked + 2);
    STORE_256(parking, t782);
    const __m128i v784 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v783, v784, 0x00));
    const __m128i t785 = LOW_HALF_128(t781), t786 = LOW_HALF_128(t782);
    const __m256i t787 = JOIN_256(CLMUL_128(t785, t786, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v783, v784, 0x11));
    const __m256i t788 = JOIN_256(CLMUL_128(t785, t786, 0x11), LOAD_128(parked));
    const __m256i t789 = XOR_256(t780, UNPACK_LOW_256(t787, t788)), t790 = XOR_256(t777, t789);
    const __m256i t791 = UNPACK_HIGH_256(t787, t788);
    const __m256i t792 = XOR_256(t791, t789), t793 = XOR_256(t769, t781);
    const __m256i t794 = XOR_256(t770, t782);
    STORE_256(parking, t793);
    const __m128i v795 = LOAD_128(parked + 2);
    STORE_256(parking, t794);
    const __m128i v796 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v795, v796, 0x00));
    const __m128i t797 = LOW_HALF_128(t793), t798 = LOW_HALF_128(t794);
    const __m256i t799 = JOIN_256(CLMUL_128(t797, t798, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v795, v796, 0x11));
    const __m256i t800 = JOIN_256(CLMUL_128(t797, t798, 0x11), LOAD_128(parked));
    const __m256i t801 = XOR_256(UNPACK_LOW_256(t799, t800), t790), t802 = XOR_256(t758, t801);
    const __m256i t803 = XOR_256(t696, t802), t804 = XOR_256(UNPACK_HIGH_256(t799, t800), t792);
    /* Sub-product p01/p1/p1, of 2 vectors, by K2. */
    const __m256i t805 = XOR_256(v139, v470), t806 = XOR_256(v140, v471);
    STORE_256(parking, t805);
    const __m128i v807 = LOAD_128(parked + 2);
    STORE_256(parking, t806);
    const __m128i v808 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v807, v808, 0x00));
    const __m128i t809 = LOW_HALF_128(t805), t810 = LOW_HALF_128(t806);
    const __m256i t811 = JOIN_256(CLMUL_128(t809, t810, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v807, v808, 0x11));
    const __m256i t812 = JOIN_256(CLMUL_128(t809, t810, 0x11), LOAD_128(parked));
    const __m256i t813 = UNPACK_LOW_256(t811, t812);
    const __m256i t814 = XOR_256(t804, t813), t815 = XOR_256(t777, t814);
    const __m256i t816 = UNPACK_HIGH_256(t811, t812);
    const __m256i t817 = XOR_256(v151, v482), t818 = XOR_256(v152, v483);
    STORE_256(parking, t817);
    const __m128i v819 = LOAD_128(parked + 2);
    STORE_256(parking, t818);
    const __m128i v820 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v819, v820, 0x00));
    const __m128i t821 = LOW_HALF_128(t817), t822 = LOW_HALF_128(t818);
    const __m256i t823 = JOIN_256(CLMUL_128(t821, t822, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v819, v820, 0x11));
    const __m256i t824 = JOIN_256(CLMUL_128(t821, t822, 0x11), LOAD_128(parked));
    const __m256i t825 = XOR_256(t816, UNPACK_LOW_256(t823, t824)), t826 = XOR_256(t813, t825);
    const __m256i t827 = UNPACK_HIGH_256(t823, t824);
    const __m256i t828 = XOR_256(t827, t825);
    STORE_256(r + VEC(23), XOR_256(t827, t663));
    const __m256i t829 = XOR_256(t805, t817), t830 = XOR_256(t806, t818);
    STORE_256(parking, t829);
    const __m128i v831 = LOAD_128(parked + 2);
    STORE_256(parking, t830);
    const __m128i v832 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v831, v832, 0x00));
    const __m128i t833 = LOW_HALF_128(t829), t834 = LOW_HALF_128(t830);
    const __m256i t835 = JOIN_256(CLMUL_128(t833, t834, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v831, v832, 0x11));
    const __m256i t836 = JOIN_256(CLMUL_128(t833, t834, 0x11), LOAD_128(parked));
    const __m256i t837 = XOR_256(t791, XOR_256(UNPACK_LOW_256(t835, t836), t826));
    const __m256i t838 = XOR_256(t801, t837), t839 = XOR_256(t827, t837);
    const __m256i t840 = XOR_256(UNPACK_HIGH_256(t835, t836), t828), t841 = XOR_256(t840, t814);
    STORE_256(r + VEC(22), XOR_256(t840, t637));
    /* Sub-product p01/p1/p01, of 2 vectors, by K2. */
    const __m256i t842 = XOR_256(t769, t805), t843 = XOR_256(t770, t806);
    STORE_256(parking, t842);
    const __m128i v844 = LOAD_128(parked + 2);
    STORE_256(parking, t843);
    const __m128i v845 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v844, v845, 0x00));
    const __m128i t846 = LOW_HALF_128(t842), t847 = LOW_HALF_128(t843);
    const __m256i t848 = JOIN_256(CLMUL_128(t846, t847, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v844, v845, 0x11));
    const __m256i t849 = JOIN_256(CLMUL_128(t846, t847, 0x11), LOAD_128(parked));
    const __m256i t850 = UNPACK_LOW_256(t848, t849);
    const __m256i t851 = XOR_256(t733, XOR_256(t850, t815)), t852 = XOR_256(t744, t851);
    const __m256i t853 = XOR_256(t840, t851);
    const __m256i t854 = UNPACK_HIGH_256(t848, t849);
    const __m256i t855 = XOR_256(t781, t817), t856 = XOR_256(t782, t818);
    STORE_256(parking, t855);
    const __m128i v857 = LOAD_128(parked + 2);
    STORE_256(parking, t856);
    const __m128i v858 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v857, v858, 0x00));
    const __m128i t859 = LOW_HALF_128(t855), t860 = LOW_HALF_128(t856);
    const __m256i t861 = JOIN_256(CLMUL_128(t859, t860, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v857, v858, 0x11));
    const __m256i t862 = JOIN_256(CLMUL_128(t859, t860, 0x11), LOAD_128(parked));
    const __m256i t863 = XOR_256(t854, UNPACK_LOW_256(t861, t862)), t864 = XOR_256(t850, t863);
    const __m256i t865 = UNPACK_HIGH_256(t861, t862);
    const __m256i t866 = XOR_256(t865, t863), t867 = XOR_256(t865, t839);
    const __m256i t868 = XOR_256(t867, t802);
    STORE_256(r + VEC(21), XOR_256(t867, t583));
    const __m256i t869 = XOR_256(t842, t855), t870 = XOR_256(t843, t856);
    STORE_256(parking, t869);
    const __m128i v871 = LOAD_128(parked + 2);
    STORE_256(parking, t870);
    const __m128i v872 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v871, v872, 0x00));
    const __m128i t873 = LOW_HALF_128(t869), t874 = LOW_HALF_128(t870);
    const __m256i t875 = JOIN_256(CLMUL_128(t873, t874, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v871, v872, 0x11));
    const __m256i t876 = JOIN_256(CLMUL_128(t873, t874, 0x11), LOAD_128(parked));
    const __m256i t877 = XOR_256(t720, XOR_256(XOR_256(UNPACK_LOW_256(t875, t876), t864), t838));
    const __m256i t878 = XOR_256(t767, t877), t879 = XOR_256(t827, t877);
    const __m256i t880 = XOR_256(XOR_256(UNPACK_HIGH_256(t875, t876), t866), t841);
    const __m256i t881 = XOR_256(t880, t778);
    STORE_256(r + VEC(20), XOR_256(t880, t558));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t882 = XOR_256(t666, t769), t883 = XOR_256(t667, t770);
    STORE_256(parking, t882);
    const __m128i v884 = LOAD_128(parked + 2);
    STORE_256(parking, t883);
    const __m128i v885 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v884, v885, 0x00));
    const __m128i t886 = LOW_HALF_128(t882), t887 = LOW_HALF_128(t883);
    const __m256i t888 = JOIN_256(CLMUL_128(t886, t887, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v884, v885, 0x11));
    const __m256i t889 = JOIN_256(CLMUL_128(t886, t887, 0x11), LOAD_128(parked));
    const __m256i t890 = UNPACK_LOW_256(t888, t889);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t890, t779), t557));
    const __m256i t891 = UNPACK_HIGH_256(t888, t889);
    const __m256i t892 = XOR_256(t676, t781), t893 = XOR_256(t677, t782);
    STORE_256(parking, t892);
    const __m128i v894 = LOAD_128(parked + 2);
    STORE_256(parking, t893);
    const __m128i v895 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v894, v895, 0x00));
    const __m128i t896 = LOW_HALF_128(t892), t897 = LOW_HALF_128(t893);
    const __m256i t898 = JOIN_256(CLMUL_128(t896, t897, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v894, v895, 0x11));
    const __m256i t899 = JOIN_256(CLMUL_128(t896, t897, 0x11), LOAD_128(parked));
    const __m256i t900 = XOR_256(t891, UNPACK_LOW_256(t898, t899)), t901 = XOR_256(t890, t900);
    const __m256i t902 = UNPACK_HIGH_256(t898, t899);
    const __m256i t903 = XOR_256(t902, t900), t904 = XOR_256(t882, t892);
    const __m256i t905 = XOR_256(t883, t893);
    STORE_256(parking, t904);
    const __m128i v906 = LOAD_128(parked + 2);
    STORE_256(parking, t905);
    const __m128i v907 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v906, v907, 0x00));
    const __m128i t908 = LOW_HALF_128(t904), t909 = LOW_HALF_128(t905);
    const __m256i t910 = JOIN_256(CLMUL_128(t908, t909, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v906, v907, 0x11));
    const __m256i t911 = JOIN_256(CLMUL_128(t908, t909, 0x11), LOAD_128(parked));
    const __m256i t912 = XOR_256(UNPACK_LOW_256(t910, t911), t901);
    STORE_256(r + VEC(13), XOR_256(XOR_256(t912, t803), t582));
    const __m256i t913 = XOR_256(UNPACK_HIGH_256(t910, t911), t903);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t914 = XOR_256(t698, t805), t915 = XOR_256(t699, t806);
    STORE_256(parking, t914);
    const __m128i v916 = LOAD_128(parked + 2);
    STORE_256(parking, t915);
    const __m128i v917 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v916, v917, 0x00));
    const __m128i t918 = LOW_HALF_128(t914), t919 = LOW_HALF_128(t915);
    const __m256i t920 = JOIN_256(CLMUL_128(t918, t919, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v916, v917, 0x11));
    const __m256i t921 = JOIN_256(CLMUL_128(t918, t919, 0x11), LOAD_128(parked));
    const __m256i t922 = UNPACK_LOW_256(t920, t921);
    const __m256i t923 = XOR_256(t913, t922), t924 = XOR_256(t890, t923);
    const __m256i t925 = UNPACK_HIGH_256(t920, t921);
    const __m256i t926 = XOR_256(t710, t817), t927 = XOR_256(t711, t818);
    STORE_256(parking, t926);
    const __m128i v928 = LOAD_128(parked + 2);
    STORE_256(parking, t927);
    const __m128i v929 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v928, v929, 0x00));
    const __m128i t930 = LOW_HALF_128(t926), t931 = LOW_HALF_128(t927);
    const __m256i t932 = JOIN_256(CLMUL_128(t930, t931, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v928, v929, 0x11));
    const __m256i t933 = JOIN_256(CLMUL_128(t930, t931, 0x11), LOAD_128(parked));
    const __m256i t934 = XOR_256(t925, UNPACK_LOW_256(t932, t933)), t935 = XOR_256(t922, t934);
    const __m256i t936 = UNPACK_HIGH_256(t932, t933);
    const __m256i t937 = XOR_256(t936, t934);
    STORE_256(r + VEC(19), XOR_256(XOR_256(t936, t879), t610));
    const __m256i t938 = XOR_256(t914, t926), t939 = XOR_256(t915, t927);
    STORE_256(parking, t938);
    const __m128i v940 = LOAD_128(parked + 2);
    STORE_256(parking, t939);
    const __m128i v941 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v940, v941, 0x00));
    const __m128i t942 = LOW_HALF_128(t938), t943 = LOW_HALF_128(t939);
    const __m256i t944 = JOIN_256(CLMUL_128(t942, t943, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v940, v941, 0x11));
    const __m256i t945 = JOIN_256(CLMUL_128(t942, t943, 0x11), LOAD_128(parked));
    const __m256i t946 = XOR_256(t902, XOR_256(UNPACK_LOW_256(t944, t945), t935));
    const __m256i t947 = XOR_256(t912, t946), t948 = XOR_256(t936, t946);
    const __m256i t949 = XOR_256(UNPACK_HIGH_256(t944, t945), t937), t950 = XOR_256(t949, t923);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t949, t853), t625));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t951 = XOR_256(t882, t914), t952 = XOR_256(t883, t915);
    STORE_256(parking, t951);
    const __m128i v953 = LOAD_128(parked + 2);
    STORE_256(parking, t952);
    const __m128i v954 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v953, v954, 0x00));
    const __m128i t955 = LOW_HALF_128(t951), t956 = LOW_HALF_128(t952);
    const __m256i t957 = JOIN_256(CLMUL_128(t955, t956, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v953, v954, 0x11));
    const __m256i t958 = JOIN_256(CLMUL_128(t955, t956, 0x11), LOAD_128(parked));
    const __m256i t959 = UNPACK_LOW_256(t957, t958);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(t959, t924), t852), t636));
    const __m256i t960 = UNPACK_HIGH_256(t957, t958);
    const __m256i t961 = XOR_256(t892, t926), t962 = XOR_256(t893, t927);
    STORE_256(parking, t961);
    const __m128i v963 = LOAD_128(parked + 2);
    STORE_256(parking, t962);
    const __m128i v964 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v963, v964, 0x00));
    const __m128i t965 = LOW_HALF_128(t961), t966 = LOW_HALF_128(t962);
    const __m256i t967 = JOIN_256(CLMUL_128(t965, t966, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v963, v964, 0x11));
    const __m256i t968 = JOIN_256(CLMUL_128(t965, t966, 0x11), LOAD_128(parked));
    const __m256i t969 = XOR_256(t960, UNPACK_LOW_256(t967, t968)), t970 = XOR_256(t959, t969);
    const __m256i t971 = UNPACK_HIGH_256(t967, t968);
    const __m256i t972 = XOR_256(t971, t969);
    STORE_256(r + VEC(17), XOR_256(XOR_256(XOR_256(t971, t948), t868), t652));
    const __m256i t973 = XOR_256(t951, t961), t974 = XOR_256(t952, t962);
    STORE_256(parking, t973);
    const __m128i v975 = LOAD_128(parked + 2);
    STORE_256(parking, t974);
    const __m128i v976 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v975, v976, 0x00));
    const __m128i t977 = LOW_HALF_128(t973), t978 = LOW_HALF_128(t974);
    const __m256i t979 = JOIN_256(CLMUL_128(t977, t978, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v975, v976, 0x11));
    const __m256i t980 = JOIN_256(CLMUL_128(t977, t978, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t979, t980), t970), t947), t878), t662));
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t979, t980), t972), t950), t881), t665));
}

/* r = a * b, of 32 words in each of 4 lanes, by K2. r is 64 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_32(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(16) }; /* from one limb to the next: 16 vectors */
    /* Evaluate. The limbs have 16, 16 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 16 vectors */
    uint64_t *const b01 = r + VEC(16); /* b0 + b1: 16 vectors */
    /* Vectors 0 to 15 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 32 vectors */
    uint64_t *const rest = scratch + VEC(32); /* scratch for a callee */
    hqc5_avx2_mul_lanes_16(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc5_avx2_mul_lanes_16(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 32 vectors */
    hqc5_avx2_mul_lanes_16(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t8 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t9 = XOR_256(XOR_256(t8, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t10 = XOR_256(t8, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t11 = XOR_256(t10, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t9);
        STORE_256(r + 2 * limb + VEC(4 * i), t11);
        const __m256i t12 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t12, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t14);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t16);
        const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t20 = XOR_256(t17, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t19);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t21);
        const __m256i t22 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t25 = XOR_256(t22, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t24);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t26);
    }
}

/* r = a * b, of 64 words in each of 4 lanes, by K2. r is 128 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_64(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(32) }; /* from one limb to the next: 32 vectors */
    /* Evaluate. The limbs have 32, 32 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 32 vectors */
    uint64_t *const b01 = r + VEC(32); /* b0 + b1: 32 vectors */
    /* Vectors 0 to 31 of a01, b01, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 64 vectors */
    uint64_t *const rest = scratch + VEC(64); /* scratch for a callee */
    hqc5_avx2_mul_lanes_32(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 64 vectors */
    hqc5_avx2_mul_lanes_32(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(64); /* a1 * b1: 64 vectors */
    hqc5_avx2_mul_lanes_32(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 31 of r1, r2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
        const __m256i t8 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t9 = XOR_256(XOR_256(t8, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t10 = XOR_256(t8, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t11 = XOR_256(t10, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t9);
        STORE_256(r + 2 * limb + VEC(4 * i), t11);
        const __m256i t12 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t12, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t14);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t16);
        const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t20 = XOR_256(t17, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t19);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t21);
        const __m256i t22 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t25 = XOR_256(t22, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t24);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t26);
    }
}

/* r = a * b, of 15 words in each of 4 lanes, by K2^2 > {4 2: K2, 3: K3}, in registers. r is 30 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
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
    const __m256i t52 = XOR_256(t43, UNPACK_LOW_256(t50, t51)), t53 = XOR_256(t40, t52);
    const __m256i t54 = UNPACK_HIGH_256(t50, t51);
    const __m256i t55 = XOR_256(t54, t52), t56 = XOR_256(v32, v44);
    const __m256i t57 = XOR_256(v33, v45);
    STORE_256(parking, t56);
    const __m128i v58 = LOAD_128(parked + 2);
    STORE_256(parking, t57);
    const __m128i v59 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v58, v59, 0x00));
    const __m128i t60 = LOW_HALF_128(t56), t61 = LOW_HALF_128(t57);
    const __m256i t62 = JOIN_256(CLMUL_128(t60, t61, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v58, v59, 0x11));
    const __m256i t63 = JOIN_256(CLMUL_128(t60, t61, 0x11), LOAD_128(parked));
    const __m256i t64 = XOR_256(t20, XOR_256(UNPACK_LOW_256(t62, t63), t53)), t65 = XOR_256(t30, t64);
    const __m256i t66 = XOR_256(t54, t64), t67 = XOR_256(UNPACK_HIGH_256(t62, t63), t55);
    const __m256i t68 = XOR_256(t67, t41);
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
    const __m256i t69 = XOR_256(v0, v32), t70 = XOR_256(v1, v33);
    STORE_256(parking, t69);
    const __m128i v71 = LOAD_128(parked + 2);
    STORE_256(parking, t70);
    const __m128i v72 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v71, v72, 0x00));
    const __m128i t73 = LOW_HALF_128(t69), t74 = LOW_HALF_128(t70);
    const __m256i t75 = JOIN_256(CLMUL_128(t73, t74, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v71, v72, 0x11));
    const __m256i t76 = JOIN_256(CLMUL_128(t73, t74, 0x11), LOAD_128(parked));
    const __m256i t77 = UNPACK_LOW_256(t75, t76);
    const __m256i t78 = XOR_256(t77, t42);
    STORE_256(r + VEC(2), t78);
    const __m256i t79 = UNPACK_HIGH_256(t75, t76);
    const __m256i t80 = XOR_256(v10, v44), t81 = XOR_256(v11, v45);
    STORE_256(parking, t80);
    const __m128i v82 = LOAD_128(parked + 2);
    STORE_256(parking, t81);
    const __m128i v83 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v82, v83, 0x00));
    const __m128i t84 = LOW_HALF_128(t80), t85 = LOW_HALF_128(t81);
    const __m256i t86 = JOIN_256(CLMUL_128(t84, t85, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v82, v83, 0x11));
    const __m256i t87 = JOIN_256(CLMUL_128(t84, t85, 0x11), LOAD_128(parked));
    const __m256i t88 = XOR_256(t79, UNPACK_LOW_256(t86, t87)), t89 = XOR_256(t77, t88);
    const __m256i t90 = UNPACK_HIGH_256(t86, t87);
    const __m256i t91 = XOR_256(t90, t88), t92 = XOR_256(t90, t66);
    const __m256i t93 = XOR_256(t69, t80), t94 = XOR_256(t70, t81);
    STORE_256(parking, t93);
    const __m128i v95 = LOAD_128(parked + 2);
    STORE_256(parking, t94);
    const __m128i v96 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v95, v96, 0x00));
    const __m128i t97 = LOW_HALF_128(t93), t98 = LOW_HALF_128(t94);
    const __m256i t99 = JOIN_256(CLMUL_128(t97, t98, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v95, v96, 0x11));
    const __m256i t100 = JOIN_256(CLMUL_128(t97, t98, 0x11), LOAD_128(parked));
    const __m256i t101 = XOR_256(XOR_256(UNPACK_LOW_256(t99, t100), t89), t65);
    STORE_256(r + VEC(3), t101);
    const __m256i t102 = XOR_256(XOR_256(UNPACK_HIGH_256(t99, t100), t91), t68);
    /* Sub-product p0/p1/p0, of 2 vectors, by K2. */
    const __m256i v103 = LOAD_256(a + VEC(4)), v104 = LOAD_256(b + VEC(4));
    const __m128i v105 = LOAD_128(a + VEC(4) + 2), v106 = LOAD_128(b + VEC(4) + 2);
    STORE_128(parking, CLMUL_128(v105, v106, 0x00));
    const __m128i t107 = LOW_HALF_128(v103), t108 = LOW_HALF_128(v104);
    const __m256i t109 = JOIN_256(CLMUL_128(t107, t108, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v105, v106, 0x11));
    const __m256i t110 = JOIN_256(CLMUL_128(t107, t108, 0x11), LOAD_128(parked));
    const __m256i t111 = UNPACK_LOW_256(t109, t110);
    const __m256i t112 = XOR_256(t102, t111), t113 = XOR_256(t8, t112);
    const __m256i t114 = UNPACK_HIGH_256(t109, t110);
    const __m256i v115 = LOAD_256(a + VEC(5)), v116 = LOAD_256(b + VEC(5));
    const __m128i v117 = LOAD_128(a + VEC(5) + 2), v118 = LOAD_128(b + VEC(5) + 2);
    STORE_128(parking, CLMUL_128(v117, v118, 0x00));
    const __m128i t119 = LOW_HALF_128(v115), t120 = LOW_HALF_128(v116);
    const __m256i t121 = JOIN_256(CLMUL_128(t119, t120, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v117, v118, 0x11));
    const __m256i t122 = JOIN_256(CLMUL_128(t119, t120, 0x11), LOAD_128(parked));
    const __m256i t123 = XOR_256(t114, UNPACK_LOW_256(t121, t122)), t124 = XOR_256(t111, t123);
    const __m256i t125 = UNPACK_HIGH_256(t121, t122);
    const __m256i t126 = XOR_256(t125, t123), t127 = XOR_256(v103, v115);
    const __m256i t128 = XOR_256(v104, v116);
    STORE_256(parking, t127);
    const __m128i v129 = LOAD_128(parked + 2);
    STORE_256(parking, t128);
    const __m128i v130 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v129, v130, 0x00));
    const __m128i t131 = LOW_HALF_128(t127), t132 = LOW_HALF_128(t128);
    const __m256i t133 = JOIN_256(CLMUL_128(t131, t132, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v129, v130, 0x11));
    const __m256i t134 = JOIN_256(CLMUL_128(t131, t132, 0x11), LOAD_128(parked));
    const __m256i t135 = XOR_256(UNPACK_LOW_256(t133, t134), t124), t136 = XOR_256(t92, t135);
    const __m256i t137 = XOR_256(t30, t136), t138 = XOR_256(UNPACK_HIGH_256(t133, t134), t126);
    /* Sub-product p0/p1/p1, of 2 vectors, by K2. */
    const __m256i v139 = LOAD_256(a + VEC(6)), v140 = LOAD_256(b + VEC(6));
    const __m128i v141 = LOAD_128(a + VEC(6) + 2), v142 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v141, v142, 0x00));
    const __m128i t143 = LOW_HALF_128(v139), t144 = LOW_HALF_128(v140);
    const __m256i t145 = JOIN_256(CLMUL_128(t143, t144, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v141, v142, 0x11));
    const __m256i t146 = JOIN_256(CLMUL_128(t143, t144, 0x11), LOAD_128(parked));
    const __m256i t147 = UNPACK_LOW_256(t145, t146);
    const __m256i t148 = XOR_256(t138, t147), t149 = XOR_256(t111, t148);
    const __m256i t150 = UNPACK_HIGH_256(t145, t146);
    const __m256i v151 = LOAD_256(a + VEC(7)), v152 = LOAD_256(b + VEC(7));
    const __m128i v153 = LOAD_128(a + VEC(7) + 2), v154 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v153, v154, 0x00));
    const __m128i t155 = LOW_HALF_128(v151), t156 = LOW_HALF_128(v152);
    const __m256i t157 = JOIN_256(CLMUL_128(t155, t156, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v153, v154, 0x11));
    const __m256i t158 = JOIN_256(CLMUL_128(t155, t156, 0x11), LOAD_128(parked));
    const __m256i t159 = UNPACK_LOW_256(t157, t158);
    const __m256i t160 = XOR_256(t150, t159), t161 = XOR_256(t147, t160);
    const __m256i t162 = UNPACK_HIGH_256(t157, t158);
    const __m256i t163 = XOR_256(t162, t160), t164 = XOR_256(v139, v151);
    const __m256i t165 = XOR_256(v140, v152);
    STORE_256(parking, t164);
    const __m128i v166 = LOAD_128(parked + 2);
    STORE_256(parking, t165);
    const __m128i v167 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v166, v167, 0x00));
    const __m128i t168 = LOW_HALF_128(t164), t169 = LOW_HALF_128(t165);
    const __m256i t170 = JOIN_256(CLMUL_128(t168, t169, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v166, v167, 0x11));
    const __m256i t171 = JOIN_256(CLMUL_128(t168, t169, 0x11), LOAD_128(parked));
    const __m256i t172 = XOR_256(t125, XOR_256(UNPACK_LOW_256(t170, t171), t161));
    const __m256i t173 = XOR_256(t135, t172), t174 = XOR_256(t162, t172);
    const __m256i t175 = XOR_256(UNPACK_HIGH_256(t170, t171), t163), t176 = XOR_256(t175, t148);
    /* Sub-product p0/p1/p01, of 2 vectors, by K2. */
    const __m256i t177 = XOR_256(v103, v139), t178 = XOR_256(v104, v140);
    STORE_256(parking, t177);
    const __m128i v179 = LOAD_128(parked + 2);
    STORE_256(parking, t178);
    const __m128i v180 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v179, v180, 0x00));
    const __m128i t181 = LOW_HALF_128(t177), t182 = LOW_HALF_128(t178);
    const __m256i t183 = JOIN_256(CLMUL_128(t181, t182, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v179, v180, 0x11));
    const __m256i t184 = JOIN_256(CLMUL_128(t181, t182, 0x11), LOAD_128(parked));
    const __m256i t185 = UNPACK_LOW_256(t183, t184);
    const __m256i t186 = XOR_256(t67, XOR_256(t185, t149)), t187 = XOR_256(t78, t186);
    const __m256i t188 = XOR_256(t175, t186);
    const __m256i t189 = UNPACK_HIGH_256(t183, t184);
    const __m256i t190 = XOR_256(v115, v151), t191 = XOR_256(v116, v152);
    STORE_256(parking, t190);
    const __m128i v192 = LOAD_128(parked + 2);
    STORE_256(parking, t191);
    const __m128i v193 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v192, v193, 0x00));
    const __m128i t194 = LOW_HALF_128(t190), t195 = LOW_HALF_128(t191);
    const __m256i t196 = JOIN_256(CLMUL_128(t194, t195, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v192, v193, 0x11));
    const __m256i t197 = JOIN_256(CLMUL_128(t194, t195, 0x11), LOAD_128(parked));
    const __m256i t198 = XOR_256(t189, UNPACK_LOW_256(t196, t197)), t199 = XOR_256(t185, t198);
    const __m256i t200 = UNPACK_HIGH_256(t196, t197);
    const __m256i t201 = XOR_256(t200, t198), t202 = XOR_256(t200, t174);
    const __m256i t203 = XOR_256(t202, t136), t204 = XOR_256(t177, t190);
    const __m256i t205 = XOR_256(t178, t191);
    STORE_256(parking, t204);
    const __m128i v206 = LOAD_128(parked + 2);
    STORE_256(parking, t205);
    const __m128i v207 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v206, v207, 0x00));
    const __m128i t208 = LOW_HALF_128(t204), t209 = LOW_HALF_128(t205);
    const __m256i t210 = JOIN_256(CLMUL_128(t208, t209, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v206, v207, 0x11));
    const __m256i t211 = JOIN_256(CLMUL_128(t208, t209, 0x11), LOAD_128(parked));
    const __m256i t212 = XOR_256(t54, XOR_256(XOR_256(UNPACK_LOW_256(t210, t211), t199), t173));
    const __m256i t213 = XOR_256(t101, t212), t214 = XOR_256(t162, t212);
    const __m256i t215 = XOR_256(XOR_256(UNPACK_HIGH_256(t210, t211), t201), t176);
    const __m256i t216 = XOR_256(t215, t112);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t217 = XOR_256(v0, v103), t218 = XOR_256(v1, v104);
    STORE_256(parking, t217);
    const __m128i v219 = LOAD_128(parked + 2);
    STORE_256(parking, t218);
    const __m128i v220 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v219, v220, 0x00));
    const __m128i t221 = LOW_HALF_128(t217), t222 = LOW_HALF_128(t218);
    const __m256i t223 = JOIN_256(CLMUL_128(t221, t222, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v219, v220, 0x11));
    const __m256i t224 = JOIN_256(CLMUL_128(t221, t222, 0x11), LOAD_128(parked));
    const __m256i t225 = UNPACK_LOW_256(t223, t224);
    const __m256i t226 = XOR_256(t225, t113);
    STORE_256(r + VEC(4), t226);
    const __m256i t227 = UNPACK_HIGH_256(t223, t224);
    const __m256i t228 = XOR_256(v10, v115), t229 = XOR_256(v11, v116);
    STORE_256(parking, t228);
    const __m128i v230 = LOAD_128(parked + 2);
    STORE_256(parking, t229);
    const __m128i v231 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v230, v231, 0x00));
    const __m128i t232 = LOW_HALF_128(t228), t233 = LOW_HALF_128(t229);
    const __m256i t234 = JOIN_256(CLMUL_128(t232, t233, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v230, v231, 0x11));
    const __m256i t235 = JOIN_256(CLMUL_128(t232, t233, 0x11), LOAD_128(parked));
    const __m256i t236 = XOR_256(t227, UNPACK_LOW_256(t234, t235)), t237 = XOR_256(t225, t236);
    const __m256i t238 = UNPACK_HIGH_256(t234, t235);
    const __m256i t239 = XOR_256(t238, t236), t240 = XOR_256(t217, t228);
    const __m256i t241 = XOR_256(t218, t229);
    STORE_256(parking, t240);
    const __m128i v242 = LOAD_128(parked + 2);
    STORE_256(parking, t241);
    const __m128i v243 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v242, v243, 0x00));
    const __m128i t244 = LOW_HALF_128(t240), t245 = LOW_HALF_128(t241);
    const __m256i t246 = JOIN_256(CLMUL_128(t244, t245, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v242, v243, 0x11));
    const __m256i t247 = JOIN_256(CLMUL_128(t244, t245, 0x11), LOAD_128(parked));
    const __m256i t248 = XOR_256(UNPACK_LOW_256(t246, t247), t237), t249 = XOR_256(t248, t137);
    STORE_256(r + VEC(5), t249);
    const __m256i t250 = XOR_256(UNPACK_HIGH_256(t246, t247), t239);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t251 = XOR_256(v32, v139), t252 = XOR_256(v33, v140);
    STORE_256(parking, t251);
    const __m128i v253 = LOAD_128(parked + 2);
    STORE_256(parking, t252);
    const __m128i v254 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v253, v254, 0x00));
    const __m128i t255 = LOW_HALF_128(t251), t256 = LOW_HALF_128(t252);
    const __m256i t257 = JOIN_256(CLMUL_128(t255, t256, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v253, v254, 0x11));
    const __m256i t258 = JOIN_256(CLMUL_128(t255, t256, 0x11), LOAD_128(parked));
    const __m256i t259 = UNPACK_LOW_256(t257, t258);
    const __m256i t260 = XOR_256(t250, t259), t261 = XOR_256(t225, t260);
    const __m256i t262 = UNPACK_HIGH_256(t257, t258);
    const __m256i t263 = XOR_256(v44, v151), t264 = XOR_256(v45, v152);
    STORE_256(parking, t263);
    const __m128i v265 = LOAD_128(parked + 2);
    STORE_256(parking, t264);
    const __m128i v266 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v265, v266, 0x00));
    const __m128i t267 = LOW_HALF_128(t263), t268 = LOW_HALF_128(t264);
    const __m256i t269 = JOIN_256(CLMUL_128(t267, t268, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v265, v266, 0x11));
    const __m256i t270 = JOIN_256(CLMUL_128(t267, t268, 0x11), LOAD_128(parked));
    const __m256i t271 = XOR_256(t262, UNPACK_LOW_256(t269, t270)), t272 = XOR_256(t259, t271);
    const __m256i t273 = UNPACK_HIGH_256(t269, t270);
    const __m256i t274 = XOR_256(t273, t271), t275 = XOR_256(t273, t214);
    const __m256i t276 = XOR_256(t251, t263), t277 = XOR_256(t252, t264);
    STORE_256(parking, t276);
    const __m128i v278 = LOAD_128(parked + 2);
    STORE_256(parking, t277);
    const __m128i v279 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v278, v279, 0x00));
    const __m128i t280 = LOW_HALF_128(t276), t281 = LOW_HALF_128(t277);
    const __m256i t282 = JOIN_256(CLMUL_128(t280, t281, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v278, v279, 0x11));
    const __m256i t283 = JOIN_256(CLMUL_128(t280, t281, 0x11), LOAD_128(parked));
    const __m256i t284 = XOR_256(t238, XOR_256(UNPACK_LOW_256(t282, t283), t272));
    const __m256i t285 = XOR_256(t248, t284), t286 = XOR_256(t273, t284);
    const __m256i t287 = XOR_256(UNPACK_HIGH_256(t282, t283), t274), t288 = XOR_256(t287, t260);
    const __m256i t289 = XOR_256(t287, t188);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t290 = XOR_256(t217, t251), t291 = XOR_256(t218, t252);
    STORE_256(parking, t290);
    const __m128i v292 = LOAD_128(parked + 2);
    STORE_256(parking, t291);
    const __m128i v293 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v292, v293, 0x00));
    const __m128i t294 = LOW_HALF_128(t290), t295 = LOW_HALF_128(t291);
    const __m256i t296 = JOIN_256(CLMUL_128(t294, t295, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v292, v293, 0x11));
    const __m256i t297 = JOIN_256(CLMUL_128(t294, t295, 0x11), LOAD_128(parked));
    const __m256i t298 = UNPACK_LOW_256(t296, t297);
    const __m256i t299 = XOR_256(XOR_256(t298, t261), t187);
    STORE_256(r + VEC(6), t299);
    const __m256i t300 = UNPACK_HIGH_256(t296, t297);
    const __m256i t301 = XOR_256(t228, t263), t302 = XOR_256(t229, t264);
    STORE_256(parking, t301);
    const __m128i v303 = LOAD_128(parked + 2);
    STORE_256(parking, t302);
    const __m128i v304 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v303, v304, 0x00));
    const __m128i t305 = LOW_HALF_128(t301), t306 = LOW_HALF_128(t302);
    const __m256i t307 = JOIN_256(CLMUL_128(t305, t306, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v303, v304, 0x11));
    const __m256i t308 = JOIN_256(CLMUL_128(t305, t306, 0x11), LOAD_128(parked));
    const __m256i t309 = XOR_256(t300, UNPACK_LOW_256(t307, t308)), t310 = XOR_256(t298, t309);
    const __m256i t311 = UNPACK_HIGH_256(t307, t308);
    const __m256i t312 = XOR_256(t311, t309), t313 = XOR_256(XOR_256(t311, t286), t203);
    const __m256i t314 = XOR_256(t290, t301), t315 = XOR_256(t291, t302);
    STORE_256(parking, t314);
    const __m128i v316 = LOAD_128(parked + 2);
    STORE_256(parking, t315);
    const __m128i v317 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v316, v317, 0x00));
    const __m128i t318 = LOW_HALF_128(t314), t319 = LOW_HALF_128(t315);
    const __m256i t320 = JOIN_256(CLMUL_128(t318, t319, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v316, v317, 0x11));
    const __m256i t321 = JOIN_256(CLMUL_128(t318, t319, 0x11), LOAD_128(parked));
    const __m256i t322 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t320, t321), t310), t285), t213);
    STORE_256(r + VEC(7), t322);
    const __m256i t323 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t320, t321), t312), t288), t216);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v324 = LOAD_256(a + VEC(8)), v325 = LOAD_256(b + VEC(8));
    const __m128i v326 = LOAD_128(a + VEC(8) + 2), v327 = LOAD_128(b + VEC(8) + 2);
    STORE_128(parking, CLMUL_128(v326, v327, 0x00));
    const __m128i t328 = LOW_HALF_128(v324), t329 = LOW_HALF_128(v325);
    const __m256i t330 = JOIN_256(CLMUL_128(t328, t329, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v326, v327, 0x11));
    const __m256i t331 = JOIN_256(CLMUL_128(t328, t329, 0x11), LOAD_128(parked));
    const __m256i t332 = UNPACK_LOW_256(t330, t331);
    const __m256i t333 = XOR_256(t323, t332), t334 = XOR_256(t8, t333);
    const __m256i t335 = UNPACK_HIGH_256(t330, t331);
    const __m256i v336 = LOAD_256(a + VEC(9)), v337 = LOAD_256(b + VEC(9));
    const __m128i v338 = LOAD_128(a + VEC(9) + 2), v339 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v338, v339, 0x00));
    const __m128i t340 = LOW_HALF_128(v336), t341 = LOW_HALF_128(v337);
    const __m256i t342 = JOIN_256(CLMUL_128(t340, t341, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v338, v339, 0x11));
    const __m256i t343 = JOIN_256(CLMUL_128(t340, t341, 0x11), LOAD_128(parked));
    const __m256i t344 = XOR_256(t335, UNPACK_LOW_256(t342, t343)), t345 = XOR_256(t332, t344);
    const __m256i t346 = UNPACK_HIGH_256(t342, t343);
    const __m256i t347 = XOR_256(t346, t344), t348 = XOR_256(v324, v336);
    const __m256i t349 = XOR_256(v325, v337);
    STORE_256(parking, t348);
    const __m128i v350 = LOAD_128(parked + 2);
    STORE_256(parking, t349);
    const __m128i v351 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v350, v351, 0x00));
    const __m128i t352 = LOW_HALF_128(t348), t353 = LOW_HALF_128(t349);
    const __m256i t354 = JOIN_256(CLMUL_128(t352, t353, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v350, v351, 0x11));
    const __m256i t355 = JOIN_256(CLMUL_128(t352, t353, 0x11), LOAD_128(parked));
    const __m256i t356 = XOR_256(UNPACK_LOW_256(t354, t355), t345), t357 = XOR_256(t313, t356);
    const __m256i t358 = XOR_256(t30, t357), t359 = XOR_256(UNPACK_HIGH_256(t354, t355), t347);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v360 = LOAD_256(a + VEC(10)), v361 = LOAD_256(b + VEC(10));
    const __m128i v362 = LOAD_128(a + VEC(10) + 2), v363 = LOAD_128(b + VEC(10) + 2);
    STORE_128(parking, CLMUL_128(v362, v363, 0x00));
    const __m128i t364 = LOW_HALF_128(v360), t365 = LOW_HALF_128(v361);
    const __m256i t366 = JOIN_256(CLMUL_128(t364, t365, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v362, v363, 0x11));
    const __m256i t367 = JOIN_256(CLMUL_128(t364, t365, 0x11), LOAD_128(parked));
    const __m256i t368 = UNPACK_LOW_256(t366, t367);
    const __m256i t369 = XOR_256(t359, t368), t370 = XOR_256(t332, t369);
    const __m256i t371 = UNPACK_HIGH_256(t366, t367);
    const __m256i v372 = LOAD_256(a + VEC(11)), v373 = LOAD_256(b + VEC(11));
    const __m128i v374 = LOAD_128(a + VEC(11) + 2), v375 = LOAD_128(b + VEC(11) + 2);
    STORE_128(parking, CLMUL_128(v374, v375, 0x00));
    const __m128i t376 = LOW_HALF_128(v372), t377 = LOW_HALF_128(v373);
    const __m256i t378 = JOIN_256(CLMUL_128(t376, t377, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v374, v375, 0x11));
    const __m256i t379 = JOIN_256(CLMUL_128(t376, t377, 0x11), LOAD_128(parked));
    const __m256i t380 = UNPACK_LOW_256(t378, t379);
    const __m256i t381 = XOR_256(t371, t380), t382 = XOR_256(t368, t381);
    const __m256i t383 = UNPACK_HIGH_256(t378, t379);
    const __m256i t384 = XOR_256(t383, t381), t385 = XOR_256(v360, v372);
    const __m256i t386 = XOR_256(v361, v373);
    STORE_256(parking, t385);
    const __m128i v387 = LOAD_128(parked + 2);
    STORE_256(parking, t386);
    const __m128i v388 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v387, v388, 0x00));
    const __m128i t389 = LOW_HALF_128(t385), t390 = LOW_HALF_128(t386);
    const __m256i t391 = JOIN_256(CLMUL_128(t389, t390, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v387, v388, 0x11));
    const __m256i t392 = JOIN_256(CLMUL_128(t389, t390, 0x11), LOAD_128(parked));
    const __m256i t393 = XOR_256(t346, XOR_256(UNPACK_LOW_256(t391, t392), t382));
    const __m256i t394 = XOR_256(t356, t393), t395 = XOR_256(t383, t393);
    const __m256i t396 = XOR_256(UNPACK_HIGH_256(t391, t392), t384), t397 = XOR_256(t396, t369);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t398 = XOR_256(v324, v360), t399 = XOR_256(v325, v361);
    STORE_256(parking, t398);
    const __m128i v400 = LOAD_128(parked + 2);
    STORE_256(parking, t399);
    const __m128i v401 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v400, v401, 0x00));
    const __m128i t402 = LOW_HALF_128(t398), t403 = LOW_HALF_128(t399);
    const __m256i t404 = JOIN_256(CLMUL_128(t402, t403, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v400, v401, 0x11));
    const __m256i t405 = JOIN_256(CLMUL_128(t402, t403, 0x11), LOAD_128(parked));
    const __m256i t406 = UNPACK_LOW_256(t404, t405);
    const __m256i t407 = XOR_256(t406, t370), t408 = XOR_256(t289, t407);
    const __m256i t409 = XOR_256(t78, t408);
    const __m256i t410 = UNPACK_HIGH_256(t404, t405);
    const __m256i t411 = XOR_256(v336, v372), t412 = XOR_256(v337, v373);
    STORE_256(parking, t411);
    const __m128i v413 = LOAD_128(parked + 2);
    STORE_256(parking, t412);
    const __m128i v414 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v413, v414, 0x00));
    const __m128i t415 = LOW_HALF_128(t411), t416 = LOW_HALF_128(t412);
    const __m256i t417 = JOIN_256(CLMUL_128(t415, t416, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v413, v414, 0x11));
    const __m256i t418 = JOIN_256(CLMUL_128(t415, t416, 0x11), LOAD_128(parked));
    const __m256i t419 = XOR_256(t410, UNPACK_LOW_256(t417, t418)), t420 = XOR_256(t406, t419);
    const __m256i t421 = UNPACK_HIGH_256(t417, t418);
    const __m256i t422 = XOR_256(t421, t419), t423 = XOR_256(t421, t395);
    const __m256i t424 = XOR_256(t398, t411), t425 = XOR_256(t399, t412);
    STORE_256(parking, t424);
    const __m128i v426 = LOAD_128(parked + 2);
    STORE_256(parking, t425);
    const __m128i v427 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v426, v427, 0x00));
    const __m128i t428 = LOW_HALF_128(t424), t429 = LOW_HALF_128(t425);
    const __m256i t430 = JOIN_256(CLMUL_128(t428, t429, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v426, v427, 0x11));
    const __m256i t431 = JOIN_256(CLMUL_128(t428, t429, 0x11), LOAD_128(parked));
    const __m256i t432 = XOR_256(XOR_256(UNPACK_LOW_256(t430, t431), t420), t394);
    const __m256i t433 = XOR_256(t275, t432), t434 = XOR_256(t101, t433);
    const __m256i t435 = XOR_256(XOR_256(UNPACK_HIGH_256(t430, t431), t422), t397);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v436 = LOAD_256(a + VEC(12)), v437 = LOAD_256(b + VEC(12));
    const __m128i v438 = LOAD_128(a + VEC(12) + 2), v439 = LOAD_128(b + VEC(12) + 2);
    STORE_128(parking, CLMUL_128(v438, v439, 0x00));
    const __m128i t440 = LOW_HALF_128(v436), t441 = LOW_HALF_128(v437);
    const __m256i t442 = JOIN_256(CLMUL_128(t440, t441, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v438, v439, 0x11));
    const __m256i t443 = JOIN_256(CLMUL_128(t440, t441, 0x11), LOAD_128(parked));
    const __m256i t444 = UNPACK_LOW_256(t442, t443);
    const __m256i t445 = XOR_256(t435, t444), t446 = XOR_256(t332, t445);
    const __m256i t447 = UNPACK_HIGH_256(t442, t443);
    const __m256i v448 = LOAD_256(a + VEC(13)), v449 = LOAD_256(b + VEC(13));
    const __m128i v450 = LOAD_128(a + VEC(13) + 2), v451 = LOAD_128(b + VEC(13) + 2);
    STORE_128(parking, CLMUL_128(v450, v451, 0x00));
    const __m128i t452 = LOW_HALF_128(v448), t453 = LOW_HALF_128(v449);
    const __m256i t454 = JOIN_256(CLMUL_128(t452, t453, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v450, v451, 0x11));
    const __m256i t455 = JOIN_256(CLMUL_128(t452, t453, 0x11), LOAD_128(parked));
    const __m256i t456 = XOR_256(t447, UNPACK_LOW_256(t454, t455)), t457 = XOR_256(t444, t456);
    const __m256i t458 = UNPACK_HIGH_256(t454, t455);
    const __m256i v459 = LOAD_256(a + VEC(14)), v460 = LOAD_256(b + VEC(14));
    const __m128i v461 = LOAD_128(a + VEC(14) + 2), v462 = LOAD_128(b + VEC(14) + 2);
    STORE_128(parking, CLMUL_128(v461, v462, 0x00));
    const __m128i t463 = LOW_HALF_128(v459), t464 = LOW_HALF_128(v460);
    const __m256i t465 = JOIN_256(CLMUL_128(t463, t464, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v461, v462, 0x11));
    const __m256i t466 = JOIN_256(CLMUL_128(t463, t464, 0x11), LOAD_128(parked));
    const __m256i t467 = XOR_256(t458, UNPACK_LOW_256(t465, t466));
    const __m256i t468 = XOR_256(t444, XOR_256(t456, t467));
    const __m256i t469 = UNPACK_HIGH_256(t465, t466);
    const __m256i t470 = XOR_256(t469, t467), t471 = XOR_256(t456, t470);
    STORE_256(r + VEC(29), t469);
    const __m256i t472 = XOR_256(v436, v448), t473 = XOR_256(v437, v449);
    STORE_256(parking, t472);
    const __m128i v474 = LOAD_128(parked + 2);
    STORE_256(parking, t473);
    const __m128i v475 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v474, v475, 0x00));
    const __m128i t476 = LOW_HALF_128(t472), t477 = LOW_HALF_128(t473);
    const __m256i t478 = JOIN_256(CLMUL_128(t476, t477, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v474, v475, 0x11));
    const __m256i t479 = JOIN_256(CLMUL_128(t476, t477, 0x11), LOAD_128(parked));
    const __m256i t480 = XOR_256(t423, XOR_256(UNPACK_LOW_256(t478, t479), t457));
    const __m256i t481 = XOR_256(t356, t480), t482 = XOR_256(t469, t480);
    const __m256i t483 = XOR_256(UNPACK_HIGH_256(t478, t479), t468), t484 = XOR_256(v436, v459);
    const __m256i t485 = XOR_256(v437, v460);
    STORE_256(parking, t484);
    const __m128i v486 = LOAD_128(parked + 2);
    STORE_256(parking, t485);
    const __m128i v487 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v486, v487, 0x00));
    const __m128i t488 = LOW_HALF_128(t484), t489 = LOW_HALF_128(t485);
    const __m256i t490 = JOIN_256(CLMUL_128(t488, t489, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v486, v487, 0x11));
    const __m256i t491 = JOIN_256(CLMUL_128(t488, t489, 0x11), LOAD_128(parked));
    const __m256i t492 = XOR_256(t396, XOR_256(UNPACK_LOW_256(t490, t491), t483));
    const __m256i t493 = XOR_256(t407, t492), t494 = XOR_256(UNPACK_HIGH_256(t490, t491), t471);
    const __m256i t495 = XOR_256(v448, v459), t496 = XOR_256(v449, v460);
    STORE_256(parking, t495);
    const __m128i v497 = LOAD_128(parked + 2);
    STORE_256(parking, t496);
    const __m128i v498 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v497, v498, 0x00));
    const __m128i t499 = LOW_HALF_128(t495), t500 = LOW_HALF_128(t496);
    const __m256i t501 = JOIN_256(CLMUL_128(t499, t500, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v497, v498, 0x11));
    const __m256i t502 = JOIN_256(CLMUL_128(t499, t500, 0x11), LOAD_128(parked));
    const __m256i t503 = XOR_256(t383, XOR_256(UNPACK_LOW_256(t501, t502), t494));
    const __m256i t504 = XOR_256(t432, t503), t505 = XOR_256(t383, t503);
    const __m256i t506 = XOR_256(t505, t433);
    STORE_256(r + VEC(27), t505);
    const __m256i t507 = XOR_256(UNPACK_HIGH_256(t501, t502), t470), t508 = XOR_256(t507, t445);
    STORE_256(r + VEC(28), t507);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t509 = XOR_256(v324, v436), t510 = XOR_256(v325, v437);
    STORE_256(parking, t509);
    const __m128i v511 = LOAD_128(parked + 2);
    STORE_256(parking, t510);
    const __m128i v512 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v511, v512, 0x00));
    const __m128i t513 = LOW_HALF_128(t509), t514 = LOW_HALF_128(t510);
    const __m256i t515 = JOIN_256(CLMUL_128(t513, t514, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v511, v512, 0x11));
    const __m256i t516 = JOIN_256(CLMUL_128(t513, t514, 0x11), LOAD_128(parked));
    const __m256i t517 = UNPACK_LOW_256(t515, t516);
    const __m256i t518 = XOR_256(t215, XOR_256(t517, t446)), t519 = XOR_256(t226, t518);
    const __m256i t520 = XOR_256(t507, t518);
    const __m256i t521 = UNPACK_HIGH_256(t515, t516);
    const __m256i t522 = XOR_256(v336, v448), t523 = XOR_256(v337, v449);
    STORE_256(parking, t522);
    const __m128i v524 = LOAD_128(parked + 2);
    STORE_256(parking, t523);
    const __m128i v525 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v524, v525, 0x00));
    const __m128i t526 = LOW_HALF_128(t522), t527 = LOW_HALF_128(t523);
    const __m256i t528 = JOIN_256(CLMUL_128(t526, t527, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v524, v525, 0x11));
    const __m256i t529 = JOIN_256(CLMUL_128(t526, t527, 0x11), LOAD_128(parked));
    const __m256i t530 = XOR_256(t521, UNPACK_LOW_256(t528, t529)), t531 = XOR_256(t517, t530);
    const __m256i t532 = UNPACK_HIGH_256(t528, t529);
    const __m256i t533 = XOR_256(t532, t530), t534 = XOR_256(t509, t522);
    const __m256i t535 = XOR_256(t510, t523);
    STORE_256(parking, t534);
    const __m128i v536 = LOAD_128(parked + 2);
    STORE_256(parking, t535);
    const __m128i v537 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v536, v537, 0x00));
    const __m128i t538 = LOW_HALF_128(t534), t539 = LOW_HALF_128(t535);
    const __m256i t540 = JOIN_256(CLMUL_128(t538, t539, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v536, v537, 0x11));
    const __m256i t541 = JOIN_256(CLMUL_128(t538, t539, 0x11), LOAD_128(parked));
    const __m256i t542 = XOR_256(UNPACK_LOW_256(t540, t541), t531);
    const __m256i t543 = XOR_256(t202, XOR_256(t542, t481)), t544 = XOR_256(t249, t543);
    const __m256i t545 = XOR_256(t469, t543), t546 = XOR_256(UNPACK_HIGH_256(t540, t541), t533);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t547 = XOR_256(v360, v459), t548 = XOR_256(v361, v460);
    STORE_256(parking, t547);
    const __m128i v549 = LOAD_128(parked + 2);
    STORE_256(parking, t548);
    const __m128i v550 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v549, v550, 0x00));
    const __m128i t551 = LOW_HALF_128(t547), t552 = LOW_HALF_128(t548);
    const __m256i t553 = JOIN_256(CLMUL_128(t551, t552, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v549, v550, 0x11));
    const __m256i t554 = JOIN_256(CLMUL_128(t551, t552, 0x11), LOAD_128(parked));
    const __m256i t555 = UNPACK_LOW_256(t553, t554);
    const __m256i t556 = XOR_256(t546, t555), t557 = XOR_256(t517, t556);
    const __m256i t558 = XOR_256(t380, UNPACK_HIGH_256(t553, t554)), t559 = XOR_256(t555, t558);
    const __m256i t560 = XOR_256(t383, t558), t561 = XOR_256(v372, t547);
    const __m256i t562 = XOR_256(v373, t548);
    STORE_256(parking, t561);
    const __m128i v563 = LOAD_128(parked + 2);
    STORE_256(parking, t562);
    const __m128i v564 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v563, v564, 0x00));
    const __m128i t565 = LOW_HALF_128(t561), t566 = LOW_HALF_128(t562);
    const __m256i t567 = JOIN_256(CLMUL_128(t565, t566, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v563, v564, 0x11));
    const __m256i t568 = JOIN_256(CLMUL_128(t565, t566, 0x11), LOAD_128(parked));
    const __m256i t569 = XOR_256(t532, XOR_256(UNPACK_LOW_256(t567, t568), t559));
    const __m256i t570 = XOR_256(t542, t569), t571 = XOR_256(t383, t569);
    const __m256i t572 = XOR_256(UNPACK_HIGH_256(t567, t568), t560), t573 = XOR_256(t572, t556);
    const __m256i t574 = XOR_256(t572, t492), t575 = XOR_256(t574, t408);
    STORE_256(r + VEC(26), t574);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t576 = XOR_256(t509, t547), t577 = XOR_256(t510, t548);
    STORE_256(parking, t576);
    const __m128i v578 = LOAD_128(parked + 2);
    STORE_256(parking, t577);
    const __m128i v579 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v578, v579, 0x00));
    const __m128i t580 = LOW_HALF_128(t576), t581 = LOW_HALF_128(t577);
    const __m256i t582 = JOIN_256(CLMUL_128(t580, t581, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v578, v579, 0x11));
    const __m256i t583 = JOIN_256(CLMUL_128(t580, t581, 0x11), LOAD_128(parked));
    const __m256i t584 = UNPACK_LOW_256(t582, t583);
    const __m256i t585 = XOR_256(t175, XOR_256(XOR_256(t584, t557), t493)), t586 = XOR_256(t299, t585);
    const __m256i t587 = UNPACK_HIGH_256(t582, t583);
    const __m256i t588 = XOR_256(v372, t522), t589 = XOR_256(v373, t523);
    STORE_256(parking, t588);
    const __m128i v590 = LOAD_128(parked + 2);
    STORE_256(parking, t589);
    const __m128i v591 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v590, v591, 0x00));
    const __m128i t592 = LOW_HALF_128(t588), t593 = LOW_HALF_128(t589);
    const __m256i t594 = JOIN_256(CLMUL_128(t592, t593, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v590, v591, 0x11));
    const __m256i t595 = JOIN_256(CLMUL_128(t592, t593, 0x11), LOAD_128(parked));
    const __m256i t596 = XOR_256(t587, UNPACK_LOW_256(t594, t595)), t597 = XOR_256(t584, t596);
    const __m256i t598 = UNPACK_HIGH_256(t594, t595);
    const __m256i t599 = XOR_256(t598, t596), t600 = XOR_256(XOR_256(t598, t571), t482);
    const __m256i t601 = XOR_256(t600, t357);
    STORE_256(r + VEC(25), t600);
    const __m256i t602 = XOR_256(t576, t588), t603 = XOR_256(t577, t589);
    STORE_256(parking, t602);
    const __m128i v604 = LOAD_128(parked + 2);
    STORE_256(parking, t603);
    const __m128i v605 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v604, v605, 0x00));
    const __m128i t606 = LOW_HALF_128(t602), t607 = LOW_HALF_128(t603);
    const __m256i t608 = JOIN_256(CLMUL_128(t606, t607, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v604, v605, 0x11));
    const __m256i t609 = JOIN_256(CLMUL_128(t606, t607, 0x11), LOAD_128(parked));
    const __m256i t610 = XOR_256(t162, XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t608, t609), t597), t570), t504));
    const __m256i t611 = XOR_256(t322, t610);
    STORE_256(r + VEC(23), XOR_256(t162, t610));
    const __m256i t612 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t608, t609), t599), t573), t508);
    const __m256i t613 = XOR_256(t612, t333);
    STORE_256(r + VEC(24), t612);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t614 = XOR_256(v0, v324), t615 = XOR_256(v1, v325);
    STORE_256(parking, t614);
    const __m128i v616 = LOAD_128(parked + 2);
    STORE_256(parking, t615);
    const __m128i v617 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v616, v617, 0x00));
    const __m128i t618 = LOW_HALF_128(t614), t619 = LOW_HALF_128(t615);
    const __m256i t620 = JOIN_256(CLMUL_128(t618, t619, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v616, v617, 0x11));
    const __m256i t621 = JOIN_256(CLMUL_128(t618, t619, 0x11), LOAD_128(parked));
    const __m256i t622 = UNPACK_LOW_256(t620, t621);
    STORE_256(r + VEC(8), XOR_256(t622, t334));
    const __m256i t623 = UNPACK_HIGH_256(t620, t621);
    const __m256i t624 = XOR_256(v10, v336), t625 = XOR_256(v11, v337);
    STORE_256(parking, t624);
    const __m128i v626 = LOAD_128(parked + 2);
    STORE_256(parking, t625);
    const __m128i v627 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v626, v627, 0x00));
    const __m128i t628 = LOW_HALF_128(t624), t629 = LOW_HALF_128(t625);
    const __m256i t630 = JOIN_256(CLMUL_128(t628, t629, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v626, v627, 0x11));
    const __m256i t631 = JOIN_256(CLMUL_128(t628, t629, 0x11), LOAD_128(parked));
    const __m256i t632 = XOR_256(t623, UNPACK_LOW_256(t630, t631)), t633 = XOR_256(t622, t632);
    const __m256i t634 = UNPACK_HIGH_256(t630, t631);
    const __m256i t635 = XOR_256(t634, t632), t636 = XOR_256(t614, t624);
    const __m256i t637 = XOR_256(t615, t625);
    STORE_256(parking, t636);
    const __m128i v638 = LOAD_128(parked + 2);
    STORE_256(parking, t637);
    const __m128i v639 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v638, v639, 0x00));
    const __m128i t640 = LOW_HALF_128(t636), t641 = LOW_HALF_128(t637);
    const __m256i t642 = JOIN_256(CLMUL_128(t640, t641, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v638, v639, 0x11));
    const __m256i t643 = JOIN_256(CLMUL_128(t640, t641, 0x11), LOAD_128(parked));
    const __m256i t644 = XOR_256(UNPACK_LOW_256(t642, t643), t633);
    STORE_256(r + VEC(9), XOR_256(t644, t358));
    const __m256i t645 = XOR_256(UNPACK_HIGH_256(t642, t643), t635);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t646 = XOR_256(v32, v360), t647 = XOR_256(v33, v361);
    STORE_256(parking, t646);
    const __m128i v648 = LOAD_128(parked + 2);
    STORE_256(parking, t647);
    const __m128i v649 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v648, v649, 0x00));
    const __m128i t650 = LOW_HALF_128(t646), t651 = LOW_HALF_128(t647);
    const __m256i t652 = JOIN_256(CLMUL_128(t650, t651, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v648, v649, 0x11));
    const __m256i t653 = JOIN_256(CLMUL_128(t650, t651, 0x11), LOAD_128(parked));
    const __m256i t654 = UNPACK_LOW_256(t652, t653);
    const __m256i t655 = XOR_256(t645, t654), t656 = XOR_256(t622, t655);
    const __m256i t657 = UNPACK_HIGH_256(t652, t653);
    const __m256i t658 = XOR_256(v44, v372), t659 = XOR_256(v45, v373);
    STORE_256(parking, t658);
    const __m128i v660 = LOAD_128(parked + 2);
    STORE_256(parking, t659);
    const __m128i v661 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v660, v661, 0x00));
    const __m128i t662 = LOW_HALF_128(t658), t663 = LOW_HALF_128(t659);
    const __m256i t664 = JOIN_256(CLMUL_128(t662, t663, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v660, v661, 0x11));
    const __m256i t665 = JOIN_256(CLMUL_128(t662, t663, 0x11), LOAD_128(parked));
    const __m256i t666 = XOR_256(t657, UNPACK_LOW_256(t664, t665)), t667 = XOR_256(t654, t666);
    const __m256i t668 = UNPACK_HIGH_256(t664, t665);
    const __m256i t669 = XOR_256(t668, t666), t670 = XOR_256(t646, t658);
    const __m256i t671 = XOR_256(t647, t659);
    STORE_256(parking, t670);
    const __m128i v672 = LOAD_128(parked + 2);
    STORE_256(parking, t671);
    const __m128i v673 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v672, v673, 0x00));
    const __m128i t674 = LOW_HALF_128(t670), t675 = LOW_HALF_128(t671);
    const __m256i t676 = JOIN_256(CLMUL_128(t674, t675, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v672, v673, 0x11));
    const __m256i t677 = JOIN_256(CLMUL_128(t674, t675, 0x11), LOAD_128(parked));
    const __m256i t678 = XOR_256(t634, XOR_256(UNPACK_LOW_256(t676, t677), t667));
    const __m256i t679 = XOR_256(t644, t678), t680 = XOR_256(t668, t678);
    const __m256i t681 = XOR_256(UNPACK_HIGH_256(t676, t677), t669), t682 = XOR_256(t681, t655);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t683 = XOR_256(t614, t646), t684 = XOR_256(t615, t647);
    STORE_256(parking, t683);
    const __m128i v685 = LOAD_128(parked + 2);
    STORE_256(parking, t684);
    const __m128i v686 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v685, v686, 0x00));
    const __m128i t687 = LOW_HALF_128(t683), t688 = LOW_HALF_128(t684);
    const __m256i t689 = JOIN_256(CLMUL_128(t687, t688, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v685, v686, 0x11));
    const __m256i t690 = JOIN_256(CLMUL_128(t687, t688, 0x11), LOAD_128(parked));
    const __m256i t691 = UNPACK_LOW_256(t689, t690);
    const __m256i t692 = XOR_256(t691, t656);
    STORE_256(r + VEC(10), XOR_256(t692, t409));
    const __m256i t693 = UNPACK_HIGH_256(t689, t690);
    const __m256i t694 = XOR_256(t624, t658), t695 = XOR_256(t625, t659);
    STORE_256(parking, t694);
    const __m128i v696 = LOAD_128(parked + 2);
    STORE_256(parking, t695);
    const __m128i v697 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v696, v697, 0x00));
    const __m128i t698 = LOW_HALF_128(t694), t699 = LOW_HALF_128(t695);
    const __m256i t700 = JOIN_256(CLMUL_128(t698, t699, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v696, v697, 0x11));
    const __m256i t701 = JOIN_256(CLMUL_128(t698, t699, 0x11), LOAD_128(parked));
    const __m256i t702 = XOR_256(t693, UNPACK_LOW_256(t700, t701)), t703 = XOR_256(t691, t702);
    const __m256i t704 = UNPACK_HIGH_256(t700, t701);
    const __m256i t705 = XOR_256(t704, t702), t706 = XOR_256(t704, t680);
    const __m256i t707 = XOR_256(t683, t694), t708 = XOR_256(t684, t695);
    STORE_256(parking, t707);
    const __m128i v709 = LOAD_128(parked + 2);
    STORE_256(parking, t708);
    const __m128i v710 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v709, v710, 0x00));
    const __m128i t711 = LOW_HALF_128(t707), t712 = LOW_HALF_128(t708);
    const __m256i t713 = JOIN_256(CLMUL_128(t711, t712, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v709, v710, 0x11));
    const __m256i t714 = JOIN_256(CLMUL_128(t711, t712, 0x11), LOAD_128(parked));
    const __m256i t715 = XOR_256(XOR_256(UNPACK_LOW_256(t713, t714), t703), t679);
    STORE_256(r + VEC(11), XOR_256(t715, t434));
    const __m256i t716 = XOR_256(XOR_256(UNPACK_HIGH_256(t713, t714), t705), t682);
    /* Sub-product p01/p1/p0, of 2 vectors, by K2. */
    const __m256i t717 = XOR_256(v103, v436), t718 = XOR_256(v104, v437);
    STORE_256(parking, t717);
    const __m128i v719 = LOAD_128(parked + 2);
    STORE_256(parking, t718);
    const __m128i v720 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v719, v720, 0x00));
    const __m128i t721 = LOW_HALF_128(t717), t722 = LOW_HALF_128(t718);
    const __m256i t723 = JOIN_256(CLMUL_128(t721, t722, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v719, v720, 0x11));
    const __m256i t724 = JOIN_256(CLMUL_128(t721, t722, 0x11), LOAD_128(parked));
    const __m256i t725 = UNPACK_LOW_256(t723, t724);
    const __m256i t726 = XOR_256(t716, t725), t727 = XOR_256(t622, t726);
    const __m256i t728 = UNPACK_HIGH_256(t723, t724);
    const __m256i t729 = XOR_256(v115, v448), t730 = XOR_256(v116, v449);
    STORE_256(parking, t729);
    const __m128i v731 = LOAD_128(parked + 2);
    STORE_256(parking, t730);
    const __m128i v732 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v731, v732, 0x00));
    const __m128i t733 = LOW_HALF_128(t729), t734 = LOW_HALF_128(t730);
    const __m256i t735 = JOIN_256(CLMUL_128(t733, t734, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v731, v732, 0x11));
    const __m256i t736 = JOIN_256(CLMUL_128(t733, t734, 0x11), LOAD_128(parked));
    const __m256i t737 = XOR_256(t728, UNPACK_LOW_256(t735, t736)), t738 = XOR_256(t725, t737);
    const __m256i t739 = UNPACK_HIGH_256(t735, t736);
    const __m256i t740 = XOR_256(t739, t737), t741 = XOR_256(t717, t729);
    const __m256i t742 = XOR_256(t718, t730);
    STORE_256(parking, t741);
    const __m128i v743 = LOAD_128(parked + 2);
    STORE_256(parking, t742);
    const __m128i v744 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v743, v744, 0x00));
    const __m128i t745 = LOW_HALF_128(t741), t746 = LOW_HALF_128(t742);
    const __m256i t747 = JOIN_256(CLMUL_128(t745, t746, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v743, v744, 0x11));
    const __m256i t748 = JOIN_256(CLMUL_128(t745, t746, 0x11), LOAD_128(parked));
    const __m256i t749 = XOR_256(UNPACK_LOW_256(t747, t748), t738), t750 = XOR_256(t706, t749);
    const __m256i t751 = XOR_256(t644, t750), t752 = XOR_256(UNPACK_HIGH_256(t747, t748), t740);
    /* Sub-product p01/p1/p1, of 2 vectors, by K2. */
    const __m256i t753 = XOR_256(v139, v459), t754 = XOR_256(v140, v460);
    STORE_256(parking, t753);
    const __m128i v755 = LOAD_128(parked + 2);
    STORE_256(parking, t754);
    const __m128i v756 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v755, v756, 0x00));
    const __m128i t757 = LOW_HALF_128(t753), t758 = LOW_HALF_128(t754);
    const __m256i t759 = JOIN_256(CLMUL_128(t757, t758, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v755, v756, 0x11));
    const __m256i t760 = JOIN_256(CLMUL_128(t757, t758, 0x11), LOAD_128(parked));
    const __m256i t761 = UNPACK_LOW_256(t759, t760);
    const __m256i t762 = XOR_256(t752, t761), t763 = XOR_256(t725, t762);
    const __m256i t764 = XOR_256(t159, UNPACK_HIGH_256(t759, t760)), t765 = XOR_256(t761, t764);
    const __m256i t766 = XOR_256(t162, t764), t767 = XOR_256(v151, t753);
    const __m256i t768 = XOR_256(v152, t754);
    STORE_256(parking, t767);
    const __m128i v769 = LOAD_128(parked + 2);
    STORE_256(parking, t768);
    const __m128i v770 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v769, v770, 0x00));
    const __m128i t771 = LOW_HALF_128(t767), t772 = LOW_HALF_128(t768);
    const __m256i t773 = JOIN_256(CLMUL_128(t771, t772, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v769, v770, 0x11));
    const __m256i t774 = JOIN_256(CLMUL_128(t771, t772, 0x11), LOAD_128(parked));
    const __m256i t775 = XOR_256(t739, XOR_256(UNPACK_LOW_256(t773, t774), t765));
    const __m256i t776 = XOR_256(t749, t775), t777 = XOR_256(t162, t775);
    const __m256i t778 = XOR_256(UNPACK_HIGH_256(t773, t774), t766), t779 = XOR_256(t778, t762);
    STORE_256(r + VEC(22), XOR_256(t778, t585));
    /* Sub-product p01/p1/p01, of 2 vectors, by K2. */
    const __m256i t780 = XOR_256(t717, t753), t781 = XOR_256(t718, t754);
    STORE_256(parking, t780);
    const __m128i v782 = LOAD_128(parked + 2);
    STORE_256(parking, t781);
    const __m128i v783 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v782, v783, 0x00));
    const __m128i t784 = LOW_HALF_128(t780), t785 = LOW_HALF_128(t781);
    const __m256i t786 = JOIN_256(CLMUL_128(t784, t785, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v782, v783, 0x11));
    const __m256i t787 = JOIN_256(CLMUL_128(t784, t785, 0x11), LOAD_128(parked));
    const __m256i t788 = UNPACK_LOW_256(t786, t787);
    const __m256i t789 = XOR_256(t681, XOR_256(t788, t763)), t790 = XOR_256(t692, t789);
    const __m256i t791 = XOR_256(t778, t789);
    const __m256i t792 = UNPACK_HIGH_256(t786, t787);
    const __m256i t793 = XOR_256(v151, t729), t794 = XOR_256(v152, t730);
    STORE_256(parking, t793);
    const __m128i v795 = LOAD_128(parked + 2);
    STORE_256(parking, t794);
    const __m128i v796 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v795, v796, 0x00));
    const __m128i t797 = LOW_HALF_128(t793), t798 = LOW_HALF_128(t794);
    const __m256i t799 = JOIN_256(CLMUL_128(t797, t798, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v795, v796, 0x11));
    const __m256i t800 = JOIN_256(CLMUL_128(t797, t798, 0x11), LOAD_128(parked));
    const __m256i t801 = XOR_256(t792, UNPACK_LOW_256(t799, t800)), t802 = XOR_256(t788, t801);
    const __m256i t803 = UNPACK_HIGH_256(t799, t800);
    const __m256i t804 = XOR_256(t803, t801), t805 = XOR_256(t803, t777);
    const __m256i t806 = XOR_256(t805, t750);
    STORE_256(r + VEC(21), XOR_256(t805, t545));
    const __m256i t807 = XOR_256(t780, t793), t808 = XOR_256(t781, t794);
    STORE_256(parking, t807);
    const __m128i v809 = LOAD_128(parked + 2);
    STORE_256(parking, t808);
    const __m128i v810 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v809, v810, 0x00));
    const __m128i t811 = LOW_HALF_128(t807), t812 = LOW_HALF_128(t808);
    const __m256i t813 = JOIN_256(CLMUL_128(t811, t812, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v809, v810, 0x11));
    const __m256i t814 = JOIN_256(CLMUL_128(t811, t812, 0x11), LOAD_128(parked));
    const __m256i t815 = XOR_256(t668, XOR_256(XOR_256(UNPACK_LOW_256(t813, t814), t802), t776));
    const __m256i t816 = XOR_256(t715, t815), t817 = XOR_256(t162, t815);
    const __m256i t818 = XOR_256(XOR_256(UNPACK_HIGH_256(t813, t814), t804), t779);
    const __m256i t819 = XOR_256(t818, t726);
    STORE_256(r + VEC(20), XOR_256(t818, t520));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t820 = XOR_256(t614, t717), t821 = XOR_256(t615, t718);
    STORE_256(parking, t820);
    const __m128i v822 = LOAD_128(parked + 2);
    STORE_256(parking, t821);
    const __m128i v823 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v822, v823, 0x00));
    const __m128i t824 = LOW_HALF_128(t820), t825 = LOW_HALF_128(t821);
    const __m256i t826 = JOIN_256(CLMUL_128(t824, t825, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v822, v823, 0x11));
    const __m256i t827 = JOIN_256(CLMUL_128(t824, t825, 0x11), LOAD_128(parked));
    const __m256i t828 = UNPACK_LOW_256(t826, t827);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t828, t727), t519));
    const __m256i t829 = UNPACK_HIGH_256(t826, t827);
    const __m256i t830 = XOR_256(t624, t729), t831 = XOR_256(t625, t730);
    STORE_256(parking, t830);
    const __m128i v832 = LOAD_128(parked + 2);
    STORE_256(parking, t831);
    const __m128i v833 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v832, v833, 0x00));
    const __m128i t834 = LOW_HALF_128(t830), t835 = LOW_HALF_128(t831);
    const __m256i t836 = JOIN_256(CLMUL_128(t834, t835, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v832, v833, 0x11));
    const __m256i t837 = JOIN_256(CLMUL_128(t834, t835, 0x11), LOAD_128(parked));
    const __m256i t838 = XOR_256(t829, UNPACK_LOW_256(t836, t837)), t839 = XOR_256(t828, t838);
    const __m256i t840 = UNPACK_HIGH_256(t836, t837);
    const __m256i t841 = XOR_256(t840, t838), t842 = XOR_256(t820, t830);
    const __m256i t843 = XOR_256(t821, t831);
    STORE_256(parking, t842);
    const __m128i v844 = LOAD_128(parked + 2);
    STORE_256(parking, t843);
    const __m128i v845 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v844, v845, 0x00));
    const __m128i t846 = LOW_HALF_128(t842), t847 = LOW_HALF_128(t843);
    const __m256i t848 = JOIN_256(CLMUL_128(t846, t847, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v844, v845, 0x11));
    const __m256i t849 = JOIN_256(CLMUL_128(t846, t847, 0x11), LOAD_128(parked));
    const __m256i t850 = XOR_256(UNPACK_LOW_256(t848, t849), t839);
    STORE_256(r + VEC(13), XOR_256(XOR_256(t850, t751), t544));
    const __m256i t851 = XOR_256(UNPACK_HIGH_256(t848, t849), t841);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t852 = XOR_256(t646, t753), t853 = XOR_256(t647, t754);
    STORE_256(parking, t852);
    const __m128i v854 = LOAD_128(parked + 2);
    STORE_256(parking, t853);
    const __m128i v855 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v854, v855, 0x00));
    const __m128i t856 = LOW_HALF_128(t852), t857 = LOW_HALF_128(t853);
    const __m256i t858 = JOIN_256(CLMUL_128(t856, t857, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v854, v855, 0x11));
    const __m256i t859 = JOIN_256(CLMUL_128(t856, t857, 0x11), LOAD_128(parked));
    const __m256i t860 = UNPACK_LOW_256(t858, t859);
    const __m256i t861 = XOR_256(t851, t860), t862 = XOR_256(t828, t861);
    const __m256i t863 = UNPACK_HIGH_256(t858, t859);
    const __m256i t864 = XOR_256(v151, t658), t865 = XOR_256(v152, t659);
    STORE_256(parking, t864);
    const __m128i v866 = LOAD_128(parked + 2);
    STORE_256(parking, t865);
    const __m128i v867 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v866, v867, 0x00));
    const __m128i t868 = LOW_HALF_128(t864), t869 = LOW_HALF_128(t865);
    const __m256i t870 = JOIN_256(CLMUL_128(t868, t869, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v866, v867, 0x11));
    const __m256i t871 = JOIN_256(CLMUL_128(t868, t869, 0x11), LOAD_128(parked));
    const __m256i t872 = XOR_256(t863, UNPACK_LOW_256(t870, t871)), t873 = XOR_256(t860, t872);
    const __m256i t874 = UNPACK_HIGH_256(t870, t871);
    const __m256i t875 = XOR_256(t874, t872);
    STORE_256(r + VEC(19), XOR_256(XOR_256(t874, t817), t506));
    const __m256i t876 = XOR_256(t852, t864), t877 = XOR_256(t853, t865);
    STORE_256(parking, t876);
    const __m128i v878 = LOAD_128(parked + 2);
    STORE_256(parking, t877);
    const __m128i v879 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v878, v879, 0x00));
    const __m128i t880 = LOW_HALF_128(t876), t881 = LOW_HALF_128(t877);
    const __m256i t882 = JOIN_256(CLMUL_128(t880, t881, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v878, v879, 0x11));
    const __m256i t883 = JOIN_256(CLMUL_128(t880, t881, 0x11), LOAD_128(parked));
    const __m256i t884 = XOR_256(t840, XOR_256(UNPACK_LOW_256(t882, t883), t873));
    const __m256i t885 = XOR_256(t850, t884), t886 = XOR_256(t874, t884);
    const __m256i t887 = XOR_256(UNPACK_HIGH_256(t882, t883), t875), t888 = XOR_256(t887, t861);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t887, t791), t575));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t889 = XOR_256(t820, t852), t890 = XOR_256(t821, t853);
    STORE_256(parking, t889);
    const __m128i v891 = LOAD_128(parked + 2);
    STORE_256(parking, t890);
    const __m128i v892 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v891, v892, 0x00));
    const __m128i t893 = LOW_HALF_128(t889), t894 = LOW_HALF_128(t890);
    const __m256i t895 = JOIN_256(CLMUL_128(t893, t894, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v891, v892, 0x11));
    const __m256i t896 = JOIN_256(CLMUL_128(t893, t894, 0x11), LOAD_128(parked));
    const __m256i t897 = UNPACK_LOW_256(t895, t896);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(t897, t862), t790), t586));
    const __m256i t898 = UNPACK_HIGH_256(t895, t896);
    const __m256i t899 = XOR_256(t830, t864), t900 = XOR_256(t831, t865);
    STORE_256(parking, t899);
    const __m128i v901 = LOAD_128(parked + 2);
    STORE_256(parking, t900);
    const __m128i v902 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v901, v902, 0x00));
    const __m128i t903 = LOW_HALF_128(t899), t904 = LOW_HALF_128(t900);
    const __m256i t905 = JOIN_256(CLMUL_128(t903, t904, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v901, v902, 0x11));
    const __m256i t906 = JOIN_256(CLMUL_128(t903, t904, 0x11), LOAD_128(parked));
    const __m256i t907 = XOR_256(t898, UNPACK_LOW_256(t905, t906)), t908 = XOR_256(t897, t907);
    const __m256i t909 = UNPACK_HIGH_256(t905, t906);
    const __m256i t910 = XOR_256(t909, t907);
    STORE_256(r + VEC(17), XOR_256(XOR_256(XOR_256(t909, t886), t806), t601));
    const __m256i t911 = XOR_256(t889, t899), t912 = XOR_256(t890, t900);
    STORE_256(parking, t911);
    const __m128i v913 = LOAD_128(parked + 2);
    STORE_256(parking, t912);
    const __m128i v914 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v913, v914, 0x00));
    const __m128i t915 = LOW_HALF_128(t911), t916 = LOW_HALF_128(t912);
    const __m256i t917 = JOIN_256(CLMUL_128(t915, t916, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v913, v914, 0x11));
    const __m256i t918 = JOIN_256(CLMUL_128(t915, t916, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t917, t918), t908), t885), t816), t611));
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t917, t918), t910), t888), t819), t613));
}

/* r = a * b, of 31 words in each of 4 lanes, by K2. r is 62 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_31(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(16) }; /* from one limb to the next: 16 vectors */
    /* Evaluate. The limbs have 16, 15 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 16 vectors */
    uint64_t *const b01 = r + VEC(16); /* b0 + b1: 16 vectors */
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
    /* Vectors 12 to 15 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(13)), LOAD_256(a + limb + VEC(13)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(13)), LOAD_256(b + limb + VEC(13)));
    STORE_256(a01 + VEC(13), t10);
    STORE_256(b01 + VEC(13), t11);
    const __m256i t12 = XOR_256(LOAD_256(a + VEC(14)), LOAD_256(a + limb + VEC(14)));
    const __m256i t13 = XOR_256(LOAD_256(b + VEC(14)), LOAD_256(b + limb + VEC(14)));
    STORE_256(a01 + VEC(14), t12);
    STORE_256(b01 + VEC(14), t13);
    const __m256i v14 = LOAD_256(b + VEC(15));
    STORE_256(a01 + VEC(15), LOAD_256(a + VEC(15)));
    STORE_256(b01 + VEC(15), v14);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 32 vectors */
    uint64_t *const rest = scratch + VEC(32); /* scratch for a callee */
    hqc5_avx2_mul_lanes_16(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 32 vectors */
    hqc5_avx2_mul_lanes_16(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(32); /* a1 * b1: 30 vectors */
    hqc5_avx2_mul_lanes_15(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t16 = XOR_256(XOR_256(t15, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t17 = XOR_256(t15, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t16);
        STORE_256(r + 2 * limb + VEC(4 * i), t18);
        const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t22 = XOR_256(t19, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t21);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t23);
        const __m256i t24 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t27 = XOR_256(t24, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t28 = XOR_256(t27, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t26);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t28);
        const __m256i t29 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t30 = XOR_256(t29, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t31 = XOR_256(t30, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t32 = XOR_256(t29, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t33 = XOR_256(t32, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t31);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t33);
    }
    /* Vectors 12 to 15 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t34 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t35 = XOR_256(XOR_256(t34, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t36 = XOR_256(t34, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t37 = XOR_256(t36, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t35);
    STORE_256(r + 2 * limb + VEC(12), t37);
    const __m256i t38 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t39 = XOR_256(XOR_256(t38, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t40 = XOR_256(t38, LOAD_256(p1 + limb + VEC(13)));
    const __m256i t41 = XOR_256(t40, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t39);
    STORE_256(r + 2 * limb + VEC(13), t41);
    const __m256i t42 = XOR_256(LOAD_256(p0 + limb + VEC(14)), LOAD_256(p1 + VEC(14)));
    const __m256i t43 = XOR_256(XOR_256(t42, LOAD_256(p0 + VEC(14))), LOAD_256(p01 + VEC(14)));
    const __m256i t44 = XOR_256(t42, LOAD_256(p01 + limb + VEC(14)));
    STORE_256(r + limb + VEC(14), t43);
    STORE_256(r + 2 * limb + VEC(14), t44);
    const __m256i t45 = XOR_256(LOAD_256(p0 + limb + VEC(15)), LOAD_256(p1 + VEC(15)));
    const __m256i t46 = XOR_256(XOR_256(t45, LOAD_256(p0 + VEC(15))), LOAD_256(p01 + VEC(15)));
    const __m256i t47 = XOR_256(t45, LOAD_256(p01 + limb + VEC(15)));
    STORE_256(r + limb + VEC(15), t46);
    STORE_256(r + 2 * limb + VEC(15), t47);
}

/* r = a * b, of 30 words in each of 4 lanes, by K2. r is 60 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_30(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(15) }; /* from one limb to the next: 15 vectors */
    /* Evaluate. The limbs have 15, 15 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 15 vectors */
    uint64_t *const b01 = r + VEC(15); /* b0 + b1: 15 vectors */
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
    /* Vectors 12 to 14 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(13)), LOAD_256(a + limb + VEC(13)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(13)), LOAD_256(b + limb + VEC(13)));
    STORE_256(a01 + VEC(13), t10);
    STORE_256(b01 + VEC(13), t11);
    const __m256i t12 = XOR_256(LOAD_256(a + VEC(14)), LOAD_256(a + limb + VEC(14)));
    const __m256i t13 = XOR_256(LOAD_256(b + VEC(14)), LOAD_256(b + limb + VEC(14)));
    STORE_256(a01 + VEC(14), t12);
    STORE_256(b01 + VEC(14), t13);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 30 vectors */
    uint64_t *const rest = scratch + VEC(30); /* scratch for a callee */
    hqc5_avx2_mul_lanes_15(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 30 vectors */
    hqc5_avx2_mul_lanes_15(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(30); /* a1 * b1: 30 vectors */
    hqc5_avx2_mul_lanes_15(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t14 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t15 = XOR_256(XOR_256(t14, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t16 = XOR_256(t14, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t15);
        STORE_256(r + 2 * limb + VEC(4 * i), t17);
        const __m256i t18 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t21 = XOR_256(t18, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t22 = XOR_256(t21, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t20);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t22);
        const __m256i t23 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t26 = XOR_256(t23, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t27 = XOR_256(t26, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t25);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t27);
        const __m256i t28 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t29 = XOR_256(t28, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t30 = XOR_256(t29, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t31 = XOR_256(t28, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t32 = XOR_256(t31, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t30);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t32);
    }
    /* Vectors 12 to 14 of r1, r2. */
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t34 = XOR_256(XOR_256(t33, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t35 = XOR_256(t33, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t36 = XOR_256(t35, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t34);
    STORE_256(r + 2 * limb + VEC(12), t36);
    const __m256i t37 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t38 = XOR_256(XOR_256(t37, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t39 = XOR_256(t37, LOAD_256(p1 + limb + VEC(13)));
    const __m256i t40 = XOR_256(t39, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t38);
    STORE_256(r + 2 * limb + VEC(13), t40);
    const __m256i t41 = XOR_256(LOAD_256(p0 + limb + VEC(14)), LOAD_256(p1 + VEC(14)));
    const __m256i t42 = XOR_256(XOR_256(t41, LOAD_256(p0 + VEC(14))), LOAD_256(p01 + VEC(14)));
    const __m256i t43 = XOR_256(t41, LOAD_256(p1 + limb + VEC(14)));
    const __m256i t44 = XOR_256(t43, LOAD_256(p01 + limb + VEC(14)));
    STORE_256(r + limb + VEC(14), t42);
    STORE_256(r + 2 * limb + VEC(14), t44);
}

/* r = a * b, of 61 words in each of 4 lanes, by K2. r is 122 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_61(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(31) }; /* from one limb to the next: 31 vectors */
    /* Evaluate. The limbs have 31, 30 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 31 vectors */
    uint64_t *const b01 = r + VEC(31); /* b0 + b1: 31 vectors */
    /* Vectors 0 to 27 of a01, b01, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Vectors 28 to 30 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(28)), LOAD_256(a + limb + VEC(28)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(28)), LOAD_256(b + limb + VEC(28)));
    STORE_256(a01 + VEC(28), t8);
    STORE_256(b01 + VEC(28), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(29)), LOAD_256(a + limb + VEC(29)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(29)), LOAD_256(b + limb + VEC(29)));
    STORE_256(a01 + VEC(29), t10);
    STORE_256(b01 + VEC(29), t11);
    const __m256i v12 = LOAD_256(b + VEC(30));
    STORE_256(a01 + VEC(30), LOAD_256(a + VEC(30)));
    STORE_256(b01 + VEC(30), v12);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 62 vectors */
    uint64_t *const rest = scratch + VEC(62); /* scratch for a callee */
    hqc5_avx2_mul_lanes_31(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 62 vectors */
    hqc5_avx2_mul_lanes_31(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(62); /* a1 * b1: 60 vectors */
    hqc5_avx2_mul_lanes_30(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 27 of r1, r2, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
        const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t14 = XOR_256(XOR_256(t13, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t15 = XOR_256(t13, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t16 = XOR_256(t15, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t14);
        STORE_256(r + 2 * limb + VEC(4 * i), t16);
        const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t18 = XOR_256(t17, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t20 = XOR_256(t17, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t21 = XOR_256(t20, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t19);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t21);
        const __m256i t22 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t23 = XOR_256(t22, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t25 = XOR_256(t22, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t26 = XOR_256(t25, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t24);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t26);
        const __m256i t27 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t28 = XOR_256(t27, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t29 = XOR_256(t28, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t30 = XOR_256(t27, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t31 = XOR_256(t30, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t29);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t31);
    }
    /* Vectors 28 to 30 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t32 = XOR_256(LOAD_256(p0 + limb + VEC(28)), LOAD_256(p1 + VEC(28)));
    const __m256i t33 = XOR_256(XOR_256(t32, LOAD_256(p0 + VEC(28))), LOAD_256(p01 + VEC(28)));
    const __m256i t34 = XOR_256(t32, LOAD_256(p1 + limb + VEC(28)));
    const __m256i t35 = XOR_256(t34, LOAD_256(p01 + limb + VEC(28)));
    STORE_256(r + limb + VEC(28), t33);
    STORE_256(r + 2 * limb + VEC(28), t35);
    const __m256i t36 = XOR_256(LOAD_256(p0 + limb + VEC(29)), LOAD_256(p1 + VEC(29)));
    const __m256i t37 = XOR_256(XOR_256(t36, LOAD_256(p0 + VEC(29))), LOAD_256(p01 + VEC(29)));
    const __m256i t38 = XOR_256(t36, LOAD_256(p01 + limb + VEC(29)));
    STORE_256(r + limb + VEC(29), t37);
    STORE_256(r + 2 * limb + VEC(29), t38);
    const __m256i t39 = XOR_256(LOAD_256(p0 + limb + VEC(30)), LOAD_256(p1 + VEC(30)));
    const __m256i t40 = XOR_256(XOR_256(t39, LOAD_256(p0 + VEC(30))), LOAD_256(p01 + VEC(30)));
    const __m256i t41 = XOR_256(t39, LOAD_256(p01 + limb + VEC(30)));
    STORE_256(r + limb + VEC(30), t40);
    STORE_256(r + 2 * limb + VEC(30), t41);
}

/* r = a * b, of 11 words in each of 4 lanes, by K2 > {6: K2, 5: M5, 3: K3}, in registers. r is 22 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of M5 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1, p4: a4,
 * p3: a3, p34: a3 + a4, p04: a0 + a4, p0124: a0 + a1 + a3 + a4 + a2 + a3, p124: a0 + a1 + a3 + a4 + a2 +
 * a3 + a0, p0234: a0 + a1 + a3 + a4 + a2 + a1, p023: a0 + a1 + a3 + a4 + a2 + a1 + a4, p0134: a0 + a1 + a3
 * + a4, p01234: a0 + a1 + a3 + a4 + a2.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The multiplier is half as wide as a vector, so the high halves and their products go through memory. */
KERNEL void hqc5_avx2_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    /* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */
    const uint64_t *volatile hidden = scratch;
    const uint64_t *const parked = hidden;
    uint64_t *const parking = scratch; /* values on their way through memory, one in each slot */
    /* Sub-product p0/p0, of 3 vectors, by K3. */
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
    /* Sub-product p0/p1, of 3 vectors, by K3. */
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
    const __m256i t95 = UNPACK_LOW_256(t93, t94);
    const __m256i t96 = XOR_256(t86, t95), t97 = XOR_256(t72, XOR_256(t84, t96));
    const __m256i t98 = UNPACK_HIGH_256(t93, t94);
    const __m256i t99 = XOR_256(t98, t96), t100 = XOR_256(t84, t99);
    const __m256i t101 = XOR_256(v64, v76), t102 = XOR_256(v65, v77);
    STORE_256(parking, t101);
    const __m128i v103 = LOAD_128(parked + 2);
    STORE_256(parking, t102);
    const __m128i v104 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v103, v104, 0x00));
    const __m128i t105 = LOW_HALF_128(t101), t106 = LOW_HALF_128(t102);
    const __m256i t107 = JOIN_256(CLMUL_128(t105, t106, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v103, v104, 0x11));
    const __m256i t108 = JOIN_256(CLMUL_128(t105, t106, 0x11), LOAD_128(parked));
    const __m256i t109 = XOR_256(t63, XOR_256(UNPACK_LOW_256(t107, t108), t85));
    const __m256i t110 = XOR_256(t42, t109), t111 = XOR_256(UNPACK_HIGH_256(t107, t108), t97);
    const __m256i t112 = XOR_256(v64, v87), t113 = XOR_256(v65, v88);
    STORE_256(parking, t112);
    const __m128i v114 = LOAD_128(parked + 2);
    STORE_256(parking, t113);
    const __m128i v115 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v114, v115, 0x00));
    const __m128i t116 = LOW_HALF_128(t112), t117 = LOW_HALF_128(t113);
    const __m256i t118 = JOIN_256(CLMUL_128(t116, t117, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v114, v115, 0x11));
    const __m256i t119 = JOIN_256(CLMUL_128(t116, t117, 0x11), LOAD_128(parked));
    const __m256i t120 = XOR_256(t31, XOR_256(UNPACK_LOW_256(t118, t119), t111));
    const __m256i t121 = XOR_256(t52, t120), t122 = XOR_256(t98, t120);
    const __m256i t123 = XOR_256(UNPACK_HIGH_256(t118, t119), t100), t124 = XOR_256(v76, v87);
    const __m256i t125 = XOR_256(v77, v88);
    STORE_256(parking, t124);
    const __m128i v126 = LOAD_128(parked + 2);
    STORE_256(parking, t125);
    const __m128i v127 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v126, v127, 0x00));
    const __m128i t128 = LOW_HALF_128(t124), t129 = LOW_HALF_128(t125);
    const __m256i t130 = JOIN_256(CLMUL_128(t128, t129, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v126, v127, 0x11));
    const __m256i t131 = JOIN_256(CLMUL_128(t128, t129, 0x11), LOAD_128(parked));
    const __m256i t132 = XOR_256(UNPACK_LOW_256(t130, t131), t123), t133 = XOR_256(t132, t73);
    const __m256i t134 = XOR_256(UNPACK_HIGH_256(t130, t131), t99), t135 = XOR_256(t134, t109);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t136 = XOR_256(v0, v64), t137 = XOR_256(v1, v65);
    STORE_256(parking, t136);
    const __m128i v138 = LOAD_128(parked + 2);
    STORE_256(parking, t137);
    const __m128i v139 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v138, v139, 0x00));
    const __m128i t140 = LOW_HALF_128(t136), t141 = LOW_HALF_128(t137);
    const __m256i t142 = JOIN_256(CLMUL_128(t140, t141, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v138, v139, 0x11));
    const __m256i t143 = JOIN_256(CLMUL_128(t140, t141, 0x11), LOAD_128(parked));
    const __m256i t144 = UNPACK_LOW_256(t142, t143);
    const __m256i t145 = XOR_256(t144, t74);
    STORE_256(r + VEC(3), t145);
    const __m256i t146 = UNPACK_HIGH_256(t142, t143);
    const __m256i t147 = XOR_256(v10, v76), t148 = XOR_256(v11, v77);
    STORE_256(parking, t147);
    const __m128i v149 = LOAD_128(parked + 2);
    STORE_256(parking, t148);
    const __m128i v150 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v149, v150, 0x00));
    const __m128i t151 = LOW_HALF_128(t147), t152 = LOW_HALF_128(t148);
    const __m256i t153 = JOIN_256(CLMUL_128(t151, t152, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v149, v150, 0x11));
    const __m256i t154 = JOIN_256(CLMUL_128(t151, t152, 0x11), LOAD_128(parked));
    const __m256i t155 = XOR_256(t146, UNPACK_LOW_256(t153, t154)), t156 = XOR_256(t144, t155);
    const __m256i t157 = UNPACK_HIGH_256(t153, t154);
    const __m256i t158 = XOR_256(v21, v87), t159 = XOR_256(v22, v88);
    STORE_256(parking, t158);
    const __m128i v160 = LOAD_128(parked + 2);
    STORE_256(parking, t159);
    const __m128i v161 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v160, v161, 0x00));
    const __m128i t162 = LOW_HALF_128(t158), t163 = LOW_HALF_128(t159);
    const __m256i t164 = JOIN_256(CLMUL_128(t162, t163, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v160, v161, 0x11));
    const __m256i t165 = JOIN_256(CLMUL_128(t162, t163, 0x11), LOAD_128(parked));
    const __m256i t166 = XOR_256(t157, UNPACK_LOW_256(t164, t165));
    const __m256i t167 = XOR_256(t144, XOR_256(t155, t166));
    const __m256i t168 = UNPACK_HIGH_256(t164, t165);
    const __m256i t169 = XOR_256(t168, t166), t170 = XOR_256(t155, t169);
    const __m256i t171 = XOR_256(t168, t122), t172 = XOR_256(t136, t147);
    const __m256i t173 = XOR_256(t137, t148);
    STORE_256(parking, t172);
    const __m128i v174 = LOAD_128(parked + 2);
    STORE_256(parking, t173);
    const __m128i v175 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v174, v175, 0x00));
    const __m128i t176 = LOW_HALF_128(t172), t177 = LOW_HALF_128(t173);
    const __m256i t178 = JOIN_256(CLMUL_128(t176, t177, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v174, v175, 0x11));
    const __m256i t179 = JOIN_256(CLMUL_128(t176, t177, 0x11), LOAD_128(parked));
    const __m256i t180 = XOR_256(XOR_256(UNPACK_LOW_256(t178, t179), t156), t110);
    STORE_256(r + VEC(4), t180);
    const __m256i t181 = XOR_256(UNPACK_HIGH_256(t178, t179), t167), t182 = XOR_256(t136, t158);
    const __m256i t183 = XOR_256(t137, t159);
    STORE_256(parking, t182);
    const __m128i v184 = LOAD_128(parked + 2);
    STORE_256(parking, t183);
    const __m128i v185 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v184, v185, 0x00));
    const __m128i t186 = LOW_HALF_128(t182), t187 = LOW_HALF_128(t183);
    const __m256i t188 = JOIN_256(CLMUL_128(t186, t187, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v184, v185, 0x11));
    const __m256i t189 = JOIN_256(CLMUL_128(t186, t187, 0x11), LOAD_128(parked));
    const __m256i t190 = XOR_256(XOR_256(UNPACK_LOW_256(t188, t189), t181), t121);
    STORE_256(r + VEC(5), t190);
    const __m256i t191 = XOR_256(UNPACK_HIGH_256(t188, t189), t170), t192 = XOR_256(t147, t158);
    const __m256i t193 = XOR_256(t148, t159);
    STORE_256(parking, t192);
    const __m128i v194 = LOAD_128(parked + 2);
    STORE_256(parking, t193);
    const __m128i v195 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v194, v195, 0x00));
    const __m128i t196 = LOW_HALF_128(t192), t197 = LOW_HALF_128(t193);
    const __m256i t198 = JOIN_256(CLMUL_128(t196, t197, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v194, v195, 0x11));
    const __m256i t199 = JOIN_256(CLMUL_128(t196, t197, 0x11), LOAD_128(parked));
    const __m256i t200 = XOR_256(XOR_256(UNPACK_LOW_256(t198, t199), t191), t133);
    const __m256i t201 = XOR_256(XOR_256(UNPACK_HIGH_256(t198, t199), t169), t135);
    /* Sub-product p1/p0, of 1 vector, by S. */
    const __m256i v202 = LOAD_256(a + VEC(6)), v203 = LOAD_256(b + VEC(6));
    const __m128i v204 = LOAD_128(a + VEC(6) + 2), v205 = LOAD_128(b + VEC(6) + 2);
    STORE_128(parking, CLMUL_128(v204, v205, 0x00));
    const __m128i t206 = LOW_HALF_128(v202), t207 = LOW_HALF_128(v203);
    const __m256i t208 = JOIN_256(CLMUL_128(t206, t207, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v204, v205, 0x11));
    const __m256i t209 = JOIN_256(CLMUL_128(t206, t207, 0x11), LOAD_128(parked));
    const __m256i t210 = UNPACK_LOW_256(t208, t209);
    const __m256i t211 = XOR_256(t200, t210), t212 = XOR_256(t8, t211);
    const __m256i t213 = UNPACK_HIGH_256(t208, t209);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const __m256i v214 = LOAD_256(a + VEC(7)), v215 = LOAD_256(b + VEC(7));
    const __m128i v216 = LOAD_128(a + VEC(7) + 2), v217 = LOAD_128(b + VEC(7) + 2);
    STORE_128(parking, CLMUL_128(v216, v217, 0x00));
    const __m128i t218 = LOW_HALF_128(v214), t219 = LOW_HALF_128(v215);
    const __m256i t220 = JOIN_256(CLMUL_128(t218, t219, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v216, v217, 0x11));
    const __m256i t221 = JOIN_256(CLMUL_128(t218, t219, 0x11), LOAD_128(parked));
    const __m256i t222 = UNPACK_LOW_256(t220, t221);
    const __m256i t223 = UNPACK_HIGH_256(t220, t221);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const __m256i t224 = XOR_256(v202, v214), t225 = XOR_256(v203, v215);
    STORE_256(parking, t224);
    const __m128i v226 = LOAD_128(parked + 2);
    STORE_256(parking, t225);
    const __m128i v227 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v226, v227, 0x00));
    const __m128i t228 = LOW_HALF_128(t224), t229 = LOW_HALF_128(t225);
    const __m256i t230 = JOIN_256(CLMUL_128(t228, t229, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v226, v227, 0x11));
    const __m256i t231 = JOIN_256(CLMUL_128(t228, t229, 0x11), LOAD_128(parked));
    const __m256i t232 = XOR_256(t210, UNPACK_LOW_256(t230, t231)), t233 = XOR_256(t222, t232);
    const __m256i t234 = XOR_256(t201, XOR_256(t213, t233)), t235 = XOR_256(t42, t234);
    const __m256i t236 = XOR_256(t213, UNPACK_HIGH_256(t230, t231)), t237 = XOR_256(t223, t236);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const __m256i v238 = LOAD_256(a + VEC(10)), v239 = LOAD_256(b + VEC(10));
    const __m128i v240 = LOAD_128(a + VEC(10) + 2), v241 = LOAD_128(b + VEC(10) + 2);
    STORE_128(parking, CLMUL_128(v240, v241, 0x00));
    const __m128i t242 = LOW_HALF_128(v238), t243 = LOW_HALF_128(v239);
    const __m256i t244 = JOIN_256(CLMUL_128(t242, t243, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v240, v241, 0x11));
    const __m256i t245 = JOIN_256(CLMUL_128(t242, t243, 0x11), LOAD_128(parked));
    const __m256i t246 = UNPACK_LOW_256(t244, t245);
    const __m256i t247 = UNPACK_HIGH_256(t244, t245);
    STORE_256(r + VEC(21), t247);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const __m256i v248 = LOAD_256(a + VEC(9)), v249 = LOAD_256(b + VEC(9));
    const __m128i v250 = LOAD_128(a + VEC(9) + 2), v251 = LOAD_128(b + VEC(9) + 2);
    STORE_128(parking, CLMUL_128(v250, v251, 0x00));
    const __m128i t252 = LOW_HALF_128(v248), t253 = LOW_HALF_128(v249);
    const __m256i t254 = JOIN_256(CLMUL_128(t252, t253, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v250, v251, 0x11));
    const __m256i t255 = JOIN_256(CLMUL_128(t252, t253, 0x11), LOAD_128(parked));
    const __m256i t256 = UNPACK_LOW_256(t254, t255);
    const __m256i t257 = UNPACK_HIGH_256(t254, t255);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const __m256i t258 = XOR_256(v248, v238), t259 = XOR_256(v249, v239);
    STORE_256(parking, t258);
    const __m128i v260 = LOAD_128(parked + 2);
    STORE_256(parking, t259);
    const __m128i v261 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v260, v261, 0x00));
    const __m128i t262 = LOW_HALF_128(t258), t263 = LOW_HALF_128(t259);
    const __m256i t264 = JOIN_256(CLMUL_128(t262, t263, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v260, v261, 0x11));
    const __m256i t265 = JOIN_256(CLMUL_128(t262, t263, 0x11), LOAD_128(parked));
    const __m256i t266 = XOR_256(t246, UNPACK_LOW_256(t264, t265)), t267 = XOR_256(t256, t266);
    const __m256i t268 = XOR_256(t233, t267), t269 = XOR_256(t247, UNPACK_HIGH_256(t264, t265));
    const __m256i t270 = XOR_256(t257, t269), t271 = XOR_256(t237, t270);
    const __m256i t272 = XOR_256(t246, t270);
    STORE_256(r + VEC(20), t272);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const __m256i t273 = XOR_256(v202, v238), t274 = XOR_256(v203, v239);
    STORE_256(parking, t273);
    const __m128i v275 = LOAD_128(parked + 2);
    STORE_256(parking, t274);
    const __m128i v276 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v275, v276, 0x00));
    const __m128i t277 = LOW_HALF_128(t273), t278 = LOW_HALF_128(t274);
    const __m256i t279 = JOIN_256(CLMUL_128(t277, t278, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v275, v276, 0x11));
    const __m256i t280 = JOIN_256(CLMUL_128(t277, t278, 0x11), LOAD_128(parked));
    const __m256i t281 = UNPACK_LOW_256(t279, t280);
    const __m256i t282 = XOR_256(t281, t232), t283 = XOR_256(t281, t266);
    const __m256i t284 = UNPACK_HIGH_256(t279, t280);
    const __m256i t285 = XOR_256(t284, t236), t286 = XOR_256(t284, t269);
    /* Sub-product p1/p0124, of 1 vector, by S. */
    const __m256i v287 = LOAD_256(a + VEC(8));
    const __m256i t288 = XOR_256(t224, t258), t289 = XOR_256(v287, t288);
    const __m256i t290 = XOR_256(v248, t289);
    const __m256i v291 = LOAD_256(b + VEC(8));
    const __m256i t292 = XOR_256(t225, t259), t293 = XOR_256(v291, t292);
    const __m256i t294 = XOR_256(v249, t293);
    STORE_256(parking, t290);
    const __m128i v295 = LOAD_128(parked + 2);
    STORE_256(parking, t294);
    const __m128i v296 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v295, v296, 0x00));
    const __m128i t297 = LOW_HALF_128(t290), t298 = LOW_HALF_128(t294);
    const __m256i t299 = JOIN_256(CLMUL_128(t297, t298, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v295, v296, 0x11));
    const __m256i t300 = JOIN_256(CLMUL_128(t297, t298, 0x11), LOAD_128(parked));
    const __m256i t301 = XOR_256(UNPACK_LOW_256(t299, t300), t282), t302 = XOR_256(t246, t301);
    const __m256i t303 = XOR_256(UNPACK_HIGH_256(t299, t300), t285), t304 = XOR_256(t247, t303);
    /* Sub-product p1/p124, of 1 vector, by S. */
    const __m256i t305 = XOR_256(v202, t290), t306 = XOR_256(v203, t294);
    STORE_256(parking, t305);
    const __m128i v307 = LOAD_128(parked + 2);
    STORE_256(parking, t306);
    const __m128i v308 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v307, v308, 0x00));
    const __m128i t309 = LOW_HALF_128(t305), t310 = LOW_HALF_128(t306);
    const __m256i t311 = JOIN_256(CLMUL_128(t309, t310, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v307, v308, 0x11));
    const __m256i t312 = JOIN_256(CLMUL_128(t309, t310, 0x11), LOAD_128(parked));
    const __m256i t313 = UNPACK_LOW_256(t311, t312);
    const __m256i t314 = XOR_256(t171, XOR_256(t237, XOR_256(t313, t302))), t315 = XOR_256(t52, t314);
    const __m256i t316 = XOR_256(t272, t314), t317 = XOR_256(t313, t268);
    const __m256i t318 = UNPACK_HIGH_256(t311, t312);
    const __m256i t319 = XOR_256(t318, t304), t320 = XOR_256(t318, t271);
    /* Sub-product p1/p0234, of 1 vector, by S. */
    const __m256i t321 = XOR_256(v214, t289), t322 = XOR_256(v215, t293);
    STORE_256(parking, t321);
    const __m128i v323 = LOAD_128(parked + 2);
    STORE_256(parking, t322);
    const __m128i v324 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v323, v324, 0x00));
    const __m128i t325 = LOW_HALF_128(t321), t326 = LOW_HALF_128(t322);
    const __m256i t327 = JOIN_256(CLMUL_128(t325, t326, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v323, v324, 0x11));
    const __m256i t328 = JOIN_256(CLMUL_128(t325, t326, 0x11), LOAD_128(parked));
    const __m256i t329 = XOR_256(UNPACK_LOW_256(t327, t328), t283), t330 = XOR_256(t210, t329);
    const __m256i t331 = XOR_256(UNPACK_HIGH_256(t327, t328), t286), t332 = XOR_256(t213, t331);
    /* Sub-product p1/p023, of 1 vector, by S. */
    const __m256i t333 = XOR_256(v238, t321), t334 = XOR_256(v239, t322);
    STORE_256(parking, t333);
    const __m128i v335 = LOAD_128(parked + 2);
    STORE_256(parking, t334);
    const __m128i v336 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v335, v336, 0x00));
    const __m128i t337 = LOW_HALF_128(t333), t338 = LOW_HALF_128(t334);
    const __m256i t339 = JOIN_256(CLMUL_128(t337, t338, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v335, v336, 0x11));
    const __m256i t340 = JOIN_256(CLMUL_128(t337, t338, 0x11), LOAD_128(parked));
    const __m256i t341 = UNPACK_LOW_256(t339, t340);
    const __m256i t342 = XOR_256(t341, t330), t343 = XOR_256(t341, t317);
    const __m256i t344 = UNPACK_HIGH_256(t339, t340);
    const __m256i t345 = XOR_256(t267, XOR_256(t344, t332)), t346 = XOR_256(t345, t234);
    STORE_256(r + VEC(19), t345);
    const __m256i t347 = XOR_256(t344, t320);
    /* Sub-product p1/p0134, of 1 vector, by S. */
    STORE_256(parking, t288);
    const __m128i v348 = LOAD_128(parked + 2);
    STORE_256(parking, t292);
    const __m128i v349 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v348, v349, 0x00));
    const __m128i t350 = LOW_HALF_128(t288), t351 = LOW_HALF_128(t292);
    const __m256i t352 = JOIN_256(CLMUL_128(t350, t351, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v348, v349, 0x11));
    const __m256i t353 = JOIN_256(CLMUL_128(t350, t351, 0x11), LOAD_128(parked));
    const __m256i t354 = UNPACK_LOW_256(t352, t353);
    const __m256i t355 = UNPACK_HIGH_256(t352, t353);
    /* Sub-product p1/p01234, of 1 vector, by S. */
    STORE_256(parking, t289);
    const __m128i v356 = LOAD_128(parked + 2);
    STORE_256(parking, t293);
    const __m128i v357 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v356, v357, 0x00));
    const __m128i t358 = LOW_HALF_128(t289), t359 = LOW_HALF_128(t293);
    const __m256i t360 = JOIN_256(CLMUL_128(t358, t359, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v356, v357, 0x11));
    const __m256i t361 = JOIN_256(CLMUL_128(t358, t359, 0x11), LOAD_128(parked));
    const __m256i t362 = UNPACK_LOW_256(t360, t361);
    const __m256i t363 = XOR_256(t354, t362), t364 = XOR_256(t132, XOR_256(t319, XOR_256(t329, t363)));
    const __m256i t365 = XOR_256(t145, t364), t366 = XOR_256(t247, t364);
    const __m256i t367 = XOR_256(t301, t363), t368 = XOR_256(t362, t343);
    const __m256i t369 = UNPACK_HIGH_256(t360, t361);
    const __m256i t370 = XOR_256(t355, t369), t371 = XOR_256(t134, XOR_256(XOR_256(t331, t370), t368));
    const __m256i t372 = XOR_256(t180, t371), t373 = XOR_256(t342, XOR_256(t303, t370));
    const __m256i t374 = XOR_256(t373, t211);
    STORE_256(r + VEC(18), t373);
    const __m256i t375 = XOR_256(t98, XOR_256(t367, XOR_256(t369, t347))), t376 = XOR_256(t190, t375);
    STORE_256(r + VEC(17), XOR_256(t98, t375));
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t377 = XOR_256(v0, v202), t378 = XOR_256(v1, v203);
    STORE_256(parking, t377);
    const __m128i v379 = LOAD_128(parked + 2);
    STORE_256(parking, t378);
    const __m128i v380 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v379, v380, 0x00));
    const __m128i t381 = LOW_HALF_128(t377), t382 = LOW_HALF_128(t378);
    const __m256i t383 = JOIN_256(CLMUL_128(t381, t382, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v379, v380, 0x11));
    const __m256i t384 = JOIN_256(CLMUL_128(t381, t382, 0x11), LOAD_128(parked));
    const __m256i t385 = UNPACK_LOW_256(t383, t384);
    STORE_256(r + VEC(6), XOR_256(t385, t212));
    const __m256i t386 = UNPACK_HIGH_256(t383, t384);
    const __m256i t387 = XOR_256(v10, v214), t388 = XOR_256(v11, v215);
    STORE_256(parking, t387);
    const __m128i v389 = LOAD_128(parked + 2);
    STORE_256(parking, t388);
    const __m128i v390 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v389, v390, 0x00));
    const __m128i t391 = LOW_HALF_128(t387), t392 = LOW_HALF_128(t388);
    const __m256i t393 = JOIN_256(CLMUL_128(t391, t392, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v389, v390, 0x11));
    const __m256i t394 = JOIN_256(CLMUL_128(t391, t392, 0x11), LOAD_128(parked));
    const __m256i t395 = XOR_256(t386, UNPACK_LOW_256(t393, t394)), t396 = XOR_256(t385, t395);
    const __m256i t397 = UNPACK_HIGH_256(t393, t394);
    const __m256i t398 = XOR_256(v21, v287), t399 = XOR_256(v22, v291);
    STORE_256(parking, t398);
    const __m128i v400 = LOAD_128(parked + 2);
    STORE_256(parking, t399);
    const __m128i v401 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v400, v401, 0x00));
    const __m128i t402 = LOW_HALF_128(t398), t403 = LOW_HALF_128(t399);
    const __m256i t404 = JOIN_256(CLMUL_128(t402, t403, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v400, v401, 0x11));
    const __m256i t405 = JOIN_256(CLMUL_128(t402, t403, 0x11), LOAD_128(parked));
    const __m256i t406 = XOR_256(t397, UNPACK_LOW_256(t404, t405));
    const __m256i t407 = XOR_256(t385, XOR_256(t395, t406));
    const __m256i t408 = UNPACK_HIGH_256(t404, t405);
    const __m256i t409 = XOR_256(t408, t406), t410 = XOR_256(t395, t409);
    const __m256i t411 = XOR_256(t377, t387), t412 = XOR_256(t378, t388);
    STORE_256(parking, t411);
    const __m128i v413 = LOAD_128(parked + 2);
    STORE_256(parking, t412);
    const __m128i v414 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v413, v414, 0x00));
    const __m128i t415 = LOW_HALF_128(t411), t416 = LOW_HALF_128(t412);
    const __m256i t417 = JOIN_256(CLMUL_128(t415, t416, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v413, v414, 0x11));
    const __m256i t418 = JOIN_256(CLMUL_128(t415, t416, 0x11), LOAD_128(parked));
    const __m256i t419 = XOR_256(UNPACK_LOW_256(t417, t418), t396);
    STORE_256(r + VEC(7), XOR_256(t419, t235));
    const __m256i t420 = XOR_256(UNPACK_HIGH_256(t417, t418), t407), t421 = XOR_256(t377, t398);
    const __m256i t422 = XOR_256(t378, t399);
    STORE_256(parking, t421);
    const __m128i v423 = LOAD_128(parked + 2);
    STORE_256(parking, t422);
    const __m128i v424 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v423, v424, 0x00));
    const __m128i t425 = LOW_HALF_128(t421), t426 = LOW_HALF_128(t422);
    const __m256i t427 = JOIN_256(CLMUL_128(t425, t426, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v423, v424, 0x11));
    const __m256i t428 = JOIN_256(CLMUL_128(t425, t426, 0x11), LOAD_128(parked));
    const __m256i t429 = XOR_256(UNPACK_LOW_256(t427, t428), t420);
    STORE_256(r + VEC(8), XOR_256(t429, t315));
    const __m256i t430 = XOR_256(UNPACK_HIGH_256(t427, t428), t410), t431 = XOR_256(t387, t398);
    const __m256i t432 = XOR_256(t388, t399);
    STORE_256(parking, t431);
    const __m128i v433 = LOAD_128(parked + 2);
    STORE_256(parking, t432);
    const __m128i v434 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v433, v434, 0x00));
    const __m128i t435 = LOW_HALF_128(t431), t436 = LOW_HALF_128(t432);
    const __m256i t437 = JOIN_256(CLMUL_128(t435, t436, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v433, v434, 0x11));
    const __m256i t438 = JOIN_256(CLMUL_128(t435, t436, 0x11), LOAD_128(parked));
    const __m256i t439 = XOR_256(UNPACK_LOW_256(t437, t438), t430);
    const __m256i t440 = XOR_256(UNPACK_HIGH_256(t437, t438), t409);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t441 = XOR_256(v64, v248), t442 = XOR_256(v65, v249);
    STORE_256(parking, t441);
    const __m128i v443 = LOAD_128(parked + 2);
    STORE_256(parking, t442);
    const __m128i v444 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v443, v444, 0x00));
    const __m128i t445 = LOW_HALF_128(t441), t446 = LOW_HALF_128(t442);
    const __m256i t447 = JOIN_256(CLMUL_128(t445, t446, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v443, v444, 0x11));
    const __m256i t448 = JOIN_256(CLMUL_128(t445, t446, 0x11), LOAD_128(parked));
    const __m256i t449 = UNPACK_LOW_256(t447, t448);
    const __m256i t450 = XOR_256(t439, t449), t451 = XOR_256(t385, t450);
    const __m256i t452 = UNPACK_HIGH_256(t447, t448);
    const __m256i t453 = XOR_256(v76, v238), t454 = XOR_256(v77, v239);
    STORE_256(parking, t453);
    const __m128i v455 = LOAD_128(parked + 2);
    STORE_256(parking, t454);
    const __m128i v456 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v455, v456, 0x00));
    const __m128i t457 = LOW_HALF_128(t453), t458 = LOW_HALF_128(t454);
    const __m256i t459 = JOIN_256(CLMUL_128(t457, t458, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v455, v456, 0x11));
    const __m256i t460 = JOIN_256(CLMUL_128(t457, t458, 0x11), LOAD_128(parked));
    const __m256i t461 = XOR_256(t452, UNPACK_LOW_256(t459, t460)), t462 = XOR_256(t449, t461);
    const __m256i t463 = XOR_256(t95, UNPACK_HIGH_256(t459, t460));
    const __m256i t464 = XOR_256(t449, XOR_256(t461, t463)), t465 = XOR_256(t98, t463);
    const __m256i t466 = XOR_256(t461, t465), t467 = XOR_256(t441, t453);
    const __m256i t468 = XOR_256(t442, t454);
    STORE_256(parking, t467);
    const __m128i v469 = LOAD_128(parked + 2);
    STORE_256(parking, t468);
    const __m128i v470 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v469, v470, 0x00));
    const __m128i t471 = LOW_HALF_128(t467), t472 = LOW_HALF_128(t468);
    const __m256i t473 = JOIN_256(CLMUL_128(t471, t472, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v469, v470, 0x11));
    const __m256i t474 = JOIN_256(CLMUL_128(t471, t472, 0x11), LOAD_128(parked));
    const __m256i t475 = XOR_256(t440, XOR_256(UNPACK_LOW_256(t473, t474), t462));
    const __m256i t476 = XOR_256(t419, t475), t477 = XOR_256(UNPACK_HIGH_256(t473, t474), t464);
    const __m256i t478 = XOR_256(v87, t441), t479 = XOR_256(v88, t442);
    STORE_256(parking, t478);
    const __m128i v480 = LOAD_128(parked + 2);
    STORE_256(parking, t479);
    const __m128i v481 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v480, v481, 0x00));
    const __m128i t482 = LOW_HALF_128(t478), t483 = LOW_HALF_128(t479);
    const __m256i t484 = JOIN_256(CLMUL_128(t482, t483, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v480, v481, 0x11));
    const __m256i t485 = JOIN_256(CLMUL_128(t482, t483, 0x11), LOAD_128(parked));
    const __m256i t486 = XOR_256(t408, XOR_256(UNPACK_LOW_256(t484, t485), t477));
    const __m256i t487 = XOR_256(t429, t486), t488 = XOR_256(t98, t486);
    const __m256i t489 = XOR_256(UNPACK_HIGH_256(t484, t485), t466), t490 = XOR_256(v87, t453);
    const __m256i t491 = XOR_256(v88, t454);
    STORE_256(parking, t490);
    const __m128i v492 = LOAD_128(parked + 2);
    STORE_256(parking, t491);
    const __m128i v493 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v492, v493, 0x00));
    const __m128i t494 = LOW_HALF_128(t490), t495 = LOW_HALF_128(t491);
    const __m256i t496 = JOIN_256(CLMUL_128(t494, t495, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v492, v493, 0x11));
    const __m256i t497 = JOIN_256(CLMUL_128(t494, t495, 0x11), LOAD_128(parked));
    const __m256i t498 = XOR_256(UNPACK_LOW_256(t496, t497), t489), t499 = XOR_256(t498, t450);
    STORE_256(r + VEC(15), XOR_256(t498, t366));
    const __m256i t500 = XOR_256(UNPACK_HIGH_256(t496, t497), t465), t501 = XOR_256(t500, t475);
    STORE_256(r + VEC(16), XOR_256(t500, t371));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t502 = XOR_256(t377, t441), t503 = XOR_256(t378, t442);
    STORE_256(parking, t502);
    const __m128i v504 = LOAD_128(parked + 2);
    STORE_256(parking, t503);
    const __m128i v505 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v504, v505, 0x00));
    const __m128i t506 = LOW_HALF_128(t502), t507 = LOW_HALF_128(t503);
    const __m256i t508 = JOIN_256(CLMUL_128(t506, t507, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v504, v505, 0x11));
    const __m256i t509 = JOIN_256(CLMUL_128(t506, t507, 0x11), LOAD_128(parked));
    const __m256i t510 = UNPACK_LOW_256(t508, t509);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t510, t451), t365));
    const __m256i t511 = UNPACK_HIGH_256(t508, t509);
    const __m256i t512 = XOR_256(t387, t453), t513 = XOR_256(t388, t454);
    STORE_256(parking, t512);
    const __m128i v514 = LOAD_128(parked + 2);
    STORE_256(parking, t513);
    const __m128i v515 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v514, v515, 0x00));
    const __m128i t516 = LOW_HALF_128(t512), t517 = LOW_HALF_128(t513);
    const __m256i t518 = JOIN_256(CLMUL_128(t516, t517, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v514, v515, 0x11));
    const __m256i t519 = JOIN_256(CLMUL_128(t516, t517, 0x11), LOAD_128(parked));
    const __m256i t520 = XOR_256(t511, UNPACK_LOW_256(t518, t519)), t521 = XOR_256(t510, t520);
    const __m256i t522 = UNPACK_HIGH_256(t518, t519);
    const __m256i t523 = XOR_256(v87, t398), t524 = XOR_256(v88, t399);
    STORE_256(parking, t523);
    const __m128i v525 = LOAD_128(parked + 2);
    STORE_256(parking, t524);
    const __m128i v526 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v525, v526, 0x00));
    const __m128i t527 = LOW_HALF_128(t523), t528 = LOW_HALF_128(t524);
    const __m256i t529 = JOIN_256(CLMUL_128(t527, t528, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v525, v526, 0x11));
    const __m256i t530 = JOIN_256(CLMUL_128(t527, t528, 0x11), LOAD_128(parked));
    const __m256i t531 = XOR_256(t522, UNPACK_LOW_256(t529, t530));
    const __m256i t532 = XOR_256(t510, XOR_256(t520, t531));
    const __m256i t533 = UNPACK_HIGH_256(t529, t530);
    const __m256i t534 = XOR_256(t533, t531), t535 = XOR_256(t520, t534);
    STORE_256(r + VEC(14), XOR_256(XOR_256(t533, t488), t316));
    const __m256i t536 = XOR_256(t502, t512), t537 = XOR_256(t503, t513);
    STORE_256(parking, t536);
    const __m128i v538 = LOAD_128(parked + 2);
    STORE_256(parking, t537);
    const __m128i v539 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v538, v539, 0x00));
    const __m128i t540 = LOW_HALF_128(t536), t541 = LOW_HALF_128(t537);
    const __m256i t542 = JOIN_256(CLMUL_128(t540, t541, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v538, v539, 0x11));
    const __m256i t543 = JOIN_256(CLMUL_128(t540, t541, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(10), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t542, t543), t521), t476), t372));
    const __m256i t544 = XOR_256(UNPACK_HIGH_256(t542, t543), t532), t545 = XOR_256(t502, t523);
    const __m256i t546 = XOR_256(t503, t524);
    STORE_256(parking, t545);
    const __m128i v547 = LOAD_128(parked + 2);
    STORE_256(parking, t546);
    const __m128i v548 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v547, v548, 0x00));
    const __m128i t549 = LOW_HALF_128(t545), t550 = LOW_HALF_128(t546);
    const __m256i t551 = JOIN_256(CLMUL_128(t549, t550, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v547, v548, 0x11));
    const __m256i t552 = JOIN_256(CLMUL_128(t549, t550, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(11), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t551, t552), t544), t487), t376));
    const __m256i t553 = XOR_256(UNPACK_HIGH_256(t551, t552), t535), t554 = XOR_256(t512, t523);
    const __m256i t555 = XOR_256(t513, t524);
    STORE_256(parking, t554);
    const __m128i v556 = LOAD_128(parked + 2);
    STORE_256(parking, t555);
    const __m128i v557 = LOAD_128(parked + 2);
    STORE_128(parking, CLMUL_128(v556, v557, 0x00));
    const __m128i t558 = LOW_HALF_128(t554), t559 = LOW_HALF_128(t555);
    const __m256i t560 = JOIN_256(CLMUL_128(t558, t559, 0x00), LOAD_128(parked));
    STORE_128(parking, CLMUL_128(v556, v557, 0x11));
    const __m256i t561 = JOIN_256(CLMUL_128(t558, t559, 0x11), LOAD_128(parked));
    STORE_256(r + VEC(12), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(t560, t561), t553), t499), t374));
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(t560, t561), t534), t501), t346));
}

/* r = a * b, of 21 words in each of 4 lanes, by K2. r is 42 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_21(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(11) }; /* from one limb to the next: 11 vectors */
    /* Evaluate. The limbs have 11, 10 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 11 vectors */
    uint64_t *const b01 = r + VEC(11); /* b0 + b1: 11 vectors */
    /* Vectors 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Vector 10 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i v4 = LOAD_256(b + VEC(10));
    STORE_256(a01 + VEC(10), LOAD_256(a + VEC(10)));
    STORE_256(b01 + VEC(10), v4);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 22 vectors */
    uint64_t *const rest = scratch + VEC(22); /* scratch for a callee */
    hqc5_avx2_mul_lanes_11(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 22 vectors */
    hqc5_avx2_mul_lanes_11(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(22); /* a1 * b1: 20 vectors */
    hqc5_avx2_mul_lanes_10(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t5 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t6 = XOR_256(XOR_256(t5, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t7 = XOR_256(t5, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t8 = XOR_256(t7, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t6);
        STORE_256(r + 2 * limb + VEC(2 * i), t8);
        const __m256i t9 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t10 = XOR_256(t9, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t11 = XOR_256(t10, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t9, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t11);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t13);
    }
    /* Vectors 8 to 10 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t14 = XOR_256(LOAD_256(p0 + limb + VEC(8)), LOAD_256(p1 + VEC(8)));
    const __m256i t15 = XOR_256(XOR_256(t14, LOAD_256(p0 + VEC(8))), LOAD_256(p01 + VEC(8)));
    const __m256i t16 = XOR_256(XOR_256(t14, LOAD_256(p1 + limb + VEC(8))), LOAD_256(p01 + limb + VEC(8)));
    STORE_256(r + limb + VEC(8), t15);
    STORE_256(r + 2 * limb + VEC(8), t16);
    const __m256i t17 = XOR_256(LOAD_256(p0 + limb + VEC(9)), LOAD_256(p1 + VEC(9)));
    const __m256i t18 = XOR_256(XOR_256(t17, LOAD_256(p0 + VEC(9))), LOAD_256(p01 + VEC(9)));
    const __m256i t19 = XOR_256(t17, LOAD_256(p01 + limb + VEC(9)));
    STORE_256(r + limb + VEC(9), t18);
    STORE_256(r + 2 * limb + VEC(9), t19);
    const __m256i t20 = XOR_256(LOAD_256(p0 + limb + VEC(10)), LOAD_256(p1 + VEC(10)));
    const __m256i t21 = XOR_256(XOR_256(t20, LOAD_256(p0 + VEC(10))), LOAD_256(p01 + VEC(10)));
    const __m256i t22 = XOR_256(t20, LOAD_256(p01 + limb + VEC(10)));
    STORE_256(r + limb + VEC(10), t21);
    STORE_256(r + 2 * limb + VEC(10), t22);
}

/* r = a * b, of 20 words in each of 4 lanes, by K2. r is 40 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_20(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(10) }; /* from one limb to the next: 10 vectors */
    /* Evaluate. The limbs have 10, 10 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 10 vectors */
    uint64_t *const b01 = r + VEC(10); /* b0 + b1: 10 vectors */
    /* Vectors 0 to 9 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 vectors */
    uint64_t *const rest = scratch + VEC(20); /* scratch for a callee */
    hqc5_avx2_mul_lanes_10(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 20 vectors */
    hqc5_avx2_mul_lanes_10(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(20); /* a1 * b1: 20 vectors */
    hqc5_avx2_mul_lanes_10(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t4 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t5 = XOR_256(XOR_256(t4, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t6 = XOR_256(t4, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t7 = XOR_256(t6, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t5);
        STORE_256(r + 2 * limb + VEC(2 * i), t7);
        const __m256i t8 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t9 = XOR_256(t8, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t10 = XOR_256(t9, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t11 = XOR_256(t8, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t10);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t12);
    }
}

/* r = a * b, of 18 words in each of 4 lanes, by K2. r is 36 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(9) }; /* from one limb to the next: 9 vectors */
    /* Evaluate. The limbs have 9, 9 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 9 vectors */
    uint64_t *const b01 = r + VEC(9); /* b0 + b1: 9 vectors */
    /* Vectors 0 to 7 of a01, b01, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i t0 = XOR_256(LOAD_256(a + VEC(2 * i)), LOAD_256(a + limb + VEC(2 * i)));
        const __m256i t1 = XOR_256(LOAD_256(b + VEC(2 * i)), LOAD_256(b + limb + VEC(2 * i)));
        STORE_256(a01 + VEC(2 * i), t0);
        STORE_256(b01 + VEC(2 * i), t1);
        const __m256i t2 = XOR_256(LOAD_256(a + VEC(2 * i) + VEC(1)), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t3 = XOR_256(LOAD_256(b + VEC(2 * i) + VEC(1)), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        STORE_256(a01 + VEC(2 * i) + VEC(1), t2);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t3);
    }
    /* Vector 8 of a01, b01. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(8)), LOAD_256(a + limb + VEC(8)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(8)), LOAD_256(b + limb + VEC(8)));
    STORE_256(a01 + VEC(8), t4);
    STORE_256(b01 + VEC(8), t5);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 18 vectors */
    uint64_t *const rest = scratch + VEC(18); /* scratch for a callee */
    hqc5_avx2_mul_lanes_9(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_avx2_mul_lanes_9(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 18 vectors */
    hqc5_avx2_mul_lanes_9(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vector 8 of r1, r2. */
    const __m256i t15 = XOR_256(LOAD_256(p0 + limb + VEC(8)), LOAD_256(p1 + VEC(8)));
    const __m256i t16 = XOR_256(XOR_256(t15, LOAD_256(p0 + VEC(8))), LOAD_256(p01 + VEC(8)));
    const __m256i t17 = XOR_256(XOR_256(t15, LOAD_256(p1 + limb + VEC(8))), LOAD_256(p01 + limb + VEC(8)));
    STORE_256(r + limb + VEC(8), t16);
    STORE_256(r + 2 * limb + VEC(8), t17);
}

/* r = a * b, of 58 words in each of 4 lanes, by T3P. r is 116 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_58(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(20) }; /* from one limb to the next: 20 vectors */
    /* Evaluate. The limbs have 20, 20, 18 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 20 vectors */
    uint64_t *const a_y1 = r + VEC(20); /* a0 + (a1 << 1) + (a2 << 2): 21 vectors */
    uint64_t *const a_y2 = r + VEC(41); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 21 vectors */
    uint64_t *const b012 = r + VEC(62); /* b0 + b1 + b2: 20 vectors */
    uint64_t *const b_y1 = r + VEC(82); /* b0 + (b1 << 1) + (b2 << 2): 21 vectors */
    uint64_t *const b_y2 = scratch + VEC(108); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 21 vectors */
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
    /* Vectors 2 to 17 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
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
    /* Vectors 18 to 19 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(18));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(18)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(17)), LOAD_256(a + 2 * limb + VEC(16)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(18));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(18)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(17)), LOAD_256(b + 2 * limb + VEC(16)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(18), t39);
    STORE_256(a_y1 + VEC(18), t41);
    STORE_256(a_y2 + VEC(18), t42);
    STORE_256(b012 + VEC(18), t44);
    STORE_256(b_y1 + VEC(18), t46);
    STORE_256(b_y2 + VEC(18), t47);
    const __m256i v48 = LOAD_256(a + VEC(19));
    const __m256i t49 = XOR_256(v48, LOAD_256(a + limb + VEC(19)));
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(18)), LOAD_256(a + 2 * limb + VEC(17)));
    const __m256i t51 = XOR_256(v48, t50), t52 = XOR_256(t49, t50);
    const __m256i v53 = LOAD_256(b + VEC(19));
    const __m256i t54 = XOR_256(v53, LOAD_256(b + limb + VEC(19)));
    const __m256i t55 = XOR_256(LOAD_256(b + limb + VEC(18)), LOAD_256(b + 2 * limb + VEC(17)));
    const __m256i t56 = XOR_256(v53, t55), t57 = XOR_256(t54, t55);
    STORE_256(a012 + VEC(19), t49);
    STORE_256(a_y1 + VEC(19), t51);
    STORE_256(a_y2 + VEC(19), t52);
    STORE_256(b012 + VEC(19), t54);
    STORE_256(b_y1 + VEC(19), t56);
    STORE_256(b_y2 + VEC(19), t57);
    /* Vector 20 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v58 = LOAD_256(a + limb + VEC(19)), v59 = LOAD_256(b + limb + VEC(19));
    STORE_256(a_y1 + VEC(20), v58);
    STORE_256(a_y2 + VEC(20), v58);
    STORE_256(b_y1 + VEC(20), v59);
    STORE_256(b_y2 + VEC(20), v59);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 42 vectors */
    uint64_t *const rest = scratch + VEC(42); /* scratch for a callee */
    hqc5_avx2_mul_lanes_21(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(42); /* a_y2 * b_y2: 42 vectors */
    uint64_t *const rest_2 = scratch + VEC(84); /* scratch for a callee */
    hqc5_avx2_mul_lanes_21(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(84); /* a0 * b0: 40 vectors */
    uint64_t *const rest_3 = scratch + VEC(124); /* scratch for a callee */
    hqc5_avx2_mul_lanes_20(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(124); /* a012 * b012: 40 vectors */
    uint64_t *const rest_4 = scratch + VEC(164); /* scratch for a callee */
    hqc5_avx2_mul_lanes_20(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(80); /* a2 * b2: 36 vectors */
    hqc5_avx2_mul_lanes_18(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 20)
     *   c1 = u0 + u2 + (low(c2) << 20)
     *   c2 = u2 + u1 + (low(c3) << 20)
     *   c3 = u1 + (low(c4) << 20)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v60 = LOAD_256(p0);
    const __m256i t61 = XOR_256(XOR_256(v60, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v62 = LOAD_256(p_y1 + VEC(1)), v63 = LOAD_256(p0 + VEC(1));
    const __m256i t64 = XOR_256(t61, XOR_256(v62, v63)), t65 = XOR_256(t61, t64);
    const __m256i t66 = XOR_256(v63, XOR_256(XOR_256(v62, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t67 = XOR_256(t64, t66);
    STORE_256(r, v60);
    STORE_256(r + limb, t65);
    STORE_256(r + 2 * limb, t67);
    STORE_256(r + 3 * limb, t66);
    const __m256i v68 = LOAD_256(p0 + VEC(1));
    const __m256i t69 = XOR_256(XOR_256(v68, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v70 = LOAD_256(p_y1 + VEC(2)), v71 = LOAD_256(p0 + VEC(2));
    const __m256i t72 = XOR_256(t64, XOR_256(t69, XOR_256(v70, v71))), t73 = XOR_256(t66, t72);
    const __m256i t74 = XOR_256(t69, t73);
    const __m256i t75 = XOR_256(v71, XOR_256(XOR_256(v70, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t76 = XOR_256(t66, t75), t77 = XOR_256(t73, t76);
    STORE_256(r + VEC(1), v68);
    STORE_256(r + limb + VEC(1), t74);
    STORE_256(r + 2 * limb + VEC(1), t77);
    STORE_256(r + 3 * limb + VEC(1), t76);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v78 = LOAD_256(p0 + VEC(2));
    const __m256i t79 = XOR_256(XOR_256(v78, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v80 = LOAD_256(p_y1 + VEC(3)), v81 = LOAD_256(p0 + VEC(3));
    const __m256i t82 = XOR_256(t72, XOR_256(t79, XOR_256(v80, v81))), t83 = XOR_256(t76, t82);
    const __m256i t84 = XOR_256(t79, t83);
    const __m256i t85 = XOR_256(v81, XOR_256(XOR_256(v80, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t86 = XOR_256(t76, t85), t87 = XOR_256(t83, t86);
    STORE_256(r + VEC(2), v78);
    STORE_256(r + limb + VEC(2), t84);
    STORE_256(r + 2 * limb + VEC(2), t87);
    STORE_256(r + 3 * limb + VEC(2), t86);
    /* Vectors 3 to 18 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q88 = t82;
    __m256i q89 = t86;
    for (size_t i = 0; i < 8; i++) {
        const __m256i v90 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t91 = XOR_256(v90, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t92 = XOR_256(t91, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v93 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v94 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t95 = XOR_256(XOR_256(t92, XOR_256(XOR_256(v93, v94), LOAD_256(p2 + VEC(2 * i)))), q88);
        const __m256i t96 = XOR_256(t95, q89), t97 = XOR_256(t92, t96);
        const __m256i t98 = XOR_256(v93, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v99 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t100 = XOR_256(q89, XOR_256(v94, XOR_256(t98, v99))), t101 = XOR_256(t96, t100);
        STORE_256(r + VEC(2 * i) + VEC(3), v90);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t97);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t101);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t100);
        const __m256i t102 = XOR_256(XOR_256(v94, v99), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v103 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v104 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t105 = XOR_256(t102, XOR_256(XOR_256(v103, v104), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t106 = XOR_256(t95, t105), t107 = XOR_256(t100, t106);
        const __m256i t108 = XOR_256(t102, t107), t109 = XOR_256(v103, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t110 = XOR_256(t100, XOR_256(v104, XOR_256(t109, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t111 = XOR_256(t107, t110);
        STORE_256(r + VEC(2 * i) + VEC(4), v94);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t108);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t111);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t110);
        q88 = t106;
        q89 = t110;
    }
    /* Vector 19 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v112 = LOAD_256(p0 + VEC(19));
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(p012 + VEC(19))), LOAD_256(p2 + VEC(19)));
    const __m256i v114 = LOAD_256(p_y1 + VEC(20)), v115 = LOAD_256(p0 + VEC(20));
    const __m256i t116 = XOR_256(q88, XOR_256(t113, XOR_256(XOR_256(v114, v115), LOAD_256(p2 + VEC(16)))));
    const __m256i t117 = XOR_256(q89, t116), t118 = XOR_256(t113, t117);
    const __m256i t119 = XOR_256(XOR_256(v114, LOAD_256(p_y2 + VEC(20))), LOAD_256(p012 + VEC(20)));
    const __m256i t120 = XOR_256(q89, XOR_256(v115, t119)), t121 = XOR_256(t117, t120);
    STORE_256(r + VEC(19), v112);
    STORE_256(r + limb + VEC(19), t118);
    STORE_256(r + 2 * limb + VEC(19), t121);
    STORE_256(r + 3 * limb + VEC(19), t120);
    /* Vectors 20 to 35 of c0, c1, c2, c3, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q122 = t116;
    __m256i q123 = t120;
    for (size_t i = 0; i < 8; i++) {
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(20));
        const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t126 = XOR_256(v124, LOAD_256(p012 + VEC(2 * i) + VEC(20)));
        const __m256i t127 = XOR_256(t126, LOAD_256(p2 + VEC(2 * i) + VEC(20)));
        const __m256i v128 = LOAD_256(p_y1 + VEC(2 * i) + VEC(21));
        const __m256i v129 = LOAD_256(p0 + VEC(2 * i) + VEC(21));
        const __m256i t130 = XOR_256(t127, XOR_256(XOR_256(v128, v129), LOAD_256(p2 + VEC(2 * i) + VEC(17))));
        const __m256i t131 = XOR_256(t130, q122), t132 = XOR_256(t131, q123);
        const __m256i t133 = XOR_256(XOR_256(t127, t132), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t134 = XOR_256(v128, LOAD_256(p_y2 + VEC(2 * i) + VEC(21)));
        const __m256i v135 = LOAD_256(p012 + VEC(2 * i) + VEC(21));
        const __m256i t136 = XOR_256(q123, XOR_256(v129, XOR_256(t134, v135)));
        const __m256i t137 = XOR_256(XOR_256(t132, t136), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t138 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(20), t125);
        STORE_256(r + limb + VEC(2 * i) + VEC(20), t133);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(20), t137);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(20), t138);
        const __m256i t139 = XOR_256(v129, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t140 = XOR_256(XOR_256(v129, v135), LOAD_256(p2 + VEC(2 * i) + VEC(21)));
        const __m256i v141 = LOAD_256(p_y1 + VEC(2 * i) + VEC(22));
        const __m256i v142 = LOAD_256(p0 + VEC(2 * i) + VEC(22));
        const __m256i t143 = XOR_256(t140, XOR_256(XOR_256(v141, v142), LOAD_256(p2 + VEC(2 * i) + VEC(18))));
        const __m256i t144 = XOR_256(t131, t143), t145 = XOR_256(t136, t144);
        const __m256i t146 = XOR_256(XOR_256(t140, t145), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t147 = XOR_256(v141, LOAD_256(p_y2 + VEC(2 * i) + VEC(22)));
        const __m256i t148 = XOR_256(t136, XOR_256(v142, XOR_256(t147, LOAD_256(p012 + VEC(2 * i) + VEC(22)))));
        const __m256i t149 = XOR_256(XOR_256(t145, t148), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t150 = XOR_256(t148, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(21), t139);
        STORE_256(r + limb + VEC(2 * i) + VEC(21), t146);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(21), t149);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(21), t150);
        q122 = t144;
        q123 = t148;
    }
    /* Vectors 36 to 38 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q151 = q122;
    __m256i q152 = q123;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v153 = LOAD_256(p0 + VEC(i) + VEC(36));
        const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(i) + VEC(16)));
        const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(i) + VEC(36)));
        const __m256i v156 = LOAD_256(p_y1 + VEC(i) + VEC(37)), v157 = LOAD_256(p0 + VEC(i) + VEC(37));
        const __m256i t158 = XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(i) + VEC(33))));
        const __m256i t159 = XOR_256(t158, q151), t160 = XOR_256(t159, q152);
        const __m256i t161 = XOR_256(XOR_256(t155, t160), LOAD_256(r + 2 * limb + VEC(i) + VEC(16)));
        const __m256i t162 = XOR_256(v156, LOAD_256(p_y2 + VEC(i) + VEC(37)));
        const __m256i t163 = XOR_256(q152, XOR_256(v157, XOR_256(t162, LOAD_256(p012 + VEC(i) + VEC(37)))));
        const __m256i t164 = XOR_256(XOR_256(t160, t163), LOAD_256(r + 3 * limb + VEC(i) + VEC(16)));
        const __m256i t165 = XOR_256(t163, LOAD_256(r + 4 * limb + VEC(i) + VEC(16)));
        STORE_256(r + VEC(i) + VEC(36), t154);
        STORE_256(r + limb + VEC(i) + VEC(36), t161);
        STORE_256(r + 2 * limb + VEC(i) + VEC(36), t164);
        STORE_256(r + 3 * limb + VEC(i) + VEC(36), t165);
        q151 = t159;
        q152 = t163;
    }
    /* Vector 39 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v166 = LOAD_256(p0 + VEC(39));
    const __m256i t167 = XOR_256(v166, LOAD_256(r + limb + VEC(19)));
    const __m256i t168 = XOR_256(v166, LOAD_256(p012 + VEC(39)));
    const __m256i v169 = LOAD_256(p_y1 + VEC(40));
    const __m256i t170 = XOR_256(q152, XOR_256(q151, XOR_256(t168, v169)));
    const __m256i t171 = XOR_256(XOR_256(t168, t170), LOAD_256(r + 2 * limb + VEC(19)));
    const __m256i t172 = XOR_256(q152, XOR_256(v169, LOAD_256(p_y2 + VEC(40))));
    const __m256i t173 = XOR_256(XOR_256(t170, t172), LOAD_256(r + 3 * limb + VEC(19)));
    const __m256i t174 = XOR_256(t172, LOAD_256(r + 4 * limb + VEC(19)));
    STORE_256(r + VEC(39), t167);
    STORE_256(r + limb + VEC(39), t171);
    STORE_256(r + 2 * limb + VEC(39), t173);
    STORE_256(r + 3 * limb + VEC(39), t174);
}

/* r = a * b, of 232 words in each of 4 lanes, by T4. r is 464 vectors long. */
KERNEL void hqc5_avx2_mul_lanes_232(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(58) }; /* from one limb to the next: 58 vectors */
    /* Evaluate. The limbs have 58, 58, 58, 58 vectors. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 58 vectors */
    uint64_t *const a_y1 = r + VEC(58); /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 61 vectors */
    uint64_t *const a_y2 = r + VEC(119); /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 61 vectors */
    uint64_t *const a_y3 = r + VEC(180); /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 64 vectors */
    uint64_t *const a_y4 = r + VEC(244); /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 64 vectors */
    uint64_t *const b0123 = r + VEC(308); /* b0 + b1 + b2 + b3: 58 vectors */
    uint64_t *const b_y1 = r + VEC(366); /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 61 vectors */
    uint64_t *const b_y2 = scratch + VEC(686); /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 61 vectors */
    uint64_t *const b_y3 = scratch + VEC(98); /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 64 vectors */
    uint64_t *const b_y4 = scratch + VEC(442); /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 64 vectors */
    /* Vectors 0 to 2 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v0 = LOAD_256(a);
    const __m256i t1 = XOR_256(XOR_256(v0, LOAD_256(a + limb)), LOAD_256(a + 2 * limb));
    const __m256i v2 = LOAD_256(a + 3 * limb);
    STORE_256(a0123, XOR_256(t1, v2));
    STORE_256(a_y1, v0);
    STORE_256(a_y2, v2);
    STORE_256(a_y3, v0);
    STORE_256(a_y4, v2);
    const __m256i v3 = LOAD_256(a + VEC(1));
    const __m256i t4 = XOR_256(XOR_256(v3, LOAD_256(a + limb + VEC(1))), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v5 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t6 = XOR_256(t4, v5), t7 = XOR_256(v3, LOAD_256(a + limb));
    const __m256i t8 = XOR_256(v5, LOAD_256(a + 2 * limb));
    STORE_256(a0123 + VEC(1), t6);
    STORE_256(a_y1 + VEC(1), t7);
    STORE_256(a_y2 + VEC(1), t8);
    STORE_256(a_y3 + VEC(1), v3);
    STORE_256(a_y4 + VEC(1), v5);
    const __m256i v9 = LOAD_256(a + VEC(2));
    const __m256i t10 = XOR_256(XOR_256(v9, LOAD_256(a + limb + VEC(2))), LOAD_256(a + 2 * limb + VEC(2)));
    const __m256i v11 = LOAD_256(a + 3 * limb + VEC(2));
    const __m256i t12 = XOR_256(t10, v11), t13 = XOR_256(v9, LOAD_256(a + limb + VEC(1)));
    const __m256i v14 = LOAD_256(a + 2 * limb);
    const __m256i t15 = XOR_256(t13, v14), t16 = XOR_256(v11, LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v17 = LOAD_256(a + limb);
    const __m256i t18 = XOR_256(t16, v17), t19 = XOR_256(v9, v17);
    const __m256i t20 = XOR_256(v11, v14);
    STORE_256(a0123 + VEC(2), t12);
    STORE_256(a_y1 + VEC(2), t15);
    STORE_256(a_y2 + VEC(2), t18);
    STORE_256(a_y3 + VEC(2), t19);
    STORE_256(a_y4 + VEC(2), t20);
    /* Vectors 3 to 4 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v21 = LOAD_256(a + VEC(3));
    const __m256i t22 = XOR_256(XOR_256(v21, LOAD_256(a + limb + VEC(3))), LOAD_256(a + 2 * limb + VEC(3)));
    const __m256i v23 = LOAD_256(a + 3 * limb + VEC(3));
    const __m256i t24 = XOR_256(t22, v23), t25 = XOR_256(v21, LOAD_256(a + limb + VEC(2)));
    const __m256i v26 = LOAD_256(a + 2 * limb + VEC(1));
    const __m256i t27 = XOR_256(XOR_256(t25, v26), LOAD_256(a + 3 * limb));
    const __m256i t28 = XOR_256(v23, LOAD_256(a + 2 * limb + VEC(2)));
    const __m256i v29 = LOAD_256(a + limb + VEC(1));
    const __m256i t30 = XOR_256(XOR_256(t28, v29), LOAD_256(a)), t31 = XOR_256(v21, v29);
    const __m256i t32 = XOR_256(v23, v26);
    STORE_256(a0123 + VEC(3), t24);
    STORE_256(a_y1 + VEC(3), t27);
    STORE_256(a_y2 + VEC(3), t30);
    STORE_256(a_y3 + VEC(3), t31);
    STORE_256(a_y4 + VEC(3), t32);
    const __m256i v33 = LOAD_256(a + VEC(4));
    const __m256i t34 = XOR_256(XOR_256(v33, LOAD_256(a + limb + VEC(4))), LOAD_256(a + 2 * limb + VEC(4)));
    const __m256i v35 = LOAD_256(a + 3 * limb + VEC(4));
    const __m256i t36 = XOR_256(t34, v35), t37 = XOR_256(v33, LOAD_256(a + limb + VEC(3)));
    const __m256i v38 = LOAD_256(a + 2 * limb + VEC(2));
    const __m256i t39 = XOR_256(XOR_256(t37, v38), LOAD_256(a + 3 * limb + VEC(1)));
    const __m256i t40 = XOR_256(v35, LOAD_256(a + 2 * limb + VEC(3)));
    const __m256i v41 = LOAD_256(a + limb + VEC(2));
    const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(a + VEC(1)));
    const __m256i t43 = XOR_256(XOR_256(v33, v41), LOAD_256(a + 2 * limb));
    const __m256i t44 = XOR_256(XOR_256(v35, v38), LOAD_256(a + limb));
    STORE_256(a0123 + VEC(4), t36);
    STORE_256(a_y1 + VEC(4), t39);
    STORE_256(a_y2 + VEC(4), t42);
    STORE_256(a_y3 + VEC(4), t43);
    STORE_256(a_y4 + VEC(4), t44);
    /* Vector 5 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const __m256i v45 = LOAD_256(a + VEC(5));
    const __m256i t46 = XOR_256(XOR_256(v45, LOAD_256(a + limb + VEC(5))), LOAD_256(a + 2 * limb + VEC(5)));
    const __m256i v47 = LOAD_256(a + 3 * limb + VEC(5));
    const __m256i t48 = XOR_256(t46, v47), t49 = XOR_256(v45, LOAD_256(a + limb + VEC(4)));
    const __m256i v50 = LOAD_256(a + 2 * limb + VEC(3));
    const __m256i t51 = XOR_256(XOR_256(t49, v50), LOAD_256(a + 3 * limb + VEC(2)));
    const __m256i t52 = XOR_256(v47, LOAD_256(a + 2 * limb + VEC(4)));
    const __m256i v53 = LOAD_256(a + limb + VEC(3));
    const __m256i t54 = XOR_256(XOR_256(t52, v53), LOAD_256(a + VEC(2)));
    const __m256i t55 = XOR_256(XOR_256(v45, v53), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i t56 = XOR_256(XOR_256(v47, v50), LOAD_256(a + limb + VEC(1)));
    STORE_256(a0123 + VEC(5), t48);
    STORE_256(a_y1 + VEC(5), t51);
    STORE_256(a_y2 + VEC(5), t54);
    STORE_256(a_y3 + VEC(5), t55);
    STORE_256(a_y4 + VEC(5), t56);
    /* Vectors 6 to 57 of a0123, a_y1, a_y2, a_y3, a_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const __m256i v57 = LOAD_256(a + VEC(2 * i) + VEC(6)), v58 = LOAD_256(a + limb + VEC(2 * i) + VEC(6));
        const __m256i t59 = XOR_256(v57, v58);
        const __m256i v60 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(6));
        const __m256i t61 = XOR_256(t59, v60);
        const __m256i v62 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(6));
        const __m256i t63 = XOR_256(t61, v62);
        const __m256i v64 = LOAD_256(a + limb + VEC(2 * i) + VEC(5));
        const __m256i t65 = XOR_256(v57, v64);
        const __m256i v66 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(4));
        const __m256i t67 = XOR_256(XOR_256(t65, v66), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v68 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(5));
        const __m256i t69 = XOR_256(v62, v68);
        const __m256i v70 = LOAD_256(a + limb + VEC(2 * i) + VEC(4));
        const __m256i t71 = XOR_256(XOR_256(t69, v70), LOAD_256(a + VEC(2 * i) + VEC(3)));
        const __m256i t72 = XOR_256(XOR_256(v57, v70), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t73 = XOR_256(t72, LOAD_256(a + 3 * limb + VEC(2 * i)));
        const __m256i t74 = XOR_256(XOR_256(v62, v66), LOAD_256(a + limb + VEC(2 * i) + VEC(2)));
        const __m256i t75 = XOR_256(t74, LOAD_256(a + VEC(2 * i)));
        STORE_256(a0123 + VEC(2 * i) + VEC(6), t63);
        STORE_256(a_y1 + VEC(2 * i) + VEC(6), t67);
        STORE_256(a_y2 + VEC(2 * i) + VEC(6), t71);
        STORE_256(a_y3 + VEC(2 * i) + VEC(6), t73);
        STORE_256(a_y4 + VEC(2 * i) + VEC(6), t75);
        const __m256i v76 = LOAD_256(a + VEC(2 * i) + VEC(7));
        const __m256i t77 = XOR_256(v76, LOAD_256(a + limb + VEC(2 * i) + VEC(7)));
        const __m256i t78 = XOR_256(t77, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(7)));
        const __m256i v79 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(7));
        const __m256i t80 = XOR_256(t78, v79), t81 = XOR_256(v68, XOR_256(v58, v76));
        const __m256i t82 = XOR_256(t81, LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(4)));
        const __m256i t83 = XOR_256(XOR_256(v64, XOR_256(v60, v79)), LOAD_256(a + VEC(2 * i) + VEC(4)));
        const __m256i t84 = XOR_256(XOR_256(v64, v76), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t85 = XOR_256(t84, LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t86 = XOR_256(XOR_256(v68, v79), LOAD_256(a + limb + VEC(2 * i) + VEC(3)));
        const __m256i t87 = XOR_256(t86, LOAD_256(a + VEC(2 * i) + VEC(1)));
        STORE_256(a0123 + VEC(2 * i) + VEC(7), t80);
        STORE_256(a_y1 + VEC(2 * i) + VEC(7), t82);
        STORE_256(a_y2 + VEC(2 * i) + VEC(7), t83);
        STORE_256(a_y3 + VEC(2 * i) + VEC(7), t85);
        STORE_256(a_y4 + VEC(2 * i) + VEC(7), t87);
    }
    /* Vectors 58 to 60 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v88 = LOAD_256(a + limb + VEC(57)), v89 = LOAD_256(a + 2 * limb + VEC(56));
    const __m256i t90 = XOR_256(XOR_256(v88, v89), LOAD_256(a + 3 * limb + VEC(55)));
    const __m256i v91 = LOAD_256(a + 2 * limb + VEC(57)), v92 = LOAD_256(a + limb + VEC(56));
    const __m256i t93 = XOR_256(XOR_256(v91, v92), LOAD_256(a + VEC(55)));
    const __m256i t94 = XOR_256(v92, LOAD_256(a + 2 * limb + VEC(54)));
    const __m256i t95 = XOR_256(t94, LOAD_256(a + 3 * limb + VEC(52)));
    const __m256i t96 = XOR_256(XOR_256(v89, LOAD_256(a + limb + VEC(54))), LOAD_256(a + VEC(52)));
    STORE_256(a_y1 + VEC(58), t90);
    STORE_256(a_y2 + VEC(58), t93);
    STORE_256(a_y3 + VEC(58), t95);
    STORE_256(a_y4 + VEC(58), t96);
    const __m256i v97 = LOAD_256(a + 2 * limb + VEC(57));
    const __m256i t98 = XOR_256(v97, LOAD_256(a + 3 * limb + VEC(56)));
    const __m256i v99 = LOAD_256(a + limb + VEC(57));
    const __m256i t100 = XOR_256(v99, LOAD_256(a + VEC(56)));
    const __m256i t101 = XOR_256(v99, LOAD_256(a + 2 * limb + VEC(55)));
    const __m256i t102 = XOR_256(t101, LOAD_256(a + 3 * limb + VEC(53)));
    const __m256i t103 = XOR_256(XOR_256(v97, LOAD_256(a + limb + VEC(55))), LOAD_256(a + VEC(53)));
    STORE_256(a_y1 + VEC(59), t98);
    STORE_256(a_y2 + VEC(59), t100);
    STORE_256(a_y3 + VEC(59), t102);
    STORE_256(a_y4 + VEC(59), t103);
    const __m256i v104 = LOAD_256(a + 3 * limb + VEC(57)), v105 = LOAD_256(a + VEC(57));
    const __m256i t106 = XOR_256(LOAD_256(a + 2 * limb + VEC(56)), LOAD_256(a + 3 * limb + VEC(54)));
    const __m256i t107 = XOR_256(LOAD_256(a + limb + VEC(56)), LOAD_256(a + VEC(54)));
    STORE_256(a_y1 + VEC(60), v104);
    STORE_256(a_y2 + VEC(60), v105);
    STORE_256(a_y3 + VEC(60), t106);
    STORE_256(a_y4 + VEC(60), t107);
    /* Vectors 61 to 63 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t108 = XOR_256(LOAD_256(a + 2 * limb + VEC(57)), LOAD_256(a + 3 * limb + VEC(55)));
    const __m256i t109 = XOR_256(LOAD_256(a + limb + VEC(57)), LOAD_256(a + VEC(55)));
    STORE_256(a_y3 + VEC(61), t108);
    STORE_256(a_y4 + VEC(61), t109);
    const __m256i v110 = LOAD_256(a + VEC(56));
    STORE_256(a_y3 + VEC(62), LOAD_256(a + 3 * limb + VEC(56)));
    STORE_256(a_y4 + VEC(62), v110);
    const __m256i v111 = LOAD_256(a + VEC(57));
    STORE_256(a_y3 + VEC(63), LOAD_256(a + 3 * limb + VEC(57)));
    STORE_256(a_y4 + VEC(63), v111);
    /* Vectors 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v112 = LOAD_256(b);
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(b + limb)), LOAD_256(b + 2 * limb));
    const __m256i v114 = LOAD_256(b + 3 * limb);
    STORE_256(b0123, XOR_256(t113, v114));
    STORE_256(b_y1, v112);
    STORE_256(b_y2, v114);
    STORE_256(b_y3, v112);
    STORE_256(b_y4, v114);
    const __m256i v115 = LOAD_256(b + VEC(1));
    const __m256i t116 = XOR_256(v115, LOAD_256(b + limb + VEC(1)));
    const __m256i t117 = XOR_256(t116, LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v118 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t119 = XOR_256(t117, v118), t120 = XOR_256(v115, LOAD_256(b + limb));
    const __m256i t121 = XOR_256(v118, LOAD_256(b + 2 * limb));
    STORE_256(b0123 + VEC(1), t119);
    STORE_256(b_y1 + VEC(1), t120);
    STORE_256(b_y2 + VEC(1), t121);
    STORE_256(b_y3 + VEC(1), v115);
    STORE_256(b_y4 + VEC(1), v118);
    const __m256i v122 = LOAD_256(b + VEC(2));
    const __m256i t123 = XOR_256(v122, LOAD_256(b + limb + VEC(2)));
    const __m256i t124 = XOR_256(t123, LOAD_256(b + 2 * limb + VEC(2)));
    const __m256i v125 = LOAD_256(b + 3 * limb + VEC(2));
    const __m256i t126 = XOR_256(t124, v125), t127 = XOR_256(v122, LOAD_256(b + limb + VEC(1)));
    const __m256i v128 = LOAD_256(b + 2 * limb);
    const __m256i t129 = XOR_256(t127, v128), t130 = XOR_256(v125, LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v131 = LOAD_256(b + limb);
    const __m256i t132 = XOR_256(t130, v131), t133 = XOR_256(v122, v131);
    const __m256i t134 = XOR_256(v125, v128);
    STORE_256(b0123 + VEC(2), t126);
    STORE_256(b_y1 + VEC(2), t129);
    STORE_256(b_y2 + VEC(2), t132);
    STORE_256(b_y3 + VEC(2), t133);
    STORE_256(b_y4 + VEC(2), t134);
    /* Vectors 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v135 = LOAD_256(b + VEC(3));
    const __m256i t136 = XOR_256(v135, LOAD_256(b + limb + VEC(3)));
    const __m256i t137 = XOR_256(t136, LOAD_256(b + 2 * limb + VEC(3)));
    const __m256i v138 = LOAD_256(b + 3 * limb + VEC(3));
    const __m256i t139 = XOR_256(t137, v138), t140 = XOR_256(v135, LOAD_256(b + limb + VEC(2)));
    const __m256i v141 = LOAD_256(b + 2 * limb + VEC(1));
    const __m256i t142 = XOR_256(XOR_256(t140, v141), LOAD_256(b + 3 * limb));
    const __m256i t143 = XOR_256(v138, LOAD_256(b + 2 * limb + VEC(2)));
    const __m256i v144 = LOAD_256(b + limb + VEC(1));
    const __m256i t145 = XOR_256(XOR_256(t143, v144), LOAD_256(b)), t146 = XOR_256(v135, v144);
    const __m256i t147 = XOR_256(v138, v141);
    STORE_256(b0123 + VEC(3), t139);
    STORE_256(b_y1 + VEC(3), t142);
    STORE_256(b_y2 + VEC(3), t145);
    STORE_256(b_y3 + VEC(3), t146);
    STORE_256(b_y4 + VEC(3), t147);
    const __m256i v148 = LOAD_256(b + VEC(4));
    const __m256i t149 = XOR_256(v148, LOAD_256(b + limb + VEC(4)));
    const __m256i t150 = XOR_256(t149, LOAD_256(b + 2 * limb + VEC(4)));
    const __m256i v151 = LOAD_256(b + 3 * limb + VEC(4));
    const __m256i t152 = XOR_256(t150, v151), t153 = XOR_256(v148, LOAD_256(b + limb + VEC(3)));
    const __m256i v154 = LOAD_256(b + 2 * limb + VEC(2));
    const __m256i t155 = XOR_256(XOR_256(t153, v154), LOAD_256(b + 3 * limb + VEC(1)));
    const __m256i t156 = XOR_256(v151, LOAD_256(b + 2 * limb + VEC(3)));
    const __m256i v157 = LOAD_256(b + limb + VEC(2));
    const __m256i t158 = XOR_256(XOR_256(t156, v157), LOAD_256(b + VEC(1)));
    const __m256i t159 = XOR_256(XOR_256(v148, v157), LOAD_256(b + 2 * limb));
    const __m256i t160 = XOR_256(XOR_256(v151, v154), LOAD_256(b + limb));
    STORE_256(b0123 + VEC(4), t152);
    STORE_256(b_y1 + VEC(4), t155);
    STORE_256(b_y2 + VEC(4), t158);
    STORE_256(b_y3 + VEC(4), t159);
    STORE_256(b_y4 + VEC(4), t160);
    /* Vector 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const __m256i v161 = LOAD_256(b + VEC(5));
    const __m256i t162 = XOR_256(v161, LOAD_256(b + limb + VEC(5)));
    const __m256i t163 = XOR_256(t162, LOAD_256(b + 2 * limb + VEC(5)));
    const __m256i v164 = LOAD_256(b + 3 * limb + VEC(5));
    const __m256i t165 = XOR_256(t163, v164), t166 = XOR_256(v161, LOAD_256(b + limb + VEC(4)));
    const __m256i v167 = LOAD_256(b + 2 * limb + VEC(3));
    const __m256i t168 = XOR_256(XOR_256(t166, v167), LOAD_256(b + 3 * limb + VEC(2)));
    const __m256i t169 = XOR_256(v164, LOAD_256(b + 2 * limb + VEC(4)));
    const __m256i v170 = LOAD_256(b + limb + VEC(3));
    const __m256i t171 = XOR_256(XOR_256(t169, v170), LOAD_256(b + VEC(2)));
    const __m256i t172 = XOR_256(XOR_256(v161, v170), LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i t173 = XOR_256(XOR_256(v164, v167), LOAD_256(b + limb + VEC(1)));
    STORE_256(b0123 + VEC(5), t165);
    STORE_256(b_y1 + VEC(5), t168);
    STORE_256(b_y2 + VEC(5), t171);
    STORE_256(b_y3 + VEC(5), t172);
    STORE_256(b_y4 + VEC(5), t173);
    /* Vectors 6 to 57 of b0123, b_y1, b_y2, b_y3, b_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const __m256i v174 = LOAD_256(b + VEC(2 * i) + VEC(6));
        const __m256i v175 = LOAD_256(b + limb + VEC(2 * i) + VEC(6));
        const __m256i t176 = XOR_256(v174, v175);
        const __m256i v177 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(6));
        const __m256i t178 = XOR_256(t176, v177);
        const __m256i v179 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(6));
        const __m256i t180 = XOR_256(t178, v179);
        const __m256i v181 = LOAD_256(b + limb + VEC(2 * i) + VEC(5));
        const __m256i t182 = XOR_256(v174, v181);
        const __m256i v183 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(4));
        const __m256i t184 = XOR_256(XOR_256(t182, v183), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v185 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(5));
        const __m256i t186 = XOR_256(v179, v185);
        const __m256i v187 = LOAD_256(b + limb + VEC(2 * i) + VEC(4));
        const __m256i t188 = XOR_256(XOR_256(t186, v187), LOAD_256(b + VEC(2 * i) + VEC(3)));
        const __m256i t189 = XOR_256(XOR_256(v174, v187), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t190 = XOR_256(t189, LOAD_256(b + 3 * limb + VEC(2 * i)));
        const __m256i t191 = XOR_256(XOR_256(v179, v183), LOAD_256(b + limb + VEC(2 * i) + VEC(2)));
        const __m256i t192 = XOR_256(t191, LOAD_256(b + VEC(2 * i)));
        STORE_256(b0123 + VEC(2 * i) + VEC(6), t180);
        STORE_256(b_y1 + VEC(2 * i) + VEC(6), t184);
        STORE_256(b_y2 + VEC(2 * i) + VEC(6), t188);
        STORE_256(b_y3 + VEC(2 * i) + VEC(6), t190);
        STORE_256(b_y4 + VEC(2 * i) + VEC(6), t192);
        const __m256i v193 = LOAD_256(b + VEC(2 * i) + VEC(7));
        const __m256i t194 = XOR_256(v193, LOAD_256(b + limb + VEC(2 * i) + VEC(7)));
        const __m256i t195 = XOR_256(t194, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(7)));
        const __m256i v196 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(7));
        const __m256i t197 = XOR_256(t195, v196), t198 = XOR_256(v185, XOR_256(v175, v193));
        const __m256i t199 = XOR_256(t198, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(4)));
        const __m256i t200 = XOR_256(XOR_256(v181, XOR_256(v177, v196)), LOAD_256(b + VEC(2 * i) + VEC(4)));
        const __m256i t201 = XOR_256(XOR_256(v181, v193), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t202 = XOR_256(t201, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t203 = XOR_256(XOR_256(v185, v196), LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t204 = XOR_256(t203, LOAD_256(b + VEC(2 * i) + VEC(1)));
        STORE_256(b0123 + VEC(2 * i) + VEC(7), t197);
        STORE_256(b_y1 + VEC(2 * i) + VEC(7), t199);
        STORE_256(b_y2 + VEC(2 * i) + VEC(7), t200);
        STORE_256(b_y3 + VEC(2 * i) + VEC(7), t202);
        STORE_256(b_y4 + VEC(2 * i) + VEC(7), t204);
    }
    /* Vectors 58 to 60 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v205 = LOAD_256(b + limb + VEC(57)), v206 = LOAD_256(b + 2 * limb + VEC(56));
    const __m256i t207 = XOR_256(XOR_256(v205, v206), LOAD_256(b + 3 * limb + VEC(55)));
    const __m256i v208 = LOAD_256(b + 2 * limb + VEC(57)), v209 = LOAD_256(b + limb + VEC(56));
    const __m256i t210 = XOR_256(XOR_256(v208, v209), LOAD_256(b + VEC(55)));
    const __m256i t211 = XOR_256(v209, LOAD_256(b + 2 * limb + VEC(54)));
    const __m256i t212 = XOR_256(t211, LOAD_256(b + 3 * limb + VEC(52)));
    const __m256i t213 = XOR_256(XOR_256(v206, LOAD_256(b + limb + VEC(54))), LOAD_256(b + VEC(52)));
    STORE_256(b_y1 + VEC(58), t207);
    STORE_256(b_y2 + VEC(58), t210);
    STORE_256(b_y3 + VEC(58), t212);
    STORE_256(b_y4 + VEC(58), t213);
    const __m256i v214 = LOAD_256(b + 2 * limb + VEC(57));
    const __m256i t215 = XOR_256(v214, LOAD_256(b + 3 * limb + VEC(56)));
    const __m256i v216 = LOAD_256(b + limb + VEC(57));
    const __m256i t217 = XOR_256(v216, LOAD_256(b + VEC(56)));
    const __m256i t218 = XOR_256(v216, LOAD_256(b + 2 * limb + VEC(55)));
    const __m256i t219 = XOR_256(t218, LOAD_256(b + 3 * limb + VEC(53)));
    const __m256i t220 = XOR_256(XOR_256(v214, LOAD_256(b + limb + VEC(55))), LOAD_256(b + VEC(53)));
    STORE_256(b_y1 + VEC(59), t215);
    STORE_256(b_y2 + VEC(59), t217);
    STORE_256(b_y3 + VEC(59), t219);
    STORE_256(b_y4 + VEC(59), t220);
    const __m256i v221 = LOAD_256(b + 3 * limb + VEC(57)), v222 = LOAD_256(b + VEC(57));
    const __m256i t223 = XOR_256(LOAD_256(b + 2 * limb + VEC(56)), LOAD_256(b + 3 * limb + VEC(54)));
    const __m256i t224 = XOR_256(LOAD_256(b + limb + VEC(56)), LOAD_256(b + VEC(54)));
    STORE_256(b_y1 + VEC(60), v221);
    STORE_256(b_y2 + VEC(60), v222);
    STORE_256(b_y3 + VEC(60), t223);
    STORE_256(b_y4 + VEC(60), t224);
    /* Vectors 61 to 63 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t225 = XOR_256(LOAD_256(b + 2 * limb + VEC(57)), LOAD_256(b + 3 * limb + VEC(55)));
    const __m256i t226 = XOR_256(LOAD_256(b + limb + VEC(57)), LOAD_256(b + VEC(55)));
    STORE_256(b_y3 + VEC(61), t225);
    STORE_256(b_y4 + VEC(61), t226);
    const __m256i v227 = LOAD_256(b + VEC(56));
    STORE_256(b_y3 + VEC(62), LOAD_256(b + 3 * limb + VEC(56)));
    STORE_256(b_y4 + VEC(62), v227);
    const __m256i v228 = LOAD_256(b + VEC(57));
    STORE_256(b_y3 + VEC(63), LOAD_256(b + 3 * limb + VEC(57)));
    STORE_256(b_y4 + VEC(63), v228);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y3 = scratch + VEC(186); /* a_y3 * b_y3: 128 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_64(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y4 = scratch + VEC(314); /* a_y4 * b_y4: 128 vectors */
    hqc5_avx2_mul_lanes_64(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y1 = scratch + VEC(442); /* a_y1 * b_y1: 122 vectors */
    hqc5_avx2_mul_lanes_61(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(564); /* a_y2 * b_y2: 122 vectors */
    hqc5_avx2_mul_lanes_61(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(686); /* a0 * b0: 116 vectors */
    hqc5_avx2_mul_lanes_58(p0, a, b, rest);
    uint64_t *const p0123 = scratch + VEC(802); /* a0123 * b0123: 116 vectors */
    hqc5_avx2_mul_lanes_58(p0123, a0123, b0123, rest);
    uint64_t *const p3 = r + VEC(348); /* a3 * b3: 116 vectors */
    hqc5_avx2_mul_lanes_58(p3, a + 3 * limb, b + 3 * limb, rest);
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
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vector 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const __m256i v229 = LOAD_256(p0), v230 = LOAD_256(p_y3 + VEC(2));
    const __m256i v231 = LOAD_256(p0 + VEC(2));
    const __m256i t232 = XOR_256(v230, v231);
    const __m256i v233 = LOAD_256(p_y4 + VEC(2)), v234 = LOAD_256(p3 + VEC(2));
    const __m256i t235 = XOR_256(t232, XOR_256(v233, v234)), t236 = XOR_256(t232, t235);
    const __m256i t237 = XOR_256(t235, t236), t238 = XOR_256(v231, LOAD_256(p_y1 + VEC(2)));
    const __m256i t239 = XOR_256(t238, XOR_256(v234, LOAD_256(p_y2 + VEC(2))));
    const __m256i t240 = XOR_256(LOAD_256(p_y3 + VEC(3)), LOAD_256(p0 + VEC(3)));
    const __m256i t241 = XOR_256(t240, XOR_256(LOAD_256(p_y4 + VEC(3)), LOAD_256(p3 + VEC(3))));
    const __m256i t242 = XOR_256(LOAD_256(p_y1 + VEC(1)), LOAD_256(p0 + VEC(1)));
    const __m256i t243 = XOR_256(t242, XOR_256(LOAD_256(p_y2 + VEC(1)), LOAD_256(p3 + VEC(1))));
    const __m256i t244 = XOR_256(t241, t243), t245 = XOR_256(t235, t244);
    const __m256i t246 = XOR_256(t239, t245), t247 = XOR_256(t246, XOR_256(t238, t245));
    const __m256i t248 = XOR_256(t240, t245), t249 = XOR_256(t235, t243);
    const __m256i t250 = XOR_256(t248, t249), t251 = XOR_256(t249, XOR_256(t235, t242));
    const __m256i t252 = XOR_256(t250, t251), t253 = XOR_256(t236, t252);
    const __m256i t254 = XOR_256(t247, t253), t255 = XOR_256(t246, t254);
    const __m256i t256 = XOR_256(t246, XOR_256(t235, XOR_256(XOR_256(v229, LOAD_256(p0123)), LOAD_256(p3))));
    STORE_256(r, v229);
    STORE_256(r + limb, t237);
    STORE_256(r + 2 * limb, t255);
    STORE_256(r + 3 * limb, t256);
    STORE_256(r + 4 * limb, t254);
    STORE_256(r + 5 * limb, t236);
    /* Vectors 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const __m256i t257 = ZERO_256();
    __m256i q258 = t245;
    __m256i q259 = t253;
    __m256i q260 = t243;
    __m256i q261 = t257;
    __m256i q262 = t239;
    __m256i q263 = t257;
    __m256i q264 = t235;
    __m256i q265 = t256;
    __m256i q266 = t251;
    __m256i q267 = t246;
    __m256i q268 = t257;
    __m256i q269 = t257;
    __m256i q270 = t247;
    __m256i q271 = t257;
    __m256i q272 = t236;
    __m256i q273 = t257;
    __m256i q274 = t235;
    __m256i q275 = t257;
    __m256i q276 = t257;
    __m256i q277 = t236;
    __m256i q278 = t235;
    __m256i q279 = t244;
    __m256i q280 = t236;
    __m256i q281 = t252;
    __m256i q282 = t241;
    __m256i q283 = t250;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v284 = LOAD_256(p0 + VEC(i) + VEC(1));
        const __m256i t285 = XOR_256(q258, q259);
        const __m256i t286 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(3)), LOAD_256(p0 + VEC(i) + VEC(3)));
        const __m256i t287 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(3)), LOAD_256(p3 + VEC(i) + VEC(3)));
        const __m256i t288 = XOR_256(XOR_256(t286, t287), q260);
        const __m256i t289 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(4)), LOAD_256(p0 + VEC(i) + VEC(4)));
        const __m256i t290 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(4)), LOAD_256(p3 + VEC(i) + VEC(4)));
        const __m256i t291 = XOR_256(XOR_256(t289, t290), q261), t292 = XOR_256(XOR_256(t291, q262), q263);
        const __m256i t293 = XOR_256(q258, t292), t294 = XOR_256(XOR_256(t288, t293), q264);
        const __m256i t295 = XOR_256(XOR_256(XOR_256(t294, XOR_256(t286, t293)), q265), q266);
        const __m256i t296 = XOR_256(XOR_256(XOR_256(XOR_256(t289, t293), q267), q268), q269);
        const __m256i t297 = XOR_256(XOR_256(t296, q270), q271), t298 = XOR_256(q259, t297);
        const __m256i t299 = XOR_256(XOR_256(t295, t298), q272), t300 = XOR_256(t294, t299);
        const __m256i t301 = XOR_256(v284, LOAD_256(p0123 + VEC(i) + VEC(1)));
        const __m256i t302 = XOR_256(t294, XOR_256(q258, XOR_256(t301, LOAD_256(p3 + VEC(i) + VEC(1)))));
        STORE_256(r + VEC(i) + VEC(1), v284);
        STORE_256(r + limb + VEC(i) + VEC(1), t285);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t300);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), t302);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), t299);
        STORE_256(r + 5 * limb + VEC(i) + VEC(1), q259);
        q260 = q262;
        q261 = q273;
        q262 = t288;
        q263 = q274;
        q264 = q258;
        q258 = t293;
        q266 = q270;
        q267 = t294;
        q268 = q275;
        q269 = q276;
        q270 = t295;
        q271 = q277;
        q272 = q259;
        q259 = t298;
        q273 = q278;
        q274 = q279;
        q275 = q265;
        q265 = t302;
        q276 = q280;
        q277 = q281;
        q278 = q282;
        q279 = t292;
        q280 = q283;
        q281 = t297;
        q282 = t291;
        q283 = t296;
    }
    /* Vectors 4 to 8 of c0, c1, c2, c3, c4, c5, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q303 = q258;
    __m256i q304 = q259;
    __m256i q305 = q260;
    __m256i q306 = q261;
    __m256i q307 = q262;
    __m256i q308 = q263;
    __m256i q309 = q264;
    __m256i q310 = q265;
    __m256i q311 = q266;
    __m256i q312 = q267;
    __m256i q313 = q268;
    __m256i q314 = q269;
    __m256i q315 = q270;
    __m256i q316 = q271;
    __m256i q317 = q272;
    __m256i q318 = q273;
    __m256i q319 = q274;
    __m256i q320 = q275;
    __m256i q321 = q276;
    __m256i q322 = q277;
    __m256i q323 = q278;
    __m256i q324 = q279;
    __m256i q325 = q280;
    __m256i q326 = q281;
    __m256i q327 = q282;
    __m256i q328 = q283;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v329 = LOAD_256(p0 + VEC(i) + VEC(4));
        const __m256i t330 = XOR_256(q303, q304);
        const __m256i t331 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(6)), LOAD_256(p0 + VEC(i) + VEC(6)));
        const __m256i t332 = XOR_256(t331, LOAD_256(p3 + VEC(i)));
        const __m256i t333 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(6)), LOAD_256(p3 + VEC(i) + VEC(6)));
        const __m256i t334 = XOR_256(XOR_256(t332, XOR_256(t333, LOAD_256(p0 + VEC(i)))), q305);
        const __m256i t335 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(7)), LOAD_256(p0 + VEC(i) + VEC(7)));
        const __m256i t336 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(7)), LOAD_256(p3 + VEC(i) + VEC(7)));
        const __m256i t337 = XOR_256(XOR_256(t335, t336), q306), t338 = XOR_256(XOR_256(t337, q307), q308);
        const __m256i t339 = XOR_256(q303, t338), t340 = XOR_256(XOR_256(t334, t339), q309);
        const __m256i t341 = XOR_256(XOR_256(XOR_256(t340, XOR_256(t332, t339)), q310), q311);
        const __m256i t342 = XOR_256(XOR_256(XOR_256(XOR_256(t335, t339), q312), q313), q314);
        const __m256i t343 = XOR_256(XOR_256(t342, q315), q316), t344 = XOR_256(q304, t343);
        const __m256i t345 = XOR_256(XOR_256(t341, t344), q317), t346 = XOR_256(t340, t345);
        const __m256i t347 = XOR_256(v329, LOAD_256(p0123 + VEC(i) + VEC(4)));
        const __m256i t348 = XOR_256(t340, XOR_256(q303, XOR_256(t347, LOAD_256(p3 + VEC(i) + VEC(4)))));
        STORE_256(r + VEC(i) + VEC(4), v329);
        STORE_256(r + limb + VEC(i) + VEC(4), t330);
        STORE_256(r + 2 * limb + VEC(i) + VEC(4), t346);
        STORE_256(r + 3 * limb + VEC(i) + VEC(4), t348);
        STORE_256(r + 4 * limb + VEC(i) + VEC(4), t345);
        STORE_256(r + 5 * limb + VEC(i) + VEC(4), q304);
        q305 = q307;
        q306 = q318;
        q307 = t334;
        q308 = q319;
        q309 = q303;
        q303 = t339;
        q311 = q315;
        q312 = t340;
        q313 = q320;
        q314 = q321;
        q315 = t341;
        q316 = q322;
        q317 = q304;
        q304 = t344;
        q318 = q323;
        q319 = q324;
        q320 = q310;
        q310 = t348;
        q321 = q325;
        q322 = q326;
        q323 = q327;
        q324 = t338;
        q325 = q328;
        q326 = t343;
        q327 = t337;
        q328 = t342;
    }
    /* Vectors 9 to 57 of c0, c1, c2, c3, c4, c5, in 49 turns. Terms that a later turn needs are
     * carried. */
    __m256i q349 = q303;
    __m256i q350 = q304;
    __m256i q351 = q305;
    __m256i q352 = q306;
    __m256i q353 = q307;
    __m256i q354 = q308;
    __m256i q355 = q309;
    __m256i q356 = q310;
    __m256i q357 = q311;
    __m256i q358 = q312;
    __m256i q359 = q313;
    __m256i q360 = q314;
    __m256i q361 = q315;
    __m256i q362 = q316;
    __m256i q363 = q317;
    __m256i q364 = q318;
    __m256i q365 = q319;
    __m256i q366 = q320;
    __m256i q367 = q321;
    __m256i q368 = q322;
    __m256i q369 = q323;
    __m256i q370 = q324;
    __m256i q371 = q325;
    __m256i q372 = q326;
    __m256i q373 = q327;
    __m256i q374 = q328;
    for (size_t i = 0; i < 49; i++) {
        const __m256i v375 = LOAD_256(p0 + VEC(i) + VEC(9));
        const __m256i t376 = XOR_256(q349, q350);
        const __m256i t377 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(11)), LOAD_256(p0 + VEC(i) + VEC(11)));
        const __m256i t378 = XOR_256(t377, LOAD_256(p3 + VEC(i) + VEC(5)));
        const __m256i t379 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(11)), LOAD_256(p3 + VEC(i) + VEC(11)));
        const __m256i t380 = XOR_256(XOR_256(t378, XOR_256(t379, LOAD_256(p0 + VEC(i) + VEC(5)))), q351);
        const __m256i t381 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(12)), LOAD_256(p0 + VEC(i) + VEC(12)));
        const __m256i t382 = XOR_256(t381, LOAD_256(p3 + VEC(i)));
        const __m256i t383 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(12)), LOAD_256(p3 + VEC(i) + VEC(12)));
        const __m256i t384 = XOR_256(XOR_256(t382, XOR_256(t383, LOAD_256(p0 + VEC(i)))), q352);
        const __m256i t385 = XOR_256(XOR_256(t384, q353), q354), t386 = XOR_256(q349, t385);
        const __m256i t387 = XOR_256(XOR_256(t380, t386), q355);
        const __m256i t388 = XOR_256(XOR_256(XOR_256(t387, XOR_256(t378, t386)), q356), q357);
        const __m256i t389 = XOR_256(XOR_256(XOR_256(XOR_256(t382, t386), q358), q359), q360);
        const __m256i t390 = XOR_256(XOR_256(t389, q361), q362), t391 = XOR_256(q350, t390);
        const __m256i t392 = XOR_256(XOR_256(t388, t391), q363), t393 = XOR_256(t387, t392);
        const __m256i t394 = XOR_256(v375, LOAD_256(p0123 + VEC(i) + VEC(9)));
        const __m256i t395 = XOR_256(t387, XOR_256(q349, XOR_256(t394, LOAD_256(p3 + VEC(i) + VEC(9)))));
        STORE_256(r + VEC(i) + VEC(9), v375);
        STORE_256(r + limb + VEC(i) + VEC(9), t376);
        STORE_256(r + 2 * limb + VEC(i) + VEC(9), t393);
        STORE_256(r + 3 * limb + VEC(i) + VEC(9), t395);
        STORE_256(r + 4 * limb + VEC(i) + VEC(9), t392);
        STORE_256(r + 5 * limb + VEC(i) + VEC(9), q350);
        q351 = q353;
        q352 = q364;
        q353 = t380;
        q354 = q365;
        q355 = q349;
        q349 = t386;
        q357 = q361;
        q358 = t387;
        q359 = q366;
        q360 = q367;
        q361 = t388;
        q362 = q368;
        q363 = q350;
        q350 = t391;
        q364 = q369;
        q365 = q370;
        q366 = q356;
        q356 = t395;
        q367 = q371;
        q368 = q372;
        q369 = q373;
        q370 = t385;
        q371 = q374;
        q372 = t390;
        q373 = t384;
        q374 = t389;
    }
    /* Vectors 58 to 112 of c0, c1, c2, c3, c4, c5, in 55 turns. Terms that a later turn needs are
     * carried. */
    __m256i q396 = q349;
    __m256i q397 = q350;
    __m256i q398 = q351;
    __m256i q399 = q352;
    __m256i q400 = q353;
    __m256i q401 = q354;
    __m256i q402 = q355;
    __m256i q403 = q356;
    __m256i q404 = q357;
    __m256i q405 = q358;
    __m256i q406 = q359;
    __m256i q407 = q360;
    __m256i q408 = q361;
    __m256i q409 = q362;
    __m256i q410 = q363;
    __m256i q411 = q364;
    __m256i q412 = q365;
    __m256i q413 = q366;
    __m256i q414 = q367;
    __m256i q415 = q368;
    __m256i q416 = q369;
    __m256i q417 = q370;
    __m256i q418 = q371;
    __m256i q419 = q372;
    __m256i q420 = q373;
    __m256i q421 = q374;
    for (size_t i = 0; i < 55; i++) {
        const __m256i v422 = LOAD_256(p0 + VEC(i) + VEC(58));
        const __m256i t423 = XOR_256(v422, LOAD_256(r + limb + VEC(i)));
        const __m256i t424 = XOR_256(XOR_256(q396, q397), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t425 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(60)), LOAD_256(p0 + VEC(i) + VEC(60)));
        const __m256i t426 = XOR_256(t425, LOAD_256(p3 + VEC(i) + VEC(54)));
        const __m256i t427 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(60)), LOAD_256(p3 + VEC(i) + VEC(60)));
        const __m256i t428 = XOR_256(XOR_256(t426, XOR_256(t427, LOAD_256(p0 + VEC(i) + VEC(54)))), q398);
        const __m256i t429 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(61)), LOAD_256(p0 + VEC(i) + VEC(61)));
        const __m256i t430 = XOR_256(t429, LOAD_256(p3 + VEC(i) + VEC(49)));
        const __m256i t431 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(61)), LOAD_256(p3 + VEC(i) + VEC(61)));
        const __m256i t432 = XOR_256(XOR_256(t430, XOR_256(t431, LOAD_256(p0 + VEC(i) + VEC(49)))), q399);
        /* On to u5. */
        const __m256i t433 = XOR_256(XOR_256(t432, q400), q401), t434 = XOR_256(q396, t433);
        const __m256i t435 = XOR_256(XOR_256(t428, t434), q402);
        const __m256i t436 = XOR_256(XOR_256(XOR_256(t435, XOR_256(t426, t434)), q403), q404);
        const __m256i t437 = XOR_256(XOR_256(XOR_256(XOR_256(t430, t434), q405), q406), q407);
        const __m256i t438 = XOR_256(XOR_256(t437, q408), q409), t439 = XOR_256(q397, t438);
        const __m256i t440 = XOR_256(XOR_256(t436, t439), q410);
        const __m256i t441 = XOR_256(XOR_256(t435, t440), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t442 = XOR_256(v422, LOAD_256(p0123 + VEC(i) + VEC(58)));
        const __m256i t443 = XOR_256(t435, XOR_256(q396, XOR_256(t442, LOAD_256(p3 + VEC(i) + VEC(58)))));
        /* On to the results. */
        const __m256i t444 = XOR_256(t443, LOAD_256(r + 4 * limb + VEC(i)));
        const __m256i t445 = XOR_256(t440, LOAD_256(r + 5 * limb + VEC(i)));
        const __m256i t446 = XOR_256(q397, LOAD_256(r + 6 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(58), t423);
        STORE_256(r + limb + VEC(i) + VEC(58), t424);
        STORE_256(r + 2 * limb + VEC(i) + VEC(58), t441);
        STORE_256(r + 3 * limb + VEC(i) + VEC(58), t444);
        STORE_256(r + 4 * limb + VEC(i) + VEC(58), t445);
        STORE_256(r + 5 * limb + VEC(i) + VEC(58), t446);
        q398 = q400;
        q399 = q411;
        q400 = t428;
        q401 = q412;
        q402 = q396;
        q396 = t434;
        q404 = q408;
        q405 = t435;
        q406 = q413;
        q407 = q414;
        q408 = t436;
        q409 = q415;
        q410 = q397;
        q397 = t439;
        q411 = q416;
        q412 = q417;
        q413 = q403;
        q403 = t443;
        q414 = q418;
        q415 = q419;
        q416 = q420;
        q417 = t433;
        q418 = q421;
        q419 = t438;
        q420 = t432;
        q421 = t437;
    }
    /* Vector 113 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v447 = LOAD_256(p0 + VEC(113));
    const __m256i t448 = XOR_256(v447, LOAD_256(r + limb + VEC(55)));
    const __m256i t449 = XOR_256(XOR_256(q396, q397), LOAD_256(r + 2 * limb + VEC(55)));
    const __m256i t450 = XOR_256(LOAD_256(p_y1 + VEC(115)), LOAD_256(p0 + VEC(115)));
    const __m256i t451 = XOR_256(t450, LOAD_256(p3 + VEC(109)));
    const __m256i t452 = XOR_256(LOAD_256(p_y2 + VEC(115)), LOAD_256(p3 + VEC(115)));
    const __m256i t453 = XOR_256(q398, XOR_256(t451, XOR_256(t452, LOAD_256(p0 + VEC(109)))));
    const __m256i t454 = XOR_256(LOAD_256(p_y3 + VEC(116)), LOAD_256(p3 + VEC(104)));
    const __m256i t455 = XOR_256(t454, XOR_256(LOAD_256(p_y4 + VEC(116)), LOAD_256(p0 + VEC(104))));
    const __m256i t456 = XOR_256(q396, XOR_256(q401, XOR_256(q400, XOR_256(q399, t455))));
    /* On to u5. */
    const __m256i t457 = XOR_256(q402, XOR_256(t453, t456));
    const __m256i t458 = XOR_256(q404, XOR_256(q403, XOR_256(t457, XOR_256(t451, t456))));
    const __m256i t459 = XOR_256(q408, XOR_256(q407, XOR_256(q406, XOR_256(q405, XOR_256(t454, t456)))));
    const __m256i t460 = XOR_256(q397, XOR_256(q409, t459)), t461 = XOR_256(q410, XOR_256(t458, t460));
    const __m256i t462 = XOR_256(XOR_256(t457, t461), LOAD_256(r + 3 * limb + VEC(55)));
    const __m256i t463 = XOR_256(XOR_256(v447, LOAD_256(p0123 + VEC(113))), LOAD_256(p3 + VEC(113)));
    const __m256i t464 = XOR_256(t457, XOR_256(q396, t463));
    /* On to the results. */
    const __m256i t465 = XOR_256(t464, LOAD_256(r + 4 * limb + VEC(55)));
    const __m256i t466 = XOR_256(t461, LOAD_256(r + 5 * limb + VEC(55)));
    const __m256i t467 = XOR_256(q397, LOAD_256(r + 6 * limb + VEC(55)));
    STORE_256(r + VEC(113), t448);
    STORE_256(r + limb + VEC(113), t449);
    STORE_256(r + 2 * limb + VEC(113), t462);
    STORE_256(r + 3 * limb + VEC(113), t465);
    STORE_256(r + 4 * limb + VEC(113), t466);
    STORE_256(r + 5 * limb + VEC(113), t467);
    /* Vector 114 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v468 = LOAD_256(p0 + VEC(114));
    const __m256i t469 = XOR_256(v468, LOAD_256(r + limb + VEC(56)));
    const __m256i t470 = XOR_256(XOR_256(t456, t460), LOAD_256(r + 2 * limb + VEC(56)));
    const __m256i t471 = XOR_256(LOAD_256(p_y1 + VEC(116)), LOAD_256(p3 + VEC(110)));
    const __m256i t472 = XOR_256(t471, XOR_256(LOAD_256(p_y2 + VEC(116)), LOAD_256(p0 + VEC(110))));
    const __m256i t473 = XOR_256(q400, t472);
    const __m256i t474 = XOR_256(LOAD_256(p_y3 + VEC(117)), LOAD_256(p3 + VEC(105)));
    const __m256i t475 = XOR_256(t474, XOR_256(LOAD_256(p_y4 + VEC(117)), LOAD_256(p0 + VEC(105))));
    const __m256i t476 = XOR_256(t456, XOR_256(q412, XOR_256(t453, XOR_256(q411, t475))));
    const __m256i t477 = XOR_256(q396, XOR_256(t473, t476));
    const __m256i t478 = XOR_256(q408, XOR_256(t464, XOR_256(t477, XOR_256(t471, t476))));
    const __m256i t479 = XOR_256(t458, XOR_256(q414, XOR_256(q413, XOR_256(t457, XOR_256(t474, t476)))));
    const __m256i t480 = XOR_256(t460, XOR_256(q415, t479)), t481 = XOR_256(q397, XOR_256(t478, t480));
    const __m256i t482 = XOR_256(XOR_256(t477, t481), LOAD_256(r + 3 * limb + VEC(56)));
    const __m256i t483 = XOR_256(XOR_256(v468, LOAD_256(p0123 + VEC(114))), LOAD_256(p3 + VEC(114)));
    const __m256i t484 = XOR_256(t477, XOR_256(t456, t483));
    const __m256i t485 = XOR_256(t484, LOAD_256(r + 4 * limb + VEC(56)));
    const __m256i t486 = XOR_256(t481, LOAD_256(r + 5 * limb + VEC(56)));
    const __m256i t487 = XOR_256(t460, LOAD_256(r + 6 * limb + VEC(56)));
    STORE_256(r + VEC(114), t469);
    STORE_256(r + limb + VEC(114), t470);
    STORE_256(r + 2 * limb + VEC(114), t482);
    STORE_256(r + 3 * limb + VEC(114), t485);
    STORE_256(r + 4 * limb + VEC(114), t486);
    STORE_256(r + 5 * limb + VEC(114), t487);
    /* Vector 115 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v488 = LOAD_256(p0 + VEC(115));
    const __m256i t489 = XOR_256(v488, LOAD_256(r + limb + VEC(57)));
    const __m256i t490 = XOR_256(XOR_256(t476, t480), LOAD_256(r + 2 * limb + VEC(57)));
    const __m256i t491 = XOR_256(LOAD_256(p_y1 + VEC(117)), LOAD_256(p3 + VEC(111)));
    const __m256i t492 = XOR_256(t491, XOR_256(LOAD_256(p_y2 + VEC(117)), LOAD_256(p0 + VEC(111))));
    const __m256i t493 = XOR_256(t453, t492);
    const __m256i t494 = XOR_256(LOAD_256(p_y3 + VEC(118)), LOAD_256(p3 + VEC(106)));
    const __m256i t495 = XOR_256(t494, XOR_256(LOAD_256(p_y4 + VEC(118)), LOAD_256(p0 + VEC(106))));
    const __m256i t496 = XOR_256(t476, XOR_256(q417, XOR_256(t473, XOR_256(q416, t495))));
    const __m256i t497 = XOR_256(t456, XOR_256(t493, t496));
    const __m256i t498 = XOR_256(t458, XOR_256(t484, XOR_256(t497, XOR_256(t491, t496))));
    const __m256i t499 = XOR_256(t478, XOR_256(q418, XOR_256(q403, XOR_256(t477, XOR_256(t494, t496)))));
    const __m256i t500 = XOR_256(t460, XOR_256(t498, XOR_256(t480, XOR_256(q419, t499))));
    const __m256i t501 = XOR_256(XOR_256(t497, t500), LOAD_256(r + 3 * limb + VEC(57)));
    const __m256i t502 = XOR_256(XOR_256(v488, LOAD_256(p0123 + VEC(115))), LOAD_256(p3 + VEC(115)));
    const __m256i t503 = XOR_256(XOR_256(t497, XOR_256(t476, t502)), LOAD_256(r + 4 * limb + VEC(57)));
    const __m256i t504 = XOR_256(t500, LOAD_256(r + 5 * limb + VEC(57)));
    const __m256i t505 = XOR_256(t480, LOAD_256(r + 6 * limb + VEC(57)));
    STORE_256(r + VEC(115), t489);
    STORE_256(r + limb + VEC(115), t490);
    STORE_256(r + 2 * limb + VEC(115), t501);
    STORE_256(r + 3 * limb + VEC(115), t503);
    STORE_256(r + 4 * limb + VEC(115), t504);
    STORE_256(r + 5 * limb + VEC(115), t505);
}

/* Take 4 rows of 464 words out of their lanes. */
KERNEL void hqc5_avx2_from_lanes_464(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(116), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 116; i++) {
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
KERNEL void hqc5_avx2_interpolate_t4_901(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(56) + 2, /* from one limb to the next: 226 words */
        row = VEC(116), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4, c5, c6; zeros stand beyond the ends of low(c1), low(c2),
     * low(c3), low(c4), low(c5), low(c6), row4, row6. */
    const __m256i v0 = LOAD_256(rows + 4 * row);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + row));
    const __m256i v2 = LOAD_256(rows + row + VEC(1)), v3 = LOAD_256(rows + 4 * row + VEC(1));
    const __m256i t4 = XOR_256(v2, v3);
    const __m256i t5 = PICK_PAIRS_256(t1, t4, 0x01);
    const __m256i v6 = LOAD_256(rows), v7 = LOAD_256(rows + 6 * row);
    const __m256i t8 = XOR_256(v6, v7);
    const __m256i v9 = LOAD_256(rows + VEC(1)), v10 = LOAD_256(rows + 6 * row + VEC(1));
    const __m256i t11 = XOR_256(v9, v10), t12 = XOR_256(t5, PICK_PAIRS_256(t8, t11, 0x01));
    const __m256i t13 = XOR_256(v0, LOAD_256(rows + 3 * row));
    const __m256i t14 = XOR_256(v3, LOAD_256(rows + 3 * row + VEC(1)));
    const __m256i t15 = ZERO_256();
    const __m256i t16 = XOR_256(t14, PICK_PAIRS_256(t15, v7, 0x01));
    const __m256i t17 = STRADDLE_256(t13, PICK_PAIRS_256(t13, t16, 0x01));
    const __m256i t18 = XOR_256(v7, LOAD_256(rows + 2 * row));
    const __m256i t19 = XOR_256(v10, LOAD_256(rows + 2 * row + VEC(1)));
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
    const __m256i v32 = LOAD_256(rows + 3 * row + VEC(2)), v33 = LOAD_256(rows + 4 * row + VEC(2));
    const __m256i t34 = XOR_256(XOR_256(v32, v33), LOAD_256(rows + 6 * row + 2));
    const __m256i t35 = STRADDLE_256(t16, PICK_PAIRS_256(t16, t34, 0x01));
    const __m256i v36 = LOAD_256(rows + 2 * row + VEC(2)), v37 = LOAD_256(rows + 6 * row + VEC(2));
    const __m256i t38 = XOR_256(XOR_256(v36, v37), LOAD_256(rows + 4 * row + 2));
    const __m256i t39 = XOR_256(t35, STRADDLE_256(t20, PICK_PAIRS_256(t20, t38, 0x01)));
    const __m256i t40 = XOR_256(t22, XOR_256(t39, PICK_PAIRS_256(t21, t39, 0x01)));
    /* On to u3. */
    const __m256i t41 = XOR_256(v33, LOAD_256(rows + row + VEC(2)));
    const __m256i t42 = PICK_PAIRS_256(t4, t41, 0x01);
    const __m256i t43 = XOR_256(v37, LOAD_256(rows + VEC(2)));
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
    const __m256i t57 = XOR_256(t52, XOR_256(t27, XOR_256(v7, XOR_256(v0, LOAD_256(rows + 5 * row)))));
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
    const __m256i v69 = LOAD_256(rows + 3 * row + VEC(3)), v70 = LOAD_256(rows + 4 * row + VEC(3));
    const __m256i t71 = XOR_256(XOR_256(v69, v70), LOAD_256(rows + 6 * row + VEC(1) + 2));
    const __m256i t72 = STRADDLE_256(t34, PICK_PAIRS_256(t34, t71, 0x01));
    const __m256i v73 = LOAD_256(rows + 2 * row + VEC(3)), v74 = LOAD_256(rows + 6 * row + VEC(3));
    const __m256i t75 = XOR_256(XOR_256(v73, v74), LOAD_256(rows + 4 * row + VEC(1) + 2));
    const __m256i t76 = XOR_256(t72, STRADDLE_256(t38, PICK_PAIRS_256(t38, t75, 0x01)));
    const __m256i t77 = XOR_256(t40, XOR_256(t76, PICK_PAIRS_256(t39, t76, 0x01)));
    /* On to u3. */
    const __m256i t78 = XOR_256(v7, XOR_256(v70, LOAD_256(rows + row + VEC(3))));
    const __m256i t79 = PICK_PAIRS_256(t41, t78, 0x01);
    const __m256i t80 = XOR_256(v0, XOR_256(v74, LOAD_256(rows + VEC(3))));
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
    const __m256i t92 = XOR_256(t49, XOR_256(v10, XOR_256(v3, LOAD_256(rows + 5 * row + VEC(1)))));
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
        const __m256i v140 = LOAD_256(rows + 4 * row + VEC(i) + VEC(1));
        const __m256i t141 = XOR_256(q107, q108);
        const __m256i t142 = STRADDLE_256(q109, PICK_PAIRS_256(q109, q110, 0x01));
        const __m256i t143 = XOR_256(STRADDLE_256(q112, PICK_PAIRS_256(q112, q113, 0x01)), q114);
        const __m256i v144 = LOAD_256(rows + 3 * row + VEC(i) + VEC(4));
        const __m256i v145 = LOAD_256(rows + 4 * row + VEC(i) + VEC(4));
        const __m256i t146 = XOR_256(XOR_256(v144, v145), LOAD_256(rows + 6 * row + VEC(i) + VEC(2) + 2));
        const __m256i t147 = STRADDLE_256(q113, PICK_PAIRS_256(q113, t146, 0x01));
        const __m256i v148 = LOAD_256(rows + 2 * row + VEC(i) + VEC(4));
        const __m256i v149 = LOAD_256(rows + 6 * row + VEC(i) + VEC(4));
        const __m256i t150 = XOR_256(XOR_256(v148, v149), LOAD_256(rows + 4 * row + VEC(i) + VEC(2) + 2));
        const __m256i t151 = XOR_256(t147, STRADDLE_256(q115, PICK_PAIRS_256(q115, t150, 0x01)));
        /* On to u3. */
        const __m256i t152 = XOR_256(XOR_256(t151, PICK_PAIRS_256(q116, t151, 0x01)), q117);
        const __m256i t153 = XOR_256(v145, LOAD_256(rows + row + VEC(i) + VEC(4)));
        const __m256i v154 = LOAD_256(rows + 6 * row + VEC(i) + VEC(1));
        const __m256i t155 = XOR_256(t153, v154);
        const __m256i t156 = PICK_PAIRS_256(q118, t155, 0x01);
        const __m256i t157 = XOR_256(v140, XOR_256(v149, LOAD_256(rows + VEC(i) + VEC(4))));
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
        const __m256i t169 = XOR_256(LOAD_256(rows + 5 * row + VEC(i) + VEC(2)), LOAD_256(rows + 4 * row + VEC(i) + VEC(2)));
        const __m256i t170 = XOR_256(t166, XOR_256(q114, XOR_256(t169, LOAD_256(rows + 6 * row + VEC(i) + VEC(2)))));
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
    const __m256i v184 = LOAD_256(rows + 4 * row + VEC(56)), v185 = LOAD_256(r + limb);
    const __m256i t186 = ZERO_256();
    const __m256i t187 = XOR_256(v184, PICK_PAIRS_256(t186, v185, 0x01)), t188 = XOR_256(q107, q108);
    const __m256i t189 = XOR_256(t188, PICK_PAIRS_256(t186, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t190 = STRADDLE_256(q109, PICK_PAIRS_256(q109, q110, 0x01));
    const __m256i t191 = XOR_256(q114, STRADDLE_256(q112, PICK_PAIRS_256(q112, q113, 0x01)));
    const __m256i v192 = LOAD_256(rows + 3 * row + VEC(59)), v193 = LOAD_256(rows + 4 * row + VEC(59));
    const __m256i t194 = XOR_256(XOR_256(v192, v193), LOAD_256(rows + 6 * row + VEC(57) + 2));
    const __m256i t195 = STRADDLE_256(q113, PICK_PAIRS_256(q113, t194, 0x01));
    const __m256i v196 = LOAD_256(rows + 2 * row + VEC(59)), v197 = LOAD_256(rows + 6 * row + VEC(59));
    const __m256i t198 = XOR_256(XOR_256(v196, v197), LOAD_256(rows + 4 * row + VEC(57) + 2));
    const __m256i t199 = XOR_256(t195, STRADDLE_256(q115, PICK_PAIRS_256(q115, t198, 0x01)));
    const __m256i t200 = XOR_256(q117, XOR_256(t199, PICK_PAIRS_256(q116, t199, 0x01)));
    /* On to u3. */
    const __m256i t201 = XOR_256(v193, LOAD_256(rows + row + VEC(59)));
    const __m256i v202 = LOAD_256(rows + 6 * row + VEC(56));
    const __m256i t203 = XOR_256(t201, v202);
    const __m256i t204 = PICK_PAIRS_256(q118, t203, 0x01);
    const __m256i t205 = XOR_256(v184, XOR_256(v197, LOAD_256(rows + VEC(59))));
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
    const __m256i t217 = XOR_256(LOAD_256(rows + 5 * row + VEC(57)), LOAD_256(rows + 4 * row + VEC(57)));
    const __m256i t218 = XOR_256(t214, XOR_256(q114, XOR_256(t217, LOAD_256(rows + 6 * row + VEC(57)))));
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
        const __m256i v269 = LOAD_256(rows + 4 * row + VEC(i) + VEC(57));
        const __m256i t270 = XOR_256(v269, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t271 = XOR_256(XOR_256(q236, q237), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t272 = STRADDLE_256(q238, PICK_PAIRS_256(q238, q239, 0x01));
        const __m256i t273 = XOR_256(STRADDLE_256(q241, PICK_PAIRS_256(q241, q242, 0x01)), q243);
        const __m256i v274 = LOAD_256(rows + 3 * row + VEC(i) + VEC(60));
        const __m256i v275 = LOAD_256(rows + 4 * row + VEC(i) + VEC(60));
        const __m256i t276 = XOR_256(XOR_256(v274, v275), LOAD_256(rows + 6 * row + VEC(i) + VEC(58) + 2));
        const __m256i t277 = STRADDLE_256(q242, PICK_PAIRS_256(q242, t276, 0x01));
        const __m256i v278 = LOAD_256(rows + 2 * row + VEC(i) + VEC(60));
        const __m256i v279 = LOAD_256(rows + 6 * row + VEC(i) + VEC(60));
        const __m256i t280 = XOR_256(XOR_256(v278, v279), LOAD_256(rows + 4 * row + VEC(i) + VEC(58) + 2));
        const __m256i t281 = XOR_256(t277, STRADDLE_256(q244, PICK_PAIRS_256(q244, t280, 0x01)));
        /* On to u3. */
        const __m256i t282 = XOR_256(XOR_256(t281, PICK_PAIRS_256(q245, t281, 0x01)), q246);
        const __m256i t283 = XOR_256(v275, LOAD_256(rows + row + VEC(i) + VEC(60)));
        const __m256i v284 = LOAD_256(rows + 6 * row + VEC(i) + VEC(57));
        const __m256i t285 = XOR_256(t283, v284);
        const __m256i t286 = PICK_PAIRS_256(q247, t285, 0x01);
        const __m256i t287 = XOR_256(v269, XOR_256(v279, LOAD_256(rows + VEC(i) + VEC(60))));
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
        const __m256i t299 = XOR_256(LOAD_256(rows + 5 * row + VEC(i) + VEC(58)), LOAD_256(rows + 4 * row + VEC(i) + VEC(58)));
        const __m256i t300 = XOR_256(q243, XOR_256(t299, LOAD_256(rows + 6 * row + VEC(i) + VEC(58))));
        const __m256i t301 = XOR_256(t296, t300), t302 = XOR_256(t298, PICK_PAIRS_256(q256, t301, 0x01));
        const __m256i t303 = XOR_256(XOR_256(t302, PICK_PAIRS_256(q257, t302, 0x01)), q258);
        const __m256i t304 = XOR_256(q256, XOR_256(t297, XOR_256(q243, PICK_PAIRS_256(q259, q247, 0x01))));
        const __m256i t305 = XOR_256(t304, q260);
        const __m256i t306 = XOR_256(t305, STRADDLE_256(PICK_PAIRS_256(q258, t303, 0x01), t303));
        const __m256i t307 = XOR_256(t306, STRADDLE_256(q261, PICK_PAIRS_256(q261, t306, 0x01)));
        const __m256i t308 = XOR_256(XOR_256(t307, PICK_PAIRS_256(q262, q263, 0x01)), q264);
        const __m256i t309 = XOR_256(t308, STRADDLE_256(PICK_PAIRS_256(q265, t308, 0x01), t308));
        const __m256i t310 = XOR_256(q237, XOR_256(t309, PICK_PAIRS_256(q266, t309, 0x01)));
        /* On to the results. */
        const __m256i t311 = XOR_256(t303, t310), t312 = XOR_256(t311, PICK_PAIRS_256(q237, t310, 0x01));
        const __m256i t313 = STRADDLE_256(q240, PICK_PAIRS_256(q240, t312, 0x01));
        const __m256i t314 = XOR_256(XOR_256(t272, t313), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t315 = XOR_256(q256, LOAD_256(r + 4 * limb + VEC(i) + 2));
        const __m256i t316 = XOR_256(t313, LOAD_256(r + 5 * limb + VEC(i) + 2));
        const __m256i t317 = XOR_256(q237, LOAD_256(r + 6 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(57), t270);
        STORE_256(r + limb + VEC(i) + VEC(57), t271);
        STORE_256(r + 2 * limb + VEC(i) + VEC(57), t314);
        STORE_256(r + 3 * limb + VEC(i) + VEC(57), t315);
        STORE_256(r + 4 * limb + VEC(i) + VEC(57), t316);
        STORE_256(r + 5 * limb + VEC(i) + VEC(57), t317);
        STORE_256(r + 6 * limb + VEC(i) + VEC(57), v284);
        q236 = q243;
        q237 = t310;
        q238 = q239;
        q239 = t295;
        q240 = t312;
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
        q256 = t301;
        q257 = t302;
        q258 = t303;
        q259 = q247;
        q247 = t285;
        q260 = t305;
        q261 = t306;
        q262 = q263;
        q263 = t307;
        q264 = q268;
        q266 = t309;
        q267 = q254;
        q254 = t291;
        q268 = q265;
        q265 = t308;
    }
    /* Vector 111 of c0, c1, c2, c3, c4, c5, c6; only a part is left of c6. */
    const __m256i v318 = LOAD_256(rows + 4 * row + VEC(111));
    const __m256i t319 = XOR_256(v318, LOAD_256(r + limb + VEC(54) + 2));
    const __m256i t320 = XOR_256(XOR_256(q236, q237), LOAD_256(r + 2 * limb + VEC(54) + 2));
    const __m256i t321 = STRADDLE_256(q238, PICK_PAIRS_256(q238, q239, 0x01));
    const __m256i t322 = XOR_256(q243, STRADDLE_256(q241, PICK_PAIRS_256(q241, q242, 0x01)));
    const __m256i v323 = LOAD_256(rows + 3 * row + VEC(114)), v324 = LOAD_256(rows + 4 * row + VEC(114));
    const __m256i t325 = XOR_256(XOR_256(v323, v324), LOAD_256(rows + 6 * row + VEC(112) + 2));
    const __m256i t326 = STRADDLE_256(q242, PICK_PAIRS_256(q242, t325, 0x01));
    const __m256i v327 = LOAD_256(rows + 2 * row + VEC(114)), v328 = LOAD_256(rows + 6 * row + VEC(114));
    const __m256i t329 = XOR_256(XOR_256(v327, v328), LOAD_256(rows + 4 * row + VEC(112) + 2));
    const __m256i t330 = XOR_256(t326, STRADDLE_256(q244, PICK_PAIRS_256(q244, t329, 0x01)));
    const __m256i t331 = XOR_256(q246, XOR_256(t330, PICK_PAIRS_256(q245, t330, 0x01)));
    /* On to u3. */
    const __m256i t332 = XOR_256(v324, LOAD_256(rows + row + VEC(114)));
    const __m256i v333 = LOAD_256(rows + 6 * row + VEC(111));
    const __m256i t334 = XOR_256(t332, v333);
    const __m256i t335 = PICK_PAIRS_256(q247, t334, 0x01);
    const __m256i t336 = XOR_256(v318, XOR_256(v328, LOAD_256(rows + VEC(114))));
    const __m256i t337 = XOR_256(q249, XOR_256(t335, PICK_PAIRS_256(q248, t336, 0x01)));
    const __m256i t338 = XOR_256(t337, STRADDLE_256(PICK_PAIRS_256(q246, t331, 0x01), t331));
    const __m256i t339 = XOR_256(t338, STRADDLE_256(q250, PICK_PAIRS_256(q250, t338, 0x01)));
    const __m256i t340 = XOR_256(q253, XOR_256(t339, PICK_PAIRS_256(q251, q252, 0x01)));
    const __m256i t341 = XOR_256(t340, STRADDLE_256(PICK_PAIRS_256(q254, t340, 0x01), t340));
    const __m256i t342 = XOR_256(q243, XOR_256(t341, PICK_PAIRS_256(q255, t341, 0x01)));
    /* On to u7. */
    const __m256i t343 = XOR_256(t331, t342), t344 = XOR_256(t343, PICK_PAIRS_256(q243, t342, 0x01));
    const __m256i t345 = STRADDLE_256(q239, PICK_PAIRS_256(q239, t344, 0x01));
    const __m256i t346 = PICK_PAIRS_256(t321, t345, 0x01);
    const __m256i t347 = XOR_256(t322, STRADDLE_256(t346, t345));
    const __m256i t348 = XOR_256(LOAD_256(rows + 5 * row + VEC(112)), LOAD_256(rows + 4 * row + VEC(112)));
    const __m256i t349 = XOR_256(t345, XOR_256(q243, XOR_256(t348, LOAD_256(rows + 6 * row + VEC(112)))));
    const __m256i t350 = XOR_256(t347, PICK_PAIRS_256(q256, t349, 0x01));
    const __m256i t351 = XOR_256(q258, XOR_256(t350, PICK_PAIRS_256(q257, t350, 0x01)));
    const __m256i t352 = XOR_256(q256, XOR_256(t346, XOR_256(q243, PICK_PAIRS_256(q259, q247, 0x01))));
    const __m256i t353 = XOR_256(q260, t352);
    const __m256i t354 = XOR_256(t353, STRADDLE_256(PICK_PAIRS_256(q258, t351, 0x01), t351));
    const __m256i t355 = XOR_256(t354, STRADDLE_256(q261, PICK_PAIRS_256(q261, t354, 0x01)));
    const __m256i t356 = XOR_256(q264, XOR_256(t355, PICK_PAIRS_256(q262, q263, 0x01)));
    const __m256i t357 = XOR_256(t356, STRADDLE_256(PICK_PAIRS_256(q265, t356, 0x01), t356));
    const __m256i t358 = XOR_256(q237, XOR_256(t357, PICK_PAIRS_256(q266, t357, 0x01)));
    /* On to the results. */
    const __m256i t359 = XOR_256(t351, t358), t360 = XOR_256(t359, PICK_PAIRS_256(q237, t358, 0x01));
    const __m256i t361 = STRADDLE_256(q240, PICK_PAIRS_256(q240, t360, 0x01));
    const __m256i t362 = XOR_256(XOR_256(t321, t361), LOAD_256(r + 3 * limb + VEC(54) + 2));
    const __m256i t363 = XOR_256(q256, LOAD_256(r + 4 * limb + VEC(54) + 2));
    const __m256i t364 = XOR_256(t361, LOAD_256(r + 5 * limb + VEC(54) + 2));
    const __m256i t365 = XOR_256(q237, LOAD_256(r + 6 * limb + VEC(54) + 2));
    STORE_256(r + VEC(111), t319);
    STORE_256(r + limb + VEC(111), t320);
    STORE_256(r + 2 * limb + VEC(111), t362);
    STORE_256(r + 3 * limb + VEC(111), t363);
    STORE_256(r + 4 * limb + VEC(111), t364);
    STORE_256(r + 5 * limb + VEC(111), t365);
    STORE_128(r + 6 * limb + VEC(111), LOW_HALF_128(v333));
    /* Vector 112 of c0, c1, c2, c3, c4, c5. */
    const __m256i v366 = LOAD_256(rows + 4 * row + VEC(112));
    const __m256i t367 = XOR_256(v366, LOAD_256(r + limb + VEC(55) + 2));
    const __m256i t368 = XOR_256(XOR_256(q243, t358), LOAD_256(r + 2 * limb + VEC(55) + 2));
    const __m256i t369 = STRADDLE_256(q239, PICK_PAIRS_256(q239, t344, 0x01));
    const __m256i t370 = XOR_256(t342, STRADDLE_256(q242, PICK_PAIRS_256(q242, t325, 0x01)));
    const __m256i v371 = LOAD_256(rows + 3 * row + VEC(115)), v372 = LOAD_256(rows + 4 * row + VEC(115));
    const __m256i t373 = PICK_PAIRS_256(t325, XOR_256(XOR_256(v371, v372), LOAD_256(rows + 6 * row + VEC(113) + 2)), 0x01);
    const __m256i t374 = STRADDLE_256(t325, t373);
    const __m256i v375 = LOAD_256(rows + 2 * row + VEC(115)), v376 = LOAD_256(rows + 6 * row + VEC(115));
    const __m256i t377 = PICK_PAIRS_256(t329, XOR_256(XOR_256(v375, v376), LOAD_256(rows + 4 * row + VEC(113) + 2)), 0x01);
    const __m256i t378 = XOR_256(t374, STRADDLE_256(t329, t377));
    const __m256i t379 = XOR_256(t331, XOR_256(t378, PICK_PAIRS_256(t330, t378, 0x01)));
    /* On to u3. */
    const __m256i t380 = XOR_256(v372, LOAD_256(rows + row + VEC(115)));
    const __m256i t381 = PICK_PAIRS_256(t334, XOR_256(t380, LOAD_256(rows + 6 * row + VEC(112))), 0x01);
    const __m256i t382 = PICK_PAIRS_256(t336, XOR_256(v366, XOR_256(v376, LOAD_256(rows + VEC(115)))), 0x01);
    const __m256i t383 = XOR_256(t337, XOR_256(t381, t382));
    const __m256i t384 = XOR_256(t383, STRADDLE_256(PICK_PAIRS_256(t331, t379, 0x01), t379));
    const __m256i t385 = XOR_256(t384, STRADDLE_256(t338, PICK_PAIRS_256(t338, t384, 0x01)));
    const __m256i t386 = XOR_256(q267, XOR_256(t385, PICK_PAIRS_256(q252, t339, 0x01)));
    const __m256i t387 = XOR_256(t386, STRADDLE_256(PICK_PAIRS_256(t340, t386, 0x01), t386));
    const __m256i t388 = XOR_256(t342, XOR_256(t387, PICK_PAIRS_256(t341, t387, 0x01)));
    /* On to u7. */
    const __m256i t389 = XOR_256(t379, t388);
    const __m256i t390 = PICK_PAIRS_256(t344, XOR_256(t389, PICK_PAIRS_256(t342, t388, 0x01)), 0x01);
    const __m256i t391 = STRADDLE_256(t344, t390);
    const __m256i t392 = PICK_PAIRS_256(t369, t391, 0x01);
    const __m256i t393 = XOR_256(t370, STRADDLE_256(t392, t391));
    const __m256i t394 = XOR_256(LOAD_256(rows + 5 * row + VEC(113)), LOAD_256(rows + 4 * row + VEC(113)));
    const __m256i t395 = XOR_256(t391, XOR_256(t342, XOR_256(t394, LOAD_256(rows + 6 * row + VEC(113)))));
    const __m256i t396 = XOR_256(t393, PICK_PAIRS_256(t349, t395, 0x01));
    const __m256i t397 = XOR_256(t351, XOR_256(t396, PICK_PAIRS_256(t350, t396, 0x01)));
    const __m256i t398 = XOR_256(t349, XOR_256(t392, XOR_256(t342, PICK_PAIRS_256(q247, t334, 0x01))));
    const __m256i t399 = XOR_256(t353, t398);
    const __m256i t400 = XOR_256(t399, STRADDLE_256(PICK_PAIRS_256(t351, t397, 0x01), t397));
    const __m256i t401 = XOR_256(t400, STRADDLE_256(t354, PICK_PAIRS_256(t354, t400, 0x01)));
    const __m256i t402 = XOR_256(q268, XOR_256(t401, PICK_PAIRS_256(q263, t355, 0x01)));
    const __m256i t403 = XOR_256(t402, STRADDLE_256(PICK_PAIRS_256(t356, t402, 0x01), t402));
    const __m256i t404 = XOR_256(t358, XOR_256(t403, PICK_PAIRS_256(t357, t403, 0x01)));
    /* On to the results. */
    const __m256i t405 = XOR_256(t397, t404);
    const __m256i t406 = PICK_PAIRS_256(t360, XOR_256(t405, PICK_PAIRS_256(t358, t404, 0x01)), 0x01);
    const __m256i t407 = STRADDLE_256(t360, t406);
    const __m256i t408 = XOR_256(XOR_256(t369, t407), LOAD_256(r + 3 * limb + VEC(55) + 2));
    const __m256i t409 = XOR_256(t349, LOAD_256(r + 4 * limb + VEC(55) + 2));
    const __m256i t410 = XOR_256(t407, LOAD_256(r + 5 * limb + VEC(55) + 2));
    const __m256i t411 = XOR_256(t358, LOAD_256(r + 6 * limb + VEC(55) + 2));
    STORE_256(r + VEC(112), t367);
    STORE_256(r + limb + VEC(112), t368);
    STORE_256(r + 2 * limb + VEC(112), t408);
    STORE_256(r + 3 * limb + VEC(112), t409);
    STORE_256(r + 4 * limb + VEC(112), t410);
    STORE_256(r + 5 * limb + VEC(112), t411);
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
        operand = VEC(232), /* one operand of a batch of 4 rows */
        row1 = VEC(58), /* from one row to the next */
    };
    /* Split into 7 rows of 232 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(812); /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_avx2_evaluate_t4_901(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_232(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(1218); /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_avx2_evaluate_t4_901(b_rows1, b);
    hqc5_avx2_to_lanes_232(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_12(batches + 8 * row1 + VEC(113));
    uint64_t *const rest = scratch + VEC(1624); /* scratch for a callee */
    hqc5_avx2_mul_words_226(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Row 5 is left over, and is a product of its own. */
    hqc5_avx2_clear_12(batches + 10 * row1 + VEC(113));
    hqc5_avx2_mul_words_226(batches + 10 * row1, a_rows1 + 5 * row1, b_rows1 + 5 * row1, rest);
    /* Row 6 is left over, and is a product of its own. */
    hqc5_avx2_clear_18(batches + 12 * row1 + VEC(111) + 2);
    hqc5_avx2_mul_words_223(batches + 12 * row1, a_rows1 + 6 * row1, b_rows1 + 6 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(812); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(1276); /* scratch for a callee */
    hqc5_avx2_mul_lanes_232(in_lanes, batches, batches + operand, rest_2);
    hqc5_avx2_from_lanes_464(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(812); /* the plain product: 1802 words */
    hqc5_avx2_interpolate_t4_901(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 24 words. */
KERNEL void hqc5_avx2_copy_24(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 5 of to. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
    STORE_256(to + VEC(4), LOAD_256(x + VEC(4)));
    STORE_256(to + VEC(5), LOAD_256(x + VEC(5)));
}

/* Evaluate b, of 74 words, for lanes(T3P rest). */
KERNEL void hqc5_avx2_prepare_words_74(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(7) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 26 words */
    hqc5_avx2_evaluate_t3p_74(b_rows1, b);
    hqc5_avx2_to_lanes_26(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(28); /* row 4, prepared */
    hqc5_avx2_copy_24(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 226 words, for lanes(T3P@128 rest). */
KERNEL void hqc5_avx2_prepare_words_226(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(20) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_avx2_evaluate_t3p_226_by2(b_rows1, b);
    hqc5_avx2_to_lanes_78(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(80); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(100); /* scratch for a callee */
    hqc5_avx2_prepare_words_74(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Copy 23 words. */
KERNEL void hqc5_avx2_copy_23(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 5 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_256(to + VEC(3), LOAD_256(x + VEC(3)));
    STORE_256(to + VEC(4), LOAD_256(x + VEC(4)));
    const __m256i t0 = JOIN_256(LOAD_128(x + VEC(5)), LOAD_MASKED_128(x + VEC(5) + 2, 2));
    STORE_128(to + VEC(5), LOW_HALF_128(t0));
    STORE_MASKED_128(to + VEC(5) + 2, HIGH_HALF_128(t0), 2);
}

/* Evaluate b, of 71 words, for lanes(T3P rest). */
KERNEL void hqc5_avx2_prepare_words_71(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(7) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 25 words */
    hqc5_avx2_evaluate_t3p_71(b_rows1, b);
    hqc5_avx2_to_lanes_25(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(28); /* row 4, prepared */
    hqc5_avx2_copy_23(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 223 words, for lanes(T3P@128 rest). */
KERNEL void hqc5_avx2_prepare_words_223(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(20) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 78 words */
    hqc5_avx2_evaluate_t3p_223_by2(b_rows1, b);
    hqc5_avx2_to_lanes_78(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(80); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(100); /* scratch for a callee */
    hqc5_avx2_prepare_words_71(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_avx2_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(58) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T4: 7 rows of 232 words */
    hqc5_avx2_evaluate_t4_901(b_rows1, b);
    hqc5_avx2_to_lanes_232(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(232); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(406); /* scratch for a callee */
    hqc5_avx2_prepare_words_226(prepared_row4, b_rows1 + 4 * row1, rest);
    uint64_t *const prepared_row5 = prepared + VEC(346); /* row 5, prepared */
    hqc5_avx2_prepare_words_226(prepared_row5, b_rows1 + 5 * row1, rest);
    uint64_t *const prepared_row6 = prepared + VEC(460); /* row 6, prepared */
    hqc5_avx2_prepare_words_223(prepared_row6, b_rows1 + 6 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 74 words, by lanes(T3P rest). r is 148 words long. */
KERNEL void hqc5_avx2_mul_prepared_words_74(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(7) }; /* from one row to the next */
    /* Split into 5 rows of 26 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 26 words */
    hqc5_avx2_evaluate_t3p_74(a_rows1, a);
    uint64_t *const batches = scratch + VEC(78); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_26(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_4(batches + 8 * row1 + VEC(12));
    const uint64_t *const prepared_row4 = prepared + VEC(28); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(36); /* scratch for a callee */
    hqc5_avx2_mul_words_24(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(148); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_26(in_lanes, batches, prepared, rest_2);
    hqc5_avx2_from_lanes_52(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_74(r, batches);
}

/* r = a * the prepared operand, of 226 words, by lanes(T3P@128 rest). r is 452 words long. */
KERNEL void hqc5_avx2_mul_prepared_words_226(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(20) }; /* from one row to the next */
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(494); /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_avx2_evaluate_t3p_226_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(294); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_78(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_8(batches + 8 * row1 + VEC(37));
    const uint64_t *const prepared_row4 = prepared + VEC(80); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_prepared_words_74(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(494); /* the product of one batch, still in lanes */
    hqc5_avx2_mul_lanes_78(in_lanes, batches, prepared, rest);
    hqc5_avx2_from_lanes_156(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_226_by2(r, batches);
}

/* r = a * the prepared operand, of 71 words, by lanes(T3P rest). r is 142 words long. */
KERNEL void hqc5_avx2_mul_prepared_words_71(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(7) }; /* from one row to the next */
    /* Split into 5 rows of 25 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 25 words */
    hqc5_avx2_evaluate_t3p_71(a_rows1, a);
    uint64_t *const batches = scratch + VEC(78); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_25(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_4(batches + 8 * row1 + VEC(11) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(28); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(36); /* scratch for a callee */
    hqc5_avx2_mul_words_23(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(148); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch; /* scratch for a callee */
    hqc5_avx2_mul_lanes_25(in_lanes, batches, prepared, rest_2);
    hqc5_avx2_from_lanes_50(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_71(r, batches);
}

/* r = a * the prepared operand, of 223 words, by lanes(T3P@128 rest). r is 446 words long. */
KERNEL void hqc5_avx2_mul_prepared_words_223(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(20) }; /* from one row to the next */
    /* Split into 5 rows of 78 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(494); /* a after split 1, by T3P: 5 rows of 78 words */
    hqc5_avx2_evaluate_t3p_223_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(294); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_78(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_14(batches + 8 * row1 + VEC(35) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(80); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_prepared_words_71(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(494); /* the product of one batch, still in lanes */
    hqc5_avx2_mul_lanes_78(in_lanes, batches, prepared, rest);
    hqc5_avx2_from_lanes_156(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_interpolate_t3p_223_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc5_avx2_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(58) }; /* from one row to the next */
    /* Split into 7 rows of 232 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1730); /* a after split 1, by T4: 7 rows of 232 words */
    hqc5_avx2_evaluate_t4_901(a_rows1, a);
    uint64_t *const batches = scratch + VEC(918); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_to_lanes_232(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_clear_12(batches + 8 * row1 + VEC(113));
    const uint64_t *const prepared_row4 = prepared + VEC(232); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_mul_prepared_words_226(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Row 5 is left over, and is a product of its own. */
    hqc5_avx2_clear_12(batches + 10 * row1 + VEC(113));
    const uint64_t *const prepared_row5 = prepared + VEC(346); /* row 5, prepared */
    hqc5_avx2_mul_prepared_words_226(batches + 10 * row1, a_rows1 + 5 * row1, prepared_row5, rest);
    /* Row 6 is left over, and is a product of its own. */
    hqc5_avx2_clear_18(batches + 12 * row1 + VEC(111) + 2);
    const uint64_t *const prepared_row6 = prepared + VEC(460); /* row 6, prepared */
    hqc5_avx2_mul_prepared_words_223(batches + 12 * row1, a_rows1 + 6 * row1, prepared_row6, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1730); /* the product of one batch, still in lanes */
    hqc5_avx2_mul_lanes_232(in_lanes, batches, prepared, rest);
    hqc5_avx2_from_lanes_464(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_interpolate_t4_901(product, batches);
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
    uint64_t space[9112 + 7 + 32];
    hqc5_avx2_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_avx2_wipe_stack(void) {
    volatile __m256i space[(HQC5_AVX2_STACK_BOUND(83840, 635456) - 384) / sizeof(__m256i)];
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
#undef ZERO_128
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef XOR_128
#undef CLMUL_128
#undef UNPACK_LOW_128
#undef UNPACK_HIGH_128
#undef STRADDLE_128
#undef LOW_HALF_128
#undef HIGH_HALF_128
#undef KERNEL

void hqc5_avx2_mul(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const uint64_t b[HQC5_AVX2_WORDS]) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(83840, 635456) - 384);
    hqc5_avx2_mul_on_stack(out, a, b);
    hqc5_avx2_wipe_stack();
}

void hqc5_avx2_mul_scratch(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const uint64_t b[HQC5_AVX2_WORDS], void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(10112, 561728));
    hqc5_avx2_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_avx2_prepare(void *prepared, const uint64_t b[HQC5_AVX2_WORDS], void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(10112, 561728));
    hqc5_avx2_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_avx2_mul_prepared(
    uint64_t out[HQC5_AVX2_OUT_WORDS], const uint64_t a[HQC5_AVX2_WORDS], const void *prepared, void *scratch) {
    hqc5_avx2_touch_stack(HQC5_AVX2_STACK_BOUND(10112, 561728));
    hqc5_avx2_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_avx2_scratch_bytes(void) {
    return HQC5_AVX2_SCRATCH_BYTES;
}
