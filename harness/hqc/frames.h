/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The stack of one call, sized for its operation and its multiplier. Only the generated backends.c includes
 * this file.
 *
 * From the top down a call has its arena, of which kem.h lists the kinds, and then the frames of the KEM and
 * of a primitive or the multiplier. Below, k and K are the multiplier's prefix in lower and upper case.
 */
#ifndef HQC_FRAMES_H
#define HQC_FRAMES_H

#include "kem.h"
#include "stack.h"

#define FRAME_BYTES(K) \
    (HQC_KEM_FRAME_BYTES + KEM_MAX(HQC_PRIMITIVE_FRAME_BYTES, K##_STACK_BYTES - K##_SCRATCH_BYTES))

#define SCRATCH_BYTES(K) KEM_ROUND_UP(KEM_MAX(K##_SCRATCH_BYTES, HQC_PRIMITIVE_SCRATCH_BYTES(K##_BITS)), 64)
#define LEAST_ARENA_BYTES(K, vectors) (HQC_SLACK_BYTES + (vectors) * HQC_VECTOR_BYTES(K##_BITS) + SCRATCH_BYTES(K))
#define WITH_OPERAND_BYTES(K, least)                                                                        \
    ((least) + K##_PREPARED_BYTES + FRAME_BYTES(K) <= HQC_STACK_BUDGET_BYTES ? (least) + K##_PREPARED_BYTES \
                                                                             : (least))

#define DEFINE_ARENA(k, K, name, bytes) KEM_DEFINE_ARENA(k##_run_##name, bytes, k##_wipe_frames, FRAME_BYTES(K))

/* Defines the hqc_kernel k_kernel. The build fails unless the multiplier is for the ring of the set SET. */
#define HQC_DEFINE_KERNEL(k, K, SET, description_)                                                       \
    KEM_STATIC_ASSERT(K##_BITS == HQC_N_##SET && K##_OUT_WORDS == K##_WORDS, k##_is_for_the_set_s_ring); \
    KEM_DEFINE_WIPE(k##_wipe_frames, FRAME_BYTES(K))                                                     \
    DEFINE_ARENA(k, K, plain, LEAST_ARENA_BYTES(K, 2))                                                   \
    DEFINE_ARENA(k, K, encaps, WITH_OPERAND_BYTES(K, LEAST_ARENA_BYTES(K, 2)))                           \
    DEFINE_ARENA(k, K, decaps, WITH_OPERAND_BYTES(K, LEAST_ARENA_BYTES(K, 3)))                           \
    static int k##_run(const kem_call *call) {                                                           \
        if (arena_of(call) == HQC_PLAIN_ARENA)                                                           \
            return k##_run_plain(call);                                                                  \
        return arena_of(call) == HQC_ENCAPS_ARENA ? k##_run_encaps(call) : k##_run_decaps(call);         \
    }                                                                                                    \
    static const hqc_kernel k##_kernel = {                                                               \
        .description = description_,                                                                     \
        .mul = k##_mul_scratch,                                                                          \
        .prepare = k##_prepare,                                                                          \
        .mul_prepared = k##_mul_prepared,                                                                \
        .id = K##_CODE_ID,                                                                               \
        .prepared_bytes = K##_PREPARED_BYTES,                                                            \
        .scratch_bytes = SCRATCH_BYTES(K),                                                               \
        .run = k##_run,                                                                                  \
    };

#endif
