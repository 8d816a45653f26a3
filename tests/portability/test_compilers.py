"""The same answers whatever the compiler, its options, the word size or the byte order."""

import re

import pytest

from gf2forge.machines.detect import runnable
from support.programs import SMALL, assert_passed, build_self_test, cross, probe_kernel, write_kernel
from support.tools import STRICT, need, run


def every_path_passes(folder, target, cc, *flags):
    """One program with a kernel for each ISA that runs here, so that LTO sees each with its caller."""
    names = [isa.symbol for isa in runnable()]
    for isa in runnable():
        write_kernel(folder, target, isa.name, prefix=isa.symbol, self_test=True)
        tests = f'#define main test_{isa.symbol}\n#include "{isa.symbol}_self_test.c"\n'
        (folder / f"test_{isa.symbol}.c").write_text(tests)
    declarations = "".join(f"int test_{name}(void);\n" for name in names)
    calls = " | ".join(f"test_{name}()" for name in names)
    (folder / "main.c").write_text(f"{declarations}int main(void) {{ return {calls}; }}\n")
    sources = ["main.c", *(f"{start}{name}.c" for name in names for start in ("", "test_"))]
    run(need(cc, cc), "-std=c99", *STRICT, *flags, *sources, "-o", "tests", cwd=folder)
    assert run(folder / "tests").stdout.count("passed") == len(names)


def options(cc, level, lto, aliasing):
    linker = ["-fuse-ld=lld"] if lto and cc == "clang" and need("ld.lld", "lld") else []
    return [level, "-flto" if lto else "-fno-lto", *linker, f"-f{aliasing}"]


@pytest.mark.parametrize(("cc", "level", "lto"), [("gcc", "-O3", True), ("clang-19", "-O0", False)])
def test_the_extremes_of_optimisation(tmp_path, cc, level, lto):
    every_path_passes(tmp_path, SMALL, cc, *options(cc, level, lto, "strict-aliasing"))


@pytest.mark.sweep
@pytest.mark.parametrize(("lto", "aliasing"), [(True, "strict-aliasing"), (False, "no-strict-aliasing")])
@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2", "-O3", "-Os"])
@pytest.mark.parametrize("cc", ["gcc", "clang"])
def test_every_level_with_and_without_lto_and_strict_aliasing(tmp_path, cc, level, lto, aliasing):
    every_path_passes(tmp_path, SMALL, cc, *options(cc, level, lto, aliasing))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("cc", "flags"),
    [
        ("gcc", ["-O3", "-flto", "-funroll-all-loops", "-march=native"]),
        ("gcc", ["-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]),
    ],
    ids=["hosts' flags", "sanitizers"],
)
def test_with_other_flags(tmp_path, cc, flags):
    every_path_passes(tmp_path, SMALL, cc, *flags)


def test_a_compiler_without_gnu_extensions_gets_the_portable_path(tmp_path):
    source = write_kernel(tmp_path, SMALL, "all", self_test=True)
    run(need("tcc", "tcc"), "-Wall", "-Werror", source, "k_self_test.c", "-o", "self_test", cwd=tmp_path)
    assert run(tmp_path / "self_test").stdout == f"{SMALL} on portable: passed\n"


@pytest.mark.parametrize("name", ["i686", "s390x"], ids=["32-bit", "big-endian"])
@pytest.mark.parametrize("target", [SMALL, pytest.param("hqc-1", marks=pytest.mark.sweep)])
def test_other_word_sizes_and_byte_orders(tmp_path, target, name):
    on = cross(name)
    assert_passed(probe_kernel(write_kernel(tmp_path, target, "all"), target, on=on))


@pytest.mark.parametrize(
    ("name", "residues"),
    [
        pytest.param("i686", (0, 1, 31, 32, 33, 63), id="32-bit long"),
        pytest.param("s390x", (0, 33), id="big-endian"),
        pytest.param("i686", range(64), id="32-bit long, all", marks=pytest.mark.sweep),
    ],
)
def test_the_last_word_for_each_residue(tmp_path, name, residues):
    on = cross(name)
    for residue in residues:
        source = write_kernel(tmp_path, f"ring:{128 + residue}", "portable", self_test=True)
        program = build_self_test(source, "-O1", on=on)
        assert run(*on.runner, program).stdout == f"ring:{128 + residue}: passed\n"


def test_no_source_depends_on_the_width_of_long(tmp_path):
    """The x86 paths meet a 32-bit long only on Windows, so none may use the type, at any residue."""
    for residue in (0, 5, 37, 63):
        text = write_kernel(
            tmp_path, f"ring:{128 + residue}", "avx512,avx2-gfni,avx2-vpclmul,avx2"
        ).read_text()
        code = re.sub(r"(?s)/\*.*?\*/|long long", "", text)
        assert re.findall(r"\blong\b|\b(?:0x[0-9a-fA-F]+|[0-9]+)(?:[uU]?[lL]|[lL][uU])\b", code) == []
