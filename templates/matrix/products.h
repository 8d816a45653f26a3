/* The one product that a step needs: a square of 64 x 64 bits times a block of 64 rows.
 *
 * A block is kept as lines of LINE_ROWS rows. A line of the product is the sum of TERMS terms, and each is a
 * factor from the square applied to a line of the operand. The method says what those are:
 *
 *     to_lines, to_rows   change words in place, from and to the order of word_in_strip
 *     to_factors          changes a square in place, from one word for each row
 *     as_table, factor    make such a square ready for several products, and read it
 *     as_operand          does the same for a block
 *     times               applies a factor to a vector */
#define LINES (64 / LINE_ROWS)
#define LINE_WORDS (LINE_ROWS * BLOCK_WORDS)
#define LINE_VECS (LINE_WORDS / VEC_WORDS)
#define ROW_STRIDE (LINE_ROWS == 1 ? BLOCK_WORDS : 1)

typedef struct {
    uint64_t words[64];
} square;

typedef struct {
    uint64_t words[64 * BLOCK_WORDS];
} block;

#if AFFINE
#include "affine.h"
#elif LOOKUP
#include "lookup.h"
#else
#include "masks.h"
#endif
#if LOOKUP == 0

#define as_table(room, of) ((of)->words)
#define as_operand(room, of) ((of)->words)
#endif

/* out = addend + table operand, where a NULL addend is zero. HEIGHT lines of it at a time stay in
 * registers. */
TARGET static void add_product(block *out, const block *addend, const uint64_t *table,
                               const uint64_t *operand) {
    for (size_t first = 0; first < LINES; first += HEIGHT) {
        vec sums[HEIGHT * LINE_VECS];
        UNROLLED for (size_t v = 0; v < HEIGHT * LINE_VECS; v++) {
            sums[v] = addend ? vec_load(addend->words + first * LINE_WORDS + v * VEC_WORDS) : vec_zero();
        }
        for (size_t term = 0; term < TERMS; term += TERMS_AT_ONCE) {
            vec x[TERMS_AT_ONCE * LINE_VECS];
            UNROLLED for (size_t v = 0; v < TERMS_AT_ONCE * LINE_VECS; v++) {
                x[v] = vec_load(operand + term * LINE_WORDS + v * VEC_WORDS);
                IN_REGISTER(x[v]);
            }
            UNROLLED for (size_t line = 0; line < HEIGHT; line++) {
                vec *sum = sums + line * LINE_VECS, f = factor(table, first + line, term);
                IN_REGISTER(f);
#if TERMS_AT_ONCE == 2
                vec g = factor(table, first + line, term + 1);
                IN_REGISTER(g);
                UNROLLED for (size_t v = 0; v < LINE_VECS; v++) {
                    sum[v] = vec_xor3(sum[v], times(f, x[v]), times(g, x[LINE_VECS + v]));
                }
#else
                UNROLLED for (size_t v = 0; v < LINE_VECS; v++) {
                    sum[v] = vec_xor(sum[v], times(f, x[v]));
                    IN_REGISTER(sum[v]);
                }
#endif
            }
        }
        UNROLLED for (size_t v = 0; v < HEIGHT * LINE_VECS; v++) {
            vec_store(out->words + first * LINE_WORDS + v * VEC_WORDS, sums[v]);
        }
    }
}
