"""Scores and counters: what a move is worth, for a `Var`'s `points` and `reset`."""

from collections.abc import Callable

from ...model.effects import ArrangePiles, Effects, MoveCards, TurnCards
from ...model.moves import Move
from ...model.position import Position
from ...model.zone_names import ZoneNames
from ...rules.variables import Points
from ...rules.words import bare, word
from ...rules.zones import DEAL, ActionName, Test
from ..deals.stocks import STOCK


@word
def card_count(zones: ZoneNames, *, each: int = 1, plus: int = 0) -> Callable[[Position], int]:
    """Work a variable out from the cards in these zones: so much for `each`, `plus` a constant."""
    return lambda position: each * _count(position, zones) + plus


def _count(position: Position, zones: str) -> int:
    return position.count(zones)


@word
def per_move(
    points: int = 1, *, source: ZoneNames = "", target: ZoneNames = "", action: ActionName = ""
) -> Points:
    """Give points for any move; or for one from a `source`, to a `target`, or of an `action`."""

    def worth(position: Position, move: Move, effects: Effects) -> int:
        wrong_source = source and move.source not in position.names(source)
        wrong_target = target and move.target not in position.names(target)
        return 0 if wrong_source or wrong_target or action not in ("", move.action) else points

    return worth


@word
def per_card(points: int = 1, *, to: ZoneNames = "f") -> Points:
    """Give points for each card that comes `to` these zones from others, by hand or by itself."""
    return lambda position, move, effects: points * sum(_arrivals(position.names(to), effects))


@word
def per_run(points: int = 1, *, to: ZoneNames = "f") -> Points:
    """Give points for each run of several cards that comes `to` these zones, as by `remove_run`."""

    def worth(position: Position, move: Move, effects: Effects) -> int:
        return points * sum(count > 1 for count in _arrivals(position.names(to), effects))

    return worth


@word
def per_turn(points: int = 1, *, zones: ZoneNames = "t") -> Points:
    """Give points for each card that turns face up in these zones."""

    def worth(position: Position, move: Move, effects: Effects) -> int:
        turned = 0
        for number, effect in enumerate(effects):
            if isinstance(effect, TurnCards) and effect.up and effect.zone in position.names(zones):
                cards = position.apply(effects[:number])[effect.zone][-effect.count :]
                turned += sum(not card.face_up for card in cards)
        return points * turned

    return worth


@word
def per_redeal(points: int = 1) -> Points:
    """Give points for a `deal` that turns cards back into the stock, or lays the table out anew."""

    def worth(position: Position, move: Move, effects: Effects) -> int:
        if move.action != DEAL:
            return 0
        arranged = any(isinstance(effect, ArrangePiles) for effect in effects)
        return points if arranged or _arrivals((STOCK,), effects) else 0

    return worth


@word
def provided(test: Test, points: Points) -> Points:
    """Give these points only for a move before which `test` held."""
    held, worth = bare(test), bare(points)
    return lambda position, *played: worth(position, *played) if held(position) else 0


def _arrivals(zones: tuple[str, ...], effects: Effects) -> list[int]:
    """How many cards each effect brings into these zones."""
    moves = [effect for effect in effects if isinstance(effect, MoveCards)]
    return [move.count for move in moves if move.target in zones and move.source not in zones]
