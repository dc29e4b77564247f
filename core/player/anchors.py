"""Which plan is in force, decided by the history alone.

A fresh search after each move would be slow, and could lead in circles. So a plan is made at an
anchor, and holds for as long as it is followed. The anchors are:

- the last move that showed something new;
- the end of a plan that was followed;
- after a move that left a plan, a position at least half of the way from there to the present.

To anchor at every move that left a plan would cost a search for each, in a game that is asked for
its first hint late. Halving the way, as in a binary search, costs a few.
"""

from ..model.position import Position
from ..play.knowing.knowledge import Knowledge
from ..play.knowing.memory import Memory
from .budget import Budget
from .lookahead import Line
from .planning import make_plan
from .plans import Aim, Plan, plain_plan

# So that following hints ends, even where shuffles are free or face-down cards can be moved about.
MOST_SHUFFLES = 30
MOST_PLANS = 30  # followed to their ends, with nothing new shown


def plan_in_force(memory: Memory, history: Line, budget: Budget) -> tuple[Aim, Line]:
    """The plan's aim, and its moves that are still to be played."""
    frames, now = memory.frames, len(history)
    news = next(n for n in reversed(range(now + 1)) if frames[n].is_news)
    anchor, finished = news, 0
    kept, memory.plans = memory.plans, {}
    while True:
        known = memory.knowledge(anchor)
        plan = kept.get((known, budget))
        if not isinstance(plan, Plan):
            plan = make_plan(known, _past(memory, known, news), budget)
        memory.plans[known, budget] = plan
        if plan.aim is Aim.LOST:
            return Aim.LOST, ()
        if plan.aim is not Aim.WIN and _has_tried_enough(memory, known, finished):
            plan = plain_plan(Aim.NOTHING)
        moves = _line_of(plan, history[anchor:])
        played = _common_start(moves, history[anchor:])
        if moves and played == len(moves):
            anchor, finished = anchor + played, finished + 1
        elif anchor + played == now:
            return plan.aim, moves[played:]
        else:
            left_at = anchor + played
            anchor, finished = left_at + _stride(now - left_at), 0


def _line_of(plan: Plan, since: Line) -> Line:
    """The plan's choice; or, if the moves since have left all its lines, the one left last."""
    if any(line[: len(since)] == since[: len(line)] for line in plan.lines):
        return plan.choose()
    return max(plan.lines, key=lambda line: _common_start(line, since))


def _has_tried_enough(memory: Memory, known: Knowledge, finished: int) -> bool:
    shuffles = memory.frames[len(known.history)].shuffles
    return finished > MOST_PLANS or shuffles > MOST_SHUFFLES


def _past(memory: Memory, known: Knowledge, news: int) -> set[Position]:
    """The positions since the last news, if all their cards are known; without their seed."""
    frames = [] if known.doubts else memory.frames[news : len(known.history)]
    past = {frame.moment.position.replaced({}, seed=0) for frame in frames}
    return past - {memory.frames[len(known.history)].moment.position.replaced({}, seed=0)}


def _common_start(one: Line, other: Line) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _stride(moves: int) -> int:
    """Give the largest power of two within so many moves. It seldom changes as more are played."""
    return 1 << (moves.bit_length() - 1)
