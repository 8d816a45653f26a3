"""Spelling a program as C: its macros, tables and static functions. The templates add the frame."""

from __future__ import annotations

import itertools
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...ir.vector import (
    LOADS,
    RELOAD,
    STORES,
    WORD_BYTES,
    Call,
    Carried,
    Code,
    Function,
    Loop,
    Note,
    Op,
    Program,
    Statement,
    addresses_in,
    operations_in,
    walk,
)
from ...machines import machine_of
from .places import VECTORS, Namer, Places

LINE = 110

_TAKES_IMMEDIATE = frozenset(
    {
        *(Code.LOAD_MASKED, Code.STORE_MASKED, Code.SHIFT_LEFT, Code.SHIFT_RIGHT),
        *(Code.CLMUL, Code.PICK_PAIRS, Code.ALIGN, Code.INTERLEAVE_LOW, Code.INTERLEAVE_HIGH),
    }
)
_IMMEDIATE_IN_HEX = (Code.CLMUL, Code.PICK_PAIRS)
_PRODUCTS = (Code.CLMUL, Code.GF_MUL, Code.GF_AFFINE)
_INDENT = "    "
_INNER_LINE = LINE - 2 * len(_INDENT)  # what is left of a line inside a loop
_LONGEST_ARGUMENTS = 72  # characters: an operation takes in other operations only up to this length


@dataclass(frozen=True)
class CFunction:
    comment: list[str]
    name: str
    parameters: str
    lines: list[str]


@dataclass(frozen=True)
class CTable:
    comment: str
    name: str
    words: int
    lines: list[str]


@dataclass(frozen=True)
class CUnit:
    """One program's code."""

    macros: list[tuple[str, str, str]]  # name, parameters, body
    tables: list[CTable]
    functions: list[CFunction]


def macro_name(code: Code, words: int) -> str:
    return f"{code.name}_{64 * words}"


def _immediate(op: Op) -> str:
    if op.code not in _IMMEDIATE_IN_HEX:
        return str(op.imm)
    return f"{op.imm:#04x}ull" if op.imm > 0xFF else f"{op.imm:#04x}"


def _reloads(op: Op) -> bool:
    return op.code is Code.LOAD and op.imm == RELOAD


def _wrapped(text: str, columns: int) -> list[str]:
    """A comment's lines. One that starts with spaces is an equation, and continues further in."""
    lines = []
    for paragraph in text.splitlines():
        hanging = "      " if paragraph.startswith(" ") else ""
        lines += textwrap.wrap(paragraph, columns, subsequent_indent=hanging)
    return lines


def _comment(text: str) -> list[str]:
    return ("/* " + "\n * ".join(_wrapped(text, _INNER_LINE - len("/*  */"))) + " */").splitlines()


@dataclass(frozen=True)
class _Expression:
    """A value that is used once and has no name yet. It may still be spelled where it is used."""

    op: Op
    text: str


@dataclass(frozen=True)
class _Definition:
    op: Op
    kind: str  # its type in C
    assignment: str
    used_once: bool


_Line = str | _Definition


def _belongs_with(line: Sequence[_Definition], new: _Definition) -> bool:
    """True of the only user of the line's last value, and of a twin: mostly b's side after a's."""
    last = line[-1]
    is_twin = len(line) == 1 and last.op.code is new.op.code
    is_only_user = last.used_once and last.op.value in new.op.args
    return last.kind == new.kind and (is_twin or is_only_user)


def _joined(lines: Iterable[_Line]) -> list[str]:
    """Definitions that belong together share a line, as far as they fit."""
    text: list[str] = []
    shared: list[_Definition] = []  # those on the last line
    for line in lines:
        if isinstance(line, str):
            text.append(line)
            shared = []
        elif shared and _belongs_with(shared, line) and len(f"{text[-1]} {line.assignment};") <= _INNER_LINE:
            text[-1] = f"{text[-1].removesuffix(';')}, {line.assignment};"
            shared.append(line)
        else:
            text.append(f"const {line.kind} {line.assignment};")
            shared = [line]
    return text


def _call(function: str, arguments: Sequence[str]) -> list[str]:
    line = f"{function}({', '.join(arguments)});"
    if len(line) <= _INNER_LINE:
        return [line]
    return [f"{function}(", f"{_INDENT}{', '.join(arguments)});"]


