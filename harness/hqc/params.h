/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What describes a parameter set and a revision. The values are in the generated params.c.
 *
 * A vector is a little-endian string of bits: the coefficient of X^i is bit i % 8 of byte i / 8.
 */
#ifndef HQC_PARAMS_H
#define HQC_PARAMS_H

#include <stddef.h>
#include <stdint.h>

#include "sponge.h"

#define HQC_VECTOR_BYTES(bits) KEM_ROUND_UP(((bits) + 7) / 8, HQC_ROW_BYTES)
#define HQC_HASH_BYTES 32

typedef struct {
    unsigned index;           /* among the sets of these sources */
    uint32_t bits;            /* n: the ring is GF(2)[X] / (X^n - 1) */
    uint32_t reciprocal;      /* floor(2^32 / n) */
    uint32_t threshold;       /* the largest multiple of n below 2^24 */
    size_t ring_bytes;        /* of h, s and u on the wire */
    size_t vector_bytes;      /* of the same in memory */
    size_t symbols;           /* n1, the length of the Reed-Solomon code */
    size_t message_bytes;     /* k, its dimension */
    size_t copies;            /* of the 128-bit Reed-Muller word in a block: n2 / 128 */
    size_t code_bytes;        /* of v: n1 n2 / 8 */
    const uint8_t *generator; /* the Reed-Solomon generator modulo 0x11B, constant term first */
    size_t expanded_ek_bytes, expanded_dk_bytes;
    size_t operand_room_bytes; /* the most that an expanded key can give to each of h, s and y */
} hqc_set;

/* How a stream becomes a list of distinct positions. */
typedef enum {
    HQC_REJECT,         /* 24-bit little-endian candidates; too large or repeated ones are dropped */
    HQC_REJECT_BATCHED, /* the same, big-endian, read `weight` at a time */
    HQC_REPLACE,        /* p[i] = i + floor(a[i] (n - i) / 2^32); a repeated p[i] becomes i */
    HQC_REPLACE_MOD     /* the same with p[i] = i + a[i] mod (n - i) */
} hqc_sampler;

/* What dk is, and so how the coins of a key pair become its seeds. */
typedef enum {
    HQC_DK_SEED,     /* the coins */
    HQC_DK_EXPANDED, /* ek, seed_dk, sigma, coins */
    HQC_DK_ROUND4    /* seed_dk, sigma, ek */
} hqc_dk_format;

/* How the encryption becomes a KEM. */
typedef enum {
    HQC_SALTED_SHA3, /* K, theta = G(H(ek), m, salt); a rejection gives J(H(ek), sigma, ct) */
    HQC_ROUND4_SHAKE /* theta from m, ek, salt; K from m, or on rejection sigma, and u, v */
} hqc_transform;

typedef struct {
    struct {
        uint8_t secret; /* w, of x and y */
        uint8_t noise;  /* wr, of r1, r2 and e */
    } weights[HQC_SETS];
    uint64_t marks[HQC_SETS]; /* of the scheme's expanded keys */
    size_t seed_bytes; /* of seed_dk, seed_ek and theta */
    int stream_domain; /* the byte after a stream's seed, or KEM_NO_DOMAIN */
    size_t read_step;  /* 1 or 8: each read from a stream uses up a multiple of this */
    hqc_sampler secret_sampler, noise_sampler;
    uint8_t x_turn, y_turn;           /* the order in which the secret vectors are sampled, from 0 */
    uint8_t r1_turn, r2_turn, e_turn; /* the same for the noise */
    int field_is_11d;                 /* GF(256) is modulo 0x11D with alpha = 2, not 0x11B with 3 */
    uint8_t twist;                    /* XORed into the bit index of a Reed-Muller word: 0 or 7 */
    hqc_dk_format dk_format;
    hqc_transform transform;
} hqc_revision;

#define HQC_DECLARE_PARAMS(scheme, SCHEME, set, revision) \
    extern const hqc_set set;                             \
    extern const hqc_revision revision;

KEM_BEGIN_INTERNAL
HQC_EACH_SCHEME(HQC_DECLARE_PARAMS)
KEM_END_INTERNAL

#endif
