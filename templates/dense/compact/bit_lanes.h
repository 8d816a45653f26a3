/* Rows have words of 32 bits. An element has one bit in each lane, so its multiply is AND. */
#if defined(__GNUC__)
#define ALIASING __attribute__((may_alias)) /* the scratch may have been declared with any type */
#else
#define ALIASING
#endif
typedef uint32_t ALIASING word;
#if WIDE_LANES
typedef unsigned long ALIASING vec; /* 32 or 64 lanes, as the machine has them */
#else
typedef uint32_t ALIASING vec;
#endif
typedef vec part;
typedef word splitting;
#define LANES (8 * sizeof(vec))
#define PARTS 1
#define WORD_AT(p, i) ((p)[2 * (i)] | (uint64_t)(p)[2 * (i) + 1] << 32)
#define WIDE 1
#define ADD_PRODUCT(term, x, y) (*(term) ^= (x) & (y))
#define ELEMENT(before, term) (*(term))

/* Among `count` elements that are `apart` from each other, exchanges the index's bits with the lane's. */
static INLINED void exchange(vec *t, size_t count, size_t apart, size_t step) {
    vec v[8];
    UNROLLED for (size_t i = 0; i < count; i++) v[i] = t[i * apart * step];
    UNROLLED for (size_t bit = 0; bit < 3; bit++)
        UNROLLED for (size_t i = 0; i < count; i++) {
            const size_t half = (size_t)1 << bit, shift = half * apart;
            if ((i & half) == 0 && half < count) {
                const vec moved = (v[i] >> shift ^ v[i + half]) & ((vec)-1 / (((vec)1 << shift) + 1));
                v[i + half] ^= moved, v[i] ^= moved << shift;
            }
        }
    UNROLLED for (size_t i = 0; i < count; i++) t[i * apart * step] = v[i];
}

/* Transposes 32 by 32 bits, in each 32 lanes. Element i is t[i * step]. */
static INLINED void transpose_square(vec *t, size_t step) {
    for (size_t i = 0; i < 8; i++) exchange(t + i * step, 4, 8, step);
    for (size_t i = 0; i < 32; i += 8) exchange(t + i * step, 8, 1, step);
}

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
