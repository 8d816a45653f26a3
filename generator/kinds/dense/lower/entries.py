"""One function for each shape of a plan, and the three entry points above them."""

from __future__ import annotations

from dataclasses import dataclass

from ....base.integers import ceil_div, round_up
from ....ir.stream import element_name
from ....ir.vector import ALIGNMENT, WORD_BYTES, Address, Code, Program, addresses_in
from ....languages.language import Build, Software
from ..plan.notation import notation_from
from ..plan.steps import Fft, Lanes, Layout, Middle, Plan, Shape, Split, describe, product_size
from ..targets import Target
from . import gf256, lanes, middle, middle_lanes
from .context import Context, Mode, Writer, amount, copy_words, cut_to_ring
from .leaves import leaf_words, write_leaf
from .split import write_split

ENTRIES = ("mul_scratch", "prepare", "mul_prepared")  # as the signature names them


@dataclass(frozen=True)
class DenseProgram(Program):
    target: Target
    prepared_bytes: int


def program_of(build: Build) -> DenseProgram:
    """The program in a dense kernel's build."""
    assert isinstance(build, Software) and isinstance(build.program, DenseProgram)
    return build.program


def function_name(shape: Shape, mode: Mode = Mode.WHOLE) -> str:
    return f"{mode.verb}_{shape.layout.name.lower()}_{shape.size}"


class _Steps:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.context = Context(plan, self)

    def _gains(self, shape: Shape) -> bool:
        """Whether preparing saves anything. If not, a prepared operand is a copy."""
        if shape.layout is Layout.MIDDLE_LANES:
            return not leaf_words(self.plan, shape)
        return any(isinstance(self.plan.step(part), Lanes | Fft) for part in self.plan.below(shape))

    def prepared_bytes(self, shape: Shape) -> int:
        step = self.plan.step(shape)
        if isinstance(step, Middle):
            return middle.prepared_bytes(self.plan, *self.plan.parts(shape))
        if isinstance(step, Lanes):
            return lanes.prepared_bytes(self.context, shape, step)
        if isinstance(step, Fft):
            return gf256.prepared_bytes(shape, step)
        if self._gains(shape):
            parts = self.plan.parts(shape)
            return sum(parts.count(part) * self.prepared_bytes(part) for part in set(parts))
        return round_up(shape.size * WORD_BYTES, ALIGNMENT)

    def write(self, writer: Writer, shape: Shape, mode: Mode, *args: Address) -> None:
        step = self.plan.step(shape)
        if shape.layout is Layout.MIDDLE_LANES:
            middle_lanes.write_product(writer, shape, mode, *args)
        elif isinstance(step, Lanes):
            lanes.write_lanes(writer, shape, step, mode, *args)
        elif isinstance(step, Fft):
            gf256.write_fft(writer, shape, mode, *args)
        elif isinstance(step, Split) and not leaf_words(self.plan, shape):
            write_split(writer, shape, step, mode, *args)
        else:
            write_leaf(writer, shape, *args)

    def multiply(self, writer: Writer, shape: Shape, mode: Mode, *args: Address) -> None:
        if mode is not Mode.WHOLE and not self._gains(shape):
            if mode is Mode.PREPARE:
                copy_words(writer, shape.size, *args)
                return
            mode = Mode.WHOLE
        name = function_name(shape, mode)
        if name not in self.context.functions:
            summary = self._summary(shape, mode, element_name(writer.element_bytes(shape.layout)))
            self.context.function(
                name, summary, mode.written, mode.read, lambda w, *at: self.write(w, shape, mode, *at)
            )
        writer.call(name, *args)

    def _summary(self, shape: Shape, mode: Mode, element: str) -> str:
        plan, size = self.plan, describe(shape, self.plan.isa)
        straight = leaf_words(plan, shape)
        how = f"{notation_from(plan, shape)}, in registers" if straight else str(plan.step(shape))
        if mode is Mode.PREPARE:
            return f"Evaluate b, of {size}, for {how}."
        operand = "b" if mode is Mode.WHOLE else "the prepared operand"
        length = amount(product_size(shape, plan.isa), element)
        if shape.layout.is_middle:
            return f"r[u] = the sum of a[j] b[u + j], of {size}, by {how}. {middle_lanes.RESULT}"
        return f"r = a * {operand}, of {size}, by {how}. r is {length} long."

    def root(self, writer: Writer, mode: Mode, *args: Address) -> None:
        """A step that is only calls is written in place, so that its buffers share the entry's arena."""
        root = self.plan.root
        if isinstance(self.plan.step(root), Lanes | Fft):
            self.write(writer, root, mode, *args)
        else:
            self.multiply(writer, root, mode, *args)


