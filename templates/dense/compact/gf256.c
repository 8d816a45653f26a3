/* A product by an additive FFT over GF(256).
 *
 * An operand is a polynomial in Y = x^32, whose coefficients are chunks. A product of two chunks follows
 * from its values at 8 places in GF(256). A row has COLUMNS chunks, so rows step by Z = Y^COLUMNS, and 16
 * rows are a block. The FFT evaluates in Z at 16 BLOCKS points. At each, the rows are multiplied modulo
 * Y^COLUMNS - point. */
#include "sizes.h"
#include "../../c/unrolled.h"
#include "words.h"

#define PARTS (8 / VEC_WORDS)        /* vectors that hold a word for each place */
#define GROUPS (BLOCKS / 8)          /* of 8 blocks */
#define BLOCK_CHUNKS (16 * COLUMNS)  /* and 4 bytes each */
#define WORD_AT(p, i) (p)[i]
typedef uint64_t __attribute__((may_alias)) word;
typedef uint64_t __attribute__((vector_size(32), aligned(4), may_alias)) eight_chunks;

/* A vector here has one chunk of 8 blocks, at VEC_WORDS places: in each 16 bytes, two places in turn. */
typedef vec values[GROUPS][PARTS][BLOCK_CHUNKS];
typedef struct {
    values a, b; /* the product's words take the place of b */
    word operand[4 * BLOCKS * COLUMNS];
} workspace;

#if VEC_WORDS == 8
#define ON_VECTORS(name, x, y) ((vec)_mm512_##name((__m512i)(x), (__m512i)(y)))
#define APPLY(matrices, planes) \
    ((vec)_mm512_gf2p8affine_epi64_epi8(_mm512_set1_epi64((long long)(planes)), (__m512i)(matrices), 0))
#else
#define ON_VECTORS(name, x, y) ((vec)_mm256_##name((__m256i)(x), (__m256i)(y)))
#define APPLY(matrices, planes) \
    ((vec)_mm256_gf2p8affine_epi64_epi8(_mm256_set1_epi64x((long long)(planes)), (__m256i)(matrices), 0))
#endif
#define TIMES(x, y) ON_VECTORS(gf2p8mul_epi8, x, y)
#define POINT(i) (points[i] * UINT64_C(0x0101010101010101)) /* in every byte */

/* Between 8 chunks and their 4 planes. Plane j is a word with byte j of each chunk. */
TARGET static INLINED eight_chunks transposed(eight_chunks x, int to_planes) {
    const __m128i square = _mm_setr_epi32(0x0c080400, 0x0d090501, 0x0e0a0602, 0x0f0b0703);
    const __m256i bytes = _mm256_broadcastsi128_si256(square), in = (__m256i)x;
    const __m256i zip = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    const __m256i unzip = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7);
    if (to_planes) return (eight_chunks)_mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(in, bytes), zip);
    return (eight_chunks)_mm256_shuffle_epi8(_mm256_permutevar8x32_epi32(in, unzip), bytes);
}

