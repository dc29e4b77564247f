"""How the shuffled deck is laid out."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import cycle, islice
from types import MappingProxyType

from ...cache import Cache
from ...errors import PluginError, quoted
from ...model.cards import ACE, KING, SUITS, Card, Cards
from ...model.zone_names import ZoneNames
from ...rules.rules import Deal, Names, Piles
from ...rules.words import word

Slot = tuple[str, bool]  # a zone, and whether its card is face up
Share = tuple[str, str, list[str]]  # a zone, the card set aside for it, and those set aside later
Plan = list[tuple[str, list[tuple[int, bool]]]]  # each zone's cards, by their places in the deck


@word
def in_turn(
    *rows: str,
    rest: str = "",
    aside: Mapping[str, str] = MappingProxyType({}),
    last: bool = False,
    by_suit: ZoneNames = "",
) -> Deal:
    """Deal a card to each zone that the rows name, face down for those in `<>`.

    `in_turn("<t> <t> t", rest="stock")` gives each column two cards face down and one face up.
    The `rest` go round their zones in the same way; or face down to `"stock"`, the next on top.
    `aside` takes cards out of the deck first: one card, `{"f1": "AS"}`; an ace of each suit,
    `{"f": "A*"}`; or ranks of any suit, `{"f": "A 2 3 4"}`. Of the cards that would do, it takes
    the first to be dealt, or the `last`.
    A card dealt to one of the zones `by_suit` goes to the first free one of its suit, if any.
    """
    for row in rows:
        if not isinstance(row, str):
            raise PluginError(f'a row of in_turn names zones, as "t t t"; not {quoted(row)}')
    plans: Cache[tuple[Names, int], Plan] = Cache(lambda key: _plan(rows, rest, *key), 20_000)
    asides: Cache[Names, list[Share]] = Cache(partial(_aside, aside), 2000)

    def deal(cards: Sequence[Card], names: Names) -> dict[str, Cards]:
        deck = list(cards)
        piles = _set_aside(deck, asides[names], last) if aside else {}
        for zone, places in plans[names, len(deck)]:
            dealt = _picked(deck, places)
            piles[zone] = piles[zone] + dealt if zone in piles else dealt
        return _sorted_by_suit(piles, names(by_suit)) if by_suit else piles

    return deal


@word
def stairs(first: str, last: str) -> str:
    """Write rows for `in_turn`, each a card shorter than the one before, from `first` to `last`.

    `stairs("<t2..t4>", "t4")` is `<t2..t4> <t3..t4> <t4>`.
    """
    row, goal = _row(first), _row(last)
    if row[: len(goal)] == goal:
        rows = [row[:length] for length in range(len(row), len(goal) - 1, -1)]
    elif row[-len(goal) :] == goal:
        rows = [row[start:] for start in range(len(row) - len(goal) + 1)]
    else:
        raise PluginError(f"the last row of stairs, {last}, must be one end of the first, {first}")
    names = " ".join(name for row in rows for name in row)
    return f"<{names}>" if first.startswith("<") else names


def _row(zones: str) -> list[str]:
    """The names in a range such as `t7..t2`, before the game's zones are known."""
    ends = re.fullmatch(r"<?([a-z_]+)(\d+)(?:\.\.\1(\d+))?>?", zones)
    if not ends:
        raise PluginError(f"a row of stairs is a range, such as t2..t7; not {quoted(zones)}")
    start, end = int(ends[2]), int(ends[3] or ends[2])
    step = 1 if start <= end else -1
    return [f"{ends[1]}{number}" for number in range(start, end + step, step)]


@word
def sink_kings(zones: ZoneNames, deal: Deal) -> Deal:
    """Make this `deal`, and then swap each king in these zones with the lowest other card.

    It deals from the bottom of the deck, as the programs do whose deal numbers we share.
    """

    def sunk(pile: list[Card]) -> list[Card]:
        kings = [place for place, card in enumerate(pile) if card.rank == KING]
        for bottom, place in enumerate(kings):
            pile[bottom], pile[place] = pile[place], pile[bottom]
        return pile

    def deal_and_sink(cards: Sequence[Card], names: Names) -> Piles:
        piles = deal(cards[::-1], names)
        return {**piles, **{zone: sunk(list(piles.get(zone, ()))) for zone in names(zones)}}

    return deal_and_sink


