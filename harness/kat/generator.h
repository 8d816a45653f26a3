/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The deterministic generators that turn a known-answer case's seed into coins. Their seeds are public:
 * this AES is not constant-time.
 */
#ifndef KEM_GENERATOR_H
#define KEM_GENERATOR_H

#include "../kem/backend.h"

#define SEED_BYTES 48

/* NIST's generator. Any other kind is SHAKE256 of the seed and then that byte. */
#define AES_CTR_DRBG (-1)

typedef struct {
    int kind;
    uint8_t seed[SEED_BYTES]; /* for the DRBG: its key, then its counter */
    kem_sponge shake;
} generator;

static uint8_t aes_double(uint8_t a) {
    return (uint8_t)(a << 1 ^ (a >> 7) * 0x1B);
}

/* The S-box of FIPS 197: an affine map of the inverse, and the inverse of 3^i is 3^(255 - i). */
static uint8_t aes_substitute(uint8_t a) {
    static uint8_t box[256];
    if (!box[0]) {
        uint8_t power[256] = {1};
        for (size_t i = 1; i < 256; i++)
            power[i] = power[i - 1] ^ aes_double(power[i - 1]);
        for (size_t i = 0; i < 255; i++) {
            const unsigned x = power[255 - i], spread = x ^ x << 1 ^ x << 2 ^ x << 3 ^ x << 4;
            box[power[i]] = (uint8_t)(spread ^ spread >> 8 ^ 0x63);
        }
        box[0] = 0x63;
    }
    return box[a];
}

static void aes256_encrypt(uint8_t out[16], const uint8_t key[32], const uint8_t in[16]) {
    uint8_t keys[15 * 16], constant = 1;
    memcpy(keys, key, 32);
    for (size_t i = 32; i < sizeof keys; i += 4) {
        for (size_t j = 0; j < 4; j++) {
            const uint8_t earlier = keys[i - 4 + (j + (i % 32 == 0)) % 4];
            keys[i + j] = keys[i - 32 + j] ^ (i % 16 == 0 ? aes_substitute(earlier) : earlier);
        }
        if (i % 32 == 0) {
            keys[i] ^= constant;
            constant = aes_double(constant);
        }
    }
    for (size_t i = 0; i < 16; i++)
        out[i] = in[i] ^ keys[i];
    for (size_t round = 1; round <= 14; round++) {
        uint8_t shifted[16];
        for (size_t i = 0; i < 16; i++)
            shifted[i] = aes_substitute(out[5 * i % 16]);
        for (size_t i = 0; i < 16; i++) {
            const uint8_t *column = shifted + i / 4 * 4, all = column[0] ^ column[1] ^ column[2] ^ column[3];
            const uint8_t mixed = all ^ aes_double(shifted[i] ^ column[(i + 1) % 4]);
            out[i] = shifted[i] ^ (round < 14 ? mixed : 0) ^ keys[16 * round + i];
        }
    }
}

static void drbg_output(generator *g, uint8_t *out, size_t bytes) {
    uint8_t *counter = g->seed + 32, block[16];
    for (size_t done = 0; done < bytes; done += 16) {
        for (size_t i = 16; i-- > 0 && ++counter[i] == 0;)
            continue;
        aes256_encrypt(block, g->seed, counter);
        memcpy(out + done, block, bytes - done < 16 ? bytes - done : 16);
    }
}

static void drbg_update(generator *g, const uint8_t *data) {
    uint8_t next[SEED_BYTES];
    drbg_output(g, next, sizeof next);
    for (size_t i = 0; i < SEED_BYTES; i++)
        g->seed[i] = next[i] ^ (data ? data[i] : 0);
}

static void generator_start(generator *g, int kind, const uint8_t seed[SEED_BYTES]) {
    g->kind = kind;
    if (kind == AES_CTR_DRBG) {
        memset(g->seed, 0, SEED_BYTES);
        drbg_update(g, seed);
    } else {
        const kem_part part = {g->seed, SEED_BYTES};
        memcpy(g->seed, seed, SEED_BYTES);
        sponge_start(&g->shake, KEM_SHAKE256, &part, 1, kind);
    }
}

static void generator_draw(generator *g, uint8_t *out, size_t bytes) {
    if (g->kind == AES_CTR_DRBG) {
        drbg_output(g, out, bytes);
        drbg_update(g, NULL);
    } else {
        sponge_request(&g->shake, out, bytes);
        KEM_NAME(primitives_portable).hash(&g->shake, NULL);
    }
}

#endif
