"""The names that programs may rely on, read off whichever gf2forge is installed.

`python tests/pipeline/surface.py > tests/pipeline/released/VERSION/surface.json` freezes them.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import pathlib
import re
import shlex
import tempfile

import gf2forge
from gf2forge.cli.main import COMMANDS, main

JSON_COMMANDS = [
    "plan ring:700 --isa avx2 --top 2",
    "plan ring:700 --isa avx2 --model paper --weight 3",
    "plan sparse:200,5 --isa avx2 --variable-time --lang c --model cycles",
    "plan bch:63,3 --isa avx2",
    "plan sparse:999,9 --lang verilog --block 64 --parallel 2",
    "tune ring:130 --isa portable --seconds 0.01 --lang c --max-stack 1M --out OUT",
    "tune bch:63,3 --isa portable --seconds 0.01 --out OUT",
    "bench ring:130 --isa portable --seconds 0.01 --plan auto --no-libraries --size 64",
    "bench sparse:130,3 --isa portable --seconds 0.01",
    "verify ring:130 --isa portable",
    "verify bch:63,3 --isa portable",
    "verify sparse:99,3 --lang verilog --block 32",
    "bench sparse:99,3 --lang verilog --block 32 --parallel 1",
]
GENERATE_COMMANDS = [
    "ring:130 --isa avx2",
    "plain:130 --isa avx2 --lang asm",
    "ring:130 --isa all --self-test",
    "sparse:200,5 --isa avx2",
    "bch:63,3 --isa neon",
    "sparse:999,9 --lang verilog",
]


def printed(line):
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()) as out:
        with contextlib.suppress(SystemExit):
            assert main(shlex.split(line.replace("OUT", f"{folder}/out"))) == 0, line
        return out.getvalue()


def flags(command):
    usage = printed(f"{command} --help").partition("\n\n")[0]
    return sorted(set(re.findall(r"--[a-z-]+", usage)))


def _fields(value, path):
    if isinstance(value, dict):
        return {field for key, inner in value.items() for field in _fields(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path}: list"}.union(*(_fields(inner, f"{path}[]") for inner in value))
    if value is None:
        return set()
    return {f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"}


def json_fields(line):
    return sorted(_fields(json.loads(printed(f"{line} --json")), ""))


def c_names(arguments):
    """The files' names, the header's macros and declarations, and a module's ports."""
    with tempfile.TemporaryDirectory() as folder:
        printed(f"generate {arguments} --out {folder}")
        files = {path.name: path.read_text() for path in pathlib.Path(folder).iterdir()}
    header, module = files.get("k.h", ""), files.get("k.v", "")
    macros = re.findall(r"(?m)^#define (\w+) \d", header)
    as_pointers = re.sub(r"(\w+)\[\w+\]", r"*\1", re.sub(r"\(\n +", "(", header))
    declarations = re.findall(r"(?m)^\w[^\n(]*\(.*\);", as_pointers)
    ports = re.findall(r"(?m)^module \w+|(?:input|output) +(?:wire|reg) +(?:\[\S+\] )?\w+", module)
    return sorted({*files, *macros, *declarations, *ports})


def python_names():
    names = []
    for name in gf2forge.__all__:
        value = getattr(gf2forge, name)
        names.append(name)
        if dataclasses.is_dataclass(value):
            names += [f"{name}.{index}.{field.name}" for index, field in enumerate(dataclasses.fields(value))]
        elif inspect.isfunction(value):
            parameters = inspect.signature(value).parameters.values()
            names += [f"{name}({each.name}={each.default!r}) {each.kind.name}" for each in parameters]
        elif inspect.isclass(value):
            error = value("why", "try this")
            names += [f"{name} is a {base.__name__}" for base in value.__mro__]
            names += [f"{name}.{key} = {getattr(error, key)}" for key in ("cause", "hint", "exit_status")]
    return sorted(names)


if __name__ == "__main__":
    surface = {
        "flags": {command: flags(command) for command in COMMANDS},
        "json": {line: json_fields(line) for line in JSON_COMMANDS},
        "generated": {arguments: c_names(arguments) for arguments in GENERATE_COMMANDS},
        "python": python_names(),
    }
    print(json.dumps(surface, indent=1))
