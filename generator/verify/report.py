"""What a verification found, claim by claim."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Literal

from ..base.errors import CheckError, Skipped

FORMAT_VERSION = 1
Status = Literal["proved", "tested", "assumed", "skipped", "failed"]
_WIDTH = 110


@dataclass(frozen=True)
class Claim:
    status: Status
    subject: str
    detail: str

    def text(self) -> str:
        status = self.status.upper() if self.status in ("failed", "skipped") else self.status
        head = f"{status:<8} {self.subject:<15} "
        lines = [
            part for line in self.detail.splitlines() for part in textwrap.wrap(line, _WIDTH - len(head))
        ]
        return head + ("\n" + " " * len(head)).join(lines)


@dataclass
class Report:
    """`about` says what was verified. `on_claim` sees each claim as it is made."""

    about: dict[str, object] = field(default_factory=dict)
    claims: list[Claim] = field(default_factory=list)
    on_claim: Callable[[Claim], None] = lambda claim: None
    _path: str = ""

    @contextmanager
    def on_path(self, path: str) -> Iterator[None]:
        """Claims that are made meanwhile open with the name of one path of a file."""
        self._path = path
        try:
            yield
        finally:
            self._path = ""

    def add(self, status: Status, subject: str, detail: str) -> None:
        self.claims.append(Claim(status, subject, f"{self._path}: {detail}" if self._path else detail))
        self.on_claim(self.claims[-1])

    def attempt(self, status: Status, subject: str, check: Callable[[], str]) -> bool:
        """Make a check, which returns what it showed. It earns `status` unless it raises."""
        try:
            self.add(status, subject, check())
            return True
        except CheckError as error:
            self.add("failed", subject, str(error))
        except Skipped as reason:
            self.add("skipped", subject, str(reason))
        return False

    def count(self, status: Status) -> int:
        return sum(claim.status == status for claim in self.claims)

    def passed(self, strict: bool = False) -> bool:
        """Whether no check failed and, if `strict`, none was skipped."""
        return not self.count("failed") and not (strict and self.count("skipped"))

    def summary(self, strict: bool = False) -> str:
        statuses: tuple[Status, ...] = ("failed", "skipped", "proved", "tested", "assumed")
        counts = ", ".join(f"{self.count(status)} {status}" for status in statuses if self.count(status))
        verdict = "passed, but incomplete" if self.count("skipped") else "passed"
        return f"{verdict if self.passed(strict) else 'FAILED'}: {counts}"

    def as_json(self, strict: bool = False) -> dict[str, object]:
        return {
            "format": "gf2forge-verify",
            "version": FORMAT_VERSION,
            **self.about,
            "passed": self.passed(strict),
            "complete": not self.count("skipped"),
            "claims": [asdict(claim) for claim in self.claims],
        }
