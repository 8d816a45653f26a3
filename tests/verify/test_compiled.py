"""The checks of a compiled kernel pass generated code, and each catches the faults planted in it."""

import re
from functools import cache

import pytest

import gf2forge
from gf2forge.base.errors import CheckError, Skipped
from gf2forge.machines.x86 import bochs
from gf2forge.verify.secrecy import check_constant_time
from support.tools import STRICT, need, need_cpu, run

TARGET = "ring:500"
CHECKS = ("results", "memory", "stack", "threads", "constant_time")
X86 = ("portable", "avx2", "avx2-vpclmul", "avx512")


@cache
def generated(isa, target=TARGET, lang="c"):
    return gf2forge.generate(target, isa=isa, lang=lang).files


def edited(isa, pattern, replacement, name="k.c"):
    files = generated(isa)
    text, count = re.subn(pattern, replacement, files[name].decode())
    assert count, f"the generated code no longer has {pattern}"
    return {**files, name: text.encode()}


def planted(isa, statements):
    """With `statements` at the start of the function behind both k_mul and k_mul_scratch."""
    return edited(isa, r"(KERNEL void \w+_mul_scratch\([^{]*\{)", rf"\1 {{ {statements} }}")


WIDE = "__m512i v = _mm512_gf2p8mul_epi8(_mm512_loadu_si512(a), _mm512_loadu_si512(b)); "
SINK = "*(volatile uint64_t *)scratch = "
FILL_SCRATCH = "for (int i = 0; i < K_SCRATCH_BYTES / 8; i++) ((volatile uint64_t *)scratch)[i] = *a;"
# fault: (the ISA, what is planted, what each check that must catch it says)
FAULTS = {
    "secret branch": (
        "portable",
        f"if (a[3] & 4) {SINK} 0;",
        {"constant_time": "branch depends on a secret"},
    ),
    "secret index": ("portable", f"{SINK} b[a[0] & 7];", {"constant_time": "address depends on a secret"}),
    "secret division": ("portable", f"{SINK} 17669 / (b[5] | 1);", {"constant_time": "`div.*variable-time"}),
    "secret branch in AVX-512": (
        "avx512",
        f"{WIDE} if (_mm512_test_epi64_mask(v, v)) {SINK} 0;",
        {"constant_time": "branch depends on a secret"},
    ),
    "secret index in AVX-512": (
        "avx512",
        f"{WIDE} v = _mm512_i64gather_epi64(_mm512_srli_epi64(v, 61), b, 8); {SINK} (uint64_t)v[0];",
        {"constant_time": "`vpgatherqq.*index vector depends on a secret"},
    ),
    "over-read": (
        "portable",
        f"{SINK} a[K_WORDS];",
        {"memory": "SIGSEGV", "constant_time": r"reads 8 bytes at a\+64"},
    ),
    "under-read": (
        "portable",
        f"{SINK} b[-1];",
        {"memory": "SIGSEGV", "constant_time": "reads 8 bytes at b-8"},
    ),
    "over-write": (
        "portable",
        "if ((uintptr_t)out % 64 == 8) out[K_OUT_WORDS] = 0;",
        {"memory": "writes outside a buffer", "constant_time": r"writes 8 bytes at out\+64"},
    ),
    "write to an operand": (
        "portable",
        "*(volatile uint64_t *)a = a[0];",
        {"memory": "SIGSEGV", "constant_time": "read-only"},
    ),
    "early write to out": (
        "portable",
        "*(volatile uint64_t *)out = 0;",
        {"memory": "when arguments overlap"},
    ),
    "assumed alignment": (
        "portable",
        '__asm__ volatile("movaps (%0), %%xmm0" : : "r"(b) : "xmm0");',
        {"memory": "SIGSEGV", "constant_time": "not a multiple of 16"},
    ),
    "static scratch": (
        "portable",
        "static volatile uint64_t kept[2]; kept[0] = a[0]; kept[1] = b[0];",
        {"constant_time": "16 bytes of static data"},
    ),
    "state that threads share": (
        "portable",
        "static uint64_t *first; uint64_t *none = 0; "
        "if (!__atomic_compare_exchange_n(&first, &none, out, 0, 5, 5)) out = none;",
        {"threads": "wrong products"},
    ),
}


def assert_caught(kernel, messages):
    for check, message in messages.items():
        with pytest.raises(CheckError, match=message):
            check_constant_time(kernel) if check == "constant_time" else getattr(kernel, f"check_{check}")()


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(compiled, fault):
    isa, statements, messages = FAULTS[fault]
    assert_caught(compiled(TARGET, isa, planted(isa, statements), flags="-O1"), messages)


def test_a_skipped_wipe_is_caught(compiled):
    files = edited("portable", r"k_portable_wipe_stack\(\);", "")
    messages = dict.fromkeys(("stack", "constant_time"), "leaves .* bytes on the stack")
    assert_caught(compiled(TARGET, "portable", files, flags="-O1"), messages)


