"""A KEM's back ends: one for each ISA, with the best primitives that the ISA allows."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from ..base.files import data_folder
from ..base.templating import render
from ..base.toolchain import Compiler
from ..ir.isa import Isa
from ..machines import ISAS, machine_of
from ..machines.machine import Machine


@dataclass(frozen=True)
class Primitives:
    """All of a KEM but its kernels, as harness/common/primitives_<name>.c has them."""

    name: str
    condition: str = "1"  # for the preprocessor, from harness/common/config.h: the compiler can build them
    needs: frozenset[str] = frozenset()  # features that an ISA must have to get them
    also_uses: tuple[str, ...] = ()  # features that no ISA lists, so that the back end must ask for them


# Fastest first.
PRIMITIVES = (
    Primitives(
        "avx512",
        "KEM_X86_64",
        frozenset({"avx2", "avx512f", "avx512vl", "avx512bw", "avx512dq", "avx512vbmi", "gfni"}),
        also_uses=("bmi", "bmi2"),
    ),
    Primitives("avx2_gfni", "KEM_X86_64", frozenset({"avx2", "gfni"}), also_uses=("bmi", "bmi2")),
    Primitives("avx2", "KEM_X86_64", frozenset({"avx2"}), also_uses=("bmi", "bmi2")),
    Primitives("neon_sha3", "KEM_AARCH64", frozenset({"aes", "sha3"})),
    Primitives("neon", "KEM_AARCH64", frozenset({"aes"})),
    Primitives("portable"),
)


@dataclass(frozen=True)
class Backend:
    isa: Isa

    @property
    def primitives(self) -> Primitives:
        return next(each for each in PRIMITIVES if each.needs <= set(self.isa.features))

    @property
    def features(self) -> tuple[str, ...]:
        """All that a CPU must have to run it."""
        return (*self.isa.features, *self.primitives.also_uses)

    @property
    def machine(self) -> Machine:
        return machine_of(self.isa)


# In the order in which a CPU tries them: within a machine fastest first, and the portable one last.
BACKENDS = tuple(Backend(isa) for isa in reversed(ISAS.values()))


def buildable_isas(wanted: Collection[Isa], compiler: Compiler, progress: Callable[[str], None]) -> list[Isa]:
    """Those whose back ends this compiler can build. It says which of its own machine's are not."""
    with tempfile.TemporaryDirectory(prefix="gf2forge-") as folder:
        probe = Path(folder) / "probe.c"
        probe.write_text(render("kem/buildable.h.j2", all_backends=BACKENDS), encoding="utf-8")
        config = data_folder("harness") / "common" / "config.h"
        lines = compiler.run("-DKEM_PROBE", "-E", "-dM", "-include", config, probe).splitlines()
    macros = {words[1]: words[2:] for words in map(str.split, lines) if len(words) > 1}
    buildable = []
    for each in BACKENDS:
        if each.isa not in wanted:
            continue
        if not each.features or macros[f"KEM_CAN_HAVE_{each.isa.symbol.upper()}"] == ["1"]:
            buildable.append(each.isa)
        elif each.machine.compiler_macro in macros:
            progress(f"  note     {compiler.command[0]}, with these flags, cannot build {each.isa.name}")
    return buildable
