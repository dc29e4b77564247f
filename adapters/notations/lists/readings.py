"""Finds what a move list means, where it leaves out counts or moves, by trying its readings.

This is a best-first search. A reading gets a penalty for each unusual thing that it assumes, and
the least penalized goes on first. Its merit is the number of words that it reads, less its penalty.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count, pairwise

from attrs import evolve, frozen

from pasyans import Condition, IllegalMove, Move, MoveCards, Notation, Position

from ....core.plugins.notations import blame, meanings

MOST_RETRIES = 50_000  # moves tried, beyond one for each word
MOST_PENALTY = 12
EARLY = 1  # the penalty for autoplay before the first move
REPEATED = 1  # for a word that repeats a move of autoplay's
UNUSUAL = 2  # for a rule of autoplay other than the usual one
WITHHELD = 3  # for a move after which autoplay failed to act

Step = tuple[Position, Move]  # a move, and where it is played
Trail = tuple["Trail", Move] | None


@frozen(eq=False, repr=False)
class Reading:
    """One way to read the first `done` words, and the `error` at the next if it ends there."""

    position: Position
    rule: Condition | None = None  # of autoplay
    done: int = 0
    penalty: int = 0
    trail: Trail = None
    unsaid: tuple[Step, ...] = ()  # what autoplay has just done, which the list may yet say
    error: IllegalMove | None = None
    gave_up: bool = False

    @property
    def won(self) -> bool:
        return self.position.status == "won"

    @property
    def merit(self) -> tuple[int, bool, bool]:
        return self.done - self.penalty, self.won, not self.error

    def moves(self) -> list[Move]:
        moves, trail = [], self.trail
        while trail:
            trail, move = trail
            moves.append(move)
        return moves[::-1]


def best_reading(
    start: Position, words: Sequence[str], notation: Notation, *, whole: bool = False
) -> Reading:
    """The reading that wins, or else gets furthest. A `whole` list is known to leave out no move.

    Autoplay must explain as much as the plain reading does, so a list that stops short of a win
    gains no moves, and a slip near its end is not taken for a move left over.
    """
    plain = _search([Reading(start)], words, notation, 0)
    if plain.won or whole or not notation.autoplay or not words:
        return plain
    starts = []
    for place, rule in enumerate(notation.autoplay):
        first = Reading(start, rule, penalty=UNUSUAL if place else 0)
        early = _autoplayed(first, notation)
        starts += [first] if early is first else [first, _penalized(early, EARLY)]
    found = _search(starts, words, notation, min(MOST_PENALTY, len(words) - plain.done))
    return max(plain, found, key=lambda reading: reading.merit)


def spelt_out(position: Position, move: Move) -> tuple[list[Step], Position]:
    """A move, then each move home that the game makes by itself; and the position after them."""
    _, effects, after = position.step(move)
    steps = [(position, move)]
    for before, effect in pairwise(effects):
        position = position.apply([before])
        if isinstance(effect, MoveCards):
            steps.append((position, Move.between(effect.source, effect.target, effect.count)))
    return steps, after


def _search(
    starts: list[Reading], words: Sequence[str], notation: Notation, most_penalty: int
) -> Reading:
    queue: list[tuple[int, int, int, Reading]] = []
    seen: set[object] = set()
    order, budget = count(), len(words) + MOST_RETRIES
    best: Reading | None = None
    fresh = starts
    while True:
        for reading in fresh:
            heappush(queue, (reading.penalty, -reading.done, next(order), reading))
        if not queue or queue[0][0] > most_penalty or len(seen) > budget:
            assert best  # the first reading is followed to its end within the budget
            return evolve(best, gave_up=len(seen) > budget)
        reading, fresh = heappop(queue)[-1], []
        key = (reading.done, reading.position, reading.rule, len(reading.unsaid))
        if key in seen:
            continue
        seen.add(key)
        if reading.won and reading.done == len(words):
            return reading
        if reading.done < len(words):
            fresh += _repeats(reading, words[reading.done], notation)
        if reading.won:
            most_penalty = reading.penalty
        elif reading.done < len(words):
            try:
                fresh[:0] = _onward(reading, words[reading.done], notation)
                continue
            except IllegalMove as error:
                reading = evolve(reading, error=error)
        if not best or (reading.won, reading.merit) > (best.won, best.merit):
            best = reading


def _onward(reading: Reading, word: str, notation: Notation) -> Iterator[Reading]:
    """The readings in which the next word is played."""
    for series in meanings(reading.position, word, notation):
        played = evolve(reading, done=reading.done + 1)
        for move in series:
            (_, *own), after = spelt_out(played.position, move)
            earlier = played.unsaid if after.goes_home(move) else ()
            unsaid = (*earlier, *own) if notation.autoplay else ()
            played = evolve(played, position=after, trail=(played.trail, move), unsaid=unsaid)
        yield (followed := _autoplayed(played, notation))
        if followed is not played:
            yield _penalized(played, WITHHELD)


def _repeats(reading: Reading, word: str, notation: Notation) -> Iterator[Reading]:
    """The reading in which the next word only says what has happened by itself, if it does."""
    with suppress(IllegalMove):
        if reading.won and () in meanings(reading.position, word, notation):
            yield evolve(reading, done=reading.done + 1)
    for place, (position, move) in enumerate(reading.unsaid):
        with suppress(IllegalMove):
            if (move,) in meanings(position, word, notation):
                unsaid = reading.unsaid[:place] + reading.unsaid[place + 1 :]
                said = evolve(reading, done=reading.done + 1, unsaid=unsaid)
                # With no rule, it is the game's own autoplay, which the user asked for.
                yield _penalized(said, REPEATED) if reading.rule else said
                return


def _autoplayed(reading: Reading, notation: Notation) -> Reading:
    """The reading after the moves that its rule makes; itself if there are none."""
    while rule := reading.rule:
        position = reading.position
        homeward = [move for move in position.legal_moves() if position.goes_home(move)]
        with blame(notation):
            move = next((move for move in homeward if rule(position, move)), None)
        if not move:
            break
        steps, after = spelt_out(position, move)
        unsaid = (*reading.unsaid, *steps)
        reading = evolve(reading, position=after, trail=(reading.trail, move), unsaid=unsaid)
    return reading


def _penalized(reading: Reading, penalty: int) -> Reading:
    return evolve(reading, penalty=reading.penalty + penalty)
