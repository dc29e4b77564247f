"""Runs the blocks of one page in order, in the current folder: python manual.py PAGE

A block marked `file=NAME` is saved. Python blocks share their names. In a console block each `$`
line is run, and must print the lines under it, where `...` stands for any others. It must succeed,
unless it ends in a comment such as `# exit status 1`.
"""

import re
import subprocess
import sys
from pathlib import Path


def blocks(page):
    return re.findall(r"^```(\w*) ?(.*)\n((?:.*\n)*?)```$", page.read_text("utf-8"), re.MULTILINE)


def fits(expected, printed):
    """Whether these lines were printed, together and in order. More may come before and after."""
    parts = [r"(?:.*\n)*?" if line == "..." else re.escape(line) + " *\n" for line in expected]
    return re.search("^" + "".join(parts), printed + "\n", re.MULTILINE)


def shell(command, expected=()):
    done = subprocess.run(["bash", "-ec", command], input="", capture_output=True, encoding="utf-8")
    printed = done.stdout + done.stderr
    assert "Traceback" not in printed, f"{command}\n{printed}"
    stated = re.search(r"# exit status (\d+)$", command)
    status = int(stated[1]) if stated else 0
    assert done.returncode == status, f"{command}\nhad exit status {done.returncode}\n{printed}"
    assert fits(expected, printed), f"{command}\n{printed}"


def run(page):
    names = {"__name__": "manual"}
    for language, note, text in blocks(page):
        if note.startswith("file="):
            Path(note.removeprefix("file=")).write_text(text, "utf-8")
        elif note == "no-run":
            continue
        elif language == "python":
            exec(compile(text, page, "exec"), names)
        elif language == "sh":
            shell(text)
        elif language == "console":
            for command, *expected in map(str.splitlines, re.split(r"(?m)^\$ ", text)[1:]):
                shell(command, expected)


if __name__ == "__main__":
    run(Path(sys.argv[1]))
