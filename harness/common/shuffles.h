/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * A register of bytes, for the back ends that can shuffle them. C's operators work on it byte by byte.
 * A table is 16 bytes, repeated to fill a register, so a look-up never uses an address.
 *
 *   octets_look_up(table, index)   an index is below 16, or else has its top bit set and looks up 0
 *   octets_equal(a, b)             all ones in the bytes that are equal
 *   octets_min(a, b)               unsigned
 *   octets_all_first(a)            the first byte, in every place
 *   octets_shift(low, high)        the bytes of `low` after its first, then the first of `high`
 *   octets_shift_bits(a, count)    a >> count, with anything in each byte's vacated bits
 *   table_load(from)               the table of 16 bytes in memory
 *   table_of(both, which)          the table of the first or second 16 of the 32 bytes in some registers
 */
#ifndef KEM_SHUFFLES_H
#define KEM_SHUFFLES_H

#include "lanes.h"

#if defined(KEM_YMM) || defined(KEM_NEON)
#define KEM_HAS_SHUFFLES 1
#define OCTETS (2 * LANES)
typedef uint8_t octets __attribute__((vector_size(OCTETS)));

static const uint8_t both_nibbles[32] = {
    0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0A, 0x0B, 0x0C, 0x0D, 0x0E, 0x0F,
    0x00, 0x10, 0x20, 0x30, 0x40, 0x50, 0x60, 0x70, 0x80, 0x90, 0xA0, 0xB0, 0xC0, 0xD0, 0xE0, 0xF0,
};

KEM_INLINE octets octets_load(const uint8_t *from) {
    return (octets)lanes_load(from);
}

KEM_INLINE void octets_store(uint8_t *to, octets a) {
    lanes_store(to, (lanes)a);
}

KEM_INLINE octets octets_all(uint8_t x) {
    const octets zero = {0};
    return zero + x;
}

#ifdef KEM_YMM
#define octets_look_up(table, index) (octets) _mm256_shuffle_epi8((__m256i)(table), (__m256i)(index))
#define octets_min(a, b) (octets) _mm256_min_epu8((__m256i)(a), (__m256i)(b))
#define octets_all_first(a) (octets) _mm256_broadcastb_epi8(_mm256_castsi256_si128((__m256i)(a)))
#define octets_shift_bits(a, count) (octets)((lanes)(a) >> (count))
#define table_load(from) (octets) _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(from)))
#define table_of(both, which) (octets) _mm256_permute4x64_epi64((__m256i)(both)[0], (which) ? 0xEE : 0x44)

KEM_INLINE octets octets_equal(octets a, octets b) {
    __m256i mask = _mm256_cmpeq_epi8((__m256i)a, (__m256i)b);
    __asm__("" : "+x"(mask)); /* or AVX-512 code may use it to mask a load */
    return (octets)mask;
}

KEM_INLINE octets octets_shift(octets low, octets high) {
    const __m256i middle = _mm256_permute2x128_si256((__m256i)low, (__m256i)high, 0x21);
    return (octets)_mm256_alignr_epi8(middle, (__m256i)low, 1);
}
#else
#define octets_look_up(table, index) (octets) vqtbl1q_u8((uint8x16_t)(table), (uint8x16_t)(index))
#define octets_min(a, b) (octets) vminq_u8((uint8x16_t)(a), (uint8x16_t)(b))
#define octets_all_first(a) (octets) vdupq_laneq_u8((uint8x16_t)(a), 0)
#define octets_shift_bits(a, count) ((a) >> (count))
#define table_load octets_load
#define table_of(both, which) (both)[which]
#define octets_equal(a, b) (octets) vceqq_u8((uint8x16_t)(a), (uint8x16_t)(b))
#define octets_shift(low, high) (octets) vextq_u8((uint8x16_t)(low), (uint8x16_t)(high), 1)
#endif

#else
#define KEM_HAS_SHUFFLES 0
#endif

#endif
