"""Vector IR in the form that templates/dense/prove.c reads. A program that is not well formed is refused."""

from __future__ import annotations

import struct
from collections.abc import Container, Sequence
from typing import NamedTuple

from ....base.errors import CheckError
from ....ir.vector import (
    LOADS,
    RELOAD,
    STORES,
    WORD_BYTES,
    Address,
    Call,
    Code,
    Function,
    Loop,
    Op,
    Statement,
)
from ..lower.entries import ENTRIES, DenseProgram

_PARAMETERS, _DEPTH = 5, 32
_SLOTS = 4  # in a record: the result and up to three arguments
_CODES = [*(code.name for code in Code), "COPY", "LOOP", "CALL", "ARGUMENT"]
CODES_HEADER = f"enum {{ {', '.join(_CODES)} }};\nenum {{ PARAMETERS = {_PARAMETERS}, DEPTH = {_DEPTH} }};\n"
# For each entry point, whether it writes each of its parameters.
_SIGNATURES = {
    "mul_scratch": [True, False, False, True],
    "prepare": [True, False, True],
    "mul_prepared": [True, False, False, True],
}

_INTERLEAVES = (Code.INTERLEAVE_LOW, Code.INTERLEAVE_HIGH)
_ON_PAIRS = (Code.UNPACK_LOW, Code.UNPACK_HIGH, *_INTERLEAVES, Code.STRADDLE, Code.SHUFFLE_BYTES)
_LEAST_WORDS = {**dict.fromkeys((*_ON_PAIRS, Code.JOIN, Code.WIDEN), 2), Code.PICK_PAIRS: 4}
# The widths of an operation's arguments, in halves of its own; (2, 2) unless listed.
_ARGUMENT_HALVES: dict[Code, tuple[int, ...]] = {
    **dict.fromkeys((Code.ZERO, *LOADS), ()),
    **dict.fromkeys((*STORES, Code.SHIFT_LEFT, Code.SHIFT_RIGHT), (2,)),
    Code.XOR3: (2, 2, 2),
    **dict.fromkeys((Code.LOW_HALF, Code.HIGH_HALF), (4,)),
    Code.JOIN: (1, 1),
    Code.WIDEN: (1,),
}


def _immediates(op: Op) -> Container[int]:
    return {
        Code.LOAD: (0, RELOAD),
        Code.SHIFT_LEFT: range(64),
        Code.SHIFT_RIGHT: range(64),
        Code.LOAD_MASKED: range(1, 2 * op.words + 1),
        Code.STORE_MASKED: range(1, 2 * op.words + 1),
        Code.ALIGN: range(2 * op.words),
        Code.CLMUL: (0, 1) if op.words == 1 else (0x00, 0x01, 0x10, 0x11),
        Code.PICK_PAIRS: range(4 if op.words == 4 else 256),
        **dict.fromkeys(_INTERLEAVES, (8, 16, 32)),
    }.get(op.code, (0,))


class Encoded(NamedTuple):
    data: bytes
    statements: list[list[Statement]]  # for each function, where each encoded statement came from


def _numbers(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}Q", *(number % (1 << 64) for number in numbers))


