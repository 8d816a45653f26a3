"""`make in-cache IN_CACHE='--ways 64,1024 --miss 50'`"""

from __future__ import annotations

import argparse
import sys
from dataclasses import asdict, fields
from pathlib import Path

from gf2forge.base.errors import Gf2forgeError
from gf2forge.base.spelling import parse_count

from .machine import Geometry, Latencies, Machine
from .runs import run_all
from .tables import FITTED_ON, Report


def _arguments() -> argparse.Namespace:
    usual = Geometry()
    parser = argparse.ArgumentParser(prog="in_cache", description=__doc__, allow_abbrev=False)
    parser.formatter_class = argparse.ArgumentDefaultsHelpFormatter
    parser.add_argument("--work", type=Path, default=Path("build", "in-cache"), help="for the programs")
    parser.add_argument("--ways", default=",".join(map(str, usual.ways)), help="of each cache to try")
    parser.add_argument("--partitions", type=int, default=usual.partitions, help="the lines in a way")
    parser.add_argument("--line-bytes", type=int, default=usual.line_bytes, help="the size of a line")
    for each in fields(Latencies):
        flag, text = "--" + each.name.replace("_", "-"), f"the cycles {each.metadata['help']}"
        parser.add_argument(flag, type=float, default=each.default, metavar="CYCLES", help=text)
    return parser.parse_args()


def _assumptions(latencies: Latencies) -> str:
    listed = ", ".join(f"{name.replace('_', '-')} {value:g}" for name, value in asdict(latencies).items())
    fitted = "; ".join(f"`{name}` on the {row} row" for name, row in FITTED_ON.items())
    return (
        f"Assumed cycles: {listed}, any other instruction 1. The paper states none.\n"
        f"The defaults were fitted on its table of elimination alone: {fitted}."
    )


def main() -> int:
    arguments = _arguments()
    try:
        ways = sorted({parse_count(word, "--ways") for word in arguments.ways.split(",")})
        geometry = Geometry(tuple(ways), arguments.partitions, arguments.line_bytes)
        latencies = Latencies(**{each.name: getattr(arguments, each.name) for each in fields(Latencies)})
        results = run_all(Machine(geometry, arguments.work), lambda line: print(line, file=sys.stderr))
    except Gf2forgeError as error:
        print(f"in-cache: error: {error}", file=sys.stderr)
        return error.exit_status
    for table in Report(results, geometry, latencies).tables().values():
        print("", *table.lines(), sep="\n")
    print("", _assumptions(latencies), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
