/* In the emulator there is putchar(), and no system to draw coins from. */
#include "kem/kem.h"

int putchar(int);

#ifndef GF2FORGE_HQC_NO_RANDOM /* with which the library has this stub itself */
int gf2forge_hqc_random(uint8_t *out, size_t bytes) {
    (void)out;
    (void)bytes;
    return -1;
}
#endif
