"""Classic McEliece's parameter sets (round 4, October 2022). The library's C derives from them."""

from __future__ import annotations

from dataclasses import dataclass

from ..base.integers import ceil_div

SEED_BYTES = SS_BYTES = 32
FIELD_MODULI = {12: 0x1009, 13: 0x201B}  # by m: z^12 + z^3 + 1 and z^13 + z^4 + z^3 + z + 1


@dataclass(frozen=True)
class Code:
    """A Goppa code of length n over GF(2^m) that corrects t errors."""

    m: int
    n: int
    t: int
    terms: tuple[tuple[int, int], ...]  # of F(y) below y^t: each exponent with its coefficient, 1 or z = 2

    @property
    def name(self) -> str:
        return f"mceliece{self.n}{self.t}"

    @property
    def rows(self) -> int:
        """Of its parity-check matrix."""
        return self.m * self.t

    @property
    def pk_row_bytes(self) -> int:
        return ceil_div(self.n - self.rows, 8)

    @property
    def ct_bytes(self) -> int:
        return ceil_div(self.rows, 8)

    @property
    def control_bytes(self) -> int:
        """2 m - 1 layers of q / 2 bits."""
        return (2 * self.m - 1) << self.m - 4


@dataclass(frozen=True)
class Scheme:
    """A parameter set: a code, and the form that its matrix is brought to."""

    code: Code
    is_semi_systematic: bool
    # SHA-256 of the first record of the known-answer file, as PQClean publishes it (`nistkat-sha256`).
    digest: str

    @property
    def symbol(self) -> str:
        return self.code.name + ("f" if self.is_semi_systematic else "")

    @property
    def sizes(self) -> dict[str, int]:
        """Of each buffer, in bytes."""
        code = self.code
        return {
            "pk": code.rows * code.pk_row_bytes,
            "sk": SEED_BYTES + 8 + 2 * code.t + code.control_bytes + code.n // 8,
            "ct": code.ct_bytes,
            "ss": SS_BYTES,
            "seed": SEED_BYTES,
        }


_T128 = ((7, 1), (2, 1), (1, 1), (0, 1))
_DIGESTS = {
    Code(12, 3488, 64, ((3, 1), (1, 1), (0, 2))): (
        "6f0f50626df15ce403c0c1d5f91648245282afebcac90e5db3595ce9b20b1817",
        "9b17b21becc1d3acf9df0a6d87875790259c075abeb50f97ea254c8d29395a41",
    ),
    Code(13, 4608, 96, ((10, 1), (9, 1), (6, 1), (0, 1))): (
        "03124a66e44aea18a3c1fcd63be22f2217ec5514b7d84166b1da71094c251769",
        "a027478ab01849de3d492176ea95c071110bcb8f7e4e6afa136a30cd1a1f6074",
    ),
    Code(13, 6688, 128, _T128): (
        "4c825bf86378d76b197caca6f957942c0cc98b50ce4a6b26cad6efa25d1d20c6",
        "1fa84d1abd8ef104cdcf75277ca4399475945e97087dde3183a09415e1d61987",
    ),
    Code(13, 6960, 119, ((8, 1), (0, 1))): (
        "8feea532732502134b7965fd495e6618b09f0b4747c2d94b29a85a90a0b6cc8a",
        "9a586a40d1af4819efb3f7343a05c260bd27d7e5d450945fee0ace5593761c3b",
    ),
    Code(13, 8192, 128, _T128): (
        "cbe9b802465df7a7b3a59a08d3bd3ea603b6277532c15f89418b8d0d6508ee24",
        "f497b217022465568f0ed6c7987c462b74ba2d3e39f963ac357436c727ed9bdb",
    ),
}
CODES = {code.name: code for code in _DIGESTS}
SCHEMES = {
    scheme.symbol: scheme
    for code, (plain, semi) in _DIGESTS.items()
    for scheme in (Scheme(code, False, plain), Scheme(code, True, semi))
}
