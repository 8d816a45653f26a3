/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Starts a program under qemu-riscv32, and carries out its cache instructions.
 *
 * QEMU does not know them, so each raises SIGILL, and the handler here does its work. The plugin counts
 * nothing in a function whose name begins with `emulate`, but for two loads into x0: lb says that a line is
 * read, and lh that all of it is written.
 */
#include "system.h"

#include "cache.h"
#include "marks.h"

enum { DUP = 23, READ = 63, WRITE = 64, EXIT = 93, SIGACTION = 134 };
enum { SIGILL = 4, SA_SIGINFO = 4, REGISTERS_AT = 160 /* in a ucontext_t: the pc, then x1 to x31 */ };

static inline __attribute__((always_inline)) long call(long number, long a, long b, long c, long d) {
    register long a0 __asm__("a0") = a, a1 __asm__("a1") = b, a2 __asm__("a2") = c, a3 __asm__("a3") = d;
    register long a7 __asm__("a7") = number;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a3), "r"(a7) : "memory");
    return a0;
}

static void fail(const char *cause) {
    for (; *cause; cause++)
        call(WRITE, 2, (long)cause, 1, 0);
    call(EXIT, 1, 0, 0, 0);
}

static void move_all(long how, long stream, uintptr_t at, size_t bytes) {
    while (bytes > 0) {
        const long moved = call(how, stream, (long)at, (long)bytes, 0);
        if (moved <= 0)
            fail("a stream ended too soon\n");
        at += (size_t)moved;
        bytes -= (size_t)moved;
    }
}

void read_all(void *to, size_t bytes) {
    move_all(READ, 0, (uintptr_t)to, bytes);
}

void write_all(const void *from, size_t bytes) {
    move_all(WRITE, 1, (uintptr_t)from, bytes);
}

void end_step(void) {
    call(DUP, MARK_END, 0, 0, 0);
}

static void emulate_checks(const uintptr_t *operands, size_t count, size_t bytes) {
    if (bytes == 0 || bytes > CACHE_BYTES)
        fail("cache fault: the count of lines is 0, or more than the cache has\n");
    for (size_t i = 0; i < count; i++) {
        if (operands[i] % LINE_BYTES)
            fail("cache fault: an operand does not start a line\n");
        for (size_t j = 0; j < i; j++) {
            const uintptr_t apart = (operands[i] - operands[j]) % CACHE_BYTES;
            if (apart % WAY_BYTES)
                fail("cache fault: two operands are in different partitions\n");
            if (operands[i] != operands[j] && (apart < bytes || CACHE_BYTES - apart < bytes))
                fail("cache fault: two operands need the same place in the cache\n");
        }
    }
}

static void emulate(int number, void *about, void *context) {
    uint32_t *const x = (uint32_t *)context + REGISTERS_AT / 4;
    const uint32_t code = *(const uint32_t *)x[0], operation = code >> 12 & 7, first = code >> 15 & 31;
    const size_t bytes = ((code >> 25 & 3) << 5 | (code >> 7 & 31)) * LINE_BYTES;
    const uint32_t rs2 = code >> 20 & 31, rs3 = code >> 27;
    const uintptr_t operands[3] = {first ? x[first] : 0, rs2 ? x[rs2] : 0, rs3 ? x[rs3] : 0};
    const size_t sources = operation == SET ? 0 : operation == COPY || operation == NOT ? 1 : 2;
    const int writes = operation != COMPARE;
    word *const to = (word *)operands[0];
    const word *const a = (const word *)operands[1], *const b = (const word *)operands[2];
    uint32_t differ = 0;

    (void)number, (void)about;
    if ((code & 0x7F) != CACHE_OPCODE || operation > SET)
        fail("illegal instruction\n");
    emulate_checks(operands + !writes, sources + (size_t)writes, bytes);
    for (size_t at = 0; at < bytes; at += LINE_BYTES) {
        for (size_t i = 1; i <= sources; i++)
            __asm__ volatile("lb x0, 0(%0)" : : "r"(operands[i] + at));
        if (writes)
            __asm__ volatile("lh x0, 0(%0)" : : "r"(operands[0] + at));
    }
#define EACH_WORD(statement)               \
    for (size_t i = 0; i < bytes / 4; i++) \
        statement;                         \
    break
    switch (operation) {
    case COPY: EACH_WORD(to[i] = a[i]);
    case NOT: EACH_WORD(to[i] = ~a[i]);
    case AND: EACH_WORD(to[i] = a[i] & b[i]);
    case OR: EACH_WORD(to[i] = a[i] | b[i]);
    case XOR: EACH_WORD(to[i] = a[i] ^ b[i]);
    case SET: EACH_WORD(to[i] = operands[1] ? UINT32_MAX : 0);
    default: EACH_WORD(differ |= a[i] ^ b[i]);
    }
    if (!writes && first)
        x[first] = differ == 0;
    x[0] += 4;
}

void start(void);
void start(void) {
    static const struct {
        void (*handler)(int, void *, void *);
        uint32_t flags, blocked[2];
    } action = {emulate, SA_SIGINFO, {0, 0}};
    if (call(SIGACTION, SIGILL, (long)&action, 0, sizeof action.blocked) != 0)
        fail("cannot catch SIGILL\n");
    call(EXIT, run(), 0, 0, 0);
}

/* The stack is the program's own, so that its place in the cache does not depend on the environment. */
__asm__(".globl _start\n"
        ".pushsection .text\n"
        "_start: la sp, stack_top\n"
        "        j start\n"
        ".popsection\n"
        ".pushsection .bss\n"
        ".balign 16\n"
        ".skip 16384\n"
        "stack_top:\n"
        ".popsection\n");
