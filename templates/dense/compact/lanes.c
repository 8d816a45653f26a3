/* A product by Karatsuba's and Toom's rules, with small products side by side in the lanes of a register.
 *
 * Each level splits a product into 3 or 5 of the next size. Operands are padded to fit, so no pass has a
 * ragged end. A pair has the elements of two operands in turn, and their product takes its place. The
 * first levels work on rows of words. The rows are then transposed, a batch at a time, so that each lane
 * has one. */
#include "sizes.h"
#include "../../c/unrolled.h"
#include "words.h"

#if BIT_SLICED
#include "bit_lanes.h"
#else
#include "word_lanes.h"
#endif

typedef struct {
    word rows[ROWS_WORDS];
    vec lanes[LANES_ELEMENTS];
} workspace;

#include "leaf.h"

/* Toom's rule for x = x0 + x1 X + x2 X^2, with limbs of k, k and k - 1 elements. It evaluates at 0, 1, y,
 * y + 1 and infinity, where y is a shift by one element. `to` gets 5 pairs. A pair has `both` values of
 * this type for each element of an operand. */
#define TOOM_SPLIT(type, both, to, x, k) \
    for (size_t side = 0, pair = both * (k + 1); side < both; side++) { \
        type x1_y = {0}, x2_y = {0}, x2_yy = {0}; \
        for (size_t i = side; i < pair; i += both) { \
            type x0 = {0}, x1 = {0}, x2 = {0}; \
            if (i < both * (k - 1)) x0 = x[i], x1 = x[both * k + i], x2 = x[2 * both * k + i]; \
            else if (i < both * k) x0 = x[i], x1 = x[both * k + i]; \
            const type at_y = x0 ^ x1_y ^ x2_yy; \
            to[i] = x0, to[pair + i] = x0 ^ x1 ^ x2, to[2 * pair + i] = at_y; \
            to[3 * pair + i] = at_y ^ x1 ^ x2, to[4 * pair + i] = x2; \
            x1_y = x1, x2_yy = x2_y, x2_y = x2; \
        } \
    }

/* r = p0 + c1 X + c2 X^2 + c3 X^3 + p4 X^4, from the products p0 to p4 at those points:
 *   c3 = (p0 + p1 + p2 + p3) / (y + y^2),  c1 + c2 = p0 + p1 + p4 + c3,
 *   c1 + c2 y = (p0 + p2) / y + c3 y^2 + p4 y^3 */
#define TOOM_JOIN(type, r, p0, k) \
    const type *p1 = p0 + 2 * k + 2, *p2 = p1 + 2 * k + 2, *p3 = p2 + 2 * k + 2, *p4 = p3 + 2 * k + 2; \
    type c2 = {0}, c3 = {0}, in_1 = {0}, in_2 = {0}, in_3 = {0}; /* terms that are due in so many turns */ \
    EACH(half, 2) for (size_t i = half * k; i < (half + 1) * k; i++) { \
        const type low = p0[i], high = p4[i], over_y = p0[i + 1] ^ p2[i + 1]; \
        c3 ^= over_y ^ p1[i + 1] ^ p3[i + 1]; \
        const type both = low ^ p1[i] ^ high ^ c3; \
        c2 ^= both ^ over_y ^ in_1; \
        in_1 = in_2, in_2 = c3 ^ in_3, in_3 = high; \
        if (half == 0) r[i] = low, r[k + i] = both ^ c2, r[2 * k + i] = c2, r[3 * k + i] = c3; \
        else r[i] ^= low, r[k + i] ^= both ^ c2, r[2 * k + i] ^= c2, r[3 * k + i] = c3 ^ p4[i - k]; \
        if (half == 1 && i + 2 < 2 * k) r[4 * k + i] = high; \
    }

#if VEC_WORDS == 4
/* The division by 1 + y: each word plus all before it. */
TARGET static INLINED vec running_sum(vec x, vec before) {
    x ^= (vec)_mm256_slli_si256((__m256i)x, 8);
    x ^= (vec)_mm256_blend_epi32(_mm256_permute4x64_epi64((__m256i)x, 0x50), _mm256_setzero_si256(), 0x0f);
    return x ^ (vec)_mm256_permute4x64_epi64((__m256i)before, 0xff);
}

