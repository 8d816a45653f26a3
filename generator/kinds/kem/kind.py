"""The KEM in hardware, as the pipeline sees it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...base.errors import unknown
from ...base.source import Source
from ...base.spelling import folded
from ...core.choose import chosen
from ...core.kind import Candidate, Kind, Option, Request
from ...core.results import Listing
from ...ir.signature import Buffer, Constant, Signature
from ...languages.language import Form, Hardware
from ...schemes.hqc import REVISIONS, SETS, Scheme
from ..sparse.circuit import COMMANDS, STREAM_OPTIONS, asked_stream, read_stream
from .area import estimated_luts, estimated_ramb36
from .checks import Simulations, examples
from .design import Core
from .reference import Reference
from .values import template_values

# The multiplier's block width and lanes.
PROFILES = {"small": (128, 4), "fast": (256, 8)}
_LISTED = ((256, 16), (256, 8), (256, 4), (128, 4), (128, 2), (128, 1))
_REVISION = REVISIONS["v5.1.0"]
_PROFILE = Option("profile", COMMANDS, "small (the default) or fast", "NAME")


@dataclass(frozen=True)
class KemCircuit(Kind[Core]):
    """Key generation, encapsulation and decapsulation in one core."""

    scheme: Scheme

    spellings = ("kem:hqc-N",)
    form = Form.HARDWARE
    options = (_PROFILE, *STREAM_OPTIONS)
    families = ("stream",)

    @classmethod
    def parse(cls, text: str) -> KemCircuit:
        named = re.fullmatch(r"kem\s*[:=]\s*hqc[-_]?([0-9]+)", folded(text))
        for sizes in SETS.values():
            if named and named[1] in (str(sizes.level), str(sizes.security_bits)):
                return cls(f"kem:{sizes.name}", sizes.n, Scheme(sizes, _REVISION))
        raise unknown("target", text, [f"kem:{name}" for name in SETS])

    def _asked(self, request: Request) -> Core:
        """--block and --parallel each replace the profile's number."""
        profile = request.options.get(_PROFILE.name, "small")
        if folded(profile) not in PROFILES:
            raise unknown("profile", profile, PROFILES)
        usual_bits, usual_parallel = PROFILES[folded(profile)]
        block_bits, parallel = asked_stream(request)
        return Core(
            self.scheme,
            usual_bits if block_bits is None else block_bits,
            usual_parallel if parallel is None else parallel,
        ).checked()

    def plans(self, request: Request, top: int, family: str | None) -> list[Core]:
        """The core that the options ask for, and then the listed ones that --block and --parallel allow."""
        block_bits, parallel = asked_stream(request)
        listed = [
            Core(self.scheme, *each)
            for each in _LISTED
            if block_bits in (None, each[0]) and parallel in (None, each[1])
        ]
        return list(dict.fromkeys([self._asked(request), *listed]))

    def cycles(self, request: Request, plan: Core) -> float:
        return plan.latencies["decaps"]

    def signature(self, plan: Core) -> Signature:
        """Of encapsulation. The core's other operations have no place in a signature."""
        sizes = self.scheme.sizes

        def buffer(name: str, size_bytes: int) -> Buffer:
            return Buffer(name, Constant(f"{name.upper()}_BYTES", size_bytes), element_bytes=1)

        return Signature(
            name="kem",
            computes=f"reply = the shared secret and the ciphertext of {self.scheme.set.name}",
            layout="Bytes are in the specification's order.",
            constants=(),
            output=buffer("reply", sizes["ss"] + sizes["ct"]),
            inputs=(buffer("coins", sizes["encaps_coins"]), buffer("ek", sizes["ek"])),
            reference=Reference(self.scheme).encaps,
        )

    def build(self, request: Request, plan: Core) -> Hardware:
        return Hardware(
            module_template="kem_circuit/core.v.j2",
            self_test_template="kem_circuit/selftest.v.j2",
            values={**template_values(plan), "examples": examples(self.scheme)},
            simulations=lambda code, prefix: Simulations(plan, code, prefix).by_subject(),
        )

    def notation(self, plan: Core) -> str:
        return plan.notation

    def read_plan(self, request: Request, notation: Source) -> Core:
        return Core(self.scheme, *read_stream(request, notation)).checked()

    def figures(self, candidate: Candidate) -> dict[str, object]:
        core: Core = candidate.plan
        names = {numbers: name for name, numbers in PROFILES.items()}
        return {
            "plan": core.notation,
            "profile": names.get((core.block_bits, core.parallel), ""),
            "block_bits": core.block_bits,
            "parallel": core.parallel,
            **{f"{operation}_cycles": cycles for operation, cycles in core.latencies.items()},
            "estimated_luts": estimated_luts(core),
            "estimated_ramb36": estimated_ramb36(core),
        }

    def own_listing(self, request: Request, top: int | None, family: str | None) -> Listing | None:
        """The cores by their cycles. The one that `generate` takes need not be the first."""
        if family not in (None, *self.families):
            raise unknown("family", family, self.families)
        taken = chosen(request)
        cores = [taken.plan] if request.given else self.plans(request, len(_LISTED), None)
        ranking = sorted((Candidate(request, core) for core in cores), key=lambda each: each.cycles)
        cycles = ", ".join(f"{operation} {count:,}" for operation, count in taken.plan.latencies.items())
        luts, rams = estimated_luts(taken.plan), estimated_ramb36(taken.plan)
        lines = [
            f"{self.name} in {request.language.name}",
            f"plan: {taken.notation}",
            f"Cycles from a request's first beat to its reply's last: {cycles}.",
            f"An estimated {luts:,} LUTs and {rams:g} RAMB36 in Xilinx 7-series.",
        ]
        return Listing(self.figures(taken), [self.figures(each) for each in ranking[:top]], lines)

    def bench_field(self, request: Request, usual: list[Candidate]) -> list[Candidate]:
        """Both profiles, unless an option asks for one core. Each takes minutes to synthesise."""
        if request.options:
            return usual
        return [Candidate(request, Core(self.scheme, *numbers), name) for name, numbers in PROFILES.items()]
