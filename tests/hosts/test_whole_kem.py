"""`export-kem --host liboqs`, on a stand-in tree that has only the lines which the export looks for."""

import ctypes
import re

import pytest
from kem.conftest import build
from kem.library import BACKENDS

from gf2forge.cli.main import main
from support.tools import STRICT, need, run

__all__ = ["build"]

WRAPPER = """\
#include <oqs/common.h>
extern int REF_crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
OQS_API int OQS_keypair(uint8_t *pk, uint8_t *sk) {
\treturn (OQS_STATUS) REF_crypto_kem_keypair(pk, sk);
}
OQS_API int OQS_encaps(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
\treturn (OQS_STATUS) REF_crypto_kem_enc(ct, ss, pk);
}
OQS_API int OQS_decaps(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
\treturn (OQS_STATUS) REF_crypto_kem_dec(ss, ct, sk);
}
"""
TREE = {
    "CMakeLists.txt": """\
cmake_minimum_required(VERSION 3.16)
project(standin C)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
include(.CMake/alg_support.cmake)
configure_file(src/oqsconfig.h.cmake src/oqs/oqsconfig.h)
include_directories(src ${CMAKE_BINARY_DIR}/src)
add_subdirectory(src/kem/hqc)
add_library(oqs SHARED src/common.c src/kem/hqc/kem_hqc_1.c ${HQC_OBJS})
""",
    ".CMake/alg_support.cmake": """\
include(CMakeDependentOption)
set(OQS_ENABLE_KEM_hqc_1 ON)
# UPSTREAM_FRAGMENT_ADD_ENABLE_BY_ALG_CONDITIONAL_END
""",
    "src/oqsconfig.h.cmake": "#define OQS_DIST_BUILD 1\n// UPSTREAM_FRAGMENT_ADD_ALG_ENABLE_DEFINES_END\n",
    "src/oqs/common.h": """\
#include <oqs/oqsconfig.h>
#include <stddef.h>
#include <stdint.h>
#define OQS_API __attribute__((visibility("default")))
#define OQS_CPU_has_extension(extension) (++OQS_questions, 0)
typedef int OQS_STATUS;
OQS_API extern int OQS_questions, OQS_wipes;
void OQS_MEM_cleanse(void *p, size_t bytes);
""",
    "src/oqs/rand.h": "void OQS_randombytes(uint8_t *out, size_t bytes);\n",
    "src/common.c": """\
#include <oqs/common.h>
int OQS_questions, OQS_wipes;
void OQS_MEM_cleanse(void *p, size_t bytes) { for (OQS_wipes++; bytes--;) ((volatile char *)p)[bytes] = 0; }
void OQS_randombytes(uint8_t *out, size_t bytes) { static uint8_t next; while (bytes--) *out++ = next++; }
""",
    "src/kem/hqc/CMakeLists.txt": 'set(_HQC_OBJS "")\nset(HQC_OBJS ${_HQC_OBJS} PARENT_SCOPE)\n',
    "src/kem/hqc/kem_hqc.h": "#define OQS_KEM_hqc_1_length_secret_key 2321\n",
    "src/kem/hqc/kem_hqc_1.c": WRAPPER,
    "docs/algorithms/kem/hqc.yml": """\
parameter-sets:
- name: HQC-1
  implementations:
  - upstream: primary-upstream
    upstream-id: ref
""",
}


@pytest.fixture
def tree(tmp_path):
    for name, text in TREE.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def export(tree, *more):
    return main(["export-kem", "--host", "liboqs", "--compact", "--isa", "avx2", "--out", str(tree), *more])


def contents(tree):
    return {path: path.read_bytes() for path in tree.rglob("*") if path.is_file()}


def test_the_tree_builds_and_agrees_with_our_library(tree, build):
    assert export(tree) == 0
    run(need("cmake", "cmake"), "-B", "out", f"-DCMAKE_C_FLAGS=-O1 {' '.join(STRICT)}", cwd=tree)
    run("cmake", "--build", "out", cwd=tree)
    names = run("nm", "--extern-only", "--defined-only", "-j", *tree.glob("out/src/**/*.o")).stdout
    assert len(names.split()) > 20 and not re.findall(r"(?m)^(?!OQS_|_)\w+$", names)

    theirs, ours = (ctypes.CDLL(str(path)) for path in (tree / "out/liboqs.so", build / "libgf2forge-hqc.so"))
    there, here = ([ctypes.create_string_buffer(n) for n in (2241, 2321, 4433, 32, 32)] for _ in range(2))
    ek, dk, ct, sent, received = there
    assert not any([theirs.OQS_keypair(ek, dk), theirs.OQS_encaps(ct, sent, ek)])
    assert theirs.OQS_decaps(received, ct, dk) == 0
    ek, dk, ct, sent, received = here
    ours.hqc1_v202602_keypair_derand(ek, dk, bytes(range(32)))
    ours.hqc1_v202602_encaps_derand(ct, sent, ek, bytes(range(32, 64)))
    ours.hqc1_v202602_decaps(received, ct, dk)
    assert [each.raw for each in there] == [each.raw for each in here]
    assert ctypes.c_int.in_dll(theirs, "OQS_wipes").value > 2
    if "avx2" in BACKENDS:
        assert ctypes.c_int.in_dll(theirs, "OQS_questions").value > 0


def test_it_only_adds_lines_and_a_second_export_changes_nothing(tree):
    assert export(tree) == 0
    once = contents(tree)
    for name, text in TREE.items():
        lines = iter((tree / name).read_text().splitlines())
        assert all(line in lines for line in text.splitlines()), name
    assert "upstream-id: gf2forge" in (tree / "docs/algorithms/kem/hqc.yml").read_text()
    assert export(tree) == 0
    assert contents(tree) == once


@pytest.mark.parametrize(("size", "symbol"), [(32, "hqc1_v510"), (2305, "hqc1_round4")])
def test_the_revision_is_the_tree_s(tree, size, symbol):
    (tree / "src/kem/hqc/kem_hqc.h").write_text(f"#define OQS_KEM_hqc_1_length_secret_key {size}\n")
    assert export(tree) == 0
    assert f"return {symbol}_decaps(" in (tree / "src/kem/hqc/gf2forge_hqc/kem/liboqs.c").read_text()


@pytest.mark.parametrize(
    ("name", "text", "more", "message"),
    [
        ("src/kem/hqc/kem_hqc.h", None, [], "is not a liboqs tree"),
        ("src/kem/hqc/kem_hqc.h", "OQS_KEM_hqc_1_length_secret_key 7", [], "as no known revision does"),
        ("src/kem/hqc/kem_hqc.h", "", [], "declares no set"),
        ("src/oqsconfig.h.cmake", "", [], "cannot find UPSTREAM_FRAGMENT"),
        ("src/kem/hqc/kem_hqc_1.c", WRAPPER.replace("kem_enc", "other"), [], "one call each"),
        ("README", "", ["--revision", "v5.1.0"], "this tree has the revision"),
        ("README", "", ["--host", "pqclean"], "unknown host"),
        ("README", "", ["--kem", "mceliece"], "--host does not apply"),
    ],
)
def test_refusals_change_nothing(tree, capsys, name, text, more, message):
    if text is None:
        (tree / name).unlink()
    else:
        (tree / name).write_text(text)
    before = contents(tree)
    assert export(tree, *more) == 2
    assert message in capsys.readouterr().err
    assert contents(tree) == before
