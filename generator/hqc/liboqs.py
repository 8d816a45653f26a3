"""The whole HQC library as an optimised implementation in a liboqs tree."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import InputError
from ..base.files import read_text
from ..base.templating import render
from ..base.version import VERSION
from ..export.backends import BACKENDS
from ..export.kernels import KemKernel
from ..schemes.hqc import REVISIONS, SCHEMES, Scheme
from .names import parse_set

HOST = "liboqs"
FAMILY = Path("src/kem/hqc")
FOLDER = FAMILY / "gf2forge_hqc"  # as liboqs names its imports: the upstream, then the scheme
NAMESPACE = "OQS_"
_MOST_BYTES = 1 << 22

_RELEASED = ("v510", "v202602", "round4")  # liboqs never had v5.0.0, whose sizes are those of 2026-02
# What liboqs can report of the features. The library asks the CPU for the rest.
_EXTENSIONS = {
    "avx2": "AVX2",
    "pclmul": "PCLMULQDQ",
    "bmi": "BMI1",
    "bmi2": "BMI2",
    "avx512f": "AVX512",
    "aes": "ARM_AES",
    "sha3": "ARM_SHA3",
}
_OURS = re.compile(r"(?ms)^[^\n]*GF2FORGE_START\n.*?GF2FORGE_END\n")
_CALL = re.compile(r"(?m)^\treturn \(OQS_STATUS\) \w+_crypto_kem_(keypair|enc|dec)(\(.*\));\n")
_OUR_CALL = re.compile(r"(?m)^#if defined\(\w+_gf2forge\)\n.*\n#else\n(.*\n)#endif\n")
_SHEET_ENTRY = """\
  - upstream: gf2forge
    upstream-id: gf2forge
    supported-platforms: all
    no-secret-dependent-branching-claimed: true
    no-secret-dependent-branching-checked-by-valgrind: false
    large-stack-usage: false
"""
_SHEET_SOURCE = f"""\
  gf2forge:
    source: gf2forge {VERSION}, export-kem --host liboqs
    spdx-license-identifier: Apache-2.0 OR MIT-0
"""


@dataclass(frozen=True)
class Member:
    """A scheme of the tree, with the name that liboqs gives it, such as hqc_1."""

    name: str
    scheme: Scheme

    @property
    def option(self) -> str:
        return f"OQS_ENABLE_KEM_{self.name}_gf2forge"

    @property
    def functions(self) -> str:
        """What the names of its three functions start with."""
        return f"{NAMESPACE}KEM_{self.name}_gf2forge"


def members(root: Path) -> list[Member]:
    """The tree's sets, in its revision. The size of a secret key tells that."""
    header = root / FAMILY / "kem_hqc.h"
    if not header.is_file():
        raise InputError(
            f"{root} is not a liboqs tree: it has no {FAMILY / header.name}", "give the tree's root as --out"
        )
    found = []
    for name, size in re.findall(
        r"OQS_KEM_(hqc_\d+)_length_secret_key (\d+)", read_text(header, _MOST_BYTES)
    ):
        of = parse_set(name)
        alike = [
            each
            for each in SCHEMES.values()
            if each.set == of and each.revision.symbol in _RELEASED and each.sizes["dk"] == int(size)
        ]
        if not alike:
            raise InputError(
                f"{header} gives {name} a secret key of {size} bytes, as no known revision does",
                f"the revisions are {', '.join(REVISIONS)}",
            )
        found.append(Member(name, alike[0]))
    if not found:
        raise InputError(f"{header} declares no set of HQC")
    return found


def _external_names(
    sources: Mapping[str, bytes], chosen: Sequence[Member], kernels: Sequence[KemKernel]
) -> list[str]:
    text = b"".join(content for name, content in sources.items() if "/kernels/" not in name).decode()
    names = re.findall(r"\bgf2forge_hqc_[a-z]\w*", text)
    names += [f"gf2forge_hqc_{name}" for name in re.findall(r"(?<!define )KEM_NAME\((\w+)\)", text)]
    names += [
        f"{each.scheme.symbol}_{name}" for each in chosen for name in re.findall(r"API int s##_(\w+)\(", text)
    ]
    names += [name for each in kernels for name in each.functions]
    return sorted(set(names))


