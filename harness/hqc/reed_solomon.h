/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The Reed-Solomon code: the first half of the specification's Encode, and the second of Decode.
 * Symbol i of a word is the coefficient of x^i: 2 t parity symbols, then the message, where t is the
 * specification's delta. Its roots are alpha^1 .. alpha^(2 t). No loop depends on the errors.
 */
#ifndef HQC_REED_SOLOMON_H
#define HQC_REED_SOLOMON_H

#include "field.h"

#define RS_REGISTERS(symbols) ((symbols) / GF_LANES)

/* alpha^i for alpha = 3. It is read only at public indices. */
static const uint8_t rs_powers[HQC_MAX_SYMBOLS] = {
    0x01, 0x03, 0x05, 0x0F, 0x11, 0x33, 0x55, 0xFF, 0x1A, 0x2E, 0x72, 0x96, 0xA1, 0xF8, 0x13, 0x35,
    0x5F, 0xE1, 0x38, 0x48, 0xD8, 0x73, 0x95, 0xA4, 0xF7, 0x02, 0x06, 0x0A, 0x1E, 0x22, 0x66, 0xAA,
    0xE5, 0x34, 0x5C, 0xE4, 0x37, 0x59, 0xEB, 0x26, 0x6A, 0xBE, 0xD9, 0x70, 0x90, 0xAB, 0xE6, 0x31,
    0x53, 0xF5, 0x04, 0x0C, 0x14, 0x3C, 0x44, 0xCC, 0x4F, 0xD1, 0x68, 0xB8, 0xD3, 0x6E, 0xB2, 0xCD,
    0x4C, 0xD4, 0x67, 0xA9, 0xE0, 0x3B, 0x4D, 0xD7, 0x62, 0xA6, 0xF1, 0x08, 0x18, 0x28, 0x78, 0x88,
    0x83, 0x9E, 0xB9, 0xD0, 0x6B, 0xBD, 0xDC, 0x7F, 0x81, 0x98, 0xB3, 0xCE, 0x49, 0xDB, 0x76, 0x9A,
};

/* HQC's two representations of GF(256) differ by a change of basis:
 * putting z + 1 for z turns the modulus 0x11D into 0x11B, and alpha = 2
 * into 3. So everything is computed modulo 0x11B. The change is its own inverse. */
KEM_FUNCTION void rs_change_basis(uint8_t symbols[HQC_MAX_SYMBOLS], int field_is_11d) {
    for (size_t i = 0; field_is_11d && i < HQC_MAX_SYMBOLS; i += GF_LANES) {
        gf a = gf_load(symbols + i);
        a ^= gf_shift_bits(a, 1) & gf_all(0x55);
        a ^= gf_shift_bits(a, 2) & gf_all(0x33);
        a ^= gf_shift_bits(a, 4) & gf_all(0x0F);
        gf_store(symbols + i, a);
    }
}

/* Register i of `count`, with all their lanes moved down by one. */
KEM_INLINE gf rs_shifted(const gf *a, size_t i, size_t count) {
    return gf_shift(a[i], i + 1 < count ? a[i + 1] : gf_all(0));
}

/* Long division by the generator, with the leading coefficient in the first lane. */
KEM_FUNCTION void rs_encode(uint8_t *symbols, const uint8_t *message, const hqc_set *set, int field_is_11d) {
    const size_t k = set->message_bytes, parity = set->symbols - k;
    uint8_t reversed[HQC_MAX_SYMBOLS] = {0}, generator[HQC_MAX_PARITY_BYTES] = {0};
    gf rest[RS_REGISTERS(HQC_MAX_PARITY_BYTES)];

    for (size_t i = 0; i < parity; i++)
        generator[i] = set->generator[parity - 1 - i];
    for (size_t i = 0; i < k; i++)
        reversed[i] = message[k - 1 - i];
    rs_change_basis(reversed, field_is_11d);
    KEM_UNROLL
    for (size_t i = 0; i < RS_REGISTERS(HQC_MAX_PARITY_BYTES); i++)
        rest[i] = gf_load(reversed + i * GF_LANES);

    for (size_t step = 0; step < k; step++) {
        const gf_factor leading = gf_factor_of(rest[0]);
        KEM_UNROLL
        for (size_t i = 0; i < RS_REGISTERS(HQC_MAX_PARITY_BYTES); i++)
            if (i * GF_LANES < KEM_MAX(parity, HQC_MAX_MESSAGE_BYTES)) /* the others stay 0 */
                rest[i] = rs_shifted(rest, i, RS_REGISTERS(HQC_MAX_PARITY_BYTES)) ^
                          gf_scale(leading, gf_load(generator + i * GF_LANES));
    }

    KEM_UNROLL
    for (size_t i = 0; i < RS_REGISTERS(HQC_MAX_PARITY_BYTES); i++)
        gf_store(reversed + i * GF_LANES, rest[i]);
    rs_change_basis(reversed, field_is_11d);
    for (size_t i = 0; i < parity; i++)
        symbols[i] = reversed[parity - 1 - i];
    memcpy(symbols + parity, message, k);
}

