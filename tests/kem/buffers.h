/* Where the driver's requests come from and its exact-size buffers lie.
 *
 *   driver heap        in blocks from malloc, for the sanitizers
 *   driver end         each ends at an inaccessible page, and inputs are read-only
 *   driver start       each starts at one, likewise
 *   driver offsets     at every offset from a 64-byte boundary in turn
 *
 * With REQUESTS defined, the program is freestanding and that file is compiled into it.
 */
#ifdef REQUESTS
#include "bare.h"

__asm__(".section .rodata\nrequests: .incbin \"" REQUESTS "\"\n.byte 0\n.text");
extern const uint8_t requests[];
static uint8_t pool[1 << 20] __attribute__((aligned(64)));
static size_t pool_used, request_at;

static int read_byte(void) {
    return requests[request_at++];
}

static uint8_t *allocate(size_t bytes, size_t alignment) {
    (void)alignment;
    pool_used += KEM_ROUND_UP(bytes, 64);
    return pool + pool_used - KEM_ROUND_UP(bytes, 64);
}

static const uint8_t *sealed(const uint8_t *buffer) {
    return buffer;
}

static void release_all(void) {
    pool_used = 0;
}
#else
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *placement;
static struct {
    uint8_t *start, *buffer;
    size_t mapped_bytes;
} blocks[64];
static size_t block_count;

static int read_byte(void) {
    const int byte = getchar_unlocked();
    return byte == EOF ? 0 : byte;
}

static uint8_t *allocate(size_t bytes, size_t alignment) {
    static size_t turn;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE), room = KEM_ROUND_UP(bytes, page);
    const int guarded = placement[0] == 'e' || placement[0] == 's';
    void *start = NULL;
    size_t offset = placement[0] == 'o' ? turn++ % 67 * alignment % 64 : 0;
    if (guarded) {
        start = mmap(NULL, room + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (start == MAP_FAILED || mprotect((uint8_t *)start + page, room, PROT_READ | PROT_WRITE) != 0)
            abort();
        offset = page + (placement[0] == 'e' ? room - bytes : 0);
    } else if (posix_memalign(&start, 64, offset + bytes) != 0) {
        abort();
    }
    blocks[block_count].start = (uint8_t *)start;
    blocks[block_count].mapped_bytes = guarded ? room + 2 * page : 0;
    return blocks[block_count++].buffer = (uint8_t *)start + offset;
}

static const uint8_t *sealed(const uint8_t *buffer) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    for (size_t i = 0; i < block_count; i++)
        if (blocks[i].buffer == buffer && blocks[i].mapped_bytes &&
            mprotect(blocks[i].start + page, blocks[i].mapped_bytes - 2 * page, PROT_READ) != 0)
            abort();
    return buffer;
}

static void release_all(void) {
    for (; block_count > 0; block_count--) {
        if (blocks[block_count - 1].mapped_bytes)
            munmap(blocks[block_count - 1].start, blocks[block_count - 1].mapped_bytes);
        else
            free(blocks[block_count - 1].start);
    }
}
#endif
