"""The matrix kernels, against textbook elimination."""

import random
from functools import cache

import pytest

import gf2forge
from gf2forge.base.errors import CheckError
from gf2forge.base.toolchain import Compiler
from gf2forge.core.workload import Case
from gf2forge.kinds.matrix.kind import Matrix
from gf2forge.machines import named_isa
from gf2forge.machines.detect import runs
from gf2forge.machines.x86.bochs import PACKAGES
from gf2forge.verify.compiled import Compiled
from gf2forge.verify.secrecy import check_constant_time
from support.definitions import SANITISED
from support.programs import Machine, build_self_test, cross, cross_for, need_x86, write_kernel
from support.tools import STRICT, need, run
from support.tools import gf2forge as command

PLANS = [
    ("portable", "masks(1,512)"),
    ("portable", "masked"),
    ("avx2", "lookup(2,512)"),
    ("avx2", "masked"),
    ("avx2-gfni", "affine(2,512)"),
    ("avx512", "affine(8,512)"),
    ("neon", "lookup(2,512)"),
]
OTHER_PLANS = [
    ("avx2", "lookup(1,1024)"),
    ("avx2-gfni", "affine(1,1024)"),
    ("avx512", "affine(2,1024)"),
    ("avx512", "masked"),
    ("neon", "masked"),
    ("neon-sha3", "lookup(1,1024)"),
    ("rv64-zbc", "masks(1,1024)"),
]


