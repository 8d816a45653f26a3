"""Linking each contestant's multiplier into a shared library of the whole KEM."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from ..base.files import data_folder, write_files
from ..base.integers import ceil_div, round_up
from ..base.templating import render
from ..base.toolchain import Compiler
from ..core.artifact import kernel_of
from ..core.kind import Candidate
from ..export.kernels import Choice, KemKernel, parse_language
from ..ir.isa import Isa
from ..machines import PORTABLE
from ..measure.benchmark import distinct_labels
from ..measure.build import cores
from ..measure.race import BUFFER_BYTES, ZEROS_AFTER_BYTES, ZEROS_BEFORE_BYTES, Contestant
from ..schemes.hqc import ParameterSet, Scheme
from .export import Hqc, slot_of

_OPERATIONS_FILE = "race/operations.c"
_OBJECT_FLAGS = ("-fPIC", "-fvisibility=hidden")  # as in harness/export.mk


def _generated(of: ParameterSet, candidate: Candidate) -> KemKernel:
    isa, lang = candidate.request.isa, parse_language(candidate.request.language.name).name
    return KemKernel.from_kernel(
        slot_of(of), isa, lang, kernel_of([candidate], slot_of(of).prefix(isa)), "for a race"
    )


def _c_string(text: str | Path) -> str:
    """What goes between the quotes, whatever characters the text has."""
    return "".join(f"\\{byte:03o}" for byte in os.fsencode(text))


def _adapted(of: ParameterSet, isa: Isa, peer: Contestant) -> KemKernel:
    words = ceil_div(of.n, 64)
    values = {
        "prefix": slot_of(of).prefix(isa),
        "bits": of.n,
        "words": words,
        "prepared_bytes": round_up(8 * words, 64),
        "scratch_bytes": BUFFER_BYTES,
        "before_bytes": ZEROS_BEFORE_BYTES,
        "after_bytes": ZEROS_AFTER_BYTES,
        "path": _c_string(peer.library.resolve()),
        "symbol": _c_string(peer.symbol),
    }
    header, code = render("race/peer.h.j2", **values), render("race/peer.c.j2", **values)
    return KemKernel(slot_of(of), isa, "c", "a peer", "for a race", header, code, stack_bytes=0)


class _Linker:
    """Writes an export for each multiplier, and compiles on every core. What they share is compiled once."""

    def __init__(self, scheme: Scheme, isa: Isa, pool: ThreadPoolExecutor) -> None:
        self.scheme, self.pool, self.compiler = scheme, pool, Compiler.from_environment()
        self.fallback = [] if isa == PORTABLE else [Choice(slot_of(scheme.set), PORTABLE).generate()]
        self.common: dict[str, Future[Path]] = {}

    def _compile(self, source: Path) -> Path:
        self.compiler.run(*_OBJECT_FLAGS, "-c", source, "-o", source.with_suffix(".o"))
        return source.with_suffix(".o")

    def _link(self, objects: Sequence[Future[Path]], library: Path) -> Path:
        paths = [each.result() for each in objects]
        return self.compiler.shared_object(paths, library, *(["-ldl"] if sys.platform == "linux" else []))

    def start(self, multiplier: KemKernel, folder: Path) -> Future[Path]:
        files = Hqc([self.scheme]).sources([multiplier, *self.fallback])
        sources = [name for name in files if Path(name).match("kem/*.[cS]")]
        files[_OPERATIONS_FILE] = (data_folder("harness") / _OPERATIONS_FILE).read_bytes()
        write_files({folder / name: content for name, content in files.items()})
        objects = []
        for name in (*sources, _OPERATIONS_FILE):
            if Path(name).stem in (multiplier.prefix, "backends"):  # only these see the multiplier's header
                objects.append(self.pool.submit(self._compile, folder / name))
            else:
                if name not in self.common:
                    self.common[name] = self.pool.submit(self._compile, folder / name)
                objects.append(self.common[name])
        # The pool starts its jobs in order, so this one never waits for an object that has no thread.
        return self.pool.submit(self._link, objects, folder / "kem.so")


def link_all(
    scheme: Scheme,
    candidates: Sequence[Candidate],
    peers: Sequence[Contestant],
    folder: Path,
    progress: Callable[[str], None] = lambda _: None,
) -> list[Contestant]:
    """A KEM for each candidate, then for each peer, with $CC and $CFLAGS. The candidates share an ISA.

    Each library has the functions of harness/race/operations.c.
    """
    isa = candidates[0].request.isa
    field = [*(Contestant(each.label, Path(), candidate=each) for each in candidates), *peers]
    labels = distinct_labels([who.label for who in field])
    pool = ThreadPoolExecutor(cores())
    try:
        progress(f"building the KEM {scheme.set.name} {scheme.revision.name} on {isa.name}")
        linker, started = _Linker(scheme, isa, pool), []
        for number, (who, label) in enumerate(zip(field, labels, strict=True), 1):
            progress(f"compiling {number} of {len(field)}: {label}")
            if who.candidate:
                multiplier = _generated(scheme.set, who.candidate)
            else:
                multiplier = _adapted(scheme.set, isa, who)
            started.append(linker.start(multiplier, folder / str(number)))
        linked = []
        for number, (who, label, job) in enumerate(zip(field, labels, started, strict=True), 1):
            progress(f"linking {number} of {len(field)}: {label}")
            linked.append(replace(who, label=label, library=job.result()))
        return linked
    finally:
        pool.shutdown(cancel_futures=True)
