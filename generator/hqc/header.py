"""The KEM's public header. `python -m gf2forge.hqc.header FILE` renews the committed copy."""

from __future__ import annotations

import sys
from collections.abc import Collection
from pathlib import Path

from ..base.files import write_files
from ..base.templating import render
from ..export.library import KIB, THREAD_BYTES, UNOPTIMISED_THREAD_BYTES
from ..schemes.hqc import REVISIONS, SCHEMES, SETS, Scheme
from . import layout


def public_header(
    schemes: Collection[Scheme] = SCHEMES.values(),
    thread_bytes: int = THREAD_BYTES,
    unoptimised_thread_bytes: int = UNOPTIMISED_THREAD_BYTES,
    max_stack: int | None = None,
) -> str:
    """It declares just these schemes."""
    sets = list(dict.fromkeys(scheme.set for scheme in schemes))
    return render(
        "hqc/gf2forge-hqc.h.j2",
        P="HQC",
        schemes=schemes,
        sets=sets,
        own_sets=[each for each in sets if each.name not in SETS],
        revisions=list(dict.fromkeys(scheme.revision for scheme in schemes)),
        newest=next(iter(REVISIONS.values())),
        layout=layout,
        max_stack=max_stack,
        thread_kib=thread_bytes // KIB,
        unoptimised_thread_kib=unoptimised_thread_bytes // KIB,
    )


if __name__ == "__main__":
    write_files({Path(sys.argv[1]): public_header().encode()})
