"""What the check of compiled code needs to know of HQC."""

from __future__ import annotations

import hashlib
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..base.errors import Skipped
from ..base.integers import round_up
from ..core.kind import Kind
from ..kinds.dense.targets import Target
from ..machines.tracing import Reveal, arbitrary
from ..schemes.hqc import SCHEMES, SETS, DkFormat, Sampler, Scheme
from ..verify.kem.library import Wanted
from ..verify.kem.scheme import Call, Checked
from .layout import expanded_bytes
from .params import own_schemes

_TRIES = 10_000

# A key is expanded before it is used. Older libraries lack the last four functions.
CALLS = (
    Call("keypair", ("ek", "dk"), (), draws="keypair_coins"),
    Call("encaps", ("ct", "ss"), ("ek",), draws="encaps_coins"),
    Call("decaps", ("ss",), ("ct", "dk")),
    Call("expand_ek", ("expanded_ek",), ("ek",)),
    Call("expand_dk", ("expanded_dk",), ("dk",)),
    Call("encaps_expanded", ("ct", "ss"), ("expanded_ek",), draws="encaps_coins"),
    Call("decaps_expanded", ("ss",), ("ct", "expanded_dk")),
    Call("decaps_expanded", ("ss",), ("ct", "moved_dk")),
    Call("keypair_derand", ("ek", "dk"), ("keypair_coins",)),
    Call("encaps_derand", ("ct", "ss"), ("ek", "encaps_coins")),
    Call("encaps_expanded_derand", ("ct", "ss"), ("moved_ek", "encaps_coins")),
    Call("keypair_expanded", ("ek", "expanded_dk"), (), draws="keypair_coins"),
    Call("keypair_expanded_derand", ("ek", "expanded_dk"), ("keypair_coins",)),
    Call("check_ek", (), ("ek",), judges=True),
    Call("check_dk", (), ("dk",), judges=True),
)


def rejects(scheme: Scheme) -> bool:
    """Whether the secret key is sampled by rejection, which reveals the candidates that were dropped."""
    return scheme.revision.secret_sampler in (Sampler.REJECT, Sampler.REJECT_BATCHED)


def drops_a_candidate(scheme: Scheme, coins: bytes) -> bool:
    """Whether sampling the key of these coins does. Keys for which it does not must all leave one trace."""
    if not rejects(scheme):
        return False
    revision, n, list_bytes = scheme.revision, scheme.set.n, 3 * scheme.weights.w
    suffix = b"" if revision.stream_domain is None else bytes([revision.stream_domain])
    domain = bytes([scheme.set.k]) if revision.dk_format is DkFormat.SEED else suffix
    seed_pke = hashlib.shake_256(coins + domain).digest(revision.seed_bytes)
    seed_dk = hashlib.sha3_512(seed_pke + b"\2").digest()[: revision.seed_bytes]
    stride = round_up(list_bytes, revision.read_step)
    stream = hashlib.shake_256(seed_dk + suffix).digest(2 * stride)
    for start in (0, stride):
        triples = [stream[at : at + 3] for at in range(start, start + list_bytes, 3)]
        if revision.secret_sampler is Sampler.REJECT_BATCHED:
            triples = [triple[::-1] for triple in triples]
        candidates = [int.from_bytes(triple, "little") for triple in triples]
        if len({each % n for each in candidates if each < scheme.set.threshold}) < len(candidates):
            return True
    return False


@dataclass(frozen=True)
class CheckedHqc(Checked):
    scheme: Scheme

    kem, calls = "hqc", CALLS
    public_lookups = ("scheme_at", "find")
    damages = ("VALID", "VALID", "FLIPPED", "ZERO", "ONES", "SPARSE")

    @property
    def symbol(self) -> str:
        return self.scheme.symbol

    @property
    def sizes(self) -> dict[str, int]:
        keys = expanded_bytes(self.scheme.set).items()
        return self.scheme.sizes | {
            f"{state}_{key}": size for state in ("expanded", "moved") for key, size in keys
        }

    def reveal(self, call: Call, seed: int) -> Reveal | None:
        samples_key = call.function.startswith("keypair") or "dk" in call.inputs
        return arbitrary(seed) if call.judges or (samples_key and rejects(self.scheme)) else None

    def coins(self, damage: str, rng: random.Random) -> dict[str, bytes]:
        """Random, or as near to zero or all ones as a key that drops nothing allows."""

        def drawn(name: str) -> bytes:
            size = self.scheme.sizes[name]
            return {"ZERO": bytes(size), "ONES": b"\xff" * size}.get(damage) or rng.randbytes(size)

        first = drawn("keypair_coins")
        for change in range(_TRIES):
            changed = (int.from_bytes(first, "little") ^ change).to_bytes(len(first), "little")
            if not drops_a_candidate(self.scheme, changed):
                return {"keypair_coins": changed, "encaps_coins": drawn("encaps_coins")}
        raise Skipped("nearly every key of this set drops candidates, so no two have traces to compare")

    @property
    def traced_secrets(self) -> str:
        return "keys whose sampling drops no candidate" if rejects(self.scheme) else ""


def _held_by(library: Path) -> list[CheckedHqc]:
    content = library.read_bytes()
    known = [*SCHEMES.values(), *own_schemes(str(library), content)]
    return [CheckedHqc(each) for each in known if f"{each.symbol}_decaps\0".encode() in content]


def wanted_by(target: Kind[Any]) -> Wanted | None:
    """The schemes over the target's ring, if it is one."""
    if not (isinstance(target, Target) and target.ring):
        return None
    bits = target.bits
    return Wanted(
        _held_by,
        lambda each: isinstance(each, CheckedHqc) and each.scheme.set.n == bits,
        next((each.symbol for each in SETS.values() if each.n == bits), f"a set with n = {bits}"),
        f"give libgf2forge-hqc.a; the KEM exists only for {', '.join(SETS)}, "
        "and as ring:N for a set of your own",
    )
