/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What the table of cycles times of HQC, and the shares into which it divides that time.
 */
#ifndef HQC_OPERATIONS_H
#define HQC_OPERATIONS_H

#include "../cycles/clock.h"
#include "schemes.h"

#define NAME_COLUMNS 13
#define KEYS 8 /* taken in turn, as the time of rejection sampling varies with the key */

enum { KEYPAIR, ENCAPS, DECAPS, ENCAPS_EXPANDED, DECAPS_EXPANDED, OPERATIONS };
static const char *const operation_names[OPERATIONS] = {"keypair", "encaps", "decaps", "encaps_expanded",
                                                        "decaps_expanded"};

static const kem_scheme *scheme;
static size_t turn;
static struct {
    uint8_t coins[MAX_COINS_BYTES], ek[MAX_EK_BYTES], dk[MAX_DK_BYTES], ct[MAX_CT_BYTES];
} keys[KEYS], out;
static any_expanded_key expanded_ek, expanded_dk; /* of keys[0] */

static void run(void *operation) {
    uint8_t ss[MAX_SS_BYTES];
    turn = (turn + 1) % KEYS;
    switch (*(const int *)operation) {
    case KEYPAIR:
        scheme->keypair_derand(out.ek, out.dk, keys[turn].coins);
        break;
    case ENCAPS:
        scheme->encaps_derand(out.ct, ss, keys[turn].ek, keys[turn].coins);
        break;
    case DECAPS:
        scheme->decaps(ss, keys[turn].ct, keys[turn].dk);
        break;
    case ENCAPS_EXPANDED:
        scheme->encaps_expanded_derand(out.ct, ss, &expanded_ek, keys[turn].coins);
        break;
    default:
        scheme->decaps_expanded(ss, keys[0].ct, &expanded_dk);
    }
}

static void make_keys(void) {
    uint8_t ss[MAX_SS_BYTES];
    for (size_t i = 0; i < KEYS; i++) {
        memset(keys[i].coins, (int)i, sizeof keys[i].coins);
        scheme->keypair_derand(keys[i].ek, keys[i].dk, keys[i].coins);
        scheme->encaps_derand(keys[i].ct, ss, keys[i].ek, keys[i].coins);
    }
    scheme->expand_ek(&expanded_ek, keys[0].ek);
    scheme->expand_dk(&expanded_dk, keys[0].dk);
}

/* Whether the table has this scheme when none is named: if no earlier scheme has its set.
 * The newest revision comes first. */
static int is_usual(const kem_scheme *of) {
    const kem_scheme *first = schemes;
    while (first->set != of->set)
        first++;
    return first == of;
}

static const char *description(const kem_backend *backend) {
    return backend->kernels[scheme->set->index]->description;
}

#define KERNEL_NAME "multiplier"

/* OTHER is copying, comparing and wiping. */
enum { MULTIPLY, KECCAK, SAMPLING, CODING, OTHER, SHARES };
static const char *const share_names[SHARES] = {"multiply", "Keccak", "sampling", "coding", "other"};

static const kem_primitives *real;
static const hqc_kernel *real_kernel;

static void timed_mul(uint64_t *out, const uint64_t *a, const uint64_t *b, void *scratch) {
    TIMED(MULTIPLY, real_kernel->mul(out, a, b, scratch));
}

static void timed_prepare(void *prepared, const uint64_t *b, void *scratch) {
    TIMED(MULTIPLY, real_kernel->prepare(prepared, b, scratch));
}

static void timed_mul_prepared(uint64_t *out, const uint64_t *a, const void *prepared, void *scratch) {
    TIMED(MULTIPLY, real_kernel->mul_prepared(out, a, prepared, scratch));
}

static void timed_hash(kem_sponge *job, kem_sponge *background) {
    TIMED(KECCAK, real->hash(job, background));
}

static size_t timed_keep(kem_positions *list, size_t filled, const uint8_t *random, size_t count,
                         const hqc_set *set, hqc_sampler sampler) {
    TIMED(SAMPLING, filled = real->keep_candidates(list, filled, random, count, set, sampler));
    return filled;
}

static void timed_replace(kem_positions *lists, size_t count, size_t weight, const uint8_t *random,
                          size_t stride, const hqc_set *set, hqc_sampler sampler) {
    TIMED(SAMPLING, real->replace_repeats(lists, count, weight, random, stride, set, sampler));
}

static void timed_add(uint8_t *vector, const kem_positions *list, size_t weight, size_t vector_bytes,
                      void *scratch) {
    TIMED(SAMPLING, real->add_positions(vector, list, weight, vector_bytes, scratch));
}

static void timed_rs_encode(uint8_t *symbols, const uint8_t *message, const hqc_set *set, int field_is_11d) {
    TIMED(CODING, real->rs_encode(symbols, message, set, field_is_11d));
}

static void timed_rs_decode(uint8_t *message, const uint8_t *symbols, const hqc_set *set, int field_is_11d) {
    TIMED(CODING, real->rs_decode(message, symbols, set, field_is_11d));
}

static void timed_rm_add(uint8_t *vector, const uint8_t *symbols, const hqc_set *set, unsigned twist) {
    TIMED(CODING, real->rm_add(vector, symbols, set, twist));
}

static void timed_rm_decode(uint8_t *symbols, const uint8_t *vector, const hqc_set *set, unsigned twist,
                            void *scratch) {
    TIMED(CODING, real->rm_decode(symbols, vector, set, twist, scratch));
}

/* A back end whose every function reads the clock around the real one. */
static const kem_backend *timed_backend(const kem_backend *backend) {
    static kem_primitives primitives;
    static hqc_kernel kernel;
    static kem_backend timed;
    timed = *backend;
    primitives = *(real = backend->primitives);
    kernel = *(real_kernel = backend->kernels[scheme->set->index]);
    kernel.mul = timed_mul;
    kernel.prepare = timed_prepare;
    kernel.mul_prepared = timed_mul_prepared;
    primitives.hash = timed_hash;
    primitives.keep_candidates = timed_keep;
    primitives.replace_repeats = timed_replace;
    primitives.add_positions = timed_add;
    primitives.rs_encode = timed_rs_encode;
    primitives.rs_decode = timed_rs_decode;
    primitives.rm_add = timed_rm_add;
    primitives.rm_decode = timed_rm_decode;
    timed.primitives = &primitives;
    timed.kernels[scheme->set->index] = &kernel;
    return &timed;
}

#endif
