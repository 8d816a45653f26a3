"""A core in Verilator: building it with driver.cpp, and exchanging packets with it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...base.errors import CheckError
from ...base.files import data_folder, write_files
from ...languages.verilog import needed, run_check

_MODULES = re.compile(r"\bmodule\s+(\w+)(.*?)\bendmodule\b", re.DOTALL)
_REGISTERS = re.compile(r"\breg\s+(?:\[[^\]]*\]\s*)?(\w+(?:, \w+)*)")


@dataclass(frozen=True)
class Packet:
    """A request, and what happens while it is served."""

    op: int
    data: bytes
    stall_seed: int = 0  # if not 0, both sides stall at random
    reset_cycle: int = -1  # counted from the first offer of a beat, and on into the wipe
    odd_beat: int = -1  # the beat that has `odd_keep` for its tkeep
    odd_keep: int = 0

    @property
    def line(self) -> str:
        numbers = (self.op, self.stall_seed, self.reset_cycle, self.odd_beat, self.odd_keep)
        return f"{' '.join(map(str, numbers))} {self.data.hex()}\n"


@dataclass(frozen=True)
class Reply:
    error: bool
    latency: int
    wipe_cycles: int
    handshakes: int  # a digest of those signals in every cycle
    data: bytes


def registers(verilog: str) -> dict[str, set[str]]:
    """The names of each module's registers and RAMs."""
    return {
        module: {name for each in _REGISTERS.findall(body) for name in each.split(", ")}
        for module, body in _MODULES.findall(re.sub("//.*", "", verilog))
    }


def _visible_state(verilog: str) -> str:
    """A Verilator configuration that keeps every register and RAM readable. Wires may still be optimised."""
    lines = ["`verilator_config"]
    for module, names in registers(verilog).items():
        lines += [f'public_flat_rd -module "{module}" -var "{name}"' for name in sorted(names)]
    return "\n".join([*lines, ""])


@dataclass(frozen=True)
class Simulator:
    program: Path

    @classmethod
    def build(cls, code: Path, prefix: str, folder: Path, options: Sequence[str] = ()) -> Simulator:
        """Compiles the file `code` in `folder`. `options` are Verilator's."""
        verilator = needed("verilator")
        needed("make")
        needed("g++")
        verilog = code.read_bytes()
        write_files(
            {
                folder / "core.v": verilog,
                folder / "state.vlt": _visible_state(verilog.decode(errors="replace")).encode(),
                folder / "driver.cpp": (data_folder("templates") / "kem_circuit" / "driver.cpp").read_bytes(),
            }
        )
        run_check(
            "the simulator's build",
            folder,
            verilator,
            *("--cc", "--exe", "--build", "-O3", "--x-initial", "unique", "-Wno-fatal"),
            *("--top-module", f"{prefix}_kem", "--prefix", "Vcore", "--output-split-cfuncs", "500"),
            *("-MAKEFLAGS", "VM_PARALLEL_BUILDS=0 OPT_FAST=-O1 OPT_GLOBAL=-O0", *options),
            *("state.vlt", "core.v", "driver.cpp"),
        )
        return cls(folder.resolve() / "obj_dir" / "Vcore")

    def exchange(self, packets: Sequence[Packet]) -> list[Reply]:
        """In order, after power-up. Raises CheckError if the core breaks its protocol, or keeps data."""
        given = "".join(packet.line for packet in packets)
        output = run_check("the simulation", self.program.parent, str(self.program), given=given)
        replies: list[Reply] = []
        for line in output.splitlines():
            error, latency, wipe_cycles, handshakes, residue, data = line.split(" ")
            if residue != "-":
                raise CheckError(f"{residue.removeprefix('TOP.')} is not wiped after request {len(replies)}")
            replies.append(
                Reply(error == "1", int(latency), int(wipe_cycles), int(handshakes), bytes.fromhex(data))
            )
        return replies
