/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * A register of 16-bit lanes, as wide as the back end has them. C's operators work on it lane by lane.
 */
#ifndef KEM_LANES_H
#define KEM_LANES_H

#include "bytes.h"
#include "ct.h"
#include "target.h"

/* lanes_equal(a, b) is all ones in the lanes that are equal. lanes_max(a, b) takes them as signed.
 * Within each 16 bytes, lanes_zip_low and lanes_zip_high interleave that half of a's lanes with b's. */
#if defined(KEM_YMM)
#define LANES 16
typedef uint16_t lanes __attribute__((vector_size(32)));

KEM_INLINE lanes lanes_equal(lanes a, lanes b) {
    __m256i mask = _mm256_cmpeq_epi16((__m256i)a, (__m256i)b);
    __asm__("" : "+x"(mask)); /* or AVX-512 code may use it to mask a load */
    return (lanes)mask;
}

#define lanes_max(a, b) (lanes) _mm256_max_epi16((__m256i)(a), (__m256i)(b))
#define lanes_zip_low(a, b) (lanes) _mm256_unpacklo_epi16((__m256i)(a), (__m256i)(b))
#define lanes_zip_high(a, b) (lanes) _mm256_unpackhi_epi16((__m256i)(a), (__m256i)(b))

#elif defined(KEM_XMM)
#define LANES 8
typedef uint16_t lanes __attribute__((vector_size(16)));

KEM_INLINE lanes lanes_equal(lanes a, lanes b) {
    return (lanes)(a == b);
}

#ifdef __SSE2__
#define lanes_max(a, b) (lanes) _mm_max_epi16((__m128i)(a), (__m128i)(b))
#define lanes_zip_low(a, b) (lanes) _mm_unpacklo_epi16((__m128i)(a), (__m128i)(b))
#define lanes_zip_high(a, b) (lanes) _mm_unpackhi_epi16((__m128i)(a), (__m128i)(b))
#else
#define lanes_max(a, b) (lanes) vmaxq_s16((int16x8_t)(a), (int16x8_t)(b))
#define lanes_zip_low(a, b) (lanes) vzip1q_u16((uint16x8_t)(a), (uint16x8_t)(b))
#define lanes_zip_high(a, b) (lanes) vzip2q_u16((uint16x8_t)(a), (uint16x8_t)(b))
#endif

#else
#define LANES 1
typedef uint16_t lanes;

KEM_INLINE lanes lanes_equal(lanes a, lanes b) {
    return (lanes)~ct_mask_nonzero((uint32_t)a ^ b);
}

KEM_INLINE lanes lanes_max(lanes a, lanes b) {
    return (lanes)ct_select(ct_mask_negative(((uint32_t)b ^ 0x8000) - ((uint32_t)a ^ 0x8000)), a, b);
}
#endif

KEM_INLINE lanes lanes_all(unsigned value) {
    const lanes zero = {0};
    return (lanes)(zero + (uint16_t)value);
}

KEM_INLINE lanes lanes_load(const void *from) {
    lanes value;
    memcpy(&value, from, sizeof value);
    return value;
}

KEM_INLINE void lanes_store(void *to, lanes value) {
    memcpy(to, &value, sizeof value);
}

/* first, first + 1, and so on. */
KEM_INLINE lanes lanes_counting(size_t first) {
    static const uint16_t steps[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (lanes)(lanes_load(steps) + (uint16_t)first);
}

#endif
