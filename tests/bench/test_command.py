"""`gf2forge bench` as a user meets it, on products small enough to compile at once."""

import importlib.util
import json
import xml.etree.ElementTree as xml

import pytest

from gf2forge.cli.main import main
from gf2forge.core.choose import usual_field
from gf2forge.kinds.dense.papers import ROBERT_VERON, jang_plans, robert_veron_construction, robert_veron_plan
from gf2forge.kinds.dense.plan.notation import notation
from gf2forge.measure.record import load
from support.dense import plan_of, request_for
from support.tools import gf2forge, machine, need_cpu, need_module

QUICK = ["--seconds", "0.01", "--no-libraries"]
TINY = ["bench", "ring:131", "--isa", "portable", "--plan", "K2 > auto", *QUICK]


def test_a_record_of_plans_and_a_peer(peers, tmp_path, capsys):
    library = str(peers("peer_mul").library)
    done = gf2forge(*TINY, "--peer", library, "--peer", library, "--peer", f"{library}:twice", "--json")
    (tmp_path / "a.json").write_text(done.stdout)
    record = load(tmp_path / "a.json")
    assert [row.label for row in record.rows] == ["plan 1", "peers.so", "peers.so (2)", "peers.so:twice"]
    assert (record.target, record.isa, record.cold) == ("ring:131", "portable", False)
    assert record.rows[0].plan.count("K2") and record.rows[0].multiplications > 0
    assert record.rows[1].plan is None
    assert main(["compare", *[str(tmp_path / "a.json")] * 2, "--format", "csv"]) == 0
    assert capsys.readouterr().out.count("indistinguishable") == 4


@pytest.mark.parametrize(
    ("symbol", "message"), [("one_bit_off", "gave a wrong product"), ("traps", "crashed")]
)
def test_a_bad_peer_leaves_no_ranking(peers, capsys, symbol, message):
    assert main([*TINY, "--peer", f"{peers(symbol).library}:{symbol}", "--json"]) == 1
    out, errors = capsys.readouterr()
    assert out == ""
    assert f"peers.so:{symbol} {message}" in errors


@pytest.mark.parametrize(
    ("words", "message"),
    [
        *((["--seconds", text], "cannot race for") for text in ("0", "nan", "soon", "1e9")),
        (["--plot", "a.gif"], "cannot tell a format"),
        (["--plot", "a.svg", "--tree", "a.svg"], "same file"),
        (["--peer", "absent.so"], "cannot find the peer"),
        (["--json", "--format", "csv"], "choose one"),
        (["--size", "0"], "out of range"),
        (["--lang", "asm"], "is for avx2, avx2-vpclmul, avx2-gfni and avx512"),
        (["--plan", "K9"], "unknown step"),
        (["--isa", "avx2" if machine() == "aarch64" else "neon"], "does not run"),
    ],
)
def test_bad_input_is_refused_before_compiling(words, message, capsys):
    assert main([*TINY, *words]) == 2
    errors = capsys.readouterr().err
    assert message in errors
    assert "compiling" not in errors


def test_plots_without_matplotlib(monkeypatch, capsys):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert main([*TINY, "--plot", "a.svg"]) == 2
    assert "gf2forge[plot]" in capsys.readouterr().err


def test_languages_breakdown_sizes_and_drawings(tmp_path, capsys):
    need_cpu("avx2")
    need_module("matplotlib", "matplotlib")
    plot, tree = tmp_path / "plot.svg", tmp_path / "tree.svg"
    words = [
        "bench",
        "plain:1K",
        "--isa",
        "avx2",
        "--plan",
        "K2 > auto",
        "--lang",
        "c",
        "--lang",
        "asm",
        *QUICK,
    ]
    words += ["--cold", "--breakdown", "--size", "256", "--plot", str(plot), "--tree", str(tree), "--json"]
    assert main(words) == 0
    saved = json.loads(capsys.readouterr().out)
    assert [row["label"] for row in saved["rows"]] == ["plan 1 (c)", "plan 1 (asm)"]
    assert saved["cold"]
    assert all(any(step.startswith("mul_") for step in row["steps"]) for row in saved["rows"])
    assert saved["sizes"] and all(point["bits"] == 256 and point["samples"] for point in saved["sizes"])
    assert "plan 1 (asm)" in set(xml.parse(plot).getroot().itertext())
    assert {"16 words", "8 words", "3×"} <= set(xml.parse(tree).getroot().itertext())


@pytest.mark.parametrize("target", ["ring:1", "plain:200"])
def test_the_usual_field_at_the_smallest_sizes(target, capsys):
    assert main(["bench", target, *QUICK]) == 0
    assert "Jang case 1" in capsys.readouterr().out


def test_a_target_of_another_kind(capsys):
    assert main(["bench", "bch:63,3", "--isa", "portable", *QUICK, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["target"] == "bch:63,3"


def test_the_usual_field_starts_with_the_default_plan():
    request = request_for("hqc-1", "avx512")
    plans = {each.label: each.plan for each in usual_field(request)}
    assert notation(next(iter(plans.values()))) == notation(plan_of(request))
    assert plans.keys() >= {"Jang case 1", "Jang case 2", "Robert-Veron"}
    assert all(plans[family].family == family for family in ("gf256", "lanes", "toom", "karatsuba"))


def on(target, isa):
    request = request_for(target, isa)
    return request.target, request.isa, request.costs


def unit_products(plan, shape, words):
    if shape.size <= words:
        return 1
    return sum(calls * unit_products(plan, part, words) for part, calls in plan.calls(shape).items())


@pytest.mark.parametrize(
    ("target", "printed"), [("hqc-1", [849, 840]), ("hqc-3", [2517, 2298]), ("hqc-5", [4890, 4800])]
)
def test_jangs_cases_have_their_printed_multiplications(target, printed):
    assert [unit_products(plan, plan.root, 4) for plan in jang_plans(*on(target, "avx2"))] == printed


def test_robert_and_verons_constructions():
    chosen = [robert_veron_construction(bits) for bits in (17669, 35851, 57637, 100, 1 << 20)]
    assert chosen == ["Toom3Karat3", "Toom3Karat3", "Toom3Karat5", None, None]
    for name, products in (
        ("KaratRec", 3**2),
        ("Karat3", 6 * 3),
        ("Karat5", 15 * 3),
        ("Karat3Karat5", 90 * 3),
    ):
        plan = robert_veron_plan(*on(f"plain:{ROBERT_VERON[name][1][0]}", "avx2"), name)
        assert unit_products(plan, plan.root, 4) == products


@pytest.mark.parametrize("isa", ["portable", "avx2", "avx512", "neon"])
def test_a_construction_fits_every_size_that_gets_one(isa):
    for bits in (513, 600, 1025, 1537, 2100, 4097, 6200, 12323, 14976, 40973, 131072):
        plan = robert_veron_plan(*on(f"ring:{bits}", isa), robert_veron_construction(bits))
        assert plan.family in ("toom", "karatsuba")
