"""The abstract machine's registers and memory.

Beside each value lies a tag of the same width, with one tag byte for each byte of the value. Tags join by
OR. A value's byte means nothing unless its tag is KNOWN.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from ....base.errors import CheckError
from ...tracing import KNOWN, SECRET, UNKNOWN, Reveal

_UNMAPPED = 0x80

# Slots of the register file. ZERO stands in for an absent base or index.
RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI = range(8)
VECTORS, MASKS, FLAGS, ZERO = 16, 48, 56, 57
# Each flag has a byte of the FLAGS slot.
CF, PF, ZF, SF, OF = (1 << 8 * i for i in range(5))

WORD = (1 << 64) - 1
ONES = [int.from_bytes(b"\1" * size, "little") for size in range(65)]
_SECRET_BITS = ONES[64] * (SECRET ^ UNKNOWN)

Step = Callable[[], None]


class Finding(CheckError):
    """The code leaks or faults, or the checker cannot show that it does not.

    `kind` is branch, address or latency for a leak; bounds, alignment or convention for a fault; and
    undecided or unknown where the checker gave up.
    """

    def __init__(self, kind: str, cause: str) -> None:
        super().__init__(cause)
        self.kind = kind


def status(*, carry: int = 0, parity: int = 0, zero: int = 0, sign: int = 0, overflow: int = 0) -> int:
    """The FLAGS slot's value, from flags that are 0 or 1."""
    return carry | parity << 8 | zero << 16 | sign << 24 | overflow << 32


def worst(tag: int) -> int:
    """The join of all of a tag's bytes."""
    if tag & _SECRET_BITS:
        return SECRET
    return UNKNOWN if tag else KNOWN


def not_known(tag: int, kind: str, what: str) -> Finding:
    """The finding for `what`, which had to be known and has the tag `tag`."""
    if worst(tag) == SECRET:
        return Finding(kind, f"{what} depends on a secret")
    return Finding("undecided", f"{what} is uninitialised, or comes from arithmetic that is not modelled")


@dataclass(frozen=True)
class Region:
    name: str
    start: int
    end: int


@dataclass
class Machine:
    """Translated instructions hold on to these lists and arrays, so they only ever change in place."""

    cpuid: Callable[[int, int], tuple[int, int, int, int]]
    values: list[int] = field(default_factory=lambda: [0] * (ZERO + 1))
    tags: list[int] = field(default_factory=lambda: [0] * (ZERO + 1))
    memory: bytearray = field(default_factory=bytearray)
    memory_tags: bytearray = field(default_factory=bytearray)
    writable: bytearray = field(default_factory=bytearray)  # 1 for each byte that is
    regions: list[Region] = field(default_factory=list)
    thread_pointer: int = 0
    image_end: int = 0
    stack_start: int = 0
    stack_reached: int = 0  # the lowest address stored to, or pointed at by %rsp
    static_written: set[int] = field(default_factory=set)
    calls: list[int] = field(default_factory=list)  # return addresses, outermost first
    reveal: Reveal | None = None  # None if nothing may be declassified
    multiplies: bool = True  # whether secret integers may be multiplied
    declassified: Counter[int] = field(default_factory=Counter)  # how often each mark was passed, by address

    def reset(self) -> None:
        self.values[:] = [0] * (ZERO + 1)
        self.tags[:] = [ONES[8]] * VECTORS + [ONES[64]] * 32 + [ONES[8]] * 8 + [ONES[5], KNOWN]
        for each in (self.memory, self.memory_tags, self.writable, self.regions, self.calls):
            each.clear()
        self.static_written.clear()
        self.declassified.clear()

    def map(self, name: str, start: int, content: bytes, tags: bytes, writable: bool) -> None:
        """Add a region above all others. The gap below it cannot be accessed."""
        gap = start - len(self.memory)
        self.memory += bytes(gap) + content
        self.memory_tags += bytes([_UNMAPPED]) * gap + tags
        self.writable += bytes(gap) + bytes([writable]) * len(content)
        self.regions.append(Region(name, start, start + len(content)))

    def _outside(self, verb: str, at: int, size: int) -> Finding:
        near = min(self.regions, key=lambda r: max(r.start - at, at - r.end))
        inside = near.start <= at and at + size <= near.end
        why = "is read-only" if inside else f"has {near.end - near.start} bytes"
        return Finding("bounds", f"it {verb} {size} bytes at {near.name}{at - near.start:+}, which {why}")

    def read(self, at: int, size: int) -> tuple[bytes, bytes]:
        tags = self.memory_tags[at : at + size]
        if len(tags) < size or _UNMAPPED in tags:
            raise self._outside("reads", at, size)
        return bytes(self.memory[at : at + size]), bytes(tags)

    def write(self, at: int, content: bytes, tags: bytes) -> None:
        end = at + len(tags)
        if self.writable.count(1, at, end) < len(tags):
            raise self._outside("writes", at, len(tags))
        self.memory[at:end] = content
        self.memory_tags[at:end] = tags
        if self.stack_start <= at < self.stack_reached:
            self.stack_reached = at
        elif at < self.image_end:
            self.static_written.update(range(at, end))

    def load(self, at: int, size: int) -> tuple[int, int]:
        content, tags = self.read(at, size)
        return int.from_bytes(content, "little"), int.from_bytes(tags, "little")

    def store(self, at: int, size: int, value: int, tag: int) -> None:
        self.write(at, value.to_bytes(size, "little"), tag.to_bytes(size, "little"))

    def known(self, slot: int, kind: str, what: str, size: int = 8) -> int:
        """The low `size` bytes of a register, which must be known."""
        low = (1 << 8 * size) - 1
        if self.tags[slot] & low:
            raise not_known(self.tags[slot] & low, kind, what)
        return self.values[slot] & low

    def set(self, slot: int, value: int, tag: int = KNOWN) -> None:
        self.values[slot], self.tags[slot] = value, tag

    def push(self, value: int, tag: int) -> None:
        self.values[RSP] = self.known(RSP, "address", "the stack pointer") - 8 & WORD
        self.store(self.values[RSP], 8, value, tag)

    def pop(self) -> tuple[int, int]:
        top = self.load(self.known(RSP, "address", "the stack pointer"), 8)
        self.values[RSP] += 8
        return top
