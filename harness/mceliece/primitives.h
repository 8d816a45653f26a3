/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives, for the instructions that a back end's own file has named (see target.h).
 */
#include "common.h"
#include "control_bits.h"
#include "decode.h"
#include "goppa.h"
#include "positions.h"

#define KEM_PRIMITIVES                                                                                    \
    {                                                                                                     \
        .hash = hash, .irreducible = irreducible, .order_field = order_field, .fill_matrix = fill_matrix, \
        .control_bits = control_bits, .find_repeats = find_repeats, .spread_positions = spread_positions, \
        .decode = decode, .clear_registers = clear_registers,                                             \
    }
