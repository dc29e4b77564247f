"""A best-first search of what the player can foresee."""

from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush

from attrs import frozen

from ..cancelling import stop_if_cancelled
from ..model.moves import Move
from ..solver.heuristic.tables import ONE_MOVE
from ..solver.searches.best_first import line_to
from ..solver.space.space import Space
from ..solver.space.step import Step
from ..solver.space.transposition import TranspositionTable
from .horizon import Horizon

Line = tuple[Move, ...]
TOLL = ONE_MOVE // 2  # for each step of a line, so that of equal ends the nearer is better


@frozen
class Leaf:
    """A `step` across the horizon, its `line` and last `move`, and the `weight` of where it leads.

    What a deal brings is luck, so a deal has the weight of the position where it is made.
    `spaces` counts the columns that are empty after the move.
    """

    step: Step
    line: Callable[[], Line]
    move: Move
    weight: int
    spaces: int


class Lookahead:
    """Searches up to the horizon, and can be paused. Going `uphill`, it tries the worst first.

    - `win`: the step that won, or None. `line(step)` has the moves up to a step.
    - `leaves`: the ways across the horizon.
    - `best`: the step to the best position on this side, if that is better than the start.
    - `spent`: the step to the best position for which a foreseeable deal or redeal is spent.
    """

    def __init__(self, space: Space, horizon: Horizon, *, uphill: bool = False) -> None:
        self.space = space
        self._horizon = horizon
        self._sign = -1 if uphill else 1
        self._table = TranspositionTable()
        self._taken: list[Step] = []
        start = space.start(horizon.guess)
        self._queue = [(0, 0, start)]
        self._found = 0
        self._best_rank = start.weight
        self._stage = start.stage
        self.win: Step | None = None
        self.leaves: list[Leaf] = []
        self.best: Step | None = None
        self.spent: Step | None = None

    @property
    def is_dead_end(self) -> bool:
        """Whether it has tried everything, and found no win and no way across the horizon."""
        return not (self._queue or self.win or self.leaves)

    def run(self, steps: int) -> None:
        """Goes on until it has taken so many steps in all."""
        while self._queue and not self.win and len(self._taken) + len(self.leaves) < steps:
            stop_if_cancelled()
            self._take(heappop(self._queue)[2])

    def line(self, step: Step) -> Line:
        return tuple(line_to(step, self._taken, self.space))

    def _take(self, step: Step) -> None:
        origin, uses = step.origin, self._horizon.seed.uses
        node = self.space.take(step, self._table)
        if node is None or origin is None:
            return
        if step.edge and self._horizon.is_crossed(origin, step.edge.move, node.position, uses):
            end = self.space.node(origin) if is_deal(step.edge.move) else node
            line, spaces = partial(self.line, step), node.position.spaces("column")
            self.leaves.append(Leaf(step, line, step.edge.move, end.weight, spaces))
            return
        status, moves = node.position.status, node.position.legal_moves()
        if status == "won":
            self.win = step
            return
        if status == "playing" and node.weight + TOLL * step.depth < self._best_rank:
            self.best, self._best_rank = step, node.weight + TOLL * step.depth
        if node.stage < self._stage and (self.spent is None or step.weight < self.spent.weight):
            self.spent = step
        number, depth = len(self._taken), step.depth + 1
        self._taken.append(step)
        for each in self.space.steps(step, node, moves, self._table, 0):
            each.parent, each.depth = number, depth
            rank = self._sign * each.weight
            if each.edge and is_deal(each.edge.move):
                rank = min(rank, self._sign * node.weight)
            self._found += 1
            heappush(self._queue, (rank + TOLL * depth, self._found, each))


def is_deal(move: Move) -> bool:
    """Whether a move is an action that leaves the player nothing to choose."""
    return bool(move.action) and not move.args
