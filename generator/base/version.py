"""The version that packages and generated files record."""

import re

VERSION = "0.4.0"


def version_order(version: str) -> list[int]:
    """A key by which an older version sorts first."""
    return [int(number) for number in re.findall("[0-9]+", version)]
