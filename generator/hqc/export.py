"""What the HQC library adds to the sources that every KEM has."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..base.integers import round_up
from ..export.kernels import KemKernel, Slot
from ..export.library import KIB, Library
from ..schemes.hqc import REVISIONS, SALT_BYTES, SETS, ParameterSet, Revision, Scheme
from ..schemes.hqc_answers import known_answers
from . import layout
from .header import public_header
from .params import params_lines


def slot_of(of: ParameterSet, max_stack: int | None = None) -> Slot:
    """The set's multiplier. `max_stack` bounds a whole call."""
    usual = layout.multiplier_stack_bytes(of)
    return Slot(
        name=of.name,
        symbol=of.symbol,
        target=of.name if of.name in SETS else f"ring:{of.n}",
        stack_bytes=usual if max_stack is None else layout.multiplier_bytes_within(of, max_stack),
        condition=f"HQC_WITH_{of.symbol.upper()}",
        definer="HQC_DEFINE_KERNEL",
    )


@dataclass(frozen=True)
class Hqc(Library):
    schemes: Sequence[Scheme]
    max_stack: int | None = None  # of a whole call

    own_units = ("kem/table.c",)
    name, title, cases = "hqc", "HQC", 100
    answers_credit = "the HQC team's known-answer files (pqc-hqc.org)"

    @property
    def sets(self) -> list[ParameterSet]:
        return list(dict.fromkeys(scheme.set for scheme in self.schemes))

    @property
    def revisions(self) -> list[Revision]:
        return list(dict.fromkeys(scheme.revision for scheme in self.schemes))

    @property
    def slots(self) -> list[Slot]:
        return [slot_of(each, self.max_stack) for each in self.sets]

    def thread_bytes(self, kernels: Iterable[KemKernel]) -> int:
        if self.max_stack is None:
            return super().thread_bytes(kernels)
        return round_up(self.max_stack + layout.CALLER_BYTES, KIB)

    @property
    def flags(self) -> dict[str, bool]:
        sets = {each.symbol: each in self.sets for each in (*SETS.values(), *self.sets)}
        return sets | {each.symbol: each in self.revisions for each in REVISIONS.values()}

    def values(self) -> dict[str, object]:
        own = [each for each in self.schemes if each.set.name not in SETS]
        return {
            "schemes": self.schemes,
            "sets": self.sets,
            "own_sets": [each for each in self.sets if each.name not in SETS],
            "params_files": {each.symbol: params_lines(each) for each in own},
            "revisions": self.revisions,
            "answers": {scheme.symbol: known_answers(scheme) for scheme in self.schemes},
            "layout": layout,
            "salt_bytes": SALT_BYTES,
        }

    def public_header(self, kernels: Sequence[KemKernel]) -> str:
        unoptimised = max(map(layout.unoptimised_thread_bytes, kernels))
        return public_header(self.schemes, self.thread_bytes(kernels), unoptimised, self.max_stack)
