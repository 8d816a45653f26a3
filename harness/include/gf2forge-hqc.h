/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The HQC key-encapsulation mechanism. gf2forge writes this file from its table of sets and revisions.
 *
 * Every name starts with a scheme: a set (hqc1, hqc3, hqc5), then a revision. No two revisions
 * interoperate, even where their sizes agree. Use v510 unless a peer needs another.
 *
 *   v510     the release of 2026-10-26       as in Bouncy Castle 1.87
 *   v202602  the code of February 2026       as in liboqs 0.16
 *   v500     the release of 2025-08-22       as in Bouncy Castle 1.86 and pqcrypto 1.0.0
 *   round4   the submission of 2023-04-30    as in PQClean
 *
 * True of every function:
 *   Buffers   have exactly the size that their macro gives, at any alignment, and do not overlap.
 *   Returns   0, also for a rejected ciphertext. It returns -1, and has written nothing, only if the random
 *             generator fails or a key is refused: by check_ek, by check_dk, or for not being expanded.
 *   Secret    dk, coins, ss, and whether a ciphertext was rejected. No branch or address depends on them.
 *   Memory    is on the stack, and is wiped. Any thread may call at any time. A call
 *             fits a thread of 128 KiB, or of 512 KiB if the library was compiled without optimisation.
 *             A shorter stack faults at its guard page.
 *   Coins     come from the system, or from yours if the library is compiled with -DGF2FORGE_HQC_RANDOM=f,
 *             where `int f(uint8_t *out, size_t bytes)` returns 0 once it has filled `out`.
 */
#ifndef GF2FORGE_HQC_H
#define GF2FORGE_HQC_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(GF2FORGE_HQC_API) /* by a project that the sources are part of */
#elif defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define GF2FORGE_HQC_API __attribute__((visibility("default")))
#else
#define GF2FORGE_HQC_API
#endif

/* A parameter with its size, so that a C compiler can warn of a buffer that is too short. */
#if defined(__GNUC__) && !defined(__cplusplus) && defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L
#define GF2FORGE_HQC_BYTES(name, SCHEME, WHAT) uint8_t name[static SCHEME##_##WHAT##_BYTES]
#else
#define GF2FORGE_HQC_BYTES(name, SCHEME, WHAT) uint8_t name[SCHEME##_##WHAT##_BYTES]
#endif

/* The back end that this CPU gets, named as for gf2forge's --isa: "portable", "avx2" and so on. */
GF2FORGE_HQC_API const char *gf2forge_hqc_backend(void);

/* Zeroes a secret key or a shared secret, in a way that no compiler removes. */
GF2FORGE_HQC_API void gf2forge_hqc_wipe(void *secret, size_t bytes);

#ifdef _MSC_VER
#define GF2FORGE_HQC_ALIGNED __declspec(align(64))
#else
#define GF2FORGE_HQC_ALIGNED __attribute__((aligned(64)))
#endif

/* The types and functions of one scheme: hqc1_v510_keypair, hqc1_v510_encaps and so on.
 * ek is the public, encapsulation key; dk the secret, decapsulation key; ct the ciphertext; ss the shared
 * secret. The _derand functions take their randomness as `coins`, which must be uniform and used once.
 * BYTES(ek, S, EK) is an array ek of HQC1_V510_EK_BYTES bytes, or of another scheme's. */
