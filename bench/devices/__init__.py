"""The recipes of docs/small-devices.md, run as the page has them, and programs for those devices in QEMU."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from elftools.elf.elffile import ELFFile

from gf2forge import generate
from gf2forge.base.files import write_files
from gf2forge.base.toolchain import Compiler
from gf2forge.machines import qemu

HERE = Path(__file__).resolve().parent
PAGE = HERE.parents[1] / "docs" / "small-devices.md"


def block(heading: str, language: str = "sh") -> str:
    """The page's first block of code under that heading."""
    section = PAGE.read_text().partition(f"## {heading}\n")[2]
    return re.findall(rf"(?s)```{language}\n(.*?)```", section)[0]


def follow(heading: str, folder: Path) -> None:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["sh", "-ec", block(heading)], cwd=folder, env=os.environ | {"PATH": path}, check=True)


class Device(NamedTuple):
    heading: str
    linking: tuple[str, ...]
    qemu: str = ""

    @property
    def compiler(self) -> list[str]:
        """The recipe's command, up to its first flag that is about our sources."""
        return shlex.split(block(self.heading).partition(" -D")[0].replace("\\\n", ""))

    def link(self, program: Path, *arguments: str | Path) -> Path:
        includes = ("-I", HERE / "include", *qemu.MARKS)
        compiler = Compiler(tuple(self.compiler))
        compiler.run(*includes, HERE / "system.c", *arguments, *self.linking, "-o", program)
        return program


CORTEX_M4 = Device("Cortex-M", ("-nostartfiles", "-Wl,--gc-sections"), "qemu-arm")
RV32 = Device("RISC-V", ("-nostdlib", "-fuse-ld=lld", "-Wl,--gc-sections"), "qemu-riscv32")
WASM = Device("WebAssembly", ("-nostdlib", "-Wl,--no-entry"))


def _watched(device: Device, program: Path) -> qemu.Run:
    """qemu-user cannot load a program into a Cortex-M, so an A-profile CPU runs its Thumb code."""
    return qemu.watch(program, cpu="max" if device == CORTEX_M4 else "")


def flash_bytes(objects: list[Path]) -> int:
    """Of code and constants."""
    total = 0
    for path in objects:
        with path.open("rb") as file:
            loaded = [each for each in ELFFile(file).iter_sections() if each["sh_flags"] & 2]
            total += sum(each["sh_size"] for each in loaded if each["sh_type"] != "SHT_NOBITS")
    return total


class Footprint(NamedTuple):
    code_bytes: int
    stack_bytes: list[int]  # of key generation, encapsulation and decapsulation
    instructions: list[int]


def library(device: Device, folder: Path) -> list[Path]:
    """Follows the page, and returns the objects. The sources are in `folder`/hqc."""
    follow("The sources", folder)
    follow(device.heading, folder)
    return sorted(folder.glob("*.o"))


def footprint(device: Device, folder: Path, objects: list[Path]) -> Footprint:
    run = _watched(device, device.link(folder / "calls", "-I", folder / "hqc", HERE / "calls.c", *objects))
    counts = [span.instructions for span in run.spans]
    return Footprint(flash_bytes(objects), [int(line) for line in run.output.split()], counts)


def product(device: Device, folder: Path, compact: bool) -> tuple[int, int]:
    """The code bytes of hqc-1's multiplier with no limit on its stack, and the instructions of a call."""
    kernel = generate("hqc-1", isa="portable", compact=compact)
    write_files({folder / name: text for name, text in kernel.files.items()})
    Compiler(tuple(device.compiler)).run("-c", folder / "k.c", "-o", folder / "k.o")
    program = device.link(folder / "product", "-I", folder, HERE / "product.c", folder / "k.o")
    return flash_bytes([folder / "k.o"]), _watched(device, program).spans[0].instructions
