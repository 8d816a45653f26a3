"""A small C program that checks a kernel on the machine, compiler and flags that it ends up with."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...base.templating import render
from ...ir.signature import PREPARED, SCRATCH, Buffer, Entry, Signature
from ..language import Job
from .header import comment

_WORD = (1 << 64) - 1
_SEED = 0x9E3779B97F4A7C15


@dataclass(frozen=True)
class _Case:
    name: str
    fill: int  # ORed into every word of a polynomial
    spare_bits: bool  # whether they are kept
    digest: int


def _step(state: int) -> int:
    """Marsaglia's xorshift64, as the program has it."""
    state ^= (state << 13) & _WORD
    state ^= state >> 7
    return state ^ ((state << 17) & _WORD)


def _random_words() -> Iterator[int]:
    state = _SEED
    while True:
        state = _step(state)
        yield state


def _last_mask(buffer: Buffer) -> int | None:
    """The bits of its last element that are not spare, if it has spare ones."""
    used = (buffer.bits or 0) % (8 * buffer.element_bytes)
    return (1 << used) - 1 if used else None


def _operand(buffer: Buffer, stream: Iterator[int], fill: int, spare_bits: bool) -> bytes:
    words = islice(stream, buffer.length.value)
    if buffer.below:
        return buffer.pack([word % buffer.below for word in words])
    elements = [(word | fill) % (1 << 8 * buffer.element_bytes) for word in words]
    mask = _last_mask(buffer)
    if mask and not spare_bits:
        elements[-1] &= mask
    return buffer.pack(elements)


def _cases(signature: Signature) -> Iterator[_Case]:
    stream = _random_words()
    for name, fill, spare_bits in (
        ("random", 0, False),
        ("spare bits set", 0, True),
        ("all ones", _WORD, True),
    ):
        result = signature.reference(
            *[_operand(buffer, stream, fill, spare_bits) for buffer in signature.inputs]
        )
        digest = 0
        for element in signature.output.unpack(result):
            digest = _step((digest + element) & _WORD)
        yield _Case(name, fill, spare_bits, digest)


def _trials(job: Job) -> list[tuple[str, list[str]]]:
    """Each route, and each overlap that the contract allows: its name, and its C statements."""
    signature, out = job.signature, job.signature.output.name

    def call(entry: Entry, replaced: str = "") -> str:
        names = [out if parameter.name == replaced else parameter.name for parameter in entry.parameters]
        arguments = [f"{name}_array" for name in names]
        return f"{job.prefix}_{entry.name}({', '.join(arguments)});"

    trials = [
        (f"{job.prefix}_{route[-1].name}", [call(entry) for entry in route]) for route in signature.routes
    ]
    for name in signature.overwritable:
        copy = f"memcpy({out}_array, {name}_array, sizeof {name}_array);"
        statements = [copy, call(signature.worker, replaced=name)]
        trials.append((f"{job.prefix}_{signature.worker.name} with {out} == {name}", statements))
    return trials


def self_test(job: Job) -> dict[str, bytes]:
    """The program, by its file's name."""
    signature = job.signature
    purpose = [
        f"Checks every entry point of {job.prefix}.h against known answers. Link it with the kernel,",
        "built with the flags that you ship, and run it. It exits with 0 if all are right, or else with 1.",
    ]
    parameters = {parameter.name for entry in signature.entries for parameter in entry.parameters}
    text = render(
        "c/selftest.c.j2",
        banner=comment(job.origin, purpose),
        target=job.target,
        prefix=job.prefix,
        P=job.prefix.upper(),
        signature=signature,
        operands=[(buffer, _last_mask(buffer)) for buffer in signature.inputs],
        opaque=[name for name in (SCRATCH, PREPARED) if name in parameters],
        cases=list(_cases(signature)),
        trials=_trials(job),
        dispatches=job.dispatches,
        seed=_SEED,
    )
    return {f"{job.prefix}_self_test.c": text.encode()}
