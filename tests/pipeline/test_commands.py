"""`plan` and `generate` from the command line, and what bad input and bad luck leave behind."""

import json
import os
import re
import resource
import shlex
import signal
import sys
from pathlib import Path

import pytest

from gf2forge import generate
from gf2forge.base.files import handling, write_files
from gf2forge.cli.main import COMMANDS, main
from support.tools import gf2forge, run

BAD_PREFIXES = ["", "1k", "_k", "a-b", "../k", "k\u00e9", "'k\n'"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_plan_prints_a_tree_with_counts(capsys):
    assert main(["plan", "HQC-128", "--isa", "AVX2", "--plan", "lanes(T3 K2) > K2^4 > K3"]) == 0
    text = capsys.readouterr().out
    assert re.search(
        r"7776 multiplications, \d+ additions, an estimated \d+ cycles, \d+ bytes of scratch", text
    )
    assert re.search(r"`- 4 x 48 words in each of 4 lanes: K2 +1944 ", text)  # 81 * 6 products, 4 each


def test_plan_json(capsys):
    assert main(["plan", "ring:5000", "--isa", "avx512", "--top", "3", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert len(result["plans"]) == 3 and result["format"] == 1
    assert result.items() >= result["plans"][0].items()
    assert set(result["plans"][0]) == {
        "plan",
        "family",
        "multiplications",
        "additions",
        "cycles",
        "scratch_bytes",
    }


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_examples(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"gf2forge {command} " in capsys.readouterr().out.partition("examples:")[2]


@pytest.mark.parametrize(
    "flags",
    [
        "hqc-1 --isa avx2",
        pytest.param("bike-1 --isa avx512 --lang asm --max-stack 16K", marks=pytest.mark.sweep),
    ],
)
def test_the_recorded_command_reproduces_the_files_byte_for_byte(tmp_path, flags):
    gf2forge("generate", *flags.split(), "--prefix", "Mul_1", "--out", tmp_path / "first")
    opening = (tmp_path / "first" / "Mul_1.h").read_text()
    command = re.search(r"\*   (gf2forge generate .*?)\n \*\n", opening, re.DOTALL)[1]
    words = shlex.split(command.replace("\n *  ", ""))
    gf2forge(*words[1:], "--out", tmp_path / "again", env={**os.environ, "PYTHONHASHSEED": "7"})
    assert contents(tmp_path / "again") == contents(tmp_path / "first")


def test_a_large_stack_gets_a_warning(capsys, tmp_path):
    for target, warned in [("hqc-5", False), ("ring:200000", True)]:
        assert main(["generate", target, "--isa", "avx512", "--out", str(tmp_path)]) == 0
        assert ("k_mul_scratch" in capsys.readouterr().err) == warned


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate hqc-2", "choose from hqc-1"),
        ("generate ring:1048577", "sizes run from 1 to 1048576"),
        ("generate hqc-1 --isa avx2 --plan K2^3", "end with `> auto`"),
        ("generate hqc-1 --plan missing.plan", "No such file"),
        ("generate hqc-1 --isa sse2", "unknown ISA"),
        ("generate hqc-1 --cpu pentium", "unknown CPU"),
        ("generate hqc-1 --isa portable --lang asm", "use --lang c"),
        ("generate hqc-1 --lang verilog", "only sparse"),
        ("generate hqc-1 --max-stack lots", "not a whole number"),
        *((f"generate hqc-1 --prefix={bad}", "not a C identifier") for bad in BAD_PREFIXES),
        ("plan hqc-1 --top 0", "ask for 1 to"),
        ("plan hqc-1 --weight 3", "add --model paper"),
        ("plan hqc-1 --model paper --weight 1e999999999", "not a number"),
        ("plan hqc-1 --model paper --weight=-1", "not a number"),
        ("plan hqc-1 --isa avx2 --family gf256", "has no gf256 plan"),
        ("tune hqc-1 --seconds nan", "cannot tune for"),
    ],
)
def test_bad_input_gets_status_2_and_touches_nothing(capsys, monkeypatch, tmp_path, arguments, message):
    monkeypatch.chdir(tmp_path)
    Path("k.c").write_text("earlier")
    assert main(shlex.split(arguments)) == 2
    output = capsys.readouterr()
    assert message in output.err and not output.out
    assert contents(tmp_path) == {"k.c": b"earlier"}


def test_a_full_disk_leaves_the_earlier_files_whole(tmp_path):
    gf2forge("generate", "ring:100", "--isa", "avx2", "--out", tmp_path)
    earlier = contents(tmp_path)

    def room_for_the_header_only():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192))

    done = gf2forge("generate", "hqc-1", "--out", tmp_path, status=2, preexec_fn=room_for_the_header_only)
    assert "cannot write" in done.stderr
    assert contents(tmp_path) == earlier


