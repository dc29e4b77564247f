"""Foundations, and the base rank that they start from."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, Unpack

from ...messages import message
from ...model.cards import ACE, KING, RANKS, SUITS, Card, Rank, Suit
from ...model.moves import Move
from ...model.position import Position
from ...rules.reasons import because
from ...rules.shortcuts import OfCard, OfTarget
from ...rules.words import bare, each, inner_word, word
from ...rules.zones import Condition, FieldsButBuild, Pair, Start, Zone, well_built
from ..cards.building import any_card, only, same_suit, up

BASE = "base"  # the variable that has the base rank; 0 while the player has yet to choose it
Base = Rank | Literal["dealt", "chosen"] | None

_FOR_SUIT = {
    "C": message("it is for clubs"),
    "D": message("it is for diamonds"),
    "H": message("it is for hearts"),
    "S": message("it is for spades"),
}


@word
def foundations(
    count: int = 4,
    base: Base = ACE,
    build: Pair | None = None,
    *,
    prefix: str = "f",
    first: int = 1,
    suits: str | Sequence[str | Suit] = SUITS,
    size: int | None = None,
    **own: Unpack[FieldsButBuild],
) -> list[Zone]:
    """Make foundations `f1`…, for these `suits` and round again, or with none for any. Cards stay.

    Each starts with a card of rank `base`, or of any for None, and by default builds up in suit.
    A base that is `"dealt"` or `"chosen"` is the rank of the first card that the deal or the
    player puts on one of them, and they then build round from king to ace, once.
    Any other that builds round needs a `size`, the number of cards at which it is complete.
    Their numbers go on from `first`, for a game with foundations of two kinds.
    """
    rank = None if isinstance(base, str) else base
    build = build or up(same_suit, wrap=isinstance(base, str))
    fields: dict[str, Any] = {"kind": "foundation", "build": build, **own}
    if isinstance(base, str):
        base_rank = _base_rank(prefix, ACE if base == "dealt" else 0)
        fields["enter_if"] = [starts_at(base_rank), *each(own.get("enter_if", ()))]
        fields |= {"vars": {BASE: base_rank, **own.get("vars", {})}, "label_rank": BASE}
    # With one deck, no card is left that could start a second lap.
    if size or (isinstance(base, str) and count > len(SUITS)):
        fields["enter_if"] = [incomplete(size), *each(fields.get("enter_if", ()))]

    def foundation(place: int) -> Zone:
        suit = suits[place % len(suits)] if suits else ""
        empty = own.get(
            "empty", _starts(suit, rank) if suit else any_card if rank is None else only(rank)
        )
        label = "" if "empty" in own else _label(rank, suit)
        usual: dict[str, Any] = {"empty": empty, "holds": well_built(empty, build), "label": label}
        return Zone(f"{prefix}{first + place}", **usual | fields)

    return [foundation(place) for place in range(count)]


def _label(rank: int | None, suit: str | Suit) -> str:
    return f"{rank or ''}{suit.sign}" if isinstance(suit, Suit) else _letter(rank) + suit


def _letter(rank: int | None) -> str:
    return "" if not rank else RANKS[rank - 1] if rank <= KING else str(rank)


@word
def _starts(suit: str | Suit, rank: int | None) -> Start:
    letter, name = (suit.letter, suit.name) if isinstance(suit, Suit) else (suit, suit)
    if rank is None:
        why = _FOR_SUIT.get(name) or message("it is for the suit {suit}", suit=name)
    elif name in _FOR_SUIT and ACE <= rank <= KING:
        why = message("it starts with the {card}", card=Card.parse(_letter(rank) + name))
    else:
        why = message("it starts with rank {rank} of the suit {suit}", rank=rank, suit=name)
    return because(why)(lambda card: card.suit == letter and rank in (None, card.rank))


@inner_word
def incomplete(size: int | None) -> Condition:
    @because(message("that foundation is complete"))
    @OfTarget
    def has_room(position: Position, move: Move) -> bool:
        top = position.top(move.target)
        return top is None or position.count(move.target) < (size or top.span)

    return has_room


@word
def _base_rank(zones: str, at_first: int) -> Callable[[Position], int]:
    def base_rank(position: Position) -> int:
        if (first := _first_card(position, zones)) is not None:
            return first.rank
        base = position.vars.get(BASE) if at_first else 0
        return base if isinstance(base, int) else at_first

    return base_rank


def _first_card(position: Position, zones: str) -> Card | None:
    for name in position.names(zones):
        if position.count(name):
            return position[name][0]
    return None


@inner_word
def starts_at(base_rank: Callable[[Position], int]) -> Condition:
    base_in = bare(base_rank)

    def rank_needed(position: Position, target: str) -> int:
        return 0 if position.count(target) else base_in(position)

    why = message("every foundation starts with the same rank as the first")
    return because(why)(OfCard(rank_needed, lambda rank, card: rank in (0, card.rank)))