/* TOOM_JOIN on words, four in a turn. The last turn may have two too many, which `keep` drops. */
TARGET static INLINED void join_by_fours(word *r, const word *p0, size_t k) {
    const word *p1 = p0 + 2 * k + 2, *p2 = p1 + 2 * k + 2, *p3 = p2 + 2 * k + 2, *p4 = p3 + 2 * k + 2;
    vec c2 = {0}, c3 = {0}, late = {0}, keep = ~c2;
    for (size_t i = 0; i < 2 * k; i += 4) AT(r + i) = READ(p0 + i), AT(r + 2 * k + i) = c2;
    for (size_t i = 0; i < 2 * k - 6; i += 4) AT(r + 4 * k + i) = READ(p4 + i);
    AT(r + 6 * k - 6) = READ(p4 + 2 * k - 6), r[2 * k] = r[2 * k + 1] = 0;
    for (size_t i = 0; i < 2 * k; i += 4) {
        const vec over_y = READ(p0 + i + 1) ^ READ(p2 + i + 1), first = {0, p4[0], p4[1], p4[2]};
        const __m256i earlier = (__m256i)late;
        if (i + 4 > 2 * k) keep[2] = keep[3] = 0;
        c3 = running_sum(over_y ^ READ(p1 + i + 1) ^ READ(p3 + i + 1), c3);
        late = i == 0 ? c3 ^ first : c3 ^ READ(p4 + i - 1); /* c3 + p4 y, which is due two words later */
        const vec both = READ(p0 + i) ^ READ(p1 + i) ^ READ(p4 + i) ^ c3;
        c2 = running_sum(both ^ over_y ^ (vec)_mm256_permute2x128_si256(earlier, (__m256i)late, 0x21), c2);
        AT(r + k + i) ^= (both ^ c2) & keep, AT(r + 2 * k + i) ^= c2 & keep, AT(r + 3 * k + i) ^= c3 & keep;
    }
}
#endif

/* r from the products of the low halves, of the high halves and of their sums. */
#define KARATSUBA_JOIN(type, r, p, k) \
    for (size_t i = 0, n = k; i < n; i++) { \
        const type low = p[i], high = p[3 * n + i], both = p[n + i] ^ p[2 * n + i]; \
        r[i] = low, r[n + i] = both ^ low ^ p[4 * n + i]; \
        r[2 * n + i] = both ^ high ^ p[5 * n + i], r[3 * n + i] = high; \
    }

/* The pairs of the next level, from the pair x; or with `join` its product, from theirs. In the lanes,
 * Karatsuba's rule leaves the low and the high pair where they are, and only their sum is `below`. */
TARGET static INLINED void rule_in_lanes(vec *x, vec *below, size_t level, int join) {
    const size_t k = sizes[level + 1] - (size_t)products[level] / 5;
    if (products[level] == 5 && join) {
        TOOM_JOIN(vec, x, below, k)
    } else if (products[level] == 5) {
        TOOM_SPLIT(vec, 2, below, x, k)
    } else if (join) {
        for (size_t i = 0; i < k; i++) {
            const vec both = x[k + i] ^ x[2 * k + i];
            const vec low = x[i] ^ below[i], high = x[3 * k + i] ^ below[k + i];
            x[k + i] = both ^ low, x[2 * k + i] = both ^ high;
        }
    } else {
        for (size_t i = 0; i < k; i++) EACH(j, 2) below[2 * i + j] = x[2 * i + j] ^ x[2 * (k + i) + j];
    }
}

TARGET static INLINED void rule_on_words(word *x, word *below, size_t level, int join) {
    const size_t k = sizes[level + 1] - (size_t)products[level] / 5;
    const size_t step = 2 * sizeof(word) / sizeof(splitting);
    splitting *to = (splitting *)(void *)below, *from = (splitting *)(void *)x;
    if (products[level] == 5 && join) {
#if VEC_WORDS == 4
        if (k >= 4) {
            join_by_fours(x, below, k);
            return;
        }
#endif
        TOOM_JOIN(word, x, below, k)
    } else if (products[level] == 5) {
        TOOM_SPLIT(splitting, step, to, from, k)
    } else if (join) {
        if (step == 1 && k % 2 == 0) {
            KARATSUBA_JOIN(splitting, from, to, k / 2)
        } else {
            KARATSUBA_JOIN(word, x, below, k)
        }
    } else {
        for (size_t i = 0; i < step * k; i++) {
            const splitting low = from[i], high = from[step * k + i];
            to[i] = low, to[step * k + i] = high, to[2 * step * k + i] = low ^ high;
        }
    }
}

