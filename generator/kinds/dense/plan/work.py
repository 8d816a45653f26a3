"""How many instructions of each kind a step executes, counted from its rule's run on sizes.

The numbers written here describe the code that lower/ writes, roughly. Those that are fitted to timings
are in weights.py.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from math import gcd
from typing import NamedTuple

from ....base.integers import ceil_div
from ....ir.isa import Isa
from ..rules.gf256 import BLOCK_ROWS, CHUNK_BYTES, GROUP_ROWS, PLACES, Grid, basis_steps
from ..rules.sizes import Cut, Tally
from .steps import Layout, Shape, bit_sliced
from .weights import Weights

LINE_WORDS = 8  # in a cache line
PORTABLE_WORD = 560  # instructions in `portable`'s product of two words
STORES_PER_SPILL = 0.6  # of its loads: some values are loaded again more than once
HALVES_PARKED = 1.4  # stores for each vector of an operand, whose high half goes through scratch
UNALIGNED_LOAD = 1.5  # in aligned loads, where an operand's limbs do not start on whole vectors
MOST_DISCOUNTED_LIMBS = 5  # no rule with more has been timed
BASIS_XORS = 0.7  # for each step of the FFT's change of basis: pairs of them fuse into one XOR of three
OPERAND_BASIS_STEPS = 0.75  # of those on an operand's rows remain, as the rest add rows that are zero


class Work(NamedTuple):
    multiplies: float = 0
    byte_multiplies: float = 0
    xors: float = 0
    shuffles: float = 0
    loads: float = 0
    stores: float = 0

    @property
    def instructions(self) -> float:
        return sum(self)

    def times(self, factor: float) -> Work:
        return Work(*[factor * count for count in self])


KARATSUBA_PAIR = Work(multiplies=3, xors=5, shuffles=4)


def summed(*works: Work) -> Work:
    return Work(*map(sum, zip(*works, strict=True)))


def _unaligned(tally: Tally, per_vector: int, limb: int) -> float:
    """Elements that move by less than a vector. A move by limbs is a matter of addresses."""
    return sum(n for distance, n in tally.shifted.items() if distance % per_vector and distance % limb)


@dataclass(frozen=True)
class WorkCounter:
    """Counts the work of splits and leaves. `per_vector` is how many elements a vector holds."""

    isa: Isa
    weights: Weights

    @property
    def _multiplies_by_halves(self) -> bool:
        return 0 < self.isa.clmul_words < self.isa.vector_words

    def _sums(self, count: float) -> float:
        """The instructions for `count` additions in long sums."""
        return count * self.weights.xor3_share if self.isa.has_xor3 else count

    def schoolbook(self, shape: Shape, words: int) -> Work:
        """In registers of `words` words."""
        n = shape.size
        if shape.layout is Layout.BYTES:
            return Work(byte_multiplies=n * n, xors=self._sums((n - 1) ** 2))
        if shape.layout.is_middle:  # the pairs of words stay as the multiplies leave them
            return self._schoolbook_in_lanes(n)._replace(shuffles=0)
        if shape.layout is Layout.LANES or self.isa.clmul_words == 1:
            return self._schoolbook_in_lanes(n)
        if bit_sliced(self.isa):
            return Work(xors=PORTABLE_WORD)
        vectors = ceil_div(n, words)
        products = n * min(n, 2 * vectors)
        shuffles = 0 if n == 1 else 2 * vectors * (words - 1) + n / 2  # to align sums, and to spread pairs
        if words > 2:
            shuffles *= self.weights.words_shuffle
        return Work(multiplies=products, xors=self._sums(products), shuffles=shuffles)

    def _schoolbook_in_lanes(self, n: int) -> Work:
        if bit_sliced(self.isa):
            return Work(multiplies=n * n, xors=(n - 1) ** 2)
        products = 2 * n * n  # the even lanes and the odd ones
        unpacking = 2 * (2 * n - 1) if self.isa.vector_words > 1 else 0
        whole = Work(multiplies=products, xors=self._sums(products - 2 * n), shuffles=unpacking)
        if not self._multiplies_by_halves:
            return whole
        high_halves = Work(
            multiplies=products,
            xors=products,
            loads=self.weights.halves_loads * n * n,
            stores=products + HALVES_PARKED * n,
        )
        return summed(whole, high_halves)

    def in_registers(self, cut: Cut, per_vector: int, is_middle: bool) -> Work:
        """A rule's own additions in straight-line code, with the spills that they cause."""
        weights, size = self.weights, sum(cut.limbs)
        live = weights.live_per_element * size / per_vector * (cut.rule.parts / 2) ** 0.5
        registers: float = self.isa.registers
        if per_vector == 1 and self._multiplies_by_halves:
            registers -= weights.halves_registers
        values = (4 * sum(cut.sizes) - 2 * size) / per_vector  # two operands and a product of twice the size
        spilled = weights.spill_loads * max(0, 1 - registers / live) * values
        combining: float = cut.interpolation.added
        if cut.formula.reads_products_once:
            combining *= 1 - weights.read_once_discount * (min(cut.rule.parts, MOST_DISCOUNTED_LIMBS) - 2)
        xors = 2 * cut.evaluation.added + self._sums(combining)
        if is_middle:  # each element of a result is two vectors
            xors += cut.evaluation.added
        return Work(xors=xors / per_vector, loads=spilled, stores=spilled * STORES_PER_SPILL)

    def evaluation(self, cut: Cut, per_vector: int, as_rows: bool) -> Work:
        """A pass over one operand. It stores the sums, or `as_rows` every operand, padded to one size."""
        size, tally = sum(cut.limbs), cut.evaluation
        loads: float = size + tally.shifted.total()
        if cut.k % per_vector:
            loads *= UNALIGNED_LOAD
        per_element = Work(
            xors=self._sums(tally.added) if cut.formula.uses_y else tally.added,
            # Narrower vectors are shifted by loading them from another address.
            shuffles=_unaligned(tally, per_vector, size) if per_vector == LINE_WORDS else 0,
            loads=loads,
            stores=len(cut.sizes) * max(cut.sizes) if as_rows else cut.summed_elements,
        )
        return per_element.times(1 / per_vector)

    def interpolation(self, cut: Cut, per_vector: int) -> Work:
        """The pass that puts the sub-products together."""
        # An unaligned vector lies across two cache lines this often.
        straddling = per_vector / LINE_WORDS if cut.k % per_vector else 0
        if cut.formula.uses_y:
            per_element = self._by_coefficients(cut, per_vector, straddling)
        else:
            per_element = Work(
                xors=self._sums(cut.interpolation.added),
                loads=2 * sum(cut.sizes) * (1 + straddling),
                stores=2 * sum(cut.limbs) * (1 + straddling),
            )
        spilled = self.weights.pass_spill_loads * self._crowding(cut, per_vector) * per_element.xors
        spills = Work(loads=spilled, stores=spilled * STORES_PER_SPILL)
        return summed(per_element, spills).times(1 / per_vector)

    def _crowding(self, cut: Cut, per_vector: int) -> float:
        """The share of the values of an interpolation pass that find no register."""
        formula = cut.formula
        if formula.reads_products_once:
            return 0
        if formula.uses_y:  # each division keeps as much of its quotient as its distance
            quotients = sum(ceil_div(distance, per_vector) for distance in cut.interpolation.divisors)
            live = formula.product_count + quotients
        else:  # both halves of every sub-product
            live = 2 * formula.product_count
        return max(0, 1 - self.isa.registers / live)

    def _by_coefficients(self, cut: Cut, per_vector: int, straddling: float) -> Work:
        tally, product = cut.interpolation, 2 * sum(cut.limbs)
        xors, shuffles = tally.added, _unaligned(tally, per_vector, cut.k)
        if straddling:
            shuffles += product
        for distance, elements in tally.divided.items():
            # A division doubles its distance until that is whole vectors, by a shift and a sum each time.
            doublings = (per_vector // gcd(distance, per_vector)).bit_length() - 1
            xors += (1 + doublings) * elements
            shuffles += doublings * elements
        if per_vector == 4 and cut.y == 1:  # AVX2 has no shift by single words across its two halves
            shuffles *= self.weights.words_shuffle
        shifted_again = 4 * cut.k * (cut.rule.parts - 2)  # the lowest and the highest sub-product
        return Work(
            xors=self._sums(xors),
            shuffles=shuffles,
            loads=2 * sum(cut.sizes) + product + shifted_again,
            stores=2 * (product - cut.k) * (1 + straddling),  # all limbs but the outer two are stored twice
        )


def transposition(vectors: int, isa: Isa) -> Work:
    """Of as many vectors as this, into the lanes or out of them."""
    if bit_sliced(isa):
        each = Work(xors=16, shuffles=6, loads=3, stores=2)  # six rounds of masked swaps, in two passes
    elif isa.vector_words <= 2:
        each = Work(shuffles=isa.vector_words - 1, loads=1, stores=1)
    else:  # a vector is joined from two loads, on the units that do XORs
        each = Work(xors=1, shuffles=2 if isa.vector_words == LINE_WORDS else 1, loads=2, stores=1)
    return each.times(vectors)


@cache
def _basis_xors(points: int) -> float:
    return BASIS_XORS * len(basis_steps(points))


def fft_row_passes(grid: Grid) -> list[Work]:
    """A `gf256` step's work on the raw rows of both operands, and on those of the product."""
    width, filled = grid.columns // grid.panels, grid.rows / grid.points
    padded_rows = grid.rows + BLOCK_ROWS / 2  # to whole blocks, on average
    operand = Work(
        xors=_basis_xors(grid.points) * filled * OPERAND_BASIS_STEPS,
        shuffles=grid.rows * (2 + width / GROUP_ROWS),
        loads=4 * padded_rows,
        stores=2.5 * padded_rows,
    )
    product = Work(
        xors=_basis_xors(grid.points), shuffles=grid.points, loads=4 * grid.points, stores=5 * grid.points
    )
    return [operand.times(2 * grid.panels), product.times(grid.panels)]


def fft_layers(grid: Grid) -> list[Work]:
    """Its passes between the rows and the products at the points. A group of points is one vector."""
    groups, width = grid.points // GROUP_ROWS, grid.columns // grid.panels
    layers, filled = groups.bit_length() - 1, grid.rows / grid.points
    twiddles = groups * (layers / 2 - 1) + 1  # the butterflies between groups whose twiddle is not zero
    forward_column = Work(
        byte_multiplies=CHUNK_BYTES * groups * filled + twiddles,  # the map to the places comes first
        xors=groups * (2 * filled + 0.75 * (layers - 1)),
        loads=3 * groups,
        stores=groups,
    )
    inverse_column = Work(
        byte_multiplies=twiddles, xors=groups * 0.8 * layers, loads=2 * groups, stores=groups
    )
    within_group = Work(byte_multiplies=1.5, xors=3, shuffles=3, loads=1, stores=1)
    from_places = Work(
        byte_multiplies=PLACES * width,
        xors=PLACES / 2 * width,
        shuffles=20 + width,  # to turn columns back into rows
        loads=PLACES * width,
        stores=GROUP_ROWS,
    )
    return [
        forward_column.times(2 * grid.columns),
        within_group.times(3 * groups * grid.columns),  # both operands and the product
        inverse_column.times(grid.columns),
        from_places.times(groups * grid.panels),
    ]
