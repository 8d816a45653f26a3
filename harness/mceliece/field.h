/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Arithmetic in GF(2^m), on batches. An output may be one of the inputs.
 */
#ifndef MCELIECE_FIELD_H
#define MCELIECE_FIELD_H

#include "registers.h"

#define MODULUS(m) ((m) == 12 ? MCELIECE_MODULUS_12 : MCELIECE_MODULUS_13)

/* From 2 m - 1 coefficients to m. Here and below, an inline function is given m as a constant. */
KEM_INLINE void reduce(part p[2 * MAX_M - 1], size_t m) {
    KEM_UNROLL
    for (size_t k = 2 * m - 2; k >= m; k--) {
        KEM_UNROLL
        for (size_t i = 0; i < 5; i++)
            if (MODULUS(m) >> i & 1)
                p[k - m + i] ^= p[k];
    }
}

/* sum += factor a */
KEM_INLINE void add_multiple(part sum[MAX_M], const batch *a, const batch *factors, size_t bit, size_t w,
                             size_t m) {
#ifndef KEM_AVX512 /* which has registers enough to keep a */
    FORGET(a);
    FORGET(factors);
#endif
    const part factor = part_load(factors->plane[bit] + w);
    KEM_UNROLL
    for (size_t i = 0; i < m; i++)
        sum[i] = part_add_product(sum[i], factor, part_load(a->plane[i] + w));
}

/* out = a b + c d if `is_double`, which is a constant, and else a b + c. It follows Horner's rule over the
 * bits of b and d, so that only m sums are alive. */
KEM_INLINE void multiply_in(batch *out, const batch *a, const batch *b, const batch *c, const batch *d,
                            int is_double, size_t m) {
    EACH_PART(w) {
        part sum[MAX_M];
        KEM_UNROLL
        for (size_t i = 0; i < m; i++)
            sum[i] = part_all(0);
        KEM_UNROLL
        for (size_t j = 1; j <= m; j++) {
            const part top = sum[m - 1];
            KEM_UNROLL
            for (size_t i = m - 1; i > 0; i--)
                sum[i] = MODULUS(m) >> i & 1 ? sum[i - 1] ^ top : sum[i - 1];
            sum[0] = top;
            add_multiple(sum, a, b, m - j, w, m);
            if (is_double)
                add_multiple(sum, c, d, m - j, w, m);
        }
        KEM_UNROLL
        for (size_t i = 0; i < m; i++)
            part_store(out->plane[i] + w, is_double ? sum[i] : sum[i] ^ part_load(c->plane[i] + w));
    }
}

/* out = a b + addend */
KEM_FUNCTION KEM_NOINLINE void multiply_add(batch *out, const batch *a, const batch *b, const batch *addend,
                                            size_t m) {
    if (m == 12)
        multiply_in(out, a, b, addend, NULL, 0, 12);
    else
        multiply_in(out, a, b, addend, NULL, 0, 13);
}

/* out = a b + c d */
KEM_FUNCTION KEM_NOINLINE void multiply_two(batch *out, const batch *a, const batch *b, const batch *c,
                                            const batch *d, size_t m) {
    if (m == 12)
        multiply_in(out, a, b, c, d, 1, 12);
    else
        multiply_in(out, a, b, c, d, 1, 13);
}

static const batch zeros = {{{0}}};

#define multiply(out, a, b, m) multiply_add(out, a, b, &zeros, m)

KEM_INLINE void square_in(batch *out, const batch *a, size_t times, size_t m) {
    EACH_PART(w) {
        part p[2 * MAX_M - 1];
        KEM_UNROLL
        for (size_t i = 0; i < m; i++)
            p[i] = part_load(a->plane[i] + w);
        for (size_t turn = 0; turn < times; turn++) {
            KEM_UNROLL
            for (size_t k = 2 * m - 2; k > 0; k--)
                p[k] = k % 2 ? part_all(0) : p[k / 2];
            reduce(p, m);
        }
        KEM_UNROLL
        for (size_t i = 0; i < m; i++)
            part_store(out->plane[i] + w, p[i]);
    }
}

/* out = a^(2^times) */
KEM_FUNCTION KEM_NOINLINE void square(batch *out, const batch *a, size_t times, size_t m) {
    if (m == 12)
        square_in(out, a, times, 12);
    else
        square_in(out, a, times, 13);
}

