/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The ciphertext of mceliece348864, (I | T) e, in the paper's five forms.
 *
 * It reads the public key and e, and writes the ciphertext. The first step lays the key out as the form wants
 * it and encrypts once, which leaves as much of it in the cache as fits. The second step is the encryption
 * that counts.
 */
#include "cache.h"
#include "system.h"

static uint8_t pk[ROWS][PK_ROW_BYTES] __attribute__((aligned(4))), e[ROW_BYTES] __attribute__((aligned(4)));
static uint8_t ct[CT_BYTES] __attribute__((aligned(4)));

static inline uint32_t bit_of(const uint8_t *bits, size_t i) {
    return bits[i / 8] >> i % 8 & 1;
}

static inline void copy_words(uint8_t *to, const uint8_t *from, size_t bytes) {
    for (size_t i = 0; i < bytes / 4; i++)
        ((word *)to)[i] = ((const word *)from)[i];
}

/* Bit i of the ciphertext gets the parity of the byte added. */
static inline void add_parity(size_t i, uint8_t byte) {
    byte ^= byte >> 4;
    byte ^= byte >> 2;
    ct[i / 8] ^= (uint8_t)(((byte ^ byte >> 1) & 1) << i % 8);
}

static inline void transpose_column(uint8_t *to, size_t j) {
    for (size_t i = 0; i < ROWS; i++)
        to[i / 8] |= (uint8_t)(bit_of(pk[i], j) << i % 8);
}

#if defined(REFERENCE) || defined(NO_ID)
static uint8_t rows[ROWS][PK_ROW_BYTES] __attribute__((aligned(LINE_BYTES)));

static void lay_out(void) {
    for (size_t i = 0; i < ROWS; i++)
        copy_words(rows[i], pk[i], PK_ROW_BYTES);
}
#endif

#if defined(REFERENCE)
/* Each row is built whole, with its part of the identity. */
static void encrypt(void) {
    static uint8_t row[ROW_BYTES] __attribute__((aligned(4)));
    for (size_t i = 0; i < CT_BYTES; i++)
        ct[i] = 0;
    for (size_t i = 0; i < ROWS; i++) {
        uint8_t sum = 0;
        for (size_t j = 0; j < ROW_BYTES / 4; j++)
            ((word *)row)[j] = 0;
        copy_words(row + CT_BYTES, rows[i], PK_ROW_BYTES);
        row[i / 8] |= (uint8_t)(1 << i % 8);
        for (size_t j = 0; j < ROW_BYTES; j++)
            sum ^= row[j] & e[j];
        add_parity(i, sum);
    }
}

#elif defined(NO_ID)
/* This form and the rest start from the first bits of e, and need only T. */
static void encrypt(void) {
    copy_words(ct, e, CT_BYTES);
    for (size_t i = 0; i < ROWS; i++) {
        uint8_t sum = 0;
        for (size_t j = 0; j < PK_ROW_BYTES; j++)
            sum ^= rows[i][j] & e[CT_BYTES + j];
        add_parity(i, sum);
    }
}

#elif defined(CACHE)
enum { ERRORS, TERM, RESERVED };
static uint8_t slots[SLOTS_FOR(ROWS, RESERVED)][SLOT_BYTES] __attribute__((aligned(CACHE_BYTES)));

static void lay_out(void) {
    uint8_t *row = slots[RESERVED];
    for (size_t i = 0; i < ROWS; i++, row = next_slot(row, RESERVED))
        copy_words(row, pk[i], PK_ROW_BYTES);
}

/* One instruction has all of a row's ANDs. The sum is still taken a byte at a time. The paper's count for
 * that is 2.8 cycles a byte, which takes an unrolled loop. */
static void encrypt(void) {
    uint8_t *row = slots[RESERVED];
    copy_words(ct, e, CT_BYTES);
    copy_words(slots[ERRORS], e + CT_BYTES, PK_ROW_BYTES);
    for (size_t i = 0; i < ROWS; i++, row = next_slot(row, RESERVED)) {
        uint8_t sum = 0;
        CAND(slots[TERM], row, slots[ERRORS], (PK_ROW_BYTES + LINE_BYTES - 1) / LINE_BYTES);
#pragma GCC unroll 4
        for (size_t j = 0; j < PK_ROW_BYTES; j++)
            sum ^= slots[TERM][j];
        add_parity(i, sum);
    }
}

#elif defined(TRANSPOSED)
static uint8_t columns[N - ROWS][CT_BYTES] __attribute__((aligned(LINE_BYTES)));

static void lay_out(void) {
    for (size_t j = 0; j < N - ROWS; j++)
        transpose_column(columns[j], j);
}

/* Each column is added under a mask. */
static void encrypt(void) {
    copy_words(ct, e, CT_BYTES);
    for (size_t j = 0; j < N - ROWS; j++) {
        const uint32_t mask = 0 - bit_of(e, ROWS + j);
        for (size_t i = 0; i < CT_BYTES / 4; i++)
            ((word *)ct)[i] ^= ((const word *)columns[j])[i] & mask;
    }
}

#elif defined(TRANSPOSED_CACHE)
enum { MASKS, TERMS, SUMS, ERRORS, RESERVED };
enum { COLUMN_BYTES = 128, AT_ONCE = SLOT_BYTES / COLUMN_BYTES };
static uint8_t slots[SLOTS_FOR((N - ROWS) / AT_ONCE, RESERVED)][SLOT_BYTES]
    __attribute__((aligned(CACHE_BYTES)));

static void lay_out(void) {
    uint8_t *slot = slots[RESERVED];
    for (size_t j = 0; j < N - ROWS; j += AT_ONCE, slot = next_slot(slot, RESERVED))
        for (size_t k = 0; k < AT_ONCE; k++)
            transpose_column(slot + k * COLUMN_BYTES, j + k);
}

/* A slot has several columns side by side, each with a mask and a sum of its own. */
static void encrypt(void) {
    uint8_t *slot = slots[RESERVED];
    copy_words(slots[ERRORS], e, ROW_BYTES); /* where it evicts nothing */
    CSET(slots[SUMS], 0, SLOT_LINES);
    for (size_t j = 0; j < N - ROWS; j += AT_ONCE, slot = next_slot(slot, RESERVED)) {
        for (size_t k = 0; k < AT_ONCE; k++)
            CSET(slots[MASKS] + k * COLUMN_BYTES, bit_of(slots[ERRORS], ROWS + j + k),
                 COLUMN_BYTES / LINE_BYTES);
        CAND(slots[TERMS], slot, slots[MASKS], SLOT_LINES);
        CXOR(slots[SUMS], slots[SUMS], slots[TERMS], SLOT_LINES);
    }
    copy_words(ct, e, CT_BYTES);
    for (size_t k = 0; k < AT_ONCE; k++)
        for (size_t i = 0; i < CT_BYTES; i++)
            ct[i] ^= slots[SUMS][k * COLUMN_BYTES + i];
}
#endif

int run(void) {
    read_all(pk, sizeof pk);
    read_all(e, sizeof e);
    lay_out();
    encrypt();
    end_step();
    encrypt();
    end_step();
    write_all(ct, sizeof ct);
    return 0;
}
