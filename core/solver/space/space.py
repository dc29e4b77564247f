# cython: overflowcheck=False
"""The space that a search walks: the steps from each position, and how promising each looks."""

from functools import partial

from ...cache import Cache
from ...engine.referee import Referee
from ...model.deck import FACE_DOWN, TURN_UP, Pile
from ...model.moves import Move
from ...model.position import Position, Variables
from ...vocabulary.deals.stocks import STOCK
from ..heuristic.tables import ONE_MOVE
from ..heuristic.weights import Heuristic
from .hashing import PileTable, Place, outlines_of
from .keys import MASK, hash_of
from .pruning import Pruning
from .safety import takes
from .step import Edge, Node, Step
from .talon import Stop
from .transposition import TranspositionTable, mix

# What the move after a step must be. Each duty is a dominance: see `Pruning`.
FREE = 0
BUILD_ON = 1  # to the zone that the step went to
TAKE_OUT = 2  # of the card that the step uncovered, out of the columns
_UNSETTLED = 0x5BD1_E995_7F4A_7C15  # in a key that was worked out before all that follows a move


class Space:
    """A game as a search sees it. It holds only caches, so searches and threads may share it."""

    def __init__(self, referee: Referee, pruning: Pruning, heuristic: Heuristic) -> None:
        self.referee = referee
        self.pruning = pruning
        self.heuristic = heuristic
        outlines = outlines_of(referee, pruning.classes)
        ways = list(zip(pruning.parts, outlines, heuristic.piles, strict=True))
        tables = {way: PileTable(way[0], way[1], way[2]) for way in ways}
        self._places = [Place(tables[ways[n]], role) for n, role in enumerate(pruning.roles)]
        self._late_places = [
            Place(tables[ways[n]], role) for n, role in enumerate(pruning.late_roles)
        ]
        self._stock = referee.index[STOCK] if pruning.late_roles else -1
        self._variables: Cache[Variables, Node] = Cache(self._of_variables)
        self._estimate = heuristic.estimate
        self._stocks = heuristic.stocks
        self._safety = pruning.safety
        self._talon = pruning.talon
        self._timed_waste = pruning.talon.waste if pruning.talon and pruning.talon.timed else -1
        self._lap = pruning.lap
        self._only_shifts = pruning.only_shifts
        self._futile = pruning.futile
        self._hopeless = pruning.hopeless
        self._exits = [table for table in referee.tables if table.place not in pruning.columns]
        derived = {name for name, _ in referee.derived}
        weighs_piles = not heuristic.estimate and not heuristic.weighs_changes
        is_early = weighs_piles and pruning.has_early_keys
        self._edges: Cache[Move, Edge] = Cache(partial(Edge, referee, pruning, is_early))
        self._unsettled = 0 if pruning.settles and derived <= pruning.ignore else _UNSETTLED
        self._turns_up = bool(referee.rules.then)
        from_waste = pruning.from_waste
        self._from_waste = self._edges_of(from_waste) if from_waste else None

    def node(self, position: Position) -> Node:
        piles, variables = position.packed, self._variables[position.variables]
        key, weight, stage = variables.key, variables.weight, variables.stage
        outline = key
        places = self._places_for(piles)
        for place in range(len(piles)):
            zone = places[place]
            value = zone.value(piles[place])
            key += value.hash * zone.factor
            outline += value.outline
            weight += value.weight
        for place in self._stocks:
            stage += len(piles[place])
        if self._estimate is not None:
            weight += round(ONE_MOVE * self._estimate(position))
        node = Node.__new__(Node)
        node.position, node.key, node.weight, node.stage = position, key & MASK, weight, stage
        node.outline = outline & MASK
        node.lateness = 0 if self._talon is None else self._talon.lateness(position)
        return node

    def start(self, position: Position) -> Step:
        """The step that is already at this position."""
        node = self.node(position)
        step = _step(node, None, 0, FREE)
        step.key, step.cost = node.key, node.lateness
        return step

    def take(self, step: Step, table: TranspositionTable) -> Node | None:
        """Where a step leads; or None, if the table knows as good a way there."""
        position, step.origin = step.origin, None
        assert position is not None
        if step.edge is None:
            if not _is_pending(position, self.referee):
                table.improve(step.key, step.cost)
            return self.node(position)
        node = self.node(self._after(position, step, step.edge))
        key = node.key ^ self._duty_key(step.duty, step.edge, node.position.packed)
        if key == step.key:
            return node if table.get(key) == step.cost else None
        return node if table.improve(key, step.cost) else None

    def moves_after(self, step: Step, position: Position) -> tuple[Move, ...] | None:
        """The legal moves that may follow a step, and perhaps others; or None, if it has won."""
        if step.duty == BUILD_ON and step.edge is not None and self._talon is not None:
            moves = self.referee.generator.transfers_to(position, step.edge.target)
            return (*moves, self._talon.deal)  # with no cards to deal, it has no stops
        status, legal = self.referee.rule(position)
        return None if status == "won" else legal

    def steps(
        self, step: Step, node: Node, moves: tuple[Move, ...], table: TranspositionTable, cost: int
    ) -> list[Step]:
        """The steps worth trying after this one, among these legal moves, that the table lacks."""
        position = node.position
        steps: list[Step] = []
        if step.edge is None and _is_pending(position, self.referee):
            for move in moves:
                self._add_played(node, self._edges[move], 0, FREE, table, cost, steps)
            return steps
        if self._hopeless is not None and self._hopeless(position):
            return steps
        edges = self._edges_of(moves)
        safe = self._first_safe(step, position, edges, -1)
        if safe is not None:
            self._add(node, safe, 0, table, cost, steps)
            return _forced(steps)
        may_deal = self._talon is not None and step.duty != TAKE_OUT and _has_deal(edges)
        if may_deal and self._add_dealt(step, node, table, cost, steps):
            return _forced(steps)
        for edge in edges:
            if edge.is_deal or not _does_duty(step, edge):
                continue
            if self._futile is None or not self._futile(position, edge.move):
                self._add(node, edge, 0, table, cost, steps)
        return steps

    def unweighed(self, node: Node, moves: tuple[Move, ...]) -> list[Step]:
        """A step for each move. Nothing is known of where it leads until it is taken."""
        return [_step(node, self._edges[move], 0, FREE) for move in moves]

    def as_played(self, position: Position) -> Position:
        """A node's position as a game would have it, with its score up to date."""
        return self.referee.recounted(position)

    def moves_of(self, step: Step) -> list[Move]:
        if step.edge is None:
            return []
        deals = [] if self._talon is None else [self._talon.deal] * step.deals
        return [*deals, step.edge.move]

    def _after(self, position: Position, step: Step, edge: Edge) -> Position:
        if step.rest is None or step.heap is None:
            return self.referee.play(position, edge.move)[1]
        piles = list(position.packed)
        piles[edge.source], piles[edge.target] = step.rest, step.heap
        return position.with_packed(tuple(piles))

    def _add_dealt(
        self, step: Step, node: Node, table: TranspositionTable, cost: int, steps: list[Step]
    ) -> bool:
        """Adds the steps that deal and then use the waste. Says if no others are needed."""
        talon, position = self._talon, node.position
        stops: list[Stop] = []
        assert talon is not None
        if self._from_waste is None:
            is_free = talon.add_stops(position, self.referee.generator.wanted(position), stops)
            choices = [self._edges_of(self.referee.rule(stop.position)[1]) for stop in stops]
        else:
            edges = [edge for edge in self._from_waste if _does_duty(step, edge)]
            rows = [takes(self.referee.tables[edge.target], position.packed) for edge in edges]
            is_free = talon.add_stops(position, rows, stops)
            choices = [_that_take(edges, rows, stop.card) for stop in stops]
        safe, last = None, 0
        while last < len(stops) and safe is None:
            stop = stops[last]
            safe = self._first_safe(step, stop.position, choices[last], talon.waste)
            last += 1
        if safe is not None:
            self._add(self.node(stop.position), safe, stop.deals, table, cost, steps)
            if is_free:
                return True
            last -= 1
        for number in range(last):
            stop = stops[number]
            dealt = self.node(stop.position)
            for edge in choices[number]:
                place = edge.target if talon.is_played_on else edge.source
                if place == talon.waste and _does_duty(step, edge):
                    self._add(dealt, edge, stop.deals, table, cost, steps)
        return False

    def _add(
        self,
        node: Node,
        edge: Edge,
        deals: int,
        table: TranspositionTable,
        cost: int,
        steps: list[Step],
    ) -> None:
        piles, duty = node.position.packed, BUILD_ON if edge.borrows else FREE
        if edge.regroups and len(piles[edge.source]) < self._lap and self._splits_run(edge, piles):
            if not self._has_exit(edge, piles):
                return
            duty = TAKE_OUT
        if not edge.plain:
            self._add_played(node, edge, deals, duty, table, cost, steps)
            return
        source, target = piles[edge.source], piles[edge.target]
        cut = len(source) - edge.length
        codes = source  # in C a pointer, which is quicker to slice
        places = self._places_for(piles)
        here, there = places[edge.source], places[edge.target]
        had, found = here.value(source), there.value(target)
        left = here.table.without(had, edge.length)
        made = there.table.value(target + codes[cut : cut + edge.length])
        change = (left.hash - had.hash) * here.factor + (made.hash - found.hash) * there.factor
        key = (node.key + change + self._unsettled) & MASK
        if duty != FREE:
            key ^= mix(duty ^ (made.hash if duty == BUILD_ON else left.hash))  # as `_duty_key`
        cost += node.lateness - 1 if edge.source == self._timed_waste else node.lateness
        if not table.improve(key, cost):
            return
        step = _step(node, edge, deals, duty)
        if self._turns_up and cut and source[cut - 1] >= FACE_DOWN:
            left = here.table.value(source[: cut - 1] + source[cut - 1 : cut].translate(TURN_UP))
        elif self._only_shifts:
            step.rest, step.heap = left.pile, made.pile
        step.key, step.change, step.cost = key, change & MASK, cost
        outline = node.outline + left.outline - had.outline + made.outline - found.outline
        step.outline = outline & MASK
        step.weight = node.weight + left.weight - had.weight + made.weight - found.weight
        steps.append(step)

    def _add_played(
        self,
        node: Node,
        edge: Edge,
        deals: int,
        duty: int,
        table: TranspositionTable,
        cost: int,
        steps: list[Step],
    ) -> None:
        after = self.node(self.referee.play(node.position, edge.move)[1])
        key = after.key ^ self._duty_key(duty, edge, after.position.packed)
        if table.improve(key, cost + after.lateness):
            step = _step(node, edge, deals, duty)
            step.key, step.change, step.outline = key, (after.key - node.key) & MASK, after.outline
            step.weight, step.stage, step.cost = after.weight, after.stage, cost + after.lateness
            steps.append(step)

    def _places_for(self, piles: tuple[Pile, ...]) -> list[Place]:
        return self._late_places if self._stock >= 0 and not piles[self._stock] else self._places

    def _duty_key(self, duty: int, edge: Edge, piles: tuple[Pile, ...]) -> int:
        """What a duty changes in a key. It names a whole pile, since a card may have a twin."""
        if duty == FREE:
            return 0
        place = edge.target if duty == BUILD_ON else edge.source
        zone = self._places[place]
        return mix(duty ^ zone.value(piles[place]).hash)

    def _first_safe(
        self, step: Step, position: Position, edges: list[Edge], source: int
    ) -> Edge | None:
        """A safe move from this zone, or for -1 from any."""
        if self._safety is not None and step.duty == FREE:
            for edge in edges:
                may_be = edge.goes_home and (source < 0 or edge.source == source)
                if may_be and self._safety.is_safe(position, edge.move, edge.source):
                    return edge
        return None

    def _splits_run(self, edge: Edge, piles: tuple[Pile, ...]) -> bool:
        """Whether cards go from a card that they are built on to another such."""
        source, column = piles[edge.source], self.referee.tables[edge.source]
        cut = len(source) - edge.length
        if not cut or not piles[edge.target] or column.builds is None:
            return False
        return column.builds.row(source[cut - 1])[source[cut]] != 0

    def _has_exit(self, edge: Edge, piles: tuple[Pile, ...]) -> bool:
        """Whether the card that a move uncovers could then leave the columns."""
        source = piles[edge.source]
        card = source[len(source) - edge.length - 1]
        for zone in self._exits:  # noqa: SIM110 - a generator is several times slower
            if takes(zone, piles)[card]:
                return True
        return False

    def _edges_of(self, moves: tuple[Move, ...]) -> list[Edge]:
        return [self._edges[move] for move in moves]

    def _of_variables(self, variables: Variables) -> Node:
        """What the variables add to a node."""
        share = Node.__new__(Node)
        share.key = hash_of([each for each in variables if each[0] not in self.pruning.ignore])
        share.weight = round(ONE_MOVE * self.heuristic.of_variables(dict(variables)))
        share.stage = self.heuristic.stage_of(dict(variables))
        return share


