"""The end of the `gf256` step: from the product's rows to its words.

Here a strip is a row's share of one panel. Strips lie 64 bytes apart, in the product's order. Each has one
chunk more than a panel has columns, its excess, which belongs to the next strip. Zeros follow that.
"""

from __future__ import annotations

from ....base.integers import ceil_div
from ....ir.builder import Value
from ....ir.vector import WORD_BYTES, Address, Carried, Code, Unit
from ..rules import gf256
from ..rules.gf256 import CHUNK_BYTES
from .context import Writer
from .gf256_rows import ROW_BYTES, ROW_CHUNKS, Rows

_STRIP = Unit("strip", ROW_BYTES, "from one strip to the next")
_CHUNK_BITS = 8 * CHUNK_BYTES
_PER_TURN = 2  # strips


def _low_bits(bits: int) -> bytes:
    return ((1 << max(0, min(bits, 8 * ROW_BYTES))) - 1).to_bytes(ROW_BYTES, "little")


class Strips:
    def __init__(self, rows: Rows) -> None:
        self.rows, self.context, self.grid, self.width = rows, rows.context, rows.grid, rows.width
        self.pitch = rows.raw_panel.size_bytes  # of strips that lie end to end
        self.reached = self.grid.points * rows.panels  # by the transform
        self.count = self.reached + ceil_div(self.grid.side_words * WORD_BYTES, self.pitch)
        self.size = f"{rows.size}_{self.grid.words}"

    def _excess(self, w: Writer, strip: Address) -> int:
        """As the first chunk of a vector of zeros."""
        at = strip.plus(self.pitch)
        if (self.pitch + CHUNK_BYTES) % self.rows.vector:
            return w.load(at, 1)
        return w.op(Code.SHIFT_RIGHT, w.load(at.plus(-CHUNK_BYTES), 1), imm=_CHUNK_BITS)

    def _complete(self, w: Writer, strips: Address, index: int, per_turn: int = 0) -> Value:
        """A strip's first slice, with the excess of the one before."""
        own = w.load(strips.moved(_STRIP, index, per_turn)) if index < self.count else None
        before = strips.moved(_STRIP, index - 1, per_turn)
        return w.xor(own, self._excess(w, before) if 0 < index <= self.count else None)

    def add_side(self) -> str:
        """`side` is the side product, followed by 64 bytes of zeros."""
        grid, rows, extra = self.grid, self.rows, self.count - self.reached
        slices = rows.slices(self.width + 1)

        def write(w: Writer, strips: Address, side: Address) -> None:
            top = side.plus(grid.side_words * WORD_BYTES).named("top", "the product's true top words")
            quotient = strips.moved(_STRIP, self.reached).named(
                "quotient", "the product over that polynomial"
            )
            table = self.context.table(
                f"first_{self.width}_chunks", "The bits of a panel's row.", _low_bits(8 * self.pitch)
            )
            with w.loop(extra, "Cut the top words into strips."):
                for start in slices:
                    chunks = w.load(top.moved(rows.raw_panel, per_turn=1).plus(start))
                    value = w.op(Code.AND, chunks, w.load(table.plus(start)))
                    w.store(quotient.moved(_STRIP, per_turn=1).plus(start), value)
            w.remark = "Without the remainder's last excess, they are the quotient."
            w.store(
                quotient, w.xor(w.load(quotient), self._excess(w, strips.moved(_STRIP, self.reached - 1)))
            )
            with w.loop(extra, "Add strip i of the quotient at each lower term of the polynomial."):
                for start in rows.slices(self.width):
                    term = w.load(quotient.moved(_STRIP, per_turn=1).plus(start))
                    for exponent in gf256.modulus_terms(grid.points):
                        at = strips.moved(_STRIP, exponent * rows.panels, per_turn=1).plus(start)
                        w.store(at, w.xor(w.load(at), term))

        summary = (
            "The strips are the product modulo the transform's polynomial: add the multiple that is missing."
        )
        return self.context.function(f"add_side_{self.size}", summary, "strips", "side", write)

    def join(self) -> str:
        total, pitch, raw = 2 * self.grid.words * WORD_BYTES, self.pitch, self.rows.raw_panel

        def write(w: Writer, r: Address, strips: Address) -> None:
            def copy(to: Address, index: int, per_turn: int = 0) -> None:
                w.store(to, self._complete(w, strips, index, per_turn))
                for start in self.rows.slices(self.width)[1:]:
                    words = 2 if pitch - start <= 2 * WORD_BYTES else w.words
                    at = strips.moved(_STRIP, index, per_turn).plus(start)
                    w.store(to.plus(start), w.load(at, words=words) if index < self.count else None)

            # These have room for all that is stored, and end on a whole word.
            direct = min(self.count, max(0, (total - ROW_BYTES) // pitch + 1)) // 2 * 2
            if direct:
                w.remark = "The first two strips."
                for i in range(2):
                    copy(r.moved(raw, i), i)
                with w.loop(direct // 2 - 1, f"The strips up to {direct - 1}, two in each turn."):
                    for i in range(2, 4):
                        copy(r.moved(raw, i, per_turn=2), i, per_turn=2)
            w.remark = "The last strips go through a buffer, from which r gets no more than it has room for."
            rest = total - direct * pitch
            last = w.buffer(rest + ROW_BYTES, "last", "the last strips, end to end")
            for i in range(ceil_div(rest, pitch)):
                copy(last.moved(raw, i), direct + i)
            for start in range(0, rest, self.rows.vector):
                count = min(w.words, (rest - start) // WORD_BYTES)
                w.store(r.moved(raw, direct).plus(start), w.load(last.plus(start), count), count)

        summary = (
            f"Lay the strips end to end: {total // WORD_BYTES} words. "
            "Whatever a store puts beyond its strip, the next one replaces."
        )
        return self.context.function(f"join_rows_{self.size}", summary, "r", "strips", write)

    def join_and_fold(self, bits: int) -> str:
        """For a machine with masks, on which a strip is one vector."""
        total, pitch, raw = self.grid.words * WORD_BYTES, self.pitch, self.rows.raw_panel
        chunks, shift = divmod(bits, _CHUNK_BITS)
        apart, skipped = divmod(chunks, self.width)  # x^bits is in this strip, and after this many chunks

        def write(w: Writer, out: Address, strips: Address) -> None:
            def folded(index: int, first: Value, per_turn: int = 0) -> tuple[Value, Value]:
                """`first` is the first of the two high strips that it needs. Also returns the second."""
                second = self._complete(w, strips, apart + index + 1, per_turn)
                raised = w.shuffle(Code.ALIGN, first, first, self.width)  # its chunks end the vector

                def window(chunk: int) -> Value:
                    start = ROW_CHUNKS - self.width + chunk
                    if start < ROW_CHUNKS:
                        return w.shuffle(Code.ALIGN, raised, second, start)
                    return second if start == ROW_CHUNKS else w.shuffle(Code.ALIGN, second, second, 1)

                high = [window(skipped)]
                if shift:
                    high = [
                        w.op(Code.SHIFT_RIGHT, window(skipped), imm=shift),
                        w.op(Code.SHIFT_LEFT, window(skipped + 2), imm=64 - shift),
                    ]
                return w.xor(self._complete(w, strips, index, per_turn), *high), second

            def alone(index: int, high: Value) -> Value:
                value, high = folded(index, high)
                kept = bits - 8 * index * pitch
                if kept < 8 * pitch:
                    summary = f"The bits of strip {index} that are below x^{bits}."
                    mask = self.context.table(f"last_bits_{index}", summary, _low_bits(kept))
                    value = w.op(Code.AND, value, w.load(mask))
                units = min(pitch, total - index * pitch) // CHUNK_BYTES
                w.store_masked(out.moved(raw, index), w.op(Code.ZERO) if value is None else value, units)
                return high

            w.remark = "The first strip."
            high = alone(0, self._complete(w, strips, apart))
            with_room = min((total - WORD_BYTES - ROW_BYTES) // pitch, self.count - apart - 2)
            turns, done = with_room // _PER_TURN, 1
            if turns > 1 and high is not None:
                done += turns * _PER_TURN
                first, carried = high, w.fresh(w.words)
                high = carried
                w.remark = f"Strips 1 to {done - 1}, {_PER_TURN} in each turn. The last high one is carried."
                with w.aside() as body:
                    for i in range(1, 1 + _PER_TURN):
                        value, high = folded(i, high, _PER_TURN)
                        w.store(out.moved(raw, i, _PER_TURN), value)
                assert high is not None
                w.add_loop(turns, body, [Carried(carried, w.words, first, high)])
                high = carried
            w.remark = "The remaining strips, with masked stores that stop at the end of out."
            for i in range(done, ceil_div(total, pitch)):
                high = alone(i, high)

        summary = (
            f"out = the low {bits} bits of p xor (p >> {bits}), where p is the strips end to end. Strip i of "
            f"out is p's, plus strips i + {apart} and i + {apart + 1} from their bit "
            f"{bits - 8 * apart * pitch} on. Whatever a store puts beyond its strip, the next one replaces."
        )
        return self.context.function(f"fold_rows_{self.size}", summary, "out", "strips", write)