@pytest.mark.parametrize(("interrupted", "left"), [("write_bytes", b"old"), ("replace", b"new")])
def test_ctrl_c_leaves_all_files_old_or_all_new(monkeypatch, tmp_path, interrupted, left):
    paths = [tmp_path / "k.h", tmp_path / "k.c"]
    write_files(dict.fromkeys(paths, b"old"))
    original = getattr(Path, interrupted)

    def then_interrupt(*arguments):
        original(*arguments)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Path, interrupted, then_interrupt)
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            write_files(dict.fromkeys(paths, b"new"))
    finally:
        signal.signal(signal.SIGINT, earlier)
    assert contents(tmp_path) == {"k.h": left, "k.c": left}


def test_a_folder_in_the_way_is_refused_before_anything_is_written(capsys, tmp_path):
    (tmp_path / "k.c").mkdir()
    assert main(["generate", "ring:100", "--out", str(tmp_path)]) == 2
    assert "not a regular file" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["k.c"]


def test_a_name_that_the_terminal_cannot_spell(tmp_path):
    assert main(["generate", "ring:60", "--isa", "portable", "--out", str(tmp_path / "é")]) == 0
    done = gf2forge("check", "é/k.c", cwd=tmp_path, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert done.stdout == "\\xe9/k.c: matches its command\n"


def test_a_closed_standard_output():
    assert run("sh", "-c", '"$0" -m gf2forge plan ring:60 >&-', sys.executable).stderr == ""


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_termination_leaves_no_temporary_folder(monkeypatch, ending):
    folders = []

    def terminated(subject, folder, *_):
        assert subject.code.exists()
        folders.append(folder)
        signal.raise_signal(ending)

    monkeypatch.setattr("gf2forge.cli.verify.verify_kernel", terminated)
    with handling([ending], pytest.fail), pytest.raises(SystemExit) as stopped:  # whatever nohup has set
        main(["verify", "ring:60"])
    assert stopped.value.code == 128 + ending and not folders[0].exists()


INTERFERING = """import sys
class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            raise {error}
sys.meta_path.insert(0, Finder())
from gf2forge.cli.main import main
sys.exit(main(["verify", "ring:60"]))"""


@pytest.mark.parametrize(
    ("module", "error", "status", "message"),
    [
        ("jinja2", "KeyboardInterrupt", 130, "interrupted"),
        ("gf2forge.kinds", "KeyboardInterrupt", 130, "interrupted"),
        ("z3", "ImportError('No module named pkg_resources')", 2, "cannot load a library: No module named"),
    ],
)
def test_trouble_during_imports(module, error, status, message):
    said = run(sys.executable, "-c", INTERFERING.format(module=module, error=error), status=status).stderr
    assert message in said and "Traceback" not in said


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="this system has no CPU affinity")
def test_builds_keep_to_the_cores_that_the_process_may_use():
    one = {min(os.sched_getaffinity(0))}
    program = "from gf2forge.measure.build import cores; print(cores())"
    assert run(sys.executable, "-c", program, preexec_fn=lambda: os.sched_setaffinity(0, one)).stdout == "1\n"


@pytest.mark.parametrize(
    "line",
    [
        pytest.param("ring:5000 --isa avx512 --lang asm", marks=pytest.mark.sweep),
        "ring:1500 --isa neon,avx512",
        "sparse:999,9 --isa all",
        pytest.param("ring:5000 --isa all", marks=pytest.mark.sweep),
        pytest.param("hqc --host hqc-ref --isa portable", marks=pytest.mark.sweep),
    ],
)
def test_the_least_stack_that_is_named_is_the_least_that_works(command, line):
    said = command(f"generate {line} --max-stack 1", status=2).err
    least = int(re.search(r"the least is --max-stack (\d+)", said)[1])
    command(f"generate {line} --max-stack {least}")
    assert f"--max-stack {least}" in command(f"generate {line} --max-stack {least - 1}", status=2).err


def test_max_stack_in_every_spelling_and_command(command):
    usual = json.loads(command("plan ring:9000 --isa avx2 --json").out)
    frugal = json.loads(command("plan ring:9000 --isa avx2 --max-stack 11K --json").out)
    assert frugal["scratch_bytes"] < 11 << 10 < usual["scratch_bytes"] + 2048
    assert generate("ring:9000", isa="avx2", max_stack="11K").plan == frugal["plan"] != usual["plan"]
    assert "the least is" in command("bench ring:200 --max-stack 1", status=2).err
