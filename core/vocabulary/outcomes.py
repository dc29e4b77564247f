"""What happens by itself after a move, and when a game is over."""

from collections.abc import Callable
from itertools import compress

from attrs import frozen

from ..cards import FACE_DOWN, KING, TURN_UP
from ..effects import Effect, MoveCards, TurnCards
from ..moves import Move
from ..position import Position
from ..rules import Consequence
from ..zones import Condition, Pair


def turn_up(zones: str) -> Consequence:
    """A face-down card on top of one of these zones turns up by itself, once it is uncovered."""

    def consequence(position: Position) -> list[Effect]:
        referee, piles = position.referee, position.packed
        for place in referee.places[zones]:
            if (pile := piles[place]) and pile[-1] >= FACE_DOWN:
                zone = referee.zones[place]
                if not zone.cover or zone.cover.opens(zone.cover.count(position)):
                    return [TurnCards(zone.name)]
        return []

    return consequence


def remove_run(zones: str, run: Pair, length: int = KING, *, to: str = "f") -> Consequence:
    """A `run` of `length` cards on top of one of these zones goes to the first empty of `to`."""

    def consequence(position: Position) -> list[Effect]:
        referee, piles = position.referee, position.packed
        for place in referee.places[zones]:
            if len(pile := piles[place]) >= length:
                follows = referee.transfers.tables.follows[run]
                for under in range(-length, -1):  # from the bottom, where it fails soonest
                    if pile[under + 1] not in follows[pile[under]]:
                        break
                else:
                    name = referee.zones[place].name
                    return [MoveCards(name, home, length) for home in position.empty(to)[:1]]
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
    in_play = b"".join(compress(position.packed, referee.away)).translate(TURN_UP)
    card = position.packed[referee.index[move.source]][-1]
    return not any(map(in_play.__contains__, referee.transfers.tables.builders[card]))


@frozen
class Cleared:
    """A class, so that the solver can see which zones it is to empty."""

    zones: str

    def __call__(self, position: Position) -> bool:
        return not any(position.referee.pick[self.zones](position.packed))


def cleared(zones: str) -> Callable[[Position], bool]:
    """True when these zones are all empty. For `won`."""
    return Cleared(zones)
