"""Constant time of the whole HQC KEM, in the objects or the archive that a user ships."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from ..base.errors import CheckError, InputError, Skipped
from ..base.spelling import listed
from ..base.toolchain import Compiler
from ..core.kind import Kind
from ..export.library import THREAD_BYTES
from ..ir.isa import Isa
from ..kinds.dense.targets import Target
from ..machines import ISAS
from ..machines.detect import built_for, runs, suits, taint_checker_for
from ..machines.tracing import STACK_SHIFTS, Buffer, Trace, Tracer, arbitrary
from ..schemes import hqc
from ..verify.compilers import finished, for_object, is_native, is_unfinished, users_compiler
from ..verify.kem import (
    CALLS,
    GENERATOR,
    Call,
    TracedScheme,
    calls_in,
    draws_from_the_system,
    refuse_state,
    rejects,
)
from ..verify.report import Report
from ..verify.secrecy import check_static_data, placed
from ..verify.symbols import symbols_of
from .layout import expanded_bytes
from .params import own_schemes

_BACKEND, _WIPE = "gf2forge_hqc_backend", "gf2forge_hqc_wipe"
# What the library's files offer each other. It is followed where the public functions call it.
_INTERNAL = re.compile(
    r"gf2forge_hqc_(choose|chosen|perform|random)|gf2forge_\w+_(mul|mul_scratch|prepare|mul_prepared|scratch_bytes)"
)
_SECOND_PASS_INSTRUCTIONS = 8_000_000  # a scheme whose calls take more in all is followed at one alignment
_MOVED_BYTES = 8


def ring_bits(target: Kind[Any]) -> int:
    """The n of the KEMs that a target stands for."""
    if not (isinstance(target, Target) and target.ring):
        raise InputError(
            f"--kem does not apply to {target.name}",
            f"the KEM exists only for {', '.join(hqc.SETS)}, and as ring:N for a set of your own",
        )
    return target.bits


def _all_schemes(library: Path) -> list[hqc.Scheme]:
    content = library.read_bytes()
    known = [*hqc.SCHEMES.values(), *own_schemes(str(library), content)]
    return [each for each in known if f"{each.symbol}_decaps\0".encode() in content]


def schemes(bits: int, library: Path) -> list[hqc.Scheme]:
    """The schemes over the ring of `bits` bits that the library's symbols name."""
    return [each for each in _all_schemes(library) if each.set.n == bits]


def _sizes(scheme: hqc.Scheme) -> dict[str, int]:
    """Of each buffer that a Call names."""
    keys = expanded_bytes(scheme.set).items()
    return scheme.sizes | {f"{state}_{key}": size for state in ("expanded", "moved") for key, size in keys}


def load(objects: Sequence[Path], wanted: Sequence[hqc.Scheme], compiler: Compiler, isa: Isa) -> Tracer:
    """The code of these schemes."""
    content = b"".join(path.read_bytes() for path in objects)
    entries = [f"{scheme.symbol}_{call.function}" for scheme in wanted for call in calls_in(content, scheme)]
    checker = taint_checker_for(compiler)
    assert checker is not None
    stack_bytes = 4 * max(map(_thread_bytes, objects)) + 4 * THREAD_BYTES
    program = checker(objects, [*entries, _BACKEND, _WIPE], compiler, isa, stack_bytes)
    if not draws_from_the_system(content):
        program.replace_generator(GENERATOR)
    return program


