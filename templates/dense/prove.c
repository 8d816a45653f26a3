/* Checks a program in vector IR, which verify/bilinear.py encodes on standard input.
 *
 * First it runs on types: each byte carries the set of degrees, in the operands a and b, that its bits can
 * have. That pass also checks every access. The IR has no branch and no computed address, so the pass
 * holds for all operands. Then it runs on random operands, against the oracle.
 *
 * Exit status 0 is a pass. Status 1 prints the function's index, the statement's and the fault.
 */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "codes.h" /* the IR's operations, then COPY, LOOP, CALL and ARGUMENT; PARAMETERS and DEPTH */
#include "oracle.h"

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the proof of a plan needs a little-endian machine"
#endif

/* The empty set is the type of zero. */
enum { CONSTANT = 1, LINEAR_A = 2, LINEAR_B = 4, BILINEAR = 8, OTHER = 16, UNWRITTEN = 32 };

typedef union {
    uint8_t bytes[64];
    uint64_t words[8];
} Vector;

/* A LOOP runs the next `words` statements `imm` times. A CALL of function `imm` is followed by its `words`
 * ARGUMENTs. `base` is a parameter, or PARAMETERS plus a table. */
typedef struct {
    int64_t code, words, value, args[3], imm, base, offset, stride, bytes;
} Statement;

typedef struct {
    int64_t length, written_parameters;
    Statement *body;
    Vector *values, *types; /* no function calls itself, so one set serves */
} Function;

/* Which parameters of the call numbered `call` have reached a byte. */
typedef struct {
    uint32_t call;
    uint8_t read_by, written_by;
} Use;

typedef struct {
    const char *name;
    int64_t size;
    uint8_t *data, *types;
    Use *uses[DEPTH];
} Buffer;

/* `through` is the parameter that it came by in each active call, or PARAMETERS if it came by none. */
typedef struct {
    Buffer *buffer;
    int64_t at, end;
    uint8_t through[DEPTH];
} Pointer;

static struct {
    int64_t bits, ring, alignment, operand_bytes, out_bytes, scratch_bytes, prepared_bytes, entries[3];
} kernel;
static Function *functions;
static Pointer *tables;
static struct {
    Function *function;
    const Statement *statement;
    uint32_t call;
} frames[DEPTH];
static int depth = -1, typing;
static uint32_t calls;

static void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (depth < 0) printf("-1 -1 ");
    else
        printf("%d %d ", (int)(frames[depth].function - functions),
               (int)(frames[depth].statement - frames[depth].function->body));
    vprintf(format, arguments);
    va_end(arguments);
    exit(1);
}

static void *allocate(int64_t count, size_t size) {
    void *memory = calloc((size_t)count + 1, size);
    if (!memory) exit(2);
    return memory;
}

static void receive(void *to, int64_t bytes) {
    if (fread(to, 1, (size_t)bytes, stdin) != (size_t)bytes) exit(2);
}

static int64_t number(void) {
    int64_t value;
    receive(&value, sizeof value);
    return value;
}

/* Values */

static uint8_t field_products[256][256];

static uint8_t field_product(unsigned a, unsigned b) {
    unsigned product = 0;
    for (; b; b >>= 1, a = a << 1 ^ (a & 0x80 ? 0x11B : 0)) product ^= b & 1 ? a : 0;
    return (uint8_t)product;
}

static void carryless(uint64_t *product, uint64_t a, uint64_t b) {
    uint64_t low = b & 1 ? a : 0, high = 0;
    for (int i = 1; i < 64; i++) {
        uint64_t term = a & (0 - (b >> i & 1));
        low ^= term << i;
        high ^= term >> (64 - i);
    }
    product[0] = low;
    product[1] = high;
}

/* Bit i of each byte of the result is the parity of that byte of x and byte 7 - i of the matrix. */
static uint64_t affine(uint64_t x, uint64_t matrix) {
    const uint64_t each_byte = 0x0101010101010101;
    uint64_t result = 0;
    for (int i = 0; i < 8; i++) {
        uint64_t terms = x & (matrix >> 8 * (7 - i) & 255) * each_byte;
        for (int distance = 4; distance; distance /= 2) terms ^= terms >> distance;
        result |= (terms & each_byte) << i;
    }
    return result;
}

