"""The calls of one scheme in QEMU: with different secrets, they must leave one trace and one stack."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...base.errors import CheckError, InputError, Skipped
from ...base.files import data_folder
from ...base.templating import render
from ...base.toolchain import Compiler
from ...machines import qemu
from .. import traces
from ..compilers import lacks_library
from .scheme import Call, Checked, draws_from_the_system

_SECOND_PASS_INSTRUCTIONS = 30_000_000  # a scheme whose calls take more in all is traced at one alignment
_NO_DRAW = "does not draw its coins through a function that the linker can replace"


@dataclass
class TracedScheme:
    """One scheme of a library. Work goes in `folder`, which is its own."""

    library: Path
    scheme: Checked
    stack_bytes: int
    compiler: Compiler
    folder: Path
    limit_seconds: float

    @cached_property
    def _calls(self) -> Sequence[Call]:
        return self.scheme.calls_in(self.library.read_bytes())

    @cached_property
    def _program(self) -> Path:
        rng, program = random.Random(self.scheme.symbol), self.folder / "calls"
        header = render(
            f"{self.scheme.kem}/checked.h.j2",
            kem=self.scheme.kem,
            symbol=self.scheme.symbol,
            sizes=self.scheme.sizes,
            stack_bytes=2 * self.stack_bytes,
            calls=self._calls,
            cases=[{**self.scheme.coins(damage, rng), "damage": damage} for damage in self.scheme.damages],
            no_draw=_NO_DRAW,
            has_generator=draws_from_the_system(self.library.read_bytes()),
        )
        (self.folder / "scheme.h").write_text(header)
        source = data_folder("templates") / "verify" / "kem.c"
        wrapped = [
            f"-Wl,--wrap={name}" for name in (self.scheme.named("random"), *self.scheme.heap_functions)
        ]
        linking: tuple[str | Path, ...] = ("-static", "-pthread", *wrapped, "-o", program)
        try:
            self.compiler.run("-w", "-I", self.folder, *qemu.MARKS, source, self.library, *linking)
        except InputError as error:
            raise Skipped(lacks_library(self.compiler) or f"it cannot be linked: {error.cause}") from error
        return program

    def backends(self) -> list[str]:
        """Those that QEMU runs, fastest first."""
        return qemu.output_of([qemu.emulator_of(self._program), self._program], self.limit_seconds).split()

    def _compare(self, backend: str, at_end: bool) -> qemu.Run:
        groups = [f"{number},{at_end:d}" for number in range(len(self._calls))]
        names = [f"{self.scheme.symbol}_{call.function}" for call in self._calls]
        try:
            return traces.compare(self._program, [backend, *groups], names, self.limit_seconds)
        except CheckError as error:
            if error.cause.endswith(_NO_DRAW):
                raise Skipped(error.cause) from None
            raise

    def check(self, backend: str) -> str:
        runs = [self._compare(backend, at_end=True)]
        if (
            sum(span.instructions for span in runs[0].spans)
            <= len(self.scheme.damages) * _SECOND_PASS_INSTRUCTIONS
        ):
            runs.append(self._compare(backend, at_end=False))
        peak = 0
        for run in runs:
            used, _, function = run.output.partition(" ")
            peak = max(peak, int(used))
            if function:
                raise CheckError(f"{function} leaves bytes on the stack that depend on its secrets")
        if peak > self.stack_bytes:
            raise CheckError(f"a call uses {peak} bytes of stack, more than {self.stack_bytes}")
        self.scheme.refuse_state(self.library)
        for run in runs:
            traces.refuse_unseen(self._program, run, multiplies_too=False)
        keys = f" ({self.scheme.traced_secrets})" if self.scheme.traced_secrets else ""
        where = "at one alignment" if len(runs) == 1 else "at two alignments"
        return (
            f"{backend}: in QEMU, {len(self.scheme.damages)} sets of secrets{keys}, with valid and invalid "
            f"ciphertexts, give the same instructions and addresses in {len(self._calls)} calls, {where} "
            f"beside guard pages, and leave the same {peak} bytes of stack; no division is executed. Other "
            "secrets were not tried"
        )
