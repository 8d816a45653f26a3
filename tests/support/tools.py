"""Optional tools, the strict compiler flags and the command line."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gf2forge.machines import named_isa
from gf2forge.machines.detect import runs, this_machine

ROOT = Path(__file__).resolve().parents[2]
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def machine():
    return this_machine().name


def lacking(what, install):
    """Skip the test, naming what to install. CI installs everything, so there it fails instead."""
    message = f"needs {what}: {install}"
    if os.environ.get("GF2FORGE_REQUIRE_TOOLS"):
        pytest.fail(message)
    pytest.skip(message)


def need(program, package):
    """The path of an optional program."""
    return shutil.which(program) or lacking(program, f"apt-get install {package}")


def need_module(module, package):
    if importlib.util.find_spec(module) is None:
        lacking(f"the Python module {module}", f"pip install {package}")


def need_cpu(isa):
    if not runs(named_isa(isa)):
        pytest.skip(f"this CPU does not run {isa}")


def run(*arguments, status=0, **options):
    """Run a program, check its exit status and return the finished process, with text output."""
    done = subprocess.run([str(a) for a in arguments], capture_output=True, text=True, **options)
    assert done.returncode == status, f"{arguments} gave {done.returncode}:\n{done.stdout}\n{done.stderr}"
    return done


def gf2forge(*arguments, status=0, **options):
    done = run(sys.executable, "-m", "gf2forge", *arguments, status=status, **options)
    assert "Traceback" not in done.stderr
    return done


def example(page, language):
    """The page's first block of code in that language."""
    return re.search(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text())[1]
