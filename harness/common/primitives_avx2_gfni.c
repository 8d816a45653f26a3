/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives for AVX2 with GFNI.
 */
#include "backend.h"

#if KEM_HAS_AVX2_GFNI_PRIMITIVES
#define KEM_TARGET __attribute__((target("avx2,bmi,bmi2,gfni")))
#define KEM_YMM
#define KEM_GFNI

#include "primitives.h"

KEM_BEGIN_INTERNAL
const kem_primitives KEM_NAME(primitives_avx2_gfni) = KEM_PRIMITIVES;
KEM_END_INTERNAL
#endif
