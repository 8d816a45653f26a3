"""The constant-time checker catches each kind of planted fault, names it, and passes honest code."""

import pytest

from gf2forge.base.errors import InputError
from gf2forge.base.toolchain import Compiler
from gf2forge.machines import PORTABLE
from gf2forge.machines.tracing import STACK_SHIFTS, Buffer, arbitrary
from gf2forge.machines.x86.isas import AVX2, AVX2_VPCLMUL, AVX512
from gf2forge.machines.x86.taint import Finding, Program
from support.tools import machine, need

pytestmark = pytest.mark.skipif(machine() != "x86-64", reason="needs a compiler for x86-64")


def build(folder, name, text, compiler, entries=("f",)):
    (folder / name).write_text(text)
    compiler.run("-c", folder / name, "-o", folder / "code.o")
    return Program([folder / "code.o"], entries, compiler, AVX512, stack_bytes=1 << 16)


def run(program, entry="f", **options):
    """f(out, secret, table), with 64, 64 and 256 bytes."""
    table = Buffer.public("table", bytes(range(256)))
    return program.call(entry, Buffer.output("out", 64), Buffer.secret("secret", 64), table, **options)


def assemble(folder, body):
    return build(folder, "code.s", f".globl f\nf: {body}; ret\n", Compiler())


ZMM = "vmovdqu64 (%rsi), %zmm0; "
MASK = ZMM + "vptestmq %zmm0, %zmm0, %k1; "
# code: (the kind of finding, the instruction that it must name)
FAULTS = {
    "cmpb $0, (%rsi); je 1f; 1:": ("branch", "je"),
    "mov (%rsi), %rax; push %rax; pop %rcx; shr $63, %rcx; dec %ecx; js 1f; 1:": ("branch", "js"),
    "cmpb $0, (%rsi); inc %edx; jc 1f; 1:": ("branch", "jb"),
    "cmpb $0, (%rsi); mov $0, %ecx; shl %cl, %edx; jz 1f; 1:": ("branch", "je"),
    "cmpb $0, (%rsi); cmove %rdi, %rdx; mov (%rdx), %eax": ("address", "mov (%rdx),%eax"),
    "mov $0, %eax; mov (%rsi), %ah; mov $1, %al; mov (%rdx,%rax), %al": ("address", "mov (%rdx,%rax),%al"),
    "jmp *(%rsi)": ("branch", "jmp"),
    "push (%rsi)": ("branch", "ret"),
    "movzbl (%rsi), %ecx; rep stosb": ("branch", "rep stos"),
    "movzbl (%rsi), %eax; prefetcht0 (%rdx,%rax)": ("address", "prefetcht0"),
    "movzbl (%rsi), %eax; sub %rax, %rsp": ("address", "sub"),
    "mov (%rsi), %eax; xor %edx, %edx; mov $3329, %ecx; div %ecx": ("latency", "div"),
    "mov $1, %eax; cltd; idivl (%rsi)": ("latency", "idiv"),
    "pext (%rsi), %rdx, %rax": ("latency", "pext"),
    MASK + "kortestb %k1, %k1; jz 1f; 1:": ("branch", "je"),
    ZMM + "vgf2p8mulb %zmm0, %zmm0, %zmm17; vextracti32x4 $3, %zmm17, %xmm1; vpextrb $2, %xmm1, %eax; "
    "mov (%rdx,%rax), %al": ("address", "mov (%rdx,%rax),%al"),
    ZMM + "kxnorb %k1, %k1, %k1; vpgatherqq (%rdx,%zmm0), %zmm1{%k1}": ("address", "vpgatherqq"),
    MASK + "vmovdqu64 %zmm1, (%rdi){%k1}": ("address", "vmovdqu64"),
    MASK + "vpxorq (%rdx), %zmm1, %zmm1{%k1}": ("address", "vpxorq"),
    MASK + "vpcompressq %zmm1, (%rdi){%k1}": ("address", "vpcompressq"),
    MASK + "vpxor %xmm1, %xmm1, %xmm1; vpternlogq $255, %zmm1, %zmm1, %zmm1{%k1}; vptest %ymm1, %ymm1; "
    "jz 1f; 1:": ("branch", "je"),
    "vmovdqu (%rsi), %ymm0; vpmaskmovq (%rdx), %ymm0, %ymm1": ("address", "vpmaskmovq"),
    "movzbl (%rsi), %edx; call memset": ("branch", "memset"),
    "mov %rdx, %rdi; mov $8, %edx; call memcmp": ("branch", "memcmp"),
    "mov 57(%rsi), %rax": ("bounds", "mov"),
    "mov -1(%rsi), %al": ("bounds", "mov"),
    "vmovdqu64 8(%rsi), %zmm0": ("bounds", "vmovdqu64"),
    "mov $0x81, %eax; kmovb %eax, %k1; vmovdqu64 8(%rsi), %zmm0{%k1}": ("bounds", "vmovdqu64"),
    "movb $0, 64(%rdi)": ("bounds", "movb"),
    "mov (%rsi), %rax; mov %rax, (%rsi)": ("bounds", "mov %rax,(%rsi)"),
    "mov %rax, 8(%rsp)": ("bounds", "mov"),
    "mov $65, %edx; call memcpy": ("bounds", "memcpy"),
    "pxor (%rsi), %xmm0": ("alignment", "pxor"),
    "vmovdqa64 %zmm0, (%rdi)": ("alignment", "vmovdqa64"),
    "xor %ebx, %ebx": ("convention", "ret"),
    "cmpb $0, -8(%rsp); je 1f; 1:": ("undecided", "je"),
    "vdivpd (%rsi), %ymm0, %ymm0": ("unknown", "vdivpd"),
    "vmulps (%rsi), %ymm0, %ymm0": ("unknown", "vmulps"),
    "fldl (%rsi)": ("unknown", "fld"),
    "mov (%rsi), %rax; bt %rax, (%rdx)": ("unknown", "bt"),
    "mov (%rsi), %al; mov %rdx, %rbx; xlat": ("unknown", "xlat"),
    "mov $8, %ecx; repe cmpsb": ("unknown", "cmpsb"),
    "std": ("unknown", "std"),
    "syscall": ("unknown", "syscall"),
    "call printf": ("unknown", "call"),
    ".byte 6": ("unknown", "(bad)"),
}


