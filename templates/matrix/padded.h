/* The reductions work on a padded matrix: h with PAD rows and columns of an identity matrix in front, and
 * zeros on its right. Its left square then has BANDS bands of 64 rows, and each of its rows BANDS whole
 * words. Word BANDS of a row is the first of t. */
#define PADDED_ROWS (64 * BANDS)
#define PAD (PADDED_ROWS - ROWS)
#define PAD_BYTES ((PAD + 7) / 8)
#define SHIFT (ROWS % 8) /* a word begins this many bits into a byte of h */

/* Eight bytes of a row of h, from the byte `at` - PAD_BYTES on, with zeros for those outside it. */
static uint64_t bytes_from(const uint8_t *row, size_t at) {
    const size_t first = 8 + PAD_BYTES, last = H_ROW_BYTES + PAD_BYTES, end = at + 8;
    if (end < first) {
        return load_word(row) << 1 << (8 * (first - end) - 1);
    }
    if (end > last) {
        return at < last ? load_word(row + H_ROW_BYTES - 8) >> 8 * (end - last) : 0;
    }
    return load_word(row + (at - PAD_BYTES));
}

/* Any word of the padded matrix. */
static uint64_t read_one(const uint8_t *h, size_t row, size_t word) {
    if (row + ROWS < PADDED_ROWS) {
        return word == 0 ? BIT(row) : 0;
    }
    h += (row - PAD) * H_ROW_BYTES;
    return bytes_from(h, 8 * word) >> SHIFT | bytes_from(h, 8 * word + 8) << 1 << (63 - SHIFT);
}

/* One word of each of eight rows, to every `stride`th word of `to`. */
static INLINED void read_eight(uint64_t *to, size_t stride, const uint8_t *h, size_t row, size_t word) {
    const int is_whole = (word > 0 || PAD == 0) && 8 * word + 8 + (SHIFT != 0) <= PAD_BYTES + H_ROW_BYTES;
    if (is_whole && row + ROWS >= PADDED_ROWS) {
        const uint8_t *from = h + ((row - PAD) * H_ROW_BYTES + 8 * word - PAD_BYTES);
        UNROLLED for (size_t i = 0; i < 8; i++) {
            const uint64_t above = SHIFT ? from[i * H_ROW_BYTES + 8] : 0;
            to[i * stride] = load_word(from + i * H_ROW_BYTES) >> SHIFT | above << 1 << (63 - SHIFT);
        }
    } else {
        for (size_t i = 0; i < 8; i++) {
            to[i * stride] = read_one(h, row + i, word);
        }
    }
}

/* The other way: as much of those eight words as lies in t. */
static INLINED void write_eight(uint8_t *t, const uint64_t *from, size_t stride, size_t row, size_t word) {
    if (word < BANDS) {
        return;
    }
    const size_t start = 8 * (word - BANDS);
    if (start + 8 <= T_ROW_BYTES && row + ROWS >= PADDED_ROWS) {
        UNROLLED for (size_t i = 0; i < 8; i++) {
            store_word(t + (row + i - PAD) * T_ROW_BYTES + start, from[i * stride]);
        }
        return;
    }
    for (size_t i = 0; i < 8; i++) {
        uint64_t rest = from[i * stride];
        for (size_t at = start; row + i + ROWS >= PADDED_ROWS && at < start + 8 && at < T_ROW_BYTES; at++) {
            t[(row + i - PAD) * T_ROW_BYTES + at] = (uint8_t)rest;
            rest >>= 8;
        }
    }
}
