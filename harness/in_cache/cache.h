/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Nugier and Migliore's seven cache instructions, as RISC-V instructions in the R4 format.
 *
 *   31..27  26..25   24..20  19..15  14..12     11..7    6..0
 *   rs3     count    rs2     rs1     operation  count    custom-0
 *           (high)                              (low)
 *
 * Each works on `count` whole lines, from 1 to 127. rs1 has the destination's address, and rs2 and rs3 the
 * sources'. The paper gives the format; the opcode, the operations' numbers and the order of the registers
 * are ours.
 *
 * An address is tag | way | partition | offset. All operands must start a line and agree in their partition,
 * and no two different lines of one instruction may need the same place in the cache. Anything else is a
 * fault.
 *
 * The build defines WAYS, PARTITIONS and LINE_BYTES, each a power of two.
 */
#ifndef IN_CACHE_CACHE_H
#define IN_CACHE_CACHE_H

#include <stddef.h>
#include <stdint.h>

#define WAY_BYTES (PARTITIONS * LINE_BYTES)
#define CACHE_BYTES (WAYS * WAY_BYTES)

#define CACHE_OPCODE 0x0B
enum { COPY, COMPARE, AND, OR, XOR, NOT, SET };

#define ENCODED(operation, count, first, a, b, ...)                                                      \
    __asm__ volatile(".insn r4 %[opcode], %[funct3], %[high], x%[low], %[rs1], %z[rs2], %z[rs3]"         \
                     : __VA_ARGS__                                                                       \
                     : first [rs2] "rJ"(a), [rs3] "rJ"(b), [opcode] "i"(CACHE_OPCODE),                   \
                       [funct3] "i"(operation), [high] "i"((count) / 32), [low] "i"((count) % 32)        \
                     : "memory")
#define INTO(to) [rs1] "r"(to),

#define CCPY(to, a, count) ENCODED(COPY, count, INTO(to), a, 0, )
#define CNOT(to, a, count) ENCODED(NOT, count, INTO(to), a, 0, )
#define CAND(to, a, b, count) ENCODED(AND, count, INTO(to), a, b, )
#define COR(to, a, b, count) ENCODED(OR, count, INTO(to), a, b, )
#define CXOR(to, a, b, count) ENCODED(XOR, count, INTO(to), a, b, )
/* Fills the lines with zeros if `bit` is 0, and else with ones. */
#define CSET(to, bit, count) ENCODED(SET, count, INTO(to), bit, 0, )
/* The variable `equal` becomes 1 if the lines are, and else 0. */
#define CCMP(equal, a, b, count) ENCODED(COMPARE, count, , a, b, [rs1] "=r"(equal))

/* A slot is the room for one row of the matrix: whole ways, so that any two slots are aligned. */
#define SLOT_BYTES (WAY_BYTES > 512 ? WAY_BYTES : 512)
#define SLOT_LINES (SLOT_BYTES / LINE_BYTES)
#define CACHE_SLOTS (CACHE_BYTES / SLOT_BYTES)

/* The first few slots of the cache are reserved for masks and sums, and the rows' addresses skip them. */
#define SLOTS_FOR(rows, reserved) ((rows) + ((rows) / (CACHE_SLOTS - (reserved)) + 1) * (reserved))

static inline uint8_t *next_slot(uint8_t *slot, size_t reserved) {
    slot += SLOT_BYTES;
    return (uintptr_t)slot % CACHE_BYTES ? slot : slot + reserved * SLOT_BYTES;
}

#endif
