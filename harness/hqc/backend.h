/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What the KEM needs from an instruction set: a multiplier for each parameter set, and the primitives.
 * Unless it says otherwise, every function treats the contents of its buffers as secret.
 */
#ifndef HQC_BACKEND_H
#define HQC_BACKEND_H

#include "params.h"
#include "positions.h"

#define HQC_RANDOM_SLACK_BYTES 64
#define HQC_MAX_LISTS 3 /* sampled in one call: r1, r2 and e */

/* The 64-byte aligned scratch that a primitive may use. add_positions takes the most. */
#define HQC_PRIMITIVE_SCRATCH_BYTES(bits) KEM_POSITIONS_SCRATCH_BYTES(HQC_VECTOR_BYTES(bits))

KEM_STATIC_ASSERT(HQC_MAX_WEIGHT == KEM_MAX_POSITIONS && HQC_ROW_BYTES == KEM_ROW_BYTES,
                  lists_and_rows_agree);

typedef struct {
    void (*hash)(kem_sponge *job, kem_sponge *background); /* see common.h */

    /* Appends to the `filled` entries of the list those of `count` 3-byte candidates that rejection
     * sampling keeps, and returns the new length. Requires: filled + count <= HQC_MAX_WEIGHT.
     * This and the next function may read HQC_RANDOM_SLACK_BYTES past the end, without using them. */
    size_t (*keep_candidates)(kem_positions *list, size_t filled, const uint8_t *random, size_t count,
                              const hqc_set *set, hqc_sampler sampler);
    /* Makes `count` lists by replacement sampling, list i from the 4 * weight bytes at i * stride. */
    void (*replace_repeats)(kem_positions *lists, size_t count, size_t weight, const uint8_t *random,
                            size_t stride, const hqc_set *set, hqc_sampler sampler);
    kem_add_positions *add_positions;

    /* Reed-Solomon: between set->message_bytes and set->symbols bytes. With more than (n1 - k) / 2 wrong
     * symbols the decoder's result means nothing. */
    void (*rs_encode)(uint8_t *symbols, const uint8_t *message, const hqc_set *set, int field_is_11d);
    void (*rs_decode)(uint8_t *message, const uint8_t *symbols, const hqc_set *set, int field_is_11d);
    /* Reed-Muller: adds the blocks of set->symbols bytes to a vector; finds the nearest such bytes. */
    void (*rm_add)(uint8_t *vector, const uint8_t *symbols, const hqc_set *set, unsigned twist);
    void (*rm_decode)(uint8_t *symbols, const uint8_t *vector, const hqc_set *set, unsigned twist,
                      void *scratch);

    /* sum ^= term */
    void (*add)(uint8_t *sum, const uint8_t *term, size_t bytes);
    /* 0 if a and b are equal, else some other value. */
    uint32_t (*difference)(const uint8_t *a, const uint8_t *b, size_t bytes);
    /* Zeroes the vector registers, where it can. */
    void (*clear_registers)(void);
} kem_primitives;

typedef struct kem_call kem_call;

/* A generated multiplier; its header has the contract of the three functions. */
typedef struct {
    const char *description; /* its language and plan */
    void (*mul)(uint64_t *out, const uint64_t *a, const uint64_t *b, void *scratch);
    void (*prepare)(void *prepared, const uint64_t *b, void *scratch);
    void (*mul_prepared)(uint64_t *out, const uint64_t *a, const void *prepared, void *scratch);
    uint64_t id; /* another multiplier, which could not read this one's prepared operands, has another */
    size_t prepared_bytes;
    size_t scratch_bytes; /* for it and for the primitives; a multiple of 64 */
    /* Calls gf2forge_hqc_perform with an arena of the size that this kernel needs for the operation, and
     * then wipes the stack below it, where compilers leave what they spill. */
    int (*run)(const kem_call *call);
} hqc_kernel;

typedef struct {
    const char *name;
    int (*usable)(void); /* on this CPU; slow */
    const kem_primitives *primitives;
    const hqc_kernel *kernels[HQC_SETS];
} kem_backend;

#include "dispatch.h"

#endif
