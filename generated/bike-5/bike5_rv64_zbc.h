/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate bike-5 --isa rv64-zbc --lang c --prefix bike5_rv64_zbc
 *   --plan 'unroll(19) > lanes(T4) > T3P > {57: K3, 56 55: T3P, 20 19 18 17 10 9 8 4 2: K2, 5: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^40973 - 1). With P the plain product of the whole words, the result
 *           is the low 40973 bits of P xor (P >> 40973), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(19) > lanes(T4) > T3P > {57: K3, 56 55: T3P, 20 19 18 17 10 9 8 4 2: K2, 5: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#ifndef BIKE5_RV64_ZBC_GF2FORGE_H
#define BIKE5_RV64_ZBC_GF2FORGE_H

#define BIKE5_RV64_ZBC_BITS 40973
#define BIKE5_RV64_ZBC_WORDS 641 /* of an operand */
#define BIKE5_RV64_ZBC_OUT_WORDS 641
#define BIKE5_RV64_ZBC_CONSTANT_TIME 1 /* whether every input may be secret */
#define BIKE5_RV64_ZBC_SCRATCH_BYTES 29056
#define BIKE5_RV64_ZBC_PREPARED_BYTES 9408
#define BIKE5_RV64_ZBC_GF2FORGE_ID 2021707455 /* the source refuses a header with another */

/* A bound for the stack that bike5_rv64_zbc_mul uses, scratch included. */
#if defined(__OPTIMIZE__)
#define BIKE5_RV64_ZBC_STACK_BYTES 32448
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define BIKE5_RV64_ZBC_STACK_BYTES 70720
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It uses the stack, then wipes it. */
void bike5_rv64_zbc_mul(
    uint64_t out[BIKE5_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE5_RV64_ZBC_WORDS], const uint64_t b[BIKE5_RV64_ZBC_WORDS]);

/* The calls below take BIKE5_RV64_ZBC_SCRATCH_BYTES of scratch, 64-byte aligned, that may hold anything on entry.
 * They wipe nothing: secrets stay in the scratch, and in their spills on the stack. */
void bike5_rv64_zbc_mul_scratch(
    uint64_t out[BIKE5_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE5_RV64_ZBC_WORDS], const uint64_t b[BIKE5_RV64_ZBC_WORDS], void *scratch);

/* Evaluate b once for several calls. `prepared` has BIKE5_RV64_ZBC_PREPARED_BYTES and is 64-byte aligned.
 * It is as secret as b, opaque, and never to be stored: only this kernel, in this process, can read it. */
void bike5_rv64_zbc_prepare(void *prepared, const uint64_t b[BIKE5_RV64_ZBC_WORDS], void *scratch);
void bike5_rv64_zbc_mul_prepared(
    uint64_t out[BIKE5_RV64_ZBC_OUT_WORDS], const uint64_t a[BIKE5_RV64_ZBC_WORDS], const void *prepared, void *scratch);

/* BIKE5_RV64_ZBC_SCRATCH_BYTES, for other languages. */
size_t bike5_rv64_zbc_scratch_bytes(void);

#ifdef __cplusplus
}
#endif

#endif /* __ASSEMBLER__ */
#endif
