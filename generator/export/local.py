"""What `make` adds to an export: the language that is fastest here, and a cache of kernels."""

from __future__ import annotations

import hashlib
import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..base.errors import InputError
from ..base.files import write_files
from ..base.toolchain import Compiler
from ..base.version import VERSION
from ..languages import DEFAULT_LANGUAGE
from .kernels import Choice, KemKernel, Progress, generate_all


@dataclass(frozen=True)
class Cache:
    """A folder of earlier results. `make` empties it when the generator changes."""

    folder: Path
    progress: Progress

    def _path(self, *inputs: str) -> Path:
        return self.folder / hashlib.sha256(repr((VERSION, *inputs)).encode()).hexdigest()[:32]

    def kernels(self, choices: Sequence[Choice]) -> list[KemKernel]:
        """Generates only those that it does not hold."""
        missing = [choice for choice in choices if not self._path(choice.inputs).exists()]
        for choice, made in zip(missing, generate_all(missing, self.progress), strict=True):
            fields = {name: value for name, value in vars(made).items() if name not in ("slot", "isa")}
            write_files({self._path(choice.inputs): json.dumps(fields).encode()})
        return [
            KemKernel(choice.slot, choice.isa, **json.loads(self._path(choice.inputs).read_bytes()))
            for choice in choices
        ]

    def assembles(self, kernel: KemKernel, compiler: Compiler) -> bool:
        """Whether the compiler takes this assembly."""
        success = self._path(kernel.code, repr(compiler))
        if not success.exists():
            with tempfile.TemporaryDirectory(prefix="gf2forge-") as folder:
                source = Path(folder) / f"{kernel.prefix}.S"
                source.with_suffix(".h").write_text(kernel.header, encoding="utf-8")
                source.write_text(kernel.code, encoding="utf-8")
                try:
                    compiler.run("-c", source, "-o", source.with_suffix(".o"))
                except InputError:
                    return False
            write_files({success: b""})
        return True


def fastest_kernels(choices: Sequence[Choice], compiler: Compiler, cache: Cache) -> list[KemKernel]:
    """In assembly where the ISA has it and the compiler takes it, unless `tune` found C faster.

    A sanitizer cannot see into assembly, so a build with one gets C.
    """
    sanitized = any(word.startswith("-fsanitize=") for word in (*compiler.command, *compiler.flags))
    wanted = [
        each if sanitized else replace(each, lang=each.timed_language or each.fastest_language)
        for each in choices
    ]
    possible = []
    for choice, kernel in zip(wanted, cache.kernels(wanted), strict=True):
        if not kernel.language.is_machine_code or cache.assembles(kernel, compiler):
            possible.append(choice)
        else:
            cache.progress(
                f"  note     {compiler.command[0]} does not take the assembly of {choice}: using C"
            )
            possible.append(replace(choice, lang=DEFAULT_LANGUAGE.name))
    return cache.kernels(possible)


def tuning_list(kernels: Sequence[KemKernel], max_stack: int | None) -> str:
    """What `make tune` reads. A line has an ISA, a slot, and that slot's target, language and stack."""
    return "".join(
        f"{each.isa.name} {each.slot.name} {each.slot.target} {each.lang} "
        f"{max_stack or each.slot.stack_bytes}\n"
        for each in kernels
    )
