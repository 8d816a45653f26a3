"""Everything that the core's templates spell."""

from __future__ import annotations

from dataclasses import dataclass

from ..sparse.design import index_bits, spelling
from .design import SURPLUS, Core
from .layout import OPERATIONS, REGIONS, Layout
from .schedule import PROGRAMS, UNITS, Step
from .tables import keccak_lanes, keccak_round_constants

# Each is a template and a module. The file has them in this order, and then the multiplier.
_MODULES = (
    *("top", "sequencer", "receiver", "sender", "reader", "walker", "memory", "ct_ram", "ram"),
    *("sponge", "keccak", "sampler", "reject", "replace", "distinct"),
    *("loader", "padding", "noise", "adder", "encoder", "rm_decoder", "hadamard", "peak", "rs_decoder"),
)


@dataclass(frozen=True)
class _Row:
    """Of the sequencer's table."""

    index: int
    step: Step
    cycle: int


def _programs(core: Core) -> dict[str, list[_Row]]:
    programs, first = {}, 0
    for operation, steps in PROGRAMS.items():
        cycles = core.timetable(operation)
        programs[operation] = [_Row(first + i, step, cycles[i]) for i, step in enumerate(steps)]
        first += len(steps)
    return programs


def _job_codes(layout: Layout) -> dict[str, int]:
    """A unit tells only its own jobs apart; the walker has those of three. A request's code is its `op`."""
    codes = {name: op for op, name in enumerate(layout.requests)}
    codes |= {name: code for code, name in enumerate([*layout.replies, *layout.hashes], start=4)}
    for unit in UNITS:
        names = [step.job for steps in PROGRAMS.values() for step in steps if step.unit == unit]
        for code, name in enumerate(dict.fromkeys(names)):
            codes.setdefault(name, code)
    return codes


def template_values(core: Core) -> dict[str, object]:
    scheme, layout = core.scheme, core.layout
    assert scheme.weights.w <= scheme.weights.wr and scheme.weights.wr % 2 == 0
    banks = layout.banks(core.loaded_words)
    readers = dict.fromkeys(port for bank in banks for port in bank.readers)
    texts = {**layout.requests, **layout.replies, **layout.hashes}
    walked = {place.region for text in texts.values() for place in text.fields}
    return {
        "core": core,
        "set": scheme.set,
        "revision": scheme.revision,
        "weights": scheme.weights,
        "modules": _MODULES,
        # Control
        "units": UNITS,
        "unit_masks": {"NONE": 0, **{unit.upper(): 1 << bit for bit, unit in enumerate(UNITS)}},
        "jobs": _job_codes(layout),
        "scheduled_jobs": list(dict.fromkeys(step.job for steps in PROGRAMS.values() for step in steps)),
        "programs": _programs(core),
        "wipe_cycles": core.wipe_cycles,
        # The memory
        "regions": {name: code for code, name in enumerate(REGIONS)},
        "walked_regions": [name for name in REGIONS if name in walked],
        "banks": banks,
        "write_ports": list(dict.fromkeys(port for bank in banks for port in bank.writers)),
        "read_ports": {port: [bank for bank in banks if port in bank.readers] for port in readers},
        "texts": texts,
        "requests": {operation: layout.request(operation) for operation in OPERATIONS},
        "replies": {operation: layout.reply(operation) for operation in OPERATIONS},
        "hashes": layout.hashes,
        "sums": layout.sums,
        "vector_words": layout.vector_words,
        "loaded_words": core.loaded_words,
        "ct_words": layout.ct.words,
        "tail_bytes": layout.tail_bytes,
        "spare_bits": -scheme.set.n % 8,
        # The units
        "keccak": {"lanes": keccak_lanes(), "round_constants": keccak_round_constants()},
        "surplus": SURPLUS,
        "division_stages": core.division_stages,
        "reject_lag": core.reject_lag,
        "multiplier": spelling(core.multiplier(scheme.weights.wr)),
        "part_bits": index_bits(core.block_bits // 64),
        "solver": core.solver(core.solver_lanes),
    }
