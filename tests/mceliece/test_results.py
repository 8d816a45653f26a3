"""Known answers, chosen errors, damaged inputs and the primitives' rare cases, on this CPU's back ends."""

import ctypes
import importlib
import random
import struct
from functools import cache

import pytest
from kem.library import BACKENDS

from mceliece.library import PAINT, SETS, Kem, control_bits
from support.tools import need_module, run

FAST_SETS = SETS[1::2]


def each_backend(shim):
    for name in BACKENDS:  # the fastest is last, and stays chosen
        assert shim.choose(name.encode()) == 0
        yield name


@cache
def keys(shim, name):
    """A pair in whose support the element 0 is."""
    kem = Kem(shim, name)
    for seed in range(256):
        pk, sk = kem.keypair(bytes([seed]) * 32)
        if (zero := kem.permutation(sk).index(0)) < kem.n:
            return kem, pk, sk, zero


def test_the_known_answers(built):
    rows = [line.split()[:4] for line in run(built / "mceliece-kat").stdout.splitlines()]
    assert rows == [[name, "10", "of", "10"] for name in reversed(BACKENDS)]


@pytest.mark.parametrize("name", FAST_SETS)
def test_errors_at_the_zero_element_and_at_the_ends(shim, name):
    kem, pk, sk, zero = keys(shim, name)
    rng = random.Random(name)
    others = [j for j in range(kem.n) if j != zero]
    for positions in ([zero, *rng.sample(others, kem.t - 1)], range(kem.t), range(kem.n - kem.t, kem.n)):
        ct = kem.syndrome(pk, positions)
        for _ in each_backend(shim):
            assert kem.encaps(pk, positions) == (0, ct, kem.accepted(positions, ct))
            assert kem.decaps(ct, sk) == (0, kem.accepted(positions, ct))


@pytest.mark.parametrize("name", FAST_SETS)
def test_other_ciphertexts_give_the_rejection_secret(shim, name):
    """With one error too few, the locator has t roots all the same: the element 0 is one."""
    kem, pk, sk, zero = keys(shim, name)
    rng = random.Random(name)
    others = rng.sample([j for j in range(kem.n) if j != zero], kem.t + 1)
    errors = [[], [zero], others[:1], others[2:], [zero, *others[3:]], others, [zero, *others[1:]]]
    cts = [kem.syndrome(pk, positions) for positions in errors]
    good = int.from_bytes(kem.syndrome(pk, others[1:]), "little")
    words = [good ^ 1 << bit for bit in rng.sample(sorted(set(range(kem.rows)) - set(others)), 8)]
    words += [rng.getrandbits(kem.rows) for _ in range(8)]
    for _ in each_backend(shim):
        for ct in cts + [word.to_bytes(kem.ct_bytes, "little") for word in words]:
            assert kem.decaps(ct, sk) == (0, kem.rejected(sk, ct))


def test_each_padding_bit_is_refused(shim):
    kem, pk, sk, _ = keys(shim, "6960119f")
    _, ct, _ = kem.encaps(pk, range(kem.t))
    for bit in range(3, 8):
        assert kem.decaps(ct[:-1] + bytes([ct[-1] | 1 << bit]), sk) == (-1, b"\xff" * 32)
    for row, bit in ((0, 5), (700, 6), (kem.rows - 1, 7)):
        padded = bytearray(pk)
        padded[(row + 1) * kem.row_bytes - 1] |= 1 << bit
        assert kem.encaps(bytes(padded), range(kem.t)) == (-1, bytes(kem.ct_bytes), bytes(32))


@pytest.mark.parametrize("name", ["348864f", "6960119f", "8192128f"])
def test_fixed_weight_tries_again_as_specified(shim, name):
    kem, pk, _, _ = keys(shim, name)
    good = random.Random(name).sample(range(kem.n), kem.t)
    bad = [[*good[:-1], good[at]] for at in (0, 17, kem.t - 2)]
    dressed = [position | 0xFFFF & -kem.q for position in good]  # the bits above m are ignored
    if kem.n < kem.q:
        bad.append(good[1:] + [kem.n] * (kem.t + 1))
        dressed = [each for position in dressed for each in (kem.q - 1, position)]
    ct = kem.syndrome(pk, good)
    for _ in each_backend(shim):
        assert kem.encaps(pk, *bad, dressed) == (0, ct, kem.accepted(good, ct))
    assert kem.encaps(pk, bad[0], None) == (-1, PAINT * kem.ct_bytes, PAINT * 32)


