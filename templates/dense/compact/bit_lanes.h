/* An element has one bit in each lane, so its multiply is AND. */
#include "squares.h"

typedef vec part;
typedef word splitting;
#define LANES (8 * sizeof(vec))
#define PARTS 1
#define WIDE 1
#define ADD_PRODUCT(term, x, y) (*(term) ^= (x) & (y))
#define ELEMENT(before, term) (*(term))

/* Puts pairs of words into the lanes, padded with zeros; or with `back` takes their products out. */
static INLINED void transpose(vec *lanes, word *x, size_t rows, size_t level, int back) {
    const size_t pair = 2 * (size_t)sizes[level], step = 2 - (size_t)back;
    for (size_t i = 0; i < pair; i++) {
        vec *t = lanes + 32 * (i - i % step) + i % step;
        if (back) transpose_square(t, step);
        else for (size_t j = rows; j < 32; j++) t[j * step] = 0;
        for (size_t j = 0; j < rows && j < 32; j++) {
            if (back) x[j * pair + i] = (word)t[j];
            else t[j * step] = x[j * pair + i];
        }
        for (size_t j = 32; j < rows; j++) {
            if (back) x[j * pair + i] = (word)(t[j - 32] >> 16 >> 16);
            else t[(j - 32) * step] |= (vec)x[j * pair + i] << 16 << 16;
        }
        if (!back) transpose_square(t, step);
    }
    if (!back) for (size_t i = 32 * pair; i < 2 * (size_t)sizes[level + 1]; i++) lanes[i] = 0;
}

static void put_pair(word *x, const uint64_t *a, const uint64_t *b) {
    for (size_t i = 0; i < WORDS; i++) {
        x[4 * i] = (word)a[i], x[4 * i + 2] = (word)(a[i] >> 32);
        x[4 * i + 1] = (word)b[i], x[4 * i + 3] = (word)(b[i] >> 32);
    }
    for (size_t i = 4 * WORDS; i < 2 * (size_t)sizes[0]; i++) x[i] = 0;
}
