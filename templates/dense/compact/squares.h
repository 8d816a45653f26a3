/* Words of 32 bits, and squares of bits. */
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
#define WORD_AT(p, i) ((p)[2 * (i)] | (uint64_t)(p)[2 * (i) + 1] << 32)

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