/* x = 1 / x, and 0 stays 0. The inverse is x^(2 (2^(m - 1) - 1)), by Itoh and Tsujii's chain: `power` is
 * x^(2^ones - 1), and `ones` takes on the four bits of m - 1, one by one. */
KEM_FUNCTION void invert(batch *x, size_t m) {
    batch power, shifted;
    const batch *so_far = x;
    for (size_t bit = 3, ones = 1; bit-- > 0; ones = (m - 1) >> bit) {
        square(&shifted, so_far, ones, m);
        multiply(&power, so_far, &shifted, m);
        so_far = &power;
        if ((m - 1) >> bit & 1) {
            square(&shifted, &power, 1, m);
            multiply(&power, x, &shifted, m);
        }
    }
    square(x, &power, 1, m);
}

/* The same for `count` batches without a zero, by Montgomery's trick: only their product is inverted. */
KEM_FUNCTION void invert_all(batch *x, batch *products, size_t count, size_t m) {
    batch inverse;
    products[0] = x[0];
    for (size_t i = 1; i < count; i++)
        multiply(&products[i], &products[i - 1], &x[i], m);
    inverse = products[count - 1];
    invert(&inverse, m);
    for (size_t i = count - 1; i > 0; i--) {
        multiply(&products[i], &inverse, &products[i - 1], m);
        multiply(&inverse, &inverse, &x[i], m);
        x[i] = products[i];
    }
    x[0] = inverse;
}

KEM_INLINE void add(batch *out, const batch *a, const batch *b, size_t m) {
    for (size_t i = 0; i < m; i++)
        EACH_PART(w)
            part_store(out->plane[i] + w, part_load(a->plane[i] + w) ^ part_load(b->plane[i] + w));
}

/* One element in every place. */
KEM_INLINE void repeat(batch *out, uint16_t element, size_t m) {
    for (size_t i = 0; i < m; i++)
        EACH_PART(w)
            part_store(out->plane[i] + w, part_mask(part_all(element) >> i));
}

/* Transposes 16 x 16 bits, in each 16-bit field of the rows' words. */
KEM_FUNCTION void transpose_fields(uint64_t rows[16][BATCH_WORDS]) {
    for (size_t level = 0, bits = 1; level < 4; level++, bits *= 2)
        for (size_t i = 0; i < 16; i = (i + bits + 1) & ~bits)
            EACH_PART(w) {
                const part low = part_load(rows[i] + w), high = part_load(rows[i + bits] + w);
                const part differ = ((low >> bits) ^ high) & lower_halves[level];
                part_store(rows[i] + w, low ^ differ << bits);
                part_store(rows[i + bits] + w, high ^ differ);
            }
}

KEM_FUNCTION void from_elements(batch *out, const uint16_t elements[BATCH]) {
    uint64_t rows[16][BATCH_WORDS];
    for (size_t i = 0; i < 16; i++)
        for (size_t w = 0; w < BATCH_WORDS; w++) {
            const uint16_t *x = elements + 64 * w + i;
            rows[i][w] = x[0] | (uint64_t)x[16] << 16 | (uint64_t)x[32] << 32 | (uint64_t)x[48] << 48;
        }
    transpose_fields(rows);
    memcpy(out, rows, sizeof *out);
}

KEM_FUNCTION void to_elements(uint16_t elements[BATCH], const batch *a, size_t m) {
    uint64_t rows[16][BATCH_WORDS] = {{0}};
    memcpy(rows, a, m * sizeof *rows);
    transpose_fields(rows);
    for (size_t i = 0; i < 16; i++)
        for (size_t w = 0; w < BATCH_WORDS; w++) {
            KEM_UNROLL
            for (size_t field = 0; field < 4; field++)
                elements[64 * w + 16 * field + i] = (uint16_t)(rows[i][w] >> 16 * field);
        }
}

/* A plane whose first `count` bits are set. */
KEM_INLINE void set_first(uint64_t plane[BATCH_WORDS], size_t count) {
    for (size_t w = 0; w < BATCH_WORDS; w++)
        plane[w] = count >= 64 * w + 64 ? ~UINT64_C(0) : count > 64 * w ? (UINT64_C(1) << count % 64) - 1 : 0;
}

#endif
