/* Runs a compiled kernel of any kind. subject.h includes its header, and has its calls and its cases.
 *
 * If FREESTANDING is 1 it needs only putchar() and the mem*() functions, and checks results and then memory.
 * Otherwise the argument picks results, memory, stack, threads or traces. A fault is printed.
 */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "subject.h"

enum { LINE_BYTES = 64, PAINT = 0xA5 };
enum { WRONG = 1, WRONG_IN_MEMORY = 3 }; /* exit statuses */

int putchar(int);

static int fail(const char *subject, const char *fault) {
    while (*subject) putchar(*subject++);
    while (*fault) putchar(*fault++);
    return WRONG;
}

#ifdef PATH

/* The linker puts the kernel's static data, the word with its dispatcher's choice, between these two. */
extern int before_kernel, after_kernel;
enum { MOST_CHOICES = 32, MOST_WORDS_BETWEEN = 64 };
static volatile int *choice;
static int is_forced;

static int is_on_path(void) {
    const char *found = CHOSEN_PATH(), *wanted = PATH;
    while (*wanted && *found == *wanted) found++, wanted++;
    return *found == *wanted;
}

/* Makes the dispatcher take PATH, by trying values in the word that its first call writes. */
static int take_path(void) {
    const int is_first_choice = is_on_path();
    const uintptr_t first = (uintptr_t)&before_kernel, end = (uintptr_t)&after_kernel;
    if (end - first <= MOST_WORDS_BETWEEN * sizeof(int))
        for (uintptr_t at = first; at < end && !choice; at += sizeof(int))
            if (*(volatile int *)at) choice = (volatile int *)at;
    is_forced = !is_first_choice;
    for (int value = 1; choice && value < MOST_CHOICES && !is_on_path(); value++) *choice = value;
    return is_on_path() ? 0 : fail(NO_PATH, "");
}

#else

static volatile int *const choice = NULL;
static const int is_forced = 0;
static int take_path(void) { return 0; }

#endif

/* NULL stands for paint. This is not memcmp(), which Clang turns into bcmp(). */
static int holds(const unsigned char *found, const unsigned char *expected, size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        if (found[i] != (expected ? expected[i] : PAINT)) return 0;
    return 1;
}

/* A call that fails must leave its output as it was, which is painted. */
static int is_expected(int status, Buffers in, int which_case) {
    const void *expected = cases[which_case].expected;
    if (!expected) return status == -1 && holds(in.out, NULL, OUT_BYTES);
    return status == 0 && holds(in.out, expected, OUT_BYTES) && holds(in.side, cases[which_case].side, SIDE_BYTES);
}

static int run_route(int route, Buffers in) {
    begin_route(route, in);
    return finish_route(route, in);
}

static size_t whole_lines(size_t bytes) { return (bytes + LINE_BYTES - 1) / LINE_BYTES * LINE_BYTES; }

static int check_results(void) {
    static uint64_t out[OUT_BYTES / 8 + 1], side[SIDE_BYTES / 8 + 1];
    __attribute__((aligned(LINE_BYTES))) static unsigned char opaque[OPAQUE_BYTES];
    if (!header_agrees()) return fail("the header", " has sizes that are not this target's or this code's");
    for (int which = 0; which < CASES; which++)
        for (int route = 0; route < ROUTES; route++) {
            Buffers in = {out, {0}, opaque, opaque + whole_lines(prepared_size), side};
            for (int i = 0; i < INPUTS; i++) in.inputs[i] = (void *)(uintptr_t)cases[which].inputs[i];
            for (size_t i = 0; i < sizeof opaque; i++) opaque[i] = (unsigned char)(i * 167 + i / 256 + (size_t)which);
            __builtin_memset(out, PAINT, sizeof out);
            __builtin_memset(side, PAINT, sizeof side);
            if (!is_expected(run_route(route, in), in, which))
                return fail(route_names[route], ": the " RESULT " is wrong");
        }
    return 0;
}

#if FREESTANDING

/* Without a system there are no guards: a stray write shows, and a stray read does not. */
typedef struct {
    unsigned char *start;
    size_t bytes;
} Pages;

