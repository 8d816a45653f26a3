"""A user's plans, CPU and language, in the library that `make` builds and in an export."""

import os
import re
import shlex
from dataclasses import replace

import pytest

from gf2forge import generate
from gf2forge.machines import named_isa
from gf2forge.machines.costs import cpu_file, named_cpu, native_cpu
from kem.library import CC, exported, make
from support.tools import STRICT, gf2forge, need, need_cpu, run

MINE = "lanes(K2 K2) > K3 > auto"  # which no table would choose
PREFIX = "gf2forge_hqc1_avx2"


def plan_file(path, target="hqc-1", isa="avx2", plan=MINE, more=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"gf2forge-plan 1\ntarget: {target}\nisa: {isa}\nplan: {plan}\n{more}end\n")
    return path


def limited_make(folder, *arguments, **options):
    limits = (f"BUILD={folder / 'build'}", f"KEM_TUNED={folder / 'tuned'}", "KEM_SETS=hqc1", "KEM_ISAS=avx2")
    return make(*limits, *arguments, **options)


def described(table):
    """What the table of cycles says of each back end's multiplier, fastest first."""
    return re.findall(r"multiplier (.*)", table)


def machine_code(path, folder):
    run(need("objcopy", "binutils"), "-O", "binary", "--only-section=.text", path, folder / "text")
    return (folder / "text").read_bytes()


def check_that_the_plan_runs(kat, archive, plan, lang, folder):
    """The runner has the bytes that `generate` makes of the plan; it passes with them, and fails without."""
    files = generate("hqc-1", isa="avx2", plan=plan, lang=lang, prefix=PREFIX).files
    for name, content in files.items():
        (folder / name).write_bytes(content)
    source = folder / (f"{PREFIX}.c" if lang == "c" else f"{PREFIX}.S")
    run(*CC, "-O2", "-fPIC", "-fvisibility=hidden", "-c", source, "-o", folder / "alone.o")
    run("ar", "x", archive, f"{PREFIX}.o", cwd=folder)
    code = machine_code(folder / "alone.o", folder)
    assert machine_code(folder / f"{PREFIX}.o", folder) == code
    assert run(kat).stdout.count("400 of 400") == 2

    # Each carry-less multiply of the two low words takes the two high ones instead.
    multiplies = set(re.findall(rb"(?s)\xc4..\x44[\xc0-\xff]\x00", code))
    damaged = kat.read_bytes()
    for instruction in multiplies:
        damaged = damaged.replace(instruction, instruction[:-1] + b"\x11")
    (folder / "damaged").write_bytes(damaged)
    (folder / "damaged").chmod(0o755)
    assert "avx2          0 of 100" in run(folder / "damaged", "avx2", "hqc1_v510", status=1).stdout


@pytest.mark.sweep
def test_make_links_the_user_s_choices_and_rebuilds_only_what_they_affect(tmp_path):
    need_cpu("avx2")
    build, plan = tmp_path / "build", plan_file(tmp_path / "mine.plan")
    programs = (build / "hqc-kat", build / "hqc-cycles")

    def rebuilt(*variables):
        done = limited_make(tmp_path, "kem", *programs, *variables)
        return re.findall(r"generate (.*)", done.stderr), set(re.findall(r"\w+\.[cS]\b", done.stdout))

    def table():
        return described(run(build / "hqc-cycles").stdout)

    rebuilt()
    usual = table()
    assert usual[0].startswith(f"in asm, for {native_cpu(named_isa('avx2')).name}: ") and usual[1].startswith(
        "in c"
    )
    assert rebuilt() == ([], set())

    for lang, suffix in (("asm", "S"), ("c", "c")):
        changes = rebuilt(f"PLANS={plan}", f"KEM_LANG={lang}")
        assert changes == ([f"hqc-1 on avx2, in {lang}"], {f"{PREFIX}.{suffix}", "backends.c"})
        notation = generate("hqc-1", isa="avx2", plan=plan).plan
        assert table() == [f"in {lang}, from mine.plan: {notation}", usual[1]]
        check_that_the_plan_runs(build / "hqc-kat", build / "libgf2forge-hqc.a", plan, lang, tmp_path)

    plan_file(plan, plan="lanes(K2 K2) > K2 > auto", more="language: c\n")
    assert rebuilt(f"PLANS={plan}") == (["hqc-1 on avx2, in c"], {f"{PREFIX}.c", "backends.c"})

    _, compiled = rebuilt("CPU=zen3")
    assert "backends.c" in compiled <= {"backends.c", f"{PREFIX}.S", "gf2forge_hqc1_portable.c"}
    assert table()[0] == f"in asm, for zen3: {generate('hqc-1', isa='avx2', cpu='zen3').plan}"


