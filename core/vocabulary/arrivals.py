"""Where cards may come from, what becomes of them when they arrive, and sets of cards."""

from collections.abc import Callable, Iterable
from itertools import combinations

from ..messages import message
from ..model.cards import Cards
from ..model.effects import Effect, MoveCards
from ..model.moves import Move
from ..model.position import Position
from ..rules.actions import Action, AllArgs
from ..rules.reasons import because, reason
from ..rules.words import word
from ..rules.zones import Arrival, Condition
from .stocks import one_each


@word
def only_from(zones: str) -> Condition:
    """The `enter_if` of a zone that takes cards from these zones, and from no others."""

    @because(lambda _, move: message("no card goes there from {zone}", zone=move.source))
    def comes_from(position: Position, move: Move) -> bool:
        return move.source in position.names(zones)

    return comes_from


@word
def discard_pair(pile: str, refill: str = "") -> Arrival:
    """The `arrival` for games of pairs: the card and the one that it is played on go to `pile`.

    Each is replaced with a card from the zone `refill`, the one that was played first.
    """

    def arrival(position: Position, move: Move) -> list[Effect]:
        fresh = one_each(position, refill, (move.source, move.target)) if refill else []
        return [MoveCards(move.target, pile), MoveCards(move.source, pile), *fresh]

    vars(arrival)["pairs"] = True  # for the layout
    return arrival


def discard_set(zones: str, size: int, rule: Callable[[Cards], bool], *, to: str = "f1") -> Action:
    """The action `discard`: `size` top cards of these zones go to `to`, if `rule(cards)`."""
    sets, all_sets = _sets(zones, size), _all_sets(zones, size)
    return Action("discard", _discards(to), _is_set(rule), sets, picks=True, all_args=all_sets)


@word
def _discards(pile: str) -> Callable[..., list[Effect]]:
    return lambda position, *picked: [MoveCards(zone, pile) for zone in picked]


@word
def _is_set(rule: Callable[[Cards], bool]) -> Callable[..., bool]:
    def tops(position: Position, picked: Iterable[str]) -> Cards:
        return tuple([card for zone in picked if (card := position.top(zone))])

    @because(lambda position, *picked: reason(rule, tops(position, picked)))
    def is_set(position: Position, *picked: str) -> bool:
        return rule(tops(position, picked))

    return is_set


@word
def _sets(zones: str, size: int) -> Callable[[Position], Iterable[tuple[str, ...]]]:
    def sets(position: Position) -> Iterable[tuple[str, ...]]:
        out = {*position.empty(zones), *position.face_down(zones)}
        names = [name for name in position.zones if name in position.names(zones)]
        return combinations([n for n in names if n not in out and not position.covered(n)], size)

    return sets


@word
def _all_sets(zones: str, size: int) -> AllArgs:
    return lambda names: combinations(names(zones), size)
