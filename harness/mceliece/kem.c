/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Classic McEliece (round 4, October 2022), once for every parameter set and back end. The names in capitals
 * are those of its specification (classic.mceliece.org), and the steps are numbered so that the code can cite
 * them.
 *
 *   SeededKeyGen(seed)                                          a step that fails starts again from next_seed
 *     K1  s, a, b, next_seed = SHAKE256(64, seed)
 *     K2  g = Irreducible(b)
 *     K3  pi = FieldOrdering(a); the support's element j is pi(j) with its bits reversed
 *     K4  (I | T) = the systematic form of the parity-check matrix; in an f set the semi-systematic form,
 *         whose swaps of columns change pi too
 *     K5  pk = T;  sk = seed, the pivots, g, the control bits of pi, s
 *
 *   Encap(pk)
 *     E1  e = FixedWeight()
 *     E2  ct = (I | T) e
 *     E3  ss = SHAKE256(1, e, ct)
 *
 *   Decap(ct, sk)
 *     D1  e = Decode(ct)
 *     D2  ss = SHAKE256(1, e, ct), or if that failed SHAKE256(0, s, ct)
 */
#include "ct.h"
#include "work.h"

enum { REJECTED, ACCEPTED, EXPANDING = 64 }; /* the byte that begins a hash's input */
enum { MOVABLE_PIVOTS = 32 };

static void shake(const kem_call *call, kem_sponge *sponge, uint8_t *out, size_t bytes, const kem_part *parts,
                  size_t count) {
    sponge_start(sponge, KEM_SHAKE256, parts, count, KEM_NO_DOMAIN);
    sponge_request(sponge, out, bytes);
    call->backend->primitives->hash(sponge, NULL);
}

/* E3 and D2 */
static void derive_secret(const kem_call *call, kem_sponge *sponge, uint8_t verdict, const uint8_t *e,
                          const uint8_t *ct) {
    const kem_part parts[] = {{&verdict, 1}, {e, call->code->n / 8}, {ct, call->code->ct_bytes}};
    shake(call, sponge, call->ss_out, SEED_AND_SECRET_BYTES, parts, 3);
}

/* Where sk has g; the control bits and s follow. */
#define G_AT (SEED_AND_SECRET_BYTES + PIVOTS_BYTES)

/* ---- Key generation ---- */

/* The swaps of K4, on the 64 entries of pi whose columns they concern. */
static void swap_like_columns(uint16_t window[2 * MOVABLE_PIVOTS], uint64_t pivots) {
    for (size_t i = 0; i < MOVABLE_PIVOTS; i++) {
        const uint64_t lowest = pivots & (0 - pivots);
        uint32_t own = window[i];
        for (size_t j = i + 1; j < 2 * MOVABLE_PIVOTS; j++) {
            const uint32_t differ = (own ^ window[j]) & (uint32_t)ct_mask_bit((uint32_t)(lowest >> j), 0);
            own ^= differ;
            window[j] = (uint16_t)(window[j] ^ differ);
        }
        window[i] = (uint16_t)own;
        pivots ^= lowest;
    }
}

/* K2 to K4. Returns 0 once it has written pk. */
static int attempt(const kem_call *call, keypair_work *w, const uint8_t *a, const uint8_t *b, void *scratch,
                   uint8_t *h) {
    const mceliece_code *code = call->code;
    const kem_primitives *with = call->backend->primitives;
    const mceliece_matrix *matrix = call->backend->kernels[code->index];

    const uint32_t is_reducible = with->irreducible(w->g, b, code, call->backend->product, h);
    uint32_t failed = ct_mask_nonzero(is_reducible | with->order_field(w->pi, a, code, h)) & 1;
    CT_DECLASSIFY(failed, 1,
                  "An attempt that fails is thrown away whole, and the next has a seed of its own.");
    if (failed)
        return -1;

    with->fill_matrix(h, w->g, w->pi, code, w->room);
    if (!call->is_semi_systematic) {
        w->pivots = (UINT64_C(1) << MOVABLE_PIVOTS) - 1;
        return matrix->systematic(call->pk_out, h, scratch);
    }
    if (matrix->semi_systematic(call->pk_out, &w->pivots, h, scratch) != 0)
        return -1;
    swap_like_columns(w->pi + code->rows - MOVABLE_PIVOTS, w->pivots);
    return 0;
}

