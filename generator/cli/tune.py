"""`gf2forge tune`."""

from __future__ import annotations

import argparse
import contextlib
import re
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..base.errors import InputError
from ..base.files import check_replaceable, read_text, write_files
from ..base.toolchain import Compiler
from ..core import choose
from ..core.kind import Candidate, Request
from ..core.plan_file import MAX_BYTES, plan_file, read_plan
from ..languages import LANGUAGES
from ..languages.language import Language
from ..machines.costs import cpu_file, read_cpu
from ..machines.detect import this_machine
from ..measure.build import need_cpu
from ..measure.tune import Timed, Tuner
from ..orders import request_of
from .options import add_force, add_json, add_request, order_of, print_json, progress

EXAMPLES = """\
  gf2forge tune hqc-1
  CC=clang CFLAGS=-O3 gf2forge tune bike-3 --isa avx2 --seconds 300 --out bike3.plan
  gf2forge generate bike-3 --plan bike3.plan
  gf2forge tune hqc-1 --save-cpu mine.cpu && gf2forge plan ring:9000 --cpu mine.cpu"""

DEFAULT_SECONDS = 90
MAX_SECONDS = 24 * 3600


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_request(parser, "tune")
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=float,
        default=DEFAULT_SECONDS,
        help=f"the most to take (default: {DEFAULT_SECONDS}); the first plan is built and timed in any case",
    )
    parser.add_argument(
        "--out",
        metavar="FILE",
        help="the plan file to save (default: TARGET-ISA.plan); a plan that is there joins the race",
    )
    parser.add_argument(
        "--save-cpu", metavar="FILE", type=Path, help="also save the measured costs, for --cpu"
    )
    parser.add_argument(
        "--lang", help="time only this language (default: C, and assembly where there is any)"
    )
    add_force(parser, "a file that holds no plan for this request, or no cost table")
    add_json(parser)


def _languages(request: Request, named: bool) -> list[Language]:
    if not request.language.on_cpu:
        raise InputError(
            "a hardware design has nothing to tune", "`plan` lists its cycles, and `bench` its area"
        )
    if named:
        return [request.language]
    able = [each for each in LANGUAGES if request.form in each.forms and each.serves(request.isa)]
    return [each for each in able if each.is_source]


def _earlier(request: Request, path: Path, languages: list[Language]) -> Candidate:
    """The plan that `path` holds. Raises InputError unless it holds one that meets this request."""
    text = read_plan(path)
    language = next((each for each in languages if each.name == text.value("language")), languages[0])
    plan = choose.chosen(replace(request, given=text)).plan
    return Candidate(replace(request, language=language), plan)


def _objection(read: Callable[[], object]) -> str | None:
    try:
        read()
    except InputError as error:
        return error.cause
    return None


def _save(path: Path, leader: Timed, compiler: Compiler, comments: list[str]) -> None:
    """`comments` are those of the file that is replaced."""
    request = leader.candidate.request
    measured = {
        "cpu": this_machine().cpu_name(),
        "compiler": compiler.version(),
        "flags": " ".join(compiler.flags),
        "language": request.language.name,
        "timing": f"{leader.time:.0f} {leader.unit}",
    }
    text = plan_file(request.target.name, request.isa, leader.candidate.notation, measured)
    write_files({path: "".join([text, *(f"{comment}\n" for comment in comments)]).encode()})


def _save_cpu(path: Path, calibrated: Request, table: str) -> None:
    machine = this_machine()
    comment = (
        f"{machine.cpu_name()}. `gf2forge tune` measured the multiplies, XORs, loads and stores of "
        f"{calibrated.isa.name}; the other numbers are those of {table}."
    )
    write_files(
        {path: cpu_file(replace(calibrated.cpu, signatures=(machine.cpu_signature(),)), comment).encode()}
    )
    progress(f"saved {path}")


def _show(best: Timed, path: Path, as_json: bool, kept: bool) -> None:
    request, notation = best.candidate.request, best.candidate.notation
    language = request.language.name
    if as_json:
        timing = {"language": language, "time": best.time, "unit": best.unit, "speedup": best.speedup}
        print_json(
            {
                "target": request.target.name,
                "isa": request.isa.name,
                "file": str(path),
                "plan": notation,
                **timing,
            }
        )
        return
    flag = " --variable-time" if best.candidate.signature.public_inputs else ""
    print(f"{'kept' if kept else 'saved'} {path}: {notation}")
    print(f"{best.time:.0f} {best.unit} in {language}, {best.speedup:.3f} times as fast as the default")
    print(f"next: gf2forge generate {request.target.name} --lang {language} --plan {path}{flag}")


def run(arguments: argparse.Namespace) -> int:
    seconds = arguments.seconds
    if not 0 < seconds <= MAX_SECONDS:
        raise InputError(
            f"cannot tune for {seconds:g} seconds", f"give more than 0, and at most {MAX_SECONDS}"
        )
    request = request_of(order_of(arguments, arguments.lang))
    languages = _languages(request, named=arguments.lang is not None)
    need_cpu(request.isa)
    path = Path(arguments.out or choose.plan_file_name(request.target.name, request.isa))
    if arguments.save_cpu and arguments.save_cpu.resolve() == path.resolve():
        raise InputError("--out and --save-cpu name the same file")
    if not arguments.force:
        check_replaceable([path], lambda _: _objection(lambda: _earlier(request, path, languages)))
        check_replaceable(filter(None, [arguments.save_cpu]), lambda cpu: _objection(lambda: read_cpu(cpu)))
    compiler, earlier, comments = Compiler.from_environment(), None, []
    with contextlib.suppress(InputError):
        earlier = _earlier(request, path, languages)
        comments = re.findall("#.*", read_text(path, MAX_BYTES))
    leaders: list[Timed] = []
    with tempfile.TemporaryDirectory(prefix="gf2forge-") as folder:
        tuner = Tuner(request, languages, compiler, Path(folder), seconds, progress)
        if arguments.save_cpu:
            _save_cpu(arguments.save_cpu, tuner.calibrated, request.cpu.name)
        try:
            for leader in tuner.leaders(earlier):
                if leaders or not earlier:  # the file is replaced only by a plan that has beaten its own
                    _save(path, leader, compiler, comments)
                leaders.append(leader)
                progress(f"{leader.time:.0f} {leader.unit}, {leader.speedup:.3f}x: {leader.contestant.label}")
        except KeyboardInterrupt:
            if leaders:
                progress(f"the best plan so far is in {path}")
            raise
    _show(leaders[-1], path, arguments.json, kept=earlier is not None and len(leaders) == 1)
    return 0
