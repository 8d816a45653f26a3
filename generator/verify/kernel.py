"""Everything that `gf2forge verify` checks of a kernel, from its plans to its machine code."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from pathlib import Path

from ..base.errors import CheckError, Skipped
from ..base.spelling import listed
from ..base.toolchain import Compiler
from ..base.version import VERSION
from ..core.artifact import job_of, kernel_of
from ..core.kind import VARIABLE_TIME, Candidate
from ..ir.isa import Isa
from ..languages.language import Job
from ..machines import ANY_MACHINE, machine_of
from ..machines.detect import built_for, suits, taint_checker_for, this_machine
from .compiled import Compiled
from .compilers import finished, for_machine, for_object, is_unfinished, users_compiler
from .report import Report, Status
from .secrecy import check_constant_time, compare_traces, is_too_long_to_follow
from .symbols import symbols_of

_ALREADY_COMPILED = (".o", ".a")


@dataclass(frozen=True)
class Subject:
    """A kernel on disk, with what its `header` says that it was made from."""

    code: Path
    header: Path
    candidates: Sequence[Candidate]  # one for each path
    prefix: str
    dispatches: bool
    version: str = VERSION  # of the release that wrote it

    @property
    def isas(self) -> list[Isa]:
        return [each.request.isa for each in self.candidates]

    @cached_property
    def job(self) -> Job:
        return job_of(self.candidates, self.prefix, self.dispatches)


def add_assumptions(report: Report) -> None:
    """What a proof of constant time rests on."""
    report.add(
        "assumed",
        "the CPU",
        "integer and vector instructions take a time that does not depend on their data, and the C library's "
        "memcpy and memset leak only their sizes; speculation, power and frequency are not modelled",
    )


def _translation(subject: Subject) -> str:
    """How the file is tied to the plans that were proved."""
    name, found = subject.code.name, subject.code.read_bytes()
    if subject.version != VERSION:
        return f"{name} is from gf2forge {subject.version}, and is taken to come from this plan"
    produced = kernel_of(subject.candidates, subject.prefix, subject.dispatches).files.values()
    if found in produced or found.replace(b"\r\n", b"\n") in produced:
        return "the file is this IR as gf2forge spells it; that spelling and the compiler are not proved"
    return f"{name} was compiled or edited elsewhere, and is taken to come from this plan"


def _check_plans(subject: Subject, folder: Path, report: Report, limit_seconds: float) -> None:
    target = subject.candidates[0].request.target
    proofs = list(target.proofs(subject.candidates, folder, limit_seconds))
    for name, proof in proofs:
        report.attempt("proved", name, proof)
    if proofs:
        report.add("assumed", "translation", f"{_translation(subject)}, only tested below")


def _check_secrecy(kernel: Compiled, report: Report) -> bool:
    """A kernel with public inputs fails where it first leaks them. Its other inputs are then checked."""
    public = [buffer.name for buffer in kernel.signature.public_inputs]
    secret = [buffer.name for buffer in kernel.signature.inputs if buffer.secret]
    is_too_long = is_too_long_to_follow(kernel.instructions, kernel.isa, kernel.limit_seconds)
    is_followed = taint_checker_for(kernel.compiler) and not is_too_long
    status: Status = "proved" if is_followed else "tested"
    check = check_constant_time if status == "proved" else compare_traces

    def with_every_input_secret() -> str:
        try:
            return check(kernel, False)
        except (CheckError, Skipped) as reason:
            if not public:
                raise
            raise CheckError(
                f"the {listed(public)} leak, as {VARIABLE_TIME.flag} allows: {reason}"
            ) from reason

    shown = report.attempt(status, "constant time", with_every_input_secret)
    if public and secret:
        shown = report.attempt("tested", f"{listed(secret)} operand", lambda: check(kernel, True))
    return shown


def _check_path(kernel: Compiled, built: str, report: Report) -> bool:
    """Returns whether anything was shown about its time."""
    report.attempt("tested", kernel.signature.results, lambda: f"{kernel.check_results()} ({built})")
    report.attempt("tested", "memory", kernel.check_memory)
    if not (kernel.bare and taint_checker_for(kernel.compiler)):
        report.attempt("tested", "stack", kernel.check_stack)
        report.attempt("tested", "threads", kernel.check_threads)
        return _check_secrecy(kernel, report)
    shown = _check_secrecy(kernel, report)
    cannot = f"this CPU does not run {kernel.isa.name}"
    for name, finding in (("stack", "the peak and what is left"), ("threads", "that calls share no data")):
        if shown:
            report.add(
                "tested", name, f"{cannot}, so the check of constant time stands in: it shows {finding}"
            )
        else:
            report.add("skipped", name, f"{cannot}, and the check of constant time did not pass")
    return shown


def _refuse_code_in_header(kernel: Compiled) -> None:
    text = re.sub(r"(?s)/\*.*?\*/|//.*?\n", " ", kernel.header.read_text(errors="replace"))
    if re.search(rf"\)\s*\{{|#\s*define\s+({'|'.join(kernel.functions)})\b|#\s*include\s*\"", text):
        raise Skipped(f"{kernel.header.name} has code of its own, which nothing here follows")


def _check_exports(kernel: Compiled, report: Report) -> None:
    """Makes a claim only if there is something that the other checks do not reach."""
    try:
        _refuse_code_in_header(kernel)
        symbols_of(kernel.code).refuse_unfollowed(kernel.functions)
    except Skipped as reason:
        report.add("skipped", "exports", str(reason))


def _compilers(subject: Subject, user: Compiler) -> list[Callable[[], Compiler]]:
    """How to find one for each machine that the file has code for."""
    if subject.code.suffix in _ALREADY_COMPILED:
        return [partial(for_object, user, subject.code)]
    machines = list(dict.fromkeys(machine_of(isa) for isa in subject.isas))
    if ANY_MACHINE in machines and built_for(user) in machines[:-1]:
        machines.remove(ANY_MACHINE)  # the user's compiler has its turn already
    return [partial(for_machine, user, machine) for machine in machines]


def _described(compiler: Compiler) -> str:
    return " ".join([compiler.version(), *compiler.command[1:], *compiler.flags])


def _check_build(
    subject: Subject,
    compiler: Compiler,
    isas: Sequence[Isa],
    folder: Path,
    report: Report,
    limit_seconds: float,
) -> bool:
    """Of the paths that one compiler builds. Returns whether anything was shown about their time."""
    code, built, shown = subject.code, "the object as it is", False
    is_source = code.suffix not in _ALREADY_COMPILED
    if is_source:
        code, built = folder / "kernel.o", _described(compiler)
        compiler.run("-I", subject.header.parent, "-c", subject.code, "-o", code)
    if is_unfinished(code):
        code, built = (
            finished(code, compiler, folder / "finished.o"),
            f"{built}, optimised on its own at link time",
        )
    operations = subject.job.signature.operations
    for isa, (number, operation) in product(isas, enumerate(operations)):
        (own_folder := folder / f"{isa.name}-{operation.name}").mkdir()
        candidate = subject.candidates[subject.isas.index(isa)]
        is_estimated = operation.inputs == operations[0].inputs  # the model is of the first operation
        kernel = Compiled(
            subject.job.signature,
            isa,
            subject.prefix,
            subject.header,
            code,
            compiler,
            own_folder,
            limit_seconds,
            dispatches=subject.dispatches,
            multiplies=bool(candidate.path.software.text),  # vector IR has none
            is_built_here=is_source,
            instructions=candidate.cycles / candidate.request.costs.issue if is_estimated else 0,
            operation=number,
        )
        machine = built_for(compiler)
        where = "" if machine in (machine_of(isa), this_machine(), ANY_MACHINE) else f" on {machine.name}"
        names = [isa.name + where] if subject.dispatches else []
        if len(operations) > 1:
            names.append(operation.name)
        with report.on_path(", ".join(names)):
            shown |= _check_path(kernel, built, report)
    _check_exports(kernel, report)
    return shown


def _check_compiled(
    subject: Subject, user: Compiler, folder: Path, report: Report, limit_seconds: float
) -> None:
    shown = False
    for number, choose in enumerate(_compilers(subject, user)):
        (own_folder := folder / f"build{number}").mkdir()
        try:
            compiler = choose()
            isas = [isa for isa in subject.isas if suits(isa, built_for(compiler))]
            if not isas:
                name, wanted = subject.code.name, subject.isas[0].name
                raise Skipped(f"{name} is not built for a machine that has {wanted}")
            if compiler.command == user.command or "compiler" not in report.about:
                report.about["compiler"] = _described(compiler)
            shown |= _check_build(subject, compiler, isas, own_folder, report, limit_seconds)
        except Skipped as reason:
            report.add("skipped", "compiled code", str(reason))
    if shown:
        add_assumptions(report)


def verify_kernel(subject: Subject, folder: Path, report: Report, limit_seconds: float) -> None:
    """Work goes in `folder`, which is empty."""
    first = subject.candidates[0]
    language = first.request.language
    user = users_compiler() if language.on_cpu else None
    report.about |= {**first.request.about, "plan": first.notation}
    if language.on_cpu:
        report.about["isa"] = ",".join(isa.name for isa in subject.isas)
        report.about["plans"] = {each.request.isa.name: each.notation for each in subject.candidates}
    _check_plans(subject, folder, report, limit_seconds)
    for name, check in language.checks(subject.job, subject.code, folder).items():
        report.attempt("tested", name, check)
    if user:
        _check_compiled(subject, user, folder, report, limit_seconds)
