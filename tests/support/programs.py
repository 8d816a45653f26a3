"""Generated kernels on disk, other machines to run them on, and the probe that calls them."""

import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

import gf2forge
from gf2forge.kinds.dense.targets import parse_target
from gf2forge.machines import machine_of, named_isa
from support.oracle import expected, operand_pairs
from support.tools import STRICT, machine, need, need_cpu, run

X86_ISAS = ["avx2", "avx2-vpclmul", "avx2-gfni", "avx512"]
SMALL = "ring:1499"  # quick to compile, yet with several levels and a part word


def need_x86():
    if machine() != "x86-64":
        pytest.skip("needs an x86-64 machine")


@dataclass(frozen=True)
class Machine:
    """A compiler, and the words that go before a program of its making."""

    cc: tuple = ("cc",)
    runner: tuple = ()


def cross(name, *qemu_options):
    """Debian's cross compiler for aarch64, i686, riscv64 or s390x, with QEMU."""
    cc = need(f"{name}-linux-gnu-gcc", f"gcc-{name}-linux-gnu")
    qemu = need("qemu-i386" if name == "i686" else f"qemu-{name}", "qemu-user")
    return Machine((cc, "-static"), (qemu, *qemu_options))


def cross_for(isa):
    """The cross compiler and QEMU for an ISA, or None if it is x86's or portable."""
    own = machine_of(named_isa(isa))
    return None if own.name in ("any", "x86-64") else cross(own.cross_compiler.split("-")[0])


def machine_for(isa):
    if isa != "all" and cross_for(isa):
        return cross_for(isa)
    if isa != "all":
        need_cpu(isa)
    return Machine()


@cache
def _files(target, options):
    return gf2forge.generate(target, **dict(options)).files


def write_kernel(folder, target, isa, **options):
    """Generate into `folder`, and return the path of the file with the kernel's code."""
    files = _files(target, tuple(sorted({"isa": isa, **options}.items())))
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return next(folder / n for n in files if n[-2:] in (".c", ".S", ".o") and "self_test" not in n)


def build_self_test(source, *flags, on=None):
    """Link a kernel, generated with self_test=True, to its self-test."""
    program = source.with_name("self_test")
    cc = (on or Machine()).cc
    run(*cc, "-std=c99", "-O2", *STRICT, *flags, source, source.with_name("k_self_test.c"), "-o", program)
    return program


def cases(bits, in_words, out_words, ring=True):
    """The probe's input. Words past those in use are zero."""
    return b"".join(
        value.to_bytes(8 * words, "little")
        for a, b in operand_pairs(bits)[::-1]
        for value, words in ((a, in_words), (b, in_words), (expected(a, b, bits, ring), out_words))
    )


KERNEL_SUBJECT = """#include "k.h"
enum { IN_WORDS = K_WORDS, OUT_WORDS = K_OUT_WORDS, ALIGN_BYTES = 8, ENTRIES = 3 };
enum { SCRATCH_BYTES = K_SCRATCH_BYTES, PREPARED_BYTES = K_PREPARED_BYTES };
static void call(int entry, void *out, const void *a, const void *b, void *scratch, void *prepared) {
    if (entry == 0) k_mul(out, a, b);
    if (entry == 1) k_mul_scratch(out, a, b, scratch);
    if (entry == 2) k_prepare(prepared, b, scratch), k_mul_prepared(out, a, prepared, scratch);
}
"""


def run_probe(folder, subject, inputs, *arguments, on=None):
    """Build probe.c around `subject`, with more sources and flags, and return the finished process."""
    on = on or Machine()
    (folder / "subject.h").write_text(subject)
    probe = Path(__file__).with_name("probe.c")
    run(*on.cc, "-std=c99", "-O2", *STRICT, "-I", folder, probe, *arguments, "-o", folder / "probe")
    return subprocess.run([*on.runner, folder / "probe"], input=inputs, capture_output=True, cwd=folder)


def assert_passed(done):
    assert done.returncode == 0, (done.returncode, done.stdout, done.stderr)
    assert int(done.stdout.split()[0]) > 0


def probe_kernel(source, target, *flags, on=None):
    """Run the probe on the kernel at `source`, whose prefix is k."""
    t = parse_target(target)
    inputs = cases(t.bits, t.words, t.out_words, t.ring)
    return run_probe(source.parent, KERNEL_SUBJECT, inputs, source, *flags, on=on)
