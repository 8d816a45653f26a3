"""Saved results, one file for each CPU and driver, and the places in the docs that show them."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gf2forge.base.errors import InputError
from gf2forge.base.files import read_text, write_files
from gf2forge.base.toolchain import Compiler
from gf2forge.base.version import VERSION as GENERATOR_VERSION
from gf2forge.base.version import version_order
from gf2forge.machines.detect import this_machine

FORMAT, VERSION = "gf2forge-results", 1
_LIMIT_BYTES = 16 << 20
_FIGURE = re.compile(r"(<!-- figure: ([\w-]+) -->\n).*?(<!-- end figure -->)", re.DOTALL)


@dataclass(frozen=True)
class Run:
    """What one driver has measured on one CPU."""

    cpu: str
    signature: str
    compiler: str  # its version and flags
    entries: dict[str, Any]
    kept: list[str]  # the entries that the last run could not measure again, such as an absent peer's
    generator: str = "0.1.0"  # our version; that one did not record it

    @property
    def machine(self) -> str:
        """For a caption."""
        return f"{self.cpu} ({self.signature}), {self.compiler}"


def _load(path: Path) -> Run:
    try:
        saved = json.loads(read_text(path, _LIMIT_BYTES))
        if (saved.pop("format"), saved.pop("version")) != (FORMAT, VERSION):
            raise ValueError(f"it is not version {VERSION} of {FORMAT}")
        return Run(**saved)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"cannot use {path}: {error}") from error


def load(folder: Path, driver: str) -> list[Run]:
    """The driver's results on every CPU: those of the newest generator first, and the fullest of them."""
    runs = [_load(path) for path in sorted(folder.glob(f"*/{driver}.json"))]
    return sorted(runs, key=lambda run: (version_order(run.generator), len(run.entries)), reverse=True)


def save(folder: Path, driver: str, entries: Mapping[str, Any]) -> None:
    """Add this CPU's new entries to its earlier ones. An entry is a line, so that changes can be read."""
    machine = this_machine()
    path = folder / machine.cpu_signature() / f"{driver}.json"
    earlier = _load(path).entries if path.exists() else {}
    kept = [key for key in earlier if key not in entries]
    compiler = Compiler.from_environment()
    head = {
        "format": FORMAT,
        "version": VERSION,
        "generator": GENERATOR_VERSION,
        "cpu": machine.cpu_name(),
        "signature": machine.cpu_signature(),
        "compiler": " ".join([compiler.version(), *compiler.flags]),
        "kept": kept,
    }
    merged = {**entries, **{key: earlier[key] for key in kept}}
    lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in merged.items())
    opening = json.dumps(head).removesuffix("}")
    text = opening + ',\n "entries": {\n' + lines + "\n}}\n"
    write_files({path: text.encode()})


def filled(page: str, figures: Mapping[str, str]) -> str:
    """The page with each of `figures` between its markers. Any other figure stays as it is."""

    def replace(match: re.Match[str]) -> str:
        if match[2] not in figures:
            return match[0]
        return f"{match[1]}{figures[match[2]].strip()}\n{match[3]}"

    return _FIGURE.sub(replace, page)
