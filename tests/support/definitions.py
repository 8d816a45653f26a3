"""The sparse product and the syndromes from their definitions, and running their kernels on cases."""

import random
import struct
from functools import cache, reduce
from operator import xor

import gf2forge
from gf2forge.base.toolchain import Compiler
from gf2forge.core.choose import chosen
from gf2forge.core.plan_file import read_plan
from gf2forge.core.workload import Case
from gf2forge.kinds.bch.kind import Syndromes
from gf2forge.kinds.sparse.kind import Sparse
from gf2forge.machines import named_isa
from gf2forge.machines.detect import runs
from gf2forge.machines.x86.bochs import PACKAGES
from gf2forge.orders import Order, request_of
from gf2forge.verify.compiled import Compiled
from support.oracle import clmul
from support.programs import Machine, cross_for, need_x86, write_kernel
from support.tools import STRICT, need, run

ISAS = ["portable", "avx2", "avx2-vpclmul", "avx512", "neon"]
SANITISED = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


def sparse(bits, weight):
    return Sparse.parse(f"sparse:{bits},{weight}")


def bch(bits, delta):
    return Syndromes.parse(f"bch:{bits},{delta}")


def sparse_product(bits, positions, dense):
    total = reduce(xor, (dense % (1 << bits) << position for position in positions))
    return (total ^ total >> bits) % (1 << bits)


@cache
def times(a, b):
    """A product in GF(2^10)."""
    product = clmul(b, a)
    for degree in range(18, 9, -1):
        product ^= (product >> degree & 1) * 0x409 << degree - 10
    return product


def syndromes(bits, delta, word):
    """By Horner's rule, one syndrome at a time."""
    values, point = [], 1
    for _ in range(2 * delta):
        point, value = times(point, 2), 0
        low, high = ([times(point, x << shift) for x in range(32)] for shift in (0, 5))
        for i in reversed(range(bits)):
            value = low[value & 31] ^ high[value >> 5] ^ word >> i & 1
        values.append(value)
    return values


def sparse_case(target, positions, dense):
    size = 8 * target.words
    inputs = struct.pack(f"<{target.weight}I", *positions), dense.to_bytes(size, "little")
    return Case(inputs, sparse_product(target.bits, positions, dense).to_bytes(size, "little"))


def bch_case(target, word):
    values = syndromes(target.bits, target.delta, word)
    return Case((word.to_bytes(8 * target.words, "little"),), struct.pack(f"<{len(values)}H", *values))


def sparse_cases(target):
    """Positions at the ends and at multiples of every word and vector size; repeats; set spare bits."""
    rng, bits, weight = random.Random(target.name), target.bits, target.weight
    marks = [0, -1, 1, *(k * size for size in (8, 64, 128, 256, 512) for k in (1, -1, bits // size))]
    pool = list(dict.fromkeys(mark % bits for mark in marks)) + rng.choices(range(bits), k=3 * weight)
    lists = [pool[first : first + weight] for first in range(0, len(pool) - weight + 1, weight)]
    lists += [[bits - 1] * weight, [8 * rng.randrange(bits) % bits for _ in range(weight)]]
    return [sparse_case(target, positions, rng.getrandbits(64 * target.words)) for positions in lists]


def plan_options(target, isa, plan):
    """For `generate`. `windows` alone stands for the tile that the planner takes."""
    if plan == "windows":
        plan = gf2forge.find_plans(target.name, isa=isa, family="windows")[0].plan
    return {"plan": plan, "variable_time": True} if plan.startswith("windows") else {"plan": plan}


def candidate_of(target, isa, plan):
    options = plan_options(target, isa, plan)
    plans = [read_plan(options.pop("plan"))]
    return chosen(request_of(Order(target.name, isa=isa, plans=plans, options=options)))


def compiled(folder, target, isa, plan, *flags, cc=("cc",), cases=()):
    """The kernel as a strictly compiled object, ready for the checks of `verify`."""
    source = write_kernel(folder, target.name, isa, **plan_options(target, isa, plan))
    compiler, code = Compiler(tuple(cc), ("-O2", *flags)), folder / "k.o"
    compiler.run("-std=c99", *STRICT, "-c", source, "-o", code)
    signature = candidate_of(target, isa, plan).signature
    return Compiled(signature, named_isa(isa), "k", folder / "k.h", code, compiler, folder, cases=cases)


def check_kernel(folder, target, isa, plan, cases, *flags, on=None):
    """Run the cases on this CPU, in QEMU or in Bochs, whichever can. Bochs goes without the flags."""
    if on is None:
        on = cross_for(isa) or Machine()
    if on.runner:
        kernel = compiled(folder, target, isa, plan, *flags, cc=on.cc, cases=cases)
        kernel.compiler.run(*kernel.exercise(freestanding=False), "-pthread", "-o", folder / "exercise")
        run(*on.runner, folder / "exercise", "results")
    elif runs(named_isa(isa)):
        kernel = compiled(folder, target, isa, plan, *flags, cc=on.cc, cases=cases)
        kernel.check_results()
        kernel.check_memory()
    else:
        need_x86()
        need("bochs", PACKAGES)
        compiled(folder, target, isa, plan, cc=on.cc, cases=cases).check_results()
