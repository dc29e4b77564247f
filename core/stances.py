"""The zones' rules as tables, filled in as they are needed. Zones with equal rules share them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from .cards import CARDS, FACE_DOWN, ONE_DECK, Card, Cards, Pile, cards_of
from .memo import Memo
from .moves import Move
from .zones import Condition, Pair, Zone

if TYPE_CHECKING:
    from .position import Position

CACHED_PILES = 16384
ANY_CARD = len(ONE_DECK)  # stands for them all, in what a pile wants
Offers = tuple[tuple[int, int], ...]  # each run that may leave: its first card, and its length
Stance = tuple[bytes, Offers]  # the cards that a pile wants, and what it offers
Stances = Memo[Pile, Stance]
Holds = Callable[[Cards], bool]
_Rules = tuple[Pair | None, Callable[[Card], bool] | None, Pair | None, Holds | None, bool]


class Tables:
    """The tables of one game."""

    def __init__(self, zones: Sequence[Zone]) -> None:
        self.follows = Memo(_followers)
        builds = {zone.build for zone in zones if zone.build and zone.kind != "foundation"}
        self.builders: Memo[int, bytes] = Memo(
            lambda card: b"".join(self.follows[rule][card] for rule in builds)
        )
        self._holds = Memo(_held)
        self.holds_run = Memo(self._holds_run)
        self._stances = Memo(self._tabulate)

    def stances(self, zone: Zone, crowd: int) -> Stances:
        """A zone's stances while this many of the zones that cover it hold cards."""
        cover = zone.cover
        if cover and not cover.opens(crowd):
            return self._stances[None, None, None, None, False]
        pinned = bool(cover and cover.clears and not cover.clears(crowd))
        return self._stances[zone.lift, zone.empty, zone.build, zone.holds, pinned]

    def _tabulate(self, rules: _Rules) -> Stances:
        lift, empty, build, holds, pinned = rules
        lifts, builds = (self.follows[rule] if rule else None for rule in (lift, build))
        held = self._holds[holds] if holds else None

        def stance(pile: Pile) -> Stance:
            if pile:
                wants = b"" if builds is None else builds[pile[-1]]
            else:
                wants = bytes(card for card in ONE_DECK if empty and empty(card))
            if held is not None:
                wants = bytes([card for card in wants if held[pile + card.to_bytes()]])
            offers = []
            if lifts is not None and pile and pile[-1] < FACE_DOWN:
                for length in range(1, len(pile) + 1 - pinned):
                    if length > 1 and pile[1 - length] not in lifts[pile[-length]]:
                        break
                    offers.append((pile[-length], length))
            return bytes([ANY_CARD]) if len(wants) == ANY_CARD else wants, tuple(offers)

        return Memo(stance, CACHED_PILES)

    def _holds_run(self, holds: Holds) -> tuple[Condition]:
        held = self._holds[holds]

        def condition(position: Position, move: Move) -> bool:
            piles, index = position.packed, position.referee.index
            return held[piles[index[move.target]] + piles[index[move.source]][-move.length :]]

        return (condition,)


def _followers(pair: Pair) -> Memo[int, bytes]:
    """The cards that may lie on each card. None may lie on a face-down one."""
    return Memo(
        lambda under: bytes(c for c in ONE_DECK if under < FACE_DOWN and pair(CARDS[under], c))
    )


def _held(holds: Holds) -> Memo[Pile, bool]:
    return Memo(lambda pile: holds(cards_of[pile]), CACHED_PILES)
