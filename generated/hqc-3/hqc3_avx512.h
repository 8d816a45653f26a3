/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Written by gf2forge 0.4.0. This command reproduces it byte for byte:
 *   gf2forge generate hqc-3 --isa avx512 --lang c --prefix hqc3_avx512
 *   --plan 'gf256(256x9) > K3 > S'
 *
 * Computes: out = a * b in GF(2)[x] / (x^35851 - 1). With P the plain product of the whole words, the result
 *           is the low 35851 bits of P xor (P >> 35851), whatever the spare bits hold.
 * Buffers:  Coefficient i is bit i % 64 of word i / 64. Each holds exactly its elements, and is aligned as
 *           one of them is. `out` may equal `a` or `b`. No static data is written, so calls may run at once.
 * Secret:   a, b and out. No branch, address or variable-latency instruction depends on them.
 * Needs:    AVX-512 F, VL, BW, DQ, VBMI and VBMI2, VPCLMULQDQ and GFNI.
 * Plan:     gf256(256x9) > K3 > S
 * Evidence: `gf2forge verify` says what is proved of it, and checks your compiler's output.
 */
#ifndef HQC3_AVX512_GF2FORGE_H
#define HQC3_AVX512_GF2FORGE_H

#define HQC3_AVX512_BITS 35851
#define HQC3_AVX512_WORDS 561 /* of an operand */
#define HQC3_AVX512_OUT_WORDS 561
#define HQC3_AVX512_CONSTANT_TIME 1 /* whether every input may be secret */
#define HQC3_AVX512_SCRATCH_BYTES 46080
#define HQC3_AVX512_PREPARED_BYTES 18432
#define HQC3_AVX512_GF2FORGE_ID 1574003076 /* the source refuses a header with another */

/* A bound for the stack that hqc3_avx512_mul uses, scratch included. */
#if defined(__OPTIMIZE__)
#define HQC3_AVX512_STACK_BYTES 51840
#else /* without optimisation, every intermediate value has a place on the stack; MSVC does not say which it is */
#define HQC3_AVX512_STACK_BYTES 388992
#endif

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It uses the stack, then wipes it. */
void hqc3_avx512_mul(
    uint64_t out[HQC3_AVX512_OUT_WORDS], const uint64_t a[HQC3_AVX512_WORDS], const uint64_t b[HQC3_AVX512_WORDS]);

/* The calls below take HQC3_AVX512_SCRATCH_BYTES of scratch, 64-byte aligned, that may hold anything on entry.
 * They wipe nothing: secrets stay in the scratch, and in their spills on the stack. */
void hqc3_avx512_mul_scratch(
    uint64_t out[HQC3_AVX512_OUT_WORDS], const uint64_t a[HQC3_AVX512_WORDS], const uint64_t b[HQC3_AVX512_WORDS], void *scratch);

/* Evaluate b once for several calls. `prepared` has HQC3_AVX512_PREPARED_BYTES and is 64-byte aligned.
 * It is as secret as b, opaque, and never to be stored: only this kernel, in this process, can read it. */
void hqc3_avx512_prepare(void *prepared, const uint64_t b[HQC3_AVX512_WORDS], void *scratch);
void hqc3_avx512_mul_prepared(
    uint64_t out[HQC3_AVX512_OUT_WORDS], const uint64_t a[HQC3_AVX512_WORDS], const void *prepared, void *scratch);

/* HQC3_AVX512_SCRATCH_BYTES, for other languages. */
size_t hqc3_avx512_scratch_bytes(void);

#ifdef __cplusplus
}
#endif

#endif /* __ASSEMBLER__ */
#endif
