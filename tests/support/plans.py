"""Seeded plans that no search would choose, to reach every combination of steps."""

import contextlib

from gf2forge.kinds.dense.plan.steps import (
    MIDDLE,
    SCHOOLBOOK,
    Fft,
    Lanes,
    Layout,
    Misfit,
    Plan,
    Shape,
    Split,
    parts,
)
from gf2forge.kinds.dense.rules import RULES


def random_plan(rng, isa, words, middle=False):
    def split(shape):
        unit = rng.choice([1, 1, 2, 4, 8]) if shape.layout.in_words else 1
        return Split(rng.choice(list(RULES.values())), unit)

    def choose(shape):
        if middle and shape == Shape(Layout.WORDS, words):
            return MIDDLE
        while True:
            step = rng.choice(
                [
                    split(shape),
                    split(shape),
                    SCHOOLBOOK if shape.size < 12 else split(shape),
                    Lanes(tuple(split(shape) for _ in range(rng.randint(1, 2))), rest=rng.random() < 0.5),
                    Fft(rng.choice([32, 32, 64, 128, 256]), rng.randint(1, 20)),
                ]
            )
            if isinstance(step, Fft) and (
                step.points * step.columns > 16 * shape.size or shape.size < words / 4
            ):
                continue  # right, but slow to interpret
            with contextlib.suppress(Misfit):
                parts(shape, step, isa)
                return step

    return Plan.following(isa, words, rng.choice([1, 4, 8, 16]), choose)
