"""Checks of a kernel's machine code by running it: on this CPU, or else in an emulator."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..base.errors import CheckError, InputError, Skipped
from ..base.files import data_folder
from ..base.spelling import listed
from ..base.toolchain import Compiler
from ..core.workload import Case, check_cases
from ..ir.isa import Isa
from ..ir.signature import Signature
from ..machines import qemu
from ..machines.detect import built_for, runs
from ..machines.machine import BareEmulator, Outcome
from .compilers import is_native, lacks_library
from .exercise import NO_PATH, skipped_without_path, subject_header

_WRONG_IN_MEMORY = 3  # an exit status of exercise.c
_RANDOM_CASES, _EMULATED_RANDOM_CASES = 11, 2
_NATIVE_LINKING = ("-no-pie",) if sys.platform == "linux" else ()  # a user's object may need it


@dataclass
class Compiled:
    """The object file `code`, with the functions that `header` declares. Work goes in `folder`."""

    whole: Signature
    isa: Isa  # of the path that is checked
    prefix: str
    header: Path
    code: Path
    compiler: Compiler
    folder: Path
    limit_seconds: float = 600
    emulate: bool = False  # even if this CPU runs the code
    cases: Sequence[Case] = ()  # in place of those that are made from the signature
    dispatches: bool = False
    multiplies: bool = True  # whether it may multiply secret integers
    is_built_here: bool = False  # so that `compiler` has the flags that `code` was compiled with
    instructions: float = 0  # an estimate for one call
    operation: int = 0  # which of the signature's is checked

    def __post_init__(self) -> None:
        self.signature = self.whole.operations[self.operation]
        shutil.copyfile(self.header, self.folder / "checked.h")  # so that no user's path enters a source
        random_cases = _EMULATED_RANDOM_CASES if self.bare else _RANDOM_CASES
        self._cases = self.cases or check_cases(self.signature, random_cases)
        path = self.isa.name if self.dispatches else ""
        (self.folder / "subject.h").write_text(subject_header(self.signature, self.prefix, self._cases, path))

    @property
    def path_query(self) -> str:
        return f"{self.prefix}_isa"

    @property
    def functions(self) -> list[str]:
        """All that its header declares."""
        names = [f"{self.prefix}_{entry.name}" for entry in self.whole.entries]
        if self.whole.takes_scratch:
            names.append(f"{self.prefix}_scratch_bytes")
        return [*names, self.path_query] if self.dispatches else names

    def exercise(self, freestanding: bool) -> list[str | Path]:
        """What to give the compiler for the program that runs the kernel."""
        source, code = data_folder("templates") / "verify" / "exercise.c", [self.code]
        if self.dispatches:
            code = [self.folder / "before_kernel.c", self.code, self.folder / "after_kernel.c"]
            for bound in (code[0], code[-1]):
                bound.write_text(f"int {bound.stem} = 0;\n")
        return ["-w", f"-DFREESTANDING={freestanding:d}", "-I", self.folder, *qemu.MARKS, source, *code]

    @cached_property
    def _runs_here(self) -> bool:
        return is_native(self.compiler) and runs(self.isa) and not self.emulate

    @property
    def bare(self) -> BareEmulator | None:
        """What must stand in for this CPU, if that is an emulator without a system."""
        needed = is_native(self.compiler) and not self._runs_here
        return built_for(self.compiler).bare_emulator if needed else None

    def _linked(self, name: str, *flags: str) -> Path:
        try:
            self.compiler.run(*self.exercise(False), "-pthread", *flags, "-o", self.folder / name)
        except InputError:
            if reason := lacks_library(self.compiler):
                raise Skipped(reason) from None
            raise
        return self.folder / name

    @cached_property
    def static_program(self) -> Path:
        """The exercise, for QEMU."""
        return self._linked("emulated", "-static")

    @cached_property
    def _runner(self) -> list[str | Path]:
        """The command that runs the exercise, on this CPU or else in QEMU."""
        if self._runs_here:
            return [self._linked("exercise", *_NATIVE_LINKING)]
        if self.bare:
            raise Skipped(f"this CPU does not run {self.isa.name}")
        return [qemu.emulator_of(self.static_program), self.static_program]

    def _run(self, check: str) -> str:
        with skipped_without_path():
            return qemu.output_of([*self._runner, check], self.limit_seconds)

    @cached_property
    def _bare_outcome(self) -> Outcome:
        """Of one boot, which checks results and then memory."""
        assert self.bare
        if not self.bare.installed():
            raise Skipped(
                f"this CPU does not run {self.isa.name} (Debian's {self.bare.packages} would run it)"
            )
        return self.bare.run(self.compiler, self.exercise(True), self.limit_seconds)

    def check_results(self) -> str:
        if self.bare is None:
            self._run("results")
            where = "on this CPU" if self._runs_here else "in QEMU"
        else:
            outcome, where = self._bare_outcome, f"in {self.bare.name}"
            if outcome.output == NO_PATH:
                raise Skipped(NO_PATH)
            if outcome.status not in (0, _WRONG_IN_MEMORY):
                raise CheckError(f"{where}, {outcome.output}")
        entries = listed([entry.name for route in self.signature.routes for entry in route])
        return (
            f"a separate reference agrees with {entries} on {len(self._cases)} random and edge cases, {where}"
        )

    def check_memory(self) -> str:
        if self.bare:
            outcome = self._bare_outcome
            if outcome.status == _WRONG_IN_MEMORY:
                raise CheckError(f"in {self.bare.name}, {outcome.output}")
            if outcome.status:
                raise Skipped(f"the run in {self.bare.name} ended before it")
            return (
                f"every alignment and every overlap, in {self.bare.name}, with no write beside a buffer; "
                "it has no guard pages, so stray reads are left to the check of constant time"
            )
        self._run("memory")
        return "exact-size buffers between guard pages, read-only inputs, every alignment and every overlap"

    def check_threads(self) -> str:
        self._run("threads")
        return f"concurrent calls on different operands give the right {self.signature.results}"

    def check_stack(self) -> str:
        peak, residue, bound = map(int, self._run("stack").split())
        self.judge_stack(peak, residue, bound)
        wiped = ", and leaves the same bytes whatever the secrets" if self.signature.wipes else ""
        return f"{self.signature.name} uses {peak} of the {bound} bytes allowed{wiped}"

    def judge_stack(self, peak: int, residue: int, bound: int) -> None:
        name = self.signature.name
        if peak > bound:
            raise CheckError(
                f"{name} uses {peak} bytes of stack, but {self.prefix.upper()}_STACK_BYTES is {bound}"
            )
        if residue and self.signature.wipes:
            raise CheckError(f"{name} leaves {residue} bytes on the stack that depend on the operands")
