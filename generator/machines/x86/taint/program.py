"""Calling a function of the compiled code on the abstract machine."""

from __future__ import annotations

import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ....base.errors import Skipped
from ....base.integers import round_up
from ....base.toolchain import Compiler
from ....ir.isa import Isa
from ...tracing import KNOWN, SECRET, UNKNOWN, Buffer, Reveal, Trace
from . import control, libc, scalar, vector
from .decode import LONGEST_BYTES, Instruction, Register, accesses, decode, disassemble, unknown_instruction
from .drift import Drift
from .image import Image
from .machine import RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP, Finding, Machine, Step, worst
from .operands import reader
from .shortcuts import quickened

_ARGUMENTS = (RDI, RSI, RDX, RCX, 8, 9)
_CALLEE_SAVED = {RBX: "rbx", RBP: "rbp", 12: "r12", 13: "r13", 14: "r14", 15: "r15"}
_SENTINEL = 0x5A5A5A5A5A5A5A00  # plus the slot: no pointer and no plausible count
_CALLER = 0x10  # the return address that ends a run
_GAP_BYTES = 1 << 16  # between regions, so that a stray access does not land in the next one
_THREAD_BYTES = 0x30  # of the thread's control block: up to the stack protector's canary
_MULTIPLIES = ("mul", "imul", "pmull", "pmulh", "pmuld", "pmulu", "pmadd", "pdp")  # how their names begin
_LEAKS = ("branch", "address", "latency")
_CLOCK_INTERVAL = 100_000  # instructions


class _Block(NamedTuple):
    steps: list[Step]
    jump: control.Jump
    addresses: list[int]  # of the steps, then of the jump
    features: set[str]
    drifting_steps: list[Step]  # the same steps and jump, for a run in which buffers may move
    drifting_jump: control.Jump


def _guarded_multiply(m: Machine, op: Instruction, multiply: Step) -> Step:
    """A product is secret if a factor is."""
    product = op.operands[0] if op.operands[1:] else Register(RAX, op.operands[0].size)
    read = reader(m, product)

    def step() -> None:
        multiply()
        if not m.multiplies and worst(read()[1]) == SECRET:
            raise Finding("latency", "an operand of this integer multiply depends on a secret")

    return step


def _translate(m: Machine, op: Instruction) -> Step:
    """The effect of an instruction that is no branch."""
    step = scalar.translate(m, op) or vector.translate(m, op) or control.translate(m, op)
    if step is None:
        raise unknown_instruction("this instruction, or knows that its time can depend on its data")
    if op.name.startswith(_MULTIPLIES):
        step = _guarded_multiply(m, op, step)
    if op.operands[:1] != [Register(RSP, 8)]:
        return quickened(m, op, step)

    def move_stack() -> None:
        step()
        m.stack_reached = min(m.stack_reached, m.known(RSP, "address", "the stack pointer"))

    return move_stack


