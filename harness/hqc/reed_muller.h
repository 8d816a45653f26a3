/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The duplicated Reed-Muller code: the second half of the specification's Encode, and the first of Decode.
 * Bit j of the 128-bit word of a symbol s is
 *
 *   (bit 7 of s) + parity(s & 0x7F & (j ^ twist)),
 *
 * and a block is that word 1 to 7 times. A twist only adds parity(s & twist) to bit 7.
 */
#ifndef HQC_REED_MULLER_H
#define HQC_REED_MULLER_H

#include "shuffles.h"

/* Turns a symbol into the one that has the same word with no twist, and back. Requires: twist < 8. */
KEM_INLINE uint32_t untwist(uint32_t symbol, unsigned twist) {
    const uint32_t low = symbol & twist;
    return symbol ^ ((low ^ low >> 1 ^ low >> 2) & 1) << 7;
}

#if KEM_HAS_SHUFFLES
/* The low three bits of a symbol choose a byte; the others, which of its 16 copies are complemented. */
KEM_INLINE void rm_add_block(uint8_t *block, uint8_t symbol, size_t copies, unsigned twist) {
    typedef uint8_t sixteen __attribute__((vector_size(16)));
    static const uint8_t odd[16] = {0, 255, 255, 0, 255, 0, 0, 255, 255, 0, 0, 255, 0, 255, 255, 0};
    static const uint8_t untwisted[16] = {0x00, 0xAA, 0xCC, 0x66, 0xF0, 0x5A, 0x3C, 0x96};
    const octets parities = table_load(odd), count = table_load(both_nibbles), s = octets_all(symbol);
    const octets bytes = table_load(untwisted) ^ octets_look_up(parities, count & octets_all((uint8_t)twist));
    const octets word = octets_look_up(bytes, s & 7) ^ octets_equal(s & 128, octets_all(128)) ^
                        octets_look_up(parities, octets_shift_bits(s, 3) & count);
    for (size_t copy = 0; copy < copies; copy++, block += 16) {
        sixteen sum, term;
        memcpy(&sum, block, 16);
        memcpy(&term, &word, 16);
        sum ^= term;
        memcpy(block, &sum, 16);
    }
}
#else
KEM_INLINE void rm_add_block(uint8_t *block, uint8_t symbol, size_t copies, unsigned twist) {
    static const uint64_t rows[6] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                     0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
    const uint32_t s = untwist(symbol, twist);
    uint64_t low = ct_mask_bit(s, 7);
    KEM_UNROLL
    for (unsigned bit = 0; bit < 6; bit++)
        low ^= rows[bit] & ct_mask_bit(s, bit);
    const uint64_t high = low ^ ct_mask_bit(s, 6);
    for (size_t copy = 0; copy < copies; copy++, block += 16) {
        store64(block, load64(block) ^ low);
        store64(block + 8, load64(block + 8) ^ high);
    }
}
#endif

KEM_FUNCTION void rm_add(uint8_t *vector, const uint8_t *symbols, const hqc_set *set, unsigned twist) {
    const size_t count = set->symbols, copies = set->copies;
    for (size_t i = 0; i < count; i++)
        rm_add_block(vector + 16 * copies * i, symbols[i], copies, twist);
}

/* The decoder works on LANES blocks at once, one in each lane, so the transform needs no shuffle.
 * planes[p][t][block] has bit p of the counts of the block's bits 16 t to 16 t + 15. */
typedef uint16_t rm_planes[3][8][LANES];

/* Adds two bits to a 3-bit count, in every place at once. */
#define RM_COUNT_TWO(count, a, b)                                 \
    do {                                                          \
        (count)[2] |= (count)[1] & RM_MAJORITY((count)[0], a, b); \
        (count)[1] ^= RM_MAJORITY((count)[0], a, b);              \
        (count)[0] ^= (a) ^ (b);                                  \
    } while (0)
#define RM_MAJORITY(c, a, b) (((a) & (b)) | (((a) ^ (b)) & (c)))

