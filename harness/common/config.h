/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What this build holds, and what the compiler can do.
 */
#ifndef KEM_CONFIG_H
#define KEM_CONFIG_H

#if defined(HQC_PLAIN_C) && !defined(KEM_PLAIN_C) /* its other name */
#define KEM_PLAIN_C
#endif

/* Whether the compiler is at least this release of its kind. KEM_PLAIN_C leaves out every extension of C. */
#if defined(KEM_PLAIN_C) || !(defined(__GNUC__) || defined(__clang__))
#define KEM_COMPILER_FROM(gcc, clang, apple) 0
#elif defined(__apple_build_version__)
#define KEM_COMPILER_FROM(gcc, clang, apple) (__clang_major__ >= (apple))
#elif defined(__clang__)
#define KEM_COMPILER_FROM(gcc, clang, apple) (__clang_major__ >= (clang))
#else
#define KEM_COMPILER_FROM(gcc, clang, apple) (__GNUC__ >= (gcc))
#endif

/* The machine, if the compiler can build its primitives. GCC for Windows does not align the vector
 * registers that it spills. */
#if defined(__x86_64__) && defined(__SSE2__) && KEM_COMPILER_FROM(9, 9, 11) && !defined(_MSC_VER) && \
    (defined(__clang__) || !(defined(_WIN32) || defined(__CYGWIN__)))
#define KEM_X86_64 1
#else
#define KEM_X86_64 0
#endif
#if defined(__AARCH64EL__) && defined(__ARM_NEON) && KEM_COMPILER_FROM(9, 8, 11) && !defined(_MSC_VER)
#define KEM_AARCH64 1
#else
#define KEM_AARCH64 0
#endif

/* gf2forge writes these two. Before that, `make` reads this header with KEM_PROBE to learn the machine. */
#ifndef KEM_PROBE
#include "contents.h"
#include "selection.h"
#endif

/* The rest is for C alone. */
#ifndef __ASSEMBLER__

/* KEM_IF(flag, text) is the text if the flag expands to 1, and nothing if to 0. */
#define KEM_IF(flag, ...) KEM_IF_(flag, __VA_ARGS__)
#define KEM_IF_(flag, ...) KEM_IF_##flag(__VA_ARGS__)
#define KEM_IF_0(...)
#define KEM_IF_1(...) __VA_ARGS__

#if defined(__GNUC__) || defined(__clang__)
#define KEM_NOINLINE __attribute__((noinline))
#define KEM_UNUSED __attribute__((unused))
#elif defined(_MSC_VER)
#define KEM_NOINLINE __declspec(noinline)
#define KEM_UNUSED
#else
#define KEM_NOINLINE
#define KEM_UNUSED
#endif

/* Before a short loop of fixed length whose arrays are meant to live in registers. */
#if defined(__clang__)
#define KEM_UNROLL _Pragma("unroll 32")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define KEM_UNROLL _Pragma("GCC unroll 32")
#else
#define KEM_UNROLL
#endif

/* Between these two, names are internal to a shared library. */
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define KEM_BEGIN_INTERNAL _Pragma("GCC visibility push(hidden)")
#define KEM_END_INTERNAL _Pragma("GCC visibility pop")
#else
#define KEM_BEGIN_INTERNAL
#define KEM_END_INTERNAL
#endif

#define KEM_STATIC_ASSERT(condition, name) typedef char kem_assert_##name[(condition) ? 1 : -1]
#define KEM_ROUND_UP(x, step) (((x) + (step) - 1) / (step) * (step))
#define KEM_MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
#endif
