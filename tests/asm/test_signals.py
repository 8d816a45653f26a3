"""A signal copies the registers to the stack, below the frames of the call that it interrupts."""

from pathlib import Path

import gf2forge
from support.programs import need_x86
from support.tools import gf2forge as run_gf2forge
from support.tools import run


def leaking_calls(folder, kernel):
    for name, content in kernel.files.items():
        (folder / name).write_bytes(content)
    run("cc", "-O1", "-I", folder, Path(__file__).with_name("signals.c"), "k.S", "-o", "signals", cwd=folder)
    return int(run(folder / "signals").stdout.split()[1])


def test_the_wipe_covers_what_a_signal_leaves(tmp_path):
    need_x86()
    order = {"target": "ring:1024", "isa": "avx2", "lang": "asm"}
    usual = gf2forge.generate(**order)
    assert leaking_calls(tmp_path, usual) == 0
    assert gf2forge.generate(**order, max_stack=usual.stack_bytes) == usual

    lean = gf2forge.generate(**order, max_stack=usual.stack_bytes - 1)
    assert (lean.plan, lean.stack_bytes) == (usual.plan, usual.stack_bytes - 4096)
    assert leaking_calls(tmp_path, lean) > 0
    run_gf2forge("check", tmp_path / "k.S", tmp_path / "k.h")
