"""FreeCell boards: as Freecell Solver has them, a column a line, or typed row by row."""

import re
from collections.abc import Sequence

from ...core.errors import UnreadableInput, plural, quoted
from ...core.model.board import Board
from ...core.model.cards import RANKS, SUITS, Card
from ...core.model.position import Position
from ...core.model.spelling import read_card
from ...core.rules.setup import setup_of
from ...core.text import words
from .piles import has_zones
from .rows import GAPS, Row, cards_in, filled, misshapen, rows_of

HOMES = ("foundations", "foundation", "founds")
CELLS = ("freecells", "free cells", "freecell", "cells", "fc")
Lines = Sequence[Sequence[Card | None]]


def read_board(position: Position, text: str) -> Board | None:
    if has_zones(position, text):
        return None
    # `FreeCell: deal 24` is a title.
    rows = [row for row in rows_of(text, HOMES + CELLS) if not _is_title(row)]
    body = [row for row in rows if row.label not in HOMES + CELLS]
    if not body:
        return None
    lines = cards_in(body)
    homes, cells = _homes(_only(rows, HOMES)), _cells(position, _only(rows, CELLS))
    marked = any(row.label is not None for row in body)
    try:
        columns = _columns(lines, len(position.names("t")), marked, any(homes.values()))
    except UnreadableInput as error:
        raise misshapen(str(error), position, [*lines, *homes.values(), *cells.values()]) from None
    return Board(
        {**dict(zip(position.names("t"), map(filled, columns), strict=True)), **homes, **cells}
    )


def write_board(position: Position) -> str:
    columns = [" ".join(map(repr, pile)) for pile in position.piles("t")]
    cells = [repr(position[cell][0]) if position[cell] else "-" for cell in _cell_names(position)]
    lengths = [len(pile) for pile in position.piles("t")]
    lines = [f"Freecells: {' '.join(cells)}"] if set(cells) - {"-"} else []
    if position.count("f"):
        ranks = dict(zip(SUITS, (f"0{RANKS}"[len(p)] for p in position.piles("f")), strict=True))
        lines.insert(0, "Foundations: " + " ".join(f"{suit}-{ranks[suit]}" for suit in "HCDS"))
    elif max(lengths) - min(lengths) <= 1:
        return "\n".join(lines + columns)
    return "\n".join(lines + [f": {column}".rstrip() for column in columns])


def _columns(lines: Lines, count: int, marked: bool, begun: bool) -> Lines:
    """The columns, from lines that are either they or the rows. Raises where it might be both."""
    *full, last = lengths = [len(line) for line in lines]
    width = full[0] if len(set(full)) == 1 and last <= full[0] else None  # if they could be rows
    dealt = not begun and max(lengths) - min(lengths) <= 1
    if len(lines) == count and (marked or dealt or not width or (begun and width != count)):
        return lines
    if len(lines) == count:
        advice = "" if width == count else f"; if they are rows, give the option columns={width}"
        raise UnreadableInput(
            f"the board's {count} lines could be its columns, or rows of {width} cards; if they "
            f"are columns, start each with a colon{advice}"
        )
    if width == count and not begun:
        return [[line[n] for line in lines if n < len(line)] for n in range(count)]
    raise UnreadableInput(
        f"the board has {plural(len(lines), 'line')} of cards, which are neither the game's "
        f"{count} columns nor rows of {count}; write a lone colon for an empty column, or give the "
        "game and the options that the board is for"
    )


def _is_title(row: Row) -> bool:
    return row.label == "freecell" and not any(map(read_card, words(row.rest)))


def _only(rows: list[Row], labels: tuple[str, ...]) -> Row:
    found = [row for row in rows if row.label in labels]
    if len(found) > 1:
        raise UnreadableInput(f"line {found[1].number} of the board has the {labels[0]} again")
    return found[0] if found else Row(0, None, "")


def _homes(row: Row) -> dict[str, list[Card]]:
    """The foundations, from `H-5 C-0`, or from their top cards."""
    homes: dict[str, list[Card]] = {}
    for word in words(re.sub(r"(?<=\w) ?- ?(?=\w(?!-))", "-", row.rest)):
        suit, dash, rank = word.partition("-")
        top = read_card(("A" if rank in ("0", "1") else rank) + suit if dash else word)
        if word in GAPS:
            continue
        if not top or (zone := f"f{SUITS.index(top.suit) + 1}") in homes:
            raise UnreadableInput(
                f"line {row.number} of the board has {quoted(word)}; write each foundation once, "
                "as in H-5 C-0 D-A S-0"
            )
        homes[zone] = [Card.parse(r + top.suit) for r in RANKS[: 0 if rank == "0" else top.rank]]
    return homes


def _cells(position: Position, row: Row) -> dict[str, list[Card]]:
    # Freecell Solver prints each cell four characters wide, and an empty one as blank.
    if re.fullmatch(r"(    |  \w\w| 10\w)+", rest := row.rest.rstrip()):
        fields = [rest[start : start + 4].strip() or "-" for start in range(0, len(rest), 4)]
        row = row._replace(rest=" ".join(fields))
    names, [cards] = _cell_names(position), cards_in([row])
    if any(cards[len(names) :]):
        raise UnreadableInput(
            f"line {row.number} of the board has {plural(len(cards), 'cell')}, and the game has "
            f"{len(names)}; give the game and the options that the board is for"
        )
    return {name: filled([card]) for name, card in zip(names, cards, strict=False)}


def _cell_names(position: Position) -> list[str]:
    return [zone.name for zone in setup_of(position).rules.zones if zone.kind == "cell"]
