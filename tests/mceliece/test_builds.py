"""The library's memory, names, installation and export; other compilers and machines; constant time."""

import json
import os
import re
import shlex
import shutil

import pytest
from kem.library import BACKENDS, CC, HARNESS, make

from gf2forge.mceliece.export import McEliece
from gf2forge.schemes.mceliece import SCHEMES
from mceliece.library import HERE, SETS
from support.programs import cross, need_x86
from support.tools import ROOT, STRICT, gf2forge, need, run

FUNCTIONS = ("keypair", "keypair_derand", "encaps", "encaps_with", "decaps")


def defined(*arguments):
    lines = run(need("nm", "binutils"), "--defined-only", *arguments).stdout.splitlines()
    return {line.split()[-1] for line in lines if " " in line}


def test_heap_stack_and_buffers(built, tmp_path):
    paths = (f"-I{built / 'mceliece'}", f"-I{ROOT / 'templates' / 'verify'}")
    linking = (built / "libgf2forge-mceliece.a", "-pthread", "-Wl,--wrap=malloc,--wrap=free")
    run(*CC, "-std=c99", "-O1", *STRICT, *paths, HERE / "memory.c", *linking, "-o", tmp_path / "memory")
    names = [f"mceliece{name}" for name in ("348864", *SETS[1::2])]
    assert 1_700_000 < int(run(tmp_path / "memory", *names).stdout) <= 6_000_000


def test_only_the_header_s_names_are_exported_and_none_is_hqc_s(built):
    public = {f"mceliece{name}_{function}" for name in SETS for function in FUNCTIONS}
    public |= {"gf2forge_mceliece_backend", "gf2forge_mceliece_wipe"}
    assert defined("-D", built / "libgf2forge-mceliece.so") == public
    internal = defined("-g", built / "libgf2forge-mceliece.a") - public
    assert [name for name in internal if not name.startswith(("gf2forge_mceliece", "__"))] == []


def test_the_committed_header_is_current():
    header = McEliece(list(SCHEMES.values())).public_header()
    assert (HARNESS / "include" / "gf2forge-mceliece.h").read_text() == header, "run `make generated`"


def test_no_file_of_one_kem_stands_in_for_a_shared_one():
    shared = {path.name for folder in ("common", "kat") for path in (HARNESS / folder).iterdir()}
    assert not shared & {path.name for kem in ("hqc", "mceliece") for path in (HARNESS / kem).rglob("*")}


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--set=mceliece1", "choose from"),
        ("--revision=v510", "does not apply"),
        ("--kem=bike", "unknown KEM"),
    ],
)
def test_export_refuses_what_the_kem_lacks(tmp_path, option, cause):
    done = gf2forge("export-kem", "--out", tmp_path / "new", "--kem=mceliece", option, status=2)
    assert cause in done.stderr and not (tmp_path / "new").exists()


@pytest.mark.sweep
def test_install_takes_both_libraries_with_their_own_settings_and_the_manual_s_example_runs(tmp_path):
    build, prefix = f"BUILD={tmp_path / 'build'}", tmp_path / "a place"
    make("kem", build, "KEM_SETS=hqc1", "KEM_REVISIONS=v510", "KEM_ISAS=portable")
    table = make("mceliece", build, "KEM_SETS=mceliece6688128f", "KEM_ISAS=portable").stdout
    assert "1 of 1 known answers" in table and "decaps" in table
    assert "compile" not in make("install", build, f"PREFIX={prefix}").stdout

    (example,) = re.findall(r"```c\n(#include.*?)```", (ROOT / "docs" / "mceliece.md").read_text(), re.DOTALL)
    (tmp_path / "example.c").write_text(example + "#include <gf2forge-hqc.h>\n")
    env = os.environ | {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig", "LD_LIBRARY_PATH": f"{prefix}/lib"}
    asked = ("--cflags", "--libs", "gf2forge-mceliece", "gf2forge-hqc")
    flags = shlex.split(run(need("pkg-config", "pkg-config"), *asked, env=env).stdout)
    run(*CC, "-std=c99", *STRICT, "example.c", *flags, cwd=tmp_path)
    assert run(tmp_path / "a.out", env=env).stdout == "agreed, on the portable back end\n"


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    """Both fields, both forms, and the set with padding."""
    folder = tmp_path_factory.mktemp("export")
    gf2forge("export-kem", "--out", folder, "--set=Classic-McEliece-348864,mceliece6960119f")
    return folder


def known_answers(sources, folder, compiler, runner=()):
    """The back ends that pass, and how many answers each matched."""
    sources = shutil.copytree(sources, folder / "copy")
    flags = " ".join([*compiler[1:], "-std=c99", *STRICT])
    run("make", "-j2", "-C", sources, f"CC={compiler[0]}", f"CFLAGS={flags}", "./mceliece-kat")
    return [line.split()[:2] for line in run(*runner, sources / "mceliece-kat").stdout.splitlines()]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "compiler",
    [
        "gcc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all",
        "clang -O1 -fsanitize=memory",
        "clang-19 -O3",
        "gcc -O0",
        "gcc -Os -DKEM_PLAIN_C",
    ],
)
def test_other_compilers_and_the_sanitizers(export, tmp_path, compiler):
    name, *flags = compiler.split()
    backends = ["portable"] if "PLAIN" in compiler else BACKENDS[::-1]
    assert known_answers(export, tmp_path, [need(name, name), *flags]) == [[each, "2"] for each in backends]


