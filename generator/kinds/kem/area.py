"""A core's area in Xilinx 7-series cells, estimated without synthesis."""

from __future__ import annotations

from ...base.integers import ceil_div
from ..sparse.design import index_bits
from .design import Core

# LUTs, fitted to what Yosys 0.23 makes of both profiles of the three sets.
_FIXED_LUTS = 10_000  # Keccak, the sponge, the Reed-Muller decoder and the control
_LUTS_PER_LIST_ENTRY = 10  # the sampler's comparators
_LUTS_PER_PARITY_BYTE = 70  # both Reed-Solomon units
_LUTS_PER_SOLVER_LANE = 130
_LUTS_PER_SHIFTER_BIT = 0.8  # for each bit of a lane, and of its shift

_RAMB18_SHAPES = ((36, 512), (18, 1024), (9, 2048))  # width and depth


def estimated_luts(core: Core) -> int:
    sizes = core.scheme.set
    luts = (
        _FIXED_LUTS
        + _LUTS_PER_LIST_ENTRY * core.scheme.weights.wr
        + _LUTS_PER_PARITY_BYTE * (sizes.n1 - sizes.k)
        + _LUTS_PER_SOLVER_LANE * core.solver_lanes
        + _LUTS_PER_SHIFTER_BIT * core.parallel * core.block_bits * index_bits(core.block_bits)
    )
    return 100 * round(luts / 100)


def _ramb18(width: int, depth: int) -> int:
    return min(ceil_div(width, bits) * ceil_div(depth, words) for bits, words in _RAMB18_SHAPES)


def estimated_ramb36(core: Core) -> float:
    """A RAMB18 counts half. The smallest RAMs are made of LUTs."""
    layout, low_bits = core.layout, 8 * core.layout.tail_bytes
    multiplier = (core.parallel + 1) * _ramb18(core.block_bits, core.loaded_words * 64 // core.block_bits)
    vectors = 3 * _ramb18(64, core.loaded_words)  # s, h and the noise
    ciphertext = _ramb18(low_bits, layout.ct.words) + _ramb18(64 - low_bits, layout.ct.words)
    positions = 2  # the multiplier's and the noise's
    return (multiplier + vectors + ciphertext + positions) / 2
