"""What `verify` shows of a core by simulation."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ...base.errors import CheckError
from ...languages.language import Checks
from ...schemes.hqc import Scheme
from . import answers
from .design import Core
from .layout import OPERATIONS
from .reference import Reference
from .simulation import Packet, Reply, Simulator

KEYGEN, ENCAPS, DECAPS, NO_OPERATION = range(4)
_SEED_BYTES = 32  # of dk, and of a shared secret
_ERROR_REPLY = b"\0"


@dataclass(frozen=True)
class Exchange:
    what: str
    packet: Packet
    reply: bytes


def _flipped(data: bytes, offset: int, mask: int) -> bytes:
    return data[:offset] + bytes([data[offset] ^ mask]) + data[offset + 1 :]


def examples(scheme: Scheme, seed: int = 0) -> list[Exchange]:
    """One of each operation, and then a rejection."""
    rng, reference = random.Random(seed), Reference(scheme)
    dk, coins = rng.randbytes(_SEED_BYTES), rng.randbytes(scheme.sizes["encaps_coins"])
    ek = reference.ek(dk)
    encapsulated = reference.encaps(coins, ek)
    secret, ct = encapsulated[:_SEED_BYTES], encapsulated[_SEED_BYTES:]
    damaged = _flipped(ct, rng.randrange(len(ct)), 1)
    return [
        Exchange("keygen", Packet(KEYGEN, dk), dk + ek),
        Exchange("encaps", Packet(ENCAPS, coins + ek), encapsulated),
        Exchange("decaps", Packet(DECAPS, dk + ct), secret),
        Exchange("rejection", Packet(DECAPS, dk + damaged), reference.rejection(dk, damaged)),
    ]


@dataclass(frozen=True)
class Simulations:
    """Checks of the file `code`. Work goes in its folder."""

    core: Core
    code: Path
    prefix: str

    def by_subject(self) -> Checks:
        return {
            "known answers": self.known_answers,
            "bad inputs": self.bad_inputs,
            "stalls": self.stalls,
            "bad packets": self.bad_packets,
            "zeroisation": self.resets,
        }

    @cached_property
    def simulator(self) -> Simulator:
        return Simulator.build(self.code, self.prefix, self.code.parent / "simulator")

    def timed(self, packets: Sequence[Packet]) -> list[Reply]:
        """The replies to well-formed requests. With the same `op` and stalls, the timing must be the same."""
        replies = self.simulator.exchange(packets)
        patterns: dict[tuple[int, int], int] = {}
        for packet, reply in zip(packets, replies, strict=True):
            operation = OPERATIONS[packet.op]
            planned = self.core.latencies[operation]
            if reply.error:
                raise CheckError(f"a well-formed request for {operation} gets the error reply")
            if not packet.stall_seed and reply.latency != planned:
                raise CheckError(f"{operation} takes {reply.latency} cycles, not the planned {planned}")
            if patterns.setdefault((packet.op, packet.stall_seed), reply.handshakes) != reply.handshakes:
                raise CheckError(f"the handshakes of {operation} depend on its data")
        return replies

    def expect(self, exchanges: Sequence[Exchange]) -> None:
        for exchange, reply in zip(exchanges, self.timed([each.packet for each in exchanges]), strict=True):
            if reply.data != exchange.reply:
                raise CheckError(f"the reply is wrong: {exchange.what}")

    def known_answers(self, stall_seed: int = 0) -> str:
        cases = answers.cases(self.core.scheme)

        def replies(op: int, requests: Sequence[bytes]) -> list[tuple[bytes, bytes]]:
            """Each as its first field and the rest."""
            packets = [Packet(op, data, stall_seed) for data in requests]
            return [(each.data[:_SEED_BYTES], each.data[_SEED_BYTES:]) for each in self.timed(packets)]

        keys = replies(KEYGEN, [case.key_coins for case in cases])
        sealed = replies(ENCAPS, [case.coins + ek for case, (_, ek) in zip(cases, keys, strict=True)])
        rows = [
            (case.seed, ek, dk, ct, ss) for case, (dk, ek), (ss, ct) in zip(cases, keys, sealed, strict=True)
        ]
        if not answers.are_published(self.core.scheme, rows):
            raise CheckError("the keys, ciphertexts and secrets do not have the published digest")
        opened = replies(DECAPS, [dk + ct for _, _, dk, ct, _ in rows])
        if opened != [(ss, b"") for ss, _ in sealed]:
            raise CheckError("decapsulation gives another secret")
        cycles = " / ".join(f"{count:,}" for count in self.core.latencies.values())
        return f"all {len(cases)} match and decapsulate in Verilator, each in the planned {cycles} cycles"

    def bad_inputs(self) -> str:
        scheme = self.core.scheme
        reference, sizes = Reference(scheme), scheme.set
        _, encaps, decaps, _ = examples(scheme)
        dk, ct = decaps.packet.data[:_SEED_BYTES], decaps.packet.data[_SEED_BYTES:]
        u_end, v_end = sizes.ring_bytes, sizes.ring_bytes + sizes.code_bytes
        places = [
            (0, 1),
            (u_end - 1, 1),
            (u_end - 1, 0x80),
            (u_end, 1),
            (v_end - 1, 0x80),
            (len(ct) - 1, 0x80),
        ]
        bad = [*(_flipped(ct, *place) for place in places), random.Random(0).randbytes(len(ct))]
        rejections = [
            Exchange("rejection", Packet(DECAPS, dk + each), reference.rejection(dk, each)) for each in bad
        ]
        request, coins_bytes = encaps.packet.data, scheme.sizes["encaps_coins"]
        padded = _flipped(request, len(request) - 1, 0xE0)
        reply = reference.encaps(padded[:coins_bytes], padded[coins_bytes:])
        self.expect([decaps, *rejections, Exchange("an ek with spare bits", Packet(ENCAPS, padded), reply)])
        return (
            f"{len(bad)} damaged ciphertexts give the rejection secret, with an honest one's handshakes in "
            "every cycle; an ek with spare bits gives the usual ciphertext"
        )

    def stalls(self) -> str:
        exchanges = [
            replace(each, packet=replace(each.packet, stall_seed=seed))
            for seed in (1, 2)
            for each in examples(self.core.scheme, seed)
        ]
        self.expect(exchanges)
        return (
            f"{len(exchanges)} replies are right, and keep to AXI4-Stream, while both sides stall at random"
        )

    def recovers(self, packets: Sequence[Packet]) -> list[Reply]:
        """The replies to packets that fail. One good request follows them."""
        keygen = examples(self.core.scheme)[0]
        *replies, last = self.simulator.exchange([*packets, keygen.packet])
        if last.data != keygen.reply:
            raise CheckError("the next request fails")
        times = {reply.wipe_cycles for reply in [*replies, last]}
        if times != {self.core.wipe_cycles}:
            raise CheckError(f"a wipe takes {sorted(times)} cycles, not the planned {self.core.wipe_cycles}")
        return replies

    def bad_packets(self) -> str:
        packets = [Packet(NO_OPERATION, bytes(8))]
        for exchange in examples(self.core.scheme)[:3]:
            good, last_beat = exchange.packet, (len(exchange.packet.data) - 1) // 8
            lengths = [1, *(len(good.data) + more for more in (-8, -1, 1, 8, 8 << 11))]
            packets += [replace(good, data=good.data.ljust(size, b"x")[:size]) for size in lengths]
            keeps = [(0, 0x7F), (1, 0x00), (last_beat - 1, 0xFE), (last_beat, 0x00), (last_beat, 0x81)]
            packets += [replace(good, odd_beat=beat, odd_keep=keep, stall_seed=beat) for beat, keep in keeps]
            packets.append(replace(good, op=NO_OPERATION))
        for packet, reply in zip(packets, self.recovers(packets), strict=True):
            if not reply.error or reply.data != _ERROR_REPLY:
                raise CheckError(
                    f"a malformed packet of {len(packet.data)} bytes for op {packet.op} is no error"
                )
        return (
            f"{len(packets)} with a wrong op, length or tkeep get the error reply, and the next request works"
        )

    def resets(self, count: int = 8) -> str:
        """`count` resets of each operation are at random cycles."""
        rng, packets = random.Random(count), []
        for exchange in examples(self.core.scheme)[:3]:
            latency = self.core.latencies[exchange.what]
            cycles = [1, latency - 1, latency + self.core.wipe_cycles - 1, *rng.sample(range(latency), count)]
            packets += [replace(exchange.packet, reset_cycle=cycle) for cycle in cycles]
        self.recovers(packets)
        return (
            f"{self.core.wipe_cycles:,} cycles after each reply above, and after {len(packets)} resets, "
            "every register and RAM word is as it is after power-up"
        )
