/* Threads that race into the library's first call, and then work on their own keys and on one shared
 * expanded key, must get what one thread gets. Exit status 1 if they do not. */
#define _DEFAULT_SOURCE

#include <pthread.h>
#include <stdio.h>

#include "kat/schemes.h"

#define THREADS 4
#define ROUNDS 2

typedef struct {
    int number;
    uint8_t secrets[ROUNDS][3][MAX_SS_BYTES];
} job;

static const kem_scheme *s;
static any_expanded_key shared;
static int shares;

static void *work(void *context) {
    job *j = (job *)context;
    uint8_t coins[MAX_COINS_BYTES], ek[MAX_EK_BYTES], dk[MAX_DK_BYTES], ct[MAX_CT_BYTES];
    for (int round = 0; round < ROUNDS; round++) {
        memset(coins, j->number * ROUNDS + round, sizeof coins);
        s->keypair_derand(ek, dk, coins);
        s->encaps_derand(ct, j->secrets[round][0], ek, coins);
        s->decaps(j->secrets[round][1], ct, dk);
        if (shares)
            s->decaps_expanded(j->secrets[round][2], ct, &shared);
    }
    return NULL;
}

static int agree(void) {
    job together[THREADS], alone[THREADS];
    pthread_t ids[THREADS];
    memset(together, 0, sizeof together);
    memset(alone, 0, sizeof alone);
    for (int i = 0; i < THREADS; i++) {
        together[i].number = alone[i].number = i;
        if (pthread_create(&ids[i], NULL, work, &together[i]) != 0)
            return 0;
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(ids[i], NULL);
    for (int i = 0; i < THREADS; i++)
        work(&alone[i]);
    return memcmp(together, alone, sizeof alone) == 0;
}

int main(void) {
    static const uint8_t dk[MAX_DK_BYTES];
    s = schemes;
    int right = agree();
    shares = 1;
    for (const kem_backend *const *backend = gf2forge_hqc_backends; *backend; backend++) {
        for (s = schemes; s < schemes + SCHEME_COUNT && (*backend)->usable(); s++) {
            gf2forge_hqc_choose(*backend);
            s->expand_dk(&shared, dk);
            right &= agree();
        }
    }
    puts(right ? "agree" : "differ");
    return !right;
}
