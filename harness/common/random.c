/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Where coins come from: the function that the user has named (see contents.h), or else the system's
 * generator.
 *
 * Some of the system's functions are declared here, since its headers hide them under -std=c99.
 */
#if defined(__linux__) && !defined(_GNU_SOURCE)
#define _GNU_SOURCE
#endif
#if defined(_WIN32) && !defined(_CRT_RAND_S)
#define _CRT_RAND_S
#endif

#include "backend.h"

#ifdef __has_include
#if !__has_include(<sys/random.h>)
#define LACKS_GETRANDOM
#endif
#endif
#if defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 25 && !defined(LACKS_GETRANDOM)
#define LACKS_GETRANDOM
#endif

#if defined(KEM_RANDOM)
int KEM_RANDOM(uint8_t *out, size_t bytes);

int KEM_NAME(random)(uint8_t *out, size_t bytes) {
    return KEM_RANDOM(out, bytes) == 0 ? 0 : -1;
}

#elif defined(KEM_NO_RANDOM)
#define HAS_NO_GENERATOR

#elif defined(_WIN32)
#include <stdlib.h>

int KEM_NAME(random)(uint8_t *out, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) {
        unsigned int value;
        if (rand_s(&value) != 0)
            return -1;
        out[i] = (uint8_t)value;
    }
    return 0;
}

#elif defined(__APPLE__) || defined(__ANDROID__) || defined(__NetBSD__)
/* Every release of these has it, seeded by the kernel. Only the later ones have getentropy. */
void arc4random_buf(void *out, size_t bytes);

int KEM_NAME(random)(uint8_t *out, size_t bytes) {
    arc4random_buf(out, bytes);
    return 0;
}

#elif defined(__linux__)
#include <errno.h>
#ifdef LACKS_GETRANDOM
#include <fcntl.h>
#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

/* /dev/urandom answers before it is seeded. It has been once /dev/random is readable. */
static ssize_t read_device(uint8_t *out, size_t bytes) {
    struct pollfd seeded = {open("/dev/random", O_RDONLY | O_CLOEXEC), POLLIN, 0};
    if (seeded.fd < 0)
        return -1;
    const int device = poll(&seeded, 1, -1) == 1 ? open("/dev/urandom", O_RDONLY | O_CLOEXEC) : -1;
    const ssize_t count = device < 0 ? -1 : read(device, out, bytes);
    const int cause = errno;
    if (device >= 0)
        close(device);
    close(seeded.fd);
    errno = cause;
    return count;
}

static ssize_t draw(uint8_t *out, size_t bytes) {
#ifdef SYS_getrandom
    const long count = syscall(SYS_getrandom, out, bytes, 0);
    if (count >= 0 || errno != ENOSYS)
        return count;
#endif
    return read_device(out, bytes);
}
#else
#include <sys/random.h>

static ssize_t draw(uint8_t *out, size_t bytes) {
    return getrandom(out, bytes, 0);
}
#endif

int KEM_NAME(random)(uint8_t *out, size_t bytes) {
    for (size_t done = 0; done < bytes;) {
        const ssize_t count = draw(out + done, bytes - done);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR)
            return -1;
    }
    return 0;
}

#elif defined(__unix__) || defined(__wasi__) || defined(__Fuchsia__) || defined(__HAIKU__)
int getentropy(void *out, size_t bytes);

int KEM_NAME(random)(uint8_t *out, size_t bytes) {
    enum { MOST_BYTES = 256 }; /* in one call */
    for (size_t done = 0; done < bytes; done += MOST_BYTES)
        if (getentropy(out + done, bytes - done < MOST_BYTES ? bytes - done : MOST_BYTES) != 0)
            return -1;
    return 0;
}

#else
#pragma message(KEM_TITLE " knows no random generator on this system, so the functions that draw coins fail. " \
                "Define " KEM_MACRO("RANDOM") " as the name of yours, or " KEM_MACRO("NO_RANDOM") ".")
#define HAS_NO_GENERATOR
#endif

#ifdef HAS_NO_GENERATOR
int KEM_NAME(random)(uint8_t *out, size_t bytes) {
    (void)out;
    (void)bytes;
    return -1;
}
#endif
