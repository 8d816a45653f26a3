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

#include "ct.h"
#include "kem.h"
#include "kernels/ids.h"

#define FRAME_BYTES(K) \
    (HQC_KEM_FRAME_BYTES + HQC_MAX(HQC_PRIMITIVE_FRAME_BYTES, K##_STACK_BYTES - K##_SCRATCH_BYTES))

#define SCRATCH_BYTES(K) HQC_ROUND_UP(HQC_MAX(K##_SCRATCH_BYTES, HQC_PRIMITIVE_SCRATCH_BYTES(K##_BITS)), 64)
#define LEAST_ARENA_BYTES(K, vectors) (HQC_SLACK_BYTES + (vectors) * HQC_VECTOR_BYTES(K##_BITS) + SCRATCH_BYTES(K))
#define WITH_OPERAND_BYTES(K, least)                                                                       \
    ((least) + K##_PREPARED_BYTES + FRAME_BYTES(K) <= HQC_STACK_BUDGET_BYTES ? (least) + K##_PREPARED_BYTES \
                                                                             : (least))

/* No guard is smaller than a page of 4,096 bytes. The rest of that is for what a call adds to its array. */
#define PROBE_ARRAY_BYTES 3584
#define PROBE_STEP_BYTES 3840

/* Touches each page of the next `bytes` of stack, from the top down, and none below them. So a stack that is
 * too short faults at its guard, which a large frame would step over. `top` is 0 in the first call. */
static HQC_NOINLINE void probe_stack(size_t bytes, uintptr_t top) {
    volatile uint8_t page[PROBE_ARRAY_BYTES];
    page[0] = 0;
    if (!top)
        top = (uintptr_t)page + sizeof page;
    if (top - (uintptr_t)page + PROBE_STEP_BYTES <= bytes)
        probe_stack(bytes, top);
    page[0] = 0; /* so that the call is no tail call */
}

/* The function that wipes the frames cannot reach the few words at their top, where it keeps its own
 * saved registers. The gap pushes every frame that holds a secret below those words. */
static HQC_NOINLINE int perform_below_gap(const hqc_call *call, void *arena, size_t arena_bytes) {
    volatile uint8_t gap[128];
    gap[0] = 0;
    const int status = gf2forge_hqc_perform(call, arena, arena_bytes);
    gap[sizeof gap - 1] = gap[0];
    return status;
}

/* Defines k_run_name, which makes a call in an arena of `bytes`.
 *
 * The last wipe in k_in_name erases nothing that matters. It keeps the arena alive during k_wipe_frames,
 * which would otherwise run higher up the stack and miss the frames. */
#define DEFINE_ARENA(k, K, name, bytes)                                  \
    static HQC_NOINLINE int k##_in_##name(const hqc_call *call) {        \
        uint64_t arena[((bytes) + 7) / 8];                               \
        const int status = perform_below_gap(call, arena, sizeof arena); \
        k##_wipe_frames();                                               \
        ct_wipe(arena, 8);                                               \
        return status;                                                   \
    }                                                                    \
    static int k##_run_##name(const hqc_call *call) {                    \
        probe_stack((bytes) + FRAME_BYTES(K), 0);                        \
        return k##_in_##name(call);                                      \
    }

/* Defines the hqc_kernel k_kernel. The build fails unless the multiplier is for the ring of n bits. */
#define HQC_DEFINE_KERNEL(k, K, n, description_)                                                 \
    HQC_STATIC_ASSERT(K##_BITS == (n) && K##_OUT_WORDS == K##_WORDS, k##_is_for_the_set_s_ring); \
    static HQC_NOINLINE void k##_wipe_frames(void) {                                             \
        uint8_t frames[FRAME_BYTES(K)];                                                          \
        ct_wipe(frames, sizeof frames);                                                          \
    }                                                                                            \
    DEFINE_ARENA(k, K, plain, LEAST_ARENA_BYTES(K, 2))                                           \
    DEFINE_ARENA(k, K, encaps, WITH_OPERAND_BYTES(K, LEAST_ARENA_BYTES(K, 2)))                   \
    DEFINE_ARENA(k, K, decaps, WITH_OPERAND_BYTES(K, LEAST_ARENA_BYTES(K, 3)))                   \
    static int k##_run(const hqc_call *call) {                                                   \
        if (arena_of(call) == HQC_PLAIN_ARENA)                                                   \
            return k##_run_plain(call);                                                          \
        return arena_of(call) == HQC_ENCAPS_ARENA ? k##_run_encaps(call) : k##_run_decaps(call); \
    }                                                                                            \
    static const hqc_kernel k##_kernel = {                                                       \
        .description = description_,                                                             \
        .mul = k##_mul_scratch,                                                                  \
        .prepare = k##_prepare,                                                                  \
        .mul_prepared = k##_mul_prepared,                                                        \
        .id = K##_CODE_ID,                                                                       \
        .prepared_bytes = K##_PREPARED_BYTES,                                                    \
        .scratch_bytes = SCRATCH_BYTES(K),                                                       \
        .run = k##_run,                                                                          \
    };

#endif