#define GF2FORGE_HQC_DECLARE(s, S, SET, API, BYTES)                                                          \
    API int s##_keypair(BYTES(ek, S, EK), BYTES(dk, S, DK));                                                 \
    API int s##_keypair_derand(BYTES(ek, S, EK), BYTES(dk, S, DK), const BYTES(coins, S, KEYPAIR_COINS));    \
    API int s##_encaps(BYTES(ct, S, CT), BYTES(ss, S, SS), const BYTES(ek, S, EK));                          \
    API int s##_encaps_derand(BYTES(ct, S, CT), BYTES(ss, S, SS), const BYTES(ek, S, EK),                    \
                              const BYTES(coins, S, ENCAPS_COINS));                                          \
    /* A ciphertext that was not made for this key gives a pseudorandom ss, and no sign of it. */            \
    API int s##_decaps(BYTES(ss, S, SS), const BYTES(ct, S, CT), const BYTES(dk, S, DK));                    \
                                                                                                             \
    /* 0 if the key is one that keypair could have made, as far as that can be told; else -1. No other       \
     * function makes these checks. */                                                                       \
    API int s##_check_ek(const BYTES(ek, S, EK));                                                            \
    API int s##_check_dk(const BYTES(dk, S, DK));                                                            \
                                                                                                             \
    /* For a key that is used many times; the results are those of the plain calls. Threads may share an     \
     * expanded key. It works at any address, and after any copy; but a copy that has another back end,      \
     * build or address modulo 64 is about as slow as a plain key. One that was zeroed, cut short, never     \
     * expanded or expanded for another scheme is refused. An expanded dk is as secret as dk: wipe it. */    \
    typedef struct {                                                                                         \
        GF2FORGE_HQC_ALIGNED uint64_t opaque[SET##_EXPANDED_EK_BYTES / 8];                                   \
    } s##_expanded_ek;                                                                                       \
    typedef struct {                                                                                         \
        GF2FORGE_HQC_ALIGNED uint64_t opaque[SET##_EXPANDED_DK_BYTES / 8];                                   \
    } s##_expanded_dk;                                                                                       \
    API int s##_expand_ek(s##_expanded_ek *out, const BYTES(ek, S, EK));                                     \
    API int s##_expand_dk(s##_expanded_dk *out, const BYTES(dk, S, DK));                                     \
    API int s##_encaps_expanded(BYTES(ct, S, CT), BYTES(ss, S, SS), const s##_expanded_ek *ek);              \
    API int s##_encaps_expanded_derand(BYTES(ct, S, CT), BYTES(ss, S, SS), const s##_expanded_ek *ek,        \
                                       const BYTES(coins, S, ENCAPS_COINS));                                 \
    API int s##_decaps_expanded(BYTES(ss, S, SS), const BYTES(ct, S, CT), const s##_expanded_dk *dk);        \
                                                                                                             \
    /* For a key that is used once, as a TLS client's is: equal to keypair followed by expand_dk. */         \
    API int s##_keypair_expanded(BYTES(ek, S, EK), s##_expanded_dk *dk);                                     \
    API int s##_keypair_expanded_derand(BYTES(ek, S, EK), s##_expanded_dk *dk,                               \
                                        const BYTES(coins, S, KEYPAIR_COINS));

/* The sizes of the expanded types, whatever the revision and back end. */
#define HQC1_EXPANDED_EK_BYTES 35200
#define HQC1_EXPANDED_DK_BYTES 51584
#define HQC3_EXPANDED_EK_BYTES 70272
#define HQC3_EXPANDED_DK_BYTES 103040
#define HQC5_EXPANDED_EK_BYTES 73088
#define HQC5_EXPANDED_DK_BYTES 105856

