/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * What this build holds, and what the compiler can do.
 */
#ifndef HQC_CONFIG_H
#define HQC_CONFIG_H

/* Whether the compiler is at least this release of its kind. HQC_PLAIN_C leaves out every extension of C. */
#if defined(HQC_PLAIN_C) || !(defined(__GNUC__) || defined(__clang__))
#define HQC_COMPILER_FROM(gcc, clang, apple) 0
#elif defined(__apple_build_version__)
#define HQC_COMPILER_FROM(gcc, clang, apple) (__clang_major__ >= (apple))
#elif defined(__clang__)
#define HQC_COMPILER_FROM(gcc, clang, apple) (__clang_major__ >= (clang))
#else
#define HQC_COMPILER_FROM(gcc, clang, apple) (__GNUC__ >= (gcc))
#endif

/* The machine, if the compiler can build its primitives. GCC for Windows does not align the vector
 * registers that it spills. */
#if defined(__x86_64__) && defined(__SSE2__) && HQC_COMPILER_FROM(9, 9, 11) && !defined(_MSC_VER) && \
    (defined(__clang__) || !(defined(_WIN32) || defined(__CYGWIN__)))
#define HQC_X86_64 1
#else
#define HQC_X86_64 0
#endif
#if defined(__AARCH64EL__) && defined(__ARM_NEON) && HQC_COMPILER_FROM(9, 8, 11) && !defined(_MSC_VER)
#define HQC_AARCH64 1
#else
#define HQC_AARCH64 0
#endif

/* gf2forge writes these two. Before that, `make` reads this header with HQC_PROBE to learn the machine. */
#ifndef HQC_PROBE
#include "contents.h"
#include "selection.h"
#endif

/* The rest is for C alone. */
#ifndef __ASSEMBLER__

/* HQC_IF(flag, text) is the text if the flag expands to 1, and nothing if to 0. */
#define HQC_IF(flag, ...) HQC_IF_(flag, __VA_ARGS__)
#define HQC_IF_(flag, ...) HQC_IF_##flag(__VA_ARGS__)
#define HQC_IF_0(...)
#define HQC_IF_1(...) __VA_ARGS__

#if defined(__GNUC__) || defined(__clang__)
#define HQC_NOINLINE __attribute__((noinline))
#define HQC_UNUSED __attribute__((unused))
#elif defined(_MSC_VER)
#define HQC_NOINLINE __declspec(noinline)
#define HQC_UNUSED
#else
#define HQC_NOINLINE
#define HQC_UNUSED
#endif

/* Before a short loop of fixed length whose arrays are meant to live in registers. */
#if defined(__clang__)
#define HQC_UNROLL _Pragma("unroll 32")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define HQC_UNROLL _Pragma("GCC unroll 32")
#else
#define HQC_UNROLL
#endif

/* Between these two, names are internal to a shared library. */
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define HQC_BEGIN_INTERNAL _Pragma("GCC visibility push(hidden)")
#define HQC_END_INTERNAL _Pragma("GCC visibility pop")
#else
#define HQC_BEGIN_INTERNAL
#define HQC_END_INTERNAL
#endif

#define HQC_STATIC_ASSERT(condition, name) typedef char hqc_assert_##name[(condition) ? 1 : -1]
#define HQC_ROUND_UP(x, step) (((x) + (step) - 1) / (step) * (step))
#define HQC_MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
#endif
