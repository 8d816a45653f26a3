"""Whole cores in Verilator. The driver checks the protocol in each cycle, and the wipe after each request."""

import itertools
import random
import re
from dataclasses import replace

import pytest
from kem.cases import damaged_cases, shown

from gf2forge.base.errors import CheckError
from gf2forge.kinds.kem.checks import DECAPS, ENCAPS, KEYGEN, examples
from gf2forge.kinds.kem.simulation import Packet
from gf2forge.languages import verilog
from hardware.cores import SIX, damage, edge_lines, model, simulations, simulator, sweep

SECRET_BYTES = 32  # dk or the shared secret, which leads a reply


def check_cases(exchange, cases, stall_seed=0):
    """Each KEM case as far as it goes: keygen, then encaps, then decaps."""

    def replies(op, requests):
        packets = [Packet(op, data, stall_seed) for data in requests.values()]
        split = [(each.data[:SECRET_BYTES], each.data[SECRET_BYTES:]) for each in exchange(packets)]
        return dict(zip(requests, split, strict=True))

    def inputs(operation):
        return {case: case.inputs for case in cases if case.operation == operation}

    results = {case: [] for case in cases}
    to_encaps, to_decaps = inputs("encaps"), inputs("decaps")
    for case, (dk, ek) in replies(
        KEYGEN, {case: given[0] for case, given in inputs("keypair").items()}
    ).items():
        results[case] += [ek, dk]
        to_encaps[case] = (ek, dk, case.inputs[1])
    for case, (ss, ct) in replies(
        ENCAPS, {case: coins + ek for case, (ek, _, coins) in to_encaps.items()}
    ).items():
        results[case] += [ct, ss]
        to_decaps[case] = (to_encaps[case][1], ct)
    for case, (ss, rest) in replies(DECAPS, {case: dk + ct for case, (dk, ct) in to_decaps.items()}).items():
        results[case].append(ss + rest)
    for case in cases:
        assert tuple(map(shown, results[case])) == case.expected, f"{case.operation}: {case.why}"


def kem_lines(name):
    return edge_lines(name, "keypair", "encaps", "decaps")


def check_header(core):
    stated = re.search(r"// Latency: +keygen (\d+), encaps (\d+), decaps (\d+) cycles", core.code.read_text())
    replies = core.simulator.exchange([each.packet for each in examples(core.core.scheme)[:3]])
    assert [reply.latency for reply in replies] == [int(count) for count in stated.groups()]


def test_one_core_briefly(tmp_path):
    core = simulations(tmp_path, "hqc-1")
    check_header(core)
    check_cases(core.timed, kem_lines("hqc-1"))
    for check in core.by_subject().values():
        check()


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "profile"), SIX)
def test_every_vector_with_and_without_stalls(tmp_path, name, profile):
    core = simulations(tmp_path, name, profile=profile)
    check_header(core)
    for check in core.by_subject().values():
        check()
    core.known_answers(stall_seed=3)
    check_cases(core.timed, kem_lines(name))
    check_cases(core.timed, kem_lines(name), stall_seed=4)
    damaged = itertools.islice(damaged_cases(model(name), random.Random(profile)), 10)
    check_cases(core.timed, [case.modelled() for case in damaged])


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "block", "parallel"),
    [("hqc-1", 128, 1), ("hqc-1", 512, 32), ("hqc-3", 512, 3), ("hqc-5", 128, 29)],
)
def test_the_schedule_holds_for_other_multipliers(tmp_path, name, block, parallel):
    core = simulations(tmp_path, name, block=block, parallel=parallel)
    verilog.lint(tmp_path, "k")
    core.expect(examples(core.core.scheme))
    core.bad_inputs()
    core.stalls()
    core.resets()


@pytest.mark.sweep
def test_a_reset_in_every_cycle_leaves_nothing(tmp_path):
    """Of each operation, and then of one wipe."""
    core = simulations(tmp_path, "hqc-1", profile="fast")
    keygen, encaps, _, rejection = examples(core.core.scheme)
    latencies = core.core.latencies
    spans = [
        (keygen, latencies["keygen"] + core.core.wipe_cycles),
        (encaps, latencies["encaps"]),
        (rejection, latencies["decaps"]),
    ]
    for exchange, cycles in spans:
        core.recovers([replace(exchange.packet, reset_cycle=cycle) for cycle in range(cycles)])


@pytest.mark.sweep
def test_a_key_that_outruns_the_surplus_is_still_right(tmp_path):
    """A few more cycles do not show in the latency: the sampler runs while h is loaded."""
    core, cases = simulator(tmp_path, "hqc-1", {"SURPLUS": 0}), edge_lines("hqc-1", "keypair")
    assert "y discards four or more candidates" in [case.why for case in cases]
    check_cases(core.exchange, cases)


@pytest.mark.parametrize(
    ("right", "wrong", "subject", "message"),
    [
        sweep("64'h8000000080008008;", "64'h8000000080008009;", "known answers", "published digest"),
        sweep("differs || check &&", "check &&", "bad inputs", "the reply is wrong: rejection"),
        sweep("timer != REJECT_TIME", "timer != REJECT_TIME || value[0]", "known answers", "not the planned"),
        sweep(
            "assign pull = sending && promised != 3'd7;", "assign pull = sending;", "stalls", "wrong|a rule"
        ),
        sweep("wrong = wrong_earlier ||", "wrong =", "bad packets", "is no error"),
        sweep("if (wipe) parity <= 0;", "", "zeroisation", "encoder.(parity|fetched) is not wiped"),
        sweep("if (push || wipe) queue", "if (push) queue", "zeroisation", "sender.queue is not wiped"),
    ],
)
def test_the_checks_notice_a_fault(tmp_path, right, wrong, subject, message):
    core = simulations(tmp_path, "hqc-1")
    damage(core.code, right, wrong)
    with pytest.raises(CheckError, match=message):
        core.by_subject()[subject]()
