"""The file with several paths takes the fastest that the CPU runs, and never one that it does not."""

import re

import pytest
from elftools.elf.elffile import ELFFile
from iced_x86 import CpuidFeature, Decoder

from gf2forge.machines.detect import runnable
from support.emulate import emulate
from support.programs import SMALL, X86_ISAS, build_self_test, cross, need_x86, write_kernel
from support.tools import STRICT, gf2forge, need, run


def picked(program, *runner, target=SMALL):
    """The path on which a self-test passed."""
    return re.fullmatch(rf"{target} on (\S+): passed\n", run(*runner, program).stdout)[1]


@pytest.fixture(scope="module")
def native_test(tmp_path_factory):
    return build_self_test(write_kernel(tmp_path_factory.mktemp("all"), SMALL, "all", self_test=True))


def test_this_cpu_gets_its_best_path(native_test):
    assert picked(native_test) == runnable()[-1].name


@pytest.mark.parametrize(
    ("cpu", "path"),
    [
        ("qemu64", "portable"),
        ("Nehalem", "portable"),
        ("Westmere", "portable"),
        ("SandyBridge", "portable"),
        ("Haswell", "avx2"),
        ("EPYC", "avx2"),
        ("Haswell,-pclmulqdq", "portable"),
        ("Haswell,-avx2", "portable"),
        ("Haswell,-avx", "portable"),
        ("Haswell,-xsave", "portable"),
        ("Haswell,level=5", "portable"),
        ("Haswell,-bmi1,-bmi2,-fma,-f16c,-movbe,-abm", "avx2"),
    ],
)
def test_older_x86_cpus(native_test, cpu, path):
    need_x86()
    assert picked(native_test, need("qemu-x86_64", "qemu-user"), "-cpu", cpu) == path


@pytest.mark.sweep
def test_older_x86_cpus_and_aarch64_at_full_size(tmp_path):
    need_x86()
    source = write_kernel(tmp_path, "hqc-1", "all", self_test=True)
    program, qemu = build_self_test(source), need("qemu-x86_64", "qemu-user")
    paths = [picked(program, qemu, "-cpu", cpu, target="hqc-1") for cpu in ("Nehalem", "Westmere", "Haswell")]
    assert paths == ["portable", "portable", "avx2"]
    arm = cross("aarch64")
    assert picked(build_self_test(source, on=arm), *arm.runner, target="hqc-1") == "neon-sha3"


@pytest.mark.parametrize("cc", ["gcc", "clang", "clang-19"])
def test_aarch64_with_and_without_pmull(tmp_path, cc):
    """Every CPU of QEMU's has PMULL, so the kernel's report of it is edited on its way."""
    arm = cross("aarch64")
    command = arm.cc if cc == "gcc" else (need(cc, cc), "--target=aarch64-linux-gnu", "-static")
    source = write_kernel(tmp_path, "ring:300", "all", self_test=True)
    (tmp_path / "hide.c").write_text(
        "#include <stdlib.h>\n"
        "unsigned long __real_getauxval(unsigned long), __wrap_getauxval(unsigned long);\n"
        "unsigned long __wrap_getauxval(unsigned long key) {\n"
        '    return __real_getauxval(key) & ~(key == 16 && getenv("NO_PMULL") ? 16ul : 0);\n}\n'
    )
    program = tmp_path / "self_test"
    sources = [source, "k_self_test.c", "hide.c", "-Wl,--wrap=getauxval"]
    run(*command, "-O1", *STRICT, *sources, "-o", program, cwd=tmp_path)
    assert picked(program, *arm.runner, target="ring:300") == "neon-sha3"
    assert picked(program, *arm.runner, "-E", "NO_PMULL=1", target="ring:300") == "portable"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("cpu", "path"),
    [("corei7_skylake_x", "avx2"), ("corei3_cnl", "avx2"), ("tigerlake", "avx512")],
)
def test_cpus_with_part_of_avx512(tmp_path, cpu, path):
    source = write_kernel(tmp_path, SMALL, "all")
    (tmp_path / "main.c").write_text(
        '#include "k.h"\nint putchar(int);\n'
        "static uint64_t a[K_WORDS] = {3}, b[K_WORDS] = {0, 7}, c[K_WORDS];\n"
        "int main(void) {\n    k_mul(c, a, b);\n    for (const char *p = k_isa(); *p; p++) putchar(*p);\n"
        "    return c[1] != 9;\n}\n"
    )
    done = emulate(tmp_path / "main.c", source, cpu=cpu)
    assert (done.status, done.output) == (0, path)


