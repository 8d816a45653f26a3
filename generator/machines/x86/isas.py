"""x86-64's CPU features, and the instruction sets that are made of them."""

from __future__ import annotations

from ...ir.isa import Isa, Releases
from ..machine import Feature

# Where CPUID reports each word: (leaf, register), with EAX to EDX as 0 to 3. XGETBV reports "xcr0".
CPUID_WORDS = {"leaf1_ecx": (1, 2), "leaf7_ebx": (7, 1), "leaf7_ecx": (7, 2)}
OSXSAVE_AND_AVX = 3 << 27  # in leaf1_ecx; without them XGETBV faults
_YMM_SAVED, _ZMM_SAVED = 0x06, 0xE6  # in xcr0: the system saves these registers

# In an order in which Clang's headers can be included.
FEATURES = {
    "pclmul": Feature({"leaf1_ecx": 1 << 1}, ("smmintrin.h", "wmmintrin.h")),
    "avx2": Feature({"leaf7_ebx": 1 << 5, "xcr0": _YMM_SAVED}, ("avxintrin.h", "avx2intrin.h")),
    "bmi": Feature({"leaf7_ebx": 1 << 3}),
    "bmi2": Feature({"leaf7_ebx": 1 << 8}),
    "avx512f": Feature({"leaf7_ebx": 1 << 16, "xcr0": _ZMM_SAVED}, ("avx512fintrin.h",)),
    "avx512vl": Feature({"leaf7_ebx": 1 << 31, "xcr0": _ZMM_SAVED}, ("avx512vlintrin.h",)),
    "avx512bw": Feature(
        {"leaf7_ebx": 1 << 30, "xcr0": _ZMM_SAVED}, ("avx512bwintrin.h", "avx512vlbwintrin.h")
    ),
    "avx512dq": Feature({"leaf7_ebx": 1 << 17, "xcr0": _ZMM_SAVED}, ("avx512dqintrin.h",)),
    "avx512vbmi": Feature({"leaf7_ecx": 1 << 1, "xcr0": _ZMM_SAVED}, ("avx512vbmiintrin.h",)),
    "avx512vbmi2": Feature({"leaf7_ecx": 1 << 6, "xcr0": _ZMM_SAVED}, ("avx512vbmi2intrin.h",)),
    "gfni": Feature({"leaf7_ecx": 1 << 8}, ("gfniintrin.h",)),
    "vpclmulqdq": Feature({"leaf7_ecx": 1 << 10, "xcr0": _YMM_SAVED}, ("vpclmulqdqintrin.h",)),
}

AVX2 = Isa(
    name="avx2",
    aliases=("avx2pclmul", "avx2pclmulqdq"),
    needs="AVX2 and PCLMULQDQ",
    features=("avx2", "pclmul"),
    first_compilers=Releases(gcc=7, clang=6, apple_clang=10),
    vector_words=4,
    clmul_words=2,
    registers=16,
    address_bytes=4,
)
AVX2_VPCLMUL = Isa(
    name="avx2-vpclmul",
    aliases=("avx2vpclmulqdq",),
    needs="AVX2 and VPCLMULQDQ",
    features=(*AVX2.features, "vpclmulqdq"),
    first_compilers=Releases(gcc=9, clang=8, apple_clang=11),
    vector_words=4,
    clmul_words=4,
    registers=16,
    address_bytes=4,
)
AVX2_GFNI = Isa(
    name="avx2-gfni",
    needs="AVX2, VPCLMULQDQ and GFNI",
    features=(*AVX2_VPCLMUL.features, "gfni"),
    first_compilers=Releases(gcc=9, clang=8, apple_clang=11),
    vector_words=4,
    clmul_words=4,
    registers=16,
    address_bytes=4,
    has_gfni=True,
)
_AVX512_FEATURES = ("avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512vbmi", "avx512vbmi2", "gfni")
AVX512 = Isa(
    name="avx512",
    aliases=("avx512gfni",),
    needs="AVX-512 F, VL, BW, DQ, VBMI and VBMI2, VPCLMULQDQ and GFNI",
    features=(*AVX2_VPCLMUL.features, *_AVX512_FEATURES),
    first_compilers=Releases(gcc=9, clang=8, apple_clang=11),
    vector_words=8,
    clmul_words=8,
    registers=32,
    address_bytes=4,
    has_xor3=True,
    has_masks=True,
    has_gfni=True,
    slows_clock=True,
)

ISAS = (AVX2, AVX2_VPCLMUL, AVX2_GFNI, AVX512)  # slowest first
