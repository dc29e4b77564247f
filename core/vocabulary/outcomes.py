"""What happens by itself after a move, and when a game is over."""

from collections.abc import Callable

from ..cards import FACE_DOWN
from ..effects import Effect, MoveCards, TurnCards
from ..position import Position
from ..rules import Consequence
from ..zones import Condition


def turn_up(zones: str) -> Consequence:
    """A face-down card on top of one of these zones turns up by itself."""

    def consequence(position: Position) -> list[Effect]:
        piles = position.referee.pick[zones](position.packed)
        for pile in piles:
            if pile and pile[-1] >= FACE_DOWN:
                return [TurnCards(position.names(zones)[piles.index(pile)])]
        return []

    return consequence


def send_home(safe: Condition) -> Consequence:
    """A card that may go to a foundation goes by itself, if `safe(position, move)`."""

    def consequence(position: Position) -> list[Effect]:
        for move in position.legal_moves():
            if position.referee.homeward[move] and safe(position, move):
                return [MoveCards(move.source, move.target, move.length)]
        return []

    return consequence


def cleared(zones: str) -> Callable[[Position], bool]:
    """True when these zones are all empty. For `won`."""
    return lambda position: not any(position.referee.pick[zones](position.packed))
