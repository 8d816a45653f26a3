/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * One known-answer case of Classic McEliece.
 */
#ifndef MCELIECE_CASES_H
#define MCELIECE_CASES_H

#include "generator.h"
#include "record.h"
#include "schemes.h"

static int draw_from(void *source, uint8_t *out, size_t bytes) {
    generator_draw((generator *)source, out, bytes);
    return 0;
}

/* Returns what went wrong, or NULL. */
static const char *run_case(sha256 *file, const kem_scheme *s, generator *source) {
    static uint8_t pk[MAX_PK_BYTES], sk[MAX_SK_BYTES];
    uint8_t seed[SEED_AND_SECRET_BYTES], ct[MAX_CT_BYTES], ss[SEED_AND_SECRET_BYTES], again[sizeof ss];

    generator_draw(source, seed, sizeof seed);
    if (s->keypair_derand(pk, sk, seed) || s->encaps_with(ct, ss, pk, draw_from, source) ||
        s->decaps(again, ct, sk))
        return "a function did not return 0";
    write_field(file, "pk = ", pk, s->pk_bytes);
    write_field(file, "sk = ", sk, s->sk_bytes);
    write_field(file, "ct = ", ct, s->code->ct_bytes);
    write_field(file, "ss = ", ss, sizeof ss);
    return memcmp(again, ss, sizeof ss) == 0 ? NULL : other_secret;
}

#endif
