"""Constant time of a whole KEM, in the objects or the archive that a user ships.

scheme     what a KEM says of one of its schemes: the calls that cover it, and what they may reveal
followed   those calls under a taint checker
traced     the same in QEMU, where there is none
library    every scheme and back end of an archive
"""