static Pages guarded(size_t bytes) {
    enum { BUFFER_BYTES = OUT_BYTES + SIDE_BYTES + INPUTS * MOST_INPUT_BYTES + OPAQUE_BYTES };
    enum { ALL_BYTES = BUFFER_BYTES + 4 * (INPUTS + 4) * LINE_BYTES };
    __attribute__((aligned(LINE_BYTES))) static unsigned char all[ALL_BYTES];
    static size_t used;
    const Pages pages = {all + used, whole_lines(bytes) + LINE_BYTES};
    used += pages.bytes;
    return pages;
}

static void protect(Pages pages, int writable) { (void)pages, (void)writable; }

#else
#include "marks.h"
#include "pages.h"
#endif

/* Paints the pages and places a buffer `margin` bytes from their start, or else from their end. */
static void *place(Pages pages, size_t bytes, size_t margin, int at_end) {
    protect(pages, 1);
    __builtin_memset(pages.start, PAINT, pages.bytes);
    return at_end ? pages.start + pages.bytes - bytes - margin : pages.start + margin;
}

static int painted_around(Pages pages, const void *buffer, size_t bytes) {
    for (const unsigned char *p = pages.start; p < pages.start + pages.bytes; p++)
        if (*p != PAINT && (size_t)(p - (const unsigned char *)buffer) >= bytes) return 0;
    return 1;
}

typedef struct {
    Pages out, inputs[INPUTS], prepared, scratch, side;
} AllPages;

static AllPages all_pages(void) {
    AllPages pages;
    pages.out = guarded(OUT_BYTES + LINE_BYTES);
    pages.side = guarded(SIDE_BYTES);
    pages.prepared = guarded(whole_lines(prepared_size));
    pages.scratch = guarded(whole_lines(scratch_size));
    for (int i = 0; i < INPUTS; i++) pages.inputs[i] = guarded(inputs[i].bytes + LINE_BYTES);
    return pages;
}

/* Layout 0 touches the guards below, and AT_END those above. The others are as offset() in placements.py has
 * them: every alignment of each buffer, and from FIRST_PAIR on every pair of alignments. */
enum { AT_END = -1, FIRST_PAIR = LINE_BYTES, LINE_WORDS = LINE_BYTES / 8, LAYOUTS = FIRST_PAIR + LINE_WORDS * LINE_WORDS };

static size_t margin(int layout, int buffer, size_t alignment) {
    if (layout == AT_END) return 0;
    if (layout < FIRST_PAIR) return (size_t)(layout * (2 * buffer + 1)) * alignment % LINE_BYTES;
    const int first = layout % LINE_WORDS, second = (layout - FIRST_PAIR) / LINE_WORDS;
    return (size_t)(8 * (buffer ? (buffer - 1) * first + second : first)) % LINE_BYTES;
}

/* The buffers of one call. Inputs that lie in their own pages are read-only. */
static Buffers laid_out(const AllPages *pages, int layout, int overlap, const void *const contents[INPUTS]) {
    const int at_end = layout == AT_END;
    Buffers in;
    in.out = place(pages->out, OUT_BYTES, margin(layout, 0, OUT_ALIGNMENT), at_end);
    in.side = place(pages->side, SIDE_BYTES, 0, at_end);
    in.prepared = place(pages->prepared, whole_lines(prepared_size), 0, at_end);
    in.scratch = place(pages->scratch, whole_lines(scratch_size), 0, at_end);
    for (int i = 0; i < INPUTS; i++) {
        const int owner = overlaps[overlap].owners[i];
        void *own = place(pages->inputs[i], inputs[i].bytes, margin(layout, 1 + i, inputs[i].alignment), at_end);
        in.inputs[i] = owner < 0 ? in.out : owner < i ? in.inputs[owner] : own;
        __builtin_memcpy(owner < 0 ? in.out : own, contents[i], inputs[i].bytes);
        protect(pages->inputs[i], 0);
    }
    return in;
}

/* An emulator without a system is slow, so there only buffers that are apart take every alignment. A large
 * input is slow anywhere, and goes without the pairs. */
static int is_tried(int layout, int overlap) {
    enum { LARGE_BYTES = 256 << 10 };
    size_t least_alignment = OUT_ALIGNMENT;
    for (int i = 0; i < INPUTS; i++)
        if (inputs[i].alignment < least_alignment) least_alignment = inputs[i].alignment;
    if (layout >= FIRST_PAIR) return !FREESTANDING && !overlap && (size_t)MOST_INPUT_BYTES < LARGE_BYTES;
    if (FREESTANDING && (layout == AT_END || (overlap && layout != overlap))) return 0;
    return layout < (int)(LINE_BYTES / least_alignment);
}

