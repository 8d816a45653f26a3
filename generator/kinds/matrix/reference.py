"""What the kernels compute, on Python's integers, and matrices that are worth trying. A row is an integer."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...base.integers import ceil_div

MOVABLE = 32  # the last pivots of a semi-systematic form, which may lie among twice as many columns


def _packed(rows: Sequence[int], bits: int) -> bytes:
    return b"".join(row.to_bytes(ceil_div(bits, 8), "little") for row in rows)


def _unpacked(content: bytes, bits: int) -> list[int]:
    size = ceil_div(bits, 8)
    return [int.from_bytes(content[at : at + size], "little") for at in range(0, len(content), size)]


def _echelon(rows: Sequence[int]) -> dict[int, int]:
    """Rows that span the same space, each under its lowest bit. No two have the same one."""
    found: dict[int, int] = {}
    for row in rows:
        while (lowest := (row & -row).bit_length() - 1) in found:
            row ^= found[lowest]
        if row:
            found[lowest] = row
    return found


def _reduced(echelon: dict[int, int]) -> list[int]:
    """The same rows in the order of their pivots, with nothing else in a pivot's column."""
    done: dict[int, int] = {}  # by the pivot's bit
    for column in sorted(echelon, reverse=True):
        row = echelon[column]
        for bit, later in done.items():
            if row & bit:
                row ^= later
        done[1 << column] = row
    return list(reversed(done.values()))


def _swapped(row: int, first: int, second: int) -> int:
    return row ^ (1 << first | 1 << second) if (row >> first ^ row >> second) & 1 else row


@dataclass(frozen=True)
class Reference:
    rows: int
    columns: int

    def semi_systematic(self, h: bytes) -> bytes | None:
        """t and then the pivots' word, or None if the form does not exist."""
        echelon, fixed = _echelon(_unpacked(h, self.columns)), self.rows - MOVABLE
        pivots = sorted(echelon)
        if (
            len(pivots) < self.rows
            or pivots[:fixed] != list(range(fixed))
            or pivots[-1] >= self.rows + MOVABLE
        ):
            return None
        rows = _reduced(echelon)
        for place, column in enumerate(pivots[fixed:], fixed):
            rows = [_swapped(row, place, column) for row in rows]
        word = sum(1 << column - fixed for column in pivots[fixed:])
        return _packed([row >> self.rows for row in rows], self.columns - self.rows) + word.to_bytes(
            8, "little"
        )

    def systematic(self, h: bytes) -> bytes | None:
        """The semi-systematic form in which no column moves."""
        form = self.semi_systematic(h)
        return form[:-8] if form and int.from_bytes(form[-8:], "little") == (1 << MOVABLE) - 1 else None

    def syndrome(self, t: bytes, e: bytes) -> bytes:
        errors, rows = int.from_bytes(e, "little"), _unpacked(t, self.columns - self.rows)
        parities = [(errors & (row << self.rows | 1 << i)).bit_count() % 2 for i, row in enumerate(rows)]
        return _packed([sum(parity << i for i, parity in enumerate(parities))], self.rows)

    def _with_pivots(self, pivots: Sequence[int], rng: random.Random) -> list[int]:
        """An echelon form, upside down: each pivot is as far from the diagonal as it can be."""
        return [
            (rng.getrandbits(self.columns) | 1) << at & (1 << self.columns) - 1 for at in reversed(pivots)
        ]

    def _mixed(self, pivots: Sequence[int], rng: random.Random) -> list[int]:
        """A dense matrix with these pivots. Adding one row to another changes none of them."""
        rows = self._with_pivots(pivots, rng)
        for _ in range(2 * self.rows.bit_length()):
            rng.shuffle(rows)
            for i in range(1, self.rows):
                rows[i] ^= rows[i - 1]
        return rows

    def examples(self, rng: random.Random) -> Iterator[tuple[bytes]]:
        """The first two are dense, and have both forms."""
        count, fixed = self.rows, self.rows - MOVABLE
        moved = [*range(fixed), *sorted(rng.sample(range(fixed, count + MOVABLE), MOVABLE))]
        singular = self._mixed(range(count), rng)
        singular[0] = singular[-1]
        for rows in (
            self._mixed(range(count), rng),
            self._mixed(range(count), rng),
            self._with_pivots(range(count), rng),
            self._mixed(moved, rng),
            self._mixed([*range(fixed), *range(count, count + MOVABLE)], rng),  # all move as far as they can
            self._mixed(range(1, count + 1), rng),  # the first column is zero
            singular,
        ):
            yield (_packed(rows, self.columns),)
