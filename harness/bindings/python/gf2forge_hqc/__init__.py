"""The HQC key-encapsulation mechanism.

>>> kem = Kem("hqc-1")
>>> ek, dk = kem.keypair()
>>> ct, ss = kem.encaps(ek)
>>> kem.decaps(dk, ct) == ss
True
"""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from . import _library

__all__ = ["Kem", "backend", "schemes"]

_Bytes = bytes | bytearray | memoryview


def schemes() -> list[tuple[str, str]]:
    """Each set and revision that `Kem` takes."""
    return list(_library.SCHEMES)


def backend() -> str:
    """The code that this CPU runs: "portable", "avx2" and so on."""
    return bytes(_library.backend()).decode()


def _named(what: str, text: str, names: Iterable[str]) -> str:
    """Capitals and punctuation do not count, and neither does a version's v."""

    def squeezed(name: str) -> str:
        return re.sub(r"[-_. ]", "", name).lower().removeprefix("v")

    known = {squeezed(name): name for name in names}
    if squeezed(text) not in known:
        raise ValueError(f"unknown {what} {text!r}; choose from {', '.join(known.values())}")
    return known[squeezed(text)]


@dataclass(frozen=True)
class Kem:
    """One set in one revision. No two revisions interoperate. Threads may share it.

    A key, a ciphertext or coins of the wrong length raise ValueError. OSError means that the system gave no
    random bytes. `coins` stand in for those, and must be as secret.
    """

    name: str
    revision: str = "v5.1.0"

    def __post_init__(self) -> None:
        name = _named("set", self.name, (name for name, _ in schemes()))
        revision = _named("revision", self.revision, (each for of, each in schemes() if of == name))
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "revision", revision)

    @property
    def ek_bytes(self) -> int:
        return self._size("ek")

    @property
    def dk_bytes(self) -> int:
        return self._size("dk")

    @property
    def ct_bytes(self) -> int:
        return self._size("ct")

    @property
    def ss_bytes(self) -> int:
        return self._size("ss")

    @property
    def keypair_coins_bytes(self) -> int:
        return self._size("keypair_coins")

    @property
    def encaps_coins_bytes(self) -> int:
        return self._size("encaps_coins")

    def keypair(self, coins: _Bytes | None = None) -> tuple[bytes, bytes]:
        """The public key ek and the secret key dk."""
        if coins is None:
            ek, dk = self._results("keypair", ["ek", "dk"], {})
        else:
            ek, dk = self._results("keypair_derand", ["ek", "dk"], {"keypair_coins": coins})
        return ek, dk

    def encaps(self, ek: _Bytes, coins: _Bytes | None = None) -> tuple[bytes, bytes]:
        """A ciphertext and its shared secret."""
        if coins is None:
            ct, ss = self._results("encaps", ["ct", "ss"], {"ek": ek})
        else:
            ct, ss = self._results("encaps_derand", ["ct", "ss"], {"ek": ek, "encaps_coins": coins})
        return ct, ss

    def decaps(self, dk: _Bytes, ct: _Bytes) -> bytes:
        """The shared secret. A bad ciphertext gives a pseudorandom one, and no sign of it."""
        return self._results("decaps", ["ss"], {"ct": ct, "dk": dk})[0]

    def check_ek(self, ek: _Bytes) -> bool:
        """Whether `keypair` could have made it, as far as that can be told."""
        return self._call("check_ek", [], {"ek": ek}) is not None

    def check_dk(self, dk: _Bytes) -> bool:
        """Whether `keypair` could have made it."""
        return self._call("check_dk", [], {"dk": dk}) is not None

    def _size(self, what: str) -> int:
        return int(getattr(_library.SCHEMES[self.name, self.revision], f"{what}_bytes"))

    def _copy(self, what: str, given: _Bytes) -> ctypes.Array[ctypes.c_char]:
        """So that no other thread can change it during the call."""
        view, size = memoryview(given), self._size(what)
        if view.nbytes != size:
            raise ValueError(
                f"{what} must have {size} bytes in {self.name} {self.revision}, not {view.nbytes}"
            )
        return (ctypes.c_char * size).from_buffer_copy(view if view.c_contiguous else view.tobytes())

    def _call(
        self, function: str, outputs: Sequence[str], inputs: Mapping[str, _Bytes]
    ) -> list[bytes] | None:
        """The outputs, or None if the function returns an error."""
        buffers = [ctypes.create_string_buffer(self._size(what)) for what in outputs]
        try:
            for what, given in inputs.items():
                buffers.append(self._copy(what, given))
            status = getattr(_library.SCHEMES[self.name, self.revision], function)(*buffers)
            return None if status else [each.raw for each in buffers[: len(outputs)]]
        finally:
            for each in buffers:
                _library.wipe(each, len(each))

    def _results(self, function: str, outputs: Sequence[str], inputs: Mapping[str, _Bytes]) -> list[bytes]:
        results = self._call(function, outputs, inputs)
        if results is None:
            raise OSError("the system's random generator failed")
        return results
