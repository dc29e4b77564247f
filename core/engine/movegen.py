# cython: boundscheck=False, nonecheck=False, initializedcheck=False, overflowcheck=False
"""Move generation: lists the legal transfers from the zones' tables. It is the engine's hot loop.

It must list just what `judge` allows, by source, then length, then target.
"""

from array import array
from typing import cast

import cython

from ..cache import Cache
from ..model.deck import FACE_DOWN, Pile
from ..model.moves import Move, interned
from ..model.position import Position
from ..rules.actions import Action
from ..rules.shortcuts import OfZones, Shortlisted, Tries, is_only, shortcut_of
from ..rules.words import bare
from . import tables
from .judge import conditions
from .sieves import CardSet, Sieve
from .tables import ANY_CARD, MASK_BITS, NO_CARD, Row, ZoneTable

BITS = tables.BITS  # an array in C


@cython.no_gc
@cython.cclass
class Route:
    """A transfer of so many cards between two zones, and the rules for it that fit no row.

    Conditions that depend only on the two zones are decided here, in whatever position is at hand.
    """

    def __init__(
        self,
        position: Position,
        source: ZoneTable,
        target: ZoneTable,
        length: int,
        sieve: Sieve | None,
    ) -> None:
        self.move = Move.between(source.zone.name, target.zone.name, length)
        self.possible = source is not target and (length == 1 or bool(target.zone.takes_runs))
        left = []
        for condition in conditions(source.zone, target.zone, length):
            rule = bare(condition)
            if is_only(condition, OfZones):
                self.possible = self.possible and bool(rule(position, self.move))
            elif rule not in source.gates and (sieve is None or rule not in sieve.conditions):
                left.append(rule)
        self.conditions = tuple(left) if self.possible else ()
        self.always = self.possible and not self.conditions and target.holds is None
        self._source, self._target, self._length = source.place, target.place, length
        self._holds = target.holds

    def allows(self, position: Position) -> bool:
        if not self.possible:
            return False
        if self._holds is not None:
            pile = position.packed[self._source]
            codes, size = pile, len(pile)  # in C a pointer, which is quicker to slice
            if not self._holds[position.packed[self._target] + codes[size - self._length : size]]:
                return False
        for condition in self.conditions:  # noqa: SIM110 - a generator is several times slower
            if not condition(position, self.move):
                return False
        return True


Routes = list[list[Route | None]]  # from one zone, by length and target. Made as needed
UNLISTED = -1


