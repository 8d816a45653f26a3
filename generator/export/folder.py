"""An export's folder: which of its files are ours to replace, and writing it."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from ..base.files import check_replaceable, write_files

RECORD = "export.sha256"  # of each file as it was written, in the format of sha256sum

_SOURCES = ("kem/*.[chS]", "kem/kernels/*", "kat/*.[ch]", "cycles/*.[ch]", "timing/*.[ch]")

# Exports of 0.2.0 and before have no record, and their manual told ports to replace kem/random.c.
_UNRECORDED_OPENING = re.compile(rb"gf2forge (export-kem|generate)|Identifier: Apache-2.0 OR MIT-0")
_UNRECORDED_RANDOM_C = "204ca72b09feb136f37e964a5f0474208937fef54ca8b5d32cc5caaa18382f8d"


def _digest(content: bytes) -> str:
    """A checkout may have changed the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _opening(path: Path) -> bytes:
    return path.read_bytes()[:1000] if path.is_file() else b""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        text = (path / RECORD).read_text(errors="replace") if (path / RECORD).is_file() else ""
        self.record = {name: digest for digest, name in re.findall(r"(?m)^([0-9a-f]{64})  (.+)$", text)}
        self.is_export = bool(self.record) or any(
            b"gf2forge export-kem" in _opening(path / name) for name in ("Makefile", "README.md")
        )

    def _name(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def _objection(self, path: Path) -> str | None:
        name, digest = self._name(path), _digest(path.read_bytes())
        if name in self.record:
            return None if digest == self.record[name] else "it was edited after it was exported"
        if self.record:
            is_ours = name == RECORD
        elif name == "kem/random.c":
            is_ours = digest == _UNRECORDED_RANDOM_C
        else:
            is_ours = self.is_export and bool(_UNRECORDED_OPENING.search(_opening(path)))
        return None if is_ours else "gf2forge did not write it"

    def check_early(self) -> None:
        """Refuse a project's own folder before anything is generated."""
        check_replaceable([self.path / "Makefile", self.path / "README.md"], self._objection)

    def write(self, files: Mapping[str, bytes], force: bool) -> None:
        """Leaves unchanged files alone, and removes those of an earlier export that this one lacks."""
        record = "".join(f"{_digest(content)}  {name}\n" for name, content in sorted(files.items()))
        new = {self.path / name: content for name, content in {**files, RECORD: record.encode()}.items()}
        changed = [path for path, content in new.items() if path.is_file() and path.read_bytes() != content]
        stale = [
            path
            for pattern in _SOURCES
            for path in self.path.glob(pattern)
            if path not in new and path.is_file() and self._was_exported(path)
        ]
        if not force:
            check_replaceable([*changed, *stale], self._objection)
        write_files(new)
        for path in stale:
            path.unlink()

    def _was_exported(self, path: Path) -> bool:
        """Without a record, only a multiplier is certain: a port may have copied another file's opening."""
        if self.record:
            return self._name(path) in self.record
        return path.name.startswith("gf2forge_") and self._objection(path) is None
