"""What a taint checker offers: calling compiled code on secrets that have no value."""

from __future__ import annotations

import random
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from ..base.toolchain import Compiler
from ..ir.isa import Isa

# The tag of a byte.
KNOWN = 0
UNKNOWN = 1  # independent of the secrets, but not computed: never written, or left to no model here
SECRET = 3
STACK_SHIFTS = (0, 16, 32, 48)  # how far below a multiple of 64 a caller's stack pointer can be

# The value at a mark of declassification, from the most that it may be and the times that it was passed
# before.
Reveal = Callable[[int, int], int]


def arbitrary(seed: int) -> Reveal:
    """The same values in every run."""

    def reveal(most: int, turn: int) -> int:
        rng = random.Random(f"{seed} {most} {turn}")
        return rng.choice([0, most, rng.randint(0, most)])

    return reveal


def failing(times: int) -> Reveal:
    """For marks at which 1 is a failure: each fails this many times, and then never again."""
    return lambda _, turn: int(turn < times)


@dataclass(frozen=True, eq=False)
class Buffer:
    """An argument in memory, of exactly this size, that starts `alignment` bytes into a page.

    Passing the same object twice passes the same address.
    """

    name: str
    content: bytes
    tags: bytes
    writable: bool
    alignment: int

    @classmethod
    def secret(cls, name: str, size: int, alignment: int = 8, writable: bool = False) -> Buffer:
        return cls(name, bytes(size), bytes([SECRET]) * size, writable, alignment)

    @classmethod
    def public(cls, name: str, content: bytes, alignment: int = 8) -> Buffer:
        return cls(name, content, bytes([KNOWN]) * len(content), False, alignment)

    @classmethod
    def output(cls, name: str, size: int, alignment: int = 8) -> Buffer:
        return cls(name, bytes(size), bytes([UNKNOWN]) * size, True, alignment)


@dataclass(frozen=True)
class Trace:
    """What a call did. It is the same for all values of the secrets."""

    instructions: int
    stack_bytes: int  # the peak, with the return address
    residue_bytes: int  # secret bytes left on the stack
    static_data: dict[int, int | None]  # the bytes of it that were written, by address; None if not known
    declassified: frozenset[int]  # the addresses of the marks that it passed
    features: frozenset[str]  # the CPUID features of the instructions that it ran
    result: int | None  # what it returned, if that is known
    buffers: dict[str, Buffer]  # the arguments afterwards, read-only, to pass to another call
    forks: frozenset[int]  # the addresses of the branches that depend on where the buffers lie
    is_uneven: bool  # where in a buffer it accesses, or how much, depends on where the buffers lie

    def joined(self, other: Trace) -> Trace:
        """With another path of the same call. The result and the buffers stay this one's."""
        return replace(
            self,
            stack_bytes=max(self.stack_bytes, other.stack_bytes),
            residue_bytes=max(self.residue_bytes, other.residue_bytes),
            static_data=self.static_data | other.static_data,
            features=self.features | other.features,
            forks=self.forks | other.forks,
            is_uneven=self.is_uneven or other.is_uneven,
        )

    @property
    def static_bytes(self) -> int:
        return len(self.static_data)


class Tracer(Protocol):
    """Objects or archives, on a processor that has just `isa`.

    `entries` are the functions that will be called. `compiler` only links. The stack has `stack_bytes`.
    """

    def __init__(
        self, objects: Sequence[Path], entries: Sequence[str], compiler: Compiler, isa: Isa, stack_bytes: int
    ) -> None: ...

    def on(self, isa: Isa) -> Tracer:
        """Make it a processor with just `isa` from now on."""

    def replace_generator(self, function: str) -> None:
        """From now on `int function(out, bytes)`, if the code has it, gives secret bytes and returns 0."""

    def call(
        self,
        entry: str,
        *arguments: Buffer | int,
        reveal: Reveal | None = None,
        stack_shift: int = 0,
        anywhere: Collection[Buffer] = (),
        after: str | None = None,
        multiplies: bool = True,
        limit_seconds: float = 600,
    ) -> Trace:
        """Run `entry` in a fresh process. Raises CheckError where it depends on a secret, or strays.

        A branch that depends on the addresses of the buffers `anywhere` is followed both ways, in this call
        or an earlier one. Skipped is raised if a way that this call does not take cannot be followed.
        The function `after`, which takes no argument, runs first. Without `multiplies`, an integer multiply
        of a secret is an error too.
        """

    def text_at(self, address: int) -> str:
        """The C string that the last call left at `address`."""
