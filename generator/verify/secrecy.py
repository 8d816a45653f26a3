"""Constant time of a kernel's machine code: shown by a taint checker, or else tested by traces in QEMU."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..base.errors import CheckError, Skipped
from ..base.spelling import listed
from ..core.workload import check_cases
from ..ir import signature as contract
from ..ir.isa import Isa
from ..ir.signature import PREPARED, SCRATCH, Entry
from ..ir.vector import ALIGNMENT
from ..machines import ISAS
from ..machines.detect import taint_checker_for
from ..machines.qemu import Run
from ..machines.tracing import STACK_SHIFTS, Buffer, Trace, Tracer, failing
from . import traces
from .compiled import Compiled
from .compilers import enables
from .exercise import skipped_without_path
from .placements import OUT, Placement, combinations, each_alignment, each_overlap, offset, overlaps
from .symbols import DISPATCH_BYTES, symbols_of

_SPARE_STACK_BYTES = 1 << 18  # so that a bound that is too small is measured, not merely overrun
_CHOICE_BYTES = 4  # a kernel's dispatcher keeps an int
_LONG_FOLLOWED_CALL = 500_000  # instructions. One that is longer is not followed again without a need
_LONG_TRACED_CALL = 100_000  # one that is longer is traced at fewer placements
_MOST_TRACED_INSTRUCTIONS = 200_000_000  # for one set of secrets at every alignment
_FOLLOWED_IN_A_SECOND = 300_000  # instructions, by the taint checker
_LEAST_SECONDS = 300  # a shorter limit is there to make a slow check fail, not to choose another
# The secrets that traces are compared on: the first input's shape, and the others'.
_FEW_SHAPES = (("random", "random"), ("zero", "zero"), ("ones", "ones"))
_SHAPES = (
    *_FEW_SHAPES,
    *(("random", "random"),) * 2,
    *(("few bits", "few bits"), ("zero", "random"), ("random", "zero")),
)


def is_too_long_to_follow(instructions: float, isa: Isa, limit_seconds: float) -> bool:
    """Whether a call is to be traced in QEMU instead. That lacks GFNI, with which no call is so long."""
    return not isa.has_gfni and instructions > _FOLLOWED_IN_A_SECOND * max(limit_seconds, _LEAST_SECONDS)


def check_static_data(name: str, trace: Trace, choice: dict[int, int | None]) -> None:
    """`choice` is what a dispatcher writes when it is given no secret; nothing, if it has chosen already."""
    if trace.static_data and (trace.static_data != choice or len(choice) > DISPATCH_BYTES):
        what = "secrets" if None in trace.static_data.values() else "more than a dispatcher's choice"
        raise CheckError(f"{name} writes {trace.static_bytes} bytes of static data, which hold {what}")


def _check_status(name: str, trace: Trace, fails: bool) -> None:
    """An operation may declassify only whether it goes on, so its one mark must decide what it returns."""
    if len(trace.declassified) > 1:
        raise CheckError(f"{name} declassifies in {len(trace.declassified)} places, and may in one")
    if trace.result is None or trace.result & 0xFFFFFFFF != (0xFFFFFFFF if fails else 0):
        raise CheckError(f"what {name} returns does not follow from its marked declassification alone")


def placed(forks: int) -> str:
    if forks:
        return f"each branch that depends on where the buffers lie ({forks}) was followed both ways"
    return "no branch depends on where the buffers lie"


def _header_sizes(kernel: Compiled, checker: type[Tracer]) -> dict[str, int]:
    """The header's sizes under this compiler and these flags."""
    signature, macro = kernel.signature, kernel.prefix.upper()
    values = {
        SCRATCH: f"{macro}_SCRATCH_BYTES" if signature.takes_scratch else "0",
        PREPARED: f"{macro}_PREPARED_BYTES" if signature.prepares else "0",
        "stack": f"{macro}_STACK_BYTES",
    }
    lines = [f"unsigned long size_of_{name}(void) {{ return {value}; }}\n" for name, value in values.items()]
    source, code = kernel.folder / "sizes.c", kernel.folder / "sizes.o"
    source.write_text('#include "checked.h"\n' + "".join(lines))
    kernel.compiler.run("-w", "-c", source, "-o", code)
    tracer = checker([code], [f"size_of_{name}" for name in values], kernel.compiler, kernel.isa, 4096)
    return {name: tracer.call(f"size_of_{name}").result or 0 for name in values}


