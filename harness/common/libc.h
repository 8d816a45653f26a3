/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The three functions that the library needs. A system without a C library supplies them, as its compiler
 * expects.
 */
#ifndef KEM_LIBC_H
#define KEM_LIBC_H

#include <stddef.h>

#if defined(__has_include) && !defined(__cplusplus)
#if !__has_include(<string.h>)
#define KEM_LACKS_STRING_H
#endif
#endif

#ifdef KEM_LACKS_STRING_H
void *memcpy(void *to, const void *from, size_t bytes);
void *memmove(void *to, const void *from, size_t bytes);
void *memset(void *to, int byte, size_t bytes);
#else
#include <string.h>
#endif

#endif
