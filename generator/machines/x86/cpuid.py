"""Asking this computer's x86-64 processor about itself."""

from __future__ import annotations

import ctypes
import mmap
import platform
import struct
import sys
from collections.abc import Callable
from functools import cache

from ...base.errors import InputError
from .isas import CPUID_WORDS, OSXSAVE_AND_AVX

# System V machine code for void f(uint32_t registers[4]). Python cannot issue either instruction.
_LOAD = "53 8b07 8b4f08"  # push %rbx; mov (%rdi), %eax; mov 8(%rdi), %ecx
_STORE = "8907 895f04 894f08 89570c 5b c3"  # store %eax, %ebx, %ecx, %edx; pop %rbx; ret
_CPUID, _XGETBV = "0fa2", "0f01d0"
_BRAND_LEAVES = (0x80000002, 0x80000003, 0x80000004)
FIRST_DARWIN_WITH_AVX512 = 22  # macOS 13; templates/machines/x86_cpu.c.j2 says why
_AVX512_STATE = 0xE0


@cache
def _execute(instruction: str, eax: int) -> tuple[int, ...]:
    """The code is written, and only then made executable: some systems allow no page to be both."""
    try:
        if sys.platform == "win32" or sys.maxsize < 1 << 32:
            raise OSError("it needs a 64-bit Unix")
        page = mmap.mmap(-1, mmap.PAGESIZE, flags=mmap.MAP_PRIVATE)
        page.write(bytes.fromhex(_LOAD + instruction + _STORE))
        address = ctypes.addressof(ctypes.c_char.from_buffer(page))
        protection = mmap.PROT_READ | mmap.PROT_EXEC
        if ctypes.CDLL(None).mprotect(ctypes.c_void_p(address), ctypes.c_size_t(mmap.PAGESIZE), protection):
            raise OSError("this system lets no program make code")
    except OSError as error:
        hint = "`plan` and `generate` do not ask, if --isa names an ISA"
        raise InputError(f"cannot ask this CPU what it runs: {error}", hint) from error
    registers = (ctypes.c_uint32 * 4)(eax, 0, 0, 0)
    ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)(registers)
    return tuple(registers)


def _cpuid(leaf: int) -> tuple[int, ...]:
    return _execute(_CPUID, leaf)


def _darwin_saves_zmm() -> bool:
    if platform.system() != "Darwin" or int(platform.release().split(".")[0]) < FIRST_DARWIN_WITH_AVX512:
        return False
    offered, size = ctypes.c_int(0), ctypes.c_size_t(ctypes.sizeof(ctypes.c_int))
    ask = ctypes.CDLL(None).sysctlbyname
    ask(b"hw.optional.avx512f", ctypes.byref(offered), ctypes.byref(size), None, ctypes.c_size_t(0))
    return offered.value != 0


def _xcr0() -> int:
    return _execute(_XGETBV, 0)[0] | (_AVX512_STATE if _darwin_saves_zmm() else 0)


def reported_words(
    cpuid: Callable[[int], tuple[int, ...]] = _cpuid, xcr0: Callable[[], int] = _xcr0
) -> dict[str, int]:
    """A word that may not be asked for is 0."""
    highest_leaf = cpuid(0)[0]
    words = {
        name: cpuid(leaf)[register] if leaf <= highest_leaf else 0
        for name, (leaf, register) in CPUID_WORDS.items()
    }
    words["xcr0"] = xcr0() if words["leaf1_ecx"] & OSXSAVE_AND_AVX == OSXSAVE_AND_AVX else 0
    return words


def brand() -> str:
    text = b"".join(struct.pack("<4I", *_cpuid(leaf)) for leaf in _BRAND_LEAVES)
    return " ".join(text.split(b"\0")[0].decode("ascii", "replace").split())


def signature() -> str:
    """Vendor, family and model, as in `GenuineIntel-6-106`."""
    _, ebx, ecx, edx = _cpuid(0)
    vendor = struct.pack("<3I", ebx, edx, ecx).decode("ascii", "replace").strip()
    eax = _cpuid(1)[0]
    family = (eax >> 8 & 15) + (eax >> 20 & 255)
    model = (eax >> 4 & 15) | (eax >> 12 & 240)
    return f"{vendor}-{family}-{model}"
