/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-3 --isa avx2-vpclmul --lang c --prefix bike3_avx2_vpclmul
 *   --plan 'unroll(12) > lanes(T3P@128 rest) > {126 42: lanes(T3 rest), 14 8: K2@256, 6: K3@128, 4:
 *   S, 2 46L 23L 16L 15L 14L 12L 11L 8L 7L 6L 4L 2L: K2, 132L 44L: T3P, 5L: M5, 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^24659 - 1). With P the plain product of the whole words, the result
 *           is the low 24659 bits of P xor (P >> 24659), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(12) > lanes(T3P@128 rest) > {126 42: lanes(T3 rest), 14 8: K2@256, 6: K3@128, 4: S, 2 46L
 *           23L 16L 15L 14L 12L 11L 8L 7L 6L 4L 2L: K2, 132L 44L: T3P, 5L: M5, 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike3_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE3_AVX2_VPCLMUL_GF2FORGE_ID) || \
    BIKE3_AVX2_VPCLMUL_BITS != 24659 || \
    BIKE3_AVX2_VPCLMUL_WORDS != 386 || \
    BIKE3_AVX2_VPCLMUL_OUT_WORDS != 386 || \
    BIKE3_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    BIKE3_AVX2_VPCLMUL_SCRATCH_BYTES != 35008 || \
    BIKE3_AVX2_VPCLMUL_PREPARED_BYTES != 6272 || \
    BIKE3_AVX2_VPCLMUL_GF2FORGE_ID != 2106604746
#error "bike3_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE3_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE3_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#include <vpclmulqdqintrin.h>
#endif

/* Dirty upper halves would slow the caller's SSE code, and GCC clears them only at -O2 and -O3. */
#define BEFORE_RETURN() _mm256_zeroupper()

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq")))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq"), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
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
#define CLMUL_256(x, y, i) _mm256_clmulepi64_epi128(x, y, i)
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
#define XOR_128(x, y) _mm_xor_si128(x, y)
#define CLMUL_128(x, y, i) _mm_clmulepi64_si128(x, y, i)
#define UNPACK_LOW_128(x, y) _mm_unpacklo_epi64(x, y)
#define UNPACK_HIGH_128(x, y) _mm_unpackhi_epi64(x, y)
#define STRADDLE_128(x, y) _mm_alignr_epi8(y, x, 8)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)

