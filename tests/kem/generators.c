/* Generators for random.c to be built with. Prints what two keys of v5.1.0, whose dk is its coins, show. */
#include <errno.h>
#include <stdio.h>

#include "kat/schemes.h"

int counting(uint8_t *out, size_t bytes) {
    static uint8_t count;
    for (size_t i = 0; i < bytes; i++)
        out[i] = count++;
    return 0;
}

int failing(uint8_t *out, size_t bytes) {
    return counting(out, bytes) + 1;
}

long old_kernel(long number, ...) {
    (void)number;
    errno = ENOSYS;
    return -1;
}

int main(void) {
    static uint8_t ek[HQC1_V510_EK_BYTES], dk[2][HQC1_V510_DK_BYTES];
    const int status = hqc1_v510_keypair(ek, dk[0]) + hqc1_v510_keypair(ek, dk[1]);
    size_t counted = 0, zeros = 0, differing = 0;
    for (size_t i = 0; i < sizeof *dk; i++) {
        counted += dk[0][i] == i && dk[1][i] == sizeof *dk + i;
        zeros += dk[0][i] == 0 && dk[1][i] == 0;
        differing += dk[0][i] != dk[1][i];
    }
    if (status != 0)
        puts(status == -2 && zeros == sizeof *dk ? "refused" : "half refused");
    else
        puts(counted == sizeof *dk ? "counted" : differing > 20 ? "random" : "repeated");
    return 0;
}
