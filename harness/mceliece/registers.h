/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Two kinds of register, as wide as the back end has them. C's operators work on both lane by lane.
 *
 * A `part` has 64-bit lanes, and is a batch's plane or a part of one. `keys` has 32-bit lanes, and is what is
 * sorted.
 */
#ifndef MCELIECE_REGISTERS_H
#define MCELIECE_REGISTERS_H

#include "backend.h"
#include "ct.h"
#include "target.h"

/* KEEP(x) makes the compiler have x in a register, and forget how it came about. So a mask does not become a
 * branch, or the mask of a load, and a long sum stays in its order. */
#if defined(KEM_YMM)
#define KEEP(x) __asm__ volatile("" : "+v"(x))
#elif defined(KEM_XMM) && defined(__SSE2__)
#define KEEP(x) __asm__ volatile("" : "+x"(x))
#elif defined(KEM_XMM)
#define KEEP(x) __asm__("" : "+w"(x))
#else
#define KEEP(x) ((void)0)
#endif

/* FORGET(x) does that for a pointer or an index. What depends on it is then computed or loaded again where it
 * is needed, which is quicker than to keep it and run out of registers. */
#if defined(__GNUC__) && defined(__x86_64__)
#define FORGET(x) __asm__ volatile("" : "+r"(x))
#else
#define FORGET(x) ((void)0)
#endif

/* ---- Parts ---- */

#if defined(KEM_YMM)
#define PART_WORDS 4
typedef uint64_t part __attribute__((vector_size(32)));
#elif defined(KEM_XMM)
#define PART_WORDS 2
typedef uint64_t part __attribute__((vector_size(16)));
#else
#define PART_WORDS 1
typedef uint64_t part;
#endif

#define EACH_PART(w) for (size_t w = 0; w < BATCH_WORDS; w += PART_WORDS)

KEM_INLINE part part_load(const uint64_t *from) {
    part value;
    memcpy(&value, from, sizeof value);
    return value;
}

KEM_INLINE void part_store(uint64_t *to, part value) {
    memcpy(to, &value, sizeof value);
}

KEM_INLINE part part_all(uint64_t word) {
    const part zero = {0};
    return zero + word;
}

/* All ones in the lanes whose lowest bit is set. */
KEM_INLINE part part_mask(part x) {
#if PART_WORDS == 1
    return ct_mask_bit((uint32_t)x, 0);
#else
    part mask = part_all(0) - (x & 1);
    KEEP(mask);
    return mask;
#endif
}

/* sum ^ (a & b) */
KEM_INLINE part part_add_product(part sum, part a, part b) {
#ifdef KEM_AVX512
    return (part)_mm256_ternarylogic_epi64((__m256i)sum, (__m256i)a, (__m256i)b, 0x78);
#else
    sum ^= a & b;
    KEEP(sum);
    return sum;
#endif
}

/* a where the mask is set, b elsewhere. */
KEM_INLINE part part_select(part mask, part a, part b) {
    return b ^ (mask & (a ^ b));
}

/* lower_halves[k] marks the lower half of each field of 2^(k + 1) bits. */
static const uint64_t lower_halves[6] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
                                         0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

/* The three that move words within a plane. */

/* low, high = a[0], b[0], a[1], b[1], and so on. */
KEM_INLINE void zip_words(uint64_t low[4], uint64_t high[4], const uint64_t a[4], const uint64_t b[4]) {
#ifdef KEM_YMM
    const __m256i x = (__m256i)part_load(a), y = (__m256i)part_load(b);
    const __m256i even = _mm256_unpacklo_epi64(x, y), odd = _mm256_unpackhi_epi64(x, y);
    part_store(low, (part)_mm256_permute2x128_si256(even, odd, 0x20));
    part_store(high, (part)_mm256_permute2x128_si256(even, odd, 0x31));
#else
    low[0] = a[0], low[1] = b[0], low[2] = a[1], low[3] = b[1];
    high[0] = a[2], high[1] = b[2], high[2] = a[3], high[3] = b[3];
#endif
}

/* The other way. */
KEM_INLINE void unzip_words(uint64_t a[4], uint64_t b[4], const uint64_t low[4], const uint64_t high[4]) {
#ifdef KEM_YMM
    const __m256i x = (__m256i)part_load(low), y = (__m256i)part_load(high);
    const __m256i even = _mm256_permute2x128_si256(x, y, 0x20), odd = _mm256_permute2x128_si256(x, y, 0x31);
    part_store(a, (part)_mm256_unpacklo_epi64(even, odd));
    part_store(b, (part)_mm256_unpackhi_epi64(even, odd));
#else
    a[0] = low[0], b[0] = low[1], a[1] = low[2], b[1] = low[3];
    a[2] = high[0], b[2] = high[1], a[3] = high[2], b[3] = high[3];
#endif
}

/* The part at word w of a plane that is shifted down by one bit. */
KEM_INLINE part shifted_down(const uint64_t plane[4], size_t w) {
#if PART_WORDS == 4
    const __m256i rest = _mm256_blend_epi32((__m256i)part_load(plane), _mm256_setzero_si256(), 0x03);
    const part next = (part)_mm256_permute4x64_epi64(rest, 0x39);
#elif PART_WORDS == 2
    const part next = {plane[w + 1], w == 0 ? plane[2] : 0};
#else
    const part next = w < 3 ? plane[w + 1] : 0;
#endif
    return part_load(plane + w) >> 1 | next << 63;
}

