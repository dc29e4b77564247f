"""Lists the legal transfers of cards. This is the engine's hot loop.

A pile's *stance* is what it wants and what it offers, and is cached by pile. The wants of all the
piles make one big integer, with a bit for each pair of a card and a zone, so one shift gives every
zone that would take a card. A move changes few piles, and only theirs are looked up anew.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from operator import ne
from typing import TYPE_CHECKING

from .cards import ONE_DECK, Pile
from .memo import Memo
from .moves import Move
from .rules import Names
from .stances import Offers, Stances, Tables
from .zones import Condition, Zone

if TYPE_CHECKING:
    from .position import Position

Way = tuple[Move, tuple[Condition, ...]]  # a move, and the rules for it that no table can hold
Exits = tuple[int, Memo[int, Way]]  # the zones that a run may go to, as bits, and the way to each
# Piles; how many neighbours each has; the table of what they want; and what each offers.
Survey = tuple[tuple[Pile, ...], list[int], int, list[Offers]]


class Transfers:
    """The legal transfers between a game's zones."""

    def __init__(self, zones: Sequence[Zone], select: Names) -> None:
        self._zones = zones
        self._places = places = tuple(range(len(zones)))
        self._everywhere = (1 << len(zones)) - 1
        self._take_runs = sum(1 << place for place in places if zones[place].takes_runs)
        self._members: Memo[int, tuple[int, ...]] = Memo(_members, 16384)
        self._exits = [Memo(partial(self._exits_of, place)) for place in places]
        self.tables = Tables(zones)
        covered_by = [select(zone.cover.by) if zone.cover else () for zone in zones]
        self._covered = any(covered_by)
        self._covers = [[p for p in places if zone.name in covered_by[p]] for zone in zones]
        self._stances: list[list[Stances]] = [
            [self.tables.stances(zone, crowd) for crowd in range(len(neighbours) + 1)]
            for zone, neighbours in zip(zones, covered_by, strict=True)
        ]
        every_card = self.tables.bits[bytes(ONE_DECK)]
        self._others = [every_card * (self._everywhere ^ 1 << place) for place in places]
        bare = sum(self._stances[place][0][b""][0] << place for place in places)
        self._last: Survey = (b"",) * len(zones), [0] * len(zones), bare, [()] * len(zones)

    def legal(self, position: Position) -> list[Move]:
        """Every legal transfer, by source, then length, then target."""
        _, _, wanted, offers = self._survey(position.packed)
        moves, members, everywhere = [], self._members, self._everywhere
        for source in compress(self._places, offers):
            for shift, length in offers[source]:
                if targets := wanted >> shift & everywhere:
                    open_to, ways = self._exits[source][length]
                    for target in members[targets & open_to]:
                        move, conditions = ways[target]
                        for condition in conditions:
                            if not condition(position, move):
                                break
                        else:
                            moves.append(move)
        return moves

    def wanted(self, position: Position) -> Callable[[int], int]:
        """A quick test that passes every card that some zone would take."""
        _, _, table, _ = self._survey(position.packed)
        return lambda card: table >> card * len(self._zones) & self._everywhere

    def _survey(self, piles: tuple[Pile, ...]) -> Survey:
        """Amends the last survey where the piles differ. It works on copies, so threads may."""
        before, crowds, wanted, offers = self._last
        changed, offers = [*compress(self._places, map(ne, piles, before))], offers.copy()
        if self._covered:
            crowds = crowds.copy()
            for place in changed.copy():
                if gain := bool(piles[place]) - bool(before[place]):
                    changed += self._covers[place]
                    for neighbour in self._covers[place]:
                        crowds[neighbour] += gain
        for place in changed:
            wants, offers[place] = self._stances[place][crowds[place]][piles[place]]
            wanted = wanted & self._others[place] | wants << place
        survey = self._last = piles, crowds, wanted, offers
        return survey

    def _exits_of(self, source: int, length: int) -> Exits:
        open_to = (self._everywhere if length == 1 else self._take_runs) & ~(1 << source)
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


def _members(zones: int) -> tuple[int, ...]:
    return tuple(place for place, bit in enumerate(reversed(f"{zones:b}")) if bit == "1")
