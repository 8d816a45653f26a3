/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The public key of mceliece348864, by the steps of the reference code, in the paper's three versions.
 *
 * It reads the 64 lower coefficients of g and the 4096 integers that order the field, and writes the key. The
 * seed is one whose attempt succeeds. The versions differ in where a row lies, and in how rows are zeroed and
 * added.
 */
#include "cache.h"
#include "system.h"

static uint16_t g[T], support[N], column[N];
static uint32_t integers[Q];
static uint64_t ordering[Q];
static word pk[ROWS][PK_ROW_BYTES / 4];

/* ---- The three versions ---- */

#if defined(CACHE)
enum { MASK, TERM, RESERVED };
static uint8_t slots[SLOTS_FOR(ROWS, RESERVED)][SLOT_BYTES] __attribute__((aligned(CACHE_BYTES)));
#define FIRST_ROW slots[RESERVED]
#define NEXT(row) next_slot(row, RESERVED)

static inline void zero_row(uint8_t *row) {
    CSET(row, 0, SLOT_LINES);
}

static inline void add_row(uint8_t *to, const uint8_t *from, uint32_t bit) {
    CSET(slots[MASK], bit, SLOT_LINES);
    CAND(slots[TERM], slots[MASK], from, SLOT_LINES);
    CXOR(to, to, slots[TERM], SLOT_LINES);
}
#else
#if defined(VECTOR)
#define VECTOR_BYTES 32
#define STRIDE ((ROW_BYTES + VECTOR_BYTES - 1) / VECTOR_BYTES * VECTOR_BYTES)
#else
#define STRIDE ROW_BYTES
#endif
static uint8_t rows[ROWS][STRIDE] __attribute__((aligned(LINE_BYTES)));
#define FIRST_ROW ((uint8_t *)rows)
#define NEXT(row) ((row) + STRIDE)

static inline void zero_row(uint8_t *row) {
    for (size_t i = 0; i < STRIDE / 4; i++)
        ((word *)row)[i] = 0;
}

static inline void add_row(uint8_t *to, const uint8_t *from, uint32_t bit) {
#if defined(VECTOR)
    __asm__ volatile("vsetivli x0, %0, e32, m1, ta, ma" : : "i"(VECTOR_BYTES / 4));
    for (size_t i = 0; i < STRIDE; i += VECTOR_BYTES)
        __asm__ volatile("vle32.v v1, (%1)\n"
                         "vle32.v v2, (%0)\n"
                         "vand.vx v1, v1, %2\n"
                         "vxor.vv v2, v2, v1\n"
                         "vse32.v v2, (%0)"
                         :
                         : "r"(to + i), "r"(from + i), "r"(0 - bit)
                         : "memory");
#else
    for (size_t i = 0; i < STRIDE / 4; i++)
        ((word *)to)[i] ^= ((const word *)from)[i] & (0 - bit);
#endif
}
#endif

/* ---- The field, modulo z^12 + z^3 + 1 ---- */

static __attribute__((noinline)) uint16_t times(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (size_t i = 0; i < M; i++)
        product ^= a * (b & UINT32_C(1) << i);
    for (size_t turn = 0; turn < 2; turn++) {
        const uint32_t high = product >> M;
        product ^= high << M ^ high << 3 ^ high;
    }
    return (uint16_t)product;
}

static uint16_t squared(uint32_t a, size_t count) {
    for (; count > 0; count--) {
        a = (a | a << 8) & 0x00FF00FF;
        a = (a | a << 4) & 0x0F0F0F0F;
        a = (a | a << 2) & 0x33333333;
        a = (a | a << 1) & 0x55555555;
        for (size_t turn = 0; turn < 2; turn++)
            a = (a & (Q - 1)) ^ a >> M ^ a >> M << 3;
    }
    return (uint16_t)a;
}

/* onesK is a^(2^K - 1). */
static uint16_t inverse(uint16_t a) {
    const uint16_t ones2 = times(squared(a, 1), a), ones4 = times(squared(ones2, 2), ones2);
    const uint16_t ones8 = times(squared(ones4, 4), ones4), ones10 = times(squared(ones8, 2), ones2);
    return squared(times(squared(ones10, 1), a), 1);
}