/* The bits of the last vector that are below x^24659. */
static const uint64_t bike3_avx2_vpclmul_last_bits[4] = {
    0xffffffffffffffff, 0x000000000007ffff, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 386 words to 5 rows of 132, padded with zeros.
 * The limbs of x have 130, 130, 126 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike3_avx2_vpclmul_evaluate_t3p_386_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(32) + 2, /* from one limb to the next: 130 words */
        row = VEC(33), /* from one row to the next */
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
    /* Vectors 1 to 28 of row0, row1, row2, row3, row4, in 7 turns. */
    for (size_t i = 0; i < 7; i++) {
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
    /* Vectors 29 to 32 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(29));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(28) + 2), LOAD_256(x + 2 * limb + VEC(28)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(29)));
    const __m256i v40 = LOAD_256(x + 2 * limb + VEC(29));
    const __m256i t41 = XOR_256(t39, v40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(29), t38);
    STORE_256(rows + row + VEC(29), t42);
    STORE_256(rows + 2 * row + VEC(29), v36);
    STORE_256(rows + 3 * row + VEC(29), t41);
    STORE_256(rows + 4 * row + VEC(29), v40);
    const __m256i v43 = LOAD_256(x + VEC(30));
    const __m256i t44 = XOR_256(LOAD_256(x + limb + VEC(29) + 2), LOAD_256(x + 2 * limb + VEC(29)));
    const __m256i t45 = XOR_256(v43, t44), t46 = XOR_256(v43, LOAD_256(x + limb + VEC(30)));
    const __m256i v47 = LOAD_256(x + 2 * limb + VEC(30));
    const __m256i t48 = XOR_256(t46, v47), t49 = XOR_256(t44, t48);
    STORE_256(rows + VEC(30), t45);
    STORE_256(rows + row + VEC(30), t49);
    STORE_256(rows + 2 * row + VEC(30), v43);
    STORE_256(rows + 3 * row + VEC(30), t48);
    STORE_256(rows + 4 * row + VEC(30), v47);
    const __m256i v50 = LOAD_256(x + VEC(31));
    const __m256i t51 = XOR_256(LOAD_256(x + limb + VEC(30) + 2), LOAD_256(x + 2 * limb + VEC(30)));
    const __m256i t52 = XOR_256(v50, t51), t53 = XOR_256(v50, LOAD_256(x + limb + VEC(31)));
    const __m256i t54 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(31)));
    const __m256i t55 = XOR_256(t53, t54), t56 = XOR_256(t51, t55);
    STORE_256(rows + VEC(31), t52);
    STORE_256(rows + row + VEC(31), t56);
    STORE_256(rows + 2 * row + VEC(31), v50);
    STORE_256(rows + 3 * row + VEC(31), t55);
    STORE_256(rows + 4 * row + VEC(31), t54);
    const __m256i t57 = WIDEN_256(LOAD_128(x + VEC(32)));
    const __m256i v58 = LOAD_256(x + limb + VEC(31) + 2);
    const __m256i t59 = XOR_256(v58, WIDEN_256(LOAD_128(x + 2 * limb + VEC(31))));
    const __m256i t60 = XOR_256(t57, t59), t61 = XOR_256(t57, WIDEN_256(LOAD_128(x + limb + VEC(32))));
    const __m256i t62 = XOR_256(t59, t61);
    STORE_256(rows + VEC(32), t60);
    STORE_256(rows + row + VEC(32), t62);
    STORE_256(rows + 2 * row + VEC(32), t57);
    STORE_256(rows + 3 * row + VEC(32), t61);
    STORE_256(rows + 4 * row + VEC(32), ZERO_256());
}

/* Put each of 4 rows of 132 words in a lane. */
KERNEL void bike3_avx2_vpclmul_to_lanes_132(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(33), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 33; i++) {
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
KERNEL void bike3_avx2_vpclmul_clear_12(uint64_t *rows) {
    /* Vectors 0 to 2 of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_256(rows + VEC(2), ZERO_256());
}

/* Toom-Cook 3-way: 126 words to 5 rows of 44, padded with zeros.
 * The limbs of x have 42, 42, 42 words.
 *   row0 = x0 + (x1 << 1) + (x2 << 2)
 *   row1 = x2 + (x1 << 1) + (x0 << 2)
 *   row2 = x0
 *   row3 = x2
 *   row4 = x0 + x1 + x2
 * Distances count words. */
KERNEL void bike3_avx2_vpclmul_evaluate_t3_126(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(10) + 2, /* from one limb to the next: 42 words */
        row = VEC(11), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = STRADDLE_256(PICK_PAIRS_256(t2, v1, 0x01), v1);
    const __m256i t4 = XOR_256(v0, t3);
    const __m256i v5 = LOAD_256(x + 2 * limb);
    const __m256i t6 = XOR_256(t4, PICK_PAIRS_256(t2, v5, 0x01)), t7 = XOR_256(t3, v5);
    const __m256i t8 = XOR_256(t7, PICK_PAIRS_256(t2, v0, 0x01)), t9 = XOR_256(v5, XOR_256(v0, v1));
    STORE_256(rows, t6);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, v5);
    STORE_256(rows + 4 * row, t9);
    /* Vectors 1 to 8 of row0, row1, row2, row3, row4, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v10 = LOAD_256(x + VEC(2 * i) + VEC(1)), v11 = LOAD_256(x + limb + VEC(2 * i) + 3);
        const __m256i t12 = XOR_256(XOR_256(v10, v11), LOAD_256(x + 2 * limb + VEC(2 * i) + 2));
        const __m256i v13 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i t14 = XOR_256(XOR_256(v11, v13), LOAD_256(x + VEC(2 * i) + 2));
        const __m256i t15 = XOR_256(v13, XOR_256(v10, LOAD_256(x + limb + VEC(2 * i) + VEC(1))));
        STORE_256(rows + VEC(2 * i) + VEC(1), t12);
        STORE_256(rows + row + VEC(2 * i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(1), v10);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(1), v13);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(1), t15);
        const __m256i v16 = LOAD_256(x + VEC(2 * i) + VEC(2));
        const __m256i v17 = LOAD_256(x + limb + VEC(2 * i) + VEC(1) + 3);
        const __m256i t18 = XOR_256(XOR_256(v16, v17), LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i v19 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t20 = XOR_256(XOR_256(v17, v19), LOAD_256(x + VEC(2 * i) + VEC(1) + 2));
        const __m256i t21 = XOR_256(v19, XOR_256(v16, LOAD_256(x + limb + VEC(2 * i) + VEC(2))));
        STORE_256(rows + VEC(2 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(2 * i) + VEC(2), t20);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(2), v16);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(2), v19);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(2), t21);
    }
    /* Vectors 9 to 10 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v22 = LOAD_256(x + VEC(9)), v23 = LOAD_256(x + limb + VEC(8) + 3);
    const __m256i t24 = XOR_256(XOR_256(v22, v23), LOAD_256(x + 2 * limb + VEC(8) + 2));
    const __m256i v25 = LOAD_256(x + 2 * limb + VEC(9));
    const __m256i t26 = XOR_256(XOR_256(v23, v25), LOAD_256(x + VEC(8) + 2));
    const __m256i t27 = XOR_256(v25, XOR_256(v22, LOAD_256(x + limb + VEC(9))));
    STORE_256(rows + VEC(9), t24);
    STORE_256(rows + row + VEC(9), t26);
    STORE_256(rows + 2 * row + VEC(9), v22);
    STORE_256(rows + 3 * row + VEC(9), v25);
    STORE_256(rows + 4 * row + VEC(9), t27);
    const __m256i t28 = WIDEN_256(LOAD_128(x + VEC(10)));
    const __m256i t29 = JOIN_256(LOAD_128(x + limb + VEC(9) + 3), LOAD_MASKED_128(x + limb + VEC(10) + 1, 2));
    const __m256i t30 = XOR_256(XOR_256(t28, t29), LOAD_256(x + 2 * limb + VEC(9) + 2));
    const __m256i t31 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(10)));
    const __m256i t32 = XOR_256(XOR_256(t29, t31), LOAD_256(x + VEC(9) + 2));
    const __m256i t33 = XOR_256(t31, XOR_256(t28, WIDEN_256(LOAD_128(x + limb + VEC(10)))));
    STORE_256(rows + VEC(10), t30);
    STORE_256(rows + row + VEC(10), t32);
    STORE_256(rows + 2 * row + VEC(10), t28);
    STORE_256(rows + 3 * row + VEC(10), t31);
    STORE_256(rows + 4 * row + VEC(10), t33);
}

/* Put each of 4 rows of 44 words in a lane. */
KERNEL void bike3_avx2_vpclmul_to_lanes_44(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(11), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 11; i++) {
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

/* Zero 4 words: rows, or their ends, that nothing else fills. */
KERNEL void bike3_avx2_vpclmul_clear_4(uint64_t *rows) {
    /* Vector 0 of rows. */
    STORE_256(rows, ZERO_256());
}

/* Toom-Cook 3-way: 42 words to 5 rows of 16, padded with zeros.
 * The limbs of x have 14, 14, 14 words.
 *   row0 = x0 + (x1 << 1) + (x2 << 2)
 *   row1 = x2 + (x1 << 1) + (x0 << 2)
 *   row2 = x0
 *   row3 = x2
 *   row4 = x0 + x1 + x2
 * Distances count words. */
KERNEL void bike3_avx2_vpclmul_evaluate_t3_42(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(3) + 2, /* from one limb to the next: 14 words */
        row = VEC(4), /* from one row to the next */
    };
    /* Vectors 0 to 2 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = STRADDLE_256(PICK_PAIRS_256(t2, v1, 0x01), v1);
    const __m256i t4 = XOR_256(v0, t3);
    const __m256i v5 = LOAD_256(x + 2 * limb);
    const __m256i t6 = XOR_256(t4, PICK_PAIRS_256(t2, v5, 0x01)), t7 = XOR_256(t3, v5);
    const __m256i t8 = XOR_256(t7, PICK_PAIRS_256(t2, v0, 0x01)), t9 = XOR_256(v5, XOR_256(v0, v1));
    STORE_256(rows, t6);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, v0);
    STORE_256(rows + 3 * row, v5);
    STORE_256(rows + 4 * row, t9);
    const __m256i v10 = LOAD_256(x + VEC(1)), v11 = LOAD_256(x + limb + 3);
    const __m256i t12 = XOR_256(XOR_256(v10, v11), LOAD_256(x + 2 * limb + 2));
    const __m256i v13 = LOAD_256(x + 2 * limb + VEC(1));
    const __m256i t14 = XOR_256(XOR_256(v11, v13), LOAD_256(x + 2));
    const __m256i t15 = XOR_256(v13, XOR_256(v10, LOAD_256(x + limb + VEC(1))));
    STORE_256(rows + VEC(1), t12);
    STORE_256(rows + row + VEC(1), t14);
    STORE_256(rows + 2 * row + VEC(1), v10);
    STORE_256(rows + 3 * row + VEC(1), v13);
    STORE_256(rows + 4 * row + VEC(1), t15);
    const __m256i v16 = LOAD_256(x + VEC(2)), v17 = LOAD_256(x + limb + VEC(1) + 3);
    const __m256i t18 = XOR_256(XOR_256(v16, v17), LOAD_256(x + 2 * limb + VEC(1) + 2));
    const __m256i v19 = LOAD_256(x + 2 * limb + VEC(2));
    const __m256i t20 = XOR_256(XOR_256(v17, v19), LOAD_256(x + VEC(1) + 2));
    const __m256i t21 = XOR_256(v19, XOR_256(v16, LOAD_256(x + limb + VEC(2))));
    STORE_256(rows + VEC(2), t18);
    STORE_256(rows + row + VEC(2), t20);
    STORE_256(rows + 2 * row + VEC(2), v16);
    STORE_256(rows + 3 * row + VEC(2), v19);
    STORE_256(rows + 4 * row + VEC(2), t21);
    /* Vector 3 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t22 = WIDEN_256(LOAD_128(x + VEC(3)));
    const __m256i t23 = JOIN_256(LOAD_128(x + limb + VEC(2) + 3), LOAD_MASKED_128(x + limb + VEC(3) + 1, 2));
    const __m256i t24 = XOR_256(XOR_256(t22, t23), LOAD_256(x + 2 * limb + VEC(2) + 2));
    const __m256i t25 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(3)));
    const __m256i t26 = XOR_256(XOR_256(t23, t25), LOAD_256(x + VEC(2) + 2));
    const __m256i t27 = XOR_256(t25, XOR_256(t22, WIDEN_256(LOAD_128(x + limb + VEC(3)))));
    STORE_256(rows + VEC(3), t24);
    STORE_256(rows + row + VEC(3), t26);
    STORE_256(rows + 2 * row + VEC(3), t22);
    STORE_256(rows + 3 * row + VEC(3), t25);
    STORE_256(rows + 4 * row + VEC(3), t27);
}

/* Put each of 4 rows of 16 words in a lane. */
KERNEL void bike3_avx2_vpclmul_to_lanes_16(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(4), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 4; i++) {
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

/* r = a * b, of 8 words, by K2@256 > S, in registers. r is 16 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_avx2_vpclmul_mul_words_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 4 words, by S. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i t2 = PICK_PAIRS_256(v1, v1, 0x00);
    const __m256i m3 = CLMUL_256(v0, t2, 0x00), m4 = CLMUL_256(v0, t2, 0x01);
    const __m256i t5 = XOR_256(m4, CLMUL_256(v0, t2, 0x10));
    const __m256i m6 = CLMUL_256(v0, t2, 0x11);
    const __m256i t7 = PICK_PAIRS_256(v1, v1, 0x03);
    const __m256i t8 = XOR_256(m6, CLMUL_256(v0, t7, 0x00));
    const __m256i t9 = ZERO_256();
    const __m256i t10 = XOR_256(m3, PICK_PAIRS_256(t9, t8, 0x01));
    const __m256i t11 = PICK_PAIRS_256(t8, t9, 0x01);
    const __m256i m12 = CLMUL_256(v0, t7, 0x01), t13 = XOR_256(m12, CLMUL_256(v0, t7, 0x10));
    const __m256i t14 = XOR_256(t5, PICK_PAIRS_256(t9, t13, 0x01));
    const __m256i t15 = XOR_256(t10, STRADDLE_256(PICK_PAIRS_256(t9, t14, 0x01), t14));
    STORE_256(r, t15);
    const __m256i t16 = PICK_PAIRS_256(t13, t9, 0x01);
    const __m256i t17 = STRADDLE_256(PICK_PAIRS_256(t14, t16, 0x01), t16);
    const __m256i t18 = XOR_256(XOR_256(CLMUL_256(v0, t7, 0x11), t11), t17);
    /* Sub-product p1, of 4 words, by S. */
    const __m256i v19 = LOAD_256(a + VEC(1)), v20 = LOAD_256(b + VEC(1));
    const __m256i t21 = PICK_PAIRS_256(v20, v20, 0x00);
    const __m256i m22 = CLMUL_256(v19, t21, 0x00), m23 = CLMUL_256(v19, t21, 0x01);
    const __m256i t24 = XOR_256(m23, CLMUL_256(v19, t21, 0x10));
    const __m256i m25 = CLMUL_256(v19, t21, 0x11);
    const __m256i t26 = PICK_PAIRS_256(v20, v20, 0x03);
    const __m256i t27 = XOR_256(m25, CLMUL_256(v19, t26, 0x00));
    const __m256i t28 = XOR_256(m22, PICK_PAIRS_256(t9, t27, 0x01));
    const __m256i t29 = PICK_PAIRS_256(t27, t9, 0x01);
    const __m256i m30 = CLMUL_256(v19, t26, 0x01), t31 = XOR_256(m30, CLMUL_256(v19, t26, 0x10));
    const __m256i t32 = XOR_256(t24, PICK_PAIRS_256(t9, t31, 0x01));
    const __m256i t33 = XOR_256(t18, XOR_256(t28, STRADDLE_256(PICK_PAIRS_256(t9, t32, 0x01), t32)));
    const __m256i t34 = XOR_256(t15, t33);
    const __m256i t35 = PICK_PAIRS_256(t31, t9, 0x01);
    const __m256i t36 = STRADDLE_256(PICK_PAIRS_256(t32, t35, 0x01), t35);
    const __m256i t37 = XOR_256(XOR_256(CLMUL_256(v19, t26, 0x11), t29), t36), t38 = XOR_256(t37, t33);
    STORE_256(r + VEC(3), t37);
    /* Sub-product p01, of 4 words, by S. */
    const __m256i t39 = XOR_256(v0, v19), t40 = XOR_256(v1, v20);
    const __m256i t41 = PICK_PAIRS_256(t40, t40, 0x00);
    const __m256i m42 = CLMUL_256(t39, t41, 0x00), m43 = CLMUL_256(t39, t41, 0x01);
    const __m256i t44 = XOR_256(m43, CLMUL_256(t39, t41, 0x10));
    const __m256i m45 = CLMUL_256(t39, t41, 0x11);
    const __m256i t46 = PICK_PAIRS_256(t40, t40, 0x03);
    const __m256i t47 = XOR_256(m45, CLMUL_256(t39, t46, 0x00));
    const __m256i t48 = XOR_256(m42, PICK_PAIRS_256(t9, t47, 0x01));
    const __m256i t49 = PICK_PAIRS_256(t47, t9, 0x01);
    const __m256i m50 = CLMUL_256(t39, t46, 0x01), t51 = XOR_256(m50, CLMUL_256(t39, t46, 0x10));
    const __m256i t52 = XOR_256(t44, PICK_PAIRS_256(t9, t51, 0x01));
    STORE_256(r + VEC(1), XOR_256(XOR_256(t48, STRADDLE_256(PICK_PAIRS_256(t9, t52, 0x01), t52)), t34));
    const __m256i t53 = PICK_PAIRS_256(t51, t9, 0x01);
    const __m256i t54 = STRADDLE_256(PICK_PAIRS_256(t52, t53, 0x01), t53);
    STORE_256(r + VEC(2), XOR_256(XOR_256(XOR_256(CLMUL_256(t39, t46, 0x11), t49), t54), t38));
}

/* r = a * b, of 6 words, by K3@128 > K2, in registers. r is 12 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_avx2_vpclmul_mul_words_6(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 2 words, by K2. */
    const __m128i v0 = LOAD_128(a), v1 = LOAD_128(b);
    const __m128i m2 = CLMUL_128(v0, v1, 0x00), m3 = CLMUL_128(v0, v1, 0x11);
    const __m128i t4 = UNPACK_LOW_128(v0, v1), t5 = XOR_128(t4, UNPACK_HIGH_128(v0, v1));
    const __m128i t6 = XOR_128(m3, XOR_128(m2, CLMUL_128(t5, t5, 0x10)));
    const __m128i t7 = ZERO_128();
    const __m128i t8 = XOR_128(m2, STRADDLE_128(t7, t6));
    STORE_128(r, t8);
    const __m128i t9 = XOR_128(m3, STRADDLE_128(t6, t7));
    /* Sub-product p1, of 2 words, by K2. */
    const __m128i v10 = LOAD_128(a + 2), v11 = LOAD_128(b + 2);
    const __m128i m12 = CLMUL_128(v10, v11, 0x00), m13 = CLMUL_128(v10, v11, 0x11);
    const __m128i t14 = UNPACK_LOW_128(v10, v11), t15 = XOR_128(t14, UNPACK_HIGH_128(v10, v11));
    const __m128i t16 = XOR_128(m13, XOR_128(m12, CLMUL_128(t15, t15, 0x10)));
    const __m128i t17 = XOR_128(t9, XOR_128(m12, STRADDLE_128(t7, t16))), t18 = XOR_128(t8, t17);
    const __m128i t19 = XOR_128(m13, STRADDLE_128(t16, t7));
    /* Sub-product p2, of 2 words, by K2. */
    const __m128i v20 = LOAD_128(a + VEC(1)), v21 = LOAD_128(b + VEC(1));
    const __m128i m22 = CLMUL_128(v20, v21, 0x00), m23 = CLMUL_128(v20, v21, 0x11);
    const __m128i t24 = UNPACK_LOW_128(v20, v21), t25 = XOR_128(t24, UNPACK_HIGH_128(v20, v21));
    const __m128i t26 = XOR_128(m23, XOR_128(m22, CLMUL_128(t25, t25, 0x10)));
    const __m128i t27 = XOR_128(t19, XOR_128(m22, STRADDLE_128(t7, t26)));
    const __m128i t28 = XOR_128(t8, XOR_128(t17, t27)), t29 = XOR_128(m23, STRADDLE_128(t26, t7));
    const __m128i t30 = XOR_128(t29, t27), t31 = XOR_128(t17, t30);
    STORE_128(r + VEC(2) + 2, t29);
    /* Sub-product p01, of 2 words, by K2. */
    const __m128i t32 = XOR_128(v0, v10), t33 = XOR_128(v1, v11);
    const __m128i m34 = CLMUL_128(t32, t33, 0x00), m35 = CLMUL_128(t32, t33, 0x11);
    const __m128i t36 = UNPACK_LOW_128(t32, t33), t37 = XOR_128(t36, UNPACK_HIGH_128(t32, t33));
    const __m128i t38 = XOR_128(m35, XOR_128(m34, CLMUL_128(t37, t37, 0x10)));
    STORE_128(r + 2, XOR_128(XOR_128(m34, STRADDLE_128(t7, t38)), t18));
    const __m128i t39 = XOR_128(XOR_128(m35, STRADDLE_128(t38, t7)), t28);
    /* Sub-product p02, of 2 words, by K2. */
    const __m128i t40 = XOR_128(v0, v20), t41 = XOR_128(v1, v21);
    const __m128i m42 = CLMUL_128(t40, t41, 0x00), m43 = CLMUL_128(t40, t41, 0x11);
    const __m128i t44 = UNPACK_LOW_128(t40, t41), t45 = XOR_128(t44, UNPACK_HIGH_128(t40, t41));
    const __m128i t46 = XOR_128(m43, XOR_128(m42, CLMUL_128(t45, t45, 0x10)));
    STORE_128(r + VEC(1), XOR_128(XOR_128(m42, STRADDLE_128(t7, t46)), t39));
    const __m128i t47 = XOR_128(XOR_128(m43, STRADDLE_128(t46, t7)), t31);
    /* Sub-product p12, of 2 words, by K2. */
    const __m128i t48 = XOR_128(v10, v20), t49 = XOR_128(v11, v21);
    const __m128i m50 = CLMUL_128(t48, t49, 0x00), m51 = CLMUL_128(t48, t49, 0x11);
    const __m128i t52 = UNPACK_LOW_128(t48, t49), t53 = XOR_128(t52, UNPACK_HIGH_128(t48, t49));
    const __m128i t54 = XOR_128(m51, XOR_128(m50, CLMUL_128(t53, t53, 0x10)));
    STORE_128(r + VEC(1) + 2, XOR_128(XOR_128(m50, STRADDLE_128(t7, t54)), t47));
    STORE_128(r + VEC(2), XOR_128(XOR_128(m51, STRADDLE_128(t54, t7)), t30));
}

/* r = a * b, of 14 words, by K2@256. r is 28 words long. */
KERNEL void bike3_avx2_vpclmul_mul_words_14(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(2) }; /* from one limb to the next: 8 words */
    /* Evaluate. The limbs have 8, 6 words. */
    uint64_t *const a01 = r; /* a0 + a1: 8 words */
    uint64_t *const b01 = r + VEC(2); /* b0 + b1: 8 words */
    /* Vectors 0 to 1 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t0 = XOR_256(LOAD_256(a), LOAD_256(a + limb));
    const __m256i t1 = XOR_256(LOAD_256(b), LOAD_256(b + limb));
    STORE_256(a01, t0);
    STORE_256(b01, t1);
    const __m256i v2 = LOAD_256(a + VEC(1)), t3 = XOR_256(v2, WIDEN_256(LOAD_128(a + limb + VEC(1))));
    const __m256i v4 = LOAD_256(b + VEC(1)), t5 = XOR_256(v4, WIDEN_256(LOAD_128(b + limb + VEC(1))));
    STORE_256(a01 + VEC(1), t3);
    STORE_256(b01 + VEC(1), t5);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 words */
    bike3_avx2_vpclmul_mul_words_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 words */
    bike3_avx2_vpclmul_mul_words_8(p0, a, b);
    uint64_t *const p1 = r + VEC(4); /* a1 * b1: 12 words */
    bike3_avx2_vpclmul_mul_words_6(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 1 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t6 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i t7 = XOR_256(XOR_256(t6, LOAD_256(p0)), LOAD_256(p01));
    const __m256i t8 = XOR_256(XOR_256(t6, LOAD_256(p1 + limb)), LOAD_256(p01 + limb));
    STORE_256(r + limb, t7);
    STORE_256(r + 2 * limb, t8);
    const __m256i t9 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i t10 = XOR_256(XOR_256(t9, LOAD_256(p0 + VEC(1))), LOAD_256(p01 + VEC(1)));
    const __m256i t11 = XOR_256(t9, LOAD_256(p01 + limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t10);
    STORE_256(r + 2 * limb + VEC(1), t11);
}

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 2 vectors, by K2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = XOR_256(t5, UNPACK_LOW_256(m8, m9)), t11 = XOR_256(t4, t10);
    const __m256i t12 = UNPACK_HIGH_256(m8, m9);
    const __m256i t13 = XOR_256(t12, t10), t14 = XOR_256(v0, v6);
    const __m256i t15 = XOR_256(v1, v7);
    const __m256i m16 = CLMUL_256(t14, t15, 0x00), m17 = CLMUL_256(t14, t15, 0x11);
    const __m256i t18 = XOR_256(UNPACK_LOW_256(m16, m17), t11);
    STORE_256(r + VEC(1), t18);
    const __m256i t19 = XOR_256(UNPACK_HIGH_256(m16, m17), t13);
    /* Sub-product p0/p1, of 2 vectors, by K2. */
    const __m256i v20 = LOAD_256(a + VEC(2)), v21 = LOAD_256(b + VEC(2));
    const __m256i m22 = CLMUL_256(v20, v21, 0x00), m23 = CLMUL_256(v20, v21, 0x11);
    const __m256i t24 = UNPACK_LOW_256(m22, m23);
    const __m256i t25 = XOR_256(t19, t24), t26 = XOR_256(t4, t25);
    const __m256i t27 = UNPACK_HIGH_256(m22, m23);
    const __m256i v28 = LOAD_256(a + VEC(3)), v29 = LOAD_256(b + VEC(3));
    const __m256i m30 = CLMUL_256(v28, v29, 0x00), m31 = CLMUL_256(v28, v29, 0x11);
    const __m256i t32 = XOR_256(t27, UNPACK_LOW_256(m30, m31)), t33 = XOR_256(t24, t32);
    const __m256i t34 = UNPACK_HIGH_256(m30, m31);
    const __m256i t35 = XOR_256(t34, t32), t36 = XOR_256(v20, v28);
    const __m256i t37 = XOR_256(v21, v29);
    const __m256i m38 = CLMUL_256(t36, t37, 0x00), m39 = CLMUL_256(t36, t37, 0x11);
    const __m256i t40 = XOR_256(t12, XOR_256(UNPACK_LOW_256(m38, m39), t33)), t41 = XOR_256(t18, t40);
    const __m256i t42 = XOR_256(t34, t40), t43 = XOR_256(UNPACK_HIGH_256(m38, m39), t35);
    const __m256i t44 = XOR_256(t43, t25);
    /* Sub-product p0/p01, of 2 vectors, by K2. */
    const __m256i t45 = XOR_256(v0, v20), t46 = XOR_256(v1, v21);
    const __m256i m47 = CLMUL_256(t45, t46, 0x00), m48 = CLMUL_256(t45, t46, 0x11);
    const __m256i t49 = UNPACK_LOW_256(m47, m48);
    const __m256i t50 = XOR_256(t49, t26);
    STORE_256(r + VEC(2), t50);
    const __m256i t51 = UNPACK_HIGH_256(m47, m48);
    const __m256i t52 = XOR_256(v6, v28), t53 = XOR_256(v7, v29);
    const __m256i m54 = CLMUL_256(t52, t53, 0x00), m55 = CLMUL_256(t52, t53, 0x11);
    const __m256i t56 = XOR_256(t51, UNPACK_LOW_256(m54, m55)), t57 = XOR_256(t49, t56);
    const __m256i t58 = UNPACK_HIGH_256(m54, m55);
    const __m256i t59 = XOR_256(t58, t56), t60 = XOR_256(t58, t42);
    const __m256i t61 = XOR_256(t45, t52), t62 = XOR_256(t46, t53);
    const __m256i m63 = CLMUL_256(t61, t62, 0x00), m64 = CLMUL_256(t61, t62, 0x11);
    const __m256i t65 = XOR_256(XOR_256(UNPACK_LOW_256(m63, m64), t57), t41);
    STORE_256(r + VEC(3), t65);
    const __m256i t66 = XOR_256(XOR_256(UNPACK_HIGH_256(m63, m64), t59), t44);
    /* Sub-product p1/p0, of 2 vectors, by K2. */
    const __m256i v67 = LOAD_256(a + VEC(4)), v68 = LOAD_256(b + VEC(4));
    const __m256i m69 = CLMUL_256(v67, v68, 0x00), m70 = CLMUL_256(v67, v68, 0x11);
    const __m256i t71 = UNPACK_LOW_256(m69, m70);
    const __m256i t72 = XOR_256(t66, t71), t73 = XOR_256(t4, t72);
    const __m256i t74 = UNPACK_HIGH_256(m69, m70);
    const __m256i v75 = LOAD_256(a + VEC(5)), v76 = LOAD_256(b + VEC(5));
    const __m256i m77 = CLMUL_256(v75, v76, 0x00), m78 = CLMUL_256(v75, v76, 0x11);
    const __m256i t79 = XOR_256(t74, UNPACK_LOW_256(m77, m78)), t80 = XOR_256(t71, t79);
    const __m256i t81 = UNPACK_HIGH_256(m77, m78);
    const __m256i t82 = XOR_256(t81, t79), t83 = XOR_256(v67, v75);
    const __m256i t84 = XOR_256(v68, v76);
    const __m256i m85 = CLMUL_256(t83, t84, 0x00), m86 = CLMUL_256(t83, t84, 0x11);
    const __m256i t87 = XOR_256(UNPACK_LOW_256(m85, m86), t80), t88 = XOR_256(t60, t87);
    const __m256i t89 = XOR_256(t18, t88), t90 = XOR_256(UNPACK_HIGH_256(m85, m86), t82);
    /* Sub-product p1/p1, of 2 vectors, by K2. */
    const __m256i v91 = LOAD_256(a + VEC(6)), v92 = LOAD_256(b + VEC(6));
    const __m256i m93 = CLMUL_256(v91, v92, 0x00), m94 = CLMUL_256(v91, v92, 0x11);
    const __m256i t95 = UNPACK_LOW_256(m93, m94);
    const __m256i t96 = XOR_256(t90, t95), t97 = XOR_256(t71, t96);
    const __m256i t98 = UNPACK_HIGH_256(m93, m94);
    const __m256i v99 = LOAD_256(a + VEC(7)), v100 = LOAD_256(b + VEC(7));
    const __m256i m101 = CLMUL_256(v99, v100, 0x00), m102 = CLMUL_256(v99, v100, 0x11);
    const __m256i t103 = XOR_256(t98, UNPACK_LOW_256(m101, m102)), t104 = XOR_256(t95, t103);
    const __m256i t105 = UNPACK_HIGH_256(m101, m102);
    const __m256i t106 = XOR_256(t105, t103);
    STORE_256(r + VEC(15), t105);
    const __m256i t107 = XOR_256(v91, v99), t108 = XOR_256(v92, v100);
    const __m256i m109 = CLMUL_256(t107, t108, 0x00), m110 = CLMUL_256(t107, t108, 0x11);
    const __m256i t111 = XOR_256(t81, XOR_256(UNPACK_LOW_256(m109, m110), t104));
    const __m256i t112 = XOR_256(t87, t111), t113 = XOR_256(t105, t111);
    const __m256i t114 = XOR_256(UNPACK_HIGH_256(m109, m110), t106), t115 = XOR_256(t114, t96);
    STORE_256(r + VEC(14), t114);
    /* Sub-product p1/p01, of 2 vectors, by K2. */
    const __m256i t116 = XOR_256(v67, v91), t117 = XOR_256(v68, v92);
    const __m256i m118 = CLMUL_256(t116, t117, 0x00), m119 = CLMUL_256(t116, t117, 0x11);
    const __m256i t120 = UNPACK_LOW_256(m118, m119);
    const __m256i t121 = XOR_256(t43, XOR_256(t120, t97)), t122 = XOR_256(t50, t121);
    const __m256i t123 = XOR_256(t114, t121);
    const __m256i t124 = UNPACK_HIGH_256(m118, m119);
    const __m256i t125 = XOR_256(v75, v99), t126 = XOR_256(v76, v100);
    const __m256i m127 = CLMUL_256(t125, t126, 0x00), m128 = CLMUL_256(t125, t126, 0x11);
    const __m256i t129 = XOR_256(t124, UNPACK_LOW_256(m127, m128)), t130 = XOR_256(t120, t129);
    const __m256i t131 = UNPACK_HIGH_256(m127, m128);
    const __m256i t132 = XOR_256(t131, t129), t133 = XOR_256(t131, t113);
    const __m256i t134 = XOR_256(t133, t88);
    STORE_256(r + VEC(13), t133);
    const __m256i t135 = XOR_256(t116, t125), t136 = XOR_256(t117, t126);
    const __m256i m137 = CLMUL_256(t135, t136, 0x00), m138 = CLMUL_256(t135, t136, 0x11);
    const __m256i t139 = XOR_256(t34, XOR_256(XOR_256(UNPACK_LOW_256(m137, m138), t130), t112));
    const __m256i t140 = XOR_256(t65, t139), t141 = XOR_256(t105, t139);
    const __m256i t142 = XOR_256(XOR_256(UNPACK_HIGH_256(m137, m138), t132), t115);
    const __m256i t143 = XOR_256(t142, t72);
    STORE_256(r + VEC(12), t142);
    /* Sub-product p01/p0, of 2 vectors, by K2. */
    const __m256i t144 = XOR_256(v0, v67), t145 = XOR_256(v1, v68);
    const __m256i m146 = CLMUL_256(t144, t145, 0x00), m147 = CLMUL_256(t144, t145, 0x11);
    const __m256i t148 = UNPACK_LOW_256(m146, m147);
    STORE_256(r + VEC(4), XOR_256(t148, t73));
    const __m256i t149 = UNPACK_HIGH_256(m146, m147);
    const __m256i t150 = XOR_256(v6, v75), t151 = XOR_256(v7, v76);
    const __m256i m152 = CLMUL_256(t150, t151, 0x00), m153 = CLMUL_256(t150, t151, 0x11);
    const __m256i t154 = XOR_256(t149, UNPACK_LOW_256(m152, m153)), t155 = XOR_256(t148, t154);
    const __m256i t156 = UNPACK_HIGH_256(m152, m153);
    const __m256i t157 = XOR_256(t156, t154), t158 = XOR_256(t144, t150);
    const __m256i t159 = XOR_256(t145, t151);
    const __m256i m160 = CLMUL_256(t158, t159, 0x00), m161 = CLMUL_256(t158, t159, 0x11);
    const __m256i t162 = XOR_256(UNPACK_LOW_256(m160, m161), t155);
    STORE_256(r + VEC(5), XOR_256(t162, t89));
    const __m256i t163 = XOR_256(UNPACK_HIGH_256(m160, m161), t157);
    /* Sub-product p01/p1, of 2 vectors, by K2. */
    const __m256i t164 = XOR_256(v20, v91), t165 = XOR_256(v21, v92);
    const __m256i m166 = CLMUL_256(t164, t165, 0x00), m167 = CLMUL_256(t164, t165, 0x11);
    const __m256i t168 = UNPACK_LOW_256(m166, m167);
    const __m256i t169 = XOR_256(t163, t168), t170 = XOR_256(t148, t169);
    const __m256i t171 = UNPACK_HIGH_256(m166, m167);
    const __m256i t172 = XOR_256(v28, v99), t173 = XOR_256(v29, v100);
    const __m256i m174 = CLMUL_256(t172, t173, 0x00), m175 = CLMUL_256(t172, t173, 0x11);
    const __m256i t176 = XOR_256(t171, UNPACK_LOW_256(m174, m175)), t177 = XOR_256(t168, t176);
    const __m256i t178 = UNPACK_HIGH_256(m174, m175);
    const __m256i t179 = XOR_256(t178, t176);
    STORE_256(r + VEC(11), XOR_256(t178, t141));
    const __m256i t180 = XOR_256(t164, t172), t181 = XOR_256(t165, t173);
    const __m256i m182 = CLMUL_256(t180, t181, 0x00), m183 = CLMUL_256(t180, t181, 0x11);
    const __m256i t184 = XOR_256(t156, XOR_256(UNPACK_LOW_256(m182, m183), t177));
    const __m256i t185 = XOR_256(t162, t184), t186 = XOR_256(t178, t184);
    const __m256i t187 = XOR_256(UNPACK_HIGH_256(m182, m183), t179), t188 = XOR_256(t187, t169);
    STORE_256(r + VEC(10), XOR_256(t187, t123));
    /* Sub-product p01/p01, of 2 vectors, by K2. */
    const __m256i t189 = XOR_256(t144, t164), t190 = XOR_256(t145, t165);
    const __m256i m191 = CLMUL_256(t189, t190, 0x00), m192 = CLMUL_256(t189, t190, 0x11);
    const __m256i t193 = UNPACK_LOW_256(m191, m192);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t193, t170), t122));
    const __m256i t194 = UNPACK_HIGH_256(m191, m192);
    const __m256i t195 = XOR_256(t150, t172), t196 = XOR_256(t151, t173);
    const __m256i m197 = CLMUL_256(t195, t196, 0x00), m198 = CLMUL_256(t195, t196, 0x11);
    const __m256i t199 = XOR_256(t194, UNPACK_LOW_256(m197, m198)), t200 = XOR_256(t193, t199);
    const __m256i t201 = UNPACK_HIGH_256(m197, m198);
    const __m256i t202 = XOR_256(t201, t199);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t201, t186), t134));
    const __m256i t203 = XOR_256(t189, t195), t204 = XOR_256(t190, t196);
    const __m256i m205 = CLMUL_256(t203, t204, 0x00), m206 = CLMUL_256(t203, t204, 0x11);
    STORE_256(r + VEC(7), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m205, m206), t200), t185), t140));
    STORE_256(r + VEC(8), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m205, m206), t202), t188), t143));
}

