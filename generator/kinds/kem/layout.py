"""Where the core keeps each value, and the texts that it receives, hashes and sends."""

from __future__ import annotations

from dataclasses import dataclass

from ...base.integers import ceil_div
from ...schemes.hqc import SALT_BYTES, Scheme

OPERATIONS = ("keygen", "encaps", "decaps")  # by their `op`
REGIONS = ("SEEDS", "MESSAGE", "KEY", "SPARE", "CT", "TAIL")  # by the high bits of their addresses
BUFFER_WORDS = 17  # of the sponge: the rate of SHAKE256 and SHA3-256
_SHA3_512_WORDS = 9
_SHAKE, _SHA3 = b"\x1f", b"\x06"  # the first byte of the padding


@dataclass(frozen=True)
class Place:
    """Consecutive 64-bit words of one region."""

    name: str
    region: str
    word: int
    size_bytes: int

    @property
    def words(self) -> int:
        return ceil_div(self.size_bytes, 8)

    def joined(self, following: Place) -> Place:
        assert (following.region, following.word) == (self.region, self.word + self.words)
        size_bytes = self.size_bytes + following.size_bytes
        return Place(f"{self.name}, {following.name}", self.region, self.word, size_bytes)


@dataclass(frozen=True)
class Text:
    """A request, a reply or the input of a hash. Only its last field may end within a word."""

    fields: tuple[Place, ...]

    @property
    def size_bytes(self) -> int:
        return sum(place.size_bytes for place in self.fields)

    @property
    def words(self) -> int:
        return ceil_div(self.size_bytes, 8)

    @property
    def last_keep(self) -> int:
        """`tkeep` on its last beat."""
        return 0xFF >> -self.size_bytes % 8


@dataclass(frozen=True)
class Hash(Text):
    suffix: bytes  # any domain byte, then the padding's first
    output: Place  # if it is empty, the output is a stream for the sampler
    rate_words: int = BUFFER_WORDS

    @property
    def blocks(self) -> int:
        return self.size_bytes // (8 * self.rate_words) + 1

    @property
    def suffix_word(self) -> int:
        """Within the last block."""
        return self.size_bytes // 8 % self.rate_words

    @property
    def suffix_value(self) -> int:
        assert self.size_bytes % 8 + len(self.suffix) < 8, "the suffix lies in one word"
        return int.from_bytes(self.suffix, "little") << 8 * (self.size_bytes % 8)


@dataclass(frozen=True)
class Sum:
    """What the adder does with a product and its noise. Without a target, the sum must be zero."""

    source: Place | None = None
    target: Place | None = None
    codes: bool = False
    truncates: bool = False


@dataclass(frozen=True)
class Bank:
    """A RAM, and the units that reach it."""

    name: str
    holds: str
    regions: tuple[str, ...]
    words: int
    writers: tuple[str, ...]
    readers: tuple[str, ...]


