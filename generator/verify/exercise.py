"""What templates/verify/exercise.c needs to know of a kernel: its buffers, its calls and cases to run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ..base.errors import CheckError, Skipped
from ..base.templating import render
from ..core.workload import Case
from ..ir.signature import PREPARED, SCRATCH, Buffer, Entry, Signature
from .placements import Overlap, overlaps

NO_PATH = "this build has no such path, or its dispatcher cannot be made to take it"


@contextmanager
def skipped_without_path() -> Iterator[None]:
    """Around a run of the exercise."""
    try:
        yield
    except CheckError as error:
        if error.cause == NO_PATH:
            raise Skipped(NO_PATH) from None
        raise


@dataclass(frozen=True)
class _Overlap:
    case: int
    owners: Overlap


def _initialiser(buffer: Buffer, content: bytes) -> str:
    """A compiler reads a megabyte far sooner as a string."""
    if buffer.element_bytes == 1:
        return '"\\x' + content.hex("x").replace("x", "\\x") + '"'
    return "{" + ",".join(map(hex, buffer.unpack(content))) + "}"


def subject_header(signature: Signature, prefix: str, cases: Sequence[Case], path: str = "") -> str:
    """The first two cases have different random inputs. `path` is the one that a dispatcher must take."""
    all_cases, with_cases = list(cases), []
    for owners in overlaps(signature):
        shares_inputs = len(set(owners)) < len(owners)
        if shares_inputs and len(all_cases) == len(cases):
            equal = (cases[0].inputs[0],) * len(owners)
            all_cases.append(Case.of(signature, equal))
        with_cases.append(_Overlap(len(cases) if shares_inputs else 0, owners))
    places = {signature.output.name: "in.out", SCRATCH: "in.scratch", PREPARED: "in.prepared"}
    places |= {buffer.name: f"in.inputs[{index}]" for index, buffer in enumerate(signature.inputs)}
    places |= {buffer.name: "in.side" for buffer in signature.outputs[1:]}

    def arguments(entry: Entry) -> str:
        return ", ".join(places[parameter.name] for parameter in entry.parameters)

    def call(entry: Entry) -> str:
        return f"{'return ' if entry.can_fail else ''}{prefix}_{entry.name}({arguments(entry)});"

    def arrays(case: Case) -> list[tuple[str, str]]:
        size = signature.output.size_bytes
        contents = (*case.inputs, case.expected[:size], case.expected[size:])
        pairs = zip((*signature.inputs, *signature.outputs), contents, strict=False)
        return [(buffer.c_type, _initialiser(buffer, content)) for buffer, content in pairs if content]

    return render(
        "verify/subject.h.j2",
        prefix=prefix,
        P=prefix.upper(),
        signature=signature,
        routes=[
            (" and ".join(entry.name for entry in route), list(map(call, route)))
            for route in signature.routes
        ],
        first_arguments=arguments(signature.entries[0]),
        cases=[arrays(case) for case in all_cases],
        overlaps=with_cases,
        path=path,
        no_path=NO_PATH,
    )
