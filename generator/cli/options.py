"""Arguments that several commands share, and the order that they make."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from ..base.errors import InputError
from ..base.spelling import listed, parse_count
from ..base.table import Table, printable
from ..core.plan_file import PlanText, read_labelled, read_plan
from ..kinds import kinds_with, options_by_name, spellings, usual_language
from ..languages import DEFAULT_LANGUAGE, LANGUAGES
from ..machines import ISAS
from ..orders import Order

JSON_VERSION = 1  # of `plan`, `tune`, and `bench` on hardware
LANGUAGE_NAMES = listed([language.name for language in LANGUAGES], "or")


def add_cpu(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cpu", help="the cost table and tuned plans to use: a table's name, or a .cpu file")


def add_request(parser: argparse.ArgumentParser, command: str, more_isas: str = "") -> None:
    """The target, what it is wanted for, and the flags that only some kinds take."""
    parser.add_argument("target", metavar="TARGET", help=listed(spellings(), "or"))
    parser.add_argument(
        "--isa", help=f"{', '.join(ISAS)}{more_isas} or native, this CPU's best (the default)"
    )
    add_cpu(parser)
    parser.add_argument("--max-stack", metavar="BYTES", help="keep to plans that fit this stack")
    groups: dict[str, argparse._ArgumentGroup] = {}
    for option in options_by_name().values():
        if command not in option.commands:
            continue
        title = "for " + listed(spellings(kinds_with(option)))
        if title not in groups:
            groups[title] = parser.add_argument_group(title)
        if option.metavar:
            groups[title].add_argument(option.flag, metavar=option.metavar, help=option.help)
        else:
            groups[title].add_argument(option.flag, action="store_const", const="yes", help=option.help)


def add_lang(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", help=f"{LANGUAGE_NAMES} (default: {DEFAULT_LANGUAGE.name}, if the target has it)"
    )


def add_force(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("--force", action="store_true", help=f"replace {what}")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def order_of(
    arguments: argparse.Namespace,
    lang: str | None,
    plans: Sequence[str] = (),
    read: Callable[[str | Path], PlanText] = read_plan,
) -> Order:
    """From the flags of add_request(). `read` turns each of `plans` into its text."""
    given = {name: getattr(arguments, name, None) for name in options_by_name()}
    return Order(
        arguments.target,
        isa=arguments.isa,
        cpu=arguments.cpu,
        lang=usual_language(arguments.target).name if lang is None else lang,
        plans=[read_labelled(plan, read) for plan in plans],
        max_stack=None if arguments.max_stack is None else parse_count(arguments.max_stack, "--max-stack"),
        options={name: value for name, value in given.items() if value is not None},
    )


def refuse(arguments: argparse.Namespace, names: Sequence[str], why: str) -> None:
    """Raise InputError if one of these flags was given."""
    for name in names:
        if getattr(arguments, name, None) not in (None, False, []):
            raise InputError(f"--{name.replace('_', '-')} does not apply {why}")


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps({"format": JSON_VERSION, **fields}, indent=2))


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def print_tables(tables: Sequence[Table], form: str) -> None:
    """CSV has no place for notes and LaTeX hides them in comments, so they go to the standard error."""
    print("\n".join(table.spell(form) for table in tables), end="")
    if form in ("csv", "latex"):
        for note in (note for table in tables for note in table.notes):
            progress(printable(note))
