"""Real kernels in assembly and as object files, against the oracle."""

import ctypes

import pytest

import gf2forge
from gf2forge.kinds.dense.targets import parse_target
from support.oracle import expected, operand_pairs
from support.peach import need_peachpy
from support.tools import need_cpu, run

ISAS = ["avx2", "avx2-vpclmul", "avx512"]


def aligned(size):
    """A buffer of rubbish on a 64-byte boundary."""
    memory = ctypes.create_string_buffer(b"\xa5" * (size + 64))
    return (ctypes.c_char * size).from_buffer(memory, -ctypes.addressof(memory) % 64)


def check(folder, name, isa, lang):
    need_cpu(isa)
    target, kernel = parse_target(name), gf2forge.generate(name, isa=isa, lang=lang, prefix="k")
    source = folder / ("k.S" if lang == "asm" else "k.o")
    for file, content in kernel.files.items():
        (folder / file).write_bytes(content)
    run("cc", "-shared", source, "-o", folder / "k.so")
    library = ctypes.CDLL(str(folder / "k.so"))
    assert library.k_scratch_bytes() == kernel.scratch_bytes
    scratch, prepared = aligned(kernel.scratch_bytes), aligned(kernel.prepared_bytes)
    for a, b in operand_pairs(target.bits):
        x, y = (operand.to_bytes(8 * target.words, "little") for operand in (a, b))
        outs = [aligned(8 * target.out_words) for _ in range(3)]
        library.k_mul(outs[0], x, y)
        library.k_mul_scratch(outs[1], x, y, scratch)
        library.k_prepare(prepared, y, scratch)
        library.k_mul_prepared(outs[2], x, prepared, scratch)
        product = expected(a, b, target.bits, ring=not name.startswith("plain"))
        assert [int.from_bytes(out, "little") for out in outs] == [product] * 3


@pytest.mark.parametrize("isa", ISAS)
@pytest.mark.parametrize("name", ["ring:1", "plain:700", pytest.param("hqc-1", marks=pytest.mark.sweep)])
def test_assembly_multiplies(tmp_path, name, isa):
    check(tmp_path, name, isa, "asm")


@pytest.mark.parametrize(("name", "isa"), [("ring:65", "avx2"), ("hqc-1", "avx512")])
def test_an_object_file_multiplies(tmp_path, name, isa):
    need_peachpy()
    check(tmp_path, name, isa, "object")


@pytest.mark.sweep
@pytest.mark.parametrize("isa", ISAS)
@pytest.mark.parametrize("name", ["hqc-5", "bike-1", "plain:9001"])
def test_larger_kernels(tmp_path, name, isa):
    check(tmp_path, name, isa, "asm")
