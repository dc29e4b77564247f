"""The space that a search walks: the steps from each position, and how promising each looks."""

from collections.abc import Iterable, Sequence

from ..cache import Cache
from ..engine.referee import Referee
from ..model.moves import Move
from ..model.position import Position
from .hashing import ONE_MOVE, WEIGHT_BITS, Marks
from .stock import Talon
from .symmetry import Sets

# A mark; the moves that lead there; and a position, with the move still to play on it if any.
# Most steps are never taken, so a plain move is only marked, and played when its turn comes.
Step = tuple[int, tuple[Move, ...], Position, Move | None]
UNSETTLED = 1 << WEIGHT_BITS  # in the mark of a step whose consequences are yet to come


class Space:
    """A game as its strategy lets a search see it.

    An `exact` space takes one move at a time and keeps distances true, as a shortest win needs.
    """

    def __init__(self, referee: Referee, alike: Sets, *, exact: bool = False) -> None:
        strategy = referee.rules.strategy
        self.referee = referee
        self.marks = Marks(referee, alike, exact=exact)
        self.hopeless = strategy.hopeless
        self.safe = strategy.safe if strategy.safe_is_short or not exact else None
        self._estimate = strategy.estimate
        self._futile = None if exact else strategy.futile
        self._talon = Talon(referee) if strategy.lazy_deal and not exact else None
        self._unsettled = UNSETTLED if referee.rules.then or referee.derived else 0
        self._transfers = Cache(self._transfer, 16384)

    def mark(self, position: Position) -> int:
        mark = self.marks.of(position)
        return mark + round(ONE_MOVE * self._estimate(position)) if self._estimate else mark

    def take(self, step: Step) -> tuple[Position, int]:
        """Where a step leads, and the mark there."""
        mark, _, position, move = step
        if move:
            position = self.referee.play(position, move)[1]
        return position, self.mark(position) if move and self._unsettled else mark

    def steps(self, position: Position, mark: int) -> list[Step]:
        """The steps worth trying from a position with this mark."""
        moves: Sequence[Move] = position.legal_moves()
        if safe := self._first_safe(position, moves):
            return self._steps((), position, mark, safe)
        if futile := self._futile:
            moves = [move for move in moves if not futile(position, move)]
        # On a board, consequences may be waiting for the first move, and then a deal does more.
        if not self._talon or self._talon.deal not in moves or self._pending(position):
            return self._steps((), position, mark, moves)
        steps = []
        for deals, dealt in self._talon.stops(position):
            drawn = [move for move in dealt.legal_moves() if move.source == self._talon.waste]
            safe = self._first_safe(dealt, drawn)
            found = self._steps(deals, dealt, self.marks.of(dealt), safe or drawn)
            if safe and self._talon.goes_round(position):
                return found
            steps += found
            if safe:
                break
        others = [move for move in moves if move != self._talon.deal]
        return steps + self._steps((), position, mark, others)

    def _steps(
        self, before: tuple[Move, ...], position: Position, mark: int, moves: Iterable[Move]
    ) -> list[Step]:
        piles, marks, steps = position.packed, self.marks.piles, list[Step]()
        mark += self._unsettled
        for move in moves:
            if transfer := self._transfers[move]:
                source, target, length = transfer
                here, there, source_marks = piles[source], piles[target], marks[source]
                taken = source_marks[here[:-length]] - source_marks[here]
                given = marks[target][there + here[-length:]] - marks[target][there]
                steps.append((mark + taken + given, (*before, move), position, move))
            else:
                after = self.referee.play(position, move)[1]
                steps.append((self.mark(after), (*before, move), after, None))
        return steps

    def _pending(self, position: Position) -> bool:
        return any(tuple(consequence(position)) for consequence in self.referee.rules.then)

    def _transfer(self, move: Move) -> tuple[int, int, int] | None:
        """The places and the length of a move whose mark needs no position to be made."""
        index = self.referee.index
        if move.action or self.referee.declared.zones[move.target].arrival or self._estimate:
            return None
        return index[move.source], index[move.target], move.length

    def _first_safe(self, position: Position, moves: Iterable[Move]) -> list[Move]:
        if self.safe:
            for move in filter(position.goes_home, moves):
                if self.safe(position, move):
                    return [move]
        return []
