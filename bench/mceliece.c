/* One Classic McEliece set as functions that `gf2forge bench` can race. bench/drivers/mceliece.py links this
 * either with our library, and defines SET and BACKEND, or with a peer that has the three functions below.
 *
 * Each is called as f(out, input, scratch). The keys stay here, and an output is what proves the work right.
 */
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef int source(void *context, uint8_t *out, size_t bytes);

#ifdef BACKEND
#include "kat/schemes.h"
#define JOIN_(set, suffix) set##suffix
#define JOIN(set, suffix) JOIN_(set, suffix)
#define peer_keypair_derand JOIN(SET, _keypair_derand)
#define peer_encaps_with JOIN(SET, _encaps_with)
#define peer_decaps JOIN(SET, _decaps)

__attribute__((constructor)) static void choose_backend(void) {
    const kem_backend *const *backend = gf2forge_mceliece_backends;
    while (strcmp((*backend)->name, BACKEND) != 0)
        backend++;
    gf2forge_mceliece_choose(*backend);
}
#else
int peer_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *seed);
__attribute__((weak)) int peer_encaps_with(uint8_t *ct, uint8_t *ss, const uint8_t *pk, source *random,
                                           void *context);
__attribute__((weak)) int peer_decaps(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
#endif

static __attribute__((aligned(64))) uint8_t pk[1400000], sk[16384], ct[256];
static int has_key;

/* Marsaglia's xorshift64, with a multiplication to hide that it is linear. */
static int draw(void *context, uint8_t *out, size_t bytes) {
    uint64_t state = *(uint64_t *)context;
    for (size_t i = 0; i < bytes; i += 4) {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        const uint32_t mixed = (uint32_t)(state * UINT64_C(0x2545F4914F6CDD1D) >> 32);
        memcpy(out + i, &mixed, 4);
    }
    *(uint64_t *)context = state;
    return 0;
}

/* From a seed of 32 bytes. The output is the start of pk, and the start of sk. */
void race_keypair(uint8_t *out, const uint8_t *seed) {
    static __attribute__((aligned(64))) uint8_t new_pk[sizeof pk], new_sk[sizeof sk];
    peer_keypair_derand(new_pk, new_sk, seed);
    memcpy(out, new_pk, 32);
    memcpy(out + 32, new_sk, 1024);
}

/* From 8 bytes that seed the generator. The output is the shared secret. */
void race_encaps(uint8_t *out, const uint64_t *coins) {
    static const uint8_t seed[32] = {0};
    uint64_t state = *coins;
    if (!has_key++)
        peer_keypair_derand(pk, sk, seed);
    peer_encaps_with(ct, out, pk, draw, &state);
}

/* Of what race_encaps makes from the first coins that it is given. */
void race_decaps(uint8_t *out, const uint64_t *coins) {
    static uint8_t own_ct[sizeof ct];
    static int has_ct;
    if (!has_ct++) {
        race_encaps(out, coins);
        memcpy(own_ct, ct, sizeof ct);
    }
    peer_decaps(out, own_ct, sk);
}
