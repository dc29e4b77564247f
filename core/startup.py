"""The `pasyans` command while it is being imported, before any of its own code runs.

Ctrl+C ends it quietly, and the garbage collector, which would find nothing, waits. The package
imports this first. In any other program it does nothing.
"""

import gc
import os
import signal
import sys

INTERRUPTED = 130


def _leave(*_: object) -> None:
    os._exit(INTERRUPTED)  # nothing has been opened yet


def _is_the_command() -> bool:
    if "--multiprocessing-fork" in sys.orig_argv:  # a survey's worker, which is given our argv
        return False
    program = sys.argv[0] if sys.argv else ""
    if program == "-m":  # Python is still looking for the module, whose name precedes the rest
        program = sys.orig_argv[-len(sys.argv)]
    return os.path.basename(program) in ("pasyans", "pasyans.exe")  # noqa: PTH119 - pathlib is slow


def finish() -> None:
    """From now on Ctrl+C raises `KeyboardInterrupt`, and garbage is collected, as usual."""
    if signal.getsignal(signal.SIGINT) is _leave:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if _STARTING:
        gc.freeze()  # what has been imported stays, so no collection need look at it
        gc.enable()


_STARTING = _is_the_command()
if _STARTING:
    gc.disable()
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _leave)