@pytest.mark.sweep
def test_an_export_runs_the_user_s_plan_in_either_language(tmp_path):
    """The second export goes over the first, whose assembly must then be gone."""
    need_cpu("avx2")
    out, plan = tmp_path / "hqc", plan_file(tmp_path / "mine.plan")
    for lang in ("asm", "c"):
        gf2forge("export-kem", "--out", out, "--set=hqc1", "--isa=avx2,neon", "--plan", plan, "--lang", lang)
        assert [path.name for path in out.glob("kem/*.S")] == ([f"{PREFIX}.S"] if lang == "asm" else [])
        table = run("make", "-C", out, "all", "cycles", f"CFLAGS=-O2 {' '.join(STRICT)}").stdout
        assert described(table)[0].startswith(f"in {lang}, from mine.plan: ")
        check_that_the_plan_runs(out / "hqc-kat", out / "libgf2forge-hqc.a", plan, lang, tmp_path)


@pytest.mark.sweep
def test_exported_assembly_drops_out_on_another_machine(tmp_path):
    compiler = need("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu")
    gf2forge("export-kem", "--out", tmp_path, "--set=hqc1", "--isa=avx2", "--lang=asm")
    run(compiler, *STRICT, "-c", f"kem/{PREFIX}.S", "kem/backends.c", cwd=tmp_path)
    assert PREFIX not in run(
        need("nm", "binutils"), f"{PREFIX}.o", "backends.o", cwd=tmp_path
    ).stdout.replace(f"{PREFIX}.o", "")


@pytest.mark.sweep
def test_make_takes_c_where_assembly_cannot_be_used(tmp_path):
    need_cpu("avx2")
    picky = tmp_path / "picky"
    picky.write_text(f'#!/bin/sh\ncase "$*" in *.S*) exit 1;; esac\nexec {shlex.join(CC)} "$@"\n')
    picky.chmod(0o755)
    for variable, suffix in (
        (f"CC={picky}", ".c"),
        ("CFLAGS=-O2", ".S"),
        ("CFLAGS=-fsanitize=address", ".c"),
    ):
        limited_make(tmp_path, "kem-sources", variable)
        assert [path.suffix for path in tmp_path.glob(f"build/hqc/kem/{PREFIX}.*")] == [suffix]


def test_which_plan_wins(tmp_path):
    """PLANS, then CPU, then a tuned plan. A tuned plan for a multiplier that is not built is no error."""
    need_cpu("avx2")
    plan_file(tmp_path / "tuned" / "tuned.plan")
    plan_file(tmp_path / "tuned" / "other.plan", target="hqc-3")
    given = f"PLANS={plan_file(tmp_path / 'given.plan')}"

    def chosen_by(*variables, **options):
        limited_make(tmp_path, "kem-sources", "KEM_LANG=c", *variables, **options)
        return re.search(r'"in c, (.*?):', (tmp_path / "build/hqc/kem/backends.c").read_text())[1]

    assert chosen_by(env=os.environ | {"CPU": "x86_64"}) == "from tuned.plan"
    assert chosen_by("CPU=zen3") == "for zen3"
    assert chosen_by(given) == chosen_by(given, "CPU=zen3") == "from given.plan"


@pytest.mark.sweep
def test_a_cpu_file_chooses_plans_and_a_change_to_it_is_noticed(tmp_path):
    """The table has no other ISA, so `portable` keeps its default."""
    need_cpu("avx2")
    table = tmp_path / "mine.cpu"
    table.write_text(
        cpu_file(replace(named_cpu("zen3"), tables={"avx2": named_cpu("zen3").tables["avx2"]}), "")
    )

    def regenerated():
        done = limited_make(tmp_path, "kem-sources", "KEM_LANG=c", f"CPU={table}")
        return re.findall(r"generate hqc-1 on (\w+)", done.stderr)

    assert (regenerated(), regenerated()) == (["portable", "avx2"], [])
    table.write_text(re.sub(r"\nmultiply = .*", "\nmultiply = 9", table.read_text()))
    assert regenerated() == ["avx2"]
    plan = plan_file(tmp_path / "mine" / "hqc-1-avx2.plan")
    assert regenerated() == ["avx2"]
    description = f"in c, for mine.cpu: {generate('hqc-1', isa='avx2', cpu=table, plan=plan).plan}"
    assert description in (tmp_path / "build/hqc/kem/backends.c").read_text()


