"""Local search, for a game that fills places one by one for a score.

Any card may go to any free place, so each way to swap the cards of a full square can be played too.
It keeps a swap that loses no more than a little, and less as it goes on (threshold accepting).
"""

from collections.abc import Callable
from random import Random

from ...model.moves import Move
from ...model.position import Position
from ...rules.setup import setup_of
from ...rules.words import made_by
from ...vocabulary.goals.outcomes import SCORE, reaches
from ..straighten import positions_along
from .best_first import BATCH

SWAPS = 8000  # after which it may lose as much as at first
LEEWAY = 0.08  # that much, as a share of its score


def score_to_fill_for(position: Position) -> Callable[[Position], object] | None:
    """Give the game's score, if every move puts the same card in an empty place for good."""
    setup, moves = setup_of(position), position.legal_moves()
    variable = setup.rules.variables.get(SCORE)
    if not (made_by(setup.rules.won, reaches) and variable and callable(variable.start)):
        return None
    is_placing = len({move.source for move in moves}) == 1 and all(
        move.length == 1
        and not move.action
        and not position.count(move.target)
        and not setup.zones[move.target].lift
        and not setup.zones[move.target].build
        for move in moves
    )
    return variable.start if is_placing else None


class Swaps:
    """A search that can be paused, and proves no loss. Each square that it scores is a state."""

    def __init__(self, start: Position, score: Callable[[Position], object]) -> None:
        self._start = start
        self._score = score
        self._rng = Random(1)
        self._square, self._moves = start, []
        while self._square.legal_moves() and score_to_fill_for(self._square):
            self._moves.append(self._square.legal_moves()[0])
            self._square = self._square.after(self._moves[-1])
        self._points = self._points_of(self._square)
        self._best = self._points - 1
        self.win: list[Move] | None = None
        self.states = 1
        self.is_over = len(self._moves) < 2

    def advance(self, states: int) -> None:
        for _ in range(BATCH):
            if self.is_over or self.states > states:
                return
            self.states += 1
            self._try_swap(*self._rng.sample(range(len(self._moves)), 2))
            if self._points > self._best:
                self._best = self._points
                line = positions_along(self._start, self._moves)
                if line and line[-1].status == "won":
                    self.win, self.is_over = self._moves, True

    def _try_swap(self, first: int, second: int) -> None:
        one, other, square = self._moves[first], self._moves[second], self._square
        square = square.replaced(
            {one.target: square[other.target], other.target: square[one.target]}
        )
        points = self._points_of(square)
        if points >= self._points * (1 - LEEWAY * (-self.states % SWAPS) / SWAPS):
            self._square, self._points = square, points
            self._moves[first] = Move.between(one.source, other.target)
            self._moves[second] = Move.between(other.source, one.target)

    def _points_of(self, square: Position) -> int:
        points = self._score(square)
        return points if isinstance(points, int) else 0
