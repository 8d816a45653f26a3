/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The control bits of the Benes network for a permutation: those that the specification chooses, of many that
 * would do (Bernstein, "Verified fast formulas for control bits for permutation networks").
 *
 * Level d has 2^d permutations P of 2^w points, w = m - d. It finds the first and the last layer of each,
 * which leave two permutations of half the size. All of a level lie interleaved in one array, as its layers'
 * bits do, and are composed by sorting its columns.
 *
 *   1  R(x) = P(P^-1(x ^ 1) ^ 1), and c(x) is the least point in the cycle of x under R
 *   2  the first layer swaps x with x ^ 1 where c(x) and x differ in parity; G is P and then that layer
 *   3  the last layer swaps x with x ^ 1 where G(x) and x do
 *
 * x -> x ^ 1 turns each cycle of R into another, run backwards. So a power F of R gives its own inverse,
 * which is the key to sort by, and looking ahead from x ^ 1 is looking back from x.
 */
#ifndef MCELIECE_CONTROL_BITS_H
#define MCELIECE_CONTROL_BITS_H

#include "sort.h"

typedef struct {
    size_t m, d, w;
    uint32_t *forward, *inverse; /* P, and its inverse */
    uint32_t *walk;              /* F(x) 2^w + the least point from x to F(x) */
    uint32_t *sorted;
} level;

#define EACH_REGISTER(i, l) for (size_t i = 0; i < (size_t)1 << (l).m; i += KEY_LANES)

/* For the entries from i on: their points x, and what an array has at x ^ 1. */
KEM_INLINE keys points(level l, size_t i) {
    return keys_counting(i) >> l.d;
}

KEM_INLINE keys partners(level l, const uint32_t *array, size_t i) {
    const size_t apart = (size_t)1 << l.d;
    return apart >= KEY_LANES ? keys_load(array + (i ^ apart)) : keys_swapped(keys_load(array + i), apart);
}

/* Once the columns are sorted, the low bits at the point `to` are `value`. */
KEM_INLINE void send(level l, size_t i, keys to, keys value) {
    keys_store(l.sorted + i, key_that_ends_at(to, l.w, l.d) | value);
}

/* Replaces some of `walk` at each x, the bits `mask` from bit `shift` on, with what F(x) has there. */
KEM_FUNCTION void follow(level l, uint32_t mask, size_t shift) {
    const uint32_t point = (UINT32_C(1) << l.w) - 1;
    EACH_REGISTER(i, l)
        send(l, i, partners(l, l.walk, i) >> l.w ^ 1, keys_load(l.walk + i) >> shift & mask);
    sort_columns(l.sorted, l.m, l.d);
    EACH_REGISTER(i, l) {
        const keys old = keys_load(l.walk + i);
        const keys now = (old & ~(mask << shift)) | (keys_load(l.sorted + i) & mask) << shift;
        const keys least = keys_min(keys_min(old & point, now & point), now >> l.w);
        keys_store(l.walk + i, (now & ~point) | least);
    }
}

/* Step 1, but for the look back. Each round doubles the walk, and a cycle has at most half of the points. */
KEM_FUNCTION void walk_cycles(level l) {
    const uint32_t point = (UINT32_C(1) << l.w) - 1;
    EACH_REGISTER(i, l)
        send(l, i, keys_load(l.forward + i), partners(l, l.forward, i) ^ 1);
    sort_columns(l.sorted, l.m, l.d);
    EACH_REGISTER(i, l) {
        const keys next = keys_load(l.sorted + i) & point;
        keys_store(l.walk + i, next << l.w | keys_min(next, points(l, i)));
    }
    /* The first round's new points are only F's, and after the last nothing needs F. */
    for (size_t round = 0; round + 2 < l.w; round++) {
        if (round > 0 && 3 * l.w <= 32) {
            follow(l, point << l.w | point, 0);
            continue;
        }
        if (round > 0)
            follow(l, point, 0);
        if (round == 0 || round + 3 < l.w)
            follow(l, point, l.w);
    }
}

/* One layer's bits, from the lowest bit of `swaps` at each even point. */
KEM_FUNCTION void write_layer(uint8_t *bits, size_t layer, level l, const uint32_t *swaps) {
    const size_t bytes = (size_t)1 << (l.m - 4), above = 0 - ((size_t)1 << l.d);
    size_t offsets[8];
    for (size_t j = 0; j < 8; j++)
        offsets[j] = j + (j & above);
    for (size_t i = 0; i < bytes; i++) {
        const uint32_t *const from = swaps + 8 * i + (8 * i & above);
        uint32_t byte = 0;
        KEM_UNROLL
        for (size_t j = 0; j < 8; j++)
            byte |= (from[offsets[j]] & 1) << j;
        bits[layer * bytes + i] = (uint8_t)byte;
    }
}

/* What `array` has at x ^ 1 where the lowest bit of `swaps` is set, and else at x. */
KEM_INLINE keys after_layer(level l, const uint32_t *array, size_t i, keys swaps) {
    const keys own = keys_load(array + i);
    return own ^ ((own ^ partners(l, array, i)) & keys_equal(swaps & 1, keys_all(1)));
}

KEM_FUNCTION void control_bits(uint8_t *bits, const uint16_t *pi, const mceliece_code *code, void *room) {
    const size_t m = code->field->m, q = (size_t)1 << m;
    uint32_t *const arrays = (uint32_t *)room;
    level l = {m, 0, m, arrays, arrays + q, arrays + 2 * q, arrays + 3 * q};
    uint32_t *const other = arrays + 4 * q;

    for (size_t i = 0; i < q; i++)
        l.forward[i] = pi[i];
    EACH_REGISTER(i, l)
        send(l, i, keys_load(l.forward + i), points(l, i));
    sort_columns(l.sorted, m, 0);
    EACH_REGISTER(i, l)
        keys_store(l.inverse + i, keys_load(l.sorted + i) & (uint32_t)(q - 1));

    for (; l.w > 1; l.d++, l.w--) {
        const uint32_t point = (UINT32_C(1) << l.w) - 1;
        walk_cycles(l);

        /* Step 2. `other` gets the layer, and `forward` for now the inverse of G. */
        EACH_REGISTER(i, l) {
            const keys least = keys_min(keys_load(l.walk + i) & point, (partners(l, l.walk, i) & point) ^ 1);
            const keys swaps = least ^ points(l, i), back = after_layer(l, l.inverse, i, swaps);
            keys_store(other + i, swaps);
            keys_store(l.forward + i, back);
            send(l, i, back, points(l, i));
        }
        write_layer(bits, l.d, l, other);
        sort_columns(l.sorted, m, l.d);

        /* Step 3. What is left keeps each point's parity, which becomes the highest bit of its column. */
        EACH_REGISTER(i, l) {
            const keys swaps = keys_load(l.sorted + i) ^ points(l, i);
            keys_store(other + i, swaps);
            keys_store(l.inverse + i, keys_load(l.forward + i) >> 1);
            keys_store(l.forward + i, (after_layer(l, l.sorted, i, swaps) & point) >> 1);
        }
        write_layer(bits, 2 * m - 2 - l.d, l, other);
    }
    write_layer(bits, m - 1, l, l.forward);
}

#endif
