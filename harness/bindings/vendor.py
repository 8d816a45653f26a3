"""Writes the C of the HQC library for a package, with the generator of this checkout: `vendor.py FOLDER`.

$GF2FORGE_HQC_EXPORT may hold further flags of `gf2forge export-kem`, such as `--compact`.
"""

from __future__ import annotations

import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_LICENCES = ("LICENSE-APACHE", "LICENSE-MIT-0")


def _python_with_jinja(work: Path) -> Path:
    """Of the generator's dependencies, an export needs only that one."""
    if importlib.util.find_spec("jinja2"):
        return Path(sys.executable)
    print("this Python lacks jinja2, so pip puts it into a temporary environment", file=sys.stderr)
    venv.create(work / "venv", with_pip=True)
    python = work / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "jinja2>=3.1"], check=True)
    return python


def vendor(folder: Path) -> None:
    flags = shlex.split(os.environ.get("GF2FORGE_HQC_EXPORT", ""))
    with tempfile.TemporaryDirectory() as name:
        export, python = Path(name, "export"), _python_with_jinja(Path(name))
        subprocess.run(
            [python, "-B", "-m", "generator", "export-kem", "--out", export, *flags], cwd=ROOT, check=True
        )
        for part in ("include", "kem"):
            shutil.rmtree(folder / part, ignore_errors=True)
            shutil.copytree(export / part, folder / part)
    for licence in _LICENCES:
        shutil.copy(ROOT / licence, folder)


if __name__ == "__main__":
    try:
        (place,) = sys.argv[1:]
        vendor(Path(place))
    except ValueError as error:
        sys.exit(f"{error}\n{__doc__}")
    except subprocess.CalledProcessError as error:
        sys.exit(f"cannot generate the C: {error}")
