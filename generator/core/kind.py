"""What a kind of kernel says about itself, what is asked of it, and what it answers.

A kind is a subclass of Kind, and a target such as `hqc-1` is an instance of one.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..base.errors import unknown
from ..base.source import Source
from ..base.spelling import folded
from ..ir.isa import Isa
from ..ir.signature import Signature
from ..languages.language import Build, CodePath, Form, Language, Software
from ..machines.costs import Costs, Cpu
from .plan_file import PlanText
from .results import Finding, Library, Listing, PlanSummary, TreeNode

P = TypeVar("P")  # a kind's type of plan
_MANY = 200  # plans: as good as all of them


@dataclass(frozen=True)
class Option:
    """A flag that only some kinds take. Without a `metavar` it is a switch."""

    name: str  # as a Python keyword
    commands: tuple[str, ...]
    help: str
    metavar: str | None = None
    default: str | None = None  # a value that changes nothing, and that every kind therefore accepts

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


# For a kind with plans whose signatures have public inputs. No such plan is generated without it.
VARIABLE_TIME = Option(
    "variable_time",
    ("plan", "generate", "tune", "bench", "verify"),
    "allow plans whose addresses depend on an input: faster, but that input must be public",
)


# For a kind that has plans with far less code than its fastest. They are plain C, and none is tuned.
COMPACT = Option(
    "compact",
    ("plan", "generate", "tune", "bench", "verify"),
    "the least code that keeps most of the speed: loops in plain C",
)


class Counts(NamedTuple):
    """Instructions that one call executes."""

    multiplications: int
    additions: int


@dataclass(frozen=True, kw_only=True)
class Request:
    """A target, for one instruction set, CPU and language."""

    target: Kind[Any]
    isa: Isa
    cpu: Cpu
    language: Language
    options: Mapping[str, str] = field(default_factory=dict)  # those of its kind that were given, by name
    max_stack: int | None = None
    given: PlanText | None = None  # the user's plan

    @property
    def costs(self) -> Costs:
        return self.cpu.costs(self.isa)

    @property
    def variable_time(self) -> bool:
        return VARIABLE_TIME.name in self.options

    @property
    def is_compact(self) -> bool:
        return COMPACT.name in self.options

    @property
    def form(self) -> Form:
        return Form.C_TEXT if self.is_compact else self.target.form

    @property
    def about(self) -> dict[str, object]:
        """What every JSON object says of its request."""
        named = {"target": self.target.name, "lang": self.language.name}
        return {**named, "isa": self.isa.name} if self.language.on_cpu else {**named}


@dataclass(frozen=True)
class Candidate:
    """A plan for a request. What follows from the two is worked out when it is first needed."""

    request: Request
    plan: Any
    label: str = ""  # in a race

    @cached_property
    def notation(self) -> str:
        return self.request.target.notation(self.plan)

    @property
    def family(self) -> str:
        return self.request.target.family(self.plan)

    @cached_property
    def signature(self) -> Signature:
        return self.request.target.signature(self.plan)

    @cached_property
    def cycles(self) -> float:
        return self.request.target.cycles(self.request, self.plan)

    @cached_property
    def build(self) -> Build:
        return self.request.target.build(self.request, self.plan)

    @property
    def path(self) -> CodePath:
        return CodePath(self.notation, self.build)

    @property
    def scratch_bytes(self) -> int:
        return self.build.scratch_bytes if isinstance(self.build, Software) else 0

    @cached_property
    def stack_bytes(self) -> int:
        return self.request.language.stack_bytes(self.signature, self.path)

    @cached_property
    def summary(self) -> PlanSummary:
        counts = self.request.target.counts(self)
        return PlanSummary(self.notation, self.family, *counts, round(self.cycles), self.scratch_bytes)


@dataclass(frozen=True)
class Kind(ABC, Generic[P]):
    """A new kind needs `spellings`, `form` and the five abstract methods. The rest have defaults."""

    name: str  # the target, spelled so that `parse` reads it back
    bits: int  # its size, for records and plots

    spellings: ClassVar[tuple[str, ...]]  # its targets as --help lists them
    form: ClassVar[Form]
    options: ClassVar[tuple[Option, ...]] = ()
    families: ClassVar[tuple[str, ...]] = ()  # of plans; `bench` races the best of each
    lists_each_family: ClassVar[bool] = True  # `plan` without --top; if not, it shows the best plan alone
    model_error: ClassVar[float] = 2  # `tune` tries plans that the model finds up to this many times slower

    @classmethod
    def recognises(cls, text: str) -> bool:
        """Whether `text` is meant as one of its targets, well formed or not."""
        stems = [re.split("[^a-z]", spelling)[0] for spelling in cls.spellings]
        return re.split("[^a-z]", folded(text))[0] in stems

    @classmethod
    @abstractmethod
    def parse(cls, text: str) -> Kind[P]:
        """The target that `text` names. Raises InputError if it names none."""

    @abstractmethod
    def plans(self, request: Request, top: int, family: str | None) -> Iterable[P]:
        """Its plans, best first. It may stop after `top`, and may leave out other families."""

    @abstractmethod
    def cycles(self, request: Request, plan: P) -> float:
        """The model's estimate for one call."""

    @abstractmethod
    def signature(self, plan: P) -> Signature: ...

    @abstractmethod
    def build(self, request: Request, plan: P) -> Build: ...

    # Plans as text

    def notation(self, plan: P) -> str:
        """What `read_plan` reads back."""
        return str(plan)

    def read_plan(self, request: Request, notation: Source) -> P:
        """Raises InputError unless the notation is a plan for this request."""
        known = {self.notation(plan): plan for plan in self.plans(request, _MANY, None)}
        if folded(notation.content) not in known:
            raise unknown("plan", notation.content, known)
        return known[folded(notation.content)]

    def family(self, plan: P) -> str:
        return re.split(r"\W", self.notation(plan))[0]

    def label(self, plan: P) -> str:
        """A short name in a race. If it is empty, the plan is named for where it came from."""
        return self.notation(plan).partition(" > ")[0]

    # Choosing plans

    def shares_plans(self, other: Kind[Any]) -> bool:
        """Whether a plan that was saved for `other` serves this target too."""
        return other.name == self.name

    def tuned_names(self) -> list[str]:
        """The targets whose tuned plans serve this one."""
        return [self.name]

    def frugal_plans(self, request: Request, budget_bytes: int) -> Iterable[P]:
        """Plans that may fit this much stack, fastest first, down to the one that needs the least."""
        return self.plans(request, _MANY, None)

    def variants(self, request: Request, plan: P) -> Iterable[P]:
        """Plans much like this one, for `tune` to try."""
        return []

    # What the commands show

    def counts(self, candidate: Candidate) -> Counts:
        return Counts(multiplications=0, additions=0)

    def figures(self, candidate: Candidate) -> dict[str, object]:
        """A plan's fields in JSON."""
        return {**asdict(candidate.summary), "constant_time": not candidate.signature.public_inputs}

    def explain(self, candidate: Candidate) -> list[str]:
        """Lines that `plan` prints below the best plan."""
        return []

    def own_listing(self, request: Request, top: int | None, family: str | None) -> Listing | None:
        """What `plan` shows in place of the usual ranking, if its options ask for something else."""
        return None

    def tree(self, plan: P) -> TreeNode | None:
        """The plan as `bench --tree` draws it, if it has a shape."""
        return None

    def resized(self, bits: int) -> Kind[P] | None:
        """The same target at another size, if that means anything."""
        return None

    def bench_field(self, request: Request, usual: list[Candidate]) -> list[Candidate]:
        """What `bench` races when it is given no plan. `usual` has the default and each family's best."""
        return usual

    def libraries(self) -> list[Library]:
        return []

    def findings(self, field: Sequence[Candidate], times: Sequence[float]) -> list[Finding]:
        """What the times of its `bench_field` show beyond their ranking."""
        return []

    def proofs(
        self, candidates: Sequence[Candidate], folder: Path, limit_seconds: float
    ) -> Iterable[tuple[str, Callable[[], str]]]:
        """Each proof of a file's plans: its subject, and a function that returns what it showed."""
        return []
