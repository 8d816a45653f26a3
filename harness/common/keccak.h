/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Keccak-f[1600] of FIPS 202 on one state, in 64-bit words. Word (x, y) is word x + 5 y of the state.
 */
#ifndef KEM_KECCAK_H
#define KEM_KECCAK_H

#include "bytes.h"
#include "target.h"

#define KECCAK_ROUNDS 24

static const uint64_t keccak_iota[KECCAK_ROUNDS] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808A, 0x8000000080008000, 0x000000000000808B,
    0x0000000080000001, 0x8000000080008081, 0x8000000000008009, 0x000000000000008A, 0x0000000000000088,
    0x0000000080008009, 0x000000008000000A, 0x000000008000808B, 0x800000000000008B, 0x8000000000008089,
    0x8000000000008003, 0x8000000000008002, 0x8000000000000080, 0x000000000000800A, 0x800000008000000A,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

/* The rotation of word (x, y) is keccak_rho[y][x]. */
static const uint8_t keccak_rho[5][5] = {
    {0, 1, 62, 28, 27}, {36, 44, 6, 55, 20}, {3, 10, 43, 25, 39}, {41, 45, 15, 21, 8}, {18, 2, 61, 56, 14},
};

KEM_INLINE uint64_t rotate_left(uint64_t x, unsigned count) {
    return x << count | x >> ((64 - count) & 63);
}

/* With 16 registers, a state that stays in memory is faster than one that the compiler spills or
 * vectorises. These two say where a value is to be, and emit nothing. */
#if defined(__GNUC__) && defined(__x86_64__)
#define IN_MEMORY(state) __asm__("" : "+m"(*(uint8_t(*)[25 * 8])(state)))
#define IN_REGISTER(word) __asm__("" : "+r"(word))
#else
#define IN_MEMORY(state) ((void)0)
#define IN_REGISTER(word) ((void)0)
#endif

/* One round, a row of its output at a time. `last` holds the last row of `in`, and then that of `out`. */
KEM_INLINE void keccak_round(uint8_t *out, uint8_t *in, uint64_t last[5], uint64_t iota) {
    uint64_t theta[5], row[5];
    KEM_UNROLL
    for (size_t i = 0; i < 20; i++) {
        last[i % 5] ^= load64(in + 8 * i);
        IN_REGISTER(last[i % 5]);
    }
    KEM_UNROLL
    for (size_t x = 0; x < 5; x++)
        theta[x] = last[(x + 4) % 5] ^ rotate_left(last[(x + 1) % 5], 1);
    KEM_UNROLL
    for (size_t y = 0; y < 5; y++) {
        IN_MEMORY(in);
        KEM_UNROLL
        for (size_t x = 0; x < 5; x++) {
            const size_t column = (x + 3 * y) % 5; /* pi takes word (column, x) to (x, y) */
            row[x] = rotate_left(load64(in + 8 * (column + 5 * x)) ^ theta[column], keccak_rho[x][column]);
        }
        KEM_UNROLL
        for (size_t x = 0; x < 5; x++) {
            last[x] = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]) ^ (x + y == 0 ? iota : 0);
            IN_REGISTER(last[x]);
            store64(out + 8 * (x + 5 * y), last[x]);
        }
        IN_MEMORY(out);
    }
}

/* The state is that of an kem_sponge. */
KEM_FUNCTION KEM_UNUSED void keccak_one(uint8_t *state) {
    uint64_t room[25], last[5];
    uint8_t *const other = (uint8_t *)room;
    state = (uint8_t *)KEM_ALIGNED(state, sizeof(size_t));
    KEM_UNROLL
    for (size_t x = 0; x < 5; x++)
        last[x] = load64(state + 8 * (20 + x));
    for (size_t round = 0; round < KECCAK_ROUNDS; round += 2) {
        keccak_round(other, state, last, keccak_iota[round]);
        keccak_round(state, other, last, keccak_iota[round + 1]);
    }
}

#endif