@dataclass(frozen=True)
class Calls:
    """Calls one scheme with every input secret, public keys and ciphertexts included.

    Each is a process's first call, with buffers at odd addresses; or, if `aligned`, a later one.
    """

    program: Tracer
    scheme: hqc.Scheme
    seed: int = 0
    limit_seconds: float = 600
    calls: Sequence[Call] = CALLS
    aligned: bool = False
    stack_bytes: int = THREAD_BYTES

    def _arguments(self, call: Call, expanded: Mapping[str, Buffer]) -> Iterator[Buffer]:
        for name in call.buffers:
            size, (state, _, key) = _sizes(self.scheme)[name], name.partition("_")
            offset = 0 if self.aligned or state == "expanded" else 1
            if name in call.outputs:
                yield Buffer.output(name, size, offset)
            elif state in ("expanded", "moved"):
                yield replace(expanded[key], alignment=_MOVED_BYTES if state == "moved" else 0)
            else:
                yield Buffer.secret(name, size, offset)

    def traces(self) -> Iterator[Trace]:
        """In the order of `calls`."""
        choice = {} if self.aligned else self.program.call(_BACKEND).static_data
        expanded: dict[str, Buffer] = {}
        for turn, call in enumerate(self.calls, self.seed):
            entry = f"{self.scheme.symbol}_{call.function}"
            buffers = list(self._arguments(call, expanded))
            # An expanded key knows where it lies, so it is moved in earnest.
            anywhere = [each for each in buffers if each.name in self.scheme.sizes]
            declassifies = call.judges or (call.samples_key and rejects(self.scheme))
            trace = self.program.call(
                entry,
                *buffers,
                reveal=arbitrary(self.seed) if declassifies else None,
                stack_shift=STACK_SHIFTS[turn % len(STACK_SHIFTS)],
                anywhere=() if self.aligned else anywhere,
                after=_BACKEND if self.aligned else None,
                limit_seconds=self.limit_seconds,
            )
            if not call.judges and (trace.result is None or trace.result & 0xFFFFFFFF):
                raise CheckError(f"{entry} does not always return 0")
            if trace.residue_bytes:
                raise CheckError(f"{entry} leaves {trace.residue_bytes} secret bytes on the stack")
            if trace.stack_bytes > self.stack_bytes:
                raise CheckError(
                    f"{entry} uses {trace.stack_bytes} bytes of stack, more than {self.stack_bytes}"
                )
            check_static_data(entry, trace, choice)
            if call.function.startswith("expand_"):
                expanded[call.inputs[0]] = trace.buffers[call.outputs[0]]
            yield trace


def backend(program: Tracer) -> str:
    """The back end that the library's dispatcher chooses on the program's processor."""
    return program.text_at(program.call(_BACKEND).result or 0)


def _follow_wipe(program: Tracer) -> None:
    size = 77
    trace = program.call(_WIPE, Buffer.secret("secret", size, alignment=1, writable=True), size)
    check_static_data(_WIPE, trace, {})
    if any(trace.buffers["secret"].tags) or trace.residue_bytes:
        raise CheckError(f"{_WIPE} leaves secret bytes")


def _follow(calls: Calls, isa: Isa, chosen: str) -> str:
    _follow_wipe(calls.program.on(isa))
    traces, where = list(calls.traces()), "at odd addresses only"
    if sum(trace.instructions for trace in traces) <= _SECOND_PASS_INSTRUCTIONS:
        traces += replace(calls, aligned=True, seed=calls.seed + 1).traces()
        where = "at odd and at aligned addresses"
    forks = len(frozenset().union(*(trace.forks for trace in traces)))
    marks = len(frozenset().union(*(trace.declassified for trace in traces)))
    paths = f", with arbitrary values at {marks} marked declassification(s)" if marks else ""
    count, peak = sum(trace.instructions for trace in traces), max(trace.stack_bytes for trace in traces)
    return (
        f"{chosen}: no input reaches a branch, an address or a variable-time instruction in the "
        f"{count} instructions of {len(traces)} calls{paths}, {where}; {placed(forks)}; every "
        f"access is in bounds; nothing secret is left in the {peak} bytes of stack"
    )


# For each back end that a library holds, slowest first, the check of one scheme on it.
_Checks = dict[str, Callable[[hqc.Scheme], str]]


def _followed(
    library: Path, found: Sequence[hqc.Scheme], compiler: Compiler, limit_seconds: float
) -> _Checks:
    isas = [isa for isa in ISAS.values() if suits(isa, built_for(compiler))]
    program, content = load([library], found, compiler, isas[0]), library.read_bytes()

    def check(isa: Isa, chosen: str, scheme: hqc.Scheme) -> str:
        if chosen not in ISAS or not set(ISAS[chosen].features) <= set(isa.features):
            raise CheckError(f"a CPU with just {isa.name} gets the back end {chosen!r}")
        calls = calls_in(content, scheme)
        shown = _follow(
            Calls(program, scheme, 0, limit_seconds, calls, False, _thread_bytes(library)), isa, chosen
        )
        refuse_state(library)
        return shown

    checks: _Checks = {}
    for isa in isas:
        chosen = backend(program.on(isa))
        checks.setdefault(chosen, partial(check, isa, chosen))
    return checks


