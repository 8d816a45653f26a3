"""A core's design point: its units' sizes, the time of each job, and so its latencies and its area."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ...base.errors import InputError
from ...base.integers import ceil_div
from ...schemes.hqc import CANDIDATE_BITS, Scheme
from ..sparse.circuit import SparseCircuit
from ..sparse.design import Design
from .layout import BUFFER_WORDS, OPERATIONS, Hash, Layout
from .schedule import PROGRAMS, timetable
from .tables import inverse, power

BLOCK_WIDTHS = (128, 256, 512)
MAX_PARALLEL = 32
SURPLUS = 32  # candidates that rejection sampling always takes beyond 2 w
_MOST_SOLVER_LANES = 8
_RM_BLOCK_CYCLES = 16
_FLUSH_CYCLES = 32  # of a wipe, after its last RAM word: more than any pipeline is long


@dataclass(frozen=True)
class Solver:
    """The Reed-Solomon decoder, with `lanes` pairs of multipliers for Berlekamp-Massey."""

    errors: int
    lanes: int

    @property
    def turns(self) -> int:
        return ceil_div(3 * self.errors + 1, self.lanes)

    @property
    def cycles(self) -> int:
        return 2 * self.errors * (self.turns + 1)

    @property
    def roots(self) -> list[int]:
        return [power(j + 1) for j in range(2 * self.errors)]

    @property
    def chien_steps(self) -> list[int]:
        evaluator = [power(-(j + 2 * self.errors + 1)) for j in range(self.errors)]
        return evaluator + [power(-j) for j in range(self.errors + 1)]

    @property
    def inverses(self) -> list[int]:
        return [inverse(value) for value in range(256)]


def _hash_cycles(job: Hash) -> int:
    """21 cycles fill the first block, each permutation takes 24, and one more cycle fills the buffer."""
    ready = 21 + 24 * job.blocks + 1
    if not job.output.words:
        return ready
    refills, last_word = divmod(job.output.words - 1, BUFFER_WORDS)
    return ready + 25 * refills + last_word + 1


@dataclass(frozen=True)
class Core:
    """The KEM around a multiplier of `parallel` lanes of `block_bits` bits."""

    scheme: Scheme
    block_bits: int
    parallel: int

    @property
    def notation(self) -> str:
        return f"stream({self.block_bits},{self.parallel})"

    def checked(self) -> Core:
        if self.block_bits not in BLOCK_WIDTHS:
            raise InputError(
                f"the KEM's multiplier cannot have blocks of {self.block_bits} bits",
                f"choose from {', '.join(map(str, BLOCK_WIDTHS))}",
            )
        if not 1 <= self.parallel <= MAX_PARALLEL:
            raise InputError(
                f"{self.parallel} positions in parallel is out of range",
                f"--parallel runs from 1 to {MAX_PARALLEL}",
            )
        return self

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.scheme)

    def multiplier(self, weight: int) -> Design:
        target = SparseCircuit.parse(f"sparse:{self.scheme.set.n},{weight}")
        return Design(target, self.block_bits, self.parallel, embedded=True)

    @property
    def loaded_words(self) -> int:
        """Of a vector, rounded up to whole blocks."""
        return ceil_div(self.scheme.set.n, self.block_bits) * self.block_bits // 64

    @property
    def division_stages(self) -> int:
        """The bits of a candidate's quotient by n."""
        return ((1 << CANDIDATE_BITS) // self.scheme.set.n).bit_length()

    @property
    def reject_lag(self) -> int:
        """The cycles from drawing a candidate to acting on its verdict."""
        return self.division_stages + 5

    @property
    def wipe_cycles(self) -> int:
        """The ciphertext's RAM is the deepest."""
        return self.layout.ct.words + _FLUSH_CYCLES

    def solver(self, lanes: int) -> Solver:
        return Solver((self.scheme.set.n1 - self.scheme.set.k) // 2, lanes)

    def _busy_cycles(self, solver_lanes: int) -> dict[str, int]:
        """For each job. A small constant is the length of its unit's pipeline."""
        sizes, layout = self.scheme.set, self.layout
        w, wr = self.scheme.weights.w, self.scheme.weights.wr
        reed_muller, chien = _RM_BLOCK_CYCLES * sizes.n1 + 39, sizes.n1 + 3
        return {
            **{name: _hash_cycles(job) for name, job in layout.hashes.items()},
            **{name: reply.words + 5 for name, reply in layout.replies.items()},
            **dict.fromkeys(layout.sums, layout.vector_words + 4),
            **dict.fromkeys(("LOAD_S", "LOAD_H", "LOAD_U"), self.loaded_words + 1),
            **dict.fromkeys(("SAMPLE_R2", "SAMPLE_E", "SAMPLE_R1"), 2 * wr + 10),
            **dict.fromkeys(("SCATTER_E", "SCATTER_R1"), 4 * wr + 1),
            "SCATTER_X": 4 * w + 1,
            "SAMPLE_Y_X": 2 * w + SURPLUS + self.reject_lag + 1,
            "BY_SECRET": self.multiplier(w).cycles,
            "BY_NOISE": self.multiplier(wr).cycles,
            "ENCODE_M": sizes.k + 3,
            "DECODE_WORD": reed_muller + self.solver(solver_lanes).cycles + chien,
        }

    def _timetable(self, operation: str, solver_lanes: int) -> list[int]:
        beats = self.layout.request(operation).words
        return timetable(PROGRAMS[operation], beats, self._busy_cycles(solver_lanes))

    @cached_property
    def solver_lanes(self) -> int:
        """The fewest with which decapsulation is as fast as with the most."""
        counts = range(1, _MOST_SOLVER_LANES + 1)
        return min(counts, key=lambda lanes: self._timetable("decaps", lanes)[-1])

    def timetable(self, operation: str) -> list[int]:
        return self._timetable(operation, self.solver_lanes)

    @cached_property
    def latencies(self) -> dict[str, int]:
        """Edges from a request's first beat to its reply's last, both included."""
        return {operation: self.timetable(operation)[-1] for operation in OPERATIONS}
