/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The Berlekamp-Massey algorithm, in Sarwate and Shanbhag's form: it has no inversion and no inner product.
 *
 * One batch holds the discrepancies that are still to come and, above them, the connection polynomial C. Each
 * step uses up the lowest and moves everything down by one place, so that C ends at the bottom. A second
 * batch holds the same for the last polynomial whose length changed.
 */
#ifndef MCELIECE_RECURRENCE_H
#define MCELIECE_RECURRENCE_H

#include "field.h"

typedef struct {
    batch state;
    batch discrepancy, rest;       /* the state's lowest element in every place, and the others moved down */
    batch old_discrepancy, old;    /* the same from the last step at which the length grew */
    uint64_t top[BATCH_WORDS];     /* place 2 t - 1 */
    uint64_t constant[BATCH_WORDS]; /* the place of C's constant term after this step */
} search;

KEM_INLINE void search_in(search *s, size_t t, size_t m) {
    /* `lead` is the number of steps so far, less twice the length. The other two are masks. */
    part lead = part_all(0), grows = part_all(0), has_grown = part_all(0);
    for (size_t step = 0; step < 2 * t; step++) {
        /* C starts as 1 at place 2 t, which is not kept. Until the length has grown, `old` has a 1 there too.
         * So what moves down from there is the last discrepancy, which before the first step is 1. */
        part any = part_all(0);
        KEM_UNROLL
        for (size_t i = 0; i < m; i++) {
            const part lowest = part_mask(part_all(s->state.plane[i][0]));
            any |= lowest;
            EACH_PART(w) {
                const part last = part_load(s->discrepancy.plane[i] + w);
                const part old =
                    part_select(grows, part_load(s->rest.plane[i] + w), part_load(s->old.plane[i] + w));
                const part entering = last & ~has_grown & part_load(s->top + w);
                part_store(s->old.plane[i] + w, old & ~part_load(s->constant + w));
                part_store(s->old_discrepancy.plane[i] + w,
                           part_select(grows, last, part_load(s->old_discrepancy.plane[i] + w)));
                part_store(s->rest.plane[i] + w, shifted_down(s->state.plane[i], w) | entering);
                part_store(s->discrepancy.plane[i] + w, lowest);
            }
        }
        multiply_two(&s->state, &s->old_discrepancy, &s->rest, &s->discrepancy, &s->old, m);
        has_grown |= grows;
        grows = any & ~part_mask(lead >> 63);
        lead = part_select(grows, ~lead, lead + 1);
        EACH_PART(w)
            part_store(s->constant + w, shifted_down(s->constant, w));
    }
}

/* Finds the shortest recurrence of the first 2 t elements of `sequence`, whose others are zero. If it has at
 * most t terms, `reversed` gets a multiple of x^t C(1 / x) that is not zero, with zeros above it. */
KEM_FUNCTION void shortest_recurrence(uint16_t reversed[BATCH], const batch *sequence, size_t t, size_t m) {
    uint16_t connection[BATCH];
    search s;
    memset(&s, 0, sizeof s);
    s.state = s.old = *sequence;
    repeat(&s.discrepancy, 1, m);
    repeat(&s.old_discrepancy, 1, m);
    s.top[(2 * t - 1) / 64] = s.constant[(2 * t - 1) / 64] = UINT64_C(1) << (2 * t - 1) % 64;
    if (m == 12)
        search_in(&s, t, 12);
    else
        search_in(&s, t, 13);
    to_elements(connection, &s.state, m);
    for (size_t i = 0; i < BATCH; i++)
        reversed[i] = i <= t ? connection[t - i] : 0;
}

#endif