/* Each level gets a copy of the rule, in which its size is a constant. */
#define AT_LEVEL(from, end, call) EACH(i, LEAF_LEVEL + 1) if (i == level && i + 1 > from && i + 1 <= end) call
KERNEL void split_lanes(vec *x, vec *below, size_t level) {
    AT_LEVEL(FIRST_LANE_LEVEL, LEAF_LEVEL, rule_in_lanes(x, below, i, 0));
}
KERNEL void join_lanes(vec *x, vec *below, size_t level) {
    AT_LEVEL(FIRST_LANE_LEVEL, LEAF_LEVEL, rule_in_lanes(x, below, i, 1));
}
KERNEL void split_words(word *x, word *below, size_t level) {
    AT_LEVEL(0, LAST_WORD_LEVEL, rule_on_words(x, below, i, 0));
}
KERNEL void join_words(word *x, word *below, size_t level) {
    AT_LEVEL(0, LAST_WORD_LEVEL, rule_on_words(x, below, i, 1));
}

/* Multiplies a pair in each lane. */
KERNEL void multiply_lanes(vec *x, size_t level, vec *spare) {
    if (level == LEAF_LEVEL) {
        EACH(i, PARTS) leaf((part *)x + i);
        return;
    }
    const size_t pair = 2 * (size_t)sizes[level + 1];
    split_lanes(x, spare, level);
    if (products[level] == 5) {
        for (size_t i = 0; i < 5; i++) multiply_lanes(spare + i * pair, level + 1, spare + 5 * pair);
    } else {
        multiply_lanes(x, level + 1, spare + pair);
        multiply_lanes(x + pair, level + 1, spare + pair);
        multiply_lanes(spare, level + 1, spare + pair);
    }
    join_lanes(x, spare, level);
}

/* Multiplies `count` pairs of words. Down to ALONE_LEVEL it takes one at a time, to save room. */
KERNEL void multiply_rows(word *x, size_t count, size_t level, word *spare, vec *lanes) {
    const size_t pair = 2 * (size_t)sizes[level];
    while (count > 0) {
        if (level != LAST_WORD_LEVEL && (BIT_SLICED || level <= ALONE_LEVEL || count < LANES)) break;
        size_t rows = LANES;
        if (count < rows) rows = count;
        transpose(lanes, x, rows, level, 0);
        multiply_lanes(lanes, level + BIT_SLICED, lanes + 2 * (size_t)sizes[level + BIT_SLICED]);
        transpose(lanes, x, rows, level, 1);
        x += rows * pair, count -= rows;
    }
    if (count == 0) return;
    const size_t each = 2 * (size_t)sizes[level + 1], all = each * products[level];
    for (size_t i = 0; i < count; i++) split_words(x + i * pair, spare + i * all, level);
    word *rest = spare + count * all;
    if (level + 1 > ALONE_LEVEL) multiply_rows(spare, count * products[level], level + 1, rest, lanes);
    else for (size_t at = 0; at < all; at += each) multiply_rows(spare + at, 1, level + 1, rest, lanes);
    for (size_t i = 0; i < count; i++) join_words(x + i * pair, spare + i * all, level);
}

#include "fold.h"

/* The first pair lies after the second level's, in room that is needed only while it is dead. */
ENTRY void mul_scratch(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    workspace *w = (workspace *)(void *)scratch;
    word *x = w->rows + FIRST_PAIR_AT;
    (void)sizeof(uint8_t[SCRATCH_SIZE - (long)sizeof(workspace) + 1]); /* or this does not compile */
    put_pair(x, a, b);
    multiply_rows(x, 1, 0, w->rows, w->lanes);
    finish(out, x);
}

ENTRY void prepare(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    (void)scratch;
    for (size_t i = 0; i < WORDS; i++) prepared[i] = b[i];
}

ENTRY void mul_prepared(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    mul_scratch(out, a, prepared, scratch);
}
