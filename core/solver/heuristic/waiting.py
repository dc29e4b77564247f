"""The weight of cards that can only wait until a foundation wants them, in heaps or in cells.

A heap takes any card. If it takes none from another column, its cards wait there. It is good if
the foundations will want them from the top down. Several may want a card, each at its own time. So
a heap weighs as much as the cheapest way to allot its cards, which the Viterbi algorithm finds.
"""

from collections.abc import Sequence
from functools import lru_cache

from ...engine.tables import ZoneTable
from ...model.deck import FACE_DOWN, Deck, Pile
from ...model.position import Position
from ..traits.reading import MOST_GAMES, Traits, codes_in
from ..traits.trait import GOALS, T

# In tenths of a move. A card's turn is its place in the foundation that it is allotted to.
CARD = 64
NEW_HEAP = 8  # for each turn that its bottom card comes before the last
SKIPPED = 7  # for each turn between two cards that are allotted to one foundation
BLOCKED = 220  # where the lower of those two must go first
SWITCH = 25  # where two cards are allotted to different foundations
SWITCH_EARLY = 5  # and for each turn that the upper comes sooner
SWITCH_LATE = 10  # or later
OUT_OF_ORDER = 22  # if it comes later at all
CELL = 25
CELL_WAIT = 10  # for each card that must go home before the one in a cell
NO_WAY = 1 << 30


@lru_cache(MOST_GAMES)
def heaps_of(traits: Traits) -> list[int]:
    """List the heaps where cards can only wait, in a game whose cards must all be built home."""
    return [
        table.place
        for table in _away_from_home(traits)
        if T.CHOOSY in traits.zones[table.place]
        and table.zone.kind == "column"
        and is_heap(table, traits.referee.deck)
    ]


def is_heap(table: ZoneTable, deck: Deck) -> bool:
    """Tell whether a zone takes any card on any other."""
    builds, faces = table.builds, len(deck.faces)
    return builds is not None and all(all(builds.row(code)[:faces]) for code in range(faces))


@lru_cache(MOST_GAMES)
def waiting_cells_of(traits: Traits) -> list[int]:
    """List the cells, in a game whose cards must all be built home and are built nowhere else."""
    tables = _away_from_home(traits)
    cells = [table.place for table in tables if table.zone.kind == "cell"]
    return [] if any(table.builds for table in tables) else cells


def bases_of(traits: Traits, position: Position) -> tuple[Pile, ...]:
    """Give each foundation's first card, or no card if it is empty."""
    return tuple([position.packed[home.place][:1] for home in _homes(traits)])


class Slot:
    """A place that a card could get: its `turn` in the foundation `home`."""

    def __init__(self, home: int, turn: int) -> None:
        self.home = home
        self.turn = turn


class Waiting:
    """Weighs the heaps and the waiting cells, for foundations that began with these `bases`."""

    def __init__(self, traits: Traits, bases: Sequence[Pile]) -> None:
        homes, deck = _homes(traits), traits.referee.deck
        self._heaps, self._cells = heaps_of(traits), waiting_cells_of(traits)
        self._turns = len(deck.cards) // len(homes)
        self._slots: list[list[Slot]] = [[] for _ in range(FACE_DOWN)]
        for home, base in zip(homes, bases, strict=True):
            for turn, codes in enumerate(_wanted(home, base, self._turns)):
                for code in codes:
                    self._slots[code].append(Slot(home.place, turn))

    def estimate(self, position: Position) -> float:
        """Give the work that their cards need, in moves."""
        total, piles = 0, position.packed
        for place in self._heaps:
            total += self._of_heap(piles[place], piles)
        for place in self._cells:
            total += self._of_cell(piles[place], piles)
        return total / 10

    def _of_cell(self, cell: Pile, piles: tuple[Pile, ...]) -> int:
        total = 0
        for code in cell:
            soonest = self._turns
            for slot in self._slots[code % FACE_DOWN]:
                home = piles[slot.home]
                if slot.turn >= len(home):
                    soonest = min(soonest, slot.turn - len(home))
            total += CELL + CELL_WAIT * soonest
        return total

    def _of_heap(self, heap: Pile, piles: tuple[Pile, ...]) -> int:
        below: list[Slot] = []  # the open slots of the card below,
        costs: list[int] = []  # and for each the least that the heap costs so far
        for code in heap:
            slots, cheapest = [], []
            for slot in self._slots[code % FACE_DOWN]:
                home = piles[slot.home]
                if slot.turn < len(home):
                    continue
                least = NO_WAY if below else NEW_HEAP * (self._turns - 1 - slot.turn)
                for number in range(len(below)):
                    cost = costs[number]
                    least = min(least, cost + _stacking(below[number], slot))
                slots.append(slot)
                cheapest.append(least)
            if slots:
                below, costs = slots, cheapest
        return CARD * len(heap) + (min(costs) if costs else 0)


def _stacking(lower: Slot, upper: Slot) -> int:
    sooner = lower.turn - upper.turn
    if lower.home == upper.home:
        return SKIPPED * (sooner - 1) if sooner > 0 else BLOCKED
    if sooner >= 0:
        return SWITCH + SWITCH_EARLY * sooner
    return SWITCH + OUT_OF_ORDER - SWITCH_LATE * sooner


def _homes(traits: Traits) -> list[ZoneTable]:
    referee = traits.referee
    return [table for table in referee.tables if referee.is_home[table.place] and table.builds]


def _away_from_home(traits: Traits) -> list[ZoneTable]:
    """List the zones that are no foundations; or none, unless the goal is to build all home."""
    if not _homes(traits) or not traits.game.isdisjoint(GOALS):
        return []
    return [table for table in traits.referee.tables if not traits.referee.is_home[table.place]]


def _wanted(home: ZoneTable, base: Pile, turns: int) -> list[set[int]]:
    """List, for each turn of a foundation, the cards that it could take then."""
    builds = home.builds
    wanted = [{base[0] % FACE_DOWN} if base else set(codes_in(home.starts or b""))]
    while builds and len(wanted) < turns:
        wanted.append({code for top in wanted[-1] for code in codes_in(builds.row(top))})
    return wanted
