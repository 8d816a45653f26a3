"""Passes over the body of one function. `tidy` lists them in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from .isa import Isa
from .traffic import pair_accesses, reload_operands
from .vector import (
    NO_VALUE,
    STORES,
    Call,
    Carried,
    Code,
    Loop,
    Op,
    Program,
    Statement,
    addresses_in,
    operations_in,
    walk,
)


def _carried(body: Sequence[Statement]) -> list[Carried]:
    return [carried for statement in body if isinstance(statement, Loop) for carried in statement.carried]


def _rewrite(body: Sequence[Statement], change: Callable[[Op], Op | None]) -> list[Statement]:
    def each(statements: Sequence[Op | Call]) -> tuple[Op | Call, ...]:
        changed = (change(s) if isinstance(s, Op) else s for s in statements)
        return tuple(s for s in changed if s is not None)

    result: list[Statement] = []
    for statement in body:
        if isinstance(statement, Loop):
            result.append(replace(statement, body=each(statement.body)))
        elif isinstance(statement, Op):
            result += each([statement])
        else:
            result.append(statement)
    return result


def drop_unused(body: Sequence[Statement]) -> list[Statement]:
    """Remove what no store depends on."""
    operations = operations_in(body)
    needs = {op.value: op.args for op in operations} | {c.value: (c.first, c.next) for c in _carried(body)}
    pending = [op.args[0] for op in operations if op.code in STORES]
    used = {NO_VALUE}
    while pending:
        value = pending.pop()
        if value not in used:
            used.add(value)
            pending += needs[value]
    kept = _rewrite(body, lambda op: op if op.value in used else None)
    trimmed = (
        replace(s, carried=tuple(c for c in s.carried if c.value in used)) if isinstance(s, Loop) else s
        for s in kept
    )
    return [s for s in trimmed if not isinstance(s, Loop) or s.body or s.carried]


def fuse_xors(body: Sequence[Statement]) -> list[Statement]:
    """Fold an XOR into its users wherever all of them are XORs with room for a third argument."""
    region: dict[int, int] = {}  # values fuse only within one loop, or one stretch between loops
    number = 0
    for statement in body:
        if isinstance(statement, Loop):
            region |= {op.value: number + 1 for op in operations_in([statement])}
            number += 2
        elif isinstance(statement, Op):
            region[statement.value] = number
    operations = operations_in(body)
    uses = Counter(arg for op in operations for arg in op.args)
    uses.update(value for c in _carried(body) for value in (c.first, c.next))
    xors = {op.value: op for op in operations if op.code is Code.XOR}
    users: dict[int, list[int]] = {}
    for op in xors.values():
        for arg in op.args:
            users.setdefault(arg, []).append(op.value)
    for most_users in (1, 2):
        for value in list(xors):
            takers = users.get(value, [])
            if (
                len(takers) == uses[value] <= most_users
                and all(v in xors and xors[v].code is Code.XOR for v in (value, *takers))
                and all(region[v] == region[value] for v in takers)
            ):
                inner = xors.pop(value)
                for taker in takers:
                    other = next(arg for arg in xors[taker].args if arg != value)
                    xors[taker] = xors[taker]._replace(code=Code.XOR3, args=(*inner.args, other))
    return _rewrite(body, lambda op: xors.get(op.value) if op.code is Code.XOR else op)


def renumber(body: Sequence[Statement]) -> list[Statement]:
    """Number the values in the order in which a reader meets them."""
    number = {NO_VALUE: NO_VALUE}
    for statement in body:
        makers: list[Carried | Op] = [*_carried([statement]), *operations_in([statement])]
        for maker in makers:
            number.setdefault(maker.value, len(number) - 1)

    def carried(c: Carried) -> Carried:
        return Carried(number[c.value], c.words, number[c.first], number[c.next])

    renamed = _rewrite(
        body, lambda op: op._replace(value=number[op.value], args=tuple(map(number.__getitem__, op.args)))
    )
    return [replace(s, carried=tuple(map(carried, s.carried))) if isinstance(s, Loop) else s for s in renamed]


def tidy(body: Sequence[Statement], isa: Isa) -> tuple[Statement, ...]:
    body = drop_unused(body)
    if isa.has_xor3:
        body = fuse_xors(body)
    if isa.is_load_store:
        body = reload_operands(body, isa.registers)
    if isa.has_pairs:
        body = pair_accesses(body, isa.registers)
    return tuple(renumber(body))


def order_by_need(operations: Sequence[Op], multiply: Code) -> list[Op]:
    """Keep few values alive in a straight-line product, whose multiplies stay in their order.

    Operands are loaded and summed only when a multiply needs them; products are summed and stored as
    soon as their terms exist. Each operation takes the remark of the multiply that it goes with.
    """
    made = {op.value: op for op in operations}
    waiting: dict[int, list[int]] = {}
    missing: dict[int, int] = {}  # by position: how many products, or sums of them, an operation awaits
    late: set[int] = set()
    for position, op in enumerate(operations):
        awaited = late.intersection(op.args)
        missing[position] = len(awaited)
        for value in awaited:
            waiting.setdefault(value, []).append(position)
        if awaited or op.code is multiply:
            late.add(op.value)
    ordered: list[Op] = []
    done: set[int] = set()

    def place(op: Op, remark: str) -> None:
        for arg in op.args:
            if arg not in done:
                place(made[arg], remark)
        done.add(op.value)
        ordered.append(op._replace(remark=remark))

    for start, first in enumerate(operations):
        if late.intersection(first.args) or (first.code is not multiply and first.code not in STORES):
            continue
        ready = [start]
        while ready:
            op = operations[ready.pop()]
            place(op, first.remark)
            for position in reversed(waiting.get(op.value, [])):
                missing[position] -= 1
                if not missing[position]:
                    ready.append(position)
    return ordered


def only_entry(program: Program, entry: str) -> Program:
    """Without the functions and tables that `entry` does not reach. Compilers warn of unused ones."""
    used = {entry}
    for name, function in reversed(list(program.functions.items())):  # callers come first
        if name not in used:
            continue
        used |= {each.function for each, _ in walk(function.body) if isinstance(each, Call)}
        used |= {at.base for at in addresses_in(function.body)}
    return replace(
        program,
        functions={name: function for name, function in program.functions.items() if name in used},
        tables={name: table for name, table in program.tables.items() if name in used},
        entries=(entry,),
    )
