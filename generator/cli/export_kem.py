"""`gf2forge export-kem`, which is also how `make` gets a KEM's sources."""

from __future__ import annotations

import argparse
import os
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..base.errors import InputError, unknown
from ..base.files import check_replaceable, write_files
from ..base.spelling import folded, parse_count, squeezed
from ..base.toolchain import Compiler
from ..core.choose import NoPlanFits
from ..core.kind import COMPACT
from ..export.backends import buildable_isas
from ..export.folder import Folder
from ..export.kernels import (
    Choice,
    KemKernel,
    compacted,
    for_cpu,
    for_this_cpu,
    generate_all,
    in_language,
    parse_language,
    usual_choices,
    with_plans,
)
from ..export.library import KIB, THREAD_BYTES, Library
from ..export.local import Cache, fastest_kernels, tuning_list
from ..hqc import layout, liboqs
from ..hqc.export import Hqc
from ..hqc.names import parse_revision, parse_set
from ..hqc.params import read_params
from ..ir.isa import Isa
from ..machines import ISAS
from ..machines.detect import resolve_isa
from ..mceliece.export import McEliece, parse_scheme
from ..orders import candidates_of
from ..schemes import mceliece
from ..schemes.hqc import REVISIONS, SCHEMES, SETS
from .options import add_cpu, add_force, progress, refuse