#define HQC1_V510_EK_BYTES 2241
#define HQC1_V510_DK_BYTES 32
#define HQC1_V510_CT_BYTES 4433
#define HQC1_V510_SS_BYTES 32
#define HQC1_V510_KEYPAIR_COINS_BYTES 32
#define HQC1_V510_ENCAPS_COINS_BYTES 32
#define HQC1_V510_NAME(suffix) hqc1_v510_##suffix
GF2FORGE_HQC_DECLARE(hqc1_v510, HQC1_V510, HQC1, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC3_V510_EK_BYTES 4514
#define HQC3_V510_DK_BYTES 32
#define HQC3_V510_CT_BYTES 8978
#define HQC3_V510_SS_BYTES 32
#define HQC3_V510_KEYPAIR_COINS_BYTES 32
#define HQC3_V510_ENCAPS_COINS_BYTES 40
#define HQC3_V510_NAME(suffix) hqc3_v510_##suffix
GF2FORGE_HQC_DECLARE(hqc3_v510, HQC3_V510, HQC3, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC5_V510_EK_BYTES 7237
#define HQC5_V510_DK_BYTES 32
#define HQC5_V510_CT_BYTES 14421
#define HQC5_V510_SS_BYTES 32
#define HQC5_V510_KEYPAIR_COINS_BYTES 32
#define HQC5_V510_ENCAPS_COINS_BYTES 48
#define HQC5_V510_NAME(suffix) hqc5_v510_##suffix
GF2FORGE_HQC_DECLARE(hqc5_v510, HQC5_V510, HQC5, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC1_V202602_EK_BYTES 2241
#define HQC1_V202602_DK_BYTES 2321
#define HQC1_V202602_CT_BYTES 4433
#define HQC1_V202602_SS_BYTES 32
#define HQC1_V202602_KEYPAIR_COINS_BYTES 32
#define HQC1_V202602_ENCAPS_COINS_BYTES 32
#define HQC1_V202602_NAME(suffix) hqc1_v202602_##suffix
GF2FORGE_HQC_DECLARE(hqc1_v202602, HQC1_V202602, HQC1, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC3_V202602_EK_BYTES 4514
#define HQC3_V202602_DK_BYTES 4602
#define HQC3_V202602_CT_BYTES 8978
#define HQC3_V202602_SS_BYTES 32
#define HQC3_V202602_KEYPAIR_COINS_BYTES 32
#define HQC3_V202602_ENCAPS_COINS_BYTES 40
#define HQC3_V202602_NAME(suffix) hqc3_v202602_##suffix
GF2FORGE_HQC_DECLARE(hqc3_v202602, HQC3_V202602, HQC3, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC5_V202602_EK_BYTES 7237
#define HQC5_V202602_DK_BYTES 7333
#define HQC5_V202602_CT_BYTES 14421
#define HQC5_V202602_SS_BYTES 32
#define HQC5_V202602_KEYPAIR_COINS_BYTES 32
#define HQC5_V202602_ENCAPS_COINS_BYTES 48
#define HQC5_V202602_NAME(suffix) hqc5_v202602_##suffix
GF2FORGE_HQC_DECLARE(hqc5_v202602, HQC5_V202602, HQC5, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC1_V500_EK_BYTES 2241
#define HQC1_V500_DK_BYTES 2321
#define HQC1_V500_CT_BYTES 4433
#define HQC1_V500_SS_BYTES 32
#define HQC1_V500_KEYPAIR_COINS_BYTES 32
#define HQC1_V500_ENCAPS_COINS_BYTES 32
#define HQC1_V500_NAME(suffix) hqc1_v500_##suffix
GF2FORGE_HQC_DECLARE(hqc1_v500, HQC1_V500, HQC1, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC3_V500_EK_BYTES 4514
#define HQC3_V500_DK_BYTES 4602
#define HQC3_V500_CT_BYTES 8978
#define HQC3_V500_SS_BYTES 32
#define HQC3_V500_KEYPAIR_COINS_BYTES 32
#define HQC3_V500_ENCAPS_COINS_BYTES 40
#define HQC3_V500_NAME(suffix) hqc3_v500_##suffix
GF2FORGE_HQC_DECLARE(hqc3_v500, HQC3_V500, HQC3, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC5_V500_EK_BYTES 7237
#define HQC5_V500_DK_BYTES 7333
#define HQC5_V500_CT_BYTES 14421
#define HQC5_V500_SS_BYTES 32
#define HQC5_V500_KEYPAIR_COINS_BYTES 32
#define HQC5_V500_ENCAPS_COINS_BYTES 48
#define HQC5_V500_NAME(suffix) hqc5_v500_##suffix
GF2FORGE_HQC_DECLARE(hqc5_v500, HQC5_V500, HQC5, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC1_ROUND4_EK_BYTES 2249
#define HQC1_ROUND4_DK_BYTES 2305
#define HQC1_ROUND4_CT_BYTES 4433
#define HQC1_ROUND4_SS_BYTES 64
#define HQC1_ROUND4_KEYPAIR_COINS_BYTES 96
#define HQC1_ROUND4_ENCAPS_COINS_BYTES 32
#define HQC1_ROUND4_NAME(suffix) hqc1_round4_##suffix
GF2FORGE_HQC_DECLARE(hqc1_round4, HQC1_ROUND4, HQC1, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC3_ROUND4_EK_BYTES 4522
#define HQC3_ROUND4_DK_BYTES 4586
#define HQC3_ROUND4_CT_BYTES 8978
#define HQC3_ROUND4_SS_BYTES 64
#define HQC3_ROUND4_KEYPAIR_COINS_BYTES 104
#define HQC3_ROUND4_ENCAPS_COINS_BYTES 40
#define HQC3_ROUND4_NAME(suffix) hqc3_round4_##suffix
GF2FORGE_HQC_DECLARE(hqc3_round4, HQC3_ROUND4, HQC3, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

#define HQC5_ROUND4_EK_BYTES 7245
#define HQC5_ROUND4_DK_BYTES 7317
#define HQC5_ROUND4_CT_BYTES 14421
#define HQC5_ROUND4_SS_BYTES 64
#define HQC5_ROUND4_KEYPAIR_COINS_BYTES 112
#define HQC5_ROUND4_ENCAPS_COINS_BYTES 48
#define HQC5_ROUND4_NAME(suffix) hqc5_round4_##suffix
GF2FORGE_HQC_DECLARE(hqc5_round4, HQC5_ROUND4, HQC5, GF2FORGE_HQC_API, GF2FORGE_HQC_BYTES)

/* The same schemes as a table, for a program that chooses at run time. Later releases may add members at the end. */
typedef struct {
    const char *set, *revision; /* such as "hqc-1" and "v5.1.0" */
    size_t ek_bytes, dk_bytes, ct_bytes, ss_bytes, keypair_coins_bytes, encaps_coins_bytes;
    int (*keypair)(uint8_t *ek, uint8_t *dk);
    int (*keypair_derand)(uint8_t *ek, uint8_t *dk, const uint8_t *coins);
    int (*encaps)(uint8_t *ct, uint8_t *ss, const uint8_t *ek);
    int (*encaps_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *ek, const uint8_t *coins);
    int (*decaps)(uint8_t *ss, const uint8_t *ct, const uint8_t *dk);
    int (*check_ek)(const uint8_t *ek);
    int (*check_dk)(const uint8_t *dk);
} gf2forge_hqc_scheme;

/* Each returns NULL if this build has no such scheme. Indices count from 0. */
GF2FORGE_HQC_API const gf2forge_hqc_scheme *gf2forge_hqc_scheme_at(size_t index);
GF2FORGE_HQC_API const gf2forge_hqc_scheme *gf2forge_hqc_find(const char *set, const char *revision);

/* NIST's names for one scheme: define GF2FORGE_HQC_NIST as, say, HQC1_V510 before including this file. */
#ifdef GF2FORGE_HQC_NIST
#define GF2FORGE_HQC_JOIN_(a, b) a##b
#define GF2FORGE_HQC_JOIN(a, b) GF2FORGE_HQC_JOIN_(a, b)
#define GF2FORGE_HQC_TEXT_(a) #a
#define GF2FORGE_HQC_TEXT(a) GF2FORGE_HQC_TEXT_(a)

#define CRYPTO_ALGNAME GF2FORGE_HQC_TEXT(GF2FORGE_HQC_NIST)
#define CRYPTO_PUBLICKEYBYTES GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _EK_BYTES)
#define CRYPTO_SECRETKEYBYTES GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _DK_BYTES)
#define CRYPTO_CIPHERTEXTBYTES GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _CT_BYTES)
#define CRYPTO_BYTES GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _SS_BYTES)
#define crypto_kem_keypair GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _NAME)(keypair)
#define crypto_kem_keypair_derand GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _NAME)(keypair_derand)
#define crypto_kem_enc GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _NAME)(encaps)
#define crypto_kem_enc_derand GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _NAME)(encaps_derand)
#define crypto_kem_dec GF2FORGE_HQC_JOIN(GF2FORGE_HQC_NIST, _NAME)(decaps)
#endif

#ifdef __cplusplus
}
#endif

#endif
