"""The simulated machine. harness/in_cache/ has its instructions, its plugin and its programs."""

from __future__ import annotations

import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import NamedTuple

from gf2forge.base.errors import CheckError, InputError
from gf2forge.base.files import data_folder
from gf2forge.base.toolchain import Compiler, find_program
from gf2forge.machines import qemu

SOURCES = data_folder("harness") / "in_cache"
STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Werror")
_GUEST_FLAGS = ("-O3", "-march=rv32im_zve32x", "-mabi=ilp32", "-ffreestanding", "-fno-pie", "-mno-relax")
_BYTEWISE = "-fno-tree-vectorize"  # or GCC does the paper's loops over bytes a word at a time
_LINKING = ("-nostdlib", "-static", "-Wl,--no-relax")
_CPU = "rv32,v=true,vlen=256,vext_spec=v1.0"
_LEAST_CACHE_SLOTS, _MOST_CACHES = 8, 16


@dataclass(frozen=True)
class Geometry:
    """A way is one line of each partition."""

    ways: tuple[int, ...] = (
        16,
        32,
        64,
        128,
        256,
        512,
        1024,
    )  # of each cache that is tried, the smallest first
    partitions: int = 8
    line_bytes: int = 64

    def __post_init__(self) -> None:
        limits = {"partitions": (1, 32), "line-bytes": (32, 128), "ways": (1, 1 << 14)}
        given = [("partitions", self.partitions), ("line-bytes", self.line_bytes)]
        for name, value in [*given, *(("ways", each) for each in self.ways)]:
            low, high = limits[name]
            if not low <= value <= high or value & (value - 1):
                raise InputError(f"--{name} cannot be {value}", f"give a power of two from {low} to {high}")
        if not 1 <= len(self.ways) <= _MOST_CACHES:
            raise InputError(f"give 1 to {_MOST_CACHES} sizes of cache")
        way_bytes = self.partitions * self.line_bytes
        if (least := _LEAST_CACHE_SLOTS * max(1, 512 // way_bytes)) > self.ways[0]:
            raise InputError(f"{self.ways[0]} ways hold too few rows of the matrix", f"give at least {least}")


class Counts(NamedTuple):
    """What happened in one step, with one size of cache. The plugin says what each is."""

    instructions: int
    vector: int
    rounds: int
    multiplies: int
    jumps: int
    misses: int
    write_backs: int


@dataclass(frozen=True)
class Latencies:
    """In cycles. The paper states none, so these are assumptions. Any other instruction takes one."""

    miss: float = field(default=32, metadata={"help": "added by a line that must be fetched"})
    cache: float = field(
        default=3, metadata={"help": "of a cache instruction, on one line of each partition"}
    )
    vector: float = field(default=5, metadata={"help": "of a vector instruction, on 256 bits"})
    multiply: float = field(default=1, metadata={"help": "of a multiplication"})
    jump: float = field(default=0, metadata={"help": "added by a jump or a branch that is taken"})
    write_back: float = field(default=0, metadata={"help": "added by a dirty line that is evicted"})

    def __post_init__(self) -> None:
        for each in fields(self):
            if not 0 <= getattr(self, each.name) <= 1e6:
                raise InputError(
                    f"the latency of `{each.name}` is out of range", "give 0 to a million cycles"
                )

    def cycles(self, counts: Counts) -> float:
        plain = counts.instructions - counts.vector - counts.multiplies
        own = self.vector * counts.vector + self.multiply * counts.multiplies + self.cache * counts.rounds
        return (
            plain
            + own
            + self.jump * counts.jumps
            + self.miss * counts.misses
            + self.write_back * counts.write_backs
        )


class Machine:
    """Programs are built and run in `folder`."""

    def __init__(self, geometry: Geometry, folder: Path) -> None:
        self.geometry, self.folder = geometry, folder.resolve()
        self.qemu = find_program("qemu-riscv32", "qemu-user")
        self.compiler = Compiler(
            (find_program("riscv64-linux-gnu-gcc", "gcc-riscv64-linux-gnu"),), _GUEST_FLAGS
        )
        folder.mkdir(parents=True, exist_ok=True)
        qemu.build_plugin(self.qemu, SOURCES / "plugin.c", self.folder / "plugin.so", *STRICT)

    def run(
        self, source: Path, version: str, ways: Sequence[int], given: bytes = b""
    ) -> tuple[bytes, list[list[Counts]]]:
        """What the program writes; and for each of its steps, the counts with each size of cache.

        It is built for the first size, with the macro `version` defined.
        """
        partitions, line_bytes = self.geometry.partitions, self.geometry.line_bytes
        (work := self.folder / f"{source.stem}-{version.lower()}-{ways[0]}").mkdir(exist_ok=True)
        macros = (
            f"-D{version}",
            f"-DWAYS={ways[0]}",
            f"-DPARTITIONS={partitions}",
            f"-DLINE_BYTES={line_bytes}",
        )
        inputs = (*qemu.MARKS, "-I", SOURCES, source, SOURCES / "system.c")
        self.compiler.run(*STRICT, _BYTEWISE, *macros, *inputs, *_LINKING, "-o", work / "program")
        plugin = [
            "../plugin.so",
            f"line={line_bytes}",
            f"partitions={partitions}",
            *(f"ways={each}" for each in ways),
        ]
        command = [self.qemu, "-cpu", _CPU, "-plugin", ",".join(plugin), "./program"]
        done = subprocess.run(command, cwd=work, input=given, capture_output=True)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()
            raise CheckError(f"{work.name} ended with status {done.returncode}: {said}")
        steps = [list(map(int, line.split())) for line in (work / "steps").read_text().splitlines()]
        return done.stdout, [
            [Counts(*step[:5], *step[5 + 2 * i : 7 + 2 * i]) for i in range(len(ways))] for step in steps
        ]
