"""Results go to standard output and all else to standard error, whatever a plugin prints."""

import io
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from enum import IntEnum
from types import FrameType
from typing import TextIO

from ...core.errors import IllegalMove, PasyansError, UnreadableMove, log

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Exit(IntEnum):
    DONE = 0
    NO = 1
    UNREADABLE = 2
    UNDECIDED = 3
    INTERRUPTED = 130


def exit_for(error: PasyansError) -> Exit:
    illegal = isinstance(error, IllegalMove) and not isinstance(error, UnreadableMove)
    return Exit.NO if illegal else Exit.UNREADABLE


def printable(text: str) -> str:
    """The text with control characters spelt out, so that none can steer a terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def results() -> TextIO:
    """The real standard output."""
    return sys.stdout.real if isinstance(sys.stdout, _Diverted) else sys.stdout


def say(text: str) -> None:
    """Prints a result."""
    print(printable(text), file=results(), flush=True)


def complain(text: str) -> None:
    """Prints an error or a warning."""
    print(f"pasyans: {printable(text)}", file=sys.stderr, flush=True)


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        complain(f"warning: {self.format(record)}")


class _Diverted(io.TextIOBase):
    """Stands in for standard output, and passes what is printed to standard error, signed."""

    def __init__(self, real: TextIO) -> None:
        self.real = real
        self._mid_line = False

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError("write() takes a string")
        caller: FrameType = sys._getframe(1)
        module = caller.f_globals.get("__name__", "")
        if module.partition(".")[0] == "click":  # a command's --help
            self.real.write(text)
            self.real.flush()
        elif text:
            signature = "" if self._mid_line else f"pasyans: the plugin {module} printed: "
            sys.stderr.write(signature + printable(text))
            self._mid_line = not text.endswith("\n")
        return len(text)


@contextmanager
def guard_output() -> Iterator[None]:
    """For the length of a command, shows warnings and keeps `print` away from the results."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    handler = _Warnings()
    log.addHandler(handler)
    try:
        with redirect_stdout(_Diverted(sys.stdout)):
            yield
    finally:
        log.removeHandler(handler)
