/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.3.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa avx2-vpclmul --lang c --prefix hqc1_avx2_vpclmul
 *   --plan 'unroll(12) > lanes(T3P@128 K2) > K2^4 > K3'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and VPCLMULQDQ.
 * Plan:     unroll(12) > lanes(T3P@128 K2) > K2^4 > K3
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#include "hqc1_avx2_vpclmul.h"

/* With another kernel's header, callers would hand over buffers of the wrong sizes. */
#if !defined(HQC1_AVX2_VPCLMUL_GF2FORGE_ID) || \
    HQC1_AVX2_VPCLMUL_BITS != 17669 || \
    HQC1_AVX2_VPCLMUL_WORDS != 277 || \
    HQC1_AVX2_VPCLMUL_OUT_WORDS != 277 || \
    HQC1_AVX2_VPCLMUL_CONSTANT_TIME != 1 || \
    HQC1_AVX2_VPCLMUL_SCRATCH_BYTES != 22272 || \
    HQC1_AVX2_VPCLMUL_PREPARED_BYTES != 6144 || \
    HQC1_AVX2_VPCLMUL_GF2FORGE_ID != 14937112
#error "hqc1_avx2_vpclmul.h is not the header that was generated with this file. Generate both again, with the command above."
#endif

#if defined(__OPTIMIZE__)
#define HQC1_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (optimised)
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_AVX2_VPCLMUL_STACK_BOUND(optimised, unoptimised) (unoptimised)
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
#define PICK_PAIRS_256(x, y, i) _mm256_permute2x128_si256(x, y, ((i) & 1) | (2 + ((i) >> 1)) << 4)
#define JOIN_256(x, y) _mm256_inserti128_si256(_mm256_castsi128_si256(x), y, 1)
#define WIDEN_256(x) _mm256_inserti128_si256(_mm256_setzero_si256(), x, 0)
#define LOAD_128(at) _mm_loadu_si128((const __m128i *)(const void *)(at))
#define STORE_128(at, x) _mm_storeu_si128((__m128i *)(void *)(at), x)
#define LOAD_MASKED_128(at, i) _mm_loadl_epi64((const __m128i *)(const void *)(at))
#define STORE_MASKED_128(at, x, i) _mm_storel_epi64((__m128i *)(void *)(at), x)
#define LOW_HALF_128(x) _mm256_castsi256_si128(x)

/* The bits of the last vector that are below x^17669. */
static const uint64_t hqc1_avx2_vpclmul_last_bits[4] = {
    0x000000000000001f, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000,
};

/* Toom-Cook 3-way at the papers' points: 277 words to 5 rows of 96, padded with zeros.
 * The limbs of x have 94, 94, 89 words.
 *   u0 = x0 + x1 + x2
 *   u1 = (x1 << 2) + (x2 << 4)
 *   row0 = x0
 *   row1 = x2
 *   row2 = u0
 *   row3 = x0 + u1
 *   row4 = u0 + u1
 * Distances count words. */
KERNEL void hqc1_avx2_vpclmul_evaluate_t3p_277_by2(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(23) + 2, /* from one limb to the next: 94 words */
        row = VEC(24), /* from one row to the next */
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
    /* Vectors 1 to 20 of row0, row1, row2, row3, row4, in 5 turns. */
    for (size_t i = 0; i < 5; i++) {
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
    /* Vectors 21 to 23 of row0, row1, row2, row3, row4; zeros stand beyond the ends of x0, x1, x2. */
    const __m256i v31 = LOAD_256(x + VEC(21)), v32 = LOAD_256(x + 2 * limb + VEC(21));
    const __m256i t33 = XOR_256(v32, XOR_256(v31, LOAD_256(x + limb + VEC(21))));
    const __m256i t34 = XOR_256(LOAD_256(x + limb + VEC(20) + 2), LOAD_256(x + 2 * limb + VEC(20)));
    const __m256i t35 = XOR_256(v31, t34), t36 = XOR_256(t33, t34);
    STORE_256(rows + VEC(21), v31);
    STORE_256(rows + row + VEC(21), v32);
    STORE_256(rows + 2 * row + VEC(21), t33);
    STORE_256(rows + 3 * row + VEC(21), t35);
    STORE_256(rows + 4 * row + VEC(21), t36);
    const __m256i v37 = LOAD_256(x + VEC(22));
    const __m256i t38 = WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(22), 2));
    const __m256i t39 = XOR_256(t38, XOR_256(v37, LOAD_256(x + limb + VEC(22))));
    const __m256i t40 = XOR_256(LOAD_256(x + limb + VEC(21) + 2), LOAD_256(x + 2 * limb + VEC(21)));
    const __m256i t41 = XOR_256(v37, t40), t42 = XOR_256(t39, t40);
    STORE_256(rows + VEC(22), v37);
    STORE_256(rows + row + VEC(22), t38);
    STORE_256(rows + 2 * row + VEC(22), t39);
    STORE_256(rows + 3 * row + VEC(22), t41);
    STORE_256(rows + 4 * row + VEC(22), t42);
    const __m256i t43 = WIDEN_256(LOAD_128(x + VEC(23)));
    const __m256i t44 = XOR_256(t43, WIDEN_256(LOAD_128(x + limb + VEC(23))));
    const __m256i v45 = LOAD_256(x + limb + VEC(22) + 2);
    const __m256i t46 = XOR_256(v45, WIDEN_256(LOAD_MASKED_128(x + 2 * limb + VEC(22), 2)));
    const __m256i t47 = XOR_256(t43, t46), t48 = XOR_256(t44, t46);
    STORE_256(rows + VEC(23), t43);
    STORE_256(rows + row + VEC(23), ZERO_256());
    STORE_256(rows + 2 * row + VEC(23), t44);
    STORE_256(rows + 3 * row + VEC(23), t47);
    STORE_256(rows + 4 * row + VEC(23), t48);
}

