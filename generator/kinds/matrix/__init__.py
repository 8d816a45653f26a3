"""Bit matrices: the systematic and semi-systematic forms and the syndrome, as Classic McEliece needs them."""
