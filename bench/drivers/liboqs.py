"""liboqs with our whole KEM in it, beside our own library. The peers' folder has that build as liboqs.so."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from common import HQC, conditions, section, timed
from results import Run

from gf2forge.base.table import Table
from gf2forge.base.toolchain import Compiler, run_program
from gf2forge.core.workload import Case, Workload
from gf2forge.measure.race import Contestant
from gf2forge.measure.stats import typical

ROOT = Path(__file__).resolve().parents[2]
OPERATIONS = ("keypair", "encaps", "decaps")
REVISION = "v202602"
SECONDS = 2
_WORKLOAD = Workload((Case((bytes(8),), bytes(1)),))


def build(work: Path, peers: Path | None) -> dict[str, list[Contestant]]:
    if not peers or not (liboqs := (peers / "liboqs.so").resolve()).exists():
        return {}
    choices = (f"KEM_REVISIONS={REVISION}", f"KEM_TUNED={work / 'none'}")
    run_program([os.environ.get("MAKE", "make"), f"BUILD={work}", *choices, "kem"], ROOT)
    compiler, fields = Compiler.from_environment(), {}
    for level in (name[-1] for name in HQC):
        both = {
            f"hqc{level}_{REVISION}": work / "libgf2forge-hqc.a",
            f"OQS_KEM_hqc_{level}": liboqs,
        }
        libraries = {
            scheme: compiler.shared_object(
                [ROOT / "bench" / "liboqs.c", library],
                work / f"{scheme}.so",
                f"-DSCHEME={scheme}",
                f"-Wl,-Bsymbolic,-rpath,{liboqs.parent}",
            )
            for scheme, library in both.items()
        }
        for operation in OPERATIONS:
            fields[f"hqc-{level} {operation}"] = [
                Contestant(scheme, library, f"race_{operation}", workload=_WORKLOAD, operation=operation)
                for scheme, library in libraries.items()
            ]
    return fields


def measure(state: dict[str, list[Contestant]]) -> dict[str, Any]:
    entries = {}
    for key, field in state.items():
        race = timed(field, SECONDS, settle=True)
        ours, theirs = map(round, typical(race.samples))
        entries[key] = {**conditions(race), "ours": ours, "liboqs": theirs}
    return entries


def _table(run: Run) -> Table:
    def ratio(entry: dict[str, Any]) -> str:
        return f"{entry['liboqs'] / entry['ours']:.2f}×"

    rows = [[name, *(ratio(run.entries[f"{name} {each}"]) for each in OPERATIONS)] for name in HQC]
    return Table(["liboqs's time over ours", *OPERATIONS], rows)


def figures(runs: Sequence[Run]) -> dict[str, str]:
    return {"liboqs": section(runs, "liboqs", _table)}
