/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * A register of 16-bit lanes, as wide as the back end has them. C's operators work on it lane by lane.
 *
 * This header and the algorithms that build on it are compiled once for each back end. Its source file
 * first defines HQC_TARGET, the attribute that enables its instructions, and says which it has:
 * HQC_YMM, perhaps with HQC_GFNI and HQC_AVX512; HQC_NEON, perhaps with HQC_SHA3; or none.
 */
#ifndef HQC_LANES_H
#define HQC_LANES_H

#include "backend.h"
#include "ct.h"

#define HQC_FUNCTION static HQC_TARGET
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define HQC_INLINE static inline HQC_TARGET __attribute__((always_inline))
#else
#define HQC_INLINE static inline HQC_TARGET
#endif

/* Says that an address is a multiple of `bytes`, for machines that would otherwise go a byte at a time. */
#ifdef __GNUC__
#define HQC_ALIGNED(address, bytes) __builtin_assume_aligned(address, bytes)
#else
#define HQC_ALIGNED(address, bytes) (address)
#endif

/* lanes_equal(a, b) is all ones in the lanes that are equal. lanes_max(a, b) takes them as signed.
 * Within each 16 bytes, lanes_zip_low and lanes_zip_high interleave that half of a's lanes with b's. */
#if defined(HQC_YMM)
#include <immintrin.h>
#define LANES 16
typedef uint16_t lanes __attribute__((vector_size(32)));

HQC_INLINE lanes lanes_equal(lanes a, lanes b) {
    __m256i mask = _mm256_cmpeq_epi16((__m256i)a, (__m256i)b);
    __asm__("" : "+x"(mask)); /* or AVX-512 code may use it to mask a load */
    return (lanes)mask;
}

#define lanes_max(a, b) (lanes) _mm256_max_epi16((__m256i)(a), (__m256i)(b))
#define lanes_zip_low(a, b) (lanes) _mm256_unpacklo_epi16((__m256i)(a), (__m256i)(b))
#define lanes_zip_high(a, b) (lanes) _mm256_unpackhi_epi16((__m256i)(a), (__m256i)(b))

#elif defined(__GNUC__) && !defined(HQC_PLAIN_C) && \
    (defined(__SSE2__) || (defined(__AARCH64EL__) && defined(__ARM_NEON)))
#define LANES 8
typedef uint16_t lanes __attribute__((vector_size(16)));

HQC_INLINE lanes lanes_equal(lanes a, lanes b) {
    return (lanes)(a == b);
}

#ifdef __SSE2__
#include <emmintrin.h>
#define lanes_max(a, b) (lanes) _mm_max_epi16((__m128i)(a), (__m128i)(b))
#define lanes_zip_low(a, b) (lanes) _mm_unpacklo_epi16((__m128i)(a), (__m128i)(b))
#define lanes_zip_high(a, b) (lanes) _mm_unpackhi_epi16((__m128i)(a), (__m128i)(b))
#else
#include <arm_neon.h>
#define lanes_max(a, b) (lanes) vmaxq_s16((int16x8_t)(a), (int16x8_t)(b))
#define lanes_zip_low(a, b) (lanes) vzip1q_u16((uint16x8_t)(a), (uint16x8_t)(b))
#define lanes_zip_high(a, b) (lanes) vzip2q_u16((uint16x8_t)(a), (uint16x8_t)(b))
#endif

#else
#define LANES 1
typedef uint16_t lanes;

HQC_INLINE lanes lanes_equal(lanes a, lanes b) {
    return (lanes)~ct_mask_nonzero((uint32_t)a ^ b);
}

HQC_INLINE lanes lanes_max(lanes a, lanes b) {
    return (lanes)ct_select(ct_mask_negative(((uint32_t)b ^ 0x8000) - ((uint32_t)a ^ 0x8000)), a, b);
}
#endif

HQC_INLINE lanes lanes_all(unsigned value) {
    const lanes zero = {0};
    return (lanes)(zero + (uint16_t)value);
}

HQC_INLINE lanes lanes_load(const void *from) {
    lanes value;
    memcpy(&value, from, sizeof value);
    return value;
}

HQC_INLINE void lanes_store(void *to, lanes value) {
    memcpy(to, &value, sizeof value);
}

/* first, first + 1, and so on. */
HQC_INLINE lanes lanes_counting(size_t first) {
    static const uint16_t steps[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (lanes)(lanes_load(steps) + (uint16_t)first);
}

#endif
