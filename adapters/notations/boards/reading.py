"""Reads a board from its lines.

A label says which pile a line is. The bare lines are told apart by the shape of the game's deal:
its figure, its columns or their rows, and then the cells, the waste or the stock beside them.
"""

from itertools import pairwise

from attrs import evolve

from pasyans import Position, UnreadableInput, message, setup_of

from ....core.errors import quoted
from ....core.messages import Message
from ....core.rules.notation import BoardReading
from ....core.text import words
from ..titles import check_options, title_warnings
from . import by_zone, decks, piles
from .columns import columns_of, dealt_shapes
from .figures import find_figure, read_figure
from .lines import UNKNOWN, Piles, Row, WrittenBoard, filled, sort_lines
from .stocks import BareStock, stock_readings, zone_started

# Each label's kind of zone. A talon is a stock that is written with its next card first.
KINDS = {
    **dict.fromkeys(("foundations", "foundation", "founds"), "foundation"),
    **dict.fromkeys(("freecells", "free cells", "freecell", "cells", "fc"), "cell"),
    **{kind: kind for kind in ("talon", "stock", "waste", "reserve")},
}


def read_board(position: Position, text: str) -> list[BoardReading] | None:
    if by_zone.is_json(text):
        return [BoardReading(by_zone.read_json(position, text))]
    written = _without_game_title(sort_lines(position, text, (*position.zones, *KINDS)))
    if not written.rows:
        return None
    check_options(written.titles, setup_of(position))
    warnings = title_warnings(written.titles)
    if decks.is_deck(written):
        stock_readings(written, None)  # which refuses a stock's direction
        return [BoardReading(decks.read_deck(written), tuple(warnings))]
    by_zones, by_kind, bare = _by_label(written)
    tableau, beside = _tableau(written, bare, text, by_kind) if bare else ({}, [])
    placed = by_zones | tableau
    stock = _read_beside(written, beside, bare, by_kind, placed)
    warnings += _unmarked_warnings(position, placed)
    readings = []
    for stock_piles, stock_warnings in stock_readings(written, stock):
        whole = placed | stock_piles
        board = written.board(_foundations(written, by_kind.get("foundation"), whole) | whole)
        readings.append(BoardReading(board, (*warnings, *stock_warnings)))
    return readings


def _without_game_title(written: WrittenBoard) -> WrittenBoard:
    """`FreeCell: deal 24` is a title, and not the cells."""
    named = [row for row in written.rows if row.label == "freecell"]
    titles = [row for row in named if not any(map(written.spell, words(row.rest)))]
    rows = [row for row in written.rows if row not in titles]
    return evolve(written, rows=rows, titles=[(r.number, r.rest) for r in titles] + written.titles)


def _by_label(written: WrittenBoard) -> tuple[Piles, dict[str, Row], list[Row]]:
    """Part the rows into those that name a zone, those that name a kind, and the bare ones."""
    zones = setup_of(written.position).zones
    names_zones = any(row.label in zones and row.label not in KINDS for row in written.rows)
    by_zones, by_kind, bare = Piles(), dict[str, Row](), list[Row]()
    for row in written.rows:
        label = row.label or ""
        if label in by_zones or KINDS.get(label) in by_kind:
            raise UnreadableInput(
                message("line {line} of the board has {label} again", line=row.number, label=label)
            )
        if label in KINDS and not (names_zones and label in zones):
            by_kind[KINDS[label]] = row
        elif label in zones or (label and names_zones):
            by_zones[label] = filled(written.cards([row])[0])
        elif names_zones:
            written.cards([row])  # which names any word that is no card
            raise UnreadableInput(
                message(
                    "line {line} of the board must start with a zone and a colon", line=row.number
                )
            )
        else:
            bare.append(row)
    for name in by_zones.keys() & setup_of(written.position).of_kind("stock"):
        is_in_play = setup_of(written.position).zones[name].lift and len(by_zones[name]) == 1
        if not is_in_play:  # a last card that may be played lies as it is written
            by_zones[name] = piles.faced_like(written.position[name], by_zones[name])
    return by_zones, by_kind, bare


