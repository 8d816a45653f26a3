/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What describes a code and its field. The values are in the generated params.c.
 *
 * The letters are the specification's: a Goppa code of length n over GF(q), q = 2^m, corrects t errors. Bit i
 * of an element is its coefficient of z^i, and bit i of a string is bit i % 8 of its byte i / 8.
 */
#ifndef MCELIECE_PARAMS_H
#define MCELIECE_PARAMS_H

#include <stddef.h>
#include <stdint.h>

#include "config.h"

#define MAX_M 13
#define MAX_Q (1 << MAX_M)
#define MAX_T 128
#define SEED_AND_SECRET_BYTES 32
#define PIVOTS_BYTES 8

/* Only speed depends on this. */
#if defined(__GNUC__) && KEM_X86_64
#define PLANE_ALIGNMENT __attribute__((aligned(32)))
#else
#define PLANE_ALIGNMENT
#endif

/* 256 elements, sliced: bit i of plane[b][w] is bit b of element 64 w + i. A field of 12 bits leaves the last
 * plane unused. */
#define BATCH 256
#define BATCH_WORDS (BATCH / 64)
typedef struct {
    uint64_t plane[MAX_M][BATCH_WORDS] PLANE_ALIGNMENT;
} batch;

/* fft.h says what the tables are. */
typedef struct {
    size_t m;
    const batch *scales, *leaves, *twiddles;
} mceliece_field;

#define MAX_TERMS 4

typedef struct {
    unsigned index; /* among the codes of these sources */
    const mceliece_field *field;
    size_t n, t;
    size_t rows;          /* m t, of the parity-check matrix */
    size_t pk_row_bytes;  /* n - m t bits */
    size_t ct_bytes;      /* m t bits */
    size_t control_bytes; /* of the Benes network */
    size_t term_count;
    struct {
        uint8_t exponent;
        uint8_t shift; /* its coefficient is z^shift */
    } terms[MAX_TERMS]; /* of F(y), below y^t */
} mceliece_code;

#define MCELIECE_DECLARE_CODE(scheme, SCHEME, code, is_semi_systematic) extern const mceliece_code code;

KEM_BEGIN_INTERNAL
MCELIECE_EACH_SCHEME(MCELIECE_DECLARE_CODE)
KEM_END_INTERNAL

#endif
