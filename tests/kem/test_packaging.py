"""What users link: the exported names, the header, limited builds, `make install` and `export-kem`."""

import os
import re
import shlex

import pytest

from gf2forge.base.errors import InputError
from gf2forge.hqc.header import public_header
from gf2forge.hqc.names import parse_revision, parse_set
from gf2forge.schemes import hqc
from kem.library import BACKENDS, CC, HARNESS, make
from kem.model import SCHEMES
from support.tools import STRICT, example, gf2forge, need, run

FUNCTIONS = (
    "keypair keypair_derand encaps encaps_derand decaps expand_ek expand_dk "
    "encaps_expanded encaps_expanded_derand decaps_expanded "
    "check_ek check_dk keypair_expanded keypair_expanded_derand"
)
NIST_PROGRAM = """
#include <string.h>
#include "gf2forge-hqc.h"
int main(void) {
    static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], ct[CRYPTO_CIPHERTEXTBYTES];
    uint8_t ss[CRYPTO_BYTES], again[CRYPTO_BYTES], own[64];
    return crypto_kem_keypair(pk, sk) || crypto_kem_enc(ct, ss, pk) || crypto_kem_dec(again, ct, sk) ||
           hqc3_round4_decaps(own, ct, sk) || memcmp(ss, again, sizeof ss) || memcmp(ss, own, sizeof own) ||
           sizeof pk != 4522 || sizeof sk != 4586 || sizeof ct != 8978 ||
           strcmp(CRYPTO_ALGNAME, "HQC3_ROUND4");
}
"""


def symbols(*arguments):
    lines = run(need("nm", "binutils"), *arguments).stdout.splitlines()
    return {line.split()[-1].partition("@")[0] for line in lines if " " in line}


def public_names(schemes):
    names = {f"{scheme}_{function}" for scheme in schemes for function in FUNCTIONS.split()}
    return names | {f"gf2forge_hqc_{name}" for name in ("backend", "wipe", "scheme_at", "find")}


def test_only_the_header_s_names_are_exported(build):
    assert symbols("-D", "--defined-only", build / "libgf2forge-hqc.so") == public_names(SCHEMES)
    internal = symbols("-g", "--defined-only", build / "libgf2forge-hqc.a") - public_names(SCHEMES)
    assert [name for name in internal if not name.startswith(("gf2forge_hqc", "__"))] == []


def test_it_needs_no_heap_and_no_other_library(build):
    needed = {name for name in symbols("-D", "-u", build / "libgf2forge-hqc.so") if not name.startswith("_")}
    assert needed <= {"memcpy", "memmove", "memset", "getrandom", "getauxval"}


@pytest.mark.parametrize(("compiler", "language"), [("gcc", "c"), ("g++", "c++")])
def test_nist_names(library, tmp_path, compiler, language):
    (tmp_path / "main.c").write_text(NIST_PROGRAM)
    flags = (*STRICT, "-DGF2FORGE_HQC_NIST=HQC3_ROUND4", f"-I{HARNESS / 'include'}")
    run(
        need(compiler, compiler),
        *flags,
        "-x",
        language,
        "main.c",
        "-x",
        "none",
        library.archive,
        cwd=tmp_path,
    )
    run(tmp_path / "a.out")


def test_the_table_of_schemes(library):
    buffers = ("ek", "dk", "ct", "ss", "keypair_coins", "encaps_coins")
    assert [line.split() for line in run(*library.program("table.c")).stdout.splitlines()] == [
        [each.set.name, each.revision.name, *(str(each.sizes[name]) for name in buffers)]
        for each in hqc.SCHEMES.values()
    ]


def built_by_cmake(folder, package, target="gf2forge::hqc"):
    """What the manual's example prints, after the manual's recipe."""
    folder.mkdir()
    (folder / "example.c").write_text(example("docs/kem.md", "c"))
    (folder / "CMakeLists.txt").write_text(
        example("docs/packages.md", "cmake").replace("gf2forge::hqc", target)
    )
    run(need("cmake", "cmake"), "-B", "out", f"-DCMAKE_PREFIX_PATH={package}", cwd=folder)
    run("cmake", "--build", "out", cwd=folder)
    return run(folder / "out" / "example").stdout


def test_cmake_builds_an_export(tmp_path):
    gf2forge("export-kem", "--out", tmp_path / "an export", "--set", "hqc1", "--isa", "portable", "--compact")
    assert built_by_cmake(tmp_path / "user", tmp_path / "an export") == "agreed, on the portable back end\n"


