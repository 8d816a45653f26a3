"""The ways to reduce a matrix, and a model of what each costs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from ...base.integers import ceil_div
from ...ir.isa import Isa
from ...machines.costs import Costs
from .targets import MatrixTarget

STRIP_STEP = 512  # columns
_L2_BYTES = 512 << 10  # the least of the CPUs with a cost table
_MISSED_LINE_CYCLES = 0.5  # more for 64 bytes that come from beyond it; prefetching hides the rest
_SWEEP_OPERATIONS = 10  # for one vector of a panel and one pivot
_TABLE_OPERATIONS = 640  # to turn a square into a table for `lookup`, on 256 bits
_COPY_CYCLES = 4  # to bring a word of the matrix in and out


@dataclass(frozen=True)
class Method:
    """How a square of 64 x 64 bits multiplies a block. templates/matrix/products.h has the words."""

    name: str
    line_rows: int
    terms: int
    block_words: int  # in a row of a block

    def suits(self, isa: Isa) -> bool:
        if self is AFFINE:
            return isa.has_gfni
        return isa.vector_words in (2, 4) if self is LOOKUP else isa.vector_words == 1

    def line_vectors(self, isa: Isa) -> int:
        return self.line_rows * self.block_words // isa.vector_words

    def heights(self, isa: Isa) -> list[int]:
        """The numbers of lines that leave a few registers for the operands."""
        return [each for each in (1, 2, 4, 8) if each * self.line_vectors(isa) <= isa.registers * 2 // 3]


AFFINE = Method("affine", line_rows=8, terms=8, block_words=2)
LOOKUP = Method("lookup", line_rows=8, terms=16, block_words=2)
MASKS = Method("masks", line_rows=1, terms=64, block_words=8)
METHODS = {method.name: method for method in (AFFINE, LOOKUP, MASKS)}


@dataclass(frozen=True)
class Masked:
    """One masked row operation after another."""

    def __str__(self) -> str:
        return "masked"


@dataclass(frozen=True)
class Panels:
    """64 pivots at a time."""

    method: Method
    height: int  # lines of a product that stay in registers
    strip: int  # columns on which the steps are replayed together

    def __str__(self) -> str:
        return f"{self.method.name}({self.height},{self.strip})"


Plan = Masked | Panels


class Blocks(NamedTuple):
    """Counts along a row."""

    left: int  # they hold the left square, and one more word
    strip: int
    all: int

    @classmethod
    def of(cls, target: MatrixTarget[Any], plan: Panels) -> Blocks:
        words = plan.method.block_words
        left, whole = ceil_div(target.bands + 1, words), ceil_div(target.words, words)
        return cls(left, max(1, min(plan.strip // (64 * words), whole - left)), whole)


class Estimate(NamedTuple):
    """Of the systematic form."""

    cycles: float
    products: int  # of a vector and a factor or a mask; each has its addition


def _masked(target: MatrixTarget[Any], isa: Isa, costs: Costs) -> Estimate:
    rows = 64 * target.bands
    vectors = (target.words - target.bands / 2) / isa.vector_words
    products = round(1.5 * rows * rows * vectors)
    each = max(costs.store, 2 * costs.load, 7 * costs.issue) + costs.l2_line * isa.vector_words / 8
    return Estimate(products * each, products)


def _panels(target: MatrixTarget[Any], isa: Isa, costs: Costs, plan: Panels) -> Estimate:
    method, bands, blocks = plan.method, target.bands, Blocks.of(target, plan)
    strips = ceil_div(blocks.all - blocks.left, blocks.strip)
    squares = [2 * bands - p for p in range(bands)]  # of each step
    count = sum(each * (blocks.all - (p + 1) // method.block_words) for p, each in enumerate(squares))
    vectors = method.line_vectors(isa)
    products = count * 64 // method.line_rows * method.terms * vectors

    product = {AFFINE: costs.byte_multiply, LOOKUP: costs.shuffle, MASKS: costs.xor}[method]
    loads = 1 / plan.height + 1 / vectors
    cycles = products * (max(product, 2 * costs.xor) + loads * costs.issue)
    if method is LOOKUP:
        cycles += sum(squares) * (strips + 1) * _TABLE_OPERATIONS * costs.xor * 4 / isa.vector_words
    # Each strip reads all the squares again, and one that outgrows the cache is itself read again for each.
    block_lines, square_lines = 8 * method.block_words, 8 * sum(squares)
    cycles += strips * square_lines * costs.l2_line
    if 64 * (square_lines / 2 + bands * blocks.strip * block_lines) > _L2_BYTES:
        cycles += count * block_lines * _MISSED_LINE_CYCLES
    swept = 64 * 64 * bands * (bands + 1) // 2 // isa.vector_words
    cycles += swept * _SWEEP_OPERATIONS * costs.xor + _COPY_CYCLES * target.rows * target.words
    return Estimate(cycles, products)


def estimate(target: MatrixTarget[Any], isa: Isa, costs: Costs, plan: Plan) -> Estimate:
    return _masked(target, isa, costs) if isinstance(plan, Masked) else _panels(target, isa, costs, plan)


def strips(target: MatrixTarget[Any]) -> list[int]:
    """Widths that cut the columns after the left square into 1, 2, 3... strips that are nearly equal."""
    steps = ceil_div(target.bits - target.rows, STRIP_STEP)
    return sorted({ceil_div(steps, count) * STRIP_STEP for count in range(1, steps + 1)})
