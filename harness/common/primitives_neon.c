/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives for AArch64.
 */
#include "backend.h"

#if KEM_HAS_NEON_PRIMITIVES
#define KEM_TARGET
#define KEM_NEON

#include "primitives.h"

KEM_BEGIN_INTERNAL
const kem_primitives KEM_NAME(primitives_neon) = KEM_PRIMITIVES;
KEM_END_INTERNAL
#endif
