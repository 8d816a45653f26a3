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

/* Vector v of a row. */
TARGET static INLINED vec row_vector(const uint8_t *row, size_t v) {
#if T_ROW_IS_SHORT
    uint8_t whole[VEC_BYTES] = {0};
    for (size_t i = v; i < T_ROW_BYTES; i++) {
        whole[i] = row[i];
    }
    return vec_load_bytes(whole);
#else
    return vec_load_bytes(row + (v + 1 < ROW_VECS ? v * VEC_BYTES : LAST_VEC_AT));
#endif
}

/* Folds each field of 2 * bits bits of x into its lower half, which `lower` marks, and of y into its
 * upper. */
TARGET static INLINED vec fold_two(vec x, vec y, size_t bits, uint64_t lower) {
    return vec_select(vec_repeat(lower), vec_xor(x, vec_right(x, bits)), vec_xor(y, vec_left(y, bits)));
}

/* Bit i is the parity of row i AND errors, for eight rows. Their sums are folded until each has a bit of
 * every byte. */
TARGET static INLINED unsigned parities(const uint8_t *rows, const uint8_t *errors) {
    vec sums[8];
    uint64_t words[VEC_WORDS], all = 0;
    UNROLLED for (size_t i = 0; i < 8; i++) {
        sums[i] = vec_zero();
    }
    for (size_t v = 0; v < ROW_VECS; v++) {
        const vec mask = vec_load_bytes(errors + v * VEC_BYTES);
        UNROLLED for (size_t i = 0; i < 8; i++) {
            sums[i] = vec_xor(sums[i], vec_and(row_vector(rows + i * T_ROW_BYTES, v), mask));
        }
    }
    UNROLLED for (size_t i = 0; i < 4; i++) {
        sums[i] = fold_two(sums[2 * i], sums[2 * i + 1], 1, UINT64_C(0x5555555555555555));
    }
    UNROLLED for (size_t i = 0; i < 2; i++) {
        sums[i] = fold_two(sums[2 * i], sums[2 * i + 1], 2, UINT64_C(0x3333333333333333));
    }
    vec_store(words, fold_two(sums[0], sums[1], 4, UINT64_C(0x0f0f0f0f0f0f0f0f)));
    UNROLLED for (size_t i = 0; i < VEC_WORDS; i++) {
        all ^= words[i];
    }
    all ^= all >> 32;
    all ^= all >> 16;
    return (unsigned)(all ^ all >> 8) & 0xff;
}

ENTRY void syndrome(uint8_t *s, const uint8_t *t, const uint8_t *e) {
    uint64_t space[(ROW_VECS + 1) * VEC_WORDS];
    uint8_t *errors = (uint8_t *)space + (0 - (uintptr_t)space) % VEC_BYTES;
    arrange_errors(errors, e);
    for (size_t i = 0; i < S_BYTES; i++) {
        /* The last eight rows may overlap those before them. */
        const size_t first = 8 * i + 8 <= ROWS ? 8 * i : ROWS - 8, repeated = 8 * i - first;
        const unsigned found = parities(t + first * T_ROW_BYTES, errors) >> repeated;
        s[i] = (uint8_t)(found ^ (e[i] & 0xffu >> repeated));
    }
}
