"""The kernels under generated/: current, correct and within their budgets."""

import re

import pytest
from elftools.elf.elffile import ELFFile

from gf2forge.kinds.dense.targets import NAMED_BITS
from gf2forge.machines import ISAS
from gf2forge.shipped import differences, shipped_files
from support.kernels import check_kernel
from support.tools import ROOT

FOLDER = ROOT / "generated"
TARGETS = [pytest.param(name, marks=() if name == "hqc-1" else pytest.mark.sweep) for name in NAMED_BITS]


def test_hqc_1_is_not_stale():
    for path, content in shipped_files(FOLDER, ["hqc-1"]).items():
        assert path.read_bytes() == content, "run `make generated`"


@pytest.mark.sweep
def test_nothing_is_stale():
    assert differences(FOLDER, shipped_files(FOLDER)) == {}, "run `make generated`"


def test_differences_are_found(tmp_path):
    (tmp_path / "set").mkdir()
    same, stale, missing, orphan = (tmp_path / "set" / name for name in "abcd")
    for path in (same, stale, orphan):
        path.write_bytes(b"old")
    found = differences(tmp_path, {same: b"old", stale: b"new", missing: b"new"})
    assert found == {stale: "stale", missing: "missing", orphan: "orphaned"}


@pytest.mark.parametrize("isa", ISAS.values(), ids=ISAS)
@pytest.mark.parametrize("target", TARGETS)
def test_kernel(tmp_path, target, isa):
    prefix = f"{target.replace('-', '')}_{isa.symbol}"
    files = {f"{prefix}.{kind}": (FOLDER / target / f"{prefix}.{kind}").read_bytes() for kind in "hc"}
    kernel = check_kernel(files, target, isa.name, tmp_path, prefix)
    with kernel.open("rb") as file:
        elf = ELFFile(file)
        code = sum(s["sh_size"] for s in elf.iter_sections() if s.name.startswith(".text"))
        symbols = elf.get_section_by_name(".symtab").iter_symbols()
        exported = {
            s.name for s in symbols if s["st_info"]["bind"] == "STB_GLOBAL" and s["st_shndx"] != "SHN_UNDEF"
        }
    assert exported == {
        f"{prefix}_{name}" for name in ("mul", "mul_scratch", "prepare", "mul_prepared", "scratch_bytes")
    }
    assert code <= (64 if target == "hqc-5" or isa.name != "portable" else 160) << 10
    assert int(re.search(rb"_SCRATCH_BYTES (\d+)", files[f"{prefix}.h"])[1]) <= 96 << 10
