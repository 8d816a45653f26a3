/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Gao and Mateer's additive FFT: a polynomial of degree up to q / 64, at all q points of the field. Point i
 * is i with its m bits reversed. Its transpose takes a value v at each point a, and gives the sums of v a^i
 * for i < q / 32.
 *
 * A depth multiplies coefficient i by b^i, where b is one element of the points' basis, and writes the result
 * as f0(x^2 + x) + x f1(x^2 + x). The two halves have half as many points. After m - 6 depths each polynomial
 * is linear, and has 64 points, which are one word. Stages of butterflies then put the values together again.
 * Each stage reads the two halves of an array and interleaves its results word by word, so that all stages
 * have the same loop.
 *
 * generator/mceliece/fft.py makes the field's three tables: the powers of each b, the 64 points and the
 * factors of the butterflies. A function that takes `values` and `spare`, of q / BATCH batches each, spoils
 * both.
 */
#ifndef MCELIECE_FFT_H
#define MCELIECE_FFT_H

#include "field.h"

#define DEPTHS(m) ((m) - 6)
#define BATCHES(m) ((size_t)1 << ((m) - 8))

/* Each step of the expansion at x^2 + x works on blocks of four quarters, with 2^level coefficients in each:
 * the fourth is added to the third, and then that to the second. */
KEM_INLINE void expansion_step(uint64_t x[4], size_t level) {
    if (level == 6) {
        x[1] ^= x[2] ^= x[3];
    } else if (level == 5) {
        x[0] ^= (x[1] ^= x[1] >> 32) << 32;
        x[2] ^= (x[3] ^= x[3] >> 32) << 32;
    } else {
        const uint64_t second = lower_halves[level + 1] & ~lower_halves[level];
        const size_t quarter = (size_t)1 << level;
        EACH_PART(w) {
            part p = part_load(x + w);
            p ^= p >> quarter & second << quarter;
            part_store(x + w, p ^ (p >> quarter & second));
        }
    }
}

KEM_INLINE void transposed_expansion_step(uint64_t x[4], size_t level) {
    if (level == 6) {
        x[3] ^= x[2] ^= x[1];
    } else if (level == 5) {
        x[1] ^= x[0] >> 32;
        x[1] ^= x[1] << 32;
        x[3] ^= x[2] >> 32;
        x[3] ^= x[3] << 32;
    } else {
        const uint64_t second = lower_halves[level + 1] & ~lower_halves[level];
        const size_t quarter = (size_t)1 << level;
        EACH_PART(w) {
            part p = part_load(x + w);
            p ^= (p & second) << quarter;
            part_store(x + w, p ^ (p & second << quarter) << quarter);
        }
    }
}

/* The factors of a stage's butterflies on batch i. They repeat after 2^stage words. */
KEM_INLINE const batch *twiddle(const mceliece_field *field, size_t stage, size_t i) {
    const size_t period = (size_t)1 << stage >> 2;
    return field->twiddles + (stage < 2 ? stage : 1 + period + (i & (period - 1)));
}

/* Each of 64 bits as a whole word, in one plane of 16 batches. */
KEM_INLINE void spread_bits(batch out[16], size_t plane, uint64_t bits) {
    const uint64_t shifted[BATCH_WORDS] = {bits, bits >> 1, bits >> 2, bits >> 3};
    EACH_PART(w) {
        part rest = part_load(shifted + w);
        for (size_t i = 0; i < 16; i++, rest >>= 4)
            part_store(out[i].plane[plane] + w, part_mask(rest));
    }
}

/* Its transpose: the parities of those 64 words. They are folded in a tree, until each batch has a nibble. */
KEM_INLINE uint64_t parities(const batch in[16], size_t plane) {
    uint64_t nibbles[BATCH_WORDS];
    EACH_PART(w) {
        part p[16];
        KEM_UNROLL
        for (size_t i = 0; i < 16; i++)
            p[i] = part_load(in[i].plane[plane] + w);
        KEM_UNROLL
        for (size_t level = 2; level < 6; level++) {
            const size_t bits = (size_t)1 << level, count = (size_t)32 >> level;
            KEM_UNROLL
            for (size_t i = 0; i < count; i++) {
                const part low = p[2 * i] ^ p[2 * i] >> bits, high = p[2 * i + 1] ^ p[2 * i + 1] << bits;
                p[i] = part_select(part_all(lower_halves[level]), low, high);
            }
        }
        p[0] ^= p[0] >> 2;
        part_store(nibbles + w, (p[0] ^ p[0] >> 1) & 0x1111111111111111);
    }
    return nibbles[0] | nibbles[1] << 1 | nibbles[2] << 2 | nibbles[3] << 3;
}

