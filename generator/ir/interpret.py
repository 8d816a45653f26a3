"""Runs vector IR on Python integers, and refuses any access that the contract does not allow."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from ..base.errors import CheckError
from . import field
from .vector import LOADS, STORES, Address, Call, Code, Function, Loop, Op, Program, Statement

_WORD = (1 << 64) - 1


class Memory:
    """A buffer of exact size that knows which of its bytes have been written."""

    def __init__(self, name: str, content: bytes | int, writable: bool = True) -> None:
        """`content` is the bytes, or the size of a buffer that holds nothing yet."""
        self.name, self.writable = name, writable
        self.data = bytearray(content)
        self.defined = bytearray(b"\0" if isinstance(content, int) else b"\1") * len(self.data)

    def _span(self, verb: str, start: int, size: int) -> slice:
        if start < 0 or start + size > len(self.data):
            raise CheckError(f"{verb} bytes {start} to {start + size} of {self.name}, of {len(self.data)}")
        return slice(start, start + size)

    def read(self, start: int, size: int) -> int:
        span = self._span("reads", start, size)
        if 0 in self.defined[span]:
            raise CheckError(f"reads {self.name} at byte {start} before it is written")
        return int.from_bytes(self.data[span], "little")

    def write(self, start: int, size: int, value: int) -> None:
        span = self._span("writes", start, size)
        if not self.writable:
            raise CheckError(f"writes to {self.name}, which is read-only")
        self.data[span] = (value & (1 << 8 * size) - 1).to_bytes(size, "little")
        self.defined[span] = b"\1" * size


@cache
def _repeated(pattern: int, bits: int, words: int) -> int:
    return sum(pattern << i for i in range(0, 64 * words, bits))


def _evens(words: int) -> int:
    return _repeated(_WORD, 128, words)


def _clmul(op: Op, x: int, y: int) -> int:
    if op.words == 1:
        return _clmul(op._replace(words=2, imm=0), x, y) >> 64 * op.imm & _WORD
    evens = _evens(op.words)
    x, y = x >> 64 * (op.imm & 1) & evens, y >> 64 * (op.imm >> 4) & evens
    ones, product = _repeated(1, 128, op.words), 0
    for bit in range(64):
        product ^= (x & (y >> bit & ones) * _WORD) << bit
    return product


def _pick_pairs(op: Op, x: int, y: int) -> int:
    pairs = op.words // 2
    width = pairs // 2  # of a field of imm
    picked = ((x if i < pairs // 2 else y) >> 128 * (op.imm >> width * i & pairs - 1) for i in range(pairs))
    return sum((pair & (1 << 128) - 1) << 128 * i for i, pair in enumerate(picked))


def _bytewise(function: Callable[..., Sequence[int]]) -> Callable[..., int]:
    def run(op: Op, *args: int) -> int:
        return int.from_bytes(function(op, *(a.to_bytes(8 * op.words, "little") for a in args)), "little")

    return run


@cache
def _affine_table(matrix: bytes) -> bytes:
    return bytes(sum(((matrix[7 - i] & v).bit_count() & 1) << i for i in range(8)) for v in range(256))


def _gf_affine(_: Op, x: bytes, y: bytes) -> bytes:
    return b"".join(x[i : i + 8].translate(_affine_table(y[i : i + 8])) for i in range(0, len(x), 8))


def _gf_mul(_: Op, x: bytes, y: bytes) -> list[int]:
    products = field.products()
    return [products[u][v] for u, v in zip(x, y, strict=True)]


def _shuffle_bytes(_: Op, x: bytes, y: bytes) -> list[int]:
    return [x[i & ~15 | index & 15] for i, index in enumerate(y)]


def _interleave(op: Op, x: bytes, y: bytes) -> bytes:
    unit, first = op.imm // 8, 8 if op.code is Code.INTERLEAVE_HIGH else 0
    starts = (word + i for word in range(first, len(x), 16) for i in range(0, 8, unit))
    return b"".join(x[at : at + unit] + y[at : at + unit] for at in starts)


# What each operation that touches no memory computes, from the Op and its arguments' values.
MEANING: Mapping[Code, Callable[..., int]] = {
    Code.ZERO: lambda op: 0,
    Code.XOR: lambda op, x, y: x ^ y,
    Code.XOR3: lambda op, x, y, z: x ^ y ^ z,
    Code.AND: lambda op, x, y: x & y,
    Code.SHIFT_LEFT: lambda op, x: (x & _repeated(_WORD >> op.imm, 64, op.words)) << op.imm,
    Code.SHIFT_RIGHT: lambda op, x: x >> op.imm & _repeated(_WORD >> op.imm, 64, op.words),
    Code.CLMUL: _clmul,
    Code.UNPACK_LOW: lambda op, x, y: x & _evens(op.words) | (y & _evens(op.words)) << 64,
    Code.UNPACK_HIGH: lambda op, x, y: x >> 64 & _evens(op.words) | y & _evens(op.words) << 64,
    Code.STRADDLE: lambda op, x, y: x >> 64 & _evens(op.words) | (y & _evens(op.words)) << 64,
    Code.PICK_PAIRS: _pick_pairs,
    Code.ALIGN: lambda op, x, y: (x | y << 64 * op.words) >> 32 * op.imm & (1 << 64 * op.words) - 1,
    Code.LOW_HALF: lambda op, x: x & (1 << 64 * op.words) - 1,
    Code.HIGH_HALF: lambda op, x: x >> 64 * op.words,
    Code.JOIN: lambda op, x, y: x | y << 32 * op.words,
    Code.WIDEN: lambda op, x: x,
    Code.PERMUTE_BYTES: _bytewise(lambda op, x, y: [x[i % len(x)] for i in y]),
    Code.SHUFFLE_BYTES: _bytewise(_shuffle_bytes),
    Code.INTERLEAVE_LOW: _bytewise(_interleave),
    Code.INTERLEAVE_HIGH: _bytewise(_interleave),
    Code.GF_MUL: _bytewise(_gf_mul),
    Code.GF_AFFINE: _bytewise(_gf_affine),
}

_Pointer = tuple[Memory, int]


class _Frame:
    def __init__(self, program: Program, tables: Mapping[str, _Pointer], pointers: Mapping[str, _Pointer]):
        self.program, self.tables = program, tables
        self.pointers = {**tables, **pointers}
        self.values: dict[int, int] = {}

    def locate(self, address: Address, iteration: int) -> _Pointer:
        memory, start = self.pointers[address.base]
        return memory, start + address.offset + address.stride * iteration

    def run(self, body: Sequence[Statement], iteration: int = 0) -> None:
        values = self.values
        for statement in body:
            if isinstance(statement, Op):
                if statement.address is None:
                    arguments = [values[arg] for arg in statement.args]
                    values[statement.value] = MEANING[statement.code](statement, *arguments)
                else:
                    self.access(statement, *self.locate(statement.address, iteration))
            elif isinstance(statement, Call):
                pointers = [self.locate(arg, iteration) for arg in statement.args]
                _call(self.program, self.tables, self.program.functions[statement.function], pointers)
            elif isinstance(statement, Loop):
                values.update({c.value: values[c.first] for c in statement.carried})
                for i in range(statement.count):
                    self.run(statement.body, i)
                    values.update({c.value: values[c.next] for c in statement.carried})

    def access(self, op: Op, memory: Memory, start: int) -> None:
        if op.code in STORES:
            memory.write(start, op.touched_bytes, self.values[op.args[0]])
        elif op.code in LOADS:
            copies = _repeated(1, 64, op.words) if op.code is Code.BROADCAST else 1
            self.values[op.value] = memory.read(start, op.touched_bytes) * copies


def _call(
    program: Program, tables: Mapping[str, _Pointer], function: Function, pointers: Sequence[_Pointer]
) -> None:
    named = {p.name: pointer for p, pointer in zip(function.parameters, pointers, strict=True)}
    try:
        _Frame(program, tables, named).run(function.body)
    except CheckError as error:
        raise CheckError(f"{function.name}: {error.cause}") from None


def call(program: Program, function: str, *buffers: Memory) -> None:
    """Run one function, with each parameter pointing at the start of a buffer."""
    tables = {name: (Memory(name, t.data, writable=False), 0) for name, t in program.tables.items()}
    _call(program, tables, program.functions[function], [(buffer, 0) for buffer in buffers])
