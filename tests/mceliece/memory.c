/* Every function of the named schemes, on every back end: in a thread of 128 KiB above a guard page, on
 * buffers that end at one, with malloc watched. Prints the most heap that a call took, or else a fault. */
#define _DEFAULT_SOURCE
#include "kat/select.h"
#include "pages.h"

static size_t most_heap, last_bytes;
static int is_exhausted, blocks;
void *__real_malloc(size_t);
void __real_free(void *);

static void require(int holds, const char *what) {
    if (!holds) {
        puts(what);
        exit(1);
    }
}

void *__wrap_malloc(size_t bytes) {
    most_heap = KEM_MAX(most_heap, last_bytes = bytes);
    blocks += !is_exhausted;
    return is_exhausted ? NULL : memset(__real_malloc(bytes), 0xA5, bytes);
}

void __wrap_free(void *block) {
    for (size_t i = 0; i < last_bytes; i++)
        require(((const uint8_t *)block)[i] == 0, "the heap is not wiped");
    blocks--;
    __real_free(block);
}

static uint8_t *at_end(Pages pages, size_t bytes) {
    return pages.start + pages.bytes - bytes;
}

static void *exchange(void *argument) {
    const kem_scheme *s = argument;
    const Pages keys[2] = {guarded(s->pk_bytes), guarded(s->sk_bytes)};
    uint8_t *pk = at_end(keys[0], s->pk_bytes), *sk = at_end(keys[1], s->sk_bytes);
    uint8_t *ct = at_end(guarded(MAX_CT_BYTES), s->code->ct_bytes), *ss = at_end(guarded(32), 32), again[33];

    is_exhausted = 1;
    require(s->keypair(pk, sk) == -1 && s->keypair_derand(pk, sk, ss) == -1,
            "a failed allocation is not reported");
    for (size_t i = 0; i < s->pk_bytes; i++)
        require(pk[i] == 0 && sk[i % s->sk_bytes] == 0, "a call that failed has written");
    is_exhausted = 0;
    require(s->keypair(pk, sk) == 0 && blocks == 0, "keypair failed, or kept its memory");
    is_exhausted = 1; /* the other two need no heap */
    protect(keys[0], 0);
    protect(keys[1], 0);
    require(s->encaps(ct, ss, pk) == 0 && s->decaps(again + 1, ct, sk) == 0, "a call failed");
    require(memcmp(ss, again + 1, 32) == 0, "the secrets differ");
    return NULL;
}

int main(int argc, char **argv) {
    if (argc < 1 || refuse_words(argv[0], argv + 1))
        return 2;
    for (const kem_backend *const *backend = gf2forge_mceliece_backends; *backend; backend++)
        for (const kem_scheme *s = schemes; s < schemes + SCHEME_COUNT; s++)
            if (wants_backend(*backend, argv + 1) && wants_scheme(s, argv + 1)) {
                Pages stack = guarded((128 << 10) - 1);
                gf2forge_mceliece_choose(*backend);
                pthread_join(start(exchange, (void *)s, stack), NULL);
            }
    printf("%zu\n", most_heap);
    return 0;
}
