"""The HQC team's known-answer files (pqc-hqc.org): how their 100 cases are drawn, and their digests."""

from __future__ import annotations

from .answers import KnownAnswers
from .hqc import Scheme

# For each revision, the byte that follows the seed in SHAKE256, or None for NIST's AES-256 CTR_DRBG.
_GENERATORS = {"v510": None, "v202602": 0x00, "v500": 0x00, "round4": 0x01}

# SHA-256. For round4 they are of files whose cases match the digests that liboqs and PQClean publish.
_DIGESTS = {
    "hqc1_v510": "c3f6ce304a00685e3aa356ef7cd81dbb35d985a1ff7123610bed9582e3638c1e",
    "hqc3_v510": "7dcb2b670d1e108c0d7dc0c88b466c63c121de5ac4f96fd2e868c7040065a4ff",
    "hqc5_v510": "e5066df4ec3dbe012d60a4a66ce5e0c2f1996d11af8a8eb66333f15b51095edb",
    "hqc1_v202602": "f4135530c7c6bab0d2a49eca78118310c06721518d8df3774cc5201e66ae9cd2",
    "hqc3_v202602": "edbb4725ddc4e882fea460c9d04ca6499266be3d6cacd2909c05c744fc45901b",
    "hqc5_v202602": "68d45adf1528f09554c452a5cde29929f73369b1d5374835252118c55541af5a",
    "hqc1_v500": "84c3812eedbddde674e0a5370ecc9bfd0f71a0006cf7bcf2b1e2e26363d638a7",
    "hqc3_v500": "ba3f3d1e70fe73c666bede150ca7dbd0f332fc02959fe5178f8de8141b712b14",
    "hqc5_v500": "43dd50d6f91d9d85085558e66e2ec0168b403ded47c6dad43cd2acfddca2f618",
    "hqc1_round4": "f9b69360497253849da68a3cd1347f69ee0f9f322d2a75f67ec867daae81b84b",
    "hqc3_round4": "37a14eb811ba103ad996d08e27bd99c42d1916425e577a362c569e5936a54312",
    "hqc5_round4": "d769f9f707b861c425fb5dbb5d6ffd6a8f5029e3919aba01ce3ba6864495ee7d",
}


def known_answers(scheme: Scheme) -> KnownAnswers:
    number = scheme.set.security_bits if scheme.revision.symbol == "round4" else scheme.set.level
    title = f"HQC-{number}" if number else scheme.set.name
    return KnownAnswers(title, _GENERATORS[scheme.revision.symbol], _DIGESTS.get(scheme.symbol))
