"""Vector IR: functions of straight-line vector operations, counted loops and calls.

Each operation is one machine instruction of the program's ISA. Values are numbered, assigned once
and 1, 2, 4 or 8 words wide. There is no branch and no computed address, so a program cannot depend
on its data in either way. What every producer guarantees, and every consumer may rely on:

- Loops do not nest, and a loop holds either operations or calls. No value is live across a call.
- A value made before a loop may be used in it. Of those made in a loop, none is used after it; its
  carried values are, and then hold what the last iteration passed on.
- Memory reached through two different parameters of one function overlaps only if neither is written.
  The entry points, where `out` may equal an operand, hold nothing but calls.
- Masked loads and stores are AVX-512's, but every vector ISA has them for one word of a pair.
- An address promises no alignment beyond its ISA's `address_bytes`.

Remarks, and an address's `pointer` and `moves`, are for whoever reads the output. They change no instruction.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from .isa import Isa

WORD_BYTES = 8
ALIGNMENT = 64  # of the scratch arena and of every buffer in it


class Code(Enum):
    """An operation on arguments x, y, z. A `pair` is 128 bits; `imm` is the operation's constant."""

    ZERO = "zero"
    LOAD = "load"
    STORE = "store"  # x
    LOAD_MASKED = "load_masked"  # the first imm 32-bit units; the rest is zero and is not touched
    STORE_MASKED = "store_masked"  # the first imm 32-bit units of x
    BROADCAST = "broadcast"  # one word from memory, in every word
    XOR = "xor"
    XOR3 = "xor3"
    AND = "and"
    SHIFT_LEFT = "shift_left"  # each word of x, by imm bits
    SHIFT_RIGHT = "shift_right"
    # In each pair: word (imm & 1) of x times word (imm >> 4) of y. On single words: word imm of x times y.
    CLMUL = "clmul"
    UNPACK_LOW = "unpack_low"  # in each pair: the low words of x and y
    UNPACK_HIGH = "unpack_high"  # in each pair: the high words of x and y
    INTERLEAVE_LOW = "interleave_low"  # in each pair: the low words of x and y, imm bits of each in turn
    INTERLEAVE_HIGH = "interleave_high"  # the same for the high words; imm is 8, 16 or 32
    STRADDLE = "straddle"  # in each pair: the high word of x, then the low word of y
    PICK_PAIRS = "pick_pairs"  # the low half from x's pairs, the high half from y's; imm as in vshufi64x2
    ALIGN = "align"  # x followed by y, from 32-bit unit imm on; AVX-512 only
    LOW_HALF = "low_half"  # of x, which is twice as wide
    HIGH_HALF = "high_half"
    JOIN = "join"  # x, then y, each half as wide
    WIDEN = "widen"  # x, half as wide, then zeros
    PERMUTE_BYTES = "permute_bytes"  # byte i is byte y[i] of x
    SHUFFLE_BYTES = "shuffle_bytes"  # byte i is byte y[i] of x's same pair; y[i] is below 16
    GF_MUL = "gf_mul"  # each byte of x times that of y, modulo z^8 + z^4 + z^3 + z + 1
    GF_AFFINE = "gf_affine"  # each byte of x through the bit matrix in y's same word, as vgf2p8affineqb


LOADS = frozenset({Code.LOAD, Code.LOAD_MASKED, Code.BROADCAST})
STORES = frozenset({Code.STORE, Code.STORE_MASKED})
NO_VALUE = -1
RELOAD = 1  # as a LOAD's imm: what it reads was just stored, and is meant to come back through memory


class Pointer(NamedTuple):
    """A name for the place that lies `offset` bytes into an address's base."""

    name: str
    holds: str
    offset: int


class Unit(NamedTuple):
    """A distance that has a name, such as a limb or a row."""

    name: str
    size_bytes: int
    meaning: str


class Move(NamedTuple):
    """`units` of a unit, and `units_per_turn` more in each iteration of a loop."""

    unit: Unit
    units: int
    units_per_turn: int


