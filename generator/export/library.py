"""A KEM's library as sources that need nothing else of ours. `make` builds from the same."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from ..base.files import data_folder
from ..base.templating import render
from ..base.version import VERSION
from ..ir.isa import Isa
from ..languages.c.dispatch import cpu_tests
from ..machines import ISAS, PORTABLE
from .backends import BACKENDS, PRIMITIVES
from .kernels import KemKernel, Slot, c_digest, usual_choices

KIB = 1024
THREAD_BYTES = 128 * KIB  # what a header promises that a call fits in
UNOPTIMISED_THREAD_BYTES = 512 * KIB  # the same, for a library compiled without optimisation

_SHARED_TEMPLATES = ("kem/selection.h", "kem/backends.c", "kem/kernels/ids.h", "kat/answers.h", "README.md")
_OWN_TEMPLATES = ("kem/contents.h", "kem/params.c")


def _kernel_files(kernel: KemKernel) -> dict[str, str]:
    """The generated code, and a file that builds it only on its own machine."""
    prefix, suffix = kernel.prefix, kernel.language.suffixes[0]
    return {
        f"kem/kernels/{prefix}.h": kernel.header,
        f"kem/kernels/{prefix}.inc": kernel.code,
        f"kem/{prefix}{suffix}": render(f"kem/kernel{suffix}.j2", kernel=kernel, functions=kernel.functions),
    }


class Library(ABC):
    """Some schemes of one KEM. Its own files are in harness/<name>/ and templates/<name>/."""

    name: ClassVar[str]  # in file names and C names
    title: ClassVar[str]
    cases: ClassVar[int]  # in a known-answer file
    answers_credit: ClassVar[str]
    own_units: ClassVar[tuple[str, ...]] = ()  # further files that it has templates for

    @property
    @abstractmethod
    def slots(self) -> list[Slot]: ...

    @property
    @abstractmethod
    def flags(self) -> dict[str, bool]:
        """Each thing but an ISA that kem/selection.h lists, and whether these sources have it."""

    @abstractmethod
    def values(self) -> dict[str, object]:
        """For its own templates. The shared ones need `schemes`, `own_sets` and `answers`."""

    @abstractmethod
    def public_header(self, kernels: Sequence[KemKernel]) -> str: ...

    def thread_bytes(self, kernels: Iterable[KemKernel]) -> int:
        """The stack of a thread that can make any call."""
        return THREAD_BYTES + max(each.excess_bytes(each.stack_bytes) for each in kernels)

    def _copied(self) -> dict[str, bytes]:
        harness = data_folder("harness")
        places = {
            "common/*.[ch]": "kem",
            f"{self.name}/*.[ch]": "kem",
            "kat/*.[ch]": "kat",
            f"{self.name}/tools/*.h": "kat",
            "cycles/*.[ch]": "cycles",
            "timing/timing.[ch]": "timing",
        }
        files = {
            f"{folder}/{path.name}": path.read_bytes()
            for pattern, folder in places.items()
            for path in sorted(harness.glob(pattern))
        }
        return files | {"Makefile": (harness / "export.mk").read_bytes()}

    def _sealed(self, files: Mapping[str, bytes], kernels: Sequence[KemKernel]) -> dict[str, bytes]:
        """With a last few lines, by which the library's files refuse those of an export that differs.

        Only backends.c names the kernels, so that a new plan does not make `make` compile everything.
        The files in kem/kernels/ stay as `generate` writes them: each source there checks its own header.
        """
        export = c_digest(
            VERSION + "".join(files[name].decode() for name in ("kem/selection.h", *_OWN_TEMPLATES))
        )
        sealed = dict(files)
        for name in files:
            if Path(name).parent.name in ("kem", "include"):
                named = kernels if name == "kem/backends.c" else ()
                sealed[name] += render(
                    "kem/seal.j2", P=self.name.upper(), export=export, kernels=named
                ).encode()
        return sealed

    def sources(self, kernels: Sequence[KemKernel]) -> dict[str, bytes]:
        """Every file by its relative path. kem/*.c and kem/*.S build the library, on any machine.

        Each slot needs a kernel for each of the same ISAs, and `portable` must be among them.
        """
        isas, found = {each.isa for each in kernels}, {(each.slot, each.isa): each for each in kernels}
        backends = {
            each: [found[slot, each.isa] for slot in self.slots] for each in BACKENDS if each.isa in isas
        }
        values = {
            **self.values(),
            "library": self,
            "P": self.name.upper(),
            "kernels": kernels,
            "backends": backends,
            "cpu_tests": cpu_tests("kem_", {backend.isa: backend.features for backend in backends}),
            "all_backends": BACKENDS,
            "all_primitives": PRIMITIVES,
            "portable": PORTABLE,
            "flags": self.flags | {isa.symbol: isa in isas for isa in ISAS.values() if isa != PORTABLE},
            "has_assembly": any(each.language.is_machine_code for each in kernels),
            "thread_kib": self.thread_bytes(kernels) // KIB,
        }
        texts = {f"include/gf2forge-{self.name}.h": self.public_header(kernels)}
        for folder, paths in (("kem", _SHARED_TEMPLATES), (self.name, (*_OWN_TEMPLATES, *self.own_units))):
            texts |= {path: render(f"{folder}/{Path(path).name}.j2", **values) for path in paths}
        for kernel in kernels:
            texts |= _kernel_files(kernel)
        files = self._copied() | {path: text.encode() for path, text in texts.items()}
        units = sorted(name for name in files if re.fullmatch(r"kem/\w+\.[cS]", name))
        for name in ("config", "config-version"):
            text = render(f"kem/{name}.cmake.j2", **values, units=units)
            files[f"gf2forge-{self.name}-{name}.cmake"] = text.encode()
        return self._sealed(files, kernels)

    def usual_sources(self, isas: Iterable[Isa]) -> dict[str, bytes]:
        """With each ISA's default plan, in C."""
        return self.sources([choice.generate() for choice in usual_choices(self.slots, isas)])
