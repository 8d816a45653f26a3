"""Which values would differ if the buffers lay elsewhere, and so which branches one run does not settle.

A value's drift is how far it would move if each buffer moved by a large distance of its own. Copies, sums and
differences act on drifts as they do on values, so two pointers into one buffer compare alike wherever it
lies. Any other operation on a value that drifts gives a new, unrelated drift. Drifts are kept as the values
of a second machine, and mean something only where the first one's bytes are known.
"""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from ...tracing import SECRET, UNKNOWN
from . import scalar, vector
from .decode import Accesses, Immediate, Instruction, Memory, Operand, Register
from .lanes import COPIES
from .machine import FLAGS, ONES, RAX, RBP, RCX, RDI, RDX, RSI, RSP, WORD, ZERO, ZF, Machine, Step
from .operands import reader, writer

_AT = ZERO + 1  # a slot of the second machine, for the address that the first one accesses
_SUMS = ("mov", "add", "sub", "cmp", "neg", "lea")  # a constant in one has no drift
_MOVES = re.compile(
    r"xchg|mov([zs]x|[dq]|[hl]p[sd]|hlps|lhps|ddup)|p(insr|extr|broadcast|add|sub)q|punpck[hl]qdq|pshufd"
    r"|(insert|extract)[fi](128|64x[24]|32x[48])"
)

Edge = tuple[int, bool]  # a conditional branch's address, and whether it is taken


class Forks:
    """The branches whose conditions drift, and how to reach each way that no run has gone yet."""

    def __init__(self) -> None:
        self.gone: set[Edge] = set()
        self.pending: dict[Edge, tuple[int, ...]] = {}  # which of a run's forks, in order, to turn
        self.begin(())

    def begin(self, turns: tuple[int, ...]) -> None:
        """Before a run. Once it has made `turns`, it also makes any that earlier runs left pending."""
        self._asked, self._wanted = turns, set(self.pending) if turns else set()
        self._count, self._made = 0, list[int]()
        self.last_turned = 0  # that branch's address

    def way(self, address: int, taken: bool) -> bool:
        self._count += 1
        is_free = not self._asked or self._count > self._asked[-1]
        if self._count in self._asked or (is_free and (address, not taken) in self._wanted):
            self._made.append(self._count)
            taken, self.last_turned = not taken, address
        self.gone.add((address, taken))
        self._wanted.discard((address, taken))
        self.pending.pop((address, taken), None)
        if (address, not taken) not in self.gone:
            self.pending.setdefault((address, not taken), (*self._made, self._count))
        return taken


