/* Prints the seed and both coins of each known-answer case, as kat.c draws them: coins GENERATOR BYTES... */
#include <stdio.h>
#include <stdlib.h>

#include "kat/generator.h"

static void print_draw(generator *source, uint8_t *out, size_t bytes) {
    generator_draw(source, out, bytes);
    for (size_t i = 0; i < bytes; i++)
        printf("%02x", out[i]);
    putchar(' ');
}

int main(int argc, char **argv) {
    uint8_t seed[SEED_BYTES], coins[256];
    generator seeds, source;
    for (size_t i = 0; i < SEED_BYTES; i++)
        seed[i] = (uint8_t)i;
    generator_start(&seeds, atoi(argv[1]), seed);
    for (int count = 0; count < 100; count++) {
        print_draw(&seeds, seed, SEED_BYTES);
        generator_start(&source, atoi(argv[1]), seed);
        for (int i = 2; i < argc; i++)
            print_draw(&source, coins, (size_t)atoi(argv[i]));
        putchar('\n');
    }
    return 0;
}
