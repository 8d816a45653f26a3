/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * For the algorithms that are compiled once for each back end. Its source file first defines KEM_TARGET, the
 * attribute that enables its instructions, and says which it has: KEM_YMM, perhaps with KEM_GFNI and
 * KEM_AVX512; KEM_NEON, perhaps with KEM_SHA3; or none.
 */
#ifndef KEM_TARGET_H
#define KEM_TARGET_H

#include "config.h"

/* KEM_XMM: there are vectors of 16 bytes, and no longer ones. The portable back end has them too where every
 * CPU of the machine does. */
#if defined(KEM_YMM)
#include <immintrin.h>
#elif defined(__GNUC__) && !defined(KEM_PLAIN_C) && defined(__SSE2__)
#include <emmintrin.h>
#define KEM_XMM
#elif defined(__GNUC__) && !defined(KEM_PLAIN_C) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define KEM_XMM
#endif

#define KEM_FUNCTION static KEM_TARGET
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define KEM_INLINE static inline KEM_TARGET __attribute__((always_inline))
#else
#define KEM_INLINE static inline KEM_TARGET
#endif

/* Says that an address is a multiple of `bytes`, for machines that would otherwise go a byte at a time. */
#ifdef __GNUC__
#define KEM_ALIGNED(address, bytes) __builtin_assume_aligned(address, bytes)
#else
#define KEM_ALIGNED(address, bytes) (address)
#endif

#endif