class Drift:
    """Follows the machine `m`, in the runs for which `begin` names a buffer."""

    def __init__(self, m: Machine) -> None:
        self._m, self._drifts = m, Machine(m.cpuid)
        self._rng = random.Random(0)
        self._distances = {0}
        self.forks = Forks()
        self.met: set[int] = set()  # the addresses of the run's forks
        self.is_uneven = False  # an address or a size drifts otherwise than its buffer does

    def begin(self, pointers: Sequence[tuple[int, ...]]) -> None:
        """For each buffer that may move, the slots that point to it."""
        drifts, size = self._drifts, len(self._m.memory)
        drifts.values[:], drifts.tags[:] = [0] * (_AT + 1), [0] * (_AT + 1)
        drifts.memory[:], drifts.memory_tags[:], drifts.writable[:] = bytes(size), bytes(size), b"\1" * size
        self._distances.intersection_update({0})
        self.met, self.is_uneven = set(), False
        for slots in pointers:
            self._distances.add(distance := self._new(8))
            for slot in slots:
                drifts.values[slot] = distance

    def _new(self, size: int) -> int:
        return self._rng.getrandbits(8 * size) | ONES[size]

    def _mark_flags(self, op: Instruction, before: int, drifts: bool) -> None:
        marked = op.flags_changed & ~op.flags_cleared if drifts else 0
        self._drifts.tags[FLAGS] = before & ~(op.flags_changed * 255) | marked * UNKNOWN

    def branch(self, op: Instruction, name: str, jump: Callable[[], int]) -> Callable[[], int]:
        """The conditional branch `jump`, which is a fork where its condition `name` drifts."""
        drifts, target = scalar.condition(self._drifts, name), op.operands[0]
        assert isinstance(target, Immediate)

        def fork() -> int:
            following = jump()
            if not drifts()[1]:
                return following
            self.met.add(op.address)
            return target.value if self.forks.way(op.address, following == target.value) else op.following

        return fork

    def _fill(self, bytes_count: int, size_slot: int, copies: bool) -> None:
        """Before the bytes at %rdi are overwritten, with those at %rsi if it `copies`."""
        values, drifts = self._m.values, self._drifts
        pointers = {drifts.values[RDI], drifts.values[RSI] if copies else 0}
        self.is_uneven |= bool(drifts.values[size_slot]) or not pointers <= self._distances
        to, source = values[RDI], values[RSI]
        if max(to, source if copies else 0) + bytes_count <= len(drifts.memory):  # or else the step faults
            content = drifts.memory[source : source + bytes_count] if copies else bytes(bytes_count)
            drifts.memory[to : to + bytes_count] = content

    def library_call(self, name: str, call: Step) -> Step:
        def step() -> None:
            fills = re.search("mem(cpy|move|set)|bzero", name)
            if fills:
                size_slot = RDX if fills[1] else RSI
                self._fill(self._m.values[size_slot], size_slot, copies=fills[1] in ("cpy", "move"))
            self._drifts.values[RAX] = self._drifts.values[RDI] if fills else 0
            call()

        return step

    def _string(self, op: Instruction, real: Step) -> Step:
        size_slot = RCX if op.repeated else ZERO

        def step() -> None:
            count = self._m.values[RCX] if op.repeated else 1
            self._fill(count * op.operands[0].size, size_slot, copies=op.name.startswith("movs"))
            self._drifts.values[size_slot] = 0
            real()

        return step

    def _alike(self, op: Instruction) -> Step:
        """The same instruction, on the drifts."""
        drifts = self._drifts
        act = scalar.translate(drifts, op) or vector.translate(drifts, op)
        assert act is not None
        if not op.flags_changed:
            return act
        read_first = reader(drifts, op.operands[0])

        def update() -> None:
            before, first = drifts.tags[FLAGS], read_first()[0]
            act()
            self._mark_flags(op, before, not drifts.values[FLAGS] & ZF and not is_null_test(first))

        def is_null_test(first: int) -> bool:
            return op.name == "cmp" and op.operands[1] == Immediate(0) and first in self._distances

        return update

    def _anew(self, op: Instruction, accesses: Accesses) -> Step:
        drifts = self._drifts
        memory: list[Operand] = [each for each in op.operands if isinstance(each, Memory)]
        reads = [reader(drifts, each) for each in [*accesses.reads, *(memory if accesses.loads else [])]]
        written = [*accesses.writes, *(memory if accesses.stores else [])]
        writes = [(writer(drifts, each), each.size) for each in written]

        def update() -> None:
            before = drifts.tags[FLAGS]
            moves = bool(before & accesses.flags_read * 255) or any(read()[0] for read in reads)
            for write, size in writes:
                write(self._new(size) if moves else 0, 0)
            self._mark_flags(op, before, moves)

        return update

    def _chosen(self, op: Instruction, accesses: Accesses) -> Step:
        name = op.name.removeprefix("cmov")
        holds, drifts = scalar.condition(self._m, name), scalar.condition(self._drifts, name)
        move, anew = self._alike(replace(op, name="mov")), self._anew(op, accesses)

        def update() -> None:
            if drifts()[1]:
                anew()
            elif holds()[0]:
                move()

        return update

    def _update(self, op: Instruction, accesses: Accesses) -> Step:
        """What `op` does to the drifts, once the address of its memory operand is in the slot _AT."""

        def restated(operand: Operand) -> Operand:
            if isinstance(operand, Memory) and op.name == "lea":
                return replace(operand, displacement=0)
            if isinstance(operand, Memory):
                return Memory(operand.size, operand.element_size, _AT, ZERO, 1, 0, False, 1, 0)
            if isinstance(operand, Immediate) and op.name in _SUMS and (op.name != "cmp" or operand.value):
                return Immediate(0, 4 if op.name == "cmp" else 8)  # only a true 0 makes a test for NULL
            return operand

        op = replace(op, operands=list(map(restated, op.operands)))
        if op.name in ("inc", "dec"):
            return self._alike(replace(op, name="add", operands=[*op.operands, Immediate(0)]))
        if op.name == "test" and op.operands[0] == op.operands[1]:
            return self._alike(replace(op, name="cmp", operands=[op.operands[0], Immediate(0)]))
        if op.name.startswith("cmov"):
            return self._chosen(op, accesses)
        if op.mask is None and (op.name in _SUMS or op.name in COPIES or _MOVES.fullmatch(op.name)):
            return self._alike(op)
        return self._anew(op, accesses)

    def _stack(self, op: Instruction, real: Step) -> Step:
        values, drifts = self._m.values, self._drifts
        (operand,) = op.operands or [Register(RBP, 8)]

        def step() -> None:
            pushed = drifts.values[operand.slot] if isinstance(operand, Register) else 0
            if isinstance(operand, Memory):
                at = values[operand.base] + values[operand.index] * operand.scale + operand.displacement
                pushed = int.from_bytes(drifts.memory[at & WORD : (at & WORD) + 8], "little")
            real()
            if op.name == "push":
                drifts.store(values[RSP], 8, pushed, 0)
            elif isinstance(operand, Register):
                drifts.values[operand.slot] = drifts.load(values[RSP] - 8, 8)[0]

        return step

    def beside(self, op: Instruction, accesses: Callable[[], Accesses], real: Step) -> Step:
        """The step `real`, which also keeps the drifts. `accesses` is asked only if it is needed."""
        if op.name in ("push", "pop", "leave"):
            return self._stack(op, real)
        if re.fullmatch("(movs|stos)[bwdq]", op.name) and isinstance(op.operands[0], Immediate):
            return self._string(op, real)
        if op.name.startswith(("nop", "prefetch", "zero")):
            return real
        update = cache(lambda: self._update(op, accesses()))
        values, tags, drifts, distances = self._m.values, self._m.tags, self._drifts.values, self._distances
        # Nearly every instruction leaves its first register secret, and then there is nothing to keep.
        first = next((each for each in op.operands if isinstance(each, Register)), Register(ZERO, 8))
        slot, secret = ZERO if op.name == "xchg" else first.slot, SECRET * ONES[first.size]
        memory = next((each for each in op.operands if isinstance(each, Memory)), None)

        def step() -> None:
            real()
            if tags[slot] & secret != secret:
                update()()

        if memory is None or op.name == "lea":
            return step
        base, index, scale = memory.base, memory.index, memory.scale
        displacement = memory.displacement + (self._m.thread_pointer if memory.thread_local else 0)
        if memory.index_size:
            index = ZERO

        def step_with_memory() -> None:
            at = values[base] + values[index] * scale + displacement & WORD
            if drifts[base] + drifts[index] * scale & WORD not in distances:
                self.is_uneven = True
            real()
            if tags[slot] & secret != secret:
                drifts[_AT] = at
                update()()

        return step_with_memory
