"""The instructions that one product executes on Arm and RISC-V, counted in QEMU."""

from __future__ import annotations

import shutil
from functools import partial
from pathlib import Path
from typing import Any

from common import BIKE, HQC, Job, on_every_core
from results import Run

from gf2forge import generate
from gf2forge.base.files import write_files
from gf2forge.base.table import Table, count
from gf2forge.base.toolchain import Compiler
from gf2forge.machines import machine_of, named_isa
from gf2forge.machines.qemu import count_instructions

ISAS = ("neon", "neon-sha3", "rv64-zbc")
_MAIN = """#include "k.h"
#include "marks.h"
static uint64_t a[K_WORDS], b[K_WORDS], out[K_OUT_WORDS];
static _Alignas(64) char scratch[K_SCRATCH_BYTES];
int main(void) {
    mark(MARK_BEGIN), mark(MARK_END);
    mark(MARK_BEGIN), k_mul_scratch(out, a, b, scratch), mark(MARK_END);
}
"""


def counted(work: Path, job: Job) -> dict[str, Any]:
    """One call of the default kernel. The count does not depend on the operands."""
    kernel, home = generate(job.target, isa=job.isa), work / f"{job.target}-{job.isa}"
    write_files({home / name: text for name, text in {**kernel.files, "main.c": _MAIN.encode()}.items()})
    compiler = Compiler((machine_of(named_isa(job.isa)).cross_compiler,))
    marks, call = count_instructions(compiler, [home / "k.c", home / "main.c"])
    described = " ".join([compiler.version(), *compiler.flags])
    return {"plan": kernel.plan, "compiler": described, "instructions": call - marks}


def _has_tools(isa: str) -> bool:
    machine = machine_of(named_isa(isa))
    return all(shutil.which(tool) for tool in (machine.cross_compiler, machine.qemu))


def build(work: Path, peers: Path | None) -> dict[str, Any]:
    jobs = [Job(target, isa) for isa in filter(_has_tools, ISAS) for target in HQC + BIKE]
    found = on_every_core(partial(counted, work), jobs)
    return {f"{job.isa} {job.target}": entry for job, entry in found.items()}


def measure(state: dict[str, Any]) -> dict[str, Any]:
    return state


def figures(runs: list[Run]) -> dict[str, str]:
    run, targets = runs[0], HQC + BIKE
    rows = [
        [f"`{isa}`", *(count(run.entries[f"{isa} {target}"]["instructions"]) for target in targets)]
        for isa in ISAS
        if f"{isa} {targets[0]}" in run.entries
    ]
    compilers = "; ".join(sorted({entry["compiler"] for entry in run.entries.values()}))
    caption = (
        f"Instructions of one `k_mul_scratch` in QEMU; time is not measured. {compilers}; "
        f"gf2forge {run.generator}, `bench/run.py --only instructions`."
    )
    return {"instructions": f"{Table(['ISA', *targets], rows).spell('markdown')}\n<sub>{caption}</sub>\n"}
