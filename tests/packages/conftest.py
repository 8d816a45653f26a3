from kem.conftest import build, library

__all__ = ["build", "library"]