def test_a_limited_build_installs_and_runs_the_manual_s_example(tmp_path):
    build, prefix = tmp_path / "build", tmp_path / "a place"
    limits = (f"BUILD={build}", "KEM_SETS=hqc1", "KEM_REVISIONS=v510,round4", "KEM_ISAS=portable")
    make("install", f"PREFIX={prefix}", *limits)
    assert symbols("-D", "--defined-only", prefix / "lib" / "libgf2forge-hqc.so") == public_names(
        ["hqc1_v510", "hqc1_round4"]
    )
    assert "compile" not in make("kem", *limits).stdout

    (tmp_path / "example.c").write_text(example("docs/kem.md", "c"))
    env = os.environ | {"PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig", "LD_LIBRARY_PATH": f"{prefix}/lib"}
    flags = run(need("pkg-config", "pkg-config"), "--cflags", "--libs", "gf2forge-hqc", env=env).stdout
    run(*CC, "-std=c99", *STRICT, "example.c", *shlex.split(flags), cwd=tmp_path)
    assert run(tmp_path / "a.out", env=env).stdout == "agreed, on the portable back end\n"

    moved = prefix.rename(tmp_path / "moved")
    for target in ("hqc", "hqc-static"):
        assert built_by_cmake(tmp_path / target, moved, f"gf2forge::{target}").startswith("agreed")


@pytest.mark.parametrize("limit", ["KEM_SETS=hqc2", "KEM_REVISIONS=v9", "KEM_ISAS=sse", "KEM_SETS="])
def test_make_refuses_an_unknown_limit(tmp_path, limit):
    assert "choose from" in make("kem", f"BUILD={tmp_path}", limit, status=2).stderr


def test_the_committed_header_is_current():
    assert (HARNESS / "include" / "gf2forge-hqc.h").read_text() == public_header(), "run `make generated`"


def test_the_committed_header_promises_what_the_library_s_own_does(build):
    assert (build / "hqc" / "include" / "gf2forge-hqc.h").read_text().startswith(public_header())


@pytest.mark.sweep
def test_an_export_builds_with_plain_cc(tmp_path):
    """It has a kernel for another machine too, which must drop out."""
    gf2forge(
        "export-kem", "--out", tmp_path, "--set", "HQC-128", "--revision", "v5.1.0", "--isa", "AVX2,neon"
    )
    run(*CC, "-O2", "-std=c99", *STRICT, *sorted(tmp_path.glob("k*/*.c")), "-o", tmp_path / "check")
    rows = [line.split()[:4] for line in run(tmp_path / "check").stdout.splitlines()]
    assert rows == [[b, "100", "of", "100"] for b in ("avx2", "neon", "portable") if b in BACKENDS]


@pytest.mark.sweep
def test_an_export_builds_with_its_makefile_and_for_windows(tmp_path):
    gf2forge("export-kem", "--out", tmp_path, "--set", "hqc1", "--revision", "round4", "--isa", "avx512")
    assert "100 of 100" in run("make", "-C", tmp_path, "kat").stdout
    mingw = need("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64")
    run(mingw, "-O1", "-std=c99", *STRICT, *sorted(tmp_path.glob("k*/*.c")), "-o", tmp_path / "check.exe")


@pytest.mark.parametrize("option", ["--set=bike-1", "--set=hqc2", "--set=", "--revision=v6", "--isa=sse"])
def test_export_refuses_an_unknown_name(tmp_path, option):
    assert "choose from" in gf2forge("export-kem", "--out", tmp_path / "new", option, status=2).stderr
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--compact --lang asm", "--compact has no --lang asm"),
        ("--set hqc-5 --max-stack 40K", "no call of hqc-5 fits 40960 bytes"),
        ("--kem mceliece --max-stack 1M", "--max-stack does not apply"),
    ],
)
def test_export_refuses_what_cannot_be(tmp_path, options, message):
    assert message in gf2forge("export-kem", "--out", tmp_path / "new", *options.split(), status=2).stderr
    assert not (tmp_path / "new").exists()


def test_a_refusal_names_the_least_stack(tmp_path):
    command = (
        "export-kem",
        "--out",
        tmp_path,
        "--set",
        "hqc-3",
        "--isa",
        "portable",
        "--compact",
        "--max-stack",
    )
    least = int(re.search(r"the least is --max-stack (\d+)", gf2forge(*command, "48K", status=2).stderr)[1])
    gf2forge(*command, least - 1, status=2)
    gf2forge(*command, least)
    assert f"at most {least} bytes of stack" in (tmp_path / "include/gf2forge-hqc.h").read_text()


def test_spellings():
    assert [parse_set(text).symbol for text in ("hqc1", "HQC-192", " hqc_5")] == ["hqc1", "hqc3", "hqc5"]
    spellings = ("v5.1.0", "5.0.0", "2026-02", "V202602", "Round 4")
    assert [parse_revision(text).symbol for text in spellings] == [
        "v510",
        "v500",
        "v202602",
        "v202602",
        "round4",
    ]
    with pytest.raises(InputError):
        parse_revision("")