@word
def aces_home(zones: ZoneNames, deal: Deal) -> Deal:
    """Make this `deal`, but an ace that falls to these zones goes to an empty foundation instead.

    The foundations are for the suits C D H S, and round again. No card takes the ace's place.
    """

    def deal_and_send(cards: Sequence[Card], names: Names) -> Piles:
        piles = {zone: tuple(pile) for zone, pile in deal(cards, names).items()}
        for zone in names(zones):
            for ace in [card for card in piles.get(zone, ()) if card.rank == ACE]:
                homes = names("f")[SUITS.find(ace.suit) :: len(SUITS)]
                for home in [home for home in homes if not piles.get(home)][:1]:
                    place = piles[zone].index(ace)
                    piles[zone] = piles[zone][:place] + piles[zone][place + 1 :]
                    piles[home] = (ace.front,)
        return piles

    return deal_and_send


def _picked(deck: list[Card], places: list[tuple[int, bool]]) -> Cards:
    return tuple([deck[place] if up else deck[place].back for place, up in places])


def _plan(rows: Sequence[str], rest: str, names: Names, size: int) -> Plan:
    slots = slots_in(" ".join(rows), names)
    if len(slots) > size:
        raise PluginError(f"its deal asks for {len(slots)} cards, but there are {size}")
    one_round = slots_in("<stock>" if rest == "stock" else rest, names)
    slots += islice(cycle(one_round), size - len(slots))
    places: dict[str, list[tuple[int, bool]]] = {}
    for place, (zone, up) in enumerate(slots):
        places.setdefault(zone, []).append((place, up))
    if one_round == [("stock", False)]:
        places.get("stock", []).reverse()
    return list(places.items())


def slots_in(row: str, names: Names) -> list[Slot]:
    """List the zones that a row names, each with whether its card is face up."""
    parts = re.findall("<([^<>]*)>|([^<>]+)", row)
    return [(zone, not hidden) for hidden, plain in parts for zone in names(hidden or plain)]


def _aside(aside: Mapping[str, str], names: Names) -> list[Share]:
    shares = [share for zones, cards in aside.items() for share in _shares(names(zones), cards)]
    due = [name.strip("<>") for _, name in shares]
    return [(zone, name, due[number:]) for number, (zone, name) in enumerate(shares, 1)]


def _shares(zones: Sequence[str], cards: str) -> list[tuple[str, str]]:
    """A card to each zone in turn, until both lists have been gone through. `A*` is four aces."""
    wanted = [
        name
        for given in cards.split()
        for name in ([given[:-1] + suit for suit in SUITS] if given.endswith("*") else [given])
    ]
    pairs = zip(cycle(zones), cycle(wanted))
    return list(islice(pairs, max(len(zones), len(wanted))))


def _set_aside(deck: list[Card], shares: list[Share], last: bool) -> dict[str, Cards]:
    """Take these cards out of the deck, and give them by their zones."""
    piles: dict[str, Cards] = {}
    spelt = [card.name for card in deck]  # which is quicker to search than the cards
    for zone, wanted, later in shares:
        name = wanted.strip("<>")
        for step in range(len(deck)):
            place = len(deck) - 1 - step if last else step
            if name in spelt[place] and _would_do(deck[place], name, spelt, later):
                break
        else:
            raise PluginError(
                f"its deal sets {quoted(wanted)} aside, and the deck has no such card left"
            )
        del spelt[place]
        piles[zone] = (*piles.get(zone, ()), deck.pop(place).turned(up=name == wanted))
    return piles


def _would_do(card: Card, name: str, left: list[str], later: list[str]) -> bool:
    """Tell whether a card has this name; or this rank, and can be spared by those named `later`."""
    if name == card.name:
        return True
    is_of_rank = name == card.name.removesuffix(card.suit)
    return is_of_rank and left.count(card.name) > later.count(card.name)


def _sorted_by_suit(piles: dict[str, Cards], zones: Sequence[str]) -> dict[str, Cards]:
    """The zones are for the suits C D H S, and round again, as foundations are."""
    for pile in [piles.pop(zone) for zone in zones if zone in piles]:
        suit = pile[0].suit
        of_suit = zones[SUITS.index(suit) :: len(SUITS)] if suit in tuple(SUITS) else ()
        piles[next(zone for zone in (*of_suit, *zones) if zone not in piles)] = pile
    return piles
