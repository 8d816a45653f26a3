/* A product by an additive FFT over GF(256), bit-sliced in words of 32 bits.
 *
 * An operand is a polynomial in Y = x^32, whose coefficients are chunks. A product of two chunks follows
 * from its values at 8 places in GF(256). A row has COLUMNS chunks, so rows step by Z = Y^COLUMNS. The FFT
 * evaluates in Z at POINTS points. At each, the rows are multiplied modulo Y^COLUMNS - point.
 *
 * An element is 8 words, with a value in each lane. In the FFT's upper layers, element 8 q + p of a column
 * has rows 32 q to 32 q + 31 at place p. Each 32 elements are then transposed for the lowest five layers.
 * The field is GF(16)[u] / (u^2 + u + z^3), where GF(16) is GF(2)[z] / (z^4 + z + 1). */
#include "sizes.h"
#include "../../c/unrolled.h"
#include "squares.h"

#define EACH(i, count) UNROLLED for (size_t i = 0; i < (count); i++)
#define COLUMN (2 * POINTS) /* words */
typedef struct {
    word a[COLUMNS * COLUMN], b[COLUMNS * COLUMN]; /* the product's chunks take the place of b */
    word operand[COLUMNS * POINTS / 2];
} workspace;

/* A factor t0 + t1 u, as the matrices of t0, z^3 t1 and t0 + t1. Each row of one is 4 of its 7 words. */
typedef struct { word matrix[3][7]; } factor;

KERNEL void make_factor(factor *to, const word *t) {
    word low[10], high[10]; /* word i is the constant term of t0 z^i, and of t1 z^i */
    EACH(i, 4) low[i] = t[(4 - i) % 4], high[i] = t[4 + (4 - i) % 4];
    EACH(i, 6) low[i + 4] = low[i] ^ low[i + 1], high[i + 4] = high[i] ^ high[i + 1];
    EACH(i, 7) to->matrix[0][i] = low[i], to->matrix[1][i] = high[i + 3], to->matrix[2][i] = low[i] ^ high[i];
}

/* In GF(16). */
static INLINED void add_product(word sum[4], const word matrix[7], const word x[4]) {
    EACH(i, 7) EACH(j, 4) if (i - j < 4) sum[(4 - (i - j)) % 4] ^= matrix[i] & x[j];
}

/* to += t x, for `count` elements. If t has no bit in `t1`, it is in GF(16) and two products do for three. */
KERNEL void add_products(word *to, const factor *t, const word *x, size_t count, uint32_t t1) {
    if (t1 == 0) {
        for (const word *end = x + 8 * count; x < end; x += 4, to += 4) {
            word sum[4] = {to[0], to[1], to[2], to[3]};
            add_product(sum, t->matrix[0], x);
            EACH(j, 4) to[j] = sum[j];
        }
        return;
    }
    for (const word *end = x + 8 * count; x < end; x += 8, to += 8) {
        word sum[4] = {0}, both[4];
        add_product(sum, t->matrix[0], x);
        EACH(j, 4) to[4 + j] ^= sum[j];
        add_product(sum, t->matrix[1], x + 4);
        EACH(j, 4) to[j] ^= sum[j];
        EACH(j, 4) sum[j] = to[4 + j], both[j] = x[j] ^ x[4 + j];
        add_product(sum, t->matrix[2], both);
        EACH(j, 4) to[4 + j] = sum[j];
    }
}

/* The twiddles of rows `row`, `row + step` and so on, in 8 lanes each. Returns them, a byte each. */
KERNEL uint32_t twiddles(factor *to, size_t row, size_t step, size_t layer) {
    uint32_t bytes = 0;
    word t[8];
    for (size_t i = 0; i < 32; i += 8, row += step) bytes |= (uint32_t)points[row >> layer] << i;
    EACH(j, 8) t[j] = bytes >> j & 0x01010101, t[j] = (t[j] << 8) - t[j];
    make_factor(to, t);
    return bytes;
}

KERNEL void add_elements(word *to, const word *x, size_t count) {
    for (const word *end = x + 8 * count; x < end; x += 8, to += 8) EACH(j, 8) to[j] ^= x[j];
}

/* One layer of the FFT, or its `undo`. */
KERNEL void butterflies(word *x, size_t layer, int undo) {
    size_t half = (size_t)1 << layer;
    if (layer >= 5) half /= 4;
    for (size_t first = 0; first < POINTS / 4; first += 2 * half) {
        factor t;
        uint32_t bytes;
        if (layer >= 5) bytes = twiddles(&t, 4 * first, 0, layer);
        else bytes = twiddles(&t, first / 32 * 128 + first % 32, 32, layer);
        for (size_t c = 0; c < COLUMNS; c++) {
            word *low = x + c * COLUMN + 8 * first, *high = low + 8 * half;
            if (undo) add_elements(high, low, half);
            if (bytes != 0) add_products(low, &t, high, half, bytes & 0xf0f0f0f0);
            if (!undo) add_elements(high, low, half);
        }
    }
}

KERNEL void transpose_elements(word *x) {
    for (size_t i = 0; i < COLUMNS * COLUMN; i += 256)
        for (size_t j = 0; j < 8; j++) transpose_square(x + i + j, 8);
}

KERNEL void transpose_chunks(word *x) {
    transpose_square(x, 1);
}

/* Adds a matrix times 32 words to 64 words. Each row names 8 of `sums`, which has the 16 sums of each 4. */
KERNEL void add_image(word *to, const uint8_t *matrix, const word *x) {
    word sums[8 * 16];
    for (word *sum = sums; sum < sums + 8 * 16; sum += 16, x += 4) {
        sum[0] = 0;
        EACH(j, 4) EACH(k, 8) if (k >> j == 0) sum[(1u << j) + k] = sum[k] ^ x[j];
    }
    for (const word *end = to + 64; to < end; to++, matrix += 8) {
        word sum = *to;
        EACH(i, 8) sum ^= sums[matrix[i]];
        *to = sum;
    }
}

