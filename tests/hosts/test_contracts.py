"""Each host's file, built with the host's flags against stand-in headers, keeps the host's contract."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from gf2forge.base.toolchain import Compiler
from gf2forge.kinds.dense.targets import parse_target
from gf2forge.machines import named_isa
from gf2forge.machines.tracing import Buffer
from gf2forge.machines.x86.taint import Program
from support.programs import assert_passed, cases, cross, need_x86, run_probe, write_kernel
from support.tools import STRICT, need, need_cpu, run

STANDINS = Path(__file__).with_name("standins")
HQC_FLAGS = "-std=c99 -Wmissing-prototypes -Wredundant-decls"
LIBOQS_FLAGS = "-std=c11 -fPIC -Wshadow -Wstrict-prototypes -Wformat=2 -Wfloat-equal -Wwrite-strings"
BIKE_FLAGS = "-std=c99 -fPIC -Wshadow -Wcast-qual -Wcast-align -Wwrite-strings -Wunused -Wcomment"
BIKE_WORDS = {"bike-1": 256, "bike-3": 512, "bike-5": 1024}


@dataclass(frozen=True)
class Host:
    name: str
    scheme: str
    standin: str
    flags: str
    symbols: str  # {level} is 1, 3 or 5 and {security} is 128, 192 or 256
    align_bytes: int = 8


HOSTS = {
    "liboqs": Host("liboqs", "hqc", "hqc", LIBOQS_FLAGS, "PQCHQC_HQC{level}_C_vect_mul"),
    "hqc-ref": Host("hqc-ref", "hqc", "hqc", HQC_FLAGS, "vect_mul"),
    "hqc-avx2": Host("hqc-avx2", "hqc", "hqc-avx2", f"{HQC_FLAGS} -mavx2 -mbmi -mpclmul", "vect_mul", 32),
    "pqclean": Host(
        "pqclean", "hqc", "pqclean", f"{HQC_FLAGS} -Wshadow -Wvla", "PQCLEAN_HQC{security}_CLEAN_vect_mul"
    ),
    "bike-kem": Host("bike-kem", "bike", "bike", BIKE_FLAGS, "gf2x_mod_mul gf2x_mod_mul_with_ctx", 64),
    "liboqs-bike": Host("liboqs", "bike", "bike", LIBOQS_FLAGS, "gf2x_mod_mul gf2x_mod_mul_with_ctx", 64),
}
QUICK_PLAN = "unroll(4) > K2^7 > auto"
SHARED_FILE = ["liboqs", "hqc-ref", "bike-kem", "liboqs-bike"]


def quick_plans(host, target):
    """Given plans save the search for those within a host's stack."""
    shared = host in SHARED_FILE
    return tuple(f"{target[:-1]}{level}:portable={QUICK_PLAN}" for level in ("135" if shared else target[-1]))


def generated(folder, key, level, isa=None, **options):
    """A file that serves all three sets is always asked for by the first one's name."""
    host = HOSTS[key]
    target = f"{host.scheme}-{1 if key in SHARED_FILE else level}"
    plans = quick_plans(host.name, target) if isa else ()
    return write_kernel(folder, target, isa, host=host.name, plan=plans, **options)


def check(folder, key, level, optimise, isa=None, on=None, **options):
    host = HOSTS[key]
    if key == "hqc-avx2":
        need_cpu("avx2")
    target = parse_target(f"{host.scheme}-{level}")
    symbols = host.symbols.format(level=level, security=96 + 32 * level).split()
    words = BIKE_WORDS.get(target.name, target.words)
    flags = [*host.flags.split(), "-I", STANDINS / host.standin, f"-DN_BITS={target.bits}"]
    flags += [f"-DBUFFER_WORDS={words}", *([f"-DNAMESPACED={symbols[0]}"] if symbols[0][0] == "P" else [])]
    source, cc = generated(folder, key, level, isa, **options), on.cc if on else ["cc"]
    run(*cc, *optimise, *STRICT, *flags, "-c", source, "-o", folder / "host.o")
    exported = run("nm", "--extern-only", "--defined-only", "--format=just-symbols", folder / "host.o")
    assert sorted(name for name in exported.stdout.split() if not name.startswith("__x86.")) == symbols

    calls = [f"{symbols[0]}(out, a, b)", *(f"{name}(out, a, b, NULL)" for name in symbols[1:])]
    subject = (
        f'#include "{"gf2x_internal.h" if host.scheme == "bike" else "gf2x.h"}"\n#undef OUT\n'
        f"enum {{ IN_WORDS = {words}, OUT_WORDS = {words}, ALIGN_BYTES = {host.align_bytes} }};\n"
        f"enum {{ SCRATCH_BYTES = 0, PREPARED_BYTES = 0, ENTRIES = {len(calls)} }};\n"
        "static void call(int entry, void *out, const void *a, const void *b, void *p, void *q) {\n"
        "    (void)p, (void)q;\n"
        + "".join(f"    if (entry == {i}) {call};\n" for i, call in enumerate(calls))
        + "}\n"
    )
    inputs = cases(target.bits, words, words)
    assert_passed(run_probe(folder, subject, inputs, *flags, "-Wno-shadow", folder / "host.o", on=on))