def _tableau(
    written: WrittenBoard, bare: list[Row], text: str, by_kind: dict[str, Row]
) -> tuple[Piles, list[Row]]:
    """Read the figure and the columns, and return them with the rows that are left."""
    setup, tableau = setup_of(written.position), Piles()
    for number, title in written.titles:
        if bare[0].number < number < bare[-1].number and any(r.label is None for r in bare):
            raise UnreadableInput(
                message(
                    "line {line} of the board has {text} among its cards; put a pile's label and "
                    "a colon before its cards, and start a comment with #",
                    line=number,
                    text=quoted(title.strip()),
                )
            )
    bare = _without_counts(bare)
    if setup.of_kind("place"):
        figure = find_figure(written, bare)
        tableau, bare = read_figure(written, figure), [row for row in bare if row not in figure]
    if not (names := setup.of_kind("column")):
        return tableau, bare
    body = _find_columns(written, bare, by_kind)
    has_more = bool(tableau) or len(body) < len(bare) or any(map(_has_a_card, by_kind.values()))
    try:
        columns = columns_of(written, body, text, has_more=has_more)
    except UnreadableInput as error:
        raise written.misshapen(error.reason) from None
    tableau |= _turned_as_dealt(written.position, dict(zip(names, columns, strict=True)))
    return tableau, [row for row in bare if row not in body]


def _has_a_card(row: Row) -> bool:
    """Tell a line with cards from `H-0 C-0 D-0 S-0` and from `- - - -`."""
    return any(word.strip("-*._") and not word.endswith("-0") for word in words(row.rest))


def _without_counts(rows: list[Row]) -> list[Row]:
    """Leave out a line that only counts the cards of the next."""
    counts = [r for r, then in pairwise(rows) if words(r.rest) == [str(len(words(then.rest)))]]
    return [row for row in rows if row not in counts]


def _find_columns(written: WrittenBoard, bare: list[Row], by_kind: dict[str, Row]) -> list[Row]:
    """Find the rows that hold the columns, among which may be some for other piles."""
    setup = setup_of(written.position)
    count, lengths = len(setup.of_kind("column")), [len(filled(x)) for x in written.cards(bare)]
    has_stock = bool(setup.of_kind("stock")) and not by_kind.keys() & {"talon", "stock"}
    has_cells = bool(setup.of_kind("cell")) and "cell" not in by_kind
    if len(marked := [row for row in bare if row.label is not None]) == count:
        return marked
    # No row of a table is longer than the one above.
    could_be_rows = lengths == sorted(lengths, reverse=True) and max(lengths, default=0) <= count
    columns, rows = dealt_shapes(written.position)
    for shape in [columns] if could_be_rows and len(bare) > len(rows) + 1 else [columns, rows]:
        if sum(lengths) - sum(shape) in _dealt_beside(written.position, by_kind):
            for first in range(len(bare)):
                if sorted(lengths[first : first + len(shape)]) == sorted(shape):
                    return bare[first : first + len(shape)]
    if has_stock and len(bare) > 1:
        for stock, body in (0, slice(1, None)), (-1, slice(-1)):
            if lengths[stock] > max(count, *lengths[body]) and len(bare) != count:
                return bare[body]
    if has_cells and count < len(bare) <= count + 2 and not could_be_rows:
        return bare[:count]
    return bare


def _dealt_beside(dealt: Position, by_kind: dict[str, Row]) -> tuple[int, int]:
    """Count the cards of the deal's small piles that have no label, with and without those home."""
    labelled = {"stock" if kind == "talon" else kind for kind in by_kind}
    sizes = {
        kind: sum(map(dealt.count, setup_of(dealt).of_kind(kind)))
        for kind in {"stock", "waste", "cell", "reserve", "foundation"} - labelled
    }
    return sum(sizes.values()), sum(sizes.values()) - sizes.get("foundation", 0)


