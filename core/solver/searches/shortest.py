"""A*, which finds a shortest win."""

from collections import Counter
from heapq import heappop, heappush
from itertools import count
from math import ceil

from ...model.moves import Move
from ...model.position import Position
from ..space.space import Space
from ..space.step import Node, Step
from ..space.transposition import TranspositionTable
from .best_first import BATCH, line_to

PATIENCE = 3000  # steps found, before any is taken to explore
DIVE = 30  # steps that it follows one line for, before it explores another


class Waiting:
    """A step, with its `node` once it has been played, and the `least` moves of a win by it."""

    __slots__ = ("is_taken", "least", "node", "step")

    def __init__(self, step: Step, node: Node | None, least: int) -> None:
        self.step, self.node, self.least = step, node, least
        self.is_taken = False


class ShortestFirst:
    """A step waits under its parent's bound, and is put back if its own turns out higher.

    Among equal bounds the order is free, so it dives: the newest position's steps come first. To
    get out of dead ends, a new dive starts now and then, from a weight that has seldom been met.
    It has the members of `BestFirst` that `solve` uses.
    """

    def __init__(self, space: Space, start: Position) -> None:
        self._space = space
        self._bound = space.pruning.bound or (lambda position: 0)
        self._table = TranspositionTable()
        self._taken: list[Step] = []
        # Heaps, of a rank and then what it ranks.
        self._dives: list[tuple[int, int, int, int, Waiting]] = []
        self._rare: list[tuple[int, int, int, int, Waiting]] = []
        self._met: Counter[int] = Counter()
        self._tickets, self._turns = count(0, -1), count(1)
        self.win: list[Move] | None = None
        self.states = 1
        self.is_over = False
        self._add(Waiting(space.start(start), None, 0))

    def advance(self, states: int) -> None:
        for _ in range(BATCH):
            if self.is_over or self.states > states:
                return
            if waiting := self._pop():
                self._take(waiting)
            else:
                self.is_over = True

    def _take(self, waiting: Waiting) -> None:
        step, referee = waiting.step, self._space.referee
        node = waiting.node or self._space.take(step, self._table)
        if node is None or self._table.get(node.key) < step.depth:
            return
        is_won = referee.won(node.position)
        least = step.depth if is_won else step.depth + max(ceil(self._bound(node.position)), 1)
        if least > waiting.least:
            self._add(Waiting(step, node, least))
        elif is_won:
            self.win, self.is_over = line_to(step, self._taken, self._space), True
        else:
            depth, moves = step.depth + 1, referee.rule(node.position)[1]
            self._taken.append(step)
            for each in self._space.steps(step, node, moves, self._table, depth):
                each.parent, each.depth = len(self._taken) - 1, depth
                self._add(Waiting(each, None, max(waiting.least, depth)))
                self.states += 1

    def _add(self, waiting: Waiting) -> None:
        weight, ticket = waiting.step.weight, next(self._tickets)
        self._met[weight] += 1
        heappush(self._dives, (waiting.least, -len(self._taken), weight, ticket, waiting))
        heappush(self._rare, (waiting.least, self._met[weight], weight, ticket, waiting))

    def _pop(self) -> Waiting | None:
        explores = next(self._turns) % DIVE == 0 and self.states > PATIENCE
        heap = self._rare if explores else self._dives
        while heap:
            waiting = heappop(heap)[-1]
            if not waiting.is_taken:
                waiting.is_taken = True
                return waiting
        return None
