/* SPDX-License-Identifier: Apache-2.0 OR MIT-0
 *
 * Runs the known-answer tests on every back end that this CPU has: writes each file's text into SHA-256
 * and compares the digest, decapsulates each case, and repeats it with expanded keys. A set of your own has
 * no published digest, so there the back ends must agree on one.
 *
 *   hqc-kat [SCHEME]... [BACK_END]...      exit status 0 if all pass, 1 if one fails, 2 for a bad name
 *   hqc-kat --native                       only prints the back end that this CPU gets
 */
#include "answers.h"
#include "select.h"
#include "sha256.h"

#define DIGEST_CHARS 65 /* in hex, with the final 0 */

static const char other_secret[] = "decapsulation gave another secret";

static void write_text(sha256 *file, const char *text) {
    for (; *text; text++)
        sha256_add(file, (uint8_t)*text);
}

static void write_field(sha256 *file, const char *start, const uint8_t *value, size_t bytes) {
    write_text(file, start);
    for (size_t i = 0; i < bytes; i++) {
        sha256_add(file, (uint8_t)"0123456789ABCDEF"[value[i] >> 4]);
        sha256_add(file, (uint8_t)"0123456789ABCDEF"[value[i] & 15]);
    }
    write_text(file, "\n");
}

/* Returns what went wrong, or NULL. */
static const char *run_case(sha256 *file, const hqc_scheme *s, generator *source) {
    static uint8_t ek[MAX_EK_BYTES], dk[MAX_DK_BYTES], ct[MAX_CT_BYTES], other_ct[MAX_CT_BYTES];
    static any_expanded_key expanded;
    uint8_t coins[MAX_COINS_BYTES], ss[MAX_SS_BYTES], others[3][MAX_SS_BYTES] = {{0}};
    const size_t k = s->set->message_bytes;

    generator_draw(source, coins, s->keypair_coins_bytes);
    int status = s->keypair_derand(ek, dk, coins);
    generator_draw(source, coins, k);
    generator_draw(source, coins + k, HQC_SALT_BYTES);
    status |= s->encaps_derand(ct, ss, ek, coins);
    status |= s->decaps(others[0], ct, dk);
    status |= s->expand_ek(&expanded, ek);
    status |= s->encaps_expanded_derand(other_ct, others[1], &expanded, coins);
    status |= s->expand_dk(&expanded, dk);
    status |= s->decaps_expanded(others[2], ct, &expanded);
    status |= s->check_ek(ek);

    write_field(file, "pk = ", ek, s->ek_bytes);
    write_field(file, "sk = ", dk, s->dk_bytes);
    write_field(file, "ct = ", ct, s->ct_bytes);
    write_field(file, "ss = ", ss, s->ss_bytes);
    if (status != 0)
        return "a function did not return 0";
    if (memcmp(others[0], ss, s->ss_bytes) != 0)
        return other_secret;
    if (memcmp(other_ct, ct, s->ct_bytes) != 0 || memcmp(others[1], ss, s->ss_bytes) != 0 ||
        memcmp(others[2], ss, s->ss_bytes) != 0)
        return "an expanded key gave another result";
    return NULL;
}

static const known_answers *answers_of(const hqc_scheme *scheme) {
    const known_answers *known = answers;
    while (strcmp(known->scheme, scheme->name) != 0)
        known++;
    return known;
}

/* Writes the digest of the scheme's file. Returns what went wrong, or NULL. */
static const char *run_file(const hqc_scheme *scheme, char digest[DIGEST_CHARS]) {
    const known_answers *known = answers_of(scheme);
    uint8_t seed[SEED_BYTES];
    char text[65];
    generator seeds, source;
    sha256 file;

    for (size_t i = 0; i < SEED_BYTES; i++)
        seed[i] = (uint8_t)i;
    generator_start(&seeds, known->generator, seed);
    sha256_start(&file);
    snprintf(text, sizeof text, "# %s\n\n", known->title);
    write_text(&file, text);
    for (int count = 0; count < CASES; count++) {
        generator_draw(&seeds, seed, SEED_BYTES);
        generator_start(&source, known->generator, seed);
        snprintf(text, sizeof text, "count = %d\n", count);
        write_text(&file, text);
        write_field(&file, "seed = ", seed, SEED_BYTES);
        const char *fault = run_case(&file, scheme, &source);
        if (fault)
            return fault;
        write_text(&file, "\n");
    }
    sha256_finish(&file, digest);
    return NULL;
}

/* Returns 1 if a scheme with published answers passes. */
static int check_published(const hqc_scheme *scheme) {
    char digest[DIGEST_CHARS];
    const char *fault = run_file(scheme, digest);
    if (!fault && strcmp(digest, answers_of(scheme)->digest) != 0)
        fault = "the digest differs from the published one";
    if (fault)
        printf("%-12s  %s FAILED: %s\n", gf2forge_hqc_backend(), scheme->name, fault);
    return !fault;
}

/* Returns 1 if a scheme without them passes. */
static int check_own(const hqc_scheme *scheme) {
    static char first_digests[SCHEME_COUNT][DIGEST_CHARS];
    char digest[DIGEST_CHARS], *first = first_digests[scheme - schemes];
    const char *fault = run_file(scheme, digest);
    if (!fault && !first[0])
        memcpy(first, digest, DIGEST_CHARS);
    if (!fault && strcmp(digest, first) != 0)
        fault = "the digest differs from the first back end's";
    if (fault)
        printf("%-12s  %s FAILED: %s%s\n", gf2forge_hqc_backend(), scheme->name, fault,
               fault == other_secret ? "; the weights may be too high for the code" : "");
    else
        printf("%-12s  %d of %d cases of %s decapsulate; no answers are published, and the digest is %s\n",
               gf2forge_hqc_backend(), CASES, CASES, scheme->name, digest);
    return !fault;
}

int main(int argc, char **argv) {
    int failed = 0;
    if (argc == 2 && strcmp(argv[1], "--native") == 0) {
        printf("%s\n", gf2forge_hqc_backend());
        return 0;
    }
    if (argc < 1 || refuse_words(argv[0], argv + 1))
        return 2;
    for (const hqc_backend *const *backend = gf2forge_hqc_backends; *backend; backend++) {
        int passed = 0, tried = 0;
        if (!wants_backend(*backend, argv + 1))
            continue;
        gf2forge_hqc_choose(*backend);
        for (const hqc_scheme *scheme = schemes; scheme < schemes + SCHEME_COUNT; scheme++) {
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
            printf("%-12s  %d of %d known answers match and decapsulate\n", gf2forge_hqc_backend(), passed,
                   tried);
        fflush(stdout);
        failed |= passed != tried;
    }
    return failed;
}