EXAMPLES = """\
  gf2forge export-kem --out hqc && make -C hqc kat cycles
  gf2forge export-kem --out hqc --set hqc-1 --revision v5.1.0 --isa avx2,neon
  gf2forge export-kem --out hqc --plan hqc-1-avx2.plan --lang asm
  gf2forge export-kem --out small --set hqc-1 --revision v5.1.0 --isa portable --compact --max-stack 40K
  gf2forge export-kem --out path/to/liboqs --host liboqs
  gf2forge export-kem --out toy --params toy.params
  gf2forge export-kem --out mceliece --kem mceliece --set mceliece6688128f"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder to write into")
    parser.add_argument("--kem", help="hqc (the default), or mceliece, which its sets' names also imply")
    for flag, names in (("set", [*SETS, "mceliece348864f..."]), ("revision", REVISIONS), ("isa", ISAS)):
        parser.add_argument(
            f"--{flag}",
            action="append",
            help=f"keep only these, joined by commas: {', '.join(names)} (default: all)",
        )
    parser.add_argument(
        "--plan",
        action="append",
        default=[],
        help="a plan file, for the one kernel that it names; may be repeated",
    )
    parser.add_argument(
        "--params",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="a parameter set of your own, in place of the standard ones unless --set names some; "
        "no security level is implied; may be repeated",
    )
    add_cpu(parser)
    parser.add_argument("--lang", help="c (the default), or asm for each multiplier whose ISA has assembly")
    parser.add_argument("--compact", action="store_true", help=COMPACT.help)
    parser.add_argument(
        "--max-stack", metavar="BYTES", help="the most stack that a whole call of HQC may take"
    )
    parser.add_argument(
        "--host", help=f"{liboqs.HOST}: add the KEM to that project's tree, whose root is --out"
    )
    add_force(parser, "files that gf2forge did not write, edited ones and read-only ones")
    parser.description = f"{parser.description}; the portable back end is always kept"

    # Only harness/kem.mk gives these.
    parser.add_argument("--for-make", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--tuned", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--multiplier-stack", help=argparse.SUPPRESS)


def _listed(given: list[str] | None, everything: Iterable[str]) -> list[str]:
    """The names in a flag that may be repeated, has commas, and defaults to `all`."""
    names: list[str] = []
    for word in ",".join(given or ["all"]).split(","):
        names += everything if folded(word) == "all" else [word]
    return names


def _hqc(arguments: argparse.Namespace) -> Library:
    own = read_params(arguments.params)
    sets = [parse_set(word) for word in _listed(arguments.set, SETS)] if arguments.set or not own else []
    revisions = [parse_revision(word) for word in _listed(arguments.revision, REVISIONS)]
    for scheme in own:
        if scheme.revision not in revisions:
            raise InputError(
                f"{scheme.set.name} is in the revision {scheme.revision.name}, which is left out"
            )
        progress(f"note: {scheme.set.name} is a set of your own; no security level is implied")
    schemes = [each for each in SCHEMES.values() if each.set in sets and each.revision in revisions] + own
    if arguments.max_stack is None:
        return Hqc(schemes)
    max_stack = parse_count(arguments.max_stack, "--max-stack")
    for each in schemes:
        if max_stack < (least := layout.least_call_bytes(each.set)):
            cause = f"no call of {each.set.name} fits {max_stack} bytes of stack"
            raise InputError(cause, f"it needs over {least}; --set leaves a set out")
    return Hqc(schemes, max_stack)


def _mceliece(arguments: argparse.Namespace) -> Library:
    refuse(arguments, ["params", "max_stack", "host"], "to Classic McEliece")
    if _listed(arguments.revision, []):
        raise InputError("--revision does not apply to Classic McEliece", "it has only that of round 4")
    words = [word for word in _listed(arguments.set, mceliece.SCHEMES) if squeezed(word) != McEliece.name]
    wanted = [parse_scheme(word) for word in words or mceliece.SCHEMES]
    return McEliece([each for each in mceliece.SCHEMES.values() if each in wanted])


def _library(arguments: argparse.Namespace) -> Library:
    kems = {Hqc.name: _hqc, McEliece.name: _mceliece}
    implied = McEliece.name if McEliece.name in squeezed("".join(arguments.set or [])) else Hqc.name
    name = implied if arguments.kem is None else squeezed(arguments.kem).removeprefix("classic")
    if name not in kems:
        raise unknown("KEM", arguments.kem, kems)
    return kems[name](arguments)


def _exported(arguments: argparse.Namespace, library: Library, isas: Sequence[Isa]) -> list[KemKernel]:
    """The same on every machine."""
    choices = with_plans(usual_choices(library.slots, isas), arguments.plan)
    if arguments.cpu is not None:
        choices = for_cpu(choices, arguments.cpu)
    if arguments.lang is not None:
        if arguments.compact and parse_language(arguments.lang).is_machine_code:
            raise InputError(f"--compact has no --lang {arguments.lang}", "leave one of them out")
        choices = in_language(choices, arguments.lang)
    if arguments.compact:
        choices = compacted(choices)
    if arguments.max_stack is not None:
        choices = _bounded(choices, parse_count(arguments.max_stack, "--max-stack"))
    return generate_all(choices, progress)


def _bounded(choices: Sequence[Choice], max_stack: int) -> list[Choice]:
    """Each within what its slot has. If some cannot be, the error names a stack that suits them all."""
    bounded = [replace(each, max_stack=each.slot.stack_bytes) for each in choices]
    misfits = []
    for each in bounded:
        try:
            candidates_of(each.order)
        except NoPlanFits as misfit:
            misfits.append((max_stack + misfit.least_bytes - each.slot.stack_bytes, str(each)))
    if misfits:
        least, which = max(misfits)
        cause = f"no call of {which} fits {max_stack} bytes of stack"
        raise InputError(cause, f"the least is --max-stack {least}; --set and --isa leave some out")
    return bounded


def _for_make(arguments: argparse.Namespace, library: Library, isas: Sequence[Isa]) -> list[KemKernel]:
    """What the user leaves open is the fastest known for this CPU and compiler."""
    compiler = Compiler.from_environment()
    compiler = replace(compiler, flags=(*shlex.split(os.environ.get("CPPFLAGS", "")), *compiler.flags))
    choices = usual_choices(library.slots, buildable_isas(isas, compiler, progress))
    if arguments.cpu is not None:
        choices = for_cpu(choices, arguments.cpu)
    else:
        tuned = sorted(arguments.tuned.glob("*.plan")) if arguments.tuned else []
        choices = with_plans(for_this_cpu(choices), tuned, skip_others=True)
    choices = with_plans(choices, arguments.plan)
    max_stack = None
    if arguments.multiplier_stack is not None:
        max_stack = parse_count(arguments.multiplier_stack, "KEM_MAX_STACK")
        choices = [replace(each, max_stack=max_stack) for each in choices]

    cache = Cache(arguments.out / "cache", progress)
    if arguments.lang is None:
        kernels = fastest_kernels(choices, compiler, cache)
    else:
        kernels = cache.kernels(in_language(choices, arguments.lang))
    write_files({arguments.out / "to-tune": tuning_list(kernels, max_stack).encode()})
    return kernels


def _warn_of_large_stacks(library: Library, kernels: Iterable[KemKernel]) -> None:
    for each in kernels:
        if (needed := library.thread_bytes([each])) > THREAD_BYTES:
            progress(
                f"warning: {each.slot.name} on {each.isa.name} needs a thread of {needed // KIB} KiB, "
                f"not {THREAD_BYTES // KIB}; a plan within --max-stack {each.slot.stack_bytes} would fit"
            )


def _for_liboqs(arguments: argparse.Namespace, asked: Hqc, isas: Sequence[Isa]) -> int:
    if squeezed(arguments.host) != liboqs.HOST:
        raise unknown("host for a whole KEM", arguments.host, [liboqs.HOST])
    refuse(arguments, ["params"], f"to {liboqs.HOST}")
    in_tree = liboqs.members(arguments.out)
    members = [each for each in in_tree if each.scheme in asked.schemes]
    if not members:
        raise InputError(
            f"this tree has the revision {in_tree[0].scheme.revision.name}", "leave --revision out"
        )
    edited = liboqs.edited_files(arguments.out, members)
    if not arguments.force:
        check_replaceable(edited, lambda _: None)
    library = replace(asked, schemes=[each.scheme for each in members])
    kernels = _exported(arguments, library, isas)
    files = liboqs.folder_files(library.sources(kernels), members, kernels)
    Folder(arguments.out / liboqs.FOLDER).write(files, arguments.force)
    write_files(edited)
    print(f"Wrote {len(files)} files of HQC {library.revisions[0].name} into {liboqs.FOLDER}.")
    print(f"Edited {len(edited)} of liboqs's own. Build it as usual.")
    return 0


def run(arguments: argparse.Namespace) -> int:
    out: Path = arguments.out
    library = _library(arguments)
    isas = [resolve_isa(word) for word in _listed(arguments.isa, ISAS)]
    if arguments.host is not None:
        assert isinstance(library, Hqc)
        return _for_liboqs(arguments, library, isas)
    folder = Folder(out)
    force = arguments.force or (arguments.for_make and folder.is_export)  # the folder is then make's own
    if not force:
        folder.check_early()

    kernels = (_for_make if arguments.for_make else _exported)(arguments, library, isas)
    _warn_of_large_stacks(library, kernels)
    files = library.sources(kernels)
    folder.write(files, force)
    if not arguments.for_make:
        print(f"Wrote {len(files)} files. To build and check them: make -C {shlex.quote(str(out))} kat")
    return 0
