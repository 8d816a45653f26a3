"""Several instruction sets in one C file: which a compiler can build, and which a CPU can run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

from ...base.templating import render
from ...ir.isa import Isa
from ...machines import MACHINES
from ...machines.machine import Machine


def _by_machine(isas: Iterable[Isa]) -> list[tuple[Machine, list[Isa]]]:
    """Without `portable`, which needs no test."""
    tested = [isa for isa in isas if isa.features]
    groups = [(machine, [isa for isa in tested if isa in machine.isas]) for machine in MACHINES]
    return [(machine, on_it) for machine, on_it in groups if on_it]


def cpu_tests(stem: str, needs: Mapping[Isa, Sequence[str]]) -> str:
    """C that tells whether this CPU has the features that each ISA `needs`, from its machine's table.

    Under each machine's guard it defines, after `stem`: the type `cpu`, `cpu ask_cpu(void)`, and
    `int runs_<ISA>(cpu)`. It needs <stdint.h>, and GCC or Clang.
    """
    parts = []
    for machine, isas in _by_machine(needs):
        tests = []
        for isa in isas:
            masks = sorted(machine.masks(needs[isa]).items())
            conditions = [f"(cpu.{word} & {mask:#x}u) == {mask:#x}u" for word, mask in masks]
            tests.append({"isa": isa, "features": needs[isa], "conditions": conditions})
        words = sorted(machine.masks(list(machine.features)))
        values = {"machine": machine, "features": machine.features, "words": words, "tests": tests}
        parts.append(render("c/cpu_tests.c.j2", stem=stem, **values).rstrip())
    return "\n\n".join(parts)


def _has(prefix: str, isa: Isa) -> str:
    return f"{prefix.upper()}_HAS_{isa.symbol.upper()}"


def preamble(prefix: str, isas: Sequence[Isa]) -> str:
    """What comes before the paths `isas`. If there are several, the last is `portable`."""
    fast, dispatcher = isas[:-1], ""
    if fast:
        dispatcher = render(
            "c/dispatch.c.j2",
            prefix=prefix,
            P=prefix.upper(),
            isas=fast,
            machines=_by_machine(fast),
            any_path=" || ".join(f"defined({_has(prefix, isa)})" for isa in fast),
            cpu_tests=cpu_tests(f"{prefix}_", {isa: isa.features for isa in fast}),
        ).rstrip()
    return render("c/preamble.c.j2", dispatcher=dispatcher, P=prefix.upper()).rstrip()


def on_chosen_path(prefix: str, isas: Sequence[Isa], statements: Callable[[Isa], Sequence[str]]) -> str:
    """A function's body that runs the `statements` of the chosen path."""
    lines = []
    for isa in isas[:-1]:
        own = list(statements(isa))
        if not own[-1].startswith("return "):
            own.append("return;")
        lines += [f"#ifdef {_has(prefix, isa)}", f"    if ({prefix}_path() == {prefix}_path_{isa.symbol}) {{"]
        lines += [f"        {statement}" for statement in own]
        lines += ["    }", "#endif"]
    lines += [f"    {statement}" for statement in statements(isas[-1])]
    return "\n".join(lines)
