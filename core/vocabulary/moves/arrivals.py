"""Where cards may come from, what becomes of them when they arrive, and sets of cards."""

from collections.abc import Callable, Iterable
from itertools import combinations, compress

from ...errors import PluginError
from ...messages import message
from ...model.cards import Card, Cards
from ...model.effects import Effect, moved
from ...model.moves import Move
from ...model.position import Position
from ...model.zone_names import ZoneName, ZoneNames
from ...rules.actions import Action, AllArgs
from ...rules.reasons import because, reason
from ...rules.shortcuts import Among, OfZones, Shortlisted, shortcut_of
from ...rules.signatures import takes
from ...rules.words import bare, each, word
from ...rules.zones import Arrival, Condition, GoesUnder, Holds, Pairing
from ..deals.stocks import one_each, positive


@word
def only_from(zones: ZoneNames) -> Condition:
    """Allow a move from these zones, and from no others."""

    @because(lambda _, move: message("no card goes there from {zone}", zone=move.source))
    @OfZones
    def comes_from(position: Position, move: Move) -> bool:
        return move.source in position.names(zones)

    return comes_from


@word
def discard_pair(pile: ZoneName, refill: ZoneName = "") -> Arrival:
    """Send the card and the one that it is played on to `pile`, as a zone's `arrival`.

    Each is replaced with a card from the zone `refill`, the one that was played first. A card
    that is played into an empty zone has no pair, and stays there.
    """

    def arrival(position: Position, move: Move) -> list[Effect]:
        if not position.count(move.target):
            return [moved(move.source, move.target, move.length)]
        pair: list[Effect] = [moved(move.target, pile), moved(move.source, pile)]
        if not refill:
            return pair
        return pair + one_each(position.apply(pair), refill, (move.source, move.target))

    return Pairing(arrival)


@GoesUnder
def underneath(position: Position, move: Move) -> list[Effect]:
    """Put cards under the pile, as an `arrival`. The zone takes what its `empty` allows."""
    if not (size := position.count(move.target)):
        return [moved(move.source, move.target, move.length)]
    # The pile is lifted onto the cards, and all go back together.
    lift = moved(move.target, move.source, size)
    return [lift, moved(move.source, move.target, size + move.length)]


@word
def discard_set(
    zones: ZoneNames,
    size: int | Iterable[int],
    rule: Holds,
    *,
    to: ZoneName = "f1",
) -> Action:
    """Make the action `discard`: `size` top cards of these zones go to `to`, if `rule(cards)`.

    For sets of several sizes, give a list. A player picks the cards in any order.
    """
    for cards in each(size):
        positive("size", cards)
    if not takes(rule, 1):
        raise PluginError("the rule of discard_set must be a function of (cards)")
    sets, all_sets = _sets(zones, each(size), rule), _all_sets(zones, each(size))
    return Action("discard", _discards(to), _is_set(rule), sets, picks=True, all_args=all_sets)


@word
def _discards(pile: ZoneName) -> Callable[..., list[Effect]]:
    return lambda position, *picked: [moved(zone, pile) for zone in picked]


@word
def _is_set(rule: Callable[[Cards], bool]) -> Callable[..., bool]:
    def tops(position: Position, picked: Iterable[str]) -> Cards:
        return tuple([card for zone in picked if (card := position.top(zone)) is not None])

    allows = bare(rule)

    @because(lambda position, *picked: reason(rule, tops(position, picked)))
    def is_set(position: Position, *picked: str) -> bool:
        return allows(tops(position, picked))

    return is_set


@word
def _sets(
    zones: ZoneNames, sizes: tuple[int, ...], rule: Callable[[Cards], bool]
) -> Callable[[Position], Iterable[tuple[str, ...]]]:
    allows, shortcut = bare(rule), shortcut_of(rule)

    def sets(position: Position) -> Iterable[tuple[str, ...]]:
        tops = _free_tops(position, zones)
        return [picked for size in sizes for picked in combinations(tops, size)]

    def allowed_sets(position: Position) -> list[tuple[str, ...]]:
        tops = _free_tops(position, zones)
        if isinstance(shortcut, Among):
            tops = {name: top for name, top in tops.items() if shortcut.each(top)}
        found: list[tuple[str, ...]] = []
        for size in sizes:
            if size <= len(tops):
                answers = map(allows, combinations(tops.values(), size))
                found += compress(combinations(tops, size), answers)
        return found

    return Shortlisted(sets, allowed_sets)


def _free_tops(position: Position, zones: str) -> dict[str, Card]:
    """Find the face-up top cards of those of these zones that are in play, in the game's order."""
    names, tops = set(position.names(zones)).difference(position.locked(zones)), {}
    for name in position.zones:
        top = position.top(name) if name in names else None
        if top is not None and top.face_up and not position.covered(name):
            tops[name] = top
    return tops


@word
def _all_sets(zones: ZoneNames, sizes: tuple[int, ...]) -> AllArgs:
    return lambda names: (some for size in sizes for some in combinations(names(zones), size))
