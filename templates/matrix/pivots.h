/* The semi-systematic form. Its last 32 pivots may lie anywhere in a window of 64 columns: the upper half of
 * a row's word BANDS - 1, here `low`, and the lower half of the next one, `high`. */

/* Finds the 32 pivots, each as one bit of the window, from the last band once all earlier words are cleared.
 * If there are too few, the last column stands in: no swap within the window can then give the band full
 * rank. */
static void find_pivots(uint64_t pivots[32], const uint64_t low[64], const uint64_t high[64]) {
    uint64_t before[64], window[64];
    for (size_t i = 0; i < 64; i++) {
        before[i] = low[i];
        window[i] = low[i] >> 32 | high[i] << 32;
    }
    for (size_t j = 0; j < 32; j++) {
        uint64_t own_before = before[j], own_window = window[j];
        for (size_t i = j + 1; i < 64; i++) {
            const uint64_t lacks = ~has(own_before, BIT(j));
            own_before ^= before[i] & lacks;
            own_window ^= window[i] & lacks;
        }
        for (size_t i = j + 1; i < 64; i++) {
            const uint64_t mask = has(before[i], BIT(j));
            before[i] ^= own_before & mask;
            window[i] ^= own_window & mask;
        }
    }
    for (size_t j = 32; j < 64; j++) {
        uint64_t any = BIT(63), own = window[j];
        for (size_t i = j; i < 64; i++) {
            any |= window[i];
        }
        const uint64_t lowest = pivots[j - 32] = any & (0 - any);
        for (size_t i = j + 1; i < 64; i++) {
            own ^= window[i] & ~has(own, lowest);
        }
        for (size_t i = j + 1; i < 64; i++) {
            window[i] ^= own & has(window[i], lowest);
        }
    }
}

/* Swaps the pivots' columns into the window's lower half, in every row. Returns the sum of their bits. */
TARGET static uint64_t move_pivots(uint64_t low[PADDED_ROWS], uint64_t high[PADDED_ROWS]) {
    uint64_t pivots[32], all = 0;
    find_pivots(pivots, low + PADDED_ROWS - 64, high + PADDED_ROWS - 64);
    for (size_t first = 0; first < PADDED_ROWS; first += 4 * VEC_WORDS) {
        vec old[4], window[4];
        UNROLLED for (size_t v = 0; v < 4; v++) {
            const size_t at = first + v * VEC_WORDS;
            window[v] = old[v] = vec_funnel(vec_load(low + at), vec_load(high + at), 32);
        }
        for (size_t j = 0; j < 32; j++) {
            const vec place = vec_repeat(BIT(j)), pivot = vec_repeat(pivots[j]);
            UNROLLED for (size_t v = 0; v < 4; v++) {
                const vec differ = vec_xor(vec_has(window[v], place), vec_has(window[v], pivot));
                window[v] = vec_xor(window[v], vec_and(differ, vec_xor(place, pivot)));
            }
        }
        UNROLLED for (size_t v = 0; v < 4; v++) {
            const size_t at = first + v * VEC_WORDS;
            const vec change = vec_xor(old[v], window[v]);
            vec_store(low + at, vec_xor(vec_load(low + at), vec_left(change, 32)));
            vec_store(high + at, vec_xor(vec_load(high + at), vec_right(change, 32)));
        }
    }
    for (size_t j = 0; j < 32; j++) {
        all |= pivots[j];
    }
    return all;
}
