"""Which positions are the same to a search."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from operator import getitem

from ..cards import Cards, Pile, cards_of
from ..memo import Memo
from ..position import Position
from ..referee import Referee

CACHED_PILES = 50_000


def equal_places(referee: Referee, zones: str) -> list[tuple[int, ...]]:
    """These zones' places, in sets of two or more with the same rules."""
    sets: dict[Hashable, list[int]] = {}
    for name in referee.names[zones]:
        zone = referee.zone(name)
        sets.setdefault(zone.nature, []).append(referee.index[name])
    return [tuple(places) for places in sets.values() if len(places) > 1]


def may_swap(referee: Referee) -> str:
    """The zones that could be alike: those that lie nowhere in particular."""
    covering = referee.names[" ".join(zone.cover.by for zone in referee.zones if zone.cover)]
    return " ".join(z.name for z in referee.zones if not z.placed and z.name not in covering)


def surely_swap(referee: Referee) -> str:
    """The zones that are alike for certain: by the variant's word, or as no rule sees names."""
    rules = referee.rules
    if rules.strategy.alike:
        return rules.strategy.alike
    sees_names = rules.actions or rules.then or rules.won or rules.lost or referee.derived
    if sees_names or any(z.leave_if or z.run_if or z.enter_if or z.arrival for z in rules.zones):
        return ""
    return may_swap(referee)


class Likeness:
    """Gives positions one key if they differ only in what makes no difference."""

    def __init__(
        self, referee: Referee, alike: str, matters: Mapping[str, Callable[[Cards], object]]
    ) -> None:
        self.sets = equal_places(referee, alike)
        self._names = list(referee.index)
        self._ignore = referee.rules.strategy.ignore
        parts = {name: part for zones, part in matters.items() for name in referee.names[zones]}
        tags = [
            Memo(partial(_tag, place, parts.get(name)), CACHED_PILES)
            for name, place in referee.index.items()
        ]
        first = {place: places[0] for places in self.sets for place in places}
        self._tags = [tags[first.get(place, place)] for place in range(len(tags))]

    def key(self, position: Position) -> Hashable:
        tags = map(getitem, self._tags, position.packed)
        piles = b"".join(sorted(tags) if self.sets else tags)
        if not position.variables:
            return piles
        return piles, *[item for item in position.variables if item[0] not in self._ignore]

    def spare(self, position: Position) -> list[str]:
        """The empty zones that another empty one stands for."""
        piles, names = position.packed, self._names
        spare: list[str] = []
        for places in self.sets:
            spare += [names[place] for place in places if not piles[place]][1:]
        return spare


def _tag(place: int, part: Callable[[Cards], object] | None, pile: Pile) -> bytes:
    """A pile marked with its zone. No card, and nothing in UTF-8, is the byte 255."""
    if part:
        pile = repr(part(cards_of[pile])).encode()
    return place.to_bytes(2) + pile + b"\xff" if pile else b""
