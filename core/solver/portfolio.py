"""Which searches take turns, since a deal that is hard for one is often easy for another.

The turns don't depend on the budget, so a larger budget only goes on where a smaller one stopped.
"""

from collections.abc import Callable, Iterator
from itertools import count, cycle, islice, repeat
from random import Random

from attrs import evolve

from ..model.position import Position
from ..rules.setup import setup_of
from .heuristic.order import bases_to_choose
from .heuristic.tables import ONE_MOVE
from .prepare import Leaning, has_waiting_cards, leaning_space, space_for, waiting_space_for
from .proofs.prunings import deal_by_deal, proved
from .searches.best_first import BestFirst
from .searches.frontier import PLAIN, Frontier, Tactic
from .searches.rollouts import UNIT, Rollouts
from .searches.swaps import Swaps, score_to_fill_for
from .space.space import Space
from .traits.reading import traits_of
from .traits.trait import T

TURN = 1000  # states
HEAD_START = 4000  # states for the plain search, whose wins are the shortest
TRUSTED = 3  # times as many, if the weights were made for this game
# It sweeps from the first move to the last again and again, and takes the best few steps of each
# depth that are left. So it soon gets far, and in the end has tried everything.
SWEEP = Tactic(
    layers="depth",
    width=7,
    move_cost=0,
    repeat_cost=ONE_MOVE // 2,
    tie_cost=ONE_MOVE,
    outline_cost=2 * ONE_MOVE,
    idle_cost=2 * ONE_MOVE,
    noise=2 * ONE_MOVE,
)
# Where runs are built on the table, most moves can be taken back.
RUN_SWEEP = evolve(SWEEP, layers="outline", width=30, noise=0)
GREEDY = Tactic(
    move_cost=ONE_MOVE // 8, repeat_cost=ONE_MOVE, outline_cost=2 * ONE_MOVE, noise=2 * ONE_MOVE
)
Search = BestFirst | Rollouts | Swaps
Begin = Callable[[Space, Tactic], BestFirst]


def turns(start: Position, *, sure: bool) -> Iterator[Search]:
    """Give the search whose turn it is, without end. One that `has_run_out` proves a loss."""
    space = space_for(start, sure=sure)
    head_start = HEAD_START * (TRUSTED if space.referee.rules.strategy.weigh else 1)
    yield from _for_a_while(BestFirst(space, start, Frontier(PLAIN)), head_start)
    if score := score_to_fill_for(start):
        yield from _for_a_while(Swaps(start, score), 90 * TURN)
    # Most deals are won sooner than their easier game could be worked out.
    hopeless = space.pruning.relaxed(start) if space.pruning.relaxed else None

    def begin(space: Space, tactic: Tactic) -> BestFirst:
        is_frugal = not space.pruning.talon  # whose steps are dear to find again
        return BestFirst(space, start, Frontier(tactic), hopeless, is_frugal=is_frugal)

    # Where each deal is a step there are more positions, but those of one depth compare better.
    has_stages, talon = space.node(start).stage > 0, space.pruning.talon
    prune = deal_by_deal if has_stages and talon and not talon.is_played_on else proved
    stepwise = space_for(start, prune, sure=sure)
    sweep = RUN_SWEEP if T.LOSES_RUNS in traits_of(start).game else SWEEP
    proof = begin(space, sweep)
    sweeps, spaces = [proof if stepwise is space else begin(stepwise, sweep)], [stepwise]
    if has_waiting_cards(start):
        waiting = waiting_space_for(start, prune, sure=sure)
        sweeps[:0] = [begin(waiting, evolve(SWEEP, width=2, noise=0))] * 2
        spaces.append(waiting)
    restarts = _restarts(begin, sweep, spaces, start)
    rollouts = _rollouts(space_for(start, deal_by_deal, sure=sure), start)
    for rounds in count():
        yield from islice(cycle(sweeps), 10)
        yield from _for_a_while(proof, HEAD_START)  # to see how soon it will run out
        yield from repeat(proof, _turns_for_proof(proof))
        yield from islice(rollouts, 1 + min(rounds // 10, 2))
        yield from islice(restarts, min(4 + 6 * rounds, 16))


def _turns_for_proof(search: BestFirst) -> int:
    """The fewer of its branches are untried, the sooner a search will run out."""
    untried = search.untried
    return 90 if untried < 50 else 40 if untried < 80 else 8 if untried < 90 else 1


def _restarts(
    begin: Begin, sweep: Tactic, spaces: list[Space], start: Position
) -> Iterator[Search]:
    """Start short searches that each take another view, since most win soon or never."""
    narrow = evolve(SWEEP, layers=sweep.layers, width=max(sweep.width // 3, 4))
    tactics = [
        narrow,
        evolve(SWEEP, layers="outline", width=12),
        evolve(narrow, noise=10 * ONE_MOVE),
        GREEDY,
        evolve(narrow, width=12),
    ]
    kinds = {zone.kind for zone in setup_of(start).rules.zones} & {"column", "reserve", "waste"}
    rng, bases = Random(1), cycle(bases_to_choose(start) or [0])
    for seed, tactic in enumerate(cycle(tactics), 1):
        leaning = Leaning(rng.choice(["", *sorted(kinds)]), next(bases), is_hasty=seed % 2 == 1)
        space = leaning_space(rng.choice(spaces), start, leaning)
        yield from _for_a_while(begin(space, evolve(tactic, seed=seed)), (4 + seed // 2) * TURN)


def _rollouts(space: Space, start: Position) -> Iterator[Search]:
    """Start searches that learn, each for longer than the last. Every other ignores the weights."""
    for seed, greed in enumerate(cycle([0, UNIT]), 1):
        search = Rollouts(space, start, (4 * seed, 20), greed, seed)
        while not search.is_over:
            yield search


def _for_a_while(search: Search, states: int) -> Iterator[Search]:
    while search.states < states and not search.is_over:
        yield search