/* rm_count counts, for each of the 128 bits of 1 to LANES blocks, the copies in which it is set.
 * It takes them two at a time, after the first if their number is odd. */
#if LANES > 1
/* 16 bytes of one block, and if the register has room for them, 16 of another. */
KEM_INLINE lanes rm_load(const uint8_t *low, const uint8_t *high) {
#if LANES == 16
    return (lanes)_mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const void *)low)),
                                          _mm_loadu_si128((const void *)high), 1);
#else
    (void)high;
    return lanes_load(low);
#endif
}

KEM_INLINE void rm_count(rm_planes planes, const uint8_t *first, size_t blocks, size_t copies) {
    for (size_t i = 0; i < 8; i++) {
        const uint8_t *low = first + 16 * copies * (i < blocks ? i : 0);
        const uint8_t *high = first + 16 * copies * (i + 8 < blocks ? i + 8 : 0);
        const lanes zero = lanes_all(0);
        lanes count[3] = {copies % 2 ? rm_load(low, high) : zero, zero, zero};
        for (size_t at = copies % 2 * 16; at < 16 * copies; at += 32) {
            const lanes a = rm_load(low + at, high + at), b = rm_load(low + at + 16, high + at + 16);
            RM_COUNT_TWO(count, a, b);
        }
        KEM_UNROLL
        for (size_t p = 0; p < 3; p++)
            lanes_store(planes[p][i], count[p]);
    }
    /* Three perfect shuffles transpose each 8 by 8 lanes. */
    for (size_t p = 0; p < 3; p++) {
        lanes rows[4][8];
        KEM_UNROLL
        for (size_t i = 0; i < 8; i++)
            rows[0][i] = lanes_load(planes[p][i]);
        KEM_UNROLL
        for (size_t i = 0; i < 12; i++) {
            const lanes a = rows[i / 4][i % 4], b = rows[i / 4][i % 4 + 4];
            rows[i / 4 + 1][2 * (i % 4)] = lanes_zip_low(a, b);
            rows[i / 4 + 1][2 * (i % 4) + 1] = lanes_zip_high(a, b);
        }
        KEM_UNROLL
        for (size_t t = 0; t < 8; t++)
            lanes_store(planes[p][t], rows[3][t]);
    }
}
#else
KEM_INLINE void rm_count(rm_planes planes, const uint8_t *first, size_t blocks, size_t copies) {
    for (size_t i = 0; i < 2 * blocks; i++) {
        const uint8_t *half = first + 16 * copies * (i / 2) + 8 * (i % 2);
        uint64_t count[3] = {copies % 2 ? load64(half) : 0, 0, 0};
        for (size_t at = copies % 2 * 16; at < 16 * copies; at += 32) {
            const uint64_t a = load64(half + at), b = load64(half + at + 16);
            RM_COUNT_TWO(count, a, b);
        }
        KEM_UNROLL
        for (size_t j = 0; j < 12; j++)
            planes[j / 4][4 * (i % 2) + j % 4][i / 2] = (uint16_t)(count[j / 4] >> 16 * (j % 4));
    }
}
#endif

/* The Walsh-Hadamard transform of 8 values. */
KEM_INLINE void hadamard8(lanes v[8]) {
    KEM_UNROLL
    for (size_t stage = 0; stage < 3; stage++) {
        KEM_UNROLL
        for (size_t i = 0; i < 8; i++) {
            const size_t other = i | (size_t)1 << stage;
            if (other != i) {
                const lanes sum = (lanes)(v[i] + v[other]);
                v[other] = (lanes)(v[i] - v[other]);
                v[i] = sum;
            }
        }
    }
}

/* The counts are scaled by this. Their transform then fills 16 bits, and as all its values have the same
 * parity they differ by multiples of 128, which leaves the low 7 bits free to carry an index. */
#define RM_SCALE 64

