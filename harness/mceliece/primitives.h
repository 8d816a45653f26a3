/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives, for the instructions that a back end's own file has named (see target.h).
 */
#include "common.h"
#include "control_bits.h"
#include "decode.h"
#include "goppa.h"

/* Counts the equal pairs. Each position is compared with its own register and the earlier ones, and meets
 * itself. */
KEM_FUNCTION uint32_t find_repeats(const kem_positions *list, size_t t) {
    uint16_t counts[LANES], repeats = (uint16_t)t;
    lanes count = lanes_all(0);
    for (size_t first = 0; first < t; first += LANES) {
        const lanes earlier = lanes_load(list->at + first);
        for (size_t i = first; i < t; i++)
            count = (lanes)(count + lanes_equal(earlier, lanes_all(list->at[i])));
    }
    lanes_store(counts, count);
    for (size_t i = 0; i < LANES; i++)
        repeats = (uint16_t)(repeats + counts[i]);
    return repeats;
}

#define KEM_PRIMITIVES                                                                                    \
    {                                                                                                     \
        .hash = hash, .irreducible = irreducible, .order_field = order_field, .fill_matrix = fill_matrix, \
        .control_bits = control_bits, .find_repeats = find_repeats, .add_positions = add_positions,       \
        .decode = decode, .clear_registers = clear_registers,                                             \
    }