@pytest.mark.parametrize(
    ("key", "level"),
    [*((key, 1) for key in HOSTS), ("liboqs", 3), ("hqc-ref", 5), ("bike-kem", 3), ("liboqs-bike", 5)],
)
def test_names_types_sizes_and_tails(tmp_path, key, level):
    check(tmp_path, key, level, ["-O1"], isa="portable")


@pytest.mark.sweep
@pytest.mark.parametrize(("key", "level"), [("liboqs", 1), ("bike-kem", 5)])
def test_the_default_paths(tmp_path, key, level):
    check(tmp_path, key, level, ["-O1"])


@pytest.mark.parametrize(
    ("key", "level"),
    [
        ("liboqs", 3),
        *(pytest.param(key, level, marks=pytest.mark.sweep) for key in HOSTS for level in (1, 5)),
    ],
)
def test_compact_files(tmp_path, key, level):
    check(tmp_path, key, level, ["-O1"], compact=True)


@pytest.mark.parametrize("key", ["liboqs", "liboqs-bike"])
def test_a_compact_file_for_liboqs_is_short_and_has_the_main_paths(tmp_path, key):
    text = generated(tmp_path, key, 1, compact=True).read_text()
    assert text.count("\n") <= 3000
    assert set(re.findall(r"-5:([\w-]+)=", text)) >= {"portable", "avx2", "avx512", "neon"}


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["i686", "s390x"])
def test_pqclean_on_32_bit_and_big_endian(tmp_path, name):
    check(tmp_path, "pqclean", 1, ["-O1"], on=cross(name))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("key", "cc", "isa"),
    [("pqclean", "gcc", "portable"), ("pqclean", "clang-19", "portable"), ("bike-kem", "gcc", "avx512")],
)
def test_constant_time_within_the_stated_stack_and_wiped(tmp_path, key, cc, isa):
    need_x86()
    host, source = HOSTS[key], generated(tmp_path, key, 1)
    target = parse_target(f"{host.scheme}-1")
    name, words = host.symbols.format(security=128).split()[0], BIKE_WORDS.get(target.name, target.words)
    flags = ["-I", STANDINS / host.standin, f"-DN_BITS={target.bits}", f"-DBUFFER_WORDS={words}"]
    run(need(cc, cc), "-O3", *flags, f"-DNAMESPACED={name}", "-c", source, "-o", tmp_path / "host.o")
    buffers = [Buffer.output("out", 8 * words), Buffer.secret("a", 8 * words), Buffer.secret("b", 8 * words)]
    trace = Program([tmp_path / "host.o"], [name], Compiler(), named_isa(isa)).call(name, *buffers)
    stated = int(re.search(rf"at most (\d+) bytes for {target.name}", source.read_text())[1])
    assert trace.residue_bytes == 0 and 0 < trace.stack_bytes <= stated <= 40 << 10


@pytest.mark.parametrize("key", HOSTS)
def test_another_size_stops_the_build(tmp_path, key):
    if key == "hqc-avx2":
        need_cpu("avx2")
    flags = ["-I", STANDINS / HOSTS[key].standin, "-DBUFFER_WORDS=1024", "-DN_BITS=24677", "-fsyntax-only"]
    name = "-DNAMESPACED=PQCLEAN_HQC128_CLEAN_vect_mul"
    errors = run("cc", *flags, name, generated(tmp_path, key, 1, "portable"), status=1).stderr
    assert re.search(r"error.*(PARAM_N|R_BITS)", errors)


@pytest.mark.parametrize("key", HOSTS)
def test_conventions_of_the_text(tmp_path, key):
    data = generated(tmp_path, key, 1, "portable").read_bytes()
    assert b"\r" not in data and data.isascii()
    assert not re.search(rb"\b(malloc|calloc|realloc|free|strdup)\s*\(", data)
    assert b"SPDX-License-Identifier: Apache-2.0" in data[:300]
    assert HOSTS[key].scheme == "bike" or b"@file gf2x.c" in data[:300]


@pytest.mark.parametrize("options", [{}, {"compact": True}, {"compact": True, "max_stack": "20K"}])
def test_pqclean_gets_plain_c(tmp_path, options):
    code = re.sub(r"(?s)/\*.*?\*/", "", generated(tmp_path, "pqclean", 1, **options).read_text())
    assert not re.search(r"#\s*if|__attribute__|__asm|\?|(?<!unsigned )\bchar\b", code)
    outside_conditions = re.sub(
        r"#include.*|\b(for|if|while) \((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)", "", code
    )
    assert not re.search(r"==|!|&&|\|\||(?<![<>-])[<>](?![<>])", outside_conditions)


@pytest.mark.parametrize("key", ["liboqs", "pqclean"])
def test_msvc_mode(tmp_path, key):
    source = generated(tmp_path, key, 1, "portable" if key == "liboqs" else None)
    flags = ["/W4", "/WX", f"/I{STANDINS / HOSTS[key].standin}", "/DN_BITS=17669", "/clang:-ffreestanding"]
    flags += ["/DNAMESPACED=PQCLEAN_HQC128_CLEAN_vect_mul", "--target=x86_64-pc-windows-msvc"]
    run(need("clang", "clang"), "--driver-mode=cl", *flags, "/c", "--", source.name, cwd=tmp_path)
    assert b"PQCLEAN_HQC128_CLEAN_vect_mul" in (tmp_path / "gf2x.obj").read_bytes()
