"""Instructions as the checker sees them. All that it takes from the iced-x86 decoder passes through here."""

from __future__ import annotations

from dataclasses import dataclass
from types import ModuleType
from typing import Any, NamedTuple

import iced_x86 as iced

from .machine import CF, MASKS, OF, PF, SF, VECTORS, WORD, ZERO, ZF, Finding


class Register(NamedTuple):
    slot: int
    size: int  # in bytes, as all sizes here
    shift: int = 0  # in bits: 8 for %ah to %dh


class Immediate(NamedTuple):
    value: int  # extended to 64 bits
    size: int = 8


@dataclass(frozen=True)
class Memory:
    size: int
    element_size: int
    base: int
    index: int
    scale: int
    displacement: int
    thread_local: bool
    alignment: int  # that the instruction demands
    index_size: int  # of an index vector; 0 if the index is not one


Operand = Register | Immediate | Memory


@dataclass(slots=True)
class Instruction:
    address: int
    following: int
    name: str  # Intel's mnemonic in lower case, without the v of VEX and EVEX
    operands: list[Operand]  # in Intel's order, the destination first
    reads_destination: bool  # as an input, apart from any masking
    legacy: bool  # neither VEX nor EVEX: writing an XMM register keeps the bits above it
    mask: int | None  # the opmask's slot
    element_size: int  # of the data, where the instruction has a form with a memory operand
    zeroing: bool
    broadcast: bool
    repeated: bool
    flags_changed: int
    flags_undefined: int
    flags_cleared: int
    features: tuple[str, ...]  # by GCC's names


class Accesses(NamedTuple):
    """All of an instruction's data, named among its operands or not."""

    reads: list[Register]  # without those that only form its address
    writes: list[Register]
    loads: bool
    stores: bool
    flags_read: int


def _names(enumeration: ModuleType) -> dict[Any, str]:
    return {value: name.lower() for name, value in vars(enumeration).items() if name.isupper()}


def _registers() -> dict[Any, Register]:
    table = {}
    for number, name in _names(iced.Register).items():
        about = iced.RegisterInfo(number)
        if iced.RegisterExt.is_gpr(number):
            slot = iced.RegisterExt.number(about.full_register)
            table[number] = Register(slot, about.size, 8 if name in ("ah", "bh", "ch", "dh") else 0)
        elif iced.RegisterExt.is_vector_register(number):
            table[number] = Register(VECTORS + about.number, about.size)
        elif iced.RegisterExt.is_k(number):
            table[number] = Register(MASKS + about.number, 8)
    return table


_MNEMONICS, _KINDS = _names(iced.Mnemonic), _names(iced.OpKind)
_FEATURES = {number: name.replace("_", "") for number, name in _names(iced.CpuidFeature).items()}
_FEATURES |= {iced.CpuidFeature.PCLMULQDQ: "pclmul", iced.CpuidFeature.BMI1: "bmi"}
_ACCESSES, _REGISTERS = _names(iced.OpAccess), _registers()
_FLAG_BITS = {iced.RflagsBits.CF: CF, iced.RflagsBits.PF: PF, iced.RflagsBits.ZF: ZF}
_FLAG_BITS |= {iced.RflagsBits.SF: SF, iced.RflagsBits.OF: OF}
_FLAGS = [sum(flag for bit, flag in _FLAG_BITS.items() if bit & bits) for bits in range(64)]
_ALIGNED = ("movdqa", "movap", "movnt")
_UNALIGNED = ("movdqu", "movup", "lddqu")
_INFO = iced.InstructionInfoFactory()
LONGEST_BYTES = 15


def unknown_instruction(what: str = "this instruction") -> Finding:
    return Finding("unknown", f"the checker does not know {what}")


def _address_register(number: Any) -> Register:
    if number in (iced.Register.NONE, iced.Register.RIP):  # the displacement includes %rip
        return Register(ZERO, 8)
    if number not in _REGISTERS or _REGISTERS[number].size < 8:
        raise unknown_instruction("32-bit addressing")
    return _REGISTERS[number]