def _read_beside(
    written: WrittenBoard,
    beside: list[Row],
    bare: list[Row],
    by_kind: dict[str, Row],
    placed: Piles,
) -> BareStock | None:
    """Add the small piles to those `placed`, and return a stock whose direction is not said."""
    dealt, setup = written.position, setup_of(written.position)
    rest = list(beside)
    for kind in "cell", "reserve", "foundation", "waste":
        size = sum(map(dealt.count, setup.of_kind(kind)))
        fitting = [row for row in rest if len(words(row.rest)) == size]
        if kind in ("cell", "foundation") and setup.of_kind("cell") and not setup.of_kind("stock"):
            fitting = rest  # with no stock, the cells come first and then the foundations
        if fitting and kind not in by_kind:
            by_kind[kind] = fitting[0]
            rest.remove(fitting[0])
    for kind, row in by_kind.items():
        if kind == "cell":
            placed |= piles.read_cells(written, row)
        elif kind == "talon":
            placed |= piles.shared_out(dealt, "stock", filled(written.cards([row])[0])[::-1])
        elif kind in ("waste", "reserve"):
            placed |= piles.shared_out(dealt, kind, written.cards([row])[0])
    if not rest and "stock" in by_kind:
        row = by_kind["stock"]
        return BareStock(row.number, filled(written.cards([row])[0]), "last", in_doubt=bool(bare))
    if not rest:
        return None
    cards = [card for line in written.cards(rest) for card in filled(line)]
    size = sum(map(dealt.count, setup.of_kind("stock")))
    starts = None if "foundation" in by_kind else zone_started(dealt, placed)
    starts = starts if len(cards) == size + 1 else None
    is_as_dealt = len(cards) == size + bool(starts)
    if not size or by_kind.keys() & {"talon", "stock"} or (rest[1:] and not is_as_dealt):
        raise written.misshapen(
            message(
                "line {line} of the board is no pile that the deal has; start it with a zone and "
                "a colon",
                line=rest[0].number,
            )
        )
    is_one_line = len(rest) == 1 and len(_without_counts(bare)) == len(bare)
    is_drawn = bool(setup.of_kind("place")) and len(bare) > 2
    runs_back = is_one_line and (rest[0] == bare[0] or bool(starts and is_drawn))
    # One program alone counts the stock, breaks it into deals, or draws it under a waste's card.
    in_doubt = is_one_line and (runs_back or not (is_drawn and beside[1:]))
    return BareStock(rest[0].number, cards, "last" if runs_back else "first", in_doubt, starts)


def _foundations(written: WrittenBoard, row: Row | None, others: Piles) -> Piles:
    if not row:
        return piles.usual_foundations(written.position, others)
    for number, title in written.titles if piles.has_heap(written.position) else ():
        # A heap takes whatever cards are missing, so it would hide one that a title has.
        if any(written.spell(word) and not word.islower() for word in words(title)):
            raise UnreadableInput(
                message("line {line} of the board has a card among its words", line=number)
            )
    return piles.read_foundations(written, row, others)


def _turned_as_dealt(dealt: Position, columns: Piles) -> Piles:
    """Turn cards face down as the deal does, if the columns have its shape and no marks."""
    has_shape = sorted(map(len, columns.values())) == sorted(map(dealt.count, columns))
    if _has_marks(columns) or not has_shape:
        return columns
    by_size = {dealt.count(name): dealt[name] for name in columns}  # programs differ in the order
    turned = Piles()
    for name, pile in columns.items():
        usual = dealt[name] if len(pile) == dealt.count(name) else by_size[len(pile)]
        turned[name] = [a.turned(up=b.face_up) for a, b in zip(pile, usual, strict=True)]
    return turned


def _has_marks(columns: Piles) -> bool:
    return any(not card.face_up and card != UNKNOWN for pile in columns.values() for card in pile)


def _unmarked_warnings(dealt: Position, placed: Piles) -> list[Message]:
    """Warn where no column has a face-down card, and one looks as if it should."""
    setup = setup_of(dealt)
    columns = {name: placed.get(name, []) for name in setup.of_kind("column")}
    if not all(card.face_up for pile in columns.values() for card in pile):
        return []
    for name, pile in columns.items():
        build, hides = setup.zones[name].build, dealt[name] and not dealt[name][0].face_up
        if hides and build and len(pile) > 1 and not build(*pile[:2]):
            warning = message(
                "every card in the columns is read as face up; mark a face-down one, as <7H>"
            )
            return [warning]
    return []
