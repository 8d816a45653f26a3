"""GF(256) as GF(16)[u] / (u^2 + u + z^3), where GF(16) is GF(2)[z] / (z^4 + z + 1).

Bit-sliced, a product there is three small ones. Bit 4j + i of an element is the coefficient of z^i u^j.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from ....ir.field import linear, mul
from ..rules import gf256


@cache
def _coordinates() -> dict[int, int]:
    z = next(z for z in range(256) if mul(mul(z, z), mul(z, z)) ^ z == 1)
    powers = [1, z, mul(z, z), mul(z, mul(z, z))]
    u = next(u for u in range(256) if mul(u, u) ^ u == powers[3])
    basis = [*powers, *(mul(u, each) for each in powers)]
    return {linear(basis, bits): bits for bits in range(256)}


def point(index: int) -> int:
    return _coordinates()[gf256.point(index)]


def _rows(images: Sequence[int]) -> list[int]:
    """The 64 rows of the matrix with these 32 columns. Number i of a row is 16 i plus its i-th four bits."""
    return [
        16 * i + sum((images[4 * i + j] >> row & 1) << j for j in range(4))
        for row in range(64)
        for i in range(8)
    ]


def to_places() -> list[int]:
    """Row 8p + k names the bits of a chunk whose sum is bit k of its value at place p."""
    values = [image.to_bytes(8, "little") for image in gf256.to_places()[:32]]
    return _rows([int.from_bytes(bytes(_coordinates()[each] for each in row), "little") for row in values])


def from_places() -> list[int]:
    """For places 0 to 3, and 4 to 7: row i names their bits that add to bit i of a product of chunks."""
    elements = {bits: element for element, bits in _coordinates().items()}
    images = [linear(gf256.from_places(), elements[1 << k] << 8 * p) for p in range(8) for k in range(8)]
    return _rows(images[:32]) + _rows(images[32:])
