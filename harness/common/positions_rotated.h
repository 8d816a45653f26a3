/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * add_positions with no shuffle: one rotation and one mask add a whole batch of positions to a word.
 *
 * See the vector as rows and columns of words. For each column, let `ones` have the bits that the batch
 * sets anywhere in it. Each column gets a `turn`, such that the columns' ones, each rotated left by its
 * turn, do not meet. A position's bit after that rotation is its slot, and then
 *
 *   word (row, column) gets rotate_right(the slots of the positions in the row, turn) & ones.
 *
 * A column with a ones, after columns with b in all, finds at most a b turns blocked. As a + b is at most
 * BATCH_POSITIONS, that is fewer than there are, whatever the positions.
 */
#ifndef KEM_POSITIONS_ROTATED_H
#define KEM_POSITIONS_ROTATED_H

#include "lanes.h"
#include "positions.h"

/* The machine's own word: a longer one's shift by a secret count might branch. */
#if SIZE_MAX > UINT32_MAX
typedef uint64_t native;
#define NATIVE_BITS 64
#define BATCH_POSITIONS 15
#else
typedef uint32_t native;
#define NATIVE_BITS 32
#define BATCH_POSITIONS 11
#endif
KEM_STATIC_ASSERT(BATCH_POSITIONS * BATCH_POSITIONS / 4 < NATIVE_BITS, a_turn_is_always_free);

/* With vector registers, as many rows as one holds lie interleaved, and are added together. */
#if LANES > 1
typedef native natives __attribute__((vector_size(sizeof(lanes))));
#else
typedef native natives;
#endif
#define INTERLEAVED (sizeof(natives) / sizeof(native))
#define STRIDE_BYTES 128 /* from a word to the next of its column, in another register */
#define COLUMNS (STRIDE_BYTES / sizeof(natives))
#define BAND 4 /* rows whose slots are found with one mask */
#define BAND_REGISTERS (BAND / INTERLEAVED)

#define ROTATE_RIGHT(x, count) ((x) >> (count) | (x) << (-(count) & (NATIVE_BITS - 1)))

typedef struct {
    native bit, one, column, row; /* one = 1 << bit */
} place;

typedef struct {
    place places[BATCH_POSITIONS];
    native ones[COLUMNS];
    native turns[COLUMNS / sizeof(native)]; /* a byte each */
    natives band_slots[BATCH_POSITIONS][BAND_REGISTERS];
    natives slots[65536 / 8 / STRIDE_BYTES]; /* of each row of the longest vector */
} position_batch;

KEM_STATIC_ASSERT(sizeof(position_batch) <= KEM_LEAST_SCRATCH_BYTES, batch_fits);

/* ct_opaque for a whole word. */
KEM_INLINE native opaque(native x) {
#ifdef __GNUC__
    __asm__("" : "+r"(x));
    return x;
#else
    volatile native copy = x;
    return copy;
#endif
}

/* All ones if two small numbers are equal, else 0. */
KEM_INLINE native same(native a, native b) {
    return opaque(0 - (opaque((a ^ b) - 1) >> (NATIVE_BITS - 1)));
}

/* The index of the lowest zero bit: the number of ones below it. Requires: x has a zero bit. */
KEM_INLINE native lowest_zero(native x) {
    const native all = ~(native)0;
    x &= ~(x + 1);
    x -= x >> 1 & all / 3;
    x = (x & all / 5) + (x >> 2 & all / 5);
    x = opaque((x + (x >> 4)) & all / 17); /* or the compiler may see a count of bits, and look it up */
    KEM_UNROLL
    for (unsigned shift = 8; shift < NATIVE_BITS; shift *= 2)
        x += x >> shift;
    return x & (NATIVE_BITS - 1);
}

KEM_INLINE place place_of(native position) {
    const native word = position / NATIVE_BITS, in_register = word / INTERLEAVED;
    const native bit = position % NATIVE_BITS ^ (host_is_little_endian() ? 0 : NATIVE_BITS - 8);
    return (place){bit, (native)1 << bit, in_register % COLUMNS,
                   in_register / COLUMNS * INTERLEAVED + word % INTERLEAVED};
}

