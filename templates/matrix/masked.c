/* Gauss-Jordan elimination a row at a time, as in Classic McEliece's reference code and in Nugier and
 * Migliore's paper. For each pivot, every later row is added to the pivot's row under a mask, and then that
 * row to every other under a mask. */
#include "sizes.h"

#include "words.h"

#include "padded.h"

#include "pivots.h"

typedef struct {
    uint64_t rows[PADDED_ROWS][ROW_WORDS];
    uint64_t low[PADDED_ROWS], high[PADDED_ROWS]; /* for move_pivots */
} workspace;

/* The row operation: to += from AND mask. Nothing changes before the word `first`, where `from` is zero. */
TARGET static INLINED void add_masked(uint64_t *to, const uint64_t *from, uint64_t mask, size_t first) {
    const vec masks = vec_repeat(mask);
    for (size_t w = first / VEC_WORDS * VEC_WORDS; w < ROW_WORDS; w += VEC_WORDS) {
        vec_store(to + w, vec_xor(vec_load(to + w), vec_and(vec_load(from + w), masks)));
    }
}

/* Clears the 64 columns of one word. Returns 1 if one of them has no pivot, else 0. */
TARGET static uint64_t eliminate(workspace *w, size_t word) {
    uint64_t found = 1;
    for (size_t j = 0; j < 64; j++) {
        const size_t pivot = 64 * word + j;
        for (size_t row = pivot + 1; row < PADDED_ROWS; row++) {
            add_masked(w->rows[pivot], w->rows[row], ~has(w->rows[pivot][word], BIT(j)), word);
        }
        found &= has(w->rows[pivot][word], BIT(j));
        for (size_t row = 0; row < PADDED_ROWS; row++) {
            if (row != pivot) {
                add_masked(w->rows[row], w->rows[pivot], has(w->rows[row][word], BIT(j)), word);
            }
        }
    }
    return found ^ 1;
}

/* Without `pivots`, the systematic form. */
TARGET static int reduce(uint8_t *t, uint64_t *pivots, const uint8_t *h, workspace *w) {
    uint64_t *const words = (uint64_t *)w->rows;
    for (size_t row = 0; row < PADDED_ROWS; row += 8) {
        for (size_t word = 0; word < ROW_WORDS; word++) {
            read_eight(words + row * ROW_WORDS + word, ROW_WORDS, h, row, word);
        }
    }
    for (size_t word = 0; word < BANDS; word++) {
        if (pivots && word == BANDS - 1) {
            for (size_t row = 0; row < PADDED_ROWS; row++) {
                w->low[row] = w->rows[row][BANDS - 1];
                w->high[row] = w->rows[row][BANDS];
            }
            *pivots = move_pivots(w->low, w->high);
            for (size_t row = 0; row < PADDED_ROWS; row++) {
                w->rows[row][BANDS - 1] = w->low[row];
                w->rows[row][BANDS] = w->high[row];
            }
        }
        uint64_t failed = eliminate(w, word);
        DECLASSIFY(failed,
                   "The caller learns that the form does not exist, and in which 64 columns that showed.");
        if (failed) {
            return -1;
        }
    }
    for (size_t row = 0; row < PADDED_ROWS; row += 8) {
        for (size_t word = BANDS; word < ROW_WORDS; word++) {
            write_eight(t, words + row * ROW_WORDS + word, ROW_WORDS, row, word);
        }
    }
    return 0;
}

#include "entries.h"
