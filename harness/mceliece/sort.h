/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Batcher's bitonic sorting network, on columns that are interleaved.
 *
 * An array of 2^m keys holds 2^d columns: key i is in column i % 2^d. While there are at least as many
 * columns as lanes, no two lanes ever meet. With fewer, a column has several lanes, and they stand for the
 * highest bits of a key's rank, which the network compares least often. place_of_rank says where a key ends.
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
    items found = {keys_load(from), is_carrying ? keys_load(from + to_loads) : keys_all(0)};
#if KEY_LANES > 1
    KEEP(found.key);
#endif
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

/* A pass has 2^MOST_LAYERS items in registers. */
#if defined(KEM_AVX512) || defined(KEM_NEON)
#define MOST_LAYERS(is_carrying) ((size_t)((is_carrying) ? 3 : 4))
#else
#define MOST_LAYERS(is_carrying) ((size_t)((is_carrying) ? 2 : 3))
#endif

/* Merges groups of 2^layers items, which lie `apart`; or, if `is_first`, sorts them. Blocks of `run` keys
 * ascend and descend in turn. */
KEM_INLINE void pass(uint32_t *x, size_t count, size_t apart, size_t run, size_t layers, int is_first,
                     int is_carrying) {
    const size_t group = (size_t)1 << layers;
    for (size_t i = 0; i < count >> layers; i += KEY_LANES) {
        const size_t first = (i & (0 - apart)) << layers | (i & (apart - 1));
        const size_t step = first & run ? 0 - apart : apart;
        size_t at = first & run ? first + (group - 1) * apart : first;
        items v[16];
        KEM_UNROLL
        for (size_t j = 0; j < group; j++, at += step) {
            FORGET(at);
            v[j] = items_load(x + at, count, is_carrying);
        }
        KEM_UNROLL
        for (size_t merged = is_first ? 1 : layers; merged <= layers; merged++) {
            KEM_UNROLL
            for (size_t layer = 1; layer <= layers; layer++) {
                const size_t distance = (size_t)1 << merged >> layer;
                KEM_UNROLL
                for (size_t j = 0; j < group; j++)
                    if (j & distance && j >> merged & 1)
                        order(&v[j], &v[j - distance], is_carrying);
                    else if (j & distance)
                        order(&v[j - distance], &v[j], is_carrying);
            }
        }
        KEM_UNROLL
        for (size_t j = 1; j <= group; j++) {
            at -= step;
            FORGET(at);
            items_store(x + at, count, v[group - j], is_carrying);
        }
    }
}

/* All layers from the distance run / 2 down to `least`. */
KEM_INLINE void merge(uint32_t *x, size_t count, size_t run, size_t least, int is_carrying) {
    const size_t most = MOST_LAYERS(is_carrying);
    for (size_t above = run; above > least; above >>= most) {
        if (above >> most >= least)
            pass(x, count, above >> most, run, most, 0, is_carrying);
        else if (most > 3 && above == 8 * least)
            pass(x, count, least, run, 3, 0, is_carrying);
        else if (most > 2 && above == 4 * least)
            pass(x, count, least, run, 2, 0, is_carrying);
        else
            pass(x, count, least, run, 1, 0, is_carrying);
    }
}

/* All ones in the lanes whose index has this bit. */
KEM_INLINE keys lanes_with(size_t bit) {
    return ~keys_equal(keys_counting(0) & keys_all(bit), keys_all(0));
}

/* The layers of a merge that lie within a register: from the distance run / 2 down to `least`. A run that is
 * to descend is complemented instead, and stays so until the next merge. */
KEM_INLINE void merge_lanes(uint32_t *x, size_t count, size_t run, size_t least, int is_carrying) {
    const keys complement = lanes_with(run) ^ lanes_with(run > least ? run / 2 : 0);
    for (size_t i = 0; i < count; i += KEY_LANES) {
        items own = items_load(x + i, count, is_carrying);
        own.key ^= complement;
        KEM_UNROLL
        for (size_t distance = KEY_LANES / 2; distance > 0; distance /= 2)
            if (least <= distance && distance < run) {
                const keys before = own.key;
                own.key = keys_ordered(before, distance);
                if (is_carrying)
                    own.load ^= (own.load ^ keys_swapped(own.load, distance)) & ~keys_equal(own.key, before);
            }
        items_store(x + i, count, own, is_carrying);
    }
}

KEM_INLINE void network(uint32_t *x, size_t m, size_t d, int is_carrying) {
    const size_t count = (size_t)1 << m, columns = (size_t)1 << d, least = KEM_MAX(columns, KEY_LANES);
    size_t run = 2 * least, lanes = columns;
    if (least << MOST_LAYERS(is_carrying) <= count) {
        pass(x, count, least, least << MOST_LAYERS(is_carrying), MOST_LAYERS(is_carrying), 1, is_carrying);
        run <<= MOST_LAYERS(is_carrying);
    }
    /* The last merge of whole registers is the first that has a lane's bit for its direction. */
    while (run <= count && lanes <= least) {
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
