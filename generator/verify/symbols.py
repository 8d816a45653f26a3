"""What ELF objects and archives define, call and can write."""

from __future__ import annotations

import io
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import Symbol, SymbolTableSection

from ..base.errors import CheckError, Skipped
from ..base.spelling import listed

DISPATCH_BYTES = 8  # the one word in which a dispatcher keeps its choice
_ARCHIVE, _MEMBER_HEADER_BYTES = b"!<arch>\n", 60
_WRITABLE = SH_FLAGS.SHF_ALLOC | SH_FLAGS.SHF_WRITE
_WRITTEN_BY_THE_LOADER = re.compile(r"\.(data\.rel\.ro|init_array|fini_array|eh_frame|got|toc|opd)")
# What generated code may call. Names that begin with an underscore are the compiler's own helpers.
_EXPECTED_CALLS = re.compile(r"_.*|\.TOC\.|mem(cpy|move|set|cmp)|bcmp|explicit_bzero|getauxval|syscall")


@dataclass
class Symbols:
    functions: set[str] = field(default_factory=set)  # that other objects can call
    undefined: set[str] = field(default_factory=set)
    writable_bytes: int = 0  # thread-local ones included
    pointer_bytes: int = 8

    def refuse_unfollowed(self, followed: Collection[str]) -> None:
        if others := sorted(self.functions - set(followed)):
            raise Skipped(f"it also exports {listed(others[:8])}, which nothing here calls or follows")

    def refuse_state(self, allowed_bytes: int) -> None:
        """Static data, or an answer from outside, could steer it onto a path that no run has taken."""
        if self.writable_bytes > allowed_bytes:
            raise CheckError(f"it has {self.writable_bytes} bytes of writable static data")
        if calls := sorted(name for name in self.undefined if not _EXPECTED_CALLS.fullmatch(name)):
            raise CheckError(f"it calls {listed(calls[:8])}, outside the code that is being checked")


def _members(content: bytes) -> Iterator[bytes]:
    if not content.startswith(_ARCHIVE):
        yield content
        return
    at = len(_ARCHIVE)
    while at < len(content):
        name, size = content[at : at + 16].strip(), int(content[at + 48 : at + 58])
        at += _MEMBER_HEADER_BYTES
        if name not in (b"/", b"//", b"/SYM64/"):  # the archive's own tables
            yield content[at : at + size]
        at += size + size % 2


def _table(elf: ELFFile) -> list[Symbol]:
    table = elf.get_section_by_name(".symtab")
    return (
        [each for each in table.iter_symbols() if each.name] if isinstance(table, SymbolTableSection) else []
    )


def _add(found: Symbols, defined: set[str], elf: ELFFile, calling_freely: str) -> None:
    table = _table(elf)
    is_trusted = any(each.name == calling_freely and each["st_shndx"] != "SHN_UNDEF" for each in table)
    found.pointer_bytes = elf.elfclass // 8
    sections = list(elf.iter_sections())
    for section in sections:
        if section["sh_flags"] & _WRITABLE == _WRITABLE and not _WRITTEN_BY_THE_LOADER.match(section.name):
            found.writable_bytes += section["sh_size"]
    for symbol in table:
        name, where = symbol.name, symbol["st_shndx"]
        if symbol["st_info"]["bind"] == "STB_LOCAL" or (is_trusted and where == "SHN_UNDEF"):
            continue
        (found.undefined if where == "SHN_UNDEF" else defined).add(name)
        if where == "SHN_COMMON":
            found.writable_bytes += symbol["st_size"]
        flags = sections[where]["sh_flags"] if isinstance(where, int) else 0
        is_helper = name.startswith("__") and flags & SH_FLAGS.SHF_GROUP  # such as __x86.get_pc_thunk.bx
        if (flags & SH_FLAGS.SHF_EXECINSTR or symbol["st_info"]["type"] == "STT_FUNC") and not is_helper:
            found.functions.add(name)


def symbols_of(code: Path, calling_freely: str = "") -> Symbols:
    """The object that defines the function `calling_freely` may call anything."""
    found = Symbols()
    defined: set[str] = set()
    try:
        for member in _members(code.read_bytes()):
            _add(found, defined, ELFFile(io.BytesIO(member)), calling_freely)
    except (ELFError, ValueError, IndexError) as error:
        raise Skipped(f"what {code.name} exports cannot be listed: it is not ELF machine code") from error
    found.undefined -= defined
    return found


def place(program: Path, address: int) -> str:
    """Like `k_mul+0x1c`, in a linked program."""
    table = _table(ELFFile(io.BytesIO(program.read_bytes())))
    starts = [(each["st_value"] & ~1, each.name) for each in table if each["st_info"]["type"] == "STT_FUNC"]
    start, name = max((each for each in starts if each[0] <= address), default=(0, ""))
    return f"{name}+{address - start:#x}"
