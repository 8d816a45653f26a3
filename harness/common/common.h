/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives that every KEM has: the hash, add_positions, and clearing the registers.
 */
#ifdef KEM_COMMON_H
#error "Compile each primitives_*.c on its own: a unity build cannot hold the primitives of two back ends."
#else
#define KEM_COMMON_H

#include "shuffles.h"
#include "sponge.h"

#if defined(KEM_YMM)
#include "keccak_pair.h"
#elif defined(KEM_NEON)
#include "keccak_neon.h"
#else
#include "keccak.h"
#endif

#if defined(KEM_AVX512)
#include "positions_affine.h"
#elif KEM_HAS_SHUFFLES
#include "positions_shuffled.h"
#else
#include "positions_rotated.h"
#endif

/* Runs `job` to its end. `background`, which may be NULL or have nothing to do, advances as far as it can in
 * the same permutations. */
KEM_FUNCTION void hash(kem_sponge *job, kem_sponge *background) {
    while (sponge_advance(job)) {
#if defined(KEM_YMM) || defined(KEM_NEON)
        if (background && sponge_advance(background))
            keccak_two(job->state, background->state);
        else
            keccak_alone(job->state);
#else
        (void)background; /* permuting two states gains nothing here, so it waits for its own turn */
        keccak_one(job->state);
#endif
    }
}

#define CLEAR_8(clear, a, b, c, d, e, f, g, h) clear(a) clear(b) clear(c) clear(d) clear(e) clear(f) clear(g) clear(h)
#define CLEAR_0_TO_15(clear) CLEAR_8(clear, 0, 1, 2, 3, 4, 5, 6, 7) CLEAR_8(clear, 8, 9, 10, 11, 12, 13, 14, 15)
#define CLEAR_16_TO_31(clear) \
    CLEAR_8(clear, 16, 17, 18, 19, 20, 21, 22, 23) CLEAR_8(clear, 24, 25, 26, 27, 28, 29, 30, 31)
#define CLEAR_SSE(n) __asm__ volatile("pxor {%%|}xmm" #n ", {%%|}xmm" #n : : : "xmm" #n);
#define CLEAR_EVEX(n) __asm__ volatile("vpxord {%%|}xmm" #n ", {%%|}xmm" #n ", {%%|}xmm" #n : : : "xmm" #n);
#define CLEAR_NEON(n) __asm__ volatile("movi v" #n ".2d, #0" : : : "v" #n);

KEM_FUNCTION void clear_registers(void) {
#ifdef KEM_AVX512
    CLEAR_16_TO_31(CLEAR_EVEX)
#endif
#if defined(KEM_YMM)
    _mm256_zeroall();
#elif KEM_X86_64
    CLEAR_0_TO_15(CLEAR_SSE)
#elif KEM_AARCH64
    CLEAR_0_TO_15(CLEAR_NEON)
    CLEAR_16_TO_31(CLEAR_NEON)
#endif
}

#endif
