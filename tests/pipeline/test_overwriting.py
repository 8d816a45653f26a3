"""`generate` replaces its own files and a named host's. Anything else takes --force."""

import shutil
import stat
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent / "released"
LINE = "generate ring:60 --isa portable"


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (LINE, "k.c"),
        (LINE, "k.h"),
        (f"{LINE} --self-test", "k_self_test.c"),
        ("generate ring:60 --isa avx2 --lang asm", "k.S"),
        ("generate bch:63,3 --isa portable", "k.c"),
        ("generate sparse:999,3 --lang verilog", "k.v"),
        ("generate sparse:999,3 --lang verilog", "k_testbench.py"),
    ],
)
def test_a_file_of_the_user_s_stays_unless_forced(command, line, name):
    Path(name).write_text("mine")
    said = command(line, status=2).err
    assert f"will not replace {name}: gf2forge did not write it" in said and "--force" in said
    assert contents() == {name: b"mine"}
    command(f"{line} --force")
    assert b"--force" not in contents()[name] != b"mine"
    command(line)


def test_a_file_with_ours_pasted_into_it_is_the_user_s(command):
    command(LINE)
    Path("k.c").write_text("int mine;\n" + Path("k.c").read_text())
    assert "did not write it" in command(LINE, status=2).err


def test_a_link_leads_to_the_user_s_file(command):
    Path("mine.c").write_text("mine")
    Path("k.c").symlink_to("mine.c")
    command(LINE, status=2)
    assert Path("mine.c").read_text() == "mine"


def test_a_read_only_file_stays_and_keeps_its_mode_when_forced(command):
    command(LINE)
    Path("k.c").chmod(0o440)
    before = contents()
    assert "read-only" in command("generate ring:70 --isa portable", status=2).err
    assert contents() == before
    command("generate ring:70 --isa portable --force")
    assert contents()["k.c"] != before["k.c"] and stat.S_IMODE(Path("k.c").stat().st_mode) == 0o440


@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda path: path.name)
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_files_of_every_release_are_ours(command, release, line_end):
    Path("dense.c").write_bytes((release / "dense.c").read_bytes().replace(b"\n", line_end))
    Path("dense.h").touch()
    shutil.copy(release / "circuit.v", ".")
    command(f"{LINE} --prefix dense")
    command("generate sparse:777,3 --lang verilog --prefix circuit")
    assert all(b"ring:60" in data or b"sparse:77" in data for data in contents().values())


def test_a_host_s_file_is_replaced(command):
    Path("gf2x.c").write_text("the host's")
    command("generate hqc-1 --host pqclean --plan 'K2 > auto' --max-stack 1M")
    assert b"gf2forge" in contents()["gf2x.c"]
