"""A whole kernel as instructions: what the assembly text and the object file both hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ....base.integers import round_up
from ....ir.signature import Signature
from ....ir.vector import Program, Table
from .entries import SYSTEM_V, Entry, build_entries
from .functions import Routine, build_functions
from .machine import FUNCTION_ALIGNMENT, Line, line_bytes


@dataclass(frozen=True)
class Module:
    prefix: str
    routines: Sequence[Routine]
    entries: Sequence[Entry]
    tables: Sequence[Table]
    stack_bytes: int

    def local(self, name: str) -> str:
        """The symbol of a function or table of the IR. No public name has two underscores there."""
        return f"{self.prefix}__{name}"

    def public(self, name: str) -> str:
        return f"{self.prefix}_{name}"

    def system_v_functions(self) -> dict[str, Sequence[Line]]:
        """Every function's symbol and lines, in the file's order."""
        functions = {self.local(routine.name): routine.lines for routine in self.routines}
        for entry in self.entries:
            lines = [*SYSTEM_V.enter, *entry.lines, *SYSTEM_V.leave] if entry.framed else entry.lines
            functions[self.public(entry.name)] = lines
        return functions

    def code_bytes(self) -> int:
        size = 0
        for lines in self.system_v_functions().values():
            size = round_up(size, FUNCTION_ALIGNMENT) + sum(map(line_bytes, lines))
        return size


def build_module(program: Program, signature: Signature, prefix: str, signal_bytes: int = 0) -> Module:
    routines, tables = build_functions(program)
    entries, stack_bytes = build_entries(program, signature, routines, signal_bytes)
    return Module(prefix, list(routines.values()), entries, tables, stack_bytes)