def _is_pending(position: Position, referee: Referee) -> bool:
    """On a board, consequences may be waiting for the first move. Then no dominance holds."""
    return any(tuple(consequence(position)) for consequence in referee.rules.then)


def _step(node: Node, edge: Edge | None, deals: int, duty: int) -> Step:
    step = Step.__new__(Step)
    step.origin, step.edge, step.deals, step.duty = node.position, edge, deals, duty
    step.rest, step.heap, step.is_forced, step.spares = None, None, False, 0
    step.key, step.change, step.outline, step.cost = 0, 0, node.outline, 0
    step.weight, step.stage, step.parent, step.depth = node.weight, node.stage, -1, 0
    step.idle = step.setback = 0
    return step


def _forced(steps: list[Step]) -> list[Step]:
    for step in steps:
        step.is_forced = True
    return steps


def _that_take(edges: list[Edge], rows: list[bytes], card: int) -> list[Edge]:
    """Those whose row has the card."""
    found = []
    for number in range(len(edges)):
        row = rows[number]
        if row[card]:
            found.append(edges[number])
    return found


def _has_deal(edges: list[Edge]) -> bool:
    for edge in edges:  # noqa: SIM110 - a generator is several times slower
        if edge.is_deal:
            return True
    return False


def _does_duty(last: Step, edge: Edge) -> bool:
    if last.duty == FREE or last.edge is None:
        return True
    if last.duty == BUILD_ON:
        return edge.target == last.edge.target
    return edge.source == last.edge.source and not edge.to_column
