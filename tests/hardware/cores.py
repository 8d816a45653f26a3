"""Cores as a user gets them, ready to simulate."""

import pytest
from kem.cases import edge_cases
from kem.model import Scheme

import gf2forge
from gf2forge.core.choose import chosen
from gf2forge.kinds.kem.checks import Simulations
from gf2forge.kinds.kem.simulation import Simulator
from gf2forge.orders import Order, request_of
from support.tools import need

SETS = ("hqc-1", "hqc-3", "hqc-5")
SIX = [(name, profile) for name in SETS for profile in ("small", "fast")]


def sweep(*values):
    return pytest.param(*values, marks=pytest.mark.sweep)


def model(name):
    """The tests' own HQC, which shares no code with the generator."""
    return Scheme(name.replace("-", ""), "v510")


def edge_lines(name, *operations):
    cases = [case for case in edge_cases(model(name)) if case.operation in operations]
    assert {case.operation for case in cases} == set(operations)
    return cases


def core_of(name, **options):
    spelled = {option: str(value) for option, value in options.items()}
    return chosen(request_of(Order(f"kem:{name}", lang="verilog", options=spelled))).plan


def write(folder, name, **options):
    """Returns the core's file."""
    for file, content in gf2forge.generate(f"kem:{name}", lang="verilog", **options).files.items():
        (folder / file).write_bytes(content)
    return folder / "k.v"


def damage(code, right, wrong):
    text = code.read_text()
    assert text.count(right) == 1
    code.write_text(text.replace(right, wrong))


def need_verilator():
    for program in ("verilator", "make", "g++"):
        need(program, program)


def simulations(folder, name, **options):
    """The simulator is built when it is first used."""
    need_verilator()
    return Simulations(core_of(name, **options), write(folder, name, **options), "k")


def simulator(folder, name, parameters):
    need_verilator()
    options = [f"-G{parameter}={value}" for parameter, value in parameters.items()]
    return Simulator.build(write(folder, name), "k", folder / "simulator", options)