def _traced(
    library: Path, found: Sequence[hqc.Scheme], compiler: Compiler, folder: Path, limit_seconds: float
) -> _Checks:
    traced = {}
    for scheme in found:
        (own := folder / scheme.symbol).mkdir()
        traced[scheme.symbol] = TracedScheme(
            library, scheme, _sizes(scheme), _thread_bytes(library), compiler, own, limit_seconds
        )

    def check(name: str, scheme: hqc.Scheme) -> str:
        return traced[scheme.symbol].check(name)

    return {name: partial(check, name) for name in reversed(traced[found[0].symbol].backends())}


def _thread_bytes(library: Path) -> int:
    """What its header promises that a call fits in. Older libraries do not say."""
    said = re.search(rb"gf2forge-thread-kib (\d{1,6})\b", library.read_bytes())
    return 1024 * int(said[1]) if said else THREAD_BYTES


def _check_exports(library: Path, report: Report) -> None:
    """Makes a claim only if there is a function that no target would have followed."""
    public = {f"{scheme.symbol}_{call.function}" for scheme in _all_schemes(library) for call in CALLS}
    try:
        symbols = symbols_of(library)
        symbols.refuse_unfollowed({*public, _BACKEND, _WIPE, *filter(_INTERNAL.fullmatch, symbols.functions)})
    except Skipped as reason:
        report.add("skipped", "exports", str(reason))


def _asked(held: Sequence[str], isas: Sequence[Isa] | None, native: bool, report: Report) -> list[str]:
    """The back ends to check: `isas`; all, if it is empty; if None, this CPU's in a `native` library."""
    if isas is None:
        names = [name for name in held if name in ISAS and runs(ISAS[name])][-1:] if native else list(held)
        if others := [name for name in held if name not in names]:
            report.add("skipped", "back ends", f"it also holds {listed(others)}: give --isa all or --strict")
        return names
    for isa in isas:
        if isa.name not in held:
            report.add("skipped", isa.name, f"the library has no such back end, only {listed(held)}")
    return [name for name in reversed(held) if not isas or name in [isa.name for isa in isas]]


def _lacking(library: Path, bits: int) -> InputError:
    name = next((each.symbol for each in hqc.SETS.values() if each.n == bits), f"a set with n = {bits}")
    return InputError(
        f"{library} is not a static library with {name} in it",
        f"give libgf2forge-hqc.a; the KEM exists only for {', '.join(hqc.SETS)}, "
        "and as ring:N for a set of your own",
    )


def check_kem(
    library: Path, bits: int, isas: Sequence[Isa] | None, folder: Path, report: Report, limit_seconds: float
) -> None:
    """Every function of every scheme over one ring in an archive. Work goes in `folder`."""
    report.about["isa"] = ""
    if library.suffix not in (".a", ".o") or not (is_unfinished(library) or schemes(bits, library)):
        raise _lacking(library, bits)
    try:
        compiler = for_object(users_compiler(), library)
        given, library = library, finished(library, compiler, folder / "finished.o")
        if not (found := schemes(bits, library)):
            raise _lacking(given, bits)
        if taint_checker_for(compiler):
            checks = _followed(library, found, compiler, limit_seconds)
        else:
            checks = _traced(library, found, compiler, folder, limit_seconds)
    except Skipped as reason:
        report.add("skipped", "compiled code", str(reason))
        return
    names = _asked(list(checks), isas, is_native(compiler), report)
    report.about["isa"] = ",".join(names)
    for name in names:
        for scheme in found:
            report.attempt("tested", scheme.symbol, partial(checks[name], scheme))
    _check_exports(library, report)
    if not draws_from_the_system(library.read_bytes()):
        report.add("assumed", "the generator", "the library lacks the system's, so a stand-in gave the coins")
