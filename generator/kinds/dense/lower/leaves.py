"""Small products as straight-line code: the rules run on lists of registers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import cast

from ....base.integers import ceil_div
from ....ir.builder import Builder, Value
from ....ir.passes import order_by_need
from ....ir.vector import RELOAD, WORD_BYTES, Address, Call, Code, Op
from ..plan.steps import (
    BYTES_UNROLL,
    Layout,
    Plan,
    Schoolbook,
    Shape,
    Split,
    bit_sliced,
    cut_of,
    grain,
    is_karatsuba_pair,
    product_size,
    register_words,
)
from .context import Writer, amount
from .names import legend, suffixes
from .transpose import low_bits_mask

_REMARK_VECTORS = 3  # the parts of a product with more vectors than this get remarks of their own


class Registers:
    """A polynomial with one value for each vector of it."""

    def __init__(self, builder: Builder, values: Sequence[Value]) -> None:
        self.b, self.values = builder, list(values)

    def __xor__(self, other: Registers) -> Registers:
        return Registers(self.b, [self.b.xor(x, y) for x, y in zip_longest(self.values, other.values)])

    def __lshift__(self, vectors: int) -> Registers:
        return Registers(self.b, [None] * vectors + self.values)

    def __rshift__(self, vectors: int) -> Registers:
        return Registers(self.b, self.values[vectors:])

    def over(self, distance: int) -> Registers:
        quotient: list[Value] = [None] * distance
        for value in self.values[:-distance]:
            quotient.append(self.b.xor(value, quotient[-distance]))
        return Registers(self.b, quotient[distance:])

    def part(self, start: int, length: int) -> Registers:
        return Registers(self.b, (self.values[start:] + [None] * length)[:length])

    def shifted_words(self, words: int) -> Registers:
        """Shifted up by less than a vector, in the words layout."""
        pairs = zip([None, *self.values], [*self.values, None], strict=True)
        return Registers(self.b, [self.b.align(low, high, self.b.words - words) for low, high in pairs])


def leaf_words(plan: Plan, shape: Shape) -> int:
    """The vector width of `shape` as straight-line code, or 0 if it is loops and calls."""
    step, isa = plan.step(shape), plan.isa
    if shape.layout is Layout.WORDS:
        if bit_sliced(isa):
            return 1 if shape.size == 1 else 0

        @cache
        def widest(part: Shape) -> int:
            below = min(map(widest, plan.parts(part)), default=isa.clmul_words)
            return grain(part, plan.step(part), below)

        return register_words(shape, step, widest(shape))
    limit = plan.unroll if shape.layout.in_lanes else BYTES_UNROLL
    if shape.size > limit and not isinstance(step, Schoolbook):
        return 0
    return isa.vector_words


def multiply_code(plan: Plan, layout: Layout) -> Code:
    if layout is Layout.BYTES:
        return Code.GF_MUL
    return Code.AND if bit_sliced(plan.isa) else Code.CLMUL


def _factors(x_word: int, y_word: int) -> int:
    """The immediate of a carry-less multiply: which word, 0 or 1, it takes from each operand's pairs."""
    return x_word | y_word << 4


def _pair_everywhere(b: Builder, vector: Value, pair: int) -> Value:
    """One pair of words of `vector`, in each of its pairs."""
    pairs = b.words // 2
    if pairs == 1:
        return vector
    field_bits = pairs // 2  # of the immediate, for each pair of the result
    return b.op(Code.PICK_PAIRS, vector, vector, imm=sum(pair << field_bits * i for i in range(pairs)))


def _convolution(code: Code, imm: int, x: Registers, y: Registers, what: str) -> list[Value]:
    sums: list[Value] = [None] * (len(x.values) + len(y.values) - 1)
    for i, u in enumerate(x.values):
        if len(x.values) > _REMARK_VECTORS + 1:
            x.b.remark = f"{what}: element {i} of its first operand times all of its second."
        for j, v in enumerate(y.values):
            if u is not None and v is not None:
                sums[i + j] = x.b.xor(sums[i + j], x.b.op(code, u, v, imm=imm))
    return sums


def _schoolbook_lanes(code: Code, x: Registers, y: Registers, what: str) -> Registers:
    """A carry-less multiply serves the even lanes or the odd ones; unpacking restores a word per lane."""
    b = x.b
    if code is not Code.CLMUL:
        return Registers(b, _convolution(code, 0, x, y, what))
    if b.words == 1:  # one lane, and a multiply for each word of a product
        low, high = (Registers(b, _convolution(code, word, x, y, f"{what}, word {word}")) for word in (0, 1))
        return low ^ (high << 1)
    evens = _convolution(code, _factors(0, 0), x, y, f"{what}, even lanes")
    odds = _convolution(code, _factors(1, 1), x, y, f"{what}, odd lanes")
    sums = list(zip(evens, odds, strict=True))
    low = Registers(b, [b.shuffle(Code.UNPACK_LOW, even, odd) for even, odd in sums])
    high = Registers(b, [b.shuffle(Code.UNPACK_HIGH, even, odd) for even, odd in sums])
    return low ^ (high << 1)


