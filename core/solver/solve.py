"""Solves a position, and gives an honest verdict."""

from typing import Literal

from attrs import frozen

from ..cancelling import stop_if_cancelled
from ..engine.referee import referee_of
from ..errors import BadArgument, NotAllowed, quoted
from ..model.moves import Move
from ..model.position import Position
from ..model.unknown import UNKNOWN_CARDS
from ..model.values import whole_number
from ..rules.setup import setup_of
from .portfolio import HEAD_START, TURN, Search, turns
from .prepare import space_for
from .proofs.full_figure import FULL_FIGURE
from .proofs.prunings import keeping_distances
from .searches.best_first import BestFirst
from .searches.refutation import Refutation
from .searches.shortest import ShortestFirst
from .straighten import straighten
from .traits.reading import traits_of

DEFAULT_STATES = 1_000_000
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
    if position.has_unknown_cards:
        raise NotAllowed(UNKNOWN_CARDS)
    budget = DEFAULT_STATES if max_states is None else whole_number(max_states)
    if budget is None or budget < 1:
        raise BadArgument(f"max_states must be 1 or more, not {quoted(max_states)}")
    effort = Effort(budget)
    try:
        with referee_of(position).blame():
            verdict, moves = _shortest(position, effort) if shortest else _any(position, effort)
            return Solution(verdict, straighten(position, moves), effort.states)
    except KeyboardInterrupt:
        raise Interrupted(effort.states) from None


def attempt(position: Position, max_states: int) -> Solution:
    """Solve for the player, to whom an `unknown` gives the moves that came nearest to a win."""
    effort = Effort(max_states)
    verdict, moves = _any(position, effort)
    if verdict == "unknown" and effort.leader:
        moves = effort.leader.best_line()
    return Solution(verdict, straighten(position, moves), effort.states)


class Effort:
    """The states that the searches for one verdict have kept, and their budget.

    The `leader` is the search that has come nearest to a win.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.spent = 0
        self.leader: BestFirst | None = None

    @property
    def states(self) -> int:
        return min(self.spent, self.budget)

    @property
    def is_spent(self) -> bool:
        return self.spent > self.budget

    def run(self, search: Search | ShortestFirst | Refutation, states: int) -> None:
        """Goes on with a search until it is over, has so many states, or spends the budget."""
        if search.states == 1:
            self.spent += 1
        while not search.is_over and search.states <= states and not self.is_spent:
            stop_if_cancelled()
            before = search.states
            search.advance(min(states, before + self.budget - self.spent))
            self.spent += search.states - before
        if isinstance(search, BestFirst) and search.nearest <= (self.leader or search).nearest:
            self.leader = search


def _shortest(position: Position, effort: Effort) -> tuple[Verdict, list[Move]]:
    search = ShortestFirst(space_for(position, keeping_distances, sure=True), position)
    effort.run(search, effort.budget)
    if search.win is not None:
        return "solved", search.win
    return "unsolvable" if search.is_over else "unknown", []


def _any(position: Position, effort: Effort) -> tuple[Verdict, list[Move]]:
    refutation = Refutation(position)
    likely, sure = space_for(position), space_for(position, sure=True)
    for space in dict.fromkeys([likely, sure]):
        for search in turns(position, sure=space is sure):
            effort.run(search, search.states + TURN)
            if search.win is not None:
                return "solved", search.win
            if isinstance(search, BestFirst) and search.has_run_out:
                if search.last_stage and FULL_FIGURE.holds(traits_of(position)):
                    return "unsolvable", []
                break
            if not refutation.is_over and effort.spent > HEAD_START:  # most wins come sooner
                effort.run(refutation, refutation.states + TURN)
                if refutation.is_lost:
                    return "unsolvable", []
            if effort.is_spent:
                return "unknown", []
    return "unsolvable", []
