"""No prefix changes what a kernel means, though it begin a name that our own output has a use for.

Code is unchanged in meaning if its names correspond one to one with those under a harmless prefix. Where
they do not, or the prefix is drawn for it, the code is compiled and its self-test is run.
"""

import random
import re
from functools import cache

import pytest

from gf2forge import InputError
from gf2forge.core.artifact import kernel_of
from gf2forge.core.plan_file import read_plan
from gf2forge.kinds import KINDS
from gf2forge.machines import named_isa
from gf2forge.machines.detect import runs
from gf2forge.orders import Order, candidates_of
from support.programs import need_x86
from support.tools import STRICT, need, run

HARMLESS = "zq"
REPORTED = ["vec", "field", "doubled", "tile", "mirror", "out"]


def order(target, isa, plan=None, lang="c", **options):
    return Order(target, isa=isa, lang=lang, plans=[read_plan(plan)] if plan else [], options=options)


QUICK = {
    "dense": order("ring:300", "portable"),
    "rotate": order("sparse:199,3", "portable", "rotate"),
    "windows": order("sparse:199,3", "portable", "windows(3)", variable_time="yes"),
    "masks": order("bch:99,9", "portable", "masks"),
    "matrix": order("matrix:33,72", "portable", "masks(1,512)"),
    "circuit": order("sparse:999,3", None, lang="verilog"),
    "kem": order("kem:hqc-1", None, lang="verilog"),
}
SLOW = {
    "toom": order("plain:1600", "avx2", "T3 > auto"),
    "lanes": order("ring:900", "avx2", "lanes(K2) > auto"),
    "gf256": order("ring:2000", "avx512", "gf256(64x2) > auto"),
    "assembly": order("ring:300", "avx2", lang="asm"),
    "paths": order("ring:100", "all"),
    "rotate-avx2": order("sparse:1021,20", "avx2", "rotate"),
    "expand": order("sparse:199,3", "portable", "expand"),
    "expand-avx2": order("sparse:199,3", "avx2", "expand"),
    "expand-avx512": order("sparse:199,3", "avx512", "expand"),
    "masked": order("matrix:33,72", "avx2", "masked"),
    "lookup": order("matrix:33,72", "avx2"),
    "affine": order("matrix:33,72", "avx512"),
    "remainders": order("bch:796,60", "avx2", "remainders"),
    "remainders-avx512": order("bch:99,9", "avx512", "remainders"),
}
ORDERS = QUICK | SLOW


@cache
def candidates(name):
    return candidates_of(ORDERS[name])


def files_of(name, prefix):
    self_test = name != "circuit"  # which always has its testbench
    return kernel_of(candidates(name), prefix, ORDERS[name].dispatches, with_self_test=self_test).files


def identifiers(files):
    """In their order, without comments and strings."""
    code = b"".join(data for name, data in files.items() if not name.endswith(".py")).decode()
    return re.findall(r"\b[A-Za-z]\w*", re.sub(r'(?s:/\*.*?\*/)|//.*|".*?"', "", code))


def stems(names):
    """`a_B_c` has the stems a, a_B and a_B_c. A prefix is used as it is given and in capitals."""
    found = {"_".join(name.split("_")[:count]) for name in names for count in range(1, name.count("_") + 2)}
    return sorted({each for stem in found for each in (stem, stem.lower()) if len(stem) <= 64})


def leads_to_a_name(stem, names):
    prefixed = {name for name in names if name.lower().startswith(HARMLESS)}
    spelled = {name.replace(HARMLESS, stem).replace(HARMLESS.upper(), stem.upper()) for name in prefixed}
    return not spelled.isdisjoint(names - prefixed)


def one_to_one(these, those):
    return len(these) == len(those) and len(set(these)) == len(set(those)) == len(
        {*zip(these, those, strict=True)}
    )


def build_and_run(folder, name, files):
    for file, data in files.items():
        (folder / file).write_bytes(data)
    sources = [folder / file for file in files if file.endswith((".c", ".S", ".v"))]
    if ORDERS[name].lang == "verilog":
        run(need("iverilog", "iverilog"), "-g2005", "-o", folder / "program", *sources)
        return
    if ORDERS[name].isa != "portable":
        need_x86()
    run("cc", "-std=c99", *STRICT, "-I", folder, *sources, "-o", folder / "program")
    if ORDERS[name].dispatches or runs(named_isa(ORDERS[name].isa)):
        assert run(folder / "program").stdout.endswith("passed\n")


@cache
def harmless_identifiers(name, length):
    """A prefix's length decides where lines break, and so which values get a name."""
    return identifiers(files_of(name, HARMLESS.ljust(length, "q")))


def try_prefixes(tmp_path, name, prefixes, built):
    for number, prefix in enumerate(prefixes):
        try:
            files = files_of(name, prefix)
        except InputError as error:
            assert f"would hide the system's <{prefix.lower()}.h>" in error.cause
            continue
        if prefix in built or not one_to_one(identifiers(files), harmless_identifiers(name, len(prefix))):
            (tmp_path / str(number)).mkdir()
            build_and_run(tmp_path / str(number), name, files)


def test_every_kind_is_tried():
    assert {type(candidates(name)[0].request.target) for name in QUICK} == set(KINDS)


@pytest.mark.parametrize("name", QUICK)
def test_prefixes_that_lead_to_a_private_name_and_some_others(tmp_path, name):
    names = set(identifiers(files_of(name, HARMLESS)))
    every = stems(names)
    drawn = random.Random(name).sample(every, 5)
    leading = [stem for stem in every if leads_to_a_name(stem, names)]
    try_prefixes(tmp_path, name, [*leading, *REPORTED, *drawn], built=drawn[:1])


@pytest.mark.sweep
@pytest.mark.parametrize("name", ORDERS)
def test_every_stem_as_a_prefix(tmp_path, name):
    names = {each for each in identifiers(files_of(name, HARMLESS)) if not re.fullmatch(r"[a-z]\d+", each)}
    every = stems(names)
    assert len(every) > 50
    try_prefixes(tmp_path, name, every, built=random.Random(name).sample(every, 1))


def test_a_prefix_that_begins_like_a_statement(tmp_path):
    try_prefixes(tmp_path, "paths", ["return", "returned", "if", "void"], built=["return"])


def test_a_collision_is_noticed():
    assert one_to_one(["zq_words", "WORDS", "zq_words"], ["k_words", "WORDS", "k_words"])
    assert not one_to_one(["ZQ_WORDS", "VEC_WORDS"], ["VEC_WORDS", "VEC_WORDS"])


@pytest.mark.parametrize("prefix", ["stdint", "StdDef", "features"])
def test_a_prefix_that_would_hide_a_system_header_is_refused(prefix):
    with pytest.raises(InputError, match="would hide the system's"):
        files_of("dense", prefix)
