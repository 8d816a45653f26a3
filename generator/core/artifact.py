"""From chosen plans to the files that a user gets."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ..base.errors import InputError
from ..languages.c.selftest import self_test
from ..languages.language import Job, Kernel
from .isa_lists import spell_isas
from .kind import VARIABLE_TIME, Candidate
from .recorded import origin

# What the system's headers that we name include in their turn.
_INCLUDED_IN_TURN = re.compile(r"(features|stdlib|strings|alloca|endian|mm_malloc|\w+intrin)\.h")


def job_of(
    candidates: Sequence[Candidate],
    prefix: str = "k",
    dispatches: bool = False,
    more_flags: Sequence[str] = (),
) -> Job:
    """One file's paths, in the order in which they are tried. Only a file that `dispatches` has several."""
    request = candidates[0].request
    flags = ["--lang", request.language.name, "--prefix", prefix]
    if request.language.on_cpu:
        flags = ["--isa", spell_isas([each.request.isa for each in candidates], dispatches), *flags]
    # A file keeps secret only what all of its paths do.
    signature = max((each.signature for each in candidates), key=lambda each: len(each.public_inputs))
    if signature.public_inputs:
        flags.append(VARIABLE_TIME.flag)
    signal_bytes, limit = request.language.signal_bytes, request.max_stack
    if signal_bytes and limit is not None and candidates[0].stack_bytes + signal_bytes > limit:
        signal_bytes = 0
        flags += ["--max-stack", str(limit)]
    plans = [
        f"{each.request.isa.name}={each.notation}" if dispatches else each.notation for each in candidates
    ]
    return Job(
        target=request.target.name,
        signature=signature,
        paths=[each.path for each in candidates],
        dispatches=dispatches,
        prefix=prefix,
        signal_bytes=signal_bytes,
        origin=origin(request.target.name, [*flags, *more_flags], plans),
    )


def _check_header_names(kernel: Kernel) -> None:
    """With our folder on the include path, a header of ours would hide a system header of the same name."""
    included = re.findall(rb"#\s*include <([\w.]+)>", b"".join(kernel.files.values()))
    for name in kernel.files:
        if name.lower().encode() in included or _INCLUDED_IN_TURN.fullmatch(name.lower()):
            raise InputError(
                f"{name} would hide the system's <{name.lower()}>, which the code includes",
                "choose another prefix",
            )


def kernel_of(
    candidates: Sequence[Candidate], prefix: str = "k", dispatches: bool = False, with_self_test: bool = False
) -> Kernel:
    language = candidates[0].request.language
    kernel = language.emit(job_of(candidates, prefix, dispatches))
    if with_self_test:
        job = job_of(candidates, prefix, dispatches, ["--self-test"])
        program = self_test(job) if language.on_cpu else language.self_test(job)
        kernel = replace(kernel, files={**kernel.files, **program})
    _check_header_names(kernel)
    return kernel
