"""x86-64 instructions as data, and how many bytes each one takes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ....ir.vector import Address

XMM, YMM, ZMM = 16, 32, 64  # bytes
VEX_REGISTERS = 16
LOW_REGISTERS = 8  # those that the r/m field names with no extension bit
FUNCTION_ALIGNMENT = 32
_VECTOR_NAMES = {XMM: "xmm", YMM: "ymm", ZMM: "zmm"}


class Vector(NamedTuple):
    number: int
    width: int  # in bytes

    @property
    def name(self) -> str:
        return f"{_VECTOR_NAMES[self.width]}{self.number}"


@dataclass(frozen=True)
class General:
    """A 64-bit general register."""

    name: str
    number: int


@dataclass(frozen=True)
class Mask:
    number: int

    @property
    def name(self) -> str:
        return f"k{self.number}"


RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11, R12, R13, R14, R15 = (
    General(name, number)
    for number, name in enumerate(
        ["rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", *(f"r{n}" for n in range(8, 16))]
    )
)


class Place(NamedTuple):
    """Memory at an address of the IR, which has no register to point at it yet."""

    address: Address
    width: int  # bytes touched
    copies: int = 0  # of one word, where the instruction broadcasts it


class Memory(NamedTuple):
    """`base` + `offset`. A base that is a string names a table, reached from %rip."""

    base: General | str
    offset: int = 0
    width: int = 8
    copies: int = 0


# An integer is an immediate, and a string is the function that is called.
Operand = Vector | General | Mask | Place | Memory | int | str


class Instruction(NamedTuple):
    """Operands are in Intel's order, destination first."""

    mnemonic: str
    operands: tuple[Operand, ...] = ()
    mask: int = 0  # a mask register; before masks are placed, the bits that it must hold
    zeroing: bool = False


@dataclass(frozen=True)
class Comment:
    text: str


@dataclass(frozen=True)
class Unwind:
    """A directive for unwinders. It takes no bytes."""

    text: str


@dataclass(frozen=True)
class Repeat:
    """`body`, again and again until its last instruction sets the zero flag."""

    body: tuple[Instruction, ...]


Line = Instruction | Comment | Unwind | Repeat


def do(mnemonic: str, *operands: Operand) -> Instruction:
    return Instruction(mnemonic, operands)


# Instructions are selected under their AVX2 names. These have another name in their EVEX form.
_EVEX_NAMES = {
    "vmovdqa": "vmovdqa64",
    "vmovdqu": "vmovdqu64",
    "vpxor": "vpxorq",
    "vpand": "vpandq",
    "vinserti128": "vinserti64x2",
    "vextracti128": "vextracti64x2",
}
_EVEX_ONLY = frozenset({"vpternlogq", "valignd", "vshufi64x2", "vpermb"})
# The opcodes that begin 0F, which alone can take the two-byte VEX prefix.
_SHORT_VEX = frozenset(
    {"vmovdqa", "vmovdqu", "vmovd", "vmovq", "vpxor", "vpand", "vpsllq", "vpsrlq", "vshufpd"}
    | {f"vpunpck{side}{units}" for side in "lh" for units in ("bw", "wd", "dq", "qdq")}
)
# On Intel's cores these issue their memory operand apart, so that it costs as much as a load.
UNFUSED = frozenset(
    {"vpclmulqdq", "vinserti128", "vinserti64x4", "vpblendd", "vperm2i128", "valignd", "vshufi64x2"}
)
_FIXED_BYTES = {"ret": 1, "endbr64": 4, "vzeroupper": 3, "vzeroall": 3, "call": 5, "dec": 3, "inc": 3}


def is_evex(instruction: Instruction) -> bool:
    if instruction.mask or instruction.mnemonic in _EVEX_ONLY:
        return True
    for operand in instruction.operands:
        if isinstance(operand, Vector):
            if operand.width == ZMM or operand.number >= VEX_REGISTERS:
                return True
        elif isinstance(operand, Place | Memory) and operand.copies:
            return True
    return False


def full_mnemonic(instruction: Instruction) -> str:
    name = instruction.mnemonic
    return _EVEX_NAMES[name] if name in _EVEX_NAMES and is_evex(instruction) else name


def fits_byte(number: int, unit: int = 1) -> bool:
    """Whether a signed byte, counting in `unit`s as EVEX displacements do, can hold `number`."""
    return number % unit == 0 and -128 * unit <= number < 128 * unit


def _address_bytes(memory: Memory, unit: int) -> int:
    """What follows the ModRM byte."""
    if isinstance(memory.base, str):
        return 4
    code = memory.base.number % LOW_REGISTERS
    sib = 1 if code == RSP.number else 0
    if memory.offset == 0 and code != RBP.number:
        return sib
    return sib + (1 if fits_byte(memory.offset, unit) else 4)


def _vex_bytes(instruction: Instruction, memory: Memory | None) -> int:
    if instruction.mnemonic not in _SHORT_VEX:
        return 3
    if memory is not None:
        return 2 if isinstance(memory.base, str) or memory.base.number < LOW_REGISTERS else 3
    numbers = [operand.number for operand in instruction.operands if isinstance(operand, Vector)]
    # A move between registers has two opcodes, one with either operand in the r/m field.
    in_rm_field = min(numbers) if instruction.mnemonic == "vmovdqa" else numbers[-1]
    return 2 if in_rm_field < LOW_REGISTERS else 3


def _instruction_bytes(instruction: Instruction) -> int:
    name, operands = instruction.mnemonic, instruction.operands
    if name in _FIXED_BYTES:
        return _FIXED_BYTES[name]
    first, last = operands[0], operands[-1]
    if name in ("push", "pop") and isinstance(first, General):
        return 1 if first.number < LOW_REGISTERS else 2
    memory = next((operand for operand in operands if isinstance(operand, Memory)), None)
    if name[0] in "vk":
        evex = is_evex(instruction)
        size = (4 if evex else _vex_bytes(instruction, memory)) + 2  # the prefix, the opcode and ModRM
        if memory:
            size += _address_bytes(memory, memory.width if evex else 1)
        return size + 1 if isinstance(last, int) else size
    if not isinstance(last, int):
        return 3 + (_address_bytes(memory, 1) if memory else 0)
    if name != "mov" and fits_byte(last):
        return 4
    return 6 if first == RAX and name in ("add", "sub", "cmp", "and") else 7


def line_bytes(line: Line) -> int:
    """The length of the shortest encoding, which is the one that assemblers choose."""
    if isinstance(line, Repeat):
        body = sum(map(_instruction_bytes, line.body))
        return body + (2 if fits_byte(-body - 2) else 6)
    return _instruction_bytes(line) if isinstance(line, Instruction) else 0
