/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives, for the instructions that a back end's own file has named (see lanes.h).
 */
#ifdef HQC_PRIMITIVES_H
#error "Compile each primitives_*.c on its own: a unity build cannot hold the primitives of two back ends."
#else
#define HQC_PRIMITIVES_H

#include "reed_muller.h"
#include "reed_solomon.h"
#include "sampling.h"

#if defined(HQC_YMM)
#include "keccak_pair.h"
#elif defined(HQC_NEON)
#include "keccak_neon.h"
#else
#include "keccak.h"
#endif

#if defined(HQC_AVX512)
#include "positions_affine.h"
#elif HQC_HAS_SHUFFLES
#include "positions_shuffled.h"
#else
#include "positions_rotated.h"
#endif

HQC_FUNCTION void hash(hqc_sponge *job, hqc_sponge *background) {
    while (sponge_advance(job)) {
#if defined(HQC_YMM) || defined(HQC_NEON)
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

HQC_FUNCTION void add(uint8_t *sum, const uint8_t *term, size_t bytes) {
    size_t i = 0;
    for (; i + GF_LANES <= bytes; i += GF_LANES)
        gf_store(sum + i, gf_load(sum + i) ^ gf_load(term + i));
    for (; i < bytes; i++)
        sum[i] ^= term[i];
}

/* Requires: bytes >= GF_LANES. */
HQC_FUNCTION uint32_t difference(const uint8_t *a, const uint8_t *b, size_t bytes) {
    gf any = gf_load(a + bytes - GF_LANES) ^ gf_load(b + bytes - GF_LANES);
    uint32_t pieces[GF_LANES / 4], result = 0;
    for (size_t i = 0; i + GF_LANES <= bytes; i += GF_LANES)
        any |= gf_load(a + i) ^ gf_load(b + i);
    memcpy(pieces, &any, sizeof pieces);
    for (size_t i = 0; i < GF_LANES / 4; i++)
        result |= pieces[i];
    return result;
}

#define CLEAR_8(clear, a, b, c, d, e, f, g, h) clear(a) clear(b) clear(c) clear(d) clear(e) clear(f) clear(g) clear(h)
#define CLEAR_0_TO_15(clear) CLEAR_8(clear, 0, 1, 2, 3, 4, 5, 6, 7) CLEAR_8(clear, 8, 9, 10, 11, 12, 13, 14, 15)
#define CLEAR_16_TO_31(clear) \
    CLEAR_8(clear, 16, 17, 18, 19, 20, 21, 22, 23) CLEAR_8(clear, 24, 25, 26, 27, 28, 29, 30, 31)
#define CLEAR_SSE(n) __asm__ volatile("pxor {%%|}xmm" #n ", {%%|}xmm" #n : : : "xmm" #n);
#define CLEAR_EVEX(n) __asm__ volatile("vpxord {%%|}xmm" #n ", {%%|}xmm" #n ", {%%|}xmm" #n : : : "xmm" #n);
#define CLEAR_NEON(n) __asm__ volatile("movi v" #n ".2d, #0" : : : "v" #n);

HQC_FUNCTION void clear_registers(void) {
#ifdef HQC_AVX512
    CLEAR_16_TO_31(CLEAR_EVEX)
#endif
#if defined(HQC_YMM)
    _mm256_zeroall();
#elif HQC_X86_64
    CLEAR_0_TO_15(CLEAR_SSE)
#elif HQC_AARCH64
    CLEAR_0_TO_15(CLEAR_NEON)
    CLEAR_16_TO_31(CLEAR_NEON)
#endif
}

#define HQC_PRIMITIVES                                                                              \
    {                                                                                               \
        .hash = hash, .keep_candidates = keep_candidates, .replace_repeats = replace_repeats,       \
        .add_positions = add_positions, .rs_encode = rs_encode, .rs_decode = rs_decode,             \
        .rm_add = rm_add, .rm_decode = rm_decode, .add = add, .difference = difference,             \
        .clear_registers = clear_registers,                                                         \
    }

#endif
