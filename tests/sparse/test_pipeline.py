"""What sparse and BCH kernels get from the pipeline that they share with dense ones."""

import json
import re
import shutil

import pytest

import gf2forge
from support.programs import build_self_test, cross, machine_for, need_x86, write_kernel
from support.tools import ROOT, STRICT, need, need_module, run

PRODUCT, CODE = "sparse:999,9", "bch:255,9"
# A target, and the options that give each method on every path.
METHODS = {
    "windows": (PRODUCT, {"variable_time": True}),
    "rotate": ("sparse:999,1", {}),
    "expand": ("sparse:199,90", {}),
    "syndromes": (CODE, {}),
}


def claims(printed):
    return {claim["subject"]: claim for claim in json.loads(printed.out)["claims"]}


def failed(printed):
    return {subject for subject, claim in claims(printed).items() if claim["status"] == "failed"}


def replace_once(path, right, wrong):
    text = path.read_text()
    assert text.count(right) == 1
    path.write_text(text.replace(right, wrong))


@pytest.mark.parametrize(
    ("target", "flags", "options"),
    [
        (PRODUCT, "--isa avx2", {"isa": "avx2"}),
        (PRODUCT, "--isa neon --variable-time", {"isa": "neon", "variable_time": True}),
        (PRODUCT, "--isa avx512", {"isa": "avx512", "variable_time": False}),
        (PRODUCT, "--lang verilog --block 32 --parallel 3", {"lang": "verilog", "block": 32, "parallel": 3}),
        (CODE, "--isa all", {"isa": "all"}),
    ],
)
def test_python_generates_what_the_command_does(command, tmp_path, target, flags, options):
    command(f"generate {target} {flags} --out .")
    kernel = gf2forge.generate(target, **options)
    assert kernel.files == {path.name: path.read_bytes() for path in tmp_path.iterdir()}


def test_python_finds_plans():
    def plans(target, **options):
        return [summary.plan for summary in gf2forge.find_plans(target, **options)]

    assert not any("windows" in plan for plan in plans(PRODUCT, isa="avx2", top=9))
    assert plans(PRODUCT, isa="avx2", variable_time=True) == [
        gf2forge.generate(PRODUCT, isa="avx2", variable_time=True).plan
    ]
    assert plans(PRODUCT, isa="avx2", variable_time=True)[0].startswith("windows(")
    assert plans(CODE, isa="avx2", top=9) == ["remainders", "masks"]
    assert plans(CODE, isa="neon", top=9) == ["masks"]
    (design,) = gf2forge.find_plans(PRODUCT, lang="verilog", block=32, parallel=2)
    assert (design.plan, design.cycles) == ("stream(32,2)", 5 * 33 + 7)


@pytest.mark.parametrize(
    ("target", "options", "message"),
    [
        (PRODUCT, {"plan": "windows(4)"}, "not constant-time"),
        (PRODUCT, {"block": 64}, "--block does not apply"),
        (PRODUCT, {"lang": "verilog", "block": 0}, "cannot have 0 bits"),
        (PRODUCT, {"lang": "verilog", "parallel": "many"}, "not a whole number"),
        (CODE, {"variable_time": True}, "--variable-time does not apply"),
    ],
)
def test_python_refuses(target, options, message):
    with pytest.raises(gf2forge.InputError, match=message):
        gf2forge.generate(target, **options)


@pytest.mark.parametrize(
    ("target", "family"),
    [(PRODUCT, "windows"), (PRODUCT, "rotate"), (PRODUCT, "expand"), (CODE, "remainders"), (CODE, "masks")],
)
def test_each_family_is_costed_for_the_cpu(command, tmp_path, target, family):
    def listed(cpu):
        return json.loads(
            command(f"plan {target} --isa avx2 --family {family} --top 3 --cpu {cpu} --json").out
        )

    table = (ROOT / "plans" / "zen3.cpu").read_text()
    slower = re.sub(r"(?m)^(multiply|xor|load|store) = (.*)", lambda m: f"{m[1]} = {4 * float(m[2])}", table)
    (tmp_path / "slow.cpu").write_text(slower)
    usual = listed("zen3")
    assert {plan["family"] for plan in usual["plans"]} == {family}
    assert listed("slow.cpu")["cycles"] > 1.2 * usual["cycles"]


@pytest.mark.parametrize("target", ["sparse:4421,19", "bch:796,60"])
def test_the_shipped_cost_tables_differ(target):
    best = [gf2forge.find_plans(target, isa="avx2", cpu=cpu)[0] for cpu in ("icelake", "zen3")]
    assert best[0].cycles != best[1].cycles


def test_plan_keeps_to_max_stack(command):
    listed = json.loads(command("plan sparse:4421,200 --isa avx2 --max-stack 7500 --json").out)
    assert [plan["plan"] for plan in listed["plans"]] == ["rotate"]
    assert (
        "the least is --max-stack" in command("plan sparse:4421,200 --isa avx2 --max-stack 99", status=2).err
    )
    assert "99 bytes of stack" in command(f"plan {PRODUCT} --family rotate --max-stack 99", status=2).err


def test_bench_keeps_to_max_stack(command):
    def stack_bytes(plan):
        return gf2forge.generate(PRODUCT, isa="portable", plan=plan).stack_bytes

    limit = stack_bytes("rotate")
    assert limit < stack_bytes("expand")
    record = json.loads(
        command(f"bench {PRODUCT} --isa portable --max-stack {limit} --seconds 0.1 --json").out
    )
    families = [row["family"] for row in record["rows"]]
    assert "rotate" in families and "expand" not in families