@pytest.mark.parametrize(
    ("plans", "cause"),
    [
        ([("bike-1", "avx2")], "is for bike-1, which this KEM does not have"),
        ([("hqc-3", "avx2")], "is for hqc-3, which"),
        ([("plain:17669", "avx2")], "is for plain:17669, which"),
        ([("ring:17670", "avx2")], "is for ring:17670, which"),
        ([("hqc-1", "neon")], "is for neon, which"),
        ([("hqc-1", "portable"), ("ring:17669", "portable")], "two plans are for hqc-1 on portable"),
    ],
)
def test_a_plan_for_no_multiplier_or_for_a_taken_one_is_refused(tmp_path, plans, cause):
    paths = [str(plan_file(tmp_path / f"{i}.plan", *plan)) for i, plan in enumerate(plans)]
    options = ("--out", tmp_path / "new", "--set=hqc1", "--isa=avx2", *(f"--plan={path}" for path in paths))
    assert cause in gf2forge("export-kem", *options, status=2).stderr
    assert not (tmp_path / "new").exists()
    assert cause in limited_make(tmp_path, "kem", f"PLANS={' '.join(paths)}", status=2).stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--plan=K2", "does not say which"),
        ("--plan=missing.plan", "cannot read"),
        ("--plan=hqc-1:portable=Q9", "Q9"),
        ("--cpu=z80", "unknown CPU"),
        ("--lang=object", "choose from c, asm"),
        ("--lang=asm", "none of this KEM's back ends comes as assembly"),
    ],
)
def test_other_choices_that_are_refused(tmp_path, options, cause):
    done = gf2forge("export-kem", "--out", tmp_path / "new", "--set=hqc1", "--isa=neon", options, status=2)
    assert cause in done.stderr and not (tmp_path / "new").exists()


@pytest.mark.sweep
def test_a_plan_with_a_large_stack_changes_the_header_s_promise(tmp_path):
    plan = plan_file(tmp_path / "big.plan", "hqc-5", "portable", "lanes(T4 K2 K2) > auto")
    done = gf2forge("export-kem", "--out", tmp_path / "hqc", "--set=hqc5", "--isa=portable", "--plan", plan)
    kib = int(re.search(r"warning: hqc-5 on portable needs a thread of (\d+) KiB", done.stderr)[1])
    assert kib * 1024 > generate("hqc-5", isa="portable", plan=plan).stack_bytes > 128 * 1024
    assert f"fits a thread of {kib} KiB" in (tmp_path / "hqc/include/gf2forge-hqc.h").read_text()


@pytest.mark.sweep
def test_a_multiplier_for_another_ring_does_not_compile(tmp_path):
    gf2forge("export-kem", "--out", tmp_path, "--set=hqc1", "--isa=portable")
    name = "gf2forge_hqc1_portable"
    for target, status in (("hqc-1", 0), ("ring:17670", 1), ("plain:17669", 1)):
        header = generate(target, isa="portable", prefix=name).files[f"{name}.h"]
        (tmp_path / "kem" / "kernels" / f"{name}.h").write_bytes(header)
        done = run(*CC, "-fsyntax-only", "kem/backends.c", cwd=tmp_path, status=status)
        assert ("is_for_the_set_s_ring" in done.stderr) == bool(status)


@pytest.mark.sweep
def test_make_tune_keeps_its_plans_for_later_builds(tmp_path):
    need_cpu("avx2")
    tuned = tmp_path / "tuned" / "hqc-1-avx2.plan"
    output = limited_make(tmp_path, "tune", "KEM_TUNE_SECONDS=1").stdout
    assert list(tuned.parent.iterdir()) == [tuned]
    assert output.count("400 of 400") == 2
    assert re.findall(r"(\w+) +[\d.]+ +[\d.]+ +[\d.]+x", output) == ["keypair", "encaps", "decaps"]

    assert described(run(tmp_path / "build/hqc-cycles").stdout)[0].startswith(f"in asm, from {tuned.name}: ")
    assert "link" not in limited_make(tmp_path, "kem").stdout
    tuned.unlink()
    assert described(limited_make(tmp_path, "cycles").stdout)[0].startswith("in asm, for ")


@pytest.mark.sweep
def test_a_library_with_assembly_is_constant_time(tmp_path):
    need_cpu("avx2")
    library = exported(tmp_path, "--set=hqc1", "--revision=v510", "--isa=avx2,avx512", "--lang=asm")
    for isa in ("avx2", "avx512"):
        done = gf2forge("verify", "hqc-1", "--kem", library.archive, "--isa", isa, "--strict")
        assert f"{isa}: no input reaches a branch" in " ".join(done.stdout.split())
