"""The HQC KEM as sources that need nothing else of ours. `make` builds its library from the same."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ..base.files import data_folder
from ..base.templating import render
from ..base.version import VERSION
from ..ir.isa import Isa
from ..languages.c.dispatch import cpu_tests
from ..machines import ISAS, PORTABLE
from ..schemes.hqc import REVISIONS, SALT_BYTES, SETS, Scheme
from ..schemes.hqc_answers import known_answers
from . import layout
from .backends import BACKENDS, PRIMITIVES
from .header import public_header
from .multipliers import Multiplier, c_digest, usual_choices
from .params import params_lines

_COPIED = ("kem/*.[ch]", "kat/*.[ch]", "cycles/*.[ch]", "timing/timing.[ch]")  # from harness/
_FROM_THE_TABLE = (
    *("kem/selection.h", "kem/contents.h", "kem/params.c", "kem/backends.c", "kem/kernels/ids.h"),
    "kat/answers.h",
)


def thread_bytes(multipliers: Iterable[Multiplier]) -> int:
    """The stack of a thread that can make any call."""
    return max(layout.thread_bytes(each.set, each.stack_bytes) for each in multipliers)


def _sealed(files: Mapping[str, bytes], multipliers: Sequence[Multiplier]) -> dict[str, bytes]:
    """With a last few lines, by which the library's files refuse those of an export that differs.

    Only backends.c names the multipliers, so that a new plan does not make `make` compile everything.
    The files in kem/kernels/ stay as `generate` writes them: each source there checks its own header.
    """
    tables = ("kem/selection.h", "kem/contents.h", "kem/params.c")
    export = c_digest(VERSION + "".join(files[name].decode() for name in tables))
    sealed = dict(files)
    for name in files:
        if Path(name).parent.name in ("kem", "include"):
            named = multipliers if name == "kem/backends.c" else ()
            sealed[name] += render("kem/seal.j2", export=export, multipliers=named).encode()
    return sealed


def _multiplier_files(multiplier: Multiplier) -> dict[str, str]:
    """The generated code, and a file that builds it only on its own machine."""
    prefix, suffix = multiplier.prefix, multiplier.language.suffixes[0]
    functions = sorted(set(re.findall(rf"\b({prefix}_\w+)\(", multiplier.header)))
    return {
        f"kem/kernels/{prefix}.h": multiplier.header,
        f"kem/kernels/{prefix}.inc": multiplier.code,
        f"kem/{prefix}{suffix}": render(f"kem/kernel{suffix}.j2", multiplier=multiplier, functions=functions),
    }


def kem_sources(schemes: Sequence[Scheme], multipliers: Sequence[Multiplier]) -> dict[str, bytes]:
    """Every file by its relative path. kem/*.c and kem/*.S build the library, on any machine.

    Each set of `schemes` needs a multiplier for each of the same ISAs, and `portable` must be among them.
    """
    sets = list(dict.fromkeys(scheme.set for scheme in schemes))
    revisions = list(dict.fromkeys(scheme.revision for scheme in schemes))
    isas = {each.isa for each in multipliers}
    found = {(each.set, each.isa): each for each in multipliers}
    backends = {
        backend: [found[each, backend.isa] for each in sets] for backend in BACKENDS if backend.isa in isas
    }
    selectable = [
        *(each.symbol for each in (*SETS.values(), *sets)),
        *(revision.symbol for revision in REVISIONS.values()),
        *(isa.symbol for isa in ISAS.values() if isa != PORTABLE),
    ]
    selected = {*(each.symbol for each in sets), *(r.symbol for r in revisions), *(i.symbol for i in isas)}
    values = {
        "schemes": schemes,
        "sets": sets,
        "own_sets": [each for each in sets if each.name not in SETS],
        "params_files": {each.symbol: params_lines(each) for each in schemes if each.set.name not in SETS},
        "revisions": revisions,
        "backends": backends,
        "multipliers": multipliers,
        "cpu_tests": cpu_tests("hqc_", {backend.isa: backend.features for backend in backends}),
        "all_backends": BACKENDS,
        "all_primitives": PRIMITIVES,
        "portable": PORTABLE,
        "flags": {symbol: symbol in selected for symbol in selectable},
        "answers": {scheme.symbol: known_answers(scheme) for scheme in schemes},
        "layout": layout,
        "salt_bytes": SALT_BYTES,
        "has_assembly": any(each.language.is_machine_code for each in multipliers),
        "thread_kib": thread_bytes(multipliers) // layout.KIB,
    }
    texts = {path: render(f"kem/{Path(path).name}.j2", **values) for path in (*_FROM_THE_TABLE, "README.md")}
    unoptimised = max(layout.unoptimised_thread_bytes(m.set, m.unoptimised_stack_bytes) for m in multipliers)
    texts["include/gf2forge-hqc.h"] = public_header(schemes, thread_bytes(multipliers), unoptimised)
    for multiplier in multipliers:
        texts |= _multiplier_files(multiplier)

    harness = data_folder("harness")
    files = {
        path.relative_to(harness).as_posix(): path.read_bytes()
        for pattern in _COPIED
        for path in sorted(harness.glob(pattern))
    }
    files["Makefile"] = (harness / "export.mk").read_bytes()
    return _sealed(files | {path: text.encode() for path, text in texts.items()}, multipliers)


def usual_sources(schemes: Sequence[Scheme], isas: Iterable[Isa]) -> dict[str, bytes]:
    """kem_sources() with each ISA's default plan, in C."""
    choices = usual_choices(dict.fromkeys(scheme.set for scheme in schemes), isas)
    return kem_sources(schemes, [choice.generate() for choice in choices])
