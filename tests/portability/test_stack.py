"""What a C kernel does to its stack: the stated bound, the wipe, the guard page, and the vector state."""

import random
import re
import subprocess
from pathlib import Path

import pytest

from support.programs import machine_for, need_x86, write_kernel
from support.tools import ROOT, STRICT, need, run

LEVELS = ["-O0", "-Og", "-O1", "-O2", "-O3", "-Os"]
BUILDS = [(cc, level) for cc in ("gcc", "clang", "clang-19") for level in LEVELS]
BUFFERS = {"out": 0, "scratch": 3, "prepared": 4}


def subject(header):
    """Each function of the header, in its order, with a buffer for each parameter."""
    calls = []
    for name, parameters in re.findall(r"(?m)^void (\w+)\(([^)]*)\);", header.read_text()):
        names = [re.search(r"(\w+)(\[\w+\])?$", each)[1] for each in parameters.split(",")]
        arguments = [
            each if each == "positions" else f"(void *)buffers[{BUFFERS.get(each, place)}]"
            for place, each in enumerate(names)
        ]
        calls.append(f"    if (which == {len(calls)}) {name}({', '.join(arguments)});\n")
    bound = f"#define K_STACK_BYTES {header.stem.upper()}_STACK_BYTES\n" if header.stem != "k" else ""
    return (
        f'#include "{header}"\n{bound}enum {{ ENTRIES = {len(calls)} }};\n'
        f"static inline __attribute__((always_inline)) void call(int which) {{\n{''.join(calls)}}}\n"
    )


def outcome(folder, source, isa, cc, level):
    on = machine_for(isa)
    command = [need(cc, cc)] if not on.runner else on.cc
    if on.runner and cc != "gcc":
        command = [need(cc, cc), f"--target={Path(on.cc[0]).name.removesuffix('-gcc')}", "-static"]
    (folder / "subject.h").write_text(subject(source.with_suffix(".h")))
    halves = ["-DHAS_UPPER_HALVES"] if isa.startswith("avx") else []
    main = Path(__file__).with_name("stack.c")
    run(*command, level, *STRICT, *halves, "-I", folder, main, source, "-o", folder / "stack")
    return subprocess.run([*on.runner, folder / "stack"], capture_output=True, text=True, cwd=folder).stdout


def check(folder, source, isa, cc, level):
    said = outcome(folder, source, isa, cc, level)
    assert re.fullmatch(r"\d+ of \d+\n", said), said


@pytest.mark.parametrize(
    ("target", "isa", "cc", "level"),
    [
        ("ring:9000", "portable", "gcc", "-O2"),
        ("ring:3000", "avx2", "gcc", "-O1"),
        ("ring:3000", "avx2", "clang-19", "-O0"),
        ("sparse:9000,5", "avx2", "gcc", "-Os"),
        ("bch:796,60", "portable", "clang", "-O0"),
    ],
)
def test_small_kernels(tmp_path, target, isa, cc, level):
    check(tmp_path, write_kernel(tmp_path, target, isa), isa, cc, level)


SHIPPED = sorted(ROOT.glob("generated/*/*.c"))


def shipped_builds():
    """The build that was reported, then each ISA at -O0 and in one build more, with the sets in turn."""
    yield ROOT / "generated/bike-1/bike1_avx2_vpclmul.c", "clang-19", "-O0"
    rng, by_isa = random.Random(0), {}
    for path in SHIPPED:
        by_isa.setdefault(path.stem.partition("_")[2], []).append(path)
    optimised = [build for build in BUILDS if build[1] != "-O0"]
    for paths in by_isa.values():
        yield rng.choice(paths), "clang-19", "-O0"
        yield rng.choice(paths), "gcc", "-O0"
        yield rng.choice(paths), *rng.choice(optimised)


@pytest.mark.sweep
@pytest.mark.parametrize(("source", "cc", "level"), list(shipped_builds()), ids=lambda x: Path(x).stem)
def test_shipped_kernels(tmp_path, source, cc, level):
    check(tmp_path, source, re.search(r"--isa (\S+)", source.read_text())[1], cc, level)


@pytest.mark.sweep
@pytest.mark.parametrize(("cc", "level"), BUILDS)
def test_each_compiler_and_level(tmp_path, cc, level):
    rng = random.Random(cc + level)
    bits, isa = rng.randrange(200, 6000), rng.choice(["portable", "avx2", "avx512", "neon"])
    target = rng.choice([f"ring:{bits}", f"plain:{bits}", f"sparse:{bits},9", f"bch:{bits % 700 + 200},20"])
    check(tmp_path, write_kernel(tmp_path, target, isa), isa, cc, level)


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "complaint"),
    [
        ("k.c", r"k_avx2_touch_stack\(K_.*", "", "writes beyond the guard page"),
        ("k.c", r"    k_avx2_wipe_stack\(\);", "(void)k_avx2_wipe_stack;", "leaves a secret"),
        ("k.c", r"_mm256_zeroupper\(\)", "(void)0", "leaves dirty"),
        ("k.h", r"STACK_BYTES (\d+)", r"STACK_BYTES (\1 - 1024)", "overruns"),
    ],
)
def test_a_planted_fault_is_caught(tmp_path, file, pattern, replacement, complaint):
    need_x86()
    source = write_kernel(tmp_path, "ring:9000", "avx2", plan="K2^6 > auto")
    edited, count = re.subn(pattern, replacement, (tmp_path / file).read_text())
    assert count
    (tmp_path / file).write_text(edited)
    assert complaint in outcome(tmp_path, source, "avx2", "gcc", "-O1")


@pytest.mark.parametrize(
    ("isa", "cc", "level"),
    [
        ("portable", "clang", "-O0"),
        *(
            pytest.param(isa, cc, level, marks=pytest.mark.sweep)
            for isa in ("portable", "avx2", "avx512", "neon")
            for cc, level in BUILDS[::2]
        ),
    ],
)
def test_compact_kernels(tmp_path, isa, cc, level):
    check(tmp_path, write_kernel(tmp_path, "hqc-5", isa, compact=True), isa, cc, level)


@pytest.mark.sweep
@pytest.mark.parametrize("isa", ["avx2-vpclmul", "neon", "rv64-zbc"])
@pytest.mark.parametrize(
    ("leaf", "bits"),
    [
        ("S2", 512),
        ("K2 K2 K3 S2", 6144),
        ("K3 K3 K3 S1", 6912),
        ("K5 K5 S1", 6400),
        ("K5 S2", 2560),
        ("K2 K2 K5 S1", 5120),
    ],
)
def test_compact_leaves_at_og(tmp_path, isa, leaf, bits):
    """GCC then keeps every array in memory, but claims to optimise."""
    source = write_kernel(tmp_path, f"ring:{bits}", isa, plan=f"compact > lanes(K2) > K2 > leaf({leaf})")
    check(tmp_path, source, isa, "gcc", "-Og")
