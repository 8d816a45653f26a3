"""A kind that is one file and one entry in the list of kinds gets every command."""

import json

import pytest
from pipeline import toy_kind

import gf2forge
from gf2forge import kinds
from support.programs import build_self_test, need_x86
from support.tools import run


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setattr(kinds, "KINDS", [*kinds.KINDS, toy_kind.Sum])


def test_plan(command):
    listed = json.loads(command("plan sum:40 --isa avx2 --cpu icelake --json").out)
    assert [plan["plan"] for plan in listed["plans"]] == ["up", "down"]
    assert listed["cycles"] == 32  # 40 stores
    assert gf2forge.find_plans("sum:40", family="down")[0].plan == "down"
    assert "did you mean down" in command("plan sum:40 --plan dwn", status=2).err


@pytest.mark.parametrize("isa", ["portable", "all"])
def test_generate_and_check(command, tmp_path, isa):
    command(f"generate sum:40 --isa {isa} --self-test")
    assert "void k_add(uint64_t out[K_WORDS], const uint64_t a[K_WORDS]," in (tmp_path / "k.h").read_text()
    assert run(build_self_test(tmp_path / "k.c")).stdout.endswith(": passed\n")
    assert command("check k.c k.h k_self_test.c").out.count("matches") == 3


def test_bench(command):
    record = json.loads(command("bench sum:40 --seconds 0.05 --json").out)
    assert [row["label"] for row in record["rows"]] == ["up", "down"]
    assert all(row["samples"] for row in record["rows"])


def test_tune(command):
    tuned = command("tune sum:40 --seconds 600 --out best.plan --json")
    assert "2 plans tried" in tuned.err
    assert gf2forge.generate("sum:40", plan="best.plan").plan == json.loads(tuned.out)["plan"]


def statuses(printed):
    return {claim["subject"]: claim["status"] for claim in json.loads(printed.out)["claims"]}


def test_verify(command):
    need_x86()
    assert statuses(command("verify sum:40 --isa portable --strict --json")) == {
        **dict.fromkeys(("results", "memory", "stack", "threads"), "tested"),
        "constant time": "proved",
        "the CPU": "assumed",
    }


def test_a_wrong_and_leaky_kernel_is_caught(command, monkeypatch):
    need_x86()
    monkeypatch.setattr(toy_kind, "TEXT", toy_kind.TEXT.replace("b[INDEX]", "b[a[INDEX] % 8]"))
    found = statuses(command("verify sum:40 --isa portable --json", status=1))
    assert (found["results"], found["constant time"]) == ("failed", "failed")
    assert "up gave a wrong" in command("bench sum:40 --seconds 0.05", status=1).err


def test_what_a_kind_cannot_do_is_refused(command):
    assert "has no --lang 'asm'" in command("generate sum:40 --lang asm", status=2).err
    assert "--size does not apply" in command("bench sum:40 --size 64", status=2).err
    assert "sum:N" in command("plan nothing", status=2).err
