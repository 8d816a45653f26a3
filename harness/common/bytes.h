/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Little-endian access to bytes at any alignment. Compilers reduce each function to one instruction.
 */
#ifndef KEM_BYTES_H
#define KEM_BYTES_H

#include <stddef.h>
#include <stdint.h>

#include "libc.h"

static inline int host_is_little_endian(void) {
    const uint16_t one = 1;
    uint8_t first;
    memcpy(&first, &one, 1);
    return first;
}

/* Turns a word that was copied from little-endian bytes into its value, and back. */
static inline uint64_t little_endian(uint64_t x) {
    if (host_is_little_endian())
        return x;
    x = (x & UINT64_C(0x00FF00FF00FF00FF)) << 8 | (x >> 8 & UINT64_C(0x00FF00FF00FF00FF));
    x = (x & UINT64_C(0x0000FFFF0000FFFF)) << 16 | (x >> 16 & UINT64_C(0x0000FFFF0000FFFF));
    return x << 32 | x >> 32;
}

static inline uint64_t load64(const uint8_t *p) {
    uint64_t x;
    memcpy(&x, p, sizeof x);
    return little_endian(x);
}

static inline void store64(uint8_t *p, uint64_t x) {
    x = little_endian(x);
    memcpy(p, &x, sizeof x);
}

static inline uint32_t load32(const uint8_t *p) {
    uint32_t x;
    memcpy(&x, p, sizeof x);
    return host_is_little_endian() ? x : (uint32_t)(little_endian(x) >> 32);
}

static inline uint32_t load16(const uint8_t *p) {
    return p[0] | (uint32_t)p[1] << 8;
}

static inline void store16(uint8_t *p, uint16_t x) {
    p[0] = (uint8_t)x;
    p[1] = (uint8_t)(x >> 8);
}

/* The first multiple of 64 at or after p. */
static inline uint8_t *aligned64(const void *p) {
    return (uint8_t *)(((uintptr_t)p + 63) & ~(uintptr_t)63);
}

#endif
