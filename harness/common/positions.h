/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * A sparse vector as the list of its ones, and the primitive that adds it to a dense one. positions_*.h have
 * that for each kind of back end.
 */
#ifndef KEM_POSITIONS_H
#define KEM_POSITIONS_H

#include <stddef.h>
#include <stdint.h>

#include "config.h"

#define KEM_MAX_POSITIONS 160
#define KEM_ROW_BYTES 256 /* a dense vector is a whole number of rows, and at most 32 */

/* Entries past the weight are KEM_NO_POSITION. That lies past the last word of the longest vector in use,
 * which has 65371 bits, so add_positions may flip it where a vector's last row reaches so far. */
typedef struct {
    uint16_t at[KEM_MAX_POSITIONS];
} kem_positions;

#define KEM_NO_POSITION 0xFFFF

/* With AVX2 the scratch is always the least given here. With AVX-512 it has a batch for every eight
 * positions, which grows with the vector. */
#define KEM_LEAST_SCRATCH_BYTES 7680
#define KEM_AVX512_BATCH_BYTES(vector_bytes) (64 + KEM_ROUND_UP((vector_bytes) / 8, 64))
#define KEM_POSITIONS_SCRATCH_BYTES(vector_bytes) \
    KEM_MAX(KEM_LEAST_SCRATCH_BYTES, KEM_MAX_POSITIONS / 8 * KEM_AVX512_BATCH_BYTES(vector_bytes))

/* Flips the listed bits, which are distinct. The vector and the scratch are 64-byte aligned. */
typedef void kem_add_positions(uint8_t *vector, const kem_positions *list, size_t weight, size_t vector_bytes,
                               void *scratch);

#endif
