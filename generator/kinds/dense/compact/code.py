"""The sizes and tables of the C in templates/dense/compact/."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ....base.integers import round_up
from ....ir.isa import Isa
from ....ir.signature import Constant
from ....ir.vector import ALIGNMENT, WORD_BYTES
from ....languages.c.text import CSource, Table
from ....languages.language import Software
from ..plan.steps import bit_sliced
from ..rules import gf256
from ..targets import Target
from . import tower
from .plans import PRODUCTS, ROW_WORD_BITS, TOOM, Compact, InField, InLanes, Rules

_LEVEL_STACK_BYTES = 160  # the frame of each level's call
_PASS_SPILLS, _LEAF_SPILLS = 64, 18  # registers: for the passes, and for each element of the leaf
_INLINED_FACTOR = 2
_FIELD_STACK_VECTORS = 96
_SLICED_STACK_BYTES, _SLICED_COLUMN_BYTES = 768, 180  # of multiply_rows
# gf256.basis_steps(256), as divisions by Z^half + Z^gap. Fewer rows leave out the halves that they lack.
_BASIS_STEPS = (
    *((128, 8), (64, 4), (32, 2), (16, 1)),
    *((128, 32), (64, 16), (128, 64), (32, 16)),
    *((8, 2), (4, 1), (8, 4), (2, 1)),
)


def vector_words(isa: Isa) -> int:
    """Of the lanes. Eight would be hard to fill, and a CPU that has them gets a GF(256) plan."""
    return min(isa.vector_words, 4)


def lane_counts(plan: InLanes) -> tuple[int, ...]:
    """On each machine that its code may be built for."""
    if not bit_sliced(plan.isa):
        return (vector_words(plan.isa),)
    return (32, 64) if plan.rows > 32 else (32,)


class Level(NamedTuple):
    """What one level of words does for one call from above, in its first batch of rows."""

    batches: int  # that go into the lanes here
    split: int  # rows that are split again


def levels(plan: InLanes, lanes: int) -> Iterator[Level]:
    """As multiply_rows goes through them."""
    count = 1
    for level, rule in enumerate(plan.on_words):
        leaves_early = not bit_sliced(plan.isa) and level > len(plan.alone)
        batches, count = divmod(count, lanes) if leaves_early else (0, count)
        yield Level(batches, count)
        count = count * PRODUCTS[rule] if level >= len(plan.alone) else 1
    yield Level(round_up(count, lanes) // lanes, 0)


def lane_elements(rules: Rules, sizes: list[int]) -> int:
    """A pair in the lanes, and the room of each level below it."""
    return 2 * sizes[0] + sum(
        (10 if rule == TOOM else 2) * size for rule, size in zip(rules, sizes[1:], strict=True)
    )


class Room(NamedTuple):
    first_pair_at: int
    first_lane_level: int
    row_words: int
    lane_elements: int
    bytes: int


def room(plan: InLanes) -> Room:
    sliced, sizes, lanes = bit_sliced(plan.isa), plan.word_sizes, max(lane_counts(plan))
    steps = list(levels(plan, lanes))
    below = [
        2 * size * PRODUCTS[rule] * step.split
        for rule, size, step in zip(plan.on_words, sizes[1:], steps, strict=False)
    ]
    word_bytes, element_bytes = (
        (ROW_WORD_BITS // 8, lanes // 8) if sliced else (WORD_BYTES, WORD_BYTES * lanes)
    )
    first_pair_at = sum(below[:1])
    row_words = round_up(max(sum(below), first_pair_at + 2 * sizes[0]), ALIGNMENT // word_bytes)
    first = next(level for level, step in enumerate(steps) if step.batches)
    elements = lane_elements((*plan.on_words[first:], *plan.in_lanes), [*sizes[first:-1], *plan.lane_sizes])
    return Room(
        first_pair_at,
        first,
        row_words,
        elements,
        round_up(row_words * word_bytes + elements * element_bytes, ALIGNMENT),
    )


def scratch_bytes(plan: Compact) -> int:
    """In GF(256), the transforms of both operands and one operand."""
    return room(plan).bytes if isinstance(plan, InLanes) else 18 * plan.points * plan.columns


def _in_lanes(plan: InLanes) -> tuple[str, list[Constant], list[Table]]:
    isa, sliced, space = plan.isa, bit_sliced(plan.isa), room(plan)
    sizes = [*(plan.word_sizes if sliced else plan.word_sizes[:-1]), *plan.lane_sizes]
    products = [
        *map(PRODUCTS.get, plan.on_words),
        *([1] if sliced else []),
        *map(PRODUCTS.get, plan.in_lanes),
        0,
    ]
    slots = plan.leaf.slots
    constants = [
        Constant("BIT_SLICED", int(sliced)),
        Constant("WIDE_LANES", len(lane_counts(plan)) > 1),
        Constant("VEC_WORDS", vector_words(isa)),
        Constant("PART_WORDS", min(isa.clmul_words, vector_words(isa))),
        Constant("ALONE_LEVEL", len(plan.alone)),
        Constant("LAST_WORD_LEVEL", len(plan.on_words)),
        Constant("FIRST_LANE_LEVEL", space.first_lane_level + sliced),
        Constant("LEAF_LEVEL", len(sizes) - 1),
        Constant("LEAF", plan.leaf.size),
        *(Constant(f"LIMBS_{number}", limbs) for number, limbs in enumerate(slots, 1)),
        Constant("NARROW", plan.leaf.base * slots[0] * slots[1]),
        Constant("BASE", plan.leaf.base),
        Constant("FIRST_PAIR_AT", space.first_pair_at),
        Constant("ROWS_WORDS", space.row_words),
        Constant("LANES_ELEMENTS", space.lane_elements),
        Constant("SCRATCH_SIZE", space.bytes),
    ]
    unit = "words, and from the transposition on in bits" if sliced else "words"
    tables = [
        Table("sizes", sizes, f"Of an operand at each level, in {unit}.", element_bits=32, in_hex=False),
        Table(
            "products",
            [each or 0 for each in products],
            "How many each level leaves to the next.",
            element_bits=8,
            in_hex=False,
        ),
    ]
    return "lanes.c", constants, tables


def _words(data: bytes, per_row: int) -> list[list[int]]:
    words = [int.from_bytes(data[at : at + WORD_BYTES], "little") for at in range(0, len(data), WORD_BYTES)]
    return [words[at : at + per_row] for at in range(0, len(words), per_row)]


def _in_field(plan: InField) -> tuple[str, list[Constant], list[Table]]:
    def twiddles(group: int, layer: int) -> list[int]:
        blocks = [8 * group + i // 2 for i in range(16)]
        return _words(bytes(gf256.twiddle(gf256.BLOCK_ROWS * block, layer) for block in blocks), 2)[0]

    constants = [
        Constant("VEC_WORDS", plan.isa.vector_words),
        Constant("BLOCKS", plan.points // gf256.BLOCK_ROWS),
        Constant("COLUMNS", plan.columns),
    ]
    tables = [
        Table(
            "points",
            [gf256.point(i) for i in range(16)],
            "The first points, in Cantor's basis.",
            element_bits=8,
        ),
        Table(
            "block_twiddles",
            [[twiddles(group, layer) for layer in range(4)] for group in range(2)],
            "For each group and each inner layer: the twiddle of each block's first row, twice.",
        ),
        Table(
            "to_places",
            _words(gf256.matrices_to_places(), 8),
            "Entry [j][p] maps byte j of a chunk to place p.",
        ),
        Table(
            "from_places",
            _words(gf256.matrices_from_places(), 8),
            "Entry [p][j] maps place p to byte j of a product.",
        ),
    ]
    return "gf256.c", constants, tables


def _in_sliced_field(plan: InField) -> tuple[str, list[Constant], list[Table]]:
    halves, gaps = zip(*(step for step in _BASIS_STEPS if step[0] < plan.points), strict=True)
    constants = [
        Constant("WIDE_LANES", 0),
        Constant("VEC_WORDS", 1),
        Constant("POINTS", plan.points),
        Constant("LAYERS", plan.points.bit_length() - 1),
        Constant("COLUMNS", plan.columns),
    ]
    tables = [
        ("halves", halves, "Of each division in the change of basis."),
        ("gaps", gaps, "Likewise."),
        ("points", [tower.point(i) for i in range(plan.points)], "In Cantor's basis."),
        ("to_places", tower.to_places(), "The matrix from a chunk to its 8 values."),
        ("from_places", tower.from_places(), "Two matrices, from 4 values each to a product of chunks."),
    ]
    return "gf256_bits.c", constants, [Table(*each, element_bits=8, in_hex=False) for each in tables]


def source(target: Target, plan: Compact) -> CSource:
    if isinstance(plan, InLanes):
        file, constants, tables = _in_lanes(plan)
    else:
        file, constants, tables = _in_sliced_field(plan) if bit_sliced(plan.isa) else _in_field(plan)
    sizes = [
        Constant("RING", int(target.ring)),
        Constant("BITS", target.bits),
        Constant("WORDS", target.words),
    ]
    return CSource(f"dense/compact/{file}", [*sizes, *constants], tables)


def build(target: Target, plan: Compact) -> Software:
    if isinstance(plan, InLanes):
        depth = len(plan.on_words) + len(plan.in_lanes) + 2
        vectors = _PASS_SPILLS + _LEAF_SPILLS * plan.leaf.size
        stack_bytes = _LEVEL_STACK_BYTES * depth + vectors * WORD_BYTES * vector_words(plan.isa)
        prepared_bytes = round_up(WORD_BYTES * target.words, ALIGNMENT)
    else:
        stack_bytes = _FIELD_STACK_VECTORS * WORD_BYTES * plan.isa.vector_words
        if bit_sliced(plan.isa):
            stack_bytes = _SLICED_STACK_BYTES + _SLICED_COLUMN_BYTES * plan.columns
        prepared_bytes = WORD_BYTES * plan.points * plan.columns
    return Software(
        isa=plan.isa,
        text=source(target, plan).text(),
        text_stack_bytes=stack_bytes,
        inlined_stack_bytes=_INLINED_FACTOR * stack_bytes,
        scratch_bytes=scratch_bytes(plan),
        prepared_bytes=prepared_bytes,
    )
