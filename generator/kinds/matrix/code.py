"""The sizes and tables of the C in templates/matrix/, which says how each method works."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...base.integers import round_up
from ...ir.isa import Isa
from ...ir.signature import Constant
from ...ir.vector import WORD_BYTES
from ...languages.c.text import CSource, Table
from ...languages.language import Software
from .plans import AFFINE, LOOKUP, Blocks, Masked, Panels, Plan
from .targets import MatrixTarget

# The deepest call has five arrays of 64 words, or a row. The rest is for spills.
_STACK_WORDS, _STACK_VECTORS = 7 * 64, 40
_LOOKS_UP_ZERO = 0x80

_TRANSPOSED = Table(
    "transposed",
    [8 * (i % 8) + i // 8 for i in range(64)],
    "Where each byte of a transposed tile comes from.",
    element_bits=8,
    in_hex=False,
)
_COLUMN_OF_BIT = Table(
    "column_of_bit",
    [[4 * (i // 16) + bit if i >> bit & 1 else _LOOKS_UP_ZERO for i in range(32)] for bit in range(4)],
    "For each bit and each of two tables' 16 nibbles: the column that the bit adds, or 128 if it is clear.",
    element_bits=8,
    in_hex=False,
)


class _Parts(NamedTuple):
    file: str
    constants: list[Constant]
    tables: list[Table]
    workspace_words: int


def _masked(target: MatrixTarget[Any], isa: Isa) -> _Parts:
    row_words = round_up(target.words, isa.vector_words)
    constants = [Constant("ROW_WORDS", row_words, "whole vectors")]
    return _Parts("matrix/masked.c", constants, [], 64 * target.bands * (row_words + 2))


def _panels(target: MatrixTarget[Any], isa: Isa, plan: Panels) -> _Parts:
    method, bands, blocks = plan.method, target.bands, Blocks.of(target, plan)
    most, block_words = max(blocks.left, blocks.strip), 64 * method.block_words
    # The other methods need no room for either. One cache line keeps what follows aligned.
    operand_words, table_words = (2 * block_words, 4 * 64) if method is LOOKUP else (8, 8)
    constants = [
        Constant("AFFINE", method is AFFINE),
        Constant("LOOKUP", method is LOOKUP),
        Constant("LINE_ROWS", method.line_rows),
        Constant("TERMS", method.terms),
        Constant("TERMS_AT_ONCE", 2 if isa.has_xor3 and method is AFFINE else 1),
        Constant("HEIGHT", plan.height),
        Constant("BLOCK_WORDS", method.block_words, "in a row of a block"),
        Constant("OPERAND_WORDS", operand_words),
        Constant("TABLE_WORDS", table_words),
        Constant("LEFT_BLOCKS", blocks.left),
        Constant("STRIP_BLOCKS", blocks.strip),
        Constant("MOST_BLOCKS", most, "the larger of those two"),
        Constant("ALL_BLOCKS", blocks.all, "in a band"),
    ]
    tables = [Table("counting", range(isa.vector_words), "The index of each word of a vector.", in_hex=False)]
    if method.line_rows == 8 and isa.vector_words != 4:
        tables.append(_TRANSPOSED)
    if method is LOOKUP:
        tables.append(_COLUMN_OF_BIT)
    in_blocks = most * ((bands + 1) * block_words + operand_words)
    in_squares = 64 * bands * (2 + 2 * bands + 1)
    return _Parts("matrix/panels.c", constants, tables, in_blocks + table_words + in_squares)


def source(target: MatrixTarget[Any], isa: Isa, plan: Plan) -> CSource:
    parts = _masked(target, isa) if isinstance(plan, Masked) else _panels(target, isa, plan)
    constants = [
        *target.constants.values(),
        Constant("BANDS", target.bands, "ceil(ROWS / 64)"),
        Constant("VEC_WORDS", isa.vector_words),
        Constant("T_ROW_IS_SHORT", target.constants["T_ROW_BYTES"].value < WORD_BYTES * isa.vector_words),
        *parts.constants,
        Constant("WORKSPACE_BYTES", WORD_BYTES * parts.workspace_words),
    ]
    return CSource(parts.file, constants, parts.tables)


def build(target: MatrixTarget[Any], isa: Isa, plan: Plan) -> Software:
    code = source(target, isa, plan)
    sizes = {constant.name: constant.value for constant in code.constants}
    stack_words = _STACK_WORDS + _STACK_VECTORS * isa.vector_words + target.words
    return Software(
        isa=isa,
        text=code.text(),
        text_stack_bytes=WORD_BYTES * stack_words,
        scratch_bytes=sizes["WORKSPACE_BYTES"],
    )