@pytest.mark.parametrize("code", FAULTS)
def test_a_planted_fault_is_named(tmp_path, code):
    with pytest.raises(Finding) as caught:
        run(assemble(tmp_path, code))
    kind, instruction = FAULTS[code]
    assert caught.value.kind == kind
    assert instruction in str(caught.value).partition(": ")[0]
    assert "f+0x" in str(caught.value)


def test_honest_uses_of_a_secret_pass(tmp_path):
    code = (
        "mov (%rsi), %rcx; imul %rcx, %rcx; shl %cl, %rax; test %rax, %rax; cmovs %rcx, %rax; "
        "mov %rax, (%rdi); xor %eax, %eax; mov (%rdx,%rax), %al; "
        + MASK
        + "vpermb %zmm0, %zmm0, %zmm1{%k1}; vpcompressq %zmm1, %zmm2{%k1}; "
        "mov $0x7F, %eax; kmovb %eax, %k2; vmovdqu64 8(%rsi), %zmm0{%k2}; vmovdqu64 %zmm0, 8(%rdi){%k2}; "
        "vpinsrq $1, %rdx, %xmm0, %xmm0; vpextrq $1, %xmm0, %rax; movzbl 7(%rax), %eax"
    )
    trace = run(assemble(tmp_path, code))
    assert (trace.result, trace.instructions) == (7, 20)
    assert "avx512vbmi" in trace.features


def test_the_stack_and_static_data_are_accounted_for(tmp_path):
    spill = ZMM + "sub $1000, %rsp; vmovdqu64 %zmm0, 8(%rsp); "
    trace = run(assemble(tmp_path, spill + "movq $0, 8(%rsp); add $1000, %rsp"))
    assert (trace.stack_bytes, trace.residue_bytes, trace.static_bytes) == (1008, 56, 0)
    trace = run(assemble(tmp_path, ZMM + ".lcomm x, 64; vmovdqu %ymm0, x(%rip); vmovdqu %xmm0, -40(%rsp)"))
    assert (trace.stack_bytes, trace.residue_bytes, trace.static_bytes) == (48, 16, 32)


