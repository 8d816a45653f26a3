"""A host's multiplier file: our paths for each set that it serves, inside the host's own frame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..base.templating import render
from ..core.artifact import job_of
from ..core.isa_lists import spell_isas
from ..core.kind import Candidate
from ..core.recorded import origin
from ..ir.passes import only_entry
from ..languages.c.dispatch import preamble
from ..languages.c.source import entry_body, guarded_paths, isas_of, largest_stack, touching
from ..languages.language import CodePath, Job, Kernel
from .contracts import PATCH_NAME, Contract, security_bits
from .patch import replacing_patch


def _whole_product_only(job: Job) -> Job:
    """Hosts make an error of an unused function."""
    paths = []
    for path in job.paths:
        program = path.software.program
        assert program, "hosts take dense products"
        paths.append(
            CodePath(
                path.plan, replace(path.software, program=only_entry(program, job.signature.worker.name))
            )
        )
    return replace(job, paths=paths)


def host_kernel(contract: Contract, sets: Sequence[Sequence[Candidate]], prefix: str) -> Kernel:
    """`sets` has, for each set, its paths in the order in which they are tried."""
    jobs = [_whole_product_only(job_of(row, prefix, dispatches=True)) for row in sets]
    first, isas = jobs[0], isas_of(jobs[0])  # a file for every set is the same whichever was asked for
    plans = []
    for job in jobs:
        label = f"{job.target}:" if len(jobs) > 1 else ""
        plans += [f"{label}{path.software.isa.name}={path.plan}" for path in job.paths]
    flags = ["--host", contract.host, "--isa", spell_isas(isas, several=False), "--prefix", prefix]
    text = render(
        f"hosts/{contract.adapter}.c.j2",
        contract=contract,
        prefix=prefix,
        origin=origin(first.target, flags, plans),
        security_bits=security_bits(first.target),
        preamble=preamble(prefix, isas),
        sets=[
            {
                "target": row[0].request.target,
                "stack_bytes": largest_stack([job]).optimised,
                "code": guarded_paths(job, contract.plain_c),
                "multiply": entry_body(job, job.signature.entries[0]),
            }
            for row, job in zip(sets, jobs, strict=True)
        ],
        touch=touching(first, first.paths[0], first.signature.entries[0]),
    )
    files = {contract.file_name: text.encode()}
    if contract.patched_upstream_path:
        files[PATCH_NAME] = replacing_patch(contract.patched_upstream_path, text).encode()
    paths = [path for job in jobs for path in job.paths]
    return Kernel(
        files,
        "\n".join(plans),
        scratch_bytes=max(path.software.scratch_bytes for path in paths),
        stack_bytes=largest_stack(jobs).optimised,
        prepared_bytes=max(path.software.prepared_bytes for path in paths),
    )
