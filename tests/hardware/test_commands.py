"""`plan`, `generate`, `verify` and `bench` for the KEM's cores."""

import json
import re
import shlex

import pytest

from gf2forge.cli.main import main
from gf2forge.kinds.kem.area import estimated_luts, estimated_ramb36
from gf2forge.kinds.kem.simulation import registers
from gf2forge.languages import verilog
from hardware.cores import SIX, core_of, damage, need_verilator, sweep, write
from support.tools import need, run

# The cycles of keygen, encaps and decaps that no core may exceed; the LUTs and RAMB36 that it must be near.
BUDGETS = {
    ("hqc-1", "small"): ((4400, 8100, 14200), 14500, 18),
    ("hqc-3", "small"): ((11000, 22000, 39500), 15500, 20),
    ("hqc-5", "small"): ((21000, 44000, 78000), 18000, 20),
    ("hqc-1", "fast"): ((2050, 3500, 5500), 29000, 48),
    ("hqc-3", "fast"): ((4500, 8300, 13500), 30000, 48),
    ("hqc-5", "fast"): ((7900, 15000, 25000), 34000, 48),
}


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def call(line, status=0):
        got, printed = main(shlex.split(line)), capsys.readouterr()
        assert got == status, printed
        return printed.out + printed.err if status else printed.out

    return call


def cycles(plan):
    return [plan[f"{operation}_cycles"] for operation in ("keygen", "encaps", "decaps")]


@pytest.mark.parametrize(("name", "profile"), SIX)
def test_the_header_states_the_planned_cycles_which_are_within_budget(command, tmp_path, name, profile):
    plan = json.loads(command(f"plan kem:{name} --profile {profile} --json"))
    assert all(ours <= most for ours, most in zip(cycles(plan), BUDGETS[name, profile][0], strict=True))
    command(f"generate kem:{name} --lang verilog --profile {profile}")
    assert "keygen {}, encaps {}, decaps {} cycles".format(*cycles(plan)) in (tmp_path / "k.v").read_text()


def test_plan_lists_cores_that_trade_area_for_cycles(command):
    listing = json.loads(command("plan kem:hqc-1 --json"))
    plans = listing["plans"]
    assert listing["profile"] == "small" and {"small", "fast"} < {plan["profile"] for plan in plans}
    assert [plan["decaps_cycles"] for plan in plans] == sorted(plan["decaps_cycles"] for plan in plans)
    for area in ("estimated_luts", "estimated_ramb36"):
        assert [plan[area] for plan in plans] == sorted((plan[area] for plan in plans), reverse=True)
    assert "stream(256,8)" in command("plan kem:hqc-1 --family stream")


@pytest.mark.parametrize(
    ("options", "plan"),
    [
        ("", "stream(128,4)"),
        ("--profile FAST", "stream(256,8)"),
        ("--profile fast --parallel 5", "stream(256,5)"),
        ("--block 512", "stream(512,4)"),
        ("--plan 'stream(256, 2)'", "stream(256,2)"),
    ],
)
def test_options_choose_the_core_and_its_file_reproduces(command, tmp_path, options, plan):
    assert json.loads(command(f"plan kem:hqc-3 {options} --json"))["plan"] == plan
    command(f"generate kem:hqc-3 {options} --self-test --prefix pq")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["pq.v", "pq_selftest.v"]
    text = (tmp_path / "pq.v").read_text()
    assert f"// Plan:     {plan}" in text
    assert all(module.startswith("pq_") for module in re.findall(r"(?m)^module (\w+)", text))
    command("check pq.v pq_selftest.v")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("generate kem:hqc-2", "kem:hqc-1, kem:hqc-3, kem:hqc-5"),
        ("generate kem:bike-1", "unknown target"),
        ("generate kem:hqc-1 --lang c", "use verilog"),
        ("generate kem:hqc-1 --profile huge", "small, fast"),
        ("generate kem:hqc-1 --block 64", "128, 256, 512"),
        ("generate kem:hqc-1 --parallel 0", "from 1 to 32"),
        ("generate kem:hqc-1 --parallel 33", "from 1 to 32"),
        ("generate kem:hqc-1 --plan 'stream(128,2)' --profile fast", "--plan already names"),
        ("generate kem:hqc-1 --plan K2", "stream(BLOCK,PARALLEL)"),
        ("generate hqc-1 --profile fast", "only to kem:hqc-N"),
        ("generate hqc-1 --block 128", "only to sparse:N,W and kem:hqc-N"),
        ("plan kem:hqc-1 --family lanes", "choose from stream"),
        ("tune kem:hqc-1", "nothing to tune"),
    ],
)
def test_bad_requests_are_named(command, tmp_path, line, message):
    assert message in command(line, status=2)
    assert not list(tmp_path.iterdir())


