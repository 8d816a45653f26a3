/* Expanded keys of every scheme, made by each back end: copied, handed to the other back ends, and spoilt. */
#include <assert.h>
#include <stdio.h>

#include "kat/schemes.h"

static const kem_scheme *s;
static uint8_t coins[MAX_COINS_BYTES], ek[MAX_EK_BYTES], dk[MAX_DK_BYTES], ct[MAX_CT_BYTES], ss[MAX_SS_BYTES];
static uint8_t other_ek[MAX_EK_BYTES], other_ct[MAX_CT_BYTES], other_ss[MAX_SS_BYTES];
static any_expanded_key expanded_ek, expanded_dk, room[2];

static void works(const void *some_ek, const void *some_dk) {
    memset(other_ss, 0, sizeof other_ss);
    if (some_ek) {
        assert(s->encaps_expanded_derand(other_ct, other_ss, some_ek, coins) == 0);
        assert(memcmp(ct, other_ct, s->ct_bytes) == 0);
    } else {
        assert(s->decaps_expanded(other_ss, ct, some_dk) == 0);
    }
    assert(memcmp(ss, other_ss, s->ss_bytes) == 0);
}

static void is_refused(const void *some_ek, const void *some_dk) {
    static const uint8_t zeros[MAX_CT_BYTES];
    memset(other_ct, 0, sizeof other_ct);
    memset(other_ss, 0, sizeof other_ss);
    if (some_ek) {
        assert(s->encaps_expanded(other_ct, other_ss, some_ek) == -1);
        assert(s->encaps_expanded_derand(other_ct, other_ss, some_ek, coins) == -1);
    } else {
        assert(s->decaps_expanded(other_ss, ct, some_dk) == -1);
    }
    assert(memcmp(other_ct, zeros, sizeof other_ct) == 0 && memcmp(other_ss, zeros, sizeof other_ss) == 0);
}

static uint8_t *copied(const void *key, size_t bytes, size_t offset) {
    memset(room, 0xEE, sizeof room);
    return (uint8_t *)memcpy((uint8_t *)room + offset, key, bytes);
}

static void make_keys(void) {
    assert(s->keypair_derand(ek, dk, coins) == 0 && s->encaps_derand(ct, ss, ek, coins) == 0);
    assert(s->expand_ek(&expanded_ek, ek) == 0 && s->expand_dk(&expanded_dk, dk) == 0);
    memset(room, 0xEE, sizeof room);
    assert(s->keypair_expanded_derand(other_ek, room, coins) == 0);
    assert(memcmp(ek, other_ek, s->ek_bytes) == 0 && memcmp(room, &expanded_dk, s->expanded_dk_bytes) == 0);
}

static void copy_keys(void) {
    static size_t turn;
    const size_t offsets[] = {0, 16, 1 + turn++ % 63};
    for (size_t i = 0; i < 3; i++) {
        works(copied(&expanded_ek, s->expanded_ek_bytes, offsets[i]), NULL);
        works(NULL, copied(&expanded_dk, s->expanded_dk_bytes, offsets[i]));
    }
    /* Made at an odd address, used there, and then moved to an aligned one. */
    uint8_t *odd = (uint8_t *)room + offsets[2];
    assert(s->expand_dk(odd, dk) == 0);
    works(NULL, odd);
    works(NULL, memmove(room, odd, s->expanded_dk_bytes));
}

static void spoil_keys(void) {
    is_refused(copied(&expanded_ek, s->expanded_ek_bytes - 1, 0), NULL);
    is_refused(NULL, copied(&expanded_dk, s->expanded_dk_bytes / 2, 0));
    is_refused(&expanded_dk, NULL);
    is_refused(NULL, &expanded_ek);
    is_refused(copied(ek, s->ek_bytes, 0), NULL);
    gf2forge_hqc_wipe(room, sizeof room);
    is_refused(room, NULL);
    is_refused(NULL, room);

    const kem_scheme *const own = s;
    for (s = schemes; s < schemes + SCHEME_COUNT; s++) {
        if (s != own) {
            is_refused(&expanded_ek, NULL);
            is_refused(NULL, &expanded_dk);
        }
    }
    s = own;
}

int main(void) {
    int count = 0;
    for (const kem_backend *const *maker = gf2forge_hqc_backends; *maker; maker++) {
        for (s = schemes; s < schemes + SCHEME_COUNT && (*maker)->usable(); s++) {
            memset(coins, ++count, sizeof coins);
            gf2forge_hqc_choose(*maker);
            make_keys();
            copy_keys();
            spoil_keys();
            for (const kem_backend *const *user = gf2forge_hqc_backends; *user; user++) {
                if ((*user)->usable()) {
                    gf2forge_hqc_choose(*user);
                    works(&expanded_ek, NULL);
                    works(NULL, &expanded_dk);
                }
            }
        }
    }
    printf("%d\n", count);
    return 0;
}
