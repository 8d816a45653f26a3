"""A KEM's generated kernels, one for each slot and ISA. Only this module asks the generator for them."""

from __future__ import annotations

import hashlib
import re
import signal
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..base.errors import InputError, unknown
from ..base.integers import round_up
from ..base.spelling import folded
from ..core.kind import COMPACT, Kind
from ..core.plan_file import PlanText, read_labelled
from ..ir.isa import Isa
from ..kinds import find_target
from ..kinds.dense.compact.plans import is_compact
from ..languages import DEFAULT_LANGUAGE, LANGUAGES, named_language
from ..languages.language import Form, Kernel, Language
from ..machines import ISAS, PORTABLE
from ..machines.costs import default_cpu, named_cpu, native_cpu
from ..measure.build import cores
from ..orders import Order, fulfil

Progress = Callable[[str], None]

_LANGUAGES = [each for each in LANGUAGES if each.on_cpu and each.is_source]


@dataclass(frozen=True, kw_only=True)
class Slot:
    """A place in every back end for one generated kernel, such as the multiplier of hqc-1."""

    name: str
    symbol: str  # in C names
    target: str  # as `generate` and `tune` take it
    stack_bytes: int  # what the KEM leaves to it
    condition: str  # for the preprocessor: the build has it
    definer: str  # the macro of the KEM's frames.h that wraps it
    member: str = ""  # of kem_backend, unless it is the next of its `kernels`

    @property
    def kind(self) -> Kind[Any]:
        return find_target(self.target, DEFAULT_LANGUAGE)

    def prefix(self, isa: Isa) -> str:
        """What the C names of its kernel start with."""
        return f"gf2forge_{self.symbol}_{isa.symbol}"


def c_digest(text: str) -> str:
    """60 bits of the text's digest, as a C constant."""
    return "0x" + hashlib.sha256(text.encode()).hexdigest()[:15]


def parse_language(text: str) -> Language:
    for language in _LANGUAGES:
        if folded(text) in (language.name, *language.aliases):
            return language
    raise unknown("language for the KEM", text, [each.name for each in _LANGUAGES])


@dataclass(frozen=True)
class KemKernel:
    """A kernel with the header and functions of a generated one, whose names start with `prefix`."""

    slot: Slot
    isa: Isa
    lang: str  # c or asm
    plan: str  # the notation, for the table of cycles
    chosen_by: str  # a plan file or a CPU, for the same
    header: str
    code: str
    stack_bytes: int

    @classmethod
    def from_kernel(cls, slot: Slot, isa: Isa, lang: str, kernel: Kernel, chosen_by: str) -> KemKernel:
        """From a kernel that was generated with the slot's prefix."""
        texts = {name: content.decode() for name, content in kernel.files.items()}
        header = texts.pop(f"{slot.prefix(isa)}.h")
        (code,) = texts.values()
        chosen_by = re.sub(r"[^A-Za-z0-9 ._+-]", "_", chosen_by)  # it goes into a C string
        return cls(slot, isa, lang, kernel.plan, chosen_by, header, code, kernel.stack_bytes)

    @property
    def prefix(self) -> str:
        return self.slot.prefix(self.isa)

    @property
    def functions(self) -> list[str]:
        return sorted(set(re.findall(rf"\b({self.prefix}_\w+)\(", self.header)))

    @property
    def code_id(self) -> str:
        """A digest of the code, as a C constant."""
        return c_digest(self.code)

    @property
    def header_id(self) -> str:
        """By this number the header and the code know each other. A peer has none, and C reads 0."""
        found = re.search(rf"#define {self.prefix.upper()}_GF2FORGE_ID (\w+)", self.header)
        return found[1] if found else "0"

    @property
    def unoptimised_stack_bytes(self) -> int:
        """The largest bound that the header gives."""
        return max(map(int, re.findall(rf"#define {self.prefix.upper()}_STACK_BYTES (\d+)", self.header)))

    def excess_bytes(self, stack_bytes: int) -> int:
        """How much more that is than its slot has, in whole KiB."""
        return round_up(max(0, stack_bytes - self.slot.stack_bytes), 1024)

    @property
    def language(self) -> Language:
        return named_language(self.lang)


