"""The `lanes` step: split into rows of one size, multiply them a lane each, and put the product together."""

from __future__ import annotations

from itertools import accumulate

from ....base.integers import round_up
from ....ir.isa import Isa
from ....ir.stream import Output, equations, run_pass
from ....ir.vector import ALIGNMENT, WORD_BYTES, Address, Code, Unit
from ..plan.steps import LaneRows, Lanes, Shape, bit_sliced, lane_count, lane_rows, longest_first
from ..rules.sizes import Cut
from .context import Context, Mode, Writer, word_array
from .split import explain_interpolation, interpolate, points
from .transpose import transposed_memory, write_bit_transposition


def row_bytes(isa: Isa, cut: Cut) -> int:
    """From one of the rows that `cut` makes to the next. Their products are twice as far apart."""
    return WORD_BYTES * round_up(max(cut.sizes), isa.vector_words)


def row_unit(pitch: int, name: str = "row") -> Unit:
    return Unit(name, pitch, "from one row to the next")


def cut_name(cut: Cut) -> str:
    return f"{cut.rule.name.lower()}_{sum(cut.limbs)}" + (f"_by{cut.y}" if cut.y > 1 else "")


def _evaluation(context: Context, cut: Cut) -> str:
    size, pitch = sum(cut.limbs), row_bytes(context.isa, cut)

    def write(writer: Writer, rows: Address, x: Address) -> None:
        outputs = []
        streams = points(cut, word_array(x, size, "x"))
        for number, i in enumerate(longest_first(cut)):
            row = word_array(rows.moved(row_unit(pitch), number), pitch // WORD_BYTES, f"row{number}")
            outputs.append(Output(row, streams[i]))
        lengths = ", ".join(map(str, cut.limbs))
        writer.explanations += [f"The limbs of x have {lengths} words.", equations(outputs)]
        run_pass(writer, outputs)

    summary = (
        f"{cut.rule.title}: {size} words to {len(cut.sizes)} rows of {max(cut.sizes)}, padded with zeros."
    )
    return context.function(f"evaluate_{cut_name(cut)}", summary, "rows", "x", write)


def _interpolation(context: Context, cut: Cut) -> str:
    size, pitch = sum(cut.limbs), 2 * row_bytes(context.isa, cut)

    def write(writer: Writer, r: Address, rows: Address) -> None:
        products = [
            word_array(rows.moved(row_unit(pitch), i), 2 * max(cut.sizes), f"row{i}")
            for i in map(longest_first(cut).index, range(len(cut.sizes)))
        ]
        whole = word_array(r, 2 * size, "r")
        writer.explanations.append(explain_interpolation(cut, products, whole))
        interpolate(writer, cut, products, whole)

    summary = f"{cut.rule.title}: the products of {len(cut.sizes)} rows to one of {2 * size} words."
    return context.function(f"interpolate_{cut_name(cut)}", summary, "r", "rows", write)


def _operand_bytes(isa: Isa, rows: LaneRows) -> int:
    """Of one batch, in rows or in lanes."""
    return lane_count(isa) * row_bytes(isa, rows.cuts[-1])


def _prepared_offsets(context: Context, shape: Shape, step: Lanes) -> list[int]:
    """A prepared operand is its batches in lanes, then each row that is left over. The last is its end."""
    rows = lane_rows(shape.size, step, context.isa)
    in_lanes = round_up(rows.batches * _operand_bytes(context.isa, rows), ALIGNMENT)
    return list(
        accumulate(map(context.steps.prepared_bytes, context.plan.parts(shape)[1:]), initial=in_lanes)
    )


def prepared_bytes(context: Context, shape: Shape, step: Lanes) -> int:
    return _prepared_offsets(context, shape, step)[-1]


def transposition(context: Context, words: int, pitch: int, inward: bool) -> str:
    """Between `lane_count` rows of `words` words, `pitch` bytes apart, and the same in lanes."""
    isa, lanes = context.isa, lane_count(context.isa)
    square_unit = Unit("square", lanes * isa.vector_words * WORD_BYTES, "one square, in lanes")
    vector_bytes = isa.vector_words * WORD_BYTES
    name = f"{'to' if inward else 'from'}_lanes_{words}"
    if inward and pitch != WORD_BYTES * round_up(words, isa.vector_words):  # a middle product's long rows
        name += "_long"

    def square_of_bits(writer: Writer, target: Address, source: Address) -> None:
        if inward:
            write_bit_transposition(writer, target, None, source, row_unit(pitch))
        else:
            write_bit_transposition(writer, target, row_unit(pitch), source, None)

    def write(writer: Writer, target: Address, source: Address) -> None:
        rows, columns = (source, target) if inward else (target, source)
        cell = "bit" if bit_sliced(isa) else "word"
        whole, rest = divmod(words, isa.vector_words)

        def squares(start: int, count: int, present: int, remark: str) -> None:
            """`count` squares from number `start` on, each with `present` vectors in lanes."""
            row = rows.plus(start * vector_bytes, vector_bytes)
            column = columns.moved(square_unit, start, per_turn=1)
            with writer.loop(count, remark):
                if bit_sliced(isa):
                    summary = "Transpose 64 words of 64 bits."
                    square = context.function(f"{name}_square", summary, "target", "source", square_of_bits)
                    to, origin = (column, row) if inward else (row, column)
                    writer.call(square, to, origin)
                    return
                in_rows = [row.moved(row_unit(pitch), i) for i in range(lanes)]
                in_lanes = [column.plus(i * vector_bytes) for i in range(present)]
                sources, targets = (in_rows, in_lanes) if inward else (in_lanes, in_rows)
                absent = [None] * (lanes - len(sources))
                values = transposed_memory(writer, [*sources, *absent])
                for at, value in zip(targets, values, strict=False):
                    writer.store(at, value)

        squares(
            start=0, count=whole, present=lanes, remark=f"Transpose squares of {lanes} by {lanes} {cell}s."
        )
        if rest:
            squares(
                start=whole,
                count=1,
                present=rest,
                remark=f"The last square has only {rest} of its {lanes} columns.",
            )

    rows = f"{lanes} rows of {words} words"
    summary = f"Put each of {rows} in a lane." if inward else f"Take {rows} out of their lanes."
    return context.function(name, summary, "target", "source", write)


def clear_words(writer: Writer, words: int, at: Address) -> None:
    def clear(inner: Writer, idle_rows: Address) -> None:
        run_pass(inner, [Output(word_array(idle_rows, words, "rows"), word_array(idle_rows, 0, "rows"))])

    summary = f"Zero {words} words: rows, or their ends, that nothing else fills."
    writer.call(writer.context.function(f"clear_{words}", summary, "rows", "", clear), at)


def _to_lanes(writer: Writer, split: LaneRows, target: Address, x: Address) -> list[Address]:
    """`target` moves on with each batch. Returns the rows that are left over."""
    context, isa = writer.context, writer.isa
    source, count, in_batches = x, 1, split.batches * lane_count(isa)
    for level, cut in enumerate(split.cuts, 1):
        row, made = row_unit(row_bytes(isa, cut), f"row{level}"), len(cut.sizes)
        room = max(count * made, in_batches if cut is split.cuts[-1] else 0)
        holds = (
            f"{x.base} after split {level}, by {cut.rule.name}: {count * made} rows of {max(cut.sizes)} words"
        )
        rows = writer.buffer(room * row.size_bytes, f"{x.base}_rows{level}", holds)
        with writer.loop(count):
            writer.call(_evaluation(context, cut), rows.moved(row, per_turn=made), source)
        source, count = rows.moved(row, per_turn=1), count * made
    if in_batches > count:
        clear_words(writer, (in_batches - count) * row.size_bytes // WORD_BYTES, rows.moved(row, count))
    with writer.loop(split.batches):
        transpose = transposition(context, split.words, row.size_bytes, inward=True)
        writer.call(transpose, target, rows.moved(row, per_turn=lane_count(isa)))
    return [rows.moved(row, number) for number in range(in_batches, count)]


def write_lanes(
    writer: Writer, shape: Shape, step: Lanes, mode: Mode, first: Address, *rest: Address
) -> None:
    """Only calls. Each batch has a slot that holds both of its operands, and then its rows of products."""
    context, isa = writer.context, writer.isa
    split, (batch, *left_over) = lane_rows(shape.size, step, isa), context.plan.parts(shape)
    pitch, in_batches = row_bytes(isa, split.cuts[-1]), split.batches * lane_count(isa)
    operand = Unit("operand", _operand_bytes(isa, split), f"one operand of a batch of {lane_count(isa)} rows")
    prepared = first if mode is Mode.PREPARE else rest[-1]
    kept = [
        prepared.plus(offset).named(f"prepared_row{number}", f"row {number}, prepared")
        for number, offset in enumerate(_prepared_offsets(context, shape, step)[:-1], in_batches)
    ]
    if mode is Mode.PREPARE:
        b_rows = _to_lanes(writer, split, first.moved(operand, per_turn=1), rest[0])
        for part, *places in zip(left_over, kept, b_rows, strict=True):
            writer.multiply(part, mode, *places)
        return
    holds = "for each batch, a and then b in lanes; later the rows of their product"
    slots = writer.buffer(max(in_batches, split.row_count) * 2 * pitch, "batches", holds)
    a_lanes, b_lanes = slots.moved(operand, 0, per_turn=2), slots.moved(operand, 1, per_turn=2)
    writer.note(f"Split into {split.row_count} rows of {split.words} words, and transpose them.")
    a_rows = _to_lanes(writer, split, a_lanes, rest[0])
    if mode is Mode.WHOLE:
        b_rows = _to_lanes(writer, split, b_lanes, rest[1])
    else:
        b_lanes, b_rows = prepared.moved(operand, per_turn=1), kept
    for number, (part, a, b) in enumerate(zip(left_over, a_rows, b_rows, strict=True), in_batches):
        writer.note(f"Row {number} is left over, and is a product of its own.")
        result = slots.moved(row_unit(pitch, f"row{len(split.cuts)}"), 2 * number)
        if part.size < split.words:
            clear_words(writer, 2 * (split.words - part.size), result.plus(2 * part.size * WORD_BYTES))
        writer.multiply(part, mode, result, a, b)
    product = writer.buffer(2 * operand.size_bytes, "in_lanes", "the product of one batch, still in lanes")
    if bit_sliced(isa):
        writer.note("A product of bits is one bit short of whole words.")

        def clear(inner: Writer, word: Address) -> None:
            inner.store(word, inner.op(Code.ZERO))

        last = product.moved(operand, 2).plus(-WORD_BYTES)
        writer.call(context.function("clear_1", "Zero one word.", "word", "", clear), last)
    writer.note(f"Multiply {lane_count(isa)} rows at a time.")
    with writer.loop(split.batches):
        writer.multiply(batch, Mode.WHOLE, product, a_lanes, b_lanes)
        writer.call(transposition(context, 2 * split.words, 2 * pitch, inward=False), a_lanes, product)
    writer.note("Put the product together. A row of products is as long as two rows of an operand.")
    rows, count = slots, split.row_count
    for level, cut in reversed(list(enumerate(split.cuts))):
        count //= len(cut.sizes)
        source = rows.moved(row_unit(row_bytes(isa, cut), f"row{level + 1}"), per_turn=2 * len(cut.sizes))
        target = first
        if level:
            row = row_unit(row_bytes(isa, split.cuts[level - 1]), f"row{level}")
            holds = f"the products of the {count} rows of split {level}"
            rows = writer.buffer(count * 2 * row.size_bytes, f"products{level}", holds)
            target = rows.moved(row, per_turn=2)
        with writer.loop(count):
            writer.call(_interpolation(context, cut), target, source)