class _Printer:
    def __init__(self, program: Program, function: Function, c_name: Namer) -> None:
        self.machine, self.c_name = machine_of(program.isa), c_name
        self.places = Places(program, function, c_name)
        self.scalar = self.machine.plain_operators
        self.uses = Counter(arg for op in operations_in(function.body) for arg in op.args)
        loops = [s for s in function.body if isinstance(s, Loop)]
        # A carried value's successor counts twice, so that it always has a name.
        self.uses.update(value for loop in loops for c in loop.carried for value in (c.first, c.next, c.next))
        self.names: dict[int, str] = {}
        self.numbers = itertools.count()
        self.pending: list[_Expression] = []  # in the program's order
        self.remark = ""  # the last one printed

    def _spell(self, op: Op, folded: Sequence[_Expression]) -> str:
        texts = {each.op.value: each.text for each in folded}
        args = [texts[arg] if arg in texts else self.names[arg] for arg in op.args]
        if self.scalar and op.address:
            element = self.places.element(op.address)
            return f"{element} = {args[0]}" if args else element
        if self.scalar:
            return self.machine.spell(op.code, op.words).format(
                **dict(zip("xy", args, strict=False)), i=op.imm
            )
        if op.code in _TAKES_IMMEDIATE:
            args.append(_immediate(op))
        if op.address:
            at = op.address
            args.insert(0, self.places.through("parked", at) if _reloads(op) else self.places.pointer(at))
        return f"{macro_name(op.code, op.words)}({', '.join(args)})"

    def _remark(self, remark: str) -> Iterator[str]:
        if remark not in ("", self.remark):
            self.remark = remark
            yield from _comment(remark)

    def _name(self, value: int, letter: str) -> str:
        self.names[value] = f"{letter}{next(self.numbers)}"
        return self.names[value]

    def _define(self, expression: _Expression) -> Iterator[_Line]:
        op = expression.op
        letter = "t"
        if op.code in LOADS:
            letter = "v"
        elif op.code in _PRODUCTS:
            letter = "m"
        yield from self._remark(op.remark)
        assignment = f"{self._name(op.value, letter)} = {expression.text}"
        yield _Definition(op, self.machine.vector_type(op.words), assignment, self.uses[op.value] == 1)

    def _flush(self) -> Iterator[_Line]:
        pending, self.pending = self.pending, []
        for expression in pending:
            yield from self._define(expression)

    def _foldable(self, op: Op) -> list[_Expression]:
        """What to spell inside `op`: the loads just before it, and one operation before those."""
        earlier = list(self.pending)
        loads: list[_Expression] = []
        while earlier and earlier[-1].op.code in LOADS:
            loads.insert(0, earlier.pop())
        used = [load for load in loads if load.op.value in op.args]
        if used != loads or not earlier or earlier[-1].op.value not in op.args:
            return used
        folded = [earlier[-1], *loads]
        if op.code in STORES:
            return folded
        # GCC orders the operands of nested operators differently, which costs the portable kernels about 1%.
        if self.scalar or sum(len(each.text) for each in folded) > _LONGEST_ARGUMENTS:
            return loads
        return folded

    def operation(self, op: Op) -> Iterator[_Line]:
        """Nothing is reordered, except that C leaves open the order of one operation's arguments."""
        folded = self._foldable(op)
        self.pending = [each for each in self.pending if each not in folded]
        waits = op.code not in STORES and self.uses[op.value] == 1
        if not waits or any(each.op.value in op.args for each in self.pending):
            yield from self._flush()
        expression = _Expression(op, self._spell(op, folded))
        if waits:
            self.pending.append(expression)
        elif op.code in STORES:
            yield from self._remark(op.remark)
            yield f"{expression.text};"
        else:
            yield from self._define(expression)

    def loop(self, loop: Loop) -> Iterator[str]:
        yield from self._remark(loop.remark)
        for c in loop.carried:
            yield f"{self.machine.vector_type(c.words)} {self._name(c.value, 'q')} = {self.names[c.first]};"
        yield f"for (size_t i = 0; i < {loop.count}; i++) {{"
        inside = [line for statement in loop.body for line in self.statement(statement)]
        for line in [*_joined([*inside, *self._flush()]), *self._pass_on(loop.carried)]:
            yield _INDENT + line
        yield "}"

    def _pass_on(self, carried: Sequence[Carried]) -> Iterator[str]:
        """Carried values all change at once, so each is passed on, or else saved, before it is replaced."""
        kinds = {self.names[c.value]: self.machine.vector_type(c.words) for c in carried}
        sources = {self.names[c.value]: self.names[c.next] for c in carried}
        while sources:
            needed = set(sources.values())
            name = next((name for name in sources if name not in needed), next(iter(sources)))
            source = sources.pop(name)
            if source == name:
                continue
            if name in needed:
                yield f"const {kinds[name]} old_{name} = {name};"
                sources = {to: f"old_{name}" if each == name else each for to, each in sources.items()}
            yield f"{name} = {source};"

    def statement(self, statement: Statement) -> Iterator[_Line]:
        if isinstance(statement, Op):
            yield from self.operation(statement)
            return
        yield from self._flush()
        if isinstance(statement, Loop):
            yield from self.loop(statement)
        elif isinstance(statement, Note):
            self.remark = ""
            yield from _comment(statement.text)
        else:
            yield from self._remark(statement.remark)
            yield from _call(self.c_name(statement.function), [*map(self.places.pointer, statement.args)])

    def function(self, body: Sequence[Statement]) -> list[str]:
        """Each pointer is declared before the first call that takes it, or at the start of its pass.

        Declared any earlier, GCC would compute it there and keep it on the stack across the calls between.
        """
        lines: list[_Line] = []
        declare_at = 0
        for statement in body:
            calls = any(isinstance(each, Call) for each, _ in walk([statement]))
            if calls and not isinstance(statement, Note):
                lines += [*self._flush(), *self._remark(statement.remark)]
                declare_at = len(lines)
            lines += self.statement(statement)
            declarations = self.places.new_pointers()
            lines[declare_at:declare_at] = declarations
            declare_at += len(declarations)
            if calls or isinstance(statement, Note):
                declare_at = len(lines)
        return _joined(lines)


