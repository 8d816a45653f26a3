/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Keccak-f[1600] for AArch64, with the whole state in registers: one state in the integer registers, or two
 * in the vector registers, a word of each in every one.
 */
#ifndef KEM_KECCAK_NEON_H
#define KEM_KECCAK_NEON_H

#include "keccak.h"

/* Pi takes word (SOURCE(x, y), x) to (x, y), and rho rotates it by RHO(x, y). */
#define SOURCE(x, y) (((x) + 3 * (y)) % 5)
#define RHO(x, y) keccak_rho[(x) % 5][SOURCE(x, y)]

/* ---- One state ---- */

/* A logical instruction can rotate one of its operands, so rho is put off until a word is next read:
 * between rounds, word (x, y) has yet to be rotated by RHO(x, y). */
#define CAUGHT_UP(a, x, y) rotate_left((a)[y][x], RHO(x, y))

KEM_INLINE void keccak_lagging_round(uint64_t a[5][5], uint64_t iota) {
    uint64_t parity[5] = {0}, theta[5], b[5][5];
    KEM_UNROLL
    for (size_t i = 0; i < 25; i++)
        parity[i % 5] ^= CAUGHT_UP(a, i % 5, i / 5);
    KEM_UNROLL
    for (size_t x = 0; x < 5; x++)
        theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
    KEM_UNROLL
    for (size_t i = 0; i < 25; i++) {
        const size_t x = i % 5, y = i / 5;
        b[y][x] = CAUGHT_UP(a, SOURCE(x, y), x) ^ theta[SOURCE(x, y)];
    }
    KEM_UNROLL
    for (size_t i = 0; i < 25; i++) {
        const size_t x = i % 5, y = i / 5;
        const unsigned own = RHO(x, y), next = RHO(x + 1, y), after = RHO(x + 2, y);
        const uint64_t term = ~rotate_left(b[y][(x + 1) % 5], (next - after) % 64) & b[y][(x + 2) % 5];
        a[y][x] = b[y][x] ^ rotate_left(term, (after - own) % 64);
    }
    a[0][0] ^= iota;
}

KEM_FUNCTION KEM_UNUSED void keccak_in_registers(uint8_t *state) {
    uint64_t a[5][5];
    KEM_UNROLL
    for (size_t i = 0; i < 25; i++)
        a[i / 5][i % 5] = rotate_left(load64(state + 8 * i), (64u - RHO(i % 5, i / 5)) % 64);
    for (size_t round = 0; round < KECCAK_ROUNDS; round++)
        keccak_lagging_round(a, keccak_iota[round]);
    KEM_UNROLL
    for (size_t i = 0; i < 25; i++)
        store64(state + 8 * i, CAUGHT_UP(a, i % 5, i / 5));
}

/* ---- Two states ---- */

/* SHA3's four operations. They are in assembly, as older Clangs have no intrinsics for them without a flag.
 *
 *   xor3(a, b, c) = a ^ b ^ c                xor_rotated_1(a, b) = a ^ (b rotated left by 1)
 *   chi(a, b, c)  = a ^ (~b & c)             ROTATE_XOR(out, a, b, n): out = (a ^ b) rotated left by n */
#ifdef KEM_SHA3
KEM_INLINE uint64x2_t xor3(uint64x2_t a, uint64x2_t b, uint64x2_t c) {
    __asm__("eor3 %0.16b, %1.16b, %2.16b, %3.16b" : "=w"(a) : "w"(a), "w"(b), "w"(c));
    return a;
}

KEM_INLINE uint64x2_t xor_rotated_1(uint64x2_t a, uint64x2_t b) {
    __asm__("rax1 %0.2d, %1.2d, %2.2d" : "=w"(a) : "w"(a), "w"(b));
    return a;
}

KEM_INLINE uint64x2_t chi(uint64x2_t a, uint64x2_t b, uint64x2_t c) {
    __asm__("bcax %0.16b, %1.16b, %2.16b, %3.16b" : "=w"(a) : "w"(a), "w"(c), "w"(b));
    return a;
}

