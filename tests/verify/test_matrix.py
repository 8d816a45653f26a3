"""Constant time of the KEM and of kernels under several compilers, and `verify` on the committed kernels."""

import json
import os
import random
import re
from functools import cache
from itertools import islice

import pytest

import gf2forge
from gf2forge.base.errors import CheckError
from gf2forge.base.files import write_files
from gf2forge.base.toolchain import Compiler
from gf2forge.cli.main import main
from gf2forge.hqc.export import Hqc
from gf2forge.hqc.names import parse_set
from gf2forge.hqc.verify import CheckedHqc
from gf2forge.machines import PORTABLE
from gf2forge.machines.x86.isas import AVX2, AVX2_VPCLMUL, AVX512
from gf2forge.machines.x86.taint.control import DECLASSIFY_MARK
from gf2forge.schemes.hqc import SCHEMES
from gf2forge.verify.kem import followed as kem
from gf2forge.verify.secrecy import check_constant_time
from support import tools
from support.tools import ROOT, machine, need, run

pytestmark = pytest.mark.skipif(machine() != "x86-64", reason="needs a compiler for x86-64")
sweep = pytest.mark.sweep
X86 = (AVX512, AVX2_VPCLMUL, AVX2, PORTABLE)
BUILDS = [(cc, level) for cc in ("gcc", "clang", "clang-19") for level in ("-O1", "-O2", "-O3", "-Os")]
MATRIX = pytest.mark.parametrize(("cc", "flags"), BUILDS)


# The portable multiplier would be most of what the checker has to follow, and has its own test below.
STAND_IN = """
#include <string.h>
void {k}_mul_scratch(uint64_t *out, const uint64_t *a, const uint64_t *b, void *scratch) {{
    for (size_t i = 0; i < {K}_WORDS; i++) out[i] = a[i] ^ b[i];
}}
void {k}_prepare(void *prepared, const uint64_t *b, void *scratch) {{ memcpy(prepared, b, 8 * {K}_WORDS); }}
void {k}_mul_prepared(uint64_t *out, const uint64_t *a, const void *prepared, void *scratch) {{
    {k}_mul_scratch(out, a, prepared, scratch);
}}
"""


@cache
def sources(set_name, isas, revision=""):
    schemes = [scheme for name, scheme in SCHEMES.items() if name.startswith(f"{set_name}_{revision}")]
    prefix = f"gf2forge_{set_name}_portable"
    stand_in = STAND_IN.format(k=prefix, K=prefix.upper()).encode()
    return {**Hqc(schemes).usual_sources(isas), f"kem/kernels/{prefix}.inc": stand_in}


def kem_library(folder, files, cc="cc", flags="-O2"):
    write_files({folder / name: content for name, content in files.items()})
    run(need(cc, cc), *flags.split(), "-c", *sorted(folder.glob("kem/*.c")), cwd=folder)
    run("ar", "rcs", "kem.a", *sorted(folder.glob("*.o")), cwd=folder)
    return folder / "kem.a"


def follow(library, set_name, calls):
    """`calls` has, for each back end, how many of Calls.traces() to follow in each revision."""
    schemes = [CheckedHqc(each) for each in SCHEMES.values() if each.set == parse_set(set_name)]
    program = kem.load([library], schemes, Compiler(), AVX512)
    for isa, counts in calls.items():
        assert kem.backend(program.on(isa), schemes[0]) == isa.name
        for seed, (scheme, count) in enumerate(zip(schemes, counts, strict=True)):
            for trace in islice(kem.Calls(program, scheme, seed).traces(), count):
                assert ("avx512f" in trace.features) == (isa is AVX512)


@sweep
@MATRIX
def test_the_kem_under_each_compiler(tmp_path, cc, flags):
    """The back ends share the code that tells revisions apart, and avx2-vpclmul has avx2's primitives."""
    library = kem_library(tmp_path, sources("hqc1", (AVX512, AVX2)), cc, flags)
    follow(library, "hqc1", {AVX512: (3, 3, 3, 3), AVX2: (3, 1, 1, 1), PORTABLE: (3, 1, 1, 1)})


@sweep
@pytest.mark.parametrize("set_name", ["hqc3", "hqc5"])
def test_the_larger_sets_of_the_kem(tmp_path, set_name):
    library = kem_library(tmp_path, sources(set_name, (AVX512, AVX2_VPCLMUL)))
    follow(library, set_name, {AVX512: (3, 0, 0, 3), AVX2_VPCLMUL: (3, 0, 0, 0)})


