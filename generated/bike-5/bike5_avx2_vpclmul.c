/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa avx2-vpclmul --lang c --prefix bike5_avx2_vpclmul
 *   --plan 'unroll(12) > lanes(T3 rest) > {213: lanes(T3P@128 rest), 69: lanes(M6 rest), 9: K3@256,
 *   4: S, 216L 74L 72L 26L: T3P, 25L 9L 3L: K3, 24L 12L 10L 8L 6L 4L 2L: K2, 5L: M5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(12) > lanes(T3 rest) > {213: lanes(T3P@128 rest), 69: lanes(M6 rest), 9: K3@256, 4: S,
 *           216L 74L 72L 26L: T3P, 25L 9L 3L: K3, 24L 12L 10L 8L 6L 4L 2L: K2, 5L: M5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_AVX2_VPCLMUL_GF2FORGE_ID) || \
    BIKE5_AVX2_VPCLMUL_BITS != 40973 || \
    BIKE5_AVX2_VPCLMUL_WORDS != 641 || \
    BIKE5_AVX2_VPCLMUL_OUT_WORDS != 641 || \
    BIKE5_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    BIKE5_AVX2_VPCLMUL_SCRATCH_BYTES != 56960 || \
    BIKE5_AVX2_VPCLMUL_PREPARED_BYTES != 11008 || \
    BIKE5_AVX2_VPCLMUL_GF2FORGE_ID != 248007084