#define EACH(count, step) for (int i = 0; i < (count); i += (step))

/* The operations that only move bytes, which serve for types too. `index` is always a value. */
static void move(const Statement *s, Vector *r, const Vector *x, const Vector *y, const Vector *index) {
    int n = (int)s->words, pairs = n / 2;
    uint64_t imm = (uint64_t)s->imm;
    switch (s->code) {
    case ZERO:
        EACH(n, 1) r->words[i] = 0;
        break;
    case COPY:
    case LOW_HALF:
        EACH(n, 1) r->words[i] = x->words[i];
        break;
    case HIGH_HALF:
        EACH(n, 1) r->words[i] = x->words[n + i];
        break;
    case JOIN:
        EACH(n, 1) r->words[i] = i < n / 2 ? x->words[i] : y->words[i - n / 2];
        break;
    case WIDEN:
        EACH(n, 1) r->words[i] = i < n / 2 ? x->words[i] : 0;
        break;
    case UNPACK_LOW:
        EACH(n, 2) r->words[i] = x->words[i], r->words[i + 1] = y->words[i];
        break;
    case UNPACK_HIGH:
        EACH(n, 2) r->words[i] = x->words[i + 1], r->words[i + 1] = y->words[i + 1];
        break;
    case STRADDLE:
        EACH(n, 2) r->words[i] = x->words[i + 1], r->words[i + 1] = y->words[i];
        break;
    case PICK_PAIRS:
        EACH(pairs, 1)
            memcpy(r->bytes + 16 * i,
                   (i < pairs / 2 ? x : y)->bytes + 16 * ((imm >> pairs / 2 * i) % (unsigned)pairs), 16);
        break;
    case ALIGN:
        memcpy(r->bytes, x->bytes + 4 * imm, 8 * (size_t)n - 4 * imm);
        memcpy(r->bytes + 8 * n - 4 * imm, y->bytes, 4 * imm);
        break;
    case PERMUTE_BYTES:
        EACH(8 * n, 1) r->bytes[i] = x->bytes[index->bytes[i] & (8 * n - 1)];
        break;
    case SHUFFLE_BYTES:
        EACH(8 * n, 1) {
            if (index->bytes[i] > 15) fail("has an index beyond its pair");
            r->bytes[i] = x->bytes[(i & ~15) | index->bytes[i]];
        }
        break;
    case INTERLEAVE_LOW:
    case INTERLEAVE_HIGH:
        EACH(8 * n, 1) {
            int unit = (int)imm / 8, nth = (i & 15) / unit, word = s->code == INTERLEAVE_HIGH ? 8 : 0;
            r->bytes[i] = (nth & 1 ? y : x)->bytes[(i & ~15) + word + nth / 2 * unit + i % unit];
        }
        break;
    default: fail("is an operation that the prover does not know");
    }
}

static void compute(const Statement *s, Vector *values) {
    Vector *r = &values[s->value];
    const Vector *x = &values[s->args[0]], *y = &values[s->args[1]], *z = &values[s->args[2]];
    int n = (int)s->words;
    switch (s->code) {
    case XOR:
        EACH(n, 1) r->words[i] = x->words[i] ^ y->words[i];
        break;
    case XOR3:
        EACH(n, 1) r->words[i] = x->words[i] ^ y->words[i] ^ z->words[i];
        break;
    case AND:
        EACH(n, 1) r->words[i] = x->words[i] & y->words[i];
        break;
    case SHIFT_LEFT:
        EACH(n, 1) r->words[i] = x->words[i] << s->imm;
        break;
    case SHIFT_RIGHT:
        EACH(n, 1) r->words[i] = x->words[i] >> s->imm;
        break;
    case CLMUL:
        if (n == 1) {
            uint64_t product[2];
            carryless(product, x->words[0], y->words[0]);
            r->words[0] = product[s->imm];
            break;
        }
        EACH(n, 2) carryless(&r->words[i], x->words[i + (s->imm & 1)], y->words[i + (s->imm >> 4)]);
        break;
    case GF_MUL:
        EACH(8 * n, 1) r->bytes[i] = field_products[x->bytes[i]][y->bytes[i]];
        break;
    case GF_AFFINE:
        EACH(n, 1) r->words[i] = affine(x->words[i], y->words[i]);
        break;
    default: move(s, r, x, y, y);
    }
}

