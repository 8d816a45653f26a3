"""Any rule that Z3 proves is read, planned and lowered: the shipped ones, and some that are awkward."""

import contextlib
import random
import re
from collections import Counter

import pytest

import gf2forge
from gf2forge.base.source import Source
from gf2forge.kinds.dense.lower.entries import lower
from gf2forge.kinds.dense.lower.leaves import leaf_words
from gf2forge.kinds.dense.plan.notation import notation, parse
from gf2forge.kinds.dense.plan.search import Limits, Search
from gf2forge.kinds.dense.plan.steps import (
    BYTES_UNROLL,
    MAX_UNROLL,
    SCHOOLBOOK,
    Fft,
    Lanes,
    Layout,
    Misfit,
    Plan,
    Shape,
    Split,
    bit_sliced,
    parts,
)
from gf2forge.kinds.dense.proofs.rules import prove_rule
from gf2forge.kinds.dense.rules import K2, K3, RULES, T3, Rule
from gf2forge.kinds.dense.rules.formula import formula_of
from gf2forge.kinds.dense.rules.rule import at, total
from gf2forge.kinds.dense.targets import parse_target
from gf2forge.machines import ISAS
from gf2forge.machines.costs import shipped_cpu
from support.dense import multiply
from support.kernels import check_kernel
from support.oracle import expected


class Permuted(Rule):
    """Another rule, with its sub-products in another order."""

    def __init__(self, name, rule, order):
        self.name = self.title = name
        self.rule, self.parts, self.order = rule, rule.parts, order

    def evaluate(self, limbs, y):
        operands = self.rule.evaluate(limbs, y)
        return [operands[i] for i in self.order]

    def combine(self, products, k, y):
        return self.rule.combine([products[self.order.index(i)] for i in sorted(self.order)], k, y)


class Repeats(Rule):
    """Karatsuba with each limb's product made twice, and one product that it never uses."""

    name, title, parts = "X2", "repeats", 2

    def evaluate(self, limbs, y):
        low, high = limbs
        return [high, low ^ high, low, low, high ^ low, high]

    def combine(self, products, k, y):
        high, both, low, low_again, _, high_again = products
        return at([low, both ^ low_again ^ high_again, high], k)


class NoLimbs(Rule):
    """Karatsuba, none of whose operands is just a limb, and with a shift and a division by whole limbs."""

    name, title, parts = "N2", "no limbs", 2

    def evaluate(self, limbs, y):
        low, high = limbs
        both = low ^ high
        return [both ^ high, both ^ low, both]

    def combine(self, products, k, y):
        product = K2.combine(products, k, y)
        return (product << k ^ product << 3 * k).over(2 * k) >> k


class FinitePoints(Rule):
    """Toom-2 at 0, 1 and y: the top coefficient is no sub-product."""

    name, title, parts = "F2", "finite points", 2

    def evaluate(self, limbs, y):
        return [at(limbs, y), limbs[0], total(limbs)]

    def combine(self, products, k, y):
        up, c0, one = products
        c2 = ((up ^ c0) >> y ^ one ^ c0).over(y)
        return c0 ^ (one ^ c0 ^ c2) << k ^ (c2 << 2 * k + y) >> y


class Roundabout(Rule):
    """Karatsuba that divides while it evaluates, and reads its top product from far behind."""

    name, title, parts = "R2", "roundabout", 2

    def evaluate(self, limbs, y):
        low, high = limbs
        return [low << y >> y, high, (low ^ low << y).over(y) ^ high]

    def combine(self, products, k, y):
        low, high, both = products
        late = high << 11 * y
        return K2.combine([low, high, both ^ late ^ (late ^ late << 3 * y).over(3 * y)], k, y)


class LongTop(Permuted):
    def limbs(self, size):
        k = size // self.parts
        return [k] * (self.parts - 1) + [size - k * (self.parts - 1)]


TOYS = [
    Permuted("P3", K3, [5, 2, 3, 0, 4, 1]),
    Permuted("Q3", T3, [3, 2, 4, 1, 0]),
    LongTop("L3", K3, [3, 4, 5, 0, 1, 2]),
    LongTop("U3", T3, [1, 0, 2, 3, 4]),
    Repeats(),
    NoLimbs(),
    FinitePoints(),
    Roundabout(),
]


def plainly(isa, shape):
    """A step that ends a product soon, with little code."""
    if shape.layout is Layout.WORDS and bit_sliced(isa):
        return Split(K2)
    if shape.layout is Layout.WORDS and shape.size > 2 * isa.vector_words:
        return Split(K2, isa.vector_words)
    return SCHOOLBOOK if shape.size <= 8 else Split(K2)


