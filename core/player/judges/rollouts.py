"""Rollouts: greedy play to the end of the game, scored by how far it gets.

Unlike the solver, greedy play doesn't arrange its moves for the cards to come. So its score is one
that a fair player could reach, and it tells lines apart where no sample is won.
"""

from collections.abc import Sequence
from functools import reduce
from operator import attrgetter
from random import Random

from attrs import frozen

from ...learning.progress import Progress
from ...model.position import Position
from ...play.knowing.knowledge import Knowledge
from ...rules.setup import setup_of
from ...solver.heuristic.tables import ONE_MOVE
from ...solver.prepare import waiting_space_for
from ...solver.proofs.prunings import dealing_singly
from ...solver.space.step import Step
from ...solver.space.transposition import TranspositionTable
from ..budget import Budget
from ..lookahead import Line, is_deal

TAKING = 2  # what it costs to take a step, in steps that are only looked at
PATIENCE = 40  # steps that gain nothing and spend no deal, after which a rollout ends
# Before a deal, it tries a few moves that look a little worse, such as one into an empty column.
FEW_TRIES = 3
A_LITTLE = 3 * ONE_MOVE
WIN = 0.5  # what a win is worth, as a share of the deck's cards
FEWEST_SAMPLES = 20  # that can tell lines apart; if the budget won't buy them, none is played
_weight = attrgetter("weight")


@frozen
class Rollout:
    """The `moves` of one game, and its `score`: above 0 for a win, else minus the work left."""

    moves: Line
    score: float


class Greedy:
    """Plays on from positions that follow a `start`, and counts the `states` that it looks at."""

    def __init__(self, start: Position) -> None:
        self._space = waiting_space_for(start, dealing_singly)
        self._progress = Progress(setup_of(start))
        self._win = WIN * len(setup_of(start).deck)
        self.states = 0

    def play(self, start: Position) -> Rollout:
        """Take the lightest step again and again, but none to a position that was met before."""
        space, table, end = self._space, TranspositionTable(), start
        step, waited, limit = space.start(start), 0, 0
        steps, lightest, stage, played = [step], step.weight, step.stage, []
        while steps and waited < PATIENCE:
            step = _lightest(steps, limit)
            if not (node := space.take(step, table)):  # only now is it known to be a repeat
                steps.remove(step)
                continue
            played += space.moves_of(step)
            end, moves = node.position, space.moves_after(step, node.position)
            if moves is None:
                return Rollout(tuple(played), self._win)
            steps = space.steps(step, node, moves, table, 0)
            self.states += len(steps) + TAKING
            waited += 1
            if node.weight < lightest or node.stage < stage:
                lightest, stage, waited = node.weight, node.stage, 0
            limit = node.weight + A_LITTLE * (waited < FEW_TRIES)
        return Rollout(tuple(played), -max(self._progress.work_left(space.as_played(end)), 0))


def _lightest(steps: list[Step], limit: int) -> Step:
    """Choose the lightest move if it is under the limit; and else a deal, whatever it brings."""
    for deal in reversed(steps):
        if deal.edge and is_deal(deal.edge.move):
            best = min([step for step in steps if step is not deal], key=_weight, default=deal)
            return best if best.weight < limit else deal
    return min(steps, key=_weight)


class Rollouts:
    """A scorer for a race, which stops when the budget's states or samples are spent."""

    def __init__(self, known: Knowledge, start: Position, budget: Budget) -> None:
        self._known = known
        self._greedy = Greedy(start)
        self._states, self._most_samples = budget.rollout_states, budget.samples
        self._rng = Random(1)
        self._samples = 0

    def __call__(self, lines: Sequence[Line]) -> list[float] | None:
        spent = self._greedy.states + self._samples * len(self._known.setup.deck)
        if spent >= self._states or self._samples >= self._most_samples:
            return None
        sample, scores = self._known.sample(self._rng), []
        for line in lines:
            scores.append(self._greedy.play(reduce(Position.after, line, sample)).score)
            price = self._greedy.states * len(lines) // len(scores)  # of the first sample
            if not self._samples and price * FEWEST_SAMPLES > self._states:
                return None
        self._samples += 1
        return scores
