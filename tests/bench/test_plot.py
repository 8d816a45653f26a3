"""`gf2forge plot`, and what tables and figures say of KEM records and of the papers' plans."""

import json
import random
import xml.etree.ElementTree as xml
from dataclasses import replace

import pytest

from gf2forge.cli.main import main
from gf2forge.measure.record import Row, load
from gf2forge.report import plots, views
from support.tools import ROOT, need_module

FROZEN = ROOT / "tests/bench/record-v1.json"
TIMES = {"keygen": 1000, "encaps": 2000, "decaps": 4000}
FACTORS = {"tuned": 1, "Jang case 1": 1.25, "a=b.so": 0.5}


def kem_record(seed=0, noise=0.001, **changes):
    rng = random.Random(seed)
    rows = [
        Row(
            label,
            [time * factor * (1 + noise * rng.random()) for _ in range(60)],
            plan=None if label.endswith(".so") else "K2",
            family=None if label.endswith(".so") else "karatsuba",
            operation=operation,
        )
        for operation, time in TIMES.items()
        for label, factor in FACTORS.items()
    ]
    usual = {"target": "hqc-1", "revision": "v5.1.0", "rows": rows, "sizes": [], "shared": 0}
    return replace(load(FROZEN), **(usual | changes))


@pytest.fixture(autouse=True)
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    records = {
        "kem": kem_record(),
        "cold": kem_record(cold=True, shared=0.9, revision="round4"),
        "clang": kem_record(compiler="clang"),
        "cycles": kem_record(unit="cycles"),
        "alone": replace(load(FROZEN), target="hqc-1"),
    }
    for name, record in records.items():
        (tmp_path / f"{name}.json").write_text(record.to_json())


def drawn(*words):
    """The figure's texts, in the order in which they are drawn."""
    need_module("matplotlib", "matplotlib")
    assert main(["plot", *words, "--out", "figure.svg"]) == 0
    return [node.text for node in xml.parse("figure.svg").iter("{http://www.w3.org/2000/svg}text")]


def test_each_operation_has_its_own_baseline(tmp_path):
    record = load(tmp_path / "kem.json")
    assert record == kem_record()
    assert [ratio.value for ratio in record.ratios] == pytest.approx([*FACTORS.values()] * 3, rel=0.002)
    assert record.times == pytest.approx([t * f for t in TIMES.values() for f in FACTORS.values()], rel=0.002)
    table = views.ranking(record)
    assert [row[-1] for row in table.rows] == ["-", "slower", "faster"] * 3
    assert table.notes.count("tuned: K2") == 1
    assert not any("apart" in note for note in table.notes)  # tuned's keygen equals the peer's encaps
    tied = replace(record, rows=[*record.rows, replace(record.rows[3], label="twin")])
    assert "In encaps, these cannot be told apart: tuned and twin." in views.ranking(tied).notes


@pytest.mark.parametrize("seed", range(20))
def test_an_interval_holds_its_time_and_grows_with_the_noise(seed):
    calm, wild = kem_record(seed), kem_record(seed, noise=0.5)
    for record in (calm, wild):
        assert all(
            low < time < high for time, (low, high) in zip(record.times, record.intervals, strict=True)
        )
    for (low, high), (wild_low, wild_high) in zip(calm.intervals, wild.intervals, strict=True):
        assert high - low < wild_high - wild_low


def test_a_kem_record_without_its_revision_is_damaged(tmp_path, capsys):
    (tmp_path / "bad.json").write_text(json.dumps(json.loads(kem_record().to_json()) | {"revision": None}))
    assert main(["compare", "bad.json", "bad.json"]) == 2
    assert "needs a revision" in capsys.readouterr().err


def test_comparing_kem_records(capsys):
    old = kem_record()
    halved = replace(old.rows[3], samples=[sample / 2 for sample in old.rows[3].samples])
    table = views.comparison(old, replace(old, rows=[halved, old.rows[0]]))
    assert [(*row[:2], row[4]) for row in table.rows] == [
        ("tuned", "keygen", "1.000"),
        ("tuned", "encaps", "0.500"),
    ]
    for pair in (["kem.json", "alone.json"], ["alone.json", "kem.json"]):
        assert main(["compare", *pair]) == 2
        assert "times the whole KEM" in capsys.readouterr().err


