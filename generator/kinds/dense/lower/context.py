"""The program under construction, and the function that is being written."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Protocol

from ....ir.arena import allocate
from ....ir.builder import Builder, Value
from ....ir.passes import tidy
from ....ir.stream import Array, Output, run_pass
from ....ir.vector import WORD_BYTES, Address, Code, Function, Parameter, Table
from ..plan.steps import Layout, Plan, Shape

SCRATCH = "scratch"


class Mode(Enum):
    """Which part of a product a function does, and the parameters that it writes and reads."""

    WHOLE = ("mul", "r", "a b")
    PREPARE = ("prepare", "prepared", "b")
    PREPARED = ("mul_prepared", "r", "a prepared")

    def __init__(self, verb: str, written: str, read: str) -> None:
        self.verb, self.written, self.read = verb, written, read


class Steps(Protocol):
    """How a step's code reaches the products below it."""

    def multiply(self, writer: Writer, shape: Shape, mode: Mode, *args: Address) -> None:
        """Write a call that does `mode` of the product."""

    def prepared_bytes(self, shape: Shape) -> int: ...


class Context:
    """Functions and tables, each made when it is first asked for by name."""

    def __init__(self, plan: Plan, steps: Steps) -> None:
        self.plan, self.isa, self.steps = plan, plan.isa, steps
        self.functions: dict[str, Function] = {}
        self.scratch_bytes: dict[str, int] = {}
        self.tables: dict[str, Table] = {}

    def table(self, name: str, summary: str, data: bytes) -> Address:
        assert self.tables.setdefault(name, Table(name, summary, data)).data == data
        return Address(name)

    def function(
        self,
        name: str,
        summary: str,
        written: str,
        read: str,
        write: Callable[..., None],
        *,
        entry: bool = False,
    ) -> str:
        """Define a function by `write(writer, *addresses)`. `written` and `read` list its parameters.

        It also gets the scratch arena, if it needs any or is an entry point.
        """
        if name not in self.functions:
            parameters = [Parameter(p, True) for p in written.split()]
            parameters += [Parameter(p, False) for p in read.split()]
            writer = Writer(self)
            write(writer, *(Address(p.name) for p in parameters))
            body, self.scratch_bytes[name] = allocate(writer.body, writer.buffers, SCRATCH)
            if entry or self.scratch_bytes[name]:
                parameters.append(Parameter(SCRATCH, True))
            summary = "\n".join([summary, *writer.explanations])
            self.functions[name] = Function(name, summary, tuple(parameters), tidy(body, self.isa))
        return name


class Writer(Builder):
    """A builder with temporary buffers, which passes each callee the scratch that it needs."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.isa)
        self.context = context
        self.buffers: dict[str, int] = {}
        self.explanations: list[str] = []  # paragraphs that follow the function's summary

    def slot(self, size_bytes: int) -> Address:
        """A buffer without a name, for one value."""
        base = f"%{len(self.buffers)}"
        self.buffers[base] = size_bytes
        return Address(base)

    def buffer(self, size_bytes: int, name: str, holds: str) -> Address:
        return self.slot(size_bytes).named(name, holds)

    def call(self, function: str, *args: Address) -> None:
        needed = self.context.scratch_bytes[function]
        if needed:
            args = (*args, self.buffer(needed, "rest", "scratch for a callee"))
        super().call(function, *args)

    def multiply(self, shape: Shape, mode: Mode, *args: Address) -> None:
        self.context.steps.multiply(self, shape, mode, *args)

    def element_bytes(self, layout: Layout) -> int:
        return WORD_BYTES * (1 if layout.in_words else self.isa.vector_words)


def word_array(at: Address, words: int, name: str) -> Array:
    return Array(at, words, WORD_BYTES, name)


def amount(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def cut_to_ring(w: Writer, last: Value, bits: int, number: int) -> Value:
    """`last`, which is vector `number` of a result, without its bits from x^bits on."""
    if bits % 64 == 0:
        return last
    vector = w.words * WORD_BYTES
    mask = ((1 << bits - 8 * number * vector) - 1).to_bytes(vector, "little")
    table = w.context.table("last_bits", f"The bits of the last vector that are below x^{bits}.", mask)
    return w.op(Code.AND, last, w.load(table))


def copy_words(writer: Writer, words: int, target: Address, source: Address) -> None:
    def write(w: Writer, to: Address, x: Address) -> None:
        run_pass(w, [Output(word_array(to, words, "to"), word_array(x, words, "x"))])

    writer.call(
        writer.context.function(f"copy_{words}", f"Copy {words} words.", "to", "x", write), target, source
    )
