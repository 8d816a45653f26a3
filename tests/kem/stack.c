/* Runs every public function of every scheme and back end in a thread with a guarded stack.
 * Prints, for each, the bytes of stack that it used, and in how many of them two calls with different
 * secrets left different values.
 *
 *   stack
 *   stack careless      leaves out the wipe of the frames, to show that it would be missed
 *   stack short         prints instead, for stacks that may be too short and have one guard page, how many
 *                       calls faulted, and how many bytes they changed beyond the guard
 */
#define _DEFAULT_SOURCE

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "kat/schemes.h"
#include "kem/kem.h"

#ifdef __OPTIMIZE__ /* the header's two promises */
#define STACK_BYTES (128 * 1024)
#else
#define STACK_BYTES (512 * 1024)
#endif
#define GUARD_BYTES (2 * STACK_BYTES) /* more than any frame, so none can step over it */
#define PAINT 0xC5

static const char *const names[] = {
    "keypair",         "keypair_derand",   "encaps",
    "encaps_derand",   "decaps",           "decaps_rejected",
    "expand_ek",       "expand_dk",        "encaps_expanded",
    "encaps_expanded_derand", "decaps_expanded", "check_ek",
    "check_dk",        "keypair_expanded", "keypair_expanded_derand",
    "decaps_moved",
};
#define FUNCTIONS (sizeof names / sizeof *names)

static const kem_scheme *s;
static size_t function;
static uint8_t coins[MAX_COINS_BYTES], ek[MAX_EK_BYTES], dk[MAX_DK_BYTES], ct[MAX_CT_BYTES], ss[MAX_SS_BYTES];
static any_expanded_key expanded_ek;
static any_expanded_key expanded_dk;
static uint8_t moved_dk[1 + sizeof expanded_dk];
static volatile uint8_t *stack;
static uint8_t left[STACK_BYTES];
static size_t below_caller_bytes;

static KEM_NOINLINE int call(void) {
    switch (function) {
    case 0:
        return s->keypair(ek, dk);
    case 1:
        return s->keypair_derand(ek, dk, coins);
    case 2:
        return s->encaps(ct, ss, ek);
    case 3:
        return s->encaps_derand(ct, ss, ek, coins);
    case 4:
        return s->decaps(ss, ct, dk);
    case 5:
        return ct[0] ^= coins[0] & 1, s->decaps(ss, ct, dk); /* one of the two calls is rejected */
    case 6:
        return s->expand_ek(&expanded_ek, ek);
    case 7:
        return s->expand_dk(&expanded_dk, dk);
    case 8:
        return s->encaps_expanded(ct, ss, &expanded_ek);
    case 9:
        return s->encaps_expanded_derand(ct, ss, &expanded_ek, coins);
    case 10:
        return s->decaps_expanded(ss, ct, &expanded_dk);
    case 11:
        return s->check_ek(ek);
    case 12:
        return s->check_dk(dk);
    case 13:
        return s->keypair_expanded(ek, &expanded_dk);
    case 14:
        return s->keypair_expanded_derand(ek, &expanded_dk, coins);
    default:
        return s->decaps_expanded(ss, ct, moved_dk + 1);
    }
}

/* Copies the stack at once, before the thread's own exit can overwrite any of it. */
static void *thread(void *unused) {
    volatile uint8_t mark = 0;
    for (size_t i = 0; i + 256 < (size_t)(&mark - stack); i++)
        stack[i] = PAINT;
    if (call() != 0)
        abort();
    below_caller_bytes = (size_t)(&mark - stack);
    for (size_t i = 0; i < below_caller_bytes; i++)
        left[i] = stack[i];
    return unused;
}

static void make_keys(int secret) {
    memset(coins, secret, sizeof coins);
    s->keypair_derand(ek, dk, coins);
    s->encaps_derand(ct, ss, ek, coins);
    s->expand_ek(&expanded_ek, ek);
    s->expand_dk(&expanded_dk, dk);
    memcpy(moved_dk + 1, &expanded_dk, sizeof expanded_dk);
}

