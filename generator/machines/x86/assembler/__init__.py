"""Vector IR as x86-64 machine code, with our own scheduling and register allocation.

blocks      cuts a function at its loops and calls, and picks what a loop keeps in registers
search      orders each block in several ways (ir/schedule.py) and keeps the cheapest
select      turns operations into instructions
allocate    gives them vector registers
functions   adds frames, pointers, masks, loops and calls
entries     adds the public functions
text        spells the result for an assembler
objects     has PeachPy encode it instead
"""

from __future__ import annotations

from ....ir.signature import Signature
from ....ir.vector import Program
from ...machine import Assembly
from .module import build_module
from .objects import encode
from .text import spell


class X86Assembler:
    def assembly(
        self, program: Program, signature: Signature, prefix: str, banner: str, signal_bytes: int = 0
    ) -> Assembly:
        """One .S file for ELF, Mach-O and COFF."""
        module = build_module(program, signature, prefix, signal_bytes)
        return Assembly(spell(module, banner), module.stack_bytes, module.code_bytes())

    def object_file(
        self, program: Program, signature: Signature, prefix: str, signal_bytes: int = 0
    ) -> bytes:
        """Raises InputError if there is no PeachPy."""
        return encode(build_module(program, signature, prefix, signal_bytes))
