/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa avx2-gfni --lang c --prefix bike5_avx2_gfni
 *   --plan 'unroll(12) > lanes(T3 K2) > T3P > {38 19 12 10 6: K2, 36 9 3: K3, 5: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2, VPCLMULQDQ and GFNI.
 * Plan:     unroll(12) > lanes(T3 K2) > T3P > {38 19 12 10 6: K2, 36 9 3: K3, 5: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "bike5_avx2_gfni.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(BIKE5_AVX2_GFNI_GF2FORGE_ID) || \
    BIKE5_AVX2_GFNI_BITS != 40973 || \
    BIKE5_AVX2_GFNI_WORDS != 641 || \
    BIKE5_AVX2_GFNI_OUT_WORDS != 641 || \
    BIKE5_AVX2_GFNI_CONSTANT_TIME != 1 || \
    BIKE5_AVX2_GFNI_SCRATCH_BYTES != 50112 || \
    BIKE5_AVX2_GFNI_PREPARED_BYTES != 13824 || \
    BIKE5_AVX2_GFNI_GF2FORGE_ID != 1656429363
#error "bike5_avx2_gfni.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define BIKE5_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_AVX2_GFNI_STACK_BOUND(optimised, unoptimised) (unoptimised)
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

/* The bits of the last vector that are below x^40973. */
static const uint64_t bike5_avx2_gfni_last_bits[4] = {
    0x0000000000001fff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way: 641 words to 5 rows of 216, padded with zeros.
 * The limbs of x have 214, 214, 213 words.
 *   row0 = x0
 *   row1 = x2
 *   row2 = x0 + x1 + x2
 *   row3 = x0 + (x1 << 1) + (x2 << 2)
 *   row4 = x2 + (x1 << 1) + (x0 << 2)
 * Distances count words. */
KERNEL void bike5_avx2_gfni_evaluate_t3_641(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(53) + 2, /* from one limb to the next: 214 words */
        row = VEC(54), /* from one row to the next */
    };
    /* Vector 0 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v0 = LOAD_256(x), v1 = LOAD_256(x + 2 * limb);
    const __m256i v2 = LOAD_256(x + limb);
    const __m256i t3 = XOR_256(v1, XOR_256(v0, v2));
    const __m256i t4 = ZERO_256();
    const __m256i t5 = STRADDLE_256(PICK_PAIRS_256(t4, v2, 0x01), v2);
    const __m256i t6 = XOR_256(v0, t5), t7 = XOR_256(t6, PICK_PAIRS_256(t4, v1, 0x01));
    const __m256i t8 = XOR_256(v1, t5), t9 = XOR_256(t8, PICK_PAIRS_256(t4, v0, 0x01));
    STORE_256(rows, v0);
    STORE_256(rows + row, v1);
    STORE_256(rows + 2 * row, t3);
    STORE_256(rows + 3 * row, t7);
    STORE_256(rows + 4 * row, t9);
    /* Vectors 1 to 52 of row0, row1, row2, row3, row4, in 13 turns. */
    for (size_t i = 0; i < 13; i++) {
        const __m256i v10 = LOAD_256(x + VEC(4 * i) + VEC(1));
        const __m256i v11 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t12 = XOR_256(v11, XOR_256(v10, LOAD_256(x + limb + VEC(4 * i) + VEC(1))));
        const __m256i v13 = LOAD_256(x + limb + VEC(4 * i) + 3);
        const __m256i t14 = XOR_256(XOR_256(v10, v13), LOAD_256(x + 2 * limb + VEC(4 * i) + 2));
        const __m256i t15 = XOR_256(XOR_256(v11, v13), LOAD_256(x + VEC(4 * i) + 2));
        STORE_256(rows + VEC(4 * i) + VEC(1), v10);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v11);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t12);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(1), t14);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(1), t15);
        const __m256i v16 = LOAD_256(x + VEC(4 * i) + VEC(2));
        const __m256i v17 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t18 = XOR_256(v17, XOR_256(v16, LOAD_256(x + limb + VEC(4 * i) + VEC(2))));
        const __m256i v19 = LOAD_256(x + limb + VEC(4 * i) + VEC(1) + 3);
        const __m256i t20 = XOR_256(XOR_256(v16, v19), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(1) + 2));
        const __m256i t21 = XOR_256(XOR_256(v17, v19), LOAD_256(x + VEC(4 * i) + VEC(1) + 2));
        STORE_256(rows + VEC(4 * i) + VEC(2), v16);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v17);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t18);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(2), t20);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(2), t21);
        const __m256i v22 = LOAD_256(x + VEC(4 * i) + VEC(3));
        const __m256i v23 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t24 = XOR_256(v23, XOR_256(v22, LOAD_256(x + limb + VEC(4 * i) + VEC(3))));
        const __m256i v25 = LOAD_256(x + limb + VEC(4 * i) + VEC(2) + 3);
        const __m256i t26 = XOR_256(XOR_256(v22, v25), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(2) + 2));
        const __m256i t27 = XOR_256(XOR_256(v23, v25), LOAD_256(x + VEC(4 * i) + VEC(2) + 2));
        STORE_256(rows + VEC(4 * i) + VEC(3), v22);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v23);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t24);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(3), t26);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(3), t27);
        const __m256i v28 = LOAD_256(x + VEC(4 * i) + VEC(4));
        const __m256i v29 = LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(4));
        const __m256i t30 = XOR_256(v29, XOR_256(v28, LOAD_256(x + limb + VEC(4 * i) + VEC(4))));
        const __m256i v31 = LOAD_256(x + limb + VEC(4 * i) + VEC(3) + 3);
        const __m256i t32 = XOR_256(XOR_256(v28, v31), LOAD_256(x + 2 * limb + VEC(4 * i) + VEC(3) + 2));
        const __m256i t33 = XOR_256(XOR_256(v29, v31), LOAD_256(x + VEC(4 * i) + VEC(3) + 2));
        STORE_256(rows + VEC(4 * i) + VEC(4), v28);
        STORE_256(rows + row + VEC(4 * i) + VEC(4), v29);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(4), t30);
        STORE_256(rows + 3 * row + VEC(4 * i) + VEC(4), t32);
        STORE_256(rows + 4 * row + VEC(4 * i) + VEC(4), t33);
    }
    /* Vector 53 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i t34 = WIDEN_256(LOAD_128(x + VEC(53)));
    const __m128i v35 = LOAD_MASKED_128(x + 2 * limb + VEC(53), 2);
    const __m256i t36 = WIDEN_256(v35);
    const __m256i t37 = XOR_256(t36, XOR_256(t34, WIDEN_256(LOAD_128(x + limb + VEC(53)))));
    const __m256i t38 = JOIN_256(LOAD_128(x + limb + VEC(52) + 3), LOAD_MASKED_128(x + limb + VEC(53) + 1, 2));
    const __m256i t39 = XOR_256(t34, t38);
    const __m256i t40 = XOR_256(t39, JOIN_256(LOAD_128(x + 2 * limb + VEC(52) + 2), v35));
    const __m256i t41 = XOR_256(XOR_256(t36, t38), LOAD_256(x + VEC(52) + 2));
    STORE_256(rows + VEC(53), t34);
    STORE_256(rows + row + VEC(53), t36);
    STORE_256(rows + 2 * row + VEC(53), t37);
    STORE_256(rows + 3 * row + VEC(53), t40);
    STORE_256(rows + 4 * row + VEC(53), t41);
}

/* Karatsuba 2-way: 216 words to 3 rows of 108, padded with zeros.
 * The limbs of x have 108, 108 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void bike5_avx2_gfni_evaluate_k2_216(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(27), /* from one limb to the next: 108 words */
        row = VEC(27), /* from one row to the next */
    };
    /* Vectors 0 to 23 of row0, row1, row2, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i v0 = LOAD_256(x + VEC(4 * i)), v1 = LOAD_256(x + limb + VEC(4 * i));
        const __m256i t2 = XOR_256(v0, v1);
        STORE_256(rows + VEC(4 * i), v0);
        STORE_256(rows + row + VEC(4 * i), v1);
        STORE_256(rows + 2 * row + VEC(4 * i), t2);
        const __m256i v3 = LOAD_256(x + VEC(4 * i) + VEC(1)), v4 = LOAD_256(x + limb + VEC(4 * i) + VEC(1));
        const __m256i t5 = XOR_256(v3, v4);
        STORE_256(rows + VEC(4 * i) + VEC(1), v3);
        STORE_256(rows + row + VEC(4 * i) + VEC(1), v4);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(1), t5);
        const __m256i v6 = LOAD_256(x + VEC(4 * i) + VEC(2)), v7 = LOAD_256(x + limb + VEC(4 * i) + VEC(2));
        const __m256i t8 = XOR_256(v6, v7);
        STORE_256(rows + VEC(4 * i) + VEC(2), v6);
        STORE_256(rows + row + VEC(4 * i) + VEC(2), v7);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(2), t8);
        const __m256i v9 = LOAD_256(x + VEC(4 * i) + VEC(3)), v10 = LOAD_256(x + limb + VEC(4 * i) + VEC(3));
        const __m256i t11 = XOR_256(v9, v10);
        STORE_256(rows + VEC(4 * i) + VEC(3), v9);
        STORE_256(rows + row + VEC(4 * i) + VEC(3), v10);
        STORE_256(rows + 2 * row + VEC(4 * i) + VEC(3), t11);
    }
    /* Vectors 24 to 26 of row0, row1, row2. */
    const __m256i v12 = LOAD_256(x + VEC(24)), v13 = LOAD_256(x + limb + VEC(24));
    const __m256i t14 = XOR_256(v12, v13);
    STORE_256(rows + VEC(24), v12);
    STORE_256(rows + row + VEC(24), v13);
    STORE_256(rows + 2 * row + VEC(24), t14);
    const __m256i v15 = LOAD_256(x + VEC(25)), v16 = LOAD_256(x + limb + VEC(25));
    const __m256i t17 = XOR_256(v15, v16);
    STORE_256(rows + VEC(25), v15);
    STORE_256(rows + row + VEC(25), v16);
    STORE_256(rows + 2 * row + VEC(25), t17);
    const __m256i v18 = LOAD_256(x + VEC(26)), v19 = LOAD_256(x + limb + VEC(26));
    const __m256i t20 = XOR_256(v18, v19);
    STORE_256(rows + VEC(26), v18);
    STORE_256(rows + row + VEC(26), v19);
    STORE_256(rows + 2 * row + VEC(26), t20);
}

/* Zero 108 words: the rows of the idle lanes. */
KERNEL void bike5_avx2_gfni_clear_108(uint64_t *rows) {
    /* Vectors 0 to 23 of rows, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i t0 = ZERO_256();
        STORE_256(rows + VEC(4 * i), t0);
        STORE_256(rows + VEC(4 * i) + VEC(1), t0);
        STORE_256(rows + VEC(4 * i) + VEC(2), t0);
        STORE_256(rows + VEC(4 * i) + VEC(3), t0);
    }
    /* Vectors 24 to 26 of rows. */
    STORE_256(rows + VEC(24), ZERO_256());
    STORE_256(rows + VEC(25), ZERO_256());
    STORE_256(rows + VEC(26), ZERO_256());
}

