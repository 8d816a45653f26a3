"""A rule as data: the operations that it does, recorded by running it once.

Nothing else runs a rule. The planner replays its formula on sizes, the code generator on registers and on
streams of memory, and the prover on Z3's bits, so what is proved is what is emitted.

Replayed backwards, a formula is the rule's transpose, which splits a middle product: r[u] is the sum of
a[j] b[u + j]. There `a` is evaluated as ever, `spread` makes the sub-products' operands from `b`, and
`gather` sums their results.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from itertools import islice, zip_longest
from typing import Generic, NamedTuple

from ....base.errors import CheckError
from .rule import P, Rule

MAX_MULTIPLE = 256  # of y or of k, in one distance
# What a rule is given for y and k: primes so far apart that a distance shows what it is a multiple of.
_Y, _K = 1009, 1_000_000_007


class _Action(Enum):
    ADD = auto()
    SHIFT_UP = auto()
    SHIFT_DOWN = auto()
    DIVIDE = auto()


class _Operation(NamedTuple):
    """Values are numbered: first the inputs, then the result of each operation."""

    action: _Action
    source: int
    other: int = 0  # the second term of a sum
    multiple: int = 0  # the distance of any other action
    of_k: bool = False  # otherwise it is a multiple of y


def _apply(action: _Action, value: P, distance: int) -> P:
    if action is _Action.SHIFT_UP:
        return value << distance
    return value >> distance if action is _Action.SHIFT_DOWN else value.over(distance)


class _Recorder:
    def __init__(self, rule: Rule, input_count: int) -> None:
        self.rule = rule
        self.inputs = [_Recorded(self, number) for number in range(input_count)]
        self.operations: list[_Operation] = []

    def record(self, operation: _Operation) -> _Recorded:
        self.operations.append(operation)
        return _Recorded(self, len(self.inputs) + len(self.operations) - 1)

    def move(self, action: _Action, value: _Recorded, distance: int) -> _Recorded:
        """Record a shift or a division. A shift by a sum of multiples of k and y is two shifts."""
        limbs, rest = divmod(distance, _K)
        points, stray = divmod(rest, _Y)
        if stray or not (0 <= limbs <= MAX_MULTIPLE and points <= MAX_MULTIPLE):
            raise CheckError(
                f"the rule {self.rule.name} uses a distance that is not made of k and y",
                f"write it as i * k + j * y, with whole numbers i and j from 0 to {MAX_MULTIPLE}",
            )
        if action is _Action.DIVIDE and bool(limbs) == bool(points):
            raise CheckError(
                f"the rule {self.rule.name} divides with the distance {limbs} * k + {points} * y",
                "`over` takes a positive multiple of either k or y",
            )
        if limbs:
            value = self.record(_Operation(action, value.number, multiple=limbs, of_k=True))
        if points:
            value = self.record(_Operation(action, value.number, multiple=points))
        return value


@dataclass(frozen=True)
class _Recorded:
    """The `Polynomial` that a rule is run on."""

    recorder: _Recorder
    number: int

    def __xor__(self, other: _Recorded) -> _Recorded:
        return self.recorder.record(_Operation(_Action.ADD, self.number, other.number))

    def __lshift__(self, elements: int) -> _Recorded:
        return self.recorder.move(_Action.SHIFT_UP, self, elements)

    def __rshift__(self, elements: int) -> _Recorded:
        return self.recorder.move(_Action.SHIFT_DOWN, self, elements)

    def over(self, distance: int) -> _Recorded:
        return self.recorder.move(_Action.DIVIDE, self, distance)


def _sum(x: P | None, y: P | None) -> P | None:
    if x is None:
        return y
    return x if y is None else x ^ y


class _InLimbs(Generic[P]):
    """A polynomial as terms that lie one limb apart; None is a term that is zero.

    Its operators count in limbs. They add to `dropped` the terms that they take to be zero.
    """

    def __init__(self, terms: Sequence[P | None], dropped: list[P | None]) -> None:
        self.terms, self.dropped = list(terms), dropped

    def __xor__(self, other: _InLimbs[P]) -> _InLimbs[P]:
        return _InLimbs([_sum(x, y) for x, y in zip_longest(self.terms, other.terms)], self.dropped)

    def __lshift__(self, limbs: int) -> _InLimbs[P]:
        zeros: list[P | None] = [None] * limbs
        return _InLimbs(zeros + self.terms, self.dropped)

    def __rshift__(self, limbs: int) -> _InLimbs[P]:
        self.dropped.extend(self.terms[:limbs])
        return _InLimbs(self.terms[limbs:], self.dropped)

    def over(self, distance: int) -> _InLimbs[P]:
        running = self.terms[:distance]
        for term in self.terms[distance:]:
            running.append(_sum(term, running[-distance]))
        self.dropped.extend(running[-distance:])  # the remainder
        return _InLimbs(running[:-distance], self.dropped)

    def within_terms(self, action: _Action, distance: int) -> _InLimbs[P]:
        moved = [None if term is None else _apply(action, term, distance) for term in self.terms]
        return _InLimbs(moved, self.dropped)


def _replay(
    operations: Sequence[_Operation], inputs: Sequence[P], move: Callable[[_Operation, P], P]
) -> list[P]:
    """Every value, by its number. `move` does the shifts and divisions."""
    values = list(inputs)
    for operation in operations:
        source = values[operation.source]
        if operation.action is _Action.ADD:
            values.append(source ^ values[operation.other])
        else:
            values.append(move(operation, source))
    return values


def _replay_backwards(
    operations: Sequence[_Operation], input_count: int, outputs: Iterable[tuple[int, P | None]], y: int
) -> list[P | None]:
    """The transposed map, from a value for each numbered output to one for each input; None is zero.

    Each shift changes its direction. A quotient need not be exact here, so `over` must never end.
    """
    given: dict[int, P | None] = {}
    for number, value in outputs:
        given[number] = _sum(given.get(number), value)
    passed: dict[int, P | None] = {}
    for number, operation in reversed(list(enumerate(operations, input_count))):
        value = _sum(passed.get(number), given.get(number))
        if value is None:
            continue
        assert not operation.of_k
        distance = operation.multiple * y
        if operation.action is _Action.ADD:
            passed[operation.other] = _sum(passed.get(operation.other), value)
        elif operation.action is _Action.SHIFT_UP:
            value = value >> distance
        elif operation.action is _Action.SHIFT_DOWN:
            value = value << distance
        else:
            value = value.over(distance) << distance
        passed[operation.source] = _sum(passed.get(operation.source), value)
    return [_sum(passed.get(number), given.get(number)) for number in range(input_count)]


@dataclass(frozen=True, eq=False)
class Formula:
    rule: Rule
    _evaluation: Sequence[_Operation]
    _operands: Sequence[int]
    _combination: Sequence[_Operation]
    _result: int

    @property
    def product_count(self) -> int:
        return len(self._operands)

    @cached_property
    def uses_y(self) -> bool:
        """True of Toom-Cook's rules. Those like Karatsuba's only add, and move by whole limbs."""
        operations = [*self._evaluation, *self._combination]
        return any(each.action is not _Action.ADD and not each.of_k for each in operations)

    @cached_property
    def limb_products(self) -> dict[int, int]:
        """For each sub-product whose operand is just a limb, that limb."""
        return {product: value for product, value in enumerate(self._operands) if value < self.rule.parts}

    @cached_property
    def reads_products_once(self) -> bool:
        """If so, as in Karatsuba's rules, a sub-product can be added in and then forgotten."""
        reads = [each.source for each in self._combination]
        reads += [each.other for each in self._combination if each.action is _Action.ADD]
        return all(reads.count(product) <= 1 for product in range(self.product_count))

    @cached_property
    def top_product(self) -> int | None:
        """The product of the top limbs, if the rule takes it unchanged as its top coefficient."""
        scrap = _Recorder(self.rule, self.product_count)
        top = self.coefficients(scrap.inputs, _Y)[-1].number
        return top if self.limb_products.get(top) == self.rule.parts - 1 else None

    def evaluate(self, limbs: Sequence[P], y: int) -> list[P]:
        """One operand of each sub-product."""
        values = _replay(self._evaluation, limbs, lambda op, x: _apply(op.action, x, op.multiple * y))
        return [values[number] for number in self._operands]

    def combine(self, products: Sequence[P], k: int, y: int) -> P:
        """The whole product."""

        def move(operation: _Operation, value: P) -> P:
            return _apply(operation.action, value, operation.multiple * (k if operation.of_k else y))

        return _replay(self._combination, products, move)[self._result]

    def combine_in_limbs(
        self, products: Sequence[Sequence[P]], y: int, dropped: list[P | None] | None = None
    ) -> list[P | None]:
        """The same for polynomials that are given as terms one limb apart; None is a term that is zero.

        `dropped` collects the terms that a shift or a division by whole limbs takes to be zero.
        """

        def move(operation: _Operation, value: _InLimbs[P]) -> _InLimbs[P]:
            if operation.of_k:
                return _apply(operation.action, value, operation.multiple)
            return value.within_terms(operation.action, operation.multiple * y)

        inputs = [_InLimbs(terms, [] if dropped is None else dropped) for terms in products]
        return _replay(self._combination, inputs, move)[self._result].terms

    def coefficients(self, products: Sequence[P], y: int) -> list[P]:
        """The product as a polynomial in the distance between limbs, which has 2 * parts - 1 terms."""
        count = 2 * self.rule.parts - 1
        terms = self.combine_in_limbs([[product] for product in products], y)
        present = [term for term in terms[:count] if term is not None]
        if len(present) < count:
            raise CheckError(f"the rule {self.rule.name} is wrong: it leaves out a coefficient")
        return present

    def spread(self, limb: Callable[[int], P], term_counts: Sequence[int], y: int) -> list[list[P | None]]:
        """The transpose of `combine_in_limbs`, where `limb(j)` is the long operand from its limb j on.

        For each sub-product, its long operand as that many terms one limb apart; None is a term that is zero.
        """
        record = _Recorder(self.rule, sum(term_counts))
        inputs = iter(record.inputs)
        terms = self.combine_in_limbs([list(islice(inputs, count)) for count in term_counts], _Y)
        outputs = [(term.number, limb(j)) for j, term in enumerate(terms) if term is not None]
        found = iter(_replay_backwards(record.operations, len(record.inputs), outputs, y))
        return [list(islice(found, count)) for count in term_counts]

    def gather(self, results: Sequence[P], y: int) -> list[P]:
        """The transpose of `evaluate`: each limb of a middle product, from its sub-products."""
        outputs = zip(self._operands, results, strict=True)
        limbs = _replay_backwards(self._evaluation, self.rule.parts, outputs, y)
        present = [limb for limb in limbs if limb is not None]
        if len(present) < len(limbs):
            raise CheckError(f"the rule {self.rule.name} is wrong: it leaves out a limb")
        return present


@cache
def formula_of(rule: Rule) -> Formula:
    """Raises CheckError if the rule shifts or divides by a distance that the proof does not cover."""
    evaluation = _Recorder(rule, rule.parts)
    operands = [value.number for value in rule.evaluate(evaluation.inputs, _Y)]
    combination = _Recorder(rule, len(operands))
    result = rule.combine(combination.inputs, _K, _Y).number
    return Formula(rule, evaluation.operations, operands, combination.operations, result)
