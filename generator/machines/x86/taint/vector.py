"""Instructions on the vector and mask registers, from SSE2 to AVX-512 and GFNI."""

from __future__ import annotations

import re
from collections.abc import Callable

from ....base.integers import ceil_div
from ...tracing import KNOWN, SECRET, UNKNOWN
from .decode import Immediate, Instruction, Memory, Operand, Register, unknown_instruction
from .lanes import (
    BITWISE,
    COMPUTED,
    COMPUTED_MASKS,
    COPIES,
    ELEMENTWISE,
    MOVES,
    SIZES,
    TAINTING,
    numbers,
    split,
)
from .machine import CF, FLAGS, MASKS, ONES, VECTORS, WORD, ZF, Machine, Step, not_known, status, worst
from .operands import Reader, Writer, addresser, low_bits, reader, writer
from .scalar import signed

# With the same register for both sources, these give all zeros or all ones whatever it holds.
_CONSTANT_IDIOM = re.compile(r"[pk]?(xor|andn)(p[sd]|[bwdq]?)|(psub|pcmpeq|pcmpgt|kxnor)[bwdq]")
_GATHER = re.compile(r"p?(gather|scatter)([dq])(p?[sdq])")
_MASKED_MOVES = {"pmaskmovd": 4, "pmaskmovq": 8, "maskmovps": 4, "maskmovpd": 8}
_PACKING = ("pcompress", "compress", "pexpand", "expand")

Enabled = Callable[[], list[int]]  # the indices of the elements that a mask lets through


def _opmask(m: Machine, op: Instruction, count: int) -> Enabled:
    def enabled() -> list[int]:
        assert op.mask is not None
        bits = m.known(op.mask, "address", "the mask of a memory access", ceil_div(count, 8))
        chosen = [i for i in range(count) if bits >> i & 1]
        return list(range(len(chosen))) if op.name.startswith(_PACKING) else chosen

    return enabled


