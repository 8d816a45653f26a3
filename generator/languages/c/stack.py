"""Bounds for the stack that a path's C uses.

C cannot say how large a frame is, so they are generous. `gf2forge verify` measures the real depth.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ...base.integers import round_up
from ...ir.measures import deepest, peak_live_bytes
from ...ir.signature import Signature
from ...ir.vector import ALIGNMENT, WORD_BYTES, Call, Function, Op, Program, operations_in, walk
from ...machines import machine_of
from ..language import Software

PAGE_BYTES = 4096  # the least that a guard page has
HEADROOM_BYTES = 256  # between the scratch and the top of its frame
UNWIPED_BYTES = 384  # the part of the wrappers that the wipe's array leaves room for
_WRAPPER_BYTES = 512  # the frames of the public function and of the wipe itself, which hold nothing secret

_FRAME_BYTES = 256  # return address, saved registers, alignment and the red zone
_CALL_BYTES = 24  # a compiler may keep each call's arguments ready
_SPILL_FACTOR = 1.5  # a compiler's order may keep this many times as much alive as ours
# Without optimisation nothing shares a place on the stack. An operation's value has its own, and so have
# the arguments, the result and the local variables of each intrinsic in the operation's spelling.
_VALUE_SLOTS = 2
_INTRINSIC_SLOTS = 4
_INTRINSIC = re.compile(r"\w\(")

_TEXT_FRAME_BYTES = 576
_UNOPTIMISED_TEXT_VECTORS = 1024


class StackBytes(NamedTuple):
    """Bounds for a build with optimisation, and for one without."""

    optimised: int
    unoptimised: int


def _optimised_frame(function: Function) -> int:
    calls = sum(isinstance(statement, Call) for statement, _ in walk(function.body))
    return _FRAME_BYTES + round(_SPILL_FACTOR * peak_live_bytes(function.body)) + _CALL_BYTES * calls


def _unoptimised_frame(program: Program, function: Function) -> int:
    machine = machine_of(program.isa)

    def slots(op: Op) -> int:
        return _VALUE_SLOTS + _INTRINSIC_SLOTS * len(_INTRINSIC.findall(spelling(op)))

    def spelling(op: Op) -> str:
        return "" if machine.plain_operators and op.address else machine.spell(op.code, op.words)

    places = sum(slots(op) * WORD_BYTES * op.words for op in operations_in(function.body))
    return _optimised_frame(function) + places


def frame_bytes(program: Program, optimised: bool = True) -> int:
    """A bound for the stack that the functions use for themselves, apart from the scratch arena."""
    frames = {
        name: _optimised_frame(function) if optimised else _unoptimised_frame(program, function)
        for name, function in program.functions.items()
    }
    return round_up(deepest(program, frames), ALIGNMENT)


def _all_frames(build: Software) -> StackBytes:
    optimised = frame_bytes(build.program) if build.program else 0
    unoptimised = frame_bytes(build.program, optimised=False) if build.program else 0
    if build.text:
        optimised = _TEXT_FRAME_BYTES + max(optimised, build.text_stack_bytes)
        unoptimised += _UNOPTIMISED_TEXT_VECTORS * WORD_BYTES * build.isa.vector_words
        unoptimised += build.text_stack_bytes + build.inlined_stack_bytes
    return StackBytes(optimised, unoptimised)


def stack_bytes(signature: Signature, build: Software) -> StackBytes:
    """Bounds for any entry point. The one that wipes takes the most."""
    around = ALIGNMENT + HEADROOM_BYTES + _WRAPPER_BYTES + (build.scratch_bytes if signature.wipes else 0)
    frames = _all_frames(build)
    return StackBytes(around + frames.optimised, around + frames.unoptimised)


def _could_skip_a_page(program: Program) -> bool:
    """Every call writes somewhere in its frame, so the most that stays untouched is two frames in a row."""
    frames = {name: _optimised_frame(function) for name, function in program.functions.items()}
    return any(
        frames[name] + frames[statement.function] > PAGE_BYTES
        for name, function in program.functions.items()
        for statement, _ in walk(function.body)
        if isinstance(statement, Call)
    ) or any(frame + _WRAPPER_BYTES > PAGE_BYTES for frame in frames.values())


def touched_bytes(build: Software) -> StackBytes:
    """What an entry point that takes scratch must touch first. Small frames need nothing."""
    frames = _all_frames(build)
    if build.program and not build.text and not _could_skip_a_page(build.program):
        return StackBytes(0, frames.unoptimised)
    return frames
