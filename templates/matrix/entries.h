ENTRY int systematic(uint8_t *t, const uint8_t *h, uint64_t *scratch) {
    const int status = reduce(t, NULL, h, (workspace *)scratch);
    return status;
}

ENTRY int semi_systematic(uint8_t *t, uint64_t *pivots, const uint8_t *h, uint64_t *scratch) {
    const int status = reduce(t, pivots, h, (workspace *)scratch);
    (void)sizeof(char[sizeof(workspace) == WORKSPACE_BYTES ? 1 : -1]); /* or this does not compile */
    return status;
}

/* The syndrome reads a row of t as ROW_VECS vectors. The last one ends where the row does, so it may overlap
 * the one before it; a row that is shorter than a vector is copied first. */
#define VEC_BYTES (8 * VEC_WORDS)
#define ROW_VECS ((T_ROW_BYTES + VEC_BYTES - 1) / VEC_BYTES)
#define LAST_VEC_AT (ROW_VECS > 1 ? T_ROW_BYTES - VEC_BYTES : 0)

/* The bits of e that meet t, arranged as a row is read. Each is there once. */
static void arrange_errors(uint8_t errors[ROW_VECS * VEC_BYTES], const uint8_t *e) {
    const size_t last = (ROW_VECS - 1) * VEC_BYTES;
    e += ROWS / 8;
    for (size_t i = 0; i < last; i += 8) {
        store_word(errors + i, load_word(e + i) >> SHIFT | (uint64_t)e[i + 8] << 1 << (63 - SHIFT));
    }
    for (size_t i = 0; i < VEC_BYTES; i++) {
        errors[last + i] = 0;
    }
    for (size_t i = last; i < T_ROW_BYTES; i++) {
        const unsigned above = i + 1 < T_ROW_BYTES ? e[i + 1] : 0;
        errors[last + i - LAST_VEC_AT] = (uint8_t)((e[i] | above << 8) >> SHIFT);
    }
}

/* A vector with the parity of row AND errors. */
TARGET static INLINED vec row_sum(const uint8_t *row, const uint8_t *errors) {
#if T_ROW_IS_SHORT
    uint8_t whole[VEC_BYTES] = {0};
    for (size_t i = 0; i < T_ROW_BYTES; i++) {
        whole[i] = row[i];
    }
    return vec_and(vec_load_bytes(whole), vec_load_bytes(errors));
#else
    vec sum = vec_zero();
    UNROLLED for (size_t v = 0; v < ROW_VECS; v++) {
        const vec part = vec_load_bytes(row + (v + 1 < ROW_VECS ? v * VEC_BYTES : LAST_VEC_AT));
        sum = vec_xor(sum, vec_and(part, vec_load_bytes(errors + v * VEC_BYTES)));
    }
    return sum;
#endif
}

/* Folds each field of 2 * bits bits of x into its lower half, which `lower` marks, and of y into its upper. */
TARGET static INLINED vec fold_two(vec x, vec y, size_t bits, uint64_t lower) {
    return vec_select(vec_repeat(lower), vec_xor(x, vec_right(x, bits)), vec_xor(y, vec_left(y, bits)));
}

/* Bit i is the parity of row i AND errors, for i below `count`. The rows' sums are folded in a tree. */
TARGET static uint64_t parities(const uint8_t *rows, size_t count, const uint8_t *errors) {
    vec pairs[32];
    uint64_t words[VEC_WORDS], all = 0;
    for (size_t i = 0; i < 64; i += 2) {
        const vec even = i < count ? row_sum(rows + i * T_ROW_BYTES, errors) : vec_zero();
        const vec odd = i + 1 < count ? row_sum(rows + (i + 1) * T_ROW_BYTES, errors) : vec_zero();
        pairs[i / 2] = fold_two(even, odd, 1, lower_halves[0]);
    }
    UNROLLED for (size_t level = 1; level < 6; level++) {
        for (size_t i = 0; i < (size_t)32 >> level; i++) {
            pairs[i] = fold_two(pairs[2 * i], pairs[2 * i + 1], (size_t)1 << level, lower_halves[level]);
        }
    }
    vec_store(words, pairs[0]);
    for (size_t i = 0; i < VEC_WORDS; i++) {
        all ^= words[i];
    }
    return all;
}

ENTRY void syndrome(uint8_t *s, const uint8_t *t, const uint8_t *e) {
    uint64_t space[(ROW_VECS + 1) * VEC_WORDS];
    uint8_t *errors = (uint8_t *)space + (0 - (uintptr_t)space) % VEC_BYTES;
    arrange_errors(errors, e);
    for (size_t first = 0; first < ROWS; first += 64) {
        uint64_t bits = parities(t + first * T_ROW_BYTES, ROWS - first, errors);
        for (size_t i = first / 8; i < first / 8 + 8 && i < S_BYTES; i++) {
            s[i] = (uint8_t)(bits ^ e[i]);
            bits >>= 8;
        }
    }
    s[S_BYTES - 1] &= 0xff >> (8 * S_BYTES - ROWS);
}