@dataclass(frozen=True, slots=True)
class Address:
    """`base` + `offset` + `stride` * the loop's iteration, in bytes. `base` is a parameter or a table.

    It also remembers how it was reached: from `pointer`, by `moves`, and then by whatever bytes remain.
    """

    base: str
    offset: int = 0
    stride: int = 0
    pointer: Pointer | None = field(default=None, compare=False, repr=False)
    moves: tuple[Move, ...] = field(default=(), compare=False, repr=False)

    def plus(self, offset: int, stride: int = 0) -> Address:
        return Address(self.base, self.offset + offset, self.stride + stride, self.pointer, self.moves)

    def moved(self, unit: Unit, units: int = 0, per_turn: int = 0) -> Address:
        there = self.plus(units * unit.size_bytes, per_turn * unit.size_bytes)
        return replace(there, moves=(*self.moves, Move(unit, units, per_turn)))

    def named(self, name: str, holds: str) -> Address:
        assert not self.stride, "a pointer is declared once, outside any loop"
        return Address(self.base, self.offset, pointer=Pointer(name, holds, self.offset))

    def in_first_turn(self) -> Address:
        return replace(self, stride=0, moves=tuple(move._replace(units_per_turn=0) for move in self.moves))


class Op(NamedTuple):
    code: Code
    words: int  # of the result, or of what is stored
    value: int  # the result's number; NO_VALUE for a store
    args: tuple[int, ...] = ()
    imm: int = 0
    address: Address | None = None
    remark: str = ""  # the step that it belongs to; neighbours that share one share a comment

    @property
    def touched_bytes(self) -> int:
        """How much memory a load or store reaches."""
        if self.code in (Code.LOAD_MASKED, Code.STORE_MASKED):
            return 4 * self.imm
        return WORD_BYTES if self.code is Code.BROADCAST else WORD_BYTES * self.words


@dataclass(frozen=True)
class Call:
    function: str
    args: tuple[Address, ...]
    remark: str = ""


@dataclass(frozen=True)
class Note:
    """A comment that starts a phase. Unlike a remark, it is a barrier: no scheduler moves code past it."""

    text: str


class Carried(NamedTuple):
    """`value` is `first` in the first iteration and the last iteration's `next` in each later one.

    All of a loop's carried values change at once, and `next` may itself be a carried value.
    """

    value: int
    words: int
    first: int
    next: int


@dataclass(frozen=True)
class Loop:
    count: int  # at least 2
    body: tuple[Op | Call, ...]
    carried: tuple[Carried, ...] = ()
    remark: str = ""


Statement = Op | Call | Loop | Note


class Parameter(NamedTuple):
    name: str
    written: bool


@dataclass(frozen=True)
class Function:
    name: str
    summary: str
    parameters: tuple[Parameter, ...]  # at most 5, all pointers
    body: tuple[Statement, ...]


@dataclass(frozen=True)
class Table:
    """Read-only constants."""

    name: str
    summary: str
    data: bytes  # a whole number of little-endian words


@dataclass(frozen=True)
class Program:
    isa: Isa
    functions: Mapping[str, Function]  # each after those that it calls
    tables: Mapping[str, Table]
    entries: tuple[str, ...]  # the functions that are called from outside
    scratch_bytes: int


def walk(body: Sequence[Statement]) -> Iterator[tuple[Op | Call, int]]:
    """Every operation and call, in order, with the number of times that it runs."""
    for statement in body:
        if isinstance(statement, Loop):
            yield from ((inner, statement.count) for inner in statement.body)
        elif not isinstance(statement, Note):
            yield statement, 1


def operations_in(body: Sequence[Statement]) -> list[Op]:
    """Every operation, in order, those in loops included."""
    return [op for op, _ in walk(body) if isinstance(op, Op)]


def addresses_in(body: Sequence[Statement]) -> Iterator[Address]:
    """Every address that is accessed or passed to a function, in order."""
    for statement, _ in walk(body):
        if isinstance(statement, Call):
            yield from statement.args
        elif statement.address:
            yield statement.address


def with_addresses(statement: Op | Call, change: Callable[[Address], Address]) -> Op | Call:
    if isinstance(statement, Call):
        return replace(statement, args=tuple(map(change, statement.args)))
    return statement._replace(address=change(statement.address)) if statement.address else statement
