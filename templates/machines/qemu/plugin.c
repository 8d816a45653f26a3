/* A plugin for qemu-user that watches one thread from each MARK_BEGIN to the next MARK_END: a span.
 *
 * An event is the start of a block of instructions, or an access to memory. Lines go to the file `spans`:
 *   span INSTRUCTIONS     after each span
 * With the argument `trace=on`, also:
 *   chunk DIGEST          of the span's events so far, after each CHUNK_EVENTS of them and at its end
 *   code ADDRESS TEXT     for each instruction, when a span first reaches its block
 * With `show=N` too, also:
 *   event CODE DATA       for each event of each span's chunk N; DATA is 0 for a block
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "interface.h"
#include "marks.h"

enum { CHUNK_EVENTS = 1 << 14, NOBODY = -1 };

typedef struct {
    uint64_t address;
    char *text;
} Line;

typedef struct {
    size_t length;
    int listed;
    Line lines[];
} Block;

static FILE *out;
static int tracing;
static long watched = NOBODY; /* the thread */
static uint64_t instructions, events, digest, shown_chunk = UINT64_MAX;

static void record(uint64_t code, uint64_t data) {
    /* Each step is a bijection of the digest, so no single differing event goes unseen. */
    digest = (digest ^ data ^ code << 32) * UINT64_C(0x9E3779B97F4A7C15);
    digest ^= digest >> 29;
    if (events / CHUNK_EVENTS == shown_chunk) fprintf(out, "event %" PRIx64 " %" PRIx64 "\n", code, data);
    if (++events % CHUNK_EVENTS == 0) fprintf(out, "chunk %" PRIx64 "\n", digest);
}

static void on_block(unsigned thread, void *argument) {
    Block *block = argument;
    if ((long)thread != watched) return;
    instructions += block->length;
    if (!tracing) return;
    record(block->lines[0].address, 0);
    for (size_t i = 0; !block->listed && i < block->length; i++)
        fprintf(out, "code %" PRIx64 " %s\n", block->lines[i].address, block->lines[i].text);
    block->listed = 1;
}

static void on_access(unsigned thread, uint32_t kind, uint64_t address, void *line) {
    (void)kind;
    if ((long)thread == watched) record(((const Line *)line)->address, address);
}

static void on_translation(uint64_t plugin, Translation *translation) {
    const size_t length = qemu_plugin_tb_n_insns(translation);
    Block *block = calloc(1, sizeof *block + length * sizeof *block->lines);
    (void)plugin;
    if (!block) abort();
    block->length = length;
    for (size_t i = 0; tracing && i < length; i++) {
        Instruction *instruction = qemu_plugin_tb_get_insn(translation, i);
        block->lines[i] = (Line){qemu_plugin_insn_vaddr(instruction), qemu_plugin_insn_disas(instruction)};
        qemu_plugin_register_vcpu_mem_cb(instruction, on_access, NO_REGISTERS, READS_AND_WRITES,
                                         &block->lines[i]);
    }
    qemu_plugin_register_vcpu_tb_exec_cb(translation, on_block, NO_REGISTERS, block);
}

static void on_system_call(uint64_t plugin, unsigned thread, int64_t number, uint64_t first, uint64_t b,
                           uint64_t c, uint64_t d, uint64_t e, uint64_t f, uint64_t g, uint64_t h) {
    (void)plugin, (void)number, (void)b, (void)c, (void)d, (void)e, (void)f, (void)g, (void)h;
    if ((uint32_t)first == (uint32_t)MARK_BEGIN) {
        instructions = events = digest = 0;
        watched = (long)thread;
    } else if ((uint32_t)first == (uint32_t)MARK_END && (long)thread == watched) {
        watched = NOBODY;
        if (tracing) fprintf(out, "chunk %" PRIx64 "\n", digest);
        fprintf(out, "span %" PRIu64 "\n", instructions);
        fflush(out);
    }
}

int qemu_plugin_install(uint64_t plugin, const void *about, int count, char **arguments) {
    (void)about;
    for (int i = 0; i < count; i++) {
        if (!strcmp(arguments[i], "trace=on")) tracing = 1;
        if (!strncmp(arguments[i], "show=", 5)) shown_chunk = strtoull(arguments[i] + 5, NULL, 10);
    }
    out = fopen("spans", "w");
    if (!out) return 1;
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(plugin, on_system_call);
    return 0;
}
