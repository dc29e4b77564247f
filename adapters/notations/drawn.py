"""The board that Freecell Solver draws without `-p`: cells and foundations, rulings, then rows."""

import re
from itertools import pairwise

from ...core.errors import UnreadableInput
from ...core.messages import message
from ...core.text import words

WIDTH = 4  # of a cell or a column; its card ends at the third character
CELLS_A_LINE = 4
_TOP = r"(?i)([^:]*?)((?:[HCDS] ?- ?(?:10|[0-9ATJQK])\W*){4,})"


def top_line(line: str) -> tuple[str, str] | None:
    """The cells and the foundations, if this line starts a drawn board."""
    found = re.fullmatch(_TOP, line) if len(line) < 200 and line.count("-") >= 4 else None
    return (found[1], found[2]) if found else None


def labelled(text: str, count: int) -> str:
    """A drawn board as Freecell Solver would write it with `-p`. Any other text stays as it is."""
    lines = text.split("\n")
    first = next((n for n, line in enumerate(lines) if top_line(line)), None)
    rulings = [n for n, line in enumerate(lines) if set(words(line)) == {"-"} and n > (first or 0)]
    if first is None or not rulings or not (top := top_line(lines[first])):
        return text
    # The columns' ruling is the last, and starts one character in.
    margin = max(lines[rulings[-1]].index("-") - 1, 0)
    cell_lines = [top[0], *(lines[n - 1] for n in rulings[1:-1])]
    cells = [card or "-" for line in cell_lines for card in _slots(line, margin, CELLS_A_LINE)]
    below = [line for line in lines[rulings[-1] + 1 :] if re.search(r"\w", line)]
    rows = [_slots(line, margin, count) for line in below]
    columns = [" ".join([":", *(row[n] for row in rows)]) for n in range(count)]
    if any(
        card and not above for pair in pairwise(rows) for above, card in zip(*pair, strict=True)
    ):
        raise _out_of_line()
    return "\n".join([*lines[:first], f"Founds: {top[1]}", f"FC: {' '.join(cells)}", *columns])


def _slots(line: str, margin: int, count: int) -> list[str]:
    slots = [""] * count
    for card in re.finditer(r"[^\s,;]+", line):
        slot, past = divmod(card.end() - margin + 1, WIDTH)
        if past or not 1 <= slot <= count:
            raise _out_of_line()
        slots[slot - 1] = card[0]
    return slots


def _out_of_line() -> UnreadableInput:
    return UnreadableInput(
        message(
            "the drawn board's cards are not under the game's cells and columns; keep "
            "its spaces as Freecell Solver prints them, or run that with -p"
        )
    )
