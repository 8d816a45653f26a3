"""Lowered plans in the interpreter, which also checks bounds and reads before writes."""

import copy
import random

import pytest

import gf2forge
from gf2forge import CheckError
from gf2forge.core.choose import chosen
from gf2forge.ir import measures
from gf2forge.ir.arena import allocate
from gf2forge.ir.interpret import Memory, call
from gf2forge.ir.vector import Address, Call
from gf2forge.kinds.dense.lower.context import Context
from gf2forge.kinds.dense.lower.entries import lower
from gf2forge.kinds.dense.plan.notation import notation
from gf2forge.kinds.dense.plan.steps import has_middle
from gf2forge.kinds.dense.targets import parse_target
from gf2forge.machines import ISAS, PORTABLE
from support.dense import multiply, plan_of, request_for
from support.oracle import expected, operand_pairs
from support.plans import random_plan


@pytest.fixture(autouse=True)
def a_name_means_one_function(monkeypatch):
    """A function that is asked for again is written again, and must come out the same."""
    define, again = Context.function, []

    def checked(context, name, *arguments, **options):
        if again or name not in context.functions:
            return define(context, name, *arguments, **options)
        again.append(name)
        other = copy.copy(context)
        other.functions = {key: each for key, each in context.functions.items() if key != name}
        define(other, name, *arguments, **options)
        again.pop()
        assert other.functions[name].body == context.functions[name].body, name
        return name

    monkeypatch.setattr(Context, "function", checked)


def check(target, plan, prepared):
    a, b = operand_pairs(target.bits)[-1]
    product = multiply(lower(target, plan), a, b, prepared)
    assert product == expected(a, b, target.bits, target.ring), f"{target.name}: {notation(plan)}"


@pytest.mark.parametrize("count", [12, pytest.param(120, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("isa", ISAS.values(), ids=ISAS)
def test_random_plans(isa, count):
    rng = random.Random(f"{isa.name} {count}")
    for turn in range(count):
        bits = rng.randint(1, rng.choice([300, 1500] if isa is PORTABLE else [300, 2000, 6000, 14000]))
        target = parse_target(f"{rng.choice(['ring', 'plain'])}:{bits}")
        check(target, random_plan(rng, isa, target.words), prepared=turn % 2)


@pytest.mark.parametrize("count", [10, pytest.param(80, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("isa", list(filter(has_middle, ISAS.values())), ids=lambda isa: isa.name)
def test_random_middle_products(isa, count):
    """The operands have their spare bits set, which a middle product must treat as the fold does."""
    rng = random.Random(f"{isa.name} {count}")
    for turn in range(count):
        words = rng.randint(2, rng.choice([8, 40, 120]))
        target = parse_target(f"ring:{64 * words - rng.choice([0, 1, 63, rng.randrange(64)])}")
        a, b = rng.getrandbits(64 * words), rng.getrandbits(64 * words)
        plan = random_plan(rng, isa, words, middle=True)
        product = multiply(lower(target, plan), a, b, prepared=turn % 2)
        assert product == expected(a, b, target.bits, ring=True), f"{target.name}: {notation(plan)}"


def test_rest_leaves_no_lane_idle():
    plans = [f"lanes(K2 K2{rest}) > auto" for rest in ("", " rest")]
    requests = [request_for("ring:2048", "avx2-vpclmul", plan=plan) for plan in plans]
    idle, full = (chosen(request) for request in requests)
    assert [sum(each.plan.calls(each.plan.root).values()) for each in (idle, full)] == [3, 3]
    assert full.summary.multiplications < idle.summary.multiplications


@pytest.mark.parametrize(
    ("target", "isa", "plan", "message"),
    [
        ("plain:640", "avx2", "middle > auto", "only cyclic products"),
        ("ring:640", "avx2", "K2 > middle > auto", "must be the first step"),
        ("ring:640", "portable", "middle > auto", "needs a vector carry-less multiply"),
        ("ring:640", "avx2", "middle > K2 > auto", "needs lanes"),
        ("ring:640", "avx2", "lanes(K2 rest) > auto", "needs a full batch"),
        ("ring:640", "avx2", "lanes(K3 rest K2) > auto", r"expected '\)'"),
    ],
)
def test_misplaced_middle_and_rest(target, isa, plan, message):
    with pytest.raises(gf2forge.InputError, match=message):
        gf2forge.generate(target, isa=isa, plan=plan)


@pytest.mark.parametrize("isa", ["avx512", "avx2-gfni"])
@pytest.mark.parametrize(
    ("target", "plan"),
    [
        ("plain:2048", "gf256(32x4)"),  # the rows exactly full
        ("plain:2112", "gf256(32x4)"),  # the least side product
        ("plain:3072", "gf256(32x4)"),  # the largest
        ("ring:12323", "gf256(128x6)"),  # a modulus of eight terms
        ("ring:5200", "gf256(64x5)"),  # rows that start in the middle of a word
        ("ring:7700", "gf256(32x15)"),  # the widest panel
        ("ring:8200", "gf256(32x16)"),  # two panels
        ("ring:9000", "gf256(32x17)"),  # a panel for each column, and products through memory
        ("ring:100", "gf256(256x1)"),
        ("ring:4096", "gf256(32x8)"),  # a fold by whole strips
        ("ring:3584", "gf256(32x7)"),  # a row that fills 256 bits with its excess
    ],
)
def test_edges_of_the_gf256_step(target, plan, isa):
    request = request_for(target, isa, plan=f"{plan} > auto")
    for prepared in (False, True):
        check(request.target, plan_of(request), prepared)


@pytest.mark.parametrize("isa", ISAS)
def test_two_products_that_share_an_operand_do_less_work(isa):
    request = request_for("hqc-1", isa)
    work = {name: c.total() for name, c in measures.executed(lower(request.target, plan_of(request))).items()}
    assert work["prepare"] + 2 * work["mul_prepared"] < 2 * work["mul_scratch"]


def test_the_interpreter_refuses_what_the_contract_forbids():
    request = request_for("ring:3000", "avx2")
    program = lower(request.target, plan_of(request))
    words, scratch = bytes(8 * request.target.words), program.scratch_bytes
    for a, size, message in [
        (words[8:], scratch, "reads bytes"),
        (len(words), scratch, "before it is written"),
        (words, 64, "writes bytes"),
    ]:
        with pytest.raises(CheckError, match=message):
            call(
                program,
                "mul_scratch",
                Memory("out", words),
                Memory("a", a),
                Memory("b", words),
                Memory("s", size),
            )


def test_buffers_share_the_arena_only_when_they_are_never_alive_together():
    rng = random.Random(0)
    for _ in range(100):
        sizes = {f"%{i}": rng.randint(1, 500) for i in range(8)}
        body = [Call("f", (Address(rng.choice(list(sizes))),)) for _ in range(14)]
        placed, total = allocate(body, sizes, "arena")
        owner = {}
        for before, after in zip(body, placed, strict=True):
            name, start = before.args[0].base, after.args[0].offset
            span = range(start, start + sizes[name])
            assert span.stop <= total and start % 64 == 0
            assert name not in owner.values() or all(owner[byte] == name for byte in span)
            owner |= dict.fromkeys(span, name)
    assert allocate([Call("f", (Address(n),)) for n in "xy"], {"x": 64, "y": 128}, "arena")[1] == 128
