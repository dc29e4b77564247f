"""A whole deck in the order of dealing, on one line or as a triangle."""

from collections import Counter

from pasyans import Board, Card, Cards, Position, UnreadableInput, message, setup_of

from ....core.dealing.first_position import from_order
from ....core.plugins.notations import whole_deck
from ....core.text import words
from .figures import figure_of
from .lines import UNKNOWN, Row, WrittenBoard, board_of, filled

LABELS = (None, "deck", "cards")
SMALLEST_TRIANGLE = 4  # rows


def is_deck(written: WrittenBoard) -> bool:
    """Tell whether there is one line of many cards, or a triangle that is no part of the table."""
    rows, setup = written.rows, setup_of(written.position)
    if not rows or any(row.label not in LABELS or row.label in setup.zones for row in rows):
        return False
    if len(rows) == 1:
        return len(words(rows[0].rest)) * 2 > len(setup.deck)
    lengths, figure = [len(words(row.rest)) for row in rows], list(map(len, figure_of(setup)))
    is_wrapped = rows[2:] and len(set(lengths[:-1])) == 1 and sum(lengths) == len(setup.deck)
    if is_wrapped and figure and not setup.of_kind("column") and lengths[0] != figure[0]:
        return True
    height, columns = _height(rows), list(map(written.position.count, setup.of_kind("column")))
    triangle = list(range(1, height + 1))
    if height < SMALLEST_TRIANGLE or figure == triangle:
        return False
    # Klondike's columns have 1, 2, 3… cards too, but nobody centres them.
    first, second = (len(row.rest) - len(row.rest.lstrip()) for row in rows[:2])
    are_columns = len(columns) in (len(rows), height) or columns[:height] == triangle
    return first > second or not are_columns


def read_deck(written: WrittenBoard) -> Board | Cards:
    cards = [card for line in written.cards(written.rows) for card in filled(line)]
    if written.board({}).vars or not all(card.face_up or card == UNKNOWN for card in cards):
        raise UnreadableInput(
            message(
                "a whole deck is dealt by the game, so it can have no face-down cards or "
                "variables; for those, write a line for each zone"
            )
        )
    if UNKNOWN in cards:
        return _with_unknown_cards(written.position, cards)
    return whole_deck(written.position, cards)


def _with_unknown_cards(position: Position, cards: list[Card]) -> Board:
    """Deal with the missing cards in several orders: the places that then differ are unknown."""
    setup = setup_of(position)
    missing = list((Counter(setup.deck) - Counter(cards)).elements())
    deals = []
    for turn in range(len(missing) or 1):
        fillers = iter(missing[turn:] + missing[:turn])
        order = [next(fillers, card) if card == UNKNOWN else card for card in cards]
        deals.append(from_order(setup, whole_deck(position, order)))
    piles = {
        zone: [
            rivals[0] if len(set(rivals)) == 1 else UNKNOWN
            for rivals in zip(*(deal[zone] for deal in deals), strict=False)
        ]
        for zone in position.zones
    }
    return board_of(piles, {})


def _height(rows: list[Row]) -> int:
    """Count the first rows that make a triangle."""
    return next((n for n, row in enumerate(rows) if len(words(row.rest)) != n + 1), len(rows))
