/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * One call of the KEM, on its way from the public function to the code that does it.
 */
#ifndef HQC_KEM_H
#define HQC_KEM_H

#include "backend.h"

typedef enum {
    HQC_KEYPAIR,
    HQC_ENCAPS,
    HQC_DECAPS,
    HQC_EXPAND_EK,
    HQC_EXPAND_DK,
    HQC_CHECK_EK,
    HQC_CHECK_DK
} hqc_operation;

/* The arguments have the public header's meaning; those that the operation lacks are NULL. Key generation
 * takes dk_out or expanded_out, encapsulation ek or expanded, and decapsulation dk or expanded. */
struct kem_call {
    hqc_operation operation;
    const hqc_set *set;
    const hqc_revision *revision;
    const kem_backend *backend;
    const uint8_t *ek, *dk, *ct, *coins;
    const void *expanded;
    int has_operands; /* whether this multiplier can use those of `expanded`, where they lie */
    uint8_t *ek_out, *dk_out, *ct_out, *ss_out;
    void *expanded_out;
};

/* What a call's arena holds. Each has two vectors and the scratch. */
typedef enum {
    HQC_PLAIN_ARENA,  /* and no more */
    HQC_ENCAPS_ARENA, /* and one prepared operand, if the stack's budget allows */
    HQC_DECAPS_ARENA  /* and a third vector, then that operand likewise */
} hqc_arena;

static inline hqc_arena arena_of(const kem_call *call) {
    if (call->operation == HQC_ENCAPS && !call->has_operands)
        return HQC_ENCAPS_ARENA;
    if (call->operation == HQC_DECAPS && !call->has_operands)
        return HQC_DECAPS_ARENA;
    return HQC_PLAIN_ARENA;
}

#endif