def _schoolbook_words(size: int, x: Registers, y: Registers, what: str) -> Registers:
    """Every vector of x times every pair of y's words; terms with the same shift are aligned together."""
    b, width = x.b, x.b.words
    sums: dict[int, Value] = {}
    for j in range(size):
        if size > _REMARK_VECTORS + 1:
            b.remark = f"{what}: all of its first operand times word {j} of its second."
        vector, word = divmod(j, width)
        pair = _pair_everywhere(b, y.values[vector], word // 2)
        for i, value in enumerate(x.values):
            for odd in range(min(2, size - i * width)):
                shift = i * width + odd + j
                term = b.op(Code.CLMUL, value, pair, imm=_factors(odd, word % 2))
                sums[shift] = b.xor(sums.get(shift), term)

    def gathered(parity: int) -> Registers:
        streams = [
            Registers(b, [sums.get(s) for s in range(first, 2 * size, width)])
            for first in range(parity, width, 2)
        ]
        total = streams[0]
        for index, stream in enumerate(streams[1:], 1):
            total ^= stream.shifted_words(2 * index)
        return total

    return gathered(0) ^ gathered(1).shifted_words(1)


def _karatsuba_pair(x: Registers, y: Registers) -> Registers:
    """Two words by two, with both middle operands formed in one vector."""
    b, u, v = x.b, x.values[0], y.values[0]
    sums = b.xor(b.op(Code.UNPACK_LOW, u, v), b.op(Code.UNPACK_HIGH, u, v))
    low = b.op(Code.CLMUL, u, v, imm=_factors(0, 0))
    high = b.op(Code.CLMUL, u, v, imm=_factors(1, 1))
    middle = b.xor(b.op(Code.CLMUL, sums, sums, imm=_factors(0, 1)), low, high)
    return Registers(b, [low, high]) ^ Registers(b, [middle]).shifted_words(1)


def _portable_word(x: Registers, y: Registers) -> Registers:
    """One word by one from AND, XOR and shifts, with no mask that a compiler could turn into a branch.

    The terms u_i v_j with i - j = +-d are one AND apart. They belong at bit 2 min(i, j) + d, so they are
    summed into the product's even or odd bits, which are interleaved at the end.
    """
    b, u, v = cast(Writer, x.b), x.values[0], y.values[0]

    def shift(code: Code, value: Value, bits: int) -> Value:
        return b.op(code, value, imm=bits) if bits else value

    b.remark = "Sum the terms u_i v_j with i = j."
    planes: list[Value] = [b.op(Code.AND, u, v), None]
    for d in range(1, 64):
        if d % 8 == 1:
            b.remark = (
                f"Add the terms whose i and j are {d} to {min(d + 7, 63)} apart, to the even or odd bits."
            )
        terms = (b.op(Code.AND, p, shift(Code.SHIFT_RIGHT, q, d)) for p, q in ((u, v), (v, u)))
        planes[d % 2] = b.xor(planes[d % 2], shift(Code.SHIFT_LEFT, b.xor(*terms), d // 2))

    def spread(half: Value) -> Value:
        """Bit i of 32 to bit 2 i of 64."""
        for bits in (16, 8, 4, 2, 1):
            half = b.op(Code.AND, b.xor(half, shift(Code.SHIFT_LEFT, half, bits)), low_bits_mask(b, bits))
        return half

    b.remark = "Interleave the even and the odd bits: spread each half of them over a word."
    lows = [b.op(Code.AND, plane, low_bits_mask(b, 32)) for plane in planes]
    highs = [shift(Code.SHIFT_RIGHT, plane, 32) for plane in planes]
    return Registers(
        b, [b.xor(spread(even), shift(Code.SHIFT_LEFT, spread(odd), 1)) for even, odd in (lows, highs)]
    )


def product(plan: Plan, shape: Shape, x: Registers, y: Registers, path: str = "") -> Registers:
    """The product, by the plan's steps all the way down. `path` names it among the sub-products."""
    step, in_words = plan.step(shape), shape.layout is Layout.WORDS
    per_vector = x.b.words if in_words else 1
    what = f"Sub-product {path}" if path else "The product"
    if not isinstance(step, Split):
        if not in_words or plan.isa.clmul_words == 1:
            result = _schoolbook_lanes(multiply_code(plan, shape.layout), x, y, what)
        elif bit_sliced(plan.isa):
            result = _portable_word(x, y)
        else:
            result = _schoolbook_words(shape.size, x, y, what)
    elif is_karatsuba_pair(shape, step):
        result = _karatsuba_pair(x, y)
    else:
        cut = cut_of(shape, step)
        k = cut.k // per_vector

        def operands(whole: Registers) -> list[Registers]:
            limbs = [whole.part(i * k, ceil_div(limb, per_vector)) for i, limb in enumerate(cut.limbs)]
            return cut.formula.evaluate(limbs, 1)

        below = []
        for part, suffix, u, v in zip(
            plan.parts(shape), suffixes(cut.formula), operands(x), operands(y), strict=True
        ):
            inner = f"{path}/p{suffix}" if path else f"p{suffix}"
            if not path or shape.size > _REMARK_VECTORS * per_vector:
                size = amount(part.size, "word" if in_words or x.b.words == 1 else "vector")
                x.b.remark = f"Sub-product {inner}, of {size}, by {plan.step(part)}."
            below.append(product(plan, part, u, v, inner))
        result = cut.formula.combine(below, k, 1)
    return result.part(0, ceil_div(product_size(shape, plan.isa), per_vector))


def explain_product(plan: Plan, shape: Shape) -> list[str]:
    """How to read the remarks that `product` leaves."""
    splits = [(part, plan.step(part)) for part in sorted(plan.below(shape), key=lambda part: -part.size)]
    legends = [legend(cut_of(part, step).formula) for part, step in splits if isinstance(step, Split)]
    if not legends:
        return []
    order = (
        "Each stretch forms a sub-product's operands, multiplies them, and does every sum and store that "
        "was waiting for it. p0/p1 is sub-product p1 of sub-product p0."
    )
    return [order, *dict.fromkeys(legends)]


def _multiply_by_halves(writer: Writer, operations: Sequence[Op]) -> None:
    """Append `operations`, with each carry-less multiply done as two of half the width.

    The high halves travel through scratch. Moving them between registers would compete with the
    multiplies for one port, and working in narrow registers would double every other instruction.
    """
    made = {op.value: op for op in operations}
    half = writer.words // 2
    writer.explanations.append(
        "The multiplier is half as wide as a vector, so the high halves and their products go through memory."
    )
    parked: dict[int, Address] = {}
    highs: dict[int, int] = {}  # of the last multiply's operands, which the next one often shares

    def reloaded(at: Address) -> int:
        return writer.op(Code.LOAD, imm=RELOAD, words=half, at=at)

    def park(value: int) -> Address:
        at = writer.slot(writer.width(value) * WORD_BYTES)
        writer.store(at, value)
        return at

    def high(value: int) -> int:
        op = made[value]
        if value in highs:
            return highs[value]
        if op.address:
            writer.forget()
            return writer.load(op.address.plus(half * WORD_BYTES), words=half)
        if value not in parked:
            parked[value] = park(value)
        return reloaded(parked[value].plus(half * WORD_BYTES))

    for op in operations:
        if op.code is not Code.CLMUL:
            writer.body.append(op)
            continue
        writer.remark = op.remark
        upper = [high(arg) for arg in op.args]
        highs = dict(zip(op.args, upper, strict=True))
        waiting = park(writer.op(Code.CLMUL, *upper, imm=op.imm))
        lower = writer.op(
            Code.CLMUL, *(writer.op(Code.LOW_HALF, arg, words=half) for arg in op.args), imm=op.imm
        )
        writer.body.append(Op(Code.JOIN, op.words, op.value, (lower, reloaded(waiting)), remark=op.remark))


def append_in_order(writer: Writer, body: Sequence[Op | Call], multiply: Code) -> None:
    """Append a straight-line product that was written aside."""
    operations = order_by_need(cast("Sequence[Op]", body), multiply)
    if multiply is Code.CLMUL and writer.words > writer.isa.clmul_words:
        _multiply_by_halves(writer, operations)
    else:
        writer.body += operations


def write_leaf(writer: Writer, shape: Shape, r: Address, a: Address, b: Address) -> None:
    plan = writer.context.plan
    words = writer.words = leaf_words(plan, shape)
    element_words = writer.element_bytes(shape.layout) // WORD_BYTES

    def places(at: Address, size: int) -> list[tuple[Address, int]]:
        total = size * element_words
        return [(at.plus(start * WORD_BYTES), min(words, total - start)) for start in range(0, total, words)]

    writer.explanations += explain_product(plan, shape)
    with writer.aside() as body:
        x, y = (Registers(writer, [writer.load(*place) for place in places(p, shape.size)]) for p in (a, b))
        values = product(plan, shape, x, y).values
        for (at, count), value in zip(places(r, product_size(shape, plan.isa)), values, strict=True):
            writer.store(at, value, count)
    append_in_order(writer, body, multiply_code(plan, shape.layout))
