"""The KEM in other builds: their flags, systems and generators, and mistakes that must not compile."""

import re
import shutil

import pytest

from gf2forge.export.folder import RECORD
from kem.library import CC, HERE, make
from support.tools import STRICT, gf2forge, machine, need, run

LIMITS = ("KEM_SETS=hqc1", "KEM_REVISIONS=v510")
ONE_SCHEME = ("--set=hqc1", "--revision=v510")


@pytest.fixture(scope="module")
def pristine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    gf2forge("export-kem", "--out", folder, *ONE_SCHEME, "--isa=avx2,neon")
    return folder


@pytest.fixture
def export(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / "hqc")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


# ---- Mistakes ----


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("kem/contents.h", "HQC_N_HQC1 17669", "HQC_N_HQC1 17659"),
        ("kem/contents.h", "HQC_MAX_WEIGHT 160", "HQC_MAX_WEIGHT 64"),
        ("kem/params.h", "HQC_HASH_BYTES 32", "HQC_HASH_BYTES 64"),
        ("include/gf2forge-hqc.h", "HQC1_V510_CT_BYTES 4433", "HQC1_V510_CT_BYTES 4417"),
        ("include/gf2forge-hqc.h", "HQC1_V510_KEYPAIR_COINS_BYTES 32", "HQC1_V510_KEYPAIR_COINS_BYTES 16"),
    ],
)
def test_an_edited_size_does_not_compile(export, name, old, new):
    edit(export / name, old, new)
    assert "--params FILE" in run(*CC, "-fsyntax-only", "kem/params.c", cwd=export, status=1).stderr


def test_files_of_two_exports_do_not_compile_together(pristine, library, tmp_path):
    for i, name in enumerate(("kem/params.c", "kem/work.h", "include/gf2forge-hqc.h", "kem/kernels/ids.h")):
        mixed = shutil.copytree(pristine, tmp_path / str(i))
        if name.endswith("ids.h"):  # as another plan's export has it
            edit(mixed / name, "_CODE_ID 0x", "_CODE_ID 0x1")
        else:
            shutil.copy(library.sources / name, mixed / name)
        sources = ("kem/params.c", "kem/kem.c", "kem/backends.c")
        assert "two different exports" in run(*CC, "-E", *sources, cwd=mixed, status=1).stderr, name


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_swapped_arguments_get_a_warning(pristine, tmp_path, compiler):
    for arguments, status in (("ek, dk", 0), ("dk, ek", 1)):
        (tmp_path / "main.c").write_text(
            '#include "gf2forge-hqc.h"\n'
            "uint8_t ek[HQC1_V510_EK_BYTES], dk[HQC1_V510_DK_BYTES];\n"
            f"int main(void) {{ return hqc1_v510_keypair({arguments}); }}\n"
        )
        flags = (*STRICT, f"-I{pristine / 'include'}", "-c")
        run(need(compiler, compiler), *flags, "main.c", cwd=tmp_path, status=status)


def test_a_unity_build_is_refused_by_name(pristine, tmp_path):
    (tmp_path / "all.c").write_text('#include "kem/primitives_portable.c"\n#include "kem/primitives.h"\n')
    assert "unity build" in run(*CC, "-E", f"-I{pristine}", "all.c", cwd=tmp_path, status=1).stderr


# ---- A user's files ----


