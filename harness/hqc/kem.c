/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * HQC, once for every parameter set, revision and back end.
 *
 * These are the algorithms of the HQC team's specification (pqc-hqc.org), as v5.1.0 has them. The steps are
 * numbered here so that the code can cite them. hqc_revision says where an older revision differs.
 *
 *   HQC-KEM.Keygen(coins)
 *     K1  seed_pke, sigma = SHAKE256(coins, k)
 *     K2  seed_dk, seed_ek = I(seed_pke)                       K2 to K5 are HQC-PKE.Keygen
 *     K3  y, x = vectors of weight w from XOF(seed_dk)
 *     K4  h = a uniform vector from XOF(seed_ek)
 *     K5  s = x + h y;  ek = seed_ek, s
 *     K6  dk = coins
 *
 *   HQC-PKE.Encrypt(ek, m, theta)
 *     P1  h = as in K4
 *     P2  r2, e, r1 = vectors of weight wr from XOF(theta)
 *     P3  u = r1 + h r2
 *     P4  v = Encode(m) + Truncate(s r2 + e)                   Reed-Solomon, then Reed-Muller
 *
 *   HQC-KEM.Encaps(ek, m, salt)
 *     E1  K, theta = G(H(ek), m, salt)
 *     E2  ct = Encrypt(ek, m, theta), salt;  ss = K
 *
 *   HQC-KEM.Decaps(dk, ct)
 *     D1  ek, y, sigma = K1 to K5 on dk
 *     D2  m' = Decode(v + Truncate(u y))                       HQC-PKE.Decrypt
 *     D3  K', theta' = G(H(ek), m', salt)
 *     D4  Kbar = J(H(ek), sigma, ct)
 *     D5  ss = K' if Encrypt(ek, m', theta') equals u, v, else Kbar
 *
 * The long hashes (the expansion of h, H(ek), the rejection secret) are started as soon as their input
 * exists and finished as late as possible, so that they share permutations with the others.
 */
#include "expanded.h"
#include "work.h"

/* The byte that ends a hash's input. G and I are SHA3-512, H and J SHA3-256, and round4 has SHAKE256. */
enum { DOMAIN_G, DOMAIN_H, DOMAIN_I, DOMAIN_J };
enum { ROUND4_DOMAIN_THETA = 3, ROUND4_DOMAIN_K = 4, ROUND4_SS_BYTES = 64 };

/* The parts of a key that have been read or computed so far. The others are NULL. */
typedef struct {
    const uint8_t *seed_ek, *s; /* the two parts of ek; s is NULL until it has been computed */
    const uint8_t *seed_dk, *sigma;
    const uint8_t *ek_hash;
    const uint8_t *y;        /* its positions, as an expanded dk has them in place of seed_dk */
    const uint8_t *operands; /* of an expanded key, if this multiplier can use them */
} hqc_key;

/* ---- Keys ---- */

static size_t secret_weight(const hqc_work *w) {
    return w->revision->weights[w->set->index].secret;
}

static size_t ek_bytes(const hqc_work *w) {
    return w->revision->seed_bytes + w->set->ring_bytes;
}

static hqc_key read_ek(const hqc_work *w, const uint8_t *ek) {
    return (hqc_key){.seed_ek = ek, .s = ek + w->revision->seed_bytes};
}

/* K1 and K2. In round4 the coins are the seeds themselves. */
static hqc_key derive_seeds(hqc_work *w, const uint8_t *coins) {
    const size_t seed_bytes = w->revision->seed_bytes, k = w->set->message_bytes;
    if (w->revision->dk_format == HQC_DK_ROUND4)
        return (hqc_key){.seed_dk = coins, .sigma = coins + seed_bytes, .seed_ek = coins + seed_bytes + k};

    const kem_part seed = {coins, seed_bytes}, seed_pke = {w->seed_and_sigma, seed_bytes};
    const int domain = w->revision->dk_format == HQC_DK_SEED ? (int)k : w->revision->stream_domain;
    hash_now(w, w->seed_and_sigma, seed_bytes + k, KEM_SHAKE256, &seed, 1, domain);
    hash_now(w, w->seeds, 2 * seed_bytes, KEM_SHA3_512, &seed_pke, 1, DOMAIN_I);
    return (hqc_key){
        .seed_dk = w->seeds, .seed_ek = w->seeds + seed_bytes, .sigma = w->seed_and_sigma + seed_bytes};
}

/* The start of D1. Before v5.1.0, dk holds ek and the seeds, so only y is left to compute. */
static hqc_key read_dk(hqc_work *w, const uint8_t *dk) {
    if (w->revision->dk_format == HQC_DK_SEED)
        return derive_seeds(w, dk);
    const size_t seed_bytes = w->revision->seed_bytes;
    const int ek_is_first = w->revision->dk_format == HQC_DK_EXPANDED;
    hqc_key key = read_ek(w, ek_is_first ? dk : dk + seed_bytes + w->set->message_bytes);
    key.seed_dk = ek_is_first ? dk + ek_bytes(w) : dk;
    key.sigma = key.seed_dk + seed_bytes;
    return key;
}

static uint8_t *append(uint8_t *out, const uint8_t *data, size_t bytes) {
    memmove(out, data, bytes);
    return out + bytes;
}

static uint8_t *write_ek(const hqc_work *w, uint8_t *out, const hqc_key *key) {
    return append(append(out, key->seed_ek, w->revision->seed_bytes), key->s, w->set->ring_bytes);
}

/* K6, in the revision's format. */
static void write_dk(const hqc_work *w, uint8_t *out, const hqc_key *key, const uint8_t *coins) {
    const hqc_dk_format format = w->revision->dk_format;
    if (format == HQC_DK_EXPANDED)
        out = write_ek(w, out, key);
    if (format != HQC_DK_SEED)
        out = append(append(out, key->seed_dk, w->revision->seed_bytes), key->sigma, w->set->message_bytes);
    if (format == HQC_DK_ROUND4)
        write_ek(w, out, key);
    else
        append(out, coins, w->revision->seed_bytes);
}

/* For E1, D3 and D4: starts H(ek) in the background, in the revisions that have it. */
static void start_ek_hash(hqc_work *w, hqc_key *key) {
    const kem_part ek[] = {{key->seed_ek, w->revision->seed_bytes}, {key->s, w->set->ring_bytes}};
    key->ek_hash = w->ek_hash;
    if (w->revision->transform != HQC_SALTED_SHA3)
        return;
    sponge_start(&w->transcript, KEM_SHA3_256, ek, 2, DOMAIN_H);
    sponge_request(&w->transcript, w->ek_hash, HQC_HASH_BYTES);
}

/* Starts h (K4, P1) and, where s is known and H(ek) is not, H(ek). */
static void start_public(hqc_work *w, hqc_key *key) {
    start_h(w, key->seed_ek);
    if (key->s && !key->ek_hash)
        start_ek_hash(w, key);
}

/* K3. Sets w->sparse to y. The positions of x are sampled too if s has yet to be computed. */
static void sample_secret(hqc_work *w, const hqc_key *key) {
    const hqc_revision *revision = w->revision;
    if (key->y)
        load_list(&w->lists[revision->y_turn], key->y, secret_weight(w));
    else
        sample_lists(w, key->seed_dk, key->s ? revision->y_turn + 1u : 2, secret_weight(w),
                     revision->secret_sampler);
    set_to_list(w, w->sparse, revision->y_turn, secret_weight(w));
}

/* K5: s = x + h y, into `out`, which may be where h is. */
static void compute_s(hqc_work *w, uint8_t *out, hqc_key *key, hqc_operand y) {
    finish_h(w);
    multiply(w, out, w->dense, y);
    add_list(w, out, w->revision->x_turn, secret_weight(w));
    key->s = out;
}

/* K1 to K5 */
static hqc_key derive_key(hqc_work *w, const uint8_t *coins) {
    hqc_key key = derive_seeds(w, coins);
    start_public(w, &key);
    sample_secret(w, &key);
    compute_s(w, w->dense, &key, make_operand(w, w->sparse, 1));
    return key;
}

/* HQC-KEM.Keygen */
static void keypair(hqc_work *w, uint8_t *ek, uint8_t *dk, const uint8_t *coins) {
    const hqc_key key = derive_key(w, coins);
    write_ek(w, ek, &key);
    write_dk(w, dk, &key, coins);
}

/* ---- Checks of keys. Each returns 0 if keypair could have made the key, and else another value. ---- */

/* s has no bit from n on. And at X = 1, K5 says that s has the parity of w + h w. */
static uint32_t check_ek(hqc_work *w, hqc_key key) {
    const hqc_set *set = w->set;
    uint32_t expected = 0;
    if (secret_weight(w) % 2) {
        start_h(w, key.seed_ek);
        finish_h(w);
        expected = 1 ^ parity(w, w->dense);
    }
    load_vector(w, w->dense, key.s);
    return (uint32_t)(key.s[set->bits / 8] >> set->bits % 8) | (parity(w, w->dense) ^ expected);
}

/* Every format of dk holds its coins, so the key is made again and compared. */
static uint32_t check_dk(hqc_work *w, const uint8_t *dk) {
    const size_t seed_bytes = w->revision->seed_bytes, k = w->set->message_bytes;
    if (w->revision->dk_format == HQC_DK_SEED)
        return 0;
    const hqc_key given = read_dk(w, dk);
    const hqc_key made = derive_key(w, w->revision->dk_format == HQC_DK_ROUND4 ? dk : given.sigma + k);
    return ct_difference(given.seed_ek, made.seed_ek, seed_bytes) |
           ct_difference(given.seed_dk, made.seed_dk, seed_bytes) |
           ct_difference(given.sigma, made.sigma, k) |
           w->with->difference(given.s, made.s, w->set->ring_bytes);
}

/* ---- Expanded keys, whose format is in expanded.h ---- */

enum { OPERAND_H, OPERAND_S, OPERAND_Y };

static hqc_key read_expanded(const hqc_work *w, const kem_call *call) {
    const uint8_t *start = (const uint8_t *)call->expanded;
    hqc_key key = read_ek(w, start + EXPANDED_EK_AT);
    key.ek_hash = start + EXPANDED_EK_HASH_AT;
    key.sigma = start + EXPANDED_SIGMA_AT;
    key.y = start + EXPANDED_Y_AT;
    key.operands = call->has_operands ? aligned64(start + EXPANDED_EK_AT + ek_bytes(w)) : NULL;
    return key;
}

static hqc_operand expanded_operand(const hqc_work *w, const uint8_t *operands, size_t which) {
    return (hqc_operand){operands + which * kept_bytes(w), keeps_prepared(w)};
}

/* Expands a dk if the key has seed_dk, and else an ek. Every byte of `out` is written. */
static void expand(hqc_work *w, void *out, hqc_key key) {
    const int is_dk = key.seed_dk != NULL;
    uint8_t *start = (uint8_t *)out, *operands = aligned64(start + EXPANDED_EK_AT + ek_bytes(w));
    uint8_t *unused = operands + (is_dk ? 3 : 2) * kept_bytes(w);
    uint8_t *last_mark = start + expanded_last_mark_at(w->set, is_dk);

    memset(unused, 0, (size_t)(last_mark - unused));
    memset(start, 0, (size_t)(operands - start));
    start_public(w, &key);
    if (is_dk) {
        sample_secret(w, &key);
        store_list(start + EXPANDED_Y_AT, &w->lists[w->revision->y_turn], secret_weight(w));
        memcpy(start + EXPANDED_SIGMA_AT, key.sigma, w->set->message_bytes);
        keep_operand(w, operands + OPERAND_Y * kept_bytes(w), w->sparse);
    }
    finish(w, &w->transcript);
    finish_h(w);
    keep_operand(w, operands + OPERAND_H * kept_bytes(w), w->dense);
    if (key.s) {
        load_vector(w, w->dense, key.s);
    } else {
        compute_s(w, w->dense, &key, expanded_operand(w, operands, OPERAND_Y));
        start_ek_hash(w, &key);
        finish(w, &w->transcript);
    }
    keep_operand(w, operands + OPERAND_S * kept_bytes(w), w->dense);

    write_ek(w, start + EXPANDED_EK_AT, &key);
    memcpy(start + EXPANDED_EK_HASH_AT, key.ek_hash, HQC_HASH_BYTES);
    store64(start + EXPANDED_READER_AT, expanded_reader(start, w->kernel));
    store64(start, expanded_mark(w->set, w->revision, is_dk));
    store64(last_mark, expanded_mark(w->set, w->revision, is_dk));
}

static void keypair_expanded(hqc_work *w, uint8_t *ek, void *dk, const uint8_t *coins) {
    expand(w, dk, derive_seeds(w, coins));
    memcpy(ek, (const uint8_t *)dk + EXPANDED_EK_AT, ek_bytes(w));
}

/* ---- Encryption ---- */

/* Where a ciphertext goes: into `out`, or, if that is NULL, into a comparison with `expected`. */
typedef struct {
    uint8_t *out;
    const uint8_t *expected;
    uint32_t difference;
} hqc_sink;

static void emit(const hqc_work *w, hqc_sink *sink, size_t offset, size_t bytes) {
    if (sink->out)
        memcpy(sink->out + offset, w->dense, bytes);
    else
        sink->difference |= w->with->difference(sink->expected + offset, w->dense, bytes);
}

/* E1 and D3: K and theta, into w->key_and_theta. Returns theta.
 * round4 has no K yet, and theta = SHAKE256(m, ek, salt). */
static const uint8_t *derive_theta(hqc_work *w, const hqc_key *key, const uint8_t *m, const uint8_t *salt) {
    const size_t k = w->set->message_bytes, seed_bytes = w->revision->seed_bytes;
    uint8_t *theta = w->key_and_theta + HQC_HASH_BYTES;
    if (w->revision->transform == HQC_SALTED_SHA3) {
        const kem_part parts[] = {{key->ek_hash, HQC_HASH_BYTES}, {m, k}, {salt, HQC_SALT_BYTES}};
        hash_now(w, w->key_and_theta, HQC_HASH_BYTES + seed_bytes, KEM_SHA3_512, parts, 3, DOMAIN_G);
    } else {
        const kem_part parts[] = {
            {m, k}, {key->seed_ek, seed_bytes}, {key->s, w->set->ring_bytes}, {salt, HQC_SALT_BYTES}};
        hash_now(w, theta, seed_bytes, KEM_SHAKE256, parts, 4, ROUND4_DOMAIN_THETA);
    }
    return theta;
}

/* E1 or D3, and then HQC-PKE.Encrypt, whose u and v go to the sink.
 * Requires: H(ek) is finished; h is started, unless the key has operands. */
static void encrypt(hqc_work *w, hqc_sink *sink, const hqc_key *key, const uint8_t *m, const uint8_t *salt) {
    const hqc_set *set = w->set;
    const hqc_revision *revision = w->revision;
    const size_t weight = revision->weights[set->index].noise;
    hqc_operand r2 = {NULL, 0};

    /* P2 */
    sample_lists(w, derive_theta(w, key, m, salt), 3, weight, revision->noise_sampler);
    set_to_list(w, w->sparse, revision->r2_turn, weight);

    /* P1 and P3: u = r1 + h r2 */
    if (key->operands) {
        multiply(w, w->dense, w->sparse, expanded_operand(w, key->operands, OPERAND_H));
    } else {
        finish_h(w);
        r2 = make_operand(w, w->sparse, 2);
        multiply(w, w->dense, w->dense, r2);
    }
    add_list(w, w->dense, revision->r1_turn, weight);
    emit(w, sink, 0, set->ring_bytes);

    /* P4: v = Encode(m) + s r2 + e. Emitting only code_bytes is Truncate. */
    if (key->operands) {
        multiply(w, w->dense, w->sparse, expanded_operand(w, key->operands, OPERAND_S));
    } else {
        load_vector(w, w->dense, key->s);
        multiply(w, w->dense, w->dense, r2);
    }
    add_list(w, w->dense, revision->e_turn, weight);
    w->with->rs_encode(w->symbols, m, set, revision->field_is_11d);
    w->with->rm_add(w->dense, w->symbols, set, revision->twist);
    emit(w, sink, set->ring_bytes, set->code_bytes);
}

/* D2, HQC-PKE.Decrypt: w->message = Decode(v + Truncate(u y)). `word` is a vector to work in. */
static void decrypt(hqc_work *w, uint8_t *word, const uint8_t *ct, hqc_operand y) {
    load_vector(w, word, ct);
    multiply(w, word, word, y);
    w->with->add(word, ct + w->set->ring_bytes, w->set->code_bytes);
    w->with->rm_decode(w->symbols, word, w->set, w->revision->twist, w->scratch);
    w->with->rs_decode(w->message, w->symbols, w->set, w->revision->field_is_11d);
}

/* ---- Encapsulation and decapsulation ---- */

static size_t salt_offset(const hqc_work *w) {
    return w->set->ring_bytes + w->set->code_bytes;
}

/* round4's shared secret is SHAKE256(m, u, v), with sigma for m on rejection. */
static void round4_secret(hqc_work *w, uint8_t *ss, const uint8_t *m, const uint8_t *ct) {
    const kem_part parts[] = {{m, w->set->message_bytes}, {ct, salt_offset(w)}};
    hash_now(w, ss, ROUND4_SS_BYTES, KEM_SHAKE256, parts, 2, ROUND4_DOMAIN_K);
}

/* HQC-KEM.Encaps. The coins are m and the salt. */
static void encaps(hqc_work *w, uint8_t *ct, uint8_t *ss, hqc_key key, const uint8_t *coins) {
    const uint8_t *m = coins, *salt = coins + w->set->message_bytes;
    hqc_sink sink = {.out = ct};
    if (!key.operands) {
        start_public(w, &key);
        finish(w, &w->transcript);
    }
    encrypt(w, &sink, &key, m, salt); /* E1 and E2 */
    memcpy(ct + salt_offset(w), salt, HQC_SALT_BYTES);
    if (w->revision->transform == HQC_SALTED_SHA3)
        memcpy(ss, w->key_and_theta, HQC_HASH_BYTES);
    else
        round4_secret(w, ss, m, ct);
}

/* The rest of D1, and D2, for a key without operands. Afterwards the key has s and H(ek). */
static void decrypt_and_complete(hqc_work *w, const uint8_t *ct, hqc_key *key) {
    start_public(w, key);
    sample_secret(w, key);
    const hqc_operand y = make_operand(w, w->sparse, key->s ? 1 : 2);
    decrypt(w, w->spare, ct, y);
    if (!key->s) {
        compute_s(w, w->spare, key, y);
        start_ek_hash(w, key);
    }
    finish(w, &w->transcript);
}

/* HQC-KEM.Decaps */
static void decaps(hqc_work *w, uint8_t *ss, const uint8_t *ct, hqc_key key) {
    const size_t k = w->set->message_bytes;
    const int salted = w->revision->transform == HQC_SALTED_SHA3;
    hqc_sink sink = {.expected = ct};

    if (key.operands)
        decrypt(w, w->dense, ct, expanded_operand(w, key.operands, OPERAND_Y));
    else
        decrypt_and_complete(w, ct, &key);

    /* D4 starts now, and runs in the background of D3 and the encryption. */
    if (salted) {
        const kem_part parts[] = {
            {key.ek_hash, HQC_HASH_BYTES}, {key.sigma, k}, {ct, salt_offset(w) + HQC_SALT_BYTES}};
        sponge_start(&w->transcript, KEM_SHA3_256, parts, 3, DOMAIN_J);
        sponge_request(&w->transcript, w->rejection, HQC_HASH_BYTES);
    }
    encrypt(w, &sink, &key, w->message, ct + salt_offset(w));

    /* D5: both secrets always exist, and a mask chooses. */
    const uint32_t rejected = ct_mask_nonzero(sink.difference);
    if (salted) {
        finish(w, &w->transcript);
        ct_select_bytes(ss, rejected, w->rejection, w->key_and_theta, HQC_HASH_BYTES);
    } else {
        ct_select_bytes(w->message, rejected, key.sigma, w->message, k);
        round4_secret(w, ss, w->message, ct);
    }
}

/* The status of a check of a key. */
static int verdict(uint32_t faults) {
    uint32_t is_refused = ct_mask_nonzero(faults) & 1;
    CT_DECLASSIFY(is_refused, 1,
                  "The caller has asked whether the key is well formed, and learns only that.");
    return -(int)is_refused;
}

static int operate(hqc_work *w, const kem_call *call) {
    switch (call->operation) {
    case HQC_KEYPAIR:
        if (call->expanded_out)
            keypair_expanded(w, call->ek_out, call->expanded_out, call->coins);
        else
            keypair(w, call->ek_out, call->dk_out, call->coins);
        break;
    case HQC_ENCAPS:
        encaps(w, call->ct_out, call->ss_out, call->ek ? read_ek(w, call->ek) : read_expanded(w, call),
               call->coins);
        break;
    case HQC_DECAPS:
        decaps(w, call->ss_out, call->ct, call->dk ? read_dk(w, call->dk) : read_expanded(w, call));
        break;
    case HQC_EXPAND_EK:
        expand(w, call->expanded_out, read_ek(w, call->ek));
        break;
    case HQC_EXPAND_DK:
        expand(w, call->expanded_out, read_dk(w, call->dk));
        break;
    case HQC_CHECK_EK:
        return verdict(check_ek(w, read_ek(w, call->ek)));
    case HQC_CHECK_DK:
        return verdict(check_dk(w, call->dk));
    }
    return 0;
}

KEM_NOINLINE int gf2forge_hqc_perform(const kem_call *call, void *arena, size_t arena_bytes) {
    hqc_work work = {
        .set = call->set,
        .revision = call->revision,
        .with = call->backend->primitives,
        .kernel = call->backend->kernels[call->set->index],
    };
    divide_arena(&work, arena_of(call), (uint8_t *)arena, arena_bytes);
    const int status = operate(&work, call);
    work.with->clear_registers();
    ct_wipe_stack(arena, arena_bytes);
    ct_wipe(&work, sizeof work);
    return status;
}