class ZoneState:
    """What a zone would take, and what it could give, as far as its table says."""

    in_play: bool  # if it isn't, it wants and offers nothing
    row: Row  # the cards that it takes
    wants: int  # the same, as a mask
    takes: int  # the same, less those that its sieve kept out when it was last a target
    sifted: CardSet | None  # the cards that the sieve let in then, if that mask can't tell
    longest: int  # how many cards may leave together
    offers: int  # the mask of those
    first: int  # where its moves were in the last list; or UNLISTED, if they must be found again
    last: int

    def __init__(
        self, zone: ZoneTable, sieve: Sieve | None, routes: Routes, all_zones: list["ZoneState"]
    ) -> None:
        self.zone = zone
        self.sieve = sieve
        self.place = zone.place
        self.routes = routes
        self.reach = all_zones  # less those that it is found never to reach
        self.in_play, self.wants = False, 0

    def update(self, piles: tuple[Pile, ...]) -> int:
        """Returns the mask of the cards that it wanted before, or wants now."""
        zone, wanted = self.zone, self.wants
        pile, neighbours = piles[zone.place], zone.neighbours(piles) if zone.covered_by else 0
        self.row, self.wants, self.takes = NO_CARD, 0, 0
        self.longest, self.offers, self.first = 0, 0, UNLISTED
        self.in_play = zone.opens[neighbours] != 0 and (len(pile) > 0 or zone.starts is not None)
        if not self.in_play:
            return wanted
        if not pile or zone.under:
            if zone.starts is not None:
                self.row, self.wants = zone.starts, zone.starts_mask
        elif zone.builds is not None:
            self.row = zone.builds.row(pile[-1])
            self.wants = zone.builds.masks[pile[-1]]
        lifts = zone.lifts
        if pile and pile[-1] < FACE_DOWN and lifts is not None:
            length, size, self.offers = 1, len(pile), BITS[pile[-1]]
            while length < size:
                under, card = pile[size - length - 1], pile[size - length]
                if not lifts.masks[under] & BITS[card]:
                    break
                if not lifts.is_exact[under] and not lifts.row(under)[card]:
                    break
                length += 1
                self.offers |= BITS[under]
            self.longest = length if length < size or zone.clears[neighbours] else length - 1
        return wanted | self.wants

    def sift(self, position: Position) -> int:
        """Get ready to be a target in this position. Return the mask of the cards that it takes."""
        self.takes, self.sifted = self.wants, None
        if self.sieve is not None:
            cards = self.sieve.cards(position)
            if len(position.engine.deck.faces) > MASK_BITS:
                self.sifted, cards = cards, cards | cards >> MASK_BITS  # two cards may share a bit
            self.takes &= cards & ANY_CARD
        return self.takes

    def lets_in(self, card: int) -> bool:
        return self.row[card] != 0 and (self.sifted is None or bool(self.sifted >> card & 1))

    def add_moves(
        self,
        position: Position,
        targets: list["ZoneState"],
        count: int,
        wanted: int,
        moves: list[Move],
    ) -> bool:
        """Add the moves to the first `count` targets. Tell whether a condition had a say."""
        source, is_conditional = self.zone, False
        for gate in source.gates:
            if not gate(position):
                return True
            is_conditional = True
        if len(self.reach) < count:  # any of those that is no target takes no card on offer
            targets, count = self.reach, len(self.reach)
        pile = position.packed[source.place]
        for length in range(len(pile) if source.whole else 1, self.longest + 1):
            card = pile[-1 if source.whole else -length]
            bit = BITS[card]
            if not bit & wanted:
                continue
            routes = self._routes_of(length, position)
            for number in range(count):
                target = targets[number]
                if target.takes & bit and target.lets_in(card):
                    route = routes[target.place]
                    if route is None:
                        route = self._route(position, target, length)
                    if route.always or route.allows(position):
                        moves.append(route.move)
                    if route.conditions:
                        is_conditional = True
        return is_conditional

    def _routes_of(self, length: int, position: Position) -> list[Route | None]:
        while len(self.routes) <= length:
            self.routes.append([None] * len(position.packed))
        return self.routes[length]

    def _route(self, position: Position, target: "ZoneState", length: int) -> Route:
        """Find or make a route. Where one card can never go, its route stands for all lengths."""
        routes, place = self._routes_of(length, position), target.place
        route = routes[place]
        if route is None:
            route = self._route(position, target, 1) if length > 1 else None
            if route is None or route.possible:
                route = Route(position, self.zone, target.zone, length, target.sieve)
            routes[place] = route
            if length == 1 and not route.possible:
                self.reach = [state for state in self.reach if state is not target]
        return route


