"""The action `deal` where it lays the table out anew."""

from collections.abc import Callable
from itertools import chain, cycle

from ...messages import message
from ...model.cards import Card, Cards
from ...model.effects import ArrangePiles, Effect, SetVar
from ...model.position import Position
from ...model.zone_names import Rows, ZoneNames
from ...rules.actions import Action, Checks
from ...rules.reasons import because
from ...rules.rules import Consequence, Piles
from ...rules.variables import NumberName
from ...rules.words import bare, each, word
from ...rules.zones import DEAL
from .dealing import slots_in
from .stocks import REDEALS, positive, redeals_left

Arrangement = Callable[[Position], Piles]


@word
def redeal(arrange: Arrangement, times: int | None = None, *, only_if: Checks = ()) -> Action:
    """Make the action `deal`, which lays cards out as `arrange(position)` says: `{zone: cards}`.

    It may be played so many `times`, which the variable `redeals` counts down, or without limit.
    """
    if times is None:
        return Action(DEAL, _redealing(arrange), only_if)
    checks = [_has_redeal, *each(only_if)]
    return Action(DEAL, _redealing(arrange, REDEALS), checks, vars=redeals_left(times))


@word
def _redealing(arrange: Arrangement, counter: NumberName = "") -> Consequence:
    laid_out = bare(arrange)

    def effects(position: Position) -> list[Effect]:
        spent = [SetVar(counter, position.number(counter) - 1)] if counter else []
        return [ArrangePiles(laid_out(position)), *spent]

    return effects


@because(message("the redeals are used up"))
def _has_redeal(position: Position) -> bool:
    return position.number(REDEALS) > 0


@word
def gather(zones: ZoneNames, size: int, *, shuffle: bool = False) -> Arrangement:
    """Pick these zones up and lay them out again in piles of `size`, for `redeal`.

    Without a `shuffle`, cards keep their order, counted from the top of each pile. The last pile
    takes any that are left over.
    """
    positive("size", size)

    def arrange(position: Position) -> Piles:
        held = _piles_in(position, zones)
        cards = sum(reversed(held.values()), ())[::-1]
        if shuffle:
            return _cut(tuple(position.shuffled(cards)), list(held), size, 1)
        return _cut(cards, list(held), size, -1)

    return arrange


def _piles_in(position: Position, zones: str) -> dict[str, Cards]:
    return dict(zip(position.names(zones), position.piles(zones), strict=True))


def _cut(cards: Cards, names: list[str], size: int, way: int) -> Piles:
    """Give each zone `size` cards and the last the rest, each pile forwards or backwards."""
    piles = {}
    for number, name in enumerate(names):
        end = len(cards) if number == len(names) - 1 else size * (number + 1)
        piles[name] = cards[size * number : end][::way]
    return piles


@word
def deal_again(zones: ZoneNames, *rows: Rows, shuffle: bool = False) -> Arrangement:
    """Pick these zones up and deal them card by card while they last, for `redeal`.

    They go first to the `rows`, as in `in_turn`, and then round the zones, face up. Without a
    `shuffle`, the last pile's top card is dealt first.
    """

    def arrange(position: Position) -> Piles:
        slots, names = slots_in(" ".join(rows), position.names), position.names(zones)
        piles: dict[str, list[Card]] = {name: [] for name in (*names, *dict(slots))}
        cards = [card for name in dict.fromkeys(names) for card in position[name]]
        piles |= {name: list(position[name]) for name in piles if name not in names}
        order = position.shuffled(cards) if shuffle else cards[::-1]
        places = chain(slots, cycle((name, True) for name in names))
        for card, (name, up) in zip(order, places, strict=False):
            piles[name].append(card.turned(up=up))
        return piles

    return arrange


@word
def rotate(zones: ZoneNames) -> Arrangement:
    """Move the bottom card of each of these zones to its top, for `redeal`."""

    def arrange(position: Position) -> Piles:
        return {name: pile[1:] + pile[:1] for name, pile in _piles_in(position, zones).items()}

    return arrange
