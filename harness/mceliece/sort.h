/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Batcher's bitonic sorting network, on columns that are interleaved.
 *
 * An array of 2^m keys holds 2^d columns: key i is in column i % 2^d. While there are at least as many columns as
 * lanes, no two lanes ever meet. With fewer, a column has several lanes, and they stand for the highest bits of a
 * key's rank, which the network compares least often. place_of_rank says where a key ends.
 */
#ifndef MCELIECE_SORT_H
#define MCELIECE_SORT_H

#include "registers.h"

/* Of the bits of a rank, how many choose a lane. */
#define RANK_LANE_BITS(d) ((d) + 1 <= KEY_LANE_BITS ? KEY_LANE_BITS - (d) : 0)

/* In a single column. */
KEM_INLINE size_t place_of_rank(size_t rank, size_t m) {
    return ((rank << KEY_LANE_BITS) | rank >> (m - KEY_LANE_BITS)) & (((size_t)1 << m) - 1);
}

/* For an index x of w = m - d bits: the key, in the top w bits, that ends at x 2^d in the array. */
KEM_INLINE keys key_that_ends_at(keys x, size_t w, size_t d) {
    return x >> RANK_LANE_BITS(d) << (32 - w) | x << 1 << (31 - RANK_LANE_BITS(d));
}

/* Some keys. Where `is_carrying`, which is a constant, each has a load that goes wherever it goes. */
typedef struct {
    keys key, load;
} items;

KEM_INLINE items items_load(const uint32_t *from, size_t to_loads, int is_carrying) {
    const items found = {keys_load(from), is_carrying ? keys_load(from + to_loads) : keys_all(0)};
    return found;
}

KEM_INLINE void items_store(uint32_t *to, size_t to_loads, items x, int is_carrying) {
    keys_store(to, x.key);
    if (is_carrying)
        keys_store(to + to_loads, x.load);
}

KEM_INLINE void order(items *low, items *high, int is_carrying) {
    const keys least = keys_min(low->key, high->key);
    if (is_carrying) {
        const keys differ = (low->load ^ high->load) & ~keys_equal(least, low->key);
        low->load ^= differ;
        high->load ^= differ;
    }
    high->key = keys_max(low->key, high->key);
    low->key = least;
}

/* One to three layers of a merge, in registers: those of the distances 2^(layers - 1) apart, and so on down to
 * `apart`. Blocks of `run` keys ascend and descend in turn. */
KEM_INLINE void merge_pass(uint32_t *x, size_t count, size_t apart, size_t run, size_t layers, int is_carrying) {
    const size_t group = (size_t)1 << layers;
    for (size_t first = 0; first < count; first += group * apart) {
        const ptrdiff_t step = first & run ? -(ptrdiff_t)apart : (ptrdiff_t)apart;
        uint32_t *const start = x + first + (first & run ? (group - 1) * apart : 0);
        for (size_t i = 0; i < apart; i += KEY_LANES) {
            items v[8];
            KEM_UNROLL
            for (size_t j = 0; j < group; j++)
                v[j] = items_load(start + i + (ptrdiff_t)j * step, count, is_carrying);
            KEM_UNROLL
            for (size_t layer = 1; layer <= layers; layer++) {
                KEM_UNROLL
                for (size_t j = 0; j < group; j++)
                    if (!(j & group >> layer))
                        order(&v[j], &v[j + (group >> layer)], is_carrying);
            }
            KEM_UNROLL
            for (size_t j = 0; j < group; j++)
                items_store(start + i + (ptrdiff_t)j * step, count, v[j], is_carrying);
        }
    }
}

/* All layers from the distance run / 2 down to `least`. */
KEM_INLINE void merge(uint32_t *x, size_t count, size_t run, size_t least, int is_carrying) {
    for (size_t above = run; above > least; above /= 8) {
        if (above >= 8 * least)
            merge_pass(x, count, above / 8, run, 3, is_carrying);
        else if (above == 4 * least)
            merge_pass(x, count, least, run, 2, is_carrying);
        else
            merge_pass(x, count, least, run, 1, is_carrying);
    }
}

/* All ones in the lanes whose index has this bit. */
KEM_INLINE keys lanes_with(size_t bit) {
    return ~keys_equal(keys_counting(0) & keys_all(bit), keys_all(0));
}

/* The layers of a merge that lie within a register: from the distance run / 2 down to `least`. A run that is to
 * descend is complemented instead, and stays so until the next merge. */
KEM_INLINE void merge_lanes(uint32_t *x, size_t count, size_t run, size_t least, int is_carrying) {
    keys complement = lanes_with(run) ^ lanes_with(run > least ? run / 2 : 0);
    size_t distance = run / 2;
    do {
        const int is_layer = distance >= least;
        const keys is_high = lanes_with(distance);
        for (size_t i = 0; i < count; i += KEY_LANES) {
            items own = items_load(x + i, count, is_carrying);
            own.key ^= complement;
            if (is_layer) {
                const keys other = keys_swapped(own.key, distance), before = own.key;
                own.key = keys_min(own.key ^ is_high, other ^ is_high) ^ is_high;
                if (is_carrying)
                    own.load ^= (own.load ^ keys_swapped(own.load, distance)) & ~keys_equal(own.key, before);
            }
            items_store(x + i, count, own, is_carrying);
        }
        complement = keys_all(0);
        distance /= 2;
    } while (distance >= least);
}

KEM_INLINE void network(uint32_t *x, size_t m, size_t d, int is_carrying) {
    const size_t count = (size_t)1 << m, columns = (size_t)1 << d, least = KEM_MAX(columns, KEY_LANES);
    size_t run = 2 * least, lanes = columns;
    /* The last merge of whole registers is the first that has a lane's bit for its direction. */
    while (run < count || lanes <= KEM_MAX(columns, KEY_LANES)) {
        if (run == count && columns < KEY_LANES)
            merge_lanes(x, count, lanes, columns, is_carrying);
        merge(x, count, run, least, is_carrying);
        if (run < count)
            run *= 2;
        else
            lanes *= 2;
    }
}

KEM_FUNCTION KEM_NOINLINE void sort_columns(uint32_t *x, size_t m, size_t d) {
    network(x, m, d, 0);
}

/* One column. The 2^m loads follow the keys. */
KEM_FUNCTION KEM_NOINLINE void sort_with_loads(uint32_t *x, size_t m) {
    network(x, m, 0, 1);
}

#endif
