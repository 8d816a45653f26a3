/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-5 --isa avx2-gfni --lang c --prefix hqc5_avx2_gfni
 *   --plan 'unroll(8) > T4 > {232 230 229: lanes(T3P@128 K2), 228 226 223: lanes(T3@128 K2), 40L:
 *   M5, 8L 4L 2L: K2}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^57637 - 1). With P the plain product of the whole words, the result
 *           is the low 57637 bits of P xor (P >> 57637), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2, VPCLMULQDQ and GFNI.
 * Plan:     unroll(8) > T4 > {232 230 229: lanes(T3P@128 K2), 228 226 223: lanes(T3@128 K2), 40L: M5, 8L 4L
 *           2L: K2}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc5_avx2_gfni.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC5_AVX2_GFNI_GF2FORGE_ID) || \
    HQC5_AVX2_GFNI_BITS != 57637 || \
    HQC5_AVX2_GFNI_WORDS != 901 || \
    HQC5_AVX2_GFNI_OUT_WORDS != 901 || \
    HQC5_AVX2_GFNI_CONSTANT_TIME != 1 || \
    HQC5_AVX2_GFNI_SCRATCH_BYTES != 55104 || \
    HQC5_AVX2_GFNI_PREPARED_BYTES != 35840 || \
    HQC5_AVX2_GFNI_GF2FORGE_ID != 1661142656
#error "hqc5_avx2_gfni.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC5_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC5_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#include <gfniintrin.h>
#include <vpclmulqdqintrin.h>
#endif

/* Dirty upper halves would slow the caller's SSE code, and GCC clears them only at -O2 and -O3. */
#define BEFORE_RETURN() _mm256_zeroupper()

/* Each function asks for its own instructions, so the file needs no -m flag. They stay separate functions
 * and keep their order of operations: GCC's reassociation and early scheduling would only add spills. */
#if defined(__clang__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq,gfni")))
#elif defined(__GNUC__)
#define KERNEL static __attribute__((noinline, target("avx2,pclmul,vpclmulqdq,gfni"), optimize("no-tree-reassoc", "no-tree-ter", "no-schedule-insns")))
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
static const uint64_t hqc5_avx2_gfni_last_bits[4] = {
    0x0000001fffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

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
KERNEL void hqc5_avx2_gfni_evaluate_t3p_232_by2(uint64_t *rows, const uint64_t *x) {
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

/* Karatsuba 2-way: 80 words to 3 rows of 40, padded with zeros.
 * The limbs of x have 40, 40 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc5_avx2_gfni_evaluate_k2_80(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(10), /* from one limb to the next: 40 words */
        row = VEC(10), /* from one row to the next */
    };
    /* Vectors 0 to 9 of row0, row1, row2, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v0 = LOAD_256(x + VEC(2 * i)), v1 = LOAD_256(x + limb + VEC(2 * i));
        const __m256i t2 = XOR_256(v0, v1);
        STORE_256(rows + VEC(2 * i), v0);
        STORE_256(rows + row + VEC(2 * i), v1);
        STORE_256(rows + 2 * row + VEC(2 * i), t2);
        const __m256i v3 = LOAD_256(x + VEC(2 * i) + VEC(1)), v4 = LOAD_256(x + limb + VEC(2 * i) + VEC(1));
        const __m256i t5 = XOR_256(v3, v4);
        STORE_256(rows + VEC(2 * i) + VEC(1), v3);
        STORE_256(rows + row + VEC(2 * i) + VEC(1), v4);
        STORE_256(rows + 2 * row + VEC(2 * i) + VEC(1), t5);
    }
}

/* Zero 40 words: the rows of the idle lanes. */
KERNEL void hqc5_avx2_gfni_clear_40(uint64_t *rows) {
    /* Vectors 0 to 9 of rows. */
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
}

/* Put each of 4 rows of 40 words in a lane. */
KERNEL void hqc5_avx2_gfni_to_lanes_40(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(10), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 10; i++) {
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

/* r = a * b, of 8 words in each of 4 lanes, by K2^3, in registers. r is 16 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1. */
KERNEL void hqc5_avx2_gfni_mul_lanes_8(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 40 words in each of 4 lanes, by M5. r is 80 vectors long. */
KERNEL void hqc5_avx2_gfni_mul_lanes_40(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(8) }; /* from one limb to the next: 8 vectors */
    /* Evaluate. The limbs have 8, 8, 8, 8, 8 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 8 vectors */
    uint64_t *const a34 = r + VEC(8); /* a3 + a4: 8 vectors */
    uint64_t *const a04 = r + VEC(16); /* a0 + a4: 8 vectors */
    uint64_t *const a0124 = r + VEC(24); /* a0 + a1 + a3 + a4 + a2 + a3: 8 vectors */
    uint64_t *const a124 = r + VEC(32); /* a0 + a1 + a3 + a4 + a2 + a3 + a0: 8 vectors */
    uint64_t *const a0234 = r + VEC(40); /* a0 + a1 + a3 + a4 + a2 + a1: 8 vectors */
    uint64_t *const a023 = r + VEC(48); /* a0 + a1 + a3 + a4 + a2 + a1 + a4: 8 vectors */
    uint64_t *const a0134 = r + VEC(56); /* a0 + a1 + a3 + a4: 8 vectors */
    uint64_t *const a01234 = r + VEC(64); /* a0 + a1 + a3 + a4 + a2: 8 vectors */
    uint64_t *const b01 = r + VEC(72); /* b0 + b1: 8 vectors */
    uint64_t *const b34 = scratch + VEC(32); /* b3 + b4: 8 vectors */
    uint64_t *const b04 = scratch + VEC(48); /* b0 + b4: 8 vectors */
    uint64_t *const b0124 = scratch + VEC(64); /* b0 + b1 + b3 + b4 + b2 + b3: 8 vectors */
    uint64_t *const b124 = scratch + VEC(80); /* b0 + b1 + b3 + b4 + b2 + b3 + b0: 8 vectors */
    uint64_t *const b0234 = scratch + VEC(96); /* b0 + b1 + b3 + b4 + b2 + b1: 8 vectors */
    uint64_t *const b023 = scratch + VEC(112); /* b0 + b1 + b3 + b4 + b2 + b1 + b4: 8 vectors */
    uint64_t *const b0134 = scratch + VEC(128); /* b0 + b1 + b3 + b4: 8 vectors */
    uint64_t *const b01234 = scratch + VEC(144); /* b0 + b1 + b3 + b4 + b2: 8 vectors */
    /* Vectors 0 to 7 of a01, a34, a04, a0124, a124, a0234, a023, a0134, a01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 0 to 7 of b01, b34, b04, b0124, b124, b0234, b023, b0134, b01234, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
        const __m256i v26 = LOAD_256(b + VEC(2 * i)), v27 = LOAD_256(b + limb + VEC(2 * i));
        const __m256i t28 = XOR_256(v26, v27);
        const __m256i v29 = LOAD_256(b + 3 * limb + VEC(2 * i)), v30 = LOAD_256(b + 4 * limb + VEC(2 * i));
        const __m256i t31 = XOR_256(v29, v30), t32 = XOR_256(v26, v30);
        const __m256i t33 = XOR_256(t28, t31), t34 = XOR_256(t33, LOAD_256(b + 2 * limb + VEC(2 * i)));
        const __m256i t35 = XOR_256(v29, t34), t36 = XOR_256(v26, t35);
        const __m256i t37 = XOR_256(v27, t34), t38 = XOR_256(v30, t37);
        STORE_256(b01 + VEC(2 * i), t28);
        STORE_256(b34 + VEC(2 * i), t31);
        STORE_256(b04 + VEC(2 * i), t32);
        STORE_256(b0124 + VEC(2 * i), t35);
        STORE_256(b124 + VEC(2 * i), t36);
        STORE_256(b0234 + VEC(2 * i), t37);
        STORE_256(b023 + VEC(2 * i), t38);
        STORE_256(b0134 + VEC(2 * i), t33);
        STORE_256(b01234 + VEC(2 * i), t34);
        const __m256i v39 = LOAD_256(b + VEC(2 * i) + VEC(1)), v40 = LOAD_256(b + limb + VEC(2 * i) + VEC(1));
        const __m256i t41 = XOR_256(v39, v40);
        const __m256i v42 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1));
        const __m256i v43 = LOAD_256(b + 4 * limb + VEC(2 * i) + VEC(1));
        const __m256i t44 = XOR_256(v42, v43), t45 = XOR_256(v39, v43);
        const __m256i t46 = XOR_256(t41, t44);
        const __m256i t47 = XOR_256(t46, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t48 = XOR_256(v42, t47), t49 = XOR_256(v39, t48);
        const __m256i t50 = XOR_256(v40, t47), t51 = XOR_256(v43, t50);
        STORE_256(b01 + VEC(2 * i) + VEC(1), t41);
        STORE_256(b34 + VEC(2 * i) + VEC(1), t44);
        STORE_256(b04 + VEC(2 * i) + VEC(1), t45);
        STORE_256(b0124 + VEC(2 * i) + VEC(1), t48);
        STORE_256(b124 + VEC(2 * i) + VEC(1), t49);
        STORE_256(b0234 + VEC(2 * i) + VEC(1), t50);
        STORE_256(b023 + VEC(2 * i) + VEC(1), t51);
        STORE_256(b0134 + VEC(2 * i) + VEC(1), t46);
        STORE_256(b01234 + VEC(2 * i) + VEC(1), t47);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p01, a01, b01);
    uint64_t *const p34 = scratch + VEC(16); /* a34 * b34: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p34, a34, b34);
    uint64_t *const p04 = scratch + VEC(32); /* a04 * b04: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p04, a04, b04);
    uint64_t *const p0124 = scratch + VEC(48); /* a0124 * b0124: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p0124, a0124, b0124);
    uint64_t *const p124 = scratch + VEC(64); /* a124 * b124: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p124, a124, b124);
    uint64_t *const p0234 = scratch + VEC(80); /* a0234 * b0234: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p0234, a0234, b0234);
    uint64_t *const p023 = scratch + VEC(96); /* a023 * b023: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p023, a023, b023);
    uint64_t *const p0134 = scratch + VEC(112); /* a0134 * b0134: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p0134, a0134, b0134);
    uint64_t *const p01234 = scratch + VEC(128); /* a01234 * b01234: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p01234, a01234, b01234);
    uint64_t *const p0 = r; /* a0 * b0: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p0, a, b);
    uint64_t *const p1 = r + VEC(16); /* a1 * b1: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p1, a + limb, b + limb);
    uint64_t *const p4 = r + VEC(64); /* a4 * b4: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p4, a + 4 * limb, b + 4 * limb);
    uint64_t *const p3 = r + VEC(48); /* a3 * b3: 16 vectors */
    hqc5_avx2_gfni_mul_lanes_8(p3, a + 3 * limb, b + 3 * limb);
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
    /* Vectors 0 to 7 of r1, r2, r3, r4, r5, r6, r7, r8, in 8 turns. */
    for (size_t i = 0; i < 8; i++) {
        const __m256i v52 = LOAD_256(p0 + limb + VEC(i)), v53 = LOAD_256(p0 + VEC(i));
        const __m256i t54 = XOR_256(v53, LOAD_256(p01 + VEC(i))), t55 = XOR_256(t54, LOAD_256(p1 + VEC(i)));
        const __m256i t56 = XOR_256(v52, t55), t57 = XOR_256(v52, LOAD_256(p01 + limb + VEC(i)));
        const __m256i t58 = XOR_256(t57, LOAD_256(p1 + limb + VEC(i)));
        const __m256i v59 = LOAD_256(p04 + VEC(i));
        const __m256i t60 = XOR_256(XOR_256(t54, v59), LOAD_256(p0124 + VEC(i)));
        const __m256i v61 = LOAD_256(p4 + VEC(i));
        const __m256i t62 = XOR_256(t60, v61);
        const __m256i v63 = LOAD_256(p124 + VEC(i));
        const __m256i t64 = XOR_256(t58, XOR_256(t62, v63));
        const __m256i v65 = LOAD_256(p04 + limb + VEC(i));
        const __m256i t66 = XOR_256(XOR_256(t57, v65), LOAD_256(p0124 + limb + VEC(i)));
        /* On to u11. */
        const __m256i v67 = LOAD_256(p4 + limb + VEC(i));
        const __m256i t68 = XOR_256(t66, v67);
        const __m256i v69 = LOAD_256(p124 + limb + VEC(i));
        const __m256i t70 = XOR_256(t68, v69), t71 = XOR_256(v61, LOAD_256(p34 + VEC(i)));
        const __m256i t72 = XOR_256(XOR_256(v59, t71), LOAD_256(p0234 + VEC(i)));
        const __m256i v73 = LOAD_256(p0134 + VEC(i)), v74 = LOAD_256(p01234 + VEC(i));
        const __m256i t75 = XOR_256(v73, v74), t76 = XOR_256(t70, XOR_256(t72, t75));
        const __m256i t77 = XOR_256(v67, LOAD_256(p34 + limb + VEC(i)));
        const __m256i t78 = XOR_256(XOR_256(v65, t77), LOAD_256(p0234 + limb + VEC(i)));
        const __m256i v79 = LOAD_256(p0134 + limb + VEC(i)), v80 = LOAD_256(p01234 + limb + VEC(i));
        const __m256i t81 = XOR_256(v79, v80);
        /* On to the results. */
        const __m256i t82 = XOR_256(t78, t81), t83 = XOR_256(t71, LOAD_256(p3 + VEC(i)));
        const __m256i t84 = XOR_256(v63, XOR_256(t55, t83));
        const __m256i v85 = LOAD_256(p023 + VEC(i));
        const __m256i t86 = XOR_256(t82, XOR_256(v74, XOR_256(t84, v85)));
        const __m256i t87 = XOR_256(t77, LOAD_256(p3 + limb + VEC(i))), t88 = XOR_256(v69, XOR_256(t58, t87));
        const __m256i v89 = LOAD_256(p023 + limb + VEC(i));
        const __m256i t90 = XOR_256(v80, XOR_256(t88, v89)), t91 = XOR_256(t90, XOR_256(t60, t75));
        const __m256i t92 = XOR_256(t66, t81), t93 = XOR_256(t92, XOR_256(v85, XOR_256(v53, t72)));
        const __m256i t94 = XOR_256(t83, XOR_256(v89, XOR_256(v52, t78))), t95 = XOR_256(v61, t87);
        STORE_256(r + limb + VEC(i), t56);
        STORE_256(r + 2 * limb + VEC(i), t64);
        STORE_256(r + 3 * limb + VEC(i), t76);
        STORE_256(r + 4 * limb + VEC(i), t86);
        STORE_256(r + 5 * limb + VEC(i), t91);
        STORE_256(r + 6 * limb + VEC(i), t93);
        STORE_256(r + 7 * limb + VEC(i), t94);
        STORE_256(r + 8 * limb + VEC(i), t95);
    }
}

/* Take 4 rows of 80 words out of their lanes. */
KERNEL void hqc5_avx2_gfni_from_lanes_80(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(20), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 20; i++) {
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

/* Karatsuba 2-way: the products of 3 rows to one of 160 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc5_avx2_gfni_interpolate_k2_80(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(10), /* from one limb to the next: 40 words */
        row = VEC(20), /* from one row to the next */
    };
    /* Vectors 0 to 9 of r0, r1, r2, r3, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
        const __m256i v0 = LOAD_256(rows + VEC(2 * i));
        const __m256i t1 = XOR_256(LOAD_256(rows + limb + VEC(2 * i)), LOAD_256(rows + row + VEC(2 * i)));
        const __m256i t2 = XOR_256(XOR_256(v0, t1), LOAD_256(rows + 2 * row + VEC(2 * i)));
        const __m256i v3 = LOAD_256(rows + row + limb + VEC(2 * i));
        const __m256i t4 = XOR_256(XOR_256(t1, v3), LOAD_256(rows + 2 * row + limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i), v0);
        STORE_256(r + limb + VEC(2 * i), t2);
        STORE_256(r + 2 * limb + VEC(2 * i), t4);
        STORE_256(r + 3 * limb + VEC(2 * i), v3);
        const __m256i v5 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i t6 = XOR_256(LOAD_256(rows + limb + VEC(2 * i) + VEC(1)), LOAD_256(rows + row + VEC(2 * i) + VEC(1)));
        const __m256i t7 = XOR_256(XOR_256(v5, t6), LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1)));
        const __m256i v8 = LOAD_256(rows + row + limb + VEC(2 * i) + VEC(1));
        const __m256i t9 = XOR_256(XOR_256(t6, v8), LOAD_256(rows + 2 * row + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(1), v5);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t7);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t9);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), v8);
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
KERNEL void hqc5_avx2_gfni_interpolate_t3p_232_by2(uint64_t *r, const uint64_t *rows) {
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

/* r = a * b, of 232 words, by lanes(T3P@128 K2). r is 464 words long. */
KERNEL void hqc5_avx2_gfni_mul_words_232(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_232_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(480); /* b after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_232_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(320); /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3p_232_by2(r, products1);
}

/* Toom-Cook 3-way at the papers' points: 230 words to 5 rows of 80, padded with zeros.
 * The limbs of x have 78, 78, 74 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 2) + (x2 << 4)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc5_avx2_gfni_evaluate_t3p_230_by2(uint64_t *rows, const uint64_t *x) {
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
    const __m256i v37 = LOAD_256(x + VEC(18));
    const __m256i t38 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(18)));
    const __m256i t39 = XOR_256(t38, XOR_256(v37, LOAD_256(x + limb + VEC(18))));
    const __m256i t40 = XOR_256(LOAD_256(x + limb + VEC(17) + 2), LOAD_256(x + 2 * limb + VEC(17)));
    const __m256i t41 = XOR_256(v37, t40), t42 = XOR_256(t39, t40);
    STORE_256(rows + VEC(18), v37);
    STORE_256(rows + row + VEC(18), t38);
    STORE_256(rows + 2 * row + VEC(18), t39);
    STORE_256(rows + 3 * row + VEC(18), t41);
    STORE_256(rows + 4 * row + VEC(18), t42);
    const __m256i t43 = WIDEN_256(LOAD_128(x + VEC(19)));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_128(x + limb + VEC(19))));
    const __m256i v45 = LOAD_256(x + limb + VEC(18) + 2);
    const __m256i t46 = XOR_256(v45, WIDEN_256(LOAD_128(x + 2 * limb + VEC(18))));
    const __m256i t47 = XOR_256(t43, t46), t48 = XOR_256(t44, t46);
    STORE_256(rows + VEC(19), t43);
    STORE_256(rows + row + VEC(19), ZERO_256());
    STORE_256(rows + 2 * row + VEC(19), t44);
    STORE_256(rows + 3 * row + VEC(19), t47);
    STORE_256(rows + 4 * row + VEC(19), t48);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 460 words.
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
KERNEL void hqc5_avx2_gfni_interpolate_t3p_230_by2(uint64_t *r, const uint64_t *rows) {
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
    /* Vectors 20 to 36 of c0, c1, c2, c3, c4, in 17 turns. Terms that a later turn needs are carried. */
    __m256i q81 = t68;
    __m256i q82 = t69;
    __m256i q83 = t70;
    __m256i q84 = t74;
    __m256i q85 = t72;
    __m256i q86 = q25;
    for (size_t i = 0; i < 17; i++) {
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
    /* Vector 37 of c0, c1, c2, c3. */
    const __m256i v105 = LOAD_256(rows + VEC(37));
    const __m256i t106 = XOR_256(v105, LOAD_256(r + limb + VEC(17) + 2));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 2 * row + VEC(37)));
    const __m256i t108 = XOR_256(t107, LOAD_256(rows + row + VEC(37)));
    const __m256i v109 = LOAD_256(rows + 3 * row + VEC(38)), v110 = LOAD_256(rows + VEC(38));
    const __m256i t111 = XOR_256(XOR_256(v109, v110), LOAD_256(rows + row + VEC(36)));
    const __m256i t112 = XOR_256(t108, PICK_PAIRS_256(q81, t111, 0x01));
    const __m256i t113 = XOR_256(q83, XOR_256(t112, PICK_PAIRS_256(q82, t112, 0x01)));
    const __m256i t114 = XOR_256(v109, LOAD_256(rows + 4 * row + VEC(38)));
    const __m256i t115 = XOR_256(v110, XOR_256(t114, LOAD_256(rows + 2 * row + VEC(38))));
    const __m256i t116 = PICK_PAIRS_256(q85, t115, 0x01);
    const __m256i t117 = XOR_256(t116, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t116, 0x01));
    const __m256i t118 = XOR_256(q84, t117), t119 = XOR_256(t113, PICK_PAIRS_256(q84, t118, 0x01));
    const __m256i t120 = XOR_256(XOR_256(t108, t119), LOAD_256(r + 2 * limb + VEC(17) + 2));
    const __m256i t121 = XOR_256(XOR_256(t118, t119), LOAD_256(r + 3 * limb + VEC(17) + 2));
    const __m256i t122 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(17) + 2));
    STORE_256(r + VEC(37), t106);
    STORE_256(r + limb + VEC(37), t120);
    STORE_256(r + 2 * limb + VEC(37), t121);
    STORE_256(r + 3 * limb + VEC(37), t122);
    /* Vector 38 of c0, c1, c2, c3. */
    const __m256i v123 = LOAD_256(rows + VEC(38));
    const __m256i t124 = XOR_256(v123, LOAD_256(r + limb + VEC(18) + 2));
    const __m256i t125 = XOR_256(v123, LOAD_256(rows + 2 * row + VEC(38)));
    const __m256i t126 = XOR_256(t125, LOAD_256(rows + row + VEC(38)));
    const __m256i v127 = LOAD_256(rows + 3 * row + VEC(39)), v128 = LOAD_256(rows + VEC(39));
    const __m256i t129 = PICK_PAIRS_256(t111, XOR_256(XOR_256(v127, v128), LOAD_256(rows + row + VEC(37))), 0x01);
    const __m256i t130 = XOR_256(t126, t129);
    const __m256i t131 = XOR_256(t113, XOR_256(t130, PICK_PAIRS_256(t112, t130, 0x01)));
    const __m256i t132 = XOR_256(v127, LOAD_256(rows + 4 * row + VEC(39)));
    const __m256i t133 = PICK_PAIRS_256(t115, XOR_256(v128, XOR_256(t132, LOAD_256(rows + 2 * row + VEC(39)))), 0x01);
    const __m256i t134 = XOR_256(t133, PICK_PAIRS_256(PICK_PAIRS_256(q85, t115, 0x01), t133, 0x01));
    const __m256i t135 = XOR_256(t118, t134), t136 = XOR_256(t131, PICK_PAIRS_256(t118, t135, 0x01));
    const __m256i t137 = XOR_256(XOR_256(t126, t136), LOAD_256(r + 2 * limb + VEC(18) + 2));
    const __m256i t138 = XOR_256(XOR_256(t135, t136), LOAD_256(r + 3 * limb + VEC(18) + 2));
    const __m256i t139 = XOR_256(t135, LOAD_256(r + 4 * limb + VEC(18) + 2));
    STORE_256(r + VEC(38), t124);
    STORE_256(r + limb + VEC(38), t137);
    STORE_256(r + 2 * limb + VEC(38), t138);
    STORE_256(r + 3 * limb + VEC(38), t139);
}

/* r = a * b, of 230 words, by lanes(T3P@128 K2). r is 460 words long. */
KERNEL void hqc5_avx2_gfni_mul_words_230(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_230_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(480); /* b after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_230_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(320); /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3p_230_by2(r, products1);
}

/* Toom-Cook 3-way at the papers' points: 229 words to 5 rows of 80, padded with zeros.
 * The limbs of x have 78, 78, 73 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 2) + (x2 << 4)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc5_avx2_gfni_evaluate_t3p_229_by2(uint64_t *rows, const uint64_t *x) {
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
    const __m256i v37 = LOAD_256(x + VEC(18));
    const __m256i t38 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(18), 2));
    const __m256i t39 = XOR_256(t38, XOR_256(v37, LOAD_256(x + limb + VEC(18))));
    const __m256i t40 = XOR_256(LOAD_256(x + limb + VEC(17) + 2), LOAD_256(x + 2 * limb + VEC(17)));
    const __m256i t41 = XOR_256(v37, t40), t42 = XOR_256(t39, t40);
    STORE_256(rows + VEC(18), v37);
    STORE_256(rows + row + VEC(18), t38);
    STORE_256(rows + 2 * row + VEC(18), t39);
    STORE_256(rows + 3 * row + VEC(18), t41);
    STORE_256(rows + 4 * row + VEC(18), t42);
    const __m256i t43 = WIDEN_256(LOAD_128(x + VEC(19)));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_128(x + limb + VEC(19))));
    const __m256i v45 = LOAD_256(x + limb + VEC(18) + 2);
    const __m256i t46 = XOR_256(v45, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(18), 2)));
    const __m256i t47 = XOR_256(t43, t46), t48 = XOR_256(t44, t46);
    STORE_256(rows + VEC(19), t43);
    STORE_256(rows + row + VEC(19), ZERO_256());
    STORE_256(rows + 2 * row + VEC(19), t44);
    STORE_256(rows + 3 * row + VEC(19), t47);
    STORE_256(rows + 4 * row + VEC(19), t48);
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 458 words.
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
KERNEL void hqc5_avx2_gfni_interpolate_t3p_229_by2(uint64_t *r, const uint64_t *rows) {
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
    /* Vectors 20 to 35 of c0, c1, c2, c3, c4, in 16 turns. Terms that a later turn needs are carried. */
    __m256i q81 = t68;
    __m256i q82 = t69;
    __m256i q83 = t70;
    __m256i q84 = t74;
    __m256i q85 = t72;
    __m256i q86 = q25;
    for (size_t i = 0; i < 16; i++) {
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
    /* Vector 36 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v105 = LOAD_256(rows + VEC(36));
    const __m256i t106 = XOR_256(v105, LOAD_256(r + limb + VEC(16) + 2));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 2 * row + VEC(36)));
    const __m256i v108 = LOAD_256(rows + row + VEC(36));
    const __m256i t109 = XOR_256(t107, v108);
    const __m256i v110 = LOAD_256(rows + 3 * row + VEC(37)), v111 = LOAD_256(rows + VEC(37));
    const __m256i t112 = XOR_256(XOR_256(v110, v111), LOAD_256(rows + row + VEC(35)));
    const __m256i t113 = XOR_256(t109, PICK_PAIRS_256(q81, t112, 0x01));
    const __m256i t114 = XOR_256(q83, XOR_256(t113, PICK_PAIRS_256(q82, t113, 0x01)));
    const __m256i t115 = XOR_256(v110, LOAD_256(rows + 4 * row + VEC(37)));
    const __m256i t116 = XOR_256(v111, XOR_256(t115, LOAD_256(rows + 2 * row + VEC(37))));
    const __m256i t117 = PICK_PAIRS_256(q85, t116, 0x01);
    const __m256i t118 = XOR_256(t117, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t117, 0x01));
    const __m256i t119 = XOR_256(q84, t118), t120 = XOR_256(t114, PICK_PAIRS_256(q84, t119, 0x01));
    const __m256i t121 = XOR_256(XOR_256(t109, t120), LOAD_256(r + 2 * limb + VEC(16) + 2));
    const __m256i t122 = XOR_256(XOR_256(t119, t120), LOAD_256(r + 3 * limb + VEC(16) + 2));
    const __m256i t123 = XOR_256(t119, LOAD_256(r + 4 * limb + VEC(16) + 2));
    STORE_256(r + VEC(36), t106);
    STORE_256(r + limb + VEC(36), t121);
    STORE_256(r + 2 * limb + VEC(36), t122);
    STORE_256(r + 3 * limb + VEC(36), t123);
    STORE_128(r + 4 * limb + VEC(36), LOW_HALF_128(v108));
    /* Vector 37 of c0, c1, c2, c3. */
    const __m256i v124 = LOAD_256(rows + VEC(37));
    const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(17) + 2));
    const __m256i t126 = XOR_256(v124, LOAD_256(rows + 2 * row + VEC(37)));
    const __m256i t127 = XOR_256(t126, LOAD_256(rows + row + VEC(37)));
    const __m256i v128 = LOAD_256(rows + 3 * row + VEC(38)), v129 = LOAD_256(rows + VEC(38));
    const __m256i t130 = XOR_256(XOR_256(v128, v129), LOAD_256(rows + row + VEC(36)));
    const __m256i t131 = XOR_256(t127, PICK_PAIRS_256(t112, t130, 0x01));
    const __m256i t132 = XOR_256(t114, XOR_256(t131, PICK_PAIRS_256(t113, t131, 0x01)));
    const __m256i t133 = XOR_256(v128, LOAD_256(rows + 4 * row + VEC(38)));
    const __m256i t134 = XOR_256(v129, XOR_256(t133, LOAD_256(rows + 2 * row + VEC(38))));
    const __m256i t135 = PICK_PAIRS_256(t116, t134, 0x01);
    const __m256i t136 = XOR_256(t135, PICK_PAIRS_256(PICK_PAIRS_256(q85, t116, 0x01), t135, 0x01));
    const __m256i t137 = XOR_256(t119, t136), t138 = XOR_256(t132, PICK_PAIRS_256(t119, t137, 0x01));
    const __m256i t139 = XOR_256(XOR_256(t127, t138), LOAD_256(r + 2 * limb + VEC(17) + 2));
    const __m256i t140 = XOR_256(XOR_256(t137, t138), LOAD_256(r + 3 * limb + VEC(17) + 2));
    const __m256i t141 = XOR_256(t137, LOAD_256(r + 4 * limb + VEC(17) + 2));
    STORE_256(r + VEC(37), t125);
    STORE_256(r + limb + VEC(37), t139);
    STORE_256(r + 2 * limb + VEC(37), t140);
    STORE_256(r + 3 * limb + VEC(37), t141);
    /* Vector 38 of c0, c1, c2, c3. */
    const __m256i v142 = LOAD_256(rows + VEC(38));
    const __m256i t143 = XOR_256(v142, LOAD_256(r + limb + VEC(18) + 2));
    const __m256i t144 = XOR_256(v142, LOAD_256(rows + 2 * row + VEC(38)));
    const __m256i t145 = XOR_256(t144, LOAD_256(rows + row + VEC(38)));
    const __m256i v146 = LOAD_256(rows + 3 * row + VEC(39)), v147 = LOAD_256(rows + VEC(39));
    const __m256i t148 = PICK_PAIRS_256(t130, XOR_256(XOR_256(v146, v147), LOAD_256(rows + row + VEC(37))), 0x01);
    const __m256i t149 = XOR_256(t145, t148);
    const __m256i t150 = XOR_256(t132, XOR_256(t149, PICK_PAIRS_256(t131, t149, 0x01)));
    const __m256i t151 = XOR_256(v146, LOAD_256(rows + 4 * row + VEC(39)));
    const __m256i t152 = PICK_PAIRS_256(t134, XOR_256(v147, XOR_256(t151, LOAD_256(rows + 2 * row + VEC(39)))), 0x01);
    const __m256i t153 = XOR_256(t152, PICK_PAIRS_256(PICK_PAIRS_256(t116, t134, 0x01), t152, 0x01));
    const __m256i t154 = XOR_256(t137, t153), t155 = XOR_256(t150, PICK_PAIRS_256(t137, t154, 0x01));
    const __m256i t156 = XOR_256(XOR_256(t145, t155), LOAD_256(r + 2 * limb + VEC(18) + 2));
    const __m256i t157 = XOR_256(XOR_256(t154, t155), LOAD_256(r + 3 * limb + VEC(18) + 2));
    const __m256i t158 = XOR_256(t154, LOAD_256(r + 4 * limb + VEC(18) + 2));
    STORE_256(r + VEC(38), t143);
    STORE_256(r + limb + VEC(38), t156);
    STORE_256(r + 2 * limb + VEC(38), t157);
    STORE_256(r + 3 * limb + VEC(38), t158);
}

