/* All that a bare program needs of a system: Linux's calls under qemu-user, or the host's in WebAssembly. */
#include <stddef.h>
#include <stdint.h>

int main(void);

#if defined(__arm__)
enum { EXIT = 1, WRITE = 4, DUP = 41 };

static long system_call(long number, long first, long second, long third) {
    register long r0 __asm__("r0") = first, r1 __asm__("r1") = second, r2 __asm__("r2") = third;
    __asm__ volatile("push {r7}; mov r7, %3; svc 0; pop {r7}"
                     : "+r"(r0)
                     : "r"(r1), "r"(r2), "r"(number)
                     : "memory");
    return r0;
}
#elif defined(__riscv)
enum { EXIT = 93, WRITE = 64, DUP = 23 };

static long system_call(long number, long first, long second, long third) {
    register long a0 __asm__("a0") = first, a1 __asm__("a1") = second, a2 __asm__("a2") = third;
    register long a7 __asm__("a7") = number;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a7) : "memory");
    return a0;
}
#endif

#ifdef __wasm__
__attribute__((import_name("put"))) void put(int c);

int putchar(int c) {
    put(c);
    return c;
}

__attribute__((export_name("start"))) int start(void) {
    return main();
}
#else
int putchar(int c) {
    const char byte = (char)c;
    return (int)system_call(WRITE, 1, (long)&byte, 1);
}

int dup(int file) {
    return (int)system_call(DUP, file, 0, 0);
}

void _start(void) {
    system_call(EXIT, main(), 0, 0);
}
#endif

/* Newlib has these for Arm. They are volatile, or the compiler would turn each into a call of itself. */
#ifndef __arm__
int memcmp(const void *a, const void *b, size_t bytes) {
    const volatile uint8_t *x = a, *y = b;
    for (size_t i = 0; i < bytes; i++)
        if (x[i] != y[i])
            return x[i] - y[i];
    return 0;
}
#endif

#ifdef __riscv
void *memmove(void *to, const void *from, size_t bytes) {
    volatile uint8_t *out = to;
    const int downwards = (uintptr_t)to > (uintptr_t)from;
    for (size_t i = 0; i < bytes; i++) {
        const size_t at = downwards ? bytes - 1 - i : i;
        out[at] = ((const uint8_t *)from)[at];
    }
    return to;
}

void *memcpy(void *to, const void *from, size_t bytes) {
    return memmove(to, from, bytes);
}

void *memset(void *to, int byte, size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        ((volatile uint8_t *)to)[i] = (uint8_t)byte;
    return to;
}
#endif
