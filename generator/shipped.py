"""Keeping `generated/` current: `python -m gf2forge.shipped [--check] FOLDER`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from .api import generate
from .base.files import write_files
from .kinds.dense.targets import NAMED_BITS
from .machines import ISAS


def shipped_files(folder: Path, targets: Iterable[str] = NAMED_BITS) -> dict[Path, bytes]:
    """The C kernel of each named set for each ISA, with prefixes that let all of them link together."""
    files: dict[Path, bytes] = {}
    for target in targets:
        for isa in ISAS.values():
            kernel = generate(target, isa=isa.name, prefix=f"{target.replace('-', '')}_{isa.symbol}")
            files |= {folder / target / name: content for name, content in kernel.files.items()}
    return files


def differences(folder: Path, files: dict[Path, bytes]) -> dict[Path, str]:
    """Each file that is `missing`, `stale` or `orphaned`."""
    present = {path for path in folder.glob("*/**/*") if path.is_file()}
    found = dict.fromkeys(present.difference(files), "orphaned")
    for path, content in files.items():
        if path not in present or path.read_bytes() != content:
            found[path] = "stale" if path in present else "missing"
    return dict(sorted(found.items()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if anything would change")
    arguments = parser.parse_args()
    files = shipped_files(arguments.folder)
    if not arguments.check:
        write_files(files)
    found = differences(arguments.folder, files)
    for path, state in found.items():
        print(
            f"{path} is {state}: {'delete it' if state == 'orphaned' else 'run `make generated`'}",
            file=sys.stderr,
        )
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
