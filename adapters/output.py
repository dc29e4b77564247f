"""What a command says: results on standard output, all else on standard error, and its status."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import TextIO

from pasyans import IllegalMove, PasyansError, UnreadableMove

from ..core.messages import ENGLISH, Language, Message
from ..core.plugins.registry import installed

# Left for `re` to compile at its first use, which the pipe may never make.
_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


class _Command:
    """What holds while a command runs."""

    results: TextIO | None = None  # the real standard output, which `sys.stdout` then is not
    language: str | None = None  # the code of that which --lang names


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
    return re.sub(_CONTROL, lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """The same with line ends spelt out too, so that a file's name can't forge a line."""
    return printable(text).replace("\n", "\\n")


@contextmanager
def results_to(stream: TextIO) -> Iterator[None]:
    """For the length of a command. The language that it asks for ends with it too."""
    before = _Command.results, _Command.language
    _Command.results = stream
    try:
        yield
    finally:
        _Command.results, _Command.language = before


def results() -> TextIO:
    """The real standard output."""
    return _Command.results or sys.stdout


def ask_for(language: Language) -> None:
    """Has the rest of the command speak this language, to a terminal or not."""
    _Command.language = language.code


def asked_language() -> Language:
    """The language of what programs read, such as JSON: English, unless another was asked for."""
    # Looked up each time, since a game's file that is loaded later may add to its catalogue.
    return installed().languages.best([_Command.language]) if _Command.language else ENGLISH


def language(stream: TextIO | None = None) -> Language:
    """The language of the results, or of another stream. Only a terminal follows the locale."""
    stream = stream or results()
    if _Command.language or not (stream and stream.isatty()):
        return asked_language()
    return installed().languages.best(_locales())


def _locales() -> list[str]:
    """The user's languages, the favourite first, by the variables that gettext reads."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "C")
    if locale in ("C", "POSIX"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), locale]


def for_stderr(text: str | Message) -> str:
    """A message in the language of standard error."""
    return text if isinstance(text, str) else language(sys.stderr).word(text)


def say(text: str | Message) -> None:
    """Prints a result. If nobody reads it, the command goes on to its exit status."""
    worded = text if isinstance(text, str) else language().word(text)
    print(printable(worded), file=results(), flush=True)


def complain(text: str | Message) -> None:
    """Prints an error or a warning."""
    aside(f"pasyans: {for_stderr(text)}\n")


def aside(text: str) -> None:
    """Writes to standard error. A failure there must not change the exit status."""
    if sys.stderr:
        with suppress(OSError):
            sys.stderr.write(printable(text))
            sys.stderr.flush()
