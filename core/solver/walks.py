"""The two orders in which a space is walked. Each yields every new position that it finds."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..moves import Move
from ..position import Position
from .space import Space


class Trail(NamedTuple):
    """How a position was reached: these moves, after that trail."""

    before: "Trail | None"
    moves: tuple[Move, ...]


Visit = tuple[Position, float, Trail | None]  # with its estimate


def steps_of(trail: Trail | None) -> list[tuple[Move, ...]]:
    steps = []
    while trail:
        steps.append(trail.moves)
        trail = trail.before
    return steps[::-1]


def best_first(space: Space, start: Position) -> Iterator[Visit]:
    """Always goes on from the position with the lowest estimate plus steps made."""
    key, estimate, hopeless = space.key, space.estimate, space.hopeless
    seen = {key(start)}
    queue: list[tuple[float, int, int, Position, Trail | None]] = [(0, 0, 0, start, None)]
    yield start, estimate(start), None
    while queue:
        _, _, depth, position, trail = heappop(queue)
        depth += 1
        for moves, after in space.steps(position):
            if (mark := key(after)) in seen:
                continue
            seen.add(mark)
            guess, further = estimate(after), Trail(trail, moves)
            yield after, guess, further
            if not (hopeless and hopeless(after)):
                heappush(queue, (guess + depth, -len(seen), depth, after, further))


def shortest_first(space: Space, start: Position) -> Iterator[Visit]:
    """A*. It holds a won position back until no shorter win is possible."""
    key, won, hopeless = space.key, space.referee.won, space.hopeless
    bound: Callable[[Position], int] = space.strategy.bound or (lambda position: not won(position))
    depths, order = {key(start): 0}, count(0, -1)
    queue: list[tuple[int, float, int, int, Position, Trail | None]] = [(0, 0, 0, 0, start, None)]
    yield start, 0, None
    while queue:
        _, guess, _, depth, position, trail = heappop(queue)
        if won(position):
            yield position, guess, trail
        if depth > depths[key(position)]:
            continue
        depth += 1
        for moves, after in space.steps(position):
            if depths.get(mark := key(after), depth + 1) <= depth:
                continue
            depths[mark] = depth
            guess, further = space.estimate(after), Trail(trail, moves)
            if won(after):
                heappush(queue, (depth, -1e9, next(order), depth, after, further))
                continue
            yield after, guess, further
            if not (hopeless and hopeless(after)):
                heappush(queue, (depth + bound(after), guess, next(order), depth, after, further))
