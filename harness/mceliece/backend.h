/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What the KEM needs from an instruction set: a matrix kernel for each code, a product, and the primitives.
 * Every function treats the contents of its buffers as secret. `room` is 64-byte aligned, and may hold
 * anything.
 */
#ifndef MCELIECE_BACKEND_H
#define MCELIECE_BACKEND_H

#include "params.h"
#include "positions.h"
#include "sponge.h"

/* A generated matrix kernel; its header has the contract. */
typedef struct {
    const char *description; /* its plan */
    int (*systematic)(uint8_t *t, const uint8_t *h, void *scratch);
    int (*semi_systematic)(uint8_t *t, uint64_t *pivots, const uint8_t *h, void *scratch);
    void (*syndrome)(uint8_t *s, const uint8_t *t, const uint8_t *e);
    size_t scratch_bytes;
} mceliece_matrix;

/* A generated product of two polynomials of 32 MAX_T bits. */
typedef struct {
    void (*mul)(uint64_t *out, const uint64_t *a, const uint64_t *b, void *scratch);
} mceliece_product;

#define KEY_ROOM_BYTES (5 * 4 * MAX_Q) /* what a primitive of key generation may use */
#define DECODING_ROOM_BYTES (3 * (MAX_Q / BATCH) * sizeof(batch))
#define MATRIX_SLACK_BYTES 64 /* that fill_matrix may write after the matrix */

/* A function that returns a uint32_t gives 0 for success, and some other value for failure. */
typedef struct {
    void (*hash)(kem_sponge *job, kem_sponge *background); /* see common.h */

    /* Irreducible: the t lower coefficients of g, from 2 t bytes. */
    uint32_t (*irreducible)(uint16_t g[MAX_T], const uint8_t *random, const mceliece_code *code,
                            const mceliece_product *product, void *room);
    /* FieldOrdering: the permutation pi of q points, from 4 q bytes. */
    uint32_t (*order_field)(uint16_t *pi, const uint8_t *random, const mceliece_code *code, void *room);
    /* The first half of MatGen: the parity-check matrix, with n / 8 bytes in a row. */
    void (*fill_matrix)(uint8_t *h, const uint16_t g[MAX_T], const uint16_t *pi, const mceliece_code *code,
                        void *room);
    void (*control_bits)(uint8_t *bits, const uint16_t *pi, const mceliece_code *code, void *room);

    /* For FixedWeight: whether any two of t positions are equal; and the string with ones there. */
    uint32_t (*find_repeats)(const kem_positions *list, size_t t);
    kem_add_positions *add_positions;

    /* Decode: the error of weight t whose syndrome is the ciphertext. */
    uint32_t (*decode)(uint8_t e[MAX_Q / 8], const uint8_t *ct, const uint8_t *g, const uint8_t *control_bits,
                       const mceliece_code *code, void *room);

    /* Zeroes the vector registers, where it can. */
    void (*clear_registers)(void);
} kem_primitives;

typedef struct {
    const char *name;
    int (*usable)(void); /* on this CPU; slow */
    const kem_primitives *primitives;
    const mceliece_matrix *kernels[MCELIECE_CODES];
    const mceliece_product *product;
} kem_backend;

typedef enum { MCELIECE_KEYPAIR, MCELIECE_ENCAPS, MCELIECE_DECAPS } mceliece_operation;

/* One call, on its way from the public function to the code that does it. The arguments have the public
 * header's meaning; those that the operation lacks are NULL. */
typedef struct {
    mceliece_operation operation;
    const mceliece_code *code;
    int is_semi_systematic;
    const kem_backend *backend;
    const uint8_t *seed, *pk, *sk, *ct;
    uint8_t *pk_out, *sk_out, *ct_out, *ss_out;
    int (*random)(void *context, uint8_t *out, size_t bytes);
    void *context;
} kem_call;

#include "dispatch.h"

#endif
