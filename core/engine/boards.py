"""Turns a board that somebody gave us into a position, or says what is wrong with it."""

from ..errors import UnreadableInput, quoted, unknown
from ..model.board import BOARD_SEED, Board
from ..model.deck_diff import deck_diff
from ..model.effects import plain_value
from ..model.position import Position
from ..rules.reasons import reason
from .referee import Referee
from .referees import numbered_deal


def position_on(referee: Referee, board: Board, seed: int = BOARD_SEED) -> Position:
    """The position on this board, if it is one of this game."""
    deck, rules = referee.deck, referee.rules
    for name in board.piles:
        if name not in referee.index:
            raise UnreadableInput(f"on the board: {unknown('zone', name, referee.zones)}")
    piles = {name: deck.parse_pile(name, board.piles.get(name, ())) for name in referee.zones}
    if not any(piles.values()):
        raise UnreadableInput("the board is empty")
    if faults := deck_diff(piles.values(), deck.cards):
        raise UnreadableInput(f"the board has the wrong cards: {faults}")
    usual = numbered_deal(referee, 1)
    hides = usual.hides_cards or rules.actions or rules.then
    for zone in rules.zones:
        cards = deck.unpack(deck.pack(piles[zone.name]))  # the deck's own, which know its order
        if not hides and not all(card.face_up for card in cards):
            raise UnreadableInput(f"{zone.name} has a face-down card, but this game has none")
        with referee.blame():
            why = cards and zone.holds and not zone.holds(cards) and reason(zone.holds, cards)
        if why:
            raise UnreadableInput(f"{zone.name} can't hold {' '.join(map(str, cards))}: {why}")
    for name, value in board.vars.items():
        if name not in usual.vars:
            raise UnreadableInput(f"on the board: {unknown('variable', name, usual.vars)}")
        if type(plain_value(value)) is not type(usual.vars[name]):
            raise UnreadableInput(
                f"{name} must be a value like {usual.vars[name]!r}, not {quoted(value)}"
            )
    return referee.position(piles, board.vars, seed)
