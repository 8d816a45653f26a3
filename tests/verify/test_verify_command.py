"""`gf2forge verify` as a user meets it."""

import json
import os

import pytest

from gf2forge.cli.main import main
from gf2forge.machines.aarch64 import AArch64
from support.tools import gf2forge, machine, need, run

pytestmark = pytest.mark.skipif(machine() != "x86-64", reason="needs a compiler for x86-64")


def statuses(output):
    return {claim["subject"]: claim["status"] for claim in json.loads(output)["claims"]}


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / 'a "quoted" $folder'
    assert main(["generate", "ring:300", "--isa", "portable", "--prefix", "my", "--out", str(folder)]) == 0
    return folder / "my.c"


def test_the_report_says_what_is_proved_tested_and_assumed():
    plan = "lanes(T3 K2) > auto"
    options = {"env": {**os.environ, "CC": need("clang", "clang"), "CFLAGS": "-Os"}}
    done = gf2forge("verify", "ring:2000", "--isa", "avx2", "--plan", plan, "--json", **options)
    report, found = json.loads(done.stdout), statuses(done.stdout)
    assert (report["format"], report["version"], report["passed"]) == ("gf2forge-verify", 1, True)
    assert report["plans"]["avx2"].count("lanes(T3 K2)") == 1
    assert "clang" in report["compiler"] and report["compiler"].endswith("-Os")
    assert {found[s] for s in ("rule T3", "rule K2", "vector IR", "constant time")} == {"proved"}
    assert {found[s] for s in ("translation", "the CPU")} == {"assumed"}
    assert "proved   constant time" in done.stderr


def test_every_path_of_a_dispatching_file_is_followed(tmp_path, capsys):
    assert main(["generate", "ring:200", "--isa", "avx512,avx2", "--out", str(tmp_path)]) == 0
    text = (tmp_path / "k.c").read_text()
    start = text.index("{", text.index("void k_avx2_mul_scratch(")) + 1
    (tmp_path / "k.c").write_text(f'{text[:start]} if (*a & 1) __asm__ volatile("nop"); {text[start:]}')
    capsys.readouterr()
    assert main(["verify", "ring:200", "--file", str(tmp_path / "k.c")]) == 1
    output = " ".join(capsys.readouterr().out.split())
    assert output.count("proved vector IR") == 3
    assert "k.c was compiled or edited elsewhere" in output
    assert "at k_avx2_mul_scratch+0x" in output and "the branch depends on a secret" in output
    assert "FAILED: 1 failed" in output


def test_a_user_s_own_object_is_checked(source, tmp_path, capsys):
    run("cc", "-O3", "-fno-pie", "-c", source, "-o", tmp_path / "own.o")
    arguments = ["verify", "ring:300", "--file", str(tmp_path / "own.o"), "--json", "--strict"]
    assert main([*arguments, "--header", str(source.with_suffix(".h"))]) == 0
    assert statuses(capsys.readouterr().out)["constant time"] == "proved"


def test_a_skipped_check_is_shown_and_fails_only_when_strict(monkeypatch, capsys):
    monkeypatch.setattr(AArch64, "cross_compiler", "no-such-compiler")
    assert main(["verify", "ring:64", "--isa", "neon"]) == 0
    assert "passed, but incomplete: 1 skipped" in capsys.readouterr().out
    assert main(["verify", "ring:64", "--isa", "neon", "--strict", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["passed"], report["complete"]) == (False, False)


def test_neon_runs_in_qemu(capsys, monkeypatch):
    monkeypatch.delenv("CC", raising=False)  # it may not build for Arm
    need("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu")
    need("qemu-aarch64", "qemu-user")
    assert main(["verify", "ring:900", "--isa", "neon", "--json"]) == 0
    found = statuses(capsys.readouterr().out)
    assert (found["products"], found["stack"], found["constant time"]) == ("tested", "tested", "tested")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("ring:300 --file missing.c", "cannot find the file missing.c"),
        ("ring:301 --file SOURCE", "is for ring:300, not ring:301"),
        ("ring:300 --file SOURCE --isa avx2", "is for portable"),
        ("ring:300 --file SOURCE --plan K2", "--plan does not apply with --file"),
        ("ring:300 --file HEADER", "--file takes one of"),
        ("ring:300 --file SOURCE --header OTHER", "records no gf2forge command"),
        ("ring:300 --header HEADER", "--header does not apply without --file"),
        ("ring:300 --timeout 0", "--timeout runs from 1"),
        ("ring:300 --block 64", "only to sparse"),
        ("bike-1 --kem SOURCE", "only for hqc-1"),
        ("hqc-1 --kem SOURCE", "not a static library with hqc1"),
        ("sparse:1000,5 --kem SOURCE", "--kem does not apply"),
    ],
)
def test_bad_input_names_its_cause(source, capsys, arguments, message):
    paths = {"SOURCE": source, "HEADER": source.with_suffix(".h"), "OTHER": __file__}
    assert main(["verify", *(str(paths.get(word, word)) for word in arguments.split())]) == 2
    assert message in capsys.readouterr().err
