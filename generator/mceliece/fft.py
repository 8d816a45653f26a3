"""The constants of the additive FFT in harness/mceliece/fft.h, which says how it works.

A batch is 256 elements, as m planes of four words: plane b has bit b of each.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..schemes.mceliece import FIELD_MODULI

BATCH = 256
_LANE_BITS = 6  # of a point's index: those that choose a bit of a word

Batch = list[list[int]]


def _times(a: int, b: int, m: int) -> int:
    product = 0
    for bit in reversed(range(m)):
        product <<= 1
        if product >> m:
            product ^= FIELD_MODULI[m]
        if b >> bit & 1:
            product ^= a
    return product


def _power(a: int, exponent: int, m: int) -> int:
    result = 1
    for digit in f"{exponent:b}":
        result = _times(result, result, m)
        if digit == "1":
            result = _times(result, a, m)
    return result


def _span(basis: Sequence[int]) -> list[int]:
    """Entry i is the sum of the basis elements that the bits of i choose."""
    points = [0]
    for element in basis:
        points += [point ^ element for point in points]
    return points


def _batches(elements: Sequence[int], m: int) -> list[Batch]:
    """Too few for a batch are repeated."""
    elements = list(elements) * max(1, BATCH // len(elements))
    words = [elements[at : at + 64] for at in range(0, len(elements), 64)]
    planes = [[sum((x >> b & 1) << i for i, x in enumerate(word)) for b in range(m)] for word in words]
    return [[[word[b] for word in planes[at : at + 4]] for b in range(m)] for at in range(0, len(words), 4)]


@dataclass(frozen=True)
class Constants:
    scales: list[Batch]  # for each depth, what each coefficient is multiplied by
    leaves: Batch  # the 64 points at which the last, linear polynomials are evaluated
    twiddles: list[Batch]  # of each stage in turn, the deepest first


def constants(m: int) -> Constants:
    """Point i of the field is i with its m bits reversed. Depth k splits the points by bit 6 + k of i."""
    basis = [1 << m - 1 - bit for bit in range(m)]
    scales: list[Batch] = []
    twiddles: list[Batch] = []
    for depth in range(m - _LANE_BITS):
        pivot = basis.pop(_LANE_BITS)
        scales += _batches([_power(pivot, i >> depth, m) for i in range(BATCH)], m)
        inverse = _power(pivot, 2**m - 2, m)
        scaled = [_times(element, inverse, m) for element in basis]
        twiddles = _batches(_span(scaled), m) + twiddles
        basis = [_times(element, element, m) ^ element for element in scaled]
    return Constants(scales, _batches(_span(basis), m)[0], twiddles)
