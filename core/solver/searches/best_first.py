"""Best-first search: it goes where its frontier says, and comes to each position once."""

from collections.abc import Callable

from ...model.moves import Move
from ...model.position import Position
from ..space.space import Space
from ..space.step import Node, Step
from ..space.transposition import TranspositionTable
from .frontier import Frontier
from .queue import Queue

BATCH = 500  # steps between looks at Ctrl+C, which compiled code doesn't notice
FEWEST_KEPT = 2  # of the steps from one position
SHARE = 6  # or else one in so many
FAR = 1 << 62  # more than any `distance`


class BestFirst:
    """A search that can be paused. It is cheap to start, and does the same each time.

    - `states`: how many positions it has kept.
    - `win`: the moves that win, or None.
    - `is_over`: whether it has won, or has nothing left to try.
    - `last_stage`, `nearest`: the lowest stage and `distance` that it has come to.
    - `waiting`: how many of its states it has yet to go on from.

    It goes no further from a position that is `hopeless`. If it `is_frugal`, it keeps only the best
    steps from a position until those are used up (partial expansion), as most are never taken. Its
    space must then have no talon.
    """

    def __init__(
        self,
        space: Space,
        start: Position,
        frontier: Frontier,
        hopeless: Callable[[Position], bool] | None = None,
        *,
        is_frugal: bool = False,
    ) -> None:
        self._space = space
        self._frontier = frontier
        self._hopeless = hopeless
        self._is_frugal = is_frugal
        self._table = TranspositionTable()
        self._taken: list[Step] = []
        first = space.start(start)
        self._forced: Step | None = first
        self.win: list[Move] | None = None
        self.last_stage = first.stage
        self.nearest, self._nearest_step = FAR, first
        self.states = self.waiting = 1
        self._put_off = 0  # steps that it has found, and will find again when it needs them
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
                self.waiting -= 1
                self._take(step)

    @property
    def has_run_out(self) -> bool:
        """Whether it has tried every move that a win could need, in vain."""
        return self.is_over and self.win is None and not self._space.pruning.is_hasty

    @property
    def untried(self) -> int:
        """Of the branches that it has found, the percentage that it has yet to follow."""
        branches = self.states + self._put_off - len(self._taken)
        return 100 * (self.waiting + self._put_off) // max(branches, 1)

    def best_line(self) -> list[Move]:
        """The moves to the position that came `nearest`."""
        return line_to(self._nearest_step, self._taken, self._space)

    def _take(self, step: Step) -> None:
        origin = step.origin
        node = self._space.take(step, self._table)
        if step.spares and origin is not None:
            self._put_off -= step.spares
            spares = self._steps_after(self._taken[step.parent], self._space.node(origin))
            is_cheap = step.edge is not None and step.edge.plain  # to find them yet again
            self._add(self._best_of(spares) if is_cheap else spares, step.parent)
        if node is None:
            return
        self.last_stage = min(self.last_stage, node.stage)
        if self._hopeless is not None and self._hopeless(node.position):
            return
        if distance(node) < self.nearest:
            self.nearest, self._nearest_step = distance(node), step
        if steps := self._steps_after(step, node):
            self._taken.append(step)
            self._add(self._best_of(steps), len(self._taken) - 1)

    def _steps_after(self, step: Step, node: Node) -> list[Step]:
        moves = self._space.moves_after(step, node.position)
        if moves is None:
            self.win, self.is_over = line_to(step, self._taken, self._space), True
            return []
        steps = self._space.steps(step, node, moves, self._table, 0)
        for each in steps:
            self._frontier.follow(step, node, each)
        return steps

    def _add(self, steps: list[Step], parent: int) -> None:
        for each in steps:
            each.parent = parent
            if each.is_forced:
                self._forced = each
            else:
                self._frontier.add(each)
        self.states += len(steps)
        self.waiting += len(steps)

    def _best_of(self, steps: list[Step]) -> list[Step]:
        """Keep the best few. The spares are found again once the last of those has been taken."""
        if not self._is_frugal or len(steps) <= FEWEST_KEPT:
            return steps
        ranked = Queue()
        for each in steps:
            ranked.add(each, self._frontier.rank(each, False))
        kept: list[Step] = []
        while (best := ranked.pop()) is not None:
            if len(kept) < max(FEWEST_KEPT, len(steps) // SHARE):
                kept.append(best)
            else:
                self._table.forget(best.key)
        last = kept[-1]
        last.spares = len(steps) - len(kept)
        self._put_off += last.spares
        return kept


def distance(node: Node) -> int:
    """Tell how far a node seems from a win: by its stage, and within that by its weight."""
    stage = node.stage
    return (stage << 32) + node.weight


def line_to(step: Step, taken: list[Step], space: Space) -> list[Move]:
    """The moves up to a step, whose `parent` is a place in `taken`."""
    steps = [step]
    while steps[-1].parent >= 0:
        steps.append(taken[steps[-1].parent])
    return [move for each in reversed(steps) for move in space.moves_of(each)]