/* Gives each column the least turn that takes its ones to slots which are still free. */
KEM_INLINE void choose_turns(position_batch *b) {
    native used = 0;
    memset(b->turns, 0, sizeof b->turns);
    for (native column = 0; column < COLUMNS; column++) {
        native ones = 0, blocked = 0;
        KEM_UNROLL
        for (size_t i = 0; i < BATCH_POSITIONS; i++) {
            const place *p = &b->places[i];
            const native is_here = same(p->column, column);
            ones |= p->one & is_here;
            blocked |= ROTATE_RIGHT(used, p->bit) & is_here;
        }
        const native turn = lowest_zero(blocked);
        used |= ROTATE_RIGHT(ones, -turn % NATIVE_BITS);
        b->ones[column] = ones;
        b->turns[column / sizeof(native)] |= turn << column % sizeof(native) * 8;
    }
}

/* Collects each row's slots. */
KEM_INLINE void fill_rows(position_batch *b, size_t registers) {
    for (size_t i = 0; i < BATCH_POSITIONS; i++) {
        const place *p = &b->places[i];
        native turns = 0, band[BAND];
        KEM_UNROLL
        for (native k = 0; k < COLUMNS / sizeof(native); k++)
            turns |= b->turns[k] & same(p->column / sizeof(native), k);
        const native slot = (native)1 << (p->bit + (turns >> p->column % sizeof(native) * 8)) % NATIVE_BITS;
        KEM_UNROLL
        for (native row = 0; row < BAND; row++)
            band[row] = slot & same(p->row % BAND, row);
        memcpy(b->band_slots[i], band, sizeof band);
    }
    for (native band = 0; band * BAND_REGISTERS < registers; band++) {
        natives sum[BAND_REGISTERS] = {0};
        KEM_UNROLL
        for (size_t i = 0; i < BATCH_POSITIONS; i++) {
            const native is_here = same(b->places[i].row / BAND, band);
            KEM_UNROLL
            for (size_t k = 0; k < BAND_REGISTERS; k++)
                sum[k] ^= b->band_slots[i][k] & is_here;
        }
        memcpy(b->slots + band * BAND_REGISTERS, sum, sizeof sum);
    }
}

/* Two columns at a time, whose turns and ones stay in registers. */
KEM_INLINE void add_batch(uint8_t *vector, const position_batch *b, size_t registers) {
    for (size_t column = 0; column < COLUMNS; column += 2) {
        const native turns = b->turns[column / sizeof(native)] >> column % sizeof(native) * 8;
        const native turn[2] = {turns % NATIVE_BITS, (turns >> 8) % NATIVE_BITS};
        const native ones[2] = {b->ones[column], b->ones[column + 1]};
        for (size_t r = 0; r < registers; r++) {
            uint8_t *out = (uint8_t *)KEM_ALIGNED(vector + r * STRIDE_BYTES + column * sizeof(natives),
                                                  sizeof(natives));
            const natives slots = b->slots[r];
            KEM_UNROLL
            for (size_t k = 0; k < 2; k++) {
                natives sum;
                memcpy(&sum, out + k * sizeof sum, sizeof sum);
                sum ^= ROTATE_RIGHT(slots, turn[k]) & ones[k];
                memcpy(out + k * sizeof sum, &sum, sizeof sum);
            }
        }
    }
}

KEM_FUNCTION void add_positions(uint8_t *vector, const kem_positions *list, size_t weight,
                                size_t vector_bytes, void *scratch) {
    const size_t registers = vector_bytes / STRIDE_BYTES;
    position_batch *const b = (position_batch *)scratch;
    for (size_t first = 0; first < weight; first += BATCH_POSITIONS) {
        for (size_t i = 0; i < BATCH_POSITIONS; i++)
            b->places[i] = place_of(first + i < weight ? list->at[first + i] : KEM_NO_POSITION);
        choose_turns(b);
        fill_rows(b, registers);
        add_batch(vector, b, registers);
    }
}

#endif
