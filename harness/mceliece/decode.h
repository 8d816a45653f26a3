/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Decode, by Berlekamp's method on the square of g. It works on all q points in the FFT's order, and the
 * secret key's Benes network carries strings of bits between that order and the support's.
 */
#ifndef MCELIECE_DECODE_H
#define MCELIECE_DECODE_H

#include "fft.h"
#include "recurrence.h"

#define MAX_WORDS (MAX_Q / 64)

/* One layer of the network. Its control bit j swaps the bits x and x + 2^level, where x is j with a 0 put in
 * at bit `level`. */
KEM_FUNCTION void apply_layer(uint64_t *x, size_t words, const uint8_t *control, size_t level) {
    if (level >= 6) {
        const size_t apart = (size_t)1 << (level - 6);
        for (size_t j = 0; j < words / 2; j++) {
            uint64_t *const low = x + j + (j & (0 - apart));
            const uint64_t differ = (low[0] ^ low[apart]) & load64(control + 8 * j);
            low[0] ^= differ;
            low[apart] ^= differ;
        }
        return;
    }
    uint64_t masks[MAX_WORDS];
    for (size_t w = 0; w < words; w++)
        masks[w] = load32(control + 4 * w);
    for (size_t w = 0; w < words; w += PART_WORDS) {
        part mask = part_load(masks + w);
        KEM_UNROLL
        for (size_t k = 5; k > 0; k--)
            if (k > level)
                mask = (mask | mask << (1 << (k - 1))) & lower_halves[k - 1];
        const part bits = part_load(x + w), differ = (bits ^ bits >> (1 << level)) & mask;
        part_store(x + w, bits ^ differ ^ differ << (1 << level));
    }
}

/* Bit j becomes what bit pi(j) was; or, `backwards`, the other way round. */
KEM_FUNCTION void permute(uint64_t *x, const uint8_t *control_bits, size_t m, int backwards) {
    const size_t words = (size_t)1 << (m - 6), last = 2 * m - 2;
    for (size_t i = 0; i <= last; i++)
        apply_layer(x, words, control_bits + 4 * words * (backwards ? last - i : i), i < m ? i : last - i);
}

/* The 2 t sums of a^i / g(a)^2 over the points a whose bit is set. `room` has two arrays of batches. */
KEM_FUNCTION void syndromes(batch *sums, const uint64_t *bits, const batch *weights, batch *room,
                            const mceliece_code *code) {
    const size_t m = code->field->m;
    for (size_t i = 0; i < BATCHES(m); i++)
        EACH_PART(w) {
            const part chosen = part_load(bits + BATCH_WORDS * i + w);
            for (size_t b = 0; b < m; b++)
                part_store(room[i].plane[b] + w, part_load(weights[i].plane[b] + w) & chosen);
        }
    power_sums(sums, 2 * code->t, room, room + BATCHES(m), code->field);
}

/* The number of bits that are set among the first n. */
KEM_INLINE uint32_t weight_of(const uint64_t *bits, size_t n) {
    uint64_t sums = 0; /* in four fields of 16 bits */
    for (size_t w = 0; 64 * w < n; w++) {
        uint64_t x = 64 * w + 64 <= n ? bits[w] : bits[w] & ((UINT64_C(1) << n % 64) - 1);
        KEM_UNROLL
        for (size_t k = 0; k < 4; k++)
            x = (x & lower_halves[k]) + (x >> (1 << k) & lower_halves[k]);
        sums += x;
    }
    sums += sums >> 32;
    return (uint32_t)(sums + (sums >> 16)) & 0xFFFF;
}

KEM_FUNCTION uint32_t decode(uint8_t e[MAX_Q / 8], const uint8_t *ct, const uint8_t *g,
                             const uint8_t *control_bits, const mceliece_code *code, void *room) {
    const size_t m = code->field->m, words = BATCH_WORDS * BATCHES(m);
    batch *const weights = (batch *)room, *const values = weights + BATCHES(m), received, found;
    uint16_t polynomial[BATCH] = {0};
    uint64_t bits[MAX_WORDS] = {0}, differ = 0;

    for (size_t i = 0; i < code->t; i++)
        polynomial[i] = (uint16_t)(load16(g + 2 * i) & ((1u << m) - 1));
    polynomial[code->t] = 1;
    evaluate(weights, values, polynomial, code->field);
    for (size_t i = 0; i < BATCHES(m); i++)
        square(&weights[i], &weights[i], 1, m);
    invert_all(weights, values, BATCHES(m), m);

    memcpy(bits, ct, code->ct_bytes);
    for (size_t w = 0; 8 * w < code->ct_bytes; w++)
        bits[w] = little_endian(bits[w]);
    permute(bits, control_bits, m, 1);
    syndromes(&received, bits, weights, values, code);

    /* The errors are at the roots. The polynomial has t + 1 coefficients whatever the degree of C, so an
     * error at the point 0 is one too. */
    shortest_recurrence(polynomial, &received, code->t, m);
    evaluate(values, values + BATCHES(m), polynomial, code->field);
    for (size_t i = 0; i < BATCHES(m); i++)
        EACH_PART(w) {
            part any = part_all(0);
            for (size_t b = 0; b < m; b++)
                any |= part_load(values[i].plane[b] + w);
            part_store(bits + BATCH_WORDS * i + w, ~any);
        }

    /* There are at most t roots. So if t are in the support, none outside it is in these syndromes. */
    syndromes(&found, bits, weights, values, code);
    for (size_t b = 0; b < m; b++)
        for (size_t w = 0; w < BATCH_WORDS; w++)
            differ |= found.plane[b][w] ^ received.plane[b][w];
    permute(bits, control_bits, m, 0);
    for (size_t w = 0; w < words; w++)
        store64(e + 8 * w, bits[w]);
    return (uint32_t)differ | (uint32_t)(differ >> 32) | (weight_of(bits, code->n) ^ (uint32_t)code->t);
}

#endif