class _FunctionEncoder:
    def __init__(self, program: DenseProgram, function: Function, earlier: Sequence[str]) -> None:
        self.program, self.function, self.earlier = program, function, earlier
        self.bases = {name: _PARAMETERS + i for i, name in enumerate(program.tables)}
        self.bases |= {parameter.name: i for i, parameter in enumerate(function.parameters)}
        self.slots: dict[object, int] = {}  # of every value so far
        self.live: dict[int, int] = {}  # the width of each value that may be used here
        self.records: list[bytes] = []
        self.origins: list[Statement] = []

    def require(self, holds: bool, statement: object, fault: str) -> None:
        if not holds:
            raise CheckError(f"{self.function.name}: {str(statement)[:200]} {fault}")

    def define(self, value: int, words: int, statement: object) -> int:
        self.require(value not in self.slots, statement, "assigns a value twice")
        self.live[value], self.slots[value] = words, len(self.slots)
        return self.slots[value]

    def use(self, value: int, words: int, statement: object) -> int:
        self.require(self.live.get(value) == words, statement, f"needs value {value}, of {words} words")
        return self.slots[value]

    def emit(
        self,
        origin: Statement,
        code: str,
        words: int = 0,
        slots: Sequence[int] = (),
        imm: int = 0,
        address: Address | None = None,
    ) -> None:
        """`slots` are the result's and then the arguments'."""
        self.require(address is None or address.base in self.bases, origin, "has an unknown base")
        place = (self.bases[address.base], address.offset, address.stride) if address else (0, 0, 0)
        touched = origin.touched_bytes if isinstance(origin, Op) and address else 0
        padded = [*slots, *[0] * (_SLOTS - len(slots))]
        self.records.append(_numbers(_CODES.index(code), words, *padded, imm, *place, touched))
        self.origins.append(origin)

    def operation(self, op: Op) -> None:
        halves = _ARGUMENT_HALVES.get(op.code, (2, 2))
        widths = range(_LEAST_WORDS.get(op.code, 1), self.program.isa.vector_words + 1)
        self.require(op.words in widths and op.words.bit_count() == 1, op, "has an impossible width")
        self.require(len(op.args) == len(halves), op, f"needs {len(halves)} arguments")
        self.require(op.imm in _immediates(op), op, "has a constant out of range")
        self.require((op.address is None) != (op.code in LOADS | STORES), op, "is wrong about its address")
        args = [self.use(arg, op.words * half // 2, op) for arg, half in zip(op.args, halves, strict=True)]
        result = 0 if op.code in STORES else self.define(op.value, op.words, op)
        self.emit(op, op.code.name, op.words, [result, *args], op.imm, op.address)

    def call(self, call: Call) -> None:
        self.require(call.function in self.earlier, call, "calls no earlier function")
        expected = len(self.program.functions[call.function].parameters)
        self.require(len(call.args) == expected <= _PARAMETERS, call, f"needs {expected} arguments")
        self.emit(call, "CALL", len(call.args), imm=self.earlier.index(call.function))
        for address in call.args:
            self.emit(call, "ARGUMENT", address=address)

    def loop(self, loop: Loop) -> None:
        self.require(loop.count > 0, "a loop", "never runs")
        self.require(all(isinstance(each, Op | Call) for each in loop.body), "a loop", "holds a loop")
        firsts = [self.use(each.first, each.words, each) for each in loop.carried]
        for each, first in zip(loop.carried, firsts, strict=True):
            self.emit(loop, "COPY", each.words, [self.define(each.value, each.words, each), first])
        outside, start = dict(self.live), len(self.records)
        self.emit(loop, "LOOP")
        self.statements(loop.body)
        for each in loop.carried:  # all change at once, so each goes by a temporary
            temporary = self.slots[each] = len(self.slots)
            self.emit(loop, "COPY", each.words, [temporary, self.use(each.next, each.words, each)])
        for each in loop.carried:
            self.emit(loop, "COPY", each.words, [self.slots[each.value], self.slots[each]])
        self.emit(loop, "LOOP", len(self.records) - start - 1, imm=loop.count)
        self.records[start] = self.records.pop()
        self.origins.pop()
        self.live = outside

    def statements(self, body: Sequence[Statement]) -> None:
        for statement in body:
            if isinstance(statement, Op):
                self.operation(statement)
            elif isinstance(statement, Call):
                self.call(statement)
            elif isinstance(statement, Loop):
                self.loop(statement)


def encode(program: DenseProgram) -> Encoded:
    target, names = program.target, list(program.functions)
    for name, writes in _SIGNATURES.items():
        if name not in names or [p.written for p in program.functions[name].parameters] != writes:
            raise CheckError(f"the entry point {name} is missing, or has the wrong parameters")
    parts = [
        _numbers(target.bits, target.ring, program.isa.address_bytes),
        _numbers(WORD_BYTES * target.words, WORD_BYTES * target.out_words),
        _numbers(program.scratch_bytes, program.prepared_bytes, *map(names.index, ENTRIES)),
        _numbers(len(program.tables)),
        *(_numbers(len(table.data)) + table.data for table in program.tables.values()),
        _numbers(len(names)),
    ]
    origins = []
    for index, function in enumerate(program.functions.values()):
        encoder = _FunctionEncoder(program, function, names[:index])
        encoder.statements(function.body)
        written = sum(1 << i for i, parameter in enumerate(function.parameters) if parameter.written)
        parts += [_numbers(len(encoder.slots), written, len(encoder.records)), *encoder.records]
        origins.append(encoder.origins)
    return Encoded(b"".join(parts), origins)
