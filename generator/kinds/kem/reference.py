"""What a core must answer, from the definition of HQC v5.1.0 on Python integers.

It has no decoder: a test's ciphertext is either honest or must be rejected.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha3_256, sha3_512, shake_256

from ...schemes.hqc import Scheme
from .tables import times

_MOST_CANDIDATES = 1000


def _numbers(stream: bytes, size: int) -> list[int]:
    return [int.from_bytes(stream[i : i + size], "little") for i in range(0, len(stream), size)]


@dataclass(frozen=True)
class Reference:
    scheme: Scheme

    def _product(self, dense: int, positions: Sequence[int], noise: Sequence[int]) -> int:
        """Reduced by one fold, as other implementations do even where `dense` has spare bits."""
        n, plain = self.scheme.set.n, 0
        for position in positions:
            plain ^= dense << position
        return (plain ^ plain >> n) % (1 << n) ^ sum(1 << position for position in noise)

    def _h(self, seed_ek: bytes) -> int:
        sizes = self.scheme.set
        return int.from_bytes(shake_256(seed_ek).digest(sizes.ring_bytes), "little") % (1 << sizes.n)

    def _secrets(self, seed_dk: bytes) -> list[list[int]]:
        """y and x."""
        sizes, vectors = self.scheme.set, []
        candidates = iter(_numbers(shake_256(seed_dk).digest(3 * _MOST_CANDIDATES), 3))
        for _ in "yx":
            positions: list[int] = []
            while len(positions) < self.scheme.weights.w:
                candidate = next(candidates)
                if candidate < sizes.threshold and candidate % sizes.n not in positions:
                    positions.append(candidate % sizes.n)
            vectors.append(positions)
        return vectors

    def _noise(self, theta: bytes) -> list[list[int]]:
        """r2, e and r1."""
        n, weight, vectors = self.scheme.set.n, self.scheme.weights.wr, []
        draws = iter(_numbers(shake_256(theta).digest(3 * 4 * weight), 4))
        for _ in range(3):
            positions = [i + (next(draws) * (n - i) >> 32) for i in range(weight)]
            for i in reversed(range(weight)):
                if positions[i] in positions[i + 1 :]:
                    positions[i] = i
            vectors.append(positions)
        return vectors

    def _encode(self, message: bytes) -> int:
        sizes, twist = self.scheme.set, self.scheme.revision.twist
        parity, generator = [0] * (sizes.n1 - sizes.k), sizes.rs_generator[:-1]
        for byte in reversed(message):
            quotient, raised = byte ^ parity[-1], [0, *parity[:-1]]
            parity = [old ^ times(quotient, g) for old, g in zip(raised, generator, strict=True)]
        word = 0
        for symbol in reversed([*parity, *message]):
            block = sum((symbol & (128 | j ^ twist)).bit_count() % 2 << j for j in range(128))
            for _ in range(sizes.n2 // 128):
                word = word << 128 | block
        return word

    def _expand(self, dk: bytes) -> tuple[bytes, bytes]:
        """ek and sigma."""
        sizes = self.scheme.set
        stream = shake_256(dk + bytes([sizes.k])).digest(32 + sizes.k)
        seeds = sha3_512(stream[:32] + b"\2").digest()
        y, x = self._secrets(seeds[:32])
        s = self._product(self._h(seeds[32:]), y, x)
        return seeds[32:] + s.to_bytes(sizes.ring_bytes, "little"), stream[32:]

    def ek(self, dk: bytes) -> bytes:
        return self._expand(dk)[0]

    def encaps(self, coins: bytes, ek: bytes) -> bytes:
        """The shared secret, then ct."""
        sizes = self.scheme.set
        both = sha3_512(sha3_256(ek + b"\1").digest() + coins + b"\0").digest()
        r2, e, r1 = self._noise(both[32:])
        u = self._product(self._h(ek[:32]), r2, r1)
        v = self._product(int.from_bytes(ek[32:], "little"), r2, e) ^ self._encode(coins[: sizes.k])
        u_bytes, v_bytes = (vector.to_bytes(sizes.ring_bytes, "little") for vector in (u, v))
        return both[:32] + u_bytes + v_bytes[: sizes.code_bytes] + coins[sizes.k :]

    def rejection(self, dk: bytes, ct: bytes) -> bytes:
        """The secret for a ciphertext that is not honest."""
        ek, sigma = self._expand(dk)
        return sha3_256(sha3_256(ek + b"\1").digest() + sigma + ct + b"\3").digest()
