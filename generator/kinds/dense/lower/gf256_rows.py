"""The `gf256` step's work on raw rows: the change of basis, and the way to and from the places.

A row takes 64 bytes, or, if it has more than 15 columns, that many for each panel of columns. Those are one
vector or two: its slices. Eight rows with their bytes transposed are planes: each word has the same byte of
the same column of all eight. The change of basis has three parts. The one across blocks of 16 rows is left
to the FFT's outer layers, which have a vector from every block in registers anyway.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....base.integers import ceil_div, round_up
from ....ir.builder import Value
from ....ir.stream import Output, run_pass
from ....ir.vector import ALIGNMENT, WORD_BYTES, Address, Code, Unit
from ..rules import gf256
from ..rules.gf256 import BLOCK_ROWS, CHUNK_BYTES, GROUP_ROWS, PLACES, Grid, XorSteps
from .context import Context, Writer, word_array
from .transpose import transposed_registers

ROW_BYTES = 64
ROW_CHUNKS = ROW_BYTES // CHUNK_BYTES
COLUMN_PLANES = Unit("column_planes", CHUNK_BYTES * WORD_BYTES, "the planes of one column of a group")
GROUP_PLANES = Unit("group_planes", GROUP_ROWS * ROW_BYTES, "the planes of one group")
_BLOCK_BYTES = BLOCK_ROWS * ROW_BYTES
_PAIR_BYTES = 2 * WORD_BYTES


def add_rows(w: Writer, steps: XorSteps, rows: Sequence[Value]) -> list[Value]:
    """`rows` after `steps`. Any beyond them are zero, and stay so."""
    result = list(rows)
    for target, source in steps:
        if source < len(result):
            result[target] = w.xor(result[target], result[source])
    return result


def interleaved(w: Writer, x: Value, y: Value, unit_bytes: int) -> tuple[Value, Value]:
    """In each pair of words, x's and y's units in turn: those of their low words, and of their high ones."""
    if unit_bytes == WORD_BYTES:
        return w.shuffle(Code.UNPACK_LOW, x, y), w.shuffle(Code.UNPACK_HIGH, x, y)
    bits = 8 * unit_bytes
    return w.shuffle(Code.INTERLEAVE_LOW, x, y, bits), w.shuffle(Code.INTERLEAVE_HIGH, x, y, bits)


def _interleave_all(w: Writer, vectors: Sequence[Value], apart: int, unit_bytes: int) -> list[Value]:
    """Each vector with the one that is `apart` further on, in their places."""
    result = list(vectors)
    for i in (i for i in range(len(result)) if not i & apart):
        result[i], result[i + apart] = interleaved(w, result[i], result[i + apart], unit_bytes)
    return result


def _reversed_bits(index: int) -> int:
    """Of three."""
    return int(f"{index:03b}"[::-1], 2)


def _expand(
    w: Writer, steps: XorSteps, count: int, get: Callable[[int], Value], place: Callable[[int], Address]
) -> None:
    """The first `count` rows after `steps`, a class modulo 15 at a time: no step joins two classes."""
    classes = BLOCK_ROWS - 1
    for first in range(classes):
        w.remark = f"Rows {first}, {first + classes}, {first + 2 * classes} and so on."
        members = range(first, count, classes)
        own = [(t // classes, s // classes) for t, s in steps if t % classes == first]
        changed = add_rows(w, own, [get(row) for row in members])
        for row, value in zip(members, changed, strict=True):
            w.store(place(row), value)


class Rows:
    def __init__(self, context: Context, grid: Grid, block: Unit) -> None:
        self.context, self.grid, self.block = context, grid, block
        self.vector = WORD_BYTES * context.isa.vector_words  # bytes
        self.panels = grid.panels
        self.width = grid.columns // self.panels  # columns of a panel
        self.raw_row = Unit("raw_row", grid.columns * CHUNK_BYTES, f"{grid.columns} chunks of the operand")
        self.raw_panel = Unit(
            "raw_panel", self.width * CHUNK_BYTES, f"the {self.width} chunks of a row in one panel"
        )
        self.operand_rows = round_up(grid.rows, BLOCK_ROWS)
        self.size = f"{grid.points}x{grid.columns}"

    def slices(self, chunks: int) -> range:
        """Where the vectors start that hold a row's first chunks."""
        return range(0, chunks * CHUNK_BYTES, self.vector)

    def _byte_transposition(self, w: Writer) -> int:
        data = bytes(8 * (i % 8) + i // 8 for i in range(ROW_BYTES))
        return w.load(self.context.table("transposed_bytes", "Transposes 8 words of 8 bytes.", data))

    def _store_planes(self, w: Writer, rows: Sequence[Value], planes: Address, columns: int) -> None:
        """The first columns of one slice of a group's rows."""
        if self.vector == ROW_BYTES:
            for i, words in enumerate(transposed_registers(w, rows)[: ceil_div(columns, 2)]):
                value = w.op(Code.PERMUTE_BYTES, words, self._byte_transposition(w))
                w.store(planes.moved(COLUMN_PLANES, 2 * i), value)
            return
        for apart in (1, 2, 4):
            rows = _interleave_all(w, rows, apart, unit_bytes=apart)
        for i in range(GROUP_ROWS):  # each half of a vector now has two bytes of one column
            low_column, second = divmod(i, 2)
            for column, half in ((low_column, Code.LOW_HALF), (low_column + 4, Code.HIGH_HALF)):
                if column < columns:
                    at = planes.moved(COLUMN_PLANES, column).plus(second * _PAIR_BYTES)
                    w.store(at, w.op(half, rows[_reversed_bits(i)], words=2))

    def _into_basis(self, readable_bytes: int) -> str:
        """Chunks beyond the panel's ride along in each row and are never used."""
        grid, count, slices = self.grid, self.operand_rows, self.slices(self.width)

        def write(w: Writer, planes: Address, x: Address) -> None:
            rows = planes.plus(_BLOCK_BYTES).named("rows", "a block later than the planes that they become")

            def row(index: int) -> Value:
                if index >= grid.rows:
                    return None
                chunks = (readable_bytes - index * self.raw_row.size_bytes) // CHUNK_BYTES
                at = x.moved(self.raw_row, index).plus(0, self.vector)
                return w.load(at) if chunks >= ROW_CHUNKS else w.op(Code.LOAD_MASKED, imm=chunks, at=at)

            w.note("Expand in powers of Z^16 + Z.")
            with w.loop(len(slices)):
                steps = gf256.expansion_steps(grid.points, BLOCK_ROWS)
                _expand(w, steps, count, row, lambda i: rows.plus(i * ROW_BYTES, self.vector))
            w.note("Change basis within each block of 16 rows, and turn its two groups into planes.")
            with w.loop(count // BLOCK_ROWS, "The rows of block i."):
                for start in slices:
                    loaded = [
                        w.load(rows.plus(i * ROW_BYTES + start, _BLOCK_BYTES)) for i in range(BLOCK_ROWS)
                    ]
                    block, column = add_rows(w, gf256.basis_steps(BLOCK_ROWS), loaded), start // CHUNK_BYTES
                    for group, first in enumerate((0, GROUP_ROWS)):
                        w.remark = (
                            f"Transpose rows {first} to {first + GROUP_ROWS - 1}, from column {column}."
                        )
                        at = planes.moved(GROUP_PLANES, group, per_turn=2).moved(COLUMN_PLANES, column)
                        self._store_planes(w, block[first : first + GROUP_ROWS], at, self.width - column)

        summary = (
            f"{grid.rows} rows of {self.width} chunks, as planes, and in the FFT's basis within each block."
        )
        return self.context.function(f"to_basis_{self.size}_{grid.words}", summary, "planes", "x", write)

    def to_planes(self, w: Writer, x: Address, transform: Callable[[Address], None]) -> None:
        """For each panel of the operand x, write `transform(planes)` into one turn of a loop."""
        grid, readable = self.grid, self.grid.words * WORD_BYTES
        # One function serves every panel, so none may meet the operand's end. Nor may a load without a mask.
        if self.panels > 1 or not w.isa.has_masks:
            readable = round_up(grid.rows * self.raw_row.size_bytes + ROW_BYTES, ALIGNMENT)
            padded = w.buffer(readable, "padded", "x, followed by zeros")
            target = word_array(padded, readable // WORD_BYTES, "padded")
            run_pass(w, [Output(target, word_array(x, grid.words, "x"))])
            x = padded
        planes = w.buffer(self.operand_rows * ROW_BYTES + _BLOCK_BYTES, "planes", "one panel of x, as planes")
        with w.loop(self.panels):
            w.call(self._into_basis(readable), planes, x.moved(self.raw_panel, per_turn=1))
            transform(planes)

    def _chunk_bytes(self, w: Writer, values: Address, column: int) -> list[Value]:
        """The 8 planes of a product's column, from its values at the places: one vector, or two."""
        parts = ROW_BYTES // self.vector
        if not 0 <= column < self.width:
            return [None] * parts
        summary = "Word 8p + j maps place p to byte j of a chunk."
        table = self.context.table("from_places", summary, gf256.matrices_from_places())
        sums: list[Value] = [None] * parts
        for place in range(PLACES):
            part, word = divmod(place, w.words)
            at = values.plus((part * self.grid.columns + column) * self.vector + word * WORD_BYTES)
            spread = w.op(Code.BROADCAST, at=at)
            for i in range(parts):
                matrices = w.load(table.plus(place * ROW_BYTES + i * self.vector))
                sums[i] = w.xor(sums[i], w.op(Code.GF_AFFINE, spread, matrices))
        return sums

    def _whole_rows(self, w: Writer, values: Address) -> list[Value]:
        """A group's rows, where each is one vector."""
        words: list[Value] = []
        before = None
        for column in range(0, ROW_CHUNKS, 2):
            w.remark = f"Columns {column} and {column + 1}: each adds the high half of the one before."
            (odd,) = self._chunk_bytes(w, values, column + 1)
            halves = w.align(before, odd, WORD_BYTES // 2)
            planes = w.xor(*self._chunk_bytes(w, values, column), halves)
            transposition = self._byte_transposition(w)
            words.append(None if planes is None else w.op(Code.PERMUTE_BYTES, planes, transposition))
            before = odd
        w.remark = "Transpose the columns into the group's rows."
        return transposed_registers(w, words)

    def _half_rows(self, w: Writer, values: Address, start: int) -> list[Value]:
        """One slice of a group's rows, where each is two vectors."""
        first = start // CHUNK_BYTES
        planes: list[Value] = []
        high = self._chunk_bytes(w, values, first - 1)[1]
        for column in range(first, first + 8):
            w.remark = f"Column {column}, with the high half of the one before."
            low, next_high = self._chunk_bytes(w, values, column)
            planes.append(w.xor(low, high))
            high = next_high
        w.remark = "Transpose the columns into the group's rows."
        ready: list[Value] = []  # for each of four columns, two rows of 4 chunks by 4
        for i in range(4):
            x, y = (w.shuffle(Code.PICK_PAIRS, planes[i], planes[i + 4], imm) for imm in (0b00, 0b11))
            ready += interleaved(w, *interleaved(w, x, y, unit_bytes=1), unit_bytes=1)
        ready = _interleave_all(w, _interleave_all(w, ready, 2, unit_bytes=4), 4, unit_bytes=8)
        return [ready[_reversed_bits(i)] for i in range(GROUP_ROWS)]

    def _from_places(self) -> str:
        """A product's chunk has 8 bytes. Its high half is added to the next column, or ends the row."""
        grid, pitch = self.grid, self.panels * ROW_BYTES
        group_bytes, steps = grid.columns * ROW_BYTES, gf256.basis_steps(BLOCK_ROWS)[::-1]
        blocks, slices = grid.points // BLOCK_ROWS, self.slices(self.width + 1)

        def write(w: Writer, rows: Address, values: Address) -> None:
            groups = [values.moved(self.block, per_turn=1).plus(i * group_bytes) for i in range(2)]
            places = [rows.plus(i * pitch, BLOCK_ROWS * pitch) for i in range(BLOCK_ROWS)]

            def finish(block: Sequence[Value], start: int) -> None:
                w.remark = "Undo the change of basis within the block."
                for at, row in zip(places, add_rows(w, steps, block), strict=True):
                    w.store(at.plus(start), row)

            with w.loop(blocks, "Block i."):
                if self.vector == ROW_BYTES:
                    finish([row for group in groups for row in self._whole_rows(w, group)], 0)
                    return
                for i, group in enumerate(groups):
                    for start in slices:
                        for at, row in zip(
                            places[i * GROUP_ROWS :], self._half_rows(w, group, start), strict=False
                        ):
                            w.store(at.plus(start), row)
            with w.loop(blocks, "Block i."):
                for start in slices:
                    finish([w.load(at.plus(start)) for at in places], start)

        summary = f"Rows of {self.width} + 1 chunks, from their values at the 8 places."
        return self.context.function(f"from_places_{self.size}", summary, "rows", "values", write)

    def _out_of_basis(self) -> str:
        points, pitch = self.grid.points, self.panels * ROW_BYTES

        def write(w: Writer, rows: Address) -> None:
            def place(index: int) -> Address:
                return rows.plus(index * pitch, self.vector)

            with w.loop(len(self.slices(self.width + 1))):
                steps = gf256.expansion_steps(points, BLOCK_ROWS)[::-1]
                _expand(w, steps, points, lambda i: w.load(place(i)), place)

        summary = f"{points} rows from powers of Z^16 + Z to powers of Z."
        return self.context.function(f"from_basis_{self.size}", summary, "rows", "", write)

    def from_values(self, w: Writer, rows: Address, values: Address) -> None:
        """Write the product's rows, or those of its remainder if there is a side product. Only calls."""
        with w.loop(self.panels):
            w.call(self._from_places(), rows.plus(0, ROW_BYTES), values.plus(0, self.width * self.vector))
            w.call(self._out_of_basis(), rows.plus(0, ROW_BYTES))
