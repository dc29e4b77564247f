# cython: overflowcheck=False
"""The steps that a search has found and not yet taken, and the order that it takes them in."""

from heapq import heappop, heappush

from .hashing import ONE_MOVE
from .keys import MASK
from .space import Step
from .transposition import TranspositionTable, mix

PATIENCE = 1000  # steps taken, before any is taken to explore


class Queue:
    """Gives out the step of the lowest rank, and of equals the newest."""

    def __init__(self) -> None:
        self._ranks: list[int] = []  # a heap
        self._steps: dict[int, list[Step]] = {}

    def add(self, step: Step, rank: int) -> None:
        steps = self._steps.get(rank)
        if steps is None:
            self._steps[rank] = [step]
            heappush(self._ranks, rank)
        else:
            steps.append(step)

    def pop(self) -> Step | None:
        """Steps that were taken from another queue are passed over."""
        while self._ranks:
            steps = self._steps[self._ranks[0]]
            step = steps.pop()
            if not steps:
                del self._steps[heappop(self._ranks)]
            if step.origin is not None:
                return step
        return None


class Frontier:
    """Gives out the step with the lowest sum of weight and depth.

    That alone can spend a whole budget around one dead end that looks good. So a second queue of
    the same steps has every other turn, and favours weights that have seldom been met.
    """

    def __init__(self) -> None:
        self._best = Queue()
        self._novel = Queue()
        self._counts = TranspositionTable()
        self._turns = 0

    def add(self, step: Step) -> None:
        met = self._counts.count(mix(step.weight & MASK))
        self._best.add(step, step.weight + ONE_MOVE * step.depth)
        self._novel.add(step, (min(met, 1000) << 32) + step.weight)

    def pop(self) -> Step | None:
        self._turns += 1
        if self._turns > PATIENCE and self._turns % 2:
            return self._novel.pop()
        return self._best.pop()
