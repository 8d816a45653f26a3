/* The matrices of one step. Those of `pick` before band p are not used, nor is that of `clear` for band p. */
typedef struct {
    square pick[BANDS], inverse, clear[BANDS];
} step;

/* 1 << index, for a secret index below 64. A machine of 32 bits may branch in a longer shift. */
static uint64_t one_hot(uint64_t index) {
    const uint64_t low = (uint32_t)1 << (index & 31);
    return low ^ ((low ^ low << 32) & mask_of(index >> 5));
}

typedef struct {
    uint64_t word, row;
} candidate;

/* One pass over `count` words. Those with the bit `before` get `pivot` added, which clears nothing: the bit
 * stays as a record. Returns any word that then has `bit`, and its index; or zeros if none has. */
TARGET static INLINED candidate sweep(uint64_t *words, size_t count, uint64_t before, uint64_t pivot,
                                      uint64_t bit) {
    vec best = vec_zero(), best_row = vec_zero(), row = vec_load(counting);
    for (size_t i = 0; i < count; i += VEC_WORDS) {
        vec x = vec_load(words + i);
        x = vec_xor(x, vec_and(vec_has(x, vec_repeat(before)), vec_repeat(pivot)));
        vec_store(words + i, x);
        const vec is_better = vec_has(x, vec_repeat(bit));
        best = vec_select(is_better, x, best);
        best_row = vec_select(is_better, row, best_row);
        row = vec_add(row, vec_repeat(VEC_WORDS));
    }
    uint64_t lane_words[VEC_WORDS], lane_rows[VEC_WORDS];
    candidate found = {0, 0};
    vec_store(lane_words, best);
    vec_store(lane_rows, best_row);
    UNROLLED for (size_t lane = 0; lane < VEC_WORDS; lane++) {
        const uint64_t is_better = has(lane_words[lane], bit);
        found.word ^= (found.word ^ lane_words[lane]) & is_better;
        found.row ^= (found.row ^ lane_rows[lane]) & is_better;
    }
    return found;
}

/* Adds row j of `x` to each row that has bit j in `where`. */
TARGET static INLINED void spread_row(square *x, const uint64_t where[64], size_t j) {
    const vec row = vec_repeat(x->words[j]), bit = vec_repeat(BIT(j));
    for (size_t i = 0; i < 64; i += VEC_WORDS) {
        const vec term = vec_and(vec_has(vec_load(where + i), bit), row);
        vec_store(x->words + i, vec_xor(vec_load(x->words + i), term));
    }
}

/* The inverse of L U. Both have ones on the diagonal; `factors` has L below it and U above. */
TARGET static void invert(square *inverse, const uint64_t factors[64]) {
    uint64_t lower[64], upper[64];
    for (size_t j = 0; j < 64; j++) {
        inverse->words[j] = BIT(j);
        lower[j] = factors[j] & (BIT(j) - 1);
        upper[j] = factors[j] & ~UINT64_C(1) << j;
    }
    for (size_t j = 0; j < 64; j++) {
        spread_row(inverse, lower, j);
    }
    for (size_t j = 64; j-- > 0;) {
        spread_row(inverse, upper, j);
    }
}

/* Works out step p from its panel, which it spoils. Returns 1 if a column has no pivot, else 0.
 *
 * This is elimination on one word of each row. Where the pivot's row lacks its bit, one later row that has it
 * is added. `pick` repeats those additions, and the rows that they give are the product of L and U. */
TARGET static uint64_t plan_step(step *s, uint64_t panel[PADDED_ROWS], size_t p) {
    uint64_t *const words = panel + 64 * p;
    uint64_t factors[64], added_row[64], added_band[64], pivot = 0, found = 1;
    for (size_t band = 0; band < BANDS; band++) {
        for (size_t i = 0; i < 64; i += VEC_WORDS) {
            vec_store(s->clear[band].words + i, vec_load(panel + 64 * band + i));
        }
        to_factors(&s->clear[band]);
    }
    for (size_t j = 0; j < 64; j++) {
        const candidate later = sweep(words, PADDED_ROWS - 64 * p, BIT((j + 63) % 64), pivot, BIT(j));
        const uint64_t lacks = ~has(words[j], BIT(j));
        factors[j] = words[j] ^ (later.word & lacks);
        added_row[j] = one_hot(later.row % 64) & lacks;
        added_band[j] = one_hot(later.row / 64);
        found &= has(factors[j], BIT(j));
        pivot = factors[j] & ~UINT64_C(1) << j;
        words[j] = 0;
    }
    invert(&s->inverse, factors);
    to_factors(&s->inverse);
    for (size_t band = p; band < BANDS; band++) {
        for (size_t j = 0; j < 64; j += VEC_WORDS) {
            const vec is_here = vec_has(vec_load(added_band + j), vec_repeat(BIT(band - p)));
            vec_store(s->pick[band].words + j, vec_and(vec_load(added_row + j), is_here));
        }
        for (size_t j = 0; band == p && j < 64; j++) {
            s->pick[band].words[j] ^= BIT(j);
        }
        to_factors(&s->pick[band]);
    }
    return found ^ 1;
}
