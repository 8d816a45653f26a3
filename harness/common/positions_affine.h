/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * add_positions for AVX-512, eight at a time, as a product of bit matrices. A subset of the eight is a byte.
 * Bit b of byte c of register r gets the parity of the subset that has both that c and that r and b:
 * one affine instruction, whose matrix is the eight subsets of r.
 */
#ifndef KEM_POSITIONS_AFFINE_H
#define KEM_POSITIONS_AFFINE_H

#include "lanes.h"
#include "positions.h"

#define ROW_REGISTERS (KEM_ROW_BYTES / 64)

/* Byte t of the result is the subset of the eight 64-bit values that equal t. */
KEM_INLINE __m512i subsets_by_value(__m512i values) {
    const __m512i transpose = _mm512_add_epi64(
        _mm512_set1_epi64(0x0008101820283038),
        _mm512_setr_epi64(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303, 0x0404040404040404,
                          0x0505050505050505, 0x0606060606060606, 0x0707070707070707));
    const __m512i one_hot = _mm512_sllv_epi64(_mm512_set1_epi64(1), values); /* 0 from 64 on */
    return _mm512_gf2p8affine_epi64_epi8(_mm512_set1_epi64((long long)0x8040201008040201),
                                         _mm512_permutexvar_epi8(transpose, one_hot), 0);
}

/* A batch in scratch is the subsets of the 64 values of c, then a matrix for each r. */
KEM_FUNCTION void add_positions(uint8_t *vector, const kem_positions *list, size_t weight,
                                size_t vector_bytes, void *scratch) {
    const size_t batch_bytes = KEM_AVX512_BATCH_BYTES(vector_bytes);
    const size_t rows = vector_bytes / KEM_ROW_BYTES;
    uint8_t *const batches = (uint8_t *)scratch, *end = batches;

    for (size_t i = 0; i < weight; i += 8, end += batch_bytes) {
        const __m512i at = _mm512_cvtepu16_epi64(_mm_loadu_si128((const __m128i *)(list->at + i)));
        const __m512i seven = _mm512_set1_epi64(7);
        /* 8 r + 7 - b, as the instruction takes the rows of its matrix from the top. */
        __m512i place = (_mm512_srli_epi64(at, 6) | seven) ^ (at & seven);
        _mm512_store_si512(end, subsets_by_value(_mm512_srli_epi64(at, 3) & _mm512_set1_epi64(63)));
        for (size_t offset = 64; offset < batch_bytes; offset += 64) {
            _mm512_store_si512(end + offset, subsets_by_value(place));
            place = _mm512_sub_epi64(place, _mm512_set1_epi64(64));
        }
    }

    for (size_t row = 0; row < rows; row++, vector += KEM_ROW_BYTES) {
        __m512i sum[ROW_REGISTERS];
        KEM_UNROLL
        for (size_t k = 0; k < ROW_REGISTERS; k++)
            sum[k] = _mm512_load_si512(vector + 64 * k);
        for (const uint8_t *batch = batches; batch < end; batch += batch_bytes) {
            KEM_UNROLL
            for (size_t k = 0; k < ROW_REGISTERS; k++) {
                __m512i matrix =
                    _mm512_set1_epi64((long long)load64(batch + 64 + 8 * (ROW_REGISTERS * row + k)));
                __asm__(""
                        : "+v"(matrix)); /* older Clangs encode a broadcast operand's offset wrongly here */
                sum[k] ^= _mm512_gf2p8affine_epi64_epi8(_mm512_load_si512(batch), matrix, 0);
            }
        }
        KEM_UNROLL
        for (size_t k = 0; k < ROW_REGISTERS; k++)
            _mm512_store_si512(vector + 64 * k, sum[k]);
    }
}

#endif
