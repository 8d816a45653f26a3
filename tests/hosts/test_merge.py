"""The merged text of several sets gives each set its own, as the preprocessor reads it."""

import random

import pytest

from gf2forge.hosts.merge import merged
from support.tools import run

PIECES = [
    "#define A{i} {n}\nA{i}\n",
    "int x{i} = {n};\n",
    "/* a comment\n * of {n} */\n",
    "#define M{i}(x) \\\n    x + {n}\nM{i}(1)\n",
    "int t{i}[] = {{\n    {n},\n    7,\n}};\n",
    "#if {n} > 1\nint y{i};\n#endif\n",
]


@pytest.mark.parametrize("seed", range(12))
def test_each_set_keeps_its_tokens(seed):
    rng = random.Random(seed)
    pieces = rng.choices(PIECES[: rng.choice([5, 6])], k=10)
    numbers = [rng.choice([(1, 1, 1), (1, 2, 3), (2, 2, 1)]) for _ in pieces]
    texts = ["".join(each.format(i=i, n=numbers[i][s]) for i, each in enumerate(pieces)) for s in range(3)]
    if seed % 4 == 0:
        texts[1] += "int more;\n"
    whole = merged("SIZE", [10, 20, 30], texts)

    def tokens(text, size):
        return run("cc", "-E", "-P", f"-DSIZE={size}", "-", input=text).stdout.split()

    assert [tokens(whole, size) for size in (10, 20, 30)] == [tokens(text, 0) for text in texts]


def test_what_is_equal_stands_once():
    texts = [f"#define A {n}\n#define B 5\n#define C {n}\nint shared;\n" for n in (1, 2)]
    whole = merged("SIZE", [10, 20], texts)
    assert (whole.count("shared"), whole.count("B 5"), whole.count("#if")) == (1, 1, 1)