def _sign_mask(m: Machine, mask: Operand, size: int) -> Enabled:
    read = reader(m, mask)

    def enabled() -> list[int]:
        value, tag = read()
        if tag:
            raise not_known(tag, "address", "the mask of a memory access")
        return [i for i in range(mask.size // size) if value >> 8 * size * (i + 1) - 1 & 1]

    return enabled


def _element_reader(m: Machine, operand: Memory, size: int, enabled: Enabled) -> Reader:
    address = addresser(m, operand)

    def read() -> tuple[int, int]:
        at, value, tag = address(), 0, 0
        for i in enabled():
            element, element_tag = m.load(at + i * size & WORD, size)
            value, tag = value | element << 8 * size * i, tag | element_tag << 8 * size * i
        return value, tag

    return read


def _element_writer(m: Machine, operand: Memory, size: int, enabled: Enabled) -> Writer:
    address, low = addresser(m, operand), low_bits(size)

    def write(value: int, tag: int) -> None:
        at = address()
        for i in enabled():
            m.store(at + i * size & WORD, size, value >> 8 * size * i & low, tag >> 8 * size * i & low)

    return write


def _source(m: Machine, op: Instruction, operand: Operand, size: int) -> Reader:
    """Reads `size` bytes: more than the operand has, if it is broadcast."""
    if not isinstance(operand, Memory) or (op.mask is None and not op.broadcast):
        return reader(m, operand)
    elements = operand.size // operand.element_size
    if not op.broadcast and (op.name in ELEMENTWISE or op.name.startswith(_PACKING)):
        return _element_reader(m, operand, operand.element_size, _opmask(m, op, elements))
    read, copies = reader(m, operand), low_bits(size) // low_bits(operand.size)

    def read_whole() -> tuple[int, int]:
        if op.mask is not None and worst(m.tags[op.mask]) == SECRET:
            raise not_known(m.tags[op.mask], "address", "the mask of a memory access")
        value, tag = read()
        return value * copies, tag * copies

    return read_whole


def _destination(m: Machine, op: Instruction) -> Writer:
    first, mask = op.operands[0], op.mask
    if op.flags_changed:
        return lambda _, tag: m.set(FLAGS, 0, ONES[5] * (worst(tag) | UNKNOWN))
    if mask is None:
        return writer(m, first, op.legacy)
    if isinstance(first, Memory):
        size = first.element_size
        return _element_writer(m, first, size, _opmask(m, op, first.size // size))
    write, ones = writer(m, first, legacy=False), ONES[first.size]
    assert isinstance(first, Register)
    to_mask = first.slot >= MASKS
    read_old = reader(m, Immediate(0) if op.zeroing or to_mask else first)
    size = op.element_size

    def merge(value: int, tag: int) -> None:
        old, old_tag = read_old()
        if to_mask and not tag and not m.tags[mask]:
            write(value & m.values[mask], KNOWN)
        elif op.name in COPIES and not m.tags[mask]:
            new = sum(low_bits(size) << 8 * size * i for i in _opmask(m, op, first.size // size)())
            write(value & new | old & ~new, tag & new | old_tag & ~new)
        else:
            write(0, (worst(tag | old_tag | m.tags[mask]) | UNKNOWN) * ones)

    return merge


def _sources(op: Instruction) -> tuple[list[Operand], int]:
    """The operands that are read, in order, and the immediate."""
    first, *rest = op.operands
    immediate = next((each.value & 255 for each in rest if isinstance(each, Immediate)), 0)
    sources: list[Operand] = [each for each in rest if not isinstance(each, Immediate)]
    # The decoder knows some idioms too, and then calls the destination write-only.
    reads = op.reads_destination or (op.legacy and _CONSTANT_IDIOM.fullmatch(op.name))
    if reads and isinstance(first, Register):
        sources.insert(0, first)
    if op.legacy and "blendv" in op.name:
        sources.append(Register(VECTORS, 16))
    if len(sources) == 2 and sources[0] == sources[1] and _CONSTANT_IDIOM.fullmatch(op.name):
        sources = [Immediate(0, sources[0].size)] * 2
    return sources, immediate


def _ternary_logic(table: int, a: int, b: int, c: int) -> int:
    rows = (row for row in range(8) if table >> row & 1)
    return sum((a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c) for row in rows)


def _bitwise(op: Instruction, inputs: list[Reader], immediate: int, write: Writer) -> Step:
    size = op.operands[0].size
    low, secret, function = low_bits(size), SECRET * ONES[size], BITWISE.get(op.name)
    # The inputs that the truth table depends on.
    used = [any((immediate >> row ^ immediate >> (row ^ bit)) & 1 for row in range(8)) for bit in (4, 2, 1)]
    a_counts, b_counts, c_counts = (low if is_used else 0 for is_used in used)

    def binary() -> None:
        assert function
        (a, a_tag), (b, b_tag) = inputs[0](), inputs[1]()
        write(0 if a_tag == secret else function(a, b) & low, a_tag | b_tag)

    def ternary() -> None:
        (a, a_tag), (b, b_tag), (c, c_tag) = inputs[0](), inputs[1](), inputs[2]()
        tag = a_tag & a_counts | b_tag & b_counts | c_tag & c_counts
        write(0 if tag == secret else _ternary_logic(immediate, a, b, c) & low, tag)

    return binary if function else ternary


def _operate(m: Machine, op: Instruction) -> Step:
    first, (sources, immediate), write = op.operands[0], _sources(op), _destination(m, op)
    widest = max(each.size for each in op.operands)
    sizes = [widest if op.broadcast and isinstance(each, Memory) else each.size for each in sources]
    inputs = [_source(m, op, each, size) for each, size in zip(sources, sizes, strict=True)]
    if op.name in COPIES:
        read = inputs[-1]
        return lambda: write(*read())
    if op.name in BITWISE or op.name.startswith("pternlog"):
        return _bitwise(op, inputs, immediate, write)
    move, compute, size = MOVES.get(op.name), COMPUTED.get(op.name), first.size
    if isinstance(first, Register) and first.slot >= MASKS:
        compute = COMPUTED_MASKS.get(op.name, compute)
    lane_bytes = SIZES[op.name[-1]] if op.name[:-1] in ("padd", "psub") else 0
    all_secret = [SECRET * ONES[each] for each in sizes]

    def apply(function: Callable[..., bytes], wholes: list[int]) -> int:
        data = (whole.to_bytes(each, "little") for whole, each in zip(wholes, sizes, strict=True))
        return int.from_bytes(function(size, immediate, *data)[:size], "little")

    def step() -> None:
        operands = [read() for read in inputs]
        tags, joined = [tag for _, tag in operands], 0
        for tag in tags:
            joined |= tag
        if move and tags != all_secret:
            write(apply(move, [value for value, _ in operands]), apply(move, tags))
        elif compute and not joined:
            write(apply(compute, [value for value, _ in operands]), KNOWN)
        elif (
            compute and lane_bytes and not all(joined >> at & 1 for at in range(0, 8 * size, 8 * lane_bytes))
        ):
            lanes = split(joined.to_bytes(size, "little"), lane_bytes)  # a pointer may lie beside a secret
            tag = int.from_bytes(b"".join(bytes([max(lane)]) * lane_bytes for lane in lanes), "little")
            write(apply(compute, [value for value, _ in operands]), tag)
        else:
            write(0, (worst(joined) | UNKNOWN) * ONES[size])

    return step


def _test_masks(m: Machine, op: Instruction) -> Step:
    """KORTEST and KTEST. GCC also keeps ordinary conditions in mask registers."""
    size = SIZES[op.name[-1]]
    read_a, read_b = (reader(m, each, size) for each in op.operands)

    def step() -> None:
        (a, a_tag), (b, b_tag) = read_a(), read_b()
        zero, carry = (a & b, ~a & b) if op.name[:-1] == "ktest" else (a | b, (a | b) ^ low_bits(size))
        m.set(FLAGS, status(zero=zero == 0, carry=carry == 0), worst(a_tag | b_tag) * (ZF | CF))

    return step


def _masked_move(m: Machine, op: Instruction) -> Step:
    (first, mask, source), size = op.operands, _MASKED_MOVES[op.name]
    enabled = _sign_mask(m, mask, size)
    read = _element_reader(m, source, size, enabled) if isinstance(source, Memory) else reader(m, source)
    write = _element_writer(m, first, size, enabled) if isinstance(first, Memory) else writer(m, first, False)
    return lambda: write(*read())


def _gather(m: Machine, op: Instruction, scatter: bool, index_size: int) -> Step:
    data, table = (op.operands[1], op.operands[0]) if scatter else op.operands[:2]
    assert isinstance(data, Register) and isinstance(table, Memory)
    if table.thread_local:
        raise unknown_instruction("a gather from thread-local storage")
    size = table.size
    count = min(table.index_size // index_size, data.size // size)
    mask = op.operands[2] if op.mask is None else Register(op.mask, 8)
    enabled = _sign_mask(m, mask, size) if op.mask is None else _opmask(m, op, count)
    clear_mask = writer(m, mask, legacy=False)

    def step() -> None:
        base = m.known(table.base, "address", "the address") + table.displacement
        whole = m.known(table.index, "address", "the index vector", count * index_size)
        indices = numbers(whole.to_bytes(count * index_size, "little"), index_size)
        content, tags = (bytearray(each[data.slot].to_bytes(64, "little")) for each in (m.values, m.tags))
        for i in (i for i in enabled() if i < count):
            index = signed(indices[i], 8 * index_size)
            at, part = base + index * table.scale & WORD, slice(i * size, (i + 1) * size)
            if scatter:
                m.write(at, bytes(content[part]), bytes(tags[part]))
            else:
                content[part], tags[part] = m.read(at, size)
        if not scatter:
            m.set(data.slot, *(int.from_bytes(each[: count * size], "little") for each in (content, tags)))
        clear_mask(0, KNOWN)

    return step


def _zero_vectors(m: Machine, kept_bytes: int) -> Step:
    def step() -> None:
        for slot in range(VECTORS, VECTORS + 16):
            m.set(slot, m.values[slot] & low_bits(kept_bytes), m.tags[slot] & low_bits(kept_bytes))

    return step


def translate(m: Machine, op: Instruction) -> Step | None:
    """The step for a vector or mask instruction, or None if it is not one that is known."""
    if op.name[:-1] in ("ktest", "kortest"):
        return _test_masks(m, op)
    if op.name in MOVES or op.name in COMPUTED or op.name in TAINTING:
        return _operate(m, op)
    if op.name in _MASKED_MOVES:
        return _masked_move(m, op)
    if match := _GATHER.fullmatch(op.name):
        return _gather(m, op, match[1] == "scatter", SIZES[match[2]])
    if op.name in ("zeroupper", "zeroall"):
        return _zero_vectors(m, 16 if op.name == "zeroupper" else 0)
    return None
