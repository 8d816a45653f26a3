"""The Verilog multiplier: its design points, their cycle counts and their sizes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...base.errors import InputError
from ...base.integers import ceil_div
from .targets import SparseTarget

BLOCK_WIDTHS = (8, 16, 32, 64, 128, 256, 512, 1024)
DEFAULT_BLOCK_BITS = 128
DEFAULT_PARALLEL = 1
MAX_PARALLEL = 64
_USUAL_BLOCK_WIDTHS = (32, 64, 128, 256)
_USUAL_PARALLEL = (1, 2, 4, 8)
_MOST_FINE_BITS = 4  # of a shift, that the second of the shifter's two pipeline stages handles
_SHIFTER_CYCLES = 2  # the coarse shift, and the fine one


@dataclass(frozen=True)
class Design:
    """A multiplier that streams blocks of `block_bits` bits through `parallel` barrel shifters.

    One that is `embedded` in a larger core has a register behind each RAM, takes any weight up to its
    target's at run time, and can be wiped.
    """

    target: SparseTarget[Any]
    block_bits: int
    parallel: int
    embedded: bool = False

    @property
    def read_cycles(self) -> int:
        """From a RAM's address to its data."""
        return 2 if self.embedded else 1

    @property
    def notation(self) -> str:
        return f"stream({self.block_bits},{self.parallel})"

    @property
    def blocks(self) -> int:
        return ceil_div(self.target.bits, self.block_bits)

    @property
    def passes(self) -> int:
        return ceil_div(self.target.weight, self.parallel)

    @property
    def ideal_cycles(self) -> int:
        """What it would take if every cycle moved a block, with no start-up and no gap between passes."""
        return self.passes * self.blocks

    @property
    def cycles(self) -> int:
        """Clock edges from the one that takes `start` to the one that raises `done`."""
        first_fetch = self.parallel + self.read_cycles + 1  # later passes fetch during the pass before
        each_pass = self.blocks + 1  # one step fills the shifters
        return first_fetch + self.passes * each_pass + self.read_cycles + _SHIFTER_CYCLES

    @property
    def memory_bits(self) -> int:
        """A copy of the dense operand for each lane, the accumulator and the positions."""
        positions = self.target.weight * index_bits(self.target.bits)
        return (self.parallel + 1) * self.blocks * self.block_bits + positions

    def checked(self) -> Design:
        obstacle = self.obstacle()
        if obstacle is not None:
            raise obstacle
        return self

    def obstacle(self) -> InputError | None:
        """Why this design cannot be built, if it cannot."""
        if self.block_bits not in BLOCK_WIDTHS:
            return InputError(
                f"a block cannot have {self.block_bits} bits",
                f"choose from {', '.join(map(str, BLOCK_WIDTHS))}",
            )
        most = min(MAX_PARALLEL, self.target.weight)
        if not 1 <= self.parallel <= most:
            return InputError(
                f"{self.parallel} positions in parallel is out of range",
                f"--parallel runs from 1 to {most}, the smaller of W and {MAX_PARALLEL}",
            )
        if self.blocks < self.parallel + self.read_cycles:
            return InputError(
                f"N = {self.target.bits} fills {self.blocks} block(s) of {self.block_bits} bits, and "
                f"{self.parallel} position(s) in parallel need at least {self.parallel + self.read_cycles}",
                "lower --block or --parallel",
            )
        return None


def design_points(target: SparseTarget[Any], block_bits: int | None, parallel: int | None) -> list[Design]:
    """The usual designs that fit the target and whichever options are given, fastest first."""
    widths = _USUAL_BLOCK_WIDTHS if block_bits is None else (block_bits,)
    counts = _USUAL_PARALLEL if parallel is None else (parallel,)
    designs = [Design(target, width, count) for width in widths for count in counts]
    possible = [design for design in designs if design.obstacle() is None]
    if not possible:
        designs[0].checked()  # raises the reason why even the smallest does not fit
    return sorted(possible, key=lambda design: (design.cycles, design.memory_bits))


def index_bits(count: int) -> int:
    """The width of a number below `count`."""
    return max(1, (count - 1).bit_length())


@dataclass(frozen=True)
class _Level:
    """One multiplexer of the barrel shifter, steered by bits `high`..`low` of the shift."""

    source: str
    name: str
    high: int
    low: int
    width: int

    @property
    def starts(self) -> range:
        """The shifts that it chooses among."""
        return range(0, 2 ** (self.high + 1), 2**self.low)


def _levels(block_bits: int, source: str, high: int, low: int) -> list[_Level]:
    """Two bits of the shift a level, which is one six-input LUT for each bit. Wide shifts go first."""
    levels = []
    while high >= low:
        bottom = max(low, high - 1)
        step = 2**bottom
        width = block_bits + step - 1  # a block, and what the later levels may still shift into it
        level = _Level(source=source, name=f"by_{step}", high=high, low=bottom, width=width)
        levels.append(level)
        source = level.name
        high = bottom - 1
    return levels


@dataclass(frozen=True, kw_only=True)
class Spelling:
    """The widths and stages that the module's template spells."""

    design: Design
    position_bits: int
    index_bits: int
    address_bits: int
    step_bits: int
    shift_bits: int
    fine_bits: int
    last_bits: int
    bits_wrapped: int
    first_step: int
    coarse: list[_Level]
    fine: list[_Level]
    read: int  # cycles after its step at which a block has been read,
    shifted: int  # has had its coarse shift,
    summed: int  # and is added to the accumulator


def spelling(design: Design) -> Spelling:
    design.checked()
    bits, block = design.target.bits, design.block_bits
    position_bits = index_bits(bits)
    shift_bits = index_bits(block)
    fine_bits = min(_MOST_FINE_BITS, shift_bits - 1)
    return Spelling(
        design=design,
        position_bits=position_bits,
        index_bits=index_bits(design.target.weight),
        address_bits=index_bits(design.blocks),
        step_bits=index_bits(design.blocks + 1),
        shift_bits=shift_bits,
        fine_bits=fine_bits,
        last_bits=bits - (design.blocks - 1) * block,
        bits_wrapped=bits % 2**position_bits,
        first_step=design.blocks - design.parallel - design.read_cycles,
        coarse=_levels(block, "pair", high=shift_bits - 1, low=fine_bits),
        fine=_levels(block, "coarse", high=fine_bits - 1, low=0),
        read=design.read_cycles,
        shifted=design.read_cycles + 1,
        summed=design.read_cycles + _SHIFTER_CYCLES,
    )


def template_values(design: Design) -> dict[str, object]:
    """For the multiplier's own file, and its cocotb testbench."""
    return {"design": design, "target": design.target, "multiplier": spelling(design)}
