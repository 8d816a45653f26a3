"""What a compact plan is, the sizes that follow from it, and its notation."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from math import prod

from ....base.errors import InputError, shown
from ....base.integers import ceil_div
from ....base.spelling import folded
from ....ir.isa import Isa
from ..plan.steps import bit_sliced

OPENING = "compact"
KARATSUBA, TOOM = "K2", "T3P"
PRODUCTS = {KARATSUBA: 3, TOOM: 5}
ROW_WORD_BITS = 32  # in `portable`
LEAF_LIMBS = (5, 2, 3)  # in the order that the search nests them, the outermost first
LEAF_RULES = 4  # as many as leaf.h has levels
MOST_WIDE = 6  # elements: a larger product of wide terms would spill them
LEAST_LEAF = 2  # so that a pair fills a square of the transposition
MOST_LEAF, MOST_LEVELS, MOST_ROWS = 27, 24, 256
LEAST_TOOM = 3  # the size of its sub-products, at which its top limb has one element
POINT_COUNTS = (128, 256)
LEAST_COLUMNS, MOST_COLUMNS = 2, 16

Rules = tuple[str, ...]


def size_above(rule: str, size: int) -> int:
    """The largest product that the rule splits into those of this size."""
    return 3 * size - 4 if rule == TOOM else 2 * size


def size_below(rule: str, size: int) -> int:
    return max(LEAST_TOOM, ceil_div(size + 4, 3)) if rule == TOOM else ceil_div(size, 2)


def chain_sizes(rules: Rules, last: int) -> list[int]:
    sizes = [last]
    for rule in reversed(rules):
        sizes.insert(0, size_above(rule, sizes[0]))
    return sizes


@dataclass(frozen=True)
class Leaf:
    limbs: tuple[int, ...]  # of each of Karatsuba's rules, the outermost first
    base: int  # the size of the schoolbook products

    @property
    def size(self) -> int:
        return prod(self.limbs) * self.base

    @property
    def slots(self) -> tuple[int, ...]:
        """The limbs of leaf.h's levels, the innermost first. The first two have wide terms. 1 is no rule."""
        left, wide = list(reversed(self.limbs)), list[int]()
        while left and len(wide) < 2 and (len(left) > 2 or self.base * prod(wide) * left[0] <= MOST_WIDE):
            wide.append(left.pop(0))
        return (*(*wide, 1, 1)[:2], *(*left, 1, 1)[:2])

    def __str__(self) -> str:
        return f"leaf({' '.join([*(f'K{each}' for each in self.limbs), f'S{self.base}'])})"


@dataclass(frozen=True)
class InLanes:
    isa: Isa
    alone: Rules  # on words, one product at a time
    together: Rules  # on words, all of a level's products at once
    in_lanes: Rules
    leaf: Leaf

    family = "lanes"

    @property
    def on_words(self) -> Rules:
        return (*self.alone, *self.together)

    @cached_property
    def lane_sizes(self) -> list[int]:
        return chain_sizes(self.in_lanes, self.leaf.size)

    @cached_property
    def word_sizes(self) -> list[int]:
        """In the words of its rows."""
        return chain_sizes(
            self.on_words, self.lane_sizes[0] // (ROW_WORD_BITS if bit_sliced(self.isa) else 1)
        )

    @property
    def rows(self) -> int:
        return prod(PRODUCTS[rule] for rule in self.together)

    @property
    def words(self) -> int:
        """Of the longest operands that it multiplies."""
        return self.word_sizes[0] // (2 if bit_sliced(self.isa) else 1)

    def __str__(self) -> str:
        lanes = f"lanes({' '.join(self.together)})"
        return " > ".join([OPENING, *self.alone, lanes, *self.in_lanes, str(self.leaf)])


@dataclass(frozen=True)
class InField:
    isa: Isa
    points: int
    columns: int

    family = "gf256"

    @property
    def words(self) -> int:
        return self.points * self.columns // 4

    def __str__(self) -> str:
        return f"{OPENING} > gf256({self.points}x{self.columns})"


Compact = InLanes | InField