static void run_with_secret(int secret) {
    pthread_attr_t attributes;
    pthread_t id;
    make_keys(secret);
    if (pthread_attr_init(&attributes) || pthread_attr_setstack(&attributes, (void *)stack, STACK_BYTES) ||
        pthread_create(&id, &attributes, thread, NULL) || pthread_join(id, NULL))
        abort();
}

static int run_carelessly(const kem_call *request) {
    static uint64_t arena[STACK_BYTES / 8];
    return gf2forge_hqc_perform(request, arena, sizeof arena);
}

static void report(const char *backend) {
    static uint8_t first[STACK_BYTES];
    size_t untouched = 0, differing = 0;
    run_with_secret(1); /* a first call also binds symbols */
    run_with_secret(1);
    memcpy(first, left, sizeof first);
    run_with_secret(2);
    while (left[untouched] == PAINT)
        untouched++;
    for (size_t i = 0; i < below_caller_bytes; i++)
        differing += left[i] != first[i];
    printf("%s %s %s %zu %zu\n", backend, s->name, names[function], below_caller_bytes - untouched,
           differing);
}

static void end_at_fault(int signal_number) {
    _exit(signal_number == SIGSEGV);
}

static void call_and_end(void) {
    _exit(2 * call());
}

static void call_on(uint8_t *start, size_t bytes) {
    static ucontext_t context;
    const stack_t for_signals = {.ss_sp = left, .ss_size = sizeof left};
    const struct sigaction action = {.sa_handler = end_at_fault, .sa_flags = SA_ONSTACK};
    if (sigaltstack(&for_signals, NULL) || sigaction(SIGSEGV, &action, NULL) || getcontext(&context))
        abort();
    context.uc_stack = (stack_t){.ss_sp = start, .ss_size = bytes};
    makecontext(&context, call_and_end, 0);
    setcontext(&context);
}

/* Each call is made by a child, which shares what lies beyond the guard. The sizes share no offset in a
 * page. */
static void report_short(const char *backend) {
    static uint8_t *beyond;
    static size_t turn;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t faults = 0, changed = 0;
    if (!beyond)
        beyond = (uint8_t *)mmap(NULL, 2 * STACK_BYTES + page, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (beyond == MAP_FAILED || mprotect(beyond + STACK_BYTES, page, PROT_NONE) != 0)
        abort();
    memset(beyond, PAINT, STACK_BYTES);
    for (size_t bytes = 8192; bytes < STACK_BYTES; bytes *= 4) {
        int status;
        const pid_t child = fork();
        if (child == 0)
            call_on(beyond + STACK_BYTES + page, bytes + turn * 208 % 4096);
        if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
            abort();
        faults += (size_t)WEXITSTATUS(status);
        turn++;
    }
    for (size_t i = 0; i < STACK_BYTES; i++)
        changed += beyond[i] != PAINT;
    printf("%s %s %s %zu %zu\n", backend, s->name, names[function], faults, changed);
}

int main(int argc, char **argv) {
    uint8_t *mapped =
        (uint8_t *)mmap(NULL, GUARD_BYTES + STACK_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED || mprotect(mapped + GUARD_BYTES, STACK_BYTES, PROT_READ | PROT_WRITE) != 0)
        abort();
    stack = mapped + GUARD_BYTES;
    for (const kem_backend *const *each = gf2forge_hqc_backends; *each; each++) {
        for (s = schemes; s < schemes + SCHEME_COUNT && (*each)->usable(); s++) {
            kem_backend backend = **each;
            hqc_kernel careless = *backend.kernels[s->set->index];
            careless.run = run_carelessly;
            if (argc > 1 && strcmp(argv[1], "careless") == 0)
                backend.kernels[s->set->index] = &careless;
            gf2forge_hqc_choose(&backend);
            make_keys(1);
            for (function = 0; function < FUNCTIONS; function++) {
                if (argc < 2 || (strcmp(argv[1], "careless") == 0 && strcmp(names[function], "decaps") == 0))
                    report(backend.name);
                else if (strcmp(argv[1], "short") == 0 && s->revision == schemes->revision)
                    report_short(backend.name);
            }
        }
    }
    return 0;
}
