"""Bit matrices, as the pipeline sees them."""

from __future__ import annotations

from dataclasses import dataclass

from ...base.errors import InputError
from ...base.source import Source
from ...base.spelling import listed
from ...core.kind import Candidate, Counts, Request
from ...languages.language import Form, Software
from ..spelling import method_call
from . import code
from .plans import METHODS, STRIP_STEP, Masked, Panels, Plan, estimate, strips
from .targets import MAX_COLUMNS, MatrixTarget

_FORMS: dict[str, tuple[str, ...]] = {**dict.fromkeys(METHODS, ("HEIGHT", "STRIP")), "masked": ()}


@dataclass(frozen=True)
class Matrix(MatrixTarget[Plan]):
    form = Form.C_TEXT
    families = tuple(_FORMS)
    model_error = 1.5

    def plans(self, request: Request, top: int, family: str | None) -> list[Plan]:
        plans: list[Plan] = [
            Panels(method, height, strip)
            for method in METHODS.values()
            if method.suits(request.isa)
            for height in method.heights(request.isa)
            for strip in strips(self)
        ]
        return sorted([*plans, Masked()], key=lambda plan: self.cycles(request, plan))

    def cycles(self, request: Request, plan: Plan) -> float:
        return estimate(self, request.isa, request.costs, plan).cycles

    def counts(self, candidate: Candidate) -> Counts:
        request = candidate.request
        products = estimate(self, request.isa, request.costs, candidate.plan).products
        return Counts(multiplications=products, additions=products)

    def build(self, request: Request, plan: Plan) -> Software:
        return code.build(self, request.isa, plan)

    def read_plan(self, request: Request, notation: Source) -> Plan:
        name, numbers = method_call(notation.content, _FORMS)
        if name not in METHODS:
            return Masked()
        method, isa, (height, strip) = METHODS[name], request.isa, numbers
        if not method.suits(isa):
            suitable = [each.name for each in METHODS.values() if each.suits(isa)]
            raise InputError(f"{isa.name} has no {name} plan", f"it has {listed([*suitable, 'masked'])}")
        if height not in method.heights(isa):
            heights = listed([str(each) for each in method.heights(isa)], "or")
            raise InputError(f"a height of {height} does not suit {name} on {isa.name}", f"use {heights}")
        if strip % STRIP_STEP or not 0 < strip <= MAX_COLUMNS:
            raise InputError(
                f"a strip cannot have {strip} columns", f"use a multiple of {STRIP_STEP}, up to {MAX_COLUMNS}"
            )
        return Panels(method, height, strip)
