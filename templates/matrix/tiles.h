/* A tile is one word of each of eight rows. In a line, each of its 64 bytes has one column of those rows. */
#define TILE_VECS (8 / VEC_WORDS)

/* Byte i of word j changes places with byte j of word i. */
TARGET static INLINED void transpose_bytes(vec tile[TILE_VECS]) {
#if VEC_WORDS == 8
    tile[0] = _mm512_maskz_permutexvar_epi8(~UINT64_C(0), vec_load(transposed), tile[0]);
#elif VEC_WORDS == 4
    const vec zip =
        _mm256_set_epi64x(0x0f070e060d050c04, 0x0b030a0209010800, 0x0f070e060d050c04, 0x0b030a0209010800);
    const vec order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    const vec a = _mm256_shuffle_epi8(tile[0], zip), b = _mm256_shuffle_epi8(tile[1], zip);
    const vec even = _mm256_permute2x128_si256(a, b, 0x20), odd = _mm256_permute2x128_si256(a, b, 0x31);
    tile[0] = _mm256_permutevar8x32_epi32(_mm256_unpacklo_epi16(even, odd), order);
    tile[1] = _mm256_permutevar8x32_epi32(_mm256_unpackhi_epi16(even, odd), order);
#else
    uint8x16x4_t whole;
    UNROLLED for (size_t v = 0; v < TILE_VECS; v++) {
        whole.val[v] = vreinterpretq_u8_u64(tile[v]);
    }
    UNROLLED for (size_t v = 0; v < TILE_VECS; v++) {
        tile[v] = vreinterpretq_u64_u8(vqtbl4q_u8(whole, vld1q_u8(transposed + 16 * v)));
    }
#endif
}

TARGET static void to_lines(uint64_t *words, size_t count) {
    for (size_t at = 0; at < count; at += 8) {
        vec tile[TILE_VECS];
        UNROLLED for (size_t v = 0; v < TILE_VECS; v++) {
            tile[v] = vec_load(words + at + v * VEC_WORDS);
        }
        transpose_bytes(tile);
        UNROLLED for (size_t v = 0; v < TILE_VECS; v++) {
            vec_store(words + at + v * VEC_WORDS, transpose_bits(tile[v]));
        }
    }
}

TARGET static void to_rows(uint64_t *words, size_t count) {
    for (size_t at = 0; at < count; at += 8) {
        vec tile[TILE_VECS];
        UNROLLED for (size_t v = 0; v < TILE_VECS; v++) {
            tile[v] = transpose_bits(vec_load(words + at + v * VEC_WORDS));
        }
        transpose_bytes(tile);
        UNROLLED for (size_t v = 0; v < TILE_VECS; v++) {
            vec_store(words + at + v * VEC_WORDS, tile[v]);
        }
    }
}
