"""Block IR: sums, shifts and exact quotients of arrays, and their lowering to one streaming pass.

A rule that runs on `Stream`s builds a graph. A pass walks all of its outputs together, one vector a
step, so nothing between the inputs and the outputs is ever stored. Wherever steps differ only in their
addresses they become a loop, and what a step needs from earlier ones is carried in registers.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..base.integers import ceil_div
from .builder import Builder, Value
from .vector import WORD_BYTES, Address, Call, Carried, Code, Op, Statement, Unit

BODY_OPERATIONS = 40  # a loop is unrolled up to about this size
MOST_UNROLL = 4
STRAIGHT_OPERATIONS = 48  # a run of steps that is no longer than this needs no loop
REMARK_OPERATIONS = 64  # steps that are alike share a remark, up to about this size


class Stream:
    """A polynomial, as an expression."""

    def __xor__(self, other: Stream) -> Stream:
        return _Sum(self, other)

    def __lshift__(self, elements: int) -> Stream:
        return _Shift(self, elements) if elements else self

    def __rshift__(self, elements: int) -> Stream:
        return self << -elements

    def over(self, distance: int) -> Stream:
        return _Quotient(self, distance)


@dataclass(frozen=True, eq=False)
class Array(Stream):
    """`length` elements in memory, with zeros on both sides that are never read."""

    at: Address
    length: int
    element_bytes: int
    name: str  # in comments

    def part(self, unit: Unit, start: int, length: int, name: str) -> Array:
        """Up to `length` elements, from `start` units on."""
        left = self.length - start * unit.size_bytes // self.element_bytes
        return Array(self.at.moved(unit, start), max(0, min(length, left)), self.element_bytes, name)


@dataclass(frozen=True, eq=False)
class _Sum(Stream):
    left: Stream
    right: Stream


@dataclass(frozen=True, eq=False)
class _Shift(Stream):
    source: Stream
    elements: int


@dataclass(frozen=True, eq=False)
class _Quotient(Stream):
    source: Stream
    distance: int


class Output(NamedTuple):
    """Fill `array` with the low elements of `stream`."""

    array: Array
    stream: Stream


def _sources(stream: Stream) -> tuple[Stream, ...]:
    if isinstance(stream, _Sum):
        return stream.left, stream.right
    return (stream.source,) if isinstance(stream, _Shift | _Quotient) else ()


def formula(stream: Stream, names: Mapping[Stream, str] | None = None) -> str:
    """A stream as text, with `names` for some of its parts."""
    if names and stream in names:
        return names[stream]
    if isinstance(stream, Array):
        return stream.name if stream.length else "0"
    if isinstance(stream, _Sum):
        return f"{formula(stream.left, names)} + {formula(stream.right, names)}"
    if isinstance(stream, _Quotient):
        return f"over({formula(stream.source, names)}, {stream.distance})"
    assert isinstance(stream, _Shift)
    source = formula(stream.source, names)
    if isinstance(stream.source, _Sum) and " " in source:
        source = f"({source})"
    return f"({source} {'<<' if stream.elements > 0 else '>>'} {abs(stream.elements)})"


def _inner_streams(outputs: Sequence[Output]) -> dict[Stream, int]:
    """The sums, shifts and quotients of a pass, each after its sources, with how often it is used."""
    uses: Counter[Stream] = Counter()
    inner: list[Stream] = []  # each after its sources

    def visit(stream: Stream) -> None:
        uses[stream] += 1
        if uses[stream] == 1 and not isinstance(stream, Array):
            for source in _sources(stream):
                visit(source)
            inner.append(stream)

    for output in outputs:
        visit(output.stream)
    return {stream: uses[stream] for stream in inner}


def _shared_names(outputs: Sequence[Output]) -> dict[Stream, str]:
    shared = [stream for stream, uses in _inner_streams(outputs).items() if uses > 1]
    return {stream: f"u{number}" for number, stream in enumerate(shared)}


def equations(outputs: Sequence[Output]) -> str:
    """What a pass computes, an equation to a line. The parts that it uses twice are u0, u1 and so on."""
    outputs = [output for output in outputs if output.array.length]
    inner = _inner_streams(outputs)
    names: dict[Stream, str] = {}
    lines = []
    for stream, name in _shared_names(outputs).items():
        lines.append(f"  {name} = {formula(stream, names)}")
        names[stream] = name
    lines += [f"  {array.name} = {formula(stream, names)}" for array, stream in outputs]
    if any(isinstance(stream, _Shift | _Quotient) for stream in inner):
        lines.append(f"Distances count {element_name(outputs[0].array.element_bytes)}s.")
    if any(isinstance(stream, _Quotient) for stream in inner):
        lines[-1] += " over(u, d) is the exact quotient q with q + (q << d) = u: a running XOR."
    return "\n".join(lines)


def element_name(element_bytes: int) -> str:
    return "word" if element_bytes == WORD_BYTES else "vector"


def _listed(names: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(names))


_Key = tuple[Stream, int]  # one vector of a stream


class _Trace(NamedTuple):
    """Some steps, written as the body of a loop."""

    body: list[Op | Call]
    carried: dict[_Key, tuple[int, Value]]  # the value that stands for it, and its successor
    slack: int  # the body is right for every advance of fewer steps than this


@dataclass
class _Stretch:
    """Steps outside any loop that share a remark."""

    first: int
    position: int  # of its first operation in the builder's body
    outputs: list[Array]
    overrun: list[str]
    remark: str = ""


def _remarked(op: Statement, remark: str) -> Op:
    assert isinstance(op, Op)
    return op._replace(remark=remark)


class _Pass:
    def __init__(self, builder: Builder, outputs: Sequence[Output]) -> None:
        self.b = builder
        self.outputs = outputs
        self.vector_bytes = builder.words * WORD_BYTES
        self.per_vector = self.vector_bytes // outputs[0].array.element_bytes
        self.steps = max(ceil_div(output.array.length, self.per_vector) for output in outputs)
        self.known: dict[_Key, Value] = {}
        self.widened: dict[_Quotient, tuple[Stream, int]] = {}
        self.names = _shared_names(outputs)
        self.reached: dict[int, str] = {}  # for positions in the body, the name of what is complete there
        self.stretch: _Stretch | None = None  # the one that the last step belongs to
        self.overrun: list[str] = []  # the arrays that this step reads beyond either end
        # While a loop's body is traced:
        self.earlier: dict[_Key, Value] | None = None
        self.carried: dict[_Key, int] = {}
        self.stride = 0
        self.slack = 0

    def _span(self, array: Array, start: int) -> int:
        """How many elements a vector at `start` has of `array`. Notes for how long that stays so."""
        per_vector, left = self.per_vector, array.length - start
        if start < 0:
            self.slack = min(self.slack, max(1, -start // per_vector))
            return 0
        if left > 0:
            self.slack = min(self.slack, max(1, left // per_vector))
        return max(0, min(per_vector, left))

    def _place(self, array: Array, start: int, count: int) -> tuple[Address, int]:
        words = count * array.element_bytes // WORD_BYTES
        return array.at.plus(start * array.element_bytes, self.stride), words

    def _load(self, array: Array, start: int) -> Value:
        count = self._span(array, start)
        if count < self.per_vector and array.length:
            self.overrun.append(array.name)
        return self.b.load(*self._place(array, start, count)) if count else None

    def _shifted(self, shift: _Shift, index: int) -> Value:
        source, start = shift.source, index * self.per_vector - shift.elements
        low, offset = divmod(start, self.per_vector)
        if not offset:
            return self.value(source, low)
        # A 512-bit load across two cache lines costs more than a shuffle; a narrower one costs less.
        if isinstance(source, Array) and start >= 0 and self.b.words < 8:
            return self._load(source, start)
        if isinstance(source, Array) and self.b.words < 8:
            self._span(source, start)
        return self.b.align(self.value(source, low), self.value(source, low + 1), offset)

    def _quotient(self, quotient: _Quotient, index: int) -> Value:
        """1 / (1 + t) = (1 + t) / (1 + t^2), until the distance is a whole number of vectors."""
        if quotient not in self.widened:
            source, distance = quotient.source, quotient.distance
            while distance % self.per_vector:
                source, distance = source ^ source << distance, 2 * distance
            self.widened[quotient] = source, distance // self.per_vector
        source, lag = self.widened[quotient]
        return self.b.xor(self.value(source, index), self.value(quotient, index - lag))

    def value(self, stream: Stream, index: int) -> Value:
        if isinstance(stream, Array):
            return self._load(stream, index * self.per_vector)
        if isinstance(stream, _Shift):
            return self._shifted(stream, index)
        key = (stream, index)
        if key not in self.known:
            if self.earlier is not None and (index < 0 or key in self.earlier):
                self.known[key] = self.carried[key] = self.b.fresh(self.b.words)
            elif index < 0:
                return None
            elif isinstance(stream, _Sum):
                self.known[key] = self.b.xor(self.value(stream.left, index), self.value(stream.right, index))
            else:
                assert isinstance(stream, _Quotient)
                self.known[key] = self._quotient(stream, index)
            if stream in self.names:
                self.reached[len(self.b.body)] = self.names[stream]
        return self.known[key]

    def _step(self, index: int) -> None:
        """All loads come before all stores, so an output may replace an input."""
        start, position, self.reached = index * self.per_vector, len(self.b.body), {}
        counts = [(output, self._span(output.array, start)) for output in self.outputs]
        active = [(output, count) for output, count in counts if count]
        values = [self.value(output.stream, index) for output, _ in active]
        for (output, count), value in zip(active, values, strict=True):
            at, words = self._place(output.array, start, count)
            self.b.store(at, value, words)
        if len(self.b.body) - position > REMARK_OPERATIONS:
            self._mark_progress(position)

    def _mark_progress(self, position: int) -> None:
        """Say how far through the equations a long step is. Its first part keeps the step's own remark."""
        body, start = self.b.body, position
        for end, name in self.reached.items():
            if end - start >= REMARK_OPERATIONS // 3:
                if start > position:
                    body[start:end] = [_remarked(op, f"On to {name}.") for op in body[start:end]]
                start = end
        if start > position:
            body[start:] = [_remarked(op, "On to the results.") for op in body[start:]]

    def _covered(self, first: int, steps: int) -> str:
        """What some steps write, as "Vectors 3 to 5 of a01, b01"."""
        noun, start, end = "Word", first * self.b.words, (first + steps) * self.b.words
        if self.b.words == self.b.isa.vector_words > 1:
            noun, start, end = "Vector", first, first + steps
        span = f"{noun} {start}" if end == start + 1 else f"{noun}s {start} to {end - 1}"
        arrays = [output.array for output in self.outputs]
        return f"{span} of {_listed(a.name for a in arrays if a.length > first * self.per_vector)}"

    def _straight(self, index: int) -> None:
        """Write one step outside a loop, and say in its remark how it meets the ends of the arrays."""
        body, position, self.overrun = self.b.body, len(self.b.body), []
        self._step(index)
        left = {output.array: output.array.length - index * self.per_vector for output in self.outputs}
        active = [array for array in left if left[array] > 0]
        cut_short = [array.name for array in active if left[array] < self.per_vector]
        stretch = self.stretch
        if not stretch or stretch.outputs != active or len(body) - stretch.position > REMARK_OPERATIONS:
            stretch = self.stretch = _Stretch(index, position, active, overrun=[])
        stretch.overrun += self.overrun
        remark = self._covered(stretch.first, index + 1 - stretch.first)
        if cut_short:
            remark += f"; only a part is left of {_listed(cut_short)}"
        if stretch.overrun:
            remark += f"; zeros stand beyond the ends of {_listed(sorted(stretch.overrun))}"
        for at in range(stretch.position, len(body)):
            op = body[at]
            if isinstance(op, Op) and op.remark in ("", stretch.remark):
                body[at] = _remarked(op, f"{remark}.")
        stretch.remark = f"{remark}."

    def _trace(self, index: int, unroll: int) -> _Trace:
        self.earlier, self.known, self.carried = self.known, {}, {}
        self.stride, self.slack = unroll * self.vector_bytes, sys.maxsize
        successors: dict[_Key, Value] = {}
        with self.b.aside() as body:
            for offset in range(unroll):
                self._step(index + offset)
            while len(successors) < len(self.carried):  # a successor may need more to be carried
                pending = [key for key in self.carried if key not in successors]
                successors |= {(stream, at): self.value(stream, at + unroll) for stream, at in pending}
            successors = {key: self.b.op(Code.ZERO) if v is None else v for key, v in successors.items()}
        self.known, self.earlier, self.stride = self.earlier, None, 0
        return _Trace(body, {key: (v, successors[key]) for key, v in self.carried.items()}, self.slack)

    def _loop(self, index: int) -> int:
        """Write a loop that starts at step `index`, if one pays. Returns how many steps it covers."""
        self.b.remark = ""
        trace = self._trace(index, 1)
        run = min(trace.slack, self.steps - index)
        # Where a right shift looks ahead, the first step computes more than a loop should repeat.
        if run < 3 or run * len(trace.body) <= STRAIGHT_OPERATIONS or (index == 0 and trace.carried):
            return 0
        unroll = 1
        while unroll < MOST_UNROLL and unroll * len(trace.body) <= BODY_OPERATIONS and run >= 6 * unroll:
            unroll *= 2
        if self.b.isa.has_pairs and run >= 4:
            unroll = max(unroll, 2)
        if unroll > 1:
            trace = self._trace(index, unroll)
        count = min((trace.slack - 1) // unroll + 1, (self.steps - index) // unroll)
        if count < 2:
            return 0
        self.b.remark = f"{self._covered(index, count * unroll)}, in {count} turns."
        if trace.carried:
            self.b.remark += " Terms that a later turn needs are carried."
        self.stretch = None
        carried = []
        for key, (value, successor) in trace.carried.items():
            first = self.known.get(key)
            assert successor is not None
            carried.append(
                Carried(value, self.b.words, self.b.op(Code.ZERO) if first is None else first, successor)
            )
        self.b.add_loop(count, trace.body, carried)
        self.b.remark = ""
        self.b.forget()
        self.known = {(stream, at + count * unroll): v for (stream, at), (v, _) in trace.carried.items()}
        return count * unroll

    def run(self) -> None:
        index = 0
        while index < self.steps:
            covered = self._loop(index)
            if not covered:
                self._straight(index)
            index += covered or 1


def run_pass(builder: Builder, outputs: Sequence[Output]) -> None:
    """Write the code that fills all of `outputs` in one sweep."""
    outputs = [output for output in outputs if output.array.length]
    if outputs:
        builder.forget()
        _Pass(builder, outputs).run()
        builder.remark = ""
        builder.forget()
