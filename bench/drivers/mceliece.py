"""The Classic McEliece library beside its peers.

The peers' folder may hold libmceliece-<set>.so and pq-mceliece-<set>.so, such as libmceliece-348864f.so.
Each has peer_keypair_derand, and perhaps peer_encaps_with and peer_decaps, with the parameters of our
functions. So all contestants get the same seeds, make the same retries, and must give the same bytes.
"""

from __future__ import annotations

import ctypes
import os
import random
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median
from typing import Any

from common import conditions, isas, section
from results import Run

from gf2forge.base.table import ABSENT, Table
from gf2forge.base.toolchain import Compiler, run_program
from gf2forge.core.workload import Case, Workload
from gf2forge.measure.race import Contestant, race
from gf2forge.schemes.mceliece import SCHEMES, Scheme

ROOT = Path(__file__).resolve().parents[2]
PEERS = ("libmceliece", "pq-mceliece")
BACKENDS = ("avx512", "avx2-gfni", "avx2")
SYMBOLS = {"keypair": "peer_keypair_derand", "encaps": "peer_encaps_with", "decaps": "peer_decaps"}
OUT_BYTES = {"keypair": 32 + 1024, "encaps": 32, "decaps": 32}
SEEDS = 15  # of a plain set's key pairs: the least number of rounds, so that each has one
COINS = 64
SECONDS = 1

Field = dict[str, list[Contestant]]  # by operation


def _workload(library: Path, scheme: Scheme, operation: str) -> Workload:
    """With the outputs that our library gives. The race holds every contestant to them."""
    rng, function = random.Random(scheme.code.name), ctypes.CDLL(str(library))[f"race_{operation}"]
    count = {"keypair": 1 if scheme.is_semi_systematic else SEEDS, "encaps": COINS, "decaps": 1}[operation]
    cases, out = [], ctypes.create_string_buffer(OUT_BYTES[operation])
    for _ in range(count):
        function(out, given := rng.randbytes(32))
        cases.append(Case((given,), out.raw))
    return Workload(tuple(cases))


def _field(scheme: Scheme, work: Path, peers: Path | None) -> Field:
    compiler, source = Compiler.from_environment(), ROOT / "bench" / "mceliece.c"
    libraries, operations = {}, {}
    for name in [each for each in BACKENDS if each in isas()] or isas()[:1]:
        flags = (f"-DSET={scheme.symbol}", f'-DBACKEND="{name}"', f"-I{work / 'mceliece'}", "-Wl,-Bsymbolic")
        inputs = [source, work / "libgf2forge-mceliece.a"]
        libraries[name] = compiler.shared_object(inputs, work / f"{name}-{scheme.symbol}.so", *flags)
        operations[name] = list(SYMBOLS)
    for name in PEERS if peers else ():
        if (peer := Path(peers or "", f"{name}-{scheme.symbol.removeprefix('mceliece')}.so")).exists():
            libraries[name] = compiler.shared_object([source, peer], work / f"{name}-{scheme.symbol}.so")
            operations[name] = [each for each in SYMBOLS if hasattr(ctypes.CDLL(str(peer)), SYMBOLS[each])]
    field: Field = {}
    for operation in SYMBOLS if scheme.is_semi_systematic else ["keypair"]:  # twins share the other two
        workload = _workload(next(iter(libraries.values())), scheme, operation)
        field[operation] = [
            Contestant(name, library, f"race_{operation}", workload=workload, operation=operation)
            for name, library in libraries.items()
            if operation in operations[name]
        ]
    return field


def build(work: Path, peers: Path | None) -> dict[str, Field]:
    compiler = Compiler.from_environment()
    tools = (f"CC={' '.join(compiler.command)}", f"CFLAGS={' '.join(compiler.flags)}")
    choices = ("KEM=mceliece", f"KEM_ISAS={','.join(BACKENDS)}", f"KEM_TUNED={work / 'none'}")
    run_program([os.environ.get("MAKE", "make"), f"BUILD={work}", *tools, *choices, "kem"], ROOT)
    return {name: _field(scheme, work, peers) for name, scheme in SCHEMES.items()}


def _race(field: Sequence[Contestant]) -> dict[str, Any]:
    """A cost is the mean over the inputs of each one's median, so it counts the retries."""
    assert field[0].workload
    timings, cases = race(field, seconds=SECONDS, settle=True), len(field[0].workload.timed)
    costs = {
        who.label: round(mean(median(samples[case::cases]) for case in range(min(cases, len(samples)))))
        for who, samples in zip(field, timings.samples, strict=True)
    }
    return {**conditions(timings), "costs": costs}


def measure(state: dict[str, Field]) -> dict[str, Any]:
    return {
        f"{name} {operation}": _race(each)
        for name, field in state.items()
        for operation, each in field.items()
    }


def _table(run: Run, operations: Sequence[str], divisor: float) -> Table:
    rows, backends = [], [each for each in next(iter(run.entries.values()))["costs"] if each not in PEERS]
    for key, entry in run.entries.items():
        name, operation = key.split()
        if operation in operations:
            costs = entry["costs"]
            best = min((costs[peer] for peer in PEERS if peer in costs), default=None)
            theirs = [f"{costs[peer] / divisor:,.1f}" if peer in costs else ABSENT for peer in PEERS]
            ours = [
                f"{costs[each] / divisor:,.1f}" + (f" ({best / costs[each]:.2f}×)" if best else "")
                for each in backends
            ]
            rows.append([name.removeprefix("mceliece"), operation, *ours, *theirs])
    return Table(["Set", "Operation", *(f"`{each}`" for each in backends), *PEERS], rows)


def figures(runs: Sequence[Run]) -> dict[str, str]:
    return {
        "mceliece-keypair": section(runs, "mceliece", lambda run: _table(run, ["keypair"], 1e6)),
        "mceliece-exchange": section(runs, "mceliece", lambda run: _table(run, ["encaps", "decaps"], 1e3)),
    }
