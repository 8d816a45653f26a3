"""Sources build for ELF, Mach-O and COFF, as C99 and as C++, and export nothing but their own names."""

import re

import pytest

from support.programs import SMALL, X86_ISAS, need_x86, write_kernel
from support.tools import STRICT, need, run

EXPORTS = {"k_mul", "k_mul_scratch", "k_prepare", "k_mul_prepared", "k_scratch_bytes"}
# The union of what the hosts turn on.
WARNINGS = [
    *STRICT,
    *("-Wshadow", "-Wcast-qual", "-Wcast-align", "-Wwrite-strings", "-Wredundant-decls", "-Wvla"),
    *("-Wformat=2", "-Wfloat-equal", "-Wundef"),
]
C_WARNINGS = ["-std=c99", *WARNINGS, "-Wmissing-prototypes", "-Wstrict-prototypes"]


def exported(path):
    listing = run(need("llvm-nm", "llvm"), "--extern-only", "--defined-only", path).stdout
    names = {line.split()[-1] for line in listing.splitlines()}
    # COFF shares constants between objects under names like __ymm@00ff.
    return {name.removeprefix("_") for name in names if not re.match(r"__([xyz]mm|real)@|\?\?_C@", name)}


def stack_flags(source, *linking):
    run("cc", "-O0", "-fPIC", source, *linking, "-o", source.with_name("linked"))
    headers = run(need("readelf", "binutils"), "-lW", source.with_name("linked")).stdout
    found = re.search(r"GNU_STACK(?: +0x\w+){5} +([RWE ]{3})", headers)
    return found[1].strip() if found else "unmarked"


@pytest.mark.parametrize(("isa", "lang"), [("all", "c"), *((isa, "asm") for isa in X86_ISAS)])
def test_the_stack_is_not_executable(tmp_path, isa, lang):
    need_x86()
    assert stack_flags(write_kernel(tmp_path, SMALL, isa, lang=lang), "-shared") == "RW"


@pytest.mark.parametrize("isa", X86_ISAS)
def test_the_stack_is_not_executable_with_an_object_file(tmp_path, isa):
    need_x86()
    assert stack_flags(write_kernel(tmp_path, SMALL, isa, lang="object"), "-shared") == "RW"


def test_an_unmarked_file_is_caught(tmp_path):
    need_x86()
    source = write_kernel(tmp_path, SMALL, "avx2", lang="asm")
    source.write_text(re.sub(r".*GNU-stack.*", "", source.read_text()))
    assert stack_flags(source, "-shared") != "RW"


TRIPLES = ["x86_64-linux-gnu", "x86_64-apple-macos11", "x86_64-w64-windows-gnu", "x86_64-pc-windows-msvc"]


@pytest.mark.parametrize("triple", TRIPLES)
@pytest.mark.parametrize("isa", X86_ISAS)
def test_assembly_builds_in_each_object_format(tmp_path, isa, triple):
    source = write_kernel(tmp_path, SMALL, isa, lang="asm")
    run(need("clang", "clang"), f"--target={triple}", *STRICT, "-c", source, "-o", tmp_path / "k.o")
    assert exported(tmp_path / "k.o") == EXPORTS


@pytest.mark.parametrize("clang", ["clang", "clang-19"])
@pytest.mark.parametrize(
    ("triple", "paths"),
    [
        *((triple, {"avx512", "avx2_gfni", "avx2_vpclmul", "avx2", "portable"}) for triple in TRIPLES[1:]),
        ("arm64-apple-macos11", {"neon_sha3", "neon", "portable"}),
        ("aarch64-pc-windows-msvc", {"neon_sha3", "neon", "portable"}),
        ("aarch64_be-none-elf", {"portable"}),
        ("i686-pc-windows-msvc", {"portable"}),
        ("riscv64-none-elf", {"portable"}),
    ],
)
def test_one_file_builds_for_every_system(tmp_path, triple, paths, clang):
    source = write_kernel(tmp_path, "ring:300", "all")
    command = [need(clang, clang), f"--target={triple}", "-ffreestanding", "-nostdlibinc", *C_WARNINGS]
    run(*command, "-c", source, "-o", tmp_path / "k.o")
    assert exported(tmp_path / "k.o") == EXPORTS | {"k_isa"}
    built = re.findall(r"#define K_HAS_(\w+) 1", run(*command, "-dM", "-E", source).stdout)
    assert {name.lower() for name in built} | {"portable"} == paths


@pytest.mark.parametrize("clang", ["clang", "clang-19"])
@pytest.mark.parametrize("pose", [[], ["-U__clang__"]], ids=["as clang-cl", "as msvc"])
def test_msvc_mode_with_its_warnings(tmp_path, clang, pose):
    source = write_kernel(tmp_path, "ring:300", "all")
    command = [need(clang, clang), "--driver-mode=cl", "--target=x86_64-pc-windows-msvc", "/W4", "/WX"]
    run(*command, "/clang:-ffreestanding", *pose, "/c", "/Fok.obj", "--", source.name, cwd=tmp_path)
    assert exported(tmp_path / "k.obj") == EXPORTS | {"k_isa"}


def test_msvc_gets_the_stack_bound_of_an_unoptimised_build(tmp_path):
    """MSVC does not say whether it optimises, whatever its run-time library."""
    header = write_kernel(tmp_path, "ring:300", "portable").with_suffix(".h")

    def bound(*flags):
        macros = run(need("clang", "clang"), "-dM", "-E", *flags, header).stdout
        return re.search(r"#define K_STACK_BYTES (.*)", macros)[1]

    assert bound("-O0", "-D_MSC_VER=1930", "-U__clang__") == bound("-O0") != bound("-O2")


@pytest.mark.parametrize(
    ("cc", "package", "flags"),
    [
        ("gcc", "gcc", C_WARNINGS),
        ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64", C_WARNINGS),
        ("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu", C_WARNINGS),
        ("g++", "g++", ["-xc++", "-std=c++11", *WARNINGS]),
        ("clang++-19", "clang-19", ["-xc++", "-std=c++20", *WARNINGS]),
    ],
    ids=["gcc", "mingw", "aarch64", "g++", "clang++"],
)
def test_strict_c99_and_cxx_export_the_same_names(tmp_path, cc, package, flags):
    source = write_kernel(tmp_path, SMALL, "all")
    run(need(cc, package), "-O1", *flags, "-c", source, "-o", tmp_path / "k.o")
    assert exported(tmp_path / "k.o") == EXPORTS | {"k_isa"}


def test_two_kernels_fit_in_one_translation_unit(tmp_path):
    for prefix, target in (("p", "ring:300"), ("q", "plain:200")):
        write_kernel(tmp_path, target, "all", prefix=prefix)
    (tmp_path / "both.c").write_text('#include "p.c"\n#include "q.c"\n')
    run("cc", *C_WARNINGS, "-fsyntax-only", tmp_path / "both.c")
