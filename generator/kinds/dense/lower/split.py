"""A splitting rule through memory: an evaluation pass, calls for the sub-products, an interpolation pass."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from ....base.integers import ceil_div, round_up
from ....ir.stream import Array, Output, Stream, element_name, equations, formula, run_pass
from ....ir.vector import WORD_BYTES, Address, Unit
from ..plan.steps import Shape, Split, cut_of, product_size
from ..rules.sizes import Cut
from .context import Mode, Writer, amount
from .names import suffixes

MOST_LIMBS_TOGETHER = 3  # with more limbs, a pass over both operands at once would run out of registers
SLACK_VECTORS = 2  # between the reads of a product that lies in r and the writes that follow them


def from_limb(k: int, array: Array, limb: int, length: int, name: str, unit: str = "limb") -> Array:
    """Up to `length` elements of `array`, from the start of one of its limbs, which are `k` apart."""
    meaning = f"from one {unit.replace('_', ' ')} to the next: {amount(k, element_name(array.element_bytes))}"
    return array.part(Unit(unit, k * array.element_bytes, meaning), limb, length, name)


def points(cut: Cut, operand: Array) -> list[Stream]:
    limbs: list[Stream] = [
        from_limb(cut.k, operand, i, length, f"{operand.name}{i}") for i, length in enumerate(cut.limbs)
    ]
    return cut.formula.evaluate(limbs, cut.y)


def _is_in_place(stream: Stream, place: Array) -> bool:
    return isinstance(stream, Array) and stream.at == place.at and stream.length >= place.length


def _by_coefficients(cut: Cut, products: Sequence[Array], r: Array) -> list[Output]:
    """Coefficient j goes to limbs j and j + 1 of r. Its high half meets the next one's low half there."""
    *lower, top = cut.formula.coefficients(list[Stream](products), cut.y)
    outputs = []
    for j, coefficient in enumerate(lower):
        place = from_limb(cut.k, r, j, 2 * cut.k, f"c{j}")
        next_low = from_limb(cut.k, r, j + 1, cut.k, f"low(c{j + 1})")
        outputs.append(Output(place, coefficient ^ (next_low << cut.k)))
    place = from_limb(cut.k, r, len(lower), 2 * cut.k, f"c{len(lower)}")
    if not _is_in_place(top, place):
        outputs.append(Output(place, top))
    return outputs


def _by_blocks(cut: Cut, products: Sequence[Array], r: Array) -> list[Output]:
    """Every limb of r at once, so the sums that several of them share are formed once, in place."""

    def blocks(array: Array) -> list[Array]:
        names = (f"r{j}" if array is r else f"{array.name}.{j}" for j in range(ceil_div(array.length, cut.k)))
        return [from_limb(cut.k, array, j, cut.k, name) for j, name in enumerate(names)]

    sums = cut.formula.combine_in_limbs([list[Stream](blocks(product)) for product in products], cut.y)
    outputs = []
    for i, place in enumerate(blocks(r)):
        stream = sums[i] if i < len(sums) else None
        assert stream is not None, "no limb of a product is always zero"
        if not _is_in_place(stream, place):
            outputs.append(Output(place, stream))
    return outputs


def _interpolated(cut: Cut, products: Sequence[Array], r: Array) -> list[Output]:
    """Shifts and divisions by y carry from one limb into the next, so they need whole coefficients."""
    return _by_coefficients(cut, products, r) if cut.formula.uses_y else _by_blocks(cut, products, r)


def explain_interpolation(cut: Cut, products: Sequence[Array], r: Array) -> str:
    outputs = _interpolated(cut, products, r)
    if cut.formula.uses_y:
        how = (
            "Coefficient cj fills limbs j and j + 1 of r. Its high half takes in the low half of the next, "
            "which the pass has stored there by then."
        )
    else:
        how = "rj is limb j of r, and p.j is limb j of a product p."
    if any(product.at.base == r.at.base for product in products):
        how += " What is not listed is in place already."
    return f"{how}\n{equations(outputs)}"


def interpolate(writer: Writer, cut: Cut, products: Sequence[Array], r: Array) -> None:
    outputs = _interpolated(cut, products, r)
    if not cut.formula.uses_y:
        run_pass(writer, outputs)
        return
    widest = writer.words
    while r.element_bytes == WORD_BYTES and 2 * writer.words > cut.k and writer.words > 1:
        writer.words //= 2  # a low half must be stored a step before it is read back
    run_pass(writer, outputs)
    writer.words = widest


@dataclass(frozen=True)
class _Lag:
    """A `Polynomial` that only knows how far behind a pass's position it may read one sub-product.

    A pass keeps the sums and quotients that it has formed, but reads an array again for each shift of it.
    """

    elements: int | None  # None if it does not read that sub-product
    per_vector: int
    kept: bool = False

    def _later(self, elements: int, kept: bool) -> _Lag:
        return _Lag(None if self.elements is None else self.elements + elements, self.per_vector, kept)

    def __xor__(self, other: _Lag) -> _Lag:
        lags = [each.elements for each in (self, other) if each.elements is not None]
        return _Lag(max(lags, default=None), self.per_vector, kept=True)

    def __lshift__(self, elements: int) -> _Lag:
        straddled = 0 if self.kept else self.per_vector
        return self._later(elements + straddled, self.kept)

    def __rshift__(self, elements: int) -> _Lag:
        return self << -elements

    def over(self, distance: int) -> _Lag:
        """The pass widens the distance to whole vectors, by adding shifts of the dividend."""
        widened = 0 if self.kept else (distance + 1) * self.per_vector
        return self._later(widened, kept=True)