/* A stray access ends the process with a signal. */
static int check_memory(void) {
    const AllPages pages = all_pages();
    for (int layout = AT_END; layout < LAYOUTS; layout++)
        for (int overlap = 0; overlap < OVERLAPS; overlap++)
            for (int route = 0; route < ROUTES && is_tried(layout, overlap); route++) {
                const int which_case = overlaps[overlap].which_case;
                const Buffers in = laid_out(&pages, layout, overlap, cases[which_case].inputs);
                begin_route(route, in);
                protect(pages.prepared, 0);
                __builtin_memset(in.scratch, PAINT, scratch_size);
                if (!is_expected(finish_route(route, in), in, which_case))
                    return fail(route_names[route], overlap ? ": the " RESULT " is wrong when arguments overlap"
                                                            : ": the " RESULT " is wrong at some alignment");
                if (!painted_around(pages.out, in.out, OUT_BYTES) || !painted_around(pages.side, in.side, SIDE_BYTES) ||
                    !painted_around(pages.scratch, in.scratch, scratch_size) ||
                    !painted_around(pages.prepared, in.prepared, prepared_size))
                    return fail(route_names[route], ": it writes outside a buffer");
            }
    return 0;
}

#if FREESTANDING

int main(void) {
    (void)stack_bound, (void)choice, (void)is_forced;
    if (take_path() || check_results()) return WRONG;
    return check_memory() ? WRONG_IN_MEMORY : 0;
}

#else

/* For the thread's own start-up, a sanitizer's larger frames and what this file keeps on the stack. */
enum { SPARE_STACK_BYTES = 1 << 21, THREADS = 4, THREAD_ROUNDS = 8 };

static Pages new_stack(void) { return guarded(stack_bound + SPARE_STACK_BYTES); }

/* The stack */

static Pages stack;
static unsigned char *volatile stack_top; /* the stack pointer before a call from run_deep() */
static Function *volatile callee;
static uint64_t stack_inputs[INPUTS][MOST_INPUT_BYTES / 8 + 1];
static Buffers stack_buffers;

static void find_top(void) {
    stack_top = (unsigned char *)__builtin_frame_address(0) + 2 * sizeof(void *);
}

/* Calls from far enough down that the thread's exit disturbs nothing, and `*shift` bytes further. */
static void *run_deep(void *shift) {
    volatile unsigned char gap[(1 << 16) + *(size_t *)shift];
    gap[0] = 0;
    const Buffers in = stack_buffers;
    CALL_AS_FIRST_ENTRY(callee, in);
    return gap[0] ? shift : NULL;
}

static void run_on_stack(Function *function, size_t shift) {
    memset(stack.start, PAINT, stack.bytes);
    callee = function;
    pthread_join(start(run_deep, &shift, stack), NULL);
}

static void load_secrets(int which_case) {
    for (int i = 0; i < INPUTS; i++)
        memcpy(stack_inputs[i], cases[inputs[i].secret ? which_case : 0].inputs[i], inputs[i].bytes);
}

/* Leaves in `copy` the stack after one call, and in place that after a call with other secrets. A thread
 * inherits registers and the callee may save them, so nothing in a register tells the two calls apart. */
static void run_twice(size_t shift, unsigned char *copy) {
    static volatile int turn;
    static void (*volatile out_of_line)(int) = load_secrets;
    for (turn = 0; turn < 2; turn = turn + 1) {
        out_of_line(turn);
        memcpy(copy, stack.start, stack.bytes);
        run_on_stack(FIRST_ENTRY, shift);
    }
}

/* Prints the peak depth over every alignment of the stack, the number of bytes left behind that differ
 * between two calls with different secrets, and the header's bound. */
static int check_stack(void) {
    size_t peak = 0, residue = 0;
    stack = new_stack();
    unsigned char *first = guarded(stack.bytes).start;
    const AllPages pages = all_pages();
    stack_buffers = (Buffers){pages.out.start, {0}, NULL, pages.scratch.start, pages.side.start};
    for (int i = 0; i < INPUTS; i++) stack_buffers.inputs[i] = stack_inputs[i];
    load_secrets(0);
    run_on_stack(FIRST_ENTRY, 0); /* lets the dynamic linker and a dispatcher do what they do once */
    for (size_t shift = 0; shift < LINE_BYTES; shift += 16) {
        run_on_stack(find_top, shift);
        size_t below = (size_t)(stack_top - stack.start), untouched = 0, differing = 0;
        run_twice(shift, first);
        while (untouched < below && first[untouched] == PAINT && stack.start[untouched] == PAINT) untouched++;
        for (size_t i = untouched; i < below; i++) differing += first[i] != stack.start[i];
        if (below - untouched > peak) peak = below - untouched;
        if (differing > residue) residue = differing;
    }
    printf("%zu %zu %zu", peak, residue, stack_bound);
    return 0;
}

