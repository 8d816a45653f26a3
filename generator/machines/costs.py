"""What instructions cost on a CPU: the `.cpu` files, whose format docs/plans.md gives."""

from __future__ import annotations

import configparser
import math
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path

from ..base.errors import InputError, shown, unknown
from ..base.files import data_folder, read_text
from ..base.spelling import folded, squeezed
from ..base.table import printable
from ..ir.isa import Isa
from . import ISAS
from .detect import this_machine

FORMAT_VERSION = 1
_MAX_BYTES = 1 << 16
_LEAST, _MOST = 1e-6, 1e12  # for a number that is not 0, so that the model's powers cannot overflow
_MAY_BE_ZERO = ("byte_multiply", "multiply_slots", "l2_line", "shuffle")


@dataclass(frozen=True)
class Costs:
    """Cycles for each instruction in a long run of independent ones, at the ISA's full width."""

    cpu: str
    multiply: float  # carry-less, at its own width; for `portable`, AND
    multiply_slots: float  # how many XORs one multiply displaces
    byte_multiply: float  # GFNI; 0 where there is none
    xor: float
    shuffle: float
    load: float
    store: float
    issue: float  # any instruction
    l1_bytes: float
    l2_line: float  # to bring 64 bytes from the second-level cache
    decoded_instructions: float  # the size of the cache for them


NUMBERS = tuple(field.name for field in fields(Costs) if field.name != "cpu")


@dataclass(frozen=True)
class Cpu:
    """One `.cpu` file."""

    name: str
    tables: Mapping[str, Costs]  # by the name of an ISA that it runs
    signatures: tuple[str, ...]
    default_for: tuple[str, ...]
    plans_folder: Path  # of its tuned plans: beside the file, under its name. It need not exist.

    def costs(self, isa: Isa) -> Costs:
        if isa.name not in self.tables:
            others = ", ".join(cpu.name for cpu in shipped_cpus() if isa.name in cpu.tables)
            raise InputError(f"the CPU {self.name} does not run {isa.name}", f"these do: {others}")
        return self.tables[isa.name]

    def with_costs(self, isa: Isa, costs: Costs) -> Cpu:
        return replace(self, tables={**self.tables, isa.name: costs})


def _number(values: Mapping[str, str], key: str, place: str) -> float:
    if key not in values:
        raise InputError(f"{place} lacks `{key}`", "give it there or in [cpu]")
    try:
        number = float(values[key])
    except ValueError:
        number = math.nan
    if not (_LEAST <= number <= _MOST or (number == 0 and key in _MAY_BE_ZERO)):
        raise InputError(f"{place} has {key} = {shown(values[key])}, which is not a positive number in range")
    return number


def _implied(isa: Isa, tables: Mapping[str, Costs]) -> Costs | None:
    """Costs for an ISA that came after a table was written, if the table shows that its CPU runs it.

    They are those of a listed ISA with the same widths. GFNI's comes from the ISA that includes this one.
    """
    listed = [ISAS[name] for name in tables]
    above = [each for each in listed if set(isa.features) < set(each.features)]
    alike = [
        each
        for each in listed
        if set(each.features) < set(isa.features)
        and (each.vector_words, each.clmul_words) == (isa.vector_words, isa.clmul_words)
    ]
    if not above or not alike:
        return None
    base, wider = tables[alike[-1].name], tables[above[0].name]
    return replace(base, byte_multiply=wider.byte_multiply * base.xor / wider.xor)


def read_cpu(path: Path) -> Cpu:
    """Sections for ISAs that this release does not know are passed over."""
    parser = configparser.ConfigParser(inline_comment_prefixes=("#",), interpolation=None)
    try:
        parser.read_string(read_text(path, _MAX_BYTES), path.name)
        version = parser.getint("cpu", "format")
    except (configparser.Error, ValueError) as error:
        raise InputError(f"cannot read the cost table {path}: {printable(str(error))[:300]}") from error
    if version != FORMAT_VERSION:
        raise InputError(f"{path} has format {version}; this release reads format {FORMAT_VERSION}")
    common, tables = parser["cpu"], {}
    for isa in ISAS:
        if isa in parser:
            values = {"byte_multiply": "0", **common, **parser[isa]}
            place = f"the cost table {path}, in [{isa}],"
            tables[isa] = Costs(path.stem, **{key: _number(values, key, place) for key in NUMBERS})
    found = {name: tables.get(name) or _implied(isa, tables) for name, isa in ISAS.items()}
    tables = {name: costs for name, costs in found.items() if costs}
    signatures = tuple(common.get("signatures", "").split())
    default_for = tuple(common.get("default_for", "").split())
    return Cpu(path.stem, tables, signatures, default_for, path.parent / path.stem)


def cpu_file(cpu: Cpu, comment: str) -> str:
    """The text that read_cpu() reads back."""
    lines = [f"# {printable(comment)}", "[cpu]", f"format = {FORMAT_VERSION}"]
    lines.append(f"signatures = {' '.join(cpu.signatures)}")
    for isa, costs in cpu.tables.items():
        lines += ["", f"[{isa}]", *(f"{key} = {getattr(costs, key):.10g}" for key in NUMBERS)]
    return "\n".join([*lines, ""])


@cache
def shipped_cpus() -> list[Cpu]:
    return [read_cpu(path) for path in sorted(data_folder("plans").glob("*.cpu"))]


def default_cpu(isa: Isa) -> Cpu:
    """The table for a named ISA: the same on every computer."""
    for cpu in shipped_cpus():
        if isa.name in cpu.default_for:
            return cpu
    raise InputError(f"no cost table is the default for {isa.name}", "the installation is incomplete")


def native_cpu(isa: Isa) -> Cpu:
    """The table that lists this computer's CPU, or else the ISA's default."""
    signature = this_machine().cpu_signature()
    for cpu in shipped_cpus():
        if signature in cpu.signatures and isa.name in cpu.tables:
            return cpu
    return default_cpu(isa)


def shipped_cpu(name: str) -> Cpu:
    for cpu in shipped_cpus():
        if squeezed(cpu.name) == squeezed(name):
            return cpu
    raise unknown("CPU", name, [*(cpu.name for cpu in shipped_cpus()), "FILE.cpu"])


def named_cpu(given: str | Path) -> Cpu:
    """A shipped table by its name, or a file."""
    if isinstance(given, Path) or "/" in given or folded(given).endswith(".cpu"):
        return read_cpu(Path(given))
    return shipped_cpu(given)
