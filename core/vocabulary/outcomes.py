"""What happens by itself after a move, and when a game is over."""

from collections.abc import Callable

from ..cards import FACE_DOWN, TURN_UP
from ..effects import Effect, TurnCards
from ..moves import Move
from ..position import Position
from ..rules import Consequence
from ..zones import Condition


def turn_up(zones: str) -> Consequence:
    """A face-down card on top of one of these zones turns up by itself, once it is uncovered."""

    def consequence(position: Position) -> list[Effect]:
        referee = position.referee
        for place, pile in enumerate(referee.pick[zones](position.packed)):
            if pile and pile[-1] >= FACE_DOWN:
                zone = referee.zone(position.names(zones)[place])
                if not zone.cover or zone.cover.opens(zone.cover.count(position)):
                    return [TurnCards(zone.name)]
        return []

    return consequence


def send_home(safe: Condition) -> Consequence:
    """A card that may go to a foundation goes by itself, if `safe(position, move)`."""

    def consequence(position: Position) -> list[Effect]:
        for move in position.legal_moves():
            if position.referee.homeward[move] and safe(position, move):
                return list(position.referee.own_effects(position, move))
        return []

    return consequence


def not_needed(position: Position, move: Move) -> bool:
    """Every card that could be built on the moving card is home. For `send_home` and `safe`."""
    referee = position.referee
    in_play = b"".join(referee.in_play(position.packed)).translate(TURN_UP)
    return referee.transfers.builders[position.lifted(move)[-1]].isdisjoint(in_play)


def cleared(zones: str) -> Callable[[Position], bool]:
    """True when these zones are all empty. For `won`."""
    return lambda position: not any(position.referee.pick[zones](position.packed))