def trials(rule, isa):
    """(where the rule runs, words, unroll limit, the steps that are not plain) for even and uneven sizes."""
    n, width, split = rule.parts, isa.vector_words, Split(rule)

    def in_words(size, step):
        return size, 8, {Shape(Layout.WORDS, size): step}

    for size in (n, 4 * n, 4 * n - 1):
        yield "words", *in_words(size, split)
    if not bit_sliced(isa):  # which has no units, and is slow to interpret
        yield "words", *in_words(5 * n + 1, split)
        for size in (2 * n, 2 * n - 1):
            yield "words", *in_words(size, Split(rule, 2))
        for size in (4 * n * width - 3, n * width):
            yield "words", *in_words(size, Split(rule, width))
    for size, unit in ((4 * n, 1), (4 * n - 1, 1), (6 * n - 1, 2)):
        if not bit_sliced(isa) or unit == 1:
            yield "rows", *in_words(size, Lanes((Split(rule, unit),)))
    # A split above `lanes` prepares each of its sub-products.
    shape = Shape(Layout.WORDS, 5 * n)
    if not bit_sliced(isa):
        below = dict.fromkeys(parts(shape, split, isa), Lanes((Split(K2),)))
        yield "above lanes", shape.size, 8, {**below, shape: split}
    for size in (4 * n, 5 * n - 1):
        for unroll in (MAX_UNROLL, 4):
            if bit_sliced(isa):  # its lanes start from 64 bits, which are halved until the rule takes over
                halved = 32 if size % n else 16
                yield (
                    "lanes",
                    2,
                    unroll,
                    {Shape(Layout.WORDS, 2): Lanes((Split(K2),)), Shape(Layout.LANES, halved): split},
                )
            else:
                steps = {Shape(Layout.WORDS, 2 * size): Lanes((Split(K2),)), Shape(Layout.LANES, size): split}
                yield "lanes", 2 * size, unroll, steps
    if isa.has_gfni:
        for columns in (BYTES_UNROLL - 2, BYTES_UNROLL - 1, BYTES_UNROLL, 20, 24):
            yield (
                "bytes",
                8,
                8,
                {Shape(Layout.WORDS, 8): Fft(32, columns), Shape(Layout.BYTES, columns): split},
            )


def planned(isa, words, unroll, steps):
    return Plan.following(isa, words, unroll, lambda shape: steps.get(shape) or plainly(isa, shape))


def check(plan, prepared):
    target, rng = parse_target(f"plain:{64 * plan.words}"), random.Random(notation(plan))
    a, b = rng.getrandbits(target.bits), rng.getrandbits(target.bits)
    product = multiply(lower(target, plan), a, b, prepared)
    assert product == expected(a, b, target.bits, ring=False), f"{target.name}: {notation(plan)}"


@pytest.mark.parametrize("rule", TOYS, ids=lambda rule: rule.name)
def test_the_awkward_rules_are_proved(rule):
    assert prove_rule(rule).startswith(rule.name)


def rules_and_isas():
    """The awkward rules meet every layout on avx512, so their other ISAs wait for the sweep."""
    for isa in ISAS.values():
        for rule in [*RULES.values(), *TOYS]:
            marks = [pytest.mark.sweep] if rule in TOYS and not isa.has_gfni else []
            yield pytest.param(rule, isa, id=f"{rule.name}-{isa.name}", marks=marks)


@pytest.mark.parametrize(("rule", "isa"), list(rules_and_isas()))
def test_every_rule_lowers_in_every_layout(rule, isa):
    reached = Counter()
    for turn, (where, words, unroll, steps) in enumerate(trials(rule, isa)):
        try:
            plan = planned(isa, words, unroll, steps)
        except Misfit:
            continue
        check(plan, prepared=where == "above lanes" or turn % 2)
        straight = leaf_words(plan, list(steps)[-1])
        reached[where, "registers" if straight else "memory"] += 1
    wanted = {("words", "memory"), ("rows", "memory")}
    if not bit_sliced(isa):
        wanted |= {("above lanes", "memory"), ("lanes", "registers"), ("lanes", "memory")}
        # Five limbs are too many vectors, and a single word's product fills two registers.
        if rule.parts < 5 and not formula_of(rule).uses_y and isa.vector_words > 1:
            wanted.add(("words", "registers"))
    elif rule.name != "U3":  # which needs a size that 3 divides
        wanted |= {("lanes", "registers"), ("lanes", "memory")}
    if isa.has_gfni:
        wanted |= {("bytes", "registers"), ("bytes", "memory")}
    assert wanted <= set(reached)


