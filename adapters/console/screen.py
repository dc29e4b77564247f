"""Shows a board: in colour on a terminal, and plain anywhere else."""

import os
from typing import TextIO

from ...core.rules.layout import Layout
from ..output import printable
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
_PAPERS: dict[Look, str] = {"card": "color(231)", "half": "color(251)", "covered": "color(244)"}
_SUITS = "♣♦♥♠"
_SYMBOLS = str.maketrans("CDHS", _SUITS)


def show(state: State, layout: Layout, file: TextIO) -> None:
    """Prints the board."""
    if not file.isatty() or os.environ.get("NO_COLOR"):
        print(printable(plain(state, layout)), file=file, flush=True)
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(file=file)
    symbols = console.encoding.startswith("utf")
    lines = [
        Text.assemble(*(_painted(span, symbols=symbols) for span in line))
        for line in draw(state, layout)
    ]
    console.print(*lines, sep="\n", soft_wrap=True)


def _painted(span: Span, *, symbols: bool) -> tuple[str, str]:
    text = printable(span.text)
    if span.look not in _PAPERS:
        return text, _STYLES.get(span.look, "")
    red = "color(160)" if span.look == "card" else "color(88)"  # darker on grey
    ink = red if "D" in text or "H" in text else "color(16)"
    return text.translate(_SYMBOLS) if symbols else text, f"{ink} on {_PAPERS[span.look]}"
