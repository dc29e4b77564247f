"""The order in which the cards go home, by which the weights judge what buries what."""

from functools import lru_cache
from statistics import fmean

from ...engine.referee import referee_of
from ...engine.tables import PairTable, ZoneTable
from ...model.deck import FACE_DOWN, Deck
from ...model.position import Position
from ...vocabulary.zones.foundations import BASE
from ..traits.reading import Traits, codes_in, traits_of
from ..traits.trait import T

Order = tuple[int, ...]  # for each of the deck's faces, how many cards must go home before it


def home_order(start: Position, base: int = 0) -> Order:
    """Rank the cards by the shortest way to any foundation; all as 0, if there is no one order.

    A card counts as the mean of its copies, which may be wanted at different times.
    Where the player has yet to choose the base rank, suppose that it will be `base`.
    """
    traits = traits_of(start)
    places = traits.places(T.HOME) + resting_places(traits)
    homes = [traits.referee.tables[place] for place in places]
    firsts = frozenset((home.builds, _first_cards(home, start, base)) for home in homes)
    return _order(firsts, traits.referee.deck)


def resting_places(traits: Traits) -> list[int]:
    """List the zones that are built like foundations, and where the goal lets cards stay."""
    if T.TO_CLEAR not in traits.game:
        return []
    faces = traits.referee.deck.faces
    return [
        table.place
        for table in traits.referee.tables
        if traits.zones[table.place].isdisjoint({T.HOME, T.TO_CLEAR})
        and table.builds
        and len({faces[code].rank for code in codes_in(table.starts or b"")}) == 1
    ]


def bases_to_choose(start: Position) -> list[int]:
    """List the base ranks that the next move could set."""
    if start.vars.get(BASE) != 0:
        return []
    homeward = filter(start.goes_home, start.legal_moves())
    return sorted({start.lifted(move)[0].rank for move in homeward})


def _first_cards(home: ZoneTable, start: Position, base: int) -> frozenset[int]:
    pile, faces = start.packed[home.place], referee_of(start).deck.faces
    if pile and home.zone.kind == "foundation":
        return frozenset([pile[0] % FACE_DOWN])
    rank = start.vars.get(home.zone.label_rank, 0) or (base if home.zone.label_rank else 0)
    return frozenset(c for c in codes_in(home.starts or b"") if rank in (0, faces[c].rank))


@lru_cache(100)
def _order(firsts: frozenset[tuple[PairTable | None, frozenset[int]]], deck: Deck) -> Order:
    turns: list[list[int]] = [[] for _ in deck.faces]  # of each card, in each kind of foundation
    for builds, cards in firsts:
        met: set[int] = set()
        before = 0
        while cards and builds:
            if len({deck.faces[code].rank for code in cards}) > 1:
                return (0,) * len(deck.faces)
            for code in cards:
                turns[code].append(before)
            met |= cards
            cards = frozenset(c for code in cards for c in codes_in(builds.row(code))) - met
            before += 1
    copies = len(deck.cards) // len(deck.faces)
    order = [round(fmean(sorted(each)[:copies])) if each else None for each in turns]
    last = max(filter(None, order), default=0)
    return tuple(last if before is None else before for before in order)
