"""What a machine says about itself: its instruction sets, their spelling in C, and how its code is run."""

from __future__ import annotations

import platform
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from ..base.toolchain import Compiler
from ..ir.isa import Isa
from ..ir.signature import Signature
from ..ir.vector import Code, Program
from .tracing import Tracer


@dataclass(frozen=True)
class Feature:
    """A CPU feature is there if each of the words that the CPU and the system report has all of its mask."""

    masks: Mapping[str, int]
    headers: tuple[str, ...] = ()  # that declare its intrinsics, for a compiler that must be told


@dataclass(frozen=True)
class Assembly:
    text: str
    stack_bytes: int  # the most that the wiping entry point uses on any platform, scratch included
    code_bytes: int  # of the text section on ELF and Mach-O


class Assembler(Protocol):
    """Vector IR as machine code, with our own scheduling and register allocation."""

    def assembly(
        self, program: Program, signature: Signature, prefix: str, banner: str, signal_bytes: int = 0
    ) -> Assembly:
        """One .S file, which opens with `banner`. Its wipe goes `signal_bytes` below its deepest frame."""

    def object_file(
        self, program: Program, signature: Signature, prefix: str, signal_bytes: int = 0
    ) -> bytes:
        """The same instructions as an ELF object file."""


@dataclass(frozen=True)
class Outcome:
    """What a program gave to putchar(), and the low byte of what main() returned."""

    output: str
    status: int


class BareEmulator(Protocol):
    """Boots a program that needs no system, on a CPU with all of a machine's instruction sets."""

    name: str
    packages: str  # Debian's

    def installed(self) -> bool: ...

    def run(self, compiler: Compiler, arguments: Sequence[str | Path], limit_seconds: float) -> Outcome:
        """Build the program from `arguments` (sources, objects, flags) and run it."""


class Machine:
    """The defaults describe a machine about which nothing is known but that it has a C compiler."""

    name: str
    isas: tuple[Isa, ...]  # slowest first
    features: Mapping[str, Feature] = {}  # by GCC's names

    # Spelling vector IR in C. A key is an operation and its width in words; the width 0 means any.
    # A value uses `at` (the address), x, y, z and `i` (the immediate).
    spellings: Mapping[tuple[Code, int], str] = {}
    plain_operators = False  # its spellings are whole C expressions in {x}, {y} and {i}, and need no macros

    # Choosing a path at run time, in C.
    guard = "1"  # the condition under which the preprocessor keeps its paths
    cpu_template = ""  # the body of a function that fills `cpu` with the words that `features` name

    # Building and running its code.
    platform_names: tuple[str, ...] = ()  # what Python calls it
    compiler_macro = ""  # that a compiler for it defines
    cross_compiler = ""
    qemu = ""  # the user-mode emulator, if it has all of the instruction sets
    bare_emulator: BareEmulator | None = None
    assembler: Assembler | None = None

    def vector_type(self, words: int) -> str:
        raise NotImplementedError

    def spell(self, code: Code, words: int) -> str:
        spelling = self.spellings.get((code, words)) or self.spellings.get((code, 0))
        if spelling is None:
            raise NotImplementedError(f"{self.name} has no spelling for {code.name} on {64 * words} bits")
        return spelling

    def prologue(self, isa: Isa) -> str:
        """The C that comes before code for `isa`: its headers."""
        return ""

    def epilogue(self, isa: Isa) -> str:
        """The C that undoes the prologue."""
        return ""

    def target_attribute(self, isa: Isa, clang: bool) -> str:
        """The text of the `target` attribute that lets a function use `isa`; empty if it needs none."""
        return ""

    def masks(self, features: Sequence[str]) -> dict[str, int]:
        """For each word that `features` are reported in, the bits that they need."""
        masks: dict[str, int] = {}
        for name in features:
            for word, mask in self.features[name].masks.items():
                masks[word] = masks.get(word, 0) | mask
        return masks

    def reported_words(self) -> Mapping[str, int]:
        """What `cpu_template` would find on this computer. Only its own machine is asked."""
        return {}

    def cpu_name(self) -> str:
        """This computer's processor's own name for itself."""
        return platform.processor() or platform.machine()

    def cpu_signature(self) -> str:
        """This computer's vendor and model. Cost tables list those that they fit."""
        return platform.machine().lower()

    @property
    def taint_checker(self) -> type[Tracer] | None:
        """What follows secrets through its 64-bit ELF objects, if anything does."""
        return None
