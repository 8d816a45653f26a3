"""Nugier and Migliore's experiment with bit operations inside a cache, rebuilt on QEMU: `make in-cache`.

machine   their processor and cache: its geometry, its latencies, and running a program on it
runs      every version of key generation and encryption, each checked against the library
paper     their figures
tables    ours beside theirs
"""
