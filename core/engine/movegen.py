"""Move generation: lists the legal transfers from the zones' tables. It is the engine's hot loop.

It must list just what `judge` allows, by source, then length, then target.
"""

from ..model.deck import FACE_DOWN, Pile
from ..model.moves import Move, interned
from ..model.position import Position
from ..rules.actions import Action
from ..rules.words import bare
from .judge import conditions
from .tables import Row, ZoneTable


class Route:
    """A transfer of so many cards between two zones, and the rules for it that fit no row."""

    def __init__(self, source: ZoneTable, target: ZoneTable, length: int) -> None:
        self.move = Move.between(source.zone.name, target.zone.name, length)
        self.possible = source is not target and (length == 1 or bool(target.zone.takes_runs))
        self.conditions = tuple(map(bare, conditions(source.zone, target.zone, length)))
        self.always = self.possible and not self.conditions and target.holds is None
        self._source, self._target, self._length = source.place, target.place, length
        self._holds = target.holds

    def allows(self, position: Position) -> bool:
        if not self.possible:
            return False
        if self._holds is not None:
            run = position.packed[self._source][-self._length :]
            if not self._holds[position.packed[self._target] + run]:
                return False
        for condition in self.conditions:  # noqa: SIM110 - a generator is several times slower
            if not condition(position, self.move):
                return False
        return True


class MoveGenerator:
    """Lists one game's legal transfers."""

    def __init__(self, zones: list[ZoneTable]) -> None:
        self._zones = zones
        self._routes: dict[int, list[Route | None]] = {}  # by source and length, then by target

    def transfers(self, position: Position) -> list[Move]:
        moves: list[Move] = []
        piles = position.packed
        sources, targets, rows = self._in_play(piles)
        for source in sources:
            pile = piles[source.place]
            longest = _longest_run(source, pile, piles)
            for length in range(len(pile) if source.whole else 1, longest + 1):
                card = pile[-1 if source.whole else -length]
                routes = None
                for number in range(len(rows)):
                    if rows[number][card]:
                        if routes is None:
                            routes = self._routes_from(source, length)
                        target = targets[number]
                        route = routes[target.place]
                        if route is None:
                            route = routes[target.place] = Route(source, target, length)
                        if route.always or route.allows(position):
                            moves.append(route.move)
        return moves

    def wanted(self, position: Position) -> list[Row]:
        """What each zone that is in play would take, as far as its table says."""
        return self._in_play(position.packed)[2]

    def _in_play(
        self, piles: tuple[Pile, ...]
    ) -> tuple[list[ZoneTable], list[ZoneTable], list[Row]]:
        """The zones that may give cards; those that may take some; and what each of those takes."""
        sources, targets, rows = [], [], []
        for zone in self._zones:
            if zone.covered_by and not zone.opens[zone.neighbours(piles)]:
                continue
            pile = piles[zone.place]
            if (not pile or zone.under) and zone.starts is not None:
                targets.append(zone)
                rows.append(zone.starts)
            if pile and pile[-1] < FACE_DOWN:
                if zone.lifts is not None:
                    sources.append(zone)
                if zone.builds is not None:
                    targets.append(zone)
                    rows.append(zone.builds.row(pile[-1]))
        return sources, targets, rows

    def _routes_from(self, source: ZoneTable, length: int) -> list[Route | None]:
        key = length * len(self._zones) + source.place
        routes = self._routes.get(key)
        if routes is None:
            routes = self._routes[key] = [None] * len(self._zones)
        return routes


class ActionGenerator:
    """Lists the legal moves of one action."""

    def __init__(self, action: Action) -> None:
        self._action = action
        self._move = None if action.args else interned[action.name]
        self._checks = tuple(map(bare, action.only_if))

    def add_legal(self, position: Position, moves: list[Move]) -> None:
        if self._move is not None:
            for check in self._checks:
                if not check(position):
                    return
            moves.append(self._move)
            return
        for args in self._action.tries(position):
            for check in self._checks:
                if not check(position, *args):
                    break
            else:
                moves.append(interned[":".join((self._action.name, *args))])


def _longest_run(zone: ZoneTable, pile: Pile, piles: tuple[Pile, ...]) -> int:
    """How many cards may leave together, of a pile whose top card is face up."""
    lifts, length, size = zone.lifts, 1, len(pile)
    assert lifts is not None
    while length < size and lifts.row(pile[-length - 1])[pile[-length]]:
        length += 1
    if length == size and not zone.clears[zone.neighbours(piles)]:
        return length - 1
    return length