/* ---- Keys ---- */

#if defined(KEM_AVX512)
#define KEY_LANE_BITS 4
#elif defined(KEM_YMM)
#define KEY_LANE_BITS 3
#elif defined(KEM_NEON)
#define KEY_LANE_BITS 2
#else
#define KEY_LANE_BITS 0
#endif
#define KEY_LANES (1 << KEY_LANE_BITS)

#if KEY_LANES > 1
typedef uint32_t keys __attribute__((vector_size(4 * KEY_LANES)));
#else
typedef uint32_t keys;
#endif

KEM_INLINE keys keys_load(const uint32_t *from) {
    keys value;
    memcpy(&value, from, sizeof value);
    return value;
}

KEM_INLINE void keys_store(uint32_t *to, keys value) {
    memcpy(to, &value, sizeof value);
}

KEM_INLINE keys keys_all(size_t value) {
    const keys zero = {0};
    return zero + (uint32_t)value;
}

/* first, first + 1, and so on. */
KEM_INLINE keys keys_counting(size_t first) {
    static const uint32_t steps[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return keys_load(steps) + (uint32_t)first;
}

/* All ones in the lanes that are equal. */
KEM_INLINE keys keys_equal(keys a, keys b) {
#if KEY_LANES > 1
    keys mask = (keys)(a == b);
    KEEP(mask);
    return mask;
#else
    return ~ct_mask_nonzero(a ^ b);
#endif
}

/* keys_min and keys_max take the lanes as unsigned. In keys_swapped(x, distance), lane i has lane i ^
 * distance, and keys_ordered puts each two such lanes in order. */
#if KEY_LANES == 16
#define keys_min(a, b) (keys) _mm512_maskz_min_epu32(0xFFFF, (__m512i)(a), (__m512i)(b))
#define keys_max(a, b) (keys) _mm512_maskz_max_epu32(0xFFFF, (__m512i)(a), (__m512i)(b))
#define keys_swapped(x, distance) \
    (keys) _mm512_maskz_permutexvar_epi32(0xFFFF, (__m512i)(keys_counting(0) ^ keys_all(distance)), (__m512i)(x))

KEM_INLINE keys keys_ordered(keys x, size_t distance) {
    const keys other = keys_swapped(x, distance);
    const __mmask16 is_high = distance == 1   ? 0xAAAA
                              : distance == 2 ? 0xCCCC
                              : distance == 4 ? 0xF0F0
                                              : 0xFF00;
    return (keys)_mm512_mask_max_epu32((__m512i)keys_min(x, other), is_high, (__m512i)x, (__m512i)other);
}
#elif KEY_LANES == 8
#define keys_min(a, b) (keys) _mm256_min_epu32((__m256i)(a), (__m256i)(b))
#define keys_max(a, b) (keys) _mm256_max_epu32((__m256i)(a), (__m256i)(b))
#define keys_swapped(x, distance) \
    (keys) _mm256_permutevar8x32_epi32((__m256i)(x), (__m256i)(keys_counting(0) ^ keys_all(distance)))

KEM_INLINE keys keys_ordered(keys x, size_t distance) {
    const keys other = keys_swapped(x, distance);
    const __m256i low = (__m256i)keys_min(x, other), high = (__m256i)keys_max(x, other);
    if (distance == 1)
        return (keys)_mm256_blend_epi32(low, high, 0xAA);
    return (keys)(distance == 2 ? _mm256_blend_epi32(low, high, 0xCC) : _mm256_blend_epi32(low, high, 0xF0));
}
#elif KEY_LANES == 4
#define keys_min(a, b) (keys) vminq_u32((uint32x4_t)(a), (uint32x4_t)(b))
#define keys_max(a, b) (keys) vmaxq_u32((uint32x4_t)(a), (uint32x4_t)(b))

KEM_INLINE keys keys_swapped(keys x, size_t distance) {
    return (keys)(distance == 1 ? vrev64q_u32((uint32x4_t)x) : vextq_u32((uint32x4_t)x, (uint32x4_t)x, 2));
}

KEM_INLINE keys keys_ordered(keys x, size_t distance) {
    const keys other = keys_swapped(x, distance);
    const uint32x4_t is_high = vtstq_u32((uint32x4_t)keys_counting(0), (uint32x4_t)keys_all(distance));
    return (keys)vbslq_u32(is_high, (uint32x4_t)keys_max(x, other), (uint32x4_t)keys_min(x, other));
}
#else
KEM_INLINE keys keys_min(keys a, keys b) {
    return ct_select(ct_opaque((uint32_t)(((uint64_t)a - b) >> 32)), a, b);
}

KEM_INLINE keys keys_max(keys a, keys b) {
    return a ^ b ^ keys_min(a, b);
}

#define keys_swapped(x, distance) (x)
#define keys_ordered(x, distance) (x)
#endif

/* The OR of all lanes. */
KEM_INLINE uint32_t keys_any(keys x) {
    uint32_t lanes[KEY_LANES], any = 0;
    keys_store(lanes, x);
    for (size_t i = 0; i < KEY_LANES; i++)
        any |= lanes[i];
    return any;
}

#endif
