"""The notation for plans, as docs/plans.md defines it. What `notation` prints, `parse` reads back."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, NoReturn

from ....base.errors import InputError, shown, unknown
from ....base.source import Source
from ....ir.isa import Isa
from ..rules import RULES, Rule
from .steps import (
    MAX_UNROLL,
    MIDDLE,
    SCHOOLBOOK,
    Fft,
    Lanes,
    Layout,
    Misfit,
    Plan,
    Shape,
    Split,
    Step,
    default_unroll,
    describe,
    parts,
)

MAX_STEPS = 64  # in a chain, with its powers written out, and in one `lanes`
MAX_SHAPES = 600
MAX_NUMBER = 10**6  # of points or columns, as written; the step itself has tighter limits
MAX_SIZE = 10**7  # in a table
MAX_DIGITS = 9  # longer numbers are refused unread
MAX_SCHOOLBOOK_WORK = 8192  # the sum of the squares of the sizes that end in S, which bounds their code
UNITS = {64: 1, 128: 2, 256: 4, 512: 8}  # bits: words

_TOKEN = re.compile(r"\s+|#[^\n]*|(?P<token>->|[0-9]+|[a-z][a-z0-9]*|.)", re.IGNORECASE | re.DOTALL)
_SAME = {"->": ">", "\u2192": ">", "\u00d7": "x"}
_SUFFIXES = [layout.value for layout in Layout if layout.value]

Chooser = Callable[[Shape], Step]


def _rule_named(text: str) -> Rule | None:
    """By its name or else its long name, in lower case."""
    by_long_name = {rule.long_name.lower(): rule for rule in reversed(RULES.values())}
    by_name = {name.lower(): rule for name, rule in RULES.items()}
    return by_name.get(text) or by_long_name.get(text)


def _next_level(shapes: Iterable[Shape], step: Step, isa: Isa, planned: Iterable[Shape]) -> list[Shape]:
    below = {part for shape in shapes for part in parts(shape, step, isa) if part.size > 1}
    return sorted(below.difference(planned), key=_reading_order)


def _reading_order(shape: Shape) -> tuple[int, int]:
    return list(Layout).index(shape.layout), -shape.size


def notation_from(plan: Plan, top: Shape) -> str:
    """Steps in a chain for as long as they serve every open size, then a table of the rest."""
    chain: list[Step] = []
    planned: set[Shape] = set()
    level = [top] if top.size > 1 else []
    while len({plan.step(shape) for shape in level}) == 1:
        chain.append(plan.step(level[0]))
        planned.update(level)
        level = _next_level(level, chain[-1], plan.isa, planned)
    runs = [(step, len(list(run))) for step, run in groupby(chain)]
    words = [f"{step}^{count}" if count > 1 else str(step) for step, count in runs]
    rest = sorted({s for s in plan.below(top) if s.size > 1} - planned, key=_reading_order)
    if rest:
        one_layout = len({shape.layout for shape in rest}) == 1
        table: dict[Step, list[str]] = {}
        for shape in rest:
            table.setdefault(plan.step(shape), []).append(str(shape.size if one_layout else shape))
        words.append("{" + ", ".join(f"{' '.join(sizes)}: {step}" for step, sizes in table.items()) + "}")
    return " > ".join(words) or str(SCHOOLBOOK)


def notation(plan: Plan) -> str:
    in_lanes = any(shape.layout.in_lanes for shape in plan.steps)
    return (f"unroll({plan.unroll}) > " if in_lanes else "") + notation_from(plan, plan.root)


class _Token(NamedTuple):
    text: str  # in lower case; empty at the end
    start: int
    end: int


@dataclass
class _Entry:
    step: Step
    token: _Token
    used: bool = False


class _Parser:
    def __init__(
        self, source: Source, isa: Isa, words: int, finish: Callable[[int], Chooser], cyclic: bool
    ) -> None:
        self.source, self.isa, self.words, self.finish, self.cyclic = source, isa, words, finish, cyclic
        found = (m for m in _TOKEN.finditer(source.text, source.start, source.end) if m["token"])
        self.tokens = [_Token(_SAME.get(m[0], m[0].lower()), *m.span()) for m in found]
        end = self.tokens[-1].end if self.tokens else source.start
        self.tokens = [_Token("", end, end), *reversed(self.tokens)]  # a stack: the next token is the last
        self.last = self.tokens[0]
        self.steps: dict[Shape, Step] = {}
        self.level = [Shape(Layout.WORDS, words)] if words > 1 else []

    def fail(self, token: _Token, cause: str, hint: str = "") -> NoReturn:
        raise self.source.error(token.start, token.end, cause, hint)

    def take(self) -> _Token:
        self.last = self.tokens.pop() if len(self.tokens) > 1 else self.tokens[0]
        return self.last

    def accept(self, text: str) -> bool:
        if self.tokens[-1].text != text:
            return False
        self.take()
        return True

    def skip(self, *separators: str) -> None:
        if self.tokens[-1].text in separators:
            self.take()

    def unexpected(self, token: _Token, wanted: str) -> NoReturn:
        found = f"found {shown(token.text)}" if token.text else "but the plan ends here"
        self.fail(token, f"expected {wanted}, {found}")

    def expect(self, text: str) -> None:
        if not self.accept(text):
            self.unexpected(self.tokens[-1], f"'{text}'")

    def number(self, what: str, most: int) -> int:
        token = self.take()
        if not re.fullmatch("[0-9]+", token.text):
            self.unexpected(token, what)
        if len(token.text) > MAX_DIGITS or not 1 <= int(token.text) <= most:
            self.fail(token, f"{what} runs from 1 to {most}")
        return int(token.text)

    def times(self) -> None:
        """The x of `128x9`, which has been read together with the digits after it, as a name is."""
        text, start, end = self.tokens[-1]
        if re.fullmatch("x[0-9]+", text):
            self.tokens[-1] = _Token(text[1:], start + 1, end)
        else:
            self.expect("x")

    def power(self) -> int:
        return self.number("a power", MAX_STEPS) if self.accept("^") else 1

    def split(self, token: _Token, others: Iterable[str] = ()) -> Split:
        if not token.text[:1].isalpha():
            self.unexpected(token, "a step")
        rule = _rule_named(token.text)
        if rule is None:
            error = unknown("step", token.text, [*(name.lower() for name in RULES), *others])
            self.fail(token, error.cause, error.hint)
        bits = self.number("a unit", max(UNITS)) if self.accept("@") else 64
        if bits not in UNITS:
            self.fail(
                self.last, f"there is no unit of {bits} bits", f"units are {', '.join(map(str, UNITS))}"
            )
        return Split(rule, UNITS[bits])

    def step(self) -> tuple[Step, _Token]:
        """A step, and a token that spans all of it."""
        first = self.take()
        found: Step = SCHOOLBOOK
        if first.text == "lanes":
            self.expect("(")
            splits: list[Split] = []
            rest = False
            while not (splits and self.accept(")")):
                if splits and (rest := self.accept("rest")):
                    self.expect(")")
                    break
                splits += [self.split(self.take())] * self.power()
                if len(splits) > MAX_STEPS:
                    self.fail(self.last, f"lanes takes at most {MAX_STEPS} rules")
                self.skip(",", ">")
            found = Lanes(tuple(splits), rest)
        elif first.text == "gf256":
            self.expect("(")
            points = self.number("the number of points", MAX_NUMBER)
            self.times()
            found = Fft(points, self.number("the number of columns", MAX_NUMBER))
            self.expect(")")
        elif first.text == "middle":
            found = MIDDLE
        elif first.text not in ("s", "schoolbook"):
            found = self.split(first, ("s", "lanes", "gf256", "middle", "auto"))
        return found, _Token(first.text, first.start, self.last.end)

    def assign(self, shapes: list[Shape], step: Step, token: _Token) -> list[Shape]:
        """Give `shapes` their step. Returns the shapes that this opens."""
        if step == MIDDLE and not self.cyclic:
            self.fail(token, "middle makes only cyclic products", "leave it out, or use a ring")
        if step == MIDDLE and self.steps:
            self.fail(token, "middle must be the first step", "it does the whole product with its reduction")
        self.steps |= dict.fromkeys(shapes, step)
        try:
            opened = _next_level(shapes, step, self.isa, self.steps)
        except Misfit as misfit:
            self.fail(token, misfit.cause, misfit.hint)
        if len(self.steps) > MAX_SHAPES:
            self.fail(token, f"the plan has more than {MAX_SHAPES} different sizes")
        if sum(s.size**2 for s, each in self.steps.items() if each == SCHOOLBOOK) > MAX_SCHOOLBOOK_WORK:
            self.fail(token, "the plan's schoolbook products would be too much code", "split them further")
        return opened

    def table(self) -> list[_Token]:
        """Apply a table for as long as it lists an open size. Returns the sizes that it lists in vain."""
        entries: dict[tuple[int, str | None], _Entry] = {}
        while not (entries and self.accept("}")):
            keys: list[tuple[tuple[int, str | None], _Token]] = []
            while not (keys and self.accept(":")):
                size, token = self.number("a size", MAX_SIZE), self.last
                suffix = next((s for s in _SUFFIXES if self.accept(s.lower())), None)
                keys.append(((size, suffix), token))
                self.skip(",")
            step, _ = self.step()
            for key, token in keys:
                if entries.setdefault(key, _Entry(step, token)).token is not token:
                    self.fail(token, f"size {key[0]}{key[1] or ''} is in the table twice")
            self.skip(",", ";")
        pending, self.level = self.level, []
        while pending:
            shape = pending.pop()
            entry = entries.get((shape.size, shape.layout.value)) or entries.get((shape.size, None))
            if entry is None:
                self.level.append(shape)
            elif shape not in self.steps:
                entry.used = True
                pending += self.assign([shape], entry.step, entry.token)
        self.level = sorted(set(self.level), key=_reading_order)
        return [entry.token for entry in entries.values() if not entry.used]

    def plan(self) -> Plan:
        unroll, unused = default_unroll(self.isa), list[_Token]()
        if self.accept("unroll"):
            self.expect("(")
            unroll = self.number("the unroll limit", MAX_UNROLL)
            self.expect(")")
            self.expect(">")
        while True:
            automatic = self.accept("auto")
            if automatic:
                break
            if self.accept("{"):
                unused = self.table()
                automatic = self.accept(">")
                if automatic:
                    self.expect("auto")
                break
            step, token = self.step()
            for _ in range(self.power()):
                if not self.level and (self.steps or step != SCHOOLBOOK):
                    self.fail(
                        token, f"nothing is left for {step} to do", "the steps before it finish the plan"
                    )
                self.level = self.assign(self.level, step, token)
            if not self.accept(">"):
                break
        if self.tokens[-1].text:
            self.unexpected(self.tokens[-1], "'>' or the end of the plan")
        if self.level and not automatic:
            self.fail(
                self.tokens[-1],
                f"the plan stops at products of {describe(self.level[0], self.isa)}",
                "add steps that reach size 1 or end in S, or end with `> auto` to let the planner finish",
            )
        if unused and not automatic:
            self.fail(unused[0], "the plan has no such size", "was it written for another target or ISA?")
        choose = self.finish(unroll) if self.level else self.steps.__getitem__
        return Plan.following(self.isa, self.words, unroll, lambda s: self.steps.get(s) or choose(s))


def _no_planner(_: int) -> Chooser:
    raise InputError("`auto` cannot be used here")


def parse(
    source: Source, isa: Isa, words: int, finish: Callable[[int], Chooser] = _no_planner, cyclic: bool = True
) -> Plan:
    """The plan that `source` spells for operands of `words` words. `finish(unroll)` serves `auto`."""
    return _Parser(source, isa, words, finish, cyclic).plan()
