/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * A random Goppa code: its polynomial, its support and its parity-check matrix.
 */
#ifndef MCELIECE_GOPPA_H
#define MCELIECE_GOPPA_H

#include "recurrence.h"
#include "sort.h"

/* ---- Irreducible ---- */

/* An element of GF(q)[y] / F(y) has 32 bits for each coefficient, so that a product of two is one of
 * polynomials over GF(2). The generated kernel wants them in words, the first coefficient lowest. */
KEM_INLINE void copy_halves(void *to, const void *from, size_t words) {
    memcpy(to, from, 8 * words);
    for (size_t i = 0; !host_is_little_endian() && i < words; i++) {
        uint64_t word;
        memcpy(&word, (uint8_t *)to + 8 * i, 8);
        word = word << 32 | word >> 32;
        memcpy((uint8_t *)to + 8 * i, &word, 8);
    }
}

/* No exponent of F but t is above this, and it is a whole number of registers. */
#define MOST_EXPONENT 16

/* Adds F's lower terms, times the `count` coefficients from y^t on, in their place. */
KEM_INLINE void fold_once(uint32_t *p, size_t count, const mceliece_code *code) {
    uint32_t high[MOST_EXPONENT + MAX_T + MOST_EXPONENT];
    for (size_t i = 0; i < MOST_EXPONENT; i += KEY_LANES) {
        keys_store(high + i, keys_all(0));
        keys_store(high + MOST_EXPONENT + count + i, keys_all(0));
    }
    for (size_t i = 0; i < count; i += KEY_LANES) {
        keys_store(high + MOST_EXPONENT + i, keys_load(p + code->t + i));
        keys_store(p + code->t + i, keys_all(0));
    }
    for (size_t i = 0; i < count + MOST_EXPONENT; i += KEY_LANES) {
        keys sum = keys_load(p + i);
        for (size_t j = 0; j < code->term_count; j++)
            sum ^= keys_load(high + MOST_EXPONENT + i - code->terms[j].exponent) << code->terms[j].shift;
        keys_store(p + i, sum);
    }
}

/* Reduces each of MAX_T coefficients of up to 2 m bits to m. */
KEM_INLINE void reduce_coefficients(uint32_t *p, size_t m) {
    for (size_t i = 0; i < MAX_T; i += KEY_LANES) {
        keys x = keys_load(p + i);
        KEM_UNROLL
        for (size_t turn = 0; turn < 2; turn++) {
            const keys high = x >> m;
            x ^= high << m;
            KEM_UNROLL
            for (size_t bit = 0; bit < 5; bit++)
                if (MODULUS(m) >> bit & 1)
                    x ^= high << bit;
        }
        keys_store(p + i, x);
    }
}

/* g is the minimal polynomial of b. That is irreducible, so it is also the shortest recurrence of the
 * constant coefficients of 1, b, b^2 and so on. It fails if the degree is below t, as the specification's
 * linear system does. */
KEM_FUNCTION uint32_t irreducible(uint16_t g[MAX_T], const uint8_t *random, const mceliece_code *code,
                                  const mceliece_product *product, void *room) {
    const size_t m = code->field->m, t = code->t;
    uint32_t power[2 * MAX_T] = {0};
    uint64_t b[MAX_T / 2], factor[MAX_T / 2], whole[MAX_T];
    uint16_t elements[BATCH] = {1};
    batch sequence, leading;

    for (size_t i = 0; i < t; i++)
        power[i] = load16(random + 2 * i) & ((UINT32_C(1) << m) - 1);
    copy_halves(b, power, MAX_T / 2);
    elements[1] = (uint16_t)power[0];
    for (size_t i = 2; i < 2 * t; i++) {
        copy_halves(factor, power, MAX_T / 2);
        product->mul(whole, factor, b, room);
        copy_halves(power, whole, MAX_T);
        fold_once(power, KEM_ROUND_UP(t, MOST_EXPONENT), code);
        fold_once(power, MOST_EXPONENT, code);
        if (m == 12)
            reduce_coefficients(power, 12);
        else
            reduce_coefficients(power, 13);
        elements[i] = (uint16_t)power[0];
    }
    from_elements(&sequence, elements);
    shortest_recurrence(elements, &sequence, t, m);

    repeat(&leading, elements[t], m);
    invert(&leading, m);
    from_elements(&sequence, elements);
    multiply(&sequence, &sequence, &leading, m);
    to_elements(elements, &sequence, m);
    memcpy(g, elements, MAX_T * sizeof *g);
    return ~ct_mask_nonzero(g[0]);
}

/* ---- FieldOrdering ---- */

KEM_FUNCTION uint32_t order_field(uint16_t *pi, const uint8_t *random, const mceliece_code *code,
                                  void *room) {
    const size_t m = code->field->m, q = (size_t)1 << m;
    uint32_t *const values = (uint32_t *)room, *const indices = values + q, repeats = 0;
    keys equal = keys_all(0);

    memcpy(values, random, 4 * q);
    for (size_t i = 0; !host_is_little_endian() && i < q; i++)
        values[i] = load32(random + 4 * i);
    for (size_t i = 0; i < q; i += KEY_LANES)
        keys_store(indices + i, keys_counting(i));
    sort_with_loads(values, m);

    /* The next rank is in the next register, or after the last register in the next lane. */
    for (size_t i = KEY_LANES; i < q; i += KEY_LANES)
        equal |= keys_equal(keys_load(values + i - KEY_LANES), keys_load(values + i));
    for (size_t lane = 1; lane < KEY_LANES; lane++)
        repeats |= ~ct_mask_nonzero(values[q - KEY_LANES + lane - 1] ^ values[lane]);
    for (size_t rank = 0; rank < q; rank++)
        pi[rank] = (uint16_t)indices[place_of_rank(rank, m)];
    return repeats | keys_any(equal);
}

/* ---- The matrix ---- */

/* Row i m + b has bit b of a^i / g(a), for each a of the support. A plane is thus a piece of a row. */
KEM_FUNCTION void fill_matrix(uint8_t *h, const uint16_t g[MAX_T], const uint16_t *pi,
                              const mceliece_code *code, void *room) {
    const size_t m = code->field->m, batches = (code->n + BATCH - 1) / BATCH;
    batch *const support = (batch *)room, *const column = support + batches, other;

    for (size_t j = 0; j < batches; j++) {
        from_elements(&other, pi + BATCH * j);
        for (size_t b = 0; b < m; b++)
            memcpy(support[j].plane[b], other.plane[m - 1 - b], sizeof *other.plane);
        repeat(&column[j], 1, m);
    }
    for (size_t i = code->t; i-- > 0;) { /* Horner's rule */
        repeat(&other, g[i], m);
        for (size_t j = 0; j < batches; j++)
            multiply_add(&column[j], &column[j], &support[j], &other, m);
    }
    for (size_t j = 0; j < batches; j++)
        invert(&column[j], m);

    for (size_t i = 0; i < code->t; i++) {
        for (size_t j = 0; i > 0 && j < batches; j++)
            multiply(&column[j], &column[j], &support[j], m);
        /* A row's last piece may run into the next row, which is written after it. */
        for (size_t b = 0; b < m; b++, h += code->n / 8)
            for (size_t j = 0; j < batches; j++) {
                memcpy(h + BATCH / 8 * j, column[j].plane[b], BATCH / 8);
                for (size_t w = 0; !host_is_little_endian() && w < BATCH_WORDS; w++)
                    store64(h + BATCH / 8 * j + 8 * w, column[j].plane[b][w]);
            }
    }
}

#endif