/* r = a * b, of 16 words in each of 4 lanes, by K2. r is 32 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 8 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const b01 = r + VEC(8); /* b0 + b1: 8 vectors */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 vectors */
    bike3_avx2_vpclmul_mul_lanes_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    bike3_avx2_vpclmul_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    bike3_avx2_vpclmul_mul_lanes_8(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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

/* Take 4 rows of 32 words out of their lanes. */
KERNEL void bike3_avx2_vpclmul_from_lanes_32(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(8), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 8; i++) {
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

/* Toom-Cook 3-way: the products of 5 rows to one of 84 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row0 + row2 + (row3 << 4)) >> 1)
 *   u1 = over(u0 + ((row1 + row3 + (row2 << 4)) >> 1), 2)
 *   u2 = row4 + row2 + row3 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row2 + (low(c1) << 14)
 *   c1 = u1 + u3 + (low(c2) << 14)
 *   c2 = u2 + (low(c3) << 14)
 *   c3 = u3 + (low(c4) << 14)
 *   c4 = row3
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike3_avx2_vpclmul_interpolate_t3_42(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(3) + 2, /* from one limb to the next: 14 words */
        row = VEC(8), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row2, row3. */
    const __m256i v0 = LOAD_256(rows + 2 * row);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows));
    const __m256i t2 = XOR_256(LOAD_256(rows + VEC(1)), LOAD_256(rows + 2 * row + VEC(1)));
    const __m256i v3 = LOAD_256(rows + 3 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i t5 = STRADDLE_256(t1, PICK_PAIRS_256(t1, t4, 0x01));
    const __m256i t6 = XOR_256(v3, LOAD_256(rows + row));
    const __m256i t7 = XOR_256(LOAD_256(rows + row + VEC(1)), LOAD_256(rows + 3 * row + VEC(1)));
    const __m256i t8 = XOR_256(v0, t7), t9 = XOR_256(t5, STRADDLE_256(t6, PICK_PAIRS_256(t6, t8, 0x01)));
    const __m256i t10 = ZERO_256();
    const __m256i t11 = XOR_256(t9, PICK_PAIRS_256(t10, t9, 0x01)), t12 = XOR_256(t5, t11);
    const __m256i t13 = XOR_256(t11, XOR_256(v3, XOR_256(v0, LOAD_256(rows + 4 * row))));
    const __m256i t14 = XOR_256(t12, STRADDLE_256(PICK_PAIRS_256(t10, t13, 0x01), t13));
    const __m256i t15 = XOR_256(t14, PICK_PAIRS_256(t10, t14, 0x01)), t16 = XOR_256(t11, t15);
    STORE_256(r, v0);
    STORE_256(r + limb, t16);
    STORE_256(r + 2 * limb, t13);
    STORE_256(r + 3 * limb, t15);
    STORE_256(r + 4 * limb, v3);
    /* Vector 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v17 = LOAD_256(rows + 2 * row + VEC(1));
    const __m256i t18 = XOR_256(LOAD_256(rows + VEC(2)), LOAD_256(rows + 2 * row + VEC(2)));
    const __m256i v19 = LOAD_256(rows + 3 * row + VEC(1));
    const __m256i t20 = XOR_256(t18, v19);
    const __m256i t21 = STRADDLE_256(t4, PICK_PAIRS_256(t4, t20, 0x01));
    const __m256i t22 = XOR_256(LOAD_256(rows + row + VEC(2)), LOAD_256(rows + 3 * row + VEC(2)));
    const __m256i t23 = XOR_256(v17, t22);
    const __m256i t24 = XOR_256(t21, STRADDLE_256(t8, PICK_PAIRS_256(t8, t23, 0x01)));
    const __m256i t25 = XOR_256(t11, XOR_256(t24, PICK_PAIRS_256(t9, t24, 0x01)));
    const __m256i t26 = XOR_256(t21, t25);
    const __m256i t27 = XOR_256(t25, XOR_256(v19, XOR_256(v17, LOAD_256(rows + 4 * row + VEC(1)))));
    const __m256i t28 = XOR_256(t26, STRADDLE_256(PICK_PAIRS_256(t13, t27, 0x01), t27));
    const __m256i t29 = XOR_256(t15, XOR_256(t28, PICK_PAIRS_256(t14, t28, 0x01)));
    const __m256i t30 = XOR_256(t25, t29);
    STORE_256(r + VEC(1), v17);
    STORE_256(r + limb + VEC(1), t30);
    STORE_256(r + 2 * limb + VEC(1), t27);
    STORE_256(r + 3 * limb + VEC(1), t29);
    STORE_256(r + 4 * limb + VEC(1), v19);
    /* Vector 2 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v31 = LOAD_256(rows + 2 * row + VEC(2));
    const __m256i t32 = XOR_256(LOAD_256(rows + VEC(3)), LOAD_256(rows + 2 * row + VEC(3)));
    const __m256i v33 = LOAD_256(rows + 3 * row + VEC(2));
    const __m256i t34 = XOR_256(t32, v33);
    const __m256i t35 = STRADDLE_256(t20, PICK_PAIRS_256(t20, t34, 0x01));
    const __m256i t36 = XOR_256(LOAD_256(rows + row + VEC(3)), LOAD_256(rows + 3 * row + VEC(3)));
    const __m256i t37 = XOR_256(v31, t36);
    const __m256i t38 = XOR_256(t35, STRADDLE_256(t23, PICK_PAIRS_256(t23, t37, 0x01)));
    const __m256i t39 = XOR_256(t25, XOR_256(t38, PICK_PAIRS_256(t24, t38, 0x01)));
    const __m256i t40 = XOR_256(t35, t39);
    const __m256i t41 = XOR_256(t39, XOR_256(v33, XOR_256(v31, LOAD_256(rows + 4 * row + VEC(2)))));
    const __m256i t42 = XOR_256(t40, STRADDLE_256(PICK_PAIRS_256(t27, t41, 0x01), t41));
    const __m256i t43 = XOR_256(t29, XOR_256(t42, PICK_PAIRS_256(t28, t42, 0x01)));
    const __m256i t44 = XOR_256(t39, t43);
    STORE_256(r + VEC(2), v31);
    STORE_256(r + limb + VEC(2), t44);
    STORE_256(r + 2 * limb + VEC(2), t41);
    STORE_256(r + 3 * limb + VEC(2), t43);
    STORE_256(r + 4 * limb + VEC(2), v33);
    /* Vector 3 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v45 = LOAD_256(rows + 2 * row + VEC(3)), v46 = LOAD_256(r + limb);
    const __m256i t47 = ZERO_256();
    const __m256i t48 = XOR_256(v45, PICK_PAIRS_256(t47, v46, 0x01));
    const __m256i t49 = XOR_256(LOAD_256(rows + VEC(4)), LOAD_256(rows + 2 * row + VEC(4)));
    const __m256i v50 = LOAD_256(rows + 3 * row + VEC(3));
    const __m256i t51 = XOR_256(t49, v50);
    const __m256i t52 = STRADDLE_256(t34, PICK_PAIRS_256(t34, t51, 0x01));
    const __m256i t53 = XOR_256(LOAD_256(rows + row + VEC(4)), LOAD_256(rows + 3 * row + VEC(4)));
    const __m256i t54 = XOR_256(v45, t53);
    const __m256i t55 = XOR_256(t52, STRADDLE_256(t37, PICK_PAIRS_256(t37, t54, 0x01)));
    const __m256i t56 = XOR_256(t39, XOR_256(t55, PICK_PAIRS_256(t38, t55, 0x01)));
    const __m256i t57 = XOR_256(t52, t56);
    const __m256i t58 = XOR_256(t56, XOR_256(v50, XOR_256(v45, LOAD_256(rows + 4 * row + VEC(3)))));
    const __m256i t59 = XOR_256(t57, STRADDLE_256(PICK_PAIRS_256(t41, t58, 0x01), t58));
    const __m256i t60 = XOR_256(t43, XOR_256(t59, PICK_PAIRS_256(t42, t59, 0x01)));
    const __m256i t61 = XOR_256(t56, t60);
    const __m256i t62 = XOR_256(t61, PICK_PAIRS_256(t47, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t63 = XOR_256(t58, PICK_PAIRS_256(t47, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t64 = XOR_256(t60, PICK_PAIRS_256(t47, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(3), t48);
    STORE_256(r + limb + VEC(3), t62);
    STORE_256(r + 2 * limb + VEC(3), t63);
    STORE_256(r + 3 * limb + VEC(3), t64);
    STORE_256(r + 4 * limb + VEC(3), v50);
    /* Vectors 4 to 6 of c0, c1, c2, c3, c4, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q65 = t51;
    __m256i q66 = t54;
    __m256i q67 = t55;
    __m256i q68 = t56;
    __m256i q69 = t58;
    __m256i q70 = t59;
    __m256i q71 = t60;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v72 = LOAD_256(rows + 2 * row + VEC(i) + VEC(4));
        const __m256i t73 = XOR_256(v72, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t74 = XOR_256(LOAD_256(rows + VEC(i) + VEC(5)), LOAD_256(rows + 2 * row + VEC(i) + VEC(5)));
        const __m256i v75 = LOAD_256(rows + 3 * row + VEC(i) + VEC(4));
        const __m256i t76 = XOR_256(t74, v75);
        const __m256i t77 = STRADDLE_256(q65, PICK_PAIRS_256(q65, t76, 0x01));
        const __m256i t78 = XOR_256(LOAD_256(rows + row + VEC(i) + VEC(5)), LOAD_256(rows + 3 * row + VEC(i) + VEC(5)));
        const __m256i t79 = XOR_256(v72, t78);
        const __m256i t80 = XOR_256(t77, STRADDLE_256(q66, PICK_PAIRS_256(q66, t79, 0x01)));
        const __m256i t81 = XOR_256(XOR_256(t80, PICK_PAIRS_256(q67, t80, 0x01)), q68);
        const __m256i t82 = XOR_256(t77, t81);
        const __m256i t83 = XOR_256(t81, XOR_256(v75, XOR_256(v72, LOAD_256(rows + 4 * row + VEC(i) + VEC(4)))));
        const __m256i t84 = XOR_256(t82, STRADDLE_256(PICK_PAIRS_256(q69, t83, 0x01), t83));
        const __m256i t85 = XOR_256(XOR_256(t84, PICK_PAIRS_256(q70, t84, 0x01)), q71);
        const __m256i t86 = XOR_256(XOR_256(t81, t85), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t87 = XOR_256(t83, LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t88 = XOR_256(t85, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(4), t73);
        STORE_256(r + limb + VEC(i) + VEC(4), t86);
        STORE_256(r + 2 * limb + VEC(i) + VEC(4), t87);
        STORE_256(r + 3 * limb + VEC(i) + VEC(4), t88);
        STORE_256(r + 4 * limb + VEC(i) + VEC(4), v75);
        q65 = t76;
        q66 = t79;
        q67 = t80;
        q68 = t81;
        q69 = t83;
        q70 = t84;
        q71 = t85;
    }
}

/* r = a * b, of 42 words, by lanes(T3 rest). r is 84 words long. */
KERNEL void bike3_avx2_vpclmul_mul_words_42(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(16), /* one operand of a batch of 4 rows */
        row1 = VEC(4), /* from one row to the next */
    };
    /* Split into 5 rows of 16 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(40); /* a after split 1, by T3: 5 rows of 16 words */
    bike3_avx2_vpclmul_evaluate_t3_42(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike3_avx2_vpclmul_to_lanes_16(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(60); /* b after split 1, by T3: 5 rows of 16 words */
    bike3_avx2_vpclmul_evaluate_t3_42(b_rows1, b);
    bike3_avx2_vpclmul_to_lanes_16(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike3_avx2_vpclmul_clear_4(batches + 8 * row1 + VEC(7));
    uint64_t *const rest = scratch + VEC(80); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_words_14(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(40); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(72); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_16(in_lanes, batches, batches + operand, rest_2);
    bike3_avx2_vpclmul_from_lanes_32(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike3_avx2_vpclmul_interpolate_t3_42(r, batches);
}

/* r = a * b, of 7 words in each of 4 lanes, by K2 > {4 2: K2, 3: K3}, in registers. r is 14 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 2 vectors, by K2. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = XOR_256(t5, UNPACK_LOW_256(m8, m9)), t11 = XOR_256(t4, t10);
    const __m256i t12 = UNPACK_HIGH_256(m8, m9);
    const __m256i t13 = XOR_256(t12, t10), t14 = XOR_256(v0, v6);
    const __m256i t15 = XOR_256(v1, v7);
    const __m256i m16 = CLMUL_256(t14, t15, 0x00), m17 = CLMUL_256(t14, t15, 0x11);
    const __m256i t18 = XOR_256(UNPACK_LOW_256(m16, m17), t11);
    STORE_256(r + VEC(1), t18);
    const __m256i t19 = XOR_256(UNPACK_HIGH_256(m16, m17), t13);
    /* Sub-product p0/p1, of 2 vectors, by K2. */
    const __m256i v20 = LOAD_256(a + VEC(2)), v21 = LOAD_256(b + VEC(2));
    const __m256i m22 = CLMUL_256(v20, v21, 0x00), m23 = CLMUL_256(v20, v21, 0x11);
    const __m256i t24 = UNPACK_LOW_256(m22, m23);
    const __m256i t25 = XOR_256(t19, t24), t26 = XOR_256(t4, t25);
    const __m256i t27 = UNPACK_HIGH_256(m22, m23);
    const __m256i v28 = LOAD_256(a + VEC(3)), v29 = LOAD_256(b + VEC(3));
    const __m256i m30 = CLMUL_256(v28, v29, 0x00), m31 = CLMUL_256(v28, v29, 0x11);
    const __m256i t32 = UNPACK_LOW_256(m30, m31);
    const __m256i t33 = XOR_256(t27, t32), t34 = XOR_256(t24, t33);
    const __m256i t35 = UNPACK_HIGH_256(m30, m31);
    const __m256i t36 = XOR_256(t35, t33), t37 = XOR_256(v20, v28);
    const __m256i t38 = XOR_256(v21, v29);
    const __m256i m39 = CLMUL_256(t37, t38, 0x00), m40 = CLMUL_256(t37, t38, 0x11);
    const __m256i t41 = XOR_256(t12, XOR_256(UNPACK_LOW_256(m39, m40), t34)), t42 = XOR_256(t18, t41);
    const __m256i t43 = XOR_256(t35, t41), t44 = XOR_256(UNPACK_HIGH_256(m39, m40), t36);
    const __m256i t45 = XOR_256(t44, t25);
    /* Sub-product p0/p01, of 2 vectors, by K2. */
    const __m256i t46 = XOR_256(v0, v20), t47 = XOR_256(v1, v21);
    const __m256i m48 = CLMUL_256(t46, t47, 0x00), m49 = CLMUL_256(t46, t47, 0x11);
    const __m256i t50 = UNPACK_LOW_256(m48, m49);
    const __m256i t51 = XOR_256(t50, t26);
    STORE_256(r + VEC(2), t51);
    const __m256i t52 = UNPACK_HIGH_256(m48, m49);
    const __m256i t53 = XOR_256(v6, v28), t54 = XOR_256(v7, v29);
    const __m256i m55 = CLMUL_256(t53, t54, 0x00), m56 = CLMUL_256(t53, t54, 0x11);
    const __m256i t57 = XOR_256(t52, UNPACK_LOW_256(m55, m56)), t58 = XOR_256(t50, t57);
    const __m256i t59 = UNPACK_HIGH_256(m55, m56);
    const __m256i t60 = XOR_256(t59, t57), t61 = XOR_256(t59, t43);
    const __m256i t62 = XOR_256(t46, t53), t63 = XOR_256(t47, t54);
    const __m256i m64 = CLMUL_256(t62, t63, 0x00), m65 = CLMUL_256(t62, t63, 0x11);
    const __m256i t66 = XOR_256(XOR_256(UNPACK_LOW_256(m64, m65), t58), t42);
    STORE_256(r + VEC(3), t66);
    const __m256i t67 = XOR_256(XOR_256(UNPACK_HIGH_256(m64, m65), t60), t45);
    /* Sub-product p1, of 3 vectors, by K3. */
    const __m256i v68 = LOAD_256(a + VEC(4)), v69 = LOAD_256(b + VEC(4));
    const __m256i m70 = CLMUL_256(v68, v69, 0x00), m71 = CLMUL_256(v68, v69, 0x11);
    const __m256i t72 = UNPACK_LOW_256(m70, m71);
    const __m256i t73 = XOR_256(t67, t72), t74 = XOR_256(t4, t73);
    const __m256i t75 = UNPACK_HIGH_256(m70, m71);
    const __m256i v76 = LOAD_256(a + VEC(5)), v77 = LOAD_256(b + VEC(5));
    const __m256i m78 = CLMUL_256(v76, v77, 0x00), m79 = CLMUL_256(v76, v77, 0x11);
    const __m256i t80 = XOR_256(t75, UNPACK_LOW_256(m78, m79)), t81 = XOR_256(t72, t80);
    const __m256i t82 = UNPACK_HIGH_256(m78, m79);
    const __m256i v83 = LOAD_256(a + VEC(6)), v84 = LOAD_256(b + VEC(6));
    const __m256i m85 = CLMUL_256(v83, v84, 0x00), m86 = CLMUL_256(v83, v84, 0x11);
    const __m256i t87 = XOR_256(t82, UNPACK_LOW_256(m85, m86)), t88 = XOR_256(t72, XOR_256(t80, t87));
    const __m256i t89 = UNPACK_HIGH_256(m85, m86);
    const __m256i t90 = XOR_256(t89, t87), t91 = XOR_256(t80, t90);
    STORE_256(r + VEC(13), t89);
    const __m256i t92 = XOR_256(v68, v76), t93 = XOR_256(v69, v77);
    const __m256i m94 = CLMUL_256(t92, t93, 0x00), m95 = CLMUL_256(t92, t93, 0x11);
    const __m256i t96 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m94, m95), t81)), t97 = XOR_256(t18, t96);
    const __m256i t98 = XOR_256(t89, t96), t99 = XOR_256(UNPACK_HIGH_256(m94, m95), t88);
    const __m256i t100 = XOR_256(v68, v83), t101 = XOR_256(v69, v84);
    const __m256i m102 = CLMUL_256(t100, t101, 0x00), m103 = CLMUL_256(t100, t101, 0x11);
    const __m256i t104 = XOR_256(t44, XOR_256(UNPACK_LOW_256(m102, m103), t99));
    const __m256i t105 = XOR_256(t51, t104), t106 = XOR_256(UNPACK_HIGH_256(m102, m103), t91);
    const __m256i t107 = XOR_256(v76, v83), t108 = XOR_256(v77, v84);
    const __m256i m109 = CLMUL_256(t107, t108, 0x00), m110 = CLMUL_256(t107, t108, 0x11);
    const __m256i t111 = XOR_256(t35, XOR_256(UNPACK_LOW_256(m109, m110), t106));
    const __m256i t112 = XOR_256(t66, t111);
    STORE_256(r + VEC(11), XOR_256(t35, t111));
    const __m256i t113 = XOR_256(UNPACK_HIGH_256(m109, m110), t90), t114 = XOR_256(t113, t73);
    STORE_256(r + VEC(12), t113);
    /* Sub-product p01/p0, of 2 vectors, by K2. */
    const __m256i t115 = XOR_256(v0, v68), t116 = XOR_256(v1, v69);
    const __m256i m117 = CLMUL_256(t115, t116, 0x00), m118 = CLMUL_256(t115, t116, 0x11);
    const __m256i t119 = UNPACK_LOW_256(m117, m118);
    STORE_256(r + VEC(4), XOR_256(t119, t74));
    const __m256i t120 = UNPACK_HIGH_256(m117, m118);
    const __m256i t121 = XOR_256(v6, v76), t122 = XOR_256(v7, v77);
    const __m256i m123 = CLMUL_256(t121, t122, 0x00), m124 = CLMUL_256(t121, t122, 0x11);
    const __m256i t125 = XOR_256(t120, UNPACK_LOW_256(m123, m124)), t126 = XOR_256(t119, t125);
    const __m256i t127 = UNPACK_HIGH_256(m123, m124);
    const __m256i t128 = XOR_256(t127, t125), t129 = XOR_256(t115, t121);
    const __m256i t130 = XOR_256(t116, t122);
    const __m256i m131 = CLMUL_256(t129, t130, 0x00), m132 = CLMUL_256(t129, t130, 0x11);
    const __m256i t133 = XOR_256(UNPACK_LOW_256(m131, m132), t126);
    STORE_256(r + VEC(5), XOR_256(t133, t97));
    const __m256i t134 = XOR_256(UNPACK_HIGH_256(m131, m132), t128);
    /* Sub-product p01/p1, of 2 vectors, by K2. */
    const __m256i t135 = XOR_256(v20, v83), t136 = XOR_256(v21, v84);
    const __m256i m137 = CLMUL_256(t135, t136, 0x00), m138 = CLMUL_256(t135, t136, 0x11);
    const __m256i t139 = UNPACK_LOW_256(m137, m138);
    const __m256i t140 = XOR_256(t134, t139), t141 = XOR_256(t119, t140);
    const __m256i t142 = XOR_256(t32, UNPACK_HIGH_256(m137, m138)), t143 = XOR_256(t139, t142);
    const __m256i t144 = XOR_256(t35, t142), t145 = XOR_256(v28, t135);
    const __m256i t146 = XOR_256(v29, t136);
    const __m256i m147 = CLMUL_256(t145, t146, 0x00), m148 = CLMUL_256(t145, t146, 0x11);
    const __m256i t149 = XOR_256(t127, XOR_256(UNPACK_LOW_256(m147, m148), t143));
    const __m256i t150 = XOR_256(t133, t149), t151 = XOR_256(t35, t149);
    const __m256i t152 = XOR_256(UNPACK_HIGH_256(m147, m148), t144), t153 = XOR_256(t152, t140);
    STORE_256(r + VEC(10), XOR_256(t152, t104));
    /* Sub-product p01/p01, of 2 vectors, by K2. */
    const __m256i t154 = XOR_256(t115, t135), t155 = XOR_256(t116, t136);
    const __m256i m156 = CLMUL_256(t154, t155, 0x00), m157 = CLMUL_256(t154, t155, 0x11);
    const __m256i t158 = UNPACK_LOW_256(m156, m157);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t158, t141), t105));
    const __m256i t159 = UNPACK_HIGH_256(m156, m157);
    const __m256i t160 = XOR_256(v28, t121), t161 = XOR_256(v29, t122);
    const __m256i m162 = CLMUL_256(t160, t161, 0x00), m163 = CLMUL_256(t160, t161, 0x11);
    const __m256i t164 = XOR_256(t159, UNPACK_LOW_256(m162, m163)), t165 = XOR_256(t158, t164);
    const __m256i t166 = UNPACK_HIGH_256(m162, m163);
    const __m256i t167 = XOR_256(t166, t164);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t166, t151), t98));
    const __m256i t168 = XOR_256(t154, t160), t169 = XOR_256(t155, t161);
    const __m256i m170 = CLMUL_256(t168, t169, 0x00), m171 = CLMUL_256(t168, t169, 0x11);
    STORE_256(r + VEC(7), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m170, m171), t165), t150), t112));
    STORE_256(r + VEC(8), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m170, m171), t167), t153), t114));
}

