"""The package, installed in a fresh environment outside the checkout, carries all that it needs.

The sweeps ask pip for the dependencies, so they need its index.
"""

import os
import shutil
import sys
import tarfile
import zipfile

import pytest

from support.tools import ROOT, need, need_module, run

PACKAGED = {
    "generator": "gf2forge",
    "templates": "gf2forge/templates",
    "plans": "gf2forge/plans",
    "harness": "gf2forge/harness",
}
PROJECT_FILES = ["pyproject.toml", "MANIFEST.in", "Makefile", "README.md", "LICENSE-APACHE", "LICENSE-MIT-0"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the sources, so that building leaves nothing in the checkout."""
    copy = tmp_path_factory.mktemp("project")
    for name in [*PACKAGED, "docs"]:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in PROJECT_FILES:
        shutil.copy(ROOT / name, copy)
    return copy


def files_under(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def install_and_use(folder, requirement):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "MAKE"))}

    def there(*command):
        return run(*command, cwd=folder, env=environment).stdout

    there(sys.executable, "-m", "venv", "venv")
    python, command = folder / "venv/bin/python", folder / "venv/bin/gf2forge"
    there(python, "-m", "pip", "install", "--quiet", "--no-compile", requirement)
    assert there(python, "-c", "import gf2forge; print(gf2forge.__file__)").startswith(str(folder.resolve()))
    assert "examples:" in there(command, "--help")

    there(command, "generate", "hqc-1", "--isa", "all", "--self-test")
    there("cc", "-O1", "k.c", "k_self_test.c", "-o", "self_test")
    assert there(folder / "self_test").endswith(": passed\n")
    assert "matches" in there(command, "check", "k.c")

    there(command, "export-kem", "--out", "hqc", "--set", "hqc1", "--revision", "v5.1.0")
    assert "100 of 100 known answers match" in there(need("make", "make"), "-C", "hqc", "kat")


@pytest.mark.sweep
def test_the_wheel_that_the_sdist_builds(project, tmp_path):
    need_module("build", "build")
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", project)
    (sdist,), (wheel,) = tmp_path.glob("dist/*.tar.gz"), tmp_path.glob("dist/*.whl")
    with tarfile.open(sdist) as archive:
        assert {"Makefile", "docs/integration.md"} <= {name.partition("/")[2] for name in archive.getnames()}
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    ours = {f"{place}/{f}" for name, place in PACKAGED.items() for f in files_under(project / name)}
    assert held == {name for name in ours if not name.startswith("gf2forge/harness/bindings/")}
    install_and_use(tmp_path, wheel)


@pytest.mark.sweep
def test_pip_install_from_git(project, tmp_path):
    git = [need("git", "git"), "-C", project, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--quiet")
    run(*git, "add", *PACKAGED, *PROJECT_FILES)
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message", "The sources")
    install_and_use(tmp_path, f"git+{project.as_uri()}")
