"""Hostile input and threads under the sanitizers, and the same answers from every compiler."""

import itertools
import random
import subprocess

import pytest

from kem.cases import damaged_cases, edge_cases
from kem.library import BACKENDS, exported
from kem.model import SCHEMES, SETS
from support.tools import lacking, need, run

ADDRESS = ("-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
MEMORY = ("-O1", "-fsanitize=memory")
BATCH = 1000


def sanitizing(compiler, flags, folder):
    path = need(compiler, compiler)
    (folder / "empty.c").write_text("int main(void) { return 0; }\n")
    if subprocess.run([path, *flags, "empty.c"], cwd=folder, capture_output=True).returncode:
        lacking(f"the run-time library for {flags[1]}", "apt-get install libclang-rt-dev libasan8 libtsan2")
    return (path, *flags)


def check_damaged(library, scheme, backend, count, *options):
    """No fault, and for some of each batch what the model says."""
    rng = random.Random(f"{scheme}/{backend}")
    source = damaged_cases(scheme, rng)
    for done in range(0, count, BATCH):
        cases = list(itertools.islice(source, min(BATCH, count - done)))
        output = library.replies(cases, backend, "heap", *options)
        replies = [tuple(line.split()) for line in output.splitlines()]
        assert "inconsistent" not in output and len(replies) == len(cases)
        for i in rng.sample(range(len(cases)), 1 + len(cases) // 500):
            assert replies[i] == cases[i].by_model(), f"{scheme} on {backend}, case {done + i}"


@pytest.mark.sweep
def test_damaged_input_under_address_and_undefined(library, tmp_path):
    """The kernels are left as they are: no input changes what they touch, and they have their own tests."""
    checked = library.rebuilt(tmp_path, sanitizing("gcc", ADDRESS, tmp_path))
    for scheme, backend in itertools.product(SCHEMES, BACKENDS):
        checked.check(edge_cases(scheme)[::12], backend)
        check_damaged(checked, scheme, backend, 6)


@pytest.mark.sweep
def test_a_hundred_thousand_damaged_inputs(library, tmp_path):
    """Most go to the smallest set and the vector back ends, which are quickest."""
    checked = library.rebuilt(tmp_path, sanitizing("gcc", ADDRESS, tmp_path))
    fast = BACKENDS[1:] or BACKENDS
    for scheme in SCHEMES:
        count = {"hqc1": 23_000, "hqc3": 1_200, "hqc5": 800}[scheme.set]
        check_damaged(checked, scheme, "portable", count // 100)
        for backend in fast:
            check_damaged(checked, scheme, backend, -(-count // len(fast)), "plain")


@pytest.mark.sweep
def test_under_memory_sanitizer(tmp_path):
    checked = exported(
        tmp_path, "--set=hqc1", f"--isa={','.join(BACKENDS)}", compiler=sanitizing("clang", MEMORY, tmp_path)
    )
    for scheme, backend in itertools.product(SCHEMES[:: len(SETS)], BACKENDS):
        checked.check(edge_cases(scheme)[::6], backend)
        check_damaged(checked, scheme, backend, 20)


@pytest.mark.sweep
def test_under_thread_sanitizer(library, tmp_path):
    checked = library.rebuilt(tmp_path, sanitizing("gcc", ("-O1", "-fsanitize=thread"), tmp_path))
    assert run(*checked.program("threads.c")).stdout == "agree\n"


@pytest.mark.parametrize(
    "compiler",
    [
        "clang -O2",
        "gcc -O2 -DHQC_PLAIN_C",
        *(pytest.param(c, marks=pytest.mark.sweep) for c in ("gcc -O0", "gcc -O3 -flto", "clang-19 -O3")),
    ],
)
def test_the_same_answers_from_another_compiler(library, tmp_path, compiler):
    """KEM_PLAIN_C leaves out every extension of C, as on a machine with no vector registers."""
    name, *flags = compiler.split()
    backends = ["portable"] if "-DHQC_PLAIN_C" in flags else BACKENDS
    other = library.rebuilt(tmp_path, (need(name, name), *flags))
    for backend in backends:
        other.check([case for scheme in SCHEMES for case in edge_cases(scheme)[::4]], backend)
