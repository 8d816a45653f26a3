"""Compact kernels beside the default ones, both in C."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from common import BIKE, HQC, Compiled, Job, compile_jobs, conditions, isas, section, timed
from results import Run

from gf2forge import find_plans
from gf2forge.base.table import Table
from gf2forge.machines import named_isa
from gf2forge.machines.costs import native_cpu
from gf2forge.measure.profile import code_bytes
from gf2forge.measure.stats import typical

SETS = (*HQC, *BIKE)
SECONDS = 1


def build(work: Path, peers: Path | None) -> dict[str, list[Compiled]]:
    pairs = {}
    for isa in isas():
        for name in SETS:
            best = find_plans(name, isa=isa, cpu=native_cpu(named_isa(isa)).name, compact=True)[0]
            pairs[f"{name} {isa}"] = [Job(name, isa), Job(name, isa, plan=best.plan)]
    kernels = compile_jobs((job for pair in pairs.values() for job in pair), work)
    return {key: [kernels[job] for job in pair] for key, pair in pairs.items()}


def measure(state: dict[str, list[Compiled]]) -> dict[str, Any]:
    entries = {}
    for key, pair in state.items():
        race = timed((each.contestant for each in pair), SECONDS)
        entries[key] = {
            **conditions(race),
            "plan": pair[1].summary.plan,
            "times": [round(each) for each in typical(race.samples)],
            "code_bytes": [code_bytes(each.contestant.library) for each in pair],
        }
    return entries


def _table(run: Run) -> Table:
    def cell(entry: dict[str, Any]) -> str:
        (default, compact), (large, small) = entry["times"], entry["code_bytes"]
        return f"{default / compact:.0%}; {small / 1024:.0f} for {large / 1024:.0f}"

    measured = dict.fromkeys(key.split()[1] for key in run.entries)
    rows = [[f"`{isa}`", *(cell(run.entries[f"{name} {isa}"]) for name in SETS)] for isa in measured]
    return Table(["Speed kept; KiB of code", *SETS], rows)


def figures(runs: Sequence[Run]) -> dict[str, str]:
    return {"compact": section(runs, "compact", _table)}
