# cython: boundscheck=False, initializedcheck=False, overflowcheck=False
"""A row of places: how it closes up, and which of its cards match across a distance.

A row may have fifty places, all looked at for every move, so this works on the piles themselves.
"""

from array import array

from ..cache import Cache
from ..model.deck import Pile
from ..model.effects import Effect, moved
from ..model.position import Engine, Position
from . import tables
from .tables import PairTable

BITS = tables.BITS  # an array in C


class PlacesInRow:
    """Some zones of one game in the order in which they are named, each once."""

    def __init__(self, engine: Engine, zones: str) -> None:
        self._names = tuple(dict.fromkeys(engine.names[zones]))
        self._places = array("q", [engine.index[name] for name in self._names])
        self._zone_count = len(engine.zones)
        self._steps_back: Cache[int, list[Effect]] = Cache(self._single_cards_back, 5000)

    def closing(self, position: Position) -> list[Effect]:
        """List the effects that move the piles up to the first places."""
        effects: list[Effect] = []
        piles, gaps, steps = self._piles_of(position), 0, None
        for number in range(len(self._names)):
            pile = piles[self._places[number]]
            if not pile:
                gaps, steps = gaps + 1, None
            elif gaps and len(pile) > 1:
                effects.append(moved(self._names[number], self._names[number - gaps], len(pile)))
            elif gaps:  # most piles are one card, and those effects are ready made
                steps = steps or self._steps_back[gaps]
                effects.append(steps[number - gaps])
        return effects

    def between(self, position: Position, count: int, ends: PairTable) -> list[tuple[str, ...]]:
        """List each `count` neighbours, among the places with cards, between two that match."""
        if count < 1:
            raise ValueError(f"`between` looks for 1 zone or more, not {count}")
        held: list[str] = []
        piles, codes = self._piles_of(position), bytearray(len(self._names))
        tops = codes  # in C a pointer, which is quicker to read and write
        for number in range(len(self._names)):
            pile = piles[self._places[number]]
            if pile:
                tops[len(held)] = pile[-1]
                held.append(self._names[number])
        names, found = tuple(held), []
        for first in range(1, len(names) - count):
            before, after = tops[first - 1], tops[first + count]
            if ends.masks[before] & BITS[after] and ends.row(before)[after]:
                found.append(names[first : first + count])
        return found

    def _piles_of(self, position: Position) -> tuple[Pile, ...]:
        if len(position.packed) != self._zone_count:  # in C, no index is checked
            raise ValueError("a position has a pile for each zone")
        return position.packed

    def _single_cards_back(self, places: int) -> list[Effect]:
        """List the effect that brings one card to each place, from so many places further on."""
        return list(map(moved, self._names[places:], self._names))
