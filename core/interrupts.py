"""Ctrl+C while the `pasyans` command is being imported, before any of its code can catch it.

The package imports this first. In any other program it does nothing.
"""

import os
import signal
import sys

INTERRUPTED = 130


def _leave(*_: object) -> None:
    os._exit(INTERRUPTED)  # nothing has been opened yet


def _is_the_command() -> bool:
    program = sys.argv[0] if sys.argv else ""
    if program == "-m":  # Python is still looking for the module, whose name precedes the rest
        program = sys.orig_argv[-len(sys.argv)]
    return os.path.basename(program) in ("pasyans", "pasyans.exe")  # noqa: PTH119 - pathlib is slow


def started() -> None:
    """From now on Ctrl+C raises `KeyboardInterrupt`, as usual."""
    if signal.getsignal(signal.SIGINT) is _leave:
        signal.signal(signal.SIGINT, signal.default_int_handler)


if _is_the_command() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
    signal.signal(signal.SIGINT, _leave)
