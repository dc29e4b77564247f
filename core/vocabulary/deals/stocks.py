"""Dealing from a stock. Each action takes `only_if`: a rule of the position, or a list of them."""

from collections.abc import Iterable, Sequence

from ...cache import Cache
from ...errors import PluginError, quoted
from ...messages import Message, message
from ...model.cards import Cards
from ...model.effects import Effect, Effects, MoveCards, SetVar, TurnCards, moved, turned
from ...model.position import Position
from ...model.values import whole_number
from ...model.zone_names import ZoneName, ZoneNames
from ...rules.actions import Action, Checks
from ...rules.reasons import because
from ...rules.rules import Consequence
from ...rules.setup import setup_of
from ...rules.words import each, inner_word, word
from ...rules.zones import DEAL, Test

STOCK, REDEALS = "stock", "redeals"


@word
def draw(
    count: int = 1,
    *,
    to: ZoneName = "waste",
    recycle: bool = False,
    redeals: int = 0,
    only_if: Checks = (),
) -> Action:
    """Make the action `deal`, which turns `count` cards from the stock onto a zone.

    On an empty stock it turns that zone over instead, so many `redeals` at most. With `recycle`
    there is no limit, unless the game has a variable `redeals` of its own.
    """
    if (whole_number(count) or 0) < 1:
        raise PluginError(f"draw turns 1 card or more; not {quoted(count)}")
    own = _has_pass(to) if recycle or redeals else _has_stock
    variables = redeals_left(redeals) if redeals else {}
    return Action(DEAL, drawing(count, to), [own, *each(only_if)], vars=variables)


@inner_word
def drawing(count: int, to: ZoneName, stock: ZoneName = STOCK) -> Consequence:
    """The effects of `draw`."""
    drawn: Cache[int, Effects] = Cache(
        lambda n: (TurnCards(stock, n), MoveCards(stock, to, n, reverse=True))
    )
    turned_over: Cache[tuple[int, bool], Effects] = Cache(
        lambda key: (TurnCards(to, *key), MoveCards(to, stock, key[0], reverse=True))
    )

    def effects(position: Position) -> Iterable[Effect]:
        if cards := _to_draw(position, stock, count):
            return drawn[cards]
        redeals = dict(position.variables).get(REDEALS)
        spent = (SetVar(REDEALS, redeals - 1),) if isinstance(redeals, int) else ()
        return (*turned_over[position.count(to), setup_of(position).zones[stock].face_up], *spent)

    return effects


def _to_draw(position: Position, stock: str, count: int) -> int:
    return min(count, position.count(stock))


@because(message("the stock is empty"))
def _has_stock(position: Position) -> bool:
    return position.count(STOCK) > 0


@word
def _has_pass(waste: ZoneName) -> Test:
    def why(position: Position) -> Message:
        if position.count(waste):
            return message("that was the last pass through the stock")
        return message("there are no cards left to deal")

    return because(why)(lambda position: _can_draw(position, waste))


def _can_draw(position: Position, waste: str) -> bool:
    if position.count(STOCK):
        return True
    return position.count(waste) > 0 and (REDEALS, 0) not in position.variables


@word
def deal_to(zones: ZoneNames, *, gaps: bool = False, only_if: Checks = ()) -> Action:
    """Make the action `deal`, which gives each zone a card, or with `gaps` each empty one."""
    own = [_has_stock, _has_gap(zones)] if gaps else [_has_stock]
    return Action(DEAL, dealing_to(zones, gaps), [*own, *each(only_if)])


@inner_word
def dealing_to(zones: ZoneNames, gaps: bool, stock: ZoneName = STOCK) -> Consequence:
    """The effects of `deal_to`."""
    return lambda at: one_each(at, stock, at.empty(zones) if gaps else at.names(zones))


@word
def _has_gap(zones: ZoneNames) -> Test:
    return because(message("there is no empty place to fill"))(lambda at: bool(at.empty(zones)))


@word
def refill(zones: ZoneNames, source: ZoneNames = STOCK) -> Consequence:
    """Give each empty one of these zones a card by itself, from the first `source` with any."""

    return lambda position: _refilled(position, zones, source)


def _refilled(position: Position, zones: str, sources: str) -> list[Effect]:
    for name in position.names(sources):
        if position.count(name):
            return one_each(position, name, position.empty(zones))
    return []


def redeals_left(count: int) -> dict[str, int]:
    """Make the variable that counts a game's redeals down."""
    if (number := whole_number(count)) is None or number < 0:
        raise PluginError(
            f"redeals are a whole number from 0, not {quoted(count)}; for no limit, leave the "
            "number out, and give a `draw` its `recycle`"
        )
    return {REDEALS: number}


def positive(name: str, number: int) -> None:
    """Refuse an argument that is no whole number from 1."""
    if (whole_number(number) or 0) < 1:
        raise PluginError(f"`{name}` must be a whole number from 1, not {quoted(number)}")


def one_each(position: Position, source: str, targets: Sequence[str]) -> list[Effect]:
    """A card face up from the source to each target, for as long as there are any."""
    count = min(position.count(source), len(targets))
    if not count:
        return []
    moves: list[Effect] = [moved(source, target) for target in targets[:count]]
    is_hidden = position.face_down(source) or not _are_face_up(position[source][-count:])
    return [turned(source, count), *moves] if is_hidden else moves


def _are_face_up(cards: Cards) -> bool:
    return all(card.face_up for card in cards)
