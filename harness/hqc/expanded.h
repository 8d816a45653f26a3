/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The format of an expanded key, which may have been copied to any address, process, build or machine.
 *
 *   mark       8 bytes that name this format, the scheme, and whether it is an ek or a dk
 *   reader     8 bytes that name the multiplier and the alignment for which the operands were made
 *   H(ek)
 *   sigma, y   only in a dk; y as little-endian positions
 *   ek
 *   operands   from the next 64-byte boundary on: h, s and, in a dk, y, as the multiplier takes them
 *   zeros
 *   mark       again, so that a copy that was cut short is refused too
 *
 * All but the operands means the same everywhere. Another reader ignores them, and works from the rest.
 */
#ifndef HQC_EXPANDED_H
#define HQC_EXPANDED_H

#include "backend.h"

enum {
    EXPANDED_READER_AT = 8,
    EXPANDED_EK_HASH_AT = EXPANDED_READER_AT + 8,
    EXPANDED_SIGMA_AT = EXPANDED_EK_HASH_AT + HQC_HASH_BYTES,
    EXPANDED_Y_AT = EXPANDED_SIGMA_AT + HQC_MAX_MESSAGE_BYTES,
    EXPANDED_EK_AT = EXPANDED_Y_AT + 2 * HQC_MAX_WEIGHT
};
KEM_STATIC_ASSERT(EXPANDED_EK_AT + HQC_SLACK_BYTES + 8 <= HQC_EXPANDED_OVERHEAD_BYTES, the_key_s_parts_fit);

static inline uint64_t expanded_mark(const hqc_set *set, const hqc_revision *revision, int is_dk) {
    return revision->marks[set->index] ^ (uint64_t)is_dk;
}

static inline size_t expanded_last_mark_at(const hqc_set *set, int is_dk) {
    return (is_dk ? set->expanded_dk_bytes : set->expanded_ek_bytes) - 8;
}

/* Whether the key was expanded, whole, for this scheme. */
static inline int expanded_is_marked(const uint8_t *key, const hqc_set *set, const hqc_revision *revision,
                                     int is_dk) {
    const uint64_t mark = expanded_mark(set, revision, is_dk);
    return load64(key) == mark && load64(key + expanded_last_mark_at(set, is_dk)) == mark;
}

/* Operands are in the host's words, so the reader names its byte order and the size of its pointers too. */
static inline uint64_t expanded_reader(const uint8_t *key, const hqc_kernel *kernel) {
    const uint64_t host = 2 * sizeof(void *) + (host_is_little_endian() ? 1u : 0u);
    return kernel->id ^ host << 6 ^ (uintptr_t)key % 64;
}

#endif
