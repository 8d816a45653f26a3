"""The `gf2forge` command."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence

from ..base.errors import Gf2forgeError
from ..base.files import handling
from ..base.version import VERSION

# Each is a module here with EXAMPLES, add_arguments(parser) and run(arguments) -> exit status.
COMMANDS = {
    "plan": "find the best decompositions of a product",
    "generate": "write a kernel as C, assembly, an object file or Verilog",
    "tune": "time the best plans on this CPU and save the fastest",
    "bench": "race plans and other multipliers side by side",
    "compare": "compare two saved benchmark records",
    "plot": "draw saved benchmark records as a figure",
    "verify": "prove a plan and check its compiled code",
    "check": "tell whether a generated file is still what its command produces",
    "export-kem": "write the HQC or the Classic McEliece KEM as self-contained C sources",
}

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]

_EXAMPLES = """examples:
  gf2forge plan hqc-1 --top 3
  gf2forge generate hqc-1 --isa avx2 --prefix hqc1 --out src
  gf2forge bench bike-3

Exit status: 0 for success, 1 for a failed check, 2 for bad input.
`gf2forge COMMAND --help` has each command's options."""


def _parser(chosen: str) -> argparse.ArgumentParser:
    """Only the chosen command's module is imported: Z3 and matplotlib are slow to load."""
    style = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        prog="gf2forge",
        description="Generates constant-time multipliers for binary polynomials.",
        epilog=_EXAMPLES,
        formatter_class=style,
    )
    parser.add_argument("--version", action="version", version=f"gf2forge {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=summary, formatter_class=style, allow_abbrev=False
        )
        if name == chosen:
            module = importlib.import_module(f".{name.replace('-', '_')}", __package__)
            command.epilog = f"examples:\n{module.EXAMPLES}"
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _mend_streams() -> None:
    """A stream may be closed, or unable to spell a user's file name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="backslashreplace")


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    _mend_streams()
    try:
        arguments = _parser(words[0] if words else "").parse_args(words)
        # SIGTERM and SIGHUP unwind the stack, as Ctrl-C does, so that temporary folders are removed.
        endings = [each for each in _ENDINGS if signal.getsignal(each) != signal.SIG_IGN]
        with handling(endings, lambda number: sys.exit(128 + number)):
            status: int = arguments.run(arguments)
        sys.stdout.flush()
        return status
    except Gf2forgeError as error:
        print(f"gf2forge: error: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        print("gf2forge: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except ImportError as error:
        hint = "`pip install --upgrade --upgrade-strategy eager` brings gf2forge's libraries up to date"
        print(f"gf2forge: error: cannot load a library: {error}\nhint: {hint}", file=sys.stderr)
        return 2
    except OSError as error:
        print(f"gf2forge: error: {error}", file=sys.stderr)
        return 2
