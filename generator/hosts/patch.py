"""Replacing a file by a patch, for a host that imports the file from elsewhere."""

from __future__ import annotations

import re
from collections.abc import Mapping

_NEW_LIST = re.compile(r"(?m)^\+\+\+ b/(\S+-(\d)_META\.yml)\n@@.*\n((?:\+.*\n)+)")


def _adding(path: str, text: str) -> str:
    lines = text.splitlines(keepends=True)
    header = f"diff --git a/{path} b/{path}\nnew file mode 100644\n--- /dev/null\n+++ b/{path}\n"
    return "".join([header, f"@@ -0,0 +1,{len(lines)} @@\n", *(f"+{line}" for line in lines)])


def added_files(patch: str) -> dict[str, str]:
    """The text of each file that the patch creates, by its path."""
    found = re.findall(r"(?m)^--- /dev/null\n\+\+\+ b/(\S+)\n@@.*\n((?:\+.*\n)+)", patch)
    return {path: re.sub(r"(?m)^\+", "", lines) for path, lines in found}


def replacing_patch(path: str, text: str) -> str:
    """A patch for `git apply` that puts `text` at `path`.

    It moves the old file aside instead of deleting its lines. So it quotes none of them, and
    still applies after upstream has edited them.
    """
    moving = f"diff --git a/{path} b/{path}.replaced\nsimilarity index 100%\n"
    return f"{moving}rename from {path}\nrename to {path}.replaced\n{_adding(path, text)}"


def patch_by_set(path: str, texts: Mapping[int, str], earlier_patch: str) -> str:
    """A patch that gives each level a file of its own in place of `path`.

    liboqs's `earlier_patch` creates each level's list of sources, which this one edits.
    """
    folder, _, name = path.rpartition("/")
    own = {level: f"{folder}/hqc-{level}/{name}" for level in texts}
    parts = [_adding(own[level], text) for level, text in texts.items()]
    for listing, level, body in _NEW_LIST.findall(earlier_patch):
        lines = [line[1:] for line in body.splitlines(keepends=True)]
        for at in (at for at, line in enumerate(lines[:-1]) if at and path in line.split()):
            parts.append(
                f"diff --git a/{listing} b/{listing}\n--- a/{listing}\n+++ b/{listing}\n"
                f"@@ -{at},3 +{at},3 @@\n"
                f" {lines[at - 1]}-{lines[at]}+{lines[at].replace(path, own[int(level)])} {lines[at + 1]}"
            )
    return "".join(parts)
