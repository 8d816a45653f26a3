"""Cycles from Nugier and Migliore, "Acceleration of Classic McEliece Post-Quantum Cryptosystem with Cache
Processing", IEEE Micro 44(1), 2024, figure 2. Its caches have 8 partitions and lines of 64 bytes."""

from __future__ import annotations

_WAYS = (16, 32, 64, 128, 256, 512, 1024)
_BY_WAYS = {
    "keygen reference eliminate": (
        1037890479,
        1008175343,
        993256239,
        985981839,
        966934895,
        855361103,
        793189167,
    ),
    "keygen vector eliminate": (562045422, 544386638, 534758990, 526796846, 510378350, 401017326, 329896718),
    "keygen cache eliminate": (266384330, 256151754, 250866890, 245638090, 232160458, 140247338, 17098761),
    "encrypt reference encrypt": (3195547, 3169211, 3156475, 3150395, 3144251, 3120571, 3012219),
    "encrypt cache encrypt": (872646, 845350, 832230, 825990, 819686, 818854, 734918),
    "encrypt transposed_cache encrypt": (212008, 211048, 210856, 210664, 210568, 182600, 47311),
}
# With 1024 ways: the reference, vector and cache versions. `all` is the whole public key.
_BY_VERSION = {
    "sort": (5053223, 5167998, 5053223),
    "evaluate": (14089820, 14089820, 14089820),
    "invert": (2005620, 2005620, 2005620),
    "zero": (335772, 338076, 16614),
    "fill": (25421134, 25448910, 27876551),
    "copy": (456603, 458908, 508421),
    "all": (840551389, 377406084, 66463458),
}

# By the keys of runs.Results.
CYCLES = {
    **{
        f"{row} {ways}": cycles
        for row, each in _BY_WAYS.items()
        for ways, cycles in zip(_WAYS, each, strict=True)
    },
    **{
        f"keygen {version} {step} 1024": cycles
        for step, each in _BY_VERSION.items()
        for version, cycles in zip(("reference", "vector", "cache"), each, strict=True)
    },
    "encrypt no_id encrypt 1024": 2239978,
    "encrypt transposed encrypt 1024": 796970,
}
