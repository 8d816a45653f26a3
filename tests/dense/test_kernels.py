"""Compiled kernels of every ISA against the oracle, on this CPU or in an emulator."""

import random

import pytest

import gf2forge
from gf2forge.kinds.dense.plan.notation import notation
from gf2forge.kinds.dense.targets import parse_target
from gf2forge.machines import ISAS, machine_of
from gf2forge.machines.detect import runnable
from support.kernels import check_kernel
from support.plans import random_plan

X86 = [name for name, isa in ISAS.items() if machine_of(isa).name == "x86-64"]


def sizes(isa, count):
    """Seeded sizes up to 100,000 bits, spread evenly in the logarithm, on or beside multiples of 64."""
    rng = random.Random(f"{isa} {count}")
    for i in range(count):
        bits = round(64 * 1562 ** ((i + rng.random()) / count))
        beside = (-1, 0, 1, bits % 64)[i % 4]
        yield f"{rng.choice(['ring', 'ring', 'plain'])}:{bits // 64 * 64 + beside}"


CASES = [(isa, target) for isa in ISAS for target in ["ring:1", *list(sizes(isa, 4))[:-1]]] + [
    pytest.param(isa, target, marks=pytest.mark.sweep)
    for isa in ISAS
    for target in ["ring:64", "ring:65", "plain:1", "ring:100000", list(sizes(isa, 4))[-1], *sizes(isa, 6)]
]


@pytest.mark.parametrize(("isa", "target"), CASES)
def test_seeded_sizes(tmp_path, isa, target):
    check_kernel(gf2forge.generate(target, isa=isa).files, target, isa, tmp_path)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(1, 3))])
@pytest.mark.parametrize(("isa", "lang"), [(isa, "c") for isa in ISAS] + [(isa, "asm") for isa in X86])
def test_random_plans(tmp_path, isa, lang, seed):
    rng = random.Random(f"{isa} {lang} {seed}")
    target = parse_target(f"ring:{rng.randint(500, 2000 if isa == 'portable' else 9000)}")
    plan = notation(random_plan(rng, ISAS[isa], target.words))
    check_kernel(
        gf2forge.generate(target.name, isa=isa, lang=lang, plan=plan).files, target.name, isa, tmp_path
    )


@pytest.mark.parametrize(("isa", "lang"), [("avx2", "asm"), ("avx512", "c"), ("neon", "c")])
def test_middle_products(tmp_path, isa, lang):
    kernel = gf2forge.generate("ring:4099", isa=isa, lang=lang, plan="unroll(6) > middle > auto")
    check_kernel(kernel.files, "ring:4099", isa, tmp_path)


@pytest.mark.parametrize("plan", ["gf256(32x10) > auto", "lanes(T4) > auto"])
def test_avx512_machine_code_runs_without_the_hardware(tmp_path, plan):
    kernel = gf2forge.generate("ring:5200", isa="avx512", plan=plan)
    check_kernel(kernel.files, "ring:5200", "avx512", tmp_path, emulated=True)


@pytest.mark.sweep
@pytest.mark.parametrize("isa", [isa.name for isa in runnable()])  # too slow for an emulator
def test_the_largest_size(tmp_path, isa):
    check_kernel(gf2forge.generate("ring:2^20", isa=isa).files, "ring:2^20", isa, tmp_path)


def test_a_wrong_kernel_fails_this_check(tmp_path):
    files = gf2forge.generate("ring:200", isa="portable").files
    assert b" >> 8" in files["k.c"]
    files["k.c"] = files["k.c"].replace(b" >> 8", b" >> 9")
    check_kernel(files, "ring:200", "portable", tmp_path, status=10)