/* r = a * b, of 15 words in each of 4 lanes, by K2. r is 30 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 7 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const b01 = r + VEC(8); /* b0 + b1: 8 vectors */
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
    /* Vectors 6 to 7 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(6)), LOAD_256(a + limb + VEC(6)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(6)), LOAD_256(b + limb + VEC(6)));
    STORE_256(a01 + VEC(6), t4);
    STORE_256(b01 + VEC(6), t5);
    const __m256i v6 = LOAD_256(b + VEC(7));
    STORE_256(a01 + VEC(7), LOAD_256(a + VEC(7)));
    STORE_256(b01 + VEC(7), v6);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 vectors */
    bike3_avx2_vpclmul_mul_lanes_8(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    bike3_avx2_vpclmul_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 14 vectors */
    bike3_avx2_vpclmul_mul_lanes_7(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 5 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t7 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t8 = XOR_256(XOR_256(t7, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t9 = XOR_256(t7, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t10 = XOR_256(t9, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t8);
        STORE_256(r + 2 * limb + VEC(2 * i), t10);
        const __m256i t11 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t11, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t13);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t15);
    }
    /* Vectors 6 to 7 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(6)), LOAD_256(p1 + VEC(6)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(6))), LOAD_256(p01 + VEC(6)));
    const __m256i t18 = XOR_256(t16, LOAD_256(p01 + limb + VEC(6)));
    STORE_256(r + limb + VEC(6), t17);
    STORE_256(r + 2 * limb + VEC(6), t18);
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(7)), LOAD_256(p1 + VEC(7)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(7))), LOAD_256(p01 + VEC(7)));
    const __m256i t21 = XOR_256(t19, LOAD_256(p01 + limb + VEC(7)));
    STORE_256(r + limb + VEC(7), t20);
    STORE_256(r + 2 * limb + VEC(7), t21);
}

/* r = a * b, of 14 words in each of 4 lanes, by K2. r is 28 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike3_avx2_vpclmul_mul_lanes_7(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 14 vectors */
    bike3_avx2_vpclmul_mul_lanes_7(p0, a, b);
    uint64_t *const p1 = r + VEC(14); /* a1 * b1: 14 vectors */
    bike3_avx2_vpclmul_mul_lanes_7(p1, a + limb, b + limb);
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

/* r = a * b, of 44 words in each of 4 lanes, by T3P. r is 88 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_44(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(15) }; /* from one limb to the next: 15 vectors */
    /* Evaluate. The limbs have 15, 15, 14 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 15 vectors */
    uint64_t *const a_y1 = r + VEC(15); /* a0 + (a1 << 1) + (a2 << 2): 16 vectors */
    uint64_t *const a_y2 = r + VEC(31); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 16 vectors */
    uint64_t *const b012 = r + VEC(47); /* b0 + b1 + b2: 15 vectors */
    uint64_t *const b_y1 = r + VEC(62); /* b0 + (b1 << 1) + (b2 << 2): 16 vectors */
    uint64_t *const b_y2 = scratch + VEC(64); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 16 vectors */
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
    /* Vectors 2 to 13 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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
    /* Vector 14 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(14));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(14)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(13)), LOAD_256(a + 2 * limb + VEC(12)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(14));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(14)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(13)), LOAD_256(b + 2 * limb + VEC(12)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(14), t39);
    STORE_256(a_y1 + VEC(14), t41);
    STORE_256(a_y2 + VEC(14), t42);
    STORE_256(b012 + VEC(14), t44);
    STORE_256(b_y1 + VEC(14), t46);
    STORE_256(b_y2 + VEC(14), t47);
    /* Vector 15 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(14)), LOAD_256(a + 2 * limb + VEC(13)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(14)), LOAD_256(b + 2 * limb + VEC(13)));
    STORE_256(a_y1 + VEC(15), t48);
    STORE_256(a_y2 + VEC(15), t48);
    STORE_256(b_y1 + VEC(15), t49);
    STORE_256(b_y2 + VEC(15), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 32 vectors */
    uint64_t *const rest = scratch + VEC(32); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_16(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(32); /* a_y2 * b_y2: 32 vectors */
    uint64_t *const rest_2 = scratch + VEC(80); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_16(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(64); /* a0 * b0: 30 vectors */
    uint64_t *const rest_3 = scratch + VEC(94); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_15(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(94); /* a012 * b012: 30 vectors */
    uint64_t *const rest_4 = scratch + VEC(124); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_15(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(60); /* a2 * b2: 28 vectors */
    bike3_avx2_vpclmul_mul_lanes_14(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 15)
     *   c1 = u0 + u2 + (low(c2) << 15)
     *   c2 = u2 + u1 + (low(c3) << 15)
     *   c3 = u1 + (low(c4) << 15)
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
    /* Vectors 3 to 14 of c0, c1, c2, c3, in 6 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 6; i++) {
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
    /* Vectors 15 to 26 of c0, c1, c2, c3, in 6 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 6; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(15));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(15)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(15)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(16));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(16));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(12))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(16)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(16));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(15), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(15), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(15), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(15), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(16)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(17));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(17));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(13))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(17)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(17)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(16), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(16), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(16), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(16), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 27 to 28 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(27));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(12)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(27))), LOAD_256(p2 + VEC(27)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(28)), v135 = LOAD_256(p0 + VEC(28));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(24)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(12)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(28))), LOAD_256(p012 + VEC(28)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(12)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(12)));
    STORE_256(r + VEC(27), t132);
    STORE_256(r + limb + VEC(27), t138);
    STORE_256(r + 2 * limb + VEC(27), t141);
    STORE_256(r + 3 * limb + VEC(27), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(28));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(13)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(28)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(29)), v147 = LOAD_256(p0 + VEC(29));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(25)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(13)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(29))), LOAD_256(p012 + VEC(29)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(13)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(13)));
    STORE_256(r + VEC(28), t144);
    STORE_256(r + limb + VEC(28), t150);
    STORE_256(r + 2 * limb + VEC(28), t153);
    STORE_256(r + 3 * limb + VEC(28), t154);
    /* Vector 29 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(29));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(14)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(29)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(30));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(26))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(14)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(30))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(14)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(14)));
    STORE_256(r + VEC(29), t156);
    STORE_256(r + limb + VEC(29), t160);
    STORE_256(r + 2 * limb + VEC(29), t162);
    STORE_256(r + 3 * limb + VEC(29), t163);
}

/* Take 4 rows of 88 words out of their lanes. */
KERNEL void bike3_avx2_vpclmul_from_lanes_88(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(22), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 22; i++) {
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

/* Toom-Cook 3-way: the products of 5 rows to one of 252 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row0 + row2 + (row3 << 4)) >> 1)
 *   u1 = over(u0 + ((row1 + row3 + (row2 << 4)) >> 1), 2)
 *   u2 = row4 + row2 + row3 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row2 + (low(c1) << 42)
 *   c1 = u1 + u3 + (low(c2) << 42)
 *   c2 = u2 + (low(c3) << 42)
 *   c3 = u3 + (low(c4) << 42)
 *   c4 = row3
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike3_avx2_vpclmul_interpolate_t3_126(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(10) + 2, /* from one limb to the next: 42 words */
        row = VEC(22), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row2, row3. */
    const __m256i v0 = LOAD_256(rows + 2 * row);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows));
    const __m256i t2 = XOR_256(LOAD_256(rows + VEC(1)), LOAD_256(rows + 2 * row + VEC(1)));
    const __m256i v3 = LOAD_256(rows + 3 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i t5 = STRADDLE_256(t1, PICK_PAIRS_256(t1, t4, 0x01));
    const __m256i t6 = XOR_256(v3, LOAD_256(rows + row));
    const __m256i t7 = XOR_256(LOAD_256(rows + row + VEC(1)), LOAD_256(rows + 3 * row + VEC(1)));
    const __m256i t8 = XOR_256(v0, t7), t9 = XOR_256(t5, STRADDLE_256(t6, PICK_PAIRS_256(t6, t8, 0x01)));
    const __m256i t10 = ZERO_256();
    const __m256i t11 = XOR_256(t9, PICK_PAIRS_256(t10, t9, 0x01)), t12 = XOR_256(t5, t11);
    const __m256i t13 = XOR_256(t11, XOR_256(v3, XOR_256(v0, LOAD_256(rows + 4 * row))));
    const __m256i t14 = XOR_256(t12, STRADDLE_256(PICK_PAIRS_256(t10, t13, 0x01), t13));
    const __m256i t15 = XOR_256(t14, PICK_PAIRS_256(t10, t14, 0x01)), t16 = XOR_256(t11, t15);
    STORE_256(r, v0);
    STORE_256(r + limb, t16);
    STORE_256(r + 2 * limb, t13);
    STORE_256(r + 3 * limb, t15);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 8 of c0, c1, c2, c3, c4, in 4 turns. Terms that a later turn needs are carried. */
    __m256i q17 = t4;
    __m256i q18 = t8;
    __m256i q19 = t9;
    __m256i q20 = t11;
    __m256i q21 = t13;
    __m256i q22 = t14;
    __m256i q23 = t15;
    for (size_t i = 0; i < 4; i++) {
        const __m256i v24 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1));
        const __m256i v25 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i v26 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2));
        const __m256i t27 = XOR_256(v25, v26);
        const __m256i v28 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(1));
        const __m256i t29 = XOR_256(t27, v28);
        const __m256i t30 = STRADDLE_256(q17, PICK_PAIRS_256(q17, t29, 0x01));
        const __m256i v31 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i t33 = XOR_256(v24, XOR_256(v31, v32));
        const __m256i t34 = XOR_256(t30, STRADDLE_256(q18, PICK_PAIRS_256(q18, t33, 0x01)));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q19, t34, 0x01)), q20);
        const __m256i t36 = XOR_256(t30, t35);
        const __m256i t37 = XOR_256(v28, XOR_256(v24, LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(1))));
        const __m256i t38 = XOR_256(t35, t37);
        const __m256i t39 = XOR_256(t36, STRADDLE_256(PICK_PAIRS_256(q21, t38, 0x01), t38));
        const __m256i t40 = XOR_256(XOR_256(t39, PICK_PAIRS_256(q22, t39, 0x01)), q23);
        const __m256i t41 = XOR_256(t35, t40);
        STORE_256(r + VEC(2 * i) + VEC(1), v24);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t41);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t38);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t40);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v28);
        const __m256i t42 = XOR_256(LOAD_256(rows + VEC(2 * i) + VEC(3)), LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(3)));
        const __m256i t43 = XOR_256(v32, t42);
        const __m256i t44 = STRADDLE_256(t29, PICK_PAIRS_256(t29, t43, 0x01));
        const __m256i t45 = XOR_256(LOAD_256(rows + row + VEC(2 * i) + VEC(3)), LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3)));
        const __m256i t46 = XOR_256(v26, t45);
        const __m256i t47 = XOR_256(t44, STRADDLE_256(t33, PICK_PAIRS_256(t33, t46, 0x01)));
        const __m256i t48 = XOR_256(t35, XOR_256(t47, PICK_PAIRS_256(t34, t47, 0x01)));
        const __m256i t49 = XOR_256(t44, t48);
        const __m256i t50 = XOR_256(v32, XOR_256(v26, LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2))));
        const __m256i t51 = XOR_256(t48, t50);
        const __m256i t52 = XOR_256(t49, STRADDLE_256(PICK_PAIRS_256(t38, t51, 0x01), t51));
        const __m256i t53 = XOR_256(t40, XOR_256(t52, PICK_PAIRS_256(t39, t52, 0x01)));
        const __m256i t54 = XOR_256(t48, t53);
        STORE_256(r + VEC(2 * i) + VEC(2), v26);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t54);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t51);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t53);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v32);
        q17 = t43;
        q18 = t46;
        q19 = t47;
        q20 = t48;
        q21 = t51;
        q22 = t52;
        q23 = t53;
    }
    /* Vector 9 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v55 = LOAD_256(rows + 2 * row + VEC(9));
    const __m256i t56 = XOR_256(LOAD_256(rows + VEC(10)), LOAD_256(rows + 2 * row + VEC(10)));
    const __m256i v57 = LOAD_256(rows + 3 * row + VEC(9));
    const __m256i t58 = XOR_256(t56, v57);
    const __m256i t59 = STRADDLE_256(q17, PICK_PAIRS_256(q17, t58, 0x01));
    const __m256i t60 = XOR_256(LOAD_256(rows + row + VEC(10)), LOAD_256(rows + 3 * row + VEC(10)));
    const __m256i t61 = XOR_256(v55, t60);
    const __m256i t62 = XOR_256(t59, STRADDLE_256(q18, PICK_PAIRS_256(q18, t61, 0x01)));
    const __m256i t63 = XOR_256(q20, XOR_256(t62, PICK_PAIRS_256(q19, t62, 0x01)));
    const __m256i t64 = XOR_256(t59, t63);
    const __m256i t65 = XOR_256(t63, XOR_256(v57, XOR_256(v55, LOAD_256(rows + 4 * row + VEC(9)))));
    const __m256i t66 = XOR_256(t64, STRADDLE_256(PICK_PAIRS_256(q21, t65, 0x01), t65));
    const __m256i t67 = XOR_256(q23, XOR_256(t66, PICK_PAIRS_256(q22, t66, 0x01)));
    const __m256i t68 = XOR_256(t63, t67);
    STORE_256(r + VEC(9), v55);
    STORE_256(r + limb + VEC(9), t68);
    STORE_256(r + 2 * limb + VEC(9), t65);
    STORE_256(r + 3 * limb + VEC(9), t67);
    STORE_256(r + 4 * limb + VEC(9), v57);
    /* Vector 10 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v69 = LOAD_256(rows + 2 * row + VEC(10)), v70 = LOAD_256(r + limb);
    const __m256i t71 = ZERO_256();
    const __m256i t72 = XOR_256(v69, PICK_PAIRS_256(t71, v70, 0x01));
    const __m256i t73 = XOR_256(LOAD_256(rows + VEC(11)), LOAD_256(rows + 2 * row + VEC(11)));
    const __m256i v74 = LOAD_256(rows + 3 * row + VEC(10));
    const __m256i t75 = XOR_256(t73, v74);
    const __m256i t76 = STRADDLE_256(t58, PICK_PAIRS_256(t58, t75, 0x01));
    const __m256i t77 = XOR_256(LOAD_256(rows + row + VEC(11)), LOAD_256(rows + 3 * row + VEC(11)));
    const __m256i t78 = XOR_256(v69, t77);
    const __m256i t79 = XOR_256(t76, STRADDLE_256(t61, PICK_PAIRS_256(t61, t78, 0x01)));
    const __m256i t80 = XOR_256(t63, XOR_256(t79, PICK_PAIRS_256(t62, t79, 0x01)));
    const __m256i t81 = XOR_256(t76, t80);
    const __m256i t82 = XOR_256(t80, XOR_256(v74, XOR_256(v69, LOAD_256(rows + 4 * row + VEC(10)))));
    const __m256i t83 = XOR_256(t81, STRADDLE_256(PICK_PAIRS_256(t65, t82, 0x01), t82));
    const __m256i t84 = XOR_256(t67, XOR_256(t83, PICK_PAIRS_256(t66, t83, 0x01)));
    const __m256i t85 = XOR_256(t80, t84);
    const __m256i t86 = XOR_256(t85, PICK_PAIRS_256(t71, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t87 = XOR_256(t82, PICK_PAIRS_256(t71, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t88 = XOR_256(t84, PICK_PAIRS_256(t71, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(10), t72);
    STORE_256(r + limb + VEC(10), t86);
    STORE_256(r + 2 * limb + VEC(10), t87);
    STORE_256(r + 3 * limb + VEC(10), t88);
    STORE_256(r + 4 * limb + VEC(10), v74);
    /* Vectors 11 to 20 of c0, c1, c2, c3, c4, in 10 turns. Terms that a later turn needs are carried. */
    __m256i q89 = t75;
    __m256i q90 = t78;
    __m256i q91 = t79;
    __m256i q92 = t80;
    __m256i q93 = t82;
    __m256i q94 = t83;
    __m256i q95 = t84;
    for (size_t i = 0; i < 10; i++) {
        const __m256i v96 = LOAD_256(rows + 2 * row + VEC(i) + VEC(11));
        const __m256i t97 = XOR_256(v96, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t98 = XOR_256(LOAD_256(rows + VEC(i) + VEC(12)), LOAD_256(rows + 2 * row + VEC(i) + VEC(12)));
        const __m256i v99 = LOAD_256(rows + 3 * row + VEC(i) + VEC(11));
        const __m256i t100 = XOR_256(t98, v99);
        const __m256i t101 = STRADDLE_256(q89, PICK_PAIRS_256(q89, t100, 0x01));
        const __m256i t102 = XOR_256(LOAD_256(rows + row + VEC(i) + VEC(12)), LOAD_256(rows + 3 * row + VEC(i) + VEC(12)));
        const __m256i t103 = XOR_256(v96, t102);
        const __m256i t104 = XOR_256(t101, STRADDLE_256(q90, PICK_PAIRS_256(q90, t103, 0x01)));
        const __m256i t105 = XOR_256(XOR_256(t104, PICK_PAIRS_256(q91, t104, 0x01)), q92);
        const __m256i t106 = XOR_256(t101, t105);
        const __m256i t107 = XOR_256(t105, XOR_256(v99, XOR_256(v96, LOAD_256(rows + 4 * row + VEC(i) + VEC(11)))));
        const __m256i t108 = XOR_256(t106, STRADDLE_256(PICK_PAIRS_256(q93, t107, 0x01), t107));
        const __m256i t109 = XOR_256(XOR_256(t108, PICK_PAIRS_256(q94, t108, 0x01)), q95);
        const __m256i t110 = XOR_256(XOR_256(t105, t109), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t111 = XOR_256(t107, LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t112 = XOR_256(t109, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(11), t97);
        STORE_256(r + limb + VEC(i) + VEC(11), t110);
        STORE_256(r + 2 * limb + VEC(i) + VEC(11), t111);
        STORE_256(r + 3 * limb + VEC(i) + VEC(11), t112);
        STORE_256(r + 4 * limb + VEC(i) + VEC(11), v99);
        q89 = t100;
        q90 = t103;
        q91 = t104;
        q92 = t105;
        q93 = t107;
        q94 = t108;
        q95 = t109;
    }
}

/* r = a * b, of 126 words, by lanes(T3 rest). r is 252 words long. */
KERNEL void bike3_avx2_vpclmul_mul_words_126(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(44), /* one operand of a batch of 4 rows */
        row1 = VEC(11), /* from one row to the next */
    };
    /* Split into 5 rows of 44 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(110); /* a after split 1, by T3: 5 rows of 44 words */
    bike3_avx2_vpclmul_evaluate_t3_126(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike3_avx2_vpclmul_to_lanes_44(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(166); /* b after split 1, by T3: 5 rows of 44 words */
    bike3_avx2_vpclmul_evaluate_t3_126(b_rows1, b);
    bike3_avx2_vpclmul_to_lanes_44(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike3_avx2_vpclmul_clear_4(batches + 8 * row1 + VEC(21));
    uint64_t *const rest = scratch + VEC(222); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_words_42(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(110); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(198); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_44(in_lanes, batches, batches + operand, rest_2);
    bike3_avx2_vpclmul_from_lanes_88(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike3_avx2_vpclmul_interpolate_t3_126(r, batches);
}

/* r = a * b, of 12 words in each of 4 lanes, by K2^2 > K3, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 3 vectors, by K3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = XOR_256(t5, UNPACK_LOW_256(m8, m9)), t11 = XOR_256(t4, t10);
    const __m256i t12 = UNPACK_HIGH_256(m8, m9);
    const __m256i v13 = LOAD_256(a + VEC(2)), v14 = LOAD_256(b + VEC(2));
    const __m256i m15 = CLMUL_256(v13, v14, 0x00), m16 = CLMUL_256(v13, v14, 0x11);
    const __m256i t17 = XOR_256(t12, UNPACK_LOW_256(m15, m16)), t18 = XOR_256(t4, XOR_256(t10, t17));
    const __m256i t19 = UNPACK_HIGH_256(m15, m16);
    const __m256i t20 = XOR_256(t19, t17), t21 = XOR_256(t10, t20);
    const __m256i t22 = XOR_256(v0, v6), t23 = XOR_256(v1, v7);
    const __m256i m24 = CLMUL_256(t22, t23, 0x00), m25 = CLMUL_256(t22, t23, 0x11);
    const __m256i t26 = XOR_256(UNPACK_LOW_256(m24, m25), t11);
    STORE_256(r + VEC(1), t26);
    const __m256i t27 = XOR_256(UNPACK_HIGH_256(m24, m25), t18), t28 = XOR_256(v0, v13);
    const __m256i t29 = XOR_256(v1, v14);
    const __m256i m30 = CLMUL_256(t28, t29, 0x00), m31 = CLMUL_256(t28, t29, 0x11);
    const __m256i t32 = XOR_256(UNPACK_LOW_256(m30, m31), t27);
    STORE_256(r + VEC(2), t32);
    const __m256i t33 = XOR_256(UNPACK_HIGH_256(m30, m31), t21), t34 = XOR_256(v6, v13);
    const __m256i t35 = XOR_256(v7, v14);
    const __m256i m36 = CLMUL_256(t34, t35, 0x00), m37 = CLMUL_256(t34, t35, 0x11);
    const __m256i t38 = XOR_256(UNPACK_LOW_256(m36, m37), t33);
    const __m256i t39 = XOR_256(UNPACK_HIGH_256(m36, m37), t20);
    /* Sub-product p0/p1, of 3 vectors, by K3. */
    const __m256i v40 = LOAD_256(a + VEC(3)), v41 = LOAD_256(b + VEC(3));
    const __m256i m42 = CLMUL_256(v40, v41, 0x00), m43 = CLMUL_256(v40, v41, 0x11);
    const __m256i t44 = UNPACK_LOW_256(m42, m43);
    const __m256i t45 = XOR_256(t38, t44), t46 = XOR_256(t4, t45);
    const __m256i t47 = UNPACK_HIGH_256(m42, m43);
    const __m256i v48 = LOAD_256(a + VEC(4)), v49 = LOAD_256(b + VEC(4));
    const __m256i m50 = CLMUL_256(v48, v49, 0x00), m51 = CLMUL_256(v48, v49, 0x11);
    const __m256i t52 = XOR_256(t47, UNPACK_LOW_256(m50, m51)), t53 = XOR_256(t44, t52);
    const __m256i t54 = UNPACK_HIGH_256(m50, m51);
    const __m256i v55 = LOAD_256(a + VEC(5)), v56 = LOAD_256(b + VEC(5));
    const __m256i m57 = CLMUL_256(v55, v56, 0x00), m58 = CLMUL_256(v55, v56, 0x11);
    const __m256i t59 = XOR_256(t54, UNPACK_LOW_256(m57, m58)), t60 = XOR_256(t44, XOR_256(t52, t59));
    const __m256i t61 = UNPACK_HIGH_256(m57, m58);
    const __m256i t62 = XOR_256(t61, t59), t63 = XOR_256(t52, t62);
    const __m256i t64 = XOR_256(v40, v48), t65 = XOR_256(v41, v49);
    const __m256i m66 = CLMUL_256(t64, t65, 0x00), m67 = CLMUL_256(t64, t65, 0x11);
    const __m256i t68 = XOR_256(t39, XOR_256(UNPACK_LOW_256(m66, m67), t53)), t69 = XOR_256(t26, t68);
    const __m256i t70 = XOR_256(UNPACK_HIGH_256(m66, m67), t60), t71 = XOR_256(v40, v55);
    const __m256i t72 = XOR_256(v41, v56);
    const __m256i m73 = CLMUL_256(t71, t72, 0x00), m74 = CLMUL_256(t71, t72, 0x11);
    const __m256i t75 = XOR_256(t19, XOR_256(UNPACK_LOW_256(m73, m74), t70)), t76 = XOR_256(t32, t75);
    const __m256i t77 = XOR_256(t61, t75), t78 = XOR_256(UNPACK_HIGH_256(m73, m74), t63);
    const __m256i t79 = XOR_256(v48, v55), t80 = XOR_256(v49, v56);
    const __m256i m81 = CLMUL_256(t79, t80, 0x00), m82 = CLMUL_256(t79, t80, 0x11);
    const __m256i t83 = XOR_256(UNPACK_LOW_256(m81, m82), t78), t84 = XOR_256(t83, t45);
    const __m256i t85 = XOR_256(UNPACK_HIGH_256(m81, m82), t62), t86 = XOR_256(t85, t68);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t87 = XOR_256(v0, v40), t88 = XOR_256(v1, v41);
    const __m256i m89 = CLMUL_256(t87, t88, 0x00), m90 = CLMUL_256(t87, t88, 0x11);
    const __m256i t91 = UNPACK_LOW_256(m89, m90);
    const __m256i t92 = XOR_256(t91, t46);
    STORE_256(r + VEC(3), t92);
    const __m256i t93 = UNPACK_HIGH_256(m89, m90);
    const __m256i t94 = XOR_256(v6, v48), t95 = XOR_256(v7, v49);
    const __m256i m96 = CLMUL_256(t94, t95, 0x00), m97 = CLMUL_256(t94, t95, 0x11);
    const __m256i t98 = XOR_256(t93, UNPACK_LOW_256(m96, m97)), t99 = XOR_256(t91, t98);
    const __m256i t100 = UNPACK_HIGH_256(m96, m97);
    const __m256i t101 = XOR_256(v13, v55), t102 = XOR_256(v14, v56);
    const __m256i m103 = CLMUL_256(t101, t102, 0x00), m104 = CLMUL_256(t101, t102, 0x11);
    const __m256i t105 = XOR_256(t100, UNPACK_LOW_256(m103, m104));
    const __m256i t106 = XOR_256(t91, XOR_256(t98, t105));
    const __m256i t107 = UNPACK_HIGH_256(m103, m104);
    const __m256i t108 = XOR_256(t107, t105), t109 = XOR_256(t98, t108);
    const __m256i t110 = XOR_256(t107, t77), t111 = XOR_256(t87, t94);
    const __m256i t112 = XOR_256(t88, t95);
    const __m256i m113 = CLMUL_256(t111, t112, 0x00), m114 = CLMUL_256(t111, t112, 0x11);
    const __m256i t115 = XOR_256(XOR_256(UNPACK_LOW_256(m113, m114), t99), t69);
    STORE_256(r + VEC(4), t115);
    const __m256i t116 = XOR_256(UNPACK_HIGH_256(m113, m114), t106), t117 = XOR_256(t87, t101);
    const __m256i t118 = XOR_256(t88, t102);
    const __m256i m119 = CLMUL_256(t117, t118, 0x00), m120 = CLMUL_256(t117, t118, 0x11);
    const __m256i t121 = XOR_256(XOR_256(UNPACK_LOW_256(m119, m120), t116), t76);
    STORE_256(r + VEC(5), t121);
    const __m256i t122 = XOR_256(UNPACK_HIGH_256(m119, m120), t109), t123 = XOR_256(t94, t101);
    const __m256i t124 = XOR_256(t95, t102);
    const __m256i m125 = CLMUL_256(t123, t124, 0x00), m126 = CLMUL_256(t123, t124, 0x11);
    const __m256i t127 = XOR_256(XOR_256(UNPACK_LOW_256(m125, m126), t122), t84);
    const __m256i t128 = XOR_256(XOR_256(UNPACK_HIGH_256(m125, m126), t108), t86);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const __m256i v129 = LOAD_256(a + VEC(6)), v130 = LOAD_256(b + VEC(6));
    const __m256i m131 = CLMUL_256(v129, v130, 0x00), m132 = CLMUL_256(v129, v130, 0x11);
    const __m256i t133 = UNPACK_LOW_256(m131, m132);
    const __m256i t134 = XOR_256(t127, t133), t135 = XOR_256(t4, t134);
    const __m256i t136 = UNPACK_HIGH_256(m131, m132);
    const __m256i v137 = LOAD_256(a + VEC(7)), v138 = LOAD_256(b + VEC(7));
    const __m256i m139 = CLMUL_256(v137, v138, 0x00), m140 = CLMUL_256(v137, v138, 0x11);
    const __m256i t141 = XOR_256(t136, UNPACK_LOW_256(m139, m140)), t142 = XOR_256(t133, t141);
    const __m256i t143 = UNPACK_HIGH_256(m139, m140);
    const __m256i v144 = LOAD_256(a + VEC(8)), v145 = LOAD_256(b + VEC(8));
    const __m256i m146 = CLMUL_256(v144, v145, 0x00), m147 = CLMUL_256(v144, v145, 0x11);
    const __m256i t148 = XOR_256(t143, UNPACK_LOW_256(m146, m147));
    const __m256i t149 = XOR_256(t133, XOR_256(t141, t148));
    const __m256i t150 = UNPACK_HIGH_256(m146, m147);
    const __m256i t151 = XOR_256(t150, t148), t152 = XOR_256(t141, t151);
    const __m256i t153 = XOR_256(v129, v137), t154 = XOR_256(v130, v138);
    const __m256i m155 = CLMUL_256(t153, t154, 0x00), m156 = CLMUL_256(t153, t154, 0x11);
    const __m256i t157 = XOR_256(UNPACK_LOW_256(m155, m156), t142), t158 = XOR_256(t128, t157);
    const __m256i t159 = XOR_256(t26, t158), t160 = XOR_256(UNPACK_HIGH_256(m155, m156), t149);
    const __m256i t161 = XOR_256(v129, v144), t162 = XOR_256(v130, v145);
    const __m256i m163 = CLMUL_256(t161, t162, 0x00), m164 = CLMUL_256(t161, t162, 0x11);
    const __m256i t165 = XOR_256(UNPACK_LOW_256(m163, m164), t160), t166 = XOR_256(t110, t165);
    const __m256i t167 = XOR_256(t32, t166), t168 = XOR_256(UNPACK_HIGH_256(m163, m164), t152);
    const __m256i t169 = XOR_256(v137, v144), t170 = XOR_256(v138, v145);
    const __m256i m171 = CLMUL_256(t169, t170, 0x00), m172 = CLMUL_256(t169, t170, 0x11);
    const __m256i t173 = XOR_256(UNPACK_LOW_256(m171, m172), t168);
    const __m256i t174 = XOR_256(UNPACK_HIGH_256(m171, m172), t151);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v175 = LOAD_256(a + VEC(9)), v176 = LOAD_256(b + VEC(9));
    const __m256i m177 = CLMUL_256(v175, v176, 0x00), m178 = CLMUL_256(v175, v176, 0x11);
    const __m256i t179 = UNPACK_LOW_256(m177, m178);
    const __m256i t180 = XOR_256(t173, t179), t181 = XOR_256(t133, t180);
    const __m256i t182 = UNPACK_HIGH_256(m177, m178);
    const __m256i v183 = LOAD_256(a + VEC(10)), v184 = LOAD_256(b + VEC(10));
    const __m256i m185 = CLMUL_256(v183, v184, 0x00), m186 = CLMUL_256(v183, v184, 0x11);
    const __m256i t187 = XOR_256(t182, UNPACK_LOW_256(m185, m186)), t188 = XOR_256(t179, t187);
    const __m256i t189 = UNPACK_HIGH_256(m185, m186);
    const __m256i v190 = LOAD_256(a + VEC(11)), v191 = LOAD_256(b + VEC(11));
    const __m256i m192 = CLMUL_256(v190, v191, 0x00), m193 = CLMUL_256(v190, v191, 0x11);
    const __m256i t194 = XOR_256(t189, UNPACK_LOW_256(m192, m193));
    const __m256i t195 = XOR_256(t179, XOR_256(t187, t194));
    const __m256i t196 = UNPACK_HIGH_256(m192, m193);
    const __m256i t197 = XOR_256(t196, t194), t198 = XOR_256(t187, t197);
    STORE_256(r + VEC(23), t196);
    const __m256i t199 = XOR_256(v175, v183), t200 = XOR_256(v176, v184);
    const __m256i m201 = CLMUL_256(t199, t200, 0x00), m202 = CLMUL_256(t199, t200, 0x11);
    const __m256i t203 = XOR_256(t174, XOR_256(UNPACK_LOW_256(m201, m202), t188));
    const __m256i t204 = XOR_256(t157, t203), t205 = XOR_256(UNPACK_HIGH_256(m201, m202), t195);
    const __m256i t206 = XOR_256(v175, v190), t207 = XOR_256(v176, v191);
    const __m256i m208 = CLMUL_256(t206, t207, 0x00), m209 = CLMUL_256(t206, t207, 0x11);
    const __m256i t210 = XOR_256(t150, XOR_256(UNPACK_LOW_256(m208, m209), t205));
    const __m256i t211 = XOR_256(t165, t210), t212 = XOR_256(t196, t210);
    const __m256i t213 = XOR_256(UNPACK_HIGH_256(m208, m209), t198), t214 = XOR_256(v183, v190);
    const __m256i t215 = XOR_256(v184, v191);
    const __m256i m216 = CLMUL_256(t214, t215, 0x00), m217 = CLMUL_256(t214, t215, 0x11);
    const __m256i t218 = XOR_256(UNPACK_LOW_256(m216, m217), t213), t219 = XOR_256(t218, t180);
    STORE_256(r + VEC(21), t218);
    const __m256i t220 = XOR_256(UNPACK_HIGH_256(m216, m217), t197), t221 = XOR_256(t220, t203);
    STORE_256(r + VEC(22), t220);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const __m256i t222 = XOR_256(v129, v175), t223 = XOR_256(v130, v176);
    const __m256i m224 = CLMUL_256(t222, t223, 0x00), m225 = CLMUL_256(t222, t223, 0x11);
    const __m256i t226 = UNPACK_LOW_256(m224, m225);
    const __m256i t227 = XOR_256(t83, XOR_256(t226, t181)), t228 = XOR_256(t92, t227);
    const __m256i t229 = XOR_256(t218, t227);
    const __m256i t230 = UNPACK_HIGH_256(m224, m225);
    const __m256i t231 = XOR_256(v137, v183), t232 = XOR_256(v138, v184);
    const __m256i m233 = CLMUL_256(t231, t232, 0x00), m234 = CLMUL_256(t231, t232, 0x11);
    const __m256i t235 = XOR_256(t230, UNPACK_LOW_256(m233, m234)), t236 = XOR_256(t226, t235);
    const __m256i t237 = UNPACK_HIGH_256(m233, m234);
    const __m256i t238 = XOR_256(v144, v190), t239 = XOR_256(v145, v191);
    const __m256i m240 = CLMUL_256(t238, t239, 0x00), m241 = CLMUL_256(t238, t239, 0x11);
    const __m256i t242 = XOR_256(t237, UNPACK_LOW_256(m240, m241));
    const __m256i t243 = XOR_256(t226, XOR_256(t235, t242));
    const __m256i t244 = UNPACK_HIGH_256(m240, m241);
    const __m256i t245 = XOR_256(t244, t242), t246 = XOR_256(t235, t245);
    const __m256i t247 = XOR_256(t244, t212), t248 = XOR_256(t247, t166);
    STORE_256(r + VEC(20), t247);
    const __m256i t249 = XOR_256(t222, t231), t250 = XOR_256(t223, t232);
    const __m256i m251 = CLMUL_256(t249, t250, 0x00), m252 = CLMUL_256(t249, t250, 0x11);
    const __m256i t253 = XOR_256(t85, XOR_256(XOR_256(UNPACK_LOW_256(m251, m252), t236), t204));
    const __m256i t254 = XOR_256(t115, t253), t255 = XOR_256(t220, t253);
    const __m256i t256 = XOR_256(UNPACK_HIGH_256(m251, m252), t243), t257 = XOR_256(t222, t238);
    const __m256i t258 = XOR_256(t223, t239);
    const __m256i m259 = CLMUL_256(t257, t258, 0x00), m260 = CLMUL_256(t257, t258, 0x11);
    const __m256i t261 = XOR_256(t61, XOR_256(XOR_256(UNPACK_LOW_256(m259, m260), t256), t211));
    const __m256i t262 = XOR_256(t121, t261), t263 = XOR_256(t196, t261);
    const __m256i t264 = XOR_256(UNPACK_HIGH_256(m259, m260), t246), t265 = XOR_256(t231, t238);
    const __m256i t266 = XOR_256(t232, t239);
    const __m256i m267 = CLMUL_256(t265, t266, 0x00), m268 = CLMUL_256(t265, t266, 0x11);
    const __m256i t269 = XOR_256(XOR_256(UNPACK_LOW_256(m267, m268), t264), t219);
    const __m256i t270 = XOR_256(t269, t134);
    STORE_256(r + VEC(18), t269);
    const __m256i t271 = XOR_256(XOR_256(UNPACK_HIGH_256(m267, m268), t245), t221);
    const __m256i t272 = XOR_256(t271, t158);
    STORE_256(r + VEC(19), t271);
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t273 = XOR_256(v0, v129), t274 = XOR_256(v1, v130);
    const __m256i m275 = CLMUL_256(t273, t274, 0x00), m276 = CLMUL_256(t273, t274, 0x11);
    const __m256i t277 = UNPACK_LOW_256(m275, m276);
    STORE_256(r + VEC(6), XOR_256(t277, t135));
    const __m256i t278 = UNPACK_HIGH_256(m275, m276);
    const __m256i t279 = XOR_256(v6, v137), t280 = XOR_256(v7, v138);
    const __m256i m281 = CLMUL_256(t279, t280, 0x00), m282 = CLMUL_256(t279, t280, 0x11);
    const __m256i t283 = XOR_256(t278, UNPACK_LOW_256(m281, m282)), t284 = XOR_256(t277, t283);
    const __m256i t285 = UNPACK_HIGH_256(m281, m282);
    const __m256i t286 = XOR_256(v13, v144), t287 = XOR_256(v14, v145);
    const __m256i m288 = CLMUL_256(t286, t287, 0x00), m289 = CLMUL_256(t286, t287, 0x11);
    const __m256i t290 = XOR_256(t285, UNPACK_LOW_256(m288, m289));
    const __m256i t291 = XOR_256(t277, XOR_256(t283, t290));
    const __m256i t292 = UNPACK_HIGH_256(m288, m289);
    const __m256i t293 = XOR_256(t292, t290), t294 = XOR_256(t283, t293);
    const __m256i t295 = XOR_256(t273, t279), t296 = XOR_256(t274, t280);
    const __m256i m297 = CLMUL_256(t295, t296, 0x00), m298 = CLMUL_256(t295, t296, 0x11);
    const __m256i t299 = XOR_256(UNPACK_LOW_256(m297, m298), t284);
    STORE_256(r + VEC(7), XOR_256(t299, t159));
    const __m256i t300 = XOR_256(UNPACK_HIGH_256(m297, m298), t291), t301 = XOR_256(t273, t286);
    const __m256i t302 = XOR_256(t274, t287);
    const __m256i m303 = CLMUL_256(t301, t302, 0x00), m304 = CLMUL_256(t301, t302, 0x11);
    const __m256i t305 = XOR_256(UNPACK_LOW_256(m303, m304), t300);
    STORE_256(r + VEC(8), XOR_256(t305, t167));
    const __m256i t306 = XOR_256(UNPACK_HIGH_256(m303, m304), t294), t307 = XOR_256(t279, t286);
    const __m256i t308 = XOR_256(t280, t287);
    const __m256i m309 = CLMUL_256(t307, t308, 0x00), m310 = CLMUL_256(t307, t308, 0x11);
    const __m256i t311 = XOR_256(UNPACK_LOW_256(m309, m310), t306);
    const __m256i t312 = XOR_256(UNPACK_HIGH_256(m309, m310), t293);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t313 = XOR_256(v40, v175), t314 = XOR_256(v41, v176);
    const __m256i m315 = CLMUL_256(t313, t314, 0x00), m316 = CLMUL_256(t313, t314, 0x11);
    const __m256i t317 = UNPACK_LOW_256(m315, m316);
    const __m256i t318 = XOR_256(t311, t317), t319 = XOR_256(t277, t318);
    const __m256i t320 = UNPACK_HIGH_256(m315, m316);
    const __m256i t321 = XOR_256(v48, v183), t322 = XOR_256(v49, v184);
    const __m256i m323 = CLMUL_256(t321, t322, 0x00), m324 = CLMUL_256(t321, t322, 0x11);
    const __m256i t325 = XOR_256(t320, UNPACK_LOW_256(m323, m324)), t326 = XOR_256(t317, t325);
    const __m256i t327 = UNPACK_HIGH_256(m323, m324);
    const __m256i t328 = XOR_256(v55, v190), t329 = XOR_256(v56, v191);
    const __m256i m330 = CLMUL_256(t328, t329, 0x00), m331 = CLMUL_256(t328, t329, 0x11);
    const __m256i t332 = XOR_256(t327, UNPACK_LOW_256(m330, m331));
    const __m256i t333 = XOR_256(t317, XOR_256(t325, t332));
    const __m256i t334 = UNPACK_HIGH_256(m330, m331);
    const __m256i t335 = XOR_256(t334, t332), t336 = XOR_256(t325, t335);
    STORE_256(r + VEC(17), XOR_256(t334, t263));
    const __m256i t337 = XOR_256(t313, t321), t338 = XOR_256(t314, t322);
    const __m256i m339 = CLMUL_256(t337, t338, 0x00), m340 = CLMUL_256(t337, t338, 0x11);
    const __m256i t341 = XOR_256(t312, XOR_256(UNPACK_LOW_256(m339, m340), t326));
    const __m256i t342 = XOR_256(t299, t341), t343 = XOR_256(UNPACK_HIGH_256(m339, m340), t333);
    const __m256i t344 = XOR_256(t313, t328), t345 = XOR_256(t314, t329);
    const __m256i m346 = CLMUL_256(t344, t345, 0x00), m347 = CLMUL_256(t344, t345, 0x11);
    const __m256i t348 = XOR_256(t292, XOR_256(UNPACK_LOW_256(m346, m347), t343));
    const __m256i t349 = XOR_256(t305, t348), t350 = XOR_256(t334, t348);
    const __m256i t351 = XOR_256(UNPACK_HIGH_256(m346, m347), t336), t352 = XOR_256(t321, t328);
    const __m256i t353 = XOR_256(t322, t329);
    const __m256i m354 = CLMUL_256(t352, t353, 0x00), m355 = CLMUL_256(t352, t353, 0x11);
    const __m256i t356 = XOR_256(UNPACK_LOW_256(m354, m355), t351), t357 = XOR_256(t356, t318);
    STORE_256(r + VEC(15), XOR_256(t356, t229));
    const __m256i t358 = XOR_256(UNPACK_HIGH_256(m354, m355), t335), t359 = XOR_256(t358, t341);
    STORE_256(r + VEC(16), XOR_256(t358, t255));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t360 = XOR_256(t273, t313), t361 = XOR_256(t274, t314);
    const __m256i m362 = CLMUL_256(t360, t361, 0x00), m363 = CLMUL_256(t360, t361, 0x11);
    const __m256i t364 = UNPACK_LOW_256(m362, m363);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t364, t319), t228));
    const __m256i t365 = UNPACK_HIGH_256(m362, m363);
    const __m256i t366 = XOR_256(t279, t321), t367 = XOR_256(t280, t322);
    const __m256i m368 = CLMUL_256(t366, t367, 0x00), m369 = CLMUL_256(t366, t367, 0x11);
    const __m256i t370 = XOR_256(t365, UNPACK_LOW_256(m368, m369)), t371 = XOR_256(t364, t370);
    const __m256i t372 = UNPACK_HIGH_256(m368, m369);
    const __m256i t373 = XOR_256(t286, t328), t374 = XOR_256(t287, t329);
    const __m256i m375 = CLMUL_256(t373, t374, 0x00), m376 = CLMUL_256(t373, t374, 0x11);
    const __m256i t377 = XOR_256(t372, UNPACK_LOW_256(m375, m376));
    const __m256i t378 = XOR_256(t364, XOR_256(t370, t377));
    const __m256i t379 = UNPACK_HIGH_256(m375, m376);
    const __m256i t380 = XOR_256(t379, t377), t381 = XOR_256(t370, t380);
    STORE_256(r + VEC(14), XOR_256(XOR_256(t379, t350), t248));
    const __m256i t382 = XOR_256(t360, t366), t383 = XOR_256(t361, t367);
    const __m256i m384 = CLMUL_256(t382, t383, 0x00), m385 = CLMUL_256(t382, t383, 0x11);
    STORE_256(r + VEC(10), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m384, m385), t371), t342), t254));
    const __m256i t386 = XOR_256(UNPACK_HIGH_256(m384, m385), t378), t387 = XOR_256(t360, t373);
    const __m256i t388 = XOR_256(t361, t374);
    const __m256i m389 = CLMUL_256(t387, t388, 0x00), m390 = CLMUL_256(t387, t388, 0x11);
    STORE_256(r + VEC(11), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m389, m390), t386), t349), t262));
    const __m256i t391 = XOR_256(UNPACK_HIGH_256(m389, m390), t381), t392 = XOR_256(t366, t373);
    const __m256i t393 = XOR_256(t367, t374);
    const __m256i m394 = CLMUL_256(t392, t393, 0x00), m395 = CLMUL_256(t392, t393, 0x11);
    STORE_256(r + VEC(12), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m394, m395), t391), t357), t270));
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m394, m395), t380), t359), t272));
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
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_11(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 3 vectors, by K3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = XOR_256(t5, UNPACK_LOW_256(m8, m9)), t11 = XOR_256(t4, t10);
    const __m256i t12 = UNPACK_HIGH_256(m8, m9);
    const __m256i v13 = LOAD_256(a + VEC(2)), v14 = LOAD_256(b + VEC(2));
    const __m256i m15 = CLMUL_256(v13, v14, 0x00), m16 = CLMUL_256(v13, v14, 0x11);
    const __m256i t17 = XOR_256(t12, UNPACK_LOW_256(m15, m16)), t18 = XOR_256(t4, XOR_256(t10, t17));
    const __m256i t19 = UNPACK_HIGH_256(m15, m16);
    const __m256i t20 = XOR_256(t19, t17), t21 = XOR_256(t10, t20);
    const __m256i t22 = XOR_256(v0, v6), t23 = XOR_256(v1, v7);
    const __m256i m24 = CLMUL_256(t22, t23, 0x00), m25 = CLMUL_256(t22, t23, 0x11);
    const __m256i t26 = XOR_256(UNPACK_LOW_256(m24, m25), t11);
    STORE_256(r + VEC(1), t26);
    const __m256i t27 = XOR_256(UNPACK_HIGH_256(m24, m25), t18), t28 = XOR_256(v0, v13);
    const __m256i t29 = XOR_256(v1, v14);
    const __m256i m30 = CLMUL_256(t28, t29, 0x00), m31 = CLMUL_256(t28, t29, 0x11);
    const __m256i t32 = XOR_256(UNPACK_LOW_256(m30, m31), t27);
    STORE_256(r + VEC(2), t32);
    const __m256i t33 = XOR_256(UNPACK_HIGH_256(m30, m31), t21), t34 = XOR_256(v6, v13);
    const __m256i t35 = XOR_256(v7, v14);
    const __m256i m36 = CLMUL_256(t34, t35, 0x00), m37 = CLMUL_256(t34, t35, 0x11);
    const __m256i t38 = XOR_256(UNPACK_LOW_256(m36, m37), t33);
    const __m256i t39 = XOR_256(UNPACK_HIGH_256(m36, m37), t20);
    /* Sub-product p0/p1, of 3 vectors, by K3. */
    const __m256i v40 = LOAD_256(a + VEC(3)), v41 = LOAD_256(b + VEC(3));
    const __m256i m42 = CLMUL_256(v40, v41, 0x00), m43 = CLMUL_256(v40, v41, 0x11);
    const __m256i t44 = UNPACK_LOW_256(m42, m43);
    const __m256i t45 = XOR_256(t38, t44), t46 = XOR_256(t4, t45);
    const __m256i t47 = UNPACK_HIGH_256(m42, m43);
    const __m256i v48 = LOAD_256(a + VEC(4)), v49 = LOAD_256(b + VEC(4));
    const __m256i m50 = CLMUL_256(v48, v49, 0x00), m51 = CLMUL_256(v48, v49, 0x11);
    const __m256i t52 = XOR_256(t47, UNPACK_LOW_256(m50, m51)), t53 = XOR_256(t44, t52);
    const __m256i t54 = UNPACK_HIGH_256(m50, m51);
    const __m256i v55 = LOAD_256(a + VEC(5)), v56 = LOAD_256(b + VEC(5));
    const __m256i m57 = CLMUL_256(v55, v56, 0x00), m58 = CLMUL_256(v55, v56, 0x11);
    const __m256i t59 = UNPACK_LOW_256(m57, m58);
    const __m256i t60 = XOR_256(t54, t59), t61 = XOR_256(t44, XOR_256(t52, t60));
    const __m256i t62 = UNPACK_HIGH_256(m57, m58);
    const __m256i t63 = XOR_256(t62, t60), t64 = XOR_256(t52, t63);
    const __m256i t65 = XOR_256(v40, v48), t66 = XOR_256(v41, v49);
    const __m256i m67 = CLMUL_256(t65, t66, 0x00), m68 = CLMUL_256(t65, t66, 0x11);
    const __m256i t69 = XOR_256(t39, XOR_256(UNPACK_LOW_256(m67, m68), t53)), t70 = XOR_256(t26, t69);
    const __m256i t71 = XOR_256(UNPACK_HIGH_256(m67, m68), t61), t72 = XOR_256(v40, v55);
    const __m256i t73 = XOR_256(v41, v56);
    const __m256i m74 = CLMUL_256(t72, t73, 0x00), m75 = CLMUL_256(t72, t73, 0x11);
    const __m256i t76 = XOR_256(t19, XOR_256(UNPACK_LOW_256(m74, m75), t71)), t77 = XOR_256(t32, t76);
    const __m256i t78 = XOR_256(t62, t76), t79 = XOR_256(UNPACK_HIGH_256(m74, m75), t64);
    const __m256i t80 = XOR_256(v48, v55), t81 = XOR_256(v49, v56);
    const __m256i m82 = CLMUL_256(t80, t81, 0x00), m83 = CLMUL_256(t80, t81, 0x11);
    const __m256i t84 = XOR_256(UNPACK_LOW_256(m82, m83), t79), t85 = XOR_256(t84, t45);
    const __m256i t86 = XOR_256(UNPACK_HIGH_256(m82, m83), t63), t87 = XOR_256(t86, t69);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t88 = XOR_256(v0, v40), t89 = XOR_256(v1, v41);
    const __m256i m90 = CLMUL_256(t88, t89, 0x00), m91 = CLMUL_256(t88, t89, 0x11);
    const __m256i t92 = UNPACK_LOW_256(m90, m91);
    const __m256i t93 = XOR_256(t92, t46);
    STORE_256(r + VEC(3), t93);
    const __m256i t94 = UNPACK_HIGH_256(m90, m91);
    const __m256i t95 = XOR_256(v6, v48), t96 = XOR_256(v7, v49);
    const __m256i m97 = CLMUL_256(t95, t96, 0x00), m98 = CLMUL_256(t95, t96, 0x11);
    const __m256i t99 = XOR_256(t94, UNPACK_LOW_256(m97, m98)), t100 = XOR_256(t92, t99);
    const __m256i t101 = UNPACK_HIGH_256(m97, m98);
    const __m256i t102 = XOR_256(v13, v55), t103 = XOR_256(v14, v56);
    const __m256i m104 = CLMUL_256(t102, t103, 0x00), m105 = CLMUL_256(t102, t103, 0x11);
    const __m256i t106 = XOR_256(t101, UNPACK_LOW_256(m104, m105));
    const __m256i t107 = XOR_256(t92, XOR_256(t99, t106));
    const __m256i t108 = UNPACK_HIGH_256(m104, m105);
    const __m256i t109 = XOR_256(t108, t106), t110 = XOR_256(t99, t109);
    const __m256i t111 = XOR_256(t108, t78), t112 = XOR_256(t88, t95);
    const __m256i t113 = XOR_256(t89, t96);
    const __m256i m114 = CLMUL_256(t112, t113, 0x00), m115 = CLMUL_256(t112, t113, 0x11);
    const __m256i t116 = XOR_256(XOR_256(UNPACK_LOW_256(m114, m115), t100), t70);
    STORE_256(r + VEC(4), t116);
    const __m256i t117 = XOR_256(UNPACK_HIGH_256(m114, m115), t107), t118 = XOR_256(t88, t102);
    const __m256i t119 = XOR_256(t89, t103);
    const __m256i m120 = CLMUL_256(t118, t119, 0x00), m121 = CLMUL_256(t118, t119, 0x11);
    const __m256i t122 = XOR_256(XOR_256(UNPACK_LOW_256(m120, m121), t117), t77);
    STORE_256(r + VEC(5), t122);
    const __m256i t123 = XOR_256(UNPACK_HIGH_256(m120, m121), t110), t124 = XOR_256(t95, t102);
    const __m256i t125 = XOR_256(t96, t103);
    const __m256i m126 = CLMUL_256(t124, t125, 0x00), m127 = CLMUL_256(t124, t125, 0x11);
    const __m256i t128 = XOR_256(XOR_256(UNPACK_LOW_256(m126, m127), t123), t85);
    const __m256i t129 = XOR_256(XOR_256(UNPACK_HIGH_256(m126, m127), t109), t87);
    /* Sub-product p1/p0, of 1 vector, by S. */
    const __m256i v130 = LOAD_256(a + VEC(6)), v131 = LOAD_256(b + VEC(6));
    const __m256i m132 = CLMUL_256(v130, v131, 0x00), m133 = CLMUL_256(v130, v131, 0x11);
    const __m256i t134 = UNPACK_LOW_256(m132, m133);
    const __m256i t135 = XOR_256(t128, t134), t136 = XOR_256(t4, t135);
    const __m256i t137 = UNPACK_HIGH_256(m132, m133);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const __m256i v138 = LOAD_256(a + VEC(7)), v139 = LOAD_256(b + VEC(7));
    const __m256i m140 = CLMUL_256(v138, v139, 0x00), m141 = CLMUL_256(v138, v139, 0x11);
    const __m256i t142 = UNPACK_LOW_256(m140, m141);
    const __m256i t143 = UNPACK_HIGH_256(m140, m141);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const __m256i t144 = XOR_256(v130, v138), t145 = XOR_256(v131, v139);
    const __m256i m146 = CLMUL_256(t144, t145, 0x00), m147 = CLMUL_256(t144, t145, 0x11);
    const __m256i t148 = XOR_256(t134, UNPACK_LOW_256(m146, m147)), t149 = XOR_256(t142, t148);
    const __m256i t150 = XOR_256(t129, XOR_256(t137, t149)), t151 = XOR_256(t26, t150);
    const __m256i t152 = XOR_256(t137, UNPACK_HIGH_256(m146, m147)), t153 = XOR_256(t143, t152);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const __m256i v154 = LOAD_256(a + VEC(10)), v155 = LOAD_256(b + VEC(10));
    const __m256i m156 = CLMUL_256(v154, v155, 0x00), m157 = CLMUL_256(v154, v155, 0x11);
    const __m256i t158 = UNPACK_LOW_256(m156, m157);
    const __m256i t159 = UNPACK_HIGH_256(m156, m157);
    STORE_256(r + VEC(21), t159);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const __m256i v160 = LOAD_256(a + VEC(9)), v161 = LOAD_256(b + VEC(9));
    const __m256i m162 = CLMUL_256(v160, v161, 0x00), m163 = CLMUL_256(v160, v161, 0x11);
    const __m256i t164 = UNPACK_LOW_256(m162, m163);
    const __m256i t165 = UNPACK_HIGH_256(m162, m163);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const __m256i t166 = XOR_256(v160, v154), t167 = XOR_256(v161, v155);
    const __m256i m168 = CLMUL_256(t166, t167, 0x00), m169 = CLMUL_256(t166, t167, 0x11);
    const __m256i t170 = XOR_256(t158, UNPACK_LOW_256(m168, m169)), t171 = XOR_256(t164, t170);
    const __m256i t172 = XOR_256(t149, t171), t173 = XOR_256(t159, UNPACK_HIGH_256(m168, m169));
    const __m256i t174 = XOR_256(t165, t173), t175 = XOR_256(t153, t174);
    const __m256i t176 = XOR_256(t158, t174);
    STORE_256(r + VEC(20), t176);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const __m256i t177 = XOR_256(v130, v154), t178 = XOR_256(v131, v155);
    const __m256i m179 = CLMUL_256(t177, t178, 0x00), m180 = CLMUL_256(t177, t178, 0x11);
    const __m256i t181 = UNPACK_LOW_256(m179, m180);
    const __m256i t182 = XOR_256(t181, t148), t183 = XOR_256(t181, t170);
    const __m256i t184 = UNPACK_HIGH_256(m179, m180);
    const __m256i t185 = XOR_256(t184, t152), t186 = XOR_256(t184, t173);
    /* Sub-product p1/p0124, of 1 vector, by S. */
    const __m256i v187 = LOAD_256(a + VEC(8));
    const __m256i t188 = XOR_256(t144, t166), t189 = XOR_256(v187, t188);
    const __m256i t190 = XOR_256(v160, t189);
    const __m256i v191 = LOAD_256(b + VEC(8));
    const __m256i t192 = XOR_256(t145, t167), t193 = XOR_256(v191, t192);
    const __m256i t194 = XOR_256(v161, t193);
    const __m256i m195 = CLMUL_256(t190, t194, 0x00), m196 = CLMUL_256(t190, t194, 0x11);
    const __m256i t197 = XOR_256(UNPACK_LOW_256(m195, m196), t182), t198 = XOR_256(t158, t197);
    const __m256i t199 = XOR_256(UNPACK_HIGH_256(m195, m196), t185), t200 = XOR_256(t159, t199);
    /* Sub-product p1/p124, of 1 vector, by S. */
    const __m256i t201 = XOR_256(v130, t190), t202 = XOR_256(v131, t194);
    const __m256i m203 = CLMUL_256(t201, t202, 0x00), m204 = CLMUL_256(t201, t202, 0x11);
    const __m256i t205 = UNPACK_LOW_256(m203, m204);
    const __m256i t206 = XOR_256(t111, XOR_256(t153, XOR_256(t205, t198))), t207 = XOR_256(t32, t206);
    const __m256i t208 = XOR_256(t176, t206), t209 = XOR_256(t205, t172);
    const __m256i t210 = UNPACK_HIGH_256(m203, m204);
    const __m256i t211 = XOR_256(t210, t200), t212 = XOR_256(t210, t175);
    /* Sub-product p1/p0234, of 1 vector, by S. */
    const __m256i t213 = XOR_256(v138, t189), t214 = XOR_256(v139, t193);
    const __m256i m215 = CLMUL_256(t213, t214, 0x00), m216 = CLMUL_256(t213, t214, 0x11);
    const __m256i t217 = XOR_256(UNPACK_LOW_256(m215, m216), t183), t218 = XOR_256(t134, t217);
    const __m256i t219 = XOR_256(UNPACK_HIGH_256(m215, m216), t186), t220 = XOR_256(t137, t219);
    /* Sub-product p1/p023, of 1 vector, by S. */
    const __m256i t221 = XOR_256(v154, t213), t222 = XOR_256(v155, t214);
    const __m256i m223 = CLMUL_256(t221, t222, 0x00), m224 = CLMUL_256(t221, t222, 0x11);
    const __m256i t225 = UNPACK_LOW_256(m223, m224);
    const __m256i t226 = XOR_256(t225, t218), t227 = XOR_256(t225, t209);
    const __m256i t228 = UNPACK_HIGH_256(m223, m224);
    const __m256i t229 = XOR_256(t171, XOR_256(t228, t220)), t230 = XOR_256(t229, t150);
    STORE_256(r + VEC(19), t229);
    const __m256i t231 = XOR_256(t228, t212);
    /* Sub-product p1/p0134, of 1 vector, by S. */
    const __m256i m232 = CLMUL_256(t188, t192, 0x00), m233 = CLMUL_256(t188, t192, 0x11);
    const __m256i t234 = UNPACK_LOW_256(m232, m233);
    const __m256i t235 = UNPACK_HIGH_256(m232, m233);
    /* Sub-product p1/p01234, of 1 vector, by S. */
    const __m256i m236 = CLMUL_256(t189, t193, 0x00), m237 = CLMUL_256(t189, t193, 0x11);
    const __m256i t238 = UNPACK_LOW_256(m236, m237);
    const __m256i t239 = XOR_256(t234, t238), t240 = XOR_256(t84, XOR_256(t211, XOR_256(t217, t239)));
    const __m256i t241 = XOR_256(t93, t240), t242 = XOR_256(t159, t240);
    const __m256i t243 = XOR_256(t197, t239), t244 = XOR_256(t238, t227);
    const __m256i t245 = UNPACK_HIGH_256(m236, m237);
    const __m256i t246 = XOR_256(t235, t245), t247 = XOR_256(t86, XOR_256(XOR_256(t219, t246), t244));
    const __m256i t248 = XOR_256(t116, t247), t249 = XOR_256(t226, XOR_256(t199, t246));
    const __m256i t250 = XOR_256(t249, t135);
    STORE_256(r + VEC(18), t249);
    const __m256i t251 = XOR_256(t62, XOR_256(t243, XOR_256(t245, t231))), t252 = XOR_256(t122, t251);
    STORE_256(r + VEC(17), XOR_256(t62, t251));
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t253 = XOR_256(v0, v130), t254 = XOR_256(v1, v131);
    const __m256i m255 = CLMUL_256(t253, t254, 0x00), m256 = CLMUL_256(t253, t254, 0x11);
    const __m256i t257 = UNPACK_LOW_256(m255, m256);
    STORE_256(r + VEC(6), XOR_256(t257, t136));
    const __m256i t258 = UNPACK_HIGH_256(m255, m256);
    const __m256i t259 = XOR_256(v6, v138), t260 = XOR_256(v7, v139);
    const __m256i m261 = CLMUL_256(t259, t260, 0x00), m262 = CLMUL_256(t259, t260, 0x11);
    const __m256i t263 = XOR_256(t258, UNPACK_LOW_256(m261, m262)), t264 = XOR_256(t257, t263);
    const __m256i t265 = UNPACK_HIGH_256(m261, m262);
    const __m256i t266 = XOR_256(v13, v187), t267 = XOR_256(v14, v191);
    const __m256i m268 = CLMUL_256(t266, t267, 0x00), m269 = CLMUL_256(t266, t267, 0x11);
    const __m256i t270 = XOR_256(t265, UNPACK_LOW_256(m268, m269));
    const __m256i t271 = XOR_256(t257, XOR_256(t263, t270));
    const __m256i t272 = UNPACK_HIGH_256(m268, m269);
    const __m256i t273 = XOR_256(t272, t270), t274 = XOR_256(t263, t273);
    const __m256i t275 = XOR_256(t253, t259), t276 = XOR_256(t254, t260);
    const __m256i m277 = CLMUL_256(t275, t276, 0x00), m278 = CLMUL_256(t275, t276, 0x11);
    const __m256i t279 = XOR_256(UNPACK_LOW_256(m277, m278), t264);
    STORE_256(r + VEC(7), XOR_256(t279, t151));
    const __m256i t280 = XOR_256(UNPACK_HIGH_256(m277, m278), t271), t281 = XOR_256(t253, t266);
    const __m256i t282 = XOR_256(t254, t267);
    const __m256i m283 = CLMUL_256(t281, t282, 0x00), m284 = CLMUL_256(t281, t282, 0x11);
    const __m256i t285 = XOR_256(UNPACK_LOW_256(m283, m284), t280);
    STORE_256(r + VEC(8), XOR_256(t285, t207));
    const __m256i t286 = XOR_256(UNPACK_HIGH_256(m283, m284), t274), t287 = XOR_256(t259, t266);
    const __m256i t288 = XOR_256(t260, t267);
    const __m256i m289 = CLMUL_256(t287, t288, 0x00), m290 = CLMUL_256(t287, t288, 0x11);
    const __m256i t291 = XOR_256(UNPACK_LOW_256(m289, m290), t286);
    const __m256i t292 = XOR_256(UNPACK_HIGH_256(m289, m290), t273);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t293 = XOR_256(v40, v160), t294 = XOR_256(v41, v161);
    const __m256i m295 = CLMUL_256(t293, t294, 0x00), m296 = CLMUL_256(t293, t294, 0x11);
    const __m256i t297 = UNPACK_LOW_256(m295, m296);
    const __m256i t298 = XOR_256(t291, t297), t299 = XOR_256(t257, t298);
    const __m256i t300 = UNPACK_HIGH_256(m295, m296);
    const __m256i t301 = XOR_256(v48, v154), t302 = XOR_256(v49, v155);
    const __m256i m303 = CLMUL_256(t301, t302, 0x00), m304 = CLMUL_256(t301, t302, 0x11);
    const __m256i t305 = XOR_256(t300, UNPACK_LOW_256(m303, m304)), t306 = XOR_256(t297, t305);
    const __m256i t307 = XOR_256(t59, UNPACK_HIGH_256(m303, m304));
    const __m256i t308 = XOR_256(t297, XOR_256(t305, t307)), t309 = XOR_256(t62, t307);
    const __m256i t310 = XOR_256(t305, t309), t311 = XOR_256(t293, t301);
    const __m256i t312 = XOR_256(t294, t302);
    const __m256i m313 = CLMUL_256(t311, t312, 0x00), m314 = CLMUL_256(t311, t312, 0x11);
    const __m256i t315 = XOR_256(t292, XOR_256(UNPACK_LOW_256(m313, m314), t306));
    const __m256i t316 = XOR_256(t279, t315), t317 = XOR_256(UNPACK_HIGH_256(m313, m314), t308);
    const __m256i t318 = XOR_256(v55, t293), t319 = XOR_256(v56, t294);
    const __m256i m320 = CLMUL_256(t318, t319, 0x00), m321 = CLMUL_256(t318, t319, 0x11);
    const __m256i t322 = XOR_256(t272, XOR_256(UNPACK_LOW_256(m320, m321), t317));
    const __m256i t323 = XOR_256(t285, t322), t324 = XOR_256(t62, t322);
    const __m256i t325 = XOR_256(UNPACK_HIGH_256(m320, m321), t310), t326 = XOR_256(v55, t301);
    const __m256i t327 = XOR_256(v56, t302);
    const __m256i m328 = CLMUL_256(t326, t327, 0x00), m329 = CLMUL_256(t326, t327, 0x11);
    const __m256i t330 = XOR_256(UNPACK_LOW_256(m328, m329), t325), t331 = XOR_256(t330, t298);
    STORE_256(r + VEC(15), XOR_256(t330, t242));
    const __m256i t332 = XOR_256(UNPACK_HIGH_256(m328, m329), t309), t333 = XOR_256(t332, t315);
    STORE_256(r + VEC(16), XOR_256(t332, t247));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t334 = XOR_256(t253, t293), t335 = XOR_256(t254, t294);
    const __m256i m336 = CLMUL_256(t334, t335, 0x00), m337 = CLMUL_256(t334, t335, 0x11);
    const __m256i t338 = UNPACK_LOW_256(m336, m337);
    STORE_256(r + VEC(9), XOR_256(XOR_256(t338, t299), t241));
    const __m256i t339 = UNPACK_HIGH_256(m336, m337);
    const __m256i t340 = XOR_256(t259, t301), t341 = XOR_256(t260, t302);
    const __m256i m342 = CLMUL_256(t340, t341, 0x00), m343 = CLMUL_256(t340, t341, 0x11);
    const __m256i t344 = XOR_256(t339, UNPACK_LOW_256(m342, m343)), t345 = XOR_256(t338, t344);
    const __m256i t346 = UNPACK_HIGH_256(m342, m343);
    const __m256i t347 = XOR_256(v55, t266), t348 = XOR_256(v56, t267);
    const __m256i m349 = CLMUL_256(t347, t348, 0x00), m350 = CLMUL_256(t347, t348, 0x11);
    const __m256i t351 = XOR_256(t346, UNPACK_LOW_256(m349, m350));
    const __m256i t352 = XOR_256(t338, XOR_256(t344, t351));
    const __m256i t353 = UNPACK_HIGH_256(m349, m350);
    const __m256i t354 = XOR_256(t353, t351), t355 = XOR_256(t344, t354);
    STORE_256(r + VEC(14), XOR_256(XOR_256(t353, t324), t208));
    const __m256i t356 = XOR_256(t334, t340), t357 = XOR_256(t335, t341);
    const __m256i m358 = CLMUL_256(t356, t357, 0x00), m359 = CLMUL_256(t356, t357, 0x11);
    STORE_256(r + VEC(10), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m358, m359), t345), t316), t248));
    const __m256i t360 = XOR_256(UNPACK_HIGH_256(m358, m359), t352), t361 = XOR_256(t334, t347);
    const __m256i t362 = XOR_256(t335, t348);
    const __m256i m363 = CLMUL_256(t361, t362, 0x00), m364 = CLMUL_256(t361, t362, 0x11);
    STORE_256(r + VEC(11), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m363, m364), t360), t323), t252));
    const __m256i t365 = XOR_256(UNPACK_HIGH_256(m363, m364), t355), t366 = XOR_256(t340, t347);
    const __m256i t367 = XOR_256(t341, t348);
    const __m256i m368 = CLMUL_256(t366, t367, 0x00), m369 = CLMUL_256(t366, t367, 0x11);
    STORE_256(r + VEC(12), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m368, m369), t365), t331), t250));
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m368, m369), t354), t333), t230));
}

