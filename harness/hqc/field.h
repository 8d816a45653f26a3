/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Registers of elements of GF(256) modulo 0x11B, one a byte. Addition is ^. No table is in memory.
 *
 *   gf_mul(a, b)             the products, lane by lane; where one factor is reused, it should be `a`
 *   gf_factor_of(a)          the first lane of a, made ready to multiply by
 *   gf_scale(factor, a)      each lane of a times that element
 *   gf_first(a)              the first lane, as a number
 *   gf_all(x)                x in every lane
 *   gf_select(mask, a, b)    a if the 32-bit mask is all ones, b if it is 0; also for factors
 *   gf_shift(low, high)      the lanes of `low` after its first, then the first of `high`
 *   gf_is_zero(a)            all ones in the lanes that are 0
 */
#ifndef HQC_FIELD_H
#define HQC_FIELD_H

#include "backend.h"
#include "shuffles.h"

#if KEM_HAS_SHUFFLES
#define GF_LANES OCTETS
typedef octets gf;
typedef octets gf_factor;

#define gf_load octets_load
#define gf_store octets_store
#define gf_all octets_all
#define gf_shift octets_shift
#define gf_shift_bits octets_shift_bits
#define gf_is_zero(a) octets_equal(a, octets_all(0))

KEM_INLINE uint32_t gf_first(gf a) {
    return a[0];
}

KEM_INLINE gf gf_select(uint32_t mask, gf a, gf b) {
    typedef uint32_t masks __attribute__((vector_size(OCTETS)));
    return b ^ ((a ^ b) & (gf)((masks){0} + mask));
}

#if defined(KEM_GFNI)
KEM_INLINE gf gf_mul(gf a, gf b) {
    return (gf)_mm256_gf2p8mul_epi8((__m256i)a, (__m256i)b);
}

#define gf_factor_of octets_all_first
#define gf_scale gf_mul

#elif defined(KEM_NEON)
/* The high byte of a carry-less product is worth 0x1B times itself. That in turn overflows, by an amount
 * that depends only on the byte's high nibble. */
KEM_INLINE gf gf_mul(gf a, gf b) {
    const gf overflows = {0x00, 0x1B, 0x2D, 0x36, 0x5A, 0x41, 0x77, 0x6C,
                          0xAF, 0xB4, 0x82, 0x99, 0xF5, 0xEE, 0xD8, 0xC3};
    const poly8x16_t x = (poly8x16_t)a, y = (poly8x16_t)b;
    const poly8x16_t first = (poly8x16_t)vmull_p8(vget_low_p8(x), vget_low_p8(y));
    const poly8x16_t second = (poly8x16_t)vmull_high_p8(x, y);
    const gf low = (gf)vuzp1q_p8(first, second), high = (gf)vuzp2q_p8(first, second);
    return low ^ octets_look_up(overflows, high >> 4) ^ (gf)vmulq_p8((poly8x16_t)high, vdupq_n_p8(0x1B));
}

#define gf_factor_of octets_all_first
#define gf_scale gf_mul

#else
/* All ones in the lanes where this bit is set. */
KEM_INLINE gf gf_bit(gf a, int bit) {
    return (gf)_mm256_cmpgt_epi8(_mm256_setzero_si256(), _mm256_slli_epi16((__m256i)a, 7 - bit));
}

KEM_INLINE gf gf_mul(gf a, gf b) {
    gf product = a & gf_bit(b, 0);
    KEM_UNROLL
    for (int bit = 1; bit < 8; bit++) {
        a = (a + a) ^ (gf_bit(a, 7) & 0x1B);
        product ^= a & gf_bit(b, bit);
    }
    return product;
}

/* The products of the element with the 16 low nibbles, and in the upper half with the 16 high ones. */
KEM_INLINE gf_factor gf_factor_of(gf a) {
    return gf_mul(octets_load(both_nibbles), octets_all_first(a));
}

KEM_INLINE gf gf_scale(gf_factor factor, gf a) {
    return octets_look_up(table_of(&factor, 0), a & 15) ^ octets_look_up(table_of(&factor, 1), a >> 4);
}
#endif

#else
#define GF_LANES 8
typedef uint64_t gf;
typedef gf gf_factor;

#define gf_load load64
#define gf_store store64
#define gf_shift_bits(a, count) ((a) >> (count))
#define GF_ONES UINT64_C(0x0101010101010101)

KEM_INLINE gf gf_all(uint8_t x) {
    uint32_t four = x;
    four = ct_opaque(four | four << 8); /* or the compiler may use an integer multiply */
    four |= four << 16;
    return four | (gf)four << 32;
}

KEM_INLINE uint32_t gf_first(gf a) {
    return (uint32_t)a & 0xFF;
}

KEM_INLINE gf gf_select(uint32_t mask, gf a, gf b) {
    return b ^ ((a ^ b) & (mask | (gf)mask << 32));
}

KEM_INLINE gf gf_shift(gf low, gf high) {
    return low >> 8 | high << 56;
}

/* All ones in the lanes where this bit is set. */
KEM_INLINE gf gf_bit(gf a, int bit) {
    const gf ones = a >> bit & GF_ONES;
    return (ones << 8) - ones;
}

KEM_INLINE gf gf_is_zero(gf a) {
    const gf low_bits = 0x7F * GF_ONES;
    return ~gf_bit(a | ((a & low_bits) + low_bits), 7);
}

/* On a small machine its copies would be a third of the library's code. */
#if SIZE_MAX > UINT32_MAX
KEM_INLINE
#else
static KEM_NOINLINE
#endif
gf gf_mul(gf a, gf b) {
    gf product = a & gf_bit(b, 0);
    KEM_UNROLL
    for (int bit = 1; bit < 8; bit++) {
        a = (a & 0x7F * GF_ONES) << 1 ^ (gf_bit(a, 7) & 0x1B * GF_ONES);
        product ^= a & gf_bit(b, bit);
    }
    return product;
}

KEM_INLINE gf_factor gf_factor_of(gf a) {
    return gf_all((uint8_t)gf_first(a));
}

#define gf_scale gf_mul
#endif

#endif
