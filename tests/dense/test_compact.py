"""Compact plans: their notation, their choice, and their compiled code against the oracle."""

import random

import pytest

import gf2forge
from gf2forge.cli.main import main
from gf2forge.kinds.dense.compact import search
from gf2forge.kinds.dense.compact.code import scratch_bytes
from gf2forge.kinds.dense.compact.plans import parse
from gf2forge.kinds.dense.targets import parse_target
from gf2forge.machines import ISAS
from gf2forge.machines.costs import default_cpu
from support.kernels import check_kernel
from support.programs import build_self_test, cross, write_kernel
from support.tools import run

sweep = pytest.mark.sweep


def ranking(target, isa):
    return search.ranked(parse_target(target).words, ISAS[isa], default_cpu(ISAS[isa]).costs(ISAS[isa]))


def check(folder, target, isa, plan):
    check_kernel(gf2forge.generate(target, isa=isa, plan=str(plan)).files, target, isa, folder)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=sweep) for seed in range(1, 3))])
@pytest.mark.parametrize("isa", ISAS)
def test_seeded_sizes_and_plans(tmp_path, isa, seed):
    rng = random.Random(f"{isa} {seed}")
    bits = round(64 * 500 ** rng.random())
    target = f"{rng.choice(['ring', 'plain'])}:{rng.choice([bits, bits // 64 * 64])}"
    check(
        tmp_path, target, isa, rng.choice([each for each in ranking(target, isa) if each.family == "lanes"])
    )


@pytest.mark.parametrize("leaf", ["K5 K2", pytest.param("K2 K5", marks=sweep)])
def test_five_limbs_on_narrow_and_on_wide_terms(tmp_path, leaf):
    check(tmp_path, "plain:3328", "avx2", f"compact > lanes(K2) > T3P > leaf({leaf} S1)")


@pytest.mark.parametrize(
    ("isa", "target", "grid"),
    [
        ("portable", "ring:6144", "128x3"),  # every row is full
        ("portable", "plain:8001", "256x2"),
        ("avx512", "ring:6144", "128x3"),
        *(
            pytest.param(isa, *case, marks=sweep)
            for isa in ("portable", "avx2-gfni", "avx512")
            for case in [("ring:1", "128x2"), ("plain:8192", "256x2"), ("ring:65536", "256x16")]
        ),
    ],
)
def test_the_field(tmp_path, isa, target, grid):
    check(tmp_path, target, isa, f"compact > gf256({grid})")


@pytest.mark.parametrize("name", ["i686", pytest.param("s390x", marks=sweep)])
@pytest.mark.parametrize("plan", ["gf256(128x2)", "lanes(T3P T3P T3P) > K2 > K2 > K2 > leaf(K2 K2 S5)"])
def test_portable_on_32_bit_and_big_endian(tmp_path, name, plan):
    on = cross(name)
    source = write_kernel(tmp_path, "ring:2599", "portable", plan=f"compact > {plan}", self_test=True)
    assert run(*on.runner, build_self_test(source, on=on)).stdout.endswith("passed\n")


@pytest.mark.parametrize("isa", ["portable", "avx2", "avx512"])
def test_every_plan_reads_back(isa):
    plans = ranking("hqc-1", isa)
    assert len(plans) > 20
    for plan in random.Random(isa).sample(plans, 20):
        assert parse(str(plan).lower().replace(">", "\n>") + " # a comment", ISAS[isa], 277) == plan


def test_a_stack_limit_takes_the_best_plan_that_fits():
    best = ranking("hqc-1", "avx2")[0]
    kernel = gf2forge.generate("hqc-1", isa="avx2", compact=True, max_stack=scratch_bytes(best))
    assert kernel.plan.startswith("compact >") and kernel.plan != str(best)
    assert kernel.stack_bytes <= scratch_bytes(best)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--plan", "compact > K5"], "is not a compact plan"),
        (["--plan", "compact > gf256(128x9)", "--isa", "avx2"], "needs GFNI"),
        (["--plan", "compact > gf256(64x16)"], "128 or 256 points"),
        (["--plan", "compact > gf256(128x8)"], "operands of 256 words, and the target's have 277"),
        (["--plan", "compact > lanes(K2) > leaf(K3 K3 K3 S2)"], "out of range"),
        (["--plan", "compact > lanes(K2) > T3P > leaf(S2)"], "at least 3 elements"),
        (["--plan", f"compact > lanes({'K2 ' * 6}) > leaf(S2)"], "256 rows"),
        (["--compact", "--lang", "asm"], "asm"),
        (["--compact", "--max-stack", "2K"], "stack"),
    ],
)
def test_refusals(tmp_path, capsys, arguments, message):
    assert main(["generate", "hqc-1", "--isa", "avx512", *arguments, "--out", str(tmp_path)]) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_check_knows_a_compact_file(tmp_path, capsys):
    assert main(["generate", "ring:999", "--isa", "all", "--compact", "--out", str(tmp_path)]) == 0
    assert main(["check", str(tmp_path / "k.c")]) == 0
    assert "matches" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("target", "isa"),
    [
        ("ring:1499", "avx2"),
        *(pytest.param("hqc-1", isa, marks=sweep) for isa in ISAS if not isa.startswith(("neon", "rv64"))),
    ],
)
def test_verify_passes(capsys, target, isa):
    assert main(["verify", target, "--isa", isa, "--compact"]) == 0
    assert "proved   constant time" in capsys.readouterr().out