class Disguised(Rule):
    """Another rule, with its sub-products shuffled, and with detours around its values that change none."""

    name, title = "D", "disguised"

    def __init__(self, rule, rng):
        count = formula_of(rule).product_count
        self.rule, self.parts = Permuted("P", rule, rng.sample(range(count), count)), rule.parts
        self.seed, self.by_y = rng.random(), rng.random() < 0.7

    def detours(self, values, rng, distances):
        values = list(values)
        for _ in range(rng.randint(0, 4) if distances else 0):
            i, distance = rng.randrange(len(values)), rng.randint(1, 5) * rng.choice(distances)
            x, other = values[i], rng.choice(values)
            values[i] = rng.choice(
                [
                    lambda x, other, d: x << d >> d,
                    lambda x, other, d: (x ^ x << d).over(d),
                    lambda x, other, d: x ^ other << d ^ other << d,
                    lambda x, other, d: (x << d ^ other << 2 * d) >> d ^ other << d,
                ]
            )(x, other, distance)
        return values

    def evaluate(self, limbs, y):
        return self.detours(self.rule.evaluate(limbs, y), random.Random(self.seed), [y] if self.by_y else [])

    def combine(self, products, k, y):
        rng = random.Random(-self.seed)
        products = self.detours(products, rng, [k, y, y] if self.by_y else [k])
        return self.rule.combine(products, k, y)


@pytest.mark.parametrize("count", [12, pytest.param(150, marks=pytest.mark.sweep)])
def test_disguised_rules_at_random_sizes(count):
    rng, lowered = random.Random(count), 0
    while lowered < count:
        rule = Disguised(rng.choice([K2, K2, K3, T3, *TOYS[-2:]]), rng)
        prove_rule(rule)
        isa = rng.choice([isa for isa in ISAS.values() if not bit_sliced(isa)])
        size, split = rng.randint(4, 110), Split(rule, rng.choice([1, 1, 2, 4]))
        steps = {Shape(Layout.WORDS, size): rng.choice([split, split, Lanes((split,))])}
        if rng.random() < 0.3:
            steps = {Shape(Layout.WORDS, size): Lanes((Split(K2),))}
            steps[Shape(Layout.LANES, size - size // 2)] = Split(rule)
        with contextlib.suppress(Misfit):
            check(planned(isa, size, rng.choice([8, MAX_UNROLL]), steps), prepared=False)
            lowered += 1


def test_a_rule_that_uses_y_is_refused_where_its_top_limb_is_the_longest():
    with pytest.raises(Misfit, match="U3 cannot split size 31"):
        parts(Shape(Layout.WORDS, 31), Split(TOYS[3]), ISAS["avx2"])


@pytest.mark.parametrize("rule", [*RULES.values(), *TOYS], ids=lambda rule: rule.name)
def test_listing_a_rule_puts_it_in_the_notation_and_offers_it_to_the_planner(monkeypatch, rule):
    monkeypatch.setitem(RULES, rule.name, rule)
    isa, words = ISAS["avx2"], 60 if rule.parts < 6 else 8 * rule.parts  # so that no limb is empty
    assert re.fullmatch("[A-Za-z][A-Za-z0-9]*", rule.name), "the name becomes part of C identifiers"
    for step in (Split(rule), Lanes((Split(rule),))):
        plan = planned(isa, words, 8, {Shape(Layout.WORDS, words): step})
        assert parse(Source.whole("plan", notation(plan)), isa, words) == plan
    planner = Search(isa, shipped_cpu("icelake").costs(isa), Limits(8))
    for layout in (Layout.WORDS, Layout.LANES):
        steps = [choice.step for choice in planner.choices(Shape(layout, words))]
        assert rule in [step.rule for step in steps if isinstance(step, Split)]


@pytest.mark.parametrize("lang", ["c", "asm"])
def test_a_compiled_kernel_by_montgomerys_rule(tmp_path, lang):
    plan = "M5 > lanes(M5) > M5 > auto"
    kernel = gf2forge.generate("ring:7993", isa="avx2", lang=lang, plan=plan)
    assert kernel.plan.count("M5") == 3
    check_kernel(kernel.files, "ring:7993", "avx2", tmp_path)
