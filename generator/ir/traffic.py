"""Fewer loads and stores, for machines on which each of them is an instruction of its own.

The compiler still allocates the registers. It cannot know that a function's buffers do not overlap, so it
neither moves a load past a store nor repeats one instead of spilling. These passes do both for it.
"""

from __future__ import annotations

import itertools
from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from dataclasses import replace

from .schedule import may_overlap
from .vector import LOADS, STORES, Code, Loop, Op, Statement, operations_in

SPARE_REGISTERS = 2  # that a compiler's allocation needs beyond the best one


def reload_operands(body: Sequence[Statement], registers: int) -> list[Statement]:
    """Load an operand again wherever it would lose its register: that is cheaper than spilling it.

    The value that loses its register is the one whose next use is the furthest off. Only a function of
    operations alone, which reads nothing that it writes, is changed.
    """
    ops = [op for op in body if isinstance(op, Op)]
    read = {op.address.base for op in ops if op.address and op.code in LOADS}
    written = {op.address.base for op in ops if op.address and op.code in STORES}
    if not ops or len(ops) < len(body) or read & written:
        return list(body)
    loads = {op.value: op for op in ops if op.code is Code.LOAD}
    uses: defaultdict[int, deque[int]] = defaultdict(deque)
    for position, op in enumerate(ops):
        for arg in dict.fromkeys(op.args):
            uses[arg].append(position)
    fresh = itertools.count(max(op.value for op in ops) + 1)
    held: dict[int, int] = {}  # each value in a register, and the number that it goes by there
    result: list[Statement] = []
    for op in ops:
        for arg in op.args:
            if arg not in held and arg in loads:
                held[arg] = next(fresh)
                result.append(loads[arg]._replace(value=held[arg], remark=op.remark))
            held.setdefault(arg, arg)
        result.append(op._replace(args=tuple(held[arg] for arg in op.args)))
        for arg in dict.fromkeys(op.args):
            uses[arg].popleft()
            if not uses[arg]:
                del held[arg]
        if uses[op.value]:
            held[op.value] = op.value
        while len(held) > registers - SPARE_REGISTERS:
            del held[max(held, key=lambda value: uses[value][0])]
    return result


def _neighbours(ops: Sequence[Op], code: Code) -> list[tuple[int, int]]:
    """The positions of two accesses to adjacent vectors, earlier one first. None is in two pairs."""
    waiting: dict[tuple[str, int, int], int] = {}
    pairs = []
    for position, op in enumerate(ops):
        if op.code is code and (at := op.address):
            beside = [(at.base, at.stride, at.offset + side * op.touched_bytes) for side in (-1, 1)]
            partner = next((place for place in beside if place in waiting), None)
            if partner:
                pairs.append((waiting.pop(partner), position))
            else:
                waiting[at.base, at.stride, at.offset] = position
    return pairs


def _live(ops: Sequence[Op], wanted: Collection[int]) -> list[int]:
    """How many values are alive after each operation."""
    alive, counts = set(wanted), []
    for op in reversed(ops):
        counts.append(len(alive))
        alive.discard(op.value)
        alive.update(op.args)
    return counts[::-1]


def _paired(ops: Sequence[Op], wanted: Collection[int], registers: int) -> list[Op]:
    """Bring accesses to adjacent vectors together, where a register is free for the one that moves.

    A load moves up and a store moves down. `wanted` are the values that are needed afterwards.
    """
    live = _live(ops, wanted)
    place = list(range(len(ops)))
    pairs = [*_neighbours(ops, Code.LOAD), *_neighbours(ops, Code.STORE)]
    for first, last in sorted(pairs, key=lambda pair: pair[1] - pair[0]):
        moving, staying = (first, last) if ops[first].code in STORES else (last, first)
        if max(live[first:last]) >= registers - SPARE_REGISTERS:
            continue
        # What it would pass: those that lie between the two, and those that have moved there or across.
        passed = (
            op
            for i, op in enumerate(ops)
            if op.address and i != moving and first <= max(i, place[i]) and min(i, place[i]) <= last
        )
        if not any(_conflict(ops[moving], op) for op in passed):
            place[moving] = staying
            live[first:last] = [count + 1 for count in live[first:last]]
    order = sorted(range(len(ops)), key=lambda i: (place[i], i))
    return [ops[i]._replace(remark=ops[place[i]].remark) for i in order]


def _conflict(a: Op, b: Op) -> bool:
    """Whether two operations must stay in their order for the sake of memory."""
    if a.address is None or b.address is None or a.address.base != b.address.base:
        return False
    return (a.code in STORES or b.code in STORES) and may_overlap(a, b)


def pair_accesses(body: Sequence[Statement], registers: int) -> list[Statement]:
    """Accesses move only within a loop, or within a stretch of operations between other statements."""
    stretches: list[list[Statement]] = []
    for is_op, group in itertools.groupby(body, lambda statement: isinstance(statement, Op)):
        statements = list(group)
        stretches += [statements] if is_op else [[statement] for statement in statements]
    result: list[Statement] = []
    wanted: set[int] = set()  # by the statements that follow
    for stretch in reversed(stretches):
        ops, first = operations_in(stretch), stretch[0]
        made, used = {op.value for op in ops}, {arg for op in ops for arg in op.args}
        if isinstance(first, Loop) and ops:
            made |= {c.value for c in first.carried}
            throughout = (wanted | used) - made
            kept = throughout | {c.next for c in first.carried}
            stretch = [replace(first, body=tuple(_paired(ops, kept, registers)))]
            wanted = throughout | {c.first for c in first.carried}
        elif ops:
            stretch = list(_paired(ops, wanted, registers))
            wanted = (wanted | used) - made
        result[:0] = stretch
    return result
