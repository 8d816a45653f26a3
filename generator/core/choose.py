"""Which plan a request gets: the user's, a tuned one, the model's best, or the best within a stack."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from ..base.errors import InputError, unknown
from ..base.spelling import listed
from ..base.table import printable
from ..ir.isa import Isa
from .kind import VARIABLE_TIME, Candidate, Kind, Request
from .plan_file import PlanText, read_plan

MAX_TOP = 200


class NoPlanFits(InputError):
    """--max-stack is below `least_bytes`."""

    def __init__(self, cause: str, hint: str = "", least_bytes: int = 0) -> None:
        super().__init__(cause, hint)
        self.least_bytes = least_bytes


def plan_file_name(target: str, isa: Isa) -> str:
    return f"{re.sub('[:,]', '-', target)}-{isa.name}.plan"


def _other_target(text: PlanText, target: Kind[Any]) -> str | None:
    """The key under which the plan names a target that does not share this one's plans, if there is one."""
    for key in ("target", "label"):
        name = text.value(key)
        if name is not None and not (
            target.recognises(name) and target.shares_plans(text.parsed(key, target.parse))
        ):
            return key
    return None


def is_for(text: PlanText, target: Kind[Any]) -> bool:
    return _other_target(text, target) is None


def read(request: Request, text: PlanText) -> Candidate:
    """The plan in a file or a notation. One that was saved for another target or ISA is refused."""
    target, isa = request.target, request.isa
    key = _other_target(text, target)
    if key is not None:
        named = printable(text.value(key) or "")[:60]
        raise text.error(key, f"this plan is for {named}, not {target.name}", "tune that target")
    if text.isa not in (None, isa):
        hint = "leave --isa out, or give the notation alone to try it on another ISA"
        raise text.error("isa", f"this plan is for {text.value('isa')}, not {isa.name}", hint)
    return Candidate(request, target.read_plan(request, text.notation))


def is_allowed(candidate: Candidate) -> bool:
    return candidate.request.variable_time or not candidate.signature.public_inputs


def tuned(request: Request) -> Candidate | None:
    """The plan that the clock chose for the request's CPU, if there is one."""
    for name in request.target.tuned_names() if request.language.on_cpu and not request.is_compact else []:
        path = request.cpu.plans_folder / plan_file_name(name, request.isa)
        if path.is_file():
            candidate = read(request, read_plan(path))
            return candidate if is_allowed(candidate) else None
    return None


def by_model(request: Request, top: int, family: str | None = None) -> list[Candidate]:
    candidates = [Candidate(request, plan) for plan in request.target.plans(request, top, family)]
    if family is None:
        return [candidate for candidate in candidates if is_allowed(candidate)][:top]
    return [candidate for candidate in candidates if candidate.family == family][:top]


def best_of_each_family(request: Request) -> list[Candidate]:
    return [best for family in request.target.families for best in by_model(request, 1, family)]


def check_top(top: int) -> None:
    if not 1 <= top <= MAX_TOP:
        raise InputError(f"cannot list {top} plans", f"ask for 1 to {MAX_TOP}")


def best(request: Request, top: int = 1, family: str | None = None) -> list[Candidate]:
    """The clock's choice first, where there is one, then the model's."""
    check_top(top)
    if family is not None and family not in request.target.families:
        raise unknown("family", family, request.target.families)
    found = [each for each in [tuned(request)] if each and family in (None, each.family)]
    if len(found) < top:
        listed_already = [each.notation for each in found]
        found += [each for each in by_model(request, top, family) if each.notation not in listed_already]
    return found[:top]


def fits(candidate: Candidate) -> bool:
    """Whether it keeps to --max-stack. Its scratch is much quicker to find than its whole stack."""
    limit = candidate.request.max_stack
    if limit is None:
        return True
    is_hopeless = candidate.signature.keeps_scratch_on_stack and candidate.scratch_bytes > limit
    return not is_hopeless and candidate.stack_bytes <= limit


def frugal(request: Request) -> Iterator[Candidate]:
    """Ever slower plans that may keep to --max-stack."""
    plans = request.target.frugal_plans(request, request.max_stack or 0)
    yield from filter(is_allowed, (Candidate(request, plan) for plan in plans))


def _given(request: Request, text: PlanText) -> Candidate:
    candidate = read(request, text)
    if not is_allowed(candidate):
        public = listed([buffer.name for buffer in candidate.signature.public_inputs])
        raise InputError(
            f"{candidate.notation} is not constant-time: its addresses depend on the {public}",
            f"if they are public, add {VARIABLE_TIME.flag}",
        )
    if not fits(candidate):
        raise InputError(
            f"this plan needs {candidate.stack_bytes} bytes of stack, more than {request.max_stack}",
            "leave --plan out to get the fastest plan that fits",
        )
    return candidate


def _nearest(request: Request) -> Candidate:
    """The fastest plan that keeps to --max-stack, or else the one that needs the least scratch."""
    tried = []
    for candidate in chain(best(request), frugal(request)):
        if fits(candidate):
            return candidate
        tried.append(candidate)
    return min(tried, key=lambda candidate: candidate.scratch_bytes)


def _least_stack_bytes(request: Request, enough: int) -> int:
    """Lower a limit that works until one byte less does not. Which plans are tried depends on the limit."""
    while fits(smaller := _nearest(replace(request, max_stack=enough - 1))):
        if not fits(_nearest(replace(request, max_stack=smaller.stack_bytes))):
            return enough - 1
        enough = smaller.stack_bytes
    return enough


def chosen(request: Request) -> Candidate:
    """The plan that `generate` takes."""
    if request.given:
        return _given(request, request.given)
    nearest = _nearest(request)
    if fits(nearest):
        return nearest
    least = _least_stack_bytes(request, nearest.stack_bytes)
    hint = f"the least is --max-stack {least}"
    if nearest.signature.keeps_scratch_on_stack:
        hint += f"; or give k_{nearest.signature.worker.name} a buffer of your own"
    cause = f"no plan for {request.target.name} on {request.isa.name} fits {request.max_stack} bytes of stack"
    raise NoPlanFits(cause, hint, least)


def chosen_for_all(rows: Sequence[Sequence[Request]]) -> list[list[Candidate]]:
    """The plans of one file's paths. If some do not fit, the error names a stack that suits them all."""
    found: list[list[Candidate]] = []
    misfits = []
    for row in rows:
        found.append([])
        for request in row:
            try:
                found[-1].append(chosen(request))
            except NoPlanFits as misfit:
                misfits.append(misfit)
    if misfits:
        raise max(misfits, key=lambda misfit: misfit.least_bytes)
    return found


def usual_field(request: Request) -> list[Candidate]:
    """What `bench` races when it is given no plan, with labels. What `generate` takes comes first."""
    target, default = request.target, chosen(request)
    field = [replace(each, label="tuned") for each in [tuned(request)] if each]
    field += [
        replace(each, label=target.label(each.plan) or each.family) for each in best_of_each_family(request)
    ]
    if default.notation not in [each.notation for each in field]:
        field.append(replace(default, label=target.label(default.plan) or "default"))
    field.sort(key=lambda each: each.notation != default.notation)
    return [each for each in target.bench_field(request, field) if fits(each)]
