"""Compiling a kernel with plain `cc -O2` and running it against the oracle, on a CPU or in an emulator."""

from gf2forge.kinds.dense.targets import parse_target
from gf2forge.machines import named_isa
from gf2forge.machines.detect import runs
from support.emulate import emulate
from support.oracle import expected, operand_pairs
from support.programs import cross_for
from support.tools import STRICT, run

# Freestanding, so that it also boots in Bochs. The status says which call went wrong first.
MAIN = """
#include "PREFIX.h"
static uint64_t out[UPPER_OUT_WORDS + 1];
static uint64_t scratch[UPPER_SCRATCH_BYTES / 8] __attribute__((aligned(64)));
static uint64_t prepared[UPPER_PREPARED_BYTES / 8] __attribute__((aligned(64)));
static const struct { uint64_t a[UPPER_WORDS], b[UPPER_WORDS], product[UPPER_OUT_WORDS]; } cases[] = {CASES};

static void soil(const uint64_t *operand) {
    for (size_t i = 0; i < UPPER_SCRATCH_BYTES / 8; i++) scratch[i] = 0x9e3779b97f4a7c15u * (i + 1);
    for (size_t i = 0; i <= UPPER_OUT_WORDS; i++) out[i] = operand && i < UPPER_WORDS ? operand[i] : ~i;
}

static int wrong(const uint64_t *product) {
    for (size_t i = 0; i < UPPER_OUT_WORDS; i++) if (out[i] != product[i]) return 1;
    return out[UPPER_OUT_WORDS] != ~(size_t)UPPER_OUT_WORDS;
}

int main(void) {
    if (PREFIX_scratch_bytes() != UPPER_SCRATCH_BYTES) return 1;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        soil(0);
        PREFIX_mul_scratch(out, cases[i].a, cases[i].b, scratch);
        if (wrong(cases[i].product)) return 10 + (int)i;
        soil(cases[i].b);
        PREFIX_mul(out, cases[i].a, out);
        if (wrong(cases[i].product)) return 20 + (int)i;
        soil(0);
        PREFIX_prepare(prepared, cases[i].b, scratch);
        soil(cases[i].a);
        PREFIX_mul_prepared(out, out, prepared, scratch);
        if (wrong(cases[i].product)) return 30 + (int)i;
    }
    return 0;
}
"""


def _words(value, count):
    return "{" + ",".join(f"{value >> 64 * i & (1 << 64) - 1:#x}u" for i in range(count)) + "}"


def check_kernel(files, target, isa, folder, prefix="k", emulated=False, status=0):
    """Run all three products on the oracle's operands. Returns the kernel's object file."""
    target, isa = parse_target(target), named_isa(isa)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    cases = (
        f"{{{_words(a, target.words)}, {_words(b, target.words)}, "
        f"{_words(expected(a, b, target.bits, target.ring), target.out_words)}}}"
        for a, b in operand_pairs(target.bits)
    )
    main, kernel, program = folder / "main.c", folder / "kernel.o", folder / "program"
    text = MAIN.replace("PREFIX", prefix).replace("UPPER", prefix.upper())
    main.write_text(text.replace("CASES", ",\n".join(cases)))
    (source,) = (folder / name for name in files if not name.endswith(".h"))
    cc, runner = "cc", []
    if not runs(isa) and (other := cross_for(isa.name)):
        cc, runner = other.cc[0], other.runner
    elif emulated or not runs(isa):
        assert emulate(main, source).status == status
        run(cc, "-O2", *STRICT, "-c", source, "-o", kernel)
        return kernel
    run(cc, "-O2", *STRICT, "-c", source, "-o", kernel)
    run(cc, "-O1", *STRICT, main, kernel, "-o", program, *(["-static"] if runner else []))
    run(*runner, program, status=status)
    return kernel
