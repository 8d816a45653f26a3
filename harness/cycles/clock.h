/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Where an operation spends its time. The library has no probes: it is given a back end whose every function
 * reads the clock around the real one. The KEM's operations.h makes that, and names the shares; one is OTHER.
 */
#ifndef KEM_CLOCK_H
#define KEM_CLOCK_H

#include <time.h>

#include "../kem/backend.h"

#define MOST_SHARES 8

static uint64_t spent[MOST_SHARES], last_reading;

static uint64_t read_clock(void) {
#if KEM_X86_64
    __builtin_ia32_lfence();
    return __builtin_ia32_rdtsc();
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
#endif
}

/* Charges the time since the last reading to a share. */
static void charge(int share) {
    const uint64_t now = read_clock();
    spent[share] += now - last_reading;
    last_reading = now;
}

#define TIMED(share, call) (charge(OTHER), call, charge(share))

#endif
