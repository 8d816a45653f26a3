/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The memory of one call, and the steps that the KEM builds from a back end: hashing, sampling and ring
 * arithmetic. Only kem.c includes this file.
 */
#ifndef HQC_WORK_H
#define HQC_WORK_H

#include "ct.h"
#include "kem.h"

typedef struct {
    const hqc_set *set;
    const hqc_revision *revision;
    const kem_primitives *with;
    const hqc_kernel *kernel;

    /* In the arena, 64-byte aligned. */
    uint8_t *dense;  /* h, then what is made of it: s, or u and then v */
    uint8_t *sparse; /* y, then r2 */
    uint8_t *scratch;
    uint8_t *spare;    /* in a plain decapsulation: the word to decode, then s where dk does not hold it */
    uint8_t *prepared; /* room for one operand, or NULL */

    /* Three hashes can be under way: one whose output is needed now, and two long ones. */
    kem_sponge stream;
    kem_sponge h_stream;
    kem_sponge transcript; /* H(ek), then the rejection secret */

    kem_positions lists[HQC_MAX_LISTS];
    uint8_t random[HQC_MAX_LISTS * 4 * HQC_MAX_WEIGHT + HQC_RANDOM_SLACK_BYTES];
    uint8_t seed_and_sigma[HQC_HASH_BYTES + HQC_MAX_MESSAGE_BYTES];
    uint8_t seeds[2 * HQC_HASH_BYTES]; /* seed_dk, seed_ek */
    uint8_t ek_hash[HQC_HASH_BYTES];
    uint8_t message[HQC_MAX_MESSAGE_BYTES];
    uint8_t symbols[HQC_MAX_SYMBOLS];
    uint8_t key_and_theta[HQC_HASH_BYTES + HQC_MAX_SEED_BYTES];
    uint8_t rejection[HQC_HASH_BYTES];
} hqc_work;

static void divide_arena(hqc_work *w, hqc_arena kind, uint8_t *arena, size_t bytes) {
    w->dense = aligned64(arena);
    w->sparse = w->dense + w->set->vector_bytes;
    w->scratch = w->sparse + w->set->vector_bytes;
    uint8_t *rest = w->scratch + w->kernel->scratch_bytes;
    if (kind == HQC_DECAPS_ARENA) {
        w->spare = rest;
        rest += w->set->vector_bytes;
    }
    if ((size_t)(arena + bytes - rest) >= w->kernel->prepared_bytes)
        w->prepared = rest;
}

/* ---- Hashing ---- */

/* Runs `job` to its end. The transcript, if it has work left, or else h, advances in the background. */
static void finish(hqc_work *w, kem_sponge *job) {
    kem_sponge *background = NULL;
    if (job != &w->transcript && w->transcript.out_bytes != 0)
        background = &w->transcript;
    else if (job != &w->h_stream)
        background = &w->h_stream;
    w->with->hash(job, background);
}

static void hash_now(hqc_work *w, uint8_t *out, size_t bytes, kem_function function, const kem_part *parts,
                     size_t count, int domain) {
    sponge_start(&w->stream, function, parts, count, domain);
    sponge_request(&w->stream, out, bytes);
    finish(w, &w->stream);
}

/* XOF(seed) */
static void open_stream(const hqc_work *w, kem_sponge *stream, const uint8_t *seed) {
    const kem_part part = {seed, w->revision->seed_bytes};
    sponge_start(stream, KEM_SHAKE256, &part, 1, w->revision->stream_domain);
}

/* How much of a stream a read of this length uses up. */
static size_t read_length(const hqc_work *w, size_t bytes) {
    return (bytes + w->revision->read_step - 1) & ~(w->revision->read_step - 1);
}

static const uint8_t *read_stream(hqc_work *w, size_t bytes) {
    sponge_request(&w->stream, w->random, read_length(w, bytes));
    finish(w, &w->stream);
    return w->random;
}

/* ---- Sampling ---- */

/* The secret vectors' sampler, but in round4. It judges no more candidates at a time than there are
 * positions missing, so it uses exactly the bytes that the specification's one-by-one loop does. */
static void sample_by_rejection(hqc_work *w, kem_positions *list, size_t weight, hqc_sampler sampler) {
    const uint8_t *candidates = NULL;
    for (size_t filled = 0, unread = 0; filled < weight;) {
        const size_t missing = weight - filled;
        if (unread == 0) {
            unread = sampler == HQC_REJECT_BATCHED ? weight : missing;
            candidates = read_stream(w, 3 * unread);
        }
        const size_t count = missing < unread ? missing : unread;
        filled = w->with->keep_candidates(list, filled, candidates, count, w->set, sampler);
        candidates += 3 * count;
        unread -= count;
    }
}

/* Fills w->lists[0 .. count) from XOF(seed). */
static void sample_lists(hqc_work *w, const uint8_t *seed, size_t count, size_t weight, hqc_sampler sampler) {
    open_stream(w, &w->stream, seed);
    if (sampler == HQC_REJECT || sampler == HQC_REJECT_BATCHED) {
        for (size_t i = 0; i < count; i++)
            sample_by_rejection(w, &w->lists[i], weight, sampler);
    } else {
        const size_t stride = read_length(w, 4 * weight);
        w->with->replace_repeats(w->lists, count, weight, read_stream(w, count * stride), stride, w->set,
                                 sampler);
    }
}

