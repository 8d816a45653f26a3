/* A stand-in, for a device without a C library. The programs print through putchar alone. */
#include <stddef.h>

int putchar(int c);