def _function(program: Program, function: Function, c_name: Namer) -> CFunction:
    printer = _Printer(program, function, c_name)
    body = printer.function(function.body)
    used = {at.base for at in addresses_in(function.body)}
    lines = [f"(void){p.name};" for p in function.parameters if p.name not in used]
    lines += printer.places.distances()
    reloaded = [op.address for op in operations_in(function.body) if op.address and _reloads(op)]
    if reloaded:
        lines += [
            "/* Read back through a pointer that the compiler cannot follow, or it would shuffle instead. */",
            f"const uint64_t *volatile hidden = {reloaded[0].base};",
            "const uint64_t *const parked = hidden;",
        ]
    parameters = ", ".join(f"{'' if p.written else 'const '}uint64_t *{p.name}" for p in function.parameters)
    return CFunction(_wrapped(function.summary, LINE - 6), c_name(function.name), parameters, lines + body)


def _macros(program: Program) -> list[tuple[str, str, str]]:
    machine = machine_of(program.isa)
    if machine.plain_operators:
        return []
    kinds = {(op.code, op.words): op for f in program.functions.values() for op in operations_in(f.body)}
    widest_first = sorted(kinds.values(), key=lambda op: (-op.words, list(Code).index(op.code)))
    vector_words = program.isa.vector_words
    macros = [(VECTORS, "n", f"({vector_words} * (n))")]
    for op in widest_first:
        names = list("xyz"[: len(op.args)])
        if op.address:
            names.insert(0, "at")
        if op.code in _TAKES_IMMEDIATE:
            names.append("i")
        macros.append((macro_name(op.code, op.words), ", ".join(names), machine.spell(op.code, op.words)))
    if program.isa.has_gfni:  # rows of 32-bit chunks may start in the middle of a word
        macros.append(("BYTES", "at, i", "((uint64_t *)(void *)((char *)(at) + (i)))"))
        macros.append(
            ("CONST_BYTES", "at, i", "((const uint64_t *)(const void *)((const char *)(at) + (i)))")
        )
    return macros


def c_unit(program: Program, c_name: Namer) -> CUnit:
    """Every parameter of its functions points to uint64_t."""
    tables = []
    for table in program.tables.values():
        words = [
            int.from_bytes(table.data[i : i + WORD_BYTES], "little")
            for i in range(0, len(table.data), WORD_BYTES)
        ]
        lines = [" ".join(f"{word:#018x}," for word in words[i : i + 4]) for i in range(0, len(words), 4)]
        tables.append(CTable(table.summary, c_name(table.name), len(words), lines))
    functions = [_function(program, function, c_name) for function in program.functions.values()]
    return CUnit(_macros(program), tables, functions)
