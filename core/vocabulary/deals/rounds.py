"""Dealing from a stock in rounds, in the ways that `deal_to` and `refill` don't cover."""

from ...messages import message
from ...model.effects import ArrangePiles, Effect, SetVar, moved, turned
from ...model.position import Position
from ...model.zone_names import ZoneNames
from ...rules.actions import Action
from ...rules.reasons import because
from ...rules.rules import Consequence
from ...rules.words import word
from ...rules.zones import DEAL, Test
from .stocks import REDEALS, STOCK, one_each, positive, redeals_left


@word
def deal_rounds(
    zones: ZoneNames,
    *,
    last: ZoneNames = "",
    skip_empty: bool = False,
    gather: ZoneNames = "",
    shuffle: bool = False,
    redeals: int | None = None,
) -> Action:
    """Make the action `deal`, which gives a card to each of these zones, as often as it is named.

    The stock's `last` cards go to those zones instead. With `skip_empty`, an empty zone gets none.
    An empty stock is first made anew from the zones to `gather`, each turned over onto it or with
    a `shuffle`: so many `redeals` at most, or without limit.
    """
    variables = {} if redeals is None else redeals_left(redeals)
    effects = _round(zones, last, skip_empty, gather, shuffle, limited=bool(variables))
    return Action(DEAL, effects, _has_round(gather, limited=bool(variables)), vars=variables)


@word
def _has_round(gather: ZoneNames, limited: bool) -> Test:
    all_zones = f"{STOCK} {gather}"

    @because(message("there are no cards left to deal"))
    def has_round(position: Position) -> bool:
        may_gather = not limited or position.number(REDEALS) > 0
        return position.count(all_zones if may_gather else STOCK) > 0

    return has_round


@word
def _round(
    zones: ZoneNames,
    last: ZoneNames,
    skip_empty: bool,
    gather: ZoneNames,
    shuffle: bool,
    limited: bool,
) -> Consequence:
    def effects(position: Position) -> list[Effect]:
        before: list[Effect] = []
        if not position.count(STOCK):
            before = _gathered(position, gather, shuffle)
            before += [SetVar(REDEALS, position.number(REDEALS) - 1)] if limited else []
        ready = position.apply(before) if before else position
        targets = ready.names(last if ready.count(STOCK) <= len(ready.names(last)) else zones)
        held = [name for name in targets if position.count(name)] if skip_empty else []
        return before + one_each(ready, STOCK, held or targets)

    return effects


def _gathered(position: Position, zones: str, shuffle: bool) -> list[Effect]:
    effects: list[Effect] = []
    for name in dict.fromkeys(position.names(zones)):
        if size := position.count(name):
            effects += [turned(name, size, up=False), moved(name, STOCK, size, reverse=True)]
    if shuffle:
        effects.append(ArrangePiles({STOCK: position.shuffled(position.apply(effects)[STOCK])}))
    return effects


@word
def restock(zones: ZoneNames, count: int) -> Consequence:
    """Give an empty one of these zones `count` cards from the stock by itself, while they last."""
    positive("count", count)

    def consequence(position: Position) -> list[Effect]:
        return one_each(position, STOCK, position.empty(zones)[:1] * count)

    return consequence
