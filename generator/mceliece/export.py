"""What the Classic McEliece library adds to the sources that every KEM has.

`python -m gf2forge.mceliece.export FILE` renews the committed copy of its public header.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import unknown
from ..base.files import write_files
from ..base.spelling import squeezed
from ..base.templating import render
from ..export.kernels import KemKernel, Slot
from ..export.library import KIB, THREAD_BYTES, UNOPTIMISED_THREAD_BYTES, Library
from ..schemes.answers import KnownAnswers
from ..schemes.mceliece import CODES, FIELD_MODULI, SCHEMES, Code, Scheme
from . import fft

HEAP_BYTES = 6_000_000  # what the header promises that a key pair fits in
_KERNEL_STACK_BYTES = 16 * KIB

# A product in GF(q^t) is one of polynomials over GF(2), with 32 bits for each coefficient.
_PRODUCT = Slot(
    name="mceliece-product",
    symbol="mceliece_product",
    target=f"plain:{32 * max(code.t for code in CODES.values())}",
    stack_bytes=_KERNEL_STACK_BYTES,
    condition="1",
    definer="MCELIECE_DEFINE_PRODUCT",
    member="product",
)


def flag_of(scheme: Scheme) -> str:
    """Its name in kem/selection.h."""
    return scheme.symbol.removeprefix("mceliece")


def parse_scheme(text: str) -> Scheme:
    """mceliece348864f, Classic-McEliece-348864f or 348864f."""
    name = "mceliece" + squeezed(text).removeprefix("classic").removeprefix("mceliece")
    if name not in SCHEMES:
        raise unknown("set", text, SCHEMES)
    return SCHEMES[name]


def _slot_of(code: Code) -> Slot:
    twins = [scheme for scheme in SCHEMES.values() if scheme.code == code]
    return Slot(
        name=code.name,
        symbol=code.name,
        target=code.name,
        stack_bytes=_KERNEL_STACK_BYTES,
        condition=f"({' || '.join(f'MCELIECE_WITH_{flag_of(each).upper()}' for each in twins)})",
        definer="MCELIECE_DEFINE_MATRIX",
    )


@dataclass(frozen=True)
class McEliece(Library):
    schemes: Sequence[Scheme]

    name, title, cases = "mceliece", "Classic McEliece", 1
    answers_credit = "the first record of each known-answer file, as PQClean publishes them"

    @property
    def codes(self) -> list[Code]:
        return list(dict.fromkeys(scheme.code for scheme in self.schemes))

    @property
    def slots(self) -> list[Slot]:
        return [*map(_slot_of, self.codes), _PRODUCT]

    @property
    def flags(self) -> dict[str, bool]:
        return {flag_of(scheme): scheme in self.schemes for scheme in SCHEMES.values()}

    def values(self) -> dict[str, object]:
        return {
            "schemes": self.schemes,
            "own_sets": [],
            "answers": {scheme.symbol: KnownAnswers("", None, scheme.digest) for scheme in self.schemes},
            "codes": self.codes,
            "flag_of": flag_of,
            "moduli": FIELD_MODULI,
            "ffts": {m: fft.constants(m) for m in sorted({code.m for code in self.codes})},
            "heap_bytes": HEAP_BYTES,
        }

    def public_header(self, kernels: Sequence[KemKernel] = ()) -> str:
        return render(
            "mceliece/gf2forge-mceliece.h.j2",
            P="MCELIECE",
            schemes=self.schemes,
            heap_bytes=HEAP_BYTES,
            thread_kib=THREAD_BYTES // KIB,
            unoptimised_thread_kib=UNOPTIMISED_THREAD_BYTES // KIB,
        )


if __name__ == "__main__":
    write_files({Path(sys.argv[1]): McEliece(list(SCHEMES.values())).public_header().encode()})
