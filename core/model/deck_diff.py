"""Names the cards by which a table differs from its deck."""

from collections import Counter
from collections.abc import Iterable

from ..messages import Message, joined, message
from .cards import Card


def deck_diff(piles: Iterable[Iterable[Card]], deck: Iterable[Card]) -> Message | None:
    """`doubled: 9H; missing: 9S`, or None if the piles hold just the deck."""
    found = Counter(card.turned(up=True) for pile in piles for card in pile)
    wanted = Counter(deck)
    extra = found - wanted
    faults = [
        (message("doubled: {cards}"), [card for card in extra if wanted[card] == 1]),
        (message("too many: {cards}"), [card for card in extra if wanted[card] > 1]),
        (message("not in this game: {cards}"), [card for card in extra if not wanted[card]]),
        (message("missing: {cards}"), list((wanted - found).elements())),
    ]
    said = [message(f.template, cards=joined(" ", sorted(cards))) for f, cards in faults if cards]
    return joined("; ", said) if said else None
