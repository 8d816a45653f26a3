/* One HQC set as functions that `gf2forge bench` can race, with coins from the system.
 * bench/drivers/liboqs.py links this with our library or with liboqs, and defines SCHEME as what that one's
 * names start with. Each function's output is a byte, which is 0 if the call was right.
 */
#include <stdint.h>
#include <string.h>

#define JOIN_(scheme, suffix) scheme##suffix
#define JOIN(scheme, suffix) JOIN_(scheme, suffix)
#define keypair JOIN(SCHEME, _keypair)
#define encaps JOIN(SCHEME, _encaps)
#define decaps JOIN(SCHEME, _decaps)

int keypair(uint8_t *ek, uint8_t *dk);
int encaps(uint8_t *ct, uint8_t *ss, const uint8_t *ek);
int decaps(uint8_t *ss, const uint8_t *ct, const uint8_t *dk);

static struct {
    uint8_t ek[8192], dk[8192], ct[16384], ss[64];
} __attribute__((aligned(64))) kept, fresh;

__attribute__((constructor)) static void exchange_once(void) {
    keypair(kept.ek, kept.dk);
    encaps(kept.ct, kept.ss, kept.ek);
}

void race_keypair(uint8_t *out) {
    *out = keypair(fresh.ek, fresh.dk) != 0;
}

void race_encaps(uint8_t *out) {
    *out = encaps(fresh.ct, fresh.ss, kept.ek) != 0;
}

void race_decaps(uint8_t *out) {
    *out = decaps(fresh.ss, kept.ct, kept.dk) != 0 || memcmp(fresh.ss, kept.ss, 32) != 0;
}