def test_any_bytes_are_a_safe_secret_key_and_the_back_ends_agree(shim):
    kem, rng = Kem(shim, "460896f"), random.Random(1)
    for sk in (rng.randbytes(kem.key_sizes[1]), bytes(kem.key_sizes[1]), b"\xff" * kem.key_sizes[1]):
        ct = rng.randbytes(kem.ct_bytes)
        assert {kem.decaps(ct, sk) for _ in each_backend(shim)} == {(0, kem.rejected(sk, ct))}


@pytest.mark.parametrize("name", ["348864", "460896"])
def test_control_bits_of_permutations_with_the_longest_and_shortest_cycles(shim, name):
    kem = Kem(shim, name)
    q, bits = kem.q, ctypes.create_string_buffer(kem.control_bytes)
    shuffled, rotated = random.Random(name).sample(range(q), q), [(x + 1) % q for x in range(q)]
    pairs = random.Random(q).sample(range(q // 2), q // 2)
    one_cycle = [2 * pairs[x // 2] + x % 2 for x in rotated]
    for pi in (list(range(q)), rotated, one_cycle, shuffled):
        expected = sum(bit << i for i, bit in enumerate(control_bits(pi))).to_bytes(
            kem.control_bytes, "little"
        )
        for _ in each_backend(shim):
            shim.control_bits(bits, struct.pack(f"={q}H", *pi), SETS.index(name))
            assert bits.raw == expected


def test_the_field_s_order_is_unsigned_and_any_repeat_fails(shim):
    rng, q, pi = random.Random(2), 4096, (ctypes.c_uint16 * 4096)()
    values = [*rng.sample(range(1, (1 << 32) - 1), q - 2), 0, (1 << 32) - 1]
    order = sorted(range(q), key=values.__getitem__)
    for _ in each_backend(shim):
        assert shim.order_field(pi, struct.pack(f"<{q}I", *values), 0) == 0 and list(pi) == order
        for rank in (1, 255, 256, 512, 1024, 2048, q - 1):  # some are the first of a lane
            repeated = list(values)
            repeated[order[rank]] = values[order[rank - 1]]
            assert shim.order_field(pi, struct.pack(f"<{q}I", *repeated), 0) == 1


@pytest.mark.parametrize("name", ["348864", "6960119"])
def test_an_element_of_a_subfield_has_no_polynomial_and_y_has_f(shim, name):
    t, g = Kem(shim, name).t, (ctypes.c_uint16 * 128)()
    terms = {0: 2, 1: 1, 3: 1} if t == 64 else {0: 1, 8: 1}
    for _ in each_backend(shim):
        for constant in (0, 1, 1234):
            assert shim.irreducible(g, struct.pack("<H", constant).ljust(2 * t, b"\0"), SETS.index(name)) == 1
        assert shim.irreducible(g, b"\0\0\1".ljust(2 * t, b"\0"), SETS.index(name)) == 0
        assert g[:t] == [terms.get(i, 0) for i in range(t)]


@pytest.mark.parametrize(
    "name", [n if n == "348864f" else pytest.param(n, marks=pytest.mark.sweep) for n in SETS]
)
def test_exchange_with_pqcrypto(built, name):
    need_module("pqcrypto", "pqcrypto==1.0.0")
    peer = getattr(importlib.import_module("pqcrypto.kem"), f"mceliece_{name}")
    kem, secrets = Kem(ctypes.CDLL(str(built / "libgf2forge-mceliece.so")), name), set()
    for pk, sk in (peer.keygen(), kem.call("keypair", kem.key_sizes)[1:]):
        for ct, ss in (peer.encaps(pk), kem.call("encaps", [kem.ct_bytes, 32], pk)[1:]):
            assert kem.decaps(ct, sk) == (0, ss) == (0, peer.decaps(sk, ct))
            bad = bytes([ct[0] ^ 3]) + ct[1:]
            assert kem.decaps(bad, sk)[1] == peer.decaps(sk, bad)
            secrets.add(ss)
    assert len(secrets) == 4
