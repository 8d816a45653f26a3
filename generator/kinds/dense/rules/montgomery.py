"""Montgomery's products of 5, 6 and 7 limbs, from 13, 17 and 22 sub-products.

The operands are those of "Five, six, and seven-term Karatsuba-like formulae" (2005), modulo 2. A value is
named for the limbs that it sums: w023 is (a0 + a2 + a3) (b0 + b2 + b3). Other names are sums that several
coefficients share.
"""

from __future__ import annotations

from collections.abc import Sequence

from .rule import P, Rule, at


class Montgomery5(Rule):
    name, title, parts = "M5", "Montgomery 5-way", 5

    def evaluate(self, limbs: Sequence[P], y: int) -> list[P]:
        a0, a1, a2, a3, a4 = limbs
        a01, a04, a34 = a0 ^ a1, a0 ^ a4, a3 ^ a4
        a0134 = a01 ^ a34
        a01234 = a0134 ^ a2
        a0124, a0234 = a01234 ^ a3, a01234 ^ a1
        return [a0, a1, a01, a4, a3, a34, a04, a0124, a0124 ^ a0, a0234, a0234 ^ a4, a0134, a01234]

    def combine(self, products: Sequence[P], k: int, y: int) -> P:
        w0, w1, w01, w4, w3, w34, w04, w0124, w124, w0234, w023, w0134, w01234 = products
        first, last = w0 ^ w01, w4 ^ w34
        low, high = first ^ w04 ^ w0124, last ^ w04 ^ w0234
        middle = w0134 ^ w01234
        c1, c2, c3 = first ^ w1, low ^ w4 ^ w124, high ^ middle
        c7, c6, c5 = last ^ w3, high ^ w0 ^ w023, low ^ middle
        c4 = c1 ^ c7 ^ w124 ^ w023 ^ w01234
        return at([w0, c1, c2, c3, c4, c5, c6, c7, w4], k)


class Montgomery6(Rule):
    name, title, parts = "M6", "Montgomery 6-way", 6

    def evaluate(self, limbs: Sequence[P], y: int) -> list[P]:
        a0, a1, a2, a3, a4, a5 = limbs
        a01, a12, a34, a45 = a0 ^ a1, a1 ^ a2, a3 ^ a4, a4 ^ a5
        a012, a345, a0134, a1245 = a01 ^ a2, a3 ^ a45, a01 ^ a34, a12 ^ a45
        a0235 = a0134 ^ a1245
        low, high = [a0, a1, a01, a12, a012], [a5, a4, a45, a34, a345]
        return [*low, *high, a1 ^ a4, a2 ^ a3, a0235 ^ a3, a0235, a0134, a1245, a012 ^ a345]

    def combine(self, products: Sequence[P], k: int, y: int) -> P:
        w0, w1, w01, w12, w012, w5, w4, w45, w34, w345 = products[:10]
        w14, w23, w025, w0235, w0134, w1245, w012345 = products[10:]
        low, high, inner, whole = w01 ^ w012, w45 ^ w345, w23 ^ w025, w0134 ^ w012345
        c1, c2, c8, c9 = w0 ^ w01 ^ w1, w12 ^ low, w34 ^ high, w5 ^ w45 ^ w4
        p, q, r, ends = w1 ^ inner, w12 ^ c8, w14 ^ high, w0 ^ w5 ^ whole
        pq = p ^ q
        c3, c6 = pq ^ w4 ^ w0235, pq ^ w45 ^ ends
        c4 = p ^ r ^ w01 ^ w0134 ^ w0235
        c5, c7 = q ^ low ^ whole ^ w1245, r ^ inner ^ ends ^ w1245
        return at([w0, c1, c2, c3, c4, c5, c6, c7, c8, c9, w5], k)


class Montgomery7(Rule):
    name, title, parts = "M7", "Montgomery 7-way", 7

    def evaluate(self, limbs: Sequence[P], y: int) -> list[P]:
        a0, a1, a2, a3, a4, a5, a6 = limbs
        a01, a04, a13, a26 = a0 ^ a1, a0 ^ a4, a1 ^ a3, a2 ^ a6
        a0134 = a04 ^ a13
        a01345, a01346 = a0134 ^ a5, a0134 ^ a6
        a0123456 = a01345 ^ a26
        a12356 = a0123456 ^ a04
        a02356 = a12356 ^ a01
        pairs = [a01, a0 ^ a2, a04, a13, a26, a3 ^ a5, a4 ^ a6, a5 ^ a6]
        return [*limbs, *pairs, a01346 ^ a02356, a01345, a01346, a3 ^ a04 ^ a26, a02356, a12356, a0123456]

    def combine(self, products: Sequence[P], k: int, y: int) -> P:
        w0, w1, w2, w3, w4, w5, w6 = products[:7]
        w01, w02, w04, w13, w26, w35, w46, w56 = products[7:15]
        w1245, w01345, w01346, w02346, w02356, w12356, w0123456 = products[15:]
        first, last, low, high = w0 ^ w1, w5 ^ w6, w2 ^ w13, w4 ^ w35
        below, above, four = w3 ^ w04, w3 ^ w26, w56 ^ w1245
        c1, c2, c4 = first ^ w01, first ^ w2 ^ w02, first ^ w4 ^ below ^ low
        c11, c10, c8 = last ^ w56, last ^ w4 ^ w46, last ^ w2 ^ above ^ high
        p, q, r = low ^ w46, high ^ w02, four ^ w01
        p5, q5, r5 = p ^ w02356, q ^ w12356, r ^ w02346
        c3, c9 = r5 ^ p5 ^ w01345, r5 ^ q5 ^ w01346
        c5 = first ^ q ^ four ^ above ^ w01346 ^ w0123456
        c6 = w0 ^ w6 ^ p ^ q5 ^ w01345 ^ w0123456
        c7 = c11 ^ r ^ below ^ p5 ^ w0123456
        return at([w0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, w6], k)


M5, M6, M7 = Montgomery5(), Montgomery6(), Montgomery7()
