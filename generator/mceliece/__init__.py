"""The Classic McEliece library: its export, and the check of its compiled code."""
