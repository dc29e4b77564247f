"""Where cards may come from, what becomes of them when they arrive, and sets of cards."""

from collections.abc import Callable, Iterable
from itertools import combinations, compress

from ...cache import Cache
from ...errors import PluginError
from ...messages import message
from ...model.cards import Card, Cards
from ...model.effects import Effect, moved
from ...model.moves import Move
from ...model.position import Engine, Position
from ...model.zone_names import ZoneName, ZoneNames
from ...rules.actions import Action, AllArgs
from ...rules.reasons import because, reason
from ...rules.shortcuts import Among, OfZones, Shortlisted, shortcut_of
from ...rules.signatures import takes
from ...rules.words import bare, each, word
from ...rules.zones import Arrival, Condition, GoesUnder, Holds, Pairing, Start
from ..cards.building import any_card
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
    return Pairing(lambda position, move: _paired(position, move, pile, refill))


def _paired(position: Position, move: Move, pile: str, refill: str) -> list[Effect]:
    source, target = move.source, move.target
    if not position.count(target):
        return [moved(source, target, move.length)]
    pair: list[Effect] = [moved(target, pile), moved(source, pile)]
    if not refill:
        return pair
    after = position.apply(pair) if refill in (source, target, pile) else position
    return pair + one_each(after, refill, (source, target))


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
    may_join = Cache(shortcut.each).__getitem__ if isinstance(shortcut, Among) else any_card
    in_order: Cache[Engine, str] = Cache(
        lambda game: " ".join([name for name in game.zones if name in game.names[zones]])
    )

    def sets(position: Position) -> Iterable[tuple[str, ...]]:
        tops = _free_tops(position, in_order[position.engine], any_card)
        return [picked for size in sizes for picked in combinations(tops, size)]

    def allowed_sets(position: Position) -> list[tuple[str, ...]]:
        tops = _free_tops(position, in_order[position.engine], may_join)
        found: list[tuple[str, ...]] = []
        for size in sizes:
            if size <= len(tops):
                answers = map(allows, combinations(tops.values(), size))
                found += compress(combinations(tops, size), answers)
        return found

    return Shortlisted(sets, allowed_sets)


def _free_tops(position: Position, zones: str, is_such: Start) -> dict[str, Card]:
    """Find such cards face up on top of those of these zones that are in play."""
    found, names, tops = {}, position.names(zones), position.tops(zones)
    for place in range(len(names)):
        top = tops[place]
        if top is not None and is_such(top) and top.face_up and not position.covered(names[place]):
            found[names[place]] = top
    for name in position.locked(zones):
        found.pop(name, None)
    return found


@word
def _all_sets(zones: ZoneNames, sizes: tuple[int, ...]) -> AllArgs:
    return lambda names: (some for size in sizes for some in combinations(names(zones), size))
