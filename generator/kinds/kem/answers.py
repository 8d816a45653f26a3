"""The inputs of the HQC team's known answers, and the digest of the file that some outputs would make."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from ...schemes.hqc import SALT_BYTES, Scheme
from ...schemes.hqc_answers import known_answers
from .tables import inverse, times

CASES = 100
_SEED_BYTES = 48


def _substitute(byte: int) -> int:
    x = inverse(byte)
    spread = x ^ x << 1 ^ x << 2 ^ x << 3 ^ x << 4
    return (spread ^ spread >> 8 ^ 0x63) & 0xFF


_SBOX = bytes(map(_substitute, range(256)))


def _xor(a: Sequence[int], b: Sequence[int]) -> bytes:
    return bytes(x ^ y for x, y in zip(a, b, strict=True))


def _aes256(key: bytes, block: bytes) -> bytes:
    """FIPS 197. Its inputs are public here."""
    keys, constant = key, 1
    while len(keys) < 15 * 16:
        word = keys[-4:].translate(_SBOX) if len(keys) % 16 == 0 else keys[-4:]
        if len(keys) % 32 == 0:
            word, constant = bytes([word[1] ^ constant, word[2], word[3], word[0]]), times(constant, 2)
        keys += _xor(keys[-32:-28], word)
    state = _xor(block, keys[:16])
    for number in range(1, 15):
        state = bytes(_SBOX[state[5 * i % 16]] for i in range(16))
        if number < 14:
            columns = [state[i : i + 4] * 2 for i in range(0, 16, 4)]
            state = bytes(
                times(c[i], 2) ^ times(c[i + 1], 3) ^ c[i + 2] ^ c[i + 3] for c in columns for i in range(4)
            )
        state = _xor(state, keys[16 * number : 16 * number + 16])
    return state


class _Drbg:
    """NIST's AES-256 CTR_DRBG, without a derivation function."""

    def __init__(self, seed: bytes) -> None:
        self.key, self.counter = bytes(32), 0
        self._update(seed)

    def _output(self, size: int) -> bytes:
        output = b""
        while len(output) < size:
            self.counter = (self.counter + 1) % (1 << 128)
            output += _aes256(self.key, self.counter.to_bytes(16, "big"))
        return output[:size]

    def _update(self, data: bytes) -> None:
        state = _xor(self._output(_SEED_BYTES), data)
        self.key, self.counter = state[:32], int.from_bytes(state[32:], "big")

    def draw(self, size: int) -> bytes:
        output = self._output(size)
        self._update(bytes(_SEED_BYTES))
        return output


@dataclass(frozen=True)
class Case:
    seed: bytes
    key_coins: bytes
    coins: bytes


def cases(scheme: Scheme) -> list[Case]:
    seeds, drawn = _Drbg(bytes(range(_SEED_BYTES))), []
    for _ in range(CASES):
        seed = seeds.draw(_SEED_BYTES)
        source = _Drbg(seed)
        key_coins = source.draw(scheme.sizes["keypair_coins"])
        drawn.append(Case(seed, key_coins, source.draw(scheme.set.k) + source.draw(SALT_BYTES)))
    return drawn


def are_published(scheme: Scheme, rows: Sequence[Sequence[bytes]]) -> bool:
    """Each row is a case's seed, ek, dk, ct and shared secret."""
    known = known_answers(scheme)
    lines = [f"# {known.title}", ""]
    for count, row in enumerate(rows):
        fields = zip(("seed", "pk", "sk", "ct", "ss"), row, strict=True)
        lines += [f"count = {count}", *(f"{name} = {value.hex().upper()}" for name, value in fields), ""]
    return hashlib.sha256("\n".join([*lines, ""]).encode()).hexdigest() == known.digest
