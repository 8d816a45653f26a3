"""One text for several sets, where their code differs only in a few of its lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

# What no #if may be put into: a line, with the rest of any comment, macro or table that it opens.
_PIECE = re.compile(r"(?s)(?:/\*.*?\*/|\\\n|= \{\n.*?\n\};|[^\n])*\n")
_CONDITIONAL = re.compile(r"#\s*(if|el|endif)")
_SIZE = re.compile(r"#define \w+ \d+\n")

Row = tuple[str, ...]  # a piece, as each set has it


def _differs(row: Row) -> bool:
    return len(set(row)) > 1


def _with_sizes_together(rows: Sequence[Row]) -> list[Row]:
    """Numbers may be defined in any order, so those that differ can share one #if."""
    found = []
    for are_sizes, run in groupby(rows, lambda row: all(map(_SIZE.fullmatch, row))):
        found += sorted(run, key=lambda row: are_sizes and _differs(row))
    return found


def _by_size(size: str, bits: Sequence[int], texts: Sequence[str]) -> str:
    branches = [f"{size} == {each}\n{text}" for each, text in zip(bits, texts, strict=True)]
    return "#if " + "#elif ".join(branches) + "#endif\n"


def merged(size: str, bits: Sequence[int], texts: Sequence[str]) -> str:
    """For each set, the preprocessor leaves its own text. `size` is the host's macro for `bits`."""
    pieces = [_PIECE.findall(text) for text in texts]
    rows = list(zip(*pieces, strict=False))
    differing = filter(_differs, rows)
    if len(set(map(len, pieces))) > 1 or any(_CONDITIONAL.match(piece) for row in differing for piece in row):
        return _by_size(size, bits, texts)
    parts = []
    for differs, run in groupby(_with_sizes_together(rows), _differs):
        own = ["".join(each) for each in zip(*run, strict=True)]
        parts.append(_by_size(size, bits, own) if differs else own[0])
    return "".join(parts)
