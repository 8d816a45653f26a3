/* The method `lookup`. A line is eight rows, and an operand's line is four of them, in the low half of each
 * byte. A factor is the 16 images of such a nibble under 8 x 4 bits of the square. It lies in a register, and
 * a byte shuffle looks it up, so no address depends on the nibble. */
#if VEC_WORDS == 4
#define times(f, x) _mm256_shuffle_epi8(f, x)
#define factor(table, line, term) \
    _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(const void *)((table) + 32 * (line) + 2 * (term))))
#else
#define times(f, x) vreinterpretq_u64_u8(vqtbl1q_u8(vreinterpretq_u8_u64(f), vreinterpretq_u8_u64(x)))
#define factor(table, line, term) vec_load((table) + 32 * (line) + 2 * (term))
#endif

/* Exchanges the bits that `mask` marks with those `distance` above them. */
TARGET static INLINED vec exchange(vec x, size_t distance, uint64_t mask) {
    const vec differ = vec_and(vec_xor(x, vec_right(x, distance)), vec_repeat(mask));
    return vec_xor(vec_xor(x, differ), vec_left(differ, distance));
}

/* Transposes each word as 8 x 8 bits. */
TARGET static INLINED vec transpose_bits(vec x) {
    x = exchange(x, 7, UINT64_C(0x00aa00aa00aa00aa));
    x = exchange(x, 14, UINT64_C(0x0000cccc0000cccc));
    return exchange(x, 28, UINT64_C(0x00000000f0f0f0f0));
}

#include "tiles.h"

#define to_factors(of) to_lines((of)->words, 64)

/* Each word has eight columns as its bytes, and gives two factors. An image is the sum of some of four
 * columns. */
TARGET static const uint64_t *as_table(uint64_t room[TABLE_WORDS], const square *of) {
    for (size_t i = 0; i < 64; i++) {
        const vec columns = vec_repeat(of->words[i]);
        UNROLLED for (size_t at = 0; at < 4; at += VEC_WORDS) {
            vec images = vec_zero();
            UNROLLED for (size_t bit = 0; bit < 4; bit++) {
                images = vec_xor(images, times(columns, vec_load(column_of_bit[bit] + 8 * at)));
            }
            vec_store(room + 4 * i + at, images);
        }
    }
    return room;
}

TARGET static const uint64_t *as_operand(uint64_t room[OPERAND_WORDS], const block *of) {
    const vec nibbles = vec_repeat(UINT64_C(0x0f0f0f0f0f0f0f0f));
    for (size_t line = 0; line < LINES; line++) {
        UNROLLED for (size_t at = 0; at < LINE_WORDS; at += VEC_WORDS) {
            const vec x = vec_load(of->words + line * LINE_WORDS + at);
            vec_store(room + 2 * line * LINE_WORDS + at, vec_and(x, nibbles));
            vec_store(room + (2 * line + 1) * LINE_WORDS + at, vec_and(vec_right(x, 4), nibbles));
        }
    }
    return room;
}
