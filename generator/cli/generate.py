"""`gf2forge generate`."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from ..base.errors import InputError, shown
from ..base.files import check_replaceable, write_files
from ..base.spelling import listed
from ..core.artifact import kernel_of
from ..core.kind import Candidate
from ..core.plan_file import PlanText, notation_only, read_plan
from ..core.recorded import Recorded, is_generated
from ..hosts.contracts import HOSTS, PATCH_NAME, find_contract, places
from ..hosts.files import placed_files
from ..machines.costs import shipped_cpu
from ..orders import Order, candidates_of, host_candidates
from .options import add_force, add_lang, add_request, order_of, progress

EXAMPLES = """\
  gf2forge generate hqc-1 --prefix hqc1 --out src
  gf2forge generate hqc-1 --isa all --self-test
  gf2forge generate hqc --host liboqs --out path/to/liboqs
  gf2forge generate bike-3 --isa avx2 --lang asm
  gf2forge generate hqc-5 --isa avx512 --max-stack 48K
  gf2forge generate ring:4099 --plan 'lanes(T3 K2) > auto'"""

LARGE_STACK_BYTES = 128 << 10  # a thread's stack under musl


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_request(parser, "generate", "; all or a list like avx2,avx512, chosen at run time;")
    add_lang(parser)
    parser.add_argument(
        "--plan",
        action="append",
        default=[],
        help="a plan file, or the notation itself; for several paths, repeat it with files or ISA=NOTATION",
    )
    parser.add_argument("--host", help=f"write the file that replaces the multiplier of {', '.join(HOSTS)}")
    parser.add_argument("--one-set", action="store_true", help="keep a host's file for all sets to this one")
    parser.add_argument("--self-test", action="store_true", help="also write a program that tests the kernel")
    parser.add_argument("--prefix", default="k", help="begins the files' names and every symbol (default: k)")
    parser.add_argument(
        "--out",
        metavar="DIR",
        default=".",
        help="where to write, or the root of a host's tree (default: here)",
    )
    add_force(parser, "files that gf2forge did not write, and read-only ones")


def _order(arguments: argparse.Namespace, read: Callable[[str | Path], PlanText] = read_plan) -> Order:
    order = order_of(arguments, arguments.lang, arguments.plan, read)
    if arguments.one_set and arguments.host is None:
        raise InputError("--one-set applies only with --host")
    return replace(
        order,
        prefix=arguments.prefix,
        host=arguments.host,
        one_set=arguments.one_set,
        self_test=arguments.self_test,
    )


class _RecordParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(shown(message, 200))


def recorded_order(recorded: Recorded) -> Order:
    """What a file's command asks for. Following it opens no file that the command names."""
    parser = _RecordParser(add_help=False, allow_abbrev=False)
    add_arguments(parser)
    arguments = parser.parse_args(recorded.arguments)
    if arguments.cpu is not None:
        arguments.cpu = shipped_cpu(arguments.cpu).name
    order = _order(arguments, notation_only)
    labels = [plan.isa.name for plan in order.plans if plan.isa]
    if order.isa == "all" and labels:  # it meant the ISAs of the release that wrote it
        return replace(order, isa=",".join([*labels, ""]))
    return order


def _write(files: dict[Path, bytes], remark: str = "") -> None:
    write_files(files)
    progress(f"wrote {listed([str(path) for path in files])}{remark}")


def _warn_of_stack(stack_bytes: int, function: str, remedy: str) -> None:
    if stack_bytes > LARGE_STACK_BYTES:
        need = f"needs {stack_bytes // 1024} KiB of stack, more than some threads have"
        progress(f"warning: {function} {need}; {remedy}")


def _for_host(order: Order, host: str, folder: Path) -> None:
    contract, target = find_contract(host, order.target)
    inside = places(contract, target, folder)
    if inside and order.one_set and contract.one_file_for_all_sets:
        raise InputError(f"--one-set does not apply to a tree of {contract.host}", "leave it out")
    files, stack_bytes = placed_files(contract, host_candidates(order, host), order.prefix, folder, inside)
    _write(files)
    if any(path.name == PATCH_NAME for path in files):
        progress(f"to keep the change, add {PATCH_NAME} to pqc-hqc's patches in copy_from_upstream.yml")
    _warn_of_stack(stack_bytes, "the multiplier", "try --max-stack")


def _warn_of_leaks(candidates: list[Candidate], function: str) -> None:
    public = [buffer.name for each in candidates for buffer in each.signature.public_inputs]
    if public:
        progress(f"warning: {function} leaks its {listed(list(dict.fromkeys(public)))}; they must be public")


def run(arguments: argparse.Namespace) -> int:
    order, folder = _order(arguments), Path(arguments.out)
    if order.host is not None:
        _for_host(order, order.host, folder)
        return 0
    candidates = candidates_of(order)
    kernel = kernel_of(candidates, order.prefix, order.dispatches, order.self_test)
    files = {folder / name: data for name, data in kernel.files.items()}
    if not arguments.force:
        check_replaceable(files, lambda path: None if is_generated(path) else "gf2forge did not write it")
    _write(files, "" if order.dispatches else f": {kernel.plan}")
    signature, prefix = candidates[0].signature, order.prefix
    remedy = "use --max-stack"
    if signature.keeps_scratch_on_stack:
        remedy = f"call {prefix}_{signature.worker.name} with your own buffer, or {remedy}"
    _warn_of_leaks(candidates, f"{prefix}_{signature.name}")
    _warn_of_stack(kernel.stack_bytes, f"{prefix}_{signature.name}", remedy)
    return 0
