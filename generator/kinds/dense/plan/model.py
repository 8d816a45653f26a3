"""The cost model: cycles from each step's instruction counts and a CPU's table."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from ....base.integers import ceil_div
from ....ir.isa import Isa
from ....ir.vector import WORD_BYTES
from ....machines.costs import Costs
from ..rules.gf256 import GROUP_ROWS, Grid
from . import work
from .steps import (
    BYTES_UNROLL,
    Fft,
    Lanes,
    Layout,
    Middle,
    Plan,
    Shape,
    Split,
    Step,
    bit_sliced,
    byte_lanes,
    cut_of,
    grain,
    is_karatsuba_pair,
    lane_count,
    lane_rows,
    register_words,
)
from .weights import FITTED, Weights
from .work import Work, WorkCounter, summed

LINE_BYTES = 64  # of a cache line, which also holds a group of the `gf256` step at all its places
FFT_PASSES = 20  # about as many as a `gf256` step starts
ROWS_ABOVE = 1.6  # the buffers that put a `lanes` step's product together, in operands' rows


@dataclass(frozen=True)
class Estimate:
    cycles: float
    scratch_bytes: float = 0  # rough: lowering has the exact figure
    inline: Work | None = None  # as part of a larger straight-line product, if it can be one
    grain: int = 0  # see steps.grain
    code: Mapping[Shape, float] = field(default_factory=dict)  # instructions in each function that it runs


def _as_share(value: float) -> float:
    return min(1, max(0, value))


class Model:
    def __init__(self, isa: Isa, costs: Costs, unroll: int, weights: Weights = FITTED) -> None:
        self.isa, self.costs, self.unroll, self.weights = isa, costs, unroll, weights
        self.count = WorkCounter(isa, weights)

    def cycles(self, done: Work) -> float:
        """A little more than the time of the busiest unit."""
        costs, norm = self.costs, self.weights.contention
        arithmetic = done.multiplies * costs.multiply_slots + done.byte_multiplies + done.xors + done.shuffles
        times = (
            done.multiplies * costs.multiply + done.byte_multiplies * costs.byte_multiply,
            arithmetic * costs.xor,
            done.shuffles * costs.shuffle,
            done.loads * costs.load,
            done.stores * costs.store,
            (arithmetic + done.stores) * costs.issue,  # most loads ride on another instruction
        )
        return float(sum([time**norm for time in times]) ** (1 / norm))

    def _misses(self, footprint_bytes: float, moved_bytes: float) -> float:
        """Cycles lost to the second-level cache by passes over `moved_bytes`."""
        missing = _as_share(footprint_bytes / self.costs.l1_bytes - self.weights.cache_share)
        return self.weights.miss_weight * missing * moved_bytes / LINE_BYTES * self.costs.l2_line

    def _with_decoding(self, estimate: Estimate) -> float:
        """Its cycles, with those that it loses if its code outgrows the cache of decoded instructions."""
        filled = sum(estimate.code.values()) / self.costs.decoded_instructions
        missing = _as_share(filled - self.weights.decoded_share)
        return estimate.cycles * (1 + self.weights.decode_penalty * missing)

    def _straight(self, shape: Shape, step: Step, below: Sequence[Estimate]) -> Estimate | None:
        """As straight-line code, or None if lowering would go through memory."""
        isa = self.isa
        widest, per_vector = 0, 1
        if shape.layout is not Layout.WORDS:
            limit = BYTES_UNROLL if shape.layout is Layout.BYTES else self.unroll
            if isinstance(step, Split) and shape.size > limit:
                return None
        elif bit_sliced(isa):
            if shape.size > 1:
                return None
        else:
            widest = grain(shape, step, min((part.grain for part in below), default=isa.clmul_words))
            per_vector = register_words(shape, step, widest)
            if not per_vector:
                return None
        vectors = 2 * ceil_div(shape.size, per_vector)  # of both operands, or of the product
        reloads = 0.0
        if not isinstance(step, Split):
            inline = self.count.schoolbook(shape, per_vector)
            reloads = _as_share(1 - isa.registers / (2 * vectors)) * vectors**2 / 2
        elif is_karatsuba_pair(shape, step):
            inline = work.KARATSUBA_PAIR
        else:
            own = self.count.in_registers(cut_of(shape, step), per_vector, shape.layout.is_middle)
            inline = summed(own, *[part.inline or Work() for part in below])
        whole = summed(inline, Work(loads=vectors + reloads, stores=vectors))
        cycles = self.cycles(whole) + self.weights.call_cycles
        if shape.size % per_vector:
            cycles += self.weights.unaligned_pass_cycles / 2
        return Estimate(cycles, inline=inline, grain=widest, code={shape: whole.instructions})

    def _split(self, shape: Shape, step: Split, below: Sequence[Estimate]) -> Estimate:
        weights, cut = self.weights, cut_of(shape, step)
        per_vector = self.isa.vector_words if shape.layout is Layout.WORDS else 1
        element_bytes = WORD_BYTES * self.isa.vector_words / per_vector
        evaluation = self.count.evaluation(cut, per_vector, as_rows=False)
        interpolation = self.count.interpolation(cut, per_vector)

        if step.uses_y:  # the other sub-products are computed into the result
            in_scratch = sum(size for i, size in enumerate(cut.sizes) if i != cut.formula.top_product)
        else:
            in_scratch = cut.summed_elements
        scratch = 2 * in_scratch * element_bytes + max(part.scratch_bytes for part in below)

        unaligned = cut.k % per_vector or (step.uses_y and per_vector > 1)
        start = weights.unaligned_pass_cycles if unaligned else weights.pass_cycles
        cycles = 2 * self.cycles(evaluation) + self.cycles(interpolation) + weights.call_cycles + 2 * start
        if shape.layout.is_middle:  # spreading is as interpolation, and gathering as two evaluations
            cycles += self.cycles(evaluation)
            scratch += 2 * in_scratch * element_bytes
        own_bytes = 4 * shape.size * element_bytes  # two operands, and a product of twice the size
        cycles += self._misses(scratch + own_bytes, 4 * sum(cut.sizes) * element_bytes + own_bytes)

        # Loops cover most of a pass. One that uses y runs over two limbs, and has longer ends.
        limb_steps = cut.k / per_vector
        if step.uses_y:
            written_share = min(limb_steps, 2 + 2 * cut.rule.parts) / (2 * limb_steps)
        else:
            written_share = min(limb_steps, 2) / limb_steps
        code = {shape: (2 * evaluation.instructions + interpolation.instructions) * written_share}
        for part in below:
            code.update(part.code)
        return Estimate(cycles + sum(part.cycles for part in below), scratch, code=code)

    def _lanes(self, shape: Shape, step: Lanes, batch: Estimate, *left_over: Estimate) -> Estimate:
        isa, weights, width = self.isa, self.weights, self.isa.vector_words
        cuts, batches, _ = lane_rows(shape.size, step, isa)
        lengths = 5 if shape.layout.is_middle else 4  # of both operands and the result, in sizes
        calls = 3 * weights.call_cycles  # for the two operands and the product
        cycles, rows, moved_bytes = 0.0, 1, 0
        for cut in cuts:
            passes = (lengths - 2) * self.cycles(self.count.evaluation(cut, width, as_rows=True))
            passes += self.cycles(self.count.interpolation(cut, width))
            cycles += rows * (passes + calls + 2 * weights.unaligned_pass_cycles)
            rows *= len(cut.sizes)
            moved_bytes += 2 * lengths * WORD_BYTES * rows * max(cut.sizes)  # written, and then read
        vectors = lane_count(isa) * ceil_div(max(cuts[-1].sizes), width)  # of one operand of a batch
        transposing = self.cycles(work.transposition(lengths * vectors, isa))
        cycles += batches * (self._with_decoding(batch) + transposing + calls)
        operand_bytes = WORD_BYTES * width * vectors
        multiplying_bytes = 2 * operand_bytes + batch.scratch_bytes
        scratch = 2 * batches * operand_bytes + max(multiplying_bytes, ROWS_ABOVE * batches * operand_bytes)
        scratch += max((part.scratch_bytes for part in left_over), default=0)
        cycles += sum(map(self._with_decoding, left_over)) + self._misses(scratch, moved_bytes)
        return Estimate(cycles, scratch)

    def _middle(self, shape: Shape, product: Estimate) -> Estimate:
        """Three passes in place of the fold: to reverse a, to repeat b, and to add up the result's pairs."""
        passes = Work(xors=3, shuffles=4, loads=6, stores=3).times(shape.size / self.isa.vector_words)
        cycles = product.cycles + self.cycles(passes) + 2 * self.weights.unaligned_pass_cycles
        return Estimate(cycles, product.scratch_bytes + 3 * WORD_BYTES * shape.size)

    def _fft(self, shape: Shape, step: Fft, below: Sequence[Estimate]) -> Estimate:
        weights, grid = self.weights, Grid(shape.size, step.points, step.columns)
        groups = step.points // GROUP_ROWS
        reduction = Work(byte_multiplies=step.columns, xors=step.columns / 2)
        at_points = self._with_decoding(below[0]) + self.cycles(reduction) + 2 * weights.call_cycles
        cycles = weights.fft_rows * sum(map(self.cycles, work.fft_row_passes(grid)))
        cycles += sum(map(self.cycles, work.fft_layers(grid))) + groups * at_points
        cycles = cycles * LINE_BYTES / byte_lanes(self.isa) + FFT_PASSES * weights.pass_cycles
        if grid.side_words:  # four unaligned passes add it in, at about a cycle a word in all
            cycles += below[1].cycles + 4 * weights.unaligned_pass_cycles + grid.side_words
        values_bytes = LINE_BYTES * groups * step.columns  # of one operand, at all the points
        forward_bytes = 2 * values_bytes + LINE_BYTES * grid.rows + below[0].scratch_bytes
        inverse_bytes = values_bytes + LINE_BYTES * step.points * grid.panels
        scratch = max(forward_bytes, inverse_bytes)
        return Estimate(cycles + self._misses(scratch, 3 * values_bytes), scratch)

    def estimate(self, shape: Shape, step: Step, below: Sequence[Estimate]) -> Estimate:
        """`step` on `shape`, given the estimates of the products that it leaves."""
        if isinstance(step, Lanes):
            return self._lanes(shape, step, *below)
        if isinstance(step, Middle):
            return self._middle(shape, *below)
        if isinstance(step, Fft):
            return self._fft(shape, step, below)
        straight = self._straight(shape, step, below)
        if straight is not None:
            return straight
        assert isinstance(step, Split)
        return self._split(shape, step, below)

    def total(self, words: int, root: Estimate) -> float:
        """A whole call: the product, and the pass that folds it into `out`."""
        fold = Work(xors=4, loads=4, stores=1).times(words / self.isa.vector_words)
        return self._with_decoding(root) + self.cycles(fold) + self.weights.unaligned_pass_cycles


def estimator(plan: Plan, costs: Costs, weights: Weights = FITTED) -> Callable[[Shape], Estimate]:
    """The estimate for each shape of a given plan."""
    model = Model(plan.isa, costs, plan.unroll, weights)

    @cache
    def estimate(shape: Shape) -> Estimate:
        return model.estimate(shape, plan.step(shape), [estimate(part) for part in plan.parts(shape)])

    return estimate


def predicted_cycles(plan: Plan, costs: Costs, weights: Weights = FITTED) -> float:
    root = estimator(plan, costs, weights)(plan.root)
    return Model(plan.isa, costs, plan.unroll, weights).total(plan.words, root)