KEM_FUNCTION void evaluate(batch *values, batch *spare, const uint16_t coefficients[BATCH],
                           const mceliece_field *field) {
    const size_t m = field->m, half = BATCHES(m) / 2, words = BATCHES(m) / 16;
    batch *from = DEPTHS(m) % 2 ? spare : values, *to = DEPTHS(m) % 2 ? values : spare, f;

    from_elements(&f, coefficients);
    for (size_t depth = 0; depth < DEPTHS(m); depth++) {
        multiply(&f, &f, &field->scales[depth], m);
        for (size_t level = DEPTHS(m); level-- > depth;)
            for (size_t b = 0; b < m; b++)
                expansion_step(f.plane[b], level);
    }

    /* At that degree, all but the first of the linear polynomials are constant. */
    for (size_t b = 0; b < m; b++) {
        for (size_t w = 0; w < words; w++)
            spread_bits(from + 16 * w, b, f.plane[b][w]);
        memset(to->plane[b], 0, sizeof *to->plane);
        to->plane[b][0] = ct_mask_bit((uint32_t)f.plane[b][words], 0);
    }
    multiply_add(from, to, field->leaves, from, m);

    for (size_t stage = 0; stage < DEPTHS(m); stage++) {
        for (size_t i = 0; i < half; i++) {
            multiply_add(&f, &from[half + i], twiddle(field, stage, i), &from[i], m);
            for (size_t b = 0; b < m; b++) {
                uint64_t other[BATCH_WORDS];
                EACH_PART(w)
                    part_store(other + w, part_load(f.plane[b] + w) ^ part_load(from[half + i].plane[b] + w));
                zip_words(to[2 * i].plane[b], to[2 * i + 1].plane[b], f.plane[b], other);
            }
        }
        batch *const done = to;
        to = from;
        from = done;
    }
}

/* The first `count` sums, with zeros above them. */
KEM_FUNCTION void power_sums(batch *sums, size_t count, batch *values, batch *spare,
                             const mceliece_field *field) {
    const size_t m = field->m, half = BATCHES(m) / 2, words = BATCHES(m) / 16;
    batch *from = values, *to = spare;
    uint64_t wanted[BATCH_WORDS];

    for (size_t stage = DEPTHS(m); stage-- > 0;) {
        for (size_t i = 0; i < half; i++) {
            batch *const u = &to[i], *const v = &to[half + i];
            for (size_t b = 0; b < m; b++)
                unzip_words(u->plane[b], v->plane[b], from[2 * i].plane[b], from[2 * i + 1].plane[b]);
            add(u, u, v, m);
            multiply_add(v, u, twiddle(field, stage, i), v, m);
        }
        batch *const done = to;
        to = from;
        from = done;
    }

    for (size_t i = 0; i < 2 * half; i++)
        multiply(&to[i], &from[i], field->leaves, m);
    *sums = zeros;
    for (size_t b = 0; b < m; b++)
        for (size_t w = 0; w < words; w++) {
            sums->plane[b][w] = parities(from + 16 * w, b);
            sums->plane[b][words + w] = parities(to + 16 * w, b);
        }

    for (size_t depth = DEPTHS(m); depth-- > 0;) {
        for (size_t level = depth; level < DEPTHS(m); level++)
            for (size_t b = 0; b < m; b++)
                transposed_expansion_step(sums->plane[b], level);
        multiply(sums, sums, &field->scales[depth], m);
    }
    set_first(wanted, count);
    for (size_t b = 0; b < m; b++)
        EACH_PART(w)
            part_store(sums->plane[b] + w, part_load(sums->plane[b] + w) & part_load(wanted + w));
}

#endif
