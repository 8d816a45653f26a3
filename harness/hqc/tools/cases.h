/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * One known-answer case of HQC, which is then repeated with expanded keys.
 */
#ifndef HQC_CASES_H
#define HQC_CASES_H

#include "generator.h"
#include "record.h"
#include "schemes.h"

/* Returns what went wrong, or NULL. */
static const char *run_case(sha256 *file, const kem_scheme *s, generator *source) {
    static uint8_t ek[MAX_EK_BYTES], dk[MAX_DK_BYTES], ct[MAX_CT_BYTES], other_ct[MAX_CT_BYTES];
    static any_expanded_key expanded;
    uint8_t coins[MAX_COINS_BYTES], ss[MAX_SS_BYTES], others[3][MAX_SS_BYTES] = {{0}};
    const size_t k = s->set->message_bytes;

    generator_draw(source, coins, s->keypair_coins_bytes);
    int status = s->keypair_derand(ek, dk, coins);
    generator_draw(source, coins, k);
    generator_draw(source, coins + k, HQC_SALT_BYTES);
    status |= s->encaps_derand(ct, ss, ek, coins);
    status |= s->decaps(others[0], ct, dk);
    status |= s->expand_ek(&expanded, ek);
    status |= s->encaps_expanded_derand(other_ct, others[1], &expanded, coins);
    status |= s->expand_dk(&expanded, dk);
    status |= s->decaps_expanded(others[2], ct, &expanded);
    status |= s->check_ek(ek);

    write_field(file, "pk = ", ek, s->ek_bytes);
    write_field(file, "sk = ", dk, s->dk_bytes);
    write_field(file, "ct = ", ct, s->ct_bytes);
    write_field(file, "ss = ", ss, s->ss_bytes);
    if (status != 0)
        return "a function did not return 0";
    if (memcmp(others[0], ss, s->ss_bytes) != 0)
        return other_secret;
    if (memcmp(other_ct, ct, s->ct_bytes) != 0 || memcmp(others[1], ss, s->ss_bytes) != 0 ||
        memcmp(others[2], ss, s->ss_bytes) != 0)
        return "an expanded key gave another result";
    return NULL;
}

#endif
