"""A plan: for each size of product in each layout, the step that breaks it down."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from math import gcd, prod
from typing import NamedTuple

from ....base.errors import InputError
from ....base.integers import ceil_div
from ....ir.isa import Isa
from ..rules import Rule
from ..rules.formula import formula_of
from ..rules.gf256 import PLACES, POINT_COUNTS, Grid
from ..rules.sizes import Cut, cut

MAX_UNROLL = 32
MAX_SCHOOLBOOK = 32  # elements
MAX_ROWS = 1024  # sub-products of one `lanes` step
MAX_LEFT_OVER = 4  # rows
MAX_COLUMNS = 512
BYTES_UNROLL = 16  # GF(256) products up to this size are straight-line code
WORDS_UNROLL = 4  # the same in the words layout, in vectors
MIN_TOOM_LIMB = 4  # words; a streamed interpolation needs two vectors of two words in a limb


class Layout(Enum):
    """How a polynomial lies in vectors. The value follows a size in the notation."""

    WORDS = ""  # its words side by side, as in the papers
    LANES = "L"  # one element of a different polynomial in each lane: a word, or for `portable` a bit
    BYTES = "G"  # one GF(256) coefficient of a different polynomial in each byte
    MIDDLE = "M"  # as WORDS, for a middle product
    MIDDLE_LANES = "ML"  # as LANES, for a middle product

    @property
    def in_words(self) -> bool:
        return self in (Layout.WORDS, Layout.MIDDLE)

    @property
    def in_lanes(self) -> bool:
        return self in (Layout.LANES, Layout.MIDDLE_LANES)

    @property
    def is_middle(self) -> bool:
        return self in (Layout.MIDDLE, Layout.MIDDLE_LANES)


class Shape(NamedTuple):
    """A product of two polynomials of `size` elements.

    A middle product takes `size` words a and 2 * `size` - 1 words b. It gives `size` pairs of words, of
    which pair u is the sum of the products a[j] b[u + j].
    """

    layout: Layout
    size: int

    def __str__(self) -> str:
        return f"{self.size}{self.layout.value}"


@dataclass(frozen=True)
class Split:
    """A rule whose limbs, and whose evaluation point, are whole units of `unit` elements."""

    rule: Rule
    unit: int = 1

    @property
    def uses_y(self) -> bool:
        return formula_of(self.rule).uses_y

    def __str__(self) -> str:
        return self.rule.name + (f"@{64 * self.unit}" if self.unit > 1 else "")


@dataclass(frozen=True)
class Schoolbook:
    def __str__(self) -> str:
        return "S"


@dataclass(frozen=True)
class Lanes:
    """Split by each rule in turn, pad the sub-products to one size, and put one in each lane.

    With `rest`, no lane is idle: the rows that do not fill a batch are each a product of their own.
    """

    splits: tuple[Split, ...]
    rest: bool = False

    def __str__(self) -> str:
        return f"lanes({' '.join(map(str, self.splits))}{' rest' if self.rest else ''})"


@dataclass(frozen=True)
class Fft:
    points: int
    columns: int

    def __str__(self) -> str:
        return f"gf256({self.points}x{self.columns})"


@dataclass(frozen=True)
class Middle:
    """A whole cyclic product as one middle product, which is a word longer."""

    def __str__(self) -> str:
        return "middle"


Step = Split | Schoolbook | Lanes | Fft | Middle
SCHOOLBOOK, MIDDLE = Schoolbook(), Middle()


class Misfit(InputError):
    """A step does not apply to a shape."""


def bit_sliced(isa: Isa) -> bool:
    """Without a carry-less multiply, a lane is one bit of a word and its multiply is AND."""
    return isa.clmul_words == 0


def lane_count(isa: Isa) -> int:
    return 64 if bit_sliced(isa) else isa.vector_words


def byte_lanes(isa: Isa) -> int:
    return 8 * isa.vector_words


def default_unroll(isa: Isa) -> int:
    return 16 if bit_sliced(isa) else isa.registers // 2


def product_size(shape: Shape, isa: Isa) -> int:
    """Elements of the product: that of two words takes two words, that of two bits or bytes only one."""
    wide = shape.layout.in_words or (shape.layout.in_lanes and not bit_sliced(isa))
    return 2 * shape.size if wide else 2 * shape.size - 1


def describe(shape: Shape, isa: Isa) -> str:
    lane = "bit" if bit_sliced(isa) else "word"
    element, where = {
        Layout.WORDS: ("word", ""),
        Layout.LANES: (lane, f" in each of {lane_count(isa)} lanes"),
        Layout.BYTES: ("byte", f" in each of {byte_lanes(isa)} lanes"),
        Layout.MIDDLE: ("word", " (middle)"),
        Layout.MIDDLE_LANES: (lane, f" in each of {lane_count(isa)} lanes (middle)"),
    }[shape.layout]
    plural = "" if shape.size == 1 else "s"
    return f"{shape.size} {element}{plural}{where}"


def cut_of(shape: Shape, split: Split) -> Cut:
    if split.unit > 1 and not shape.layout.in_words:
        raise Misfit(f"{split} has a unit, which only the words layout knows", f"write {split.rule.name}")
    found = cut(split.rule, shape.size, split.unit)
    streamed = shape.layout is Layout.WORDS and split.uses_y
    if found is None or (streamed and found.k < MIN_TOOM_LIMB):
        raise Misfit(
            f"{split} cannot split size {shape}: its {split.rule.parts} limbs would be too short",
            "K2 splits any size above 1, S ends a small product, and `auto` lets the planner finish",
        )
    return found


def lane_cuts(size: int, step: Lanes) -> list[Cut]:
    """The levels of a `lanes` step. Each splits rows of the largest size that the one before left."""
    cuts: list[Cut] = []
    rows = 1
    for split in step.splits:
        cuts.append(cut_of(Shape(Layout.WORDS, max(cuts[-1].sizes) if cuts else size), split))
        rows *= len(cuts[-1].sizes)
        if rows > MAX_ROWS:
            raise Misfit(f"{step} makes more than {MAX_ROWS} sub-products", "put some of its rules after it")
    return cuts


def longest_first(cut: Cut) -> list[int]:
    """The sub-product in each of the rows that a level makes of one row."""
    return sorted(range(len(cut.sizes)), key=lambda i: -cut.sizes[i])


class LaneRows(NamedTuple):
    """What a `lanes` step makes of a product."""

    cuts: list[Cut]
    batches: int
    left_over: list[int]  # the sizes of the last rows, which are in no batch

    @property
    def row_count(self) -> int:
        return prod(len(level.sizes) for level in self.cuts)

    @property
    def words(self) -> int:
        return max(self.cuts[-1].sizes)


def lane_rows(size: int, step: Lanes, isa: Isa) -> LaneRows:
    cuts, lanes = lane_cuts(size, step), lane_count(isa)
    sizes = sorted(cuts[-1].sizes, reverse=True) * prod(len(level.sizes) for level in cuts[:-1])
    if not step.rest:
        return LaneRows(cuts, ceil_div(len(sizes), lanes), [])
    full, rest = divmod(len(sizes), lanes)
    if not full or not 1 <= rest <= MAX_LEFT_OVER:
        raise Misfit(
            f"{step} makes {len(sizes)} rows for {lanes} lanes",
            f"`rest` needs a full batch, and 1 to {MAX_LEFT_OVER} rows left over",
        )
    return LaneRows(cuts, full, sizes[full * lanes :])


def has_middle(isa: Isa) -> bool:
    """Whether a register holds the product of two words."""
    return isa.clmul_words > 1


def _lanes_parts(shape: Shape, step: Lanes, isa: Isa) -> list[Shape]:
    rows = lane_rows(shape.size, step, isa)
    layout = Layout.MIDDLE_LANES if shape.layout.is_middle else Layout.LANES
    if layout.is_middle and 1 in rows.left_over:
        raise Misfit(f"{step} leaves a middle product of one word over", "leave `rest` out")
    batch = Shape(layout, 64 * rows.words if bit_sliced(isa) else rows.words)
    return [batch, *(Shape(shape.layout, size) for size in rows.left_over)]


def _fft_parts(size: int, step: Fft, isa: Isa) -> list[Shape]:
    if not isa.has_gfni:
        raise Misfit(f"gf256 needs GFNI, which {isa.name} lacks", "use avx512 or avx2-gfni, or a lanes step")
    if step.points not in POINT_COUNTS or not 1 <= step.columns <= MAX_COLUMNS:
        counts = ", ".join(map(str, POINT_COUNTS))
        raise Misfit(f"there is no {step}", f"points are one of {counts}; columns are 1 to {MAX_COLUMNS}")
    grid = Grid(size, step.points, step.columns)
    if not grid.fits:
        needed = ceil_div(4 * size, step.points)  # the product has 4 * size chunks of 32 bits
        raise Misfit(f"{step} is too small for {size} words", f"{step.points} points need {needed} columns")
    side = [Shape(Layout.WORDS, grid.side_words)] if grid.side_words else []
    return [Shape(Layout.BYTES, step.columns), *side]


def parts(shape: Shape, step: Step, isa: Isa) -> list[Shape]:
    """The products that `step` leaves of `shape`. Raises Misfit if it does not apply."""
    if isinstance(step, Lanes) and shape.layout.in_words:
        return _lanes_parts(shape, step, isa)
    if shape.layout is Layout.MIDDLE:
        raise Misfit(f"size {shape} is a middle product, which needs lanes(...) first", "try lanes(T3P)")
    if isinstance(step, Split):
        return [Shape(shape.layout, size) for size in cut_of(shape, step).sizes]
    if isinstance(step, Schoolbook):
        limit = 1 if shape.layout is Layout.WORDS and bit_sliced(isa) else MAX_SCHOOLBOOK
        if shape.size > limit:
            raise Misfit(
                f"S reaches size {limit} on {isa.name}, not {shape}", "split further, or end with `auto`"
            )
        return []
    if shape.layout is not Layout.WORDS:
        raise Misfit(
            f"{step} needs the words layout, and size {shape} has left it", "change layout only once"
        )
    if isinstance(step, Fft):
        return _fft_parts(shape.size, step, isa)
    if not has_middle(isa):
        raise Misfit(f"middle needs a vector carry-less multiply, which {isa.name} lacks", "leave it out")
    return [Shape(Layout.MIDDLE, shape.size + 1)]


def is_karatsuba_pair(shape: Shape, step: Step) -> bool:
    """Two words by two from three products, which has a form of its own within one vector."""
    if shape != Shape(Layout.WORDS, 2) or not isinstance(step, Split):
        return False
    return len(cut_of(shape, step).sizes) == 3


def grain(shape: Shape, step: Step, below: int) -> int:
    """The widest vector that a words-layout step can keep in registers, if those below it allow `below`.

    Limbs must be whole vectors, and nothing may move by less than a limb.
    """
    if isinstance(step, Schoolbook):
        return below
    if not isinstance(step, Split) or step.uses_y:
        return 0
    k = 2 if is_karatsuba_pair(shape, step) else cut_of(shape, step).k
    return gcd(below, k) if below else 0


def register_words(shape: Shape, step: Step, widest: int) -> int:
    """The vector width of a words-layout product as straight-line code, or 0 if it goes through memory."""
    next_power_of_two = 1 << (shape.size - 1).bit_length()
    words = min(widest, max(2, next_power_of_two))
    if isinstance(step, Schoolbook) or (words > 1 and shape.size <= WORDS_UNROLL * words):
        return words
    return 0


@dataclass(frozen=True)
class Plan:
    """Equal shapes share a step, and so a function. Size 1 needs no step: it is one multiply.

    Lane products of up to `unroll` elements are straight-line code; larger ones are loops and calls.
    """

    isa: Isa
    words: int
    unroll: int
    steps: Mapping[Shape, Step]

    @classmethod
    def following(cls, isa: Isa, words: int, unroll: int, choose: Callable[[Shape], Step]) -> Plan:
        """The plan that takes `choose`'s step for every shape that it reaches."""
        steps: dict[Shape, Step] = {}
        pending = [Shape(Layout.WORDS, words)]
        while pending:
            shape = pending.pop()
            if shape.size > 1 and shape not in steps:
                steps[shape] = choose(shape)
                pending += parts(shape, steps[shape], isa)
        in_lanes = [shape.size for shape in steps if shape.layout.in_lanes]
        # The least limit with the same effect, so that equal code has one notation.
        least = max((size for size in in_lanes if size <= unroll), default=1)
        return cls(isa, words, least if in_lanes else default_unroll(isa), steps)

    @property
    def root(self) -> Shape:
        return Shape(Layout.WORDS, self.words)

    def step(self, shape: Shape) -> Step:
        return self.steps[shape] if shape.size > 1 else SCHOOLBOOK

    def parts(self, shape: Shape) -> list[Shape]:
        return parts(shape, self.step(shape), self.isa)

    def calls(self, shape: Shape) -> Counter[Shape]:
        """How often the step on `shape` runs each of its parts."""
        step, below = self.step(shape), self.parts(shape)
        if isinstance(step, Lanes):
            return Counter({below[0]: lane_rows(shape.size, step, self.isa).batches}) + Counter(below[1:])
        if isinstance(step, Fft):
            return Counter({below[0]: step.points * PLACES // byte_lanes(self.isa)}) + Counter(below[1:])
        return Counter(below)

    def below(self, shape: Shape) -> Iterator[Shape]:
        """`shape` and every shape that it leads to, once each."""
        seen, pending = {shape}, [shape]
        while pending:
            shape = pending.pop()
            yield shape
            fresh = [part for part in dict.fromkeys(self.parts(shape)) if part not in seen]
            seen.update(fresh)
            pending += fresh

    @property
    def family(self) -> str:
        """Named for its boldest step. In the words layout alone it is `toom` if a rule uses y."""
        steps = self.steps.values()
        for kind, name in ((Fft, "gf256"), (Middle, "middle"), (Lanes, "lanes")):
            if any(isinstance(step, kind) for step in steps):
                return name
        return "toom" if any(isinstance(step, Split) and step.uses_y for step in steps) else "karatsuba"
