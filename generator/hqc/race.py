"""Racing whole KEMs that differ in their multiplier: first the known answers, then each operation."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace

from ..base.errors import InputError
from ..base.spelling import listed
from ..core.kind import Candidate
from ..core.workload import Case, Workload
from ..export.backends import Backend
from ..export.kernels import parse_language
from ..ir.isa import Isa
from ..machines.detect import runs
from ..measure.benchmark import benchmark
from ..measure.race import Contestant, check
from ..measure.record import Record
from ..schemes.hqc import SETS, Scheme
from .names import parse_revision

USUAL_REVISION = "v5.1.0"
USUAL_OPERATIONS = ("keygen", "encaps", "decaps")
# For each operation, the function of harness/race/operations.c that makes its inputs from coins.
OPERATIONS = {
    **dict.fromkeys(USUAL_OPERATIONS, "race_prepare"),
    "encaps_expanded": "race_prepare_expanded_ek",
    "decaps_expanded": "race_prepare_expanded_dk",
}

_SUCCEEDED = b"\1"
_KEYS = 16  # taken in turn, since the time of rejection sampling varies with the key


def scheme_of(target: str, revision: str | None) -> Scheme:
    if target not in SETS:
        raise InputError(f"--kem does not apply to {target}", f"the KEM has {listed(list(SETS))}")
    return Scheme(SETS[target], parse_revision(USUAL_REVISION if revision is None else revision))


def runs_backend(isa: Isa) -> bool:
    """Whether this CPU runs the KEM's back end, which can need more than its multiplier does."""
    return runs(isa, Backend(isa).features)


def check_field(field: Sequence[Candidate]) -> None:
    """Refuse candidates that cannot take turns in one KEM on this CPU."""
    isa = field[0].request.isa
    for each in field:
        parse_language(each.request.language.name)
        if each.request.isa != isa:
            raise InputError(
                f"{each.label} is for {each.request.isa.name}, but {field[0].label} is for {isa.name}",
                "a KEM's hashing and codes change with the ISA too: race each ISA alone, then use `compare`",
            )
    if not runs_backend(isa):
        raise InputError(f"this CPU does not run the KEM on {isa.name}", "leave --isa out, or name another")


def check_known_answers(kem: Contestant) -> None:
    """Raises CheckError, with the label, unless the library reproduces the published file."""
    answers = replace(kem, symbol="race_known_answers", operation="the known answers")
    check([answers], Workload((Case((), _SUCCEEDED),)))


def operations_of(
    scheme: Scheme, kems: Sequence[Contestant], operations: Sequence[str] = USUAL_OPERATIONS
) -> list[Contestant]:
    """A contestant for each operation of each KEM. All get the same keys and coins."""
    rng, coins_bytes = random.Random(0), max(scheme.sizes["keypair_coins"], scheme.sizes["encaps_coins"])
    workload = Workload(tuple(Case((rng.randbytes(coins_bytes),), _SUCCEEDED) for _ in range(_KEYS)))
    return [
        replace(kem, symbol=f"race_{name}", prepare=OPERATIONS[name], workload=workload, operation=name)
        for name in operations
        for kem in kems
    ]


def race_kems(scheme: Scheme, kems: Sequence[Contestant], seconds: float, cold: bool = False) -> Record:
    """`kems` come from link_all(), and have passed check_known_answers()."""
    assert kems[0].candidate, "link_all() puts the plans before the peers"
    record = benchmark(kems[0].candidate.request, operations_of(scheme, kems), None, seconds, cold=cold)
    return replace(record, revision=scheme.revision.name)
