"""A small C program that checks a kernel on the machine, compiler and flags that it ends up with."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...base.integers import ceil_div
from ...base.templating import render
from ...ir.signature import PREPARED, SCRATCH, Buffer, Entry, Signature
from ..language import Job
from .header import comment

_WORD = (1 << 64) - 1
_SEED = 0x9E3779B97F4A7C15
_MULTIPLIER = 0x2545F4914F6CDD1D
_PAINT = 0xA5  # of the outputs, before a call


@dataclass(frozen=True)
class _Case:
    name: str
    seed: int
    fill: int  # ORed into every word of a polynomial
    spare_bits: bool  # whether they are kept
    digest: int


def _step(state: int) -> int:
    """Marsaglia's xorshift64, as the program has it."""
    state ^= (state << 13) & _WORD
    state ^= state >> 7
    return state ^ ((state << 17) & _WORD)


def _random_words(state: int) -> Iterator[int]:
    while True:
        state = _step(state)
        mixed = state * _MULTIPLIER & _WORD
        yield mixed ^ mixed >> 32


def _last_mask(buffer: Buffer) -> int | None:
    """The bits of its last element that are not spare, if it has spare ones."""
    used = (buffer.bits or 0) % (8 * buffer.element_bytes)
    return (1 << used) - 1 if used else None


def _operand(buffer: Buffer, stream: Iterator[int], fill: int, spare_bits: bool) -> bytes:
    if buffer.below:
        return buffer.pack([word % buffer.below for word in islice(stream, buffer.length.value)])
    words = islice(stream, ceil_div(buffer.size_bytes, 8))
    content = b"".join((word | fill).to_bytes(8, "little") for word in words)
    elements, mask = list(buffer.unpack(content[: buffer.size_bytes])), _last_mask(buffer)
    if mask and not spare_bits:
        elements[-1] &= mask
    return buffer.pack(elements)


def _digest(signature: Signature, result: bytes | None) -> int:
    """After a failure, of the status and of an output that is as it was."""
    digest, buffers = 0, signature.outputs
    if result is None:
        digest, buffers, result = _WORD, buffers[:1], bytes([_PAINT]) * signature.output.size_bytes
    for buffer in buffers:
        for element in buffer.unpack(result[: buffer.size_bytes]):
            digest = _step((digest + element) & _WORD)
        result = result[buffer.size_bytes :]
    return digest


def _cases(signature: Signature) -> Iterator[_Case]:
    """The first is one that does not fail."""
    seeds = _random_words(_SEED)
    for name, fill, spare_bits in (
        ("random", 0, False),
        ("spare bits set", 0, True),
        ("all ones", _WORD, True),
    ):
        while True:
            stream = _random_words(seed := next(seeds))
            result = signature.reference(
                *[_operand(each, stream, fill, spare_bits) for each in signature.inputs]
            )
            if result is not None or spare_bits:
                break
        yield _Case(name, seed, fill, spare_bits, _digest(signature, result))


def _trials(prefix: str, signature: Signature) -> list[tuple[str, list[str]]]:
    """Each route, and each overlap that the contract allows: its name, and its C statements."""
    out = signature.output.name

    def call(entry: Entry, replaced: str = "") -> str:
        names = [out if parameter.name == replaced else parameter.name for parameter in entry.parameters]
        arguments = [f"{name}_array" for name in names]
        return (
            f"{'const int status = ' if entry.can_fail else ''}{prefix}_{entry.name}({', '.join(arguments)});"
        )

    trials = [(f"{prefix}_{route[-1].name}", [call(entry) for entry in route]) for route in signature.routes]
    for name in signature.overwritable:
        copy = f"memcpy({out}_array, {name}_array, sizeof {name}_array);"
        statements = [copy, call(signature.worker, replaced=name)]
        trials.append((f"{prefix}_{signature.worker.name} with {out} == {name}", statements))
    return trials


def self_test(job: Job) -> dict[str, bytes]:
    """The program, by its file's name."""
    purpose = [
        f"Checks every entry point of {job.prefix}.h against known answers. Link it with the kernel,",
        "built with the flags that you ship, and run it. It exits with 0 if all are right, or else with 1.",
    ]
    parameters = {parameter.name for entry in job.signature.entries for parameter in entry.parameters}
    tests = [
        {
            "signature": each,
            "operands": [(buffer, _last_mask(buffer)) for buffer in each.inputs],
            "cases": list(_cases(each)),
            "trials": _trials(job.prefix, each),
        }
        for each in job.signature.operations
    ]
    text = render(
        "c/selftest.c.j2",
        banner=comment(job.origin, purpose),
        target=job.target,
        prefix=job.prefix,
        P=job.prefix.upper(),
        opaque=[name for name in (SCRATCH, PREPARED) if name in parameters],
        tests=tests,
        dispatches=job.dispatches,
        multiplier=_MULTIPLIER,
        paint=hex(_PAINT),
    )
    return {f"{job.prefix}_self_test.c": text.encode()}