def test_the_kem_passes_and_faults_planted_in_it_do_not(tmp_path):
    files = sources("hqc1", (AVX512,), "v510")
    library = kem_library(tmp_path, files, flags="-O1")
    done = tools.gf2forge("verify", "hqc-1", "--kem", library, "--isa", "avx512", "--json", "--strict")
    claim = json.loads(done.stdout)["claims"][0]
    assert (claim["status"], claim["subject"]) == ("tested", "hqc1_v510")
    assert re.search(r"of \d\d calls, with arbitrary values at [1-9]", claim["detail"])

    def first_calls(*objects):
        program = kem.load([*objects, library], [CheckedHqc(SCHEMES["hqc1_v510"])], Compiler(), AVX512)
        return list(islice(kem.Calls(program, CheckedHqc(SCHEMES["hqc1_v510"])).traces(), 3))

    def with_header_edited(source, pattern, replacement):
        text, count = re.subn(pattern, replacement, files["kem/ct.h"].decode())
        assert count
        (tmp_path / "kem/ct.h").write_text(text)
        run("cc", "-O1", "-c", tmp_path / "kem" / source, "-o", tmp_path / "planted.o")
        return tmp_path / "planted.o"

    with pytest.raises(CheckError, match=r"keypair leaves .* secret bytes on the stack"):
        first_calls(with_header_edited("backends.c", r"memset\(secret, 0, bytes\);", ""))
    with pytest.raises(CheckError, match="branch depends on a secret"):
        leak = 'if (mask) __asm__ volatile("nop"); return b ^'
        first_calls(with_header_edited("kem.c", r"return b \^", leak))
    mark = (DECLASSIFY_MARK + 1).to_bytes(4, "little")
    library.write_bytes(library.read_bytes().replace(mark, bytes(4)))
    with pytest.raises(CheckError, match="depends on a secret"):
        first_calls()


@cache
def generated(target, isa, plan=None):
    return gf2forge.generate(target, isa=isa, plan=plan).files


@sweep
@MATRIX
def test_kernels_under_each_compiler(compiled, cc, flags):
    lanes = "lanes(T3 K2) > auto"
    kernels = [("hqc-1", "avx512", None), ("ring:6007", "avx512", lanes), ("bike-1", "avx2-vpclmul", None)]
    for target, isa, plan in [*kernels, ("ring:4099", "avx2", lanes), ("ring:1021", "portable", None)]:
        kernel = compiled(target, isa, generated(target, isa, plan), need(cc, cc), flags)
        assert "no operand reaches a branch" in check_constant_time(kernel)


@sweep
@pytest.mark.parametrize("seed", range(8))
def test_stack_bounds_and_wipes_hold_for_unusual_plans(compiled, seed):
    rng = random.Random(seed)
    target, isa = f"{rng.choice(['ring', 'plain'])}:{rng.randrange(1, 4000)}", X86[seed % 4].name
    plan = rng.choice(gf2forge.find_plans(target, isa=isa, top=30)).plan
    cc = ("gcc", "clang", "clang-19")[seed % 3]
    flags = rng.choice(
        ["-O0", "-Og", "-O2 -fstack-protector-all", "-O3 -fPIC", *["-O2 -flto"] * (cc == "gcc")]
    )
    kernel = compiled(target, isa, generated(target, isa, plan), need(cc, cc), flags)
    assert "leaves nothing secret" in check_constant_time(kernel)


COMMITTED = sorted(path for path in ROOT.glob("generated/*/*") if path.suffix in (".c", ".S"))
# The larger sets take about ten minutes more.
VERIFIED = [path for path in COMMITTED if path.parent.name.endswith("-1") or os.getenv("GF2FORGE_VERIFY_ALL")]


def test_there_are_committed_kernels_to_verify():
    assert len(COMMITTED) >= 24 and len(VERIFIED) >= 8


@sweep
@pytest.mark.parametrize("path", VERIFIED, ids=lambda path: path.name)
def test_verify_passes_each_committed_kernel(path, capsys):
    status = main(["verify", path.parent.name, "--file", str(path), "--json"])
    output, text = capsys.readouterr()
    assert status == 0, text
    report = json.loads(output)
    statuses = {claim["subject"]: claim["status"] for claim in report["claims"]}
    assert statuses["vector IR"] == "proved"
    assert "the file is this IR" in output
    followed = report["isa"] not in ("neon", "neon-sha3", "rv64-zbc")  # the others are traced in QEMU
    if followed or os.environ.get("GF2FORGE_REQUIRE_TOOLS"):
        assert statuses["constant time"] == ("proved" if followed else "tested")
    if os.environ.get("GF2FORGE_REQUIRE_TOOLS"):
        assert statuses["products"] == "tested"
