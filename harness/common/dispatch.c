/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The choice of a back end: the first that this CPU runs. Also the two public functions that every KEM has.
 */
#include "backend.h"
#include "ct.h"

#include KEM_HEADER

#ifndef KEM_HOST_ALLOWS /* a host may rule out any back end but the portable one */
#define KEM_HOST_ALLOWS(name) 1
#endif

#if KEM_HAS_SEVERAL_BACKENDS
/* The library's only writable data. Threads that race to fill it store the same pointer to constants. */
static const kem_backend *choice;

void KEM_NAME(choose)(const kem_backend *backend) {
    __atomic_store_n(&choice, backend, __ATOMIC_RELAXED);
}

const kem_backend *KEM_NAME(chosen)(void) {
    const kem_backend *backend = __atomic_load_n(&choice, __ATOMIC_RELAXED);
    if (!backend) {
        const kem_backend *const *candidate = KEM_NAME(backends);
        while (!(*candidate)->usable() || !KEM_HOST_ALLOWS((*candidate)->name))
            candidate++;
        KEM_NAME(choose)(backend = *candidate);
    }
    return backend;
}
#else
/* There is only the portable back end, so only a single-threaded tool ever writes this. */
static const kem_backend *choice;

void KEM_NAME(choose)(const kem_backend *backend) {
    choice = backend;
}

const kem_backend *KEM_NAME(chosen)(void) {
    return choice ? choice : KEM_NAME(backends)[0];
}
#endif

const char *KEM_NAME(backend)(void) {
    return KEM_NAME(chosen)()->name;
}

void KEM_NAME(wipe)(void *secret, size_t bytes) {
    ct_wipe(secret, bytes);
}
