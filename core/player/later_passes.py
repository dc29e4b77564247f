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
from .plans import Plan, plan_across


def plan_for_later_pass(
    known: Knowledge, horizon: Horizon, lines: Sequence[Line], budget: Budget
) -> Plan | None:
    """Plan by greedy play, unless the best of the look-ahead's `lines` deals no seen card."""
    guess = horizon.guess
    if lines and not any(map(is_deal, lines[0][:-1])):
        return None
    if not (greedy := horizon.way_across(Greedy(guess).play(guess).moves)):
        return None
    rivals = list(dict.fromkeys([straighten(guess, list(greedy)), *lines]))
    return plan_across(rivals, lambda: by_rollouts(known, guess, rivals, budget))
