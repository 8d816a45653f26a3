"""Decompositions: each is defined once, for the planner, the code generator and the proofs."""

from .karatsuba import K2, K3, K5
from .montgomery import M5, M6, M7
from .rule import Rule
from .toom import T3, T3P, T4

__all__ = ["K2", "K3", "K5", "RULES", "T3", "T3P", "T4", "Rule"]

# Listing a rule here puts it in the notation, offers it to the planner, and has the tests prove and lower it.
RULES: dict[str, Rule] = {rule.name: rule for rule in (K2, K3, K5, M5, M6, M7, T3, T3P, T4)}
