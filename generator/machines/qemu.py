"""Running a program under qemu-user, and watching what it executes between two marks."""

from __future__ import annotations

import re
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..base.errors import CheckError, Skipped
from ..base.files import data_folder
from ..base.toolchain import Compiler, run_program


class Processor(NamedTuple):
    qemu: str
    triplet: str  # of Debian's cross compiler


# By an ELF file's machine number, word size and byte order.
_PROCESSORS = {
    (3, 32, "little"): Processor("qemu-i386", "i686-linux-gnu"),
    (8, 32, "big"): Processor("qemu-mips", "mips-linux-gnu"),
    (8, 32, "little"): Processor("qemu-mipsel", "mipsel-linux-gnu"),
    (8, 64, "big"): Processor("qemu-mips64", "mips64-linux-gnuabi64"),
    (8, 64, "little"): Processor("qemu-mips64el", "mips64el-linux-gnuabi64"),
    (20, 32, "big"): Processor("qemu-ppc", "powerpc-linux-gnu"),
    (21, 64, "big"): Processor("qemu-ppc64", "powerpc64-linux-gnu"),
    (21, 64, "little"): Processor("qemu-ppc64le", "powerpc64le-linux-gnu"),
    (22, 64, "big"): Processor("qemu-s390x", "s390x-linux-gnu"),
    (40, 32, "big"): Processor("qemu-armeb", "armeb-linux-gnueabihf"),
    (40, 32, "little"): Processor("qemu-arm", "arm-linux-gnueabihf"),
    (43, 64, "big"): Processor("qemu-sparc64", "sparc64-linux-gnu"),
    (62, 64, "little"): Processor("qemu-x86_64", "x86_64-linux-gnu"),
    (183, 64, "big"): Processor("qemu-aarch64_be", "aarch64_be-linux-gnu"),
    (183, 64, "little"): Processor("qemu-aarch64", "aarch64-linux-gnu"),
    (243, 32, "little"): Processor("qemu-riscv32", "riscv32-linux-gnu"),
    (243, 64, "little"): Processor("qemu-riscv64", "riscv64-linux-gnu"),
    (258, 64, "little"): Processor("qemu-loongarch64", "loongarch64-linux-gnu"),
}
_SUPPORT = data_folder("templates") / "machines" / "qemu"
MARKS: tuple[str | Path, ...] = ("-I", _SUPPORT)  # for a compiler, to find marks.h


def processor_of(content: bytes) -> Processor | None:
    """What runs an ELF file, or the first one in an archive."""
    start = content.find(b"`\n\x7fELF") + 2 if content.startswith(b"!<arch>") else 0
    header = content[start : start + 20]
    if len(header) < 20 or not header.startswith(b"\x7fELF"):
        return None
    order, number = ("little", header[18:20]) if header[5] == 1 else ("big", header[19:17:-1])
    return _PROCESSORS.get((int.from_bytes(number, "little"), 32 * header[4], order))


def emulator_of(program: Path) -> str:
    processor = processor_of(program.read_bytes())
    if processor is None:
        raise Skipped("QEMU does not run what the compiler builds")
    if not shutil.which(processor.qemu):
        raise Skipped(f"it needs {processor.qemu} (Debian: qemu-user)")
    return processor.qemu


def output_of(command: Sequence[str | Path], limit_seconds: float, folder: Path | None = None) -> str:
    """Run a test program. One that finds a fault prints it, and exits with a status other than 0."""
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=limit_seconds
        )
    except subprocess.TimeoutExpired as error:
        raise CheckError(f"it did not finish in {limit_seconds:g} s") from error
    except OSError as error:
        raise Skipped(f"this machine cannot run what the compiler builds: {error.strerror}") from error
    if done.returncode == 0:
        return done.stdout
    if done.returncode < 0:
        name = signal.Signals(-done.returncode).name
        raise CheckError(f"it crashed with {name}\n{done.stderr[:2000]}".strip())
    if "plugin" in done.stderr:
        raise Skipped(f"{command[0]} does not load the plugin: {done.stderr[:300].strip()}")
    if done.stdout or done.stderr:
        raise CheckError((done.stdout + done.stderr)[:2000].strip())
    raise Skipped("the test program could not get the memory or the threads that it needs")


@dataclass
class Span:
    """What one thread did from MARK_BEGIN to MARK_END."""

    instructions: int = 0
    digests: list[str] = field(default_factory=list)  # of its blocks and addresses, up to each chunk's end
    events: list[tuple[int, int]] = field(default_factory=list)  # one chunk's: (code, data address or 0)


@dataclass
class Run:
    output: str
    spans: list[Span]
    code: dict[int, str]  # each instruction that a span reached, by its address


def build_plugin(qemu: str, source: Path, out: Path, *flags: str) -> None:
    """With this computer's own compiler. The source finds interface.h and marks.h."""
    native = next(filter(shutil.which, ("cc", "gcc", "clang")), None)
    if native is None:
        raise Skipped("QEMU's plugin needs a compiler for this computer, named cc, gcc or clang")
    release = re.search(r"version (\d+)", run_program([qemu, "--version"]))
    interface = 2 if release and int(release[1]) >= 9 else 1  # the oldest that it accepts
    Compiler((native,)).shared_object(
        [source], out, f"-DINTERFACE_VERSION={interface}", f"-I{_SUPPORT}", *flags
    )


def watch(
    program: Path,
    arguments: Sequence[str] = (),
    *,
    trace: bool = False,
    shown_chunk: int | None = None,
    cpu: str = "",
    limit_seconds: float = 600,
) -> Run:
    """Run a program that is linked statically, in its own folder. `cpu` is one of QEMU's models.

    Without `trace`, only instructions are counted.
    """
    qemu, folder = emulator_of(program), program.parent
    if not (folder / "plugin.so").exists():
        build_plugin(qemu, _SUPPORT / "plugin.c", folder / "plugin.so")
    options = ["./plugin.so"]
    if trace:
        options.append("trace=on")
    if shown_chunk is not None:
        options.append(f"show={shown_chunk}")
    model = ["-cpu", cpu] if cpu else []
    command = [qemu, *model, "-plugin", ",".join(options), f"./{program.name}", *arguments]
    run, span = Run(output_of(command, limit_seconds, folder), [], {}), Span()
    for line in (folder / "spans").read_text(errors="replace").splitlines():
        kind, first, rest = [*line.split(maxsplit=2), "", "", ""][:3]
        if kind == "chunk":
            span.digests.append(first)
        elif kind == "event":
            span.events.append((int(first, 16), int(rest, 16)))
        elif kind == "code":
            run.code[int(first, 16)] = " ".join(rest.split())
        elif kind == "span":
            span.instructions = int(first)
            run.spans.append(span)
            span = Span()
    return run


def count_instructions(compiler: Compiler, arguments: Sequence[str | Path], cpu: str = "") -> list[int]:
    """Build a program from `arguments` (sources, objects, flags), and count what it executes in QEMU.

    It includes "marks.h". There is one count for each mark(MARK_BEGIN) and the mark(MARK_END) after it,
    which themselves add a few dozen instructions: an empty pair tells how many.
    """
    with tempfile.TemporaryDirectory(prefix="gf2forge-") as name:
        program = Path(name, "program")
        compiler.run("-static", *MARKS, *arguments, "-o", program)
        return [span.instructions for span in watch(program, cpu=cpu).spans]
