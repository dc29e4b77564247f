"""The zones' rules as tables of card codes, so that listing moves seldom calls a rule."""

from collections.abc import Callable
from functools import cache, partial
from itertools import compress

from ..cache import Cache
from ..model.cards import Card
from ..model.deck import FACE_DOWN, Deck, Pile
from ..model.position import Engine
from ..rules.layout import Spot
from ..rules.shortcuts import OfPosition, is_only
from ..rules.words import bare
from ..rules.zones import Holds, Pair, Zone

Row = bytes  # by card code: 1 for the cards that a rule allows. It allows no face-down one
NO_CARD = bytes(256)
# A mask has a bit for each card of a row, to rule out most cards at once. It fits a machine's word,
# so in a large deck some cards share a bit, and only the row is sure.
MASK_BITS = 60
BITS = [1 << code % MASK_BITS for code in range(256)]
ANY_CARD = sum(set(BITS))


def row_of(allows: Callable[[Card], object], deck: Deck) -> Row:
    return bytes([bool(allows(card)) for card in deck.faces]).ljust(256, b"\0")


def mask_of(row: Row) -> int:
    return sum(set(compress(BITS, row)))


class PairTable:
    """Which cards may lie on which. A row is filled in when it is first needed."""

    def __init__(self, rule: Pair, deck: Deck) -> None:
        self._rule = bare(rule)
        self._deck = deck
        self._rows: list[Row | None] = [None] * FACE_DOWN + [NO_CARD] * FACE_DOWN
        self.masks = [ANY_CARD] * FACE_DOWN + [0] * FACE_DOWN  # of the rows, once those are filled
        self.is_exact = [False] * 256  # whether a mask says all that its row does

    def row(self, under: int) -> Row:
        """The cards that may lie on this one."""
        row = self._rows[under]
        return self._fill(under) if row is None else row

    def _fill(self, under: int) -> Row:
        card = self._deck.by_code[under]
        row = row_of(partial(self._rule, card), self._deck)
        self.masks[under] = mask_of(row)  # first, since another thread may be about to read both
        self._rows[under] = row
        self.is_exact[under] = len(self._deck.faces) <= MASK_BITS
        return row


class SharedTables:
    """The tables of one game. Zones with equal rules share them."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.pairs = cache(partial(PairTable, deck=deck))
        self.starts = cache(partial(row_of, deck=deck))
        self.holds = cache(self._answers_of)

    def _answers_of(self, holds: Holds) -> Cache[Pile, bool]:
        return Cache(lambda pile: bool(holds(self._deck.unpack(pile))))


class ZoneTable:
    """One zone's rules, as far as they need no more than its own pile and its cover."""

    def __init__(self, zone: Zone, spot: Spot, engine: Engine, shared: SharedTables) -> None:
        self.zone = zone
        self.place = engine.index[zone.name]
        self.whole = bool(zone.whole)
        self.under = zone.takes_under
        self.lifts = shared.pairs(zone.lift) if zone.lift else None
        self.builds = shared.pairs(zone.build) if zone.build and not self.under else None
        self.starts = shared.starts(zone.empty) if zone.empty else None
        self.holds = shared.holds(zone.holds) if zone.holds else None
        takes_more = zone.takes_runs or zone.build or self.under
        if self.starts and self.holds is not None and not takes_more:
            # It only ever takes a first card, as a cell does, so the row can say all.
            allowed = enumerate(self.starts)
            self.starts = bytes([may and self.holds[bytes([code])] for code, may in allowed])
            self.holds = None
        self.starts_mask = mask_of(self.starts or NO_CARD)
        # While one of these fails, no card leaves, so no move from here need be looked at.
        gates = [bare(each) for each in zone.leave_if if is_only(each, OfPosition)]
        self.gates: tuple[Callable[..., bool], ...] = tuple(gates)
        self.covered_by = tuple([engine.index[name] for name in spot.cover])
        counts = range(len(spot.cover) + 1)  # of the covering zones that hold cards
        self.opens = bytes([count in spot.opens for count in counts])
        self.clears = bytes([count in spot.clears for count in counts])

    def neighbours(self, piles: tuple[Pile, ...]) -> int:
        """How many of the zones that cover it hold cards."""
        count = 0
        for place in self.covered_by:
            if piles[place]:
                count += 1
        return count

    def takes_any_card(self, deck: Deck) -> bool:
        """Whether any one card may go here when it is empty."""
        starts, holds, codes = self.starts, self.holds, range(len(deck.faces))
        if starts is None or not all(starts[code] for code in codes):
            return False
        return holds is None or all(holds[bytes([code])] for code in codes)
