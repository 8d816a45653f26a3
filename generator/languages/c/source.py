"""A kernel's C file: its paths, and the public functions that lead to them."""

from __future__ import annotations

from collections.abc import Sequence

from ...base.templating import render
from ...ir.isa import Isa
from ...ir.signature import Entry, Pointer
from ..language import CodePath, Job
from .dispatch import on_chosen_path, preamble
from .header import declaration, opening, titled
from .names import Names
from .stack import UNWIPED_BYTES, StackBytes, stack_bytes, touched_bytes
from .unit import TOUCH, WIPE, on_stack_name, unit, wiping


def largest_stack(jobs: Sequence[Job]) -> StackBytes:
    bounds = [stack_bytes(job.signature, path.software) for job in jobs for path in job.paths]
    return StackBytes(max(bound.optimised for bound in bounds), max(bound.unoptimised for bound in bounds))


def isas_of(job: Job) -> list[Isa]:
    return [path.software.isa for path in job.paths]


def names_of(job: Job, isa: Isa) -> Names:
    return Names.of(job.prefix, job.signature, isa, alone=not job.dispatches)


def _bound(job: Job, stack: StackBytes) -> str:
    """A C expression for whichever of the two bounds holds in this build. The preamble has the macro."""
    return f"{job.prefix.upper()}_STACK_BOUND({stack.optimised}, {stack.unoptimised})"


def _wiped(job: Job, path: CodePath) -> str:
    """A C expression for the bytes that the wipe overwrites."""
    return f"{_bound(job, stack_bytes(job.signature, path.software))} - {UNWIPED_BYTES}"


def _path_code(job: Job, path: CodePath, plain: bool = False) -> str:
    build, names = path.software, names_of(job, path.software.isa)
    return unit(build, names, wiping(build, job.signature, names, _wiped(job, path), plain), plain)


def guarded_paths(job: Job, plain: bool = False) -> list[str]:
    """The paths of a file that has the preamble, or of one in `plain` C, which has no #if."""
    paths = []
    for path in job.paths:
        isa = path.software.isa
        heading = titled({"Needs": f"{isa.needs}.", "Plan": path.plan})
        own = {
            "isa": isa,
            "heading": heading,
            "code": _path_code(job, path, plain),
            "is_last": path is job.paths[-1],
        }
        paths.append(render("c/path.c.j2", target=job.target, P=job.prefix.upper(), **own))
    return paths


def _passed_on(parameter: Pointer) -> str:
    if parameter.c_type != "void":
        return parameter.name
    return f"({'' if parameter.written else 'const '}uint64_t *){parameter.name}"


def touching(job: Job, path: CodePath, entry: Entry) -> str:
    """The statement that touches the stack that `entry` is about to use."""
    depth = _wiped(job, path) if entry.wipes else _bound(job, touched_bytes(path.software))
    return f"{names_of(job, path.software.isa).private(TOUCH)}({depth});"


def entry_body(job: Job, entry: Entry) -> str:
    arguments = ", ".join(map(_passed_on, entry.parameters))
    paths = dict(zip(isas_of(job), job.paths, strict=True))

    def statements(isa: Isa) -> list[str]:
        private, touch = names_of(job, isa).private, touching(job, paths[isa], entry)
        if entry.wipes:
            return [touch, f"{private(on_stack_name(job.signature))}({arguments});", f"{private(WIPE)}();"]
        return [touch, f"{'return ' if entry.can_fail else ''}{private(entry.name)}({arguments});"]

    return on_chosen_path(job.prefix, isas_of(job), statements)


def source(job: Job) -> str:
    prefix, isas = job.prefix, isas_of(job)
    functions = [(declaration(prefix, entry), entry_body(job, entry)) for entry in job.signature.entries]
    if job.signature.takes_scratch:
        functions.append(
            (f"size_t {prefix}_scratch_bytes(void)", f"    return {prefix.upper()}_SCRATCH_BYTES;")
        )
    if job.dispatches:
        code = f"{preamble(prefix, isas)}\n{''.join(guarded_paths(job)).rstrip()}"
        naming = on_chosen_path(prefix, isas, lambda isa: [f'return "{isa.name}";'])
        functions.append((f"const char *{prefix}_isa(void)", naming))
    else:
        code = f"{preamble(prefix, isas)}\n\n{_path_code(job, job.paths[0])}"
    return render("c/kernel.c.j2", opening=opening(job), code=code, functions=functions)
