"""AArch64 and RISC-V: every kind runs on them, and a file with several paths takes only one that it may."""

import json
import random
from dataclasses import replace

import pytest
from common import Job
from drivers.instructions import counted

from gf2forge.ir.traffic import pair_accesses
from gf2forge.languages.c.dispatch import cpu_tests
from gf2forge.machines import named_isa
from gf2forge.machines.aarch64 import NEON, NEON_SHA3
from support.dense import multiply
from support.programs import build_self_test, cross, cross_for, write_kernel
from support.random_ir import OPERAND_BYTES, random_program
from support.tools import STRICT, need, run


@pytest.mark.sweep
@pytest.mark.parametrize("target", ["ring:1499", "sparse:999,9", "bch:255,9"])
@pytest.mark.parametrize(("isa", "machine"), [("neon-sha3", "aarch64"), ("rv64-zbc", "riscv64")])
def test_every_kind_verifies(command, target, isa, machine):
    cross(machine)
    claims = json.loads(command(f"verify {target} --isa {isa} --json").out)["claims"]
    assert {"memory", "stack"} <= {each["subject"] for each in claims if each["status"] == "tested"}


def path_of(program, on, *options):
    return run(*on.runner, *options, program).stdout.split()[2].rstrip(":")


def test_only_a_cpu_with_sha3_gets_eor3(tmp_path):
    arm = cross("aarch64")
    program = build_self_test(write_kernel(tmp_path, "ring:300", "neon,neon-sha3", self_test=True), on=arm)
    assert [path_of(program, arm, "-cpu", cpu) for cpu in ("neoverse-n1", "max")] == ["neon", "neon-sha3"]
    assert "eor3" in run("aarch64-linux-gnu-objdump", "--disassemble=k_neon_sha3_mul_words_5", program).stdout


# Each system's function, which reports PMULL if `has` is at least 1 and SHA-3 if it is 2.
SYSTEMS = {
    "__APPLE__": """int sysctlbyname(const char *name, void *to, size_t *size, void *new, size_t new_size) {
        if (!has || strcmp(name, "hw.optional.armv8_2_sha3") || *size != 4 || new || new_size) return -1;
        *(int *)to = has == 2;
        return 0; }""",
    "_WIN32": """int IsProcessorFeaturePresent(unsigned long feature) {
        return feature == 30 ? has >= 1 : feature == 64 && has == 2; }""",
    "__FreeBSD__": """int elf_aux_info(int key, void *to, int size) {
        if (!has || key != 25 || size != sizeof(long)) return 2;
        *(unsigned long *)to = has == 2 ? 0x200ff : 0xff;
        return 0; }""",
    "__OpenBSD__": "/* a release that has no elf_aux_info */",
}


@pytest.mark.parametrize(
    ("system", "flags", "answers"),
    [
        ("__APPLE__", [], "10 10 11"),
        ("_WIN32", [], "00 10 11"),
        ("__FreeBSD__", [], "00 10 11"),
        ("__OpenBSD__", [], "00 00 00"),
        ("__OpenBSD__", ["-D__ARM_FEATURE_AES", "-D__ARM_FEATURE_SHA3"], "11 11 11"),
    ],
)
def test_other_systems_are_asked_in_their_own_way(tmp_path, system, flags, answers):
    (tmp_path / "main.c").write_text(
        f"#include <stdint.h>\n#include <stdio.h>\n#include <string.h>\n#undef __linux__\n#define {system}\n"
        "#define __AARCH64EL__ 1\n#define __ARM_NEON 1\n#define __declspec(what)\n"
        f"{cpu_tests('', {isa: isa.features for isa in (NEON, NEON_SHA3)})}\n"
        f"static int has;\n{SYSTEMS[system]}\n"
        'int main(void) { for (; has < 3; has++) printf("%d%d ", runs_neon(ask_cpu()), '
        "runs_neon_sha3(ask_cpu())); }\n"
    )
    run("cc", *STRICT, *flags, tmp_path / "main.c", "-o", tmp_path / "main")
    assert run(tmp_path / "main").stdout.strip() == answers


@pytest.mark.parametrize(
    ("reported", "flags", "path"),
    [
        (0x080, [], "rv64-zbc"),
        (None, [], "portable"),
        pytest.param(0x200, [], "rv64-zbc", marks=pytest.mark.sweep),
        pytest.param(~0x280, [], "portable", marks=pytest.mark.sweep),
        pytest.param(None, ["-march=rv64gc_zbc"], "rv64-zbc", marks=pytest.mark.sweep),
    ],
)
def test_riscv_takes_clmul_only_where_it_is_reported_or_promised(tmp_path, reported, flags, path):
    """QEMU before 8.1 has no riscv_hwprobe, so the system call is replaced by its answer or its failure."""
    riscv = cross("riscv64")
    source = write_kernel(tmp_path, "ring:64", "rv64-zbc,", self_test=True)
    answer = "li a0, -38" if reported is None else f"li a1, {reported}; sd a1, 8(a0); li a0, 0"
    source.write_text(source.read_text().replace("ecall", answer))
    assert path_of(build_self_test(source, *flags, on=riscv), riscv) == path


@pytest.mark.sweep
@pytest.mark.parametrize("clang", ["clang", "clang-19"])
@pytest.mark.parametrize(("isa", "machine"), [("neon-sha3", "aarch64"), ("rv64-zbc", "riscv64")])
def test_clang_builds_them(tmp_path, clang, isa, machine):
    on, source = cross(machine), write_kernel(tmp_path, "ring:1499", isa, self_test=True)
    code, program = tmp_path / "k.o", tmp_path / "self_test"
    run(need(clang, clang), f"--target={machine}-linux-gnu", "-O2", *STRICT, "-c", source, "-o", code)
    run(*on.cc, code, tmp_path / "k_self_test.c", "-o", program)
    assert run(*on.runner, program).stdout.endswith(": passed\n")


@pytest.mark.sweep
@pytest.mark.parametrize(("isa", "most"), [("neon", 76_000), ("neon-sha3", 65_000), ("rv64-zbc", 175_000)])
def test_hqc_1_stays_within_its_count_of_instructions(tmp_path, isa, most):
    cross_for(isa)
    assert most // 2 < counted(tmp_path, Job("hqc-1", isa))["instructions"] <= most


@pytest.mark.parametrize("seed", range(6))
def test_pairing_accesses_keeps_the_meaning(seed):
    """The random programs' addresses are adjacent only for vectors of 64 bytes."""
    program, rng = random_program(named_isa("avx512"), seed), random.Random(seed)
    paired = {
        name: replace(function, body=tuple(pair_accesses(function.body, registers=200)))
        for name, function in program.functions.items()
    }
    a, b = (rng.getrandbits(8 * OPERAND_BYTES) for _ in range(2))
    assert paired != program.functions
    assert multiply(replace(program, functions=paired), a, b) == multiply(program, a, b)
