"""Kernels and the exported KEM under the compilers, flags and build styles that vendored C meets.

Each build must give right answers on the fastest path that its compiler and flags allow.
"""

import os
import random
import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from kem.cases import damaged_cases, honest_case
from kem.library import Library
from kem.model import Scheme
from kem.test_params import params_options

from gf2forge.machines.detect import runnable
from support.programs import cross, need_x86, write_kernel
from support.tools import ROOT, STRICT, gf2forge, need, run

pytestmark = pytest.mark.sweep
KERNELS = {"dense": "ring:700", "sparse": "sparse:1021,20", "bch": "bch:200,9"}
SCHEME = Scheme("even", "v510")
BEST = runnable()[-1].name
OLD_X86 = "avx2" if BEST != "portable" else BEST


@dataclass(frozen=True)
class Build:
    cc: str  # Debian's name for it, or conda-forge's as "name=version"
    flags: str
    path: str = BEST
    kem_path: str = ""  # if it differs
    machine: str = ""  # if it is not this one
    one_unit: bool = False  # the sources are included in one file, but for the KEM's primitives


BUILDS = {
    "oldest GCC, with glibc 2.12": Build("gcc=7.5.0", "-O2 -std=c99", OLD_X86, kem_path="portable"),
    "oldest Clang": Build("clang=8.0.0", "-O1 -std=c99", kem_path="portable"),
    "newest GCC, hardened": Build(
        "gcc=16.2.0",
        "-O3 -std=c23 -D_FORTIFY_SOURCE=3 -fstack-protector-all -fstack-clash-protection -fcf-protection "
        "-ftrivial-auto-var-init=pattern -fzero-call-used-regs=used -fstrict-flex-arrays=3",
    ),
    "newest Clang, small": Build("clang=23.1.3", "-Oz -std=c23 -ffunction-sections -fvisibility=hidden"),
    "other dialects": Build(
        "gcc", "-O1 -masm=intel -funsigned-char -fshort-enums -fgnu89-inline -fcommon -ftrapv -ffast-math"
    ),
    "features switched off": Build("clang-19", "-O1 -mno-evex512 -mno-avx -mno-pclmul -fno-integrated-as"),
    "one unit, for this CPU": Build("gcc", "-O2 -march=native -fno-omit-frame-pointer", one_unit=True),
    "link-time optimisation": Build("clang", "-O2 -flto=thin -fuse-ld=lld -fPIC -march=x86-64-v2"),
    "instrumented, not inlined": Build(
        "gcc", "-Og --coverage -fno-inline -fno-builtin -fPIC -mcmodel=large -mno-red-zone"
    ),
    "no vector registers": Build("gcc", "-O2 -mgeneral-regs-only -ffreestanding", "portable"),
    "32 bits with SSE2": Build("gcc", "-O2 -msse2 -fPIC", "portable", machine="i686"),
    "Arm, Clang 16": Build("clang=16.0.1", "-O1 -march=armv8-a", "neon-sha3", machine="aarch64"),
    "Arm, tuned and protected": Build(
        "gcc", "-O1 -mcpu=neoverse-n1 -mbranch-protection=standard -mstrict-align", "neon-sha3", "", "aarch64"
    ),
    "Arm, +nosimd": Build("gcc", "-O1 -march=armv8-a+nosimd", "portable", machine="aarch64"),
    "Arm, no vector registers": Build("clang-19", "-O1 -mgeneral-regs-only", "portable", machine="aarch64"),
}


def from_conda(name):
    """.ci/compilers installs these."""
    folder = Path(os.environ.get("GF2FORGE_COMPILERS", ROOT / "build" / "compilers")) / name.replace("=", "-")
    program = folder / "bin" / ("clang" if name.startswith("clang") else "x86_64-conda-linux-gnu-gcc")
    if not program.exists():
        pytest.skip(f"needs {name} from conda-forge: run .ci/compilers")
    return str(program)


