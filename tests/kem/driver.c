/* Answers the requests that cases.py writes, each with a line of values in hex.
 *
 * A request is a count of fields, then each field after its 16-bit length: the operation, the scheme, the
 * back end and the inputs. Every KEM call is repeated with an expanded key; where the results differ, or
 * a call does not return 0, the reply has a word that no test expects.
 */
#define _GNU_SOURCE

#include "kat/schemes.h"

#include "buffers.h"

#define LONGEST_SHOWN_BYTES 512
#define MAX_FIELDS 8
#define MALLOC_ALIGNMENT 16 /* less than an expanded key's type asks for, which the library forgives */

static int repeats = 1;
static const kem_scheme *s;
static const kem_primitives *with;
static const uint8_t *field[MAX_FIELDS], **const in = field + 3;
static size_t field_bytes[MAX_FIELDS], *const in_bytes = field_bytes + 3;

static void say(const char *text) {
    while (*text)
        putchar(*text++);
}

static void expect(int condition) {
    say(condition ? "" : "inconsistent ");
}

static int field_is(size_t index, const char *text) {
    size_t i = 0;
    while (i < field_bytes[index] && text[i] && field[index][i] == (uint8_t)text[i])
        i++;
    return i == field_bytes[index] && !text[i];
}

static void reply(const void *data, size_t bytes) {
    const uint8_t *value = (const uint8_t *)data;
    uint8_t digest[32];
    if (bytes > LONGEST_SHOWN_BYTES) {
        kem_sponge sponge;
        sponge_start(&sponge, KEM_SHA3_256, &(kem_part){value, bytes}, 1, KEM_NO_DOMAIN);
        sponge_request(&sponge, digest, bytes = sizeof digest);
        gf2forge_hqc_primitives_portable.hash(&sponge, NULL);
        value = digest;
    }
    for (size_t i = 0; i < 2 * bytes; i++)
        putchar("0123456789abcdef"[value[i / 2] >> (i % 2 ? 0 : 4) & 15]);
    putchar(' ');
}

static void decaps(const uint8_t *dk, const uint8_t *ct) {
    uint8_t *ss = allocate(s->ss_bytes, 1);
    expect(s->decaps(ss, ct, dk) == 0);
    if (repeats) {
        uint8_t *expanded = allocate(s->expanded_dk_bytes, MALLOC_ALIGNMENT),
                *again = allocate(s->ss_bytes, 1);
        expect(s->expand_dk(expanded, dk) == 0 && s->decaps_expanded(again, ct, sealed(expanded)) == 0);
        expect(memcmp(ss, again, s->ss_bytes) == 0);
    }
    reply(ss, s->ss_bytes);
}

static void encaps(const uint8_t *ek, const uint8_t *dk, const uint8_t *coins) {
    uint8_t *ct = allocate(s->ct_bytes, 1), *ss = allocate(s->ss_bytes, 1);
    expect(s->encaps_derand(ct, ss, ek, coins) == 0);
    if (repeats) {
        uint8_t *expanded = allocate(s->expanded_ek_bytes, MALLOC_ALIGNMENT);
        uint8_t *other_ct = allocate(s->ct_bytes, 1), *other_ss = allocate(s->ss_bytes, 1);
        expect(s->expand_ek(expanded, ek) == 0);
        expect(s->encaps_expanded_derand(other_ct, other_ss, sealed(expanded), coins) == 0);
        expect(memcmp(ct, other_ct, s->ct_bytes) == 0 && memcmp(ss, other_ss, s->ss_bytes) == 0);
    }
    reply(ct, s->ct_bytes);
    reply(ss, s->ss_bytes);
    decaps(dk, sealed(ct));
}

static void keypair(void) {
    uint8_t *ek = allocate(s->ek_bytes, 1), *dk = allocate(s->dk_bytes, 1);
    expect(s->keypair_derand(ek, dk, in[0]) == 0);
    if (repeats) {
        uint8_t *expanded = allocate(s->expanded_dk_bytes, MALLOC_ALIGNMENT), *again = allocate(s->ek_bytes, 1);
        expect(s->keypair_expanded_derand(again, expanded, in[0]) == 0 && memcmp(ek, again, s->ek_bytes) == 0);
        expect(s->check_ek(ek) == 0 && s->check_dk(dk) == 0);
    }
    reply(ek, s->ek_bytes);
    reply(dk, s->dk_bytes);
    encaps(sealed(ek), sealed(dk), in[1]);
}

static void check(int (*function)(const uint8_t *key)) {
    const uint8_t status = (uint8_t)function(in[0]);
    reply(&status, 1);
}

/* in[0] has a function and an output length in eights for each of two jobs, on in[1] and in[2]. */
static void hash_two(void) {
    kem_sponge jobs[2];
    uint8_t *out[2];
    for (size_t i = 0; i < 2; i++) {
        const size_t cut = in_bytes[i + 1] / 3, bytes = 8u * in[0][2 * i + 1];
        const kem_part parts[] = {{in[i + 1], cut}, {in[i + 1] + cut, in_bytes[i + 1] - cut}};
        sponge_start(&jobs[i], (kem_function)in[0][2 * i], parts, 2, KEM_NO_DOMAIN);
        sponge_request(&jobs[i], out[i] = allocate(bytes, 1), bytes);
    }
    for (size_t i = 0; i < 2; i++) {
        with->hash(&jobs[i], &jobs[1 - i]);
        reply(out[i], 8u * in[0][2 * i + 1]);
    }
}

