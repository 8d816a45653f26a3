"""Our cycles beside the paper's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gf2forge.base.table import ABSENT, Table

from . import paper
from .machine import Geometry, Latencies
from .runs import FORMS, STEPS, VERSIONS, Results

# The paper's four headlines, each a ratio of two runs.
GAINS = {
    "Elimination": ("keygen reference eliminate", "keygen cache eliminate"),
    "Public key": ("keygen reference all", "keygen cache all"),
    "Encryption": ("encrypt reference encrypt", "encrypt cache encrypt"),
    "Encryption, transposed": ("encrypt reference encrypt", "encrypt transposed_cache encrypt"),
}
# The rows of the paper's table of elimination that each latency was fitted on. No other figure was used.
FITTED_ON = {"miss": "reference", "cache": "cache", "vector": "vector"}
_SWEEP = {"miss": (8, 128), "cache": (1, 2, 4, 8), "multiply": (4,), "jump": (1, 2), "write_back": (32,)}


@dataclass(frozen=True)
class Report:
    results: Results
    geometry: Geometry
    latencies: Latencies

    @property
    def theirs(self) -> Mapping[str, int]:
        """The paper's figures, if they are for such a cache."""
        return paper.CYCLES if replace(self.geometry, ways=Geometry().ways) == Geometry() else {}

    def cycles(self, row: str, ways: int) -> float:
        program, version, step = row.split()
        steps = STEPS[program] if step == "all" else [step]
        return sum(
            self.latencies.cycles(self.results[f"{program} {version} {each} {ways}"]) for each in steps
        )

    def gain(self, name: str, ways: int) -> float:
        slow, fast = GAINS[name]
        return self.cycles(slow, ways) / self.cycles(fast, ways)

    def their_gain(self, name: str, ways: int) -> float | None:
        slow, fast = (self.theirs.get(f"{row} {ways}") for row in GAINS[name])
        return slow / fast if slow and fast else None

    def misfit(self, version: str) -> float:
        """The sum of the squared relative errors in one row of the paper's table of elimination."""
        row = f"keygen {version} eliminate"
        return sum(
            (self.cycles(row, ways) / self.theirs[f"{row} {ways}"] - 1) ** 2 for ways in self.geometry.ways
        )

    def _cell(self, row: str, ways: int, unit: float, digits: int = 1) -> str:
        ours, theirs = self.cycles(row, ways) / unit, self.theirs.get(f"{row} {ways}")
        return f"{ours:,.{digits}f}" + (f" / {theirs / unit:,.{digits}f}" if theirs else "")

    def gains(self) -> Table:
        ways, rows = self.geometry.ways[-1], []
        for name in GAINS:
            ours, theirs = self.gain(name, ways), self.their_gain(name, ways)
            compared = [f"{theirs:.1f}×", f"{ours / theirs - 1:+.0%}"] if theirs else [ABSENT, ABSENT]
            rows.append([name, f"{ours:.1f}×", *compared])
        note = f"The gain of cache instructions over the reference, with {ways} ways."
        return Table(["Gain", "Ours", "The paper's", "Difference"], rows, [note])

    def _by_ways(self, title: str, rows: Mapping[str, str], unit: float, note: str) -> Table:
        ways = self.geometry.ways
        cells = [
            [name.replace("_", " "), *(self._cell(row, each, unit, 0) for each in ways)]
            for name, row in rows.items()
        ]
        return Table([title, *map(str, ways)], cells, [f"{note} cycles by ways: ours / the paper's."])

    def elimination(self) -> Table:
        return self._by_ways(
            "Elimination", {each: f"keygen {each} eliminate" for each in VERSIONS}, 1e6, "Million"
        )

    def public_key(self) -> Table:
        return self._by_ways("Public key", {each: f"keygen {each} all" for each in VERSIONS}, 1e6, "Million")

    def encryption(self) -> Table:
        return self._by_ways(
            "Encryption", {each: f"encrypt {each} encrypt" for each in FORMS}, 1e3, "Thousand"
        )

    def steps(self) -> Table:
        ways = self.geometry.ways[-1]
        rows = [
            [step, *(self._cell(f"keygen {version} {step}", ways, 1e6, 2) for version in VERSIONS)]
            for step in STEPS["keygen"]
        ]
        return Table(["Step", *VERSIONS], rows, [f"Million cycles with {ways} ways: ours / the paper's."])

    def sweep(self) -> Table:
        """One latency at a time is changed. The counts do not depend on any."""
        ways = self.geometry.ways
        columns = [(name, ways[-1]) for name in GAINS] + [("Elimination", ways[len(ways) // 3])]
        changed = {"as assumed": self} | {
            f"{name.replace('_', '-')} = {value}": replace(
                self, latencies=replace(self.latencies, **{name: value})
            )
            for name, values in _SWEEP.items()
            for value in values
        }
        rows = [
            [label, *(f"{each.gain(*column):.1f}×" for column in columns)] for label, each in changed.items()
        ]
        headings = [*GAINS, f"Elimination, {columns[-1][1]} ways"]
        return Table(["Latency", *headings], rows, [f"The gains with {ways[-1]} ways, but for the last."])

    def tables(self) -> dict[str, Table]:
        makers = (self.elimination, self.steps, self.public_key, self.encryption, self.sweep, self.gains)
        return {maker.__name__.replace("_", "-"): maker() for maker in makers}
