"""What a KEM says of one of its schemes, so that its compiled code can be checked."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, NamedTuple

from ...ir.isa import Isa
from ...machines.tracing import Buffer, Reveal
from ..symbols import symbols_of


class Call(NamedTuple):
    """A public function and its buffers. A `moved_` key is an expanded one, copied to another alignment."""

    function: str
    outputs: tuple[str, ...]
    inputs: tuple[str, ...]
    draws: str = ""  # the coins that it takes from the system
    judges: bool = False  # what it returns follows its input
    allocates: bool = False
    through: str = ""  # another public function, which it calls and so covers

    @property
    def functions(self) -> tuple[str, ...]:
        return (self.function, self.through) if self.through else (self.function,)

    @property
    def buffers(self) -> tuple[str, ...]:
        return self.outputs + self.inputs


def draws_from_the_system(library: bytes) -> bool:
    return b"getrandom\0" in library or b"getentropy\0" in library


class Checked(ABC):
    """Its buffers are ek, dk, ct, ss, keypair_coins and encaps_coins, and perhaps expanded and moved keys."""

    kem: ClassVar[str]  # as in gf2forge_hqc_backend
    calls: ClassVar[tuple[Call, ...]]
    damages: ClassVar[
        tuple[str, ...]
    ]  # done to ek and the ciphertext, for each set of secrets that is traced
    heap_functions: ClassVar[tuple[str, ...]] = ()
    public_lookups: ClassVar[tuple[str, ...]] = ()  # functions that are given no secret

    @property
    @abstractmethod
    def symbol(self) -> str: ...

    @property
    @abstractmethod
    def sizes(self) -> Mapping[str, int]:
        """Of each buffer that a Call names."""

    @abstractmethod
    def reveal(self, call: Call, seed: int) -> Reveal | None:
        """The values of what the call declassifies; None if it may declassify nothing."""

    @abstractmethod
    def coins(self, damage: str, rng: random.Random) -> dict[str, bytes]:
        """keypair_coins and encaps_coins, such that nothing that is declassified tells two sets apart."""

    @property
    def traced_secrets(self) -> str:
        """What that takes of them."""
        return ""

    def input(self, name: str, alignment: int) -> Buffer:
        """For the taint checker. Even public keys and ciphertexts are secret, wherever they can be."""
        return Buffer.secret(name, self.sizes[name], alignment)

    def most_instructions(self, isa: Isa) -> float:
        """An estimate for its longest call, if that can be too long to follow."""
        return 0

    @classmethod
    def named(cls, name: str) -> str:
        return f"gf2forge_{cls.kem}_{name}"

    def calls_in(self, library: bytes) -> list[Call]:
        """Those whose function the library's symbols name."""
        return [call for call in self.calls if f"{self.symbol}_{call.function}\0".encode() in library]

    def refuse_state(self, library: Path) -> None:
        """Its one word of static data is its choice of a back end."""
        symbols = symbols_of(library, calling_freely=self.named("random"))
        symbols.undefined -= set(self.heap_functions)
        symbols.refuse_state(symbols.pointer_bytes)
