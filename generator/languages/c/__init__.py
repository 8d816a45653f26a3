"""C.

header     the opening comment and the header, which assembly shares
source     the public functions, and the paths behind them
unit       one path: its program, its text, and the wipe
stack      bounds for its frames
text       plain C files as a build's text, with their sizes handed in
printer    vector IR as C
dispatch   choosing a path at run time
names      the prefix, and the private names that are made from it
selftest   a program that checks a kernel where it ends up
"""

from __future__ import annotations

from ...ir.signature import Signature
from ..language import CodePath, Form, Job, Kernel, Language
from .header import with_header
from .source import largest_stack, source
from .stack import stack_bytes


class C(Language):
    name = "c"
    forms = (Form.VECTOR_IR, Form.C_TEXT)
    suffixes = (".c",)
    dispatches = True

    def emit(self, job: Job) -> Kernel:
        return with_header(job, {f"{job.prefix}.c": source(job).encode()}, largest_stack([job]))

    def stack_bytes(self, signature: Signature, path: CodePath) -> int:
        return stack_bytes(signature, path.software).optimised
