/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The public functions: each names its code, finds memory and coins if it must, and hands over.
 */
#include "../include/gf2forge-mceliece.h"

#include <stdlib.h>

#include "stack.h"
#include "work.h"

KEM_DEFINE_WIPE(wipe_keypair_frames, KEYPAIR_FRAME_BYTES)
KEM_DEFINE_WIPE(wipe_encaps_frames, ENCAPS_FRAME_BYTES)
KEM_DEFINE_WIPE(wipe_decaps_frames, DECAPS_FRAME_BYTES)
KEM_DEFINE_ARENA(run_encaps, ARENA_SLACK_BYTES + sizeof(encaps_work), wipe_encaps_frames, ENCAPS_FRAME_BYTES)
KEM_DEFINE_ARENA(run_decaps, ARENA_SLACK_BYTES + sizeof(decaps_work), wipe_decaps_frames, DECAPS_FRAME_BYTES)

/* Without a seed, it takes one from the system. */
static int run_keypair(const kem_call *call) {
    const mceliece_code *code = call->code;
    const size_t scratch_bytes = call->backend->kernels[code->index]->scratch_bytes;
    const size_t bytes = KEYPAIR_ARENA_BYTES(scratch_bytes, code->rows * (code->n / 8));
    probe_stack(KEYPAIR_FRAME_BYTES, 0);
    void *arena = malloc(bytes);
    if (!arena)
        return -1;
    const int status = perform_below_gap(call, arena, bytes);
    wipe_keypair_frames();
    free(arena);
    return status;
}

static int system_random(void *context, uint8_t *out, size_t bytes) {
    (void)context;
    return KEM_NAME(random)(out, bytes);
}

#define CALL(code_, semi, ...) \
    &(kem_call){.code = &code_, .is_semi_systematic = semi, .backend = KEM_NAME(chosen)(), .operation = __VA_ARGS__}

#define BYTES GF2FORGE_MCELIECE_BYTES

/* s and S are the scheme's name in lower and upper case. */
#define DEFINE(s, S, code, semi)                                                                             \
    int s##_keypair(BYTES(pk, S, PK), BYTES(sk, S, SK)) {                                                    \
        return run_keypair(CALL(code, semi, MCELIECE_KEYPAIR, .pk_out = pk, .sk_out = sk));                  \
    }                                                                                                        \
    int s##_keypair_derand(BYTES(pk, S, PK), BYTES(sk, S, SK), const BYTES(seed, S, SEED)) {                 \
        return run_keypair(CALL(code, semi, MCELIECE_KEYPAIR, .pk_out = pk, .sk_out = sk, .seed = seed));    \
    }                                                                                                        \
    int s##_encaps(BYTES(ct, S, CT), BYTES(ss, S, SS), const BYTES(pk, S, PK)) {                             \
        return s##_encaps_with(ct, ss, pk, system_random, NULL);                                             \
    }                                                                                                        \
    int s##_encaps_with(BYTES(ct, S, CT), BYTES(ss, S, SS), const BYTES(pk, S, PK),                          \
                        int (*random)(void *context, uint8_t *out, size_t bytes), void *context) {           \
        return run_encaps(CALL(code, semi, MCELIECE_ENCAPS, .ct_out = ct, .ss_out = ss, .pk = pk,            \
                               .random = random, .context = context));                                       \
    }                                                                                                        \
    int s##_decaps(BYTES(ss, S, SS), const BYTES(ct, S, CT), const BYTES(sk, S, SK)) {                       \
        return run_decaps(CALL(code, semi, MCELIECE_DECAPS, .ss_out = ss, .ct = ct, .sk = sk));              \
    }

MCELIECE_EACH_SCHEME(DEFINE)
