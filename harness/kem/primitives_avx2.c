/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives for AVX2, with or without VPCLMULQDQ.
 */
#include "backend.h"

#if HQC_HAS_AVX2_PRIMITIVES
#define HQC_TARGET __attribute__((target("avx2,bmi,bmi2")))
#define HQC_YMM

#include "primitives.h"

HQC_BEGIN_INTERNAL
const hqc_primitives gf2forge_hqc_primitives_avx2 = HQC_PRIMITIVES;
HQC_END_INTERNAL
#endif
