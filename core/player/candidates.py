"""Picks, among the ways across the horizon, the few that are worth comparing."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from attrs import frozen

from ..model.moves import Move
from ..model.position import Position
from ..solver.heuristic.tables import ONE_MOVE
from ..solver.heuristic.waiting import heaps_of
from ..solver.straighten import positions_along, straighten
from ..solver.traits.reading import traits_of
from .lookahead import TOLL, Leaf, Line, is_deal

MOST = 10
MOST_TRIED = 35  # since many lines come to the same once they are trimmed
HASTE = 4 * ONE_MOVE  # beyond the toll, for each move that is made before a card turns up
SPACE = 10 * ONE_MOVE  # an empty column is ready for whatever turns up


@frozen
class Candidate:
    """A `line` across the horizon, which looks so many moves of work `behind` the best."""

    line: Line
    behind: float


def candidates(ways: Sequence[Leaf], start: Position) -> list[Candidate]:
    """The best first. A deal is spent for good, so it waits while a card can be turned up."""
    leaves = [leaf for leaf in ways if not is_deal(leaf.move)] or list(ways)
    rank = partial(_rank, space=0 if heaps_of(traits_of(start)) else SPACE)
    leaves = sorted(leaves, key=rank)
    firsts: dict[str, Leaf] = {}  # the best for each card that can be turned up
    for leaf in leaves:
        firsts.setdefault(leaf.move.source or leaf.move, leaf)
    shortest = min(leaves, key=lambda leaf: leaf.step.depth)
    found: dict[Position | None, Candidate] = {}
    for leaf in [*firsts.values(), shortest, *leaves][:MOST_TRIED]:
        line = _news_first(start, straighten(start, list(leaf.line())))
        behind = (rank(leaf) - rank(leaves[0])) / ONE_MOVE
        found.setdefault(_played(start, line), Candidate(line, behind))
        if len(found) == MOST:
            break
    return list(found.values())


def _rank(leaf: Leaf, space: int) -> int:
    toll = TOLL if is_deal(leaf.move) else TOLL + HASTE
    return leaf.weight - space * leaf.spaces + toll * leaf.step.depth


def _news_first(start: Position, line: Line) -> Line:
    """The line without the moves that could as well wait until its card has been seen."""
    if is_deal(line[-1]):
        return line
    positions = list(accumulate(line, Position.after, initial=start))
    sooner, later = [line[-1]], list[Move]()
    for number in reversed(range(len(line) - 1)):
        move = line[number]
        # Of several deals in a row, one can wait only if the next could.
        may_wait = move != sooner[0]
        if may_wait and _played(positions[number], [*sooner, move, *later]) == positions[-1]:
            later.insert(0, move)
        else:
            sooner.insert(0, move)
    return tuple(sooner)


def _played(position: Position, moves: Sequence[Move]) -> Position | None:
    line = positions_along(position, list(moves))
    return line[-1] if line else None
