/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * A call's stack: touched in order before it is used, and wiped afterwards.
 */
#ifndef KEM_STACK_H
#define KEM_STACK_H

#include "backend.h"
#include "ct.h"

/* No guard is smaller than a page of 4,096 bytes. The rest of that is for what a call adds to its array. */
#define PROBE_ARRAY_BYTES 3584
#define PROBE_STEP_BYTES 3840

/* Touches each page of the next `bytes` of stack, from the top down, and none below them. So a stack that is
 * too short faults at its guard, which a large frame would step over. `top` is 0 in the first call. */
static KEM_NOINLINE void probe_stack(size_t bytes, uintptr_t top) {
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
static KEM_NOINLINE int perform_below_gap(const kem_call *call, void *arena, size_t arena_bytes) {
    volatile uint8_t gap[128];
    gap[0] = 0;
    const int status = KEM_NAME(perform)(call, arena, arena_bytes);
    gap[sizeof gap - 1] = gap[0];
    return status;
}

/* Defines a function that overwrites `bytes` of stack: the frames of one that its caller has just called. */
#define KEM_DEFINE_WIPE(name, bytes)      \
    static KEM_NOINLINE void name(void) { \
        uint8_t frames[bytes];            \
        ct_wipe_stack(frames, bytes);     \
    }

/* Defines a function that makes a call in an arena of `bytes` on the stack, and then wipes the frames below
 * it.
 *
 * The last wipe erases nothing that matters. It keeps the arena alive during wipe_frames, which would
 * otherwise run higher up the stack and miss the frames. */
#define KEM_DEFINE_ARENA(name, bytes, wipe_frames, frame_bytes)          \
    static KEM_NOINLINE int name##_in_arena(const kem_call *call) {      \
        uint64_t arena[((bytes) + 7) / 8];                               \
        const int status = perform_below_gap(call, arena, sizeof arena); \
        wipe_frames();                                                   \
        ct_wipe_stack(arena, 8);                                         \
        return status;                                                   \
    }                                                                    \
    static int name(const kem_call *call) {                              \
        probe_stack((bytes) + (frame_bytes), 0);                         \
        return name##_in_arena(call);                                    \
    }

#endif
