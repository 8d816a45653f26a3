"""The tuner. Its decisions are tested against a scripted clock; only the plumbing meets the real one."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

import gf2forge
from gf2forge.base.toolchain import Compiler
from gf2forge.cli.main import main
from gf2forge.core.plan_file import read_plan
from gf2forge.kinds.dense.kind import Dense
from gf2forge.machines.costs import read_cpu
from gf2forge.machines.detect import resolve_isa
from gf2forge.measure import build, tune
from gf2forge.measure.calibrate import measured_costs
from gf2forge.measure.race import Timings
from support.dense import request_for

TARGET = "ring:400"
DEFAULT = gf2forge.find_plans(TARGET, isa="portable")[0].plan


@pytest.fixture
def scripted(monkeypatch):
    """Replace compiling and timing. `clock(label, number of the race)` gives each contestant's time."""

    def install(clock, shared=0):
        rng, races = random.Random(0), []

        def race(contestants, *_, **__):
            races.append(labels := tuple(c.label for c in contestants))
            times = [clock(label, len(races)) for label in labels]
            samples = tuple(tuple(t * rng.uniform(1, 1.002) for _ in range(200)) for t in times)
            return Timings(labels, samples, "ticks", True, shared, 1)

        monkeypatch.setattr(tune, "patient_race", race)
        monkeypatch.setattr(build, "shared_library", lambda *_: Path("unused.so"))
        monkeypatch.setattr(tune, "measured_costs", lambda isa, table, *_: table)
        monkeypatch.setattr(Dense, "model_error", 3)
        monkeypatch.setattr(tune, "ROUND_PLANS", 2)
        in_time = tune.Tuner._has_time
        monkeypatch.setattr(tune.Tuner, "_has_time", lambda self: in_time(self) and len(races) < 5)
        return races

    return install


def tuned(path, status=0):
    assert main(["tune", TARGET, "--isa", "portable", "--seconds", "600", "--out", str(path)]) == status
    return read_plan(path).value("plan")


def test_a_faster_plan_is_saved(scripted, tmp_path):
    races = scripted(lambda label, _: 100 if label.startswith(DEFAULT + " in") else 90)
    saved = tuned(tmp_path / "p")
    assert saved != DEFAULT and f"{saved} in c" in races[1]


def test_a_lucky_race_does_not_displace_the_default(scripted, tmp_path):
    races = scripted(
        lambda label, race: 100 if label.startswith(DEFAULT + " in") else 80 if race == 2 else 105
    )
    assert tuned(tmp_path / "p") == DEFAULT
    assert len(races) > 2


def test_nothing_is_decided_beside_a_neighbour(scripted, capsys, tmp_path):
    scripted(lambda label, _: 100 if label.startswith(DEFAULT + " in") else 90, shared=1)
    assert tuned(tmp_path / "p") == DEFAULT
    assert "shares this core" in capsys.readouterr().err


def test_ctrl_c_keeps_the_best_so_far(scripted, capsys, tmp_path):
    def clock(label, race):
        if race == 4:
            raise KeyboardInterrupt
        return 100 if label.startswith(DEFAULT + " in") else 90

    scripted(clock)
    assert tuned(tmp_path / "p", status=130) != DEFAULT
    assert "the best plan so far" in capsys.readouterr().err


def test_an_earlier_file_is_raced_and_stays_unless_it_is_beaten(scripted, tmp_path):
    earlier = gf2forge.find_plans(TARGET, isa="portable", top=20)[-1].plan
    text = f"gf2forge-plan 1\n# my notes\ntarget: {TARGET}\nisa: portable\nplan: {earlier}\nend\n"
    (tmp_path / "p").write_text(text)
    races = scripted(lambda label, _: 80 if label == f"{earlier} in c" else 100)
    assert tuned(tmp_path / "p") == earlier != DEFAULT
    assert (tmp_path / "p").read_text() == text
    assert all(f"{earlier} in c" in labels for labels in races)
    scripted(lambda label, _: 90 if label == f"{DEFAULT} in c" else 100)
    assert tuned(tmp_path / "p") == DEFAULT
    assert "# my notes\n" in (tmp_path / "p").read_text()


def test_a_file_that_stays_is_reported_as_kept(scripted, command):
    scripted(lambda *_: 100)
    line = f"tune {TARGET} --isa portable --seconds 0.1"
    assert command(line).out.startswith("saved ")
    assert command(line).out.startswith("kept ")