/* Put each of 4 rows of 108 words in a lane. */
KERNEL void bike5_avx2_gfni_to_lanes_108(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(27), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 27; i++) {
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

/* r = a * b, of 10 words in each of 4 lanes, by K2 > K5, in registers. r is 20 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K5 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p3: a3, p4: a4,
 * p01: a0 + a1, p02: a0 + a2, p03: a0 + a3, p04: a0 + a4, p12: a1 + a2, p13: a1 + a3, p14: a1 + a4, p23:
 * a2 + a3, p24: a2 + a4, p34: a3 + a4. */
KERNEL void bike5_avx2_gfni_mul_lanes_10(uint64_t *r, const uint64_t *a, const uint64_t *b) {
    /* Sub-product p0/p0, of 1 vector, by S. */
    const __m256i v0 = LOAD_256(a), v1 = LOAD_256(b);
    const __m256i m2 = CLMUL_256(v0, v1, 0x00), m3 = CLMUL_256(v0, v1, 0x11);
    const __m256i t4 = UNPACK_LOW_256(m2, m3);
    STORE_256(r, t4);
    const __m256i t5 = UNPACK_HIGH_256(m2, m3);
    /* Sub-product p0/p1, of 1 vector, by S. */
    const __m256i v6 = LOAD_256(a + VEC(1)), v7 = LOAD_256(b + VEC(1));
    const __m256i m8 = CLMUL_256(v6, v7, 0x00), m9 = CLMUL_256(v6, v7, 0x11);
    const __m256i t10 = XOR_256(t5, UNPACK_LOW_256(m8, m9)), t11 = XOR_256(t4, t10);
    const __m256i t12 = UNPACK_HIGH_256(m8, m9);
    /* Sub-product p0/p2, of 1 vector, by S. */
    const __m256i v13 = LOAD_256(a + VEC(2)), v14 = LOAD_256(b + VEC(2));
    const __m256i m15 = CLMUL_256(v13, v14, 0x00), m16 = CLMUL_256(v13, v14, 0x11);
    const __m256i t17 = XOR_256(t12, UNPACK_LOW_256(m15, m16)), t18 = XOR_256(t10, t17);
    const __m256i t19 = XOR_256(t4, t18);
    const __m256i t20 = UNPACK_HIGH_256(m15, m16);
    /* Sub-product p0/p3, of 1 vector, by S. */
    const __m256i v21 = LOAD_256(a + VEC(3)), v22 = LOAD_256(b + VEC(3));
    const __m256i m23 = CLMUL_256(v21, v22, 0x00), m24 = CLMUL_256(v21, v22, 0x11);
    const __m256i t25 = XOR_256(t20, UNPACK_LOW_256(m23, m24)), t26 = XOR_256(t17, t25);
    const __m256i t27 = XOR_256(t11, t26);
    const __m256i t28 = UNPACK_HIGH_256(m23, m24);
    /* Sub-product p0/p4, of 1 vector, by S. */
    const __m256i v29 = LOAD_256(a + VEC(4)), v30 = LOAD_256(b + VEC(4));
    const __m256i m31 = CLMUL_256(v29, v30, 0x00), m32 = CLMUL_256(v29, v30, 0x11);
    const __m256i t33 = XOR_256(t28, UNPACK_LOW_256(m31, m32)), t34 = XOR_256(t25, t33);
    const __m256i t35 = XOR_256(t4, XOR_256(t18, t34));
    const __m256i t36 = UNPACK_HIGH_256(m31, m32);
    const __m256i t37 = XOR_256(t36, t33), t38 = XOR_256(t10, XOR_256(t26, t37));
    const __m256i t39 = XOR_256(t25, t37), t40 = XOR_256(t17, XOR_256(t36, t34));
    /* Sub-product p0/p01, of 1 vector, by S. */
    const __m256i t41 = XOR_256(v0, v6), t42 = XOR_256(v1, v7);
    const __m256i m43 = CLMUL_256(t41, t42, 0x00), m44 = CLMUL_256(t41, t42, 0x11);
    const __m256i t45 = XOR_256(UNPACK_LOW_256(m43, m44), t11);
    STORE_256(r + VEC(1), t45);
    const __m256i t46 = XOR_256(UNPACK_HIGH_256(m43, m44), t19);
    /* Sub-product p0/p02, of 1 vector, by S. */
    const __m256i t47 = XOR_256(v0, v13), t48 = XOR_256(v1, v14);
    const __m256i m49 = CLMUL_256(t47, t48, 0x00), m50 = CLMUL_256(t47, t48, 0x11);
    const __m256i t51 = XOR_256(UNPACK_LOW_256(m49, m50), t46);
    STORE_256(r + VEC(2), t51);
    const __m256i t52 = XOR_256(UNPACK_HIGH_256(m49, m50), t27);
    /* Sub-product p0/p03, of 1 vector, by S. */
    const __m256i t53 = XOR_256(v0, v21), t54 = XOR_256(v1, v22);
    const __m256i m55 = CLMUL_256(t53, t54, 0x00), m56 = CLMUL_256(t53, t54, 0x11);
    const __m256i t57 = XOR_256(UNPACK_LOW_256(m55, m56), t52);
    const __m256i t58 = XOR_256(UNPACK_HIGH_256(m55, m56), t35);
    /* Sub-product p0/p04, of 1 vector, by S. */
    const __m256i t59 = XOR_256(v0, v29), t60 = XOR_256(v1, v30);
    const __m256i m61 = CLMUL_256(t59, t60, 0x00), m62 = CLMUL_256(t59, t60, 0x11);
    const __m256i t63 = XOR_256(UNPACK_LOW_256(m61, m62), t58);
    const __m256i t64 = XOR_256(UNPACK_HIGH_256(m61, m62), t38);
    /* Sub-product p0/p12, of 1 vector, by S. */
    const __m256i t65 = XOR_256(v6, v13), t66 = XOR_256(v7, v14);
    const __m256i m67 = CLMUL_256(t65, t66, 0x00), m68 = CLMUL_256(t65, t66, 0x11);
    const __m256i t69 = XOR_256(UNPACK_LOW_256(m67, m68), t57);
    STORE_256(r + VEC(3), t69);
    const __m256i t70 = XOR_256(UNPACK_HIGH_256(m67, m68), t63);
    /* Sub-product p0/p13, of 1 vector, by S. */
    const __m256i t71 = XOR_256(v6, v21), t72 = XOR_256(v7, v22);
    const __m256i m73 = CLMUL_256(t71, t72, 0x00), m74 = CLMUL_256(t71, t72, 0x11);
    const __m256i t75 = XOR_256(UNPACK_LOW_256(m73, m74), t70);
    STORE_256(r + VEC(4), t75);
    const __m256i t76 = XOR_256(UNPACK_HIGH_256(m73, m74), t64);
    /* Sub-product p0/p14, of 1 vector, by S. */
    const __m256i t77 = XOR_256(v6, v29), t78 = XOR_256(v7, v30);
    const __m256i m79 = CLMUL_256(t77, t78, 0x00), m80 = CLMUL_256(t77, t78, 0x11);
    const __m256i t81 = XOR_256(UNPACK_LOW_256(m79, m80), t76);
    const __m256i t82 = XOR_256(UNPACK_HIGH_256(m79, m80), t40);
    /* Sub-product p0/p23, of 1 vector, by S. */
    const __m256i t83 = XOR_256(v13, v21), t84 = XOR_256(v14, v22);
    const __m256i m85 = CLMUL_256(t83, t84, 0x00), m86 = CLMUL_256(t83, t84, 0x11);
    const __m256i t87 = XOR_256(UNPACK_LOW_256(m85, m86), t81);
    const __m256i t88 = XOR_256(UNPACK_HIGH_256(m85, m86), t82);
    /* Sub-product p0/p24, of 1 vector, by S. */
    const __m256i t89 = XOR_256(v13, v29), t90 = XOR_256(v14, v30);
    const __m256i m91 = CLMUL_256(t89, t90, 0x00), m92 = CLMUL_256(t89, t90, 0x11);
    const __m256i t93 = XOR_256(UNPACK_LOW_256(m91, m92), t88);
    const __m256i t94 = XOR_256(UNPACK_HIGH_256(m91, m92), t39);
    /* Sub-product p0/p34, of 1 vector, by S. */
    const __m256i t95 = XOR_256(v21, v29), t96 = XOR_256(v22, v30);
    const __m256i m97 = CLMUL_256(t95, t96, 0x00), m98 = CLMUL_256(t95, t96, 0x11);
    const __m256i t99 = XOR_256(UNPACK_LOW_256(m97, m98), t94);
    const __m256i t100 = XOR_256(UNPACK_HIGH_256(m97, m98), t37);
    /* Sub-product p1/p0, of 1 vector, by S. */
    const __m256i v101 = LOAD_256(a + VEC(5)), v102 = LOAD_256(b + VEC(5));
    const __m256i m103 = CLMUL_256(v101, v102, 0x00), m104 = CLMUL_256(v101, v102, 0x11);
    const __m256i t105 = UNPACK_LOW_256(m103, m104);
    const __m256i t106 = XOR_256(t87, t105), t107 = XOR_256(t4, t106);
    const __m256i t108 = UNPACK_HIGH_256(m103, m104);
    /* Sub-product p1/p1, of 1 vector, by S. */
    const __m256i v109 = LOAD_256(a + VEC(6)), v110 = LOAD_256(b + VEC(6));
    const __m256i m111 = CLMUL_256(v109, v110, 0x00), m112 = CLMUL_256(v109, v110, 0x11);
    const __m256i t113 = XOR_256(t108, UNPACK_LOW_256(m111, m112)), t114 = XOR_256(t105, t113);
    const __m256i t115 = UNPACK_HIGH_256(m111, m112);
    /* Sub-product p1/p2, of 1 vector, by S. */
    const __m256i v116 = LOAD_256(a + VEC(7)), v117 = LOAD_256(b + VEC(7));
    const __m256i m118 = CLMUL_256(v116, v117, 0x00), m119 = CLMUL_256(v116, v117, 0x11);
    const __m256i t120 = XOR_256(t115, UNPACK_LOW_256(m118, m119)), t121 = XOR_256(t113, t120);
    const __m256i t122 = XOR_256(t105, t121);
    const __m256i t123 = UNPACK_HIGH_256(m118, m119);
    /* Sub-product p1/p3, of 1 vector, by S. */
    const __m256i v124 = LOAD_256(a + VEC(8)), v125 = LOAD_256(b + VEC(8));
    const __m256i m126 = CLMUL_256(v124, v125, 0x00), m127 = CLMUL_256(v124, v125, 0x11);
    const __m256i t128 = XOR_256(t123, UNPACK_LOW_256(m126, m127)), t129 = XOR_256(t120, t128);
    const __m256i t130 = XOR_256(t114, t129);
    const __m256i t131 = UNPACK_HIGH_256(m126, m127);
    /* Sub-product p1/p4, of 1 vector, by S. */
    const __m256i v132 = LOAD_256(a + VEC(9)), v133 = LOAD_256(b + VEC(9));
    const __m256i m134 = CLMUL_256(v132, v133, 0x00), m135 = CLMUL_256(v132, v133, 0x11);
    const __m256i t136 = XOR_256(t131, UNPACK_LOW_256(m134, m135)), t137 = XOR_256(t128, t136);
    const __m256i t138 = XOR_256(t105, XOR_256(t121, t137));
    const __m256i t139 = UNPACK_HIGH_256(m134, m135);
    const __m256i t140 = XOR_256(t139, t136), t141 = XOR_256(t113, XOR_256(t129, t140));
    const __m256i t142 = XOR_256(t128, t140), t143 = XOR_256(t120, XOR_256(t139, t137));
    STORE_256(r + VEC(19), t139);
    /* Sub-product p1/p01, of 1 vector, by S. */
    const __m256i t144 = XOR_256(v101, v109), t145 = XOR_256(v102, v110);
    const __m256i m146 = CLMUL_256(t144, t145, 0x00), m147 = CLMUL_256(t144, t145, 0x11);
    const __m256i t148 = XOR_256(t93, XOR_256(UNPACK_LOW_256(m146, m147), t114));
    const __m256i t149 = XOR_256(t45, t148), t150 = XOR_256(UNPACK_HIGH_256(m146, m147), t122);
    /* Sub-product p1/p02, of 1 vector, by S. */
    const __m256i t151 = XOR_256(v101, v116), t152 = XOR_256(v102, v117);
    const __m256i m153 = CLMUL_256(t151, t152, 0x00), m154 = CLMUL_256(t151, t152, 0x11);
    const __m256i t155 = XOR_256(t99, XOR_256(UNPACK_LOW_256(m153, m154), t150));
    const __m256i t156 = XOR_256(t51, t155), t157 = XOR_256(UNPACK_HIGH_256(m153, m154), t130);
    /* Sub-product p1/p03, of 1 vector, by S. */
    const __m256i t158 = XOR_256(v101, v124), t159 = XOR_256(v102, v125);
    const __m256i m160 = CLMUL_256(t158, t159, 0x00), m161 = CLMUL_256(t158, t159, 0x11);
    const __m256i t162 = XOR_256(UNPACK_LOW_256(m160, m161), t157);
    const __m256i t163 = XOR_256(UNPACK_HIGH_256(m160, m161), t138);
    /* Sub-product p1/p04, of 1 vector, by S. */
    const __m256i t164 = XOR_256(v101, v132), t165 = XOR_256(v102, v133);
    const __m256i m166 = CLMUL_256(t164, t165, 0x00), m167 = CLMUL_256(t164, t165, 0x11);
    const __m256i t168 = XOR_256(UNPACK_LOW_256(m166, m167), t163);
    const __m256i t169 = XOR_256(UNPACK_HIGH_256(m166, m167), t141);
    /* Sub-product p1/p12, of 1 vector, by S. */
    const __m256i t170 = XOR_256(v109, v116), t171 = XOR_256(v110, v117);
    const __m256i m172 = CLMUL_256(t170, t171, 0x00), m173 = CLMUL_256(t170, t171, 0x11);
    const __m256i t174 = XOR_256(t100, XOR_256(UNPACK_LOW_256(m172, m173), t162));
    const __m256i t175 = XOR_256(t69, t174), t176 = XOR_256(UNPACK_HIGH_256(m172, m173), t168);
    /* Sub-product p1/p13, of 1 vector, by S. */
    const __m256i t177 = XOR_256(v109, v124), t178 = XOR_256(v110, v125);
    const __m256i m179 = CLMUL_256(t177, t178, 0x00), m180 = CLMUL_256(t177, t178, 0x11);
    const __m256i t181 = XOR_256(t36, XOR_256(UNPACK_LOW_256(m179, m180), t176));
    const __m256i t182 = XOR_256(t75, t181), t183 = XOR_256(t139, t181);
    const __m256i t184 = XOR_256(UNPACK_HIGH_256(m179, m180), t169);
    /* Sub-product p1/p14, of 1 vector, by S. */
    const __m256i t185 = XOR_256(v109, v132), t186 = XOR_256(v110, v133);
    const __m256i m187 = CLMUL_256(t185, t186, 0x00), m188 = CLMUL_256(t185, t186, 0x11);
    const __m256i t189 = XOR_256(UNPACK_LOW_256(m187, m188), t184);
    const __m256i t190 = XOR_256(UNPACK_HIGH_256(m187, m188), t143);
    /* Sub-product p1/p23, of 1 vector, by S. */
    const __m256i t191 = XOR_256(v116, v124), t192 = XOR_256(v117, v125);
    const __m256i m193 = CLMUL_256(t191, t192, 0x00), m194 = CLMUL_256(t191, t192, 0x11);
    const __m256i t195 = XOR_256(UNPACK_LOW_256(m193, m194), t189), t196 = XOR_256(t195, t106);
    STORE_256(r + VEC(15), t195);
    const __m256i t197 = XOR_256(UNPACK_HIGH_256(m193, m194), t190);
    /* Sub-product p1/p24, of 1 vector, by S. */
    const __m256i t198 = XOR_256(v116, v132), t199 = XOR_256(v117, v133);
    const __m256i m200 = CLMUL_256(t198, t199, 0x00), m201 = CLMUL_256(t198, t199, 0x11);
    const __m256i t202 = XOR_256(UNPACK_LOW_256(m200, m201), t197), t203 = XOR_256(t202, t148);
    STORE_256(r + VEC(16), t202);
    const __m256i t204 = XOR_256(UNPACK_HIGH_256(m200, m201), t142);
    /* Sub-product p1/p34, of 1 vector, by S. */
    const __m256i t205 = XOR_256(v124, v132), t206 = XOR_256(v125, v133);
    const __m256i m207 = CLMUL_256(t205, t206, 0x00), m208 = CLMUL_256(t205, t206, 0x11);
    const __m256i t209 = XOR_256(UNPACK_LOW_256(m207, m208), t204), t210 = XOR_256(t209, t155);
    STORE_256(r + VEC(17), t209);
    const __m256i t211 = XOR_256(UNPACK_HIGH_256(m207, m208), t140), t212 = XOR_256(t211, t174);
    STORE_256(r + VEC(18), t211);
    /* Sub-product p01/p0, of 1 vector, by S. */
    const __m256i t213 = XOR_256(v0, v101), t214 = XOR_256(v1, v102);
    const __m256i m215 = CLMUL_256(t213, t214, 0x00), m216 = CLMUL_256(t213, t214, 0x11);
    const __m256i t217 = UNPACK_LOW_256(m215, m216);
    STORE_256(r + VEC(5), XOR_256(t217, t107));
    const __m256i t218 = UNPACK_HIGH_256(m215, m216);
    /* Sub-product p01/p1, of 1 vector, by S. */
    const __m256i t219 = XOR_256(v6, v109), t220 = XOR_256(v7, v110);
    const __m256i m221 = CLMUL_256(t219, t220, 0x00), m222 = CLMUL_256(t219, t220, 0x11);
    const __m256i t223 = XOR_256(t218, UNPACK_LOW_256(m221, m222)), t224 = XOR_256(t217, t223);
    const __m256i t225 = UNPACK_HIGH_256(m221, m222);
    /* Sub-product p01/p2, of 1 vector, by S. */
    const __m256i t226 = XOR_256(v13, v116), t227 = XOR_256(v14, v117);
    const __m256i m228 = CLMUL_256(t226, t227, 0x00), m229 = CLMUL_256(t226, t227, 0x11);
    const __m256i t230 = XOR_256(t225, UNPACK_LOW_256(m228, m229)), t231 = XOR_256(t223, t230);
    const __m256i t232 = XOR_256(t217, t231);
    const __m256i t233 = UNPACK_HIGH_256(m228, m229);
    /* Sub-product p01/p3, of 1 vector, by S. */
    const __m256i t234 = XOR_256(v21, v124), t235 = XOR_256(v22, v125);
    const __m256i m236 = CLMUL_256(t234, t235, 0x00), m237 = CLMUL_256(t234, t235, 0x11);
    const __m256i t238 = XOR_256(t233, UNPACK_LOW_256(m236, m237)), t239 = XOR_256(t230, t238);
    const __m256i t240 = XOR_256(t224, t239);
    const __m256i t241 = UNPACK_HIGH_256(m236, m237);
    /* Sub-product p01/p4, of 1 vector, by S. */
    const __m256i t242 = XOR_256(v29, v132), t243 = XOR_256(v30, v133);
    const __m256i m244 = CLMUL_256(t242, t243, 0x00), m245 = CLMUL_256(t242, t243, 0x11);
    const __m256i t246 = XOR_256(t241, UNPACK_LOW_256(m244, m245)), t247 = XOR_256(t238, t246);
    const __m256i t248 = XOR_256(t217, XOR_256(t231, t247));
    const __m256i t249 = UNPACK_HIGH_256(m244, m245);
    const __m256i t250 = XOR_256(t249, t246), t251 = XOR_256(t223, XOR_256(t239, t250));
    const __m256i t252 = XOR_256(t238, t250), t253 = XOR_256(t230, XOR_256(t249, t247));
    STORE_256(r + VEC(14), XOR_256(t249, t183));
    /* Sub-product p01/p01, of 1 vector, by S. */
    const __m256i t254 = XOR_256(t213, t219), t255 = XOR_256(t214, t220);
    const __m256i m256 = CLMUL_256(t254, t255, 0x00), m257 = CLMUL_256(t254, t255, 0x11);
    STORE_256(r + VEC(6), XOR_256(XOR_256(UNPACK_LOW_256(m256, m257), t224), t149));
    const __m256i t258 = XOR_256(UNPACK_HIGH_256(m256, m257), t232);
    /* Sub-product p01/p02, of 1 vector, by S. */
    const __m256i t259 = XOR_256(t213, t226), t260 = XOR_256(t214, t227);
    const __m256i m261 = CLMUL_256(t259, t260, 0x00), m262 = CLMUL_256(t259, t260, 0x11);
    STORE_256(r + VEC(7), XOR_256(XOR_256(UNPACK_LOW_256(m261, m262), t258), t156));
    const __m256i t263 = XOR_256(UNPACK_HIGH_256(m261, m262), t240);
    /* Sub-product p01/p03, of 1 vector, by S. */
    const __m256i t264 = XOR_256(t213, t234), t265 = XOR_256(t214, t235);
    const __m256i m266 = CLMUL_256(t264, t265, 0x00), m267 = CLMUL_256(t264, t265, 0x11);
    const __m256i t268 = XOR_256(UNPACK_LOW_256(m266, m267), t263);
    const __m256i t269 = XOR_256(UNPACK_HIGH_256(m266, m267), t248);
    /* Sub-product p01/p04, of 1 vector, by S. */
    const __m256i t270 = XOR_256(t213, t242), t271 = XOR_256(t214, t243);
    const __m256i m272 = CLMUL_256(t270, t271, 0x00), m273 = CLMUL_256(t270, t271, 0x11);
    const __m256i t274 = XOR_256(UNPACK_LOW_256(m272, m273), t269);
    const __m256i t275 = XOR_256(UNPACK_HIGH_256(m272, m273), t251);
    /* Sub-product p01/p12, of 1 vector, by S. */
    const __m256i t276 = XOR_256(t219, t226), t277 = XOR_256(t220, t227);
    const __m256i m278 = CLMUL_256(t276, t277, 0x00), m279 = CLMUL_256(t276, t277, 0x11);
    STORE_256(r + VEC(8), XOR_256(XOR_256(UNPACK_LOW_256(m278, m279), t268), t175));
    const __m256i t280 = XOR_256(UNPACK_HIGH_256(m278, m279), t274);
    /* Sub-product p01/p13, of 1 vector, by S. */
    const __m256i t281 = XOR_256(t219, t234), t282 = XOR_256(t220, t235);
    const __m256i m283 = CLMUL_256(t281, t282, 0x00), m284 = CLMUL_256(t281, t282, 0x11);
    STORE_256(r + VEC(9), XOR_256(XOR_256(UNPACK_LOW_256(m283, m284), t280), t182));
    const __m256i t285 = XOR_256(UNPACK_HIGH_256(m283, m284), t275);
    /* Sub-product p01/p14, of 1 vector, by S. */
    const __m256i t286 = XOR_256(t219, t242), t287 = XOR_256(t220, t243);
    const __m256i m288 = CLMUL_256(t286, t287, 0x00), m289 = CLMUL_256(t286, t287, 0x11);
    const __m256i t290 = XOR_256(UNPACK_LOW_256(m288, m289), t285);
    const __m256i t291 = XOR_256(UNPACK_HIGH_256(m288, m289), t253);
    /* Sub-product p01/p23, of 1 vector, by S. */
    const __m256i t292 = XOR_256(t226, t234), t293 = XOR_256(t227, t235);
    const __m256i m294 = CLMUL_256(t292, t293, 0x00), m295 = CLMUL_256(t292, t293, 0x11);
    STORE_256(r + VEC(10), XOR_256(XOR_256(UNPACK_LOW_256(m294, m295), t290), t196));
    const __m256i t296 = XOR_256(UNPACK_HIGH_256(m294, m295), t291);
    /* Sub-product p01/p24, of 1 vector, by S. */
    const __m256i t297 = XOR_256(t226, t242), t298 = XOR_256(t227, t243);
    const __m256i m299 = CLMUL_256(t297, t298, 0x00), m300 = CLMUL_256(t297, t298, 0x11);
    STORE_256(r + VEC(11), XOR_256(XOR_256(UNPACK_LOW_256(m299, m300), t296), t203));
    const __m256i t301 = XOR_256(UNPACK_HIGH_256(m299, m300), t252);
    /* Sub-product p01/p34, of 1 vector, by S. */
    const __m256i t302 = XOR_256(t234, t242), t303 = XOR_256(t235, t243);
    const __m256i m304 = CLMUL_256(t302, t303, 0x00), m305 = CLMUL_256(t302, t303, 0x11);
    STORE_256(r + VEC(12), XOR_256(XOR_256(UNPACK_LOW_256(m304, m305), t301), t210));
    STORE_256(r + VEC(13), XOR_256(XOR_256(UNPACK_HIGH_256(m304, m305), t250), t212));
}

/* r = a * b, of 9 words in each of 4 lanes, by K3^2, in registers. r is 18 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_avx2_gfni_mul_lanes_9(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 19 words in each of 4 lanes, by K2. r is 38 vectors long. */
KERNEL void bike5_avx2_gfni_mul_lanes_19(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(10) }; /* from one limb to the next: 10 vectors */
    /* Evaluate. The limbs have 10, 9 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 10 vectors */
    uint64_t *const b01 = r + VEC(10); /* b0 + b1: 10 vectors */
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
    /* Vectors 8 to 9 of a01, b01; zeros stand beyond the ends of a1, b1. */
    const __m256i t4 = XOR_256(LOAD_256(a + VEC(8)), LOAD_256(a + limb + VEC(8)));
    const __m256i t5 = XOR_256(LOAD_256(b + VEC(8)), LOAD_256(b + limb + VEC(8)));
    STORE_256(a01 + VEC(8), t4);
    STORE_256(b01 + VEC(8), t5);
    const __m256i v6 = LOAD_256(b + VEC(9));
    STORE_256(a01 + VEC(9), LOAD_256(a + VEC(9)));
    STORE_256(b01 + VEC(9), v6);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 20 vectors */
    bike5_avx2_gfni_mul_lanes_10(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 20 vectors */
    bike5_avx2_gfni_mul_lanes_10(p0, a, b);
    uint64_t *const p1 = r + VEC(20); /* a1 * b1: 18 vectors */
    bike5_avx2_gfni_mul_lanes_9(p1, a + limb, b + limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 7 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 8 to 9 of r1, r2; zeros stand beyond the ends of p1.1. */
    const __m256i t16 = XOR_256(LOAD_256(p0 + limb + VEC(8)), LOAD_256(p1 + VEC(8)));
    const __m256i t17 = XOR_256(XOR_256(t16, LOAD_256(p0 + VEC(8))), LOAD_256(p01 + VEC(8)));
    const __m256i t18 = XOR_256(t16, LOAD_256(p01 + limb + VEC(8)));
    STORE_256(r + limb + VEC(8), t17);
    STORE_256(r + 2 * limb + VEC(8), t18);
    const __m256i t19 = XOR_256(LOAD_256(p0 + limb + VEC(9)), LOAD_256(p1 + VEC(9)));
    const __m256i t20 = XOR_256(XOR_256(t19, LOAD_256(p0 + VEC(9))), LOAD_256(p01 + VEC(9)));
    const __m256i t21 = XOR_256(t19, LOAD_256(p01 + limb + VEC(9)));
    STORE_256(r + limb + VEC(9), t20);
    STORE_256(r + 2 * limb + VEC(9), t21);
}

/* r = a * b, of 38 words in each of 4 lanes, by K2. r is 76 vectors long. */
KERNEL void bike5_avx2_gfni_mul_lanes_38(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(19) }; /* from one limb to the next: 19 vectors */
    /* Evaluate. The limbs have 19, 19 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 19 vectors */
    uint64_t *const b01 = r + VEC(19); /* b0 + b1: 19 vectors */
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
    /* Vectors 16 to 18 of a01, b01. */
    const __m256i t8 = XOR_256(LOAD_256(a + VEC(16)), LOAD_256(a + limb + VEC(16)));
    const __m256i t9 = XOR_256(LOAD_256(b + VEC(16)), LOAD_256(b + limb + VEC(16)));
    STORE_256(a01 + VEC(16), t8);
    STORE_256(b01 + VEC(16), t9);
    const __m256i t10 = XOR_256(LOAD_256(a + VEC(17)), LOAD_256(a + limb + VEC(17)));
    const __m256i t11 = XOR_256(LOAD_256(b + VEC(17)), LOAD_256(b + limb + VEC(17)));
    STORE_256(a01 + VEC(17), t10);
    STORE_256(b01 + VEC(17), t11);
    const __m256i t12 = XOR_256(LOAD_256(a + VEC(18)), LOAD_256(a + limb + VEC(18)));
    const __m256i t13 = XOR_256(LOAD_256(b + VEC(18)), LOAD_256(b + limb + VEC(18)));
    STORE_256(a01 + VEC(18), t12);
    STORE_256(b01 + VEC(18), t13);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 38 vectors */
    uint64_t *const rest = scratch + VEC(38); /* scratch for a callee */
    bike5_avx2_gfni_mul_lanes_19(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 38 vectors */
    bike5_avx2_gfni_mul_lanes_19(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(38); /* a1 * b1: 38 vectors */
    bike5_avx2_gfni_mul_lanes_19(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 15 of r1, r2, in 4 turns. */
    for (size_t i = 0; i < 4; i++) {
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
    /* Vectors 16 to 18 of r1, r2. */
    const __m256i t33 = XOR_256(LOAD_256(p0 + limb + VEC(16)), LOAD_256(p1 + VEC(16)));
    const __m256i t34 = XOR_256(XOR_256(t33, LOAD_256(p0 + VEC(16))), LOAD_256(p01 + VEC(16)));
    const __m256i t35 = XOR_256(t33, LOAD_256(p1 + limb + VEC(16)));
    const __m256i t36 = XOR_256(t35, LOAD_256(p01 + limb + VEC(16)));
    STORE_256(r + limb + VEC(16), t34);
    STORE_256(r + 2 * limb + VEC(16), t36);
    const __m256i t37 = XOR_256(LOAD_256(p0 + limb + VEC(17)), LOAD_256(p1 + VEC(17)));
    const __m256i t38 = XOR_256(XOR_256(t37, LOAD_256(p0 + VEC(17))), LOAD_256(p01 + VEC(17)));
    const __m256i t39 = XOR_256(t37, LOAD_256(p1 + limb + VEC(17)));
    const __m256i t40 = XOR_256(t39, LOAD_256(p01 + limb + VEC(17)));
    STORE_256(r + limb + VEC(17), t38);
    STORE_256(r + 2 * limb + VEC(17), t40);
    const __m256i t41 = XOR_256(LOAD_256(p0 + limb + VEC(18)), LOAD_256(p1 + VEC(18)));
    const __m256i t42 = XOR_256(XOR_256(t41, LOAD_256(p0 + VEC(18))), LOAD_256(p01 + VEC(18)));
    const __m256i t43 = XOR_256(t41, LOAD_256(p1 + limb + VEC(18)));
    const __m256i t44 = XOR_256(t43, LOAD_256(p01 + limb + VEC(18)));
    STORE_256(r + limb + VEC(18), t42);
    STORE_256(r + 2 * limb + VEC(18), t44);
}

/* r = a * b, of 12 words in each of 4 lanes, by K2^2 > K3, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void bike5_avx2_gfni_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 36 words in each of 4 lanes, by K3. r is 72 vectors long. */
KERNEL void bike5_avx2_gfni_mul_lanes_36(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(12) }; /* from one limb to the next: 12 vectors */
    /* Evaluate. The limbs have 12, 12, 12 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 12 vectors */
    uint64_t *const a02 = r + VEC(12); /* a0 + a2: 12 vectors */
    uint64_t *const a12 = r + VEC(24); /* a1 + a2: 12 vectors */
    uint64_t *const b01 = r + VEC(36); /* b0 + b1: 12 vectors */
    uint64_t *const b02 = r + VEC(48); /* b0 + b2: 12 vectors */
    uint64_t *const b12 = r + VEC(60); /* b1 + b2: 12 vectors */
    /* Vectors 0 to 11 of a01, a02, a12, b01, b02, b12, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
        const __m256i v0 = LOAD_256(a + VEC(4 * i)), v1 = LOAD_256(a + limb + VEC(4 * i));
        const __m256i t2 = XOR_256(v0, v1);
        const __m256i v3 = LOAD_256(a + 2 * limb + VEC(4 * i));
        const __m256i t4 = XOR_256(v0, v3), t5 = XOR_256(v1, v3);
        const __m256i v6 = LOAD_256(b + VEC(4 * i)), v7 = LOAD_256(b + limb + VEC(4 * i));
        const __m256i t8 = XOR_256(v6, v7);
        const __m256i v9 = LOAD_256(b + 2 * limb + VEC(4 * i));
        const __m256i t10 = XOR_256(v6, v9), t11 = XOR_256(v7, v9);
        STORE_256(a01 + VEC(4 * i), t2);
        STORE_256(a02 + VEC(4 * i), t4);
        STORE_256(a12 + VEC(4 * i), t5);
        STORE_256(b01 + VEC(4 * i), t8);
        STORE_256(b02 + VEC(4 * i), t10);
        STORE_256(b12 + VEC(4 * i), t11);
        const __m256i v12 = LOAD_256(a + VEC(4 * i) + VEC(1)), v13 = LOAD_256(a + limb + VEC(4 * i) + VEC(1));
        const __m256i t14 = XOR_256(v12, v13);
        const __m256i v15 = LOAD_256(a + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t16 = XOR_256(v12, v15), t17 = XOR_256(v13, v15);
        const __m256i v18 = LOAD_256(b + VEC(4 * i) + VEC(1)), v19 = LOAD_256(b + limb + VEC(4 * i) + VEC(1));
        const __m256i t20 = XOR_256(v18, v19);
        const __m256i v21 = LOAD_256(b + 2 * limb + VEC(4 * i) + VEC(1));
        const __m256i t22 = XOR_256(v18, v21), t23 = XOR_256(v19, v21);
        STORE_256(a01 + VEC(4 * i) + VEC(1), t14);
        STORE_256(a02 + VEC(4 * i) + VEC(1), t16);
        STORE_256(a12 + VEC(4 * i) + VEC(1), t17);
        STORE_256(b01 + VEC(4 * i) + VEC(1), t20);
        STORE_256(b02 + VEC(4 * i) + VEC(1), t22);
        STORE_256(b12 + VEC(4 * i) + VEC(1), t23);
        const __m256i v24 = LOAD_256(a + VEC(4 * i) + VEC(2)), v25 = LOAD_256(a + limb + VEC(4 * i) + VEC(2));
        const __m256i t26 = XOR_256(v24, v25);
        const __m256i v27 = LOAD_256(a + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t28 = XOR_256(v24, v27), t29 = XOR_256(v25, v27);
        const __m256i v30 = LOAD_256(b + VEC(4 * i) + VEC(2)), v31 = LOAD_256(b + limb + VEC(4 * i) + VEC(2));
        const __m256i t32 = XOR_256(v30, v31);
        const __m256i v33 = LOAD_256(b + 2 * limb + VEC(4 * i) + VEC(2));
        const __m256i t34 = XOR_256(v30, v33), t35 = XOR_256(v31, v33);
        STORE_256(a01 + VEC(4 * i) + VEC(2), t26);
        STORE_256(a02 + VEC(4 * i) + VEC(2), t28);
        STORE_256(a12 + VEC(4 * i) + VEC(2), t29);
        STORE_256(b01 + VEC(4 * i) + VEC(2), t32);
        STORE_256(b02 + VEC(4 * i) + VEC(2), t34);
        STORE_256(b12 + VEC(4 * i) + VEC(2), t35);
        const __m256i v36 = LOAD_256(a + VEC(4 * i) + VEC(3)), v37 = LOAD_256(a + limb + VEC(4 * i) + VEC(3));
        const __m256i t38 = XOR_256(v36, v37);
        const __m256i v39 = LOAD_256(a + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t40 = XOR_256(v36, v39), t41 = XOR_256(v37, v39);
        const __m256i v42 = LOAD_256(b + VEC(4 * i) + VEC(3)), v43 = LOAD_256(b + limb + VEC(4 * i) + VEC(3));
        const __m256i t44 = XOR_256(v42, v43);
        const __m256i v45 = LOAD_256(b + 2 * limb + VEC(4 * i) + VEC(3));
        const __m256i t46 = XOR_256(v42, v45), t47 = XOR_256(v43, v45);
        STORE_256(a01 + VEC(4 * i) + VEC(3), t38);
        STORE_256(a02 + VEC(4 * i) + VEC(3), t40);
        STORE_256(a12 + VEC(4 * i) + VEC(3), t41);
        STORE_256(b01 + VEC(4 * i) + VEC(3), t44);
        STORE_256(b02 + VEC(4 * i) + VEC(3), t46);
        STORE_256(b12 + VEC(4 * i) + VEC(3), t47);
    }
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p01 = scratch; /* a01 * b01: 24 vectors */
    bike5_avx2_gfni_mul_lanes_12(p01, a01, b01);
    uint64_t *const p02 = scratch + VEC(24); /* a02 * b02: 24 vectors */
    bike5_avx2_gfni_mul_lanes_12(p02, a02, b02);
    uint64_t *const p12 = scratch + VEC(48); /* a12 * b12: 24 vectors */
    bike5_avx2_gfni_mul_lanes_12(p12, a12, b12);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    bike5_avx2_gfni_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    bike5_avx2_gfni_mul_lanes_12(p1, a + limb, b + limb);
    uint64_t *const p2 = r + VEC(48); /* a2 * b2: 24 vectors */
    bike5_avx2_gfni_mul_lanes_12(p2, a + 2 * limb, b + 2 * limb);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   u1 = p1.1 + p2.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = u1 + u0 + p0.0 + p01.1 + p02.0
     *   r3 = p2.1 + u1 + u0 + p02.1 + p12.0
     *   r4 = p2.1 + u1 + p12.1 */
    /* Vectors 0 to 11 of r1, r2, r3, r4, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i t48 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i)), LOAD_256(p1 + VEC(2 * i)));
        const __m256i v49 = LOAD_256(p0 + VEC(2 * i));
        const __m256i t50 = XOR_256(XOR_256(t48, v49), LOAD_256(p01 + VEC(2 * i)));
        const __m256i t51 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i)), LOAD_256(p2 + VEC(2 * i)));
        const __m256i t52 = XOR_256(XOR_256(v49, XOR_256(t48, t51)), LOAD_256(p01 + limb + VEC(2 * i)));
        const __m256i t53 = XOR_256(t52, LOAD_256(p02 + VEC(2 * i)));
        const __m256i t54 = XOR_256(t51, LOAD_256(p2 + limb + VEC(2 * i)));
        const __m256i t55 = XOR_256(XOR_256(t48, t54), LOAD_256(p02 + limb + VEC(2 * i)));
        const __m256i t56 = XOR_256(t55, LOAD_256(p12 + VEC(2 * i)));
        const __m256i t57 = XOR_256(t54, LOAD_256(p12 + limb + VEC(2 * i)));
        STORE_256(r + limb + VEC(2 * i), t50);
        STORE_256(r + 2 * limb + VEC(2 * i), t53);
        STORE_256(r + 3 * limb + VEC(2 * i), t56);
        STORE_256(r + 4 * limb + VEC(2 * i), t57);
        const __m256i t58 = XOR_256(LOAD_256(p0 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p1 + VEC(2 * i) + VEC(1)));
        const __m256i v59 = LOAD_256(p0 + VEC(2 * i) + VEC(1));
        const __m256i t60 = XOR_256(XOR_256(t58, v59), LOAD_256(p01 + VEC(2 * i) + VEC(1)));
        const __m256i t61 = XOR_256(LOAD_256(p1 + limb + VEC(2 * i) + VEC(1)), LOAD_256(p2 + VEC(2 * i) + VEC(1)));
        const __m256i t62 = XOR_256(v59, XOR_256(t58, t61));
        const __m256i t63 = XOR_256(t62, LOAD_256(p01 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t64 = XOR_256(t63, LOAD_256(p02 + VEC(2 * i) + VEC(1)));
        const __m256i t65 = XOR_256(t61, LOAD_256(p2 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t66 = XOR_256(XOR_256(t58, t65), LOAD_256(p02 + limb + VEC(2 * i) + VEC(1)));
        const __m256i t67 = XOR_256(t66, LOAD_256(p12 + VEC(2 * i) + VEC(1)));
        const __m256i t68 = XOR_256(t65, LOAD_256(p12 + limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t60);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t64);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t67);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), t68);
    }
}

/* r = a * b, of 108 words in each of 4 lanes, by T3P. r is 216 vectors long. */
KERNEL void bike5_avx2_gfni_mul_lanes_108(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(36) }; /* from one limb to the next: 36 vectors */
    /* Evaluate. The limbs have 36, 36, 36 vectors. */
    uint64_t *const a012 = r; /* a0 + a1 + a2: 36 vectors */
    uint64_t *const a_y1 = r + VEC(36); /* a0 + (a1 << 1) + (a2 << 2): 38 vectors */
    uint64_t *const a_y2 = r + VEC(74); /* a0 + a1 + a2 + (a1 << 1) + (a2 << 2): 38 vectors */
    uint64_t *const b012 = r + VEC(112); /* b0 + b1 + b2: 36 vectors */
    uint64_t *const b_y1 = r + VEC(148); /* b0 + (b1 << 1) + (b2 << 2): 38 vectors */
    uint64_t *const b_y2 = scratch + VEC(210); /* b0 + b1 + b2 + (b1 << 1) + (b2 << 2): 38 vectors */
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
    /* Vectors 2 to 35 of a012, a_y1, a_y2, b012, b_y1, b_y2, in 17 turns. */
    for (size_t i = 0; i < 17; i++) {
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
    /* Vectors 36 to 37 of a_y1, a_y2, b_y1, b_y2; zeros stand beyond the ends of a0, a1, a2, b0, b1,
     * b2. */
    const __m256i t38 = XOR_256(LOAD_256(a + limb + VEC(35)), LOAD_256(a + 2 * limb + VEC(34)));
    const __m256i t39 = XOR_256(LOAD_256(b + limb + VEC(35)), LOAD_256(b + 2 * limb + VEC(34)));
    STORE_256(a_y1 + VEC(36), t38);
    STORE_256(a_y2 + VEC(36), t38);
    STORE_256(b_y1 + VEC(36), t39);
    STORE_256(b_y2 + VEC(36), t39);
    const __m256i v40 = LOAD_256(a + 2 * limb + VEC(35)), v41 = LOAD_256(b + 2 * limb + VEC(35));
    STORE_256(a_y1 + VEC(37), v40);
    STORE_256(a_y2 + VEC(37), v40);
    STORE_256(b_y1 + VEC(37), v41);
    STORE_256(b_y2 + VEC(37), v41);
    /* Multiply. The sums that wait in r are used before any product lands there. */
    uint64_t *const p_y1 = scratch; /* a_y1 * b_y1: 76 vectors */
    uint64_t *const rest = scratch + VEC(76); /* scratch for a callee */
    bike5_avx2_gfni_mul_lanes_38(p_y1, a_y1, b_y1, rest);
    uint64_t *const p_y2 = scratch + VEC(76); /* a_y2 * b_y2: 76 vectors */
    uint64_t *const rest_2 = scratch + VEC(152); /* scratch for a callee */
    bike5_avx2_gfni_mul_lanes_38(p_y2, a_y2, b_y2, rest_2);
    uint64_t *const p0 = scratch + VEC(152); /* a0 * b0: 72 vectors */
    uint64_t *const rest_3 = scratch + VEC(224); /* scratch for a callee */
    bike5_avx2_gfni_mul_lanes_36(p0, a, b, rest_3);
    uint64_t *const p012 = scratch + VEC(224); /* a012 * b012: 72 vectors */
    uint64_t *const rest_4 = scratch + VEC(296); /* scratch for a callee */
    bike5_avx2_gfni_mul_lanes_36(p012, a012, b012, rest_4);
    uint64_t *const p2 = r + VEC(144); /* a2 * b2: 72 vectors */
    bike5_avx2_gfni_mul_lanes_36(p2, a + 2 * limb, b + 2 * limb, rest_4);
    /* Interpolate. Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of
     * the next, which the pass has stored there by then. What is not listed is in place already.
     *   u0 = p012 + p0 + p2
     *   u1 = over(((p_y1 + p_y2 + p012 + p0) >> 1), 1)
     *   u2 = over(((p_y1 + p0 + (p2 << 4)) >> 1) + u0, 1) + (u1 << 1)
     *   c0 = p0 + (low(c1) << 36)
     *   c1 = u0 + u2 + (low(c2) << 36)
     *   c2 = u2 + u1 + (low(c3) << 36)
     *   c3 = u1 + (low(c4) << 36)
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
    /* Vectors 3 to 34 of c0, c1, c2, c3, in 16 turns. Terms that a later turn needs are carried. */
    __m256i q70 = t64;
    __m256i q71 = t68;
    for (size_t i = 0; i < 16; i++) {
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
    /* Vector 35 of c0, c1, c2, c3; zeros stand beyond the ends of low(c1), low(c2), low(c3), low(c4). */
    const __m256i v94 = LOAD_256(p0 + VEC(35));
    const __m256i t95 = XOR_256(XOR_256(v94, LOAD_256(p012 + VEC(35))), LOAD_256(p2 + VEC(35)));
    const __m256i v96 = LOAD_256(p_y1 + VEC(36)), v97 = LOAD_256(p0 + VEC(36));
    const __m256i t98 = XOR_256(q70, XOR_256(t95, XOR_256(XOR_256(v96, v97), LOAD_256(p2 + VEC(32)))));
    const __m256i t99 = XOR_256(q71, t98), t100 = XOR_256(t95, t99);
    const __m256i t101 = XOR_256(XOR_256(v96, LOAD_256(p_y2 + VEC(36))), LOAD_256(p012 + VEC(36)));
    const __m256i t102 = XOR_256(q71, XOR_256(v97, t101)), t103 = XOR_256(t99, t102);
    STORE_256(r + VEC(35), v94);
    STORE_256(r + limb + VEC(35), t100);
    STORE_256(r + 2 * limb + VEC(35), t103);
    STORE_256(r + 3 * limb + VEC(35), t102);
    /* Vectors 36 to 69 of c0, c1, c2, c3, in 17 turns. Terms that a later turn needs are carried. */
    __m256i q104 = t98;
    __m256i q105 = t102;
    for (size_t i = 0; i < 17; i++) {
        const __m256i v106 = LOAD_256(p0 + VEC(2 * i) + VEC(36));
        const __m256i t107 = XOR_256(v106, LOAD_256(r + limb + VEC(2 * i)));
        const __m256i t108 = XOR_256(v106, LOAD_256(p012 + VEC(2 * i) + VEC(36)));
        const __m256i t109 = XOR_256(t108, LOAD_256(p2 + VEC(2 * i) + VEC(36)));
        const __m256i v110 = LOAD_256(p_y1 + VEC(2 * i) + VEC(37));
        const __m256i v111 = LOAD_256(p0 + VEC(2 * i) + VEC(37));
        const __m256i t112 = XOR_256(t109, XOR_256(XOR_256(v110, v111), LOAD_256(p2 + VEC(2 * i) + VEC(33))));
        const __m256i t113 = XOR_256(t112, q104), t114 = XOR_256(t113, q105);
        const __m256i t115 = XOR_256(XOR_256(t109, t114), LOAD_256(r + 2 * limb + VEC(2 * i)));
        const __m256i t116 = XOR_256(v110, LOAD_256(p_y2 + VEC(2 * i) + VEC(37)));
        const __m256i v117 = LOAD_256(p012 + VEC(2 * i) + VEC(37));
        const __m256i t118 = XOR_256(q105, XOR_256(v111, XOR_256(t116, v117)));
        const __m256i t119 = XOR_256(XOR_256(t114, t118), LOAD_256(r + 3 * limb + VEC(2 * i)));
        const __m256i t120 = XOR_256(t118, LOAD_256(r + 4 * limb + VEC(2 * i)));
        STORE_256(r + VEC(2 * i) + VEC(36), t107);
        STORE_256(r + limb + VEC(2 * i) + VEC(36), t115);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(36), t119);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(36), t120);
        const __m256i t121 = XOR_256(v111, LOAD_256(r + limb + VEC(2 * i) + VEC(1)));
        const __m256i t122 = XOR_256(XOR_256(v111, v117), LOAD_256(p2 + VEC(2 * i) + VEC(37)));
        const __m256i v123 = LOAD_256(p_y1 + VEC(2 * i) + VEC(38));
        const __m256i v124 = LOAD_256(p0 + VEC(2 * i) + VEC(38));
        const __m256i t125 = XOR_256(t122, XOR_256(XOR_256(v123, v124), LOAD_256(p2 + VEC(2 * i) + VEC(34))));
        const __m256i t126 = XOR_256(t113, t125), t127 = XOR_256(t118, t126);
        const __m256i t128 = XOR_256(XOR_256(t122, t127), LOAD_256(r + 2 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t129 = XOR_256(v123, LOAD_256(p_y2 + VEC(2 * i) + VEC(38)));
        const __m256i t130 = XOR_256(t118, XOR_256(v124, XOR_256(t129, LOAD_256(p012 + VEC(2 * i) + VEC(38)))));
        const __m256i t131 = XOR_256(XOR_256(t127, t130), LOAD_256(r + 3 * limb + VEC(2 * i) + VEC(1)));
        const __m256i t132 = XOR_256(t130, LOAD_256(r + 4 * limb + VEC(2 * i) + VEC(1)));
        STORE_256(r + VEC(2 * i) + VEC(37), t121);
        STORE_256(r + limb + VEC(2 * i) + VEC(37), t128);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(37), t131);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(37), t132);
        q104 = t126;
        q105 = t130;
    }
    /* Vectors 70 to 71 of c0, c1, c2, c3; zeros stand beyond the ends of p0, p012. */
    const __m256i v133 = LOAD_256(p0 + VEC(70));
    const __m256i t134 = XOR_256(v133, LOAD_256(r + limb + VEC(34)));
    const __m256i t135 = XOR_256(XOR_256(v133, LOAD_256(p012 + VEC(70))), LOAD_256(p2 + VEC(70)));
    const __m256i v136 = LOAD_256(p_y1 + VEC(71)), v137 = LOAD_256(p0 + VEC(71));
    const __m256i t138 = XOR_256(q104, XOR_256(t135, XOR_256(XOR_256(v136, v137), LOAD_256(p2 + VEC(67)))));
    const __m256i t139 = XOR_256(q105, t138);
    const __m256i t140 = XOR_256(XOR_256(t135, t139), LOAD_256(r + 2 * limb + VEC(34)));
    const __m256i t141 = XOR_256(XOR_256(v136, LOAD_256(p_y2 + VEC(71))), LOAD_256(p012 + VEC(71)));
    const __m256i t142 = XOR_256(q105, XOR_256(v137, t141));
    const __m256i t143 = XOR_256(XOR_256(t139, t142), LOAD_256(r + 3 * limb + VEC(34)));
    const __m256i t144 = XOR_256(t142, LOAD_256(r + 4 * limb + VEC(34)));
    STORE_256(r + VEC(70), t134);
    STORE_256(r + limb + VEC(70), t140);
    STORE_256(r + 2 * limb + VEC(70), t143);
    STORE_256(r + 3 * limb + VEC(70), t144);
    const __m256i v145 = LOAD_256(p0 + VEC(71));
    const __m256i t146 = XOR_256(v145, LOAD_256(r + limb + VEC(35)));
    const __m256i t147 = XOR_256(XOR_256(v145, LOAD_256(p012 + VEC(71))), LOAD_256(p2 + VEC(71)));
    const __m256i v148 = LOAD_256(p_y1 + VEC(72));
    const __m256i t149 = XOR_256(t142, XOR_256(t138, XOR_256(t147, XOR_256(v148, LOAD_256(p2 + VEC(68))))));
    const __m256i t150 = XOR_256(XOR_256(t147, t149), LOAD_256(r + 2 * limb + VEC(35)));
    const __m256i t151 = XOR_256(t142, XOR_256(v148, LOAD_256(p_y2 + VEC(72))));
    const __m256i t152 = XOR_256(XOR_256(t149, t151), LOAD_256(r + 3 * limb + VEC(35)));
    const __m256i t153 = XOR_256(t151, LOAD_256(r + 4 * limb + VEC(35)));
    STORE_256(r + VEC(71), t146);
    STORE_256(r + limb + VEC(71), t150);
    STORE_256(r + 2 * limb + VEC(71), t152);
    STORE_256(r + 3 * limb + VEC(71), t153);
}

/* Take 4 rows of 216 words out of their lanes. */
KERNEL void bike5_avx2_gfni_from_lanes_216(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(54), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 54; i++) {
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

/* Karatsuba 2-way: the products of 3 rows to one of 432 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void bike5_avx2_gfni_interpolate_k2_216(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(27), /* from one limb to the next: 108 words */
        row = VEC(54), /* from one row to the next */
    };
    /* Vectors 0 to 23 of r0, r1, r2, r3, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
        const __m256i v0 = LOAD_256(rows + VEC(4 * i));
        const __m256i t1 = XOR_256(LOAD_256(rows + limb + VEC(4 * i)), LOAD_256(rows + row + VEC(4 * i)));
        const __m256i t2 = XOR_256(XOR_256(v0, t1), LOAD_256(rows + 2 * row + VEC(4 * i)));
        const __m256i v3 = LOAD_256(rows + row + limb + VEC(4 * i));
        const __m256i t4 = XOR_256(XOR_256(t1, v3), LOAD_256(rows + 2 * row + limb + VEC(4 * i)));
        STORE_256(r + VEC(4 * i), v0);
        STORE_256(r + limb + VEC(4 * i), t2);
        STORE_256(r + 2 * limb + VEC(4 * i), t4);
        STORE_256(r + 3 * limb + VEC(4 * i), v3);
        const __m256i v5 = LOAD_256(rows + VEC(4 * i) + VEC(1));
        const __m256i t6 = XOR_256(LOAD_256(rows + limb + VEC(4 * i) + VEC(1)), LOAD_256(rows + row + VEC(4 * i) + VEC(1)));
        const __m256i t7 = XOR_256(XOR_256(v5, t6), LOAD_256(rows + 2 * row + VEC(4 * i) + VEC(1)));
        const __m256i v8 = LOAD_256(rows + row + limb + VEC(4 * i) + VEC(1));
        const __m256i t9 = XOR_256(XOR_256(t6, v8), LOAD_256(rows + 2 * row + limb + VEC(4 * i) + VEC(1)));
        STORE_256(r + VEC(4 * i) + VEC(1), v5);
        STORE_256(r + limb + VEC(4 * i) + VEC(1), t7);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(1), t9);
        STORE_256(r + 3 * limb + VEC(4 * i) + VEC(1), v8);
        const __m256i v10 = LOAD_256(rows + VEC(4 * i) + VEC(2));
        const __m256i t11 = XOR_256(LOAD_256(rows + limb + VEC(4 * i) + VEC(2)), LOAD_256(rows + row + VEC(4 * i) + VEC(2)));
        const __m256i t12 = XOR_256(XOR_256(v10, t11), LOAD_256(rows + 2 * row + VEC(4 * i) + VEC(2)));
        const __m256i v13 = LOAD_256(rows + row + limb + VEC(4 * i) + VEC(2));
        const __m256i t14 = XOR_256(XOR_256(t11, v13), LOAD_256(rows + 2 * row + limb + VEC(4 * i) + VEC(2)));
        STORE_256(r + VEC(4 * i) + VEC(2), v10);
        STORE_256(r + limb + VEC(4 * i) + VEC(2), t12);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(2), t14);
        STORE_256(r + 3 * limb + VEC(4 * i) + VEC(2), v13);
        const __m256i v15 = LOAD_256(rows + VEC(4 * i) + VEC(3));
        const __m256i t16 = XOR_256(LOAD_256(rows + limb + VEC(4 * i) + VEC(3)), LOAD_256(rows + row + VEC(4 * i) + VEC(3)));
        const __m256i t17 = XOR_256(XOR_256(v15, t16), LOAD_256(rows + 2 * row + VEC(4 * i) + VEC(3)));
        const __m256i v18 = LOAD_256(rows + row + limb + VEC(4 * i) + VEC(3));
        const __m256i t19 = XOR_256(XOR_256(t16, v18), LOAD_256(rows + 2 * row + limb + VEC(4 * i) + VEC(3)));
        STORE_256(r + VEC(4 * i) + VEC(3), v15);
        STORE_256(r + limb + VEC(4 * i) + VEC(3), t17);
        STORE_256(r + 2 * limb + VEC(4 * i) + VEC(3), t19);
        STORE_256(r + 3 * limb + VEC(4 * i) + VEC(3), v18);
    }
    /* Vectors 24 to 26 of r0, r1, r2, r3. */
    const __m256i v20 = LOAD_256(rows + VEC(24));
    const __m256i t21 = XOR_256(LOAD_256(rows + limb + VEC(24)), LOAD_256(rows + row + VEC(24)));
    const __m256i t22 = XOR_256(XOR_256(v20, t21), LOAD_256(rows + 2 * row + VEC(24)));
    const __m256i v23 = LOAD_256(rows + row + limb + VEC(24));
    const __m256i t24 = XOR_256(XOR_256(t21, v23), LOAD_256(rows + 2 * row + limb + VEC(24)));
    STORE_256(r + VEC(24), v20);
    STORE_256(r + limb + VEC(24), t22);
    STORE_256(r + 2 * limb + VEC(24), t24);
    STORE_256(r + 3 * limb + VEC(24), v23);
    const __m256i v25 = LOAD_256(rows + VEC(25));
    const __m256i t26 = XOR_256(LOAD_256(rows + limb + VEC(25)), LOAD_256(rows + row + VEC(25)));
    const __m256i t27 = XOR_256(XOR_256(v25, t26), LOAD_256(rows + 2 * row + VEC(25)));
    const __m256i v28 = LOAD_256(rows + row + limb + VEC(25));
    const __m256i t29 = XOR_256(XOR_256(t26, v28), LOAD_256(rows + 2 * row + limb + VEC(25)));
    STORE_256(r + VEC(25), v25);
    STORE_256(r + limb + VEC(25), t27);
    STORE_256(r + 2 * limb + VEC(25), t29);
    STORE_256(r + 3 * limb + VEC(25), v28);
    const __m256i v30 = LOAD_256(rows + VEC(26));
    const __m256i t31 = XOR_256(LOAD_256(rows + limb + VEC(26)), LOAD_256(rows + row + VEC(26)));
    const __m256i t32 = XOR_256(XOR_256(v30, t31), LOAD_256(rows + 2 * row + VEC(26)));
    const __m256i v33 = LOAD_256(rows + row + limb + VEC(26));
    const __m256i t34 = XOR_256(XOR_256(t31, v33), LOAD_256(rows + 2 * row + limb + VEC(26)));
    STORE_256(r + VEC(26), v30);
    STORE_256(r + limb + VEC(26), t32);
    STORE_256(r + 2 * limb + VEC(26), t34);
    STORE_256(r + 3 * limb + VEC(26), v33);
}

/* Toom-Cook 3-way: the products of 5 rows to one of 1282 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = ((row3 + row0 + (row1 << 4)) >> 1)
 *   u1 = over(u0 + ((row4 + row1 + (row0 << 4)) >> 1), 2)
 *   u2 = row2 + row0 + row1 + u1
 *   u3 = over(u0 + u1 + (u2 << 1), 2)
 *   c0 = row0 + (low(c1) << 214)
 *   c1 = u1 + u3 + (low(c2) << 214)
 *   c2 = u2 + (low(c3) << 214)
 *   c3 = u3 + (low(c4) << 214)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void bike5_avx2_gfni_interpolate_t3_641(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(53) + 2, /* from one limb to the next: 214 words */
        row = VEC(108), /* from one row to the next */
    };
    /* Vector 0 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4), row0, row1. */
    const __m256i v0 = LOAD_256(rows);
    const __m256i t1 = XOR_256(v0, LOAD_256(rows + 3 * row));
    const __m256i t2 = XOR_256(LOAD_256(rows + 3 * row + VEC(1)), LOAD_256(rows + VEC(1)));
    const __m256i v3 = LOAD_256(rows + row);
    const __m256i t4 = XOR_256(t2, v3);
    const __m256i t5 = STRADDLE_256(t1, PICK_PAIRS_256(t1, t4, 0x01));
    const __m256i t6 = XOR_256(v3, LOAD_256(rows + 4 * row));
    const __m256i t7 = XOR_256(LOAD_256(rows + 4 * row + VEC(1)), LOAD_256(rows + row + VEC(1)));
    const __m256i t8 = XOR_256(v0, t7), t9 = XOR_256(t5, STRADDLE_256(t6, PICK_PAIRS_256(t6, t8, 0x01)));
    const __m256i t10 = ZERO_256();
    const __m256i t11 = XOR_256(t9, PICK_PAIRS_256(t10, t9, 0x01)), t12 = XOR_256(t5, t11);
    const __m256i t13 = XOR_256(t11, XOR_256(v3, XOR_256(v0, LOAD_256(rows + 2 * row))));
    const __m256i t14 = XOR_256(t12, STRADDLE_256(PICK_PAIRS_256(t10, t13, 0x01), t13));
    const __m256i t15 = XOR_256(t14, PICK_PAIRS_256(t10, t14, 0x01)), t16 = XOR_256(t11, t15);
    STORE_256(r, v0);
    STORE_256(r + limb, t16);
    STORE_256(r + 2 * limb, t13);
    STORE_256(r + 3 * limb, t15);
    STORE_256(r + 4 * limb, v3);
    /* Vectors 1 to 52 of c0, c1, c2, c3, c4, in 26 turns. Terms that a later turn needs are carried. */
    __m256i q17 = t4;
    __m256i q18 = t8;
    __m256i q19 = t9;
    __m256i q20 = t11;
    __m256i q21 = t13;
    __m256i q22 = t14;
    __m256i q23 = t15;
    for (size_t i = 0; i < 26; i++) {
        const __m256i v24 = LOAD_256(rows + VEC(2 * i) + VEC(1));
        const __m256i v25 = LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(2));
        const __m256i v26 = LOAD_256(rows + VEC(2 * i) + VEC(2));
        const __m256i t27 = XOR_256(v25, v26);
        const __m256i v28 = LOAD_256(rows + row + VEC(2 * i) + VEC(1));
        const __m256i t29 = XOR_256(t27, v28);
        const __m256i t30 = STRADDLE_256(q17, PICK_PAIRS_256(q17, t29, 0x01));
        const __m256i v31 = LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(2));
        const __m256i v32 = LOAD_256(rows + row + VEC(2 * i) + VEC(2));
        const __m256i t33 = XOR_256(v24, XOR_256(v31, v32));
        const __m256i t34 = XOR_256(t30, STRADDLE_256(q18, PICK_PAIRS_256(q18, t33, 0x01)));
        const __m256i t35 = XOR_256(XOR_256(t34, PICK_PAIRS_256(q19, t34, 0x01)), q20);
        const __m256i t36 = XOR_256(t30, t35);
        const __m256i t37 = XOR_256(v28, XOR_256(v24, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(1))));
        const __m256i t38 = XOR_256(t35, t37);
        const __m256i t39 = XOR_256(t36, STRADDLE_256(PICK_PAIRS_256(q21, t38, 0x01), t38));
        const __m256i t40 = XOR_256(XOR_256(t39, PICK_PAIRS_256(q22, t39, 0x01)), q23);
        const __m256i t41 = XOR_256(t35, t40);
        STORE_256(r + VEC(2 * i) + VEC(1), v24);
        STORE_256(r + limb + VEC(2 * i) + VEC(1), t41);
        STORE_256(r + 2 * limb + VEC(2 * i) + VEC(1), t38);
        STORE_256(r + 3 * limb + VEC(2 * i) + VEC(1), t40);
        STORE_256(r + 4 * limb + VEC(2 * i) + VEC(1), v28);
        const __m256i t42 = XOR_256(LOAD_256(rows + 3 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + VEC(2 * i) + VEC(3)));
        const __m256i t43 = XOR_256(v32, t42);
        const __m256i t44 = STRADDLE_256(t29, PICK_PAIRS_256(t29, t43, 0x01));
        const __m256i t45 = XOR_256(LOAD_256(rows + 4 * row + VEC(2 * i) + VEC(3)), LOAD_256(rows + row + VEC(2 * i) + VEC(3)));
        const __m256i t46 = XOR_256(v26, t45);
        const __m256i t47 = XOR_256(t44, STRADDLE_256(t33, PICK_PAIRS_256(t33, t46, 0x01)));
        const __m256i t48 = XOR_256(t35, XOR_256(t47, PICK_PAIRS_256(t34, t47, 0x01)));
        const __m256i t49 = XOR_256(t44, t48);
        const __m256i t50 = XOR_256(v32, XOR_256(v26, LOAD_256(rows + 2 * row + VEC(2 * i) + VEC(2))));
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
    /* Vector 53 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v55 = LOAD_256(rows + VEC(53)), v56 = LOAD_256(r + limb);
    const __m256i t57 = ZERO_256();
    const __m256i t58 = XOR_256(v55, PICK_PAIRS_256(t57, v56, 0x01));
    const __m256i t59 = XOR_256(LOAD_256(rows + 3 * row + VEC(54)), LOAD_256(rows + VEC(54)));
    const __m256i v60 = LOAD_256(rows + row + VEC(53));
    const __m256i t61 = XOR_256(t59, v60);
    const __m256i t62 = STRADDLE_256(q17, PICK_PAIRS_256(q17, t61, 0x01));
    const __m256i t63 = XOR_256(LOAD_256(rows + 4 * row + VEC(54)), LOAD_256(rows + row + VEC(54)));
    const __m256i t64 = XOR_256(v55, t63);
    const __m256i t65 = XOR_256(t62, STRADDLE_256(q18, PICK_PAIRS_256(q18, t64, 0x01)));
    const __m256i t66 = XOR_256(q20, XOR_256(t65, PICK_PAIRS_256(q19, t65, 0x01)));
    const __m256i t67 = XOR_256(t62, t66);
    const __m256i t68 = XOR_256(t66, XOR_256(v60, XOR_256(v55, LOAD_256(rows + 2 * row + VEC(53)))));
    const __m256i t69 = XOR_256(t67, STRADDLE_256(PICK_PAIRS_256(q21, t68, 0x01), t68));
    const __m256i t70 = XOR_256(q23, XOR_256(t69, PICK_PAIRS_256(q22, t69, 0x01)));
    const __m256i t71 = XOR_256(t66, t70);
    const __m256i t72 = XOR_256(t71, PICK_PAIRS_256(t57, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t73 = XOR_256(t68, PICK_PAIRS_256(t57, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t74 = XOR_256(t70, PICK_PAIRS_256(t57, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(53), t58);
    STORE_256(r + limb + VEC(53), t72);
    STORE_256(r + 2 * limb + VEC(53), t73);
    STORE_256(r + 3 * limb + VEC(53), t74);
    STORE_256(r + 4 * limb + VEC(53), v60);
    /* Vectors 54 to 105 of c0, c1, c2, c3, c4, in 52 turns. Terms that a later turn needs are carried. */
    __m256i q75 = t61;
    __m256i q76 = t64;
    __m256i q77 = t65;
    __m256i q78 = t66;
    __m256i q79 = t68;
    __m256i q80 = t69;
    __m256i q81 = t70;
    for (size_t i = 0; i < 52; i++) {
        const __m256i v82 = LOAD_256(rows + VEC(i) + VEC(54));
        const __m256i t83 = XOR_256(v82, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t84 = XOR_256(LOAD_256(rows + 3 * row + VEC(i) + VEC(55)), LOAD_256(rows + VEC(i) + VEC(55)));
        const __m256i v85 = LOAD_256(rows + row + VEC(i) + VEC(54));
        const __m256i t86 = XOR_256(t84, v85);
        const __m256i t87 = STRADDLE_256(q75, PICK_PAIRS_256(q75, t86, 0x01));
        const __m256i t88 = XOR_256(LOAD_256(rows + 4 * row + VEC(i) + VEC(55)), LOAD_256(rows + row + VEC(i) + VEC(55)));
        const __m256i t89 = XOR_256(v82, t88);
        const __m256i t90 = XOR_256(t87, STRADDLE_256(q76, PICK_PAIRS_256(q76, t89, 0x01)));
        const __m256i t91 = XOR_256(XOR_256(t90, PICK_PAIRS_256(q77, t90, 0x01)), q78);
        const __m256i t92 = XOR_256(t87, t91);
        const __m256i t93 = XOR_256(t91, XOR_256(v85, XOR_256(v82, LOAD_256(rows + 2 * row + VEC(i) + VEC(54)))));
        const __m256i t94 = XOR_256(t92, STRADDLE_256(PICK_PAIRS_256(q79, t93, 0x01), t93));
        const __m256i t95 = XOR_256(XOR_256(t94, PICK_PAIRS_256(q80, t94, 0x01)), q81);
        const __m256i t96 = XOR_256(XOR_256(t91, t95), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t97 = XOR_256(t93, LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t98 = XOR_256(t95, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(54), t83);
        STORE_256(r + limb + VEC(i) + VEC(54), t96);
        STORE_256(r + 2 * limb + VEC(i) + VEC(54), t97);
        STORE_256(r + 3 * limb + VEC(i) + VEC(54), t98);
        STORE_256(r + 4 * limb + VEC(i) + VEC(54), v85);
        q75 = t86;
        q76 = t89;
        q77 = t90;
        q78 = t91;
        q79 = t93;
        q80 = t94;
        q81 = t95;
    }
    /* Vector 106 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v99 = LOAD_256(rows + VEC(106));
    const __m256i t100 = XOR_256(v99, LOAD_256(r + limb + VEC(52) + 2));
    const __m256i t101 = XOR_256(LOAD_256(rows + 3 * row + VEC(107)), LOAD_256(rows + VEC(107)));
    const __m256i v102 = LOAD_256(rows + row + VEC(106));
    const __m256i t103 = STRADDLE_256(q75, PICK_PAIRS_256(q75, XOR_256(t101, v102), 0x01));
    const __m256i t104 = XOR_256(LOAD_256(rows + 4 * row + VEC(107)), LOAD_256(rows + row + VEC(107)));
    const __m256i t105 = XOR_256(t103, STRADDLE_256(q76, PICK_PAIRS_256(q76, XOR_256(v99, t104), 0x01)));
    const __m256i t106 = XOR_256(q78, XOR_256(t105, PICK_PAIRS_256(q77, t105, 0x01)));
    const __m256i t107 = XOR_256(t103, t106);
    const __m256i t108 = XOR_256(t106, XOR_256(v102, XOR_256(v99, LOAD_256(rows + 2 * row + VEC(106)))));
    const __m256i t109 = XOR_256(t107, STRADDLE_256(PICK_PAIRS_256(q79, t108, 0x01), t108));
    const __m256i t110 = XOR_256(q81, XOR_256(t109, PICK_PAIRS_256(q80, t109, 0x01)));
    const __m256i t111 = XOR_256(XOR_256(t106, t110), LOAD_256(r + 2 * limb + VEC(52) + 2));
    const __m256i t112 = XOR_256(t108, LOAD_256(r + 3 * limb + VEC(52) + 2));
    const __m256i t113 = XOR_256(t110, LOAD_256(r + 4 * limb + VEC(52) + 2));
    STORE_256(r + VEC(106), t100);
    STORE_256(r + limb + VEC(106), t111);
    STORE_256(r + 2 * limb + VEC(106), t112);
    STORE_256(r + 3 * limb + VEC(106), t113);
    STORE_128(r + 4 * limb + VEC(106), LOW_HALF_128(v102));
}

/* out = the low 40973 bits of p xor (p >> 40973). */
KERNEL void bike5_avx2_gfni_fold(uint64_t *out, const uint64_t *p) {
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
    const __m256i t13 = AND_256(XOR_256(t12, XOR_256(t8, t11)), LOAD_256(bike5_avx2_gfni_last_bits));
    STORE_MASKED_128(out + VEC(160), LOW_HALF_128(t13), 2);
}

/* out = a * b. */
KERNEL void bike5_avx2_gfni_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(108), /* one operand of a batch of 4 rows */
        row1 = VEC(54), /* from one row to the next */
        row2 = VEC(27), /* from one row to the next */
    };
    /* Split into 15 rows of 108 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_gfni_evaluate_t3_641(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(864); /* a after split 2, by K2: 15 rows of 108 words */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_gfni_evaluate_k2_216(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike5_avx2_gfni_clear_108(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_gfni_to_lanes_108(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(1296); /* b after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_gfni_evaluate_t3_641(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(864); /* b after split 2, by K2: 15 rows of 108 words */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_gfni_evaluate_k2_216(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike5_avx2_gfni_clear_108(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_gfni_to_lanes_108(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1232); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(864); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_gfni_mul_lanes_108(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        bike5_avx2_gfni_from_lanes_216(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(864); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_gfni_interpolate_k2_216(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1282 words */
    bike5_avx2_gfni_interpolate_t3_641(product, products1);
    /* Reduce modulo x^40973 - 1. */
    bike5_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void bike5_avx2_gfni_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(108), /* one operand of a batch of 4 rows */
        row1 = VEC(54), /* from one row to the next */
        row2 = VEC(27), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(432); /* b after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_gfni_evaluate_t3_641(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 108 words */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_gfni_evaluate_k2_216(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    bike5_avx2_gfni_clear_108(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_gfni_to_lanes_108(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void bike5_avx2_gfni_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(108), /* one operand of a batch of 4 rows */
        row1 = VEC(54), /* from one row to the next */
        row2 = VEC(27), /* from one row to the next */
    };
    /* Split into 15 rows of 108 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3: 5 rows of 216 words */
    bike5_avx2_gfni_evaluate_t3_641(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(864); /* a after split 2, by K2: 15 rows of 108 words */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_gfni_evaluate_k2_216(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    bike5_avx2_gfni_clear_108(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_gfni_to_lanes_108(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(1232); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(864); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        bike5_avx2_gfni_mul_lanes_108(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        bike5_avx2_gfni_from_lanes_216(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(864); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        bike5_avx2_gfni_interpolate_k2_216(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 1282 words */
    bike5_avx2_gfni_interpolate_t3_641(product, products1);
    /* Reduce modulo x^40973 - 1. */
    bike5_avx2_gfni_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void bike5_avx2_gfni_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        bike5_avx2_gfni_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void bike5_avx2_gfni_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        bike5_avx2_gfni_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void bike5_avx2_gfni_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[6264 + 7 + 32];
    bike5_avx2_gfni_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void bike5_avx2_gfni_wipe_stack(void) {
    volatile __m256i space[(BIKE5_AVX2_GFNI_STACK_BOUND(56320, 255616) - 384) / sizeof(__m256i)];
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

void bike5_avx2_gfni_mul(
    uint64_t out[BIKE5_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE5_AVX2_GFNI_WORDS], const uint64_t b[BIKE5_AVX2_GFNI_WORDS]) {
    bike5_avx2_gfni_touch_stack(BIKE5_AVX2_GFNI_STACK_BOUND(56320, 255616) - 384);
    bike5_avx2_gfni_mul_on_stack(out, a, b);
    bike5_avx2_gfni_wipe_stack();
}

void bike5_avx2_gfni_mul_scratch(
    uint64_t out[BIKE5_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE5_AVX2_GFNI_WORDS], const uint64_t b[BIKE5_AVX2_GFNI_WORDS], void *scratch) {
    bike5_avx2_gfni_touch_stack(BIKE5_AVX2_GFNI_STACK_BOUND(0, 204672));
    bike5_avx2_gfni_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void bike5_avx2_gfni_prepare(void *prepared, const uint64_t b[BIKE5_AVX2_GFNI_WORDS], void *scratch) {
    bike5_avx2_gfni_touch_stack(BIKE5_AVX2_GFNI_STACK_BOUND(0, 204672));
    bike5_avx2_gfni_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void bike5_avx2_gfni_mul_prepared(
    uint64_t out[BIKE5_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE5_AVX2_GFNI_WORDS], const void *prepared, void *scratch) {
    bike5_avx2_gfni_touch_stack(BIKE5_AVX2_GFNI_STACK_BOUND(0, 204672));
    bike5_avx2_gfni_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t bike5_avx2_gfni_scratch_bytes(void) {
    return BIKE5_AVX2_GFNI_SCRATCH_BYTES;
}
