"""The check of a KEM's archive: each scheme that is asked for, on each back end."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from ...base.errors import CheckError, InputError, Skipped
from ...base.spelling import listed
from ...base.toolchain import Compiler
from ...ir.isa import Isa
from ...machines import ISAS
from ...machines.detect import built_for, runs, suits, taint_checker_for
from ..compilers import finished, for_object, is_native, is_unfinished, users_compiler
from ..report import Report
from ..secrecy import is_too_long_to_follow
from ..symbols import symbols_of
from .followed import Calls, backend, follow, load, thread_bytes
from .scheme import Checked, draws_from_the_system
from .traced import TracedScheme

# What a library's files offer each other. It is followed where the public functions call it.
_INTERNAL = re.compile(
    r"gf2forge_[a-z]+_(choose|chosen|perform|random)|gf2forge_\w+_"
    r"(mul|mul_scratch|prepare|mul_prepared|systematic|syndrome|scratch_bytes)"
)


@dataclass(frozen=True)
class Wanted:
    """Which schemes to check."""

    held_by: Callable[[Path], Sequence[Checked]]  # all of the KEM's schemes that a library has
    includes: Callable[[Checked], bool]
    name: str  # of those, for an error
    hint: str

    def within(self, library: Path) -> list[Checked]:
        return [each for each in self.held_by(library) if self.includes(each)]

    def lacking(self, library: Path) -> InputError:
        return InputError(f"{library} is not a static library with {self.name} in it", self.hint)


# For each back end that a library holds, slowest first, the check of one scheme on it.
_Checks = dict[str, Callable[[Checked], str]]


def _traced(
    library: Path, found: Sequence[Checked], compiler: Compiler, folder: Path, limit_seconds: float
) -> _Checks:
    traced = {}
    for scheme in found:
        (own := folder / scheme.symbol).mkdir()
        traced[scheme.symbol] = TracedScheme(
            library, scheme, thread_bytes(library), compiler, own, limit_seconds
        )

    def check(name: str, scheme: Checked) -> str:
        return traced[scheme.symbol].check(name)

    return {name: partial(check, name) for name in reversed(traced[found[0].symbol].backends())}


def _followed(
    library: Path, found: Sequence[Checked], compiler: Compiler, folder: Path, limit_seconds: float
) -> _Checks:
    isas = [isa for isa in ISAS.values() if suits(isa, built_for(compiler))]
    program, content = load([library], found, compiler, isas[0]), library.read_bytes()
    traced = cache(lambda: _traced(library, found, compiler, folder, limit_seconds))

    def check(isa: Isa, chosen: str, scheme: Checked) -> str:
        if chosen not in ISAS or not set(ISAS[chosen].features) <= set(isa.features):
            raise CheckError(f"a CPU with just {isa.name} gets the back end {chosen!r}")
        if is_too_long_to_follow(scheme.most_instructions(isa), isa, limit_seconds):
            with suppress(Skipped):
                if chosen in traced():
                    return traced()[chosen](scheme)
        calls = Calls(
            program, scheme, 0, limit_seconds, scheme.calls_in(content), False, thread_bytes(library)
        )
        shown = follow(calls, isa, chosen)
        scheme.refuse_state(library)
        return shown

    checks: _Checks = {}
    for isa in isas:
        chosen = backend(program.on(isa), found[0])
        checks.setdefault(chosen, partial(check, isa, chosen))
    return checks


def _check_exports(library: Path, held: Sequence[Checked], report: Report) -> None:
    """Makes a claim only if there is a function that no target would have followed."""
    public = {
        f"{scheme.symbol}_{name}" for scheme in held for call in scheme.calls for name in call.functions
    }
    public |= {held[0].named(name) for name in ("backend", "wipe", *held[0].public_lookups)}
    try:
        symbols = symbols_of(library)
        symbols.refuse_unfollowed({*public, *filter(_INTERNAL.fullmatch, symbols.functions)})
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


def check_library(
    library: Path,
    wanted: Wanted,
    isas: Sequence[Isa] | None,
    folder: Path,
    report: Report,
    limit_seconds: float,
) -> None:
    """Every function of the schemes that are wanted. Work goes in `folder`."""
    report.about["isa"] = ""
    if library.suffix not in (".a", ".o") or not (is_unfinished(library) or wanted.within(library)):
        raise wanted.lacking(library)
    try:
        compiler = for_object(users_compiler(), library)
        given, library = library, finished(library, compiler, folder / "finished.o")
        if not (found := wanted.within(library)):
            raise wanted.lacking(given)
        checks = (_followed if taint_checker_for(compiler) else _traced)(
            library, found, compiler, folder, limit_seconds
        )
    except Skipped as reason:
        report.add("skipped", "compiled code", str(reason))
        return
    names = _asked(list(checks), isas, is_native(compiler), report)
    report.about["isa"] = ",".join(names)
    for name in names:
        for scheme in found:
            report.attempt("tested", scheme.symbol, partial(checks[name], scheme))
    _check_exports(library, wanted.held_by(library), report)
    if not draws_from_the_system(library.read_bytes()):
        report.add("assumed", "the generator", "the library lacks the system's, so a stand-in gave the coins")
