"""The two orders in which a space is walked. Each yields the positions that it comes to."""

from collections.abc import Callable, Iterator
from math import ceil

from ..engine.referee import Referee
from ..model.moves import Move
from ..model.position import Position
from .frontier import Frontier
from .hashing import ONE_MOVE, WEIGHT, WEIGHT_BITS
from .space import Space, Step

Trail = tuple["Trail", tuple[Move, ...]] | None  # these moves, after that trail
Visit = tuple[Position, int, Trail, int]  # with its mark, and how many states are known so far

DIVE = 30  # steps that A* follows one line for, before it explores another


def moves_of(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    while trail:
        trail, last = trail
        moves += reversed(last)
    return moves[::-1]


def best_first(space: Space, start: Position) -> Iterator[Visit]:
    """Goes for the lowest sum of weight and depth, and comes to each position once."""
    mark, hopeless, states = space.mark(start), space.hopeless, 1
    seen, frontier = {mark >> WEIGHT_BITS}, Frontier[tuple[Step, Trail, int]](2)
    frontier.add(((mark, (), start, None), None, 0), 0, 0)
    for step, trail, depth in frontier:
        position, mark = space.take(step)
        if mark != step[0]:
            if mark >> WEIGHT_BITS in seen:
                continue
            seen.add(mark >> WEIGHT_BITS)
        trail, depth = (trail, step[1]), depth + ONE_MOVE
        yield position, mark, trail, states
        for step in () if hopeless and hopeless(position) else space.steps(position, mark):
            if (key := step[0] >> WEIGHT_BITS) not in seen:
                seen.add(key)
                weight, states = step[0] & WEIGHT, states + 1
                frontier.add((step, trail, depth), weight, weight + depth)


def shortest_first(space: Space, start: Position) -> Iterator[Visit]:
    """A*. A step waits under its parent's bound, and is put back if its own turns out higher.

    Among equal bounds the order is free, so it dives: the newest position's steps come first.
    """
    won, bound = space.referee.won, _bound(space.referee)
    mark, hopeless, states = space.mark(start), space.hopeless, 1
    depths, frontier = {mark >> WEIGHT_BITS: 0}, Frontier[tuple[Step, Trail, int, int]](DIVE)
    frontier.add(((mark, (), start, None), None, 0, 0), 0, 0)
    age = 1 << 90  # falls with each position, and outweighs any weight
    for step, trail, depth, least in frontier:
        position, mark = space.take(step)
        if depths.get(mark >> WEIGHT_BITS, depth) < depth:
            continue
        depths[mark >> WEIGHT_BITS] = depth
        own = depth if won(position) else depth + max(ceil(bound(position)), 1)
        if own > least:
            step, weight = (mark, step[1], position, None), mark & WEIGHT
            frontier.add((step, trail, depth, own), weight, age | weight, own)
            continue
        trail, depth, least = (trail, step[1]), depth + 1, max(least, depth + 1)
        yield position, mark, trail, states
        age -= 1 << WEIGHT_BITS
        for step in () if hopeless and hopeless(position) else space.steps(position, mark):
            if depths.get(key := step[0] >> WEIGHT_BITS, depth + 1) > depth:
                depths[key], weight, states = depth, step[0] & WEIGHT, states + 1
                frontier.add((step, trail, depth, least), weight, age | weight, least)


def _bound(referee: Referee) -> Callable[[Position], int]:
    """The variant's own; else, where each card must go home by a move of its own, their number."""
    rules = referee.rules
    if rules.strategy.bound:
        return rules.strategy.bound
    several = (z.arrival or (z.kind == "foundation" and z.takes_runs) for z in rules.zones)
    if rules.won or rules.actions or rules.then or any(several):
        return lambda position: 0
    return lambda position: sum(
        len(pile) for pile, home in zip(position.packed, referee.is_home, strict=True) if not home
    )
