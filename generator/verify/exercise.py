"""What templates/verify/exercise.c needs to know of a kernel: its buffers, its calls and cases to run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ..base.errors import CheckError, Skipped
from ..base.templating import render
from ..core.workload import Case
from ..ir.signature import PREPARED, SCRATCH, Entry, Signature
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


def subject_header(signature: Signature, prefix: str, cases: Sequence[Case], path: str = "") -> str:
    """The first two cases have different random inputs. `path` is the one that a dispatcher must take."""
    all_cases, with_cases = list(cases), []
    for owners in overlaps(signature):
        shares_inputs = len(set(owners)) < len(owners)
        if shares_inputs and len(all_cases) == len(cases):
            equal = (cases[0].inputs[0],) * len(owners)
            all_cases.append(Case(equal, signature.reference(*equal)))
        with_cases.append(_Overlap(len(cases) if shares_inputs else 0, owners))
    places = {signature.output.name: "in.out", SCRATCH: "in.scratch", PREPARED: "in.prepared"}
    places |= {buffer.name: f"in.inputs[{index}]" for index, buffer in enumerate(signature.inputs)}
    buffers = [*signature.inputs, signature.output]

    def call(entry: Entry) -> str:
        return (
            f"{prefix}_{entry.name}({', '.join(places[parameter.name] for parameter in entry.parameters)});"
        )

    def arrays(case: Case) -> list[tuple[str, str]]:
        contents = zip(buffers, (*case.inputs, case.expected), strict=True)
        return [(buffer.c_type, ",".join(map(hex, buffer.unpack(content)))) for buffer, content in contents]

    return render(
        "verify/subject.h.j2",
        prefix=prefix,
        P=prefix.upper(),
        signature=signature,
        routes=[
            (" and ".join(entry.name for entry in route), list(map(call, route)))
            for route in signature.routes
        ],
        cases=[arrays(case) for case in all_cases],
        overlaps=with_cases,
        path=path,
        no_path=NO_PATH,
    )
