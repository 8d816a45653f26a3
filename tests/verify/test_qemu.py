"""The plugin that counts and traces instructions in QEMU."""

import pytest

from gf2forge.base.toolchain import Compiler
from gf2forge.machines import qemu
from support.tools import ROOT, STRICT, need, run

LOOPS = """
#include "marks.h"
int main(void) {
    for (volatile int turn = 0; turn < 3; turn++) {
        long left = 1 + 1000 * turn;
        mark(MARK_BEGIN);
        __asm__ volatile("1: nop; subs %0, %0, 1; b.ne 1b" : "+r"(left) : : "cc");
        mark(MARK_END);
    }
    return 0;
}
"""


def test_instructions_are_counted_exactly(tmp_path):
    need("qemu-aarch64", "qemu-user")
    compiler = Compiler((need("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu"),), ("-O1", *STRICT))
    (tmp_path / "loops.c").write_text(LOOPS)
    least, more, most = qemu.count_instructions(compiler, [tmp_path / "loops.c"])
    assert (more - least, most - least) == (3000, 6000)
    assert least < 50


@pytest.mark.parametrize("cc", ["gcc", "clang"])
def test_the_plugin_builds_without_warnings(cc):
    source = ROOT / "templates/machines/qemu/plugin.c"
    run(need(cc, cc), "-fsyntax-only", "-DINTERFACE_VERSION=1", *STRICT, source)
