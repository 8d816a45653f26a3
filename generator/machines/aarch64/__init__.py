"""AArch64."""

from __future__ import annotations

import ctypes
import platform
import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ...ir.isa import Isa, Releases
from ...ir.vector import Code
from ..machine import Feature, Machine

_AT_HWCAP, _BSD_AT_HWCAP = 16, 25
FEATURES = {
    "aes": Feature({"hwcap": 1 << 4}),  # HWCAP_PMULL: compilers count PMULL among the AES instructions
    "sha3": Feature({"hwcap": 1 << 17}),
}
_WINDOWS_FEATURES = {"aes": 30, "sha3": 64}  # as IsProcessorFeaturePresent numbers them

NEON = Isa(
    name="neon",
    aliases=("pmull", "aarch64", "arm64"),
    needs="AArch64 with PMULL",
    features=("aes",),
    first_compilers=Releases(gcc=9, clang=8, apple_clang=11),
    vector_words=2,
    clmul_words=2,
    registers=32,
    is_load_store=True,
    has_pairs=True,
)

NEON_SHA3 = replace(
    NEON,
    name="neon-sha3",
    aliases=("neoneor3",),
    needs="AArch64 with PMULL and the SHA-3 extension",
    features=("aes", "sha3"),
    first_compilers=Releases(gcc=9, clang=14, apple_clang=14),  # earlier ones form no EOR3
    has_xor3=True,
)

_SPELLINGS = {
    (Code.ZERO, 2): "vdupq_n_u64(0)",
    (Code.LOAD_MASKED, 2): "vcombine_u64(vld1_u64(at), vdup_n_u64(0))",
    (Code.LOAD, 2): "vld1q_u64(at)",
    (Code.STORE_MASKED, 2): "vst1_u64(at, vget_low_u64(x))",
    (Code.STORE, 2): "vst1q_u64(at, x)",
    (Code.XOR, 2): "veorq_u64(x, y)",
    # Compilers make EOR3 of this. Before Clang 16, its intrinsic needs a flag for the whole file.
    (Code.XOR3, 2): "veorq_u64(veorq_u64(x, y), z)",
    (Code.AND, 2): "vandq_u64(x, y)",
    (Code.SHIFT_LEFT, 2): "vshlq_n_u64(x, i)",
    (Code.SHIFT_RIGHT, 2): "vshrq_n_u64(x, i)",
    (Code.CLMUL, 2): "vreinterpretq_u64_p128((i) == 0x11 \\\n"
    "    ? vmull_high_p64(vreinterpretq_p64_u64(x), vreinterpretq_p64_u64(y)) \\\n"
    "    : vmull_p64((poly64_t)vgetq_lane_u64(x, (i) & 1), (poly64_t)vgetq_lane_u64(y, (i) >> 4)))",
    (Code.UNPACK_LOW, 2): "vzip1q_u64(x, y)",
    (Code.UNPACK_HIGH, 2): "vzip2q_u64(x, y)",
    (Code.STRADDLE, 2): "vextq_u64(x, y, 1)",
}

_PROLOGUE = """\
#if !defined(_M_ARM64) && !(defined(__AARCH64EL__) && defined(__ARM_NEON))
#error "This file needs little-endian AArch64 with NEON, which the compiler or a flag such as +nosimd \
rules out. Generate it with --isa all."
#endif
#include <arm_neon.h>"""


class AArch64(Machine):
    name = "aarch64"
    isas = (NEON, NEON_SHA3)
    features = FEATURES
    spellings = _SPELLINGS
    guard = (
        "defined(__AARCH64EL__) && defined(__ARM_NEON) && \\\n"
        "    (defined(__linux__) || defined(__APPLE__) || defined(_WIN32) || defined(__FreeBSD__) || \\\n"
        "     defined(__OpenBSD__) || defined(__ARM_FEATURE_AES) || defined(__ARM_FEATURE_CRYPTO))"
    )
    cpu_template = "machines/aarch64_cpu.c.j2"
    platform_names = ("aarch64", "arm64")
    compiler_macro = "__aarch64__"
    cross_compiler = "aarch64-linux-gnu-gcc"
    qemu = "qemu-aarch64"

    def vector_type(self, words: int) -> str:
        return "uint64x2_t"

    def prologue(self, isa: Isa) -> str:
        return _PROLOGUE

    def target_attribute(self, isa: Isa, clang: bool) -> str:
        """Clang 16's `crypto` lacks PMULL. GNU as takes EOR3 only with Armv8.2, which every such CPU has."""
        if "sha3" in isa.features:
            return "crypto,aes,sha3" if clang else "arch=armv8.2-a+crypto+sha3"
        return "crypto,aes" if clang else "+crypto"

    def reported_words(self) -> Mapping[str, int]:
        if sys.platform == "win32":
            present = ctypes.windll.kernel32.IsProcessorFeaturePresent
            found = [name for name, number in _WINDOWS_FEATURES.items() if present(number)]
            return {"hwcap": 0, **self.masks(found)}
        libc, word = ctypes.CDLL(None), ctypes.c_ulong(0)
        size = ctypes.c_size_t(ctypes.sizeof(word))
        if platform.system() == "Darwin":
            name = b"hw.optional.armv8_2_sha3"
            libc.sysctlbyname(name, ctypes.byref(word), ctypes.byref(size), None, ctypes.c_size_t(0))
            return self.masks(["aes", "sha3"] if word.value else ["aes"])
        if platform.system() == "Linux":
            return {"hwcap": libc.getauxval(_AT_HWCAP)}
        if hasattr(libc, "elf_aux_info"):
            libc.elf_aux_info(_BSD_AT_HWCAP, ctypes.byref(word), size.value)
        return {"hwcap": word.value}

    def cpu_signature(self) -> str:
        info = Path("/proc/cpuinfo")
        found = re.findall(r"CPU (?:implementer|part)\s*:\s*(\w+)", info.read_text()) if info.exists() else []
        return "-".join([self.name, *found[:2]])
