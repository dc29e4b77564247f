"""Hindsight optimisation: chooses the line after which the solver wins the most samples.

Every line meets the same samples, so that luck cancels out. A line that falls behind is dropped.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import reduce
from math import sqrt
from random import Random
from typing import TypeVar

from ...cancelling import stop_if_cancelled
from ...model.position import Position
from ...play.knowing.knowledge import Knowledge
from ...solver.searches.best_first import BestFirst
from ...solver.searches.frontier import Frontier, Tactic
from ...solver.space.space import Space
from ..budget import Budget
from ..candidates import Candidate
from ..lookahead import Line

Way = TypeVar("Way", bound=Hashable)

GREEDY = Tactic(move_cost=0)  # any win will do, however long
PILOTS = 6  # if so many samples are all too hard for the solver, hindsight has nothing to say
CALM = 20  # and if so many tell no line from another, the choice hardly matters
TAKING = 3  # what it costs to go on from a state, in states that are only found
STARTING = 40  # and to start a search
PRIOR = 0.2  # how many wins it counts for to look one move better


def by_hindsight(
    known: Knowledge, candidates: Sequence[Candidate], space: Space, budget: Budget
) -> Line | None:
    """Choose the best line; or give None if a short search wins no sample."""
    trials = _Trials(known, space, budget)
    first = candidates[0].line
    pilots = (number for number in range(PILOTS) if not trials.is_spent)
    if not any(trials.is_decided(first, number) for number in pilots):
        return None
    return most_wins({each.line: PRIOR * each.behind for each in candidates}, trials.winners)


def most_wins(
    handicaps: Mapping[Way, float], winners: Callable[[list[Way], int], list[Way] | None]
) -> Way | None:
    """Choose the way with the most wins, less its handicap; or None if no sample is won.

    `winners` tells which of some ways win the sample of a number, or gives None to end the count.
    """
    scores = {way: -handicap for way, handicap in handicaps.items()}
    samples = wins = splits = 0  # those that some ways won, and others didn't
    while (won := winners(list(scores), samples)) is not None:
        for way in won:
            scores[way] += 1
        samples, wins = samples + 1, wins + len(won)
        splits += 0 < len(won) < len(scores)
        in_reach = max(scores.values()) - 2 - sqrt(splits)
        scores = {way: score for way, score in scores.items() if score >= in_reach}
        if len(scores) == 1 or (samples >= CALM and not splits):
            break
    return max(scores, key=scores.__getitem__) if wins else None


class _Trials:
    """Short searches of numbered samples, each made once."""

    def __init__(self, known: Knowledge, space: Space, budget: Budget) -> None:
        self._known = known
        self._budget = budget
        self._rng = Random(1)
        self._space = space
        self._samples: list[Position] = []
        self._verdicts: dict[tuple[Line, int], bool | None] = {}
        self._states = 0

    @property
    def is_spent(self) -> bool:
        return self._states > self._budget.hindsight_states

    def winners(self, lines: list[Line], number: int) -> list[Line] | None:
        won = []
        for line in lines:
            if self.is_spent or number >= self._budget.samples:
                return None
            if self._verdict(line, number):
                won.append(line)
        return won

    def is_decided(self, line: Line, number: int) -> bool:
        return self._verdict(line, number) is not None

    def _verdict(self, line: Line, number: int) -> bool | None:
        if (line, number) not in self._verdicts:
            while len(self._samples) <= number:
                self._samples.append(self._known.sample(self._rng))
            self._verdicts[line, number] = self._solve(self._samples[number], line)
        return self._verdicts[line, number]

    def _solve(self, sample: Position, line: Line) -> bool | None:
        stop_if_cancelled()
        start = reduce(Position.after, line, sample)
        search = BestFirst(self._space, start, Frontier(GREEDY))
        while not search.is_over and search.states <= self._budget.sample_states:
            search.advance(self._budget.sample_states)
        self._states += STARTING + search.states + TAKING * (search.states - search.waiting)
        return search.win is not None if search.is_over else None
