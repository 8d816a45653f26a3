"""The build recipes in docs/integration.md, run as they are printed."""

import os
import re
import sys
from pathlib import Path

import pytest

from support.tools import ROOT, lacking, need, run

pytestmark = pytest.mark.sweep
DEBIAN_CRATES = Path("/usr/share/cargo/registry")


def blocks(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs/integration.md").read_text())


def run_in(folder, *command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return run(*command, cwd=folder, env={**os.environ, "PATH": path}).stdout


def test_cmake(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(*blocks("cmake"))
    run_in(tmp_path, need("cmake", "cmake"), "-B", "build")
    run_in(tmp_path, "cmake", "--build", "build")
    assert "0 tests failed out of 1" in run_in(tmp_path / "build", "ctest")


def test_meson(tmp_path):
    (tmp_path / "meson.build").write_text(*blocks("meson"))
    run_in(tmp_path, need("meson", "meson"), "setup", "build")
    assert re.search(r"Ok: +1\b", run_in(tmp_path, "meson", "test", "-C", "build"))


def test_cargo_with_a_distribution_s_flags(tmp_path, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-flto=auto")
    cargo = need("cargo", "cargo")
    if not list(DEBIAN_CRATES.glob("cc-1*")):
        lacking("the cc crate, offline", "apt-get install librust-cc-dev")
    build, library = blocks("rust")
    files = {
        "Cargo.toml": '[package]\nname = "example"\nversion = "0.1.0"\nedition = "2021"\n'
        '[build-dependencies]\ncc = "1"\n',
        ".cargo/config.toml": '[source.crates-io]\nreplace-with = "debian"\n'
        f'[source.debian]\ndirectory = "{DEBIAN_CRATES}"\n',
        "build.rs": build,
        # (x^17668 + 1) * x = x + 1
        "src/lib.rs": library + "#[test]\nfn wraps() {\n"
        "    let (mut a, mut b, mut c) = ([0; WORDS], [0; WORDS], [0; WORDS]);\n"
        "    a[0] = 1; a[276] = 16; b[0] = 2; c[0] = 3;\n    assert_eq!(mul(&a, &b), c);\n}\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert "1 passed" in run_in(tmp_path, cargo, "test", "--lib", "--offline")