/* Types */

static uint8_t product_type(unsigned x, unsigned y) {
    unsigned type = (x & CONSTANT ? y : 0) | (y & CONSTANT ? x : 0);
    for (unsigned u = LINEAR_A; u <= OTHER; u *= 2)
        for (unsigned v = LINEAR_A; v <= OTHER; v *= 2)
            if (x & u && y & v) type |= (u | v) == (LINEAR_A | LINEAR_B) ? BILINEAR : OTHER;
    return (uint8_t)type;
}

static uint8_t product_types[UNWRITTEN][UNWRITTEN];

static uint8_t word_type(uint64_t types) {
    for (int distance = 32; distance >= 8; distance /= 2) types |= types >> distance;
    return (uint8_t)types;
}

static void infer(const Statement *s, Vector *types, const Vector *values) {
    Vector *r = &types[s->value];
    const Vector *x = &types[s->args[0]], *y = &types[s->args[1]], *z = &types[s->args[2]];
    int n = (int)s->words, down = (int)(s->imm & 56), up = (int)((s->imm + 7) & 120);
    switch (s->code) {
    case XOR:
        EACH(n, 1) r->words[i] = x->words[i] | y->words[i];
        break;
    case XOR3:
        EACH(n, 1) r->words[i] = x->words[i] | y->words[i] | z->words[i];
        break;
    case AND:
    case GF_MUL:
        EACH(8 * n, 1) r->bytes[i] = product_types[x->bytes[i]][y->bytes[i]];
        break;
    case SHIFT_LEFT:
        EACH(n, 1) r->words[i] = x->words[i] << down | (up < 64 ? x->words[i] << up : 0);
        break;
    case SHIFT_RIGHT:
        EACH(n, 1) r->words[i] = x->words[i] >> down | (up < 64 ? x->words[i] >> up : 0);
        break;
    case CLMUL:
        if (n == 1) {
            memset(r->bytes, product_types[word_type(x->words[0])][word_type(y->words[0])], 8);
            break;
        }
        EACH(n, 2)
            memset(
                &r->words[i],
                product_types[word_type(x->words[i + (s->imm & 1)])][word_type(y->words[i + (s->imm >> 4)])],
                16);
        break;
    case GF_AFFINE:
        EACH(8 * n, 1) r->bytes[i] = product_types[x->bytes[i]][word_type(y->words[i / 8])];
        break;
    case PERMUTE_BYTES:
    case SHUFFLE_BYTES:
        EACH(n, 1)
            if (word_type(y->words[i]) & ~CONSTANT) fail("has indices that are not constant");
        /* fall through */
    default: move(s, r, x, y, &values[s->args[1]]);
    }
}

/* Memory */

/* C's `restrict` holds in every function below the entry point. In the entry point, where `out` may be
 * an operand, no operand may be read once it has been overwritten. */
static void check_overlap(const Pointer *p, int64_t at, int64_t bytes, int store) {
    for (int level = 0; level <= depth; level++) {
        if (p->through[level] == PARAMETERS) continue;
        uint8_t own = (uint8_t)(1 << p->through[level]);
        if (store && !(frames[level].function->written_parameters & own))
            fail("writes through a read-only parameter");
        if (!p->buffer->uses[level]) p->buffer->uses[level] = allocate(p->buffer->size, sizeof(Use));
        for (Use *use = p->buffer->uses[level] + at, *end = use + bytes; use < end; use++) {
            if (use->call != frames[level].call) *use = (Use){frames[level].call, 0, 0};
            if (use->written_by & ~own && !level)
                fail("reads an operand after overwriting it, if out is that operand");
            if ((use->written_by | (store && level ? use->read_by : 0)) & ~own)
                fail("reaches %s through two parameters of one function, and writes it", p->buffer->name);
            *(store ? &use->written_by : &use->read_by) |= own;
        }
    }
}

