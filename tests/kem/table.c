/* Prints each row of the table of schemes, after an exchange through its functions. */
#include <stdio.h>
#include <string.h>

#include "include/gf2forge-hqc.h"

static uint8_t ek[1 << 13], dk[1 << 13], ct[1 << 14], sent[64], received[64];

int main(void) {
    const gf2forge_hqc_scheme *s;
    for (size_t i = 0; (s = gf2forge_hqc_scheme_at(i)) != NULL; i++) {
        if (gf2forge_hqc_find(s->set, s->revision) != s || s->keypair(ek, dk) || s->check_ek(ek) ||
            s->check_dk(dk) || s->encaps(ct, sent, ek) || s->decaps(received, ct, dk) ||
            memcmp(sent, received, s->ss_bytes) != 0)
            return 1;
        printf("%s %s %zu %zu %zu %zu %zu %zu\n", s->set, s->revision, s->ek_bytes, s->dk_bytes, s->ct_bytes,
               s->ss_bytes, s->keypair_coins_bytes, s->encaps_coins_bytes);
    }
    return gf2forge_hqc_find("hqc-1", "v5.1") || gf2forge_hqc_find("hqc-11", "v5.1.0") ||
           gf2forge_hqc_find(NULL, "v5.1.0") || gf2forge_hqc_find("hqc-1", NULL) ||
           gf2forge_hqc_scheme_at((size_t)-1);
}
