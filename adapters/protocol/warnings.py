"""Warnings for the client whose request caused them, who may not see standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from logging import WARNING, LogRecord

from ...core.errors import log

_noted: ContextVar[list[str] | None] = ContextVar("noted", default=None)


@contextmanager
def noted_warnings() -> Iterator[list[str]]:
    """The warnings that this thread logs meanwhile. They still go to the log too."""
    warnings: list[str] = []
    log.addFilter(_note)  # has no effect the second time
    token = _noted.set(warnings)
    try:
        yield warnings
    finally:
        _noted.reset(token)


def _note(record: LogRecord) -> bool:
    warnings = _noted.get()
    if warnings is not None and record.levelno == WARNING:
        warnings.append(record.getMessage())
    return True
