"""Lists the legal transfers of cards. This is the engine's hot loop.

A pile's *stance* is what it wants and what it offers, and is cached by pile. What it wants is one
big integer, with a bit for each pair of a card and a zone. So the stances of all the piles add up
to a table from which one shift gives every zone that would take a card.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import compress
from operator import getitem
from typing import TYPE_CHECKING

from .cards import CARDS, FACE_DOWN, ONE_DECK, Cards, Pile, cards_of
from .memo import Memo
from .moves import Move
from .rules import Names
from .zones import Condition, Pair, Zone

if TYPE_CHECKING:
    from .position import Position

# The moves of one run to a set of zones, and the conditions on each, if any has some.
Route = tuple[tuple[Move, ...], tuple[tuple[Move, tuple[Condition, ...]], ...]]
Offer = tuple[int, Memo[int, Route]]  # where its card is in the table; routes by set of zones
Stance = tuple[int, tuple[Offer, ...]]
Stances = Memo[Pile, Stance]


def _tabulate(pair: Pair) -> Memo[int, frozenset[int]]:
    """The cards that may lie on each card. None may lie on a face-down one."""
    return Memo(
        lambda under: frozenset(
            card for card in ONE_DECK if under < FACE_DOWN and pair(CARDS[under], card)
        )
    )


class Transfers:
    """The zones' rules as tables, filled in as they are needed."""

    def __init__(self, zones: Sequence[Zone], select: Names) -> None:
        self._zones = zones
        self._width = len(zones)
        self._everywhere = (1 << len(zones)) - 1
        self._follows = Memo(_tabulate)
        builds = {zone.build for zone in zones if zone.build and zone.kind != "foundation"}
        self.builders: Memo[int, frozenset[int]] = Memo(
            lambda card: frozenset[int]().union(*(self._follows[rule][card] for rule in builds))
        )
        self._routes = [Memo(partial(self._routes_of, zone)) for zone in zones]
        self._bits = [Memo(partial(self._spread, place)) for place in range(len(zones))]
        self._stances = [self._stances_of(place, pinned=False) for place in range(len(zones))]
        # Each zone adds 1 to one byte for every zone that it covers, so a sum counts neighbours.
        covered_by = [select(zone.cover.by) if zone.cover else () for zone in zones]
        self._covers = [
            int.from_bytes(bytes(zone.name in names for names in covered_by)) for zone in zones
        ]
        self._covered = any(zone.cover for zone in zones)
        self._shut: Stances = Memo(lambda pile: (0, ()))
        self._by_crowd = [Memo(partial(self._among, place)) for place in range(len(zones))]

    def legal(self, position: Position) -> list[Move]:
        """Every legal transfer, by source, then length, then target."""
        wanted = 0
        offers: list[Offer] = []
        for wants, gives in self._stances_in(position.packed):
            if wants:
                wanted |= wants
            offers += gives
        moves: list[Move] = []
        everywhere = self._everywhere
        for shift, routes in offers:
            if targets := wanted >> shift & everywhere:
                sure, doubtful = routes[targets]
                moves += sure
                for move, conditions in doubtful:
                    for condition in conditions:
                        if not condition(position, move):
                            break
                    else:
                        moves.append(move)
        return moves

    def wanted(self, position: Position) -> Callable[[int], int]:
        """A quick test that passes every card that some zone would take."""
        table = sum(wants for wants, _ in self._stances_in(position.packed))
        return lambda card: table >> card * self._width & self._everywhere

    def _stances_in(self, piles: tuple[Pile, ...]) -> Iterable[Stance]:
        if not self._covered:
            return map(getitem, self._stances, piles)
        crowds = sum(compress(self._covers, piles)).to_bytes(self._width)
        return map(getitem, map(getitem, self._by_crowd, crowds), piles)

    def _among(self, place: int, neighbours: int) -> Stances:
        cover = self._zones[place].cover
        if cover and not cover.opens(neighbours):
            return self._shut
        if cover and cover.clears and not cover.clears(neighbours):
            return self._stances_of(place, pinned=True)
        return self._stances[place]

    def _stances_of(self, place: int, *, pinned: bool) -> Stances:
        zone, width, routes = self._zones[place], self._width, self._routes[place]
        lift, build = (self._follows[rule] if rule else None for rule in (zone.lift, zone.build))
        bits, holds = self._bits[place], zone.holds

        def stance(pile: Pile) -> Stance:
            if not pile:
                wants = frozenset[int](filter(zone.empty, ONE_DECK) if zone.empty else ())
            else:
                wants = frozenset() if build is None else build[pile[-1]]
            if holds:
                wants = frozenset(c for c in wants if holds((*cards_of[pile], CARDS[c])))
            offers: list[Offer] = []
            if lift is not None and pile and pile[-1] < FACE_DOWN:
                for length in range(1, len(pile) + 1 - pinned):
                    if length > 1 and pile[1 - length] not in lift[pile[-length]]:
                        break
                    offers.append((pile[-length] * width, routes[length]))
            return bits[wants], tuple(offers)

        return Memo(stance)

    def _spread(self, place: int, cards: frozenset[int]) -> int:
        return sum(1 << card * self._width + place for card in cards)

    def _routes_of(self, source: Zone, length: int) -> Memo[int, Route]:
        def route(targets: int) -> Route:
            ways = tuple(
                (Move.between(source.name, target.name, length), conditions(source, target, length))
                for place, target in enumerate(self._zones)
                if targets >> place & 1
                and target is not source
                and (length == 1 or target.takes_runs)
            )
            if any(rules for _, rules in ways):
                return (), ways
            return tuple(move for move, _ in ways), ()

        return Memo(route, 512)


def conditions(source: Zone, target: Zone, length: int) -> tuple[Condition, ...]:
    """The rules for this transfer that no table can hold."""
    if length == 1:
        return source.leave_if + target.enter_if
    fits = (partial(_holds_run, target.holds),) if target.holds else ()
    return (*fits, *source.leave_if, *source.run_if, *target.enter_if)


def _holds_run(holds: Callable[[Cards], bool], position: Position, move: Move) -> bool:
    return holds(position[move.target] + position.lifted(move))
