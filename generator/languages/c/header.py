"""The comment that opens a kernel's files, and its header."""

from __future__ import annotations

import hashlib
import textwrap
from collections.abc import Mapping, Sequence

from ...base.spelling import listed
from ...base.templating import render
from ...ir.signature import Constant, Entry, Signature
from ..language import Job, Kernel
from .names import HEADER_ID
from .stack import StackBytes

_COLUMNS = 106
_TITLE_COLUMNS = 10


def titled(paragraphs: Mapping[str, str]) -> list[str]:
    """Lines of a comment, with each paragraph beside its title."""
    lines = []
    for title, text in paragraphs.items():
        lines += textwrap.wrap(
            text,
            _COLUMNS,
            initial_indent=f"{title}:".ljust(_TITLE_COLUMNS),
            subsequent_indent=" " * _TITLE_COLUMNS,
            break_on_hyphens=False,
        )
    return lines


def comment(origin: Sequence[str], lines: Sequence[str]) -> str:
    """What opens a file: its licence, its command and `lines`."""
    return render("c/banner.j2", origin=origin, contract=lines).rstrip()


def _buffers(job: Job) -> str:
    signature = job.signature
    sentences = [signature.layout, "Each holds exactly its elements, and is aligned as one of them is."]
    if signature.overwritable:
        others = listed([f"`{name}`" for name in signature.overwritable], "or")
        sentences.append(f"`{signature.output.name}` may equal {others}.")
    else:
        sentences.append("They do not overlap.")
    if job.dispatches:
        sentences.append("Calls may run at once.")
    else:
        sentences.append("No static data is written, so calls may run at once.")
    return " ".join(sentences)


def _secrecy(signature: Signature) -> dict[str, str]:
    buffers = [buffer for each in signature.operations for buffer in (*each.inputs, *each.outputs)]
    secrets = listed(list(dict.fromkeys(buffer.name for buffer in buffers if buffer.secret)))
    paragraphs = {"Secret": f"{secrets}. No branch, address or variable-latency instruction depends on them."}
    if any(each.can_fail for each in signature.operations):
        paragraphs["Secret"] += " Only a failure is public, and the step at which it showed."
    if signature.public_inputs:
        public = listed([buffer.name for buffer in signature.public_inputs])
        paragraphs["WARNING"] = (
            f"NOT CONSTANT TIME. Branches and addresses depend on the {public}, which must be public. "
            "Never pass a secret key or encryption noise."
        )
    return paragraphs


def banner(job: Job) -> str:
    computes = " ".join(each.computes for each in job.signature.operations)
    paragraphs = {"Computes": computes, "Buffers": _buffers(job), **_secrecy(job.signature)}
    if job.dispatches:
        paragraphs["Needs"] = (
            "C99 only. The first call picks the fastest path that this compiler built and this CPU runs."
        )
    else:
        paragraphs["Needs"] = f"{job.paths[0].software.isa.needs}."
        paragraphs["Plan"] = job.paths[0].plan
    paragraphs["Evidence"] = "`gf2forge verify` says what is proved of it, and checks your compiler's output."
    return comment(job.origin, titled(paragraphs))


def parameters(entry: Entry) -> str:
    """As plain pointers."""
    return ", ".join(f"{'' if p.written else 'const '}{p.c_type} *{p.name}" for p in entry.parameters)


def declaration(prefix: str, entry: Entry) -> str:
    """With the sizes of its arrays, so that a compiler can warn of a buffer that is too short."""
    spelled = []
    for p in entry.parameters:
        declarator = f"{p.name}[{prefix.upper()}_{p.length}]" if p.length else f"*{p.name}"
        spelled.append(f"{'' if p.written else 'const '}{p.c_type} {declarator}")
    start = f"{entry.c_type} {prefix}_{entry.name}("
    line = f"{start}{', '.join(spelled)})"
    return line if len(line) <= _COLUMNS else f"{start}\n    {', '.join(spelled)})"


def _constants(job: Job) -> list[Constant]:
    signature = job.signature
    constant_time = int(not signature.public_inputs)
    constants = [
        *signature.constants,
        Constant("CONSTANT_TIME", constant_time, "whether every input may be secret"),
    ]
    if signature.takes_scratch:
        constants.append(Constant("SCRATCH_BYTES", _scratch_bytes(job)))
    if signature.prepares:
        constants.append(Constant("PREPARED_BYTES", _prepared_bytes(job)))
    # The command decides all else. 31 bits are an int to every preprocessor.
    digest = hashlib.sha256("\n".join(job.origin).encode()).digest()
    identity = int.from_bytes(digest[:4], "big") >> 1
    return [*constants, Constant(HEADER_ID, identity, "the source refuses a header with another")]


def _scratch_bytes(job: Job) -> int:
    return max(path.software.scratch_bytes for path in job.paths)


def _prepared_bytes(job: Job) -> int:
    return max(path.software.prepared_bytes for path in job.paths)


def opening(job: Job) -> str:
    """What a source begins with: the banner, and its own header or else an error."""
    values = {"banner": banner(job), "prefix": job.prefix, "P": job.prefix.upper(), "identity": HEADER_ID}
    return render("c/opening.j2", constants=_constants(job), **values).rstrip()


def with_header(job: Job, files: Mapping[str, bytes], stack: StackBytes) -> Kernel:
    """The kernel whose code is `files`."""
    signature = job.signature
    header = render(
        "c/kernel.h.j2",
        banner=banner(job),
        prefix=job.prefix,
        P=job.prefix.upper(),
        signature=signature,
        constants=_constants(job),
        stack=stack,
        declarations=[declaration(job.prefix, entry) for entry in signature.entries],
        dispatches=job.dispatches,
    )
    plans = "\n".join(path.plan for path in job.paths)
    if job.dispatches:
        plans = "\n".join(f"{path.software.isa.name}={path.plan}" for path in job.paths)
    files = {f"{job.prefix}.h": header.encode(), **files}
    return Kernel(files, plans, _scratch_bytes(job), stack.optimised, _prepared_bytes(job))
