"""Shows a board: in colour on a terminal, and plain anywhere else."""

import os
import re
from typing import TextIO

from ...core.rules.layout import Layout
from ..output import language, printable
from .drawing import State, draw, plain
from .piles import Look, Span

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
