"""The calls that cover an HQC scheme, and their traces in QEMU for a machine without a taint checker."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..base.errors import CheckError, InputError, Skipped
from ..base.files import data_folder
from ..base.integers import round_up
from ..base.templating import render
from ..base.toolchain import Compiler
from ..machines import qemu
from ..schemes.hqc import DkFormat, Sampler, Scheme
from . import traces
from .compilers import lacks_library
from .symbols import symbols_of

GENERATOR = "gf2forge_hqc_random"
_SECOND_PASS_INSTRUCTIONS = 30_000_000  # a scheme whose calls take more in all is traced at one alignment
_TRIES = 10_000
_NO_DRAW = "does not draw its coins through a function that the linker can replace"
_DAMAGE = ("VALID", "VALID", "FLIPPED", "ZERO", "ONES", "SPARSE")  # done to ek and the ciphertext


class Call(NamedTuple):
    """A public function and its buffers. A `moved_` key is an expanded one, copied to another alignment."""

    function: str
    outputs: tuple[str, ...]
    inputs: tuple[str, ...]
    draws: str = ""  # the coins that it takes from the system
    judges: bool = False  # what it returns follows its input

    @property
    def buffers(self) -> tuple[str, ...]:
        return self.outputs + self.inputs

    @property
    def samples_key(self) -> bool:
        return self.function.startswith("keypair") or "dk" in self.inputs


# A key is expanded before it is used. Older libraries lack the last four functions.
CALLS = (
    Call("keypair", ("ek", "dk"), (), draws="keypair_coins"),
    Call("encaps", ("ct", "ss"), ("ek",), draws="encaps_coins"),
    Call("decaps", ("ss",), ("ct", "dk")),
    Call("expand_ek", ("expanded_ek",), ("ek",)),
    Call("expand_dk", ("expanded_dk",), ("dk",)),
    Call("encaps_expanded", ("ct", "ss"), ("expanded_ek",), draws="encaps_coins"),
    Call("decaps_expanded", ("ss",), ("ct", "expanded_dk")),
    Call("decaps_expanded", ("ss",), ("ct", "moved_dk")),
    Call("keypair_derand", ("ek", "dk"), ("keypair_coins",)),
    Call("encaps_derand", ("ct", "ss"), ("ek", "encaps_coins")),
    Call("encaps_expanded_derand", ("ct", "ss"), ("moved_ek", "encaps_coins")),
    Call("keypair_expanded", ("ek", "expanded_dk"), (), draws="keypair_coins"),
    Call("keypair_expanded_derand", ("ek", "expanded_dk"), ("keypair_coins",)),
    Call("check_ek", (), ("ek",), judges=True),
    Call("check_dk", (), ("dk",), judges=True),
)


def calls_in(library: bytes, scheme: Scheme) -> list[Call]:
    """Those whose function the library's symbols name."""
    return [call for call in CALLS if f"{scheme.symbol}_{call.function}\0".encode() in library]


def draws_from_the_system(library: bytes) -> bool:
    return b"getrandom\0" in library or b"getentropy\0" in library


def refuse_state(library: Path) -> None:
    """Its one word of static data is its choice of a back end."""
    symbols = symbols_of(library, calling_freely=GENERATOR)
    symbols.refuse_state(symbols.pointer_bytes)


def rejects(scheme: Scheme) -> bool:
    """Whether the secret key is sampled by rejection, which reveals the candidates that were dropped."""
    return scheme.revision.secret_sampler in (Sampler.REJECT, Sampler.REJECT_BATCHED)


def drops_a_candidate(scheme: Scheme, coins: bytes) -> bool:
    """Whether sampling the key of these coins does. Keys for which it does not must all leave one trace."""
    if not rejects(scheme):
        return False
    revision, n, list_bytes = scheme.revision, scheme.set.n, 3 * scheme.weights.w
    suffix = b"" if revision.stream_domain is None else bytes([revision.stream_domain])
    domain = bytes([scheme.set.k]) if revision.dk_format is DkFormat.SEED else suffix
    seed_pke = hashlib.shake_256(coins + domain).digest(revision.seed_bytes)
    seed_dk = hashlib.sha3_512(seed_pke + b"\2").digest()[: revision.seed_bytes]
    stride = round_up(list_bytes, revision.read_step)
    stream = hashlib.shake_256(seed_dk + suffix).digest(2 * stride)
    for start in (0, stride):
        triples = [stream[at : at + 3] for at in range(start, start + list_bytes, 3)]
        if revision.secret_sampler is Sampler.REJECT_BATCHED:
            triples = [triple[::-1] for triple in triples]
        candidates = [int.from_bytes(triple, "little") for triple in triples]
        if len({each % n for each in candidates if each < scheme.set.threshold}) < len(candidates):
            return True
    return False