@pytest.mark.sweep
@pytest.mark.parametrize("machine", ["s390x", "i686"])
def test_other_byte_orders_and_word_sizes(export, tmp_path, machine):
    on = cross(machine)
    assert known_answers(export, tmp_path, [*on.cc, "-O2"], on.runner) == [["portable", "2"]]


@pytest.mark.sweep
@pytest.mark.parametrize(("machine", "isas"), [("aarch64", ["neon-sha3", "neon"]), ("riscv64", ["rv64-zbc"])])
def test_all_known_answers_on_other_machines(tmp_path, machine, isas):
    """QEMU 7.2 does not tell a program of Zbc, so that back end is asked for by a flag."""
    on, flags = cross(machine), ["-march=rv64gc_zbc"] if machine == "riscv64" else []
    gf2forge("export-kem", "--out", tmp_path / "all", "--kem=mceliece", f"--isa={','.join(isas)}")
    runner = ["sh", "-c", f'{on.runner[0]} "$0" {" ".join(isas)}']
    assert known_answers(tmp_path / "all", tmp_path, [*on.cc, "-O2", *flags], runner) == [
        [i, "10"] for i in isas
    ]


def verified(folder, isas, *settings, status=0):
    make("kem", "KEM=mceliece", f"BUILD={folder}", "KEM_SETS=348864f", f"KEM_ISAS={isas}", *settings)
    library = folder / "libgf2forge-mceliece.a"
    done = gf2forge(
        "verify", "mceliece348864", "--kem", library, "--isa", isas, "--json", "--strict", status=status
    )
    return json.loads(done.stdout)["claims"]


@pytest.mark.sweep
@pytest.mark.parametrize(("isas", "cc"), [("avx512,portable", "gcc"), ("avx2", "gcc"), ("avx512", "clang")])
def test_constant_time(tmp_path, isas, cc):
    need_x86()
    claims = verified(tmp_path, isas, f"CC={need(cc, cc)}")
    assert "4 marked declassification(s)" in claims[0]["detail"] and "nor on the heap" in claims[0]["detail"]


@pytest.mark.sweep
def test_constant_time_on_arm_and_a_planted_leak_there(tmp_path):
    cc = cross("aarch64").cc[0]
    assert "give the same instructions" in verified(tmp_path, "neon", f"CC={cc}")[0]["detail"]
    sources, library = tmp_path / "mceliece" / "kem", tmp_path / "libgf2forge-mceliece.a"
    text = (sources / "kem.c").read_text()
    (sources / "kem.c").write_text(
        text.replace("    ct_select_bytes(w->e", "    if (rejected) ct_select_bytes(w->e")
    )
    run(cc, "-O2", "-c", "kem.c", cwd=sources)
    run("aarch64-linux-gnu-ar", "r", library, sources / "kem.o")
    report = gf2forge("verify", "mceliece348864f", "--kem", library, "--isa", "neon", status=1).stdout
    assert "a branch depends on a secret" in " ".join(report.split())
