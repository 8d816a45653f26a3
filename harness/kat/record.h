/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The text of a known-answer file, which goes straight into its digest.
 */
#ifndef KEM_RECORD_H
#define KEM_RECORD_H

#include "sha256.h"

static const char other_secret[] = "decapsulation gave another secret";

static void write_text(sha256 *file, const char *text) {
    for (; *text; text++)
        sha256_add(file, (uint8_t)*text);
}

static void write_field(sha256 *file, const char *start, const uint8_t *value, size_t bytes) {
    write_text(file, start);
    for (size_t i = 0; i < bytes; i++) {
        sha256_add(file, (uint8_t)"0123456789ABCDEF"[value[i] >> 4]);
        sha256_add(file, (uint8_t)"0123456789ABCDEF"[value[i] & 15]);
    }
    write_text(file, "\n");
}

#endif
