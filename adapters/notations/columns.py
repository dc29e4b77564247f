"""Boards as PySolFC and Freecell Solver have them: lines for the rest, and then the columns."""

import re

from attrs import evolve

from ...core.errors import UnreadableInput, quoted
from ...core.messages import counted, message
from ...core.model.board import Board
from ...core.model.cards import RANKS, SUITS, Card
from ...core.model.position import Position
from ...core.rules.setup import setup_of
from ...core.text import words
from . import drawn, kinds
from .decks import is_deck
from .grid import columns_of
from .piles import has_zones
from .rows import GAPS, Row, Sheet, filled, take_apart

HOMES = ("foundations", "foundation", "founds")
CELLS = ("freecells", "free cells", "freecell", "cells", "fc")
STOCK = ("talon",)
LABELS = (*HOMES, *CELLS, *STOCK)


def read_board(position: Position, text: str) -> Board | None:
    names = setup_of(position).of_kind("column")
    if not names or has_zones(position, text) or is_deck(position, text):
        return None
    text = drawn.labelled(text, len(names))
    sheet = _without_title(take_apart(position, text, LABELS))
    body = [row for row in sheet.rows if row.label not in LABELS]
    if not body and not _only(sheet, HOMES).rest:
        return None
    lines, tops = sheet.cards(body), _tops(sheet, _only(sheet, HOMES))
    piles = _cells(sheet, _only(sheet, CELLS)) | _stock(sheet, _only(sheet, STOCK))
    rest = [*map(filled, lines), *piles.values()]
    piles |= kinds.homes_under(position, tops, rest)
    try:
        columns = columns_of(sheet, body, text, has_more=any(piles.values()))
    except UnreadableInput as error:
        raise sheet.misshapen(error.reason, [*lines, *piles.values()]) from None
    for title in sheet.titles if kinds.has_heap(position) else ():
        if any(sheet.spell(word) and not word.islower() for word in words(title.rest)):
            raise UnreadableInput(
                message("line {line} of the board has a card among its words", line=title.number)
            )
    return sheet.board(dict(zip(names, columns, strict=True)) | piles)


def write_board(position: Position) -> str:
    columns = [" ".join(map(repr, pile)) for pile in position.piles("t")]
    cells = [
        repr(position[cell][0]) if position[cell] else "-"
        for cell in setup_of(position).of_kind("cell")
    ]
    lengths = [len(pile) for pile in position.piles("t")]
    lines = [f"Freecells: {' '.join(cells)}"] if set(cells) - {"-"} else []
    if position.count("f"):
        ranks = dict(zip(SUITS, (f"0{RANKS}"[len(p)] for p in position.piles("f")), strict=True))
        lines.insert(0, "Foundations: " + " ".join(f"{suit}-{ranks[suit]}" for suit in "HCDS"))
    elif max(lengths) - min(lengths) <= 1:
        return "\n".join(lines + columns)
    return "\n".join(lines + [f": {column}".rstrip() for column in columns])


def _without_title(sheet: Sheet) -> Sheet:
    """`FreeCell: deal 24` is a title, and not the cells."""
    named = [row for row in sheet.rows if row.label == "freecell"]
    titles = [row for row in named if not any(map(sheet.spell, words(row.rest)))]
    rows = [row for row in sheet.rows if row not in titles]
    return evolve(sheet, rows=rows, titles=[*titles, *sheet.titles])


def _only(sheet: Sheet, labels: tuple[str, ...]) -> Row:
    found = [row for row in sheet.rows if row.label in labels]
    if len(found) > 1:
        raise UnreadableInput(
            message(
                "line {line} of the board has the {label} again",
                line=found[1].number,
                label=labels[0],
            )
        )
    return found[0] if found else Row(0, None, "")


def _tops(sheet: Sheet, row: Row) -> list[Card]:
    """The foundations' top cards, from `H-5 C-0` or `5H -`."""
    tops: list[Card] = []
    for word in words(re.sub(r"(?<!\w)(\w) ?- ?(?=\w(?!-))", r"\1-", row.rest)):
        suit, dash, rank = word.partition("-")
        if word in GAPS or (rank == "0" and sheet.spell(f"A{suit}")):
            continue
        top = sheet.spell(rank + suit if dash else word)
        if not top or not kinds.has_homes_for(sheet.position, [*tops, top]):
            raise UnreadableInput(
                message(
                    "line {line} of the board has {word}; write each foundation once, as in H-5 "
                    "C-0 D-A S-0",
                    line=row.number,
                    word=quoted(word),
                )
            )
        tops.append(top)
    return tops


def _cells(sheet: Sheet, row: Row) -> dict[str, list[Card]]:
    # Freecell Solver prints each cell four characters wide, and an empty one as blank.
    if re.fullmatch(r"(    |  \w\w| 10\w)+", rest := row.rest.rstrip()):
        fields = [rest[start : start + 4].strip() or "-" for start in range(0, len(rest), 4)]
        row = evolve(row, rest=" ".join(fields))
    names, [cards] = setup_of(sheet.position).of_kind("cell"), sheet.cards([row])
    if any(cards[len(names) :]):
        cells = counted("{count} cell", "{count} cells", len(cards))
        raise UnreadableInput(
            message(
                "line {line} of the board has {cells}, and the game has {count}; give the "
                "game and the options that the board is for",
                line=row.number,
                cells=cells,
                count=len(names),
            )
        )
    return {name: filled([card]) for name, card in zip(names, cards, strict=False)}


def _stock(sheet: Sheet, row: Row) -> dict[str, list[Card]]:
    """The talon is written with its next card first."""
    [cards] = sheet.cards([row])
    return kinds.shared_out(sheet.position, "stock", filled(cards)[::-1])
