"""Middle products in lanes, by the rules' transposes: in registers, or as passes around calls.

A product of two words stays a pair of words, as the multiply leaves it, until the whole result is there.
Each element of a result is therefore two vectors: the pairs of the even lanes, then those of the odd ones.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ....base.integers import ceil_div
from ....ir.builder import Builder, Value
from ....ir.stream import Array, Output, Stream, equations, run_pass
from ....ir.vector import WORD_BYTES, Address, Code
from ..plan.steps import Plan, Shape, Split, cut_of
from ..rules.sizes import Cut
from .context import Mode, Writer, amount
from .leaves import Registers, append_in_order, explain_product, leaf_words
from .names import suffixes
from .split import evaluate, from_limb

RESULT = "r[u] is two vectors: the pairs of words of the even lanes, then of the odd ones."
_EVEN_LANES, _ODD_LANES = 0x00, 0x11  # as the immediate of a carry-less multiply
_REMARK_VECTORS = 3  # the parts of a product with more vectors than this get remarks of their own


class _Endless:
    """A polynomial in registers, whose elements are computed when they are asked for."""

    def __init__(self, builder: Builder, element: Callable[[int], Value]) -> None:
        self.b, self._element = builder, cache(element)

    @classmethod
    def of(cls, builder: Builder, values: Sequence[Value]) -> _Endless:
        return cls(builder, lambda i: values[i] if i < len(values) else None)

    def at(self, index: int) -> Value:
        return self._element(index) if index >= 0 else None

    def __xor__(self, other: _Endless) -> _Endless:
        return _Endless(self.b, lambda i: self.b.xor(self.at(i), other.at(i)))

    def __lshift__(self, elements: int) -> _Endless:
        return _Endless(self.b, lambda i: self.at(i - elements))

    def __rshift__(self, elements: int) -> _Endless:
        return self << -elements

    def over(self, distance: int) -> _Endless:
        quotient: _Endless = _Endless(self.b, lambda i: self.b.xor(self.at(i), quotient.at(i - distance)))
        return quotient


def _term_counts(cut: Cut) -> list[int]:
    """Shifts and divisions by y need each operand whole. Otherwise limbs are shared between operands."""
    return [1 if cut.formula.uses_y else ceil_div(2 * size - 1, cut.k) for size in cut.sizes]


def _term_lengths(cut: Cut, size: int) -> list[int]:
    length = 2 * size - 1
    return [length] if cut.formula.uses_y else [min(cut.k, left) for left in range(length, 0, -cut.k)]


def _schoolbook(w: Builder, a: Sequence[Value], b: Sequence[Value], what: str) -> list[Value]:
    result = []
    for u in range(len(a)):
        if len(a) > _REMARK_VECTORS:
            w.remark = f"{what}: element {u}."
        factors = [(x, y) for x, y in zip(a, b[u:], strict=False) if x is not None and y is not None]
        for lanes in (_EVEN_LANES, _ODD_LANES):
            result.append(w.xor(*(w.op(Code.CLMUL, x, y, imm=lanes) for x, y in factors)))
    return result


def _product(w: Writer, shape: Shape, a: Sequence[Value], b: Sequence[Value], path: str = "") -> list[Value]:
    """The sums go first: then each limb's own sub-product completes a limb of the result."""
    plan = w.context.plan
    step = plan.step(shape)
    if not isinstance(step, Split):
        return _schoolbook(w, a, b, f"Sub-product {path}" if path else "The product")
    cut, whole = cut_of(shape, step), _Endless.of(w, b)
    limbs = [Registers(w, a).part(i * cut.k, length) for i, length in enumerate(cut.limbs)]
    shorts = cut.formula.evaluate(limbs, 1)
    longs = cut.formula.spread(lambda j: whole >> j * cut.k, _term_counts(cut), 1)
    results = {}
    for i, part in reversed(list(enumerate(plan.parts(shape)))):
        inner = f"{path}/p{suffixes(cut.formula)[i]}".lstrip("/")
        if not path or shape.size > _REMARK_VECTORS:
            w.remark = f"Sub-product {inner}, of {amount(part.size, 'vector')}, by {plan.step(part)}."
        terms = zip(longs[i], _term_lengths(cut, part.size), strict=True)
        long = [term.at(j) if term else None for term, length in terms for j in range(length)]
        results[i] = _Endless.of(w, _product(w, part, shorts[i].part(0, part.size).values, long, inner))
    gathered = cut.formula.gather([results[i] for i in sorted(results)], 2)
    return [limb.at(j) for limb, length in zip(gathered, cut.limbs, strict=True) for j in range(2 * length)]


