"""The target `matrix:R,N`, which Classic McEliece's sets also name."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from ...base.errors import InputError, unknown
from ...base.integers import ceil_div
from ...base.spelling import folded, parse_count, squeezed
from ...core.kind import Kind
from ...ir.signature import Buffer, Constant, Signature
from ...schemes.mceliece import CODES, SCHEMES
from ..spelling import in_range, two_numbers
from .reference import MOVABLE, Reference

P = TypeVar("P")

MAX_ROWS, MAX_COLUMNS = 4096, 16384  # a band's number must fit a word as one bit


@dataclass(frozen=True)
class MatrixTarget(Kind[P]):
    """A matrix of `rows` rows and `bits` columns."""

    rows: int

    spellings = ("matrix:R,N", *CODES)

    @classmethod
    def parse(cls, text: str) -> MatrixTarget[P]:
        if not folded(text).startswith("matrix"):
            if squeezed(text) not in SCHEMES:
                raise unknown("set", text, SCHEMES)
            code = SCHEMES[squeezed(text)].code
            return cls(code.name, code.n, code.rows)
        first, second = two_numbers(text, "matrix:R,N, as in matrix:768,3488")
        why = f"as the last {MOVABLE} pivots may move by {MOVABLE} columns"
        rows = in_range(parse_count(first, "R"), "R", MOVABLE, MAX_ROWS, why)
        columns = in_range(parse_count(second, "N"), "N", rows + MOVABLE, MAX_COLUMNS, why)
        if columns % 8:
            raise InputError(f"N = {columns} is not a multiple of 8", "a row of h is a whole number of bytes")
        return cls(f"matrix:{rows},{columns}", columns, rows)

    def shares_plans(self, other: Kind[Any]) -> bool:
        return isinstance(other, MatrixTarget) and (other.rows, other.bits) == (self.rows, self.bits)

    def tuned_names(self) -> list[str]:
        named = [code.name for code in CODES.values() if (code.rows, code.n) == (self.rows, self.bits)]
        return [f"matrix:{self.rows},{self.bits}", *named]

    @property
    def bands(self) -> int:
        """Of 64 rows."""
        return ceil_div(self.rows, 64)

    @property
    def words(self) -> int:
        """In a row, when the left square is padded to whole words."""
        return self.bands + ceil_div(self.bits - self.rows, 64)

    @cached_property
    def constants(self) -> dict[str, Constant]:
        h_row_bytes, t_row_bytes = self.bits // 8, ceil_div(self.bits - self.rows, 8)
        constants = (
            Constant("ROWS", self.rows),
            Constant("COLUMNS", self.bits),
            Constant("H_ROW_BYTES", h_row_bytes, "COLUMNS / 8"),
            Constant("T_ROW_BYTES", t_row_bytes, "ceil((COLUMNS - ROWS) / 8)"),
            Constant("H_BYTES", self.rows * h_row_bytes),
            Constant("T_BYTES", self.rows * t_row_bytes),
            Constant("E_BYTES", h_row_bytes),
            Constant("S_BYTES", ceil_div(self.rows, 8)),
            Constant("PIVOTS_WORDS", 1),
        )
        return {each.name: each for each in constants}

    def signature(self, plan: P) -> Signature:
        constants, reference = self.constants, Reference(self.rows, self.bits)
        h, t, e, s = (Buffer(name, constants[f"{name.upper()}_BYTES"], element_bytes=1) for name in "htes")
        systematic = Signature(
            name="systematic",
            computes=f"(I | t) is the systematic form of h, a matrix of {self.rows} x {self.bits} bits.",
            layout=(
                "A matrix is its rows, with no gaps. Bit j of a row or a vector is bit j % 8 of its "
                "byte j / 8. Spare bits are written as zero, and ignored when read."
            ),
            constants=tuple(constants.values()),
            output=t,
            inputs=(h,),
            reference=reference.systematic,
            examples=reference.examples,
            takes_scratch=True,
            wipes=False,
            can_fail=True,
            results="forms",
        )
        semi_systematic = replace(
            systematic,
            name="semi_systematic",
            computes=(
                f"In the semi-systematic form, the last {MOVABLE} pivots may lie among the {2 * MOVABLE} "
                f"columns from ROWS - {MOVABLE} on. `pivots` gets a bit for each of those columns that has "
                "one, and they are swapped into place in their order."
            ),
            side_output=Buffer("pivots", constants["PIVOTS_WORDS"]),
            reference=reference.semi_systematic,
        )
        syndrome = Signature(
            name="syndrome",
            computes="The syndrome is s = (I | t) e.",
            layout=systematic.layout,
            constants=systematic.constants,
            output=s,
            inputs=(t, e),
            reference=reference.syndrome,
            wipes=False,
            results="syndromes",
        )
        return replace(systematic, others=(semi_systematic, syndrome))
