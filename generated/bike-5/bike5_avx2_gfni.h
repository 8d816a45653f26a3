/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa avx2-gfni --lang c --prefix bike5_avx2_gfni
 *   --plan 'gf256(256x10) > K2^2 > S'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(256x10) > K2^2 > S
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#ifndef BIKE5_AVX2_GFNI_GF2FORGE_H
#define BIKE5_AVX2_GFNI_GF2FORGE_H

#define BIKE5_AVX2_GFNI_BITS 40973
#define BIKE5_AVX2_GFNI_WORDS 641 /* of an operand */
#define BIKE5_AVX2_GFNI_OUT_WORDS 641
#define BIKE5_AVX2_GFNI_CONSTANT_TIME 1 /* whether every input may be secret */
#define BIKE5_AVX2_GFNI_SCRATCH_BYTES 56576
#define BIKE5_AVX2_GFNI_PREPARED_BYTES 20544
#define BIKE5_AVX2_GFNI_GF2FORGE_ID 1433646484 /* the source refuses a header with another */

/* A bound for the stack that bike5_avx2_gfni_mul uses, scratch included. */
#if defined(__OPTIMIZE__)
#define BIKE5_AVX2_GFNI_STACK_BYTES 60544
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_AVX2_GFNI_STACK_BYTES 291264
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It uses the stack, then wipes it. */
void bike5_avx2_gfni_mul(
    uint64_t out[BIKE5_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE5_AVX2_GFNI_WORDS], const uint64_t b[BIKE5_AVX2_GFNI_WORDS]);

/* The calls below take BIKE5_AVX2_GFNI_SCRATCH_BYTES of scratch, 64-byte aligned, that may hold anything on entry.
 * They wipe nothing: secrets stay in the scratch, and in their spills on the stack. */
void bike5_avx2_gfni_mul_scratch(
    uint64_t out[BIKE5_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE5_AVX2_GFNI_WORDS], const uint64_t b[BIKE5_AVX2_GFNI_WORDS], void *scratch);

/* Evaluate b once for several calls. `prepared` has BIKE5_AVX2_GFNI_PREPARED_BYTES and is 64-byte aligned.
 * It is as secret as b, opaque, and never to be stored: only this kernel, in this process, can read it. */
void bike5_avx2_gfni_prepare(void *prepared, const uint64_t b[BIKE5_AVX2_GFNI_WORDS], void *scratch);
void bike5_avx2_gfni_mul_prepared(
    uint64_t out[BIKE5_AVX2_GFNI_OUT_WORDS], const uint64_t a[BIKE5_AVX2_GFNI_WORDS], const void *prepared, void *scratch);

/* BIKE5_AVX2_GFNI_SCRATCH_BYTES, for other languages. */
size_t bike5_avx2_gfni_scratch_bytes(void);

#ifdef __cplusplus
}
#endif

#endif /* __ASSEMBLER__ */
#endif