# From Intel's manual. Feature: (which of leaf1_ecx, leaf7_ebx, leaf7_ecx and xcr0 has it, its bit,
# the best path without it).
WITHOUT = {
    "PCLMULQDQ": (0, 1, "portable"),
    "AVX2": (1, 5, "portable"),
    "SSE state": (3, 1, "portable"),
    "AVX state": (3, 2, "portable"),
    "VPCLMULQDQ": (2, 10, "avx2"),
    "AVX512F": (1, 16, "avx2-gfni"),
    "AVX512DQ": (1, 17, "avx2-gfni"),
    "AVX512BW": (1, 30, "avx2-gfni"),
    "AVX512VL": (1, 31, "avx2-gfni"),
    "AVX512_VBMI": (2, 1, "avx2-gfni"),
    "AVX512_VBMI2": (2, 6, "avx2-gfni"),
    "GFNI": (2, 8, "avx2-vpclmul"),
    "opmask state": (3, 5, "avx2-gfni"),
    "ZMM0-15 state": (3, 6, "avx2-gfni"),
    "ZMM16-31 state": (3, 7, "avx2-gfni"),
}


def test_the_choice_when_any_one_bit_is_clear(tmp_path):
    need_x86()
    write_kernel(tmp_path, "ring:1", "all")
    (tmp_path / "main.c").write_text(
        '#include <stdio.h>\n#include "k.c"\nint main(void) {\n    for (int i = 0; i < 128; i++) {\n'
        "        uint32_t w[4] = {~0u, ~0u, ~0u, ~0u};\n        w[i / 32] ^= 1u << i % 32;\n"
        "        k_chosen = k_best_path((k_cpu){w[0], w[1], w[2], w[3]});\n"
        "        puts(k_isa());\n    }\n}\n"
    )
    run("cc", "main.c", "-o", "main", cwd=tmp_path)
    expected = ["avx512"] * 128
    for word, bit, path in WITHOUT.values():
        expected[32 * word + bit] = path
    assert run(tmp_path / "main").stdout.split() == expected


