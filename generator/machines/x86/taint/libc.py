"""The functions of the C library that checked code may call. They are assumed to leak only their sizes."""

from __future__ import annotations

from collections.abc import Callable

from ...tracing import KNOWN, SECRET, UNKNOWN
from .machine import FLAGS, MASKS, ONES, RAX, RCX, RDI, RDX, RSI, VECTORS, WORD, Machine, not_known

_GAP_BYTES, _MOST_HEAP_BYTES = 1 << 16, 1 << 26
_SCRATCH_REGISTERS = (RCX, RDX, RSI, RDI, 8, 9, 10, 11, *range(MASKS, FLAGS))


def _span(m: Machine, pointer: int, size: int) -> tuple[int, int]:
    at, count = m.known(pointer, "address", "the pointer"), m.known(size, "branch", "the size")
    m.read(at, count)  # refuses a wild size before anything of that size is made
    return at, count


def _copy(m: Machine) -> int:
    to, _ = _span(m, RDI, RDX)
    m.write(to, *m.read(*_span(m, RSI, RDX)))
    return to


def _fill(m: Machine, size: int, value: int, tag: int) -> int:
    to, count = _span(m, RDI, size)
    m.write(to, bytes([value & 255]) * count, bytes([tag & 255]) * count)
    return to


def _random(m: Machine) -> int:
    _fill(m, RSI, 0, SECRET)
    return m.values[RSI]


def _entropy(m: Machine) -> int:
    _random(m)
    return 0


def _allocate(m: Machine) -> int:
    """A new region above the stack, so that secrets that stay in it count with those that stay there."""
    start, size = (len(m.memory) // _GAP_BYTES + 2) * _GAP_BYTES + 16, m.known(RDI, "branch", "the size")
    if size > _MOST_HEAP_BYTES:
        return 0
    m.map("the heap", start, bytes(size), bytes([UNKNOWN]) * size, True)
    return start


def _compare(m: Machine) -> int:
    (a, a_tags), (b, b_tags) = m.read(*_span(m, RDI, RDX)), m.read(*_span(m, RSI, RDX))
    if any(a_tags + b_tags):
        raise not_known(max(a_tags + b_tags), "branch", "the data that it compares, and stops at,")
    if a == b:
        return 0
    return 1 if a > b else WORD  # which is -1


_FUNCTIONS: dict[str, Callable[[Machine], int]] = {
    "memcpy": _copy,
    "memmove": _copy,
    "memset": lambda m: _fill(m, RDX, m.values[RSI], m.tags[RSI]),
    "explicit_bzero": lambda m: _fill(m, RSI, 0, KNOWN),
}
_FUNCTIONS |= {f"__{name}_chk": function for name, function in _FUNCTIONS.items()}
_FUNCTIONS |= {"memcmp": _compare, "bcmp": _compare, "getrandom": _random, "getentropy": _entropy}
_FUNCTIONS |= {"malloc": _allocate, "free": lambda m: m.known(RDI, "address", "the pointer")}
NAMES = tuple(_FUNCTIONS)


def call(m: Machine, name: str) -> None:
    """Do what the function does, and spoil the registers that it may spoil."""
    m.set(RAX, _FUNCTIONS[name](m))
    for slot in _SCRATCH_REGISTERS:
        m.tags[slot] |= ONES[8] * UNKNOWN
    for slot in range(VECTORS, MASKS):
        m.tags[slot] |= ONES[64] * UNKNOWN
    m.tags[FLAGS] |= ONES[5] * UNKNOWN
