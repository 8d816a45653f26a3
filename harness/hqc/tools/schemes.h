/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The public functions of every scheme in this build as a table, for programs that try them all.
 */
#ifndef HQC_SCHEMES_H
#define HQC_SCHEMES_H

#include "../include/gf2forge-hqc.h"
#include "../kem/backend.h"

/* The largest size of each buffer in this build is that of a union with one array for each scheme. */
#define EK_ARRAY(s, S, set, revision) char s[S##_EK_BYTES];
#define DK_ARRAY(s, S, set, revision) char s[S##_DK_BYTES];
#define CT_ARRAY(s, S, set, revision) char s[S##_CT_BYTES];
#define SS_ARRAY(s, S, set, revision) char s[S##_SS_BYTES];
#define COINS_ARRAY(s, S, set, revision) char s[KEM_MAX(S##_KEYPAIR_COINS_BYTES, S##_ENCAPS_COINS_BYTES)];
enum {
    MAX_EK_BYTES = sizeof(union {HQC_EACH_SCHEME(EK_ARRAY)}),
    MAX_DK_BYTES = sizeof(union {HQC_EACH_SCHEME(DK_ARRAY)}),
    MAX_CT_BYTES = sizeof(union {HQC_EACH_SCHEME(CT_ARRAY)}),
    MAX_SS_BYTES = sizeof(union {HQC_EACH_SCHEME(SS_ARRAY)}),
    MAX_COINS_BYTES = sizeof(union {HQC_EACH_SCHEME(COINS_ARRAY)})
};

/* Room for an expanded ek or dk of any scheme. */
#define EXPANDED_KEY(s, S, set, revision) s##_expanded_dk s;
typedef union {
    HQC_EACH_SCHEME(EXPANDED_KEY)
} any_expanded_key;

typedef struct {
    const char *name; /* as in hqc1_v510 */
    const hqc_set *set;
    const hqc_revision *revision;
    size_t ek_bytes, dk_bytes, ct_bytes, ss_bytes, keypair_coins_bytes, encaps_coins_bytes;
    size_t expanded_ek_bytes, expanded_dk_bytes;
    int (*keypair)(uint8_t *ek, uint8_t *dk);
    int (*keypair_derand)(uint8_t *ek, uint8_t *dk, const uint8_t *coins);
    int (*encaps)(uint8_t *ct, uint8_t *ss, const uint8_t *ek);
    int (*encaps_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *ek, const uint8_t *coins);
    int (*decaps)(uint8_t *ss, const uint8_t *ct, const uint8_t *dk);
    int (*check_ek)(const uint8_t *ek);
    int (*check_dk)(const uint8_t *dk);
    int (*expand_ek)(void *out, const uint8_t *ek);
    int (*expand_dk)(void *out, const uint8_t *dk);
    int (*encaps_expanded)(uint8_t *ct, uint8_t *ss, const void *ek);
    int (*encaps_expanded_derand)(uint8_t *ct, uint8_t *ss, const void *ek, const uint8_t *coins);
    int (*decaps_expanded)(uint8_t *ss, const uint8_t *ct, const void *dk);
    int (*keypair_expanded)(uint8_t *ek, void *dk);
    int (*keypair_expanded_derand)(uint8_t *ek, void *dk, const uint8_t *coins);
} kem_scheme;

/* Each scheme has its own types of expanded key; these functions take any. */
#define UNTYPED(s, S, set, revision)                                                                       \
    static int s##_any_expand_ek(void *out, const uint8_t *ek) {                                           \
        return s##_expand_ek((s##_expanded_ek *)out, ek);                                                  \
    }                                                                                                      \
    static int s##_any_expand_dk(void *out, const uint8_t *dk) {                                           \
        return s##_expand_dk((s##_expanded_dk *)out, dk);                                                  \
    }                                                                                                      \
    static int s##_any_encaps(uint8_t *ct, uint8_t *ss, const void *ek) {                                  \
        return s##_encaps_expanded(ct, ss, (const s##_expanded_ek *)ek);                                   \
    }                                                                                                      \
    static int s##_any_encaps_derand(uint8_t *ct, uint8_t *ss, const void *ek, const uint8_t *coins) {     \
        return s##_encaps_expanded_derand(ct, ss, (const s##_expanded_ek *)ek, coins);                     \
    }                                                                                                      \
    static int s##_any_decaps(uint8_t *ss, const uint8_t *ct, const void *dk) {                            \
        return s##_decaps_expanded(ss, ct, (const s##_expanded_dk *)dk);                                   \
    }                                                                                                      \
    static int s##_any_keypair(uint8_t *ek, void *dk) {                                                    \
        return s##_keypair_expanded(ek, (s##_expanded_dk *)dk);                                            \
    }                                                                                                      \
    static int s##_any_keypair_derand(uint8_t *ek, void *dk, const uint8_t *coins) {                       \
        return s##_keypair_expanded_derand(ek, (s##_expanded_dk *)dk, coins);                              \
    }
HQC_EACH_SCHEME(UNTYPED)

#define SCHEME(s, S, set, revision)                                                                        \
    {#s, &set, &revision, S##_EK_BYTES, S##_DK_BYTES, S##_CT_BYTES, S##_SS_BYTES, S##_KEYPAIR_COINS_BYTES, \
     S##_ENCAPS_COINS_BYTES, sizeof(s##_expanded_ek), sizeof(s##_expanded_dk), s##_keypair,                \
     s##_keypair_derand, s##_encaps, s##_encaps_derand, s##_decaps, s##_check_ek, s##_check_dk,            \
     s##_any_expand_ek, s##_any_expand_dk, s##_any_encaps, s##_any_encaps_derand, s##_any_decaps,          \
     s##_any_keypair, s##_any_keypair_derand},

static const kem_scheme schemes[] = {HQC_EACH_SCHEME(SCHEME)};

#define SCHEME_COUNT (sizeof schemes / sizeof *schemes)

#endif
