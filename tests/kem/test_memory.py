"""Buffers, stack, threads and the system's generator."""

import random
import re
from functools import cache

import pytest

from kem.cases import honest_case
from kem.library import BACKENDS, exported
from kem.model import SCHEMES
from support.tools import need, run

CALLER_BYTES = 8 * 1024  # what a call must leave of the thread


@cache
def stack_report(library, *arguments):
    """{(back end, scheme, function): (peak bytes, bytes that depend on the secrets)}"""
    lines = [line.split() for line in run(*library.program("stack.c"), *arguments).stdout.splitlines()]
    assert lines
    return {tuple(line[:3]): (int(line[3]), int(line[4])) for line in lines}


def check_stack(library, thread_kib=128):
    report = stack_report(library)
    assert {key: left for key, (_, left) in report.items() if left} == {}
    assert {key: peak for key, (peak, _) in report.items() if peak > 1024 * thread_kib - CALLER_BYTES} == {}
    return report


def test_every_call_fits_a_small_thread_and_leaves_no_trace(library):
    assert len(check_stack(library)) == len(BACKENDS) * len(SCHEMES) * 16


def test_each_operation_has_a_frame_of_its_own_size(library):
    report = stack_report(library)
    for backend in BACKENDS:
        peaks = {name: report[backend, "hqc1_v510", name][0] for name in ("keypair", "encaps", "decaps")}
        assert peaks["keypair"] < peaks["encaps"] < peaks["decaps"]


def test_a_skipped_wipe_is_noticed(library):
    assert all(left for _, left in stack_report(library, "careless").values())


def check_short_stacks(library):
    for call, (faults, changed) in stack_report(library, "short").items():
        assert faults and not changed, call


def test_a_short_stack_faults_at_its_guard_and_writes_nothing_beyond(library):
    check_short_stacks(library)


@pytest.mark.sweep
@pytest.mark.parametrize("level", ["-O0", "-Og", "-O1", "-O2", "-O3", "-Os"])
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_the_stack_under_each_compiler_and_level(library, tmp_path, compiler, level):
    """The kernels have their own tests. Their bound changes at -O0, so there they are built too."""
    command = (need(compiler, compiler), level)
    if level == "-O0":
        options = ("--set=hqc1", "--revision=v510", f"--isa={','.join(BACKENDS)}")
        other = exported(tmp_path, *options, compiler=command)
    else:
        other = library.rebuilt(tmp_path, command, sets=["hqc1"])
    check_stack(other, 512 if level == "-O0" else 128)
    check_short_stacks(other)


@pytest.mark.parametrize("placement", ["end", "start", "offsets"])
def test_exact_buffers_at_guard_pages_and_at_any_alignment(library, placement):
    rng = random.Random(placement)
    cases = [honest_case(scheme, rng).modelled() for scheme in SCHEMES]
    for backend in BACKENDS:
        schemes_then_offsets = cases + cases[3:4] * 67 * (placement == "offsets")
        library.check(schemes_then_offsets, backend, placement)


def test_threads_agree_with_one_thread(library):
    assert run(*library.program("threads.c")).stdout == "agree\n"


def test_only_the_choice_of_back_end_is_writable(build):
    """Tables of pointers are written once, by the loader."""
    table = run(need("objdump", "binutils"), "-t", build / "libgf2forge-hqc.a").stdout
    objects = re.findall(r" O (\S+)\t.* (\S+)\n", table)
    constant = (".rodata", ".data.rel.ro")
    assert [name for section, name in objects if not section.startswith(constant)] == ["choice"]


def test_coins_come_whole_from_the_system_or_not_at_all(library):
    run(*library.program("randomness.c"))