/* Replies with the list that the sampler makes of in[0], and with its vector. */
static void sample(int by_rejection) {
    uint8_t *random = allocate(in_bytes[0] + HQC_RANDOM_SLACK_BYTES, 1);
    uint8_t *vector = allocate(s->set->vector_bytes, 64), bytes[2 * HQC_MAX_WEIGHT];
    kem_positions list;
    size_t weight = in_bytes[0] / 4;
    memset(random, 0xA5, in_bytes[0] + HQC_RANDOM_SLACK_BYTES);
    memcpy(random, in[0], in_bytes[0]);
    if (by_rejection) {
        const size_t count = in_bytes[0] / 3, cut = count / 3;
        weight = with->keep_candidates(&list, 0, random, cut, s->set, s->revision->secret_sampler);
        weight = with->keep_candidates(&list, weight, random + 3 * cut, count - cut, s->set,
                                       s->revision->secret_sampler);
    } else {
        with->replace_repeats(&list, 1, weight, random, 0, s->set, s->revision->noise_sampler);
    }
    for (size_t i = 0; i < 2 * weight; i++)
        bytes[i] = (uint8_t)(list.at[i / 2] >> 8 * (i % 2));
    reply(bytes, 2 * weight);
    memset(vector, 0, s->set->vector_bytes);
    with->add_positions(vector, &list, weight, s->set->vector_bytes,
                        allocate(HQC_PRIMITIVE_SCRATCH_BYTES(s->set->bits), 64));
    reply(vector, s->set->ring_bytes);
}

static int code(void) {
    const hqc_set *set = s->set;
    uint8_t *symbols = allocate(set->symbols, 1), *message = allocate(set->message_bytes, 1);
    const int whole = field_is(0, "decode");
    if (field_is(0, "rs_encode")) {
        with->rs_encode(symbols, in[0], set, s->revision->field_is_11d);
        reply(symbols, set->symbols);
    } else if (field_is(0, "rm_encode")) {
        uint8_t *vector = (uint8_t *)memset(allocate(set->code_bytes, 1), 0, set->code_bytes);
        with->rm_add(vector, in[0], set, s->revision->twist);
        reply(vector, set->code_bytes);
    } else if (field_is(0, "rs_decode")) {
        with->rs_decode(message, in[0], set, s->revision->field_is_11d);
        reply(message, set->message_bytes);
    } else if (field_is(0, "rm_decode") || whole) {
        with->rm_decode(symbols, in[0], set, s->revision->twist,
                        allocate(HQC_PRIMITIVE_SCRATCH_BYTES(set->bits), 64));
        if (whole)
            with->rs_decode(message, symbols, set, s->revision->field_is_11d);
        reply(whole ? message : symbols, whole ? set->message_bytes : set->symbols);
    } else {
        return 0;
    }
    return 1;
}

static int answer(void) {
    s = NULL;
    with = NULL;
    for (size_t i = 0; i < SCHEME_COUNT; i++)
        if (field_is(1, schemes[i].name))
            s = &schemes[i];
    for (const kem_backend *const *backend = gf2forge_hqc_backends; *backend; backend++) {
        if (field_is(2, (*backend)->name)) {
            gf2forge_hqc_choose(*backend);
            with = (*backend)->primitives;
        }
    }
    if (!s || !with)
        return 0;
    if (field_is(0, "keypair"))
        keypair();
    else if (field_is(0, "encaps"))
        encaps(in[0], in[1], in[2]);
    else if (field_is(0, "decaps"))
        decaps(in[0], in[1]);
    else if (field_is(0, "check_ek"))
        check(s->check_ek);
    else if (field_is(0, "check_dk"))
        check(s->check_dk);
    else if (field_is(0, "hash"))
        hash_two();
    else if (field_is(0, "keep") || field_is(0, "replace"))
        sample(field_is(0, "keep"));
    else
        return code();
    return 1;
}

static int serve(void) {
    for (int count; (count = read_byte()) != 0; release_all()) {
        for (int i = 0; i < count; i++) {
            field_bytes[i] = (size_t)read_byte();
            field_bytes[i] |= (size_t)read_byte() << 8;
            uint8_t *buffer = allocate(field_bytes[i], 1);
            for (size_t j = 0; j < field_bytes[i]; j++)
                buffer[j] = (uint8_t)read_byte();
            field[i] = sealed(buffer);
        }
        say(answer() ? "\n" : "unknown\n");
    }
    return 0;
}

#ifdef REQUESTS
int main(void) {
    return serve();
}
#else
/* With no argument, prints the back end that dispatch picks. A second one leaves out expanded keys. */
int main(int argc, char **argv) {
    if (argc < 2)
        return puts(gf2forge_hqc_backend()) < 0;
    placement = argv[1];
    repeats = argc < 3;
    return serve();
}
#endif
