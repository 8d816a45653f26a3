"""A product in GF(2)[x] from GF(256) operations alone, by an additive FFT.

An operand is rows of `columns` 32-bit chunks: a polynomial in Y = x^32, where a row steps by
Z = Y^columns. A product of two chunks has 63 bits, so its values at 8 non-conjugate elements of degree
8, the places, determine it. That leaves 8 products in GF(256)[Y]. Each is an FFT in Z over a subspace
of the field, in the basis of Lin, Chung and Han, then a product modulo Y^columns - point at each point.

This gives the product modulo the subspace's polynomial in Z. If it is longer than that, a small side
product of the operands' top words gives the quotient, so cost does not jump where the rows run out.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

from ....base.integers import ceil_div
from ....ir.field import linear, mul

CHUNK_BYTES = 4
PLACES = 8
GROUP_ROWS = 8  # rows, or points, in one vector, each at every place
POINT_COUNTS = (32, 64, 128, 256)
BLOCK_ROWS = 16  # the change of basis works within blocks of rows, and across them
PANEL_COLUMNS = 15  # most chunks of a row in one vector: a product's row is one chunk longer

XorSteps = list[tuple[int, int]]  # rows[target] ^= rows[source], in order; reversed, they undo it


def _conjugates(a: int) -> set[int]:
    """`a`, its square, the square of that, and so on."""
    found: set[int] = set()
    while a not in found:
        found.add(a)
        a = mul(a, a)
    return found


@cache
def to_places() -> list[int]:
    """Byte p of entry i is x^i at place p."""
    classes = [_conjugates(a) for a in range(256)]
    places = sorted({min(each) for each in classes if len(each) == 8})[:PLACES]
    images, powers = [], [1] * PLACES
    for _ in range(8 * PLACES):
        images.append(int.from_bytes(bytes(powers), "little"))
        powers = [mul(power, place) for power, place in zip(powers, places, strict=True)]
    return images


@cache
def from_places() -> list[int]:
    """The inverse of `to_places`, by Gaussian elimination."""
    rows = [(image, 1 << i) for i, image in enumerate(to_places())]
    for i in range(len(rows)):
        pivot = next(j for j in range(i, len(rows)) if rows[j][0] >> i & 1)
        rows[i], rows[pivot] = rows[pivot], rows[i]
        image, source = rows[i]
        for j, (other_image, other_source) in enumerate(rows):
            if j != i and other_image >> i & 1:
                rows[j] = (other_image ^ image, other_source ^ source)
    return [source for _, source in rows]


def byte_matrix(images: Sequence[int], source: int, target: int) -> bytes:
    """The part of a linear map from byte `source` to byte `target`, as vgf2p8affineqb takes it."""
    columns = [image >> 8 * target for image in images[8 * source : 8 * source + 8]]
    rows = [sum((column >> bit & 1) << i for i, column in enumerate(columns)) for bit in range(8)]
    return bytes(reversed(rows))


@cache
def matrices_to_places() -> bytes:
    """Word 8j + p maps byte j of a chunk to place p."""
    return b"".join(byte_matrix(to_places(), j, p) for j in range(CHUNK_BYTES) for p in range(PLACES))


@cache
def matrices_from_places() -> bytes:
    """Word 8p + j maps place p to byte j of a product of two chunks."""
    return b"".join(byte_matrix(from_places(), p, j) for p in range(PLACES) for j in range(2 * CHUNK_BYTES))


@cache
def point(index: int) -> int:
    """The field in Cantor's basis, where each element b has b^2 + b equal to the one before."""
    basis = [1]
    while len(basis) < 8:
        basis.append(next(b for b in range(256) if mul(b, b) ^ b == basis[-1]))
    return linear(basis, index)


def twiddle(low: int, level: int) -> int:
    """The butterfly on entries `low` and `low + 2^level` is: low ^= twiddle * high; high ^= low."""
    return point(low >> level)


def butterflies(size: int, lowest_level: int = 0, start: int = 0) -> Iterator[tuple[int, int]]:
    """(low, level) of the forward transform, depth first. Each undone, in reverse, they invert it."""
    level = size.bit_length() - 2
    if level >= lowest_level:
        yield from ((low, level) for low in range(start, start + size // 2))
        yield from butterflies(size // 2, lowest_level, start)
        yield from butterflies(size // 2, lowest_level, start + size // 2)


def expansion_steps(rows: int, block: int) -> XorSteps:
    """From powers of Z to powers of Z^block + Z, whose coefficients are the blocks of rows."""
    steps, half = [], rows // 2
    while half >= block:
        for top in range(2 * half, rows + 1, 2 * half):
            steps += [(row - half + half // block, row) for row in reversed(range(top - half, top))]
        half //= 2
    return steps


def basis_steps(rows: int) -> XorSteps:
    """From powers of Z to the FFT's basis. It is over GF(2), so it runs on the raw rows."""
    if rows <= 2:
        return []
    block = 2
    while block * block < rows:
        block *= block
    across = [(t * block + j, s * block + j) for j in range(block) for t, s in basis_steps(rows // block)]
    within = [(i + t, i + s) for i in range(0, rows, block) for t, s in basis_steps(block)]
    return expansion_steps(rows, block) + across + within


def modulus_terms(points: int) -> list[int]:
    """The exponents of Z, below the leading one, in the polynomial that vanishes at all the points."""
    level = points.bit_length() - 1
    # It is Z^2 + Z composed `level` times: Z^(2^j) is in it where the binomial (level, j) is odd.
    return [1 << j for j in range(level) if comb(level, j) % 2]


@dataclass(frozen=True)
class Grid:
    """How operands of `words` words lie in a transform over `points` points."""

    words: int
    points: int
    columns: int

    @property
    def rows(self) -> int:
        """Of an operand."""
        return ceil_div(2 * self.words, self.columns)

    @property
    def reach_words(self) -> int:
        """How much of the product the transform alone gives."""
        return self.points * self.columns // 2

    @property
    def side_words(self) -> int:
        """Of each operand of the side product; 0 if there is none."""
        return max(0, 2 * self.words - self.reach_words)

    @property
    def fits(self) -> bool:
        """Whether the quotient is just the product's top: the modulus has a gap of half its length."""
        return self.side_words <= self.reach_words // 2

    @property
    def panels(self) -> int:
        """The fewest equal strips of columns that each fit a vector."""
        panels = ceil_div(self.columns, PANEL_COLUMNS)
        while self.columns % panels:
            panels += 1
        return panels
