# cython: overflowcheck=False
"""What a search needs to know of a pile: a hash of what matters in it, and its weight.

A position's key and weight are sums over its piles. So a move changes only two terms, and piles
that may swap give the same sums in any order.
"""

from collections.abc import Callable

import cython

from ...cache import Cache
from ...engine.referee import Referee
from ...engine.tables import NO_CARD, PairTable
from ...model.deck import Pile
from ..heuristic.waiting import is_heap
from .keys import MASK
from .transposition import mix

_LOOSE = 1 << 20  # sets a loose card's hash apart from that of a pile of one card


class Part:
    """Hashes what matters of a pile: here, all its cards in order.

    Cards with the same code in `classes` count as the same.
    """

    def __init__(self, classes: bytes) -> None:
        self.classes = classes

    def hash(self, pile: Pile) -> int:
        return self.in_order(pile, 0, len(pile))

    def in_order(self, pile: Pile, start: int, stop: int) -> int:
        total = 0
        for place in range(start, stop):
            total = mix(total ^ self.classes[pile[place]])
        return total

    def in_any_order(self, pile: Pile, start: int) -> int:
        total = 0
        for place in range(start, len(pile)):
            total = (total + mix(_LOOSE + self.classes[pile[place]])) & MASK
        return total


class TopCard(Part):
    """For a pile that no card leaves. If it `is_counted`, its size matters too."""

    def __init__(self, classes: bytes, is_counted: bool = False) -> None:
        Part.__init__(self, classes)
        self._is_counted = is_counted

    def hash(self, pile: Pile) -> int:
        size = len(pile)
        top = self.in_order(pile, max(size - 1, 0), size)
        return mix(top ^ size) if self._is_counted else top


class WhichCards(Part):
    """For a stock and its waste: only which cards the two have between them.

    With a `stride`, a size of the pile matters too, unless dealing by so many comes back to it.
    """

    def __init__(self, classes: bytes, stride: int) -> None:
        Part.__init__(self, classes)
        self._stride = stride

    def hash(self, pile: Pile) -> int:
        size = len(pile)
        offbeat = mix(2 * _LOOSE + size) if size % self._stride else 0
        return (self.in_any_order(pile, 0) + offbeat) & MASK


class LooseRun(Part):
    """For columns whose runs can be regrouped at will: what is built on what doesn't matter."""

    def __init__(self, classes: bytes, builds: PairTable, lap: int) -> None:
        Part.__init__(self, classes)
        self._builds = builds
        self._lap = lap

    def hash(self, pile: Pile) -> int:
        if len(pile) >= self._lap:
            return self.in_order(pile, 0, len(pile))
        fixed = _size_without_built_cards(pile, self._builds)
        return (self.in_order(pile, 0, fixed) + self.in_any_order(pile, fixed)) & MASK


class Outline(Part):
    """What is left of a pile without the cards that could have been put on it last.

    Positions with one outline differ mostly by moves that can be taken back. It proves nothing.
    """

    def __init__(self, classes: bytes, builds: PairTable | None, starts: bytes) -> None:
        Part.__init__(self, classes)
        self._builds = builds
        self._starts = starts

    def hash(self, pile: Pile) -> int:
        fixed = len(pile) if self._builds is None else _size_without_built_cards(pile, self._builds)
        return 0 if fixed == 1 and self._starts[pile[0]] else self.in_order(pile, 0, fixed)


def _size_without_built_cards(pile: Pile, builds: PairTable) -> int:
    """Count a pile's cards up to the first card of its top run."""
    size = len(pile)
    while size > 1 and builds.row(pile[size - 2])[pile[size - 1]]:
        size -= 1
    return size


def outlines_of(referee: Referee, classes: bytes) -> list[Part | None]:
    """Give each zone's outline; or None, where that is all of the pile that matters."""
    outlines: dict[object, Part] = {}
    found: list[Part | None] = []
    for table in referee.tables:
        builds, starts = table.builds, table.starts or NO_CARD
        if (
            referee.is_home[table.place]
            or is_heap(table, referee.deck)
            or not (builds or table.starts)
        ):
            found.append(None)
        else:
            found.append(outlines.setdefault((builds, starts), Outline(classes, builds, starts)))
    return found


class OwnPart(Part):
    """What a strategy's `matters` says, already made a number."""

    def __init__(self, number: Callable[[Pile], int]) -> None:
        self._number = number

    def hash(self, pile: Pile) -> int:
        return self._number(pile)


@cython.no_gc
@cython.cclass
class PileValue:
    __slots__ = ("below", "hash", "outline", "pile", "weight")
    pile: Pile
    hash: int
    outline: int
    weight: int
    below: "PileValue | None"  # of the pile without its top card, once that has been asked for


class PileTable:
    """The values of the piles of zones that are hashed and weighed alike."""

    def __init__(
        self, part: Part, outline: Part | None, weight: Callable[[Pile], int] | None
    ) -> None:
        self._part = part
        self._outline = outline
        self._weight = weight
        self._values: Cache[Pile, PileValue] = Cache(self._new_value)

    def value(self, pile: Pile) -> PileValue:
        return self._values[pile]

    def without(self, value: PileValue, count: int) -> PileValue:
        """The value of what is left of a pile when so many cards have gone."""
        for _ in range(count):
            if value.below is None:
                value.below = self.value(value.pile[:-1])
            value = value.below
        return value

    def _new_value(self, pile: Pile) -> PileValue:
        value = PileValue.__new__(PileValue)
        value.pile, value.below, value.hash = pile, None, self._part.hash(pile)
        value.outline = value.hash if self._outline is None else self._outline.hash(pile)
        value.weight = 0 if self._weight is None else self._weight(pile)
        return value


class Place:
    """How a zone counts in a key. Zones of one role have the same `factor`, and so may swap."""

    def __init__(self, table: PileTable, role: int) -> None:
        self.table = table
        self.factor = mix(role) | 1
        self._last = self.table.value(b"")

    def value(self, pile: Pile) -> PileValue:
        """One position's piles are asked for again and again, and most are the next one's too."""
        value = self._last
        if value.pile != pile:
            value = self._last = self.table.value(pile)
        return value
