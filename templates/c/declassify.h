/* Says that `flag`, which comes from secrets and is 0 or 1, may steer a branch from here on. On x86-64 it
 * leaves a no-op that names the register, by which `gf2forge verify` knows the place. */
#if defined(__GNUC__) && defined(__x86_64__)
#define DECLASSIFY(flag, reason) __asm__ volatile("{nopl 0x6DEC0001(%q0)|nop DWORD PTR [%q0 + 0x6DEC0001]}" : "+r"(flag))
#else
#define DECLASSIFY(flag, reason) ((void)0)
#endif