def packed(rows, bits):
    return b"".join(row.to_bytes((bits + 7) // 8, "little") for row in rows)


def textbook(rows, columns):
    """The reduced row-echelon form, and its pivot columns."""
    rows, pivots = list(rows), []
    for column in range(columns):
        top = len(pivots)
        found = next((i for i in range(top, len(rows)) if rows[i] >> column & 1), None)
        if found is not None:
            rows[top], rows[found] = rows[found], rows[top]
            rows = [row ^ rows[top] if i != top and row >> column & 1 else row for i, row in enumerate(rows)]
            pivots.append(column)
    return rows, pivots


def forms(rows, columns):
    """The cases of the two reductions."""
    count, h = len(rows), (packed(rows, columns),)
    reduced, pivots = textbook(rows, columns)
    failure = Case(h, b"", fails=True)
    if len(pivots) < count or pivots[:-32] != list(range(count - 32)) or pivots[-1] >= count + 32:
        return failure, failure
    order = list(range(columns))
    for place in range(count - 32, count):
        order[place], order[pivots[place]] = order[pivots[place]], order[place]
    t = packed(
        [sum((row >> c & 1) << j for j, c in enumerate(order[count:])) for row in reduced], columns - count
    )
    word = sum(1 << pivot - (count - 32) for pivot in pivots[-32:])
    return Case(h, t) if pivots[-1] == count - 1 else failure, Case(h, t + word.to_bytes(8, "little"))


def matrices(count, columns, rng):
    """The first two have a systematic form."""

    def dense():
        return [rng.getrandbits(columns) for _ in range(count)]

    def invertible():
        while textbook(rows := dense(), count)[1] != list(range(count)):
            pass
        return rows

    def without(rows, cleared):
        return [row & ~sum(1 << column for column in cleared) for row in rows]

    yield from (invertible(), invertible(), dense(), dense(), dense(), [0] * count)
    yield [
        1 << i | rng.getrandbits(columns) >> count << count for i in rng.sample(range(count), count)
    ]  # permuted
    yield [*(rows := invertible())[:-1], rows[0] ^ rows[-2]]  # singular in its last row
    yield [*(rows := invertible())[:-1], rows[0] ^ 1 << count + 31]  # with its last pivot as late as may be
    yield [*(rows := invertible())[:-1], rows[0] ^ 1 << columns - 1]  # and perhaps too late
    yield without(dense(), [max(0, count - 33)])  # the last column that may not move
    yield without(dense(), rng.sample(range(count - 32, count + 32), 24))


@cache
def cases(count, columns):
    """For each operation."""
    rng, width = random.Random(f"{count} {columns}"), (columns - count + 7) // 8 * 8
    systematic, semi = zip(*(forms(rows, columns) for rows in matrices(count, columns, rng)), strict=True)
    syndromes = []
    for e in (
        rng.getrandbits(columns),
        rng.getrandbits(columns),
        (1 << columns) - 1,
        1 << columns - 1,
        1 << count,
    ):
        rows = [rng.getrandbits(width) for _ in range(count)]  # with their padding bits set at random
        s = sum((bin(row & e >> count).count("1") + (e >> i)) % 2 << i for i, row in enumerate(rows))
        syndromes.append(Case((packed(rows, width), packed([e], columns)), packed([s], count)))
    return systematic, semi, syndromes


def compiled(folder, size, isa, plan, *flags, on=None, edit=None):
    """Each operation of the kernel, ready for the checks of `verify`."""
    target, on = Matrix.parse(f"matrix:{size[0]},{size[1]}"), on or cross_for(isa) or Machine()
    source, compiler = write_kernel(folder, target.name, isa, plan=plan), Compiler(on.cc[:1], ("-O2", *flags))
    if edit:
        text = source.read_text()
        assert edit[0] in text
        source.write_text(text.replace(*edit))
    compiler.run("-std=c99", *STRICT, "-c", source, "-o", folder / "k.o")
    for number, own in enumerate(cases(*size)):
        (work := folder / str(number)).mkdir()
        signature, paths = target.signature(plan), (folder / "k.h", folder / "k.o")
        yield Compiled(signature, named_isa(isa), "k", *paths, compiler, work, cases=own, operation=number)


def check(folder, size, isa, plan, *flags, on=None):
    is_bare = not cross_for(isa) and not runs(named_isa(isa))
    if is_bare:
        need_x86()
        need("bochs", PACKAGES)
    for kernel in compiled(folder, size, isa, plan, *([] if is_bare or cross_for(isa) else flags), on=on):
        kernel.check_results()
        if not (is_bare or cross_for(isa) or on):
            kernel.check_memory()


def test_the_cases_have_every_outcome():
    systematic, semi, _ = cases(203, 1000)
    outcomes = [(plain.fails, moved.fails) for plain, moved in zip(systematic, semi, strict=True)]
    assert {(False, False), (True, False), (True, True)} == set(outcomes)
    assert outcomes[8:11] == [(True, False), (True, True), (True, True)]


def test_the_reference_agrees_with_the_textbook():
    for size in ((32, 64), (75, 136), (203, 1000)):
        signature = Matrix.parse(f"matrix:{size[0]},{size[1]}").signature("masked")
        for operation, own in zip(signature.operations, cases(*size), strict=True):
            assert [Case.of(operation, case.inputs) for case in own] == list(own)


@pytest.mark.parametrize(("isa", "plan"), PLANS)
def test_each_method(tmp_path, isa, plan):
    """Several bands and strips, with padding in front and at the end of a row."""
    check(tmp_path, (139, 1208), isa, plan)


def random_sizes():
    rng = random.Random(16)
    edges = [
        (32, 64),
        (33, 72),
        (63, 96),
        (64, 96),
        (65, 128),
        (96, 128),
        (128, 1152),
        (449, 488),
        (512, 544),
    ]
    drawn = [(rows, (rows + 39 + rng.randrange(1500)) // 8 * 8) for rows in rng.sample(range(32, 200), 10)]
    for index, size in enumerate([*edges, *drawn]):
        isa, plan = [*PLANS, *OTHER_PLANS][(5 + 3 * index) % 14]
        marks = () if index == 0 else pytest.mark.sweep
        yield pytest.param(size, isa, plan, marks=marks, id=f"{size[0]},{size[1]}-{isa}-{plan}")


@pytest.mark.parametrize(("size", "isa", "plan"), list(random_sizes()))
def test_other_sizes_under_sanitizers(tmp_path, size, isa, plan):
    check(tmp_path, size, isa, plan, *SANITISED)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["s390x", "i686"])
@pytest.mark.parametrize("plan", ["masks(1,512)", "masked"])
def test_portable_on_other_byte_orders_and_word_sizes(tmp_path, name, plan):
    check(tmp_path, (139, 1208), "portable", plan, on=cross(name))


@pytest.mark.sweep
@pytest.mark.parametrize("flags", ["-O0", "-O3", "-Os"])
@pytest.mark.parametrize("cc", ["gcc", "clang"])
@pytest.mark.parametrize(("isa", "plan"), [*PLANS[:3], *PLANS[4:6]])
def test_constant_time_under_each_compiler(tmp_path, isa, plan, cc, flags):
    need_x86()
    size = (33, 72) if flags == "-O0" or isa == "portable" else (75, 264)
    for kernel in compiled(tmp_path, size, isa, plan, flags, on=Machine((need(cc, cc),))):
        if flags != "-O0" or isa != "portable" or kernel.operation:
            assert "no operand reaches a branch" in check_constant_time(kernel)


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("DECLASSIFY(failed,", "(void)(", "depends on a secret"),
        (
            "        words[j] = 0;",
            "        words[j] = 0;\n        DECLASSIFY(found, 0);",
            "declassifies in 2 places",
        ),
    ],
)
def test_only_the_one_mark_may_declassify(tmp_path, old, new, finding):
    need_x86()
    systematic = next(compiled(tmp_path, (33, 72), "avx512", "affine(8,512)", edit=(old, new)))
    with pytest.raises(CheckError, match=finding):
        check_constant_time(systematic)


def test_a_failure_that_writes_its_output_is_caught(tmp_path):
    edit = ("            return -1;", "            t[0] = 0;\n            return -1;")
    with pytest.raises(CheckError, match="the form is wrong"):
        next(compiled(tmp_path, (33, 72), "portable", "masked", edit=edit)).check_results()


def test_the_self_test_passes_and_notices_wrong_pivots(tmp_path):
    source = write_kernel(tmp_path, "matrix:100,200", "portable", plan="masks(1,512)", self_test=True)
    assert run(build_self_test(source)).stdout == "matrix:100,200: passed\n"
    source.write_text(source.read_text().replace("all |= pivots[j];", "all |= pivots[j] << 1;"))
    assert "FAILED: k_semi_systematic, operands: random" in run(build_self_test(source), status=1).stdout


@pytest.mark.sweep
def test_every_command_takes_the_kind(tmp_path):
    assert "masked" in command("plan", "matrix:128,512").stdout
    command("tune", "matrix:128,512", "--seconds", 8, "--out", tmp_path / "m.plan")
    assert "masked" in command("bench", "matrix:128,512", "--seconds", 0.1).stdout
    assert "passed" in command("verify", "matrix:128,512", "--plan", tmp_path / "m.plan").stdout
    assert "passed" in command("verify", "matrix:40,72", "--isa", "all").stdout


def test_a_set_s_name_is_its_matrix():
    plans = [gf2forge.find_plans(name, isa="avx2") for name in ("mceliece6960119f", "matrix:1547,6960")]
    assert plans[0] == plans[1] and plans[0][0].family == "lookup"


@pytest.mark.parametrize(
    ("target", "options", "cause"),
    [
        ("matrix:31,64", {}, "R = 31 is out of range"),
        ("matrix:4097,8192", {}, "R = 4097 is out of range"),
        ("matrix:64,88", {}, "N = 88 is out of range"),
        ("matrix:64,16392", {}, "N = 16392 is out of range"),
        ("matrix:64,100", {}, "not a multiple of 8"),
        ("matrix:64", {}, "needs two numbers"),
        ("mceliece1", {}, "unknown set"),
        ("matrix:64,128", {"plan": "affine(2,512)"}, "avx2 has no affine plan"),
        ("matrix:64,128", {"plan": "lookup(3,512)"}, "a height of 3 does not suit"),
        ("matrix:64,128", {"plan": "lookup(2,500)"}, "a strip cannot have 500 columns"),
        ("matrix:64,128", {"lang": "asm"}, "has no --lang"),
        ("matrix:64,128", {"max_stack": 1000}, "fits 1000 bytes of stack"),
    ],
)
def test_bad_requests_name_their_cause(target, options, cause):
    with pytest.raises(gf2forge.InputError, match=cause):
        gf2forge.generate(target, isa="avx2", **options)


def test_scratch_does_not_count_as_stack():
    kernel = gf2forge.generate("matrix:4096,16384", isa="avx512", max_stack="16K")
    assert kernel.stack_bytes <= 16384 < kernel.scratch_bytes