def _write_leaf(w: Writer, shape: Shape, r: Address, a: Address, b: Address) -> None:
    vector = w.words * WORD_BYTES
    w.explanations += explain_product(w.context.plan, shape)
    with w.aside() as body:
        short = [w.load(a.plus(i * vector)) for i in range(shape.size)]
        long = [w.load(b.plus(i * vector)) for i in range(2 * shape.size - 1)]
        for i, value in enumerate(_product(w, shape, short, long)):
            w.store(r.plus(i * vector), value)
    append_in_order(w, body, Code.CLMUL)


@dataclass(frozen=True)
class _Moved:
    """A stream and a shift that is still to be done, so that several shifts become one."""

    source: Stream
    zero: Array
    elements: int = 0

    @property
    def stream(self) -> Stream:
        return self.source << self.elements

    def __xor__(self, other: _Moved) -> _Moved:
        return _Moved(self.stream ^ other.stream, self.zero)

    def __lshift__(self, elements: int) -> _Moved:
        return _Moved(self.source, self.zero, self.elements + elements)

    def __rshift__(self, elements: int) -> _Moved:
        return self << -elements

    def over(self, distance: int) -> _Moved:
        """A dividend must have nothing below its start. Only a sum cuts off what a shift down puts there."""
        dividend = self.stream ^ self.zero if self.elements < 0 else self.stream
        return _Moved(dividend.over(distance), self.zero)


def spread(cut: Cut, b: Array, term_counts: Sequence[int]) -> list[list[Stream]]:
    """The terms of each sub-product's long operand. One that is a limb of `b` is an array."""
    zero = Array(b.at, 0, b.element_bytes, "0")
    found = cut.formula.spread(
        lambda j: _Moved(from_limb(cut.k, b, j, b.length, f"{b.name}{j}"), zero), term_counts, cut.y
    )
    return [[term.stream if term else zero for term in terms] for terms in found]


def gather(cut: Cut, results: Sequence[Array], r: Array) -> list[Output]:
    """The limbs of `r` that are not in place already. An element of a result is two of an array's."""
    zero = Array(r.at, 0, r.element_bytes, "0")
    limbs = cut.formula.gather([_Moved(result, zero) for result in results], 2 * cut.y)
    outputs = [
        Output(from_limb(2 * cut.k, r, j, 2 * length, f"r{j}", "limb_of_r"), limb.stream)
        for j, (limb, length) in enumerate(zip(limbs, cut.limbs, strict=True))
    ]
    return [
        each for each in outputs if not (isinstance(each.stream, Array) and each.stream.at == each.array.at)
    ]


class _LongOperands(NamedTuple):
    """Where the long operands of a split's sub-products are, and the pass that makes them."""

    places: list[Address]
    outputs: list[Output]
    size_bytes: int