/* r = a * b, of 23 words in each of 4 lanes, by K2. r is 46 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_23(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(12) }; /* from one limb to the next: 12 vectors */
    /* Evaluate. The limbs have 12, 11 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 12 vectors */
    uint64_t *const b01 = r + VEC(12); /* b0 + b1: 12 vectors */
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
    /* Vectors 10 to 11 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(10)), LOAD_256(a + limb + VEC(10)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(10)), LOAD_256(b + limb + VEC(10)));
    STORE_256(a01 + VEC(10), t4);
    STORE_256(b01 + VEC(10), t5);
    const __m256i v6 = LOAD_256(b + VEC(11));
    STORE_256(a01 + VEC(11), LOAD_256(a + VEC(11)));
    STORE_256(b01 + VEC(11), v6);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 24 vectors */
    bike3_avx2_vpclmul_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    bike3_avx2_vpclmul_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 22 vectors */
    bike3_avx2_vpclmul_mul_lanes_11(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t7 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t8 = XOR_256(XOR_256(t7, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t9 = XOR_256(t7, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t10 = XOR_256(t9, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t8);
        STORE_256(r + 2 * limb + VEC(2 * i), t10);
        const __m256i t11 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t13 = XOR_256(t12, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t11, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t13);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t15);
    }
    /* Vectors 10 to 11 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(10)), LOAD_256(p1 + VEC(10)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(10))), LOAD_256(p01 + VEC(10)));
    const __m256i t18 = XOR_256(t16, LOAD_256(p01 + limb + VEC(10)));
    STORE_256(r + limb + VEC(10), t17);
    STORE_256(r + 2 * limb + VEC(10), t18);
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(11)), LOAD_256(p1 + VEC(11)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(11))), LOAD_256(p01 + VEC(11)));
    const __m256i t21 = XOR_256(t19, LOAD_256(p01 + limb + VEC(11)));
    STORE_256(r + limb + VEC(11), t20);
    STORE_256(r + 2 * limb + VEC(11), t21);
}

/* r = a * b, of 46 words in each of 4 lanes, by K2. r is 92 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_46(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(23) }; /* from one limb to the next: 23 vectors */
    /* Evaluate. The limbs have 23, 23 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 23 vectors */
    uint64_t *const b01 = r + VEC(23); /* b0 + b1: 23 vectors */
    /* Vectors 0 to 19 of a01, b01, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 20 to 22 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(20)), LOAD_256(a + limb + VEC(20)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(20)), LOAD_256(b + limb + VEC(20)));
    STORE_256(a01 + VEC(20), t8);
    STORE_256(b01 + VEC(20), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(21)), LOAD_256(a + limb + VEC(21)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(21)), LOAD_256(b + limb + VEC(21)));
    STORE_256(a01 + VEC(21), t10);
    STORE_256(b01 + VEC(21), t11);
    const __m256i t12 = XOR_256(LOAD_256(a + VEC(22)), LOAD_256(a + limb + VEC(22)));
    const __m256i t13 = XOR_256(LOAD_256(b + VEC(22)), LOAD_256(b + limb + VEC(22)));
    STORE_256(a01 + VEC(22), t12);
    STORE_256(b01 + VEC(22), t13);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 46 vectors */
    uint64_t *const rest = scratch + VEC(46); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_23(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 46 vectors */
    bike3_avx2_vpclmul_mul_lanes_23(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(46); /* a1 * b1: 46 vectors */
    bike3_avx2_vpclmul_mul_lanes_23(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 19 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 20 to 22 of r1, r2. */
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(20)), LOAD_256(p1 + VEC(20)));
    const __m256i t34 = XOR_256(XOR_256(t33, LOAD_256(p0 + VEC(20))), LOAD_256(p01 + VEC(20)));
    const __m256i t35 = XOR_256(t33, LOAD_256(p1 + limb + VEC(20)));
    const __m256i t36 = XOR_256(t35, LOAD_256(p01 + limb + VEC(20)));
    STORE_256(r + limb + VEC(20), t34);
    STORE_256(r + 2 * limb + VEC(20), t36);
    const __m256i t37 = XOR_256(LOAD_256(p0 + limb + VEC(21)), LOAD_256(p1 + VEC(21)));
    const __m256i t38 = XOR_256(XOR_256(t37, LOAD_256(p0 + VEC(21))), LOAD_256(p01 + VEC(21)));
    const __m256i t39 = XOR_256(t37, LOAD_256(p1 + limb + VEC(21)));
    const __m256i t40 = XOR_256(t39, LOAD_256(p01 + limb + VEC(21)));
    STORE_256(r + limb + VEC(21), t38);
    STORE_256(r + 2 * limb + VEC(21), t40);
    const __m256i t41 = XOR_256(LOAD_256(p0 + limb + VEC(22)), LOAD_256(p1 + VEC(22)));
    const __m256i t42 = XOR_256(XOR_256(t41, LOAD_256(p0 + VEC(22))), LOAD_256(p01 + VEC(22)));
    const __m256i t43 = XOR_256(t41, LOAD_256(p1 + limb + VEC(22)));
    const __m256i t44 = XOR_256(t43, LOAD_256(p01 + limb + VEC(22)));
    STORE_256(r + limb + VEC(22), t42);
    STORE_256(r + 2 * limb + VEC(22), t44);
}

/* r = a * b, of 132 words in each of 4 lanes, by T3P. r is 264 vectors long. */
KERNEL void bike3_avx2_vpclmul_mul_lanes_132(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(44) }; /* from one limb to the next: 44 vectors */
    /* Evaluate. The limbs have 44, 44, 44 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 44 vectors */
    uint64_t *const a_y1 = r + VEC(44); /* a0 + (a1 << 1) + (a2 << 2): 46 vectors */
    uint64_t *const a_y2 = r + VEC(90); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 46 vectors */
    uint64_t *const b012 = r + VEC(136); /* b0 + b1 + b2: 44 vectors */
    uint64_t *const b_y1 = r + VEC(180); /* b0 + (b1 << 1) + (b2 << 2): 46 vectors */
    uint64_t *const b_y2 = scratch + VEC(70); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 46 vectors */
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
    /* Vectors 2 to 43 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 21 turns. */
    for (size_t i = 0; i < 21; i++) {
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
    /* Vectors 44 to 45 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(43)), LOAD_256(a + 2 * limb + VEC(42)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(43)), LOAD_256(b + 2 * limb + VEC(42)));
    STORE_256(a_y1 + VEC(44), t38);
    STORE_256(a_y2 + VEC(44), t38);
    STORE_256(b_y1 + VEC(44), t39);
    STORE_256(b_y2 + VEC(44), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(43)), v41 = LOAD_256(b + 2 * limb + VEC(43));
    STORE_256(a_y1 + VEC(45), v40);
    STORE_256(a_y2 + VEC(45), v40);
    STORE_256(b_y1 + VEC(45), v41);
    STORE_256(b_y2 + VEC(45), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(140); /* a_y1 * b_y1: 92 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_46(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(232); /* a_y2 * b_y2: 92 vectors */
    bike3_avx2_vpclmul_mul_lanes_46(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(324); /* a0 * b0: 88 vectors */
    bike3_avx2_vpclmul_mul_lanes_44(p0, a, b, rest);
    uint64_t *const p012 = scratch + VEC(412); /* a012 * b012: 88 vectors */
    bike3_avx2_vpclmul_mul_lanes_44(p012, a012, b012, rest);
    uint64_t *const p2 = r + VEC(176); /* a2 * b2: 88 vectors */
    bike3_avx2_vpclmul_mul_lanes_44(p2, a + 2 * limb, b + 2 * limb, rest);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 44)
     *   c1 = u0 + u2 + (low(c2) << 44)
     *   c2 = u2 + u1 + (low(c3) << 44)
     *   c3 = u1 + (low(c4) << 44)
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
    /* Vectors 3 to 42 of c0, c1, c2, c3, in 20 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 20; i++) {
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
    /* Vector 43 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(43));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(43))), LOAD_256(p2 + VEC(43)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(44)), v97 = LOAD_256(p0 + VEC(44));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(40)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(44))), LOAD_256(p012 + VEC(44)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(43), v94);
    STORE_256(r + limb + VEC(43), t100);
    STORE_256(r + 2 * limb + VEC(43), t103);
    STORE_256(r + 3 * limb + VEC(43), t102);
    /* Vectors 44 to 85 of c0, c1, c2, c3, in 21 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 21; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(44));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(44)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(44)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(45));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(45));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(41))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(45)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(45));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(44), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(44), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(44), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(44), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(45)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(46));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(46));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(42))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(46)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(46)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(45), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(45), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(45), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(45), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 86 to 87 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(86));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(42)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(86))), LOAD_256(p2 + VEC(86)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(87)), v137 = LOAD_256(p0 + VEC(87));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(83)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(42)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(87))), LOAD_256(p012 + VEC(87)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(42)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(42)));
    STORE_256(r + VEC(86), t134);
    STORE_256(r + limb + VEC(86), t140);
    STORE_256(r + 2 * limb + VEC(86), t143);
    STORE_256(r + 3 * limb + VEC(86), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(87));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(43)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(87))), LOAD_256(p2 + VEC(87)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(88));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(84))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(43)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(88))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(43)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(43)));
    STORE_256(r + VEC(87), t146);
    STORE_256(r + limb + VEC(87), t150);
    STORE_256(r + 2 * limb + VEC(87), t152);
    STORE_256(r + 3 * limb + VEC(87), t153);
}

/* Take 4 rows of 264 words out of their lanes. */
KERNEL void bike3_avx2_vpclmul_from_lanes_264(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(66), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 66; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 772 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 130)
 *   c1 = u0 + u2 + (low(c2) << 130)
 *   c2 = u2 + u1 + (low(c3) << 130)
 *   c3 = u1 + (low(c4) << 130)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike3_avx2_vpclmul_interpolate_t3p_386_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(32) + 2, /* from one limb to the next: 130 words */
        row = VEC(66), /* from one row to the next */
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
    /* Vectors 1 to 30 of c0, c1, c2, c3, c4, in 15 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 15; i++) {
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
    /* Vector 31 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + 2 * row + VEC(31));
    const __m256i t60 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(31)));
    const __m256i v61 = LOAD_256(rows + 4 * row + VEC(31));
    const __m256i t62 = XOR_256(t60, v61);
    const __m256i v63 = LOAD_256(rows + VEC(32)), v64 = LOAD_256(rows + 2 * row + VEC(32));
    const __m256i t65 = XOR_256(XOR_256(v63, v64), LOAD_256(rows + 4 * row + VEC(30)));
    const __m256i t66 = XOR_256(t62, PICK_PAIRS_256(q21, t65, 0x01));
    const __m256i t67 = XOR_256(q23, XOR_256(t66, PICK_PAIRS_256(q22, t66, 0x01)));
    const __m256i t68 = XOR_256(v63, LOAD_256(rows + row + VEC(32)));
    const __m256i t69 = XOR_256(v64, XOR_256(t68, LOAD_256(rows + 3 * row + VEC(32))));
    const __m256i t70 = PICK_PAIRS_256(q25, t69, 0x01);
    const __m256i t71 = XOR_256(q24, XOR_256(t70, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t70, 0x01)));
    const __m256i t72 = XOR_256(t67, PICK_PAIRS_256(q24, t71, 0x01)), t73 = XOR_256(t62, t72);
    const __m256i t74 = XOR_256(t71, t72);
    STORE_256(r + VEC(31), v59);
    STORE_256(r + limb + VEC(31), t73);
    STORE_256(r + 2 * limb + VEC(31), t74);
    STORE_256(r + 3 * limb + VEC(31), t71);
    STORE_256(r + 4 * limb + VEC(31), v61);
    /* Vector 32 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v75 = LOAD_256(rows + 2 * row + VEC(32)), v76 = LOAD_256(r + limb);
    const __m256i t77 = ZERO_256();
    const __m256i t78 = XOR_256(v75, PICK_PAIRS_256(t77, v76, 0x01));
    const __m256i t79 = XOR_256(v75, LOAD_256(rows + 3 * row + VEC(32)));
    const __m256i v80 = LOAD_256(rows + 4 * row + VEC(32));
    const __m256i t81 = XOR_256(t79, v80);
    const __m256i v82 = LOAD_256(rows + VEC(33)), v83 = LOAD_256(rows + 2 * row + VEC(33));
    const __m256i t84 = XOR_256(XOR_256(v82, v83), LOAD_256(rows + 4 * row + VEC(31)));
    const __m256i t85 = XOR_256(t81, PICK_PAIRS_256(t65, t84, 0x01));
    const __m256i t86 = XOR_256(t67, XOR_256(t85, PICK_PAIRS_256(t66, t85, 0x01)));
    const __m256i t87 = XOR_256(v82, LOAD_256(rows + row + VEC(33)));
    const __m256i t88 = XOR_256(v83, XOR_256(t87, LOAD_256(rows + 3 * row + VEC(33))));
    const __m256i t89 = PICK_PAIRS_256(t69, t88, 0x01);
    const __m256i t90 = XOR_256(t71, XOR_256(t89, PICK_PAIRS_256(PICK_PAIRS_256(q25, t69, 0x01), t89, 0x01)));
    const __m256i t91 = XOR_256(t86, PICK_PAIRS_256(t71, t90, 0x01)), t92 = XOR_256(t81, t91);
    const __m256i t93 = XOR_256(t92, PICK_PAIRS_256(t77, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t94 = XOR_256(t90, t91);
    const __m256i t95 = XOR_256(t94, PICK_PAIRS_256(t77, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t96 = XOR_256(t90, PICK_PAIRS_256(t77, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(32), t78);
    STORE_256(r + limb + VEC(32), t93);
    STORE_256(r + 2 * limb + VEC(32), t95);
    STORE_256(r + 3 * limb + VEC(32), t96);
    STORE_256(r + 4 * limb + VEC(32), v80);
    /* Vectors 33 to 62 of c0, c1, c2, c3, c4, in 30 turns. Terms that a later turn needs are carried. */
    __m256i q97 = t84;
    __m256i q98 = t85;
    __m256i q99 = t86;
    __m256i q100 = t90;
    __m256i q101 = t88;
    __m256i q102 = t69;
    for (size_t i = 0; i < 30; i++) {
        const __m256i v103 = LOAD_256(rows + 2 * row + VEC(i) + VEC(33));
        const __m256i t104 = XOR_256(v103, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t105 = XOR_256(v103, LOAD_256(rows + 3 * row + VEC(i) + VEC(33)));
        const __m256i v106 = LOAD_256(rows + 4 * row + VEC(i) + VEC(33));
        const __m256i t107 = XOR_256(t105, v106);
        const __m256i v108 = LOAD_256(rows + VEC(i) + VEC(34));
        const __m256i v109 = LOAD_256(rows + 2 * row + VEC(i) + VEC(34));
        const __m256i t110 = XOR_256(XOR_256(v108, v109), LOAD_256(rows + 4 * row + VEC(i) + VEC(32)));
        const __m256i t111 = XOR_256(t107, PICK_PAIRS_256(q97, t110, 0x01));
        const __m256i t112 = XOR_256(XOR_256(t111, PICK_PAIRS_256(q98, t111, 0x01)), q99);
        const __m256i t113 = XOR_256(v108, LOAD_256(rows + row + VEC(i) + VEC(34)));
        const __m256i t114 = XOR_256(v109, XOR_256(t113, LOAD_256(rows + 3 * row + VEC(i) + VEC(34))));
        const __m256i t115 = PICK_PAIRS_256(q101, t114, 0x01);
        const __m256i t116 = XOR_256(t115, PICK_PAIRS_256(PICK_PAIRS_256(q102, q101, 0x01), t115, 0x01));
        const __m256i t117 = XOR_256(q100, t116), t118 = XOR_256(t112, PICK_PAIRS_256(q100, t117, 0x01));
        const __m256i t119 = XOR_256(XOR_256(t107, t118), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t120 = XOR_256(XOR_256(t117, t118), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t121 = XOR_256(t117, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(33), t104);
        STORE_256(r + limb + VEC(i) + VEC(33), t119);
        STORE_256(r + 2 * limb + VEC(i) + VEC(33), t120);
        STORE_256(r + 3 * limb + VEC(i) + VEC(33), t121);
        STORE_256(r + 4 * limb + VEC(i) + VEC(33), v106);
        q97 = t110;
        q98 = t111;
        q99 = t112;
        q100 = t117;
        q102 = q101;
        q101 = t114;
    }
    /* Vector 63 of c0, c1, c2, c3. */
    const __m256i v122 = LOAD_256(rows + 2 * row + VEC(63));
    const __m256i t123 = XOR_256(v122, LOAD_256(r + limb + VEC(30) + 2));
    const __m256i t124 = XOR_256(v122, LOAD_256(rows + 3 * row + VEC(63)));
    const __m256i t125 = XOR_256(t124, LOAD_256(rows + 4 * row + VEC(63)));
    const __m256i v126 = LOAD_256(rows + VEC(64)), v127 = LOAD_256(rows + 2 * row + VEC(64));
    const __m256i t128 = XOR_256(XOR_256(v126, v127), LOAD_256(rows + 4 * row + VEC(62)));
    const __m256i t129 = XOR_256(t125, PICK_PAIRS_256(q97, t128, 0x01));
    const __m256i t130 = XOR_256(q99, XOR_256(t129, PICK_PAIRS_256(q98, t129, 0x01)));
    const __m256i t131 = XOR_256(v126, LOAD_256(rows + row + VEC(64)));
    const __m256i t132 = XOR_256(v127, XOR_256(t131, LOAD_256(rows + 3 * row + VEC(64))));
    const __m256i t133 = PICK_PAIRS_256(q101, t132, 0x01);
    const __m256i t134 = XOR_256(t133, PICK_PAIRS_256(PICK_PAIRS_256(q102, q101, 0x01), t133, 0x01));
    const __m256i t135 = XOR_256(q100, t134), t136 = XOR_256(t130, PICK_PAIRS_256(q100, t135, 0x01));
    const __m256i t137 = XOR_256(XOR_256(t125, t136), LOAD_256(r + 2 * limb + VEC(30) + 2));
    const __m256i t138 = XOR_256(XOR_256(t135, t136), LOAD_256(r + 3 * limb + VEC(30) + 2));
    const __m256i t139 = XOR_256(t135, LOAD_256(r + 4 * limb + VEC(30) + 2));
    STORE_256(r + VEC(63), t123);
    STORE_256(r + limb + VEC(63), t137);
    STORE_256(r + 2 * limb + VEC(63), t138);
    STORE_256(r + 3 * limb + VEC(63), t139);
    /* Vector 64 of c0, c1, c2, c3. */
    const __m256i v140 = LOAD_256(rows + 2 * row + VEC(64));
    const __m256i t141 = XOR_256(v140, LOAD_256(r + limb + VEC(31) + 2));
    const __m256i t142 = XOR_256(v140, LOAD_256(rows + 3 * row + VEC(64)));
    const __m256i t143 = XOR_256(t142, LOAD_256(rows + 4 * row + VEC(64)));
    const __m256i v144 = LOAD_256(rows + VEC(65)), v145 = LOAD_256(rows + 2 * row + VEC(65));
    const __m256i t146 = PICK_PAIRS_256(t128, XOR_256(XOR_256(v144, v145), LOAD_256(rows + 4 * row + VEC(63))), 0x01);
    const __m256i t147 = XOR_256(t143, t146);
    const __m256i t148 = XOR_256(t130, XOR_256(t147, PICK_PAIRS_256(t129, t147, 0x01)));
    const __m256i t149 = XOR_256(v144, LOAD_256(rows + row + VEC(65)));
    const __m256i t150 = PICK_PAIRS_256(t132, XOR_256(v145, XOR_256(t149, LOAD_256(rows + 3 * row + VEC(65)))), 0x01);
    const __m256i t151 = XOR_256(t150, PICK_PAIRS_256(PICK_PAIRS_256(q101, t132, 0x01), t150, 0x01));
    const __m256i t152 = XOR_256(t135, t151), t153 = XOR_256(t148, PICK_PAIRS_256(t135, t152, 0x01));
    const __m256i t154 = XOR_256(XOR_256(t143, t153), LOAD_256(r + 2 * limb + VEC(31) + 2));
    const __m256i t155 = XOR_256(XOR_256(t152, t153), LOAD_256(r + 3 * limb + VEC(31) + 2));
    const __m256i t156 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(31) + 2));
    STORE_256(r + VEC(64), t141);
    STORE_256(r + limb + VEC(64), t154);
    STORE_256(r + 2 * limb + VEC(64), t155);
    STORE_256(r + 3 * limb + VEC(64), t156);
}

/* out = the low 24659 bits of p xor (p >> 24659). */
KERNEL void bike3_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(96) + 1; /* p from word 385 on, where x^24659 is bit 19 */
    /* The first 96 vectors of out, two in each turn. */
    for (size_t i = 0; i < 48; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 19);
        const __m256i t3 = SHIFT_LEFT_256(v1, 45);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 19);
        const __m256i t7 = SHIFT_LEFT_256(v5, 45);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last 2 words, with no bit from x^24659 on. */
    const __m256i t8 = WIDEN_256(LOAD_128(p + VEC(96))), t9 = WIDEN_256(LOAD_128(upper + VEC(96)));
    const __m256i t10 = WIDEN_256(LOAD_128(upper + VEC(96) + 1));
    const __m256i t11 = SHIFT_RIGHT_256(t9, 19);
    const __m256i t12 = SHIFT_LEFT_256(t10, 45);
    const __m256i t13 = AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(bike3_avx2_vpclmul_last_bits));
    STORE_128(out + VEC(96), LOW_HALF_128(t13));
}