/* Karatsuba 2-way: 96 words to 3 rows of 48, padded with zeros.
 * The limbs of x have 48, 48 words.
 *   row0 = x0
 *   row1 = x1
 *   row2 = x0 + x1 */
KERNEL void hqc1_avx2_vpclmul_evaluate_k2_96(uint64_t *rows, const uint64_t *x) {
    enum {
        limb = VEC(12), /* from one limb to the next: 48 words */
        row = VEC(12), /* from one row to the next */
    };
    /* Vectors 0 to 11 of row0, row1, row2, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
}

/* Zero 48 words: the rows of the idle lanes. */
KERNEL void hqc1_avx2_vpclmul_clear_48(uint64_t *rows) {
    /* Vectors 0 to 11 of rows. */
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
}

/* Put each of 4 rows of 48 words in a lane. */
KERNEL void hqc1_avx2_vpclmul_to_lanes_48(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(12), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 12; i++) {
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

/* r = a * b, of 12 words in each of 4 lanes, by K2^2 > K3, in registers. r is 24 vectors long.
 * Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that was
 * waiting for it. p0/p1 is sub-product p1 of sub-product p0.
 * The sub-products of K2 take these limbs of a, and the same of b. p0: a0, p1: a1, p01: a0 + a1.
 * The sub-products of K3 take these limbs of a, and the same of b. p0: a0, p1: a1, p2: a2, p01: a0 + a1,
 * p02: a0 + a2, p12: a1 + a2. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_12(uint64_t *r, const uint64_t *a, const uint64_t *b) {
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

/* r = a * b, of 24 words in each of 4 lanes, by K2. r is 48 vectors long. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_24(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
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
    hqc1_avx2_vpclmul_mul_lanes_12(p01, a01, b01);
    uint64_t *const p0 = r; /* a0 * b0: 24 vectors */
    hqc1_avx2_vpclmul_mul_lanes_12(p0, a, b);
    uint64_t *const p1 = r + VEC(24); /* a1 * b1: 24 vectors */
    hqc1_avx2_vpclmul_mul_lanes_12(p1, a + limb, b + limb);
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

/* r = a * b, of 48 words in each of 4 lanes, by K2. r is 96 vectors long. */
KERNEL void hqc1_avx2_vpclmul_mul_lanes_48(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum { limb = VEC(24) }; /* from one limb to the next: 24 vectors */
    /* Evaluate. The limbs have 24, 24 vectors. */
    uint64_t *const a01 = r; /* a0 + a1: 24 vectors */
    uint64_t *const b01 = r + VEC(24); /* b0 + b1: 24 vectors */
    /* Vectors 0 to 23 of a01, b01, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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
    uint64_t *const p01 = scratch; /* a01 * b01: 48 vectors */
    uint64_t *const rest = scratch + VEC(48); /* scratch for a callee */
    hqc1_avx2_vpclmul_mul_lanes_24(p01, a01, b01, rest);
    uint64_t *const p0 = r; /* a0 * b0: 48 vectors */
    hqc1_avx2_vpclmul_mul_lanes_24(p0, a, b, rest);
    uint64_t *const p1 = r + VEC(48); /* a1 * b1: 48 vectors */
    hqc1_avx2_vpclmul_mul_lanes_24(p1, a + limb, b + limb, rest);
    /* Interpolate. rj is limb j of r, and p.j is limb j of a product p. What is not listed is in place
     * already.
     *   u0 = p0.1 + p1.0
     *   r1 = u0 + p0.0 + p01.0
     *   r2 = p1.1 + u0 + p01.1 */
    /* Vectors 0 to 23 of r1, r2, in 6 turns. */
    for (size_t i = 0; i < 6; i++) {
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

/* Take 4 rows of 96 words out of their lanes. */
KERNEL void hqc1_avx2_vpclmul_from_lanes_96(uint64_t *target, const uint64_t *source) {
    enum {
        row = VEC(24), /* from one row to the next */
        square = VEC(4), /* one square, in lanes */
    };
    /* Transpose squares of 4 by 4 words. */
    for (size_t i = 0; i < 24; i++) {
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

/* Karatsuba 2-way: the products of 3 rows to one of 192 words.
 * rj is limb j of r, and p.j is limb j of a product p.
 *   u0 = row0.1 + row1.0
 *   r0 = row0.0
 *   r1 = u0 + row0.0 + row2.0
 *   r2 = row1.1 + u0 + row2.1
 *   r3 = row1.1 */
KERNEL void hqc1_avx2_vpclmul_interpolate_k2_96(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(12), /* from one limb to the next: 48 words */
        row = VEC(24), /* from one row to the next */
    };
    /* Vectors 0 to 11 of r0, r1, r2, r3, in 3 turns. */
    for (size_t i = 0; i < 3; i++) {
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
}

/* Toom-Cook 3-way at the papers' points: the products of 5 rows to one of 554 words.
 * Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, which the
 * pass has stored there by then.
 *   u0 = row2 + row0 + row1
 *   u1 = over(((row3 + row4 + row2 + row0) >> 2), 2)
 *   u2 = over(((row3 + row0 + (row1 << 8)) >> 2) + u0, 2) + (u1 << 2)
 *   c0 = row0 + (low(c1) << 94)
 *   c1 = u0 + u2 + (low(c2) << 94)
 *   c2 = u2 + u1 + (low(c3) << 94)
 *   c3 = u1 + (low(c4) << 94)
 *   c4 = row1
 * Distances count words. over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR. */
KERNEL void hqc1_avx2_vpclmul_interpolate_t3p_277_by2(uint64_t *r, const uint64_t *rows) {
    enum {
        limb = VEC(23) + 2, /* from one limb to the next: 94 words */
        row = VEC(48), /* from one row to the next */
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
    /* Vectors 1 to 22 of c0, c1, c2, c3, c4, in 11 turns. Terms that a later turn needs are carried. */
    __m256i q21 = t9;
    __m256i q22 = t10;
    __m256i q23 = t12;
    __m256i q24 = t17;
    __m256i q25 = t15;
    __m256i q26 = t13;
    for (size_t i = 0; i < 11; i++) {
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
    /* Vector 23 of c0, c1, c2, c3, c4; zeros stand beyond the ends of low(c1), low(c2), low(c3),
     * low(c4). */
    const __m256i v59 = LOAD_256(rows + VEC(23)), v60 = LOAD_256(r + limb);
    const __m256i t61 = ZERO_256();
    const __m256i t62 = XOR_256(v59, PICK_PAIRS_256(t61, v60, 0x01));
    const __m256i t63 = XOR_256(v59, LOAD_256(rows + 2 * row + VEC(23)));
    const __m256i v64 = LOAD_256(rows + row + VEC(23));
    const __m256i t65 = XOR_256(t63, v64);
    const __m256i v66 = LOAD_256(rows + 3 * row + VEC(24)), v67 = LOAD_256(rows + VEC(24));
    const __m256i t68 = XOR_256(XOR_256(v66, v67), LOAD_256(rows + row + VEC(22)));
    const __m256i t69 = XOR_256(t65, PICK_PAIRS_256(q21, t68, 0x01));
    const __m256i t70 = XOR_256(q23, XOR_256(t69, PICK_PAIRS_256(q22, t69, 0x01)));
    const __m256i t71 = XOR_256(v66, LOAD_256(rows + 4 * row + VEC(24)));
    const __m256i t72 = XOR_256(v67, XOR_256(t71, LOAD_256(rows + 2 * row + VEC(24))));
    const __m256i t73 = PICK_PAIRS_256(q25, t72, 0x01);
    const __m256i t74 = XOR_256(q24, XOR_256(t73, PICK_PAIRS_256(PICK_PAIRS_256(q26, q25, 0x01), t73, 0x01)));
    const __m256i t75 = XOR_256(t70, PICK_PAIRS_256(q24, t74, 0x01)), t76 = XOR_256(t65, t75);
    const __m256i t77 = XOR_256(t76, PICK_PAIRS_256(t61, LOAD_256(r + 2 * limb), 0x01));
    const __m256i t78 = XOR_256(t74, t75);
    const __m256i t79 = XOR_256(t78, PICK_PAIRS_256(t61, LOAD_256(r + 3 * limb), 0x01));
    const __m256i t80 = XOR_256(t74, PICK_PAIRS_256(t61, LOAD_256(r + 4 * limb), 0x01));
    STORE_256(r + VEC(23), t62);
    STORE_256(r + limb + VEC(23), t77);
    STORE_256(r + 2 * limb + VEC(23), t79);
    STORE_256(r + 3 * limb + VEC(23), t80);
    STORE_256(r + 4 * limb + VEC(23), v64);
    /* Vectors 24 to 43 of c0, c1, c2, c3, c4, in 20 turns. Terms that a later turn needs are carried. */
    __m256i q81 = t68;
    __m256i q82 = t69;
    __m256i q83 = t70;
    __m256i q84 = t74;
    __m256i q85 = t72;
    __m256i q86 = q25;
    for (size_t i = 0; i < 20; i++) {
        const __m256i v87 = LOAD_256(rows + VEC(i) + VEC(24));
        const __m256i t88 = XOR_256(v87, LOAD_256(r + limb + VEC(i) + 2));
        const __m256i t89 = XOR_256(v87, LOAD_256(rows + 2 * row + VEC(i) + VEC(24)));
        const __m256i v90 = LOAD_256(rows + row + VEC(i) + VEC(24));
        const __m256i t91 = XOR_256(t89, v90);
        const __m256i v92 = LOAD_256(rows + 3 * row + VEC(i) + VEC(25));
        const __m256i v93 = LOAD_256(rows + VEC(i) + VEC(25));
        const __m256i t94 = XOR_256(XOR_256(v92, v93), LOAD_256(rows + row + VEC(i) + VEC(23)));
        const __m256i t95 = XOR_256(t91, PICK_PAIRS_256(q81, t94, 0x01));
        const __m256i t96 = XOR_256(XOR_256(t95, PICK_PAIRS_256(q82, t95, 0x01)), q83);
        const __m256i t97 = XOR_256(v92, LOAD_256(rows + 4 * row + VEC(i) + VEC(25)));
        const __m256i t98 = XOR_256(v93, XOR_256(t97, LOAD_256(rows + 2 * row + VEC(i) + VEC(25))));
        const __m256i t99 = PICK_PAIRS_256(q85, t98, 0x01);
        const __m256i t100 = XOR_256(q84, XOR_256(t99, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t99, 0x01)));
        const __m256i t101 = XOR_256(t96, PICK_PAIRS_256(q84, t100, 0x01));
        const __m256i t102 = XOR_256(XOR_256(t91, t101), LOAD_256(r + 2 * limb + VEC(i) + 2));
        const __m256i t103 = XOR_256(XOR_256(t100, t101), LOAD_256(r + 3 * limb + VEC(i) + 2));
        const __m256i t104 = XOR_256(t100, LOAD_256(r + 4 * limb + VEC(i) + 2));
        STORE_256(r + VEC(i) + VEC(24), t88);
        STORE_256(r + limb + VEC(i) + VEC(24), t102);
        STORE_256(r + 2 * limb + VEC(i) + VEC(24), t103);
        STORE_256(r + 3 * limb + VEC(i) + VEC(24), t104);
        STORE_256(r + 4 * limb + VEC(i) + VEC(24), v90);
        q81 = t94;
        q82 = t95;
        q83 = t96;
        q84 = t100;
        q86 = q85;
        q85 = t98;
    }
    /* Vector 44 of c0, c1, c2, c3, c4; only a part is left of c4. */
    const __m256i v105 = LOAD_256(rows + VEC(44));
    const __m256i t106 = XOR_256(v105, LOAD_256(r + limb + VEC(20) + 2));
    const __m256i t107 = XOR_256(v105, LOAD_256(rows + 2 * row + VEC(44)));
    const __m256i v108 = LOAD_256(rows + row + VEC(44));
    const __m256i t109 = XOR_256(t107, v108);
    const __m256i v110 = LOAD_256(rows + 3 * row + VEC(45)), v111 = LOAD_256(rows + VEC(45));
    const __m256i t112 = XOR_256(XOR_256(v110, v111), LOAD_256(rows + row + VEC(43)));
    const __m256i t113 = XOR_256(t109, PICK_PAIRS_256(q81, t112, 0x01));
    const __m256i t114 = XOR_256(q83, XOR_256(t113, PICK_PAIRS_256(q82, t113, 0x01)));
    const __m256i t115 = XOR_256(v110, LOAD_256(rows + 4 * row + VEC(45)));
    const __m256i t116 = XOR_256(v111, XOR_256(t115, LOAD_256(rows + 2 * row + VEC(45))));
    const __m256i t117 = PICK_PAIRS_256(q85, t116, 0x01);
    const __m256i t118 = XOR_256(t117, PICK_PAIRS_256(PICK_PAIRS_256(q86, q85, 0x01), t117, 0x01));
    const __m256i t119 = XOR_256(q84, t118), t120 = XOR_256(t114, PICK_PAIRS_256(q84, t119, 0x01));
    const __m256i t121 = XOR_256(XOR_256(t109, t120), LOAD_256(r + 2 * limb + VEC(20) + 2));
    const __m256i t122 = XOR_256(XOR_256(t119, t120), LOAD_256(r + 3 * limb + VEC(20) + 2));
    const __m256i t123 = XOR_256(t119, LOAD_256(r + 4 * limb + VEC(20) + 2));
    STORE_256(r + VEC(44), t106);
    STORE_256(r + limb + VEC(44), t121);
    STORE_256(r + 2 * limb + VEC(44), t122);
    STORE_256(r + 3 * limb + VEC(44), t123);
    STORE_128(r + 4 * limb + VEC(44), LOW_HALF_128(v108));
    /* Vector 45 of c0, c1, c2, c3. */
    const __m256i v124 = LOAD_256(rows + VEC(45));
    const __m256i t125 = XOR_256(v124, LOAD_256(r + limb + VEC(21) + 2));
    const __m256i t126 = XOR_256(v124, LOAD_256(rows + 2 * row + VEC(45)));
    const __m256i t127 = XOR_256(t126, LOAD_256(rows + row + VEC(45)));
    const __m256i v128 = LOAD_256(rows + 3 * row + VEC(46)), v129 = LOAD_256(rows + VEC(46));
    const __m256i t130 = XOR_256(XOR_256(v128, v129), LOAD_256(rows + row + VEC(44)));
    const __m256i t131 = XOR_256(t127, PICK_PAIRS_256(t112, t130, 0x01));
    const __m256i t132 = XOR_256(t114, XOR_256(t131, PICK_PAIRS_256(t113, t131, 0x01)));
    const __m256i t133 = XOR_256(v128, LOAD_256(rows + 4 * row + VEC(46)));
    const __m256i t134 = XOR_256(v129, XOR_256(t133, LOAD_256(rows + 2 * row + VEC(46))));
    const __m256i t135 = PICK_PAIRS_256(t116, t134, 0x01);
    const __m256i t136 = XOR_256(t135, PICK_PAIRS_256(PICK_PAIRS_256(q85, t116, 0x01), t135, 0x01));
    const __m256i t137 = XOR_256(t119, t136), t138 = XOR_256(t132, PICK_PAIRS_256(t119, t137, 0x01));
    const __m256i t139 = XOR_256(XOR_256(t127, t138), LOAD_256(r + 2 * limb + VEC(21) + 2));
    const __m256i t140 = XOR_256(XOR_256(t137, t138), LOAD_256(r + 3 * limb + VEC(21) + 2));
    const __m256i t141 = XOR_256(t137, LOAD_256(r + 4 * limb + VEC(21) + 2));
    STORE_256(r + VEC(45), t125);
    STORE_256(r + limb + VEC(45), t139);
    STORE_256(r + 2 * limb + VEC(45), t140);
    STORE_256(r + 3 * limb + VEC(45), t141);
    /* Vector 46 of c0, c1, c2, c3. */
    const __m256i v142 = LOAD_256(rows + VEC(46));
    const __m256i t143 = XOR_256(v142, LOAD_256(r + limb + VEC(22) + 2));
    const __m256i t144 = XOR_256(v142, LOAD_256(rows + 2 * row + VEC(46)));
    const __m256i t145 = XOR_256(t144, LOAD_256(rows + row + VEC(46)));
    const __m256i v146 = LOAD_256(rows + 3 * row + VEC(47)), v147 = LOAD_256(rows + VEC(47));
    const __m256i t148 = PICK_PAIRS_256(t130, XOR_256(XOR_256(v146, v147), LOAD_256(rows + row + VEC(45))), 0x01);
    const __m256i t149 = XOR_256(t145, t148);
    const __m256i t150 = XOR_256(t132, XOR_256(t149, PICK_PAIRS_256(t131, t149, 0x01)));
    const __m256i t151 = XOR_256(v146, LOAD_256(rows + 4 * row + VEC(47)));
    const __m256i t152 = PICK_PAIRS_256(t134, XOR_256(v147, XOR_256(t151, LOAD_256(rows + 2 * row + VEC(47)))), 0x01);
    const __m256i t153 = XOR_256(t152, PICK_PAIRS_256(PICK_PAIRS_256(t116, t134, 0x01), t152, 0x01));
    const __m256i t154 = XOR_256(t137, t153), t155 = XOR_256(t150, PICK_PAIRS_256(t137, t154, 0x01));
    const __m256i t156 = XOR_256(XOR_256(t145, t155), LOAD_256(r + 2 * limb + VEC(22) + 2));
    const __m256i t157 = XOR_256(XOR_256(t154, t155), LOAD_256(r + 3 * limb + VEC(22) + 2));
    const __m256i t158 = XOR_256(t154, LOAD_256(r + 4 * limb + VEC(22) + 2));
    STORE_256(r + VEC(46), t143);
    STORE_256(r + limb + VEC(46), t156);
    STORE_256(r + 2 * limb + VEC(46), t157);
    STORE_256(r + 3 * limb + VEC(46), t158);
}

/* out = the low 17669 bits of p xor (p >> 17669). */
KERNEL void hqc1_avx2_vpclmul_fold(uint64_t *out, const uint64_t *p) {
    const uint64_t *const upper = p + VEC(69); /* p from word 276 on, where x^17669 is bit 5 */
    /* The first 68 vectors of out, two in each turn. */
    for (size_t i = 0; i < 34; i++) {
        const __m256i v0 = LOAD_256(p + VEC(2 * i)), v1 = LOAD_256(upper + VEC(2 * i) + 1);
        const __m256i t2 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i)), 5);
        const __m256i t3 = SHIFT_LEFT_256(v1, 59);
        STORE_256(out + VEC(2 * i), XOR_256(t3, XOR_256(v0, t2)));
        const __m256i v4 = LOAD_256(p + VEC(2 * i) + VEC(1)), v5 = LOAD_256(upper + VEC(2 * i) + VEC(1) + 1);
        const __m256i t6 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(2 * i) + VEC(1)), 5);
        const __m256i t7 = SHIFT_LEFT_256(v5, 59);
        STORE_256(out + VEC(2 * i) + VEC(1), XOR_256(t7, XOR_256(v4, t6)));
    }
    /* The last vector but one. */
    const __m256i v8 = LOAD_256(p + VEC(68)), v9 = LOAD_256(upper + VEC(68) + 1);
    const __m256i t10 = SHIFT_RIGHT_256(LOAD_256(upper + VEC(68)), 5);
    const __m256i t11 = SHIFT_LEFT_256(v9, 59);
    STORE_256(out + VEC(68), XOR_256(t11, XOR_256(v8, t10)));
    /* The last 1 word, with no bit from x^17669 on. */
    const __m256i t12 = WIDEN_256(LOAD_MASKED_128(p + VEC(69), 2));
    const __m256i t13 = WIDEN_256(LOAD_MASKED_128(upper + VEC(69), 2));
    const __m256i t14 = WIDEN_256(LOAD_MASKED_128(upper + VEC(69) + 1, 2));
    const __m256i t15 = SHIFT_RIGHT_256(t13, 5);
    const __m256i t16 = SHIFT_LEFT_256(t14, 59);
    const __m256i t17 = AND_256(XOR_256(t16, XOR_256(t12, t15)), LOAD_256(hqc1_avx2_vpclmul_last_bits));
    STORE_MASKED_128(out + VEC(69), LOW_HALF_128(t17), 2);
}

/* out = a * b. */
KERNEL void hqc1_avx2_vpclmul_mul_scratch_body(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(48), /* one operand of a batch of 4 rows */
        row1 = VEC(24), /* from one row to the next */
        row2 = VEC(12), /* from one row to the next */
    };
    /* Split into 15 rows of 48 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_vpclmul_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(384); /* a after split 2, by K2: 15 rows of 48 words */
    for (size_t i = 0; i < 5; i++) {
        hqc1_avx2_vpclmul_evaluate_k2_96(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc1_avx2_vpclmul_clear_48(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc1_avx2_vpclmul_to_lanes_48(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    uint64_t *const b_rows1 = scratch + VEC(576); /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_vpclmul_evaluate_t3p_277_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch + VEC(384); /* b after split 2, by K2: 15 rows of 48 words */
    for (size_t i = 0; i < 5; i++) {
        hqc1_avx2_vpclmul_evaluate_k2_96(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc1_avx2_vpclmul_clear_48(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc1_avx2_vpclmul_to_lanes_48(batches + (2 * i + 1) * operand, b_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(384); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc1_avx2_vpclmul_mul_lanes_48(
            in_lanes, batches + 2 * i * operand, batches + (2 * i + 1) * operand, rest);
        hqc1_avx2_vpclmul_from_lanes_96(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(384); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc1_avx2_vpclmul_interpolate_k2_96(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 554 words */
    hqc1_avx2_vpclmul_interpolate_t3p_277_by2(product, products1);
    /* Reduce modulo x^17669 - 1. */
    hqc1_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Evaluate b once. */
KERNEL void hqc1_avx2_vpclmul_prepare_body(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    enum {
        operand = VEC(48), /* one operand of a batch of 4 rows */
        row1 = VEC(24), /* from one row to the next */
        row2 = VEC(12), /* from one row to the next */
    };
    uint64_t *const b_rows1 = scratch + VEC(192); /* b after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_vpclmul_evaluate_t3p_277_by2(b_rows1, b);
    uint64_t *const b_rows2 = scratch; /* b after split 2, by K2: 15 rows of 48 words */
    for (size_t i = 0; i < 5; i++) {
        hqc1_avx2_vpclmul_evaluate_k2_96(b_rows2 + 3 * i * row2, b_rows1 + i * row1);
    }
    hqc1_avx2_vpclmul_clear_48(b_rows2 + 15 * row2);
    for (size_t i = 0; i < 4; i++) {
        hqc1_avx2_vpclmul_to_lanes_48(prepared + i * operand, b_rows2 + 4 * i * row2);
    }
    BEFORE_RETURN();
}

/* out = a * the prepared operand. */
KERNEL void hqc1_avx2_vpclmul_mul_prepared_body(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    enum {
        operand = VEC(48), /* one operand of a batch of 4 rows */
        row1 = VEC(24), /* from one row to the next */
        row2 = VEC(12), /* from one row to the next */
    };
    /* Split into 15 rows of 48 words, and transpose them. */
    uint64_t *const a_rows1 = scratch; /* a after split 1, by T3P: 5 rows of 96 words */
    hqc1_avx2_vpclmul_evaluate_t3p_277_by2(a_rows1, a);
    uint64_t *const a_rows2 = scratch + VEC(384); /* a after split 2, by K2: 15 rows of 48 words */
    for (size_t i = 0; i < 5; i++) {
        hqc1_avx2_vpclmul_evaluate_k2_96(a_rows2 + 3 * i * row2, a_rows1 + i * row1);
    }
    hqc1_avx2_vpclmul_clear_48(a_rows2 + 15 * row2);
    uint64_t *const batches = scratch; /* for each batch, a and then b in lanes; later the rows of their product */
    for (size_t i = 0; i < 4; i++) {
        hqc1_avx2_vpclmul_to_lanes_48(batches + 2 * i * operand, a_rows2 + 4 * i * row2);
    }
    /* Multiply 4 rows at a time. */
    uint64_t *const in_lanes = scratch + VEC(384); /* the product of one batch, still in lanes */
    uint64_t *const rest = scratch + VEC(480); /* scratch for a callee */
    for (size_t i = 0; i < 4; i++) {
        hqc1_avx2_vpclmul_mul_lanes_48(in_lanes, batches + 2 * i * operand, prepared + i * operand, rest);
        hqc1_avx2_vpclmul_from_lanes_96(batches + 2 * i * operand, in_lanes);
    }
    /* Put the product together. A row of products is as long as two rows of an operand. */
    uint64_t *const products1 = scratch + VEC(384); /* the products of the 5 rows of split 1 */
    for (size_t i = 0; i < 5; i++) {
        hqc1_avx2_vpclmul_interpolate_k2_96(products1 + 2 * i * row1, batches + 6 * i * row2);
    }
    uint64_t *const product = scratch; /* the plain product: 554 words */
    hqc1_avx2_vpclmul_interpolate_t3p_277_by2(product, products1);
    /* Reduce modulo x^17669 - 1. */
    hqc1_avx2_vpclmul_fold(out, product);
    BEFORE_RETURN();
}

/* Each call has less than a page to itself, and goes on while another fits within `bytes` of the first. */
KERNEL void hqc1_avx2_vpclmul_touch_pages(size_t bytes, uintptr_t top) {
    volatile unsigned char most_of_a_page[3456];
    const uintptr_t here = (uintptr_t)most_of_a_page;
    most_of_a_page[0] = 0;
    if (top == 0) {
        top = here + sizeof most_of_a_page;
    }
    if (top - here < bytes - 3840) {
        hqc1_avx2_vpclmul_touch_pages(bytes, top);
    }
    most_of_a_page[0] = 0; /* the frame must outlast that call */
}

/* Touch the pages of the next `bytes` of stack in order, so that a stack that is too short faults at its guard
 * page. One large frame would not do: a compiler may write to its far end first. */
static inline void hqc1_avx2_vpclmul_touch_stack(size_t bytes) {
    if (bytes > 3840) {
        hqc1_avx2_vpclmul_touch_pages(bytes, 0);
    }
}

/* The work, with its scratch on the stack. The array's last 32 words stay unused: they lie where the
 * wipe has its saved registers and padding, which it cannot overwrite. */
KERNEL void hqc1_avx2_vpclmul_mul_on_stack(uint64_t *out, const uint64_t *a, const uint64_t *b) {
    uint64_t space[2784 + 7 + 32];
    hqc1_avx2_vpclmul_mul_scratch_body(out, a, b, space + (0 - (uintptr_t)space) % 64 / 8);
}

/* Overwrite the stack that the function above and its callees have just left: the scratch, and every spill. */
KERNEL void hqc1_avx2_vpclmul_wipe_stack(void) {
    volatile __m256i space[(HQC1_AVX2_VPCLMUL_STACK_BOUND(27712, 163648) - 384) / sizeof(__m256i)];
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
#undef PICK_PAIRS_256
#undef JOIN_256
#undef WIDEN_256
#undef LOAD_128
#undef STORE_128
#undef LOAD_MASKED_128
#undef STORE_MASKED_128
#undef LOW_HALF_128
#undef KERNEL

void hqc1_avx2_vpclmul_mul(
    uint64_t out[HQC1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC1_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC1_AVX2_VPCLMUL_WORDS]) {
    hqc1_avx2_vpclmul_touch_stack(HQC1_AVX2_VPCLMUL_STACK_BOUND(27712, 163648) - 384);
    hqc1_avx2_vpclmul_mul_on_stack(out, a, b);
    hqc1_avx2_vpclmul_wipe_stack();
}

void hqc1_avx2_vpclmul_mul_scratch(
    uint64_t out[HQC1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC1_AVX2_VPCLMUL_WORDS], const uint64_t b[HQC1_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc1_avx2_vpclmul_touch_stack(HQC1_AVX2_VPCLMUL_STACK_BOUND(0, 140544));
    hqc1_avx2_vpclmul_mul_scratch_body(out, a, b, (uint64_t *)scratch);
}

void hqc1_avx2_vpclmul_prepare(void *prepared, const uint64_t b[HQC1_AVX2_VPCLMUL_WORDS], void *scratch) {
    hqc1_avx2_vpclmul_touch_stack(HQC1_AVX2_VPCLMUL_STACK_BOUND(0, 140544));
    hqc1_avx2_vpclmul_prepare_body((uint64_t *)prepared, b, (uint64_t *)scratch);
}

void hqc1_avx2_vpclmul_mul_prepared(
    uint64_t out[HQC1_AVX2_VPCLMUL_OUT_WORDS], const uint64_t a[HQC1_AVX2_VPCLMUL_WORDS], const void *prepared, void *scratch) {
    hqc1_avx2_vpclmul_touch_stack(HQC1_AVX2_VPCLMUL_STACK_BOUND(0, 140544));
    hqc1_avx2_vpclmul_mul_prepared_body(out, a, (const uint64_t *)prepared, (uint64_t *)scratch);
}

size_t hqc1_avx2_vpclmul_scratch_bytes(void) {
    return HQC1_AVX2_VPCLMUL_SCRATCH_BYTES;
}
