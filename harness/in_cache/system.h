/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What a program of the experiment has in place of a C library, and the sizes of mceliece348864.
 */
#ifndef IN_CACHE_SYSTEM_H
#define IN_CACHE_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

enum { M = 12, Q = 1 << M, N = 3488, T = 64, ROWS = M * T };
enum { ROW_BYTES = N / 8, PK_ROW_BYTES = (N - ROWS) / 8, CT_BYTES = ROWS / 8 };

typedef uint32_t word __attribute__((may_alias));

/* On the standard streams. Both end the program if they cannot move all the bytes. */
void read_all(void *to, size_t bytes);
void write_all(const void *from, size_t bytes);

/* Ends a step: the plugin writes what it has counted since the last one. */
void end_step(void);

/* A program's work. The status is 0 for success. */
int run(void);

#endif