/* ---- The steps ---- */

/* Batcher's merge exchange, on each integer with its index below it. */
static void sort(void) {
    for (size_t i = 0; i < Q; i++)
        ordering[i] = (uint64_t)integers[i] << 31 | i;
    for (size_t p = Q / 2; p > 0; p /= 2)
        for (size_t top = Q, distance = p, start = 0; top > p; top /= 2, distance = top - p, start = p)
            for (size_t block = start; block + distance < Q; block += 2 * p)
                for (uint64_t *low = ordering + block; low < ordering + block + p; low++) {
                    const uint64_t differ = (low[0] ^ low[distance]) & (0 - ((low[distance] - low[0]) >> 63));
                    low[0] ^= differ;
                    low[distance] ^= differ;
                }
    for (size_t j = 0; j < N; j++) {
        uint32_t reversed = 0;
        for (size_t bit = 0; bit < M; bit++)
            reversed = reversed << 1 | ((uint32_t)ordering[j] >> bit & 1);
        support[j] = (uint16_t)reversed;
    }
}

static void evaluate(void) {
    for (size_t j = 0; j < N; j++) {
        uint16_t value = 1;
        for (size_t i = T; i-- > 0;)
            value = times(value, support[j]) ^ g[i];
        column[j] = value;
    }
}

static void invert(void) {
    for (size_t j = 0; j < N; j++)
        column[j] = inverse(column[j]);
}

static void zero(void) {
    uint8_t *row = FIRST_ROW;
    for (size_t i = 0; i < ROWS; i++, row = NEXT(row))
        zero_row(row);
}

static void fill(void) {
    uint8_t *row = FIRST_ROW, *own[M];
    for (size_t i = 0; i < T; i++) {
        for (size_t bit = 0; bit < M; bit++, row = NEXT(row))
            own[bit] = row;
        for (size_t j = 0; j < N; j += 8)
            for (size_t bit = 0; bit < M; bit++) {
                uint32_t byte = 0;
                for (size_t k = 8; k-- > 0;)
                    byte = byte << 1 | (column[j + k] >> bit & 1);
                own[bit][j / 8] = (uint8_t)byte;
            }
        for (size_t j = 0; j < N; j++)
            column[j] = times(column[j], support[j]);
    }
}

/* Returns 0 if the systematic form exists. */
static int eliminate(void) {
    uint8_t *pivot = FIRST_ROW, *end = FIRST_ROW;
    for (size_t i = 0; i < ROWS; i++)
        end = NEXT(end);
    for (size_t i = 0; i < ROWS; i++, pivot = NEXT(pivot)) {
        const size_t byte = i / 8, bit = i % 8;
        for (uint8_t *row = NEXT(pivot); row != end; row = NEXT(row))
            add_row(pivot, row, (pivot[byte] ^ row[byte]) >> bit & 1);
        if (!(pivot[byte] >> bit & 1))
            return 1;
        for (uint8_t *row = FIRST_ROW; row != pivot; row = NEXT(row))
            add_row(row, pivot, row[byte] >> bit & 1);
        for (uint8_t *row = NEXT(pivot); row != end; row = NEXT(row))
            add_row(row, pivot, row[byte] >> bit & 1);
    }
    return 0;
}

static void copy(void) {
    uint8_t *row = FIRST_ROW;
    for (size_t i = 0; i < ROWS; i++, row = NEXT(row))
        for (size_t j = 0; j < PK_ROW_BYTES / 4; j++)
            pk[i][j] = ((const word *)row)[CT_BYTES / 4 + j];
}

int run(void) {
    static void (*const before[])(void) = {sort, evaluate, invert, zero, fill};
    read_all(g, sizeof g);
    read_all(integers, sizeof integers);
    end_step();
    for (size_t i = 0; i < sizeof before / sizeof *before; i++) {
        before[i]();
        end_step();
    }
    const int status = eliminate();
    end_step();
    copy();
    end_step();
    write_all(pk, sizeof pk);
    return status;
}
