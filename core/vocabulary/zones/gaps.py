"""Rows of places, in which cards move into gaps until they lie in order."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from ...cache import Cache
from ...messages import Message, message
from ...model.cards import Card, Cards
from ...model.effects import Effect, moved
from ...model.moves import Move
from ...model.position import Engine, Position
from ...model.zone_names import ZoneNames, group_of
from ...rules.reasons import because
from ...rules.rules import Consequence, Piles
from ...rules.setup import leading_card, setup_of
from ...rules.shortcuts import OfCard
from ...rules.words import bare, word
from ...rules.zones import Condition, Pair, Start
from ..deals.redeals import Arrangement
from ..deals.stocks import positive

Neighbours = Cache[Engine, Cache[str, str]]


def _card_beside(step: int) -> Callable[[Position, str], Card | None]:
    """Make a function that finds the face-up card next to a zone. Its group is a ring."""

    def neighbour(engine: Engine, zone: str) -> str:
        ring = [name for name in engine.zones if group_of(name) == group_of(zone)]
        return ring[(ring.index(zone) + step) % len(ring)]

    neighbours: Neighbours = Cache(lambda engine: Cache(partial(neighbour, engine)))
    return lambda position, zone: _open_top(position, neighbours, zone)


def _open_top(position: Position, neighbours: Neighbours, zone: str) -> Card | None:
    card = position.top(neighbours[position.engine][zone])
    return card if card is not None and card.face_up else None


@word
def previous_is(cards: Start) -> Condition:
    """Allow a move to a place that has such a card in the place before it."""
    is_such = bare(cards)
    has_such = OfCard(_card_beside(-1), lambda before, _: before is not None and is_such(before))
    return because(message("the place before it hasn't the right card"))(has_such)


@word
def follows_previous(build: Pair) -> Condition:
    """Allow a card that could `build` on the one in the place before its target."""
    follows = bare(build)

    def why(position: Position, move: Move) -> Message:
        card = leading_card(position, move)
        unders = {under for under in setup_of(position).deck if build(under, card)}
        if len(unders) == 1:
            return message("it needs a gap just after the {card}", card=unders.pop())
        return message("it doesn't follow the card before that place")

    def continues(before: Card | None, card: Card) -> bool:
        return before is not None and follows(before, card)

    return because(why)(OfCard(_card_beside(-1), continues))


@word
def leads_to_next(build: Pair) -> Condition:
    """Allow a card on which the one in the place after its target could `build`."""
    follows = bare(build)
    leads = OfCard(_card_beside(1), lambda after, card: after is not None and follows(card, after))
    return because(message("it doesn't lead to the card after that place"))(leads)


@word
def take_out(zones: ZoneNames, cards: Start, *, to: ZoneNames) -> Consequence:
    """Move such `cards` from the tops of these zones to the zones `to`, one to each in turn."""
    is_such = bare(cards)

    def consequence(position: Position) -> list[Effect]:
        homes = position.names(to)
        tops = dict(zip(position.names(zones), position.tops(zones), strict=True))
        found = [
            name
            for name, top in tops.items()
            if top is not None and top.face_up and is_such(top) and name not in homes
        ]
        return [moved(name, homes[n % len(homes)]) for n, name in enumerate(found) if homes]

    return consequence


@word
def shuffle_rows(zones: ZoneNames, build: Pair, first: Start, *, rows: int) -> Arrangement:
    """Shuffle the cards that are not yet as `lined_up` wants them, for `redeal`.

    The cards that are in order from the start of each row stay, and a gap follows them.
    """
    positive("rows", rows)
    follows, may_start = bare(build), bare(first)

    def unsorted(position: Position, row: tuple[str, ...]) -> tuple[str, ...]:
        under = None
        for place, card in enumerate(map(position.top, row)):
            if card is None or not card.face_up:
                return row[place:]
            if not (may_start(card) if under is None else follows(under, card)):
                return row[place:]
            under = card
        return ()

    def arrange(position: Position) -> Piles:
        names = tuple(dict.fromkeys(position.names(zones)))
        width = max(len(names) // rows, 1)
        rests = [unsorted(position, names[n : n + width]) for n in range(0, len(names), width)]
        gaps = [name for rest in rests for name in rest[:1]]
        places = [name for rest in rests for name in rest[1:]]
        piles: dict[str, Cards] = dict.fromkeys(gaps + places, ())
        cards = position.shuffled([card for name in piles for card in position[name]])
        # The gaps fill only if there are more cards than places.
        for name, card in zip(cycle(places + gaps), cards):
            piles[name] += (card,)
        return piles

    return arrange
