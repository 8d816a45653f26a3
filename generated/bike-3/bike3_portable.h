/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-3 --isa portable --lang c --prefix bike3_portable
 *   --plan 'unroll(12) > lanes(T4 K2 K2 K2) > T4 > T3P > {73 68: T3P, 72 71 70 69 22 12 11 9 8 7 6
 *   5: K2, 36 35 34 26 25 24 23: K3, 4 3 2: S}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^24659 - 1). With P the plain product of the whole words, the result
 *           is the low 24659 bits of P xor (P >> 24659), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    C99 only.
 * Plan:     unroll(12) > lanes(T4 K2 K2 K2) > T4 > T3P > {73 68: T3P, 72 71 70 69 22 12 11 9 8 7 6 5: K2, 36
 *           35 34 26 25 24 23: K3, 4 3 2: S}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#ifndef BIKE3_PORTABLE_GF2FORGE_H
#define BIKE3_PORTABLE_GF2FORGE_H

#define BIKE3_PORTABLE_BITS 24659
#define BIKE3_PORTABLE_WORDS 386 /* of an operand */
#define BIKE3_PORTABLE_OUT_WORDS 386
#define BIKE3_PORTABLE_CONSTANT_TIME 1 /* whether every input may be secret */
#define BIKE3_PORTABLE_SCRATCH_BYTES 80192
#define BIKE3_PORTABLE_PREPARED_BYTES 19968
#define BIKE3_PORTABLE_GF2FORGE_ID 1844979565 /* the source refuses a header with another */

/* A bound for the stack that bike3_portable_mul uses, scratch included. */
#if defined(__OPTIMIZE__)
#define BIKE3_PORTABLE_STACK_BYTES 85504
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE3_PORTABLE_STACK_BYTES 121728
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It uses the stack, then wipes it. */
void bike3_portable_mul(
    uint64_t out[BIKE3_PORTABLE_OUT_WORDS], const uint64_t a[BIKE3_PORTABLE_WORDS], const uint64_t b[BIKE3_PORTABLE_WORDS]);

/* The calls below take BIKE3_PORTABLE_SCRATCH_BYTES of scratch, 64-byte aligned, that may hold anything on entry.
 * They wipe nothing: secrets stay in the scratch, and in their spills on the stack. */
void bike3_portable_mul_scratch(
    uint64_t out[BIKE3_PORTABLE_OUT_WORDS], const uint64_t a[BIKE3_PORTABLE_WORDS], const uint64_t b[BIKE3_PORTABLE_WORDS], void *scratch);

/* Evaluate b once for several calls. `prepared` has BIKE3_PORTABLE_PREPARED_BYTES and is 64-byte aligned.
 * It is as secret as b, opaque, and never to be stored: only this kernel, in this process, can read it. */
void bike3_portable_prepare(void *prepared, const uint64_t b[BIKE3_PORTABLE_WORDS], void *scratch);
void bike3_portable_mul_prepared(
    uint64_t out[BIKE3_PORTABLE_OUT_WORDS], const uint64_t a[BIKE3_PORTABLE_WORDS], const void *prepared, void *scratch);

/* BIKE3_PORTABLE_SCRATCH_BYTES, for other languages. */
size_t bike3_portable_scratch_bytes(void);

#ifdef __cplusplus
}
#endif

#endif /* __ASSEMBLER__ */
#endif