def tools_of(build):
    """The command that compiles and links, and the words before a program of its making."""
    need_x86()
    cc = [from_conda(build.cc) if "=" in build.cc else need(build.cc, build.cc)]
    if not build.machine:
        return [*cc, *build.flags.split()], []
    on = cross(build.machine)
    if "clang" in build.cc:
        cc += [f"--target={build.machine}-linux-gnu", "--gcc-toolchain=/usr"]
    else:
        cc = [on.cc[0]]
    return [*cc, *build.flags.split()], on.runner


def objects_of(folder, cc, sources, one_unit):
    if one_unit:
        apart = [source for source in sources if source.name.startswith("primitives_")]
        lines = [f'#include "{source}"\n' for source in sources if source not in apart]
        (folder / "unit.c").write_text("".join(lines))
        sources = [folder / "unit.c", *apart]
    quiet = ["-Wno-unused-command-line-argument"] if "clang" in cc[0] else []
    run(*cc, *STRICT, *quiet, "-c", *sources, cwd=folder)
    return [folder / f"{source.stem}.o" for source in sources]


@pytest.mark.parametrize("name", BUILDS)
def test_kernels(tmp_path, name):
    build = BUILDS[name]
    cc, runner = tools_of(build)
    sources = [write_kernel(tmp_path, t, "all", prefix=p, self_test=True) for p, t in KERNELS.items()]
    objects = objects_of(tmp_path, cc, sources, build.one_unit)
    for prefix, target in KERNELS.items():
        static = ["-static"] if runner else []
        run(*cc, *static, f"{prefix}_self_test.c", *objects, "-o", prefix, cwd=tmp_path)
        said = run(*runner, tmp_path / prefix, cwd=tmp_path).stdout
        assert said == f"{target} on {build.path}: passed\n"


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    gf2forge("export-kem", "--out", folder / "hqc", *params_options(folder, [SCHEME]))
    return folder / "hqc"


@pytest.mark.parametrize("name", BUILDS)
def test_the_kem(tmp_path, export, name):
    build = BUILDS[name]
    cc, runner = tools_of(build)
    objects = objects_of(tmp_path, cc, sorted(export.glob("kem/*.c")), build.one_unit)
    run(need("llvm-ar", "llvm"), "rcs", tmp_path / "kem.a", *objects)
    # The driver is ours, and needs a C library.
    linker = [flag for flag in cc if flag != "-ffreestanding"] + (["-static"] if runner else [])
    library = Library(tmp_path, tmp_path / "kem.a", export, tuple(linker), tuple(runner))
    path, rng = build.kem_path or build.path, random.Random(name)
    assert run(*library.program("driver.c")).stdout == f"{path}\n"
    cases = [honest_case(SCHEME, rng).modelled(), next(damaged_cases(SCHEME, rng)).modelled()]
    for backend in {path, "portable"}:
        library.check(cases, backend)


@pytest.mark.parametrize(
    ("isa", "lang", "cc", "cause"),
    [
        ("avx2", "c", "gcc -mgeneral-regs-only", "needs the vector registers"),
        ("avx2", "c", "aarch64-linux-gnu-gcc", "is for x86-64"),
        ("avx2", "asm", "i686-linux-gnu-gcc", "is x86-64 code"),
        ("neon", "c", "gcc", "needs little-endian AArch64"),
        ("neon", "c", "aarch64-linux-gnu-gcc -march=armv8-a+nosimd", r"\+nosimd"),
    ],
)
def test_a_file_for_one_isa_stops_with_the_cause(tmp_path, isa, lang, cc, cause):
    need_x86()
    program, *flags = cc.split()
    source = write_kernel(tmp_path, "ring:100", isa, lang=lang)
    said = run(need(program, program), *flags, "-c", source, cwd=tmp_path, status=1).stderr
    assert re.search(cause, re.search(r"error: .*", said)[0])


def test_the_manual_and_ci_name_the_compilers_of_this_file():
    manual, installer = (ROOT / "docs/integration.md").read_text(), (ROOT / ".ci/compilers").read_text()
    for name, version in (build.cc.split("=") for build in BUILDS.values() if "=" in build.cc):
        assert f"{name}={version}" in installer and version in manual
