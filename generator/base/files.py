"""Reading people's text files, writing ours whole or not at all, and finding the package's data."""

from __future__ import annotations

import codecs
import contextlib
import os
import shutil
import signal
import stat
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from .errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def data_folder(name: str) -> Path:
    """`templates`, `plans` or `harness`: inside the installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


def _encoding(data: bytes) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"


def read_text(path: Path, limit_bytes: int) -> str:
    """The file's text with LF line ends, whichever way an editor saved it.

    Bytes that are not valid in the encoding become U+FFFD, so a legacy code page is harmless in a
    comment and is reported by the parser, with its place, anywhere else.
    """
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limit_bytes:
        raise InputError(f"{path} is larger than the limit of {limit_bytes} bytes")
    return data.decode(_encoding(data), errors="replace").replace("\r\n", "\n").replace("\r", "\n")


@contextlib.contextmanager
def handling(signals: Iterable[int], handler: Callable[[int], None]) -> Iterator[None]:
    """Within the block, these signals go to `handler`. Only the main thread gets any."""
    if threading.current_thread() is not threading.main_thread():
        signals = ()
    earlier = {each: signal.signal(each, lambda number, _: handler(number)) for each in signals}
    try:
        yield
    finally:
        for each, before in earlier.items():
            signal.signal(each, before)


@contextlib.contextmanager
def _interrupt_deferred() -> Iterator[None]:
    received: list[int] = []
    with handling((signal.SIGINT, signal.SIGTERM), received.append):
        yield
    if received:
        signal.raise_signal(received[0])


def check_replaceable(paths: Iterable[Path], objection: Callable[[Path], str | None]) -> None:
    """Refuse to go on if one of these files has something to lose. `objection` says what, if anything."""
    for path in paths:
        if path.is_file() and path.stat().st_size:
            cause = objection(path) if path.stat().st_mode & stat.S_IWUSR else "it is read-only"
            if cause:
                raise InputError(
                    f"will not replace {path}: {cause}", "write to another place, or add --force"
                )


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file, or leave all of them as they were.

    Each is staged beside its place, and only then are all renamed, so a full disk or Ctrl-C never
    leaves half a file, or a header that disagrees with its source. An unchanged file is left alone.
    """
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in files.items():
            place = Path(os.path.realpath(path))
            if place.exists() and not place.is_file():
                raise InputError(f"cannot write {path}: it is not a regular file")
            if place.exists() and place.read_bytes() == content:
                continue
            place.parent.mkdir(parents=True, exist_ok=True)
            staged[place] = place.with_name(f".{place.name}.{os.getpid()}.part")
            staged[place].write_bytes(content)
            if place.exists():
                shutil.copymode(place, staged[place])
        with _interrupt_deferred():
            for path, part in staged.items():
                part.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    finally:
        for part in staged.values():
            with contextlib.suppress(OSError):
                part.unlink()
