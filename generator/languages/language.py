"""What kinds build, and what a language does with it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from ..ir.isa import Isa
from ..ir.signature import Signature
from ..ir.vector import Program


class Form(Enum):
    """What a kind's builds are made of."""

    VECTOR_IR = "a Software with a program alone"
    C_TEXT = "a Software with a text, and perhaps a program that it calls"
    HARDWARE = "a Hardware"


@dataclass(frozen=True, kw_only=True)
class Software:
    """One plan for one instruction set. Its program and its text have the signature's `built_functions`.

    The text is plain C in which everything is static. It declares those functions with `ENTRY`, and puts
    `TARGET` before any other that uses intrinsics. Such a function returns only at its end. Opaque buffers
    reach it as `uint64_t *`.
    c/text.py makes one from .c and .h files.
    """

    isa: Isa
    program: Program | None = None
    text: str = ""
    text_stack_bytes: int = 0  # for the text's arrays and spills, beyond a small function's
    inlined_stack_bytes: int = 0  # more without optimisation, where each inlined call has its own arrays
    scratch_bytes: int = 0
    prepared_bytes: int = 0


# Tests of a file, by subject. Each returns what it showed.
Checks = Mapping[str, Callable[[], str]]


@dataclass(frozen=True, kw_only=True)
class Hardware:
    """One design. Its templates see `values`, `prefix` and `origin`."""

    module_template: str
    values: Mapping[str, object]
    testbench_template: str | None = None  # for cocotb. It is always written, and `verify` runs it
    self_test_template: str | None = None  # in the design's own language, for --self-test
    simulations: Callable[[Path, str], Checks] | None = None  # its own, of a file in a work folder, by prefix


Build = Software | Hardware


@dataclass(frozen=True)
class CodePath:
    """One way through a file: a plan's notation, and what was built from it."""

    plan: str
    build: Build

    @property
    def software(self) -> Software:
        assert isinstance(self.build, Software), "a language gets only the forms that it lists"
        return self.build


@dataclass(frozen=True, kw_only=True)
class Job:
    """Everything that goes into a kernel's files."""

    target: str
    signature: Signature
    paths: Sequence[CodePath]  # in the order in which they are tried
    dispatches: bool  # it chooses at run time, if only among one path
    prefix: str
    origin: Sequence[str]  # the lines of a comment that records the command
    signal_bytes: int = 0  # the language's, unless --max-stack leaves no room


@dataclass(frozen=True)
class Kernel:
    """Generated files, with the figures that their header defines."""

    files: dict[str, bytes]
    plan: str
    scratch_bytes: int
    stack_bytes: int
    prepared_bytes: int


class Language:
    name: str
    aliases: tuple[str, ...] = ()
    forms: tuple[Form, ...]
    suffixes: tuple[str, ...]  # of the files that hold its code
    on_cpu = True  # its output is compiled and called. If not, it has `checks` and `synthesise` instead.
    dispatches = False  # one file can hold several paths
    is_source = True  # it is text, and not another language's output already encoded
    is_machine_code = False  # we choose its instructions, and not the user's compiler
    signal_bytes = 0  # how far below its frames it wipes, since a signal copies the registers there

    def serves(self, isa: Isa) -> bool:
        return True

    def emit(self, job: Job) -> Kernel:
        raise NotImplementedError

    def stack_bytes(self, signature: Signature, path: CodePath) -> int:
        """What the header would give as the bound for an optimised build, without `signal_bytes`."""
        return 0

    def self_test(self, job: Job) -> dict[str, bytes]:
        """The files that --self-test adds, if its output is not `on_cpu`."""
        raise NotImplementedError

    def checks(self, job: Job, code: Path, folder: Path) -> Checks:
        """Tests of the file `code`. Work goes in `folder`."""
        return {}

    def synthesiser(self) -> str:
        """The name and version of the tool behind `synthesise`."""
        raise NotImplementedError

    def synthesise(self, job: Job, folder: Path) -> Mapping[str, int]:
        """The design's size, by kind of cell."""
        raise NotImplementedError
