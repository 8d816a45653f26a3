"""What the planner chooses."""

import re

import pytest

import gf2forge
from gf2forge import InputError
from gf2forge.kinds.dense.plan.model import predicted_cycles
from gf2forge.kinds.dense.plan.search import search
from gf2forge.machines import ISAS
from support.dense import plan_of, request_for
from support.kernels import check_kernel


def test_top_lists_distinct_plans_fastest_first():
    plans = gf2forge.find_plans("ring:9000", isa="avx2", top=6)
    assert len({plan.plan for plan in plans}) == 6
    assert [plan.cycles for plan in plans] == sorted(plan.cycles for plan in plans)
    assert gf2forge.generate("ring:9000", isa="avx2").plan == plans[0].plan


def test_each_family_can_be_asked_for_and_the_new_layouts_win():
    families = ["gf256", "lanes", "toom", "karatsuba"]
    best = [gf2forge.find_plans("hqc-5", isa="avx512", family=family)[0] for family in families]
    assert [plan.family for plan in best] == families
    assert [plan.cycles for plan in best] == sorted(plan.cycles for plan in best)
    assert gf2forge.find_plans("hqc-5", isa="avx2", family="gf256") == []


def test_layouts_mix():
    assert re.search(r"T[34]\S* > .*lanes\(", gf2forge.find_plans("ring:500000", isa="avx2")[0].plan)


@pytest.mark.sweep
def test_predicted_cost_does_not_jump_above_a_power_of_two():
    for power in (14, 15, 16):
        at, above = (request_for(f"ring:{(1 << power) + more}", "avx512") for more in (0, 1))
        assert predicted_cycles(plan_of(above), above.costs) < 1.1 * predicted_cycles(plan_of(at), at.costs)


def test_the_cost_table_steers_the_choice():
    slow_multiply, quick = (request_for("ring:40000", "avx2", cpu) for cpu in ("zen3", "icelake"))
    chosen = [search(r.target.words, r.isa, r.costs)[0] for r in (slow_multiply, quick)]
    assert chosen[0] != chosen[1]
    assert predicted_cycles(chosen[0], slow_multiply.costs) < predicted_cycles(chosen[1], slow_multiply.costs)


@pytest.mark.parametrize(
    ("target", "budget"), [("hqc-1", 16 << 10), pytest.param("hqc-5", 48 << 10, marks=pytest.mark.sweep)]
)
@pytest.mark.parametrize(
    "isa", [pytest.param(isa, marks=() if isa == "avx2" else pytest.mark.sweep) for isa in ISAS]
)
def test_max_stack_is_met(tmp_path, isa, target, budget):
    kernel = gf2forge.generate(target, isa=isa, max_stack=budget)
    assert kernel.scratch_bytes < kernel.stack_bytes <= budget
    check_kernel(kernel.files, target, isa, tmp_path)


def test_a_generous_budget_changes_nothing():
    assert gf2forge.generate("bike-1", isa="avx2", max_stack=1 << 20) == gf2forge.generate(
        "bike-1", isa="avx2"
    )


@pytest.mark.parametrize("lang", ["c", "asm"])
def test_the_least_stack_is_named_and_can_be_had(lang):
    with pytest.raises(InputError, match="the least is") as caught:
        gf2forge.generate("bike-1", isa="avx2", lang=lang, max_stack=100)
    least = int(re.search(r"--max-stack (\d+)", str(caught.value))[1])
    assert gf2forge.generate("bike-1", isa="avx2", lang=lang, max_stack=least).stack_bytes <= least


def test_a_given_plan_is_never_replaced_to_fit():
    with pytest.raises(InputError, match=r"this plan needs \d+ bytes"):
        gf2forge.generate("hqc-1", isa="avx2", plan="lanes(T3 K2) > auto", max_stack=16 << 10)
