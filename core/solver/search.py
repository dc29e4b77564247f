"""Solves a position, and gives an honest verdict."""

from functools import lru_cache
from typing import Literal

from attrs import frozen

from ..engine.referee import referee_of
from ..errors import BadArgument, NotAllowed, quoted
from ..integers import whole_number
from ..model.moves import Move
from ..model.position import Position
from ..rules.setup import setup_of
from .algorithms import best_first, moves_of, shortest_first
from .shorten import straighten
from .space import Space
from .symmetry import alike_in_turn

DEFAULT_STATES = 200_000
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
    if not isinstance(position, Position):
        raise BadArgument(
            f"solve takes a position, such as game.position; not a {type(position).__name__}"
        )
    if not setup_of(position).checked:
        raise NotAllowed("this game was replayed without its rules, so it can't be solved")
    budget = DEFAULT_STATES if max_states is None else whole_number(max_states)
    if budget is None or budget < 1:
        raise BadArgument(f"max_states must be 1 or more, not {quoted(max_states)}")
    referee, spent, states = referee_of(position), 0, 0
    walk = shortest_first if shortest else best_first
    try:
        with referee.blame():
            for alike in alike_in_turn(referee)[-1 if shortest else 0 :]:
                space = _space(referee, alike, exact=shortest)
                for reached, _, trail, known in walk(space, position):
                    if (states := spent + known) > budget:
                        return Solution("unknown", (), budget)
                    if referee.won(reached):
                        return Solution("solved", straighten(position, moves_of(trail)), states)
                spent = states
    except KeyboardInterrupt:
        raise Interrupted(states) from None
    return Solution("unsolvable", (), states)


_space = lru_cache(maxsize=4)(Space)  # for its tables, which the next deal can use
