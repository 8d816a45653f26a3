/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * A command line that names schemes and back ends. Naming none of a kind means all of that kind.
 */
#ifndef KEM_SELECT_H
#define KEM_SELECT_H

#include <stdio.h>

#include "schemes.h"

static int is_named(const char *name, char **words) {
    for (; *words; words++)
        if (strcmp(*words, name) == 0)
            return 1;
    return 0;
}

static int wants_scheme(const kem_scheme *scheme, char **words) {
    int any = 0;
    for (size_t i = 0; i < SCHEME_COUNT; i++)
        any |= is_named(schemes[i].name, words);
    return !any || is_named(scheme->name, words);
}

static int wants_backend(const kem_backend *backend, char **words) {
    int any = 0;
    for (const kem_backend *const *b = KEM_NAME(backends); *b; b++)
        any |= is_named((*b)->name, words);
    return any ? is_named(backend->name, words) : backend->usable();
}

/* Returns 1, having said why, if a word is neither a scheme nor a back end that this CPU runs. */
static int refuse_words(const char *program, char **words) {
    for (; *words; words++) {
        int known = 0;
        for (size_t i = 0; i < SCHEME_COUNT; i++)
            known |= strcmp(*words, schemes[i].name) == 0;
        for (const kem_backend *const *b = KEM_NAME(backends); *b; b++)
            known |= strcmp(*words, (*b)->name) == 0 && (*b)->usable();
        if (known)
            continue;
        fprintf(stderr, "%s: '%s' is not a scheme of this build or a back end that runs here\n", program,
                *words);
        fprintf(stderr, "usage: %s [SCHEME]... [BACK_END]...\nschemes:", program);
        for (size_t i = 0; i < SCHEME_COUNT; i++)
            fprintf(stderr, " %s", schemes[i].name);
        fprintf(stderr, "\nback ends:");
        for (const kem_backend *const *b = KEM_NAME(backends); *b; b++)
            if ((*b)->usable())
                fprintf(stderr, " %s", (*b)->name);
        fprintf(stderr, "\n");
        return 1;
    }
    return 0;
}

#endif
