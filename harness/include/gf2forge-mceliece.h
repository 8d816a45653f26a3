/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The Classic McEliece key-encapsulation mechanism, as submitted to NIST's fourth round (October 2022).
 * gf2forge writes this file from its table of sets.
 *
 * Every name starts with a set. One that ends in f makes its key pairs sooner than its twin without; the two
 * have the same sizes, and take each other's keys and ciphertexts.
 *
 * True of every function:
 *   Buffers   have exactly the size that their macro gives, at any alignment, and do not overlap.
 *   Returns   0, also for a rejected ciphertext. It returns -1, and has written nothing, if memory or the random
 *             generator fails. mceliece6960119 and its twin have padding bits in pk and ct. If one is set, the
 *             result is -1 too: encaps then zeroes ct and ss, and decaps fills ss with 0xFF.
 *   Secret    sk, seed, ss, the random bytes, and whether a ciphertext was rejected. No branch or address
 *             depends on them, but for which attempts and candidates were thrown away. pk and ct are public.
 *   Memory    is wiped. A key pair takes at most 6 MB from malloc, and the rest is on the stack. Any thread
 *             may call at any time. A call fits a thread of 128 KiB, or of 512 KiB if the library was compiled
 *             without optimisation. A shorter stack faults at its guard page. A pk does not fit such a stack.
 *   Coins     come from the system, or from yours if the library is compiled with -DGF2FORGE_MCELIECE_RANDOM=f,
 *             where `int f(uint8_t *out, size_t bytes)` returns 0 once it has filled `out`.
 */
#ifndef GF2FORGE_MCELIECE_H
#define GF2FORGE_MCELIECE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(GF2FORGE_MCELIECE_API) /* by a project that the sources are part of */
#elif defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define GF2FORGE_MCELIECE_API __attribute__((visibility("default")))
#else
#define GF2FORGE_MCELIECE_API
#endif

/* A parameter with its size, so that a C compiler can warn of a buffer that is too short. */
#if defined(__GNUC__) && !defined(__cplusplus) && defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L
#define GF2FORGE_MCELIECE_BYTES(name, SCHEME, WHAT) uint8_t name[static SCHEME##_##WHAT##_BYTES]
#else
#define GF2FORGE_MCELIECE_BYTES(name, SCHEME, WHAT) uint8_t name[SCHEME##_##WHAT##_BYTES]
#endif

/* The back end that this CPU gets, named as for gf2forge's --isa: "portable", "avx2" and so on. */
GF2FORGE_MCELIECE_API const char *gf2forge_mceliece_backend(void);

/* Zeroes a secret key or a shared secret, in a way that no compiler removes. */
GF2FORGE_MCELIECE_API void gf2forge_mceliece_wipe(void *secret, size_t bytes);

/* The functions of one set: mceliece348864f_keypair, mceliece348864f_encaps and so on.
 * pk is the public key; sk the secret key; ct the ciphertext; ss the shared secret.
 * BYTES(pk, S, PK) is an array pk of MCELIECE348864F_PK_BYTES bytes, or of another set's. */
#define GF2FORGE_MCELIECE_DECLARE(s, S, API, BYTES)                                                        \
    API int s##_keypair(BYTES(pk, S, PK), BYTES(sk, S, SK));                                               \
    /* The specification's SeededKeyGen. The seed must be uniform. */                                      \
    API int s##_keypair_derand(BYTES(pk, S, PK), BYTES(sk, S, SK), const BYTES(seed, S, SEED));            \
    API int s##_encaps(BYTES(ct, S, CT), BYTES(ss, S, SS), const BYTES(pk, S, PK));                        \
    /* `random` returns 0 once it has filled `out`. It is called once for each attempt of FixedWeight. */  \
    API int s##_encaps_with(BYTES(ct, S, CT), BYTES(ss, S, SS), const BYTES(pk, S, PK),                    \
                            int (*random)(void *context, uint8_t *out, size_t bytes), void *context);      \
    /* A ciphertext that was not made for this key gives a pseudorandom ss, and no sign of it. */          \
    API int s##_decaps(BYTES(ss, S, SS), const BYTES(ct, S, CT), const BYTES(sk, S, SK));

#define MCELIECE348864_PK_BYTES 261120
#define MCELIECE348864_SK_BYTES 6492
#define MCELIECE348864_CT_BYTES 96
#define MCELIECE348864_SS_BYTES 32
#define MCELIECE348864_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece348864, MCELIECE348864, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE348864F_PK_BYTES 261120
#define MCELIECE348864F_SK_BYTES 6492
#define MCELIECE348864F_CT_BYTES 96
#define MCELIECE348864F_SS_BYTES 32
#define MCELIECE348864F_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece348864f, MCELIECE348864F, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE460896_PK_BYTES 524160
#define MCELIECE460896_SK_BYTES 13608
#define MCELIECE460896_CT_BYTES 156
#define MCELIECE460896_SS_BYTES 32
#define MCELIECE460896_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece460896, MCELIECE460896, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE460896F_PK_BYTES 524160
#define MCELIECE460896F_SK_BYTES 13608
#define MCELIECE460896F_CT_BYTES 156
#define MCELIECE460896F_SS_BYTES 32
#define MCELIECE460896F_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece460896f, MCELIECE460896F, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE6688128_PK_BYTES 1044992
#define MCELIECE6688128_SK_BYTES 13932
#define MCELIECE6688128_CT_BYTES 208
#define MCELIECE6688128_SS_BYTES 32
#define MCELIECE6688128_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece6688128, MCELIECE6688128, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE6688128F_PK_BYTES 1044992
#define MCELIECE6688128F_SK_BYTES 13932
#define MCELIECE6688128F_CT_BYTES 208
#define MCELIECE6688128F_SS_BYTES 32
#define MCELIECE6688128F_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece6688128f, MCELIECE6688128F, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE6960119_PK_BYTES 1047319
#define MCELIECE6960119_SK_BYTES 13948
#define MCELIECE6960119_CT_BYTES 194
#define MCELIECE6960119_SS_BYTES 32
#define MCELIECE6960119_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece6960119, MCELIECE6960119, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE6960119F_PK_BYTES 1047319
#define MCELIECE6960119F_SK_BYTES 13948
#define MCELIECE6960119F_CT_BYTES 194
#define MCELIECE6960119F_SS_BYTES 32
#define MCELIECE6960119F_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece6960119f, MCELIECE6960119F, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE8192128_PK_BYTES 1357824
#define MCELIECE8192128_SK_BYTES 14120
#define MCELIECE8192128_CT_BYTES 208
#define MCELIECE8192128_SS_BYTES 32
#define MCELIECE8192128_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece8192128, MCELIECE8192128, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#define MCELIECE8192128F_PK_BYTES 1357824
#define MCELIECE8192128F_SK_BYTES 14120
#define MCELIECE8192128F_CT_BYTES 208
#define MCELIECE8192128F_SS_BYTES 32
#define MCELIECE8192128F_SEED_BYTES 32
GF2FORGE_MCELIECE_DECLARE(mceliece8192128f, MCELIECE8192128F, GF2FORGE_MCELIECE_API, GF2FORGE_MCELIECE_BYTES)

#ifdef __cplusplus
}
#endif

#endif
