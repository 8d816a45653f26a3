"""The command that a generated file records: writing it, and reading it back as data, never for a shell."""

from __future__ import annotations

import re
import shlex
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import InputError
from ..base.files import read_text
from ..base.version import VERSION

MAX_FILE_BYTES = 64 << 20
_HEADER_CHARACTERS = 1 << 16
_COLUMNS = 96

# A comment's margin in C, Verilog or Python, perhaps inside a patch. The command is indented from it.
_RECORD = re.compile(
    r"^(?P<margin>\+?(?: \*|//|#)) Written by gf2forge (?P<version>[0-9][\w.+-]{0,30}?)\. .*\n"
    r"(?P<command>(?:(?P=margin)   \S.*\n)+)",
    re.MULTILINE | re.ASCII,
)
_OPENING = re.compile(rb"\W*SPDX-License-Identifier: .*\n\W*Written by gf2forge [0-9]")


def origin(target: str, flags: Sequence[str], plans: Sequence[str]) -> list[str]:
    """The lines of the comment, without their margin. Every word is spelled by us, never by a user."""
    parts = [" ".join(["gf2forge generate", target, *flags]), *(f"--plan '{plan}'" for plan in plans)]
    lines = [f"Written by gf2forge {VERSION}. This command reproduces it byte for byte:"]
    for part in parts:
        wrapped = textwrap.wrap(part, _COLUMNS, break_on_hyphens=False, break_long_words=False)
        lines += [f"  {line}" for line in wrapped]
    return lines


@dataclass(frozen=True)
class Recorded:
    """The release that wrote a file, and the words after `gf2forge generate`."""

    version: str
    arguments: tuple[str, ...]


def recorded_in(text: str, name: str) -> Recorded:
    """The record in a file's text. `name` is for errors."""
    found = _RECORD.search(text[:_HEADER_CHARACTERS])
    if found is None:
        raise InputError(f"{name} records no gf2forge command", "a generated file opens with one")
    command = " ".join(line[len(found["margin"]) :].strip() for line in found["command"].splitlines())
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InputError(f"cannot split the command in {name} into words: {error}") from error
    if words[:2] != ["gf2forge", "generate"] or len(words) < 3:
        raise InputError(f"the command in {name} is not `gf2forge generate TARGET`")
    return Recorded(found["version"], tuple(words[2:]))


def is_generated(path: Path) -> bool:
    """Whether the file opens as ours do. One that has ours pasted into it does not."""
    source = _recording_file(path)
    if not source.is_file():
        return False
    with source.open("rb") as file:
        return _OPENING.match(file.read(_HEADER_CHARACTERS)) is not None


def _recording_file(path: Path) -> Path:
    """An object file has no record, so its header speaks for it."""
    return path.with_suffix(".h") if path.suffix == ".o" else path


def read_recorded(path: Path) -> Recorded:
    source = _recording_file(path)
    return recorded_in(read_text(source, MAX_FILE_BYTES), str(source))