def test_a_wipe_that_misses_at_one_alignment_of_the_stack_is_seen_there(tmp_path):
    program = assemble(tmp_path, "push (%rsi); mov %rsp, %rax; or $48, %rax; movq $0, (%rax); pop %rax")
    assert run(program).residue_bytes == 0
    with pytest.raises(Finding, match="read-only"):
        run(program, stack_shift=16)
    program = assemble(tmp_path, "push (%rsi); mov %rsp, %rax; and $-32, %rax; movq $0, (%rax); pop %rax")
    assert [run(program, stack_shift=shift).residue_bytes for shift in STACK_SHIFTS] == [8, 0, 8, 0]


def test_running_out_of_time_is_no_pass(tmp_path):
    with pytest.raises(Finding, match="time ran out"):
        run(assemble(tmp_path, "1: jmp 1b"), limit_seconds=0)


def test_a_mark_declassifies_one_register_and_only_where_marks_count(tmp_path):
    mark = "movzbl (%rsi), %eax; mov %eax, %ecx; nopl 0x6DEC0005(%rax); "
    program = assemble(tmp_path, mark + "movzbl (%rdx,%rax), %eax")
    assert {run(program, reveal=arbitrary(seed)).result for seed in range(200)} == set(range(6))
    assert len(run(program, reveal=arbitrary(0)).declassified) == 1
    with pytest.raises(Finding, match="depends on a secret"):
        run(program)
    with pytest.raises(Finding, match="depends on a secret"):
        run(assemble(tmp_path, mark + "movzbl (%rdx,%rcx), %eax"), reveal=arbitrary(0))


SOURCE = """
#include <immintrin.h>
#include <stdint.h>
#define WIDE __attribute__((target("avx512f,avx512bw,gfni")))
#define ARGUMENTS volatile uint8_t *out, const uint8_t *secret, const uint8_t *table
void branch(ARGUMENTS) { for (int i = 0; i < 64; i++) if (secret[i] & 1) out[i] = 1; }
void lookup(ARGUMENTS) { for (int i = 0; i < 64; i++) out[i] = table[secret[i]]; }
void divide(ARGUMENTS) { out[0] = (uint8_t)(secret[0] % table[7]); }
void overread(ARGUMENTS) { for (int i = 0; i < 64; i++) out[i] = secret[i + 1]; }
WIDE static __m512i mixed(const uint8_t *p) {
    return _mm512_gf2p8mul_epi8(_mm512_loadu_si512(p), _mm512_set1_epi8(3));
}
WIDE void wide_branch(ARGUMENTS) { if (_mm512_movepi8_mask(mixed(secret))) out[0] = 1; }
WIDE void wide_lookup(ARGUMENTS) {
    __m512i index = _mm512_srli_epi32(mixed(secret), 28);
    _mm512_storeu_si512((void *)out, _mm512_i32gather_epi32(index, table, 4));
}
int dispatch(void) {
    return __builtin_cpu_supports("avx512vl") ? 3 : __builtin_cpu_supports("vpclmulqdq") ? 2
         : __builtin_cpu_supports("avx2") ? 1 : 0;
}
"""
IN_C = {"branch": "branch", "lookup": "address", "divide": "latency", "overread": "bounds"}
IN_C |= {"wide_branch": "branch", "wide_lookup": "address"}


@pytest.mark.parametrize(
    ("cc", "flags"),
    [
        ("gcc", "-O0"),
        ("gcc", "-O3 -flto -fstack-protector-all"),
        ("clang", "-O2 -fno-pic"),
        ("clang-19", "-Os"),
    ],
)
def test_faults_planted_in_c_are_traced_to_their_line(tmp_path, cc, flags):
    compiler = Compiler((need(cc, cc),), ("-g", "-gdwarf-4", *flags.split()))
    program = build(tmp_path, "code.c", SOURCE, compiler, [*IN_C, "dispatch"])
    for entry, kind in IN_C.items():
        with pytest.raises(Finding, match=rf"at {entry}\+0x\w+ \(.*code\.c:\d+") as caught:
            run(program, entry)
        assert caught.value.kind == kind
    processors = (PORTABLE, AVX2, AVX2_VPCLMUL, AVX512)
    assert [program.on(isa).call("dispatch").result for isa in processors] == [0, 1, 2, 3]


def test_a_missing_or_malformed_symbol_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="does not define g"):
        build(tmp_path, "code.s", "f: ret\n", Compiler(), ["g"])
    with pytest.raises(InputError, match="not a C identifier"):
        build(tmp_path, "code.s", "f: ret\n", Compiler(), ["f,--version"])