/* r = a * b, of 229 words, by lanes(T3P@128 K2). r is 458 words long. */
KERNEL void hqc5_avx2_gfni_mul_words_229(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_229_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(480); /* b after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_229_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(320); /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3p_229_by2(r, products1);
}

/* Toom-Cook 3-way: 228 words to 5 rows of 80, padded with zeros.
 * The limbs of x have 76, 76, 76 words.
 *   row0 = x0
 *   row1 = x2
 *   row2 = x0 + x1 + x2
 *   row3 = x0 + (x1 << 2) + (x2 << 4)
 *   row4 = x2 + (x1 << 2) + (x0 << 4)
 * Distances count words. */
KERNEL void hqc5_avx2_gfni_evaluate_t3_228_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(20), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 2 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v1, XOR_256(v0, v2));
    const __m256i t4 = PICK_PAIRS_256(ZERO_256(), v2, 0x01);
    const __m256i t5 = XOR_256(v0, t4), t6 = XOR_256(v1, t4);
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
        const __m256i v10 = LOAD_256(x + limb + VEC(4 * i) + 2);
        const __m256i t11 = XOR_256(XOR_256(v7, v10), LOAD_256(x + 2 * limb + VEC(4 * i)));
        const __m256i t12 = XOR_256(XOR_256(v8, v10), LOAD_256(x + VEC(4 * i)));
        STORE_256(rows + VEC(4 * i) + VEC(1), v7);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v8);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), t12);
        const __m256i v13 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i v14 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t15 = XOR_256(v14, XOR_256(v13, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        const __m256i v16 = LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 2);
        const __m256i t17 = XOR_256(v8, XOR_256(v13, v16)), t18 = XOR_256(v7, XOR_256(v14, v16));
        STORE_256(rows + VEC(4 * i) + VEC(2), v13);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t15);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), t18);
        const __m256i v19 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t21 = XOR_256(v20, XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        const __m256i v22 = LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 2);
        const __m256i t23 = XOR_256(v14, XOR_256(v19, v22)), t24 = XOR_256(v13, XOR_256(v20, v22));
        STORE_256(rows + VEC(4 * i) + VEC(3), v19);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v20);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t21);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t23);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), t24);
        const __m256i v25 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i v26 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t27 = XOR_256(v26, XOR_256(v25, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        const __m256i v28 = LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 2);
        const __m256i t29 = XOR_256(v20, XOR_256(v25, v28)), t30 = XOR_256(v19, XOR_256(v26, v28));
        STORE_256(rows + VEC(4 * i) + VEC(4), v25);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), v26);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), t27);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t29);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), t30);
    }
    /* Vectors 17 to 19 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v31 = LOAD_256(x + VEC(17)), v32 = LOAD_256(x + 2 * limb + VEC(17));
    const __m256i t33 = XOR_256(v32, XOR_256(v31, LOAD_256(x + limb + VEC(17))));
    const __m256i v34 = LOAD_256(x + limb + VEC(16) + 2);
    const __m256i t35 = XOR_256(XOR_256(v31, v34), LOAD_256(x + 2 * limb + VEC(16)));
    const __m256i t36 = XOR_256(XOR_256(v32, v34), LOAD_256(x + VEC(16)));
    STORE_256(rows + VEC(17), v31);
    STORE_256(rows + row + VEC(17), v32);
    STORE_256(rows + 2 * row + VEC(17), t33);
    STORE_256(rows + 3 * row + VEC(17), t35);
    STORE_256(rows + 4 * row + VEC(17), t36);
    const __m256i v37 = LOAD_256(x + VEC(18)), v38 = LOAD_256(x + 2 * limb + VEC(18));
    const __m256i t39 = XOR_256(v38, XOR_256(v37, LOAD_256(x + limb + VEC(18))));
    const __m256i v40 = LOAD_256(x + limb + VEC(17) + 2);
    const __m256i t41 = XOR_256(XOR_256(v37, v40), LOAD_256(x + 2 * limb + VEC(17)));
    const __m256i t42 = XOR_256(XOR_256(v38, v40), LOAD_256(x + VEC(17)));
    STORE_256(rows + VEC(18), v37);
    STORE_256(rows + row + VEC(18), v38);
    STORE_256(rows + 2 * row + VEC(18), t39);
    STORE_256(rows + 3 * row + VEC(18), t41);
    STORE_256(rows + 4 * row + VEC(18), t42);
    const __m256i t43 = WIDEN_256(LOAD_128(x + limb + VEC(18) + 2));
    const __m256i t44 = XOR_256(t43, LOAD_256(x + 2 * limb + VEC(18)));
    const __m256i t45 = XOR_256(t43, LOAD_256(x + VEC(18)));
    const __m256i t46 = ZERO_256();
    STORE_256(rows + VEC(19), t46);
    STORE_256(rows + row + VEC(19), t46);
    STORE_256(rows + 2 * row + VEC(19), t46);
    STORE_256(rows + 3 * row + VEC(19), t44);
    STORE_256(rows + 4 * row + VEC(19), t45);
}

/* Toom-Cook 3-way: the products of 5 rows to one of 456 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row3 + row0 + (row1 << 8)) >> 2)
 *   u1 = over(u0 + ((row4 + row1 + (row0 << 8)) >> 2), 4)
 *   u2 = row2 + row0 + row1 + u1
 *   u3 = over(u0 + u1 + (u2 << 2), 4)
 *   c0 = row0 + (low(c1) << 76)
 *   c1 = u1 + u3 + (low(c2) << 76)
 *   c2 = u2 + (low(c3) << 76)
 *   c3 = u3 + (low(c4) << 76)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_gfni_interpolate_t3_228_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(40), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row0, row1. */
    const __m256i v0 = LOAD_256(rows);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + 3 * row));
    const __m256i t2 = XOR_256(LOAD_256(rows + 3 * row + VEC(1)), LOAD_256(rows + VEC(1)));
    const __m256i t3 = PICK_PAIRS_256(t1, t2, 0x01);
    const __m256i v4 = LOAD_256(rows + 4 * row), v5 = LOAD_256(rows + row);
    const __m256i t6 = XOR_256(v4, v5);
    const __m256i t7 = XOR_256(LOAD_256(rows + 4 * row + VEC(1)), LOAD_256(rows + row + VEC(1)));
    const __m256i t8 = XOR_256(t3, PICK_PAIRS_256(t6, t7, 0x01)), t9 = XOR_256(t3, t8);
    const __m256i t10 = XOR_256(t8, XOR_256(v5, XOR_256(v0, LOAD_256(rows + 2 * row))));
    const __m256i t11 = XOR_256(t9, PICK_PAIRS_256(ZERO_256(), t10, 0x01)), t12 = XOR_256(t8, t11);
    STORE_256(r, v0);
    STORE_256(r + limb, t12);
    STORE_256(r + 2 * limb, t10);
    STORE_256(r + 3 * limb, t11);
    STORE_256(r + 4 * limb, v5);
    /* Vectors 1 to 18 of c0, c1, c2, c3, c4, in 9 turns. Terms that a later turn needs are carried. */
    __m256i q13 = t2;
    __m256i q14 = t7;
    __m256i q15 = t8;
    __m256i q16 = t10;
    __m256i q17 = t11;
    for (size_t i = 0; i < 9; i++) {
        const __m256i v18 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i v19 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i v20 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i t21 = XOR_256(XOR_256(v19, v20), LOAD_256(rows + row + VEC(2 * i)));
        const __m256i t22 = PICK_PAIRS_256(q13, t21, 0x01);
        const __m256i v23 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i v24 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i t25 = XOR_256(XOR_256(v23, v24), LOAD_256(rows + VEC(2 * i)));
        const __m256i t26 = XOR_256(XOR_256(t22, PICK_PAIRS_256(q14, t25, 0x01)), q15);
        const __m256i t27 = XOR_256(t22, t26);
        const __m256i t28 = XOR_256(v18, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + row + VEC(2 * i) + VEC(1));
        const __m256i t30 = XOR_256(t26, XOR_256(t28, v29));
        const __m256i t31 = XOR_256(XOR_256(t27, PICK_PAIRS_256(q16, t30, 0x01)), q17);
        const __m256i t32 = XOR_256(t26, t31);
        STORE_256(r + VEC(2 * i) + VEC(1), v18);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t32);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t30);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t31);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v29);
        const __m256i t33 = XOR_256(LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + VEC(2 * i) + VEC(3)));
        const __m256i t34 = XOR_256(v29, t33);
        const __m256i t35 = PICK_PAIRS_256(t21, t34, 0x01);
        const __m256i t36 = XOR_256(LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + row + VEC(2 * i) + VEC(3)));
        const __m256i t37 = XOR_256(v18, t36);
        const __m256i t38 = XOR_256(t26, XOR_256(t35, PICK_PAIRS_256(t25, t37, 0x01)));
        const __m256i t39 = XOR_256(t35, t38);
        const __m256i t40 = XOR_256(v24, XOR_256(v20, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2))));
        const __m256i t41 = XOR_256(t38, t40);
        const __m256i t42 = XOR_256(t31, XOR_256(t39, PICK_PAIRS_256(t30, t41, 0x01)));
        const __m256i t43 = XOR_256(t38, t42);
        STORE_256(r + VEC(2 * i) + VEC(2), v20);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t43);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t41);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t42);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v24);
        q13 = t34;
        q14 = t37;
        q15 = t38;
        q16 = t41;
        q17 = t42;
    }
    /* Vectors 19 to 36 of c0, c1, c2, c3, c4, in 9 turns. Terms that a later turn needs are carried. */
    __m256i q44 = q13;
    __m256i q45 = q14;
    __m256i q46 = q15;
    __m256i q47 = q16;
    __m256i q48 = q17;
    for (size_t i = 0; i < 9; i++) {
        const __m256i v49 = LOAD_256(rows + VEC(2 * i) + VEC(19));
        const __m256i t50 = XOR_256(v49, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i v51 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(20));
        const __m256i v52 = LOAD_256(rows + VEC(2 * i) + VEC(20));
        const __m256i t53 = XOR_256(XOR_256(v51, v52), LOAD_256(rows + row + VEC(2 * i) + VEC(18)));
        const __m256i t54 = PICK_PAIRS_256(q44, t53, 0x01);
        const __m256i v55 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(20));
        const __m256i v56 = LOAD_256(rows + row + VEC(2 * i) + VEC(20));
        const __m256i t57 = XOR_256(XOR_256(v55, v56), LOAD_256(rows + VEC(2 * i) + VEC(18)));
        const __m256i t58 = XOR_256(XOR_256(t54, PICK_PAIRS_256(q45, t57, 0x01)), q46);
        const __m256i t59 = XOR_256(t54, t58);
        const __m256i t60 = XOR_256(v49, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(19)));
        const __m256i v61 = LOAD_256(rows + row + VEC(2 * i) + VEC(19));
        const __m256i t62 = XOR_256(t58, XOR_256(t60, v61));
        const __m256i t63 = XOR_256(XOR_256(t59, PICK_PAIRS_256(q47, t62, 0x01)), q48);
        const __m256i t64 = XOR_256(XOR_256(t58, t63), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t65 = XOR_256(t62, LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t66 = XOR_256(t63, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(19), t50);
        STORE_256(r + limb + VEC(2 * i) + VEC(19), t64);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(19), t65);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(19), t66);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(19), v61);
        const __m256i t67 = XOR_256(v52, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t68 = XOR_256(LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(21)), LOAD_256(rows + VEC(2 * i) + VEC(21)));
        const __m256i t69 = XOR_256(v61, t68);
        const __m256i t70 = PICK_PAIRS_256(t53, t69, 0x01);
        const __m256i t71 = XOR_256(LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(21)), LOAD_256(rows + row + VEC(2 * i) + VEC(21)));
        const __m256i t72 = XOR_256(v49, t71);
        const __m256i t73 = XOR_256(t58, XOR_256(t70, PICK_PAIRS_256(t57, t72, 0x01)));
        const __m256i t74 = XOR_256(t70, t73);
        const __m256i t75 = XOR_256(v56, XOR_256(v52, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(20))));
        const __m256i t76 = XOR_256(t73, t75);
        const __m256i t77 = XOR_256(t63, XOR_256(t74, PICK_PAIRS_256(t62, t76, 0x01)));
        const __m256i t78 = XOR_256(XOR_256(t73, t77), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t79 = XOR_256(t76, LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t80 = XOR_256(t77, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(20), t67);
        STORE_256(r + limb + VEC(2 * i) + VEC(20), t78);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(20), t79);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(20), t80);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(20), v56);
        q44 = t69;
        q45 = t72;
        q46 = t73;
        q47 = t76;
        q48 = t77;
    }
    /* Vector 37 of c0, c1, c2, c3, c4. */
    const __m256i v81 = LOAD_256(rows + VEC(37));
    const __m256i t82 = XOR_256(v81, LOAD_256(r + limb + VEC(18)));
    const __m256i t83 = XOR_256(LOAD_256(rows + 3 * row + VEC(38)), LOAD_256(rows + VEC(38)));
    const __m256i t84 = PICK_PAIRS_256(q44, XOR_256(t83, LOAD_256(rows + row + VEC(36))), 0x01);
    const __m256i t85 = XOR_256(LOAD_256(rows + 4 * row + VEC(38)), LOAD_256(rows + row + VEC(38)));
    const __m256i t86 = XOR_256(t84, PICK_PAIRS_256(q45, XOR_256(t85, LOAD_256(rows + VEC(36))), 0x01));
    const __m256i t87 = XOR_256(q46, t86), t88 = XOR_256(t84, t87);
    const __m256i t89 = XOR_256(v81, LOAD_256(rows + 2 * row + VEC(37)));
    const __m256i v90 = LOAD_256(rows + row + VEC(37));
    const __m256i t91 = XOR_256(t87, XOR_256(t89, v90));
    const __m256i t92 = XOR_256(q48, XOR_256(t88, PICK_PAIRS_256(q47, t91, 0x01)));
    const __m256i t93 = XOR_256(XOR_256(t87, t92), LOAD_256(r + 2 * limb + VEC(18)));
    const __m256i t94 = XOR_256(t91, LOAD_256(r + 3 * limb + VEC(18)));
    const __m256i t95 = XOR_256(t92, LOAD_256(r + 4 * limb + VEC(18)));
    STORE_256(r + VEC(37), t82);
    STORE_256(r + limb + VEC(37), t93);
    STORE_256(r + 2 * limb + VEC(37), t94);
    STORE_256(r + 3 * limb + VEC(37), t95);
    STORE_256(r + 4 * limb + VEC(37), v90);
}

/* r = a * b, of 228 words, by lanes(T3@128 K2). r is 456 words long. */
KERNEL void hqc5_avx2_gfni_mul_words_228(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_228_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(480); /* b after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_228_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(320); /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3_228_by2(r, products1);
}

/* Toom-Cook 3-way: 226 words to 5 rows of 80, padded with zeros.
 * The limbs of x have 76, 76, 74 words.
 *   row0 = x0
 *   row1 = x2
 *   row2 = x0 + x1 + x2
 *   row3 = x0 + (x1 << 2) + (x2 << 4)
 *   row4 = x2 + (x1 << 2) + (x0 << 4)
 * Distances count words. */
KERNEL void hqc5_avx2_gfni_evaluate_t3_226_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(20), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 2 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v1, XOR_256(v0, v2));
    const __m256i t4 = PICK_PAIRS_256(ZERO_256(), v2, 0x01);
    const __m256i t5 = XOR_256(v0, t4), t6 = XOR_256(v1, t4);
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
        const __m256i v10 = LOAD_256(x + limb + VEC(4 * i) + 2);
        const __m256i t11 = XOR_256(XOR_256(v7, v10), LOAD_256(x + 2 * limb + VEC(4 * i)));
        const __m256i t12 = XOR_256(XOR_256(v8, v10), LOAD_256(x + VEC(4 * i)));
        STORE_256(rows + VEC(4 * i) + VEC(1), v7);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v8);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), t12);
        const __m256i v13 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i v14 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t15 = XOR_256(v14, XOR_256(v13, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        const __m256i v16 = LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 2);
        const __m256i t17 = XOR_256(v8, XOR_256(v13, v16)), t18 = XOR_256(v7, XOR_256(v14, v16));
        STORE_256(rows + VEC(4 * i) + VEC(2), v13);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t15);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), t18);
        const __m256i v19 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t21 = XOR_256(v20, XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        const __m256i v22 = LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 2);
        const __m256i t23 = XOR_256(v14, XOR_256(v19, v22)), t24 = XOR_256(v13, XOR_256(v20, v22));
        STORE_256(rows + VEC(4 * i) + VEC(3), v19);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v20);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t21);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t23);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), t24);
        const __m256i v25 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i v26 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t27 = XOR_256(v26, XOR_256(v25, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        const __m256i v28 = LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 2);
        const __m256i t29 = XOR_256(v20, XOR_256(v25, v28)), t30 = XOR_256(v19, XOR_256(v26, v28));
        STORE_256(rows + VEC(4 * i) + VEC(4), v25);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), v26);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), t27);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t29);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), t30);
    }
    /* Vectors 17 to 19 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v31 = LOAD_256(x + VEC(17)), v32 = LOAD_256(x + 2 * limb + VEC(17));
    const __m256i t33 = XOR_256(v32, XOR_256(v31, LOAD_256(x + limb + VEC(17))));
    const __m256i v34 = LOAD_256(x + limb + VEC(16) + 2);
    const __m256i t35 = XOR_256(XOR_256(v31, v34), LOAD_256(x + 2 * limb + VEC(16)));
    const __m256i t36 = XOR_256(XOR_256(v32, v34), LOAD_256(x + VEC(16)));
    STORE_256(rows + VEC(17), v31);
    STORE_256(rows + row + VEC(17), v32);
    STORE_256(rows + 2 * row + VEC(17), t33);
    STORE_256(rows + 3 * row + VEC(17), t35);
    STORE_256(rows + 4 * row + VEC(17), t36);
    const __m256i v37 = LOAD_256(x + VEC(18));
    const __m256i t38 = WIDEN_256(LOAD_128(x + 2 * limb + VEC(18)));
    const __m256i t39 = XOR_256(t38, XOR_256(v37, LOAD_256(x + limb + VEC(18))));
    const __m256i v40 = LOAD_256(x + limb + VEC(17) + 2);
    const __m256i t41 = XOR_256(XOR_256(v37, v40), LOAD_256(x + 2 * limb + VEC(17)));
    const __m256i t42 = XOR_256(XOR_256(t38, v40), LOAD_256(x + VEC(17)));
    STORE_256(rows + VEC(18), v37);
    STORE_256(rows + row + VEC(18), t38);
    STORE_256(rows + 2 * row + VEC(18), t39);
    STORE_256(rows + 3 * row + VEC(18), t41);
    STORE_256(rows + 4 * row + VEC(18), t42);
    const __m256i t43 = WIDEN_256(LOAD_128(x + limb + VEC(18) + 2));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_128(x + 2 * limb + VEC(18))));
    const __m256i t45 = XOR_256(t43, LOAD_256(x + VEC(18)));
    const __m256i t46 = ZERO_256();
    STORE_256(rows + VEC(19), t46);
    STORE_256(rows + row + VEC(19), t46);
    STORE_256(rows + 2 * row + VEC(19), t46);
    STORE_256(rows + 3 * row + VEC(19), t44);
    STORE_256(rows + 4 * row + VEC(19), t45);
}

/* Toom-Cook 3-way: the products of 5 rows to one of 452 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row3 + row0 + (row1 << 8)) >> 2)
 *   u1 = over(u0 + ((row4 + row1 + (row0 << 8)) >> 2), 4)
 *   u2 = row2 + row0 + row1 + u1
 *   u3 = over(u0 + u1 + (u2 << 2), 4)
 *   c0 = row0 + (low(c1) << 76)
 *   c1 = u1 + u3 + (low(c2) << 76)
 *   c2 = u2 + (low(c3) << 76)
 *   c3 = u3 + (low(c4) << 76)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_gfni_interpolate_t3_226_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(40), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row0, row1. */
    const __m256i v0 = LOAD_256(rows);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + 3 * row));
    const __m256i t2 = XOR_256(LOAD_256(rows + 3 * row + VEC(1)), LOAD_256(rows + VEC(1)));
    const __m256i t3 = PICK_PAIRS_256(t1, t2, 0x01);
    const __m256i v4 = LOAD_256(rows + 4 * row), v5 = LOAD_256(rows + row);
    const __m256i t6 = XOR_256(v4, v5);
    const __m256i t7 = XOR_256(LOAD_256(rows + 4 * row + VEC(1)), LOAD_256(rows + row + VEC(1)));
    const __m256i t8 = XOR_256(t3, PICK_PAIRS_256(t6, t7, 0x01)), t9 = XOR_256(t3, t8);
    const __m256i t10 = XOR_256(t8, XOR_256(v5, XOR_256(v0, LOAD_256(rows + 2 * row))));
    const __m256i t11 = XOR_256(t9, PICK_PAIRS_256(ZERO_256(), t10, 0x01)), t12 = XOR_256(t8, t11);
    STORE_256(r, v0);
    STORE_256(r + limb, t12);
    STORE_256(r + 2 * limb, t10);
    STORE_256(r + 3 * limb, t11);
    STORE_256(r + 4 * limb, v5);
    /* Vectors 1 to 18 of c0, c1, c2, c3, c4, in 9 turns. Terms that a later turn needs are carried. */
    __m256i q13 = t2;
    __m256i q14 = t7;
    __m256i q15 = t8;
    __m256i q16 = t10;
    __m256i q17 = t11;
    for (size_t i = 0; i < 9; i++) {
        const __m256i v18 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i v19 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i v20 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i t21 = XOR_256(XOR_256(v19, v20), LOAD_256(rows + row + VEC(2 * i)));
        const __m256i t22 = PICK_PAIRS_256(q13, t21, 0x01);
        const __m256i v23 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i v24 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i t25 = XOR_256(XOR_256(v23, v24), LOAD_256(rows + VEC(2 * i)));
        const __m256i t26 = XOR_256(XOR_256(t22, PICK_PAIRS_256(q14, t25, 0x01)), q15);
        const __m256i t27 = XOR_256(t22, t26);
        const __m256i t28 = XOR_256(v18, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + row + VEC(2 * i) + VEC(1));
        const __m256i t30 = XOR_256(t26, XOR_256(t28, v29));
        const __m256i t31 = XOR_256(XOR_256(t27, PICK_PAIRS_256(q16, t30, 0x01)), q17);
        const __m256i t32 = XOR_256(t26, t31);
        STORE_256(r + VEC(2 * i) + VEC(1), v18);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t32);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t30);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t31);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v29);
        const __m256i t33 = XOR_256(LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + VEC(2 * i) + VEC(3)));
        const __m256i t34 = XOR_256(v29, t33);
        const __m256i t35 = PICK_PAIRS_256(t21, t34, 0x01);
        const __m256i t36 = XOR_256(LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + row + VEC(2 * i) + VEC(3)));
        const __m256i t37 = XOR_256(v18, t36);
        const __m256i t38 = XOR_256(t26, XOR_256(t35, PICK_PAIRS_256(t25, t37, 0x01)));
        const __m256i t39 = XOR_256(t35, t38);
        const __m256i t40 = XOR_256(v24, XOR_256(v20, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2))));
        const __m256i t41 = XOR_256(t38, t40);
        const __m256i t42 = XOR_256(t31, XOR_256(t39, PICK_PAIRS_256(t30, t41, 0x01)));
        const __m256i t43 = XOR_256(t38, t42);
        STORE_256(r + VEC(2 * i) + VEC(2), v20);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t43);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t41);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t42);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v24);
        q13 = t34;
        q14 = t37;
        q15 = t38;
        q16 = t41;
        q17 = t42;
    }
    /* Vectors 19 to 36 of c0, c1, c2, c3, c4, in 9 turns. Terms that a later turn needs are carried. */
    __m256i q44 = q13;
    __m256i q45 = q14;
    __m256i q46 = q15;
    __m256i q47 = q16;
    __m256i q48 = q17;
    for (size_t i = 0; i < 9; i++) {
        const __m256i v49 = LOAD_256(rows + VEC(2 * i) + VEC(19));
        const __m256i t50 = XOR_256(v49, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i v51 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(20));
        const __m256i v52 = LOAD_256(rows + VEC(2 * i) + VEC(20));
        const __m256i t53 = XOR_256(XOR_256(v51, v52), LOAD_256(rows + row + VEC(2 * i) + VEC(18)));
        const __m256i t54 = PICK_PAIRS_256(q44, t53, 0x01);
        const __m256i v55 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(20));
        const __m256i v56 = LOAD_256(rows + row + VEC(2 * i) + VEC(20));
        const __m256i t57 = XOR_256(XOR_256(v55, v56), LOAD_256(rows + VEC(2 * i) + VEC(18)));
        const __m256i t58 = XOR_256(XOR_256(t54, PICK_PAIRS_256(q45, t57, 0x01)), q46);
        const __m256i t59 = XOR_256(t54, t58);
        const __m256i t60 = XOR_256(v49, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(19)));
        const __m256i v61 = LOAD_256(rows + row + VEC(2 * i) + VEC(19));
        const __m256i t62 = XOR_256(t58, XOR_256(t60, v61));
        const __m256i t63 = XOR_256(XOR_256(t59, PICK_PAIRS_256(q47, t62, 0x01)), q48);
        const __m256i t64 = XOR_256(XOR_256(t58, t63), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t65 = XOR_256(t62, LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t66 = XOR_256(t63, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(19), t50);
        STORE_256(r + limb + VEC(2 * i) + VEC(19), t64);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(19), t65);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(19), t66);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(19), v61);
        const __m256i t67 = XOR_256(v52, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t68 = XOR_256(LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(21)), LOAD_256(rows + VEC(2 * i) + VEC(21)));
        const __m256i t69 = XOR_256(v61, t68);
        const __m256i t70 = PICK_PAIRS_256(t53, t69, 0x01);
        const __m256i t71 = XOR_256(LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(21)), LOAD_256(rows + row + VEC(2 * i) + VEC(21)));
        const __m256i t72 = XOR_256(v49, t71);
        const __m256i t73 = XOR_256(t58, XOR_256(t70, PICK_PAIRS_256(t57, t72, 0x01)));
        const __m256i t74 = XOR_256(t70, t73);
        const __m256i t75 = XOR_256(v56, XOR_256(v52, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(20))));
        const __m256i t76 = XOR_256(t73, t75);
        const __m256i t77 = XOR_256(t63, XOR_256(t74, PICK_PAIRS_256(t62, t76, 0x01)));
        const __m256i t78 = XOR_256(XOR_256(t73, t77), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t79 = XOR_256(t76, LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t80 = XOR_256(t77, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(20), t67);
        STORE_256(r + limb + VEC(2 * i) + VEC(20), t78);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(20), t79);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(20), t80);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(20), v56);
        q44 = t69;
        q45 = t72;
        q46 = t73;
        q47 = t76;
        q48 = t77;
    }
    /* Vector 37 of c0, c1, c2, c3. */
    const __m256i v81 = LOAD_256(rows + VEC(37));
    const __m256i t82 = XOR_256(v81, LOAD_256(r + limb + VEC(18)));
    const __m256i t83 = XOR_256(LOAD_256(rows + 3 * row + VEC(38)), LOAD_256(rows + VEC(38)));
    const __m256i t84 = PICK_PAIRS_256(q44, XOR_256(t83, LOAD_256(rows + row + VEC(36))), 0x01);
    const __m256i t85 = XOR_256(LOAD_256(rows + 4 * row + VEC(38)), LOAD_256(rows + row + VEC(38)));
    const __m256i t86 = XOR_256(t84, PICK_PAIRS_256(q45, XOR_256(t85, LOAD_256(rows + VEC(36))), 0x01));
    const __m256i t87 = XOR_256(q46, t86), t88 = XOR_256(t84, t87);
    const __m256i t89 = XOR_256(v81, LOAD_256(rows + 2 * row + VEC(37)));
    const __m256i t90 = XOR_256(t87, XOR_256(t89, LOAD_256(rows + row + VEC(37))));
    const __m256i t91 = XOR_256(q48, XOR_256(t88, PICK_PAIRS_256(q47, t90, 0x01)));
    const __m256i t92 = XOR_256(XOR_256(t87, t91), LOAD_256(r + 2 * limb + VEC(18)));
    const __m256i t93 = XOR_256(t90, LOAD_256(r + 3 * limb + VEC(18)));
    const __m256i t94 = XOR_256(t91, LOAD_256(r + 4 * limb + VEC(18)));
    STORE_256(r + VEC(37), t82);
    STORE_256(r + limb + VEC(37), t92);
    STORE_256(r + 2 * limb + VEC(37), t93);
    STORE_256(r + 3 * limb + VEC(37), t94);
}

