/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * add_positions, sixteen at a time, by byte shuffles: table look-ups that never leave a register.
 * From its lowest bit up, a position has 3 bits for the bit, 8 for the column and 5 for the row.
 */
#ifndef KEM_POSITIONS_SHUFFLED_H
#define KEM_POSITIONS_SHUFFLED_H

#include "positions.h"
#include "shuffles.h"

#define ROW_REGISTERS (KEM_ROW_BYTES / OCTETS)
#define PAIR_REGISTERS (32 / OCTETS) /* that hold two tables */
#define MAX_ROWS 32

/* Byte c of row r of the vector gets bytes[r][owner[c]]. */
typedef struct {
    uint8_t owner[KEM_ROW_BYTES]; /* one of the positions in this column, or 0x80, which looks up 0 */
    uint8_t bytes[MAX_ROWS][16];  /* [r][i]: the bits of all that are in row r and in position i's column */
} position_batch;

KEM_STATIC_ASSERT(sizeof(position_batch) * (KEM_MAX_POSITIONS / 16) <= KEM_LEAST_SCRATCH_BYTES, batches_fit);

/* Register k of the bytes that are 16 zeros, 16 ones, 16 twos and so on. */
KEM_INLINE octets sixteenths(size_t k) {
    static const uint8_t steps[32] = {[16] = 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    return octets_load(steps) + (uint8_t)(k * OCTETS / 16);
}

/* The table of the low bytes of 16 positions, each shifted right. */
KEM_INLINE octets position_bytes(const uint16_t *positions, int shift) {
#ifdef KEM_YMM
    const __m256i low = (__m256i)(lanes_load(positions) >> shift & 0xFF);
    return (octets)_mm256_permute4x64_epi64(_mm256_packus_epi16(low, low), 0x88);
#else
    const lanes first = lanes_load(positions) >> shift, second = lanes_load(positions + LANES) >> shift;
    return (octets)vuzp1q_u8((uint8x16_t)first, (uint8x16_t)second);
#endif
}

/* A batch is made from four groups of four positions. A subset of a group is a nibble, so it can index
 * a shuffle, and the subset with two properties is the AND of those with each. */
KEM_INLINE void prepare_batch(position_batch *out, const uint16_t *positions, size_t rows) {
    static const uint8_t first_member[16] = {0x80, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    static const uint8_t powers[16] = {1, 2, 4, 8, 16, 32, 64, 128}, nibble_masks[16] = {0x0F, 0xF0};
    const octets count = table_load(both_nibbles), columns = position_bytes(positions, 3);
    octets owner[ROW_REGISTERS], bits[4], in_row[4][PAIR_REGISTERS], in_same_column[4];
    uint8_t column[OCTETS], row[OCTETS], bit[OCTETS];

    octets_store(column, columns);
    octets_store(row, position_bytes(positions, 11));
    octets_store(bit, octets_look_up(table_load(powers), position_bytes(positions, 0) & 7));
    KEM_UNROLL
    for (size_t k = 0; k < ROW_REGISTERS; k++)
        owner[k] = octets_all(0x80);

    for (size_t group = 0; group < 4; group++) {
        /* The subsets by the column's low nibble, then by its high one; by even rows, then by odd ones;
         * and the byte that each subset's bits make. */
        octets by_nibble[PAIR_REGISTERS] = {{0}}, by_row[PAIR_REGISTERS] = {{0}}, by_subset = {0};
        KEM_UNROLL
        for (int member = 3; member >= 0; member--) {
            const size_t i = 4 * group + (size_t)member;
            const octets flag = octets_all((uint8_t)(1 << member));
            KEM_UNROLL
            for (size_t k = 0; k < PAIR_REGISTERS; k++) {
                const octets nibble =
                    octets_all(column[i]) & octets_look_up(table_load(nibble_masks), sixteenths(k));
                by_nibble[k] += by_nibble[k] - octets_equal(nibble, octets_load(both_nibbles + k * OCTETS));
                by_row[k] += by_row[k] - octets_equal(octets_all(row[i]), count + count + sixteenths(k));
            }
            by_subset ^= octets_all(bit[i]) & octets_equal(count & flag, flag);
        }
        const octets by_low = table_of(by_nibble, 0), by_high = table_of(by_nibble, 1);
        const octets members = table_load(first_member) | (uint8_t)(4 * group);
        KEM_UNROLL
        for (size_t k = 0; k < ROW_REGISTERS; k++) {
            const octets in_column = by_low & octets_look_up(by_high, sixteenths(k));
            owner[k] = octets_min(owner[k], octets_look_up(members, in_column));
        }
        bits[group] = by_subset;
        KEM_UNROLL
        for (size_t k = 0; k < PAIR_REGISTERS; k++)
            in_row[group][k] = by_row[k];
        in_same_column[group] = octets_look_up(by_low, columns & 15) & octets_look_up(by_high, columns >> 4);
    }

    KEM_UNROLL
    for (size_t k = 0; k < ROW_REGISTERS; k++)
        octets_store(out->owner + OCTETS * k, owner[k]);
    octets pair = {0};
    for (size_t r = 0; r < rows; r += 2, pair += 1) {
        KEM_UNROLL
        for (size_t k = 0; k < PAIR_REGISTERS; k++) {
            octets bytes = {0};
            KEM_UNROLL
            for (size_t group = 0; group < 4; group++)
                bytes ^= octets_look_up(bits[group],
                                        in_same_column[group] & octets_look_up(in_row[group][k], pair));
            octets_store((uint8_t *)out->bytes + 16 * r + OCTETS * k, bytes);
        }
    }
}

KEM_FUNCTION void add_positions(uint8_t *vector, const kem_positions *list, size_t weight,
                                size_t vector_bytes, void *scratch) {
    const size_t rows = vector_bytes / KEM_ROW_BYTES;
    position_batch *const batches = (position_batch *)scratch, *end = batches;
    for (size_t i = 0; i < weight; i += 16)
        prepare_batch(end++, list->at + i, rows);

    for (size_t row = 0; row < rows; row++, vector += KEM_ROW_BYTES) {
        octets sum[ROW_REGISTERS];
        KEM_UNROLL
        for (size_t k = 0; k < ROW_REGISTERS; k++)
            sum[k] = octets_load(vector + OCTETS * k);
        for (const position_batch *b = batches; b < end; b++) {
            const octets bytes = table_load(b->bytes[row]);
            KEM_UNROLL
            for (size_t k = 0; k < ROW_REGISTERS; k++)
                sum[k] ^= octets_look_up(bytes, octets_load(b->owner + OCTETS * k));
        }
        KEM_UNROLL
        for (size_t k = 0; k < ROW_REGISTERS; k++)
            octets_store(vector + OCTETS * k, sum[k]);
    }
}

#endif
