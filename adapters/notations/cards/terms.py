"""The two sides of a move, each a card, a zone or a group, and the move between them."""

import re
from collections.abc import Sequence

from pasyans import (
    AmbiguousMove,
    Card,
    Cards,
    IllegalMove,
    Move,
    Position,
    UnreadableMove,
    message,
    read_card,
    setup_of,
)

from ....core.errors import quoted, unknown
from ....core.messages import either
from ....core.model.refusal import Stage
from ....core.model.zone_names import group_of
from ....core.play.tapping import taps

Zones = tuple[str, ...]
Term = Card | Zones  # one side of a move

_KINDS = {"h": "foundation", "home": "foundation", "cell": "cell"}
_SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}


def term(position: Position, word: str) -> Term:
    """The zone, group of zones or card that a word names."""
    if found := find_term(position, word):
        return found
    if re.fullmatch("[a-z]+[0-9]+|[a-z_]{3,}", word.lower()):
        raise UnreadableMove(unknown("zone", word, position.zones))
    raise UnreadableMove(message("{word} is neither a card nor a zone", word=quoted(word)))


def find_term(position: Position, word: str) -> Term | None:
    zones, name = setup_of(position).rules.zones, word.lower()
    if name in position.zones:
        return (name,)
    group = tuple(zone.name for zone in zones if group_of(zone.name) == name)
    of_kind = tuple(zone.name for zone in zones if zone.kind == _KINDS.get(name))
    home = _home_of(position, _SUITS[name]) if name in _SUITS else ()
    return group or of_kind or home or card_named(position, word)


def _home_of(position: Position, suit: str) -> Zones:
    """Find the foundations that have this suit, and the empty ones that could take it."""
    setup = setup_of(position)
    cards = [card for card in setup.deck if card.suit == suit]

    def is_for_suit(name: str) -> bool:
        top, takes = position.top(name), setup.zones[name].empty
        return top.suit == suit if top else bool(takes and any(map(takes, cards)))

    return tuple(filter(is_for_suit, setup.of_kind("foundation")))


def transfer(position: Position, source: Term, target: Term, count: int | None = None) -> Move:
    """The one legal move from here to there; else the likeliest, for the rules to refuse."""
    if isinstance(source, Card):
        places = lifts(position, source)
        if count and not (places := [place for place in places if place[1] == count]):
            raise IllegalMove(
                message(
                    "the {card} is not card {count} from the top of its pile",
                    card=source,
                    count=count,
                )
            )
    elif count is not None:
        places = [(zone, count) for zone in source]
    else:
        places = [(zone, n + 1) for zone in source for n in range(_shown(position[zone]) or 1)]
    targets = _topped_by(position, target) if isinstance(target, Card) else target
    moves = [Move.between(zone, to, length) for zone, length in places for to in targets]
    listed = set(position.legal_moves())
    legal = [move for move in moves if move in listed]
    if not isinstance(source, Card):  # where several counts would do, none means one card
        legal = [m for m in legal if m.length == 1 or Move.between(m.source, m.target) not in legal]
    choices = list({_way(position, move): move for move in reversed(legal)}.values())[::-1]
    if len(choices) > 1:
        raise several(choices)
    return choices[0] if choices else max(moves, key=lambda move: _likelihood(position, move))


def card_named(position: Position, word: str) -> Card | None:
    card = read_card(word, setup_of(position).unusual_cards)
    return card if card and card.face_up else None


def _shown(pile: Cards) -> int:
    """How many cards at the top are face up."""
    return next((n for n, card in enumerate(reversed(pile)) if not card.face_up), len(pile))


def _places(position: Position, card: Card) -> list[taps.Whereabouts]:
    """Where the card can be seen. A face-down one equals no face-up one, so it is never found."""
    places = [
        (zone, depth)
        for zone in position.zones
        for depth, other in enumerate(reversed(position[zone]), 1)
        if other == card
    ]
    if not places:
        raise IllegalMove(message("the {card} is not in sight", card=card))
    return places


def lifts(position: Position, card: Card) -> list[taps.Whereabouts]:
    """As `_places`, but the top card of a pile that moves whole stands for all of it."""
    zones = setup_of(position).zones
    return [
        (zone, position.count(zone) if zones[zone].whole and depth == 1 else depth)
        for zone, depth in _places(position, card)
    ]


def _topped_by(position: Position, card: Card) -> Zones:
    places = _places(position, card)
    if zones := tuple(zone for zone, depth in places if depth == 1):
        return zones
    raise IllegalMove(
        message(
            "nothing can go on the {card}, as it is not the top card of {zone}",
            card=card,
            zone=places[0][0],
        )
    )


def _way(position: Position, move: Move) -> tuple[object, ...]:
    """What tells moves apart: equal empty places and twin foundations don't."""
    zone = setup_of(position).zones[move.target]
    unique = zone.placed and zone.kind != "foundation"
    return move.source, move.length, zone.name if unique else zone.behaviour, position[zone.name]


def is_stuck(position: Position, zone: str, length: int) -> bool:
    refusal = position.refusal(Move.between(zone, zone, length))
    return refusal is not None and refusal.stage is Stage.LEAVING


def _likelihood(position: Position, move: Move) -> tuple[int, ...]:
    """How nearly legal a move is, so that a refusal gives the rule that the player fell over."""
    if not 0 < move.length <= _shown(position[move.source]) or move.source == move.target:
        return ()
    setup, refusal = setup_of(position), position.refusal(move)
    zone, top, card = setup.zones[move.target], position.top(move.target), position.lifted(move)[0]
    stage = refusal.stage if refusal else Stage.CONDITIONS
    suited = top.face_up and top.suit == card.suit if top else zone.label.endswith(card.suit)
    home = suited and zone.kind == "foundation"
    return stage > Stage.LEAVING, stage > Stage.FITTING, home, move.length == 1


def several(moves: Sequence[str]) -> AmbiguousMove:
    return AmbiguousMove(
        message("that could be several moves; say which: {choices}", choices=either(moves))
    )
