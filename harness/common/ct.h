/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The constant-time primitives: barriers, masks, wiping and declassification.
 */
#ifndef KEM_CT_H
#define KEM_CT_H

#include <stddef.h>
#include <stdint.h>

#include "config.h"
#include "libc.h"

/* x, of which the compiler then knows nothing: it cannot see that a mask has two values and branch. */
static inline uint32_t ct_opaque(uint32_t x) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__("" : "+r"(x));
    return x;
#else
    volatile uint32_t copy = x;
    return copy;
#endif
}

/* All ones if the top bit of x is set, else 0. */
static inline uint32_t ct_mask_negative(uint32_t x) {
    return ct_opaque(0u - (ct_opaque(x) >> 31));
}

/* All ones if x is not 0, else 0. */
static inline uint32_t ct_mask_nonzero(uint32_t x) {
    return ct_mask_negative(x | (0u - x));
}

/* All ones if bit `index` of x is set, else 0. */
static inline uint64_t ct_mask_bit(uint32_t x, unsigned index) {
    return (uint64_t)0 - ct_opaque(x >> index & 1);
}

/* a where the mask is set, b elsewhere. */
static inline uint32_t ct_select(uint32_t mask, uint32_t a, uint32_t b) {
    return b ^ (mask & (a ^ b));
}

/* out = a if the mask is all ones, b if it is 0. */
static inline void ct_select_bytes(uint8_t *out, uint32_t mask, const uint8_t *a, const uint8_t *b,
                                   size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        out[i] = (uint8_t)ct_select(mask, a[i], b[i]);
}

/* 0 if a and b are equal, else some other value. */
static inline uint32_t ct_difference(const uint8_t *a, const uint8_t *b, size_t bytes) {
    uint32_t any = 0;
    for (size_t i = 0; i < bytes; i++)
        any = ct_opaque(any | (uint32_t)(a[i] ^ b[i]));
    return any;
}

/* A memset to zero that is kept although nothing reads the memory again. */
static inline void ct_wipe_stack(void *secret, size_t bytes) {
#if defined(__GNUC__) || defined(__clang__)
    memset(secret, 0, bytes);
    __asm__ volatile("" : : "r"(secret) : "memory");
#else
    void *(*volatile set)(void *, int, size_t) = memset;
    set(secret, 0, bytes);
#endif
}

/* The same for one object. A host may have a routine of its own for that, which is too slow for a whole
 * stack. */
static inline void ct_wipe(void *secret, size_t bytes) {
#ifdef KEM_HOST_WIPE
    KEM_HOST_WIPE(secret, bytes);
#else
    ct_wipe_stack(secret, bytes);
#endif
}

/* Declares that `variable`, which comes from secrets and lies in 0..most, may steer branches and
 * addresses from here on. On x86-64 it leaves a no-op that names the register, by which the check of
 * the compiled code knows the place. */
#if defined(__GNUC__) && defined(__x86_64__)
#define CT_DECLASSIFY(variable, most, reason) \
    __asm__ volatile("{nopl %c1(%q0)|nop DWORD PTR [%q0 + %c1]}" : "+r"(variable) : "i"(0x6DEC0000 + (most)))
#else
#define CT_DECLASSIFY(variable, most, reason) ((void)0)
#endif

#endif
