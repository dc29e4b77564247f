"""Turns a board that somebody gave us into a position, or says what is wrong with it."""

from ..errors import UnreadableInput, quoted, unknown
from ..messages import joined, message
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
            raise UnreadableInput(
                message("on the board: {why}", why=unknown("zone", name, referee.zones))
            )
    piles = {name: deck.parse_pile(name, board.piles.get(name, ())) for name in referee.zones}
    if not any(piles.values()):
        raise UnreadableInput(message("the board is empty"))
    if faults := deck_diff(piles.values(), deck.cards):
        raise UnreadableInput(message("the board has the wrong cards: {faults}", faults=faults))
    usual = numbered_deal(referee, 1)
    hides = usual.hides_cards or rules.actions or rules.then
    for zone in rules.zones:
        cards = deck.unpack(deck.pack(piles[zone.name]))  # the deck's own, which know its order
        if not hides and not all(card.face_up for card in cards):
            raise UnreadableInput(
                message("{zone} has a face-down card, but this game has none", zone=zone.name)
            )
        with referee.blame():
            why = cards and zone.holds and not zone.holds(cards) and reason(zone.holds, cards)
        if why:
            raise UnreadableInput(
                message(
                    "{zone} can't hold {cards}: {why}",
                    zone=zone.name,
                    cards=joined(" ", cards),
                    why=why,
                )
            )
    for name, value in board.vars.items():
        if name not in usual.vars:
            raise UnreadableInput(
                message("on the board: {why}", why=unknown("variable", name, usual.vars))
            )
        if type(plain_value(value)) is not type(usual.vars[name]):
            raise UnreadableInput(
                message(
                    "{name} must be a value like {example}, not {value}",
                    name=name,
                    example=repr(usual.vars[name]),
                    value=quoted(value),
                )
            )
    return referee.position(piles, board.vars, seed)
