"""Inputs for a kernel, made from its signature, with the outputs that its reference gives."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from ..base.integers import ceil_div
from ..ir.signature import Buffer, Signature

_MOST_RANDOM_CASES = 32
_BUDGET_BYTES = 1 << 18  # of random inputs: a reference is slow, so large sizes get fewer cases

# The polynomials that edge cases are made of, from their number of bits.
_SHAPES: dict[str, Callable[[int, random.Random], int]] = {
    "random": lambda bits, rng: rng.getrandbits(bits),
    "ones": lambda bits, rng: (1 << bits) - 1,
    "top": lambda bits, rng: 1 << (bits - 1),
    "zero": lambda bits, rng: 0,
    "sparse": lambda bits, rng: sum({1 << rng.randrange(bits) for _ in range(5)}),
    "some words": lambda bits, rng: _with_zero_words(bits, rng, lambda _: rng.random() < 0.5),
    "even words": lambda bits, rng: _with_zero_words(bits, rng, lambda index: index % 2 == 1),
    "odd words": lambda bits, rng: _with_zero_words(bits, rng, lambda index: index % 2 == 0),
}
# The shape of the first input, and of the others.
_RACE_EDGES = (("ones", "top"), ("top", "ones"))
_CHECK_EDGES = (
    *_RACE_EDGES,
    *(("ones", "ones"), ("top", "top"), ("zero", "random"), ("random", "zero")),
    *(("sparse", "random"), ("random", "sparse"), ("some words", "some words")),
    *(("even words", "odd words"), ("odd words", "even words")),
)


@dataclass(frozen=True)
class Case:
    """One call, f(out, *inputs, scratch), after which `out` must begin with `expected`."""

    inputs: tuple[bytes, ...]
    expected: bytes  # with any side output at its end
    fails: bool = False

    @classmethod
    def of(cls, signature: Signature, inputs: Sequence[bytes]) -> Case:
        expected = signature.reference(*inputs)
        return cls(tuple(inputs), expected or b"", fails=expected is None)


@dataclass(frozen=True)
class Workload:
    """Every case is checked. The `timed` ones then take turns, one a round."""

    timed: tuple[Case, ...]
    checked_only: tuple[Case, ...] = ()


# For a function whose output means nothing, such as a calibration loop: f(out, scratch).
UNCHECKED = Workload((Case((), b""),))


def _with_zero_words(bits: int, rng: random.Random, is_zero: Callable[[int], bool]) -> int:
    words = [bytes(8) if is_zero(index) else rng.randbytes(8) for index in range(ceil_div(bits, 64))]
    return int.from_bytes(b"".join(words), "little") % (1 << bits)


def _indices(buffer: Buffer, rng: random.Random, first: Sequence[int] = ()) -> bytes:
    """`first`, then random ones. They are distinct where they can be."""
    count, choices = buffer.length.value, range(buffer.below or 0)
    if count > len(choices):
        return buffer.pack([*first, *rng.choices(choices, k=count)][:count])
    return buffer.pack(list(dict.fromkeys([*first, *rng.sample(choices, count)]))[:count])


def _edge_indices(below: int) -> list[int]:
    """Around the ends, and around a byte, a word or a vector from each of them."""
    distances = (0, 8, 64, 128, 256, 512, below // 64 * 64)
    marks = [sign * distance for distance in distances for sign in (1, -1)]
    return list(dict.fromkeys((mark + step) % below for mark in marks for step in (0, -1, 1)))


class _Cases:
    def __init__(self, signature: Signature, spare_bits: bool) -> None:
        self.signature, self.spare_bits = signature, spare_bits
        self.rng = random.Random(signature.computes)

    def _operand(self, buffer: Buffer, shape: str) -> bytes:
        if buffer.below:
            return _indices(buffer, self.rng)
        whole = 8 * buffer.size_bytes
        bits = whole if self.spare_bits and shape in ("random", "ones") else buffer.bits or whole
        return _SHAPES[shape](bits, self.rng).to_bytes(buffer.size_bytes, "little")

    def of(self, inputs: Sequence[bytes]) -> Case:
        return Case.of(self.signature, inputs)

    def shaped(self, first: str, others: str) -> Case:
        buffers = enumerate(self.signature.inputs)
        return self.of([self._operand(buffer, others if index else first) for index, buffer in buffers])

    def random(self, most: int) -> tuple[Case, ...]:
        affordable = _BUDGET_BYTES // sum(buffer.size_bytes for buffer in self.signature.inputs)
        return tuple(self.shaped("random", "random") for _ in range(max(2, min(most, affordable))))

    def edges(self, shapes: Sequence[tuple[str, str]]) -> Iterator[Case]:
        yield from (self.shaped(first, others) for first, others in shapes)
        for index, buffer in enumerate(self.signature.inputs):
            edges = _edge_indices(buffer.below) if buffer.below else []
            for start in range(0, len(edges), buffer.length.value):
                inputs = [self._operand(each, "random") for each in self.signature.inputs]
                inputs[index] = _indices(buffer, self.rng, edges[start:])
                yield self.of(inputs)


@lru_cache(maxsize=16)
def race_workload(signature: Signature) -> Workload:
    """No spare bit is set, since other people's functions need not treat them as ours do."""
    cases = _Cases(signature, spare_bits=False)
    if signature.examples:
        return Workload(tuple(map(cases.of, islice(signature.examples(cases.rng), 2))))
    return Workload(cases.random(_MOST_RANDOM_CASES), tuple(cases.edges(_RACE_EDGES)))


@lru_cache(maxsize=4)
def check_cases(signature: Signature, most_random: int) -> tuple[Case, ...]:
    """At least two random cases, with their spare bits set at random too, and then the edge cases."""
    cases = _Cases(signature, spare_bits=True)
    if signature.examples:
        return tuple(map(cases.of, signature.examples(cases.rng)))
    return (*cases.random(most_random), *cases.edges(_CHECK_EDGES))
