"""The calls of one scheme under a taint checker."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...base.errors import CheckError
from ...base.toolchain import Compiler
from ...ir.isa import Isa
from ...machines.detect import taint_checker_for
from ...machines.tracing import STACK_SHIFTS, Buffer, Trace, Tracer
from ..secrecy import check_static_data, placed
from .scheme import Call, Checked, draws_from_the_system

_USUAL_THREAD_BYTES = 128 << 10
_SECOND_PASS_INSTRUCTIONS = 8_000_000  # a scheme whose calls take more in all is followed at one alignment
_MOVED_BYTES = 8


def thread_bytes(library: Path) -> int:
    """What its header promises that a call fits in. Older libraries do not say."""
    said = re.search(rb"gf2forge-thread-kib (\d{1,6})\b", library.read_bytes())
    return 1024 * int(said[1]) if said else _USUAL_THREAD_BYTES


def load(objects: Sequence[Path], wanted: Sequence[Checked], compiler: Compiler, isa: Isa) -> Tracer:
    """The code of these schemes."""
    content = b"".join(path.read_bytes() for path in objects)
    entries = [f"{scheme.symbol}_{call.function}" for scheme in wanted for call in scheme.calls_in(content)]
    checker = taint_checker_for(compiler)
    assert checker is not None
    stack_bytes = 4 * max(map(thread_bytes, objects)) + 4 * _USUAL_THREAD_BYTES
    program = checker(
        objects, [*entries, *map(wanted[0].named, ("backend", "wipe"))], compiler, isa, stack_bytes
    )
    if not draws_from_the_system(content):
        program.replace_generator(wanted[0].named("random"))
    return program


@dataclass(frozen=True)
class Calls:
    """Calls one scheme.

    Each call is a process's first call, with buffers at odd addresses; or, if `aligned`, a later one.
    """

    program: Tracer
    scheme: Checked
    seed: int = 0
    limit_seconds: float = 600
    calls: Sequence[Call] = ()  # if not all of the scheme's
    aligned: bool = False
    stack_bytes: int = _USUAL_THREAD_BYTES

    def _arguments(self, call: Call, expanded: Mapping[str, Buffer]) -> Iterator[Buffer]:
        for name in call.buffers:
            size, (state, _, key) = self.scheme.sizes[name], name.partition("_")
            offset = 0 if self.aligned or state == "expanded" else 1
            if name in call.outputs:
                yield Buffer.output(name, size, offset)
            elif state in ("expanded", "moved"):
                yield replace(expanded[key], alignment=_MOVED_BYTES if state == "moved" else 0)
            else:
                yield self.scheme.input(name, offset)

    def traces(self) -> Iterator[Trace]:
        """In the order of `calls`."""
        query = self.scheme.named("backend")
        choice = {} if self.aligned else self.program.call(query).static_data
        expanded: dict[str, Buffer] = {}
        for turn, call in enumerate(self.calls or self.scheme.calls, self.seed):
            entry = f"{self.scheme.symbol}_{call.function}"
            buffers = list(self._arguments(call, expanded))
            # An expanded key knows where it lies, so it is moved in earnest.
            anywhere = [each for each in buffers if not each.name.startswith(("expanded", "moved"))]
            trace = self.program.call(
                entry,
                *buffers,
                reveal=self.scheme.reveal(call, self.seed),
                stack_shift=STACK_SHIFTS[turn % len(STACK_SHIFTS)],
                anywhere=() if self.aligned or call.allocates else anywhere,
                after=query if self.aligned else None,
                limit_seconds=self.limit_seconds,
            )
            if not call.judges and (trace.result is None or trace.result & 0xFFFFFFFF):
                raise CheckError(f"{entry} does not always return 0")
            if trace.residue_bytes:
                heap = " or the heap" if call.allocates else ""
                raise CheckError(f"{entry} leaves {trace.residue_bytes} secret bytes on the stack{heap}")
            if trace.stack_bytes > self.stack_bytes:
                raise CheckError(
                    f"{entry} uses {trace.stack_bytes} bytes of stack, more than {self.stack_bytes}"
                )
            check_static_data(entry, trace, choice)
            if call.function.startswith("expand_"):
                expanded[call.inputs[0]] = trace.buffers[call.outputs[0]]
            yield trace


def backend(program: Tracer, scheme: Checked) -> str:
    """The back end that the library's dispatcher chooses on the program's processor."""
    return program.text_at(program.call(scheme.named("backend")).result or 0)


def _follow_wipe(program: Tracer, wipe: str) -> None:
    size = 77
    trace = program.call(wipe, Buffer.secret("secret", size, alignment=1, writable=True), size)
    check_static_data(wipe, trace, {})
    if any(trace.buffers["secret"].tags) or trace.residue_bytes:
        raise CheckError(f"{wipe} leaves secret bytes")


def follow(calls: Calls, isa: Isa, chosen: str) -> str:
    _follow_wipe(calls.program.on(isa), calls.scheme.named("wipe"))
    traces, where = list(calls.traces()), "at odd addresses only"
    if sum(trace.instructions for trace in traces) <= _SECOND_PASS_INSTRUCTIONS:
        traces += replace(calls, aligned=True, seed=calls.seed + 1).traces()
        where = "at odd and at aligned addresses"
    forks = len(frozenset().union(*(trace.forks for trace in traces)))
    marks = len(frozenset().union(*(trace.declassified for trace in traces)))
    paths = f", with arbitrary values at {marks} marked declassification(s)" if marks else ""
    heap = ", nor on the heap" if calls.scheme.heap_functions else ""
    count, peak = sum(trace.instructions for trace in traces), max(trace.stack_bytes for trace in traces)
    return (
        f"{chosen}: no input reaches a branch, an address or a variable-time instruction in the "
        f"{count} instructions of {len(traces)} calls{paths}, {where}; {placed(forks)}; every "
        f"access is in bounds; nothing secret is left in the {peak} bytes of stack{heap}"
    )