/* Threads */

typedef struct {
    Buffers in;
    int which_case, wrong;
} Job;

static void *run_job(void *argument) {
    Job *job = argument;
    for (int round = 0; round < THREAD_ROUNDS * ROUTES; round++)
        job->wrong |= !is_expected(run_route(round % ROUTES, job->in), job->in, job->which_case);
    return NULL;
}

static void *fresh(size_t bytes) {
    void *memory;
    if (posix_memalign(&memory, LINE_BYTES, bytes + !bytes)) exit(2);
    return memory;
}

/* The buffers come from the heap, where sanitizers know their sizes and that they hold nothing yet. */
static int check_threads(void) {
    static Job jobs[THREADS];
    pthread_t threads[THREADS];
    int wrong = 0;
    for (int t = 0; t < THREADS; t++) {
        jobs[t].which_case = t % CASES;
        jobs[t].in = (Buffers){fresh(OUT_BYTES), {0}, fresh(prepared_size), fresh(scratch_size), fresh(SIDE_BYTES)};
        if (!cases[t % CASES].expected) memset(jobs[t].in.out, PAINT, OUT_BYTES);
        for (int i = 0; i < INPUTS; i++)
            jobs[t].in.inputs[i] = memcpy(fresh(inputs[i].bytes), cases[t % CASES].inputs[i], inputs[i].bytes);
    }
    for (unsigned i = 0; i < THREADS; i++) threads[i] = start(run_job, &jobs[i], new_stack());
    for (unsigned i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        wrong |= jobs[i].wrong;
    }
    return wrong ? fail("concurrent calls", " give wrong " RESULT "s") : 0;
}

/* Traces */

static __attribute__((noinline)) void run_marked(int route, const Buffers *in) {
    mark(MARK_BEGIN);
    run_route(route, *in);
    mark(MARK_END);
}

/* Each of `groups` reads ROUTE,OVERLAP,LAYOUT, and gets a call for each set of inputs in the file `secrets`.
 * A dispatcher that was not forced must choose afresh when the buffers are apart in layout 1. */
static int make_traces(char **groups) {
    const AllPages pages = all_pages();
    const int chosen = choice ? *choice : 0;
    const void *contents[INPUTS];
    FILE *secrets = fopen("secrets", "rb");
    for (int route, overlap, layout; *groups; groups++) {
        if (!secrets || sscanf(*groups, "%d,%d,%d", &route, &overlap, &layout) != 3) return 2;
        rewind(secrets);
        for (int turn = 0;; turn++) {
            size_t found = 0;
            for (int i = 0; i < INPUTS; i++) {
                found += fread(stack_inputs[i], inputs[i].bytes, 1, secrets);
                contents[i] = stack_inputs[i];
            }
            if (found < INPUTS) break;
            const Buffers in = laid_out(&pages, layout, overlap, contents);
            memset(in.scratch, turn * 0x33, scratch_size);
            if (choice && !is_forced && overlap == 0 && layout == 1) *choice = 0;
            run_marked(route, &in);
            if (choice && *choice != chosen)
                return fail(route_names[route], " writes static data: more than a dispatcher's choice");
        }
    }
    return 0;
}

static int status = 2;

static void *run_check(void *argument) {
    char **words = argument;
    if (!strcmp(*words, "results")) status = check_results();
    if (!strcmp(*words, "memory")) status = check_memory();
    if (!strcmp(*words, "stack")) status = check_stack();
    if (!strcmp(*words, "threads")) status = check_threads();
    if (!strcmp(*words, "traces")) status = make_traces(words + 1);
    return NULL;
}

int main(int count, char **arguments) {
    if (take_path()) return WRONG;
    if (count >= 2) pthread_join(start(run_check, arguments + 1, new_stack()), NULL);
    return status;
}

#endif
