"""Best-first search: it goes where its frontier says, and comes to each position once."""

from collections.abc import Callable

from ..model.moves import Move
from ..model.position import Position
from .frontier import Frontier
from .space import Space, Step
from .transposition import TranspositionTable

Horizon = Callable[[Position, Move, Position], bool]
"""Is there no looking beyond this move, from the first position to the second?"""
BATCH = 500  # steps between looks at Ctrl+C, which compiled code doesn't notice


class BestFirst:
    """A search that can be paused. It is cheap to start, and does the same each time.

    - `states`: how many positions it has found.
    - `win`: the step that won, or None. `line(step)` has the moves up to a step.
    - `is_over`: whether it has won, or has nothing left to try.
    - `best`: of the steps taken, the first of the least `weight`. At first that is the start.
    - `last_stage`: the lowest that it has come to.
    - `leaves`: the steps that crossed the `horizon`, where it went no further.
    """

    def __init__(
        self,
        space: Space,
        start: Position,
        frontier: Frontier,
        horizon: Horizon | None = None,
        hopeless: Callable[[Position], bool] | None = None,
    ) -> None:
        self._space = space
        self._frontier = frontier
        self._horizon = horizon
        self._hopeless = hopeless
        self._table = TranspositionTable()
        self._taken: list[Step] = []
        self._forced: Step | None = space.start(start)
        self.best: Step = self._forced
        self.win: Step | None = None
        self.leaves: list[Step] = []
        self.last_stage = self.best.stage
        self.states = 1
        self.is_over = False

    def advance(self, states: int) -> None:
        """Goes on for a moment, or until it has found more than so many states in all."""
        for _ in range(BATCH):
            if self.is_over or self.states > states:
                return
            step, self._forced = self._forced, None
            if step is None:
                step = self._frontier.pop()
            if step is None:
                self.is_over = True
            else:
                self._take(step)

    def line(self, step: Step) -> list[Move]:
        return line_to(step, self._taken, self._space)

    def _take(self, step: Step) -> None:
        origin = step.origin
        node = self._space.take(step, self._table)
        if node is None:
            return
        step.weight, self.last_stage = node.weight, min(self.last_stage, node.stage)
        if step.weight < self.best.weight:
            self.best = step
        horizon, edge = self._horizon, step.edge
        if horizon and edge and origin is not None and horizon(origin, edge.move, node.position):
            self.leaves.append(step)
            return
        if self._hopeless is not None and self._hopeless(node.position):
            return
        status, moves = self._space.referee.rule(node.position)
        if status == "won":
            self.win, self.is_over = step, True
            return
        steps = self._space.steps(step, node, moves, self._table, 0)
        if not steps:
            return
        for each in steps:
            each.parent, each.depth = len(self._taken), step.depth + 1
            if each.is_forced:
                self._forced = each
            else:
                self._frontier.add(each)
        self._taken.append(step)
        self.states += len(steps)


def line_to(step: Step, taken: list[Step], space: Space) -> list[Move]:
    """The moves up to a step, whose `parent` is a place in `taken`."""
    steps = [step]
    while steps[-1].parent >= 0:
        steps.append(taken[steps[-1].parent])
    return [move for each in reversed(steps) for move in space.moves_of(each)]