@dataclass
class _Follower:
    """Follows one path. With `public_inputs`, those that the signature calls public have fixed values."""

    kernel: Compiled
    tracer: Tracer
    public_inputs: bool
    sizes: dict[str, int]
    choice: dict[int, int | None] = field(default_factory=dict)
    calls: int = 0
    instructions: int = 0
    peak_bytes: int = 0
    features: frozenset[str] = frozenset()
    forks: frozenset[int] = frozenset()
    is_uneven: bool = False
    stack_shifts: set[int] = field(default_factory=set)  # at which the entry that wipes was followed

    def follow_queries(self) -> None:
        """The functions that take no argument."""
        kernel, tracer = self.kernel, self.tracer
        if kernel.dispatches:
            trace = tracer.call(kernel.path_query)
            chosen, self.choice = tracer.text_at(trace.result or 0), trace.static_data
            if chosen not in ISAS or not set(ISAS[chosen].features) <= set(kernel.isa.features):
                raise CheckError(f"a CPU with just {kernel.isa.name} gets the path {chosen!r}")
            if chosen != kernel.isa.name:
                raise Skipped(f"this build has no such path, and takes {chosen} there")
        if kernel.signature.takes_scratch:
            name = f"{kernel.prefix}_scratch_bytes"
            trace = tracer.call(name)
            check_static_data(name, trace, self.choice)
            if trace.result != self.sizes[SCRATCH]:
                raise CheckError(f"{name} gives {trace.result}, and the header {self.sizes[SCRATCH]}")

    def _arguments(self, placement: Placement) -> dict[str, Buffer]:
        signature, layout = self.kernel.signature, placement.layout
        out, owners = signature.output, overlaps(signature)[placement.overlap]
        out_offset, opaque_offset = offset(layout, 0, out.element_bytes), layout * ALIGNMENT
        arguments = {
            out.name: Buffer.secret(out.name, out.size_bytes, out_offset, writable=True),
            SCRATCH: Buffer.secret(SCRATCH, self.sizes[SCRATCH], opaque_offset, writable=True),
            PREPARED: Buffer.output(PREPARED, self.sizes[PREPARED], opaque_offset),
        }
        for side in signature.outputs[1:]:
            arguments[side.name] = Buffer.secret(side.name, side.size_bytes, writable=True)
        for index, (each, owner) in enumerate(zip(signature.inputs, owners, strict=True)):
            own_offset = offset(layout, 1 + index, each.element_bytes)
            if owner != index:
                arguments[each.name] = arguments[out.name if owner == OUT else signature.inputs[owner].name]
            elif self.public_inputs and not each.secret:
                content = check_cases(signature, 2)[0].inputs[index]
                arguments[each.name] = Buffer.public(each.name, content, own_offset)
            else:
                arguments[each.name] = Buffer.secret(each.name, each.size_bytes, own_offset)
        return arguments

    def _follow(self, route: tuple[Entry, ...], placement: Placement, turn: int, fails: bool = False) -> None:
        """Turn 0 is a process's first call, with buffers that may lie anywhere. The rest are later calls."""
        kernel, arguments = self.kernel, self._arguments(placement)
        has_chosen, shift = kernel.dispatches and turn > 0, STACK_SHIFTS[turn % len(STACK_SHIFTS)]
        for entry in route:
            name = f"{kernel.prefix}_{entry.name}"
            buffers = [arguments[parameter.name] for parameter in entry.parameters]
            trace = self.tracer.call(
                name,
                *buffers,
                reveal=failing(int(fails)) if entry.can_fail else None,
                stack_shift=shift,
                anywhere=() if turn else buffers,
                after=kernel.path_query if has_chosen else None,
                multiplies=kernel.multiplies,
                limit_seconds=kernel.limit_seconds,
            )
            check_static_data(name, trace, {} if has_chosen else self.choice)
            if entry.can_fail:
                _check_status(name, trace, fails)
            if entry == kernel.signature.entries[0]:
                self.peak_bytes = max(self.peak_bytes, trace.stack_bytes)
                self.stack_shifts.add(shift)
                kernel.judge_stack(self.peak_bytes, trace.residue_bytes, self.sizes["stack"])
            if PREPARED in trace.buffers:
                arguments[PREPARED] = trace.buffers[PREPARED]
            self.calls, self.instructions = self.calls + 1, self.instructions + trace.instructions
            self.features, self.forks = self.features | trace.features, self.forks | trace.forks
            self.is_uneven |= trace.is_uneven

    def follow(self, route: tuple[Entry, ...]) -> None:
        """The first call shows which other placements can make a difference."""
        signature, before = self.kernel.signature, self.instructions
        first, *aliased = each_overlap(signature, route)
        self._follow(route, first, 0)
        is_short = self.instructions - before <= _LONG_FOLLOWED_CALL
        later = aliased if self.is_uneven or (is_short and route[0].wipes) else []
        if self.is_uneven:
            later += each_alignment(signature)
        least = len(STACK_SHIFTS) - 1 if is_short and route[0].wipes else int(self.kernel.dispatches)
        later += each_alignment(signature)[: max(0, least - len(later))]
        for turn, placement in enumerate(later, 1):
            self._follow(route, placement, turn)
        if signature.can_fail:
            self._follow(route, first, len(later) + 1, fails=True)

    @property
    def placements(self) -> str:
        """What the calls say of buffers that lie elsewhere."""
        if self.is_uneven:
            return f"each overlap and each alignment of each buffer was tried, and {placed(len(self.forks))}"
        return placed(len(self.forks))


