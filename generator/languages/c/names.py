"""The prefix, the one piece of a user's text that reaches generated code, and the names made from it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...base.errors import InputError, shown
from ...ir.isa import Isa
from ...ir.signature import Signature

MAX_PREFIX = 64
HEADER_ID = "GF2FORGE_ID"  # after the prefix: the macro that ties a header to its source


def check_prefix(prefix: str) -> str:
    """`prefix`, if it can begin C identifiers and name a file. C reserves those that begin with `_`."""
    if not re.fullmatch(f"[A-Za-z][A-Za-z0-9_]{{0,{MAX_PREFIX - 1}}}", prefix):
        raise InputError(
            f"the prefix {shown(prefix)} is not a C identifier that a program may define",
            f"use a letter and then up to {MAX_PREFIX - 1} letters, digits or underscores, like hqc1",
        )
    return prefix


@dataclass(frozen=True)
class Names:
    """The C names of one path's private functions, tables and macros."""

    stem: str
    public: frozenset[str]

    @classmethod
    def of(cls, prefix: str, signature: Signature, isa: Isa, alone: bool) -> Names:
        """A path that is `alone` in its file does not repeat an ISA that the prefix already names."""
        repeats = alone and f"_{isa.symbol}_" in f"_{prefix.lower()}_"
        functions = [*(entry.name for entry in signature.entries), "scratch_bytes"]
        macros = [constant.name for constant in signature.constants]
        macros += ["CONSTANT_TIME", "SCRATCH_BYTES", "PREPARED_BYTES", "STACK_BYTES", HEADER_ID]
        public = {f"{prefix}_{name}" for name in functions} | {f"{prefix.upper()}_{name}" for name in macros}
        return cls(f"{prefix}_" if repeats else f"{prefix}_{isa.symbol}_", frozenset(public))

    def private(self, name: str) -> str:
        c_name = self.stem + name
        return f"{c_name}_body" if c_name in self.public else c_name

    def macro(self, name: str) -> str:
        """Private macros have no prefix, since each is undefined where its path ends."""
        return f"{name}_HERE" if name in self.public else name
