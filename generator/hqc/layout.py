"""The limits of the KEM's C, and the memory that it takes for a parameter set.

The C reads these numbers from the generated kem/contents.h.
"""

from __future__ import annotations

import hashlib

from ..base.integers import round_up
from ..export.kernels import KemKernel
from ..export.library import KIB, THREAD_BYTES, UNOPTIMISED_THREAD_BYTES
from ..schemes.hqc import REVISIONS, ParameterSet, Revision

# Each array is a whole number of registers.
MAX_WEIGHT = 160
MAX_MESSAGE_BYTES = 32
MAX_PARITY_BYTES = 64
MAX_SYMBOLS = 96
MAX_SEED_BYTES = max(revision.seed_bytes for revision in REVISIONS.values())

ROW_BYTES = 256  # positions are added to a vector a row at a time
SLACK_BYTES = 64  # before an arena or an expanded key, so that it can be aligned
EXPANDED_OVERHEAD_BYTES = 512  # all that an expanded key holds but ek and the operands
EXPANDED_FORMAT = 1  # raise it with any change to what harness/hqc/expanded.h describes

CALLER_BYTES = 10 * KIB  # of a thread: for the caller, thread-local data and signals
ENTRY_BYTES = 512  # of a call: the public function's frame, and those between it and the arena
FRAME_BYTES = 6 * KIB  # a bound on the KEM's own frames
PRIMITIVE_FRAME_BYTES = 3 * KIB  # a bound on a primitive's
UNOPTIMISED_PRIMITIVE_FRAME_BYTES = 24 * KIB
_WRAPPER_BYTES = 768  # the least that a multiplier's bound has beside its scratch
ARENA_VECTORS = 3  # in the largest arena


def vector_bytes(of: ParameterSet) -> int:
    """Of a ring element in memory."""
    return round_up(of.ring_bytes, ROW_BYTES)


def expanded_bytes(of: ParameterSet) -> dict[str, int]:
    """Of an expanded ek, which holds the operands h and s, and of an expanded dk, which adds y.

    Compiled programs have these sizes in them, so a change needs a new soname. They depend on no plan.
    """
    operand = 1 << (4 * vector_bytes(of) - 1).bit_length()  # most multipliers' prepared operands fit that
    ek = 128 + round_up(MAX_SEED_BYTES + of.ring_bytes, ROW_BYTES) + 2 * operand
    return {"ek": ek, "dk": ek + operand}


def operand_room_bytes(of: ParameterSet) -> int:
    """The most that either expanded key can give to each of its operands: a multiple of 64."""
    taken = EXPANDED_OVERHEAD_BYTES + MAX_SEED_BYTES + of.ring_bytes
    return (expanded_bytes(of)["ek"] - taken) // 2 // 64 * 64


def expanded_mark(of: ParameterSet, revision: Revision) -> int:
    """64 bits by which an expanded key names its format and its scheme."""
    weights = of.weights[revision]
    text = f"{EXPANDED_FORMAT} {revision.name} {of.n} {of.n1} {of.k} {of.n2} {weights.w} {weights.wr}"
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


def multiplier_stack_bytes(of: ParameterSet) -> int:
    """What the KEM leaves of a thread for its multiplier, in whole KiB."""
    taken = CALLER_BYTES + FRAME_BYTES + SLACK_BYTES + ARENA_VECTORS * vector_bytes(of)
    return THREAD_BYTES - round_up(taken, KIB)


def _around_multiplier(of: ParameterSet) -> int:
    return ENTRY_BYTES + FRAME_BYTES + SLACK_BYTES + ARENA_VECTORS * vector_bytes(of)


def multiplier_bytes_within(of: ParameterSet, call_bytes: int) -> int:
    """What such a call leaves to its multiplier. A primitive's frame may be larger than that one's."""
    return call_bytes - _around_multiplier(of) - (PRIMITIVE_FRAME_BYTES - _WRAPPER_BYTES)


def least_call_bytes(of: ParameterSet) -> int:
    """With the smallest multiplier: the primitives need scratch too, as harness/common/positions.h says."""
    batch = 64 + round_up(vector_bytes(of) // 8, 64)
    return _around_multiplier(of) + max(7680, MAX_WEIGHT // 8 * batch) + PRIMITIVE_FRAME_BYTES


def unoptimised_thread_bytes(kernel: KemKernel) -> int:
    """The thread that a call needs with this multiplier, if it is compiled without optimisation."""
    stack_bytes = kernel.unoptimised_stack_bytes + UNOPTIMISED_PRIMITIVE_FRAME_BYTES
    return max(UNOPTIMISED_THREAD_BYTES, THREAD_BYTES + kernel.excess_bytes(stack_bytes))
