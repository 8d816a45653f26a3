/* The library's internals, for ctypes. A function that takes `index` works on that entry of `schemes`. */
#include <string.h>

#include "kat/schemes.h"
#include "kem/bytes.h"

static uint8_t space[KEY_ROOM_BYTES + 64];
#define WITH gf2forge_mceliece_chosen()->primitives

int choose(const char *name) {
    for (const kem_backend *const *each = gf2forge_mceliece_backends; *each; each++)
        if (strcmp((*each)->name, name) == 0)
            return gf2forge_mceliece_choose(*each), 0;
    return -1;
}

void control_bits(uint8_t *bits, const uint16_t *pi, int index) {
    WITH->control_bits(bits, pi, schemes[index].code, aligned64(space));
}

int order_field(uint16_t *pi, const uint8_t *random, int index) {
    return WITH->order_field(pi, random, schemes[index].code, aligned64(space)) != 0;
}

int irreducible(uint16_t *g, const uint8_t *random, int index) {
    return WITH->irreducible(g, random, schemes[index].code, gf2forge_mceliece_chosen()->product,
                             aligned64(space)) != 0;
}