def folder_files(
    sources: Mapping[str, bytes], chosen: Sequence[Member], kernels: Sequence[KemKernel]
) -> dict[str, bytes]:
    """From an export's files to those of FOLDER. Each unit first reads how liboqs wants things done."""
    files = {name: content for name, content in sources.items() if name.startswith(("kem/", "include/"))}
    units = sorted(name for name in files if name.endswith((".c", ".S")))
    for name in units:
        files[name] = files[name].replace(b" */\n", b' */\n#include "liboqs.h"\n\n', 1)
    isas = {each.isa for each in kernels}
    values = {
        "members": chosen,
        "units": units,
        "namespace": NAMESPACE,
        "names": _external_names(files, chosen, kernels),
        "needs": {
            each.isa.name: [_EXTENSIONS[name] for name in each.features if name in _EXTENSIONS]
            for each in BACKENDS
            if each.isa in isas
        },
    }
    own = {"kem/liboqs.h": "liboqs.h", "kem/liboqs.c": "liboqs.c", "gf2forge.cmake": "gf2forge.cmake"}
    return files | {path: render(f"hqc/liboqs/{name}.j2", **values).encode() for path, name in own.items()}


# The host's own files. Each edit first takes out that of an earlier export.


def _missing(path: Path, what: str) -> InputError:
    return InputError(
        f"cannot find {what} in {path}", "this liboqs is laid out in a way that gf2forge does not know"
    )


def _with_lines(path: Path, before: str, margin: str, lines: Sequence[str]) -> str:
    """`lines` go between two comments, after the line that holds `before`."""
    text = _OURS.sub("", read_text(path, _MOST_BYTES))
    found = re.search(rf"{re.escape(before)}.*\n", text)
    if not found:
        raise _missing(path, before)
    block = "".join(f"{line}\n" for line in (f"{margin} GF2FORGE_START", *lines, f"{margin} GF2FORGE_END"))
    return text[: found.end()] + block + text[found.end() :]


def _wrapper(path: Path, member: Member) -> str:
    """The file with liboqs's three functions for a set. With the option off they call the reference code."""
    declarations = [
        f"extern int {member.functions}_keypair(uint8_t *pk, uint8_t *sk);",
        f"extern int {member.functions}_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk);",
        f"extern int {member.functions}_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);",
    ]
    text = _OUR_CALL.sub(r"\1", _with_lines(path, "_crypto_kem_dec(uint8_t", "/////", declarations))
    ours = (
        rf"#if defined({member.option})\n\treturn (OQS_STATUS) {member.functions}_\1\2;\n#else\n\g<0>#endif\n"
    )
    text, count = _CALL.subn(ours, text)
    if count != len(declarations):
        raise _missing(path, "one call each of the reference code's keypair, enc and dec")
    return text


def _data_sheet(path: Path, chosen: Sequence[Member]) -> str:
    """The YAML from which liboqs makes its tables of implementations."""
    text = read_text(path, _MOST_BYTES).replace(_SHEET_ENTRY, "")
    text = re.sub(r"(?m)^  gf2forge:\n(?:    .*\n)+", "", text)
    for member in chosen:
        title = member.name.upper().replace("_", "-")
        text, count = re.subn(
            rf"(?m)^- name: {title}\n(?:  .*\n)*?  implementations:\n(?:  - .*\n(?:    .*\n)*)+",
            lambda found: found[0] + _SHEET_ENTRY,
            text,
        )
        if count != 1:
            raise _missing(path, f"the implementations of {title}")
    if "\noptimized-upstreams:\n" not in text:
        text += "optimized-upstreams:\n"
    return text.replace("\noptimized-upstreams:\n", f"\noptimized-upstreams:\n{_SHEET_SOURCE}")


def edited_files(root: Path, chosen: Sequence[Member]) -> dict[Path, bytes]:
    options = [
        f'cmake_dependent_option({each.option} "" ON "OQS_ENABLE_KEM_{each.name}" OFF)' for each in chosen
    ]
    defines = [f"#cmakedefine {each.option} 1" for each in chosen]
    # Both follow the parts that liboqs's import script rewrites.
    insertions: dict[str | Path, tuple[str, str, list[str]]] = {
        ".CMake/alg_support.cmake": ("UPSTREAM_FRAGMENT_ADD_ENABLE_BY_ALG_CONDITIONAL_END", "#####", options),
        "src/oqsconfig.h.cmake": ("UPSTREAM_FRAGMENT_ADD_ALG_ENABLE_DEFINES_END", "/////", defines),
        FAMILY / "CMakeLists.txt": ('set(_HQC_OBJS "")', "#####", [f"include({FOLDER.name}/gf2forge.cmake)"]),
    }
    texts = {root / path: _with_lines(root / path, *insertion) for path, insertion in insertions.items()}
    for each in chosen:
        path = root / FAMILY / f"kem_{each.name}.c"
        texts[path] = _wrapper(path, each)
    if (sheet := root / "docs/algorithms/kem/hqc.yml").is_file():
        texts[sheet] = _data_sheet(sheet, chosen)
    return {path: text.encode() for path, text in texts.items()}