/* r = a * b, of 226 words, by lanes(T3@128 K2). r is 452 words long. */
KERNEL void hqc5_avx2_gfni_mul_words_226(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_226_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(480); /* b after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_226_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(320); /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3_226_by2(r, products1);
}

/* Toom-Cook 3-way: 223 words to 5 rows of 80, padded with zeros.
 * The limbs of x have 76, 76, 71 words.
 *   row0 = x0
 *   row1 = x2
 *   row2 = x0 + x1 + x2
 *   row3 = x0 + (x1 << 2) + (x2 << 4)
 *   row4 = x2 + (x1 << 2) + (x0 << 4)
 * Distances count words. */
KERNEL void hqc5_avx2_gfni_evaluate_t3_223_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(20), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 2 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v1, XOR_256(v0, v2));
    const __m256i t4 = PICK_PAIRS_256(ZERO_256(), v2, 0x01);
    const __m256i t5 = XOR_256(v0, t4), t6 = XOR_256(v1, t4);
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
        const __m256i v10 = LOAD_256(x + limb + VEC(4 * i) + 2);
        const __m256i t11 = XOR_256(XOR_256(v7, v10), LOAD_256(x + 2 * limb + VEC(4 * i)));
        const __m256i t12 = XOR_256(XOR_256(v8, v10), LOAD_256(x + VEC(4 * i)));
        STORE_256(rows + VEC(4 * i) + VEC(1), v7);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v8);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t9);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t11);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), t12);
        const __m256i v13 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i v14 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t15 = XOR_256(v14, XOR_256(v13, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        const __m256i v16 = LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 2);
        const __m256i t17 = XOR_256(v8, XOR_256(v13, v16)), t18 = XOR_256(v7, XOR_256(v14, v16));
        STORE_256(rows + VEC(4 * i) + VEC(2), v13);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v14);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t15);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t17);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), t18);
        const __m256i v19 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i v20 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t21 = XOR_256(v20, XOR_256(v19, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        const __m256i v22 = LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 2);
        const __m256i t23 = XOR_256(v14, XOR_256(v19, v22)), t24 = XOR_256(v13, XOR_256(v20, v22));
        STORE_256(rows + VEC(4 * i) + VEC(3), v19);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v20);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t21);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t23);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), t24);
        const __m256i v25 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i v26 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t27 = XOR_256(v26, XOR_256(v25, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        const __m256i v28 = LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 2);
        const __m256i t29 = XOR_256(v20, XOR_256(v25, v28)), t30 = XOR_256(v19, XOR_256(v26, v28));
        STORE_256(rows + VEC(4 * i) + VEC(4), v25);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), v26);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), t27);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t29);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), t30);
    }
    /* Vectors 17 to 19 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v31 = LOAD_256(x + VEC(17));
    const __m256i t32 = JOIN_256(LOAD_128(x + 2 * limb + VEC(17)), LOAD_MASKED_128(x + 2 * limb + VEC(17) + 2, 2));
    const __m256i t33 = XOR_256(t32, XOR_256(v31, LOAD_256(x + limb + VEC(17))));
    const __m256i v34 = LOAD_256(x + limb + VEC(16) + 2);
    const __m256i t35 = XOR_256(XOR_256(v31, v34), LOAD_256(x + 2 * limb + VEC(16)));
    const __m256i t36 = XOR_256(XOR_256(t32, v34), LOAD_256(x + VEC(16)));
    STORE_256(rows + VEC(17), v31);
    STORE_256(rows + row + VEC(17), t32);
    STORE_256(rows + 2 * row + VEC(17), t33);
    STORE_256(rows + 3 * row + VEC(17), t35);
    STORE_256(rows + 4 * row + VEC(17), t36);
    const __m256i v37 = LOAD_256(x + VEC(18));
    const __m256i t38 = XOR_256(v37, LOAD_256(x + limb + VEC(18)));
    const __m256i v39 = LOAD_256(x + limb + VEC(17) + 2);
    const __m256i t40 = XOR_256(v37, v39);
    const __m256i t41 = JOIN_256(LOAD_128(x + 2 * limb + VEC(17)), LOAD_MASKED_128(x + 2 * limb + VEC(17) + 2, 2));
    const __m256i t42 = XOR_256(t40, t41), t43 = XOR_256(v39, LOAD_256(x + VEC(17)));
    STORE_256(rows + VEC(18), v37);
    STORE_256(rows + row + VEC(18), ZERO_256());
    STORE_256(rows + 2 * row + VEC(18), t38);
    STORE_256(rows + 3 * row + VEC(18), t42);
    STORE_256(rows + 4 * row + VEC(18), t43);
    const __m256i t44 = WIDEN_256(LOAD_128(x + limb + VEC(18) + 2));
    const __m256i t45 = XOR_256(t44, LOAD_256(x + VEC(18)));
    const __m256i t46 = ZERO_256();
    STORE_256(rows + VEC(19), t46);
    STORE_256(rows + row + VEC(19), t46);
    STORE_256(rows + 2 * row + VEC(19), t46);
    STORE_256(rows + 3 * row + VEC(19), t44);
    STORE_256(rows + 4 * row + VEC(19), t45);
}

/* Toom-Cook 3-way: the products of 5 rows to one of 446 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row3 + row0 + (row1 << 8)) >> 2)
 *   u1 = over(u0 + ((row4 + row1 + (row0 << 8)) >> 2), 4)
 *   u2 = row2 + row0 + row1 + u1
 *   u3 = over(u0 + u1 + (u2 << 2), 4)
 *   c0 = row0 + (low(c1) << 76)
 *   c1 = u1 + u3 + (low(c2) << 76)
 *   c2 = u2 + (low(c3) << 76)
 *   c3 = u3 + (low(c4) << 76)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc5_avx2_gfni_interpolate_t3_223_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(19), /* from one limb to the next: 76 words */
        row = VEC(40), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row0, row1. */
    const __m256i v0 = LOAD_256(rows);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + 3 * row));
    const __m256i t2 = XOR_256(LOAD_256(rows + 3 * row + VEC(1)), LOAD_256(rows + VEC(1)));
    const __m256i t3 = PICK_PAIRS_256(t1, t2, 0x01);
    const __m256i v4 = LOAD_256(rows + 4 * row), v5 = LOAD_256(rows + row);
    const __m256i t6 = XOR_256(v4, v5);
    const __m256i t7 = XOR_256(LOAD_256(rows + 4 * row + VEC(1)), LOAD_256(rows + row + VEC(1)));
    const __m256i t8 = XOR_256(t3, PICK_PAIRS_256(t6, t7, 0x01)), t9 = XOR_256(t3, t8);
    const __m256i t10 = XOR_256(t8, XOR_256(v5, XOR_256(v0, LOAD_256(rows + 2 * row))));
    const __m256i t11 = XOR_256(t9, PICK_PAIRS_256(ZERO_256(), t10, 0x01)), t12 = XOR_256(t8, t11);
    STORE_256(r, v0);
    STORE_256(r + limb, t12);
    STORE_256(r + 2 * limb, t10);
    STORE_256(r + 3 * limb, t11);
    STORE_256(r + 4 * limb, v5);
    /* Vectors 1 to 18 of c0, c1, c2, c3, c4, in 9 turns. Terms that a later turn needs are carried. */
    __m256i q13 = t2;
    __m256i q14 = t7;
    __m256i q15 = t8;
    __m256i q16 = t10;
    __m256i q17 = t11;
    for (size_t i = 0; i < 9; i++) {
        const __m256i v18 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i v19 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i v20 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i t21 = XOR_256(XOR_256(v19, v20), LOAD_256(rows + row + VEC(2 * i)));
        const __m256i t22 = PICK_PAIRS_256(q13, t21, 0x01);
        const __m256i v23 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i v24 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i t25 = XOR_256(XOR_256(v23, v24), LOAD_256(rows + VEC(2 * i)));
        const __m256i t26 = XOR_256(XOR_256(t22, PICK_PAIRS_256(q14, t25, 0x01)), q15);
        const __m256i t27 = XOR_256(t22, t26);
        const __m256i t28 = XOR_256(v18, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1)));
        const __m256i v29 = LOAD_256(rows + row + VEC(2 * i) + VEC(1));
        const __m256i t30 = XOR_256(t26, XOR_256(t28, v29));
        const __m256i t31 = XOR_256(XOR_256(t27, PICK_PAIRS_256(q16, t30, 0x01)), q17);
        const __m256i t32 = XOR_256(t26, t31);
        STORE_256(r + VEC(2 * i) + VEC(1), v18);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t32);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t30);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t31);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v29);
        const __m256i t33 = XOR_256(LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + VEC(2 * i) + VEC(3)));
        const __m256i t34 = XOR_256(v29, t33);
        const __m256i t35 = PICK_PAIRS_256(t21, t34, 0x01);
        const __m256i t36 = XOR_256(LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + row + VEC(2 * i) + VEC(3)));
        const __m256i t37 = XOR_256(v18, t36);
        const __m256i t38 = XOR_256(t26, XOR_256(t35, PICK_PAIRS_256(t25, t37, 0x01)));
        const __m256i t39 = XOR_256(t35, t38);
        const __m256i t40 = XOR_256(v24, XOR_256(v20, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2))));
        const __m256i t41 = XOR_256(t38, t40);
        const __m256i t42 = XOR_256(t31, XOR_256(t39, PICK_PAIRS_256(t30, t41, 0x01)));
        const __m256i t43 = XOR_256(t38, t42);
        STORE_256(r + VEC(2 * i) + VEC(2), v20);
        STORE_256(r + limb + VEC(2 * i) + VEC(2), t43);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(2), t41);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(2), t42);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(2), v24);
        q13 = t34;
        q14 = t37;
        q15 = t38;
        q16 = t41;
        q17 = t42;
    }
    /* Vectors 19 to 34 of c0, c1, c2, c3, c4, in 8 turns. Terms that a later turn needs are carried. */
    __m256i q44 = q13;
    __m256i q45 = q14;
    __m256i q46 = q15;
    __m256i q47 = q16;
    __m256i q48 = q17;
    for (size_t i = 0; i < 8; i++) {
        const __m256i v49 = LOAD_256(rows + VEC(2 * i) + VEC(19));
        const __m256i t50 = XOR_256(v49, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i v51 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(20));
        const __m256i v52 = LOAD_256(rows + VEC(2 * i) + VEC(20));
        const __m256i t53 = XOR_256(XOR_256(v51, v52), LOAD_256(rows + row + VEC(2 * i) + VEC(18)));
        const __m256i t54 = PICK_PAIRS_256(q44, t53, 0x01);
        const __m256i v55 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(20));
        const __m256i v56 = LOAD_256(rows + row + VEC(2 * i) + VEC(20));
        const __m256i t57 = XOR_256(XOR_256(v55, v56), LOAD_256(rows + VEC(2 * i) + VEC(18)));
        const __m256i t58 = XOR_256(XOR_256(t54, PICK_PAIRS_256(q45, t57, 0x01)), q46);
        const __m256i t59 = XOR_256(t54, t58);
        const __m256i t60 = XOR_256(v49, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(19)));
        const __m256i v61 = LOAD_256(rows + row + VEC(2 * i) + VEC(19));
        const __m256i t62 = XOR_256(t58, XOR_256(t60, v61));
        const __m256i t63 = XOR_256(XOR_256(t59, PICK_PAIRS_256(q47, t62, 0x01)), q48);
        const __m256i t64 = XOR_256(XOR_256(t58, t63), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t65 = XOR_256(t62, LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t66 = XOR_256(t63, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(19), t50);
        STORE_256(r + limb + VEC(2 * i) + VEC(19), t64);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(19), t65);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(19), t66);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(19), v61);
        const __m256i t67 = XOR_256(v52, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t68 = XOR_256(LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(21)), LOAD_256(rows + VEC(2 * i) + VEC(21)));
        const __m256i t69 = XOR_256(v61, t68);
        const __m256i t70 = PICK_PAIRS_256(t53, t69, 0x01);
        const __m256i t71 = XOR_256(LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(21)), LOAD_256(rows + row + VEC(2 * i) + VEC(21)));
        const __m256i t72 = XOR_256(v49, t71);
        const __m256i t73 = XOR_256(t58, XOR_256(t70, PICK_PAIRS_256(t57, t72, 0x01)));
        const __m256i t74 = XOR_256(t70, t73);
        const __m256i t75 = XOR_256(v56, XOR_256(v52, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(20))));
        const __m256i t76 = XOR_256(t73, t75);
        const __m256i t77 = XOR_256(t63, XOR_256(t74, PICK_PAIRS_256(t62, t76, 0x01)));
        const __m256i t78 = XOR_256(XOR_256(t73, t77), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t79 = XOR_256(t76, LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t80 = XOR_256(t77, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(20), t67);
        STORE_256(r + limb + VEC(2 * i) + VEC(20), t78);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(20), t79);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(20), t80);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(20), v56);
        q44 = t69;
        q45 = t72;
        q46 = t73;
        q47 = t76;
        q48 = t77;
    }
    /* Vector 35 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v81 = LOAD_256(rows + VEC(35));
    const __m256i t82 = XOR_256(v81, LOAD_256(r + limb + VEC(16)));
    const __m256i t83 = XOR_256(LOAD_256(rows + 3 * row + VEC(36)), LOAD_256(rows + VEC(36)));
    const __m256i t84 = XOR_256(t83, LOAD_256(rows + row + VEC(34)));
    const __m256i t85 = PICK_PAIRS_256(q44, t84, 0x01);
    const __m256i t86 = XOR_256(LOAD_256(rows + 4 * row + VEC(36)), LOAD_256(rows + row + VEC(36)));
    const __m256i t87 = XOR_256(t86, LOAD_256(rows + VEC(34)));
    const __m256i t88 = XOR_256(q46, XOR_256(t85, PICK_PAIRS_256(q45, t87, 0x01)));
    const __m256i t89 = XOR_256(t85, t88), t90 = XOR_256(v81, LOAD_256(rows + 2 * row + VEC(35)));
    const __m256i v91 = LOAD_256(rows + row + VEC(35));
    const __m256i t92 = XOR_256(t88, XOR_256(t90, v91));
    const __m256i t93 = XOR_256(q48, XOR_256(t89, PICK_PAIRS_256(q47, t92, 0x01)));
    const __m256i t94 = XOR_256(XOR_256(t88, t93), LOAD_256(r + 2 * limb + VEC(16)));
    const __m256i t95 = XOR_256(t92, LOAD_256(r + 3 * limb + VEC(16)));
    const __m256i t96 = XOR_256(t93, LOAD_256(r + 4 * limb + VEC(16)));
    STORE_256(r + VEC(35), t82);
    STORE_256(r + limb + VEC(35), t94);
    STORE_256(r + 2 * limb + VEC(35), t95);
    STORE_256(r + 3 * limb + VEC(35), t96);
    STORE_128(r + 4 * limb + VEC(35), LOW_HALF_128(v91));
    /* Vector 36 of c0, c1, c2, c3. */
    const __m256i v97 = LOAD_256(rows + VEC(36));
    const __m256i t98 = XOR_256(v97, LOAD_256(r + limb + VEC(17)));
    const __m256i t99 = XOR_256(LOAD_256(rows + 3 * row + VEC(37)), LOAD_256(rows + VEC(37)));
    const __m256i t100 = XOR_256(t99, LOAD_256(rows + row + VEC(35)));
    const __m256i t101 = PICK_PAIRS_256(t84, t100, 0x01);
    const __m256i t102 = XOR_256(LOAD_256(rows + 4 * row + VEC(37)), LOAD_256(rows + row + VEC(37)));
    const __m256i t103 = XOR_256(t102, LOAD_256(rows + VEC(35)));
    const __m256i t104 = XOR_256(t88, XOR_256(t101, PICK_PAIRS_256(t87, t103, 0x01)));
    const __m256i t105 = XOR_256(t101, t104), t106 = XOR_256(v97, LOAD_256(rows + 2 * row + VEC(36)));
    const __m256i t107 = XOR_256(t104, XOR_256(t106, LOAD_256(rows + row + VEC(36))));
    const __m256i t108 = XOR_256(t93, XOR_256(t105, PICK_PAIRS_256(t92, t107, 0x01)));
    const __m256i t109 = XOR_256(XOR_256(t104, t108), LOAD_256(r + 2 * limb + VEC(17)));
    const __m256i t110 = XOR_256(t107, LOAD_256(r + 3 * limb + VEC(17)));
    const __m256i t111 = XOR_256(t108, LOAD_256(r + 4 * limb + VEC(17)));
    STORE_256(r + VEC(36), t98);
    STORE_256(r + limb + VEC(36), t109);
    STORE_256(r + 2 * limb + VEC(36), t110);
    STORE_256(r + 3 * limb + VEC(36), t111);
    /* Vector 37 of c0, c1, c2, c3. */
    const __m256i v112 = LOAD_256(rows + VEC(37));
    const __m256i t113 = XOR_256(v112, LOAD_256(r + limb + VEC(18)));
    const __m256i t114 = XOR_256(LOAD_256(rows + 3 * row + VEC(38)), LOAD_256(rows + VEC(38)));
    const __m256i t115 = PICK_PAIRS_256(t100, XOR_256(t114, LOAD_256(rows + row + VEC(36))), 0x01);
    const __m256i t116 = XOR_256(LOAD_256(rows + 4 * row + VEC(38)), LOAD_256(rows + row + VEC(38)));
    const __m256i t117 = XOR_256(t115, PICK_PAIRS_256(t103, XOR_256(t116, LOAD_256(rows + VEC(36))), 0x01));
    const __m256i t118 = XOR_256(t104, t117), t119 = XOR_256(t115, t118);
    const __m256i t120 = XOR_256(v112, LOAD_256(rows + 2 * row + VEC(37)));
    const __m256i t121 = XOR_256(t118, XOR_256(t120, LOAD_256(rows + row + VEC(37))));
    const __m256i t122 = XOR_256(t108, XOR_256(t119, PICK_PAIRS_256(t107, t121, 0x01)));
    const __m256i t123 = XOR_256(XOR_256(t118, t122), LOAD_256(r + 2 * limb + VEC(18)));
    const __m256i t124 = XOR_256(t121, LOAD_256(r + 3 * limb + VEC(18)));
    const __m256i t125 = XOR_256(t122, LOAD_256(r + 4 * limb + VEC(18)));
    STORE_256(r + VEC(37), t113);
    STORE_256(r + limb + VEC(37), t123);
    STORE_256(r + 2 * limb + VEC(37), t124);
    STORE_256(r + 3 * limb + VEC(37), t125);
}