@pytest.mark.parametrize("form", ["text", "markdown", "latex", "csv"])
def test_warnings_reach_every_format(form, capsys):
    assert main(["compare", "kem.json", "cold.json", "--format", form]) == 0
    out, errors = capsys.readouterr()
    for warning in ("has cold caches", "too noisy", "different revisions", "not the authors' code"):
        assert (warning in errors, warning in out) == (form in ("csv", "latex"), form != "csv")


def test_only_the_papers_plans_are_called_our_code():
    record = load(FROZEN)
    assert views.warnings(record) == []
    labels = ["Jang case 2 (asm)", "Robert-Veron", "Robert-Veron.so", "NTL"]
    record = replace(record, rows=[replace(r, label=new) for r, new in zip(record.rows, labels, strict=True)])
    (warning,) = views.warnings(record)
    assert warning.startswith("Jang case 2 (asm) and Robert-Veron: our code")
    assert warning in views.ranking(record).notes


def test_rows_are_chosen_ordered_and_renamed():
    rows = ["--row", "Jang case 1", "--row", "a=b.so", "--label", "a=b.so=w=3", "--label", "Jang case 1=[7]"]
    texts = drawn("kem.json", *rows, "--title", "Our $KEM$")
    assert texts.index("[7]") < texts.index("w=3")
    assert {"Our $KEM$", *TIMES} <= set(texts)
    assert not {"tuned", "Jang case 1"} & set(texts)
    assert "not the authors' code" in " ".join(texts)
    assert "95% confidence interval" in " ".join(texts)


def test_the_caption_can_go_into_the_paper(capsys):
    texts = drawn("cold.json", "--row", "tuned", "--no-caption")
    caption = capsys.readouterr().out
    assert "Error bars" in caption and "cold caches; TOO NOISY" in caption and "Hatched" not in caption
    assert "Error bars" not in " ".join(texts)


def test_several_records_of_both_versions():
    texts = drawn("kem.json", "clang.json", str(FROZEN))
    assert {"kem", "clang", "hqc-1 KEM v5.1.0", "ring:2000", "libgf2x", "tuned"} <= set(texts)
    assert texts.count("keygen") == 1


def test_an_error_bar_spans_its_interval():
    need_module("matplotlib", "matplotlib")
    with plots.drawing(3, 2) as figure:
        axes = figure.subplots()
        plots.draw_groups(axes, [("a", [plots.Bar(100, "red", (90, 120)), None])], "ticks")
    ((start, end),) = axes.collections[0].get_segments()
    assert (start[0], end[0]) == (90, 120)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["kem.json", "--row", "tunde"], "did you mean tuned"),
        (["kem.json", "--label", "other=x"], "unknown row"),
        (["kem.json", "--label", "tuned"], "has no new name"),
        (["kem.json", "--name", "a", "--name", "b"], "once for each record"),
        (["kem.json", "clang.json", "--name", "a", "--name", "a"], "the same name"),
        (["kem.json", "cycles.json"], "count in cycles and ticks"),
        (["kem.json", "alone.json", "--row", "NTL"], "has none of the chosen rows"),
        (["kem.json", "--details"], "needs one record"),
        *((["kem.json", "--width", text], "inches wide") for text in ("0", "nan", "wide")),
        (["kem.json", "--out", "figure.gif"], "cannot tell a format"),
        (["absent.json"], "cannot read"),
    ],
)
def test_bad_input_leaves_the_figure_alone(words, message, tmp_path, capsys):
    need_module("matplotlib", "matplotlib")
    (tmp_path / "figure.svg").write_text("earlier")
    assert main(["plot", "--out", "figure.svg", *words]) == 2
    assert message in capsys.readouterr().err
    assert (tmp_path / "figure.svg").read_text() == "earlier"
