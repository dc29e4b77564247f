"""Lists the legal transfers of cards. This is the engine's hot loop.

A pile's *stance* is what it wants and what it offers, and is cached by pile. A *survey* of all the
stances has, for each card, the zones that would take it. A move changes few piles, so each survey
is the last one, amended.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from operator import is_not
from typing import TYPE_CHECKING

from .cards import Pile
from .memo import Memo
from .moves import Move
from .rules import Names
from .stances import ANY_CARD, Offers, Tables
from .zones import Condition, Zone

if TYPE_CHECKING:
    from .position import Position

Zones = int  # a set of zones, with a bit for each
Way = tuple[Move, tuple[Condition, ...]]  # a move, and the rules for it that no table can hold
Exits = tuple[Zones, Memo[int, Way]]  # where a run may go, and the way to each
# By zone: its pile, how many of its neighbours hold cards, its wants and offers. By card: takers.
Survey = tuple[tuple[Pile, ...], list[int], list[bytes], list[Offers], list[Zones]]


class Transfers:
    """The legal transfers between a game's zones."""

    def __init__(self, zones: Sequence[Zone], select: Names) -> None:
        self.tables = Tables(zones)
        self._zones = zones
        self._places = places = tuple(range(len(zones)))
        self._members: Memo[Zones, tuple[int, ...]] = Memo(_members, 16384)
        self._exits = [Memo(partial(self._exits_of, place)) for place in places]
        covered_by = [select(zone.cover.by) if zone.cover else () for zone in zones]
        self._covered = any(covered_by)
        self._covers = [[p for p in places if zone.name in covered_by[p]] for zone in zones]
        self._stances = [
            [self.tables.stances(zone, crowd) for crowd in range(len(neighbours) + 1)]
            for zone, neighbours in zip(zones, covered_by, strict=True)
        ]
        wants = [stances[0][b""][0] for stances in self._stances]
        takers = [sum(1 << p for p in places if card in wants[p]) for card in range(ANY_CARD + 1)]
        self._last: Survey = (b"",) * len(zones), [0] * len(zones), wants, [()] * len(zones), takers

    def legal(self, position: Position) -> list[Move]:
        """Every legal transfer, by source, then length, then target."""
        _, _, _, offers, takers = self._survey(position.packed)
        moves, members, take_any = [], self._members, takers[ANY_CARD]
        for source in compress(self._places, offers):
            for card, length in offers[source]:
                if targets := takers[card] | take_any:
                    open_to, ways = self._exits[source][length]
                    for target in members[targets & open_to]:
                        move, conditions = ways[target]
                        for condition in conditions:
                            if not condition(position, move):
                                break
                        else:
                            moves.append(move)
        return moves

    def wanted(self, position: Position) -> Callable[[int], Zones]:
        """A quick test that passes every face-up card that some zone would take."""
        takers = self._survey(position.packed)[-1]
        return lambda card: takers[card] | takers[ANY_CARD]

    def _survey(self, piles: tuple[Pile, ...]) -> Survey:
        """It amends copies, so that threads, and rules that raise, can't spoil the last one."""
        before, crowds, wants, offers, takers = self._last
        wants, offers, takers = wants.copy(), offers.copy(), takers.copy()
        changed = [*compress(self._places, map(is_not, piles, before))]
        if self._covered:
            crowds = crowds.copy()
            for place in changed.copy():
                if gain := (not before[place]) - (not piles[place]):
                    changed += self._covers[place]
                    for neighbour in self._covers[place]:
                        crowds[neighbour] += gain
        for place in changed:
            cards, offers[place] = self._stances[place][crowds[place]][piles[place]]
            if cards != wants[place]:
                bit = 1 << place
                for card in wants[place] + cards:
                    takers[card] ^= bit
                wants[place] = cards
        survey = self._last = piles, crowds, wants, offers, takers
        return survey

    def _exits_of(self, source: int, length: int) -> Exits:
        targets = (p for p in self._places if length == 1 or self._zones[p].takes_runs)
        open_to = sum(1 << place for place in targets if place != source)
        return open_to, Memo(partial(self._way, source, length))

    def _way(self, source: int, length: int, target: int) -> Way:
        here, there = self._zones[source], self._zones[target]
        rules = conditions(here, there, length)
        if length > 1 and there.holds:  # a stance knows only about the run's first card
            rules = self.tables.holds_run[there.holds] + rules
        return Move.between(here.name, there.name, length), rules


def conditions(source: Zone, target: Zone, length: int) -> tuple[Condition, ...]:
    """The rules for this transfer that need the whole position."""
    return source.leave_if + (source.run_if if length > 1 else ()) + target.enter_if


def _members(zones: Zones) -> tuple[int, ...]:
    return tuple(place for place, bit in enumerate(reversed(f"{zones:b}")) if bit == "1")