/* From powers of Z to the basis of Lin, Chung and Han, by divisions by Z^half + Z^gap; or its `undo`. */
static INLINED void change_basis(word *x, size_t rows, size_t width, int undo) {
    for (size_t done = 0; done < sizeof halves; done++) {
        size_t step = done;
        if (undo) step = sizeof halves - 1 - done;
        const size_t half = width * halves[step];
        for (size_t start = half; start < width * rows; start += 2 * half) {
            word *from = x + start, *to = from - half + width * gaps[step];
            if (undo) for (size_t i = 0; i < half; i += 2) EACH(j, 2) to[i + j] ^= from[i + j];
            else for (size_t i = half; i > 0; i -= 2) EACH(j, 2) to[i - 1 - j] ^= from[i - 1 - j];
        }
    }
}

/* An operand fills at most half of the rows, so the top layer is a copy. */
KERNEL void transform(word *to, const uint64_t *x, word *chunks) {
    for (size_t i = 0; i < WORDS; i++) chunks[2 * i] = (word)x[i], chunks[2 * i + 1] = (word)(x[i] >> 32);
    for (size_t i = 2 * WORDS; i < COLUMNS * POINTS / 2; i++) chunks[i] = 0;
    change_basis(chunks, POINTS / 2, COLUMNS, 0);
    for (size_t c = 0; c < COLUMNS; c++)
        for (size_t row = 0; row < POINTS / 2; row += 32) {
            word square[32], *values = to + c * COLUMN + 2 * row;
            for (size_t i = 0; i < 32; i++) square[i] = chunks[(row + i) * COLUMNS + c];
            transpose_chunks(square);
            for (size_t i = 0; i < 64; i += 8) EACH(j, 8) values[i + j] = 0;
            add_image(values, to_places, square);
            for (size_t i = 0; i < 64; i += 8) EACH(j, 8) values[POINTS + i + j] = values[i + j];
        }
    for (size_t layer = LAYERS - 1; layer-- > 0;) {
        if (layer == 4) transpose_elements(to);
        butterflies(to, layer, 0);
    }
}

/* x = x y modulo Y^COLUMNS - point, for element `at` of each column. */
KERNEL void multiply_rows(word *x, const word *y, size_t at) {
    factor point, right[COLUMNS];
    word left[2 * COLUMNS][12]; /* x point and then x, each with the sum of its halves */
    twiddles(&point, at / 32 * 128 + at % 32, 32, 0);
    for (size_t c = 0; c < COLUMNS; c++) {
        make_factor(right + c, y + c * COLUMN + 8 * at);
        EACH(j, 8) left[c][j] = 0, left[COLUMNS + c][j] = x[c * COLUMN + 8 * at + j];
        if (c > 0) add_products(left[c], &point, left[COLUMNS + c], 1, 1);
    }
    for (size_t c = 1; c < 2 * COLUMNS; c++) EACH(j, 4) left[c][8 + j] = left[c][j] ^ left[c][4 + j];
    for (size_t c = 0; c < COLUMNS; c++) {
        word sums[3][4], *to = x + c * COLUMN + 8 * at;
        for (size_t k = 0; k < 3; k++) {
            word sum[4] = {0};
            for (size_t i = 0; i < COLUMNS; i++)
                add_product(sum, right[i].matrix[k], left[COLUMNS + c - i] + 4 * k);
            EACH(j, 4) sums[k][j] = sum[j];
        }
        EACH(j, 4) to[j] = sums[0][j] ^ sums[1][j], to[4 + j] = sums[0][j] ^ sums[2][j];
    }
}

/* Undoes `transform`. A product of chunks has two words, and the high one belongs to the next chunk. */
KERNEL void inverse(word *p, word *x) {
    for (size_t layer = 0; layer < LAYERS; layer++) {
        if (layer == 5) transpose_elements(x);
        butterflies(x, layer, 1);
    }
    for (size_t c = 0; c < COLUMNS; c++)
        for (size_t row = 0; row < POINTS; row += 32) {
            word squares[64];
            for (size_t i = 0; i < 64; i += 8) EACH(j, 8) squares[i + j] = 0;
            EACH(j, 2) add_image(squares, from_places + 512 * j, x + c * COLUMN + 2 * row + 32 * j);
            EACH(j, 2) transpose_chunks(squares + 32 * j);
            for (size_t i = 0; i < 32; i++)
                EACH(j, 2) p[2 * ((row + i) * COLUMNS + c) + j] = squares[32 * j + i];
        }
    change_basis(p, POINTS, 2 * COLUMNS, 1);
    for (size_t i = 1; i < COLUMNS * POINTS; i++) p[i] = p[2 * i] ^ p[2 * i - 1];
}

#include "fold.h"

/* out = a b, from the transform of b. */
KERNEL void multiply(uint64_t *out, const uint64_t *a, const word *b, workspace *w) {
    transform(w->a, a, w->operand);
    for (size_t at = 0; at < POINTS / 4; at++) multiply_rows(w->a, b, at);
    inverse(w->b, w->a);
    finish(out, w->b);
}

ENTRY void mul_scratch(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    workspace *w = (workspace *)(void *)scratch;
    transform(w->b, b, w->operand);
    multiply(out, a, w->b, w);
}

ENTRY void prepare(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    transform((word *)prepared, b, ((workspace *)(void *)scratch)->operand);
}

ENTRY void mul_prepared(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    multiply(out, a, (const word *)prepared, (workspace *)(void *)scratch);
}