PLAN = f"gf2forge-plan 1\ntarget: {TARGET}\nisa: portable\nplan: {DEFAULT}\nend\n"


@pytest.mark.parametrize(
    ("flag", "text", "cause"),
    [
        ("--out", PLAN.replace(TARGET, "ring:900"), "is for ring:900"),
        ("--out", PLAN.replace("portable", "avx2"), "is for avx2"),
        ("--out", PLAN.replace("plan 1", "plan 2"), "reads format 1"),
        ("--out", PLAN.replace("end", ""), "stops before"),
        ("--out", "int main(void) { return 0; }\n", "mine:1"),
        ("--save-cpu", PLAN, "cannot read the cost table"),
    ],
)
def test_a_file_that_cannot_be_raced_stays_unless_forced(scripted, command, flag, text, cause):
    scripted(lambda *_: 100)
    Path("mine").write_text(text)
    line = f"tune {TARGET} --isa portable --seconds 0.001 {flag} mine"
    said = command(line, status=2).err
    assert "will not replace mine" in said and cause in said and "--force" in said
    assert Path("mine").read_text() == text
    command(f"{line} --force")
    assert Path("mine").read_text() != text
    command(line)


def test_the_measured_costs_are_saved_and_steer_other_commands(scripted, monkeypatch, tmp_path):
    scripted(lambda *_: 100)
    monkeypatch.setattr(tune, "measured_costs", lambda isa, table, *_: replace(table, xor=7.5))
    words = ["tune", TARGET, "--isa", "portable", "--seconds", "0.001", "--out", str(tmp_path / "p")]
    assert main([*words, "--save-cpu", str(tmp_path / "mine.cpu")]) == 0
    assert read_cpu(tmp_path / "mine.cpu").tables["portable"].xor == 7.5
    usual, slow = (
        gf2forge.find_plans(TARGET, isa="portable", cpu=cpu)[0] for cpu in (None, tmp_path / "mine.cpu")
    )
    assert slow.cycles > 5 * usual.cycles


def test_no_plan_is_started_when_the_time_is_up(scripted, tmp_path):
    races = scripted(lambda *_: 100)
    assert (
        main(["tune", TARGET, "--isa", "portable", "--seconds", "0.001", "--out", str(tmp_path / "p")]) == 0
    )
    assert races == [(f"{DEFAULT} in c",)]


def test_a_wrong_product_stops_the_run(monkeypatch, capsys, tmp_path):
    def wrong(*arguments):
        kernel = sound(*arguments)
        return replace(kernel, files={**kernel.files, "k.c": kernel.files["k.c"].replace(b" ^ ", b" | ", 9)})

    sound = build.kernel_of
    monkeypatch.setattr(build, "kernel_of", wrong)
    assert main(["tune", "ring:200", "--isa", "portable", "--out", str(tmp_path / "p")]) == 1
    assert "wrong" in capsys.readouterr().err
    assert not (tmp_path / "p").exists()


def test_a_missing_compiler_leaves_the_earlier_file(monkeypatch, capsys, tmp_path):
    (tmp_path / "p").write_text(PLAN)
    monkeypatch.setenv("CC", "no-such-cc; touch hacked")
    assert main(["tune", TARGET, "--isa", "portable", "--out", str(tmp_path / "p")]) == 2
    assert "cannot find the C compiler" in capsys.readouterr().err
    assert (tmp_path / "p").read_text() == PLAN


def test_a_real_run_saves_a_plan_that_generates(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("CFLAGS", "-O1 -DUNUSED")
    assert main(["tune", "ring:700", "--seconds", "5", "--out", str(tmp_path / "p"), "--json"]) == 0
    result, saved = json.loads(capsys.readouterr().out), read_plan(tmp_path / "p")
    assert saved.value("flags") == "-O1 -DUNUSED" and saved.value("cpu") and saved.value("compiler")
    assert saved.value("timing") == f"{result['time']:.0f} {result['unit']}"
    assert gf2forge.generate("ring:700", plan=tmp_path / "p").plan == result["plan"]


@pytest.mark.parametrize("isa", ["portable", "native"])
def test_calibration_replaces_what_it_measures(tmp_path, isa):
    table = replace(request_for(TARGET, isa).costs, multiply=-1, xor=-1, load=-1, store=-1)
    costs = measured_costs(resolve_isa(isa), table, Compiler(), tmp_path)
    assert min(costs.multiply, costs.xor, costs.load, costs.store) > 0
    assert costs.l1_bytes == table.l1_bytes
