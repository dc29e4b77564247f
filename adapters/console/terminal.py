"""The terminal: the lines that the player types, and the board in colour. Or a file, plainly."""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout, suppress
from itertools import chain
from typing import TextIO

from pasyans import message

from ...core.decoding import decode
from ...core.messages import Message
from ...core.records.lines import arriving, as_utf8, sniff, split
from ...core.rules.layout import Layout
from ..output import for_stderr, language, printable, results
from .drawing import State, draw, plain
from .piles import Look, Span

LONGEST_LINE = 10_000
_STYLES: dict[Look, str] = {
    "heading": "bold",
    "name": "dim",
    "movable": "bold green",
    "empty": "dim",
    "back": "color(153) on color(25)",
}
# Numbered colours, because a theme may redefine red, black and white.
_PAPERS: dict[Look, int] = {"card": 231, "half": 251, "covered": 244, "picked": 228}
_INKS = {  # on white, and darker for grey
    "black": (16, 16),
    "red": (160, 88),
    "green": (28, 22),
    "blue": (26, 18),
    "gold": (136, 94),
    "purple": (91, 54),
}
_SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
_SUIT = r"(?<=\b\w)[CDHS]\b"


# Reading


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def remark(text: str | Message) -> None:
    """Answers a line with a refusal or an aside. These are no results, so: standard error."""
    if sys.stderr:
        print(printable(for_stderr(text)), file=sys.stderr, flush=True)


def typed(words: Iterable[str]) -> Iterator[str]:
    """Each line of standard input, as soon as it is whole. Tab completes `words`."""
    if at_terminal():
        yield from _prompted(list(words))
    elif sys.stdin is not None:
        yield from _streamed()


def _prompted(words: list[str]) -> Iterator[str]:
    def complete(start: str, attempt: int) -> str | None:
        return [*(word for word in words if word.startswith(start)), None][attempt]

    assert isinstance(sys.stdin, io.TextIOWrapper)
    sys.stdin.reconfigure(errors="replace")
    with suppress(ImportError):  # Windows has no readline, and edits lines by itself
        import readline

        readline.set_completer(complete)
        libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")
    while True:
        try:
            with redirect_stdout(results()):  # input() edits lines only on the real one
                line = input("> ")
        except (EOFError, KeyboardInterrupt):
            print(file=results(), flush=True)
            return
        yield line


def _streamed() -> Iterator[str]:
    chunks = arriving(sys.stdin.fileno())
    first = next(chunks, b"")
    codec, mark = sniff(first)
    for line in split(as_utf8(chain([first[mark:]], chunks), codec), LONGEST_LINE):
        if line is None:
            remark(message("skipped a line of more than {limit:,} bytes", limit=LONGEST_LINE))
        else:
            yield decode(line)  # each by itself: only a line in Russian shows Windows-1251


# Showing


def show(state: State, layout: Layout, file: TextIO) -> None:
    """Prints the board."""
    if not file.isatty() or os.environ.get("NO_COLOR"):
        print(printable(plain(state, layout, language(file))), file=file, flush=True)
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(file=file)
    symbols = console.encoding.startswith("utf")
    lines = [
        Text.assemble(*(_painted(span, symbols=symbols) for span in line))
        for line in draw(state, layout, language(file))
    ]
    console.print(*lines, sep="\n", soft_wrap=True)


def _painted(span: Span, *, symbols: bool) -> tuple[str, str]:
    text = printable(span.text)
    if span.look not in _PAPERS:
        return text, _STYLES.get(span.look, "")
    if symbols:
        text = re.sub(_SUIT, lambda suit: _SYMBOLS[suit[0]], text)
    ink = _INKS[span.colour][span.look in ("half", "covered")]
    return text, f"color({ink}) on color({_PAPERS[span.look]})"
