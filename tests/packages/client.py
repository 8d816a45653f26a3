"""Answers each line `SCHEME OPERATION HEX...` with the results in hex. client.rs does the same."""

import sys

import gf2forge_hqc

for line in sys.stdin:
    scheme, operation, *inputs = line.split()
    results = getattr(gf2forge_hqc.Kem(*scheme.split("_")), operation)(*map(bytes.fromhex, inputs))
    print(*(each.hex() for each in ([results] if operation == "decaps" else results)))
