"""Every run of the experiment. Each one's key or ciphertext must be the library's."""

from __future__ import annotations

import ctypes
import hashlib
import random
import struct
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from gf2forge.base.errors import CheckError
from gf2forge.base.files import write_files
from gf2forge.base.toolchain import Compiler
from gf2forge.mceliece.export import McEliece
from gf2forge.measure.build import cores
from gf2forge.schemes.mceliece import SCHEMES

from .machine import SOURCES, Counts, Machine

SCHEME = SCHEMES["mceliece348864"]
VERSIONS = ("reference", "vector", "cache")
FORMS = ("reference", "no_id", "cache", "transposed", "transposed_cache")
STEPS = {
    "keygen": ("sort", "evaluate", "invert", "zero", "fill", "eliminate", "copy"),
    "encrypt": ("encrypt",),
}

# By `PROGRAM VERSION STEP WAYS`.
Results = dict[str, Counts]


class Exchange(NamedTuple):
    """A program's input, and the output that the library gives."""

    given: bytes
    expected: bytes


class Job(NamedTuple):
    program: str
    version: str
    ways: Sequence[int]


def from_the_library(folder: Path) -> dict[str, Exchange]:
    """For each program."""
    files = McEliece([SCHEME]).usual_sources([])
    write_files({folder / name: content for name, content in files.items()})
    sources = sorted(folder.glob("kem/*.c"))
    library = ctypes.CDLL(
        str(Compiler.from_environment().shared_object(sources, folder / "library.so").resolve())
    )
    code, rng = SCHEME.code, random.Random(SCHEME.symbol)
    pk, sk, ct, ss = (ctypes.create_string_buffer(SCHEME.sizes[name]) for name in ("pk", "sk", "ct", "ss"))
    positions = rng.sample(range(code.n), 2 * code.t)

    @ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)
    def draw(_: int, out: int, size: int) -> int:
        ctypes.memmove(out, struct.pack(f"<{len(positions)}H", *positions), size)
        return 0

    if library.mceliece348864_keypair_derand(pk, sk, rng.randbytes(32)):
        raise CheckError("the library could not make a key pair")
    library.mceliece348864_encaps_with(ct, ss, pk, draw, None)
    # A secret key begins with the seed of the attempt that succeeded, and has g from its byte 40 on.
    integers = hashlib.shake_256(b"\x40" + sk.raw[:32]).digest(code.n // 8 + 4 * 2**code.m)[code.n // 8 :]
    e = sum(1 << position for position in positions[: code.t]).to_bytes(code.n // 8, "little")
    return {
        "keygen": Exchange(sk.raw[40 : 40 + 2 * code.t] + integers, pk.raw),
        "encrypt": Exchange(pk.raw + e, ct.raw),
    }


def jobs(program: str, versions: Sequence[str], ways: Sequence[int]) -> list[Job]:
    """With cache instructions, addresses depend on the cache's size. Without, one run serves all sizes."""
    return [
        Job(program, version, sizes)
        for version in versions
        for sizes in ([[each] for each in ways] if "cache" in version else [ways])
    ]


def run_job(machine: Machine, job: Job, exchange: Exchange) -> Results:
    output, steps = machine.run(SOURCES / f"{job.program}.c", job.version.upper(), job.ways, exchange.given)
    if output != exchange.expected:
        raise CheckError(
            f"{job.program}, as {job.version} with {job.ways[0]} ways, disagrees with the library"
        )
    return {
        f"{job.program} {job.version} {name} {ways}": counts
        for name, step in zip(STEPS[job.program], steps[1:], strict=True)  # the first is reading the input
        for ways, counts in zip(job.ways, step, strict=True)
    }


def run_all(machine: Machine, progress: Callable[[str], None] = lambda _: None) -> Results:
    exchanges, ways = from_the_library(machine.folder / "library"), machine.geometry.ways
    pending, results = [*jobs("keygen", VERSIONS, ways), *jobs("encrypt", FORMS, ways)], Results()
    with ThreadPoolExecutor(cores()) as pool:
        done = pool.map(lambda job: run_job(machine, job, exchanges[job.program]), pending)
        for job, found in zip(pending, done, strict=True):
            progress(
                f"  {job.program} {job.version}, {', '.join(map(str, job.ways))} ways: equals the library's"
            )
            results |= found
    return results
