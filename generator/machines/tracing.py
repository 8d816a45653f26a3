"""What a taint checker offers: calling compiled code on secrets that have no value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from ..base.toolchain import Compiler
from ..ir.isa import Isa

# The tag of a byte.
KNOWN = 0
UNKNOWN = 1  # independent of the secrets, but not computed: never written, or left to no model here
SECRET = 3
STACK_SHIFTS = (0, 16, 32, 48)  # how far below a multiple of 64 a caller's stack pointer can be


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

    def call(
        self,
        entry: str,
        *arguments: Buffer | int,
        seed: int | None = None,
        stack_shift: int = 0,
        descending: bool = False,
        after: str | None = None,
        multiplies: bool = True,
        limit_seconds: float = 600,
    ) -> Trace:
        """Run `entry` in a fresh process. Raises CheckError where it depends on a secret, or strays.

        The buffers lie in the order of the arguments, or `descending`. The function `after`, which takes no
        argument, runs first. Without `multiplies`, an integer multiply of a secret is an error too.
        """

    def text_at(self, address: int) -> str:
        """The C string that the last call left at `address`."""
