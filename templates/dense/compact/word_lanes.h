/* An element has one word in each lane. The multiplier takes a part of it, and gives a wide product. */
#define LANES VEC_WORDS
#define PARTS (VEC_WORDS / PART_WORDS)
#define WORD_AT(p, i) (p)[i]
#define WIDE 2
typedef uint64_t word;
#if VEC_WORDS == 1
typedef uint64_t vec;
typedef uint64_t part;
typedef uint64_t splitting;
/* A term is the low and the high word of a product. */
#define ADD_PRODUCT(term, x, y) ((term)[0] ^= CLMUL_WORD(x, y, 0), (term)[1] ^= CLMUL_WORD(x, y, 1))
#define ELEMENT(before, term) ((before)[1] ^ (term)[0])
#else
typedef uint64_t __attribute__((vector_size(8 * PART_WORDS), may_alias)) part;
typedef uint64_t __attribute__((vector_size(16), aligned(8), may_alias)) splitting; /* a pair of words */
#if VEC_WORDS == 2
#define EVEN(x, y) vreinterpretq_u64_p128(vmull_p64((poly64_t)(x)[0], (poly64_t)(y)[0]))
#define ODD(x, y) vreinterpretq_u64_p128(vmull_high_p64((poly64x2_t)(x), (poly64x2_t)(y)))
#define LOW_WORDS(term) vzip1q_u64((uint64x2_t)(term)[0], (uint64x2_t)(term)[1])
#define HIGH_WORDS(term) vzip2q_u64((uint64x2_t)(term)[0], (uint64x2_t)(term)[1])
#elif PART_WORDS == 2
#define EVEN(x, y) _mm_clmulepi64_si128((__m128i)(x), (__m128i)(y), 0x00)
#define ODD(x, y) _mm_clmulepi64_si128((__m128i)(x), (__m128i)(y), 0x11)
#define LOW_WORDS(term) _mm_unpacklo_epi64((__m128i)(term)[0], (__m128i)(term)[1])
#define HIGH_WORDS(term) _mm_unpackhi_epi64((__m128i)(term)[0], (__m128i)(term)[1])
#else
#define EVEN(x, y) _mm256_clmulepi64_epi128((__m256i)(x), (__m256i)(y), 0x00)
#define ODD(x, y) _mm256_clmulepi64_epi128((__m256i)(x), (__m256i)(y), 0x11)
#define LOW_WORDS(term) _mm256_unpacklo_epi64((__m256i)(term)[0], (__m256i)(term)[1])
#define HIGH_WORDS(term) _mm256_unpackhi_epi64((__m256i)(term)[0], (__m256i)(term)[1])
#endif
/* A term is the even lanes' products and the odd lanes', of two words each. */
#define ADD_PRODUCT(term, x, y) ((term)[0] ^= (part)EVEN(x, y), (term)[1] ^= (part)ODD(x, y))
#define ELEMENT(before, term) ((part)HIGH_WORDS(before) ^ (part)LOW_WORDS(term))
#endif

/* Puts pairs of words into the lanes, or with `back` takes their products out. Idle lanes repeat a pair. */
TARGET static INLINED void transpose(vec *lanes, word *x, size_t rows, size_t level, int back) {
    const size_t pair = 2 * (size_t)sizes[level];
    word *row[LANES];
    UNROLLED for (size_t j = 0; j < LANES; j++) row[j] = x + pair * (j < rows ? j : rows - 1);
#if VEC_WORDS == 1
    for (size_t i = 0; i < pair; i++) *(back ? &row[0][i] : &lanes[i]) = back ? lanes[i] : row[0][i];
#elif VEC_WORDS == 2
    for (size_t i = 0; i < pair; i += 2) {
        const vec u = READ(back ? (word *)(lanes + i) : row[0] + i);
        const vec v = READ(back ? (word *)(lanes + i + 1) : row[1] + i);
        const vec first = {u[0], v[0]}, second = {u[1], v[1]};
        if (back) AT(row[0] + i) = first, AT(row[1] + i) = second;
        else lanes[i] = first, lanes[i + 1] = second;
    }
#else
    for (size_t done = 0; done < pair; done += 4) {
        const size_t i = done + 4 <= pair ? done : pair - 4; /* the last square may overlap the one before */
        __m256i v[4];
        UNROLLED for (size_t j = 0; j < 4; j++)
            v[j] = back ? (__m256i)lanes[i + j] : (__m256i)READ(row[j] + i);
        const __m256i u[4] = {_mm256_unpacklo_epi64(v[0], v[1]), _mm256_unpackhi_epi64(v[0], v[1]),
                              _mm256_unpacklo_epi64(v[2], v[3]), _mm256_unpackhi_epi64(v[2], v[3])};
        UNROLLED for (size_t j = 0; j < 4; j++) {
            const vec t = (vec)(j < 2 ? _mm256_permute2x128_si256(u[j], u[j + 2], 0x20)
                                      : _mm256_permute2x128_si256(u[j - 2], u[j], 0x31));
            if (back) AT(row[j] + i) = t;
            else lanes[i + j] = t;
        }
    }
#endif
}

TARGET static void put_pair(word *x, const uint64_t *a, const uint64_t *b) {
    size_t i;
#if VEC_WORDS == 4
    for (i = 0; i + 4 <= WORDS; i += 4) {
        const __m256i u = _mm256_permute4x64_epi64((__m256i)READ(a + i), 0xd8);
        const __m256i v = _mm256_permute4x64_epi64((__m256i)READ(b + i), 0xd8);
        AT(x + 2 * i) = (vec)_mm256_unpacklo_epi64(u, v);
        AT(x + 2 * i + 4) = (vec)_mm256_unpackhi_epi64(u, v);
    }
#endif
    for (i = VEC_WORDS == 4 ? WORDS / 4 * 4 : 0; i < WORDS; i++) x[2 * i] = a[i], x[2 * i + 1] = b[i];
    for (i = 2 * WORDS; i < 2 * (size_t)sizes[0]; i++) x[i] = 0;
}
