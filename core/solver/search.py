"""Solves a position, and gives an honest verdict."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from attrs import frozen

from ..errors import BadArgument, quoted
from ..moves import Move
from ..position import Position
from ..referee import Referee
from .detours import straighten
from .likeness import may_swap, surely_swap
from .space import Space
from .walks import best_first, shortest_first, steps_of

DEFAULT_STATES = 300_000
Verdict = Literal["solved", "unsolvable", "unknown"]


@frozen
class Solution:
    """A `verdict`; the `moves` that win, if it is `solved`; and how many `states` were seen."""

    verdict: Verdict
    moves: tuple[Move, ...]
    states: int


class Interrupted(KeyboardInterrupt):
    """Ctrl+C, with how far the search had come."""

    def __init__(self, states: int) -> None:
        self.solution = Solution("unknown", (), states)


def solve(position: Position, *, shortest: bool = False, max_states: int | None = None) -> Solution:
    """Searches for a win, with every card known, among at most `max_states` positions.

    The verdict is `solved`, `unsolvable` after a complete search, or else `unknown`. With
    `shortest`, a win is given only once it is proved that none is shorter.
    """
    budget = DEFAULT_STATES if max_states is None else max_states
    if type(budget) is not int or budget < 1:
        raise BadArgument(f"max_states must be 1 or more, not {quoted(max_states)}")
    referee, states = position.referee, 0
    walk = shortest_first if shortest else best_first
    try:
        with referee.blame():
            for space in spaces(referee, shortest):
                for reached, _, trail in walk(space, position):
                    if states == budget:
                        return Solution("unknown", (), states)
                    states += 1
                    if referee.won(reached):
                        steps = steps_of(trail)
                        moves = straighten(space, position, steps, shorten=not shortest)
                        return Solution("solved", moves, states)
    except KeyboardInterrupt:
        raise Interrupted(states) from None
    return Solution("unsolvable", (), states)


def spaces(referee: Referee, shortest: bool = False) -> Iterator[Space]:
    """The spaces to search in turn. Only the last is sure to hold a win if there is one.

    Zones with equal rules are nearly always alike, so we look for a win as if they were.
    """
    sure = _space(referee, surely_swap(referee), shortest)
    if not shortest and not referee.rules.strategy.alike:
        likely = _space(referee, may_swap(referee), shortest)
        if likely.likeness.sets != sure.likeness.sets:
            yield likely
    yield sure


@lru_cache(maxsize=4)
def _space(referee: Referee, alike: str, plain: bool) -> Space:
    return Space(referee, alike, plain=plain)
