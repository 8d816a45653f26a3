"""A host's multiplier file: our paths for each set that it serves, inside the host's own frame."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..base.files import read_text
from ..base.templating import render
from ..core.artifact import job_of
from ..core.isa_lists import spell_isas
from ..core.kind import Candidate
from ..core.recorded import origin
from ..ir.passes import only_entry
from ..languages.c.dispatch import preamble
from ..languages.c.source import entry_body, guarded_paths, isas_of, largest_stack, touching
from ..languages.language import CodePath, Job, Kernel
from .contracts import INTEGRATION_PATCH, PATCH_FOLDER, PATCH_NAME, Contract, level_of, security_bits
from .merge import merged
from .patch import patch_by_set, replacing_patch

_MOST_PATCH_BYTES = 1 << 24


def _whole_product_only(job: Job) -> Job:
    """Hosts make an error of an unused function."""
    paths = []
    for path in job.paths:
        build, worker = path.software, job.signature.worker.name
        program = build.program and only_entry(build.program, worker)
        text = re.sub(rf"(?ms)\n^ENTRY void (?!{worker}\().*?^\}}$\n?", "", build.text)
        paths.append(CodePath(path.plan, replace(build, program=program, text=text)))
    return replace(job, paths=paths)


def host_kernel(contract: Contract, sets: Sequence[Sequence[Candidate]], prefix: str) -> Kernel:
    """`sets` has, for each set, its paths in the order in which they are tried."""
    is_narrowed = contract.one_file_for_all_sets and len(sets) == 1
    jobs = [_whole_product_only(job_of(row, prefix, dispatches=True)) for row in sets]
    first, isas = jobs[0], isas_of(jobs[0])  # a file for every set is the same whichever was asked for
    plans = []
    for job in jobs:
        label = f"{job.target}:" if len(jobs) > 1 else ""
        plans += [f"{label}{path.software.isa.name}={path.plan}" for path in job.paths]
    flags = ["--host", contract.host, "--isa", spell_isas(isas, several=False), "--prefix", prefix]
    flags += ["--one-set"] if is_narrowed else []

    def code_for(size: str) -> str:
        bits = [row[0].request.target.bits for row in sets]
        by_path = zip(*(guarded_paths(job, contract.plain_c) for job in jobs), strict=True)
        return "".join(merged(size, bits, texts) for texts in by_path).rstrip()

    text = render(
        f"hosts/{contract.adapter}.c.j2",
        contract=contract,
        prefix=prefix,
        origin=origin(first.target, flags, plans),
        security_bits=security_bits(first.target),
        preamble=preamble(prefix, isas),
        code_for=code_for,
        sets=[
            {
                "target": row[0].request.target,
                "stack_bytes": largest_stack([job]).optimised,
                "multiply": entry_body(job, job.signature.entries[0]),
            }
            for row, job in zip(sets, jobs, strict=True)
        ],
        touch=touching(first, first.paths[0], first.signature.entries[0]),
    )
    files = {contract.file_name: text.encode()}
    if contract.patched_upstream_path and not is_narrowed:
        files[PATCH_NAME] = replacing_patch(contract.patched_upstream_path, text).encode()
    paths = [path for job in jobs for path in job.paths]
    return Kernel(
        files,
        "\n".join(plans),
        scratch_bytes=max(path.software.scratch_bytes for path in paths),
        stack_bytes=largest_stack(jobs).optimised,
        prepared_bytes=max(path.software.prepared_bytes for path in paths),
    )


def placed_files(
    contract: Contract, sets: Sequence[Sequence[Candidate]], prefix: str, folder: Path, inside: Sequence[Path]
) -> tuple[dict[Path, bytes], int]:
    """The files by their paths, and their largest stack. `inside` has the file's places in a host's tree.

    Where the tree has a copy for each set, each gets only its own code.
    """
    if len(inside) <= 1:
        kernel = host_kernel(contract, sets, prefix)
        files = {(inside[0] if inside else folder / name): content for name, content in kernel.files.items()}
        return files, kernel.stack_bytes
    kernels = {level_of(row[0].request.target.name): host_kernel(contract, [row], prefix) for row in sets}
    texts = {level: kernel.files[contract.file_name].decode() for level, kernel in kernels.items()}
    earlier = folder / PATCH_FOLDER / INTEGRATION_PATCH
    patch = patch_by_set(
        contract.patched_upstream_path,
        texts,
        read_text(earlier, _MOST_PATCH_BYTES) if earlier.is_file() else "",
    )
    files = {path: text.encode() for path, text in zip(inside, texts.values(), strict=True)}
    return files | {earlier.with_name(PATCH_NAME): patch.encode()}, max(
        each.stack_bytes for each in kernels.values()
    )
