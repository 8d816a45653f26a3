"""64-bit RISC-V. Its vectors are single words, and one instruction gives each word of their product."""

from __future__ import annotations

import ctypes
import platform
from collections.abc import Mapping

from ...ir.isa import Isa, Releases
from ...ir.vector import Code
from ..machine import Feature
from ..portable import Portable

# Linux's riscv_hwprobe: its number, the key that lists extensions, and two bits of the answer.
_HWPROBE, _EXTENSIONS_KEY = 258, 4
_ZBC, _ZBKC = 1 << 7, 1 << 9
FEATURES = {"zbc": Feature({"extensions": _ZBC})}  # Zbkc counts as Zbc: it has both instructions

RV64_ZBC = Isa(
    name="rv64-zbc",
    aliases=("zbc", "rv64zbkc", "riscv64"),
    needs="64-bit RISC-V with Zbc or Zbkc",
    features=("zbc",),
    first_compilers=Releases(gcc=8, clang=14, apple_clang=14),
    vector_words=1,
    clmul_words=1,
    registers=26,  # of the 32; the others hold zero, the stack, global and thread pointers, and addresses
    is_load_store=True,
)

_PROLOGUE = """\
#if !defined(__riscv) || __riscv_xlen != 64
#error "This file needs 64-bit RISC-V, which this compiler does not build for. Generate it with --isa all."
#endif
/* Word 0 or 1 of the product of x and y: clmul or clmulh. Given by its encoding, it needs no -march flag. */
#define CLMUL_WORD(x, y, word) __extension__({ \\
    uint64_t product; \\
    __asm__(".insn r 0x33, %3, 5, %0, %1, %2" : "=r"(product) : "r"(x), "r"(y), "i"(1 + 2 * (word))); \\
    product; })"""


class RiscV(Portable):
    name = "riscv"
    isas = (RV64_ZBC,)
    features = FEATURES
    spellings = {**Portable.spellings, (Code.CLMUL, 1): "CLMUL_WORD({x}, {y}, {i})"}  # noqa: RUF012
    guard = (
        "defined(__riscv) && __riscv_xlen == 64 && \\\n"
        "    (defined(__linux__) || defined(__riscv_zbc) || defined(__riscv_zbkc))"
    )
    cpu_template = "machines/riscv_cpu.c.j2"
    platform_names = ("riscv64",)
    compiler_macro = "__riscv"
    cross_compiler = "riscv64-linux-gnu-gcc"
    qemu = "qemu-riscv64"

    def prologue(self, isa: Isa) -> str:
        return _PROLOGUE

    def epilogue(self, isa: Isa) -> str:
        return "#undef CLMUL_WORD"

    def reported_words(self) -> Mapping[str, int]:
        pair = (ctypes.c_int64 * 2)(_EXTENSIONS_KEY, 0)  # a failure leaves the answer 0
        if platform.system() == "Linux":
            one, zero = ctypes.c_long(1), ctypes.c_long(0)
            ctypes.CDLL(None).syscall(ctypes.c_long(_HWPROBE), pair, one, zero, None, zero)
        return {"extensions": _ZBC if pair[1] & (_ZBC | _ZBKC) else 0}
