"""The constants of Keccak and of GF(256), from their definitions."""

from __future__ import annotations

from dataclasses import dataclass

_ROUNDS = 24


@dataclass(frozen=True)
class Lane:
    x: int
    y: int
    rotation: int  # by rho

    @property
    def name(self) -> str:
        return f"{self.x}{self.y}"

    @property
    def moved_to(self) -> str:
        """By pi."""
        return f"{self.y}{(2 * self.x + 3 * self.y) % 5}"


def keccak_lanes() -> list[Lane]:
    """In the order of a block's words (FIPS 202, algorithm 2)."""
    rotations, x, y = {(0, 0): 0}, 1, 0
    for t in range(24):
        rotations[x, y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return [Lane(x, y, rotations[x, y]) for y in range(5) for x in range(5)]


def keccak_round_constants() -> list[int]:
    """FIPS 202, algorithms 5 and 6."""
    constants, register = [], 1
    for _ in range(_ROUNDS):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (2**j - 1)
            register = register << 1 ^ (0x171 if register & 0x80 else 0)
        constants.append(constant)
    return constants


def _powers() -> list[int]:
    powers = [1]
    while len(powers) < 255:
        last = powers[-1]
        powers.append(last ^ last << 1 ^ (0x11B if last & 0x80 else 0))
    return powers


_POWERS = _powers()
_LOGARITHMS = {value: exponent for exponent, value in enumerate(_POWERS)}


def power(exponent: int) -> int:
    """Of alpha = 3 modulo 0x11B, which is the field of HQC v5.1.0 and of AES."""
    return _POWERS[exponent % 255]


def times(a: int, b: int) -> int:
    return power(_LOGARITHMS[a] + _LOGARITHMS[b]) if a and b else 0


def inverse(a: int) -> int:
    """0 for 0."""
    return power(-_LOGARITHMS[a]) if a else 0