def _other_features(kernel: Compiled, used: frozenset[str]) -> str:
    """Another path's instructions are a fault, unless a flag asks for them. An object's may have."""
    others = {feature for isa in ISAS.values() for feature in isa.features} - set(kernel.isa.features)
    found = sorted(used & others)
    if kernel.is_built_here and (unasked := [each for each in found if not enables(kernel.compiler, each)]):
        raise CheckError(f"it uses {listed(unasked)}, which neither {kernel.isa.name} nor a flag gives it")
    return f"; as built, it also needs {listed(found)}" if found else ""


def _refuse_state(kernel: Compiled) -> None:
    symbols_of(kernel.code).refuse_state(_CHOICE_BYTES if kernel.dispatches else 0)


def check_constant_time(kernel: Compiled, public_inputs: bool = False) -> str:
    """By the taint checker, on a processor with just the kernel's ISA."""
    checker = taint_checker_for(kernel.compiler)
    if checker is None:
        raise Skipped("the checker reads only x86-64 ELF objects")
    sizes, signature = _header_sizes(kernel, checker), kernel.signature
    stack_bytes = 2 * sizes["stack"] + _SPARE_STACK_BYTES
    tracer = checker([kernel.code], kernel.functions, kernel.compiler, kernel.isa, stack_bytes)
    follower = _Follower(kernel, tracer, public_inputs, sizes)
    follower.follow_queries()
    for route in signature.routes:
        follower.follow(route)
    _refuse_state(kernel)
    needs = _other_features(kernel, follower.features)
    subject = "for one value of the public inputs, no secret" if public_inputs else "no operand"
    slow = "" if kernel.multiplies else ", an integer multiply"
    marked = ", but for the marked flag of a failure" if signature.can_fail else ""
    shifts, stack = len(follower.stack_shifts), "leaves nothing secret in its" if signature.wipes else "uses"
    return (
        f"{subject} reaches a branch, an address{slow} or a variable-time instruction in any function"
        f"{marked} ({follower.calls} calls, {follower.instructions} instructions); {follower.placements}; "
        f"every access is in bounds; there is no static scratch{needs}; {signature.name} {stack} "
        f"{follower.peak_bytes} bytes of stack, at "
        + ("every alignment" if shifts == len(STACK_SHIFTS) else f"{shifts} of its alignments")
    )


