"""Finds the move that lost a game.

A position that can be won has only such positions before it, so bisection needs few searches.
"""

from typing import Literal

from attrs import frozen

from ..errors import NotAllowed
from ..messages import message
from ..model.moves import Move
from ..play.game import Game
from ..solver.solve import Solution, solve

Verdict = Literal["won", "winnable", "lost", "never", "unknown"]


@frozen
class Review:
    """What the solver found out about a game, with every card known. Moves count from 1.

    `lost_at` is the first move after which no win exists, and `better` keeps a win in its place.
    Unless that is `proved`, the losing move lies after `winnable_until`, the most moves after
    which a win was found, and no later than `lost_by`, the fewest after which there is none.
    """

    lost_at: int | None
    better: Move | None
    proved: bool
    verdict: Verdict
    winnable_until: int | None
    lost_by: int | None


def review(game: Game, *, max_states: int | None = None) -> Review:
    """Review a game's `history`. `max_states` is the budget of each search."""
    if not game.checked:
        raise NotAllowed(message("this game's rules are not installed, so it can't be reviewed"))
    length = game.now.move_count
    if game.status == "won":
        return Review(None, None, True, "won", length, None)
    bounds = _Bounds(game, max_states)
    bounds.narrow()
    winnable, lost = bounds.winnable, bounds.lost
    if winnable == length:
        return Review(None, None, True, "winnable", length, None)
    if lost > length:
        return Review(None, None, False, "unknown", winnable if winnable >= 0 else None, None)
    if lost == 0:
        return Review(1 if length else None, None, True, "never", None, 0)
    if winnable < 0:
        return Review(lost, None, False, "lost", None, lost)
    return Review(winnable + 1, bounds.win[0], lost == winnable + 1, "lost", winnable, lost)


def rewind(game: Game, *, max_states: int | None = None) -> Review:
    """Undoes moves back to the last position from which a win was found, if there is one."""
    found = review(game, max_states=max_states)
    while found.winnable_until is not None and game.now.move_count > found.winnable_until:
        game.undo()
    return found


class _Bounds:
    """After `winnable` moves there is this `win`, and after `lost` moves there is none.

    Each starts just outside the game, and moves only on a proof.
    """

    def __init__(self, game: Game, max_states: int | None) -> None:
        self._positions = [moment.position for moment in game.now.line()]
        self._played = game.history
        self._max_states = max_states
        self._undecided: set[int] = set()
        self.winnable, self.lost = -1, len(self._positions)
        self.win: tuple[Move, ...] = ()

    def narrow(self) -> None:
        self._search(len(self._played))
        while (at := self._next_to_search()) is not None:
            self._search(at)

    def _next_to_search(self) -> int | None:
        """The middle of the gap. Undecided positions split it, and only its two ends can close."""
        inside = [at for at in self._undecided if self.winnable < at < self.lost]
        late = (max(inside, default=self.winnable), self.lost)
        early = (self.winnable, min(inside, default=self.lost))
        for low, high in late, early:
            if high - low > 1:
                return (low + high) // 2
        return None

    def _search(self, at: int) -> None:
        solution = solve(self._positions[at], max_states=self._max_states)
        if solution.verdict == "solved":
            self._take_win(at, solution)
        elif solution.verdict == "unsolvable":
            self.lost = at
        else:
            self._undecided.add(at)

    def _take_win(self, at: int, solution: Solution) -> None:
        """As long as the player made the win's own moves, the rest of it still wins."""
        win = solution.moves
        while at < len(self._played) and win[:1] == (self._played[at],):
            at, win = at + 1, win[1:]
        self.winnable, self.win = at, win
