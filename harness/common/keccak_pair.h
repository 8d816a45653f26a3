/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Keccak-f[1600] on two states at once, for AVX2 and, with KEM_AVX512 defined, for AVX-512.
 *
 * No KEM here has more than two long hashes ready. So instead of one word of four states, a 256-bit
 * register holds two words of each of two states, one state in each half. That is 13 registers rather
 * than 25, and no shuffle crosses the halves. Between rounds the registers hold these words (x, y):
 *
 *   odd[x]  = (x, 1), (x, 3)      top12 = (1, 0), (2, 0)      top0 = (0, 0), zero
 *   even[x] = (x, 2), (x, 4)      top34 = (3, 0), (4, 0)
 *
 * so chi needs no shuffle in the four lower rows. With rows two apart in a register, pi draws each
 * register from two neighbouring columns, which is the form that theta's sums want as well.
 */
#ifndef KEM_KECCAK_PAIR_H
#define KEM_KECCAK_PAIR_H

#include "keccak.h"

typedef struct {
    __m256i odd[5], even[5], top12, top34, top0;
} keccak_pair;

/* Word i of a, then word j of b, for i and j of 0 or 1. */
#define PICK(a, i, b, j) PICK_##i##j(a, b)
#define PICK_00(a, b) _mm256_unpacklo_epi64(a, b)
#define PICK_11(a, b) _mm256_unpackhi_epi64(a, b)
#define PICK_01(a, b) _mm256_blend_epi32(a, b, 0xCC)
#define PICK_10(a, b) shuffle_10(a, b)

/* Compilers would choose vpalignr, which has one port on Intel's cores where this has two. */
KEM_INLINE __m256i shuffle_10(__m256i a, __m256i b) {
    __m256i picked;
    __asm__("vshufpd {$5, %2, %1, %0|%0, %1, %2, 5}" : "=v"(picked) : "v"(a), "v"(b));
    return picked;
}

KEM_INLINE __m256i two_words(uint64_t low, uint64_t high) {
    return _mm256_setr_epi64x((long long)low, (long long)high, (long long)low, (long long)high);
}

#ifdef KEM_AVX512
#define XOR3(a, b, c) _mm256_ternarylogic_epi64(a, b, c, 0x96)
#define CHI(a, b, c) _mm256_ternarylogic_epi64(a, b, c, 0xD2)
#define ROTATE_1(a) _mm256_rol_epi64(a, 1)
#define ROTATE(a, low, high) _mm256_rolv_epi64(a, two_words(low, high))
#else
#define XOR3(a, b, c) ((a) ^ ((b) ^ (c)))
#define CHI(a, b, c) ((a) ^ _mm256_andnot_si256(b, c))
#define ROTATE_1(a) (_mm256_add_epi64(a, a) | _mm256_srli_epi64(a, 63))
#define ROTATE(a, low, high) \
    (_mm256_sllv_epi64(a, two_words(low, high)) | _mm256_srlv_epi64(a, two_words(64 - (low), 64 - (high))))
#endif

/* Theta and rho on a register of the words (x, y0) and (x + 1, y1). */
#define THETA_RHO(a, x, y0, y1) ROTATE(THETA(a, x), keccak_rho[y0][x], keccak_rho[y1][((x) + 1) % 5])

