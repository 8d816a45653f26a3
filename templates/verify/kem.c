/* Calls the functions of one scheme of a KEM between marks, once for each set of secrets. scheme.h has its sizes,
 * its calls and the coins.
 *
 * With no argument it lists the back ends that run here. Otherwise the first argument names one, and each other
 * reads CALL,AT_END. It prints the most stack that a call used, and a function that left secrets there, if
 * one did; or else a fault, with exit status 1.
 */
#define _DEFAULT_SOURCE
#include <stdint.h>

#include "marks.h"
#include "pages.h"

enum { EK, DK, CT, SS, KEYPAIR_COINS, ENCAPS_COINS, EXPANDED_EK, EXPANDED_DK, MOVED_EK, MOVED_DK, BUFFERS };
enum { PAINT = 0xA5, GAP_BYTES = 1 << 14, MOVED_BYTES = 8 };
#define PAINTED_WORD (UINT64_C(0x0101010101010101) * PAINT)
static unsigned char *at[BUFFERS];

#include "scheme.h"

/* The library's internals. A back end begins with these two. */
typedef const struct {
    const char *name;
    int (*usable)(void);
} Backend;
extern Backend *const KEM_NAME(backends)[];
Backend *KEM_NAME(chosen)(void);
void KEM_NAME(choose)(Backend *);

/* The linker sends the library's draws here, so that they are the coins of the current set of secrets. */
int RANDOM(__real)(uint8_t *, size_t);
int RANDOM(__wrap)(uint8_t *out, size_t bytes) {
#if HAS_GENERATOR
    const int status = RANDOM(__real)(out, bytes);
#else
    const int status = 0;
#endif
    memcpy(out, at[drawn_from], bytes);
    draws = draws + 1;
    return status;
}

static Pages pages[BUFFERS], stack;
static unsigned char *saved[CASES][BUFFERS], *first_stack, *volatile stack_top;
static volatile int call, turn, status;

static void fail(const char *fault) {
    printf("%s %s", calls[call].name, fault);
    exit(1);
}

/* Each buffer touches a guard page, but for the expanded keys, which keep their alignment or lose it. */
static void lay_out(int at_end) {
    for (int i = 0; i < BUFFERS; i++) {
        at[i] = pages[i].start + (i >= MOVED_EK ? MOVED_BYTES : 0);
        if (at_end && i < EXPANDED_EK) at[i] += pages[i].bytes - sizes[i];
    }
}

static void damage(unsigned char *bytes, size_t size, int how) {
    if (how == FLIPPED) bytes[size / 2] ^= 1;
    if (how == ZERO || how == SPARSE) memset(bytes, 0, size);
    if (how == SPARSE) bytes[size / 3] = 4;
    if (how == ONES) memset(bytes, 0xFF, size);
}

static void make_secrets(int which) {
    memcpy(at[KEYPAIR_COINS], cases[which].keypair_coins, sizes[KEYPAIR_COINS]);
    memcpy(at[ENCAPS_COINS], cases[which].encaps_coins, sizes[ENCAPS_COINS]);
    make_keys_and_ciphertext();
    damage(at[CT], sizes[CT], cases[which].damage);
    damage(at[EK], sizes[EK], cases[which].damage);
    make_expanded_keys();
    memcpy(at[MOVED_EK], at[EXPANDED_EK], sizes[MOVED_EK]);
    memcpy(at[MOVED_DK], at[EXPANDED_DK], sizes[MOVED_DK]);
    for (int i = 0; i < BUFFERS; i++) saved[which][i] = memcpy(guarded(sizes[i]).start, at[i], sizes[i]);
}

/* Calls from far enough down that neither the marks nor the thread's exit disturb what the call leaves. */
static __attribute__((noinline)) void run_deep(void) {
    volatile unsigned char gap[GAP_BYTES];
    stack_top = (unsigned char *)gap;
    status = make_call(call);
    gap[0] = 0;
}

static void *run_marked(void *unused) {
    mark(MARK_BEGIN);
    run_deep();
    mark(MARK_END);
    return unused;
}

/* A thread inherits registers and the callee may save them, so nothing in a register tells two turns apart. */
static __attribute__((noinline)) void load_secrets(void) {
    for (int i = 0; i < BUFFERS; i++) memcpy(at[i], saved[turn][i], sizes[i]);
    memset(stack.start, PAINT, stack.bytes);
    drawn_from = calls[call].coins;
    draws = 0;
}

static size_t peak;
static const char *residue_in = ""; /* told at the end, since a leak, which also shows here, matters more */

static __attribute__((noinline)) void judge_call(void) {
    const size_t below = (size_t)(stack_top - stack.start);
    size_t untouched = 0;
    while (untouched < below && *(const uint64_t *)(stack.start + untouched) == PAINTED_WORD) untouched += 8;
    if (below - untouched > peak) peak = below - untouched;
    if (status && !calls[call].judges) fail("does not always return 0");
    if (calls[call].coins && !draws) fail(NO_DRAW);
    if (turn == 0) memcpy(first_stack, stack.start, below);
    /* A verdict is public, and may stay on the stack. The first case's key is a good one. */
    if (status == 0 && memcmp(first_stack, stack.start, below)) residue_in = calls[call].name;
}

int main(int count, char **arguments) {
    static Backend *volatile wanted, *volatile before_call;
    for (Backend *const *each = KEM_NAME(backends); *each; each++) {
        if (count < 2 && (*each)->usable()) puts((*each)->name);
        if (count >= 2 && !strcmp((*each)->name, arguments[1])) wanted = *each;
    }
    if (!wanted) return count < 2 ? 0 : 2;
    const int is_first_choice = KEM_NAME(chosen)() == wanted;
    KEM_NAME(choose)(wanted);
    for (int i = 0; i < BUFFERS; i++) pages[i] = guarded(sizes[i] + MOVED_BYTES);
    stack = guarded(STACK_BYTES + 4 * GAP_BYTES);
    first_stack = guarded(stack.bytes).start;
    lay_out(0);
    for (int which = 0; which < CASES; which++) make_secrets(which);
    for (int group = 2, number, at_end; group < count; group++) {
        if (sscanf(arguments[group], "%d,%d", &number, &at_end) != 2) return 2;
        lay_out(at_end);
        call = number;
        before_call = is_first_choice && at_end ? NULL : wanted; /* NULL makes it a process's first call */
        for (turn = 0; turn < CASES; turn = turn + 1) {
            load_secrets();
            KEM_NAME(choose)(before_call);
            pthread_join(start(run_marked, NULL, stack), NULL);
            if (KEM_NAME(chosen)() != wanted) fail("writes static data: more than a dispatcher's choice");
            judge_call();
        }
    }
    printf("%zu %s", peak, residue_in);
    return 0;
}
