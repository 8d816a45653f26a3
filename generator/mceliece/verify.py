"""What the check of compiled code needs to know of Classic McEliece."""

from __future__ import annotations

import random
import struct
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..core.choose import chosen
from ..core.kind import Kind
from ..ir.isa import Isa
from ..kinds.matrix.kind import Matrix
from ..machines.tracing import KNOWN, Buffer, Reveal, failing
from ..orders import Order, request_of
from ..schemes.mceliece import CODES, SCHEMES, SEED_BYTES, Scheme
from ..verify.kem.library import Wanted
from ..verify.kem.scheme import Call, Checked

_KEYPAIR_OVER_MATRIX = 2  # about, in instructions, with the attempts that are made to fail


@dataclass(frozen=True)
class CheckedMcEliece(Checked):
    scheme: Scheme

    kem, heap_functions = "mceliece", ("malloc", "free")
    calls = (
        Call("keypair", ("ek", "dk"), (), draws="keypair_coins", allocates=True),
        Call("encaps", ("ct", "ss"), ("ek",), draws="encaps_coins", through="encaps_with"),
        Call("decaps", ("ss",), ("ct", "dk")),
        Call("keypair_derand", ("ek", "dk"), ("keypair_coins",), allocates=True),
    )
    damages = ("VALID", "FLIPPED", "ZERO")  # none sets a padding bit

    @property
    def symbol(self) -> str:
        return self.scheme.symbol

    @property
    def sizes(self) -> dict[str, int]:
        own = self.scheme.sizes
        coins = {"keypair_coins": own["seed"], "encaps_coins": 4 * self.scheme.code.t}
        return {"ek": own["pk"], "dk": own["sk"], "ct": own["ct"], "ss": own["ss"], **coins}

    def reveal(self, call: Call, seed: int) -> Reveal | None:
        """Each mark says that something is thrown away. Where coins are drawn, each does so once."""
        return None if call.function == "decaps" else failing(1 if call.draws else 0)

    def coins(self, damage: str, rng: random.Random) -> dict[str, bytes]:
        code = self.scheme.code
        positions = rng.sample(range(code.n), 2 * code.t)
        return {
            "keypair_coins": rng.randbytes(SEED_BYTES),
            "encaps_coins": struct.pack(f"<{len(positions)}H", *positions),
        }

    @property
    def traced_secrets(self) -> str:
        return "seeds and errors of which nothing is thrown away"

    def input(self, name: str, alignment: int) -> Buffer:
        """A byte with padding bits is public, since a call is refused if one is set."""
        buffer, code = super().input(name, alignment), self.scheme.code
        row_bytes = {"ek": code.pk_row_bytes, "ct": code.ct_bytes}.get(name)
        if row_bytes is None or code.rows % 8 == 0:
            return buffer
        tags = bytearray(buffer.tags)
        tags[row_bytes - 1 :: row_bytes] = bytes([KNOWN]) * (len(tags) // row_bytes)
        return replace(buffer, tags=bytes(tags))

    def most_instructions(self, isa: Isa) -> float:
        request = request_of(Order(self.scheme.code.name, isa=isa.name))
        return _KEYPAIR_OVER_MATRIX * chosen(request).cycles / request.costs.issue


def _held_by(library: Path) -> list[CheckedMcEliece]:
    content = library.read_bytes()
    return [
        CheckedMcEliece(each) for each in SCHEMES.values() if f"{each.symbol}_decaps\0".encode() in content
    ]


def wanted_by(target: Kind[Any]) -> Wanted | None:
    """The two sets whose matrix the target is, if there are any."""
    for code in CODES.values():
        if Matrix.parse(code.name).shares_plans(target):
            twins = [CheckedMcEliece(each) for each in SCHEMES.values() if each.code == code]
            return Wanted(_held_by, twins.__contains__, code.name, "give libgf2forge-mceliece.a")
    return None
