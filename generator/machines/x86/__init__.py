"""x86-64."""

from __future__ import annotations

from collections.abc import Mapping

from ...base.templating import render
from ...ir.isa import Isa
from ...ir.vector import Code
from ..machine import Machine
from ..tracing import Tracer
from . import cpuid
from .assembler import X86Assembler
from .bochs import Bochs
from .intrinsics import SPELLINGS
from .isas import FEATURES, ISAS


class X86(Machine):
    name = "x86-64"
    isas = ISAS
    features = FEATURES
    spellings = SPELLINGS
    guard = "defined(__x86_64__) && defined(__SSE2__)"
    cpu_template = "machines/x86_cpu.c.j2"
    first_darwin_with_avx512 = cpuid.FIRST_DARWIN_WITH_AVX512  # for that template
    platform_names = ("x86_64", "amd64")
    compiler_macro = "__x86_64__"
    cross_compiler = "x86_64-linux-gnu-gcc"
    bare_emulator = Bochs()
    assembler = X86Assembler()

    def vector_type(self, words: int) -> str:
        return f"__m{64 * words}i"

    def spell(self, code: Code, words: int) -> str:
        bits = 64 * words
        return super().spell(code, words).format(p="_mm" if bits == 128 else f"_mm{bits}", n=bits)

    def prologue(self, isa: Isa) -> str:
        headers = [header for name in FEATURES if name in isa.features for header in FEATURES[name].headers]
        return render("machines/x86_prologue.c.j2", isa=isa, headers=headers).rstrip()

    def epilogue(self, isa: Isa) -> str:
        return render("machines/x86_epilogue.c.j2", isa=isa).rstrip()

    def target_attribute(self, isa: Isa, clang: bool) -> str:
        return ",".join(isa.features)

    def reported_words(self) -> Mapping[str, int]:
        return cpuid.reported_words()

    def cpu_name(self) -> str:
        return cpuid.brand()

    def cpu_signature(self) -> str:
        return cpuid.signature()

    @property
    def taint_checker(self) -> type[Tracer]:
        from .taint import Program

        return Program
