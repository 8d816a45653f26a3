"""The checks of keys, and expanded keys wherever they are taken."""

import random

import pytest

from kem.cases import Case
from kem.library import BACKENDS
from kem.model import SCHEMES
from support.tools import run

GOOD, REFUSED = ("00",), ("ff",)


def flipped(data, *bits):
    value = int.from_bytes(data, "little") ^ sum(1 << bit for bit in bits)
    return value.to_bytes(len(data), "little")


@pytest.mark.parametrize("scheme", SCHEMES, ids=str)
def test_check_ek_refuses_padding_and_the_wrong_parity(library, scheme):
    """Any other s might be some key's."""
    rng, s_at, cases = random.Random(str(scheme)), 8 * scheme.seed_bytes, []
    for _ in range(4):
        ek, _ = scheme.keypair(rng.randbytes(scheme.key_coins_bytes))
        one, other = rng.sample(range(s_at, s_at + scheme.n), 2)
        good = [ek, flipped(ek, one, other)]
        bad = [flipped(ek, bit) for bit in (one, s_at, s_at + scheme.n - 1)]
        bad += [flipped(ek, bit, one) for bit in range(s_at + scheme.n, 8 * len(ek))]
        cases += [Case("check_ek", scheme, (key,), GOOD) for key in good]
        cases += [Case("check_ek", scheme, (key,), REFUSED) for key in bad]
    for backend in BACKENDS:
        library.check(cases, backend, "end")


@pytest.mark.parametrize("scheme", SCHEMES, ids=str)
def test_check_dk_refuses_parts_that_do_not_belong_together(library, scheme):
    """v5.1.0's dk is a seed, and round4's sigma is a coin: any value of those is a key's."""
    rng = random.Random(str(scheme))
    _, dk = scheme.keypair(rng.randbytes(scheme.key_coins_bytes))
    free = {"v510": range(32), "round4": range(40, 40 + scheme.k)}.get(scheme.revision, ())
    ends = [*range(min(len(dk), 120)), *range(max(len(dk) - 120, 0), len(dk))]
    cases = [Case("check_dk", scheme, (dk,), GOOD)]
    for at in (0, len(dk) - 1, *ends[::7], *rng.sample(range(len(dk)), 5)):
        key = flipped(dk, 8 * at + rng.randrange(8))
        cases.append(Case("check_dk", scheme, (key,), GOOD if at in free else REFUSED, f"byte {at}"))
    for backend in BACKENDS:
        library.check(cases, backend, "end")


def test_an_expanded_key_works_after_any_copy_or_is_refused(library):
    assert int(run(*library.program("expanded.c")).stdout) == len(BACKENDS) * len(SCHEMES)
