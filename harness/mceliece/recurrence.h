/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The Berlekamp-Massey algorithm, in Sarwate and Shanbhag's form: it has no inversion and no inner product.
 *
 * One batch holds the discrepancies that are still to come and, above them, the connection polynomial C. Each step
 * uses up the lowest and moves everything down by one place, so that C ends at the bottom. A second batch holds the
 * same for the last polynomial whose length changed.
 */
#ifndef MCELIECE_RECURRENCE_H
#define MCELIECE_RECURRENCE_H

#include "field.h"

/* Splits `state` into its lowest element, in every place, and the rest, moved down. Returns all ones unless that
 * element is zero. */
KEM_INLINE part take_lowest(batch *lowest, batch *rest, const batch *state, size_t m) {
    part any = part_all(0);
    for (size_t i = 0; i < m; i++) {
        const part mask = part_mask(part_all(state->plane[i][0]));
        any |= mask;
        EACH_PART(w) {
            part_store(lowest->plane[i] + w, mask);
            part_store(rest->plane[i] + w, shifted_down(state->plane[i], w));
        }
    }
    return any;
}

/* Finds the shortest recurrence of the first 2 t elements of `sequence`, whose others are zero. If it has at most
 * t terms, `reversed` gets a multiple of x^t C(1 / x) that is not zero, with zeros above it. */
KEM_FUNCTION void shortest_recurrence(uint16_t reversed[BATCH], const batch *sequence, size_t t, size_t m) {
    batch state, rest, discrepancy, old = *sequence, old_discrepancy, overflow;
    uint64_t top[BATCH_WORDS] = {0}, live[BATCH_WORDS];
    uint16_t connection[BATCH];
    part lead = part_all(0), has_grown = part_all(0); /* lead: steps so far, less twice the length */

    /* C starts as 1, at place 2 t. That place is not kept: `overflow` is what moves down from it. */
    top[(2 * t - 1) / 64] = UINT64_C(1) << (2 * t - 1) % 64;
    repeat(&overflow, 1, m);
    repeat(&old_discrepancy, 1, m);
    state = *sequence;
    memcpy(live, top, sizeof live); /* the place of C's constant term after this step */
    for (size_t step = 0; step < 2 * t; step++) {
        const part grows = take_lowest(&discrepancy, &rest, &state, m) & ~part_mask(lead >> 63);
        for (size_t i = 0; i < m; i++)
            EACH_PART(w) {
                const part entering = part_load(overflow.plane[i] + w) & part_load(top + w);
                part_store(rest.plane[i] + w, part_load(rest.plane[i] + w) | entering);
                part_store(old.plane[i] + w, part_load(old.plane[i] + w) & ~part_load(live + w));
            }
        multiply(&state, &old_discrepancy, &rest, m);
        multiply_add(&state, &discrepancy, &old, &state, m);
        for (size_t i = 0; i < m; i++)
            EACH_PART(w) {
                uint64_t *const kept = old.plane[i] + w, *const kept_discrepancy = old_discrepancy.plane[i] + w;
                const part d = part_load(discrepancy.plane[i] + w);
                part_store(kept, part_select(grows, part_load(rest.plane[i] + w), part_load(kept)));
                part_store(kept_discrepancy, part_select(grows, d, part_load(kept_discrepancy)));
                part_store(overflow.plane[i] + w, d & ~has_grown);
            }
        has_grown |= grows;
        lead = part_select(grows, ~lead, lead + 1);
        EACH_PART(w)
            part_store(live + w, shifted_down(live, w));
    }
    to_elements(connection, &state, m);
    for (size_t i = 0; i < BATCH; i++)
        reversed[i] = i <= t ? connection[t - i] : 0;
}

#endif