def _write_fold(w: Writer, bits: int, out: Address, p: Address) -> None:
    words = ceil_div(bits, 64)
    skipped, shift = divmod(bits, 64)
    vector = w.words * WORD_BYTES
    upper = p.plus(skipped * WORD_BYTES).named(
        "upper", f"p from word {skipped} on, where x^{bits} is bit {shift}"
    )

    def folded(offset: int, stride: int = 0, count: int = 0) -> int | None:
        low, high = w.load(p.plus(offset, stride), count), w.load(upper.plus(offset, stride), count)
        if not shift:
            return w.xor(low, high)
        higher = w.load(upper.plus(offset + WORD_BYTES, stride), count)
        return w.xor(
            low, w.op(Code.SHIFT_RIGHT, high, imm=shift), w.op(Code.SHIFT_LEFT, higher, imm=64 - shift)
        )

    whole, element = (words - 1) // w.words, element_name(vector)
    with w.loop(whole // 2, f"The first {whole - whole % 2} {element}s of out, two in each turn."):
        for offset in (0, vector):
            w.store(out.plus(offset, 2 * vector), folded(offset, 2 * vector))
    if whole % 2:
        w.remark = f"The last {element} but one."
        w.store(out.plus((whole - 1) * vector), folded((whole - 1) * vector))
    rest = words - whole * w.words
    w.remark = f"The last {amount(rest, 'word')}, with no bit from x^{bits} on."
    last = folded(whole * vector, count=rest)
    w.store(out.plus(whole * vector), cut_to_ring(w, last, bits, whole), rest)


def lower(target: Target, plan: Plan) -> DenseProgram:
    """The program for `plan`. The product goes to scratch first, because `out` may be an operand."""
    steps = _Steps(plan)
    context = steps.context

    def write(w: Writer, mode: Mode, *args: Address) -> None:
        if isinstance(plan.step(plan.root), Middle):
            middle.write_cyclic(w, target.bits, mode, *args)
        elif mode is Mode.PREPARE:
            steps.root(w, mode, *args)
        else:
            multiply(w, mode, *args)

    def multiply(w: Writer, mode: Mode, out: Address, *operands: Address) -> None:
        if target.ring and gf256.folds(plan):
            gf256.write_fft(w, plan.root, mode, out, *operands, ring_bits=target.bits)
            return
        product = w.buffer(
            2 * target.words * WORD_BYTES, "product", f"the plain product: {2 * target.words} words"
        )
        steps.root(w, mode, product, *operands)
        if not target.ring:
            w.remark = "Only now is out written, since it may be an operand."
            copy_words(w, target.out_words, out, product)
            return
        summary = f"out = the low {target.bits} bits of p xor (p >> {target.bits})."
        fold = context.function("fold", summary, "out", "p", lambda w, *at: _write_fold(w, target.bits, *at))
        w.remark = f"Reduce modulo x^{target.bits} - 1."
        w.call(fold, out, product)

    whole, prepare, prepared = ENTRIES
    context.function(
        whole, "out = a * b.", "out", "a b", lambda w, *at: write(w, Mode.WHOLE, *at), entry=True
    )
    context.function(
        prepare,
        "Evaluate b once.",
        "prepared",
        "b",
        lambda w, *at: write(w, Mode.PREPARE, *at),
        entry=True,
    )
    context.function(
        prepared,
        "out = a * the prepared operand.",
        "out",
        "a prepared",
        lambda w, *at: write(w, Mode.PREPARED, *at),
        entry=True,
    )
    scratch = max(ALIGNMENT, *(context.scratch_bytes[name] for name in ENTRIES))
    prepared_bytes = steps.prepared_bytes(plan.root)
    read = {at.base for function in context.functions.values() for at in addresses_in(function.body)}
    tables = {name: table for name, table in context.tables.items() if name in read}  # or compilers warn
    return DenseProgram(plan.isa, context.functions, tables, ENTRIES, scratch, target, prepared_bytes)
