"""The KEM library: its speed beside the official AVX2 code, where its time goes, and its peak stack.

The peers' folder may hold official-kem-hqc1.so, -hqc3.so and -hqc5.so. Each exports NIST's
crypto_kem_keypair, crypto_kem_enc and crypto_kem_dec, and brings its own generator.
"""

from __future__ import annotations

import ctypes
import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from common import Job, conditions, isas, request, timed
from results import Run

from gf2forge.base.errors import CheckError
from gf2forge.base.table import ABSENT, Table
from gf2forge.base.toolchain import Compiler, run_program
from gf2forge.core.choose import chosen
from gf2forge.core.workload import Case, Workload
from gf2forge.hqc.layout import multiplier_stack_bytes
from gf2forge.hqc.race import OPERATIONS, USUAL_OPERATIONS, check_known_answers, operations_of
from gf2forge.hqc.race_link import link_all
from gf2forge.measure.race import Contestant
from gf2forge.measure.stats import calm
from gf2forge.schemes import hqc

ROOT = Path(__file__).resolve().parents[2]
SETS = [each.symbol for each in hqc.SETS.values()]
REVISION = "v202602"
SECONDS = 2
SHARES = 5  # the last columns of the table of cycles
ATTEMPTS = 4
KEYS = 8  # that the official code gets in turn


def _ours(scheme: hqc.Scheme, isa: str, work: Path) -> Contestant:
    """With the multiplier that `make KEM_LANG=c` links."""
    asked = replace(request(Job(scheme.set.name, isa)), max_stack=multiplier_stack_bytes(scheme.set))
    (kem,) = link_all(scheme, [replace(chosen(asked), label=isa)], [], work / f"{scheme.symbol}-{isa}")
    check_known_answers(kem)
    return replace(kem, candidate=None)


def _official_operations(scheme: hqc.Scheme, ours: Path, peer: Path) -> list[Contestant]:
    """Nothing is timed unless the peer exchanges secrets with us in both directions."""
    nist = {"keygen": "crypto_kem_keypair", "encaps": "crypto_kem_enc", "decaps": "crypto_kem_dec"}
    library, official = ctypes.CDLL(str(ours)), ctypes.CDLL(str(peer))
    us = [library[f"{scheme.symbol}_{name}"] for name in ("keypair", "encaps", "decaps")]
    them = [official[name] for name in nist.values()]
    names = ("ek", "dk", "ct", "ss", "ss")
    ek, dk, ct, sent, received = (ctypes.create_string_buffer(scheme.sizes[name]) for name in names)
    cases: dict[str, list[Case]] = {"keygen": [Case((), b"")], "encaps": [], "decaps": []}
    for _ in range(KEYS):
        for (keypair, _, decaps), (_, encaps, _) in ((us, them), (them, us)):
            keypair(ek, dk)
            encaps(ct, sent, ek)
            decaps(received, ct, dk)
            if received.raw != sent.raw:
                raise CheckError(f"{peer} does not interoperate with {scheme.symbol}")
        # The race calls f(out, *inputs, scratch). So dk goes to the scratch, and ss to the first input.
        cases["encaps"].append(Case((sent.raw, ek.raw), b""))
        cases["decaps"].append(Case((ct.raw, dk.raw), sent.raw))
    return [
        Contestant("peer", peer, symbol, workload=Workload(tuple(cases[operation])), operation=operation)
        for operation, symbol in nist.items()
    ]


def _field(name: str, work: Path, peers: Path | None) -> list[Contestant]:
    scheme = hqc.SCHEMES[f"{name}_{REVISION}"]
    kems = [_ours(scheme, isa, work) for isa in isas()]
    field = operations_of(scheme, kems, list(OPERATIONS))
    if peers and (peer := peers / f"official-kem-{name}.so").exists():
        field += _official_operations(scheme, kems[0].library, peer)
    return field


def build(work: Path, peers: Path | None) -> tuple[Path, dict[str, list[Contestant]]]:
    compiler = Compiler.from_environment()
    tools = (f"CC={' '.join(compiler.command)}", f"CFLAGS={' '.join(compiler.flags)}")
    untuned = ("KEM_LANG=c", f"KEM_TUNED={work / 'none'}")
    run_program(
        [os.environ.get("MAKE", "make"), f"BUILD={work}", *tools, *untuned, work / "hqc-cycles"], ROOT
    )
    common = (f"-I{work / 'hqc'}", work / "libgf2forge-hqc.a", "-o")
    compiler.run(ROOT / "tests" / "kem" / "stack.c", *common, work / "stack", "-pthread", "-Wl,-z,now")
    return work, {name: _field(name, work, peers) for name in SETS}