def _long_operands(cut: Cut, b: Array, area: Address, in_place: bool) -> _LongOperands:
    """Those that are a part of `b` stay there if `in_place`. Neighbours in `area` share equal terms."""
    element = b.element_bytes
    pitch = 2 * max(cut.sizes) if cut.formula.uses_y else cut.k
    laid: list[Stream] = []
    needed: dict[int, int] = {}
    places = []
    for size, terms in zip(cut.sizes, spread(cut, b, _term_counts(cut)), strict=True):
        first = terms[0]
        if in_place and isinstance(first, Array) and first.length >= 2 * size - 1:
            expected = [first.at.plus(i * cut.k * element) for i in range(len(terms))]
            if [term.at if isinstance(term, Array) and term.length else None for term in terms] == expected:
                places.append(first.at)
                continue
        shared = max(n for n in range(min(len(terms), len(laid)) + 1) if laid[len(laid) - n :] == terms[:n])
        start = len(laid) - shared
        laid += terms[shared:]
        for slot, length in enumerate(_term_lengths(cut, size), start):
            needed[slot] = max(needed.get(slot, 0), length)
        places.append(from_limb(pitch, Array(area, 0, element, ""), start, 0, "", "term").at)
    whole = Array(area, len(laid) * pitch, element, "terms")
    outputs = [
        Output(from_limb(pitch, whole, slot, needed[slot], f"term{slot}", "term"), term)
        for slot, term in enumerate(laid)
    ]
    return _LongOperands(places, outputs, whole.length * element)


def prepared_bytes(plan: Plan, shape: Shape) -> int:
    """A prepared operand is those of the sub-products; for straight-line code, the operand itself."""
    step, vector = plan.step(shape), plan.isa.vector_words * WORD_BYTES
    if not isinstance(step, Split) or leaf_words(plan, shape):
        return 2 * shape.size * vector
    b = Array(Address("b"), 2 * shape.size - 1, vector, "b")
    return _long_operands(cut_of(shape, step), b, Address("prepared"), in_place=False).size_bytes


def _write_split(w: Writer, shape: Shape, step: Split, mode: Mode, first: Address, *rest: Address) -> None:
    cut, shapes, vector = cut_of(shape, step), w.context.plan.parts(shape), w.words * WORD_BYTES
    b = Array(rest[-1], 2 * shape.size - 1, vector, "b")
    if mode is Mode.WHOLE:
        size_bytes = _long_operands(cut, b, first, in_place=True).size_bytes
        area = w.buffer(size_bytes, "terms", "the long operands of the sub-products")
    else:
        area = first if mode is Mode.PREPARE else b.at
    longs = _long_operands(cut, b, area, in_place=mode is Mode.WHOLE)
    if mode is not Mode.PREPARED and longs.outputs:
        w.note(f"Spread b over the sub-products. bj is b from limb j on.\n{equations(longs.outputs)}")
        run_pass(w, longs.outputs)
    if mode is Mode.PREPARE:
        return
    r = Array(first, 2 * shape.size, vector, "r")
    w.note(f"Evaluate a. The limbs have {', '.join(map(str, cut.limbs))} vectors.")
    (shorts,) = evaluate(w, cut, [Array(rest[0], shape.size, vector, "a")], r)
    homes = {limb: i for i, limb in cut.formula.limb_products.items()}
    places = {i: from_limb(2 * cut.k, r, limb, 0, "", "limb_of_r").at for limb, i in homes.items()}
    results = []
    for i, (size, suffix) in enumerate(zip(cut.sizes, suffixes(cut.formula), strict=True)):
        name, holds = f"p{suffix}", f"the middle product of a{suffix}: {amount(2 * size, 'vector')}"
        at = places[i].named(name, holds) if i in places else w.buffer(2 * size * vector, name, holds)
        results.append(Array(at, 2 * size, vector, name))
    w.note("Multiply. The sums that wait in r are used before any product lands there.")
    for i in sorted(range(len(shapes)), key=lambda i: (i in places, -shapes[i].size)):
        w.multiply(shapes[i], Mode.WHOLE, results[i].at, shorts[i], longs.places[i])
    outputs = gather(cut, results, r)
    w.note(f"Gather the limbs of r.\n{equations(outputs)}")
    run_pass(w, outputs)


def write_product(writer: Writer, shape: Shape, mode: Mode, *args: Address) -> None:
    step = writer.context.plan.step(shape)
    if isinstance(step, Split) and not leaf_words(writer.context.plan, shape):
        _write_split(writer, shape, step, mode, *args)
    else:
        _write_leaf(writer, shape, *args)
