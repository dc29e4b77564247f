"""Guards a command's standard output from what plugins print, and from a reader who has gone."""

import errno
import io
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any, TextIO

from pasyans import message

from ...core.messages import log, warning_in
from ..output import complain, results, results_to

_STDOUT, _STDERR = 1, 2


@contextmanager
def guard_output() -> Iterator[None]:
    """For the length of a command, shows warnings and keeps plugins away from the results."""
    stream, handler = _guarded(sys.stdout), _Warnings()
    log.addHandler(handler)
    try:
        with results_to(stream), redirect_stdout(_for_plugins()):
            yield
    finally:
        log.removeHandler(handler)
        settle(stream)


def settle(stream: TextIO | None) -> None:
    """Flushes a stream, or drops what it can't take. Else Python tries again at exit, and fails."""
    if stream:
        try:
            stream.flush()
        except OSError:
            _discard(stream.fileno())


def reader_gone(error: OSError) -> bool:
    """Whether a write failed because the other end is closed. Windows calls that EINVAL."""
    return isinstance(error, ConnectionError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )


def stop_when_unread() -> None:
    """For a command with no verdict to reach: a result that nobody reads is `BrokenPipeError`."""
    outlet = getattr(getattr(results(), "buffer", None), "raw", None)
    if isinstance(outlet, _Outlet):
        outlet.needs_reader = True


class _Outlet(io.FileIO):
    """Lies under the results when they go to a file or a pipe."""

    needs_reader = False

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if not reader_gone(error):
                raise
            if self.needs_reader:
                raise BrokenPipeError from error
            return len(data)


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        complain(message("warning: {text}", text=warning_in(record)))


def _for_plugins() -> TextIO:
    """Gives standard error as a stream of its own, which a plugin may wrap or close unharmed."""
    if not sys.stderr:
        return io.StringIO()
    return open(_STDERR, "w", 1, "utf-8", "replace", closefd=False)


@cache
def _set_aside(real: TextIO) -> TextIO:
    """Gives the results a descriptor of their own, and points the usual one at standard error.

    That holds back C code and child processes too. It is never undone, because a plugin may still
    print while Python exits. Files and pipes get UTF-8, since a locale's encoding may lack a card.
    """
    real.flush()
    private = io.TextIOWrapper(io.BufferedWriter(_Outlet(os.dup(_STDOUT), "w")), "utf-8", "replace")
    if sys.stderr:
        os.dup2(_STDERR, _STDOUT)
    else:
        _discard(_STDOUT)
    return private


def _discard(descriptor: int) -> None:
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)


def _guarded(real: TextIO | None) -> TextIO:
    if real is None:  # started with standard output closed
        return Path(os.devnull).open("w", encoding="utf-8")
    if not real.isatty() and real is sys.__stdout__:
        return _set_aside(real)
    if isinstance(real, io.TextIOWrapper):
        real.reconfigure(errors="backslashreplace")  # `??` would pass for a face-down card
    return real
