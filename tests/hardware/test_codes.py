"""The decoders and the encoder alone. A whole core rejects whatever needs more than a little correction."""

import random
from pathlib import Path
from typing import NamedTuple

import pytest
from kem.cases import shown

from hardware.cores import SIX, edge_lines, model, need_verilator, sweep, write
from support.tools import run


class Decoded(NamedTuple):
    symbols: bytes
    message: bytes
    codeword: bytes  # of the message


def words_of(data):
    """Reverses each eight bytes: Verilog spells a word's highest byte first."""
    return [data[i : i + 8][::-1] for i in range(0, len(data), 8)]


def decode(folder, name, profile, words):
    """By word. All must take the same time."""
    need_verilator()
    scheme = model(name)
    (folder / "words.hex").write_text("".join(f"{each.hex()}\n" for each in words_of(b"".join(words))))
    sizes = [f"-GCASES={len(words)}", f"-GWORDS={scheme.vb // 8}", f"-GMESSAGE_WORDS={scheme.k // 8}"]
    sources = [Path(__file__).with_name("codes.v"), write(folder, name, profile=profile)]
    flags = ["-MAKEFLAGS", "VM_PARALLEL_BUILDS=0 OPT_FAST=-O1 OPT_GLOBAL=-O0"]
    run("verilator", "--binary", "--top-module", "codes", *flags, *sizes, *sources, cwd=folder)
    lines = [line.split() for line in run(folder / "obj_dir/Vcodes", cwd=folder).stdout.splitlines()[:-1]]
    assert len({cycles for _, cycles, _, _ in lines}) == 1
    return {
        word: Decoded(
            bytes.fromhex(symbols)[::-1], *(b"".join(words_of(bytes.fromhex(each))) for each in rest)
        )
        for word, (symbols, _, *rest) in zip(words, lines, strict=True)
    }


def noisy(scheme, message, errors, rng):
    """With this many wrong symbols, and a quarter of all bits flipped."""
    symbols = bytearray(scheme.rs_encode(message))
    for place in rng.sample(range(scheme.n1), errors):
        symbols[place] ^= rng.randrange(1, 256)
    noise = rng.getrandbits(8 * scheme.vb) & rng.getrandbits(8 * scheme.vb)
    return (int.from_bytes(scheme.rm_encode(symbols), "little") ^ noise).to_bytes(scheme.vb, "little")


@pytest.mark.parametrize(("name", "profile"), [SIX[0], *(sweep(*core) for core in SIX[1:])])
def test_edge_lines_and_random_words(tmp_path, name, profile):
    scheme, rng = model(name), random.Random(name + profile)
    trials = []  # a word, which of its results to look at, what that must be, and why

    for case in edge_lines(name, "rs_encode", "rs_decode", "rm_encode", "rm_decode", "decode"):
        (given,), (expected,) = case.inputs, case.expected
        if case.operation == "rm_decode":
            trials.append((given, "symbols", expected, case.why))
        elif case.operation == "decode":
            trials.append((given, "message", expected, case.why))
        elif case.operation == "rs_decode":
            trials.append((scheme.rm_encode(given), "message", expected, case.why))
        elif case.operation == "rs_encode":
            word = scheme.rm_encode(bytes.fromhex(expected))
            trials += [(word, "message", shown(given), case.why), (word, "codeword", shown(word), case.why)]
        else:  # the line's block ends the codeword of a message that is all its symbol
            assert shown(scheme.rm_encode(given)) == expected
            word = scheme.rm_encode(scheme.rs_encode(given[: scheme.k]))
            trials.append((word, "codeword", shown(word), case.why))

    for errors in range((scheme.n1 - scheme.k) // 2 + 1):
        message = rng.randbytes(scheme.k)
        word, codeword = noisy(scheme, message, errors, rng), scheme.rm_encode(scheme.rs_encode(message))
        trials.append((word, "message", shown(message), f"{errors} errors"))
        trials.append((word, "codeword", shown(codeword), f"{errors} errors"))
    for word in (rng.randbytes(scheme.vb) for _ in range(10)):
        trials.append((word, "symbols", shown(scheme.rm_decode(word)), "random blocks, which often tie"))

    decoded = decode(tmp_path, name, profile, list(dict.fromkeys(word for word, *_ in trials)))
    for word, result, expected, why in trials:
        assert shown(getattr(decoded[word], result)) == expected, f"{result}: {why}"
