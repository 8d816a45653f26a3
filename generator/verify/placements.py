"""Where a call's buffers lie: each way to share memory, and each alignment, that the contract allows."""

from __future__ import annotations

from dataclasses import dataclass

from ..ir.signature import Entry, Signature

LINE_BYTES = 64  # alignments are tried up to this
_LINE_WORDS = LINE_BYTES // 8
FIRST_PAIR = LINE_BYTES  # a layout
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
    """From the start of a page. The output is buffer 0.

    As `layout` counts from 0, each buffer takes every alignment. From FIRST_PAIR on, each two buffers take
    every pair of alignments that are whole words.
    """
    if layout < FIRST_PAIR:
        return layout * (2 * buffer + 1) * element_bytes % LINE_BYTES
    second, first = divmod(layout - FIRST_PAIR, _LINE_WORDS)
    return 8 * ((buffer - 1) * first + second if buffer else first) % LINE_BYTES


@dataclass(frozen=True)
class Placement:
    overlap: int  # an index into overlaps()
    layout: int


def _layouts(signature: Signature) -> range:
    return range(LINE_BYTES // min(each.element_bytes for each in (signature.output, *signature.inputs)))


def each_overlap(signature: Signature, route: tuple[Entry, ...]) -> list[Placement]:
    """Each in a layout of its own, apart first. Those that no call of the route can tell apart count once."""
    names = [buffer.name for buffer in signature.inputs]
    seen: dict[object, int] = {}
    for index, overlap in enumerate(overlaps(signature)):
        owner = {signature.output.name: OUT, **dict(zip(names, overlap, strict=True))}
        owners = [[owner[p.name] for p in entry.parameters if p.name in owner] for entry in route]
        seen.setdefault(tuple(tuple(map(each.index, each)) for each in owners), index)
    return [Placement(overlap, turn) for turn, overlap in enumerate(seen.values(), 1)]


def each_alignment(signature: Signature) -> list[Placement]:
    """With the buffers apart. The first of each_overlap() is left out."""
    return [Placement(0, layout) for layout in _layouts(signature) if layout != 1]


def combinations(signature: Signature, route: tuple[Entry, ...]) -> list[Placement]:
    """Each overlap at each alignment, and each pair of alignments, but for what the two above give."""
    first, *others = each_overlap(signature, route)
    aliased = [Placement(each.overlap, layout) for each in others for layout in _layouts(signature)]
    pairs = [Placement(first.overlap, FIRST_PAIR + pair) for pair in range(_LINE_WORDS**2)]
    return [each for each in aliased if each not in others] + pairs