@pytest.mark.parametrize("name", ["Makefile", "kem/api.c", "kem/random.c", "include/gf2forge-hqc.h", RECORD])
def test_export_replaces_a_project_s_own_file_only_when_forced(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    command = ("export-kem", "--out", tmp_path, *ONE_SCHEME, "--isa=portable")
    assert f"{name}: gf2forge did not write it" in gf2forge(*command, status=2).stderr
    assert list(contents(tmp_path).values()) == [b"mine"]
    if name == "Makefile":
        gf2forge(*command, "--force")
        assert "mine" not in (tmp_path / name).read_text().split()


@pytest.mark.sweep
def test_export_keeps_edits_and_added_files_and_removes_its_own_leftovers(export):
    command = ("export-kem", "--out", export, *ONE_SCHEME, "--isa=portable")
    (export / "kem" / "gf2forge_mine.c").write_text("mine")
    (export / "kem" / "api.c").write_bytes((export / "kem" / "api.c").read_bytes().replace(b"\n", b"\r\n"))
    for name in ("kem/random.c", "kem/gf2forge_hqc1_neon.c"):
        edit(export / name, "#include", "#  include")
        before = contents(export)
        assert f"{name}: it was edited" in gf2forge(*command, status=2).stderr
        assert contents(export) == before
        edit(export / name, "#  include", "#include")
    gf2forge(*command)
    assert {path.stem for path in export.glob("kem/**/gf2forge_*")} == {
        "gf2forge_hqc1_portable",
        "gf2forge_mine",
    }


def test_an_export_without_a_record_is_replaced_but_for_a_port_s_generator(export):
    """Those of 0.2.0 and before have none."""
    command = ("export-kem", "--out", export, *ONE_SCHEME, "--isa=portable")
    (export / RECORD).unlink()
    assert "random.c: gf2forge did not write it" in gf2forge(*command, status=2).stderr
    (export / "kem" / "random.c").unlink()
    gf2forge(*command)
    assert not list(export.glob("kem/**/*_avx2.h"))


# ---- Flags and systems ----


@pytest.mark.parametrize(
    ("triple", "flag", "lost"),
    [
        ("x86_64-linux-gnu", "-mgeneral-regs-only", "avx2"),
        pytest.param("aarch64-linux-gnu", "-mgeneral-regs-only", "neon", marks=pytest.mark.sweep),
        pytest.param("aarch64-linux-gnu", "-march=armv8-a+nosimd", "neon", marks=pytest.mark.sweep),
    ],
)
def test_without_vector_registers_it_is_portable_and_says_so(pristine, tmp_path, triple, flag, lost):
    compiler = need(f"{triple}-gcc", f"gcc-{triple.replace('_', '-')}")
    sources = (*pristine.glob("kem/*.c"), pristine / "kat" / "kat.c")
    done = run(compiler, "-O1", "-std=c99", *STRICT, flag, "-static", *sources, "-o", tmp_path / "kat")
    assert f"HQC's {lost} back end is left out" in done.stderr
    name = triple.partition("-")[0]
    emulator = [] if name == machine().replace("-", "_") else [need(f"qemu-{name}", "qemu-user")]
    assert run(*emulator, tmp_path / "kat").stdout.split()[:4] == ["portable", "100", "of", "100"]


def undefined(path):
    return set(re.findall(r" U _?(\w+)", run(need("llvm-nm", "llvm"), path).stdout))


@pytest.mark.parametrize(
    ("target", "calls"),
    [
        ("arm64-apple-ios9", {"arc4random_buf"}),
        ("x86_64-apple-macos10.9", {"arc4random_buf"}),
        ("aarch64-linux-android21", {"arc4random_buf"}),
        ("x86_64-unknown-netbsd", {"arc4random_buf"}),
        ("x86_64-unknown-freebsd", {"getentropy"}),
        ("wasm32-wasi", {"getentropy"}),
        ("thumbv7em-none-eabi", set()),
        ("riscv32-unknown-elf", set()),
    ],
)
def test_each_system_s_generator_needs_none_of_its_headers(pristine, tmp_path, target, calls):
    """So a stand-in for <string.h> is all of the system that this test needs."""
    (tmp_path / "string.h").write_text(
        "void *memcpy(void *, const void *, size_t);\nvoid *memset(void *, int, size_t);\n"
    )
    flags = (f"--target={target}", "-std=c99", "-O1", *STRICT, "-nostdlibinc", f"-I{tmp_path}", "-c")
    command = (need("clang-19", "clang-19"), *flags, pristine / "kem" / "random.c")
    done = run(*command, cwd=tmp_path)
    assert {name for name in undefined(tmp_path / "random.o") if not name.startswith("_")} == calls
    assert ("Define GF2FORGE_HQC_RANDOM" in done.stderr) == (not calls)
    assert not run(*command, "-DGF2FORGE_HQC_NO_RANDOM", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("flags", "outcome"),
    [
        (["-DGF2FORGE_HQC_RANDOM=counting"], "counted"),
        (["-DGF2FORGE_HQC_RANDOM=failing"], "refused"),
        (["-DGF2FORGE_HQC_NO_RANDOM"], "refused"),
        (["-DLACKS_GETRANDOM="], "random"),  # as under glibc 2.17
        (["-DLACKS_GETRANDOM=", "-Dsyscall=old_kernel"], "random"),
    ],
)
def test_other_sources_of_coins(library, tmp_path, flags, outcome):
    sources = (HERE / "generators.c", library.sources / "kem" / "random.c", library.archive)
    run(*CC, "-std=c99", *STRICT, *flags, *library.include_flags, *sources, "-o", tmp_path / "program")
    assert run(tmp_path / "program").stdout.strip() == outcome
    assert "getrandom" not in run(need("nm", "binutils"), "-u", tmp_path / "program").stdout


# ---- make ----


def test_install_installs_what_was_built(tmp_path):
    compiler = need("s390x-linux-gnu-gcc", "gcc-s390x-linux-gnu")
    build, prefix = f"BUILD={tmp_path / 'build'}", tmp_path / "prefix"
    make("kem", build, f"CC={compiler}", "CFLAGS=-O0 -DNOTE='\"a # b\"'", *LIMITS)
    built = contents(tmp_path / "build")
    assert "compile" not in make("install", build, f"PREFIX={prefix}").stdout
    assert contents(tmp_path / "build") == built
    for name in ("libgf2forge-hqc.a", "libgf2forge-hqc.so"):
        assert (prefix / "lib" / name).read_bytes() == (tmp_path / "build" / name).read_bytes()
    header = (prefix / "include" / "gf2forge-hqc.h").read_text()
    assert re.findall(r"(?m)^GF2FORGE_HQC_DECLARE\((\w+)", header) == ["hqc1_v510"]


@pytest.mark.sweep
def test_make_builds_and_installs_for_windows(tmp_path):
    mingw, prefix = need("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64"), tmp_path / "prefix"
    build = f"BUILD={tmp_path / 'build'}"
    assert "cannot build avx2" in make("kem", build, f"CC={mingw}", *LIMITS).stderr
    make("install", build, f"PREFIX={prefix}")
    (tmp_path / "main.c").write_text(
        "#include <gf2forge-hqc.h>\nint main(void) { return !gf2forge_hqc_backend(); }"
    )
    run(mingw, *STRICT, "main.c", f"-I{prefix}/include", f"-L{prefix}/lib", "-lgf2forge-hqc", cwd=tmp_path)
    assert b"libgf2forge-hqc.dll" in (tmp_path / "a.exe").read_bytes()
    assert (prefix / "bin" / "libgf2forge-hqc.dll").read_bytes().startswith(b"MZ")
