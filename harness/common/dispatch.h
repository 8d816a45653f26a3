/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What a KEM's files offer each other. Its backend.h includes this, once it has defined the three types.
 */
#ifndef KEM_DISPATCH_H
#define KEM_DISPATCH_H

KEM_BEGIN_INTERNAL
extern const kem_primitives KEM_NAME(primitives_portable);

/* This build's back ends, fastest first. The last is the portable one, and NULL follows it. */
extern const kem_backend *const KEM_NAME(backends)[];

/* The fastest usable back end, or the one that a test or a measurement has asked for. */
const kem_backend *KEM_NAME(chosen)(void);
void KEM_NAME(choose)(const kem_backend *backend);

/* Does the operation, wipes the arena, and returns the public function's status. */
int KEM_NAME(perform)(const kem_call *call, void *arena, size_t arena_bytes);

/* Fills `out` from the system's generator. Returns 0, or -1 if that fails. */
int KEM_NAME(random)(uint8_t *out, size_t bytes);
KEM_END_INTERNAL

#endif
