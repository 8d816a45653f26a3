/* Gauss-Jordan elimination, 64 pivots at a time, with all the work in products of bit matrices.
 *
 * Panel p is word p of every row. A step clears it, by three kinds of product on the bands of rows:
 *
 *     picked = the sum over b >= p of pick[b] band[b]     64 rows whose words of the panel are independent
 *     band[p] = inverse picked                            which makes those words an identity matrix
 *     band[b] += clear[b] band[p], for every other b
 *
 * The left square comes first, so that a failure costs little, and its steps are recorded. They are then
 * replayed on the other columns, a strip at a time, so that a strip stays in the cache. The pivots decide
 * what the matrices hold, and nothing else. */
#include "sizes.h"

#include "words.h"

#include "padded.h"

#include "pivots.h"

#include "products.h"

#include "steps.h"

typedef struct {
    block strip[BANDS][MOST_BLOCKS];
    block picked[MOST_BLOCKS];
    uint64_t operands[MOST_BLOCKS][OPERAND_WORDS], table[TABLE_WORDS]; /* for as_operand and as_table */
    uint64_t panel[PADDED_ROWS], next[PADDED_ROWS];
    step steps[BANDS];
} workspace;

/* Where a word of the strip is, while its rows are not in lines. The next seven rows follow at ROW_STRIDE. */
static INLINED uint64_t *word_in_strip(workspace *w, size_t row, size_t word) {
    block *of = &w->strip[row / 64][word / BLOCK_WORDS];
    return of->words + row % 64 * BLOCK_WORDS + word % BLOCK_WORDS * LINE_ROWS;
}

/* Fills the strip with `count` blocks of each band, from the block `first` on. */
TARGET static void read_strip(workspace *w, const uint8_t *h, size_t first, size_t count) {
    for (size_t band = 0; band < BANDS; band++) {
        for (size_t row = 64 * band; row < 64 * band + 64; row += 8) {
            for (size_t word = 0; word < count * BLOCK_WORDS; word++) {
                read_eight(word_in_strip(w, row, word), ROW_STRIDE, h, row, first * BLOCK_WORDS + word);
            }
        }
        for (size_t c = 0; c < count; c++) {
            to_lines(w->strip[band][c].words, 64 * BLOCK_WORDS);
        }
    }
}

/* The other way, for those words that belong to t. */
TARGET static void write_strip(uint8_t *t, workspace *w, size_t first, size_t count) {
    const size_t skipped = first == 0 ? BANDS / BLOCK_WORDS : 0;
    for (size_t band = 0; band < BANDS; band++) {
        for (size_t c = skipped; c < count; c++) {
            to_rows(w->strip[band][c].words, 64 * BLOCK_WORDS);
        }
        for (size_t row = 64 * band; row < 64 * band + 64; row += 8) {
            for (size_t word = skipped * BLOCK_WORDS; word < count * BLOCK_WORDS; word++) {
                write_eight(t, word_in_strip(w, row, word), ROW_STRIDE, row, first * BLOCK_WORDS + word);
            }
        }
    }
}

/* Copies one word of every row out of the strip. */
TARGET static void get_panel(uint64_t panel[PADDED_ROWS], workspace *w, size_t word) {
    for (size_t row = 0; row < PADDED_ROWS; row += 8) {
        const uint64_t *from = word_in_strip(w, row, word);
        UNROLLED for (size_t i = 0; i < 8; i++) {
            panel[row + i] = from[i * ROW_STRIDE];
        }
    }
    to_rows(panel, PADDED_ROWS);
}

/* The other way. It spoils `panel`. */
TARGET static void put_panel(workspace *w, uint64_t panel[PADDED_ROWS], size_t word) {
    to_lines(panel, PADDED_ROWS);
    for (size_t row = 0; row < PADDED_ROWS; row += 8) {
        uint64_t *to = word_in_strip(w, row, word);
        UNROLLED for (size_t i = 0; i < 8; i++) {
            to[i * ROW_STRIDE] = panel[row + i];
        }
    }
}

/* Takes step p on the strip's blocks from `first` to before `end`. */
TARGET static void take_step(workspace *w, size_t p, size_t first, size_t end) {
    const step *s = &w->steps[p];
    const uint64_t *tops[MOST_BLOCKS], *table;
    for (size_t band = p; band < BANDS; band++) {
        table = as_table(w->table, &s->pick[band]);
        for (size_t c = first; c < end; c++) {
            const block *so_far = band == p ? NULL : &w->picked[c];
            add_product(&w->picked[c], so_far, table, as_operand(w->operands[0], &w->strip[band][c]));
        }
    }
    table = as_table(w->table, &s->inverse);
    for (size_t c = first; c < end; c++) {
        add_product(&w->strip[p][c], NULL, table, as_operand(w->operands[c], &w->picked[c]));
        tops[c] = as_operand(w->operands[c], &w->strip[p][c]);
    }
    for (size_t band = 0; band < BANDS; band++) {
        if (band != p) {
            table = as_table(w->table, &s->clear[band]);
            for (size_t c = first; c < end; c++) {
                add_product(&w->strip[band][c], &w->strip[band][c], table, tops[c]);
            }
        }
    }
}

/* Without `pivots`, the systematic form. LEFT_BLOCKS hold the left square and the word after it. */
TARGET static int reduce(uint8_t *t, uint64_t *pivots, const uint8_t *h, workspace *w) {
    read_strip(w, h, 0, LEFT_BLOCKS);
    for (size_t p = 0; p < BANDS; p++) {
        get_panel(w->panel, w, p);
        if (pivots && p == BANDS - 1) {
            get_panel(w->next, w, BANDS);
            *pivots = move_pivots(w->panel, w->next);
            put_panel(w, w->next, BANDS);
        }
        uint64_t failed = plan_step(&w->steps[p], w->panel, p);
        DECLASSIFY(failed, "The caller learns that the form does not exist, and in which panel that showed.");
        if (failed) {
            return -1;
        }
        take_step(w, p, (p + 1) / BLOCK_WORDS, LEFT_BLOCKS);
    }
    write_strip(t, w, 0, LEFT_BLOCKS);
    for (size_t first = LEFT_BLOCKS; first < ALL_BLOCKS; first += STRIP_BLOCKS) {
        const size_t count = ALL_BLOCKS - first < STRIP_BLOCKS ? ALL_BLOCKS - first : STRIP_BLOCKS;
        read_strip(w, h, first, count);
        for (size_t p = 0; p < BANDS; p++) {
            take_step(w, p, 0, count);
        }
        write_strip(t, w, first, count);
    }
    return 0;
}

#include "entries.h"
