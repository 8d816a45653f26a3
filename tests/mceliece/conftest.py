import ctypes
import fcntl

import pytest
from kem.library import CC, make

from mceliece.library import HERE
from support.tools import ROOT, STRICT, run


@pytest.fixture(scope="session")
def built():
    """The folder of `make mceliece`, brought up to date."""
    folder = ROOT / "build"
    folder.mkdir(exist_ok=True)
    with (folder / "mceliece-tests.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        make("kem", "build/mceliece-kat", "KEM=mceliece", "BUILD=build")
    return folder


@pytest.fixture(scope="session")
def shim(built, tmp_path_factory):
    """The library, with a way to choose its back end and to call its primitives."""
    path = tmp_path_factory.mktemp("mceliece") / "shim.so"
    inputs = (f"-I{built / 'mceliece'}", HERE / "shim.c", built / "libgf2forge-mceliece.a")
    run(*CC, "-std=c99", "-O1", *STRICT, "-shared", "-fPIC", *inputs, "-o", path)
    return ctypes.CDLL(str(path))
