/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The public functions of every scheme in this build as a table, for programs that try them all.
 */
#ifndef MCELIECE_SCHEMES_H
#define MCELIECE_SCHEMES_H

#include "../include/gf2forge-mceliece.h"
#include "../kem/backend.h"

/* The largest size of each buffer in this build is that of a union with one array for each scheme. */
#define PK_ARRAY(s, S, code, semi) char s[S##_PK_BYTES];
#define SK_ARRAY(s, S, code, semi) char s[S##_SK_BYTES];
enum {
    MAX_PK_BYTES = sizeof(union {MCELIECE_EACH_SCHEME(PK_ARRAY)}),
    MAX_SK_BYTES = sizeof(union {MCELIECE_EACH_SCHEME(SK_ARRAY)}),
    MAX_CT_BYTES = MAX_M * MAX_T / 8
};

typedef struct {
    const char *name; /* as in mceliece348864f */
    const mceliece_code *code;
    int is_semi_systematic;
    size_t pk_bytes, sk_bytes;
    int (*keypair)(uint8_t *pk, uint8_t *sk);
    int (*keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *seed);
    int (*encaps)(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
    int (*encaps_with)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, int (*random)(void *, uint8_t *, size_t),
                       void *context);
    int (*decaps)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
} kem_scheme;

#define SCHEME(s, S, code, semi)                                                   \
    {#s, &code, semi, S##_PK_BYTES, S##_SK_BYTES, s##_keypair, s##_keypair_derand, \
     s##_encaps, s##_encaps_with, s##_decaps},

static const kem_scheme schemes[] = {MCELIECE_EACH_SCHEME(SCHEME)};

#define SCHEME_COUNT (sizeof schemes / sizeof *schemes)

#endif
