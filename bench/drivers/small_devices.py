"""The recipes of docs/small-devices.md: code, stack and instructions under QEMU."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import devices
from results import Run

from gf2forge.base.table import Table, count
from gf2forge.base.toolchain import Compiler

DEVICES = {"Cortex-M4": devices.CORTEX_M4, "RV32IMC": devices.RV32}


def build(work: Path, peers: Path | None) -> Path:
    return work


def measure(work: Path) -> dict[str, Any]:
    entries = {}
    for name, device in DEVICES.items():
        if shutil.which(device.compiler[0]) and shutil.which(device.qemu):
            shutil.rmtree(work / name, ignore_errors=True)
            found = devices.footprint(device, work / name, devices.library(device, work / name))
            entries[name] = {
                "compiler": Compiler(tuple(device.compiler[:1])).version(),
                **found._asdict(),
                "compact": devices.product(device, work / name / "compact", compact=True),
                "default": devices.product(device, work / name / "default", compact=False),
            }
    return entries


def _column(entry: dict[str, Any]) -> dict[str, str]:
    def millions(*counts: int) -> str:
        return " / ".join(f"{each / 1e6:.2f}" for each in counts) + " M"

    def product(code_bytes: int, instructions: int) -> str:
        return f"{millions(instructions)}; {count(code_bytes)}"

    return {
        "The KEM's code bytes": count(entry["code_bytes"]),
        "Stack bytes of keypair / encaps / decaps": " / ".join(map(count, entry["stack_bytes"])),
        "Their instructions": millions(*entry["instructions"]),
        "One product with `--compact`: instructions; code bytes": product(*entry["compact"]),
        "The same without": product(*entry["default"]),
    }


def figures(runs: Sequence[Run]) -> dict[str, str]:
    """The counts do not depend on the CPU that ran QEMU."""
    run = runs[0]
    columns = [_column(entry) for entry in run.entries.values()]
    table = Table(
        ["hqc-1 v5.1.0", *run.entries], [[row, *(each[row] for each in columns)] for row in columns[0]]
    )
    compilers = "; ".join(entry["compiler"] for entry in run.entries.values())
    caption = f"{compilers}; gf2forge {run.generator}, `bench/run.py --only small_devices`."
    return {"devices": f"{table.spell('markdown')}\n<sub>{caption}</sub>\n"}
