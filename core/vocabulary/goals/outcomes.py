"""What happens by itself after a move, and when a game is won."""

from collections.abc import Callable

from ...messages import Message, message
from ...model.cards import KING, Cards
from ...model.effects import Effect, Effects, MoveCards, turned
from ...model.moves import Move
from ...model.position import Position
from ...model.zone_names import ZoneNames
from ...rules.reasons import because
from ...rules.rules import Consequence
from ...rules.shortcuts import OfPosition
from ...rules.variables import NumberName
from ...rules.words import bare, word
from ...rules.zones import Condition, Pair, Start, Test
from ..deals.stocks import positive

SCORE = "score"


@word
def turn_up(zones: ZoneNames) -> Consequence:
    """Turn up a face-down card on top of one of these zones, once it is uncovered."""

    def consequence(position: Position) -> Effects:
        name = _to_turn(position, zones)
        return () if name is None else (turned(name),)

    return consequence


def _to_turn(position: Position, zones: str) -> str | None:
    for name in position.face_down(zones):
        if not position.covered(name):
            return name
    return None


@word
def remove_run(
    zones: ZoneNames, run: Pair, length: int = KING, *, to: ZoneNames = "f"
) -> Consequence:
    """Send a `run` of `length` cards on top of one of these zones to the first empty of `to`."""
    positive("length", length)
    follows = bare(run)

    def is_run(cards: Cards) -> bool:
        # From the bottom, where it fails soonest.
        for place in range(len(cards) - 1):
            under, card = cards[place], cards[place + 1]
            if not (under.face_up and card.face_up and follows(under, card)):
                return False
        return True

    def consequence(position: Position) -> list[Effect]:
        for name in _holding(position, zones, length):
            if is_run(position[name][-length:]):
                return [MoveCards(name, home, length) for home in position.empty(to)[:1]]
        return []

    return consequence


def _holding(position: Position, zones: str, least: int) -> list[str]:
    """List those of these zones that have so many cards or more."""
    return [name for name in position.names(zones) if position.count(name) >= least]


@word
def send_home(safe: Condition) -> Consequence:
    """Send home a card that may go to a foundation, if `safe(position, move)`."""

    def consequence(position: Position) -> list[Effect]:
        for move in position.legal_moves():
            if position.goes_home(move) and safe(position, move):
                return list(position.own_effects(move))
        return []

    return consequence


@because(message("a card that could be built on it is not home yet"))
def not_needed(position: Position, move: Move) -> bool:
    """Allow a card once every card that could be built on it is home, as for `send_home`."""
    card = position.top(move.source)
    return card is not None and not position.needed(card)


@word
def cleared(zones: ZoneNames) -> Callable[..., bool]:
    """Hold while these zones are all empty."""

    def is_cleared(position: Position, *move: object) -> bool:
        return position.count(zones) == 0

    def why(position: Position, *move: object) -> Message:
        held = [name for name in position.names(zones) if position.count(name)]
        return message("{zone} must be empty first", zone=held[0])

    return because(why)(OfPosition(is_cleared))


@word
def discarded(count: int, *, to: ZoneNames = "f", when: Test | None = None) -> Test:
    """Win once so many cards are in the zones `to`, and `when` holds too if it is given."""
    holds = when and bare(when)
    return lambda position: position.count(to) >= count and (not holds or holds(position))


@word
def lined_up(zones: ZoneNames, build: Pair, first: Start, *, rows: int = 0) -> Test:
    """Win once each card in these places may `build` on the card in the place before it.

    Only a `first` card need not. With `rows`, the places are so many rows, and it must start one;
    without, they are a ring, and it may lie anywhere.
    """
    follows, may_start = bare(build), bare(first)

    def is_lined_up(position: Position) -> bool:
        names = position.names(zones)
        width = rows and max(len(names) // rows, 1)
        for place in reversed(range(len(names))):  # from the end, where it fails soonest
            if (card := position.top(names[place])) is None:
                continue
            starts_row = rows and place % width == 0
            if (starts_row or not rows) and may_start(card):
                continue
            before = position.top(names[place - 1])
            if starts_row or before is None or not follows(before, card):
                return False
        return True

    return is_lined_up


@word
def reaches(target: int, *, when: Test, var: NumberName = SCORE) -> Test:
    """Win if the score is at least `target` `when` play is over. Hints then pursue the score."""
    is_over = bare(when)
    return lambda position: is_over(position) and position.number(var) >= target
