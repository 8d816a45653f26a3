"""Each back end's primitives, on input that no hash would ever give them."""

import hashlib
import random
import re
import struct

import pytest

from kem.cases import Case, shown
from kem.library import BACKENDS
from kem.model import SCHEMES
from support.tools import machine, need, run

x86_only = pytest.mark.skipif(machine() != "x86-64", reason="needs a library for x86-64")


def check(library, cases):
    for backend in BACKENDS:
        library.check(cases, backend)


def test_two_hashes_of_any_lengths_share_permutations(library):
    rng = random.Random(1)

    def job(length):
        data, function = rng.randbytes(length), rng.randrange(3)
        eights = (4, 8, rng.choice([1, 16, 17, 18, 34, 255]))[function]
        digest = (hashlib.sha3_256, hashlib.sha3_512, hashlib.shake_256)[function](data)
        return bytes([function, eights]), data, shown(digest.digest(*[8 * eights] * (function == 2)))

    cases = []
    for length in [*range(1, 420), *[71, 72, 73, 135, 136, 137, 272] * 10]:
        (how, data, digest), (other_how, other, other_digest) = job(length), job(rng.randrange(1, 900))
        cases.append(Case("hash", SCHEMES[0], (how + other_how, data, other), (digest, other_digest)))
    check(library, cases)


def sampled(operation, scheme, data, positions):
    vector = sum(1 << p for p in positions).to_bytes(scheme.nb, "little")
    return Case(
        operation, scheme, (data,), (struct.pack(f"<{len(positions)}H", *positions).hex(), shown(vector))
    )


def crowded_positions(scheme, rng):
    """A few that share a byte, a column or a row, or lie at either end."""
    start, step = rng.randrange(scheme.n), rng.choice([1, 8, 64, 512, 2048])
    return [0, 1, scheme.n - 1, *((start + step * i) % scheme.n for i in range(rng.choice([2, 20, 200])))]


@pytest.mark.parametrize("scheme", [s for s in SCHEMES if not s.round4], ids=str)
def test_rejection_sampling(library, scheme):
    rng, multiples = random.Random(str(scheme)), (1 << 24) // scheme.n
    order, cases = "big" if scheme.revision == "v500" else "little", []
    for _ in range(60):
        pool = crowded_positions(scheme, rng)
        values = [5] + [
            min(
                rng.choice(pool)
                + scheme.n * rng.choice([0, multiples - 1, multiples, rng.randrange(multiples)]),
                0xFFFFFF,
            )
            for _ in range(rng.randrange(scheme.w))
        ]
        data = b"".join(value.to_bytes(3, order) for value in values)
        cases.append(sampled("keep", scheme, data, scheme.keep([], data)))
    check(library, cases)


@pytest.mark.parametrize("scheme", SCHEMES, ids=str)
def test_replacement_sampling(library, scheme):
    """Positions below the weight make one replacement cause the next. Words lie where rounding turns."""
    rng, cases = random.Random(str(scheme)), []

    def word(i, position):
        size, offset = scheme.n - i, max(position - i, 0)
        if scheme.round4:
            return offset + size * rng.choice([0, (1 << 32) // size - 1, rng.randrange((1 << 32) // size)])
        return rng.choice([-(-(offset << 32) // size), -(-(offset + 1 << 32) // size) - 1])

    for trial in range(60):
        weight = rng.choice([scheme.w, scheme.wr])
        pool = range(weight + 2) if trial % 2 else crowded_positions(scheme, rng)
        wanted = [rng.choice(pool) for _ in range(weight)] if trial else [*range(1, weight), weight - 1]
        data = struct.pack(f"<{weight}I", *(word(i, p) for i, p in enumerate(wanted)))
        cases.append(sampled("replace", scheme, data, scheme.replace(data)))
    ones = b"\xff" * 4 * scheme.wr
    check(library, [*cases, sampled("replace", scheme, ones, scheme.replace(ones))])


@pytest.mark.parametrize("scheme", SCHEMES[:6], ids=str)
def test_reed_solomon_corrects_every_number_of_errors(library, scheme):
    rng, cases = random.Random(str(scheme)), []
    for errors in range((scheme.n1 - scheme.k) // 2 + 1):
        message = rng.randbytes(scheme.k)
        codeword = scheme.rs_encode(message)
        cases.append(Case("rs_encode", scheme, (message,), (codeword.hex(),)))
        for _ in range(20):
            word = bytearray(codeword)
            for place in rng.sample(range(scheme.n1), errors):
                word[place] ^= rng.randrange(1, 256)
            cases.append(Case("rs_decode", scheme, (bytes(word),), (message.hex(),), f"{errors} errors"))
    check(library, cases)


@pytest.mark.parametrize("scheme", SCHEMES[:6], ids=str)
def test_reed_muller_finds_the_nearest_block(library, scheme):
    """Clean blocks have the largest peaks; random ones have many ties."""
    rng, cases = random.Random(str(scheme)), []
    for first in range(0, 256, scheme.n1):
        symbols = bytes((first + i) % 256 for i in range(scheme.n1))
        cases.append(Case("rm_encode", scheme, (symbols,)).modelled())
        cases.append(Case("rm_decode", scheme, (scheme.rm_encode(symbols),), (symbols.hex(),)))
    check(
        library, cases + [Case("rm_decode", scheme, (rng.randbytes(scheme.vb),)).modelled() for _ in range(8)]
    )


# Those whose time Intel lists as dependent on their data unless MXCSR is set for it, and their relatives.
VECTOR_MULTIPLIES = re.compile(r"\s(v?p(?:mul|madd|dp|lzcnt)\w*)\s")


def vector_multiplies(*objects):
    return set(VECTOR_MULTIPLIES.findall(run(need("objdump", "binutils"), "-d", *objects).stdout))


@x86_only
def test_the_library_has_no_vector_integer_multiply(library):
    assert vector_multiplies(library.archive) == set()


@x86_only
@pytest.mark.sweep
@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_a_vectoriser_adds_no_such_multiply(library, tmp_path, compiler):
    eager = (need(compiler, compiler), "-O3", "-march=icelake-server", "-c")
    (tmp_path / "control.c").write_text("void f(unsigned *a) { for (int i = 0; i < 64; i++) a[i] *= a[i]; }")
    run(*eager, "control.c", *library.sources.glob("kem/primitives_*.c"), cwd=tmp_path)
    assert vector_multiplies(tmp_path / "control.o") == {"vpmulld"}
    assert vector_multiplies(*tmp_path.glob("primitives_*.o")) == set()
