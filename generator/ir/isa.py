"""What an instruction set can do. Each machine lists its own."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


class Releases(NamedTuple):
    """Major versions of compilers."""

    gcc: int
    clang: int
    apple_clang: int


_ANY_RELEASE = Releases(gcc=0, clang=0, apple_clang=0)


@dataclass(frozen=True, kw_only=True)
class Isa:
    name: str
    aliases: tuple[str, ...] = ()  # other names that people use, without separators
    needs: str  # the features, for people
    features: tuple[str, ...] = ()  # from its machine's table; all of them are required
    # The first compilers that give its intrinsics to a function with a target attribute.
    first_compilers: Releases = _ANY_RELEASE
    vector_words: int  # 64-bit words in its widest register
    clmul_words: int  # the same for its widest carry-less multiply; 0 if it has none
    registers: int
    address_bytes: int = 8  # its loads and stores need this alignment
    is_load_store: bool = False  # no arithmetic instruction takes an operand from memory
    has_pairs: bool = False  # one instruction loads or stores two adjacent vectors
    has_xor3: bool = False
    has_masks: bool = False  # masked loads and stores, and shifts across a whole vector
    has_gfni: bool = False
    slows_clock: bool = False  # it can leave the core at a lower frequency for whatever runs next

    @property
    def symbol(self) -> str:
        """The name as part of a C identifier."""
        return self.name.replace("-", "_")