KEM_INLINE void keccak_pair_round(keccak_pair *s, uint64_t iota) {
    /* Pi, first. cXrY holds the words (X, Y) and (X + 1, Y); dX the diagonal's (X, X) and (X + 1, X + 1). */
    const __m256i c1r0 = s->top12, c3r0 = s->top34;
    const __m256i c4r1 = PICK(s->odd[4], 0, s->odd[0], 0), c2r1 = PICK(s->odd[2], 0, s->odd[3], 0);
    const __m256i c0r2 = PICK(s->even[0], 0, s->even[1], 0), c3r2 = PICK(s->even[3], 0, s->even[4], 0);
    const __m256i c1r3 = PICK(s->odd[1], 1, s->odd[2], 1), c4r3 = PICK(s->odd[4], 1, s->odd[0], 1);
    const __m256i c2r4 = PICK(s->even[2], 1, s->even[3], 1), c0r4 = PICK(s->even[0], 1, s->even[1], 1);
    const __m256i d1 = PICK(s->odd[1], 0, s->even[2], 0), d3 = PICK(s->odd[3], 1, s->even[4], 1);

    /* part[x] has some of the words of columns x and x + 1; its two neighbours have the others. */
    const __m256i part[5] = {XOR3(s->top0, c0r2, c0r4), XOR3(c1r0, c1r3, d1), c2r1 ^ c2r4,
                             XOR3(c3r0, c3r2, d3), c4r1 ^ c4r3};
#define PARITY(x) (part[x] ^ PICK(part[((x) + 4) % 5], 1, part[((x) + 1) % 5], 0))
#ifdef KEM_AVX512
    const __m256i parity[5] = {PARITY(0), PARITY(1), PARITY(2), PARITY(3), PARITY(4)};
#define THETA(a, x) XOR3(a, parity[((x) + 4) % 5], ROTATE_1(parity[((x) + 1) % 5]))
#else
    const __m256i parity0 = PARITY(0), parity1 = PARITY(1), parity3 = PARITY(3);
    const __m256i theta0 = PICK(parity3, 1, parity0, 0) ^ ROTATE_1(parity1);
    const __m256i theta2 = parity1 ^ ROTATE_1(parity3), theta4 = parity3 ^ ROTATE_1(parity0);
    const __m256i theta[5] = {theta0, PICK(theta0, 1, theta2, 0), theta2, PICK(theta2, 1, theta4, 0), theta4};
#define THETA(a, x) ((a) ^ theta[x])
#endif

    const __m256i b0 = THETA(s->top0, 0), b12 = THETA_RHO(d1, 1, 1, 2), b34 = THETA_RHO(d3, 3, 3, 4);
    const __m256i b23 = PICK(b12, 1, b34, 0), b40 = PICK(b34, 1, b0, 0), b01 = PICK(b0, 0, b12, 0);
    s->top0 = (CHI(b0, b12, b23) ^ two_words(iota, iota)) & two_words(UINT64_MAX, 0);
    s->top12 = CHI(b12, b23, b34);
    s->top34 = CHI(b34, b40, b01);

    const __m256i odd[5] = {THETA_RHO(c3r0, 3, 0, 0), THETA_RHO(c4r1, 4, 1, 1), THETA_RHO(c0r2, 0, 2, 2),
                            THETA_RHO(c1r3, 1, 3, 3), THETA_RHO(c2r4, 2, 4, 4)};
    KEM_UNROLL
    for (size_t x = 0; x < 5; x++)
        s->odd[x] = CHI(odd[x], odd[(x + 1) % 5], odd[(x + 2) % 5]);

    const __m256i even[5] = {THETA_RHO(c1r0, 1, 0, 0), THETA_RHO(c2r1, 2, 1, 1), THETA_RHO(c3r2, 3, 2, 2),
                             THETA_RHO(c4r3, 4, 3, 3), THETA_RHO(c0r4, 0, 4, 4)};
    KEM_UNROLL
    for (size_t x = 0; x < 5; x++)
        s->even[x] = CHI(even[x], even[(x + 1) % 5], even[(x + 2) % 5]);
}

/* The two states may be the same one. */
KEM_FUNCTION void keccak_two(uint8_t *first, uint8_t *second) {
    __m256i w[13]; /* w[i] holds the words 2 i and 2 i + 1 */
    KEM_UNROLL
    for (size_t i = 0; i < 13; i++)
        w[i] = _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)first + i)),
                                       _mm_loadu_si128((const __m128i *)second + i), 1);
    keccak_pair s = {
        .odd = {PICK(w[2], 1, w[7], 1), PICK(w[3], 0, w[8], 0), PICK(w[3], 1, w[8], 1),
                PICK(w[4], 0, w[9], 0), PICK(w[4], 1, w[9], 1)},
        .even = {PICK(w[5], 0, w[10], 0), PICK(w[5], 1, w[10], 1), PICK(w[6], 0, w[11], 0),
                 PICK(w[6], 1, w[11], 1), PICK(w[7], 0, w[12], 0)},
        .top12 = PICK(w[0], 1, w[1], 0),
        .top34 = PICK(w[1], 1, w[2], 0),
        .top0 = w[0] & two_words(UINT64_MAX, 0),
    };

    for (size_t round = 0; round < KECCAK_ROUNDS; round++)
        keccak_pair_round(&s, keccak_iota[round]);

    const __m256i out[13] = {
        PICK(s.top0, 0, s.top12, 0),      PICK(s.top12, 1, s.top34, 0),     PICK(s.top34, 1, s.odd[0], 0),
        PICK(s.odd[1], 0, s.odd[2], 0),   PICK(s.odd[3], 0, s.odd[4], 0),   PICK(s.even[0], 0, s.even[1], 0),
        PICK(s.even[2], 0, s.even[3], 0), PICK(s.even[4], 0, s.odd[0], 1),  PICK(s.odd[1], 1, s.odd[2], 1),
        PICK(s.odd[3], 1, s.odd[4], 1),   PICK(s.even[0], 1, s.even[1], 1), PICK(s.even[2], 1, s.even[3], 1),
        PICK(s.even[4], 1, s.top0, 1),
    };
    KEM_UNROLL
    for (size_t i = 0; i < 13; i++) {
        _mm_storeu_si128((__m128i *)first + i, _mm256_castsi256_si128(out[i]));
        _mm_storeu_si128((__m128i *)second + i, _mm256_extracti128_si256(out[i], 1));
    }
}

/* With AVX-512, the two-state permutation is faster than the scalar one even with one state. */
KEM_INLINE void keccak_alone(uint8_t *state) {
#ifdef KEM_AVX512
    keccak_two(state, state);
#else
    keccak_one(state);
#endif
}

#endif