def _homes(writer: Writer, cut: Cut, r: Array) -> dict[int, Address]:
    """The sub-products that can be computed straight into r, and where.

    Only products of limbs can: the sums that the others multiply may be waiting in r.
    """
    rule = cut.formula
    if not rule.uses_y:
        product_of_limb = {limb: product for product, limb in rule.limb_products.items()}
        return {
            product: from_limb(cut.k, r, 2 * limb, 0, r.name).at for limb, product in product_of_limb.items()
        }
    top = rule.top_product
    if top is None:
        return {}
    # The pass overwrites the top product one limb behind its position, so all reads must be ahead of that.
    per_vector = writer.words * WORD_BYTES // r.element_bytes
    inputs = [_Lag(0 if i == top else None, per_vector) for i in range(rule.product_count)]
    lag = max(each.elements or 0 for each in rule.coefficients(inputs, cut.y))
    if cut.k < lag + SLACK_VECTORS * per_vector:
        return {}
    return {top: from_limb(cut.k, r, 2 * (cut.rule.parts - 1), 0, r.name).at}


def evaluate(writer: Writer, cut: Cut, operands: Sequence[Array], spare: Array | None) -> list[list[Address]]:
    """Where each point of each operand is. Those that are sums are stored, in `spare` while it has room."""
    element, vector = operands[0].element_bytes, writer.words * WORD_BYTES
    used = 0
    places: list[list[Address]] = []
    passes: list[list[Output]] = []
    for operand in operands:
        places.append([])
        if not passes or cut.rule.parts > MOST_LIMBS_TOGETHER:
            passes.append([])
        for size, suffix, stream in zip(cut.sizes, suffixes(cut.formula), points(cut, operand), strict=True):
            if isinstance(stream, Array):
                places[-1].append(stream.at)
                continue
            needed = round_up(size * element, vector)
            name, holds = operand.name + suffix, f"{formula(stream)}: {amount(size, element_name(element))}"
            if spare and used + needed <= spare.length * element:
                at = spare.at.plus(used).named(name, holds)
                used += needed
            else:
                at = writer.buffer(needed, name, holds)
            places[-1].append(at)
            passes[-1].append(Output(Array(at, needed // element, element, name), stream))
    for outputs in passes:
        run_pass(writer, outputs)
    return places


def write_split(
    writer: Writer, shape: Shape, step: Split, mode: Mode, first: Address, *rest: Address
) -> None:
    """A prepared operand is those of the sub-products, one after the other."""
    context, cut = writer.context, cut_of(shape, step)
    shapes, element = context.plan.parts(shape), writer.element_bytes(shape.layout)
    r = Array(first, product_size(shape, writer.isa), element, "r")
    operands = [Array(at, shape.size, element, at.base) for at in (rest if mode is Mode.WHOLE else rest[:1])]
    names = suffixes(cut.formula)
    lengths = ", ".join(map(str, cut.limbs))
    writer.note(f"Evaluate. The limbs have {lengths} {element_name(element)}s.")
    places = evaluate(writer, cut, operands, None if mode is Mode.PREPARE else r)
    if mode is not Mode.WHOLE:
        prepared = first if mode is Mode.PREPARE else rest[1]
        ends = accumulate(map(context.steps.prepared_bytes, shapes[:-1]), initial=0)
        places.append(
            [
                prepared.plus(offset).named(f"prepared{suffix}", f"b{suffix}, prepared")
                for offset, suffix in zip(ends, names, strict=True)
            ]
        )
    if mode is Mode.PREPARE:
        writer.remark = "Prepare each limb and each sum."
        for part, point, kept in zip(shapes, places[0], places[1], strict=True):
            writer.multiply(part, mode, kept, point)
        return
    homes = _homes(writer, cut, r)
    products = []
    for i, part in enumerate(shapes):
        size = product_size(part, writer.isa)
        name, holds = f"p{names[i]}", f"a{names[i]} * b{names[i]}: {amount(size, element_name(element))}"
        at = homes[i].named(name, holds) if i in homes else writer.buffer(size * element, name, holds)
        products.append(Array(at, size, element, name))
    writer.note("Multiply. The sums that wait in r are used before any product lands there.")
    largest_first = sorted(range(len(shapes)), key=lambda i: -shapes[i].size)
    for i in sorted(largest_first, key=lambda i: i in homes):
        writer.multiply(shapes[i], mode, products[i].at, places[0][i], places[1][i])
    writer.note(f"Interpolate. {explain_interpolation(cut, products, r)}")
    interpolate(writer, cut, products, r)
