/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The primitives for AVX-512 with GFNI.
 */
#include "backend.h"

#if KEM_HAS_AVX512_PRIMITIVES
/* For these compilers alone, 512-bit registers are a feature of their own. */
#if (defined(__clang__) && __clang_major__ >= 18 - defined(__apple_build_version__) && __clang_major__ < 22) || \
    __GNUC__ == 14
#define EVEX512 ",evex512"
#else
#define EVEX512
#endif
#define KEM_TARGET \
    __attribute__((target("avx2,bmi,bmi2,avx512f,avx512vl,avx512bw,avx512dq,avx512vbmi,gfni" EVEX512)))
#define KEM_YMM
#define KEM_GFNI
#define KEM_AVX512

#include "primitives.h"

KEM_BEGIN_INTERNAL
const kem_primitives KEM_NAME(primitives_avx512) = KEM_PRIMITIVES;
KEM_END_INTERNAL
#endif