class Layout:
    """The places and texts of one scheme. Texts and sums go by the names of their jobs."""

    def __init__(self, scheme: Scheme) -> None:
        sizes, seed_bytes = scheme.set, scheme.revision.seed_bytes
        self.vector_words = ceil_div(sizes.ring_bytes, 8)
        self.tail_bytes = sizes.ring_bytes % 8  # of a vector's last word
        assert sizes.code_bytes == 8 * (self.vector_words - 1), "to truncate is to drop the last word"

        self.seed_words = 0
        dk, seed_pke = self._seed("dk", seed_bytes), self._seed("seed_pke", seed_bytes)
        sigma = self._seed("sigma", sizes.k)
        seed_dk, seed_ek = self._seed("seed_dk", seed_bytes), self._seed("seed_ek", seed_bytes)
        key, theta = self._seed("K", scheme.revision.ss_bytes), self._seed("theta", seed_bytes)
        digest, rejection = self._seed("H(ek)", 32), self._seed("Kbar", key.size_bytes)
        stream = Place("the sampler", "SEEDS", 0, 0)
        self.message = m = Place("m", "MESSAGE", 0, sizes.k)
        s, h = Place("s", "KEY", 0, sizes.ring_bytes), Place("h", "SPARE", 0, sizes.ring_bytes)
        self.ct = ct = Place("ct", "CT", 0, scheme.sizes["ct"])
        v = Place("v", "TAIL", self.vector_words - 1, sizes.code_bytes)
        salt = Place("salt", "TAIL", v.word + v.words, SALT_BYTES)

        self.requests = {
            "KEYGEN_REQUEST": Text((dk,)),
            "ENCAPS_REQUEST": Text((m, salt, seed_ek, s)),
            "DECAPS_REQUEST": Text((dk, ct)),
        }
        self.replies = {
            "SEND_KEYS": Text((dk, seed_ek, s)),
            "SEND_CIPHERTEXT": Text((key, ct)),
            "SEND_SECRET": Text((key,)),
            "SEND_REJECTION": Text((rejection,)),
        }
        self.hashes = {
            "HASH_DK": Hash((dk,), bytes([sizes.k]) + _SHAKE, seed_pke.joined(sigma)),
            "HASH_I": Hash((seed_pke,), b"\2" + _SHA3, seed_dk.joined(seed_ek), _SHA3_512_WORDS),
            "HASH_G": Hash((digest, m, salt), b"\0" + _SHA3, key.joined(theta), _SHA3_512_WORDS),
            "HASH_H": Hash((seed_ek, s), b"\1" + _SHA3, digest),
            "HASH_J": Hash((digest, sigma, ct), b"\3" + _SHA3, rejection),
            "XOF_SEED_EK": Hash((seed_ek,), _SHAKE, h),
            "XOF_SEED_DK": Hash((seed_dk,), _SHAKE, stream),
            "XOF_THETA": Hash((theta,), _SHAKE, stream),
        }
        self.sums = {
            "MAKE_S": Sum(target=s),
            "MAKE_WORD": Sum(source=v, target=h, truncates=True),
            "MAKE_U": Sum(target=ct),
            "MAKE_V": Sum(target=v, codes=True, truncates=True),
            "CHECK_U": Sum(source=ct),
            "CHECK_V": Sum(source=v, codes=True, truncates=True),
        }

    def _seed(self, name: str, size_bytes: int) -> Place:
        place = Place(name, "SEEDS", self.seed_words, size_bytes)
        self.seed_words += place.words
        return place

    def request(self, operation: str) -> Text:
        return list(self.requests.values())[OPERATIONS.index(operation)]

    def reply(self, operation: str) -> Text:
        return list(self.replies.values())[OPERATIONS.index(operation)]

    def banks(self, loaded_words: int) -> list[Bank]:
        """The loader reads whole blocks of the multiplier, `loaded_words` in all."""
        return [
            Bank(
                "seeds",
                "The seeds and digests.",
                ("SEEDS",),
                self.seed_words,
                writers=("receiver", "sponge"),
                readers=("reader",),
            ),
            Bank(
                "message",
                "m, as it was given or decoded.",
                ("MESSAGE",),
                self.message.words,
                writers=("receiver", "decoder"),
                readers=("reader", "encoder"),
            ),
            Bank(
                "key",
                "s, as it was given or made.",
                ("KEY",),
                loaded_words,
                writers=("receiver", "adder"),
                readers=("reader", "loader"),
            ),
            Bank(
                "spare",
                "h until it is loaded; in decapsulation, then the word to decode.",
                ("SPARE",),
                loaded_words,
                writers=("sponge", "adder"),
                readers=("loader", "decoder"),
            ),
            Bank(
                "ct",
                "The ciphertext. TAIL is the same bytes, aligned to v and the salt.",
                ("CT", "TAIL"),
                self.ct.words,
                writers=("receiver", "adder"),
                readers=("reader", "loader", "adder"),
            ),
        ]