#error "bike5_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE5_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_avx2_vpclmul_last_bits[4] = {
    0x0000000000001fff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way: 641 words to 5 rows of 216, padded with zeros.
 * The limbs of x have 214, 214, 213 words.
 *   row0 = x2 + (x1 << 1) + (x0 << 2)
 *   row1 = x0 + (x1 << 1) + (x2 << 2)
 *   row2 = x0
 *   row3 = x0 + x1 + x2
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_vpclmul_evaluate_t3_641(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(53) + 2, /* from one limb to the next: 214 words */
        row = VEC(54), /* from one row to the next */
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
    /* Vectors 1 to 52 of row0, row1, row2, row3, row4, in 13 turns. */
    for (size_t i = 0; i < 13; i++) {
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
    /* Vector 53 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m128i v34 = LOAD_MASKED_128(x + 2 * limb + VEC(53), 2);
    const __m256i t35 = WIDEN_256(v34);
    const __m256i t36 = JOIN_256(LOAD_128(x + limb + VEC(52) + 3), LOAD_MASKED_128(x + limb + VEC(53) + 1, 2));
    const __m256i t37 = XOR_256(XOR_256(t35, t36), LOAD_256(x + VEC(52) + 2));
    const __m256i t38 = WIDEN_256(LOAD_128(x + VEC(53)));
    const __m256i t39 = XOR_256(t36, t38);
    const __m256i t40 = XOR_256(t39, JOIN_256(LOAD_128(x + 2 * limb + VEC(52) + 2), v34));
    const __m256i t41 = XOR_256(t35, XOR_256(t38, WIDEN_256(LOAD_128(x + limb + VEC(53)))));
    STORE_256(rows + VEC(53), t37);
    STORE_256(rows + row + VEC(53), t40);
    STORE_256(rows + 2 * row + VEC(53), t38);
    STORE_256(rows + 3 * row + VEC(53), t41);
    STORE_256(rows + 4 * row + VEC(53), t35);
}

/* Put each of 4 rows of 216 words in a lane. */
KERNEL void bike5_avx2_vpclmul_to_lanes_216(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(54), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 54; i++) {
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
KERNEL void bike5_avx2_vpclmul_clear_6(uint64_t *rows) {
    /* Vectors 0 to 1 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_128(rows + VEC(1), LOW_HALF_128(ZERO_256()));
}

/* Toom-Cook 3-way at the papers' points: 213 words to 5 rows of 74, padded with zeros.
 * The limbs of x have 72, 72, 69 words.
 *   u0 = (x1 << 2) + (x2 << 4)
 *   u1 = x0 + x1 + x2
 *   row0 = x0 + u0
 *   row1 = u1 + u0
 *   row2 = x0
 *   row3 = u1
 *   row4 = x2
 * Distances count words. */
KERNEL void bike5_avx2_vpclmul_evaluate_t3p_213_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(18), /* from one limb to the next: 72 words */
        row = VEC(19), /* from one row to the next */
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
    /* Vectors 17 to 18 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v36 = LOAD_256(x + VEC(17));
    const __m256i t37 = XOR_256(LOAD_256(x + limb + VEC(16) + 2), LOAD_256(x + 2 * limb + VEC(16)));
    const __m256i t38 = XOR_256(v36, t37), t39 = XOR_256(v36, LOAD_256(x + limb + VEC(17)));
    const __m256i t40 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(17), 2));
    const __m256i t41 = XOR_256(t39, t40), t42 = XOR_256(t37, t41);
    STORE_256(rows + VEC(17), t38);
    STORE_256(rows + row + VEC(17), t42);
    STORE_256(rows + 2 * row + VEC(17), v36);
    STORE_256(rows + 3 * row + VEC(17), t41);
    STORE_256(rows + 4 * row + VEC(17), t40);
    const __m256i t43 = WIDEN_256(LOAD_128(x + limb + VEC(17) + 2));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(17), 2)));
    STORE_256(rows + VEC(18), t44);
    STORE_256(rows + row + VEC(18), t44);
    const __m256i t45 = ZERO_256();
    STORE_256(rows + 2 * row + VEC(18), t45);
    STORE_256(rows + 3 * row + VEC(18), t45);
    STORE_256(rows + 4 * row + VEC(18), t45);
}

/* Put each of 4 rows of 74 words in a lane. */
KERNEL void bike5_avx2_vpclmul_to_lanes_74(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(19), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 18; i++) {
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
    const __m256i t8 = JOIN_256(LOAD_128(source + VEC(18)), LOAD_128(source + 2 * row + VEC(18)));
    const __m256i t9 = JOIN_256(LOAD_128(source + row + VEC(18)), LOAD_128(source + 3 * row + VEC(18)));
    const __m256i t10 = UNPACK_LOW_256(t8, t9);
    const __m256i t11 = UNPACK_HIGH_256(t8, t9);
    STORE_256(target + 18 * square, t10);
    STORE_256(target + 18 * square + VEC(1), t11);
}

/* Zero 10 words: rows, or their ends, that nothing else fills. */
KERNEL void bike5_avx2_vpclmul_clear_10(uint64_t *rows) {
    /* Vectors 0 to 2 of rows; only a part is left of rows. */
    STORE_256(rows, ZERO_256());
    STORE_256(rows + VEC(1), ZERO_256());
    STORE_128(rows + VEC(2), LOW_HALF_128(ZERO_256()));
}

/* Montgomery 6-way: 69 words to 17 rows of 12, padded with zeros.
 * The limbs of x have 12, 12, 12, 12, 12, 9 words.
 *   u0 = x0 + x1
 *   u1 = x1 + x2
 *   u2 = u0 + x2
 *   u3 = x4 + x5
 *   u4 = x3 + x4
 *   u5 = x3 + u3
 *   u6 = u0 + u4
 *   u7 = u1 + u3
 *   u8 = u6 + u7
 *   row0 = x0
 *   row1 = x1
 *   row2 = u0
 *   row3 = u1
 *   row4 = u2
 *   row5 = x4
 *   row6 = u3
 *   row7 = u4
 *   row8 = u5
 *   row9 = x1 + x4
 *   row10 = x2 + x3
 *   row11 = u8 + x3
 *   row12 = u8
 *   row13 = u6
 *   row14 = u7
 *   row15 = u2 + u5
 *   row16 = x5 */
KERNEL void bike5_avx2_vpclmul_evaluate_m6_69(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(3), /* from one limb to the next: 12 words */
        row = VEC(3), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4, row5, row6, row7, row8, row9, row10, row11, row12,
     * row13, row14, row15, row16. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(x + 2 * limb);
    const __m256i t4 = XOR_256(v1, v3), t5 = XOR_256(t2, v3);
    const __m256i v6 = LOAD_256(x + 4 * limb), v7 = LOAD_256(x + 5 * limb);
    const __m256i t8 = XOR_256(v6, v7);
    const __m256i v9 = LOAD_256(x + 3 * limb);
    const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(t8, v9);
    const __m256i t12 = XOR_256(v1, v6), t13 = XOR_256(v3, v9);
    const __m256i t14 = XOR_256(t2, t10), t15 = XOR_256(t4, t8);
    const __m256i t16 = XOR_256(t14, t15), t17 = XOR_256(v9, t16);
    const __m256i t18 = XOR_256(t5, t11);
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t2);
    STORE_256(rows + 3 * row, t4);
    STORE_256(rows + 4 * row, t5);
    STORE_256(rows + 5 * row, v6);
    STORE_256(rows + 6 * row, t8);
    STORE_256(rows + 7 * row, t10);
    STORE_256(rows + 8 * row, t11);
    STORE_256(rows + 9 * row, t12);
    STORE_256(rows + 10 * row, t13);
    STORE_256(rows + 11 * row, t17);
    STORE_256(rows + 12 * row, t16);
    STORE_256(rows + 13 * row, t14);
    STORE_256(rows + 14 * row, t15);
    STORE_256(rows + 15 * row, t18);
    STORE_256(rows + 16 * row, v7);
    /* Vector 1 of row0, row1, row2, row3, row4, row5, row6, row7, row8, row9, row10, row11, row12,
     * row13, row14, row15, row16. */
    const __m256i v19 = LOAD_256(x + VEC(1)), v20 = LOAD_256(x + limb + VEC(1));
    const __m256i t21 = XOR_256(v19, v20);
    const __m256i v22 = LOAD_256(x + 2 * limb + VEC(1));
    const __m256i t23 = XOR_256(v20, v22), t24 = XOR_256(t21, v22);
    const __m256i v25 = LOAD_256(x + 4 * limb + VEC(1)), v26 = LOAD_256(x + 5 * limb + VEC(1));
    const __m256i t27 = XOR_256(v25, v26);
    const __m256i v28 = LOAD_256(x + 3 * limb + VEC(1));
    const __m256i t29 = XOR_256(v25, v28), t30 = XOR_256(t27, v28);
    const __m256i t31 = XOR_256(v20, v25), t32 = XOR_256(v22, v28);
    const __m256i t33 = XOR_256(t21, t29), t34 = XOR_256(t23, t27);
    const __m256i t35 = XOR_256(t33, t34), t36 = XOR_256(v28, t35);
    const __m256i t37 = XOR_256(t24, t30);
    STORE_256(rows + VEC(1), v19);
    STORE_256(rows + row + VEC(1), v20);
    STORE_256(rows + 2 * row + VEC(1), t21);
    STORE_256(rows + 3 * row + VEC(1), t23);
    STORE_256(rows + 4 * row + VEC(1), t24);
    STORE_256(rows + 5 * row + VEC(1), v25);
    STORE_256(rows + 6 * row + VEC(1), t27);
    STORE_256(rows + 7 * row + VEC(1), t29);
    STORE_256(rows + 8 * row + VEC(1), t30);
    STORE_256(rows + 9 * row + VEC(1), t31);
    STORE_256(rows + 10 * row + VEC(1), t32);
    STORE_256(rows + 11 * row + VEC(1), t36);
    STORE_256(rows + 12 * row + VEC(1), t35);
    STORE_256(rows + 13 * row + VEC(1), t33);
    STORE_256(rows + 14 * row + VEC(1), t34);
    STORE_256(rows + 15 * row + VEC(1), t37);
    STORE_256(rows + 16 * row + VEC(1), v26);
    /* Vector 2 of row0, row1, row2, row3, row4, row5, row6, row7, row8, row9, row10, row11, row12,
     * row13, row14, row15, row16; zeros stand beyond the ends of x5. */
    const __m256i v38 = LOAD_256(x + VEC(2)), v39 = LOAD_256(x + limb + VEC(2));
    const __m256i t40 = XOR_256(v38, v39);
    const __m256i v41 = LOAD_256(x + 2 * limb + VEC(2));
    const __m256i t42 = XOR_256(v39, v41), t43 = XOR_256(t40, v41);
    const __m256i v44 = LOAD_256(x + 4 * limb + VEC(2));
    const __m256i t45 = WIDEN_256(LOAD_MASKED_128(x + 5 * limb + VEC(2), 2));
    const __m256i t46 = XOR_256(v44, t45);
    const __m256i v47 = LOAD_256(x + 3 * limb + VEC(2));
    const __m256i t48 = XOR_256(v44, v47), t49 = XOR_256(t46, v47);
    const __m256i t50 = XOR_256(v39, v44), t51 = XOR_256(v41, v47);
    const __m256i t52 = XOR_256(t40, t48), t53 = XOR_256(t42, t46);
    const __m256i t54 = XOR_256(t52, t53), t55 = XOR_256(v47, t54);
    const __m256i t56 = XOR_256(t43, t49);
    STORE_256(rows + VEC(2), v38);
    STORE_256(rows + row + VEC(2), v39);
    STORE_256(rows + 2 * row + VEC(2), t40);
    STORE_256(rows + 3 * row + VEC(2), t42);
    STORE_256(rows + 4 * row + VEC(2), t43);
    STORE_256(rows + 5 * row + VEC(2), v44);
    STORE_256(rows + 6 * row + VEC(2), t46);
    STORE_256(rows + 7 * row + VEC(2), t48);
    STORE_256(rows + 8 * row + VEC(2), t49);
    STORE_256(rows + 9 * row + VEC(2), t50);
    STORE_256(rows + 10 * row + VEC(2), t51);
    STORE_256(rows + 11 * row + VEC(2), t55);
    STORE_256(rows + 12 * row + VEC(2), t54);
    STORE_256(rows + 13 * row + VEC(2), t52);
    STORE_256(rows + 14 * row + VEC(2), t53);
    STORE_256(rows + 15 * row + VEC(2), t56);
    STORE_256(rows + 16 * row + VEC(2), t45);
}

/* Put each of 4 rows of 12 words in a lane. */
KERNEL void bike5_avx2_vpclmul_to_lanes_12(uint64_t *target, const uint64_t *source) {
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

/* r = a * b, of 9 words, by K3@256 > S, in registers. r is 18 words long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_avx2_vpclmul_mul_words_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void bike5_avx2_vpclmul_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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
KERNEL void bike5_avx2_vpclmul_from_lanes_24(uint64_t *target, const uint64_t *source) {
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

/* Montgomery 6-way: the products of 17 rows to one of 138 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row2.0 + row4.0
 *   u1 = row2.1 + row4.1
 *   u2 = row10.0 + row11.0
 *   u3 = row1.0 + u2
 *   u4 = row6.0 + row8.0
 *   u5 = row7.0 + u4
 *   u6 = row3.0 + u5
 *   u7 = u3 + u6
 *   u8 = row10.1 + row11.1
 *   u9 = row1.1 + u8
 *   u10 = row6.1 + row8.1
 *   u11 = row7.1 + u10
 *   u12 = row3.1 + u11
 *   u13 = u9 + u12
 *   u14 = row9.0 + u4
 *   u15 = row9.1 + u10
 *   u16 = row13.0 + row15.0
 *   u17 = row13.1 + row15.1
 *   u18 = row0.0 + row16.0 + u16
 *   u19 = row0.1 + row16.1 + u17
 *   r0 = row0.0
 *   r1 = row0.1 + row0.0 + row2.0 + row1.0
 *   r2 = row0.1 + row2.1 + row1.1 + row3.0 + u0
 *   r3 = row3.1 + u1 + u7 + row5.0 + row12.0
 *   r4 = u13 + row5.1 + row12.1 + u3 + u14 + row2.0 + row13.0 + row12.0
 *   r5 = u9 + u15 + row2.1 + row13.1 + row12.1 + u6 + u0 + u16 + row14.0
 *   r6 = u12 + u1 + u17 + row14.1 + u7 + row6.0 + u18
 *   r7 = u13 + row6.1 + u19 + u14 + u2 + u18 + row14.0
 *   r8 = u15 + u8 + u19 + row14.1 + u5
 *   r9 = u11 + row16.0 + row6.0 + row5.0
 *   r10 = row16.1 + row6.1 + row5.1 + row16.0
 *   r11 = row16.1 */
KERNEL void bike5_avx2_vpclmul_interpolate_m6_69(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(3), /* from one limb to the next: 12 words */
        row = VEC(6), /* from one row to the next */
    };
    /* Vector 0 of r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11. */
    const __m256i v0 = LOAD_256(rows), v1 = LOAD_256(rows + limb);
    const __m256i v2 = LOAD_256(rows + 2 * row);
    const __m256i t3 = XOR_256(v0, v2);
    const __m256i v4 = LOAD_256(rows + row);
    const __m256i t5 = XOR_256(v1, XOR_256(t3, v4));
    const __m256i v6 = LOAD_256(rows + 2 * row + limb);
    const __m256i t7 = XOR_256(v1, v6);
    const __m256i v8 = LOAD_256(rows + row + limb);
    const __m256i t9 = XOR_256(t7, v8);
    const __m256i v10 = LOAD_256(rows + 3 * row);
    const __m256i t11 = XOR_256(v2, LOAD_256(rows + 4 * row)), t12 = XOR_256(t9, XOR_256(v10, t11));
    const __m256i v13 = LOAD_256(rows + 3 * row + limb);
    const __m256i t14 = XOR_256(v6, LOAD_256(rows + 4 * row + limb)), t15 = XOR_256(v13, t14);
    const __m256i t16 = XOR_256(LOAD_256(rows + 10 * row), LOAD_256(rows + 11 * row));
    /* On to u10. */
    const __m256i t17 = XOR_256(v4, t16);
    const __m256i v18 = LOAD_256(rows + 7 * row), v19 = LOAD_256(rows + 6 * row);
    const __m256i t20 = XOR_256(v19, LOAD_256(rows + 8 * row)), t21 = XOR_256(v18, t20);
    const __m256i t22 = XOR_256(v10, t21), t23 = XOR_256(t17, t22);
    const __m256i v24 = LOAD_256(rows + 5 * row);
    const __m256i t25 = XOR_256(t23, v24);
    const __m256i v26 = LOAD_256(rows + 12 * row);
    const __m256i t27 = XOR_256(t15, XOR_256(t25, v26));
    const __m256i t28 = XOR_256(LOAD_256(rows + 10 * row + limb), LOAD_256(rows + 11 * row + limb));
    const __m256i t29 = XOR_256(v8, t28);
    const __m256i v30 = LOAD_256(rows + 7 * row + limb), v31 = LOAD_256(rows + 6 * row + limb);
    const __m256i t32 = XOR_256(v31, LOAD_256(rows + 8 * row + limb));
    /* On to u16. */
    const __m256i t33 = XOR_256(v30, t32), t34 = XOR_256(v13, t33);
    const __m256i t35 = XOR_256(t29, t34);
    const __m256i v36 = LOAD_256(rows + 5 * row + limb);
    const __m256i t37 = XOR_256(t35, v36);
    const __m256i v38 = LOAD_256(rows + 12 * row + limb);
    const __m256i t39 = XOR_256(t37, v38), t40 = XOR_256(t20, LOAD_256(rows + 9 * row));
    const __m256i t41 = XOR_256(v2, XOR_256(t17, t40));
    const __m256i v42 = LOAD_256(rows + 13 * row);
    const __m256i t43 = XOR_256(t39, XOR_256(v26, XOR_256(t41, v42)));
    const __m256i t44 = XOR_256(t32, LOAD_256(rows + 9 * row + limb));
    const __m256i t45 = XOR_256(v6, XOR_256(t29, t44));
    const __m256i v46 = LOAD_256(rows + 13 * row + limb);
    const __m256i t47 = XOR_256(v38, XOR_256(t45, v46)), t48 = XOR_256(t11, t22);
    const __m256i t49 = XOR_256(v42, LOAD_256(rows + 15 * row));
    /* On to the results. */
    const __m256i t50 = XOR_256(t48, t49);
    const __m256i v51 = LOAD_256(rows + 14 * row);
    const __m256i t52 = XOR_256(t47, XOR_256(t50, v51)), t53 = XOR_256(t14, t34);
    const __m256i t54 = XOR_256(v46, LOAD_256(rows + 15 * row + limb)), t55 = XOR_256(t53, t54);
    const __m256i v56 = LOAD_256(rows + 14 * row + limb);
    const __m256i t57 = XOR_256(t55, v56), t58 = XOR_256(v19, t23);
    const __m256i v59 = LOAD_256(rows + 16 * row);
    const __m256i t60 = XOR_256(t49, XOR_256(v0, v59)), t61 = XOR_256(t57, XOR_256(t58, t60));
    const __m256i t62 = XOR_256(v31, t35);
    const __m256i v63 = LOAD_256(rows + 16 * row + limb);
    const __m256i t64 = XOR_256(t54, XOR_256(v1, v63)), t65 = XOR_256(t62, t64);
    const __m256i t66 = XOR_256(t65, XOR_256(v51, XOR_256(t60, XOR_256(t16, t40))));
    const __m256i t67 = XOR_256(t21, XOR_256(v56, XOR_256(t64, XOR_256(t28, t44))));
    const __m256i t68 = XOR_256(t33, XOR_256(v24, XOR_256(v19, v59)));
    const __m256i t69 = XOR_256(v59, XOR_256(v36, XOR_256(v31, v63)));
    STORE_256(r, v0);
    STORE_256(r + limb, t5);
    STORE_256(r + 2 * limb, t12);
    STORE_256(r + 3 * limb, t27);
    STORE_256(r + 4 * limb, t43);
    STORE_256(r + 5 * limb, t52);
    STORE_256(r + 6 * limb, t61);
    STORE_256(r + 7 * limb, t66);
    STORE_256(r + 8 * limb, t67);
    STORE_256(r + 9 * limb, t68);
    STORE_256(r + 10 * limb, t69);
    STORE_256(r + 11 * limb, v63);
    /* Vector 1 of r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11; only a part is left of r11. */
    const __m256i v70 = LOAD_256(rows + VEC(1)), v71 = LOAD_256(rows + limb + VEC(1));
    const __m256i v72 = LOAD_256(rows + 2 * row + VEC(1));
    const __m256i t73 = XOR_256(v70, v72);
    const __m256i v74 = LOAD_256(rows + row + VEC(1));
    const __m256i t75 = XOR_256(v71, XOR_256(t73, v74));
    const __m256i v76 = LOAD_256(rows + 2 * row + limb + VEC(1));
    const __m256i t77 = XOR_256(v71, v76);
    const __m256i v78 = LOAD_256(rows + row + limb + VEC(1));
    const __m256i t79 = XOR_256(t77, v78);
    const __m256i v80 = LOAD_256(rows + 3 * row + VEC(1));
    const __m256i t81 = XOR_256(v72, LOAD_256(rows + 4 * row + VEC(1)));
    const __m256i t82 = XOR_256(t79, XOR_256(v80, t81));
    const __m256i v83 = LOAD_256(rows + 3 * row + limb + VEC(1));
    const __m256i t84 = XOR_256(v76, LOAD_256(rows + 4 * row + limb + VEC(1))), t85 = XOR_256(v83, t84);
    const __m256i t86 = XOR_256(LOAD_256(rows + 10 * row + VEC(1)), LOAD_256(rows + 11 * row + VEC(1)));
    /* On to u10. */
    const __m256i t87 = XOR_256(v74, t86);
    const __m256i v88 = LOAD_256(rows + 7 * row + VEC(1)), v89 = LOAD_256(rows + 6 * row + VEC(1));
    const __m256i t90 = XOR_256(v89, LOAD_256(rows + 8 * row + VEC(1))), t91 = XOR_256(v88, t90);
    const __m256i t92 = XOR_256(v80, t91), t93 = XOR_256(t87, t92);
    const __m256i v94 = LOAD_256(rows + 5 * row + VEC(1));
    const __m256i t95 = XOR_256(t93, v94);
    const __m256i v96 = LOAD_256(rows + 12 * row + VEC(1));
    const __m256i t97 = XOR_256(t85, XOR_256(t95, v96));
    const __m256i t98 = XOR_256(LOAD_256(rows + 10 * row + limb + VEC(1)), LOAD_256(rows + 11 * row + limb + VEC(1)));
    const __m256i t99 = XOR_256(v78, t98);
    const __m256i v100 = LOAD_256(rows + 7 * row + limb + VEC(1));
    const __m256i v101 = LOAD_256(rows + 6 * row + limb + VEC(1));
    const __m256i t102 = XOR_256(v101, LOAD_256(rows + 8 * row + limb + VEC(1)));
    /* On to u16. */
    const __m256i t103 = XOR_256(v100, t102), t104 = XOR_256(v83, t103);
    const __m256i t105 = XOR_256(t99, t104);
    const __m256i v106 = LOAD_256(rows + 5 * row + limb + VEC(1));
    const __m256i t107 = XOR_256(t105, v106);
    const __m256i v108 = LOAD_256(rows + 12 * row + limb + VEC(1));
    const __m256i t109 = XOR_256(t107, v108), t110 = XOR_256(t90, LOAD_256(rows + 9 * row + VEC(1)));
    const __m256i t111 = XOR_256(v72, XOR_256(t87, t110));
    const __m256i v112 = LOAD_256(rows + 13 * row + VEC(1));
    const __m256i t113 = XOR_256(t109, XOR_256(v96, XOR_256(t111, v112)));
    const __m256i t114 = XOR_256(t102, LOAD_256(rows + 9 * row + limb + VEC(1)));
    const __m256i t115 = XOR_256(v76, XOR_256(t99, t114));
    const __m256i v116 = LOAD_256(rows + 13 * row + limb + VEC(1));
    const __m256i t117 = XOR_256(v108, XOR_256(t115, v116)), t118 = XOR_256(t81, t92);
    const __m256i t119 = XOR_256(v112, LOAD_256(rows + 15 * row + VEC(1)));
    /* On to the results. */
    const __m256i t120 = XOR_256(t118, t119);
    const __m256i v121 = LOAD_256(rows + 14 * row + VEC(1));
    const __m256i t122 = XOR_256(t117, XOR_256(t120, v121)), t123 = XOR_256(t84, t104);
    const __m256i t124 = XOR_256(v116, LOAD_256(rows + 15 * row + limb + VEC(1)));
    const __m256i t125 = XOR_256(t123, t124);
    const __m256i v126 = LOAD_256(rows + 14 * row + limb + VEC(1));
    const __m256i t127 = XOR_256(t125, v126), t128 = XOR_256(v89, t93);
    const __m256i v129 = LOAD_256(rows + 16 * row + VEC(1));
    const __m256i t130 = XOR_256(t119, XOR_256(v70, v129)), t131 = XOR_256(t127, XOR_256(t128, t130));
    const __m256i t132 = XOR_256(v101, t105);
    const __m256i v133 = LOAD_256(rows + 16 * row + limb + VEC(1));
    const __m256i t134 = XOR_256(t124, XOR_256(v71, v133)), t135 = XOR_256(t132, t134);
    const __m256i t136 = XOR_256(t135, XOR_256(v121, XOR_256(t130, XOR_256(t86, t110))));
    const __m256i t137 = XOR_256(t91, XOR_256(v126, XOR_256(t134, XOR_256(t98, t114))));
    const __m256i t138 = XOR_256(t103, XOR_256(v94, XOR_256(v89, v129)));
    const __m256i t139 = XOR_256(v129, XOR_256(v106, XOR_256(v101, v133)));
    STORE_256(r + VEC(1), v70);
    STORE_256(r + limb + VEC(1), t75);
    STORE_256(r + 2 * limb + VEC(1), t82);
    STORE_256(r + 3 * limb + VEC(1), t97);
    STORE_256(r + 4 * limb + VEC(1), t113);
    STORE_256(r + 5 * limb + VEC(1), t122);
    STORE_256(r + 6 * limb + VEC(1), t131);
    STORE_256(r + 7 * limb + VEC(1), t136);
    STORE_256(r + 8 * limb + VEC(1), t137);
    STORE_256(r + 9 * limb + VEC(1), t138);
    STORE_256(r + 10 * limb + VEC(1), t139);
    STORE_128(r + 11 * limb + VEC(1), LOW_HALF_128(v133));
    /* Vector 2 of r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10. */
    const __m256i v140 = LOAD_256(rows + VEC(2)), v141 = LOAD_256(rows + limb + VEC(2));
    const __m256i v142 = LOAD_256(rows + 2 * row + VEC(2));
    const __m256i t143 = XOR_256(v140, v142);
    const __m256i v144 = LOAD_256(rows + row + VEC(2));
    const __m256i t145 = XOR_256(v141, XOR_256(t143, v144));
    const __m256i v146 = LOAD_256(rows + 2 * row + limb + VEC(2));
    const __m256i t147 = XOR_256(v141, v146);
    const __m256i v148 = LOAD_256(rows + row + limb + VEC(2));
    const __m256i t149 = XOR_256(t147, v148);
    const __m256i v150 = LOAD_256(rows + 3 * row + VEC(2));
    const __m256i t151 = XOR_256(v142, LOAD_256(rows + 4 * row + VEC(2)));
    const __m256i t152 = XOR_256(t149, XOR_256(v150, t151));
    const __m256i v153 = LOAD_256(rows + 3 * row + limb + VEC(2));
    const __m256i t154 = XOR_256(v146, LOAD_256(rows + 4 * row + limb + VEC(2)));
    const __m256i t155 = XOR_256(v153, t154);
    const __m256i t156 = XOR_256(LOAD_256(rows + 10 * row + VEC(2)), LOAD_256(rows + 11 * row + VEC(2)));
    /* On to u10. */
    const __m256i t157 = XOR_256(v144, t156);
    const __m256i v158 = LOAD_256(rows + 7 * row + VEC(2)), v159 = LOAD_256(rows + 6 * row + VEC(2));
    const __m256i t160 = XOR_256(v159, LOAD_256(rows + 8 * row + VEC(2))), t161 = XOR_256(v158, t160);
    const __m256i t162 = XOR_256(v150, t161), t163 = XOR_256(t157, t162);
    const __m256i v164 = LOAD_256(rows + 5 * row + VEC(2));
    const __m256i t165 = XOR_256(t163, v164);
    const __m256i v166 = LOAD_256(rows + 12 * row + VEC(2));
    const __m256i t167 = XOR_256(t155, XOR_256(t165, v166));
    const __m256i t168 = XOR_256(LOAD_256(rows + 10 * row + limb + VEC(2)), LOAD_256(rows + 11 * row + limb + VEC(2)));
    const __m256i t169 = XOR_256(v148, t168);
    const __m256i v170 = LOAD_256(rows + 7 * row + limb + VEC(2));
    const __m256i v171 = LOAD_256(rows + 6 * row + limb + VEC(2));
    const __m256i t172 = XOR_256(v171, LOAD_256(rows + 8 * row + limb + VEC(2)));
    /* On to u16. */
    const __m256i t173 = XOR_256(v170, t172), t174 = XOR_256(v153, t173);
    const __m256i t175 = XOR_256(t169, t174);
    const __m256i v176 = LOAD_256(rows + 5 * row + limb + VEC(2));
    const __m256i t177 = XOR_256(t175, v176);
    const __m256i v178 = LOAD_256(rows + 12 * row + limb + VEC(2));
    const __m256i t179 = XOR_256(t177, v178), t180 = XOR_256(t160, LOAD_256(rows + 9 * row + VEC(2)));
    const __m256i t181 = XOR_256(v142, XOR_256(t157, t180));
    const __m256i v182 = LOAD_256(rows + 13 * row + VEC(2));
    const __m256i t183 = XOR_256(t179, XOR_256(v166, XOR_256(t181, v182)));
    const __m256i t184 = XOR_256(t172, LOAD_256(rows + 9 * row + limb + VEC(2)));
    const __m256i t185 = XOR_256(v146, XOR_256(t169, t184));
    const __m256i v186 = LOAD_256(rows + 13 * row + limb + VEC(2));
    const __m256i t187 = XOR_256(v178, XOR_256(t185, v186)), t188 = XOR_256(t151, t162);
    const __m256i t189 = XOR_256(v182, LOAD_256(rows + 15 * row + VEC(2)));
    /* On to the results. */
    const __m256i t190 = XOR_256(t188, t189);
    const __m256i v191 = LOAD_256(rows + 14 * row + VEC(2));
    const __m256i t192 = XOR_256(t187, XOR_256(t190, v191)), t193 = XOR_256(t154, t174);
    const __m256i t194 = XOR_256(v186, LOAD_256(rows + 15 * row + limb + VEC(2)));
    const __m256i t195 = XOR_256(t193, t194);
    const __m256i v196 = LOAD_256(rows + 14 * row + limb + VEC(2));
    const __m256i t197 = XOR_256(t195, v196), t198 = XOR_256(v159, t163);
    const __m256i v199 = LOAD_256(rows + 16 * row + VEC(2));
    const __m256i t200 = XOR_256(t189, XOR_256(v140, v199)), t201 = XOR_256(t197, XOR_256(t198, t200));
    const __m256i t202 = XOR_256(v171, t175);
    const __m256i v203 = LOAD_256(rows + 16 * row + limb + VEC(2));
    const __m256i t204 = XOR_256(t194, XOR_256(v141, v203)), t205 = XOR_256(t202, t204);
    const __m256i t206 = XOR_256(t205, XOR_256(v191, XOR_256(t200, XOR_256(t156, t180))));
    const __m256i t207 = XOR_256(t161, XOR_256(v196, XOR_256(t204, XOR_256(t168, t184))));
    const __m256i t208 = XOR_256(t173, XOR_256(v164, XOR_256(v159, v199)));
    const __m256i t209 = XOR_256(v199, XOR_256(v176, XOR_256(v171, v203)));
    STORE_256(r + VEC(2), v140);
    STORE_256(r + limb + VEC(2), t145);
    STORE_256(r + 2 * limb + VEC(2), t152);
    STORE_256(r + 3 * limb + VEC(2), t167);
    STORE_256(r + 4 * limb + VEC(2), t183);
    STORE_256(r + 5 * limb + VEC(2), t192);
    STORE_256(r + 6 * limb + VEC(2), t201);
    STORE_256(r + 7 * limb + VEC(2), t206);
    STORE_256(r + 8 * limb + VEC(2), t207);
    STORE_256(r + 9 * limb + VEC(2), t208);
    STORE_256(r + 10 * limb + VEC(2), t209);
}

/* r = a * b, of 69 words, by lanes(M6 rest). r is 138 words long. */
KERNEL void bike5_avx2_vpclmul_mul_words_69(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(12), /* one operand of a batch of 4 rows */
        row1 = VEC(3), /* from one row to the next */
    };
    /* Split into 17 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(102); /* a after split 1, by M6: 17 rows of 12 words */
    bike5_avx2_vpclmul_evaluate_m6_69(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_vpclmul_to_lanes_12(batches + 2 * i * operand, a_rows1 + 4 * i * row1);
    }
    uint64_t *const b_rows1 = scratch + VEC(154); /* b after split 1, by M6: 17 rows of 12 words */
    bike5_avx2_vpclmul_evaluate_m6_69(b_rows1, b);
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_vpclmul_to_lanes_12(batches + (2 * i + 1) * operand, b_rows1 + 4 * i * row1);
    }
    /* Row 16 is left over, and is a product of its own. */
    bike5_avx2_vpclmul_clear_6(batches + 32 * row1 + VEC(4) + 2);
    bike5_avx2_vpclmul_mul_words_9(batches + 32 * row1, a_rows1 + 16 * row1, b_rows1 + 16 * row1);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(102); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_vpclmul_mul_lanes_12(in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand);
        bike5_avx2_vpclmul_from_lanes_24(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_vpclmul_interpolate_m6_69(r, batches);
}

/* r = a * b, of 10 words in each of 4 lanes, by K2 > M5, in registers. r is 20 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of M5 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1, p4: a4,
 * p3: a3, p34: a3 + a4, p04: a0 + a4, p0124: a0 + a1 + a3 + a4 + a2 + a3, p124: a0 + a1 + a3 + a4 + a2 +
 * a3 + a0, p0234: a0 + a1 + a3 + a4 + a2 + a1, p023: a0 + a1 + a3 + a4 + a2 + a1 + a4, p0134: a0 + a1 + a3
 * + a4, p01234: a0 + a1 + a3 + a4 + a2. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 1 vector, by S. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    /* Sub-product p0/p1, of 1 vector, by S. */
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = UNPACK_LOW_256(m8, m9);
    const __m256i t11 = UNPACK_HIGH_256(m8, m9);
    /* Sub-product p0/p01, of 1 vector, by S. */
    const __m256i t12 = XOR_256(v0, v6), t13 = XOR_256(v1, v7);
    const __m256i m14 = CLMUL_256(t12, t13, 0x00), m15 = CLMUL_256(t12, t13, 0x11);
    const __m256i t16 = XOR_256(t4, UNPACK_LOW_256(m14, m15)), t17 = XOR_256(t10, t16);
    const __m256i t18 = XOR_256(t5, t17);
    STORE_256(r + VEC(1), t18);
    const __m256i t19 = XOR_256(t5, UNPACK_HIGH_256(m14, m15)), t20 = XOR_256(t11, t19);
    /* Sub-product p0/p4, of 1 vector, by S. */
    const __m256i v21 = LOAD_256(a + VEC(4)), v22 = LOAD_256(b + VEC(4));
    const __m256i m23 = CLMUL_256(v21, v22, 0x00), m24 = CLMUL_256(v21, v22, 0x11);
    const __m256i t25 = UNPACK_LOW_256(m23, m24);
    const __m256i t26 = UNPACK_HIGH_256(m23, m24);
    /* Sub-product p0/p3, of 1 vector, by S. */
    const __m256i v27 = LOAD_256(a + VEC(3)), v28 = LOAD_256(b + VEC(3));
    const __m256i m29 = CLMUL_256(v27, v28, 0x00), m30 = CLMUL_256(v27, v28, 0x11);
    const __m256i t31 = UNPACK_LOW_256(m29, m30);
    const __m256i t32 = UNPACK_HIGH_256(m29, m30);
    /* Sub-product p0/p34, of 1 vector, by S. */
    const __m256i t33 = XOR_256(v27, v21), t34 = XOR_256(v28, v22);
    const __m256i m35 = CLMUL_256(t33, t34, 0x00), m36 = CLMUL_256(t33, t34, 0x11);
    const __m256i t37 = XOR_256(t25, UNPACK_LOW_256(m35, m36)), t38 = XOR_256(t31, t37);
    const __m256i t39 = XOR_256(t17, t38), t40 = XOR_256(t26, UNPACK_HIGH_256(m35, m36));
    const __m256i t41 = XOR_256(t32, t40), t42 = XOR_256(t20, t41);
    const __m256i t43 = XOR_256(t25, t41);
    /* Sub-product p0/p04, of 1 vector, by S. */
    const __m256i t44 = XOR_256(v0, v21), t45 = XOR_256(v1, v22);
    const __m256i m46 = CLMUL_256(t44, t45, 0x00), m47 = CLMUL_256(t44, t45, 0x11);
    const __m256i t48 = UNPACK_LOW_256(m46, m47);
    const __m256i t49 = XOR_256(t48, t16), t50 = XOR_256(t48, t37);
    const __m256i t51 = UNPACK_HIGH_256(m46, m47);
    const __m256i t52 = XOR_256(t51, t19), t53 = XOR_256(t51, t40);
    /* Sub-product p0/p0124, of 1 vector, by S. */
    const __m256i v54 = LOAD_256(a + VEC(2));
    const __m256i t55 = XOR_256(t12, t33), t56 = XOR_256(v54, t55);
    const __m256i t57 = XOR_256(v27, t56);
    const __m256i v58 = LOAD_256(b + VEC(2));
    const __m256i t59 = XOR_256(t13, t34), t60 = XOR_256(v58, t59);
    const __m256i t61 = XOR_256(v28, t60);
    const __m256i m62 = CLMUL_256(t57, t61, 0x00), m63 = CLMUL_256(t57, t61, 0x11);
    const __m256i t64 = XOR_256(UNPACK_LOW_256(m62, m63), t49), t65 = XOR_256(t25, t64);
    const __m256i t66 = XOR_256(UNPACK_HIGH_256(m62, m63), t52), t67 = XOR_256(t26, t66);
    /* Sub-product p0/p124, of 1 vector, by S. */
    const __m256i t68 = XOR_256(v0, t57), t69 = XOR_256(v1, t61);
    const __m256i m70 = CLMUL_256(t68, t69, 0x00), m71 = CLMUL_256(t68, t69, 0x11);
    const __m256i t72 = UNPACK_LOW_256(m70, m71);
    const __m256i t73 = XOR_256(t20, XOR_256(t72, t65));
    STORE_256(r + VEC(2), t73);
    const __m256i t74 = XOR_256(t72, t39);
    const __m256i t75 = UNPACK_HIGH_256(m70, m71);
    const __m256i t76 = XOR_256(t75, t67), t77 = XOR_256(t75, t42);
    /* Sub-product p0/p0234, of 1 vector, by S. */
    const __m256i t78 = XOR_256(v6, t56), t79 = XOR_256(v7, t60);
    const __m256i m80 = CLMUL_256(t78, t79, 0x00), m81 = CLMUL_256(t78, t79, 0x11);
    const __m256i t82 = XOR_256(UNPACK_LOW_256(m80, m81), t50), t83 = XOR_256(t4, t82);
    const __m256i t84 = XOR_256(UNPACK_HIGH_256(m80, m81), t53), t85 = XOR_256(t5, t84);
    /* Sub-product p0/p023, of 1 vector, by S. */
    const __m256i t86 = XOR_256(v21, t78), t87 = XOR_256(v22, t79);
    const __m256i m88 = CLMUL_256(t86, t87, 0x00), m89 = CLMUL_256(t86, t87, 0x11);
    const __m256i t90 = UNPACK_LOW_256(m88, m89);
    const __m256i t91 = XOR_256(t90, t83), t92 = XOR_256(t90, t74);
    const __m256i t93 = UNPACK_HIGH_256(m88, m89);
    const __m256i t94 = XOR_256(t38, XOR_256(t93, t85)), t95 = XOR_256(t93, t77);
    /* Sub-product p0/p0134, of 1 vector, by S. */
    const __m256i m96 = CLMUL_256(t55, t59, 0x00), m97 = CLMUL_256(t55, t59, 0x11);
    const __m256i t98 = UNPACK_LOW_256(m96, m97);
    const __m256i t99 = UNPACK_HIGH_256(m96, m97);
    /* Sub-product p0/p01234, of 1 vector, by S. */
    const __m256i m100 = CLMUL_256(t56, t60, 0x00), m101 = CLMUL_256(t56, t60, 0x11);
    const __m256i t102 = UNPACK_LOW_256(m100, m101);
    const __m256i t103 = XOR_256(t98, t102), t104 = XOR_256(t76, XOR_256(t82, t103));
    STORE_256(r + VEC(3), t104);
    const __m256i t105 = XOR_256(t64, t103), t106 = XOR_256(t102, t92);
    const __m256i t107 = UNPACK_HIGH_256(m100, m101);
    const __m256i t108 = XOR_256(t99, t107), t109 = XOR_256(XOR_256(t84, t108), t106);
    STORE_256(r + VEC(4), t109);
    const __m256i t110 = XOR_256(t91, XOR_256(t66, t108)), t111 = XOR_256(t105, XOR_256(t107, t95));
    /* Sub-product p1/p0, of 1 vector, by S. */
    const __m256i v112 = LOAD_256(a + VEC(5)), v113 = LOAD_256(b + VEC(5));
    const __m256i m114 = CLMUL_256(v112, v113, 0x00), m115 = CLMUL_256(v112, v113, 0x11);
    const __m256i t116 = UNPACK_LOW_256(m114, m115);
    const __m256i t117 = XOR_256(t111, t116), t118 = XOR_256(t4, t117);
    const __m256i t119 = UNPACK_HIGH_256(m114, m115);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const __m256i v120 = LOAD_256(a + VEC(6)), v121 = LOAD_256(b + VEC(6));
    const __m256i m122 = CLMUL_256(v120, v121, 0x00), m123 = CLMUL_256(v120, v121, 0x11);
    const __m256i t124 = UNPACK_LOW_256(m122, m123);
    const __m256i t125 = UNPACK_HIGH_256(m122, m123);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const __m256i t126 = XOR_256(v112, v120), t127 = XOR_256(v113, v121);
    const __m256i m128 = CLMUL_256(t126, t127, 0x00), m129 = CLMUL_256(t126, t127, 0x11);
    const __m256i t130 = XOR_256(t116, UNPACK_LOW_256(m128, m129)), t131 = XOR_256(t124, t130);
    const __m256i t132 = XOR_256(t110, XOR_256(t119, t131)), t133 = XOR_256(t18, t132);
    const __m256i t134 = XOR_256(t119, UNPACK_HIGH_256(m128, m129)), t135 = XOR_256(t125, t134);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const __m256i v136 = LOAD_256(a + VEC(9)), v137 = LOAD_256(b + VEC(9));
    const __m256i m138 = CLMUL_256(v136, v137, 0x00), m139 = CLMUL_256(v136, v137, 0x11);
    const __m256i t140 = UNPACK_LOW_256(m138, m139);
    const __m256i t141 = UNPACK_HIGH_256(m138, m139);
    STORE_256(r + VEC(19), t141);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const __m256i v142 = LOAD_256(a + VEC(8)), v143 = LOAD_256(b + VEC(8));
    const __m256i m144 = CLMUL_256(v142, v143, 0x00), m145 = CLMUL_256(v142, v143, 0x11);
    const __m256i t146 = UNPACK_LOW_256(m144, m145);
    const __m256i t147 = UNPACK_HIGH_256(m144, m145);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const __m256i t148 = XOR_256(v142, v136), t149 = XOR_256(v143, v137);
    const __m256i m150 = CLMUL_256(t148, t149, 0x00), m151 = CLMUL_256(t148, t149, 0x11);
    const __m256i t152 = XOR_256(t140, UNPACK_LOW_256(m150, m151)), t153 = XOR_256(t146, t152);
    const __m256i t154 = XOR_256(t131, t153), t155 = XOR_256(t141, UNPACK_HIGH_256(m150, m151));
    const __m256i t156 = XOR_256(t147, t155), t157 = XOR_256(t135, t156);
    const __m256i t158 = XOR_256(t140, t156);
    STORE_256(r + VEC(18), t158);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const __m256i t159 = XOR_256(v112, v136), t160 = XOR_256(v113, v137);
    const __m256i m161 = CLMUL_256(t159, t160, 0x00), m162 = CLMUL_256(t159, t160, 0x11);
    const __m256i t163 = UNPACK_LOW_256(m161, m162);
    const __m256i t164 = XOR_256(t163, t130), t165 = XOR_256(t163, t152);
    const __m256i t166 = UNPACK_HIGH_256(m161, m162);
    const __m256i t167 = XOR_256(t166, t134), t168 = XOR_256(t166, t155);
    /* Sub-product p1/p0124, of 1 vector, by S. */
    const __m256i v169 = LOAD_256(a + VEC(7));
    const __m256i t170 = XOR_256(t126, t148), t171 = XOR_256(v169, t170);
    const __m256i t172 = XOR_256(v142, t171);
    const __m256i v173 = LOAD_256(b + VEC(7));
    const __m256i t174 = XOR_256(t127, t149), t175 = XOR_256(v173, t174);
    const __m256i t176 = XOR_256(v143, t175);
    const __m256i m177 = CLMUL_256(t172, t176, 0x00), m178 = CLMUL_256(t172, t176, 0x11);
    const __m256i t179 = XOR_256(UNPACK_LOW_256(m177, m178), t164), t180 = XOR_256(t140, t179);
    const __m256i t181 = XOR_256(UNPACK_HIGH_256(m177, m178), t167), t182 = XOR_256(t141, t181);
    /* Sub-product p1/p124, of 1 vector, by S. */
    const __m256i t183 = XOR_256(v112, t172), t184 = XOR_256(v113, t176);
    const __m256i m185 = CLMUL_256(t183, t184, 0x00), m186 = CLMUL_256(t183, t184, 0x11);
    const __m256i t187 = UNPACK_LOW_256(m185, m186);
    const __m256i t188 = XOR_256(t94, XOR_256(t135, XOR_256(t187, t180))), t189 = XOR_256(t73, t188);
    const __m256i t190 = XOR_256(t187, t154);
    const __m256i t191 = UNPACK_HIGH_256(m185, m186);
    const __m256i t192 = XOR_256(t191, t182), t193 = XOR_256(t191, t157);
    /* Sub-product p1/p0234, of 1 vector, by S. */
    const __m256i t194 = XOR_256(v120, t171), t195 = XOR_256(v121, t175);
    const __m256i m196 = CLMUL_256(t194, t195, 0x00), m197 = CLMUL_256(t194, t195, 0x11);
    const __m256i t198 = XOR_256(UNPACK_LOW_256(m196, m197), t165), t199 = XOR_256(t116, t198);
    const __m256i t200 = XOR_256(UNPACK_HIGH_256(m196, m197), t168), t201 = XOR_256(t119, t200);
    /* Sub-product p1/p023, of 1 vector, by S. */
    const __m256i t202 = XOR_256(v136, t194), t203 = XOR_256(v137, t195);
    const __m256i m204 = CLMUL_256(t202, t203, 0x00), m205 = CLMUL_256(t202, t203, 0x11);
    const __m256i t206 = UNPACK_LOW_256(m204, m205);
    const __m256i t207 = XOR_256(t206, t199), t208 = XOR_256(t206, t190);
    const __m256i t209 = UNPACK_HIGH_256(m204, m205);
    const __m256i t210 = XOR_256(t153, XOR_256(t209, t201)), t211 = XOR_256(t210, t188);
    STORE_256(r + VEC(17), t210);
    const __m256i t212 = XOR_256(t209, t193);
    /* Sub-product p1/p0134, of 1 vector, by S. */
    const __m256i m213 = CLMUL_256(t170, t174, 0x00), m214 = CLMUL_256(t170, t174, 0x11);
    const __m256i t215 = UNPACK_LOW_256(m213, m214);
    const __m256i t216 = UNPACK_HIGH_256(m213, m214);
    /* Sub-product p1/p01234, of 1 vector, by S. */
    const __m256i m217 = CLMUL_256(t171, t175, 0x00), m218 = CLMUL_256(t171, t175, 0x11);
    const __m256i t219 = UNPACK_LOW_256(m217, m218);
    const __m256i t220 = XOR_256(t215, t219), t221 = XOR_256(t43, XOR_256(t192, XOR_256(t198, t220)));
    const __m256i t222 = XOR_256(t104, t221), t223 = XOR_256(t158, t221);
    const __m256i t224 = XOR_256(t179, t220), t225 = XOR_256(t219, t208);
    const __m256i t226 = UNPACK_HIGH_256(m217, m218);
    const __m256i t227 = XOR_256(t216, t226), t228 = XOR_256(t26, XOR_256(XOR_256(t200, t227), t225));
    const __m256i t229 = XOR_256(t109, t228), t230 = XOR_256(t141, t228);
    const __m256i t231 = XOR_256(t207, XOR_256(t181, t227)), t232 = XOR_256(t231, t132);
    STORE_256(r + VEC(16), t231);
    const __m256i t233 = XOR_256(t224, XOR_256(t226, t212)), t234 = XOR_256(t233, t117);
    STORE_256(r + VEC(15), t233);
    /* Sub-product p01/p0, of 1 vector, by S. */
    const __m256i t235 = XOR_256(v0, v112), t236 = XOR_256(v1, v113);
    const __m256i m237 = CLMUL_256(t235, t236, 0x00), m238 = CLMUL_256(t235, t236, 0x11);
    const __m256i t239 = UNPACK_LOW_256(m237, m238);
    STORE_256(r + VEC(5), XOR_256(t239, t118));
    const __m256i t240 = UNPACK_HIGH_256(m237, m238);
    /* Sub-product p01/p1, of 1 vector, by S. */
    const __m256i t241 = XOR_256(v6, v120), t242 = XOR_256(v7, v121);
    const __m256i m243 = CLMUL_256(t241, t242, 0x00), m244 = CLMUL_256(t241, t242, 0x11);
    const __m256i t245 = UNPACK_LOW_256(m243, m244);
    const __m256i t246 = UNPACK_HIGH_256(m243, m244);
    /* Sub-product p01/p01, of 1 vector, by S. */
    const __m256i t247 = XOR_256(t235, t241), t248 = XOR_256(t236, t242);
    const __m256i m249 = CLMUL_256(t247, t248, 0x00), m250 = CLMUL_256(t247, t248, 0x11);
    const __m256i t251 = XOR_256(t239, UNPACK_LOW_256(m249, m250)), t252 = XOR_256(t245, t251);
    STORE_256(r + VEC(6), XOR_256(XOR_256(t240, t252), t133));
    const __m256i t253 = XOR_256(t240, UNPACK_HIGH_256(m249, m250)), t254 = XOR_256(t246, t253);
    /* Sub-product p01/p4, of 1 vector, by S. */
    const __m256i t255 = XOR_256(v21, v136), t256 = XOR_256(v22, v137);
    const __m256i m257 = CLMUL_256(t255, t256, 0x00), m258 = CLMUL_256(t255, t256, 0x11);
    const __m256i t259 = UNPACK_LOW_256(m257, m258);
    const __m256i t260 = UNPACK_HIGH_256(m257, m258);
    STORE_256(r + VEC(14), XOR_256(t260, t230));
    /* Sub-product p01/p3, of 1 vector, by S. */
    const __m256i t261 = XOR_256(v27, v142), t262 = XOR_256(v28, v143);
    const __m256i m263 = CLMUL_256(t261, t262, 0x00), m264 = CLMUL_256(t261, t262, 0x11);
    const __m256i t265 = UNPACK_LOW_256(m263, m264);
    const __m256i t266 = UNPACK_HIGH_256(m263, m264);
    /* Sub-product p01/p34, of 1 vector, by S. */
    const __m256i t267 = XOR_256(t261, t255), t268 = XOR_256(t262, t256);
    const __m256i m269 = CLMUL_256(t267, t268, 0x00), m270 = CLMUL_256(t267, t268, 0x11);
    const __m256i t271 = XOR_256(t259, UNPACK_LOW_256(m269, m270)), t272 = XOR_256(t265, t271);
    const __m256i t273 = XOR_256(t252, t272), t274 = XOR_256(t260, UNPACK_HIGH_256(m269, m270));
    const __m256i t275 = XOR_256(t266, t274), t276 = XOR_256(t254, t275);
    STORE_256(r + VEC(13), XOR_256(XOR_256(t259, t275), t223));
    /* Sub-product p01/p04, of 1 vector, by S. */
    const __m256i t277 = XOR_256(t235, t255), t278 = XOR_256(t236, t256);
    const __m256i m279 = CLMUL_256(t277, t278, 0x00), m280 = CLMUL_256(t277, t278, 0x11);
    const __m256i t281 = UNPACK_LOW_256(m279, m280);
    const __m256i t282 = XOR_256(t281, t251), t283 = XOR_256(t281, t271);
    const __m256i t284 = UNPACK_HIGH_256(m279, m280);
    const __m256i t285 = XOR_256(t284, t253), t286 = XOR_256(t284, t274);
    /* Sub-product p01/p0124, of 1 vector, by S. */
    const __m256i t287 = XOR_256(v54, v169), t288 = XOR_256(t247, t267);
    const __m256i t289 = XOR_256(t287, t288), t290 = XOR_256(t261, t289);
    const __m256i t291 = XOR_256(v58, v173), t292 = XOR_256(t248, t268);
    const __m256i t293 = XOR_256(t291, t292), t294 = XOR_256(t262, t293);
    const __m256i m295 = CLMUL_256(t290, t294, 0x00), m296 = CLMUL_256(t290, t294, 0x11);
    const __m256i t297 = XOR_256(UNPACK_LOW_256(m295, m296), t282), t298 = XOR_256(t259, t297);
    const __m256i t299 = XOR_256(UNPACK_HIGH_256(m295, m296), t285), t300 = XOR_256(t260, t299);
    /* Sub-product p01/p124, of 1 vector, by S. */
    const __m256i t301 = XOR_256(t235, t290), t302 = XOR_256(t236, t294);
    const __m256i m303 = CLMUL_256(t301, t302, 0x00), m304 = CLMUL_256(t301, t302, 0x11);
    const __m256i t305 = UNPACK_LOW_256(m303, m304);
    STORE_256(r + VEC(7), XOR_256(XOR_256(t254, XOR_256(t305, t298)), t189));
    const __m256i t306 = XOR_256(t305, t273);
    const __m256i t307 = UNPACK_HIGH_256(m303, m304);
    const __m256i t308 = XOR_256(t307, t300), t309 = XOR_256(t307, t276);
    /* Sub-product p01/p0234, of 1 vector, by S. */
    const __m256i t310 = XOR_256(t241, t289), t311 = XOR_256(t242, t293);
    const __m256i m312 = CLMUL_256(t310, t311, 0x00), m313 = CLMUL_256(t310, t311, 0x11);
    const __m256i t314 = XOR_256(UNPACK_LOW_256(m312, m313), t283), t315 = XOR_256(t239, t314);
    const __m256i t316 = XOR_256(UNPACK_HIGH_256(m312, m313), t286), t317 = XOR_256(t240, t316);
    /* Sub-product p01/p023, of 1 vector, by S. */
    const __m256i t318 = XOR_256(t255, t310), t319 = XOR_256(t256, t311);
    const __m256i m320 = CLMUL_256(t318, t319, 0x00), m321 = CLMUL_256(t318, t319, 0x11);
    const __m256i t322 = UNPACK_LOW_256(m320, m321);
    const __m256i t323 = XOR_256(t322, t315), t324 = XOR_256(t322, t306);
    const __m256i t325 = UNPACK_HIGH_256(m320, m321);
    STORE_256(r + VEC(12), XOR_256(XOR_256(t272, XOR_256(t325, t317)), t211));
    const __m256i t326 = XOR_256(t325, t309);
    /* Sub-product p01/p0134, of 1 vector, by S. */
    const __m256i m327 = CLMUL_256(t288, t292, 0x00), m328 = CLMUL_256(t288, t292, 0x11);
    const __m256i t329 = UNPACK_LOW_256(m327, m328);
    const __m256i t330 = UNPACK_HIGH_256(m327, m328);
    /* Sub-product p01/p01234, of 1 vector, by S. */
    const __m256i m331 = CLMUL_256(t289, t293, 0x00), m332 = CLMUL_256(t289, t293, 0x11);
    const __m256i t333 = UNPACK_LOW_256(m331, m332);
    const __m256i t334 = XOR_256(t329, t333);
    STORE_256(r + VEC(8), XOR_256(XOR_256(t308, XOR_256(t314, t334)), t222));
    const __m256i t335 = XOR_256(t297, t334), t336 = XOR_256(t333, t324);
    const __m256i t337 = UNPACK_HIGH_256(m331, m332);
    const __m256i t338 = XOR_256(t330, t337);
    STORE_256(r + VEC(9), XOR_256(XOR_256(XOR_256(t316, t338), t336), t229));
    STORE_256(r + VEC(11), XOR_256(XOR_256(t323, XOR_256(t299, t338)), t232));
    STORE_256(r + VEC(10), XOR_256(XOR_256(t335, XOR_256(t337, t326)), t234));
}

/* r = a * b, of 9 words in each of 4 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 26 words in each of 4 lanes, by T3P. r is 52 vectors long. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_26(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike5_avx2_vpclmul_mul_lanes_10(p_y1, a_y1, b_y1);
    uint64_t *const p_y2 = scratch + VEC(20); /* a_y2 * b_y2: 20 vectors */
    bike5_avx2_vpclmul_mul_lanes_10(p_y2, a_y2, b_y2);
    uint64_t *const p0 = scratch + VEC(40); /* a0 * b0: 18 vectors */
    bike5_avx2_vpclmul_mul_lanes_9(p0, a, b);
    uint64_t *const p012 = scratch + VEC(58); /* a012 * b012: 18 vectors */
    bike5_avx2_vpclmul_mul_lanes_9(p012, a012, b012);
    uint64_t *const p2 = r + VEC(36); /* a2 * b2: 16 vectors */
    bike5_avx2_vpclmul_mul_lanes_8(p2, a + 2 * limb, b + 2 * limb);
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

/* r = a * b, of 25 words in each of 4 lanes, by K3. r is 50 vectors long. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_25(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 8, 9 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const a02 = r + VEC(8); /* a0 + a2: 9 vectors */
    uint64_t *const a12 = r + VEC(17); /* a1 + a2: 9 vectors */
    uint64_t *const b01 = r + VEC(26); /* b0 + b1: 8 vectors */
    uint64_t *const b02 = r + VEC(34); /* b0 + b2: 9 vectors */
    uint64_t *const b12 = scratch + VEC(36); /* b1 + b2: 9 vectors */
    /* Vectors 0 to 7 of a01, a02, a12, b01, b02, b12, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v0 = LOAD_256(a + VEC(2 * i)), v1 = LOAD_256(a + limb + VEC(2 * i));
        const __m256i t2 = XOR_256(v0, v1);
        const __m256i v3 = LOAD_256(a + 2 * limb + VEC(2 * i));
        const __m256i t4 = XOR_256(v0, v3), t5 = XOR_256(v1, v3);
        const __m256i v6 = LOAD_256(b + VEC(2 * i)), v7 = LOAD_256(b + limb + VEC(2 * i));
        const __m256i t8 = XOR_256(v6, v7);
        const __m256i v9 = LOAD_256(b + 2 * limb + VEC(2 * i));
        const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(v7, v9);
        STORE_256(a01 + VEC(2 * i), t2);
        STORE_256(a02 + VEC(2 * i), t4);
        STORE_256(a12 + VEC(2 * i), t5);
        STORE_256(b01 + VEC(2 * i), t8);
        STORE_256(b02 + VEC(2 * i), t10);
        STORE_256(b12 + VEC(2 * i), t11);
        const __m256i v12 = LOAD_256(a + VEC(2 * i) + VEC(1)), v13 = LOAD_256(a + limb + VEC(2 * i) + VEC(1));
        const __m256i t14 = XOR_256(v12, v13);
        const __m256i v15 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i t16 = XOR_256(v12, v15), t17 = XOR_256(v13, v15);
        const __m256i v18 = LOAD_256(b + VEC(2 * i) + VEC(1)), v19 = LOAD_256(b + limb + VEC(2 * i) + VEC(1));
        const __m256i t20 = XOR_256(v18, v19);
        const __m256i v21 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1));
        const __m256i t22 = XOR_256(v18, v21), t23 = XOR_256(v19, v21);
        STORE_256(a01 + VEC(2 * i) + VEC(1), t14);
        STORE_256(a02 + VEC(2 * i) + VEC(1), t16);
        STORE_256(a12 + VEC(2 * i) + VEC(1), t17);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t20);
        STORE_256(b02 + VEC(2 * i) + VEC(1), t22);
        STORE_256(b12 + VEC(2 * i) + VEC(1), t23);
    }
    /* Vector 8 of a02, a12, b02, b12; zeros stand beyond the ends of a0, a1, b0, b1. */
    const __m256i v24 = LOAD_256(a + 2 * limb + VEC(8)), v25 = LOAD_256(b + 2 * limb + VEC(8));
    STORE_256(a02 + VEC(8), v24);
    STORE_256(a12 + VEC(8), v24);
    STORE_256(b02 + VEC(8), v25);
    STORE_256(b12 + VEC(8), v25);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p02 = scratch; /* a02 * b02: 18 vectors */
    bike5_avx2_vpclmul_mul_lanes_9(p02, a02, b02);
    uint64_t *const p12 = scratch + VEC(18); /* a12 * b12: 18 vectors */
    bike5_avx2_vpclmul_mul_lanes_9(p12, a12, b12);
    uint64_t *const p01 = scratch + VEC(36); /* a01 * b01: 16 vectors */
    bike5_avx2_vpclmul_mul_lanes_8(p01, a01, b01);
    uint64_t *const p2 = r + VEC(32); /* a2 * b2: 18 vectors */
    bike5_avx2_vpclmul_mul_lanes_9(p2, a + 2 * limb, b + 2 * limb);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    bike5_avx2_vpclmul_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    bike5_avx2_vpclmul_mul_lanes_8(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.2 + p2.1 + u1 + p02.2 + p12.1
     *   r5 = p2.2 + p2.1 + p12.2 */
    /* Vector 0 of r1, r2, r3, r4, r5. */
    const __m256i t26 = XOR_256(LOAD_256(p0 + limb), LOAD_256(p1));
    const __m256i v27 = LOAD_256(p0);
    const __m256i t28 = XOR_256(XOR_256(t26, v27), LOAD_256(p01));
    const __m256i t29 = XOR_256(LOAD_256(p1 + limb), LOAD_256(p2));
    const __m256i t30 = XOR_256(XOR_256(v27, XOR_256(t26, t29)), LOAD_256(p01 + limb));
    const __m256i t31 = XOR_256(t30, LOAD_256(p02));
    const __m256i v32 = LOAD_256(p2 + limb);
    const __m256i t33 = XOR_256(XOR_256(t26, XOR_256(t29, v32)), LOAD_256(p02 + limb));
    const __m256i t34 = XOR_256(t33, LOAD_256(p12)), t35 = XOR_256(v32, LOAD_256(p2 + 2 * limb));
    const __m256i t36 = XOR_256(XOR_256(XOR_256(t29, t35), LOAD_256(p02 + 2 * limb)), LOAD_256(p12 + limb));
    const __m256i t37 = XOR_256(t35, LOAD_256(p12 + 2 * limb));
    STORE_256(r + limb, t28);
    STORE_256(r + 2 * limb, t31);
    STORE_256(r + 3 * limb, t34);
    STORE_256(r + 4 * limb, t36);
    STORE_256(r + 5 * limb, t37);
    /* Vector 1 of r1, r2, r3, r4, r5. */
    const __m256i t38 = XOR_256(LOAD_256(p0 + limb + VEC(1)), LOAD_256(p1 + VEC(1)));
    const __m256i v39 = LOAD_256(p0 + VEC(1));
    const __m256i t40 = XOR_256(XOR_256(t38, v39), LOAD_256(p01 + VEC(1)));
    const __m256i t41 = XOR_256(LOAD_256(p1 + limb + VEC(1)), LOAD_256(p2 + VEC(1)));
    const __m256i t42 = XOR_256(XOR_256(v39, XOR_256(t38, t41)), LOAD_256(p01 + limb + VEC(1)));
    const __m256i t43 = XOR_256(t42, LOAD_256(p02 + VEC(1)));
    const __m256i v44 = LOAD_256(p2 + limb + VEC(1));
    const __m256i t45 = XOR_256(XOR_256(t38, XOR_256(t41, v44)), LOAD_256(p02 + limb + VEC(1)));
    const __m256i t46 = XOR_256(t45, LOAD_256(p12 + VEC(1)));
    const __m256i t47 = XOR_256(v44, LOAD_256(p2 + 2 * limb + VEC(1)));
    const __m256i t48 = XOR_256(XOR_256(t41, t47), LOAD_256(p02 + 2 * limb + VEC(1)));
    const __m256i t49 = XOR_256(t48, LOAD_256(p12 + limb + VEC(1)));
    const __m256i t50 = XOR_256(t47, LOAD_256(p12 + 2 * limb + VEC(1)));
    STORE_256(r + limb + VEC(1), t40);
    STORE_256(r + 2 * limb + VEC(1), t43);
    STORE_256(r + 3 * limb + VEC(1), t46);
    STORE_256(r + 4 * limb + VEC(1), t49);
    STORE_256(r + 5 * limb + VEC(1), t50);
    /* Vectors 2 to 7 of r1, r2, r3, r4, r5, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i t51 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(2)), LOAD_256(p1 + VEC(2 * i) + VEC(2)));
        const __m256i v52 = LOAD_256(p0 + VEC(2 * i) + VEC(2));
        const __m256i t53 = XOR_256(XOR_256(t51, v52), LOAD_256(p01 + VEC(2 * i) + VEC(2)));
        const __m256i t54 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i) + VEC(2)), LOAD_256(p2 + VEC(2 * i) + VEC(2)));
        const __m256i t55 = XOR_256(v52, XOR_256(t51, t54));
        const __m256i t56 = XOR_256(t55, LOAD_256(p01 + limb + VEC(2 * i) + VEC(2)));
        const __m256i t57 = XOR_256(t56, LOAD_256(p02 + VEC(2 * i) + VEC(2)));
        const __m256i v58 = LOAD_256(p2 + limb + VEC(2 * i) + VEC(2));
        const __m256i t59 = XOR_256(t54, v58);
        const __m256i t60 = XOR_256(XOR_256(t51, t59), LOAD_256(p02 + limb + VEC(2 * i) + VEC(2)));
        const __m256i t61 = XOR_256(t60, LOAD_256(p12 + VEC(2 * i) + VEC(2)));
        const __m256i t62 = XOR_256(t59, LOAD_256(p12 + limb + VEC(2 * i) + VEC(2)));
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t53);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t57);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t61);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), t62);
        STORE_256(r + 5 * limb + VEC(2 * i) + VEC(2), v58);
        const __m256i t63 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(3)), LOAD_256(p1 + VEC(2 * i) + VEC(3)));
        const __m256i v64 = LOAD_256(p0 + VEC(2 * i) + VEC(3));
        const __m256i t65 = XOR_256(XOR_256(t63, v64), LOAD_256(p01 + VEC(2 * i) + VEC(3)));
        const __m256i t66 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i) + VEC(3)), LOAD_256(p2 + VEC(2 * i) + VEC(3)));
        const __m256i t67 = XOR_256(v64, XOR_256(t63, t66));
        const __m256i t68 = XOR_256(t67, LOAD_256(p01 + limb + VEC(2 * i) + VEC(3)));
        const __m256i t69 = XOR_256(t68, LOAD_256(p02 + VEC(2 * i) + VEC(3)));
        const __m256i v70 = LOAD_256(p2 + limb + VEC(2 * i) + VEC(3));
        const __m256i t71 = XOR_256(t66, v70);
        const __m256i t72 = XOR_256(XOR_256(t63, t71), LOAD_256(p02 + limb + VEC(2 * i) + VEC(3)));
        const __m256i t73 = XOR_256(t72, LOAD_256(p12 + VEC(2 * i) + VEC(3)));
        const __m256i t74 = XOR_256(t71, LOAD_256(p12 + limb + VEC(2 * i) + VEC(3)));
        STORE_256(r + limb + VEC(2 * i) + VEC(3), t65);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(3), t69);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(3), t73);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(3), t74);
        STORE_256(r + 5 * limb + VEC(2 * i) + VEC(3), v70);
    }
}

/* r = a * b, of 24 words in each of 4 lanes, by K2. r is 48 vectors long. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    bike5_avx2_vpclmul_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    bike5_avx2_vpclmul_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    bike5_avx2_vpclmul_mul_lanes_12(p1, a + limb, b + limb);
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

/* r = a * b, of 74 words in each of 4 lanes, by T3P. r is 148 vectors long. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_74(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(25) }; /* from one limb to the next: 25 vectors */
    /* Evaluate. The limbs have 25, 25, 24 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 25 vectors */
    uint64_t *const a_y1 = r + VEC(25); /* a0 + (a1 << 1) + (a2 << 2): 26 vectors */
    uint64_t *const a_y2 = r + VEC(51); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 26 vectors */
    uint64_t *const b012 = r + VEC(77); /* b0 + b1 + b2: 25 vectors */
    uint64_t *const b_y1 = r + VEC(102); /* b0 + (b1 << 1) + (b2 << 2): 26 vectors */
    uint64_t *const b_y2 = scratch + VEC(104); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 26 vectors */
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
    /* Vector 24 of a012, a_y1, a_y2, b012, b_y1, b_y2; zeros stand beyond the ends of a2, b2. */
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
    /* Vector 25 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1, b2. */
    const __m256i t48 = XOR_256(LOAD_256(a + limb + VEC(24)), LOAD_256(a + 2 * limb + VEC(23)));
    const __m256i t49 = XOR_256(LOAD_256(b + limb + VEC(24)), LOAD_256(b + 2 * limb + VEC(23)));
    STORE_256(a_y1 + VEC(25), t48);
    STORE_256(a_y2 + VEC(25), t48);
    STORE_256(b_y1 + VEC(25), t49);
    STORE_256(b_y2 + VEC(25), t49);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(52); /* a_y1 * b_y1: 52 vectors */
    uint64_t *const rest = scratch + VEC(130); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_26(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 52 vectors */
    bike5_avx2_vpclmul_mul_lanes_26(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(154); /* a0 * b0: 50 vectors */
    uint64_t *const rest_2 = scratch + VEC(204); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_25(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(104); /* a012 * b012: 50 vectors */
    bike5_avx2_vpclmul_mul_lanes_25(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(100); /* a2 * b2: 48 vectors */
    bike5_avx2_vpclmul_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb, rest_2);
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
    /* Vectors 3 to 24 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q78 = t72;
    __m256i q79 = t76;
    for (size_t i = 0; i < 11; i++) {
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
    /* Vectors 25 to 46 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q102 = q78;
    __m256i q103 = q79;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v104 = LOAD_256(p0 + VEC(2 * i) + VEC(25));
        const __m256i t105 = XOR_256(v104, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t106 = XOR_256(v104, LOAD_256(p012 + VEC(2 * i) + VEC(25)));
        const __m256i t107 = XOR_256(t106, LOAD_256(p2 + VEC(2 * i) + VEC(25)));
        const __m256i v108 = LOAD_256(p_y1 + VEC(2 * i) + VEC(26));
        const __m256i v109 = LOAD_256(p0 + VEC(2 * i) + VEC(26));
        const __m256i t110 = XOR_256(t107, XOR_256(XOR_256(v108, v109), LOAD_256(p2 + VEC(2 * i) + VEC(22))));
        const __m256i t111 = XOR_256(t110, q102), t112 = XOR_256(t111, q103);
        const __m256i t113 = XOR_256(XOR_256(t107, t112), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t114 = XOR_256(v108, LOAD_256(p_y2 + VEC(2 * i) + VEC(26)));
        const __m256i v115 = LOAD_256(p012 + VEC(2 * i) + VEC(26));
        const __m256i t116 = XOR_256(q103, XOR_256(v109, XOR_256(t114, v115)));
        const __m256i t117 = XOR_256(XOR_256(t112, t116), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t118 = XOR_256(t116, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(25), t105);
        STORE_256(r + limb + VEC(2 * i) + VEC(25), t113);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(25), t117);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(25), t118);
        const __m256i t119 = XOR_256(v109, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t120 = XOR_256(XOR_256(v109, v115), LOAD_256(p2 + VEC(2 * i) + VEC(26)));
        const __m256i v121 = LOAD_256(p_y1 + VEC(2 * i) + VEC(27));
        const __m256i v122 = LOAD_256(p0 + VEC(2 * i) + VEC(27));
        const __m256i t123 = XOR_256(t120, XOR_256(XOR_256(v121, v122), LOAD_256(p2 + VEC(2 * i) + VEC(23))));
        const __m256i t124 = XOR_256(t111, t123), t125 = XOR_256(t116, t124);
        const __m256i t126 = XOR_256(XOR_256(t120, t125), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t127 = XOR_256(v121, LOAD_256(p_y2 + VEC(2 * i) + VEC(27)));
        const __m256i t128 = XOR_256(t116, XOR_256(v122, XOR_256(t127, LOAD_256(p012 + VEC(2 * i) + VEC(27)))));
        const __m256i t129 = XOR_256(XOR_256(t125, t128), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t130 = XOR_256(t128, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(26), t119);
        STORE_256(r + limb + VEC(2 * i) + VEC(26), t126);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(26), t129);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(26), t130);
        q102 = t124;
        q103 = t128;
    }
    /* Vectors 47 to 48 of c0, c1, c2, c3; zeros stand beyond the ends of p2. */
    const __m256i v131 = LOAD_256(p0 + VEC(47));
    const __m256i t132 = XOR_256(v131, LOAD_256(r + limb + VEC(22)));
    const __m256i t133 = XOR_256(XOR_256(v131, LOAD_256(p012 + VEC(47))), LOAD_256(p2 + VEC(47)));
    const __m256i v134 = LOAD_256(p_y1 + VEC(48)), v135 = LOAD_256(p0 + VEC(48));
    const __m256i t136 = XOR_256(q102, XOR_256(t133, XOR_256(XOR_256(v134, v135), LOAD_256(p2 + VEC(44)))));
    const __m256i t137 = XOR_256(q103, t136);
    const __m256i t138 = XOR_256(XOR_256(t133, t137), LOAD_256(r + 2 * limb + VEC(22)));
    const __m256i t139 = XOR_256(XOR_256(v134, LOAD_256(p_y2 + VEC(48))), LOAD_256(p012 + VEC(48)));
    const __m256i t140 = XOR_256(q103, XOR_256(v135, t139));
    const __m256i t141 = XOR_256(XOR_256(t137, t140), LOAD_256(r + 3 * limb + VEC(22)));
    const __m256i t142 = XOR_256(t140, LOAD_256(r + 4 * limb + VEC(22)));
    STORE_256(r + VEC(47), t132);
    STORE_256(r + limb + VEC(47), t138);
    STORE_256(r + 2 * limb + VEC(47), t141);
    STORE_256(r + 3 * limb + VEC(47), t142);
    const __m256i v143 = LOAD_256(p0 + VEC(48));
    const __m256i t144 = XOR_256(v143, LOAD_256(r + limb + VEC(23)));
    const __m256i t145 = XOR_256(v143, LOAD_256(p012 + VEC(48)));
    const __m256i v146 = LOAD_256(p_y1 + VEC(49)), v147 = LOAD_256(p0 + VEC(49));
    const __m256i t148 = XOR_256(t136, XOR_256(t145, XOR_256(XOR_256(v146, v147), LOAD_256(p2 + VEC(45)))));
    const __m256i t149 = XOR_256(t140, t148);
    const __m256i t150 = XOR_256(XOR_256(t145, t149), LOAD_256(r + 2 * limb + VEC(23)));
    const __m256i t151 = XOR_256(XOR_256(v146, LOAD_256(p_y2 + VEC(49))), LOAD_256(p012 + VEC(49)));
    const __m256i t152 = XOR_256(t140, XOR_256(v147, t151));
    const __m256i t153 = XOR_256(XOR_256(t149, t152), LOAD_256(r + 3 * limb + VEC(23)));
    const __m256i t154 = XOR_256(t152, LOAD_256(r + 4 * limb + VEC(23)));
    STORE_256(r + VEC(48), t144);
    STORE_256(r + limb + VEC(48), t150);
    STORE_256(r + 2 * limb + VEC(48), t153);
    STORE_256(r + 3 * limb + VEC(48), t154);
    /* Vector 49 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012, p2. */
    const __m256i v155 = LOAD_256(p0 + VEC(49));
    const __m256i t156 = XOR_256(v155, LOAD_256(r + limb + VEC(24)));
    const __m256i t157 = XOR_256(v155, LOAD_256(p012 + VEC(49)));
    const __m256i v158 = LOAD_256(p_y1 + VEC(50));
    const __m256i t159 = XOR_256(t152, XOR_256(t148, XOR_256(t157, XOR_256(v158, LOAD_256(p2 + VEC(46))))));
    const __m256i t160 = XOR_256(XOR_256(t157, t159), LOAD_256(r + 2 * limb + VEC(24)));
    const __m256i t161 = XOR_256(t152, XOR_256(v158, LOAD_256(p_y2 + VEC(50))));
    const __m256i t162 = XOR_256(XOR_256(t159, t161), LOAD_256(r + 3 * limb + VEC(24)));
    const __m256i t163 = XOR_256(t161, LOAD_256(r + 4 * limb + VEC(24)));
    STORE_256(r + VEC(49), t156);
    STORE_256(r + limb + VEC(49), t160);
    STORE_256(r + 2 * limb + VEC(49), t162);
    STORE_256(r + 3 * limb + VEC(49), t163);
}

/* Take 4 rows of 148 words out of their lanes. */
KERNEL void bike5_avx2_vpclmul_from_lanes_148(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(38), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 37; i++) {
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

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 426 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row3 + row2 + row4
 *   u1 = over(((row0 + row1 + row3 + row2) >> 2), 2)
 *   u2 = over(((row0 + row2 + (row4 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row2 + (low(c1) << 72)
 *   c1 = u0 + u2 + (low(c2) << 72)
 *   c2 = u2 + u1 + (low(c3) << 72)
 *   c3 = u1 + (low(c4) << 72)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_vpclmul_interpolate_t3p_213_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(18), /* from one limb to the next: 72 words */
        row = VEC(38), /* from one row to the next */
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
    /* Vectors 1 to 16 of c0, c1, c2, c3, c4, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 8; i++) {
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
    /* Vector 17 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + 2 * row + VEC(17));
    const __m256i t60 = XOR_256(v59, LOAD_256(rows + 3 * row + VEC(17)));
    const __m256i v61 = LOAD_256(rows + 4 * row + VEC(17));
    const __m256i t62 = XOR_256(t60, v61);
    const __m256i v63 = LOAD_256(rows + VEC(18)), v64 = LOAD_256(rows + 2 * row + VEC(18));
    const __m256i t65 = XOR_256(XOR_256(v63, v64), LOAD_256(rows + 4 * row + VEC(16)));
    const __m256i t66 = XOR_256(t62, PICK_PAIRS_256(q21, t65, 0x01));
    const __m256i t67 = XOR_256(q23, XOR_256(t66, PICK_PAIRS_256(q22, t66, 0x01)));
    const __m256i t68 = XOR_256(v63, LOAD_256(rows + row + VEC(18)));
    const __m256i t69 = XOR_256(v64, XOR_256(t68, LOAD_256(rows + 3 * row + VEC(18))));
    const __m256i t70 = PICK_PAIRS_256(q25, t69, 0x01);
    const __m256i t71 = XOR_256(q24, XOR_256(t70, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t70, 0x01)));
    const __m256i t72 = XOR_256(t67, PICK_PAIRS_256(q24, t71, 0x01)), t73 = XOR_256(t62, t72);
    const __m256i t74 = XOR_256(t71, t72);
    STORE_256(r + VEC(17), v59);
    STORE_256(r + limb + VEC(17), t73);
    STORE_256(r + 2 * limb + VEC(17), t74);
    STORE_256(r + 3 * limb + VEC(17), t71);
    STORE_256(r + 4 * limb + VEC(17), v61);
    /* Vectors 18 to 33 of c0, c1, c2, c3, c4, in 16 turns. Terms that a later turn needs are carried. */
    __m256i q75 = t65;
    __m256i q76 = t66;
    __m256i q77 = t67;
    __m256i q78 = t71;
    __m256i q79 = t69;
    __m256i q80 = q25;
    for (size_t i = 0; i < 16; i++) {
        const __m256i v81 = LOAD_256(rows + 2 * row + VEC(i) + VEC(18));
        const __m256i t82 = XOR_256(v81, LOAD_256(r + limb + VEC(i)));
        const __m256i t83 = XOR_256(v81, LOAD_256(rows + 3 * row + VEC(i) + VEC(18)));
        const __m256i v84 = LOAD_256(rows + 4 * row + VEC(i) + VEC(18));
        const __m256i t85 = XOR_256(t83, v84);
        const __m256i v86 = LOAD_256(rows + VEC(i) + VEC(19));
        const __m256i v87 = LOAD_256(rows + 2 * row + VEC(i) + VEC(19));
        const __m256i t88 = XOR_256(XOR_256(v86, v87), LOAD_256(rows + 4 * row + VEC(i) + VEC(17)));
        const __m256i t89 = XOR_256(t85, PICK_PAIRS_256(q75, t88, 0x01));
        const __m256i t90 = XOR_256(XOR_256(t89, PICK_PAIRS_256(q76, t89, 0x01)), q77);
        const __m256i t91 = XOR_256(v86, LOAD_256(rows + row + VEC(i) + VEC(19)));
        const __m256i t92 = XOR_256(v87, XOR_256(t91, LOAD_256(rows + 3 * row + VEC(i) + VEC(19))));
        const __m256i t93 = PICK_PAIRS_256(q79, t92, 0x01);
        const __m256i t94 = XOR_256(q78, XOR_256(t93, PICK_PAIRS_256(PICK_PAIRS_256(q80, q79, 0x01), t93, 0x01)));
        const __m256i t95 = XOR_256(t90, PICK_PAIRS_256(q78, t94, 0x01));
        const __m256i t96 = XOR_256(XOR_256(t85, t95), LOAD_256(r + 2 * limb + VEC(i)));
        const __m256i t97 = XOR_256(XOR_256(t94, t95), LOAD_256(r + 3 * limb + VEC(i)));
        const __m256i t98 = XOR_256(t94, LOAD_256(r + 4 * limb + VEC(i)));
        STORE_256(r + VEC(i) + VEC(18), t82);
        STORE_256(r + limb + VEC(i) + VEC(18), t96);
        STORE_256(r + 2 * limb + VEC(i) + VEC(18), t97);
        STORE_256(r + 3 * limb + VEC(i) + VEC(18), t98);
        STORE_256(r + 4 * limb + VEC(i) + VEC(18), v84);
        q75 = t88;
        q76 = t89;
        q77 = t90;
        q78 = t94;
        q80 = q79;
        q79 = t92;
    }
    /* Vector 34 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v99 = LOAD_256(rows + 2 * row + VEC(34));
    const __m256i t100 = XOR_256(v99, LOAD_256(r + limb + VEC(16)));
    const __m256i t101 = XOR_256(v99, LOAD_256(rows + 3 * row + VEC(34)));
    const __m256i v102 = LOAD_256(rows + 4 * row + VEC(34));
    const __m256i t103 = XOR_256(t101, v102);
    const __m256i v104 = LOAD_256(rows + VEC(35)), v105 = LOAD_256(rows + 2 * row + VEC(35));
    const __m256i t106 = XOR_256(XOR_256(v104, v105), LOAD_256(rows + 4 * row + VEC(33)));
    const __m256i t107 = XOR_256(t103, PICK_PAIRS_256(q75, t106, 0x01));
    const __m256i t108 = XOR_256(q77, XOR_256(t107, PICK_PAIRS_256(q76, t107, 0x01)));
    const __m256i t109 = XOR_256(v104, LOAD_256(rows + row + VEC(35)));
    const __m256i t110 = XOR_256(v105, XOR_256(t109, LOAD_256(rows + 3 * row + VEC(35))));
    const __m256i t111 = PICK_PAIRS_256(q79, t110, 0x01);
    const __m256i t112 = XOR_256(t111, PICK_PAIRS_256(PICK_PAIRS_256(q80, q79, 0x01), t111, 0x01));
    const __m256i t113 = XOR_256(q78, t112), t114 = XOR_256(t108, PICK_PAIRS_256(q78, t113, 0x01));
    const __m256i t115 = XOR_256(XOR_256(t103, t114), LOAD_256(r + 2 * limb + VEC(16)));
    const __m256i t116 = XOR_256(XOR_256(t113, t114), LOAD_256(r + 3 * limb + VEC(16)));
    const __m256i t117 = XOR_256(t113, LOAD_256(r + 4 * limb + VEC(16)));
    STORE_256(r + VEC(34), t100);
    STORE_256(r + limb + VEC(34), t115);
    STORE_256(r + 2 * limb + VEC(34), t116);
    STORE_256(r + 3 * limb + VEC(34), t117);
    STORE_128(r + 4 * limb + VEC(34), LOW_HALF_128(v102));
    /* Vector 35 of c0, c1, c2, c3. */
    const __m256i v118 = LOAD_256(rows + 2 * row + VEC(35));
    const __m256i t119 = XOR_256(v118, LOAD_256(r + limb + VEC(17)));
    const __m256i t120 = XOR_256(v118, LOAD_256(rows + 3 * row + VEC(35)));
    const __m256i t121 = XOR_256(t120, LOAD_256(rows + 4 * row + VEC(35)));
    const __m256i v122 = LOAD_256(rows + VEC(36)), v123 = LOAD_256(rows + 2 * row + VEC(36));
    const __m256i t124 = PICK_PAIRS_256(t106, XOR_256(XOR_256(v122, v123), LOAD_256(rows + 4 * row + VEC(34))), 0x01);
    const __m256i t125 = XOR_256(t121, t124);
    const __m256i t126 = XOR_256(t108, XOR_256(t125, PICK_PAIRS_256(t107, t125, 0x01)));
    const __m256i t127 = XOR_256(v122, LOAD_256(rows + row + VEC(36)));
    const __m256i t128 = PICK_PAIRS_256(t110, XOR_256(v123, XOR_256(t127, LOAD_256(rows + 3 * row + VEC(36)))), 0x01);
    const __m256i t129 = XOR_256(t128, PICK_PAIRS_256(PICK_PAIRS_256(q79, t110, 0x01), t128, 0x01));
    const __m256i t130 = XOR_256(t113, t129), t131 = XOR_256(t126, PICK_PAIRS_256(t113, t130, 0x01));
    const __m256i t132 = XOR_256(XOR_256(t121, t131), LOAD_256(r + 2 * limb + VEC(17)));
    const __m256i t133 = XOR_256(XOR_256(t130, t131), LOAD_256(r + 3 * limb + VEC(17)));
    const __m256i t134 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(17)));
    STORE_256(r + VEC(35), t119);
    STORE_256(r + limb + VEC(35), t132);
    STORE_256(r + 2 * limb + VEC(35), t133);
    STORE_256(r + 3 * limb + VEC(35), t134);
}

/* r = a * b, of 213 words, by lanes(T3P@128 rest). r is 426 words long. */
KERNEL void bike5_avx2_vpclmul_mul_words_213(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(76), /* one operand of a batch of 4 rows */
        row1 = VEC(19), /* from one row to the next */
    };
    /* Split into 5 rows of 74 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(190); /* a after split 1, by T3P: 5 rows of 74 words */
    bike5_avx2_vpclmul_evaluate_t3p_213_by2(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_vpclmul_to_lanes_74(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(286); /* b after split 1, by T3P: 5 rows of 74 words */
    bike5_avx2_vpclmul_evaluate_t3p_213_by2(b_rows1, b);
    bike5_avx2_vpclmul_to_lanes_74(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_vpclmul_clear_10(batches + 8 * row1 + VEC(34) + 2);
    uint64_t *const rest = scratch + VEC(382); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_words_69(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(190); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(342); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_74(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_vpclmul_from_lanes_148(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_vpclmul_interpolate_t3p_213_by2(r, batches);
}

/* r = a * b, of 72 words in each of 4 lanes, by T3P. r is 144 vectors long. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_72(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(24) }; /* from one limb to the next: 24 vectors */
    /* Evaluate. The limbs have 24, 24, 24 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 24 vectors */
    uint64_t *const a_y1 = r + VEC(24); /* a0 + (a1 << 1) + (a2 << 2): 26 vectors */
    uint64_t *const a_y2 = r + VEC(50); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 26 vectors */
    uint64_t *const b012 = r + VEC(76); /* b0 + b1 + b2: 24 vectors */
    uint64_t *const b_y1 = r + VEC(100); /* b0 + (b1 << 1) + (b2 << 2): 26 vectors */
    uint64_t *const b_y2 = scratch + VEC(104); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 26 vectors */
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
    /* Vectors 24 to 25 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(23)), LOAD_256(a + 2 * limb + VEC(22)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(23)), LOAD_256(b + 2 * limb + VEC(22)));
    STORE_256(a_y1 + VEC(24), t38);
    STORE_256(a_y2 + VEC(24), t38);
    STORE_256(b_y1 + VEC(24), t39);
    STORE_256(b_y2 + VEC(24), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(23)), v41 = LOAD_256(b + 2 * limb + VEC(23));
    STORE_256(a_y1 + VEC(25), v40);
    STORE_256(a_y2 + VEC(25), v40);
    STORE_256(b_y1 + VEC(25), v41);
    STORE_256(b_y2 + VEC(25), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(52); /* a_y1 * b_y1: 52 vectors */
    uint64_t *const rest = scratch + VEC(130); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_26(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 52 vectors */
    bike5_avx2_vpclmul_mul_lanes_26(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(152); /* a0 * b0: 48 vectors */
    uint64_t *const rest_2 = scratch + VEC(104); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_24(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(104); /* a012 * b012: 48 vectors */
    uint64_t *const rest_3 = scratch + VEC(200); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_24(p012, a012, b012, rest_3);
    uint64_t *const p2 = r + VEC(96); /* a2 * b2: 48 vectors */
    bike5_avx2_vpclmul_mul_lanes_24(p2, a + 2 * limb, b + 2 * limb, rest_3);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 24)
     *   c1 = u0 + u2 + (low(c2) << 24)
     *   c2 = u2 + u1 + (low(c3) << 24)
     *   c3 = u1 + (low(c4) << 24)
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
    /* Vectors 3 to 22 of c0, c1, c2, c3, in 10 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 10; i++) {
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
    /* Vector 23 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(23));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(23))), LOAD_256(p2 + VEC(23)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(24)), v97 = LOAD_256(p0 + VEC(24));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(20)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(24))), LOAD_256(p012 + VEC(24)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(23), v94);
    STORE_256(r + limb + VEC(23), t100);
    STORE_256(r + 2 * limb + VEC(23), t103);
    STORE_256(r + 3 * limb + VEC(23), t102);
    /* Vectors 24 to 45 of c0, c1, c2, c3, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 11; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(24));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(24)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(24)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(25));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(25));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(21))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(25)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(25));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(24), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(24), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(24), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(24), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(25)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(26));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(26));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(22))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(26)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(26)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(25), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(25), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(25), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(25), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 46 to 47 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(46));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(22)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(46))), LOAD_256(p2 + VEC(46)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(47)), v137 = LOAD_256(p0 + VEC(47));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(43)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(22)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(47))), LOAD_256(p012 + VEC(47)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(22)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(22)));
    STORE_256(r + VEC(46), t134);
    STORE_256(r + limb + VEC(46), t140);
    STORE_256(r + 2 * limb + VEC(46), t143);
    STORE_256(r + 3 * limb + VEC(46), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(47));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(23)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(47))), LOAD_256(p2 + VEC(47)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(48));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(44))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(23)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(48))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(23)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(23)));
    STORE_256(r + VEC(47), t146);
    STORE_256(r + limb + VEC(47), t150);
    STORE_256(r + 2 * limb + VEC(47), t152);
    STORE_256(r + 3 * limb + VEC(47), t153);
}

/* r = a * b, of 216 words in each of 4 lanes, by T3P. r is 432 vectors long. */
KERNEL void bike5_avx2_vpclmul_mul_lanes_216(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(72) }; /* from one limb to the next: 72 vectors */
    /* Evaluate. The limbs have 72, 72, 72 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 72 vectors */
    uint64_t *const a_y1 = r + VEC(72); /* a0 + (a1 << 1) + (a2 << 2): 74 vectors */
    uint64_t *const a_y2 = r + VEC(146); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 74 vectors */
    uint64_t *const b012 = r + VEC(220); /* b0 + b1 + b2: 72 vectors */
    uint64_t *const b_y1 = r + VEC(292); /* b0 + (b1 << 1) + (b2 << 2): 74 vectors */
    uint64_t *const b_y2 = scratch + VEC(296); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 74 vectors */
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
    /* Vectors 2 to 71 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 35 turns. */
    for (size_t i = 0; i < 35; i++) {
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
    /* Vectors 72 to 73 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(71)), LOAD_256(a + 2 * limb + VEC(70)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(71)), LOAD_256(b + 2 * limb + VEC(70)));
    STORE_256(a_y1 + VEC(72), t38);
    STORE_256(a_y2 + VEC(72), t38);
    STORE_256(b_y1 + VEC(72), t39);
    STORE_256(b_y2 + VEC(72), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(71)), v41 = LOAD_256(b + 2 * limb + VEC(71));
    STORE_256(a_y1 + VEC(73), v40);
    STORE_256(a_y2 + VEC(73), v40);
    STORE_256(b_y1 + VEC(73), v41);
    STORE_256(b_y2 + VEC(73), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch + VEC(148); /* a_y1 * b_y1: 148 vectors */
    uint64_t *const rest = scratch + VEC(370); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_74(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch; /* a_y2 * b_y2: 148 vectors */
    bike5_avx2_vpclmul_mul_lanes_74(p_y2, a_y2, b_y2, rest);
    uint64_t *const p0 = scratch + VEC(440); /* a0 * b0: 144 vectors */
    uint64_t *const rest_2 = scratch + VEC(584); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_72(p0, a, b, rest_2);
    uint64_t *const p012 = scratch + VEC(296); /* a012 * b012: 144 vectors */
    bike5_avx2_vpclmul_mul_lanes_72(p012, a012, b012, rest_2);
    uint64_t *const p2 = r + VEC(288); /* a2 * b2: 144 vectors */
    bike5_avx2_vpclmul_mul_lanes_72(p2, a + 2 * limb, b + 2 * limb, rest_2);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 72)
     *   c1 = u0 + u2 + (low(c2) << 72)
     *   c2 = u2 + u1 + (low(c3) << 72)
     *   c3 = u1 + (low(c4) << 72)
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
    /* Vectors 3 to 70 of c0, c1, c2, c3, in 34 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 34; i++) {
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
    /* Vector 71 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(71));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(71))), LOAD_256(p2 + VEC(71)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(72)), v97 = LOAD_256(p0 + VEC(72));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(68)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(72))), LOAD_256(p012 + VEC(72)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(71), v94);
    STORE_256(r + limb + VEC(71), t100);
    STORE_256(r + 2 * limb + VEC(71), t103);
    STORE_256(r + 3 * limb + VEC(71), t102);
    /* Vectors 72 to 141 of c0, c1, c2, c3, in 35 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 35; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(72));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(72)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(72)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(73));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(73));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(69))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(73)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(73));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(72), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(72), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(72), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(72), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(73)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(74));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(74));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(70))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(74)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(74)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(73), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(73), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(73), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(73), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 142 to 143 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(142));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(70)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(142))), LOAD_256(p2 + VEC(142)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(143)), v137 = LOAD_256(p0 + VEC(143));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(139)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(70)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(143))), LOAD_256(p012 + VEC(143)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(70)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(70)));
    STORE_256(r + VEC(142), t134);
    STORE_256(r + limb + VEC(142), t140);
    STORE_256(r + 2 * limb + VEC(142), t143);
    STORE_256(r + 3 * limb + VEC(142), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(143));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(71)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(143))), LOAD_256(p2 + VEC(143)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(144));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(140))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(71)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(144))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(71)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(71)));
    STORE_256(r + VEC(143), t146);
    STORE_256(r + limb + VEC(143), t150);
    STORE_256(r + 2 * limb + VEC(143), t152);
    STORE_256(r + 3 * limb + VEC(143), t153);
}

/* Take 4 rows of 432 words out of their lanes. */
KERNEL void bike5_avx2_vpclmul_from_lanes_432(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(108), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 108; i++) {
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

/* Toom-Cook 3-way: the products of 5 rows to one of 1282 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row1 + row2 + (row4 << 4)) >> 1)
 *   u1 = over(u0 + ((row0 + row4 + (row2 << 4)) >> 1), 2)
 *   u2 = row3 + row2 + row4 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row2 + (low(c1) << 214)
 *   c1 = u1 + u3 + (low(c2) << 214)
 *   c2 = u2 + (low(c3) << 214)
 *   c3 = u3 + (low(c4) << 214)
 *   c4 = row4
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_vpclmul_interpolate_t3_641(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(53) + 2, /* from one limb to the next: 214 words */
        row = VEC(108), /* from one row to the next */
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
    /* Vectors 1 to 52 of c0, c1, c2, c3, c4, in 26 turns. Terms that a later turn needs are carried. */
    __m256i q16 = t4;
    __m256i q17 = t7;
    __m256i q18 = t8;
    __m256i q19 = t10;
    __m256i q20 = t12;
    __m256i q21 = t13;
    __m256i q22 = t14;
    for (size_t i = 0; i < 26; i++) {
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
    /* Vector 53 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v54 = LOAD_256(rows + 2 * row + VEC(53)), v55 = LOAD_256(r + limb);
    const __m256i t56 = ZERO_256();
    const __m256i t57 = XOR_256(v54, PICK_PAIRS_256(t56, v55, 0x01));
    const __m256i t58 = XOR_256(LOAD_256(rows + row + VEC(54)), LOAD_256(rows + 2 * row + VEC(54)));
    const __m256i v59 = LOAD_256(rows + 4 * row + VEC(53));
    const __m256i t60 = XOR_256(t58, v59);
    const __m256i t61 = STRADDLE_256(q16, PICK_PAIRS_256(q16, t60, 0x01));
    const __m256i t62 = XOR_256(v54, XOR_256(LOAD_256(rows + VEC(54)), LOAD_256(rows + 4 * row + VEC(54))));
    const __m256i t63 = XOR_256(t61, STRADDLE_256(q17, PICK_PAIRS_256(q17, t62, 0x01)));
    const __m256i t64 = XOR_256(q19, XOR_256(t63, PICK_PAIRS_256(q18, t63, 0x01)));
    const __m256i t65 = XOR_256(t61, t64);
    const __m256i t66 = XOR_256(t64, XOR_256(v59, XOR_256(v54, LOAD_256(rows + 3 * row + VEC(53)))));
    const __m256i t67 = XOR_256(t65, STRADDLE_256(PICK_PAIRS_256(q20, t66, 0x01), t66));
    const __m256i t68 = XOR_256(q22, XOR_256(t67, PICK_PAIRS_256(q21, t67, 0x01)));
    const __m256i t69 = XOR_256(t64, t68);
    const __m256i t70 = XOR_256(t69, PICK_PAIRS_256(t56, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t71 = XOR_256(t66, PICK_PAIRS_256(t56, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t72 = XOR_256(t68, PICK_PAIRS_256(t56, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(53), t57);
    STORE_256(r + limb + VEC(53), t70);
    STORE_256(r + 2 * limb + VEC(53), t71);
    STORE_256(r + 3 * limb + VEC(53), t72);
    STORE_256(r + 4 * limb + VEC(53), v59);
    /* Vectors 54 to 105 of c0, c1, c2, c3, c4, in 52 turns. Terms that a later turn needs are carried. */
    __m256i q73 = t60;
    __m256i q74 = t62;
    __m256i q75 = t63;
    __m256i q76 = t64;
    __m256i q77 = t66;
    __m256i q78 = t67;
    __m256i q79 = t68;
    for (size_t i = 0; i < 52; i++) {
        const __m256i v80 = LOAD_256(rows + 2 * row + VEC(i) + VEC(54));
        const __m256i t81 = XOR_256(v80, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t82 = XOR_256(LOAD_256(rows + row + VEC(i) + VEC(55)), LOAD_256(rows + 2 * row + VEC(i) + VEC(55)));
        const __m256i v83 = LOAD_256(rows + 4 * row + VEC(i) + VEC(54));
        const __m256i t84 = XOR_256(t82, v83);
        const __m256i t85 = STRADDLE_256(q73, PICK_PAIRS_256(q73, t84, 0x01));
        const __m256i t86 = XOR_256(LOAD_256(rows + VEC(i) + VEC(55)), LOAD_256(rows + 4 * row + VEC(i) + VEC(55)));
        const __m256i t87 = XOR_256(v80, t86);
        const __m256i t88 = XOR_256(t85, STRADDLE_256(q74, PICK_PAIRS_256(q74, t87, 0x01)));
        const __m256i t89 = XOR_256(XOR_256(t88, PICK_PAIRS_256(q75, t88, 0x01)), q76);
        const __m256i t90 = XOR_256(t85, t89);
        const __m256i t91 = XOR_256(t89, XOR_256(v83, XOR_256(v80, LOAD_256(rows + 3 * row + VEC(i) + VEC(54)))));
        const __m256i t92 = XOR_256(t90, STRADDLE_256(PICK_PAIRS_256(q77, t91, 0x01), t91));
        const __m256i t93 = XOR_256(XOR_256(t92, PICK_PAIRS_256(q78, t92, 0x01)), q79);
        const __m256i t94 = XOR_256(XOR_256(t89, t93), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t95 = XOR_256(t91, LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t96 = XOR_256(t93, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(54), t81);
        STORE_256(r + limb + VEC(i) + VEC(54), t94);
        STORE_256(r + 2 * limb + VEC(i) + VEC(54), t95);
        STORE_256(r + 3 * limb + VEC(i) + VEC(54), t96);
        STORE_256(r + 4 * limb + VEC(i) + VEC(54), v83);
        q73 = t84;
        q74 = t87;
        q75 = t88;
        q76 = t89;
        q77 = t91;
        q78 = t92;
        q79 = t93;
    }
    /* Vector 106 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v97 = LOAD_256(rows + 2 * row + VEC(106));
    const __m256i t98 = XOR_256(v97, LOAD_256(r + limb + VEC(52) + 2));
    const __m256i t99 = XOR_256(LOAD_256(rows + row + VEC(107)), LOAD_256(rows + 2 * row + VEC(107)));
    const __m256i v100 = LOAD_256(rows + 4 * row + VEC(106));
    const __m256i t101 = STRADDLE_256(q73, PICK_PAIRS_256(q73, XOR_256(t99, v100), 0x01));
    const __m256i t102 = XOR_256(v97, XOR_256(LOAD_256(rows + VEC(107)), LOAD_256(rows + 4 * row + VEC(107))));
    const __m256i t103 = XOR_256(t101, STRADDLE_256(q74, PICK_PAIRS_256(q74, t102, 0x01)));
    const __m256i t104 = XOR_256(q76, XOR_256(t103, PICK_PAIRS_256(q75, t103, 0x01)));
    const __m256i t105 = XOR_256(t101, t104);
    const __m256i t106 = XOR_256(t104, XOR_256(v100, XOR_256(v97, LOAD_256(rows + 3 * row + VEC(106)))));
    const __m256i t107 = XOR_256(t105, STRADDLE_256(PICK_PAIRS_256(q77, t106, 0x01), t106));
    const __m256i t108 = XOR_256(q79, XOR_256(t107, PICK_PAIRS_256(q78, t107, 0x01)));
    const __m256i t109 = XOR_256(XOR_256(t104, t108), LOAD_256(r + 2 * limb + VEC(52) + 2));
    const __m256i t110 = XOR_256(t106, LOAD_256(r + 3 * limb + VEC(52) + 2));
    const __m256i t111 = XOR_256(t108, LOAD_256(r + 4 * limb + VEC(52) + 2));
    STORE_256(r + VEC(106), t98);
    STORE_256(r + limb + VEC(106), t109);
    STORE_256(r + 2 * limb + VEC(106), t110);
    STORE_256(r + 3 * limb + VEC(106), t111);
    STORE_128(r + 4 * limb + VEC(106), LOW_HALF_128(v100));
}

/* out = the low 40973 bits of p xor (p >> 40973). */
KERNEL void bike5_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(160); /* p from word 640 on, where x^40973 is bit 13 */
    /* The first 160 vectors of out, two in each turn. */
    for (size_t i = 0; i < 80; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 13);
        const __m256i t3 = SHIFT_LEFT_256(v1, 51);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 13);
        const __m256i t7 = SHIFT_LEFT_256(v5, 51);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last 1 word, with no bit from x^40973 on. */
    const __m256i t8 = WIDEN_256(LOAD_MASKED_128(p + VEC(160), 2));
    const __m256i t9 = WIDEN_256(LOAD_MASKED_128(upper + VEC(160), 2));
    const __m256i t10 = WIDEN_256(LOAD_MASKED_128(upper + VEC(160) + 1, 2));
    const __m256i t11 = SHIFT_RIGHT_256(t9, 13);
    const __m256i t12 = SHIFT_LEFT_256(t10, 51);
    const __m256i t13 = AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(bike5_avx2_vpclmul_last_bits));
    STORE_MASKED_128(out + VEC(160), LOW_HALF_128(t13), 2);
}

/* out = a * b. */
KERNEL void bike5_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(216), /* one operand of a batch of 4 rows */
        row1 = VEC(54), /* from one row to the next */
    };
    /* Split into 5 rows of 216 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(540); /* a after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_vpclmul_evaluate_t3_641(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_vpclmul_to_lanes_216(batches, a_rows1);
    uint64_t *const b_rows1 = scratch + VEC(810); /* b after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_vpclmul_evaluate_t3_641(b_rows1, b);
    bike5_avx2_vpclmul_to_lanes_216(batches + operand, b_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_vpclmul_clear_6(batches + 8 * row1 + VEC(106) + 2);
    uint64_t *const rest = scratch + VEC(1080); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_words_213(batches + 8 * row1, a_rows1 + 4 * row1, b_rows1 + 4 * row1, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(540); /* the product of one batch, still in lanes */
    uint64_t *const rest_2 = scratch + VEC(972); /* scratch for a callee */
    bike5_avx2_vpclmul_mul_lanes_216(in_lanes, batches, batches + operand, rest_2);
    bike5_avx2_vpclmul_from_lanes_432(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch + VEC(540); /* the plain product: 1282 words */
    bike5_avx2_vpclmul_interpolate_t3_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Copy 9 words. */
KERNEL void bike5_avx2_vpclmul_copy_9(uint64_t *to, const uint64_t *x) {
    /* Vectors 0 to 2 of to; only a part is left of to; zeros stand beyond the ends of x. */
    STORE_256(to, LOAD_256(x));
    STORE_256(to + VEC(1), LOAD_256(x + VEC(1)));
    STORE_MASKED_128(to + VEC(2), LOW_HALF_128(WIDEN_256(LOAD_MASKED_128(x + VEC(2), 2))), 2);
}

/* Evaluate b, of 69 words, for lanes(M6 rest). */
KERNEL void bike5_avx2_vpclmul_prepare_words_69(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(12), /* one operand of a batch of 4 rows */
        row1 = VEC(3), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch; /* b after split 1, by M6: 17 rows of 12 words */
    bike5_avx2_vpclmul_evaluate_m6_69(b_rows1, b);
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_vpclmul_to_lanes_12(prepared + i * operand, b_rows1 + 4 * i * row1);
    }
    uint64_t *const prepared_row16 = prepared + VEC(48); /* row 16, prepared */
    bike5_avx2_vpclmul_copy_9(prepared_row16, b_rows1 + 16 * row1);
}

/* Evaluate b, of 213 words, for lanes(T3P@128 rest). */
KERNEL void bike5_avx2_vpclmul_prepare_words_213(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(19) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3P: 5 rows of 74 words */
    bike5_avx2_vpclmul_evaluate_t3p_213_by2(b_rows1, b);
    bike5_avx2_vpclmul_to_lanes_74(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(76); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(96); /* scratch for a callee */
    bike5_avx2_vpclmul_prepare_words_69(prepared_row4, b_rows1 + 4 * row1, rest);
}

/* Evaluate b once. */
KERNEL void bike5_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { row1 = VEC(54) }; /* from one row to the next */
    uint64_t *const b_rows1 = scratch; /* b after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_vpclmul_evaluate_t3_641(b_rows1, b);
    bike5_avx2_vpclmul_to_lanes_216(prepared, b_rows1);
    uint64_t *const prepared_row4 = prepared + VEC(216); /* row 4, prepared */
    uint64_t *const rest = scratch + VEC(270); /* scratch for a callee */
    bike5_avx2_vpclmul_prepare_words_213(prepared_row4, b_rows1 + 4 * row1, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 69 words, by lanes(M6 rest). r is 138 words long. */
KERNEL void bike5_avx2_vpclmul_mul_prepared_words_69(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(12), /* one operand of a batch of 4 rows */
        row1 = VEC(3), /* from one row to the next */
    };
    /* Split into 17 rows of 12 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(102); /* a after split 1, by M6: 17 rows of 12 words */
    bike5_avx2_vpclmul_evaluate_m6_69(a_rows1, a);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_vpclmul_to_lanes_12(batches + 2 * i * operand, a_rows1 + 4 * i * row1);
    }
    /* Row 16 is left over, and is a product of its own. */
    bike5_avx2_vpclmul_clear_6(batches + 32 * row1 + VEC(4) + 2);
    const uint64_t *const prepared_row16 = prepared + VEC(48); /* row 16, prepared */
    bike5_avx2_vpclmul_mul_words_9(batches + 32 * row1, a_rows1 + 16 * row1, prepared_row16);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(102); /* the product of one batch, still in lanes */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_vpclmul_mul_lanes_12(in_lanes, batches + 2 * i * operand, prepared + i * operand);
        bike5_avx2_vpclmul_from_lanes_24(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_vpclmul_interpolate_m6_69(r, batches);
}

/* r = a * the prepared operand, of 213 words, by lanes(T3P@128 rest). r is 426 words long. */
KERNEL void bike5_avx2_vpclmul_mul_prepared_words_213(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(19) }; /* from one row to the next */
    /* Split into 5 rows of 74 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(154); /* a after split 1, by T3P: 5 rows of 74 words */
    bike5_avx2_vpclmul_evaluate_t3p_213_by2(a_rows1, a);
    uint64_t *const batches = scratch + VEC(256); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_vpclmul_to_lanes_74(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_vpclmul_clear_10(batches + 8 * row1 + VEC(34) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(76); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_vpclmul_mul_prepared_words_69(batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(446); /* the product of one batch, still in lanes */
    bike5_avx2_vpclmul_mul_lanes_74(in_lanes, batches, prepared, rest);
    bike5_avx2_vpclmul_from_lanes_148(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    bike5_avx2_vpclmul_interpolate_t3p_213_by2(r, batches);
}

/* out = a * the prepared operand. */
KERNEL void bike5_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { row1 = VEC(54) }; /* from one row to the next */
    /* Split into 5 rows of 216 words, and transpose them. */
    uint64_t *const a_rows1 = scratch + VEC(1348); /* a after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_vpclmul_evaluate_t3_641(a_rows1, a);
    uint64_t *const batches = scratch + VEC(808); /* for each batch, a and then b in lanes; later the rows of their product */
    bike5_avx2_vpclmul_to_lanes_216(batches, a_rows1);
    /* Row 4 is left over, and is a product of its own. */
    bike5_avx2_vpclmul_clear_6(batches + 8 * row1 + VEC(106) + 2);
    const uint64_t *const prepared_row4 = prepared + VEC(216); /* row 4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    bike5_avx2_vpclmul_mul_prepared_words_213(
        batches + 8 * row1, a_rows1 + 4 * row1, prepared_row4, rest);
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1348); /* the product of one batch, still in lanes */
    bike5_avx2_vpclmul_mul_lanes_216(in_lanes, batches, prepared, rest);
    bike5_avx2_vpclmul_from_lanes_432(batches, in_lanes);
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const product = scratch; /* the plain product: 1282 words */
    bike5_avx2_vpclmul_interpolate_t3_641(product, batches);
    /* Reduce modulo x^40973 - 1. */
    bike5_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike5_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike5_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike5_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike5_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike5_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[7120 + 7 + 32];
    bike5_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(BIKE5_AVX2_VPCLMUL_STACK_BOUND(64128, 364992) - 384) / sizeof(__m256i)];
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

void bike5_avx2_vpclmul_mul(
    uint64_t out[BIKE5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE5_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE5_AVX2_VPCLMUL_WORDS]) {
    bike5_avx2_vpclmul_touch_stack(BIKE5_AVX2_VPCLMUL_STACK_BOUND(64128, 364992) - 384);
    bike5_avx2_vpclmul_mul_on_stack(out, a, b);
    bike5_avx2_vpclmul_wipe_stack();
}

void bike5_avx2_vpclmul_mul_scratch(
    uint64_t out[BIKE5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE5_AVX2_VPCLMUL_WORDS], const uint64_t b[BIKE5_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike5_avx2_vpclmul_touch_stack(BIKE5_AVX2_VPCLMUL_STACK_BOUND(0, 307200));
    bike5_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_avx2_vpclmul_prepare(void *prepared, const uint64_t b[BIKE5_AVX2_VPCLMUL_WORDS], void *scratch) {
    bike5_avx2_vpclmul_touch_stack(BIKE5_AVX2_VPCLMUL_STACK_BOUND(0, 307200));
    bike5_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_avx2_vpclmul_mul_prepared(
    uint64_t out[BIKE5_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[BIKE5_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    bike5_avx2_vpclmul_touch_stack(BIKE5_AVX2_VPCLMUL_STACK_BOUND(0, 307200));
    bike5_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_avx2_vpclmul_scratch_bytes(void) {
    return BIKE5_AVX2_VPCLMUL_SCRATCH_BYTES;
}
