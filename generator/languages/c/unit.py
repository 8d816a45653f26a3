"""One path as C: its program and its text under private names, and the functions that wipe the stack."""

from __future__ import annotations

import re
from dataclasses import replace

from ...base.templating import render
from ...ir.isa import Isa
from ...ir.signature import Signature
from ...ir.vector import WORD_BYTES, Code
from ...machines import machine_of
from ..language import Software
from .header import parameters
from .names import Names
from .printer import CUnit, c_unit
from .stack import HEADROOM_BYTES, PAGE_BYTES

WIPE, TOUCH = "wipe_stack", "touch_stack"
# Two macros that a machine's prologue may define: a statement that ends each entry point, and a string
# that ends the target attribute.
_BEFORE_RETURN, _TARGET_SUFFIX = "BEFORE_RETURN", "TARGET_SUFFIX"

_MACRO = re.compile(r"(?m)^#define (\w+)")
_STATIC = re.compile(r"(?m)^(?:TARGET )?(?:static|ENTRY|KERNEL) [^(\[=;]*?(\w+) *[(\[=;]")
_TYPE = re.compile(r"(?m)^(?:typedef .*|\}) (\w+)(?:\[\w+\])*;")
_EXTENSION = re.compile(r"(?ms)^#if defined.*?^(?:#else\n(.*?))?#endif\n")
_ENTRY_BODY = re.compile(r"(?ms)^ENTRY .*?^(?=\}|    return )")
_COMMENT_OR_NAME = re.compile(r"/\*.*?\*/|#include.*?\n|\w+", re.DOTALL)


def on_stack_name(signature: Signature) -> str:
    return f"{signature.name}_on_stack"


def _last_lines(isa: Isa) -> list[str]:
    """Of every function that returns to the caller's code."""
    defined = _MACRO.findall(machine_of(isa).prologue(isa))
    return [f"{_BEFORE_RETURN}();"] if _BEFORE_RETURN in defined else []


def _printed(build: Software, names: Names) -> CUnit:
    if not build.program:
        return CUnit([], [], [])
    printed = c_unit(build.program, names.private)
    entries = [] if build.text else [names.private(name) for name in build.program.entries]
    functions = [
        replace(each, lines=[*each.lines, *_last_lines(build.isa)]) if each.name in entries else each
        for each in printed.functions
    ]
    return replace(printed, functions=functions)


def _private_text(build: Software, names: Names) -> str:
    """The text, with private names for all that it defines at the margin: paths may share a file."""
    defined = [*_STATIC.findall(build.text), *_TYPE.findall(build.text)]
    defined += build.program.entries if build.program else ()
    renamed = {name: names.private(name) for name in defined}
    renamed |= {name: names.macro(name) for name in _MACRO.findall(build.text)}
    ending = "".join(f"    {line}\n" for line in _last_lines(build.isa))
    text = _ENTRY_BODY.sub(lambda found: found[0] + ending, build.text)
    return _COMMENT_OR_NAME.sub(lambda found: renamed.get(found[0], found[0]), text).strip()


def wiping(build: Software, signature: Signature, names: Names, wiped: str, plain: bool) -> str:
    """The three functions that the entry point that wipes calls in turn, or else only the first.

    `wiped` is a C expression.
    """
    machine, words = machine_of(build.isa), build.isa.vector_words
    entry = signature.entries[0]
    return render(
        "c/wiping.c.j2",
        plain=plain,
        wipes=signature.wipes,
        touch=names.private(TOUCH),
        touch_pages=names.private("touch_pages"),
        page_bytes=PAGE_BYTES,
        last_lines=_last_lines(build.isa),
        on_stack=names.private(on_stack_name(signature)),
        wipe=names.private(WIPE),
        worker=names.private(signature.worker.name),
        parameters=parameters(entry),
        arguments=", ".join(parameter.name for parameter in entry.parameters),
        scratch_words=build.scratch_bytes // WORD_BYTES,
        headroom_words=HEADROOM_BYTES // WORD_BYTES,
        wiped_bytes=wiped,
        vector_type=machine.vector_type(words),
        zero=machine.spell(Code.ZERO, words),
    ).rstrip()


def unit(build: Software, names: Names, more: str = "", plain: bool = False) -> str:
    """Static functions and tables, followed by `more`. They need <stddef.h> and <stdint.h>.

    `plain` code has no #if and no attribute, so its caller must keep the wiping functions out of line.
    """
    isa, machine = build.isa, machine_of(build.isa)
    printed, text, prologue = _printed(build, names), _private_text(build, names), machine.prologue(isa)
    if plain:  # keep what a compiler with no extensions would get
        text = _EXTENSION.sub(lambda found: found[1] or "", text)
    defined = [*dict.fromkeys(_MACRO.findall(prologue)), *(name for name, _, _ in printed.macros)]
    suffix = f" {_TARGET_SUFFIX}" if _TARGET_SUFFIX in defined else ""
    if text:
        defined += [*dict.fromkeys(_MACRO.findall(text)), "TARGET", "ENTRY"]

    def target(clang: bool) -> str:
        attribute = machine.target_attribute(isa, clang)
        return f'target("{attribute}"{suffix})' if attribute else ""

    return render(
        "c/unit.c.j2",
        prologue=prologue,
        plain=plain,
        gcc_target=target(clang=False),
        clang_target=target(clang=True),
        unit=printed,
        text=text,
        wiping=more,
        defined=[*defined, "KERNEL"],
        epilogue=machine.epilogue(isa),
    ).rstrip()
