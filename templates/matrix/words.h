#include "../c/declassify.h"

#include "../c/opaque.h"

#include "../c/unrolled.h"

#include "../c/vectors.h"

/* All ones if the lowest bit of x is set, else 0. */
static inline uint64_t mask_of(uint64_t x) {
    return opaque(0 - (x & 1));
}

/* All ones if x has the one bit that is set in `bit`, else 0. */
static inline uint64_t has(uint64_t x, uint64_t bit) {
    return mask_of((0 - (x & bit)) >> 63);
}

/* Eight bytes at any address, the first one lowest. */
static inline uint64_t load_word(const uint8_t *from) {
    uint64_t word = 0;
#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    __builtin_memcpy(&word, from, 8);
#else
    for (size_t i = 0; i < 8; i++) {
        word |= (uint64_t)from[i] << 8 * i;
    }
#endif
    return word;
}

static inline void store_word(uint8_t *to, uint64_t word) {
#if defined(__GNUC__) && defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    __builtin_memcpy(to, &word, 8);
#else
    for (size_t i = 0; i < 8; i++) {
        to[i] = (uint8_t)(word >> 8 * i);
    }
#endif
}

/* Each of these works on every word of a vector. vec_has is `has`, and vec_select(mask, x, y) is x where the
 * mask is set and y elsewhere. IN_REGISTER keeps a compiler from merging the making of a vector with its use:
 * a mask could end up on a load, and a load could be repeated. */
#if VEC_WORDS >= 4
#if defined(__GNUC__)
#define IN_REGISTER(x) __asm__("" : "+v"(x))
#else
#define IN_REGISTER(x) ((void)0)
#endif
#else
#define IN_REGISTER(x) ((void)0)
#endif
#if VEC_WORDS == 8
#define vec_load_bytes(from) vec_load(from)
#define vec_add(x, y) _mm512_add_epi64(x, y)
#define vec_left(x, bits) _mm512_sllv_epi64(x, vec_repeat(bits))
#define vec_right(x, bits) _mm512_srlv_epi64(x, vec_repeat(bits))
#define vec_select(mask, x, y) _mm512_ternarylogic_epi64(mask, x, y, 0xca)
#define vec_xor3(x, y, z) _mm512_ternarylogic_epi64(x, y, z, 0x96)
TARGET static INLINED vec vec_has(vec x, vec bit) {
    vec mask = _mm512_movm_epi64(_mm512_test_epi64_mask(x, bit));
    IN_REGISTER(mask);
    return mask;
}
#elif VEC_WORDS == 4
#define vec_load_bytes(from) vec_load(from)
#define vec_add(x, y) _mm256_add_epi64(x, y)
#define vec_left(x, bits) _mm256_sllv_epi64(x, vec_repeat(bits))
#define vec_right(x, bits) _mm256_srlv_epi64(x, vec_repeat(bits))
#define vec_select(mask, x, y) vec_xor(y, vec_and(mask, vec_xor(x, y)))
TARGET static INLINED vec vec_has(vec x, vec bit) {
    vec mask = _mm256_cmpeq_epi64(vec_and(x, bit), bit);
    IN_REGISTER(mask);
    return mask;
}
#elif VEC_WORDS == 2
#define vec_load_bytes(from) vec_load(from)
#define vec_add(x, y) vaddq_u64(x, y)
#define vec_left(x, bits) vshlq_u64(x, vdupq_n_s64((int64_t)(bits)))
#define vec_right(x, bits) vshlq_u64(x, vdupq_n_s64(-(int64_t)(bits)))
#define vec_select(mask, x, y) vbslq_u64(mask, x, y)
#define vec_has(x, bit) vtstq_u64(x, bit)
#else
#define vec_load_bytes(from) load_word(from)
#define vec_add(x, y) ((x) + (y))
#define vec_left(x, bits) ((x) << (bits))
#define vec_right(x, bits) ((x) >> (bits))
#define vec_select(mask, x, y) vec_xor(y, vec_and(mask, vec_xor(x, y)))
#define vec_has(x, bit) has(x, bit)
#endif
#define BIT(index) (UINT64_C(1) << (index))
