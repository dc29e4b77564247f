"""Compares the solver with a search that tries every move, in generated games.

python -m support.brute_force 1 20000    # in tests/: those seeds
"""

import random
import sys
from collections import Counter, defaultdict
from functools import reduce

import pasyans as p
from pasyans.core.solver.portfolio import SWEEP
from pasyans.core.solver.prepare import space_for
from pasyans.core.solver.searches.best_first import BestFirst
from pasyans.core.solver.searches.frontier import Frontier
from pasyans.core.solver.space.transposition import TranspositionTable
from pasyans.core.solver.traits.reading import traits_of
from pasyans.core.solver.traits.trait import T

from .generated_games import evaluate, generate

MOST_POSITIONS = 250  # that brute force goes on from
DEALS = 4  # of a game, that are tried
SOLVED = 6  # winnable positions of a deal that the solver is asked about


class Graph:
    """The positions found from a `start`: those surely `winnable`, and those surely `lost`."""

    def __init__(self, start):
        # Consequences that undo each other make each move very slow.
        most = 3 if T.LOOPS in traits_of(start).game else MOST_POSITIONS
        self.start, self.after = start, {}
        seen, waiting, before = {start}, [start], defaultdict(list)
        while waiting and len(self.after) < most:  # depth first, and home first, to reach the end
            position = waiting.pop()
            moves = sorted(position.legal_moves(), key=position.goes_home)
            self.after[position] = {move: position.after(move) for move in moves}
            for after in self.after[position].values():
                before[after].append(position)
                if after not in seen:
                    seen.add(after)
                    waiting.append(after)
        self.is_whole = not waiting
        self.winnable = _distances([each for each in self.after if each.status == "won"], before)
        unsettled = _distances(waiting, before)
        may_win = self.winnable | unsettled
        self.lost = [each for each in self.after if each not in may_win]


def _distances(ends, before):
    distances, found = dict.fromkeys(ends, 0), list(ends)
    for position in found:
        for earlier in before[position]:
            if earlier not in distances:
                distances[earlier] = distances[position] + 1
                found.append(earlier)
    return distances


def starts_of(source, deals):
    """Deal a game's first deals; or none, if it is refused when it is declared."""
    try:
        rules = evaluate(source)
        game = p.variant("generated")(lambda: rules)
        return [p.new_game(game, deal).position for deal in range(1, deals + 1)]
    except p.PluginError as error:
        if error.__cause__ and not isinstance(error.__cause__, p.PasyansError):
            raise
        return []


def graph_of(source):
    """Search the game's first deal that may have a win, or else its last; or give None."""
    graph = None
    for start in starts_of(source, DEALS):
        graph = Graph(start)
        if graph.winnable or not graph.is_whole:
            break
    return graph


def false_proofs(graph):
    """Yield each wrong thing that the solver believes of these positions."""
    yield from _in_the_space(graph)
    if graph.is_whole and graph.start in graph.winnable:
        moves = p.solve(graph.start, shortest=True).moves
        if len(moves) != graph.winnable[graph.start]:
            yield f"{len(moves)} moves are not the fewest"
    if graph.start in graph.winnable and graph.is_whole and not _frugal_sweep_wins(graph.start):
        yield "a search that puts steps off has lost the win"
    # A wrong pruning shows where some move loses.
    winnable, dice = list(graph.winnable), random.Random(0)
    dice.shuffle(winnable)
    winnable.sort(key=lambda each: all(a in graph.winnable for a in graph.after[each].values()))
    for position in [*winnable[:SOLVED], graph.start]:
        solution = p.solve(position, max_states=2 * len(graph.after))
        end = reduce(p.Position.after, solution.moves, position)
        claims_win = solution.verdict == "solved"
        claims_loss = solution.verdict == "unsolvable"
        if (claims_win and end.status != "won") or (claims_loss and position in graph.winnable):
            yield f"{position} is called {solution.verdict}"


def _frugal_sweep_wins(start):
    """Games this small are solved before the sweeps have a turn."""
    search = BestFirst(space_for(start, sure=True), start, Frontier(SWEEP), is_frugal=True)
    while not search.is_over:
        search.advance(10**6)
    return search.win is not None


def _in_the_space(graph):
    """Few positions can be solved, but all can be shown to the prunings themselves."""
    space, lost = space_for(graph.start, sure=True), set(graph.lost)
    # Consequences may be waiting at the start, so the space gives it no key.
    nodes = {each: space.node(each) for each in graph.after if each != graph.start}
    losses = defaultdict(list)
    for position in lost - {graph.start}:
        losses[nodes[position].key].append(nodes[position].lateness)
    relaxed = space.pruning.relaxed and space.pruning.relaxed(graph.start)
    for position in graph.winnable.keys() - {graph.start}:
        if any(late <= nodes[position].lateness for late in losses[nodes[position].key]):
            yield f"{position} has the key of a lost position"
        if relaxed and relaxed(position):
            yield f"{position} is lost in the easier game"
        if not lost.isdisjoint(graph.after[position].values()):
            step, moves = space.start(position), position.legal_moves()
            steps = space.steps(step, nodes[position], moves, TranspositionTable(), 0)
            if all(reduce(p.Position.after, space.moves_of(s), position) in lost for s in steps):
                yield f"{position} has only steps that lose"


def trial(sources):
    """Compare a deal of each game. Return the faults, and counts of what was compared."""
    faults, counts = [], Counter()
    for source in sources:
        try:
            graph = graph_of(source)
            counts["games" if graph else "refused"] += 1
            if graph:
                counts["with a win"] += bool(graph.winnable)
                counts["with a win and a loss"] += bool(graph.winnable and graph.lost)
                faults += [(source, fault) for fault in false_proofs(graph)][:1]
        except p.PasyansError as error:
            faults.append((source, f"raises {error}"))
    return faults, counts


if __name__ == "__main__":
    faults, counts = trial(map(generate, range(int(sys.argv[1]), int(sys.argv[2]) + 1)))
    print(*["\n".join(fault) for fault in faults], dict(counts), sep="\n\n")
    sys.exit(bool(faults))
