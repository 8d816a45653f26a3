"""Other orders for straight-line operations, which need fewer registers or wait less."""

from __future__ import annotations

import bisect
import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from .vector import LOADS, STORES, Code, Op

MULTIPLIES = frozenset({Code.CLMUL, Code.GF_MUL, Code.GF_AFFINE})

# The machine that `overlapped` schedules for. Latencies are in cycles, and about twice the real ones.
_PER_CYCLE = 3
_USUAL_LATENCY = 3
_LATENCIES = {Code.CLMUL: 16, Code.GF_MUL: 10, Code.GF_AFFINE: 10, Code.STORE: 8}


def may_overlap(a: Op, b: Op) -> bool:
    """For two accesses to one base, in one and the same iteration."""
    assert a.address is not None and b.address is not None
    x, y = a.address, b.address
    if x.stride != y.stride:
        return True
    return x.offset < y.offset + b.touched_bytes and y.offset < x.offset + a.touched_bytes


class Graph:
    """What must come before what. Operations go by their position in `ops`."""

    def __init__(self, ops: Sequence[Op], wanted: Collection[int] = ()) -> None:
        """`wanted` are the values that are still needed after the block."""
        self.ops, self.wanted = ops, frozenset(wanted)
        self.maker = {op.value: i for i, op in enumerate(ops) if op.code not in STORES}
        self.users: defaultdict[int, list[int]] = defaultdict(list)
        self.before: list[list[int]] = []
        written = {op.address.base for op in ops if op.address and op.code in STORES}
        accesses: defaultdict[str, list[int]] = defaultdict(list)
        for i, op in enumerate(ops):
            args = dict.fromkeys(op.args)
            before = [self.maker[arg] for arg in args if arg in self.maker]
            if op.address is not None and op.address.base in written:
                before += self._hazards(op, accesses[op.address.base])
                accesses[op.address.base].append(i)
            for arg in args:
                self.users[arg].append(i)
            self.before.append(list(dict.fromkeys(before)))
        self.after: list[list[int]] = [[] for _ in ops]
        for i, before in enumerate(self.before):
            for j in before:
                self.after[j].append(i)

    def _hazards(self, op: Op, earlier: Sequence[int]) -> list[int]:
        """A store also waits for the users of what it overwrites, so that they can read it in place."""
        found = []
        for j in earlier:
            other = self.ops[j]
            if (op.code in STORES or other.code in STORES) and may_overlap(op, other):
                found += [j, *self.users[other.value]]
        return found

    def is_source(self, i: int) -> bool:
        """Whether the operation's value needs no register until it is used."""
        return self.ops[i].code in LOADS or self.ops[i].code is Code.ZERO


def on_demand(graph: Graph) -> list[int]:
    """Each operation as late as it can be: when a store or a wanted value first needs it."""
    ops, order = graph.ops, []
    seen = [False] * len(ops)
    roots = [i for i, op in enumerate(ops) if op.code in STORES or op.value in graph.wanted]
    stack = [(i, False) for i in reversed(roots)]
    while stack:
        i, expanded = stack.pop()
        if expanded:
            order.append(i)
        elif not seen[i]:
            seen[i] = True
            stack.append((i, True))
            stack += [(j, False) for j in sorted(graph.before[i], reverse=True)]
    return order + [i for i in range(len(ops)) if not seen[i]]


def thriftily(graph: Graph, order: Sequence[int]) -> list[int]:
    """`order`, except that an operation goes as soon as it can if it frees a register for its result."""
    ops = graph.ops
    rank = {i: position for position, i in enumerate(order)}
    waiting = [len(before) for before in graph.before]
    left = Counter({value: len(users) for value, users in graph.users.items()})  # uses to come
    left.update(graph.wanted)
    sources = {ops[i].value for i in order if graph.is_source(i)}
    done = [False] * len(ops)
    urgent = [(rank[i], i) for i in order if not waiting[i] and graph.is_source(i)]
    result: list[int] = []

    def consider(i: int) -> None:
        if waiting[i] or done[i]:
            return
        op = ops[i]
        if op.address is not None or any(left[arg] == 1 and arg not in sources for arg in op.args):
            heapq.heappush(urgent, (rank[i], i))

    for head in order:
        while not done[head]:
            i = heapq.heappop(urgent)[1] if urgent else head
            if done[i]:
                continue
            done[i] = True
            result.append(i)
            for j in graph.after[i]:
                waiting[j] -= 1
            for arg in dict.fromkeys(ops[i].args):
                left[arg] -= 1
                if left[arg] == 1:
                    for j in graph.users[arg]:
                        consider(j)
            for j in graph.after[i]:
                consider(j)
    return result


def overlapped(graph: Graph, order: Sequence[int], window: int) -> list[int]:
    """`order`, with later operations moved into the cycles in which earlier ones would wait.

    This is list scheduling for a machine that is slower to deliver than any real one, so that a real
    one finds most operations ready as they arrive. Nothing moves up by more than `window` places, which
    is what bounds the registers that it costs.
    """
    ops = graph.ops
    rank = {i: position for position, i in enumerate(order)}
    waiting = [len(before) for before in graph.before]
    available = [0] * len(ops)  # the cycle from which an operation's arguments are there
    ready: list[int] = []  # ranks, in order
    result: list[int] = []

    def place(first: int, cycle: int) -> None:
        pending = [(first, cycle)]
        for i, done in pending:
            result.append(i)
            for j in graph.after[i]:
                waiting[j] -= 1
                available[j] = max(available[j], done)
                if not waiting[j] and (graph.is_source(j) or ops[j].code is Code.LOW_HALF):
                    pending.append((j, available[j]))
                elif not waiting[j]:
                    bisect.insort(ready, rank[j])

    for i in order:
        if not graph.before[i] and graph.is_source(i):
            place(i, 0)
        elif not graph.before[i]:
            bisect.insort(ready, rank[i])
    slot = 0
    while ready:
        near = [order[position] for position in ready[: bisect.bisect(ready, ready[0] + window)]]
        slot = max(slot, _PER_CYCLE * min(available[i] for i in near))
        cycle = slot // _PER_CYCLE
        i = min((i for i in near if available[i] <= cycle), key=lambda i: ops[i].code not in STORES)
        ready.remove(rank[i])
        place(i, cycle + _LATENCIES.get(ops[i].code, _USUAL_LATENCY))
        if ops[i].code not in STORES:
            slot += 1
    return result