static int keypair(const kem_call *call, keypair_work *w) {
    const mceliece_code *code = call->code;
    uint8_t *const scratch = (uint8_t *)w + KEYPAIR_WORK_BYTES;
    uint8_t *const h = scratch + KEM_ROUND_UP(call->backend->kernels[code->index]->scratch_bytes, 64);
    const uint8_t *const s = w->random, *const a = s + code->n / 8,
                         *const b = a + ((size_t)4 << code->field->m);
    uint8_t *const next_seed = w->random + (b - s) + 2 * code->t;

    if (call->seed)
        memcpy(next_seed, call->seed, SEED_AND_SECRET_BYTES);
    else if (KEM_NAME(random)(next_seed, SEED_AND_SECRET_BYTES) != 0)
        return -1;
    do { /* K1 */
        const uint8_t expanding = EXPANDING;
        const kem_part parts[] = {{&expanding, 1}, {w->seed, SEED_AND_SECRET_BYTES}};
        memcpy(w->seed, next_seed, SEED_AND_SECRET_BYTES);
        shake(call, &w->sponge, w->random, (size_t)(next_seed - s) + SEED_AND_SECRET_BYTES, parts, 2);
    } while (attempt(call, w, a, b, scratch, h) != 0);

    /* K5 */
    uint8_t *const g = call->sk_out + G_AT, *const control_bits = g + 2 * code->t;
    memcpy(call->sk_out, w->seed, SEED_AND_SECRET_BYTES);
    store64(call->sk_out + SEED_AND_SECRET_BYTES, w->pivots);
    for (size_t i = 0; i < code->t; i++)
        store16(g + 2 * i, w->g[i]);
    call->backend->primitives->control_bits(control_bits, w->pi, code, h);
    memcpy(control_bits + code->control_bytes, s, code->n / 8);
    return 0;
}

/* ---- Encapsulation ---- */

/* One try of E1: the first t candidates that are below n. Returns 0 if there are that many, all different. */
static uint32_t choose_positions(const kem_call *call, encaps_work *w, size_t candidates) {
    const mceliece_code *code = call->code;
    const uint32_t all = (UINT32_C(1) << code->field->m) - 1;
    size_t kept = 0;
    for (size_t i = 0; i < candidates && kept < code->t; i++) {
        const uint32_t position = load16(w->random + 2 * i) & all;
        uint32_t is_dropped = ((uint32_t)code->n - 1 - position) >> 31;
        CT_DECLASSIFY(is_dropped, 1, "The kept positions are uniform, whichever candidates were dropped.");
        w->positions.at[kept] = (uint16_t)position;
        kept += 1 - is_dropped;
    }
    if (kept < code->t)
        return 1;
    uint32_t has_repeats =
        ct_mask_nonzero(call->backend->primitives->find_repeats(&w->positions, code->t)) & 1;
    CT_DECLASSIFY(has_repeats, 1, "Positions with a repeat are thrown away whole.");
    return has_repeats;
}

/* Whether a row of the public key has a padding bit set. The last rows are the likeliest to be in the
 * cache. */
static int has_padding(const uint8_t *pk, const mceliece_code *code) {
    const size_t used = (code->n - code->rows) % 8;
    unsigned any = 0;
    for (size_t row = code->rows; used && row > 0; row--)
        any |= pk[row * code->pk_row_bytes - 1];
    return any >> used != 0;
}

static int encaps(const kem_call *call, encaps_work *w) {
    const mceliece_code *code = call->code;
    const size_t candidates = code->n >> code->field->m ? code->t : 2 * code->t;
    const size_t e_bytes = KEM_ROUND_UP(code->n / 8, KEM_ROW_BYTES);
    for (size_t i = code->t; i < KEM_MAX_POSITIONS; i++)
        w->positions.at[i] = KEM_NO_POSITION;
    do { /* E1 */
        if (call->random(call->context, w->random, 2 * candidates) != 0)
            return -1;
    } while (choose_positions(call, w, candidates) != 0);
    memset(w->e, 0, e_bytes);
    call->backend->primitives->add_positions(w->e, &w->positions, code->t, e_bytes, w->scratch);

    call->backend->kernels[code->index]->syndrome(call->ct_out, call->pk, w->e); /* E2 */
    if (has_padding(call->pk, code)) {
        memset(call->ct_out, 0, code->ct_bytes);
        memset(call->ss_out, 0, SEED_AND_SECRET_BYTES);
        return -1;
    }
    derive_secret(call, &w->sponge, ACCEPTED, w->e, call->ct_out);
    return 0;
}

/* ---- Decapsulation ---- */

static int decaps(const kem_call *call, decaps_work *w) {
    const mceliece_code *code = call->code;
    const uint8_t *const g = call->sk + G_AT, *const control_bits = g + 2 * code->t;
    if (code->rows % 8 && call->ct[code->ct_bytes - 1] >> code->rows % 8) {
        memset(call->ss_out, 0xFF, SEED_AND_SECRET_BYTES);
        return -1;
    }
    const uint32_t failure =
        call->backend->primitives->decode(w->e, call->ct, g, control_bits, code, w->room);

    /* D2: a mask chooses what is hashed. */
    const uint32_t rejected = ct_mask_nonzero(failure);
    ct_select_bytes(w->e, rejected, control_bits + code->control_bytes, w->e, code->n / 8);
    derive_secret(call, &w->sponge, (uint8_t)ct_select(rejected, REJECTED, ACCEPTED), w->e, call->ct);
    return 0;
}

KEM_NOINLINE int KEM_NAME(perform)(const kem_call *call, void *arena, size_t arena_bytes) {
    void *const work = aligned64(arena);
    int status;
    if (call->operation == MCELIECE_KEYPAIR)
        status = keypair(call, (keypair_work *)work);
    else if (call->operation == MCELIECE_ENCAPS)
        status = encaps(call, (encaps_work *)work);
    else
        status = decaps(call, (decaps_work *)work);
    call->backend->primitives->clear_registers();
    ct_wipe(arena, arena_bytes);
    return status;
}
