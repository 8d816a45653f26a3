"""Verilog, and the outside tools for it: Verilator's lint, simulation with cocotb, and Yosys."""

from __future__ import annotations

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from ..base.errors import CheckError, InputError, Skipped
from ..base.files import write_files
from ..base.templating import render
from ..base.toolchain import find_program, run_program
from .language import Checks, Form, Hardware, Job, Kernel, Language

_SYNTHESIS = "synth_xilinx -family xc7 -flatten -noiopad -noclkbuf"
# Xilinx 7-series cells, by what we count them as.
_CELLS = {
    "luts": r"LUT\d|INV|SRL.*",
    "flip_flops": "FD.E",
    "ramb36": "RAMB36E1",
    "ramb18": "RAMB18E1",
    "distributed_rams": r"RAM\d.*",
    "dsps": "DSP.*",
    "latches": "LD.E",
}


def needed(program: str) -> str:
    """Its path. Without it, the check is skipped."""
    try:
        return find_program(program, program)
    except InputError as missing:
        raise Skipped(str(missing)) from missing


def run_check(what: str, folder: Path, *arguments: str, given: str = "") -> str:
    """The output of a program that reads `given`. Raises CheckError if it fails."""
    environment = os.environ | {"SIM": "icarus"}
    done = subprocess.run(arguments, cwd=folder, env=environment, input=given, capture_output=True, text=True)
    if done.returncode:
        lines = [line.strip() for line in (done.stdout + done.stderr).splitlines()]
        errors = [line for line in lines if re.search("Error|Warning", line)]
        raise CheckError("\n".join([f"{what} failed:", *(errors or lines)[-10:]]))
    return done.stdout


def lint(folder: Path, prefix: str) -> None:
    """Raise CheckError if Verilator has any warning."""
    options = ("--lint-only", "-Wall", "--language", "1364-2005")
    run_check("the lint", folder, needed("verilator"), *options, f"{prefix}.v")


def simulate(folder: Path, prefix: str) -> list[int]:
    """Run the testbench in Icarus Verilog, and return the cycles that each of its operations took."""
    needed("iverilog")
    if importlib.util.find_spec("cocotb_tools") is None:
        raise Skipped("simulation needs cocotb 2: pip install 'cocotb>=2'")
    log = run_check("the simulation", folder, sys.executable, f"{prefix}_testbench.py")
    cycles = re.findall(r"start to done: (\d+) cycles", log)
    if not cycles:
        raise CheckError(
            "the simulation logged no result", "unset cocotb's variables that filter tests or logs"
        )
    return [int(count) for count in cycles]


def _design(job: Job) -> Hardware:
    (path,) = job.paths
    assert isinstance(path.build, Hardware)
    return path.build


def _spelled(job: Job, ending: str, template: str) -> dict[str, bytes]:
    text = render(template, prefix=job.prefix, origin=job.origin, **_design(job).values)
    return {job.prefix + ending: text.encode()}


class Verilog(Language):
    name = "verilog"
    forms = (Form.HARDWARE,)
    suffixes = (".v",)
    on_cpu = False

    def emit(self, job: Job) -> Kernel:
        design = _design(job)
        files = _spelled(job, ".v", design.module_template)
        if design.testbench_template:
            files |= _spelled(job, "_testbench.py", design.testbench_template)
        return Kernel(files, job.paths[0].plan, scratch_bytes=0, stack_bytes=0, prepared_bytes=0)

    def self_test(self, job: Job) -> dict[str, bytes]:
        template = _design(job).self_test_template
        if template is None:
            raise InputError(
                f"--self-test does not apply to {job.target} in Verilog, which always has a testbench"
            )
        return _spelled(job, "_selftest.v", template)

    def _write(self, job: Job, folder: Path) -> None:
        write_files({folder / name: content for name, content in self.emit(job).files.items()})

    def checks(self, job: Job, code: Path, folder: Path) -> Checks:
        design, copy = _design(job), folder / f"{job.prefix}.v"
        self._write(job, folder)
        shutil.copyfile(code, copy)

        def linted() -> str:
            lint(folder, job.prefix)
            return "verilator --lint-only -Wall has no warning"

        def simulated() -> str:
            cycles = simulate(folder, job.prefix)
            return (
                f"{len(cycles)} results equal the definition in Icarus Verilog, each in {cycles[0]:,} cycles"
            )

        checks: dict[str, Callable[[], str]] = {"lint": linted}
        if design.testbench_template:
            checks["simulation"] = simulated
        if design.simulations:
            checks |= design.simulations(copy, job.prefix)
        return checks

    def synthesiser(self) -> str:
        return run_program([find_program("yosys", "yosys"), "-V"]).partition("(")[0].strip()

    def synthesise(self, job: Job, folder: Path) -> Mapping[str, int]:
        """Xilinx 7-series cells, before place and route."""
        self._write(job, folder)
        top = f"{job.prefix}_{job.signature.name}"
        script = f"read_verilog {job.prefix}.v; {_SYNTHESIS} -top {top}; tee -o area.json stat -json"
        run_program([find_program("yosys", "yosys"), "-q", "-p", script], folder)
        cells = json.loads((folder / "area.json").read_text())["design"]["num_cells_by_type"]
        return {
            name: sum(count for cell, count in cells.items() if re.fullmatch(pattern, cell))
            for name, pattern in _CELLS.items()
        }