static void check_access(const Statement *s, const Pointer *p, int64_t at, const Vector *types, int store) {
    const Buffer *buffer = p->buffer;
    const char *verb = store ? "writes" : "reads";
    if (at < 0 || at + s->bytes > p->end)
        fail("%s bytes %lld to %lld of %s, which has %lld", verb, (long long)at, (long long)(at + s->bytes),
             buffer->name, (long long)p->end);
    if (at % kernel.alignment)
        fail("%s %s at byte %lld, which is misaligned", verb, buffer->name, (long long)at);
    if (store && p->through[0] == PARAMETERS) fail("writes to a table");
    check_overlap(p, at, s->bytes, store);
    if (store) {
        memcpy(buffer->types + at, &types[s->args[0]], (size_t)s->bytes);
        return;
    }
    if (memchr(buffer->types + at, UNWRITTEN, (size_t)s->bytes))
        fail("reads %s at byte %lld before it is written", buffer->name, (long long)at);
}

static void load(const Statement *s, Vector *r, const uint8_t *from) {
    if (s->code == LOAD_MASKED) {
        memset(r, 0, sizeof *r);
        memcpy(r, from, (size_t)s->bytes);
    } else {
        EACH(s->words, 1) memcpy(&r->words[i], from + (s->code == BROADCAST ? 0 : 8 * i), 8);
    }
}

/* Control */

static void call(Function *function, Pointer *parameters, int count);

static void run(Function *f, const Statement *s, const Statement *end, const Pointer *parameters,
                int64_t iteration) {
    for (; s < end; s++) {
        frames[depth].statement = s;
        if (s->bytes) {
            const Pointer *p = s->base < PARAMETERS ? &parameters[s->base] : &tables[s->base - PARAMETERS];
            int64_t at = p->at + s->offset + s->stride * iteration;
            int store = s->code == STORE || s->code == STORE_MASKED;
            if (typing) check_access(s, p, at, f->types, store);
            if (typing && !store) load(s, &f->types[s->value], p->buffer->types + at);
            if (!store) load(s, &f->values[s->value], p->buffer->data + at);
            else if (s->bytes == 8)
                memcpy(p->buffer->data + at, &f->values[s->args[0]], 8); /* the common case, inlined */
            else memcpy(p->buffer->data + at, &f->values[s->args[0]], (size_t)s->bytes);
        } else if (s->code == LOOP) {
            for (int64_t i = 0; i < s->imm; i++) run(f, s + 1, s + 1 + s->words, parameters, i);
            s += s->words;
        } else if (s->code == CALL) {
            Pointer arguments[PARAMETERS];
            EACH(s->words, 1) {
                const Statement *a = s + 1 + i;
                arguments[i] = a->base < PARAMETERS ? parameters[a->base] : tables[a->base - PARAMETERS];
                arguments[i].at += a->offset + a->stride * iteration;
            }
            call(&functions[s->imm], arguments, (int)s->words);
            s += s->words;
        } else {
            if (typing) infer(s, f->types, f->values);
            compute(s, f->values);
        }
    }
}

static void call(Function *function, Pointer *parameters, int count) {
    if (depth + 1 == DEPTH) fail("nests calls too deeply for the prover");
    frames[++depth].function = function;
    frames[depth].call = ++calls;
    EACH(count, 1) parameters[i].through[depth] = (uint8_t)i;
    run(function, function->body, function->body + function->length, parameters, 0);
    depth--;
}

static Pointer new_buffer(const char *name, int64_t size) {
    Pointer p = {allocate(1, sizeof(Buffer)), 0, size, {0}};
    *p.buffer = (Buffer){name, size, allocate(size, 1), allocate(size, 1), {0}};
    memset(p.through, PARAMETERS, DEPTH);
    return p;
}

