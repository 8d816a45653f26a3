"""Seeded programs of vector IR that compute nothing useful, and use all that the IR allows."""

import random
from itertools import count

from gf2forge.ir.vector import (
    NO_VALUE,
    Address,
    Call,
    Carried,
    Code,
    Function,
    Loop,
    Note,
    Op,
    Parameter,
    Table,
)
from gf2forge.kinds.dense.lower.entries import ENTRIES, DenseProgram
from gf2forge.kinds.dense.targets import parse_target

BUFFER_BYTES = 1024  # what a function may touch through each of its parameters
OPERAND_BYTES = 2 * BUFFER_BYTES  # so that a loop of calls has room to move
_SAME_WIDTH = [Code.XOR, Code.XOR, Code.XOR, Code.AND, Code.UNPACK_LOW, Code.UNPACK_HIGH, Code.STRADDLE]
_WORKER = tuple(Parameter(name, name in ("out", "log")) for name in ("out", "a", "b", "log"))


class _Writer:
    """One function. `pool` holds the width of each value that may be used."""

    def __init__(self, rng, isa):
        self.rng, self.isa, self.numbers = rng, isa, count()
        self.widths = [words for words in (2, 4, 8) if words <= isa.vector_words]
        self.body, self.pool, self.turns = [], {}, 1
        self.reach = rng.choice([4, 20, 60])  # how far back arguments come from: the register pressure

    def add(self, code, words, *args, imm=0, address=None):
        value = next(self.numbers)
        self.body.append(Op(code, words, value, args, imm, address))
        self.pool[value] = words
        return value

    def address(self, bases, size):
        rng = self.rng
        stride = rng.choice([0, 64, -24]) if self.turns > 1 else 0
        travel = stride * (self.turns - 1)
        grain, top = rng.choice([4, 64, 64]), rng.choice([400, BUFFER_BYTES])
        offset = rng.randrange(0, top - size - abs(travel) + 1, grain) - min(travel, 0)
        return Address(rng.choice(bases), offset, stride)

    def load(self, words):
        code = self.rng.choice([Code.LOAD] * 4 + [Code.LOAD_MASKED, Code.BROADCAST])
        imm = self.rng.randint(1, 2 * words) if code is Code.LOAD_MASKED else 0
        size = Op(code, words, 0, imm=imm).touched_bytes
        return self.add(code, words, imm=imm, address=self.address(["a", "b", "out", "noise"], size))

    def pick(self, words):
        fitting = [value for value, width in self.pool.items() if width == words][-self.reach :]
        return self.rng.choice(fitting) if fitting and self.rng.random() < 0.85 else self.load(words)

    def store(self, value):
        words = self.pool[value]
        imm = self.rng.randint(1, 2 * words) if self.rng.random() < 0.25 else 0
        op = Op(Code.STORE_MASKED if imm else Code.STORE, words, NO_VALUE, (value,), imm)
        self.body.append(op._replace(address=self.address(["out"], op.touched_bytes)))

    def operation(self):
        rng, isa, add, pick = self.rng, self.isa, self.add, self.pick
        words = rng.choice([*self.widths, isa.vector_words, isa.vector_words])
        codes = [*_SAME_WIDTH, Code.SHIFT_LEFT, Code.SHIFT_RIGHT, Code.ZERO, Code.STORE, Code.STORE]
        codes += [Code.CLMUL] * 2 * (words <= isa.clmul_words)
        codes += [Code.PICK_PAIRS, Code.JOIN, Code.WIDEN] * (words > 2)
        codes += [Code.LOW_HALF, Code.HIGH_HALF] * (words < isa.vector_words)
        codes += [Code.INTERLEAVE_LOW, Code.INTERLEAVE_HIGH, Code.SHUFFLE_BYTES]
        codes += [Code.XOR3] * 4 * isa.has_xor3 + [Code.ALIGN, Code.PERMUTE_BYTES] * isa.has_masks
        codes += [Code.GF_MUL, Code.GF_AFFINE] * isa.has_gfni
        code = rng.choice(codes)
        if code is Code.STORE:
            self.store(pick(words))
        elif code is Code.ZERO:
            add(code, words)
        elif code in (Code.SHIFT_LEFT, Code.SHIFT_RIGHT):
            add(code, words, pick(words), imm=rng.randrange(1, 64))
        elif code in (Code.LOW_HALF, Code.HIGH_HALF):
            half = add(code, words, pick(2 * words))
            if rng.random() < 0.5:
                self.store(half)
                del self.pool[half]
        elif code in (Code.JOIN, Code.WIDEN):
            add(code, words, *[pick(words // 2) for _ in range(2 if code is Code.JOIN else 1)])
        elif code is Code.XOR3:
            add(code, words, pick(words), pick(words), pick(words))
        elif code is Code.SHUFFLE_BYTES:
            add(code, words, pick(words), add(Code.LOAD, words, address=Address("indices")))
        else:
            imms = {
                Code.CLMUL: [0x00, 0x01, 0x10, 0x11],
                Code.ALIGN: range(2 * words),
                Code.INTERLEAVE_LOW: [8, 16, 32],
                Code.INTERLEAVE_HIGH: [8, 16, 32],
                Code.PICK_PAIRS: range(4) if words == 4 else [0x44, 0xE4, rng.randrange(256)],
            }
            add(code, words, pick(words), pick(words), imm=rng.choice(imms.get(code, [0])))

    def block(self):
        """Some operations. Most results are then added into the log, where a wrong one shows."""
        known = set(self.pool)
        for _ in range(self.rng.choice([0, 5, 30, 90])):
            self.operation()
        for words in self.widths:
            fresh = [v for v, width in self.pool.items() if width == words and v not in known]
            if fresh:
                place = Address("log", 64 * self.rng.randrange(BUFFER_BYTES // 64))
                total = self.add(Code.LOAD, words, address=place)
                for value in self.rng.sample(fresh, len(fresh) * 3 // 4):
                    total = self.add(Code.XOR, words, total, value)
                self.body.append(Op(Code.STORE, words, NO_VALUE, (total,), address=place))
        self.pool = dict(self.rng.sample(list(self.pool.items()), len(self.pool)))

    def loop(self):
        rng = self.rng
        firsts = [self.pick(rng.choice(self.widths)) for _ in range(rng.choice([0, 3, 12, 40]))]
        carried = {next(self.numbers): self.pool[first] for first in firsts}
        outside, known = self.body, self.pool | carried
        self.body, self.pool, self.turns = [], dict(known), rng.randint(2, 5)
        self.block()
        self.store(self.pick(self.isa.vector_words))
        links = []
        for (value, words), first in zip(carried.items(), firsts, strict=True):
            peers = [other for other, width in carried.items() if width == words]
            links.append(Carried(value, words, first, rng.choice([rng.choice(peers), self.pick(words)])))
        outside.append(Loop(self.turns, tuple(self.body), tuple(links)))
        self.body, self.pool, self.turns = outside, known, 1
        for value in rng.sample(list(carried), len(carried) // 2):
            self.store(value)

    def function(self, name, callees):
        for _ in range(self.rng.randint(1, 4)):
            self.block()
            choice = self.rng.random()
            if choice < 0.6:
                self.loop()
            elif choice < 0.8 and callees:
                arguments = tuple(Address(parameter.name) for parameter in _WORKER)
                self.body.append(Call(self.rng.choice(callees), arguments))
                self.pool = {}
            else:
                self.body.append(Note("A note, which */ cannot end."))
        self.block()
        return Function(name, "Random operations.", _WORKER, tuple(self.body))


def _copy(isa):
    words = isa.vector_words
    body = (
        Op(Code.LOAD, words, 0, address=Address("source", 0, 8 * words)),
        Op(Code.STORE, words, NO_VALUE, (0,), address=Address("to", 0, 8 * words)),
    )
    parameters = (Parameter("to", True), Parameter("source", False))
    return Function("copy", "A copy.", parameters, (Loop(OPERAND_BYTES // (8 * words), body),))


def random_program(isa, seed):
    """Its result, a `plain` product's size, is two buffers that random functions have worked on."""
    rng = random.Random(f"{isa.name}/{seed}")
    functions = {"copy": _copy(isa)}
    workers = []
    for name in ("first", "second", "third"):
        functions[name] = _Writer(rng, isa).function(name, workers)
        workers = [*workers, name]

    def entry(name, second):
        out, scratch, log = Address("out"), Address("scratch"), Address("out", OPERAND_BYTES)
        body = [Call("copy", (scratch, Address("a"))), Call("copy", (log, Address(second)))]
        moving = (scratch.plus(0, 192), Address("a", 512, -8), Address(second), log.plus(64, 64))
        body.append(Loop(3, tuple(Call(worker, moving) for worker in workers)))
        body.append(Call("copy", (out, scratch)))
        names = ("out", "a", second, "scratch")
        return Function(name, "An entry.", tuple(Parameter(n, n in names[::3]) for n in names), tuple(body))

    functions["mul_scratch"], functions["mul_prepared"] = (
        entry("mul_scratch", "b"),
        entry("mul_prepared", "prepared"),
    )
    parameters = (Parameter("prepared", True), Parameter("b", False), Parameter("scratch", True))
    copy = Call("copy", (Address("prepared"), Address("b")))
    functions["prepare"] = Function("prepare", "An entry.", parameters, (copy,))
    tables = {
        "noise": Table("noise", "Random bytes.", rng.randbytes(BUFFER_BYTES)),
        "indices": Table("indices", "Bytes of a pair.", bytes(rng.randrange(16) for _ in range(64))),
    }
    target = parse_target(f"plain:{8 * OPERAND_BYTES}")
    return DenseProgram(isa, functions, tables, ENTRIES, OPERAND_BYTES, target, OPERAND_BYTES)