DARWIN = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <immintrin.h>
#define __APPLE__ 1
#include "k.c"
int sysctlbyname(const char *name, void *value, size_t *size, void *new_value, size_t new_size) {
    const int offered = atoi(getenv("OFFERED"));
    if (new_value || new_size || offered < 0) return -1;
    if (!strcmp(name, "kern.osrelease")) return snprintf(value, *size, "%s", getenv("RELEASE")) < 0;
    memcpy(value, &offered, *size);
    return strcmp(name, "hw.optional.avx512f");
}
int main(void) { printf("%x", k_ask_cpu().xcr0 & 0xe6); }
"""


def test_darwin_is_asked_about_the_state_that_it_enables_on_first_use(tmp_path):
    """An emulated Haswell stands in for a Mac whose XCR0 does not show AVX-512 yet."""
    need_x86()
    write_kernel(tmp_path, "ring:1", "all")
    (tmp_path / "main.c").write_text(DARWIN)
    run("cc", *STRICT, "main.c", "-o", "main", cwd=tmp_path)
    mac = [need("qemu-x86_64", "qemu-user"), "-cpu", "Haswell", tmp_path / "main"]
    for offered, release, saved in [
        ("1", "22.1.0", "e6"),
        ("1", "100.0", "e6"),
        ("1", "21.2.0", "6"),
        ("0", "24.0.0", "6"),
        ("-1", "24.0.0", "6"),
    ]:
        assert run(*mac, env={"OFFERED": offered, "RELEASE": release}).stdout == saved


_FEATURE_NAMES = {value: name for name, value in vars(CpuidFeature).items() if name.isupper()}
_BASE = {
    "INTEL8086",
    "INTEL186",
    "INTEL386",
    "INTEL486",
    "X64",
    "CMOV",
    "MULTIBYTENOP",
    "CET_IBT",
    "SSE",
    "SSE2",
}


def guarded_features(path):
    """The features that the guard of `path` asks for: those whose absence leads to a slower one."""
    order = ["portable", *X86_ISAS]
    named = {name for name, (*_, best) in WITHOUT.items() if order.index(best) < order.index(path)}
    return _BASE | named | ({"AVX"} if named else set())


def features_by_function(path):
    with path.open("rb") as file:
        elf = ELFFile(file)
        for symbol in elf.get_section_by_name(".symtab").iter_symbols():
            if symbol["st_info"]["type"] == "STT_FUNC" and symbol["st_size"]:
                code = elf.get_section(symbol["st_shndx"]).data()[symbol["st_value"] :][: symbol["st_size"]]
                yield symbol.name, {_FEATURE_NAMES[f] for i in Decoder(64, code) for f in i.cpuid_features()}


@pytest.mark.parametrize(
    ("target", "cc", "level"),
    [
        (SMALL, "gcc", "-O2"),
        *(
            pytest.param(*row, marks=pytest.mark.sweep)
            for row in [("hqc-1", "gcc", "-O3"), (SMALL, "clang-19", "-O3")]
        ),
    ],
)
def test_each_path_stays_within_its_guard(tmp_path, target, cc, level):
    need_x86()
    run(need(cc, cc), level, "-c", write_kernel(tmp_path, target, "all"), "-o", tmp_path / "k.o")
    seen = {}
    for name, features in features_by_function(tmp_path / "k.o"):
        found = re.match("k_(avx512|avx2_gfni|avx2_vpclmul|avx2)_", name)
        path = found[1].replace("_", "-") if found else "portable"
        allowed = guarded_features(path) | (set() if found else {"CPUID", "XSAVE"})
        assert features <= allowed, name
        seen.setdefault(path, set()).update(features)
    assert (
        "PCLMULQDQ" in seen["avx2"] and "VPCLMULQDQ" in seen["avx2-vpclmul"] and "AVX512F" in seen["avx512"]
    )


@pytest.mark.parametrize("isa", X86_ISAS)
def test_assembly_stays_within_its_isa(tmp_path, isa):
    need_x86()
    run("cc", "-c", write_kernel(tmp_path, SMALL, isa, lang="asm"), "-o", tmp_path / "k.o")
    used = set().union(*(features for _, features in features_by_function(tmp_path / "k.o")))
    assert "AVX" in used and used <= guarded_features(isa)


@pytest.mark.parametrize(
    ("pose", "paths"),
    [
        (["-U__GNUC__", "-D__GNUC__=9"], {"AVX2", "AVX2_VPCLMUL", "AVX2_GFNI", "AVX512"}),
        (["-U__GNUC__", "-D__GNUC__=8"], {"AVX2"}),
        (["-U__GNUC__", "-D__GNUC__=6"], set()),
        (["-mgeneral-regs-only"], set()),
        (["-DGF2FORGE_NO_AVX512"], {"AVX2", "AVX2_VPCLMUL", "AVX2_GFNI"}),
        (["-DGF2FORGE_NO_AVX2"], {"AVX2_VPCLMUL", "AVX2_GFNI", "AVX512"}),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_paths_drop_out_cleanly(tmp_path, pose, paths):
    need_x86()
    source = write_kernel(tmp_path, "ring:300", "all", self_test=True)
    said = run(need("gcc", "gcc"), "-std=c99", *STRICT, *pose, "-c", source, "-o", "k.o", cwd=tmp_path).stderr
    assert ("too old for the avx512 path" in said) == (pose[-1] in ("-D__GNUC__=8", "-D__GNUC__=6"))
    assert set(re.findall(r"#define K_HAS_(\w+) 1", run("gcc", *pose, "-dM", "-E", source).stdout)) == paths
    best = [isa.name for isa in runnable() if isa.symbol.upper() in paths | {"PORTABLE"}][-1]
    assert picked(build_self_test(tmp_path / "k.o"), target="ring:300") == best


def test_a_list_holds_its_paths_and_portable(tmp_path):
    gf2forge("generate", "ring:300", "--isa", "AVX2, neon", "--prefix", "k", "--self-test", "--out", tmp_path)
    text = (tmp_path / "k.c").read_text()
    assert "--isa neon,avx2,portable " in text and "vpclmul" not in text and "k_avx512" not in text
    best = [isa.name for isa in runnable() if isa.name in ("portable", "avx2", "neon")][-1]
    assert picked(build_self_test(tmp_path / "k.c"), target="ring:300") == best


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--isa", "avx2,avx3"], "unknown ISA 'avx3'"),
        (["--isa", ","], "is empty"),
        (["--isa", "all", "--lang", "asm"], "only as C"),
    ],
)
def test_bad_lists(tmp_path, options, message):
    assert message in gf2forge("generate", "ring:300", *options, "--out", tmp_path, status=2).stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.sweep
def test_first_calls_from_many_threads_do_not_race(tmp_path):
    source = write_kernel(tmp_path, "ring:300", "all")
    (tmp_path / "main.c").write_text(
        '#include <pthread.h>\n#include "k.h"\nstatic void *work(void *unused) {\n'
        "    uint64_t a[K_WORDS] = {3};\n    k_mul(a, a, a);\n"
        "    return a[0] == 5 ? unused : (void *)1;\n}\n"
        "int main(void) {\n    pthread_t threads[4];\n    void *wrong = 0;\n"
        "    for (int i = 0; i < 4; i++) pthread_create(threads + i, 0, work, 0);\n"
        "    for (int i = 0; i < 4 && !wrong; i++) pthread_join(threads[i], &wrong);\n"
        "    return !!wrong;\n}\n"
    )
    run(need("gcc", "gcc"), "-fsanitize=thread", "-pthread", "main.c", source, "-o", "main", cwd=tmp_path)
    assert run("setarch", "-R", tmp_path / "main").stderr == ""
