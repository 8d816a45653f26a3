/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * From random bytes to lists of distinct positions, with no secret address and no division.
 */
#ifndef HQC_SAMPLING_H
#define HQC_SAMPLING_H

#include "backend.h"
#include "lanes.h"

/* Every product of a secret is made by this or by high_product. Their barriers keep it in the integer unit:
 * on some of Intel's cores, the time of a vector multiply depends on its data. */
KEM_INLINE uint32_t low_product(uint32_t secret, uint32_t factor) {
    return ct_opaque(ct_opaque(secret) * factor);
}

KEM_INLINE uint32_t high_product(uint32_t secret, uint32_t factor) {
    return ct_opaque((uint32_t)((uint64_t)ct_opaque(secret) * factor >> 32));
}

/* value mod modulus, given reciprocal = floor(2^32 / modulus): the quotient is short by 1 at most. */
KEM_INLINE uint32_t reduce(uint32_t value, uint32_t modulus, uint32_t reciprocal) {
    const uint32_t rest = value - low_product(high_product(value, reciprocal), modulus) - modulus;
    return rest + (ct_mask_negative(rest) & modulus);
}

/* floor(2^32 / modulus) from that of modulus + 1, by one step of Newton's method. Both are public. */
KEM_INLINE uint32_t next_reciprocal(uint32_t reciprocal, uint32_t modulus) {
    reciprocal += (uint32_t)((uint64_t)reciprocal * (0u - reciprocal * modulus) >> 32);
    reciprocal += 0u - reciprocal * modulus >= modulus;
    while (0u - reciprocal * modulus >= modulus) /* the step falls this short only for a modulus below 2^11 */
        reciprocal = ct_opaque(reciprocal + 1);
    return reciprocal;
}

/* A 3-byte candidate modulo n, or KEM_NO_POSITION. */
KEM_INLINE uint16_t reduce_candidate(const uint8_t *random, const hqc_set *set, int big_endian) {
    const uint32_t value = big_endian ? (uint32_t)random[0] << 16 | (uint32_t)random[1] << 8 | random[2]
                                      : load32(random) & 0xFFFFFF;
    return (uint16_t)(reduce(value, set->bits, set->reciprocal) |
                      ct_mask_negative(set->threshold - 1 - value));
}

/* Rejection sampling, for x and y.
 * A candidate is kept if it is below the threshold and differs from every earlier one, kept or not: one
 * that was dropped as a repeat equals one that was kept. So all of them can be judged at once. */
KEM_FUNCTION size_t keep_candidates(kem_positions *list, size_t filled, const uint8_t *random, size_t count,
                                    const hqc_set *set, hqc_sampler sampler) {
    /* The list is preceded by a register of KEM_NO_POSITION. A candidate that is too large is given that
     * value too, so it is dropped as a repeat. */
    uint16_t padded[LANES + HQC_MAX_WEIGHT], dropped[HQC_MAX_WEIGHT];
    uint16_t *values = padded + LANES;
    const size_t end = filled + count;

    memset(padded, 0xFF, sizeof padded);
    memcpy(values, list->at, filled * sizeof *values);
    for (size_t i = filled; i < end; i++, random += 3)
        values[i] = reduce_candidate(random, set, sampler == HQC_REJECT_BATCHED);

    for (size_t i = filled / LANES * LANES; i < end && i < HQC_MAX_WEIGHT; i += LANES) {
        const lanes these = lanes_load(values + i);
        lanes repeats = lanes_all(0);
        for (size_t j = 0; j < i + LANES; j += LANES) {
            KEM_UNROLL
            for (size_t shift = 0; shift < LANES; shift++)
                repeats |= lanes_equal(these, lanes_load(padded + j + shift));
        }
        lanes_store(dropped + i, repeats);
    }

    for (size_t i = filled; i < end; i++) {
        uint32_t is_dropped = dropped[i] & 1u;
        CT_DECLASSIFY(is_dropped, 1,
                      "Rejection sampling reads more candidates when one is dropped. The kept positions are "
                      "uniform whichever were dropped, and neither a value nor what it matched is revealed.");
        list->at[filled] = values[i];
        filled += 1 - is_dropped;
    }
    memset(list->at + filled, 0xFF, (HQC_MAX_WEIGHT - filled) * sizeof *values);
    return filled;
}

/* The noise's sampler: entry i is drawn from i to n - 1, and then repeats are replaced.
 * From the last entry to the first: entry j is final, and every entry i < j that equals it becomes i.
 * As no entry is ever below its index, i repeats nothing after it. The lists are interleaved, since
 * each step of one list must wait for its last. */
KEM_FUNCTION void replace_repeats(kem_positions *lists, size_t count, size_t weight, const uint8_t *random,
                                  size_t stride, const hqc_set *set, hqc_sampler sampler) {
    uint16_t pending[HQC_MAX_LISTS][HQC_MAX_WEIGHT] = {{0}};

    for (size_t list = 0; list < count; list++, random += stride) {
        uint32_t reciprocal = set->reciprocal;
        if (sampler == HQC_REPLACE_MOD) {
            for (uint32_t i = 0; i < weight; i++) {
                pending[list][i] = (uint16_t)(i + reduce(load32(random + 4 * i), set->bits - i, reciprocal));
                reciprocal = next_reciprocal(reciprocal, set->bits - i - 1);
            }
        } else {
            for (uint32_t i = 0; i < weight; i++)
                pending[list][i] = (uint16_t)(i + high_product(load32(random + 4 * i), set->bits - i));
        }
    }

    memset(lists, 0xFF, count * sizeof *lists);
    for (size_t j = weight; j-- > 0;) {
        lanes final[HQC_MAX_LISTS], index = lanes_counting(0);
        KEM_UNROLL
        for (size_t list = 0; list < HQC_MAX_LISTS; list++) {
            final[list] = lanes_all(pending[list][j]);
            if (list < count)
                lists[list].at[j] = pending[list][j];
        }
        /* Lanes from j on may change too; nothing reads them again. */
        for (size_t i = 0; i < j; i += LANES, index += LANES) {
            KEM_UNROLL
            for (size_t list = 0; list < HQC_MAX_LISTS; list++) {
                const lanes these = lanes_load(pending[list] + i);
                lanes_store(pending[list] + i, these ^ ((these ^ index) & lanes_equal(these, final[list])));
            }
        }
    }
}

#endif