static void store_list(uint8_t *out, const kem_positions *list, size_t weight) {
    for (size_t i = 0; i < weight; i++)
        store16(out + 2 * i, list->at[i]);
}

static void load_list(kem_positions *list, const uint8_t *bytes, size_t weight) {
    for (size_t i = 0; i < weight; i++)
        list->at[i] = (uint16_t)load16(bytes + 2 * i);
    for (size_t i = weight; i < HQC_MAX_WEIGHT; i++)
        list->at[i] = KEM_NO_POSITION;
}

/* ---- Vectors ---- */

/* Adds the vector that was sampled in this turn. */
static void add_list(hqc_work *w, uint8_t *vector, size_t turn, size_t weight) {
    w->with->add_positions(vector, &w->lists[turn], weight, w->set->vector_bytes, w->scratch);
}

static void set_to_list(hqc_work *w, uint8_t *vector, size_t turn, size_t weight) {
    memset(vector, 0, w->set->vector_bytes);
    add_list(w, vector, turn, weight);
}

static void clear_tail(const hqc_work *w, uint8_t *vector) {
    memset(vector + w->set->ring_bytes, 0, w->set->vector_bytes - w->set->ring_bytes);
}

/* Padding bits are kept as they arrived: other implementations multiply by them too. */
static void load_vector(const hqc_work *w, uint8_t *vector, const uint8_t *bytes) {
    memcpy(vector, bytes, w->set->ring_bytes);
    clear_tail(w, vector);
}

/* The sum of a vector's bits, modulo 2. */
static uint32_t parity(const hqc_work *w, const uint8_t *vector) {
    uint32_t sum = 0;
    for (size_t i = 0; i < w->set->vector_bytes; i += 4)
        sum ^= load32(vector + i);
    for (unsigned shift = 16; shift > 0; shift /= 2)
        sum ^= sum >> shift;
    return sum & 1;
}

/* Starts to sample h from XOF(seed_ek) into w->dense, in the background. */
static void start_h(hqc_work *w, const uint8_t *seed_ek) {
    open_stream(w, &w->h_stream, seed_ek);
    sponge_request(&w->h_stream, w->dense, w->set->ring_bytes);
}

/* Completes h, and clears its bits from n on. */
static void finish_h(hqc_work *w) {
    finish(w, &w->h_stream);
    w->dense[w->set->bits / 8] &= (uint8_t)((1u << w->set->bits % 8) - 1);
    clear_tail(w, w->dense);
}

/* ---- Products ---- */

/* The second factor of a product: prepared by the kernel, or a vector in the host's words. */
typedef struct {
    const void *data;
    int is_prepared;
} hqc_operand;

/* Turns a vector's bytes into the host's words or back, in place. On most hosts they are the same. */
static uint64_t *swap_words(const hqc_work *w, uint8_t *vector) {
    uint64_t *words = (uint64_t *)(void *)vector;
    for (size_t i = 0; !host_is_little_endian() && i < w->set->vector_bytes / 8; i++)
        words[i] = little_endian(words[i]);
    return words;
}

/* Turns `vector`, in place, into the second factor of `products` products; it no longer holds its bytes.
 * A factor that is used twice is prepared, if the arena has room for that. */
static hqc_operand make_operand(hqc_work *w, uint8_t *vector, int products) {
    const uint64_t *words = swap_words(w, vector);
    if (products == 1 || !w->prepared)
        return (hqc_operand){words, 0};
    w->kernel->prepare(w->prepared, words, w->scratch);
    return (hqc_operand){w->prepared, 1};
}

/* An expanded key keeps its factors prepared if that form fits, and else plain. */
static int keeps_prepared(const hqc_work *w) {
    return w->kernel->prepared_bytes <= w->set->operand_room_bytes;
}

static size_t kept_bytes(const hqc_work *w) {
    return keeps_prepared(w) ? KEM_ROUND_UP(w->kernel->prepared_bytes, 64) : w->set->vector_bytes;
}

/* Writes `vector` into the kept_bytes at `room`, in that form. */
static void keep_operand(hqc_work *w, uint8_t *room, uint8_t *vector) {
    const uint64_t *words = swap_words(w, vector);
    if (keeps_prepared(w)) {
        memset(room, 0, kept_bytes(w)); /* a multiplier need not write its padding */
        w->kernel->prepare(room, words, w->scratch);
    } else {
        memcpy(room, words, w->set->vector_bytes);
    }
    swap_words(w, vector);
}

/* out = a b, where out may be a. */
static void multiply(hqc_work *w, uint8_t *out, uint8_t *a, hqc_operand b) {
    uint64_t *product = (uint64_t *)(void *)out;
    if (b.is_prepared)
        w->kernel->mul_prepared(product, swap_words(w, a), b.data, w->scratch);
    else
        w->kernel->mul(product, swap_words(w, a), (const uint64_t *)b.data, w->scratch);
    if (out != a)
        swap_words(w, a);
    swap_words(w, out);
    clear_tail(w, out);
}

#endif
