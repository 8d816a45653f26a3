"""The tables and the plot of docs/in-cache.md. They are simulated, and the same on any CPU."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from in_cache.machine import Counts, Geometry, Latencies, Machine
from in_cache.runs import FORMS, VERSIONS, run_all
from in_cache.tables import Report
from results import Run

from gf2forge.report import plots as drawn


def build(work: Path, peers: Path | None) -> dict[str, Any]:
    machine = Machine(Geometry(), work)
    return {"compiler": machine.compiler.version(), **run_all(machine)}


def measure(state: dict[str, Any]) -> dict[str, Any]:
    return state


def report_of(run: Run) -> Report:
    results = {key: Counts(*counts) for key, counts in run.entries.items() if key != "compiler"}
    return Report(results, Geometry(), Latencies())


def figures(runs: Sequence[Run]) -> dict[str, str]:
    tables = {
        f"in-cache-{name}": table.spell("markdown") for name, table in report_of(runs[0]).tables().items()
    }
    tables["in-cache-gains"] += (
        f"\n<sub>Simulated; {runs[0].entries['compiler']} -O3; gf2forge {runs[0].generator}, "
        "`bench/run.py --only in_cache`.</sub>\n"
    )
    return tables


def plots(runs: Sequence[Run]) -> dict[str, bytes]:
    report = report_of(runs[0])
    ways = report.geometry.ways
    panels = {"Elimination": ("keygen {} eliminate", VERSIONS), "Encryption": ("encrypt {} encrypt", FORMS)}
    with drawn.drawing(9, 3.8) as figure:
        for axes, (title, (row, versions)) in zip(figure.subplots(1, 2), panels.items(), strict=True):
            for version, colour in zip(versions, drawn.COLOURS, strict=False):
                name = row.format(version)
                theirs = {
                    each: report.theirs[key] for each in ways if (key := f"{name} {each}") in report.theirs
                }
                ours = [report.cycles(name, each) for each in ways]
                axes.plot(ways, ours, color=colour, linewidth=1.2, label=version.replace("_", " "))
                axes.plot(list(theirs), list(theirs.values()), "o", color=colour, fillstyle="none")
            axes.set(xscale="log", yscale="log", xlabel="ways", ylabel="cycles")
            axes.set_title(f"{title}: lines are ours, circles the paper's")
            axes.set_xticks(ways, list(map(str, ways)))
            axes.tick_params(axis="x", which="minor", bottom=False, labelbottom=False)
            axes.legend(loc="lower left")
        return {"in-cache.svg": drawn.encode(figure, "svg")}
