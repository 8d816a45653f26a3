"""The Python package and the crate, as their users get them, outside the checkout.

The sweeps ask pip and cargo for the dependencies, so they need both registries.
"""

import ctypes
import hashlib
import os
import shutil
import sys
import tarfile
from pathlib import Path

import pytest
from kem.library import make

from gf2forge import __version__
from gf2forge.schemes.hqc import SCHEMES
from gf2forge.schemes.hqc_answers import known_answers
from support.tools import ROOT, example, lacking, need, need_module, run

HERE = Path(__file__).parent
BINDINGS = ROOT / "harness" / "bindings"
PLAIN = {
    k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "MAKE", "GF2FORGE", "CARGO_TARGET"))
}
QUICKLY = PLAIN | {"GF2FORGE_HQC_EXPORT": "--compact"}


@pytest.fixture
def git_url(tmp_path):
    """A repository of the sources as they are now."""
    copy, unwanted = tmp_path / "repository", shutil.ignore_patterns("__pycache__", "target", "build")
    for name in ("generator", "harness", "plans", "templates"):
        shutil.copytree(ROOT / name, copy / name, ignore=unwanted)
    for path in (ROOT / ".gitignore", *ROOT.glob("LICENSE-*")):
        shutil.copy(path, copy)
    git = [need("git", "git"), "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--quiet")
    run(*git, "add", ".")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message", "The sources")
    return copy.as_uri()


def asking(*client):
    def ask(scheme, operation, *columns):
        """Makes one call for each row of the inputs, and returns the columns of the results."""
        rows = zip(*columns, strict=True) if columns else [()]
        lines = "".join(" ".join([scheme.symbol, operation, *map(bytes.hex, row)]) + "\n" for row in rows)
        replies = run(*client, input=lines, env=PLAIN).stdout.splitlines()
        return list(zip(*(map(bytes.fromhex, reply.split()) for reply in replies), strict=True))

    return ask


def check_known_answers(ask, scheme, library):
    known = known_answers(scheme)
    generator = -1 if known.shake_domain is None else known.shake_domain
    drawn = run(
        *library.program(HERE / "coins.c"), generator, scheme.sizes["keypair_coins"], scheme.set.k, 16
    )
    seeds, key_coins, messages, salts = zip(*map(str.split, drawn.stdout.splitlines()), strict=True)
    eks, dks = ask(scheme, "keypair", map(bytes.fromhex, key_coins))
    cts, sss = ask(
        scheme, "encaps", eks, [bytes.fromhex(m + s) for m, s in zip(messages, salts, strict=True)]
    )
    assert ask(scheme, "decaps", dks, cts) == [sss]
    text = f"# {known.title}\n\n"
    for count, (seed, *values) in enumerate(zip(seeds, eks, dks, cts, sss, strict=True)):
        pk, sk, ct, ss = (each.hex().upper() for each in values)
        text += f"count = {count}\nseed = {seed.upper()}\npk = {pk}\nsk = {sk}\nct = {ct}\nss = {ss}\n\n"
    assert hashlib.sha256(text.encode()).hexdigest() == known.digest


def check_exchange(ask, scheme, shared_library):
    def in_c(operation, outputs, *inputs):
        buffers = [ctypes.create_string_buffer(scheme.sizes[name]) for name in outputs.split()]
        assert shared_library[f"{scheme.symbol}_{operation}"](*buffers, *inputs) == 0
        return [each.raw for each in buffers]

    ek, dk = in_c("keypair", "ek dk")
    (ct,), (ss,) = ask(scheme, "encaps", [ek])
    assert in_c("decaps", "ss", ct, dk) == [ss]
    (ek,), (dk,) = ask(scheme, "keypair")
    ct, ss = in_c("encaps", "ct ss", ek)
    assert ask(scheme, "decaps", [dk], [ct]) == [(ss,)]


@pytest.fixture
def check_client(build, library):
    def check(*client):
        for scheme in SCHEMES.values():
            check_known_answers(asking(*client), scheme, library)
            check_exchange(asking(*client), scheme, ctypes.CDLL(str(build / "libgf2forge-hqc.so")))

    return check


def test_the_versions_agree():
    for manifest in ("python/pyproject.toml", "rust/Cargo.toml"):
        assert f'\nversion = "{__version__}"\n' in (BINDINGS / manifest).read_text()


@pytest.mark.sweep
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_python(tmp_path, git_url, check_client, source):
    requirement = f"git+{git_url}#subdirectory=harness/bindings/python"
    if source == "wheel":  # which is built from the sdist
        need_module("build", "build")
        make("python-package", f"DIST={tmp_path}", env=PLAIN)
        (requirement,) = tmp_path.glob("gf2forge_hqc-*-py3-none-*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    python = (tmp_path / "venv/bin/python", "-I")
    run(*python, "-m", "pip", "install", "--quiet", requirement, env=QUICKLY)
    run(*python, "-c", example("README.md", "python"), cwd=tmp_path)
    run(*python, HERE / "in_python.py")
    check_client(*python, HERE / "client.py")


def need_cargo():
    version = run(need("cargo", "cargo"), "--version").stdout.split()[1]
    if [int(number) for number in version.split(".")[:2]] < [1, 85]:
        lacking("Rust 1.85 or later", "rustup, or conda-forge's rust")


@pytest.mark.sweep
@pytest.mark.parametrize("source", ["crate", "git"])
def test_rust(tmp_path, git_url, check_client, source):
    need_cargo()
    user, place, env = tmp_path / "user", ("--git", git_url), QUICKLY
    if source == "crate":
        make("rust-package", f"DIST={tmp_path}", f"BUILD={tmp_path / 'build'}", env=PLAIN)
        with tarfile.open(tmp_path / f"gf2forge-hqc-{__version__}.crate") as archive:
            assert any(name.endswith("/c/kem/api.c") for name in archive.getnames())
        run("tar", "xf", archive.name, cwd=tmp_path)
        place, env = ("--path", tmp_path / f"gf2forge-hqc-{__version__}"), PLAIN | {"PYTHON": "false"}
    else:  # with a Python that lacks Jinja
        run(sys.executable, "-m", "venv", tmp_path / "venv")
        env = QUICKLY | {"PYTHON": str(tmp_path / "venv/bin/python")}
    run("cargo", "new", "--vcs=none", user)
    run("cargo", "add", "gf2forge-hqc", *place, cwd=user, env=env)
    (user / "src/main.rs").write_text(example("README.md", "rust"))
    (user / "src/bin").mkdir()
    shutil.copy(HERE / "client.rs", user / "src/bin")
    run("cargo", "build", cwd=user, env=env)
    run(user / "target/debug/user")
    check_client(user / "target/debug/client")


@pytest.mark.sweep
def test_the_crate_s_own_tests(tmp_path):
    need_cargo()
    env = QUICKLY | {"PYTHON": sys.executable, "CARGO_TARGET_DIR": str(tmp_path)}
    said = run("cargo", "test", cwd=BINDINGS / "rust", env=env).stdout
    assert "secrets_are_zeroed ... ok" in said and "compile fail ... ok" in said
