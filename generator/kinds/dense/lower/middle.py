"""The `middle` step, and `lanes` below it. Everything here is calls, written into the entry point.

With W words, a cyclic product is one middle product of size W + 1. Its short operand is `a` with its words
reversed. Its long one is `b` twice, with the first copy ending at bit n where the second begins. Word i
of `out` is then the high word of pair i plus the low word of pair i + 1. No product of double length is
formed, and none is folded.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod

from ....base.integers import ceil_div, round_up
from ....ir.builder import Value
from ....ir.stream import Output, equations, run_pass
from ....ir.vector import ALIGNMENT, WORD_BYTES, Address, Code, Unit
from ..plan.steps import LaneRows, Lanes, Plan, Shape, lane_count, lane_rows, longest_first
from ..rules.sizes import Cut
from . import middle_lanes
from .context import Context, Mode, Writer, amount, cut_to_ring, word_array
from .lanes import clear_words, cut_name, row_bytes, row_unit, transposition
from .leaves import leaf_words
from .split import points

PAIR_BYTES = 2 * WORD_BYTES


def _joined(w: Writer, pairs: Sequence[Value]) -> Value:
    """One vector from its pairs of words."""
    if len(pairs) == 1:
        return pairs[0]
    half = len(pairs) // 2
    return w.op(Code.JOIN, _joined(w, pairs[:half]), _joined(w, pairs[half:]), words=2 * len(pairs))


def _pairs_at(w: Writer, at: Address, distance_bytes: int) -> Value:
    """A vector whose pairs lie that far apart."""
    return _joined(w, [w.load(at.plus(i * distance_bytes), words=2) for i in range(w.words // 2)])


def _each_vector(w: Writer, count: int, remark: str, write: Callable[[int, int], None]) -> None:
    """`write(number, step)` for `count` vectors, two in each turn of a loop that adds `step` to `number`."""
    with w.loop(count // 2, f"{remark}, two vectors in each turn."):
        write(0, 2)
        write(1, 2)
    if count % 2:
        w.remark = "One more vector."
        write(count - 1, 0)


def _write_reverse(w: Writer, words: int, target: Address, a: Address) -> None:
    vector = w.words * WORD_BYTES

    def reverse(number: int, step: int) -> None:
        top = a.plus((words - 2) * WORD_BYTES - number * vector, -step * vector)
        pairs = _pairs_at(w, top, -PAIR_BYTES)
        w.store(target.plus(number * vector, step * vector), w.op(Code.STRADDLE, pairs, pairs))

    whole, rest = divmod(words, w.words)
    _each_vector(w, whole, "From the top of a down", reverse)
    w.remark = f"The lowest {amount(rest, 'word')} of a, and zeros."
    singles: list[Value] = [w.load(a.plus(i * WORD_BYTES), 1, words=2) for i in reversed(range(rest))]
    singles += [w.op(Code.ZERO, words=2)] * (w.words - rest)
    last = [w.op(Code.UNPACK_LOW, *singles[i : i + 2]) for i in range(0, w.words, 2)]
    w.store(target.plus(whole * vector), _joined(w, last))


def _write_repeat(w: Writer, bits: int, target: Address, b: Address) -> None:
    """All that lies beyond word 2 W - 1 is multiplied by zero."""
    words, spare, vector = ceil_div(bits, 64), -bits % 64, w.words * WORD_BYTES
    second = target.plus(words * WORD_BYTES).named("second", "the second copy of b")

    def shifted(these: Value, those_below: Value) -> Value:
        if not spare:
            return these
        return w.xor(
            w.op(Code.SHIFT_LEFT, these, imm=spare), w.op(Code.SHIFT_RIGHT, those_below, imm=64 - spare)
        )

    def repeat(start: int, stride: int = 0, count: int = 0) -> None:
        these = w.load(b.plus(start, stride), count)
        w.store(
            target.plus(start, stride),
            shifted(these, w.load(b.plus(start - WORD_BYTES, stride), count)),
            count,
        )
        w.store(second.plus(start, stride), these, count)

    w.remark = "The first word of each copy. The second copy takes in the spare bits of the first."
    lowest, highest = (w.load(b.plus(i * WORD_BYTES), 1, words=2) for i in (0, words - 1))
    zero = w.op(Code.ZERO, words=2)
    w.store(target, shifted(lowest, zero), 1)
    w.store(second, w.xor(lowest, shifted(zero, highest)), 1)
    w.store(second.plus(words * WORD_BYTES), zero, 1)
    whole, rest = divmod(words - 1, w.words)
    _each_vector(w, whole, "Both copies", lambda at, step: repeat(WORD_BYTES + at * vector, step * vector))
    if rest:
        w.remark = f"The last {amount(rest, 'word')} of each."
        repeat(WORD_BYTES + whole * vector, count=rest)


def _write_collapse(w: Writer, bits: int, out: Address, pairs: Address) -> None:
    words, vector = ceil_div(bits, 64), w.words * WORD_BYTES

    def collapsed(at: Address, count: int) -> Value:
        """From `at` on, each two words are the terms of one. Only `count` such sums exist."""
        terms = [w.load(at.plus(i * PAIR_BYTES), words=2) for i in range(count)]
        terms += [w.op(Code.ZERO, words=2)] * (w.words - count)
        even, odd = _joined(w, terms[::2]), _joined(w, terms[1::2])
        return w.xor(w.op(Code.UNPACK_LOW, even, odd), w.op(Code.UNPACK_HIGH, even, odd))

    def collapse(number: int, step: int) -> None:
        value = collapsed(pairs.plus(WORD_BYTES + 2 * number * vector, 2 * step * vector), w.words)
        w.store(out.plus(number * vector, step * vector), value)

    whole = (words - 1) // w.words
    _each_vector(w, whole, "All but the end of out", collapse)
    rest = words - whole * w.words
    w.remark = f"The last {amount(rest, 'word')}, with no bit from x^{bits} on."
    last = collapsed(pairs.plus(WORD_BYTES + 2 * whole * vector), rest)
    w.store(out.plus(whole * vector), cut_to_ring(w, last, bits, whole), rest)


def _to_rows(context: Context, cut: Cut, long: bool) -> str:
    """The rows of a long operand, like those of a result, are twice as far apart as those of a short one."""
    size, pitch = sum(cut.limbs), row_bytes(context.isa, cut) * (2 if long else 1)

    def write(w: Writer, rows: Address, x: Address) -> None:
        if long:
            found = middle_lanes.spread(cut, word_array(x, 2 * size - 1, "x"), [1] * len(cut.sizes))
            streams = [term for (term,) in found]
        else:
            streams = points(cut, word_array(x, size, "x"))
        outputs = [
            Output(word_array(rows.moved(row_unit(pitch), row), pitch // WORD_BYTES, f"row{row}"), streams[i])
            for row, i in enumerate(longest_first(cut))
        ]
        w.explanations += [f"The limbs of x are {amount(cut.k, 'word')} apart.", equations(outputs)]
        run_pass(w, outputs)

    verb, which = ("spread", "long") if long else ("evaluate", "short")
    summary = f"{cut.rule.title}: the {which} operand of a middle product of {size} words, to its rows."
    return context.function(f"{verb}_{cut_name(cut)}", summary, "rows", "x", write)


def _from_rows(context: Context, cut: Cut) -> str:
    size, row = sum(cut.limbs), row_unit(2 * row_bytes(context.isa, cut))

    def write(w: Writer, r: Address, rows: Address) -> None:
        results = [
            word_array(rows.moved(row, number), 2 * max(cut.sizes), f"row{number}")
            for number in map(longest_first(cut).index, range(len(cut.sizes)))
        ]
        outputs = middle_lanes.gather(cut, results, word_array(r, 2 * size, "r"))
        w.explanations.append(equations(outputs))
        run_pass(w, outputs)

    summary = (
        f"{cut.rule.title}: the middle products of {len(cut.sizes)} rows to one of {size} pairs of words."
    )
    return context.function(f"gather_{cut_name(cut)}", summary, "r", "rows", write)


def _pairs_from_lanes(context: Context, size: int, row: Unit) -> str:
    def write(w: Writer, rows: Address, source: Address) -> None:
        vector, per_vector = w.words * WORD_BYTES, w.words // 2

        def move(first: int, step: int, count: int) -> None:
            for lane in range(w.words):
                pair, odd = divmod(lane, 2)
                at = source.plus((2 * first + odd) * vector + pair * PAIR_BYTES, 2 * step * vector)
                value = _pairs_at(w, at, 2 * vector) if count == per_vector else w.load(at, words=2)
                w.store(rows.moved(row, lane).plus(first * PAIR_BYTES, step * PAIR_BYTES), value)

        with w.loop(size // per_vector, "One vector of each row in each turn."):
            move(0, per_vector, per_vector)
        for last in range(size - size % per_vector, size):
            w.remark = f"Pair {last} of each row."
            move(last, 0, 1)

    summary = f"Take {lane_count(context.isa)} rows of {amount(size, 'pair')} of words out of their lanes."
    return context.function(f"pairs_from_lanes_{size}", summary, "rows", "source", write)


def _rows_of(plan: Plan, shape: Shape) -> LaneRows:
    step = plan.step(shape)
    assert isinstance(step, Lanes)
    return lane_rows(shape.size, step, plan.isa)


def prepared_bytes(plan: Plan, shape: Shape) -> int:
    """Each batch's long operand, prepared in lanes, and then those of the rows that are left over."""
    batch, *left_over = plan.parts(shape)
    in_lanes = _rows_of(plan, shape).batches * middle_lanes.prepared_bytes(plan, batch)
    return round_up(in_lanes, ALIGNMENT) + sum(prepared_bytes(plan, part) for part in left_over)