@pytest.mark.sweep
@pytest.mark.parametrize(("target", "flags"), [(PRODUCT, "--variable-time"), ("sparse:199,199", "")])
def test_tune_races_several_plans(command, target, flags):
    printed = command(f"tune {target} --isa portable {flags} --seconds 15 --out best.plan --json")
    assert int(re.findall(r"(\d+) plans tried", printed.err)[-1]) > 1
    plan = json.loads(printed.out)["plan"]
    assert flags or "windows" not in plan
    assert plan in command(f"generate {target} {flags} --plan best.plan").err


def test_tune_saves_a_plan_and_the_costs(command):
    tuned = json.loads(command(f"tune {CODE} --isa portable --seconds 1 --save-cpu mine.cpu --json").out)
    assert (tuned["plan"], tuned["file"]) == ("masks", "bch-255-9-portable.plan")
    assert "plan: masks" in command(f"plan {CODE} --plan {tuned['file']} --cpu mine.cpu").out


@pytest.mark.parametrize(
    ("target", "plan", "right", "wrong"),
    [
        (PRODUCT, "rotate", "N - positions[i]", "N - 1 - positions[i]"),
        (CODE, "masks", "0x33333333", "0x33333331"),
    ],
)
def test_verify_checks_a_file_and_an_object(command, tmp_path, target, plan, right, wrong):
    need_x86()
    command(f"generate {target} --isa portable --plan {plan} --prefix own --out .")
    run("cc", "-O2", "-c", "own.c", "-o", "other.o")
    checked = claims(command(f"verify {target} --file other.o --header own.h --strict --json"))
    assert checked["constant time"]["status"] == "proved"
    assert "is for" in command(f"verify {target}1 --file own.c", status=2).err
    replace_once(tmp_path / "own.c", right, wrong)
    assert "results" in failed(command(f"verify {target} --file own.c --json", status=1))


def test_verify_knows_from_a_file_that_it_leaks(command):
    need_x86()
    command(f"generate {PRODUCT} --isa portable --variable-time --out .")
    assert failed(command(f"verify {PRODUCT} --file k.c --json", status=1)) == {"constant time"}


def test_verify_checks_a_verilog_file(command, tmp_path):
    need("iverilog", "iverilog"), need("verilator", "verilator"), need_module("cocotb", "cocotb")
    command("generate sparse:99,3 --lang verilog --block 16 --parallel 2 --prefix own --out made")
    shutil.move(tmp_path / "made" / "own.v", tmp_path / "renamed.v")
    assert "passed: 2 tested" in command("verify sparse:99,3 --file renamed.v").out
    replace_once(tmp_path / "renamed.v", "if (final_3) busy", "if (final_2) busy")
    assert failed(command("verify sparse:99,3 --file renamed.v --json", status=1)) == {"simulation"}


@pytest.mark.parametrize("arguments", [f"{PRODUCT} --plan rotate", CODE])
def test_verify_runs_neon(command, arguments, monkeypatch):
    monkeypatch.delenv("CC", raising=False)  # it may not build for Arm
    need_x86()
    cross("aarch64")
    checked = claims(command(f"verify {arguments} --isa neon --json"))
    assert "in QEMU" in checked["results"]["detail"]
    assert [checked[subject]["status"] for subject in ("results", "memory", "stack")] == ["tested"] * 3


def test_verify_follows_every_path(command, monkeypatch):
    monkeypatch.delenv("CC", raising=False)  # it may not build for Arm
    need_x86()
    printed = command(f"verify {CODE} --isa all --strict --json")
    assert set(json.loads(printed.out)["plans"].values()) == {"remainders", "masks"}
    assert claims(printed)["constant time"]["status"] == "proved"


def every_path(folder, method):
    target, options = METHODS[method]
    source = write_kernel(folder, target, "all", self_test=True, **options)
    assert len(re.findall(f"Plan: +{'remainders' if target == CODE else method}", source.read_text())) >= 3
    return source


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("isa", ["all", pytest.param("neon", marks=pytest.mark.sweep)])
def test_a_file_with_every_path_passes_its_self_test(tmp_path, isa, method):
    on = machine_for(isa)
    run(*on.runner, build_self_test(every_path(tmp_path, method), on=on))


@pytest.mark.sweep
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_file_with_every_path_is_clean_as_cxx(tmp_path, compiler, method):
    source = every_path(tmp_path, method)
    cxx = need(compiler, compiler.replace("clang++", "clang"))
    run(cxx, "-x", "c++", "-O2", *STRICT, "-c", source, "-o", tmp_path / "k.o")


@pytest.mark.parametrize("method", METHODS)
def test_tcc_takes_the_portable_path(tmp_path, method):
    source = every_path(tmp_path, method)
    run(
        need("tcc", "tcc"), "-Wall", "-Werror", source, tmp_path / "k_self_test.c", "-o", tmp_path / "program"
    )
    run(tmp_path / "program")


@pytest.mark.parametrize(("method", "right"), [("rotate", "N - positions[i]"), ("syndromes", "0x33333333")])
def test_the_self_test_notices_a_fault(tmp_path, method, right):
    target, options = METHODS[method]
    source = write_kernel(tmp_path, target, "portable", self_test=True, **options)
    replace_once(source, right, f"({right} - 1)")
    run(build_self_test(source), status=1)
