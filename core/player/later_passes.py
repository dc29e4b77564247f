"""Plans for a stock that has been seen, and that can be dealt only so often.

The look-ahead makes straight for its goal, and would deal past cards that can be played. Greedy
play takes each as it comes.
"""

from collections.abc import Sequence

from ..play.knowing.knowledge import Knowledge
from ..solver.straighten import straighten
from .budget import Budget
from .horizon import Horizon
from .judges.choosing import by_rollouts
from .judges.rollouts import Greedy
from .lookahead import Line, is_deal
from .plans import Aim, Plan, plain_plan, plan_across

MOST_UNPROVED = 60  # moves of a game that isn't won, after which the solver tries again


def plan_for_later_pass(
    known: Knowledge, horizon: Horizon, lines: Sequence[Line], budget: Budget
) -> Plan | None:
    """Plan by greedy play, unless the best of the look-ahead's `lines` deals no seen card."""
    guess = horizon.guess
    if lines and not any(map(is_deal, lines[0][:-1])):
        return None
    if not (known.doubts or lines):
        return _with_all_known(horizon, budget)
    if not (greedy := horizon.way_across(Greedy(guess).play(guess).moves)):
        return None
    rivals = list(dict.fromkeys([straighten(guess, list(greedy)), *lines]))
    return plan_across(rivals, lambda: by_rollouts(known, guess, rivals, budget))


def _with_all_known(horizon: Horizon, budget: Budget) -> Plan | None:
    """Follow the best greedy game: to its win, or else up to one of its deals."""
    guess = horizon.guess
    best = Greedy(guess).improved(guess, budget.rollout_states)
    to_shuffle = horizon.way_across(best.moves)
    if best.is_won and not to_shuffle:
        return plain_plan(Aim.WIN, straighten(guess, list(best.moves)))
    part = (to_shuffle or best.moves)[:MOST_UNPROVED]
    while part and not is_deal(part[-1]):
        part = part[:-1]
    return plain_plan(Aim.BETTER, straighten(guess, list(part))) if part else None
