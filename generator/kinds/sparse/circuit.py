"""Sparse products in hardware, as the pipeline sees them."""

from __future__ import annotations

from dataclasses import dataclass

from ...base.errors import InputError, shown
from ...base.source import Source
from ...base.spelling import folded, parse_count
from ...core.choose import chosen
from ...core.kind import Candidate, Counts, Option, Request
from ...core.results import Listing
from ...ir.signature import Signature
from ...languages.language import Form, Hardware
from ..spelling import method_call
from .design import DEFAULT_BLOCK_BITS, DEFAULT_PARALLEL, Design, design_points, template_values
from .targets import SparseTarget

COMMANDS = ("plan", "generate", "bench", "verify")
_BLOCK = Option(
    "block", COMMANDS, f"the width of a block (default: {DEFAULT_BLOCK_BITS}, or the profile's)", "BITS"
)
_PARALLEL = Option(
    "parallel", COMMANDS, f"positions in one pass (default: {DEFAULT_PARALLEL}, or the profile's)", "K"
)
STREAM_OPTIONS = (_BLOCK, _PARALLEL)


def _count(request: Request, option: Option) -> int | None:
    text = request.options.get(option.name)
    return None if text is None else parse_count(text, option.flag)


def asked_stream(request: Request) -> tuple[int | None, int | None]:
    """--block and --parallel, where they are given."""
    return _count(request, _BLOCK), _count(request, _PARALLEL)


def read_stream(request: Request, notation: Source) -> tuple[int, int]:
    """The numbers of the plan stream(BLOCK,PARALLEL)."""
    if not folded(notation.content).startswith("stream"):
        raise InputError(
            f"{shown(notation.content)} is not a plan for Verilog", "write stream(BLOCK,PARALLEL)"
        )
    for option in request.target.options:
        if option.name in request.options:
            raise InputError(f"{option.flag} does not apply to a design that --plan already names")
    _, (block_bits, parallel) = method_call(notation.content, {"stream": ("BLOCK", "PARALLEL")})
    return block_bits, parallel


@dataclass(frozen=True)
class SparseCircuit(SparseTarget[Design]):
    form = Form.HARDWARE
    options = STREAM_OPTIONS

    def _usual_designs(self, request: Request) -> list[Design]:
        return design_points(self, *asked_stream(request))

    def plans(self, request: Request, top: int, family: str | None) -> list[Design]:
        """First the design that the options ask for, with the defaults for those that are not given."""
        block_bits, parallel = asked_stream(request)
        asked = Design(
            self,
            DEFAULT_BLOCK_BITS if block_bits is None else block_bits,
            DEFAULT_PARALLEL if parallel is None else parallel,
        ).checked()
        return list(dict.fromkeys([asked, *self._usual_designs(request)]))

    def cycles(self, request: Request, plan: Design) -> float:
        return plan.cycles

    def signature(self, plan: Design) -> Signature:
        return self.product_signature(secret_positions=True)

    def build(self, request: Request, plan: Design) -> Hardware:
        return Hardware(
            module_template="sparse/multiplier.v.j2",
            testbench_template="sparse/testbench.py.j2",
            values=template_values(plan),
        )

    def notation(self, plan: Design) -> str:
        return plan.notation

    def read_plan(self, request: Request, notation: Source) -> Design:
        return Design(self, *read_stream(request, notation)).checked()

    def counts(self, candidate: Candidate) -> Counts:
        return Counts(multiplications=0, additions=self.weight * candidate.plan.blocks)

    def figures(self, candidate: Candidate) -> dict[str, object]:
        design: Design = candidate.plan
        return {
            "plan": design.notation,
            "block_bits": design.block_bits,
            "parallel": design.parallel,
            "cycles": design.cycles,
            "ideal_cycles": design.ideal_cycles,
            "memory_bits": design.memory_bits,
            **self.counts(candidate)._asdict(),
        }

    def own_listing(self, request: Request, top: int | None, family: str | None) -> Listing | None:
        """The designs by their cycles. The default is a small one, and need not be among the first."""
        if request.given or family:
            return None
        points = [self.figures(Candidate(request, design)) for design in self._usual_designs(request)[:top]]
        try:
            default = self.figures(chosen(request))
        except InputError:  # the target is too small for the default options
            default = points[0]
        lines = [
            f"{self.name} in {request.language.name}",
            f"plan: {default['plan']}",
            f"{default['cycles']:,} cycles from start to done.",
            "The ideal is ceil(W / parallel) * ceil(N / block).",
        ]
        return Listing(default, points, lines)

    def bench_field(self, request: Request, usual: list[Candidate]) -> list[Candidate]:
        """The usual designs of one width."""
        designs = design_points(self, usual[0].plan.block_bits, _count(request, _PARALLEL))
        return [Candidate(request, design, design.notation) for design in designs]