/* A byte's vector and its place among 16 are a number of 7 bits. This rotates that number left. */
TARGET static INLINED void rotate(vec v[8], size_t bits) {
    UNROLLED for (size_t done = 0; done < bits; done++) {
        const vec old[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
        UNROLLED for (size_t i = 0; i < 4; i++) {
            v[2 * i] = ON_VECTORS(unpacklo_epi8, old[i], old[i + 4]);
            v[2 * i + 1] = ON_VECTORS(unpackhi_epi8, old[i], old[i + 4]);
        }
    }
}

/* One step of a division by Z^half + Z^(half / 16), on each 2 half rows of x; or its `undo`. */
TARGET static INLINED void expand(word *x, size_t rows, size_t half, int undo) {
    const size_t bytes = 4 * COLUMNS * half;
    for (size_t start = bytes; start < 4 * COLUMNS * rows; start += 2 * bytes)
        for (size_t i = 0; i < bytes; i += sizeof(vec)) {
            uint8_t *from = (uint8_t *)x + start + (undo ? i : bytes - sizeof(vec) - i);
            AT(from - bytes + bytes / 16) ^= AT(from);
        }
}

/* Between powers and the basis of Lin, Chung and Han: divisions by Z^half + Z^gap. */
TARGET static INLINED void change_basis(vec *v, size_t count, int undo) {
    const size_t halves[4] = {8, 4, 8, 2}, gaps[4] = {2, 1, 4, 1};
    UNROLLED for (size_t done = 0; done < 4; done++) {
        const size_t step = undo ? 3 - done : done;
        UNROLLED for (size_t j = 0; j < count; j++) {
            const size_t i = undo ? j : count - 1 - j;
            if (i & halves[step]) v[i - halves[step] + gaps[step]] ^= v[i];
        }
    }
}

/* The FFT's lowest `layers` layers. `more` has a further term of each layer's twiddles, or is NULL. */
TARGET static INLINED void butterflies(vec *v, size_t count, size_t layers, const vec *more, int undo) {
    UNROLLED for (size_t done = 0; done < layers; done++) {
        const size_t layer = undo ? done : layers - 1 - done, half = (size_t)1 << layer;
        UNROLLED for (size_t i = 0; i < count; i++) {
            const vec zero = {0};
            if (i & half) continue;
            if (undo) v[i + half] ^= v[i];
            if (more || i) v[i] ^= TIMES(v[i + half], (more ? more[layer] : zero) ^ POINT(i >> layer));
            if (!undo) v[i + half] ^= v[i];
        }
    }
}

/* An operand at the places, and through the layers between blocks. It fills at most half of the blocks. */
TARGET static void outer_forward(values to, const uint64_t *x, word *planes) {
    size_t i;
    for (i = 0; i + VEC_WORDS <= WORDS; i += VEC_WORDS) AT(planes + i) = READ(x + i);
    for (i = WORDS - WORDS % VEC_WORDS; i < WORDS; i++) planes[i] = x[i];
    for (i = WORDS; i < 4 * BLOCKS * COLUMNS; i++) planes[i] = 0;
    for (size_t half = 4 * BLOCKS; half >= 16; half /= 2) expand(planes, 8 * BLOCKS, half, 0);
    for (i = 0; i < BLOCKS * COLUMNS; i++)
        ((eight_chunks *)planes)[i] = transposed(((eight_chunks *)planes)[i], 1);
    for (size_t part = 0; part < PARTS; part++)
        for (size_t chunk = 0; chunk < BLOCK_CHUNKS; chunk += 8) {
            vec v[BLOCKS] = {{0}};
            UNROLLED for (size_t b = 0; b < BLOCKS / 2; b++)
                UNROLLED for (size_t j = 0; j < 4; j++)
                    v[b] ^= APPLY(READ(to_places[j] + part * VEC_WORDS),
                                  planes[(b * BLOCK_CHUNKS + chunk) / 2 + j]);
            change_basis(v, BLOCKS / 2, 0);
            UNROLLED for (size_t b = 0; b < BLOCKS / 2; b++) v[BLOCKS / 2 + b] = v[b]; /* the top layer */
            butterflies(v, BLOCKS, 1 + GROUPS, NULL, 0);
            UNROLLED for (size_t g = 0; g < GROUPS; g++) rotate(v + 8 * g, 4);
            UNROLLED for (size_t b = 0; b < BLOCKS; b++) to[b / 8][part][chunk + b % 8] = v[b];
        }
}

/* The twiddle of each block's first row in a layer. Twiddles and points are linear in a row's number. */
TARGET static INLINED vec first_twiddles(size_t group, size_t layer) {
    vec v;
    UNROLLED for (size_t i = 0; i < VEC_WORDS; i++) v[i] = block_twiddles[group][layer][i % 2];
    return v;
}

/* The change of basis and the layers within the blocks of a group, a column at a time. */
TARGET static INLINED void inner(vec *x, size_t group, int undo) {
    vec more[4], v[16];
    UNROLLED for (size_t layer = 0; layer < 4; layer++) more[layer] = first_twiddles(group, layer);
    for (size_t c = 0; c < COLUMNS; c++) {
        UNROLLED for (size_t row = 0; row < 16; row++) v[row] = x[row * COLUMNS + c];
        if (!undo) change_basis(v, 16, 0);
        butterflies(v, 16, 4, more, undo);
        if (undo) change_basis(v, 16, 1);
        UNROLLED for (size_t row = 0; row < 16; row++) x[row * COLUMNS + c] = v[row];
    }
}

KERNEL void inner_forward(vec *x, size_t group) {
    inner(x, group, 0);
}

/* x = x y modulo Y^COLUMNS - point, in each of 16 rows. */
KERNEL void multiply_rows(vec *x, const vec *y, size_t group) {
    for (size_t row = 0; row < 16; row++, x += COLUMNS, y += COLUMNS) {
        const vec point = first_twiddles(group, 0) ^ POINT(row);
        vec left[COLUMNS], wrapped[COLUMNS];
        UNROLLED for (size_t i = 0; i < COLUMNS; i++) left[i] = x[i], wrapped[i] = TIMES(y[i], point);
        UNROLLED for (size_t c = 0; c < COLUMNS; c++) {
            vec sum = {0};
            UNROLLED for (size_t i = 0; i < COLUMNS; i++)
                sum ^= TIMES(left[i], i <= c ? y[c - i] : wrapped[COLUMNS + c - i]);
            x[c] = sum;
        }
    }
}

/* Undoes outer_forward. A product of chunks has 8 planes, and the high four belong to the next chunk. */
TARGET static void outer_inverse(word *p, values x) {
    for (size_t part = 0; part < PARTS; part++)
        for (size_t chunk = 0; chunk < BLOCK_CHUNKS; chunk += 8) {
            vec v[BLOCKS];
            UNROLLED for (size_t b = 0; b < BLOCKS; b++) v[b] = x[b / 8][part][chunk + b % 8];
            UNROLLED for (size_t g = 0; g < GROUPS; g++) rotate(v + 8 * g, 3);
            butterflies(v, BLOCKS, 2 + GROUPS, NULL, 1);
            change_basis(v, BLOCKS, 1);
            UNROLLED for (size_t b = 0; b < BLOCKS; b++) x[b / 8][part][chunk + b % 8] = v[b];
        }
    eight_chunks *to = (eight_chunks *)p, carry = {0};
    for (size_t b = 0; b < BLOCKS; b++) {
        for (size_t chunk = 0; chunk < BLOCK_CHUNKS; chunk += 8) {
            union { vec sums[PARTS]; eight_chunks halves[2]; } planes = {{{0}}};
            UNROLLED for (size_t place = 0; place < 8; place++) {
                const word *from = (const word *)&x[b / 8][place / VEC_WORDS][chunk + b % 8];
                UNROLLED for (size_t i = 0; i < PARTS; i++)
                    planes.sums[i] ^=
                        APPLY(READ(from_places[place] + i * VEC_WORDS), from[place % VEC_WORDS]);
            }
            *to++ = transposed(planes.halves[0] ^ planes.halves[1] << 8 ^ carry, 0);
            carry = planes.halves[1] >> 56;
        }
        /* Blocks still step by Z^16 + Z, so what leaves one also enters its own second row. */
        *(eight_chunks *)(void *)((uint8_t *)to - 60 * COLUMNS) ^= transposed(carry, 0);
    }
    for (size_t half = 16; half < 16 * BLOCKS; half *= 2) expand(p, 16 * BLOCKS, half, 1);
}

#include "fold.h"

/* out = a b, from the transform of b. That still lacks its inner layers if it is the workspace's. */
TARGET static void multiply(uint64_t *out, const uint64_t *a, const vec *b, workspace *w) {
    outer_forward(w->a, a, w->operand);
    for (size_t i = 0; i < GROUPS * PARTS; i++) {
        vec *x = w->a[i / PARTS][i % PARTS];
        if (b == w->b[0][0]) inner_forward(w->b[i / PARTS][i % PARTS], i / PARTS);
        inner_forward(x, i / PARTS);
        multiply_rows(x, b + i * BLOCK_CHUNKS, i / PARTS);
        inner(x, i / PARTS, 1);
    }
    outer_inverse((word *)w->b, w->a);
    finish(out, (const word *)w->b);
}

ENTRY void mul_scratch(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch) {
    workspace *w = (workspace *)(void *)scratch;
    outer_forward(w->b, b, w->operand);
    multiply(out, a, w->b[0][0], w);
}

ENTRY void prepare(uint64_t *prepared, const uint64_t *b, uint64_t *scratch) {
    values *to = (values *)(void *)prepared;
    outer_forward(*to, b, ((workspace *)(void *)scratch)->operand);
    for (size_t i = 0; i < GROUPS * PARTS; i++) inner_forward((*to)[i / PARTS][i % PARTS], i / PARTS);
}

ENTRY void mul_prepared(uint64_t *out, const uint64_t *a, const uint64_t *prepared, uint64_t *scratch) {
    multiply(out, a, (const vec *)(const void *)prepared, (workspace *)(void *)scratch);
}