static Pointer typed(Pointer p, int type) {
    memset(p.buffer->types, type, (size_t)p.end);
    return p;
}

static Pointer scratch, prepared;

/* One product, by mul_scratch or by prepare and mul_prepared. */
static void multiply(Pointer out, Pointer a, Pointer b, int in_two_steps) {
    if (!in_two_steps) {
        call(&functions[kernel.entries[0]], (Pointer[]){out, a, b, typed(scratch, UNWRITTEN)}, 4);
        return;
    }
    call(&functions[kernel.entries[1]], (Pointer[]){typed(prepared, UNWRITTEN), b, typed(scratch, UNWRITTEN)},
         3);
    call(&functions[kernel.entries[2]], (Pointer[]){out, a, prepared, typed(scratch, UNWRITTEN)}, 4);
}

static void check_types(Pointer out, Pointer a, Pointer b, int in_two_steps) {
    typed(out, UNWRITTEN);
    multiply(out, typed(a, LINEAR_A), typed(b, LINEAR_B), in_two_steps);
    EACH(kernel.out_bytes, 1) {
        if (out.buffer->types[i] == UNWRITTEN) fail("byte %d of out is never written", i);
        if (out.buffer->types[i] & ~BILINEAR) fail("byte %d of out is not bilinear in a and b", i);
    }
}

static void receive_program(void) {
    receive(&kernel, sizeof kernel);
    int64_t count = number();
    tables = allocate(count, sizeof *tables);
    for (Pointer *table = tables; table < tables + count; table++) {
        *table = new_buffer("a table", number());
        receive(table->buffer->data, table->end);
        EACH(table->end, 1) table->buffer->types[i] = table->buffer->data[i] ? CONSTANT : 0;
    }
    count = number();
    functions = allocate(count, sizeof *functions);
    for (Function *f = functions; f < functions + count; f++) {
        int64_t values = number();
        f->written_parameters = number();
        f->length = number();
        f->values = allocate(values, sizeof(Vector));
        f->types = allocate(values, sizeof(Vector));
        f->body = allocate(f->length, sizeof(Statement));
        receive(f->body, f->length * (int64_t)sizeof(Statement));
    }
}

int main(void) {
    for (unsigned x = 0; x < 256; x++)
        EACH(256, 1) field_products[x][i] = field_product(x, (unsigned)i);
    for (unsigned x = 0; x < UNWRITTEN; x++)
        EACH(UNWRITTEN, 1) product_types[x][i] = product_type(x, (unsigned)i);
    receive_program();
    scratch = new_buffer("scratch", kernel.scratch_bytes);
    prepared = new_buffer("prepared", kernel.prepared_bytes);
    Pointer out = new_buffer("out", kernel.out_bytes), a = new_buffer("a", kernel.operand_bytes);
    Pointer b = new_buffer("b", kernel.operand_bytes), within_out = out;
    within_out.end = kernel.operand_bytes;

    typing = 1;
    for (int in_two_steps = 0; in_two_steps < 2; in_two_steps++) {
        check_types(out, a, b, in_two_steps);
        check_types(out, within_out, b, in_two_steps);
        if (!in_two_steps) check_types(out, a, within_out, 0);
    }

    typing = 0;
    uint64_t *expected = allocate(kernel.out_bytes, 1);
    uint64_t *work = allocate(ORACLE_WORK_WORDS(kernel.operand_bytes / 8), 8);
    for (int64_t trial = 1, trials = number(); trial <= trials; trial++) {
        receive(a.buffer->data, a.end);
        receive(b.buffer->data, b.end);
        oracle(expected, (void *)a.buffer->data, (void *)b.buffer->data, (size_t)kernel.bits,
               (int)kernel.ring, work);
        for (int in_two_steps = 0; in_two_steps < 2; in_two_steps++) {
            multiply(out, a, b, in_two_steps);
            if (memcmp(out.buffer->data, expected, (size_t)out.end))
                fail("%s gives a wrong product in trial %d", in_two_steps ? "mul_prepared" : "mul_scratch",
                     (int)trial);
        }
    }
    return 0;
}
