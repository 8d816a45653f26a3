/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives in C99, for any machine.
 */
#define KEM_TARGET

#include "primitives.h"

KEM_BEGIN_INTERNAL
const kem_primitives KEM_NAME(primitives_portable) = KEM_PRIMITIVES;
KEM_END_INTERNAL
