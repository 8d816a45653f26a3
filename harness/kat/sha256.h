/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * SHA-256 of FIPS 180-4, in which the known-answer files' digests are published.
 */
#ifndef KEM_SHA256_H
#define KEM_SHA256_H

#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    uint32_t state[8];
    uint8_t block[64];
    uint64_t bytes;
} sha256;

static const uint32_t sha256_initial[8] = {
    0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A, 0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19,
};
static const uint32_t sha256_constants[64] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
    0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
    0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
    0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
    0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
    0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2,
};

#define ROTR(x, n) ((x) >> (n) | (x) << (32 - (n)))

static void sha256_compress(sha256 *hash) {
    uint32_t w[64], *s = hash->state, a = s[0], b = s[1], c = s[2], d = s[3], e = s[4], f = s[5], g = s[6],
                    h = s[7];
    for (size_t i = 0; i < 64; i++) {
        if (i < 16) {
            const uint8_t *p = hash->block + 4 * i;
            w[i] = (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
        } else {
            const uint32_t x = w[i - 15], y = w[i - 2];
            w[i] = w[i - 16] + (ROTR(x, 7) ^ ROTR(x, 18) ^ x >> 3) + w[i - 7] +
                   (ROTR(y, 17) ^ ROTR(y, 19) ^ y >> 10);
        }
        const uint32_t t1 =
            h + (ROTR(e, 6) ^ ROTR(e, 11) ^ ROTR(e, 25)) + (g ^ (e & (f ^ g))) + sha256_constants[i] + w[i];
        const uint32_t t2 = (ROTR(a, 2) ^ ROTR(a, 13) ^ ROTR(a, 22)) + ((a & b) | (c & (a | b)));
        h = g, g = f, f = e, e = d + t1, d = c, c = b, b = a, a = t1 + t2;
    }
    s[0] += a, s[1] += b, s[2] += c, s[3] += d, s[4] += e, s[5] += f, s[6] += g, s[7] += h;
}

static void sha256_start(sha256 *hash) {
    memcpy(hash->state, sha256_initial, sizeof hash->state);
    hash->bytes = 0;
}

static void sha256_add(sha256 *hash, uint8_t byte) {
    hash->block[hash->bytes++ % 64] = byte;
    if (hash->bytes % 64 == 0)
        sha256_compress(hash);
}

/* Writes the digest in lower-case hex. */
static void sha256_finish(sha256 *hash, char hex[65]) {
    const uint64_t bits = 8 * hash->bytes;
    sha256_add(hash, 0x80);
    while (hash->bytes % 64 != 56)
        sha256_add(hash, 0);
    for (int shift = 56; shift >= 0; shift -= 8)
        sha256_add(hash, (uint8_t)(bits >> shift));
    for (size_t i = 0; i < 8; i++)
        snprintf(hex + 8 * i, 9, "%08lx", (unsigned long)hash->state[i]);
}

#endif
