/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * The paper's machine as a plugin for qemu-riscv32: it counts every event that can take time, for
 * direct-mapped, write-back caches of several sizes at once. Cycles are the sum of those counts, each times
 * its latency.
 *
 * Its arguments are line=BYTES, partitions=COUNT, and ways=COUNT for each cache, the smallest first; all are
 * powers of two. At the end of each step it writes one line to the file `steps`, with what it has counted
 * since the last:
 *
 *   instructions, those on vectors, rounds, multiplies, jumps; then misses and write-backs for each cache
 *
 * A cache instruction takes a round for each `partitions` lines, and is not among the other instructions. A
 * line that it overwrites whole is not fetched. A jump is any instruction that is not followed by the next
 * one.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "interface.h"
#include "marks.h"

enum { INSTRUCTIONS, VECTOR, ROUNDS, MULTIPLIES, JUMPS, EVENTS };
enum { MOST_CACHES = 16 };
enum {
    LOAD = 0x03,
    VECTOR_LOAD = 0x07,
    CACHE = 0x0B,
    STORE = 0x23,
    VECTOR_STORE = 0x27,
    OP = 0x33,
    VECTOR_OP = 0x57
};

typedef struct {
    uint32_t line; /* an address over the size of a line. No program uses line 0, so that stands for none. */
    int is_dirty;
} Place;

typedef struct {
    size_t places;
    Place *at;
    uint64_t misses, write_backs;
} Cache;

typedef struct {
    uint64_t start, end, events[EVENTS];
} Block;

static FILE *out;
static Cache caches[MOST_CACHES];
static size_t cache_count, line_bits, partitions;
static uint64_t events[EVENTS], expected;

/* Whatever a cache holds, each larger one holds too, and it is dirty there if it is dirty here. */
static inline void touch(uint64_t address, int writes, int fetches) {
    const uint32_t line = (uint32_t)address >> line_bits;
    for (Cache *cache = caches; cache < caches + cache_count; cache++) {
        Place *const place = &cache->at[line & (cache->places - 1)];
        if (place->line == line && place->is_dirty >= writes)
            return;
        if (place->line != line) {
            cache->misses += (uint64_t)fetches;
            cache->write_backs += (uint64_t)place->is_dirty;
        }
        *place = (Place){line, writes};
    }
}

#define DEFINE_ACCESS(name, writes, fetches)                                           \
    static void name(unsigned thread, uint32_t kind, uint64_t address, void *unused) { \
        (void)thread, (void)kind, (void)unused;                                        \
        touch(address, writes, fetches);                                               \
    }
DEFINE_ACCESS(on_read, 0, 1)
DEFINE_ACCESS(on_write, 1, 1)
DEFINE_ACCESS(on_whole_write, 1, 0)

static void on_block(unsigned thread, void *argument) {
    const Block *block = argument;
    (void)thread;
    for (int i = 0; i < JUMPS; i++)
        events[i] += block->events[i];
    events[JUMPS] += block->start != expected;
    expected = block->end;
}

static void count(Block *block, uint32_t code) {
    const uint32_t opcode = code & 0x7F, funct3 = code >> 12 & 7;
    if (opcode == CACHE) {
        block->events[ROUNDS] += (((code >> 25 & 3) << 5 | (code >> 7 & 31)) + partitions - 1) / partitions;
        return;
    }
    block->events[INSTRUCTIONS]++;
    block->events[VECTOR] +=
        opcode == VECTOR_LOAD || opcode == VECTOR_STORE || (opcode == VECTOR_OP && funct3 != 7);
    block->events[MULTIPLIES] += opcode == OP && code >> 25 == 1;
}

/* system.c says what is emulated. The return from a signal has no symbol. */
static void on_translation(uint64_t plugin, Translation *translation) {
    const size_t length = qemu_plugin_tb_n_insns(translation);
    const char *symbol = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(translation, 0));
    const int is_counted = symbol && strncmp(symbol, "emulate", 7) != 0 && !strstr(symbol, "sigreturn");
    Block *block = calloc(1, sizeof *block);
    (void)plugin;
    if (!block)
        abort();
    for (size_t i = 0; i < length; i++) {
        Instruction *instruction = qemu_plugin_tb_get_insn(translation, i);
        const uint8_t *bytes = qemu_plugin_insn_haddr(instruction);
        const uint32_t code = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
        const uint32_t opcode = code & 0x7F;
        OnAccess *on_access = NULL;
        if (is_counted && (opcode == LOAD || opcode == VECTOR_LOAD))
            on_access = on_read;
        else if (is_counted && (opcode == STORE || opcode == VECTOR_STORE))
            on_access = on_write;
        else if (opcode == LOAD && (code >> 7 & 31) == 0)
            on_access = code >> 12 & 7 ? on_whole_write : on_read;
        if (on_access)
            qemu_plugin_register_vcpu_mem_cb(instruction, on_access, NO_REGISTERS, READS_AND_WRITES, NULL);
        count(block, code);
    }
    block->start = qemu_plugin_insn_vaddr(qemu_plugin_tb_get_insn(translation, 0));
    block->end = block->start + 4 * length;
    if (is_counted)
        qemu_plugin_register_vcpu_tb_exec_cb(translation, on_block, NO_REGISTERS, block);
}

static void on_system_call(uint64_t plugin, unsigned thread, int64_t number, uint64_t first, uint64_t b,
                           uint64_t c, uint64_t d, uint64_t e, uint64_t f, uint64_t g, uint64_t h) {
    (void)plugin, (void)thread, (void)number, (void)b, (void)c, (void)d, (void)e, (void)f, (void)g, (void)h;
    if ((uint32_t)first != (uint32_t)MARK_END)
        return;
    for (int i = 0; i < EVENTS; i++)
        fprintf(out, "%" PRIu64 " ", events[i]);
    memset(events, 0, sizeof events);
    for (Cache *cache = caches; cache < caches + cache_count; cache++) {
        fprintf(out, "%" PRIu64 " %" PRIu64 " ", cache->misses, cache->write_backs);
        cache->misses = cache->write_backs = 0;
    }
    fprintf(out, "\n");
    fflush(out);
}

int qemu_plugin_install(uint64_t plugin, const void *about, int argument_count, char **arguments) {
    size_t line_bytes = 0, ways;
    (void)about;
    for (int i = 0; i < argument_count; i++) {
        if (sscanf(arguments[i], "line=%zu", &line_bytes) ||
            sscanf(arguments[i], "partitions=%zu", &partitions))
            continue;
        if (sscanf(arguments[i], "ways=%zu", &ways) != 1 || !partitions || cache_count == MOST_CACHES)
            return 1;
        caches[cache_count] = (Cache){ways * partitions, calloc(ways * partitions, sizeof(Place)), 0, 0};
        if (!caches[cache_count++].at)
            return 1;
    }
    while (line_bytes >> line_bits > 1)
        line_bits++;
    out = fopen("steps", "w");
    if (!out)
        return 1;
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(plugin, on_system_call);
    return 0;
}
