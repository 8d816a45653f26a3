"""Builds the C library into the package. An sdist has its sources in c/, and a checkout generates them."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent


def vendor(folder: Path) -> None:
    subprocess.run([sys.executable, HERE.parent / "vendor.py", folder], check=True)


class SdistWithC(sdist):
    def make_release_tree(self, base_dir: str | os.PathLike[str], files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        vendor(Path(base_dir, "c"))


class BuildLibrary(build_ext):
    """It is a plain shared library, which ctypes loads."""

    def get_ext_filename(self, fullname: str) -> str:
        return os.path.join(*fullname.split(".")) + (".dll" if os.name == "nt" else ".so")

    def get_export_symbols(self, ext: object) -> list[str]:
        return [f"gf2forge_hqc_{name}" for name in ("scheme_at", "backend", "wipe")]

    def build_extension(self, ext: Extension) -> None:
        with tempfile.TemporaryDirectory() as work:
            sources = HERE / "c"
            if not sources.is_dir():
                vendor(sources := Path(work, "c"))
            ext.sources = sorted(str(path) for path in sources.glob("kem/*.[cS]"))
            if self.compiler.compiler_type != "msvc":
                self.compiler.src_extensions = [".c", ".S"]
                ext.extra_compile_args = ["-O2", "-g0", "-fvisibility=hidden"]
            self.build_temp, self.force = work, True
            super().build_extension(ext)


class WheelForAnyPython(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(
    ext_modules=[Extension("gf2forge_hqc.libhqc", [])],
    cmdclass={"sdist": SdistWithC, "build_ext": BuildLibrary, "bdist_wheel": WheelForAnyPython},
)
