/* Memory between guard pages, and threads with a stack of such memory. A lack of either is exit status 2. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Pages that hold `bytes`, between two pages that cannot be touched. */
typedef struct {
    unsigned char *start;
    size_t bytes;
} Pages;

static Pages guarded(size_t bytes) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE), whole = (bytes / page + 1) * page;
    unsigned char *all = mmap(NULL, whole + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (all == MAP_FAILED || mprotect(all + page, whole, PROT_READ | PROT_WRITE)) exit(2);
    return (Pages){all + page, whole};
}

static void protect(Pages pages, int writable) {
    if (mprotect(pages.start, pages.bytes, PROT_READ | (writable ? PROT_WRITE : 0))) exit(2);
}

static pthread_t start(void *(*function)(void *), void *argument, Pages stack) {
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) || pthread_attr_setstack(&attributes, stack.start, stack.bytes) ||
        pthread_create(&thread, &attributes, function, argument))
        exit(2);
    pthread_attr_destroy(&attributes);
    return thread;
}