def _race(field: Sequence[Contestant]) -> dict[str, Any]:
    race = timed(field, SECONDS, settle=True)
    costs: dict[str, dict[str | None, int]] = {}
    for who, samples in zip(field, race.samples, strict=True):
        costs.setdefault(who.label, {})[who.operation] = round(calm(samples))
    return {**conditions(race), "costs": costs}


def measure(state: tuple[Path, dict[str, list[Contestant]]]) -> dict[str, Any]:
    work, fields = state
    entries: dict[str, Any] = {}
    for name, field in fields.items():
        raced = entries[f"speed {name}"] = _race(field)
        if "peer" in raced["costs"]:
            entries[f"official {name}"] = raced

    backends = [who for who in entries["speed hqc1"]["costs"] if who != "peer"]
    for _ in range(ATTEMPTS):
        table = run_program([work / "hqc-cycles", *backends[:-1], f"hqc1_{REVISION}", f"hqc5_{REVISION}"])
        entries["shares"] = table.splitlines()
        if "Something else was running" not in table:
            break

    for line in run_program([work / "stack"]).splitlines():
        backend, scheme, function, peak, _ = line.split()
        peaks = entries.setdefault(f"stack {backend} {scheme.partition('_')[0]}", {})
        function = re.sub("_derand|_rejected", "", function)
        peaks[function] = max(peaks.get(function, 0), int(peak))
    return entries


def _speed(run: Run) -> Table:
    rows = []
    for name in SETS:
        for backend, cost in run.entries[f"speed {name}"]["costs"].items():
            if backend == "peer":
                continue
            gain = cost["decaps"] / cost["decaps_expanded"]
            rows.append([name, backend, *(f"{cost[op] / 1000:,.1f}" for op in OPERATIONS), f"{gain:.2f}×"])
    caption = f"Thousand {run.entries['speed hqc1']['unit']}. {run.machine}."
    return Table(["Set", "Back end", *OPERATIONS, "decaps gains"], rows, [caption])


def _official(run: Run) -> Table:
    rows = []
    for name in SETS:
        costs = dict(run.entries.get(f"official {name}", {}).get("costs", {}))
        peer = costs.pop("peer", None)
        for backend, cost in costs.items() if peer else ():
            total = sum(peer.values()) / sum(cost[op] for op in USUAL_OPERATIONS)
            rows.append(
                [name, backend, *(f"{peer[op] / cost[op]:.2f}×" for op in USUAL_OPERATIONS), f"{total:.2f}×"]
            )
    return Table(
        ["Set", "Back end", *USUAL_OPERATIONS, "All three"], rows or [[ABSENT] * 6], [f"{run.machine}."]
    )


def _shares(run: Run) -> Table:
    """The rows for decaps in the table of cycles. A group's first row names its back end and scheme."""
    heading, *lines = (line.split() for line in run.entries["shares"])
    names, rows = heading[-SHARES:], []
    for words in lines:
        if "keypair" in words:
            backend, scheme = words[:2]
        elif words[0] == "decaps":
            shares = words[-SHARES:]
            hashing = int(shares[names.index("Keccak")].removesuffix("%"))
            rows.append([scheme.partition("_")[0], backend, *shares, f"{100 / hashing:.1f}×"])
    return Table(["Set", "Back end", *names, "Over its hashes"], sorted(rows), [f"{run.machine}."])


def _stack(run: Run) -> Table:
    """The deepest of a set's functions."""
    backends = list(dict.fromkeys(key.split()[1] for key in run.entries if key.startswith("stack ")))
    rows = [
        [name, *(f"{max(run.entries[f'stack {each} {name}'].values()) / 1024:.1f}" for each in backends)]
        for name in SETS
    ]
    return Table(["Set", *backends], rows, [f"KiB. {run.machine}."])


def figures(runs: Sequence[Run]) -> dict[str, str]:
    return {
        "kem-speed": "\n".join(_speed(run).spell("markdown") for run in runs),
        "kem-official": "\n".join(_official(run).spell("markdown") for run in runs),
        "kem-shares": _shares(runs[0]).spell("markdown"),
        "kem-stack": _stack(runs[0]).spell("markdown"),
    }
