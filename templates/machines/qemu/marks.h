/* The two marks between which the plugin watches a program. Each is a system call that fails harmlessly. */
#ifndef GF2FORGE_MARKS_H
#define GF2FORGE_MARKS_H

enum { MARK_BEGIN = -0x6F2B, MARK_END = -0x6F2E };

int dup(int);

static inline void mark(int which) {
    __asm__ volatile("" : : : "memory");
    const int refused = dup(which);
    __asm__ volatile("" : : "r"(refused) : "memory");
}

#endif
