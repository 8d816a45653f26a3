"""`generate --host`: where its files go, liboqs's patch, plans for each path, and what it refuses."""

import re

import pytest

import gf2forge as api
from gf2forge.cli.main import main
from gf2forge.hosts.contracts import INTEGRATION_PATCH, PATCH_FOLDER
from support.tools import gf2forge, need, run

PATCH = "pqchqc-gf2forge.patch"


def quickly(*sets):
    """Options that save the search for plans."""
    return ["--isa", "portable", *(f"--plan={name}:portable=unroll(4) > K2^7 > auto" for name in sets)]


def tree(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def plant(folder, *paths):
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text("/* the host's own */\n")


def applied(upstream, *patches):
    plant(upstream, "src/ref/gf2x.c")
    run(need("git", "git"), "init", "-q", upstream)
    for patch in patches:
        assert run("git", "apply", "--whitespace=fix", patch, cwd=upstream).stderr == ""


def test_outside_a_tree_liboqs_gets_one_file_and_a_patch_that_makes_it(tmp_path):
    gf2forge("generate", "hqc", "--host", "liboqs", *quickly("hqc-1", "hqc-3", "hqc-5"), "--out", tmp_path)
    assert tree(tmp_path) == {"gf2x.c", PATCH}
    applied(tmp_path / "upstream", tmp_path / PATCH)
    (made,) = tmp_path.glob("upstream/src/ref/*.c")
    assert made.read_bytes() == (tmp_path / "gf2x.c").read_bytes()
    assert gf2forge("check", tmp_path / PATCH, made).stdout.count("matches") == 2


def test_a_liboqs_tree_gets_each_set_s_own_file_and_a_patch_that_makes_them(tmp_path):
    copies = {level: f"src/kem/hqc/pqc-hqc_hqc-{level}_ref/gf2x.c" for level in (1, 3, 5)}
    liboqs, upstream = tmp_path / "liboqs", tmp_path / "upstream"
    earlier, patch = (liboqs / PATCH_FOLDER / name for name in (INTEGRATION_PATCH, PATCH))
    plant(liboqs, *copies.values(), earlier)
    earlier.write_text(
        "".join(
            f"diff --git a/{name} b/{name}\nnew file mode 100644\n--- /dev/null\n+++ b/{name}\n"
            "@@ -0,0 +1,3 @@\n+name: a\n+sources: src/ref/gf.c src/ref/gf2x.c src/ref/hqc.c\n+version: 1\n"
            for name in (f"HQC-{level}_META.yml" for level in copies)
        )
    )
    gf2forge("generate", "hqc", "--host", "liboqs", *quickly("hqc-1", "hqc-3", "hqc-5"), "--out", liboqs)
    assert tree(liboqs) == {*copies.values(), *(str(each.relative_to(liboqs)) for each in (earlier, patch))}

    applied(upstream, earlier, patch)
    for level, copy in copies.items():
        text, own = (liboqs / copy).read_text(), f"src/ref/hqc-{level}/gf2x.c"
        assert set(re.findall(r"hqc-\d", text)) == {f"hqc-{level}"}
        assert (upstream / own).read_text() == text
        assert f"gf.c {own} src" in (upstream / f"HQC-{level}_META.yml").read_text()
    assert gf2forge("check", patch, liboqs / copies[5]).stdout.count("matches") == 2
    patch.write_text(patch.read_text().replace("57637", "57638"))
    assert "hqc-5/gf2x.c differs" in gf2forge("check", patch, status=1).stderr


@pytest.mark.parametrize(
    ("host", "target", "sets", "path"),
    [
        ("PQClean", "HQC-192", ["hqc-3"], "crypto_kem/hqc-192/clean/gf2x.c"),
        ("hqc_avx2", "hqc-1", ["hqc-1"], "src/x86_64/common/hqc-1/gf2x.c"),
        ("bike-kem", "bike-3", ["bike-1", "bike-3", "bike-5"], "src/gf2x/gf2x_mul.c"),
    ],
)
def test_the_file_goes_into_a_hosts_tree_or_else_into_the_folder(tmp_path, host, target, sets, path):
    plant(tmp_path / "tree", path)
    for folder in ("tree", "elsewhere"):
        gf2forge("generate", target, "--host", host, *quickly(*sets), "--out", tmp_path / folder)
    name = path.rpartition("/")[2]
    assert tree(tmp_path) == {f"tree/{path}", f"elsewhere/{name}"}
    assert (tmp_path / "tree" / path).read_bytes() == (tmp_path / "elsewhere" / name).read_bytes()


def test_a_host_keeps_portable_and_its_old_stack_whatever_isa_is_named():
    kernel = api.generate("hqc-1", host="hqc-avx2", isa="avx2")
    assert [line.partition("=")[0] for line in kernel.plan.splitlines()] == ["avx2", "portable"]
    assert kernel.stack_bytes <= 40 << 10


def test_each_plan_reaches_its_own_path(tmp_path):
    usual = api.generate("ring:700", isa="avx2,neon").plan.splitlines()
    other = {isa: api.find_plans("ring:700", isa=isa, top=2)[1].plan for isa in ("avx2", "portable")}
    saved = tmp_path / "tuned.plan"
    saved.write_text(f"gf2forge-plan 1\ntarget: ring:700\nisa: avx2\nplan: {other['avx2']}\nend\n")
    chosen = api.generate("ring:700", isa="avx2,neon", plan=[f"portable={other['portable']}", saved])
    assert chosen.plan.splitlines() == [usual[0], *(f"{isa}={plan}" for isa, plan in other.items())]
    assert set(usual[1:]).isdisjoint(chosen.plan.splitlines())


def test_max_stack_holds_for_every_path():
    usual = api.generate("ring:9000", isa="avx2,portable").stack_bytes
    kernel = api.generate("ring:9000", isa="avx2,portable", max_stack=usual - 1)
    bounds = [int(bound) for bound in re.findall(rb"space\[\(K_STACK_BOUND\((\d+),", kernel.files["k.c"])]
    assert len(bounds) == 2 and max(bounds) == kernel.stack_bytes < usual


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("hqc-1 --host libqos", "did you mean liboqs?"),
        ("hqc-1 --host=", "unknown host"),
        ("bike-1 --host pqclean", "pqclean has no multiplier for 'bike-1'"),
        ("ring:17669 --host liboqs", "liboqs has no multiplier"),
        ("hqc --host pqclean", "a file for each set"),
        ("hqc-1 --host pqclean --isa all", "only `portable`"),
        ("hqc-1 --host liboqs --lang asm", "only as C"),
        ("hqc-1 --host liboqs --self-test", "the host's own tests"),
        ("hqc-1 --one-set", "only with --host"),
        ("hqc-1 --host hqc-ref --plan auto", "does not say which"),
        ("hqc-1 --host hqc-avx2 --plan hqc-3:avx2=auto", "no such path"),
        ("hqc-1 --isa all --plan avx2=auto --plan avx2=auto", "two plans are for hqc-1 on avx2"),
        ("hqc-1 --isa avx2 --plan auto --plan auto", "2 plans are given for one path"),
        ("hqc-1 --isa avx2 --plan neon=auto", "this plan is for neon, not avx2"),
        ("hqc-1 --isa all --cpu pentium", "unknown CPU"),
        ("sparse:999,3 --lang verilog --self-test", "always has a testbench"),
    ],
)
def test_refusals_name_the_cause_and_write_nothing(tmp_path, capsys, arguments, message):
    assert main(["generate", *arguments.split(), "--out", str(tmp_path)]) == 2
    assert message in capsys.readouterr().err
    assert tree(tmp_path) == set()