class Program:
    """Objects or archives for x86-64 ELF, on a processor that has just `isa`.

    `entries` are the functions that will be called. `compiler` only links. The stack has `stack_bytes`.
    """

    def __init__(
        self,
        objects: Sequence[Path],
        entries: Sequence[str],
        compiler: Compiler,
        isa: Isa,
        stack_bytes: int = 1 << 22,
    ) -> None:
        self._stack_bytes = round_up(stack_bytes, 64)
        self._image = Image(objects, entries, compiler)
        self._machine = Machine(control.cpuid_of(isa))
        self._drift = Drift(self._machine)
        self._blocks: dict[int, _Block] = {}

    def on(self, isa: Isa) -> Program:
        """Make it a processor with just `isa` from now on."""
        self._machine.cpuid = control.cpuid_of(isa)
        return self

    def replace_generator(self, function: str) -> None:
        if function in self._image.entries:
            self._image.stubs[self._image.entries[function]] = "getentropy"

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
        """Run `entry` by the System V convention in a fresh process, or raise a Finding.

        Marks of declassification count only with `reveal`.
        The caller's stack pointer is `stack_shift`, one of STACK_SHIFTS, below a multiple of 64.
        """
        m, forks = self._machine, self._drift.forks
        deadline = time.monotonic() + limit_seconds

        def run() -> Trace:
            places = self._lay_out([each for each in arguments if isinstance(each, Buffer)])
            top = len(m.memory) - stack_shift
            m.writable[top:] = bytes(stack_shift)
            m.reveal = reveal
            for address in [*self._image.constructors(), *([self._image.entries[after]] if after else [])]:
                self._run(address, top, deadline)
            m.static_written.clear()
            m.multiplies = multiplies
            slots = list(zip(_ARGUMENTS[: len(arguments)], arguments, strict=True))
            for slot, argument in slots:
                m.set(slot, places[argument] if isinstance(argument, Buffer) else argument)
            if anywhere:
                self._drift.begin([tuple(at for at, each in slots if each is buffer) for buffer in anywhere])
            count, features = self._run(self._image.entries[entry], top, deadline, bool(anywhere))
            return self._trace(count, features, top, places, bool(anywhere))

        forks.pending.clear()
        forks.begin(())
        trace = run()
        while forks.pending:
            forks.begin(forks.pending.pop(next(iter(forks.pending))))
            try:
                trace = trace.joined(run())
            except Finding as finding:
                fork = self._image.place(forks.last_turned)
                cause = f"{finding.cause}\n  on a path that the buffers' addresses choose, at {fork}"
                if finding.kind in _LEAKS:
                    raise Finding(finding.kind, cause) from None
                raise Skipped(f"{cause}; perhaps no caller can take it") from None
        return trace

    def _trace(
        self, count: int, features: frozenset[str], top: int, places: dict[Buffer, int], drifted: bool
    ) -> Trace:
        m, afterwards = self._machine, {}
        for buffer, at in places.items():
            content, tags = m.read(at, len(buffer.content))
            afterwards[buffer.name] = replace(buffer, content=content, tags=tags, writable=False)
        return Trace(
            count,
            top - m.stack_reached,
            m.memory_tags.count(SECRET, m.stack_reached),
            {at: None if m.memory_tags[at] else m.memory[at] for at in m.static_written},
            frozenset(m.declassified),
            features,
            None if m.tags[RAX] & 0xFFFFFFFF else m.values[RAX],
            afterwards,
            frozenset(self._drift.met if drifted else ()),
            drifted and self._drift.is_uneven,
        )

    def text_at(self, address: int) -> str:
        """The C string that the last call left at `address`."""
        return self._machine.memory[address : address + 256].partition(b"\0")[0].decode("ascii", "replace")

    def _lay_out(self, buffers: list[Buffer]) -> dict[Buffer, int]:
        m = self._machine

        def beyond() -> int:
            return (len(m.memory) // _GAP_BYTES + 2) * _GAP_BYTES

        m.reset()
        for each in self._image.sections:
            m.map(each.name, each.start, each.content, bytes(len(each.content)), each.writable)
        m.image_end, m.thread_pointer = len(m.memory), beyond()
        m.map("the thread's block", m.thread_pointer, bytes(_THREAD_BYTES), bytes(_THREAD_BYTES), False)
        places = {}
        for buffer in dict.fromkeys(buffers):
            places[buffer] = beyond() + buffer.alignment
            m.map(buffer.name, places[buffer], buffer.content, buffer.tags, buffer.writable)
        m.stack_start = beyond()
        m.map(
            "the stack", m.stack_start, bytes(self._stack_bytes), bytes([UNKNOWN]) * self._stack_bytes, True
        )
        return places

    def _run(
        self, address: int, top: int, deadline: float, drifts: bool = False
    ) -> tuple[int, frozenset[str]]:
        m, blocks = self._machine, self._blocks
        for slot in _CALLEE_SAVED:
            m.set(slot, _SENTINEL + slot)
        m.set(RSP, top)
        m.stack_reached = top
        m.push(_CALLER, KNOWN)
        count, next_look, last, visited = 0, _CLOCK_INTERVAL, address, set()
        while address != _CALLER:
            block = blocks.get(address) or self._translate_block(address, last)
            steps, jump = (block.drifting_steps, block.drifting_jump) if drifts else (block.steps, block.jump)
            addresses = block.addresses
            visited.add(address)
            try:
                for step in steps:
                    step()
            except Finding as finding:
                raise self._located(finding, addresses[steps.index(step)]) from None
            last, count = addresses[-1], count + len(addresses)
            try:
                address = jump()
            except Finding as finding:
                raise self._located(finding, last) from None
            if count > next_look:
                next_look = count + _CLOCK_INTERVAL
                if time.monotonic() > deadline:
                    raise Finding("undecided", f"time ran out after {count} instructions")
        for slot, name in {**_CALLEE_SAVED, RSP: "rsp"}.items():
            if m.tags[slot] or m.values[slot] != (top if slot == RSP else _SENTINEL + slot):
                raise self._located(Finding("convention", f"it returns without restoring %{name}"), last)
        return count, frozenset().union(*(blocks[start].features for start in visited))

    def _translate_block(self, start: int, origin: int) -> _Block:
        m, image = self._machine, self._image
        if not image.code(start, 1):
            raise self._located(Finding("unknown", "it leaves the code that is being checked"), origin)
        if start in image.stubs:
            name, back = image.stubs[start], partial(control.return_from_call, m)
            call = partial(libc.call, m, name)
            block = _Block([call], back, [start, start], set(), [self._drift.library_call(name, call)], back)
        else:
            block = self._translate_code(start)
        self._blocks[start] = block
        return block

    def _translate_code(self, address: int) -> _Block:
        m, drift = self._machine, self._drift
        steps, drifting_steps, addresses, features = list[Step](), list[Step](), list[int](), set[str]()
        while True:
            addresses.append(address)
            code = self._image.code(address, LONGEST_BYTES)
            try:
                op = decode(code, address)
                features.update(op.features)
                if jump := control.translate_jump(m, op):
                    break
                steps.append(_translate(m, op))
            except Finding as finding:
                raise self._located(finding, address) from None
            drifting_steps.append(drift.beside(op, partial(accesses, code, address), steps[-1]))
            address = op.following
        fork = (
            drift.branch(op, control.CONDITIONAL[op.name], jump) if op.name in control.CONDITIONAL else jump
        )
        return _Block(steps, jump, addresses, features, drifting_steps, fork)

    def _located(self, finding: Finding, address: int) -> Finding:
        image = self._image
        if address in image.stubs:
            where = image.stubs[address]
        else:
            where = f"`{disassemble(image.code(address, LONGEST_BYTES), address)}` at {image.place(address)}"
        callers = "".join(f"\n  called from {image.place(at)}" for at in reversed(self._machine.calls[-8:]))
        return Finding(finding.kind, f"{where}: {finding.cause}{callers}")
