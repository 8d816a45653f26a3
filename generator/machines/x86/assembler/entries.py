"""The public functions: from the platform's calling convention to ours, and the one that wipes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ....base.integers import ceil_div, round_up
from ....ir.signature import Signature
from ....ir.vector import ALIGNMENT, WORD_BYTES, Program
from . import machine as x86
from .functions import ARGUMENTS, Routine
from .machine import RAX, RBP, RBX, RSP, XMM, Comment, Line, Memory, Repeat, Unwind, Vector, do

PAGE_BYTES = 4096
_WIPES_PER_TURN = 4
_WIN64_ARGUMENTS = (x86.RCX, x86.RDX, x86.R8, x86.R9)
_WIN64_PUSHED = (RBP, RBX, x86.RDI, x86.RSI)
_WIN64_VECTORS = range(6, 16)
_WIN64_ROOM = XMM * len(_WIN64_VECTORS) + WORD_BYTES  # the odd word realigns %rsp to 16 bytes
# The most that any convention puts between the caller's %rsp, a multiple of 16, and ours, one of 64.
_ENTRY_BYTES = WORD_BYTES * (1 + len(_WIN64_PUSHED)) + _WIN64_ROOM + ALIGNMENT - XMM


@dataclass(frozen=True)
class Convention:
    """`enter` saves what our functions do not keep, moves the arguments and aligns %rsp. `leave` returns."""

    enter: Sequence[Line]
    leave: Sequence[Line]


def _system_v() -> Convention:
    enter: list[Line] = [do("endbr64"), do("push", RBP), Unwind("UNWIND_PUSH rbp"), do("mov", RBP, RSP)]
    enter += [Unwind(".cfi_def_cfa_register %rbp"), do("push", RBX), Unwind(".cfi_offset %rbx, -24")]
    leave: list[Line] = [do("lea", RSP, Memory(RBP, -WORD_BYTES)), do("pop", RBX), do("pop", RBP)]
    return Convention(
        [*enter, do("and", RSP, -ALIGNMENT)], [*leave, Unwind(".cfi_def_cfa %rsp, 8"), do("ret")]
    )


def _win64() -> Convention:
    enter: list[Line] = [do("endbr64")]
    leave: list[Line] = []
    for register in _WIN64_PUSHED:
        enter += [do("push", register), Unwind(f"UNWIND_PUSH {register.name}")]
    enter += [do("sub", RSP, _WIN64_ROOM), Unwind(f"UNWIND_RESERVE {_WIN64_ROOM}")]
    enter += [do("mov", RBP, RSP), Unwind(".seh_setframe %rbp, 0")]
    for i, number in enumerate(_WIN64_VECTORS):
        vector, slot = Vector(number, XMM), Memory(RBP, XMM * i, XMM)
        enter += [do("vmovdqa", slot, vector), Unwind(f".seh_savexmm %xmm{number}, {slot.offset}")]
        leave.append(do("vmovdqa", vector, slot))
    enter += [Unwind("UNWIND_BODY"), do("and", RSP, -ALIGNMENT)]
    enter += [do("mov", ours, theirs) for ours, theirs in zip(ARGUMENTS, _WIN64_ARGUMENTS, strict=False)]
    leave += [do("lea", RSP, Memory(RBP, _WIN64_ROOM)), *(do("pop", r) for r in reversed(_WIN64_PUSHED))]
    return Convention(enter, [*leave, do("ret")])


SYSTEM_V, WIN64 = _system_v(), _win64()


@dataclass(frozen=True)
class Entry:
    """A public function. One that is `framed` runs between a convention's `enter` and `leave`."""

    name: str
    summary: str
    lines: Sequence[Line]
    framed: bool = True


def _descend(depth_bytes: int, stay_bytes: int) -> list[Line]:
    """Move %rsp down by `stay_bytes`, having touched each page down to `depth_bytes`."""
    lines: list[Line] = []
    touch = do("mov", Memory(RSP), RAX)
    pages, rest = divmod(depth_bytes, PAGE_BYTES)
    if pages:
        lines += [Comment("Touch each page in turn, so that none of the accesses below skips a guard page.")]
        lines += [do("mov", RAX, pages), Repeat((do("sub", RSP, PAGE_BYTES), touch, do("dec", RAX)))]
        if rest:
            lines += [do("sub", RSP, rest), touch]
        return [*lines, do("add", RSP, depth_bytes - stay_bytes)]
    return [do("sub", RSP, stay_bytes)] if stay_bytes else []


def _wiping(program: Program, signature: Signature, routine: Routine, signal_bytes: int) -> tuple[Entry, int]:
    width = WORD_BYTES * program.isa.vector_words
    turn_bytes = _WIPES_PER_TURN * width
    scratch_bytes = round_up(program.scratch_bytes, ALIGNMENT)
    turns = ceil_div(scratch_bytes + routine.stack_bytes + signal_bytes, turn_bytes)
    depth_bytes = turns * turn_bytes
    high = [Vector(number, XMM) for number in range(x86.VEX_REGISTERS, program.isa.registers)]
    stores = [do("vmovdqa", Memory(RAX, width * i, width), Vector(0, width)) for i in range(_WIPES_PER_TURN)]
    lines = [
        *_descend(depth_bytes, scratch_bytes),
        do("mov", ARGUMENTS[1 + len(signature.inputs)], RSP),
        do("call", routine.name),
        Comment("Wipe the vector registers, then the frames of the call and its scratch."),
        *([Comment("Below them, a signal may have left a copy of the registers.")] if signal_bytes else []),
        do("vzeroall"),
        *(do("vpxor", vector, vector, vector) for vector in high),
        do("sub", RSP, depth_bytes - scratch_bytes),
        do("mov", RAX, RSP),
        do("mov", x86.RCX, turns),
        Repeat((*stores, do("add", RAX, turn_bytes), do("dec", x86.RCX))),
        do("vzeroupper"),
    ]
    summary = f"{routine.name} with its scratch on the stack, which it wipes."
    return Entry(signature.name, summary, lines), depth_bytes


def build_entries(
    program: Program, signature: Signature, routines: Mapping[str, Routine], signal_bytes: int
) -> tuple[list[Entry], int]:
    """The public functions, and the most stack that the wiping one uses under any convention."""
    wiping, depth_bytes = _wiping(program, signature, routines[signature.worker.name], signal_bytes)
    entries = [wiping]
    for name in (entry.name for entry in signature.entries if not entry.wipes):
        lines = [*_descend(routines[name].stack_bytes, 0), do("call", name), do("vzeroupper")]
        entries.append(Entry(name, program.functions[name].summary, lines))
    if signature.takes_scratch:
        size: list[Line] = [
            do("endbr64"),
            Unwind("UNWIND_BODY"),
            do("mov", RAX, program.scratch_bytes),
            do("ret"),
        ]
        entries.append(Entry("scratch_bytes", "The size of the scratch arena.", size, framed=False))
    return entries, _ENTRY_BYTES + depth_bytes
