"""The C library, as gf2forge-hqc.h declares its table of schemes. ctypes releases the GIL in each call."""

from __future__ import annotations

import ctypes
import os
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_size_t, c_void_p
from itertools import count, takewhile
from pathlib import Path

_SIZES = ("ek", "dk", "ct", "ss", "keypair_coins", "encaps_coins")
_BUFFERS = {  # how many each function takes
    "keypair": 2,
    "keypair_derand": 3,
    "encaps": 3,
    "encaps_derand": 4,
    "decaps": 3,
    "check_ek": 1,
    "check_dk": 1,
}


class Scheme(ctypes.Structure):
    _fields_ = (
        ("set", c_char_p),
        ("revision", c_char_p),
        *((f"{name}_bytes", c_size_t) for name in _SIZES),
        *((name, CFUNCTYPE(c_int, *[c_void_p] * buffers)) for name, buffers in _BUFFERS.items()),
    )


_library = ctypes.CDLL(str(Path(__file__).with_name("libhqc.dll" if os.name == "nt" else "libhqc.so")))

backend = CFUNCTYPE(c_char_p)(("gf2forge_hqc_backend", _library))
wipe = CFUNCTYPE(None, c_void_p, c_size_t)(("gf2forge_hqc_wipe", _library))
_scheme_at = CFUNCTYPE(POINTER(Scheme), c_size_t)(("gf2forge_hqc_scheme_at", _library))

SCHEMES: dict[tuple[str, str], Scheme] = {
    (row.contents.set.decode(), row.contents.revision.decode()): row.contents
    for row in takewhile(bool, map(_scheme_at, count()))
}
