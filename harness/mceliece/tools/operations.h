/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What the table of cycles times of Classic McEliece, and the shares into which it divides that time.
 */
#ifndef MCELIECE_OPERATIONS_H
#define MCELIECE_OPERATIONS_H

#include "../cycles/clock.h"
#include "schemes.h"

#define NAME_COLUMNS 16
#define KERNEL_NAME "matrix"

enum { KEYPAIR, ENCAPS, DECAPS, OPERATIONS };
static const char *const operation_names[OPERATIONS] = {"keypair", "encaps", "decaps"};

static const kem_scheme *scheme;
static struct {
    uint8_t pk[MAX_PK_BYTES], sk[MAX_SK_BYTES], ct[MAX_CT_BYTES];
} key, out;
static const uint8_t seed[SEED_AND_SECRET_BYTES] = {0};

/* Multiples of a large odd number: they cost nothing, and give distinct positions at the first try. */
static int draw_quickly(void *state, uint8_t *to, size_t bytes) {
    for (size_t i = 0; i < bytes; i += 2)
        store16(to + i, (uint16_t)(*(uint32_t *)state += 40503));
    return 0;
}

static void run(void *operation) {
    uint8_t ss[SEED_AND_SECRET_BYTES];
    uint32_t state = 0;
    if (*(const int *)operation == KEYPAIR)
        scheme->keypair_derand(out.pk, out.sk, seed);
    else if (*(const int *)operation == ENCAPS)
        scheme->encaps_with(out.ct, ss, key.pk, draw_quickly, &state);
    else
        scheme->decaps(ss, key.ct, key.sk);
}

static void make_keys(void) {
    uint8_t ss[SEED_AND_SECRET_BYTES];
    uint32_t state = 0;
    scheme->keypair_derand(key.pk, key.sk, seed);
    scheme->encaps_with(key.ct, ss, key.pk, draw_quickly, &state);
}

/* Whether the table has this scheme when none is named: an f set, or a plain one without its twin. The time
 * of a plain set's key pair is that of the attempts that one seed happens to take. */
static int is_usual(const kem_scheme *of) {
    return of + 1 == schemes + SCHEME_COUNT || of[1].code != of->code;
}

static const char *description(const kem_backend *backend) {
    return backend->kernels[scheme->code->index]->description;
}

/* SORTING is the order of the field and the control bits. OTHER includes FixedWeight and wiping. */
enum { MATRIX, KECCAK, SORTING, FIELD, OTHER, SHARES };
static const char *const share_names[SHARES] = {"matrix", "Keccak", "sorting", "field", "other"};

static const kem_primitives *real;
static const mceliece_matrix *real_matrix;
static uint32_t verdict;
static int status;

static int timed_systematic(uint8_t *t, const uint8_t *h, void *scratch) {
    TIMED(MATRIX, status = real_matrix->systematic(t, h, scratch));
    return status;
}

static int timed_semi_systematic(uint8_t *t, uint64_t *pivots, const uint8_t *h, void *scratch) {
    TIMED(MATRIX, status = real_matrix->semi_systematic(t, pivots, h, scratch));
    return status;
}

static void timed_syndrome(uint8_t *s, const uint8_t *t, const uint8_t *e) {
    TIMED(MATRIX, real_matrix->syndrome(s, t, e));
}

static void timed_hash(kem_sponge *job, kem_sponge *background) {
    TIMED(KECCAK, real->hash(job, background));
}

static uint32_t timed_irreducible(uint16_t g[MAX_T], const uint8_t *random, const mceliece_code *code,
                                  const mceliece_product *product, void *room) {
    TIMED(FIELD, verdict = real->irreducible(g, random, code, product, room));
    return verdict;
}

static uint32_t timed_order_field(uint16_t *pi, const uint8_t *random, const mceliece_code *code,
                                  void *room) {
    TIMED(SORTING, verdict = real->order_field(pi, random, code, room));
    return verdict;
}

static void timed_fill_matrix(uint8_t *h, const uint16_t g[MAX_T], const uint16_t *pi,
                              const mceliece_code *code, void *room) {
    TIMED(FIELD, real->fill_matrix(h, g, pi, code, room));
}

static void timed_control_bits(uint8_t *bits, const uint16_t *pi, const mceliece_code *code, void *room) {
    TIMED(SORTING, real->control_bits(bits, pi, code, room));
}

static uint32_t timed_decode(uint8_t e[MAX_Q / 8], const uint8_t *ct, const uint8_t *g,
                             const uint8_t *control_bits, const mceliece_code *code, void *room) {
    TIMED(FIELD, verdict = real->decode(e, ct, g, control_bits, code, room));
    return verdict;
}

/* A back end whose every long function reads the clock around the real one. */
static const kem_backend *timed_backend(const kem_backend *backend) {
    static kem_primitives primitives;
    static mceliece_matrix matrix;
    static kem_backend timed;
    timed = *backend;
    primitives = *(real = backend->primitives);
    matrix = *(real_matrix = backend->kernels[scheme->code->index]);
    matrix.systematic = timed_systematic;
    matrix.semi_systematic = timed_semi_systematic;
    matrix.syndrome = timed_syndrome;
    primitives.hash = timed_hash;
    primitives.irreducible = timed_irreducible;
    primitives.order_field = timed_order_field;
    primitives.fill_matrix = timed_fill_matrix;
    primitives.control_bits = timed_control_bits;
    primitives.decode = timed_decode;
    timed.primitives = &primitives;
    timed.kernels[scheme->code->index] = &matrix;
    return &timed;
}

#endif
