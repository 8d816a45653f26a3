/* The result, from the plain product p. */
TARGET static void finish(uint64_t *out, const word *p) {
    size_t i = 0;
#if RING == 0
    for (; i < 2 * WORDS; i++) out[i] = WORD_AT(p, i);
#else
    const size_t skip = BITS / 64, shift = BITS % 64;
#if VEC_WORDS > 1
    for (; i + VEC_WORDS < WORDS; i += VEC_WORDS)
        AT(out + i) = READ(p + i) ^ READ(p + skip + i) >> shift ^ READ(p + skip + i + 1) << 1 << (63 - shift);
#endif
    for (; i < WORDS; i++) {
        out[i] = WORD_AT(p, i) ^ WORD_AT(p, skip + i) >> shift;
        if (shift != 0) out[i] ^= WORD_AT(p, skip + i + 1) << 1 << (63 - shift);
    }
    out[WORDS - 1] &= UINT64_MAX >> (64 - shift) % 64;
#endif
}
