/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The memory of a call. Key generation has its arena on the heap, and the other two on the stack.
 */
#ifndef MCELIECE_WORK_H
#define MCELIECE_WORK_H

#include "backend.h"

#define ARENA_SLACK_BYTES 64 /* before an arena, to align it */

/* After this come the matrix kernel's scratch, and the matrix. The primitives use the latter as their room
 * until it is filled, and again once it is reduced. */
typedef struct {
    batch room[2 * MAX_Q / BATCH]; /* for fill_matrix */
    uint8_t random[MAX_Q / 8 + 4 * MAX_Q + 2 * MAX_T + SEED_AND_SECRET_BYTES], seed[SEED_AND_SECRET_BYTES];
    uint16_t g[MAX_T], pi[MAX_Q];
    uint64_t pivots;
    kem_sponge sponge;
} keypair_work;

#define KEYPAIR_WORK_BYTES KEM_ROUND_UP(sizeof(keypair_work), 64)
#define KEYPAIR_ARENA_BYTES(scratch_bytes, matrix_bytes) \
    (ARENA_SLACK_BYTES + KEYPAIR_WORK_BYTES + KEM_ROUND_UP(scratch_bytes, 64) + (matrix_bytes) + MATRIX_SLACK_BYTES)

typedef struct {
    uint8_t e[MAX_Q / 8], scratch[KEM_POSITIONS_SCRATCH_BYTES(MAX_Q / 8)], random[4 * MAX_T];
    kem_positions positions;
    kem_sponge sponge;
} encaps_work;

typedef struct {
    uint64_t room[DECODING_ROOM_BYTES / 8];
    uint8_t e[MAX_Q / 8];
    kem_sponge sponge;
} decaps_work;

/* Bounds on the frames below an arena: of the KEM, and of a primitive or a generated kernel. */
#ifdef __OPTIMIZE__
#define KEYPAIR_FRAME_BYTES (32 << 10)
#define PRODUCT_FRAME_BYTES (16 << 10) /* of those, for the generated product */
#define ENCAPS_FRAME_BYTES (10 << 10)
#define DECAPS_FRAME_BYTES (16 << 10)
#else
#define KEYPAIR_FRAME_BYTES (448 << 10)
#define PRODUCT_FRAME_BYTES (384 << 10)
#define ENCAPS_FRAME_BYTES (96 << 10)
#define DECAPS_FRAME_BYTES (64 << 10)
#endif
#define OWN_FRAME_BYTES 1024 /* of those, between the arena and a matrix kernel */

#endif
