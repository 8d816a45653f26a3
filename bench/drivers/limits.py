"""How near the kernels come to the CPU's limit."""

from __future__ import annotations

import re
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from common import (
    HQC,
    Compiled,
    Job,
    by_key,
    compile_jobs,
    conditions,
    isas,
    languages,
    on_every_core,
    request,
    section,
    timed,
)
from results import Run

from gf2forge.base.table import Table, count
from gf2forge.machines import machine_of, named_isa
from gf2forge.machines.x86 import X86
from gf2forge.measure import profile
from gf2forge.measure.stats import typical

# The first pattern that matches an instruction gives its kind.
_X86 = {
    "multiplies": r"v?pclmul",
    "byte_multiplies": r"v?gf2p8",
    "moves": r"v?(mov|p?broadcast\w* +[^%]|zeroupper)",
    "logic": r"v",
    "scalar": r"",
}
_SECONDS = 0.8


class State(NamedTuple):
    kernels: dict[Job, Compiled]
    counts: dict[Job, dict[str, int]]  # of executed instructions, by kind


def _by_kind(executed: Counter[str], patterns: dict[str, str]) -> dict[str, int]:
    kinds = dict.fromkeys(patterns, 0)
    for text, times in executed.items():
        kinds[next(kind for kind, pattern in patterns.items() if re.match(pattern, text))] += times
    return kinds


def _counts(kernels: dict[Job, Compiled], job: Job) -> dict[str, int]:
    """Only x86 code can be stepped through, and `portable` would take minutes: those count by their plan."""
    contestant, summary = kernels[job]
    if not isinstance(machine_of(named_isa(job.isa)), X86):
        return {"multiplies": summary.multiplications, "logic": summary.additions}
    return _by_kind(profile.executed(contestant, None), _X86)


def build(work: Path, peers: Path | None) -> State:
    jobs = [Job(target, isa, lang) for isa in isas() for target in HQC for lang in languages(isa)]
    kernels = compile_jobs(jobs, work)
    return State(kernels, on_every_core(partial(_counts, kernels), jobs))


def _limit_cycles(job: Job, counts: dict[str, int]) -> float:
    """The least cycles in which the multiplier, and all arithmetic units together, can do this arithmetic."""
    costs = request(job).costs
    multiplies, byte_multiplies = counts["multiplies"], counts.get("byte_multiplies", 0)
    slots = multiplies * costs.multiply_slots + byte_multiplies + counts["logic"]
    return max(multiplies * costs.multiply, byte_multiplies * costs.byte_multiply, slots * costs.xor)


def measure(state: State) -> dict[str, Any]:
    entries = {}
    for target in HQC:
        field = {job: kernel.contestant for job, kernel in state.kernels.items() if job.target == target}
        race = timed(field.values(), _SECONDS, settle=True)
        if not race.units_per_cycle:  # so the times cannot be compared with a count of cycles
            continue
        times = by_key(field, typical(race.samples))
        for isa in isas():
            fastest = min((job for job in field if job.isa == isa), key=times.get)
            entries[f"{isa} {target}"] = {
                **conditions(race),
                "lang": fastest.lang,
                "counts": state.counts[fastest],
                "cycles": round(times[fastest] / race.units_per_cycle),
                "limit": round(_limit_cycles(fastest, state.counts[fastest])),
            }
    return entries


def _arithmetic(counts: list[dict[str, int]]) -> list[str]:
    """Two cells, each with a number for every set."""
    multiplies = [each["multiplies"] + each.get("byte_multiplies", 0) for each in counts]
    logic = [each["logic"] for each in counts]
    return [" / ".join(map(count, numbers)) for numbers in (multiplies, logic)]


def _limits(run: Run) -> Table:
    rows = []
    for isa in sorted({key.split()[0] for key in run.entries}):
        entries = [run.entries[f"{isa} {target}"] for target in HQC]
        reached = " / ".join(f"{entry['limit'] / entry['cycles']:.0%}" for entry in entries)
        rows.append([f"`{isa}`", *_arithmetic([entry["counts"] for entry in entries]), reached])
    return Table(["ISA", "Multiplies", "XORs, shuffles", "Limit reached"], rows)


def figures(runs: list[Run]) -> dict[str, str]:
    return {"limits": section(runs, "limits", _limits)}