#define ROTATE_XOR(out, a, b, n) __asm__("xar %0.2d, %1.2d, %2.2d, %3" : "=w"(out) : "w"(a), "w"(b), "i"(64 - n))
#else
#define xor3(a, b, c) ((a) ^ (b) ^ (c))
#define xor_rotated_1(a, b) ((a) ^ vsriq_n_u64((b) + (b), b, 63))
#define chi(a, b, c) ((a) ^ vbicq_u64(c, b))
#define ROTATE_XOR(out, a, b, n) out = vsriq_n_u64(vshlq_n_u64((a) ^ (b), n), (a) ^ (b), 64 - n)
#endif

/* Theta, rho and pi, to word (x, y). An immediate must be a literal, so this cannot read keccak_rho. */
#define MOVE(x, y, rho) ROTATE_XOR(b[y][x], a[x][SOURCE(x, y)], theta[SOURCE(x, y)], rho)
#define MOVE_ROW(y, r0, r1, r2, r3, r4) \
    MOVE(0, y, r0);                     \
    MOVE(1, y, r1);                     \
    MOVE(2, y, r2);                     \
    MOVE(3, y, r3);                     \
    MOVE(4, y, r4)

KEM_INLINE void keccak_pair_round(uint64x2_t a[5][5], const uint64_t *iota) {
    uint64x2_t parity[5], theta[5], b[5][5];
    KEM_UNROLL
    for (size_t x = 0; x < 5; x++)
        parity[x] = xor3(xor3(a[0][x], a[1][x], a[2][x]), a[3][x], a[4][x]);
    KEM_UNROLL
    for (size_t x = 0; x < 5; x++)
        theta[x] = xor_rotated_1(parity[(x + 4) % 5], parity[(x + 1) % 5]);
    b[0][0] = a[0][0] ^ theta[0];
    MOVE(1, 0, 44);
    MOVE(2, 0, 43);
    MOVE(3, 0, 21);
    MOVE(4, 0, 14);
    MOVE_ROW(1, 28, 20, 3, 45, 61);
    MOVE_ROW(2, 1, 6, 25, 8, 18);
    MOVE_ROW(3, 27, 36, 10, 15, 56);
    MOVE_ROW(4, 62, 55, 39, 41, 2);
    KEM_UNROLL
    for (size_t i = 0; i < 25; i++) {
        const size_t x = i % 5, y = i / 5;
        a[y][x] = chi(b[y][x], b[y][(x + 1) % 5], b[y][(x + 2) % 5]);
    }
    a[0][0] ^= vld1q_dup_u64(iota);
}

/* The two states may be the same one. */
KEM_FUNCTION void keccak_two(uint8_t *first, uint8_t *second) {
    uint64x2_t a[5][5];
    KEM_UNROLL
    for (size_t i = 0; i < 25; i += 2) {
        const uint64x2_t x = (uint64x2_t)vld1q_u8(first + 8 * i), y = (uint64x2_t)vld1q_u8(second + 8 * i);
        a[i / 5][i % 5] = vzip1q_u64(x, y);
        if (i < 24)
            a[(i + 1) / 5][(i + 1) % 5] = vzip2q_u64(x, y);
    }
    for (size_t round = 0; round < KECCAK_ROUNDS; round++)
        keccak_pair_round(a, &keccak_iota[round]);
    KEM_UNROLL
    for (size_t i = 0; i < 25; i += 2) {
        const uint64x2_t x = a[i / 5][i % 5], y = i < 24 ? a[(i + 1) / 5][(i + 1) % 5] : vdupq_n_u64(0);
        vst1q_u8(first + 8 * i, (uint8x16_t)vzip1q_u64(x, y));
        vst1q_u8(second + 8 * i, (uint8x16_t)vzip2q_u64(x, y));
    }
}

/* Arm's own cores have one pipe for SHA3's instructions, and are quicker with one state in the integer
 * registers. Apple's have four, and pay for a rotated operand. */
KEM_INLINE void keccak_alone(uint8_t *state) {
#if defined(KEM_SHA3) && defined(__APPLE__)
    keccak_two(state, state);
#else
    keccak_in_registers(state);
#endif
}

#endif
