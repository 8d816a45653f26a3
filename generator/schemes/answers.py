"""What the known-answer runner needs to know of a scheme's file."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class KnownAnswers:
    title: str  # of the file's first line; if it is empty, the text has no such line and no empty ones
    shake_domain: int | None  # the byte that follows the seed in SHAKE256; None for NIST's AES-256 CTR_DRBG
    digest: str | None  # SHA-256; None where no file is published
