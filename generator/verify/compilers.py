"""Which compiler builds the code under test. No flag of the user's is dropped, and no $CC replaced."""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..base.errors import InputError, Skipped, shown
from ..base.toolchain import Compiler, run_program
from ..machines import ANY_MACHINE
from ..machines.detect import built_for, this_machine
from ..machines.machine import Machine
from ..machines.qemu import Processor, processor_of

_UNFINISHED = re.compile(rb"\.gnu\.lto_|(\A|`\n)BC\xc0\xde")  # GCC's sections, or LLVM's bitcode
_HOSTED = "#include <pthread.h>\n#include <sys/mman.h>\nint main(void) { return 0; }\n"


def _built(compiler: Compiler, text: str, *flags: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="gf2forge-") as name:
        source, out = Path(name, "probe.c"), Path(name, "probe.out")
        source.write_text(text)
        compiler.run("-w", *flags, source, "-o", out)
        if not out.exists():
            command = " ".join([*compiler.command, *compiler.flags])
            raise InputError(
                f"{shown(command)} does not compile C: it writes no file",
                "set CC to GCC or Clang, and CFLAGS to flags that build an object",
            )
        return out.read_bytes()


@cache
def processor_for(compiler: Compiler) -> Processor | None:
    """What runs the compiler's output, if that is ELF and QEMU knows it."""
    return processor_of(_built(compiler, "int probe;\n", "-fno-lto", "-c"))


def is_native(compiler: Compiler) -> bool:
    """Whether it builds programs like this Python."""
    with open(sys.executable, "rb") as python:
        here = processor_of(python.read(64))
    return processor_for(compiler) == here and built_for(compiler) in (this_machine(), ANY_MACHINE)


def enables(compiler: Compiler, feature: str) -> bool:
    """Whether its flags let it use a CPU feature, by GCC's name, anywhere."""
    macros = compiler.run("-dM", "-E", "-xc", os.devnull).split()
    return f"__{feature.upper()}__" in macros


def users_compiler() -> Compiler:
    compiler = Compiler.from_environment()
    processor_for(compiler)
    return compiler


def lacks_library(compiler: Compiler) -> str:
    """Why it cannot link the test programs, or nothing if it can."""
    try:
        _built(compiler, _HOSTED, "-pthread", *([] if is_native(compiler) else ["-static"]))
    except InputError as error:
        return f"{compiler.command[0]} cannot link a POSIX program for its machine: {error.cause[:400]}"
    return ""


@cache
def with_library(compiler: Compiler) -> Compiler:
    """If it has no C library for its machine, as `gcc -m32` often has not, it borrows a cross compiler's."""
    processor = processor_for(compiler)
    if processor is None or is_native(compiler) or not lacks_library(compiler):
        return compiler
    lender = shutil.which(f"{processor.triplet}-gcc")
    if lender is None:
        return compiler
    files = [run_program([lender, f"-print-file-name={name}"]).strip() for name in ("crt1.o", "libgcc.a")]
    libc, libgcc = (Path(file).resolve().parent for file in files)
    paths = ("-isystem", str(libc.parent / "include"), f"-B{libc}", f"-B{libgcc}")
    return replace(compiler, flags=(*compiler.flags, *paths))


def _retargeted(user: Compiler, triplet: str, wanted: str) -> Compiler:
    """The user's Clang for another target; or, if CC is not set, Debian's cross compiler."""
    words = (*user.command, *user.flags)
    if "clang" in user.version() and not any(word.startswith(("--target", "-target")) for word in words):
        compiler = replace(user, command=(*user.command, f"--target={triplet}"))
    elif os.environ.get("CC", "").strip():
        raise Skipped(
            f"CC={' '.join(user.command)} does not build for {wanted}: unset it, or name one that does"
        )
    elif shutil.which(f"{triplet}-gcc"):
        compiler = replace(user, command=(f"{triplet}-gcc",))
    else:
        raise Skipped(f"there is no compiler for {wanted}: set CC to one, or install {triplet}-gcc")
    try:
        processor_for(compiler)
    except InputError as error:
        raise Skipped(f"CFLAGS do not build for {wanted}: {error.cause[:400]}") from error
    return compiler


def for_machine(user: Compiler, machine: Machine) -> Compiler:
    """For a source with code for `machine`."""
    if machine not in (ANY_MACHINE, built_for(user)):
        user = _retargeted(user, machine.cross_compiler.removesuffix("-gcc"), machine.name)
        if built_for(user) is not machine:
            raise Skipped(
                f"with CFLAGS={' '.join(user.flags)}, the compiler does not build for {machine.name}"
            )
    return with_library(user)


def for_object(user: Compiler, code: Path) -> Compiler:
    """For linking an object or an archive."""
    processor = processor_of(code.read_bytes())
    if processor not in (None, processor_for(user)):
        assert processor is not None
        user = _retargeted(user, processor.triplet, processor.triplet)
        if processor_for(user) != processor:
            raise Skipped(
                f"{code.name} is for {processor.triplet}, and CFLAGS={' '.join(user.flags)} are not"
            )
    return with_library(user)


def is_unfinished(code: Path) -> bool:
    """Whether an object or an archive leaves its machine code to link-time optimisation."""
    return _UNFINISHED.search(code.read_bytes()) is not None


def finished(code: Path, compiler: Compiler, out: Path) -> Path:
    """`code` itself, or else `out`, with what link-time optimisation makes of it alone."""
    if not is_unfinished(code):
        return code
    optimising = [] if "clang" in compiler.version() else ["-flinker-output=nolto-rel"]
    whole = ("-Wl,--whole-archive", code, "-Wl,--no-whole-archive")
    try:
        compiler.run("-w", "-flto", *optimising, "-r", "-nostdlib", *whole, "-o", out)
    except InputError as error:
        hint = "set CC and CFLAGS to what built it"
        raise Skipped(f"{code.name} needs link-time optimisation; {hint}: {error.cause[:400]}") from error
    return out
