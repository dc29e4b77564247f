"""Names the cards by which a table differs from its deck."""

from collections import Counter
from collections.abc import Iterable

from .cards import Card


def deck_diff(piles: Iterable[Iterable[Card]], deck: Iterable[Card]) -> str:
    """`doubled: 9H; missing: 9S`, or nothing if the piles hold just the deck."""
    found = Counter(card.turned(up=True) for pile in piles for card in pile)
    wanted = Counter(deck)
    extra = found - wanted
    faults = {
        "doubled": [card for card in extra if wanted[card] == 1],
        "too many": [card for card in extra if wanted[card] > 1],
        "not in this game": [card for card in extra if not wanted[card]],
        "missing": list((wanted - found).elements()),
    }
    return "; ".join(
        f"{fault}: {' '.join(map(str, sorted(cards)))}" for fault, cards in faults.items() if cards
    )
