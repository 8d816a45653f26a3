"""Constant time of a kernel's machine code: shown by a taint checker, or else tested by traces in QEMU."""

from __future__ import annotations

import random
from dataclasses import dataclass, field

from ..base.errors import CheckError, Skipped
from ..base.spelling import listed
from ..core.workload import check_cases
from ..ir import signature as contract
from ..ir.signature import PREPARED, SCRATCH, Entry
from ..ir.vector import ALIGNMENT
from ..machines import ISAS
from ..machines.detect import taint_checker_for
from ..machines.qemu import Run
from ..machines.tracing import STACK_SHIFTS, Buffer, Trace, Tracer
from . import traces
from .compiled import Compiled
from .exercise import skipped_without_path
from .placements import OUT, Placement, offset, overlaps, rounds
from .symbols import DISPATCH_BYTES, symbols_of

_SPARE_STACK_BYTES = 1 << 18  # so that a bound that is too small is measured, not merely overrun
_CHOICE_BYTES = 4  # a kernel's dispatcher keeps an int
_QEMU_SPEED = 10  # it affords calls that are this many times as long as the taint checker does
# The secrets that traces are compared on: the first input's shape, and the others'.
_SHAPES = (
    *(("random", "random"),) * 3,
    *(("zero", "zero"), ("ones", "ones"), ("sparse", "sparse"), ("zero", "random"), ("random", "zero")),
)


def check_static_data(name: str, trace: Trace, choice: dict[int, int | None]) -> None:
    """`choice` is what a dispatcher writes when it is given no secret; nothing, if it has chosen already."""
    if trace.static_data and (trace.static_data != choice or len(choice) > DISPATCH_BYTES):
        what = "secrets" if None in trace.static_data.values() else "more than a dispatcher's choice"
        raise CheckError(f"{name} writes {trace.static_bytes} bytes of static data, which hold {what}")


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
            out.name: Buffer.output(out.name, out.size_bytes, out_offset),
            SCRATCH: Buffer.secret(SCRATCH, self.sizes[SCRATCH], opaque_offset, writable=True),
            PREPARED: Buffer.output(PREPARED, self.sizes[PREPARED], opaque_offset),
        }
        if OUT in owners:
            arguments[out.name] = Buffer.secret(out.name, out.size_bytes, out_offset, writable=True)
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

    def follow(self, route: tuple[Entry, ...], placement: Placement, turn: int) -> int:
        """Returns the count of instructions. Turn 0 is a process's first call; the rest are later ones."""
        kernel, arguments, before = self.kernel, self._arguments(placement), self.instructions
        has_chosen = kernel.dispatches and turn > 0
        for entry in route:
            name = f"{kernel.prefix}_{entry.name}"
            trace = self.tracer.call(
                name,
                *(arguments[parameter.name] for parameter in entry.parameters),
                stack_shift=STACK_SHIFTS[turn % len(STACK_SHIFTS)],
                descending=placement.layout % 2 == 0,
                after=kernel.path_query if has_chosen else None,
                multiplies=kernel.multiplies,
                limit_seconds=kernel.limit_seconds,
            )
            check_static_data(name, trace, {} if has_chosen else self.choice)
            if entry.wipes:
                self.peak_bytes = max(self.peak_bytes, trace.stack_bytes)
                kernel.judge_stack(self.peak_bytes, trace.residue_bytes, self.sizes["stack"])
            if PREPARED in trace.buffers:
                arguments[PREPARED] = trace.buffers[PREPARED]
            self.calls, self.instructions = self.calls + 1, self.instructions + trace.instructions
        return self.instructions - before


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
    longest, covered = 0, ""
    for route in signature.routes:
        first, *later = rounds(signature, route)
        least_calls = len(STACK_SHIFTS) if route[0].wipes else 1 + kernel.dispatches
        placements = first.placements + first.placements[:1] * (least_calls - len(first.placements))
        for turn, placement in enumerate(placements):
            length = follower.follow(route, placement, turn)
        longest, covered = longest or length, first.covers  # the first route sets the effort for all
        for each in later:
            if kernel.thorough and longest <= each.most_instructions:
                covered = each.covers
                for turn, placement in enumerate(each.placements, 1):
                    follower.follow(route, placement, turn)
    subject = "for one value of the public inputs, no secret" if public_inputs else "no operand"
    slow = "" if kernel.multiplies else ", an integer multiply"
    return (
        f"{subject} reaches a branch, an address{slow} or a variable-time instruction in the "
        f"{follower.instructions} instructions of {follower.calls} calls, which try every function with "
        f"{covered}; every access is in bounds and "
        f"aligned; there is no static scratch; {signature.name} leaves nothing secret in its "
        f"{follower.peak_bytes} bytes of stack, at every alignment"
    )


def _operand(buffer: contract.Buffer, shape: str, rng: random.Random) -> bytes:
    count, limit = buffer.length.value, buffer.below or 1 << 8 * buffer.element_bytes
    elements = [limit - 1 if shape == "ones" else 0] * count
    if shape == "random":
        elements = [rng.randrange(limit) for _ in elements]
    if shape == "sparse":
        for index in rng.choices(range(count), k=3):
            elements[index] = (1 << rng.randrange(limit.bit_length())) % limit
    return buffer.pack(elements)


def _secrets(signature: contract.Signature, public_inputs: bool) -> bytes:
    rng, fixed = random.Random(signature.computes), check_cases(signature, 2)[0].inputs
    return b"".join(
        fixed[index] if public_inputs and not buffer.secret else _operand(buffer, shapes[index > 0], rng)
        for shapes in _SHAPES
        for index, buffer in enumerate(signature.inputs)
    )


def compare_traces(kernel: Compiled, public_inputs: bool = False) -> str:
    """In QEMU, for a machine without a taint checker."""
    signature, program = kernel.signature, kernel.static_program
    (kernel.folder / "secrets").write_bytes(_secrets(signature, public_inputs))
    longest, calls, covered = 0, 0, ""
    runs: list[Run] = []
    for each_route in zip(*(rounds(signature, route) for route in signature.routes), strict=True):
        if longest > _QEMU_SPEED * each_route[0].most_instructions or (runs and not kernel.thorough):
            break
        covered = each_route[0].covers
        groups = [(route, at) for route, each in enumerate(each_route) for at in each.placements]
        if groups:
            words = [f"{route},{at.overlap},{at.layout}" for route, at in groups]
            names = [listed([entry.name for entry in signature.routes[route]]) for route, _ in groups]
            with skipped_without_path():
                runs.append(traces.compare(program, ["traces", *words], names, kernel.limit_seconds))
            longest, calls = longest or runs[0].spans[0].instructions, calls + len(runs[-1].spans)
    symbols_of(kernel.listed_code or kernel.code).refuse_state(_CHOICE_BYTES if kernel.dispatches else 0)
    for run in runs:
        traces.refuse_arithmetic(program, run, multiplies_too=not kernel.multiplies)
    fixed = "for one value of the public inputs, " if public_inputs else ""
    slow = "division" if kernel.multiplies else "integer multiply or division"
    return (
        f"{fixed}in QEMU, {len(_SHAPES)} sets of secrets (random, zero, all ones, sparse) give the same "
        f"instructions and addresses in {calls} calls, which try every function with {covered}; no {slow} "
        "is executed; there is no static scratch. Other secrets were not tried"
    )
