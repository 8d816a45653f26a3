"""`verify --strict` passes only what it checked. Each fault lies where a narrow check would not look."""

import json
import re

import pytest

from gf2forge.cli.main import main
from support.programs import write_kernel
from support.tools import machine, need, run

pytestmark = pytest.mark.skipif(machine() != "x86-64", reason="needs a compiler for x86-64")

TARGET = "ring:200"
TABLE = "static const volatile unsigned char table[256] = {1};"
INDEX = f"{TABLE} (void)table[*(const unsigned char *)b];"
BRANCH = 'if (b[0] & 1) __asm__ volatile("nop");'


@pytest.fixture
def verify(capsys, monkeypatch):
    """Gives the report. Its `faults` are the details of what failed or was skipped."""

    def verify(target, *arguments, status=1, **environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        capsys.readouterr()
        found = main(["verify", target, "--strict", "--json", *map(str, arguments)])
        output, text = capsys.readouterr()
        assert found == status, text
        report = json.loads(output or '{"claims": []}')
        faults = [each for each in report["claims"] if each["status"] in ("failed", "skipped")]
        said = [f"{each['status']} {each['subject']}: {each['detail']}" for each in faults]
        return {**report, "faults": "\n".join(said) or text}

    return verify


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text())
    assert count, pattern
    path.write_text(text)


def plant(source, function, statements):
    edit(source, rf"(?m)^(\w[^\n;]* {function}\([^{{;]*\{{)", rf"\1 {{ {statements} }}")


def test_the_target_is_the_command_line_s(verify, tmp_path):
    source = write_kernel(tmp_path, "ring:199", "portable")
    for path in (source, source.with_suffix(".h")):
        edit(path, "ring:199", TARGET)
    assert "failed products" in verify(TARGET, "--file", source)["faults"]


@pytest.mark.parametrize(
    ("function", "statements", "complaint"),
    [
        ("k_mul", "static volatile uint64_t low; low = b[0]; (void)low;", "static data, which hold secrets"),
        ("k_mul", f"if (a == b) {{ {INDEX} }}", "address depends on a secret"),
        ("k_mul", f"if (out == b) {{ {BRANCH} }}", "branch depends on a secret"),
        ("k_mul", f"if ((uintptr_t)a % 64 == 40 && (uintptr_t)b % 64 == 8) {{ {INDEX} }}", "on a secret"),
        ("k_mul", "volatile uint64_t product = a[0] * b[0]; (void)product;", "`imul"),
        ("k_prepare", INDEX, "address depends on a secret"),
        ("k_mul_prepared", INDEX.replace("*)b", "*)a"), "address depends on a secret"),
        ("k_mul", "if (a[1] == 0 && a[0] != 0) { out[0] = 0; return; }", "failed products"),
    ],
)
def test_a_fault_off_the_main_road(verify, tmp_path, function, statements, complaint):
    source = write_kernel(tmp_path, TARGET, "portable")
    plant(source, function, statements)
    assert complaint in verify(TARGET, "--file", source)["faults"]


def test_an_export_that_nothing_follows(verify, tmp_path):
    source = write_kernel(tmp_path, TARGET, "portable")
    source.write_text(f"{source.read_text()}void k_more(const uint64_t *b) {{ {INDEX} }}\n")
    assert "skipped exports: it also exports k_more" in verify(TARGET, "--file", source)["faults"]


def test_each_path_of_a_dispatcher(verify, tmp_path, monkeypatch):
    monkeypatch.delenv("CC", raising=False)  # it may not build for Arm
    need("qemu-aarch64", "qemu-user")
    source = write_kernel(tmp_path, TARGET, "avx2-vpclmul,avx2,neon")
    plant(source, "k_avx2_mul_scratch", "b = a;")
    plant(source, "k_neon_mul_scratch", BRANCH)
    faults = verify(TARGET, "--file", source)["faults"]
    assert re.search(r"failed .*avx2.*", faults) and re.search(r"failed .*neon.*branch", faults)
    assert not re.search(r"failed .*(vpclmul|portable)", faults)


@pytest.mark.parametrize(
    ("isa", "environment", "compiler"),
    [
        ("portable", {"CFLAGS": "-O2 -m32"}, "-m32"),
        ("neon", {"CC": "clang-19"}, "clang version 19"),
        ("portable", {"CFLAGS": "-O2 -flto"}, "-flto"),
    ],
)
def test_the_compiler_is_the_user_s(verify, isa, environment, compiler):
    for program, package in (("clang-19", "clang-19"), ("qemu-i386", "qemu-user")):
        need(program, package)
    assert compiler in verify(TARGET, "--isa", isa, status=0, **environment)["compiler"]


def test_a_compiler_that_cannot_do_it_is_not_replaced(verify):
    assert "CC=gcc does not build for" in verify(TARGET, "--isa", "neon", CC="gcc")["faults"]
    assert "does not compile C" in verify(TARGET, status=2, CC="/bin/true")["faults"]


CROSS = {"neon": "aarch64-linux-gnu-gcc", "portable": "i686-linux-gnu-gcc"}


@pytest.mark.parametrize("isa", CROSS)
@pytest.mark.parametrize(("statements", "complaint"), [(BRANCH, "branch"), (INDEX, "address")])
def test_traces_catch_a_leak_on_other_machines(verify, tmp_path, isa, statements, complaint):
    need("qemu-aarch64", "qemu-user")
    source = write_kernel(tmp_path, TARGET, isa)
    plant(source, "k_mul_scratch", statements)
    faults = verify(TARGET, "--file", source, CC=need(CROSS[isa], f"gcc-{CROSS[isa][:-4]}"))["faults"]
    assert re.fullmatch(rf"(?s)failed constant time: .*{complaint}.*", faults)


@pytest.mark.parametrize("target", ["sparse:300,5", "bch:63,3"])
def test_a_user_s_build_of_any_kind(verify, tmp_path, target):
    source = write_kernel(tmp_path, target, "portable")
    run("cc", "-O2", "-c", source, "-o", tmp_path / "k.o")
    assert verify(target, "--file", tmp_path / "k.o", status=0)["complete"]


@pytest.mark.sweep
@pytest.mark.parametrize("isa", CROSS)
def test_traces_of_the_kem(verify, tmp_path, isa):
    need("qemu-aarch64", "qemu-user")
    cc = need(CROSS[isa], f"gcc-{CROSS[isa][:-4]}")
    choice = ["--set", "hqc-1", "--revision", "v5.1.0", "--isa", isa]
    assert main(["export-kem", *choice, "--out", str(tmp_path)]) == 0
    honest = (tmp_path / "kem/ct.h").read_text()

    def report(leak, status):
        (tmp_path / "kem/ct.h").write_text(honest)
        edit(tmp_path / "kem/ct.h", r"return b \^", f"{leak} return b ^")
        run("make", "-C", tmp_path, f"CC={cc}", "libgf2forge-hqc.a")
        return verify("hqc-1", "--kem", tmp_path / "libgf2forge-hqc.a", "--isa", isa, status=status, CC=cc)

    assert [each["status"] for each in report("", 0)["claims"] if "hqc1" in each["subject"]] == ["tested"]
    assert "branch" in report('if (mask) __asm__ volatile("nop");', 1)["faults"]
    assert "address" in report(f"{TABLE} (void)table[mask & 128];", 1)["faults"]
