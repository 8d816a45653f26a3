"""The machines and their instruction sets. A new machine is a module or folder here, and a name below."""

from __future__ import annotations

from ..base.errors import unknown
from ..base.spelling import squeezed
from ..ir.isa import Isa
from .aarch64 import AArch64
from .machine import Machine
from .portable import Portable
from .riscv import RiscV
from .x86 import X86

ANY_MACHINE = Portable()
MACHINES: tuple[Machine, ...] = (ANY_MACHINE, X86(), AArch64(), RiscV())

ISAS = {isa.name: isa for machine in MACHINES for isa in machine.isas}
(PORTABLE,) = ANY_MACHINE.isas


def machine_of(isa: Isa) -> Machine:
    return next(machine for machine in MACHINES if isa in machine.isas)


def named_isa(text: str) -> Isa:
    """The instruction set that `text` names, however it is capitalised or hyphenated."""
    for isa in ISAS.values():
        if squeezed(text) in (squeezed(isa.name), *isa.aliases):
            return isa
    raise unknown("ISA", text, [*ISAS, "native", "all"])
