/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives for AArch64 with SHA3.
 */
#include "backend.h"

#if KEM_HAS_NEON_SHA3_PRIMITIVES
#if defined(__ARM_FEATURE_SHA3)
#define KEM_TARGET
#elif defined(__clang__)
#define KEM_TARGET __attribute__((target("sha3")))
#else
#define KEM_TARGET __attribute__((target("arch=armv8.2-a+sha3")))
#endif
#define KEM_NEON
#define KEM_SHA3

#include "primitives.h"

KEM_BEGIN_INTERNAL
const kem_primitives KEM_NAME(primitives_neon_sha3) = KEM_PRIMITIVES;
KEM_END_INTERNAL
#endif