class Lister:
    """Lists the moves of one position after another, and redoes only what has changed."""

    def __init__(
        self, zones: list[ZoneTable], sieves: list[Sieve | None], routes: list[Routes]
    ) -> None:
        self._states: list[ZoneState] = []
        for zone, sieve, from_there in zip(zones, sieves, routes, strict=True):
            self._states.append(ZoneState(zone, sieve, from_there, self._states))
        self._targets = self._states.copy()  # it is written over, which is quicker than a new list
        self._covers: list[list[int]] = [[] for _ in zones]  # the places that each zone covers
        for zone in zones:
            for cover in zone.covered_by:
                self._covers[cover].append(zone.place)
        # The states' masks side by side, where they are quicker to look through.
        self._wants, self._offers = array("Q", [0] * len(zones)), array("Q", [0] * len(zones))
        self._piles = (b"",) * len(zones)
        self._moves: list[Move] = []
        self._changed = 0  # the cards whose targets may have changed since those moves were listed
        for place in range(len(zones)):
            self._update(place)

    def transfers(self, position: Position) -> list[Move]:
        count, targets, offered, wanted = len(self.states(position.packed)), 0, 0, 0
        for place in range(count):
            offered |= self._offers[place]
        for place in range(count):
            if self._wants[place] & offered:
                state = self._states[place]
                self._targets[targets] = state
                targets += 1
                wanted |= state.sift(position)
                if state.sieve is not None:  # it may look at any pile
                    self._changed |= state.wants
        moves: list[Move] = []
        for place in range(count):
            if self._offers[place] & wanted:
                state, first = self._states[place], len(moves)
                if state.first != UNLISTED and not state.offers & self._changed:
                    for number in range(state.first, state.last):
                        moves.append(self._moves[number])
                elif state.add_moves(position, self._targets, targets, wanted, moves):
                    first = UNLISTED
                state.first, state.last = first, len(moves)
        self._moves, self._changed = moves, 0
        return moves

    def transfers_to(self, position: Position, place: int) -> list[Move]:
        moves: list[Move] = []
        states = self.states(position.packed)
        target = states[place]
        wanted, targets = target.sift(position), [target]
        for source in range(len(states)):
            if self._offers[source] & wanted:
                state = states[source]
                state.add_moves(position, targets, 1, wanted, moves)
        return moves

    def states(self, piles: tuple[Pile, ...]) -> list[ZoneState]:
        """Only the piles that have changed are looked at again, and those that they cover."""
        if len(piles) != len(self._states):  # in C, no index below is checked
            raise ValueError("a position has a pile for each zone")
        before, self._piles = self._piles, piles
        for place in range(len(piles)):
            if piles[place] is not before[place]:
                self._update(place)
                covered = self._covers[place]
                if covered and not (piles[place] and before[place]):
                    for other in covered:
                        self._update(other)
        return self._states

    def _update(self, place: int) -> None:
        state = self._states[place]
        self._changed |= state.update(self._piles)
        self._wants[place], self._offers[place] = state.wants, state.offers


class MoveGenerator:
    """Lists one game's legal transfers.

    A call has a lister to itself, since another thread may call meanwhile, or a condition may. If
    a rule raises, the lister is half updated, and is dropped.
    """

    def __init__(self, zones: list[ZoneTable], sieves: list[Sieve | None]) -> None:
        self._zones = zones
        self._sieves = sieves
        self._routes: list[Routes] = [[] for _ in zones]
        self._idle = [Lister(zones, sieves, self._routes)]

    def transfers(self, position: Position) -> list[Move]:
        """The caller may add to the list."""
        lister = self._lister()
        moves = lister.transfers(position)
        self._idle.append(lister)
        return moves

    def transfers_to(self, position: Position, target: int) -> list[Move]:
        lister = self._lister()
        moves = lister.transfers_to(position, target)
        self._idle.append(lister)
        return moves

    def wanted(self, position: Position) -> list[Row]:
        """What each zone that is in play would take, as far as its table says."""
        lister, rows = self._lister(), []
        for state in lister.states(position.packed):
            if state.wants:
                rows.append(state.row)
        self._idle.append(lister)
        return rows

    def _lister(self) -> Lister:
        try:
            return self._idle.pop()
        except IndexError:
            return Lister(self._zones, self._sieves, self._routes)


class ActionGenerator:
    """Lists the legal moves of one action."""

    def __init__(self, action: Action) -> None:
        self._move = None if action.args else interned[action.name]
        self._checks = tuple(map(bare, action.only_if))
        shortcut = shortcut_of(action.args)
        self._tries: Tries = action.tries
        if isinstance(shortcut, Shortlisted):
            self._tries = shortcut.shortlist
        elif action.picks and action.args:  # zones' names, which need no spelling out
            self._tries = cast(Tries, bare(action.args))
        self._moves: Cache[tuple[str, ...], Move] = Cache(
            lambda args: interned[":".join((action.name, *args))]
        )

    def add_legal(self, position: Position, moves: list[Move]) -> None:
        if self._move is not None:
            for check in self._checks:
                if not check(position):
                    return
            moves.append(self._move)
            return
        for args in self._tries(position):
            for check in self._checks:
                if not check(position, *args):
                    break
            else:
                moves.append(self._moves[tuple(args)])
