"""Measures in another process: one with no compiled engine, or one that has the first release."""

import os
import subprocess
import sys
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

import solvers
import steps

COMMIT = "f7ca9d0"
ROOT = Path(__file__).resolve().parents[1]


def release(program: str) -> str:
    """`python` or `pasyans`, of an environment that has the first release."""
    scripts = _release_environment() / ("Scripts" if sys.platform == "win32" else "bin")
    return which(program, path=scripts) or sys.exit(f"there is no {program} in {scripts}")


@cache
def _release_environment() -> Path:
    """It is installed from this repository's history, once."""
    folder = ROOT / "build" / f"release-{COMMIT}"
    if not any(folder.glob("*/pasyans*")):
        print(f"Installing commit {COMMIT} in {folder} ...", file=sys.stderr)
        builder = venv.EnvBuilder(with_pip=True)
        builder.create(folder)
        pip = [builder.ensure_directories(folder).env_exe, "-m", "pip", "install", "--quiet"]
        with TemporaryDirectory() as scratch:
            archive = Path(scratch, "pasyans.tar")
            git = ["git", "archive", "--prefix=pasyans/", f"--output={archive}", COMMIT]
            subprocess.run(git, cwd=ROOT, check=True)
            subprocess.run([*pip, archive], stdout=sys.stderr, check=True)
    return folder


@contextmanager
def measure(
    python: str, what: str, variant: str, seconds: float, *, compiled: bool = True
) -> Iterator[Callable[[], float]]:
    """A measurement of `steps` or `states` a second, which that Python makes whenever asked."""
    command = [python, __file__, what, variant, str(seconds)]
    env = os.environ | ({} if compiled else {"PASYANS_COMPILE": "0"})
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env) as process:

        def ask() -> float:
            assert process.stdout
            print(file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield ask


if __name__ == "__main__":
    what, variant, seconds = sys.argv[1:]
    if what == "steps":
        once = steps.steps_a_second(steps.ours(variant), float(seconds))
    else:
        once = solvers.states_a_second(variant, float(seconds))
    for _ in sys.stdin:
        print(once(), flush=True)
