"""Tells a move home that can't spoil a win, so that no other move need be tried."""

from collections.abc import Callable

from ...engine.tables import NO_CARD, Row, ZoneTable
from ...model.deck import FACE_DOWN, Pile
from ...model.moves import Move
from ...model.position import Position


class Safety:
    """This one takes every move home to be safe."""

    def is_safe(self, position: Position, move: Move, source: int) -> bool:
        return True


class Promised(Safety):
    """By a strategy's `safe`."""

    def __init__(self, safe: Callable[[Position, Move], bool]) -> None:
        self._safe = safe

    def is_safe(self, position: Position, move: Move, source: int) -> bool:
        return bool(self._safe(position, move))


class Unneeded(Safety):
    """A card is safe if its copies can go home too, and nothing will need to lie on it.

    That is so when its `builders` are all home, or when each of its `dependants` is home or can go
    there now. Both are by card code, and None where the rules don't allow that argument.
    """

    def __init__(
        self,
        homes: list[ZoneTable],
        sources: bytes,
        copies: bytes,
        builders: list[bytes] | None,
        dependants: list[bytes] | None,
    ) -> None:
        self._homes = homes
        self._sources = sources
        self._copies = copies
        self._builders = builders
        self._dependants = dependants

    def is_safe(self, position: Position, move: Move, source: int) -> bool:
        piles = position.packed
        if not self._sources[source] or move.length > 1:
            return False
        pile = piles[source]
        card = pile[len(pile) - 1]
        away = bytearray(self._copies)
        for home in self._homes:
            pile = piles[home.place]
            for code in pile:
                away[code % FACE_DOWN] -= 1
        if away[card] > self._room(piles, card):
            return False
        if self._builders is not None:
            others = self._builders[card]
            for code in others:
                if away[code]:
                    break
            else:
                return True
        if self._dependants is None:
            return False
        others = self._dependants[card]
        for code in others:  # noqa: SIM110 - a generator is several times slower
            if away[code] and away[code] > self._room(piles, code):
                return False
        return True

    def _room(self, piles: tuple[Pile, ...], card: int) -> int:
        """How many foundations would take this card now."""
        room = 0
        for home in self._homes:
            room += takes(home, piles)[card]
        return room


def takes(zone: ZoneTable, piles: tuple[Pile, ...]) -> Row:
    """The cards that a zone would take, as far as its table says."""
    pile = piles[zone.place]
    if not pile:
        return NO_CARD if zone.starts is None else zone.starts
    return NO_CARD if zone.builds is None else zone.builds.row(pile[len(pile) - 1])
