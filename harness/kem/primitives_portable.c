/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives in C99, for any machine.
 */
#define HQC_TARGET

#include "primitives.h"

HQC_BEGIN_INTERNAL
const hqc_primitives gf2forge_hqc_primitives_portable = HQC_PRIMITIVES;
HQC_END_INTERNAL
