/* Calls k_mul under a hail of signals. Prints how many calls one interrupted, and how many left an operand's word
 * on the stack. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

#include "k.h"

#define MARK UINT64_C(0x5ec2e75ec2e75ec3)
enum { SEARCHED_WORDS = (K_STACK_BYTES + 16384) / 8, WANTED = 300 };
static volatile sig_atomic_t signals;
static uint64_t a[K_WORDS], out[K_OUT_WORDS];

static void count(int number) {
    signals += number == SIGALRM;
}

/* Whether the stack below the caller holds the mark. It holds none afterwards. */
__attribute__((noinline)) static int take_marks(void) {
    uint64_t below[SEARCHED_WORDS];
    int found = 0;
    __asm__ volatile("" : "=m"(below));
    for (volatile uint64_t *word = below; word < below + SEARCHED_WORDS; word++) {
        found |= *word == *(volatile uint64_t *)a && *word != 0;
        *word = 0;
    }
    return found;
}

int main(void) {
    const struct itimerval often = {{0, 97}, {0, 97}};
    sigset_t alarm;
    int interrupted = 0, leaks = 0;
    for (size_t i = 0; i + 1 < K_WORDS; i++) a[i] = MARK;
    sigemptyset(&alarm);
    sigaddset(&alarm, SIGALRM);
    signal(SIGALRM, count);
    k_mul(out, a, a);
    setitimer(ITIMER_REAL, &often, NULL);
    while (interrupted < WANTED) {
        sigprocmask(SIG_BLOCK, &alarm, NULL);
        take_marks();
        __asm__ volatile("vzeroall\n.irp r,rax,rcx,rdx,rsi,rdi,r8,r9,r10,r11\nxor %%\\r, %%\\r\n.endr"
                         : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "memory");
        sigprocmask(SIG_UNBLOCK, &alarm, NULL);
        const int before = signals;
        k_mul(out, a, a);
        const int hit = signals != before;
        sigprocmask(SIG_BLOCK, &alarm, NULL);
        interrupted += hit;
        leaks += hit & take_marks();
    }
    printf("%d %d\n", interrupted, leaks);
    return 0;
}
