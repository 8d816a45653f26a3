/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives for AVX2, with or without VPCLMULQDQ.
 */
#include "backend.h"

#if KEM_HAS_AVX2_PRIMITIVES
#define KEM_TARGET __attribute__((target("avx2,bmi,bmi2")))
#define KEM_YMM

#include "primitives.h"

KEM_BEGIN_INTERNAL
const kem_primitives KEM_NAME(primitives_avx2) = KEM_PRIMITIVES;
KEM_END_INTERNAL
#endif