/* out = a * b. */
KERNEL void bike3_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(132), /* one operand of a batch of 4 rows */
        row1 = VEC(33), /* from one row to the next */
    };
    /* Split into 5 rows of 132 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(330); /* a after split 1, by T3P: 5 rows of 132 words */
    bike3_avx2_vpclmul_evaluate_t3p_386_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike3_avx2_vpclmul_to_lanes_132(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(496); /* b after split 1, by T3P: 5 rows of 132 words */
    bike3_avx2_vpclmul_evaluate_t3p_386_by2(b_rows1, b);
    bike3_avx2_vpclmul_to_lanes_132(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike3_avx2_vpclmul_clear_12(batches + 8 * row1 + VEC(63));
    uint64_t *const rest = scratch + VEC(662); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_words_126(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(330); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(594); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_132(in_lanes, batches, batches + operand, rest_2);
    bike3_avx2_vpclmul_from_lanes_264(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(330); /* the plain product: 772 words */
    bike3_avx2_vpclmul_interpolate_t3p_386_by2(product, batches);
    /* Reduce modulo x^24659 - 1. */
    bike3_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 14 words. */
KERNEL void bike3_avx2_vpclmul_copy_14(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 3 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_256(to + VEC(2), LOAD_256(x + VEC(2)));
    STORE_128(to + VEC(3), LOW_HALF_128(WIDEN_256(LOAD_128(x + VEC(3)))));
}

/* Evaluate b, of 42 words, for lanes(T3 rest). */
KERNEL void bike3_avx2_vpclmul_prepare_words_42(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(4) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 16 words */
    bike3_avx2_vpclmul_evaluate_t3_42(b_rows1, b);
    bike3_avx2_vpclmul_to_lanes_16(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(16); /* row 4, prepared */
    bike3_avx2_vpclmul_copy_14(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 126 words, for lanes(T3 rest). */
KERNEL void bike3_avx2_vpclmul_prepare_words_126(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(11) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 44 words */
    bike3_avx2_vpclmul_evaluate_t3_126(b_rows1, b);
    bike3_avx2_vpclmul_to_lanes_44(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(44); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(56); /* scratch for a callee */
    bike3_avx2_vpclmul_prepare_words_42(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void bike3_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(33) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 132 words */
    bike3_avx2_vpclmul_evaluate_t3p_386_by2(b_rows1, b);
    bike3_avx2_vpclmul_to_lanes_132(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(132); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(166); /* scratch for a callee */
    bike3_avx2_vpclmul_prepare_words_126(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 42 words, by lanes(T3 rest). r is 84 words long. */
KERNEL void bike3_avx2_vpclmul_mul_prepared_words_42(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(4) }; /* from one row to the next */
    /* Split into 5 rows of 16 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(40); /* a after split 1, by T3: 5 rows of 16 words */
    bike3_avx2_vpclmul_evaluate_t3_42(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike3_avx2_vpclmul_to_lanes_16(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike3_avx2_vpclmul_clear_4(batches + 8 * row1 + VEC(7));
    const uint64_t *const prepared_row4 = prepared + VEC(16); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(60); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_words_14(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(40); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(72); /* scratch for a callee */
    bike3_avx2_vpclmul_mul_lanes_16(in_lanes, batches, prepared, rest_2);
    bike3_avx2_vpclmul_from_lanes_32(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike3_avx2_vpclmul_interpolate_t3_42(r, batches);
}

/* r = a * the prepared operand, of 126 words, by lanes(T3 rest). r is 252 words long. */
KERNEL void bike3_avx2_vpclmul_mul_prepared_words_126(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(11) }; /* from one row to the next */
    /* Split into 5 rows of 44 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(250); /* a after split 1, by T3: 5 rows of 44 words */
    bike3_avx2_vpclmul_evaluate_t3_126(a_rows1, a);
    uint64_t *const batches = scratch + VEC(140); /* for each batch, a and then b in lanes; later the rows of their product */
    bike3_avx2_vpclmul_to_lanes_44(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike3_avx2_vpclmul_clear_4(batches + 8 * row1 + VEC(21));
    const uint64_t *const prepared_row4 = prepared + VEC(44); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike3_avx2_vpclmul_mul_prepared_words_42(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(250); /* the product of one batch, still in lanes */
    bike3_avx2_vpclmul_mul_lanes_44(in_lanes, batches, prepared, rest);
    bike3_avx2_vpclmul_from_lanes_88(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike3_avx2_vpclmul_interpolate_t3_126(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike3_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(33) }; /* from one row to the next */
    /* Split into 5 rows of 132 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(830); /* a after split 1, by T3P: 5 rows of 132 words */
    bike3_avx2_vpclmul_evaluate_t3p_386_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(500); /* for each batch, a and then b in lanes; later the rows of their product */
    bike3_avx2_vpclmul_to_lanes_132(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike3_avx2_vpclmul_clear_12(batches + 8 * row1 + VEC(63));
    const uint64_t *const prepared_row4 = prepared + VEC(132); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike3_avx2_vpclmul_mul_prepared_words_126(
        batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(830); /* the product of one batch, still in lanes */
    bike3_avx2_vpclmul_mul_lanes_132(in_lanes, batches, prepared, rest);
    bike3_avx2_vpclmul_from_lanes_264(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 772 words */
    bike3_avx2_vpclmul_interpolate_t3p_386_by2(product, batches);
    /* Reduce modulo x^24659 - 1. */
    bike3_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike3_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike3_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike3_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike3_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike3_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[4376 + 7 + 32];
    bike3_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike3_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(BIKE3_AVX2_VPCLMUL_STACK_BOUND(41472, 258560) - 384) / sizeof(__m256i)];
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
#undef CLMUL_256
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
#undef XOR_128
#undef CLMUL_128
#undef UNPACK_LOW_128
#undef UNPACK_HIGH_128
#undef STRADDLE_128
#undef LOW_HALF_128
#undef KERNEL

void bike3_avx2_vpclmul_mul(
    uint64_t out[BIKE3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE3_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE3_AVX2_VPCLMUL_WORDS]) {
    bike3_avx2_vpclmul_touch_stack(BIKE3_AVX2_VPCLMUL_STACK_BOUND(41472, 258560) - 384);
    bike3_avx2_vpclmul_mul_on_stack(out, a, b);
    bike3_avx2_vpclmul_wipe_stack();
}

void bike3_avx2_vpclmul_mul_scratch(
    uint64_t out[BIKE3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE3_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE3_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike3_avx2_vpclmul_touch_stack(BIKE3_AVX2_VPCLMUL_STACK_BOUND(0, 222720));
    bike3_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike3_avx2_vpclmul_prepare(void *prepared, const uint64_t b[BIKE3_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike3_avx2_vpclmul_touch_stack(BIKE3_AVX2_VPCLMUL_STACK_BOUND(0, 222720));
    bike3_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike3_avx2_vpclmul_mul_prepared(
    uint64_t out[BIKE3_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE3_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    bike3_avx2_vpclmul_touch_stack(BIKE3_AVX2_VPCLMUL_STACK_BOUND(0, 222720));
    bike3_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike3_avx2_vpclmul_scratch_bytes(void) {
    return BIKE3_AVX2_VPCLMUL_SCRATCH_BYTES;
}
