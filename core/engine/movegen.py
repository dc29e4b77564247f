"""Move generation: lists the legal transfers from the zones' tables. It is the engine's hot loop.

It must list just what `judge` allows, by source, then length, then target.
"""

from ..model.deck import FACE_DOWN, Pile
from ..model.moves import Move, interned
from ..model.position import Position
from ..rules.actions import Action
from ..rules.words import bare
from .judge import conditions
from .tables import BITS, NO_CARD, Row, ZoneTable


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


class ZoneState:
    """What a zone that is in play would take, and what it could give, as far as its table says."""

    __slots__ = ("longest", "offers", "row", "wants", "zone")
    zone: ZoneTable
    row: Row  # the cards that it takes
    wants: int  # the same, as a mask
    longest: int  # how many cards may leave together
    offers: int  # the mask of those


class MoveGenerator:
    """Lists one game's legal transfers."""

    def __init__(self, zones: list[ZoneTable]) -> None:
        self._zones = zones
        self._routes: list[dict[int, list[Route | None]]] = [{} for _ in zones]
        self._covers = [[z for z in zones if zone.place in z.covered_by] for zone in zones]
        # The piles last looked at, with their states: one value, so that threads may share it.
        no_cards = (b"",) * len(zones)
        self._last = no_cards, [_state_of(zone, no_cards) for zone in zones]

    def transfers(self, position: Position) -> list[Move]:
        moves: list[Move] = []
        states, targets, offered, wanted = self._states(position.packed), [], 0, 0
        for state in states:
            if state is not None:
                offered |= state.offers
        for state in states:
            if state is not None and state.wants & offered:
                targets.append(state)
                wanted |= state.wants
        for state in states:
            if state is None or not state.offers & wanted:
                continue
            source = state.zone
            pile, by_length = position.packed[source.place], self._routes[source.place]
            for length in range(len(pile) if source.whole else 1, state.longest + 1):
                card = pile[-1 if source.whole else -length]
                bit = BITS[card]
                if not bit & wanted:
                    continue
                routes = by_length.get(length) or self._no_routes(source, length)
                for target in targets:
                    if target.row[card]:
                        place = target.zone.place
                        route = routes[place]
                        if route is None:
                            route = routes[place] = Route(source, target.zone, length)
                        if route.always or route.allows(position):
                            moves.append(route.move)
        return moves

    def wanted(self, position: Position) -> list[Row]:
        """What each zone that is in play would take, as far as its table says."""
        rows = []
        for state in self._states(position.packed):
            if state is not None and state.wants:
                rows.append(state.row)
        return rows

    def _states(self, piles: tuple[Pile, ...]) -> list[ZoneState | None]:
        """Only the piles that have changed are looked at again, and those that they cover."""
        before, states = self._last
        states = states[:]
        for place in range(len(piles)):
            if piles[place] is not before[place]:
                states[place] = _state_of(self._zones[place], piles)
                if not piles[place] or not before[place]:
                    for zone in self._covers[place]:
                        states[zone.place] = _state_of(zone, piles)
        self._last = piles, states
        return states

    def _no_routes(self, source: ZoneTable, length: int) -> list[Route | None]:
        """Room for a route to each zone. They are made as they are needed."""
        return self._routes[source.place].setdefault(length, [None] * len(self._zones))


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


def _state_of(zone: ZoneTable, piles: tuple[Pile, ...]) -> ZoneState | None:
    """None for a zone that is out of play."""
    pile = piles[zone.place]
    if not pile and zone.starts is None:
        return None
    neighbours = zone.neighbours(piles) if zone.covered_by else 0
    if not zone.opens[neighbours]:
        return None
    state = ZoneState()
    state.zone = zone
    state.row, state.wants, state.longest, state.offers = NO_CARD, 0, 0, 0
    if not pile or zone.under:
        if zone.starts is not None:
            state.row, state.wants = zone.starts, zone.starts_mask
    elif zone.builds is not None:
        state.row = zone.builds.row(pile[-1])
        state.wants = zone.builds.masks[pile[-1]]
    if pile and pile[-1] < FACE_DOWN and zone.lifts is not None:
        length, size, state.offers = 1, len(pile), BITS[pile[-1]]
        while length < size and zone.lifts.row(pile[-length - 1])[pile[-length]]:
            length += 1
            bit = BITS[pile[-length]]
            state.offers |= bit
        state.longest = length if length < size or zone.clears[neighbours] else length - 1
    return state
