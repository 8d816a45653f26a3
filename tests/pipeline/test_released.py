"""What a release has offered stays. released/ holds each release's own output: never edit it."""

import json
import re
import shutil
from pathlib import Path

import pytest
from pipeline import surface

import gf2forge
from gf2forge.core.plan_file import read_plan
from gf2forge.machines.costs import read_cpu
from support.programs import need_x86
from support.tools import ROOT, need, need_module, run

RELEASE = Path(__file__).parent / "released" / "0.1.0"
SURFACE = json.loads((RELEASE / "surface.json").read_text())
FILES = {
    "dense.c": "ring:130",
    "assembly.S": "plain:130",
    "paths.c": "ring:60",
    "sparse.c": "sparse:130,3",
    "bch.c": "bch:63,3",
    "circuit.v": "sparse:99,3",
}


def need_tools(line):
    if "verilog" in line or line.endswith(".v"):
        for program in ("yosys",) if line.startswith("bench") else ("verilator", "iverilog"):
            need(program, program)
        need_module("cocotb", "cocotb")


@pytest.mark.parametrize("name", SURFACE["flags"])
def test_flags(name):
    assert set(SURFACE["flags"][name]) <= set(surface.flags(name))


@pytest.mark.parametrize("line", SURFACE["json"])
def test_json_fields(line):
    if not line.startswith("plan"):
        need_tools(line)
    assert set(SURFACE["json"][line]) <= set(surface.json_fields(line))


@pytest.mark.parametrize("arguments", SURFACE["generated"])
def test_names_in_generated_files(arguments):
    assert set(SURFACE["generated"][arguments]) <= set(surface.c_names(arguments))


def test_python_names():
    assert set(SURFACE["python"]) <= set(surface.python_names())


def test_the_kem_s_header():
    """tests/kem holds the library to this header."""
    header = ROOT / "harness" / "include" / "gf2forge-hqc.h"
    declared = set(re.findall(r"(\w+)\(", run("cc", "-E", header).stdout))
    assert set((RELEASE / "hqc-symbols.txt").read_text().split()) <= declared
    defined = {line.removeprefix("#define ") for line in run("cc", "-dM", "-E", header).stdout.splitlines()}
    assert set((RELEASE / "hqc-macros.txt").read_text().splitlines()) <= defined


@pytest.mark.parametrize("path", sorted(RELEASE.glob("*.plan")), ids=lambda path: path.name)
def test_plan_files(path):
    saved = read_plan(path)
    assert gf2forge.generate(saved.value("target"), plan=path).plan == saved.value("plan")
    assert saved.value("cpu") and saved.value("timing")


def test_cost_tables():
    icelake, arm = (read_cpu(RELEASE / f"{name}.cpu") for name in ("icelake", "armv8"))
    assert list(icelake.default_for) == ["portable", "avx2", "avx2-vpclmul", "avx512"]
    assert set(icelake.tables) == {*icelake.default_for, "avx2-gfni"}  # which its avx512 implies
    assert (icelake.tables["avx2-gfni"].multiply, icelake.tables["avx2-gfni"].byte_multiply) == (2, 0.66)
    assert "GenuineIntel-6-167" in icelake.signatures and "neon" in arm.tables
    wide = icelake.tables["avx512"]
    assert (wide.byte_multiply, wide.multiply_slots, wide.load, wide.l1_bytes) == (1, 3, 0.5, 49152)


@pytest.mark.parametrize("name", FILES)
def test_a_generated_file_still_passes_verify(command, name):
    need_x86()
    need_tools(name)
    report = json.loads(command(f"verify {FILES[name]} --file '{RELEASE / name}' --json").out)
    assert {claim["status"] for claim in report["claims"]} >= {"tested"}
    assert "edited" not in json.dumps(report)


def test_a_damaged_old_file_does_not(command, tmp_path):
    shutil.copy(RELEASE / "sparse.h", tmp_path)
    (tmp_path / "sparse.c").write_text(
        (RELEASE / "sparse.c").read_text().replace("N - positions[i]", "positions[i]")
    )
    assert "the result is wrong" in command("verify sparse:130,3 --file sparse.c", status=1).out


@pytest.mark.parametrize("name", [*FILES, "dense.h"])
def test_check_says_that_an_older_version_wrote_it(command, name):
    said = command(f"check '{RELEASE / name}'", status=1).err
    assert "older version: gf2forge 0.1.0 wrote it" in said and "edited" not in said
