"""Transposing squares of words, and of bits: the way into the lanes and out of them."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.builder import Builder, Value
from ....ir.vector import WORD_BYTES, Address, Code, Unit
from .context import Writer, amount

_HALVES = (0x44, 0xEE)  # PICK_PAIRS: the low halves of both arguments, or the high ones
_ALTERNATE = (0x88, 0xDD)  # their even pairs, or their odd ones


def _unpacked(b: Builder, even: Value, odd: Value) -> list[Value]:
    return [b.shuffle(code, even, odd) for code in (Code.UNPACK_LOW, Code.UNPACK_HIGH)]


def _columns_of_eight(b: Builder, joined: Sequence[Value]) -> list[Value]:
    """Four columns, from the same half of rows (0, 2), (1, 3), (4, 6) and (5, 7), joined."""
    columns = []
    for imm in _ALTERNATE:
        columns += _unpacked(b, *(b.shuffle(Code.PICK_PAIRS, joined[i], joined[i + 2], imm) for i in (0, 1)))
    return columns


def transposed_registers(b: Builder, rows: Sequence[Value]) -> list[Value]:
    """The columns of eight rows of eight words."""
    columns = []
    for imm in _HALVES:
        joined = [b.shuffle(Code.PICK_PAIRS, rows[i], rows[i + 2], imm) for i in (0, 1, 4, 5)]
        columns += _columns_of_eight(b, joined)
    return columns


def _loaded(b: Builder, row: Address | None, offset: int, words: int) -> Value:
    return None if row is None else b.load(row.plus(offset), words=words)


def transposed_memory(b: Builder, rows: Sequence[Address | None]) -> list[Value]:
    """The columns of a square of words. Its first shuffles are done by loading half a row at a time."""
    if b.words == 1:
        return [_loaded(b, row, 0, 1) for row in rows]
    if b.words == 2:
        return _unpacked(b, *(_loaded(b, row, 0, 2) for row in rows))
    half, columns = b.words // 2, []

    def joined(first: int, offset: int) -> Value:
        low, high = _loaded(b, rows[first], offset, half), _loaded(b, rows[first + 2], offset, half)
        if high is None:
            return None if low is None else b.op(Code.WIDEN, low, words=b.words)
        return b.op(Code.JOIN, low, high, words=b.words)

    for offset in (0, half * WORD_BYTES):
        if b.words == 4:
            columns += _unpacked(b, joined(0, offset), joined(1, offset))
        else:
            columns += _columns_of_eight(b, [joined(first, offset) for first in (0, 1, 4, 5)])
    return columns


def low_bits_mask(writer: Writer, bits: int) -> int:
    """The word with the low `bits` bits of every 2 * `bits` set, for a power of two below 64."""
    masks = (sum(1 << i for i in range(64) if not i >> level & 1) for level in range(6))
    data = b"".join(mask.to_bytes(WORD_BYTES, "little") for mask in masks)
    table = writer.context.table("low_bits", "Entry j has the bits whose index has bit j clear.", data)
    return writer.load(table.plus(WORD_BYTES * (bits.bit_length() - 1)))


def _exchange_bits(writer: Writer, words: list[Value], distance_bits: int) -> list[Value]:
    """Three rounds of a 64 by 64 transposition, on eight rows that are `distance_bits` apart."""
    for apart in (4, 2, 1):
        bits = apart * distance_bits
        writer.remark = f"Exchange blocks of {amount(bits, 'bit')} between rows that are {bits} apart."
        for i in (i for i in range(8) if not i & apart):
            differing = writer.xor(writer.op(Code.SHIFT_RIGHT, words[i], imm=bits), words[i + apart])
            moved = writer.op(Code.AND, differing, low_bits_mask(writer, bits))
            words[i + apart] = writer.xor(words[i + apart], moved)
            words[i] = writer.xor(words[i], writer.op(Code.SHIFT_LEFT, moved, imm=bits))
    return words


def _word(square: Address, row: Unit | None, number: int, per_turn: int) -> Address:
    if row is None:
        return square.plus(number * WORD_BYTES, per_turn * WORD_BYTES)
    return square.moved(row, number, per_turn)


def write_bit_transposition(
    writer: Writer, target: Address, target_row: Unit | None, source: Address, source_row: Unit | None
) -> None:
    """Transpose 64 words of 64 bits. They lie one row apart, or side by side if that is None."""
    with writer.loop(8, "Transpose the blocks of 8 by 8 bits. A turn takes every eighth row."):
        words: list[Value] = [writer.load(_word(source, source_row, 8 * i, per_turn=1)) for i in range(8)]
        for i, word in enumerate(_exchange_bits(writer, words, 8)):
            writer.store(_word(target, target_row, 8 * i, per_turn=1), word)
    with writer.loop(
        8, "Transpose within each block, in place. A turn takes eight rows that are neighbours."
    ):
        places = [_word(target, target_row, i, per_turn=8) for i in range(8)]
        words = _exchange_bits(writer, [writer.load(place) for place in places], 1)
        for place, word in zip(places, words, strict=True):
            writer.store(place, word)
