"""`gf2forge bench`: plans and other multipliers, raced side by side."""

from __future__ import annotations

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from ..base.errors import InputError, shown
from ..base.files import write_files
from ..base.spelling import folded, parse_count
from ..base.table import FORMATS, printable
from ..core import choose
from ..core.artifact import job_of
from ..core.kind import Candidate, Request
from ..core.workload import race_workload
from ..hqc import race as kem
from ..hqc.race_link import link_all
from ..kinds import find_target, usual_language
from ..languages import DEFAULT_LANGUAGE, named_language
from ..measure import sizes
from ..measure.benchmark import benchmark
from ..measure.build import compile_all, need_cpu
from ..measure.peers import build_library, parse_peer
from ..measure.race import check
from ..measure.record import Record
from ..orders import request_of
from ..report import plots, views
from ..report.figure import Wishes, figure_of
from ..report.tree import tree_figure
from ..schemes.hqc import REVISIONS, Scheme
from .options import (
    LANGUAGE_NAMES,
    add_json,
    add_request,
    order_of,
    print_json,
    print_tables,
    progress,
    refuse,
)

MAX_SECONDS = 3600

EXAMPLES = """\
  gf2forge bench hqc-1 --breakdown
  gf2forge bench hqc-3 --isa avx2 --plan auto --lang c --lang asm --peer ./mine.so:vect_mul
  gf2forge bench hqc-1 --kem --plan auto --plan mine.plan
  gf2forge bench bike-1 --json --plot bike-1.svg > bike-1.json"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_request(parser, "bench")
    who = parser.add_argument_group("contestants; each flag may be repeated")
    who.add_argument(
        "--plan",
        action="append",
        default=[],
        help="a plan file or notation (default: the tuned plan, each family's best and the papers')",
    )
    who.add_argument(
        "--lang", action="append", default=[], help=f"{LANGUAGE_NAMES} (default: {DEFAULT_LANGUAGE.name})"
    )
    who.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="LIB.so[:SYMBOL]",
        help="a function with the kernel's parameters (default symbol: peer_mul)",
    )
    who.add_argument("--no-libraries", action="store_true", help="leave out installed peers, such as libgf2x")
    whole = parser.add_argument_group("for hqc-1, hqc-3 and hqc-5")
    whole.add_argument(
        "--kem",
        action="store_true",
        help="link each contestant into the KEM, run the known answers, and race keygen, encaps and decaps",
    )
    whole.add_argument(
        "--revision", help=f"of the KEM: {', '.join(REVISIONS)} (default: {kem.USUAL_REVISION})"
    )
    how = parser.add_argument_group("measuring")
    how.add_argument("--seconds", default="3", metavar="S", help="how long to race (default: 3)")
    how.add_argument("--cold", action="store_true", help="empty the core's caches before each call")
    how.add_argument("--breakdown", action="store_true", help="show where each plan's time goes")
    how.add_argument(
        "--size", action="append", default=[], metavar="BITS", help="also time each family at this size"
    )
    add_json(parser)
    parser.add_argument("--format", type=str.lower, choices=FORMATS, help="of the tables (default: text)")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the results: .svg, .png or .pdf")
    parser.add_argument("--tree", type=Path, metavar="FILE", help="draw the first plan: .svg, .png or .pdf")


def _seconds(text: str) -> float:
    try:
        seconds = float(folded(text).removesuffix("s"))
    except ValueError:
        seconds = 0
    if not 0 < seconds <= MAX_SECONDS:
        raise InputError(
            f"cannot race for {shown(text)} seconds", f"give a number above 0, up to {MAX_SECONDS}"
        )
    return seconds


def _given(request: Request, number: int, text: str) -> Candidate:
    assert request.given
    candidate = choose.read(request, request.given)
    origin = Path(text).name if text.endswith(".plan") else f"plan {number}"
    return replace(candidate, label=request.target.label(candidate.plan) or origin)


def candidates(arguments: argparse.Namespace) -> list[Candidate]:
    """The plans that are given, or else the usual ones; each in every language that is asked for."""
    languages = list(dict.fromkeys(map(named_language, arguments.lang))) or [usual_language(arguments.target)]
    if len({language.on_cpu for language in languages}) > 1:
        raise InputError("software and hardware cannot run in one race", "give one --lang")

    def request(plans: list[str]) -> Request:
        """In the first language, once each of them is known to serve it."""
        requests = [request_of(order_of(arguments, language.name, plans)) for language in languages]
        return requests[0]

    plans = [_given(request([text]), number, text) for number, text in enumerate(arguments.plan, 1)]
    plans = plans or choose.usual_field(request([]))
    if len(languages) == 1:
        return plans
    return [
        Candidate(replace(each.request, language=language), each.plan, f"{each.label} ({language.name})")
        for each in plans
        for language in languages
    ]


def _synthesise(field: list[Candidate], arguments: argparse.Namespace) -> None:
    request = field[0].request
    language = request.language
    refuse(arguments, ["peer", "plot", "tree", "size", "cold", "breakdown"], f"to --lang {language.name}")
    tool, plans = language.synthesiser(), []
    for candidate in field:
        progress(f"synthesising {candidate.notation}")
        with tempfile.TemporaryDirectory(prefix="gf2forge-") as folder:
            area = language.synthesise(job_of([candidate]), Path(folder))
        plans.append({**request.target.figures(candidate), **area})
    if arguments.json:
        print_json({**request.about, "synthesiser": tool, "plans": plans})
        return
    note = f"Cells are those of {tool} for Xilinx 7-series, before place and route."
    print_tables([views.fields_table(plans, [note])], arguments.format or "text")


def _race(field: list[Candidate], arguments: argparse.Namespace, folder: Path) -> Record:
    request, workload = field[0].request, race_workload(field[0].signature)
    seconds, peers = _seconds(arguments.seconds), [parse_peer(text) for text in arguments.peer]
    swept = sizes.candidates(request, sorted({parse_count(text, "--size") for text in arguments.size}))
    if peers:  # so that a bad one is reported before anything is compiled
        check(peers, workload)
    contestants = compile_all(field, folder, progress)
    if not arguments.no_libraries:
        contestants += filter(None, (build_library(each, folder) for each in request.target.libraries()))
    contestants += peers
    progress(f"checking and racing {len(contestants)} contestants")
    record = benchmark(
        request, contestants, workload, seconds, cold=arguments.cold, breakdown=arguments.breakdown
    )
    if not arguments.plan:
        record = replace(record, findings=request.target.findings(field, record.times[: len(field)]))
    if swept:
        return replace(
            record, sizes=sizes.measured(compile_all(swept, folder, progress), seconds, arguments.cold)
        )
    if arguments.plot:
        progress("planning other sizes")
        return replace(record, sizes=sizes.predicted(sizes.around(request)))
    return record


def _race_kems(scheme: Scheme, field: list[Candidate], arguments: argparse.Namespace, folder: Path) -> Record:
    peers = [parse_peer(text) for text in arguments.peer]
    if peers:  # so that a bad one is reported before anything is compiled
        check(peers, race_workload(field[0].signature))
    kems = link_all(scheme, field, peers, folder, progress)
    for number, each in enumerate(kems, 1):
        progress(f"known answers {number} of {len(kems)}: {each.label}")
        kem.check_known_answers(each)
    progress(f"racing {len(kems)} KEMs")
    return kem.race_kems(scheme, kems, _seconds(arguments.seconds), arguments.cold)


def _show(record: Record, arguments: argparse.Namespace) -> None:
    if arguments.json:
        print(record.to_json())
        for warning in views.warnings(record):
            progress(printable(warning))
    else:
        extra = [table for table in (views.breakdown(record), views.by_size(record)) if table.rows]
        print_tables([views.ranking(record), *extra], arguments.format or "text")
    if arguments.breakdown and not any(row.steps for row in record.rows):
        progress("there is no breakdown: sampling needs 64-bit Linux")


def _check_arguments(arguments: argparse.Namespace) -> None:
    """Whatever can be refused before anything is planned."""
    if arguments.json and arguments.format:
        raise InputError("--json prints a record and --format a table", "choose one of them")
    if arguments.plot and arguments.plot == arguments.tree:
        raise InputError("--plot and --tree name the same file")
    _seconds(arguments.seconds)
    for text in arguments.peer:
        parse_peer(text)
    for path in filter(None, (arguments.plot, arguments.tree)):
        plots.image_format(path)


def _scheme(arguments: argparse.Namespace) -> Scheme | None:
    """The KEM that --kem asks for."""
    if not arguments.kem:
        refuse(arguments, ["revision"], "without --kem")
        return None
    refuse(arguments, ["breakdown", "size", "max_stack"], "to --kem")
    return kem.scheme_of(find_target(arguments.target, DEFAULT_LANGUAGE).name, arguments.revision)


def run(arguments: argparse.Namespace) -> int:
    _check_arguments(arguments)
    scheme = _scheme(arguments)
    field = candidates(arguments)
    if scheme:
        kem.check_field(field)
    request = field[0].request
    if not request.language.on_cpu:
        _synthesise(field, arguments)
        return 0
    for candidate in field:
        need_cpu(candidate.request.isa)
    tree = request.target.tree(field[0].plan)
    if tree is None:
        refuse(arguments, ["tree"], f"to {request.target.name}")
    with tempfile.TemporaryDirectory(prefix="gf2forge-") as folder:
        if scheme:
            record = _race_kems(scheme, field, arguments, Path(folder))
        else:
            record = _race(field, arguments, Path(folder))
    _show(record, arguments)  # first, so that a picture that cannot be written loses nothing
    images = {}
    if arguments.plot:
        wishes = Wishes(details=not record.is_kem, width_inches=9)
        images[arguments.plot] = figure_of([record], plots.image_format(arguments.plot), wishes)
    if tree and arguments.tree:
        title = f"{request.target.name} on {request.isa.name}"
        images[arguments.tree] = tree_figure(title, tree, plots.image_format(arguments.tree))
    write_files(images)
    return 0
