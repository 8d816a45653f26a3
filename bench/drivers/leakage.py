"""A statistical test of constant time on this CPU: Welch's t between two classes of input.

The method is that of Reparaz, Balasch and Verbauwhede's dudect. It complements `gf2forge verify`, which
shows what the instructions do but has to assume how long they take.
"""

from __future__ import annotations

import ctypes
import math
import random
import sys
import time
from pathlib import Path

from common import section
from results import Run

import gf2forge
from gf2forge.base.errors import CheckError
from gf2forge.base.files import write_files
from gf2forge.base.table import Table, count
from gf2forge.base.toolchain import Compiler
from gf2forge.hqc.export import Hqc
from gf2forge.kinds.dense.targets import parse_target
from gf2forge.machines.detect import runnable
from gf2forge.schemes.hqc import SCHEMES

TARGET, SCHEME = "hqc-1", "hqc1_v510"
THRESHOLD = 4.5  # of |t|; a class that makes no difference passes it about once in 100,000 tests
SECONDS = 2.0  # for each subject
_BATCH, _POOL = 256, 256
_KEPT_SHARES = (0.25, 0.5, 0.75, 0.9, 0.99)  # of the times, the shortest first: interrupts only add
_CONTROL = "control: a planted branch"


def welch(first: list[float], second: list[float]) -> float:
    if min(len(first), len(second)) < 2:
        return 0.0
    means = [math.fsum(times) / len(times) for times in (first, second)]
    spread = sum(
        math.fsum((t - mean) ** 2 for t in times) / (len(times) - 1) / len(times)
        for times, mean in zip((first, second), means, strict=True)
    )
    difference = means[0] - means[1]
    if spread == 0:
        return math.inf if difference else 0.0
    return difference / math.sqrt(spread)


def largest_t(first: list[float], second: list[float]) -> float:
    """The largest |t| over several cuts of the slow tail, each made at one time for both classes."""
    both, largest = sorted(first + second), 0.0
    for share in _KEPT_SHARES:
        cut = both[int(share * len(both))]
        t = welch([each for each in first if each <= cut], [each for each in second if each <= cut])
        largest = max(largest, abs(t))
    return largest


def build(work: Path, peers: Path | None) -> dict[str, Path]:
    compiler, isas = Compiler.from_environment(), [isa.name for isa in runnable()]
    built = {"timer": compiler.shared_object([Path(__file__).parents[1] / "leakage.c"], work / "timer.so")}
    for isa in isas:
        files = gf2forge.generate(TARGET, isa=isa).files
        write_files({work / isa / name: text for name, text in files.items()})
        built[isa] = compiler.shared_object([work / isa / "k.c"], work / f"{isa}.so")
    sources = Hqc([SCHEMES[SCHEME]]).usual_sources(runnable()[-1:])
    files = {work / "sources" / name: text for name, text in sources.items()}
    write_files(files)
    library = [path for path in files if path.match("kem/*.c")]
    return built | {"kem": compiler.shared_object(library, work / "kem.so")}


def _test(
    timer: ctypes.CDLL, subject: object, pools: list[list[bytes]], first_bytes: int
) -> dict[str, float]:
    """Times inputs drawn from the two pools, in random order."""
    rng, size = random.Random(), len(pools[0][0])
    staged, out = ctypes.create_string_buffer(size), ctypes.create_string_buffer(size)
    batch, times = (ctypes.c_double * _BATCH)(), ([], [])
    sizes = [ctypes.c_size_t(each) for each in (_BATCH, size, first_bytes)]
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        classes = rng.choices((0, 1), k=_BATCH)
        inputs = b"".join(rng.choice(pools[each]) for each in classes)
        timer.leakage_time(subject, inputs, *sizes, staged, out, batch)
        for each, taken in zip(classes, batch, strict=True):
            times[each].append(taken)
    return {"calls": len(times[0] + times[1]), "t": round(largest_t(*times), 1)}


def _kem_pools(library: ctypes.CDLL, rng: random.Random) -> tuple[dict[str, list[list[bytes]]], int]:
    sizes = SCHEMES[SCHEME].sizes
    ek, dk, ct, ss = (ctypes.create_string_buffer(sizes[name]) for name in ("ek", "dk", "ct", "ss"))
    if library[f"{SCHEME}_keypair"](ek, dk):
        raise CheckError("the system's random generator failed")
    valid = []
    for _ in range(_POOL):
        if library[f"{SCHEME}_encaps"](ct, ss, ek):
            raise CheckError("the system's random generator failed")
        valid.append(ct.raw + dk.raw)
    noise = [rng.randbytes(len(ct)) + dk.raw for _ in range(_POOL)]
    return {"valid, random": [valid, noise], "one valid, many valid": [valid[:1], valid]}, len(ct)


def measure(built: dict[str, Path]) -> dict[str, dict[str, object]]:
    libraries = {name: ctypes.CDLL(str(path)) for name, path in built.items()}
    timer, kem = libraries.pop("timer"), libraries.pop("kem")
    rng, size = random.Random(), 8 * parse_target(TARGET).words
    dense = [rng.randbytes(2 * size) for _ in range(_POOL)]
    operands = [[bytes(size) + each[size:] for each in dense], dense]
    entries = {}
    for isa, library in libraries.items():
        entries[f"k_mul, {isa}"] = {
            "classes": "a zero, a random",
            **_test(timer, library.k_mul, operands, size),
        }
    fastest = ctypes.cast(list(libraries.values())[-1].k_mul, ctypes.c_void_p)
    ctypes.c_void_p.in_dll(timer, "leakage_controlled").value = fastest.value
    entries[_CONTROL] = {"classes": "a zero, a random", **_test(timer, timer.leakage_control, operands, size)}
    pools, ct_bytes = _kem_pools(kem, rng)
    for number, (classes, pair) in enumerate(pools.items(), 1):
        result = _test(timer, kem[f"{SCHEME}_decaps"], pair, ct_bytes)
        entries[f"{SCHEME}_decaps ({number})"] = {"classes": f"ct: {classes}", **result}
    for name, entry in entries.items():
        print(f"leakage: {name}: |t| = {entry['t']}, {_verdict(name, entry['t'])}", file=sys.stderr)
    return entries


def _verdict(name: str, t: float) -> str:
    if name == _CONTROL:
        return "seen, as it must be" if t > THRESHOLD else "MISSED: too noisy to tell"
    return "A DIFFERENCE" if t > THRESHOLD else "no difference seen"


def _table(run: Run) -> Table:
    rows = [
        [name, entry["classes"], count(entry["calls"]), f"{entry['t']:.1f}", _verdict(name, entry["t"])]
        for name, entry in run.entries.items()
    ]
    return Table([f"Subject, for {TARGET}", "Classes", "Calls", "Largest t", "Verdict"], rows)


def figures(runs: list[Run]) -> dict[str, str]:
    return {"leakage": section(runs, "leakage", _table)}
