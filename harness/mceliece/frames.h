/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Wraps each generated kernel for a back end, and refuses one that does not fit the memory that work.h plans.
 * Only the generated backends.c includes this file. k and K are the kernel's prefix in lower and upper case.
 */
#ifndef MCELIECE_FRAMES_H
#define MCELIECE_FRAMES_H

#include "work.h"

#define MCELIECE_DEFINE_MATRIX(k, K, CODE, description_)                                                        \
    KEM_STATIC_ASSERT(K##_ROWS == CODE##_ROWS && K##_COLUMNS == CODE##_N, k##_is_for_the_code);                 \
    KEM_STATIC_ASSERT(K##_H_BYTES >= KEY_ROOM_BYTES, k##_leaves_room);                                          \
    KEM_STATIC_ASSERT(K##_STACK_BYTES + OWN_FRAME_BYTES <= ENCAPS_FRAME_BYTES, k##_fits_the_stack);             \
    KEM_STATIC_ASSERT(KEYPAIR_ARENA_BYTES(K##_SCRATCH_BYTES, K##_H_BYTES) <= MCELIECE_HEAP_BYTES, k##_fits);    \
    static const mceliece_matrix k##_kernel = {description_, k##_systematic, k##_semi_systematic, k##_syndrome, \
                                               K##_SCRATCH_BYTES};

#define MCELIECE_DEFINE_PRODUCT(k, K, SLOT, description_)                                                  \
    KEM_STATIC_ASSERT(K##_BITS == 32 * MAX_T && K##_OUT_WORDS == MAX_T, k##_has_the_size);                 \
    KEM_STATIC_ASSERT(K##_SCRATCH_BYTES <= KEY_ROOM_BYTES, k##_fits_the_room);                             \
    KEM_STATIC_ASSERT(K##_STACK_BYTES - K##_SCRATCH_BYTES <= PRODUCT_FRAME_BYTES, k##_fits_the_stack);     \
    static const mceliece_product k##_kernel = {k##_mul_scratch};

#endif
