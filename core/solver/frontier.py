"""The steps that a search has found and not yet taken."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

from .hashing import WEIGHT_BITS

T = TypeVar("T")
PATIENCE = 3000  # steps found, before any is taken to explore
TICKET = (1 << 32) - 1


class Frontier(Generic[T]):
    """Gives out the steps of the lowest layer: the one of least cost, and of equals the newest.

    That alone can spend a whole budget around one dead end that looks good. So a second queue of
    the same steps has one turn in every `stride`, and favours weights that have seldom been met.
    """

    def __init__(self, stride: int) -> None:
        self._stride = stride
        self._waiting: list[T | None] = []
        # A queue holds plain integers, for speed: a rank, and below it the step's ticket.
        self._best: list[int] = []
        self._rare: list[int] = []
        self._met: defaultdict[int, int] = defaultdict(int)

    def add(self, step: T, weight: int, cost: int, layer: int = 0) -> None:
        ticket = layer << 128 | ~len(self._waiting) & TICKET
        met = self._met[weight] = self._met[weight] + 1
        heappush(self._best, cost << 32 | ticket)
        heappush(self._rare, (met << WEIGHT_BITS | weight) << 32 | ticket)
        self._waiting.append(step)

    def __iter__(self) -> Iterator[T]:
        """Steps may be added on the way."""
        waiting, stride = self._waiting, self._stride
        for turn in count(1):
            queue = self._best if turn % stride or len(waiting) <= PATIENCE else self._rare
            while queue and not (step := waiting[~queue[0] & TICKET]):
                heappop(queue)
            if not queue:
                return
            waiting[~heappop(queue) & TICKET] = None
            assert step
            yield step