def _memory(raw: iced.Instruction, name: str, legacy: bool) -> Memory:
    if raw.memory_segment == iced.Register.GS:
        raise unknown_instruction("the %gs segment")
    layout = iced.MemorySizeInfo(raw.memory_size)
    size, index = layout.size, _address_register(raw.memory_index)
    aligned = size >= 16 and (name.startswith(_ALIGNED) or (legacy and not name.startswith(_UNALIGNED)))
    return Memory(
        size,
        layout.element_size,
        _address_register(raw.memory_base).slot,
        index.slot,
        raw.memory_index_scale,
        raw.memory_displacement & WORD,
        raw.memory_segment == iced.Register.FS,
        size if aligned else 1,
        index.size if raw.is_vsib else 0,
    )


def _operand(raw: iced.Instruction, place: int, name: str, legacy: bool) -> Operand:
    kind = _KINDS[raw.op_kind(place)]
    if kind == "register" and raw.op_register(place) in _REGISTERS:
        return _REGISTERS[raw.op_register(place)]
    if kind == "memory":
        return _memory(raw, name, legacy)
    if kind.startswith("immediate"):
        return Immediate(raw.immediate(place) & WORD)
    if kind == "near_branch64":
        return Immediate(raw.near_branch_target)
    if kind in ("memory_seg_rsi", "memory_esrdi") and not raw.has_segment_prefix:
        return Immediate(0, iced.MemorySizeExt.size(raw.memory_size))  # of a string's element
    raise unknown_instruction("this kind of operand")


def decode(code: bytes, address: int) -> Instruction:
    """The instruction at the start of `code`."""
    raw = iced.Decoder(64, code, ip=address).decode()
    if raw.is_invalid:
        raise unknown_instruction("these bytes as an instruction")
    legacy = raw.encoding == iced.EncodingKind.LEGACY
    name = _MNEMONICS[raw.mnemonic]
    name = name if legacy else name.removeprefix("v")
    mask, zeroing = _REGISTERS[raw.op_mask].slot if raw.has_op_mask else None, raw.zeroing_masking
    if mask is not None:
        raw.op_mask, raw.zeroing_masking = iced.Register.NONE, False
    return Instruction(
        address,
        raw.next_ip,
        name,
        [_operand(raw, place, name, legacy) for place in range(raw.op_count)],
        _ACCESSES[_INFO.info(raw).op0_access] not in ("write", "cond_write"),
        legacy,
        mask,
        iced.MemorySizeExt.element_size(raw.memory_size),
        zeroing,
        raw.is_broadcast,
        raw.has_rep_prefix or raw.has_repne_prefix,
        _FLAGS[raw.rflags_modified & 63],
        _FLAGS[raw.rflags_undefined & 63],
        _FLAGS[raw.rflags_cleared & 63],
        tuple(_FEATURES[feature] for feature in raw.cpuid_features()),
    )


def accesses(code: bytes, address: int) -> Accesses:
    """Of the instruction at the start of `code`."""
    raw = iced.Decoder(64, code, ip=address).decode()
    info = _INFO.info(raw)
    named = {raw.op_register(place) for place in range(raw.op_count)}
    addressing = {raw.memory_base, raw.memory_index} - named
    used = [each for each in info.used_registers() if each.register in _REGISTERS]
    reads = [each for each in used if each.register not in addressing and "read" in _ACCESSES[each.access]]
    in_memory = " ".join(_ACCESSES[each.access] for each in info.used_memory())
    return Accesses(
        [_REGISTERS[each.register] for each in reads],
        [_REGISTERS[each.register] for each in used if "write" in _ACCESSES[each.access]],
        "read" in in_memory,
        "write" in in_memory,
        _FLAGS[raw.rflags_read & 63],
    )


def disassemble(code: bytes, address: int) -> str:
    """The instruction at the start of `code`, as objdump would spell it."""
    formatter = iced.Formatter(iced.FormatterSyntax.GAS)
    formatter.uppercase_hex = False
    formatter.branch_leading_zeros = False
    return formatter.format(iced.Decoder(64, code, ip=address).decode())
