/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa avx2-vpclmul --lang c --prefix hqc5_avx2_vpclmul
 *   --plan 'unroll(17) > lanes(T3 rest) > {299 31: lanes(T3P rest), 99: lanes(T3P@128 rest), 9:
 *   K3@256, 4: S, 303L: T4, 101L 82L 81L 79L 76L 75L: T3P, 78L 36L 35L 34L 33L 29L 28L 27L 26L 25L
 *   24L 18L 17L 16L 15L 14L 13L 12L 8L 7L 6L 4L 2L: K2, 39L: M5, 9L 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(17) > lanes(T3 rest) > {299 31: lanes(T3P rest), 99: lanes(T3P@128 rest), 9: K3@256, 4:
 *           S, 303L: T4, 101L 82L 81L 79L 76L 75L: T3P, 78L 36L 35L 34L 33L 29L 28L 27L 26L 25L 24L 18L 17L
 *           16L 15L 14L 13L 12L 8L 7L 6L 4L 2L: K2, 39L: M5, 9L 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_AVX2_VPCLMUL_GF2FORGE_ID) || \
    HQC5_AVX2_VPCLMUL_BITS != 57637 || \
    HQC5_AVX2_VPCLMUL_WORDS != 901 || \
    HQC5_AVX2_VPCLMUL_OUT_WORDS != 901 || \
    HQC5_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    HQC5_AVX2_VPCLMUL_SCRATCH_BYTES != 81600 || \
    HQC5_AVX2_VPCLMUL_PREPARED_BYTES != 14720 || \
    HQC5_AVX2_VPCLMUL_GF2FORGE_ID != 1580956804
#error "hqc5_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)

/* The bits of the last vector that are below x^57637. */
static const uint64_t hqc5_avx2_vpclmul_last_bits[4] = {
    0x0000001fffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way: 901 words to 5 rows of 303, padded with zeros.
 * The limbs of x have 301, 301, 299 words.
 *   row0 = x2 + (x1 << 1) + (x0 << 2)
 *   row1 = x0 + (x1 << 1) + (x2 << 2)
 *   row2 = x0
 *   row3 = x0 + x1 + x2
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_vpclmul_evaluate_t3_901(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(75) + 1, /* from one limb to the next: 301 words */
        row = VEC(76), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x + 2 * limb), v1 = LOAD_256(x + limb);
    const __m256i t2 = ZERO_256();
    const __m256i t3 = STRADDLE_256(PICK_PAIRS_256(t2, v1, 0x01), v1);
    const __m256i t4 = XOR_256(v0, t3);
    const __m256i v5 = LOAD_256(x);
    const __m256i t6 = XOR_256(t4, PICK_PAIRS_256(t2, v5, 0x01)), t7 = XOR_256(t3, v5);
    const __m256i t8 = XOR_256(t7, PICK_PAIRS_256(t2, v0, 0x01)), t9 = XOR_256(v0, XOR_256(v1, v5));
    STORE_256(rows, t6);
    STORE_256(rows + row, t8);
    STORE_256(rows + 2 * row, v5);
    STORE_256(rows + 3 * row, t9);
    STORE_256(rows + 4 * row, v0);
    /* Vectors 1 to 72 of row0, row1, row2, row3, row4, in 18 turns. */
    for (size_t i = 0; i < 18; i++) {
        const __m256i v10 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i v11 = LOAD_256(x + limb + VEC(4 * i) + 3);
        const __m256i t12 = XOR_256(XOR_256(v10, v11), LOAD_256(x + VEC(4 * i) + 2));
        const __m256i v13 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t14 = XOR_256(XOR_256(v11, v13), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t15 = XOR_256(v10, XOR_256(v13, LOAD_256(x + limb + VEC(4 * i) + VEC(1))));
        STORE_256(rows + VEC(4 * i) + VEC(1), t12);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v13);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t15);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v10);
        const __m256i v16 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i v17 = LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3);
        const __m256i t18 = XOR_256(XOR_256(v16, v17), LOAD_256(x + VEC(4 * i) + VEC(1) + 2));
        const __m256i v19 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t20 = XOR_256(XOR_256(v17, v19), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t21 = XOR_256(v16, XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        STORE_256(rows + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t20);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v19);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v16);
        const __m256i v22 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i v23 = LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3);
        const __m256i t24 = XOR_256(XOR_256(v22, v23), LOAD_256(x + VEC(4 * i) + VEC(2) + 2));
        const __m256i v25 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t26 = XOR_256(XOR_256(v23, v25), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t27 = XOR_256(v22, XOR_256(v25, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        STORE_256(rows + VEC(4 * i) + VEC(3), t24);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t26);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v25);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t27);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v22);
        const __m256i v28 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i v29 = LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3);
        const __m256i t30 = XOR_256(XOR_256(v28, v29), LOAD_256(x + VEC(4 * i) + VEC(3) + 2));
        const __m256i v31 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t32 = XOR_256(XOR_256(v29, v31), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t33 = XOR_256(v28, XOR_256(v31, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        STORE_256(rows + VEC(4 * i) + VEC(4), t30);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v31);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t33);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v28);
    }
    /* Vectors 73 to 75 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v34 = LOAD_256(x + 2 * limb + VEC(73)), v35 = LOAD_256(x + limb + VEC(72) + 3);
    const __m256i t36 = XOR_256(XOR_256(v34, v35), LOAD_256(x + VEC(72) + 2));
    const __m256i v37 = LOAD_256(x + VEC(73));
    const __m256i t38 = XOR_256(XOR_256(v35, v37), LOAD_256(x + 2 * limb + VEC(72) + 2));
    const __m256i t39 = XOR_256(v34, XOR_256(v37, LOAD_256(x + limb + VEC(73))));
    STORE_256(rows + VEC(73), t36);
    STORE_256(rows + row + VEC(73), t38);
    STORE_256(rows + 2 * row + VEC(73), v37);
    STORE_256(rows + 3 * row + VEC(73), t39);
    STORE_256(rows + 4 * row + VEC(73), v34);
    const __m256i t40 = JOIN_256(LOAD_128(x + 2 * limb + VEC(74)), LOAD_MASKED_128(x + 2 * limb + VEC(74) + 2, 2));
    const __m256i v41 = LOAD_256(x + limb + VEC(73) + 3);
    const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(x + VEC(73) + 2));
    const __m256i v43 = LOAD_256(x + VEC(74));
    const __m256i t44 = XOR_256(XOR_256(v41, v43), LOAD_256(x + 2 * limb + VEC(73) + 2));
    const __m256i t45 = XOR_256(t40, XOR_256(v43, LOAD_256(x + limb + VEC(74))));
    STORE_256(rows + VEC(74), t42);
    STORE_256(rows + row + VEC(74), t44);
    STORE_256(rows + 2 * row + VEC(74), v43);
    STORE_256(rows + 3 * row + VEC(74), t45);
    STORE_256(rows + 4 * row + VEC(74), t40);
    const __m256i t46 = WIDEN_256(LOAD_128(x + limb + VEC(74) + 3));
    const __m128i v47 = LOAD_MASKED_128(x + VEC(75), 2);
    const __m256i t48 = XOR_256(t46, JOIN_256(LOAD_128(x + VEC(74) + 2), v47));
    const __m256i t49 = WIDEN_256(v47);
    const __m256i t50 = XOR_256(t46, t49);
    const __m256i t51 = XOR_256(t50, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(74) + 2, 2)));
    const __m256i t52 = XOR_256(t49, WIDEN_256(LOAD_MASKED_128(x + limb + VEC(75), 2)));
    STORE_256(rows + VEC(75), t48);
    STORE_256(rows + row + VEC(75), t51);
    STORE_256(rows + 2 * row + VEC(75), t49);
    STORE_256(rows + 3 * row + VEC(75), t52);
    STORE_256(rows + 4 * row + VEC(75), ZERO_256());
}

/* Put each of 4 rows of 303 words in a lane. */
KERNEL void hqc5_avx2_vpclmul_to_lanes_303(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(76), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 75; i++) {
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
    /* The last square has only 3 of its 4 columns. */
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(75)), LOAD_128(source + 2 * row + VEC(75)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(75)), LOAD_128(source + 3 * row + VEC(75)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = JOIN_256(LOAD_128(source + VEC(75) + 2), LOAD_128(source + 2 * row + VEC(75) + 2));
    const __m256i t13 = JOIN_256(LOAD_128(source + row + VEC(75) + 2), LOAD_128(source + 3 * row + VEC(75) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    STORE_256(target + 75 * square, t10);
    STORE_256(target + 75 * square + VEC(1), t11);
    STORE_256(target + 75 * square + VEC(2), t14);
}

/* Zero 8 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_vpclmul_clear_8(uint64_t *rows) {
    /* Vectors 0 to 1 of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
}

/* Toom-Cook 3-way at the papers' points: 299 words to 5 rows of 101, padded with zeros.
 * The limbs of x have 100, 100, 99 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_vpclmul_evaluate_t3p_299(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(25), /* from one limb to the next: 100 words */
        row = VEC(26), /* from one row to the next */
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
    /* Vectors 1 to 20 of row0, row1, row2, row3, row4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i t10 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(4 * i) + VEC(1)));
        const __m256i v13 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
        STORE_256(rows + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), t15);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), v9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), v13);
        const __m256i v16 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i t17 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t18 = XOR_256(v16, t17), t19 = XOR_256(v16, LOAD_256(x + limb + VEC(4 * i) + VEC(2)));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t21 = XOR_256(t19, v20), t22 = XOR_256(t17, t21);
        STORE_256(rows + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), t22);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), v16);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t21);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), v20);
        const __m256i v23 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i t24 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t25 = XOR_256(v23, t24), t26 = XOR_256(v23, LOAD_256(x + limb + VEC(4 * i) + VEC(3)));
        const __m256i v27 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t28 = XOR_256(t26, v27), t29 = XOR_256(t24, t28);
        STORE_256(rows + VEC(4 * i) + VEC(3), t25);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), t29);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), v23);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t28);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), v27);
        const __m256i v30 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i t31 = XOR_256(LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t32 = XOR_256(v30, t31), t33 = XOR_256(v30, LOAD_256(x + limb + VEC(4 * i) + VEC(4)));
        const __m256i v34 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t35 = XOR_256(t33, v34), t36 = XOR_256(t31, t35);
        STORE_256(rows + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), t36);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), v30);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t35);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), v34);
    }
    /* Vectors 21 to 24 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x2. */
    const __m256i v37 = LOAD_256(x + VEC(21));
    const __m256i t38 = XOR_256(LOAD_256(x + limb + VEC(20) + 3), LOAD_256(x + 2 * limb + VEC(20) + 2));
    const __m256i t39 = XOR_256(v37, t38), t40 = XOR_256(v37, LOAD_256(x + limb + VEC(21)));
    const __m256i v41 = LOAD_256(x + 2 * limb + VEC(21));
    const __m256i t42 = XOR_256(t40, v41), t43 = XOR_256(t38, t42);
    STORE_256(rows + VEC(21), t39);
    STORE_256(rows + row + VEC(21), t43);
    STORE_256(rows + 2 * row + VEC(21), v37);
    STORE_256(rows + 3 * row + VEC(21), t42);
    STORE_256(rows + 4 * row + VEC(21), v41);
    const __m256i v44 = LOAD_256(x + VEC(22));
    const __m256i t45 = XOR_256(LOAD_256(x + limb + VEC(21) + 3), LOAD_256(x + 2 * limb + VEC(21) + 2));
    const __m256i t46 = XOR_256(v44, t45), t47 = XOR_256(v44, LOAD_256(x + limb + VEC(22)));
    const __m256i v48 = LOAD_256(x + 2 * limb + VEC(22));
    const __m256i t49 = XOR_256(t47, v48), t50 = XOR_256(t45, t49);
    STORE_256(rows + VEC(22), t46);
    STORE_256(rows + row + VEC(22), t50);
    STORE_256(rows + 2 * row + VEC(22), v44);
    STORE_256(rows + 3 * row + VEC(22), t49);
    STORE_256(rows + 4 * row + VEC(22), v48);
    const __m256i v51 = LOAD_256(x + VEC(23));
    const __m256i t52 = XOR_256(LOAD_256(x + limb + VEC(22) + 3), LOAD_256(x + 2 * limb + VEC(22) + 2));
    const __m256i t53 = XOR_256(v51, t52), t54 = XOR_256(v51, LOAD_256(x + limb + VEC(23)));
    const __m256i v55 = LOAD_256(x + 2 * limb + VEC(23));
    const __m256i t56 = XOR_256(t54, v55), t57 = XOR_256(t52, t56);
    STORE_256(rows + VEC(23), t53);
    STORE_256(rows + row + VEC(23), t57);
    STORE_256(rows + 2 * row + VEC(23), v51);
    STORE_256(rows + 3 * row + VEC(23), t56);
    STORE_256(rows + 4 * row + VEC(23), v55);
    const __m256i v58 = LOAD_256(x + VEC(24));
    const __m256i t59 = XOR_256(LOAD_256(x + limb + VEC(23) + 3), LOAD_256(x + 2 * limb + VEC(23) + 2));
    const __m256i t60 = XOR_256(v58, t59), t61 = XOR_256(v58, LOAD_256(x + limb + VEC(24)));
    const __m256i t62 = JOIN_256(LOAD_128(x + 2 * limb + VEC(24)), LOAD_MASKED_128(x + 2 * limb + VEC(24) + 2, 2));
    const __m256i t63 = XOR_256(t61, t62), t64 = XOR_256(t59, t63);
    STORE_256(rows + VEC(24), t60);
    STORE_256(rows + row + VEC(24), t64);
    STORE_256(rows + 2 * row + VEC(24), v58);
    STORE_256(rows + 3 * row + VEC(24), t63);
    STORE_256(rows + 4 * row + VEC(24), t62);
    /* Vector 25 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t65 = WIDEN_256(LOAD_MASKED_128(x + limb + VEC(24) + 3, 2));
    const __m256i t66 = XOR_256(t65, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(24) + 2, 2)));
    STORE_256(rows + VEC(25), t66);
    STORE_256(rows + row + VEC(25), t66);
    const __m256i t67 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(25), t67);
    STORE_256(rows + 3 * row + VEC(25), t67);
    STORE_256(rows + 4 * row + VEC(25), t67);
}

/* Put each of 4 rows of 101 words in a lane. */
KERNEL void hqc5_avx2_vpclmul_to_lanes_101(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(26), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 25; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(25)), LOAD_128(source + 2 * row + VEC(25)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(25)), LOAD_128(source + 3 * row + VEC(25)));
    STORE_256(target + 25 * square, UNPACK_LOW_256(t8, t9));
}

/* Zero 4 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_vpclmul_clear_4(uint64_t *rows) {
    /* Vector 0 of rows. */
    STORE_256(rows, ZERO_256());
}

/* Toom-Cook 3-way at the papers' points: 99 words to 5 rows of 36, padded with zeros.
 * The limbs of x have 34, 34, 31 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_vpclmul_evaluate_t3p_99_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(8) + 2, /* from one limb to the next: 34 words */
        row = VEC(9), /* from one row to the next */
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
    /* Vectors 1 to 6 of row0, row1, row2, row3, row4, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v8 = LOAD_256(x + VEC(2 * i) + VEC(1));
        const __m256i t9 = XOR_256(LOAD_256(x + limb + VEC(2 * i) + 2), LOAD_256(x + 2 * limb + VEC(2 * i)));
        const __m256i t10 = XOR_256(v8, t9), t11 = XOR_256(v8, LOAD_256(x + limb + VEC(2 * i) + VEC(1)));
        const __m256i v12 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i t13 = XOR_256(t11, v12), t14 = XOR_256(t9, t13);
        STORE_256(rows + VEC(2 * i) + VEC(1), t10);
        STORE_256(rows + row + VEC(2 * i) + VEC(1), t14);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(1), v8);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(1), t13);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(1), v12);
        const __m256i v15 = LOAD_256(x + VEC(2 * i) + VEC(2));
        const __m256i t16 = XOR_256(v12, LOAD_256(x + limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t17 = XOR_256(v15, t16), t18 = XOR_256(v15, LOAD_256(x + limb + VEC(2 * i) + VEC(2)));
        const __m256i v19 = LOAD_256(x + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(t16, t20);
        STORE_256(rows + VEC(2 * i) + VEC(2), t17);
        STORE_256(rows + row + VEC(2 * i) + VEC(2), t21);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(2), v15);
        STORE_256(rows + 3 * row + VEC(2 * i) + VEC(2), t20);
        STORE_256(rows + 4 * row + VEC(2 * i) + VEC(2), v19);
    }
    /* Vectors 7 to 8 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v22 = LOAD_256(x + VEC(7));
    const __m256i t23 = XOR_256(LOAD_256(x + limb + VEC(6) + 2), LOAD_256(x + 2 * limb + VEC(6)));
    const __m256i t24 = XOR_256(v22, t23), t25 = XOR_256(v22, LOAD_256(x + limb + VEC(7)));
    const __m256i t26 = JOIN_256(LOAD_128(x + 2 * limb + VEC(7)), LOAD_MASKED_128(x + 2 * limb + VEC(7) + 2, 2));
    const __m256i t27 = XOR_256(t25, t26), t28 = XOR_256(t23, t27);
    STORE_256(rows + VEC(7), t24);
    STORE_256(rows + row + VEC(7), t28);
    STORE_256(rows + 2 * row + VEC(7), v22);
    STORE_256(rows + 3 * row + VEC(7), t27);
    STORE_256(rows + 4 * row + VEC(7), t26);
    const __m256i t29 = WIDEN_256(LOAD_128(x + VEC(8)));
    const __m256i v30 = LOAD_256(x + limb + VEC(7) + 2);
    const __m256i t31 = JOIN_256(LOAD_128(x + 2 * limb + VEC(7)), LOAD_MASKED_128(x + 2 * limb + VEC(7) + 2, 2));
    const __m256i t32 = XOR_256(v30, t31), t33 = XOR_256(t29, t32);
    const __m256i t34 = XOR_256(t29, WIDEN_256(LOAD_128(x + limb + VEC(8)))), t35 = XOR_256(t32, t34);
    STORE_256(rows + VEC(8), t33);
    STORE_256(rows + row + VEC(8), t35);
    STORE_256(rows + 2 * row + VEC(8), t29);
    STORE_256(rows + 3 * row + VEC(8), t34);
    STORE_256(rows + 4 * row + VEC(8), ZERO_256());
}

/* Put each of 4 rows of 36 words in a lane. */
KERNEL void hqc5_avx2_vpclmul_to_lanes_36(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(9), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 9; i++) {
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

/* Zero 10 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_vpclmul_clear_10(uint64_t *rows) {
    /* Vectors 0 to 2 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_128(rows + VEC(2), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way at the papers' points: 31 words to 5 rows of 12, padded with zeros.
 * The limbs of x have 11, 11, 9 words.
 *   u0 = (x1 << 1) + (x2 << 2)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void hqc5_avx2_vpclmul_evaluate_t3p_31(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(2) + 3, /* from one limb to the next: 11 words */
        row = VEC(3), /* from one row to the next */
    };
    /* Vectors 0 to 2 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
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
    const __m256i v9 = LOAD_256(x + VEC(1));
    const __m256i t10 = XOR_256(LOAD_256(x + limb + 3), LOAD_256(x + 2 * limb + 2));
    const __m256i t11 = XOR_256(v9, t10), t12 = XOR_256(v9, LOAD_256(x + limb + VEC(1)));
    const __m256i v13 = LOAD_256(x + 2 * limb + VEC(1));
    const __m256i t14 = XOR_256(t12, v13), t15 = XOR_256(t10, t14);
    STORE_256(rows + VEC(1), t11);
    STORE_256(rows + row + VEC(1), t15);
    STORE_256(rows + 2 * row + VEC(1), v9);
    STORE_256(rows + 3 * row + VEC(1), t14);
    STORE_256(rows + 4 * row + VEC(1), v13);
    const __m256i t16 = JOIN_256(LOAD_128(x + VEC(2)), LOAD_MASKED_128(x + VEC(2) + 2, 2));
    const __m256i v17 = LOAD_256(x + limb + VEC(1) + 3);
    const __m128i v18 = LOAD_MASKED_128(x + 2 * limb + VEC(2), 2);
    const __m256i t19 = XOR_256(v17, JOIN_256(LOAD_128(x + 2 * limb + VEC(1) + 2), v18));
    const __m256i t20 = XOR_256(t16, t19);
    const __m256i t21 = JOIN_256(LOAD_128(x + limb + VEC(2)), LOAD_MASKED_128(x + limb + VEC(2) + 2, 2));
    const __m256i t22 = XOR_256(t16, t21);
    const __m256i t23 = WIDEN_256(v18);
    const __m256i t24 = XOR_256(t22, t23), t25 = XOR_256(t19, t24);
    STORE_256(rows + VEC(2), t20);
    STORE_256(rows + row + VEC(2), t25);
    STORE_256(rows + 2 * row + VEC(2), t16);
    STORE_256(rows + 3 * row + VEC(2), t24);
    STORE_256(rows + 4 * row + VEC(2), t23);
}

/* Put each of 4 rows of 12 words in a lane. */
KERNEL void hqc5_avx2_vpclmul_to_lanes_12(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(3), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 3; i++) {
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

/* Zero 6 words: rows, or their ends, that nothing else fills. */
KERNEL void hqc5_avx2_vpclmul_clear_6(uint64_t *rows) {
    /* Vectors 0 to 1 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_128(rows + VEC(1), LOW_HALF_128(ZERO_256()));
}

/* r = a * b, of 9 words, by K3@256 > S, in registers. r is 18 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_words_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const __m256i t37 = XOR_256(XOR_256(CLMUL_256(v19, t26, 0x11), t29), t36);
    /* Sub-product p2, of 1 word, by S. */
    const __m256i t38 = WIDEN_256(LOAD_MASKED_128(a + VEC(2), 2));
    const __m256i t39 = WIDEN_256(LOAD_MASKED_128(b + VEC(2), 2));
    const __m256i t40 = XOR_256(t37, CLMUL_256(t38, PICK_PAIRS_256(t39, t39, 0x00), 0x00));
    const __m256i t41 = XOR_256(t33, t40), t42 = XOR_256(t15, t41);
    /* Sub-product p01, of 4 words, by S. */
    const __m256i t43 = XOR_256(v0, v19), t44 = XOR_256(v1, v20);
    const __m256i t45 = PICK_PAIRS_256(t44, t44, 0x00);
    const __m256i m46 = CLMUL_256(t43, t45, 0x00), m47 = CLMUL_256(t43, t45, 0x01);
    const __m256i t48 = XOR_256(m47, CLMUL_256(t43, t45, 0x10));
    const __m256i m49 = CLMUL_256(t43, t45, 0x11);
    const __m256i t50 = PICK_PAIRS_256(t44, t44, 0x03);
    const __m256i t51 = XOR_256(m49, CLMUL_256(t43, t50, 0x00));
    const __m256i t52 = XOR_256(m46, PICK_PAIRS_256(t9, t51, 0x01));
    const __m256i t53 = PICK_PAIRS_256(t51, t9, 0x01);
    const __m256i m54 = CLMUL_256(t43, t50, 0x01), t55 = XOR_256(m54, CLMUL_256(t43, t50, 0x10));
    const __m256i t56 = XOR_256(t48, PICK_PAIRS_256(t9, t55, 0x01));
    STORE_256(r + VEC(1), XOR_256(XOR_256(t52, STRADDLE_256(PICK_PAIRS_256(t9, t56, 0x01), t56)), t34));
    const __m256i t57 = PICK_PAIRS_256(t55, t9, 0x01);
    const __m256i t58 = STRADDLE_256(PICK_PAIRS_256(t56, t57, 0x01), t57);
    const __m256i t59 = XOR_256(XOR_256(XOR_256(CLMUL_256(t43, t50, 0x11), t53), t58), t42);
    /* Sub-product p02, of 4 words, by S. */
    const __m256i t60 = XOR_256(v0, t38), t61 = XOR_256(v1, t39);
    const __m256i t62 = PICK_PAIRS_256(t61, t61, 0x00);
    const __m256i m63 = CLMUL_256(t60, t62, 0x00), m64 = CLMUL_256(t60, t62, 0x01);
    const __m256i t65 = XOR_256(m64, CLMUL_256(t60, t62, 0x10));
    const __m256i m66 = CLMUL_256(t60, t62, 0x11);
    const __m256i t67 = PICK_PAIRS_256(t61, t61, 0x03);
    const __m256i t68 = XOR_256(m66, CLMUL_256(t60, t67, 0x00));
    const __m256i t69 = XOR_256(m63, PICK_PAIRS_256(t9, t68, 0x01));
    const __m256i t70 = PICK_PAIRS_256(t68, t9, 0x01);
    const __m256i m71 = CLMUL_256(t60, t67, 0x01), t72 = XOR_256(m71, CLMUL_256(t60, t67, 0x10));
    const __m256i t73 = XOR_256(t65, PICK_PAIRS_256(t9, t72, 0x01));
    STORE_256(r + VEC(2), XOR_256(XOR_256(t69, STRADDLE_256(PICK_PAIRS_256(t9, t73, 0x01), t73)), t59));
    const __m256i t74 = PICK_PAIRS_256(t72, t9, 0x01);
    const __m256i t75 = STRADDLE_256(PICK_PAIRS_256(t73, t74, 0x01), t74);
    const __m256i t76 = XOR_256(XOR_256(XOR_256(CLMUL_256(t60, t67, 0x11), t70), t75), t41);
    /* Sub-product p12, of 4 words, by S. */
    const __m256i t77 = XOR_256(v19, t38), t78 = XOR_256(v20, t39);
    const __m256i t79 = PICK_PAIRS_256(t78, t78, 0x00);
    const __m256i m80 = CLMUL_256(t77, t79, 0x00), m81 = CLMUL_256(t77, t79, 0x01);
    const __m256i t82 = XOR_256(m81, CLMUL_256(t77, t79, 0x10));
    const __m256i m83 = CLMUL_256(t77, t79, 0x11);
    const __m256i t84 = PICK_PAIRS_256(t78, t78, 0x03);
    const __m256i t85 = XOR_256(m83, CLMUL_256(t77, t84, 0x00));
    const __m256i t86 = XOR_256(m80, PICK_PAIRS_256(t9, t85, 0x01));
    const __m256i t87 = PICK_PAIRS_256(t85, t9, 0x01);
    const __m256i m88 = CLMUL_256(t77, t84, 0x01), t89 = XOR_256(m88, CLMUL_256(t77, t84, 0x10));
    const __m256i t90 = XOR_256(t82, PICK_PAIRS_256(t9, t89, 0x01));
    STORE_256(r + VEC(3), XOR_256(XOR_256(t86, STRADDLE_256(PICK_PAIRS_256(t9, t90, 0x01), t90)), t76));
    const __m256i t91 = PICK_PAIRS_256(t89, t9, 0x01);
    const __m256i t92 = STRADDLE_256(PICK_PAIRS_256(t90, t91, 0x01), t91);
    STORE_128(r + VEC(4), LOW_HALF_128(XOR_256(XOR_256(XOR_256(CLMUL_256(t77, t84, 0x11), t87), t92), t40)));
}

/* r = a * b, of 12 words in each of 4 lanes, by K2^2 > K3, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* Take 4 rows of 24 words out of their lanes. */
KERNEL void hqc5_avx2_vpclmul_from_lanes_24(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(6), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 6; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 62 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 11)
 *   c1 = u0 + u2 + (low(c2) << 11)
 *   c2 = u2 + u1 + (low(c3) << 11)
 *   c3 = u1 + (low(c4) << 11)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_vpclmul_interpolate_t3p_31(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(2) + 3, /* from one limb to the next: 11 words */
        row = VEC(6), /* from one row to the next */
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
    /* Vector 1 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v24 = LOAD_256(rows + 2 * row + VEC(1));
    const __m256i t25 = XOR_256(v24, LOAD_256(rows + 3 * row + VEC(1)));
    const __m256i v26 = LOAD_256(rows + 4 * row + VEC(1));
    const __m256i t27 = XOR_256(t25, v26);
    const __m256i v28 = LOAD_256(rows + VEC(2)), v29 = LOAD_256(rows + 2 * row + VEC(2));
    const __m256i t30 = XOR_256(v26, XOR_256(v28, v29));
    const __m256i t31 = XOR_256(t27, STRADDLE_256(t9, PICK_PAIRS_256(t9, t30, 0x01)));
    const __m256i t32 = XOR_256(t31, STRADDLE_256(PICK_PAIRS_256(t10, t31, 0x01), t31));
    const __m256i t33 = XOR_256(t13, XOR_256(t32, PICK_PAIRS_256(t12, t32, 0x01)));
    const __m256i t34 = XOR_256(v28, LOAD_256(rows + row + VEC(2)));
    const __m256i t35 = XOR_256(v29, XOR_256(t34, LOAD_256(rows + 3 * row + VEC(2))));
    const __m256i t36 = STRADDLE_256(t16, PICK_PAIRS_256(t16, t35, 0x01));
    const __m256i t37 = PICK_PAIRS_256(STRADDLE_256(t14, PICK_PAIRS_256(t14, t16, 0x01)), t36, 0x01);
    const __m256i t38 = XOR_256(t36, STRADDLE_256(t37, t36));
    const __m256i t39 = XOR_256(t20, XOR_256(t38, PICK_PAIRS_256(t19, t38, 0x01)));
    const __m256i t40 = XOR_256(t33, STRADDLE_256(PICK_PAIRS_256(t20, t39, 0x01), t39));
    const __m256i t41 = XOR_256(t27, t40), t42 = XOR_256(t39, t40);
    STORE_256(r + VEC(1), v24);
    STORE_256(r + limb + VEC(1), t41);
    STORE_256(r + 2 * limb + VEC(1), t42);
    STORE_256(r + 3 * limb + VEC(1), t39);
    STORE_256(r + 4 * limb + VEC(1), v26);
    /* Vector 2 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v43 = LOAD_256(rows + 2 * row + VEC(2)), v44 = LOAD_256(r + limb);
    const __m256i t45 = ZERO_256();
    const __m256i t46 = XOR_256(v43, STRADDLE_256(t45, PICK_PAIRS_256(t45, v44, 0x01)));
    const __m256i t47 = XOR_256(v43, LOAD_256(rows + 3 * row + VEC(2)));
    const __m256i v48 = LOAD_256(rows + 4 * row + VEC(2));
    const __m256i t49 = XOR_256(t47, v48);
    const __m256i v50 = LOAD_256(rows + VEC(3)), v51 = LOAD_256(rows + 2 * row + VEC(3));
    const __m256i t52 = XOR_256(v48, XOR_256(v50, v51));
    const __m256i t53 = XOR_256(t49, STRADDLE_256(t30, PICK_PAIRS_256(t30, t52, 0x01)));
    const __m256i t54 = XOR_256(t53, STRADDLE_256(PICK_PAIRS_256(t31, t53, 0x01), t53));
    const __m256i t55 = XOR_256(t33, XOR_256(t54, PICK_PAIRS_256(t32, t54, 0x01)));
    const __m256i t56 = XOR_256(v50, LOAD_256(rows + row + VEC(3)));
    const __m256i t57 = XOR_256(v51, XOR_256(t56, LOAD_256(rows + 3 * row + VEC(3))));
    const __m256i t58 = STRADDLE_256(t35, PICK_PAIRS_256(t35, t57, 0x01));
    const __m256i t59 = PICK_PAIRS_256(STRADDLE_256(t16, PICK_PAIRS_256(t16, t35, 0x01)), t58, 0x01);
    const __m256i t60 = XOR_256(t58, STRADDLE_256(t59, t58));
    const __m256i t61 = XOR_256(t39, XOR_256(t60, PICK_PAIRS_256(t38, t60, 0x01)));
    const __m256i t62 = XOR_256(t55, STRADDLE_256(PICK_PAIRS_256(t39, t61, 0x01), t61));
    const __m256i t63 = XOR_256(t49, t62);
    const __m256i t64 = XOR_256(t63, STRADDLE_256(t45, PICK_PAIRS_256(t45, LOAD_256(r + 2 * limb), 0x01)));
    const __m256i t65 = XOR_256(t61, t62);
    const __m256i t66 = XOR_256(t65, STRADDLE_256(t45, PICK_PAIRS_256(t45, LOAD_256(r + 3 * limb), 0x01)));
    const __m256i t67 = XOR_256(t61, STRADDLE_256(t45, PICK_PAIRS_256(t45, LOAD_256(r + 4 * limb), 0x01)));
    STORE_256(r + VEC(2), t46);
    STORE_256(r + limb + VEC(2), t64);
    STORE_256(r + 2 * limb + VEC(2), t66);
    STORE_256(r + 3 * limb + VEC(2), t67);
    STORE_256(r + 4 * limb + VEC(2), v48);
    /* Vector 3 of c0, c1, c2, c3, c4. */
    const __m256i v68 = LOAD_256(rows + 2 * row + VEC(3));
    const __m256i t69 = XOR_256(v68, LOAD_256(r + limb + 1));
    const __m256i t70 = XOR_256(v68, LOAD_256(rows + 3 * row + VEC(3)));
    const __m256i v71 = LOAD_256(rows + 4 * row + VEC(3));
    const __m256i t72 = XOR_256(t70, v71);
    const __m256i v73 = LOAD_256(rows + VEC(4)), v74 = LOAD_256(rows + 2 * row + VEC(4));
    const __m256i t75 = XOR_256(v71, XOR_256(v73, v74));
    const __m256i t76 = XOR_256(t72, STRADDLE_256(t52, PICK_PAIRS_256(t52, t75, 0x01)));
    const __m256i t77 = XOR_256(t76, STRADDLE_256(PICK_PAIRS_256(t53, t76, 0x01), t76));
    const __m256i t78 = XOR_256(t55, XOR_256(t77, PICK_PAIRS_256(t54, t77, 0x01)));
    const __m256i t79 = XOR_256(v73, LOAD_256(rows + row + VEC(4)));
    const __m256i t80 = XOR_256(v74, XOR_256(t79, LOAD_256(rows + 3 * row + VEC(4))));
    const __m256i t81 = STRADDLE_256(t57, PICK_PAIRS_256(t57, t80, 0x01));
    const __m256i t82 = PICK_PAIRS_256(STRADDLE_256(t35, PICK_PAIRS_256(t35, t57, 0x01)), t81, 0x01);
    const __m256i t83 = XOR_256(t81, STRADDLE_256(t82, t81));
    const __m256i t84 = XOR_256(t61, XOR_256(t83, PICK_PAIRS_256(t60, t83, 0x01)));
    const __m256i t85 = XOR_256(t78, STRADDLE_256(PICK_PAIRS_256(t61, t84, 0x01), t84));
    const __m256i t86 = XOR_256(XOR_256(t72, t85), LOAD_256(r + 2 * limb + 1));
    const __m256i t87 = XOR_256(XOR_256(t84, t85), LOAD_256(r + 3 * limb + 1));
    const __m256i t88 = XOR_256(t84, LOAD_256(r + 4 * limb + 1));
    STORE_256(r + VEC(3), t69);
    STORE_256(r + limb + VEC(3), t86);
    STORE_256(r + 2 * limb + VEC(3), t87);
    STORE_256(r + 3 * limb + VEC(3), t88);
    STORE_256(r + 4 * limb + VEC(3), v71);
    /* Vector 4 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v89 = LOAD_256(rows + 2 * row + VEC(4));
    const __m256i t90 = XOR_256(v89, LOAD_256(r + limb + VEC(1) + 1));
    const __m256i t91 = XOR_256(v89, LOAD_256(rows + 3 * row + VEC(4)));
    const __m256i v92 = LOAD_256(rows + 4 * row + VEC(4));
    const __m256i t93 = XOR_256(t91, v92);
    const __m256i v94 = LOAD_256(rows + VEC(5)), v95 = LOAD_256(rows + 2 * row + VEC(5));
    const __m256i t96 = XOR_256(v92, XOR_256(v94, v95));
    const __m256i t97 = XOR_256(t93, STRADDLE_256(t75, PICK_PAIRS_256(t75, t96, 0x01)));
    const __m256i t98 = XOR_256(t97, STRADDLE_256(PICK_PAIRS_256(t76, t97, 0x01), t97));
    const __m256i t99 = XOR_256(t78, XOR_256(t98, PICK_PAIRS_256(t77, t98, 0x01)));
    const __m256i t100 = XOR_256(v94, LOAD_256(rows + row + VEC(5)));
    const __m256i t101 = XOR_256(v95, XOR_256(t100, LOAD_256(rows + 3 * row + VEC(5))));
    const __m256i t102 = STRADDLE_256(t80, PICK_PAIRS_256(t80, t101, 0x01));
    const __m256i t103 = PICK_PAIRS_256(STRADDLE_256(t57, PICK_PAIRS_256(t57, t80, 0x01)), t102, 0x01);
    const __m256i t104 = XOR_256(t102, STRADDLE_256(t103, t102));
    const __m256i t105 = XOR_256(t84, XOR_256(t104, PICK_PAIRS_256(t83, t104, 0x01)));
    const __m256i t106 = XOR_256(t99, STRADDLE_256(PICK_PAIRS_256(t84, t105, 0x01), t105));
    const __m256i t107 = XOR_256(XOR_256(t93, t106), LOAD_256(r + 2 * limb + VEC(1) + 1));
    const __m256i t108 = XOR_256(XOR_256(t105, t106), LOAD_256(r + 3 * limb + VEC(1) + 1));
    const __m256i t109 = XOR_256(t105, LOAD_256(r + 4 * limb + VEC(1) + 1));
    STORE_256(r + VEC(4), t90);
    STORE_256(r + limb + VEC(4), t107);
    STORE_256(r + 2 * limb + VEC(4), t108);
    STORE_256(r + 3 * limb + VEC(4), t109);
    STORE_128(r + 4 * limb + VEC(4), LOW_HALF_128(v92));
    /* Vector 5 of c0, c1, c2, c3; only a part is left of c0, c1, c2, c3; zeros stand beyond the ends
     * of low(c1), low(c2), low(c3), low(c4), row0, row1, row2, row3. */
    const __m256i v110 = LOAD_256(rows + 2 * row + VEC(5));
    const __m256i t111 = XOR_256(v110, WIDEN_256(LOAD_128(r + limb + VEC(2) + 1)));
    const __m256i t112 = XOR_256(v110, LOAD_256(rows + 3 * row + VEC(5)));
    const __m256i v113 = LOAD_256(rows + 4 * row + VEC(5));
    const __m256i t114 = XOR_256(t112, v113);
    const __m256i t115 = XOR_256(t114, STRADDLE_256(t96, PICK_PAIRS_256(t96, v113, 0x01)));
    const __m256i t116 = XOR_256(t115, STRADDLE_256(PICK_PAIRS_256(t97, t115, 0x01), t115));
    const __m256i t117 = XOR_256(t99, XOR_256(t116, PICK_PAIRS_256(t98, t116, 0x01)));
    const __m256i t118 = STRADDLE_256(t101, PICK_PAIRS_256(t101, ZERO_256(), 0x01));
    const __m256i t119 = PICK_PAIRS_256(STRADDLE_256(t80, PICK_PAIRS_256(t80, t101, 0x01)), t118, 0x01);
    const __m256i t120 = XOR_256(t118, STRADDLE_256(t119, t118));
    const __m256i t121 = XOR_256(t105, XOR_256(t120, PICK_PAIRS_256(t104, t120, 0x01)));
    const __m256i t122 = XOR_256(t117, STRADDLE_256(PICK_PAIRS_256(t105, t121, 0x01), t121));
    const __m256i t123 = XOR_256(t114, t122);
    const __m256i t124 = XOR_256(t123, WIDEN_256(LOAD_128(r + 2 * limb + VEC(2) + 1)));
    const __m256i t125 = XOR_256(t121, t122);
    const __m256i t126 = XOR_256(t125, WIDEN_256(LOAD_128(r + 3 * limb + VEC(2) + 1)));
    const __m256i t127 = XOR_256(t121, WIDEN_256(LOAD_128(r + 4 * limb + VEC(2) + 1)));
    STORE_128(r + VEC(5), LOW_HALF_128(t111));
    STORE_128(r + limb + VEC(5), LOW_HALF_128(t124));
    STORE_128(r + 2 * limb + VEC(5), LOW_HALF_128(t126));
    STORE_128(r + 3 * limb + VEC(5), LOW_HALF_128(t127));
}

/* r = a * b, of 31 words, by lanes(T3P rest). r is 62 words long. */
KERNEL void hqc5_avx2_vpclmul_mul_words_31(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(12), /* one operand of a batch of 4 rows */
        row1 = VEC(3), /* from one row to the next */
    };
    /* Split into 5 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(30); /* a after split 1, by T3P: 5 rows of 12 words */
    hqc5_avx2_vpclmul_evaluate_t3p_31(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_12(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(46); /* b after split 1, by T3P: 5 rows of 12 words */
    hqc5_avx2_vpclmul_evaluate_t3p_31(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_12(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_6(batches + 8 * row1 + VEC(4) + 2);
    hqc5_avx2_vpclmul_mul_words_9(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(30); /* the product of one batch, still in lanes */
    hqc5_avx2_vpclmul_mul_lanes_12(in_lanes, batches, batches + operand);
    hqc5_avx2_vpclmul_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_t3p_31(r, batches);
}

/* r = a * b, of 9 words in each of 4 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0, of 3 vectors, by K3. */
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
    /* Sub-product p1, of 3 vectors, by K3. */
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
    const __m256i t77 = XOR_256(UNPACK_HIGH_256(m73, m74), t63), t78 = XOR_256(v48, v55);
    const __m256i t79 = XOR_256(v49, v56);
    const __m256i m80 = CLMUL_256(t78, t79, 0x00), m81 = CLMUL_256(t78, t79, 0x11);
    const __m256i t82 = XOR_256(UNPACK_LOW_256(m80, m81), t77);
    const __m256i t83 = XOR_256(UNPACK_HIGH_256(m80, m81), t62);
    /* Sub-product p2, of 3 vectors, by K3. */
    const __m256i v84 = LOAD_256(a + VEC(6)), v85 = LOAD_256(b + VEC(6));
    const __m256i m86 = CLMUL_256(v84, v85, 0x00), m87 = CLMUL_256(v84, v85, 0x11);
    const __m256i t88 = UNPACK_LOW_256(m86, m87);
    const __m256i t89 = XOR_256(t82, t88), t90 = XOR_256(t4, XOR_256(t45, t89));
    const __m256i t91 = UNPACK_HIGH_256(m86, m87);
    const __m256i v92 = LOAD_256(a + VEC(7)), v93 = LOAD_256(b + VEC(7));
    const __m256i m94 = CLMUL_256(v92, v93, 0x00), m95 = CLMUL_256(v92, v93, 0x11);
    const __m256i t96 = XOR_256(t91, UNPACK_LOW_256(m94, m95)), t97 = XOR_256(t88, t96);
    const __m256i t98 = UNPACK_HIGH_256(m94, m95);
    const __m256i v99 = LOAD_256(a + VEC(8)), v100 = LOAD_256(b + VEC(8));
    const __m256i m101 = CLMUL_256(v99, v100, 0x00), m102 = CLMUL_256(v99, v100, 0x11);
    const __m256i t103 = XOR_256(t98, UNPACK_LOW_256(m101, m102));
    const __m256i t104 = XOR_256(t88, XOR_256(t96, t103));
    const __m256i t105 = UNPACK_HIGH_256(m101, m102);
    const __m256i t106 = XOR_256(t105, t103), t107 = XOR_256(t96, t106);
    STORE_256(r + VEC(17), t105);
    const __m256i t108 = XOR_256(v84, v92), t109 = XOR_256(v85, v93);
    const __m256i m110 = CLMUL_256(t108, t109, 0x00), m111 = CLMUL_256(t108, t109, 0x11);
    const __m256i t112 = XOR_256(t83, XOR_256(UNPACK_LOW_256(m110, m111), t97));
    const __m256i t113 = XOR_256(t26, XOR_256(t68, t112));
    const __m256i t114 = XOR_256(UNPACK_HIGH_256(m110, m111), t104), t115 = XOR_256(v84, v99);
    const __m256i t116 = XOR_256(v85, v100);
    const __m256i m117 = CLMUL_256(t115, t116, 0x00), m118 = CLMUL_256(t115, t116, 0x11);
    const __m256i t119 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m117, m118), t114));
    const __m256i t120 = XOR_256(t32, XOR_256(t75, t119)), t121 = XOR_256(t105, t119);
    const __m256i t122 = XOR_256(t75, t121), t123 = XOR_256(UNPACK_HIGH_256(m117, m118), t107);
    const __m256i t124 = XOR_256(v92, v99), t125 = XOR_256(v93, v100);
    const __m256i m126 = CLMUL_256(t124, t125, 0x00), m127 = CLMUL_256(t124, t125, 0x11);
    const __m256i t128 = XOR_256(UNPACK_LOW_256(m126, m127), t123), t129 = XOR_256(t128, t89);
    const __m256i t130 = XOR_256(t45, t129);
    STORE_256(r + VEC(15), t128);
    const __m256i t131 = XOR_256(UNPACK_HIGH_256(m126, m127), t106), t132 = XOR_256(t131, t112);
    const __m256i t133 = XOR_256(t68, t132);
    STORE_256(r + VEC(16), t131);
    /* Sub-product p01, of 3 vectors, by K3. */
    const __m256i t134 = XOR_256(v0, v40), t135 = XOR_256(v1, v41);
    const __m256i m136 = CLMUL_256(t134, t135, 0x00), m137 = CLMUL_256(t134, t135, 0x11);
    const __m256i t138 = UNPACK_LOW_256(m136, m137);
    STORE_256(r + VEC(3), XOR_256(t138, t46));
    const __m256i t139 = UNPACK_HIGH_256(m136, m137);
    const __m256i t140 = XOR_256(v6, v48), t141 = XOR_256(v7, v49);
    const __m256i m142 = CLMUL_256(t140, t141, 0x00), m143 = CLMUL_256(t140, t141, 0x11);
    const __m256i t144 = XOR_256(t139, UNPACK_LOW_256(m142, m143)), t145 = XOR_256(t138, t144);
    const __m256i t146 = UNPACK_HIGH_256(m142, m143);
    const __m256i t147 = XOR_256(v13, v55), t148 = XOR_256(v14, v56);
    const __m256i m149 = CLMUL_256(t147, t148, 0x00), m150 = CLMUL_256(t147, t148, 0x11);
    const __m256i t151 = XOR_256(t146, UNPACK_LOW_256(m149, m150));
    const __m256i t152 = XOR_256(t138, XOR_256(t144, t151));
    const __m256i t153 = UNPACK_HIGH_256(m149, m150);
    const __m256i t154 = XOR_256(t153, t151), t155 = XOR_256(t144, t154);
    const __m256i t156 = XOR_256(t153, t120), t157 = XOR_256(t134, t140);
    const __m256i t158 = XOR_256(t135, t141);
    const __m256i m159 = CLMUL_256(t157, t158, 0x00), m160 = CLMUL_256(t157, t158, 0x11);
    STORE_256(r + VEC(4), XOR_256(XOR_256(UNPACK_LOW_256(m159, m160), t145), t69));
    const __m256i t161 = XOR_256(UNPACK_HIGH_256(m159, m160), t152), t162 = XOR_256(t134, t147);
    const __m256i t163 = XOR_256(t135, t148);
    const __m256i m164 = CLMUL_256(t162, t163, 0x00), m165 = CLMUL_256(t162, t163, 0x11);
    STORE_256(r + VEC(5), XOR_256(XOR_256(UNPACK_LOW_256(m164, m165), t161), t76));
    const __m256i t166 = XOR_256(UNPACK_HIGH_256(m164, m165), t155), t167 = XOR_256(t140, t147);
    const __m256i t168 = XOR_256(t141, t148);
    const __m256i m169 = CLMUL_256(t167, t168, 0x00), m170 = CLMUL_256(t167, t168, 0x11);
    const __m256i t171 = XOR_256(XOR_256(UNPACK_LOW_256(m169, m170), t166), t90);
    const __m256i t172 = XOR_256(XOR_256(UNPACK_HIGH_256(m169, m170), t154), t113);
    /* Sub-product p02, of 3 vectors, by K3. */
    const __m256i t173 = XOR_256(v0, v84), t174 = XOR_256(v1, v85);
    const __m256i m175 = CLMUL_256(t173, t174, 0x00), m176 = CLMUL_256(t173, t174, 0x11);
    const __m256i t177 = UNPACK_LOW_256(m175, m176);
    STORE_256(r + VEC(6), XOR_256(t177, t171));
    const __m256i t178 = UNPACK_HIGH_256(m175, m176);
    const __m256i t179 = XOR_256(v6, v92), t180 = XOR_256(v7, v93);
    const __m256i m181 = CLMUL_256(t179, t180, 0x00), m182 = CLMUL_256(t179, t180, 0x11);
    const __m256i t183 = XOR_256(t178, UNPACK_LOW_256(m181, m182)), t184 = XOR_256(t177, t183);
    const __m256i t185 = UNPACK_HIGH_256(m181, m182);
    const __m256i t186 = XOR_256(v13, v99), t187 = XOR_256(v14, v100);
    const __m256i m188 = CLMUL_256(t186, t187, 0x00), m189 = CLMUL_256(t186, t187, 0x11);
    const __m256i t190 = XOR_256(t185, UNPACK_LOW_256(m188, m189));
    const __m256i t191 = XOR_256(t177, XOR_256(t183, t190));
    const __m256i t192 = UNPACK_HIGH_256(m188, m189);
    const __m256i t193 = XOR_256(t192, t190), t194 = XOR_256(t183, t193);
    const __m256i t195 = XOR_256(t192, t122), t196 = XOR_256(t173, t179);
    const __m256i t197 = XOR_256(t174, t180);
    const __m256i m198 = CLMUL_256(t196, t197, 0x00), m199 = CLMUL_256(t196, t197, 0x11);
    STORE_256(r + VEC(7), XOR_256(XOR_256(UNPACK_LOW_256(m198, m199), t184), t172));
    const __m256i t200 = XOR_256(UNPACK_HIGH_256(m198, m199), t191), t201 = XOR_256(t173, t186);
    const __m256i t202 = XOR_256(t174, t187);
    const __m256i m203 = CLMUL_256(t201, t202, 0x00), m204 = CLMUL_256(t201, t202, 0x11);
    STORE_256(r + VEC(8), XOR_256(XOR_256(UNPACK_LOW_256(m203, m204), t200), t156));
    const __m256i t205 = XOR_256(UNPACK_HIGH_256(m203, m204), t194), t206 = XOR_256(t179, t186);
    const __m256i t207 = XOR_256(t180, t187);
    const __m256i m208 = CLMUL_256(t206, t207, 0x00), m209 = CLMUL_256(t206, t207, 0x11);
    const __m256i t210 = XOR_256(XOR_256(UNPACK_LOW_256(m208, m209), t205), t130);
    const __m256i t211 = XOR_256(XOR_256(UNPACK_HIGH_256(m208, m209), t193), t133);
    /* Sub-product p12, of 3 vectors, by K3. */
    const __m256i t212 = XOR_256(v40, v84), t213 = XOR_256(v41, v85);
    const __m256i m214 = CLMUL_256(t212, t213, 0x00), m215 = CLMUL_256(t212, t213, 0x11);
    const __m256i t216 = UNPACK_LOW_256(m214, m215);
    STORE_256(r + VEC(9), XOR_256(t216, t210));
    const __m256i t217 = UNPACK_HIGH_256(m214, m215);
    const __m256i t218 = XOR_256(v48, v92), t219 = XOR_256(v49, v93);
    const __m256i m220 = CLMUL_256(t218, t219, 0x00), m221 = CLMUL_256(t218, t219, 0x11);
    const __m256i t222 = XOR_256(t217, UNPACK_LOW_256(m220, m221)), t223 = XOR_256(t216, t222);
    const __m256i t224 = UNPACK_HIGH_256(m220, m221);
    const __m256i t225 = XOR_256(v55, v99), t226 = XOR_256(v56, v100);
    const __m256i m227 = CLMUL_256(t225, t226, 0x00), m228 = CLMUL_256(t225, t226, 0x11);
    const __m256i t229 = XOR_256(t224, UNPACK_LOW_256(m227, m228));
    const __m256i t230 = XOR_256(t216, XOR_256(t222, t229));
    const __m256i t231 = UNPACK_HIGH_256(m227, m228);
    const __m256i t232 = XOR_256(t231, t229), t233 = XOR_256(t222, t232);
    STORE_256(r + VEC(14), XOR_256(t231, t121));
    const __m256i t234 = XOR_256(t212, t218), t235 = XOR_256(t213, t219);
    const __m256i m236 = CLMUL_256(t234, t235, 0x00), m237 = CLMUL_256(t234, t235, 0x11);
    STORE_256(r + VEC(10), XOR_256(XOR_256(UNPACK_LOW_256(m236, m237), t223), t211));
    const __m256i t238 = XOR_256(UNPACK_HIGH_256(m236, m237), t230), t239 = XOR_256(t212, t225);
    const __m256i t240 = XOR_256(t213, t226);
    const __m256i m241 = CLMUL_256(t239, t240, 0x00), m242 = CLMUL_256(t239, t240, 0x11);
    STORE_256(r + VEC(11), XOR_256(XOR_256(UNPACK_LOW_256(m241, m242), t238), t195));
    const __m256i t243 = XOR_256(UNPACK_HIGH_256(m241, m242), t233), t244 = XOR_256(t218, t225);
    const __m256i t245 = XOR_256(t219, t226);
    const __m256i m246 = CLMUL_256(t244, t245, 0x00), m247 = CLMUL_256(t244, t245, 0x11);
    STORE_256(r + VEC(12), XOR_256(XOR_256(UNPACK_LOW_256(m246, m247), t243), t129));
    STORE_256(r + VEC(13), XOR_256(XOR_256(UNPACK_HIGH_256(m246, m247), t232), t132));
}

/* r = a * b, of 18 words in each of 4 lanes, by K2. r is 36 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_18(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_9(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 18 vectors */
    hqc5_avx2_vpclmul_mul_lanes_9(p0, a, b);
    uint64_t *const p1 = r + VEC(18); /* a1 * b1: 18 vectors */
    hqc5_avx2_vpclmul_mul_lanes_9(p1, a + limb, b + limb);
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

/* r = a * b, of 36 words in each of 4 lanes, by K2. r is 72 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_36(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(18) }; /* from one limb to the next: 18 vectors */
    /* Evaluate. The limbs have 18, 18 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 18 vectors */
    uint64_t *const b01 = r + VEC(18); /* b0 + b1: 18 vectors */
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
    /* Vectors 16 to 17 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(16)), LOAD_256(a + limb + VEC(16)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(16)), LOAD_256(b + limb + VEC(16)));
    STORE_256(a01 + VEC(16), t8);
    STORE_256(b01 + VEC(16), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(17)), LOAD_256(a + limb + VEC(17)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(17)), LOAD_256(b + limb + VEC(17)));
    STORE_256(a01 + VEC(17), t10);
    STORE_256(b01 + VEC(17), t11);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 36 vectors */
    uint64_t *const rest = scratch + VEC(36); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_18(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 36 vectors */
    hqc5_avx2_vpclmul_mul_lanes_18(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(36); /* a1 * b1: 36 vectors */
    hqc5_avx2_vpclmul_mul_lanes_18(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 16 to 17 of r1, r2. */
    const __m256i t31 = XOR_256(LOAD_256(p0 + limb + VEC(16)), LOAD_256(p1 + VEC(16)));
    const __m256i t32 = XOR_256(XOR_256(t31, LOAD_256(p0 + VEC(16))), LOAD_256(p01 + VEC(16)));
    const __m256i t33 = XOR_256(t31, LOAD_256(p1 + limb + VEC(16)));
    const __m256i t34 = XOR_256(t33, LOAD_256(p01 + limb + VEC(16)));
    STORE_256(r + limb + VEC(16), t32);
    STORE_256(r + 2 * limb + VEC(16), t34);
    const __m256i t35 = XOR_256(LOAD_256(p0 + limb + VEC(17)), LOAD_256(p1 + VEC(17)));
    const __m256i t36 = XOR_256(XOR_256(t35, LOAD_256(p0 + VEC(17))), LOAD_256(p01 + VEC(17)));
    const __m256i t37 = XOR_256(t35, LOAD_256(p1 + limb + VEC(17)));
    const __m256i t38 = XOR_256(t37, LOAD_256(p01 + limb + VEC(17)));
    STORE_256(r + limb + VEC(17), t36);
    STORE_256(r + 2 * limb + VEC(17), t38);
}

/* Take 4 rows of 72 words out of their lanes. */
KERNEL void hqc5_avx2_vpclmul_from_lanes_72(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(18), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 18; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 198 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 34)
 *   c1 = u0 + u2 + (low(c2) << 34)
 *   c2 = u2 + u1 + (low(c3) << 34)
 *   c3 = u1 + (low(c4) << 34)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_vpclmul_interpolate_t3p_99_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(8) + 2, /* from one limb to the next: 34 words */
        row = VEC(18), /* from one row to the next */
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
    /* Vectors 1 to 6 of c0, c1, c2, c3, c4, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 3; i++) {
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
    /* Vector 7 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + 2 * row + VEC(7));
    const __m256i t60 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(7)));
    const __m256i v61 = LOAD_256(rows + 4 * row + VEC(7));
    const __m256i t62 = XOR_256(t60, v61);
    const __m256i v63 = LOAD_256(rows + VEC(8)), v64 = LOAD_256(rows + 2 * row + VEC(8));
    const __m256i t65 = XOR_256(XOR_256(v63, v64), LOAD_256(rows + 4 * row + VEC(6)));
    const __m256i t66 = XOR_256(t62, PICK_PAIRS_256(q21, t65, 0x01));
    const __m256i t67 = XOR_256(q23, XOR_256(t66, PICK_PAIRS_256(q22, t66, 0x01)));
    const __m256i t68 = XOR_256(v63, LOAD_256(rows + row + VEC(8)));
    const __m256i t69 = XOR_256(v64, XOR_256(t68, LOAD_256(rows + 3 * row + VEC(8))));
    const __m256i t70 = PICK_PAIRS_256(q25, t69, 0x01);
    const __m256i t71 = XOR_256(q24, XOR_256(t70, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t70, 0x01)));
    const __m256i t72 = XOR_256(t67, PICK_PAIRS_256(q24, t71, 0x01)), t73 = XOR_256(t62, t72);
    const __m256i t74 = XOR_256(t71, t72);
    STORE_256(r + VEC(7), v59);
    STORE_256(r + limb + VEC(7), t73);
    STORE_256(r + 2 * limb + VEC(7), t74);
    STORE_256(r + 3 * limb + VEC(7), t71);
    STORE_256(r + 4 * limb + VEC(7), v61);
    /* Vector 8 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v75 = LOAD_256(rows + 2 * row + VEC(8)), v76 = LOAD_256(r + limb);
    const __m256i t77 = ZERO_256();
    const __m256i t78 = XOR_256(v75, PICK_PAIRS_256(t77, v76, 0x01));
    const __m256i t79 = XOR_256(v75, LOAD_256(rows + 3 * row + VEC(8)));
    const __m256i v80 = LOAD_256(rows + 4 * row + VEC(8));
    const __m256i t81 = XOR_256(t79, v80);
    const __m256i v82 = LOAD_256(rows + VEC(9)), v83 = LOAD_256(rows + 2 * row + VEC(9));
    const __m256i t84 = XOR_256(XOR_256(v82, v83), LOAD_256(rows + 4 * row + VEC(7)));
    const __m256i t85 = XOR_256(t81, PICK_PAIRS_256(t65, t84, 0x01));
    const __m256i t86 = XOR_256(t67, XOR_256(t85, PICK_PAIRS_256(t66, t85, 0x01)));
    const __m256i t87 = XOR_256(v82, LOAD_256(rows + row + VEC(9)));
    const __m256i t88 = XOR_256(v83, XOR_256(t87, LOAD_256(rows + 3 * row + VEC(9))));
    const __m256i t89 = PICK_PAIRS_256(t69, t88, 0x01);
    const __m256i t90 = XOR_256(t71, XOR_256(t89, PICK_PAIRS_256(PICK_PAIRS_256(q25, t69, 0x01), t89, 0x01)));
    const __m256i t91 = XOR_256(t86, PICK_PAIRS_256(t71, t90, 0x01)), t92 = XOR_256(t81, t91);
    const __m256i t93 = XOR_256(t92, PICK_PAIRS_256(t77, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t94 = XOR_256(t90, t91);
    const __m256i t95 = XOR_256(t94, PICK_PAIRS_256(t77, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t96 = XOR_256(t90, PICK_PAIRS_256(t77, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(8), t78);
    STORE_256(r + limb + VEC(8), t93);
    STORE_256(r + 2 * limb + VEC(8), t95);
    STORE_256(r + 3 * limb + VEC(8), t96);
    STORE_256(r + 4 * limb + VEC(8), v80);
    /* Vectors 9 to 14 of c0, c1, c2, c3, c4, in 6 turns. Terms that a later turn needs are carried. */
    __m256i q97 = t84;
    __m256i q98 = t85;
    __m256i q99 = t86;
    __m256i q100 = t90;
    __m256i q101 = t88;
    __m256i q102 = t69;
    for (size_t i = 0; i < 6; i++) {
        const __m256i v103 = LOAD_256(rows + 2 * row + VEC(i) + VEC(9));
        const __m256i t104 = XOR_256(v103, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t105 = XOR_256(v103, LOAD_256(rows + 3 * row + VEC(i) + VEC(9)));
        const __m256i v106 = LOAD_256(rows + 4 * row + VEC(i) + VEC(9));
        const __m256i t107 = XOR_256(t105, v106);
        const __m256i v108 = LOAD_256(rows + VEC(i) + VEC(10));
        const __m256i v109 = LOAD_256(rows + 2 * row + VEC(i) + VEC(10));
        const __m256i t110 = XOR_256(XOR_256(v108, v109), LOAD_256(rows + 4 * row + VEC(i) + VEC(8)));
        const __m256i t111 = XOR_256(t107, PICK_PAIRS_256(q97, t110, 0x01));
        const __m256i t112 = XOR_256(XOR_256(t111, PICK_PAIRS_256(q98, t111, 0x01)), q99);
        const __m256i t113 = XOR_256(v108, LOAD_256(rows + row + VEC(i) + VEC(10)));
        const __m256i t114 = XOR_256(v109, XOR_256(t113, LOAD_256(rows + 3 * row + VEC(i) + VEC(10))));
        const __m256i t115 = PICK_PAIRS_256(q101, t114, 0x01);
        const __m256i t116 = XOR_256(t115, PICK_PAIRS_256(PICK_PAIRS_256(q102, q101, 0x01), t115, 0x01));
        const __m256i t117 = XOR_256(q100, t116), t118 = XOR_256(t112, PICK_PAIRS_256(q100, t117, 0x01));
        const __m256i t119 = XOR_256(XOR_256(t107, t118), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t120 = XOR_256(XOR_256(t117, t118), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t121 = XOR_256(t117, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(9), t104);
        STORE_256(r + limb + VEC(i) + VEC(9), t119);
        STORE_256(r + 2 * limb + VEC(i) + VEC(9), t120);
        STORE_256(r + 3 * limb + VEC(i) + VEC(9), t121);
        STORE_256(r + 4 * limb + VEC(i) + VEC(9), v106);
        q97 = t110;
        q98 = t111;
        q99 = t112;
        q100 = t117;
        q102 = q101;
        q101 = t114;
    }
    /* Vector 15 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v122 = LOAD_256(rows + 2 * row + VEC(15));
    const __m256i t123 = XOR_256(v122, LOAD_256(r + limb + VEC(6) + 2));
    const __m256i t124 = XOR_256(v122, LOAD_256(rows + 3 * row + VEC(15)));
    const __m256i v125 = LOAD_256(rows + 4 * row + VEC(15));
    const __m256i t126 = XOR_256(t124, v125);
    const __m256i v127 = LOAD_256(rows + VEC(16)), v128 = LOAD_256(rows + 2 * row + VEC(16));
    const __m256i t129 = XOR_256(XOR_256(v127, v128), LOAD_256(rows + 4 * row + VEC(14)));
    const __m256i t130 = XOR_256(t126, PICK_PAIRS_256(q97, t129, 0x01));
    const __m256i t131 = XOR_256(q99, XOR_256(t130, PICK_PAIRS_256(q98, t130, 0x01)));
    const __m256i t132 = XOR_256(v127, LOAD_256(rows + row + VEC(16)));
    const __m256i t133 = XOR_256(v128, XOR_256(t132, LOAD_256(rows + 3 * row + VEC(16))));
    const __m256i t134 = PICK_PAIRS_256(q101, t133, 0x01);
    const __m256i t135 = XOR_256(t134, PICK_PAIRS_256(PICK_PAIRS_256(q102, q101, 0x01), t134, 0x01));
    const __m256i t136 = XOR_256(q100, t135), t137 = XOR_256(t131, PICK_PAIRS_256(q100, t136, 0x01));
    const __m256i t138 = XOR_256(XOR_256(t126, t137), LOAD_256(r + 2 * limb + VEC(6) + 2));
    const __m256i t139 = XOR_256(XOR_256(t136, t137), LOAD_256(r + 3 * limb + VEC(6) + 2));
    const __m256i t140 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(6) + 2));
    STORE_256(r + VEC(15), t123);
    STORE_256(r + limb + VEC(15), t138);
    STORE_256(r + 2 * limb + VEC(15), t139);
    STORE_256(r + 3 * limb + VEC(15), t140);
    STORE_128(r + 4 * limb + VEC(15), LOW_HALF_128(v125));
    /* Vector 16 of c0, c1, c2, c3. */
    const __m256i v141 = LOAD_256(rows + 2 * row + VEC(16));
    const __m256i t142 = XOR_256(v141, LOAD_256(r + limb + VEC(7) + 2));
    const __m256i t143 = XOR_256(v141, LOAD_256(rows + 3 * row + VEC(16)));
    const __m256i t144 = XOR_256(t143, LOAD_256(rows + 4 * row + VEC(16)));
    const __m256i v145 = LOAD_256(rows + VEC(17)), v146 = LOAD_256(rows + 2 * row + VEC(17));
    const __m256i t147 = PICK_PAIRS_256(t129, XOR_256(XOR_256(v145, v146), LOAD_256(rows + 4 * row + VEC(15))), 0x01);
    const __m256i t148 = XOR_256(t144, t147);
    const __m256i t149 = XOR_256(t131, XOR_256(t148, PICK_PAIRS_256(t130, t148, 0x01)));
    const __m256i t150 = XOR_256(v145, LOAD_256(rows + row + VEC(17)));
    const __m256i t151 = PICK_PAIRS_256(t133, XOR_256(v146, XOR_256(t150, LOAD_256(rows + 3 * row + VEC(17)))), 0x01);
    const __m256i t152 = XOR_256(t151, PICK_PAIRS_256(PICK_PAIRS_256(q101, t133, 0x01), t151, 0x01));
    const __m256i t153 = XOR_256(t136, t152), t154 = XOR_256(t149, PICK_PAIRS_256(t136, t153, 0x01));
    const __m256i t155 = XOR_256(XOR_256(t144, t154), LOAD_256(r + 2 * limb + VEC(7) + 2));
    const __m256i t156 = XOR_256(XOR_256(t153, t154), LOAD_256(r + 3 * limb + VEC(7) + 2));
    const __m256i t157 = XOR_256(t153, LOAD_256(r + 4 * limb + VEC(7) + 2));
    STORE_256(r + VEC(16), t142);
    STORE_256(r + limb + VEC(16), t155);
    STORE_256(r + 2 * limb + VEC(16), t156);
    STORE_256(r + 3 * limb + VEC(16), t157);
}

/* r = a * b, of 99 words, by lanes(T3P@128 rest). r is 198 words long. */
KERNEL void hqc5_avx2_vpclmul_mul_words_99(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(36), /* one operand of a batch of 4 rows */
        row1 = VEC(9), /* from one row to the next */
    };
    /* Split into 5 rows of 36 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(152); /* a after split 1, by T3P: 5 rows of 36 words */
    hqc5_avx2_vpclmul_evaluate_t3p_99_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_36(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(198); /* b after split 1, by T3P: 5 rows of 36 words */
    hqc5_avx2_vpclmul_evaluate_t3p_99_by2(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_36(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_10(batches + 8 * row1 + VEC(15) + 2);
    uint64_t *const rest = scratch + VEC(90); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_words_31(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(90); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(162); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_36(in_lanes, batches, batches + operand, rest_2);
    hqc5_avx2_vpclmul_from_lanes_72(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_t3p_99_by2(r, batches);
}

/* r = a * b, of 17 words in each of 4 lanes, by K2 > {9 3: K3, 8 4 2: K2}, in registers. r is 34 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_17(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
    const __m256i t77 = XOR_256(UNPACK_HIGH_256(m73, m74), t63), t78 = XOR_256(v48, v55);
    const __m256i t79 = XOR_256(v49, v56);
    const __m256i m80 = CLMUL_256(t78, t79, 0x00), m81 = CLMUL_256(t78, t79, 0x11);
    const __m256i t82 = XOR_256(UNPACK_LOW_256(m80, m81), t77);
    const __m256i t83 = XOR_256(UNPACK_HIGH_256(m80, m81), t62);
    /* Sub-product p0/p2, of 3 vectors, by K3. */
    const __m256i v84 = LOAD_256(a + VEC(6)), v85 = LOAD_256(b + VEC(6));
    const __m256i m86 = CLMUL_256(v84, v85, 0x00), m87 = CLMUL_256(v84, v85, 0x11);
    const __m256i t88 = UNPACK_LOW_256(m86, m87);
    const __m256i t89 = XOR_256(t82, t88), t90 = XOR_256(t4, XOR_256(t45, t89));
    const __m256i t91 = UNPACK_HIGH_256(m86, m87);
    const __m256i v92 = LOAD_256(a + VEC(7)), v93 = LOAD_256(b + VEC(7));
    const __m256i m94 = CLMUL_256(v92, v93, 0x00), m95 = CLMUL_256(v92, v93, 0x11);
    const __m256i t96 = XOR_256(t91, UNPACK_LOW_256(m94, m95)), t97 = XOR_256(t88, t96);
    const __m256i t98 = UNPACK_HIGH_256(m94, m95);
    const __m256i v99 = LOAD_256(a + VEC(8)), v100 = LOAD_256(b + VEC(8));
    const __m256i m101 = CLMUL_256(v99, v100, 0x00), m102 = CLMUL_256(v99, v100, 0x11);
    const __m256i t103 = UNPACK_LOW_256(m101, m102);
    const __m256i t104 = XOR_256(t98, t103), t105 = XOR_256(t88, XOR_256(t96, t104));
    const __m256i t106 = UNPACK_HIGH_256(m101, m102);
    const __m256i t107 = XOR_256(t106, t104), t108 = XOR_256(t96, t107);
    const __m256i t109 = XOR_256(v84, v92), t110 = XOR_256(v85, v93);
    const __m256i m111 = CLMUL_256(t109, t110, 0x00), m112 = CLMUL_256(t109, t110, 0x11);
    const __m256i t113 = XOR_256(t83, XOR_256(UNPACK_LOW_256(m111, m112), t97));
    const __m256i t114 = XOR_256(t26, XOR_256(t68, t113));
    const __m256i t115 = XOR_256(UNPACK_HIGH_256(m111, m112), t105), t116 = XOR_256(v84, v99);
    const __m256i t117 = XOR_256(v85, v100);
    const __m256i m118 = CLMUL_256(t116, t117, 0x00), m119 = CLMUL_256(t116, t117, 0x11);
    const __m256i t120 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m118, m119), t115));
    const __m256i t121 = XOR_256(t32, XOR_256(t75, t120)), t122 = XOR_256(t106, t120);
    const __m256i t123 = XOR_256(t75, t122), t124 = XOR_256(UNPACK_HIGH_256(m118, m119), t108);
    const __m256i t125 = XOR_256(v92, v99), t126 = XOR_256(v93, v100);
    const __m256i m127 = CLMUL_256(t125, t126, 0x00), m128 = CLMUL_256(t125, t126, 0x11);
    const __m256i t129 = XOR_256(UNPACK_LOW_256(m127, m128), t124), t130 = XOR_256(t129, t89);
    const __m256i t131 = XOR_256(t45, t130), t132 = XOR_256(UNPACK_HIGH_256(m127, m128), t107);
    const __m256i t133 = XOR_256(t132, t113), t134 = XOR_256(t68, t133);
    /* Sub-product p0/p01, of 3 vectors, by K3. */
    const __m256i t135 = XOR_256(v0, v40), t136 = XOR_256(v1, v41);
    const __m256i m137 = CLMUL_256(t135, t136, 0x00), m138 = CLMUL_256(t135, t136, 0x11);
    const __m256i t139 = UNPACK_LOW_256(m137, m138);
    const __m256i t140 = XOR_256(t139, t46);
    STORE_256(r + VEC(3), t140);
    const __m256i t141 = UNPACK_HIGH_256(m137, m138);
    const __m256i t142 = XOR_256(v6, v48), t143 = XOR_256(v7, v49);
    const __m256i m144 = CLMUL_256(t142, t143, 0x00), m145 = CLMUL_256(t142, t143, 0x11);
    const __m256i t146 = XOR_256(t141, UNPACK_LOW_256(m144, m145)), t147 = XOR_256(t139, t146);
    const __m256i t148 = UNPACK_HIGH_256(m144, m145);
    const __m256i t149 = XOR_256(v13, v55), t150 = XOR_256(v14, v56);
    const __m256i m151 = CLMUL_256(t149, t150, 0x00), m152 = CLMUL_256(t149, t150, 0x11);
    const __m256i t153 = XOR_256(t148, UNPACK_LOW_256(m151, m152));
    const __m256i t154 = XOR_256(t139, XOR_256(t146, t153));
    const __m256i t155 = UNPACK_HIGH_256(m151, m152);
    const __m256i t156 = XOR_256(t155, t153), t157 = XOR_256(t146, t156);
    const __m256i t158 = XOR_256(t155, t121), t159 = XOR_256(t135, t142);
    const __m256i t160 = XOR_256(t136, t143);
    const __m256i m161 = CLMUL_256(t159, t160, 0x00), m162 = CLMUL_256(t159, t160, 0x11);
    const __m256i t163 = XOR_256(XOR_256(UNPACK_LOW_256(m161, m162), t147), t69);
    STORE_256(r + VEC(4), t163);
    const __m256i t164 = XOR_256(UNPACK_HIGH_256(m161, m162), t154), t165 = XOR_256(t135, t149);
    const __m256i t166 = XOR_256(t136, t150);
    const __m256i m167 = CLMUL_256(t165, t166, 0x00), m168 = CLMUL_256(t165, t166, 0x11);
    const __m256i t169 = XOR_256(XOR_256(UNPACK_LOW_256(m167, m168), t164), t76);
    STORE_256(r + VEC(5), t169);
    const __m256i t170 = XOR_256(UNPACK_HIGH_256(m167, m168), t157), t171 = XOR_256(t142, t149);
    const __m256i t172 = XOR_256(t143, t150);
    const __m256i m173 = CLMUL_256(t171, t172, 0x00), m174 = CLMUL_256(t171, t172, 0x11);
    const __m256i t175 = XOR_256(XOR_256(UNPACK_LOW_256(m173, m174), t170), t90);
    const __m256i t176 = XOR_256(XOR_256(UNPACK_HIGH_256(m173, m174), t156), t114);
    /* Sub-product p0/p02, of 3 vectors, by K3. */
    const __m256i t177 = XOR_256(v0, v84), t178 = XOR_256(v1, v85);
    const __m256i m179 = CLMUL_256(t177, t178, 0x00), m180 = CLMUL_256(t177, t178, 0x11);
    const __m256i t181 = UNPACK_LOW_256(m179, m180);
    const __m256i t182 = XOR_256(t181, t175);
    STORE_256(r + VEC(6), t182);
    const __m256i t183 = UNPACK_HIGH_256(m179, m180);
    const __m256i t184 = XOR_256(v6, v92), t185 = XOR_256(v7, v93);
    const __m256i m186 = CLMUL_256(t184, t185, 0x00), m187 = CLMUL_256(t184, t185, 0x11);
    const __m256i t188 = XOR_256(t183, UNPACK_LOW_256(m186, m187)), t189 = XOR_256(t181, t188);
    const __m256i t190 = UNPACK_HIGH_256(m186, m187);
    const __m256i t191 = XOR_256(v13, v99), t192 = XOR_256(v14, v100);
    const __m256i m193 = CLMUL_256(t191, t192, 0x00), m194 = CLMUL_256(t191, t192, 0x11);
    const __m256i t195 = XOR_256(t190, UNPACK_LOW_256(m193, m194));
    const __m256i t196 = XOR_256(t181, XOR_256(t188, t195));
    const __m256i t197 = UNPACK_HIGH_256(m193, m194);
    const __m256i t198 = XOR_256(t197, t195), t199 = XOR_256(t188, t198);
    const __m256i t200 = XOR_256(t197, t123), t201 = XOR_256(t177, t184);
    const __m256i t202 = XOR_256(t178, t185);
    const __m256i m203 = CLMUL_256(t201, t202, 0x00), m204 = CLMUL_256(t201, t202, 0x11);
    const __m256i t205 = XOR_256(XOR_256(UNPACK_LOW_256(m203, m204), t189), t176);
    STORE_256(r + VEC(7), t205);
    const __m256i t206 = XOR_256(UNPACK_HIGH_256(m203, m204), t196), t207 = XOR_256(t177, t191);
    const __m256i t208 = XOR_256(t178, t192);
    const __m256i m209 = CLMUL_256(t207, t208, 0x00), m210 = CLMUL_256(t207, t208, 0x11);
    const __m256i t211 = XOR_256(XOR_256(UNPACK_LOW_256(m209, m210), t206), t158);
    STORE_256(r + VEC(8), t211);
    const __m256i t212 = XOR_256(UNPACK_HIGH_256(m209, m210), t199), t213 = XOR_256(t184, t191);
    const __m256i t214 = XOR_256(t185, t192);
    const __m256i m215 = CLMUL_256(t213, t214, 0x00), m216 = CLMUL_256(t213, t214, 0x11);
    const __m256i t217 = XOR_256(XOR_256(UNPACK_LOW_256(m215, m216), t212), t131);
    const __m256i t218 = XOR_256(XOR_256(UNPACK_HIGH_256(m215, m216), t198), t134);
    /* Sub-product p0/p12, of 3 vectors, by K3. */
    const __m256i t219 = XOR_256(v40, v84), t220 = XOR_256(v41, v85);
    const __m256i m221 = CLMUL_256(t219, t220, 0x00), m222 = CLMUL_256(t219, t220, 0x11);
    const __m256i t223 = UNPACK_LOW_256(m221, m222);
    const __m256i t224 = XOR_256(t223, t217);
    const __m256i t225 = UNPACK_HIGH_256(m221, m222);
    const __m256i t226 = XOR_256(v48, v92), t227 = XOR_256(v49, v93);
    const __m256i m228 = CLMUL_256(t226, t227, 0x00), m229 = CLMUL_256(t226, t227, 0x11);
    const __m256i t230 = XOR_256(t225, UNPACK_LOW_256(m228, m229)), t231 = XOR_256(t223, t230);
    const __m256i t232 = UNPACK_HIGH_256(m228, m229);
    const __m256i t233 = XOR_256(v55, v99), t234 = XOR_256(v56, v100);
    const __m256i m235 = CLMUL_256(t233, t234, 0x00), m236 = CLMUL_256(t233, t234, 0x11);
    const __m256i t237 = XOR_256(t232, UNPACK_LOW_256(m235, m236));
    const __m256i t238 = XOR_256(t223, XOR_256(t230, t237));
    const __m256i t239 = UNPACK_HIGH_256(m235, m236);
    const __m256i t240 = XOR_256(t239, t237), t241 = XOR_256(t230, t240);
    const __m256i t242 = XOR_256(t239, t122), t243 = XOR_256(t219, t226);
    const __m256i t244 = XOR_256(t220, t227);
    const __m256i m245 = CLMUL_256(t243, t244, 0x00), m246 = CLMUL_256(t243, t244, 0x11);
    const __m256i t247 = XOR_256(XOR_256(UNPACK_LOW_256(m245, m246), t231), t218);
    const __m256i t248 = XOR_256(UNPACK_HIGH_256(m245, m246), t238), t249 = XOR_256(t219, t233);
    const __m256i t250 = XOR_256(t220, t234);
    const __m256i m251 = CLMUL_256(t249, t250, 0x00), m252 = CLMUL_256(t249, t250, 0x11);
    const __m256i t253 = XOR_256(XOR_256(UNPACK_LOW_256(m251, m252), t248), t200);
    const __m256i t254 = XOR_256(UNPACK_HIGH_256(m251, m252), t241), t255 = XOR_256(t226, t233);
    const __m256i t256 = XOR_256(t227, t234);
    const __m256i m257 = CLMUL_256(t255, t256, 0x00), m258 = CLMUL_256(t255, t256, 0x11);
    const __m256i t259 = XOR_256(XOR_256(UNPACK_LOW_256(m257, m258), t254), t130);
    const __m256i t260 = XOR_256(XOR_256(UNPACK_HIGH_256(m257, m258), t240), t133);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v261 = LOAD_256(a + VEC(9)), v262 = LOAD_256(b + VEC(9));
    const __m256i m263 = CLMUL_256(v261, v262, 0x00), m264 = CLMUL_256(v261, v262, 0x11);
    const __m256i t265 = UNPACK_LOW_256(m263, m264);
    const __m256i t266 = XOR_256(t224, t265), t267 = XOR_256(t4, t266);
    const __m256i t268 = UNPACK_HIGH_256(m263, m264);
    const __m256i v269 = LOAD_256(a + VEC(10)), v270 = LOAD_256(b + VEC(10));
    const __m256i m271 = CLMUL_256(v269, v270, 0x00), m272 = CLMUL_256(v269, v270, 0x11);
    const __m256i t273 = XOR_256(t268, UNPACK_LOW_256(m271, m272)), t274 = XOR_256(t265, t273);
    const __m256i t275 = UNPACK_HIGH_256(m271, m272);
    const __m256i t276 = XOR_256(t275, t273), t277 = XOR_256(v261, v269);
    const __m256i t278 = XOR_256(v262, v270);
    const __m256i m279 = CLMUL_256(t277, t278, 0x00), m280 = CLMUL_256(t277, t278, 0x11);
    const __m256i t281 = XOR_256(UNPACK_LOW_256(m279, m280), t274), t282 = XOR_256(t247, t281);
    const __m256i t283 = XOR_256(t26, t282), t284 = XOR_256(UNPACK_HIGH_256(m279, m280), t276);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v285 = LOAD_256(a + VEC(11)), v286 = LOAD_256(b + VEC(11));
    const __m256i m287 = CLMUL_256(v285, v286, 0x00), m288 = CLMUL_256(v285, v286, 0x11);
    const __m256i t289 = UNPACK_LOW_256(m287, m288);
    const __m256i t290 = XOR_256(t284, t289), t291 = XOR_256(t265, t290);
    const __m256i t292 = UNPACK_HIGH_256(m287, m288);
    const __m256i v293 = LOAD_256(a + VEC(12)), v294 = LOAD_256(b + VEC(12));
    const __m256i m295 = CLMUL_256(v293, v294, 0x00), m296 = CLMUL_256(v293, v294, 0x11);
    const __m256i t297 = XOR_256(t292, UNPACK_LOW_256(m295, m296)), t298 = XOR_256(t289, t297);
    const __m256i t299 = UNPACK_HIGH_256(m295, m296);
    const __m256i t300 = XOR_256(t299, t297), t301 = XOR_256(v285, v293);
    const __m256i t302 = XOR_256(v286, v294);
    const __m256i m303 = CLMUL_256(t301, t302, 0x00), m304 = CLMUL_256(t301, t302, 0x11);
    const __m256i t305 = XOR_256(t275, XOR_256(UNPACK_LOW_256(m303, m304), t298));
    const __m256i t306 = XOR_256(t281, t305), t307 = XOR_256(t299, t305);
    const __m256i t308 = XOR_256(UNPACK_HIGH_256(m303, m304), t300), t309 = XOR_256(t308, t290);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t310 = XOR_256(v261, v285), t311 = XOR_256(v262, v286);
    const __m256i m312 = CLMUL_256(t310, t311, 0x00), m313 = CLMUL_256(t310, t311, 0x11);
    const __m256i t314 = UNPACK_LOW_256(m312, m313);
    const __m256i t315 = XOR_256(t314, t291), t316 = XOR_256(t253, t315);
    const __m256i t317 = XOR_256(t32, t316);
    const __m256i t318 = UNPACK_HIGH_256(m312, m313);
    const __m256i t319 = XOR_256(v269, v293), t320 = XOR_256(v270, v294);
    const __m256i m321 = CLMUL_256(t319, t320, 0x00), m322 = CLMUL_256(t319, t320, 0x11);
    const __m256i t323 = XOR_256(t318, UNPACK_LOW_256(m321, m322)), t324 = XOR_256(t314, t323);
    const __m256i t325 = UNPACK_HIGH_256(m321, m322);
    const __m256i t326 = XOR_256(t325, t323), t327 = XOR_256(t325, t307);
    const __m256i t328 = XOR_256(t310, t319), t329 = XOR_256(t311, t320);
    const __m256i m330 = CLMUL_256(t328, t329, 0x00), m331 = CLMUL_256(t328, t329, 0x11);
    const __m256i t332 = XOR_256(XOR_256(UNPACK_LOW_256(m330, m331), t324), t306);
    const __m256i t333 = XOR_256(t259, t332), t334 = XOR_256(t140, t333);
    const __m256i t335 = XOR_256(XOR_256(UNPACK_HIGH_256(m330, m331), t326), t309);
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const __m256i v336 = LOAD_256(a + VEC(13)), v337 = LOAD_256(b + VEC(13));
    const __m256i m338 = CLMUL_256(v336, v337, 0x00), m339 = CLMUL_256(v336, v337, 0x11);
    const __m256i t340 = UNPACK_LOW_256(m338, m339);
    const __m256i t341 = XOR_256(t335, t340), t342 = XOR_256(t265, t341);
    const __m256i t343 = UNPACK_HIGH_256(m338, m339);
    const __m256i v344 = LOAD_256(a + VEC(14)), v345 = LOAD_256(b + VEC(14));
    const __m256i m346 = CLMUL_256(v344, v345, 0x00), m347 = CLMUL_256(v344, v345, 0x11);
    const __m256i t348 = XOR_256(t343, UNPACK_LOW_256(m346, m347)), t349 = XOR_256(t340, t348);
    const __m256i t350 = UNPACK_HIGH_256(m346, m347);
    const __m256i t351 = XOR_256(t350, t348), t352 = XOR_256(v336, v344);
    const __m256i t353 = XOR_256(v337, v345);
    const __m256i m354 = CLMUL_256(t352, t353, 0x00), m355 = CLMUL_256(t352, t353, 0x11);
    const __m256i t356 = XOR_256(UNPACK_LOW_256(m354, m355), t349), t357 = XOR_256(t327, t356);
    const __m256i t358 = XOR_256(t281, t357), t359 = XOR_256(UNPACK_HIGH_256(m354, m355), t351);
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const __m256i v360 = LOAD_256(a + VEC(15)), v361 = LOAD_256(b + VEC(15));
    const __m256i m362 = CLMUL_256(v360, v361, 0x00), m363 = CLMUL_256(v360, v361, 0x11);
    const __m256i t364 = UNPACK_LOW_256(m362, m363);
    const __m256i t365 = XOR_256(t359, t364), t366 = XOR_256(t340, t365);
    const __m256i t367 = UNPACK_HIGH_256(m362, m363);
    const __m256i v368 = LOAD_256(a + VEC(16)), v369 = LOAD_256(b + VEC(16));
    const __m256i m370 = CLMUL_256(v368, v369, 0x00), m371 = CLMUL_256(v368, v369, 0x11);
    const __m256i t372 = XOR_256(t367, UNPACK_LOW_256(m370, m371)), t373 = XOR_256(t364, t372);
    const __m256i t374 = UNPACK_HIGH_256(m370, m371);
    const __m256i t375 = XOR_256(t374, t372);
    STORE_256(r + VEC(33), t374);
    const __m256i t376 = XOR_256(v360, v368), t377 = XOR_256(v361, v369);
    const __m256i m378 = CLMUL_256(t376, t377, 0x00), m379 = CLMUL_256(t376, t377, 0x11);
    const __m256i t380 = XOR_256(t350, XOR_256(UNPACK_LOW_256(m378, m379), t373));
    const __m256i t381 = XOR_256(t356, t380), t382 = XOR_256(t374, t380);
    const __m256i t383 = XOR_256(UNPACK_HIGH_256(m378, m379), t375), t384 = XOR_256(t383, t365);
    STORE_256(r + VEC(32), t383);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const __m256i t385 = XOR_256(v336, v360), t386 = XOR_256(v337, v361);
    const __m256i m387 = CLMUL_256(t385, t386, 0x00), m388 = CLMUL_256(t385, t386, 0x11);
    const __m256i t389 = UNPACK_LOW_256(m387, m388);
    const __m256i t390 = XOR_256(t308, XOR_256(t389, t366)), t391 = XOR_256(t315, t390);
    const __m256i t392 = XOR_256(t383, t390);
    const __m256i t393 = UNPACK_HIGH_256(m387, m388);
    const __m256i t394 = XOR_256(v344, v368), t395 = XOR_256(v345, v369);
    const __m256i m396 = CLMUL_256(t394, t395, 0x00), m397 = CLMUL_256(t394, t395, 0x11);
    const __m256i t398 = XOR_256(t393, UNPACK_LOW_256(m396, m397)), t399 = XOR_256(t389, t398);
    const __m256i t400 = UNPACK_HIGH_256(m396, m397);
    const __m256i t401 = XOR_256(t400, t398), t402 = XOR_256(t400, t382);
    const __m256i t403 = XOR_256(t402, t357);
    STORE_256(r + VEC(31), t402);
    const __m256i t404 = XOR_256(t385, t394), t405 = XOR_256(t386, t395);
    const __m256i m406 = CLMUL_256(t404, t405, 0x00), m407 = CLMUL_256(t404, t405, 0x11);
    const __m256i t408 = XOR_256(t299, XOR_256(XOR_256(UNPACK_LOW_256(m406, m407), t399), t381));
    const __m256i t409 = XOR_256(t332, t408), t410 = XOR_256(t374, t408);
    const __m256i t411 = XOR_256(XOR_256(UNPACK_HIGH_256(m406, m407), t401), t384);
    const __m256i t412 = XOR_256(t411, t341), t413 = XOR_256(t411, t333);
    STORE_256(r + VEC(30), t411);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t414 = XOR_256(v261, v336), t415 = XOR_256(v262, v337);
    const __m256i m416 = CLMUL_256(t414, t415, 0x00), m417 = CLMUL_256(t414, t415, 0x11);
    const __m256i t418 = UNPACK_LOW_256(m416, m417);
    const __m256i t419 = XOR_256(t260, XOR_256(t418, t342)), t420 = XOR_256(t163, t419);
    const __m256i t421 = XOR_256(t402, t419);
    const __m256i t422 = UNPACK_HIGH_256(m416, m417);
    const __m256i t423 = XOR_256(v269, v344), t424 = XOR_256(v270, v345);
    const __m256i m425 = CLMUL_256(t423, t424, 0x00), m426 = CLMUL_256(t423, t424, 0x11);
    const __m256i t427 = XOR_256(t422, UNPACK_LOW_256(m425, m426)), t428 = XOR_256(t418, t427);
    const __m256i t429 = UNPACK_HIGH_256(m425, m426);
    const __m256i t430 = XOR_256(t429, t427), t431 = XOR_256(t414, t423);
    const __m256i t432 = XOR_256(t415, t424);
    const __m256i m433 = CLMUL_256(t431, t432, 0x00), m434 = CLMUL_256(t431, t432, 0x11);
    const __m256i t435 = XOR_256(UNPACK_LOW_256(m433, m434), t428);
    const __m256i t436 = XOR_256(t242, XOR_256(t435, t358)), t437 = XOR_256(t169, t436);
    const __m256i t438 = XOR_256(t383, t436), t439 = XOR_256(UNPACK_HIGH_256(m433, m434), t430);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t440 = XOR_256(v285, v360), t441 = XOR_256(v286, v361);
    const __m256i m442 = CLMUL_256(t440, t441, 0x00), m443 = CLMUL_256(t440, t441, 0x11);
    const __m256i t444 = UNPACK_LOW_256(m442, m443);
    const __m256i t445 = XOR_256(t439, t444), t446 = XOR_256(t418, t445);
    const __m256i t447 = UNPACK_HIGH_256(m442, m443);
    const __m256i t448 = XOR_256(v293, v368), t449 = XOR_256(v294, v369);
    const __m256i m450 = CLMUL_256(t448, t449, 0x00), m451 = CLMUL_256(t448, t449, 0x11);
    const __m256i t452 = XOR_256(t447, UNPACK_LOW_256(m450, m451)), t453 = XOR_256(t444, t452);
    const __m256i t454 = UNPACK_HIGH_256(m450, m451);
    const __m256i t455 = XOR_256(t454, t452), t456 = XOR_256(t454, t410);
    const __m256i t457 = XOR_256(t456, t316);
    STORE_256(r + VEC(29), t456);
    const __m256i t458 = XOR_256(t440, t448), t459 = XOR_256(t441, t449);
    const __m256i m460 = CLMUL_256(t458, t459, 0x00), m461 = CLMUL_256(t458, t459, 0x11);
    const __m256i t462 = XOR_256(t429, XOR_256(UNPACK_LOW_256(m460, m461), t453));
    const __m256i t463 = XOR_256(t435, t462), t464 = XOR_256(t454, t462);
    const __m256i t465 = XOR_256(UNPACK_HIGH_256(m460, m461), t455), t466 = XOR_256(t465, t445);
    const __m256i t467 = XOR_256(t465, t392), t468 = XOR_256(t467, t282);
    STORE_256(r + VEC(28), t467);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t469 = XOR_256(t414, t440), t470 = XOR_256(t415, t441);
    const __m256i m471 = CLMUL_256(t469, t470, 0x00), m472 = CLMUL_256(t469, t470, 0x11);
    const __m256i t473 = UNPACK_LOW_256(m471, m472);
    const __m256i t474 = XOR_256(t129, XOR_256(XOR_256(t473, t446), t391)), t475 = XOR_256(t182, t474);
    const __m256i t476 = XOR_256(t374, t474);
    const __m256i t477 = UNPACK_HIGH_256(m471, m472);
    const __m256i t478 = XOR_256(t423, t448), t479 = XOR_256(t424, t449);
    const __m256i m480 = CLMUL_256(t478, t479, 0x00), m481 = CLMUL_256(t478, t479, 0x11);
    const __m256i t482 = XOR_256(t477, UNPACK_LOW_256(m480, m481)), t483 = XOR_256(t473, t482);
    const __m256i t484 = UNPACK_HIGH_256(m480, m481);
    const __m256i t485 = XOR_256(t484, t482), t486 = XOR_256(XOR_256(t484, t464), t403);
    const __m256i t487 = XOR_256(t486, t266);
    STORE_256(r + VEC(27), t486);
    const __m256i t488 = XOR_256(t469, t478), t489 = XOR_256(t470, t479);
    const __m256i m490 = CLMUL_256(t488, t489, 0x00), m491 = CLMUL_256(t488, t489, 0x11);
    const __m256i t492 = XOR_256(t132, XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m490, m491), t483), t463), t409));
    const __m256i t493 = XOR_256(t205, t492);
    const __m256i t494 = XOR_256(t106, XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m490, m491), t485), t466), t412));
    const __m256i t495 = XOR_256(t211, t494);
    STORE_256(r + VEC(26), XOR_256(t106, t494));
    /* Sub-product p01/p0, of 3 vectors, by K3. */
    const __m256i t496 = XOR_256(v0, v261), t497 = XOR_256(v1, v262);
    const __m256i m498 = CLMUL_256(t496, t497, 0x00), m499 = CLMUL_256(t496, t497, 0x11);
    const __m256i t500 = UNPACK_LOW_256(m498, m499);
    STORE_256(r + VEC(9), XOR_256(t500, t267));
    const __m256i t501 = UNPACK_HIGH_256(m498, m499);
    const __m256i t502 = XOR_256(v6, v269), t503 = XOR_256(v7, v270);
    const __m256i m504 = CLMUL_256(t502, t503, 0x00), m505 = CLMUL_256(t502, t503, 0x11);
    const __m256i t506 = XOR_256(t501, UNPACK_LOW_256(m504, m505)), t507 = XOR_256(t500, t506);
    const __m256i t508 = UNPACK_HIGH_256(m504, m505);
    const __m256i t509 = XOR_256(v13, v285), t510 = XOR_256(v14, v286);
    const __m256i m511 = CLMUL_256(t509, t510, 0x00), m512 = CLMUL_256(t509, t510, 0x11);
    const __m256i t513 = XOR_256(t508, UNPACK_LOW_256(m511, m512));
    const __m256i t514 = XOR_256(t500, XOR_256(t506, t513));
    const __m256i t515 = UNPACK_HIGH_256(m511, m512);
    const __m256i t516 = XOR_256(t515, t513), t517 = XOR_256(t506, t516);
    const __m256i t518 = XOR_256(t496, t502), t519 = XOR_256(t497, t503);
    const __m256i m520 = CLMUL_256(t518, t519, 0x00), m521 = CLMUL_256(t518, t519, 0x11);
    const __m256i t522 = XOR_256(UNPACK_LOW_256(m520, m521), t507);
    STORE_256(r + VEC(10), XOR_256(t522, t283));
    const __m256i t523 = XOR_256(UNPACK_HIGH_256(m520, m521), t514), t524 = XOR_256(t496, t509);
    const __m256i t525 = XOR_256(t497, t510);
    const __m256i m526 = CLMUL_256(t524, t525, 0x00), m527 = CLMUL_256(t524, t525, 0x11);
    const __m256i t528 = XOR_256(UNPACK_LOW_256(m526, m527), t523);
    STORE_256(r + VEC(11), XOR_256(t528, t317));
    const __m256i t529 = XOR_256(UNPACK_HIGH_256(m526, m527), t517), t530 = XOR_256(t502, t509);
    const __m256i t531 = XOR_256(t503, t510);
    const __m256i m532 = CLMUL_256(t530, t531, 0x00), m533 = CLMUL_256(t530, t531, 0x11);
    const __m256i t534 = XOR_256(UNPACK_LOW_256(m532, m533), t529);
    const __m256i t535 = XOR_256(UNPACK_HIGH_256(m532, m533), t516);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t536 = XOR_256(v40, v293), t537 = XOR_256(v41, v294);
    const __m256i m538 = CLMUL_256(t536, t537, 0x00), m539 = CLMUL_256(t536, t537, 0x11);
    const __m256i t540 = UNPACK_LOW_256(m538, m539);
    const __m256i t541 = XOR_256(t534, t540), t542 = XOR_256(t500, t541);
    const __m256i t543 = UNPACK_HIGH_256(m538, m539);
    const __m256i t544 = XOR_256(v48, v336), t545 = XOR_256(v49, v337);
    const __m256i m546 = CLMUL_256(t544, t545, 0x00), m547 = CLMUL_256(t544, t545, 0x11);
    const __m256i t548 = XOR_256(t543, UNPACK_LOW_256(m546, m547)), t549 = XOR_256(t540, t548);
    const __m256i t550 = UNPACK_HIGH_256(m546, m547);
    const __m256i t551 = XOR_256(v55, v344), t552 = XOR_256(v56, v345);
    const __m256i m553 = CLMUL_256(t551, t552, 0x00), m554 = CLMUL_256(t551, t552, 0x11);
    const __m256i t555 = XOR_256(t550, UNPACK_LOW_256(m553, m554));
    const __m256i t556 = XOR_256(t540, XOR_256(t548, t555));
    const __m256i t557 = UNPACK_HIGH_256(m553, m554);
    const __m256i t558 = XOR_256(t557, t555), t559 = XOR_256(t548, t558);
    const __m256i t560 = XOR_256(t536, t544), t561 = XOR_256(t537, t545);
    const __m256i m562 = CLMUL_256(t560, t561, 0x00), m563 = CLMUL_256(t560, t561, 0x11);
    const __m256i t564 = XOR_256(t535, XOR_256(UNPACK_LOW_256(m562, m563), t549));
    const __m256i t565 = XOR_256(t522, t564), t566 = XOR_256(UNPACK_HIGH_256(m562, m563), t556);
    const __m256i t567 = XOR_256(t536, t551), t568 = XOR_256(t537, t552);
    const __m256i m569 = CLMUL_256(t567, t568, 0x00), m570 = CLMUL_256(t567, t568, 0x11);
    const __m256i t571 = XOR_256(t515, XOR_256(UNPACK_LOW_256(m569, m570), t566));
    const __m256i t572 = XOR_256(t528, t571), t573 = XOR_256(UNPACK_HIGH_256(m569, m570), t559);
    const __m256i t574 = XOR_256(t544, t551), t575 = XOR_256(t545, t552);
    const __m256i m576 = CLMUL_256(t574, t575, 0x00), m577 = CLMUL_256(t574, t575, 0x11);
    const __m256i t578 = XOR_256(UNPACK_LOW_256(m576, m577), t573);
    const __m256i t579 = XOR_256(UNPACK_HIGH_256(m576, m577), t558);
    /* Sub-product p01/p2, of 3 vectors, by K3. */
    const __m256i t580 = XOR_256(v84, v360), t581 = XOR_256(v85, v361);
    const __m256i m582 = CLMUL_256(t580, t581, 0x00), m583 = CLMUL_256(t580, t581, 0x11);
    const __m256i t584 = UNPACK_LOW_256(m582, m583);
    const __m256i t585 = XOR_256(t578, t584), t586 = XOR_256(t500, XOR_256(t541, t585));
    const __m256i t587 = UNPACK_HIGH_256(m582, m583);
    const __m256i t588 = XOR_256(v92, v368), t589 = XOR_256(v93, v369);
    const __m256i m590 = CLMUL_256(t588, t589, 0x00), m591 = CLMUL_256(t588, t589, 0x11);
    const __m256i t592 = XOR_256(t587, UNPACK_LOW_256(m590, m591)), t593 = XOR_256(t584, t592);
    const __m256i t594 = XOR_256(t103, UNPACK_HIGH_256(m590, m591));
    const __m256i t595 = XOR_256(t584, XOR_256(t592, t594)), t596 = XOR_256(t106, t594);
    const __m256i t597 = XOR_256(t592, t596), t598 = XOR_256(t580, t588);
    const __m256i t599 = XOR_256(t581, t589);
    const __m256i m600 = CLMUL_256(t598, t599, 0x00), m601 = CLMUL_256(t598, t599, 0x11);
    const __m256i t602 = XOR_256(t579, XOR_256(UNPACK_LOW_256(m600, m601), t593));
    const __m256i t603 = XOR_256(t522, XOR_256(t564, t602));
    const __m256i t604 = XOR_256(UNPACK_HIGH_256(m600, m601), t595), t605 = XOR_256(v99, t580);
    const __m256i t606 = XOR_256(v100, t581);
    const __m256i m607 = CLMUL_256(t605, t606, 0x00), m608 = CLMUL_256(t605, t606, 0x11);
    const __m256i t609 = XOR_256(t557, XOR_256(UNPACK_LOW_256(m607, m608), t604));
    const __m256i t610 = XOR_256(t528, XOR_256(t571, t609)), t611 = XOR_256(t106, t609);
    const __m256i t612 = XOR_256(t571, t611), t613 = XOR_256(UNPACK_HIGH_256(m607, m608), t597);
    const __m256i t614 = XOR_256(v99, t588), t615 = XOR_256(v100, t589);
    const __m256i m616 = CLMUL_256(t614, t615, 0x00), m617 = CLMUL_256(t614, t615, 0x11);
    const __m256i t618 = XOR_256(UNPACK_LOW_256(m616, m617), t613), t619 = XOR_256(t618, t585);
    const __m256i t620 = XOR_256(t541, t619);
    STORE_256(r + VEC(24), XOR_256(t618, t476));
    const __m256i t621 = XOR_256(UNPACK_HIGH_256(m616, m617), t596), t622 = XOR_256(t621, t602);
    const __m256i t623 = XOR_256(t564, t622);
    STORE_256(r + VEC(25), XOR_256(t621, t492));
    /* Sub-product p01/p01, of 3 vectors, by K3. */
    const __m256i t624 = XOR_256(t496, t536), t625 = XOR_256(t497, t537);
    const __m256i m626 = CLMUL_256(t624, t625, 0x00), m627 = CLMUL_256(t624, t625, 0x11);
    const __m256i t628 = UNPACK_LOW_256(m626, m627);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t628, t542), t334));
    const __m256i t629 = UNPACK_HIGH_256(m626, m627);
    const __m256i t630 = XOR_256(t502, t544), t631 = XOR_256(t503, t545);
    const __m256i m632 = CLMUL_256(t630, t631, 0x00), m633 = CLMUL_256(t630, t631, 0x11);
    const __m256i t634 = XOR_256(t629, UNPACK_LOW_256(m632, m633)), t635 = XOR_256(t628, t634);
    const __m256i t636 = UNPACK_HIGH_256(m632, m633);
    const __m256i t637 = XOR_256(t509, t551), t638 = XOR_256(t510, t552);
    const __m256i m639 = CLMUL_256(t637, t638, 0x00), m640 = CLMUL_256(t637, t638, 0x11);
    const __m256i t641 = XOR_256(t636, UNPACK_LOW_256(m639, m640));
    const __m256i t642 = XOR_256(t628, XOR_256(t634, t641));
    const __m256i t643 = UNPACK_HIGH_256(m639, m640);
    const __m256i t644 = XOR_256(t643, t641), t645 = XOR_256(t634, t644);
    const __m256i t646 = XOR_256(t643, t610), t647 = XOR_256(t624, t630);
    const __m256i t648 = XOR_256(t625, t631);
    const __m256i m649 = CLMUL_256(t647, t648, 0x00), m650 = CLMUL_256(t647, t648, 0x11);
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m649, m650), t635), t565), t420));
    const __m256i t651 = XOR_256(UNPACK_HIGH_256(m649, m650), t642), t652 = XOR_256(t624, t637);
    const __m256i t653 = XOR_256(t625, t638);
    const __m256i m654 = CLMUL_256(t652, t653, 0x00), m655 = CLMUL_256(t652, t653, 0x11);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m654, m655), t651), t572), t437));
    const __m256i t656 = XOR_256(UNPACK_HIGH_256(m654, m655), t645), t657 = XOR_256(t630, t637);
    const __m256i t658 = XOR_256(t631, t638);
    const __m256i m659 = CLMUL_256(t657, t658, 0x00), m660 = CLMUL_256(t657, t658, 0x11);
    const __m256i t661 = XOR_256(XOR_256(UNPACK_LOW_256(m659, m660), t656), t586);
    const __m256i t662 = XOR_256(XOR_256(UNPACK_HIGH_256(m659, m660), t644), t603);
    /* Sub-product p01/p02, of 3 vectors, by K3. */
    const __m256i t663 = XOR_256(t496, t580), t664 = XOR_256(t497, t581);
    const __m256i m665 = CLMUL_256(t663, t664, 0x00), m666 = CLMUL_256(t663, t664, 0x11);
    const __m256i t667 = UNPACK_LOW_256(m665, m666);
    STORE_256(r + VEC(15), XOR_256(XOR_256(t667, t661), t475));
    const __m256i t668 = UNPACK_HIGH_256(m665, m666);
    const __m256i t669 = XOR_256(t502, t588), t670 = XOR_256(t503, t589);
    const __m256i m671 = CLMUL_256(t669, t670, 0x00), m672 = CLMUL_256(t669, t670, 0x11);
    const __m256i t673 = XOR_256(t668, UNPACK_LOW_256(m671, m672)), t674 = XOR_256(t667, t673);
    const __m256i t675 = UNPACK_HIGH_256(m671, m672);
    const __m256i t676 = XOR_256(v99, t509), t677 = XOR_256(v100, t510);
    const __m256i m678 = CLMUL_256(t676, t677, 0x00), m679 = CLMUL_256(t676, t677, 0x11);
    const __m256i t680 = XOR_256(t675, UNPACK_LOW_256(m678, m679));
    const __m256i t681 = XOR_256(t667, XOR_256(t673, t680));
    const __m256i t682 = UNPACK_HIGH_256(m678, m679);
    const __m256i t683 = XOR_256(t682, t680), t684 = XOR_256(t673, t683);
    const __m256i t685 = XOR_256(t682, t612), t686 = XOR_256(t663, t669);
    const __m256i t687 = XOR_256(t664, t670);
    const __m256i m688 = CLMUL_256(t686, t687, 0x00), m689 = CLMUL_256(t686, t687, 0x11);
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m688, m689), t674), t662), t493));
    const __m256i t690 = XOR_256(UNPACK_HIGH_256(m688, m689), t681), t691 = XOR_256(t663, t676);
    const __m256i t692 = XOR_256(t664, t677);
    const __m256i m693 = CLMUL_256(t691, t692, 0x00), m694 = CLMUL_256(t691, t692, 0x11);
    STORE_256(r + VEC(17), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m693, m694), t690), t646), t495));
    const __m256i t695 = XOR_256(UNPACK_HIGH_256(m693, m694), t684), t696 = XOR_256(t669, t676);
    const __m256i t697 = XOR_256(t670, t677);
    const __m256i m698 = CLMUL_256(t696, t697, 0x00), m699 = CLMUL_256(t696, t697, 0x11);
    const __m256i t700 = XOR_256(XOR_256(UNPACK_LOW_256(m698, m699), t695), t620);
    const __m256i t701 = XOR_256(XOR_256(UNPACK_HIGH_256(m698, m699), t683), t623);
    /* Sub-product p01/p12, of 3 vectors, by K3. */
    const __m256i t702 = XOR_256(t536, t580), t703 = XOR_256(t537, t581);
    const __m256i m704 = CLMUL_256(t702, t703, 0x00), m705 = CLMUL_256(t702, t703, 0x11);
    const __m256i t706 = UNPACK_LOW_256(m704, m705);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t706, t700), t487));
    const __m256i t707 = UNPACK_HIGH_256(m704, m705);
    const __m256i t708 = XOR_256(t544, t588), t709 = XOR_256(t545, t589);
    const __m256i m710 = CLMUL_256(t708, t709, 0x00), m711 = CLMUL_256(t708, t709, 0x11);
    const __m256i t712 = XOR_256(t707, UNPACK_LOW_256(m710, m711)), t713 = XOR_256(t706, t712);
    const __m256i t714 = UNPACK_HIGH_256(m710, m711);
    const __m256i t715 = XOR_256(v99, t551), t716 = XOR_256(v100, t552);
    const __m256i m717 = CLMUL_256(t715, t716, 0x00), m718 = CLMUL_256(t715, t716, 0x11);
    const __m256i t719 = XOR_256(t714, UNPACK_LOW_256(m717, m718));
    const __m256i t720 = XOR_256(t706, XOR_256(t712, t719));
    const __m256i t721 = UNPACK_HIGH_256(m717, m718);
    const __m256i t722 = XOR_256(t721, t719), t723 = XOR_256(t712, t722);
    STORE_256(r + VEC(23), XOR_256(XOR_256(t721, t611), t438));
    const __m256i t724 = XOR_256(t702, t708), t725 = XOR_256(t703, t709);
    const __m256i m726 = CLMUL_256(t724, t725, 0x00), m727 = CLMUL_256(t724, t725, 0x11);
    STORE_256(r + VEC(19), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m726, m727), t713), t701), t468));
    const __m256i t728 = XOR_256(UNPACK_HIGH_256(m726, m727), t720), t729 = XOR_256(t702, t715);
    const __m256i t730 = XOR_256(t703, t716);
    const __m256i m731 = CLMUL_256(t729, t730, 0x00), m732 = CLMUL_256(t729, t730, 0x11);
    STORE_256(r + VEC(20), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m731, m732), t728), t685), t457));
    const __m256i t733 = XOR_256(UNPACK_HIGH_256(m731, m732), t723), t734 = XOR_256(t708, t715);
    const __m256i t735 = XOR_256(t709, t716);
    const __m256i m736 = CLMUL_256(t734, t735, 0x00), m737 = CLMUL_256(t734, t735, 0x11);
    STORE_256(r + VEC(21), XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m736, m737), t733), t619), t413));
    STORE_256(r + VEC(22), XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m736, m737), t722), t622), t421));
}

/* r = a * b, of 35 words in each of 4 lanes, by K2. r is 70 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_35(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(18) }; /* from one limb to the next: 18 vectors */
    /* Evaluate. The limbs have 18, 17 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 18 vectors */
    uint64_t *const b01 = r + VEC(18); /* b0 + b1: 18 vectors */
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
    /* Vectors 16 to 17 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(16)), LOAD_256(a + limb + VEC(16)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(16)), LOAD_256(b + limb + VEC(16)));
    STORE_256(a01 + VEC(16), t8);
    STORE_256(b01 + VEC(16), t9);
    const __m256i v10 = LOAD_256(b + VEC(17));
    STORE_256(a01 + VEC(17), LOAD_256(a + VEC(17)));
    STORE_256(b01 + VEC(17), v10);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 36 vectors */
    uint64_t *const rest = scratch + VEC(36); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_18(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 36 vectors */
    hqc5_avx2_vpclmul_mul_lanes_18(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(36); /* a1 * b1: 34 vectors */
    hqc5_avx2_vpclmul_mul_lanes_17(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 16 to 17 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t30 = XOR_256(LOAD_256(p0 + limb + VEC(16)), LOAD_256(p1 + VEC(16)));
    const __m256i t31 = XOR_256(XOR_256(t30, LOAD_256(p0 + VEC(16))), LOAD_256(p01 + VEC(16)));
    const __m256i t32 = XOR_256(t30, LOAD_256(p01 + limb + VEC(16)));
    STORE_256(r + limb + VEC(16), t31);
    STORE_256(r + 2 * limb + VEC(16), t32);
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(17)), LOAD_256(p1 + VEC(17)));
    const __m256i t34 = XOR_256(XOR_256(t33, LOAD_256(p0 + VEC(17))), LOAD_256(p01 + VEC(17)));
    const __m256i t35 = XOR_256(t33, LOAD_256(p01 + limb + VEC(17)));
    STORE_256(r + limb + VEC(17), t34);
    STORE_256(r + 2 * limb + VEC(17), t35);
}

/* r = a * b, of 34 words in each of 4 lanes, by K2. r is 68 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_34(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(17) }; /* from one limb to the next: 17 vectors */
    /* Evaluate. The limbs have 17, 17 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 17 vectors */
    uint64_t *const b01 = r + VEC(17); /* b0 + b1: 17 vectors */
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
    /* Vector 16 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(16)), LOAD_256(a + limb + VEC(16)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(16)), LOAD_256(b + limb + VEC(16)));
    STORE_256(a01 + VEC(16), t8);
    STORE_256(b01 + VEC(16), t9);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 34 vectors */
    hqc5_avx2_vpclmul_mul_lanes_17(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    hqc5_avx2_vpclmul_mul_lanes_17(p0, a, b);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 34 vectors */
    hqc5_avx2_vpclmul_mul_lanes_17(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vector 16 of r1, r2. */
    const __m256i t29 = XOR_256(LOAD_256(p0 + limb + VEC(16)), LOAD_256(p1 + VEC(16)));
    const __m256i t30 = XOR_256(XOR_256(t29, LOAD_256(p0 + VEC(16))), LOAD_256(p01 + VEC(16)));
    const __m256i t31 = XOR_256(t29, LOAD_256(p1 + limb + VEC(16)));
    const __m256i t32 = XOR_256(t31, LOAD_256(p01 + limb + VEC(16)));
    STORE_256(r + limb + VEC(16), t30);
    STORE_256(r + 2 * limb + VEC(16), t32);
}

/* r = a * b, of 16 words in each of 4 lanes, by K2^4, in registers. r is 32 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_16(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1/p1, of 2 vectors, by K2. */
    const __m256i v91 = LOAD_256(a + VEC(6)), v92 = LOAD_256(b + VEC(6));
    const __m256i m93 = CLMUL_256(v91, v92, 0x00), m94 = CLMUL_256(v91, v92, 0x11);
    const __m256i t95 = UNPACK_LOW_256(m93, m94);
    const __m256i t96 = XOR_256(t90, t95), t97 = XOR_256(t71, t96);
    const __m256i t98 = UNPACK_HIGH_256(m93, m94);
    const __m256i v99 = LOAD_256(a + VEC(7)), v100 = LOAD_256(b + VEC(7));
    const __m256i m101 = CLMUL_256(v99, v100, 0x00), m102 = CLMUL_256(v99, v100, 0x11);
    const __m256i t103 = XOR_256(t98, UNPACK_LOW_256(m101, m102)), t104 = XOR_256(t95, t103);
    const __m256i t105 = UNPACK_HIGH_256(m101, m102);
    const __m256i t106 = XOR_256(t105, t103), t107 = XOR_256(v91, v99);
    const __m256i t108 = XOR_256(v92, v100);
    const __m256i m109 = CLMUL_256(t107, t108, 0x00), m110 = CLMUL_256(t107, t108, 0x11);
    const __m256i t111 = XOR_256(t81, XOR_256(UNPACK_LOW_256(m109, m110), t104));
    const __m256i t112 = XOR_256(t87, t111), t113 = XOR_256(t105, t111);
    const __m256i t114 = XOR_256(UNPACK_HIGH_256(m109, m110), t106), t115 = XOR_256(t114, t96);
    /* Sub-product p0/p1/p01, of 2 vectors, by K2. */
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
    const __m256i t134 = XOR_256(t133, t88), t135 = XOR_256(t116, t125);
    const __m256i t136 = XOR_256(t117, t126);
    const __m256i m137 = CLMUL_256(t135, t136, 0x00), m138 = CLMUL_256(t135, t136, 0x11);
    const __m256i t139 = XOR_256(t34, XOR_256(XOR_256(UNPACK_LOW_256(m137, m138), t130), t112));
    const __m256i t140 = XOR_256(t65, t139), t141 = XOR_256(t105, t139);
    const __m256i t142 = XOR_256(XOR_256(UNPACK_HIGH_256(m137, m138), t132), t115);
    const __m256i t143 = XOR_256(t142, t72);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t144 = XOR_256(v0, v67), t145 = XOR_256(v1, v68);
    const __m256i m146 = CLMUL_256(t144, t145, 0x00), m147 = CLMUL_256(t144, t145, 0x11);
    const __m256i t148 = UNPACK_LOW_256(m146, m147);
    const __m256i t149 = XOR_256(t148, t73);
    STORE_256(r + VEC(4), t149);
    const __m256i t150 = UNPACK_HIGH_256(m146, m147);
    const __m256i t151 = XOR_256(v6, v75), t152 = XOR_256(v7, v76);
    const __m256i m153 = CLMUL_256(t151, t152, 0x00), m154 = CLMUL_256(t151, t152, 0x11);
    const __m256i t155 = XOR_256(t150, UNPACK_LOW_256(m153, m154)), t156 = XOR_256(t148, t155);
    const __m256i t157 = UNPACK_HIGH_256(m153, m154);
    const __m256i t158 = XOR_256(t157, t155), t159 = XOR_256(t144, t151);
    const __m256i t160 = XOR_256(t145, t152);
    const __m256i m161 = CLMUL_256(t159, t160, 0x00), m162 = CLMUL_256(t159, t160, 0x11);
    const __m256i t163 = XOR_256(UNPACK_LOW_256(m161, m162), t156), t164 = XOR_256(t163, t89);
    STORE_256(r + VEC(5), t164);
    const __m256i t165 = XOR_256(UNPACK_HIGH_256(m161, m162), t158);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t166 = XOR_256(v20, v91), t167 = XOR_256(v21, v92);
    const __m256i m168 = CLMUL_256(t166, t167, 0x00), m169 = CLMUL_256(t166, t167, 0x11);
    const __m256i t170 = UNPACK_LOW_256(m168, m169);
    const __m256i t171 = XOR_256(t165, t170), t172 = XOR_256(t148, t171);
    const __m256i t173 = UNPACK_HIGH_256(m168, m169);
    const __m256i t174 = XOR_256(v28, v99), t175 = XOR_256(v29, v100);
    const __m256i m176 = CLMUL_256(t174, t175, 0x00), m177 = CLMUL_256(t174, t175, 0x11);
    const __m256i t178 = XOR_256(t173, UNPACK_LOW_256(m176, m177)), t179 = XOR_256(t170, t178);
    const __m256i t180 = UNPACK_HIGH_256(m176, m177);
    const __m256i t181 = XOR_256(t180, t178), t182 = XOR_256(t180, t141);
    const __m256i t183 = XOR_256(t166, t174), t184 = XOR_256(t167, t175);
    const __m256i m185 = CLMUL_256(t183, t184, 0x00), m186 = CLMUL_256(t183, t184, 0x11);
    const __m256i t187 = XOR_256(t157, XOR_256(UNPACK_LOW_256(m185, m186), t179));
    const __m256i t188 = XOR_256(t163, t187), t189 = XOR_256(t180, t187);
    const __m256i t190 = XOR_256(UNPACK_HIGH_256(m185, m186), t181), t191 = XOR_256(t190, t171);
    const __m256i t192 = XOR_256(t190, t123);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t193 = XOR_256(t144, t166), t194 = XOR_256(t145, t167);
    const __m256i m195 = CLMUL_256(t193, t194, 0x00), m196 = CLMUL_256(t193, t194, 0x11);
    const __m256i t197 = UNPACK_LOW_256(m195, m196);
    const __m256i t198 = XOR_256(XOR_256(t197, t172), t122);
    STORE_256(r + VEC(6), t198);
    const __m256i t199 = UNPACK_HIGH_256(m195, m196);
    const __m256i t200 = XOR_256(t151, t174), t201 = XOR_256(t152, t175);
    const __m256i m202 = CLMUL_256(t200, t201, 0x00), m203 = CLMUL_256(t200, t201, 0x11);
    const __m256i t204 = XOR_256(t199, UNPACK_LOW_256(m202, m203)), t205 = XOR_256(t197, t204);
    const __m256i t206 = UNPACK_HIGH_256(m202, m203);
    const __m256i t207 = XOR_256(t206, t204), t208 = XOR_256(XOR_256(t206, t189), t134);
    const __m256i t209 = XOR_256(t193, t200), t210 = XOR_256(t194, t201);
    const __m256i m211 = CLMUL_256(t209, t210, 0x00), m212 = CLMUL_256(t209, t210, 0x11);
    const __m256i t213 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m211, m212), t205), t188), t140);
    STORE_256(r + VEC(7), t213);
    const __m256i t214 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m211, m212), t207), t191), t143);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v215 = LOAD_256(a + VEC(8)), v216 = LOAD_256(b + VEC(8));
    const __m256i m217 = CLMUL_256(v215, v216, 0x00), m218 = CLMUL_256(v215, v216, 0x11);
    const __m256i t219 = UNPACK_LOW_256(m217, m218);
    const __m256i t220 = XOR_256(t214, t219), t221 = XOR_256(t4, t220);
    const __m256i t222 = UNPACK_HIGH_256(m217, m218);
    const __m256i v223 = LOAD_256(a + VEC(9)), v224 = LOAD_256(b + VEC(9));
    const __m256i m225 = CLMUL_256(v223, v224, 0x00), m226 = CLMUL_256(v223, v224, 0x11);
    const __m256i t227 = XOR_256(t222, UNPACK_LOW_256(m225, m226)), t228 = XOR_256(t219, t227);
    const __m256i t229 = UNPACK_HIGH_256(m225, m226);
    const __m256i t230 = XOR_256(t229, t227), t231 = XOR_256(v215, v223);
    const __m256i t232 = XOR_256(v216, v224);
    const __m256i m233 = CLMUL_256(t231, t232, 0x00), m234 = CLMUL_256(t231, t232, 0x11);
    const __m256i t235 = XOR_256(UNPACK_LOW_256(m233, m234), t228), t236 = XOR_256(t208, t235);
    const __m256i t237 = XOR_256(t18, t236), t238 = XOR_256(UNPACK_HIGH_256(m233, m234), t230);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v239 = LOAD_256(a + VEC(10)), v240 = LOAD_256(b + VEC(10));
    const __m256i m241 = CLMUL_256(v239, v240, 0x00), m242 = CLMUL_256(v239, v240, 0x11);
    const __m256i t243 = UNPACK_LOW_256(m241, m242);
    const __m256i t244 = XOR_256(t238, t243), t245 = XOR_256(t219, t244);
    const __m256i t246 = UNPACK_HIGH_256(m241, m242);
    const __m256i v247 = LOAD_256(a + VEC(11)), v248 = LOAD_256(b + VEC(11));
    const __m256i m249 = CLMUL_256(v247, v248, 0x00), m250 = CLMUL_256(v247, v248, 0x11);
    const __m256i t251 = XOR_256(t246, UNPACK_LOW_256(m249, m250)), t252 = XOR_256(t243, t251);
    const __m256i t253 = UNPACK_HIGH_256(m249, m250);
    const __m256i t254 = XOR_256(t253, t251), t255 = XOR_256(v239, v247);
    const __m256i t256 = XOR_256(v240, v248);
    const __m256i m257 = CLMUL_256(t255, t256, 0x00), m258 = CLMUL_256(t255, t256, 0x11);
    const __m256i t259 = XOR_256(t229, XOR_256(UNPACK_LOW_256(m257, m258), t252));
    const __m256i t260 = XOR_256(t235, t259), t261 = XOR_256(t253, t259);
    const __m256i t262 = XOR_256(UNPACK_HIGH_256(m257, m258), t254), t263 = XOR_256(t262, t244);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t264 = XOR_256(v215, v239), t265 = XOR_256(v216, v240);
    const __m256i m266 = CLMUL_256(t264, t265, 0x00), m267 = CLMUL_256(t264, t265, 0x11);
    const __m256i t268 = UNPACK_LOW_256(m266, m267);
    const __m256i t269 = XOR_256(t268, t245), t270 = XOR_256(t192, t269);
    const __m256i t271 = XOR_256(t50, t270);
    const __m256i t272 = UNPACK_HIGH_256(m266, m267);
    const __m256i t273 = XOR_256(v223, v247), t274 = XOR_256(v224, v248);
    const __m256i m275 = CLMUL_256(t273, t274, 0x00), m276 = CLMUL_256(t273, t274, 0x11);
    const __m256i t277 = XOR_256(t272, UNPACK_LOW_256(m275, m276)), t278 = XOR_256(t268, t277);
    const __m256i t279 = UNPACK_HIGH_256(m275, m276);
    const __m256i t280 = XOR_256(t279, t277), t281 = XOR_256(t279, t261);
    const __m256i t282 = XOR_256(t264, t273), t283 = XOR_256(t265, t274);
    const __m256i m284 = CLMUL_256(t282, t283, 0x00), m285 = CLMUL_256(t282, t283, 0x11);
    const __m256i t286 = XOR_256(XOR_256(UNPACK_LOW_256(m284, m285), t278), t260);
    const __m256i t287 = XOR_256(t182, t286), t288 = XOR_256(t65, t287);
    const __m256i t289 = XOR_256(XOR_256(UNPACK_HIGH_256(m284, m285), t280), t263);
    /* Sub-product p1/p1/p0, of 2 vectors, by K2. */
    const __m256i v290 = LOAD_256(a + VEC(12)), v291 = LOAD_256(b + VEC(12));
    const __m256i m292 = CLMUL_256(v290, v291, 0x00), m293 = CLMUL_256(v290, v291, 0x11);
    const __m256i t294 = UNPACK_LOW_256(m292, m293);
    const __m256i t295 = XOR_256(t289, t294), t296 = XOR_256(t219, t295);
    const __m256i t297 = UNPACK_HIGH_256(m292, m293);
    const __m256i v298 = LOAD_256(a + VEC(13)), v299 = LOAD_256(b + VEC(13));
    const __m256i m300 = CLMUL_256(v298, v299, 0x00), m301 = CLMUL_256(v298, v299, 0x11);
    const __m256i t302 = XOR_256(t297, UNPACK_LOW_256(m300, m301)), t303 = XOR_256(t294, t302);
    const __m256i t304 = UNPACK_HIGH_256(m300, m301);
    const __m256i t305 = XOR_256(t304, t302), t306 = XOR_256(v290, v298);
    const __m256i t307 = XOR_256(v291, v299);
    const __m256i m308 = CLMUL_256(t306, t307, 0x00), m309 = CLMUL_256(t306, t307, 0x11);
    const __m256i t310 = XOR_256(UNPACK_LOW_256(m308, m309), t303), t311 = XOR_256(t281, t310);
    const __m256i t312 = XOR_256(t235, t311), t313 = XOR_256(UNPACK_HIGH_256(m308, m309), t305);
    /* Sub-product p1/p1/p1, of 2 vectors, by K2. */
    const __m256i v314 = LOAD_256(a + VEC(14)), v315 = LOAD_256(b + VEC(14));
    const __m256i m316 = CLMUL_256(v314, v315, 0x00), m317 = CLMUL_256(v314, v315, 0x11);
    const __m256i t318 = UNPACK_LOW_256(m316, m317);
    const __m256i t319 = XOR_256(t313, t318), t320 = XOR_256(t294, t319);
    const __m256i t321 = UNPACK_HIGH_256(m316, m317);
    const __m256i v322 = LOAD_256(a + VEC(15)), v323 = LOAD_256(b + VEC(15));
    const __m256i m324 = CLMUL_256(v322, v323, 0x00), m325 = CLMUL_256(v322, v323, 0x11);
    const __m256i t326 = XOR_256(t321, UNPACK_LOW_256(m324, m325)), t327 = XOR_256(t318, t326);
    const __m256i t328 = UNPACK_HIGH_256(m324, m325);
    const __m256i t329 = XOR_256(t328, t326);
    STORE_256(r + VEC(31), t328);
    const __m256i t330 = XOR_256(v314, v322), t331 = XOR_256(v315, v323);
    const __m256i m332 = CLMUL_256(t330, t331, 0x00), m333 = CLMUL_256(t330, t331, 0x11);
    const __m256i t334 = XOR_256(t304, XOR_256(UNPACK_LOW_256(m332, m333), t327));
    const __m256i t335 = XOR_256(t310, t334), t336 = XOR_256(t328, t334);
    const __m256i t337 = XOR_256(UNPACK_HIGH_256(m332, m333), t329), t338 = XOR_256(t337, t319);
    STORE_256(r + VEC(30), t337);
    /* Sub-product p1/p1/p01, of 2 vectors, by K2. */
    const __m256i t339 = XOR_256(v290, v314), t340 = XOR_256(v291, v315);
    const __m256i m341 = CLMUL_256(t339, t340, 0x00), m342 = CLMUL_256(t339, t340, 0x11);
    const __m256i t343 = UNPACK_LOW_256(m341, m342);
    const __m256i t344 = XOR_256(t262, XOR_256(t343, t320)), t345 = XOR_256(t269, t344);
    const __m256i t346 = XOR_256(t337, t344);
    const __m256i t347 = UNPACK_HIGH_256(m341, m342);
    const __m256i t348 = XOR_256(v298, v322), t349 = XOR_256(v299, v323);
    const __m256i m350 = CLMUL_256(t348, t349, 0x00), m351 = CLMUL_256(t348, t349, 0x11);
    const __m256i t352 = XOR_256(t347, UNPACK_LOW_256(m350, m351)), t353 = XOR_256(t343, t352);
    const __m256i t354 = UNPACK_HIGH_256(m350, m351);
    const __m256i t355 = XOR_256(t354, t352), t356 = XOR_256(t354, t336);
    const __m256i t357 = XOR_256(t356, t311);
    STORE_256(r + VEC(29), t356);
    const __m256i t358 = XOR_256(t339, t348), t359 = XOR_256(t340, t349);
    const __m256i m360 = CLMUL_256(t358, t359, 0x00), m361 = CLMUL_256(t358, t359, 0x11);
    const __m256i t362 = XOR_256(t253, XOR_256(XOR_256(UNPACK_LOW_256(m360, m361), t353), t335));
    const __m256i t363 = XOR_256(t286, t362), t364 = XOR_256(t328, t362);
    const __m256i t365 = XOR_256(XOR_256(UNPACK_HIGH_256(m360, m361), t355), t338);
    const __m256i t366 = XOR_256(t365, t295);
    STORE_256(r + VEC(28), t365);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t367 = XOR_256(v215, v290), t368 = XOR_256(v216, v291);
    const __m256i m369 = CLMUL_256(t367, t368, 0x00), m370 = CLMUL_256(t367, t368, 0x11);
    const __m256i t371 = UNPACK_LOW_256(m369, m370);
    const __m256i t372 = XOR_256(t142, XOR_256(t371, t296)), t373 = XOR_256(t149, t372);
    const __m256i t374 = XOR_256(t365, t372);
    const __m256i t375 = UNPACK_HIGH_256(m369, m370);
    const __m256i t376 = XOR_256(v223, v298), t377 = XOR_256(v224, v299);
    const __m256i m378 = CLMUL_256(t376, t377, 0x00), m379 = CLMUL_256(t376, t377, 0x11);
    const __m256i t380 = XOR_256(t375, UNPACK_LOW_256(m378, m379)), t381 = XOR_256(t371, t380);
    const __m256i t382 = UNPACK_HIGH_256(m378, m379);
    const __m256i t383 = XOR_256(t382, t380), t384 = XOR_256(t367, t376);
    const __m256i t385 = XOR_256(t368, t377);
    const __m256i m386 = CLMUL_256(t384, t385, 0x00), m387 = CLMUL_256(t384, t385, 0x11);
    const __m256i t388 = XOR_256(UNPACK_LOW_256(m386, m387), t381);
    const __m256i t389 = XOR_256(t133, XOR_256(t388, t312)), t390 = XOR_256(t164, t389);
    const __m256i t391 = XOR_256(t356, t389), t392 = XOR_256(UNPACK_HIGH_256(m386, m387), t383);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t393 = XOR_256(v239, v314), t394 = XOR_256(v240, v315);
    const __m256i m395 = CLMUL_256(t393, t394, 0x00), m396 = CLMUL_256(t393, t394, 0x11);
    const __m256i t397 = UNPACK_LOW_256(m395, m396);
    const __m256i t398 = XOR_256(t392, t397), t399 = XOR_256(t371, t398);
    const __m256i t400 = UNPACK_HIGH_256(m395, m396);
    const __m256i t401 = XOR_256(v247, v322), t402 = XOR_256(v248, v323);
    const __m256i m403 = CLMUL_256(t401, t402, 0x00), m404 = CLMUL_256(t401, t402, 0x11);
    const __m256i t405 = XOR_256(t400, UNPACK_LOW_256(m403, m404)), t406 = XOR_256(t397, t405);
    const __m256i t407 = UNPACK_HIGH_256(m403, m404);
    const __m256i t408 = XOR_256(t407, t405), t409 = XOR_256(t407, t364);
    const __m256i t410 = XOR_256(t409, t287);
    STORE_256(r + VEC(27), t409);
    const __m256i t411 = XOR_256(t393, t401), t412 = XOR_256(t394, t402);
    const __m256i m413 = CLMUL_256(t411, t412, 0x00), m414 = CLMUL_256(t411, t412, 0x11);
    const __m256i t415 = XOR_256(t382, XOR_256(UNPACK_LOW_256(m413, m414), t406));
    const __m256i t416 = XOR_256(t388, t415), t417 = XOR_256(t407, t415);
    const __m256i t418 = XOR_256(UNPACK_HIGH_256(m413, m414), t408), t419 = XOR_256(t418, t398);
    const __m256i t420 = XOR_256(t418, t346), t421 = XOR_256(t420, t270);
    STORE_256(r + VEC(26), t420);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t422 = XOR_256(t367, t393), t423 = XOR_256(t368, t394);
    const __m256i m424 = CLMUL_256(t422, t423, 0x00), m425 = CLMUL_256(t422, t423, 0x11);
    const __m256i t426 = UNPACK_LOW_256(m424, m425);
    const __m256i t427 = XOR_256(t114, XOR_256(XOR_256(t426, t399), t345)), t428 = XOR_256(t198, t427);
    const __m256i t429 = XOR_256(t337, t427);
    const __m256i t430 = UNPACK_HIGH_256(m424, m425);
    const __m256i t431 = XOR_256(t376, t401), t432 = XOR_256(t377, t402);
    const __m256i m433 = CLMUL_256(t431, t432, 0x00), m434 = CLMUL_256(t431, t432, 0x11);
    const __m256i t435 = XOR_256(t430, UNPACK_LOW_256(m433, m434)), t436 = XOR_256(t426, t435);
    const __m256i t437 = UNPACK_HIGH_256(m433, m434);
    const __m256i t438 = XOR_256(t437, t435), t439 = XOR_256(XOR_256(t437, t417), t357);
    const __m256i t440 = XOR_256(t439, t236);
    STORE_256(r + VEC(25), t439);
    const __m256i t441 = XOR_256(t422, t431), t442 = XOR_256(t423, t432);
    const __m256i m443 = CLMUL_256(t441, t442, 0x00), m444 = CLMUL_256(t441, t442, 0x11);
    const __m256i t445 = XOR_256(t105, XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m443, m444), t436), t416), t363));
    const __m256i t446 = XOR_256(t213, t445), t447 = XOR_256(t328, t445);
    const __m256i t448 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m443, m444), t438), t419), t366);
    const __m256i t449 = XOR_256(t448, t220);
    STORE_256(r + VEC(24), t448);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t450 = XOR_256(v0, v215), t451 = XOR_256(v1, v216);
    const __m256i m452 = CLMUL_256(t450, t451, 0x00), m453 = CLMUL_256(t450, t451, 0x11);
    const __m256i t454 = UNPACK_LOW_256(m452, m453);
    STORE_256(r + VEC(8), XOR_256(t454, t221));
    const __m256i t455 = UNPACK_HIGH_256(m452, m453);
    const __m256i t456 = XOR_256(v6, v223), t457 = XOR_256(v7, v224);
    const __m256i m458 = CLMUL_256(t456, t457, 0x00), m459 = CLMUL_256(t456, t457, 0x11);
    const __m256i t460 = XOR_256(t455, UNPACK_LOW_256(m458, m459)), t461 = XOR_256(t454, t460);
    const __m256i t462 = UNPACK_HIGH_256(m458, m459);
    const __m256i t463 = XOR_256(t462, t460), t464 = XOR_256(t450, t456);
    const __m256i t465 = XOR_256(t451, t457);
    const __m256i m466 = CLMUL_256(t464, t465, 0x00), m467 = CLMUL_256(t464, t465, 0x11);
    const __m256i t468 = XOR_256(UNPACK_LOW_256(m466, m467), t461);
    STORE_256(r + VEC(9), XOR_256(t468, t237));
    const __m256i t469 = XOR_256(UNPACK_HIGH_256(m466, m467), t463);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t470 = XOR_256(v20, v239), t471 = XOR_256(v21, v240);
    const __m256i m472 = CLMUL_256(t470, t471, 0x00), m473 = CLMUL_256(t470, t471, 0x11);
    const __m256i t474 = UNPACK_LOW_256(m472, m473);
    const __m256i t475 = XOR_256(t469, t474), t476 = XOR_256(t454, t475);
    const __m256i t477 = UNPACK_HIGH_256(m472, m473);
    const __m256i t478 = XOR_256(v28, v247), t479 = XOR_256(v29, v248);
    const __m256i m480 = CLMUL_256(t478, t479, 0x00), m481 = CLMUL_256(t478, t479, 0x11);
    const __m256i t482 = XOR_256(t477, UNPACK_LOW_256(m480, m481)), t483 = XOR_256(t474, t482);
    const __m256i t484 = UNPACK_HIGH_256(m480, m481);
    const __m256i t485 = XOR_256(t484, t482), t486 = XOR_256(t470, t478);
    const __m256i t487 = XOR_256(t471, t479);
    const __m256i m488 = CLMUL_256(t486, t487, 0x00), m489 = CLMUL_256(t486, t487, 0x11);
    const __m256i t490 = XOR_256(t462, XOR_256(UNPACK_LOW_256(m488, m489), t483));
    const __m256i t491 = XOR_256(t468, t490), t492 = XOR_256(t484, t490);
    const __m256i t493 = XOR_256(UNPACK_HIGH_256(m488, m489), t485), t494 = XOR_256(t493, t475);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t495 = XOR_256(t450, t470), t496 = XOR_256(t451, t471);
    const __m256i m497 = CLMUL_256(t495, t496, 0x00), m498 = CLMUL_256(t495, t496, 0x11);
    const __m256i t499 = UNPACK_LOW_256(m497, m498);
    const __m256i t500 = XOR_256(t499, t476);
    STORE_256(r + VEC(10), XOR_256(t500, t271));
    const __m256i t501 = UNPACK_HIGH_256(m497, m498);
    const __m256i t502 = XOR_256(t456, t478), t503 = XOR_256(t457, t479);
    const __m256i m504 = CLMUL_256(t502, t503, 0x00), m505 = CLMUL_256(t502, t503, 0x11);
    const __m256i t506 = XOR_256(t501, UNPACK_LOW_256(m504, m505)), t507 = XOR_256(t499, t506);
    const __m256i t508 = UNPACK_HIGH_256(m504, m505);
    const __m256i t509 = XOR_256(t508, t506), t510 = XOR_256(t508, t492);
    const __m256i t511 = XOR_256(t495, t502), t512 = XOR_256(t496, t503);
    const __m256i m513 = CLMUL_256(t511, t512, 0x00), m514 = CLMUL_256(t511, t512, 0x11);
    const __m256i t515 = XOR_256(XOR_256(UNPACK_LOW_256(m513, m514), t507), t491);
    STORE_256(r + VEC(11), XOR_256(t515, t288));
    const __m256i t516 = XOR_256(XOR_256(UNPACK_HIGH_256(m513, m514), t509), t494);
    /* Sub-product p01/p1/p0, of 2 vectors, by K2. */
    const __m256i t517 = XOR_256(v67, v290), t518 = XOR_256(v68, v291);
    const __m256i m519 = CLMUL_256(t517, t518, 0x00), m520 = CLMUL_256(t517, t518, 0x11);
    const __m256i t521 = UNPACK_LOW_256(m519, m520);
    const __m256i t522 = XOR_256(t516, t521), t523 = XOR_256(t454, t522);
    const __m256i t524 = UNPACK_HIGH_256(m519, m520);
    const __m256i t525 = XOR_256(v75, v298), t526 = XOR_256(v76, v299);
    const __m256i m527 = CLMUL_256(t525, t526, 0x00), m528 = CLMUL_256(t525, t526, 0x11);
    const __m256i t529 = XOR_256(t524, UNPACK_LOW_256(m527, m528)), t530 = XOR_256(t521, t529);
    const __m256i t531 = UNPACK_HIGH_256(m527, m528);
    const __m256i t532 = XOR_256(t531, t529), t533 = XOR_256(t517, t525);
    const __m256i t534 = XOR_256(t518, t526);
    const __m256i m535 = CLMUL_256(t533, t534, 0x00), m536 = CLMUL_256(t533, t534, 0x11);
    const __m256i t537 = XOR_256(UNPACK_LOW_256(m535, m536), t530), t538 = XOR_256(t510, t537);
    const __m256i t539 = XOR_256(t468, t538), t540 = XOR_256(UNPACK_HIGH_256(m535, m536), t532);
    /* Sub-product p01/p1/p1, of 2 vectors, by K2. */
    const __m256i t541 = XOR_256(v91, v314), t542 = XOR_256(v92, v315);
    const __m256i m543 = CLMUL_256(t541, t542, 0x00), m544 = CLMUL_256(t541, t542, 0x11);
    const __m256i t545 = UNPACK_LOW_256(m543, m544);
    const __m256i t546 = XOR_256(t540, t545), t547 = XOR_256(t521, t546);
    const __m256i t548 = UNPACK_HIGH_256(m543, m544);
    const __m256i t549 = XOR_256(v99, v322), t550 = XOR_256(v100, v323);
    const __m256i m551 = CLMUL_256(t549, t550, 0x00), m552 = CLMUL_256(t549, t550, 0x11);
    const __m256i t553 = XOR_256(t548, UNPACK_LOW_256(m551, m552)), t554 = XOR_256(t545, t553);
    const __m256i t555 = UNPACK_HIGH_256(m551, m552);
    const __m256i t556 = XOR_256(t555, t553);
    STORE_256(r + VEC(23), XOR_256(t555, t447));
    const __m256i t557 = XOR_256(t541, t549), t558 = XOR_256(t542, t550);
    const __m256i m559 = CLMUL_256(t557, t558, 0x00), m560 = CLMUL_256(t557, t558, 0x11);
    const __m256i t561 = XOR_256(t531, XOR_256(UNPACK_LOW_256(m559, m560), t554));
    const __m256i t562 = XOR_256(t537, t561), t563 = XOR_256(t555, t561);
    const __m256i t564 = XOR_256(UNPACK_HIGH_256(m559, m560), t556), t565 = XOR_256(t564, t546);
    STORE_256(r + VEC(22), XOR_256(t564, t429));
    /* Sub-product p01/p1/p01, of 2 vectors, by K2. */
    const __m256i t566 = XOR_256(t517, t541), t567 = XOR_256(t518, t542);
    const __m256i m568 = CLMUL_256(t566, t567, 0x00), m569 = CLMUL_256(t566, t567, 0x11);
    const __m256i t570 = UNPACK_LOW_256(m568, m569);
    const __m256i t571 = XOR_256(t493, XOR_256(t570, t547)), t572 = XOR_256(t500, t571);
    const __m256i t573 = XOR_256(t564, t571);
    const __m256i t574 = UNPACK_HIGH_256(m568, m569);
    const __m256i t575 = XOR_256(t525, t549), t576 = XOR_256(t526, t550);
    const __m256i m577 = CLMUL_256(t575, t576, 0x00), m578 = CLMUL_256(t575, t576, 0x11);
    const __m256i t579 = XOR_256(t574, UNPACK_LOW_256(m577, m578)), t580 = XOR_256(t570, t579);
    const __m256i t581 = UNPACK_HIGH_256(m577, m578);
    const __m256i t582 = XOR_256(t581, t579), t583 = XOR_256(t581, t563);
    const __m256i t584 = XOR_256(t583, t538);
    STORE_256(r + VEC(21), XOR_256(t583, t391));
    const __m256i t585 = XOR_256(t566, t575), t586 = XOR_256(t567, t576);
    const __m256i m587 = CLMUL_256(t585, t586, 0x00), m588 = CLMUL_256(t585, t586, 0x11);
    const __m256i t589 = XOR_256(t484, XOR_256(XOR_256(UNPACK_LOW_256(m587, m588), t580), t562));
    const __m256i t590 = XOR_256(t515, t589), t591 = XOR_256(t555, t589);
    const __m256i t592 = XOR_256(XOR_256(UNPACK_HIGH_256(m587, m588), t582), t565);
    const __m256i t593 = XOR_256(t592, t522);
    STORE_256(r + VEC(20), XOR_256(t592, t374));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t594 = XOR_256(t450, t517), t595 = XOR_256(t451, t518);
    const __m256i m596 = CLMUL_256(t594, t595, 0x00), m597 = CLMUL_256(t594, t595, 0x11);
    const __m256i t598 = UNPACK_LOW_256(m596, m597);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t598, t523), t373));
    const __m256i t599 = UNPACK_HIGH_256(m596, m597);
    const __m256i t600 = XOR_256(t456, t525), t601 = XOR_256(t457, t526);
    const __m256i m602 = CLMUL_256(t600, t601, 0x00), m603 = CLMUL_256(t600, t601, 0x11);
    const __m256i t604 = XOR_256(t599, UNPACK_LOW_256(m602, m603)), t605 = XOR_256(t598, t604);
    const __m256i t606 = UNPACK_HIGH_256(m602, m603);
    const __m256i t607 = XOR_256(t606, t604), t608 = XOR_256(t594, t600);
    const __m256i t609 = XOR_256(t595, t601);
    const __m256i m610 = CLMUL_256(t608, t609, 0x00), m611 = CLMUL_256(t608, t609, 0x11);
    const __m256i t612 = XOR_256(UNPACK_LOW_256(m610, m611), t605);
    STORE_256(r + VEC(13), XOR_256(XOR_256(t612, t539), t390));
    const __m256i t613 = XOR_256(UNPACK_HIGH_256(m610, m611), t607);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t614 = XOR_256(t470, t541), t615 = XOR_256(t471, t542);
    const __m256i m616 = CLMUL_256(t614, t615, 0x00), m617 = CLMUL_256(t614, t615, 0x11);
    const __m256i t618 = UNPACK_LOW_256(m616, m617);
    const __m256i t619 = XOR_256(t613, t618), t620 = XOR_256(t598, t619);
    const __m256i t621 = UNPACK_HIGH_256(m616, m617);
    const __m256i t622 = XOR_256(t478, t549), t623 = XOR_256(t479, t550);
    const __m256i m624 = CLMUL_256(t622, t623, 0x00), m625 = CLMUL_256(t622, t623, 0x11);
    const __m256i t626 = XOR_256(t621, UNPACK_LOW_256(m624, m625)), t627 = XOR_256(t618, t626);
    const __m256i t628 = UNPACK_HIGH_256(m624, m625);
    const __m256i t629 = XOR_256(t628, t626);
    STORE_256(r + VEC(19), XOR_256(XOR_256(t628, t591), t410));
    const __m256i t630 = XOR_256(t614, t622), t631 = XOR_256(t615, t623);
    const __m256i m632 = CLMUL_256(t630, t631, 0x00), m633 = CLMUL_256(t630, t631, 0x11);
    const __m256i t634 = XOR_256(t606, XOR_256(UNPACK_LOW_256(m632, m633), t627));
    const __m256i t635 = XOR_256(t612, t634), t636 = XOR_256(t628, t634);
    const __m256i t637 = XOR_256(UNPACK_HIGH_256(m632, m633), t629), t638 = XOR_256(t637, t619);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t637, t573), t421));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t639 = XOR_256(t594, t614), t640 = XOR_256(t595, t615);
    const __m256i m641 = CLMUL_256(t639, t640, 0x00), m642 = CLMUL_256(t639, t640, 0x11);
    const __m256i t643 = UNPACK_LOW_256(m641, m642);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(t643, t620), t572), t428));
    const __m256i t644 = UNPACK_HIGH_256(m641, m642);
    const __m256i t645 = XOR_256(t600, t622), t646 = XOR_256(t601, t623);
    const __m256i m647 = CLMUL_256(t645, t646, 0x00), m648 = CLMUL_256(t645, t646, 0x11);
    const __m256i t649 = XOR_256(t644, UNPACK_LOW_256(m647, m648)), t650 = XOR_256(t643, t649);
    const __m256i t651 = UNPACK_HIGH_256(m647, m648);
    const __m256i t652 = XOR_256(t651, t649);
    STORE_256(r + VEC(17), XOR_256(XOR_256(XOR_256(t651, t636), t584), t440));
    const __m256i t653 = XOR_256(t639, t645), t654 = XOR_256(t640, t646);
    const __m256i m655 = CLMUL_256(t653, t654, 0x00), m656 = CLMUL_256(t653, t654, 0x11);
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m655, m656), t650), t635), t590), t446));
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m655, m656), t652), t638), t593), t449));
}

/* r = a * b, of 33 words in each of 4 lanes, by K2. r is 66 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_33(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(17) }; /* from one limb to the next: 17 vectors */
    /* Evaluate. The limbs have 17, 16 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 17 vectors */
    uint64_t *const b01 = r + VEC(17); /* b0 + b1: 17 vectors */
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
    /* Vector 16 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i v8 = LOAD_256(b + VEC(16));
    STORE_256(a01 + VEC(16), LOAD_256(a + VEC(16)));
    STORE_256(b01 + VEC(16), v8);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 34 vectors */
    hqc5_avx2_vpclmul_mul_lanes_17(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 34 vectors */
    hqc5_avx2_vpclmul_mul_lanes_17(p0, a, b);
    uint64_t *const p1 = r + VEC(34); /* a1 * b1: 32 vectors */
    hqc5_avx2_vpclmul_mul_lanes_16(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t9 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i)), LOAD_256(p1 + VEC(4 * i)));
        const __m256i t10 = XOR_256(XOR_256(t9, LOAD_256(p0 + VEC(4 * i))), LOAD_256(p01 + VEC(4 * i)));
        const __m256i t11 = XOR_256(t9, LOAD_256(p1 + limb + VEC(4 * i)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p01 + limb + VEC(4 * i)));
        STORE_256(r + limb + VEC(4 * i), t10);
        STORE_256(r + 2 * limb + VEC(4 * i), t12);
        const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(1)), LOAD_256(p1 + VEC(4 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p0 + VEC(4 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + VEC(4 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t13, LOAD_256(p1 + limb + VEC(4 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p01 + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t15);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t17);
        const __m256i t18 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(2)), LOAD_256(p1 + VEC(4 * i) + VEC(2)));
        const __m256i t19 = XOR_256(t18, LOAD_256(p0 + VEC(4 * i) + VEC(2)));
        const __m256i t20 = XOR_256(t19, LOAD_256(p01 + VEC(4 * i) + VEC(2)));
        const __m256i t21 = XOR_256(t18, LOAD_256(p1 + limb + VEC(4 * i) + VEC(2)));
        const __m256i t22 = XOR_256(t21, LOAD_256(p01 + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t20);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t22);
        const __m256i t23 = XOR_256(LOAD_256(p0 + limb + VEC(4 * i) + VEC(3)), LOAD_256(p1 + VEC(4 * i) + VEC(3)));
        const __m256i t24 = XOR_256(t23, LOAD_256(p0 + VEC(4 * i) + VEC(3)));
        const __m256i t25 = XOR_256(t24, LOAD_256(p01 + VEC(4 * i) + VEC(3)));
        const __m256i t26 = XOR_256(t23, LOAD_256(p1 + limb + VEC(4 * i) + VEC(3)));
        const __m256i t27 = XOR_256(t26, LOAD_256(p01 + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t25);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t27);
    }
    /* Vectors 12 to 16 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t28 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t29 = XOR_256(XOR_256(t28, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t30 = XOR_256(t28, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t31 = XOR_256(t30, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t29);
    STORE_256(r + 2 * limb + VEC(12), t31);
    const __m256i t32 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t33 = XOR_256(XOR_256(t32, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t34 = XOR_256(t32, LOAD_256(p1 + limb + VEC(13)));
    const __m256i t35 = XOR_256(t34, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t33);
    STORE_256(r + 2 * limb + VEC(13), t35);
    const __m256i t36 = XOR_256(LOAD_256(p0 + limb + VEC(14)), LOAD_256(p1 + VEC(14)));
    const __m256i t37 = XOR_256(XOR_256(t36, LOAD_256(p0 + VEC(14))), LOAD_256(p01 + VEC(14)));
    const __m256i t38 = XOR_256(t36, LOAD_256(p1 + limb + VEC(14)));
    const __m256i t39 = XOR_256(t38, LOAD_256(p01 + limb + VEC(14)));
    STORE_256(r + limb + VEC(14), t37);
    STORE_256(r + 2 * limb + VEC(14), t39);
    const __m256i t40 = XOR_256(LOAD_256(p0 + limb + VEC(15)), LOAD_256(p1 + VEC(15)));
    const __m256i t41 = XOR_256(XOR_256(t40, LOAD_256(p0 + VEC(15))), LOAD_256(p01 + VEC(15)));
    const __m256i t42 = XOR_256(t40, LOAD_256(p01 + limb + VEC(15)));
    STORE_256(r + limb + VEC(15), t41);
    STORE_256(r + 2 * limb + VEC(15), t42);
    const __m256i t43 = XOR_256(LOAD_256(p0 + limb + VEC(16)), LOAD_256(p1 + VEC(16)));
    const __m256i t44 = XOR_256(XOR_256(t43, LOAD_256(p0 + VEC(16))), LOAD_256(p01 + VEC(16)));
    const __m256i t45 = XOR_256(t43, LOAD_256(p01 + limb + VEC(16)));
    STORE_256(r + limb + VEC(16), t44);
    STORE_256(r + 2 * limb + VEC(16), t45);
}

/* r = a * b, of 101 words in each of 4 lanes, by T3P. r is 202 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_101(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(34) }; /* from one limb to the next: 34 vectors */
    /* Evaluate. The limbs have 34, 34, 33 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 34 vectors */
    uint64_t *const a_y1 = r + VEC(34); /* a0 + (a1 << 1) + (a2 << 2): 35 vectors */
    uint64_t *const a_y2 = r + VEC(69); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 35 vectors */
    uint64_t *const b012 = r + VEC(104); /* b0 + b1 + b2: 34 vectors */
    uint64_t *const b_y1 = r + VEC(138); /* b0 + (b1 << 1) + (b2 << 2): 35 vectors */
    uint64_t *const b_y2 = scratch + VEC(194); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 35 vectors */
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
    /* Vectors 2 to 31 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 15 turns. */
    for (size_t i = 0; i < 15; i++) {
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
    /* Vectors 32 to 33 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(32));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(32)));
    const __m256i t40 = XOR_256(t39, LOAD_256(a + 2 * limb + VEC(32)));
    const __m256i t41 = XOR_256(LOAD_256(a + limb + VEC(31)), LOAD_256(a + 2 * limb + VEC(30)));
    const __m256i t42 = XOR_256(v38, t41), t43 = XOR_256(t40, t41);
    const __m256i v44 = LOAD_256(b + VEC(32));
    const __m256i t45 = XOR_256(v44, LOAD_256(b + limb + VEC(32)));
    const __m256i t46 = XOR_256(t45, LOAD_256(b + 2 * limb + VEC(32)));
    const __m256i t47 = XOR_256(LOAD_256(b + limb + VEC(31)), LOAD_256(b + 2 * limb + VEC(30)));
    const __m256i t48 = XOR_256(v44, t47), t49 = XOR_256(t46, t47);
    STORE_256(a012 + VEC(32), t40);
    STORE_256(a_y1 + VEC(32), t42);
    STORE_256(a_y2 + VEC(32), t43);
    STORE_256(b012 + VEC(32), t46);
    STORE_256(b_y1 + VEC(32), t48);
    STORE_256(b_y2 + VEC(32), t49);
    const __m256i v50 = LOAD_256(a + VEC(33));
    const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(33)));
    const __m256i t52 = XOR_256(LOAD_256(a + limb + VEC(32)), LOAD_256(a + 2 * limb + VEC(31)));
    const __m256i t53 = XOR_256(v50, t52), t54 = XOR_256(t51, t52);
    const __m256i v55 = LOAD_256(b + VEC(33));
    const __m256i t56 = XOR_256(v55, LOAD_256(b + limb + VEC(33)));
    const __m256i t57 = XOR_256(LOAD_256(b + limb + VEC(32)), LOAD_256(b + 2 * limb + VEC(31)));
    const __m256i t58 = XOR_256(v55, t57), t59 = XOR_256(t56, t57);
    STORE_256(a012 + VEC(33), t51);
    STORE_256(a_y1 + VEC(33), t53);
    STORE_256(a_y2 + VEC(33), t54);
    STORE_256(b012 + VEC(33), t56);
    STORE_256(b_y1 + VEC(33), t58);
    STORE_256(b_y2 + VEC(33), t59);
    /* Vector 34 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t60 = XOR_256(LOAD_256(a + limb + VEC(33)), LOAD_256(a + 2 * limb + VEC(32)));
    const __m256i t61 = XOR_256(LOAD_256(b + limb + VEC(33)), LOAD_256(b + 2 * limb + VEC(32)));
    STORE_256(a_y1 + VEC(34), t60);
    STORE_256(a_y2 + VEC(34), t60);
    STORE_256(b_y1 + VEC(34), t61);
    STORE_256(b_y2 + VEC(34), t61);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 70 vectors */
    uint64_t *const rest = scratch + VEC(70); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_35(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(70); /* a_y2 * b_y2: 70 vectors */
    uint64_t *const rest_2 = scratch + VEC(140); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_35(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(140); /* a0 * b0: 68 vectors */
    uint64_t *const rest_3 = scratch + VEC(208); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_34(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(208); /* a012 * b012: 68 vectors */
    uint64_t *const rest_4 = scratch + VEC(276); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_34(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(136); /* a2 * b2: 66 vectors */
    hqc5_avx2_vpclmul_mul_lanes_33(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 34)
     *   c1 = u0 + u2 + (low(c2) << 34)
     *   c2 = u2 + u1 + (low(c3) << 34)
     *   c3 = u1 + (low(c4) << 34)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v62 = LOAD_256(p0);
    const __m256i t63 = XOR_256(XOR_256(v62, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v64 = LOAD_256(p_y1 + VEC(1)), v65 = LOAD_256(p0 + VEC(1));
    const __m256i t66 = XOR_256(t63, XOR_256(v64, v65)), t67 = XOR_256(t63, t66);
    const __m256i t68 = XOR_256(v65, XOR_256(XOR_256(v64, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t69 = XOR_256(t66, t68);
    STORE_256(r, v62);
    STORE_256(r + limb, t67);
    STORE_256(r + 2 * limb, t69);
    STORE_256(r + 3 * limb, t68);
    const __m256i v70 = LOAD_256(p0 + VEC(1));
    const __m256i t71 = XOR_256(XOR_256(v70, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v72 = LOAD_256(p_y1 + VEC(2)), v73 = LOAD_256(p0 + VEC(2));
    const __m256i t74 = XOR_256(t66, XOR_256(t71, XOR_256(v72, v73))), t75 = XOR_256(t68, t74);
    const __m256i t76 = XOR_256(t71, t75);
    const __m256i t77 = XOR_256(v73, XOR_256(XOR_256(v72, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t78 = XOR_256(t68, t77), t79 = XOR_256(t75, t78);
    STORE_256(r + VEC(1), v70);
    STORE_256(r + limb + VEC(1), t76);
    STORE_256(r + 2 * limb + VEC(1), t79);
    STORE_256(r + 3 * limb + VEC(1), t78);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v80 = LOAD_256(p0 + VEC(2));
    const __m256i t81 = XOR_256(XOR_256(v80, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v82 = LOAD_256(p_y1 + VEC(3)), v83 = LOAD_256(p0 + VEC(3));
    const __m256i t84 = XOR_256(t74, XOR_256(t81, XOR_256(v82, v83))), t85 = XOR_256(t78, t84);
    const __m256i t86 = XOR_256(t81, t85);
    const __m256i t87 = XOR_256(v83, XOR_256(XOR_256(v82, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t88 = XOR_256(t78, t87), t89 = XOR_256(t85, t88);
    STORE_256(r + VEC(2), v80);
    STORE_256(r + limb + VEC(2), t86);
    STORE_256(r + 2 * limb + VEC(2), t89);
    STORE_256(r + 3 * limb + VEC(2), t88);
    /* Vectors 3 to 32 of c0, c1, c2, c3, in 15 turns. Terms that a later turn needs are carried. */
    __m256i q90 = t84;
    __m256i q91 = t88;
    for (size_t i = 0; i < 15; i++) {
        const __m256i v92 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t93 = XOR_256(v92, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t94 = XOR_256(t93, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v95 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v96 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t97 = XOR_256(XOR_256(t94, XOR_256(XOR_256(v95, v96), LOAD_256(p2 + VEC(2 * i)))), q90);
        const __m256i t98 = XOR_256(t97, q91), t99 = XOR_256(t94, t98);
        const __m256i t100 = XOR_256(v95, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v101 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t102 = XOR_256(q91, XOR_256(v96, XOR_256(t100, v101))), t103 = XOR_256(t98, t102);
        STORE_256(r + VEC(2 * i) + VEC(3), v92);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t99);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t103);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t102);
        const __m256i t104 = XOR_256(XOR_256(v96, v101), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v105 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v106 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t107 = XOR_256(t104, XOR_256(XOR_256(v105, v106), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t108 = XOR_256(t97, t107), t109 = XOR_256(t102, t108);
        const __m256i t110 = XOR_256(t104, t109), t111 = XOR_256(v105, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t112 = XOR_256(t102, XOR_256(v106, XOR_256(t111, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t113 = XOR_256(t109, t112);
        STORE_256(r + VEC(2 * i) + VEC(4), v96);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t110);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t113);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t112);
        q90 = t108;
        q91 = t112;
    }
    /* Vector 33 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v114 = LOAD_256(p0 + VEC(33));
    const __m256i t115 = XOR_256(XOR_256(v114, LOAD_256(p012 + VEC(33))), LOAD_256(p2 + VEC(33)));
    const __m256i v116 = LOAD_256(p_y1 + VEC(34)), v117 = LOAD_256(p0 + VEC(34));
    const __m256i t118 = XOR_256(q90, XOR_256(t115, XOR_256(XOR_256(v116, v117), LOAD_256(p2 + VEC(30)))));
    const __m256i t119 = XOR_256(q91, t118), t120 = XOR_256(t115, t119);
    const __m256i t121 = XOR_256(XOR_256(v116, LOAD_256(p_y2 + VEC(34))), LOAD_256(p012 + VEC(34)));
    const __m256i t122 = XOR_256(q91, XOR_256(v117, t121)), t123 = XOR_256(t119, t122);
    STORE_256(r + VEC(33), v114);
    STORE_256(r + limb + VEC(33), t120);
    STORE_256(r + 2 * limb + VEC(33), t123);
    STORE_256(r + 3 * limb + VEC(33), t122);
    /* Vectors 34 to 65 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    __m256i q124 = t118;
    __m256i q125 = t122;
    for (size_t i = 0; i < 16; i++) {
        const __m256i v126 = LOAD_256(p0 + VEC(2 * i) + VEC(34));
        const __m256i t127 = XOR_256(v126, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t128 = XOR_256(v126, LOAD_256(p012 + VEC(2 * i) + VEC(34)));
        const __m256i t129 = XOR_256(t128, LOAD_256(p2 + VEC(2 * i) + VEC(34)));
        const __m256i v130 = LOAD_256(p_y1 + VEC(2 * i) + VEC(35));
        const __m256i v131 = LOAD_256(p0 + VEC(2 * i) + VEC(35));
        const __m256i t132 = XOR_256(t129, XOR_256(XOR_256(v130, v131), LOAD_256(p2 + VEC(2 * i) + VEC(31))));
        const __m256i t133 = XOR_256(t132, q124), t134 = XOR_256(t133, q125);
        const __m256i t135 = XOR_256(XOR_256(t129, t134), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t136 = XOR_256(v130, LOAD_256(p_y2 + VEC(2 * i) + VEC(35)));
        const __m256i v137 = LOAD_256(p012 + VEC(2 * i) + VEC(35));
        const __m256i t138 = XOR_256(q125, XOR_256(v131, XOR_256(t136, v137)));
        const __m256i t139 = XOR_256(XOR_256(t134, t138), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t140 = XOR_256(t138, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(34), t127);
        STORE_256(r + limb + VEC(2 * i) + VEC(34), t135);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(34), t139);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(34), t140);
        const __m256i t141 = XOR_256(v131, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t142 = XOR_256(XOR_256(v131, v137), LOAD_256(p2 + VEC(2 * i) + VEC(35)));
        const __m256i v143 = LOAD_256(p_y1 + VEC(2 * i) + VEC(36));
        const __m256i v144 = LOAD_256(p0 + VEC(2 * i) + VEC(36));
        const __m256i t145 = XOR_256(t142, XOR_256(XOR_256(v143, v144), LOAD_256(p2 + VEC(2 * i) + VEC(32))));
        const __m256i t146 = XOR_256(t133, t145), t147 = XOR_256(t138, t146);
        const __m256i t148 = XOR_256(XOR_256(t142, t147), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t149 = XOR_256(v143, LOAD_256(p_y2 + VEC(2 * i) + VEC(36)));
        const __m256i t150 = XOR_256(t138, XOR_256(v144, XOR_256(t149, LOAD_256(p012 + VEC(2 * i) + VEC(36)))));
        const __m256i t151 = XOR_256(XOR_256(t147, t150), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t152 = XOR_256(t150, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(35), t141);
        STORE_256(r + limb + VEC(2 * i) + VEC(35), t148);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(35), t151);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(35), t152);
        q124 = t146;
        q125 = t150;
    }
    /* Vectors 66 to 67 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v153 = LOAD_256(p0 + VEC(66));
    const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(32)));
    const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(66)));
    const __m256i v156 = LOAD_256(p_y1 + VEC(67)), v157 = LOAD_256(p0 + VEC(67));
    const __m256i t158 = XOR_256(q124, XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(63)))));
    const __m256i t159 = XOR_256(q125, t158);
    const __m256i t160 = XOR_256(XOR_256(t155, t159), LOAD_256(r + 2 * limb + VEC(32)));
    const __m256i t161 = XOR_256(XOR_256(v156, LOAD_256(p_y2 + VEC(67))), LOAD_256(p012 + VEC(67)));
    const __m256i t162 = XOR_256(q125, XOR_256(v157, t161));
    const __m256i t163 = XOR_256(XOR_256(t159, t162), LOAD_256(r + 3 * limb + VEC(32)));
    const __m256i t164 = XOR_256(t162, LOAD_256(r + 4 * limb + VEC(32)));
    STORE_256(r + VEC(66), t154);
    STORE_256(r + limb + VEC(66), t160);
    STORE_256(r + 2 * limb + VEC(66), t163);
    STORE_256(r + 3 * limb + VEC(66), t164);
    const __m256i v165 = LOAD_256(p0 + VEC(67));
    const __m256i t166 = XOR_256(v165, LOAD_256(r + limb + VEC(33)));
    const __m256i t167 = XOR_256(v165, LOAD_256(p012 + VEC(67)));
    const __m256i v168 = LOAD_256(p_y1 + VEC(68));
    const __m256i t169 = XOR_256(t162, XOR_256(t158, XOR_256(t167, XOR_256(v168, LOAD_256(p2 + VEC(64))))));
    const __m256i t170 = XOR_256(XOR_256(t167, t169), LOAD_256(r + 2 * limb + VEC(33)));
    const __m256i t171 = XOR_256(t162, XOR_256(v168, LOAD_256(p_y2 + VEC(68))));
    const __m256i t172 = XOR_256(XOR_256(t169, t171), LOAD_256(r + 3 * limb + VEC(33)));
    const __m256i t173 = XOR_256(t171, LOAD_256(r + 4 * limb + VEC(33)));
    STORE_256(r + VEC(67), t166);
    STORE_256(r + limb + VEC(67), t170);
    STORE_256(r + 2 * limb + VEC(67), t172);
    STORE_256(r + 3 * limb + VEC(67), t173);
}

/* Take 4 rows of 202 words out of their lanes. */
KERNEL void hqc5_avx2_vpclmul_from_lanes_202(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(52), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 50; i++) {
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
    const __m256i t8 = WIDEN_256(LOAD_128(source + 50 * square));
    const __m256i t9 = WIDEN_256(LOAD_128(source + 50 * square + VEC(1)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = WIDEN_256(LOAD_128(source + 50 * square + 2));
    const __m256i t13 = WIDEN_256(LOAD_128(source + 50 * square + VEC(1) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    const __m256i t15 = UNPACK_HIGH_256(t12, t13);
    STORE_256(target + VEC(50), t10);
    STORE_256(target + row + VEC(50), t11);
    STORE_256(target + 2 * row + VEC(50), t14);
    STORE_256(target + 3 * row + VEC(50), t15);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 598 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 1), 1)
 *   u2 = over(((row0 + row2 + (row4 << 4)) >> 1) + u0, 1) + (u1 << 1)
 *   c0 = row2 + (low(c1) << 100)
 *   c1 = u0 + u2 + (low(c2) << 100)
 *   c2 = u2 + u1 + (low(c3) << 100)
 *   c3 = u1 + (low(c4) << 100)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_vpclmul_interpolate_t3p_299(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(25), /* from one limb to the next: 100 words */
        row = VEC(52), /* from one row to the next */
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
    /* Vectors 1 to 24 of c0, c1, c2, c3, c4, in 24 turns. Terms that a later turn needs are carried. */
    __m256i q24 = t9;
    __m256i q25 = t10;
    __m256i q26 = t12;
    __m256i q27 = t13;
    __m256i q28 = t20;
    __m256i q29 = t16;
    __m256i q30 = t14;
    __m256i q31 = t19;
    for (size_t i = 0; i < 24; i++) {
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
    /* Vectors 25 to 48 of c0, c1, c2, c3, c4, in 24 turns. Terms that a later turn needs are carried. */
    __m256i q51 = q24;
    __m256i q52 = q25;
    __m256i q53 = q26;
    __m256i q54 = q27;
    __m256i q55 = q28;
    __m256i q56 = q29;
    __m256i q57 = q30;
    __m256i q58 = q31;
    for (size_t i = 0; i < 24; i++) {
        const __m256i v59 = LOAD_256(rows + 2 * row + VEC(i) + VEC(25));
        const __m256i t60 = XOR_256(v59, LOAD_256(r + limb + VEC(i)));
        const __m256i t61 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(i) + VEC(25)));
        const __m256i v62 = LOAD_256(rows + 4 * row + VEC(i) + VEC(25));
        const __m256i t63 = XOR_256(t61, v62);
        const __m256i v64 = LOAD_256(rows + VEC(i) + VEC(26));
        const __m256i v65 = LOAD_256(rows + 2 * row + VEC(i) + VEC(26));
        const __m256i t66 = XOR_256(v62, XOR_256(v64, v65));
        const __m256i t67 = XOR_256(t63, STRADDLE_256(q51, PICK_PAIRS_256(q51, t66, 0x01)));
        const __m256i t68 = XOR_256(t67, STRADDLE_256(PICK_PAIRS_256(q52, t67, 0x01), t67));
        const __m256i t69 = XOR_256(XOR_256(t68, PICK_PAIRS_256(q53, t68, 0x01)), q54);
        const __m256i t70 = XOR_256(v64, LOAD_256(rows + row + VEC(i) + VEC(26)));
        const __m256i t71 = XOR_256(v65, XOR_256(t70, LOAD_256(rows + 3 * row + VEC(i) + VEC(26))));
        const __m256i t72 = STRADDLE_256(q56, PICK_PAIRS_256(q56, t71, 0x01));
        const __m256i t73 = PICK_PAIRS_256(STRADDLE_256(q57, PICK_PAIRS_256(q57, q56, 0x01)), t72, 0x01);
        const __m256i t74 = XOR_256(t72, STRADDLE_256(t73, t72));
        const __m256i t75 = XOR_256(q55, XOR_256(t74, PICK_PAIRS_256(q58, t74, 0x01)));
        const __m256i t76 = XOR_256(t69, STRADDLE_256(PICK_PAIRS_256(q55, t75, 0x01), t75));
        const __m256i t77 = XOR_256(XOR_256(t63, t76), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t78 = XOR_256(XOR_256(t75, t76), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t79 = XOR_256(t75, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(25), t60);
        STORE_256(r + limb + VEC(i) + VEC(25), t77);
        STORE_256(r + 2 * limb + VEC(i) + VEC(25), t78);
        STORE_256(r + 3 * limb + VEC(i) + VEC(25), t79);
        STORE_256(r + 4 * limb + VEC(i) + VEC(25), v62);
        q51 = t66;
        q52 = t67;
        q53 = t68;
        q54 = t69;
        q55 = t75;
        q57 = q56;
        q56 = t71;
        q58 = t74;
    }
    /* Vector 49 of c0, c1, c2, c3, c4; only a part is left of c4; zeros stand beyond the ends of row0,
     * row1, row2, row3. */
    const __m256i v80 = LOAD_256(rows + 2 * row + VEC(49));
    const __m256i t81 = XOR_256(v80, LOAD_256(r + limb + VEC(24)));
    const __m256i t82 = XOR_256(v80, LOAD_256(rows + 3 * row + VEC(49)));
    const __m256i v83 = LOAD_256(rows + 4 * row + VEC(49));
    const __m256i t84 = XOR_256(t82, v83);
    const __m256i t85 = WIDEN_256(LOAD_128(rows + VEC(50)));
    const __m256i t86 = WIDEN_256(LOAD_128(rows + 2 * row + VEC(50)));
    const __m256i t87 = STRADDLE_256(q51, PICK_PAIRS_256(q51, XOR_256(v83, XOR_256(t85, t86)), 0x01));
    const __m256i t88 = XOR_256(t84, t87);
    const __m256i t89 = XOR_256(t88, STRADDLE_256(PICK_PAIRS_256(q52, t88, 0x01), t88));
    const __m256i t90 = XOR_256(q54, XOR_256(t89, PICK_PAIRS_256(q53, t89, 0x01)));
    const __m256i t91 = XOR_256(t85, WIDEN_256(LOAD_128(rows + row + VEC(50))));
    const __m256i t92 = XOR_256(t86, XOR_256(t91, WIDEN_256(LOAD_128(rows + 3 * row + VEC(50)))));
    const __m256i t93 = STRADDLE_256(q56, PICK_PAIRS_256(q56, t92, 0x01));
    const __m256i t94 = PICK_PAIRS_256(STRADDLE_256(q57, PICK_PAIRS_256(q57, q56, 0x01)), t93, 0x01);
    const __m256i t95 = XOR_256(t93, STRADDLE_256(t94, t93));
    const __m256i t96 = XOR_256(q55, XOR_256(t95, PICK_PAIRS_256(q58, t95, 0x01)));
    const __m256i t97 = XOR_256(t90, STRADDLE_256(PICK_PAIRS_256(q55, t96, 0x01), t96));
    const __m256i t98 = XOR_256(XOR_256(t84, t97), LOAD_256(r + 2 * limb + VEC(24)));
    const __m256i t99 = XOR_256(XOR_256(t96, t97), LOAD_256(r + 3 * limb + VEC(24)));
    const __m256i t100 = XOR_256(t96, LOAD_256(r + 4 * limb + VEC(24)));
    STORE_256(r + VEC(49), t81);
    STORE_256(r + limb + VEC(49), t98);
    STORE_256(r + 2 * limb + VEC(49), t99);
    STORE_256(r + 3 * limb + VEC(49), t100);
    STORE_128(r + 4 * limb + VEC(49), LOW_HALF_128(v83));
}

/* r = a * b, of 299 words, by lanes(T3P rest). r is 598 words long. */
KERNEL void hqc5_avx2_vpclmul_mul_words_299(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(104), /* one operand of a batch of 4 rows */
        row1 = VEC(26), /* from one row to the next */
    };
    /* Split into 5 rows of 101 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(260); /* a after split 1, by T3P: 5 rows of 101 words */
    hqc5_avx2_vpclmul_evaluate_t3p_299(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_101(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(390); /* b after split 1, by T3P: 5 rows of 101 words */
    hqc5_avx2_vpclmul_evaluate_t3p_299(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_101(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_4(batches + 8 * row1 + VEC(49) + 2);
    uint64_t *const rest = scratch + VEC(520); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_words_99(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(260); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(468); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_101(in_lanes, batches, batches + operand, rest_2);
    hqc5_avx2_vpclmul_from_lanes_202(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_t3p_299(r, batches);
}

/* r = a * b, of 15 words in each of 4 lanes, by K2^2 > {4 2: K2, 3: K3}, in registers. r is 30 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_15(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1/p1, of 2 vectors, by K2. */
    const __m256i v91 = LOAD_256(a + VEC(6)), v92 = LOAD_256(b + VEC(6));
    const __m256i m93 = CLMUL_256(v91, v92, 0x00), m94 = CLMUL_256(v91, v92, 0x11);
    const __m256i t95 = UNPACK_LOW_256(m93, m94);
    const __m256i t96 = XOR_256(t90, t95), t97 = XOR_256(t71, t96);
    const __m256i t98 = UNPACK_HIGH_256(m93, m94);
    const __m256i v99 = LOAD_256(a + VEC(7)), v100 = LOAD_256(b + VEC(7));
    const __m256i m101 = CLMUL_256(v99, v100, 0x00), m102 = CLMUL_256(v99, v100, 0x11);
    const __m256i t103 = UNPACK_LOW_256(m101, m102);
    const __m256i t104 = XOR_256(t98, t103), t105 = XOR_256(t95, t104);
    const __m256i t106 = UNPACK_HIGH_256(m101, m102);
    const __m256i t107 = XOR_256(t106, t104), t108 = XOR_256(v91, v99);
    const __m256i t109 = XOR_256(v92, v100);
    const __m256i m110 = CLMUL_256(t108, t109, 0x00), m111 = CLMUL_256(t108, t109, 0x11);
    const __m256i t112 = XOR_256(t81, XOR_256(UNPACK_LOW_256(m110, m111), t105));
    const __m256i t113 = XOR_256(t87, t112), t114 = XOR_256(t106, t112);
    const __m256i t115 = XOR_256(UNPACK_HIGH_256(m110, m111), t107), t116 = XOR_256(t115, t96);
    /* Sub-product p0/p1/p01, of 2 vectors, by K2. */
    const __m256i t117 = XOR_256(v67, v91), t118 = XOR_256(v68, v92);
    const __m256i m119 = CLMUL_256(t117, t118, 0x00), m120 = CLMUL_256(t117, t118, 0x11);
    const __m256i t121 = UNPACK_LOW_256(m119, m120);
    const __m256i t122 = XOR_256(t43, XOR_256(t121, t97)), t123 = XOR_256(t50, t122);
    const __m256i t124 = XOR_256(t115, t122);
    const __m256i t125 = UNPACK_HIGH_256(m119, m120);
    const __m256i t126 = XOR_256(v75, v99), t127 = XOR_256(v76, v100);
    const __m256i m128 = CLMUL_256(t126, t127, 0x00), m129 = CLMUL_256(t126, t127, 0x11);
    const __m256i t130 = XOR_256(t125, UNPACK_LOW_256(m128, m129)), t131 = XOR_256(t121, t130);
    const __m256i t132 = UNPACK_HIGH_256(m128, m129);
    const __m256i t133 = XOR_256(t132, t130), t134 = XOR_256(t132, t114);
    const __m256i t135 = XOR_256(t134, t88), t136 = XOR_256(t117, t126);
    const __m256i t137 = XOR_256(t118, t127);
    const __m256i m138 = CLMUL_256(t136, t137, 0x00), m139 = CLMUL_256(t136, t137, 0x11);
    const __m256i t140 = XOR_256(t34, XOR_256(XOR_256(UNPACK_LOW_256(m138, m139), t131), t113));
    const __m256i t141 = XOR_256(t65, t140), t142 = XOR_256(t106, t140);
    const __m256i t143 = XOR_256(XOR_256(UNPACK_HIGH_256(m138, m139), t133), t116);
    const __m256i t144 = XOR_256(t143, t72);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t145 = XOR_256(v0, v67), t146 = XOR_256(v1, v68);
    const __m256i m147 = CLMUL_256(t145, t146, 0x00), m148 = CLMUL_256(t145, t146, 0x11);
    const __m256i t149 = UNPACK_LOW_256(m147, m148);
    const __m256i t150 = XOR_256(t149, t73);
    STORE_256(r + VEC(4), t150);
    const __m256i t151 = UNPACK_HIGH_256(m147, m148);
    const __m256i t152 = XOR_256(v6, v75), t153 = XOR_256(v7, v76);
    const __m256i m154 = CLMUL_256(t152, t153, 0x00), m155 = CLMUL_256(t152, t153, 0x11);
    const __m256i t156 = XOR_256(t151, UNPACK_LOW_256(m154, m155)), t157 = XOR_256(t149, t156);
    const __m256i t158 = UNPACK_HIGH_256(m154, m155);
    const __m256i t159 = XOR_256(t158, t156), t160 = XOR_256(t145, t152);
    const __m256i t161 = XOR_256(t146, t153);
    const __m256i m162 = CLMUL_256(t160, t161, 0x00), m163 = CLMUL_256(t160, t161, 0x11);
    const __m256i t164 = XOR_256(UNPACK_LOW_256(m162, m163), t157), t165 = XOR_256(t164, t89);
    STORE_256(r + VEC(5), t165);
    const __m256i t166 = XOR_256(UNPACK_HIGH_256(m162, m163), t159);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t167 = XOR_256(v20, v91), t168 = XOR_256(v21, v92);
    const __m256i m169 = CLMUL_256(t167, t168, 0x00), m170 = CLMUL_256(t167, t168, 0x11);
    const __m256i t171 = UNPACK_LOW_256(m169, m170);
    const __m256i t172 = XOR_256(t166, t171), t173 = XOR_256(t149, t172);
    const __m256i t174 = UNPACK_HIGH_256(m169, m170);
    const __m256i t175 = XOR_256(v28, v99), t176 = XOR_256(v29, v100);
    const __m256i m177 = CLMUL_256(t175, t176, 0x00), m178 = CLMUL_256(t175, t176, 0x11);
    const __m256i t179 = XOR_256(t174, UNPACK_LOW_256(m177, m178)), t180 = XOR_256(t171, t179);
    const __m256i t181 = UNPACK_HIGH_256(m177, m178);
    const __m256i t182 = XOR_256(t181, t179), t183 = XOR_256(t181, t142);
    const __m256i t184 = XOR_256(t167, t175), t185 = XOR_256(t168, t176);
    const __m256i m186 = CLMUL_256(t184, t185, 0x00), m187 = CLMUL_256(t184, t185, 0x11);
    const __m256i t188 = XOR_256(t158, XOR_256(UNPACK_LOW_256(m186, m187), t180));
    const __m256i t189 = XOR_256(t164, t188), t190 = XOR_256(t181, t188);
    const __m256i t191 = XOR_256(UNPACK_HIGH_256(m186, m187), t182), t192 = XOR_256(t191, t172);
    const __m256i t193 = XOR_256(t191, t124);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t194 = XOR_256(t145, t167), t195 = XOR_256(t146, t168);
    const __m256i m196 = CLMUL_256(t194, t195, 0x00), m197 = CLMUL_256(t194, t195, 0x11);
    const __m256i t198 = UNPACK_LOW_256(m196, m197);
    const __m256i t199 = XOR_256(XOR_256(t198, t173), t123);
    STORE_256(r + VEC(6), t199);
    const __m256i t200 = UNPACK_HIGH_256(m196, m197);
    const __m256i t201 = XOR_256(t152, t175), t202 = XOR_256(t153, t176);
    const __m256i m203 = CLMUL_256(t201, t202, 0x00), m204 = CLMUL_256(t201, t202, 0x11);
    const __m256i t205 = XOR_256(t200, UNPACK_LOW_256(m203, m204)), t206 = XOR_256(t198, t205);
    const __m256i t207 = UNPACK_HIGH_256(m203, m204);
    const __m256i t208 = XOR_256(t207, t205), t209 = XOR_256(XOR_256(t207, t190), t135);
    const __m256i t210 = XOR_256(t194, t201), t211 = XOR_256(t195, t202);
    const __m256i m212 = CLMUL_256(t210, t211, 0x00), m213 = CLMUL_256(t210, t211, 0x11);
    const __m256i t214 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m212, m213), t206), t189), t141);
    STORE_256(r + VEC(7), t214);
    const __m256i t215 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m212, m213), t208), t192), t144);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v216 = LOAD_256(a + VEC(8)), v217 = LOAD_256(b + VEC(8));
    const __m256i m218 = CLMUL_256(v216, v217, 0x00), m219 = CLMUL_256(v216, v217, 0x11);
    const __m256i t220 = UNPACK_LOW_256(m218, m219);
    const __m256i t221 = XOR_256(t215, t220), t222 = XOR_256(t4, t221);
    const __m256i t223 = UNPACK_HIGH_256(m218, m219);
    const __m256i v224 = LOAD_256(a + VEC(9)), v225 = LOAD_256(b + VEC(9));
    const __m256i m226 = CLMUL_256(v224, v225, 0x00), m227 = CLMUL_256(v224, v225, 0x11);
    const __m256i t228 = XOR_256(t223, UNPACK_LOW_256(m226, m227)), t229 = XOR_256(t220, t228);
    const __m256i t230 = UNPACK_HIGH_256(m226, m227);
    const __m256i t231 = XOR_256(t230, t228), t232 = XOR_256(v216, v224);
    const __m256i t233 = XOR_256(v217, v225);
    const __m256i m234 = CLMUL_256(t232, t233, 0x00), m235 = CLMUL_256(t232, t233, 0x11);
    const __m256i t236 = XOR_256(UNPACK_LOW_256(m234, m235), t229), t237 = XOR_256(t209, t236);
    const __m256i t238 = XOR_256(t18, t237), t239 = XOR_256(UNPACK_HIGH_256(m234, m235), t231);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v240 = LOAD_256(a + VEC(10)), v241 = LOAD_256(b + VEC(10));
    const __m256i m242 = CLMUL_256(v240, v241, 0x00), m243 = CLMUL_256(v240, v241, 0x11);
    const __m256i t244 = UNPACK_LOW_256(m242, m243);
    const __m256i t245 = XOR_256(t239, t244), t246 = XOR_256(t220, t245);
    const __m256i t247 = UNPACK_HIGH_256(m242, m243);
    const __m256i v248 = LOAD_256(a + VEC(11)), v249 = LOAD_256(b + VEC(11));
    const __m256i m250 = CLMUL_256(v248, v249, 0x00), m251 = CLMUL_256(v248, v249, 0x11);
    const __m256i t252 = UNPACK_LOW_256(m250, m251);
    const __m256i t253 = XOR_256(t247, t252), t254 = XOR_256(t244, t253);
    const __m256i t255 = UNPACK_HIGH_256(m250, m251);
    const __m256i t256 = XOR_256(t255, t253), t257 = XOR_256(v240, v248);
    const __m256i t258 = XOR_256(v241, v249);
    const __m256i m259 = CLMUL_256(t257, t258, 0x00), m260 = CLMUL_256(t257, t258, 0x11);
    const __m256i t261 = XOR_256(t230, XOR_256(UNPACK_LOW_256(m259, m260), t254));
    const __m256i t262 = XOR_256(t236, t261), t263 = XOR_256(t255, t261);
    const __m256i t264 = XOR_256(UNPACK_HIGH_256(m259, m260), t256), t265 = XOR_256(t264, t245);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t266 = XOR_256(v216, v240), t267 = XOR_256(v217, v241);
    const __m256i m268 = CLMUL_256(t266, t267, 0x00), m269 = CLMUL_256(t266, t267, 0x11);
    const __m256i t270 = UNPACK_LOW_256(m268, m269);
    const __m256i t271 = XOR_256(t270, t246), t272 = XOR_256(t193, t271);
    const __m256i t273 = XOR_256(t50, t272);
    const __m256i t274 = UNPACK_HIGH_256(m268, m269);
    const __m256i t275 = XOR_256(v224, v248), t276 = XOR_256(v225, v249);
    const __m256i m277 = CLMUL_256(t275, t276, 0x00), m278 = CLMUL_256(t275, t276, 0x11);
    const __m256i t279 = XOR_256(t274, UNPACK_LOW_256(m277, m278)), t280 = XOR_256(t270, t279);
    const __m256i t281 = UNPACK_HIGH_256(m277, m278);
    const __m256i t282 = XOR_256(t281, t279), t283 = XOR_256(t281, t263);
    const __m256i t284 = XOR_256(t266, t275), t285 = XOR_256(t267, t276);
    const __m256i m286 = CLMUL_256(t284, t285, 0x00), m287 = CLMUL_256(t284, t285, 0x11);
    const __m256i t288 = XOR_256(XOR_256(UNPACK_LOW_256(m286, m287), t280), t262);
    const __m256i t289 = XOR_256(t183, t288), t290 = XOR_256(t65, t289);
    const __m256i t291 = XOR_256(XOR_256(UNPACK_HIGH_256(m286, m287), t282), t265);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v292 = LOAD_256(a + VEC(12)), v293 = LOAD_256(b + VEC(12));
    const __m256i m294 = CLMUL_256(v292, v293, 0x00), m295 = CLMUL_256(v292, v293, 0x11);
    const __m256i t296 = UNPACK_LOW_256(m294, m295);
    const __m256i t297 = XOR_256(t291, t296), t298 = XOR_256(t220, t297);
    const __m256i t299 = UNPACK_HIGH_256(m294, m295);
    const __m256i v300 = LOAD_256(a + VEC(13)), v301 = LOAD_256(b + VEC(13));
    const __m256i m302 = CLMUL_256(v300, v301, 0x00), m303 = CLMUL_256(v300, v301, 0x11);
    const __m256i t304 = XOR_256(t299, UNPACK_LOW_256(m302, m303)), t305 = XOR_256(t296, t304);
    const __m256i t306 = UNPACK_HIGH_256(m302, m303);
    const __m256i v307 = LOAD_256(a + VEC(14)), v308 = LOAD_256(b + VEC(14));
    const __m256i m309 = CLMUL_256(v307, v308, 0x00), m310 = CLMUL_256(v307, v308, 0x11);
    const __m256i t311 = XOR_256(t306, UNPACK_LOW_256(m309, m310));
    const __m256i t312 = XOR_256(t296, XOR_256(t304, t311));
    const __m256i t313 = UNPACK_HIGH_256(m309, m310);
    const __m256i t314 = XOR_256(t313, t311), t315 = XOR_256(t304, t314);
    STORE_256(r + VEC(29), t313);
    const __m256i t316 = XOR_256(v292, v300), t317 = XOR_256(v293, v301);
    const __m256i m318 = CLMUL_256(t316, t317, 0x00), m319 = CLMUL_256(t316, t317, 0x11);
    const __m256i t320 = XOR_256(t283, XOR_256(UNPACK_LOW_256(m318, m319), t305));
    const __m256i t321 = XOR_256(t236, t320), t322 = XOR_256(t313, t320);
    const __m256i t323 = XOR_256(UNPACK_HIGH_256(m318, m319), t312), t324 = XOR_256(v292, v307);
    const __m256i t325 = XOR_256(v293, v308);
    const __m256i m326 = CLMUL_256(t324, t325, 0x00), m327 = CLMUL_256(t324, t325, 0x11);
    const __m256i t328 = XOR_256(t264, XOR_256(UNPACK_LOW_256(m326, m327), t323));
    const __m256i t329 = XOR_256(t271, t328), t330 = XOR_256(UNPACK_HIGH_256(m326, m327), t315);
    const __m256i t331 = XOR_256(v300, v307), t332 = XOR_256(v301, v308);
    const __m256i m333 = CLMUL_256(t331, t332, 0x00), m334 = CLMUL_256(t331, t332, 0x11);
    const __m256i t335 = XOR_256(t255, XOR_256(UNPACK_LOW_256(m333, m334), t330));
    const __m256i t336 = XOR_256(t288, t335), t337 = XOR_256(t255, t335);
    const __m256i t338 = XOR_256(t337, t289);
    STORE_256(r + VEC(27), t337);
    const __m256i t339 = XOR_256(UNPACK_HIGH_256(m333, m334), t314), t340 = XOR_256(t339, t297);
    STORE_256(r + VEC(28), t339);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t341 = XOR_256(v216, v292), t342 = XOR_256(v217, v293);
    const __m256i m343 = CLMUL_256(t341, t342, 0x00), m344 = CLMUL_256(t341, t342, 0x11);
    const __m256i t345 = UNPACK_LOW_256(m343, m344);
    const __m256i t346 = XOR_256(t143, XOR_256(t345, t298)), t347 = XOR_256(t150, t346);
    const __m256i t348 = XOR_256(t339, t346);
    const __m256i t349 = UNPACK_HIGH_256(m343, m344);
    const __m256i t350 = XOR_256(v224, v300), t351 = XOR_256(v225, v301);
    const __m256i m352 = CLMUL_256(t350, t351, 0x00), m353 = CLMUL_256(t350, t351, 0x11);
    const __m256i t354 = XOR_256(t349, UNPACK_LOW_256(m352, m353)), t355 = XOR_256(t345, t354);
    const __m256i t356 = UNPACK_HIGH_256(m352, m353);
    const __m256i t357 = XOR_256(t356, t354), t358 = XOR_256(t341, t350);
    const __m256i t359 = XOR_256(t342, t351);
    const __m256i m360 = CLMUL_256(t358, t359, 0x00), m361 = CLMUL_256(t358, t359, 0x11);
    const __m256i t362 = XOR_256(UNPACK_LOW_256(m360, m361), t355);
    const __m256i t363 = XOR_256(t134, XOR_256(t362, t321)), t364 = XOR_256(t165, t363);
    const __m256i t365 = XOR_256(t313, t363), t366 = XOR_256(UNPACK_HIGH_256(m360, m361), t357);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t367 = XOR_256(v240, v307), t368 = XOR_256(v241, v308);
    const __m256i m369 = CLMUL_256(t367, t368, 0x00), m370 = CLMUL_256(t367, t368, 0x11);
    const __m256i t371 = UNPACK_LOW_256(m369, m370);
    const __m256i t372 = XOR_256(t366, t371), t373 = XOR_256(t345, t372);
    const __m256i t374 = XOR_256(t252, UNPACK_HIGH_256(m369, m370)), t375 = XOR_256(t371, t374);
    const __m256i t376 = XOR_256(t255, t374), t377 = XOR_256(v248, t367);
    const __m256i t378 = XOR_256(v249, t368);
    const __m256i m379 = CLMUL_256(t377, t378, 0x00), m380 = CLMUL_256(t377, t378, 0x11);
    const __m256i t381 = XOR_256(t356, XOR_256(UNPACK_LOW_256(m379, m380), t375));
    const __m256i t382 = XOR_256(t362, t381), t383 = XOR_256(t255, t381);
    const __m256i t384 = XOR_256(UNPACK_HIGH_256(m379, m380), t376), t385 = XOR_256(t384, t372);
    const __m256i t386 = XOR_256(t384, t328), t387 = XOR_256(t386, t272);
    STORE_256(r + VEC(26), t386);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t388 = XOR_256(t341, t367), t389 = XOR_256(t342, t368);
    const __m256i m390 = CLMUL_256(t388, t389, 0x00), m391 = CLMUL_256(t388, t389, 0x11);
    const __m256i t392 = UNPACK_LOW_256(m390, m391);
    const __m256i t393 = XOR_256(t115, XOR_256(XOR_256(t392, t373), t329)), t394 = XOR_256(t199, t393);
    const __m256i t395 = UNPACK_HIGH_256(m390, m391);
    const __m256i t396 = XOR_256(v248, t350), t397 = XOR_256(v249, t351);
    const __m256i m398 = CLMUL_256(t396, t397, 0x00), m399 = CLMUL_256(t396, t397, 0x11);
    const __m256i t400 = XOR_256(t395, UNPACK_LOW_256(m398, m399)), t401 = XOR_256(t392, t400);
    const __m256i t402 = UNPACK_HIGH_256(m398, m399);
    const __m256i t403 = XOR_256(t402, t400), t404 = XOR_256(XOR_256(t402, t383), t322);
    const __m256i t405 = XOR_256(t404, t237);
    STORE_256(r + VEC(25), t404);
    const __m256i t406 = XOR_256(t388, t396), t407 = XOR_256(t389, t397);
    const __m256i m408 = CLMUL_256(t406, t407, 0x00), m409 = CLMUL_256(t406, t407, 0x11);
    const __m256i t410 = XOR_256(t106, XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m408, m409), t401), t382), t336));
    const __m256i t411 = XOR_256(t214, t410);
    STORE_256(r + VEC(23), XOR_256(t106, t410));
    const __m256i t412 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m408, m409), t403), t385), t340);
    const __m256i t413 = XOR_256(t412, t221);
    STORE_256(r + VEC(24), t412);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t414 = XOR_256(v0, v216), t415 = XOR_256(v1, v217);
    const __m256i m416 = CLMUL_256(t414, t415, 0x00), m417 = CLMUL_256(t414, t415, 0x11);
    const __m256i t418 = UNPACK_LOW_256(m416, m417);
    STORE_256(r + VEC(8), XOR_256(t418, t222));
    const __m256i t419 = UNPACK_HIGH_256(m416, m417);
    const __m256i t420 = XOR_256(v6, v224), t421 = XOR_256(v7, v225);
    const __m256i m422 = CLMUL_256(t420, t421, 0x00), m423 = CLMUL_256(t420, t421, 0x11);
    const __m256i t424 = XOR_256(t419, UNPACK_LOW_256(m422, m423)), t425 = XOR_256(t418, t424);
    const __m256i t426 = UNPACK_HIGH_256(m422, m423);
    const __m256i t427 = XOR_256(t426, t424), t428 = XOR_256(t414, t420);
    const __m256i t429 = XOR_256(t415, t421);
    const __m256i m430 = CLMUL_256(t428, t429, 0x00), m431 = CLMUL_256(t428, t429, 0x11);
    const __m256i t432 = XOR_256(UNPACK_LOW_256(m430, m431), t425);
    STORE_256(r + VEC(9), XOR_256(t432, t238));
    const __m256i t433 = XOR_256(UNPACK_HIGH_256(m430, m431), t427);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t434 = XOR_256(v20, v240), t435 = XOR_256(v21, v241);
    const __m256i m436 = CLMUL_256(t434, t435, 0x00), m437 = CLMUL_256(t434, t435, 0x11);
    const __m256i t438 = UNPACK_LOW_256(m436, m437);
    const __m256i t439 = XOR_256(t433, t438), t440 = XOR_256(t418, t439);
    const __m256i t441 = UNPACK_HIGH_256(m436, m437);
    const __m256i t442 = XOR_256(v28, v248), t443 = XOR_256(v29, v249);
    const __m256i m444 = CLMUL_256(t442, t443, 0x00), m445 = CLMUL_256(t442, t443, 0x11);
    const __m256i t446 = XOR_256(t441, UNPACK_LOW_256(m444, m445)), t447 = XOR_256(t438, t446);
    const __m256i t448 = UNPACK_HIGH_256(m444, m445);
    const __m256i t449 = XOR_256(t448, t446), t450 = XOR_256(t434, t442);
    const __m256i t451 = XOR_256(t435, t443);
    const __m256i m452 = CLMUL_256(t450, t451, 0x00), m453 = CLMUL_256(t450, t451, 0x11);
    const __m256i t454 = XOR_256(t426, XOR_256(UNPACK_LOW_256(m452, m453), t447));
    const __m256i t455 = XOR_256(t432, t454), t456 = XOR_256(t448, t454);
    const __m256i t457 = XOR_256(UNPACK_HIGH_256(m452, m453), t449), t458 = XOR_256(t457, t439);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t459 = XOR_256(t414, t434), t460 = XOR_256(t415, t435);
    const __m256i m461 = CLMUL_256(t459, t460, 0x00), m462 = CLMUL_256(t459, t460, 0x11);
    const __m256i t463 = UNPACK_LOW_256(m461, m462);
    const __m256i t464 = XOR_256(t463, t440);
    STORE_256(r + VEC(10), XOR_256(t464, t273));
    const __m256i t465 = UNPACK_HIGH_256(m461, m462);
    const __m256i t466 = XOR_256(t420, t442), t467 = XOR_256(t421, t443);
    const __m256i m468 = CLMUL_256(t466, t467, 0x00), m469 = CLMUL_256(t466, t467, 0x11);
    const __m256i t470 = XOR_256(t465, UNPACK_LOW_256(m468, m469)), t471 = XOR_256(t463, t470);
    const __m256i t472 = UNPACK_HIGH_256(m468, m469);
    const __m256i t473 = XOR_256(t472, t470), t474 = XOR_256(t472, t456);
    const __m256i t475 = XOR_256(t459, t466), t476 = XOR_256(t460, t467);
    const __m256i m477 = CLMUL_256(t475, t476, 0x00), m478 = CLMUL_256(t475, t476, 0x11);
    const __m256i t479 = XOR_256(XOR_256(UNPACK_LOW_256(m477, m478), t471), t455);
    STORE_256(r + VEC(11), XOR_256(t479, t290));
    const __m256i t480 = XOR_256(XOR_256(UNPACK_HIGH_256(m477, m478), t473), t458);
    /* Sub-product p01/p1/p0, of 2 vectors, by K2. */
    const __m256i t481 = XOR_256(v67, v292), t482 = XOR_256(v68, v293);
    const __m256i m483 = CLMUL_256(t481, t482, 0x00), m484 = CLMUL_256(t481, t482, 0x11);
    const __m256i t485 = UNPACK_LOW_256(m483, m484);
    const __m256i t486 = XOR_256(t480, t485), t487 = XOR_256(t418, t486);
    const __m256i t488 = UNPACK_HIGH_256(m483, m484);
    const __m256i t489 = XOR_256(v75, v300), t490 = XOR_256(v76, v301);
    const __m256i m491 = CLMUL_256(t489, t490, 0x00), m492 = CLMUL_256(t489, t490, 0x11);
    const __m256i t493 = XOR_256(t488, UNPACK_LOW_256(m491, m492)), t494 = XOR_256(t485, t493);
    const __m256i t495 = UNPACK_HIGH_256(m491, m492);
    const __m256i t496 = XOR_256(t495, t493), t497 = XOR_256(t481, t489);
    const __m256i t498 = XOR_256(t482, t490);
    const __m256i m499 = CLMUL_256(t497, t498, 0x00), m500 = CLMUL_256(t497, t498, 0x11);
    const __m256i t501 = XOR_256(UNPACK_LOW_256(m499, m500), t494), t502 = XOR_256(t474, t501);
    const __m256i t503 = XOR_256(t432, t502), t504 = XOR_256(UNPACK_HIGH_256(m499, m500), t496);
    /* Sub-product p01/p1/p1, of 2 vectors, by K2. */
    const __m256i t505 = XOR_256(v91, v307), t506 = XOR_256(v92, v308);
    const __m256i m507 = CLMUL_256(t505, t506, 0x00), m508 = CLMUL_256(t505, t506, 0x11);
    const __m256i t509 = UNPACK_LOW_256(m507, m508);
    const __m256i t510 = XOR_256(t504, t509), t511 = XOR_256(t485, t510);
    const __m256i t512 = XOR_256(t103, UNPACK_HIGH_256(m507, m508)), t513 = XOR_256(t509, t512);
    const __m256i t514 = XOR_256(t106, t512), t515 = XOR_256(v99, t505);
    const __m256i t516 = XOR_256(v100, t506);
    const __m256i m517 = CLMUL_256(t515, t516, 0x00), m518 = CLMUL_256(t515, t516, 0x11);
    const __m256i t519 = XOR_256(t495, XOR_256(UNPACK_LOW_256(m517, m518), t513));
    const __m256i t520 = XOR_256(t501, t519), t521 = XOR_256(t106, t519);
    const __m256i t522 = XOR_256(UNPACK_HIGH_256(m517, m518), t514), t523 = XOR_256(t522, t510);
    STORE_256(r + VEC(22), XOR_256(t522, t393));
    /* Sub-product p01/p1/p01, of 2 vectors, by K2. */
    const __m256i t524 = XOR_256(t481, t505), t525 = XOR_256(t482, t506);
    const __m256i m526 = CLMUL_256(t524, t525, 0x00), m527 = CLMUL_256(t524, t525, 0x11);
    const __m256i t528 = UNPACK_LOW_256(m526, m527);
    const __m256i t529 = XOR_256(t457, XOR_256(t528, t511)), t530 = XOR_256(t464, t529);
    const __m256i t531 = XOR_256(t522, t529);
    const __m256i t532 = UNPACK_HIGH_256(m526, m527);
    const __m256i t533 = XOR_256(v99, t489), t534 = XOR_256(v100, t490);
    const __m256i m535 = CLMUL_256(t533, t534, 0x00), m536 = CLMUL_256(t533, t534, 0x11);
    const __m256i t537 = XOR_256(t532, UNPACK_LOW_256(m535, m536)), t538 = XOR_256(t528, t537);
    const __m256i t539 = UNPACK_HIGH_256(m535, m536);
    const __m256i t540 = XOR_256(t539, t537), t541 = XOR_256(t539, t521);
    const __m256i t542 = XOR_256(t541, t502);
    STORE_256(r + VEC(21), XOR_256(t541, t365));
    const __m256i t543 = XOR_256(t524, t533), t544 = XOR_256(t525, t534);
    const __m256i m545 = CLMUL_256(t543, t544, 0x00), m546 = CLMUL_256(t543, t544, 0x11);
    const __m256i t547 = XOR_256(t448, XOR_256(XOR_256(UNPACK_LOW_256(m545, m546), t538), t520));
    const __m256i t548 = XOR_256(t479, t547), t549 = XOR_256(t106, t547);
    const __m256i t550 = XOR_256(XOR_256(UNPACK_HIGH_256(m545, m546), t540), t523);
    const __m256i t551 = XOR_256(t550, t486);
    STORE_256(r + VEC(20), XOR_256(t550, t348));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t552 = XOR_256(t414, t481), t553 = XOR_256(t415, t482);
    const __m256i m554 = CLMUL_256(t552, t553, 0x00), m555 = CLMUL_256(t552, t553, 0x11);
    const __m256i t556 = UNPACK_LOW_256(m554, m555);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t556, t487), t347));
    const __m256i t557 = UNPACK_HIGH_256(m554, m555);
    const __m256i t558 = XOR_256(t420, t489), t559 = XOR_256(t421, t490);
    const __m256i m560 = CLMUL_256(t558, t559, 0x00), m561 = CLMUL_256(t558, t559, 0x11);
    const __m256i t562 = XOR_256(t557, UNPACK_LOW_256(m560, m561)), t563 = XOR_256(t556, t562);
    const __m256i t564 = UNPACK_HIGH_256(m560, m561);
    const __m256i t565 = XOR_256(t564, t562), t566 = XOR_256(t552, t558);
    const __m256i t567 = XOR_256(t553, t559);
    const __m256i m568 = CLMUL_256(t566, t567, 0x00), m569 = CLMUL_256(t566, t567, 0x11);
    const __m256i t570 = XOR_256(UNPACK_LOW_256(m568, m569), t563);
    STORE_256(r + VEC(13), XOR_256(XOR_256(t570, t503), t364));
    const __m256i t571 = XOR_256(UNPACK_HIGH_256(m568, m569), t565);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t572 = XOR_256(t434, t505), t573 = XOR_256(t435, t506);
    const __m256i m574 = CLMUL_256(t572, t573, 0x00), m575 = CLMUL_256(t572, t573, 0x11);
    const __m256i t576 = UNPACK_LOW_256(m574, m575);
    const __m256i t577 = XOR_256(t571, t576), t578 = XOR_256(t556, t577);
    const __m256i t579 = UNPACK_HIGH_256(m574, m575);
    const __m256i t580 = XOR_256(v99, t442), t581 = XOR_256(v100, t443);
    const __m256i m582 = CLMUL_256(t580, t581, 0x00), m583 = CLMUL_256(t580, t581, 0x11);
    const __m256i t584 = XOR_256(t579, UNPACK_LOW_256(m582, m583)), t585 = XOR_256(t576, t584);
    const __m256i t586 = UNPACK_HIGH_256(m582, m583);
    const __m256i t587 = XOR_256(t586, t584);
    STORE_256(r + VEC(19), XOR_256(XOR_256(t586, t549), t338));
    const __m256i t588 = XOR_256(t572, t580), t589 = XOR_256(t573, t581);
    const __m256i m590 = CLMUL_256(t588, t589, 0x00), m591 = CLMUL_256(t588, t589, 0x11);
    const __m256i t592 = XOR_256(t564, XOR_256(UNPACK_LOW_256(m590, m591), t585));
    const __m256i t593 = XOR_256(t570, t592), t594 = XOR_256(t586, t592);
    const __m256i t595 = XOR_256(UNPACK_HIGH_256(m590, m591), t587), t596 = XOR_256(t595, t577);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t595, t531), t387));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t597 = XOR_256(t552, t572), t598 = XOR_256(t553, t573);
    const __m256i m599 = CLMUL_256(t597, t598, 0x00), m600 = CLMUL_256(t597, t598, 0x11);
    const __m256i t601 = UNPACK_LOW_256(m599, m600);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(t601, t578), t530), t394));
    const __m256i t602 = UNPACK_HIGH_256(m599, m600);
    const __m256i t603 = XOR_256(t558, t580), t604 = XOR_256(t559, t581);
    const __m256i m605 = CLMUL_256(t603, t604, 0x00), m606 = CLMUL_256(t603, t604, 0x11);
    const __m256i t607 = XOR_256(t602, UNPACK_LOW_256(m605, m606)), t608 = XOR_256(t601, t607);
    const __m256i t609 = UNPACK_HIGH_256(m605, m606);
    const __m256i t610 = XOR_256(t609, t607);
    STORE_256(r + VEC(17), XOR_256(XOR_256(XOR_256(t609, t594), t542), t405));
    const __m256i t611 = XOR_256(t597, t603), t612 = XOR_256(t598, t604);
    const __m256i m613 = CLMUL_256(t611, t612, 0x00), m614 = CLMUL_256(t611, t612, 0x11);
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m613, m614), t608), t593), t548), t411));
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m613, m614), t610), t596), t551), t413));
}

/* r = a * b, of 14 words in each of 4 lanes, by K2^2 > {4 2: K2, 3: K3}, in registers. r is 28 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_14(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1, of 3 vectors, by K3. */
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
    const __m256i t112 = XOR_256(t66, t111), t113 = XOR_256(t35, t111);
    const __m256i t114 = XOR_256(UNPACK_HIGH_256(m109, m110), t90), t115 = XOR_256(t114, t73);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t116 = XOR_256(v0, v68), t117 = XOR_256(v1, v69);
    const __m256i m118 = CLMUL_256(t116, t117, 0x00), m119 = CLMUL_256(t116, t117, 0x11);
    const __m256i t120 = UNPACK_LOW_256(m118, m119);
    const __m256i t121 = XOR_256(t120, t74);
    STORE_256(r + VEC(4), t121);
    const __m256i t122 = UNPACK_HIGH_256(m118, m119);
    const __m256i t123 = XOR_256(v6, v76), t124 = XOR_256(v7, v77);
    const __m256i m125 = CLMUL_256(t123, t124, 0x00), m126 = CLMUL_256(t123, t124, 0x11);
    const __m256i t127 = XOR_256(t122, UNPACK_LOW_256(m125, m126)), t128 = XOR_256(t120, t127);
    const __m256i t129 = UNPACK_HIGH_256(m125, m126);
    const __m256i t130 = XOR_256(t129, t127), t131 = XOR_256(t116, t123);
    const __m256i t132 = XOR_256(t117, t124);
    const __m256i m133 = CLMUL_256(t131, t132, 0x00), m134 = CLMUL_256(t131, t132, 0x11);
    const __m256i t135 = XOR_256(UNPACK_LOW_256(m133, m134), t128), t136 = XOR_256(t135, t97);
    STORE_256(r + VEC(5), t136);
    const __m256i t137 = XOR_256(UNPACK_HIGH_256(m133, m134), t130);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t138 = XOR_256(v20, v83), t139 = XOR_256(v21, v84);
    const __m256i m140 = CLMUL_256(t138, t139, 0x00), m141 = CLMUL_256(t138, t139, 0x11);
    const __m256i t142 = UNPACK_LOW_256(m140, m141);
    const __m256i t143 = XOR_256(t137, t142), t144 = XOR_256(t120, t143);
    const __m256i t145 = XOR_256(t32, UNPACK_HIGH_256(m140, m141)), t146 = XOR_256(t142, t145);
    const __m256i t147 = XOR_256(t35, t145), t148 = XOR_256(v28, t138);
    const __m256i t149 = XOR_256(v29, t139);
    const __m256i m150 = CLMUL_256(t148, t149, 0x00), m151 = CLMUL_256(t148, t149, 0x11);
    const __m256i t152 = XOR_256(t129, XOR_256(UNPACK_LOW_256(m150, m151), t146));
    const __m256i t153 = XOR_256(t135, t152), t154 = XOR_256(t35, t152);
    const __m256i t155 = XOR_256(UNPACK_HIGH_256(m150, m151), t147), t156 = XOR_256(t155, t143);
    const __m256i t157 = XOR_256(t155, t104);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t158 = XOR_256(t116, t138), t159 = XOR_256(t117, t139);
    const __m256i m160 = CLMUL_256(t158, t159, 0x00), m161 = CLMUL_256(t158, t159, 0x11);
    const __m256i t162 = UNPACK_LOW_256(m160, m161);
    const __m256i t163 = XOR_256(XOR_256(t162, t144), t105);
    STORE_256(r + VEC(6), t163);
    const __m256i t164 = UNPACK_HIGH_256(m160, m161);
    const __m256i t165 = XOR_256(v28, t123), t166 = XOR_256(v29, t124);
    const __m256i m167 = CLMUL_256(t165, t166, 0x00), m168 = CLMUL_256(t165, t166, 0x11);
    const __m256i t169 = XOR_256(t164, UNPACK_LOW_256(m167, m168)), t170 = XOR_256(t162, t169);
    const __m256i t171 = UNPACK_HIGH_256(m167, m168);
    const __m256i t172 = XOR_256(t171, t169), t173 = XOR_256(XOR_256(t171, t154), t98);
    const __m256i t174 = XOR_256(t158, t165), t175 = XOR_256(t159, t166);
    const __m256i m176 = CLMUL_256(t174, t175, 0x00), m177 = CLMUL_256(t174, t175, 0x11);
    const __m256i t178 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m176, m177), t170), t153), t112);
    const __m256i t179 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m176, m177), t172), t156), t115);
    /* Sub-product p1/p0/p0, of 2 vectors, by K2. */
    const __m256i v180 = LOAD_256(a + VEC(7)), v181 = LOAD_256(b + VEC(7));
    const __m256i m182 = CLMUL_256(v180, v181, 0x00), m183 = CLMUL_256(v180, v181, 0x11);
    const __m256i t184 = UNPACK_LOW_256(m182, m183);
    const __m256i t185 = XOR_256(t178, t184), t186 = XOR_256(t4, t185);
    const __m256i t187 = UNPACK_HIGH_256(m182, m183);
    const __m256i v188 = LOAD_256(a + VEC(8)), v189 = LOAD_256(b + VEC(8));
    const __m256i m190 = CLMUL_256(v188, v189, 0x00), m191 = CLMUL_256(v188, v189, 0x11);
    const __m256i t192 = XOR_256(t187, UNPACK_LOW_256(m190, m191)), t193 = XOR_256(t184, t192);
    const __m256i t194 = UNPACK_HIGH_256(m190, m191);
    const __m256i t195 = XOR_256(t194, t192), t196 = XOR_256(v180, v188);
    const __m256i t197 = XOR_256(v181, v189);
    const __m256i m198 = CLMUL_256(t196, t197, 0x00), m199 = CLMUL_256(t196, t197, 0x11);
    const __m256i t200 = XOR_256(UNPACK_LOW_256(m198, m199), t193), t201 = XOR_256(t179, t200);
    const __m256i t202 = XOR_256(t18, t201), t203 = XOR_256(UNPACK_HIGH_256(m198, m199), t195);
    /* Sub-product p1/p0/p1, of 2 vectors, by K2. */
    const __m256i v204 = LOAD_256(a + VEC(9)), v205 = LOAD_256(b + VEC(9));
    const __m256i m206 = CLMUL_256(v204, v205, 0x00), m207 = CLMUL_256(v204, v205, 0x11);
    const __m256i t208 = UNPACK_LOW_256(m206, m207);
    const __m256i t209 = XOR_256(t203, t208), t210 = XOR_256(t184, t209);
    const __m256i t211 = UNPACK_HIGH_256(m206, m207);
    const __m256i v212 = LOAD_256(a + VEC(10)), v213 = LOAD_256(b + VEC(10));
    const __m256i m214 = CLMUL_256(v212, v213, 0x00), m215 = CLMUL_256(v212, v213, 0x11);
    const __m256i t216 = UNPACK_LOW_256(m214, m215);
    const __m256i t217 = XOR_256(t211, t216), t218 = XOR_256(t208, t217);
    const __m256i t219 = UNPACK_HIGH_256(m214, m215);
    const __m256i t220 = XOR_256(t219, t217), t221 = XOR_256(v204, v212);
    const __m256i t222 = XOR_256(v205, v213);
    const __m256i m223 = CLMUL_256(t221, t222, 0x00), m224 = CLMUL_256(t221, t222, 0x11);
    const __m256i t225 = XOR_256(t194, XOR_256(UNPACK_LOW_256(m223, m224), t218));
    const __m256i t226 = XOR_256(t200, t225), t227 = XOR_256(t219, t225);
    const __m256i t228 = XOR_256(UNPACK_HIGH_256(m223, m224), t220), t229 = XOR_256(t228, t209);
    /* Sub-product p1/p0/p01, of 2 vectors, by K2. */
    const __m256i t230 = XOR_256(v180, v204), t231 = XOR_256(v181, v205);
    const __m256i m232 = CLMUL_256(t230, t231, 0x00), m233 = CLMUL_256(t230, t231, 0x11);
    const __m256i t234 = UNPACK_LOW_256(m232, m233);
    const __m256i t235 = XOR_256(t234, t210), t236 = XOR_256(t173, t235);
    const __m256i t237 = XOR_256(t51, t236);
    const __m256i t238 = UNPACK_HIGH_256(m232, m233);
    const __m256i t239 = XOR_256(v188, v212), t240 = XOR_256(v189, v213);
    const __m256i m241 = CLMUL_256(t239, t240, 0x00), m242 = CLMUL_256(t239, t240, 0x11);
    const __m256i t243 = XOR_256(t238, UNPACK_LOW_256(m241, m242)), t244 = XOR_256(t234, t243);
    const __m256i t245 = UNPACK_HIGH_256(m241, m242);
    const __m256i t246 = XOR_256(t245, t243), t247 = XOR_256(t245, t227);
    const __m256i t248 = XOR_256(t230, t239), t249 = XOR_256(t231, t240);
    const __m256i m250 = CLMUL_256(t248, t249, 0x00), m251 = CLMUL_256(t248, t249, 0x11);
    const __m256i t252 = XOR_256(XOR_256(UNPACK_LOW_256(m250, m251), t244), t226);
    const __m256i t253 = XOR_256(t157, t252), t254 = XOR_256(t66, t253);
    const __m256i t255 = XOR_256(XOR_256(UNPACK_HIGH_256(m250, m251), t246), t229);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v256 = LOAD_256(a + VEC(11)), v257 = LOAD_256(b + VEC(11));
    const __m256i m258 = CLMUL_256(v256, v257, 0x00), m259 = CLMUL_256(v256, v257, 0x11);
    const __m256i t260 = UNPACK_LOW_256(m258, m259);
    const __m256i t261 = XOR_256(t255, t260), t262 = XOR_256(t184, t261);
    const __m256i t263 = UNPACK_HIGH_256(m258, m259);
    const __m256i v264 = LOAD_256(a + VEC(12)), v265 = LOAD_256(b + VEC(12));
    const __m256i m266 = CLMUL_256(v264, v265, 0x00), m267 = CLMUL_256(v264, v265, 0x11);
    const __m256i t268 = XOR_256(t263, UNPACK_LOW_256(m266, m267)), t269 = XOR_256(t260, t268);
    const __m256i t270 = UNPACK_HIGH_256(m266, m267);
    const __m256i v271 = LOAD_256(a + VEC(13)), v272 = LOAD_256(b + VEC(13));
    const __m256i m273 = CLMUL_256(v271, v272, 0x00), m274 = CLMUL_256(v271, v272, 0x11);
    const __m256i t275 = XOR_256(t270, UNPACK_LOW_256(m273, m274));
    const __m256i t276 = XOR_256(t260, XOR_256(t268, t275));
    const __m256i t277 = UNPACK_HIGH_256(m273, m274);
    const __m256i t278 = XOR_256(t277, t275), t279 = XOR_256(t268, t278);
    STORE_256(r + VEC(27), t277);
    const __m256i t280 = XOR_256(v256, v264), t281 = XOR_256(v257, v265);
    const __m256i m282 = CLMUL_256(t280, t281, 0x00), m283 = CLMUL_256(t280, t281, 0x11);
    const __m256i t284 = XOR_256(t247, XOR_256(UNPACK_LOW_256(m282, m283), t269));
    const __m256i t285 = XOR_256(t200, t284), t286 = XOR_256(t277, t284);
    const __m256i t287 = XOR_256(UNPACK_HIGH_256(m282, m283), t276), t288 = XOR_256(v256, v271);
    const __m256i t289 = XOR_256(v257, v272);
    const __m256i m290 = CLMUL_256(t288, t289, 0x00), m291 = CLMUL_256(t288, t289, 0x11);
    const __m256i t292 = XOR_256(t228, XOR_256(UNPACK_LOW_256(m290, m291), t287));
    const __m256i t293 = XOR_256(t235, t292), t294 = XOR_256(UNPACK_HIGH_256(m290, m291), t279);
    const __m256i t295 = XOR_256(v264, v271), t296 = XOR_256(v265, v272);
    const __m256i m297 = CLMUL_256(t295, t296, 0x00), m298 = CLMUL_256(t295, t296, 0x11);
    const __m256i t299 = XOR_256(t219, XOR_256(UNPACK_LOW_256(m297, m298), t294));
    const __m256i t300 = XOR_256(t252, t299), t301 = XOR_256(t219, t299);
    STORE_256(r + VEC(25), t301);
    const __m256i t302 = XOR_256(UNPACK_HIGH_256(m297, m298), t278), t303 = XOR_256(t302, t261);
    STORE_256(r + VEC(26), t302);
    /* Sub-product p1/p01/p0, of 2 vectors, by K2. */
    const __m256i t304 = XOR_256(v180, v256), t305 = XOR_256(v181, v257);
    const __m256i m306 = CLMUL_256(t304, t305, 0x00), m307 = CLMUL_256(t304, t305, 0x11);
    const __m256i t308 = UNPACK_LOW_256(m306, m307);
    const __m256i t309 = XOR_256(t113, XOR_256(t308, t262)), t310 = XOR_256(t121, t309);
    const __m256i t311 = XOR_256(t301, t309);
    const __m256i t312 = UNPACK_HIGH_256(m306, m307);
    const __m256i t313 = XOR_256(v188, v264), t314 = XOR_256(v189, v265);
    const __m256i m315 = CLMUL_256(t313, t314, 0x00), m316 = CLMUL_256(t313, t314, 0x11);
    const __m256i t317 = XOR_256(t312, UNPACK_LOW_256(m315, m316)), t318 = XOR_256(t308, t317);
    const __m256i t319 = UNPACK_HIGH_256(m315, m316);
    const __m256i t320 = XOR_256(t319, t317), t321 = XOR_256(t304, t313);
    const __m256i t322 = XOR_256(t305, t314);
    const __m256i m323 = CLMUL_256(t321, t322, 0x00), m324 = CLMUL_256(t321, t322, 0x11);
    const __m256i t325 = XOR_256(UNPACK_LOW_256(m323, m324), t318);
    const __m256i t326 = XOR_256(t114, XOR_256(t325, t285)), t327 = XOR_256(t136, t326);
    const __m256i t328 = XOR_256(t302, t326), t329 = XOR_256(UNPACK_HIGH_256(m323, m324), t320);
    /* Sub-product p1/p01/p1, of 2 vectors, by K2. */
    const __m256i t330 = XOR_256(v204, v271), t331 = XOR_256(v205, v272);
    const __m256i m332 = CLMUL_256(t330, t331, 0x00), m333 = CLMUL_256(t330, t331, 0x11);
    const __m256i t334 = UNPACK_LOW_256(m332, m333);
    const __m256i t335 = XOR_256(t329, t334), t336 = XOR_256(t308, t335);
    const __m256i t337 = XOR_256(t216, UNPACK_HIGH_256(m332, m333)), t338 = XOR_256(t334, t337);
    const __m256i t339 = XOR_256(t219, t337), t340 = XOR_256(v212, t330);
    const __m256i t341 = XOR_256(v213, t331);
    const __m256i m342 = CLMUL_256(t340, t341, 0x00), m343 = CLMUL_256(t340, t341, 0x11);
    const __m256i t344 = XOR_256(t319, XOR_256(UNPACK_LOW_256(m342, m343), t338));
    const __m256i t345 = XOR_256(t325, t344), t346 = XOR_256(t219, t344);
    const __m256i t347 = XOR_256(UNPACK_HIGH_256(m342, m343), t339), t348 = XOR_256(t347, t335);
    const __m256i t349 = XOR_256(t347, t292), t350 = XOR_256(t349, t253);
    STORE_256(r + VEC(24), t349);
    /* Sub-product p1/p01/p01, of 2 vectors, by K2. */
    const __m256i t351 = XOR_256(t304, t330), t352 = XOR_256(t305, t331);
    const __m256i m353 = CLMUL_256(t351, t352, 0x00), m354 = CLMUL_256(t351, t352, 0x11);
    const __m256i t355 = UNPACK_LOW_256(m353, m354);
    const __m256i t356 = XOR_256(t89, XOR_256(XOR_256(t355, t336), t293)), t357 = XOR_256(t163, t356);
    const __m256i t358 = XOR_256(t277, t356);
    const __m256i t359 = UNPACK_HIGH_256(m353, m354);
    const __m256i t360 = XOR_256(v212, t313), t361 = XOR_256(v213, t314);
    const __m256i m362 = CLMUL_256(t360, t361, 0x00), m363 = CLMUL_256(t360, t361, 0x11);
    const __m256i t364 = XOR_256(t359, UNPACK_LOW_256(m362, m363)), t365 = XOR_256(t355, t364);
    const __m256i t366 = UNPACK_HIGH_256(m362, m363);
    const __m256i t367 = XOR_256(t366, t364), t368 = XOR_256(XOR_256(t366, t346), t286);
    const __m256i t369 = XOR_256(t368, t236);
    STORE_256(r + VEC(23), t368);
    const __m256i t370 = XOR_256(t351, t360), t371 = XOR_256(t352, t361);
    const __m256i m372 = CLMUL_256(t370, t371, 0x00), m373 = CLMUL_256(t370, t371, 0x11);
    const __m256i t374 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m372, m373), t365), t345), t300);
    const __m256i t375 = XOR_256(t374, t185);
    STORE_256(r + VEC(21), t374);
    const __m256i t376 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m372, m373), t367), t348), t303);
    const __m256i t377 = XOR_256(t376, t201);
    STORE_256(r + VEC(22), t376);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t378 = XOR_256(v0, v180), t379 = XOR_256(v1, v181);
    const __m256i m380 = CLMUL_256(t378, t379, 0x00), m381 = CLMUL_256(t378, t379, 0x11);
    const __m256i t382 = UNPACK_LOW_256(m380, m381);
    STORE_256(r + VEC(7), XOR_256(t382, t186));
    const __m256i t383 = UNPACK_HIGH_256(m380, m381);
    const __m256i t384 = XOR_256(v6, v188), t385 = XOR_256(v7, v189);
    const __m256i m386 = CLMUL_256(t384, t385, 0x00), m387 = CLMUL_256(t384, t385, 0x11);
    const __m256i t388 = XOR_256(t383, UNPACK_LOW_256(m386, m387)), t389 = XOR_256(t382, t388);
    const __m256i t390 = UNPACK_HIGH_256(m386, m387);
    const __m256i t391 = XOR_256(t390, t388), t392 = XOR_256(t378, t384);
    const __m256i t393 = XOR_256(t379, t385);
    const __m256i m394 = CLMUL_256(t392, t393, 0x00), m395 = CLMUL_256(t392, t393, 0x11);
    const __m256i t396 = XOR_256(UNPACK_LOW_256(m394, m395), t389);
    STORE_256(r + VEC(8), XOR_256(t396, t202));
    const __m256i t397 = XOR_256(UNPACK_HIGH_256(m394, m395), t391);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t398 = XOR_256(v20, v204), t399 = XOR_256(v21, v205);
    const __m256i m400 = CLMUL_256(t398, t399, 0x00), m401 = CLMUL_256(t398, t399, 0x11);
    const __m256i t402 = UNPACK_LOW_256(m400, m401);
    const __m256i t403 = XOR_256(t397, t402), t404 = XOR_256(t382, t403);
    const __m256i t405 = UNPACK_HIGH_256(m400, m401);
    const __m256i t406 = XOR_256(v28, v212), t407 = XOR_256(v29, v213);
    const __m256i m408 = CLMUL_256(t406, t407, 0x00), m409 = CLMUL_256(t406, t407, 0x11);
    const __m256i t410 = UNPACK_LOW_256(m408, m409);
    const __m256i t411 = XOR_256(t405, t410), t412 = XOR_256(t402, t411);
    const __m256i t413 = UNPACK_HIGH_256(m408, m409);
    const __m256i t414 = XOR_256(t413, t411), t415 = XOR_256(t398, t406);
    const __m256i t416 = XOR_256(t399, t407);
    const __m256i m417 = CLMUL_256(t415, t416, 0x00), m418 = CLMUL_256(t415, t416, 0x11);
    const __m256i t419 = XOR_256(t390, XOR_256(UNPACK_LOW_256(m417, m418), t412));
    const __m256i t420 = XOR_256(t396, t419), t421 = XOR_256(t413, t419);
    const __m256i t422 = XOR_256(UNPACK_HIGH_256(m417, m418), t414), t423 = XOR_256(t422, t403);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t424 = XOR_256(t378, t398), t425 = XOR_256(t379, t399);
    const __m256i m426 = CLMUL_256(t424, t425, 0x00), m427 = CLMUL_256(t424, t425, 0x11);
    const __m256i t428 = UNPACK_LOW_256(m426, m427);
    const __m256i t429 = XOR_256(t428, t404);
    STORE_256(r + VEC(9), XOR_256(t429, t237));
    const __m256i t430 = UNPACK_HIGH_256(m426, m427);
    const __m256i t431 = XOR_256(t384, t406), t432 = XOR_256(t385, t407);
    const __m256i m433 = CLMUL_256(t431, t432, 0x00), m434 = CLMUL_256(t431, t432, 0x11);
    const __m256i t435 = XOR_256(t430, UNPACK_LOW_256(m433, m434)), t436 = XOR_256(t428, t435);
    const __m256i t437 = UNPACK_HIGH_256(m433, m434);
    const __m256i t438 = XOR_256(t437, t435), t439 = XOR_256(t437, t421);
    const __m256i t440 = XOR_256(t424, t431), t441 = XOR_256(t425, t432);
    const __m256i m442 = CLMUL_256(t440, t441, 0x00), m443 = CLMUL_256(t440, t441, 0x11);
    const __m256i t444 = XOR_256(XOR_256(UNPACK_LOW_256(m442, m443), t436), t420);
    STORE_256(r + VEC(10), XOR_256(t444, t254));
    const __m256i t445 = XOR_256(XOR_256(UNPACK_HIGH_256(m442, m443), t438), t423);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t446 = XOR_256(v68, v256), t447 = XOR_256(v69, v257);
    const __m256i m448 = CLMUL_256(t446, t447, 0x00), m449 = CLMUL_256(t446, t447, 0x11);
    const __m256i t450 = UNPACK_LOW_256(m448, m449);
    const __m256i t451 = XOR_256(t445, t450), t452 = XOR_256(t382, t451);
    const __m256i t453 = UNPACK_HIGH_256(m448, m449);
    const __m256i t454 = XOR_256(v76, v264), t455 = XOR_256(v77, v265);
    const __m256i m456 = CLMUL_256(t454, t455, 0x00), m457 = CLMUL_256(t454, t455, 0x11);
    const __m256i t458 = XOR_256(t453, UNPACK_LOW_256(m456, m457)), t459 = XOR_256(t450, t458);
    const __m256i t460 = UNPACK_HIGH_256(m456, m457);
    const __m256i t461 = XOR_256(v83, v271), t462 = XOR_256(v84, v272);
    const __m256i m463 = CLMUL_256(t461, t462, 0x00), m464 = CLMUL_256(t461, t462, 0x11);
    const __m256i t465 = XOR_256(t460, UNPACK_LOW_256(m463, m464));
    const __m256i t466 = XOR_256(t450, XOR_256(t458, t465));
    const __m256i t467 = UNPACK_HIGH_256(m463, m464);
    const __m256i t468 = XOR_256(t467, t465), t469 = XOR_256(t458, t468);
    STORE_256(r + VEC(20), XOR_256(t467, t358));
    const __m256i t470 = XOR_256(t446, t454), t471 = XOR_256(t447, t455);
    const __m256i m472 = CLMUL_256(t470, t471, 0x00), m473 = CLMUL_256(t470, t471, 0x11);
    const __m256i t474 = XOR_256(t439, XOR_256(UNPACK_LOW_256(m472, m473), t459));
    const __m256i t475 = XOR_256(t396, t474), t476 = XOR_256(t467, t474);
    const __m256i t477 = XOR_256(UNPACK_HIGH_256(m472, m473), t466), t478 = XOR_256(t446, t461);
    const __m256i t479 = XOR_256(t447, t462);
    const __m256i m480 = CLMUL_256(t478, t479, 0x00), m481 = CLMUL_256(t478, t479, 0x11);
    const __m256i t482 = XOR_256(t422, XOR_256(UNPACK_LOW_256(m480, m481), t477));
    const __m256i t483 = XOR_256(t429, t482), t484 = XOR_256(UNPACK_HIGH_256(m480, m481), t469);
    const __m256i t485 = XOR_256(t454, t461), t486 = XOR_256(t455, t462);
    const __m256i m487 = CLMUL_256(t485, t486, 0x00), m488 = CLMUL_256(t485, t486, 0x11);
    const __m256i t489 = XOR_256(t413, XOR_256(UNPACK_LOW_256(m487, m488), t484));
    const __m256i t490 = XOR_256(t444, t489);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t413, t489), t311));
    const __m256i t491 = XOR_256(UNPACK_HIGH_256(m487, m488), t468), t492 = XOR_256(t491, t451);
    STORE_256(r + VEC(19), XOR_256(t491, t328));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t493 = XOR_256(t378, t446), t494 = XOR_256(t379, t447);
    const __m256i m495 = CLMUL_256(t493, t494, 0x00), m496 = CLMUL_256(t493, t494, 0x11);
    const __m256i t497 = UNPACK_LOW_256(m495, m496);
    STORE_256(r + VEC(11), XOR_256(XOR_256(t497, t452), t310));
    const __m256i t498 = UNPACK_HIGH_256(m495, m496);
    const __m256i t499 = XOR_256(t384, t454), t500 = XOR_256(t385, t455);
    const __m256i m501 = CLMUL_256(t499, t500, 0x00), m502 = CLMUL_256(t499, t500, 0x11);
    const __m256i t503 = XOR_256(t498, UNPACK_LOW_256(m501, m502)), t504 = XOR_256(t497, t503);
    const __m256i t505 = UNPACK_HIGH_256(m501, m502);
    const __m256i t506 = XOR_256(t505, t503), t507 = XOR_256(t493, t499);
    const __m256i t508 = XOR_256(t494, t500);
    const __m256i m509 = CLMUL_256(t507, t508, 0x00), m510 = CLMUL_256(t507, t508, 0x11);
    const __m256i t511 = XOR_256(UNPACK_LOW_256(m509, m510), t504);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t511, t475), t327));
    const __m256i t512 = XOR_256(UNPACK_HIGH_256(m509, m510), t506);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t513 = XOR_256(t398, t461), t514 = XOR_256(t399, t462);
    const __m256i m515 = CLMUL_256(t513, t514, 0x00), m516 = CLMUL_256(t513, t514, 0x11);
    const __m256i t517 = UNPACK_LOW_256(m515, m516);
    const __m256i t518 = XOR_256(t512, t517), t519 = XOR_256(t497, t518);
    const __m256i t520 = XOR_256(t410, UNPACK_HIGH_256(m515, m516)), t521 = XOR_256(t517, t520);
    const __m256i t522 = XOR_256(t413, t520), t523 = XOR_256(t406, t513);
    const __m256i t524 = XOR_256(t407, t514);
    const __m256i m525 = CLMUL_256(t523, t524, 0x00), m526 = CLMUL_256(t523, t524, 0x11);
    const __m256i t527 = XOR_256(t505, XOR_256(UNPACK_LOW_256(m525, m526), t521));
    const __m256i t528 = XOR_256(t511, t527), t529 = XOR_256(t413, t527);
    const __m256i t530 = XOR_256(UNPACK_HIGH_256(m525, m526), t522), t531 = XOR_256(t530, t518);
    STORE_256(r + VEC(17), XOR_256(XOR_256(t530, t482), t350));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t532 = XOR_256(t493, t513), t533 = XOR_256(t494, t514);
    const __m256i m534 = CLMUL_256(t532, t533, 0x00), m535 = CLMUL_256(t532, t533, 0x11);
    const __m256i t536 = UNPACK_LOW_256(m534, m535);
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(t536, t519), t483), t357));
    const __m256i t537 = UNPACK_HIGH_256(m534, m535);
    const __m256i t538 = XOR_256(t406, t499), t539 = XOR_256(t407, t500);
    const __m256i m540 = CLMUL_256(t538, t539, 0x00), m541 = CLMUL_256(t538, t539, 0x11);
    const __m256i t542 = XOR_256(t537, UNPACK_LOW_256(m540, m541)), t543 = XOR_256(t536, t542);
    const __m256i t544 = UNPACK_HIGH_256(m540, m541);
    const __m256i t545 = XOR_256(t544, t542);
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(t544, t529), t476), t369));
    const __m256i t546 = XOR_256(t532, t538), t547 = XOR_256(t533, t539);
    const __m256i m548 = CLMUL_256(t546, t547, 0x00), m549 = CLMUL_256(t546, t547, 0x11);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m548, m549), t543), t528), t490), t375));
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m548, m549), t545), t531), t492), t377));
}

/* r = a * b, of 29 words in each of 4 lanes, by K2. r is 58 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_29(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(15) }; /* from one limb to the next: 15 vectors */
    /* Evaluate. The limbs have 15, 14 vectors. */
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
    /* Vectors 12 to 14 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(12)), LOAD_256(a + limb + VEC(12)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(12)), LOAD_256(b + limb + VEC(12)));
    STORE_256(a01 + VEC(12), t8);
    STORE_256(b01 + VEC(12), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(13)), LOAD_256(a + limb + VEC(13)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(13)), LOAD_256(b + limb + VEC(13)));
    STORE_256(a01 + VEC(13), t10);
    STORE_256(b01 + VEC(13), t11);
    const __m256i v12 = LOAD_256(b + VEC(14));
    STORE_256(a01 + VEC(14), LOAD_256(a + VEC(14)));
    STORE_256(b01 + VEC(14), v12);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 30 vectors */
    hqc5_avx2_vpclmul_mul_lanes_15(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 30 vectors */
    hqc5_avx2_vpclmul_mul_lanes_15(p0, a, b);
    uint64_t *const p1 = r + VEC(30); /* a1 * b1: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
    /* Vectors 12 to 14 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t32 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t33 = XOR_256(XOR_256(t32, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t34 = XOR_256(t32, LOAD_256(p1 + limb + VEC(12)));
    const __m256i t35 = XOR_256(t34, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t33);
    STORE_256(r + 2 * limb + VEC(12), t35);
    const __m256i t36 = XOR_256(LOAD_256(p0 + limb + VEC(13)), LOAD_256(p1 + VEC(13)));
    const __m256i t37 = XOR_256(XOR_256(t36, LOAD_256(p0 + VEC(13))), LOAD_256(p01 + VEC(13)));
    const __m256i t38 = XOR_256(t36, LOAD_256(p01 + limb + VEC(13)));
    STORE_256(r + limb + VEC(13), t37);
    STORE_256(r + 2 * limb + VEC(13), t38);
    const __m256i t39 = XOR_256(LOAD_256(p0 + limb + VEC(14)), LOAD_256(p1 + VEC(14)));
    const __m256i t40 = XOR_256(XOR_256(t39, LOAD_256(p0 + VEC(14))), LOAD_256(p01 + VEC(14)));
    const __m256i t41 = XOR_256(t39, LOAD_256(p01 + limb + VEC(14)));
    STORE_256(r + limb + VEC(14), t40);
    STORE_256(r + 2 * limb + VEC(14), t41);
}

/* r = a * b, of 28 words in each of 4 lanes, by K2. r is 56 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_28(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_14(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p0, a, b);
    uint64_t *const p1 = r + VEC(28); /* a1 * b1: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p1, a + limb, b + limb);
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

/* r = a * b, of 13 words in each of 4 lanes, by K2^2 > {4 2: K2, 3: K3}, in registers. r is 26 vectors
 * long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_13(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0/p0, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p1, of 2 vectors, by K2. */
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
    /* Sub-product p0/p0/p01, of 2 vectors, by K2. */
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
    /* Sub-product p0/p1, of 3 vectors, by K3. */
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
    const __m256i t87 = UNPACK_LOW_256(m85, m86);
    const __m256i t88 = XOR_256(t82, t87), t89 = XOR_256(t72, XOR_256(t80, t88));
    const __m256i t90 = UNPACK_HIGH_256(m85, m86);
    const __m256i t91 = XOR_256(t90, t88), t92 = XOR_256(t80, t91);
    const __m256i t93 = XOR_256(v68, v76), t94 = XOR_256(v69, v77);
    const __m256i m95 = CLMUL_256(t93, t94, 0x00), m96 = CLMUL_256(t93, t94, 0x11);
    const __m256i t97 = XOR_256(t61, XOR_256(UNPACK_LOW_256(m95, m96), t81)), t98 = XOR_256(t18, t97);
    const __m256i t99 = XOR_256(t90, t97), t100 = XOR_256(UNPACK_HIGH_256(m95, m96), t89);
    const __m256i t101 = XOR_256(v68, v83), t102 = XOR_256(v69, v84);
    const __m256i m103 = CLMUL_256(t101, t102, 0x00), m104 = CLMUL_256(t101, t102, 0x11);
    const __m256i t105 = XOR_256(t44, XOR_256(UNPACK_LOW_256(m103, m104), t100));
    const __m256i t106 = XOR_256(t51, t105), t107 = XOR_256(UNPACK_HIGH_256(m103, m104), t92);
    const __m256i t108 = XOR_256(v76, v83), t109 = XOR_256(v77, v84);
    const __m256i m110 = CLMUL_256(t108, t109, 0x00), m111 = CLMUL_256(t108, t109, 0x11);
    const __m256i t112 = XOR_256(t35, XOR_256(UNPACK_LOW_256(m110, m111), t107));
    const __m256i t113 = XOR_256(t66, t112), t114 = XOR_256(t35, t112);
    const __m256i t115 = XOR_256(UNPACK_HIGH_256(m110, m111), t91), t116 = XOR_256(t115, t73);
    /* Sub-product p0/p01/p0, of 2 vectors, by K2. */
    const __m256i t117 = XOR_256(v0, v68), t118 = XOR_256(v1, v69);
    const __m256i m119 = CLMUL_256(t117, t118, 0x00), m120 = CLMUL_256(t117, t118, 0x11);
    const __m256i t121 = UNPACK_LOW_256(m119, m120);
    const __m256i t122 = XOR_256(t121, t74);
    STORE_256(r + VEC(4), t122);
    const __m256i t123 = UNPACK_HIGH_256(m119, m120);
    const __m256i t124 = XOR_256(v6, v76), t125 = XOR_256(v7, v77);
    const __m256i m126 = CLMUL_256(t124, t125, 0x00), m127 = CLMUL_256(t124, t125, 0x11);
    const __m256i t128 = XOR_256(t123, UNPACK_LOW_256(m126, m127)), t129 = XOR_256(t121, t128);
    const __m256i t130 = UNPACK_HIGH_256(m126, m127);
    const __m256i t131 = XOR_256(t130, t128), t132 = XOR_256(t117, t124);
    const __m256i t133 = XOR_256(t118, t125);
    const __m256i m134 = CLMUL_256(t132, t133, 0x00), m135 = CLMUL_256(t132, t133, 0x11);
    const __m256i t136 = XOR_256(UNPACK_LOW_256(m134, m135), t129), t137 = XOR_256(t136, t98);
    STORE_256(r + VEC(5), t137);
    const __m256i t138 = XOR_256(UNPACK_HIGH_256(m134, m135), t131);
    /* Sub-product p0/p01/p1, of 2 vectors, by K2. */
    const __m256i t139 = XOR_256(v20, v83), t140 = XOR_256(v21, v84);
    const __m256i m141 = CLMUL_256(t139, t140, 0x00), m142 = CLMUL_256(t139, t140, 0x11);
    const __m256i t143 = UNPACK_LOW_256(m141, m142);
    const __m256i t144 = XOR_256(t138, t143), t145 = XOR_256(t121, t144);
    const __m256i t146 = XOR_256(t32, UNPACK_HIGH_256(m141, m142)), t147 = XOR_256(t143, t146);
    const __m256i t148 = XOR_256(t35, t146), t149 = XOR_256(v28, t139);
    const __m256i t150 = XOR_256(v29, t140);
    const __m256i m151 = CLMUL_256(t149, t150, 0x00), m152 = CLMUL_256(t149, t150, 0x11);
    const __m256i t153 = XOR_256(t130, XOR_256(UNPACK_LOW_256(m151, m152), t147));
    const __m256i t154 = XOR_256(t136, t153), t155 = XOR_256(t35, t153);
    const __m256i t156 = XOR_256(UNPACK_HIGH_256(m151, m152), t148), t157 = XOR_256(t156, t144);
    const __m256i t158 = XOR_256(t156, t105);
    /* Sub-product p0/p01/p01, of 2 vectors, by K2. */
    const __m256i t159 = XOR_256(t117, t139), t160 = XOR_256(t118, t140);
    const __m256i m161 = CLMUL_256(t159, t160, 0x00), m162 = CLMUL_256(t159, t160, 0x11);
    const __m256i t163 = UNPACK_LOW_256(m161, m162);
    const __m256i t164 = XOR_256(XOR_256(t163, t145), t106);
    STORE_256(r + VEC(6), t164);
    const __m256i t165 = UNPACK_HIGH_256(m161, m162);
    const __m256i t166 = XOR_256(v28, t124), t167 = XOR_256(v29, t125);
    const __m256i m168 = CLMUL_256(t166, t167, 0x00), m169 = CLMUL_256(t166, t167, 0x11);
    const __m256i t170 = XOR_256(t165, UNPACK_LOW_256(m168, m169)), t171 = XOR_256(t163, t170);
    const __m256i t172 = UNPACK_HIGH_256(m168, m169);
    const __m256i t173 = XOR_256(t172, t170), t174 = XOR_256(XOR_256(t172, t155), t99);
    const __m256i t175 = XOR_256(t159, t166), t176 = XOR_256(t160, t167);
    const __m256i m177 = CLMUL_256(t175, t176, 0x00), m178 = CLMUL_256(t175, t176, 0x11);
    const __m256i t179 = XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m177, m178), t171), t154), t113);
    const __m256i t180 = XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m177, m178), t173), t157), t116);
    /* Sub-product p1/p0, of 3 vectors, by K3. */
    const __m256i v181 = LOAD_256(a + VEC(7)), v182 = LOAD_256(b + VEC(7));
    const __m256i m183 = CLMUL_256(v181, v182, 0x00), m184 = CLMUL_256(v181, v182, 0x11);
    const __m256i t185 = UNPACK_LOW_256(m183, m184);
    const __m256i t186 = XOR_256(t179, t185), t187 = XOR_256(t4, t186);
    const __m256i t188 = UNPACK_HIGH_256(m183, m184);
    const __m256i v189 = LOAD_256(a + VEC(8)), v190 = LOAD_256(b + VEC(8));
    const __m256i m191 = CLMUL_256(v189, v190, 0x00), m192 = CLMUL_256(v189, v190, 0x11);
    const __m256i t193 = XOR_256(t188, UNPACK_LOW_256(m191, m192)), t194 = XOR_256(t185, t193);
    const __m256i t195 = UNPACK_HIGH_256(m191, m192);
    const __m256i v196 = LOAD_256(a + VEC(9)), v197 = LOAD_256(b + VEC(9));
    const __m256i m198 = CLMUL_256(v196, v197, 0x00), m199 = CLMUL_256(v196, v197, 0x11);
    const __m256i t200 = XOR_256(t195, UNPACK_LOW_256(m198, m199));
    const __m256i t201 = XOR_256(t185, XOR_256(t193, t200));
    const __m256i t202 = UNPACK_HIGH_256(m198, m199);
    const __m256i t203 = XOR_256(t202, t200), t204 = XOR_256(t193, t203);
    const __m256i t205 = XOR_256(v181, v189), t206 = XOR_256(v182, v190);
    const __m256i m207 = CLMUL_256(t205, t206, 0x00), m208 = CLMUL_256(t205, t206, 0x11);
    const __m256i t209 = XOR_256(UNPACK_LOW_256(m207, m208), t194), t210 = XOR_256(t180, t209);
    const __m256i t211 = XOR_256(t18, t210), t212 = XOR_256(UNPACK_HIGH_256(m207, m208), t201);
    const __m256i t213 = XOR_256(v181, v196), t214 = XOR_256(v182, v197);
    const __m256i m215 = CLMUL_256(t213, t214, 0x00), m216 = CLMUL_256(t213, t214, 0x11);
    const __m256i t217 = XOR_256(UNPACK_LOW_256(m215, m216), t212), t218 = XOR_256(t174, t217);
    const __m256i t219 = XOR_256(t51, t218), t220 = XOR_256(UNPACK_HIGH_256(m215, m216), t204);
    const __m256i t221 = XOR_256(v189, v196), t222 = XOR_256(v190, v197);
    const __m256i m223 = CLMUL_256(t221, t222, 0x00), m224 = CLMUL_256(t221, t222, 0x11);
    const __m256i t225 = XOR_256(UNPACK_LOW_256(m223, m224), t220);
    const __m256i t226 = XOR_256(UNPACK_HIGH_256(m223, m224), t203);
    /* Sub-product p1/p1, of 3 vectors, by K3. */
    const __m256i v227 = LOAD_256(a + VEC(10)), v228 = LOAD_256(b + VEC(10));
    const __m256i m229 = CLMUL_256(v227, v228, 0x00), m230 = CLMUL_256(v227, v228, 0x11);
    const __m256i t231 = UNPACK_LOW_256(m229, m230);
    const __m256i t232 = XOR_256(t225, t231), t233 = XOR_256(t185, t232);
    const __m256i t234 = UNPACK_HIGH_256(m229, m230);
    const __m256i v235 = LOAD_256(a + VEC(11)), v236 = LOAD_256(b + VEC(11));
    const __m256i m237 = CLMUL_256(v235, v236, 0x00), m238 = CLMUL_256(v235, v236, 0x11);
    const __m256i t239 = XOR_256(t234, UNPACK_LOW_256(m237, m238)), t240 = XOR_256(t231, t239);
    const __m256i t241 = UNPACK_HIGH_256(m237, m238);
    const __m256i v242 = LOAD_256(a + VEC(12)), v243 = LOAD_256(b + VEC(12));
    const __m256i m244 = CLMUL_256(v242, v243, 0x00), m245 = CLMUL_256(v242, v243, 0x11);
    const __m256i t246 = XOR_256(t241, UNPACK_LOW_256(m244, m245));
    const __m256i t247 = XOR_256(t231, XOR_256(t239, t246));
    const __m256i t248 = UNPACK_HIGH_256(m244, m245);
    const __m256i t249 = XOR_256(t248, t246), t250 = XOR_256(t239, t249);
    STORE_256(r + VEC(25), t248);
    const __m256i t251 = XOR_256(v227, v235), t252 = XOR_256(v228, v236);
    const __m256i m253 = CLMUL_256(t251, t252, 0x00), m254 = CLMUL_256(t251, t252, 0x11);
    const __m256i t255 = XOR_256(t226, XOR_256(UNPACK_LOW_256(m253, m254), t240));
    const __m256i t256 = XOR_256(t209, t255), t257 = XOR_256(UNPACK_HIGH_256(m253, m254), t247);
    const __m256i t258 = XOR_256(v227, v242), t259 = XOR_256(v228, v243);
    const __m256i m260 = CLMUL_256(t258, t259, 0x00), m261 = CLMUL_256(t258, t259, 0x11);
    const __m256i t262 = XOR_256(t202, XOR_256(UNPACK_LOW_256(m260, m261), t257));
    const __m256i t263 = XOR_256(t217, t262), t264 = XOR_256(t248, t262);
    const __m256i t265 = XOR_256(UNPACK_HIGH_256(m260, m261), t250), t266 = XOR_256(v235, v242);
    const __m256i t267 = XOR_256(v236, v243);
    const __m256i m268 = CLMUL_256(t266, t267, 0x00), m269 = CLMUL_256(t266, t267, 0x11);
    const __m256i t270 = XOR_256(UNPACK_LOW_256(m268, m269), t265), t271 = XOR_256(t270, t232);
    const __m256i t272 = XOR_256(t270, t218);
    STORE_256(r + VEC(23), t270);
    const __m256i t273 = XOR_256(UNPACK_HIGH_256(m268, m269), t249), t274 = XOR_256(t273, t255);
    STORE_256(r + VEC(24), t273);
    /* Sub-product p1/p01, of 3 vectors, by K3. */
    const __m256i t275 = XOR_256(v181, v227), t276 = XOR_256(v182, v228);
    const __m256i m277 = CLMUL_256(t275, t276, 0x00), m278 = CLMUL_256(t275, t276, 0x11);
    const __m256i t279 = UNPACK_LOW_256(m277, m278);
    const __m256i t280 = XOR_256(t158, XOR_256(t279, t233)), t281 = XOR_256(t66, t280);
    const __m256i t282 = XOR_256(t273, t280);
    const __m256i t283 = UNPACK_HIGH_256(m277, m278);
    const __m256i t284 = XOR_256(v189, v235), t285 = XOR_256(v190, v236);
    const __m256i m286 = CLMUL_256(t284, t285, 0x00), m287 = CLMUL_256(t284, t285, 0x11);
    const __m256i t288 = XOR_256(t283, UNPACK_LOW_256(m286, m287)), t289 = XOR_256(t279, t288);
    const __m256i t290 = UNPACK_HIGH_256(m286, m287);
    const __m256i t291 = XOR_256(v196, v242), t292 = XOR_256(v197, v243);
    const __m256i m293 = CLMUL_256(t291, t292, 0x00), m294 = CLMUL_256(t291, t292, 0x11);
    const __m256i t295 = XOR_256(t290, UNPACK_LOW_256(m293, m294));
    const __m256i t296 = XOR_256(t279, XOR_256(t288, t295));
    const __m256i t297 = UNPACK_HIGH_256(m293, m294);
    const __m256i t298 = XOR_256(t297, t295), t299 = XOR_256(t288, t298);
    const __m256i t300 = XOR_256(t297, t264), t301 = XOR_256(t300, t210);
    STORE_256(r + VEC(22), t300);
    const __m256i t302 = XOR_256(t275, t284), t303 = XOR_256(t276, t285);
    const __m256i m304 = CLMUL_256(t302, t303, 0x00), m305 = CLMUL_256(t302, t303, 0x11);
    const __m256i t306 = XOR_256(t114, XOR_256(XOR_256(UNPACK_LOW_256(m304, m305), t289), t256));
    const __m256i t307 = XOR_256(t122, t306), t308 = XOR_256(t248, t306);
    const __m256i t309 = XOR_256(UNPACK_HIGH_256(m304, m305), t296), t310 = XOR_256(t275, t291);
    const __m256i t311 = XOR_256(t276, t292);
    const __m256i m312 = CLMUL_256(t310, t311, 0x00), m313 = CLMUL_256(t310, t311, 0x11);
    const __m256i t314 = XOR_256(t115, XOR_256(XOR_256(UNPACK_LOW_256(m312, m313), t309), t263));
    const __m256i t315 = XOR_256(t137, t314), t316 = XOR_256(UNPACK_HIGH_256(m312, m313), t299);
    const __m256i t317 = XOR_256(t284, t291), t318 = XOR_256(t285, t292);
    const __m256i m319 = CLMUL_256(t317, t318, 0x00), m320 = CLMUL_256(t317, t318, 0x11);
    const __m256i t321 = XOR_256(t90, XOR_256(XOR_256(UNPACK_LOW_256(m319, m320), t316), t271));
    const __m256i t322 = XOR_256(t164, t321);
    STORE_256(r + VEC(20), XOR_256(t90, t321));
    const __m256i t323 = XOR_256(XOR_256(UNPACK_HIGH_256(m319, m320), t298), t274);
    const __m256i t324 = XOR_256(t323, t186);
    STORE_256(r + VEC(21), t323);
    /* Sub-product p01/p0/p0, of 2 vectors, by K2. */
    const __m256i t325 = XOR_256(v0, v181), t326 = XOR_256(v1, v182);
    const __m256i m327 = CLMUL_256(t325, t326, 0x00), m328 = CLMUL_256(t325, t326, 0x11);
    const __m256i t329 = UNPACK_LOW_256(m327, m328);
    STORE_256(r + VEC(7), XOR_256(t329, t187));
    const __m256i t330 = UNPACK_HIGH_256(m327, m328);
    const __m256i t331 = XOR_256(v6, v189), t332 = XOR_256(v7, v190);
    const __m256i m333 = CLMUL_256(t331, t332, 0x00), m334 = CLMUL_256(t331, t332, 0x11);
    const __m256i t335 = XOR_256(t330, UNPACK_LOW_256(m333, m334)), t336 = XOR_256(t329, t335);
    const __m256i t337 = UNPACK_HIGH_256(m333, m334);
    const __m256i t338 = XOR_256(t337, t335), t339 = XOR_256(t325, t331);
    const __m256i t340 = XOR_256(t326, t332);
    const __m256i m341 = CLMUL_256(t339, t340, 0x00), m342 = CLMUL_256(t339, t340, 0x11);
    const __m256i t343 = XOR_256(UNPACK_LOW_256(m341, m342), t336);
    STORE_256(r + VEC(8), XOR_256(t343, t211));
    const __m256i t344 = XOR_256(UNPACK_HIGH_256(m341, m342), t338);
    /* Sub-product p01/p0/p1, of 2 vectors, by K2. */
    const __m256i t345 = XOR_256(v20, v196), t346 = XOR_256(v21, v197);
    const __m256i m347 = CLMUL_256(t345, t346, 0x00), m348 = CLMUL_256(t345, t346, 0x11);
    const __m256i t349 = UNPACK_LOW_256(m347, m348);
    const __m256i t350 = XOR_256(t344, t349), t351 = XOR_256(t329, t350);
    const __m256i t352 = UNPACK_HIGH_256(m347, m348);
    const __m256i t353 = XOR_256(v28, v227), t354 = XOR_256(v29, v228);
    const __m256i m355 = CLMUL_256(t353, t354, 0x00), m356 = CLMUL_256(t353, t354, 0x11);
    const __m256i t357 = UNPACK_LOW_256(m355, m356);
    const __m256i t358 = XOR_256(t352, t357), t359 = XOR_256(t349, t358);
    const __m256i t360 = UNPACK_HIGH_256(m355, m356);
    const __m256i t361 = XOR_256(t360, t358), t362 = XOR_256(t345, t353);
    const __m256i t363 = XOR_256(t346, t354);
    const __m256i m364 = CLMUL_256(t362, t363, 0x00), m365 = CLMUL_256(t362, t363, 0x11);
    const __m256i t366 = XOR_256(t337, XOR_256(UNPACK_LOW_256(m364, m365), t359));
    const __m256i t367 = XOR_256(t343, t366), t368 = XOR_256(t360, t366);
    const __m256i t369 = XOR_256(UNPACK_HIGH_256(m364, m365), t361), t370 = XOR_256(t369, t350);
    /* Sub-product p01/p0/p01, of 2 vectors, by K2. */
    const __m256i t371 = XOR_256(t325, t345), t372 = XOR_256(t326, t346);
    const __m256i m373 = CLMUL_256(t371, t372, 0x00), m374 = CLMUL_256(t371, t372, 0x11);
    const __m256i t375 = UNPACK_LOW_256(m373, m374);
    const __m256i t376 = XOR_256(t375, t351);
    STORE_256(r + VEC(9), XOR_256(t376, t219));
    const __m256i t377 = UNPACK_HIGH_256(m373, m374);
    const __m256i t378 = XOR_256(t331, t353), t379 = XOR_256(t332, t354);
    const __m256i m380 = CLMUL_256(t378, t379, 0x00), m381 = CLMUL_256(t378, t379, 0x11);
    const __m256i t382 = XOR_256(t377, UNPACK_LOW_256(m380, m381)), t383 = XOR_256(t375, t382);
    const __m256i t384 = UNPACK_HIGH_256(m380, m381);
    const __m256i t385 = XOR_256(t384, t382), t386 = XOR_256(t384, t368);
    const __m256i t387 = XOR_256(t371, t378), t388 = XOR_256(t372, t379);
    const __m256i m389 = CLMUL_256(t387, t388, 0x00), m390 = CLMUL_256(t387, t388, 0x11);
    const __m256i t391 = XOR_256(XOR_256(UNPACK_LOW_256(m389, m390), t383), t367);
    STORE_256(r + VEC(10), XOR_256(t391, t281));
    const __m256i t392 = XOR_256(XOR_256(UNPACK_HIGH_256(m389, m390), t385), t370);
    /* Sub-product p01/p1, of 3 vectors, by K3. */
    const __m256i t393 = XOR_256(v68, v235), t394 = XOR_256(v69, v236);
    const __m256i m395 = CLMUL_256(t393, t394, 0x00), m396 = CLMUL_256(t393, t394, 0x11);
    const __m256i t397 = UNPACK_LOW_256(m395, m396);
    const __m256i t398 = XOR_256(t392, t397), t399 = XOR_256(t329, t398);
    const __m256i t400 = UNPACK_HIGH_256(m395, m396);
    const __m256i t401 = XOR_256(v76, v242), t402 = XOR_256(v77, v243);
    const __m256i m403 = CLMUL_256(t401, t402, 0x00), m404 = CLMUL_256(t401, t402, 0x11);
    const __m256i t405 = XOR_256(t400, UNPACK_LOW_256(m403, m404)), t406 = XOR_256(t397, t405);
    const __m256i t407 = XOR_256(t87, UNPACK_HIGH_256(m403, m404));
    const __m256i t408 = XOR_256(t397, XOR_256(t405, t407)), t409 = XOR_256(t90, t407);
    const __m256i t410 = XOR_256(t405, t409), t411 = XOR_256(t393, t401);
    const __m256i t412 = XOR_256(t394, t402);
    const __m256i m413 = CLMUL_256(t411, t412, 0x00), m414 = CLMUL_256(t411, t412, 0x11);
    const __m256i t415 = XOR_256(t386, XOR_256(UNPACK_LOW_256(m413, m414), t406));
    const __m256i t416 = XOR_256(t343, t415), t417 = XOR_256(t90, t415);
    const __m256i t418 = XOR_256(UNPACK_HIGH_256(m413, m414), t408), t419 = XOR_256(v83, t393);
    const __m256i t420 = XOR_256(v84, t394);
    const __m256i m421 = CLMUL_256(t419, t420, 0x00), m422 = CLMUL_256(t419, t420, 0x11);
    const __m256i t423 = XOR_256(t369, XOR_256(UNPACK_LOW_256(m421, m422), t418));
    const __m256i t424 = XOR_256(t376, t423), t425 = XOR_256(UNPACK_HIGH_256(m421, m422), t410);
    const __m256i t426 = XOR_256(v83, t401), t427 = XOR_256(v84, t402);
    const __m256i m428 = CLMUL_256(t426, t427, 0x00), m429 = CLMUL_256(t426, t427, 0x11);
    const __m256i t430 = XOR_256(t360, XOR_256(UNPACK_LOW_256(m428, m429), t425));
    const __m256i t431 = XOR_256(t391, t430);
    STORE_256(r + VEC(18), XOR_256(XOR_256(t360, t430), t308));
    const __m256i t432 = XOR_256(UNPACK_HIGH_256(m428, m429), t409), t433 = XOR_256(t432, t398);
    STORE_256(r + VEC(19), XOR_256(t432, t314));
    /* Sub-product p01/p01/p0, of 2 vectors, by K2. */
    const __m256i t434 = XOR_256(t325, t393), t435 = XOR_256(t326, t394);
    const __m256i m436 = CLMUL_256(t434, t435, 0x00), m437 = CLMUL_256(t434, t435, 0x11);
    const __m256i t438 = UNPACK_LOW_256(m436, m437);
    STORE_256(r + VEC(11), XOR_256(XOR_256(t438, t399), t307));
    const __m256i t439 = UNPACK_HIGH_256(m436, m437);
    const __m256i t440 = XOR_256(t331, t401), t441 = XOR_256(t332, t402);
    const __m256i m442 = CLMUL_256(t440, t441, 0x00), m443 = CLMUL_256(t440, t441, 0x11);
    const __m256i t444 = XOR_256(t439, UNPACK_LOW_256(m442, m443)), t445 = XOR_256(t438, t444);
    const __m256i t446 = UNPACK_HIGH_256(m442, m443);
    const __m256i t447 = XOR_256(t446, t444), t448 = XOR_256(t434, t440);
    const __m256i t449 = XOR_256(t435, t441);
    const __m256i m450 = CLMUL_256(t448, t449, 0x00), m451 = CLMUL_256(t448, t449, 0x11);
    const __m256i t452 = XOR_256(UNPACK_LOW_256(m450, m451), t445);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t452, t416), t315));
    const __m256i t453 = XOR_256(UNPACK_HIGH_256(m450, m451), t447);
    /* Sub-product p01/p01/p1, of 2 vectors, by K2. */
    const __m256i t454 = XOR_256(v83, t345), t455 = XOR_256(v84, t346);
    const __m256i m456 = CLMUL_256(t454, t455, 0x00), m457 = CLMUL_256(t454, t455, 0x11);
    const __m256i t458 = UNPACK_LOW_256(m456, m457);
    const __m256i t459 = XOR_256(t453, t458), t460 = XOR_256(t438, t459);
    const __m256i t461 = XOR_256(t357, UNPACK_HIGH_256(m456, m457)), t462 = XOR_256(t458, t461);
    const __m256i t463 = XOR_256(t360, t461), t464 = XOR_256(t353, t454);
    const __m256i t465 = XOR_256(t354, t455);
    const __m256i m466 = CLMUL_256(t464, t465, 0x00), m467 = CLMUL_256(t464, t465, 0x11);
    const __m256i t468 = XOR_256(t446, XOR_256(UNPACK_LOW_256(m466, m467), t462));
    const __m256i t469 = XOR_256(t452, t468), t470 = XOR_256(t360, t468);
    const __m256i t471 = XOR_256(UNPACK_HIGH_256(m466, m467), t463), t472 = XOR_256(t471, t459);
    STORE_256(r + VEC(17), XOR_256(XOR_256(t471, t423), t282));
    /* Sub-product p01/p01/p01, of 2 vectors, by K2. */
    const __m256i t473 = XOR_256(t434, t454), t474 = XOR_256(t435, t455);
    const __m256i m475 = CLMUL_256(t473, t474, 0x00), m476 = CLMUL_256(t473, t474, 0x11);
    const __m256i t477 = UNPACK_LOW_256(m475, m476);
    STORE_256(r + VEC(13), XOR_256(XOR_256(XOR_256(t477, t460), t424), t322));
    const __m256i t478 = UNPACK_HIGH_256(m475, m476);
    const __m256i t479 = XOR_256(t353, t440), t480 = XOR_256(t354, t441);
    const __m256i m481 = CLMUL_256(t479, t480, 0x00), m482 = CLMUL_256(t479, t480, 0x11);
    const __m256i t483 = XOR_256(t478, UNPACK_LOW_256(m481, m482)), t484 = XOR_256(t477, t483);
    const __m256i t485 = UNPACK_HIGH_256(m481, m482);
    const __m256i t486 = XOR_256(t485, t483);
    STORE_256(r + VEC(16), XOR_256(XOR_256(XOR_256(t485, t470), t417), t272));
    const __m256i t487 = XOR_256(t473, t479), t488 = XOR_256(t474, t480);
    const __m256i m489 = CLMUL_256(t487, t488, 0x00), m490 = CLMUL_256(t487, t488, 0x11);
    STORE_256(r + VEC(14), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_LOW_256(m489, m490), t484), t469), t431), t324));
    STORE_256(r + VEC(15), XOR_256(XOR_256(XOR_256(XOR_256(UNPACK_HIGH_256(m489, m490), t486), t472), t433), t301));
}

/* r = a * b, of 26 words in each of 4 lanes, by K2. r is 52 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_26(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_13(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p0, a, b);
    uint64_t *const p1 = r + VEC(26); /* a1 * b1: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p1, a + limb, b + limb);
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

/* r = a * b, of 82 words in each of 4 lanes, by T3P. r is 164 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_82(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(28) }; /* from one limb to the next: 28 vectors */
    /* Evaluate. The limbs have 28, 28, 26 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 28 vectors */
    uint64_t *const a_y1 = r + VEC(28); /* a0 + (a1 << 1) + (a2 << 2): 29 vectors */
    uint64_t *const a_y2 = r + VEC(57); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 29 vectors */
    uint64_t *const b012 = r + VEC(86); /* b0 + b1 + b2: 28 vectors */
    uint64_t *const b_y1 = r + VEC(114); /* b0 + (b1 << 1) + (b2 << 2): 29 vectors */
    uint64_t *const b_y2 = scratch + VEC(116); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 29 vectors */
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
    /* Vectors 26 to 27 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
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
    const __m256i v48 = LOAD_256(a + VEC(27));
    const __m256i t49 = XOR_256(v48, LOAD_256(a + limb + VEC(27)));
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(26)), LOAD_256(a + 2 * limb + VEC(25)));
    const __m256i t51 = XOR_256(v48, t50), t52 = XOR_256(t49, t50);
    const __m256i v53 = LOAD_256(b + VEC(27));
    const __m256i t54 = XOR_256(v53, LOAD_256(b + limb + VEC(27)));
    const __m256i t55 = XOR_256(LOAD_256(b + limb + VEC(26)), LOAD_256(b + 2 * limb + VEC(25)));
    const __m256i t56 = XOR_256(v53, t55), t57 = XOR_256(t54, t55);
    STORE_256(a012 + VEC(27), t49);
    STORE_256(a_y1 + VEC(27), t51);
    STORE_256(a_y2 + VEC(27), t52);
    STORE_256(b012 + VEC(27), t54);
    STORE_256(b_y1 + VEC(27), t56);
    STORE_256(b_y2 + VEC(27), t57);
    /* Vector 28 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v58 = LOAD_256(a + limb + VEC(27)), v59 = LOAD_256(b + limb + VEC(27));
    STORE_256(a_y1 + VEC(28), v58);
    STORE_256(a_y2 + VEC(28), v58);
    STORE_256(b_y1 + VEC(28), v59);
    STORE_256(b_y2 + VEC(28), v59);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 58 vectors */
    uint64_t *const rest = scratch + VEC(58); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_29(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(58); /* a_y2 * b_y2: 58 vectors */
    uint64_t *const rest_2 = scratch + VEC(146); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_29(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(116); /* a0 * b0: 56 vectors */
    uint64_t *const rest_3 = scratch + VEC(172); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_28(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(172); /* a012 * b012: 56 vectors */
    uint64_t *const rest_4 = scratch + VEC(228); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_28(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(112); /* a2 * b2: 52 vectors */
    hqc5_avx2_vpclmul_mul_lanes_26(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 28)
     *   c1 = u0 + u2 + (low(c2) << 28)
     *   c2 = u2 + u1 + (low(c3) << 28)
     *   c3 = u1 + (low(c4) << 28)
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
    /* Vectors 3 to 26 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q88 = t82;
    __m256i q89 = t86;
    for (size_t i = 0; i < 12; i++) {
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
    /* Vector 27 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v112 = LOAD_256(p0 + VEC(27));
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(p012 + VEC(27))), LOAD_256(p2 + VEC(27)));
    const __m256i v114 = LOAD_256(p_y1 + VEC(28)), v115 = LOAD_256(p0 + VEC(28));
    const __m256i t116 = XOR_256(q88, XOR_256(t113, XOR_256(XOR_256(v114, v115), LOAD_256(p2 + VEC(24)))));
    const __m256i t117 = XOR_256(q89, t116), t118 = XOR_256(t113, t117);
    const __m256i t119 = XOR_256(XOR_256(v114, LOAD_256(p_y2 + VEC(28))), LOAD_256(p012 + VEC(28)));
    const __m256i t120 = XOR_256(q89, XOR_256(v115, t119)), t121 = XOR_256(t117, t120);
    STORE_256(r + VEC(27), v112);
    STORE_256(r + limb + VEC(27), t118);
    STORE_256(r + 2 * limb + VEC(27), t121);
    STORE_256(r + 3 * limb + VEC(27), t120);
    /* Vectors 28 to 51 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q122 = t116;
    __m256i q123 = t120;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t126 = XOR_256(v124, LOAD_256(p012 + VEC(2 * i) + VEC(28)));
        const __m256i t127 = XOR_256(t126, LOAD_256(p2 + VEC(2 * i) + VEC(28)));
        const __m256i v128 = LOAD_256(p_y1 + VEC(2 * i) + VEC(29));
        const __m256i v129 = LOAD_256(p0 + VEC(2 * i) + VEC(29));
        const __m256i t130 = XOR_256(t127, XOR_256(XOR_256(v128, v129), LOAD_256(p2 + VEC(2 * i) + VEC(25))));
        const __m256i t131 = XOR_256(t130, q122), t132 = XOR_256(t131, q123);
        const __m256i t133 = XOR_256(XOR_256(t127, t132), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t134 = XOR_256(v128, LOAD_256(p_y2 + VEC(2 * i) + VEC(29)));
        const __m256i v135 = LOAD_256(p012 + VEC(2 * i) + VEC(29));
        const __m256i t136 = XOR_256(q123, XOR_256(v129, XOR_256(t134, v135)));
        const __m256i t137 = XOR_256(XOR_256(t132, t136), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t138 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(28), t125);
        STORE_256(r + limb + VEC(2 * i) + VEC(28), t133);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(28), t137);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(28), t138);
        const __m256i t139 = XOR_256(v129, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t140 = XOR_256(XOR_256(v129, v135), LOAD_256(p2 + VEC(2 * i) + VEC(29)));
        const __m256i v141 = LOAD_256(p_y1 + VEC(2 * i) + VEC(30));
        const __m256i v142 = LOAD_256(p0 + VEC(2 * i) + VEC(30));
        const __m256i t143 = XOR_256(t140, XOR_256(XOR_256(v141, v142), LOAD_256(p2 + VEC(2 * i) + VEC(26))));
        const __m256i t144 = XOR_256(t131, t143), t145 = XOR_256(t136, t144);
        const __m256i t146 = XOR_256(XOR_256(t140, t145), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t147 = XOR_256(v141, LOAD_256(p_y2 + VEC(2 * i) + VEC(30)));
        const __m256i t148 = XOR_256(t136, XOR_256(v142, XOR_256(t147, LOAD_256(p012 + VEC(2 * i) + VEC(30)))));
        const __m256i t149 = XOR_256(XOR_256(t145, t148), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t150 = XOR_256(t148, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(29), t139);
        STORE_256(r + limb + VEC(2 * i) + VEC(29), t146);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(29), t149);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(29), t150);
        q122 = t144;
        q123 = t148;
    }
    /* Vectors 52 to 54 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q151 = q122;
    __m256i q152 = q123;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v153 = LOAD_256(p0 + VEC(i) + VEC(52));
        const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(i) + VEC(24)));
        const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(i) + VEC(52)));
        const __m256i v156 = LOAD_256(p_y1 + VEC(i) + VEC(53)), v157 = LOAD_256(p0 + VEC(i) + VEC(53));
        const __m256i t158 = XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(i) + VEC(49))));
        const __m256i t159 = XOR_256(t158, q151), t160 = XOR_256(t159, q152);
        const __m256i t161 = XOR_256(XOR_256(t155, t160), LOAD_256(r + 2 * limb + VEC(i) + VEC(24)));
        const __m256i t162 = XOR_256(v156, LOAD_256(p_y2 + VEC(i) + VEC(53)));
        const __m256i t163 = XOR_256(q152, XOR_256(v157, XOR_256(t162, LOAD_256(p012 + VEC(i) + VEC(53)))));
        const __m256i t164 = XOR_256(XOR_256(t160, t163), LOAD_256(r + 3 * limb + VEC(i) + VEC(24)));
        const __m256i t165 = XOR_256(t163, LOAD_256(r + 4 * limb + VEC(i) + VEC(24)));
        STORE_256(r + VEC(i) + VEC(52), t154);
        STORE_256(r + limb + VEC(i) + VEC(52), t161);
        STORE_256(r + 2 * limb + VEC(i) + VEC(52), t164);
        STORE_256(r + 3 * limb + VEC(i) + VEC(52), t165);
        q151 = t159;
        q152 = t163;
    }
    /* Vector 55 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v166 = LOAD_256(p0 + VEC(55));
    const __m256i t167 = XOR_256(v166, LOAD_256(r + limb + VEC(27)));
    const __m256i t168 = XOR_256(v166, LOAD_256(p012 + VEC(55)));
    const __m256i v169 = LOAD_256(p_y1 + VEC(56));
    const __m256i t170 = XOR_256(q152, XOR_256(q151, XOR_256(t168, v169)));
    const __m256i t171 = XOR_256(XOR_256(t168, t170), LOAD_256(r + 2 * limb + VEC(27)));
    const __m256i t172 = XOR_256(q152, XOR_256(v169, LOAD_256(p_y2 + VEC(56))));
    const __m256i t173 = XOR_256(XOR_256(t170, t172), LOAD_256(r + 3 * limb + VEC(27)));
    const __m256i t174 = XOR_256(t172, LOAD_256(r + 4 * limb + VEC(27)));
    STORE_256(r + VEC(55), t167);
    STORE_256(r + limb + VEC(55), t171);
    STORE_256(r + 2 * limb + VEC(55), t173);
    STORE_256(r + 3 * limb + VEC(55), t174);
}

/* r = a * b, of 27 words in each of 4 lanes, by K2. r is 54 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_27(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc5_avx2_vpclmul_mul_lanes_14(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 28 vectors */
    hqc5_avx2_vpclmul_mul_lanes_14(p0, a, b);
    uint64_t *const p1 = r + VEC(28); /* a1 * b1: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p1, a + limb, b + limb);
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

/* r = a * b, of 81 words in each of 4 lanes, by T3P. r is 162 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_81(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(27) }; /* from one limb to the next: 27 vectors */
    /* Evaluate. The limbs have 27, 27, 27 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 27 vectors */
    uint64_t *const a_y1 = r + VEC(27); /* a0 + (a1 << 1) + (a2 << 2): 29 vectors */
    uint64_t *const a_y2 = r + VEC(56); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 29 vectors */
    uint64_t *const b012 = r + VEC(85); /* b0 + b1 + b2: 27 vectors */
    uint64_t *const b_y1 = r + VEC(112); /* b0 + (b1 << 1) + (b2 << 2): 29 vectors */
    uint64_t *const b_y2 = scratch + VEC(116); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 29 vectors */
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
    /* Vector 26 of a012, a_y1, a_y2, b012, b_y1, b_y2. */
    const __m256i v38 = LOAD_256(a + VEC(26));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(26)));
    const __m256i t40 = XOR_256(t39, LOAD_256(a + 2 * limb + VEC(26)));
    const __m256i t41 = XOR_256(LOAD_256(a + limb + VEC(25)), LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t42 = XOR_256(v38, t41), t43 = XOR_256(t40, t41);
    const __m256i v44 = LOAD_256(b + VEC(26));
    const __m256i t45 = XOR_256(v44, LOAD_256(b + limb + VEC(26)));
    const __m256i t46 = XOR_256(t45, LOAD_256(b + 2 * limb + VEC(26)));
    const __m256i t47 = XOR_256(LOAD_256(b + limb + VEC(25)), LOAD_256(b + 2 * limb + VEC(24)));
    const __m256i t48 = XOR_256(v44, t47), t49 = XOR_256(t46, t47);
    STORE_256(a012 + VEC(26), t40);
    STORE_256(a_y1 + VEC(26), t42);
    STORE_256(a_y2 + VEC(26), t43);
    STORE_256(b012 + VEC(26), t46);
    STORE_256(b_y1 + VEC(26), t48);
    STORE_256(b_y2 + VEC(26), t49);
    /* Vectors 27 to 28 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(26)), LOAD_256(a + 2 * limb + VEC(25)));
    const __m256i t51 = XOR_256(LOAD_256(b + limb + VEC(26)), LOAD_256(b + 2 * limb + VEC(25)));
    STORE_256(a_y1 + VEC(27), t50);
    STORE_256(a_y2 + VEC(27), t50);
    STORE_256(b_y1 + VEC(27), t51);
    STORE_256(b_y2 + VEC(27), t51);
    const __m256i v52 = LOAD_256(a + 2 * limb + VEC(26)), v53 = LOAD_256(b + 2 * limb + VEC(26));
    STORE_256(a_y1 + VEC(28), v52);
    STORE_256(a_y2 + VEC(28), v52);
    STORE_256(b_y1 + VEC(28), v53);
    STORE_256(b_y2 + VEC(28), v53);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 58 vectors */
    uint64_t *const rest = scratch + VEC(58); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_29(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(58); /* a_y2 * b_y2: 58 vectors */
    uint64_t *const rest_2 = scratch + VEC(146); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_29(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(116); /* a0 * b0: 54 vectors */
    uint64_t *const rest_3 = scratch + VEC(170); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(170); /* a012 * b012: 54 vectors */
    uint64_t *const rest_4 = scratch + VEC(224); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(108); /* a2 * b2: 54 vectors */
    hqc5_avx2_vpclmul_mul_lanes_27(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    const __m256i v54 = LOAD_256(p0);
    const __m256i t55 = XOR_256(XOR_256(v54, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v56 = LOAD_256(p_y1 + VEC(1)), v57 = LOAD_256(p0 + VEC(1));
    const __m256i t58 = XOR_256(t55, XOR_256(v56, v57)), t59 = XOR_256(t55, t58);
    const __m256i t60 = XOR_256(v57, XOR_256(XOR_256(v56, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t61 = XOR_256(t58, t60);
    STORE_256(r, v54);
    STORE_256(r + limb, t59);
    STORE_256(r + 2 * limb, t61);
    STORE_256(r + 3 * limb, t60);
    const __m256i v62 = LOAD_256(p0 + VEC(1));
    const __m256i t63 = XOR_256(XOR_256(v62, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v64 = LOAD_256(p_y1 + VEC(2)), v65 = LOAD_256(p0 + VEC(2));
    const __m256i t66 = XOR_256(t58, XOR_256(t63, XOR_256(v64, v65))), t67 = XOR_256(t60, t66);
    const __m256i t68 = XOR_256(t63, t67);
    const __m256i t69 = XOR_256(v65, XOR_256(XOR_256(v64, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t70 = XOR_256(t60, t69), t71 = XOR_256(t67, t70);
    STORE_256(r + VEC(1), v62);
    STORE_256(r + limb + VEC(1), t68);
    STORE_256(r + 2 * limb + VEC(1), t71);
    STORE_256(r + 3 * limb + VEC(1), t70);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v72 = LOAD_256(p0 + VEC(2));
    const __m256i t73 = XOR_256(XOR_256(v72, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v74 = LOAD_256(p_y1 + VEC(3)), v75 = LOAD_256(p0 + VEC(3));
    const __m256i t76 = XOR_256(t66, XOR_256(t73, XOR_256(v74, v75))), t77 = XOR_256(t70, t76);
    const __m256i t78 = XOR_256(t73, t77);
    const __m256i t79 = XOR_256(v75, XOR_256(XOR_256(v74, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t80 = XOR_256(t70, t79), t81 = XOR_256(t77, t80);
    STORE_256(r + VEC(2), v72);
    STORE_256(r + limb + VEC(2), t78);
    STORE_256(r + 2 * limb + VEC(2), t81);
    STORE_256(r + 3 * limb + VEC(2), t80);
    /* Vectors 3 to 26 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q82 = t76;
    __m256i q83 = t80;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v84 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t85 = XOR_256(v84, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t86 = XOR_256(t85, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v87 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v88 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t89 = XOR_256(XOR_256(t86, XOR_256(XOR_256(v87, v88), LOAD_256(p2 + VEC(2 * i)))), q82);
        const __m256i t90 = XOR_256(t89, q83), t91 = XOR_256(t86, t90);
        const __m256i t92 = XOR_256(v87, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v93 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t94 = XOR_256(q83, XOR_256(v88, XOR_256(t92, v93))), t95 = XOR_256(t90, t94);
        STORE_256(r + VEC(2 * i) + VEC(3), v84);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t91);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t95);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t94);
        const __m256i t96 = XOR_256(XOR_256(v88, v93), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v97 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v98 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t99 = XOR_256(t96, XOR_256(XOR_256(v97, v98), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t100 = XOR_256(t89, t99), t101 = XOR_256(t94, t100);
        const __m256i t102 = XOR_256(t96, t101), t103 = XOR_256(v97, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t104 = XOR_256(t94, XOR_256(v98, XOR_256(t103, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t105 = XOR_256(t101, t104);
        STORE_256(r + VEC(2 * i) + VEC(4), v88);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t102);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t105);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t104);
        q82 = t100;
        q83 = t104;
    }
    /* Vectors 27 to 52 of c0, c1, c2, c3, in 13 turns. Terms that a later turn needs are carried. */
    __m256i q106 = q82;
    __m256i q107 = q83;
    for (size_t i = 0; i < 13; i++) {
        const __m256i v108 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t109 = XOR_256(v108, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t110 = XOR_256(v108, LOAD_256(p012 + VEC(2 * i) + VEC(27)));
        const __m256i t111 = XOR_256(t110, LOAD_256(p2 + VEC(2 * i) + VEC(27)));
        const __m256i v112 = LOAD_256(p_y1 + VEC(2 * i) + VEC(28));
        const __m256i v113 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t114 = XOR_256(t111, XOR_256(XOR_256(v112, v113), LOAD_256(p2 + VEC(2 * i) + VEC(24))));
        const __m256i t115 = XOR_256(t114, q106), t116 = XOR_256(t115, q107);
        const __m256i t117 = XOR_256(XOR_256(t111, t116), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(v112, LOAD_256(p_y2 + VEC(2 * i) + VEC(28)));
        const __m256i v119 = LOAD_256(p012 + VEC(2 * i) + VEC(28));
        const __m256i t120 = XOR_256(q107, XOR_256(v113, XOR_256(t118, v119)));
        const __m256i t121 = XOR_256(XOR_256(t116, t120), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t122 = XOR_256(t120, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(27), t109);
        STORE_256(r + limb + VEC(2 * i) + VEC(27), t117);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(27), t121);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(27), t122);
        const __m256i t123 = XOR_256(v113, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t124 = XOR_256(XOR_256(v113, v119), LOAD_256(p2 + VEC(2 * i) + VEC(28)));
        const __m256i v125 = LOAD_256(p_y1 + VEC(2 * i) + VEC(29));
        const __m256i v126 = LOAD_256(p0 + VEC(2 * i) + VEC(29));
        const __m256i t127 = XOR_256(t124, XOR_256(XOR_256(v125, v126), LOAD_256(p2 + VEC(2 * i) + VEC(25))));
        const __m256i t128 = XOR_256(t115, t127), t129 = XOR_256(t120, t128);
        const __m256i t130 = XOR_256(XOR_256(t124, t129), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t131 = XOR_256(v125, LOAD_256(p_y2 + VEC(2 * i) + VEC(29)));
        const __m256i t132 = XOR_256(t120, XOR_256(v126, XOR_256(t131, LOAD_256(p012 + VEC(2 * i) + VEC(29)))));
        const __m256i t133 = XOR_256(XOR_256(t129, t132), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t134 = XOR_256(t132, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(28), t123);
        STORE_256(r + limb + VEC(2 * i) + VEC(28), t130);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(28), t133);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(28), t134);
        q106 = t128;
        q107 = t132;
    }
    /* Vector 53 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v135 = LOAD_256(p0 + VEC(53));
    const __m256i t136 = XOR_256(v135, LOAD_256(r + limb + VEC(26)));
    const __m256i t137 = XOR_256(XOR_256(v135, LOAD_256(p012 + VEC(53))), LOAD_256(p2 + VEC(53)));
    const __m256i v138 = LOAD_256(p_y1 + VEC(54));
    const __m256i t139 = XOR_256(q107, XOR_256(q106, XOR_256(t137, XOR_256(v138, LOAD_256(p2 + VEC(50))))));
    const __m256i t140 = XOR_256(XOR_256(t137, t139), LOAD_256(r + 2 * limb + VEC(26)));
    const __m256i t141 = XOR_256(q107, XOR_256(v138, LOAD_256(p_y2 + VEC(54))));
    const __m256i t142 = XOR_256(XOR_256(t139, t141), LOAD_256(r + 3 * limb + VEC(26)));
    const __m256i t143 = XOR_256(t141, LOAD_256(r + 4 * limb + VEC(26)));
    STORE_256(r + VEC(53), t136);
    STORE_256(r + limb + VEC(53), t140);
    STORE_256(r + 2 * limb + VEC(53), t142);
    STORE_256(r + 3 * limb + VEC(53), t143);
}

/* r = a * b, of 25 words in each of 4 lanes, by K2. r is 50 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_25(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(13) }; /* from one limb to the next: 13 vectors */
    /* Evaluate. The limbs have 13, 12 vectors. */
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
    /* Vector 12 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i v8 = LOAD_256(b + VEC(12));
    STORE_256(a01 + VEC(12), LOAD_256(a + VEC(12)));
    STORE_256(b01 + VEC(12), v8);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 26 vectors */
    hqc5_avx2_vpclmul_mul_lanes_13(p0, a, b);
    uint64_t *const p1 = r + VEC(26); /* a1 * b1: 24 vectors */
    hqc5_avx2_vpclmul_mul_lanes_12(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 9 of r1, r2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i t9 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i t10 = XOR_256(XOR_256(t9, LOAD_256(p0 + VEC(2 * i))), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t11 = XOR_256(t9, LOAD_256(p1 + limb + VEC(2 * i)));
        const __m256i t12 = XOR_256(t11, LOAD_256(p01 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t10);
        STORE_256(r + 2 * limb + VEC(2 * i), t12);
        const __m256i t13 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i t14 = XOR_256(t13, LOAD_256(p0 + VEC(2 * i) + VEC(1)));
        const __m256i t15 = XOR_256(t14, LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t16 = XOR_256(t13, LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t17 = XOR_256(t16, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t15);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t17);
    }
    /* Vectors 10 to 12 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t18 = XOR_256(LOAD_256(p0 + limb + VEC(10)), LOAD_256(p1 + VEC(10)));
    const __m256i t19 = XOR_256(XOR_256(t18, LOAD_256(p0 + VEC(10))), LOAD_256(p01 + VEC(10)));
    const __m256i t20 = XOR_256(t18, LOAD_256(p1 + limb + VEC(10)));
    const __m256i t21 = XOR_256(t20, LOAD_256(p01 + limb + VEC(10)));
    STORE_256(r + limb + VEC(10), t19);
    STORE_256(r + 2 * limb + VEC(10), t21);
    const __m256i t22 = XOR_256(LOAD_256(p0 + limb + VEC(11)), LOAD_256(p1 + VEC(11)));
    const __m256i t23 = XOR_256(XOR_256(t22, LOAD_256(p0 + VEC(11))), LOAD_256(p01 + VEC(11)));
    const __m256i t24 = XOR_256(t22, LOAD_256(p01 + limb + VEC(11)));
    STORE_256(r + limb + VEC(11), t23);
    STORE_256(r + 2 * limb + VEC(11), t24);
    const __m256i t25 = XOR_256(LOAD_256(p0 + limb + VEC(12)), LOAD_256(p1 + VEC(12)));
    const __m256i t26 = XOR_256(XOR_256(t25, LOAD_256(p0 + VEC(12))), LOAD_256(p01 + VEC(12)));
    const __m256i t27 = XOR_256(t25, LOAD_256(p01 + limb + VEC(12)));
    STORE_256(r + limb + VEC(12), t26);
    STORE_256(r + 2 * limb + VEC(12), t27);
}

/* r = a * b, of 79 words in each of 4 lanes, by T3P. r is 158 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_79(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(27) }; /* from one limb to the next: 27 vectors */
    /* Evaluate. The limbs have 27, 27, 25 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 27 vectors */
    uint64_t *const a_y1 = r + VEC(27); /* a0 + (a1 << 1) + (a2 << 2): 28 vectors */
    uint64_t *const a_y2 = r + VEC(55); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 28 vectors */
    uint64_t *const b012 = r + VEC(83); /* b0 + b1 + b2: 27 vectors */
    uint64_t *const b_y1 = r + VEC(110); /* b0 + (b1 << 1) + (b2 << 2): 28 vectors */
    uint64_t *const b_y2 = scratch + VEC(112); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 28 vectors */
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
    /* Vectors 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Vectors 24 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(24));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(24)));
    const __m256i t40 = XOR_256(t39, LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t41 = XOR_256(LOAD_256(a + limb + VEC(23)), LOAD_256(a + 2 * limb + VEC(22)));
    const __m256i t42 = XOR_256(v38, t41), t43 = XOR_256(t40, t41);
    const __m256i v44 = LOAD_256(b + VEC(24));
    const __m256i t45 = XOR_256(v44, LOAD_256(b + limb + VEC(24)));
    const __m256i t46 = XOR_256(t45, LOAD_256(b + 2 * limb + VEC(24)));
    const __m256i t47 = XOR_256(LOAD_256(b + limb + VEC(23)), LOAD_256(b + 2 * limb + VEC(22)));
    const __m256i t48 = XOR_256(v44, t47), t49 = XOR_256(t46, t47);
    STORE_256(a012 + VEC(24), t40);
    STORE_256(a_y1 + VEC(24), t42);
    STORE_256(a_y2 + VEC(24), t43);
    STORE_256(b012 + VEC(24), t46);
    STORE_256(b_y1 + VEC(24), t48);
    STORE_256(b_y2 + VEC(24), t49);
    const __m256i v50 = LOAD_256(a + VEC(25));
    const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(25)));
    const __m256i t52 = XOR_256(LOAD_256(a + limb + VEC(24)), LOAD_256(a + 2 * limb + VEC(23)));
    const __m256i t53 = XOR_256(v50, t52), t54 = XOR_256(t51, t52);
    const __m256i v55 = LOAD_256(b + VEC(25));
    const __m256i t56 = XOR_256(v55, LOAD_256(b + limb + VEC(25)));
    const __m256i t57 = XOR_256(LOAD_256(b + limb + VEC(24)), LOAD_256(b + 2 * limb + VEC(23)));
    const __m256i t58 = XOR_256(v55, t57), t59 = XOR_256(t56, t57);
    STORE_256(a012 + VEC(25), t51);
    STORE_256(a_y1 + VEC(25), t53);
    STORE_256(a_y2 + VEC(25), t54);
    STORE_256(b012 + VEC(25), t56);
    STORE_256(b_y1 + VEC(25), t58);
    STORE_256(b_y2 + VEC(25), t59);
    /* Vector 26 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v60 = LOAD_256(a + VEC(26));
    const __m256i t61 = XOR_256(v60, LOAD_256(a + limb + VEC(26)));
    const __m256i t62 = XOR_256(LOAD_256(a + limb + VEC(25)), LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t63 = XOR_256(v60, t62), t64 = XOR_256(t61, t62);
    const __m256i v65 = LOAD_256(b + VEC(26));
    const __m256i t66 = XOR_256(v65, LOAD_256(b + limb + VEC(26)));
    const __m256i t67 = XOR_256(LOAD_256(b + limb + VEC(25)), LOAD_256(b + 2 * limb + VEC(24)));
    const __m256i t68 = XOR_256(v65, t67), t69 = XOR_256(t66, t67);
    STORE_256(a012 + VEC(26), t61);
    STORE_256(a_y1 + VEC(26), t63);
    STORE_256(a_y2 + VEC(26), t64);
    STORE_256(b012 + VEC(26), t66);
    STORE_256(b_y1 + VEC(26), t68);
    STORE_256(b_y2 + VEC(26), t69);
    /* Vector 27 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v70 = LOAD_256(a + limb + VEC(26)), v71 = LOAD_256(b + limb + VEC(26));
    STORE_256(a_y1 + VEC(27), v70);
    STORE_256(a_y2 + VEC(27), v70);
    STORE_256(b_y1 + VEC(27), v71);
    STORE_256(b_y2 + VEC(27), v71);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 56 vectors */
    uint64_t *const rest = scratch + VEC(56); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_28(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(56); /* a_y2 * b_y2: 56 vectors */
    uint64_t *const rest_2 = scratch + VEC(140); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_28(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(112); /* a0 * b0: 54 vectors */
    uint64_t *const rest_3 = scratch + VEC(166); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(166); /* a012 * b012: 54 vectors */
    uint64_t *const rest_4 = scratch + VEC(220); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(108); /* a2 * b2: 50 vectors */
    hqc5_avx2_vpclmul_mul_lanes_25(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    const __m256i v72 = LOAD_256(p0);
    const __m256i t73 = XOR_256(XOR_256(v72, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v74 = LOAD_256(p_y1 + VEC(1)), v75 = LOAD_256(p0 + VEC(1));
    const __m256i t76 = XOR_256(t73, XOR_256(v74, v75)), t77 = XOR_256(t73, t76);
    const __m256i t78 = XOR_256(v75, XOR_256(XOR_256(v74, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t79 = XOR_256(t76, t78);
    STORE_256(r, v72);
    STORE_256(r + limb, t77);
    STORE_256(r + 2 * limb, t79);
    STORE_256(r + 3 * limb, t78);
    const __m256i v80 = LOAD_256(p0 + VEC(1));
    const __m256i t81 = XOR_256(XOR_256(v80, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v82 = LOAD_256(p_y1 + VEC(2)), v83 = LOAD_256(p0 + VEC(2));
    const __m256i t84 = XOR_256(t76, XOR_256(t81, XOR_256(v82, v83))), t85 = XOR_256(t78, t84);
    const __m256i t86 = XOR_256(t81, t85);
    const __m256i t87 = XOR_256(v83, XOR_256(XOR_256(v82, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t88 = XOR_256(t78, t87), t89 = XOR_256(t85, t88);
    STORE_256(r + VEC(1), v80);
    STORE_256(r + limb + VEC(1), t86);
    STORE_256(r + 2 * limb + VEC(1), t89);
    STORE_256(r + 3 * limb + VEC(1), t88);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v90 = LOAD_256(p0 + VEC(2));
    const __m256i t91 = XOR_256(XOR_256(v90, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v92 = LOAD_256(p_y1 + VEC(3)), v93 = LOAD_256(p0 + VEC(3));
    const __m256i t94 = XOR_256(t84, XOR_256(t91, XOR_256(v92, v93))), t95 = XOR_256(t88, t94);
    const __m256i t96 = XOR_256(t91, t95);
    const __m256i t97 = XOR_256(v93, XOR_256(XOR_256(v92, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t98 = XOR_256(t88, t97), t99 = XOR_256(t95, t98);
    STORE_256(r + VEC(2), v90);
    STORE_256(r + limb + VEC(2), t96);
    STORE_256(r + 2 * limb + VEC(2), t99);
    STORE_256(r + 3 * limb + VEC(2), t98);
    /* Vectors 3 to 26 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q100 = t94;
    __m256i q101 = t98;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v102 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t103 = XOR_256(v102, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t104 = XOR_256(t103, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v105 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v106 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t107 = XOR_256(XOR_256(t104, XOR_256(XOR_256(v105, v106), LOAD_256(p2 + VEC(2 * i)))), q100);
        const __m256i t108 = XOR_256(t107, q101), t109 = XOR_256(t104, t108);
        const __m256i t110 = XOR_256(v105, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v111 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t112 = XOR_256(q101, XOR_256(v106, XOR_256(t110, v111))), t113 = XOR_256(t108, t112);
        STORE_256(r + VEC(2 * i) + VEC(3), v102);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t109);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t113);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t112);
        const __m256i t114 = XOR_256(XOR_256(v106, v111), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v115 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v116 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t117 = XOR_256(t114, XOR_256(XOR_256(v115, v116), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t118 = XOR_256(t107, t117), t119 = XOR_256(t112, t118);
        const __m256i t120 = XOR_256(t114, t119), t121 = XOR_256(v115, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t122 = XOR_256(t112, XOR_256(v116, XOR_256(t121, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t123 = XOR_256(t119, t122);
        STORE_256(r + VEC(2 * i) + VEC(4), v106);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t120);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t123);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t122);
        q100 = t118;
        q101 = t122;
    }
    /* Vectors 27 to 48 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q124 = q100;
    __m256i q125 = q101;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v126 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t127 = XOR_256(v126, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t128 = XOR_256(v126, LOAD_256(p012 + VEC(2 * i) + VEC(27)));
        const __m256i t129 = XOR_256(t128, LOAD_256(p2 + VEC(2 * i) + VEC(27)));
        const __m256i v130 = LOAD_256(p_y1 + VEC(2 * i) + VEC(28));
        const __m256i v131 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t132 = XOR_256(t129, XOR_256(XOR_256(v130, v131), LOAD_256(p2 + VEC(2 * i) + VEC(24))));
        const __m256i t133 = XOR_256(t132, q124), t134 = XOR_256(t133, q125);
        const __m256i t135 = XOR_256(XOR_256(t129, t134), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t136 = XOR_256(v130, LOAD_256(p_y2 + VEC(2 * i) + VEC(28)));
        const __m256i v137 = LOAD_256(p012 + VEC(2 * i) + VEC(28));
        const __m256i t138 = XOR_256(q125, XOR_256(v131, XOR_256(t136, v137)));
        const __m256i t139 = XOR_256(XOR_256(t134, t138), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t140 = XOR_256(t138, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(27), t127);
        STORE_256(r + limb + VEC(2 * i) + VEC(27), t135);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(27), t139);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(27), t140);
        const __m256i t141 = XOR_256(v131, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t142 = XOR_256(XOR_256(v131, v137), LOAD_256(p2 + VEC(2 * i) + VEC(28)));
        const __m256i v143 = LOAD_256(p_y1 + VEC(2 * i) + VEC(29));
        const __m256i v144 = LOAD_256(p0 + VEC(2 * i) + VEC(29));
        const __m256i t145 = XOR_256(t142, XOR_256(XOR_256(v143, v144), LOAD_256(p2 + VEC(2 * i) + VEC(25))));
        const __m256i t146 = XOR_256(t133, t145), t147 = XOR_256(t138, t146);
        const __m256i t148 = XOR_256(XOR_256(t142, t147), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t149 = XOR_256(v143, LOAD_256(p_y2 + VEC(2 * i) + VEC(29)));
        const __m256i t150 = XOR_256(t138, XOR_256(v144, XOR_256(t149, LOAD_256(p012 + VEC(2 * i) + VEC(29)))));
        const __m256i t151 = XOR_256(XOR_256(t147, t150), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t152 = XOR_256(t150, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(28), t141);
        STORE_256(r + limb + VEC(2 * i) + VEC(28), t148);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(28), t151);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(28), t152);
        q124 = t146;
        q125 = t150;
    }
    /* Vector 49 of c0, c1, c2, c3. */
    const __m256i v153 = LOAD_256(p0 + VEC(49));
    const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(22)));
    const __m256i t155 = XOR_256(XOR_256(v153, LOAD_256(p012 + VEC(49))), LOAD_256(p2 + VEC(49)));
    const __m256i v156 = LOAD_256(p_y1 + VEC(50)), v157 = LOAD_256(p0 + VEC(50));
    const __m256i t158 = XOR_256(q124, XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(46)))));
    const __m256i t159 = XOR_256(q125, t158);
    const __m256i t160 = XOR_256(XOR_256(t155, t159), LOAD_256(r + 2 * limb + VEC(22)));
    const __m256i t161 = XOR_256(XOR_256(v156, LOAD_256(p_y2 + VEC(50))), LOAD_256(p012 + VEC(50)));
    const __m256i t162 = XOR_256(q125, XOR_256(v157, t161));
    const __m256i t163 = XOR_256(XOR_256(t159, t162), LOAD_256(r + 3 * limb + VEC(22)));
    const __m256i t164 = XOR_256(t162, LOAD_256(r + 4 * limb + VEC(22)));
    STORE_256(r + VEC(49), t154);
    STORE_256(r + limb + VEC(49), t160);
    STORE_256(r + 2 * limb + VEC(49), t163);
    STORE_256(r + 3 * limb + VEC(49), t164);
    /* Vectors 50 to 52 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q165 = t158;
    __m256i q166 = t162;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v167 = LOAD_256(p0 + VEC(i) + VEC(50));
        const __m256i t168 = XOR_256(v167, LOAD_256(r + limb + VEC(i) + VEC(23)));
        const __m256i t169 = XOR_256(v167, LOAD_256(p012 + VEC(i) + VEC(50)));
        const __m256i v170 = LOAD_256(p_y1 + VEC(i) + VEC(51)), v171 = LOAD_256(p0 + VEC(i) + VEC(51));
        const __m256i t172 = XOR_256(t169, XOR_256(XOR_256(v170, v171), LOAD_256(p2 + VEC(i) + VEC(47))));
        const __m256i t173 = XOR_256(t172, q165), t174 = XOR_256(t173, q166);
        const __m256i t175 = XOR_256(XOR_256(t169, t174), LOAD_256(r + 2 * limb + VEC(i) + VEC(23)));
        const __m256i t176 = XOR_256(v170, LOAD_256(p_y2 + VEC(i) + VEC(51)));
        const __m256i t177 = XOR_256(q166, XOR_256(v171, XOR_256(t176, LOAD_256(p012 + VEC(i) + VEC(51)))));
        const __m256i t178 = XOR_256(XOR_256(t174, t177), LOAD_256(r + 3 * limb + VEC(i) + VEC(23)));
        const __m256i t179 = XOR_256(t177, LOAD_256(r + 4 * limb + VEC(i) + VEC(23)));
        STORE_256(r + VEC(i) + VEC(50), t168);
        STORE_256(r + limb + VEC(i) + VEC(50), t175);
        STORE_256(r + 2 * limb + VEC(i) + VEC(50), t178);
        STORE_256(r + 3 * limb + VEC(i) + VEC(50), t179);
        q165 = t173;
        q166 = t177;
    }
    /* Vector 53 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v180 = LOAD_256(p0 + VEC(53));
    const __m256i t181 = XOR_256(v180, LOAD_256(r + limb + VEC(26)));
    const __m256i t182 = XOR_256(v180, LOAD_256(p012 + VEC(53)));
    const __m256i v183 = LOAD_256(p_y1 + VEC(54));
    const __m256i t184 = XOR_256(q166, XOR_256(q165, XOR_256(t182, v183)));
    const __m256i t185 = XOR_256(XOR_256(t182, t184), LOAD_256(r + 2 * limb + VEC(26)));
    const __m256i t186 = XOR_256(q166, XOR_256(v183, LOAD_256(p_y2 + VEC(54))));
    const __m256i t187 = XOR_256(XOR_256(t184, t186), LOAD_256(r + 3 * limb + VEC(26)));
    const __m256i t188 = XOR_256(t186, LOAD_256(r + 4 * limb + VEC(26)));
    STORE_256(r + VEC(53), t181);
    STORE_256(r + limb + VEC(53), t185);
    STORE_256(r + 2 * limb + VEC(53), t187);
    STORE_256(r + 3 * limb + VEC(53), t188);
}

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 7 words in each of 4 lanes, by K2 > {4 2: K2, 3: K3}, in registers. r is 14 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_7(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 39 words in each of 4 lanes, by M5. r is 78 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_39(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 8, 8, 8, 7 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const a34 = r + VEC(8); /* a3 + a4: 8 vectors */
    uint64_t *const a04 = r + VEC(16); /* a0 + a4: 8 vectors */
    uint64_t *const a0124 = r + VEC(24); /* a0 + a1 + a3 + a4 + a2 + a3: 8 vectors */
    uint64_t *const a124 = r + VEC(32); /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 8 vectors */
    uint64_t *const a0234 = r + VEC(40); /* a0 + a1 + a3 + a4 + a2 + a1: 8 vectors */
    uint64_t *const a023 = r + VEC(48); /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 8 vectors */
    uint64_t *const a0134 = r + VEC(56); /* a0 + a1 + a3 + a4: 8 vectors */
    uint64_t *const a01234 = r + VEC(64); /* a0 + a1 + a3 + a4 + a2: 8 vectors */
    uint64_t *const b01 = scratch + VEC(16); /* b0 + b1: 8 vectors */
    uint64_t *const b34 = scratch + VEC(32); /* b3 + b4: 8 vectors */
    uint64_t *const b04 = scratch + VEC(48); /* b0 + b4: 8 vectors */
    uint64_t *const b0124 = scratch + VEC(64); /* b0 + b1 + b3 + b4 + b2 + b3: 8 vectors */
    uint64_t *const b124 = scratch + VEC(80); /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 8 vectors */
    uint64_t *const b0234 = scratch + VEC(96); /* b0 + b1 + b3 + b4 + b2 + b1: 8 vectors */
    uint64_t *const b023 = scratch + VEC(112); /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 8 vectors */
    uint64_t *const b0134 = scratch + VEC(128); /* b0 + b1 + b3 + b4: 8 vectors */
    uint64_t *const b01234 = scratch + VEC(144); /* b0 + b1 + b3 + b4 + b2: 8 vectors */
    /* Vectors 0 to 5 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v0 = LOAD_256(a + VEC(2 * i)), v1 = LOAD_256(a + limb + VEC(2 * i));
        const __m256i t2 = XOR_256(v0, v1);
        const __m256i v3 = LOAD_256(a + 3 * limb + VEC(2 * i)), v4 = LOAD_256(a + 4 * limb + VEC(2 * i));
        const __m256i t5 = XOR_256(v3, v4), t6 = XOR_256(v0, v4);
        const __m256i t7 = XOR_256(t2, t5), t8 = XOR_256(t7, LOAD_256(a + 2 * limb + VEC(2 * i)));
        const __m256i t9 = XOR_256(v3, t8), t10 = XOR_256(v0, t9);
        const __m256i t11 = XOR_256(v1, t8), t12 = XOR_256(v4, t11);
        STORE_256(a01 + VEC(2 * i), t2);
        STORE_256(a34 + VEC(2 * i), t5);
        STORE_256(a04 + VEC(2 * i), t6);
        STORE_256(a0124 + VEC(2 * i), t9);
        STORE_256(a124 + VEC(2 * i), t10);
        STORE_256(a0234 + VEC(2 * i), t11);
        STORE_256(a023 + VEC(2 * i), t12);
        STORE_256(a0134 + VEC(2 * i), t7);
        STORE_256(a01234 + VEC(2 * i), t8);
        const __m256i v13 = LOAD_256(a + VEC(2 * i) + VEC(1)), v14 = LOAD_256(a + limb + VEC(2 * i) + VEC(1));
        const __m256i t15 = XOR_256(v13, v14);
        const __m256i v16 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1));
        const __m256i v17 = LOAD_256(a + 4 * limb + VEC(2 * i) + VEC(1));
        const __m256i t18 = XOR_256(v16, v17), t19 = XOR_256(v13, v17);
        const __m256i t20 = XOR_256(t15, t18);
        const __m256i t21 = XOR_256(t20, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t22 = XOR_256(v16, t21), t23 = XOR_256(v13, t22);
        const __m256i t24 = XOR_256(v14, t21), t25 = XOR_256(v17, t24);
        STORE_256(a01 + VEC(2 * i) + VEC(1), t15);
        STORE_256(a34 + VEC(2 * i) + VEC(1), t18);
        STORE_256(a04 + VEC(2 * i) + VEC(1), t19);
        STORE_256(a0124 + VEC(2 * i) + VEC(1), t22);
        STORE_256(a124 + VEC(2 * i) + VEC(1), t23);
        STORE_256(a0234 + VEC(2 * i) + VEC(1), t24);
        STORE_256(a023 + VEC(2 * i) + VEC(1), t25);
        STORE_256(a0134 + VEC(2 * i) + VEC(1), t20);
        STORE_256(a01234 + VEC(2 * i) + VEC(1), t21);
    }
    /* Vectors 6 to 7 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234; zeros stand beyond the
     * ends of a4. */
    const __m256i v26 = LOAD_256(a + VEC(6)), v27 = LOAD_256(a + limb + VEC(6));
    const __m256i t28 = XOR_256(v26, v27);
    const __m256i v29 = LOAD_256(a + 3 * limb + VEC(6)), v30 = LOAD_256(a + 4 * limb + VEC(6));
    const __m256i t31 = XOR_256(v29, v30), t32 = XOR_256(v26, v30);
    const __m256i t33 = XOR_256(t28, t31), t34 = XOR_256(t33, LOAD_256(a + 2 * limb + VEC(6)));
    const __m256i t35 = XOR_256(v29, t34), t36 = XOR_256(v26, t35);
    const __m256i t37 = XOR_256(v27, t34), t38 = XOR_256(v30, t37);
    STORE_256(a01 + VEC(6), t28);
    STORE_256(a34 + VEC(6), t31);
    STORE_256(a04 + VEC(6), t32);
    STORE_256(a0124 + VEC(6), t35);
    STORE_256(a124 + VEC(6), t36);
    STORE_256(a0234 + VEC(6), t37);
    STORE_256(a023 + VEC(6), t38);
    STORE_256(a0134 + VEC(6), t33);
    STORE_256(a01234 + VEC(6), t34);
    const __m256i v39 = LOAD_256(a + VEC(7)), v40 = LOAD_256(a + limb + VEC(7));
    const __m256i t41 = XOR_256(v39, v40);
    const __m256i v42 = LOAD_256(a + 3 * limb + VEC(7));
    const __m256i t43 = XOR_256(t41, v42), t44 = XOR_256(t43, LOAD_256(a + 2 * limb + VEC(7)));
    const __m256i t45 = XOR_256(v42, t44), t46 = XOR_256(v39, t45);
    const __m256i t47 = XOR_256(v40, t44);
    STORE_256(a01 + VEC(7), t41);
    STORE_256(a34 + VEC(7), v42);
    STORE_256(a04 + VEC(7), v39);
    STORE_256(a0124 + VEC(7), t45);
    STORE_256(a124 + VEC(7), t46);
    STORE_256(a0234 + VEC(7), t47);
    STORE_256(a023 + VEC(7), t47);
    STORE_256(a0134 + VEC(7), t43);
    STORE_256(a01234 + VEC(7), t44);
    /* Vectors 0 to 5 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v48 = LOAD_256(b + VEC(2 * i)), v49 = LOAD_256(b + limb + VEC(2 * i));
        const __m256i t50 = XOR_256(v48, v49);
        const __m256i v51 = LOAD_256(b + 3 * limb + VEC(2 * i)), v52 = LOAD_256(b + 4 * limb + VEC(2 * i));
        const __m256i t53 = XOR_256(v51, v52), t54 = XOR_256(v48, v52);
        const __m256i t55 = XOR_256(t50, t53), t56 = XOR_256(t55, LOAD_256(b + 2 * limb + VEC(2 * i)));
        const __m256i t57 = XOR_256(v51, t56), t58 = XOR_256(v48, t57);
        const __m256i t59 = XOR_256(v49, t56), t60 = XOR_256(v52, t59);
        STORE_256(b01 + VEC(2 * i), t50);
        STORE_256(b34 + VEC(2 * i), t53);
        STORE_256(b04 + VEC(2 * i), t54);
        STORE_256(b0124 + VEC(2 * i), t57);
        STORE_256(b124 + VEC(2 * i), t58);
        STORE_256(b0234 + VEC(2 * i), t59);
        STORE_256(b023 + VEC(2 * i), t60);
        STORE_256(b0134 + VEC(2 * i), t55);
        STORE_256(b01234 + VEC(2 * i), t56);
        const __m256i v61 = LOAD_256(b + VEC(2 * i) + VEC(1)), v62 = LOAD_256(b + limb + VEC(2 * i) + VEC(1));
        const __m256i t63 = XOR_256(v61, v62);
        const __m256i v64 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1));
        const __m256i v65 = LOAD_256(b + 4 * limb + VEC(2 * i) + VEC(1));
        const __m256i t66 = XOR_256(v64, v65), t67 = XOR_256(v61, v65);
        const __m256i t68 = XOR_256(t63, t66);
        const __m256i t69 = XOR_256(t68, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t70 = XOR_256(v64, t69), t71 = XOR_256(v61, t70);
        const __m256i t72 = XOR_256(v62, t69), t73 = XOR_256(v65, t72);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t63);
        STORE_256(b34 + VEC(2 * i) + VEC(1), t66);
        STORE_256(b04 + VEC(2 * i) + VEC(1), t67);
        STORE_256(b0124 + VEC(2 * i) + VEC(1), t70);
        STORE_256(b124 + VEC(2 * i) + VEC(1), t71);
        STORE_256(b0234 + VEC(2 * i) + VEC(1), t72);
        STORE_256(b023 + VEC(2 * i) + VEC(1), t73);
        STORE_256(b0134 + VEC(2 * i) + VEC(1), t68);
        STORE_256(b01234 + VEC(2 * i) + VEC(1), t69);
    }
    /* Vectors 6 to 7 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234; zeros stand beyond the
     * ends of b4. */
    const __m256i v74 = LOAD_256(b + VEC(6)), v75 = LOAD_256(b + limb + VEC(6));
    const __m256i t76 = XOR_256(v74, v75);
    const __m256i v77 = LOAD_256(b + 3 * limb + VEC(6)), v78 = LOAD_256(b + 4 * limb + VEC(6));
    const __m256i t79 = XOR_256(v77, v78), t80 = XOR_256(v74, v78);
    const __m256i t81 = XOR_256(t76, t79), t82 = XOR_256(t81, LOAD_256(b + 2 * limb + VEC(6)));
    const __m256i t83 = XOR_256(v77, t82), t84 = XOR_256(v74, t83);
    const __m256i t85 = XOR_256(v75, t82), t86 = XOR_256(v78, t85);
    STORE_256(b01 + VEC(6), t76);
    STORE_256(b34 + VEC(6), t79);
    STORE_256(b04 + VEC(6), t80);
    STORE_256(b0124 + VEC(6), t83);
    STORE_256(b124 + VEC(6), t84);
    STORE_256(b0234 + VEC(6), t85);
    STORE_256(b023 + VEC(6), t86);
    STORE_256(b0134 + VEC(6), t81);
    STORE_256(b01234 + VEC(6), t82);
    const __m256i v87 = LOAD_256(b + VEC(7)), v88 = LOAD_256(b + limb + VEC(7));
    const __m256i t89 = XOR_256(v87, v88);
    const __m256i v90 = LOAD_256(b + 3 * limb + VEC(7));
    const __m256i t91 = XOR_256(t89, v90), t92 = XOR_256(t91, LOAD_256(b + 2 * limb + VEC(7)));
    const __m256i t93 = XOR_256(v90, t92), t94 = XOR_256(v87, t93);
    const __m256i t95 = XOR_256(v88, t92);
    STORE_256(b01 + VEC(7), t89);
    STORE_256(b34 + VEC(7), v90);
    STORE_256(b04 + VEC(7), v87);
    STORE_256(b0124 + VEC(7), t93);
    STORE_256(b124 + VEC(7), t94);
    STORE_256(b0234 + VEC(7), t95);
    STORE_256(b023 + VEC(7), t95);
    STORE_256(b0134 + VEC(7), t91);
    STORE_256(b01234 + VEC(7), t92);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p01, a01, b01);
    uint64_t *const p34 = scratch + VEC(16); /* a34 * b34: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p34, a34, b34);
    uint64_t *const p04 = scratch + VEC(32); /* a04 * b04: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p04, a04, b04);
    uint64_t *const p0124 = scratch + VEC(48); /* a0124 * b0124: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + VEC(64); /* a124 * b124: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p124, a124, b124);
    uint64_t *const p0234 = scratch + VEC(80); /* a0234 * b0234: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + VEC(96); /* a023 * b023: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p023, a023, b023);
    uint64_t *const p0134 = scratch + VEC(112); /* a0134 * b0134: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + VEC(128); /* a01234 * b01234: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p1, a + limb, b + limb);
    uint64_t *const p3 = r + VEC(48); /* a3 * b3: 16 vectors */
    hqc5_avx2_vpclmul_mul_lanes_8(p3, a + 3 * limb, b + 3 * limb);
    uint64_t *const p4 = r + VEC(64); /* a4 * b4: 14 vectors */
    hqc5_avx2_vpclmul_mul_lanes_7(p4, a + 4 * limb, b + 4 * limb);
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
    /* Vectors 0 to 5 of r1, r2, r3, r4, r5, r6, r7, r8, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i v96 = LOAD_256(p0 + limb + VEC(i)), v97 = LOAD_256(p0 + VEC(i));
        const __m256i t98 = XOR_256(v97, LOAD_256(p01 + VEC(i))), t99 = XOR_256(t98, LOAD_256(p1 + VEC(i)));
        const __m256i t100 = XOR_256(v96, t99), t101 = XOR_256(v96, LOAD_256(p01 + limb + VEC(i)));
        const __m256i t102 = XOR_256(t101, LOAD_256(p1 + limb + VEC(i)));
        const __m256i v103 = LOAD_256(p04 + VEC(i));
        const __m256i t104 = XOR_256(XOR_256(t98, v103), LOAD_256(p0124 + VEC(i)));
        const __m256i v105 = LOAD_256(p4 + VEC(i));
        const __m256i t106 = XOR_256(t104, v105);
        const __m256i v107 = LOAD_256(p124 + VEC(i));
        const __m256i t108 = XOR_256(t102, XOR_256(t106, v107));
        const __m256i v109 = LOAD_256(p04 + limb + VEC(i));
        const __m256i t110 = XOR_256(XOR_256(t101, v109), LOAD_256(p0124 + limb + VEC(i)));
        /* On to u11. */
        const __m256i v111 = LOAD_256(p4 + limb + VEC(i));
        const __m256i t112 = XOR_256(t110, v111);
        const __m256i v113 = LOAD_256(p124 + limb + VEC(i));
        const __m256i t114 = XOR_256(t112, v113), t115 = XOR_256(v105, LOAD_256(p34 + VEC(i)));
        const __m256i t116 = XOR_256(XOR_256(v103, t115), LOAD_256(p0234 + VEC(i)));
        const __m256i v117 = LOAD_256(p0134 + VEC(i)), v118 = LOAD_256(p01234 + VEC(i));
        const __m256i t119 = XOR_256(v117, v118), t120 = XOR_256(t114, XOR_256(t116, t119));
        const __m256i t121 = XOR_256(v111, LOAD_256(p34 + limb + VEC(i)));
        const __m256i t122 = XOR_256(XOR_256(v109, t121), LOAD_256(p0234 + limb + VEC(i)));
        const __m256i v123 = LOAD_256(p0134 + limb + VEC(i)), v124 = LOAD_256(p01234 + limb + VEC(i));
        const __m256i t125 = XOR_256(v123, v124);
        /* On to the results. */
        const __m256i t126 = XOR_256(t122, t125), t127 = XOR_256(t115, LOAD_256(p3 + VEC(i)));
        const __m256i t128 = XOR_256(v107, XOR_256(t99, t127));
        const __m256i v129 = LOAD_256(p023 + VEC(i));
        const __m256i t130 = XOR_256(t126, XOR_256(v118, XOR_256(t128, v129)));
        const __m256i t131 = XOR_256(t121, LOAD_256(p3 + limb + VEC(i)));
        const __m256i t132 = XOR_256(v113, XOR_256(t102, t131));
        const __m256i v133 = LOAD_256(p023 + limb + VEC(i));
        const __m256i t134 = XOR_256(v124, XOR_256(t132, v133)), t135 = XOR_256(t134, XOR_256(t104, t119));
        const __m256i t136 = XOR_256(t110, t125), t137 = XOR_256(t136, XOR_256(v129, XOR_256(v97, t116)));
        const __m256i t138 = XOR_256(t127, XOR_256(v133, XOR_256(v96, t122))), t139 = XOR_256(v105, t131);
        STORE_256(r + limb + VEC(i), t100);
        STORE_256(r + 2 * limb + VEC(i), t108);
        STORE_256(r + 3 * limb + VEC(i), t120);
        STORE_256(r + 4 * limb + VEC(i), t130);
        STORE_256(r + 5 * limb + VEC(i), t135);
        STORE_256(r + 6 * limb + VEC(i), t137);
        STORE_256(r + 7 * limb + VEC(i), t138);
        STORE_256(r + 8 * limb + VEC(i), t139);
    }
    /* Vector 6 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const __m256i v140 = LOAD_256(p0 + limb + VEC(6)), v141 = LOAD_256(p0 + VEC(6));
    const __m256i t142 = XOR_256(v141, LOAD_256(p01 + VEC(6)));
    const __m256i t143 = XOR_256(t142, LOAD_256(p1 + VEC(6))), t144 = XOR_256(v140, t143);
    const __m256i t145 = XOR_256(v140, LOAD_256(p01 + limb + VEC(6)));
    const __m256i t146 = XOR_256(t145, LOAD_256(p1 + limb + VEC(6)));
    const __m256i v147 = LOAD_256(p04 + VEC(6));
    const __m256i t148 = XOR_256(XOR_256(t142, v147), LOAD_256(p0124 + VEC(6)));
    const __m256i v149 = LOAD_256(p4 + VEC(6));
    const __m256i t150 = XOR_256(t148, v149);
    const __m256i v151 = LOAD_256(p124 + VEC(6));
    const __m256i t152 = XOR_256(t146, XOR_256(t150, v151));
    const __m256i v153 = LOAD_256(p04 + limb + VEC(6));
    const __m256i t154 = XOR_256(XOR_256(t145, v153), LOAD_256(p0124 + limb + VEC(6)));
    /* On to u12. */
    const __m256i v155 = LOAD_256(p124 + limb + VEC(6));
    const __m256i t156 = XOR_256(t154, v155), t157 = XOR_256(v149, LOAD_256(p34 + VEC(6)));
    const __m256i t158 = XOR_256(XOR_256(v147, t157), LOAD_256(p0234 + VEC(6)));
    const __m256i v159 = LOAD_256(p0134 + VEC(6)), v160 = LOAD_256(p01234 + VEC(6));
    const __m256i t161 = XOR_256(v159, v160), t162 = XOR_256(t156, XOR_256(t158, t161));
    const __m256i v163 = LOAD_256(p34 + limb + VEC(6));
    const __m256i t164 = XOR_256(XOR_256(v153, v163), LOAD_256(p0234 + limb + VEC(6)));
    const __m256i v165 = LOAD_256(p0134 + limb + VEC(6)), v166 = LOAD_256(p01234 + limb + VEC(6));
    const __m256i t167 = XOR_256(v165, v166), t168 = XOR_256(t164, t167);
    const __m256i t169 = XOR_256(t157, LOAD_256(p3 + VEC(6)));
    /* On to the results. */
    const __m256i t170 = XOR_256(v151, XOR_256(t143, t169));
    const __m256i v171 = LOAD_256(p023 + VEC(6));
    const __m256i t172 = XOR_256(t168, XOR_256(v160, XOR_256(t170, v171)));
    const __m256i t173 = XOR_256(v163, LOAD_256(p3 + limb + VEC(6)));
    const __m256i t174 = XOR_256(v155, XOR_256(t146, t173));
    const __m256i v175 = LOAD_256(p023 + limb + VEC(6));
    const __m256i t176 = XOR_256(v166, XOR_256(t174, v175)), t177 = XOR_256(t176, XOR_256(t148, t161));
    const __m256i t178 = XOR_256(t154, t167), t179 = XOR_256(t178, XOR_256(v171, XOR_256(v141, t158)));
    const __m256i t180 = XOR_256(t169, XOR_256(v175, XOR_256(v140, t164))), t181 = XOR_256(v149, t173);
    STORE_256(r + limb + VEC(6), t144);
    STORE_256(r + 2 * limb + VEC(6), t152);
    STORE_256(r + 3 * limb + VEC(6), t162);
    STORE_256(r + 4 * limb + VEC(6), t172);
    STORE_256(r + 5 * limb + VEC(6), t177);
    STORE_256(r + 6 * limb + VEC(6), t179);
    STORE_256(r + 7 * limb + VEC(6), t180);
    STORE_256(r + 8 * limb + VEC(6), t181);
    /* Vector 7 of r1, r2, r3, r4, r5, r6, r7, r8; zeros stand beyond the ends of p4.1. */
    const __m256i v182 = LOAD_256(p0 + limb + VEC(7)), v183 = LOAD_256(p0 + VEC(7));
    const __m256i t184 = XOR_256(v183, LOAD_256(p01 + VEC(7)));
    const __m256i t185 = XOR_256(t184, LOAD_256(p1 + VEC(7))), t186 = XOR_256(v182, t185);
    const __m256i t187 = XOR_256(v182, LOAD_256(p01 + limb + VEC(7)));
    const __m256i t188 = XOR_256(t187, LOAD_256(p1 + limb + VEC(7)));
    const __m256i v189 = LOAD_256(p04 + VEC(7));
    const __m256i t190 = XOR_256(XOR_256(t184, v189), LOAD_256(p0124 + VEC(7)));
    const __m256i v191 = LOAD_256(p4 + VEC(7));
    const __m256i t192 = XOR_256(t190, v191);
    const __m256i v193 = LOAD_256(p124 + VEC(7));
    const __m256i t194 = XOR_256(t188, XOR_256(t192, v193));
    const __m256i v195 = LOAD_256(p04 + limb + VEC(7));
    const __m256i t196 = XOR_256(XOR_256(t187, v195), LOAD_256(p0124 + limb + VEC(7)));
    /* On to u12. */
    const __m256i v197 = LOAD_256(p124 + limb + VEC(7));
    const __m256i t198 = XOR_256(t196, v197), t199 = XOR_256(v191, LOAD_256(p34 + VEC(7)));
    const __m256i t200 = XOR_256(XOR_256(v189, t199), LOAD_256(p0234 + VEC(7)));
    const __m256i v201 = LOAD_256(p0134 + VEC(7)), v202 = LOAD_256(p01234 + VEC(7));
    const __m256i t203 = XOR_256(v201, v202), t204 = XOR_256(t198, XOR_256(t200, t203));
    const __m256i v205 = LOAD_256(p34 + limb + VEC(7));
    const __m256i t206 = XOR_256(XOR_256(v195, v205), LOAD_256(p0234 + limb + VEC(7)));
    const __m256i v207 = LOAD_256(p0134 + limb + VEC(7)), v208 = LOAD_256(p01234 + limb + VEC(7));
    const __m256i t209 = XOR_256(v207, v208), t210 = XOR_256(t206, t209);
    const __m256i t211 = XOR_256(t199, LOAD_256(p3 + VEC(7)));
    /* On to the results. */
    const __m256i t212 = XOR_256(v193, XOR_256(t185, t211));
    const __m256i v213 = LOAD_256(p023 + VEC(7));
    const __m256i t214 = XOR_256(t210, XOR_256(v202, XOR_256(t212, v213)));
    const __m256i t215 = XOR_256(v205, LOAD_256(p3 + limb + VEC(7)));
    const __m256i t216 = XOR_256(v197, XOR_256(t188, t215));
    const __m256i v217 = LOAD_256(p023 + limb + VEC(7));
    const __m256i t218 = XOR_256(v208, XOR_256(t216, v217)), t219 = XOR_256(t218, XOR_256(t190, t203));
    const __m256i t220 = XOR_256(t196, t209), t221 = XOR_256(t220, XOR_256(v213, XOR_256(v183, t200)));
    const __m256i t222 = XOR_256(t211, XOR_256(v217, XOR_256(v182, t206))), t223 = XOR_256(v191, t215);
    STORE_256(r + limb + VEC(7), t186);
    STORE_256(r + 2 * limb + VEC(7), t194);
    STORE_256(r + 3 * limb + VEC(7), t204);
    STORE_256(r + 4 * limb + VEC(7), t214);
    STORE_256(r + 5 * limb + VEC(7), t219);
    STORE_256(r + 6 * limb + VEC(7), t221);
    STORE_256(r + 7 * limb + VEC(7), t222);
    STORE_256(r + 8 * limb + VEC(7), t223);
}

/* r = a * b, of 78 words in each of 4 lanes, by K2. r is 156 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_78(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(39) }; /* from one limb to the next: 39 vectors */
    /* Evaluate. The limbs have 39, 39 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 39 vectors */
    uint64_t *const b01 = r + VEC(39); /* b0 + b1: 39 vectors */
    /* Vectors 0 to 35 of a01, b01, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Vectors 36 to 38 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(36)), LOAD_256(a + limb + VEC(36)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(36)), LOAD_256(b + limb + VEC(36)));
    STORE_256(a01 + VEC(36), t8);
    STORE_256(b01 + VEC(36), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(37)), LOAD_256(a + limb + VEC(37)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(37)), LOAD_256(b + limb + VEC(37)));
    STORE_256(a01 + VEC(37), t10);
    STORE_256(b01 + VEC(37), t11);
    const __m256i t12 = XOR_256(LOAD_256(a + VEC(38)), LOAD_256(a + limb + VEC(38)));
    const __m256i t13 = XOR_256(LOAD_256(b + VEC(38)), LOAD_256(b + limb + VEC(38)));
    STORE_256(a01 + VEC(38), t12);
    STORE_256(b01 + VEC(38), t13);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch + VEC(152); /* a01 * b01: 78 vectors */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_39(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 78 vectors */
    hqc5_avx2_vpclmul_mul_lanes_39(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(78); /* a1 * b1: 78 vectors */
    hqc5_avx2_vpclmul_mul_lanes_39(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 35 of r1, r2, in 9 turns. */
    for (size_t i = 0; i < 9; i++) {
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
    /* Vectors 36 to 38 of r1, r2. */
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(36)), LOAD_256(p1 + VEC(36)));
    const __m256i t34 = XOR_256(XOR_256(t33, LOAD_256(p0 + VEC(36))), LOAD_256(p01 + VEC(36)));
    const __m256i t35 = XOR_256(t33, LOAD_256(p1 + limb + VEC(36)));
    const __m256i t36 = XOR_256(t35, LOAD_256(p01 + limb + VEC(36)));
    STORE_256(r + limb + VEC(36), t34);
    STORE_256(r + 2 * limb + VEC(36), t36);
    const __m256i t37 = XOR_256(LOAD_256(p0 + limb + VEC(37)), LOAD_256(p1 + VEC(37)));
    const __m256i t38 = XOR_256(XOR_256(t37, LOAD_256(p0 + VEC(37))), LOAD_256(p01 + VEC(37)));
    const __m256i t39 = XOR_256(t37, LOAD_256(p1 + limb + VEC(37)));
    const __m256i t40 = XOR_256(t39, LOAD_256(p01 + limb + VEC(37)));
    STORE_256(r + limb + VEC(37), t38);
    STORE_256(r + 2 * limb + VEC(37), t40);
    const __m256i t41 = XOR_256(LOAD_256(p0 + limb + VEC(38)), LOAD_256(p1 + VEC(38)));
    const __m256i t42 = XOR_256(XOR_256(t41, LOAD_256(p0 + VEC(38))), LOAD_256(p01 + VEC(38)));
    const __m256i t43 = XOR_256(t41, LOAD_256(p1 + limb + VEC(38)));
    const __m256i t44 = XOR_256(t43, LOAD_256(p01 + limb + VEC(38)));
    STORE_256(r + limb + VEC(38), t42);
    STORE_256(r + 2 * limb + VEC(38), t44);
}

/* r = a * b, of 24 words in each of 4 lanes, by K2. r is 48 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(12) }; /* from one limb to the next: 12 vectors */
    /* Evaluate. The limbs have 12, 12 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 12 vectors */
    uint64_t *const b01 = r + VEC(12); /* b0 + b1: 12 vectors */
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
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 24 vectors */
    hqc5_avx2_vpclmul_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    hqc5_avx2_vpclmul_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    hqc5_avx2_vpclmul_mul_lanes_12(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 11 of r1, r2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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

/* r = a * b, of 76 words in each of 4 lanes, by T3P. r is 152 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_76(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(26) }; /* from one limb to the next: 26 vectors */
    /* Evaluate. The limbs have 26, 26, 24 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 26 vectors */
    uint64_t *const a_y1 = r + VEC(26); /* a0 + (a1 << 1) + (a2 << 2): 27 vectors */
    uint64_t *const a_y2 = r + VEC(53); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 27 vectors */
    uint64_t *const b012 = r + VEC(80); /* b0 + b1 + b2: 26 vectors */
    uint64_t *const b_y1 = r + VEC(106); /* b0 + (b1 << 1) + (b2 << 2): 27 vectors */
    uint64_t *const b_y2 = scratch + VEC(108); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 27 vectors */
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
    /* Vectors 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Vectors 24 to 25 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
    const __m256i v38 = LOAD_256(a + VEC(24));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(24)));
    const __m256i t40 = XOR_256(LOAD_256(a + limb + VEC(23)), LOAD_256(a + 2 * limb + VEC(22)));
    const __m256i t41 = XOR_256(v38, t40), t42 = XOR_256(t39, t40);
    const __m256i v43 = LOAD_256(b + VEC(24));
    const __m256i t44 = XOR_256(v43, LOAD_256(b + limb + VEC(24)));
    const __m256i t45 = XOR_256(LOAD_256(b + limb + VEC(23)), LOAD_256(b + 2 * limb + VEC(22)));
    const __m256i t46 = XOR_256(v43, t45), t47 = XOR_256(t44, t45);
    STORE_256(a012 + VEC(24), t39);
    STORE_256(a_y1 + VEC(24), t41);
    STORE_256(a_y2 + VEC(24), t42);
    STORE_256(b012 + VEC(24), t44);
    STORE_256(b_y1 + VEC(24), t46);
    STORE_256(b_y2 + VEC(24), t47);
    const __m256i v48 = LOAD_256(a + VEC(25));
    const __m256i t49 = XOR_256(v48, LOAD_256(a + limb + VEC(25)));
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(24)), LOAD_256(a + 2 * limb + VEC(23)));
    const __m256i t51 = XOR_256(v48, t50), t52 = XOR_256(t49, t50);
    const __m256i v53 = LOAD_256(b + VEC(25));
    const __m256i t54 = XOR_256(v53, LOAD_256(b + limb + VEC(25)));
    const __m256i t55 = XOR_256(LOAD_256(b + limb + VEC(24)), LOAD_256(b + 2 * limb + VEC(23)));
    const __m256i t56 = XOR_256(v53, t55), t57 = XOR_256(t54, t55);
    STORE_256(a012 + VEC(25), t49);
    STORE_256(a_y1 + VEC(25), t51);
    STORE_256(a_y2 + VEC(25), t52);
    STORE_256(b012 + VEC(25), t54);
    STORE_256(b_y1 + VEC(25), t56);
    STORE_256(b_y2 + VEC(25), t57);
    /* Vector 26 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i v58 = LOAD_256(a + limb + VEC(25)), v59 = LOAD_256(b + limb + VEC(25));
    STORE_256(a_y1 + VEC(26), v58);
    STORE_256(a_y2 + VEC(26), v58);
    STORE_256(b_y1 + VEC(26), v59);
    STORE_256(b_y2 + VEC(26), v59);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 54 vectors */
    uint64_t *const rest = scratch + VEC(54); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(54); /* a_y2 * b_y2: 54 vectors */
    uint64_t *const rest_2 = scratch + VEC(136); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(108); /* a0 * b0: 52 vectors */
    uint64_t *const rest_3 = scratch + VEC(160); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_26(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(160); /* a012 * b012: 52 vectors */
    uint64_t *const rest_4 = scratch + VEC(212); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_26(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(104); /* a2 * b2: 48 vectors */
    hqc5_avx2_vpclmul_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb, rest_4);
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
    /* Vectors 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q88 = t82;
    __m256i q89 = t86;
    for (size_t i = 0; i < 11; i++) {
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
    /* Vector 25 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v112 = LOAD_256(p0 + VEC(25));
    const __m256i t113 = XOR_256(XOR_256(v112, LOAD_256(p012 + VEC(25))), LOAD_256(p2 + VEC(25)));
    const __m256i v114 = LOAD_256(p_y1 + VEC(26)), v115 = LOAD_256(p0 + VEC(26));
    const __m256i t116 = XOR_256(q88, XOR_256(t113, XOR_256(XOR_256(v114, v115), LOAD_256(p2 + VEC(22)))));
    const __m256i t117 = XOR_256(q89, t116), t118 = XOR_256(t113, t117);
    const __m256i t119 = XOR_256(XOR_256(v114, LOAD_256(p_y2 + VEC(26))), LOAD_256(p012 + VEC(26)));
    const __m256i t120 = XOR_256(q89, XOR_256(v115, t119)), t121 = XOR_256(t117, t120);
    STORE_256(r + VEC(25), v112);
    STORE_256(r + limb + VEC(25), t118);
    STORE_256(r + 2 * limb + VEC(25), t121);
    STORE_256(r + 3 * limb + VEC(25), t120);
    /* Vectors 26 to 47 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q122 = t116;
    __m256i q123 = t120;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(26));
        const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t126 = XOR_256(v124, LOAD_256(p012 + VEC(2 * i) + VEC(26)));
        const __m256i t127 = XOR_256(t126, LOAD_256(p2 + VEC(2 * i) + VEC(26)));
        const __m256i v128 = LOAD_256(p_y1 + VEC(2 * i) + VEC(27));
        const __m256i v129 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t130 = XOR_256(t127, XOR_256(XOR_256(v128, v129), LOAD_256(p2 + VEC(2 * i) + VEC(23))));
        const __m256i t131 = XOR_256(t130, q122), t132 = XOR_256(t131, q123);
        const __m256i t133 = XOR_256(XOR_256(t127, t132), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t134 = XOR_256(v128, LOAD_256(p_y2 + VEC(2 * i) + VEC(27)));
        const __m256i v135 = LOAD_256(p012 + VEC(2 * i) + VEC(27));
        const __m256i t136 = XOR_256(q123, XOR_256(v129, XOR_256(t134, v135)));
        const __m256i t137 = XOR_256(XOR_256(t132, t136), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t138 = XOR_256(t136, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(26), t125);
        STORE_256(r + limb + VEC(2 * i) + VEC(26), t133);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(26), t137);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(26), t138);
        const __m256i t139 = XOR_256(v129, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t140 = XOR_256(XOR_256(v129, v135), LOAD_256(p2 + VEC(2 * i) + VEC(27)));
        const __m256i v141 = LOAD_256(p_y1 + VEC(2 * i) + VEC(28));
        const __m256i v142 = LOAD_256(p0 + VEC(2 * i) + VEC(28));
        const __m256i t143 = XOR_256(t140, XOR_256(XOR_256(v141, v142), LOAD_256(p2 + VEC(2 * i) + VEC(24))));
        const __m256i t144 = XOR_256(t131, t143), t145 = XOR_256(t136, t144);
        const __m256i t146 = XOR_256(XOR_256(t140, t145), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t147 = XOR_256(v141, LOAD_256(p_y2 + VEC(2 * i) + VEC(28)));
        const __m256i t148 = XOR_256(t136, XOR_256(v142, XOR_256(t147, LOAD_256(p012 + VEC(2 * i) + VEC(28)))));
        const __m256i t149 = XOR_256(XOR_256(t145, t148), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t150 = XOR_256(t148, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(27), t139);
        STORE_256(r + limb + VEC(2 * i) + VEC(27), t146);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(27), t149);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(27), t150);
        q122 = t144;
        q123 = t148;
    }
    /* Vectors 48 to 50 of c0, c1, c2, c3, in 3 turns. Terms that a later turn needs are carried. */
    __m256i q151 = q122;
    __m256i q152 = q123;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v153 = LOAD_256(p0 + VEC(i) + VEC(48));
        const __m256i t154 = XOR_256(v153, LOAD_256(r + limb + VEC(i) + VEC(22)));
        const __m256i t155 = XOR_256(v153, LOAD_256(p012 + VEC(i) + VEC(48)));
        const __m256i v156 = LOAD_256(p_y1 + VEC(i) + VEC(49)), v157 = LOAD_256(p0 + VEC(i) + VEC(49));
        const __m256i t158 = XOR_256(t155, XOR_256(XOR_256(v156, v157), LOAD_256(p2 + VEC(i) + VEC(45))));
        const __m256i t159 = XOR_256(t158, q151), t160 = XOR_256(t159, q152);
        const __m256i t161 = XOR_256(XOR_256(t155, t160), LOAD_256(r + 2 * limb + VEC(i) + VEC(22)));
        const __m256i t162 = XOR_256(v156, LOAD_256(p_y2 + VEC(i) + VEC(49)));
        const __m256i t163 = XOR_256(q152, XOR_256(v157, XOR_256(t162, LOAD_256(p012 + VEC(i) + VEC(49)))));
        const __m256i t164 = XOR_256(XOR_256(t160, t163), LOAD_256(r + 3 * limb + VEC(i) + VEC(22)));
        const __m256i t165 = XOR_256(t163, LOAD_256(r + 4 * limb + VEC(i) + VEC(22)));
        STORE_256(r + VEC(i) + VEC(48), t154);
        STORE_256(r + limb + VEC(i) + VEC(48), t161);
        STORE_256(r + 2 * limb + VEC(i) + VEC(48), t164);
        STORE_256(r + 3 * limb + VEC(i) + VEC(48), t165);
        q151 = t159;
        q152 = t163;
    }
    /* Vector 51 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v166 = LOAD_256(p0 + VEC(51));
    const __m256i t167 = XOR_256(v166, LOAD_256(r + limb + VEC(25)));
    const __m256i t168 = XOR_256(v166, LOAD_256(p012 + VEC(51)));
    const __m256i v169 = LOAD_256(p_y1 + VEC(52));
    const __m256i t170 = XOR_256(q152, XOR_256(q151, XOR_256(t168, v169)));
    const __m256i t171 = XOR_256(XOR_256(t168, t170), LOAD_256(r + 2 * limb + VEC(25)));
    const __m256i t172 = XOR_256(q152, XOR_256(v169, LOAD_256(p_y2 + VEC(52))));
    const __m256i t173 = XOR_256(XOR_256(t170, t172), LOAD_256(r + 3 * limb + VEC(25)));
    const __m256i t174 = XOR_256(t172, LOAD_256(r + 4 * limb + VEC(25)));
    STORE_256(r + VEC(51), t167);
    STORE_256(r + limb + VEC(51), t171);
    STORE_256(r + 2 * limb + VEC(51), t173);
    STORE_256(r + 3 * limb + VEC(51), t174);
}

/* r = a * b, of 75 words in each of 4 lanes, by T3P. r is 150 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_75(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(25) }; /* from one limb to the next: 25 vectors */
    /* Evaluate. The limbs have 25, 25, 25 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 25 vectors */
    uint64_t *const a_y1 = r + VEC(25); /* a0 + (a1 << 1) + (a2 << 2): 27 vectors */
    uint64_t *const a_y2 = r + VEC(52); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 27 vectors */
    uint64_t *const b012 = r + VEC(79); /* b0 + b1 + b2: 25 vectors */
    uint64_t *const b_y1 = r + VEC(104); /* b0 + (b1 << 1) + (b2 << 2): 27 vectors */
    uint64_t *const b_y2 = scratch + VEC(108); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 27 vectors */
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
    /* Vectors 2 to 23 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 11 turns. */
    for (size_t i = 0; i < 11; i++) {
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
    /* Vector 24 of a012, a_y1, a_y2, b012, b_y1, b_y2. */
    const __m256i v38 = LOAD_256(a + VEC(24));
    const __m256i t39 = XOR_256(v38, LOAD_256(a + limb + VEC(24)));
    const __m256i t40 = XOR_256(t39, LOAD_256(a + 2 * limb + VEC(24)));
    const __m256i t41 = XOR_256(LOAD_256(a + limb + VEC(23)), LOAD_256(a + 2 * limb + VEC(22)));
    const __m256i t42 = XOR_256(v38, t41), t43 = XOR_256(t40, t41);
    const __m256i v44 = LOAD_256(b + VEC(24));
    const __m256i t45 = XOR_256(v44, LOAD_256(b + limb + VEC(24)));
    const __m256i t46 = XOR_256(t45, LOAD_256(b + 2 * limb + VEC(24)));
    const __m256i t47 = XOR_256(LOAD_256(b + limb + VEC(23)), LOAD_256(b + 2 * limb + VEC(22)));
    const __m256i t48 = XOR_256(v44, t47), t49 = XOR_256(t46, t47);
    STORE_256(a012 + VEC(24), t40);
    STORE_256(a_y1 + VEC(24), t42);
    STORE_256(a_y2 + VEC(24), t43);
    STORE_256(b012 + VEC(24), t46);
    STORE_256(b_y1 + VEC(24), t48);
    STORE_256(b_y2 + VEC(24), t49);
    /* Vectors 25 to 26 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t50 = XOR_256(LOAD_256(a + limb + VEC(24)), LOAD_256(a + 2 * limb + VEC(23)));
    const __m256i t51 = XOR_256(LOAD_256(b + limb + VEC(24)), LOAD_256(b + 2 * limb + VEC(23)));
    STORE_256(a_y1 + VEC(25), t50);
    STORE_256(a_y2 + VEC(25), t50);
    STORE_256(b_y1 + VEC(25), t51);
    STORE_256(b_y2 + VEC(25), t51);
    const __m256i v52 = LOAD_256(a + 2 * limb + VEC(24)), v53 = LOAD_256(b + 2 * limb + VEC(24));
    STORE_256(a_y1 + VEC(26), v52);
    STORE_256(a_y2 + VEC(26), v52);
    STORE_256(b_y1 + VEC(26), v53);
    STORE_256(b_y2 + VEC(26), v53);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 54 vectors */
    uint64_t *const rest = scratch + VEC(54); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(54); /* a_y2 * b_y2: 54 vectors */
    uint64_t *const rest_2 = scratch + VEC(136); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_27(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(108); /* a0 * b0: 50 vectors */
    uint64_t *const rest_3 = scratch + VEC(158); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_25(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(158); /* a012 * b012: 50 vectors */
    uint64_t *const rest_4 = scratch + VEC(208); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_25(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(100); /* a2 * b2: 50 vectors */
    hqc5_avx2_vpclmul_mul_lanes_25(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 25)
     *   c1 = u0 + u2 + (low(c2) << 25)
     *   c2 = u2 + u1 + (low(c3) << 25)
     *   c3 = u1 + (low(c4) << 25)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vectors 0 to 1 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), p2. */
    const __m256i v54 = LOAD_256(p0);
    const __m256i t55 = XOR_256(XOR_256(v54, LOAD_256(p012)), LOAD_256(p2));
    const __m256i v56 = LOAD_256(p_y1 + VEC(1)), v57 = LOAD_256(p0 + VEC(1));
    const __m256i t58 = XOR_256(t55, XOR_256(v56, v57)), t59 = XOR_256(t55, t58);
    const __m256i t60 = XOR_256(v57, XOR_256(XOR_256(v56, LOAD_256(p_y2 + VEC(1))), LOAD_256(p012 + VEC(1))));
    const __m256i t61 = XOR_256(t58, t60);
    STORE_256(r, v54);
    STORE_256(r + limb, t59);
    STORE_256(r + 2 * limb, t61);
    STORE_256(r + 3 * limb, t60);
    const __m256i v62 = LOAD_256(p0 + VEC(1));
    const __m256i t63 = XOR_256(XOR_256(v62, LOAD_256(p012 + VEC(1))), LOAD_256(p2 + VEC(1)));
    const __m256i v64 = LOAD_256(p_y1 + VEC(2)), v65 = LOAD_256(p0 + VEC(2));
    const __m256i t66 = XOR_256(t58, XOR_256(t63, XOR_256(v64, v65))), t67 = XOR_256(t60, t66);
    const __m256i t68 = XOR_256(t63, t67);
    const __m256i t69 = XOR_256(v65, XOR_256(XOR_256(v64, LOAD_256(p_y2 + VEC(2))), LOAD_256(p012 + VEC(2))));
    const __m256i t70 = XOR_256(t60, t69), t71 = XOR_256(t67, t70);
    STORE_256(r + VEC(1), v62);
    STORE_256(r + limb + VEC(1), t68);
    STORE_256(r + 2 * limb + VEC(1), t71);
    STORE_256(r + 3 * limb + VEC(1), t70);
    /* Vector 2 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4),
     * p2. */
    const __m256i v72 = LOAD_256(p0 + VEC(2));
    const __m256i t73 = XOR_256(XOR_256(v72, LOAD_256(p012 + VEC(2))), LOAD_256(p2 + VEC(2)));
    const __m256i v74 = LOAD_256(p_y1 + VEC(3)), v75 = LOAD_256(p0 + VEC(3));
    const __m256i t76 = XOR_256(t66, XOR_256(t73, XOR_256(v74, v75))), t77 = XOR_256(t70, t76);
    const __m256i t78 = XOR_256(t73, t77);
    const __m256i t79 = XOR_256(v75, XOR_256(XOR_256(v74, LOAD_256(p_y2 + VEC(3))), LOAD_256(p012 + VEC(3))));
    const __m256i t80 = XOR_256(t70, t79), t81 = XOR_256(t77, t80);
    STORE_256(r + VEC(2), v72);
    STORE_256(r + limb + VEC(2), t78);
    STORE_256(r + 2 * limb + VEC(2), t81);
    STORE_256(r + 3 * limb + VEC(2), t80);
    /* Vectors 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q82 = t76;
    __m256i q83 = t80;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v84 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t85 = XOR_256(v84, LOAD_256(p012 + VEC(2 * i) + VEC(3)));
        const __m256i t86 = XOR_256(t85, LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i v87 = LOAD_256(p_y1 + VEC(2 * i) + VEC(4)), v88 = LOAD_256(p0 + VEC(2 * i) + VEC(4));
        const __m256i t89 = XOR_256(XOR_256(t86, XOR_256(XOR_256(v87, v88), LOAD_256(p2 + VEC(2 * i)))), q82);
        const __m256i t90 = XOR_256(t89, q83), t91 = XOR_256(t86, t90);
        const __m256i t92 = XOR_256(v87, LOAD_256(p_y2 + VEC(2 * i) + VEC(4)));
        const __m256i v93 = LOAD_256(p012 + VEC(2 * i) + VEC(4));
        const __m256i t94 = XOR_256(q83, XOR_256(v88, XOR_256(t92, v93))), t95 = XOR_256(t90, t94);
        STORE_256(r + VEC(2 * i) + VEC(3), v84);
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t91);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t95);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t94);
        const __m256i t96 = XOR_256(XOR_256(v88, v93), LOAD_256(p2 + VEC(2 * i) + VEC(4)));
        const __m256i v97 = LOAD_256(p_y1 + VEC(2 * i) + VEC(5)), v98 = LOAD_256(p0 + VEC(2 * i) + VEC(5));
        const __m256i t99 = XOR_256(t96, XOR_256(XOR_256(v97, v98), LOAD_256(p2 + VEC(2 * i) + VEC(1))));
        const __m256i t100 = XOR_256(t89, t99), t101 = XOR_256(t94, t100);
        const __m256i t102 = XOR_256(t96, t101), t103 = XOR_256(v97, LOAD_256(p_y2 + VEC(2 * i) + VEC(5)));
        const __m256i t104 = XOR_256(t94, XOR_256(v98, XOR_256(t103, LOAD_256(p012 + VEC(2 * i) + VEC(5)))));
        const __m256i t105 = XOR_256(t101, t104);
        STORE_256(r + VEC(2 * i) + VEC(4), v88);
        STORE_256(r + limb + VEC(2 * i) + VEC(4), t102);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(4), t105);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(4), t104);
        q82 = t100;
        q83 = t104;
    }
    /* Vectors 25 to 48 of c0, c1, c2, c3, in 12 turns. Terms that a later turn needs are carried. */
    __m256i q106 = q82;
    __m256i q107 = q83;
    for (size_t i = 0; i < 12; i++) {
        const __m256i v108 = LOAD_256(p0 + VEC(2 * i) + VEC(25));
        const __m256i t109 = XOR_256(v108, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t110 = XOR_256(v108, LOAD_256(p012 + VEC(2 * i) + VEC(25)));
        const __m256i t111 = XOR_256(t110, LOAD_256(p2 + VEC(2 * i) + VEC(25)));
        const __m256i v112 = LOAD_256(p_y1 + VEC(2 * i) + VEC(26));
        const __m256i v113 = LOAD_256(p0 + VEC(2 * i) + VEC(26));
        const __m256i t114 = XOR_256(t111, XOR_256(XOR_256(v112, v113), LOAD_256(p2 + VEC(2 * i) + VEC(22))));
        const __m256i t115 = XOR_256(t114, q106), t116 = XOR_256(t115, q107);
        const __m256i t117 = XOR_256(XOR_256(t111, t116), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(v112, LOAD_256(p_y2 + VEC(2 * i) + VEC(26)));
        const __m256i v119 = LOAD_256(p012 + VEC(2 * i) + VEC(26));
        const __m256i t120 = XOR_256(q107, XOR_256(v113, XOR_256(t118, v119)));
        const __m256i t121 = XOR_256(XOR_256(t116, t120), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t122 = XOR_256(t120, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(25), t109);
        STORE_256(r + limb + VEC(2 * i) + VEC(25), t117);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(25), t121);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(25), t122);
        const __m256i t123 = XOR_256(v113, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t124 = XOR_256(XOR_256(v113, v119), LOAD_256(p2 + VEC(2 * i) + VEC(26)));
        const __m256i v125 = LOAD_256(p_y1 + VEC(2 * i) + VEC(27));
        const __m256i v126 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t127 = XOR_256(t124, XOR_256(XOR_256(v125, v126), LOAD_256(p2 + VEC(2 * i) + VEC(23))));
        const __m256i t128 = XOR_256(t115, t127), t129 = XOR_256(t120, t128);
        const __m256i t130 = XOR_256(XOR_256(t124, t129), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t131 = XOR_256(v125, LOAD_256(p_y2 + VEC(2 * i) + VEC(27)));
        const __m256i t132 = XOR_256(t120, XOR_256(v126, XOR_256(t131, LOAD_256(p012 + VEC(2 * i) + VEC(27)))));
        const __m256i t133 = XOR_256(XOR_256(t129, t132), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t134 = XOR_256(t132, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(26), t123);
        STORE_256(r + limb + VEC(2 * i) + VEC(26), t130);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(26), t133);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(26), t134);
        q106 = t128;
        q107 = t132;
    }
    /* Vector 49 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v135 = LOAD_256(p0 + VEC(49));
    const __m256i t136 = XOR_256(v135, LOAD_256(r + limb + VEC(24)));
    const __m256i t137 = XOR_256(XOR_256(v135, LOAD_256(p012 + VEC(49))), LOAD_256(p2 + VEC(49)));
    const __m256i v138 = LOAD_256(p_y1 + VEC(50));
    const __m256i t139 = XOR_256(q107, XOR_256(q106, XOR_256(t137, XOR_256(v138, LOAD_256(p2 + VEC(46))))));
    const __m256i t140 = XOR_256(XOR_256(t137, t139), LOAD_256(r + 2 * limb + VEC(24)));
    const __m256i t141 = XOR_256(q107, XOR_256(v138, LOAD_256(p_y2 + VEC(50))));
    const __m256i t142 = XOR_256(XOR_256(t139, t141), LOAD_256(r + 3 * limb + VEC(24)));
    const __m256i t143 = XOR_256(t141, LOAD_256(r + 4 * limb + VEC(24)));
    STORE_256(r + VEC(49), t136);
    STORE_256(r + limb + VEC(49), t140);
    STORE_256(r + 2 * limb + VEC(49), t142);
    STORE_256(r + 3 * limb + VEC(49), t143);
}

/* r = a * b, of 303 words in each of 4 lanes, by T4. r is 606 vectors long. */
KERNEL void hqc5_avx2_vpclmul_mul_lanes_303(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(76) }; /* from one limb to the next: 76 vectors */
    /* Evaluate. The limbs have 76, 76, 76, 75 vectors. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 76 vectors */
    uint64_t *const a_y1 = r + VEC(76); /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 78 vectors */
    uint64_t *const a_y2 = r + VEC(154); /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 79 vectors */
    uint64_t *const a_y3 = r + VEC(233); /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 81 vectors */
    uint64_t *const a_y4 = r + VEC(314); /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 82 vectors */
    uint64_t *const b0123 = r + VEC(396); /* b0 + b1 + b2 + b3: 76 vectors */
    uint64_t *const b_y1 = r + VEC(472); /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 78 vectors */
    uint64_t *const b_y2 = scratch; /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 79 vectors */
    uint64_t *const b_y3 = scratch + VEC(316); /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 81 vectors */
    uint64_t *const b_y4 = scratch + VEC(398); /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 82 vectors */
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
    /* Vectors 6 to 73 of a0123, a_y1, a_y2, a_y3, a_y4, in 34 turns. */
    for (size_t i = 0; i < 34; i++) {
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
    /* Vectors 74 to 75 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a3. */
    const __m256i v88 = LOAD_256(a + VEC(74));
    const __m256i t89 = XOR_256(v88, LOAD_256(a + limb + VEC(74)));
    const __m256i t90 = XOR_256(t89, LOAD_256(a + 2 * limb + VEC(74)));
    const __m256i v91 = LOAD_256(a + 3 * limb + VEC(74));
    const __m256i t92 = XOR_256(t90, v91), t93 = XOR_256(v88, LOAD_256(a + limb + VEC(73)));
    const __m256i v94 = LOAD_256(a + 2 * limb + VEC(72));
    const __m256i t95 = XOR_256(XOR_256(t93, v94), LOAD_256(a + 3 * limb + VEC(71)));
    const __m256i t96 = XOR_256(v91, LOAD_256(a + 2 * limb + VEC(73)));
    const __m256i v97 = LOAD_256(a + limb + VEC(72));
    const __m256i t98 = XOR_256(XOR_256(t96, v97), LOAD_256(a + VEC(71)));
    const __m256i t99 = XOR_256(XOR_256(v88, v97), LOAD_256(a + 2 * limb + VEC(70)));
    const __m256i t100 = XOR_256(t99, LOAD_256(a + 3 * limb + VEC(68)));
    const __m256i t101 = XOR_256(XOR_256(v91, v94), LOAD_256(a + limb + VEC(70)));
    const __m256i t102 = XOR_256(t101, LOAD_256(a + VEC(68)));
    STORE_256(a0123 + VEC(74), t92);
    STORE_256(a_y1 + VEC(74), t95);
    STORE_256(a_y2 + VEC(74), t98);
    STORE_256(a_y3 + VEC(74), t100);
    STORE_256(a_y4 + VEC(74), t102);
    const __m256i v103 = LOAD_256(a + VEC(75));
    const __m256i t104 = XOR_256(v103, LOAD_256(a + limb + VEC(75)));
    const __m256i t105 = XOR_256(t104, LOAD_256(a + 2 * limb + VEC(75)));
    const __m256i t106 = XOR_256(v103, LOAD_256(a + limb + VEC(74)));
    const __m256i v107 = LOAD_256(a + 2 * limb + VEC(73));
    const __m256i t108 = XOR_256(XOR_256(t106, v107), LOAD_256(a + 3 * limb + VEC(72)));
    const __m256i v109 = LOAD_256(a + 2 * limb + VEC(74)), v110 = LOAD_256(a + limb + VEC(73));
    const __m256i t111 = XOR_256(XOR_256(v109, v110), LOAD_256(a + VEC(72)));
    const __m256i t112 = XOR_256(XOR_256(v103, v110), LOAD_256(a + 2 * limb + VEC(71)));
    const __m256i t113 = XOR_256(t112, LOAD_256(a + 3 * limb + VEC(69)));
    const __m256i t114 = XOR_256(XOR_256(v107, LOAD_256(a + limb + VEC(71))), LOAD_256(a + VEC(69)));
    STORE_256(a0123 + VEC(75), t105);
    STORE_256(a_y1 + VEC(75), t108);
    STORE_256(a_y2 + VEC(75), t111);
    STORE_256(a_y3 + VEC(75), t113);
    STORE_256(a_y4 + VEC(75), t114);
    /* Vectors 76 to 77 of a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v115 = LOAD_256(a + limb + VEC(75)), v116 = LOAD_256(a + 2 * limb + VEC(74));
    const __m256i t117 = XOR_256(XOR_256(v115, v116), LOAD_256(a + 3 * limb + VEC(73)));
    const __m256i v118 = LOAD_256(a + 2 * limb + VEC(75)), v119 = LOAD_256(a + limb + VEC(74));
    const __m256i t120 = XOR_256(XOR_256(v118, v119), LOAD_256(a + VEC(73)));
    const __m256i t121 = XOR_256(v119, LOAD_256(a + 2 * limb + VEC(72)));
    const __m256i t122 = XOR_256(t121, LOAD_256(a + 3 * limb + VEC(70)));
    const __m256i t123 = XOR_256(XOR_256(v116, LOAD_256(a + limb + VEC(72))), LOAD_256(a + VEC(70)));
    STORE_256(a_y1 + VEC(76), t117);
    STORE_256(a_y2 + VEC(76), t120);
    STORE_256(a_y3 + VEC(76), t122);
    STORE_256(a_y4 + VEC(76), t123);
    const __m256i v124 = LOAD_256(a + 2 * limb + VEC(75));
    const __m256i t125 = XOR_256(v124, LOAD_256(a + 3 * limb + VEC(74)));
    const __m256i v126 = LOAD_256(a + limb + VEC(75));
    const __m256i t127 = XOR_256(v126, LOAD_256(a + VEC(74)));
    const __m256i t128 = XOR_256(v126, LOAD_256(a + 2 * limb + VEC(73)));
    const __m256i t129 = XOR_256(t128, LOAD_256(a + 3 * limb + VEC(71)));
    const __m256i t130 = XOR_256(XOR_256(v124, LOAD_256(a + limb + VEC(73))), LOAD_256(a + VEC(71)));
    STORE_256(a_y1 + VEC(77), t125);
    STORE_256(a_y2 + VEC(77), t127);
    STORE_256(a_y3 + VEC(77), t129);
    STORE_256(a_y4 + VEC(77), t130);
    /* Vector 78 of a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v131 = LOAD_256(a + VEC(75));
    const __m256i t132 = XOR_256(LOAD_256(a + 2 * limb + VEC(74)), LOAD_256(a + 3 * limb + VEC(72)));
    const __m256i t133 = XOR_256(LOAD_256(a + limb + VEC(74)), LOAD_256(a + VEC(72)));
    STORE_256(a_y2 + VEC(78), v131);
    STORE_256(a_y3 + VEC(78), t132);
    STORE_256(a_y4 + VEC(78), t133);
    /* Vectors 79 to 80 of a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t134 = XOR_256(LOAD_256(a + 2 * limb + VEC(75)), LOAD_256(a + 3 * limb + VEC(73)));
    const __m256i t135 = XOR_256(LOAD_256(a + limb + VEC(75)), LOAD_256(a + VEC(73)));
    STORE_256(a_y3 + VEC(79), t134);
    STORE_256(a_y4 + VEC(79), t135);
    const __m256i v136 = LOAD_256(a + VEC(74));
    STORE_256(a_y3 + VEC(80), LOAD_256(a + 3 * limb + VEC(74)));
    STORE_256(a_y4 + VEC(80), v136);
    /* Vector 81 of a_y4; zeros stand beyond the ends of a1, a2, a3. */
    STORE_256(a_y4 + VEC(81), LOAD_256(a + VEC(75)));
    /* Vectors 0 to 2 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v137 = LOAD_256(b);
    const __m256i t138 = XOR_256(XOR_256(v137, LOAD_256(b + limb)), LOAD_256(b + 2 * limb));
    const __m256i v139 = LOAD_256(b + 3 * limb);
    STORE_256(b0123, XOR_256(t138, v139));
    STORE_256(b_y1, v137);
    STORE_256(b_y2, v139);
    STORE_256(b_y3, v137);
    STORE_256(b_y4, v139);
    const __m256i v140 = LOAD_256(b + VEC(1));
    const __m256i t141 = XOR_256(v140, LOAD_256(b + limb + VEC(1)));
    const __m256i t142 = XOR_256(t141, LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v143 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t144 = XOR_256(t142, v143), t145 = XOR_256(v140, LOAD_256(b + limb));
    const __m256i t146 = XOR_256(v143, LOAD_256(b + 2 * limb));
    STORE_256(b0123 + VEC(1), t144);
    STORE_256(b_y1 + VEC(1), t145);
    STORE_256(b_y2 + VEC(1), t146);
    STORE_256(b_y3 + VEC(1), v140);
    STORE_256(b_y4 + VEC(1), v143);
    const __m256i v147 = LOAD_256(b + VEC(2));
    const __m256i t148 = XOR_256(v147, LOAD_256(b + limb + VEC(2)));
    const __m256i t149 = XOR_256(t148, LOAD_256(b + 2 * limb + VEC(2)));
    const __m256i v150 = LOAD_256(b + 3 * limb + VEC(2));
    const __m256i t151 = XOR_256(t149, v150), t152 = XOR_256(v147, LOAD_256(b + limb + VEC(1)));
    const __m256i v153 = LOAD_256(b + 2 * limb);
    const __m256i t154 = XOR_256(t152, v153), t155 = XOR_256(v150, LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v156 = LOAD_256(b + limb);
    const __m256i t157 = XOR_256(t155, v156), t158 = XOR_256(v147, v156);
    const __m256i t159 = XOR_256(v150, v153);
    STORE_256(b0123 + VEC(2), t151);
    STORE_256(b_y1 + VEC(2), t154);
    STORE_256(b_y2 + VEC(2), t157);
    STORE_256(b_y3 + VEC(2), t158);
    STORE_256(b_y4 + VEC(2), t159);
    /* Vectors 3 to 4 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v160 = LOAD_256(b + VEC(3));
    const __m256i t161 = XOR_256(v160, LOAD_256(b + limb + VEC(3)));
    const __m256i t162 = XOR_256(t161, LOAD_256(b + 2 * limb + VEC(3)));
    const __m256i v163 = LOAD_256(b + 3 * limb + VEC(3));
    const __m256i t164 = XOR_256(t162, v163), t165 = XOR_256(v160, LOAD_256(b + limb + VEC(2)));
    const __m256i v166 = LOAD_256(b + 2 * limb + VEC(1));
    const __m256i t167 = XOR_256(XOR_256(t165, v166), LOAD_256(b + 3 * limb));
    const __m256i t168 = XOR_256(v163, LOAD_256(b + 2 * limb + VEC(2)));
    const __m256i v169 = LOAD_256(b + limb + VEC(1));
    const __m256i t170 = XOR_256(XOR_256(t168, v169), LOAD_256(b)), t171 = XOR_256(v160, v169);
    const __m256i t172 = XOR_256(v163, v166);
    STORE_256(b0123 + VEC(3), t164);
    STORE_256(b_y1 + VEC(3), t167);
    STORE_256(b_y2 + VEC(3), t170);
    STORE_256(b_y3 + VEC(3), t171);
    STORE_256(b_y4 + VEC(3), t172);
    const __m256i v173 = LOAD_256(b + VEC(4));
    const __m256i t174 = XOR_256(v173, LOAD_256(b + limb + VEC(4)));
    const __m256i t175 = XOR_256(t174, LOAD_256(b + 2 * limb + VEC(4)));
    const __m256i v176 = LOAD_256(b + 3 * limb + VEC(4));
    const __m256i t177 = XOR_256(t175, v176), t178 = XOR_256(v173, LOAD_256(b + limb + VEC(3)));
    const __m256i v179 = LOAD_256(b + 2 * limb + VEC(2));
    const __m256i t180 = XOR_256(XOR_256(t178, v179), LOAD_256(b + 3 * limb + VEC(1)));
    const __m256i t181 = XOR_256(v176, LOAD_256(b + 2 * limb + VEC(3)));
    const __m256i v182 = LOAD_256(b + limb + VEC(2));
    const __m256i t183 = XOR_256(XOR_256(t181, v182), LOAD_256(b + VEC(1)));
    const __m256i t184 = XOR_256(XOR_256(v173, v182), LOAD_256(b + 2 * limb));
    const __m256i t185 = XOR_256(XOR_256(v176, v179), LOAD_256(b + limb));
    STORE_256(b0123 + VEC(4), t177);
    STORE_256(b_y1 + VEC(4), t180);
    STORE_256(b_y2 + VEC(4), t183);
    STORE_256(b_y3 + VEC(4), t184);
    STORE_256(b_y4 + VEC(4), t185);
    /* Vector 5 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const __m256i v186 = LOAD_256(b + VEC(5));
    const __m256i t187 = XOR_256(v186, LOAD_256(b + limb + VEC(5)));
    const __m256i t188 = XOR_256(t187, LOAD_256(b + 2 * limb + VEC(5)));
    const __m256i v189 = LOAD_256(b + 3 * limb + VEC(5));
    const __m256i t190 = XOR_256(t188, v189), t191 = XOR_256(v186, LOAD_256(b + limb + VEC(4)));
    const __m256i v192 = LOAD_256(b + 2 * limb + VEC(3));
    const __m256i t193 = XOR_256(XOR_256(t191, v192), LOAD_256(b + 3 * limb + VEC(2)));
    const __m256i t194 = XOR_256(v189, LOAD_256(b + 2 * limb + VEC(4)));
    const __m256i v195 = LOAD_256(b + limb + VEC(3));
    const __m256i t196 = XOR_256(XOR_256(t194, v195), LOAD_256(b + VEC(2)));
    const __m256i t197 = XOR_256(XOR_256(v186, v195), LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i t198 = XOR_256(XOR_256(v189, v192), LOAD_256(b + limb + VEC(1)));
    STORE_256(b0123 + VEC(5), t190);
    STORE_256(b_y1 + VEC(5), t193);
    STORE_256(b_y2 + VEC(5), t196);
    STORE_256(b_y3 + VEC(5), t197);
    STORE_256(b_y4 + VEC(5), t198);
    /* Vectors 6 to 73 of b0123, b_y1, b_y2, b_y3, b_y4, in 34 turns. */
    for (size_t i = 0; i < 34; i++) {
        const __m256i v199 = LOAD_256(b + VEC(2 * i) + VEC(6));
        const __m256i v200 = LOAD_256(b + limb + VEC(2 * i) + VEC(6));
        const __m256i t201 = XOR_256(v199, v200);
        const __m256i v202 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(6));
        const __m256i t203 = XOR_256(t201, v202);
        const __m256i v204 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(6));
        const __m256i t205 = XOR_256(t203, v204);
        const __m256i v206 = LOAD_256(b + limb + VEC(2 * i) + VEC(5));
        const __m256i t207 = XOR_256(v199, v206);
        const __m256i v208 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(4));
        const __m256i t209 = XOR_256(XOR_256(t207, v208), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v210 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(5));
        const __m256i t211 = XOR_256(v204, v210);
        const __m256i v212 = LOAD_256(b + limb + VEC(2 * i) + VEC(4));
        const __m256i t213 = XOR_256(XOR_256(t211, v212), LOAD_256(b + VEC(2 * i) + VEC(3)));
        const __m256i t214 = XOR_256(XOR_256(v199, v212), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2)));
        const __m256i t215 = XOR_256(t214, LOAD_256(b + 3 * limb + VEC(2 * i)));
        const __m256i t216 = XOR_256(XOR_256(v204, v208), LOAD_256(b + limb + VEC(2 * i) + VEC(2)));
        const __m256i t217 = XOR_256(t216, LOAD_256(b + VEC(2 * i)));
        STORE_256(b0123 + VEC(2 * i) + VEC(6), t205);
        STORE_256(b_y1 + VEC(2 * i) + VEC(6), t209);
        STORE_256(b_y2 + VEC(2 * i) + VEC(6), t213);
        STORE_256(b_y3 + VEC(2 * i) + VEC(6), t215);
        STORE_256(b_y4 + VEC(2 * i) + VEC(6), t217);
        const __m256i v218 = LOAD_256(b + VEC(2 * i) + VEC(7));
        const __m256i t219 = XOR_256(v218, LOAD_256(b + limb + VEC(2 * i) + VEC(7)));
        const __m256i t220 = XOR_256(t219, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(7)));
        const __m256i v221 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(7));
        const __m256i t222 = XOR_256(t220, v221), t223 = XOR_256(v210, XOR_256(v200, v218));
        const __m256i t224 = XOR_256(t223, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(4)));
        const __m256i t225 = XOR_256(XOR_256(v206, XOR_256(v202, v221)), LOAD_256(b + VEC(2 * i) + VEC(4)));
        const __m256i t226 = XOR_256(XOR_256(v206, v218), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i t227 = XOR_256(t226, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t228 = XOR_256(XOR_256(v210, v221), LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t229 = XOR_256(t228, LOAD_256(b + VEC(2 * i) + VEC(1)));
        STORE_256(b0123 + VEC(2 * i) + VEC(7), t222);
        STORE_256(b_y1 + VEC(2 * i) + VEC(7), t224);
        STORE_256(b_y2 + VEC(2 * i) + VEC(7), t225);
        STORE_256(b_y3 + VEC(2 * i) + VEC(7), t227);
        STORE_256(b_y4 + VEC(2 * i) + VEC(7), t229);
    }
    /* Vectors 74 to 75 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b3. */
    const __m256i v230 = LOAD_256(b + VEC(74));
    const __m256i t231 = XOR_256(v230, LOAD_256(b + limb + VEC(74)));
    const __m256i t232 = XOR_256(t231, LOAD_256(b + 2 * limb + VEC(74)));
    const __m256i v233 = LOAD_256(b + 3 * limb + VEC(74));
    const __m256i t234 = XOR_256(t232, v233), t235 = XOR_256(v230, LOAD_256(b + limb + VEC(73)));
    const __m256i v236 = LOAD_256(b + 2 * limb + VEC(72));
    const __m256i t237 = XOR_256(XOR_256(t235, v236), LOAD_256(b + 3 * limb + VEC(71)));
    const __m256i t238 = XOR_256(v233, LOAD_256(b + 2 * limb + VEC(73)));
    const __m256i v239 = LOAD_256(b + limb + VEC(72));
    const __m256i t240 = XOR_256(XOR_256(t238, v239), LOAD_256(b + VEC(71)));
    const __m256i t241 = XOR_256(XOR_256(v230, v239), LOAD_256(b + 2 * limb + VEC(70)));
    const __m256i t242 = XOR_256(t241, LOAD_256(b + 3 * limb + VEC(68)));
    const __m256i t243 = XOR_256(XOR_256(v233, v236), LOAD_256(b + limb + VEC(70)));
    const __m256i t244 = XOR_256(t243, LOAD_256(b + VEC(68)));
    STORE_256(b0123 + VEC(74), t234);
    STORE_256(b_y1 + VEC(74), t237);
    STORE_256(b_y2 + VEC(74), t240);
    STORE_256(b_y3 + VEC(74), t242);
    STORE_256(b_y4 + VEC(74), t244);
    const __m256i v245 = LOAD_256(b + VEC(75));
    const __m256i t246 = XOR_256(v245, LOAD_256(b + limb + VEC(75)));
    const __m256i t247 = XOR_256(t246, LOAD_256(b + 2 * limb + VEC(75)));
    const __m256i t248 = XOR_256(v245, LOAD_256(b + limb + VEC(74)));
    const __m256i v249 = LOAD_256(b + 2 * limb + VEC(73));
    const __m256i t250 = XOR_256(XOR_256(t248, v249), LOAD_256(b + 3 * limb + VEC(72)));
    const __m256i v251 = LOAD_256(b + 2 * limb + VEC(74)), v252 = LOAD_256(b + limb + VEC(73));
    const __m256i t253 = XOR_256(XOR_256(v251, v252), LOAD_256(b + VEC(72)));
    const __m256i t254 = XOR_256(XOR_256(v245, v252), LOAD_256(b + 2 * limb + VEC(71)));
    const __m256i t255 = XOR_256(t254, LOAD_256(b + 3 * limb + VEC(69)));
    const __m256i t256 = XOR_256(XOR_256(v249, LOAD_256(b + limb + VEC(71))), LOAD_256(b + VEC(69)));
    STORE_256(b0123 + VEC(75), t247);
    STORE_256(b_y1 + VEC(75), t250);
    STORE_256(b_y2 + VEC(75), t253);
    STORE_256(b_y3 + VEC(75), t255);
    STORE_256(b_y4 + VEC(75), t256);
    /* Vectors 76 to 77 of b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v257 = LOAD_256(b + limb + VEC(75)), v258 = LOAD_256(b + 2 * limb + VEC(74));
    const __m256i t259 = XOR_256(XOR_256(v257, v258), LOAD_256(b + 3 * limb + VEC(73)));
    const __m256i v260 = LOAD_256(b + 2 * limb + VEC(75)), v261 = LOAD_256(b + limb + VEC(74));
    const __m256i t262 = XOR_256(XOR_256(v260, v261), LOAD_256(b + VEC(73)));
    const __m256i t263 = XOR_256(v261, LOAD_256(b + 2 * limb + VEC(72)));
    const __m256i t264 = XOR_256(t263, LOAD_256(b + 3 * limb + VEC(70)));
    const __m256i t265 = XOR_256(XOR_256(v258, LOAD_256(b + limb + VEC(72))), LOAD_256(b + VEC(70)));
    STORE_256(b_y1 + VEC(76), t259);
    STORE_256(b_y2 + VEC(76), t262);
    STORE_256(b_y3 + VEC(76), t264);
    STORE_256(b_y4 + VEC(76), t265);
    const __m256i v266 = LOAD_256(b + 2 * limb + VEC(75));
    const __m256i t267 = XOR_256(v266, LOAD_256(b + 3 * limb + VEC(74)));
    const __m256i v268 = LOAD_256(b + limb + VEC(75));
    const __m256i t269 = XOR_256(v268, LOAD_256(b + VEC(74)));
    const __m256i t270 = XOR_256(v268, LOAD_256(b + 2 * limb + VEC(73)));
    const __m256i t271 = XOR_256(t270, LOAD_256(b + 3 * limb + VEC(71)));
    const __m256i t272 = XOR_256(XOR_256(v266, LOAD_256(b + limb + VEC(73))), LOAD_256(b + VEC(71)));
    STORE_256(b_y1 + VEC(77), t267);
    STORE_256(b_y2 + VEC(77), t269);
    STORE_256(b_y3 + VEC(77), t271);
    STORE_256(b_y4 + VEC(77), t272);
    /* Vector 78 of b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v273 = LOAD_256(b + VEC(75));
    const __m256i t274 = XOR_256(LOAD_256(b + 2 * limb + VEC(74)), LOAD_256(b + 3 * limb + VEC(72)));
    const __m256i t275 = XOR_256(LOAD_256(b + limb + VEC(74)), LOAD_256(b + VEC(72)));
    STORE_256(b_y2 + VEC(78), v273);
    STORE_256(b_y3 + VEC(78), t274);
    STORE_256(b_y4 + VEC(78), t275);
    /* Vectors 79 to 80 of b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t276 = XOR_256(LOAD_256(b + 2 * limb + VEC(75)), LOAD_256(b + 3 * limb + VEC(73)));
    const __m256i t277 = XOR_256(LOAD_256(b + limb + VEC(75)), LOAD_256(b + VEC(73)));
    STORE_256(b_y3 + VEC(79), t276);
    STORE_256(b_y4 + VEC(79), t277);
    const __m256i v278 = LOAD_256(b + VEC(74));
    STORE_256(b_y3 + VEC(80), LOAD_256(b + 3 * limb + VEC(74)));
    STORE_256(b_y4 + VEC(80), v278);
    /* Vector 81 of b_y4; zeros stand beyond the ends of b1, b2, b3. */
    STORE_256(b_y4 + VEC(81), LOAD_256(b + VEC(75)));
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch + VEC(152); /* a_y4 * b_y4: 164 vectors */
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_82(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y3 = scratch + VEC(468); /* a_y3 * b_y3: 162 vectors */
    uint64_t *const rest_2 = scratch + VEC(630); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_81(p_y3, a_y3, b_y3, rest_2);
    uint64_t *const p_y2 = scratch + VEC(630); /* a_y2 * b_y2: 158 vectors */
    uint64_t *const rest_3 = scratch + VEC(788); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_79(p_y2, a_y2, b_y2, rest_3);
    uint64_t *const p_y1 = scratch + VEC(788); /* a_y1 * b_y1: 156 vectors */
    uint64_t *const rest_4 = scratch + VEC(944); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_78(p_y1, a_y1, b_y1, rest_4);
    uint64_t *const p0 = scratch + VEC(316); /* a0 * b0: 152 vectors */
    hqc5_avx2_vpclmul_mul_lanes_76(p0, a, b, rest_4);
    uint64_t *const p0123 = scratch; /* a0123 * b0123: 152 vectors */
    hqc5_avx2_vpclmul_mul_lanes_76(p0123, a0123, b0123, rest_4);
    uint64_t *const p3 = r + VEC(456); /* a3 * b3: 150 vectors */
    hqc5_avx2_vpclmul_mul_lanes_75(p3, a + 3 * limb, b + 3 * limb, rest_4);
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
     *   c0 = p0 + (low(c1) << 76)
     *   c1 = u3 + u7 + (low(c2) << 76)
     *   c2 = u4 + u8 + (low(c3) << 76)
     *   c3 = u5 + (low(c4) << 76)
     *   c4 = u8 + (low(c5) << 76)
     *   c5 = u7 + (low(c6) << 76)
     * Distances count vectors. over(u, d) is the exact quotient q with q + (q << d) = u: a running
     * XOR. */
    /* Vector 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const __m256i v279 = LOAD_256(p0), v280 = LOAD_256(p_y3 + VEC(2));
    const __m256i v281 = LOAD_256(p0 + VEC(2));
    const __m256i t282 = XOR_256(v280, v281);
    const __m256i v283 = LOAD_256(p_y4 + VEC(2)), v284 = LOAD_256(p3 + VEC(2));
    const __m256i t285 = XOR_256(t282, XOR_256(v283, v284)), t286 = XOR_256(t282, t285);
    const __m256i t287 = XOR_256(t285, t286), t288 = XOR_256(v281, LOAD_256(p_y1 + VEC(2)));
    const __m256i t289 = XOR_256(t288, XOR_256(v284, LOAD_256(p_y2 + VEC(2))));
    const __m256i t290 = XOR_256(LOAD_256(p_y3 + VEC(3)), LOAD_256(p0 + VEC(3)));
    const __m256i t291 = XOR_256(t290, XOR_256(LOAD_256(p_y4 + VEC(3)), LOAD_256(p3 + VEC(3))));
    const __m256i t292 = XOR_256(LOAD_256(p_y1 + VEC(1)), LOAD_256(p0 + VEC(1)));
    const __m256i t293 = XOR_256(t292, XOR_256(LOAD_256(p_y2 + VEC(1)), LOAD_256(p3 + VEC(1))));
    const __m256i t294 = XOR_256(t291, t293), t295 = XOR_256(t285, t294);
    const __m256i t296 = XOR_256(t289, t295), t297 = XOR_256(t296, XOR_256(t288, t295));
    const __m256i t298 = XOR_256(t290, t295), t299 = XOR_256(t285, t293);
    const __m256i t300 = XOR_256(t298, t299), t301 = XOR_256(t299, XOR_256(t285, t292));
    const __m256i t302 = XOR_256(t300, t301), t303 = XOR_256(t286, t302);
    const __m256i t304 = XOR_256(t297, t303), t305 = XOR_256(t296, t304);
    const __m256i t306 = XOR_256(t296, XOR_256(t285, XOR_256(XOR_256(v279, LOAD_256(p0123)), LOAD_256(p3))));
    STORE_256(r, v279);
    STORE_256(r + limb, t287);
    STORE_256(r + 2 * limb, t305);
    STORE_256(r + 3 * limb, t306);
    STORE_256(r + 4 * limb, t304);
    STORE_256(r + 5 * limb, t286);
    /* Vectors 1 to 3 of c0, c1, c2, c3, c4, c5, in 3 turns. Terms that a later turn needs are carried. */
    const __m256i t307 = ZERO_256();
    __m256i q308 = t295;
    __m256i q309 = t303;
    __m256i q310 = t293;
    __m256i q311 = t307;
    __m256i q312 = t289;
    __m256i q313 = t307;
    __m256i q314 = t285;
    __m256i q315 = t306;
    __m256i q316 = t301;
    __m256i q317 = t296;
    __m256i q318 = t307;
    __m256i q319 = t307;
    __m256i q320 = t297;
    __m256i q321 = t307;
    __m256i q322 = t286;
    __m256i q323 = t307;
    __m256i q324 = t285;
    __m256i q325 = t307;
    __m256i q326 = t307;
    __m256i q327 = t286;
    __m256i q328 = t285;
    __m256i q329 = t294;
    __m256i q330 = t286;
    __m256i q331 = t302;
    __m256i q332 = t291;
    __m256i q333 = t300;
    for (size_t i = 0; i < 3; i++) {
        const __m256i v334 = LOAD_256(p0 + VEC(i) + VEC(1));
        const __m256i t335 = XOR_256(q308, q309);
        const __m256i t336 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(3)), LOAD_256(p0 + VEC(i) + VEC(3)));
        const __m256i t337 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(3)), LOAD_256(p3 + VEC(i) + VEC(3)));
        const __m256i t338 = XOR_256(XOR_256(t336, t337), q310);
        const __m256i t339 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(4)), LOAD_256(p0 + VEC(i) + VEC(4)));
        const __m256i t340 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(4)), LOAD_256(p3 + VEC(i) + VEC(4)));
        const __m256i t341 = XOR_256(XOR_256(t339, t340), q311), t342 = XOR_256(XOR_256(t341, q312), q313);
        const __m256i t343 = XOR_256(q308, t342), t344 = XOR_256(XOR_256(t338, t343), q314);
        const __m256i t345 = XOR_256(XOR_256(XOR_256(t344, XOR_256(t336, t343)), q315), q316);
        const __m256i t346 = XOR_256(XOR_256(XOR_256(XOR_256(t339, t343), q317), q318), q319);
        const __m256i t347 = XOR_256(XOR_256(t346, q320), q321), t348 = XOR_256(q309, t347);
        const __m256i t349 = XOR_256(XOR_256(t345, t348), q322), t350 = XOR_256(t344, t349);
        const __m256i t351 = XOR_256(v334, LOAD_256(p0123 + VEC(i) + VEC(1)));
        const __m256i t352 = XOR_256(t344, XOR_256(q308, XOR_256(t351, LOAD_256(p3 + VEC(i) + VEC(1)))));
        STORE_256(r + VEC(i) + VEC(1), v334);
        STORE_256(r + limb + VEC(i) + VEC(1), t335);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t350);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), t352);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), t349);
        STORE_256(r + 5 * limb + VEC(i) + VEC(1), q309);
        q310 = q312;
        q311 = q323;
        q312 = t338;
        q313 = q324;
        q314 = q308;
        q308 = t343;
        q316 = q320;
        q317 = t344;
        q318 = q325;
        q319 = q326;
        q320 = t345;
        q321 = q327;
        q322 = q309;
        q309 = t348;
        q323 = q328;
        q324 = q329;
        q325 = q315;
        q315 = t352;
        q326 = q330;
        q327 = q331;
        q328 = q332;
        q329 = t342;
        q330 = q333;
        q331 = t347;
        q332 = t341;
        q333 = t346;
    }
    /* Vectors 4 to 8 of c0, c1, c2, c3, c4, c5, in 5 turns. Terms that a later turn needs are carried. */
    __m256i q353 = q308;
    __m256i q354 = q309;
    __m256i q355 = q310;
    __m256i q356 = q311;
    __m256i q357 = q312;
    __m256i q358 = q313;
    __m256i q359 = q314;
    __m256i q360 = q315;
    __m256i q361 = q316;
    __m256i q362 = q317;
    __m256i q363 = q318;
    __m256i q364 = q319;
    __m256i q365 = q320;
    __m256i q366 = q321;
    __m256i q367 = q322;
    __m256i q368 = q323;
    __m256i q369 = q324;
    __m256i q370 = q325;
    __m256i q371 = q326;
    __m256i q372 = q327;
    __m256i q373 = q328;
    __m256i q374 = q329;
    __m256i q375 = q330;
    __m256i q376 = q331;
    __m256i q377 = q332;
    __m256i q378 = q333;
    for (size_t i = 0; i < 5; i++) {
        const __m256i v379 = LOAD_256(p0 + VEC(i) + VEC(4));
        const __m256i t380 = XOR_256(q353, q354);
        const __m256i t381 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(6)), LOAD_256(p0 + VEC(i) + VEC(6)));
        const __m256i t382 = XOR_256(t381, LOAD_256(p3 + VEC(i)));
        const __m256i t383 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(6)), LOAD_256(p3 + VEC(i) + VEC(6)));
        const __m256i t384 = XOR_256(XOR_256(t382, XOR_256(t383, LOAD_256(p0 + VEC(i)))), q355);
        const __m256i t385 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(7)), LOAD_256(p0 + VEC(i) + VEC(7)));
        const __m256i t386 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(7)), LOAD_256(p3 + VEC(i) + VEC(7)));
        const __m256i t387 = XOR_256(XOR_256(t385, t386), q356), t388 = XOR_256(XOR_256(t387, q357), q358);
        const __m256i t389 = XOR_256(q353, t388), t390 = XOR_256(XOR_256(t384, t389), q359);
        const __m256i t391 = XOR_256(XOR_256(XOR_256(t390, XOR_256(t382, t389)), q360), q361);
        const __m256i t392 = XOR_256(XOR_256(XOR_256(XOR_256(t385, t389), q362), q363), q364);
        const __m256i t393 = XOR_256(XOR_256(t392, q365), q366), t394 = XOR_256(q354, t393);
        const __m256i t395 = XOR_256(XOR_256(t391, t394), q367), t396 = XOR_256(t390, t395);
        const __m256i t397 = XOR_256(v379, LOAD_256(p0123 + VEC(i) + VEC(4)));
        const __m256i t398 = XOR_256(t390, XOR_256(q353, XOR_256(t397, LOAD_256(p3 + VEC(i) + VEC(4)))));
        STORE_256(r + VEC(i) + VEC(4), v379);
        STORE_256(r + limb + VEC(i) + VEC(4), t380);
        STORE_256(r + 2 * limb + VEC(i) + VEC(4), t396);
        STORE_256(r + 3 * limb + VEC(i) + VEC(4), t398);
        STORE_256(r + 4 * limb + VEC(i) + VEC(4), t395);
        STORE_256(r + 5 * limb + VEC(i) + VEC(4), q354);
        q355 = q357;
        q356 = q368;
        q357 = t384;
        q358 = q369;
        q359 = q353;
        q353 = t389;
        q361 = q365;
        q362 = t390;
        q363 = q370;
        q364 = q371;
        q365 = t391;
        q366 = q372;
        q367 = q354;
        q354 = t394;
        q368 = q373;
        q369 = q374;
        q370 = q360;
        q360 = t398;
        q371 = q375;
        q372 = q376;
        q373 = q377;
        q374 = t388;
        q375 = q378;
        q376 = t393;
        q377 = t387;
        q378 = t392;
    }
    /* Vectors 9 to 75 of c0, c1, c2, c3, c4, c5, in 67 turns. Terms that a later turn needs are
     * carried. */
    __m256i q399 = q353;
    __m256i q400 = q354;
    __m256i q401 = q355;
    __m256i q402 = q356;
    __m256i q403 = q357;
    __m256i q404 = q358;
    __m256i q405 = q359;
    __m256i q406 = q360;
    __m256i q407 = q361;
    __m256i q408 = q362;
    __m256i q409 = q363;
    __m256i q410 = q364;
    __m256i q411 = q365;
    __m256i q412 = q366;
    __m256i q413 = q367;
    __m256i q414 = q368;
    __m256i q415 = q369;
    __m256i q416 = q370;
    __m256i q417 = q371;
    __m256i q418 = q372;
    __m256i q419 = q373;
    __m256i q420 = q374;
    __m256i q421 = q375;
    __m256i q422 = q376;
    __m256i q423 = q377;
    __m256i q424 = q378;
    for (size_t i = 0; i < 67; i++) {
        const __m256i v425 = LOAD_256(p0 + VEC(i) + VEC(9));
        const __m256i t426 = XOR_256(q399, q400);
        const __m256i t427 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(11)), LOAD_256(p0 + VEC(i) + VEC(11)));
        const __m256i t428 = XOR_256(t427, LOAD_256(p3 + VEC(i) + VEC(5)));
        const __m256i t429 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(11)), LOAD_256(p3 + VEC(i) + VEC(11)));
        const __m256i t430 = XOR_256(XOR_256(t428, XOR_256(t429, LOAD_256(p0 + VEC(i) + VEC(5)))), q401);
        const __m256i t431 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(12)), LOAD_256(p0 + VEC(i) + VEC(12)));
        const __m256i t432 = XOR_256(t431, LOAD_256(p3 + VEC(i)));
        const __m256i t433 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(12)), LOAD_256(p3 + VEC(i) + VEC(12)));
        const __m256i t434 = XOR_256(XOR_256(t432, XOR_256(t433, LOAD_256(p0 + VEC(i)))), q402);
        const __m256i t435 = XOR_256(XOR_256(t434, q403), q404), t436 = XOR_256(q399, t435);
        const __m256i t437 = XOR_256(XOR_256(t430, t436), q405);
        const __m256i t438 = XOR_256(XOR_256(XOR_256(t437, XOR_256(t428, t436)), q406), q407);
        const __m256i t439 = XOR_256(XOR_256(XOR_256(XOR_256(t432, t436), q408), q409), q410);
        const __m256i t440 = XOR_256(XOR_256(t439, q411), q412), t441 = XOR_256(q400, t440);
        const __m256i t442 = XOR_256(XOR_256(t438, t441), q413), t443 = XOR_256(t437, t442);
        const __m256i t444 = XOR_256(v425, LOAD_256(p0123 + VEC(i) + VEC(9)));
        const __m256i t445 = XOR_256(t437, XOR_256(q399, XOR_256(t444, LOAD_256(p3 + VEC(i) + VEC(9)))));
        STORE_256(r + VEC(i) + VEC(9), v425);
        STORE_256(r + limb + VEC(i) + VEC(9), t426);
        STORE_256(r + 2 * limb + VEC(i) + VEC(9), t443);
        STORE_256(r + 3 * limb + VEC(i) + VEC(9), t445);
        STORE_256(r + 4 * limb + VEC(i) + VEC(9), t442);
        STORE_256(r + 5 * limb + VEC(i) + VEC(9), q400);
        q401 = q403;
        q402 = q414;
        q403 = t430;
        q404 = q415;
        q405 = q399;
        q399 = t436;
        q407 = q411;
        q408 = t437;
        q409 = q416;
        q410 = q417;
        q411 = t438;
        q412 = q418;
        q413 = q400;
        q400 = t441;
        q414 = q419;
        q415 = q420;
        q416 = q406;
        q406 = t445;
        q417 = q421;
        q418 = q422;
        q419 = q423;
        q420 = t435;
        q421 = q424;
        q422 = t440;
        q423 = t434;
        q424 = t439;
    }
    /* Vectors 76 to 146 of c0, c1, c2, c3, c4, c5, in 71 turns. Terms that a later turn needs are
     * carried. */
    __m256i q446 = q399;
    __m256i q447 = q400;
    __m256i q448 = q401;
    __m256i q449 = q402;
    __m256i q450 = q403;
    __m256i q451 = q404;
    __m256i q452 = q405;
    __m256i q453 = q406;
    __m256i q454 = q407;
    __m256i q455 = q408;
    __m256i q456 = q409;
    __m256i q457 = q410;
    __m256i q458 = q411;
    __m256i q459 = q412;
    __m256i q460 = q413;
    __m256i q461 = q414;
    __m256i q462 = q415;
    __m256i q463 = q416;
    __m256i q464 = q417;
    __m256i q465 = q418;
    __m256i q466 = q419;
    __m256i q467 = q420;
    __m256i q468 = q421;
    __m256i q469 = q422;
    __m256i q470 = q423;
    __m256i q471 = q424;
    for (size_t i = 0; i < 71; i++) {
        const __m256i v472 = LOAD_256(p0 + VEC(i) + VEC(76));
        const __m256i t473 = XOR_256(v472, LOAD_256(r + limb + VEC(i)));
        const __m256i t474 = XOR_256(XOR_256(q446, q447), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t475 = XOR_256(LOAD_256(p_y1 + VEC(i) + VEC(78)), LOAD_256(p0 + VEC(i) + VEC(78)));
        const __m256i t476 = XOR_256(t475, LOAD_256(p3 + VEC(i) + VEC(72)));
        const __m256i t477 = XOR_256(LOAD_256(p_y2 + VEC(i) + VEC(78)), LOAD_256(p3 + VEC(i) + VEC(78)));
        const __m256i t478 = XOR_256(XOR_256(t476, XOR_256(t477, LOAD_256(p0 + VEC(i) + VEC(72)))), q448);
        const __m256i t479 = XOR_256(LOAD_256(p_y3 + VEC(i) + VEC(79)), LOAD_256(p0 + VEC(i) + VEC(79)));
        const __m256i t480 = XOR_256(t479, LOAD_256(p3 + VEC(i) + VEC(67)));
        const __m256i t481 = XOR_256(LOAD_256(p_y4 + VEC(i) + VEC(79)), LOAD_256(p3 + VEC(i) + VEC(79)));
        const __m256i t482 = XOR_256(XOR_256(t480, XOR_256(t481, LOAD_256(p0 + VEC(i) + VEC(67)))), q449);
        /* On to u5. */
        const __m256i t483 = XOR_256(XOR_256(t482, q450), q451), t484 = XOR_256(q446, t483);
        const __m256i t485 = XOR_256(XOR_256(t478, t484), q452);
        const __m256i t486 = XOR_256(XOR_256(XOR_256(t485, XOR_256(t476, t484)), q453), q454);
        const __m256i t487 = XOR_256(XOR_256(XOR_256(XOR_256(t480, t484), q455), q456), q457);
        const __m256i t488 = XOR_256(XOR_256(t487, q458), q459), t489 = XOR_256(q447, t488);
        const __m256i t490 = XOR_256(XOR_256(t486, t489), q460);
        const __m256i t491 = XOR_256(XOR_256(t485, t490), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t492 = XOR_256(v472, LOAD_256(p0123 + VEC(i) + VEC(76)));
        const __m256i t493 = XOR_256(t485, XOR_256(q446, XOR_256(t492, LOAD_256(p3 + VEC(i) + VEC(76)))));
        /* On to the results. */
        const __m256i t494 = XOR_256(t493, LOAD_256(r + 4 * limb + VEC(i)));
        const __m256i t495 = XOR_256(t490, LOAD_256(r + 5 * limb + VEC(i)));
        const __m256i t496 = XOR_256(q447, LOAD_256(r + 6 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(76), t473);
        STORE_256(r + limb + VEC(i) + VEC(76), t474);
        STORE_256(r + 2 * limb + VEC(i) + VEC(76), t491);
        STORE_256(r + 3 * limb + VEC(i) + VEC(76), t494);
        STORE_256(r + 4 * limb + VEC(i) + VEC(76), t495);
        STORE_256(r + 5 * limb + VEC(i) + VEC(76), t496);
        q448 = q450;
        q449 = q461;
        q450 = t478;
        q451 = q462;
        q452 = q446;
        q446 = t484;
        q454 = q458;
        q455 = t485;
        q456 = q463;
        q457 = q464;
        q458 = t486;
        q459 = q465;
        q460 = q447;
        q447 = t489;
        q461 = q466;
        q462 = q467;
        q463 = q453;
        q453 = t493;
        q464 = q468;
        q465 = q469;
        q466 = q470;
        q467 = t483;
        q468 = q471;
        q469 = t488;
        q470 = t482;
        q471 = t487;
    }
    /* Vector 147 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const __m256i v497 = LOAD_256(p0 + VEC(147));
    const __m256i t498 = XOR_256(v497, LOAD_256(r + limb + VEC(71)));
    const __m256i t499 = XOR_256(XOR_256(q446, q447), LOAD_256(r + 2 * limb + VEC(71)));
    const __m256i t500 = XOR_256(LOAD_256(p_y1 + VEC(149)), LOAD_256(p0 + VEC(149)));
    const __m256i t501 = XOR_256(t500, LOAD_256(p3 + VEC(143)));
    const __m256i t502 = XOR_256(LOAD_256(p_y2 + VEC(149)), LOAD_256(p3 + VEC(149)));
    const __m256i t503 = XOR_256(q448, XOR_256(t501, XOR_256(t502, LOAD_256(p0 + VEC(143)))));
    const __m256i t504 = XOR_256(LOAD_256(p_y3 + VEC(150)), LOAD_256(p0 + VEC(150)));
    const __m256i t505 = XOR_256(t504, LOAD_256(p3 + VEC(138)));
    const __m256i t506 = XOR_256(t505, XOR_256(LOAD_256(p_y4 + VEC(150)), LOAD_256(p0 + VEC(138))));
    const __m256i t507 = XOR_256(q449, t506), t508 = XOR_256(q451, XOR_256(q450, t507));
    const __m256i t509 = XOR_256(q446, t508);
    /* On to u5. */
    const __m256i t510 = XOR_256(q452, XOR_256(t503, t509));
    const __m256i t511 = XOR_256(q454, XOR_256(q453, XOR_256(t510, XOR_256(t501, t509))));
    const __m256i t512 = XOR_256(q457, XOR_256(q456, XOR_256(q455, XOR_256(t505, t509))));
    const __m256i t513 = XOR_256(q459, XOR_256(q458, t512)), t514 = XOR_256(q447, t513);
    const __m256i t515 = XOR_256(q460, XOR_256(t511, t514));
    const __m256i t516 = XOR_256(XOR_256(t510, t515), LOAD_256(r + 3 * limb + VEC(71)));
    const __m256i t517 = XOR_256(XOR_256(v497, LOAD_256(p0123 + VEC(147))), LOAD_256(p3 + VEC(147)));
    const __m256i t518 = XOR_256(t510, XOR_256(q446, t517));
    /* On to the results. */
    const __m256i t519 = XOR_256(t518, LOAD_256(r + 4 * limb + VEC(71)));
    const __m256i t520 = XOR_256(t515, LOAD_256(r + 5 * limb + VEC(71)));
    const __m256i t521 = XOR_256(q447, LOAD_256(r + 6 * limb + VEC(71)));
    STORE_256(r + VEC(147), t498);
    STORE_256(r + limb + VEC(147), t499);
    STORE_256(r + 2 * limb + VEC(147), t516);
    STORE_256(r + 3 * limb + VEC(147), t519);
    STORE_256(r + 4 * limb + VEC(147), t520);
    STORE_256(r + 5 * limb + VEC(147), t521);
    /* Vector 148 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const __m256i v522 = LOAD_256(p0 + VEC(148));
    const __m256i t523 = XOR_256(v522, LOAD_256(r + limb + VEC(72)));
    const __m256i t524 = XOR_256(XOR_256(t509, t514), LOAD_256(r + 2 * limb + VEC(72)));
    const __m256i t525 = XOR_256(LOAD_256(p_y1 + VEC(150)), LOAD_256(p0 + VEC(150)));
    const __m256i t526 = XOR_256(t525, LOAD_256(p3 + VEC(144)));
    const __m256i t527 = XOR_256(t526, XOR_256(LOAD_256(p_y2 + VEC(150)), LOAD_256(p0 + VEC(144))));
    const __m256i t528 = XOR_256(q450, t527);
    const __m256i t529 = XOR_256(LOAD_256(p_y3 + VEC(151)), LOAD_256(p0 + VEC(151)));
    const __m256i t530 = XOR_256(t529, LOAD_256(p3 + VEC(139)));
    const __m256i t531 = XOR_256(t530, XOR_256(LOAD_256(p_y4 + VEC(151)), LOAD_256(p0 + VEC(139))));
    const __m256i t532 = XOR_256(q462, XOR_256(t503, XOR_256(q461, t531))), t533 = XOR_256(t509, t532);
    /* On to u5. */
    const __m256i t534 = XOR_256(q446, XOR_256(t528, t533));
    const __m256i t535 = XOR_256(q458, XOR_256(t518, XOR_256(t534, XOR_256(t526, t533))));
    const __m256i t536 = XOR_256(t511, XOR_256(q464, XOR_256(q463, XOR_256(t510, XOR_256(t530, t533)))));
    const __m256i t537 = XOR_256(q465, t536), t538 = XOR_256(t514, t537);
    const __m256i t539 = XOR_256(q447, XOR_256(t535, t538));
    const __m256i t540 = XOR_256(XOR_256(t534, t539), LOAD_256(r + 3 * limb + VEC(72)));
    const __m256i t541 = XOR_256(XOR_256(v522, LOAD_256(p0123 + VEC(148))), LOAD_256(p3 + VEC(148)));
    const __m256i t542 = XOR_256(t534, XOR_256(t509, t541));
    /* On to the results. */
    const __m256i t543 = XOR_256(t542, LOAD_256(r + 4 * limb + VEC(72)));
    const __m256i t544 = XOR_256(t539, LOAD_256(r + 5 * limb + VEC(72)));
    const __m256i t545 = XOR_256(t514, LOAD_256(r + 6 * limb + VEC(72)));
    STORE_256(r + VEC(148), t523);
    STORE_256(r + limb + VEC(148), t524);
    STORE_256(r + 2 * limb + VEC(148), t540);
    STORE_256(r + 3 * limb + VEC(148), t543);
    STORE_256(r + 4 * limb + VEC(148), t544);
    STORE_256(r + 5 * limb + VEC(148), t545);
    /* Vector 149 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v546 = LOAD_256(p0 + VEC(149));
    const __m256i t547 = XOR_256(v546, LOAD_256(r + limb + VEC(73)));
    const __m256i t548 = XOR_256(XOR_256(t533, t538), LOAD_256(r + 2 * limb + VEC(73)));
    const __m256i t549 = XOR_256(LOAD_256(p_y1 + VEC(151)), LOAD_256(p0 + VEC(151)));
    const __m256i t550 = XOR_256(t549, LOAD_256(p3 + VEC(145)));
    const __m256i t551 = XOR_256(t550, XOR_256(LOAD_256(p_y2 + VEC(151)), LOAD_256(p0 + VEC(145))));
    const __m256i t552 = XOR_256(t503, t551);
    const __m256i t553 = XOR_256(LOAD_256(p_y3 + VEC(152)), LOAD_256(p3 + VEC(140)));
    const __m256i t554 = XOR_256(t553, XOR_256(LOAD_256(p_y4 + VEC(152)), LOAD_256(p0 + VEC(140))));
    const __m256i t555 = XOR_256(t533, XOR_256(q467, XOR_256(t528, XOR_256(q466, t554))));
    const __m256i t556 = XOR_256(t509, XOR_256(t552, t555));
    const __m256i t557 = XOR_256(t511, XOR_256(t542, XOR_256(t556, XOR_256(t550, t555))));
    const __m256i t558 = XOR_256(t535, XOR_256(q468, XOR_256(q453, XOR_256(t534, XOR_256(t553, t555)))));
    const __m256i t559 = XOR_256(t538, XOR_256(q469, t558)), t560 = XOR_256(t514, XOR_256(t557, t559));
    const __m256i t561 = XOR_256(XOR_256(t556, t560), LOAD_256(r + 3 * limb + VEC(73)));
    const __m256i t562 = XOR_256(XOR_256(v546, LOAD_256(p0123 + VEC(149))), LOAD_256(p3 + VEC(149)));
    const __m256i t563 = XOR_256(t556, XOR_256(t533, t562));
    const __m256i t564 = XOR_256(t563, LOAD_256(r + 4 * limb + VEC(73)));
    const __m256i t565 = XOR_256(t560, LOAD_256(r + 5 * limb + VEC(73)));
    const __m256i t566 = XOR_256(t538, LOAD_256(r + 6 * limb + VEC(73)));
    STORE_256(r + VEC(149), t547);
    STORE_256(r + limb + VEC(149), t548);
    STORE_256(r + 2 * limb + VEC(149), t561);
    STORE_256(r + 3 * limb + VEC(149), t564);
    STORE_256(r + 4 * limb + VEC(149), t565);
    STORE_256(r + 5 * limb + VEC(149), t566);
    /* Vector 150 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v567 = LOAD_256(p0 + VEC(150));
    const __m256i t568 = XOR_256(v567, LOAD_256(r + limb + VEC(74)));
    const __m256i t569 = XOR_256(XOR_256(t555, t559), LOAD_256(r + 2 * limb + VEC(74)));
    const __m256i t570 = XOR_256(LOAD_256(p_y1 + VEC(152)), LOAD_256(p3 + VEC(146)));
    const __m256i t571 = XOR_256(t570, XOR_256(LOAD_256(p_y2 + VEC(152)), LOAD_256(p0 + VEC(146))));
    const __m256i t572 = XOR_256(t528, t571);
    const __m256i t573 = XOR_256(LOAD_256(p_y3 + VEC(153)), LOAD_256(p3 + VEC(141)));
    const __m256i t574 = XOR_256(t573, XOR_256(LOAD_256(p_y4 + VEC(153)), LOAD_256(p0 + VEC(141))));
    const __m256i t575 = XOR_256(t555, XOR_256(t508, XOR_256(t552, XOR_256(q470, t574))));
    const __m256i t576 = XOR_256(t533, XOR_256(t572, t575));
    const __m256i t577 = XOR_256(t535, XOR_256(t563, XOR_256(t576, XOR_256(t570, t575))));
    const __m256i t578 = XOR_256(t557, XOR_256(q471, XOR_256(t518, XOR_256(t556, XOR_256(t573, t575)))));
    const __m256i t579 = XOR_256(t559, XOR_256(t513, t578)), t580 = XOR_256(t538, XOR_256(t577, t579));
    const __m256i t581 = XOR_256(XOR_256(t576, t580), LOAD_256(r + 3 * limb + VEC(74)));
    const __m256i t582 = XOR_256(t576, XOR_256(t555, XOR_256(v567, LOAD_256(p0123 + VEC(150)))));
    const __m256i t583 = XOR_256(t582, LOAD_256(r + 4 * limb + VEC(74)));
    const __m256i t584 = XOR_256(t580, LOAD_256(r + 5 * limb + VEC(74)));
    const __m256i t585 = XOR_256(t559, LOAD_256(r + 6 * limb + VEC(74)));
    STORE_256(r + VEC(150), t568);
    STORE_256(r + limb + VEC(150), t569);
    STORE_256(r + 2 * limb + VEC(150), t581);
    STORE_256(r + 3 * limb + VEC(150), t583);
    STORE_256(r + 4 * limb + VEC(150), t584);
    STORE_256(r + 5 * limb + VEC(150), t585);
    /* Vector 151 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v586 = LOAD_256(p0 + VEC(151));
    const __m256i t587 = XOR_256(v586, LOAD_256(r + limb + VEC(75)));
    const __m256i t588 = XOR_256(XOR_256(t575, t579), LOAD_256(r + 2 * limb + VEC(75)));
    const __m256i t589 = XOR_256(LOAD_256(p_y1 + VEC(153)), LOAD_256(p3 + VEC(147)));
    const __m256i t590 = XOR_256(t589, XOR_256(LOAD_256(p_y2 + VEC(153)), LOAD_256(p0 + VEC(147))));
    const __m256i t591 = XOR_256(t552, t590);
    const __m256i t592 = XOR_256(LOAD_256(p_y3 + VEC(154)), LOAD_256(p3 + VEC(142)));
    const __m256i t593 = XOR_256(t592, XOR_256(LOAD_256(p_y4 + VEC(154)), LOAD_256(p0 + VEC(142))));
    const __m256i t594 = XOR_256(t575, XOR_256(t532, XOR_256(t572, XOR_256(t507, t593))));
    const __m256i t595 = XOR_256(t555, XOR_256(t591, t594));
    const __m256i t596 = XOR_256(t557, XOR_256(t582, XOR_256(t595, XOR_256(t589, t594))));
    const __m256i t597 = XOR_256(t577, XOR_256(t512, XOR_256(t542, XOR_256(t576, XOR_256(t592, t594)))));
    const __m256i t598 = XOR_256(t559, XOR_256(t596, XOR_256(t579, XOR_256(t537, t597))));
    const __m256i t599 = XOR_256(XOR_256(t595, t598), LOAD_256(r + 3 * limb + VEC(75)));
    const __m256i t600 = XOR_256(t595, XOR_256(t575, XOR_256(v586, LOAD_256(p0123 + VEC(151)))));
    const __m256i t601 = XOR_256(t600, LOAD_256(r + 4 * limb + VEC(75)));
    const __m256i t602 = XOR_256(t598, LOAD_256(r + 5 * limb + VEC(75)));
    const __m256i t603 = XOR_256(t579, LOAD_256(r + 6 * limb + VEC(75)));
    STORE_256(r + VEC(151), t587);
    STORE_256(r + limb + VEC(151), t588);
    STORE_256(r + 2 * limb + VEC(151), t599);
    STORE_256(r + 3 * limb + VEC(151), t601);
    STORE_256(r + 4 * limb + VEC(151), t602);
    STORE_256(r + 5 * limb + VEC(151), t603);
}

/* Take 4 rows of 606 words out of their lanes. */
KERNEL void hqc5_avx2_vpclmul_from_lanes_606(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(152), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 151; i++) {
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
    const __m256i t8 = WIDEN_256(LOAD_128(source + 151 * square));
    const __m256i t9 = WIDEN_256(LOAD_128(source + 151 * square + VEC(1)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    const __m256i t12 = WIDEN_256(LOAD_128(source + 151 * square + 2));
    const __m256i t13 = WIDEN_256(LOAD_128(source + 151 * square + VEC(1) + 2));
    const __m256i t14 = UNPACK_LOW_256(t12, t13);
    const __m256i t15 = UNPACK_HIGH_256(t12, t13);
    STORE_256(target + VEC(151), t10);
    STORE_256(target + row + VEC(151), t11);
    STORE_256(target + 2 * row + VEC(151), t14);
    STORE_256(target + 3 * row + VEC(151), t15);
}

/* Toom-Cook 3-way: the products of 5 rows to one of 1802 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row1 + row2 + (row4 << 4)) >> 1)
 *   u1 = over(u0 + ((row0 + row4 + (row2 << 4)) >> 1), 2)
 *   u2 = row3 + row2 + row4 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row2 + (low(c1) << 301)
 *   c1 = u1 + u3 + (low(c2) << 301)
 *   c2 = u2 + (low(c3) << 301)
 *   c3 = u3 + (low(c4) << 301)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_vpclmul_interpolate_t3_901(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(75) + 1, /* from one limb to the next: 301 words */
        row = VEC(152), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row2, row4. */
    const __m256i v0 = LOAD_256(rows + 2 * row);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + row));
    const __m256i t2 = XOR_256(LOAD_256(rows + row + VEC(1)), LOAD_256(rows + 2 * row + VEC(1)));
    const __m256i v3 = LOAD_256(rows + 4 * row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i t5 = STRADDLE_256(t1, PICK_PAIRS_256(t1, t4, 0x01));
    const __m256i t6 = XOR_256(v3, LOAD_256(rows));
    const __m256i t7 = XOR_256(v0, XOR_256(LOAD_256(rows + VEC(1)), LOAD_256(rows + 4 * row + VEC(1))));
    const __m256i t8 = XOR_256(t5, STRADDLE_256(t6, PICK_PAIRS_256(t6, t7, 0x01)));
    const __m256i t9 = ZERO_256();
    const __m256i t10 = XOR_256(t8, PICK_PAIRS_256(t9, t8, 0x01)), t11 = XOR_256(t5, t10);
    const __m256i t12 = XOR_256(t10, XOR_256(v3, XOR_256(v0, LOAD_256(rows + 3 * row))));
    const __m256i t13 = XOR_256(t11, STRADDLE_256(PICK_PAIRS_256(t9, t12, 0x01), t12));
    const __m256i t14 = XOR_256(t13, PICK_PAIRS_256(t9, t13, 0x01)), t15 = XOR_256(t10, t14);
    STORE_256(r, v0);
    STORE_256(r + limb, t15);
    STORE_256(r + 2 * limb, t12);
    STORE_256(r + 3 * limb, t14);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 74 of c0, c1, c2, c3, c4, in 37 turns. Terms that a later turn needs are carried. */
    __m256i q16 = t4;
    __m256i q17 = t7;
    __m256i q18 = t8;
    __m256i q19 = t10;
    __m256i q20 = t12;
    __m256i q21 = t13;
    __m256i q22 = t14;
    for (size_t i = 0; i < 37; i++) {
        const __m256i v23 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1));
        const __m256i v24 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i v25 = LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2));
        const __m256i t26 = XOR_256(v24, v25);
        const __m256i v27 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(1));
        const __m256i t28 = XOR_256(t26, v27);
        const __m256i t29 = STRADDLE_256(q16, PICK_PAIRS_256(q16, t28, 0x01));
        const __m256i v30 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i v31 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i t32 = XOR_256(v23, XOR_256(v30, v31));
        const __m256i t33 = XOR_256(t29, STRADDLE_256(q17, PICK_PAIRS_256(q17, t32, 0x01)));
        const __m256i t34 = XOR_256(XOR_256(t33, PICK_PAIRS_256(q18, t33, 0x01)), q19);
        const __m256i t35 = XOR_256(t29, t34);
        const __m256i t36 = XOR_256(v27, XOR_256(v23, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(1))));
        const __m256i t37 = XOR_256(t34, t36);
        const __m256i t38 = XOR_256(t35, STRADDLE_256(PICK_PAIRS_256(q20, t37, 0x01), t37));
        const __m256i t39 = XOR_256(XOR_256(t38, PICK_PAIRS_256(q21, t38, 0x01)), q22);
        const __m256i t40 = XOR_256(t34, t39);
        STORE_256(r + VEC(2 * i) + VEC(1), v23);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t40);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t37);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t39);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v27);
        const __m256i t41 = XOR_256(LOAD_256(rows + row + VEC(2 * i) + VEC(3)), LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(3)));
        const __m256i t42 = XOR_256(v31, t41);
        const __m256i t43 = STRADDLE_256(t28, PICK_PAIRS_256(t28, t42, 0x01));
        const __m256i t44 = XOR_256(LOAD_256(rows + VEC(2 * i) + VEC(3)), LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)));
        const __m256i t45 = XOR_256(v25, t44);
        const __m256i t46 = XOR_256(t43, STRADDLE_256(t32, PICK_PAIRS_256(t32, t45, 0x01)));
        const __m256i t47 = XOR_256(t34, XOR_256(t46, PICK_PAIRS_256(t33, t46, 0x01)));
        const __m256i t48 = XOR_256(t43, t47);
        const __m256i t49 = XOR_256(v31, XOR_256(v25, LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2))));
        const __m256i t50 = XOR_256(t47, t49);
        const __m256i t51 = XOR_256(t48, STRADDLE_256(PICK_PAIRS_256(t37, t50, 0x01), t50));
        const __m256i t52 = XOR_256(t39, XOR_256(t51, PICK_PAIRS_256(t38, t51, 0x01)));
        const __m256i t53 = XOR_256(t47, t52);
        STORE_256(r + VEC(2 * i) + VEC(2), v25);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t53);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t50);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t52);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v31);
        q16 = t42;
        q17 = t45;
        q18 = t46;
        q19 = t47;
        q20 = t50;
        q21 = t51;
        q22 = t52;
    }
    /* Vector 75 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v54 = LOAD_256(rows + 2 * row + VEC(75)), v55 = LOAD_256(r + limb);
    const __m256i t56 = ZERO_256();
    const __m256i t57 = XOR_256(v54, STRADDLE_256(PICK_PAIRS_256(t56, v55, 0x01), v55));
    const __m256i t58 = XOR_256(LOAD_256(rows + row + VEC(76)), LOAD_256(rows + 2 * row + VEC(76)));
    const __m256i v59 = LOAD_256(rows + 4 * row + VEC(75));
    const __m256i t60 = XOR_256(t58, v59);
    const __m256i t61 = STRADDLE_256(q16, PICK_PAIRS_256(q16, t60, 0x01));
    const __m256i t62 = XOR_256(v54, XOR_256(LOAD_256(rows + VEC(76)), LOAD_256(rows + 4 * row + VEC(76))));
    const __m256i t63 = XOR_256(t61, STRADDLE_256(q17, PICK_PAIRS_256(q17, t62, 0x01)));
    const __m256i t64 = XOR_256(q19, XOR_256(t63, PICK_PAIRS_256(q18, t63, 0x01)));
    const __m256i t65 = XOR_256(t61, t64);
    const __m256i t66 = XOR_256(t64, XOR_256(v59, XOR_256(v54, LOAD_256(rows + 3 * row + VEC(75)))));
    const __m256i t67 = XOR_256(t65, STRADDLE_256(PICK_PAIRS_256(q20, t66, 0x01), t66));
    const __m256i t68 = XOR_256(q22, XOR_256(t67, PICK_PAIRS_256(q21, t67, 0x01)));
    const __m256i t69 = XOR_256(t64, t68);
    const __m256i v70 = LOAD_256(r + 2 * limb);
    const __m256i t71 = XOR_256(t69, STRADDLE_256(PICK_PAIRS_256(t56, v70, 0x01), v70));
    const __m256i v72 = LOAD_256(r + 3 * limb);
    const __m256i t73 = XOR_256(t66, STRADDLE_256(PICK_PAIRS_256(t56, v72, 0x01), v72));
    const __m256i v74 = LOAD_256(r + 4 * limb);
    const __m256i t75 = XOR_256(t68, STRADDLE_256(PICK_PAIRS_256(t56, v74, 0x01), v74));
    STORE_256(r + VEC(75), t57);
    STORE_256(r + limb + VEC(75), t71);
    STORE_256(r + 2 * limb + VEC(75), t73);
    STORE_256(r + 3 * limb + VEC(75), t75);
    STORE_256(r + 4 * limb + VEC(75), v59);
    /* Vectors 76 to 148 of c0, c1, c2, c3, c4, in 73 turns. Terms that a later turn needs are carried. */
    __m256i q76 = t60;
    __m256i q77 = t62;
    __m256i q78 = t63;
    __m256i q79 = t64;
    __m256i q80 = t66;
    __m256i q81 = t67;
    __m256i q82 = t68;
    for (size_t i = 0; i < 73; i++) {
        const __m256i v83 = LOAD_256(rows + 2 * row + VEC(i) + VEC(76));
        const __m256i t84 = XOR_256(v83, LOAD_256(r + limb + VEC(i) + 3));
        const __m256i t85 = XOR_256(LOAD_256(rows + row + VEC(i) + VEC(77)), LOAD_256(rows + 2 * row + VEC(i) + VEC(77)));
        const __m256i v86 = LOAD_256(rows + 4 * row + VEC(i) + VEC(76));
        const __m256i t87 = XOR_256(t85, v86);
        const __m256i t88 = STRADDLE_256(q76, PICK_PAIRS_256(q76, t87, 0x01));
        const __m256i t89 = XOR_256(LOAD_256(rows + VEC(i) + VEC(77)), LOAD_256(rows + 4 * row + VEC(i) + VEC(77)));
        const __m256i t90 = XOR_256(v83, t89);
        const __m256i t91 = XOR_256(t88, STRADDLE_256(q77, PICK_PAIRS_256(q77, t90, 0x01)));
        const __m256i t92 = XOR_256(XOR_256(t91, PICK_PAIRS_256(q78, t91, 0x01)), q79);
        const __m256i t93 = XOR_256(t88, t92);
        const __m256i t94 = XOR_256(t92, XOR_256(v86, XOR_256(v83, LOAD_256(rows + 3 * row + VEC(i) + VEC(76)))));
        const __m256i t95 = XOR_256(t93, STRADDLE_256(PICK_PAIRS_256(q80, t94, 0x01), t94));
        const __m256i t96 = XOR_256(XOR_256(t95, PICK_PAIRS_256(q81, t95, 0x01)), q82);
        const __m256i t97 = XOR_256(XOR_256(t92, t96), LOAD_256(r + 2 * limb + VEC(i) + 3));
        const __m256i t98 = XOR_256(t94, LOAD_256(r + 3 * limb + VEC(i) + 3));
        const __m256i t99 = XOR_256(t96, LOAD_256(r + 4 * limb + VEC(i) + 3));
        STORE_256(r + VEC(i) + VEC(76), t84);
        STORE_256(r + limb + VEC(i) + VEC(76), t97);
        STORE_256(r + 2 * limb + VEC(i) + VEC(76), t98);
        STORE_256(r + 3 * limb + VEC(i) + VEC(76), t99);
        STORE_256(r + 4 * limb + VEC(i) + VEC(76), v86);
        q76 = t87;
        q77 = t90;
        q78 = t91;
        q79 = t92;
        q80 = t94;
        q81 = t95;
        q82 = t96;
    }
    /* Vector 149 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v100 = LOAD_256(rows + 2 * row + VEC(149));
    const __m256i t101 = XOR_256(v100, LOAD_256(r + limb + VEC(73) + 3));
    const __m256i t102 = XOR_256(LOAD_256(rows + row + VEC(150)), LOAD_256(rows + 2 * row + VEC(150)));
    const __m256i v103 = LOAD_256(rows + 4 * row + VEC(149));
    const __m256i t104 = XOR_256(t102, v103);
    const __m256i t105 = STRADDLE_256(q76, PICK_PAIRS_256(q76, t104, 0x01));
    const __m256i t106 = XOR_256(v100, XOR_256(LOAD_256(rows + VEC(150)), LOAD_256(rows + 4 * row + VEC(150))));
    const __m256i t107 = XOR_256(t105, STRADDLE_256(q77, PICK_PAIRS_256(q77, t106, 0x01)));
    const __m256i t108 = XOR_256(q79, XOR_256(t107, PICK_PAIRS_256(q78, t107, 0x01)));
    const __m256i t109 = XOR_256(t105, t108);
    const __m256i t110 = XOR_256(t108, XOR_256(v103, XOR_256(v100, LOAD_256(rows + 3 * row + VEC(149)))));
    const __m256i t111 = XOR_256(t109, STRADDLE_256(PICK_PAIRS_256(q80, t110, 0x01), t110));
    const __m256i t112 = XOR_256(q82, XOR_256(t111, PICK_PAIRS_256(q81, t111, 0x01)));
    const __m256i t113 = XOR_256(XOR_256(t108, t112), LOAD_256(r + 2 * limb + VEC(73) + 3));
    const __m256i t114 = XOR_256(t110, LOAD_256(r + 3 * limb + VEC(73) + 3));
    const __m256i t115 = XOR_256(t112, LOAD_256(r + 4 * limb + VEC(73) + 3));
    STORE_256(r + VEC(149), t101);
    STORE_256(r + limb + VEC(149), t113);
    STORE_256(r + 2 * limb + VEC(149), t114);
    STORE_256(r + 3 * limb + VEC(149), t115);
    STORE_128(r + 4 * limb + VEC(149), LOW_HALF_128(v103));
    /* Vector 150 of c0, c1, c2, c3; only a part is left of c0, c1, c2, c3; zeros stand beyond the ends
     * of low(c1), low(c2), low(c3), low(c4), row0, row1, row2, row4. */
    const __m256i v116 = LOAD_256(rows + 2 * row + VEC(150));
    const __m256i t117 = XOR_256(v116, WIDEN_256(LOAD_128(r + limb + VEC(74) + 3)));
    const __m256i t118 = WIDEN_256(LOAD_128(rows + row + VEC(151)));
    const __m256i t119 = XOR_256(t118, WIDEN_256(LOAD_128(rows + 2 * row + VEC(151))));
    const __m256i v120 = LOAD_256(rows + 4 * row + VEC(150));
    const __m256i t121 = STRADDLE_256(t104, PICK_PAIRS_256(t104, XOR_256(t119, v120), 0x01));
    const __m256i t122 = WIDEN_256(LOAD_128(rows + VEC(151)));
    const __m256i t123 = XOR_256(v116, XOR_256(t122, WIDEN_256(LOAD_128(rows + 4 * row + VEC(151)))));
    const __m256i t124 = XOR_256(t121, STRADDLE_256(t106, PICK_PAIRS_256(t106, t123, 0x01)));
    const __m256i t125 = XOR_256(t108, XOR_256(t124, PICK_PAIRS_256(t107, t124, 0x01)));
    const __m256i t126 = XOR_256(t121, t125);
    const __m256i t127 = XOR_256(t125, XOR_256(v120, XOR_256(v116, LOAD_256(rows + 3 * row + VEC(150)))));
    const __m256i t128 = XOR_256(t126, STRADDLE_256(PICK_PAIRS_256(t110, t127, 0x01), t127));
    const __m256i t129 = XOR_256(t112, XOR_256(t128, PICK_PAIRS_256(t111, t128, 0x01)));
    const __m256i t130 = XOR_256(t125, t129);
    const __m256i t131 = XOR_256(t130, WIDEN_256(LOAD_128(r + 2 * limb + VEC(74) + 3)));
    const __m256i t132 = XOR_256(t127, WIDEN_256(LOAD_128(r + 3 * limb + VEC(74) + 3)));
    const __m256i t133 = XOR_256(t129, WIDEN_256(LOAD_128(r + 4 * limb + VEC(74) + 3)));
    STORE_128(r + VEC(150), LOW_HALF_128(t117));
    STORE_128(r + limb + VEC(150), LOW_HALF_128(t131));
    STORE_128(r + 2 * limb + VEC(150), LOW_HALF_128(t132));
    STORE_128(r + 3 * limb + VEC(150), LOW_HALF_128(t133));
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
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
    const __m256i t17 = AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc5_avx2_vpclmul_last_bits));
    STORE_MASKED_128(out + VEC(225), LOW_HALF_128(t17), 2);
}

/* out = a * b. */
KERNEL void hqc5_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(304), /* one operand of a batch of 4 rows */
        row1 = VEC(76), /* from one row to the next */
    };
    /* Split into 5 rows of 303 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(778); /* a after split 1, by T3: 5 rows of 303 words */
    hqc5_avx2_vpclmul_evaluate_t3_901(a_rows1, a);
    uint64_t *const batches = scratch + VEC(1182); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_303(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(1942); /* b after split 1, by T3: 5 rows of 303 words */
    hqc5_avx2_vpclmul_evaluate_t3_901(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_303(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_8(batches + 8 * row1 + VEC(149) + 2);
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_words_299(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1942); /* the product of one batch, still in lanes */
    hqc5_avx2_vpclmul_mul_lanes_303(in_lanes, batches, batches + operand, rest);
    hqc5_avx2_vpclmul_from_lanes_606(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_vpclmul_interpolate_t3_901(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 9 words. */
KERNEL void hqc5_avx2_vpclmul_copy_9(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 2 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_MASKED_128(to + VEC(2), LOW_HALF_128(WIDEN_256(LOAD_MASKED_128(x + VEC(2), 2))), 2);
}

/* Evaluate b, of 31 words, for lanes(T3P rest). */
KERNEL void hqc5_avx2_vpclmul_prepare_words_31(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(3) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 12 words */
    hqc5_avx2_vpclmul_evaluate_t3p_31(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_12(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(12); /* row 4, prepared */
    hqc5_avx2_vpclmul_copy_9(prepared_row4, b_rows1 + 4 * row1);
}

/* Evaluate b, of 99 words, for lanes(T3P@128 rest). */
KERNEL void hqc5_avx2_vpclmul_prepare_words_99(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(9) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 36 words */
    hqc5_avx2_vpclmul_evaluate_t3p_99_by2(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_36(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(36); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(46); /* scratch for a callee */
    hqc5_avx2_vpclmul_prepare_words_31(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b, of 299 words, for lanes(T3P rest). */
KERNEL void hqc5_avx2_vpclmul_prepare_words_299(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(26) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 101 words */
    hqc5_avx2_vpclmul_evaluate_t3p_299(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_101(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(104); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(130); /* scratch for a callee */
    hqc5_avx2_vpclmul_prepare_words_99(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(76) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 303 words */
    hqc5_avx2_vpclmul_evaluate_t3_901(b_rows1, b);
    hqc5_avx2_vpclmul_to_lanes_303(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(304); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(380); /* scratch for a callee */
    hqc5_avx2_vpclmul_prepare_words_299(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 31 words, by lanes(T3P rest). r is 62 words long. */
KERNEL void hqc5_avx2_vpclmul_mul_prepared_words_31(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(3) }; /* from one row to the next */
    /* Split into 5 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(30); /* a after split 1, by T3P: 5 rows of 12 words */
    hqc5_avx2_vpclmul_evaluate_t3p_31(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_12(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_6(batches + 8 * row1 + VEC(4) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(12); /* row 4, prepared */
    hqc5_avx2_vpclmul_mul_words_9(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(30); /* the product of one batch, still in lanes */
    hqc5_avx2_vpclmul_mul_lanes_12(in_lanes, batches, prepared);
    hqc5_avx2_vpclmul_from_lanes_24(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_t3p_31(r, batches);
}

/* r = a * the prepared operand, of 99 words, by lanes(T3P@128 rest). r is 198 words long. */
KERNEL void hqc5_avx2_vpclmul_mul_prepared_words_99(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(9) }; /* from one row to the next */
    /* Split into 5 rows of 36 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(144); /* a after split 1, by T3P: 5 rows of 36 words */
    hqc5_avx2_vpclmul_evaluate_t3p_99_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_36(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_10(batches + 8 * row1 + VEC(15) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(36); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(90); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_prepared_words_31(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(90); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(162); /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_lanes_36(in_lanes, batches, prepared, rest_2);
    hqc5_avx2_vpclmul_from_lanes_72(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_t3p_99_by2(r, batches);
}

/* r = a * the prepared operand, of 299 words, by lanes(T3P rest). r is 598 words long. */
KERNEL void hqc5_avx2_vpclmul_mul_prepared_words_299(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(26) }; /* from one row to the next */
    /* Split into 5 rows of 101 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(570); /* a after split 1, by T3P: 5 rows of 101 words */
    hqc5_avx2_vpclmul_evaluate_t3p_299(a_rows1, a);
    uint64_t *const batches = scratch + VEC(310); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_101(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_4(batches + 8 * row1 + VEC(49) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(104); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_prepared_words_99(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(570); /* the product of one batch, still in lanes */
    hqc5_avx2_vpclmul_mul_lanes_101(in_lanes, batches, prepared, rest);
    hqc5_avx2_vpclmul_from_lanes_202(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    hqc5_avx2_vpclmul_interpolate_t3p_299(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void hqc5_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(76) }; /* from one row to the next */
    /* Split into 5 rows of 303 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(778); /* a after split 1, by T3: 5 rows of 303 words */
    hqc5_avx2_vpclmul_evaluate_t3_901(a_rows1, a);
    uint64_t *const batches = scratch + VEC(1182); /* for each batch, a and then b in lanes; later the rows of their product */
    hqc5_avx2_vpclmul_to_lanes_303(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    hqc5_avx2_vpclmul_clear_8(batches + 8 * row1 + VEC(149) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(304); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_vpclmul_mul_prepared_words_299(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1942); /* the product of one batch, still in lanes */
    hqc5_avx2_vpclmul_mul_lanes_303(in_lanes, batches, prepared, rest);
    hqc5_avx2_vpclmul_from_lanes_606(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1802 words */
    hqc5_avx2_vpclmul_interpolate_t3_901(product, batches);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[10200 + 7 + 32];
    hqc5_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(HQC5_AVX2_VPCLMUL_STACK_BOUND(92672, 588608) - 384) / sizeof(__m256i)];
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
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef LOW_HALF_128
#undef KERNEL

void hqc5_avx2_vpclmul_mul(
    uint64_t out[HQC5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC5_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC5_AVX2_VPCLMUL_WORDS]) {
    hqc5_avx2_vpclmul_touch_stack(HQC5_AVX2_VPCLMUL_STACK_BOUND(92672, 588608) - 384);
    hqc5_avx2_vpclmul_mul_on_stack(out, a, b);
    hqc5_avx2_vpclmul_wipe_stack();
}

void hqc5_avx2_vpclmul_mul_scratch(
    uint64_t out[HQC5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC5_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC5_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc5_avx2_vpclmul_touch_stack(HQC5_AVX2_VPCLMUL_STACK_BOUND(10240, 506176));
    hqc5_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_avx2_vpclmul_prepare(void *prepared, const uint64_t b[HQC5_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc5_avx2_vpclmul_touch_stack(HQC5_AVX2_VPCLMUL_STACK_BOUND(10240, 506176));
    hqc5_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_avx2_vpclmul_mul_prepared(
    uint64_t out[HQC5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC5_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    hqc5_avx2_vpclmul_touch_stack(HQC5_AVX2_VPCLMUL_STACK_BOUND(10240, 506176));
    hqc5_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_avx2_vpclmul_scratch_bytes(void) {
    return HQC5_AVX2_VPCLMUL_SCRATCH_BYTES;
}
