"""`gf2forge check` on files that are intact, edited, from another release, or not ours."""

import random

import pytest

from gf2forge import __version__
from gf2forge.cli.main import main
from support.tools import gf2forge


@pytest.fixture
def check(capsys):
    def call(*paths, status=0):
        capsys.readouterr()
        assert main(["check", *map(str, paths)]) == status
        return "".join(capsys.readouterr())

    return call


@pytest.fixture
def source(tmp_path):
    assert main(["generate", "ring:200", "--isa", "portable", "--out", str(tmp_path)]) == 0
    return tmp_path / "k.c"


@pytest.mark.parametrize(
    "arguments",
    [
        "ring:3000 --isa all --self-test --prefix Vendored_1",
        "plain:700 --isa avx2 --lang asm --self-test",
        "ring:3000 --max-stack 16K",
        "ring:1 --isa portable,",
        "ring:3000 --isa avx2,avx512 --cpu zen3",
        "hqc-1 --host pqclean --plan K2^7>auto",
        "sparse:1000,5 --isa portable",
        "sparse:1000,5 --lang verilog",
        "bch:255,5 --isa avx2",
    ],
)
def test_every_file_matches_its_own_command(tmp_path, check, arguments):
    assert main(["generate", *arguments.split(), "--out", str(tmp_path)]) == 0
    files = list(tmp_path.iterdir())
    assert files and check(*files).count("matches its command") == len(files)


def test_a_renamed_copy_with_crlf_matches(source, check):
    copy = source.with_name("renamed.cpp")
    copy.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    assert "matches" in check(copy)


def test_an_edit_anywhere_is_found_with_its_line(source, check):
    lines = source.read_text().splitlines(keepends=True)
    for index in [0, len(lines) - 1, *random.Random(1).sample(range(12, len(lines)), 10)]:
        source.write_text("".join([*lines[:index], " ", *lines[index:]]))
        assert f"at line {index + 1}\n" in check(source, status=1)
    for text in ("".join(lines[:-1]), "".join(lines) + "int more;\n"):
        source.write_text(text)
        assert "the end of the file" in check(source, status=1)


def test_a_source_that_is_left_beside_another_kernel_s_header(source, check):
    assert main(["generate", "ring:200", "--isa", "avx2", "--lang", "asm", "--out", str(source.parent)]) == 0
    said = check(*sorted(source.parent.iterdir()), status=1)
    assert "k.S: matches" in said and "k.h: matches" in said
    assert f"{source} matches its command, but {source.with_suffix('.h')} is not the header" in said


def test_another_release_is_named(source, check):
    source.write_text(source.read_text().replace(f"gf2forge {__version__}.", "gf2forge 0.0.1."))
    assert "gf2forge 0.0.1 wrote it" in check(source, status=1)


def test_every_file_is_judged_and_the_worst_status_wins(source):
    edited = source.with_name("edited.c")
    edited.write_text(source.read_text() + "\n")
    done = gf2forge("check", source.with_name("absent.c"), edited, source, status=2)
    assert "cannot read" in done.stderr and "differs" in done.stderr and "k.c: matches" in done.stdout


@pytest.mark.parametrize(
    ("old", "new", "status", "message"),
    [
        ("Written by", "Made by", 2, "records no gf2forge command"),
        ("gf2forge generate", "gf2forge tune", 2, "is not `gf2forge generate TARGET`"),
        ("--prefix k", "--prefix 'k", 2, "cannot split"),
        ("--prefix k", "--prefix k --help", 2, "unrecognized arguments"),
        ("--prefix k", "--prefix k ; touch made", 2, "unrecognized arguments"),
        ("--prefix k", "--prefix '$(touch made)'", 2, "not a C identifier"),
        ("--prefix k", "--prefix k --out made", 1, "differs"),
    ],
)
def test_the_command_is_only_data(source, check, monkeypatch, old, new, status, message):
    monkeypatch.chdir(source.parent)
    source.write_text(source.read_text().replace(old, new, 1))
    assert message in check(source, status=status)
    assert sorted(path.name for path in source.parent.iterdir()) == ["k.c", "k.h"]


@pytest.mark.parametrize("target", ["ring:200", "sparse:1000,5"])
def test_a_recorded_plan_is_never_opened_as_a_file(tmp_path, check, monkeypatch, target):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private").write_text("contents")
    (tmp_path / "k.c").write_text(
        f"/*\n * Written by gf2forge 0.1.0. Run:\n *   gf2forge generate {target} --plan private\n */\n"
    )
    output = check("k.c", status=2)
    assert "private" in output and "contents" not in output


@pytest.mark.parametrize("content", [b"", bytes(range(256)) * 9])
def test_other_files_are_refused(tmp_path, check, content):
    (tmp_path / "other.c").write_bytes(content)
    assert "records no gf2forge command" in check(tmp_path / "other.c", status=2)
    assert "cannot read" in check(tmp_path, status=2)