@pytest.mark.parametrize(("cc", "flags"), [("clang", "-Os"), ("gcc", "-O2 -fstack-protector-all")])
def test_the_wipe_reaches_the_top_of_the_arena(compiled, cc, flags):
    """The wiping function's array starts some way below its frame's top, by alignment and padding."""
    files = edited("avx512", r"(KERNEL void \w+_mul_scratch\([^{]*\{)", rf"\1 {FILL_SCRATCH}")
    kernel = compiled(TARGET, "avx512", files, need(cc, cc), flags)
    assert check_constant_time(kernel).endswith("at every alignment")


def test_a_stack_bound_that_is_too_low_is_caught(compiled):
    kernel = compiled(TARGET, "portable", generated("portable"), flags="-O1")
    header = kernel.folder / "checked.h"
    header.write_text(re.sub(r"(#define K_STACK_BYTES) \d+", r"\1 1000", header.read_text()))
    assert_caught(kernel, dict.fromkeys(("stack", "constant_time"), "but K_STACK_BYTES is 1000"))


def test_bochs_stands_in_for_a_cpu_without_avx512(compiled):
    need("bochs", bochs.PACKAGES)
    files = gf2forge.generate(TARGET, isa="avx512", plan="gf256(32x1) > auto", lang="asm").files
    kernel = compiled(TARGET, "avx512", files, emulate=True)
    assert kernel.check_results().endswith("in Bochs")
    assert "every overlap, in Bochs" in kernel.check_memory()
    with pytest.raises(Skipped, match="does not run avx512"):
        kernel.check_threads()
    wrong = {**files, "k.S": files["k.S"].replace(b"vgf2p8mulb", b"vpandq", 1)}
    assert_caught(compiled(TARGET, "avx512", wrong, emulate=True), {"results": "in Bochs, mul.*wrong"})


def test_a_dispatcher_with_tables_takes_a_later_path_in_bochs(compiled):
    need("bochs", bochs.PACKAGES)
    table = b"__attribute__((used)) static const char table[4096] = {1};\n"
    files = generated("avx512,avx2")
    kernel = compiled(TARGET, "avx2", {**files, "k.c": files["k.c"] + table}, emulate=True, dispatches=True)
    assert kernel.check_results().endswith("in Bochs")


@pytest.mark.parametrize("isa", X86)
def test_generated_code_passes_and_has_no_writable_data(compiled, isa):
    kernel = compiled(TARGET, isa, generated(isa))
    assert "no operand reaches a branch" in check_constant_time(kernel)
    assert run("size", kernel.code).stdout.split()[7:9] == ["0", "0"]  # data and bss
    need_cpu(isa)
    for check in CHECKS[:-1]:
        getattr(kernel, f"check_{check}")()


@pytest.mark.parametrize("cc", ["gcc", "clang"])
def test_the_exercise_builds_without_warnings(compiled, cc):
    kernel = compiled(TARGET, "avx2", generated("avx2", lang="asm"))
    for freestanding in (False, True):
        arguments = [each for each in kernel.exercise(freestanding) if each not in ("-w", kernel.code)]
        run(need(cc, cc), "-fsyntax-only", *STRICT, *arguments)


SANITIZERS = {"address,undefined": "gcc", "thread": "gcc", "memory": "clang"}
# What each sanitizer must see, so that its silence about generated code means something.
BAIT = {
    "address,undefined": (f"{SINK} a[K_WORDS];", "heap-buffer-overflow"),
    "thread": ("static volatile uint64_t kept; kept = a[0];", "data race"),
    "memory": (f"if (scratch[0]) {SINK} 0;", "use-of-uninitialized-value"),
}


def sanitized(compiled, sanitizer, target, isa, files):
    cc = need(SANITIZERS[sanitizer], "gcc clang libclang-rt-dev")
    return compiled(target, isa, files, cc, f"-O1 -fsanitize={sanitizer} -fno-sanitize-recover=all")


@pytest.mark.parametrize("sanitizer", SANITIZERS)
def test_sanitizers_see_their_bait(compiled, sanitizer):
    statements, message = BAIT[sanitizer]
    kernel = sanitized(compiled, sanitizer, TARGET, "portable", planted("portable", statements))
    assert_caught(kernel, {"threads": message})


@pytest.mark.parametrize("sanitizer", SANITIZERS)
@pytest.mark.parametrize(
    ("target", "isa"),
    [
        (TARGET, "avx2"),
        pytest.param("ring:1021", "portable", marks=pytest.mark.sweep),
        pytest.param("ring:6007", "avx2-vpclmul", marks=pytest.mark.sweep),
        pytest.param("hqc-1", "avx512", marks=pytest.mark.sweep),
    ],
)
def test_sanitizers_find_nothing(compiled, sanitizer, target, isa):
    need_cpu(isa)
    kernel = sanitized(compiled, sanitizer, target, isa, generated(isa, target))
    kernel.check_threads()
    kernel.check_memory()
