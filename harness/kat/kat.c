/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Runs the known-answer tests on every back end that this CPU has: writes each file's text into SHA-256
 * and compares the digest. The KEM's cases.h makes each case, and decapsulates it. A set of your own has no
 * published digest, so there the back ends must agree on one.
 *
 *   KEM-kat [SCHEME]... [BACK_END]...      exit status 0 if all pass, 1 if one fails, 2 for a bad name
 *   KEM-kat --native                       only prints the back end that this CPU gets
 */
#include "answers.h"
#include "cases.h"
#include "select.h"

#define DIGEST_CHARS 65 /* in hex, with the final 0 */

static const known_answers *answers_of(const kem_scheme *scheme) {
    const known_answers *known = answers;
    while (strcmp(known->scheme, scheme->name) != 0)
        known++;
    return known;
}

/* Writes the digest of the scheme's file. Returns what went wrong, or NULL. */
static const char *run_file(const kem_scheme *scheme, char digest[DIGEST_CHARS]) {
    const known_answers *known = answers_of(scheme);
    uint8_t seed[SEED_BYTES];
    char text[65];
    generator seeds, source;
    sha256 file;

    for (size_t i = 0; i < SEED_BYTES; i++)
        seed[i] = (uint8_t)i;
    generator_start(&seeds, known->generator, seed);
    sha256_start(&file);
    if (known->title) {
        snprintf(text, sizeof text, "# %s\n\n", known->title);
        write_text(&file, text);
    }
    for (int count = 0; count < CASES; count++) {
        generator_draw(&seeds, seed, SEED_BYTES);
        generator_start(&source, known->generator, seed);
        snprintf(text, sizeof text, "count = %d\n", count);
        write_text(&file, text);
        write_field(&file, "seed = ", seed, SEED_BYTES);
        const char *fault = run_case(&file, scheme, &source);
        if (fault)
            return fault;
        write_text(&file, known->title ? "\n" : "");
    }
    sha256_finish(&file, digest);
    return NULL;
}

/* Returns 1 if a scheme with published answers passes. */
static int check_published(const kem_scheme *scheme) {
    char digest[DIGEST_CHARS];
    const char *fault = run_file(scheme, digest);
    if (!fault && strcmp(digest, answers_of(scheme)->digest) != 0)
        fault = "the digest differs from the published one";
    if (fault)
        printf("%-12s  %s FAILED: %s\n", KEM_NAME(backend)(), scheme->name, fault);
    return !fault;
}

/* Returns 1 if a scheme without them passes. */
static int check_own(const kem_scheme *scheme) {
    static char first_digests[SCHEME_COUNT][DIGEST_CHARS];
    char digest[DIGEST_CHARS], *first = first_digests[scheme - schemes];
    const char *fault = run_file(scheme, digest);
    if (!fault && !first[0])
        memcpy(first, digest, DIGEST_CHARS);
    if (!fault && strcmp(digest, first) != 0)
        fault = "the digest differs from the first back end's";
    if (fault)
        printf("%-12s  %s FAILED: %s%s\n", KEM_NAME(backend)(), scheme->name, fault,
               fault == other_secret ? "; the weights may be too high for the code" : "");
    else
        printf("%-12s  %d of %d cases of %s decapsulate; no answers are published, and the digest is %s\n",
               KEM_NAME(backend)(), CASES, CASES, scheme->name, digest);
    return !fault;
}

int main(int argc, char **argv) {
    int failed = 0;
    if (argc == 2 && strcmp(argv[1], "--native") == 0) {
        printf("%s\n", KEM_NAME(backend)());
        return 0;
    }
    if (argc < 1 || refuse_words(argv[0], argv + 1))
        return 2;
    for (const kem_backend *const *backend = KEM_NAME(backends); *backend; backend++) {
        int passed = 0, tried = 0;
        if (!wants_backend(*backend, argv + 1))
            continue;
        KEM_NAME(choose)(*backend);
        for (const kem_scheme *scheme = schemes; scheme < schemes + SCHEME_COUNT; scheme++) {
            if (!wants_scheme(scheme, argv + 1))
                continue;
            if (answers_of(scheme)->digest) {
                tried += CASES;
                passed += check_published(scheme) ? CASES : 0;
            } else {
                failed |= !check_own(scheme);
            }
        }
        if (tried)
            printf("%-12s  %d of %d known answers match and decapsulate\n", KEM_NAME(backend)(), passed,
                   tried);
        fflush(stdout);
        failed |= passed != tried;
    }
    return failed;
}