def test_a_missing_tool_is_named_with_its_package(command, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "install it (Debian: yosys)" in command("bench kem:hqc-1", status=2)
    report = command("verify kem:hqc-1 --strict", status=1)
    assert " ".join(report.split()).count("(Debian: verilator)") == 6


@pytest.mark.parametrize(("name", "profile"), [SIX[0], SIX[-1], *(sweep(*core) for core in SIX[1:-1])])
def test_lint_is_clean(tmp_path, name, profile):
    need("verilator", "verilator")
    write(tmp_path, name, profile=profile)
    verilog.lint(tmp_path, "k")


def test_the_wipe_is_checked_on_every_register(tmp_path):
    text = re.sub("//.*", "", write(tmp_path, "hqc-1").read_text())
    watched, modules = registers(text), re.findall(r"(?s)\bmodule (\w+)(.*?)endmodule", text)
    assert len(modules) > 20
    for module, body in modules:
        targets = re.findall(r"(\{[^{};]*\}|\w+)\s*(?:\[[^;=]*\]\s*)?<=", body)
        assigned = {name for each in targets for name in re.findall(r"\b[a-z]\w+", each)}
        assert assigned and assigned <= watched[module], module


@pytest.mark.sweep
def test_verify_checks_the_file_that_it_is_given(command, tmp_path):
    need_verilator()
    command("generate kem:hqc-1 --profile fast --prefix pq")
    damage(tmp_path / "pq.v", "if (wipe) {spare_bits, lost_bits} <= 0;", "if (wipe) lost_bits <= 0;")
    report = command("verify kem:hqc-1 --file pq.v", status=1)
    assert re.search(r"tested +lint", report) and re.search("(?i)failed", report)


@pytest.mark.sweep
def test_the_self_test_passes_in_icarus_which_knows_undefined_bits(tmp_path):
    write(tmp_path, "hqc-1", profile="fast", self_test=True)
    run(need("iverilog", "iverilog"), "-g2005", "-o", "selftest", "k_selftest.v", "k.v", cwd=tmp_path)
    output = run("vvp", "selftest", cwd=tmp_path).stdout
    assert output.count(": right in") == 5 and output.endswith("PASSED\n")


@pytest.mark.sweep
def test_the_self_test_notices_a_fault_in_verilator(tmp_path):
    need_verilator()
    damage(write(tmp_path, "hqc-5", self_test=True), "differs || check &&", "1'b0 && check &&")
    flags = ["-MAKEFLAGS", "VM_PARALLEL_BUILDS=0 OPT_FAST=-O0 OPT_GLOBAL=-O0"]
    run("verilator", "--binary", *flags, "k_selftest.v", "k.v", cwd=tmp_path)
    output = run(tmp_path / "obj_dir/Vk_selftest").stdout
    assert output.count(": right in") == 4 and "rejection: WRONG" in output and "FAILED" in output


def check_area(name, profile, cells):
    core, (_, luts, rams) = core_of(name, profile=profile), BUDGETS[name, profile]
    assert cells["latches"] == 0 and cells["dsps"] <= 4
    assert cells["ramb36"] + cells["ramb18"] / 2 == estimated_ramb36(core) == pytest.approx(rams, rel=0.2)
    assert cells["luts"] == pytest.approx(luts, rel=0.2)
    assert estimated_luts(core) == pytest.approx(cells["luts"], rel=0.05)


@pytest.mark.sweep
def test_bench_gives_cycles_and_area(command):
    need("yosys", "yosys")
    (plan,) = json.loads(command("bench kem:hqc-1 --profile small --json"))["plans"]
    assert cycles(plan) == list(core_of("hqc-1").latencies.values())
    check_area("hqc-1", "small", plan)
