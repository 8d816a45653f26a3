/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The two steps of FixedWeight that compare every position with many others.
 */
#ifndef MCELIECE_POSITIONS_H
#define MCELIECE_POSITIONS_H

#include "registers.h"

/* Counts the equal pairs. Each position is compared with its own register and the earlier ones, and meets itself. */
KEM_FUNCTION uint32_t find_repeats(uint32_t positions[MAX_T], size_t t) {
    uint32_t lanes[KEY_LANES], repeats = (uint32_t)t;
    keys count = keys_all(0);
    for (size_t i = t; i % KEY_LANES; i++)
        positions[i] = MAX_Q;
    for (size_t first = 0; first < t; first += KEY_LANES) {
        const keys earlier = keys_load(positions + first);
        for (size_t i = first; i < t; i++)
            count += keys_equal(earlier, keys_all(positions[i]));
    }
    keys_store(lanes, count);
    for (size_t i = 0; i < KEY_LANES; i++)
        repeats += lanes[i];
    return repeats;
}

#define AT_ONCE 4 /* registers of the string */

KEM_FUNCTION void spread_positions(uint8_t e[MAX_Q / 8], const uint32_t positions[MAX_T],
                                   const mceliece_code *code) {
    uint32_t words[MAX_T], bits[MAX_T];
    for (size_t i = 0; i < code->t; i++) {
        words[i] = positions[i] / 32;
        bits[i] = UINT32_C(1) << positions[i] % 32;
    }
    for (size_t first = 0; 32 * first < code->n; first += AT_ONCE * KEY_LANES) {
        keys sums[AT_ONCE], own[AT_ONCE];
        uint32_t done[AT_ONCE * KEY_LANES];
        KEM_UNROLL
        for (size_t v = 0; v < AT_ONCE; v++) {
            sums[v] = keys_all(0);
            own[v] = keys_counting(first + v * KEY_LANES);
        }
        for (size_t i = 0; i < code->t; i++) {
            KEM_UNROLL
            for (size_t v = 0; v < AT_ONCE; v++)
                sums[v] |= keys_equal(own[v], keys_all(words[i])) & bits[i];
        }
        KEM_UNROLL
        for (size_t v = 0; v < AT_ONCE; v++)
            keys_store(done + v * KEY_LANES, sums[v]);
        for (size_t i = 0; !host_is_little_endian() && i < AT_ONCE * KEY_LANES; i++)
            done[i] = load32((const uint8_t *)&done[i]);
        memcpy(e + 4 * first, done, sizeof done);
    }
}

#endif
