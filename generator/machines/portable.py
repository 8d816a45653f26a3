"""Any machine with a C99 compiler."""

from __future__ import annotations

from ..ir.isa import Isa
from ..ir.vector import Code
from .machine import Machine

PORTABLE = Isa(name="portable", needs="C99 only", vector_words=1, clmul_words=0, registers=14)

_SPELLINGS = {
    (Code.ZERO, 1): "0",
    (Code.XOR, 1): "{x} ^ {y}",
    (Code.AND, 1): "{x} & {y}",
    (Code.SHIFT_LEFT, 1): "{x} << {i}",
    (Code.SHIFT_RIGHT, 1): "{x} >> {i}",
}


class Portable(Machine):
    name = "any"
    isas: tuple[Isa, ...] = (PORTABLE,)
    spellings = _SPELLINGS
    plain_operators = True

    def vector_type(self, words: int) -> str:
        return "uint64_t"
