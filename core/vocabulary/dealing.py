"""How the shuffled deck is laid out."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import cycle, islice
from types import MappingProxyType

from ..cards import CARDS, TURN_DOWN, Card, Cards
from ..errors import PluginError
from ..rules import Deal, Names


def in_turn(*rows: str, rest: str = "", aside: Mapping[str, str] = MappingProxyType({})) -> Deal:
    """Deals a card to each zone that the rows name, face down for those in `<>`.

    The `rest` go round those zones in the same way; or face down to `"stock"`, the next on top.
    `aside` takes cards out of the deck first: `{"f1": "AS"}`.
    """

    @lru_cache(maxsize=8)
    def plan(names: Names, size: int) -> dict[str, list[int]]:
        """Each zone's cards, as places in the deck followed by the same deck face down."""
        slots = _slots(" ".join(rows), names)
        if len(slots) > size:
            raise PluginError(f"its deal asks for {len(slots)} cards, but there are {size}")
        round_ = _slots("<stock>" if rest == "stock" else rest, names)
        slots += islice(cycle(round_), size - len(slots))
        places: dict[str, list[int]] = {}
        for place, (zone, hidden) in enumerate(slots):
            places.setdefault(zone, []).append(place + size * hidden)
        if round_ == [("stock", True)]:
            places.get("stock", []).reverse()
        return places

    taken = {zone: tuple(map(Card.parse, cards.split())) for zone, cards in aside.items()}

    def deal(cards: Sequence[Card], names: Names) -> dict[str, Cards]:
        deck = list(cards)
        for card in (card for pile in taken.values() for card in pile):
            deck.remove(card.turned(up=True))
        both = (deck + list(map(CARDS.__getitem__, bytes(deck).translate(TURN_DOWN)))).__getitem__
        piles = {zone: tuple(map(both, places)) for zone, places in plan(names, len(deck)).items()}
        return piles | {zone: pile + piles.get(zone, ()) for zone, pile in taken.items()}

    return deal


def _slots(row: str, names: Names) -> list[tuple[str, bool]]:
    """Each zone that a row names, and whether its card is face down."""
    parts = re.findall("<([^<>]*)>|([^<>]+)", row)
    return [(zone, bool(hidden)) for hidden, plain in parts for zone in names(hidden or plain)]
