"""The order in which the sequencer starts the units, and the cycle in which each step goes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

UNITS = ("hash", "sample", "load", "multiply", "scatter", "add", "encode", "decode", "send")
_FIRST_STEP_CYCLES = 3  # from the end of the request: its last beat is checked, and the first step fetched
_START_CYCLES = 2  # from a step to the first cycle in which its unit is busy


@dataclass(frozen=True)
class Step:
    """A job, which starts once its own unit and those that it comes `after` are free."""

    unit: str
    job: str
    what: str
    after: tuple[str, ...] = ()


_SEEDS = (
    Step("hash", "HASH_DK", "seed_pke and sigma"),
    Step("hash", "HASH_I", "seed_dk and seed_ek"),
)
_SECRETS = (
    Step("hash", "XOF_SEED_DK", "the secrets' stream"),
    Step("sample", "SAMPLE_Y_X", "y and x", after=("hash",)),
)
_NOISE = (
    Step("hash", "XOF_THETA", "the noise's stream"),
    Step("encode", "ENCODE_M", "the parity of m"),
    Step("sample", "SAMPLE_R2", "r2", after=("hash",)),
)

# The waits also keep two units off one port of a bank, whatever the jobs' lengths. A step "behind the
# adder" does not wait for it: the text's first field, of four words, covers the adder's pipeline, and no
# reader is faster.
PROGRAMS: Mapping[str, Sequence[Step]] = {
    "keygen": (
        *_SEEDS,
        Step("hash", "XOF_SEED_EK", "h"),
        Step("load", "LOAD_H", "h", after=("hash",)),
        *_SECRETS,
        Step("multiply", "BY_SECRET", "h y", after=("sample", "load")),
        Step("scatter", "SCATTER_X", "x"),
        Step("add", "MAKE_S", "s = h y + x", after=("multiply", "scatter")),
        Step("send", "SEND_KEYS", "behind the adder"),
    ),
    "encaps": (
        Step("hash", "HASH_H", "H(ek)"),
        Step("hash", "HASH_G", "K and theta"),
        Step("load", "LOAD_S", "s"),
        *_NOISE,
        Step("multiply", "BY_NOISE", "s r2", after=("sample", "load")),
        Step("sample", "SAMPLE_E", "e"),
        Step("sample", "SAMPLE_R1", "r1"),
        Step("scatter", "SCATTER_E", "e"),
        Step("hash", "XOF_SEED_EK", "h", after=("sample",)),
        Step("load", "LOAD_H", "h", after=("hash", "multiply")),
        Step("add", "MAKE_V", "v = s r2 + e + Encode(m)", after=("scatter", "encode")),
        Step("multiply", "BY_NOISE", "h r2", after=("load", "add")),
        Step("scatter", "SCATTER_R1", "r1"),
        Step("add", "MAKE_U", "u = h r2 + r1", after=("multiply", "scatter")),
        Step("send", "SEND_CIPHERTEXT", "behind the adder"),
    ),
    "decaps": (
        Step("load", "LOAD_U", "u"),
        *_SEEDS,
        *_SECRETS,
        Step("multiply", "BY_SECRET", "u y", after=("sample", "load")),
        Step("hash", "XOF_SEED_EK", "h"),
        Step("load", "LOAD_H", "h", after=("hash", "multiply")),
        Step("add", "MAKE_WORD", "u y + v, over h and behind the loader"),
        Step("multiply", "BY_SECRET", "h y", after=("load", "add")),
        Step("decode", "DECODE_WORD", "m"),
        Step("scatter", "SCATTER_X", "x"),
        Step("add", "MAKE_S", "s = h y + x", after=("multiply", "scatter")),
        Step("hash", "HASH_H", "H(ek), behind the adder"),
        Step("hash", "HASH_G", "K and theta", after=("decode", "add")),
        *_NOISE,
        Step("multiply", "BY_NOISE", "h r2", after=("sample",)),
        Step("sample", "SAMPLE_E", "e"),
        Step("sample", "SAMPLE_R1", "r1"),
        Step("scatter", "SCATTER_R1", "r1", after=("sample",)),
        Step("load", "LOAD_S", "s", after=("multiply",)),
        Step("add", "CHECK_U", "u = h r2 + r1?", after=("scatter",)),
        Step("multiply", "BY_NOISE", "s r2", after=("load", "add")),
        Step("hash", "HASH_J", "Kbar"),
        Step("scatter", "SCATTER_E", "e"),
        Step("add", "CHECK_V", "v = s r2 + e + Encode(m)?", after=("multiply", "scatter", "encode", "hash")),
        Step("send", "SEND_SECRET", "K, or Kbar", after=("add",)),
    ),
}


def timetable(program: Sequence[Step], request_beats: int, busy_cycles: Mapping[str, int]) -> list[int]:
    """The cycle of each step, and then of the reply's end. The request's first beat is cycle 0."""
    free = dict.fromkeys(UNITS, 0)
    cycles, earliest = [], request_beats + _FIRST_STEP_CYCLES
    for step in program:
        cycle = max(earliest, *(free[unit] for unit in (step.unit, *step.after)))
        free[step.unit] = cycle + _START_CYCLES + busy_cycles[step.job]
        cycles.append(cycle)
        earliest = cycle + 1
    return [*cycles, free["send"]]