/* r = a * b, of 223 words, by lanes(T3@128 K2). r is 446 words long. */
KERNEL void hqc5_avx2_gfni_mul_words_223(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_223_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(480); /* b after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_223_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(320); /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3_223_by2(r, products1);
}

/* r = a * b, of 901 words, by T4. r is 1802 words long. */
KERNEL void hqc5_avx2_gfni_mul_words_901(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(56) + 2 }; /* from one limb to the next: 226 words */
    /* Evaluate. The limbs have 226, 226, 226, 223 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 226 words */
    uint64_t *const a_y1 = r + VEC(57); /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 228 words */
    uint64_t *const a_y2 = r + VEC(114); /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 229 words */
    uint64_t *const a_y3 = r + VEC(172); /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 230 words */
    uint64_t *const a_y4 = r + VEC(230); /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 232 words */
    uint64_t *const b0123 = r + VEC(288); /* b0 + b1 + b2 + b3: 226 words */
    uint64_t *const b_y1 = r + VEC(345); /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 228 words */
    uint64_t *const b_y2 = scratch + VEC(928); /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 229 words */
    uint64_t *const b_y3 = scratch + VEC(812); /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 230 words */
    uint64_t *const b_y4 = scratch + VEC(696); /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 232 words */
    /* Vector 0 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(a + 3 * limb);
    const __m256i t6 = XOR_256(t4, v5);
    const __m256i t7 = ZERO_256();
    const __m256i t8 = PICK_PAIRS_256(t7, v1, 0x01);
    const __m256i t9 = XOR_256(v0, STRADDLE_256(t8, v1));
    const __m256i t10 = PICK_PAIRS_256(t7, v3, 0x01);
    const __m256i t11 = XOR_256(t9, t10);
    const __m256i t12 = XOR_256(t11, STRADDLE_256(t7, PICK_PAIRS_256(t7, v5, 0x01)));
    const __m256i t13 = XOR_256(t8, XOR_256(v5, STRADDLE_256(t10, v3)));
    const __m256i t14 = XOR_256(t13, STRADDLE_256(t7, PICK_PAIRS_256(t7, v0, 0x01)));
    const __m256i t15 = XOR_256(v0, t8), t16 = XOR_256(v5, t10);
    STORE_256(a0123, t6);
    STORE_256(a_y1, t12);
    STORE_256(a_y2, t14);
    STORE_256(a_y3, t15);
    STORE_256(a_y4, t16);
    /* Vector 1 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const __m256i v17 = LOAD_256(a + VEC(1));
    const __m256i t18 = XOR_256(XOR_256(v17, LOAD_256(a + limb + VEC(1))), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v19 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(v17, LOAD_256(a + limb + 3));
    const __m256i v22 = LOAD_256(a + 2 * limb + 2);
    const __m256i t23 = XOR_256(XOR_256(t21, v22), LOAD_256(a + 3 * limb + 1));
    const __m256i t24 = XOR_256(v19, LOAD_256(a + 2 * limb + 3));
    const __m256i v25 = LOAD_256(a + limb + 2);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(a + 1));
    const __m256i t27 = XOR_256(XOR_256(v17, v25), LOAD_256(a + 2 * limb));
    const __m256i v28 = LOAD_256(a + 3 * limb);
    const __m256i t29 = ZERO_256();
    const __m256i t30 = XOR_256(t27, PICK_PAIRS_256(t29, v28, 0x01));
    const __m256i t31 = XOR_256(XOR_256(v19, v22), LOAD_256(a + limb));
    const __m256i t32 = XOR_256(t31, PICK_PAIRS_256(t29, LOAD_256(a), 0x01));
    STORE_256(a0123 + VEC(1), t20);
    STORE_256(a_y1 + VEC(1), t23);
    STORE_256(a_y2 + VEC(1), t26);
    STORE_256(a_y3 + VEC(1), t30);
    STORE_256(a_y4 + VEC(1), t32);
    /* Vectors 2 to 53 of a0123, a_y1, a_y2, a_y3, a_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const __m256i v33 = LOAD_256(a + VEC(2 * i) + VEC(2)), v34 = LOAD_256(a + limb + VEC(2 * i) + VEC(2));
        const __m256i t35 = XOR_256(v33, v34);
        const __m256i v36 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t37 = XOR_256(t35, v36);
        const __m256i v38 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i t39 = XOR_256(t37, v38);
        const __m256i t40 = XOR_256(v33, LOAD_256(a + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v41 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t43 = XOR_256(v38, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v44 = LOAD_256(a + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t45 = XOR_256(XOR_256(t43, v44), LOAD_256(a + VEC(2 * i) + VEC(1) + 1));
        const __m256i t46 = XOR_256(XOR_256(v33, v44), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t47 = XOR_256(t46, LOAD_256(a + 3 * limb + VEC(2 * i) + 2));
        const __m256i t48 = XOR_256(XOR_256(v38, v41), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t49 = XOR_256(t48, LOAD_256(a + VEC(2 * i) + 2));
        STORE_256(a0123 + VEC(2 * i) + VEC(2), t39);
        STORE_256(a_y1 + VEC(2 * i) + VEC(2), t42);
        STORE_256(a_y2 + VEC(2 * i) + VEC(2), t45);
        STORE_256(a_y3 + VEC(2 * i) + VEC(2), t47);
        STORE_256(a_y4 + VEC(2 * i) + VEC(2), t49);
        const __m256i v50 = LOAD_256(a + VEC(2 * i) + VEC(3));
        const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(2 * i) + VEC(3)));
        const __m256i t52 = XOR_256(t51, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v53 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t54 = XOR_256(t52, v53);
        const __m256i t55 = XOR_256(v50, LOAD_256(a + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v56 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t57 = XOR_256(XOR_256(t55, v56), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t58 = XOR_256(v53, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v59 = LOAD_256(a + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t60 = XOR_256(XOR_256(t58, v59), LOAD_256(a + VEC(2 * i) + VEC(2) + 1));
        const __m256i t61 = XOR_256(v36, XOR_256(v50, v59));
        const __m256i t62 = XOR_256(t61, LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t63 = XOR_256(XOR_256(v34, XOR_256(v53, v56)), LOAD_256(a + VEC(2 * i) + VEC(1) + 2));
        STORE_256(a0123 + VEC(2 * i) + VEC(3), t54);
        STORE_256(a_y1 + VEC(2 * i) + VEC(3), t57);
        STORE_256(a_y2 + VEC(2 * i) + VEC(3), t60);
        STORE_256(a_y3 + VEC(2 * i) + VEC(3), t62);
        STORE_256(a_y4 + VEC(2 * i) + VEC(3), t63);
    }
    /* Vector 54 of a0123, a_y1, a_y2, a_y3, a_y4. */
    const __m256i v64 = LOAD_256(a + VEC(54));
    const __m256i t65 = XOR_256(v64, LOAD_256(a + limb + VEC(54)));
    const __m256i t66 = XOR_256(t65, LOAD_256(a + 2 * limb + VEC(54)));
    const __m256i v67 = LOAD_256(a + 3 * limb + VEC(54));
    const __m256i t68 = XOR_256(t66, v67), t69 = XOR_256(v64, LOAD_256(a + limb + VEC(53) + 3));
    const __m256i v70 = LOAD_256(a + 2 * limb + VEC(53) + 2);
    const __m256i t71 = XOR_256(XOR_256(t69, v70), LOAD_256(a + 3 * limb + VEC(53) + 1));
    const __m256i t72 = XOR_256(v67, LOAD_256(a + 2 * limb + VEC(53) + 3));
    const __m256i v73 = LOAD_256(a + limb + VEC(53) + 2);
    const __m256i t74 = XOR_256(XOR_256(t72, v73), LOAD_256(a + VEC(53) + 1));
    const __m256i t75 = XOR_256(XOR_256(v64, v73), LOAD_256(a + 2 * limb + VEC(53)));
    const __m256i t76 = XOR_256(t75, LOAD_256(a + 3 * limb + VEC(52) + 2));
    const __m256i t77 = XOR_256(XOR_256(v67, v70), LOAD_256(a + limb + VEC(53)));
    const __m256i t78 = XOR_256(t77, LOAD_256(a + VEC(52) + 2));
    STORE_256(a0123 + VEC(54), t68);
    STORE_256(a_y1 + VEC(54), t71);
    STORE_256(a_y2 + VEC(54), t74);
    STORE_256(a_y3 + VEC(54), t76);
    STORE_256(a_y4 + VEC(54), t78);
    /* Vector 55 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a3. */
    const __m256i v79 = LOAD_256(a + VEC(55));
    const __m256i t80 = XOR_256(v79, LOAD_256(a + limb + VEC(55)));
    const __m256i t81 = XOR_256(t80, LOAD_256(a + 2 * limb + VEC(55)));
    const __m256i t82 = JOIN_256(LOAD_128(a + 3 * limb + VEC(55)), LOAD_MASKED_128(a + 3 * limb + VEC(55) + 2, 2));
    const __m256i t83 = XOR_256(t81, t82), t84 = XOR_256(v79, LOAD_256(a + limb + VEC(54) + 3));
    const __m256i v85 = LOAD_256(a + 2 * limb + VEC(54) + 2);
    const __m256i t86 = XOR_256(XOR_256(t84, v85), LOAD_256(a + 3 * limb + VEC(54) + 1));
    const __m256i t87 = XOR_256(t82, LOAD_256(a + 2 * limb + VEC(54) + 3));
    const __m256i v88 = LOAD_256(a + limb + VEC(54) + 2);
    const __m256i t89 = XOR_256(XOR_256(t87, v88), LOAD_256(a + VEC(54) + 1));
    const __m256i t90 = XOR_256(XOR_256(v79, v88), LOAD_256(a + 2 * limb + VEC(54)));
    const __m256i t91 = XOR_256(t90, LOAD_256(a + 3 * limb + VEC(53) + 2));
    const __m256i t92 = XOR_256(XOR_256(t82, v85), LOAD_256(a + limb + VEC(54)));
    const __m256i t93 = XOR_256(t92, LOAD_256(a + VEC(53) + 2));
    STORE_256(a0123 + VEC(55), t83);
    STORE_256(a_y1 + VEC(55), t86);
    STORE_256(a_y2 + VEC(55), t89);
    STORE_256(a_y3 + VEC(55), t91);
    STORE_256(a_y4 + VEC(55), t93);
    /* Vector 56 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t94 = WIDEN_256(LOAD_128(a + VEC(56)));
    const __m256i t95 = XOR_256(t94, WIDEN_256(LOAD_128(a + limb + VEC(56))));
    const __m256i t96 = XOR_256(t95, WIDEN_256(LOAD_128(a + 2 * limb + VEC(56))));
    const __m256i t97 = JOIN_256(LOAD_128(a + limb + VEC(55) + 3), LOAD_MASKED_128(a + limb + VEC(56) + 1, 2));
    const __m256i t98 = XOR_256(t94, t97);
    const __m256i v99 = LOAD_256(a + 2 * limb + VEC(55) + 2);
    const __m256i t100 = XOR_256(t98, v99);
    const __m256i t101 = XOR_256(t100, WIDEN_256(LOAD_128(a + 3 * limb + VEC(55) + 1)));
    const __m256i t102 = JOIN_256(LOAD_128(a + 2 * limb + VEC(55) + 3), LOAD_MASKED_128(a + 2 * limb + VEC(56) + 1, 2));
    const __m256i v103 = LOAD_256(a + limb + VEC(55) + 2);
    const __m256i t104 = XOR_256(XOR_256(t102, v103), LOAD_256(a + VEC(55) + 1));
    const __m256i t105 = XOR_256(XOR_256(t94, v103), LOAD_256(a + 2 * limb + VEC(55)));
    const __m256i t106 = XOR_256(t105, LOAD_256(a + 3 * limb + VEC(54) + 2));
    const __m256i t107 = XOR_256(XOR_256(v99, LOAD_256(a + limb + VEC(55))), LOAD_256(a + VEC(54) + 2));
    STORE_256(a0123 + VEC(56), t96);
    STORE_256(a_y1 + VEC(56), t101);
    STORE_256(a_y2 + VEC(56), t104);
    STORE_256(a_y3 + VEC(56), t106);
    STORE_256(a_y4 + VEC(56), t107);
    /* Vector 57 of a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t108 = WIDEN_256(LOAD_MASKED_128(a + VEC(56) + 1, 2));
    const __m256i t109 = WIDEN_256(LOAD_128(a + 2 * limb + VEC(56)));
    const __m256i t110 = XOR_256(t109, WIDEN_256(LOAD_MASKED_128(a + 3 * limb + VEC(55) + 2, 2)));
    const __m256i t111 = XOR_256(WIDEN_256(LOAD_128(a + limb + VEC(56))), LOAD_256(a + VEC(55) + 2));
    STORE_256(a_y2 + VEC(57), t108);
    STORE_256(a_y3 + VEC(57), t110);
    STORE_256(a_y4 + VEC(57), t111);
    /* Vector 0 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v112 = LOAD_256(b), v113 = LOAD_256(b + limb);
    const __m256i t114 = XOR_256(v112, v113);
    const __m256i v115 = LOAD_256(b + 2 * limb);
    const __m256i t116 = XOR_256(t114, v115);
    const __m256i v117 = LOAD_256(b + 3 * limb);
    const __m256i t118 = XOR_256(t116, v117);
    const __m256i t119 = ZERO_256();
    const __m256i t120 = PICK_PAIRS_256(t119, v113, 0x01);
    const __m256i t121 = XOR_256(v112, STRADDLE_256(t120, v113));
    const __m256i t122 = PICK_PAIRS_256(t119, v115, 0x01);
    const __m256i t123 = XOR_256(t121, t122);
    const __m256i t124 = XOR_256(t123, STRADDLE_256(t119, PICK_PAIRS_256(t119, v117, 0x01)));
    const __m256i t125 = XOR_256(t120, XOR_256(v117, STRADDLE_256(t122, v115)));
    const __m256i t126 = XOR_256(t125, STRADDLE_256(t119, PICK_PAIRS_256(t119, v112, 0x01)));
    const __m256i t127 = XOR_256(v112, t120), t128 = XOR_256(v117, t122);
    STORE_256(b0123, t118);
    STORE_256(b_y1, t124);
    STORE_256(b_y2, t126);
    STORE_256(b_y3, t127);
    STORE_256(b_y4, t128);
    /* Vector 1 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const __m256i v129 = LOAD_256(b + VEC(1));
    const __m256i t130 = XOR_256(v129, LOAD_256(b + limb + VEC(1)));
    const __m256i t131 = XOR_256(t130, LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v132 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t133 = XOR_256(t131, v132), t134 = XOR_256(v129, LOAD_256(b + limb + 3));
    const __m256i v135 = LOAD_256(b + 2 * limb + 2);
    const __m256i t136 = XOR_256(XOR_256(t134, v135), LOAD_256(b + 3 * limb + 1));
    const __m256i t137 = XOR_256(v132, LOAD_256(b + 2 * limb + 3));
    const __m256i v138 = LOAD_256(b + limb + 2);
    const __m256i t139 = XOR_256(XOR_256(t137, v138), LOAD_256(b + 1));
    const __m256i t140 = XOR_256(XOR_256(v129, v138), LOAD_256(b + 2 * limb));
    const __m256i v141 = LOAD_256(b + 3 * limb);
    const __m256i t142 = ZERO_256();
    const __m256i t143 = XOR_256(t140, PICK_PAIRS_256(t142, v141, 0x01));
    const __m256i t144 = XOR_256(XOR_256(v132, v135), LOAD_256(b + limb));
    const __m256i t145 = XOR_256(t144, PICK_PAIRS_256(t142, LOAD_256(b), 0x01));
    STORE_256(b0123 + VEC(1), t133);
    STORE_256(b_y1 + VEC(1), t136);
    STORE_256(b_y2 + VEC(1), t139);
    STORE_256(b_y3 + VEC(1), t143);
    STORE_256(b_y4 + VEC(1), t145);
    /* Vectors 2 to 53 of b0123, b_y1, b_y2, b_y3, b_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const __m256i v146 = LOAD_256(b + VEC(2 * i) + VEC(2));
        const __m256i v147 = LOAD_256(b + limb + VEC(2 * i) + VEC(2));
        const __m256i t148 = XOR_256(v146, v147);
        const __m256i v149 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t150 = XOR_256(t148, v149);
        const __m256i v151 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i t152 = XOR_256(t150, v151);
        const __m256i t153 = XOR_256(v146, LOAD_256(b + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v154 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t155 = XOR_256(XOR_256(t153, v154), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t156 = XOR_256(v151, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v157 = LOAD_256(b + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t158 = XOR_256(XOR_256(t156, v157), LOAD_256(b + VEC(2 * i) + VEC(1) + 1));
        const __m256i t159 = XOR_256(XOR_256(v146, v157), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t160 = XOR_256(t159, LOAD_256(b + 3 * limb + VEC(2 * i) + 2));
        const __m256i t161 = XOR_256(XOR_256(v151, v154), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        const __m256i t162 = XOR_256(t161, LOAD_256(b + VEC(2 * i) + 2));
        STORE_256(b0123 + VEC(2 * i) + VEC(2), t152);
        STORE_256(b_y1 + VEC(2 * i) + VEC(2), t155);
        STORE_256(b_y2 + VEC(2 * i) + VEC(2), t158);
        STORE_256(b_y3 + VEC(2 * i) + VEC(2), t160);
        STORE_256(b_y4 + VEC(2 * i) + VEC(2), t162);
        const __m256i v163 = LOAD_256(b + VEC(2 * i) + VEC(3));
        const __m256i t164 = XOR_256(v163, LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t165 = XOR_256(t164, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v166 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t167 = XOR_256(t165, v166);
        const __m256i t168 = XOR_256(v163, LOAD_256(b + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v169 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t170 = XOR_256(XOR_256(t168, v169), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t171 = XOR_256(v166, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v172 = LOAD_256(b + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t173 = XOR_256(XOR_256(t171, v172), LOAD_256(b + VEC(2 * i) + VEC(2) + 1));
        const __m256i t174 = XOR_256(v149, XOR_256(v163, v172));
        const __m256i t175 = XOR_256(t174, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t176 = XOR_256(XOR_256(v147, XOR_256(v166, v169)), LOAD_256(b + VEC(2 * i) + VEC(1) + 2));
        STORE_256(b0123 + VEC(2 * i) + VEC(3), t167);
        STORE_256(b_y1 + VEC(2 * i) + VEC(3), t170);
        STORE_256(b_y2 + VEC(2 * i) + VEC(3), t173);
        STORE_256(b_y3 + VEC(2 * i) + VEC(3), t175);
        STORE_256(b_y4 + VEC(2 * i) + VEC(3), t176);
    }
    /* Vector 54 of b0123, b_y1, b_y2, b_y3, b_y4. */
    const __m256i v177 = LOAD_256(b + VEC(54));
    const __m256i t178 = XOR_256(v177, LOAD_256(b + limb + VEC(54)));
    const __m256i t179 = XOR_256(t178, LOAD_256(b + 2 * limb + VEC(54)));
    const __m256i v180 = LOAD_256(b + 3 * limb + VEC(54));
    const __m256i t181 = XOR_256(t179, v180), t182 = XOR_256(v177, LOAD_256(b + limb + VEC(53) + 3));
    const __m256i v183 = LOAD_256(b + 2 * limb + VEC(53) + 2);
    const __m256i t184 = XOR_256(XOR_256(t182, v183), LOAD_256(b + 3 * limb + VEC(53) + 1));
    const __m256i t185 = XOR_256(v180, LOAD_256(b + 2 * limb + VEC(53) + 3));
    const __m256i v186 = LOAD_256(b + limb + VEC(53) + 2);
    const __m256i t187 = XOR_256(XOR_256(t185, v186), LOAD_256(b + VEC(53) + 1));
    const __m256i t188 = XOR_256(XOR_256(v177, v186), LOAD_256(b + 2 * limb + VEC(53)));
    const __m256i t189 = XOR_256(t188, LOAD_256(b + 3 * limb + VEC(52) + 2));
    const __m256i t190 = XOR_256(XOR_256(v180, v183), LOAD_256(b + limb + VEC(53)));
    const __m256i t191 = XOR_256(t190, LOAD_256(b + VEC(52) + 2));
    STORE_256(b0123 + VEC(54), t181);
    STORE_256(b_y1 + VEC(54), t184);
    STORE_256(b_y2 + VEC(54), t187);
    STORE_256(b_y3 + VEC(54), t189);
    STORE_256(b_y4 + VEC(54), t191);
    /* Vector 55 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b3. */
    const __m256i v192 = LOAD_256(b + VEC(55));
    const __m256i t193 = XOR_256(v192, LOAD_256(b + limb + VEC(55)));
    const __m256i t194 = XOR_256(t193, LOAD_256(b + 2 * limb + VEC(55)));
    const __m256i t195 = JOIN_256(LOAD_128(b + 3 * limb + VEC(55)), LOAD_MASKED_128(b + 3 * limb + VEC(55) + 2, 2));
    const __m256i t196 = XOR_256(t194, t195), t197 = XOR_256(v192, LOAD_256(b + limb + VEC(54) + 3));
    const __m256i v198 = LOAD_256(b + 2 * limb + VEC(54) + 2);
    const __m256i t199 = XOR_256(XOR_256(t197, v198), LOAD_256(b + 3 * limb + VEC(54) + 1));
    const __m256i t200 = XOR_256(t195, LOAD_256(b + 2 * limb + VEC(54) + 3));
    const __m256i v201 = LOAD_256(b + limb + VEC(54) + 2);
    const __m256i t202 = XOR_256(XOR_256(t200, v201), LOAD_256(b + VEC(54) + 1));
    const __m256i t203 = XOR_256(XOR_256(v192, v201), LOAD_256(b + 2 * limb + VEC(54)));
    const __m256i t204 = XOR_256(t203, LOAD_256(b + 3 * limb + VEC(53) + 2));
    const __m256i t205 = XOR_256(XOR_256(t195, v198), LOAD_256(b + limb + VEC(54)));
    const __m256i t206 = XOR_256(t205, LOAD_256(b + VEC(53) + 2));
    STORE_256(b0123 + VEC(55), t196);
    STORE_256(b_y1 + VEC(55), t199);
    STORE_256(b_y2 + VEC(55), t202);
    STORE_256(b_y3 + VEC(55), t204);
    STORE_256(b_y4 + VEC(55), t206);
    /* Vector 56 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t207 = WIDEN_256(LOAD_128(b + VEC(56)));
    const __m256i t208 = XOR_256(t207, WIDEN_256(LOAD_128(b + limb + VEC(56))));
    const __m256i t209 = XOR_256(t208, WIDEN_256(LOAD_128(b + 2 * limb + VEC(56))));
    const __m256i t210 = JOIN_256(LOAD_128(b + limb + VEC(55) + 3), LOAD_MASKED_128(b + limb + VEC(56) + 1, 2));
    const __m256i t211 = XOR_256(t207, t210);
    const __m256i v212 = LOAD_256(b + 2 * limb + VEC(55) + 2);
    const __m256i t213 = XOR_256(t211, v212);
    const __m256i t214 = XOR_256(t213, WIDEN_256(LOAD_128(b + 3 * limb + VEC(55) + 1)));
    const __m256i t215 = JOIN_256(LOAD_128(b + 2 * limb + VEC(55) + 3), LOAD_MASKED_128(b + 2 * limb + VEC(56) + 1, 2));
    const __m256i v216 = LOAD_256(b + limb + VEC(55) + 2);
    const __m256i t217 = XOR_256(XOR_256(t215, v216), LOAD_256(b + VEC(55) + 1));
    const __m256i t218 = XOR_256(XOR_256(t207, v216), LOAD_256(b + 2 * limb + VEC(55)));
    const __m256i t219 = XOR_256(t218, LOAD_256(b + 3 * limb + VEC(54) + 2));
    const __m256i t220 = XOR_256(XOR_256(v212, LOAD_256(b + limb + VEC(55))), LOAD_256(b + VEC(54) + 2));
    STORE_256(b0123 + VEC(56), t209);
    STORE_256(b_y1 + VEC(56), t214);
    STORE_256(b_y2 + VEC(56), t217);
    STORE_256(b_y3 + VEC(56), t219);
    STORE_256(b_y4 + VEC(56), t220);
    /* Vector 57 of b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t221 = WIDEN_256(LOAD_MASKED_128(b + VEC(56) + 1, 2));
    const __m256i t222 = WIDEN_256(LOAD_128(b + 2 * limb + VEC(56)));
    const __m256i t223 = XOR_256(t222, WIDEN_256(LOAD_MASKED_128(b + 3 * limb + VEC(55) + 2, 2)));
    const __m256i t224 = XOR_256(WIDEN_256(LOAD_128(b + limb + VEC(56))), LOAD_256(b + VEC(55) + 2));
    STORE_256(b_y2 + VEC(57), t221);
    STORE_256(b_y3 + VEC(57), t223);
    STORE_256(b_y4 + VEC(57), t224);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch + VEC(580); /* a_y4 * b_y4: 464 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_gfni_mul_words_232(p_y4, a_y4, b_y4, rest);
    uint64_t *const p_y3 = scratch + VEC(696); /* a_y3 * b_y3: 460 words */
    hqc5_avx2_gfni_mul_words_230(p_y3, a_y3, b_y3, rest);
    uint64_t *const p_y2 = scratch + VEC(812); /* a_y2 * b_y2: 458 words */
    hqc5_avx2_gfni_mul_words_229(p_y2, a_y2, b_y2, rest);
    uint64_t *const p_y1 = scratch + VEC(928); /* a_y1 * b_y1: 456 words */
    hqc5_avx2_gfni_mul_words_228(p_y1, a_y1, b_y1, rest);
    uint64_t *const p0 = scratch + VEC(1042); /* a0 * b0: 452 words */
    hqc5_avx2_gfni_mul_words_226(p0, a, b, rest);
    uint64_t *const p0123 = scratch + VEC(1156); /* a0123 * b0123: 452 words */
    hqc5_avx2_gfni_mul_words_226(p0123, a0123, b0123, rest);
    uint64_t *const p3 = r + VEC(339); /* a3 * b3: 446 words */
    hqc5_avx2_gfni_mul_words_223(p3, a + 3 * limb, b + 3 * limb, rest);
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
    /* Vector 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const __m256i v225 = LOAD_256(p0);
    const __m256i t226 = XOR_256(v225, LOAD_256(p_y3));
    const __m256i v227 = LOAD_256(p_y3 + VEC(1)), v228 = LOAD_256(p0 + VEC(1));
    const __m256i t229 = XOR_256(v227, v228);
    const __m256i t230 = PICK_PAIRS_256(t226, t229, 0x01);
    const __m256i v231 = LOAD_256(p_y4), v232 = LOAD_256(p3);
    const __m256i t233 = XOR_256(v231, v232);
    const __m256i v234 = LOAD_256(p_y4 + VEC(1)), v235 = LOAD_256(p3 + VEC(1));
    const __m256i t236 = XOR_256(v234, v235), t237 = XOR_256(t230, PICK_PAIRS_256(t233, t236, 0x01));
    const __m256i t238 = XOR_256(v225, LOAD_256(p_y1)), t239 = XOR_256(v228, LOAD_256(p_y1 + VEC(1)));
    const __m256i t240 = ZERO_256();
    const __m256i t241 = XOR_256(t239, PICK_PAIRS_256(t240, v232, 0x01));
    const __m256i t242 = STRADDLE_256(t238, PICK_PAIRS_256(t238, t241, 0x01));
    const __m256i t243 = XOR_256(v232, LOAD_256(p_y2)), t244 = XOR_256(v235, LOAD_256(p_y2 + VEC(1)));
    const __m256i t245 = XOR_256(t244, PICK_PAIRS_256(t240, v225, 0x01));
    const __m256i t246 = XOR_256(t242, STRADDLE_256(t243, PICK_PAIRS_256(t243, t245, 0x01)));
    const __m256i t247 = XOR_256(t246, PICK_PAIRS_256(t240, t246, 0x01));
    /* On to u2. */
    const __m256i t248 = XOR_256(t237, STRADDLE_256(PICK_PAIRS_256(t240, t247, 0x01), t247));
    const __m256i t249 = XOR_256(t248, STRADDLE_256(t240, PICK_PAIRS_256(t240, t248, 0x01)));
    const __m256i t250 = PICK_PAIRS_256(t240, t249, 0x01);
    const __m256i t251 = XOR_256(t249, STRADDLE_256(t250, t249));
    const __m256i t252 = XOR_256(t251, PICK_PAIRS_256(t240, t251, 0x01)), t253 = XOR_256(t230, t252);
    const __m256i t254 = XOR_256(t247, t252), t255 = XOR_256(t254, PICK_PAIRS_256(t240, t252, 0x01));
    const __m256i t256 = STRADDLE_256(t240, PICK_PAIRS_256(t240, t255, 0x01));
    const __m256i v257 = LOAD_256(p_y1 + VEC(2)), v258 = LOAD_256(p0 + VEC(2));
    const __m256i t259 = XOR_256(XOR_256(v257, v258), LOAD_256(p3 + 2));
    const __m256i t260 = STRADDLE_256(t241, PICK_PAIRS_256(t241, t259, 0x01));
    const __m256i v261 = LOAD_256(p_y2 + VEC(2)), v262 = LOAD_256(p3 + VEC(2));
    const __m256i t263 = XOR_256(XOR_256(v261, v262), LOAD_256(p0 + 2));
    const __m256i t264 = XOR_256(t260, STRADDLE_256(t245, PICK_PAIRS_256(t245, t263, 0x01)));
    const __m256i t265 = XOR_256(t247, XOR_256(t264, PICK_PAIRS_256(t246, t264, 0x01)));
    /* On to u3. */
    const __m256i t266 = XOR_256(v258, LOAD_256(p_y3 + VEC(2)));
    const __m256i t267 = PICK_PAIRS_256(t229, t266, 0x01);
    const __m256i t268 = XOR_256(v262, LOAD_256(p_y4 + VEC(2)));
    const __m256i t269 = XOR_256(t237, XOR_256(t267, PICK_PAIRS_256(t236, t268, 0x01)));
    const __m256i t270 = XOR_256(t269, STRADDLE_256(PICK_PAIRS_256(t247, t265, 0x01), t265));
    const __m256i t271 = XOR_256(t270, STRADDLE_256(t248, PICK_PAIRS_256(t248, t270, 0x01)));
    const __m256i t272 = XOR_256(t250, t271);
    const __m256i t273 = XOR_256(t272, STRADDLE_256(PICK_PAIRS_256(t249, t272, 0x01), t272));
    const __m256i t274 = XOR_256(t252, XOR_256(t273, PICK_PAIRS_256(t251, t273, 0x01)));
    /* On to u7. */
    const __m256i t275 = XOR_256(t265, t274), t276 = XOR_256(t275, PICK_PAIRS_256(t252, t274, 0x01));
    const __m256i t277 = STRADDLE_256(t255, PICK_PAIRS_256(t255, t276, 0x01));
    const __m256i t278 = PICK_PAIRS_256(t256, t277, 0x01);
    const __m256i t279 = XOR_256(t253, t278), t280 = XOR_256(t242, t252);
    const __m256i t281 = XOR_256(t280, STRADDLE_256(t278, t277));
    const __m256i t282 = XOR_256(t277, XOR_256(t252, XOR_256(v232, XOR_256(v225, LOAD_256(p0123)))));
    const __m256i t283 = XOR_256(t281, PICK_PAIRS_256(t240, t282, 0x01));
    const __m256i t284 = XOR_256(t283, PICK_PAIRS_256(t240, t283, 0x01));
    const __m256i t285 = XOR_256(t279, STRADDLE_256(PICK_PAIRS_256(t240, t284, 0x01), t284));
    const __m256i t286 = XOR_256(t285, STRADDLE_256(t240, PICK_PAIRS_256(t240, t285, 0x01)));
    const __m256i t287 = PICK_PAIRS_256(t240, t286, 0x01);
    const __m256i t288 = XOR_256(t286, STRADDLE_256(t287, t286));
    const __m256i t289 = XOR_256(t288, PICK_PAIRS_256(t240, t288, 0x01));
    /* On to u2. */
    const __m256i t290 = XOR_256(t252, t289), t291 = XOR_256(t284, t289);
    const __m256i t292 = XOR_256(t291, PICK_PAIRS_256(t240, t289, 0x01)), t293 = XOR_256(t260, t274);
    const __m256i v294 = LOAD_256(p_y1 + VEC(3)), v295 = LOAD_256(p0 + VEC(3));
    const __m256i t296 = XOR_256(XOR_256(v294, v295), LOAD_256(p3 + VEC(1) + 2));
    const __m256i t297 = STRADDLE_256(t259, PICK_PAIRS_256(t259, t296, 0x01));
    const __m256i v298 = LOAD_256(p_y2 + VEC(3)), v299 = LOAD_256(p3 + VEC(3));
    const __m256i t300 = XOR_256(XOR_256(v298, v299), LOAD_256(p0 + VEC(1) + 2));
    const __m256i t301 = XOR_256(t297, STRADDLE_256(t263, PICK_PAIRS_256(t263, t300, 0x01)));
    const __m256i t302 = XOR_256(t265, XOR_256(t301, PICK_PAIRS_256(t264, t301, 0x01)));
    /* On to u3. */
    const __m256i t303 = XOR_256(v232, XOR_256(v295, LOAD_256(p_y3 + VEC(3))));
    const __m256i t304 = PICK_PAIRS_256(t266, t303, 0x01);
    const __m256i t305 = XOR_256(v225, XOR_256(v299, LOAD_256(p_y4 + VEC(3))));
    const __m256i t306 = XOR_256(t269, XOR_256(t304, PICK_PAIRS_256(t268, t305, 0x01)));
    const __m256i t307 = XOR_256(t306, STRADDLE_256(PICK_PAIRS_256(t265, t302, 0x01), t302));
    const __m256i t308 = XOR_256(t307, STRADDLE_256(t270, PICK_PAIRS_256(t270, t307, 0x01)));
    const __m256i t309 = XOR_256(t308, PICK_PAIRS_256(t249, t271, 0x01));
    const __m256i t310 = XOR_256(t309, STRADDLE_256(PICK_PAIRS_256(t272, t309, 0x01), t309));
    const __m256i t311 = XOR_256(t274, XOR_256(t310, PICK_PAIRS_256(t273, t310, 0x01)));
    /* On to u7. */
    const __m256i t312 = XOR_256(t302, t311), t313 = XOR_256(t312, PICK_PAIRS_256(t274, t311, 0x01));
    const __m256i t314 = STRADDLE_256(t276, PICK_PAIRS_256(t276, t313, 0x01));
    const __m256i t315 = PICK_PAIRS_256(t277, t314, 0x01);
    const __m256i t316 = XOR_256(t293, STRADDLE_256(t315, t314));
    const __m256i t317 = XOR_256(t314, XOR_256(t274, XOR_256(v235, XOR_256(v228, LOAD_256(p0123 + VEC(1))))));
    const __m256i t318 = XOR_256(t316, PICK_PAIRS_256(t282, t317, 0x01));
    const __m256i t319 = XOR_256(t284, XOR_256(t318, PICK_PAIRS_256(t283, t318, 0x01)));
    const __m256i t320 = XOR_256(t279, XOR_256(t282, XOR_256(t315, XOR_256(t267, t274))));
    const __m256i t321 = XOR_256(t320, STRADDLE_256(PICK_PAIRS_256(t284, t319, 0x01), t319));
    const __m256i t322 = XOR_256(t321, STRADDLE_256(t285, PICK_PAIRS_256(t285, t321, 0x01)));
    const __m256i t323 = XOR_256(t287, t322);
    const __m256i t324 = XOR_256(t323, STRADDLE_256(PICK_PAIRS_256(t286, t323, 0x01), t323));
    const __m256i t325 = XOR_256(t289, XOR_256(t324, PICK_PAIRS_256(t288, t324, 0x01)));
    /* On to the results. */
    const __m256i t326 = XOR_256(t319, t325), t327 = XOR_256(t326, PICK_PAIRS_256(t289, t325, 0x01));
    const __m256i t328 = STRADDLE_256(t292, PICK_PAIRS_256(t292, t327, 0x01));
    const __m256i t329 = XOR_256(t277, t328);
    STORE_256(r, v225);
    STORE_256(r + limb, t290);
    STORE_256(r + 2 * limb, t329);
    STORE_256(r + 3 * limb, t282);
    STORE_256(r + 4 * limb, t328);
    STORE_256(r + 5 * limb, t289);
    /* Vectors 1 to 55 of c0, c1, c2, c3, c4, c5, in 55 turns. Terms that a later turn needs are
     * carried. */
    const __m256i t330 = ZERO_256();
    __m256i q331 = t274;
    __m256i q332 = t325;
    __m256i q333 = t276;
    __m256i q334 = t313;
    __m256i q335 = t327;
    __m256i q336 = t259;
    __m256i q337 = t296;
    __m256i q338 = t311;
    __m256i q339 = t300;
    __m256i q340 = t301;
    __m256i q341 = t302;
    __m256i q342 = t303;
    __m256i q343 = t305;
    __m256i q344 = t306;
    __m256i q345 = t307;
    __m256i q346 = t271;
    __m256i q347 = t308;
    __m256i q348 = t249;
    __m256i q349 = t309;
    __m256i q350 = t310;
    __m256i q351 = t317;
    __m256i q352 = t318;
    __m256i q353 = t319;
    __m256i q354 = t266;
    __m256i q355 = t320;
    __m256i q356 = t321;
    __m256i q357 = t286;
    __m256i q358 = t322;
    __m256i q359 = t330;
    __m256i q360 = t323;
    __m256i q361 = t324;
    __m256i q362 = t272;
    __m256i q363 = t286;
    for (size_t i = 0; i < 55; i++) {
        const __m256i v364 = LOAD_256(p0 + VEC(i) + VEC(1));
        const __m256i t365 = XOR_256(q331, q332);
        const __m256i t366 = STRADDLE_256(q333, PICK_PAIRS_256(q333, q334, 0x01));
        const __m256i t367 = XOR_256(STRADDLE_256(q336, PICK_PAIRS_256(q336, q337, 0x01)), q338);
        const __m256i v368 = LOAD_256(p_y1 + VEC(i) + VEC(4)), v369 = LOAD_256(p0 + VEC(i) + VEC(4));
        const __m256i t370 = XOR_256(XOR_256(v368, v369), LOAD_256(p3 + VEC(i) + VEC(2) + 2));
        const __m256i t371 = STRADDLE_256(q337, PICK_PAIRS_256(q337, t370, 0x01));
        const __m256i v372 = LOAD_256(p_y2 + VEC(i) + VEC(4)), v373 = LOAD_256(p3 + VEC(i) + VEC(4));
        const __m256i t374 = XOR_256(XOR_256(v372, v373), LOAD_256(p0 + VEC(i) + VEC(2) + 2));
        const __m256i t375 = XOR_256(t371, STRADDLE_256(q339, PICK_PAIRS_256(q339, t374, 0x01)));
        /* On to u3. */
        const __m256i t376 = XOR_256(XOR_256(t375, PICK_PAIRS_256(q340, t375, 0x01)), q341);
        const __m256i t377 = XOR_256(v369, LOAD_256(p_y3 + VEC(i) + VEC(4)));
        const __m256i t378 = XOR_256(t377, LOAD_256(p3 + VEC(i) + VEC(1)));
        const __m256i t379 = PICK_PAIRS_256(q342, t378, 0x01);
        const __m256i t380 = XOR_256(v364, XOR_256(v373, LOAD_256(p_y4 + VEC(i) + VEC(4))));
        const __m256i t381 = XOR_256(XOR_256(t379, PICK_PAIRS_256(q343, t380, 0x01)), q344);
        const __m256i t382 = XOR_256(t381, STRADDLE_256(PICK_PAIRS_256(q341, t376, 0x01), t376));
        const __m256i t383 = XOR_256(t382, STRADDLE_256(q345, PICK_PAIRS_256(q345, t382, 0x01)));
        const __m256i t384 = XOR_256(XOR_256(t383, PICK_PAIRS_256(q346, q347, 0x01)), q348);
        const __m256i t385 = XOR_256(t384, STRADDLE_256(PICK_PAIRS_256(q349, t384, 0x01), t384));
        const __m256i t386 = XOR_256(q338, XOR_256(t385, PICK_PAIRS_256(q350, t385, 0x01)));
        /* On to u7. */
        const __m256i t387 = XOR_256(t376, t386), t388 = XOR_256(t387, PICK_PAIRS_256(q338, t386, 0x01));
        const __m256i t389 = STRADDLE_256(q334, PICK_PAIRS_256(q334, t388, 0x01));
        const __m256i t390 = PICK_PAIRS_256(t366, t389, 0x01);
        const __m256i t391 = XOR_256(t367, STRADDLE_256(t390, t389));
        const __m256i t392 = XOR_256(LOAD_256(p0123 + VEC(i) + VEC(2)), LOAD_256(p0 + VEC(i) + VEC(2)));
        const __m256i t393 = XOR_256(t389, XOR_256(q338, XOR_256(t392, LOAD_256(p3 + VEC(i) + VEC(2)))));
        const __m256i t394 = XOR_256(t391, PICK_PAIRS_256(q351, t393, 0x01));
        const __m256i t395 = XOR_256(XOR_256(t394, PICK_PAIRS_256(q352, t394, 0x01)), q353);
        const __m256i t396 = XOR_256(q351, XOR_256(t390, XOR_256(q338, PICK_PAIRS_256(q354, q342, 0x01))));
        const __m256i t397 = XOR_256(t396, q355);
        const __m256i t398 = XOR_256(t397, STRADDLE_256(PICK_PAIRS_256(q353, t395, 0x01), t395));
        const __m256i t399 = XOR_256(t398, STRADDLE_256(q356, PICK_PAIRS_256(q356, t398, 0x01)));
        const __m256i t400 = XOR_256(XOR_256(t399, PICK_PAIRS_256(q357, q358, 0x01)), q359);
        const __m256i t401 = XOR_256(t400, STRADDLE_256(PICK_PAIRS_256(q360, t400, 0x01), t400));
        const __m256i t402 = XOR_256(q332, XOR_256(t401, PICK_PAIRS_256(q361, t401, 0x01)));
        /* On to the results. */
        const __m256i t403 = XOR_256(t395, t402), t404 = XOR_256(t403, PICK_PAIRS_256(q332, t402, 0x01));
        const __m256i t405 = STRADDLE_256(q335, PICK_PAIRS_256(q335, t404, 0x01));
        const __m256i t406 = XOR_256(t366, t405);
        STORE_256(r + VEC(i) + VEC(1), v364);
        STORE_256(r + limb + VEC(i) + VEC(1), t365);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t406);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), q351);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), t405);
        STORE_256(r + 5 * limb + VEC(i) + VEC(1), q332);
        q331 = q338;
        q332 = t402;
        q333 = q334;
        q334 = t388;
        q335 = t404;
        q336 = q337;
        q337 = t370;
        q338 = t386;
        q339 = t374;
        q340 = t375;
        q341 = t376;
        q343 = t380;
        q344 = t381;
        q345 = t382;
        q346 = q347;
        q347 = t383;
        q348 = q362;
        q350 = t385;
        q351 = t393;
        q352 = t394;
        q353 = t395;
        q354 = q342;
        q342 = t378;
        q355 = t397;
        q356 = t398;
        q357 = q358;
        q358 = t399;
        q359 = q363;
        q361 = t401;
        q362 = q349;
        q349 = t384;
        q363 = q360;
        q360 = t400;
    }
    /* Vector 56 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6). */
    const __m256i v407 = LOAD_256(p0 + VEC(56)), v408 = LOAD_256(r + limb);
    const __m256i t409 = ZERO_256();
    const __m256i t410 = XOR_256(v407, PICK_PAIRS_256(t409, v408, 0x01)), t411 = XOR_256(q331, q332);
    const __m256i t412 = XOR_256(t411, PICK_PAIRS_256(t409, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t413 = STRADDLE_256(q333, PICK_PAIRS_256(q333, q334, 0x01));
    const __m256i t414 = XOR_256(q338, STRADDLE_256(q336, PICK_PAIRS_256(q336, q337, 0x01)));
    const __m256i v415 = LOAD_256(p_y1 + VEC(59)), v416 = LOAD_256(p0 + VEC(59));
    const __m256i t417 = XOR_256(XOR_256(v415, v416), LOAD_256(p3 + VEC(57) + 2));
    const __m256i t418 = STRADDLE_256(q337, PICK_PAIRS_256(q337, t417, 0x01));
    const __m256i v419 = LOAD_256(p_y2 + VEC(59)), v420 = LOAD_256(p3 + VEC(59));
    const __m256i t421 = XOR_256(XOR_256(v419, v420), LOAD_256(p0 + VEC(57) + 2));
    const __m256i t422 = XOR_256(t418, STRADDLE_256(q339, PICK_PAIRS_256(q339, t421, 0x01)));
    const __m256i t423 = XOR_256(q341, XOR_256(t422, PICK_PAIRS_256(q340, t422, 0x01)));
    /* On to u3. */
    const __m256i t424 = XOR_256(XOR_256(v416, LOAD_256(p_y3 + VEC(59))), LOAD_256(p3 + VEC(56)));
    const __m256i t425 = PICK_PAIRS_256(q342, t424, 0x01);
    const __m256i t426 = XOR_256(v407, XOR_256(v420, LOAD_256(p_y4 + VEC(59))));
    const __m256i t427 = XOR_256(q344, XOR_256(t425, PICK_PAIRS_256(q343, t426, 0x01)));
    const __m256i t428 = XOR_256(t427, STRADDLE_256(PICK_PAIRS_256(q341, t423, 0x01), t423));
    const __m256i t429 = XOR_256(t428, STRADDLE_256(q345, PICK_PAIRS_256(q345, t428, 0x01)));
    const __m256i t430 = XOR_256(q348, XOR_256(t429, PICK_PAIRS_256(q346, q347, 0x01)));
    const __m256i t431 = XOR_256(t430, STRADDLE_256(PICK_PAIRS_256(q349, t430, 0x01), t430));
    const __m256i t432 = XOR_256(q338, XOR_256(t431, PICK_PAIRS_256(q350, t431, 0x01)));
    /* On to u7. */
    const __m256i t433 = XOR_256(t423, t432), t434 = XOR_256(t433, PICK_PAIRS_256(q338, t432, 0x01));
    const __m256i t435 = STRADDLE_256(q334, PICK_PAIRS_256(q334, t434, 0x01));
    const __m256i t436 = PICK_PAIRS_256(t413, t435, 0x01);
    const __m256i t437 = XOR_256(t414, STRADDLE_256(t436, t435));
    const __m256i t438 = XOR_256(LOAD_256(p0123 + VEC(57)), LOAD_256(p0 + VEC(57)));
    const __m256i t439 = XOR_256(t435, XOR_256(q338, XOR_256(t438, LOAD_256(p3 + VEC(57)))));
    const __m256i t440 = XOR_256(t437, PICK_PAIRS_256(q351, t439, 0x01));
    const __m256i t441 = XOR_256(q353, XOR_256(t440, PICK_PAIRS_256(q352, t440, 0x01)));
    const __m256i t442 = XOR_256(q351, XOR_256(t436, XOR_256(q338, PICK_PAIRS_256(q354, q342, 0x01))));
    const __m256i t443 = XOR_256(q355, t442);
    const __m256i t444 = XOR_256(t443, STRADDLE_256(PICK_PAIRS_256(q353, t441, 0x01), t441));
    const __m256i t445 = XOR_256(t444, STRADDLE_256(q356, PICK_PAIRS_256(q356, t444, 0x01)));
    const __m256i t446 = XOR_256(q359, XOR_256(t445, PICK_PAIRS_256(q357, q358, 0x01)));
    const __m256i t447 = XOR_256(t446, STRADDLE_256(PICK_PAIRS_256(q360, t446, 0x01), t446));
    const __m256i t448 = XOR_256(q332, XOR_256(t447, PICK_PAIRS_256(q361, t447, 0x01)));
    /* On to the results. */
    const __m256i t449 = XOR_256(t441, t448), t450 = XOR_256(t449, PICK_PAIRS_256(q332, t448, 0x01));
    const __m256i t451 = STRADDLE_256(q335, PICK_PAIRS_256(q335, t450, 0x01));
    const __m256i t452 = XOR_256(t413, t451);
    const __m256i t453 = XOR_256(t452, PICK_PAIRS_256(t409, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t454 = XOR_256(q351, PICK_PAIRS_256(t409, LOAD_256(r + 4 * limb), 0x01));
    const __m256i t455 = XOR_256(t451, PICK_PAIRS_256(t409, LOAD_256(r + 5 * limb), 0x01));
    const __m256i t456 = XOR_256(q332, PICK_PAIRS_256(t409, LOAD_256(r + 6 * limb), 0x01));
    STORE_256(r + VEC(56), t410);
    STORE_256(r + limb + VEC(56), t412);
    STORE_256(r + 2 * limb + VEC(56), t453);
    STORE_256(r + 3 * limb + VEC(56), t454);
    STORE_256(r + 4 * limb + VEC(56), t455);
    STORE_256(r + 5 * limb + VEC(56), t456);
    /* Vectors 57 to 107 of c0, c1, c2, c3, c4, c5, in 51 turns. Terms that a later turn needs are
     * carried. */
    __m256i q457 = q338;
    __m256i q458 = t448;
    __m256i q459 = q334;
    __m256i q460 = t434;
    __m256i q461 = t450;
    __m256i q462 = q337;
    __m256i q463 = t417;
    __m256i q464 = t432;
    __m256i q465 = t421;
    __m256i q466 = t422;
    __m256i q467 = t423;
    __m256i q468 = t424;
    __m256i q469 = t426;
    __m256i q470 = t427;
    __m256i q471 = t428;
    __m256i q472 = q347;
    __m256i q473 = t429;
    __m256i q474 = q362;
    __m256i q475 = t430;
    __m256i q476 = t431;
    __m256i q477 = t439;
    __m256i q478 = t440;
    __m256i q479 = t441;
    __m256i q480 = q342;
    __m256i q481 = t443;
    __m256i q482 = t444;
    __m256i q483 = q358;
    __m256i q484 = t445;
    __m256i q485 = q363;
    __m256i q486 = t446;
    __m256i q487 = t447;
    __m256i q488 = q349;
    __m256i q489 = q360;
    for (size_t i = 0; i < 51; i++) {
        const __m256i v490 = LOAD_256(p0 + VEC(i) + VEC(57));
        const __m256i t491 = XOR_256(v490, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t492 = XOR_256(XOR_256(q457, q458), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t493 = STRADDLE_256(q459, PICK_PAIRS_256(q459, q460, 0x01));
        const __m256i t494 = XOR_256(STRADDLE_256(q462, PICK_PAIRS_256(q462, q463, 0x01)), q464);
        const __m256i v495 = LOAD_256(p_y1 + VEC(i) + VEC(60)), v496 = LOAD_256(p0 + VEC(i) + VEC(60));
        const __m256i t497 = XOR_256(XOR_256(v495, v496), LOAD_256(p3 + VEC(i) + VEC(58) + 2));
        const __m256i t498 = STRADDLE_256(q463, PICK_PAIRS_256(q463, t497, 0x01));
        const __m256i v499 = LOAD_256(p_y2 + VEC(i) + VEC(60)), v500 = LOAD_256(p3 + VEC(i) + VEC(60));
        const __m256i t501 = XOR_256(XOR_256(v499, v500), LOAD_256(p0 + VEC(i) + VEC(58) + 2));
        const __m256i t502 = XOR_256(t498, STRADDLE_256(q465, PICK_PAIRS_256(q465, t501, 0x01)));
        /* On to u3. */
        const __m256i t503 = XOR_256(XOR_256(t502, PICK_PAIRS_256(q466, t502, 0x01)), q467);
        const __m256i t504 = XOR_256(v496, LOAD_256(p_y3 + VEC(i) + VEC(60)));
        const __m256i t505 = XOR_256(t504, LOAD_256(p3 + VEC(i) + VEC(57)));
        const __m256i t506 = PICK_PAIRS_256(q468, t505, 0x01);
        const __m256i t507 = XOR_256(v490, XOR_256(v500, LOAD_256(p_y4 + VEC(i) + VEC(60))));
        const __m256i t508 = XOR_256(XOR_256(t506, PICK_PAIRS_256(q469, t507, 0x01)), q470);
        const __m256i t509 = XOR_256(t508, STRADDLE_256(PICK_PAIRS_256(q467, t503, 0x01), t503));
        const __m256i t510 = XOR_256(t509, STRADDLE_256(q471, PICK_PAIRS_256(q471, t509, 0x01)));
        const __m256i t511 = XOR_256(XOR_256(t510, PICK_PAIRS_256(q472, q473, 0x01)), q474);
        const __m256i t512 = XOR_256(t511, STRADDLE_256(PICK_PAIRS_256(q475, t511, 0x01), t511));
        const __m256i t513 = XOR_256(q464, XOR_256(t512, PICK_PAIRS_256(q476, t512, 0x01)));
        /* On to u7. */
        const __m256i t514 = XOR_256(t503, t513), t515 = XOR_256(t514, PICK_PAIRS_256(q464, t513, 0x01));
        const __m256i t516 = STRADDLE_256(q460, PICK_PAIRS_256(q460, t515, 0x01));
        const __m256i t517 = PICK_PAIRS_256(t493, t516, 0x01);
        const __m256i t518 = XOR_256(t494, STRADDLE_256(t517, t516));
        const __m256i t519 = XOR_256(LOAD_256(p0123 + VEC(i) + VEC(58)), LOAD_256(p0 + VEC(i) + VEC(58)));
        const __m256i t520 = XOR_256(t516, XOR_256(q464, XOR_256(t519, LOAD_256(p3 + VEC(i) + VEC(58)))));
        const __m256i t521 = XOR_256(t518, PICK_PAIRS_256(q477, t520, 0x01));
        const __m256i t522 = XOR_256(XOR_256(t521, PICK_PAIRS_256(q478, t521, 0x01)), q479);
        const __m256i t523 = XOR_256(q477, XOR_256(t517, XOR_256(q464, PICK_PAIRS_256(q480, q468, 0x01))));
        const __m256i t524 = XOR_256(t523, q481);
        const __m256i t525 = XOR_256(t524, STRADDLE_256(PICK_PAIRS_256(q479, t522, 0x01), t522));
        const __m256i t526 = XOR_256(t525, STRADDLE_256(q482, PICK_PAIRS_256(q482, t525, 0x01)));
        const __m256i t527 = XOR_256(XOR_256(t526, PICK_PAIRS_256(q483, q484, 0x01)), q485);
        const __m256i t528 = XOR_256(t527, STRADDLE_256(PICK_PAIRS_256(q486, t527, 0x01), t527));
        const __m256i t529 = XOR_256(q458, XOR_256(t528, PICK_PAIRS_256(q487, t528, 0x01)));
        /* On to the results. */
        const __m256i t530 = XOR_256(t522, t529), t531 = XOR_256(t530, PICK_PAIRS_256(q458, t529, 0x01));
        const __m256i t532 = STRADDLE_256(q461, PICK_PAIRS_256(q461, t531, 0x01));
        const __m256i t533 = XOR_256(XOR_256(t493, t532), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t534 = XOR_256(q477, LOAD_256(r + 4 * limb + VEC(i) + 2));
        const __m256i t535 = XOR_256(t532, LOAD_256(r + 5 * limb + VEC(i) + 2));
        const __m256i t536 = XOR_256(q458, LOAD_256(r + 6 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(57), t491);
        STORE_256(r + limb + VEC(i) + VEC(57), t492);
        STORE_256(r + 2 * limb + VEC(i) + VEC(57), t533);
        STORE_256(r + 3 * limb + VEC(i) + VEC(57), t534);
        STORE_256(r + 4 * limb + VEC(i) + VEC(57), t535);
        STORE_256(r + 5 * limb + VEC(i) + VEC(57), t536);
        q457 = q464;
        q458 = t529;
        q459 = q460;
        q460 = t515;
        q461 = t531;
        q462 = q463;
        q463 = t497;
        q464 = t513;
        q465 = t501;
        q466 = t502;
        q467 = t503;
        q469 = t507;
        q470 = t508;
        q471 = t509;
        q472 = q473;
        q473 = t510;
        q474 = q488;
        q476 = t512;
        q477 = t520;
        q478 = t521;
        q479 = t522;
        q480 = q468;
        q468 = t505;
        q481 = t524;
        q482 = t525;
        q483 = q484;
        q484 = t526;
        q485 = q489;
        q487 = t528;
        q488 = q475;
        q475 = t511;
        q489 = q486;
        q486 = t527;
    }
    /* Vector 108 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const __m256i v537 = LOAD_256(p0 + VEC(108));
    const __m256i t538 = XOR_256(v537, LOAD_256(r + limb + VEC(51) + 2));
    const __m256i t539 = XOR_256(XOR_256(q457, q458), LOAD_256(r + 2 * limb + VEC(51) + 2));
    const __m256i t540 = STRADDLE_256(q459, PICK_PAIRS_256(q459, q460, 0x01));
    const __m256i t541 = XOR_256(q464, STRADDLE_256(q462, PICK_PAIRS_256(q462, q463, 0x01)));
    const __m256i v542 = LOAD_256(p_y1 + VEC(111)), v543 = LOAD_256(p0 + VEC(111));
    const __m256i t544 = XOR_256(XOR_256(v542, v543), LOAD_256(p3 + VEC(109) + 2));
    const __m256i t545 = STRADDLE_256(q463, PICK_PAIRS_256(q463, t544, 0x01));
    const __m256i v546 = LOAD_256(p_y2 + VEC(111));
    const __m256i t547 = WIDEN_256(LOAD_128(p3 + VEC(111)));
    const __m256i t548 = XOR_256(XOR_256(v546, t547), LOAD_256(p0 + VEC(109) + 2));
    const __m256i t549 = XOR_256(t545, STRADDLE_256(q465, PICK_PAIRS_256(q465, t548, 0x01)));
    const __m256i t550 = XOR_256(q467, XOR_256(t549, PICK_PAIRS_256(q466, t549, 0x01)));
    /* On to u3. */
    const __m256i t551 = XOR_256(XOR_256(v543, LOAD_256(p_y3 + VEC(111))), LOAD_256(p3 + VEC(108)));
    const __m256i t552 = PICK_PAIRS_256(q468, t551, 0x01);
    const __m256i t553 = XOR_256(v537, XOR_256(t547, LOAD_256(p_y4 + VEC(111))));
    const __m256i t554 = XOR_256(q470, XOR_256(t552, PICK_PAIRS_256(q469, t553, 0x01)));
    const __m256i t555 = XOR_256(t554, STRADDLE_256(PICK_PAIRS_256(q467, t550, 0x01), t550));
    const __m256i t556 = XOR_256(t555, STRADDLE_256(q471, PICK_PAIRS_256(q471, t555, 0x01)));
    const __m256i t557 = XOR_256(q474, XOR_256(t556, PICK_PAIRS_256(q472, q473, 0x01)));
    const __m256i t558 = XOR_256(t557, STRADDLE_256(PICK_PAIRS_256(q475, t557, 0x01), t557));
    const __m256i t559 = XOR_256(q464, XOR_256(t558, PICK_PAIRS_256(q476, t558, 0x01)));
    /* On to u7. */
    const __m256i t560 = XOR_256(t550, t559), t561 = XOR_256(t560, PICK_PAIRS_256(q464, t559, 0x01));
    const __m256i t562 = STRADDLE_256(q460, PICK_PAIRS_256(q460, t561, 0x01));
    const __m256i t563 = PICK_PAIRS_256(t540, t562, 0x01);
    const __m256i t564 = XOR_256(t541, STRADDLE_256(t563, t562));
    const __m256i t565 = XOR_256(LOAD_256(p0123 + VEC(109)), LOAD_256(p0 + VEC(109)));
    const __m256i t566 = XOR_256(t562, XOR_256(q464, XOR_256(t565, LOAD_256(p3 + VEC(109)))));
    const __m256i t567 = XOR_256(t564, PICK_PAIRS_256(q477, t566, 0x01));
    const __m256i t568 = XOR_256(q479, XOR_256(t567, PICK_PAIRS_256(q478, t567, 0x01)));
    const __m256i t569 = XOR_256(q477, XOR_256(t563, XOR_256(q464, PICK_PAIRS_256(q480, q468, 0x01))));
    const __m256i t570 = XOR_256(q481, t569);
    const __m256i t571 = XOR_256(t570, STRADDLE_256(PICK_PAIRS_256(q479, t568, 0x01), t568));
    const __m256i t572 = XOR_256(t571, STRADDLE_256(q482, PICK_PAIRS_256(q482, t571, 0x01)));
    const __m256i t573 = XOR_256(q485, XOR_256(t572, PICK_PAIRS_256(q483, q484, 0x01)));
    const __m256i t574 = XOR_256(t573, STRADDLE_256(PICK_PAIRS_256(q486, t573, 0x01), t573));
    const __m256i t575 = XOR_256(q458, XOR_256(t574, PICK_PAIRS_256(q487, t574, 0x01)));
    /* On to the results. */
    const __m256i t576 = XOR_256(t568, t575), t577 = XOR_256(t576, PICK_PAIRS_256(q458, t575, 0x01));
    const __m256i t578 = STRADDLE_256(q461, PICK_PAIRS_256(q461, t577, 0x01));
    const __m256i t579 = XOR_256(XOR_256(t540, t578), LOAD_256(r + 3 * limb + VEC(51) + 2));
    const __m256i t580 = XOR_256(q477, LOAD_256(r + 4 * limb + VEC(51) + 2));
    const __m256i t581 = XOR_256(t578, LOAD_256(r + 5 * limb + VEC(51) + 2));
    const __m256i t582 = XOR_256(q458, LOAD_256(r + 6 * limb + VEC(51) + 2));
    STORE_256(r + VEC(108), t538);
    STORE_256(r + limb + VEC(108), t539);
    STORE_256(r + 2 * limb + VEC(108), t579);
    STORE_256(r + 3 * limb + VEC(108), t580);
    STORE_256(r + 4 * limb + VEC(108), t581);
    STORE_256(r + 5 * limb + VEC(108), t582);
    /* Vector 109 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const __m256i v583 = LOAD_256(p0 + VEC(109));
    const __m256i t584 = XOR_256(v583, LOAD_256(r + limb + VEC(52) + 2));
    const __m256i t585 = XOR_256(XOR_256(q464, t575), LOAD_256(r + 2 * limb + VEC(52) + 2));
    const __m256i t586 = STRADDLE_256(q460, PICK_PAIRS_256(q460, t561, 0x01));
    const __m256i t587 = XOR_256(t559, STRADDLE_256(q463, PICK_PAIRS_256(q463, t544, 0x01)));
    const __m256i v588 = LOAD_256(p_y1 + VEC(112)), v589 = LOAD_256(p0 + VEC(112));
    const __m256i t590 = XOR_256(XOR_256(v588, v589), LOAD_256(p3 + VEC(110) + 2));
    const __m256i t591 = STRADDLE_256(t544, PICK_PAIRS_256(t544, t590, 0x01));
    const __m256i t592 = XOR_256(LOAD_256(p_y2 + VEC(112)), LOAD_256(p0 + VEC(110) + 2));
    const __m256i t593 = XOR_256(t591, STRADDLE_256(t548, PICK_PAIRS_256(t548, t592, 0x01)));
    const __m256i t594 = XOR_256(t550, XOR_256(t593, PICK_PAIRS_256(t549, t593, 0x01)));
    /* On to u3. */
    const __m256i t595 = XOR_256(XOR_256(v589, LOAD_256(p_y3 + VEC(112))), LOAD_256(p3 + VEC(109)));
    const __m256i t596 = PICK_PAIRS_256(t551, t595, 0x01);
    const __m256i t597 = XOR_256(v583, LOAD_256(p_y4 + VEC(112)));
    const __m256i t598 = XOR_256(t554, XOR_256(t596, PICK_PAIRS_256(t553, t597, 0x01)));
    const __m256i t599 = XOR_256(t598, STRADDLE_256(PICK_PAIRS_256(t550, t594, 0x01), t594));
    const __m256i t600 = XOR_256(t599, STRADDLE_256(t555, PICK_PAIRS_256(t555, t599, 0x01)));
    const __m256i t601 = XOR_256(q488, XOR_256(t600, PICK_PAIRS_256(q473, t556, 0x01)));
    const __m256i t602 = XOR_256(t601, STRADDLE_256(PICK_PAIRS_256(t557, t601, 0x01), t601));
    const __m256i t603 = XOR_256(t559, XOR_256(t602, PICK_PAIRS_256(t558, t602, 0x01)));
    /* On to u7. */
    const __m256i t604 = XOR_256(t594, t603), t605 = XOR_256(t604, PICK_PAIRS_256(t559, t603, 0x01));
    const __m256i t606 = STRADDLE_256(t561, PICK_PAIRS_256(t561, t605, 0x01));
    const __m256i t607 = PICK_PAIRS_256(t586, t606, 0x01);
    const __m256i t608 = XOR_256(t587, STRADDLE_256(t607, t606));
    const __m256i t609 = XOR_256(LOAD_256(p0123 + VEC(110)), LOAD_256(p0 + VEC(110)));
    const __m256i t610 = XOR_256(t606, XOR_256(t559, XOR_256(t609, LOAD_256(p3 + VEC(110)))));
    const __m256i t611 = XOR_256(t608, PICK_PAIRS_256(t566, t610, 0x01));
    const __m256i t612 = XOR_256(t568, XOR_256(t611, PICK_PAIRS_256(t567, t611, 0x01)));
    const __m256i t613 = XOR_256(t566, XOR_256(t607, XOR_256(t559, PICK_PAIRS_256(q468, t551, 0x01))));
    const __m256i t614 = XOR_256(t570, t613);
    const __m256i t615 = XOR_256(t614, STRADDLE_256(PICK_PAIRS_256(t568, t612, 0x01), t612));
    const __m256i t616 = XOR_256(t615, STRADDLE_256(t571, PICK_PAIRS_256(t571, t615, 0x01)));
    const __m256i t617 = XOR_256(q489, XOR_256(t616, PICK_PAIRS_256(q484, t572, 0x01)));
    const __m256i t618 = XOR_256(t617, STRADDLE_256(PICK_PAIRS_256(t573, t617, 0x01), t617));
    const __m256i t619 = XOR_256(t575, XOR_256(t618, PICK_PAIRS_256(t574, t618, 0x01)));
    /* On to the results. */
    const __m256i t620 = XOR_256(t612, t619), t621 = XOR_256(t620, PICK_PAIRS_256(t575, t619, 0x01));
    const __m256i t622 = STRADDLE_256(t577, PICK_PAIRS_256(t577, t621, 0x01));
    const __m256i t623 = XOR_256(XOR_256(t586, t622), LOAD_256(r + 3 * limb + VEC(52) + 2));
    const __m256i t624 = XOR_256(t566, LOAD_256(r + 4 * limb + VEC(52) + 2));
    const __m256i t625 = XOR_256(t622, LOAD_256(r + 5 * limb + VEC(52) + 2));
    const __m256i t626 = XOR_256(t575, LOAD_256(r + 6 * limb + VEC(52) + 2));
    STORE_256(r + VEC(109), t584);
    STORE_256(r + limb + VEC(109), t585);
    STORE_256(r + 2 * limb + VEC(109), t623);
    STORE_256(r + 3 * limb + VEC(109), t624);
    STORE_256(r + 4 * limb + VEC(109), t625);
    STORE_256(r + 5 * limb + VEC(109), t626);
    /* Vector 110 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v627 = LOAD_256(p0 + VEC(110));
    const __m256i t628 = XOR_256(v627, LOAD_256(r + limb + VEC(53) + 2));
    const __m256i t629 = XOR_256(XOR_256(t559, t619), LOAD_256(r + 2 * limb + VEC(53) + 2));
    const __m256i t630 = STRADDLE_256(t561, PICK_PAIRS_256(t561, t605, 0x01));
    const __m256i t631 = XOR_256(t603, STRADDLE_256(t544, PICK_PAIRS_256(t544, t590, 0x01)));
    const __m256i v632 = LOAD_256(p_y1 + VEC(113));
    const __m256i t633 = STRADDLE_256(t590, PICK_PAIRS_256(t590, v632, 0x01));
    const __m256i t634 = XOR_256(LOAD_256(p_y2 + VEC(113)), LOAD_256(p0 + VEC(111) + 2));
    const __m256i t635 = XOR_256(t633, STRADDLE_256(t592, PICK_PAIRS_256(t592, t634, 0x01)));
    const __m256i t636 = XOR_256(t594, XOR_256(t635, PICK_PAIRS_256(t593, t635, 0x01)));
    /* On to u3. */
    const __m256i t637 = XOR_256(LOAD_256(p_y3 + VEC(113)), LOAD_256(p3 + VEC(110)));
    const __m256i t638 = PICK_PAIRS_256(t595, t637, 0x01);
    const __m256i t639 = XOR_256(v627, LOAD_256(p_y4 + VEC(113)));
    const __m256i t640 = XOR_256(t598, XOR_256(t638, PICK_PAIRS_256(t597, t639, 0x01)));
    const __m256i t641 = XOR_256(t640, STRADDLE_256(PICK_PAIRS_256(t594, t636, 0x01), t636));
    const __m256i t642 = XOR_256(t641, STRADDLE_256(t599, PICK_PAIRS_256(t599, t641, 0x01)));
    const __m256i t643 = XOR_256(q475, XOR_256(t642, PICK_PAIRS_256(t556, t600, 0x01)));
    const __m256i t644 = XOR_256(t643, STRADDLE_256(PICK_PAIRS_256(t601, t643, 0x01), t643));
    const __m256i t645 = XOR_256(t603, XOR_256(t644, PICK_PAIRS_256(t602, t644, 0x01)));
    /* On to u6. */
    const __m256i t646 = XOR_256(t636, t645), t647 = XOR_256(t646, PICK_PAIRS_256(t603, t645, 0x01));
    const __m256i t648 = STRADDLE_256(t605, PICK_PAIRS_256(t605, t647, 0x01));
    const __m256i t649 = PICK_PAIRS_256(t630, t648, 0x01);
    const __m256i t650 = XOR_256(t631, STRADDLE_256(t649, t648));
    const __m256i t651 = XOR_256(LOAD_256(p0123 + VEC(111)), LOAD_256(p0 + VEC(111)));
    const __m256i t652 = XOR_256(t648, XOR_256(t603, XOR_256(t651, WIDEN_256(LOAD_128(p3 + VEC(111))))));
    const __m256i t653 = XOR_256(t650, PICK_PAIRS_256(t610, t652, 0x01));
    const __m256i t654 = XOR_256(t612, XOR_256(t653, PICK_PAIRS_256(t611, t653, 0x01)));
    /* On to the results. */
    const __m256i t655 = XOR_256(t610, XOR_256(t649, XOR_256(t603, PICK_PAIRS_256(t551, t595, 0x01))));
    const __m256i t656 = XOR_256(t614, t655);
    const __m256i t657 = XOR_256(t656, STRADDLE_256(PICK_PAIRS_256(t612, t654, 0x01), t654));
    const __m256i t658 = XOR_256(t657, STRADDLE_256(t615, PICK_PAIRS_256(t615, t657, 0x01)));
    const __m256i t659 = XOR_256(q486, XOR_256(t658, PICK_PAIRS_256(t572, t616, 0x01)));
    const __m256i t660 = XOR_256(t659, STRADDLE_256(PICK_PAIRS_256(t617, t659, 0x01), t659));
    const __m256i t661 = XOR_256(t619, XOR_256(t660, PICK_PAIRS_256(t618, t660, 0x01)));
    const __m256i t662 = XOR_256(t654, t661), t663 = XOR_256(t662, PICK_PAIRS_256(t619, t661, 0x01));
    const __m256i t664 = STRADDLE_256(t621, PICK_PAIRS_256(t621, t663, 0x01));
    const __m256i t665 = XOR_256(XOR_256(t630, t664), LOAD_256(r + 3 * limb + VEC(53) + 2));
    const __m256i t666 = XOR_256(t610, LOAD_256(r + 4 * limb + VEC(53) + 2));
    const __m256i t667 = XOR_256(t664, LOAD_256(r + 5 * limb + VEC(53) + 2));
    const __m256i t668 = XOR_256(t619, LOAD_256(r + 6 * limb + VEC(53) + 2));
    STORE_256(r + VEC(110), t628);
    STORE_256(r + limb + VEC(110), t629);
    STORE_256(r + 2 * limb + VEC(110), t665);
    STORE_256(r + 3 * limb + VEC(110), t666);
    STORE_256(r + 4 * limb + VEC(110), t667);
    STORE_256(r + 5 * limb + VEC(110), t668);
    /* Vector 111 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3, p_y1, p_y2. */
    const __m256i v669 = LOAD_256(p0 + VEC(111));
    const __m256i t670 = XOR_256(v669, LOAD_256(r + limb + VEC(54) + 2));
    const __m256i t671 = XOR_256(XOR_256(t603, t661), LOAD_256(r + 2 * limb + VEC(54) + 2));
    const __m256i t672 = STRADDLE_256(t605, PICK_PAIRS_256(t605, t647, 0x01));
    const __m256i t673 = XOR_256(t645, STRADDLE_256(t590, PICK_PAIRS_256(t590, v632, 0x01)));
    const __m256i t674 = STRADDLE_256(v632, PICK_PAIRS_256(v632, ZERO_256(), 0x01));
    const __m256i t675 = WIDEN_256(LOAD_128(p_y2 + VEC(114)));
    const __m256i t676 = XOR_256(t675, WIDEN_256(LOAD_128(p0 + VEC(112) + 2)));
    const __m256i t677 = XOR_256(t674, STRADDLE_256(t634, PICK_PAIRS_256(t634, t676, 0x01)));
    const __m256i t678 = XOR_256(t636, XOR_256(t677, PICK_PAIRS_256(t635, t677, 0x01)));
    /* On to u3. */
    const __m256i v679 = LOAD_256(p_y3 + VEC(114));
    const __m256i t680 = XOR_256(v679, WIDEN_256(LOAD_128(p3 + VEC(111))));
    const __m256i t681 = PICK_PAIRS_256(t637, t680, 0x01);
    const __m256i t682 = XOR_256(v669, LOAD_256(p_y4 + VEC(114)));
    const __m256i t683 = XOR_256(t640, XOR_256(t681, PICK_PAIRS_256(t639, t682, 0x01)));
    const __m256i t684 = XOR_256(t683, STRADDLE_256(PICK_PAIRS_256(t636, t678, 0x01), t678));
    const __m256i t685 = XOR_256(t684, STRADDLE_256(t641, PICK_PAIRS_256(t641, t684, 0x01)));
    const __m256i t686 = XOR_256(t557, XOR_256(t685, PICK_PAIRS_256(t600, t642, 0x01)));
    const __m256i t687 = XOR_256(t686, STRADDLE_256(PICK_PAIRS_256(t643, t686, 0x01), t686));
    const __m256i t688 = XOR_256(t645, XOR_256(t687, PICK_PAIRS_256(t644, t687, 0x01)));
    /* On to u7. */
    const __m256i t689 = XOR_256(t678, t688), t690 = XOR_256(t689, PICK_PAIRS_256(t645, t688, 0x01));
    const __m256i t691 = STRADDLE_256(t647, PICK_PAIRS_256(t647, t690, 0x01));
    const __m256i t692 = PICK_PAIRS_256(t672, t691, 0x01);
    const __m256i t693 = XOR_256(t673, STRADDLE_256(t692, t691));
    const __m256i t694 = XOR_256(t645, XOR_256(LOAD_256(p0123 + VEC(112)), LOAD_256(p0 + VEC(112))));
    const __m256i t695 = XOR_256(t691, t694), t696 = XOR_256(t693, PICK_PAIRS_256(t652, t695, 0x01));
    const __m256i t697 = XOR_256(t654, XOR_256(t696, PICK_PAIRS_256(t653, t696, 0x01)));
    const __m256i t698 = XOR_256(t652, XOR_256(t692, XOR_256(t645, PICK_PAIRS_256(t595, t637, 0x01))));
    const __m256i t699 = XOR_256(t656, t698);
    const __m256i t700 = XOR_256(t699, STRADDLE_256(PICK_PAIRS_256(t654, t697, 0x01), t697));
    const __m256i t701 = XOR_256(t700, STRADDLE_256(t657, PICK_PAIRS_256(t657, t700, 0x01)));
    const __m256i t702 = XOR_256(t573, XOR_256(t701, PICK_PAIRS_256(t616, t658, 0x01)));
    const __m256i t703 = XOR_256(t702, STRADDLE_256(PICK_PAIRS_256(t659, t702, 0x01), t702));
    const __m256i t704 = XOR_256(t661, XOR_256(t703, PICK_PAIRS_256(t660, t703, 0x01)));
    /* On to the results. */
    const __m256i t705 = XOR_256(t697, t704), t706 = XOR_256(t705, PICK_PAIRS_256(t661, t704, 0x01));
    const __m256i t707 = STRADDLE_256(t663, PICK_PAIRS_256(t663, t706, 0x01));
    const __m256i t708 = XOR_256(XOR_256(t672, t707), LOAD_256(r + 3 * limb + VEC(54) + 2));
    const __m256i t709 = XOR_256(t652, LOAD_256(r + 4 * limb + VEC(54) + 2));
    const __m256i t710 = XOR_256(t707, LOAD_256(r + 5 * limb + VEC(54) + 2));
    const __m256i t711 = XOR_256(t661, LOAD_256(r + 6 * limb + VEC(54) + 2));
    STORE_256(r + VEC(111), t670);
    STORE_256(r + limb + VEC(111), t671);
    STORE_256(r + 2 * limb + VEC(111), t708);
    STORE_256(r + 3 * limb + VEC(111), t709);
    STORE_256(r + 4 * limb + VEC(111), t710);
    STORE_256(r + 5 * limb + VEC(111), t711);
    /* Vector 112 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p0123, p3, p_y1, p_y2,
     * p_y3. */
    const __m256i v712 = LOAD_256(p0 + VEC(112));
    const __m256i t713 = XOR_256(v712, LOAD_256(r + limb + VEC(55) + 2));
    const __m256i t714 = XOR_256(XOR_256(t645, t704), LOAD_256(r + 2 * limb + VEC(55) + 2));
    const __m256i t715 = STRADDLE_256(t647, PICK_PAIRS_256(t647, t690, 0x01));
    const __m256i t716 = ZERO_256();
    const __m256i t717 = XOR_256(t688, STRADDLE_256(v632, PICK_PAIRS_256(v632, t716, 0x01)));
    const __m256i t718 = STRADDLE_256(t676, PICK_PAIRS_256(t676, t716, 0x01));
    const __m256i t719 = XOR_256(t678, XOR_256(t718, PICK_PAIRS_256(t677, t718, 0x01)));
    const __m256i t720 = PICK_PAIRS_256(t680, t716, 0x01);
    const __m256i t721 = XOR_256(t720, PICK_PAIRS_256(t682, XOR_256(v712, LOAD_256(p_y4 + VEC(115))), 0x01));
    const __m256i t722 = XOR_256(t683, t721);
    const __m256i t723 = XOR_256(t722, STRADDLE_256(PICK_PAIRS_256(t678, t719, 0x01), t719));
    const __m256i t724 = XOR_256(t723, STRADDLE_256(t684, PICK_PAIRS_256(t684, t723, 0x01)));
    const __m256i t725 = XOR_256(t601, XOR_256(t724, PICK_PAIRS_256(t642, t685, 0x01)));
    const __m256i t726 = XOR_256(t725, STRADDLE_256(PICK_PAIRS_256(t686, t725, 0x01), t725));
    const __m256i t727 = XOR_256(t688, XOR_256(t726, PICK_PAIRS_256(t687, t726, 0x01)));
    /* On to u7. */
    const __m256i t728 = XOR_256(t719, t727);
    const __m256i t729 = PICK_PAIRS_256(t690, XOR_256(t728, PICK_PAIRS_256(t688, t727, 0x01)), 0x01);
    const __m256i t730 = STRADDLE_256(t690, t729);
    const __m256i t731 = PICK_PAIRS_256(t715, t730, 0x01);
    const __m256i t732 = XOR_256(t717, STRADDLE_256(t731, t730));
    const __m256i t733 = XOR_256(t732, PICK_PAIRS_256(t695, XOR_256(t688, t730), 0x01));
    const __m256i t734 = XOR_256(t697, XOR_256(t733, PICK_PAIRS_256(t696, t733, 0x01)));
    const __m256i t735 = XOR_256(t695, XOR_256(t731, XOR_256(t688, PICK_PAIRS_256(t637, t680, 0x01))));
    const __m256i t736 = XOR_256(t699, t735);
    const __m256i t737 = XOR_256(t736, STRADDLE_256(PICK_PAIRS_256(t697, t734, 0x01), t734));
    const __m256i t738 = XOR_256(t737, STRADDLE_256(t700, PICK_PAIRS_256(t700, t737, 0x01)));
    const __m256i t739 = XOR_256(t617, XOR_256(t738, PICK_PAIRS_256(t658, t701, 0x01)));
    const __m256i t740 = XOR_256(t739, STRADDLE_256(PICK_PAIRS_256(t702, t739, 0x01), t739));
    const __m256i t741 = XOR_256(t704, XOR_256(t740, PICK_PAIRS_256(t703, t740, 0x01)));
    /* On to the results. */
    const __m256i t742 = XOR_256(t734, t741);
    const __m256i t743 = PICK_PAIRS_256(t706, XOR_256(t742, PICK_PAIRS_256(t704, t741, 0x01)), 0x01);
    const __m256i t744 = STRADDLE_256(t706, t743);
    const __m256i t745 = XOR_256(XOR_256(t715, t744), LOAD_256(r + 3 * limb + VEC(55) + 2));
    const __m256i t746 = XOR_256(t695, LOAD_256(r + 4 * limb + VEC(55) + 2));
    const __m256i t747 = XOR_256(t744, LOAD_256(r + 5 * limb + VEC(55) + 2));
    const __m256i t748 = XOR_256(t704, LOAD_256(r + 6 * limb + VEC(55) + 2));
    STORE_256(r + VEC(112), t713);
    STORE_256(r + limb + VEC(112), t714);
    STORE_256(r + 2 * limb + VEC(112), t745);
    STORE_256(r + 3 * limb + VEC(112), t746);
    STORE_256(r + 4 * limb + VEC(112), t747);
    STORE_256(r + 5 * limb + VEC(112), t748);
}

/* out = the low 57637 bits of p xor (p >> 57637). */
KERNEL void hqc5_avx2_gfni_fold(uint64_t *out, const uint64_t *p) {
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
    const __m256i t17 = AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc5_avx2_gfni_last_bits));
    STORE_MASKED_128(out + VEC(225), LOW_HALF_128(t17), 2);
}

/* out = a * b. */
KERNEL void hqc5_avx2_gfni_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    uint64_t *const product = scratch + VEC(1270); /* the plain product: 1802 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_gfni_mul_words_901(product, a, b, rest);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b, of 226 words, for lanes(T3@128 K2). */
KERNEL void hqc5_avx2_gfni_prepare_words_226(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(160); /* b after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_226_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
}

/* Evaluate b, of 223 words, for lanes(T3@128 K2). */
KERNEL void hqc5_avx2_gfni_prepare_words_223(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(160); /* b after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_223_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
}

/* Evaluate b, of 228 words, for lanes(T3@128 K2). */
KERNEL void hqc5_avx2_gfni_prepare_words_228(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(160); /* b after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_228_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
}

/* Evaluate b, of 229 words, for lanes(T3P@128 K2). */
KERNEL void hqc5_avx2_gfni_prepare_words_229(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(160); /* b after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_229_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
}

/* Evaluate b, of 230 words, for lanes(T3P@128 K2). */
KERNEL void hqc5_avx2_gfni_prepare_words_230(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(160); /* b after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_230_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
}

/* Evaluate b, of 232 words, for lanes(T3P@128 K2). */
KERNEL void hqc5_avx2_gfni_prepare_words_232(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(160); /* b after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_232_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
}

/* Evaluate b, of 901 words, for T4. */
KERNEL void hqc5_avx2_gfni_prepare_words_901(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(56) + 2 }; /* from one limb to the next: 226 words */
    /* Evaluate. The limbs have 226, 226, 226, 223 words. */
    uint64_t *const b0123 = scratch + VEC(260); /* b0 + b1 + b2 + b3: 226 words */
    uint64_t *const b_y1 = scratch + VEC(318); /* b0 + (b1 << 1) + (b2 << 2) + (b3 << 3): 228 words */
    uint64_t *const b_y2 = scratch + VEC(376); /* b3 + (b2 << 1) + (b1 << 2) + (b0 << 3): 229 words */
    uint64_t *const b_y3 = scratch + VEC(434); /* b0 + (b1 << 2) + (b2 << 4) + (b3 << 6): 230 words */
    uint64_t *const b_y4 = scratch + VEC(492); /* b3 + (b2 << 2) + (b1 << 4) + (b0 << 6): 232 words */
    /* Vector 0 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i v0 = LOAD_256(b), v1 = LOAD_256(b + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(b + 2 * limb);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(b + 3 * limb);
    const __m256i t6 = XOR_256(t4, v5);
    const __m256i t7 = ZERO_256();
    const __m256i t8 = PICK_PAIRS_256(t7, v1, 0x01);
    const __m256i t9 = XOR_256(v0, STRADDLE_256(t8, v1));
    const __m256i t10 = PICK_PAIRS_256(t7, v3, 0x01);
    const __m256i t11 = XOR_256(t9, t10);
    const __m256i t12 = XOR_256(t11, STRADDLE_256(t7, PICK_PAIRS_256(t7, v5, 0x01)));
    const __m256i t13 = XOR_256(t8, XOR_256(v5, STRADDLE_256(t10, v3)));
    const __m256i t14 = XOR_256(t13, STRADDLE_256(t7, PICK_PAIRS_256(t7, v0, 0x01)));
    const __m256i t15 = XOR_256(v0, t8), t16 = XOR_256(v5, t10);
    STORE_256(b0123, t6);
    STORE_256(b_y1, t12);
    STORE_256(b_y2, t14);
    STORE_256(b_y3, t15);
    STORE_256(b_y4, t16);
    /* Vector 1 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b3. */
    const __m256i v17 = LOAD_256(b + VEC(1));
    const __m256i t18 = XOR_256(XOR_256(v17, LOAD_256(b + limb + VEC(1))), LOAD_256(b + 2 * limb + VEC(1)));
    const __m256i v19 = LOAD_256(b + 3 * limb + VEC(1));
    const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(v17, LOAD_256(b + limb + 3));
    const __m256i v22 = LOAD_256(b + 2 * limb + 2);
    const __m256i t23 = XOR_256(XOR_256(t21, v22), LOAD_256(b + 3 * limb + 1));
    const __m256i t24 = XOR_256(v19, LOAD_256(b + 2 * limb + 3));
    const __m256i v25 = LOAD_256(b + limb + 2);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(b + 1));
    const __m256i t27 = XOR_256(XOR_256(v17, v25), LOAD_256(b + 2 * limb));
    const __m256i v28 = LOAD_256(b + 3 * limb);
    const __m256i t29 = ZERO_256();
    const __m256i t30 = XOR_256(t27, PICK_PAIRS_256(t29, v28, 0x01));
    const __m256i t31 = XOR_256(XOR_256(v19, v22), LOAD_256(b + limb));
    const __m256i t32 = XOR_256(t31, PICK_PAIRS_256(t29, LOAD_256(b), 0x01));
    STORE_256(b0123 + VEC(1), t20);
    STORE_256(b_y1 + VEC(1), t23);
    STORE_256(b_y2 + VEC(1), t26);
    STORE_256(b_y3 + VEC(1), t30);
    STORE_256(b_y4 + VEC(1), t32);
    /* Vectors 2 to 53 of b0123, b_y1, b_y2, b_y3, b_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const __m256i v33 = LOAD_256(b + VEC(2 * i) + VEC(2)), v34 = LOAD_256(b + limb + VEC(2 * i) + VEC(2));
        const __m256i t35 = XOR_256(v33, v34);
        const __m256i v36 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t37 = XOR_256(t35, v36);
        const __m256i v38 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i t39 = XOR_256(t37, v38);
        const __m256i t40 = XOR_256(v33, LOAD_256(b + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v41 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t43 = XOR_256(v38, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v44 = LOAD_256(b + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t45 = XOR_256(XOR_256(t43, v44), LOAD_256(b + VEC(2 * i) + VEC(1) + 1));
        const __m256i t46 = XOR_256(XOR_256(v33, v44), LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t47 = XOR_256(t46, LOAD_256(b + 3 * limb + VEC(2 * i) + 2));
        const __m256i t48 = XOR_256(XOR_256(v38, v41), LOAD_256(b + limb + VEC(2 * i) + VEC(1)));
        const __m256i t49 = XOR_256(t48, LOAD_256(b + VEC(2 * i) + 2));
        STORE_256(b0123 + VEC(2 * i) + VEC(2), t39);
        STORE_256(b_y1 + VEC(2 * i) + VEC(2), t42);
        STORE_256(b_y2 + VEC(2 * i) + VEC(2), t45);
        STORE_256(b_y3 + VEC(2 * i) + VEC(2), t47);
        STORE_256(b_y4 + VEC(2 * i) + VEC(2), t49);
        const __m256i v50 = LOAD_256(b + VEC(2 * i) + VEC(3));
        const __m256i t51 = XOR_256(v50, LOAD_256(b + limb + VEC(2 * i) + VEC(3)));
        const __m256i t52 = XOR_256(t51, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v53 = LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t54 = XOR_256(t52, v53);
        const __m256i t55 = XOR_256(v50, LOAD_256(b + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v56 = LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t57 = XOR_256(XOR_256(t55, v56), LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t58 = XOR_256(v53, LOAD_256(b + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v59 = LOAD_256(b + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t60 = XOR_256(XOR_256(t58, v59), LOAD_256(b + VEC(2 * i) + VEC(2) + 1));
        const __m256i t61 = XOR_256(v36, XOR_256(v50, v59));
        const __m256i t62 = XOR_256(t61, LOAD_256(b + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t63 = XOR_256(XOR_256(v34, XOR_256(v53, v56)), LOAD_256(b + VEC(2 * i) + VEC(1) + 2));
        STORE_256(b0123 + VEC(2 * i) + VEC(3), t54);
        STORE_256(b_y1 + VEC(2 * i) + VEC(3), t57);
        STORE_256(b_y2 + VEC(2 * i) + VEC(3), t60);
        STORE_256(b_y3 + VEC(2 * i) + VEC(3), t62);
        STORE_256(b_y4 + VEC(2 * i) + VEC(3), t63);
    }
    /* Vector 54 of b0123, b_y1, b_y2, b_y3, b_y4. */
    const __m256i v64 = LOAD_256(b + VEC(54));
    const __m256i t65 = XOR_256(v64, LOAD_256(b + limb + VEC(54)));
    const __m256i t66 = XOR_256(t65, LOAD_256(b + 2 * limb + VEC(54)));
    const __m256i v67 = LOAD_256(b + 3 * limb + VEC(54));
    const __m256i t68 = XOR_256(t66, v67), t69 = XOR_256(v64, LOAD_256(b + limb + VEC(53) + 3));
    const __m256i v70 = LOAD_256(b + 2 * limb + VEC(53) + 2);
    const __m256i t71 = XOR_256(XOR_256(t69, v70), LOAD_256(b + 3 * limb + VEC(53) + 1));
    const __m256i t72 = XOR_256(v67, LOAD_256(b + 2 * limb + VEC(53) + 3));
    const __m256i v73 = LOAD_256(b + limb + VEC(53) + 2);
    const __m256i t74 = XOR_256(XOR_256(t72, v73), LOAD_256(b + VEC(53) + 1));
    const __m256i t75 = XOR_256(XOR_256(v64, v73), LOAD_256(b + 2 * limb + VEC(53)));
    const __m256i t76 = XOR_256(t75, LOAD_256(b + 3 * limb + VEC(52) + 2));
    const __m256i t77 = XOR_256(XOR_256(v67, v70), LOAD_256(b + limb + VEC(53)));
    const __m256i t78 = XOR_256(t77, LOAD_256(b + VEC(52) + 2));
    STORE_256(b0123 + VEC(54), t68);
    STORE_256(b_y1 + VEC(54), t71);
    STORE_256(b_y2 + VEC(54), t74);
    STORE_256(b_y3 + VEC(54), t76);
    STORE_256(b_y4 + VEC(54), t78);
    /* Vector 55 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b3. */
    const __m256i v79 = LOAD_256(b + VEC(55));
    const __m256i t80 = XOR_256(v79, LOAD_256(b + limb + VEC(55)));
    const __m256i t81 = XOR_256(t80, LOAD_256(b + 2 * limb + VEC(55)));
    const __m256i t82 = JOIN_256(LOAD_128(b + 3 * limb + VEC(55)), LOAD_MASKED_128(b + 3 * limb + VEC(55) + 2, 2));
    const __m256i t83 = XOR_256(t81, t82), t84 = XOR_256(v79, LOAD_256(b + limb + VEC(54) + 3));
    const __m256i v85 = LOAD_256(b + 2 * limb + VEC(54) + 2);
    const __m256i t86 = XOR_256(XOR_256(t84, v85), LOAD_256(b + 3 * limb + VEC(54) + 1));
    const __m256i t87 = XOR_256(t82, LOAD_256(b + 2 * limb + VEC(54) + 3));
    const __m256i v88 = LOAD_256(b + limb + VEC(54) + 2);
    const __m256i t89 = XOR_256(XOR_256(t87, v88), LOAD_256(b + VEC(54) + 1));
    const __m256i t90 = XOR_256(XOR_256(v79, v88), LOAD_256(b + 2 * limb + VEC(54)));
    const __m256i t91 = XOR_256(t90, LOAD_256(b + 3 * limb + VEC(53) + 2));
    const __m256i t92 = XOR_256(XOR_256(t82, v85), LOAD_256(b + limb + VEC(54)));
    const __m256i t93 = XOR_256(t92, LOAD_256(b + VEC(53) + 2));
    STORE_256(b0123 + VEC(55), t83);
    STORE_256(b_y1 + VEC(55), t86);
    STORE_256(b_y2 + VEC(55), t89);
    STORE_256(b_y3 + VEC(55), t91);
    STORE_256(b_y4 + VEC(55), t93);
    /* Vector 56 of b0123, b_y1, b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t94 = WIDEN_256(LOAD_128(b + VEC(56)));
    const __m256i t95 = XOR_256(t94, WIDEN_256(LOAD_128(b + limb + VEC(56))));
    const __m256i t96 = XOR_256(t95, WIDEN_256(LOAD_128(b + 2 * limb + VEC(56))));
    const __m256i t97 = JOIN_256(LOAD_128(b + limb + VEC(55) + 3), LOAD_MASKED_128(b + limb + VEC(56) + 1, 2));
    const __m256i t98 = XOR_256(t94, t97);
    const __m256i v99 = LOAD_256(b + 2 * limb + VEC(55) + 2);
    const __m256i t100 = XOR_256(t98, v99);
    const __m256i t101 = XOR_256(t100, WIDEN_256(LOAD_128(b + 3 * limb + VEC(55) + 1)));
    const __m256i t102 = JOIN_256(LOAD_128(b + 2 * limb + VEC(55) + 3), LOAD_MASKED_128(b + 2 * limb + VEC(56) + 1, 2));
    const __m256i v103 = LOAD_256(b + limb + VEC(55) + 2);
    const __m256i t104 = XOR_256(XOR_256(t102, v103), LOAD_256(b + VEC(55) + 1));
    const __m256i t105 = XOR_256(XOR_256(t94, v103), LOAD_256(b + 2 * limb + VEC(55)));
    const __m256i t106 = XOR_256(t105, LOAD_256(b + 3 * limb + VEC(54) + 2));
    const __m256i t107 = XOR_256(XOR_256(v99, LOAD_256(b + limb + VEC(55))), LOAD_256(b + VEC(54) + 2));
    STORE_256(b0123 + VEC(56), t96);
    STORE_256(b_y1 + VEC(56), t101);
    STORE_256(b_y2 + VEC(56), t104);
    STORE_256(b_y3 + VEC(56), t106);
    STORE_256(b_y4 + VEC(56), t107);
    /* Vector 57 of b_y2, b_y3, b_y4; zeros stand beyond the ends of b0, b1, b2, b3. */
    const __m256i t108 = WIDEN_256(LOAD_MASKED_128(b + VEC(56) + 1, 2));
    const __m256i t109 = WIDEN_256(LOAD_128(b + 2 * limb + VEC(56)));
    const __m256i t110 = XOR_256(t109, WIDEN_256(LOAD_MASKED_128(b + 3 * limb + VEC(55) + 2, 2)));
    const __m256i t111 = XOR_256(WIDEN_256(LOAD_128(b + limb + VEC(56))), LOAD_256(b + VEC(55) + 2));
    STORE_256(b_y2 + VEC(57), t108);
    STORE_256(b_y3 + VEC(57), t110);
    STORE_256(b_y4 + VEC(57), t111);
    /* Prepare each limb and each sum. */
    uint64_t *const prepared0 = prepared; /* b0, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_gfni_prepare_words_226(prepared0, b, rest);
    uint64_t *const prepared3 = prepared + VEC(160); /* b3, prepared */
    hqc5_avx2_gfni_prepare_words_223(prepared3, b + 3 * limb, rest);
    uint64_t *const prepared0123 = prepared + VEC(320); /* b0123, prepared */
    hqc5_avx2_gfni_prepare_words_226(prepared0123, b0123, rest);
    uint64_t *const prepared_y1 = prepared + VEC(480); /* b_y1, prepared */
    hqc5_avx2_gfni_prepare_words_228(prepared_y1, b_y1, rest);
    uint64_t *const prepared_y2 = prepared + VEC(640); /* b_y2, prepared */
    hqc5_avx2_gfni_prepare_words_229(prepared_y2, b_y2, rest);
    uint64_t *const prepared_y3 = prepared + VEC(800); /* b_y3, prepared */
    hqc5_avx2_gfni_prepare_words_230(prepared_y3, b_y3, rest);
    uint64_t *const prepared_y4 = prepared + VEC(960); /* b_y4, prepared */
    hqc5_avx2_gfni_prepare_words_232(prepared_y4, b_y4, rest);
}

/* Evaluate b once. */
KERNEL void hqc5_avx2_gfni_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_gfni_prepare_words_901(prepared, b, rest);
    BEFORE_RETURN();
}

/* r = a * the prepared operand, of 232 words, by lanes(T3P@128 K2). r is 464 words long. */
KERNEL void hqc5_avx2_gfni_mul_prepared_words_232(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_232_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3p_232_by2(r, products1);
}

/* r = a * the prepared operand, of 230 words, by lanes(T3P@128 K2). r is 460 words long. */
KERNEL void hqc5_avx2_gfni_mul_prepared_words_230(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_230_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3p_230_by2(r, products1);
}

/* r = a * the prepared operand, of 229 words, by lanes(T3P@128 K2). r is 458 words long. */
KERNEL void hqc5_avx2_gfni_mul_prepared_words_229(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3p_229_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3p_229_by2(r, products1);
}

/* r = a * the prepared operand, of 228 words, by lanes(T3@128 K2). r is 456 words long. */
KERNEL void hqc5_avx2_gfni_mul_prepared_words_228(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_228_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3_228_by2(r, products1);
}

/* r = a * the prepared operand, of 226 words, by lanes(T3@128 K2). r is 452 words long. */
KERNEL void hqc5_avx2_gfni_mul_prepared_words_226(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_226_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3_226_by2(r, products1);
}

/* r = a * the prepared operand, of 223 words, by lanes(T3@128 K2). r is 446 words long. */
KERNEL void hqc5_avx2_gfni_mul_prepared_words_223(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(40), /* one operand of a batch of 4 rows */
        row1 = VEC(20), /* from one row to the next */
        row2 = VEC(10), /* from one row to the next */
    };
    /* Split into 15 rows of 40 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 80 words */
    hqc5_avx2_gfni_evaluate_t3_223_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(320); /* a after split 2, by K2: 15 rows of 40 words */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_evaluate_k2_80(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc5_avx2_gfni_clear_40(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_to_lanes_40(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(472); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(320); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc5_avx2_gfni_mul_lanes_40(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc5_avx2_gfni_from_lanes_80(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(320); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc5_avx2_gfni_interpolate_k2_80(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    hqc5_avx2_gfni_interpolate_t3_223_by2(r, products1);
}

/* r = a * the prepared operand, of 901 words, by T4. r is 1802 words long. */
KERNEL void hqc5_avx2_gfni_mul_prepared_words_901(uint64_t *r, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum { limb = VEC(56) + 2 }; /* from one limb to the next: 226 words */
    /* Evaluate. The limbs have 226, 226, 226, 223 words. */
    uint64_t *const a0123 = r; /* a0 + a1 + a2 + a3: 226 words */
    uint64_t *const a_y1 = r + VEC(57); /* a0 + (a1 << 1) + (a2 << 2) + (a3 << 3): 228 words */
    uint64_t *const a_y2 = r + VEC(114); /* a3 + (a2 << 1) + (a1 << 2) + (a0 << 3): 229 words */
    uint64_t *const a_y3 = r + VEC(172); /* a0 + (a1 << 2) + (a2 << 4) + (a3 << 6): 230 words */
    uint64_t *const a_y4 = r + VEC(230); /* a3 + (a2 << 2) + (a1 << 4) + (a0 << 6): 232 words */
    /* Vector 0 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(a + limb);
    const __m256i t2 = XOR_256(v0, v1);
    const __m256i v3 = LOAD_256(a + 2 * limb);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i v5 = LOAD_256(a + 3 * limb);
    const __m256i t6 = XOR_256(t4, v5);
    const __m256i t7 = ZERO_256();
    const __m256i t8 = PICK_PAIRS_256(t7, v1, 0x01);
    const __m256i t9 = XOR_256(v0, STRADDLE_256(t8, v1));
    const __m256i t10 = PICK_PAIRS_256(t7, v3, 0x01);
    const __m256i t11 = XOR_256(t9, t10);
    const __m256i t12 = XOR_256(t11, STRADDLE_256(t7, PICK_PAIRS_256(t7, v5, 0x01)));
    const __m256i t13 = XOR_256(t8, XOR_256(v5, STRADDLE_256(t10, v3)));
    const __m256i t14 = XOR_256(t13, STRADDLE_256(t7, PICK_PAIRS_256(t7, v0, 0x01)));
    const __m256i t15 = XOR_256(v0, t8), t16 = XOR_256(v5, t10);
    STORE_256(a0123, t6);
    STORE_256(a_y1, t12);
    STORE_256(a_y2, t14);
    STORE_256(a_y3, t15);
    STORE_256(a_y4, t16);
    /* Vector 1 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a3. */
    const __m256i v17 = LOAD_256(a + VEC(1));
    const __m256i t18 = XOR_256(XOR_256(v17, LOAD_256(a + limb + VEC(1))), LOAD_256(a + 2 * limb + VEC(1)));
    const __m256i v19 = LOAD_256(a + 3 * limb + VEC(1));
    const __m256i t20 = XOR_256(t18, v19), t21 = XOR_256(v17, LOAD_256(a + limb + 3));
    const __m256i v22 = LOAD_256(a + 2 * limb + 2);
    const __m256i t23 = XOR_256(XOR_256(t21, v22), LOAD_256(a + 3 * limb + 1));
    const __m256i t24 = XOR_256(v19, LOAD_256(a + 2 * limb + 3));
    const __m256i v25 = LOAD_256(a + limb + 2);
    const __m256i t26 = XOR_256(XOR_256(t24, v25), LOAD_256(a + 1));
    const __m256i t27 = XOR_256(XOR_256(v17, v25), LOAD_256(a + 2 * limb));
    const __m256i v28 = LOAD_256(a + 3 * limb);
    const __m256i t29 = ZERO_256();
    const __m256i t30 = XOR_256(t27, PICK_PAIRS_256(t29, v28, 0x01));
    const __m256i t31 = XOR_256(XOR_256(v19, v22), LOAD_256(a + limb));
    const __m256i t32 = XOR_256(t31, PICK_PAIRS_256(t29, LOAD_256(a), 0x01));
    STORE_256(a0123 + VEC(1), t20);
    STORE_256(a_y1 + VEC(1), t23);
    STORE_256(a_y2 + VEC(1), t26);
    STORE_256(a_y3 + VEC(1), t30);
    STORE_256(a_y4 + VEC(1), t32);
    /* Vectors 2 to 53 of a0123, a_y1, a_y2, a_y3, a_y4, in 26 turns. */
    for (size_t i = 0; i < 26; i++) {
        const __m256i v33 = LOAD_256(a + VEC(2 * i) + VEC(2)), v34 = LOAD_256(a + limb + VEC(2 * i) + VEC(2));
        const __m256i t35 = XOR_256(v33, v34);
        const __m256i v36 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2));
        const __m256i t37 = XOR_256(t35, v36);
        const __m256i v38 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(2));
        const __m256i t39 = XOR_256(t37, v38);
        const __m256i t40 = XOR_256(v33, LOAD_256(a + limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v41 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t42 = XOR_256(XOR_256(t40, v41), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1) + 1));
        const __m256i t43 = XOR_256(v38, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1) + 3));
        const __m256i v44 = LOAD_256(a + limb + VEC(2 * i) + VEC(1) + 2);
        const __m256i t45 = XOR_256(XOR_256(t43, v44), LOAD_256(a + VEC(2 * i) + VEC(1) + 1));
        const __m256i t46 = XOR_256(XOR_256(v33, v44), LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t47 = XOR_256(t46, LOAD_256(a + 3 * limb + VEC(2 * i) + 2));
        const __m256i t48 = XOR_256(XOR_256(v38, v41), LOAD_256(a + limb + VEC(2 * i) + VEC(1)));
        const __m256i t49 = XOR_256(t48, LOAD_256(a + VEC(2 * i) + 2));
        STORE_256(a0123 + VEC(2 * i) + VEC(2), t39);
        STORE_256(a_y1 + VEC(2 * i) + VEC(2), t42);
        STORE_256(a_y2 + VEC(2 * i) + VEC(2), t45);
        STORE_256(a_y3 + VEC(2 * i) + VEC(2), t47);
        STORE_256(a_y4 + VEC(2 * i) + VEC(2), t49);
        const __m256i v50 = LOAD_256(a + VEC(2 * i) + VEC(3));
        const __m256i t51 = XOR_256(v50, LOAD_256(a + limb + VEC(2 * i) + VEC(3)));
        const __m256i t52 = XOR_256(t51, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(3)));
        const __m256i v53 = LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(3));
        const __m256i t54 = XOR_256(t52, v53);
        const __m256i t55 = XOR_256(v50, LOAD_256(a + limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v56 = LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t57 = XOR_256(XOR_256(t55, v56), LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(2) + 1));
        const __m256i t58 = XOR_256(v53, LOAD_256(a + 2 * limb + VEC(2 * i) + VEC(2) + 3));
        const __m256i v59 = LOAD_256(a + limb + VEC(2 * i) + VEC(2) + 2);
        const __m256i t60 = XOR_256(XOR_256(t58, v59), LOAD_256(a + VEC(2 * i) + VEC(2) + 1));
        const __m256i t61 = XOR_256(v36, XOR_256(v50, v59));
        const __m256i t62 = XOR_256(t61, LOAD_256(a + 3 * limb + VEC(2 * i) + VEC(1) + 2));
        const __m256i t63 = XOR_256(XOR_256(v34, XOR_256(v53, v56)), LOAD_256(a + VEC(2 * i) + VEC(1) + 2));
        STORE_256(a0123 + VEC(2 * i) + VEC(3), t54);
        STORE_256(a_y1 + VEC(2 * i) + VEC(3), t57);
        STORE_256(a_y2 + VEC(2 * i) + VEC(3), t60);
        STORE_256(a_y3 + VEC(2 * i) + VEC(3), t62);
        STORE_256(a_y4 + VEC(2 * i) + VEC(3), t63);
    }
    /* Vector 54 of a0123, a_y1, a_y2, a_y3, a_y4. */
    const __m256i v64 = LOAD_256(a + VEC(54));
    const __m256i t65 = XOR_256(v64, LOAD_256(a + limb + VEC(54)));
    const __m256i t66 = XOR_256(t65, LOAD_256(a + 2 * limb + VEC(54)));
    const __m256i v67 = LOAD_256(a + 3 * limb + VEC(54));
    const __m256i t68 = XOR_256(t66, v67), t69 = XOR_256(v64, LOAD_256(a + limb + VEC(53) + 3));
    const __m256i v70 = LOAD_256(a + 2 * limb + VEC(53) + 2);
    const __m256i t71 = XOR_256(XOR_256(t69, v70), LOAD_256(a + 3 * limb + VEC(53) + 1));
    const __m256i t72 = XOR_256(v67, LOAD_256(a + 2 * limb + VEC(53) + 3));
    const __m256i v73 = LOAD_256(a + limb + VEC(53) + 2);
    const __m256i t74 = XOR_256(XOR_256(t72, v73), LOAD_256(a + VEC(53) + 1));
    const __m256i t75 = XOR_256(XOR_256(v64, v73), LOAD_256(a + 2 * limb + VEC(53)));
    const __m256i t76 = XOR_256(t75, LOAD_256(a + 3 * limb + VEC(52) + 2));
    const __m256i t77 = XOR_256(XOR_256(v67, v70), LOAD_256(a + limb + VEC(53)));
    const __m256i t78 = XOR_256(t77, LOAD_256(a + VEC(52) + 2));
    STORE_256(a0123 + VEC(54), t68);
    STORE_256(a_y1 + VEC(54), t71);
    STORE_256(a_y2 + VEC(54), t74);
    STORE_256(a_y3 + VEC(54), t76);
    STORE_256(a_y4 + VEC(54), t78);
    /* Vector 55 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a3. */
    const __m256i v79 = LOAD_256(a + VEC(55));
    const __m256i t80 = XOR_256(v79, LOAD_256(a + limb + VEC(55)));
    const __m256i t81 = XOR_256(t80, LOAD_256(a + 2 * limb + VEC(55)));
    const __m256i t82 = JOIN_256(LOAD_128(a + 3 * limb + VEC(55)), LOAD_MASKED_128(a + 3 * limb + VEC(55) + 2, 2));
    const __m256i t83 = XOR_256(t81, t82), t84 = XOR_256(v79, LOAD_256(a + limb + VEC(54) + 3));
    const __m256i v85 = LOAD_256(a + 2 * limb + VEC(54) + 2);
    const __m256i t86 = XOR_256(XOR_256(t84, v85), LOAD_256(a + 3 * limb + VEC(54) + 1));
    const __m256i t87 = XOR_256(t82, LOAD_256(a + 2 * limb + VEC(54) + 3));
    const __m256i v88 = LOAD_256(a + limb + VEC(54) + 2);
    const __m256i t89 = XOR_256(XOR_256(t87, v88), LOAD_256(a + VEC(54) + 1));
    const __m256i t90 = XOR_256(XOR_256(v79, v88), LOAD_256(a + 2 * limb + VEC(54)));
    const __m256i t91 = XOR_256(t90, LOAD_256(a + 3 * limb + VEC(53) + 2));
    const __m256i t92 = XOR_256(XOR_256(t82, v85), LOAD_256(a + limb + VEC(54)));
    const __m256i t93 = XOR_256(t92, LOAD_256(a + VEC(53) + 2));
    STORE_256(a0123 + VEC(55), t83);
    STORE_256(a_y1 + VEC(55), t86);
    STORE_256(a_y2 + VEC(55), t89);
    STORE_256(a_y3 + VEC(55), t91);
    STORE_256(a_y4 + VEC(55), t93);
    /* Vector 56 of a0123, a_y1, a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t94 = WIDEN_256(LOAD_128(a + VEC(56)));
    const __m256i t95 = XOR_256(t94, WIDEN_256(LOAD_128(a + limb + VEC(56))));
    const __m256i t96 = XOR_256(t95, WIDEN_256(LOAD_128(a + 2 * limb + VEC(56))));
    const __m256i t97 = JOIN_256(LOAD_128(a + limb + VEC(55) + 3), LOAD_MASKED_128(a + limb + VEC(56) + 1, 2));
    const __m256i t98 = XOR_256(t94, t97);
    const __m256i v99 = LOAD_256(a + 2 * limb + VEC(55) + 2);
    const __m256i t100 = XOR_256(t98, v99);
    const __m256i t101 = XOR_256(t100, WIDEN_256(LOAD_128(a + 3 * limb + VEC(55) + 1)));
    const __m256i t102 = JOIN_256(LOAD_128(a + 2 * limb + VEC(55) + 3), LOAD_MASKED_128(a + 2 * limb + VEC(56) + 1, 2));
    const __m256i v103 = LOAD_256(a + limb + VEC(55) + 2);
    const __m256i t104 = XOR_256(XOR_256(t102, v103), LOAD_256(a + VEC(55) + 1));
    const __m256i t105 = XOR_256(XOR_256(t94, v103), LOAD_256(a + 2 * limb + VEC(55)));
    const __m256i t106 = XOR_256(t105, LOAD_256(a + 3 * limb + VEC(54) + 2));
    const __m256i t107 = XOR_256(XOR_256(v99, LOAD_256(a + limb + VEC(55))), LOAD_256(a + VEC(54) + 2));
    STORE_256(a0123 + VEC(56), t96);
    STORE_256(a_y1 + VEC(56), t101);
    STORE_256(a_y2 + VEC(56), t104);
    STORE_256(a_y3 + VEC(56), t106);
    STORE_256(a_y4 + VEC(56), t107);
    /* Vector 57 of a_y2, a_y3, a_y4; zeros stand beyond the ends of a0, a1, a2, a3. */
    const __m256i t108 = WIDEN_256(LOAD_MASKED_128(a + VEC(56) + 1, 2));
    const __m256i t109 = WIDEN_256(LOAD_128(a + 2 * limb + VEC(56)));
    const __m256i t110 = XOR_256(t109, WIDEN_256(LOAD_MASKED_128(a + 3 * limb + VEC(55) + 2, 2)));
    const __m256i t111 = XOR_256(WIDEN_256(LOAD_128(a + limb + VEC(56))), LOAD_256(a + VEC(55) + 2));
    STORE_256(a_y2 + VEC(57), t108);
    STORE_256(a_y3 + VEC(57), t110);
    STORE_256(a_y4 + VEC(57), t111);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y4 = scratch + VEC(552); /* a_y4 * b_y4: 464 words */
    const uint64_t *const prepared_y4 = prepared + VEC(960); /* b_y4, prepared */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_gfni_mul_prepared_words_232(p_y4, a_y4, prepared_y4, rest);
    uint64_t *const p_y3 = scratch + VEC(668); /* a_y3 * b_y3: 460 words */
    const uint64_t *const prepared_y3 = prepared + VEC(800); /* b_y3, prepared */
    hqc5_avx2_gfni_mul_prepared_words_230(p_y3, a_y3, prepared_y3, rest);
    uint64_t *const p_y2 = scratch + VEC(784); /* a_y2 * b_y2: 458 words */
    const uint64_t *const prepared_y2 = prepared + VEC(640); /* b_y2, prepared */
    hqc5_avx2_gfni_mul_prepared_words_229(p_y2, a_y2, prepared_y2, rest);
    uint64_t *const p_y1 = scratch + VEC(900); /* a_y1 * b_y1: 456 words */
    const uint64_t *const prepared_y1 = prepared + VEC(480); /* b_y1, prepared */
    hqc5_avx2_gfni_mul_prepared_words_228(p_y1, a_y1, prepared_y1, rest);
    uint64_t *const p0 = scratch + VEC(1014); /* a0 * b0: 452 words */
    const uint64_t *const prepared0 = prepared; /* b0, prepared */
    hqc5_avx2_gfni_mul_prepared_words_226(p0, a, prepared0, rest);
    uint64_t *const p0123 = scratch + VEC(1128); /* a0123 * b0123: 452 words */
    const uint64_t *const prepared0123 = prepared + VEC(320); /* b0123, prepared */
    hqc5_avx2_gfni_mul_prepared_words_226(p0123, a0123, prepared0123, rest);
    uint64_t *const p3 = r + VEC(339); /* a3 * b3: 446 words */
    const uint64_t *const prepared3 = prepared + VEC(160); /* b3, prepared */
    hqc5_avx2_gfni_mul_prepared_words_223(p3, a + 3 * limb, prepared3, rest);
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
    /* Vector 0 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6), p0, p3. */
    const __m256i v112 = LOAD_256(p0);
    const __m256i t113 = XOR_256(v112, LOAD_256(p_y3));
    const __m256i v114 = LOAD_256(p_y3 + VEC(1)), v115 = LOAD_256(p0 + VEC(1));
    const __m256i t116 = XOR_256(v114, v115);
    const __m256i t117 = PICK_PAIRS_256(t113, t116, 0x01);
    const __m256i v118 = LOAD_256(p_y4), v119 = LOAD_256(p3);
    const __m256i t120 = XOR_256(v118, v119);
    const __m256i v121 = LOAD_256(p_y4 + VEC(1)), v122 = LOAD_256(p3 + VEC(1));
    const __m256i t123 = XOR_256(v121, v122), t124 = XOR_256(t117, PICK_PAIRS_256(t120, t123, 0x01));
    const __m256i t125 = XOR_256(v112, LOAD_256(p_y1)), t126 = XOR_256(v115, LOAD_256(p_y1 + VEC(1)));
    const __m256i t127 = ZERO_256();
    const __m256i t128 = XOR_256(t126, PICK_PAIRS_256(t127, v119, 0x01));
    const __m256i t129 = STRADDLE_256(t125, PICK_PAIRS_256(t125, t128, 0x01));
    const __m256i t130 = XOR_256(v119, LOAD_256(p_y2)), t131 = XOR_256(v122, LOAD_256(p_y2 + VEC(1)));
    const __m256i t132 = XOR_256(t131, PICK_PAIRS_256(t127, v112, 0x01));
    const __m256i t133 = XOR_256(t129, STRADDLE_256(t130, PICK_PAIRS_256(t130, t132, 0x01)));
    const __m256i t134 = XOR_256(t133, PICK_PAIRS_256(t127, t133, 0x01));
    /* On to u2. */
    const __m256i t135 = XOR_256(t124, STRADDLE_256(PICK_PAIRS_256(t127, t134, 0x01), t134));
    const __m256i t136 = XOR_256(t135, STRADDLE_256(t127, PICK_PAIRS_256(t127, t135, 0x01)));
    const __m256i t137 = PICK_PAIRS_256(t127, t136, 0x01);
    const __m256i t138 = XOR_256(t136, STRADDLE_256(t137, t136));
    const __m256i t139 = XOR_256(t138, PICK_PAIRS_256(t127, t138, 0x01)), t140 = XOR_256(t117, t139);
    const __m256i t141 = XOR_256(t134, t139), t142 = XOR_256(t141, PICK_PAIRS_256(t127, t139, 0x01));
    const __m256i t143 = STRADDLE_256(t127, PICK_PAIRS_256(t127, t142, 0x01));
    const __m256i v144 = LOAD_256(p_y1 + VEC(2)), v145 = LOAD_256(p0 + VEC(2));
    const __m256i t146 = XOR_256(XOR_256(v144, v145), LOAD_256(p3 + 2));
    const __m256i t147 = STRADDLE_256(t128, PICK_PAIRS_256(t128, t146, 0x01));
    const __m256i v148 = LOAD_256(p_y2 + VEC(2)), v149 = LOAD_256(p3 + VEC(2));
    const __m256i t150 = XOR_256(XOR_256(v148, v149), LOAD_256(p0 + 2));
    const __m256i t151 = XOR_256(t147, STRADDLE_256(t132, PICK_PAIRS_256(t132, t150, 0x01)));
    const __m256i t152 = XOR_256(t134, XOR_256(t151, PICK_PAIRS_256(t133, t151, 0x01)));
    /* On to u3. */
    const __m256i t153 = XOR_256(v145, LOAD_256(p_y3 + VEC(2)));
    const __m256i t154 = PICK_PAIRS_256(t116, t153, 0x01);
    const __m256i t155 = XOR_256(v149, LOAD_256(p_y4 + VEC(2)));
    const __m256i t156 = XOR_256(t124, XOR_256(t154, PICK_PAIRS_256(t123, t155, 0x01)));
    const __m256i t157 = XOR_256(t156, STRADDLE_256(PICK_PAIRS_256(t134, t152, 0x01), t152));
    const __m256i t158 = XOR_256(t157, STRADDLE_256(t135, PICK_PAIRS_256(t135, t157, 0x01)));
    const __m256i t159 = XOR_256(t137, t158);
    const __m256i t160 = XOR_256(t159, STRADDLE_256(PICK_PAIRS_256(t136, t159, 0x01), t159));
    const __m256i t161 = XOR_256(t139, XOR_256(t160, PICK_PAIRS_256(t138, t160, 0x01)));
    /* On to u7. */
    const __m256i t162 = XOR_256(t152, t161), t163 = XOR_256(t162, PICK_PAIRS_256(t139, t161, 0x01));
    const __m256i t164 = STRADDLE_256(t142, PICK_PAIRS_256(t142, t163, 0x01));
    const __m256i t165 = PICK_PAIRS_256(t143, t164, 0x01);
    const __m256i t166 = XOR_256(t140, t165), t167 = XOR_256(t129, t139);
    const __m256i t168 = XOR_256(t167, STRADDLE_256(t165, t164));
    const __m256i t169 = XOR_256(t164, XOR_256(t139, XOR_256(v119, XOR_256(v112, LOAD_256(p0123)))));
    const __m256i t170 = XOR_256(t168, PICK_PAIRS_256(t127, t169, 0x01));
    const __m256i t171 = XOR_256(t170, PICK_PAIRS_256(t127, t170, 0x01));
    const __m256i t172 = XOR_256(t166, STRADDLE_256(PICK_PAIRS_256(t127, t171, 0x01), t171));
    const __m256i t173 = XOR_256(t172, STRADDLE_256(t127, PICK_PAIRS_256(t127, t172, 0x01)));
    const __m256i t174 = PICK_PAIRS_256(t127, t173, 0x01);
    const __m256i t175 = XOR_256(t173, STRADDLE_256(t174, t173));
    const __m256i t176 = XOR_256(t175, PICK_PAIRS_256(t127, t175, 0x01));
    /* On to u2. */
    const __m256i t177 = XOR_256(t139, t176), t178 = XOR_256(t171, t176);
    const __m256i t179 = XOR_256(t178, PICK_PAIRS_256(t127, t176, 0x01)), t180 = XOR_256(t147, t161);
    const __m256i v181 = LOAD_256(p_y1 + VEC(3)), v182 = LOAD_256(p0 + VEC(3));
    const __m256i t183 = XOR_256(XOR_256(v181, v182), LOAD_256(p3 + VEC(1) + 2));
    const __m256i t184 = STRADDLE_256(t146, PICK_PAIRS_256(t146, t183, 0x01));
    const __m256i v185 = LOAD_256(p_y2 + VEC(3)), v186 = LOAD_256(p3 + VEC(3));
    const __m256i t187 = XOR_256(XOR_256(v185, v186), LOAD_256(p0 + VEC(1) + 2));
    const __m256i t188 = XOR_256(t184, STRADDLE_256(t150, PICK_PAIRS_256(t150, t187, 0x01)));
    const __m256i t189 = XOR_256(t152, XOR_256(t188, PICK_PAIRS_256(t151, t188, 0x01)));
    /* On to u3. */
    const __m256i t190 = XOR_256(v119, XOR_256(v182, LOAD_256(p_y3 + VEC(3))));
    const __m256i t191 = PICK_PAIRS_256(t153, t190, 0x01);
    const __m256i t192 = XOR_256(v112, XOR_256(v186, LOAD_256(p_y4 + VEC(3))));
    const __m256i t193 = XOR_256(t156, XOR_256(t191, PICK_PAIRS_256(t155, t192, 0x01)));
    const __m256i t194 = XOR_256(t193, STRADDLE_256(PICK_PAIRS_256(t152, t189, 0x01), t189));
    const __m256i t195 = XOR_256(t194, STRADDLE_256(t157, PICK_PAIRS_256(t157, t194, 0x01)));
    const __m256i t196 = XOR_256(t195, PICK_PAIRS_256(t136, t158, 0x01));
    const __m256i t197 = XOR_256(t196, STRADDLE_256(PICK_PAIRS_256(t159, t196, 0x01), t196));
    const __m256i t198 = XOR_256(t161, XOR_256(t197, PICK_PAIRS_256(t160, t197, 0x01)));
    /* On to u7. */
    const __m256i t199 = XOR_256(t189, t198), t200 = XOR_256(t199, PICK_PAIRS_256(t161, t198, 0x01));
    const __m256i t201 = STRADDLE_256(t163, PICK_PAIRS_256(t163, t200, 0x01));
    const __m256i t202 = PICK_PAIRS_256(t164, t201, 0x01);
    const __m256i t203 = XOR_256(t180, STRADDLE_256(t202, t201));
    const __m256i t204 = XOR_256(t201, XOR_256(t161, XOR_256(v122, XOR_256(v115, LOAD_256(p0123 + VEC(1))))));
    const __m256i t205 = XOR_256(t203, PICK_PAIRS_256(t169, t204, 0x01));
    const __m256i t206 = XOR_256(t171, XOR_256(t205, PICK_PAIRS_256(t170, t205, 0x01)));
    const __m256i t207 = XOR_256(t166, XOR_256(t169, XOR_256(t202, XOR_256(t154, t161))));
    const __m256i t208 = XOR_256(t207, STRADDLE_256(PICK_PAIRS_256(t171, t206, 0x01), t206));
    const __m256i t209 = XOR_256(t208, STRADDLE_256(t172, PICK_PAIRS_256(t172, t208, 0x01)));
    const __m256i t210 = XOR_256(t174, t209);
    const __m256i t211 = XOR_256(t210, STRADDLE_256(PICK_PAIRS_256(t173, t210, 0x01), t210));
    const __m256i t212 = XOR_256(t176, XOR_256(t211, PICK_PAIRS_256(t175, t211, 0x01)));
    /* On to the results. */
    const __m256i t213 = XOR_256(t206, t212), t214 = XOR_256(t213, PICK_PAIRS_256(t176, t212, 0x01));
    const __m256i t215 = STRADDLE_256(t179, PICK_PAIRS_256(t179, t214, 0x01));
    const __m256i t216 = XOR_256(t164, t215);
    STORE_256(r, v112);
    STORE_256(r + limb, t177);
    STORE_256(r + 2 * limb, t216);
    STORE_256(r + 3 * limb, t169);
    STORE_256(r + 4 * limb, t215);
    STORE_256(r + 5 * limb, t176);
    /* Vectors 1 to 55 of c0, c1, c2, c3, c4, c5, in 55 turns. Terms that a later turn needs are
     * carried. */
    const __m256i t217 = ZERO_256();
    __m256i q218 = t161;
    __m256i q219 = t212;
    __m256i q220 = t163;
    __m256i q221 = t200;
    __m256i q222 = t214;
    __m256i q223 = t146;
    __m256i q224 = t183;
    __m256i q225 = t198;
    __m256i q226 = t187;
    __m256i q227 = t188;
    __m256i q228 = t189;
    __m256i q229 = t190;
    __m256i q230 = t192;
    __m256i q231 = t193;
    __m256i q232 = t194;
    __m256i q233 = t158;
    __m256i q234 = t195;
    __m256i q235 = t136;
    __m256i q236 = t196;
    __m256i q237 = t197;
    __m256i q238 = t204;
    __m256i q239 = t205;
    __m256i q240 = t206;
    __m256i q241 = t153;
    __m256i q242 = t207;
    __m256i q243 = t208;
    __m256i q244 = t173;
    __m256i q245 = t209;
    __m256i q246 = t217;
    __m256i q247 = t210;
    __m256i q248 = t211;
    __m256i q249 = t159;
    __m256i q250 = t173;
    for (size_t i = 0; i < 55; i++) {
        const __m256i v251 = LOAD_256(p0 + VEC(i) + VEC(1));
        const __m256i t252 = XOR_256(q218, q219);
        const __m256i t253 = STRADDLE_256(q220, PICK_PAIRS_256(q220, q221, 0x01));
        const __m256i t254 = XOR_256(STRADDLE_256(q223, PICK_PAIRS_256(q223, q224, 0x01)), q225);
        const __m256i v255 = LOAD_256(p_y1 + VEC(i) + VEC(4)), v256 = LOAD_256(p0 + VEC(i) + VEC(4));
        const __m256i t257 = XOR_256(XOR_256(v255, v256), LOAD_256(p3 + VEC(i) + VEC(2) + 2));
        const __m256i t258 = STRADDLE_256(q224, PICK_PAIRS_256(q224, t257, 0x01));
        const __m256i v259 = LOAD_256(p_y2 + VEC(i) + VEC(4)), v260 = LOAD_256(p3 + VEC(i) + VEC(4));
        const __m256i t261 = XOR_256(XOR_256(v259, v260), LOAD_256(p0 + VEC(i) + VEC(2) + 2));
        const __m256i t262 = XOR_256(t258, STRADDLE_256(q226, PICK_PAIRS_256(q226, t261, 0x01)));
        /* On to u3. */
        const __m256i t263 = XOR_256(XOR_256(t262, PICK_PAIRS_256(q227, t262, 0x01)), q228);
        const __m256i t264 = XOR_256(v256, LOAD_256(p_y3 + VEC(i) + VEC(4)));
        const __m256i t265 = XOR_256(t264, LOAD_256(p3 + VEC(i) + VEC(1)));
        const __m256i t266 = PICK_PAIRS_256(q229, t265, 0x01);
        const __m256i t267 = XOR_256(v251, XOR_256(v260, LOAD_256(p_y4 + VEC(i) + VEC(4))));
        const __m256i t268 = XOR_256(XOR_256(t266, PICK_PAIRS_256(q230, t267, 0x01)), q231);
        const __m256i t269 = XOR_256(t268, STRADDLE_256(PICK_PAIRS_256(q228, t263, 0x01), t263));
        const __m256i t270 = XOR_256(t269, STRADDLE_256(q232, PICK_PAIRS_256(q232, t269, 0x01)));
        const __m256i t271 = XOR_256(XOR_256(t270, PICK_PAIRS_256(q233, q234, 0x01)), q235);
        const __m256i t272 = XOR_256(t271, STRADDLE_256(PICK_PAIRS_256(q236, t271, 0x01), t271));
        const __m256i t273 = XOR_256(q225, XOR_256(t272, PICK_PAIRS_256(q237, t272, 0x01)));
        /* On to u7. */
        const __m256i t274 = XOR_256(t263, t273), t275 = XOR_256(t274, PICK_PAIRS_256(q225, t273, 0x01));
        const __m256i t276 = STRADDLE_256(q221, PICK_PAIRS_256(q221, t275, 0x01));
        const __m256i t277 = PICK_PAIRS_256(t253, t276, 0x01);
        const __m256i t278 = XOR_256(t254, STRADDLE_256(t277, t276));
        const __m256i t279 = XOR_256(LOAD_256(p0123 + VEC(i) + VEC(2)), LOAD_256(p0 + VEC(i) + VEC(2)));
        const __m256i t280 = XOR_256(t276, XOR_256(q225, XOR_256(t279, LOAD_256(p3 + VEC(i) + VEC(2)))));
        const __m256i t281 = XOR_256(t278, PICK_PAIRS_256(q238, t280, 0x01));
        const __m256i t282 = XOR_256(XOR_256(t281, PICK_PAIRS_256(q239, t281, 0x01)), q240);
        const __m256i t283 = XOR_256(q238, XOR_256(t277, XOR_256(q225, PICK_PAIRS_256(q241, q229, 0x01))));
        const __m256i t284 = XOR_256(t283, q242);
        const __m256i t285 = XOR_256(t284, STRADDLE_256(PICK_PAIRS_256(q240, t282, 0x01), t282));
        const __m256i t286 = XOR_256(t285, STRADDLE_256(q243, PICK_PAIRS_256(q243, t285, 0x01)));
        const __m256i t287 = XOR_256(XOR_256(t286, PICK_PAIRS_256(q244, q245, 0x01)), q246);
        const __m256i t288 = XOR_256(t287, STRADDLE_256(PICK_PAIRS_256(q247, t287, 0x01), t287));
        const __m256i t289 = XOR_256(q219, XOR_256(t288, PICK_PAIRS_256(q248, t288, 0x01)));
        /* On to the results. */
        const __m256i t290 = XOR_256(t282, t289), t291 = XOR_256(t290, PICK_PAIRS_256(q219, t289, 0x01));
        const __m256i t292 = STRADDLE_256(q222, PICK_PAIRS_256(q222, t291, 0x01));
        const __m256i t293 = XOR_256(t253, t292);
        STORE_256(r + VEC(i) + VEC(1), v251);
        STORE_256(r + limb + VEC(i) + VEC(1), t252);
        STORE_256(r + 2 * limb + VEC(i) + VEC(1), t293);
        STORE_256(r + 3 * limb + VEC(i) + VEC(1), q238);
        STORE_256(r + 4 * limb + VEC(i) + VEC(1), t292);
        STORE_256(r + 5 * limb + VEC(i) + VEC(1), q219);
        q218 = q225;
        q219 = t289;
        q220 = q221;
        q221 = t275;
        q222 = t291;
        q223 = q224;
        q224 = t257;
        q225 = t273;
        q226 = t261;
        q227 = t262;
        q228 = t263;
        q230 = t267;
        q231 = t268;
        q232 = t269;
        q233 = q234;
        q234 = t270;
        q235 = q249;
        q237 = t272;
        q238 = t280;
        q239 = t281;
        q240 = t282;
        q241 = q229;
        q229 = t265;
        q242 = t284;
        q243 = t285;
        q244 = q245;
        q245 = t286;
        q246 = q250;
        q248 = t288;
        q249 = q236;
        q236 = t271;
        q250 = q247;
        q247 = t287;
    }
    /* Vector 56 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), low(c5), low(c6). */
    const __m256i v294 = LOAD_256(p0 + VEC(56)), v295 = LOAD_256(r + limb);
    const __m256i t296 = ZERO_256();
    const __m256i t297 = XOR_256(v294, PICK_PAIRS_256(t296, v295, 0x01)), t298 = XOR_256(q218, q219);
    const __m256i t299 = XOR_256(t298, PICK_PAIRS_256(t296, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t300 = STRADDLE_256(q220, PICK_PAIRS_256(q220, q221, 0x01));
    const __m256i t301 = XOR_256(q225, STRADDLE_256(q223, PICK_PAIRS_256(q223, q224, 0x01)));
    const __m256i v302 = LOAD_256(p_y1 + VEC(59)), v303 = LOAD_256(p0 + VEC(59));
    const __m256i t304 = XOR_256(XOR_256(v302, v303), LOAD_256(p3 + VEC(57) + 2));
    const __m256i t305 = STRADDLE_256(q224, PICK_PAIRS_256(q224, t304, 0x01));
    const __m256i v306 = LOAD_256(p_y2 + VEC(59)), v307 = LOAD_256(p3 + VEC(59));
    const __m256i t308 = XOR_256(XOR_256(v306, v307), LOAD_256(p0 + VEC(57) + 2));
    const __m256i t309 = XOR_256(t305, STRADDLE_256(q226, PICK_PAIRS_256(q226, t308, 0x01)));
    const __m256i t310 = XOR_256(q228, XOR_256(t309, PICK_PAIRS_256(q227, t309, 0x01)));
    /* On to u3. */
    const __m256i t311 = XOR_256(XOR_256(v303, LOAD_256(p_y3 + VEC(59))), LOAD_256(p3 + VEC(56)));
    const __m256i t312 = PICK_PAIRS_256(q229, t311, 0x01);
    const __m256i t313 = XOR_256(v294, XOR_256(v307, LOAD_256(p_y4 + VEC(59))));
    const __m256i t314 = XOR_256(q231, XOR_256(t312, PICK_PAIRS_256(q230, t313, 0x01)));
    const __m256i t315 = XOR_256(t314, STRADDLE_256(PICK_PAIRS_256(q228, t310, 0x01), t310));
    const __m256i t316 = XOR_256(t315, STRADDLE_256(q232, PICK_PAIRS_256(q232, t315, 0x01)));
    const __m256i t317 = XOR_256(q235, XOR_256(t316, PICK_PAIRS_256(q233, q234, 0x01)));
    const __m256i t318 = XOR_256(t317, STRADDLE_256(PICK_PAIRS_256(q236, t317, 0x01), t317));
    const __m256i t319 = XOR_256(q225, XOR_256(t318, PICK_PAIRS_256(q237, t318, 0x01)));
    /* On to u7. */
    const __m256i t320 = XOR_256(t310, t319), t321 = XOR_256(t320, PICK_PAIRS_256(q225, t319, 0x01));
    const __m256i t322 = STRADDLE_256(q221, PICK_PAIRS_256(q221, t321, 0x01));
    const __m256i t323 = PICK_PAIRS_256(t300, t322, 0x01);
    const __m256i t324 = XOR_256(t301, STRADDLE_256(t323, t322));
    const __m256i t325 = XOR_256(LOAD_256(p0123 + VEC(57)), LOAD_256(p0 + VEC(57)));
    const __m256i t326 = XOR_256(t322, XOR_256(q225, XOR_256(t325, LOAD_256(p3 + VEC(57)))));
    const __m256i t327 = XOR_256(t324, PICK_PAIRS_256(q238, t326, 0x01));
    const __m256i t328 = XOR_256(q240, XOR_256(t327, PICK_PAIRS_256(q239, t327, 0x01)));
    const __m256i t329 = XOR_256(q238, XOR_256(t323, XOR_256(q225, PICK_PAIRS_256(q241, q229, 0x01))));
    const __m256i t330 = XOR_256(q242, t329);
    const __m256i t331 = XOR_256(t330, STRADDLE_256(PICK_PAIRS_256(q240, t328, 0x01), t328));
    const __m256i t332 = XOR_256(t331, STRADDLE_256(q243, PICK_PAIRS_256(q243, t331, 0x01)));
    const __m256i t333 = XOR_256(q246, XOR_256(t332, PICK_PAIRS_256(q244, q245, 0x01)));
    const __m256i t334 = XOR_256(t333, STRADDLE_256(PICK_PAIRS_256(q247, t333, 0x01), t333));
    const __m256i t335 = XOR_256(q219, XOR_256(t334, PICK_PAIRS_256(q248, t334, 0x01)));
    /* On to the results. */
    const __m256i t336 = XOR_256(t328, t335), t337 = XOR_256(t336, PICK_PAIRS_256(q219, t335, 0x01));
    const __m256i t338 = STRADDLE_256(q222, PICK_PAIRS_256(q222, t337, 0x01));
    const __m256i t339 = XOR_256(t300, t338);
    const __m256i t340 = XOR_256(t339, PICK_PAIRS_256(t296, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t341 = XOR_256(q238, PICK_PAIRS_256(t296, LOAD_256(r + 4 * limb), 0x01));
    const __m256i t342 = XOR_256(t338, PICK_PAIRS_256(t296, LOAD_256(r + 5 * limb), 0x01));
    const __m256i t343 = XOR_256(q219, PICK_PAIRS_256(t296, LOAD_256(r + 6 * limb), 0x01));
    STORE_256(r + VEC(56), t297);
    STORE_256(r + limb + VEC(56), t299);
    STORE_256(r + 2 * limb + VEC(56), t340);
    STORE_256(r + 3 * limb + VEC(56), t341);
    STORE_256(r + 4 * limb + VEC(56), t342);
    STORE_256(r + 5 * limb + VEC(56), t343);
    /* Vectors 57 to 107 of c0, c1, c2, c3, c4, c5, in 51 turns. Terms that a later turn needs are
     * carried. */
    __m256i q344 = q225;
    __m256i q345 = t335;
    __m256i q346 = q221;
    __m256i q347 = t321;
    __m256i q348 = t337;
    __m256i q349 = q224;
    __m256i q350 = t304;
    __m256i q351 = t319;
    __m256i q352 = t308;
    __m256i q353 = t309;
    __m256i q354 = t310;
    __m256i q355 = t311;
    __m256i q356 = t313;
    __m256i q357 = t314;
    __m256i q358 = t315;
    __m256i q359 = q234;
    __m256i q360 = t316;
    __m256i q361 = q249;
    __m256i q362 = t317;
    __m256i q363 = t318;
    __m256i q364 = t326;
    __m256i q365 = t327;
    __m256i q366 = t328;
    __m256i q367 = q229;
    __m256i q368 = t330;
    __m256i q369 = t331;
    __m256i q370 = q245;
    __m256i q371 = t332;
    __m256i q372 = q250;
    __m256i q373 = t333;
    __m256i q374 = t334;
    __m256i q375 = q236;
    __m256i q376 = q247;
    for (size_t i = 0; i < 51; i++) {
        const __m256i v377 = LOAD_256(p0 + VEC(i) + VEC(57));
        const __m256i t378 = XOR_256(v377, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t379 = XOR_256(XOR_256(q344, q345), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t380 = STRADDLE_256(q346, PICK_PAIRS_256(q346, q347, 0x01));
        const __m256i t381 = XOR_256(STRADDLE_256(q349, PICK_PAIRS_256(q349, q350, 0x01)), q351);
        const __m256i v382 = LOAD_256(p_y1 + VEC(i) + VEC(60)), v383 = LOAD_256(p0 + VEC(i) + VEC(60));
        const __m256i t384 = XOR_256(XOR_256(v382, v383), LOAD_256(p3 + VEC(i) + VEC(58) + 2));
        const __m256i t385 = STRADDLE_256(q350, PICK_PAIRS_256(q350, t384, 0x01));
        const __m256i v386 = LOAD_256(p_y2 + VEC(i) + VEC(60)), v387 = LOAD_256(p3 + VEC(i) + VEC(60));
        const __m256i t388 = XOR_256(XOR_256(v386, v387), LOAD_256(p0 + VEC(i) + VEC(58) + 2));
        const __m256i t389 = XOR_256(t385, STRADDLE_256(q352, PICK_PAIRS_256(q352, t388, 0x01)));
        /* On to u3. */
        const __m256i t390 = XOR_256(XOR_256(t389, PICK_PAIRS_256(q353, t389, 0x01)), q354);
        const __m256i t391 = XOR_256(v383, LOAD_256(p_y3 + VEC(i) + VEC(60)));
        const __m256i t392 = XOR_256(t391, LOAD_256(p3 + VEC(i) + VEC(57)));
        const __m256i t393 = PICK_PAIRS_256(q355, t392, 0x01);
        const __m256i t394 = XOR_256(v377, XOR_256(v387, LOAD_256(p_y4 + VEC(i) + VEC(60))));
        const __m256i t395 = XOR_256(XOR_256(t393, PICK_PAIRS_256(q356, t394, 0x01)), q357);
        const __m256i t396 = XOR_256(t395, STRADDLE_256(PICK_PAIRS_256(q354, t390, 0x01), t390));
        const __m256i t397 = XOR_256(t396, STRADDLE_256(q358, PICK_PAIRS_256(q358, t396, 0x01)));
        const __m256i t398 = XOR_256(XOR_256(t397, PICK_PAIRS_256(q359, q360, 0x01)), q361);
        const __m256i t399 = XOR_256(t398, STRADDLE_256(PICK_PAIRS_256(q362, t398, 0x01), t398));
        const __m256i t400 = XOR_256(q351, XOR_256(t399, PICK_PAIRS_256(q363, t399, 0x01)));
        /* On to u7. */
        const __m256i t401 = XOR_256(t390, t400), t402 = XOR_256(t401, PICK_PAIRS_256(q351, t400, 0x01));
        const __m256i t403 = STRADDLE_256(q347, PICK_PAIRS_256(q347, t402, 0x01));
        const __m256i t404 = PICK_PAIRS_256(t380, t403, 0x01);
        const __m256i t405 = XOR_256(t381, STRADDLE_256(t404, t403));
        const __m256i t406 = XOR_256(LOAD_256(p0123 + VEC(i) + VEC(58)), LOAD_256(p0 + VEC(i) + VEC(58)));
        const __m256i t407 = XOR_256(t403, XOR_256(q351, XOR_256(t406, LOAD_256(p3 + VEC(i) + VEC(58)))));
        const __m256i t408 = XOR_256(t405, PICK_PAIRS_256(q364, t407, 0x01));
        const __m256i t409 = XOR_256(XOR_256(t408, PICK_PAIRS_256(q365, t408, 0x01)), q366);
        const __m256i t410 = XOR_256(q364, XOR_256(t404, XOR_256(q351, PICK_PAIRS_256(q367, q355, 0x01))));
        const __m256i t411 = XOR_256(t410, q368);
        const __m256i t412 = XOR_256(t411, STRADDLE_256(PICK_PAIRS_256(q366, t409, 0x01), t409));
        const __m256i t413 = XOR_256(t412, STRADDLE_256(q369, PICK_PAIRS_256(q369, t412, 0x01)));
        const __m256i t414 = XOR_256(XOR_256(t413, PICK_PAIRS_256(q370, q371, 0x01)), q372);
        const __m256i t415 = XOR_256(t414, STRADDLE_256(PICK_PAIRS_256(q373, t414, 0x01), t414));
        const __m256i t416 = XOR_256(q345, XOR_256(t415, PICK_PAIRS_256(q374, t415, 0x01)));
        /* On to the results. */
        const __m256i t417 = XOR_256(t409, t416), t418 = XOR_256(t417, PICK_PAIRS_256(q345, t416, 0x01));
        const __m256i t419 = STRADDLE_256(q348, PICK_PAIRS_256(q348, t418, 0x01));
        const __m256i t420 = XOR_256(XOR_256(t380, t419), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t421 = XOR_256(q364, LOAD_256(r + 4 * limb + VEC(i) + 2));
        const __m256i t422 = XOR_256(t419, LOAD_256(r + 5 * limb + VEC(i) + 2));
        const __m256i t423 = XOR_256(q345, LOAD_256(r + 6 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(57), t378);
        STORE_256(r + limb + VEC(i) + VEC(57), t379);
        STORE_256(r + 2 * limb + VEC(i) + VEC(57), t420);
        STORE_256(r + 3 * limb + VEC(i) + VEC(57), t421);
        STORE_256(r + 4 * limb + VEC(i) + VEC(57), t422);
        STORE_256(r + 5 * limb + VEC(i) + VEC(57), t423);
        q344 = q351;
        q345 = t416;
        q346 = q347;
        q347 = t402;
        q348 = t418;
        q349 = q350;
        q350 = t384;
        q351 = t400;
        q352 = t388;
        q353 = t389;
        q354 = t390;
        q356 = t394;
        q357 = t395;
        q358 = t396;
        q359 = q360;
        q360 = t397;
        q361 = q375;
        q363 = t399;
        q364 = t407;
        q365 = t408;
        q366 = t409;
        q367 = q355;
        q355 = t392;
        q368 = t411;
        q369 = t412;
        q370 = q371;
        q371 = t413;
        q372 = q376;
        q374 = t415;
        q375 = q362;
        q362 = t398;
        q376 = q373;
        q373 = t414;
    }
    /* Vector 108 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const __m256i v424 = LOAD_256(p0 + VEC(108));
    const __m256i t425 = XOR_256(v424, LOAD_256(r + limb + VEC(51) + 2));
    const __m256i t426 = XOR_256(XOR_256(q344, q345), LOAD_256(r + 2 * limb + VEC(51) + 2));
    const __m256i t427 = STRADDLE_256(q346, PICK_PAIRS_256(q346, q347, 0x01));
    const __m256i t428 = XOR_256(q351, STRADDLE_256(q349, PICK_PAIRS_256(q349, q350, 0x01)));
    const __m256i v429 = LOAD_256(p_y1 + VEC(111)), v430 = LOAD_256(p0 + VEC(111));
    const __m256i t431 = XOR_256(XOR_256(v429, v430), LOAD_256(p3 + VEC(109) + 2));
    const __m256i t432 = STRADDLE_256(q350, PICK_PAIRS_256(q350, t431, 0x01));
    const __m256i v433 = LOAD_256(p_y2 + VEC(111));
    const __m256i t434 = WIDEN_256(LOAD_128(p3 + VEC(111)));
    const __m256i t435 = XOR_256(XOR_256(v433, t434), LOAD_256(p0 + VEC(109) + 2));
    const __m256i t436 = XOR_256(t432, STRADDLE_256(q352, PICK_PAIRS_256(q352, t435, 0x01)));
    const __m256i t437 = XOR_256(q354, XOR_256(t436, PICK_PAIRS_256(q353, t436, 0x01)));
    /* On to u3. */
    const __m256i t438 = XOR_256(XOR_256(v430, LOAD_256(p_y3 + VEC(111))), LOAD_256(p3 + VEC(108)));
    const __m256i t439 = PICK_PAIRS_256(q355, t438, 0x01);
    const __m256i t440 = XOR_256(v424, XOR_256(t434, LOAD_256(p_y4 + VEC(111))));
    const __m256i t441 = XOR_256(q357, XOR_256(t439, PICK_PAIRS_256(q356, t440, 0x01)));
    const __m256i t442 = XOR_256(t441, STRADDLE_256(PICK_PAIRS_256(q354, t437, 0x01), t437));
    const __m256i t443 = XOR_256(t442, STRADDLE_256(q358, PICK_PAIRS_256(q358, t442, 0x01)));
    const __m256i t444 = XOR_256(q361, XOR_256(t443, PICK_PAIRS_256(q359, q360, 0x01)));
    const __m256i t445 = XOR_256(t444, STRADDLE_256(PICK_PAIRS_256(q362, t444, 0x01), t444));
    const __m256i t446 = XOR_256(q351, XOR_256(t445, PICK_PAIRS_256(q363, t445, 0x01)));
    /* On to u7. */
    const __m256i t447 = XOR_256(t437, t446), t448 = XOR_256(t447, PICK_PAIRS_256(q351, t446, 0x01));
    const __m256i t449 = STRADDLE_256(q347, PICK_PAIRS_256(q347, t448, 0x01));
    const __m256i t450 = PICK_PAIRS_256(t427, t449, 0x01);
    const __m256i t451 = XOR_256(t428, STRADDLE_256(t450, t449));
    const __m256i t452 = XOR_256(LOAD_256(p0123 + VEC(109)), LOAD_256(p0 + VEC(109)));
    const __m256i t453 = XOR_256(t449, XOR_256(q351, XOR_256(t452, LOAD_256(p3 + VEC(109)))));
    const __m256i t454 = XOR_256(t451, PICK_PAIRS_256(q364, t453, 0x01));
    const __m256i t455 = XOR_256(q366, XOR_256(t454, PICK_PAIRS_256(q365, t454, 0x01)));
    const __m256i t456 = XOR_256(q364, XOR_256(t450, XOR_256(q351, PICK_PAIRS_256(q367, q355, 0x01))));
    const __m256i t457 = XOR_256(q368, t456);
    const __m256i t458 = XOR_256(t457, STRADDLE_256(PICK_PAIRS_256(q366, t455, 0x01), t455));
    const __m256i t459 = XOR_256(t458, STRADDLE_256(q369, PICK_PAIRS_256(q369, t458, 0x01)));
    const __m256i t460 = XOR_256(q372, XOR_256(t459, PICK_PAIRS_256(q370, q371, 0x01)));
    const __m256i t461 = XOR_256(t460, STRADDLE_256(PICK_PAIRS_256(q373, t460, 0x01), t460));
    const __m256i t462 = XOR_256(q345, XOR_256(t461, PICK_PAIRS_256(q374, t461, 0x01)));
    /* On to the results. */
    const __m256i t463 = XOR_256(t455, t462), t464 = XOR_256(t463, PICK_PAIRS_256(q345, t462, 0x01));
    const __m256i t465 = STRADDLE_256(q348, PICK_PAIRS_256(q348, t464, 0x01));
    const __m256i t466 = XOR_256(XOR_256(t427, t465), LOAD_256(r + 3 * limb + VEC(51) + 2));
    const __m256i t467 = XOR_256(q364, LOAD_256(r + 4 * limb + VEC(51) + 2));
    const __m256i t468 = XOR_256(t465, LOAD_256(r + 5 * limb + VEC(51) + 2));
    const __m256i t469 = XOR_256(q345, LOAD_256(r + 6 * limb + VEC(51) + 2));
    STORE_256(r + VEC(108), t425);
    STORE_256(r + limb + VEC(108), t426);
    STORE_256(r + 2 * limb + VEC(108), t466);
    STORE_256(r + 3 * limb + VEC(108), t467);
    STORE_256(r + 4 * limb + VEC(108), t468);
    STORE_256(r + 5 * limb + VEC(108), t469);
    /* Vector 109 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p3. */
    const __m256i v470 = LOAD_256(p0 + VEC(109));
    const __m256i t471 = XOR_256(v470, LOAD_256(r + limb + VEC(52) + 2));
    const __m256i t472 = XOR_256(XOR_256(q351, t462), LOAD_256(r + 2 * limb + VEC(52) + 2));
    const __m256i t473 = STRADDLE_256(q347, PICK_PAIRS_256(q347, t448, 0x01));
    const __m256i t474 = XOR_256(t446, STRADDLE_256(q350, PICK_PAIRS_256(q350, t431, 0x01)));
    const __m256i v475 = LOAD_256(p_y1 + VEC(112)), v476 = LOAD_256(p0 + VEC(112));
    const __m256i t477 = XOR_256(XOR_256(v475, v476), LOAD_256(p3 + VEC(110) + 2));
    const __m256i t478 = STRADDLE_256(t431, PICK_PAIRS_256(t431, t477, 0x01));
    const __m256i t479 = XOR_256(LOAD_256(p_y2 + VEC(112)), LOAD_256(p0 + VEC(110) + 2));
    const __m256i t480 = XOR_256(t478, STRADDLE_256(t435, PICK_PAIRS_256(t435, t479, 0x01)));
    const __m256i t481 = XOR_256(t437, XOR_256(t480, PICK_PAIRS_256(t436, t480, 0x01)));
    /* On to u3. */
    const __m256i t482 = XOR_256(XOR_256(v476, LOAD_256(p_y3 + VEC(112))), LOAD_256(p3 + VEC(109)));
    const __m256i t483 = PICK_PAIRS_256(t438, t482, 0x01);
    const __m256i t484 = XOR_256(v470, LOAD_256(p_y4 + VEC(112)));
    const __m256i t485 = XOR_256(t441, XOR_256(t483, PICK_PAIRS_256(t440, t484, 0x01)));
    const __m256i t486 = XOR_256(t485, STRADDLE_256(PICK_PAIRS_256(t437, t481, 0x01), t481));
    const __m256i t487 = XOR_256(t486, STRADDLE_256(t442, PICK_PAIRS_256(t442, t486, 0x01)));
    const __m256i t488 = XOR_256(q375, XOR_256(t487, PICK_PAIRS_256(q360, t443, 0x01)));
    const __m256i t489 = XOR_256(t488, STRADDLE_256(PICK_PAIRS_256(t444, t488, 0x01), t488));
    const __m256i t490 = XOR_256(t446, XOR_256(t489, PICK_PAIRS_256(t445, t489, 0x01)));
    /* On to u7. */
    const __m256i t491 = XOR_256(t481, t490), t492 = XOR_256(t491, PICK_PAIRS_256(t446, t490, 0x01));
    const __m256i t493 = STRADDLE_256(t448, PICK_PAIRS_256(t448, t492, 0x01));
    const __m256i t494 = PICK_PAIRS_256(t473, t493, 0x01);
    const __m256i t495 = XOR_256(t474, STRADDLE_256(t494, t493));
    const __m256i t496 = XOR_256(LOAD_256(p0123 + VEC(110)), LOAD_256(p0 + VEC(110)));
    const __m256i t497 = XOR_256(t493, XOR_256(t446, XOR_256(t496, LOAD_256(p3 + VEC(110)))));
    const __m256i t498 = XOR_256(t495, PICK_PAIRS_256(t453, t497, 0x01));
    const __m256i t499 = XOR_256(t455, XOR_256(t498, PICK_PAIRS_256(t454, t498, 0x01)));
    const __m256i t500 = XOR_256(t453, XOR_256(t494, XOR_256(t446, PICK_PAIRS_256(q355, t438, 0x01))));
    const __m256i t501 = XOR_256(t457, t500);
    const __m256i t502 = XOR_256(t501, STRADDLE_256(PICK_PAIRS_256(t455, t499, 0x01), t499));
    const __m256i t503 = XOR_256(t502, STRADDLE_256(t458, PICK_PAIRS_256(t458, t502, 0x01)));
    const __m256i t504 = XOR_256(q376, XOR_256(t503, PICK_PAIRS_256(q371, t459, 0x01)));
    const __m256i t505 = XOR_256(t504, STRADDLE_256(PICK_PAIRS_256(t460, t504, 0x01), t504));
    const __m256i t506 = XOR_256(t462, XOR_256(t505, PICK_PAIRS_256(t461, t505, 0x01)));
    /* On to the results. */
    const __m256i t507 = XOR_256(t499, t506), t508 = XOR_256(t507, PICK_PAIRS_256(t462, t506, 0x01));
    const __m256i t509 = STRADDLE_256(t464, PICK_PAIRS_256(t464, t508, 0x01));
    const __m256i t510 = XOR_256(XOR_256(t473, t509), LOAD_256(r + 3 * limb + VEC(52) + 2));
    const __m256i t511 = XOR_256(t453, LOAD_256(r + 4 * limb + VEC(52) + 2));
    const __m256i t512 = XOR_256(t509, LOAD_256(r + 5 * limb + VEC(52) + 2));
    const __m256i t513 = XOR_256(t462, LOAD_256(r + 6 * limb + VEC(52) + 2));
    STORE_256(r + VEC(109), t471);
    STORE_256(r + limb + VEC(109), t472);
    STORE_256(r + 2 * limb + VEC(109), t510);
    STORE_256(r + 3 * limb + VEC(109), t511);
    STORE_256(r + 4 * limb + VEC(109), t512);
    STORE_256(r + 5 * limb + VEC(109), t513);
    /* Vector 110 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3. */
    const __m256i v514 = LOAD_256(p0 + VEC(110));
    const __m256i t515 = XOR_256(v514, LOAD_256(r + limb + VEC(53) + 2));
    const __m256i t516 = XOR_256(XOR_256(t446, t506), LOAD_256(r + 2 * limb + VEC(53) + 2));
    const __m256i t517 = STRADDLE_256(t448, PICK_PAIRS_256(t448, t492, 0x01));
    const __m256i t518 = XOR_256(t490, STRADDLE_256(t431, PICK_PAIRS_256(t431, t477, 0x01)));
    const __m256i v519 = LOAD_256(p_y1 + VEC(113));
    const __m256i t520 = STRADDLE_256(t477, PICK_PAIRS_256(t477, v519, 0x01));
    const __m256i t521 = XOR_256(LOAD_256(p_y2 + VEC(113)), LOAD_256(p0 + VEC(111) + 2));
    const __m256i t522 = XOR_256(t520, STRADDLE_256(t479, PICK_PAIRS_256(t479, t521, 0x01)));
    const __m256i t523 = XOR_256(t481, XOR_256(t522, PICK_PAIRS_256(t480, t522, 0x01)));
    /* On to u3. */
    const __m256i t524 = XOR_256(LOAD_256(p_y3 + VEC(113)), LOAD_256(p3 + VEC(110)));
    const __m256i t525 = PICK_PAIRS_256(t482, t524, 0x01);
    const __m256i t526 = XOR_256(v514, LOAD_256(p_y4 + VEC(113)));
    const __m256i t527 = XOR_256(t485, XOR_256(t525, PICK_PAIRS_256(t484, t526, 0x01)));
    const __m256i t528 = XOR_256(t527, STRADDLE_256(PICK_PAIRS_256(t481, t523, 0x01), t523));
    const __m256i t529 = XOR_256(t528, STRADDLE_256(t486, PICK_PAIRS_256(t486, t528, 0x01)));
    const __m256i t530 = XOR_256(q362, XOR_256(t529, PICK_PAIRS_256(t443, t487, 0x01)));
    const __m256i t531 = XOR_256(t530, STRADDLE_256(PICK_PAIRS_256(t488, t530, 0x01), t530));
    const __m256i t532 = XOR_256(t490, XOR_256(t531, PICK_PAIRS_256(t489, t531, 0x01)));
    /* On to u6. */
    const __m256i t533 = XOR_256(t523, t532), t534 = XOR_256(t533, PICK_PAIRS_256(t490, t532, 0x01));
    const __m256i t535 = STRADDLE_256(t492, PICK_PAIRS_256(t492, t534, 0x01));
    const __m256i t536 = PICK_PAIRS_256(t517, t535, 0x01);
    const __m256i t537 = XOR_256(t518, STRADDLE_256(t536, t535));
    const __m256i t538 = XOR_256(LOAD_256(p0123 + VEC(111)), LOAD_256(p0 + VEC(111)));
    const __m256i t539 = XOR_256(t535, XOR_256(t490, XOR_256(t538, WIDEN_256(LOAD_128(p3 + VEC(111))))));
    const __m256i t540 = XOR_256(t537, PICK_PAIRS_256(t497, t539, 0x01));
    const __m256i t541 = XOR_256(t499, XOR_256(t540, PICK_PAIRS_256(t498, t540, 0x01)));
    /* On to the results. */
    const __m256i t542 = XOR_256(t497, XOR_256(t536, XOR_256(t490, PICK_PAIRS_256(t438, t482, 0x01))));
    const __m256i t543 = XOR_256(t501, t542);
    const __m256i t544 = XOR_256(t543, STRADDLE_256(PICK_PAIRS_256(t499, t541, 0x01), t541));
    const __m256i t545 = XOR_256(t544, STRADDLE_256(t502, PICK_PAIRS_256(t502, t544, 0x01)));
    const __m256i t546 = XOR_256(q373, XOR_256(t545, PICK_PAIRS_256(t459, t503, 0x01)));
    const __m256i t547 = XOR_256(t546, STRADDLE_256(PICK_PAIRS_256(t504, t546, 0x01), t546));
    const __m256i t548 = XOR_256(t506, XOR_256(t547, PICK_PAIRS_256(t505, t547, 0x01)));
    const __m256i t549 = XOR_256(t541, t548), t550 = XOR_256(t549, PICK_PAIRS_256(t506, t548, 0x01));
    const __m256i t551 = STRADDLE_256(t508, PICK_PAIRS_256(t508, t550, 0x01));
    const __m256i t552 = XOR_256(XOR_256(t517, t551), LOAD_256(r + 3 * limb + VEC(53) + 2));
    const __m256i t553 = XOR_256(t497, LOAD_256(r + 4 * limb + VEC(53) + 2));
    const __m256i t554 = XOR_256(t551, LOAD_256(r + 5 * limb + VEC(53) + 2));
    const __m256i t555 = XOR_256(t506, LOAD_256(r + 6 * limb + VEC(53) + 2));
    STORE_256(r + VEC(110), t515);
    STORE_256(r + limb + VEC(110), t516);
    STORE_256(r + 2 * limb + VEC(110), t552);
    STORE_256(r + 3 * limb + VEC(110), t553);
    STORE_256(r + 4 * limb + VEC(110), t554);
    STORE_256(r + 5 * limb + VEC(110), t555);
    /* Vector 111 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p3, p_y1, p_y2. */
    const __m256i v556 = LOAD_256(p0 + VEC(111));
    const __m256i t557 = XOR_256(v556, LOAD_256(r + limb + VEC(54) + 2));
    const __m256i t558 = XOR_256(XOR_256(t490, t548), LOAD_256(r + 2 * limb + VEC(54) + 2));
    const __m256i t559 = STRADDLE_256(t492, PICK_PAIRS_256(t492, t534, 0x01));
    const __m256i t560 = XOR_256(t532, STRADDLE_256(t477, PICK_PAIRS_256(t477, v519, 0x01)));
    const __m256i t561 = STRADDLE_256(v519, PICK_PAIRS_256(v519, ZERO_256(), 0x01));
    const __m256i t562 = WIDEN_256(LOAD_128(p_y2 + VEC(114)));
    const __m256i t563 = XOR_256(t562, WIDEN_256(LOAD_128(p0 + VEC(112) + 2)));
    const __m256i t564 = XOR_256(t561, STRADDLE_256(t521, PICK_PAIRS_256(t521, t563, 0x01)));
    const __m256i t565 = XOR_256(t523, XOR_256(t564, PICK_PAIRS_256(t522, t564, 0x01)));
    /* On to u3. */
    const __m256i v566 = LOAD_256(p_y3 + VEC(114));
    const __m256i t567 = XOR_256(v566, WIDEN_256(LOAD_128(p3 + VEC(111))));
    const __m256i t568 = PICK_PAIRS_256(t524, t567, 0x01);
    const __m256i t569 = XOR_256(v556, LOAD_256(p_y4 + VEC(114)));
    const __m256i t570 = XOR_256(t527, XOR_256(t568, PICK_PAIRS_256(t526, t569, 0x01)));
    const __m256i t571 = XOR_256(t570, STRADDLE_256(PICK_PAIRS_256(t523, t565, 0x01), t565));
    const __m256i t572 = XOR_256(t571, STRADDLE_256(t528, PICK_PAIRS_256(t528, t571, 0x01)));
    const __m256i t573 = XOR_256(t444, XOR_256(t572, PICK_PAIRS_256(t487, t529, 0x01)));
    const __m256i t574 = XOR_256(t573, STRADDLE_256(PICK_PAIRS_256(t530, t573, 0x01), t573));
    const __m256i t575 = XOR_256(t532, XOR_256(t574, PICK_PAIRS_256(t531, t574, 0x01)));
    /* On to u7. */
    const __m256i t576 = XOR_256(t565, t575), t577 = XOR_256(t576, PICK_PAIRS_256(t532, t575, 0x01));
    const __m256i t578 = STRADDLE_256(t534, PICK_PAIRS_256(t534, t577, 0x01));
    const __m256i t579 = PICK_PAIRS_256(t559, t578, 0x01);
    const __m256i t580 = XOR_256(t560, STRADDLE_256(t579, t578));
    const __m256i t581 = XOR_256(t532, XOR_256(LOAD_256(p0123 + VEC(112)), LOAD_256(p0 + VEC(112))));
    const __m256i t582 = XOR_256(t578, t581), t583 = XOR_256(t580, PICK_PAIRS_256(t539, t582, 0x01));
    const __m256i t584 = XOR_256(t541, XOR_256(t583, PICK_PAIRS_256(t540, t583, 0x01)));
    const __m256i t585 = XOR_256(t539, XOR_256(t579, XOR_256(t532, PICK_PAIRS_256(t482, t524, 0x01))));
    const __m256i t586 = XOR_256(t543, t585);
    const __m256i t587 = XOR_256(t586, STRADDLE_256(PICK_PAIRS_256(t541, t584, 0x01), t584));
    const __m256i t588 = XOR_256(t587, STRADDLE_256(t544, PICK_PAIRS_256(t544, t587, 0x01)));
    const __m256i t589 = XOR_256(t460, XOR_256(t588, PICK_PAIRS_256(t503, t545, 0x01)));
    const __m256i t590 = XOR_256(t589, STRADDLE_256(PICK_PAIRS_256(t546, t589, 0x01), t589));
    const __m256i t591 = XOR_256(t548, XOR_256(t590, PICK_PAIRS_256(t547, t590, 0x01)));
    /* On to the results. */
    const __m256i t592 = XOR_256(t584, t591), t593 = XOR_256(t592, PICK_PAIRS_256(t548, t591, 0x01));
    const __m256i t594 = STRADDLE_256(t550, PICK_PAIRS_256(t550, t593, 0x01));
    const __m256i t595 = XOR_256(XOR_256(t559, t594), LOAD_256(r + 3 * limb + VEC(54) + 2));
    const __m256i t596 = XOR_256(t539, LOAD_256(r + 4 * limb + VEC(54) + 2));
    const __m256i t597 = XOR_256(t594, LOAD_256(r + 5 * limb + VEC(54) + 2));
    const __m256i t598 = XOR_256(t548, LOAD_256(r + 6 * limb + VEC(54) + 2));
    STORE_256(r + VEC(111), t557);
    STORE_256(r + limb + VEC(111), t558);
    STORE_256(r + 2 * limb + VEC(111), t595);
    STORE_256(r + 3 * limb + VEC(111), t596);
    STORE_256(r + 4 * limb + VEC(111), t597);
    STORE_256(r + 5 * limb + VEC(111), t598);
    /* Vector 112 of c0, c1, c2, c3, c4, c5; zeros stand beyond the ends of p0, p0123, p3, p_y1, p_y2,
     * p_y3. */
    const __m256i v599 = LOAD_256(p0 + VEC(112));
    const __m256i t600 = XOR_256(v599, LOAD_256(r + limb + VEC(55) + 2));
    const __m256i t601 = XOR_256(XOR_256(t532, t591), LOAD_256(r + 2 * limb + VEC(55) + 2));
    const __m256i t602 = STRADDLE_256(t534, PICK_PAIRS_256(t534, t577, 0x01));
    const __m256i t603 = ZERO_256();
    const __m256i t604 = XOR_256(t575, STRADDLE_256(v519, PICK_PAIRS_256(v519, t603, 0x01)));
    const __m256i t605 = STRADDLE_256(t563, PICK_PAIRS_256(t563, t603, 0x01));
    const __m256i t606 = XOR_256(t565, XOR_256(t605, PICK_PAIRS_256(t564, t605, 0x01)));
    const __m256i t607 = PICK_PAIRS_256(t567, t603, 0x01);
    const __m256i t608 = XOR_256(t607, PICK_PAIRS_256(t569, XOR_256(v599, LOAD_256(p_y4 + VEC(115))), 0x01));
    const __m256i t609 = XOR_256(t570, t608);
    const __m256i t610 = XOR_256(t609, STRADDLE_256(PICK_PAIRS_256(t565, t606, 0x01), t606));
    const __m256i t611 = XOR_256(t610, STRADDLE_256(t571, PICK_PAIRS_256(t571, t610, 0x01)));
    const __m256i t612 = XOR_256(t488, XOR_256(t611, PICK_PAIRS_256(t529, t572, 0x01)));
    const __m256i t613 = XOR_256(t612, STRADDLE_256(PICK_PAIRS_256(t573, t612, 0x01), t612));
    const __m256i t614 = XOR_256(t575, XOR_256(t613, PICK_PAIRS_256(t574, t613, 0x01)));
    /* On to u7. */
    const __m256i t615 = XOR_256(t606, t614);
    const __m256i t616 = PICK_PAIRS_256(t577, XOR_256(t615, PICK_PAIRS_256(t575, t614, 0x01)), 0x01);
    const __m256i t617 = STRADDLE_256(t577, t616);
    const __m256i t618 = PICK_PAIRS_256(t602, t617, 0x01);
    const __m256i t619 = XOR_256(t604, STRADDLE_256(t618, t617));
    const __m256i t620 = XOR_256(t619, PICK_PAIRS_256(t582, XOR_256(t575, t617), 0x01));
    const __m256i t621 = XOR_256(t584, XOR_256(t620, PICK_PAIRS_256(t583, t620, 0x01)));
    const __m256i t622 = XOR_256(t582, XOR_256(t618, XOR_256(t575, PICK_PAIRS_256(t524, t567, 0x01))));
    const __m256i t623 = XOR_256(t586, t622);
    const __m256i t624 = XOR_256(t623, STRADDLE_256(PICK_PAIRS_256(t584, t621, 0x01), t621));
    const __m256i t625 = XOR_256(t624, STRADDLE_256(t587, PICK_PAIRS_256(t587, t624, 0x01)));
    const __m256i t626 = XOR_256(t504, XOR_256(t625, PICK_PAIRS_256(t545, t588, 0x01)));
    const __m256i t627 = XOR_256(t626, STRADDLE_256(PICK_PAIRS_256(t589, t626, 0x01), t626));
    const __m256i t628 = XOR_256(t591, XOR_256(t627, PICK_PAIRS_256(t590, t627, 0x01)));
    /* On to the results. */
    const __m256i t629 = XOR_256(t621, t628);
    const __m256i t630 = PICK_PAIRS_256(t593, XOR_256(t629, PICK_PAIRS_256(t591, t628, 0x01)), 0x01);
    const __m256i t631 = STRADDLE_256(t593, t630);
    const __m256i t632 = XOR_256(XOR_256(t602, t631), LOAD_256(r + 3 * limb + VEC(55) + 2));
    const __m256i t633 = XOR_256(t582, LOAD_256(r + 4 * limb + VEC(55) + 2));
    const __m256i t634 = XOR_256(t631, LOAD_256(r + 5 * limb + VEC(55) + 2));
    const __m256i t635 = XOR_256(t591, LOAD_256(r + 6 * limb + VEC(55) + 2));
    STORE_256(r + VEC(112), t600);
    STORE_256(r + limb + VEC(112), t601);
    STORE_256(r + 2 * limb + VEC(112), t632);
    STORE_256(r + 3 * limb + VEC(112), t633);
    STORE_256(r + 4 * limb + VEC(112), t634);
    STORE_256(r + 5 * limb + VEC(112), t635);
}

/* out = a * the prepared operand. */
KERNEL void hqc5_avx2_gfni_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    uint64_t *const product = scratch + VEC(1242); /* the plain product: 1802 words */
    uint64_t *const rest = scratch; /* scratch for a callee */
    hqc5_avx2_gfni_mul_prepared_words_901(product, a, prepared, rest);
    /* Reduce modulo x^57637 - 1. */
    hqc5_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc5_avx2_gfni_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc5_avx2_gfni_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc5_avx2_gfni_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc5_avx2_gfni_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc5_avx2_gfni_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[6888 + 7 + 32];
    hqc5_avx2_gfni_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc5_avx2_gfni_wipe_stack(void) {
    volatile __m256i space[(HQC5_AVX2_GFNI_STACK_BOUND(65600, 458496) - 384) / sizeof(__m256i)];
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

void hqc5_avx2_gfni_mul(
    uint64_t out[HQC5_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC5_AVX2_GFNI_WORDS], const uint64_t b[HQC5_AVX2_GFNI_WORDS]) {
    hqc5_avx2_gfni_touch_stack(HQC5_AVX2_GFNI_STACK_BOUND(65600, 458496) - 384);
    hqc5_avx2_gfni_mul_on_stack(out, a, b);
    hqc5_avx2_gfni_wipe_stack();
}

void hqc5_avx2_gfni_mul_scratch(
    uint64_t out[HQC5_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC5_AVX2_GFNI_WORDS], const uint64_t b[HQC5_AVX2_GFNI_WORDS], void *scratch) {
    hqc5_avx2_gfni_touch_stack(HQC5_AVX2_GFNI_STACK_BOUND(9664, 402560));
    hqc5_avx2_gfni_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc5_avx2_gfni_prepare(void *prepared, const uint64_t b[HQC5_AVX2_GFNI_WORDS], void *scratch) {
    hqc5_avx2_gfni_touch_stack(HQC5_AVX2_GFNI_STACK_BOUND(9664, 402560));
    hqc5_avx2_gfni_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc5_avx2_gfni_mul_prepared(
    uint64_t out[HQC5_AVX2_GFNI_OUT_WORDS], const uint64_t a[HQC5_AVX2_GFNI_WORDS], const void *prepared, void *scratch) {
    hqc5_avx2_gfni_touch_stack(HQC5_AVX2_GFNI_STACK_BOUND(9664, 402560));
    hqc5_avx2_gfni_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc5_avx2_gfni_scratch_bytes(void) {
    return HQC5_AVX2_GFNI_SCRATCH_BYTES;
}
