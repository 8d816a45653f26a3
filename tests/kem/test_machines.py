"""Other CPUs, under emulation: those with more instructions than this one, with fewer, and with others."""

import os
from dataclasses import replace

import pytest

from gf2forge.machines.x86.bochs import BARE_FLAGS
from kem.cases import check_replies, edge_cases
from kem.library import BACKENDS, HERE, exported
from kem.model import SCHEMES, SETS
from support.emulate import emulate
from support.tools import machine, need, run

x86_only = pytest.mark.skipif(machine() != "x86-64", reason="needs a library for x86-64")


def edges(sets):
    return [case for scheme in SCHEMES if scheme.set in sets for case in edge_cases(scheme)]


# Bochs takes a quarter of an hour or more for all the vectors of one back end, so that is on request.
EVERYTHING = bool(os.environ.get("GF2FORGE_EMULATE_ALL"))
LACKING = [backend for backend in ("avx512", "avx2-vpclmul") if backend not in BACKENDS]
PATIENCE_SECONDS = 7200


def in_bochs(library, folder, backend, sets):
    bare = library.rebuilt(folder, ("cc", "-O2", *BARE_FLAGS), sets=sets, isas=[backend])
    flags = (*bare.include_flags, bare.archive)
    return lambda source, option: emulate(HERE / source, option, *flags, limit_seconds=PATIENCE_SECONDS)


@x86_only
@pytest.mark.parametrize(
    ("backend", "name", "step"),
    [
        ("avx512", "hqc1", 32),
        *(pytest.param(b, name, 8, marks=pytest.mark.sweep) for b in LACKING for name in SETS),
    ],
)
def test_edge_vectors_in_bochs(library, tmp_path, backend, name, step):
    cases, path = edges([name])[:: 1 if EVERYTHING else step], tmp_path / "requests"
    path.write_bytes(b"".join(case.request(backend) for case in cases))
    outcome = in_bochs(library, tmp_path, backend, [name])("driver.c", f'-DREQUESTS="{path}"')
    check_replies(cases, outcome.output)


@x86_only
@pytest.mark.sweep
@pytest.mark.parametrize("backend", LACKING or ["avx512"])
def test_known_answers_in_bochs(library, tmp_path, backend):
    sets, more, count = (list(SETS), "", "1200") if EVERYTHING else (["hqc1"], ',"hqc1_v500"', "100")
    outcome = in_bochs(library, tmp_path, backend, sets)("bare_kat.c", f'-DWORDS="{backend}"{more}')
    assert (outcome.status, outcome.output.split()[:4]) == (0, [backend, count, "of", count])


@x86_only
@pytest.mark.parametrize(
    ("cpu", "backend"),
    [
        ("Nehalem", "portable"),
        ("Westmere", "portable"),
        ("SandyBridge", "portable"),
        ("Haswell,-bmi2", "portable"),
        ("Haswell,-pclmulqdq", "portable"),
        ("Haswell,-xsave", "portable"),
        ("Haswell", "avx2"),
    ],
)
def test_dispatch_on_an_older_cpu(library, cpu, backend):
    qemu = (need("qemu-x86_64", "qemu-user"), "-cpu", f"{cpu},check=off")
    assert run(*qemu, *library.program("driver.c")).stdout == f"{backend}\n"
    replace(library, emulator=qemu).check(edge_cases(SCHEMES[0])[:1], backend)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("triple", "qemu", "backend", "sets"),
    [
        ("aarch64-linux-gnu", "qemu-aarch64", "neon", tuple(SETS)),
        ("aarch64-linux-gnu", "qemu-aarch64", "neon-sha3", tuple(SETS)),
        ("riscv64-linux-gnu", "qemu-riscv64", "rv64-zbc", tuple(SETS)),
        ("s390x-linux-gnu", "qemu-s390x", "portable", ("hqc1",)),  # big-endian
        ("i686-linux-gnu", "qemu-i386", "portable", ("hqc1",)),  # 32 bits
    ],
)
def test_on_another_machine(tmp_path, triple, qemu, backend, sets):
    compiler = (need(f"{triple}-gcc", f"gcc-{triple}"), "-O2", "-static")
    if backend == "rv64-zbc":
        compiler += ("-march=rv64gc_zbc",)  # an older QEMU runs it, but does not report it
    options = (f"--set={','.join(sets)}", f"--isa={backend}")
    other = exported(tmp_path, *options, compiler=compiler, emulator=[need(qemu, "qemu-user")])
    assert run(*other.program("driver.c")).stdout == f"{backend}\n"
    other.check(edges(sets)[:: 4 if backend == "portable" else 1], backend)
    answers, words = (100, ["hqc1_v510"]) if backend == "portable" else (1200, [])
    assert (
        f" {answers} of {answers} "
        in run(*other.program(other.sources / "kat" / "kat.c"), backend, *words).stdout
    )
