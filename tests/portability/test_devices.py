"""The recipes of docs/small-devices.md, as the page has them, and what it says of their results."""

import devices
import pytest

from support.tools import ROOT, gf2forge, need, run

KIB = 1024
# Runs a program of bench/devices in node.
WASM_HOST = """
const put = (c) => process.stdout.write(String.fromCharCode(c));
const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
process.exitCode = new WebAssembly.Instance(module, { env: { put } }).exports.start();
"""


@pytest.fixture(autouse=True)
def tools():
    for program, package in [
        ("arm-none-eabi-gcc", "gcc-arm-none-eabi libnewlib-arm-none-eabi"),
        ("clang", "clang"),
        ("wasm-ld", "lld"),
        ("qemu-arm", "qemu-user"),
        ("node", "nodejs"),
    ]:
        need(program, package)


def known_answers(device, folder, *inputs):
    flags = ('-DWORDS="portable"', "-DGF2FORGE_HQC_NO_RANDOM", "-I", folder / "hqc")
    program = device.link(folder / "kat", *flags, ROOT / "tests/kem/bare_kat.c", *inputs)
    runner = [device.qemu] if device.qemu else ["node", "-e", WASM_HOST]
    return run(*runner, program).stdout.split()[:4]


def test_cortex_m4(tmp_path):
    objects = devices.library(devices.CORTEX_M4, tmp_path)
    found = devices.footprint(devices.CORTEX_M4, tmp_path, objects)
    assert found.code_bytes <= 40 * KIB and 20 * KIB < max(found.stack_bytes) <= 40 * KIB
    assert all(0 < count <= most for count, most in zip(found.instructions, (5e6, 10e6, 18e6), strict=True))
    assert known_answers(devices.CORTEX_M4, tmp_path, *objects) == ["portable", "100", "of", "100"]

    run("arm-none-eabi-ld", "-r", *objects, "-o", tmp_path / "whole")
    needed = run("arm-none-eabi-nm", "-u", "-j", tmp_path / "whole").stdout.split()
    assert set(needed) <= {"memcpy", "memmove", "memset"}


def test_a_product_on_cortex_m4(tmp_path):
    _, instructions = devices.product(devices.CORTEX_M4, tmp_path, compact=True)
    assert 0 < instructions <= 1_500_000


@pytest.mark.sweep
def test_risc_v(tmp_path):
    objects = devices.library(devices.RV32, tmp_path)
    assert max(devices.footprint(devices.RV32, tmp_path, objects).stack_bytes) <= 40 * KIB
    assert known_answers(devices.RV32, tmp_path, *objects) == ["portable", "100", "of", "100"]


def test_webassembly(tmp_path):
    devices.follow("The sources", tmp_path)
    devices.follow("WebAssembly", tmp_path)
    (tmp_path / "main.mjs").write_text(devices.block("WebAssembly", "js"))
    assert run("node", "main.mjs", cwd=tmp_path).stdout == "agreed\n"


@pytest.mark.sweep
def test_webassembly_s_known_answers_with_no_limit_and_the_default_stack(tmp_path):
    gf2forge("export-kem", "--out", tmp_path / "hqc", "--set", "hqc-1", "--isa", "portable", "--compact")
    inputs = ("-Wl,--stack-first", *tmp_path.glob("hqc/kem/*.c"))
    assert known_answers(devices.WASM, tmp_path, *inputs) == ["portable", "400", "of", "400"]
