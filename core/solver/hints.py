"""Hints, which use only what the player can see."""

from collections.abc import Iterator
from functools import lru_cache, partial
from time import thread_time
from typing import Literal
from weakref import WeakKeyDictionary

from attrs import evolve, frozen

from ..cards import FACE_DOWN, cards_of
from ..effects import ArrangePiles, TurnCards
from ..game import Game
from ..moves import Move
from ..position import Position
from ..referee import Referee
from ..shuffles import seeded
from .detours import straighten
from .likeness import likely_alike, surely_alike
from .marks import WEIGHT, Marks
from .space import Space, Step
from .walks import Trail, best_first, moves_of

SECONDS = 0.8
# A count and not a time, so that a hint is the same wherever the hidden cards lie.
VISITS_WHILE_CARDS_ARE_HIDDEN = 600
Outlook = Literal["winning", "lost", "unknown"]
Sighting = tuple[int, bool, Trail]  # a position's weight, whether it brings news, and the way to it


@frozen
class Hint:
    """A `move`, or None if none helps; and an `outlook`: `winning`, `lost` or `unknown`."""

    move: Move | None
    outlook: Outlook


# A fresh search after each move could lead in circles, so a win once found is kept.
_plans: WeakKeyDictionary[Game, dict[Position, Move]] = WeakKeyDictionary()
_OUTLOOKS: dict[str, Outlook] = {"playing": "unknown", "won": "winning"}


def hint(game: Game) -> Hint:
    """The next move of a win, if one is found in about a second; else the most promising one."""
    position = game.position
    if not game.checked or game.status != "playing":
        return Hint(None, _OUTLOOKS.get(game.status, "lost"))
    if move := _plans.get(game, {}).get(position):
        return Hint(move, "winning")
    with position.referee.blame():
        return _think(game)


def _think(game: Game) -> Hint:
    start, referee = _guessed(game.position), game.position.referee
    sight, seen = _Sight(referee, blind=start.hides_cards), list[Sighting]()
    deadline = thread_time() + SECONDS
    for position, mark, trail, _ in best_first(sight, start):
        news = position in sight.horizon
        if referee.won(position) and not news:
            return _follow(game, straighten(start, moves_of(trail)))
        seen.append((mark & WEIGHT, news, trail))
        if len(seen) > VISITS_WHILE_CARDS_ARE_HIDDEN if sight.blind else thread_time() > deadline:
            break
    else:
        if not sight.horizon and not sight.shuffles and sight.alike == surely_alike(referee):
            return Hint(None, "lost")
    return Hint(next(_promising(game, seen), None), "unknown")


def _follow(game: Game, moves: tuple[Move, ...]) -> Hint:
    position, plan = game.position, {}
    for move in moves:
        plan[position] = move
        position = position.after(move)
    _plans[game] = plan
    return Hint(plan[game.position], "winning")


def _promising(game: Game, seen: list[Sighting]) -> Iterator[Move]:
    """The moves that repeat no position: those that lead to a better one, then those to news.

    A shuffle comes last, since it is scarce, and no guess at its outcome is worth anything.
    """
    position, key = game.position, _marks(game.position.referee).key
    past = {key(moment.position) for moment in game.now.past()}
    fresh = [move for move in position.legal_moves() if key(position.after(move)) not in past]
    (now, _, _), *later = seen
    later.sort(key=lambda s: (s[0] >= now, s[0] >= now and not s[1], s[0]))
    if fresh:
        yield from filter(fresh.__contains__, (moves_of(trail)[0] for *_, trail in later))
    yield from sorted(fresh, key=partial(_shuffles, _guessed(position)))


def _shuffles(position: Position, move: Move) -> bool:
    if not (move.action or position.referee.rules.then):
        return False
    effects, after = position.referee.play(position, move)
    return ArrangePiles in map(type, effects) and (
        after.packed != position.referee.play(evolve(position, seed=1), move)[1].packed
    )


def _guessed(position: Position) -> Position:
    """The position with its secrets replaced by a guess that depends only on what is in sight."""
    hidden = [card for pile in position.packed for card in cards_of[pile] if not card.face_up]
    guess = iter(seeded(hidden, "hint"))
    piles = (bytes(c if c < FACE_DOWN else next(guess) for c in pile) for pile in position.packed)
    return evolve(position, packed=tuple(piles), seed=0)


@lru_cache(maxsize=4)
def _marks(referee: Referee) -> Marks:
    return Marks(referee, likely_alike(referee), exact=True)


class _Sight(Space):
    """The space as far as the player can foresee it: up to a card turning up, or a shuffle."""

    def __init__(self, referee: Referee, *, blind: bool) -> None:
        super().__init__(referee, likely_alike(referee), exact=blind)
        self.blind = blind
        self.horizon: set[Position] = set()  # where a card has just turned up
        self.shuffles = False  # whether a shuffle was left out
        if blind:
            self.hopeless = self.safe = None  # they would be judging our guess

    def steps(self, position: Position, mark: int) -> list[Step]:
        if self.horizon and position in self.horizon:
            return []
        steps = super().steps(position, mark)
        # A step of several moves deals through cards that are all in sight.
        sure = [step for step in steps if len(step[1]) > 1 or not _shuffles(position, step[1][0])]
        self.shuffles |= len(sure) < len(steps)
        for _, (move,), _, _ in sure if self.blind else ():
            effects, after = self.referee.play(position, move)
            if any(isinstance(effect, TurnCards | ArrangePiles) for effect in effects):
                self.horizon.add(after)
        return sure
