"""Instruction sets, CPU features and cost tables."""

import ast
import mmap
import platform
import random
from dataclasses import replace

import pytest

import gf2forge
from gf2forge import InputError
from gf2forge.ir.vector import Code
from gf2forge.kinds import KINDS
from gf2forge.languages import LANGUAGES
from gf2forge.machines import ISAS, MACHINES, costs, machine_of, named_isa
from gf2forge.machines.x86 import cpuid
from gf2forge.machines.x86.isas import AVX2, AVX2_VPCLMUL, AVX512, FEATURES
from support.tools import ROOT

ZEN3 = (ROOT / "plans" / "zen3.cpu").read_text()


def test_isa_spellings():
    assert named_isa("AVX-512") is AVX512
    assert named_isa("AVX2+VPCLMULQDQ") is named_isa("avx2_vpclmul") is AVX2_VPCLMUL
    with pytest.raises(InputError, match="did you mean avx512"):
        named_isa("avx51")


def test_a_missing_spelling_is_an_error_and_not_another_machine_s():
    for isa in (named_isa("neon"), named_isa("portable")):
        with pytest.raises(NotImplementedError, match="no spelling for GF_MUL"):
            machine_of(isa).spell(Code.GF_MUL, isa.vector_words)


def features(ask, xcr0):
    words = cpuid.reported_words(ask, xcr0)
    return {name for name, each in FEATURES.items() if all(words[w] & m == m for w, m in each.masks.items())}


def test_a_feature_needs_the_system_to_save_its_registers():
    def every_bit(_):
        return (0xFFFFFFFF,) * 4

    stateless = {"pclmul", "gfni", "bmi", "bmi2"}
    assert features(every_bit, lambda: 0xE7) == {*AVX512.features, *stateless}
    assert features(every_bit, lambda: 0x07) == {*AVX2_VPCLMUL.features, *stateless}
    assert features(every_bit, lambda: 0x03) == stateless


def test_xgetbv_and_high_leaves_are_not_used_where_they_do_not_exist():
    def westmere(leaf):
        return {0: (5, 0, 0, 0), 1: (0, 0, 1 << 1, 0)}.get(leaf, (0xFFFFFFFF,) * 4)

    assert features(westmere, lambda: pytest.fail("XGETBV would fault")) == {"pclmul"}


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 is asked through made code")
def test_the_cpu_is_asked_where_no_page_may_be_writable_and_executable(monkeypatch):
    expected, allowed = cpuid.signature(), mmap.mmap

    def strict(*arguments, prot=mmap.PROT_READ | mmap.PROT_WRITE, **options):
        if prot & mmap.PROT_WRITE and prot & mmap.PROT_EXEC:
            raise PermissionError("a page may not be both")
        return allowed(*arguments, prot=prot, **options)

    monkeypatch.setattr(mmap, "mmap", strict)
    cpuid._execute.cache_clear()
    assert cpuid.signature() == expected


def test_every_cost_table_loads():
    assert costs.named_cpu("Ice Lake").name == "icelake"
    for isa in ISAS.values():
        assert costs.default_cpu(isa).costs(isa).multiply > 0
    assert costs.named_cpu("zen5").costs(AVX512).byte_multiply == 0.5
    assert costs.named_cpu("zen3").costs(AVX2).l1_bytes == 32768
    with pytest.raises(InputError, match="zen3 does not run avx512"):
        costs.named_cpu("zen3").costs(AVX512)


@pytest.mark.parametrize("cpu", costs.shipped_cpus(), ids=lambda cpu: cpu.name)
def test_a_table_is_saved_whole(tmp_path, cpu):
    path = tmp_path / f"{cpu.name}.cpu"
    path.write_text(costs.cpu_file(cpu, "a comment\nof two lines"))
    assert costs.named_cpu(str(path)) == replace(cpu, default_for=(), plans_folder=tmp_path / cpu.name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_cpu_is_a_file_in_every_command(command, tmp_path, encoding):
    (tmp_path / "my.cpu").write_bytes(ZEN3.replace("\n", "\r\n").encode(encoding))
    from_file, named = (command(f"plan ring:900 --isa avx2 --cpu {cpu}").out for cpu in ("my.cpu", "zen3"))
    assert from_file == named.replace("zen3", "my") != command("plan ring:900 --isa avx2").out
    command("generate ring:900 --isa avx2,avx512 --cpu my.cpu")
    (tmp_path / "my.cpu").unlink()
    assert "matches" in command("check k.c").out
    for name in ("plan", "generate", "tune", "bench", "verify"):
        assert "cannot read my.cpu" in command(f"{name} ring:900 --cpu my.cpu", status=2).err


def test_tuned_plans_lie_beside_a_cpu_s_file(command, tmp_path):
    (tmp_path / "my.cpu").write_text(ZEN3)
    (tmp_path / "my").mkdir()
    (tmp_path / "my" / "ring-900-avx2.plan").write_text("K5 > S")
    assert gf2forge.generate("ring:900", isa="avx2", cpu="my.cpu").plan == "K5 > S"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "has format 2; this release reads format 1"),
        ("[cpu]", "", "cannot read the cost table"),
        ("l1_bytes", "l9_bytes", r"lacks `l1_bytes`"),
        *(
            ("32768", bad, "l1_bytes = .* not a positive number")
            for bad in ("0", "-1", "nan", "inf", "lots", "5%")
        ),
    ],
)
def test_a_bad_table_names_its_fault(tmp_path, old, new, message):
    (tmp_path / "bad.cpu").write_text(ZEN3.replace(old, new))
    with pytest.raises(InputError, match=message):
        gf2forge.find_plans("ring:200", isa="avx2", cpu=tmp_path / "bad.cpu")


def test_damaged_tables_are_read_or_refused(tmp_path):
    rng, path, refused = random.Random(1), tmp_path / "t.cpu", 0
    for _ in range(300):
        data = bytearray(ZEN3.encode())
        at = rng.randrange(len(data))
        data[at : at + rng.choice([0, 1, 9])] = rng.randbytes(rng.randint(0, 2))
        path.write_bytes(data)
        try:
            assert gf2forge.find_plans("bch:63,3", isa="avx2", cpu=path)[0].cycles >= 0
        except InputError:
            refused += 1
    assert 0 < refused < 300


def name_tests(source, names, classes):
    """The lines that compare something with one of `names`, or ask whether it is one of `classes`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare | ast.MatchValue) or (
            isinstance(node, ast.Call) and getattr(node.func, "id", "") == "isinstance"
        ):
            inner = list(ast.walk(node))
            if any(isinstance(each, ast.Attribute) and each.attr == "features" for each in inner):
                continue  # a feature may be spelled like an ISA
            words = {each.value for each in inner if isinstance(each, ast.Constant)}
            if words & names or {each.id for each in inner if isinstance(each, ast.Name)} & classes:
                yield node.lineno


def test_no_module_outside_a_kind_machine_or_language_tests_for_its_name():
    assert list(name_tests("a = 1\nif b.name in ('c', 'asm'): c()", {"asm"}, set())) == [2]
    owned = {
        "kinds": ({"dense", "sparse", "bch"}, {kind.__name__ for kind in KINDS}),
        "machines": ({*ISAS, *(each.name for each in MACHINES)}, {type(each).__name__ for each in MACHINES}),
        "languages": ({each.name for each in LANGUAGES}, {type(each).__name__ for each in LANGUAGES}),
    }
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for folder, (names, classes) in owned.items()
        for path in (ROOT / "generator").rglob("*.py")
        if ROOT / "generator" / folder not in path.parents
        for line in name_tests(path.read_text(), names, classes)
    ]
    assert found == []
