"""What a kernel computes and how it is called.

A kind states this once. The header, the wiping wrapper, the dispatcher, the self-test, races and the
checks of compiled code are all derived from it.
"""

from __future__ import annotations

import random
import struct
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

SCRATCH, PREPARED = "scratch", "prepared"  # the two opaque buffers, by their names as parameters
_STRUCT_CODES = {1: "B", 2: "H", 4: "I", 8: "Q"}


@dataclass(frozen=True)
class Constant:
    """A macro of the header. Its name follows the prefix."""

    name: str
    value: int
    comment: str = ""


@dataclass(frozen=True)
class Buffer:
    """An array of exactly `length` unsigned integers, aligned as one of them is."""

    name: str
    length: Constant
    element_bytes: int = 8
    bits: int | None = None  # for a polynomial that does not fill its words; the rest are spare bits
    below: int | None = None  # for indices: each is less than this
    secret: bool = True

    @property
    def size_bytes(self) -> int:
        return self.length.value * self.element_bytes

    @property
    def c_type(self) -> str:
        return f"uint{8 * self.element_bytes}_t"

    def pointer(self, written: bool) -> Pointer:
        return Pointer(self.name, self.c_type, written, self.length.name)

    def pack(self, elements: Sequence[int]) -> bytes:
        return struct.pack(f"<{self.length.value}{_STRUCT_CODES[self.element_bytes]}", *elements)

    def unpack(self, content: bytes) -> tuple[int, ...]:
        return struct.unpack(f"<{self.length.value}{_STRUCT_CODES[self.element_bytes]}", content)


@dataclass(frozen=True)
class Pointer:
    """A parameter of an entry point. The type `void` marks an opaque buffer."""

    name: str
    c_type: str
    written: bool
    length: str = ""  # the constant that counts its elements, unless it is opaque


@dataclass(frozen=True)
class Entry:
    """A public function. Its name follows the prefix."""

    name: str
    parameters: tuple[Pointer, ...]
    wipes: bool = False  # it keeps its scratch on the stack, and overwrites all the stack that it used
    can_fail: bool = False  # it returns an int

    @property
    def c_type(self) -> str:
        return "int" if self.can_fail else "void"


@dataclass(frozen=True, kw_only=True)
class Signature:
    """A kernel computes `output` from `inputs`. Each comment is one paragraph.

    One that offers several operations lists the rest as `others`. They share its constants and its scratch.
    """

    name: str
    computes: str  # a comment: the formula
    layout: str  # a comment: what the buffers hold
    constants: tuple[Constant, ...]
    output: Buffer
    inputs: tuple[Buffer, ...]
    side_output: Buffer | None = None  # a second, small result
    # From the inputs' little-endian bytes to those of the outputs, in one string; None for a failure.
    # It shares no code with any plan.
    reference: Callable[..., bytes | None] = field(compare=False)
    # The inputs to try, if random bits will not do. The first two differ, and do not fail.
    examples: Callable[[random.Random], Iterable[tuple[bytes, ...]]] | None = field(
        default=None, compare=False
    )
    overwritable: tuple[str, ...] = ()  # the inputs that the output may replace
    takes_scratch: bool = False
    prepares: bool = False  # the last input can be evaluated once for several calls; needs scratch
    wipes: bool = True  # the entry point of its name does; if not, that is the one that takes the scratch
    can_fail: bool = False  # it returns 0; or -1, which is public, and then leaves `output` as it was
    results: str = "results"  # what reports call its outputs
    others: tuple[Signature, ...] = ()

    @property
    def operations(self) -> tuple[Signature, ...]:
        return (self, *self.others)

    @property
    def outputs(self) -> list[Buffer]:
        return [self.output, self.side_output] if self.side_output else [self.output]

    @property
    def public_inputs(self) -> list[Buffer]:
        """Those that may steer a branch or an address. A kernel with none is constant-time."""
        return [buffer for buffer in self.inputs if not buffer.secret]

    @cached_property
    def routes(self) -> tuple[tuple[Entry, ...], ...]:
        """Each sequence of calls that leads from the inputs to the output."""
        outputs = [buffer.pointer(written=True) for buffer in self.outputs]
        inputs = [buffer.pointer(written=False) for buffer in self.inputs]
        scratch = Pointer(SCRATCH, "void", written=True)
        if not self.wipes:
            parameters = (*outputs, *inputs, scratch) if self.takes_scratch else (*outputs, *inputs)
            return ((Entry(self.name, parameters, can_fail=self.can_fail),),)
        assert not self.can_fail, "the wrapper that wipes returns nothing"
        routes: list[tuple[Entry, ...]] = [(Entry(self.name, (*outputs, *inputs), wipes=True),)]
        if self.takes_scratch:
            routes.append((Entry(f"{self.name}_scratch", (*outputs, *inputs, scratch)),))
        if self.prepares:
            prepare = Entry("prepare", (Pointer(PREPARED, "void", written=True), inputs[-1], scratch))
            prepared = Pointer(PREPARED, "void", written=False)
            finish = Entry(f"{self.name}_prepared", (*outputs, *inputs[:-1], prepared, scratch))
            routes.append((prepare, finish))
        return tuple(routes)

    @property
    def entries(self) -> list[Entry]:
        """Of all its operations."""
        return [entry for operation in self.operations for route in operation.routes for entry in route]

    @property
    def worker(self) -> Entry:
        """The entry point that does the whole work with the least around it. Races time this one."""
        return self.entries[1] if self.takes_scratch and self.wipes else self.entries[0]

    @property
    def keeps_scratch_on_stack(self) -> bool:
        return self.takes_scratch and self.wipes

    @property
    def built_functions(self) -> list[str]:
        """The functions that a kind's build must have, with the parameters of the entries so named."""
        return [entry.name for entry in self.entries if not entry.wipes or entry == self.worker]