/* Transforms the 16 counts of piece t, into registers 16 t .. 16 t + 15 of `values`. */
KEM_INLINE void rm_transform_piece(uint8_t *values, rm_planes planes, size_t t) {
    const lanes ones = lanes_load(planes[0][t]), twos = lanes_load(planes[1][t]),
                fours = lanes_load(planes[2][t]);
    lanes sums[8], differences[8];
    KEM_UNROLL
    for (unsigned j = 0; j < 4; j++) {
        /* The counts of the bits j, j + 4, j + 8 and j + 12, a nibble each. */
        const lanes nibbles =
            (lanes)((ones >> j & 0x1111) | (twos >> j & 0x1111) << 1 | (fours >> j & 0x1111) << 2);
        const lanes c0 = (lanes)(nibbles << 6) & 7 * RM_SCALE, c4 = (lanes)(nibbles << 2) & 7 * RM_SCALE;
        const lanes c8 = nibbles >> 2 & 7 * RM_SCALE, c12 = nibbles >> 6 & 7 * RM_SCALE;
        sums[j] = (lanes)(c0 + c8);
        sums[j + 4] = (lanes)(c4 + c12);
        differences[j] = (lanes)(c0 - c8);
        differences[j + 4] = (lanes)(c4 - c12);
    }
    hadamard8(sums);
    hadamard8(differences);
    KEM_UNROLL
    for (size_t j = 0; j < 8; j++) {
        lanes_store(values + sizeof(lanes) * (16 * t + j), sums[j]);
        lanes_store(values + sizeof(lanes) * (16 * t + 8 + j), differences[j]);
    }
}

/* With the middle count taken off, value a of the transform is largest for the word of the symbol
 * a + 128 and smallest for that of a. Of equal magnitudes the smallest a wins. If every value is 0,
 * which takes an even number of copies, the symbol is 0. */
KEM_INLINE lanes rm_find_peaks(const uint8_t *values, size_t copies) {
    lanes highest = lanes_all(0x8000), lowest = lanes_all(0x8000), v[8];
    lanes middle = lanes_all((unsigned)copies * 64 * RM_SCALE), rank = lanes_all(127);
    for (size_t j = 0; j < 16; j++, rank -= 1) {
        KEM_UNROLL
        for (size_t t = 0; t < 8; t++)
            v[t] = lanes_load(values + sizeof(lanes) * (16 * t + j));
        hadamard8(v);
        v[0] = (lanes)(v[0] - middle);
        middle = lanes_all(0);
        KEM_UNROLL
        for (size_t t = 0; t < 8; t++) {
            const lanes own_rank = (lanes)(rank - (uint16_t)(16 * t)); /* 127 - a */
            highest = lanes_max(highest, (lanes)(own_rank + v[t]));
            lowest = lanes_max(lowest, (lanes)(own_rank - v[t]));
        }
    }
    const lanes peak = lanes_max(highest, lowest);
    return (lanes)((~(peak - v[0]) & 127) | (~lanes_equal(peak, lowest) & 128));
}

KEM_STATIC_ASSERT(128 * sizeof(lanes) <= KEM_LEAST_SCRATCH_BYTES, rm_scratch);

KEM_FUNCTION void rm_decode(uint8_t *symbols, const uint8_t *vector, const hqc_set *set, unsigned twist,
                            void *scratch) {
    const size_t copies = set->copies;
    rm_planes planes = {{{0}}};
    for (size_t first = 0; first < set->symbols; first += LANES) {
        const size_t blocks = set->symbols - first < LANES ? set->symbols - first : LANES;
        uint16_t found[LANES];
        rm_count(planes, vector + 16 * copies * first, blocks, copies);
        for (size_t t = 0; t < 8; t++)
            rm_transform_piece((uint8_t *)scratch, planes, t);
        lanes_store(found, rm_find_peaks((const uint8_t *)scratch, copies));
        for (size_t lane = 0; lane < blocks; lane++)
            symbols[first + lane] = (uint8_t)untwist(found[lane], twist);
    }
}

#endif