class _Product:
    """One middle product in the words layout. `tag` tells its buffers from those of the others."""

    def __init__(self, writer: Writer, shape: Shape, tag: str = "") -> None:
        self.w, self.context, self.plan, self.tag = writer, writer.context, writer.context.plan, tag
        self.rows = _rows_of(self.plan, shape)
        self.batch, *self.left_over = self.plan.parts(shape)
        self.lanes = lane_count(writer.isa)
        self.vector_bytes = writer.words * WORD_BYTES

    def row(self, level: int, long: bool) -> Unit:
        """Levels count from 1."""
        pitch = row_bytes(self.w.isa, self.rows.cuts[level - 1]) * (2 if long else 1)
        return row_unit(pitch, f"{'long_' if long else ''}row{level}{self.tag}")

    def buffer(self, level: int, long: bool, name: str, holds: str) -> Address:
        """The rows of a level. Those of the last one fill every batch."""
        count = prod(len(cut.sizes) for cut in self.rows.cuts[:level])
        holds = f"{holds}: {count} rows after split {level}, by {self.rows.cuts[level - 1].rule.name}"
        if level == len(self.rows.cuts):
            count = max(count, self.rows.batches * self.lanes)
        return self.w.buffer(count * self.row(level, long).size_bytes, f"{name}_rows{level}{self.tag}", holds)

    def split(self, x: Address, long: bool) -> Address:
        """The rows of the last level."""
        count = 1
        for level, cut in enumerate(self.rows.cuts, 1):
            row, made = self.row(level, long), len(cut.sizes)
            rows = self.buffer(
                level, long, *(("b", "the long operand") if long else ("a", "the short operand"))
            )
            with self.w.loop(count):
                self.w.call(_to_rows(self.context, cut, long), rows.moved(row, per_turn=made), x)
            x, count = rows.moved(row, per_turn=1), count * made
        idle = self.rows.batches * self.lanes - count
        if idle > 0:
            clear_words(self.w, idle * row.size_bytes // WORD_BYTES, rows.moved(row, count))
        return rows

    def join(self, r: Address, rows: Address) -> None:
        count = self.rows.row_count
        for level, cut in reversed(list(enumerate(self.rows.cuts))):
            count //= len(cut.sizes)
            source, target = rows.moved(self.row(level + 1, True), per_turn=len(cut.sizes)), r
            if level:
                rows = self.buffer(level, True, "r", "the results")
                target = rows.moved(self.row(level, True), per_turn=1)
            with self.w.loop(count):
                self.w.call(_from_rows(self.context, cut), target, source)

    def in_lanes(self, name: str, vectors: int) -> Address:
        return self.w.buffer(vectors * self.vector_bytes, f"{name}_lanes{self.tag}", f"{name} of one batch")

    def to_lanes(self, target: Address, rows: Address, long: bool) -> None:
        row = self.row(len(self.rows.cuts), long)
        words = self.rows.words * (2 if long else 1)
        transpose = transposition(self.context, words, row.size_bytes, inward=True)
        self.w.call(transpose, target, rows.moved(row, per_turn=self.lanes))

    def write(self, mode: Mode, first: Address, *rest: Address) -> None:
        """The result may take the place of the long operand."""
        w, rows, size = self.w, self.rows, self.rows.words
        short_row, long_row = self.row(len(rows.cuts), False), self.row(len(rows.cuts), True)
        w.note(f"Split a middle product into {rows.row_count} rows of {amount(size, 'word')}.")
        if mode is Mode.PREPARED:
            b_rows = self.buffer(len(rows.cuts), True, "r", "the results")
        else:
            b_rows = self.split(rest[-1], long=True)
        a_rows = b_rows if mode is Mode.PREPARE else self.split(rest[0], long=False)

        prepared = first if mode is Mode.PREPARE else rest[-1]
        each = Unit(
            f"batch{self.tag}", middle_lanes.prepared_bytes(self.plan, self.batch), "one batch, prepared"
        )
        kept = prepared.moved(each, per_turn=1)
        goes_on = not leaf_words(self.plan, self.batch)  # whether preparing goes on in the lanes
        w.note(f"Take {self.lanes} rows at a time into the lanes.")
        with w.loop(rows.batches):
            b_lanes = kept
            if mode is Mode.WHOLE or (mode is Mode.PREPARE and goes_on):
                b_lanes = self.in_lanes("b", 2 * size)
            if mode is not Mode.PREPARED:
                self.to_lanes(b_lanes, b_rows, long=True)
            if mode is not Mode.PREPARE:
                a_lanes, r_lanes = self.in_lanes("a", size), self.in_lanes("r", 2 * size)
                self.to_lanes(a_lanes, a_rows, long=False)
                w.multiply(self.batch, mode, r_lanes, a_lanes, b_lanes)
                results = b_rows.moved(long_row, per_turn=self.lanes)
                w.call(_pairs_from_lanes(self.context, size, long_row), results, r_lanes)
            elif goes_on:
                w.multiply(self.batch, mode, kept, b_lanes)

        offset = round_up(rows.batches * each.size_bytes, ALIGNMENT)
        for number, part in enumerate(self.left_over, rows.batches * self.lanes):
            tag = f"{self.tag}_{number}"
            a, b = a_rows.moved(short_row, number), b_rows.moved(long_row, number)
            if mode is not Mode.WHOLE:
                kept = prepared.plus(offset).named(f"prepared{tag}", f"row {number}, prepared")
            args = {Mode.WHOLE: (b, a, b), Mode.PREPARE: (kept, b), Mode.PREPARED: (b, a, kept)}
            w.note(f"Row {number} is left over, and has the lanes to itself.")
            if part.size < size and mode is Mode.PREPARED:
                clear_words(w, 2 * (size - part.size), b.plus(part.size * PAIR_BYTES))
            _Product(w, part, tag).write(mode, *args[mode])
            offset += prepared_bytes(self.plan, part)
        if mode is not Mode.PREPARE:
            w.note("Gather the rows' results.")
            self.join(first, b_rows)


def write_cyclic(w: Writer, bits: int, mode: Mode, first: Address, *rest: Address) -> None:
    context, words = w.context, ceil_div(bits, 64)
    product = _Product(w, context.plan.parts(context.plan.root)[0])

    def call(
        name: str, summary: str, parameters: str, write: Callable[..., None], size: int, *at: Address
    ) -> None:
        written, read = parameters.split()
        w.call(context.function(name, summary, written, read, lambda w, *at: write(w, size, *at)), *at)

    b = rest[-1]
    if mode is not Mode.PREPARED:
        b = w.buffer((2 * words + 1) * WORD_BYTES, "repeated", "the long operand: b twice")
        summary = f"target = (b << {-bits % 64}) + (b << {64 * words}), in bits, and a zero word."
        call("repeat", summary, "target b", _write_repeat, bits, b, rest[-1])
    if mode is Mode.PREPARE:
        product.write(mode, first, b)
        return
    a = w.buffer(
        round_up(words + 1, w.words) * WORD_BYTES, "reversed", "the short operand: a, top word first"
    )
    call(
        "reverse",
        f"The {words} words of a from the top down, then zeros.",
        "target a",
        _write_reverse,
        words,
        a,
        rest[0],
    )
    pairs = w.buffer((words + 1) * PAIR_BYTES, "pairs", f"the middle product: {words + 1} pairs of words")
    product.write(mode, pairs, a, b)
    summary = f"Word i of out = the high word of pair i + the low word of pair i + 1, up to x^{bits}."
    call("collapse", summary, "out pairs", _write_collapse, bits, first, pairs)