/* Horner's rule at the points x, over `count` coefficients from `first` on, the highest power's first. */
KEM_FUNCTION gf rs_evaluate(const gf *x, const uint8_t *first, ptrdiff_t step, size_t count) {
    const gf points = *x;
    gf value = gf_all(*first);
    for (size_t i = 1; i < count; i++)
        value = gf_mul(points, value) ^ gf_all(first[(ptrdiff_t)i * step]);
    return value;
}

/* The reformulated, inversion-free Berlekamp-Massey algorithm of Sarwate and Shanbhag.
 * Requires: the 2 t syndromes, then zeros, and 1 at index 3 t.
 * Ensures:  t coefficients of the evaluator, then t + 1 of the locator, both times one constant. */
KEM_FUNCTION void rs_solve_key_equation(uint8_t terms[HQC_MAX_SYMBOLS], size_t t) {
    gf current[RS_REGISTERS(HQC_MAX_SYMBOLS)], earlier[RS_REGISTERS(HQC_MAX_SYMBOLS)];
    gf_factor earlier_discrepancy = gf_factor_of(gf_all(1));
    uint32_t slack = 0; /* the step less twice the locator's length, in two's complement */

    KEM_UNROLL
    for (size_t i = 0; i < RS_REGISTERS(HQC_MAX_SYMBOLS); i++)
        current[i] = earlier[i] = gf_load(terms + i * GF_LANES);
    for (size_t step = 0; step < 2 * t; step++) {
        const gf_factor discrepancy = gf_factor_of(current[0]);
        const uint32_t grows = ct_mask_negative(~slack & (0u - gf_first(current[0])));
        KEM_UNROLL
        for (size_t i = 0; i < RS_REGISTERS(HQC_MAX_SYMBOLS); i++) {
            if (i > 0 && i * GF_LANES > 3 * t)
                break; /* the others stay 0 */
            const gf shifted = rs_shifted(current, i, RS_REGISTERS(HQC_MAX_SYMBOLS));
            current[i] = gf_scale(earlier_discrepancy, shifted) ^ gf_scale(discrepancy, earlier[i]);
            earlier[i] = gf_select(grows, shifted, earlier[i]);
        }
        earlier_discrepancy = gf_select(grows, discrepancy, earlier_discrepancy);
        slack = ct_select(grows, ~slack, slack + 1);
    }
    KEM_UNROLL
    for (size_t i = 0; i < RS_REGISTERS(HQC_MAX_SYMBOLS); i++)
        gf_store(terms + i * GF_LANES, current[i]);
}

/* a^exponent, for a public exponent from 1 to 255. */
KEM_FUNCTION gf rs_power(const gf *a, size_t exponent) {
    gf power = gf_all(1), square = *a;
    for (; exponent; exponent >>= 1, square = gf_mul(square, square))
        if (exponent & 1)
            power = gf_mul(square, power);
    return power;
}

/* The errors at the positions whose powers of alpha are x. The polynomials are evaluated reversed, which
 * gives their values at 1 / x times a power of x. Forney's formula then reads
 * evaluator / (x^(2 t) times the locator's odd terms), wherever the locator is 0. */
KEM_INLINE gf rs_errors(gf x, const uint8_t *terms, size_t t) {
    const uint8_t *locator = terms + t;
    const gf square = gf_mul(x, x);
    gf even = rs_evaluate(&square, locator, 2, t / 2 + 1),
       odd = rs_evaluate(&square, locator + 1, 2, (t + 1) / 2);
    if (t % 2)
        even = gf_mul(x, even);
    else
        odd = gf_mul(x, odd);
    const gf divisor = gf_mul(rs_power(&square, t), odd);
    return gf_mul(rs_evaluate(&x, terms, 1, t), rs_power(&divisor, 254)) & gf_is_zero(even ^ odd);
}

KEM_FUNCTION void rs_decode(uint8_t *message, const uint8_t *symbols, const hqc_set *set, int field_is_11d) {
    const size_t k = set->message_bytes, t = (set->symbols - k) / 2;
    uint8_t word[HQC_MAX_SYMBOLS] = {0}, terms[HQC_MAX_SYMBOLS];

    memcpy(word, symbols, set->symbols);
    rs_change_basis(word, field_is_11d);
    /* The syndromes: the word's values at the generator's roots. */
    for (size_t i = 0; i < 2 * t; i += GF_LANES) {
        const gf roots = gf_load(rs_powers + 1 + i);
        gf_store(terms + i, rs_evaluate(&roots, word + set->symbols - 1, -1, set->symbols));
    }
    memset(terms + 2 * t, 0, sizeof terms - 2 * t);
    terms[3 * t] = 1;
    rs_solve_key_equation(terms, t);

    /* Only the message's symbols need correcting. */
    for (size_t i = 2 * t; i < set->symbols; i += GF_LANES)
        gf_store(word + i, gf_load(word + i) ^ rs_errors(gf_load(rs_powers + i), terms, t));
    rs_change_basis(word, field_is_11d);
    memcpy(message, word + 2 * t, k);
}

#endif
