/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-1 --isa avx2 --lang c --prefix bike1_avx2
 *   --plan 'unroll(8) > lanes(T3P@128 rest) > {61 32 29 16 13 8: K2@256, 5: K3@128, 4: K2@128, 2 8L
 *   7L 4L 2L: K2, 68L: T3P, 24L 23L 22L 3L: K3}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^12323 - 1). With P the plain product of the whole words, the result
 *           is the low 12323 bits of P xor (P >> 12323), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX2 and PCLMULQDQ.
 * Plan:     unroll(8) > lanes(T3P@128 rest) > {61 32 29 16 13 8: K2@256, 5: K3@128, 4: K2@128, 2 8L 7L 4L
 *           2L: K2, 68L: T3P, 24L 23L 22L 3L: K3}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#ifndef BIKE1_AVX2_GF2FORGE_H
#define BIKE1_AVX2_GF2FORGE_H

#define BIKE1_AVX2_BITS 12323
#define BIKE1_AVX2_WORDS 193 /* of an operand */
#define BIKE1_AVX2_OUT_WORDS 193
#define BIKE1_AVX2_CONSTANT_TIME 1 /* whether every input may be secret */
#define BIKE1_AVX2_SCRATCH_BYTES 17664
#define BIKE1_AVX2_PREPARED_BYTES 2688
#define BIKE1_AVX2_GF2FORGE_ID 25038597 /* the source refuses a header with another */

/* A bound for the stack that bike1_avx2_mul uses, scratch included. */
#if defined(__OPTIMIZE__)
#define BIKE1_AVX2_STACK_BYTES 22912
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE1_AVX2_STACK_BYTES 228928
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It uses the stack, then wipes it. */
void bike1_avx2_mul(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const uint64_t b[BIKE1_AVX2_WORDS]);

/* The calls below take BIKE1_AVX2_SCRATCH_BYTES of scratch, 64-byte aligned, that may hold anything on entry.
 * They wipe nothing: secrets stay in the scratch, and in their spills on the stack. */
void bike1_avx2_mul_scratch(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const uint64_t b[BIKE1_AVX2_WORDS], void *scratch);

/* Evaluate b once for several calls. `prepared` has BIKE1_AVX2_PREPARED_BYTES and is 64-byte aligned.
 * It is as secret as b, opaque, and never to be stored: only this kernel, in this process, can read it. */
void bike1_avx2_prepare(void *prepared, const uint64_t b[BIKE1_AVX2_WORDS], void *scratch);
void bike1_avx2_mul_prepared(
    uint64_t out[BIKE1_AVX2_OUT_WORDS], const uint64_t a[BIKE1_AVX2_WORDS], const void *prepared, void *scratch);

/* BIKE1_AVX2_SCRATCH_BYTES, for other languages. */
size_t bike1_avx2_scratch_bytes(void);

#ifdef __cplusplus
}
#endif

#endif /* __ASSEMBLER__ */
#endif
