/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The public functions: each names its set and revision, draws coins if it must, and hands over.
 */
#include "../include/gf2forge-hqc.h"

#include "ct.h"
#include "expanded.h"
#include "kem.h"

#define MAX_COINS_BYTES (2 * HQC_MAX_SEED_BYTES + HQC_MAX_MESSAGE_BYTES)

/* Makes the call. If random_bytes is not 0, that many coins come from the system. */
static int run(kem_call *call, const hqc_set *set, const hqc_revision *revision, size_t random_bytes) {
    const uint8_t *expanded = (const uint8_t *)call->expanded;
    call->set = set;
    call->revision = revision;
    call->backend = gf2forge_hqc_chosen();
    const hqc_kernel *kernel = call->backend->kernels[set->index];
    if (expanded) {
        if (!expanded_is_marked(expanded, set, revision, call->operation == HQC_DECAPS))
            return -1;
        call->has_operands = load64(expanded + EXPANDED_READER_AT) == expanded_reader(expanded, kernel);
    }
    if (random_bytes == 0)
        return kernel->run(call);

    uint8_t coins[MAX_COINS_BYTES];
    kem_call with_coins = *call;
    with_coins.coins = coins;
    const int status = gf2forge_hqc_random(coins, random_bytes) == 0 ? kernel->run(&with_coins) : -1;
    ct_wipe(coins, sizeof coins);
    return status;
}

#define RUN(set, revision, random_bytes, ...) \
    run(&(kem_call){.operation = __VA_ARGS__}, &set, &revision, random_bytes)

#define BYTES GF2FORGE_HQC_BYTES

/* s and S are the scheme's name in lower and upper case. */
#define DEFINE(s, S, set, revision)                                                                           \
    KEM_STATIC_ASSERT(S##_KEYPAIR_COINS_BYTES <= MAX_COINS_BYTES, s##_coins_fit);                             \
    int s##_keypair(BYTES(ek, S, EK), BYTES(dk, S, DK)) {                                                     \
        return RUN(set, revision, S##_KEYPAIR_COINS_BYTES, HQC_KEYPAIR, .ek_out = ek, .dk_out = dk);          \
    }                                                                                                         \
    int s##_keypair_derand(BYTES(ek, S, EK), BYTES(dk, S, DK), const BYTES(coins, S, KEYPAIR_COINS)) {        \
        return RUN(set, revision, 0, HQC_KEYPAIR, .ek_out = ek, .dk_out = dk, .coins = coins);                \
    }                                                                                                         \
    int s##_encaps(BYTES(ct, S, CT), BYTES(ss, S, SS), const BYTES(ek, S, EK)) {                              \
        return RUN(set, revision, S##_ENCAPS_COINS_BYTES, HQC_ENCAPS, .ct_out = ct, .ss_out = ss, .ek = ek);  \
    }                                                                                                         \
    int s##_encaps_derand(BYTES(ct, S, CT), BYTES(ss, S, SS), const BYTES(ek, S, EK),                         \
                          const BYTES(coins, S, ENCAPS_COINS)) {                                              \
        return RUN(set, revision, 0, HQC_ENCAPS, .ct_out = ct, .ss_out = ss, .ek = ek, .coins = coins);       \
    }                                                                                                         \
    int s##_decaps(BYTES(ss, S, SS), const BYTES(ct, S, CT), const BYTES(dk, S, DK)) {                        \
        return RUN(set, revision, 0, HQC_DECAPS, .ss_out = ss, .ct = ct, .dk = dk);                           \
    }                                                                                                         \
    int s##_check_ek(const BYTES(ek, S, EK)) {                                                                \
        return RUN(set, revision, 0, HQC_CHECK_EK, .ek = ek);                                                 \
    }                                                                                                         \
    int s##_check_dk(const BYTES(dk, S, DK)) {                                                                \
        return RUN(set, revision, 0, HQC_CHECK_DK, .dk = dk);                                                 \
    }                                                                                                         \
    int s##_expand_ek(s##_expanded_ek *out, const BYTES(ek, S, EK)) {                                         \
        return RUN(set, revision, 0, HQC_EXPAND_EK, .expanded_out = out, .ek = ek);                           \
    }                                                                                                         \
    int s##_expand_dk(s##_expanded_dk *out, const BYTES(dk, S, DK)) {                                         \
        return RUN(set, revision, 0, HQC_EXPAND_DK, .expanded_out = out, .dk = dk);                           \
    }                                                                                                         \
    int s##_keypair_expanded(BYTES(ek, S, EK), s##_expanded_dk *dk) {                                         \
        return RUN(set, revision, S##_KEYPAIR_COINS_BYTES, HQC_KEYPAIR, .ek_out = ek, .expanded_out = dk);    \
    }                                                                                                         \
    int s##_keypair_expanded_derand(BYTES(ek, S, EK), s##_expanded_dk *dk,                                    \
                                    const BYTES(coins, S, KEYPAIR_COINS)) {                                   \
        return RUN(set, revision, 0, HQC_KEYPAIR, .ek_out = ek, .expanded_out = dk, .coins = coins);          \
    }                                                                                                         \
    int s##_encaps_expanded(BYTES(ct, S, CT), BYTES(ss, S, SS), const s##_expanded_ek *ek) {                  \
        return RUN(set, revision, S##_ENCAPS_COINS_BYTES, HQC_ENCAPS, .ct_out = ct, .ss_out = ss,             \
                   .expanded = ek);                                                                           \
    }                                                                                                         \
    int s##_encaps_expanded_derand(BYTES(ct, S, CT), BYTES(ss, S, SS), const s##_expanded_ek *ek,             \
                                   const BYTES(coins, S, ENCAPS_COINS)) {                                     \
        return RUN(set, revision, 0, HQC_ENCAPS, .ct_out = ct, .ss_out = ss, .expanded = ek, .coins = coins); \
    }                                                                                                         \
    int s##_decaps_expanded(BYTES(ss, S, SS), const BYTES(ct, S, CT), const s##_expanded_dk *dk) {            \
        return RUN(set, revision, 0, HQC_DECAPS, .ss_out = ss, .ct = ct, .expanded = dk);                     \
    }

HQC_EACH_SCHEME(DEFINE)
#undef BYTES
