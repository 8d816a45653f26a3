/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa neon-sha3 --lang c --prefix hqc1_neon_sha3
 *   --plan 'unroll(17) > lanes(T3P@128 rest) > {89: lanes(T3P rest), 29: M5@128, 6: K3@128, 5 2: S,
 *   96L: T3P, 34L 32L 31L 17L 16L 8L 4L 2L: K2, 15L 9L 3L: K3, 5L: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AArch64 with PMULL and the SHA-3 extension.
 * Plan:     unroll(17) > lanes(T3P@128 rest) > {89: lanes(T3P rest), 29: M5@128, 6: K3@128, 5 2: S, 96L:
 *           T3P, 34L 32L 31L 17L 16L 8L 4L 2L: K2, 15L 9L 3L: K3, 5L: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#ifndef HQC1_NEON_SHA3_GF2FORGE_H
#define HQC1_NEON_SHA3_GF2FORGE_H

#define HQC1_NEON_SHA3_BITS 17669
#define HQC1_NEON_SHA3_WORDS 277 /* of an operand */
#define HQC1_NEON_SHA3_OUT_WORDS 277
#define HQC1_NEON_SHA3_CONSTANT_TIME 1 /* whether every input may be secret */
#define HQC1_NEON_SHA3_SCRATCH_BYTES 21696
#define HQC1_NEON_SHA3_PREPARED_BYTES 4352
#define HQC1_NEON_SHA3_GF2FORGE_ID 82252518 /* the source refuses a header with another */

/* A bound for the stack that hqc1_neon_sha3_mul uses, scratch included. */
#if defined(__OPTIMIZE__)
#define HQC1_NEON_SHA3_STACK_BYTES 26304
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_NEON_SHA3_STACK_BYTES 240512
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It uses the stack, then wipes it. */
void hqc1_neon_sha3_mul(
    uint64_t out[HQC1_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC1_NEON_SHA3_WORDS], const uint64_t b[HQC1_NEON_SHA3_WORDS]);

/* The calls below take HQC1_NEON_SHA3_SCRATCH_BYTES of scratch, 64-byte aligned, that may hold anything on entry.
 * They wipe nothing: secrets stay in the scratch, and in their spills on the stack. */
void hqc1_neon_sha3_mul_scratch(
    uint64_t out[HQC1_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC1_NEON_SHA3_WORDS], const uint64_t b[HQC1_NEON_SHA3_WORDS], void *scratch);

/* Evaluate b once for several calls. `prepared` has HQC1_NEON_SHA3_PREPARED_BYTES and is 64-byte aligned.
 * It is as secret as b, opaque, and never to be stored: only this kernel, in this process, can read it. */
void hqc1_neon_sha3_prepare(void *prepared, const uint64_t b[HQC1_NEON_SHA3_WORDS], void *scratch);
void hqc1_neon_sha3_mul_prepared(
    uint64_t out[HQC1_NEON_SHA3_OUT_WORDS], const uint64_t a[HQC1_NEON_SHA3_WORDS], const void *prepared, void *scratch);

/* HQC1_NEON_SHA3_SCRATCH_BYTES, for other languages. */
size_t hqc1_neon_sha3_scratch_bytes(void);

#ifdef __cplusplus
}
#endif

#endif /* __ASSEMBLER__ */
#endif
