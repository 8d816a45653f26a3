"""Constant time where there is no taint checker: calls on different secrets must leave one trace in QEMU."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from ..base.errors import CheckError, Skipped
from ..machines.qemu import Run, Span, watch
from .symbols import place

# Mnemonics, as QEMU prints them. The last of each is IBM Z's. Carry-less multiplies are not meant.
_DIVISION = re.compile(r".*div.*|remu?w?|mod[su.].*|d(l|lg|sg|sgf)?r?")
_PREFETCH = re.compile(r"prefetch.*|prfu?m|pl[di]w?|dcbt.*|prefx?|pfd(rl)?")  # QEMU makes no access for one
_MULTIPLY = re.compile(
    r"(?!.*clmul|pmull?2?$|vmull?\.p).*(mul|madd|msub|mneg).*|[suv]?m(l[as]|aal).*|m(l|lg|s|sg|sgf|h|gh)?[riy]?"
)
_TRUSTED = re.compile(r"_*(GI_)?mem(cpy|move|set)")  # the C library's, which the report lists as assumed


def _first_difference(ours: Sequence[object], theirs: Sequence[object]) -> int:
    return next(i for i, (a, b) in enumerate(zip_longest(ours, theirs)) if a != b)


def _leak(program: Path, run: Run, ours: Span, theirs: Span) -> str:
    """Names the instruction at which the events of two spans part."""
    if ours.events == theirs.events:
        return "its trace differs from one run to the next"
    at = _first_difference(ours.events, theirs.events)
    codes = [code for span in (ours, theirs) for code, _ in span.events[at : at + 1]]
    if len(codes) == 2 and codes[0] == codes[1]:
        return f"`{run.code[codes[0]]}` at {place(program, codes[0])}: the address depends on a secret"
    last = ours.events[at - 1][0] if at else codes[0]
    return f"after {place(program, last)}: a branch depends on a secret"


def compare(program: Path, arguments: Sequence[str], names: Sequence[str], limit_seconds: float) -> Run:
    """The program makes a group of calls for each of `names`. Each is a span, and they differ in secrets."""
    run = watch(program, arguments, trace=True, limit_seconds=limit_seconds)
    calls, rest = divmod(len(run.spans), len(names))
    if rest or calls < 2:
        raise CheckError(f"the program ended after {len(run.spans)} of its calls")
    for index, span in enumerate(run.spans):
        first = index - index % calls
        if span.digests != run.spans[first].digests:
            chunk = _first_difference(span.digests, run.spans[first].digests)
            again = watch(program, arguments, trace=True, shown_chunk=chunk, limit_seconds=limit_seconds)
            leak = _leak(program, again, again.spans[first], again.spans[index])
            raise CheckError(f"in {names[index // calls]}, {leak}")
    return run


def refuse_unseen(program: Path, run: Run, multiplies_too: bool) -> None:
    """A trace has no operands, so an instruction that may take no secret must not be there at all."""
    # For RISC-V, an instruction's encoding comes first.
    mnemonics = {at: re.sub(r"^([0-9a-f]{4})+ ", "", text).partition(" ")[0] for at, text in run.code.items()}
    if len(set(mnemonics.values())) < 3:
        raise Skipped("the traces agree, but this QEMU does not disassemble, so a division would go unseen")
    refused = (_DIVISION, _PREFETCH, _MULTIPLY) if multiplies_too else (_DIVISION, _PREFETCH)
    for address, mnemonic in mnemonics.items():
        if any(each.fullmatch(mnemonic) for each in refused) and not _TRUSTED.match(place(program, address)):
            raise Skipped(
                f"the traces agree, but they cannot show that no secret reaches `{run.code[address]}` at "
                f"{place(program, address)}"
            )
