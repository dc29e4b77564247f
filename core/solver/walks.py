"""The two orders in which a space is walked. Each yields the positions that it comes to."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from ..moves import Move
from ..position import Position
from .marks import ONE_MOVE, WEIGHT, WEIGHT_BITS
from .space import Space, Step

Trail = tuple["Trail", tuple[Move, ...]] | None  # these moves, after that trail
Visit = tuple[Position, int, Trail, int]  # with its mark, and how many states are known so far

PATIENCE = 3000  # states, after which every other step explores
TICKET = (1 << 32) - 1


def moves_of(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    while trail:
        trail, last = trail
        moves += reversed(last)
    return moves[::-1]


def best_first(space: Space, start: Position) -> Iterator[Visit]:
    """Takes the step with the lowest sum of weight and depth, and of equals the newest.

    That alone can spend its whole budget around one dead end that looks good. So a second queue
    of the same steps takes turns with it, and favours the weights that have seldom been seen.
    """
    mark, hopeless = space.mark(start), space.hopeless
    seen = {mark >> WEIGHT_BITS}
    waiting: list[tuple[Step, Trail, int] | None] = [((mark, (), start, None), None, 0)]
    # A queue holds plain integers, for speed: a rank, and below it the step's ticket.
    best, rare, met = [TICKET], list[int](), defaultdict[int, int](int)
    for turn in count():
        queue = rare if turn & 1 and len(waiting) > PATIENCE else best
        while queue and not waiting[~queue[0] & TICKET]:
            heappop(queue)
        if not queue:
            return
        ticket = ~heappop(queue) & TICKET
        entry, waiting[ticket] = waiting[ticket], None
        assert entry
        step, trail, depth = entry
        position, mark = space.take(step)
        if mark != step[0]:
            if mark >> WEIGHT_BITS in seen:
                continue
            seen.add(mark >> WEIGHT_BITS)
        trail, depth = (trail, step[1]), depth + ONE_MOVE
        yield position, mark, trail, len(waiting)
        for step in () if hopeless and hopeless(position) else space.steps(position, mark):
            if (key := step[0] >> WEIGHT_BITS) not in seen:
                seen.add(key)
                weight, ticket = step[0] & WEIGHT, ~len(waiting) & TICKET
                met[weight] += 1
                heappush(best, weight + depth << 32 | ticket)
                heappush(rare, (met[weight] << WEIGHT_BITS | weight) << 32 | ticket)
                waiting.append((step, trail, depth))


def shortest_first(space: Space, start: Position) -> Iterator[Visit]:
    """A*. A step waits under its parent's bound, and is put back if its own turns out higher."""
    won, bound = space.referee.won, space.referee.rules.strategy.bound
    mark, hopeless, states = space.mark(start), space.hopeless, 1
    depths = {mark >> WEIGHT_BITS: 0}
    queue: list[tuple[int, int, int, int, Step, Trail]] = []
    heappush(queue, (0, 0, 0, 0, (mark, (), start, None), None))
    while queue:
        least, weight, order, depth, step, trail = heappop(queue)
        position, mark = space.take(step)
        if depths.get(mark >> WEIGHT_BITS, depth) < depth:
            continue
        depths[mark >> WEIGHT_BITS] = depth
        own = depth if won(position) else depth + (bound(position) if bound else 1)
        if own > least:
            heappush(queue, (own, weight, order, depth, (mark, step[1], position, None), trail))
            continue
        trail, depth = (trail, step[1]), depth + 1
        yield position, mark, trail, states
        for step in () if hopeless and hopeless(position) else space.steps(position, mark):
            if depths.get(key := step[0] >> WEIGHT_BITS, depth + 1) > depth:
                depths[key], states = depth, states + 1
                heappush(queue, (max(least, depth), step[0] & WEIGHT, -states, depth, step, trail))
