"""Proves positions lost in an easier game, which has few enough of them to try them all.

It is for games like Klondike. All that counts in it is how many of each column's first cards still
lie in place. Any card that began outside the columns can be had at will, and so can any that could
have gone home. The other cards that have moved must each have a card to lie on, or a column.
"""

from collections.abc import Iterator
from functools import partial
from graphlib import TopologicalSorter

from attrs import frozen

from ..cache import Cache
from ..engine.referee import Referee, referee_of
from ..model.deck import FACE_DOWN, TURN_UP, Pile
from ..model.position import Position
from .safe_moves import builders, codes_in, suits_in_order

Heights = tuple[int, ...]
MOST_POSITIONS = 20_000  # of the easier game. After so many, nothing more is proved


@frozen
class Rung:
    """Some `cards`, and the `parents` that each of them may lie on. They may `start` a column."""

    cards: frozenset[int]
    parents: frozenset[int]
    start: bool


class Relaxation:
    """The easier game of one start, for the positions that follow from it."""

    def __init__(
        self, start: Position, columns: list[int], ladder: list[Rung], suits: list[bytes]
    ) -> None:
        self._piles = [start.packed[place] for place in columns]
        self._cards = [pile.translate(TURN_UP) for pile in self._piles]
        self._dealt = frozenset(b"".join(self._cards))
        self._heights = {place: Cache(partial(_in_place, start.packed[place])) for place in columns}
        self._ladder = ladder
        self._suits = suits
        self._can_win: dict[Heights, bool] = {(0,) * len(columns): True}

    def hopeless(self, position: Position) -> bool:
        piles = position.packed
        return not self._wins(tuple([of[piles[place]] for place, of in self._heights.items()]))

    def _wins(self, heights: Heights) -> bool:
        if heights not in self._can_win:
            if len(self._can_win) >= MOST_POSITIONS:
                return True
            self._can_win[heights] = any(map(self._wins, self._after(heights)))
        return self._can_win[heights]

    def _after(self, heights: Heights) -> Iterator[Heights]:
        for column, height in enumerate(heights):
            after = (*heights[:column], height - 1, *heights[column + 1 :])
            if height and self._can_win.get(after, True) and self._has_room(after, column):
                yield after

    def _has_room(self, heights: Heights, left: int) -> bool:
        """Whether every card has somewhere to be, at the moment that one has `left` a column."""
        piles = [cards[:height] for cards, height in zip(self._cards, heights, strict=True)]
        in_place, spaces = set(b"".join(piles)), heights.count(0)
        tops = {pile[-1] for pile in piles if pile}
        if piles[left] and self._piles[left][heights[left] - 1] >= FACE_DOWN:
            tops.remove(piles[left][-1])
        homeless = set(self._dealt - in_place)
        for suit in self._suits:
            for card in suit:
                if card in in_place:
                    break
                homeless.discard(card)
        for rung in self._ladder:
            need = len(rung.cards & homeless) - len(rung.parents & (tops | homeless))
            if need > 0:
                fetched = sorted(rung.parents - in_place - homeless)[:need]
                homeless.update(fetched)
                if len(fetched) < need and not rung.start:
                    return False
                spaces -= need - len(fetched)
        return spaces >= 0


def relaxation_of(start: Position, columns: frozenset[int]) -> Relaxation | None:
    """For the `columns` of a `Pruning`, if cards leave them only for plain foundations."""
    referee = referee_of(start)
    others = [t for t in referee.tables if t.place not in columns and not referee.is_home[t.place]]
    repeats = len(referee.deck.faces) < len(referee.deck.cards)
    if not columns or repeats or any(other.starts for other in others):
        return None
    if "relaxation" not in referee.studies:
        referee.studies["relaxation"] = suits_in_order(referee), _ladder(referee, min(columns))
    suits, ladder = referee.studies["relaxation"]
    return Relaxation(start, sorted(columns), ladder, suits) if suits and ladder else None


def _ladder(referee: Referee, column: int) -> list[Rung]:
    """The rungs, each before that of its parents; or none, if it matters which parent is used."""
    on, starts = builders(referee), set(codes_in(referee.tables[column].starts or b""))
    codes = range(len(on))
    parents = [frozenset(under for under in codes if card in on[under]) for card in codes]
    if any(len({parents[parent] for parent in each}) > 1 for each in parents):
        return []
    if len(starts) < len(on) and any(parents[card] for card in starts):
        return []
    lowest_first = TopologicalSorter({card: on[card] for card in codes}).static_order()
    last_place = {parents[card]: place for place, card in enumerate(lowest_first)}
    rungs = []
    for each in sorted(last_place, key=last_place.__getitem__):
        cards = frozenset(card for card in codes if parents[card] == each)
        rungs.append(Rung(cards, each, start=bool(cards & starts)))
    return sorted(rungs, key=lambda rung: not rung.parents)


def _in_place(first: Pile, pile: Pile) -> int:
    """How many cards of a column's first pile have never moved, for all that one can tell."""
    for place, (was, now) in enumerate(zip(first, pile, strict=False)):
        if was != now:
            return place + (was % FACE_DOWN == now % FACE_DOWN)
    return min(len(first), len(pile))
