"""`gf2forge check`."""

from __future__ import annotations

import argparse
from collections.abc import Mapping
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

from ..base.errors import CheckError, Gf2forgeError, InputError, shown
from ..base.version import VERSION, version_order
from ..core.recorded import MAX_FILE_BYTES, Recorded, is_generated, read_recorded, recorded_in
from ..hosts.patch import added_files
from ..orders import fulfil
from .generate import recorded_order
from .options import progress

EXAMPLES = """\
  gf2forge check src/hqc1.c src/hqc1.h
  gf2forge check liboqs/src/kem/hqc/*/gf2x.c"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a file that `generate` wrote")


@lru_cache(maxsize=4)
def _produced(recorded: Recorded) -> Mapping[str, bytes]:
    """What `gf2forge generate` would write for this command. Nothing is read or written."""
    return fulfil(recorded_order(recorded)).files


def _counterpart(path: Path, recorded: Recorded) -> bytes:
    """The produced file that `path` should equal. It may have been renamed."""
    try:
        files = _produced(recorded)
    except InputError as error:
        raise InputError(f"cannot follow the command in {path}: {error.cause}", error.hint) from error
    alike = [name for name in files if Path(name).suffix == path.suffix] or list(files)
    return files[alike[-1]]  # a self-test comes after its kernel, and only it records --self-test


def _first_difference(found: bytes, expected: bytes) -> str:
    pairs = enumerate(zip_longest(found.splitlines(keepends=True), expected.splitlines(keepends=True)), 1)
    number, lines = next((number, pair) for number, pair in pairs if pair[0] != pair[1])
    has, wants = (shown(x.decode(errors="replace"), 120) if x else "the end of the file" for x in lines)
    return f"line {number}\n  found:    {has}\n  expected: {wants}"


def _check_header(path: Path, recorded: Recorded) -> None:
    """Each of two files can match its own command, and yet they do not belong together."""
    name = next((name for name in _produced(recorded) if name.endswith(".h")), None)
    header = path.with_name(name) if name else path
    if header == path or not is_generated(header):
        return
    if header.read_bytes().replace(b"\r\n", b"\n") != _produced(recorded)[header.name]:
        raise CheckError(
            f"{path} matches its command, but {header} is not the header that came with it",
            "generate both again, or delete the one that is left over",
        )


def _check(path: Path) -> None:
    recorded = read_recorded(path)
    with path.open("rb") as file:
        found = file.read(MAX_FILE_BYTES)
    is_by_set = path.suffix == ".patch" and "--one-set" in recorded.arguments
    added = added_files(found.replace(b"\r\n", b"\n").decode(errors="replace")) if is_by_set else {}
    for name, text in added.items():  # each has a command of its own
        _compare(path / name, recorded_in(text, str(path / name)), text.encode())
    if not added:
        _compare(path, recorded, found)


def _compare(path: Path, recorded: Recorded, found: bytes) -> None:
    expected = _counterpart(path, recorded)
    if recorded.version != VERSION:
        age = "an older" if version_order(recorded.version) < version_order(VERSION) else "another"
        raise CheckError(
            f"{path} is from {age} version: gf2forge {recorded.version} wrote it, and this is {VERSION}",
            "check it with that version, test it with `gf2forge verify --file`, or generate it anew",
        )
    if found == expected or (path.suffix != ".o" and found.replace(b"\r\n", b"\n") == expected):
        _check_header(path, recorded)
        return
    place = "" if path.suffix == ".o" else " at " + _first_difference(found.replace(b"\r\n", b"\n"), expected)
    raise CheckError(
        f"{path} differs from what its command produces{place}",
        "it was edited; run its command to restore it",
    )


def run(arguments: argparse.Namespace) -> int:
    """Every file is checked, and the worst outcome is the exit status."""
    status = 0
    for path in arguments.files:
        try:
            _check(path)
            print(f"{path}: matches its command")
        except Gf2forgeError as error:
            progress(f"gf2forge: error: {error}")
            status = max(status, error.exit_status)
    return status