def _case(scheme: Scheme, damage: str, rng: random.Random) -> dict[str, object]:
    """Coins that are random, or as near to zero or all ones as a key that drops nothing allows."""

    def coins(name: str) -> bytes:
        size = scheme.sizes[name]
        return {"ZERO": bytes(size), "ONES": b"\xff" * size}.get(damage) or rng.randbytes(size)

    first = coins("keypair_coins")
    for change in range(_TRIES):
        changed = (int.from_bytes(first, "little") ^ change).to_bytes(len(first), "little")
        if not drops_a_candidate(scheme, changed):
            return {"keypair_coins": changed, "encaps_coins": coins("encaps_coins"), "damage": damage}
    raise Skipped("nearly every key of this set drops candidates, so no two have traces to compare")


@dataclass
class TracedScheme:
    """One scheme of a library. `sizes` are those of its buffers. Work goes in `folder`, which is its own."""

    library: Path
    scheme: Scheme
    sizes: Mapping[str, int]
    stack_bytes: int
    compiler: Compiler
    folder: Path
    limit_seconds: float

    @cached_property
    def _calls(self) -> Sequence[Call]:
        return calls_in(self.library.read_bytes(), self.scheme)

    @cached_property
    def _program(self) -> Path:
        rng, program = random.Random(self.scheme.symbol), self.folder / "calls"
        header = render(
            "verify/scheme.h.j2",
            symbol=self.scheme.symbol,
            sizes=self.sizes,
            stack_bytes=2 * self.stack_bytes,
            calls=self._calls,
            cases=[_case(self.scheme, damage, rng) for damage in _DAMAGE],
            no_draw=_NO_DRAW,
            has_generator=draws_from_the_system(self.library.read_bytes()),
        )
        (self.folder / "scheme.h").write_text(header)
        source = data_folder("templates") / "verify" / "kem.c"
        linking = ("-static", "-pthread", f"-Wl,--wrap={GENERATOR}", "-o", program)
        try:
            self.compiler.run("-w", "-I", self.folder, *qemu.MARKS, source, self.library, *linking)
        except InputError as error:
            raise Skipped(lacks_library(self.compiler) or f"it cannot be linked: {error.cause}") from error
        return program

    def backends(self) -> list[str]:
        """Fastest first."""
        return qemu.output_of([qemu.emulator_of(self._program), self._program], self.limit_seconds).split()

    def _compare(self, backend: str, at_end: bool) -> qemu.Run:
        groups = [f"{number},{at_end:d}" for number in range(len(self._calls))]
        names = [f"{self.scheme.symbol}_{call.function}" for call in self._calls]
        try:
            return traces.compare(self._program, [backend, *groups], names, self.limit_seconds)
        except CheckError as error:
            if error.cause.endswith(_NO_DRAW):
                raise Skipped(error.cause) from None
            raise

    def check(self, backend: str) -> str:
        runs = [self._compare(backend, at_end=True)]
        if sum(span.instructions for span in runs[0].spans) <= len(_DAMAGE) * _SECOND_PASS_INSTRUCTIONS:
            runs.append(self._compare(backend, at_end=False))
        peak = 0
        for run in runs:
            used, _, function = run.output.partition(" ")
            peak = max(peak, int(used))
            if function:
                raise CheckError(f"{function} leaves bytes on the stack that depend on its secrets")
        if peak > self.stack_bytes:
            raise CheckError(f"a call uses {peak} bytes of stack, more than {self.stack_bytes}")
        refuse_state(self.library)
        for run in runs:
            traces.refuse_unseen(self._program, run, multiplies_too=False)
        keys = " (keys whose sampling drops no candidate)" if rejects(self.scheme) else ""
        where = "at one alignment" if len(runs) == 1 else "at two alignments"
        return (
            f"{backend}: in QEMU, {len(_DAMAGE)} sets of secrets{keys}, with valid and invalid ciphertexts, "
            f"give the same instructions and addresses in {len(self._calls)} calls, {where} beside guard "
            f"pages, and leave the same {peak} bytes of stack; no division is executed. Other secrets were "
            "not tried"
        )
