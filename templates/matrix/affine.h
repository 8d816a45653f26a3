/* The method `affine`. A line is eight rows, and a factor is 8 x 8 bits of the square, which GFNI applies to
 * every byte of a vector at once. */
#if VEC_WORDS == 8
#define times(f, x) _mm512_gf2p8affine_epi64_epi8(x, f, 0)
#else
#define times(f, x) _mm256_gf2p8affine_epi64_epi8(x, f, 0)
#endif
#define factor(table, line, term) vec_repeat((table)[8 * (line) + (term)])

/* Mirrors each word, as 8 x 8 bits, in its other diagonal. So the first of a line's rows is a byte's highest
 * bit. */
TARGET static INLINED vec transpose_bits(vec x) {
    return times(x, vec_repeat(UINT64_C(0x0102040810204080)));
}

#include "tiles.h"

/* A factor has a row in each byte, with its bits reversed to match the lines. */
TARGET static void to_factors(square *of) {
    vec reversal = vec_repeat(UINT64_C(0x8040201008040201));
    IN_REGISTER(reversal);
    for (size_t at = 0; at < 64; at += 8) {
        vec tile[TILE_VECS];
        UNROLLED for (size_t v = 0; v < TILE_VECS; v++) {
            tile[v] = vec_load(of->words + at + v * VEC_WORDS);
        }
        transpose_bytes(tile);
        UNROLLED for (size_t v = 0; v < TILE_VECS; v++) {
            vec_store(of->words + at + v * VEC_WORDS, times(reversal, tile[v]));
        }
    }
}
