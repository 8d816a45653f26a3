/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives, for the instructions that a back end's own file has named (see target.h).
 */
#include "backend.h"
#include "common.h"
#include "reed_muller.h"
#include "reed_solomon.h"
#include "sampling.h"

KEM_FUNCTION void add(uint8_t *sum, const uint8_t *term, size_t bytes) {
    size_t i = 0;
    for (; i + GF_LANES <= bytes; i += GF_LANES)
        gf_store(sum + i, gf_load(sum + i) ^ gf_load(term + i));
    for (; i < bytes; i++)
        sum[i] ^= term[i];
}

/* Requires: bytes >= GF_LANES. */
KEM_FUNCTION uint32_t difference(const uint8_t *a, const uint8_t *b, size_t bytes) {
    gf any = gf_load(a + bytes - GF_LANES) ^ gf_load(b + bytes - GF_LANES);
    uint32_t pieces[GF_LANES / 4], result = 0;
    for (size_t i = 0; i + GF_LANES <= bytes; i += GF_LANES)
        any |= gf_load(a + i) ^ gf_load(b + i);
    memcpy(pieces, &any, sizeof pieces);
    for (size_t i = 0; i < GF_LANES / 4; i++)
        result |= pieces[i];
    return result;
}

#define KEM_PRIMITIVES                                                                              \
    {                                                                                               \
        .hash = hash, .keep_candidates = keep_candidates, .replace_repeats = replace_repeats,       \
        .add_positions = add_positions, .rs_encode = rs_encode, .rs_decode = rs_decode,             \
        .rm_add = rm_add, .rm_decode = rm_decode, .add = add, .difference = difference,             \
        .clear_registers = clear_registers,                                                         \
    }
