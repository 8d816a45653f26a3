"""`gf2forge verify`."""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from ..base.errors import InputError
from ..base.files import write_files
from ..base.spelling import folded, parse_count
from ..core.artifact import kernel_of
from ..core.isa_lists import parse_isas
from ..core.recorded import read_recorded
from ..hqc import verify as hqc
from ..kinds import find_target, options_by_name
from ..languages import DEFAULT_LANGUAGE, LANGUAGES, named_language
from ..machines.detect import is_native
from ..mceliece import verify as mceliece
from ..orders import candidates_of
from ..schemes.hqc import SETS
from ..verify.kem.library import check_library
from ..verify.kernel import Subject, add_assumptions, verify_kernel
from ..verify.report import Report
from .generate import recorded_order
from .options import add_json, add_lang, add_request, order_of, refuse

EXAMPLES = """\
  gf2forge verify hqc-1
  CC=clang CFLAGS='-O3 -g' gf2forge verify hqc-5 --isa avx512
  gf2forge verify bike-1 --file build/bike1.o --header src/bike1.h
  gf2forge verify hqc-1 --kem build/libgf2forge-hqc.a --isa all
  gf2forge verify mceliece348864 --kem build/libgf2forge-mceliece.a"""

_DEFAULT_SECONDS, _MOST_SECONDS = 600, 1_000_000
_CODE_SUFFIXES = {suffix: language for language in LANGUAGES for suffix in language.suffixes}
_CHOOSING_FLAGS = ["plan", "cpu", "max_stack"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_request(parser, "verify", ", all")
    add_lang(parser)
    parser.add_argument("--plan", action="append", default=[], help="a plan file, or the notation itself")
    parser.add_argument(
        "--file", type=Path, help=f"check this file ({' '.join(_CODE_SUFFIXES)}), not a new one"
    )
    parser.add_argument("--header", type=Path, help="its generated header (default: the .h beside it)")
    parser.add_argument("--kem", type=Path, metavar="LIB.a", help="check a KEM's library for constant time")
    parser.add_argument(
        "--timeout", metavar="SECONDS", help=f"fail a check that takes longer (default: {_DEFAULT_SECONDS})"
    )
    parser.add_argument("--strict", action="store_true", help="fail if a check has to be skipped here")
    add_json(parser)


def _existing(path: Path, hint: str = "") -> Path:
    if not path.is_file():
        raise InputError(f"cannot find the file {path}", hint)
    return path


def _given_subject(arguments: argparse.Namespace) -> Subject:
    why = "with --file, whose header records its command"
    refuse(arguments, _CHOOSING_FLAGS, why)
    code = _existing(arguments.file)
    if code.suffix not in _CODE_SUFFIXES:
        raise InputError(f"cannot check {code}", f"--file takes one of {' '.join(_CODE_SUFFIXES)}")
    beside = code.with_suffix(".h") if _CODE_SUFFIXES[code.suffix].on_cpu else code
    header = _existing(arguments.header or beside, "name the kernel's header with --header")
    recorded = read_recorded(header)
    order = recorded_order(recorded)
    if order.host is not None:
        raise InputError(f"{header} is a host's file", "verify a kernel that is generated with its plans")
    refuse(arguments, [name for name in options_by_name() if name not in order.options], why)
    if arguments.lang is not None and named_language(arguments.lang) is not named_language(order.lang):
        raise InputError(f"{header} is for --lang {order.lang}", "leave --lang out")
    candidates = candidates_of(order)
    request = candidates[0].request
    if request.language.on_cpu and not all(each.request.given for each in candidates):
        raise InputError(f"the command in {header} does not have a plan for each of its paths")
    asked = find_target(arguments.target, request.language)
    if type(asked) is not type(request.target) or replace(asked, name=request.target.name) != request.target:
        raise InputError(f"{header} is for {request.target.name}, not {asked.name}")
    subject = Subject(code, header, candidates, order.prefix, order.dispatches, recorded.version)
    if not is_native(arguments.isa or "native") and parse_isas(arguments.isa) != subject.isas:
        raise InputError(f"{header} is for {','.join(isa.name for isa in subject.isas)}", "leave --isa out")
    return subject


def _new_subject(arguments: argparse.Namespace, folder: Path) -> Subject:
    refuse(arguments, ["header"], "without --file")
    order = order_of(arguments, arguments.lang, arguments.plan)
    candidates = candidates_of(order)
    files = kernel_of(candidates, order.prefix, order.dispatches).files
    write_files({folder / name: content for name, content in files.items()})
    (code,) = (folder / name for name in files if Path(name).suffix in _CODE_SUFFIXES)
    return Subject(code, code.with_suffix(".h"), candidates, order.prefix, order.dispatches)


def _verify_kernel(arguments: argparse.Namespace, report: Report, seconds: int) -> None:
    with tempfile.TemporaryDirectory(prefix="gf2forge-") as name:
        folder = Path(name)
        subject = _given_subject(arguments) if arguments.file else _new_subject(arguments, folder / "new")
        verify_kernel(subject, folder, report, seconds)


def _verify_kem(arguments: argparse.Namespace, report: Report, seconds: int) -> None:
    refuse(arguments, [*_CHOOSING_FLAGS, "lang", "file", "header", *options_by_name()], "with --kem")
    target = find_target(arguments.target, DEFAULT_LANGUAGE)
    wanted, isas = hqc.wanted_by(target) or mceliece.wanted_by(target), None
    if wanted is None:
        raise InputError(
            f"--kem does not apply to {target.name}",
            f"a KEM exists only for {', '.join(SETS)}, as ring:N for a set of your own, "
            "and for Classic McEliece's sets",
        )
    if asked := arguments.isa or ("all" if arguments.strict else ""):  # --strict lets none be left out
        isas = [] if folded(asked) == "all" else parse_isas(asked)
    report.about["target"] = target.name
    with tempfile.TemporaryDirectory(prefix="gf2forge-") as name:
        check_library(_existing(arguments.kem), wanted, isas, Path(name), report, seconds)
    if report.count("tested"):
        add_assumptions(report)


def run(arguments: argparse.Namespace) -> int:
    seconds = _DEFAULT_SECONDS if arguments.timeout is None else parse_count(arguments.timeout, "--timeout")
    if not 1 <= seconds <= _MOST_SECONDS:
        raise InputError(f"--timeout runs from 1 to {_MOST_SECONDS} seconds")
    stream, strict = sys.stderr if arguments.json else sys.stdout, arguments.strict
    report = Report(on_claim=lambda claim: print(claim.text(), file=stream, flush=True))
    if arguments.kem:
        _verify_kem(arguments, report, seconds)
    else:
        _verify_kernel(arguments, report, seconds)
    print(json.dumps(report.as_json(strict)) if arguments.json else report.summary(strict))
    return 0 if report.passed(strict) else 1