_RULES = r"((?:(?:k2|t3p)>)*)"
_IN_LANES = re.compile(rf"{OPENING}>{_RULES}lanes\(((?:k2|t3p)*)\)>{_RULES}leaf\(((?:k[235])*)s([0-9])\)")
_IN_FIELD = re.compile(rf"{OPENING}>gf256\(([0-9]{{1,4}})x([0-9]{{1,4}})\)")
_FORMS = (
    f"write it like '{OPENING} > T3P > lanes(T3P K2) > K2 > leaf(K2 K3 S1)' or '{OPENING} > gf256(128x9)'"
)


def _squeezed(text: str) -> str:
    return re.sub(r"#.*|\s+", "", "\n".join(map(folded, text.splitlines())))


def is_compact(text: str) -> bool:
    return _squeezed(text).startswith(OPENING)


def most_base(isa: Isa) -> int:
    """A larger schoolbook product would spill more than the stack's bound allows."""
    return 6 if bit_sliced(isa) else 2


def has_field(isa: Isa) -> bool:
    return isa.has_gfni or bit_sliced(isa)


def _in_field(isa: Isa, points: int, columns: int) -> InField:
    if not has_field(isa):
        raise InputError(f"gf256 needs GFNI, which {isa.name} lacks", "only portable has a bit-sliced form")
    if points not in POINT_COUNTS or not LEAST_COLUMNS <= columns <= MOST_COLUMNS:
        raise InputError(
            f"a compact plan cannot have gf256({points}x{columns})",
            f"it has 128 or 256 points, and {LEAST_COLUMNS} to {MOST_COLUMNS} columns",
        )
    return InField(isa, points, columns)


def _in_lanes(isa: Isa, alone: str, together: str, in_lanes: str, limbs: str, base: str) -> InLanes:
    def rules(text: str) -> Rules:
        return tuple(re.findall("K2|T3P", text.upper()))

    leaf = Leaf(tuple(map(int, limbs[1::2])), int(base))
    plan = InLanes(isa, rules(alone), rules(together), rules(in_lanes), leaf)
    base_limit = most_base(isa)
    if len(leaf.limbs) > LEAF_RULES or leaf.base > base_limit or not LEAST_LEAF <= leaf.size <= MOST_LEAF:
        limits = f"{LEAST_LEAF} to {MOST_LEAF} elements, at most {LEAF_RULES} rules, and S1 to S{base_limit}"
        raise InputError(f"{leaf} is out of range", f"a leaf has {limits}")
    if len(plan.on_words) + len(plan.in_lanes) > MOST_LEVELS or plan.rows > MOST_ROWS:
        raise InputError(
            f"a compact plan has at most {MOST_LEVELS} rules, and {MOST_ROWS} rows in its lanes step"
        )
    chains = ((plan.on_words, plan.word_sizes), (plan.in_lanes, plan.lane_sizes))
    if any(
        rule == TOOM and size < LEAST_TOOM
        for each, sizes in chains
        for rule, size in zip(each, sizes[1:], strict=True)
    ):
        raise InputError(
            f"{TOOM} needs sub-products of at least {LEAST_TOOM} elements", "make the leaf larger"
        )
    return plan


def most_words(words: int) -> int:
    """How far a plan may pad such operands. The smallest transform suits any that fit it."""
    return 4 * words + POINT_COUNTS[0] * LEAST_COLUMNS // 4


def parse(text: str, isa: Isa, words: int) -> Compact:
    plan: Compact
    if found := _IN_FIELD.fullmatch(_squeezed(text)):
        plan = _in_field(isa, int(found[1]), int(found[2]))
    elif found := _IN_LANES.fullmatch(_squeezed(text)):
        plan = _in_lanes(isa, *found.groups())
    else:
        raise InputError(f"{shown(text)} is not a compact plan", _FORMS)
    most = most_words(words)
    if not words <= plan.words <= most:
        raise InputError(
            f"this plan is for operands of {plan.words} words, and the target's have {words}",
            f"a compact plan's size follows from its last step, and must be {words} to {most}",
        )
    return plan
