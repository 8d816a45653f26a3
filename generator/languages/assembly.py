"""Assembly and object files: a machine's own assembler, under the header that C has."""

from __future__ import annotations

from ..ir.isa import Isa
from ..ir.signature import Signature
from ..ir.vector import Program
from ..machines import machine_of
from ..machines.machine import Assembler
from .c.header import opening, with_header
from .c.stack import StackBytes
from .language import CodePath, Form, Job, Kernel, Language


def _parts(path: CodePath) -> tuple[Assembler, Program]:
    assembler, program = machine_of(path.software.isa).assembler, path.software.program
    assert assembler and program, "`serves` and `forms` keep everything else away"
    return assembler, program


class AssemblyText(Language):
    name = "asm"
    aliases: tuple[str, ...] = ("s", "assembly")
    forms = (Form.VECTOR_IR,)
    suffixes = (".S", ".s")
    is_machine_code = True
    signal_bytes = 4096  # Linux saves AVX-512's state in 3,632

    def serves(self, isa: Isa) -> bool:
        return machine_of(isa).assembler is not None

    def _files(self, job: Job, text: str) -> dict[str, bytes]:
        return {f"{job.prefix}.S": text.encode()}

    def emit(self, job: Job) -> Kernel:
        assembler, program = _parts(job.paths[0])
        assembly = assembler.assembly(program, job.signature, job.prefix, opening(job), job.signal_bytes)
        stack = StackBytes(optimised=assembly.stack_bytes, unoptimised=assembly.stack_bytes)
        return with_header(job, self._files(job, assembly.text), stack)

    def stack_bytes(self, signature: Signature, path: CodePath) -> int:
        assembler, program = _parts(path)
        return assembler.assembly(program, signature, "k", "").stack_bytes


class ObjectFile(AssemblyText):
    name = "object"
    aliases = ("o",)
    suffixes = (".o", ".a")
    is_source = False

    def _files(self, job: Job, text: str) -> dict[str, bytes]:
        assembler, program = _parts(job.paths[0])
        return {
            f"{job.prefix}.o": assembler.object_file(program, job.signature, job.prefix, job.signal_bytes)
        }
