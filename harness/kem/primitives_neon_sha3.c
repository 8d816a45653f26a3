/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives for AArch64 with SHA3.
 */
#include "backend.h"

#if HQC_HAS_NEON_SHA3_PRIMITIVES
#if defined(__ARM_FEATURE_SHA3)
#define HQC_TARGET
#elif defined(__clang__)
#define HQC_TARGET __attribute__((target("sha3")))
#else
#define HQC_TARGET __attribute__((target("arch=armv8.2-a+sha3")))
#endif
#define HQC_NEON
#define HQC_SHA3

#include "primitives.h"

HQC_BEGIN_INTERNAL
const hqc_primitives gf2forge_hqc_primitives_neon_sha3 = HQC_PRIMITIVES;
HQC_END_INTERNAL
#endif