@dataclass(frozen=True)
class Choice:
    """How one kernel is to be generated."""

    slot: Slot
    isa: Isa
    lang: str = DEFAULT_LANGUAGE.name
    cpu: str | None = None  # None is the ISA's default
    plan: PlanText | None = None  # None is the CPU's best that fits the stack
    max_stack: int | None = None  # None is what the KEM leaves, or for a given plan no limit
    compact: bool = False

    def __str__(self) -> str:
        return f"{self.slot.name} on {self.isa.name}"

    @property
    def inputs(self) -> str:
        """All that decides the kernel, but for the generator itself."""
        cpu = named_cpu(self.cpu) if self.cpu else default_cpu(self.isa)
        tuned = [path.read_bytes() for path in sorted(cpu.plans_folder.glob(f"*-{self.isa.name}.plan"))]
        return repr((self, cpu.costs(self.isa), tuned))

    def can_be_in(self, language: Language) -> bool:
        is_plain_c = is_compact(self.plan.notation.content) if self.plan else self.compact
        return (
            language.serves(self.isa)
            and (Form.C_TEXT if is_plain_c else self.slot.kind.form) in language.forms
        )

    @property
    def fastest_language(self) -> str:
        """Our own machine code, where there is any."""
        own = [each for each in _LANGUAGES if each.is_machine_code and self.can_be_in(each)]
        return (own[0] if own else DEFAULT_LANGUAGE).name

    @property
    def timed_language(self) -> str | None:
        """The language that `tune` found faster, if the plan file says."""
        saved = folded(self.plan.value("language") or "") if self.plan else ""
        return next((each.name for each in _LANGUAGES if each.name == saved and self.can_be_in(each)), None)

    @property
    def order(self) -> Order:
        return Order(
            self.slot.target,
            isa=self.isa.name,
            cpu=self.cpu,
            lang=self.lang,
            plans=[self.plan] if self.plan else [],
            prefix=self.slot.prefix(self.isa),
            max_stack=self.slot.stack_bytes if self.max_stack is None and not self.plan else self.max_stack,
            options={COMPACT.name: "yes"} if self.compact else {},
        )

    def generate(self) -> KemKernel:
        if self.plan:
            chosen_by = f"from {Path(self.plan.notation.origin).name}"
        else:
            chosen_by = f"for {Path(self.cpu or default_cpu(self.isa).name).name}"
        return KemKernel.from_kernel(self.slot, self.isa, self.lang, fulfil(self.order), chosen_by)


def usual_choices(slots: Iterable[Slot], isas: Iterable[Isa]) -> list[Choice]:
    """The same on every machine. `portable` is always there, since a call cannot report too old a CPU."""
    wanted = {PORTABLE, *isas}
    return [Choice(each, isa) for each in slots for isa in ISAS.values() if isa in wanted]


def for_cpu(choices: Sequence[Choice], text: str) -> list[Choice]:
    """Planned for the CPU that `text` names. An ISA that it lacks keeps its default."""
    cpu = named_cpu(text)
    return [replace(each, cpu=text) if each.isa.name in cpu.tables else each for each in choices]


def for_this_cpu(choices: Sequence[Choice]) -> list[Choice]:
    return [replace(each, cpu=native_cpu(each.isa).name) for each in choices]


def compacted(choices: Sequence[Choice]) -> list[Choice]:
    """A kind without compact plans has little code anyway."""
    return [replace(each, compact=COMPACT in each.slot.kind.options) for each in choices]


def in_language(choices: Sequence[Choice], text: str) -> list[Choice]:
    """All in C, or in assembly wherever the ISA has it."""
    language = parse_language(text)
    if not any(each.can_be_in(language) for each in choices):
        able = ", ".join(isa.name for isa in ISAS.values() if language.serves(isa))
        raise InputError("none of this KEM's back ends comes as assembly", f"these do: {able}")
    return [
        replace(each, lang=(language if each.can_be_in(language) else DEFAULT_LANGUAGE).name)
        for each in choices
    ]


def with_plans(
    choices: Sequence[Choice], plans: Iterable[str | Path], skip_others: bool = False
) -> list[Choice]:
    """Each plan replaces the kernel that it names. One that names none is an error, or is skipped."""
    replaced: dict[Choice, PlanText] = {}
    for text in plans:
        plan = read_labelled(text)
        origin = plan.notation.origin
        if plan.value("target") is None or plan.isa is None:
            raise InputError(
                f"{origin}: the plan does not say which of the KEM's kernels it is for",
                "give a plan file, or label the notation: 'hqc-1:avx2=PLAN'",
            )
        target = plan.parsed("target", lambda text: find_target(text, DEFAULT_LANGUAGE))
        alike = [each for each in choices if replace(each.slot.kind, name=target.name) == target]
        named = [each for each in alike if each.isa == plan.isa]
        if not named and not skip_others:
            if alike:
                problem, known = plan.isa.name, [each.isa.name for each in alike]
            else:
                problem, known = target.name, [each.slot.target for each in choices]
            raise InputError(
                f"{origin}: the plan is for {problem}, which this KEM does not have",
                f"it has {', '.join(dict.fromkeys(known))}",
            )
        for each in named:
            if (place := Choice(each.slot, each.isa)) in replaced:
                earlier = replaced[place].notation.origin
                raise InputError(f"two plans are for {each}: {earlier} and {origin}", "leave one out")
            replaced[place] = plan
    return [replace(each, plan=replaced.get(Choice(each.slot, each.isa), each.plan)) for each in choices]


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def generate_all(choices: Sequence[Choice], progress: Progress) -> list[KemKernel]:
    """On every core, since one kernel in assembly takes seconds."""
    if not choices:
        return []
    pool = ProcessPoolExecutor(min(len(choices), cores()), None, _leave_interrupts_to_the_parent)
    try:
        pending = [pool.submit(choice.generate) for choice in choices]
        kernels = []
        for choice, future in zip(choices, pending, strict=True):
            progress(f"  generate {choice}, in {choice.lang}")
            kernels.append(future.result())
        return kernels
    finally:
        pool.shutdown(cancel_futures=True)
