"""The plain C files behind sparse and BCH kernels, and how their sizes are handed in."""

import re

import pytest

import gf2forge
from gf2forge.ir.signature import Constant
from gf2forge.kinds.bch import masks, remainders
from gf2forge.kinds.sparse.code import method_of
from gf2forge.languages.c.text import SIZES_HEADER, CSource, Table
from gf2forge.machines import machine_of, named_isa
from support.definitions import ISAS, bch, candidate_of, plan_options, sparse
from support.programs import cross, need_x86
from support.tools import ROOT, STRICT, need, run

# What the generated file has before its text.
SURROUNDINGS = """#include <stddef.h>
#include <stdint.h>
{prologue}
#define TARGET {attribute}
#define ENTRY TARGET
void mul_scratch(uint64_t *out, const uint64_t *a, const uint64_t *b, uint64_t *scratch);
"""


def source_of(target, isa, plan):
    if plan == "masks":
        return masks.source(target)
    if plan == "remainders":
        return remainders.source(target, named_isa(isa))
    return method_of(target, named_isa(isa), candidate_of(target, isa, plan).plan).source


def kernels(isa, small=False):
    """The small ones take the other side of each test of a size."""
    product, code = (sparse(64, 2), bch(128, 4)) if small else (sparse(1499, 11), bch(796, 60))
    if isa != "avx2-vpclmul":
        yield from ((product, plan) for plan in ("windows(3)", "rotate", "expand"))
    yield code, "remainders" if isa.startswith("avx") else "masks"


def runs_of():
    for isa in ISAS:
        for small in (False, True):
            for compiler in ("gcc",) if isa == "neon" else ("gcc", "clang"):
                marks = pytest.mark.sweep if small or compiler == "clang" else ()
                for target, plan in kernels(isa, small):
                    name = f"{compiler}-{isa}-{target.name}-{plan}"
                    yield pytest.param(compiler, isa, target, plan, marks=marks, id=name)


@pytest.mark.parametrize(("compiler", "isa", "target", "plan"), list(runs_of()))
def test_a_file_compiles_by_itself_and_means_what_its_text_does(tmp_path, compiler, isa, target, plan):
    need_x86()
    cc = cross("aarch64").cc[0] if isa == "neon" else need(compiler, compiler)
    source, machine = source_of(target, isa, plan), machine_of(named_isa(isa))
    features = machine.target_attribute(named_isa(isa), clang=compiler == "clang")
    attribute = f'__attribute__((target("{features}")))' if features else ""
    before = SURROUNDINGS.format(prologue=machine.prologue(named_isa(isa)), attribute=attribute)
    (tmp_path / SIZES_HEADER).write_text(before + source.sizes() + "\n")
    (tmp_path / "text.c").write_text(before + source.text() + "\n")
    run(cc, "-std=c99", *STRICT, "-Wshadow", "-Wundef", "-fsyntax-only", "-I", tmp_path, source.path)
    # <string.h> comes first in both, so that only the order of our own lines counts.
    preprocess = [cc, "-std=c99", "-E", "-P", "-include", "string.h", "-I", tmp_path]
    assert (
        run(*preprocess, source.path).stdout.split() == run(*preprocess, tmp_path / "text.c").stdout.split()
    )


def test_every_file_is_compiled_above():
    texts = [source_of(target, isa, plan).text() for isa in ISAS for target, plan in kernels(isa)]
    for path in [*ROOT.glob("templates/sparse/*.[ch]"), *ROOT.glob("templates/bch/*.[ch]")]:
        comment = re.search(r"(?m)^/\*.*", path.read_text())[0]
        assert any(comment in text for text in texts), path


@pytest.mark.parametrize("isa", ISAS)
def test_a_generated_file_has_only_its_own_variant(isa):
    foreign = {"portable": "_mm|__m[0-9]|vld1", "neon": "_mm|__m[0-9]", "avx512": "vld1"}.get(
        isa, "_mm512|vld1"
    )
    for target, plan in kernels(isa):
        text = (
            gf2forge.generate(target.name, isa=isa, **plan_options(target, isa, plan)).files["k.c"].decode()
        )
        assert not re.search(foreign, text)
        for condition in re.findall(r"(?m)^#(?:el)?if (.*)", text):
            assert re.match(r"!?defined\((_|K_GF2FORGE_ID)|SIZE_MAX", condition), "the variant is decided"


def text_of(folder, code, **values):
    (folder / "main.c").write_text(code)
    return CSource(str(folder / "main.c"), [Constant(*each) for each in values.items()]).text()


BRANCHES = """\
#if A == 1 /* a comment */
one
#elif A > 1
#ifdef OTHER
#if B
both
#endif
#else
many
#endif
#else
none
#endif
"""


@pytest.mark.parametrize(
    ("a", "b", "kept"),
    [
        (0, 1, "none"),
        (1, 1, "one"),
        (2, 0, "#ifdef OTHER\n#else\nmany\n#endif"),
        (2, 1, "#ifdef OTHER\nboth\n#else\nmany\n#endif"),
    ],
)
def test_branches(tmp_path, a, b, kept):
    assert text_of(tmp_path, BRANCHES, A=a, B=b) == kept


def test_a_condition_that_is_not_ours_keeps_its_constants(tmp_path):
    code = '#include "sizes.h"\n#if A % 2\nodd\n#endif\n#if B\n#include "missing.h"\n#endif\n'
    assert text_of(tmp_path, code, A=3, B=0) == "#define A 3\n#if A % 2\nodd\n#endif"
    with pytest.raises(ValueError, match="must test a constant"):
        text_of(tmp_path, "#if A\n#elif OTHER\n#endif\n", A=0)


def test_constants_and_tables_reach_the_compiler(tmp_path):
    entries = [[[(1 << 64) - 1 - 100 * i - 10 * j - k for k in range(9)] for j in range(2)] for i in range(3)]
    tables = [Table("wide", entries, "Wide.", aligned=True), Table("narrow", [7, 8], "Narrow.", 16, False)]
    (tmp_path / "main.c").write_text(
        '#include <stdint.h>\n#include "sizes.h"\n'
        "int main(void) { return (int)(~wide[2][1][8] + narrow[1] + sizeof narrow + (TOP << 1 >> 60)); }\n"
    )
    text = CSource(str(tmp_path / "main.c"), [Constant("TOP", 1 << 62)], tables).text()
    (tmp_path / "text.c").write_text(text + "\n")
    run("cc", "-std=c99", *STRICT, tmp_path / "text.c", "-o", tmp_path / "program")
    run(tmp_path / "program", status=218 + 8 + 4 + 8)
