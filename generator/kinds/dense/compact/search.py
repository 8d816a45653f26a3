"""Finding compact plans. They are ranked by their time, with a price on their code."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from ....base.integers import ceil_div
from ....ir.isa import Isa
from ....machines.costs import Costs
from ..plan.model import Model
from ..plan.steps import bit_sliced
from ..plan.work import Work, summed
from . import code
from .plans import (
    KARATSUBA,
    LEAF_LIMBS,
    LEAF_RULES,
    LEAST_COLUMNS,
    LEAST_LEAF,
    MOST_COLUMNS,
    MOST_LEAF,
    MOST_ROWS,
    POINT_COUNTS,
    PRODUCTS,
    ROW_WORD_BITS,
    TOOM,
    Compact,
    InField,
    InLanes,
    Leaf,
    Rules,
    chain_sizes,
    has_field,
    most_base,
    most_words,
    size_below,
)

# Only the leaf is unrolled, so only it differs in size. One of this many instructions must be twice as fast.
CODE_PRICE_INSTRUCTIONS = 12_000
_KEPT_CHAINS = 3  # for each size: of the fastest, and of the smallest
_MOST_ALONE = 8  # rules
_CALL = Work(xors=12, loads=6, stores=6)
# For each element of a sub-product's operand.
_PASSES = {KARATSUBA: Work(xors=9, loads=10, stores=4), TOOM: Work(xors=52, loads=26, stores=20)}
_COPIES = Work(loads=2, stores=4)  # Karatsuba's rule on words also moves its halves
_BIT_TRANSPOSITION = Work(xors=16, loads=3, stores=3)  # for each element, each way
_WORD_TRANSPOSITION = Work(shuffles=2, loads=2, stores=2)
_FIELD_PASSES = Work(
    byte_multiplies=26, xors=44, shuffles=14, loads=28, stores=12
)  # for each vector of a transform
# Bit-sliced: a product of two elements, and all else for each element of a transform.
_SLICED_PRODUCT = Work(multiplies=46, xors=52, loads=24, stores=4)
_SLICED_PASSES = Work(xors=700, loads=500, stores=300)


def _leaf_work(leaf: Leaf, isa: Isa) -> Work:
    """Of one call. Beyond the registers, values go to the stack and back."""
    width = 1 if bit_sliced(isa) else 2  # of a term, in registers
    size, multiplies, xors, shuffles = leaf.base, width * leaf.base**2, width * (leaf.base - 1) ** 2, 0
    for slot, limbs in enumerate(leaf.slots):
        if slot == 2 and width == 2:
            width, xors, shuffles = 1, xors + 2 * size - 2, 4 * size - 2
        pairs = comb(limbs, 2)
        own = 2 * pairs * size + width * ((limbs - 1) * ((limbs + 1) * size - 2) + pairs * (2 * size - 1))
        size, times = size * limbs, limbs + pairs
        multiplies, xors, shuffles = times * multiplies, times * xors + own, times * shuffles
    spilled = xors * max(0, 1 - isa.registers / (3 * size)) / 3
    return Work(multiplies, 0, xors, shuffles, 2 * size + 1.5 * spilled, 2 * size + spilled)


class _Chain(NamedTuple):
    """A product in the lanes."""

    rules: Rules
    leaf: Leaf


class Planner:
    def __init__(self, isa: Isa, costs: Costs) -> None:
        self.isa, self.model = isa, Model(isa, costs, unroll=0)
        limbs = [
            each
            for count in range(LEAF_RULES + 1)
            for each in combinations_with_replacement(LEAF_LIMBS, count)
        ]
        self.leaves = [
            leaf
            for base in range(1, most_base(isa) + 1)
            for each in limbs
            if LEAST_LEAF <= (leaf := Leaf(each, base)).size <= MOST_LEAF
        ]
        self.chains, self.chain_work = cache(self._chains), cache(self._chain_work)

    def _chain_work(self, rules: Rules, leaf: Leaf) -> tuple[Work, float]:
        """And its cycles: one pass or leaf does not overlap the next."""
        if not rules:
            parts = 1 if bit_sliced(self.isa) else ceil_div(code.vector_words(self.isa), self.isa.clmul_words)
            work = summed(_leaf_work(leaf, self.isa).times(parts), _CALL)
            return work, self.model.cycles(work)
        own = summed(_PASSES[rules[0]].times(chain_sizes(rules, leaf.size)[1]), _CALL)
        (below, cycles), count = self.chain_work(rules[1:], leaf), PRODUCTS[rules[0]]
        return summed(own, below.times(count)), self.model.cycles(own) + count * cycles

    def _price(self, leaf: Leaf) -> float:
        return 1 + _leaf_work(leaf, self.isa).instructions / CODE_PRICE_INSTRUCTIONS

    def _chains(self, size: int) -> list[_Chain]:
        """A few that multiply at least this size."""
        found = [_Chain((), leaf) for leaf in self.leaves if size <= leaf.size <= 2 * size]
        for rule in PRODUCTS:
            if (below := size_below(rule, size)) < size:
                found += [_Chain((rule, *each.rules), each.leaf) for each in self.chains(below)]
        found.sort(key=lambda each: self.chain_work(*each)[1] * self._price(each.leaf))
        smallest = sorted(
            found, key=lambda each: code.lane_elements(each.rules, chain_sizes(each.rules, each.leaf.size))
        )
        return list(dict.fromkeys([*found[:_KEPT_CHAINS], *smallest[:_KEPT_CHAINS]]))

    def _lanes_estimate(self, plan: InLanes, lanes: int) -> tuple[Work, float]:
        sliced, sizes = bit_sliced(self.isa), plan.word_sizes
        works, cycles, calls = [], 0.0, 1
        for level, step in enumerate(code.levels(plan, lanes)):
            own = Work()
            if step.batches:
                work, each = self.chain_work((*plan.on_words[level:], *plan.in_lanes), plan.leaf)
                works.append(work.times(calls * step.batches))
                cycles += calls * step.batches * each
                moved = 4 * step.batches * sizes[level]
                own = (
                    _BIT_TRANSPOSITION.times(moved * ROW_WORD_BITS)
                    if sliced
                    else _WORD_TRANSPOSITION.times(moved)
                )
            if step.split:
                rule = plan.on_words[level]
                passes = summed(_PASSES[rule], _COPIES).times(
                    sizes[level + 1] / min(2, self.isa.vector_words)
                )
                own = summed(own, summed(passes, _CALL, _CALL).times(step.split))
            works.append(own.times(calls))
            cycles += calls * self.model.cycles(own)
            calls *= PRODUCTS[plan.alone[level]] if level < len(plan.alone) else 1
        return summed(*works), cycles

    def estimate(self, plan: Compact) -> tuple[Work, float]:
        """What one call executes, and its cycles, with the widest lanes that it has."""
        if isinstance(plan, InLanes):
            return self._lanes_estimate(plan, max(code.lane_counts(plan)))
        if bit_sliced(self.isa):
            products = _SLICED_PRODUCT.times(plan.columns + 3 * (plan.points.bit_length() - 3) / 2)
            work = summed(_SLICED_PASSES, products).times(plan.points * plan.columns / 4)
            return work, self.model.cycles(work)
        products = Work(byte_multiplies=plan.columns, xors=plan.columns / 2, loads=plan.columns / 2)
        work = summed(_FIELD_PASSES, products).times(plan.points * plan.columns / self.isa.vector_words)
        return work, self.model.cycles(work)

    def cost(self, plan: Compact) -> float:
        """`portable` is for machines of 32 bits as much as for those of 64."""
        if isinstance(plan, InField):
            return self.estimate(plan)[1]
        counts = code.lane_counts(plan)
        return (
            self._price(plan.leaf) * sum(self._lanes_estimate(plan, each)[1] for each in counts) / len(counts)
        )

    def _on_words(self, size: int, most_rules: int, most_rows: float) -> Iterator[tuple[Rules, int]]:
        """Toom's rule some times and then Karatsuba's, with the size that they leave."""
        for tooms in range(most_rules + 1):
            for halvings in range(most_rules + 1 - tooms):
                rules, left = (TOOM,) * tooms + (KARATSUBA,) * halvings, size
                for rule in rules:
                    left, before = size_below(rule, left), left
                    if left >= before:
                        break
                else:
                    if prod(PRODUCTS[rule] for rule in rules) <= most_rows:
                        yield rules, left

    def plans(self, words: int) -> list[Compact]:
        sliced, found = bit_sliced(self.isa), list[Compact]()
        for alone, size in self._on_words(words * (2 if sliced else 1), _MOST_ALONE, words):
            for together, left in self._on_words(size, 5, MOST_ROWS):
                chains = self.chains(left * (ROW_WORD_BITS if sliced else 1))
                found += [InLanes(self.isa, alone, together, *chain) for chain in chains]
        for points in POINT_COUNTS if has_field(self.isa) else ():
            if (columns := max(LEAST_COLUMNS, ceil_div(4 * words, points))) <= MOST_COLUMNS:
                found.append(InField(self.isa, points, columns))
        return sorted((plan for plan in found if plan.words <= most_words(words)), key=self.cost)


planner = lru_cache(maxsize=8)(Planner)


@lru_cache(maxsize=8)
def ranked(words: int, isa: Isa, costs: Costs) -> list[Compact]:
    """Every plan that the search meets, the best first."""
    return planner(isa, costs).plans(words)


def ever_smaller(words: int, isa: Isa, costs: Costs) -> Iterator[Compact]:
    """Each plan that needs less scratch than all the better ones."""
    least = None
    for plan in ranked(words, isa, costs):
        if least is None or code.scratch_bytes(plan) < least:
            least = code.scratch_bytes(plan)
            yield plan
