"""Where a call's buffers lie: each way to share memory, and each alignment, that the contract allows."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

from ..ir.signature import Entry, Signature

LINE_BYTES = 64  # alignments are tried up to this
OUT = -1  # as the owner of an input's memory

Overlap = tuple[int, ...]  # for each input, whose memory it lies in: an input's index, or OUT


def overlaps(signature: Signature) -> list[Overlap]:
    """The first has them all apart. Inputs of one shape may also be one buffer."""
    inputs = signature.inputs
    apart = tuple(range(len(inputs)))
    replaced = [index for index, buffer in enumerate(inputs) if buffer.name in signature.overwritable]
    found = [apart, *(tuple(OUT if i == index else i for i in apart) for index in replaced)]
    if len(inputs) > 1 and len({(each.length, each.element_bytes, each.below) for each in inputs}) == 1:
        found.append((0,) * len(inputs))
        if len(replaced) == len(inputs):
            found.append((OUT,) * len(inputs))
    return found


def offset(layout: int, buffer: int, element_bytes: int) -> int:
    """From the start of a page. The output is buffer 0. As `layout` counts, each takes every alignment."""
    return layout * (2 * buffer + 1) * element_bytes % LINE_BYTES


@dataclass(frozen=True)
class Placement:
    overlap: int  # an index into overlaps()
    layout: int


@dataclass(frozen=True)
class Round:
    """Placements to follow, and what has been covered once they and the earlier rounds' are."""

    placements: list[Placement]
    covers: str
    most_instructions: float  # a longer call goes without this round


def rounds(signature: Signature, route: tuple[Entry, ...]) -> list[Round]:
    """Overlaps that no one call of the route can tell apart count once."""
    names = [buffer.name for buffer in signature.inputs]
    seen: dict[object, int] = {}
    for index, overlap in enumerate(overlaps(signature)):
        owner = {signature.output.name: OUT, **dict(zip(names, overlap, strict=True))}
        owners = [[owner[p.name] for p in entry.parameters if p.name in owner] for entry in route]
        seen.setdefault(tuple(tuple(map(each.index, each)) for each in owners), index)
    least = min(buffer.element_bytes for buffer in (signature.output, *signature.inputs))
    layouts = range(LINE_BYTES // least)

    first = [Placement(overlap, (turn + 1) % len(layouts)) for turn, overlap in enumerate(seen.values())]
    second = [Placement(0, layout) for layout in layouts if Placement(0, layout) not in first]
    every = [Placement(*pair) for pair in product(seen.values(), layouts)]
    third = [each for each in every if each not in first + second]
    return [
        Round(first, "each allowed overlap, at one alignment of the buffers", float("inf")),
        Round(second, "each allowed overlap, and each alignment of each buffer", 100_000),
        Round(third, "each allowed overlap, at each alignment of each buffer", 20_000),
    ]
