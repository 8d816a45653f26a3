/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * SHA-3 and SHAKE as jobs that stop before each permutation, so that a back end can permute two at once.
 */
#ifndef KEM_SPONGE_H
#define KEM_SPONGE_H

#include "bytes.h"
#include "config.h"

typedef enum { KEM_SHA3_256, KEM_SHA3_512, KEM_SHAKE256 } kem_function;

#define KEM_MAX_PARTS 5
#define KEM_NO_DOMAIN (-1)

typedef struct {
    const uint8_t *data;
    size_t bytes;
} kem_part;

/* A sponge of all zeros has nothing to do. */
typedef struct {
    uint8_t state[26 * 8]; /* 25 little-endian words, and one spare so that they make whole pairs */
    size_t rate, position; /* in bytes */
    kem_part parts[KEM_MAX_PARTS];
    size_t next_part, part_count;
    int absorbing;
    uint8_t domain, padding;
    uint8_t *out;
    size_t out_bytes;
} kem_sponge;

/* Begins to hash the parts, then the domain byte unless it is KEM_NO_DOMAIN. Nothing is read yet: the
 * parts' bytes must stay as they are until the job has run. Requires: count < KEM_MAX_PARTS. */
static inline void sponge_start(kem_sponge *sponge, kem_function function, const kem_part *parts,
                                size_t count, int domain) {
    memset(sponge->state, 0, sizeof sponge->state);
    sponge->rate = function == KEM_SHA3_512 ? 72 : 136;
    sponge->padding = function == KEM_SHAKE256 ? 0x1F : 0x06;
    memcpy(sponge->parts, parts, count * sizeof *parts);
    if (domain != KEM_NO_DOMAIN) {
        sponge->domain = (uint8_t)domain;
        sponge->parts[count].data = &sponge->domain;
        sponge->parts[count++].bytes = 1;
    }
    sponge->part_count = count;
    sponge->next_part = sponge->position = sponge->out_bytes = 0;
    sponge->absorbing = 1;
}

/* Asks for the next bytes of output, which are there once the job has run. */
static inline void sponge_request(kem_sponge *sponge, uint8_t *out, size_t bytes) {
    sponge->out = out;
    sponge->out_bytes = bytes;
}

/* Sixteen bytes at a time, as the vector permutations load and store them. */
static inline void sponge_add(uint8_t *state, const uint8_t *data, size_t bytes) {
    size_t i = 0;
    for (; i + 16 <= bytes; i += 16) {
        uint64_t sum[2], term[2];
        memcpy(sum, state + i, 16);
        memcpy(term, data + i, 16);
        sum[0] ^= term[0];
        sum[1] ^= term[1];
        memcpy(state + i, sum, 16);
    }
    if (i + 8 <= bytes) {
        store64(state + i, load64(state + i) ^ load64(data + i));
        i += 8;
    }
    for (; i < bytes; i++)
        state[i] ^= data[i];
}

/* Absorbs one block, or the rest of the input and the padding. */
static inline void sponge_absorb(kem_sponge *sponge) {
    size_t position = 0;
    for (; sponge->next_part < sponge->part_count; sponge->next_part++) {
        kem_part *part = &sponge->parts[sponge->next_part];
        const size_t room = sponge->rate - position, bytes = part->bytes < room ? part->bytes : room;
        sponge_add(sponge->state + position, part->data, bytes);
        part->data += bytes;
        part->bytes -= bytes;
        position += bytes;
        if (bytes == room)
            return;
    }
    sponge->state[position] ^= sponge->padding;
    sponge->state[sponge->rate - 1] ^= 0x80;
    sponge->absorbing = 0;
}

/* Works up to the next permutation. Returns 1 if the caller must now permute the state, and 0 if the
 * requested output is complete. */
static inline int sponge_advance(kem_sponge *sponge) {
    if (sponge->absorbing) {
        sponge_absorb(sponge);
        return 1;
    }
    if (sponge->out_bytes == 0)
        return 0;
    const size_t ready = sponge->rate - sponge->position;
    const size_t bytes = sponge->out_bytes < ready ? sponge->out_bytes : ready;
    memcpy(sponge->out, sponge->state + sponge->position, bytes);
    sponge->out += bytes;
    sponge->out_bytes -= bytes;
    sponge->position = sponge->out_bytes ? 0 : sponge->position + bytes;
    return sponge->out_bytes != 0;
}

#endif
