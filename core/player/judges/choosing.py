"""Chooses among the ways across the horizon, by the judge that suits the game."""

from collections.abc import Sequence

from attrs import evolve

from ...model.position import Position
from ...play.knowing.knowledge import Knowledge
from ...solver.prepare import has_waiting_cards, space_for
from ..budget import Budget
from ..candidates import Candidate
from ..lookahead import Line
from .hindsight import by_hindsight
from .race import race
from .rollouts import Rollouts

CLOSE = 8  # moves of work behind the best, within which a line is worth rollouts
MARGIN = 1.5  # standard errors by which rollouts must overrule the weights


def choose(known: Knowledge, start: Position, found: Sequence[Candidate], budget: Budget) -> Line:
    """Choose by hindsight where it wins samples, and else by rollouts.

    Where cards can only wait, hindsight misleads: any heap will do for one who knows the stock.
    """
    if len(found) == 1:
        return found[0].line
    close = [each.line for each in found if each.behind <= CLOSE]
    if has_waiting_cards(start):
        return by_rollouts(known, start, close, budget)
    rest = evolve(budget, rollout_states=budget.rollout_states // 2)
    line = by_hindsight(known, found, space_for(start), budget)
    return line or by_rollouts(known, start, close, rest)


def by_rollouts(known: Knowledge, start: Position, lines: Sequence[Line], budget: Budget) -> Line:
    """Choose the first line, unless greedy play gets clearly further after another."""
    return race(lines, Rollouts(known, start, budget), margin=MARGIN)
