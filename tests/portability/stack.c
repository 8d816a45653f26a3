/* Runs a kernel's entry points on stacks of our own. subject.h has ENTRIES, call() and k.h.
 * Prints the first broken promise and exits with 1, or prints the depth of entry 0, the one that wipes. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

enum { PAGE = 4096, PAINT = 0xA5, BUFFER_WORDS = 1 << 16, SHORT_STACKS = 24 };
static uint64_t buffers[5][BUFFER_WORDS] __attribute__((aligned(64)));
static uint32_t positions[256];

#include "subject.h"

enum { ROOM = (K_STACK_BYTES / PAGE + 16) * PAGE };
static unsigned char *stack;
static int entry;
static uintptr_t top;
static uint64_t upper_halves[16][2];

static void fail(const char *what, long number) {
    printf("entry %d %s: %ld\n", entry, what, number);
    exit(1);
}

static void fill(uint64_t state) {
    for (size_t i = 0; i < 5 * BUFFER_WORDS; i++) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        buffers[i % 5][i / 5] = state;
        positions[i % 256] = (uint32_t)(state >> 58);
    }
}

static void work(void) {
    volatile unsigned char here = 0;
    top = (uintptr_t)&here;
    call(entry);
#ifdef HAS_UPPER_HALVES
    __asm__ volatile(".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n"
                     "vextractf128 $1, %%ymm\\n, 16*\\n(%0)\n.endr" : : "r"(upper_halves) : "memory");
#endif
    top += here;
}

/* On the stack that ends at stack + end. Every run starts with the same registers. */
static void run_below(size_t end) {
    static ucontext_t outside, first, inside;
    if (!first.uc_link) {
        getcontext(&first);
        first.uc_link = &outside;
    }
    inside = first;
    inside.uc_stack.ss_sp = stack;
    inside.uc_stack.ss_size = end;
    makecontext(&inside, work, 0);
    swapcontext(&outside, &inside);
}

static size_t painted_bytes(void) {
    size_t count = 0;
    while (count < ROOM && stack[count] == PAINT) count++;
    return count;
}

static long depth_with(uint64_t seed) {
    fill(seed);
    memset(stack, PAINT, ROOM);
    run_below(ROOM);
    return (long)(top - (uintptr_t)(stack + painted_bytes()));
}

/* With `left` bytes above a guard page, the call must fault there and write nothing beyond it. */
static void check_short_stack(size_t left) {
    const size_t guard = (ROOM - left) / PAGE * PAGE - PAGE;
    int status;
    memset(stack, PAINT, ROOM);
    if (fork() == 0) {
        const struct rlimit no_core = {0, 0};
        setrlimit(RLIMIT_CORE, &no_core);
        mprotect(stack + guard, PAGE, PROT_NONE);
        run_below(guard + PAGE + left);
        _exit(0);
    }
    wait(&status);
    if (painted_bytes() < guard) fail("writes beyond the guard page, with bytes left", (long)left);
    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGSEGV) fail("does not fault, with bytes left", (long)left);
}

int main(void) {
    unsigned char *before = malloc(ROOM);
    long wiping_depth = 0;
    stack = mmap(NULL, ROOM, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (entry = 0; entry < ENTRIES; entry++) {
        call(entry); /* the first call asks the CPU, and binds symbols */
        const long depth = depth_with(1);
        if (depth > K_STACK_BYTES) fail("overruns K_STACK_BYTES by", depth - K_STACK_BYTES);
        for (int i = 0; i < 16; i++) {
            if (upper_halves[i][0] | upper_halves[i][1]) fail("leaves dirty the upper half of register", i);
        }
        if (entry == 0) {
            wiping_depth = depth;
            memcpy(before, stack, ROOM);
            depth_with(2);
            for (long i = 0; i < (long)(top - (uintptr_t)stack); i++) {
                if (before[i] != stack[i]) fail("leaves a secret at depth", ROOM - i);
            }
        }
        for (long i = 0; i < SHORT_STACKS && depth > 1024; i++) {
            check_short_stack((size_t)(512 + i * (depth - 1024) / SHORT_STACKS) / 16 * 16);
        }
    }
    printf("%ld of %ld\n", wiping_depth, (long)K_STACK_BYTES);
    return 0;
}
