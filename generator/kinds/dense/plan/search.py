"""Finding plans: dynamic programming over shapes, by the cost model."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, product
from math import log, prod
from typing import NamedTuple

from ....base.integers import ceil_div, round_up
from ....ir.isa import Isa
from ....machines.costs import Costs
from ..rules import K2, K3, RULES, Rule
from ..rules.formula import formula_of
from ..rules.gf256 import PANEL_COLUMNS, POINT_COUNTS
from .model import Estimate, Model, predicted_cycles
from .notation import notation
from .steps import (
    MAX_COLUMNS,
    MAX_UNROLL,
    MIDDLE,
    SCHOOLBOOK,
    WORDS_UNROLL,
    Fft,
    Lanes,
    Layout,
    Misfit,
    Plan,
    Shape,
    Split,
    Step,
    bit_sliced,
    default_unroll,
    has_middle,
    lane_count,
    parts,
)
from .weights import FITTED, Weights

FAMILIES = ("gf256", "lanes", "toom", "karatsuba", "middle")
LEAST_FILL = 0.8  # of the lanes, by the rows of a `lanes` step that is worth trying
SCHOOLBOOK_SIZES = 8  # elements, or pairs of words in the words layout
REFINED = 3  # `lanes` steps among this many best choices are also tried in their variants
LEADERS = 4  # when a search needs more plans, it varies this many of the best
SCRATCH_GRAIN = 256  # bytes; budgets that are closer than this count as one
SCRATCH_STEP = 0.95  # each plan of `ever_smaller` has at most this share of the scratch of the one before
SMALL_WORDS = 128  # up to here, the words layout alone may be the fastest
LARGE_WORDS = 2048  # from here on, `lanes` needs a rule above it to stay in the cache
SMALL_ELEMENTS = 64  # up to here, every rule is tried in lanes and in bytes
LARGE_ELEMENTS = 256  # beyond this, only the rules whose cost grows the slowest
REST_WORDS = 24  # from here on, it may pay to leave one row over
MOST_ROWS = 256  # of a `lanes` step that is worth trying
MOST_REST_ROWS = 25  # with more, idle lanes lose less than a product of its own costs
LEAST_COLUMNS = 0.85  # of the columns that need no side product, in a `gf256` step that is worth trying


@dataclass(frozen=True)
class Limits:
    """What a search may use."""

    unroll: int
    family: str | None = None  # only this one's steps, and those of the plainer ones


class Choice(NamedTuple):
    step: Step
    estimate: Estimate


class _Frugal(NamedTuple):
    estimate: Estimate
    steps: dict[Shape, Step]  # where they are not the best


def _outline(rule: Rule) -> tuple[bool, int, int]:
    """Rules with one outline, such as T3 and T3P, differ only in their additions and uneven sizes."""
    formula = formula_of(rule)
    return formula.uses_y, rule.parts, formula.product_count


def _exponent(rule: Rule) -> float:
    """By this rule alone, a product of size n takes n to this power multiplies."""
    return log(formula_of(rule).product_count) / log(rule.parts)


def _one_of_each_outline(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    firsts: dict[tuple[bool, int, int], Rule] = {}
    for rule in rules:
        firsts.setdefault(_outline(rule), rule)
    return tuple(firsts.values())


@dataclass(frozen=True)
class _Offer:
    """The rules to try. Each multiplies the sizes to plan, so large products get only those that can win."""

    every: tuple[Rule, ...]
    for_medium: tuple[Rule, ...]
    for_large: tuple[Rule, ...]
    for_rows: tuple[Rule, ...]  # within `lanes(...)`

    @classmethod
    def of(cls, rules: tuple[Rule, ...]) -> _Offer:
        medium = tuple(rule for rule in rules if _exponent(rule) <= _exponent(K2))
        large = _one_of_each_outline(rule for rule in rules if _exponent(rule) < _exponent(K2))
        rows = _one_of_each_outline(rule for rule in rules if _exponent(rule) <= _exponent(K3))
        # Toom-Cook goes first, and more limbs before fewer: the overhead of a rule is for each row.
        return cls(rules, medium, large, tuple(sorted(rows, key=_outline, reverse=True)))


@cache
def _lane_steps(isa: Isa, rules: tuple[Rule, ...]) -> list[Lanes]:
    """Sequences of rules that nearly fill the lanes, or that fill them and leave one row over.

    One or two rules come in any order, and more in the given one.
    """
    lanes = lane_count(isa)

    def rows(sequence: tuple[Rule, ...]) -> int:
        return prod(formula_of(rule).product_count for rule in sequence)

    def fills_lanes(sequence: tuple[Rule, ...]) -> bool:
        return LEAST_FILL * round_up(rows(sequence), lanes) <= rows(sequence) <= MOST_ROWS

    singles = [(rule,) for rule in rules]
    pairs = list(product(rules, repeat=2))
    if bit_sliced(isa):
        longer = [each for depth in (3, 4) for each in combinations_with_replacement(rules, depth)]
        sequences = list(filter(fills_lanes, [*singles, *pairs, *longer]))
    else:
        sequences = [*singles, *filter(fills_lanes, pairs)]
    one_over = [
        each for each in (*singles, *pairs) if rows(each) % lanes == 1 and rows(each) <= MOST_REST_ROWS
    ]
    return [
        *(Lanes(tuple(map(Split, sequence))) for sequence in sequences),
        *(Lanes(tuple(map(Split, sequence)), rest=True) for sequence in one_over),
    ]


def _lane_variants(step: Lanes, isa: Isa, rules: tuple[Rule, ...]) -> Iterator[Lanes]:
    """The same rows by other rules, or by limbs of whole pairs or vectors, which need fewer shuffles."""

    def variants(split: Split) -> list[Split]:
        alike = [rule for rule in rules if _outline(rule) == _outline(split.rule)]
        wider = min(2, isa.vector_words) if split.uses_y else isa.vector_words
        return [Split(rule, unit) for rule in alike for unit in sorted({1, wider})]

    return (
        Lanes(splits, step.rest) for splits in product(*map(variants, step.splits)) if splits != step.splits
    )


def _fft_steps(words: int) -> Iterator[Fft]:
    """Just enough columns, and a little fewer with a side product; many must divide into equal panels."""
    for points in POINT_COUNTS:
        exact = 4 * words / points  # the product has 4 * words chunks of 32 bits
        if points != POINT_COUNTS[-1] and exact >= 2 * PANEL_COLUMNS:
            continue
        fewest_panels = max(1, ceil_div(int(exact), PANEL_COLUMNS))
        widths = set()
        for panels in range(fewest_panels, fewest_panels + 3):
            rounded_down = panels * int(exact / panels)
            widths |= {rounded_down, rounded_down + panels}
        yield from (Fft(points, c) for c in sorted(widths) if LEAST_COLUMNS * exact < c <= MAX_COLUMNS)


class Search:
    def __init__(self, isa: Isa, costs: Costs, limits: Limits, weights: Weights = FITTED) -> None:
        self.isa, self.limits = isa, limits
        self.model = Model(isa, costs, limits.unroll, weights)
        self.rules = _Offer.of(tuple(RULES.values()))
        self.choices = cache(self._choices)
        self._frugal: dict[tuple[Shape, float], _Frugal | None] = {}

    def _word_splits(self, size: int, frugal: bool = False) -> Iterator[Split]:
        """The splits to try in the words layout."""
        family, width = self.limits.family, self.isa.vector_words

        def usual(rule: Rule) -> Split:
            return Split(rule, 1 if formula_of(rule).uses_y else width)

        if size > SMALL_WORDS and family not in ("toom", "karatsuba"):
            if frugal or size > LARGE_WORDS // 4:  # otherwise a change of layout beats them all
                yield from map(usual, (K2, *self.rules.for_large))
            return
        for rule in self.rules.every:
            if not formula_of(rule).uses_y:
                units = [width] if size > WORDS_UNROLL * width else [u for u in (8, 4, 2, 1) if u <= width]
                yield from (Split(rule, unit) for unit in units)
            elif family != "karatsuba" and size > SMALL_WORDS // 4:
                yield from (Split(rule, unit) for unit in sorted({1, width}))

    def _steps(self, shape: Shape) -> Iterator[Step]:
        size, limits = shape.size, self.limits
        if shape.layout is Layout.MIDDLE:
            yield from self._lanes(size)
            return
        if shape.layout is not Layout.WORDS:
            if size <= SCHOOLBOOK_SIZES:
                yield SCHOOLBOOK
            if size <= SMALL_ELEMENTS:
                yield from map(Split, self.rules.every)
            elif size <= LARGE_ELEMENTS:
                yield from map(Split, self.rules.for_medium)
            else:
                yield from map(Split, self.rules.for_large)
            return
        if size <= 2 * SCHOOLBOOK_SIZES:
            yield SCHOOLBOOK
        yield from self._word_splits(size)
        if self.isa.has_gfni and limits.family in (None, "gf256") and size > 2 * SCHOOLBOOK_SIZES:
            yield from _fft_steps(size)
        if limits.family in (None, "gf256", "lanes") and 2 < size <= LARGE_WORDS:
            yield from self._lanes(size)

    def _lanes(self, size: int) -> Iterator[Lanes]:
        steps = _lane_steps(self.isa, self.rules.for_rows)
        return (step for step in steps if size >= REST_WORDS or not step.rest)

    def _costed(self, shape: Shape, steps: Iterable[Step]) -> list[Choice]:
        found = []
        for step in steps:
            try:
                below = parts(shape, step, self.isa)
            except Misfit:
                continue
            estimate = self.model.estimate(shape, step, [self.best(part).estimate for part in below])
            found.append(Choice(step, estimate))
        return sorted(found, key=lambda choice: choice.estimate.cycles)

    def _choices(self, shape: Shape) -> list[Choice]:
        """Each step that applies, with the best steps below it; cheapest first."""
        found = self._costed(shape, self._steps(shape) if shape.size > 1 else [SCHOOLBOOK])
        promising = [choice.step for choice in found[:REFINED] if isinstance(choice.step, Lanes)]
        found += self._costed(
            shape, (other for step in promising for other in _lane_variants(step, self.isa, self.rules.every))
        )
        return sorted(found, key=lambda choice: choice.estimate.cycles)

    def best(self, shape: Shape) -> Choice:
        return self.choices(shape)[0]

    def plan(self, words: int, given: dict[Shape, Step] | None = None) -> Plan:
        """The best plan that has the `given` steps."""
        steps = given or {}
        return Plan.following(
            self.isa, words, self.limits.unroll, lambda s: steps.get(s) or self.best(s).step
        )

    def _within(self, shape: Shape, allowed: float) -> _Frugal | None:
        """The best steps for `shape` whose scratch is about `allowed` bytes or less."""
        key = shape, allowed // SCRATCH_GRAIN
        if self.best(shape).estimate.scratch_bytes <= allowed:
            return _Frugal(self.best(shape).estimate, {})
        if key not in self._frugal and allowed >= 0:
            fitting = [c for c in self.choices(shape) if c.estimate.scratch_bytes <= allowed]
            found = [_Frugal(choice.estimate, {shape: choice.step}) for choice in fitting[:1]]
            for step in self._word_splits(shape.size, frugal=True):
                with contextlib.suppress(Misfit):
                    found += self._split_within(shape, step, allowed)
            self._frugal[key] = min(found, key=lambda each: each.estimate.cycles, default=None)
        return self._frugal.get(key)

    def _split_within(self, shape: Shape, step: Split, allowed: float) -> Iterator[_Frugal]:
        shapes = parts(shape, step, self.isa)
        own = self.model.estimate(shape, step, [Estimate(0)] * len(shapes)).scratch_bytes
        below = []
        for part in sorted(shapes, key=lambda part: -part.size):
            found = self._within(part, allowed - own)
            if found is None:
                return
            below.append(found)
        steps: dict[Shape, Step] = {}
        for found in reversed(below):  # where they disagree, the largest part decides
            steps |= found.steps
        yield _Frugal(
            self.model.estimate(shape, step, [found.estimate for found in below]), {**steps, shape: step}
        )

    def ever_smaller(self, words: int, allowed: float) -> Iterator[Plan]:
        """The best plan within `allowed` bytes of scratch, the best with less than that one, and so on.

        The last has nothing but Karatsuba 2 on whole vectors, which needs the least scratch of all.
        """
        while found := self._within(Shape(Layout.WORDS, words), allowed):
            yield self.plan(words, found.steps)
            allowed = SCRATCH_STEP * min(allowed, found.estimate.scratch_bytes) - SCRATCH_GRAIN
        widest = self.isa.vector_words

        def halved(shape: Shape) -> Step:
            return Split(K2, widest) if shape.size > widest else SCHOOLBOOK

        yield Plan.following(self.isa, words, self.limits.unroll, halved)

    def alternatives(self, words: int) -> Iterator[Plan]:
        """The best plan for each first step."""
        root = Shape(Layout.WORDS, words)
        if self.limits.family != "middle":
            yield from (self.plan(words, {root: choice.step}) for choice in self.choices(root))
        elif has_middle(self.isa) and 1 < words <= LARGE_WORDS:
            (below,) = parts(root, MIDDLE, self.isa)
            yield from (self.plan(words, {root: MIDDLE, below: each.step}) for each in self.choices(below))

    def neighbours(self, plan: Plan, most: int = 2) -> Iterator[Plan]:
        """`plan` with one step replaced by one of the `most` best others."""
        for shape, step in plan.steps.items():
            others = [choice.step for choice in self.choices(shape) if choice.step != step]
            yield from (self.plan(plan.words, {**plan.steps, shape: other}) for other in others[:most])


def unroll_limits(isa: Isa) -> tuple[int, ...]:
    usual = default_unroll(isa)
    return usual, usual * 3 // 4, usual * 3 // 2


def tuning_unroll_limits(isa: Isa) -> set[int]:
    """Longer leaves hide more sums behind their multiplies, if the CPU holds their code. A clock tells."""
    return {*unroll_limits(isa), *(min(MAX_UNROLL, times * default_unroll(isa)) for times in (2, 3))}


def ranked(plans: list[Plan], costs: Costs) -> list[Plan]:
    """The distinct plans, fastest first by the model."""
    distinct = {notation(plan): plan for plan in plans}
    order = sorted(distinct, key=lambda text: (predicted_cycles(distinct[text], costs), len(text), text))
    return [distinct[text] for text in order]


def search(words: int, isa: Isa, costs: Costs, top: int = 1, family: str | None = None) -> list[Plan]:
    """The `top` fastest plans by the model, or as many as the search meets."""
    plans: list[Plan] = []
    unroll_matters = words <= LARGE_WORDS and family in (None, "lanes", "middle")
    unrolls = unroll_limits(isa) if unroll_matters else [default_unroll(isa)]
    searches = [Search(isa, costs, Limits(unroll, family)) for unroll in unrolls]
    for each in searches:
        plans += each.alternatives(words)
    plans = ranked([plan for plan in plans if family in (None, plan.family)], costs)
    if len(plans) < top:
        nearby = [other for plan in plans[:LEADERS] for other in searches[0].neighbours(plan)]
        plans = ranked(plans + [plan for plan in nearby if family in (None, plan.family)], costs)
    return plans[:top]
