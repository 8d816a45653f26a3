/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives for AArch64.
 */
#include "backend.h"

#if HQC_HAS_NEON_PRIMITIVES
#define HQC_TARGET
#define HQC_NEON

#include "primitives.h"

HQC_BEGIN_INTERNAL
const hqc_primitives gf2forge_hqc_primitives_neon = HQC_PRIMITIVES;
HQC_END_INTERNAL
#endif