def _operand(buffer: contract.Buffer, shape: str, rng: random.Random) -> bytes:
    count, limit = buffer.length.value, buffer.below or 1 << 8 * buffer.element_bytes
    elements = [limit - 1 if shape == "ones" else 0] * count
    if shape == "random":
        elements = [rng.randrange(limit) for _ in elements]
    if shape == "few bits":
        for index in rng.choices(range(count), k=3):
            elements[index] = (1 << rng.randrange(limit.bit_length())) % limit
    return buffer.pack(elements)


def _secrets(signature: contract.Signature, public_inputs: bool, few: bool) -> list[bytes]:
    """Each has the inputs of one call. A failure is public, so no call may fail."""
    rng, cases = random.Random(signature.computes), check_cases(signature, 2)
    if signature.examples:
        succeeding = [b"".join(case.inputs) for case in cases if not case.fails]
        return succeeding[-len(_FEW_SHAPES) :] if few else succeeding
    fixed = cases[0].inputs
    return [
        b"".join(
            fixed[index] if public_inputs and not buffer.secret else _operand(buffer, shape[index > 0], rng)
            for index, buffer in enumerate(signature.inputs)
        )
        for shape in (_FEW_SHAPES if few else _SHAPES)
    ]


def compare_traces(kernel: Compiled, public_inputs: bool = False) -> str:
    """In QEMU, for a machine without a taint checker."""
    signature, program = kernel.signature, kernel.static_program
    names = [listed([entry.name for entry in route]) for route in signature.routes]

    many, few = (_secrets(signature, public_inputs, few) for few in (False, True))

    def compare(placements: Sequence[Sequence[Placement]], secrets: Sequence[bytes]) -> Run:
        """Each route at its own placements."""
        (kernel.folder / "secrets").write_bytes(b"".join(secrets))
        groups = [(route, at) for route, own in enumerate(placements) for at in own]
        words = [f"{route},{at.overlap},{at.layout}" for route, at in groups]
        with skipped_without_path():
            return traces.compare(
                program, ["traces", *words], [names[route] for route, _ in groups], kernel.limit_seconds
            )

    overlapping = [each_overlap(signature, route) for route in signature.routes]
    runs = [compare([each[:1] for each in overlapping], many)]
    instructions, alignments = runs[0].spans[0].instructions, each_alignment(signature)
    covered = "each alignment of each buffer"
    if instructions * len(alignments) > _MOST_TRACED_INSTRUCTIONS:
        alignments, covered = alignments[:1], "one other alignment"
    others = [each[1:] + alignments for each in overlapping]
    if instructions <= _LONG_TRACED_CALL:
        others = [
            each + combinations(signature, route)
            for each, route in zip(others, signature.routes, strict=True)
        ]
        covered += ", and their pairs"
    runs.append(compare(others, few))
    _refuse_state(kernel)
    for run in runs:
        traces.refuse_unseen(program, run, multiplies_too=not kernel.multiplies)
    fixed = "for one value of the public inputs, " if public_inputs else ""
    slow = "division" if kernel.multiplies else "integer multiply or division"
    kinds = "that do not fail" if signature.can_fail else "(random, zero, all ones, sparse)"
    return (
        f"{fixed}in QEMU, {len(many)} sets of secrets {kinds} give the same instructions and addresses in "
        f"every function, and so do {len(few)} of them at each overlap and {covered}; no {slow} is executed; "
        "there is no static scratch. Other secrets were not tried"
    )
