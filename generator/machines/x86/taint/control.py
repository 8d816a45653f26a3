"""Branches, the questions that code asks of the CPU, and the mark that declassifies a register."""

from __future__ import annotations

from collections.abc import Callable

from ....ir.isa import Isa
from ..isas import CPUID_WORDS, FEATURES
from .decode import Instruction, Memory, unknown_instruction
from .machine import RAX, RBX, RCX, RDX, ZERO, Finding, Machine, Step, not_known
from .operands import reader
from .scalar import CONDITIONS, condition

Jump = Callable[[], int]  # gives the next instruction's address

# `nopl DECLASSIFY_MARK + most(%register)` says that the register is public, and from 0 to `most`.
DECLASSIFY_MARK = 0x6DEC0000
CONDITIONAL = {"j" + name: name for name in CONDITIONS}
_IDLE = ("nop", "endbr64", "pause", "lfence", "mfence", "sfence")

# CPUID leaf 1: what x86-64 always has in EDX; SSE3 to SSE4.2, POPCNT, XSAVE and AVX in ECX.
_BASELINE_EDX, _BEFORE_AVX2_ECX = 0x078BFBFF, 0x1C980201
_BMI_EBX = 0x108  # in leaf 7; it came with AVX2
_INTEL = (0x756E6547, 0x6C65746E, 0x49656E69)  # EBX, ECX and EDX of leaf 0
_XCR0 = 0xE7


def cpuid_of(isa: Isa) -> Callable[[int, int], tuple[int, int, int, int]]:
    """The CPUID of a processor with just `isa`, so that a dispatcher chooses the code for it."""
    ecx, ebx = (_BEFORE_AVX2_ECX, _BMI_EBX) if isa.features else (0, 0)
    leaves = {0: [7, *_INTEL], 1: [0x600, 0, ecx, _BASELINE_EDX]}
    leaves |= {7: [0, ebx, 0, 0], 0x80000000: [0x80000000, 0, 0, 0]}
    for feature in isa.features:
        for word, (leaf, register) in CPUID_WORDS.items():
            leaves[leaf][register] |= FEATURES[feature].masks.get(word, 0)

    def cpuid(leaf: int, subleaf: int) -> tuple[int, int, int, int]:
        eax, ebx, ecx, edx = [0] * 4 if leaf == 7 and subleaf else leaves.get(leaf, [0] * 4)
        return eax, ebx, ecx, edx

    return cpuid


def return_from_call(m: Machine) -> int:
    target, tag = m.pop()
    if tag:
        raise not_known(tag, "branch", "the return address")
    if m.calls:
        m.calls.pop()
    return target


def translate_jump(m: Machine, op: Instruction) -> Jump | None:
    """The function for an instruction that ends a basic block, or None if it does not."""
    if op.name == "ret" and not op.operands:
        return lambda: return_from_call(m)
    if op.name not in ("jmp", "call", *CONDITIONAL):
        return None
    if op.operands[0].size != 8:
        raise unknown_instruction("far branches")
    read_target, following = reader(m, op.operands[0]), op.following

    def jump() -> int:
        target, tag = read_target()
        if tag:
            raise not_known(tag, "branch", "the branch's target")
        if op.name == "call":
            m.push(following, 0)
            m.calls.append(op.address)
        return target

    if op.name not in CONDITIONAL:
        return jump
    holds, target = condition(m, CONDITIONAL[op.name]), read_target()[0]

    def branch() -> int:
        taken, tag = holds()
        if tag:
            raise not_known(tag, "branch", "the branch")
        return target if taken else following

    return branch


def _declassify(m: Machine, address: int, slot: int, most: int) -> Step:
    def step() -> None:
        if m.reveal is None:
            return
        if m.tags[slot]:
            m.set(slot, m.reveal(most, m.declassified[address]))
        m.declassified[address] += 1

    return step


def translate(m: Machine, op: Instruction) -> Step | None:
    """The step for CPUID, XGETBV, a hint or a declassification, or None for anything else."""
    first = op.operands[0] if op.operands else None

    def cpuid() -> None:
        leaf = m.known(RAX, "latency", "CPUID's leaf", 4)
        subleaf = m.known(RCX, "latency", "CPUID's subleaf", 4) if leaf == 7 else 0
        for slot, value in zip((RAX, RBX, RCX, RDX), m.cpuid(leaf, subleaf), strict=True):
            m.set(slot, value)

    def xgetbv() -> None:
        if m.known(RCX, "latency", "XGETBV's index", 4):
            raise Finding("unknown", "the checker knows only XCR0")
        m.set(RAX, _XCR0)
        m.set(RDX, 0)

    if isinstance(first, Memory) and op.name.startswith("prefetch"):

        def prefetch() -> None:
            m.known(first.base, "address", "the address")
            m.known(first.index, "address", "the address")

        return prefetch
    if op.name == "nop" and isinstance(first, Memory) and first.base != ZERO:
        most = first.displacement - DECLASSIFY_MARK
        if 0 <= most <= 0xFFFF:
            return _declassify(m, op.address, first.base, most)
    if op.name in _IDLE:
        return lambda: None
    return {"cpuid": cpuid, "xgetbv": xgetbv}.get(op.name)
