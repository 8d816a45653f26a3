/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-3 --isa neon-sha3 --lang c --prefix bike3_neon_sha3
 *   --plan 'unroll(23) > lanes(T3P@128 rest) > {126: lanes(T3 rest), 42: M7@128, 6: K3@128, 2: S,
 *   132L 44L: T3P, 46L 23L 16L 12L 11L 8L 6L 4L 2L: K2, 15L 14L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^24659 - 1). With P the plain product of the whole words, the result
 *           is the low 24659 bits of P xor (P >> 24659), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(23) > lanes(T3P@128 rest) > {126: lanes(T3 rest), 42: M7@128, 6: K3@128, 2: S, 132L 44L:
 *           T3P, 46L 23L 16L 12L 11L 8L 6L 4L 2L: K2, 15L 14L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#ifndef BIKE3_NEON_SHA3_GF2FORGE_H
#define BIKE3_NEON_SHA3_GF2FORGE_H

#define BIKE3_NEON_SHA3_BITS 24659
#define BIKE3_NEON_SHA3_WORDS 386 /* of an operand */
#define BIKE3_NEON_SHA3_OUT_WORDS 386
#define BIKE3_NEON_SHA3_CONSTANT_TIME 1 /* whether every input may be secret */
#define BIKE3_NEON_SHA3_SCRATCH_BYTES 30336
#define BIKE3_NEON_SHA3_PREPARED_BYTES 6016
#define BIKE3_NEON_SHA3_GF2FORGE_ID 1108510357 /* the source refuses a header with another */

/* A bound for the stack that bike3_neon_sha3_mul uses, scratch included. */
#if defined(__OPTIMIZE__)
#define BIKE3_NEON_SHA3_STACK_BYTES 35392
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE3_NEON_SHA3_STACK_BYTES 356864
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It uses the stack, then wipes it. */
void bike3_neon_sha3_mul(
    uint64_t out[BIKE3_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE3_NEON_SHA3_WORDS], const uint64_t b[BIKE3_NEON_SHA3_WORDS]);

/* The calls below take BIKE3_NEON_SHA3_SCRATCH_BYTES of scratch, 64-byte aligned, that may hold anything on entry.
 * They wipe nothing: secrets stay in the scratch, and in their spills on the stack. */
void bike3_neon_sha3_mul_scratch(
    uint64_t out[BIKE3_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE3_NEON_SHA3_WORDS], const uint64_t b[BIKE3_NEON_SHA3_WORDS], void *scratch);

/* Evaluate b once for several calls. `prepared` has BIKE3_NEON_SHA3_PREPARED_BYTES and is 64-byte aligned.
 * It is as secret as b, opaque, and never to be stored: only this kernel, in this process, can read it. */
void bike3_neon_sha3_prepare(void *prepared, const uint64_t b[BIKE3_NEON_SHA3_WORDS], void *scratch);
void bike3_neon_sha3_mul_prepared(
    uint64_t out[BIKE3_NEON_SHA3_OUT_WORDS], const uint64_t a[BIKE3_NEON_SHA3_WORDS], const void *prepared, void *scratch);

/* BIKE3_NEON_SHA3_SCRATCH_BYTES, for other languages. */
size_t bike3_neon_sha3_scratch_bytes(void);

#ifdef __cplusplus
}
#endif

#endif /* __ASSEMBLER__ */
#endif
