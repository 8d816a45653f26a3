"""A build's text, from plain C files and the sizes that Python hands to them.

Such a file says `#include "sizes.h"` for its constants and tables, and includes its neighbours by their
relative paths. It may test a constant with `#if NAME` or `#if NAME == 8`, or with another comparison to a
number. The text has those includes in place, and only the branches that hold. All else is the compiler's.
"""

from __future__ import annotations

import operator
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...base.files import data_folder
from ...ir.signature import Constant

SIZES_HEADER = "sizes.h"
_LINE = 110
_NAME_PREFIX = 20  # columns, for what a file puts before a table's name
_INDENT = "    "
_LARGEST_INT = 2**31 - 1

_INCLUDE = re.compile(r'#include "(.+)"')
_CONDITIONAL = re.compile(r"#(if|ifdef|ifndef|elif|else|endif)\b(.*)")
_TEST = re.compile(r"(\w+)(?: ([<>]=?|[=!]=) (\d+))?")
_COMPARISONS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

Entries = Sequence[int] | Sequence["Entries"]


@dataclass(frozen=True)
class Table:
    """A constant array of unsigned integers. It has the shape of its nested `entries`."""

    name: str
    entries: Entries
    comment: str
    element_bits: int = 64
    in_hex: bool = True
    aligned: bool = False  # on a cache line; this needs GCC or Clang


@dataclass(frozen=True)
class CSource:
    """A C file below templates/, with what it finds in "sizes.h"."""

    file: str
    constants: Sequence[Constant]
    tables: Sequence[Table] = ()

    @property
    def path(self) -> Path:
        return data_folder("templates") / self.file

    def sizes(self) -> str:
        """The whole of "sizes.h", for a compiler that reads the file itself."""
        return _definitions(self.constants, self.tables)

    def text(self) -> str:
        """For a Software. It leaves out the constants that only chose a branch."""
        values = {constant.name: constant.value for constant in self.constants}
        text = "\n".join(_lines(self.path, values))
        words = set(re.findall(r"\w+", text))
        used = [constant for constant in self.constants if constant.name in words]
        return text.replace(f'#include "{SIZES_HEADER}"', _definitions(used, self.tables))


# Definitions


def _define(constant: Constant) -> str:
    value = constant.value
    is_word = value > _LARGEST_INT or constant.name.endswith("_MASK")
    literal = f"UINT64_C({value:#018x})" if is_word else str(value)
    comment = f" /* {constant.comment} */" if constant.comment else ""
    return f"#define {constant.name} {literal}{comment}"


def _dimensions(entries: Entries | int) -> str:
    return "" if isinstance(entries, int) else f"[{len(entries)}]{_dimensions(entries[0])}"


def _initialiser(table: Table, entries: Entries, indent: str) -> str:
    """What stands between the braces of `entries`."""
    numbers = [entry for entry in entries if isinstance(entry, int)]
    if numbers:
        spelling = f"#0{2 + table.element_bits // 4}x" if table.in_hex else "d"
        line = " ".join(f"{number:{spelling}}," for number in numbers)
        return textwrap.fill(line, _LINE, initial_indent=indent, subsequent_indent=indent)
    rows = [_initialiser(table, row, indent + " ") for row in entries if not isinstance(row, int)]
    return "\n".join(f"{indent}{{{row.strip().rstrip(',')}}}," for row in rows)


def _array(table: Table) -> str:
    comment = "\n * ".join(textwrap.wrap(table.comment, _LINE - 6))
    declaration = f"static const uint{table.element_bits}_t {table.name}{_dimensions(table.entries)}"
    if table.aligned:
        declaration += " __attribute__((aligned(64)))"
    entries = _initialiser(table, table.entries, _INDENT)
    on_one_line = f"{declaration} = {{{entries.strip().rstrip(',')}}};"
    if "\n" not in on_one_line and len(on_one_line) <= _LINE - _NAME_PREFIX:
        return f"/* {comment} */\n{on_one_line}"
    return f"/* {comment} */\n{declaration} = {{\n{entries}\n}};"


def _definitions(constants: Sequence[Constant], tables: Sequence[Table]) -> str:
    return "\n\n".join(["\n".join(map(_define, constants)), *map(_array, tables)])


# Branches and includes


@dataclass
class _Choice:
    """An #if that is still open."""

    ours: bool  # it tests a constant; any other stays in the text
    keeping: bool = True  # the lines of its present branch
    settled: bool = False  # one of its branches has been kept

    def enter(self, holds: bool) -> None:
        self.keeping = holds and not self.settled
        self.settled = self.settled or holds


def _holds(condition: str, values: Mapping[str, int]) -> bool | None:
    """None if it is not a test of one of the constants."""
    test = _TEST.fullmatch(condition.partition("/*")[0].strip())
    if test is None or test[1] not in values:
        return None
    name, comparison, number = test.groups()
    return bool(_COMPARISONS[comparison](values[name], int(number)) if comparison else values[name])


def _chosen_lines(lines: Iterable[str], values: Mapping[str, int]) -> Iterator[str]:
    choices: list[_Choice] = []
    for line in lines:
        directive = _CONDITIONAL.match(line)
        if directive:
            word = directive[1]
            holds = True if word == "else" else _holds(directive[2], values)
            if word.startswith("if"):
                choices.append(_Choice(ours=word == "if" and holds is not None))
            choice = choices.pop() if word == "endif" else choices[-1]
            if choice.ours:
                if word != "endif":
                    if holds is None:
                        raise ValueError(f"`{line}` must test a constant, as its #if does")
                    choice.enter(holds)
                continue
        if all(choice.keeping for choice in choices):
            yield line


def _lines(path: Path, values: Mapping[str, int]) -> Iterator[str]:
    for line in _chosen_lines(path.read_text(encoding="utf-8").splitlines(), values):
        include = _INCLUDE.fullmatch(line)
        if include and include[1] != SIZES_HEADER:
            yield from _lines(path.parent / include[1], values)
        else:
            yield line
