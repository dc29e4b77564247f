"""Makes the plan for a position, from what the player knows of it."""

from collections.abc import Collection
from functools import cache
from itertools import accumulate

from ..model.position import Position
from ..play.knowing.knowledge import Knowledge
from ..rules.setup import setup_of
from ..solver.prepare import space_for, waiting_space_for
from ..solver.proofs.prunings import Prune, dealing_singly, no_pruning, proved
from ..solver.searches.best_first import BestFirst
from ..solver.searches.frontier import Frontier
from ..solver.searches.swaps import score_to_fill_for
from ..solver.solve import attempt
from ..solver.space.space import Space
from ..solver.space.transposition import TranspositionTable
from ..solver.straighten import straighten
from .budget import Budget
from .candidates import candidates
from .card_sets.planning import plan_by_sets
from .horizon import Horizon
from .judges.choosing import choose
from .judges.race import race
from .judges.squares import Fillings
from .later_passes import plan_for_later_pass
from .lookahead import Line, Lookahead, is_deal
from .plans import Aim, Plan, plain_plan, plan_across

# Of a line that is no win, one part of so many is followed, or at least so many moves.
PARTS, SHORT_PLAN = 14, 3


def make_plan(known: Knowledge, past: Collection[Position], budget: Budget) -> Plan:
    """Make the first plan that applies. A win keeps clear of the `past` if it easily can."""
    horizon = Horizon(known)
    guess, solvers = horizon.guess, space_for(horizon.guess)
    budget = budget.for_game(horizon, solvers)
    prune = _pruning(known, horizon, solvers)
    space = waiting_space_for(guess, prune)
    search = Lookahead(space, horizon)
    if known.doubts:
        plan = _best_place(known, guess, budget) or _safe_moves(space, horizon)
        plan = plan or _free_look(horizon) or plan_by_sets(known, horizon.guess, budget)
    else:
        plan = _solved(search, horizon, past, budget)
    if plan:
        return plan
    search.run(budget.near if known.doubts else budget.far)
    search = _widened(search, horizon, budget)
    if search.is_dead_end and (sure := space_for(guess, prune, sure=True)) is not space:
        search = Lookahead(sure, horizon)
        search.run(budget.far)
    return _way_forward(known, search, horizon, budget) or _plan_within_horizon(search, guess)


def _way_forward(
    known: Knowledge, search: Lookahead, horizon: Horizon, budget: Budget
) -> Plan | None:
    """Plan to get to more cards, unless the search has found a win or proved a loss."""
    if search.win or search.is_dead_end:
        return None
    guess = horizon.guess
    found = candidates(search.leaves, guess) if search.leaves else []
    lines = [each.line for each in found]
    deals_run_out = search.space.node(guess).stage > 0
    if deals_run_out and (plan := plan_for_later_pass(known, horizon, lines, budget)):
        return plan
    return plan_across(lines, lambda: choose(known, guess, found, budget)) if found else None


def _best_place(known: Knowledge, start: Position, budget: Budget) -> Plan | None:
    """Choose where the card goes, in a game that fills places for a score."""
    if not (score := score_to_fill_for(start)):
        return None
    lines = tuple([(move,) for move in start.legal_moves()])

    def best() -> Line:
        return race(lines, Fillings(known, start, score, budget.fillings), margin=0)

    return Plan(Aim.SCORE, lines, cache(best))


def _widened(search: Lookahead, horizon: Horizon, budget: Budget) -> Lookahead:
    """The search, or another in its place, once more has been tried to cross the horizon."""
    if not (search.win or search.leaves or search.is_dead_end):
        # A deal may need a worse position first, such as one with no empty column.
        climb = Lookahead(search.space, horizon, uphill=True)
        climb.run(budget.near)
        if climb.leaves:
            return climb
    if not search.leaves:
        search.run(budget.far)
    return search


def _plan_within_horizon(search: Lookahead, start: Position) -> Plan:
    if search.is_dead_end:
        return plain_plan(Aim.LOST)
    if step := search.win or search.best or search.spent:
        aim = Aim.WIN if search.win else Aim.BETTER
        return plain_plan(aim, straighten(start, list(search.line(step))))
    return plain_plan(Aim.NOTHING)


def _pruning(known: Knowledge, horizon: Horizon, solvers: Space) -> Prune:
    """Whatever leaves out moves must hold wherever the unseen cards lie."""
    if not known.doubts:
        return proved
    strategy = known.setup.rules.strategy
    if strategy.hopeless or strategy.futile or strategy.matters or strategy.safe:
        return no_pruning
    talon, zones = solvers.pruning.talon, horizon.guess.zones
    if talon and any(horizon.has_unseen(zones[place]) for place in (talon.stock, talon.waste)):
        return dealing_singly
    return proved


def _safe_moves(space: Space, horizon: Horizon) -> Plan | None:
    """The moves home beside which the solver would try no other."""
    position: Position | None = horizon.guess
    line: Line = ()
    while position is not None:
        start, node = space.start(position), space.node(position)
        steps = space.steps(start, node, position.legal_moves(), TranspositionTable(), 0)
        moves = space.moves_of(steps[0]) if len(steps) == 1 else []
        if len(moves) != 1 or not position.goes_home(moves[0]):
            break
        position, line = horizon.step(position, moves[0]), (*line, moves[0])
    return plain_plan(Aim.SAFE, line) if line else None


def _free_look(horizon: Horizon) -> Plan | None:
    """A deal, if dealing on shows an unseen card and comes back to this very position."""
    start = horizon.guess
    for move in filter(is_deal, start.legal_moves()):
        position, uses, shows = start, horizon.seed.uses, False
        for _ in range(len(setup_of(start).deck) + 1):
            if move not in position.legal_moves() or horizon.seed.uses != uses:
                break
            before, position = position, position.after(move)
            shows = shows or horizon.is_crossed(before, move, position, uses)
            if position == start:
                return plain_plan(Aim.LOOK, (move,)) if shows else None
    return None


def _solved(
    search: Lookahead, horizon: Horizon, past: Collection[Position], budget: Budget
) -> Plan | None:
    """The solver's verdict where all cards are known, unless it would rest on a shuffle."""
    guess = horizon.guess
    search.run(budget.near // 30)  # most games that shuffle show it at once
    if horizon.seed.uses:
        return None
    solution = attempt(guess, budget.states)
    if horizon.seed.uses:
        return None
    if solution.verdict == "unknown":
        # That line may lead nowhere in the end, and from some way along the solver sees further.
        part = solution.moves[: max(len(solution.moves) // PARTS, SHORT_PLAN)]
        return plain_plan(Aim.BETTER, part) if part else None
    if solution.verdict == "unsolvable":
        return plain_plan(Aim.LOST)
    moves = solution.moves

    def is_repeat(position: Position) -> bool:
        position = search.space.as_played(position)
        return position in past and position != guess

    if any(each in past for each in accumulate(moves, Position.after, initial=guess)):
        onward = BestFirst(search.space, guess, Frontier(), is_repeat)
        while not onward.is_over and onward.states <= solution.states + budget.far:
            onward.advance(budget.states * 2)
        if onward.win and not horizon.seed.uses:
            moves = straighten(guess, onward.win)
    return plain_plan(Aim.WIN, moves)
