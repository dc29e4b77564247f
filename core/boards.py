"""Turns a board that somebody gave us into a position, or says what is wrong with it."""

from collections.abc import Iterable, Mapping

from attrs import field, frozen

from .cards import Card, Pile, cards_of
from .effects import Value
from .errors import UnreadableInput, quoted, unknown
from .miscounts import miscount
from .position import Position
from .referee import Referee
from .shuffles import numbered
from .zones import reason

BOARD_SEED = 0  # a board doesn't say how later shuffles go


@frozen
class Board:
    """Piles by zone, bottom card first, and variables. Zones that are left out are empty.

    A pile is a list of cards or their spellings, or one string with spaces between them.
    """

    piles: Mapping[str, str | Iterable[Card | str]]
    vars: Mapping[str, Value] = field(factory=dict)


def pack(zone: str, cards: object) -> Pile:
    """A pile, from a list or a string of cards."""
    if isinstance(cards, str):
        cards = cards.split()
    if not isinstance(cards, list | tuple):
        raise UnreadableInput(f"{quoted(zone)} must be a list of cards, not {quoted(cards)}")
    return bytes(card if isinstance(card, Card) else Card.parse(card) for card in cards)


def set_up(referee: Referee, board: Board, seed: int = BOARD_SEED) -> Position:
    """The position on this board, if it is one of this game."""
    for name in board.piles:
        if name not in referee.index:
            raise UnreadableInput(f"on the board: {unknown('zone', name, referee.index)}")
    piles = [pack(zone.name, board.piles.get(zone.name, ())) for zone in referee.zones]
    if not any(piles):
        raise UnreadableInput("the board is empty")
    if faults := miscount(piles, referee.rules.deck):
        raise UnreadableInput(f"the board has the wrong cards: {faults}")
    usual = referee.deal(numbered(referee.rules.deck, 1), 1)
    hides = usual.hides_cards or referee.actions or referee.rules.then
    for zone, cards in zip(referee.zones, map(cards_of.__getitem__, piles), strict=True):
        if not hides and not all(card.face_up for card in cards):
            raise UnreadableInput(f"{zone.name} has a face-down card, but this game has none")
        with referee.blame():
            why = cards and zone.holds and not zone.holds(cards) and reason(zone.holds, cards)
        if why:
            raise UnreadableInput(f"{zone.name} can't hold {' '.join(map(str, cards))}: {why}")
    for name, value in board.vars.items():
        if name not in usual.vars:
            raise UnreadableInput(f"on the board: {unknown('variable', name, usual.vars)}")
        if type(value) is not type(usual.vars[name]):
            raise UnreadableInput(
                f"{name} must be a value like {usual.vars[name]!r}, not {quoted(value)}"
            )
    return referee.start(tuple(piles), board.vars, seed)
