"""Dense products, as the pipeline sees them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...base.errors import InputError
from ...base.files import data_folder
from ...base.source import Source
from ...base.spelling import folded
from ...core.kind import COMPACT, Candidate, Counts, Kind, Request
from ...core.results import Library, Listing, TreeNode
from ...ir import measures
from ...ir.isa import Isa
from ...ir.signature import Signature
from ...languages.language import Form, Software
from ...machines.costs import Costs
from . import explain, paper_listing
from .compact import code as compact_code
from .compact import search as compact_search
from .compact.plans import Compact, is_compact
from .compact.plans import parse as parse_compact
from .lower.entries import lower, program_of
from .papers import published_plans
from .plan.model import predicted_cycles
from .plan.notation import Chooser, notation, parse
from .plan.search import FAMILIES, Limits, Search, ranked, search, tuning_unroll_limits, unroll_limits
from .plan.steps import Plan
from .targets import NAMED_BITS, SPELLINGS, Target, parse_target

_COMPACT_VARIANTS = 40
_ROUGHNESS = 0.8  # the true scratch is rarely less than this share of the model's


@lru_cache(maxsize=8)
def _planner(isa: Isa, costs: Costs, unroll: int) -> Search:
    return Search(isa, costs, Limits(unroll))


@dataclass(frozen=True)
class Dense(Target, Kind[Plan | Compact]):
    spellings = SPELLINGS
    form = Form.VECTOR_IR
    options = (*paper_listing.OPTIONS, COMPACT)
    families = FAMILIES
    lists_each_family = False
    model_error = 1.15

    @classmethod
    def recognises(cls, text: str) -> bool:
        """A bare size too, for the sake of the hint that it then gets."""
        return re.match(r"hqc|bike|(ring|plain)(?![a-z])|[0-9]", folded(text)) is not None

    @classmethod
    def parse(cls, text: str) -> Dense:
        target = parse_target(text)
        return cls(target.name, target.bits, target.ring)

    def plans(self, request: Request, top: int, family: str | None) -> Sequence[Plan | Compact]:
        if request.is_compact:
            ranking = compact_search.ranked(self.words, request.isa, request.costs)
            return [plan for plan in ranking if family in (None, plan.family)][:top]
        if family == "middle" and not self.ring:
            return []
        return search(self.words, request.isa, request.costs, top, family)

    def cycles(self, request: Request, plan: Plan | Compact) -> float:
        if not isinstance(plan, Plan):
            return compact_search.planner(request.isa, request.costs).estimate(plan)[1]
        return predicted_cycles(plan, request.costs)

    def signature(self, plan: Plan | Compact) -> Signature:
        return self.product_signature()

    def build(self, request: Request, plan: Plan | Compact) -> Software:
        if not isinstance(plan, Plan):
            if Form.C_TEXT not in request.language.forms:
                raise InputError(f"a compact plan has no --lang {request.language.name}", "use --lang c")
            return compact_code.build(self, plan)
        program = lower(self, plan)
        return Software(
            isa=plan.isa,
            program=program,
            scratch_bytes=program.scratch_bytes,
            prepared_bytes=program.prepared_bytes,
        )

    def notation(self, plan: Plan | Compact) -> str:
        return notation(plan) if isinstance(plan, Plan) else str(plan)

    def read_plan(self, request: Request, notation: Source) -> Plan | Compact:
        if is_compact(notation.content):
            return parse_compact(notation.content, request.isa, self.words)

        def finish(unroll: int) -> Chooser:
            planner = _planner(request.isa, request.costs, unroll)
            return lambda shape: planner.best(shape).step

        return parse(notation, request.isa, self.words, finish, self.ring)

    def family(self, plan: Plan | Compact) -> str:
        return plan.family

    def label(self, plan: Plan | Compact) -> str:
        return ""

    def shares_plans(self, other: Kind[Any]) -> bool:
        return isinstance(other, Dense) and other.words == self.words

    def tuned_names(self) -> list[str]:
        named = [name for name in NAMED_BITS if self.shares_plans(self.parse(name))]
        return [self.name, *named]

    def frugal_plans(self, request: Request, budget_bytes: int) -> Iterable[Plan | Compact]:
        if request.is_compact:
            return compact_search.ever_smaller(self.words, request.isa, request.costs)
        planner = _planner(request.isa, request.costs, min(unroll_limits(request.isa)))
        unreduced_bytes = (
            16 * self.words
        )  # the product before its fold is in the scratch, but not in the model
        return planner.ever_smaller(self.words, budget_bytes / _ROUGHNESS - unreduced_bytes)

    def variants(self, request: Request, plan: Plan | Compact) -> Sequence[Plan | Compact]:
        """Under each unroll limit: the same steps, the same first step, and the best plan. Also any one step
        changed, and the best middle product.
        """
        if not isinstance(plan, Plan):
            return compact_search.ranked(self.words, request.isa, request.costs)[:_COMPACT_VARIANTS]
        isa, costs, found = request.isa, request.costs, []
        for unroll in {plan.unroll, *tuning_unroll_limits(isa)}:
            planner = _planner(isa, costs, unroll)
            found.append(planner.plan(self.words, dict(plan.steps)))
            found.append(planner.plan(self.words, {plan.root: plan.step(plan.root)}))
            found.append(planner.plan(self.words))
        found += [
            *_planner(isa, costs, plan.unroll).neighbours(plan),
            *(search(self.words, isa, costs, 1, "middle") if self.ring else ()),
        ]
        return ranked(found, costs)

    def counts(self, candidate: Candidate) -> Counts:
        if not isinstance(candidate.plan, Plan):  # by the model, since the compiler chooses the instructions
            work, _ = compact_search.planner(candidate.request.isa, candidate.request.costs).estimate(
                candidate.plan
            )
            return Counts(round(work.multiplies + work.byte_multiplies), round(work.xors))
        program = program_of(candidate.build)
        executed = measures.executed(program)[candidate.signature.worker.name]
        return Counts(measures.multiplications(executed, program), measures.additions(executed))

    def figures(self, candidate: Candidate) -> dict[str, object]:
        return asdict(candidate.summary)

    def explain(self, candidate: Candidate) -> list[str]:
        if not isinstance(candidate.plan, Plan):
            return []
        return explain.table(candidate.plan, program_of(candidate.build), candidate.request.costs)

    def own_listing(self, request: Request, top: int | None, family: str | None) -> Listing | None:
        return paper_listing.listing(self, request, top or 1, family)

    def tree(self, plan: Plan | Compact) -> TreeNode | None:
        return explain.tree(plan) if isinstance(plan, Plan) else None

    def resized(self, bits: int) -> Dense:
        return self.parse(f"{'ring' if self.ring else 'plain'}:{bits}")

    def bench_field(self, request: Request, usual: list[Candidate]) -> list[Candidate]:
        published = {} if request.is_compact else published_plans(self, request.isa, request.costs)
        return [*usual, *(Candidate(request, plan, label) for label, plan in published.items())]

    def libraries(self) -> list[Library]:
        adapter = data_folder("harness") / "timing" / "library_peer.c"
        sizes = (f"-DBITS={self.bits}", f"-DRING={int(self.ring)}")
        return [
            Library("libgf2x", adapter, (*sizes, "-x", "c"), ("-lgf2x",)),
            Library("NTL", adapter, (*sizes, "-x", "c++"), ("-lntl", "-lstdc++")),
        ]

    def proofs(
        self, candidates: Sequence[Candidate], folder: Path, limit_seconds: float
    ) -> Iterable[tuple[str, Callable[[], str]]]:
        from .proofs.plans import plan_proofs

        unrolled = [each for each in candidates if isinstance(each.plan, Plan)]
        return plan_proofs([(each.plan, program_of(each.build)) for each in unrolled], folder, limit_seconds)
