"""Instruction selection: the operations of one block become steps, which lack only their registers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import count
from typing import NamedTuple

from ....ir.isa import Isa
from ....ir.vector import NO_VALUE, WORD_BYTES, Code, Note, Op
from .machine import XMM, YMM, ZMM, Place

_UNIT_BYTES = 4  # of a masked load or store
_XOR3_TABLE = 0x96


class Kind(Enum):
    SOURCE = "source"  # a load or a zero, which is carried out where, and as often as, it is needed
    COMPUTE = "compute"
    STORE = "store"


@dataclass(slots=True)
class Step:
    """`mnemonic result, *args, place, imm`, or for a store `mnemonic place, *args, imm`."""

    kind: Kind
    mnemonic: str
    value: int
    width: int  # of the result, in bytes
    args: tuple[int, ...] = ()
    arg_widths: tuple[int, ...] = ()
    imm: int | None = None
    place: Place | None = None
    mask: int = 0
    folds: bool = False  # the last argument may be in memory
    broadcasts: bool = False  # and may be one word there
    commutes: bool = False  # the arguments may come in any order
    swapped_imm: int | None = None  # `imm` for two arguments that have changed places
    tied: bool = False  # the result overwrites the first argument


@dataclass
class Selection:
    steps: list[Step | Note] = field(default_factory=list)
    aliases: dict[int, int] = field(default_factory=dict)  # values that are the low part of another


class _Binary(NamedTuple):
    """An instruction with two arguments that are as wide as its result."""

    mnemonic: str
    commutes: bool
    broadcasts: bool  # under EVEX, its last argument may be one word in memory


_BINARY = {
    Code.XOR: _Binary("vpxor", commutes=True, broadcasts=True),
    Code.AND: _Binary("vpand", commutes=True, broadcasts=True),
    Code.UNPACK_LOW: _Binary("vpunpcklqdq", commutes=False, broadcasts=True),
    Code.UNPACK_HIGH: _Binary("vpunpckhqdq", commutes=False, broadcasts=True),
    Code.SHUFFLE_BYTES: _Binary("vpshufb", commutes=False, broadcasts=False),
    Code.GF_MUL: _Binary("vgf2p8mulb", commutes=True, broadcasts=False),
}
_INTERLEAVED_UNITS = {8: "bw", 16: "wd", 32: "dq"}
_MOVES = {4: "vmovd", 8: "vmovq", XMM: "vmovdqu", YMM: "vmovdqu", ZMM: "vmovdqu"}
_INSERT = {YMM: "vinserti128", ZMM: "vinserti64x4"}
_EXTRACT = {YMM: "vextracti128", ZMM: "vextracti64x4"}


class _Selector:
    def __init__(self, isa: Isa, ops: Sequence[Op], wanted: Iterable[int]) -> None:
        self.evex = isa.vector_words * WORD_BYTES == ZMM
        self.result = Selection()
        self.temporaries: Iterator[int] = count(NO_VALUE - 1, -1)
        uses = Counter([*wanted, *(arg for op in ops for arg in op.args)])
        stored = {op.args[0] for op in ops if op.code is Code.STORE}
        # High halves that go straight to memory, each with the value that it is half of.
        self.extracted = {
            op.value: op.args[0]
            for op in ops
            if op.code is Code.HIGH_HALF and op.value in stored and uses[op.value] == 1
        }

    def add(self, step: Step) -> Step:
        step.args = tuple(self.result.aliases.get(arg, arg) for arg in step.args)
        self.result.steps.append(step)
        return step

    def compute(
        self, mnemonic: str, value: int, width: int, args: tuple[int, ...], imm: int | None = None
    ) -> Step:
        step = Step(Kind.COMPUTE, mnemonic, value, width, args, (width,) * len(args), imm, folds=True)
        return self.add(step)

    def store(self, mnemonic: str, place: Place, value: int, width: int, imm: int | None = None) -> Step:
        return self.add(Step(Kind.STORE, mnemonic, NO_VALUE, 0, (value,), (width,), imm, place))

    def join(self, value: int, width: int, low: int, high: int) -> None:
        self.compute(_INSERT[width], value, width, (low, high), 1).arg_widths = (width, width // 2)

    def extract(self, value: int, whole: int, whole_width: int) -> None:
        step = self.compute(_EXTRACT[whole_width], value, whole_width // 2, (whole,), 1)
        step.arg_widths, step.folds = (whole_width,), False

    def load(self, value: int, width: int, place: Place) -> None:
        """`place` may be narrower than the value. AVX2 does that in pieces: vpmaskmovd is slow on AMD."""
        address, size = place.address, place.width
        if size in _MOVES:
            self.add(Step(Kind.SOURCE, _MOVES[size], value, width, place=place))
        elif self.evex:
            mask = (1 << size // _UNIT_BYTES) - 1
            self.add(Step(Kind.SOURCE, "vmovdqu32", value, width, place=Place(address, width), mask=mask))
        elif size < XMM:
            low = next(self.temporaries)
            self.load(low, XMM, Place(address, WORD_BYTES))
            step = self.compute("vpinsrd", value, width, (low,), 2)
            step.arg_widths, step.folds = (XMM,), False
            step.place = Place(address.plus(WORD_BYTES), _UNIT_BYTES)
        else:
            low, high = next(self.temporaries), next(self.temporaries)
            self.load(low, XMM, Place(address, XMM))
            self.load(high, XMM, Place(address.plus(XMM), size - XMM))
            self.join(value, YMM, low, high)

    def save(self, value: int, width: int, place: Place) -> None:
        address, size = place.address, place.width
        if value in self.extracted:
            self.store(_EXTRACT[2 * width], place, self.extracted[value], 2 * width, 1)
        elif size in _MOVES:
            self.store(_MOVES[size], place, value, max(size, XMM))
        elif self.evex:
            self.store("vmovdqu32", Place(address, width), value, width).mask = (1 << size // _UNIT_BYTES) - 1
        elif size < XMM:
            self.save(value, XMM, Place(address, WORD_BYTES))
            self.store("vpextrd", Place(address.plus(WORD_BYTES), _UNIT_BYTES), value, XMM, 2)
        else:
            high = next(self.temporaries)
            self.save(value, XMM, Place(address, XMM))
            self.extract(high, value, YMM)
            self.save(high, XMM, Place(address.plus(XMM), size - XMM))

    def pick_pairs(self, op: Op, width: int) -> None:
        low_halves, as_they_are = {YMM: (0b00, 0b10), ZMM: (0x44, 0xE4)}[width]
        if op.imm == low_halves:
            self.join(op.value, width, *op.args)
        elif self.evex:
            self.compute("vshufi64x2", op.value, width, op.args, op.imm)
        elif op.imm == as_they_are:
            step = self.compute("vpblendd", op.value, width, op.args, 0xF0)
            step.commutes, step.swapped_imm = True, 0x0F
        else:
            imm = op.imm & 1 | (2 | op.imm >> 1) << 4
            step = self.compute("vperm2i128", op.value, width, op.args, imm)
            step.commutes, step.swapped_imm = True, imm ^ 0x22

    def access(self, op: Op, place: Place) -> None:
        width = WORD_BYTES * op.words
        if op.code is Code.BROADCAST:
            self.add(Step(Kind.SOURCE, "vpbroadcastq", op.value, width, place=place))
        elif op.value == NO_VALUE:
            self.save(op.args[0], width, place)
        else:
            self.load(op.value, width, place)

    def operation(self, op: Op) -> None:
        code, value, args, width = op.code, op.value, op.args, WORD_BYTES * op.words
        if op.address is not None:
            self.access(op, Place(op.address, op.touched_bytes))
        elif code in _BINARY:
            mnemonic, commutes, broadcasts = _BINARY[code]
            step = self.compute(mnemonic, value, width, args)
            step.commutes, step.broadcasts = commutes, broadcasts and self.evex
        elif code is Code.XOR3:
            step = self.compute("vpternlogq", value, width, args, _XOR3_TABLE)
            step.commutes = step.broadcasts = step.tied = True
        elif code is Code.CLMUL:
            step = self.compute("vpclmulqdq", value, width, args, op.imm)
            step.commutes, step.swapped_imm = True, op.imm >> 4 | (op.imm & 1) << 4
        elif code is Code.ZERO:
            self.add(Step(Kind.SOURCE, "vpxor", value, width))
        elif code in (Code.SHIFT_LEFT, Code.SHIFT_RIGHT):
            mnemonic = "vpsllq" if code is Code.SHIFT_LEFT else "vpsrlq"
            self.compute(mnemonic, value, width, args, op.imm).folds = width == ZMM
        elif code is Code.STRADDLE:  # vpalignr is a byte longer, and has fewer ports on Ice Lake
            self.compute("vshufpd", value, width, args, 0x55 & (1 << op.words) - 1)
        elif code is Code.PICK_PAIRS:
            self.pick_pairs(op, width)
        elif code is Code.ALIGN:
            self.compute("valignd", value, width, args[::-1], op.imm)
        elif code is Code.LOW_HALF:
            self.result.aliases[value] = self.result.aliases.get(args[0], args[0])
        elif code is Code.HIGH_HALF:
            if value not in self.extracted:
                self.extract(value, args[0], 2 * width)
        elif code is Code.JOIN:
            self.join(value, width, *args)
        elif code is Code.WIDEN:  # every VEX or EVEX instruction clears what it does not write
            self.compute("vmovdqu", value, width, args).arg_widths = (width // 2,)
        elif code is Code.PERMUTE_BYTES:
            self.compute("vpermb", value, width, args[::-1])
        elif code in (Code.INTERLEAVE_LOW, Code.INTERLEAVE_HIGH):
            side = "l" if code is Code.INTERLEAVE_LOW else "h"
            self.compute(f"vpunpck{side}{_INTERLEAVED_UNITS[op.imm]}", value, width, args)
        elif code is Code.GF_AFFINE:
            self.compute("vgf2p8affineqb", value, width, args, 0).broadcasts = self.evex
        else:
            raise NotImplementedError(f"no x86 instruction is known for {code.value}")


def select(isa: Isa, body: Sequence[Op | Note], wanted: Iterable[int]) -> Selection:
    """The steps for `body`, after which the `wanted` values are still needed."""
    selector = _Selector(isa, [op for op in body if isinstance(op, Op)], wanted)
    for statement in body:
        if isinstance(statement, Note):
            selector.result.steps.append(statement)
        else:
            selector.operation(statement)
    return selector.result
