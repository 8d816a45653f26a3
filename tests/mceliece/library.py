"""The library's functions on bytes, and what the specification says of their results."""

import ctypes
import hashlib
import struct
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
# m, n and t, from the specification.
CODES = {
    "348864": (12, 3488, 64),
    "460896": (13, 4608, 96),
    "6688128": (13, 6688, 128),
    "6960119": (13, 6960, 119),
    "8192128": (13, 8192, 128),
}
SETS = [name + twin for name in CODES for twin in ("", "f")]
RANDOM = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t)
PAINT = b"\xa5"


@dataclass
class Kem:
    library: ctypes.CDLL
    name: str

    def __post_init__(self):
        self.m, self.n, self.t = CODES[self.name.removesuffix("f")]
        self.q, self.rows = 1 << self.m, self.m * self.t
        self.row_bytes, self.ct_bytes = (self.n - self.rows + 7) // 8, (self.rows + 7) // 8
        self.control_bytes = (2 * self.m - 1) * self.q // 16
        self.key_sizes = [self.rows * self.row_bytes, 40 + 2 * self.t + self.control_bytes + self.n // 8]

    def call(self, function, sizes, *inputs):
        """The status, and outputs that were painted before."""
        outputs = [ctypes.create_string_buffer(PAINT * size, size) for size in sizes]
        status = self.library[f"mceliece{self.name}_{function}"](*outputs, *inputs)
        return status, *(output.raw for output in outputs)

    def keypair(self, seed):
        status, pk, sk = self.call("keypair_derand", self.key_sizes, seed)
        assert status == 0
        return pk, sk

    def encaps(self, pk, *draws):
        """Each of `draws` is the candidates of one call for random bytes, or None for a call that fails."""
        left = list(draws)

        def draw(_, out, size):
            assert size == (2 if self.n == self.q else 4) * self.t
            if (candidates := left.pop(0)) is not None:
                ctypes.memmove(out, struct.pack(f"<{len(candidates)}H", *candidates).ljust(size, b"\0"), size)
            return candidates is None

        result = self.call("encaps_with", [self.ct_bytes, 32], pk, RANDOM(draw), None)
        assert not left
        return result

    def decaps(self, ct, sk):
        return self.call("decaps", [32], ct, sk)

    def syndrome(self, pk, positions):
        e = sum(1 << position for position in positions)
        rows = [
            int.from_bytes(pk[at : at + self.row_bytes], "little") for at in range(0, len(pk), self.row_bytes)
        ]
        bits = [((row << self.rows | 1 << i) & e).bit_count() % 2 for i, row in enumerate(rows)]
        return sum(bit << i for i, bit in enumerate(bits)).to_bytes(self.ct_bytes, "little")

    def accepted(self, positions, ct):
        e = sum(1 << position for position in positions).to_bytes(self.n // 8, "little")
        return hashlib.shake_256(b"\1" + e + ct).digest(32)

    def rejected(self, sk, ct):
        return hashlib.shake_256(b"\0" + sk[-self.n // 8 :] + ct).digest(32)

    def permutation(self, sk):
        """The one that a secret key's control bits stand for."""
        bits, pi = sk[40 + 2 * self.t :], list(range(self.q))
        for layer in range(2 * self.m - 1):
            d = 1 << min(layer, 2 * self.m - 2 - layer)
            for j in range(self.q // 2):
                if bits[layer * self.q // 16 + j // 8] >> j % 8 & 1:
                    x = j % d + 2 * d * (j // d)
                    pi[x], pi[x + d] = pi[x + d], pi[x]
        return pi


def control_bits(p):
    """By the specification's recursion."""
    if len(p) == 2:
        return [p[0]]
    inverse = sorted(range(len(p)), key=p.__getitem__)
    least = {}
    for start in range(len(p)):
        x = start
        while x not in least:
            least[x], x = start, p[inverse[x ^ 1] ^ 1]
    first = [least[x] % 2 for x in range(0, len(p), 2)]
    g = [y ^ first[y // 2] for y in p]
    last = [y % 2 for y in g[::2]]
    halves = [control_bits([g[x ^ last[x // 2]] // 2 for x in range(e, len(p), 2)]) for e in (0, 1)]
    return [*first, *(bit for pair in zip(*halves, strict=True) for bit in pair), *last]
