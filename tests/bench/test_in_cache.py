"""The in-cache experiment: its instructions, its cache model, and the figures that its page shows."""

import re
from dataclasses import replace

import pytest
import results
from drivers.in_cache import report_of
from in_cache import runs
from in_cache.machine import Counts, Geometry, Latencies, Machine
from in_cache.tables import FITTED_ON, GAINS

from gf2forge.base.errors import CheckError, InputError
from support.tools import ROOT, need, run

PROGRAM = """
#include "cache.h"
#include "system.h"
static uint8_t m[2 * CACHE_BYTES] __attribute__((aligned(CACHE_BYTES)));
int run(void) {
    uint8_t *const a = m, *const b = m + WAY_BYTES * 5, *const c = m + WAY_BYTES * 10;
    (void)a, (void)b, (void)c;
    BODY
    return 0;
}
"""


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    need("qemu-riscv32", "qemu-user")
    need("riscv64-linux-gnu-gcc", "gcc-riscv64-linux-gnu")
    return Machine(Geometry(), tmp_path_factory.mktemp("in-cache"))


def execute(machine, tmp_path, body, given=b"", ways=(16,)):
    (source := tmp_path / "probe.c").write_text(PROGRAM.replace("BODY", body))
    return machine.run(source, "PROBE", ways, given)


def test_the_seven_instructions_and_their_encoding(machine, tmp_path):
    """33 lines need both fields of the count."""
    size = 33 * 64
    a, b = bytes(i * 7 % 251 for i in range(size)), bytes(i * 11 % 241 for i in range(size))
    calls = ["CCPY(c, a, 33)", "CNOT(c, a, 33)", "CAND(c, a, b, 33)", "COR(c, a, b, 33)", "CXOR(c, a, b, 33)"]
    calls += ["CSET(c, 2, 33)", "CSET(c, 0, 33)"]
    body = f"uint32_t same[3]; read_all(a, {size}); read_all(b, {size});"
    body += "".join(f"{call}; write_all(c, {size + 1});" for call in calls)
    body += f"CCMP(same[0], a, b, 33); CCPY(b, a, 33); CCMP(same[1], a, b, 33); b[{size - 1}] ^= 1;"
    output, _ = execute(machine, tmp_path, body + "CCMP(same[2], a, b, 33); write_all(same, 12);", a + b)
    x, y, ones = int.from_bytes(a, "little"), int.from_bytes(b, "little"), (1 << 8 * size) - 1
    expected = [value.to_bytes(size + 1, "little") for value in (x, x ^ ones, x & y, x | y, x ^ y, ones, 0)]
    assert output == b"".join(expected) + bytes([0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0])
    listing = run("riscv64-linux-gnu-objdump", "-d", machine.folder / "probe-probe-16" / "program").stdout
    words = [int(word, 16) for word in re.findall(r"(?m)^ *\w+:\s+(\w{6}[08]b)\s", listing)]
    assert {(word >> 12 & 7, word >> 25 & 3, word >> 7 & 31) for word in words} == {
        (i, 1, 1) for i in range(7)
    }


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        ("CSET(a + 4, 1, 1)", "does not start a line"),
        ("CXOR(c, a, b + 64, 1)", "different partitions"),
        ("CCPY(a + CACHE_BYTES, a, 1)", "the same place in the cache"),
        ("CCPY(a + WAY_BYTES, a, 9)", "the same place in the cache"),
        ("CSET(a, 1, 0)", "the count of lines"),
    ],
)
def test_the_rules_of_alignment_are_enforced(machine, tmp_path, call, fault):
    with pytest.raises(CheckError, match=fault):
        execute(machine, tmp_path, f"{call};")


def test_the_cache_is_direct_mapped_and_writes_back(machine, tmp_path):
    """Two lines take turns in one place of the smaller cache. Cache instructions fetch only sources."""
    body = """volatile uint8_t *const x = a + 256, *const y = x + CACHE_BYTES;
    end_step();
    for (int i = 0; i < 1000; i++) *x = *y;
    end_step();
    for (int i = 0; i < 500; i++) { CCPY(b, c, 9); CSET(c + CACHE_BYTES, 1, 9); }
    end_step();"""
    _, (_, scalar, in_cache) = execute(machine, tmp_path, body, ways=(16, 32))
    assert [(round(each.misses, -1), round(each.write_backs, -1)) for each in scalar] == [
        (2000, 1000),
        (0, 0),
    ]
    assert [(each.rounds, round(each.misses, -2)) for each in in_cache] == [(2000, 4500), (2000, 0)]
    assert 4000 <= scalar[0].instructions < 5020 and 999 <= scalar[0].jumps < 1010
    assert in_cache[0].instructions < 1100


def test_cycles_are_counts_times_latencies():
    counts = Counts(instructions=100, vector=10, rounds=7, multiplies=5, jumps=3, misses=2, write_backs=1)
    latencies = Latencies(miss=1000, cache=3, vector=5, multiply=4, jump=2, write_back=10_000)
    assert latencies.cycles(counts) == 85 + 50 + 21 + 20 + 6 + 2000 + 10_000


@pytest.mark.parametrize("asked", [{"ways": (24,)}, {"ways": (4,)}, {"partitions": 3}, {"line_bytes": 256}])
def test_a_cache_that_cannot_be_is_refused(asked):
    with pytest.raises(InputError):
        Geometry(**asked)


def test_the_saved_counts_reproduce_the_paper():
    report = report_of(results.load(ROOT / "bench" / "results", "in_cache")[0])
    for name, tolerance in zip(GAINS, (0.2, 0.2, 0.3, 0.3), strict=True):
        assert abs(report.gain(name, 1024) / report.their_gain(name, 1024) - 1) < tolerance
    for name, version in FITTED_ON.items():
        for factor in (2 / 3, 4 / 3):
            other = replace(report.latencies, **{name: factor * getattr(report.latencies, name)})
            assert report.misfit(version) < replace(report, latencies=other).misfit(version)


@pytest.mark.sweep
def test_another_cache_gives_the_library_s_results_and_a_wrong_result_is_noticed(machine, tmp_path):
    other = Machine(Geometry((64,), partitions=16, line_bytes=128), tmp_path)
    found = runs.run_all(other)
    assert found["keygen cache eliminate 64"].rounds == 3 * 883_584  # one for each of a row operation's three
    exchange = runs.from_the_library(tmp_path / "library")["encrypt"]
    with pytest.raises(CheckError, match="disagrees with the library"):
        runs.run_job(
            machine, runs.Job("encrypt", "cache", [16]), exchange._replace(given=exchange.given[::-1])
        )
