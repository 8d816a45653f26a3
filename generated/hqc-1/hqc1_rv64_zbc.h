/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-1 --isa rv64-zbc --lang c --prefix hqc1_rv64_zbc
 *   --plan 'unroll(17) > lanes(T3P) > T3P > {33 32 17 16 10 9 8 4 2: K2, 30: K3, 5: K5}'
 *
 * Computes: out = a * b in GF(2)[x] / (x^17669 - 1). With P the plain product of the whole words, the result
 *           is the low 17669 bits of P xor (P >> 17669), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    64-bit RISC-V with Zbc or Zbkc.
 * Plan:     unroll(17) > lanes(T3P) > T3P > {33 32 17 16 10 9 8 4 2: K2, 30: K3, 5: K5}
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#ifndef HQC1_RV64_ZBC_GF2FORGE_H
#define HQC1_RV64_ZBC_GF2FORGE_H

#define HQC1_RV64_ZBC_BITS 17669
#define HQC1_RV64_ZBC_WORDS 277 /* of an operand */
#define HQC1_RV64_ZBC_OUT_WORDS 277
#define HQC1_RV64_ZBC_CONSTANT_TIME 1 /* whether every input may be secret */
#define HQC1_RV64_ZBC_SCRATCH_BYTES 12032
#define HQC1_RV64_ZBC_PREPARED_BYTES 3776
#define HQC1_RV64_ZBC_GF2FORGE_ID 631113281 /* the source refuses a header with another */

/* A bound for the stack that hqc1_rv64_zbc_mul uses, scratch included. */
#if defined(__OPTIMIZE__)
#define HQC1_RV64_ZBC_STACK_BYTES 15104
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC1_RV64_ZBC_STACK_BYTES 44416
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It uses the stack, then wipes it. */
void hqc1_rv64_zbc_mul(
    uint64_t out[HQC1_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC1_RV64_ZBC_WORDS], const uint64_t b[HQC1_RV64_ZBC_WORDS]);

/* The calls below take HQC1_RV64_ZBC_SCRATCH_BYTES of scratch, 64-byte aligned, that may hold anything on entry.
 * They wipe nothing: secrets stay in the scratch, and in their spills on the stack. */
void hqc1_rv64_zbc_mul_scratch(
    uint64_t out[HQC1_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC1_RV64_ZBC_WORDS], const uint64_t b[HQC1_RV64_ZBC_WORDS], void *scratch);

/* Evaluate b once for several calls. `prepared` has HQC1_RV64_ZBC_PREPARED_BYTES and is 64-byte aligned.
 * It is as secret as b, opaque, and never to be stored: only this kernel, in this process, can read it. */
void hqc1_rv64_zbc_prepare(void *prepared, const uint64_t b[HQC1_RV64_ZBC_WORDS], void *scratch);
void hqc1_rv64_zbc_mul_prepared(
    uint64_t out[HQC1_RV64_ZBC_OUT_WORDS], const uint64_t a[HQC1_RV64_ZBC_WORDS], const void *prepared, void *scratch);

/* HQC1_RV64_ZBC_SCRATCH_BYTES, for other languages. */
size_t hqc1_rv64_zbc_scratch_bytes(void);

#ifdef __cplusplus
}
#endif

#endif /* __ASSEMBLER__ */
#endif
