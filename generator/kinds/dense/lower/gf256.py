"""The `gf256` step, for machines with GFNI.

A word of the transform holds one column of 8 consecutive rows, a group, at one place. A vector has that word
for all 8 places, or, if it has only 256 bits, for one part of them. Two groups make a block. The outer layers
are between blocks, with one twiddle for a whole vector. The last four are within a block, whose two groups
interleave their bytes from one layer to the next. Then come the products at the points, where a vector is
one coefficient of a small polynomial in each byte. The order in memory is block, group, part, column.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....base.integers import ceil_div, round_up
from ....ir.builder import Value
from ....ir.vector import ALIGNMENT, WORD_BYTES, Address, Code, Unit
from ..plan.steps import Fft, Layout, Plan, Shape
from ..rules import gf256
from ..rules.gf256 import BLOCK_ROWS, CHUNK_BYTES, GROUP_ROWS, Grid
from .context import Context, Mode, Writer, copy_words
from .gf256_join import Strips
from .gf256_rows import COLUMN_PLANES, GROUP_PLANES, ROW_BYTES, Rows, add_rows, interleaved
from .leaves import Registers, append_in_order, explain_product, leaf_words, product

_PAIR_BYTES = 2 * WORD_BYTES
_BLOCK_LEVEL = 4  # the lowest layer between blocks
# The layers within a block, in the order in which they are done or undone. Each but the last is followed by
# interleaving the two groups in units of so many bytes. That brings the next layer's partners face to face.
_FORWARD = ((3, 2), (2, 4), (1, 8), (0, 0))
_INVERSE = ((0, 1), (1, 2), (2, 4), (3, 0))
_CONSTANTS = Unit("block_constants", (_BLOCK_LEVEL + 1) * WORD_BYTES, "of one block")

_Lanes = list[int]  # for each byte of a pair of words, which of its block's rows it holds


def _rows_in_lanes() -> tuple[list[_Lanes], list[_Lanes]]:
    """What a block's first group holds in each layer, on the way there and on the way back.

    The way there starts with two places side by side in each row. The way back ends with a word for each.
    """
    low, high = ([start + i // 2 for i in range(_PAIR_BYTES)] for start in (0, GROUP_ROWS))
    found = []
    for _, unit in (*_FORWARD, *_INVERSE):
        found.append(low)
        if unit:
            units = [each[i : i + unit] for i in range(0, _PAIR_BYTES, unit) for each in (low, high)]
            both = [row for each in units for row in each]
            low, high = both[:_PAIR_BYTES], both[_PAIR_BYTES:]
    assert low == [*range(GROUP_ROWS)] * 2
    return found[: len(_FORWARD)], found[len(_FORWARD) :]


def _block_bytes(grid: Grid) -> int:
    """From one block to the next. A multiple of 2 KiB would crowd a column into a few cache sets."""
    padding = 0 if grid.columns % 16 else 1
    return ROW_BYTES * (2 * grid.columns + padding)


def _values_bytes(grid: Grid) -> int:
    return grid.points // BLOCK_ROWS * _block_bytes(grid)


def prepared_bytes(shape: Shape, step: Fft) -> int:
    grid = Grid(shape.size, step.points, step.columns)
    return _values_bytes(grid) + round_up(grid.side_words * WORD_BYTES, ALIGNMENT)


def _butterfly(w: Writer, low: Value, high: Value, twiddle: Value, forward: bool) -> tuple[Value, Value]:
    if not forward:
        high = w.xor(high, low)
    if high is not None and twiddle is not None:
        low = w.xor(low, w.op(Code.GF_MUL, high, twiddle))
    if forward:
        high = w.xor(high, low)
    return low, high


class _Transform:
    def __init__(self, context: Context, grid: Grid) -> None:
        self.context, self.grid = context, grid
        self.vector = WORD_BYTES * context.isa.vector_words  # bytes
        self.parts = ROW_BYTES // self.vector
        self.part = Unit("part", grid.columns * self.vector, "a vector for each column")
        self.block = Unit("block", _block_bytes(grid), f"the values of {BLOCK_ROWS} rows")
        self.rows = Rows(context, grid, self.block)
        self.blocks = grid.points // BLOCK_ROWS
        self.size = f"{grid.points}x{grid.columns}"

    def block_constants(self) -> Address:
        """Twiddles and points are linear in a row's number. These are the terms that come from its block."""
        words = []
        for row in range(0, self.grid.points, BLOCK_ROWS):
            words += [
                *(gf256.twiddle(row, level) for level in reversed(range(_BLOCK_LEVEL))),
                gf256.point(row + 1),
            ]
        summary = "For each block: its first row's twiddles in layers 3 to 0, then its second row's point."
        data = bytes(byte for byte in words for _ in range(WORD_BYTES))
        return self.context.table(f"block_constants_{self.grid.points}", summary, data)

    def _with_lanes(self, w: Writer, constant: Address, rows: _Lanes, level: int) -> Value:
        """One of `block_constants`, plus each byte's own term."""
        name = "".join(f"{row >> level:x}" for row in rows)
        data = bytes(gf256.twiddle(row, level) for row in rows) * (self.vector // _PAIR_BYTES)
        spread = w.op(Code.BROADCAST, at=constant)
        if not any(data):
            return spread
        summary = "In each pair of words, the points whose numbers are the digits of its name."
        return w.xor(spread, w.load(self.context.table(f"points_{name}", summary, data)))

    def _between_blocks(
        self, w: Writer, held: list[Value], place: Callable[[int], Address], forward: bool
    ) -> None:
        """The outer layers on a vector from each block. Going forward, each is stored after its last."""
        twiddles = bytes(gf256.point(2 * i) for i in range(256 // BLOCK_ROWS // 2) for _ in range(WORD_BYTES))
        table = self.context.table("outer_twiddles", "Word i is the point 2i, in every byte.", twiddles)
        order = list(gf256.butterflies(self.blocks))
        for low, level in order if forward else reversed(order):
            high, index = low + (1 << level), low >> level
            first = low - low % max(4, 2 << level)
            last = min(first + max(4, 2 << level), self.blocks) - 1
            layers = f"Layer {_BLOCK_LEVEL + level}" if level > 1 else "The lowest outer layers"
            w.remark = f"{layers} among blocks {first} to {last}."
            for block in (low, high):
                if held[block] is None and not forward:
                    held[block] = w.load(place(block))
            twiddle = w.op(Code.BROADCAST, at=table.plus(index // 2 * WORD_BYTES)) if index else None
            held[low], held[high] = _butterfly(w, held[low], held[high], twiddle, forward)
            if forward and level == 0:
                w.store(place(low), held[low])
                w.store(place(high), held[high])

    def outer_forward(self) -> str:
        def write(w: Writer, values: Address, planes: Address, maps: Address) -> None:
            w.remark = "The matrices that take the bytes of a chunk to its values at the places."
            matrices = [w.load(maps.plus(j * ROW_BYTES)) for j in range(CHUNK_BYTES)]
            data = bytes(i % _PAIR_BYTES // 2 + i % 2 * WORD_BYTES for i in range(self.vector))
            mixed = w.load(self.context.table("mixed_places", "Interleaves the bytes of two words.", data))

            def mapped(group: int) -> Value:
                if group * GROUP_ROWS >= self.grid.rows:
                    return None
                w.remark = f"Group {group} at the places."
                chunk = planes.moved(GROUP_PLANES, group).moved(COLUMN_PLANES, per_turn=1)
                total = None
                for j, matrix in enumerate(matrices):
                    spread = w.op(Code.BROADCAST, at=chunk.plus(j * WORD_BYTES))
                    total = w.xor(total, w.op(Code.GF_AFFINE, spread, matrix))
                return w.op(Code.SHUFFLE_BYTES, total, mixed)

            def transform(half: int) -> None:
                column = values.moved(self.part, half * self.parts).plus(0, self.vector)
                held = [mapped(2 * block + half) for block in range(self.blocks)]
                w.remark = "Change basis across the blocks."
                held = add_rows(w, gf256.basis_steps(self.blocks), held)
                self._between_blocks(w, held, lambda block: column.moved(self.block, block), forward=True)

            with w.loop(self.rows.width, "Column i. A butterfly is low += twiddle * high, then high += low."):
                for half in range(2):
                    transform(half)

        summary = "For each column: its chunks at the places, then the FFT's layers between blocks."
        name = f"fft_outer_{self.size}_{self.grid.words}"
        return self.context.function(name, summary, "values", "planes maps", write)

    def outer_inverse(self) -> str:
        def write(w: Writer, values: Address) -> None:
            def place(block: int) -> Address:
                return values.moved(self.block, block).plus(0, self.vector)

            remark = (
                "Vector i of each block. A butterfly is undone by high += low, then low += twiddle * high."
            )
            with w.loop(2 * self.parts * self.grid.columns, remark):
                held: list[Value] = [None] * self.blocks
                self._between_blocks(w, held, place, forward=False)
                w.remark = "Undo the change of basis across the blocks."
                for block, value in enumerate(add_rows(w, gf256.basis_steps(self.blocks)[::-1], held)):
                    w.store(place(block), value)

        summary = "Undo the FFT's layers between blocks."
        return self.context.function(f"ifft_outer_{self.size}", summary, "values", "", write)

    def inner(self, forward: bool) -> str:
        layers, lanes = (_FORWARD, _rows_in_lanes()[0]) if forward else (_INVERSE, _rows_in_lanes()[1])
        vectors = self.parts * self.grid.columns  # of a group

        def write(w: Writer, block: Address, constants: Address) -> None:
            w.remark = "The twiddles of each layer."
            twiddles = [
                self._with_lanes(w, constants.plus((_BLOCK_LEVEL - 1 - level) * WORD_BYTES), rows, level)
                for (level, _), rows in zip(layers, lanes, strict=True)
            ]

            def advance(start: int, count: int, together: int) -> None:
                end = start + count * together - 1
                which = f"Vector {start}" if start == end else f"Vectors {start} to {end}"
                with w.loop(
                    count, f"{which} of both groups{f', {together} at a time' if count > 1 else ''}."
                ):
                    lows = [
                        block.plus((start + i) * self.vector, together * self.vector) for i in range(together)
                    ]
                    places = [(at, at.moved(self.part, self.parts)) for at in lows]
                    held: Sequence[tuple[Value, Value]] = [
                        (w.load(low), w.load(high)) for low, high in places
                    ]
                    for (level, unit), twiddle in zip(layers, twiddles, strict=True):
                        w.remark = f"Layer {level}{', then interleave the groups' if unit else ''}."
                        held = [_butterfly(w, *each, twiddle, forward) for each in held]
                        if unit:
                            held = [interleaved(w, *each, unit) for each in held]
                    for (at_low, at_high), (low, high) in zip(places, held, strict=True):
                        w.store(at_low, low)
                        w.store(at_high, high)

            # Several vectors advance together, because each is one long chain of dependent steps.
            together = ceil_div(vectors, ceil_div(vectors, (w.isa.registers - _BLOCK_LEVEL) // 3))
            whole, rest = divmod(vectors, together)
            advance(start=0, count=whole, together=together)
            if rest:
                advance(start=whole * together, count=1, together=rest)

        summary = f"{'Do' if forward else 'Undo'} the FFT's last four layers on a block."
        name = f"{'fft' if forward else 'ifft'}_inner_{self.grid.columns}"
        return self.context.function(name, summary, "block", "constants", write)

    def at_points(self) -> str:
        columns, plan, vector = self.grid.columns, self.context.plan, self.vector
        shape, rows = Shape(Layout.BYTES, columns), _rows_in_lanes()[0][-1]

        def in_registers(w: Writer, x: Address, y: Address, first_point: Address) -> None:
            w.explanations += explain_product(plan, shape)
            with w.aside() as body:
                left, right = (
                    Registers(w, [w.load(p.plus(c * vector)) for c in range(columns)]) for p in (x, y)
                )
                whole, point = product(plan, shape, left, right), self._with_lanes(w, first_point, rows, 0)
                wrapped = [w.op(Code.GF_MUL, value, point) for value in whole.values[columns:]]
                for c, value in enumerate((whole.part(0, columns) ^ Registers(w, wrapped)).values):
                    w.store(x.plus(c * vector), value)
            append_in_order(w, body, Code.GF_MUL)

        def through_memory(w: Writer, x: Address, y: Address, first_point: Address) -> None:
            whole = w.buffer((2 * columns - 1) * vector, "whole", f"x * y: {2 * columns - 1} vectors")
            w.multiply(shape, Mode.WHOLE, whole, x, y)
            point = self._with_lanes(w, first_point, rows, 0)
            with w.loop(columns - 1, "Wrap the high vectors around."):
                wrapped = w.op(Code.GF_MUL, w.load(whole.plus(columns * vector, vector)), point)
                w.store(x.plus(0, vector), w.xor(w.load(whole.plus(0, vector)), wrapped))
            w.store(x.plus((columns - 1) * vector), w.load(whole.plus((columns - 1) * vector)))

        summary = (
            f"x = x * y modulo Y^{columns} - point, for {vector} places and points: "
            f"vector {columns} + c of the product, times the point, is added to vector c."
        )
        write = in_registers if leaf_words(plan, shape) else through_memory
        return self.context.function(f"mul_at_points_{columns}", summary, "x", "y first_point", write)

    def forward(self) -> str:
        def write(w: Writer, values: Address, x: Address) -> None:
            summary = "Word 8j + p maps byte j of a chunk to place p."
            maps = self.context.table("to_places", summary, gf256.matrices_to_places())

            def transform(planes: Address) -> None:
                for part in range(self.parts):
                    panel = values.moved(self.part, part).plus(0, self.rows.width * self.vector)
                    w.call(self.outer_forward(), panel, planes, maps.plus(part * self.vector))

            self.rows.to_planes(w, x, transform)

        summary = f"An operand of {self.grid.words} words through all but the FFT's last four layers."
        return self.context.function(
            f"transform_{self.size}_{self.grid.words}", summary, "values", "x", write
        )


def folds(plan: Plan) -> bool:
    """Whether the plan's first step can reduce a ring's product by itself."""
    return isinstance(plan.step(plan.root), Fft) and plan.isa.has_masks


def _write_zeros(w: Writer, to: Address) -> None:
    for start in range(0, ROW_BYTES, w.words * WORD_BYTES):
        w.store(to.plus(start), None)


def write_fft(
    writer: Writer, shape: Shape, mode: Mode, first: Address, *rest: Address, ring_bits: int = 0
) -> None:
    """Only calls. A prepared operand is its transform, followed by its share of the side product.

    With `ring_bits`, the result is the product modulo x^ring_bits - 1, and it may replace an operand.
    """
    step = writer.context.plan.step(shape)
    assert isinstance(step, Fft)
    grid = Grid(shape.size, step.points, step.columns)
    transform, size = _Transform(writer.context, grid), _values_bytes(grid)
    strips = Strips(transform.rows)
    constants = (
        transform.block_constants().named("constants", "twiddles and points").moved(_CONSTANTS, per_turn=1)
    )

    def in_block(values: Address, part: int = 0) -> Address:
        return values.moved(transform.block, per_turn=1).moved(transform.part, part)

    def top_of(operand: Address) -> Address:
        at = operand.plus((grid.words - grid.side_words) * WORD_BYTES)
        return at.named(f"{operand.base}_top", f"the last {grid.side_words} words of {operand.base}")

    def kept_top(prepared: Address) -> Address:
        return prepared.plus(size).named("b_top", f"the last {grid.side_words} words of b")

    if mode is Mode.PREPARE:
        writer.call(transform.forward(), first, rest[0])
        with writer.loop(transform.blocks, "Finish the transform, a block at a time."):
            writer.call(transform.inner(forward=True), in_block(first), constants)
        if grid.side_words:
            copy_words(writer, grid.side_words, kept_top(first), top_of(rest[0]))
        return
    if grid.side_words:
        writer.remark = f"The product's top {grid.side_words} words lie beyond the transform."
        side_bytes = 2 * grid.side_words * WORD_BYTES
        side = writer.buffer(side_bytes + ROW_BYTES, "side", "a_top * b_top, followed by zeros")
        other = top_of(rest[1]) if mode is Mode.WHOLE else kept_top(rest[1])
        writer.multiply(Shape(Layout.WORDS, grid.side_words), Mode.WHOLE, side, top_of(rest[0]), other)
        zeros = writer.context.function("clear_row", f"Clear {ROW_BYTES} bytes.", "to", "", _write_zeros)
        writer.call(zeros, side.plus(side_bytes))
    writer.remark = "Start the transforms."
    x = writer.buffer(size, "a_values", f"the transform of a, then of the product: {transform.blocks} blocks")
    y = rest[1]
    if mode is Mode.WHOLE:
        y = writer.buffer(size, "b_values", f"the transform of b: {transform.blocks} blocks")
        writer.call(transform.forward(), y, rest[1])
    writer.call(transform.forward(), x, rest[0])
    writer.note("Finish the transforms and multiply, a block at a time.")
    with writer.loop(transform.blocks):
        writer.call(transform.inner(forward=True), in_block(x), constants)
        if mode is Mode.WHOLE:
            writer.call(transform.inner(forward=True), in_block(y), constants)
        for part in range(2 * transform.parts):
            point = constants.plus((_BLOCK_LEVEL - 1 + part // transform.parts) * WORD_BYTES)
            writer.call(transform.at_points(), in_block(x, part), in_block(y, part), point)
    writer.note("Start back. In the loop above, each of these calls would wait for its block's products.")
    with writer.loop(transform.blocks):
        writer.call(transform.inner(forward=False), in_block(x), constants)
    writer.remark = "Finish the way back: from values to rows, and from rows to words."
    writer.call(transform.outer_inverse(), x)
    rows = writer.buffer(strips.count * ROW_BYTES, "rows", f"the product, as {strips.count} strips")
    transform.rows.from_values(writer, rows, x)
    if grid.side_words:
        writer.call(strips.add_side(), rows, side)
    writer.call(strips.join_and_fold(ring_bits) if ring_bits else strips.join(), first, rows)
