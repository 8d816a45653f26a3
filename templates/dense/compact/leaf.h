/* The leaf is straight-line code: schoolbook on BASE elements, under four of Karatsuba's rules. Element i
 * of an operand is at i * step. A term of a product has WIDE parts, until `narrow` makes elements of them. */
#define OPERANDS part *r, const part *a, const part *b, size_t step
#define EACH(i, count) UNROLLED for (size_t i = 0; i < (count); i++)

/* With X a limb of k elements: r = (1 + X + ...)(a0 b0 + a1 b1 X + ...) + each (ai + aj)(bi + bj) X^(i+j). */
#define KARATSUBA(limbs, k, width, below) \
    part p[2 * k * width], sum[(limbs + 1) * k * width] = {0}, x[k], y[k]; \
    EACH(e, 2 * limbs * k * width) r[e] = sum[0]; \
    EACH(i, limbs) { \
        below(p, a + i * k * step, b + i * k * step, step); \
        EACH(e, 2 * k * width) sum[i * k * width + e] ^= p[e]; \
    } \
    EACH(i, limbs) EACH(e, (limbs + 1) * k * width) r[i * k * width + e] ^= sum[e]; \
    EACH(i, limbs) EACH(j, limbs) if (j < i) { \
        EACH(e, k) x[e] = a[(i * k + e) * step] ^ a[(j * k + e) * step]; \
        EACH(e, k) y[e] = b[(i * k + e) * step] ^ b[(j * k + e) * step]; \
        below(p, x, y, 1); \
        EACH(e, 2 * k * width) r[(i + j) * k * width + e] ^= p[e]; \
    }

TARGET static INLINED void schoolbook(OPERANDS) {
    const part zero = {0};
    EACH(e, 2 * BASE * WIDE) r[e] = zero;
    EACH(i, BASE) EACH(j, BASE) ADD_PRODUCT(r + (i + j) * WIDE, a[i * step], b[j * step]);
}
TARGET static INLINED void first(OPERANDS) { KARATSUBA(LIMBS_1, BASE, WIDE, schoolbook) }
TARGET static INLINED void second(OPERANDS) { KARATSUBA(LIMBS_2, BASE * LIMBS_1, WIDE, first) }
TARGET static INLINED void narrow(OPERANDS) {
    part terms[(2 * NARROW + 1) * WIDE] = {0};
    second(terms + WIDE, a, b, step);
    EACH(i, 2 * NARROW) r[i] = ELEMENT(terms + i * WIDE, terms + (i + 1) * WIDE);
}
TARGET static INLINED void third(OPERANDS) { KARATSUBA(LIMBS_3, NARROW, 1, narrow) }
TARGET static INLINED void fourth(OPERANDS) { KARATSUBA(LIMBS_4, NARROW * LIMBS_3, 1, third) }

KERNEL void leaf(part *pair) {
    part r[2 * LEAF];
    fourth(r, pair, pair + PARTS, 2 * PARTS);
    EACH(i, 2 * LEAF) pair[i * PARTS] = r[i];
}
