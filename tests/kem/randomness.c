/* The functions that draw coins, against a getrandom() that is interrupted, gives little, or fails. */
#include <assert.h>
#include <errno.h>
#include <sys/types.h>

#include "kat/schemes.h"

static size_t calls, given, failing_call;

ssize_t getrandom(void *buffer, size_t bytes, unsigned flags) {
    assert(flags == 0);
    errno = ++calls == failing_call ? EIO : EINTR;
    if (calls % 2)
        return -1;
    for (size_t i = 0; i < bytes && i < 7; i++)
        ((uint8_t *)buffer)[i] = (uint8_t)given++;
    return bytes < 7 ? (ssize_t)bytes : 7;
}

static struct outputs {
    uint8_t ek[MAX_EK_BYTES], dk[MAX_DK_BYTES], ct[2][MAX_CT_BYTES], ss[2][MAX_SS_BYTES];
} drawn, derived;
static any_expanded_key expanded, expanded_dk;

static void fail_at(size_t call) {
    calls = given = 0;
    failing_call = call;
}

int main(void) {
    uint8_t coins[MAX_COINS_BYTES];
    for (size_t i = 0; i < sizeof coins; i++)
        coins[i] = (uint8_t)i;
    for (const kem_scheme *s = schemes; s < schemes + SCHEME_COUNT; s++) {
        s->keypair_derand(derived.ek, derived.dk, coins);
        s->expand_ek(&expanded, derived.ek);
        s->encaps_derand(derived.ct[0], derived.ss[0], derived.ek, coins);
        s->encaps_derand(derived.ct[1], derived.ss[1], derived.ek, coins);
        /* First it succeeds. Then it fails at once, and half-way, and must leave the outputs alone. */
        static const size_t failures[] = {0, 1, 5};
        for (size_t i = 0; i < 3; i++) {
            const int status = failures[i] ? -1 : 0;
            fail_at(failures[i]);
            assert(s->keypair(drawn.ek, drawn.dk) == status && (status || given == s->keypair_coins_bytes));
            fail_at(failures[i]);
            assert(s->encaps(drawn.ct[0], drawn.ss[0], drawn.ek) == status);
            fail_at(failures[i]);
            assert(s->encaps_expanded(drawn.ct[1], drawn.ss[1], &expanded) == status);
            fail_at(failures[i]);
            assert(s->keypair_expanded(drawn.ek, &expanded_dk) == status);
            assert(memcmp(&drawn, &derived, sizeof drawn) == 0);
        }
    }
    return 0;
}
